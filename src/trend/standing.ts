import { majorityLevel } from '../levels/scoring/level-rule.js'
import { briefArea } from '../model/brief-area.js'
import { isBelow, type Level, MARKER_IDS, type MarkerId } from '../model/ladder.js'
import { readingFinder } from '../model/readings.js'
import type { Report } from '../model/report.js'
import type { MarkerMove, TrendPoint } from '../model/trend.js'
import { remember } from '../support/collections.js'
import { isoDate } from '../support/time.js'

/** By area path, and under undefined for the repository. */
type Levels = ReadonlyMap<string | undefined, Level>

/** What the trend keeps of one report. */
export interface Standing {
  readonly point: TrendPoint
  readonly levels: Levels
  readonly markers: ReadonlyMap<MarkerId, Levels>
}

export function standingOf(report: Report): Standing {
  const { collectedAt: now, headCommit: commit, level, levelAtBest, shareBlocked, steps } = report
  const areas = report.areas.map(briefArea)
  const paths = new Map<string | undefined, string>(areas.map(area => [area.name, area.path]))
  const markers = new Map<MarkerId, Map<string | undefined, Level>>()
  for (const marker of report.markers.filter(({ applies }) => applies))
    remember(markers, marker.id, () => new Map()).set(paths.get(marker.area), marker.level)
  return {
    point: {
      date: isoDate(Date.parse(now)),
      now,
      commit,
      level,
      levelAtBest,
      shareBlocked,
      steps,
      markers: majorityMarkers(report),
      areas,
    },
    levels: new Map<string | undefined, Level>([
      [undefined, level],
      ...areas.map(area => [area.path, area.level] as const),
    ]),
    markers,
  }
}

/** Weighed as the level is. The repository's own reading is enforced as soon as one area's is, and would hide the others. */
function majorityMarkers({ markers, areas }: Report): TrendPoint['markers'] {
  const readingOf = readingFinder(markers)
  const levelOf = (id: MarkerId): Level | null => {
    const weighed = areas.flatMap(({ name, shareOfChange: share }) => {
      const reading = readingOf(id, name)
      return reading?.applies && share > 0 ? [{ share, level: reading.level }] : []
    })
    return weighed.length > 0 ? majorityLevel(weighed) : null
  }
  return Object.fromEntries(MARKER_IDS.map(id => [id, levelOf(id)])) as TrendPoint['markers']
}

/** The markers that rose, or fell. For the repository, a move in any area that counts stands in for its own reading. */
export function markerMoves(before: Standing, after: Standing, area: string | undefined, rose: boolean): MarkerMove[] {
  const counted = (): string[] =>
    after.point.areas.filter(each => each.counted && before.levels.has(each.path)).map(each => each.path)
  const scopes = area === undefined ? [undefined, ...counted()] : [area]
  return MARKER_IDS.flatMap(id => {
    const [earlier, later] = [before.markers.get(id), after.markers.get(id)]
    for (const scope of scopes) {
      const from = earlier?.get(scope) ?? earlier?.get(undefined)
      const to = later?.get(scope) ?? later?.get(undefined)
      if (from && to && from !== to && isBelow(from, to) === rose) return [{ id, from, to }]
    }
    return []
  })
}
