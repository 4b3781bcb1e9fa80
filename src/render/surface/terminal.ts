import type { Surface, SurfaceDimension } from '../../model/surface.js'
import { RATINGS, SCALE } from '../../model/surface-scale.js'
import { capitalised } from '../../support/words.js'
import type { Pen } from '../terminal/pen.js'
import {
  barOf,
  decisiveOf,
  differenceClause,
  evidenceSentence,
  markText,
  reviewSentence,
  totalSentence,
} from './words.js'

const RULER = Object.entries(RATINGS)
  .map(([rating, from], index, all) => `${from}-${(all[index + 1]?.[1] ?? SCALE + 1) - 1} ${capitalised(rating)}`)
  .join(' | ')

export function surfaceLines(surface: Surface, pen: Pen): string[] {
  const { bold, dim } = pen.paint
  const { dimensions, findingClusters } = surface
  const rows = pen.table(
    dimensions.map((each, index) => [
      { text: String(index + 1), alignRight: true },
      { text: each.name },
      { text: barOf(each) },
      { text: markText(each, surface) },
      { text: each.confidence ? `${each.confidence} confidence` : '', paint: dim },
    ]),
  )
  const difference = differenceClause(surface)
  const sentences = [totalSentence(surface), difference && `${capitalised(difference)}.`, reviewSentence(surface)]
  const steps = findingClusters.flatMap(({ name, findings }, index) => [
    ...pen.paragraph(name, `    ${index + 1}. `),
    ...findings.flatMap(({ what, fix }) => pen.paragraph(`${what} ${fix}`, '       - ')),
  ])
  return [
    ...pen.paragraph(sentences.filter(Boolean).join(' '), '  '),
    ...pen.paragraph(RULER, '  ', dim),
    '',
    ...dimensions.flatMap((each, index) => [rows[index] ?? '', ...pen.paragraph(summaryOf(each), '        ', dim)]),
    ...(steps.length > 0 ? ['', ...pen.paragraph('What to do, in order', '  ', bold), ...steps] : []),
  ]
}

function summaryOf(dimension: SurfaceDimension): string {
  const evidence = decisiveOf(dimension)
  // Where the settings leave it out, their reason says more than their line.
  return evidence && (dimension.status === 'scored' || evidence.type === 'grep')
    ? evidenceSentence(evidence)
    : (dimension.notes ?? '')
}
