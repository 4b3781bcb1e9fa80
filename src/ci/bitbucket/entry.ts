import { hopAt } from '../../commands/hops.js'
import type { Outcome } from '../../commands/outcome.js'
import { type Blocker, block } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { CHECKOUT } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { matchesGlob } from '../../support/globs.js'
import { code } from '../../support/words.js'
import { evaluate } from '../comparisons.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import { WORK_BRANCHES } from '../three-valued.js'
import { readSteps } from './steps.js'

const ENVIRONMENT = { CI: 'true', BITBUCKET_CLONE_DIR: CHECKOUT }

const STARTS = new Map([
  ['pull-requests', 'on pull requests from'],
  ['branches', 'on pushes to'],
  ['tags', 'on the tags'],
  ['custom', 'by hand or on a schedule, as'],
])

/** Stars cross slashes only when doubled, wherever they stand. */
const matchesBranch = (branch: string, glob: string): boolean =>
  matchesGlob(branch, glob) || matchesGlob(branch, glob.replace(/(?<=[^/])\*\*$/, '*/**'))

/** An exact name beats any pattern, and a longer pattern a shorter one. */
const specificity = (glob: string): number => (glob.includes('*') ? glob.replaceAll('*', '').length : Infinity)

/** The pipelines that a push to some ordinary branch with a pull request starts. */
function startedPipelines(document: DataNode): Set<DataNode> {
  const pipelines = document.get('pipelines')
  const pick = (section: string, branch: string): DataNode | undefined =>
    pipelines
      .get(section)
      .entries()
      .filter(([glob]) => matchesBranch(branch, glob))
      .sort(([a], [b]) => specificity(b) - specificity(a) || 0)[0]?.[1]
  const triggered = ['pullrequest-push', 'repository-push']
    .flatMap(event => document.get('triggers', event).items())
    .filter(
      each =>
        evaluate(each.get('condition').text ?? '', name =>
          name === 'BITBUCKET_BRANCH' ? WORK_BRANCHES : undefined,
        ) !== false,
    )
    .flatMap(each => each.get('pipelines').texts())
  return new Set([
    ...WORK_BRANCHES.flatMap(branch =>
      [pick('pull-requests', branch) ?? [], pick('branches', branch) ?? pipelines.get('default')].flat(),
    ),
    ...triggered.map(name => pipelines.get('custom', name)),
  ])
}

function triggerBlocker(path: string, section: string, name: string, node: DataNode): Blocker {
  const start = STARTS.get(section)
  return {
    cause: 'trigger',
    at: hopAt(path, node.line, `${name}:`),
    reason: start ? `the pipeline runs only ${start} ${code(name)}` : 'the pipelines under `branches` take its place',
    fix: "Add the step to the pipeline `'**'` under `pull-requests`.",
  }
}

export async function readEntry(path: string, root: Scope): Promise<Outcome[]> {
  const document = await root.files.yaml(path)
  const started = startedPipelines(document)
  const pipelines = document
    .get('pipelines')
    .entries()
    .flatMap(([section, node]) =>
      (section === 'default' ? [[section, node] as const] : node.entries()).map(([name, steps]) => ({
        section,
        name,
        steps,
      })),
    )
  const frame = { path, document, scope: root.withEnv(ENVIRONMENT) }
  const ordered = [
    ...pipelines.filter(each => started.has(each.steps)),
    ...pipelines.filter(each => !started.has(each.steps)),
  ]
  const outcomes = await flatMapInOrder(ordered, async ({ section, name, steps }) =>
    block(await readSteps(steps, frame), started.has(steps) ? undefined : triggerBlocker(path, section, name, steps)),
  )
  return mergeOutcomes(outcomes)
}
