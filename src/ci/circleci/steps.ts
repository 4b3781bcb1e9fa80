import { hopAt } from '../../commands/hops.js'
import { ANY_CHECK } from '../../commands/limits.js'
import { type Blocker, block, type Outcome, rewordFixes } from '../../commands/outcome.js'
import { retryBy } from '../../commands/retries.js'
import { type Environment, type Scope, scriptAt } from '../../commands/scope.js'
import { CHECKOUT, UNKNOWN } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { code } from '../../support/words.js'
import { resolveInShell } from '../github/shells.js'
import { retrySetting } from '../retries.js'
import { ORDINARY } from '../three-valued.js'
import { conditionBlocker } from './conditions.js'
import { type Continuation, continuationsOf } from './continuation.js'
import { HARMLESS_ORB, ORB_ENTRIES } from './orbs.js'
import { type Bindings, bind, expand, nameAndArguments } from './parameters.js'

export interface Frame {
  readonly path: string
  readonly scope: Scope
  /** The inline orbs that were entered, nearest first, then the configuration. */
  readonly homes: readonly DataNode[]
  readonly pipeline: Bindings
  readonly shell: string
  /** Where the job checks the repository out, as it is written there. */
  readonly checkout: string
  readonly budget: { steps: number }
  /** How the pipeline goes on, by the trace of the step that stands for it meanwhile. */
  readonly continues: Map<Outcome['trace'], readonly Continuation[]>
}

const BUILT_IN =
  /^(checkout|setup_remote_docker|(save|restore)_cache|store_(artifacts|test_results)|persist_to_workspace|attach_workspace|add_ssh_keys)$/
/** The parameters in which orbs take steps. */
const PASSED_STEPS = ['setup', 'pre-install-steps', 'post_install_steps', 'pre_mvn_steps', 'steps', 'post_mvn_steps']
const DIRECTORIES = ['app-dir', 'app_src_directory', 'working_directory', 'project-path']
const SPLIT_TESTS =
  /circleci tests run\b[^\n]{0,300}?--command[= ] ?(?:"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})')(?:[^\n|;&\\]|\\\n){0,500}/gs

export const environmentOf = (node: DataNode): Environment =>
  Object.fromEntries(
    node
      .items()
      .flatMap(map => map.entries().map(([key, { text }]) => [key, text?.replaceAll(ORDINARY, UNKNOWN) ?? ''])),
  )

/** A command, job or executor of the configuration or of an inline orb, with its parameters filled in. */
export function lookUp(section: string, name: string, given: DataNode, frame: Frame): [DataNode, Frame] | undefined {
  const [orb = '', member] = name.split('/')
  const homes = member ? frame.homes.map(each => each.get('orbs', orb)) : frame.homes
  const home = homes.find(each => each.get(section, member ?? name).exists)
  if (!home) return undefined
  const node = home.get(section, member ?? name)
  const bindings = bind('parameters', expand(node.get('parameters'), frame.pipeline), given, frame.pipeline)
  return [expand(node, bindings), { ...frame, homes: [home, ...frame.homes] }]
}

/** `node/test` for the member of an orb that the registry calls `circleci/node`, whatever its alias. */
export function registryName(name: string, { homes }: Frame): string | undefined {
  const [alias = '', member] = name.split('/')
  const source = homes.map(home => home.get('orbs', alias).text).find(Boolean)
  return source && member && `${source.replace(/^circleci\//, '').split('@')[0]}/${member}`
}

function inDirectory(written: string | undefined, { scope, checkout }: Frame): Scope {
  const dir = written?.replace(/^(\/home\/circleci|\/root|\$HOME)(?=\/)/, '~')
  if (!dir) return scope
  if (`${dir}/`.startsWith(`${checkout}/`)) return scope.cd(CHECKOUT + dir.slice(checkout.length))
  return dir.startsWith('~') ? scope.in(undefined) : scope.cd(dir)
}

export function readSteps(steps: DataNode, frame: Frame): Promise<Outcome[]> {
  return flatMapInOrder(steps.items(), async step => {
    const { path, scope, budget } = frame
    const [name, given] = nameAndArguments(step)
    if (budget.steps-- < 0 || BUILT_IN.test(name)) return []
    if (step.isList) return readSteps(step, frame)
    if (name === 'steps') return readSteps(given, frame)
    if (name === 'run' || name === 'deploy') return readRun(given, frame)
    if (name === 'when' || name === 'unless') {
      const skipped = conditionBlocker(path, name, given.get('condition'), 'step')
      return block(await readSteps(given.get('steps'), frame), skipped)
    }
    const here = scope.at(path, step.line, name).named(name)
    const [command, inside] = lookUp('commands', name, given, frame) ?? []
    if (!command || !inside) return readOrbUse(name, given, { ...frame, scope: here }, false)
    const entered = here.enter(`${path}#${command.line}#${name}`)
    if (!entered) return [here.unknown([name], 'it calls itself')]
    return readSteps(command.get('steps'), { ...inside, scope: entered })
  })
}

async function readRun(run: DataNode, frame: Frame): Promise<Outcome[]> {
  const command = run.get('command').or(run)
  const text = (command.text ?? '').replace(SPLIT_TESTS, (all, double: string | undefined, single: string) => {
    const inner = (double?.replaceAll('\\"', '"') ?? single).replace(/\bxargs (-\S+ ){0,4}/, '')
    return `{ ${inner.trim()}; }${'\n'.repeat(all.split('\n').length - inner.trim().split('\n').length)}`
  })
  const scope = inDirectory(run.get('working_directory').text, frame)
    .withEnv(environmentOf(run.get('environment')))
    .named(run.get('name').text)
  const script = scriptAt(frame.path, command, text.replaceAll(`${frame.checkout}/`, `${CHECKOUT}/`))
  const outcomes = await resolveInShell(script, run.get('shell').text ?? frame.shell, scope, undefined)
  const reworded = rewordFixes(outcomes, '`shell: bash`', '`shell: bash -eo pipefail`')
  return block(retryBy(reworded, retrySetting(frame.path, 'max_auto_reruns', run)), runBlocker(frame.path, run))
}

function runBlocker(path: string, run: DataNode): Blocker | undefined {
  if (run.get('background').value === true) {
    const at = hopAt(path, run.get('background').line, 'background: true')
    const reason = 'the job does not wait for a background step'
    return { cause: 'status-hidden', at, reason, fix: 'Remove `background` from the step.' }
  }
  if (run.get('when').text !== 'on_fail') return undefined
  const at = hopAt(path, run.get('when').line, 'when: on_fail')
  return { cause: 'condition', at, reason: 'the step runs only after a failure', fix: 'Remove `when` from the step.' }
}

/** A command or job that the configuration does not define. The frame has its hop. */
export async function readOrbUse(name: string, given: DataNode, frame: Frame, isJob: boolean): Promise<Outcome[]> {
  const { path, scope } = frame
  const known = registryName(name, frame) ?? ''
  const entry = ORB_ENTRIES.get(known)
  const passed = await flatMapInOrder(PASSED_STEPS, key => readSteps(given.get(key), frame))
  if (HARMLESS_ORB.test(known) && !entry) return passed
  if (/^(continuation|path-filtering)\/(continue|filter)$/.test(known)) {
    const reason = 'it continues with a configuration that is made at run time'
    const ways = await continuationsOf(known.split('/')[1] ?? '', given, scope)
    if (ways) frame.continues.set(scope.trace, ways)
    return [...passed, scope.unknown([name], reason, ANY_CHECK)]
  }
  if (!entry) {
    const reason = known ? 'it belongs to an orb outside the repository' : `${code(path)} does not define it`
    return [...passed, scope.unknown([name], reason)]
  }
  const input = (key: string, fallback = ''): string =>
    given.get(key).or(given.get(key.replaceAll('-', '_'))).text || fallback
  const [tool, ...keys] = entry.toolchain ?? []
  const version = keys.map(key => input(key)).find(Boolean)
  const selects = tool && (version || (!isJob && !entry.commands))
  const toolchains = selects
    ? [scope.invoke([name], { tool, kind: 'toolchain', toolchain: { name: tool, version } })]
    : []
  const inside = inDirectory(DIRECTORIES.map(key => input(key)).find(Boolean), frame)
  const has = (file: string): boolean => scope.files.exists(inside.path(file) ?? '')
  const ran = await flatMapInOrder(entry.commands?.(input, has) ?? [], text =>
    inside.script({ path, line: scope.hop.line, text }, { errexit: true, pipefail: true }),
  )
  return [...toolchains, ...passed, ...ran]
}
