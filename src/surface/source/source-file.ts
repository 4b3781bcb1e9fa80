import { decodeText } from '../../parse/text.js'
import { type Call, Expression, type Place, type Word } from './expression.js'
import { importStatementsIn, importsIn } from './imports.js'
import { tokenSieve } from './sieve.js'
import { Sketch } from './sketch.js'
import { isSign, type ReadFamily, readEach, type Token, tokenise } from './tokens.js'

const MAX_VALUE_TOKENS = 400

export interface Import extends Place {
  /** `@scope/name/part`, `mcp.server.fastmcp.FastMCP`, `github.com/spf13/cobra`, `clap.Parser`, `picocli.CommandLine`. */
  readonly module: string
}

/** All the code of a file. It is tokenised only for a question that the sketch cannot answer. */
class FileCode extends Expression {
  private all?: readonly Token[]

  constructor(
    private readonly file: SourceFile,
    private readonly read: () => readonly Token[],
  ) {
    super([], file)
  }

  override get tokens(): readonly Token[] {
    this.all ??= this.read()
    return this.all
  }

  override calls(callee?: RegExp): Call[] {
    return !callee || this.file.mayName(callee) ? super.calls(callee) : []
  }

  override names(pattern: RegExp): Word[] {
    return this.file.mayName(pattern) ? super.names(pattern) : []
  }

  override strings(pattern: RegExp): Word[] {
    return this.file.mayName(pattern) ? super.strings(pattern) : []
  }
}

export class SourceFile {
  readonly code: Expression = new FileCode(this, () => this.tokensOf(this.text))
  private written?: ReturnType<typeof importStatementsIn>
  private imported?: readonly Import[]
  private constants?: Map<string, Expression>

  constructor(
    readonly path: string,
    readonly family: ReadFamily,
    private readonly bytes: Buffer,
    private readonly sketch = new Sketch(bytes),
    /** Picks the tokens that count, where that is not all of them. */
    private readonly partOf = (tokens: readonly Token[]): readonly Token[] => tokens,
  ) {}

  get imports(): readonly Import[] {
    this.imported ??= this.readImports()
    return this.imported
  }

  importOf(module: RegExp): Import | undefined {
    return this.mayName(module) ? this.imports.find(each => module.test(each.module)) : undefined
  }

  /** False only when no name, callee, import or string in it matches. It costs next to nothing. */
  mayName(pattern: RegExp): boolean {
    return tokenSieve(pattern)(this.sketch)
  }

  /** Whether its text matches, comments included. That is far cheaper than a look at its tokens. */
  mentions(pattern: RegExp): boolean {
    return pattern.test(this.text)
  }

  /** False when no import matches, as it is written. That is far cheaper than reading them. */
  mayImport(statement: RegExp): boolean {
    return this.statements.some(({ text }) => statement.test(text))
  }

  /** The value that this file first gives a name, outermost first. */
  constant(name: string): Expression | undefined {
    this.constants ??= this.readConstants()
    return this.constants.get(name)
  }

  /** Not kept: most files are asked one question, and their bytes are in memory anyway. */
  private get text(): string {
    return decodeText(this.bytes) ?? ''
  }

  private get statements(): ReturnType<typeof importStatementsIn> {
    // A copy, since a slice would keep the whole text alive.
    this.written ??= structuredClone(importStatementsIn(this.text, this.family))
    return this.written
  }

  private tokensOf(text: string): readonly Token[] {
    return this.partOf(tokenise(text, this.family))
  }

  private readImports(): Import[] {
    // Imports mostly stand in a small part at the top.
    const { text } = this
    const head = text.slice(0, this.statements.at(-1)?.end ?? 0)
    const tokens = 2 * head.length > text.length ? this.code.tokens : this.tokensOf(head)
    return importsIn(tokens, this.family).map(({ line, module }) => ({ path: this.path, line, module }))
  }

  private readConstants(): Map<string, Expression> {
    const constants = new Map<string, Expression>()
    readEach(this.code.tokens, (token, index, list) => {
      const name = isSign(token, '=', ':=') ? assignedName(list, index) : undefined
      if (name && !constants.has(name)) constants.set(name, this.code.of(valueFrom(list, index + 1)))
      return undefined
    })
    return constants
  }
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
