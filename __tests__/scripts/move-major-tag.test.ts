import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { buildRepository, git } from '../support/repository.js'
import { scratchDir } from '../support/scratch.js'

const SCRIPT = fileURLToPath(new URL('../../scripts/move-major-tag.sh', import.meta.url))

/** A repository with an annotated tag for each version, where v1 is at 1.0.0. */
function originWith(versions) {
  const all = ['1.0.0', ...versions]
  const dir = buildRepository(all.map(version => ({ files: { 'package.json': { version, type: 'module' } } })))
  for (const [back, version] of all.toReversed().entries())
    git(dir, 'tag', '-m', version, `v${version}`, `main~${back}`)
  git(dir, 'tag', 'v1', 'v1.0.0^{commit}')
  return dir
}

/** Runs in what actions/checkout leaves: one commit and its tag. */
function release(origin, tag, checkedOut = tag) {
  const cwd = scratchDir()
  git(cwd, 'clone', '--quiet', '--depth=1', '--branch', checkedOut, `file://${origin}`, '.')
  return spawnSync('bash', [SCRIPT, tag], { cwd, encoding: 'utf8' })
}

const versionAt = (origin, tag) => JSON.parse(git(origin, 'show', `${tag}:package.json`)).version

test.each([
  ['the newest release', '1.0.1', [], '1.0.1'],
  ['1.10 after 1.9', '1.10.0', ['1.9.0'], '1.10.0'],
  ['a release beside prereleases and later majors', '1.1.0', ['1.1.0-rc.1', '1.2.0-rc.1', '2.0.0', '10.0.0'], '1.1.0'],
  ['a prerelease', '1.1.0-rc.1', [], '1.0.0'],
  ['a patch of an older minor', '1.9.1', ['1.10.0'], '1.0.0'],
])('%s (%s beside %j) leaves v1 at %s', (_, version, others, expected) => {
  const origin = originWith([...others, version])
  expect([release(origin, `v${version}`).status, versionAt(origin, 'v1')]).toEqual([0, expected])
})

test('a new major gets its own tag', () => {
  const origin = originWith(['2.0.0'])
  expect(release(origin, 'v2.0.0').status).toBe(0)
  expect([versionAt(origin, 'v1'), versionAt(origin, 'v2')]).toEqual(['1.0.0', '2.0.0'])
})

test.each(['v1.2.0', 'v1.2.0-rc.1'])("%s is refused when it is not the package's version", tag => {
  const origin = originWith(['1.1.0'])
  git(origin, 'tag', tag, 'main')
  expect(release(origin, tag)).toMatchObject({ status: 1, stdout: expect.stringContaining('package.json says 1.1.0') })
  expect(versionAt(origin, 'v1')).toBe('1.0.0')
})

test('a commit after the tag is refused', () => {
  const origin = originWith(['1.1.0'])
  git(origin, 'commit', '--allow-empty', '--only', '-m', 'Later')
  expect(release(origin, 'v1.1.0', 'main')).toMatchObject({ status: 1, stdout: expect.stringContaining('checked out') })
  expect(versionAt(origin, 'v1')).toBe('1.0.0')
})
