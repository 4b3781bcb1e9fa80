import { isBelow, type Level } from '../model/ladder.js'
import type { Move, Report } from '../model/report.js'
import { oncePer } from '../support/collections.js'
import { levelBefore } from './moves.js'

export const failsRegressionGate = ({ gate }: Report): boolean => gate.failed.includes('regression')

export const failsGoalGate = ({ gate }: Report): boolean =>
  gate.failed.includes('goal') || gate.failed.includes('area-goal')

const lostGoal = oncePer((report: Report): boolean => {
  const fell = (before: Level | undefined, { level, goal }: { level: Level; goal: Level }): boolean =>
    before !== undefined && !isBelow(before, goal) && isBelow(level, goal)
  const { comparison, areas } = report
  if (!failsGoalGate(report)) return false
  // Where the repository was already below its goal, the check would have failed without this change.
  if (report.goalSet && isBelow(report.level, report.goal)) return fell(comparison?.baseLevel, report)
  return areas.some(area => fell(levelBefore(report, area), area))
})

/** Whether the check fails because of this regression, rather than for a goal that the base missed too. */
export const failsTheCheck = (report: Report, { from, to }: Move): boolean =>
  failsRegressionGate(report) || (isBelow(to, from) && lostGoal(report))
