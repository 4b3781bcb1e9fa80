import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { runCli } from '../support/bundle.js'
import { NOW_ISO, repositoryOf } from '../support/repository.js'
import { npmPackage } from '../support/samples.js'
import { scratchDir } from '../support/scratch.js'
import { put } from '../support/working-copy.js'

const shop = repositoryOf(npmPackage(), { checkout: true })
const run = (command, ...args) => runCli([command, shop, '--now', NOW_ISO, ...args])
const configOf = text => ['--config', join(put(scratchDir(), { 'settings.yml': text }), 'settings.yml')]

test('fix reads --config, and its policy from --ci-source', () => {
  const config = configOf('extends: acme/policy/goal.yml@main\n')
  const policy = repositoryOf({ 'goal.yml': 'goal: L4\n' })
  expect(run('fix', ...config)).toMatchObject({ status: 4, stderr: expect.stringContaining('--ci-source') })
  expect(run('fix', ...config, '--ci-source', `acme/policy=${policy}`).stdout).toMatch(/reach L4/)
})

test('trend scores every point by --config', () => {
  const areasOf = (...args) =>
    JSON.parse(run('trend', '--points', '3', '--format', 'json', ...args).stdout).points.map(({ areas }) =>
      areas.some(({ path }) => path === 'src'),
    )
  expect(areasOf()).toEqual([false, false])
  expect(areasOf(...configOf('areas:\n  - path: src\n'))).toEqual([true, true])
})
