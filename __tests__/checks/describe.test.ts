import { describe, expect, test } from '@jest/globals'
import { renderHtml } from '../../src/render/html/report.js'
import { renderSummary } from '../../src/render/markdown.js'
import {
  CI,
  fenced,
  goModule,
  manifest,
  NPM_CHECKS,
  npmPackage,
  npmWorkflow,
  workflow,
  workspace,
} from '../support/samples.js'
import { reportOf } from '../support/scan.js'

const checksOf = async (files, kind) => (await reportOf(files)).checks.filter(check => check.kind === kind)

test('jobs and matrix rows are runs of one check, whose id holds neither', async () => {
  const job = '    strategy:\n      matrix:\n        shard: [1, 2]\n'
  const files = {
    [CI]: npmWorkflow(['npm test -- --shard=${{ matrix.shard }}/2'], { job }),
    '.github/workflows/nightly.yml': npmWorkflow(['npm test'], { on: 'schedule' }),
  }
  expect(await checksOf(npmPackage(files), 'test')).toMatchObject([
    {
      id: 'test:vitest:.',
      tool: 'vitest',
      command: 'npm test',
      cwd: '.',
      enforced: true,
      runs: [{ job: { path: CI, name: 'checks' } }, { blocker: { cause: 'trigger' } }],
    },
  ])
})

test('another directory or configuration is another check', async () => {
  const files = {
    [CI]: workflow(['pnpm test', 'npx vitest run -c e2e.config.ts']),
    'e2e.config.ts': 'export default {}\n',
  }
  expect((await checksOf(workspace(files), 'test')).map(({ dir, command, cwd }) => [dir, command, cwd])).toEqual([
    ['packages/api', 'pnpm test', '.'],
    ['packages/web', 'pnpm test', '.'],
    ['.', 'npx vitest run -c e2e.config.ts', '.'],
  ])
})

test('a check that cannot fail is listed with its blocker', async () => {
  expect(await checksOf(npmPackage({ 'package.json': manifest({ lint: 'eslint . || true' }) }), 'lint')).toMatchObject([
    {
      command: 'npm run lint',
      enforced: false,
      runs: [{ blocker: { cause: 'status-hidden', at: { path: 'package.json' } } }],
    },
  ])
})

test('a check that needs the pull request is marked', async () => {
  expect(await checksOf(npmPackage({ [CI]: workflow(['npx commitlint --from main']) }), 'audit')).toMatchObject([
    { ciOnly: true },
  ])
})

describe('a custom check', () => {
  const FAILS = 'if (bad) process.exit(1)\n'
  const running = (command, path, text) => npmPackage({ [path]: text, [CI]: npmWorkflow([...NPM_CHECKS, command]) })

  test.each([
    ['node tools/check-schema.js', 'tools/check-schema.js', FAILS],
    ['node tools/check-server-routes.js', 'tools/check-server-routes.js', FAILS],
    ['node tools/codegen.js --check', 'tools/codegen.js', FAILS],
    ['python tools/licences.py verify', 'tools/licences.py', 'raise SystemExit(bad)\n'],
    ['bash tools/verify-headers.sh', 'tools/verify-headers.sh', 'grep -L Copyright src/* && exit 1\n'],
  ])('is %s, which the instructions must name', async (command, path, text) => {
    const files = running(command, path, text)
    const report = await reportOf(files)
    expect(report.checks.filter(({ kind }) => kind === 'custom')).toMatchObject([
      { tool: null, command, enforced: true },
    ])
    expect(report.instructions.undeclared_ci_commands).toEqual([command])
    const named = await reportOf({ ...files, 'AGENTS.md': fenced('npm ci', ...NPM_CHECKS, command) })
    expect(named.instructions.undeclared_ci_commands).toEqual([])
  })

  test('is a Go package of the repository too, and raises no marker', async () => {
    const report = await reportOf(
      goModule({ [CI]: workflow(['go run ./cmd/lint']), 'cmd/lint/main.go': 'package main\n' }),
    )
    expect(report.checks).toMatchObject([{ id: 'custom:cmd/lint:.', command: 'go run ./cmd/lint' }])
    expect(report.marker('verify.static-checks').state).not.toBe('enforced')
  })

  test.each([
    ['uploads', 'node tools/upload-test-results.js', FAILS],
    ['serves the tests', 'node tools/test-server.js', FAILS],
    ['starts a server', 'node tools/ensure-server.js', FAILS],
    ['steers CI', 'node tools/check-changes.js', FAILS],
    ['says nothing of a check', 'node tools/migrate.js', FAILS],
    ['only prints', 'node tools/check-size.js', 'console.log(size)\n'],
    ['starts known tools', 'bash tools/check.sh', 'set -e\nnpx eslint .\n'],
  ])('is no program that %s', async (_, command, text) => {
    expect(await checksOf(running(command, command.split(' ')[1], text), 'custom')).toEqual([])
  })
})

describe('what a pull request must pass', () => {
  test('is grouped by command, each with its chain', async () => {
    const report = await reportOf(workspace({ [CI]: workflow(['pnpm test', 'pnpm lint || true']) }))
    const [, section] = renderSummary(report).split(/^### (?:What each command runs|Markers)$/m)
    expect(section.match(/^- .*/gm)).toEqual(['- `pnpm test`: tests (vitest) in 2 directories.'])
    expect(section).toContain('→ `packages/web/package.json:6` `vitest run`')
    expect(renderHtml(report)).toContain('<summary><code>pnpm test</code>: tests (vitest) in 2 directories.</summary>')
  })

  test('says so when there is nothing', async () => {
    expect(renderSummary(await reportOf(npmPackage({ [CI]: null })))).toContain(
      'No check was found that can fail a pull request.',
    )
  })
})
