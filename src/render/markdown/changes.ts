import type { AnyReport, Cause, Report } from '../../model/report.js'
import { capitalised, oneLine, place, plural } from '../../support/words.js'
import { areaSentences } from '../headline.js'
import {
  alsoSentence,
  type Edit,
  editsOf,
  effectTitle,
  MOVE_KINDS,
  MOVE_TITLES,
  type MoveKind,
  moveLabel,
  untoldCauses,
} from '../moves.js'
import { isAboutWaiver, isLoosening, someOf, waiverSentence, waiverSubject } from '../outline.js'
import { link, type MarkdownContext, prose, span } from './inline.js'
import { type Block, bullets, titled, warningItem } from './sections.js'

const MAX_CAUSE_LENGTH = 120

/** What the pull request did, the worst first. */
export function changeSections(report: Report, context: MarkdownContext, limit: number): Block[] {
  const areas = areaSentences(report)
  return [
    ...MOVE_KINDS.map(kind =>
      titled(
        MOVE_TITLES[kind],
        bullets(editsOf(report, kind), limit, edit => editItem(edit, kind, context, limit)),
      ),
    ),
    titled('Areas', bullets(areas, areas.length, prose)),
  ]
}

/** For a report that leaves out the levels, and with them the regressions. */
export const loosenedSection = ({ warnings }: AnyReport, context: MarkdownContext, limit: number): Block =>
  titled(
    'Loosened settings',
    bullets(warnings.filter(isLoosening), limit, each => warningItem(each, context)),
  )

function editItem(edit: Edit, kind: MoveKind, context: MarkdownContext, limit: number): string {
  const { move } = edit
  const {
    causes: [first],
    how,
    reason = '',
    fix,
  } = move
  const title = `**${prose(capitalised(effectTitle(edit)))}** (${prose(moveLabel(move))})`
  const why = how && first ? `: ${linkedIn(how, first, context)}.` : `. ${prose(reason)}`
  const causes = untoldCauses(move)
  const shown = causes.slice(0, Math.ceil(limit / 2)).map(cause => causeLine(cause, context))
  return [
    `${`${title}${why}`.trimEnd()} ${prose(alsoSentence(edit))}`.trimEnd(),
    ...shown,
    ...(causes.length > shown.length ? [plural(causes.length - shown.length, 'more line')] : []),
    ...(fix && kind !== 'improvements' ? [`**Fix:** ${prose(fix)}`] : []),
  ].join('\\\n  ')
}

const urlOf = ({ path, line, deleted }: Cause, context: MarkdownContext): string | undefined =>
  deleted ? context.baseFileUrl?.(path, line) : context.fileUrl?.(path, line)

/** The clause, with the cause's place as a link. */
function linkedIn(clause: string, cause: Cause, context: MarkdownContext): string {
  const name = place(cause)
  const start = clause.indexOf(name)
  if (start < 0) return prose(clause)
  const parts = [
    prose(clause.slice(0, start)),
    link(prose(name), urlOf(cause, context)),
    prose(clause.slice(start + name.length)),
  ]
  return parts.filter(Boolean).join(' ')
}

function causeLine(cause: Cause, context: MarkdownContext): string {
  const { path, line, text, deleted } = cause
  const where = `${link(span(`${path}:${line}`), urlOf(cause, context))}${deleted ? ' (deleted)' : ''}`
  return text.trim() ? `${where}: ${span(oneLine(text, MAX_CAUSE_LENGTH))}` : where
}

export function waiverSection({ waivers, warnings }: Report, context: MarkdownContext, limit: number): Block {
  const lists = [
    bullets(waivers, limit, waiver => prose(waiverSentence(waiver))),
    bullets(warnings.filter(isAboutWaiver), limit, each => warningItem(each, context)),
  ]
  return titled('Waivers', lists.filter(Boolean).join('\n'))
}

/** Stands in for the section where that is folded away. */
export function waiverLine({ waivers, warnings }: Report): Block {
  const [warning, ...more] = warnings.filter(isAboutWaiver)
  const names = waivers.map(waiver => `${waiverSubject(waiver)} until ${waiver.until}`)
  const sentences = [
    names.length > 0 && prose(`${someOf(names)}.`),
    warning && prose(warning.message),
    more.length > 0 && `${plural(more.length, 'more warning')} below.`,
  ].filter(Boolean)
  return sentences.length > 0 && `**Waivers:** ${sentences.join(' ')}`
}
