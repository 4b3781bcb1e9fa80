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
const flat = text => ({ ...JS, 'eslint.config.js': text })
const eslint = config => ({ ...JS, '.eslintrc.json': JSON.stringify(config) })
const ts = config => ({ 'a.ts': X, 'tsconfig.json': JSON.stringify(config) })
const uses = (...names) => ({
  ...npm({}, Object.fromEntries(names.map(name => [name, '1']))),
  'src/a.js': names.map(name => `import '${name}'\n`).join(''),
})
const ROUTE = "import express from 'express'\nexpress().get('/a', (_, reply) => reply.end())\n"
const SERVICE = { ...uses('express'), 'src/a.js': ROUTE }
const RAILS = {
  Gemfile: "gem 'rails'\ngem 'pg'\n",
  Rakefile: 'Rails.application.load_tasks\n',
  'config/routes.rb': 'Rails.application.routes.draw do\n  resources :orders\nend\n',
  'db/migrate/1_orders.rb': 'class Orders < ActiveRecord::Migration[8.0]\nend\n',
  'spec/a_spec.rb': X,
}
const crates = name => ({
  'Cargo.toml': '[workspace]\nmembers = ["core", "extra"]\n',
  'core/Cargo.toml': `[package]\nname = "${name}"\n`,
  'core/src/lib.rs': 'pub fn a() {}\n',
  'extra/Cargo.toml': '[package]\nname = "extra"\n[dependencies]\naxum = "0.8"\n',
  'extra/src/lib.rs': 'use axum::Router;\nfn a() { Router::new().route("/a", get(b)); }\n',
})
const laravel = name => ({
  'composer.json': JSON.stringify({ name, require: { 'illuminate/database': '^12' } }),
  'src/Order.php': '<?php\nclass Order extends Model {}\n',
})
const ALEMBIC = { ...py('dependencies = ["alembic"]'), 'alembic/versions/1.py': 'down_revision = None\n' }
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
    ['a floor of a later report', { ...py(), ...ci('pytest && coverage report --fail-under=90') }, 2],
    ['a report without a floor', { ...py(), ...ci('pytest && coverage report') }, 'unmeasured'],
    ['doctests alone', { 'a.py': X, ...ci('pytest --doctest-modules') }, 'unmeasured'],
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
    ["RSpec's directories", { ...RAILS, 'spec/requests/a_spec.rb': X, 'spec/system/a_spec.rb': X }, 2],
    ['those names in another language', { ...JS, 'spec/requests/a.js': X, 'spec/system/a.js': X }, 0],
    ['a subject of such a name', { ...JS, 'test/acceptance-rules.test.js': X, 'test/integration-api.test.js': X }, 0],
    ['an input named for a driver', { ...JS, 'test/cases/cypress.js': X }, 0],
    ['a name that ends in its kind', { ...GO, 'db_integration_test.go': 'package a\n' }, 1],
    ['a client of the application', { ...py(), 'test_b.py': 'from starlette.testclient import TestClient\n' }, 1],
    ['a package of such a name', { ...GO, 'integration/a.go': X, 'integration/integration_test.go': X }, 0],
    ["Django's client", { ...py(), 'test_b.py': 'self.client.get(url)\n' }, 1],
    ['a script named for a kind', { ...JS, ...npm({ 'test:integration': 'jest slow' }) }, 1],
    ["a crate's tests", { ...RUST, 'tests/a.rs': X }, 1],
    [
      'support files and fixtures',
      { 'tests/conftest.py': X, 'tests/integration/test_a.py': X, 'tests/fixtures/e2e/test_a.py': X },
      0,
    ],
  ],
  B1: [
    ['nothing to build', JS, 'not-applicable'],
    ['a `build` target that only tests', { ...JS, ...npm({ build: 'jest && node done.js' }) }, 'not-applicable'],
    ['an opaque build that a gate runs', { ...JS, ...npm({ build: 'gulp' }), ...ci('npm run build') }, 2],
    ['compiled code without a command', { 'a.c': X }, 0],
    ['no gate', GO, 1],
    ['a gate', { ...GO, ...ci('go build ./...') }, 2],
    ['an image', { Dockerfile: 'FROM node\n', ...ci('docker build .') }, 2],
    ['a remote workflow', { ...GO, ...REMOTE }, 'unmeasured'],
  ],
  B4: [
    ['no CI', JS, 0],
    ['a provider that is not read', { ...JS, '.woodpecker.yml': 'steps: []\n' }, 'unmeasured'],
    ['a pipeline kept elsewhere', { ...JS, 'README.md': '![](https://badge.buildkite.com/a.svg)\n' }, 'unmeasured'],
    ['lint of a stray script', { ...JS, 'src/a.js': X.repeat(9), 'a.sh': X, ...ci('shellcheck a.sh && npm test') }, 1],
    ['test and lint', { ...JS, ...ci('npx eslint . && npm test') }, 2],
    ['lint that cannot fail', { ...JS, ...ci('npx eslint . || true; npm test') }, 1],
    ['a build left out', { ...JS, ...npm({ build: 'vite build' }), ...ci('npx eslint . && npx jest') }, 1],
    ['a remote workflow', { ...JS, ...REMOTE }, 'unmeasured'],
  ],
  C5: [
    ['a gated rule', { ...eslint({ rules: { camelcase: 'error' } }), ...ci('npx eslint .') }, 2],
    ['a warning', { ...eslint({ rules: { camelcase: 'warn' } }), ...ci('npx eslint .') }, 1],
    ['a rule that is off', eslint({ extends: 'eslint:recommended', rules: { camelcase: 'off' } }), 0],
    ['an imported preset', flat("import acme from 'eslint-config-acme'\nexport default [...acme]"), 'unmeasured'],
    [
      'a preset that makes blocks',
      flat("import antfu from '@antfu/eslint-config'\nexport default antfu().append({})"),
      'unmeasured',
    ],
    ['an imported plugin', flat("import js from '@eslint/js'\nexport default [js.configs.recommended]"), 0],
    [
      'a Biome rule in an extended file',
      {
        ...JS,
        'biome.json': { extends: ['./base.json'] },
        'base.json': { linter: { rules: { style: { useNamingConvention: 'error' } } } },
      },
      1,
    ],
    ['a shared preset', eslint({ extends: 'acme' }), 'unmeasured'],
    ['Ruff N', py('[tool.ruff.lint]\nselect = ["N"]'), 1],
    ['Ruff NPY', py('[tool.ruff.lint]\nselect = ["NPY"]'), 0],
    ["Pylint's default", { ...py(), ...ci('pylint a.py') }, 2],
    ['revive', { ...GO, '.golangci.yml': 'linters: {enable: [revive]}', ...ci('golangci-lint run') }, 2],
    ['denied warnings', { ...RUST, ...ci('cargo clippy -- -D warnings') }, 2],
    ['warnings denied by a variable', { ...RUST, ...ci('cargo test', '    env: { RUSTFLAGS: -Dwarnings }\n') }, 2],
    ["only Clippy's lints denied", { ...RUST, ...ci('cargo clippy -- -D clippy::all') }, 1],
    [
      'RuboCop settings that inherit an opt-in',
      { 'a.rb': X, '.rubocop.yml': 'inherit_from: base.yml\n', 'base.yml': 'AllCops:\n  DisabledByDefault: true\n' },
      0,
    ],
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
    ['a playground in JavaScript', { ...GO, 'playground/a/b.js': X.repeat(3) }, 2],
    ['a language whose types are not read', { 'a.lua': X.repeat(9), 'a.js': X }, 'unmeasured'],
  ],
  S2: [
    ['a library that validates', uses('zod'), 'not-applicable'],
    ['a bare service', SERVICE, 0],
    ['a middleware without routes', uses('express'), 'unmeasured'],
    ['a route in a comment', { ...SERVICE, 'src/a.js': ROUTE.replace('\n', '\n// ') }, 'unmeasured'],
    [
      'a playground',
      { ...JS, 'playground/a/package.json': SERVICE['package.json'], 'playground/a/a.js': ROUTE },
      'not-applicable',
    ],
    ["a framework's own source", crates('axum'), 'not-applicable'],
    ['a user of that framework', crates('shop'), 0],
    ["a framework's own validation", { ...RAILS, 'app/models/a.rb': 'validates :name\n' }, 1],
    ['a framework without its validation', RAILS, 0],
    ['an unknown framework', { ...GO, 'main.go': 'http.HandleFunc("/a", b)\n' }, 'unmeasured'],
    ['a language whose libraries are not read', { 'lib/a.dart': X }, 'unmeasured'],
    ['a contract with generated code', { 'a.proto': 'message A {}\n', 'a.pb.go': X }, 'unmeasured'],
    ['a contract alone', { 'a.proto': 'message A {}\n' }, 1],
    ['contract and validation', { ...uses('zod'), 'openapi.yaml': OPENAPI }, 2],
    ['a validator never imported', { ...uses('zod'), 'src/a.js': "// import 'zod'\n", 'openapi.yaml': OPENAPI }, 1],
    ['a contract among fixtures', { ...SERVICE, 'fixtures/openapi.yaml': OPENAPI }, 0],
    ['a contract of any name in the docs', { ...SERVICE, 'docs/spec.yaml': OPENAPI }, 1],
    ["a sample's contract", { ...SERVICE, 'examples/shop/spec.yaml': OPENAPI }, 0],
    ['a contract as test data', { ...SERVICE, 'api/testdata/spec.yaml': OPENAPI }, 0],
    ['a contract for a benchmark', { ...SERVICE, 'benchmarks/spec.yaml': OPENAPI }, 0],
    ['a schema gate', { 'a.proto': 'message A {}\n', ...ci('buf lint') }, 2],
  ],
  S4: [
    ['a driver for tests alone', { ...uses('pg'), 'src/a.js': X }, 'unmeasured'],
    [
      'migrations in its own code',
      { ...uses('pg'), 'src/migrations.js': "run('CREATE TABLE a (b int)')\n" },
      'unmeasured',
    ],
    ['no database', JS, 'not-applicable'],
    ['SQL without a known driver', { ...JS, 'db/schema.sql': X }, 'unmeasured'],
    [
      "the documentation's samples",
      { 'a.py': X, 'docs_src/migrations/1.sql': 'CREATE TABLE a (b int);' },
      'not-applicable',
    ],
    ["a framework's own source", laravel('laravel/framework'), 'not-applicable'],
    ['a user of that framework', laravel('acme/shop'), 1],
    ['a task of Rails before the tests', { ...RAILS, ...ci('bin/rails db:migrate', '', '      - run: rspec\n') }, 2],
    ['Alembic before the tests', { ...ALEMBIC, ...ci('alembic upgrade head', '', '      - run: pytest\n') }, 2],
    ['Alembic in a job without a gate', { ...ALEMBIC, ...ci('alembic upgrade head') }, 'unmeasured'],
    ['tests that migrate', { ...ALEMBIC, 'tests/conftest.py': 'import alembic\n', ...ci('pytest') }, 'unmeasured'],
    ['tests that do not', { ...ALEMBIC, 'tests/conftest.py': X, ...ci('pytest') }, 1],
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
  ['python manage.py test', { 'manage.py': 'execute_from_command_line(argv)\n', 'test_a.py': X }],
  ['vendor/bin/phpunit', { ...JS, 'a.php': X.repeat(9), 'phpunit.xml': '<phpunit/>' }],
  ['python -m unittest', { ...py(''), ...ci('python -m unittest') }],
])('names %s as the test command', async (command, files) => {
  expect((await judge(criterion('T4'), files)).found).toContain(`\`${command}\``)
})

test('a target that builds on its way to the tests is not the build command', async () => {
  const files = { ...JS, ...npm({ test: 'vite build && jest', compile: 'vite build' }) }
  expect((await judge(criterion('B1'), files)).found).toContain('`npm run compile`')
})

test("a target that builds one part yields to the manifest's own command", async () => {
  const files = { ...GO, 'Taskfile.yml': "version: '3'\ntasks:\n  tool:build:\n    cmds: [go build .]\n" }
  expect((await judge(criterion('B1'), files)).found).toContain('`go build ./...`')
})

describe('in a language that is not read', () => {
  const PERL = { 'lib/Shop.pm': X.repeat(400), cpanfile: "requires 'DBI';\n", 't/shop.t': X, 'tools/a.js': X }

  test.each('T1 T4 T5 B1 B3 B4 B5 C1 C2 C5 S1 S2 S4'.split(' '))('%s is not measured', async id => {
    expect(await judge(criterion(id), PERL)).toEqual({ leftOut: 'unmeasured', reason: expect.stringContaining('Perl') })
  })

  test('lines and documents are still measured', async () => {
    expect(await scoreOf(criterion('C4'), PERL)).toBe(1)
    expect(await scoreOf(criterion('D1'), PERL)).toBe(0)
  })

  test('a stray script changes nothing', async () => {
    expect(await scoreOf(criterion('C2'), { 'src/a.js': X.repeat(9), 'a.pl': X })).toBe(0)
  })
})
