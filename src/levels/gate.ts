import { baseOf, hasLevels } from '../model/any-report.js'
import { driftClause } from '../model/drift.js'
import type { Level } from '../model/ladder.js'
import { isBelow } from '../model/ladder.js'
import type { AnyReport, Comparison, Move, Report, ReportArea, Warning } from '../model/report.js'
import { DEFAULT_GATES, GATES, type Gate, type Settings } from '../model/settings.js'
import { linesHidingChecks } from '../model/unconfirmed.js'
import { groupBy, isDefined, unique } from '../support/collections.js'
import { code, listOf, place, plural } from '../support/words.js'
import { ownGoal } from './scoring/policy.js'

const MAX_AREAS_NAMED = 3
export const GOAL_UNCONFIRMED = 'goal-unconfirmed'
export const REGRESSION_UNCONFIRMED = 'regression-unconfirmed'
const NO_BASE: Warning = {
  code: 'no-base',
  message: 'There is no base to compare with, so the `regression` gate passes.',
}

type Unjudged = Omit<Report, 'gate'>
type AnyUnjudged = Omit<AnyReport, 'gate'>

/** A reason to fail, or a warning about a pass. */
type Objection = string | Warning

const JUDGES: Readonly<Record<Gate, (report: AnyUnjudged, settings: Settings) => Objection[]>> = {
  goal: (report, settings) => (hasLevels(report) ? judgeGoal(report, settings) : []),
  'area-goal': (report, settings) => (hasLevels(report) ? judgeAreaGoals(report, settings) : []),
  regression: report => (hasLevels(report) ? judgeRegressions(report) : [NO_BASE]),
  drift: judgeDrift,
}

/** The gates of the settings that only a report with levels can fail. */
export function gatesOnLevels({ failOn = DEFAULT_GATES, goal }: Settings, hasBase: boolean): Gate[] {
  const isAtStake = { goal: goal !== undefined, 'area-goal': true, regression: hasBase, drift: false }
  return failOn.filter(gate => isAtStake[gate])
}

export const withComparison = (report: Report, comparison: Comparison, settings: Settings): Report =>
  withGate({ ...report, comparison }, settings)

/** Judges each gate of the settings, in place of any earlier verdict. */
export function withGate<T extends AnyUnjudged>(report: T, settings: Settings): T & Pick<Report, 'gate'> {
  const { failOn = DEFAULT_GATES } = settings
  const verdicts = GATES.filter(gate => failOn.includes(gate)).map(gate => ({
    gate,
    found: JUDGES[gate](report, settings),
  }))
  const objections = verdicts.flatMap(({ found }) => found)
  const failed = verdicts.filter(({ found }) => found.some(each => typeof each === 'string')).map(({ gate }) => gate)
  const reasons = objections.filter(each => typeof each === 'string')
  const others = report.warnings.filter(
    ({ code }) => ![GOAL_UNCONFIRMED, REGRESSION_UNCONFIRMED, NO_BASE.code].includes(code),
  )
  return {
    ...report,
    warnings: [...objections.filter(each => typeof each !== 'string'), ...others],
    gate: { passed: reasons.length === 0, failed, reasons },
  }
}

function judgeGoal({ level, levelAtBest, comparison }: Unjudged, { goal, strict }: Settings): Objection[] {
  if (goal === undefined || !isBelow(level, goal)) return []
  const below = `The repository is at ${level}, below its goal ${goal}.${comparison ? ` ${aboutBase(comparison, goal)}` : ''}`
  return [isBelow(levelAtBest, goal) ? below : unconfirmed(below, strict)]
}

function aboutBase({ baseLevel, baseLevelAtBest }: Comparison, goal: Level): string {
  if (!isBelow(baseLevel, goal)) return `The base met it, at ${baseLevel}.`
  if (isBelow(baseLevelAtBest, goal)) return `The base was already below it, at ${baseLevel}.`
  return `The base was already below it, at ${baseLevel}, but only through uncertain markers.`
}

/** What could not be read fails nothing, unless `strict`. */
function unconfirmed(below: string, strict: boolean | undefined): Objection {
  const doubt = `${below} Only uncertain markers stand in the way`
  if (strict) return `${doubt}, and \`strict\` does not excuse them.`
  return { code: GOAL_UNCONFIRMED, message: `${doubt}, so the gate passes.` }
}

function judgeAreaGoals({ areas, comparison }: Unjudged, settings: Settings): Objection[] {
  const touched = comparison && new Set([...comparison.touchedAreas, ...comparison.areasAdded])
  const hasGoal = ({ path, counted }: ReportArea): boolean =>
    ownGoal(path, settings) !== undefined || (counted && settings.goal !== undefined)
  const below = areas.filter(
    area => (touched?.has(area.path) ?? true) && isBelow(area.level, area.goal) && hasGoal(area),
  )
  const baseLevels = new Map(Object.entries(comparison?.baseAreaLevels ?? {}))
  const past = ({ path, goal }: ReportArea): string => {
    if (!comparison) return ''
    const before = baseLevels.get(path)
    if (before === undefined) return ' (new in this change)'
    return isBelow(before, goal) ? ' (already below it on the base)' : ' (met on the base)'
  }
  const alike = groupBy(below, area => [area.level, area.goal, isBelow(area.levelAtBest, area.goal), past(area)].join())
  return [...alike.values()].flatMap(([first, ...rest]) => {
    if (!first) return []
    const [verb, owner] = rest.length ? ['are', 'their'] : ['is', 'its']
    const names = nameAreas([first, ...rest].map(area => area.path))
    const sentence = `${rest.length ? 'The areas' : 'The area'} ${names} ${verb} at ${first.level}, below ${owner} goal ${first.goal}${past(first)}.`
    return [isBelow(first.levelAtBest, first.goal) ? sentence : unconfirmed(sentence, settings.strict)]
  })
}

function unseenRegressions(report: Unjudged): Warning[] {
  const [hop] = linesHidingChecks(report)
  if (!hop) return []
  const message = `A regression cannot be ruled out: ${code(hop.text)} at ${place(hop)} could not be followed, and may run the checks.`
  return [{ code: REGRESSION_UNCONFIRMED, message, path: hop.path, line: hop.line }]
}

function judgeRegressions(report: Unjudged): Objection[] {
  const { areas, comparison } = report
  if (!comparison) return [NO_BASE]
  const pathOf = new Map(areas.map(({ name, path }) => [name, path]))
  const sentence = (summary: string, moves: readonly Move[]): string => {
    const inAreas = moves.filter(move => move.area !== undefined)
    const paths = unique(inAreas.map(({ area = '' }) => pathOf.get(area) ?? area))
    const [how, ...otherWays] = unique((inAreas.length ? inAreas : moves).map(move => move.how).filter(isDefined))
    const where = paths.length ? ` in ${nameAreas(paths)}` : ''
    const more = otherWays.length ? ` (and ${plural(otherWays.length, 'more cause')})` : ''
    return `This change ${summary}${where}${how ? `: ${how}${more}` : ''}.`
  }
  const bySummary = [...groupBy(comparison.regressions, move => move.summary)]
  return [...bySummary.map(([summary, moves]) => sentence(summary, moves)), ...unseenRegressions(report)]
}

function judgeDrift(report: AnyUnjudged): Objection[] {
  const drift = driftClause(report)
  return drift ? [`${baseOf(report) ? 'This change' : 'The repository'} ${drift}.`] : []
}

function nameAreas(paths: readonly string[]): string {
  const rest = paths.length - MAX_AREAS_NAMED
  return listOf([...paths.slice(0, MAX_AREAS_NAMED).map(code), ...(rest > 0 ? [plural(rest, 'other area')] : [])])
}
