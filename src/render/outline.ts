import { formatValue } from '../levels/advice.js'
import { markerById } from '../levels/markers/index.js'
import { baseOf, hasLevels } from '../model/any-report.js'
import { isBelow, LEVEL_NAMES, LEVELS, type Step } from '../model/ladder.js'
import type { Tally } from '../model/readings.js'
import type { AnyReport, Report, ReportArea, ReportMarker, Warning } from '../model/report.js'
import { compareText, groupBy, sumBy } from '../support/collections.js'
import { parentOf, ROOT, selfAndAncestors } from '../support/paths.js'
import { partsOf } from '../support/spans.js'
import { capitalised, code, listOf, listOfFirst, percent, place, plural, shortCommit } from '../support/words.js'

// What every format says, and in which order. In a sentence, repository text stands between backticks.

const MAX_NAMES = 3

export const stepName = (step: Step): string => capitalised(step)

export const levelName = ({ level }: Pick<Report, 'level'>): string => `${level} ${LEVEL_NAMES[level]}`

/** Follows a level that its uncertain markers could raise. */
export const atBestNote = ({ level, levelAtBest }: Pick<Report, 'level' | 'levelAtBest'>): string =>
  levelAtBest === level ? '' : ` (${levelAtBest} at best)`

export const failsLevelGate = ({ gate }: AnyReport): boolean => gate.failed.some(name => name !== 'drift')

/** Levels that were not asked for still show when one of their gates failed, accepted or not. */
export const showsLevels = (report: AnyReport): report is Report =>
  hasLevels(report) &&
  ((report.only?.includes('levels') ?? true) ||
    [...report.gate.failed, ...(report.gate.acceptable ?? [])].some(name => name !== 'drift'))

export const noLevelsSentences = ({ noLevels }: AnyReport): string[] =>
  noLevels ? [`The levels were not measured. ${noLevels.reason} ${noLevels.remedy}`] : []

/** "Commit abc against def". `mark` sets off each id. */
export function commitsClause(report: AnyReport, mark: (id: string) => string = String): string {
  const base = baseOf(report)
  if (report.headCommit === undefined) return 'The files on disk'
  return `Commit ${mark(shortCommit(report.headCommit))}${base ? ` against ${mark(shortCommit(base))}` : ''}`
}

export const areaLabel = ({ path }: Pick<ReportArea, 'path'>): string => (path === ROOT ? 'root' : path)

/** Never rounds to none or to all. */
export function shareText(share: number): string {
  if (share > 0 && share < 0.005) return '<1%'
  return share < 1 && share >= 0.995 ? '>99%' : percent(share)
}

export const enforcedText = ({ enforced, of }: Tally): string => `${enforced} of ${plural(of, 'marker')} enforced`

export const shiftClause = (difference: number): string | undefined =>
  difference === 0 ? undefined : `${difference > 0 ? 'up' : 'down'} ${Math.abs(difference)} from the base`

export const holdsBack = (area: ReportArea, step: Step): boolean =>
  area.steps[step] === area.level && isBelow(area.level, area.goal)

/** Never "and 1 more", which is no shorter than the name. */
export const someOf = (names: readonly string[]): string =>
  names.length > MAX_NAMES + 1 ? listOfFirst(MAX_NAMES, names) : listOf(names)

/** How the level stands to the goal, as the end of a sentence that names the level. */
export function goalClause({ level, levelAtBest, goal, goalSet }: Report): string {
  const theGoal = goalSet ? `the goal of ${goal}` : `the default goal of ${goal}`
  if (!isBelow(level, goal)) return `which ${level === goal ? 'meets' : 'exceeds'} ${theGoal}`
  const atBest = levelAtBest === level ? '' : ` (${levelAtBest} if its uncertain markers are enforced)`
  return `below ${theGoal}${atBest}`
}

/** What the fixes are for. Once the repository has reached its goal, only areas can lag. */
export const aimOf = ({ level, goal, areas }: Report): string =>
  isBelow(level, goal) || areas.length < 2 ? goal : "each area's goal"

export const isByLines = ({ warnings }: Report): boolean =>
  warnings.some(warning => warning.code === 'no-recent-change')

/** What an area has a share of. */
export const wholeOf = (report: Report): string => (isByLines(report) ? 'the code' : 'recent change')

export function blockedSentence(report: Report): string | undefined {
  const { shareBlocked, areas } = report
  if (areas.length < 2 || shareBlocked === 0) return undefined
  return `${shareText(shareBlocked)} of ${wholeOf(report)} ${isByLines(report) ? 'lies' : 'lands'} in areas below L3.`
}

/** Stands in for all the samples. Empty without one. */
export function samplesSentence(areas: readonly Pick<ReportArea, 'path' | 'sample'>[]): string {
  const paths = areas.filter(area => area.sample).map(area => area.path)
  const [first] = paths.sort(compareText)
  if (first === undefined) return ''
  return paths.length > 1
    ? `${plural(paths.length, 'sample')} do not count, such as ${code(first)}.`
    : `The sample ${code(first)} does not count.`
}

export function touchedAreas({ areas, comparison }: Report, changedPaths: readonly string[] = []): Set<ReportArea> {
  const byPath = new Map(areas.map(area => [area.path, area]))
  const owners =
    comparison?.touchedAreas ?? changedPaths.map(path => selfAndAncestors(parentOf(path)).find(dir => byPath.has(dir)))
  return new Set(owners.flatMap(dir => (dir === undefined ? [] : (byPath.get(dir) ?? []))))
}

/** Touched areas first, then by their share of the change. */
export const rankAreas = ({ areas }: Report, touched: ReadonlySet<ReportArea> = new Set()): ReportArea[] =>
  areas.toSorted(
    (a, b) =>
      Number(touched.has(b)) - Number(touched.has(a)) ||
      b.shareOfChange - a.shareOfChange ||
      Number(b.counted) - Number(a.counted) ||
      compareText(a.path, b.path),
  )

/** Stands in for the rows that a table leaves out. */
export function restSentence(report: Report, rest: readonly ReportArea[]): string {
  const byLevel = groupBy(rest, area => area.level)
  const tally = LEVELS.flatMap(level => (byLevel.has(level) ? [`${byLevel.get(level)?.length} at ${level}`] : []))
  const share = shareText(sumBy(rest, area => area.shareOfChange))
  return `${plural(rest.length, 'more area')}, with ${share} of ${isByLines(report) ? 'the code' : 'the change'}: ${listOf(tally)}.`
}

export function warningSentence({ message, path, line }: Warning): string {
  return path === undefined || partsOf(message).some(part => part.code?.startsWith(path))
    ? message
    : `${place({ path, line })}: ${message}`
}

export const isLoosening = (warning: Warning): boolean => warning.code === 'policy-loosened'

export const isAboutWaiver = (warning: Warning): boolean => warning.code.startsWith('waiver-')

export const isRefusedAcceptance = (warning: Warning): boolean => warning.code === 'not-accepted'

const ABOUT_THE_GATE = ['regression-unconfirmed', 'settings-pending', 'base-policy-unread', 'misnamed-settings']

/** A pass means less than it seems, so the warning stands in the first lines. */
export const isAboutGate = (warning: Warning): boolean => ABOUT_THE_GATE.includes(warning.code)

/** The warnings that have no section of their own. */
export const otherWarnings = ({ warnings }: AnyReport): Warning[] =>
  warnings.filter(warning => !isLoosening(warning) && !isAboutWaiver(warning))

type Waiver = Report['waivers'][number]

export const waiverSubject = ({ marker, area }: Waiver): string => `${code(marker)}${area ? ` in ${code(area)}` : ''}`

export const waiverSentence = (waiver: Waiver): string =>
  `${waiverSubject(waiver)} is waived until ${waiver.until}: ${code(waiver.reason)}.`

/** A sentence for the marker's value and one for its age, where it has them. */
export function measures({ id, value, enforcedDays, note }: ReportMarker): string[] {
  const { describes, unit } = markerById(id)
  return [
    ...(value === null ? [] : [`${describes.value.replace(/\.$/, '')}: ${formatValue(value, unit)}.`]),
    ...(enforcedDays === null ? [] : [`Enforced for ${plural(enforcedDays, 'day')}.`]),
    ...(note ? ['No commit of those days credits an agent, so the count holds no level back.'] : []),
  ]
}

export function markerStatus({ state, applies, uncertain, note }: ReportMarker): string {
  if (!applies) return 'does not apply'
  return `${uncertain ? 'uncertain' : state}${note ? `, ${note}` : ''}`
}

/** The title of the evidence command, which claims no more than the command prints. */
export const commandTitle = ({ evidence }: ReportMarker): string =>
  evidence.printsValue ? 'Reproduce the value' : 'See the evidence'
