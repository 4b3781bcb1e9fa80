// CI runs this file on Linux, macOS and Windows: it may use no shell, link, signal or execute bit.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { runCli } from '../support/bundle.js'
import { startGitHub } from '../support/github.js'
import { harmfulPull, SWALLOWED_LINE } from '../support/github-pulls.js'
import { runAction } from '../support/github-runner.js'
import { buildRepository, git, NOW_ISO, repositoryOf } from '../support/repository.js'
import { CI, fenced, member, npmPackage, steadyHistory, workspace } from '../support/samples.js'
import { scratchDir } from '../support/scratch.js'
import { put } from '../support/working-copy.js'

const AT = ['--now', NOW_ISO]
const monorepo = buildRepository(steadyHistory(workspace(), ['packages/api/src/index.ts']))
const reportOf = (args, options?) => JSON.parse(runCli([...args, ...AT, '--format', 'json'], options).stdout)

/** As on a Windows desktop: CRLF line ends, below a name with a space and an accent. */
function desktopClone(source) {
  const dir = join(scratchDir(), 'My Projects', 'café')
  git(source, 'clone', '--quiet', '--config', 'core.autocrlf=true', source, dir)
  return dir
}

test('a scan is the same from inside such a clone, and leaves no temporary file', () => {
  const temp = scratchDir()
  const cwd = join(desktopClone(monorepo), 'packages', 'api')
  const report = reportOf([], { cwd, env: { TMPDIR: temp, TEMP: temp, TMP: temp } })
  expect(report.areas.map(({ path }) => path).sort()).toEqual(['.', 'packages/api', 'packages/web'])
  expect(report).toEqual(reportOf([monorepo]))
  expect(readdirSync(temp)).toEqual([])
})

test('--worktree sees a new area, and takes no line end for an edit', () => {
  const dir = desktopClone(monorepo)
  const asText = content => (typeof content === 'string' ? content : JSON.stringify(content))
  put(dir, Object.fromEntries(Object.entries(member('cart')).map(([path, content]) => [path, asText(content)])))
  expect(reportOf([dir, '--worktree', '--base', 'HEAD']).comparison).toMatchObject({
    areasAdded: ['packages/cart'],
    touchedAreas: ['packages/cart'],
    regressions: [],
  })
})

test('fix --write keeps the line ends of the file that it edits', () => {
  const dir = desktopClone(repositoryOf(npmPackage({ 'AGENTS.md': fenced('npm ci', 'npm test', 'npm run build') })))
  expect(runCli(['fix', dir, '--write', ...AT]).status).toBe(0)
  const text = readFileSync(join(dir, 'AGENTS.md'), 'utf8')
  expect(text).toContain('npm run lint')
  expect(text).not.toMatch(/(?<!\r)\n/)
})

test('check --run starts npm, and tells a pass from a failure', () => {
  const files = {
    'AGENTS.md': fenced('npm run build', 'npm test'),
    'package.json': { name: 'shop', scripts: { build: 'node exit.js 0', test: 'node exit.js 3' } },
    'exit.js': 'process.exitCode = Number(process.argv[2])\n',
  }
  const dir = repositoryOf(files, { checkout: true })
  const env = { npm_config_update_notifier: 'false' }
  const { status, stdout } = runCli(['check', dir, '--run', '--json', '--no-blast-radius'], { env })
  expect(status).toBe(1)
  expect(JSON.parse(stdout).executed).toMatchObject([
    { command: 'npm run build', status: 'passed' },
    { command: 'npm test', status: 'failed' },
  ])
})

test('the Action fails a regression, posts it, and writes its reports', async () => {
  const github = await startGitHub()
  const { status, outputs, report } = await runAction(github, harmfulPull(), { 'fail-on': 'regression' })
  expect([status, outputs.passed, report.gate.passed, github.comments.length]).toEqual([1, 'false', false, 1])
  expect(github.checkRuns[0].output.annotations).toContainEqual(
    expect.objectContaining({ path: CI, start_line: SWALLOWED_LINE }),
  )
})
