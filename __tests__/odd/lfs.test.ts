import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { open } from '../git/open.js'
import { repositoryOf } from '../support/repository.js'
import { CI, npmPackage } from '../support/samples.js'
import { put } from '../support/working-copy.js'
import { scanOf } from './results.js'

const pointerTo = text =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(text).digest('hex')}\nsize ${text.length}\n`
const MODEL = 'weights = [1, 2, 3]\n'.repeat(50)

test('a pointer is no source, and the file that Git LFS puts in its place is no edit', async () => {
  const dir = put(repositoryOf(npmPackage({ 'model.py': pointerTo(MODEL) }), { checkout: true }), { 'model.py': MODEL })
  const report = await scanOf(dir)
  expect(report.inventory.languages.map(each => each.name)).not.toContain('Python')
  expect(report.warnings.filter(warning => warning.path)).toEqual([])
  expect(await scanOf(dir, { worktree: true })).toEqual(report)

  const repository = await open(put(dir, { 'model.py': `${MODEL}more = 1\n` }))
  expect(await repository.changedFiles('HEAD', await repository.worktree())).toMatchObject([{ path: 'model.py' }])
})

test.each(['package.json', 'AGENTS.md', CI])('a pointer in place of %s is named as one', async path => {
  const { warnings } = await scanOf(repositoryOf(npmPackage({ [path]: pointerTo('content') })))
  expect(warnings.filter(warning => warning.path)).toMatchObject([
    { code: 'unreadable-file', path, message: expect.stringMatching(/Git LFS.*--renormalize/) },
  ])
})
