import { type ParsedScript, parse } from 'unbash'
import type { Hop } from '../../model/report.js'
import { lineFinder } from '../../parse/text.js'
import type { BlobCache } from '../../project/files.js'
import { remember } from '../../support/collections.js'
import { hopAt } from '../hops.js'
import type { Scope, Script } from '../scope.js'

const INCLUDES = /(?:^|\s)(?:source|\.) /

interface Span {
  readonly pos: number
  readonly end: number
}

/** What a text is wherever it stands. Packages, jobs and the trees of a comparison mostly repeat their scripts. */
const parseText = (text: string) => ({
  syntax: parse(text),
  lineAt: lineFinder(text),
  hops: new Map<Span, Hop>(),
  searches: new Map<RegExp, boolean>(),
  mentioned: undefined as ReadonlySet<string> | undefined,
  assigned: undefined as ReadonlySet<string> | undefined,
})

/** A parsed script that can place its nodes in the file. */
export class Source {
  private readonly parsed: ReturnType<typeof parseText>

  constructor(
    readonly script: Script,
    cache: BlobCache,
  ) {
    this.parsed = cache.get(parseText, script.text, () => parseText(script.text))
  }

  get syntax(): ParsedScript {
    return this.parsed.syntax
  }

  has(pattern: RegExp): boolean {
    return remember(this.parsed.searches, pattern, () => pattern.test(this.script.text))
  }

  /** Whether the text assigns to a variable, or counts with it. */
  sets(name: string): boolean {
    this.parsed.assigned ??= new Set(this.script.text.match(/\b\w{1,99}(?= ?(?:[-+|]?=|\+\+))|(?<=\+\+)\w{1,99}/g))
    return this.parsed.assigned.has(name)
  }

  /** False for a variable that only the heads of loops name, unless another file may be the one to read it. */
  mayRead(name: string): boolean {
    this.parsed.mentioned ??= new Set(this.script.text.match(/(?<!\bfor )\b\w{1,99}/g))
    return this.parsed.mentioned.has(name) || (name !== '_' && this.has(INCLUDES))
  }

  /** Text that a command of this script runs, as with `eval`, placed at that command. */
  static at(hop: Hop, text: string, { files }: Scope): Source {
    return new Source({ ...hop, text }, files.cache)
  }

  textOf({ pos, end }: Span): string {
    return this.script.text.slice(pos, end).replaceAll('\\\n', ' ')
  }

  hopOf(span: Span): Hop {
    const { path, line, keepsLines } = this.script
    const { lineAt, hops } = this.parsed
    const hop = remember(hops, span, () => hopAt(path, line, this.textOf(span)))
    return { ...hop, path, line: keepsLines ? line + lineAt(span.pos) - 1 : line }
  }
}
