import { type Blocker, block, filterBy, isSkipped, type Outcome, withCause } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { MAX_STEPS } from '../../model/limits.js'
import type { DataNode } from '../../parse/data-node.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { flatMapInOrder, oncePer } from '../../support/collections.js'
import { code } from '../../support/words.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import { contextsFor } from './contexts.js'
import type { WorkflowState } from './frame.js'
import { readJobs } from './jobs.js'
import { eventsOf, readTriggers } from './triggers.js'
import { enterFile } from './uses.js'
import { readWorkflow } from './workflow-file.js'

/** Without one of these a workflow runs nothing, and the report would not say why. */
const NEEDED = new Set(['on', 'jobs', 'steps', 'run', 'uses'])

function warnOfMiscasedKeys(files: Files, path: string, workflow: DataNode): void {
  const jobs = workflow.get('jobs').values()
  const [key, node] =
    [workflow, ...jobs, ...jobs.flatMap(job => job.get('steps').items())]
      .flatMap(each => each.entries())
      .find(([name]) => !NEEDED.has(name) && NEEDED.has(name.toLowerCase())) ?? []
  if (!key || !node) return
  const message = `${code(key)} in ${code(path)} was not read, because its letter case differs. Write ${code(key.toLowerCase())}.`
  files.warn({ code: 'letter-case', message, path, line: node.line })
}

/** Kept for the project, since its CI is read again when a shared file arrives. */
const scriptsOf = oncePer((_: Project): WorkflowState['scripts'] => new Map())

/** Where no pull request starts the workflow, that comes before what its jobs skip or check out. */
const blockByTrigger = (outcomes: readonly Outcome[], trigger: Blocker): Outcome[] =>
  outcomes.flatMap(outcome =>
    outcome.blocker && isSkipped(outcome)
      ? { ...outcome, blocker: withCause(trigger, outcome.blocker) }
      : block([outcome], trigger),
  )

export async function readEntry(path: string, scope: Scope): Promise<Outcome[]> {
  const workflow = await readWorkflow(scope.files, path)
  warnOfMiscasedKeys(scope.files, path, workflow)
  const on = workflow.get('on')
  const events = eventsOf(on)
  const scripts = scriptsOf(scope.project)
  // The activities of one event give the same outcomes, unless an expression asks which it is.
  const actionMatters = new Map<string | undefined, boolean>()
  const outcomes = await flatMapInOrder(readTriggers(path, on, scope.project.defaultBranches), async trigger => {
    const { event, filter, blocker } = trigger
    if (actionMatters.get(event) === false) return []
    actionMatters.set(event, false)
    const contexts = contextsFor(trigger, () => actionMatters.set(event, true))
    const target = event === 'pull_request_target' ? { path, line: on.get(event).or(on).line } : undefined
    const state = { scripts, events, budget: MAX_STEPS }
    const frame = { path, scope, contexts, state, target }
    const found = await enterFile(path, frame, entered => readJobs(workflow, entered))
    return filterBy(blocker ? blockByTrigger(found, blocker) : found, filter)
  })
  return mergeOutcomes(outcomes)
}
