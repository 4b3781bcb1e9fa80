import { lineIn } from '../checks/typed-line.js'
import { assessInstructions } from '../instructions/assess.js'
import { runnableCommands } from '../instructions/runnable.js'
import { judgeSession, type SessionGate } from '../instructions/session-gate.js'
import { unfilledTodos } from '../instructions/todos.js'
import { assessBlastRadius } from '../machine/blast-radius.js'
import { locatorFor } from '../machine/locate.js'
import { runCommand } from '../machine/run-command.js'
import { assessSandbox } from '../machine/sandbox.js'
import type { CheckReport } from '../model/check-report.js'
import { EXIT } from '../model/errors.js'
import type { Instructions } from '../model/instructions.js'
import type { Execution } from '../model/machine.js'
import { parseChoice } from '../model/settings.js'
import { renderCheck } from '../render/check.js'
import { HOOKS, renderCheckBadge, renderHook } from '../render/check-snippets.js'
import { renderJson } from '../render/plain.js'
import { needsNetwork, readWorkingCopy, type WorkingCopy } from '../scan/check.js'
import { printError, terminalFor, write } from './output.js'
import { parseTimeout, parseWholeNumber } from './whole-number.js'

const EXIT_CODES: Readonly<Record<Instructions['verdict'], number>> = {
  NO_MANIFEST: EXIT.passed,
  READY: EXIT.passed,
  READY_WITH_WARNINGS: EXIT.gateFailed,
  BLOCKED: EXIT.blocked,
}

interface CheckFlags {
  readonly json?: boolean
  readonly gate?: boolean
  readonly badge?: boolean
  readonly run?: boolean
  readonly hook?: string
  readonly blastRadius: boolean
  readonly threshold: string
  readonly timeout: string
}

/** Of several modes the first wins: hook, badge, gate, report. */
export async function checkCommand(path: string, flags: CheckFlags): Promise<void> {
  const threshold = parseWholeNumber('--threshold', flags.threshold, 0, 100)
  const timeoutSeconds = parseTimeout(flags.timeout)
  if (flags.run && (flags.hook !== undefined || flags.badge || flags.gate)) {
    printError('warning: `--run` has no effect with `--hook`, `--badge` or `--gate`.')
  }
  if (flags.hook !== undefined) {
    const hook = parseChoice('hook', flags.hook, HOOKS)
    if (hook === 'claude-code')
      printError('A SessionStart hook warns, but cannot stop the session. `--hook shell` can.')
    return write(renderHook(hook, { path, threshold, blastRadius: flags.blastRadius }))
  }

  const copy = await readWorkingCopy(path)
  try {
    const instructions = await assessInstructions(copy.project, { locate: locatorFor(copy.root, process.env) })
    if (flags.badge) return await write(renderCheckBadge(instructions.readiness))
    const radius = flags.blastRadius ? await assessBlastRadius(copy.root, process.env, copy.isVersioned) : undefined
    if (flags.gate) return await deliverGate(judgeSession(instructions, threshold, radius), flags)
    const report: CheckReport = {
      ...instructions,
      blast_radius: radius,
      sandbox_parity: await assessSandbox(copy.project.files, await needsNetwork(copy.project), process.env),
      todos: await unfilledTodos(copy.project),
      executed: flags.run ? await runDeclared(copy, timeoutSeconds) : undefined,
      warnings: copy.project.files.warnings,
    }
    await write(flags.json ? renderJson(report) : renderCheck(report, terminalFor()))
    const hasFailed = report.executed?.some(each => each.status === 'failed')
    process.exitCode = Math.max(EXIT_CODES[report.verdict], hasFailed ? EXIT.gateFailed : EXIT.passed)
  } finally {
    await copy.close()
  }
}

async function deliverGate(gate: SessionGate, { json }: CheckFlags): Promise<void> {
  if (json) await write(renderJson(gate))
  else if (gate.allowed)
    await write(`An agent may start here: readiness is ${gate.score}% (threshold ${gate.threshold}%).\n`)
  if (gate.allowed) return
  printError('An agent should not start here.', ...gate.reasons.map(reason => `  - ${reason}`))
  process.exitCode = EXIT.blocked
}

async function runDeclared({ root, project }: WorkingCopy, timeoutSeconds: number): Promise<Execution[]> {
  const locate = locatorFor(root, process.env)
  const options = { timeoutSeconds, env: process.env, onStart: (text: string) => printError(`$ ${text}`) }
  const executed: Execution[] = []
  for (const command of await runnableCommands(project)) {
    // Looked up only now, since the command before it may have installed the program.
    const { status } = await locate(command.words[0] ?? '', { cwd: command.cwd, isDeclaredDependency: false })
    const text = lineIn(command.cwd, command.text)
    executed.push(await runCommand(root, { ...command, text, resolves: status === 'ok' }, options))
  }
  return executed
}
