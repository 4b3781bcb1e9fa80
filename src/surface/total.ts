import type { Surface, SurfaceDimension } from '../model/surface.js'
import { RATINGS, type Rating, SCALE, TOP_SCORE } from '../model/surface-scale.js'
import { isDefined, sumBy } from '../support/collections.js'

export function totalOf(dimensions: readonly Pick<SurfaceDimension, 'score'>[]): Surface['overall'] {
  const scores = dimensions.map(({ score }) => score).filter(isDefined)
  if (scores.length === 0) return null
  const rawScore = sumBy(scores, score => score)
  const maxApplicable = TOP_SCORE * scores.length
  const scaledScore = Math.round((SCALE * rawScore) / maxApplicable)
  const rating = (Object.keys(RATINGS) as Rating[]).findLast(each => scaledScore >= RATINGS[each]) ?? 'human-only'
  return { rawScore, maxApplicable, scaledScore, rating }
}
