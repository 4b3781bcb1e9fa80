import { type Category, FULL_MARKS, type Tier, type Tiers, type Weights } from '../model/hygiene-scale.js'
import { groupBy, sumBy } from '../support/collections.js'

export interface Mark {
  readonly category: Category
  readonly score: number
}

export interface Tally {
  /** Null when no category with a weight has a mark. */
  readonly overall: number | null
  /** Only those with a mark. `perPoint` is what one more point in the category adds to the overall score. */
  readonly categories: ReadonlyMap<Category, { percent: number; weighted: number; perPoint: number }>
}

/** Halves go up, also where binary fractions fall just short of one. */
export const round = (value: number, decimals: number): number =>
  Math.round(Number((value * 10 ** decimals).toFixed(6))) / 10 ** decimals

/** The categories that have marks share the whole weight. */
export function tally(marks: readonly Mark[], weights: Weights): Tally {
  const groups = [...groupBy(marks, ({ category }) => category)]
  const total = sumBy(groups, ([category]) => weights[category])
  const categories = new Map(
    groups.map(([category, own]) => {
      const share = total === 0 ? 0 : weights[category] / total
      const step = 100 / (FULL_MARKS * own.length)
      const percent = round(step * sumBy(own, ({ score }) => score), 1)
      return [category, { percent, weighted: round(percent * share, 2), perPoint: step * share }]
    }),
  )
  // Rounded parts can add up to a hundredth or two more than the whole.
  const sum = Math.min(
    100,
    round(
      sumBy(categories.values(), ({ weighted }) => weighted),
      2,
    ),
  )
  return { overall: total === 0 ? null : sum, categories }
}

export function tierOf(score: number, tiers: Tiers): Tier {
  if (score >= tiers.agent_ready) return 'Agent-Ready'
  if (score >= tiers.agent_assisted) return 'Agent-Assisted'
  return score >= tiers.agent_limited ? 'Agent-Limited' : 'Agent-Hostile'
}
