import { isEnforced, type Outcome, type Row } from '../commands/outcome.js'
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

/** A step that runs in some rows is not also reported with the values of the rows that skip it. */
function withoutSkippedVariants(outcomes: readonly Outcome[]): readonly Outcome[] {
  if (!outcomes.some(({ blocker }) => blocker?.cause === 'condition')) return outcomes
  const taken = new Set(outcomes.filter(({ blocker }) => blocker?.cause !== 'condition').flatMap(routesOf))
  return outcomes.filter(outcome => {
    const { blocker, trace } = outcome
    if (blocker?.cause !== 'condition') return true
    return !taken.has(routesOf(outcome)[trace.findLastIndex(hop => hop.path === blocker.at.path)] ?? '')
  })
}

/** Each row once, with what blocks the command there on every event. */
function rowsOf(twins: readonly Outcome[]): Row[] {
  const rows = twins.flatMap(({ rows = [], blocker }) =>
    rows.map(row => (blocker && !row.blocker ? { ...row, blocker } : row)),
  )
  return uniqueBy([...rows.filter(row => !row.blocker), ...rows], row => JSON.stringify([row.values, row.platform]))
}

const causesOf = ({ blocker }: Outcome): number => blocker?.others?.length ?? 0

/** A cause that holds in some rows only need not go. */
const leastBlocked = (twins: readonly Outcome[]): Outcome =>
  twins.reduce((least, twin) => (causesOf(twin) < causesOf(least) ? twin : least))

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
