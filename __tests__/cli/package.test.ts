import { execSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, test } from '@jest/globals'
import { DIST, runCli } from '../support/bundle.js'
import { NOW_ISO, repositoryOf } from '../support/repository.js'
import { npmPackage } from '../support/samples.js'
import { scratchDir } from '../support/scratch.js'
import { put } from '../support/working-copy.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const consumer = put(scratchDir(), { 'package.json': '{}' })
const installed = join(consumer, 'node_modules')

// Offline with an empty cache, an install that needs any other package fails.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
  npm_config_offline: 'true',
  npm_config_cache: scratchDir(),
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
}
// Through a shell, since npm and what it installs are batch files on Windows.
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

beforeAll(() => {
  const source = scratchDir()
  for (const name of ['package.json', 'README.md', 'LICENSE', '.gitignore'])
    cpSync(join(ROOT, name), join(source, name))
  cpSync(DIST, join(source, 'dist'), { recursive: true })
  const [{ filename }] = JSON.parse(run('npm pack --json', source))
  run(`npm install "${join(source, filename)}"`, consumer)
})

test("the package holds the CLI's whole bundle, without the Action's, and brings no other package", () => {
  const filesIn = dir => readdirSync(dir, { recursive: true }).sort()
  expect(readdirSync(installed).filter(name => !name.startsWith('.'))).toEqual(['agent-readiness'])
  expect(readdirSync(join(installed, 'agent-readiness/dist'))).toEqual(['cli'])
  expect(filesIn(join(installed, 'agent-readiness/dist/cli'))).toEqual(filesIn(join(DIST, 'cli')))
})

test('the installed command scans a repository', () => {
  const shop = repositoryOf(npmPackage())
  const args = ['--format', 'json', '--now', NOW_ISO]
  const report = JSON.parse(run(`"${join(installed, '.bin', 'agent-readiness')}" ${args.join(' ')}`, shop))
  expect(report.markers).toContainEqual(expect.objectContaining({ id: 'verify.tests', state: 'enforced' }))
  expect(report).toEqual(JSON.parse(runCli([shop, ...args]).stdout))
})
