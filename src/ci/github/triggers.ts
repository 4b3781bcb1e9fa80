import { hopAt } from '../../commands/hops.js'
import type { Blocker, PathFilter } from '../../commands/outcome.js'
import { USUAL_DEFAULTS } from '../../model/history.js'
import type { DataNode } from '../../parse/data-node.js'
import { code, listOf } from '../../support/words.js'
import { patternRules, patternsIn } from '../filter-patterns.js'
import { patternList } from '../path-filters.js'
import { defaultOf, missesDefault, type Targets, whyMissed } from '../target-branches.js'

/** One way in which a workflow starts. */
export interface Trigger {
  /** Absent for the stand-in of a workflow that no pull request starts. */
  readonly event?: string
  readonly action?: string
  readonly filter?: PathFilter
  readonly blocker?: Blocker
}

const EVENTS = ['pull_request', 'merge_group', 'push', 'pull_request_target']
const NEW_CODE_ACTIONS = ['synchronize', 'opened']

// Where the default branch is not known, names that hardly ever are count against a filter.
const SIDE_BRANCH = /^(releases?|hotfix(es)?|backports?|gh-pages|dependabot|renovate)(\b|_)/i
const WORK_BRANCHES = ['some-change', 'someone/some-change', 'gh-readonly-queue/main/pr-1', 'pull-request/1']

const OTHER_WORKFLOW = 'or run the command in a workflow that pull requests start.'

const names = (texts: readonly string[]): string =>
  listOf(
    texts
      .slice(0, 4)
      .map(code)
      .concat(texts.length > 4 ? ['others'] : []),
  )

function blockerAt(path: string, key: string, node: DataNode, reason: string, fix: string): Blocker {
  const values = node.isMap ? node.keys() : node.texts()
  return { cause: 'trigger', at: hopAt(path, node.line, `${key}: ${values.join(', ')}`), reason, fix }
}

function pathFilterOf(path: string, settings: DataNode): PathFilter | undefined {
  const key = ['paths', 'paths-ignore'].find(each => settings.get(each).texts().length > 0)
  if (!key) return undefined
  const patterns = settings.get(key).texts()
  const at = hopAt(path, settings.get(key).line, `${key}: ${patterns.join(', ')}`)
  return { at, rules: patternRules(patternsIn(path, settings.get(key)), key === 'paths'), otherwise: key !== 'paths' }
}

function baseBranchBlocker(path: string, settings: DataNode, targets: Targets): Blocker | undefined {
  const key = settings.get('branches').exists ? 'branches' : 'branches-ignore'
  const node = settings.get(key)
  const patterns = node.texts()
  if (patterns.length === 0) return undefined
  const matches = patternList(patterns)
  const known = defaultOf(targets)
  const skipped = (known ? [known] : USUAL_DEFAULTS.filter(name => targets?.includes(name) ?? true)).find(name =>
    key === 'branches' ? patterns.includes(`!${name}`) && !matches(name) : matches(name),
  )
  if (skipped) {
    const reason = `the workflow skips pull requests into ${code(skipped)}`
    return blockerAt(path, key, node, reason, `Stop leaving out ${code(skipped)} in ${code(key)}.`)
  }
  if (key !== 'branches') return undefined
  const wanted = patterns.filter(pattern => !pattern.startsWith('!'))
  const fix = `Add ${known ? code(known) : 'the default branch'} to \`branches\`.`
  if (!known && wanted.length > 0 && wanted.every(pattern => SIDE_BRANCH.test(pattern)))
    return blockerAt(path, key, node, `the workflow runs only on pull requests into ${names(wanted)}`, fix)
  if (!missesDefault(targets, matches)) return undefined
  return blockerAt(path, key, node, `the workflow runs ${whyMissed(targets, patterns)}`, fix)
}

function pushBlocker(path: string, settings: DataNode): Blocker | undefined {
  const key = ['branches', 'branches-ignore', 'tags', 'tags-ignore'].find(each => settings.get(each).exists)
  if (!key) return undefined
  const patterns = settings.get(key).texts()
  const matches = patternList(patterns)
  if (key.startsWith('branches') && WORK_BRANCHES.some(name => matches(name) === (key === 'branches'))) return undefined
  const pushes = key === 'branches' && patterns.length > 0 ? `to ${names(patterns)}` : 'of tags'
  const reason = `the workflow runs on pushes ${pushes}, not on pull requests`
  return blockerAt(path, key, settings.get(key), reason, `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`)
}

function triggersFor(path: string, event: string, settings: DataNode, targets: Targets): Trigger[] {
  const filter = pathFilterOf(path, settings)
  if (event === 'push') return [{ event, filter, blocker: pushBlocker(path, settings) }]
  const blocker = baseBranchBlocker(path, settings, targets)
  if (event === 'merge_group') return [{ event, action: 'checks_requested', blocker }]
  const types = settings.get('types')
  const actions = NEW_CODE_ACTIONS.filter(action => types.texts().length === 0 || types.texts().includes(action))
  if (actions.length > 0) return actions.map(action => ({ event, action, filter, blocker }))
  const reason = `the workflow runs only on the pull request activity ${names(types.texts())}, not on new commits`
  const fix = `Add \`opened\` and \`synchronize\` to \`types\`, ${OTHER_WORKFLOW}`
  return [{ blocker: blockerAt(path, 'types', types, reason, fix) }]
}

/** `on` is a name, a list of names or a map. */
export const eventsOf = (on: DataNode): string[] => (on.isMap ? on.keys() : on.texts())

/** The triggers through which a pull request starts the workflow or, without any, one that says why not. */
export function readTriggers(path: string, on: DataNode, targets: Targets): Trigger[] {
  const events = eventsOf(on).filter(event => event !== 'workflow_call')
  if (events.length === 0) return []
  const triggers = EVENTS.filter(event => events.includes(event)).flatMap(each =>
    triggersFor(path, each, on.get(each), targets),
  )
  const enforcing = triggers.filter(trigger => !trigger.blocker)
  if (enforcing.length > 0) return enforcing
  const reason = `the workflow runs on ${names(events)}, not on pull requests`
  const fix = `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`
  return [{ blocker: triggers[0]?.blocker ?? blockerAt(path, 'on', on, reason, fix) }]
}
