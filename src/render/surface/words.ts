import type { Surface, SurfaceDimension, SurfaceEvidence } from '../../model/surface.js'
import { SCALE, TOP_SCORE } from '../../model/surface-scale.js'
import { listOf, place } from '../../support/words.js'
import { capitalised, someOf } from '../outline.js'

const STATUS_WORDS = { scored: 'scored', not_applicable: 'not applicable', failed: 'failed' } as const
export const RESULT_WORDS = { met: 'Met', unmet: 'Unmet', waived: 'Waived', not_applicable: 'Left out' } as const

export const scoreText = ({ overall }: Pick<Surface, 'overall'>): string =>
  overall ? `${overall.scaledScore} of ${SCALE} (${capitalised(overall.rating)})` : 'no score'

export const totalSentence = ({ overall }: Surface): string =>
  overall
    ? `The dimensions that apply earn ${overall.rawScore} of ${overall.maxApplicable} points, scaled to ${SCALE}.`
    : 'No dimension is scored.'

export function barOf({ status, score }: SurfaceDimension): string {
  if (score === null) return status === 'failed' ? '[???]' : '[---]'
  return `[${'#'.repeat(score).padEnd(TOP_SCORE, '.')}]`
}

export function markText({ id, status, score }: SurfaceDimension, { comparison }: Surface): string {
  const before = comparison?.dimensions.find(each => each.id === id)?.scoreBefore ?? null
  const was = comparison && before !== score ? ` (was ${before ?? 'not scored'})` : ''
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
  return `the base had ${scoreText({ overall: surface.comparison.before })}: ${someOf(changes)}`
}

export function reviewSentence({ dimensions }: Surface): string | undefined {
  const names = dimensions.filter(({ needsReview }) => needsReview).map(({ name }) => name)
  return names.length > 0 ? `Confidence is low, so a person should check ${listOf(names)}.` : undefined
}

export const evidenceSentence = ({ description, path, line, location }: SurfaceEvidence): string =>
  `${description} (${path === undefined ? `searched ${location}` : place({ path, line })})`

/** What stands in the way of the next point, or else the last thing that was proved. */
export const decisiveOf = ({ evidence }: SurfaceDimension): SurfaceEvidence | undefined =>
  evidence.find(({ result }) => result === 'unmet') ??
  evidence.findLast(({ result }) => result === 'met') ??
  evidence[0]
