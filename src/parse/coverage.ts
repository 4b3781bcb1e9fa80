import { remember, sumBy } from '../support/collections.js'
import { type DataNode, ParseError } from './data-node.js'
import { parseJson } from './json.js'
import { parseXml } from './xml.js'

export interface Coverage {
  readonly format: string
  /** A Go profile counts statements. */
  readonly unit: 'line' | 'statement'
  readonly percent: number
}

const numberIn = (node: DataNode): number => (node.text ? Number(node.text) : Number.NaN)

function coverageOf(format: string, covered: number, total: number, unit: Coverage['unit'] = 'line'): Coverage {
  if (total === 0) throw new ParseError(`the ${format} report counts no ${unit}s`)
  if (!(covered >= 0 && covered <= total && Number.isFinite(total)))
    throw new ParseError(`the ${format} report has no valid total of ${unit}s`)
  return { format, unit, percent: (100 * covered) / total }
}

/** Reports that were joined name a file more than once: a line is covered when any run reached it. */
function parseLcov(text: string): Coverage {
  if (!text.trimEnd().endsWith('end_of_record')) throw new ParseError('the LCOV report ends in the middle of a record')
  const blank = (): { lines: Map<string, boolean>; LF: number; LH: number } => ({ lines: new Map(), LF: 0, LH: 0 })
  const files = new Map<string, ReturnType<typeof blank>>()
  let file = blank()
  for (const line of text.split(/\r?\n/)) {
    const [, key, value = ''] = /^(SF|DA|LF|LH):(.*)/.exec(line) ?? []
    if (key === 'SF') file = remember(files, value, blank)
    else if (key === 'LF' || key === 'LH') file[key] = Math.max(file[key], Number(value))
    else if (key === 'DA') {
      const [number = '', hits] = value.split(',')
      file.lines.set(number, file.lines.get(number) || Number(hits) > 0)
    }
  }
  return coverageOf(
    'LCOV',
    sumBy(files.values(), ({ lines, LH }) => (lines.size ? sumBy(lines.values(), Number) : LH)),
    sumBy(files.values(), ({ lines, LF }) => lines.size || LF),
  )
}

/** With `-coverpkg`, each package's run lists every block. */
function parseGoProfile(text: string): Coverage {
  const blocks = new Map<string, { statements: number; isHit: boolean }>()
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (!line.trim() || line.startsWith('mode:')) continue
    const [, block, statements, hits] = /^(.+:\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/.exec(line) ?? []
    if (!block) throw new ParseError('a line of the Go profile is no block', index + 1)
    remember(blocks, block, () => ({ statements: Number(statements), isHit: false })).isHit ||= Number(hits) > 0
  }
  const covered = sumBy(blocks.values(), ({ statements, isHit }) => (isHit ? statements : 0))
  return coverageOf(
    'Go',
    covered,
    sumBy(blocks.values(), ({ statements }) => statements),
    'statement',
  )
}

/** The totals stand outside the packages, which are nearly all of a report and can be too many to parse. */
function withoutPackages(xml: string): string {
  const first = /<(packages?|group)(?:\s[^<>]*)?(?<!\/)>/.exec(xml)
  const endTag = `</${first?.[1]}>`
  const end = xml.lastIndexOf(endTag)
  return first && end > first.index ? xml.slice(0, first.index) + xml.slice(end + endTag.length) : xml
}

function fromXml(root: DataNode): Coverage | undefined {
  const cobertura = root.get('coverage')
  if (cobertura.get('@lines-valid').exists && cobertura.get('@lines-covered').exists)
    return coverageOf('Cobertura', numberIn(cobertura.get('@lines-covered')), numberIn(cobertura.get('@lines-valid')))
  if (cobertura.get('@line-rate').exists) return coverageOf('Cobertura', numberIn(cobertura.get('@line-rate')), 1)
  if (!root.get('report').exists) return undefined
  const counter = root
    .get('report', 'counter')
    .items()
    .find(each => each.get('@type').text === 'LINE')
  const [covered = 0, missed = 0] = counter ? [counter.get('@covered'), counter.get('@missed')].map(numberIn) : []
  return coverageOf('JaCoCo', covered, covered + missed)
}

function fromSummary(root: DataNode): Coverage | undefined {
  const lines = root.get('total', 'lines')
  return lines.exists ? coverageOf('Istanbul', numberIn(lines.get('covered')), numberIn(lines.get('total'))) : undefined
}

function parseAny(text: string): Coverage | undefined {
  if (text.startsWith('mode:')) return parseGoProfile(text)
  if (text.startsWith('<')) return fromXml(parseXml(withoutPackages(text)))
  if (text.startsWith('{')) return fromSummary(parseJson(text))
  return /^SF:/m.test(text) ? parseLcov(text) : undefined
}

/** The total of a coverage report, whose content says what format it has. */
export function parseCoverage(text: string): Coverage {
  if (!text.trim()) throw new ParseError('it is empty')
  const coverage = parseAny(text.trimStart())
  if (!coverage) throw new ParseError('it is not LCOV, Cobertura, JaCoCo, an Istanbul summary or a Go profile')
  return coverage
}
