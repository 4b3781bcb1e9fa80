import { expect, test } from '@jest/globals'
import {
  CI,
  goModule,
  manifest,
  npmPackage,
  pythonProject,
  rustCrate,
  workflow,
  workspace,
} from '../support/samples.js'
import { reportOf } from '../support/scan.js'

const NO_CI = { [CI]: workflow([]) }
const GEM = { 'shop.gemspec': "Gem::Specification.new { |s| s.name = 'shop' }\n", 'lib/shop.rb': 'A = 1\n'.repeat(900) }
const GRADLE = {
  'build.gradle': "plugins { id 'java' }\n",
  'src/main/java/A.java': 'class A {}\n',
  'src/test/java/ATest.java': 'class ATest {}\n',
}
const gems = Object.fromEntries(
  ['a', 'b'].flatMap(name => Object.entries(GEM).map(([path, text]) => [`${name}/${path}`, text])),
)
const webUsesApi = {
  'packages/web/package.json': { ...manifest({}, '@shop/web'), dependencies: { '@shop/api': 'workspace:*' } },
}

const under = (dir, files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`${dir}/${path}`, text]))
const app = (dir, lines) => ({
  [`${dir}/package.json`]: manifest({}, dir),
  [`${dir}/src/index.ts`]: 'export const a = 1\n'.repeat(lines),
})
const BACKEND = pythonProject({ 'src/shop/orders.py': 'A = 1\n'.repeat(900) })
const STYLES = {
  'mail/package.json': { devDependencies: { tailwindcss: '4' } },
  'mail/tailwind.config.js': 'export default {}\n',
  'mail/input.css': 'a { color: red }\n',
}
const TRANSLATED = { 'web/src/locale/de.xlf': '<unit/>\n'.repeat(5000) }

test.each([
  [
    'understand.instructions',
    goModule({ [CI]: workflow(['go build -tags netgo ./...', 'go test -tags netgo ./...']) }),
    '`go test -tags netgo ./...` as the way to test and `go build -tags netgo ./...`',
  ],
  [
    'understand.instructions',
    workspace({
      'AGENTS.md': null,
      'turbo.json': { tasks: { build: {}, lint: { dependsOn: ['build'] } } },
      [CI]: workflow(['pnpm lint']),
    }),
    /`pnpm (run )?build` as the way to build/,
  ],
  ['verify.tests', { ...GRADLE, gradlew: '#!/bin/sh\n' }, '`./gradlew test`'],
  ['verify.tests', GRADLE, '`gradle test`'],
  ['verify.tests', pythonProject({ ...NO_CI, 'tests/conftest.py': 'A = 1\n' }), '`uv run pytest`'],
  ['verify.tests', pythonProject(NO_CI), 'Run the tests in CI'],
  [
    'verify.tests',
    npmPackage({ ...NO_CI, 'package.json': manifest({ test: 'node run.js', 'test:a': 'vitest run' }) }),
    'Run the tests in CI',
  ],
  ['verify.static-checks', pythonProject(NO_CI), '`uv run ruff check`'],
  [
    'verify.static-checks',
    { ...GEM, 'Gemfile.lock': 'GEM\n', '.rubocop.yml': 'AllCops: {}\n' },
    'Run `bundle exec rubocop` in',
  ],
  ['verify.static-checks', goModule(), '`go vet ./...`'],
  [
    'verify.static-checks',
    npmPackage({ ...NO_CI, 'package.json': manifest({ lint: 'eslint . || true', typecheck: 'true' }) }),
    /`npx --no -- (eslint|tsc)/,
  ],
  ['bound.boundary-rules', rustCrate(), 'private module'],
  ['bound.boundary-rules', { ...GEM, 'config/application.rb': 'A = 1\n' }, 'Packwerk'],
  ['bound.boundary-rules', GEM, 'We know no tool'],
  ['bound.declared-areas', workspace({ ...gems, 'turbo.json': null }), 'We know no tool'],
  ['bound.declared-areas', workspace({ 'turbo.json': null }), '`pnpm -r run build`'],
  [
    'bound.declared-areas',
    { ...under('server', BACKEND), ...app('web', 1000), ...app('admin', 500) },
    'List the packages',
  ],
  ['bound.declared-areas', { ...under('server', BACKEND), ...app('web', 1000), ...STYLES }, 'We know no tool'],
  ['bound.declared-areas', { ...BACKEND, ...app('web', 200), ...app('admin', 200), ...TRANSLATED }, 'We know no tool'],
  ['bound.boundary-rules', { ...BACKEND, ...app('web', 200), ...TRANSLATED }, 'import-linter'],
  ['bound.boundary-rules', { ...BACKEND, ...app('web', 2000), ...TRANSLATED }, 'dependency-cruiser'],
])('%s, case %#', async (id, files, words) => {
  expect((await reportOf(files)).marker(id).next).toMatch(words)
})

test("a dependent's path filter is told the area that it lacks", async () => {
  const web = workflow(['pnpm --filter @shop/web test'], { on: '{ pull_request: { paths: [packages/web/**] } }' })
  const report = await reportOf(
    workspace({ ...webUsesApi, [CI]: workflow(['pnpm --filter @shop/api test']), '.github/workflows/web.yml': web }),
  )
  expect(report.marker('bound.cross-area-changes', 'packages/api').next).toBe(
    'Add `packages/api/**` to the path filter at `.github/workflows/web.yml:1`, so that it starts the tests of `packages/web`.',
  )
})

test('a marker that no tool fits is in the plan only as a last resort', async () => {
  const steps = async files =>
    (await reportOf(files)).plan.filter(({ fix }) => fix.includes('We know no tool')).map(step => step.markerId)
  expect(await steps({ ...under('server', goModule(NO_CI)), ...under('web', npmPackage(NO_CI)) })).toEqual([])
  expect(await steps({ ...GEM, Rakefile: 'Rake::TestTask.new\n' })).toEqual(['bound.boundary-rules'])
})
