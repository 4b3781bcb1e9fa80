import { isBelow } from '../model/ladder.js'
import type { TrendChange } from '../model/trend.js'
import type { Moment } from './moments.js'
import { markerMoves, type Standing } from './standing.js'

/**
 * Halves the way until each change lies in one step. `area` is a path, or undefined for the repository.
 * A level that left and came back between two scored moments is not seen.
 */
export async function findChanges(
  way: readonly Moment[],
  area: string | undefined,
  standingAt: (moment: Moment) => Promise<Standing>,
): Promise<TrendChange[]> {
  const [first, last] = [way[0], way.at(-1)]
  if (!first || !last) return []
  const [before, after] = [await standingAt(first), await standingAt(last)]
  const [from, to] = [before.levels.get(area), after.levels.get(area)]
  if (from === to) return []
  if (way.length > 2) {
    const middle = way.length >> 1
    const earlier = await findChanges(way.slice(0, middle + 1), area, standingAt)
    return [...earlier, ...(await findChanges(way.slice(middle), area, standingAt))]
  }
  // An area that came or went did not change its level.
  if (!from || !to) return []
  const commit = first.commit === last.commit ? null : last.commit
  const markers = markerMoves(before, after, area, isBelow(from, to))
  return [
    {
      date: after.point.date,
      ...(area !== undefined && { area }),
      from,
      to,
      cause: commit ? 'commit' : 'time',
      commit,
      markers,
    },
  ]
}
