import { isBelow } from '../model/ladder.js'
import type { Rollup } from '../model/rollup.js'
import { unique } from '../support/collections.js'
import type { Fields } from './fields.js'
import { type Need, needsOf } from './needs.js'
import { type SharedNeed, sharedNeedsOf } from './shared-needs.js'

/** All that is kept of one report. */
export interface Digest {
  readonly repository: Rollup['repositories'][number]
  readonly collectedAt: string
  readonly needs: readonly Need[]
  readonly sharedNeeds: readonly SharedNeed[]
}

export const isAtGoal = ({ level, goal }: Pick<Fields, 'level' | 'goal'>): boolean => !isBelow(level, goal)

/** `acme+shop.json` and `acme+shop/report.json` are both `acme/shop`. */
export function nameFor(directory: string, file: string): string {
  const stem = file.replace(/\.json$/i, '')
  const isNamedByDirectory = stem === 'report' || (directory.includes('+') && !stem.includes('+'))
  return (isNamedByDirectory ? directory || stem : stem).replaceAll('+', '/')
}

export function digestOf(name: string, report: Fields): Digest {
  const { level, levelAtBest, goal, collectedAt } = report
  const owners = unique(report.owners.map(owner => owner.toLowerCase()))
  const kept = { repository: { name, level, levelAtBest, goal, owners }, collectedAt }
  if (isAtGoal(report)) return { ...kept, needs: [], sharedNeeds: [] }
  const needs = needsOf(report)
  return { ...kept, needs, sharedNeeds: sharedNeedsOf(report, needs) }
}
