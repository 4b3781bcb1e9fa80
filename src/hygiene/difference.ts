import type { HygieneComparison } from '../model/hygiene.js'
import type { Weights } from '../model/hygiene-scale.js'
import { round, tally } from './arithmetic.js'
import type { Measured } from './judge.js'

/** Only like with like: the head's coverage report says nothing against the floor that the base enforces. */
export function differenceOf(
  base: readonly Measured[],
  head: readonly Measured[],
  weights: Weights,
): HygieneComparison | undefined {
  const pairs = head.flatMap(after => {
    const before = base.find(({ id, source }) => id === after.id && source === after.source)
    return before ? [{ before, after }] : []
  })
  const scoreOf = (side: 'before' | 'after'): number | null =>
    tally(
      pairs.map(pair => pair[side]),
      weights,
    ).overall
  const [from, to] = [scoreOf('before'), scoreOf('after')]
  if (from === null || to === null) return undefined
  return {
    compared: pairs.map(({ after }) => after.id),
    base_score: from,
    head_score: to,
    difference: round(to - from, 2),
    changes: pairs
      .filter(({ before, after }) => before.score !== after.score)
      .map(({ before, after }) => ({ criterion: after.id, name: after.name, from: before.score, to: after.score })),
  }
}
