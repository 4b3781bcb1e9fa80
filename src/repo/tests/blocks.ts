import type { Masked } from '../../parse/mask.js'
import { Nesting } from '../../parse/nesting.js'

/** At the indentation of a block's head, these carry the block on. */
const GOES_ON = /^(?:[)\]{}]|(?:end|rescue|ensure|where|throws)\b)/
/** The end of a literal, a directive and a label stand at any indentation. */
const OUT_OF_LINE = /^(?:"(?! {0,300}")|#(?:if|else|endif|pragma|region)|\w{1,40}:$(?<!else:|try:|finally:|except:))/
const ANNOTATION = /^(?:@|#\[|\[<?[A-Z])/
const MAX_LINE = 2000

const DEEPEST = 2 ** 30

/** Twice its indentation. One more puts a line that carries a block on inside that block. */
function depthOf(line: string, code: string): number {
  if (!code) return -1
  return OUT_OF_LINE.test(code) ? DEEPEST : 2 * line.search(/\S/) + Number(GOES_ON.test(code))
}

/** The blocks of a test file, each with all its branches. Lines count from 1. */
export class Blocks {
  /** Trimmed, with comments and literals blanked. */
  readonly code: readonly string[]
  /** Trimmed, without comments. */
  readonly written: readonly string[]
  private readonly nesting: Nesting
  private readonly starts: number[] = []

  constructor(masked: Masked) {
    const lines = ['', ...masked.code.split('\n')]
    const short = (line: string): string => line.trim().slice(0, MAX_LINE)
    this.code = lines.map(short)
    this.written = ['', ...masked.uncommented.split('\n')].map(short)
    this.nesting = new Nesting(lines.length - 1, line => depthOf(lines[line] as string, this.code[line] as string))
    for (let line = 1; line < lines.length; line++) {
      const before = this.nesting.previousOf(line)
      const isBeside = before > 0 && this.nesting.indentOf(before) === this.nesting.indentOf(line)
      if (isBeside && this.isOnlyAnnotation(before)) this.starts[line] = this.startOf(before)
    }
  }

  /** The line of the first annotation above a head. */
  startOf(line: number): number {
    return this.starts[line] ?? line
  }

  endOf(line: number): number {
    return this.goesOn(line) ? line : this.nesting.endOf(line)
  }

  /** The head of the block that holds a line, or 0. */
  parentOf(line: number): number {
    let head = this.nesting.parentOf(line)
    while (this.goesOn(head)) head = this.nesting.parentOf(head)
    return head
  }

  /** The heads of the blocks around a line, nearest first. */
  around(line: number): number[] {
    const heads: number[] = []
    for (let head = this.parentOf(line); head && heads.length < 40; head = this.parentOf(head)) heads.push(head)
    return heads
  }

  private goesOn(line: number): boolean {
    return this.nesting.indentOf(line) % 2 === 1
  }

  private isOnlyAnnotation(line: number): boolean {
    const last = this.code[this.endOf(line)] as string
    return ANNOTATION.test(this.code[line] as string) && !/[};]$|^@\w{1,80} =/.test(last)
  }
}
