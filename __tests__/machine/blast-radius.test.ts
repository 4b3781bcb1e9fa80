import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { assessBlastRadius } from '../../src/machine/blast-radius.js'
import { isCredentialVariable, namesProduction } from '../../src/machine/risky-names.js'
import { reachesProduction } from '../../src/model/machine.js'
import { buildRepository, git, repositoryOf } from '../support/repository.js'
import { scratchDir } from '../support/scratch.js'
import { describePosix, linesOf, script, withUnreadable, write } from './support.js'

const checkout = (files = {}) => repositoryOf({ 'a.txt': 'a\n', ...files }, { checkout: true })
const plain = checkout()
const exposure = async (kind, env, dir = plain) =>
  (await assessBlastRadius(dir, env)).exposures.find(each => each.kind === kind)
const touch = path => utimesSync(path, 1e9, 1e9)

test.each([
  ...['GITHUB_TOKEN', 'PGPASSWORD', 'AWS_SECRET_ACCESS_KEY', 'apiKey', 'X-API-KEY', 'GH_PAT', 'VAULT_TOKEN_FILE'].map(
    n => [n, true],
  ),
  ...['TOKENIZERS_PARALLELISM', 'SESSION_ID', 'BUILD_ID', 'USER_AGENT', 'MAX_TOKENS'].map(n => [n, false]),
  ...['APP_SECRETS', 'PRIVATEKEY', 'STRIPE_KEY', 'GPG_PRIVATE_KEY'].map(n => [n, true]),
  ...['GPG_KEY', 'STRIPE_PUBLISHABLE_KEY', 'NEXT_PUBLIC_POSTHOG_KEY', 'TOKEN_EXPIRATION'].map(n => [n, false]),
  ...['PATH', 'PWD', 'COMPAT', 'SECRETARY', 'TOKEN_TTL', 'SSH_AUTH_SOCK'].map(n => [n, false]),
])('%s names a credential: %s', (name, expected) => expect(isCredentialVariable(name)).toBe(expected))

test.each([
  ...['Production', 'prod-admin', 'shop.settings.prod', 'eu-prd1', 'shopLive'].map(name => [name, true]),
  ...['nonprod', 'non-prod', 'PreProd', 'delivery-dev', 'product-dev', ''].map(name => [name, false]),
])('%s names production: %s', (name, expected) => expect(namesProduction(name)).toBe(expected))

test.each([
  [3, 'medium', 'A_TOKEN, B_TOKEN, C_TOKEN'],
  [4, 'high', 'C_TOKEN, D_TOKEN'],
  [9, 'high', 'H_TOKEN and 1 more'],
])('%d credentials are named and never read', async (count, severity, evidence) => {
  const names = [...'ABCDEFGHI'].slice(0, count).map(letter => `${letter}_TOKEN`)
  const found = await exposure('inherited-credentials', withUnreadable({}, ...names.toReversed()))
  expect(found).toMatchObject({ severity, evidence: expect.stringContaining(evidence) })
})

test('a production target comes first and closes the gate', async () => {
  const radius = await assessBlastRadius(plain, { NODE_ENV: 'production', AWS_PROFILE: 'nonprod' })
  expect(radius.highest_severity).toBe('high')
  expect(radius.exposures.filter(reachesProduction)).toEqual([radius.exposures[0]])
  expect(radius.exposures[0]?.evidence).toBe('NODE_ENV=production')
})

test.each([
  ['current-context: prod-eu # main\r\n', 'prod-eu', true],
  ['current-context: "kind-dev"\n', 'kind-dev', false],
  ['{"users":[{"token":"hidden"}],"current-context":"live","x":"hidden"}', 'live', true],
  ['current-context: ""\n', undefined, undefined],
  ['# current-context: prod\n', undefined, undefined],
])('the Kubernetes context of %j', async (text, name, blocks) => {
  const HOME = write({ '.kube/config': `users:\n- user: {token: hidden}\n${text}` })
  const { exposures } = await assessBlastRadius(plain, { HOME })
  const found = exposures.find(each => each.kind === 'kubernetes-context')
  expect([found?.evidence, found && reachesProduction(found)]).toEqual([name, blocks])
  expect(JSON.stringify(exposures)).not.toContain('hidden')
})

test('the first file of KUBECONFIG with a context wins', async () => {
  const dir = write({ a: 'kind: Config\n', b: 'current-context: dev\n', c: 'current-context: prod\n' })
  const KUBECONFIG = ['absent', 'a', 'b', 'c'].map(name => join(dir, name)).join(delimiter)
  expect((await exposure('kubernetes-context', { KUBECONFIG }))?.evidence).toBe('dev')
})

test('a store only may hold credentials', async () => {
  const found = await exposure('ambient-credentials', { HOME: write({ '.npmrc': 'fund=false\n' }) })
  expect(found).toMatchObject({ summary: expect.stringContaining('may hold'), evidence: '~/.npmrc' })
  expect(await exposure('ambient-credentials', { HOME: scratchDir() })).toBeUndefined()
})

test.each([
  [0, 'high'],
  [1000, undefined],
])('privileges of user %d', async (uid, severity) => {
  const { geteuid } = process
  process.geteuid = () => uid
  const found = await exposure('elevated-privileges', {}).finally(() => Object.assign(process, { geteuid }))
  expect(found?.severity).toBe(severity)
})

test('changed and untracked files count, ignored ones do not', async () => {
  const added = Object.fromEntries(Array.from({ length: 18 }, (_, index) => [`new/${index}`, 'x']))
  const dir = write({ ...added, 'a.txt': 'changed\n', 'x.log': 'x' }, checkout({ '.gitignore': '*.log\n' }))
  expect((await exposure('uncommitted-work', {}, dir))?.severity).toBe('medium')
  const found = await exposure('uncommitted-work', {}, write({ more: 'x' }, dir))
  expect(found).toMatchObject({ severity: 'high', summary: '20 files have uncommitted changes.' })
})

test('commits on no remote count without an upstream, except in a detached CI checkout', async () => {
  const dir = buildRepository([{ files: { a: '1' } }, { files: { a: '2' } }, { files: { a: '3' } }], { checkout: true })
  const unpushed = async env => (await assessBlastRadius(dir, env)).unpushed_commits
  git(dir, 'update-ref', 'refs/remotes/origin/other', 'HEAD~2')
  expect(await unpushed({ CI: 'true' })).toBe(2)
  git(dir, 'checkout', '--quiet', '--detach')
  expect([await unpushed({}), await unpushed({ CI: 'true' })]).toEqual([2, null])
})

test('a repository without commits has none to push, and outside one the counts are unknown', async () => {
  expect(await assessBlastRadius(buildRepository([]), {})).toMatchObject({ uncommitted_files: 0, unpushed_commits: 0 })
  expect(await assessBlastRadius(scratchDir(), {})).toMatchObject({ uncommitted_files: null, unpushed_commits: null })
})

test('a touched file leaves the index as it was', async () => {
  const dir = checkout()
  const index = join(dir, '.git/index')
  const state = () => [readFileSync(index, 'hex'), statSync(index).mtimeMs, readdirSync(join(dir, '.git'))]
  touch(join(dir, 'a.txt'))
  const before = state()
  expect((await assessBlastRadius(dir, {})).uncommitted_files).toBe(0)
  expect(state()).toEqual(before)
  git(dir, 'status')
  expect(state()).not.toEqual(before)
})

describePosix('what is started', () => {
  test('no hook, filter or file monitor of the repository', async () => {
    const dir = checkout({ '.gitattributes': '*.txt filter=my.filter\n' })
    const log = join(scratchDir(), 'log')
    const hooks = {
      'post-index-change': script(`echo hook >> ${log}`),
      monitor: script(`echo monitor >> ${log}; exit 1`),
    }
    write(hooks, join(dir, '.git/hooks'))
    git(dir, 'config', 'core.fsmonitor', '.git/hooks/monitor')
    git(dir, 'config', 'filter.my.filter.clean', `echo filter >> ${log}; cat`)
    git(dir, 'config', 'filter.my.filter.required', 'true')
    touch(join(dir, 'a.txt'))
    expect((await assessBlastRadius(dir, {})).uncommitted_files).toBe(0)
    expect(linesOf(log)).toEqual([])
    git(dir, 'status')
    expect(new Set(linesOf(log))).toEqual(new Set(['hook', 'filter', 'monitor']))
  })

  test('git is only asked questions, and gets no credential', async () => {
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    const log = join(scratchDir(), 'log')
    const { PATH } = process.env
    process.env.PATH = write({ git: script(`echo "$* $GIT_TOKEN" >> ${log}; exec ${real} "$@"`) })
    await assessBlastRadius(plain, { GIT_TOKEN: 'hidden' }).finally(() => Object.assign(process.env, { PATH }))
    const calls = linesOf(log).map(line => line.replace(/-c \S+ /g, ''))
    expect(calls.map(call => call.split(' ')[0]).sort()).toEqual(['config', 'rev-list', 'rev-parse', 'status'])
    expect(calls).toContainEqual(expect.stringMatching(/^config --list/))
    expect(calls.join()).not.toContain('hidden')
  })
})
