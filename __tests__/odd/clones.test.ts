import { execFileSync } from 'node:child_process'
import { renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { cloneOf } from '../git/open.js'
import { runCli } from '../support/bundle.js'
import { buildRepository, git, NOW_ISO } from '../support/repository.js'
import { CI } from '../support/samples.js'
import { scratchDir } from '../support/scratch.js'
import { put, snapshot } from '../support/working-copy.js'
import { COMMITS, checkOf, resultsOf, scanOf, testWithNames, trendOf, withoutIds } from './results.js'

const source = buildRepository(COMMITS)
const plain = await resultsOf(cloneOf(source))

function cloneNamed(name, ...flags) {
  const dir = join(scratchDir(), name)
  git(source, 'clone', '--quiet', ...flags, source, dir)
  return dir
}

function linkedWorktree(main = cloneOf(source)) {
  const dir = join(scratchDir(), 'linked')
  git(main, 'worktree', 'add', '--quiet', '--detach', dir)
  return dir
}

function sparse(dir, ...flags) {
  git(dir, 'sparse-checkout', 'set', ...flags, '.github', 'packages/web')
  return dir
}

test('the plain clone gives every command something to say', () => {
  expect(plain.change.comparison.regressions).not.toEqual([])
  expect(plain.fix).not.toEqual([])
  expect(plain.trend.points[0].steps).not.toEqual(plain.trend.points[2].steps)
})

describe('every command reads it as the plain clone', () => {
  test.each([
    [
      'a sparse linked worktree of a bare clone',
      () => {
        const bare = cloneOf(source, '--bare')
        git(bare, 'fetch', '--quiet', 'origin', 'refs/heads/*:refs/remotes/origin/*')
        return sparse(linkedWorktree(bare), '--cone')
      },
    ],
    ['a sparse index', () => sparse(cloneOf(source), '--cone', '--sparse-index')],
    ['borrowed objects, under a name with spaces and accents', () => cloneNamed('mon dépôt (1)', '--shared')],
  ])('%s', async (_, make) => {
    expect(await resultsOf(make())).toEqual(plain)
  })

  testWithNames('a:b "c"\\\n\x1b')('a directory with a colon, quotes and control characters in its name', async () => {
    const dir = sparse(cloneNamed('a:b "c"\\\n\x1b'), '--cone', '--sparse-index')
    expect(await resultsOf(linkedWorktree(dir))).toEqual(plain)
  })

  test('replacements and grafts', async () => {
    const dir = cloneOf(source)
    git(dir, 'config', 'core.useReplaceRefs', 'true')
    git(dir, 'replace', '--graft', 'origin/topic', 'HEAD~2')
    put(dir, { '.git/info/grafts': `${git(dir, 'rev-parse', 'HEAD')}\n` })
    expect(await resultsOf(dir, { base: 'origin/topic~1' })).toEqual(plain)
  })

  test('SHA-256', async () => {
    const dir = scratchDir()
    git(dir, 'init', '--quiet', '--object-format=sha256', '--initial-branch=main')
    const input = execFileSync('git', ['-C', source, 'fast-export', '--all'])
    execFileSync('git', ['-C', dir, 'fast-import', '--quiet'], { input })
    git(dir, 'reset', '--quiet', '--hard')
    expect(withoutIds(await resultsOf(dir, { base: 'main', ref: 'topic' }))).toEqual(withoutIds(plain))
  })
})

test('`fix` leaves a file outside the sparse checkout alone, and says so', () => {
  const dir = cloneOf(buildRepository(COMMITS.slice(0, 1)))
  git(dir, 'sparse-checkout', 'set', '--cone', 'packages')
  expect(runCli(['fix', dir, '--write', '--now', NOW_ISO]).stdout).toMatch(/ci\.yml`\s+is\s+outside\s+the\s+sparse/)
  expect(git(dir, 'status', '--porcelain')).not.toContain(CI)
})

describe('a partial clone is never fetched into', () => {
  test.each(['blob:none', 'blob:limit=200'])('with %s, each result names what the clone lacks', async filter => {
    const dir = cloneOf(source, `--filter=${filter}`)
    git(dir, 'diff', '--stat', 'origin/main', 'origin/topic')
    const before = snapshot(dir)
    const { commit, change, worktree, check, trend } = await resultsOf(dir)
    const warning = expect.objectContaining({ code: 'missing-blob', message: expect.stringMatching(/full clone/) })
    for (const { warnings } of [commit, change, worktree, trend]) expect(warnings).toContainEqual(warning)
    expect([commit.level, check]).toEqual([plain.commit.level, plain.check])
    expect(snapshot(dir)).toEqual(before)
  })

  test('an old skip is not blamed on a change because the base of its file is missing', async () => {
    const skipped = lines => ({ 'a.test.ts': `test.skip('later', () => {})\n${'\n'.repeat(lines)}` })
    const edits = [1, 2, 3].map(lines => ({ daysAgo: 5 - lines, files: skipped(lines) }))
    const dir = cloneOf(buildRepository([COMMITS[0], ...edits]), '--filter=blob:none')
    const { message, remedy } = await scanOf(dir, { base: 'HEAD~1' }).catch(error => error)
    expect(message).toContain('lacks a version of `a.test.ts`')
    git(dir, .../`git (.*)`/.exec(remedy)[1].split(' '))
    expect((await scanOf(dir, { base: 'HEAD~1' })).comparison.regressions).toEqual([])
  })

  test('with tree:0, only `check` works', async () => {
    const dir = cloneOf(source, '--filter=tree:0')
    const before = snapshot(dir)
    const refusal = { message: expect.stringContaining('partial clone'), remedy: expect.stringContaining('--refetch') }
    await expect(scanOf(dir)).rejects.toMatchObject(refusal)
    await expect(scanOf(dir, { ref: 'HEAD~3' })).rejects.toMatchObject(refusal)
    await expect(trendOf(dir)).rejects.toMatchObject(refusal)
    expect(await checkOf(dir)).toEqual(plain.check)
    expect(snapshot(dir)).toEqual(before)
    git(dir, 'fetch', '--quiet', '--refetch', '--no-filter')
    expect(await scanOf(dir)).toEqual(plain.commit)
  })
})

describe('an error names the cause and the remedy', () => {
  const refusal = (cause, remedy) => ({
    status: 3,
    stderr: expect.stringMatching(`^error: .*${cause}.*\n.*${remedy}.*\n$`),
  })

  test('a linked worktree whose repository was moved', () => {
    const main = cloneOf(source)
    const dir = linkedWorktree(main)
    renameSync(main, join(scratchDir(), 'moved'))
    expect(runCli([dir])).toMatchObject(refusal('linked worktree', 'git worktree repair'))
  })

  test('objects borrowed from a repository that is gone', () => {
    const lender = cloneOf(source)
    const dir = scratchDir()
    git(dir, 'clone', '--quiet', '--shared', lender, '.')
    rmSync(lender, { recursive: true })
    expect(runCli([dir])).toMatchObject(refusal('borrows its objects', '--shared'))
  })

  const latin1 = Buffer.from('caf\xe9', 'latin1')
  testWithNames(latin1)('a directory whose name is not UTF-8', () => {
    const parent = scratchDir()
    const odd = Buffer.concat([Buffer.from(`${parent}/`), latin1])
    renameSync(cloneOf(source), odd)
    symlinkSync(odd, join(parent, 'way'))
    expect(runCli([], { cwd: join(parent, 'way') })).toMatchObject(refusal('caf\uFFFDE9` is not UTF-8', 'Rename'))
  })
})
