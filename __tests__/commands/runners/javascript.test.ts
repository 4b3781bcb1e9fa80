import { describe, expect, test } from '@jest/globals'
import { brief, resolveIn } from '../../support/scan.js'

const where = outcomes => outcomes.map((outcome, index) => `${brief(outcomes)[index]} in ${outcome.cwd}`)
const source = { 'src/a.js': 'export {}\n' }

test.each([
  ['yarn workspaces foreach -A run test', 'a b'],
  ['yarn workspaces foreach -An run test', ''],
  ['yarn workspaces foreach -A --no-private run test', 'b'],
  ['yarn workspaces foreach -R run test', ''],
  ['yarn workspaces foreach -W run test', 'a b'],
  ['cd a && yarn workspaces foreach -W run test', 'a'],
  ['cd a && yarn workspaces foreach -Rp run test', 'a b'],
  ['cd b && yarn workspaces foreach -Rp run test', 'b'],
])('%s runs in %j', async (command, expected) => {
  const scripts = { test: 'jest' }
  const outcomes = await resolveIn({
    'package.json': { workspaces: ['a', 'b'], packageManager: 'yarn@4.5.0' },
    'a/package.json': { name: 'a', private: true, scripts, dependencies: { b: 'workspace:*' } },
    'b/package.json': { name: 'b', scripts },
  })(command)
  expect(outcomes.map(({ cwd }) => cwd).join(' ')).toBe(expected)
})

describe('one package', () => {
  const scripts = {
    test: 'jest',
    prelint: 'tsc --noEmit',
    lint: 'eslint .',
    'lint:css': 'stylelint .',
    format: 'prettier .',
    ci: 'npm run lint && npm test',
    soft: 'jest || true',
    loop: 'npm run loop && jest',
    'test:own': 'node scripts/run.js',
  }
  const resolve = resolveIn({
    ...source,
    'package.json': { scripts },
    'scripts/run.js': '1\n',
    'test/a.test.js': '1\n',
  })

  test.each([
    ['npm test', ['jest test']],
    ['npm --silent run-script test', ['jest test']],
    ['cd src && npm t', ['jest test']],
    ['npm run lint', ['tsc typecheck', 'eslint lint']],
    ['npm run lint --ignore-scripts', ['eslint lint']],
    ['npm run ci', ['tsc typecheck', 'eslint lint', 'jest test']],
    ['npm run soft', ['jest test (status-hidden)']],
    ['npm run loop', ['jest test']],
    ['npm run format -- --check', ['prettier format']],
    ['npm run e2e', ['missing']],
    ['npm run e2e --if-present', []],
    ['npm run $TASK', ['? test,lint,format,typecheck,build']],
    ['npm run deploy:$STAGE', ['?']],
    ['npm run test:own', ['? test']],
    ['cd cloned && npm test', ['? test']],
    ['npm exec -- eslint .', ['eslint lint']],
    ['npx --yes -p typescript@5 tsc --noEmit', ['tsc typecheck']],
    ['npx eslint@9 .', ['eslint lint']],
    ['pnpm test', ['jest test']],
    ['pn test', ['jest test']],
    ['pnx eslint .', ['eslint lint']],
    ['pnm test', ['? test']],
    ['pnpm format --check', ['prettier format']],
    ['pnpm eslint .', ['eslint lint']],
    ['pnpm build', ['missing']],
    ['pnpm run "/^lint:/"', ['stylelint lint']],
    ['yarn run -s test', ['jest test']],
    ['yarn dlx eslint .', ['eslint lint']],
    ['bun run test', ['jest test']],
    ['bun run --parallel lint:css test', ['stylelint lint', 'jest test']],
    ['bun run lint:css test', ['stylelint lint']],
    ['bunx eslint .', ['eslint lint']],
    ['node --run lint', ['eslint lint']],
    ['node --experimental-vm-modules node_modules/jest/bin/jest.js', ['jest test']],
    ['./node_modules/.bin/eslint .', ['eslint lint']],
    ['node test/a.test.js', ['test-file test']],
    ['node -e "require(\'jest\')"', []],
    ['cross-env NODE_ENV=test nyc --reporter lcov npm test', ['jest test']],
    ['nyc report --reporter lcov', []],
    ['sudo -u ci timeout 10m xvfb-run -a jest', ['jest test']],
  ])('%s runs %j', async (command, wanted) => {
    expect(brief(await resolve(command))).toEqual(wanted)
  })
})

describe('a workspace', () => {
  const member = (name, scripts, dependencies = {}) => ({
    [`packages/${name}/package.json`]: { name: `@shop/${name}`, scripts, dependencies },
    [`packages/${name}/a.js`]: 'export {}\n',
  })
  const resolve = resolveIn({
    'package.json': { name: 'shop', workspaces: ['packages/*'], scripts: { test: 'mocha', style: 'eslint .' } },
    'turbo.json': {
      tasks: { test: { dependsOn: ['^types'] }, types: {}, all: { dependsOn: ['test', '//#style'] }, '//#style': {} },
    },
    ...member('api', { test: 'jest' }, { '@shop/core': '*' }),
    ...member('core', { test: 'jest', types: 'tsc --noEmit' }),
    ...member('web', { dev: 'vite' }),
  })
  const API = 'jest test in packages/api'
  const CORE = 'jest test in packages/core'
  const TYPES = 'tsc typecheck in packages/core'

  test.each([
    ['npm test', ['mocha test in .']],
    ['npm test --workspaces --if-present', [API, CORE]],
    ['npm test -w packages/api', [API]],
    ['npm --prefix packages/core test', [CORE]],
    ['pnpm -r test', [API, CORE]],
    ['pnpm test --filter api', [API]],
    ['pnpm --filter @shop/api... run test', [API, CORE]],
    ['pnpm -F "...^core" test', [API]],
    ['pnpm --filter "./packages/**" --filter "!@shop/api" test', [CORE]],
    ['pnpm --filter core exec jest', [CORE]],
    ['pnpm -C packages/api -w test', ['mocha test in .']],
    ['yarn workspace @shop/api test', [API]],
    ['yarn workspaces foreach -A --exclude shop run test', [API, CORE]],
    ['bun run --filter "*" test', [API, CORE]],
    ['turbo run test', [API, CORE, TYPES]],
    ['turbo test --filter=@shop/core', [CORE]],
    ['turbo run test --filter api --only', [API]],
    ['turbo run all', [API, 'eslint lint in .', CORE, TYPES]],
    ['turbo run test --dry-run', []],
    ['turbo run e2e', ['missing in .']],
  ])('%s runs %j', async (command, wanted) => {
    expect(where(await resolve(command))).toEqual(wanted)
  })

  test.each([
    ['turbo run test --affected', true],
    ['turbo run test --filter=...[origin/main]', true],
    ['turbo run test --filter="...[$BASE]"', true],
    ['pnpm --filter "...[origin/main]" test', true],
    ['yarn workspaces foreach -R --since run test', true],
    ['turbo run test --filter=[origin/main]', false],
    ['pnpm --filter "[origin/main]..." test', false],
    ['pnpm --filter ...core test', false],
  ])('%s checks the dependents of a change: %s', async (command, wanted) => {
    const [outcome] = await resolve(command)
    expect([outcome.kind, Boolean(outcome.withDependents)]).toEqual(['test', wanted])
  })
})

describe('Nx', () => {
  const resolve = resolveIn({
    'package.json': { name: 'shop' },
    'nx.json': { plugins: [{ plugin: '@nx/eslint/plugin', options: { targetName: 'lint' } }] },
    'apps/api/project.json': { name: 'api', tags: ['server'], targets: { test: { executor: '@nx/jest:jest' } } },
    'apps/api/a.js': 'export {}\n',
    'libs/ui/project.json': {
      targets: {
        test: { command: 'vitest run', options: { cwd: '{projectRoot}' } },
        e2e: { executor: '@acme/own:browser' },
      },
    },
    'libs/ui/a.js': 'export {}\n',
  })
  const API = 'jest test in apps/api'
  const UI = 'vitest test in libs/ui'

  test.each([
    ['nx run-many -t test', [API, UI]],
    ['nx run-many --targets=test,lint -p tag:server', [API, 'eslint lint in apps/api']],
    ['nx affected -t test --exclude api', [UI]],
    ['nx run api:test', [API]],
    ['nx test ui', [UI]],
    ['nx e2e ui', ['? test in libs/ui']],
    ['nx run-many -t typecheck', ['? typecheck in .']],
    ['nx graph', []],
  ])('%s runs %j', async (command, wanted) => {
    expect(where(await resolve(command))).toEqual(wanted)
  })

  test('only affected checks dependents', async () => {
    const [[affected], [all]] = await Promise.all([resolve('nx affected -t test'), resolve('nx run-many -t test')])
    expect([affected.withDependents, all.withDependents]).toEqual([true, undefined])
  })
})
