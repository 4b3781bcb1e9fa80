import { isBelow, type Level, type MarkerId, STATES, type State } from '../model/ladder.js'
import { readingFinder } from '../model/readings.js'
import type { Report, ReportMarker } from '../model/report.js'

interface MarkerGain {
  readonly id: MarkerId
  readonly area?: string
  readonly from: State
  readonly to: State
}

/** What an edit does to a report. */
export interface Effect {
  readonly gains: readonly MarkerGain[]
  /** The names of whatever reads lower. */
  readonly drops: readonly string[]
  readonly level: readonly [from: Level, to: Level]
  readonly points: readonly [from: number, to: number]
}

const pointsOf = (report: Report): number => report.instructions?.readiness.total ?? 0
const rise = (from: ReportMarker, to: ReportMarker): number => STATES.indexOf(to.state) - STATES.indexOf(from.state)

export function effectOf(before: Report, after: Report): Effect {
  const earlier = readingFinder(before.markers)
  const pairs = after.markers.flatMap(to => {
    const from = earlier(to.id, to.area)
    return from && to.applies ? [{ from, to }] : []
  })
  const areaLevels = new Map(before.areas.map(({ path, level }) => [path, level]))
  const areaDrops = after.areas.some(({ path, level }) => isBelow(level, areaLevels.get(path) ?? level))
  const lower = pairs.filter(({ from, to }) => rise(from, to) < 0 || isBelow(to.level, from.level))
  return {
    gains: pairs
      .filter(({ from, to }) => rise(from, to) > 0)
      .map(({ from, to }) => ({ id: to.id, area: to.area, from: from.state, to: to.state })),
    drops: [
      ...new Set(lower.map(({ to }) => `\`${to.id}\``)),
      ...(areaDrops || isBelow(after.level, before.level) ? ['a level'] : []),
      ...(pointsOf(after) < pointsOf(before) ? ['the instruction points'] : []),
    ],
    level: [before.level, after.level],
    points: [pointsOf(before), pointsOf(after)],
  }
}

export const gainsAnything = ({ gains, points: [from, to] }: Effect): boolean => gains.length > 0 || to > from
