import type { Facts, MarkerFact } from '../../model/facts.js'
import { isBelow, type Level, MARKER_IDS, type MarkerId } from '../../model/ladder.js'
import { isUncertain, levelOnceEnforced } from '../scoring/marker-level.js'
import type { Cell, Row } from '../scoring/sheet.js'

/** A set of markers, one bit for each, so that every subset can be tried. */
export type Treated = number

const BITS = new Map(MARKER_IDS.map((id, index) => [id, 1 << index]))

export const bitOf = (id: MarkerId): Treated => BITS.get(id) ?? 0
export const setOf = (ids: readonly MarkerId[]): Treated => ids.reduce((set, id) => set | bitOf(id), 0)
export const markersIn = (set: Treated): MarkerId[] => MARKER_IDS.filter(id => set & bitOf(id))

/** What must be in place before a marker can be enforced. */
const NEEDS: Partial<Record<MarkerId, { readonly id: MarkerId; readonly level: Level }>> = {
  'understand.instructions': { id: 'understand.commands', level: 'L2' },
  'bound.cross-area-changes': { id: 'verify.tests', level: 'L3' },
  'verify.reliable-signal': { id: 'verify.tests', level: 'L3' },
}

/** The markers that enforcing the tests raises too. */
const FOLLOW_TESTS: readonly MarkerId[] = ['understand.commands', 'verify.reliable-signal']

/** The other treatments that bear on a marker's level. */
export function influencesOn(id: MarkerId): MarkerId[] {
  const needed = NEEDS[id]?.id
  return [
    ...(needed ? [needed, ...influencesOn(needed)] : []),
    ...(FOLLOW_TESTS.includes(id) ? ['verify.tests' as const] : []),
  ]
}

export const isTreatable = ({ applies, fact }: Cell): boolean => applies && !isUncertain(fact) && !fact.hasNoFix

/** A scan lists the skips and retries that are left. A payload may not, so there some are assumed. */
export const mayHoldSignals = ({ id, state, reason, evidence }: MarkerFact): boolean =>
  id === 'verify.reliable-signal' && (state === 'exists' || reason === undefined || evidence.sample.length > 0)

const higher = (a: Level, b: Level): Level => (isBelow(a, b) ? b : a)

/**
 * Reads a cell with some of its area's markers treated, and the uncertain ones enforced. On the way to L4, a
 * treatment includes its wait and its value.
 */
export function treating(facts: Facts, goal: Level): (cell: Cell, row: Row, treated: Treated) => Level {
  return function levelOf(cell, row, treated): Level {
    const { fact, levelAtBest } = cell
    const other = (id: MarkerId): Cell | undefined => row.cells.find(each => each.fact.id === id)
    const isTreated = (each: Cell): boolean => (treated & bitOf(each.fact.id)) !== 0 && isTreatable(each)
    const enforced = (): Level => (fact.state === 'enforced' ? levelAtBest : levelOnceEnforced(fact, facts))
    if (isTreated(cell)) {
      const need = fact.state === 'enforced' ? undefined : NEEDS[fact.id]
      const needed = need && other(need.id)
      if (!needed || !isBelow(levelOf(needed, row, treated), need.level)) return goal === 'L4' ? 'L4' : enforced()
    }
    const tests = fact.followsTests || FOLLOW_TESTS.includes(fact.id) ? other('verify.tests') : undefined
    if (!tests || !isTreated(tests) || tests.fact.state === 'enforced') return levelAtBest
    return higher(levelAtBest, mayHoldSignals(fact) ? 'L2' : enforced())
  }
}
