// The block structure of CommonMark, in one pass over the lines. A full syntax tree costs ten times as much.

export interface Block {
  readonly type: 'paragraph' | 'heading' | 'code'
  /** The line on which `lines` begin. */
  readonly line: number
  /** Without the marks and the indentation of the block and of what holds it. */
  readonly lines: readonly string[]
  /** The first word after a fence. */
  readonly tag?: string
}

/** A quote, or a list item by the indentation of its content. */
type Container = '>' | number

interface Leaf {
  type: Block['type'] | 'html'
  readonly line: number
  readonly lines: string[]
  readonly tag?: string
  /** For fenced code and HTML: what ends it, and how far its lines are indented. */
  readonly end?: RegExp
  readonly indent?: number
}

const MAX_NESTING = 32
const CODE_INDENT = 4
const BLANK = /^[ \t]*$/
const QUOTE = /^ {0,3}> ?/
const ITEM = /^( {0,3}(?:[-+*]|(\d{1,9})[.)]))(?:$|[ \t]+)/
const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2}(?:\1|[ \t])*$/
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/
const HEADING = /^ {0,3}#{1,6}(?:$|[ \t])/
const FENCE = /^( {0,3})(`{3,}(?=[^`]*$)|~{3,})[ \t]*(\S*)/
const DEFINITION = /^ {0,3}\[[^\]]+\]:[ \t]*[^ \t]+(?:[ \t]*$|[ \t]+["'(])/
const BLOCK_TAGS =
  'address|article|aside|blockquote|body|caption|center|col|colgroup|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|iframe|li|link|main|nav|ol|p|section|summary|table|tbody|td|tfoot|th|thead|title|tr|ul'
const HTML_BLOCKS = [
  { start: /^ {0,3}<(?:script|pre|style|textarea)(?:$|[ \t>])/i, end: /<\/(?:script|pre|style|textarea)>/i },
  { start: /^ {0,3}<!--/, end: /-->/ },
  { start: /^ {0,3}<[?!][A-Za-z[]/, end: />/ },
  { start: new RegExp(`^ {0,3}</?(?:${BLOCK_TAGS})(?:$|[ \\t>]|/>)`, 'i'), end: BLANK },
]
const LONE_TAG = /^ {0,3}<\/?[A-Za-z][A-Za-z\d-]*(?:[ \t][^<>]*|\/)?>[ \t]*$/

/** Undefined when the text is indented by fewer columns. */
function dedented(text: string, columns: number): string | undefined {
  let column = 0
  let index = 0
  for (; column < columns; index++) {
    if (text[index] === ' ') column++
    else if (text[index] === '\t') column += CODE_INDENT - (column % CODE_INDENT)
    else return undefined
  }
  return ' '.repeat(column - columns) + text.slice(index)
}

/** What is left of a line inside an open container, or undefined when the line leaves it. */
function inside(container: Container, text: string): string | undefined {
  if (container === '>') return QUOTE.test(text) ? text.replace(QUOTE, '') : undefined
  return dedented(text, container) ?? (BLANK.test(text) ? '' : undefined)
}

function containerAt(text: string, interruptsParagraph: boolean): [Container, string] | undefined {
  if (QUOTE.test(text)) return ['>', text.replace(QUOTE, '')]
  const [mark, bullet = '', number = '1'] = ITEM.exec(text) ?? []
  if (mark === undefined || RULE.test(text)) return undefined
  const isEmpty = mark === text
  if (interruptsParagraph && (isEmpty || number !== '1')) return undefined
  const padded = ' '.repeat(bullet.length) + text.slice(bullet.length)
  const isCode = dedented(padded, bullet.length + 1 + CODE_INDENT) !== undefined
  let indent = bullet.length + 1
  while (!isEmpty && !isCode && dedented(padded, indent + 1) !== undefined) indent++
  return [indent, dedented(padded, indent) ?? '']
}

/** The block that a line begins, unless it is running text. A rule is a heading without words. */
function leafAt(text: string, line: number, followsParagraph: boolean): Leaf | undefined {
  const code = dedented(text, CODE_INDENT)
  if (code !== undefined) return followsParagraph ? undefined : { type: 'code', line, lines: [code] }
  if (HEADING.test(text)) return { type: 'heading', line, lines: [text.replace(HEADING, '').trim()] }
  if (RULE.test(text) || (!followsParagraph && DEFINITION.test(text))) return { type: 'heading', line, lines: [] }
  const [, indent = '', fence, tag] = FENCE.exec(text) ?? []
  if (fence) {
    const end = new RegExp(`^ {0,3}${fence[0]}{${fence.length},}[ \\t]*$`)
    return { type: 'code', line: line + 1, lines: [], tag, end, indent: indent.length }
  }
  if (!text.includes('<')) return undefined
  const isLoneTag = !followsParagraph && LONE_TAG.test(text)
  const end = HTML_BLOCKS.find(({ start }) => start.test(text))?.end ?? (isLoneTag ? BLANK : undefined)
  return end && { type: 'html', line, lines: [], end: end.test(text) ? undefined : end }
}

class BlockReader {
  readonly leaves: Leaf[] = []
  private containers: Container[] = []
  private open: Leaf | undefined

  read(written: string, line: number): void {
    let text = written
    const containers: Container[] = []
    for (const container of this.containers) {
      const rest = inside(container, text)
      if (rest === undefined) break
      text = rest
      containers.push(container)
    }
    const staysInside = containers.length === this.containers.length
    if (staysInside && this.continues(text)) return

    let paragraph = this.open?.type === 'paragraph' ? this.open : undefined
    while (containers.length < MAX_NESTING) {
      const [container, rest = ''] = containerAt(text, staysInside && paragraph !== undefined) ?? []
      if (container === undefined) break
      containers.push(container)
      text = rest
      paragraph = undefined
    }
    const isBlank = BLANK.test(text)
    const leaf = isBlank ? undefined : leafAt(text, line, paragraph !== undefined)
    // Running text continues its paragraph, even without the marks of the containers around that.
    if (paragraph && !isBlank && !leaf) paragraph.lines.push(text.trimStart())
    else {
      this.containers = containers
      this.open = isBlank ? undefined : (leaf ?? { type: 'paragraph', line, lines: [text.trimStart()] })
      if (this.open) this.leaves.push(this.open)
    }
  }

  /** True when the line is the open block's own: more of its code or HTML, or the mark that ends it. */
  private continues(text: string): boolean {
    const { open } = this
    if (open?.end) {
      if (open.end.test(text)) this.open = undefined
      else open.lines.push(dedented(text, open.indent ?? 0) ?? text.trimStart())
      return true
    }
    if (open?.type === 'paragraph' && UNDERLINE.test(text)) {
      open.type = 'heading'
      return true
    }
    const code = open?.type === 'code' ? inside(CODE_INDENT, text) : undefined
    if (code !== undefined) open?.lines.push(code)
    return code !== undefined
  }
}

/** The paragraphs, headings and code of a document, at any depth of lists and quotes. HTML is left out. */
export function blocksOf(markdown: string): Block[] {
  const reader = new BlockReader()
  for (const [index, text] of markdown.split(/\r\n?|\n/).entries()) reader.read(text, index + 1)
  return reader.leaves.filter((leaf): leaf is Leaf & Block => leaf.type !== 'html')
}
