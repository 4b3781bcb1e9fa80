import { isBelow, type MarkerId } from '../model/ladder.js'
import { uniqueBy } from '../support/collections.js'
import type { Fields } from './fields.js'

/** Whether one change, and no other, takes a repository to its goal. */
export type Reach = 'yes' | 'maybe' | 'no'

export interface Need {
  readonly markerId: MarkerId
  readonly fix: string
  readonly reach: Reach
}

/** The steps of the plan, and then the findings that it leaves out. */
export function needsOf({ plan, findings, markers, goal }: Fields): Need[] {
  // A plan takes every uncertain marker for enforced.
  const alone = markers.some(({ applies, uncertain }) => applies && uncertain) ? 'maybe' : 'yes'
  const needs: Need[] = [
    ...plan.map(
      ({ markerId, fix, levelAfter }): Need => ({
        markerId,
        fix,
        reach: plan.length === 1 && !isBelow(levelAfter, goal) ? alone : 'no',
      }),
    ),
    ...findings.map(({ markerId, fix }): Need => ({ markerId, fix, reach: 'no' })),
  ]
  return uniqueBy(needs, ({ markerId }) => markerId)
}
