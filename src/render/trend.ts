import { isBelow, LEVELS, type Level, MARKER_IDS, STEPS } from '../model/ladder.js'
import type { Trend, TrendChange, TrendPoint } from '../model/trend.js'
import { compareText } from '../support/collections.js'
import { ROOT } from '../support/paths.js'
import { code, listOf, plural } from '../support/words.js'
import { courseSentences, enforcedAt, type Stretch, stretchesOf } from './course.js'
import { areaLabel, atBestNote, levelName, samplesSentence, shareText, stepName, warningSentence } from './outline.js'
import { levelCell } from './terminal/levels.js'
import { Pen, type Terminal } from './terminal/pen.js'

const MAX_AREAS = 10
const MAX_COLUMN = 4
const AXIS_WIDTH = 6

export function renderTrend({ points, changes, warnings }: Trend, terminal: Terminal): string {
  const pen = new Pen(terminal)
  const [first, last] = [points[0], points.at(-1)]
  if (!first || !last) return ''
  const since =
    first === last ? 'The history is too short for an earlier point.' : `On ${first.date} it was ${levelName(first)}.`
  const lines = [
    ...pen.paragraph(`${levelName(last)} on ${last.date}. ${since}`, '', pen.paint.bold),
    ...pen.paragraph(courseSentences(points)),
    // A chart of one level is a rectangle.
    ...(points.every(({ level }) => level === last.level) ? [] : ['', ...chart(pen, points, terminal.width)]),
    ...pen.section('Changes', pen.bullets(changes.map(changeSentence))),
    ...pen.section('Markers that moved', markerTable(pen, points)),
    ...pen.section('Points', pointTable(pen, points)),
    ...pen.section('Areas', areaTable(pen, points, last)),
    ...pen.section('Warnings', pen.bullets(warnings.map(warningSentence))),
  ]
  return `${lines.join('\n')}\n`
}

function chart(pen: Pen, points: readonly TrendPoint[], width: number): string[] {
  const columns = Math.min(points.length * MAX_COLUMN, width - AXIS_WIDTH)
  const shown = Array.from(
    { length: columns },
    (_, column) => points[Math.ceil(((column + 1) * points.length) / columns) - 1],
  )
  const row = (level: Level): string => {
    const bars = shown
      .map(point => (point && !isBelow(point.level, level) ? '█' : ' '))
      .join('')
      .trimEnd()
    return `  ${level} │${bars && pen.level(level)(bars)}`
  }
  const [from = '', to = ''] = [points[0]?.date, points.at(-1)?.date]
  return [
    ...[...LEVELS].reverse().map(row),
    `     └${'─'.repeat(columns)}`,
    `      ${from} ${to.padStart(columns - from.length - 1)}`,
  ]
}

function changeSentence({ date, area, from, to, commit, subject, markers }: TrendChange): string {
  const who = area === undefined ? 'the repository' : area === ROOT ? 'the root area' : code(area)
  const verb = isBelow(from, to) ? 'rose' : 'fell'
  const cause = commit === null ? 'by time alone, with no commit' : `at ${commit.slice(0, 7)} ${code(subject ?? '')}`
  const moves = markers.map(marker => `${code(marker.id)} went from ${marker.from} to ${marker.to}`)
  return `${date}: ${who} ${verb} from ${from} to ${to} ${cause}${moves.length ? `: ${listOf(moves)}` : ''}.`
}

function pointTable(pen: Pen, points: readonly TrendPoint[]): string[] {
  const table = (steps: readonly string[]): string[] =>
    pen.table([
      ['Date', 'Commit', 'Level', ...steps, 'Enforced', 'Change below L3'].map(text => ({
        text,
        paint: pen.paint.dim,
      })),
      ...points.map(point => {
        const { date, commit, level, steps, shareBlocked } = point
        const { enforced, of } = enforcedAt(point)
        return [
          { text: date },
          { text: commit.slice(0, 7) },
          { text: level + atBestNote(point), paint: pen.level(level) },
          ...STEPS.map(step => levelCell(steps[step], pen)),
          { text: `${enforced} of ${of}`, alignRight: true },
          { text: shareText(shareBlocked), alignRight: true },
        ]
      }),
    ])
  const wide = table(STEPS.map(stepName))
  return pen.fits(wide) ? wide : table(STEPS.map(step => stepName(step).slice(0, 1)))
}

/** The levels in order, without repeats, so that a row stays short however many points there are. */
const courseText = (stretches: readonly Stretch<string>[]): string =>
  stretches.map(({ value, date }, index) => (index > 0 ? `${value} by ${date}` : value)).join(', ')

function markerTable(pen: Pen, points: readonly TrendPoint[]): string[] {
  const width = Math.max(...MARKER_IDS.map(id => id.length))
  return MARKER_IDS.flatMap(id => {
    const stretches = stretchesOf(points, ({ markers }) => markers[id] ?? 'n/a')
    return stretches.length > 1 ? pen.paragraph(courseText(stretches), `  ${id.padEnd(width)}  `) : []
  })
}

/** The areas whose level moved, the busiest first. */
function areaTable(pen: Pen, points: readonly TrendPoint[], last: TrendPoint): string[] {
  if (last.areas.length < 2) return []
  const levels = new Map(points.map(point => [point, new Map(point.areas.map(({ path, level }) => [path, level]))]))
  const courses = last.areas
    .filter(area => !area.sample)
    .sort((a, b) => b.shareOfChange - a.shareOfChange || compareText(a.path, b.path))
    .map(area => ({ area, stretches: stretchesOf(points, point => levels.get(point)?.get(area.path) ?? 'absent') }))
  const moved = courses.filter(({ stretches }) => stretches.length > 1)
  const rows = moved
    .slice(0, MAX_AREAS)
    .map(({ area: { path, level }, stretches }) => [
      { text: areaLabel({ path }) },
      levelCell(level, pen),
      { text: courseText(stretches) },
    ])
  const still = courses.length - moved.length
  const notes = [
    moved.length > rows.length ? `The JSON has ${plural(moved.length - rows.length, 'more area')} that moved.` : '',
    still > 0 ? `${plural(still, 'area')} had the same level at every point.` : '',
    samplesSentence(last.areas),
  ]
  return [...pen.table(rows), ...notes.flatMap(note => pen.paragraph(note, '  '))]
}
