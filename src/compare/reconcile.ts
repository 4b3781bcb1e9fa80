import { withoutInherited } from '../levels/collect.js'
import { unknownLines } from '../levels/markers/enforcement.js'
import { markerById } from '../levels/markers/index.js'
import type { Facts, MarkerFact } from '../model/facts.js'
import { MARKER_IDS, STATES } from '../model/ladder.js'
import type { Area } from '../project/areas/layout.js'
import type { FindExcuses } from './new-unknowns.js'
import type { Pairing } from './pair-areas.js'
import { factOf, type Side } from './side.js'

export const hasDropped = (before: MarkerFact, after: MarkerFact): boolean =>
  STATES.indexOf(after.state) < STATES.indexOf(before.state)

const ageOf = (fact: MarkerFact): number | undefined => {
  const { age } = markerById(fact.id).proof
  return age === 'none' ? undefined : (fact[age] ?? undefined)
}

function withAge(fact: MarkerFact, days: number | undefined): MarkerFact {
  const { age } = markerById(fact.id).proof
  if (fact.state !== 'enforced' || age === 'none') return fact
  return age === 'value' ? { ...fact, value: days ?? null } : { ...fact, enforcedDays: days }
}

/** The head's facts as a change to the base: file dates alone would call a new step in an old workflow old. */
export function reconcile(base: Facts, head: Side, { pairs, added }: Pairing, findExcuses: FindExcuses): Facts {
  function follow(before: MarkerFact, after: MarkerFact, area?: Area): MarkerFact {
    if (!hasDropped(before, after)) return withAge(after, before.state === 'enforced' ? ageOf(before) : 0)
    // No other opaque step makes the loss uncertain, or it would excuse the goal.
    const { unknowns: _, ...lost } = after
    const excuses = findExcuses(after, area)
    return excuses.length > 0 ? { ...lost, unknowns: unknownLines(excuses) } : lost
  }

  /** What is new in the repository is new in each added area, and an area without a past takes the repository's values. */
  function adopt(fact: MarkerFact, whole: MarkerFact, area: Area): MarkerFact {
    const aged = withAge(fact, Math.min(ageOf(fact) ?? 0, ageOf(whole) ?? 0))
    const hasPast = head.repo.activity.commitsIn(area).length > 0
    return hasPast || markerById(fact.id).proof.age === 'value' ? aged : { ...aged, value: whole.value }
  }

  const wholes = MARKER_IDS.map(id => follow(factOf(base, id), factOf(head.facts, id)))
  const baseOf = new Map(pairs.map(pair => [pair.head, pair.base]))
  const areas = pairs.length + added.length > 1 ? head.repo.layout.areas : []
  const own = areas.flatMap(area =>
    wholes.map(whole => {
      const fact = factOf(head.facts, whole.id, area)
      const before = baseOf.get(area)
      const result = before ? follow(factOf(base, whole.id, before), fact, area) : adopt(fact, whole, area)
      return { ...result, area: area.name }
    }),
  )
  return { ...head.facts, markers: withoutInherited([...wholes, ...own]) }
}
