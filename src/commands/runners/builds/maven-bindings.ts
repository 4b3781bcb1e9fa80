import type { Files } from '../../../project/files.js'
import { selfAndAncestors } from '../../../support/paths.js'
import { switchedOff } from '../../blockers.js'
import { warnsOnly } from '../../catalogue/checkstyle-rules.js'
import { hopAt } from '../../hops.js'
import type { Blocker } from '../../outcome.js'
import { UNKNOWN } from '../../words.js'
import { relaxedErrorProne } from './error-prone.js'
import {
  below,
  type Context,
  declarationsOf,
  executionsOf,
  holdsCode,
  MAX_INDIRECTION,
  referenceIn,
  type Section,
} from './maven-model.js'
import { Parameters } from './maven-parameters.js'
import { COMPILER, type MavenPlugin, PHASES } from './maven-plugins.js'
import { type ModuleWork, rewrites } from './work.js'

/** What the lifecycle runs of a plugin, up to and with the phase at index `last`. */
export function boundWorks(context: Context, plugin: MavenPlugin, last: number): ModuleWork[] {
  const { module } = context
  const { used, all } = declarationsOf(module, plugin.artifact)
  const builtIn = holdsCode(module) ? plugin.builtIn : undefined
  if (used.length === 0 && !builtIn) return []
  const executions = executionsOf(module, all)
  if (builtIn && !executions.has(builtIn)) executions.set(builtIn, [])
  const goals = [...plugin.goals, ...(plugin.writes ? [plugin.writes] : [])]
  return [...executions].flatMap(([id, parts]) => {
    const named = below(parts, 'goals', 'goal').map(({ node }) => node.text)
    // A profile that may be inactive does not switch the execution off.
    const phase = below(parts, 'phase').find(({ node, isCertain }) => isCertain || node.text !== 'none')?.node.text
    return goals.flatMap(([goal, byDefault]) => {
      if (!named.includes(goal) && !(builtIn && id === builtIn)) return []
      const index = PHASES.indexOf(expand(context, phase ?? byDefault ?? ''))
      // Another execution may stand in for the compiler's own, as with Kotlin.
      const runs = plugin.artifact === COMPILER ? last >= PHASES.indexOf('compile') : index >= 0 && index <= last
      return runs ? goalWorks(context, plugin, goal, parts) : []
    })
  })
}

/** A goal of the command line, which takes the configuration of the execution `id`. */
export function calledWorks(context: Context, plugin: MavenPlugin, goal: string, id: string): ModuleWork[] {
  const { module } = context
  return goalWorks(context, plugin, goal, executionsOf(module, declarationsOf(module, plugin.artifact).all).get(id))
}

function goalWorks(context: Context, plugin: MavenPlugin, goal: string, execution: Section[] = []): ModuleWork[] {
  const { module, command } = context
  const { tool, kind, artifact, writes, goals } = plugin
  const { all } = declarationsOf(module, artifact)
  const declared = plugin.builtIn ? undefined : (execution[0] ?? all[0])
  const at = declared && hopAt(declared.path, declared.node.line, `${artifact}:${goal}`)
  const configurations = below([...execution, ...all], 'configuration')
  const blocker =
    goal === writes?.[0]
      ? rewrites(execution.length > 0 && at ? at : command, `${plugin.prefix}:${goals[0]?.[0]}`)
      : switchOf(context, plugin, configurations)
  const work = { tool, kind, dir: module.dir, at, blocker, setup: setupOf(context, plugin.prefix, configurations) }
  if (tool === 'checkstyle') return [{ ...work, blockerIn: files => checkstyleWarns(files, context, configurations) }]
  return artifact === COMPILER ? [work, ...errorProne(context, configurations)] : [work]
}

const setupOf =
  (context: Context, prefix: string, configurations: readonly Section[]): ModuleWork['setup'] =>
  async files =>
    (await import('./maven-setup.js')).mavenSetup(files, context, prefix, configurations)

async function checkstyleWarns(
  files: Files,
  context: Context,
  configurations: readonly Section[],
): Promise<Blocker | undefined> {
  const parameters = new Parameters(context, configurations).hopeful()
  const severity = parameters.value('violationSeverity', 'checkstyle.violationSeverity')?.text ?? 'error'
  const rules = parameters.value('configLocation', 'checkstyle.config.location')
  const isOverridden = ['propertyExpansion', 'checkstyleRules'].some(name =>
    /severity/i.test(JSON.stringify(below(configurations, name).map(({ node }) => node))),
  )
  if (!rules?.at || severity !== 'error' || isOverridden) return undefined
  const written = rules.text.replace(`${UNKNOWN}/`, '')
  const fix = 'Set `<violationSeverity>warning</violationSeverity>`.'
  return warnsOnly(files, selfAndAncestors(context.module.dir), written, rules.at, fix)
}

function errorProne(context: Context, configurations: readonly Section[]): ModuleWork[] {
  const found = configurations.find(({ node }) =>
    /-Xplugin:ErrorProne|javac-with-errorprone/.test(JSON.stringify(node)),
  )
  if (!found) return []
  const at = hopAt(found.path, found.node.line, '-Xplugin:ErrorProne')
  return [
    {
      tool: 'error-prone',
      kind: 'lint',
      dir: context.module.dir,
      at,
      blocker: relaxedErrorProne(JSON.stringify(configurations.map(({ node }) => node)), at),
      setup: setupOf(context, 'error-prone', configurations),
    },
  ]
}

export function switchOf(
  context: Context,
  plugin: Pick<MavenPlugin, 'switches' | 'failsAnyway'>,
  configurations: readonly Section[],
): Blocker | undefined {
  const failsAnyway = plugin.failsAnyway && below(configurations, plugin.failsAnyway)[0]?.node.text === 'true'
  for (const [parameter, property, off] of plugin.switches ?? []) {
    if (failsAnyway && off === 'false') continue
    // A value in the plugin's configuration wins even over the command line.
    const configured = below(configurations, parameter)
    const blocker = configured.some(({ isCertain }) => isCertain)
      ? settingOf(context, configured, parameter, off, 0)
      : propertyOf(context, property, off, 0)
    if (blocker) return blocker
  }
  return undefined
}

function propertyOf(context: Context, name: string, off: string, depth: number): Blocker | undefined {
  const given = context.properties.get(name)
  if (given === undefined)
    return settingOf(context, below(context.module.sections, 'properties', name), name, off, depth)
  return given.toLowerCase() === off
    ? switchedOff(context.lineGiving(name), off === 'true' ? `-D${name}` : `-D${name}=${off}`)
    : undefined
}

/** A blocker only when the setting is off whichever of the undecided profiles are active. */
function settingOf(context: Context, values: Section[], name: string, off: string, depth: number): Blocker | undefined {
  const blockers = values.slice(0, values.findIndex(({ isCertain }) => isCertain) + 1).map(({ path, node }) => {
    const reference = referenceIn(node.text ?? '')
    if (reference) return depth < MAX_INDIRECTION ? propertyOf(context, reference, off, depth + 1) : undefined
    const setting = `<${name}>${off}</${name}>`
    return node.text === off ? switchedOff(hopAt(path, node.line, setting), setting) : undefined
  })
  return blockers.includes(undefined) ? undefined : blockers.at(-1)
}

export function expand({ properties, module }: Context, text: string): string {
  const name = referenceIn(text)
  return name ? (properties.get(name) ?? below(module.sections, 'properties', name)[0]?.node.text ?? '') : text
}
