import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, openSync, readdirSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { CLI } from '../support/bundle.js'
import { NOW_ISO, repositoryOf } from '../support/repository.js'
import { fenced, npmPackage } from '../support/samples.js'
import { scratchDir } from '../support/scratch.js'

const AT = ['--now', NOW_ISO]
const shop = repositoryOf(npmPackage({ 'AGENTS.md': fenced('npm ci', 'npm run gone') }), { checkout: true })

function start(args, env = {}) {
  const temporary = scratchDir()
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: shop,
    env: { ...process.env, TMPDIR: temporary, TEMP: temporary, ...env },
  })
  return { child, leftBehind: () => readdirSync(temporary) }
}

describe('when the reader leaves, the exit code stays and nothing is left behind', () => {
  test.each([
    ['a failed gate', ['scan', ...AT, '--goal', 'L4'], 1],
    ['a check that warns', ['check', '--no-blast-radius'], 1],
    ['a trend', ['trend', ...AT, '--points', '2'], 0],
    ['a fix', ['fix', ...AT], 0],
  ])('stdout of %s', async (_, args, expected) => {
    const { child, leftBehind } = start(args)
    child.stdout.destroy()
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
    expect([status, stderr.join('').replace(/^warning: .*\n/gm, ''), leftBehind()]).toEqual([expected, '', []])
  })

  test.each([
    ['a failed gate', ['scan', ...AT, '--goal', 'L4', '--format', 'json'], 1],
    ['an error', ['scan', '--ref', 'nope'], 3],
    ['wrong usage', ['scan', '--nope'], 4],
  ])('stdout and stderr of %s', async (_, args, expected) => {
    const { child, leftBehind } = start(args)
    child.stdout.destroy()
    child.stderr.destroy()
    const [status] = await once(child, 'close')
    expect([status, leftBehind()]).toEqual([expected, []])
  })
})

const testWithFullDevice = existsSync('/dev/full') ? test : test.skip

testWithFullDevice.each([
  [['check', '--hook', 'shell']],
  [['check', '--no-blast-radius']],
  [['trend', ...AT, '--points', '2']],
])('a full disk is an error, not a result of %j', args => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe']
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: shop, stdio, encoding: 'utf8' })
  expect([status, stderr]).toEqual([
    4,
    expect.stringMatching(/^error: The output could not be written: ENOSPC.*\n.*\n$/),
  ])
})
