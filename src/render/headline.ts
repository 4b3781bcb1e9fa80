import { baseOf } from '../model/any-report.js'
import { driftClause } from '../model/drift.js'
import { isBelow } from '../model/ladder.js'
import type { AnyReport, Comparison, Report } from '../model/report.js'
import { linesHidingChecks } from '../model/unconfirmed.js'
import { capitalised, code, listOf, plural } from '../support/words.js'
import { failsGoalGate, failsTheCheck } from './blame.js'
import { failsDriftGate } from './instructions/words.js'
import { editsOf, effectClause, levelsMoved, type MoveKind } from './moves.js'
import { areaLabel, failsLevelGate, goalClause, noLevelsSentences, rankAreas, someOf, touchedAreas } from './outline.js'

/** The first sentence, from where the level's name ends. */
export function headline(report: Report, changedPaths?: readonly string[]): string {
  const { comparison, level, gate } = report
  const drift = failsDriftGate(report) ? `; ${driftFailure(report)}` : ''
  if (!comparison)
    return `, ${goalClause(report)}${failsGoalGate(report) ? ', so the check fails' : ''}${drift}${touchesClause(report, changedPaths)}.`
  const { baseLevel } = comparison
  const moved = baseLevel === level ? '' : ` (${isBelow(baseLevel, level) ? 'up' : 'down'} from ${baseLevel})`
  const change = changeClause(report, comparison)
  const isToBlame = !gate.passed && comparison.regressions.some(move => failsTheCheck(report, move))
  if (isToBlame) return `${moved}, ${goalClause(report)}; the check fails because this pull request ${change}${drift}.`
  const levels = `${moved}, ${goalClause(report)}${failureClause(report, comparison)}`
  if (!drift) return `${levels}; this pull request ${change}.`
  return `${levels}${drift}${levelsMoved(report) ? `; it also ${change}` : ''}.`
}

/** What the pull request did, and why the gate fails if it is not for that. */
export function changeVerdict(report: Report, comparison: Comparison): string {
  const { level, gate } = report
  const { baseLevel, regressions, cautions = [] } = comparison
  const drift = failsDriftGate(report) ? driftClause(report) : undefined
  const hasNews =
    regressions.length + cautions.length + comparison.becameUnknown.length > 0 || (!drift && driftClause(report))
  const quiet =
    linesHidingChecks(report).length > 0 ? 'weakens nothing in the part of CI that could be read' : 'weakens no check'
  const did = hasNews ? `${changeClause(report, comparison)}${drift ? `. It also ${drift}` : ''}` : (drift ?? quiet)
  const moved = baseLevel === level ? [] : [`It takes the repository from ${baseLevel} to ${level}.`]
  const isBlamed = regressions.some(move => failsTheCheck(report, move))
  const goal = failsGoalGate(report) && !isBlamed ? gate.reasons.slice(0, 1) : []
  return [`This pull request ${did}.`, ...moved, ...goal].join(' ')
}

/** The first sentence of a report that leaves the levels out, from where "Agent readiness:" ends. */
export function headlineWithoutLevels(report: AnyReport): string {
  const drift = baseOf(report) && driftClause(report)
  const passes = `the check passes${drift ? `, but this pull request ${drift}` : ''}`
  return [`${failsDriftGate(report) ? driftFailure(report) : passes}.`, ...noLevelsSentences(report)].join(' ')
}

const driftFailure = (report: AnyReport): string =>
  `${failsLevelGate(report) ? 'it also fails' : 'the check fails'} because ${baseOf(report) ? 'this pull request' : 'the repository'} ${driftClause(report)}`

function touchesClause(report: Report, changedPaths?: readonly string[]): string {
  const touched = touchedAreas(report, changedPaths)
  if (report.areas.length < 2 || touched.size === 0) return ''
  const areas = rankAreas(report, touched).slice(0, touched.size)
  return `; this pull request touches ${someOf(areas.map(area => `${code(areaLabel(area))} (${area.level})`))}`
}

function failureClause(report: Report, { baseLevel }: Comparison): string {
  const { level, goal, goalSet } = report
  if (!failsGoalGate(report)) return ''
  if (!goalSet || !isBelow(level, goal)) return ', but the check fails because a touched area is below its goal'
  return `${isBelow(baseLevel, goal) ? ' as it was before' : ''}, so the check fails`
}

/** The weightiest thing that the pull request did. */
function changeClause(report: Report, comparison: Comparison): string {
  const firstOf = (kind: MoveKind, noun: string): string | undefined => {
    const [first, ...rest] = editsOf(report, kind)
    return first && `${effectClause(first)}${rest.length > 0 ? ` (and ${plural(rest.length, `more ${noun}`)})` : ''}`
  }
  const [unknown] = editsOf(report, 'becameUnknown')
  return (
    firstOf('regressions', 'regression') ||
    (!failsDriftGate(report) && driftClause(report)) ||
    firstOf('cautions', 'caution') ||
    (unknown && effectClause(unknown)) ||
    firstOf('improvements', 'improvement') ||
    listOf(areaChanges(comparison)) ||
    quietClause(report)
  )
}

function quietClause(report: Report): string {
  if (levelsMoved(report)) return 'moves a level, but causes no regression'
  return linesHidingChecks(report).length > 0
    ? 'changes nothing in the part of CI that could be read'
    : 'does not change it'
}

/** Each completes "This pull request …". */
function areaChanges({ areasAdded, areasRemoved, areasRenamed }: Comparison): string[] {
  const say = (verb: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${verb} the ${names.length > 1 ? 'areas' : 'area'} ${someOf(names)}`] : []
  const renamed = areasRenamed.map(({ from, to }) => `${code(from)} to ${code(to)}`)
  return [...say('adds', areasAdded.map(code)), ...say('removes', areasRemoved.map(code)), ...say('renames', renamed)]
}

export const areaSentences = ({ comparison }: Report): string[] =>
  comparison ? areaChanges(comparison).map(change => `${capitalised(change)}.`) : []
