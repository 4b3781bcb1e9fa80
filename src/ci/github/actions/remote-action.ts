import { kindsSuggestedBy } from '../../../commands/hints.js'
import { hopAt } from '../../../commands/hops.js'
import { type Blocker, block, type Outcome, type Retry, rewordFixes, type Unknown } from '../../../commands/outcome.js'
import { retryBy } from '../../../commands/retries.js'
import { type Script, scriptAt } from '../../../commands/scope.js'
import { wordsOf } from '../../../ecosystems/ecosystem.js'
import { lockfileOf, managerById } from '../../../ecosystems/ecosystems.js'
import type { DataNode } from '../../../parse/data-node.js'
import { flatMapInOrder, unique } from '../../../support/collections.js'
import { ROOT } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { settingAt } from '../../setting-hops.js'
import { contextNamed } from '../contexts.js'
import { interpolate } from '../expressions/templates.js'
import { textOf } from '../expressions/values.js'
import type { StepFrame } from '../frame.js'
import { runScript } from '../scripts.js'
import { defaultShell } from '../shells.js'
import { addressOf, type Reference } from '../uses.js'
import { COMMAND_ACTIONS, LOCKFILE_INSTALLERS } from './commands.js'
import { isHarmless } from './harmless.js'
import { type Scanner, scannerOf } from './scanners.js'
import type { CommandAction, Input, Passes } from './shapes.js'
import { type ReadComposite, readSharedAction } from './shared-action.js'
import { TOOLCHAIN_ACTIONS, type ToolchainAction } from './toolchains.js'

const PREPARES = /\/(?:prepare|init)$/i
const COMMAND_INPUTS = ['run', 'command', 'commands', 'cmd']

interface Use {
  /** In lowercase. */
  readonly name: string
  readonly reference: Reference
  readonly inputs: DataNode
  readonly input: Input
  readonly frame: StepFrame
}

/** What an action of another repository does, by its name and inputs or else by its file. The frame has the `uses` hop. */
export async function readRemoteAction(
  reference: Reference,
  step: DataNode,
  frame: StepFrame,
  readComposite: ReadComposite,
): Promise<Outcome[]> {
  const { scope, contexts, workspace } = frame
  const name = reference.name.toLowerCase()
  const inputs = step.get('with')
  const input: Input = (key, fallback = '') =>
    interpolate(inputs.get(key), contexts)?.replace(/\s+/g, ' ').trim() || fallback
  const use = { name, reference, inputs, input, frame }
  const toolchain = TOOLCHAIN_ACTIONS.get(name)
  const commands = COMMAND_ACTIONS.get(name)
  const scanner = scannerOf(name)
  const root = workspace.locate(ROOT)
  const own: Outcome[] = []
  if (toolchain) exportVariable(toolchain, use)
  if (toolchain) own.push(selectToolchain(toolchain, use))
  else if (scanner) {
    const run = scope.invoke([reference.text], { tool: scanner.tool, kind: scanner.kind })
    own.push(...block([run], passingBlocker(scanner.passes, use) ?? (await mutingBlocker(scanner, use))))
  } else if (!commands && !isHarmless(name)) {
    const found = await readSharedAction(addressOf(reference, frame.origin), unknownAction(use), frame, readComposite)
    if (Array.isArray(found)) return found
    own.push(found)
  }
  return [...block(root.isForeign ? [] : own, root.blocker), ...(commands ? await runCommands(commands, use) : [])]
}

/** Its name says what it could run, and so does a command that it is given. */
function unknownAction({ reference, input, frame }: Use): Unknown {
  const step = frame.scope.unknown([reference.name], 'it is an action in another repository')
  const given = COMMAND_INPUTS.flatMap(key => kindsSuggestedBy(input(key).split(' '), []))
  const prepares = PREPARES.test(reference.name) ? kindsSuggestedBy(['setup'], []) : []
  return { ...step, couldRun: unique([...step.couldRun, ...given, ...prepares]) }
}

function selectToolchain(action: ToolchainAction, { reference, input, frame }: Use): Outcome {
  const fromRef = action.refIsVersion && /^(\d+\.\d|stable|beta|nightly)/.test(reference.ref ?? '') ? reference.ref : ''
  const written = input(action.version, fromRef)
  // `ruby-version: .ruby-version` names a file.
  const [version, file] = written.startsWith('.') ? ['', written] : [written, action.file ? input(action.file) : '']
  const versionFile = file && (frame.workspace.locate(file).dir ?? file)
  const toolchain = { name: action.name, ...(version ? { version } : versionFile && { versionFile }) }
  return frame.scope.invoke([reference.text], { tool: action.name, kind: 'toolchain', toolchain })
}

function exportVariable({ exports }: ToolchainAction, { inputs, input, frame }: Use): void {
  if (!exports || contextNamed(frame.contexts, 'env').entries.some(([name]) => name === exports.variable)) return
  const value = inputs.get(exports.input).exists ? input(exports.input) : exports.usual
  if (value) frame.exported.set(exports.variable, value)
}

async function runCommands(action: CommandAction, use: Use): Promise<Outcome[]> {
  const { inputs, input, frame } = use
  const { path, contexts } = frame
  const dir = wordsOf(action.dir).reduceRight((fallback, key) => input(key, fallback), ROOT)
  const implied = (text = ''): Script => ({ path, line: frame.scope.hop.line, text })
  const written = (action.scripts ?? [])
    .map(key => scriptAt(path, inputs.get(key), interpolate(inputs.get(key), contexts)))
    .flatMap(script => (action.runs === 'by-line' ? linesOf(script) : script))
  const scripts = [implied(installByLockfile(dir, use)), ...written, implied(action.command?.(input))]
  const shell = action.runs ? 'bash {0}' : defaultShell('')
  const outcomes = await flatMapInOrder(scripts, script =>
    script.text.trim() ? runScript(script, shell, dir, frame) : [],
  )
  // A step that uses an action takes no `shell`.
  const reworded = rewordFixes(outcomes, 'set `shell: bash` on the step', 'begin the command with `set -eo pipefail`')
  return block(retryBy(reworded, retryOf(action, use)), passingBlocker(action.passes, use))
}

const linesOf = (script: Script): Script[] =>
  script.text
    .split('\n')
    .map((text, index) => ({ ...script, text, line: script.line + (script.keepsLines ? index : 0) }))

function retryOf({ attempts }: CommandAction, { reference, inputs, input, frame }: Use): Retry | undefined {
  if (!attempts) return undefined
  const count = inputs.get(attempts[0])
  const times = (Number(input(...attempts)) || 2) - 1
  return {
    at: frame.scope.hop,
    times,
    word: reference.name,
    ...(count.exists && { countAt: settingAt(frame.path, attempts[0], count) }),
  }
}

function installByLockfile(written: string, { name, input, frame }: Use): string | undefined {
  const installer = LOCKFILE_INSTALLERS.get(name)
  if (!installer || input(installer.input) === 'false' || input('install-command')) return undefined
  const dir = frame.workspace.locate(written).dir ?? ROOT
  const id = installer.managers.find(each => frame.scope.files.firstIn(dir, [lockfileOf(each)]))
  return id && managerById(id).frozenInstall
}

async function mutingBlocker({ mutedBy, config = '' }: Scanner, { frame }: Use): Promise<Blocker | undefined> {
  if (!mutedBy) return undefined
  const given = contextNamed(frame.contexts, 'env').entries.find(([name]) => name === mutedBy)
  const stated = (await frame.scope.files.yaml(config)).get(...mutedBy.split('.'))
  if ((given ? textOf(given[1]) : stated.text) !== 'true') return undefined
  return {
    cause: 'allowed-to-fail',
    at: given ? frame.scope.hop : settingAt(config, mutedBy, stated),
    reason: `with ${code(`${mutedBy}: true`)} the action passes whatever it finds`,
    fix: `Remove ${code(mutedBy)} from ${code(given ? 'env' : config)}.`,
  }
}

function passingBlocker(passes: Passes | undefined, { reference, inputs, input, frame }: Use): Blocker | undefined {
  if (!passes || passes.unless?.(input)) return undefined
  const value = input(passes.input)
  if (!passes.when.includes(value) && (value || !passes.formerly?.test(reference.ref ?? ''))) return undefined
  const node = inputs.get(passes.input)
  const setting = `${passes.input}: ${passes.failWith}`
  return {
    cause: 'allowed-to-fail',
    at: node.exists ? hopAt(frame.path, node.line, `${passes.input}: ${node.text ?? ''}`) : frame.scope.hop,
    reason: `without ${code(setting)} the action passes whatever it finds`,
    fix: `Set ${code(setting)} under \`with\`.`,
  }
}
