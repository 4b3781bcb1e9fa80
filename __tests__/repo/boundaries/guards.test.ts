import { describe, expect, test } from '@jest/globals'
import { buildRepository } from '../../support/repository.js'
import {
  CI,
  goModule,
  npmPackage,
  PYPROJECT,
  pythonProject,
  rustCrate,
  workflow,
  workspace,
} from '../../support/samples.js'
import { factsOf, reportOf } from '../../support/scan.js'

const ID = 'bound.boundary-rules'
const ci = (...steps) => ({ [CI]: workflow(steps) })
const read = async (source, area) => (await factsOf(source)).marker(ID, area)
const holds = async (_, state, files) => expect((await read(files)).state).toBe(state)

const banning = (options, level = "'error'") => `{ rules: { 'no-restricted-imports': [${level}, ${options}] } }`
const OWN = "{ patterns: ['@shop/*/src/**'] }"
const eslint = (config, step = 'npx eslint .', files = {}) =>
  workspace({ 'eslint.config.js': `export default [${config}]`, ...ci(step), ...files })

describe('linter rules', () => {
  test.each([
    ['a ban on our packages', 'enforced', eslint(banning(OWN))],
    ['a ban on relative paths', 'enforced', eslint(banning("{ patterns: [{ group: ['../*'] }] }"))],
    ['a ban by regular expression', 'enforced', eslint(banning("{ patterns: [{ regex: '^@shop/.*' }] }"))],
    [
      'a ban on lodash',
      'exists',
      eslint(banning("{ paths: [{ name: 'lodash', message: '../x' }], patterns: ['lodash/*'] }")),
    ],
    ['a rule that is off', 'exists', eslint(banning(OWN, "'off'"))],
    [
      'a rule that is switched off later',
      'exists',
      eslint(`${banning(OWN)}, { rules: { 'no-restricted-imports': 0 } }`),
    ],
    ['a rule under a condition', 'enforced', eslint(`process.env.QUICK ? {} : ${banning(OWN)}`)],
    [
      'a rule for each of a list',
      'enforced',
      eslint(`...['api'].map(name => (${banning('{ patterns: [`@shop/${name}/*`] }')}))`),
    ],
    ['a rule that a helper makes', 'enforced', eslint(`(level => (${banning(OWN, 'level')}))('error')`)],
    ['a rule that a helper leaves off', 'exists', eslint(`(level => (${banning(OWN, 'level')}))('off')`)],
    [
      'a helper that never ends',
      'exists',
      eslint('', undefined, { 'eslint.config.js': 'const f = () => f()\nexport default [[1].map(f)]' }),
    ],
    [
      'a helper that nests without end',
      'exists',
      eslint('', undefined, { 'eslint.config.js': 'const f = () => [1].map(f)\nexport default f()' }),
    ],
    ['a rule in a comment', 'exists', eslint(`/* ${banning(OWN)} */`)],
    ['a warning', 'exists', eslint(banning(OWN, "'warn'"))],
    ['a warning that fails', 'enforced', eslint(banning(OWN, "'warn'"), 'npx eslint . --max-warnings 0')],
    ['another linter in CI', 'exists', eslint(banning(OWN), 'npx oxlint')],
    ['Nx module boundaries', 'enforced', eslint("{ rules: { '@nx/enforce-module-boundaries': ['error', {}] } }")],
    [
      'a shared configuration',
      'enforced',
      eslint('', undefined, {
        'eslint.config.js': "import base from './base.ts'\nexport default [...base]",
        'base.ts': `const all: object[] = [${banning(OWN)}]\nexport default all`,
      }),
    ],
    [
      'an eslintrc',
      'enforced',
      eslint('', undefined, { 'eslint.config.js': null, '.eslintrc.yml': 'rules:\n  import/no-internal-modules: 2\n' }),
    ],
    [
      'Biome',
      'enforced',
      eslint('', 'npx biome ci', {
        'biome.json': { linter: { rules: { correctness: { noPrivateImports: 'error' } } } },
      }),
    ],
  ])('%s: %s', holds)

  test.each([
    ['[layers]', 'enforced'],
    ['[]', 'exists'],
  ])('a block that two groups of files extend covers both: the second extends %s', async (second, state) => {
    const groups = `{ files: ['packages/web/**'], extends: [layers] }, { files: ['packages/api/**'], extends: ${second} }`
    const config = { 'eslint.config.js': `const layers = ${banning(OWN)}\nexport default [${groups}]` }
    expect((await read(eslint('', undefined, config), 'packages/api')).state).toBe(state)
  })

  test.each([
    [{ ignore: ['dist'], ignoreUnknown: true }, 'enforced'],
    [{ include: ['packages/web/**'], ignore: ['packages/api/**'] }, 'exists'],
    [{ includes: ['packages/api/**'], maxSize: 1000 }, 'enforced'],
  ])("of Biome's section %j, only the included files limit a rule", async (files, state) => {
    const linter = { rules: { correctness: { noPrivateImports: 'error' } } }
    expect((await read(eslint('', 'npx biome ci', { 'biome.json': { files, linter } }), 'packages/api')).state).toBe(
      state,
    )
  })

  test.each([
    ['its files', eslint(`{ files: ['packages/api/**'], ...${banning(OWN)} }`)],
    ['the command', eslint(banning(OWN), 'npx eslint packages/api')],
  ])('a rule covers the areas that %s reach', async (_, files) => {
    const facts = await factsOf(files)
    expect(['packages/api', 'packages/web'].map(area => facts.marker(ID, area).state)).toEqual(['enforced', 'exists'])
  })
})

const cruiser = (rule, step = 'npx depcruise src') =>
  npmPackage({
    'src/a.ts': '1\n',
    'src/b.ts': '1\n',
    '.dependency-cruiser.cjs': `module.exports = { forbidden: [${rule}] }`,
    ...ci(step),
  })
const LAYERS = "{ severity: 'error', from: { path: '^src/a' }, to: { path: '^src/b' } }"

const contract = forbidden =>
  pythonProject({
    'src/shop/b.py': 'B = 1\n',
    '.importlinter': `[importlinter]\nroot_package = shop\n[importlinter:contract:1]\ntype = forbidden\nsource_modules = shop.a\nforbidden_modules =\n  ${forbidden}\n`,
    ...ci('lint-imports'),
  })
const ruff = banned =>
  pythonProject({
    'pyproject.toml': `${PYPROJECT}[tool.ruff.lint]\nselect = ["TID"]\nflake8-tidy-imports.banned-api."${banned}".msg = "no"\n`,
  })
const extending = base =>
  pythonProject({
    'pyproject.toml': `${PYPROJECT}extend = "base.toml"\nlint.flake8-tidy-imports.banned-api."shop.db".msg = "no"\n`,
    'base.toml': `[lint]\n${base}\n`,
  })
const depguard = (pkg, enabled = 'depguard') =>
  goModule({
    'db/db.go': 'package db\n',
    '.golangci.yml': `linters:\n  enable: [${enabled}]\n  settings:\n    depguard:\n      rules:\n        main:\n          deny:\n            - pkg: ${pkg}\n`,
    ...ci('golangci-lint run'),
  })
const DEPENDENCY = '<dependencies><dependency><artifactId>archunit-junit5</artifactId></dependency></dependencies>'
const maven = (body, step = 'mvn verify') => ({
  'pom.xml': `<project>${body}</project>`,
  'src/main/java/Shop.java': 'class Shop {}\n',
  ...ci(step),
})
const deny = (name, step = 'cargo deny check') =>
  rustCrate({ 'deny.toml': `[bans]\ndeny = [{ crate = "${name}", wrappers = ["app"] }]\n`, ...ci(step) })

describe('other tools', () => {
  test.each([
    ['dependency-cruiser', 'enforced', cruiser(LAYERS)],
    ['dependency-cruiser outside CI', 'exists', cruiser(LAYERS, 'npm test')],
    ['dependency-cruiser without rules', 'exists', cruiser('')],
    ['dependency-cruiser at its default severity', 'exists', cruiser("{ from: {}, to: { path: '^src/b' } }")],
    [
      'dependency-cruiser on npm packages',
      'exists',
      cruiser("{ severity: 'error', to: { dependencyTypes: ['npm-dev'] } }"),
    ],
    ['import-linter', 'enforced', contract('shop.b')],
    ['import-linter on a dependency', 'exists', contract('django')],
    ['Tach', 'enforced', pythonProject({ 'tach.toml': '[[modules]]\npath = "shop"\n', ...ci('tach check') })],
    ['Ruff on our module', 'enforced', ruff('shop.db')],
    ['Ruff on the standard library', 'exists', ruff('typing.List')],
    ['Ruff with the rule selected in a file that it extends', 'enforced', extending('select = ["TID"]')],
    ['Ruff with the rule ignored there', 'exists', extending('select = ["TID"]\nignore = ["TID251"]')],
    ['depguard', 'enforced', depguard('example.com/shop/db')],
    ['depguard on a package that is gone', 'exists', depguard('example.com/shop/old')],
    ['depguard on a dependency', 'exists', depguard('example.com/shopping')],
    ['depguard not enabled', 'exists', depguard('example.com/shop/db', 'errcheck')],
    ['Go internal', 'enforced', goModule({ 'internal/db/db.go': 'package db\n' })],
    ['Go internal in test data', 'exists', goModule({ 'testdata/internal/db.go': 'package db\n' })],
    ['ArchUnit', 'enforced', maven(DEPENDENCY)],
    ['ArchUnit with tests skipped', 'exists', maven(DEPENDENCY, 'mvn verify -DskipTests')],
    ['ArchUnit only managed', 'absent', maven(`<dependencyManagement>${DEPENDENCY}</dependencyManagement>`)],
    ['Putnami', 'enforced', npmPackage({ 'putnami.architecture.json': { rules: [{}] }, ...ci('putnami validate') })],
    ['cargo-deny on our crate', 'enforced', deny('shop')],
    ['cargo-deny on a dependency', 'exists', deny('openssl')],
    ['cargo-deny for licences', 'exists', deny('shop', 'cargo deny check licenses')],
    [
      'Packwerk',
      'enforced',
      { 'package.yml': 'enforce_dependencies: true\n', 'app/a.rb': 'A = 1\n', ...ci('packwerk check') },
    ],
    [
      'Packwerk switched off',
      'absent',
      { 'package.yml': 'enforce_dependencies: false\n', 'app/a.rb': 'A = 1\n', ...ci('packwerk check') },
    ],
  ])('%s: %s', holds)
})

describe('entry points', () => {
  test.each([
    ['main in package.json', 'exists', { 'package.json': { main: 'a.js' }, 'a.js': 'a()\n' }],
    ['a package without one', 'absent', { 'package.json': { name: 'a' }, 'a.js': 'a()\n' }],
    ['a blank __init__.py', 'exists', { 'shop/__init__.py': '', 'shop/a.py': 'a = 1\n' }],
    ['an __init__.py of tests', 'absent', { 'tests/__init__.py': '', 'tests/test_a.py': 'a = 1\n' }],
  ])('%s: %s', holds)
})

test('a new rule in an old workflow is as old as its file', async () => {
  const { '.dependency-cruiser.cjs': rule, ...files } = cruiser(LAYERS)
  const dir = buildRepository([
    { daysAgo: 200, files },
    { daysAgo: 10, files: { '.dependency-cruiser.cjs': rule } },
  ])
  expect(await read(dir)).toMatchObject({ state: 'enforced', value: 10 })
})

test('a step that cannot be followed leaves a rule uncertain, and asks for no new step', async () => {
  const remote = 'on: pull_request\njobs:\n  all:\n    uses: example/shared/.github/workflows/ci.yml@v1\n'
  const marker = await read({ ...cruiser(LAYERS), [CI]: remote })
  expect(marker.unknowns).toMatchObject([{ path: CI, line: 4 }])
  expect((await reportOf({ ...cruiser(LAYERS), [CI]: remote })).marker(ID).next).toMatch(/^Find out/)
})

const COMPUTED = "...['a', 'b'].map(dir => ({ severity: 'error', from: {}, to: outside(dir) }))"

test.each([
  ['that CI applies is uncertain', cruiser(COMPUTED), 'exists', ['.dependency-cruiser.cjs']],
  ['outside CI is not', cruiser(COMPUTED, 'npm test'), 'exists', []],
  ['that only warns is not', cruiser(COMPUTED.replace('error', 'warn')), 'exists', []],
  ['takes nothing from one that is written out', cruiser(`${COMPUTED}, ${LAYERS}`), 'enforced', []],
])('a computed rule %s', async (_, files, state, doubted) => {
  const marker = await read(files)
  expect([marker.state, (marker.unknowns ?? []).map(({ path }) => path)]).toEqual([state, doubted])
})
