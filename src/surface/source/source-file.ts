import { type Masked, mask } from '../../parse/mask.js'
import { SYNTAX } from '../../parse/syntax.js'
import { decodeText } from '../../parse/text.js'
import { excerptOf } from './excerpt.js'
import { type Call, Expression, type Origin, type Place, type Word } from './expression.js'
import { importStatementsIn, importsIn } from './imports.js'
import { isSign, type ReadFamily, readEach, type Token, tokenise } from './tokens.js'

const MAX_VALUE_TOKENS = 400
const MAX_RECENT_BYTES = 256 * 1024

export interface Import extends Place {
  /** `@scope/name/part`, `mcp.server.fastmcp.FastMCP`, `github.com/spf13/cobra`, `clap.Parser`, `picocli.CommandLine`. */
  readonly module: string
}

/** Tokens take twenty times the room of their text, so only those of the last few files are held. */
export class RecentCode {
  private readonly codes = new Map<SourceFile, Expression>()
  private size = 0

  of(file: SourceFile): Expression {
    const known = this.codes.get(file)
    if (known) return known
    this.size += file.size
    for (const oldest of this.codes.keys()) {
      if (this.size <= MAX_RECENT_BYTES) break
      this.codes.delete(oldest)
      this.size -= oldest.size
    }
    const code = codeOf(file.path, tokenise(file.masked(), file.family))
    this.codes.set(file, code)
    return code
  }
}

/** All the code of a file. It is tokenised only for a question that may have an answer. */
class FileCode extends Expression {
  /** The base of a comparison is asked the same again. */
  private readonly fruitless = new Set<string>()

  constructor(
    private readonly file: SourceFile,
    private readonly recent: RecentCode,
  ) {
    super([], { path: file.path, constant: () => undefined })
  }

  override get tokens(): readonly Token[] {
    return this.recent.of(this.file).tokens
  }

  override of(tokens: readonly Token[]): Expression {
    return this.recent.of(this.file).of(tokens)
  }

  override calls(callee?: RegExp): Call[] {
    return callee ? this.ask('calls', callee, code => code.calls(callee)) : this.recent.of(this.file).calls()
  }

  override names(pattern: RegExp): Word[] {
    return this.ask('names', pattern, code => code.names(pattern))
  }

  override strings(pattern: RegExp): Word[] {
    return this.ask('strings', pattern, code => code.strings(pattern))
  }

  private ask<T>(kind: string, pattern: RegExp, find: (code: Expression) => T[]): T[] {
    if (!this.file.mayName(pattern) || this.fruitless.has(kind + pattern)) return []
    const found = find(this.recent.of(this.file))
    if (found.length === 0) this.fruitless.add(kind + pattern)
    return found
  }
}

interface Reading {
  /** Narrows the text to what counts. */
  readonly partOf?: (masked: Masked) => Masked
  readonly mayName?: SourceFile['mayName']
  readonly recent?: RecentCode
}

export class SourceFile {
  readonly code: Expression
  /** False only when no name, callee, import or string in it matches. It costs next to nothing. */
  readonly mayName: (pattern: RegExp) => boolean
  private imported?: readonly Import[]

  constructor(
    readonly path: string,
    readonly family: ReadFamily,
    private readonly bytes: Buffer,
    private readonly reading: Reading = {},
  ) {
    this.mayName = reading.mayName ?? (() => true)
    this.code = new FileCode(this, reading.recent ?? new RecentCode())
  }

  get size(): number {
    return this.bytes.length
  }

  get imports(): readonly Import[] {
    this.imported ??= importsIn(this.masked(), this.family).map(found => ({ path: this.path, ...found }))
    return this.imported
  }

  importOf(module: RegExp): Import | undefined {
    return this.mayName(module) ? this.imports.find(each => module.test(each.module)) : undefined
  }

  /** Whether its text matches, comments included. That is far cheaper than a look at its tokens. */
  mentions(pattern: RegExp): boolean {
    return pattern.test(this.bytes.toString('latin1'))
  }

  /** False when no import matches, as it is written. That is far cheaper than reading them. */
  mayImport(statement: RegExp): boolean {
    return importStatementsIn(this.bytes.toString('latin1'), this.family).some(text => statement.test(text))
  }

  masked(): Masked {
    const masked = mask(decodeText(this.bytes) ?? '', SYNTAX[this.family])
    return this.reading.partOf?.(masked) ?? masked
  }

  /** With only the outermost declarations that match, so that the rest is not tokenised. Python has no braces to go by. */
  around(pattern: RegExp): SourceFile {
    if (this.family === 'python') return this
    const partOf = (all: Masked): Masked => excerptOf(this.reading.partOf?.(all) ?? all, text => pattern.test(text))
    return new SourceFile(this.path, this.family, this.bytes, { mayName: this.mayName, partOf })
  }
}

/** A name stands for the value that the file first gives it, outermost first. */
function codeOf(path: string, tokens: readonly Token[]): Expression {
  let starts: Map<string | undefined, { list: readonly Token[]; index: number }> | undefined
  const constant: Origin['constant'] = name => {
    starts ??= new Map(
      readEach(tokens, (token, index, list) => (isSign(token, '=', ':=') ? { list, index } : undefined))
        .map(start => [assignedName(start.list, start.index), start] as const)
        .reverse(),
    )
    const start = starts.get(name)
    return start && code.of(valueFrom(start.list, start.index + 1))
  }
  const code: Expression = new Expression(tokens, { path, constant })
  return code
}

/** `name =`, or `name: Type =`. Not a property, and not a keyword argument. */
function assignedName(list: readonly Token[], equals: number): string | undefined {
  const line = list[equals]?.line
  const typed = list
    .slice(Math.max(0, equals - 8), equals)
    .findLastIndex(token => isSign(token, ':') && token.line === line)
  const at = typed < 0 ? equals - 1 : Math.max(0, equals - 8) + typed - 1
  return list[at]?.type === 'name' && !isSign(list[at - 1], '.', ',') ? list[at]?.text : undefined
}

/** Up to a `;`, a `,`, or a new line that no operator carries over. */
function valueFrom(list: readonly Token[], start: number): Token[] {
  const tokens = list.slice(start, start + MAX_VALUE_TOKENS)
  const end = tokens.findIndex((token, index) => {
    const previous = tokens[index - 1]
    const isNewLine =
      previous !== undefined &&
      token.line > previous.line &&
      !isSign(previous, '+', '.', '=>') &&
      !isSign(token, '+', '.')
    return isSign(token, ';', ',') || isNewLine || (token.text === 'as' && token.type === 'name')
  })
  return end < 0 ? tokens : tokens.slice(0, end)
}
