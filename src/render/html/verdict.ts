import type { AnyReport, Report } from '../../model/report.js'
import { capitalised, code, place, shortCommit } from '../../support/words.js'
import { acceptedSentence } from '../accepting.js'
import { fixesOf } from '../fixes.js'
import { areaSentences, headline, headlineWithoutLevels } from '../headline.js'
import { alsoSentence, editsOf, effectTitle, MOVE_KINDS, MOVE_TITLES, type MoveKind, moveLabel } from '../moves.js'
import { blockedSentence, levelName, showsLevels } from '../outline.js'
import { OTHER_SCALES } from '../scales.js'
import { screenOf } from '../screen.js'
import { type Content, html } from './markup.js'
import { chain, labelled, levelChip, list, numbered, paragraph, prose, titled } from './parts.js'

export function verdictOf(report: AnyReport): Content {
  const accepted = acceptedSentence(report)
  const failures = [
    accepted && paragraph(accepted),
    !report.gate.passed && html`<h2>Why the check fails</h2>${list(report.gate.reasons.map(prose))}`,
  ]
  if (!showsLevels(report))
    return [html`<h1>Agent readiness</h1>`, paragraph(capitalised(headlineWithoutLevels(report))), failures]
  const { meaning, levelNotes, steps, scorecards, adjustments } = screenOf(report)
  const stepCards = steps.map(({ name, level, question, enforced }) =>
    card(html`${name} ${level ? levelChip(level) : 'n/a'}`, question, enforced),
  )
  const scorecardCards = scorecards.map(({ name, question, result }) =>
    card(html`<a href="#${name.toLowerCase()}">${name}</a>`, question, result),
  )
  return html`<h1>Agent readiness <span class="chip ${report.level}">${levelName(report)}</span></h1>
    ${paragraph(`The repository is at ${report.level}${headline(report)} ${blockedSentence(report) ?? ''}`)}
    ${[meaning, ...levelNotes].map(paragraph)}<ul class="cards">${stepCards}</ul>
    ${adjustments && html`<p class="dim">${adjustments}</p>`}
    ${scorecards.length > 0 && html`<p class="dim">${OTHER_SCALES}:</p><ul class="cards">${scorecardCards}</ul>`}${failures}`
}

const card = (title: Content, question: string, answer: string): Content =>
  html`<li><b>${title}</b><p class="dim">${question}</p>${paragraph(answer)}</li>`

export const planOf = (report: Report): Content =>
  numbered(
    fixesOf(report).map(({ title, where, reason, advice, location }) => [
      html`<b>${prose(title)}</b>${prose(where)}. ${prose(reason)}`,
      labelled('Fix', prose(location ? `${advice} See ${place(location)}.` : advice)),
    ]),
  )

const editList = (report: Report, kind: MoveKind): Content =>
  list(
    editsOf(report, kind).map(edit => {
      const { how, reason, causes, fix } = edit.move
      return [
        html`<b>${prose(capitalised(effectTitle(edit)))}</b> (${prose(moveLabel(edit.move))})`,
        prose(`${how ? `: ${how}.` : `. ${reason ?? ''}`} ${alsoSentence(edit)}`),
        chain(causes),
        kind !== 'improvements' && labelled('Fix', fix && prose(fix)),
      ]
    }),
  )

export function comparisonOf(report: Report): Content {
  const { comparison, level } = report
  if (!comparison) return undefined
  return [
    paragraph(
      `The base, ${code(shortCommit(comparison.baseCommit))}, is at ${comparison.baseLevel}; this change is at ${level}.`,
    ),
    MOVE_KINDS.map(kind => titled(MOVE_TITLES[kind], editList(report, kind))),
    titled('Areas', list(areaSentences(report).map(prose))),
  ]
}
