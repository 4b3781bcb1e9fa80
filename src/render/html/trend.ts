import type { Trend, TrendChange } from '../../model/trend.js'
import { code, listOf, shortCommit } from '../../support/words.js'
import { warningSentence } from '../outline.js'
import { type Content, html } from './markup.js'
import { folded, levelChip, list, literal, paragraph, prose, table } from './parts.js'

function changeItem({ date, area, from, to, commit, subject, markers }: TrendChange): Content {
  const cause = commit ? `at ${code(shortCommit(commit))}${subject ? ` ${code(subject)}` : ''}` : 'as time passed'
  const moved = markers.length > 0 ? ` (${listOf(markers.map(({ id }) => code(id)))})` : ''
  return html`${date}: ${area !== undefined && [literal(area), ' ']}from ${levelChip(from)} to ${levelChip(to)}
    ${prose(`${cause}${moved}.`)}`
}

export function trendOf({ points, changes, warnings }: Trend): Content {
  const [first, last] = [points[0], points.at(-1)]
  if (!first || !last) return paragraph('The history has no commit in this period.')
  const label = `From ${first.level} on ${first.date} to ${last.level} on ${last.date}`
  const bars = points.map(({ date, level }) => html`<b class="${level}" title="${date}">${level}</b>`)
  const rows = points.map(({ date, level, commit }) => [date, levelChip(level), literal(shortCommit(commit))])
  return [
    html`<div class="chart" role="img" aria-label="${label}">${bars}</div>
      <p class="axis dim"><span>${first.date}</span><span>${last.date}</span></p>`,
    list(changes.filter(({ area }) => area === undefined).map(changeItem)),
    warnings.map(warning => paragraph(warningSentence(warning))),
    folded('Changes in areas', list(changes.filter(({ area }) => area !== undefined).map(changeItem))),
    folded('Every point', table('Every point', ['Date', 'Level', 'Commit'], rows)),
  ]
}
