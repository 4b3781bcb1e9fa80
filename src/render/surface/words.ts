import type { Surface, SurfaceDimension, SurfaceEvidence } from '../../model/surface.js'
import { SCALE, TOP_SCORE } from '../../model/surface-scale.js'
import { capitalised, listOf, place } from '../../support/words.js'
import { someOf } from '../outline.js'

const STATUS_WORDS = {
  scored: 'scored',
  not_applicable: 'not applicable',
  not_measured: 'not measured',
  failed: 'failed',
} as const
export const RESULT_WORDS = { met: 'Met', unmet: 'Unmet', waived: 'Waived', not_applicable: 'Left out' } as const

const ratingText = (overall: Surface['overall']): string =>
  overall ? `${overall.scaledScore} of ${SCALE} (${capitalised(overall.rating)})` : 'no score'

const withStatus = ({ dimensions }: Surface, wanted: SurfaceDimension['status']): SurfaceDimension[] =>
  dimensions.filter(({ status }) => status === wanted)

/** A rating from one dimension, with ten unknown, would say nothing of the project. */
export const isRated = (surface: Surface): boolean =>
  withStatus(surface, 'not_measured').length <= withStatus(surface, 'scored').length

export const scoreText = (surface: Surface): string =>
  isRated(surface)
    ? ratingText(surface.overall)
    : `not rated (${withStatus(surface, 'not_measured').length} of ${surface.dimensions.length} not measured)`

export function totalSentence(surface: Surface): string {
  const { overall } = surface
  if (!overall) return 'No dimension is scored.'
  const earned = `${overall.rawScore} of ${overall.maxApplicable} points`
  return isRated(surface)
    ? `The scored dimensions earn ${earned}, scaled to ${SCALE}.`
    : `What was measured earns ${earned}, and is too little for a rating.`
}

export function barOf({ status, score }: SurfaceDimension): string {
  if (score === null) return status === 'not_applicable' ? '[---]' : '[???]'
  return `[${'#'.repeat(score).padEnd(TOP_SCORE, '.')}]`
}

export function markText({ id, status, score }: SurfaceDimension, { comparison }: Surface): string {
  const before = comparison?.dimensions.find(each => each.id === id)?.scoreBefore ?? null
  const was = comparison && before !== score ? ` (was ${before ?? 'not scored'})` : ''
  if (status === 'not_measured') return `${STATUS_WORDS[status]}${was}`
  return `${status === 'not_applicable' ? 'n/a' : `${score ?? '?'}/${TOP_SCORE}`}${was}`
}

/** Each dimension whose score moved, then each that began or ceased to be scored. */
export function changesOf({ comparison }: Surface): string[] {
  if (!comparison) return []
  const scoreOf = (id: string): number | null | undefined =>
    comparison.dimensions.find(each => each.id === id)?.scoreAfter
  return [
    ...comparison.dimensions
      .filter(({ delta }) => delta !== 0)
      .map(({ name, scoreBefore, scoreAfter }) => `${name} ${scoreBefore} → ${scoreAfter}`),
    ...comparison.applicabilityChanges.map(
      ({ id, name, from, to }) => `${name} ${STATUS_WORDS[from]} → ${scoreOf(id) ?? STATUS_WORDS[to]}`,
    ),
  ]
}

export function differenceClause(surface: Surface): string | undefined {
  if (!surface.comparison) return undefined
  const changes = changesOf(surface)
  if (changes.length === 0) return 'no change from the base'
  return `${isRated(surface) ? `the base had ${ratingText(surface.comparison.before)}` : 'against the base'}: ${someOf(changes)}`
}

export function reviewSentence({ dimensions }: Surface): string | undefined {
  const names = dimensions
    .filter(({ needsReview, status }) => needsReview && status !== 'not_measured')
    .map(({ name }) => name)
  return names.length > 0 ? `Confidence is low, so a person should check ${listOf(names)}.` : undefined
}

export const evidenceSentence = ({ description, path, line, location }: SurfaceEvidence): string =>
  `${description} (${path === undefined ? `searched ${location}` : place({ path, line })})`

/** What stands in the way of the next point, or else the last thing that was proved. */
export const decisiveOf = ({ evidence }: SurfaceDimension): SurfaceEvidence | undefined =>
  evidence.find(({ result }) => result === 'unmet') ??
  evidence.findLast(({ result }) => result === 'met') ??
  evidence[0]
