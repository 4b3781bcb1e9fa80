import type { AnyReport, Report } from '../../model/report.js'
import { capitalised, code, oneLine } from '../../support/words.js'
import { areaSentences } from '../headline.js'
import {
  alsoSentence,
  causePlace,
  type Edit,
  editsOf,
  effectTitle,
  MOVE_KINDS,
  MOVE_TITLES,
  type MoveKind,
  moveLabel,
  untoldCauses,
} from '../moves.js'
import { isAboutWaiver, isLoosening, waiverSentence, warningSentence } from '../outline.js'
import type { Pen } from './pen.js'

const MAX_CAUSES = 10
const MAX_CAUSE_LENGTH = 80
const INDENT = '    '

const moreInJson = (count: number): string[] =>
  count > 0 ? [`${count} more; ${code('--format json')} has them all.`] : []

export function moveSections(pen: Pen, editsFor: (kind: MoveKind) => readonly Edit[]): string[] {
  return MOVE_KINDS.flatMap(kind =>
    pen.section(
      MOVE_TITLES[kind],
      editsFor(kind).flatMap(edit => editLines(edit, kind, pen, MAX_CAUSES)),
    ),
  )
}

/** What the pull request did, then the waivers in force. */
export function changeSections(report: Report, pen: Pen): string[] {
  const { warnings, waivers } = report
  const waived = [...waivers.map(waiverSentence), ...warnings.filter(isAboutWaiver).map(warningSentence)]
  return [
    ...moveSections(pen, kind => editsOf(report, kind)),
    ...pen.section('Areas', pen.bullets(areaSentences(report))),
    ...pen.section('Waivers', pen.bullets(waived)),
  ]
}

export const loosenedLines = ({ warnings }: AnyReport, pen: Pen): string[] =>
  pen.section('Loosened settings', pen.bullets(warnings.filter(isLoosening).map(warningSentence)))

/** Without `maxCauses`, the title alone. */
export function editLines(edit: Edit, kind: MoveKind, pen: Pen, maxCauses?: number): string[] {
  const { how, reason = '', fix } = edit.move
  const causes = untoldCauses(edit.move)
  const title = `${capitalised(effectTitle(edit))} (${moveLabel(edit.move).replaceAll('`', '')})`
  const heading = pen.paragraph(title, '  - ', kind === 'regressions' ? pen.paint.red : pen.paint.bold)
  if (maxCauses === undefined) return heading
  const lines = causes
    .slice(0, maxCauses)
    .map(cause => `${causePlace(cause)}${cause.text.trim() && `: ${code(oneLine(cause.text, MAX_CAUSE_LENGTH))}`}`)
  return [
    ...heading,
    ...pen.paragraph(`${how ? `${capitalised(how)}.` : reason} ${alsoSentence(edit)}`, INDENT),
    ...[...lines, ...moreInJson(causes.length - maxCauses)].flatMap(line => pen.paragraph(line, INDENT, pen.paint.dim)),
    ...pen.paragraph(kind === 'improvements' ? '' : (fix ?? ''), `${INDENT}Fix: `),
  ]
}
