import { lowest, MARKER_IDS, STEPS } from '../model/ladder.js'
import { enforcedOf, type Tally } from '../model/readings.js'
import type { TrendPoint } from '../model/trend.js'
import { listOf } from '../support/words.js'
import { enforcedText, stepName } from './outline.js'

// What the trend says in every format, so that a year on one level still tells something.

/** Neighbouring points with one value. */
export interface Stretch<T> {
  readonly value: T
  /** Of its first point. */
  readonly date: string
  length: number
}

export function stretchesOf<T>(points: readonly TrendPoint[], read: (point: TrendPoint) => T): Stretch<T>[] {
  const stretches: Stretch<T>[] = []
  for (const point of points) {
    const [last, value] = [stretches.at(-1), read(point)]
    if (last && last.value === value) last.length++
    else stretches.push({ value, date: point.date, length: 1 })
  }
  return stretches
}

export const enforcedAt = ({ markers }: TrendPoint): Tally =>
  enforcedOf(MARKER_IDS.map(id => ({ level: markers[id] ?? 'L1', applies: markers[id] !== null })))

function weakestSentence(points: readonly TrendPoint[], last: TrendPoint): string {
  const level = lowest(Object.values(last.steps))
  const weak = STEPS.filter(step => last.steps[step] === level)
  if (!level || level === 'L4') return ''
  const isLasting = points.length > 1 && points.every(point => weak.every(step => point.steps[step] === level))
  const names = `${weak.length > 1 ? 'steps are' : 'step is'} ${listOf(weak.map(stepName))}`
  return `Its weakest ${names}, at ${level}${isLasting ? ' throughout' : ''}.`
}

/** What holds the level back, and how the count of enforced markers has moved. */
export function courseSentences(points: readonly TrendPoint[]): string {
  const [first, last] = [points[0], points.at(-1)]
  if (!first || !last) return ''
  const [before, now] = [enforcedAt(first).enforced, enforcedAt(last)]
  const then = before === now.enforced ? 'as' : `${before < now.enforced ? 'up' : 'down'} from ${before}`
  return [
    weakestSentence(points, last),
    (lowest(Object.values(last.steps)) ?? last.level) !== last.level &&
      'The level goes by half of the change, and a step by the weakest busy area, so the two differ.',
    `It has ${enforcedText(now)}${first === last ? '' : `, ${then} on ${first.date}`}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
