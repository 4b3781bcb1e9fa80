import { causesOf, isEnforced, isSkipped, type Outcome, type Row } from '../commands/outcome.js'
import { groupBy, oncePer, remember, unique, uniqueBy } from '../support/collections.js'

/** Gives equal values one short key. Traces and reaches are long, and most of them are shared. */
function keysByContent(): (value: object) => number {
  const keys = new Map<string, number>()
  return oncePer(value => remember(keys, JSON.stringify(value), () => keys.size))
}

function identityOf(outcome: Outcome, keyOf: (value: object) => number): string {
  const { trace, reach, job, blocker: _blocker, filters: _filters, rows: _rows, ...rest } = outcome
  const keys = [trace, reach.paths, reach.except, reach.families, job].map(each => each && keyOf(each))
  return keys.join() + JSON.stringify(rest)
}

/** The lines on the way to each hop, without the text, which differs from row to row. */
function routesOf({ trace }: Outcome): string[] {
  const places = trace.map(({ path, line }) => `${path}:${line}`)
  return places.map((_, index) => places.slice(0, index + 1).join('\0'))
}

const conditionOf = ({ blocker }: Outcome) => causesOf(blocker).find(({ cause }) => cause === 'condition')

/** A step that runs in some rows is not also reported with the values of the rows that skip it. */
function withoutSkippedVariants(outcomes: readonly Outcome[]): readonly Outcome[] {
  if (!outcomes.some(conditionOf)) return outcomes
  const taken = new Set(outcomes.filter(outcome => !conditionOf(outcome)).flatMap(routesOf))
  return outcomes.filter(outcome => {
    const path = conditionOf(outcome)?.at.path
    return !path || !taken.has(routesOf(outcome)[outcome.trace.findLastIndex(hop => hop.path === path)] ?? '')
  })
}

/** Each row once, with what blocks the command there on every event. */
function rowsOf(twins: readonly Outcome[]): Row[] {
  const rows = twins.flatMap(({ rows = [], blocker }) =>
    rows.map(row => (blocker && !row.blocker ? { ...row, blocker } : row)),
  )
  return uniqueBy([...rows.filter(row => !row.blocker), ...rows], row => JSON.stringify([row.values, row.platform]))
}

/** Where it runs says best why it fails nothing, and a cause that holds in some rows only need not go. */
function leastBlocked(twins: readonly Outcome[]): Outcome {
  const count = ({ blocker }: Outcome): number => causesOf(blocker).length
  const started = twins.filter(twin => !causesOf(twin.blocker).some(blocker => isSkipped({ blocker })))
  return (started.length > 0 ? started : twins).reduce((least, twin) => (count(twin) < count(least) ? twin : least))
}

/** For a job that was read once for each event and matrix row: a command is enforced if it is in any of them. */
export function mergeOutcomes(outcomes: readonly Outcome[]): Outcome[] {
  const keyOf = keysByContent()
  const groups = groupBy(withoutSkippedVariants(unique(outcomes)), outcome => identityOf(outcome, keyOf))
  return [...groups.values()].flatMap(twins => {
    const enforced = twins.filter(isEnforced)
    const unfiltered = enforced.length === 0 ? leastBlocked(twins) : enforced.find(twin => twin.filters.length === 0)
    const kept = unfiltered
      ? [unfiltered]
      : uniqueBy(enforced, twin => JSON.stringify(twin.filters.map(filter => filter.at)))
    if (twins.length === 1 || !twins[0]?.rows) return kept
    const rows = rowsOf(twins)
    return kept.map(outcome => ({ ...outcome, rows }))
  })
}
