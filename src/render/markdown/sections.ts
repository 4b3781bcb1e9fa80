import { markerById } from '../../levels/markers/index.js'
import { STEPS } from '../../model/ladder.js'
import type { Hop, Report, ReportArea, ReportMarker, Warning } from '../../model/report.js'
import { uniqueBy } from '../../support/collections.js'
import { plural } from '../../support/words.js'
import { type Doubt, doubtSentence } from '../doubts.js'
import { type Fix, fixesOf } from '../fixes.js'
import { headline, headlineWithoutLevels } from '../headline.js'
import { levelBefore } from '../moves.js'
import {
  aimOf,
  areaLabel,
  areaShare,
  holdsBack,
  levelName,
  markerStatus,
  restSentence,
  showsLevels,
  stepName,
  touchedAreas,
} from '../outline.js'
import { type MarkdownContext, markdownTable, placeLink, prose, span } from './inline.js'

const MAX_HOPS = 4

/** A block of Markdown, or nothing to say. */
export type Block = string | false | undefined

export const joinBlocks = (blocks: readonly Block[]): string => blocks.filter(Boolean).join('\n\n')

export const titled = (title: string, body: Block): Block => body && `### ${title}\n\n${body}`

export const folded = (title: string, body: Block): Block =>
  body && `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`

export function bullets<T>(items: readonly T[], limit: number, render: (item: T) => string): string {
  const rest = items.length > limit ? [`${items.length - limit} more`] : []
  return [...items.slice(0, limit).map(render), ...rest].map(line => `- ${line}`).join('\n')
}

export function opening(report: Report, context: MarkdownContext): string {
  if (!showsLevels(report)) return `**Agent readiness:** ${prose(headlineWithoutLevels(report))}`
  const rest = headline(report, context.changedPaths)
  return `**Agent readiness is ${levelName(report)}**${rest.startsWith(' ') ? ' ' : ''}${prose(rest)}`
}

export const warningItem = ({ message, path, line }: Warning, context: MarkdownContext): string =>
  path === undefined ? prose(message) : `${placeLink({ path, line }, context)}: ${prose(message)}`

export function areaTable(
  report: Report,
  areas: readonly ReportArea[],
  context: MarkdownContext,
  limit: number,
): Block {
  if (areas.length === 0) return undefined
  const touched = touchedAreas(report, context.changedPaths)
  const added = new Set(report.comparison?.areasAdded)
  const several = report.areas.length > 1
  const row = (area: ReportArea): string[] => {
    const notes = [
      area.role !== 'code' && area.role,
      added.has(area.path) ? 'new' : several && touched.has(area) && 'touched',
      area.goal !== report.goal && `goal ${area.goal}`,
    ].filter(Boolean)
    const before = levelBefore(report, area)
    return [
      `${span(areaLabel(area))}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      `${before ? `${before} → ` : ''}**${area.level}**${area.levelAtBest === area.level ? '' : ` (${area.levelAtBest} at best)`}`,
      ...STEPS.map(step => (holdsBack(area, step) ? `**${area.level}**` : (area.steps[step] ?? 'n/a'))),
      ...(several ? [areaShare(area)] : []),
    ]
  }
  const head = ['Area', 'Level', ...STEPS.map(stepName), ...(several ? ['Share of change'] : [])]
  const rule = [':--', ':-:', ...STEPS.map(() => ':-:'), ...(several ? ['--:'] : [])]
  return joinBlocks([
    markdownTable([head, rule, ...areas.slice(0, limit).map(row)]),
    areas.length > limit && prose(restSentence(areas.slice(limit))),
  ])
}

export function fixList(report: Report, context: MarkdownContext, limit: number, { withCommands = false } = {}): Block {
  const item = ({ title, where, reason, advice, location, command }: Fix, index: number): string => {
    const lines = [
      `**${prose(title)}**${where && ` ${prose(where)}`}. ${prose(reason ?? '')}`.trim(),
      `**Fix:** ${prose(advice)}`,
      location && `See ${placeLink(location, context)}.`,
      withCommands && command && `Reproduce it with ${span(command)}.`,
    ]
    return `${index + 1}. ${lines.filter(Boolean).join('\\\n   ')}`
  }
  const fixes = fixesOf(report)
  const rest = fixes.length > limit && `The plan has ${plural(fixes.length - limit, 'more step')}.`
  return titled(`To reach ${aimOf(report)}`, joinBlocks([fixes.slice(0, limit).map(item).join('\n'), rest]))
}

export function doubtList(doubts: readonly Doubt[], context: MarkdownContext, limit: number): Block {
  const item = (doubt: Doubt): string =>
    `${doubt.hop ? `${placeLink(doubt.hop, context)}: ` : ''}${prose(doubtSentence(doubt))}`
  return titled('Uncertain', bullets(doubts, limit, item))
}

export function markerTable(markers: readonly ReportMarker[], context: MarkdownContext): string {
  const row = (marker: ReportMarker): string[] => [
    markerById(marker.id).name,
    marker.applies ? marker.level : 'n/a',
    markerStatus(marker),
    [prose(marker.reason ?? ''), chain(marker.evidence.trace, context)].filter(Boolean).join('<br>'),
  ]
  return markdownTable([['Marker', 'Level', 'State', 'Why'], [':--', ':-:', ':--', ':--'], ...markers.map(row)])
}

function chain(trace: readonly Hop[], context: MarkdownContext): string {
  const links = uniqueBy(trace, ({ path, line }) => `${path}:${line}`).map(hop => placeLink(hop, context))
  return (links.length > MAX_HOPS ? [...links.slice(0, MAX_HOPS - 1), '…', ...links.slice(-1)] : links).join(' → ')
}
