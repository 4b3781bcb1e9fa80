import { remember } from '../support/collections.js'
import { isBelow, type Level, type MarkerId } from './ladder.js'

/** Finds a marker as the named area answers it: by its own reading, or else by the repository's. */
export function readingFinder<T extends { readonly id: MarkerId; readonly area?: string }>(
  markers: readonly T[],
): (id: MarkerId, area?: string) => T | undefined {
  const byId = new Map<MarkerId, Map<string | undefined, T>>()
  for (const marker of markers) remember(byId, marker.id, () => new Map()).set(marker.area, marker)
  return (id, area) => byId.get(id)?.get(area) ?? byId.get(id)?.get(undefined)
}

/** How many of the markers that apply are enforced. */
export interface Tally {
  readonly enforced: number
  readonly of: number
}

export function enforcedOf(
  readings: readonly ({ readonly level: Level; readonly applies: boolean } | undefined)[],
): Tally {
  const levels = readings.flatMap(reading => (reading?.applies ? [reading.level] : []))
  return { enforced: levels.filter(level => !isBelow(level, 'L3')).length, of: levels.length }
}
