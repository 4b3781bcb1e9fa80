import MarkdownIt, { type Token } from 'markdown-it'
import { MAX_MARKDOWN_LINES, MAX_NESTING } from '../model/limits.js'
import { plural } from '../support/words.js'
import { hasMoreThan, LimitError, refuseLong, tooDeep, withinStack } from './limits.js'
import { lineFinder, withUnixLineEnds } from './text.js'

interface Lines {
  readonly line: number
  readonly lastLine: number
}

interface Code extends Lines {
  readonly type: 'code'
  readonly text: string
  /** Where `text` begins, which is below a fence. */
  readonly textLine: number
  /** The first word after a fence. */
  readonly tag?: string
}

interface CodeSpan {
  readonly text: string
  readonly line: number
  /** Where its backtick stands in the prose. */
  readonly offset: number
}

export interface Prose extends Lines {
  readonly type: 'paragraph' | 'heading'
  /** The words without emphasis and links around them. One backtick stands for each code span, image and tag. */
  readonly text: string
  readonly spans: readonly CodeSpan[]
}

export type Block = Code | Prose

const parser = new MarkdownIt('commonmark', { maxNesting: MAX_NESTING })

/** Where each code span begins in its paragraph. The parser itself gives a place only to blocks. */
const starts = new WeakMap<Token, number>()
parser.inline.State = class extends parser.inline.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    const token = super.push(type, tag, nesting)
    if (type === 'code_inline') starts.set(token, this.pos)
    return token
  }
}

/** The paragraphs, headings and code of a document, within lists and quotes too. HTML is left out. */
export function parseMarkdown(written: string): Block[] {
  refuseLong(written)
  const source = withUnixLineEnds(written)
  if (hasMoreThan(MAX_MARKDOWN_LINES, /\n/g, source))
    throw new LimitError(`it has more than ${plural(MAX_MARKDOWN_LINES, 'line')}`)
  const tokens = withinStack(() => parser.parse(source, {}))
  // There the parser drops the rest of the document without a word.
  if (tokens.some(({ level }) => level >= MAX_NESTING - 1)) throw tooDeep()
  return tokens.flatMap((token, index): Block[] => {
    if (token.type === 'fence' || token.type === 'code_block') return [codeOf(token)]
    const opening = tokens[index - 1]
    if (token.type !== 'inline' || !opening) return []
    return [{ type: opening.type === 'heading_open' ? 'heading' : 'paragraph', ...proseOf(token, linesOf(opening)) }]
  })
}

const linesOf = ({ map }: Token): Lines => ({ line: (map?.[0] ?? 0) + 1, lastLine: map?.[1] ?? 1 })

function codeOf(token: Token): Code {
  const lines = linesOf(token)
  const textLine = lines.line + (token.type === 'fence' ? 1 : 0)
  const [tag] = token.info.match(/\S+/) ?? []
  return { type: 'code', ...lines, text: token.content.replace(/\n$/, ''), textLine, tag }
}

/** What each piece of a paragraph leaves in its words, where that is not its own text. */
const STAND_INS: Readonly<Record<string, string>> = {
  code_inline: '`',
  html_inline: '`',
  image: '`',
  softbreak: '\n',
  hardbreak: '\n',
}

function proseOf({ content: written, children }: Token, lines: Lines): Omit<Prose, 'type'> {
  const lineAt = lineFinder(written)
  const spans: CodeSpan[] = []
  let text = ''
  for (const token of children ?? []) {
    const { type, content, markup } = token
    if (type === 'code_inline') {
      const at = starts.get(token) ?? 0
      const wraps = written.slice(at, at + markup.length + content.length).includes('\n')
      // The parser keeps the indentation of a span's next line.
      const code = wraps ? content.replace(/ {2,}/g, ' ') : content
      spans.push({ text: code, line: lines.line + lineAt(at) - 1, offset: text.length })
    }
    text += STAND_INS[type] ?? content
  }
  return { ...lines, text, spans }
}
