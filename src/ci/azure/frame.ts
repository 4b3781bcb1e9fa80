import { hopAt } from '../../commands/hops.js'
import type { Blocker, Unknown } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { CHECKOUT, isKnown, UNKNOWN, unlessSecret } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { parentOf, ROOT, resolvePath } from '../../support/paths.js'
import { code } from '../../support/words.js'
import { evaluate, truthOf, type Variables } from './expressions.js'
import { type Expansion, expand, originOf, withParameters } from './templates.js'

const MAX_VALUE = 10_000
const MACRO = /\$\(([\w.-]+)\)/g
const SHELL_COMMANDS = /^(pwd|nproc|date|uname|whoami|hostname|mktemp|ls)$/

export interface Frame extends Expansion {
  readonly scope: Scope
  readonly isWindows: boolean
  readonly triggerUnchecked: boolean
}

const ON_ANY_EVENT: [string, string][] = [
  ['build.sourcesdirectory', CHECKOUT],
  ['build.repository.localpath', CHECKOUT],
  ['system.defaultworkingdirectory', CHECKOUT],
]
export const ON_PULL_REQUEST: Variables = new Map([
  ...ON_ANY_EVENT,
  ['build.reason', 'PullRequest'],
  ['build.sourcebranch', `refs/pull/${UNKNOWN}/merge`],
  ['build.sourcebranchname', 'merge'],
])
export const ON_PUSH: Variables = new Map([
  ...ON_ANY_EVENT,
  ['build.reason', 'IndividualCI'],
  ['build.sourcebranch', 'refs/heads/some-change'],
  ['build.sourcebranchname', 'some-change'],
])

/** Fills in `$(name)`. Azure leaves a name that is no variable to the shell, which runs it. */
export const withMacros = (text: string, { variables }: Pick<Frame, 'variables'>): string =>
  text.replace(
    MACRO,
    (all, name: string) => variables.get(name.toLowerCase()) ?? (SHELL_COMMANDS.test(name) ? all : UNKNOWN),
  )

const isTrue = (node: DataNode, frame: Frame): boolean => /^true$/i.test(withMacros(node.text ?? '', frame))

type Unopened = Pick<Unknown, 'reason' | 'excusesNothing'>

/** The template that an item names, expanded, or why it cannot be read. */
export async function openTemplate(item: DataNode, frame: Frame): Promise<[DataNode, Frame] | Unopened> {
  const [written = '', repository = 'self'] = (item.get('template').text ?? '').split('@')
  if (repository !== 'self') return { reason: 'it is a template in another repository' }
  if (!isKnown(written)) return { reason: 'its template is chosen at run time' }
  const slashed = written.replaceAll('\\', '/')
  const path = slashed.startsWith('/') ? resolvePath(ROOT, `.${slashed}`) : resolvePath(parentOf(frame.path), slashed)
  const file = path ? await frame.scope.files.yaml(path) : undefined
  if (!path || !file?.isMap) return { reason: `${code(written)} could not be read`, excusesNothing: true }
  // A template may call itself with other parameters, so only its depth is bounded.
  if (frame.scope.trace.length > 16) return { reason: 'its templates are nested too deeply', excusesNothing: true }
  const scope = frame.scope.at(frame.path, item.line, `template: ${written}`)
  const inside = {
    ...frame,
    ...withParameters(file.get('parameters'), item.get('parameters'), { ...frame, path }),
    scope,
  }
  return [expand(file, inside), inside]
}

/** Adds a `variables` section, in map or list form, with the templates that it names. */
export async function withVariables(section: DataNode, outer: Frame): Promise<Frame> {
  const variables = new Map(outer.variables)
  const set = (name: string, { text = '' }: DataNode): void => {
    const value = text.startsWith('$[') ? UNKNOWN : withMacros(text, { variables })
    variables.set(name.toLowerCase(), value.length > MAX_VALUE ? UNKNOWN : unlessSecret(name, value))
  }
  for (const [name, value] of section.entries()) set(name, value)
  for (const item of section.isList ? section.items() : []) {
    const name = item.get('name').text
    if (name && !originOf(item)?.skippedBy) set(name, item.get('value'))
    const opened = item.get('template').exists ? await openTemplate(item, { ...outer, variables }) : undefined
    if (!Array.isArray(opened)) continue
    for (const [key, value] of (await withVariables(opened[0].get('variables'), opened[1])).variables)
      variables.set(key, value)
  }
  return { ...outer, variables }
}

/** Why a stage, job or step does not run on a pull request. */
export function skipBlocker(node: DataNode, owner: string, frame: Frame): Blocker | undefined {
  const [condition, enabled, trigger] = [node.get('condition'), node.get('enabled'), node.get('trigger')]
  const setting = [
    originOf(node)?.skippedBy,
    condition.text &&
      truthOf(evaluate(condition.text, frame)) === false && {
        line: condition.line,
        text: `condition: ${condition.text}`,
      },
    /^false$/i.test(enabled.text ?? '') && { line: enabled.line, text: 'enabled: false' },
    trigger.text === 'manual' && { line: trigger.line, text: 'trigger: manual' },
  ].find(Boolean)
  if (!setting) return undefined
  return {
    cause: 'condition',
    at: hopAt(frame.path, setting.line, setting.text),
    reason: `${code(setting.text)} skips the ${owner} on an ordinary pull request`,
    fix: `Change or remove that line, so that the ${owner} runs on every pull request.`,
  }
}

export function toleranceBlocker(node: DataNode, owner: string, frame: Frame): Blocker | undefined {
  const setting = node.get('continueOnError')
  if (!isTrue(setting, frame)) return undefined
  return {
    cause: 'allowed-to-fail',
    at: hopAt(frame.path, setting.line, 'continueOnError: true'),
    reason: `\`continueOnError\` lets the ${owner} fail`,
    fix: `Remove \`continueOnError\` from the ${owner}.`,
  }
}

/** Steps and jobs that were passed as parameters keep the file in which they were written. */
export const atOrigin = (node: DataNode, frame: Frame): Frame => ({
  ...frame,
  path: originOf(node)?.path ?? frame.path,
})
