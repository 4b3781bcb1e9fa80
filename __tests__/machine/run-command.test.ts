import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { runCommand } from '../../src/machine/run-command.js'
import { scratchDir } from '../support/scratch.js'
import { describePosix, linesOf, script, write } from './support.js'

const RUNNER = fileURLToPath(new URL('../../src/machine/run-command.ts', import.meta.url))
const command = (text, more = {}) => ({
  text,
  words: text.split(' '),
  env: {},
  cwd: '.',
  needsShell: false,
  resolves: true,
  ...more,
})

async function run(root, commands) {
  const started = []
  const options = { timeoutSeconds: 30, env: {}, onStart: text => started.push(text) }
  const executed = []
  for (const each of commands) executed.push(await runCommand(root, each, options))
  return { executed, started }
}

/** Runs `body` from a process of its own. Its pipes close only when every process that inherited them has ended. */
function runApart(body, timeoutSeconds) {
  const root = write({ tool: script(body) })
  const main = `import { runCommand } from ${JSON.stringify(RUNNER)}
    const options = { timeoutSeconds: ${timeoutSeconds}, env: {}, onStart() {} }
    console.log(JSON.stringify(await runCommand(${JSON.stringify(root)}, ${JSON.stringify(command('./tool'))}, options)))`
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', main])
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', chunk => Object.assign(output, { [name]: output[name] + chunk }))
  return { child, ended: once(child, 'close').then(([, signal]) => ({ ...output, signal })) }
}

describePosix('running declared commands', () => {
  test('each command runs in its directory, with its environment, arguments and project programs', async () => {
    const log = join(scratchDir(), 'log')
    const tool = owner => script(`echo "${owner}|$(pwd)|$CI|$1" >> ${log}`)
    const root = write({ 'node_modules/.bin/tool': tool('root'), 'web/.venv/bin/tool': tool('web'), 'api/a': '' })
    const { started } = await run(root, [
      command('tool a'),
      command('CI=1 tool a', { words: ['tool', 'a'], env: { CI: '1' } }),
      command('cd web && tool a', { words: ['tool', 'a'], cwd: 'web' }),
      command('quoted', { words: ['tool', '$HOME; b *'], cwd: 'api' }),
    ])
    expect(started).toEqual(['tool a', 'CI=1 tool a', 'cd web && tool a', 'quoted'])
    expect(linesOf(log)).toEqual([
      `root|${root}||a`,
      `root|${root}|1|a`,
      `web|${root}/web||a`,
      `root|${root}/api||$HOME; b *`,
    ])
  })

  test('each kind of ending is told apart', async () => {
    const root = write({ end: script('exit $1'), broken: '#!/no/such/interpreter\n', die: script('kill -9 $$') })
    const { executed } = await run(
      root,
      ['./end 3', './broken', './die', './end 0'].map(text => command(text)),
    )
    expect(executed).toEqual([
      { command: './end 3', status: 'failed', returncode: 3 },
      { command: './broken', status: 'failed', detail: expect.stringContaining('could not be started') },
      { command: './die', status: 'failed', detail: 'It was ended by SIGKILL.' },
      { command: './end 0', status: 'passed', returncode: 0 },
    ])
  })

  test.each([
    [{ resolves: false }, 'skipped-unresolved'],
    [{ needsShell: true }, 'skipped-needs-shell'],
    [{ words: ['absent'] }, 'skipped-unresolved'],
    ...['..', 'outside', 'absent', 'tool'].map(cwd => [{ cwd }, 'skipped-unresolved']),
  ])('%j is not started', async (fields, status) => {
    const root = write({ tool: script('exit 0') })
    symlinkSync(scratchDir(), join(root, 'outside'))
    expect(await run(root, [command(join(root, 'tool'), fields)])).toMatchObject({
      executed: [{ status }],
      started: [],
    })
  })

  test('output goes to stderr, and nothing is left running', async () => {
    const { stdout, stderr } = await runApart('echo out; echo err >&2; /bin/sleep 100 &', 30).ended
    expect([JSON.parse(stdout).status, stderr]).toEqual(['passed', 'out\nerr\n'])
  })

  test('the time-out ends the whole tree, also one that ignores the request', async () => {
    const { stdout } = await runApart('trap "" TERM; /bin/sleep 100 & wait', 0.3).ended
    expect(JSON.parse(stdout)).toEqual({ command: './tool', status: 'failed', timed_out: true })
  })

  test('an interrupt ends the whole tree, and then us', async () => {
    const { child, ended } = runApart('/bin/sleep 100 & echo ready; wait', 100)
    await once(child.stderr, 'data')
    child.kill('SIGINT')
    expect(await ended).toMatchObject({ signal: 'SIGINT', stdout: '' })
  })
})
