import { describe, expect, test } from '@jest/globals'
import { CRITERIA } from '../../../src/hygiene/catalogue.js'
import { judge, scoreOf } from '../../support/hygiene.js'

const criterion = id => CRITERIA.find(each => each.id.startsWith(id))
const workflow = job => ({ '.github/workflows/ci.yml': `on: pull_request\njobs:\n  ci:\n${job}` })
const ci = (run, job = '', after = '') =>
  workflow(
    `${job}    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - run: ${run}\n${after}`,
  )
const REMOTE = workflow('    uses: acme/shared/.github/workflows/ci.yml@v1\n')
const npm = (scripts = {}, dependencies = {}) => ({
  'package.json': JSON.stringify({ name: 'a', scripts, dependencies }),
})
const X = 'x()\n'
const JS = { ...npm({ test: 'jest' }), 'src/a.js': X, 'src/a.test.js': X }
const py = (more = '') => ({
  'pyproject.toml': `[project]\nname = "a"\n${more}\n`,
  'a.py': 'def f(a): pass\n',
  'test_a.py': X,
})
const GO = { 'go.mod': 'module a\n', 'a.go': 'package a\n', 'a_test.go': 'package a\n' }
const RUST = { 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': '#[test]\nfn a() {}\n' }
const JEST_FLOOR = { ...JS, 'jest.config.js': 'module.exports = { coverageThreshold: { global: { lines: 80 } } }' }
const SECRET = name => `        env:\n          KEY: \${{ secrets.${name} }}\n`
const SERVICES = '    services:\n      db: {image: postgres}\n'
const eslint = config => ({ ...JS, '.eslintrc.json': JSON.stringify(config) })
const ts = config => ({ 'a.ts': X, 'tsconfig.json': JSON.stringify(config) })
const uses = (...names) => ({
  ...npm({}, Object.fromEntries(names.map(name => [name, '1']))),
  'src/a.js': names.map(name => `import '${name}'\n`).join(''),
})
const OPENAPI = 'openapi: 3.1.0\npaths:\n  /a: {}\n'
const MIGRATED = { ...uses('pg'), 'migrations/1.sql': 'CREATE TABLE a (b int);' }

const CASES = {
  T1: [
    ['no tests', npm(), 0],
    ['tests without a figure', JS, 'unmeasured'],
    ['a Jest floor', { ...JEST_FLOOR, ...ci('npx jest --coverage') }, 2],
    ['a floor, but no coverage collected', { ...JEST_FLOOR, ...ci('npx jest') }, 'unmeasured'],
    ['a floor that cannot fail', { ...JEST_FLOOR, ...ci('npx jest --coverage || true') }, 'unmeasured'],
    [
      'a Vitest floor',
      {
        ...JS,
        'vitest.config.ts': 'export default { test: { coverage: { thresholds: { lines: 70 } } } }',
        ...ci('npx vitest run --coverage'),
      },
      2,
    ],
    ['fail_under at the bound', { ...py('[tool.coverage.report]\nfail_under = 60'), ...ci('pytest --cov') }, 1],
    ['a floor too low to tell', { ...py(), ...ci('pytest --cov --cov-fail-under=10') }, 'unmeasured'],
  ],
  T4: [
    ['a test script', JS, 2],
    ["npm's placeholder", { ...JS, ...npm({ test: 'echo "Error: no test specified" && exit 1' }) }, 0],
    ["an example's tests and test data", { ...npm({ test: 'jest' }), 'examples/a.test.js': X, 'tests/data.sql': X }, 0],
    ['a blank test file', { ...JS, 'src/a.test.js': '\n' }, 0],
    ['services in every job', { ...JS, ...ci('npm test', SERVICES) }, 1],
    [
      'services that the command starts',
      { ...JS, ...npm({ test: 'docker compose up -d && jest' }), ...ci('npm test', SERVICES) },
      2,
    ],
    ['a secret for the tests', { ...JS, ...ci('npm test', '', SECRET('STRIPE')) }, 1],
    ['a secret for another step', { ...JS, ...ci('npm test', '', `      - run: echo\n${SECRET('STRIPE')}`) }, 2],
    ['a secret for a report', { ...JS, ...ci('npm test', '', SECRET('CODECOV_TOKEN')) }, 2],
    ['GitLab services', { ...JS, '.gitlab-ci.yml': 'test:\n  services: [postgres]\n  script: npm test\n' }, 1],
  ],
  T5: [
    ['three kinds', { ...JS, 'test/integration/a.js': X, 'e2e/a.js': X }, 2],
    [
      'a Playwright import',
      { ...JS, ...npm({}, { '@playwright/test': '1' }), 'b.spec.js': "import { test } from '@playwright/test'" },
      1,
    ],
    ['a build tag', { ...GO, 'b_test.go': '//go:build integration\npackage a\n' }, 1],
    ['a negated tag', { ...GO, 'b_test.go': '//go:build !integration\npackage a\n' }, 0],
    ["a crate's tests", { ...RUST, 'tests/a.rs': X }, 1],
    [
      'support files and fixtures',
      { 'tests/conftest.py': X, 'tests/integration/test_a.py': X, 'tests/fixtures/e2e/test_a.py': X },
      0,
    ],
  ],
  B1: [
    ['nothing to build', JS, 'not-applicable'],
    ['compiled code without a command', { 'a.c': X }, 0],
    ['no gate', GO, 1],
    ['a gate', { ...GO, ...ci('go build ./...') }, 2],
    ['an image', { Dockerfile: 'FROM node\n', ...ci('docker build .') }, 2],
    ['a remote workflow', { ...GO, ...REMOTE }, 'unmeasured'],
  ],
  B4: [
    ['no CI', JS, 0],
    ['test and lint', { ...JS, ...ci('npx eslint . && npm test') }, 2],
    ['lint that cannot fail', { ...JS, ...ci('npx eslint . || true; npm test') }, 1],
    ['a build left out', { ...JS, ...npm({ build: 'vite build' }), ...ci('npx eslint . && npx jest') }, 1],
    ['a remote workflow', { ...JS, ...REMOTE }, 'unmeasured'],
  ],
  C5: [
    ['a gated rule', { ...eslint({ rules: { camelcase: 'error' } }), ...ci('npx eslint .') }, 2],
    ['a warning', { ...eslint({ rules: { camelcase: 'warn' } }), ...ci('npx eslint .') }, 1],
    ['a rule that is off', eslint({ extends: 'eslint:recommended', rules: { camelcase: 'off' } }), 0],
    ['a shared preset', eslint({ extends: 'acme' }), 'unmeasured'],
    ['Ruff N', py('[tool.ruff.lint]\nselect = ["N"]'), 1],
    ['Ruff NPY', py('[tool.ruff.lint]\nselect = ["NPY"]'), 0],
    ["Pylint's default", { ...py(), ...ci('pylint a.py') }, 2],
    ['revive', { ...GO, '.golangci.yml': 'linters: {enable: [revive]}', ...ci('golangci-lint run') }, 2],
    ['denied warnings', { ...RUST, ...ci('cargo clippy -- -D warnings') }, 2],
    ['allowed warnings', { ...RUST, ...ci('cargo clippy') }, 1],
  ],
  S1: [
    ['inherited strict', { ...ts({ extends: './base' }), 'base.json': '{"compilerOptions":{"strict":true}}' }, 2],
    ['an unseen base', ts({ extends: '@acme/tsconfig' }), 1],
    ["TypeScript 6's default", { ...ts({}), ...npm({}, { typescript: '^6.0.0' }) }, 2],
    ["TypeScript 5's default", { ...ts({}), ...npm({}, { typescript: '^5.0.0' }) }, 1],
    ['a mean of 1.5', { ...GO, ...ts({}) }, 1],
    ['a mypy gate', { ...py(), ...ci('mypy .') }, 2],
    ['annotations', { 'a.py': 'def f(a: int): pass\n' }, 1],
    ['no annotations', py(), 0],
  ],
  S2: [
    ['a library that validates', uses('zod'), 'not-applicable'],
    ['a bare service', uses('express'), 0],
    ['contract and validation', { ...uses('zod'), 'openapi.yaml': OPENAPI }, 2],
    ['a validator never imported', { ...uses('zod'), 'src/a.js': "// import 'zod'\n", 'openapi.yaml': OPENAPI }, 1],
    ['a contract among fixtures', { ...uses('express'), 'fixtures/openapi.yaml': OPENAPI }, 0],
    ['a schema gate', { 'a.proto': 'message A {}\n', ...ci('buf lint') }, 2],
  ],
  S4: [
    ['a driver for tests alone', { ...uses('pg'), 'src/a.js': X }, 'not-applicable'],
    ['a codemod', { ...uses('pg'), 'migrations/a.js': X }, 0],
    ['an ORM', uses('typeorm'), 1],
    ['applied migrations', { ...MIGRATED, ...ci('npx knex migrate:latest') }, 2],
    ['migrations that cannot fail', { ...MIGRATED, ...ci('npx knex migrate:latest || true') }, 1],
  ],
}

describe.each(Object.entries(CASES))('%s', (id, rows) => {
  test.each(rows)('%s', async (_, files, wanted) => expect(await scoreOf(criterion(id), files)).toBe(wanted))
})

test.each([
  ['<coverage line-rate="0.61"/>', { score: 2, source: 'report' }],
  ['<coverage line-rate="0.19"/>', { score: 0 }],
  ['<html/>', { leftOut: 'unmeasured', reason: expect.stringContaining('not LCOV') }],
  [undefined, { leftOut: 'unmeasured', reason: expect.stringContaining('no readable file') }],
])('a named report %s', async (text, wanted) => {
  expect(await judge(criterion('T1'), JS, { coverageReport: { path: 'c.xml', text } })).toMatchObject(wanted)
})

test.each([
  ['./gradlew test', { 'build.gradle': 'plugins { id "java" }', gradlew: X, 'src/test/java/ATest.java': X }],
  ['pytest', { ...py('[tool.pytest.ini_options]\nx = 1'), 'tox.ini': '[testenv:tests-min]\ncommands = pytest\n' }],
  ['python -m unittest', { ...py(''), ...ci('python -m unittest') }],
])('names %s as the test command', async (command, files) => {
  expect((await judge(criterion('T4'), files)).found).toContain(`\`${command}\``)
})
