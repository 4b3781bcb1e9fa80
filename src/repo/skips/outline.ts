import type { Masked } from '../../parse/mask.js'
import { Nesting } from '../../parse/nesting.js'
import { lineFinder, lineStarts } from '../../parse/text.js'

const MAX_LINE = 400
const MAX_STATEMENT_LINES = 8
const MAX_DEPTH = 24
const ASSIGNMENT =
  /^[^\S\n]{0,400}(?:(?:export|const|let|var|val|final|static|private|bool|boolean) ){0,9}(\w{1,400})(?:, \w{1,400})? ?:?=(?!=)/gm
/** The first character of a line that holds more than the inside of a literal. */
const CODE = /[^\s"]|" *\S/

/** A line that holds code. */
export interface Line {
  readonly number: number
  /** Trimmed, with literals blanked. */
  readonly code: string
  readonly parent?: Line
  /** The line before it in the same block. */
  readonly previous?: Line
}

/** What stands around a skip. Each branch of a condition is a block of its own. */
export class Outline {
  readonly lineNumberAt: (offset: number) => number
  private readonly starts: readonly number[]
  private readonly nesting: Nesting
  private assignments?: Map<string, number>

  constructor(readonly masked: Masked) {
    this.starts = lineStarts(masked.text)
    this.lineNumberAt = lineFinder(masked.text, this.starts)
    this.nesting = new Nesting(this.starts.length, number => this.whole('code', number).search(CODE))
  }

  line(number: number): Line | undefined {
    const { nesting } = this
    if (nesting.indentOf(number) < 0) return undefined
    const lineAt = (other: number): Line | undefined => this.line(other)
    return {
      number,
      code: this.read('code', number),
      get parent() {
        return lineAt(nesting.parentOf(number))
      },
      get previous() {
        return lineAt(nesting.previousOf(number))
      },
    }
  }

  /** Lines `first` to `last`, trimmed, on one line. */
  read(view: keyof Masked, first: number, last = first): string {
    const lines: string[] = []
    for (let number = first; number <= Math.min(last, first + MAX_STATEMENT_LINES, this.starts.length); number++) {
      lines.push(this.whole(view, number).slice(0, MAX_LINE).trim())
    }
    return lines.join(' ')
  }

  /** The lines that open the blocks around a line, nearest first. */
  around(number: number): Line[] {
    const parents: Line[] = []
    for (let line = this.line(number)?.parent; line && parents.length < MAX_DEPTH; line = line.parent)
      parents.push(line)
    return parents
  }

  /** The last line of the block's head that starts at `line`. */
  endOfHead({ number }: Line): number {
    for (let last = number; last < number + MAX_STATEMENT_LINES; last++) {
      const head = this.read('code', number, last)
      const isOpen = head.split('(').length > head.split(')').length
      if (head.endsWith('{') || !(isOpen || /[|&\\,=]$/.test(head))) return last
    }
    return number
  }

  /** The first assignment to a name, or an empty string. */
  definitionOf(name: string): string {
    this.assignments ??= this.readAssignments()
    const line = this.line(this.assignments.get(name) ?? 0)
    return line ? this.read('code', line.number, this.endOfHead(line)) : ''
  }

  /** The comment lines directly above a line. */
  commentAbove(number: number): string {
    let first = number
    const isComment = (at: number): boolean => at > 0 && !this.read('uncommented', at) && this.read('text', at) !== ''
    while (number - first < MAX_STATEMENT_LINES && isComment(first - 1)) first--
    return this.read('text', first, number - 1)
  }

  private whole(view: keyof Masked, number: number): string {
    const next = this.starts[number]
    return this.masked[view].slice(this.starts[number - 1], next === undefined ? undefined : next - 1)
  }

  private readAssignments(): Map<string, number> {
    const assignments = new Map<string, number>()
    for (const { 1: name = '', index } of this.masked.code.matchAll(ASSIGNMENT)) {
      if (!assignments.has(name)) assignments.set(name, this.lineNumberAt(index))
    }
    return assignments
  }
}
