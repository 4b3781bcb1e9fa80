import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { MAX_BLOB_BYTES } from '../../src/model/tree.js'
import { buildRepository, git, link, NOW, repositoryOf } from '../support/repository.js'
import { scratchDir } from '../support/scratch.js'
import { cloneOf, datesOf, historyOf, linesByChange, loseObject, numbered, open } from './open.js'

const COMMITS = [
  { daysAgo: 9, files: { 'src/a.ts': numbered(20), 'old.ts': numbered(30, 'old'), 'gone.md': 'gone\n' } },
  {
    daysAgo: 5,
    message: 'Second\n\n:100644 looks like a diff',
    author: 'Dev <Dev@Example.com>',
    files: { 'src/a.ts': numbered(22), 'old.ts': null, 'new.ts': numbered(31, 'old'), 'gone.md': null, 'b.md': 'b\n' },
  },
]
const sample = buildRepository(COMMITS, { checkout: true })

async function withEnvironment(variables, run) {
  const before = { ...process.env }
  Object.assign(process.env, variables)
  try {
    return await run()
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name]
    Object.assign(process.env, before)
  }
}

async function everything(dir) {
  const repository = await open(dir)
  const history = await repository.history('HEAD', NOW)
  const { entries } = await repository.tree('HEAD')
  return {
    entries,
    window: history.window,
    lines: await linesByChange(history),
    dates: await datesOf(history, ['src/a.ts']),
  }
}

describe('trees and blobs', () => {
  test('lists odd names and modes', async () => {
    const dir = repositoryOf({ 'a b/é\t"x"\n.md': 'x', 'run.sh': '#!/bin/sh\n', to: link('run.sh') })
    const { entries } = await (await open(dir)).tree('HEAD')
    expect(entries.map(({ path, mode }) => [path, mode])).toEqual([
      ['a b/é\t"x"\n.md', 'file'],
      ['run.sh', 'executable'],
      ['to', 'link'],
    ])
  })

  test('answers many reads at once, each with its own bytes, and cuts a large blob', async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, size) => [`f${size}`, numbered(size * 3)]))
    const tree = await (await open(repositoryOf({ ...files, big: Buffer.alloc(MAX_BLOB_BYTES + 70_000) }))).tree('HEAD')
    const [big, ...blobs] = await Promise.all(tree.entries.map(entry => tree.readBlob(entry.blob)))
    expect([big.size, big.bytes.length]).toEqual([MAX_BLOB_BYTES + 70_000, MAX_BLOB_BYTES])
    expect(blobs.map(blob => blob.bytes.toString())).toEqual(tree.entries.slice(1).map(entry => files[entry.path]))
  })

  test('reads on after an id that is missing, malformed or no blob', async () => {
    const tree = await (await open(sample)).tree('HEAD')
    const blobs = await Promise.all(['f'.repeat(40), 'a\nb', tree.commit, tree.entries[0].blob].map(tree.readBlob))
    expect(blobs.map(blob => blob?.bytes.toString())).toEqual([undefined, undefined, undefined, 'b\n'])
  })

  test('leaves out submodules', async () => {
    const dir = buildRepository(COMMITS, { checkout: true })
    git(dir, 'update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},module`)
    git(dir, 'commit', '--quiet', '-m', 'Add a submodule')
    const { entries, window } = await everything(dir)
    expect(entries.map(entry => entry.path)).toEqual(['b.md', 'new.ts', 'src/a.ts'])
    expect(window[0].edits).toEqual([])
  })
})

describe('commits', () => {
  test('reads one commit', async () => {
    expect(await (await open(sample)).commit('HEAD')).toMatchObject({
      parents: [git(sample, 'rev-parse', 'HEAD^')],
      committedAt: NOW - 5 * 86_400_000,
      authorAddress: 'dev@example.com',
      message: COMMITS[1].message,
      edits: ['b.md', 'gone.md', 'new.ts', 'old.ts', 'src/a.ts'].map(path => ({ path })),
    })
  })

  test('lists changed files, with renames', async () => {
    const changed = await (await open(sample)).changedFiles('HEAD^', 'HEAD')
    expect(changed.map(({ status, path, previousPath }) => [status, path, previousPath])).toEqual([
      ['added', 'b.md', undefined],
      ['deleted', 'gone.md', undefined],
      ['renamed', 'new.ts', 'old.ts'],
      ['modified', 'src/a.ts', undefined],
    ])
  })

  test('lists changed files when content is missing', async () => {
    const dir = buildRepository(COMMITS)
    loseObject(dir, 'HEAD^:old.ts')
    expect(await (await open(dir)).changedFiles('HEAD^', 'HEAD')).toHaveLength(5)
  })

  test('finds a merge base', async () => {
    const dir = buildRepository([{}, { branch: 'topic' }, { files: { a: 'a' } }])
    expect(await (await open(dir)).mergeBase('main', 'topic')).toBe(git(dir, 'rev-parse', 'main^'))
  })
})

describe('every kind of checkout gives one answer', () => {
  function worktree() {
    const dir = join(scratchDir(), 'linked')
    git(cloneOf(sample), 'worktree', 'add', '--quiet', '--detach', dir)
    return dir
  }

  function customised() {
    const dir = cloneOf(sample)
    const settings = ['color.ui=always', 'log.showRoot=false', 'log.follow=true', 'i18n.logOutputEncoding=UTF-16']
    for (const setting of [...settings, 'diff.orderFile=none', 'core.abbrev=4'])
      git(dir, 'config', ...setting.split('='))
    mkdirSync(join(dir, '.git/info'), { recursive: true })
    for (const path of ['.gitattributes', '.git/info/attributes']) writeFileSync(join(dir, path), '* binary\n')
    writeFileSync(join(dir, '.mailmap'), '<other@example.com> <dev@example.com>\n')
    git(dir, 'notes', 'add', '-m', 'A note')
    git(dir, 'replace', '--graft', 'HEAD')
    return dir
  }

  test.each([
    ['bare', () => cloneOf(sample, '--bare')],
    ['a subdirectory', () => join(sample, 'src')],
    ['a linked worktree', worktree],
    ['settings, attributes, notes and replacements', customised],
  ])('%s', async (_, make) => {
    expect(await everything(make())).toEqual(await everything(sample))
  })

  test("git's variables, as a hook sets them", async () => {
    const other = join(repositoryOf({ other: 'x' }), '.git')
    const variables = { GIT_DIR: other, GIT_OBJECT_DIRECTORY: join(other, 'objects'), GIT_GLOB_PATHSPECS: '1' }
    expect(await withEnvironment(variables, () => everything(sample))).toEqual(await everything(sample))
  })

  test('SHA-256', async () => {
    const dir = scratchDir()
    git(dir, 'init', '--quiet', '--object-format=sha256')
    mkdirSync(join(dir, 'src'))
    writeFileSync(join(dir, 'src/a.ts'), numbered(3))
    git(dir, 'add', '.')
    git(dir, 'commit', '--quiet', '-m', 'Start')
    const { entries, lines, dates } = await everything(dir)
    expect([entries[0].blob.length, lines[0]['src/a.ts'], dates.size]).toEqual([64, 3, 1])
  })

  test('nothing is written to the repository', async () => {
    const dir = cloneOf(sample)
    const listing = () => readdirSync(dir, { recursive: true }).map(path => [path, statSync(join(dir, path)).mtimeMs])
    const before = listing()
    await everything(dir)
    expect(listing()).toEqual(before)
  })

  test('a partial clone fetches nothing and warns', async () => {
    const dir = cloneOf(sample, '--filter=blob:none', '--no-checkout')
    const tree = await (await open(dir)).tree('HEAD')
    expect(await Promise.all(tree.entries.map(entry => tree.readBlob(entry.blob)))).toEqual(Array(3).fill(undefined))
    expect((await historyOf(dir)).warnings).toMatchObject([{ code: 'missing-blob' }])
  })
})

describe('errors name the cause and the remedy', () => {
  const refusal = (message, remedy) => ({
    message: expect.stringMatching(message),
    remedy: expect.stringMatching(remedy),
    exitCode: 3,
  })

  test.each([
    ['no directory', () => join(scratchDir(), 'none'), /does not exist/, /path/],
    ['a file', () => join(sample, 'b.md'), /not a directory/, /path/],
    ['no repository', scratchDir, /git repository/, /actions\/checkout/],
    ['no commit', () => buildRepository([]), /no commit/, /Commit/],
    ['a shallow clone', () => cloneOf(sample, '--depth=1'), /shallow/, /git fetch --unshallow.*fetch-depth: 0/],
  ])('%s', async (_, make, message, remedy) => {
    await expect(historyOf(make())).rejects.toMatchObject(refusal(message, remedy))
  })

  test.each(['nope', '--all', '^HEAD', 'HEAD^..HEAD', 'HEAD:b.md', '', 'f'.repeat(40)])(
    'the revision %j',
    async rev => {
      await expect((await open(sample)).resolve(rev)).rejects.toMatchObject(refusal(/names no commit/, /git fetch/))
    },
  )

  test('git is missing', async () => {
    const opening = withEnvironment({ PATH: scratchDir() }, () => open(sample))
    await expect(opening).rejects.toMatchObject(refusal(/git could not be started/, /Install git/))
  })

  // Only root can give a directory away, so a shell script sets git's own switch for this.
  const withShell = process.platform === 'win32' ? test.skip : test
  withShell("another user's checkout is read only when trusted", async () => {
    const bin = scratchDir()
    const script = `#!/bin/sh\nPATH='${process.env.PATH}' GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec git "$@"\n`
    writeFileSync(join(bin, 'git'), script, { mode: 0o755 })
    await withEnvironment({ PATH: bin, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }, async () => {
      await expect(open(sample)).rejects.toMatchObject(refusal(/dubious ownership/, /safe\.directory/))
      const trusted = await open(join(sample, 'src'), { trust: true })
      expect((await trusted.history('HEAD', NOW)).commitsTotal).toBe(2)
    })
  })

  test('a shallow clone opens, and has a history once it is deepened', async () => {
    const dir = cloneOf(sample, '--depth=1')
    const repository = await open(dir)
    expect((await repository.commit('HEAD')).parents).toHaveLength(1)
    await expect(repository.history('HEAD', NOW)).rejects.toThrow(/shallow/)
    git(dir, 'fetch', '--quiet', '--unshallow')
    expect((await repository.history('HEAD', NOW)).commitsTotal).toBe(2)
  })
})
