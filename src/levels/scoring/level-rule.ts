import { byLevel, isBelow, LEVELS, type Level, lowest, STEPS, type Step } from '../../model/ladder.js'
import type { StepLevels } from '../../model/report.js'
import { isDefined, sumBy } from '../../support/collections.js'
import { attains } from './shares.js'

export const MAJORITY = 0.5
const MAJOR_AREA_SHARE = 0.1

interface Weighed {
  readonly share: number
  readonly level: Level
}

export const mapSteps = (levelOf: (step: Step) => Level | null): StepLevels =>
  Object.fromEntries(STEPS.map(step => [step, levelOf(step)])) as StepLevels

/** Leaving out a marker that does not apply never lowers the step. */
export function stepLevel(markers: readonly { level: Level; applies: boolean }[], quorum: number): Level | null {
  const reached = (voters: typeof markers): Level | undefined =>
    voters.map(({ level }) => level).sort((a, b) => byLevel(b, a))[Math.ceil(voters.length * quorum) - 1]
  const applying = reached(markers.filter(({ applies }) => applies))
  const all = reached(markers)
  if (!applying || !all) return null
  return isBelow(applying, all) ? all : applying
}

export const shareBelow = (areas: readonly Weighed[], level: Level): number =>
  sumBy(areas, area => (isBelow(area.level, level) ? area.share : 0))

/** The highest level whose areas carry at least half of the change. */
export function majorityLevel(areas: readonly Weighed[]): Level {
  const total = sumBy(areas, ({ share }) => share)
  return LEVELS.findLast(level => attains(1 - shareBelow(areas, level) / total, MAJORITY)) ?? 'L1'
}

/** For each step, the weakest among the major areas; the majority's level where change is spread too thin for any. */
export function repositorySteps(areas: readonly { share: number; steps: StepLevels }[]): StepLevels {
  const major = areas.filter(({ share }) => attains(share, MAJOR_AREA_SHARE))
  return mapSteps(step => {
    if (major.length > 0) return lowest(major.map(({ steps }) => steps[step]))
    const judged = areas.flatMap(({ share, steps }) => {
      const level = steps[step]
      return isDefined(level) && share > 0 ? [{ share, level }] : []
    })
    return judged.length > 0 ? majorityLevel(judged) : null
  })
}
