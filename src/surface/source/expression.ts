import { oncePerText } from '../../support/collections.js'
import { isSign, listsIn, normalised, readEach, type Token } from './tokens.js'

const MAX_CONSTANT_HOPS = 6
const MAX_WORD_LIST_STRING = 120
const WORD_LIST_LENGTH = 8
const NOT_CALLS = new Set([
  'if',
  'for',
  'while',
  'switch',
  'catch',
  'return',
  'function',
  'func',
  'and',
  'or',
  'not',
  'in',
])
const DECLARES = new Set(['function', 'def', 'func', 'fn', 'class'])
/** Calls that only tidy or convert the text that they are given. */
const KEEPS_TEXT = /^(?:[\w.]*dedent|String\.from|Some|t|_|[\w.]*ptr|Cow\.Borrowed)$/i

export interface Place {
  readonly path: string
  readonly line: number
}

export interface Word extends Place {
  readonly text: string
}

/** What an expression needs of its file. */
export interface Origin {
  readonly path: string
  constant(name: string): Expression | undefined
}

/** A call, a constructor, a macro, a struct literal, or a decorator, annotation or attribute with or without brackets. */
export class Call implements Place {
  readonly path: string
  private items?: readonly Expression[]

  constructor(
    readonly line: number,
    /** With dots for `::` and `?.`, such as `server.registerTool`. It starts with a dot when it is called on a result. */
    readonly callee: string,
    /** All its arguments as one expression, for `field`. */
    readonly all: Expression,
    readonly isDecorator: boolean,
    private readonly list: readonly Token[],
    private readonly after: number,
  ) {
    this.path = all.path
  }

  get args(): readonly Expression[] {
    this.items ??= this.all.items()
    return this.items
  }

  /** The tokens after it in its own list: a chained call, or the decorated declaration. */
  following(count = 60): readonly Token[] {
    return this.list.slice(this.after, this.after + count)
  }
}

/** Some tokens, with the questions that detectors ask of them. Each also looks inside brackets. */
export class Expression implements Place {
  private cachedCalls?: Call[]
  private cachedNames?: Token[]
  private cachedStrings?: Token[]

  constructor(
    private readonly own: readonly Token[],
    private readonly origin: Origin,
  ) {}

  get tokens(): readonly Token[] {
    return this.own
  }

  get path(): string {
    return this.origin.path
  }

  get line(): number {
    return this.tokens[0]?.line ?? 1
  }

  /** A constant of the same file stands for its value. */
  resolved(hops = MAX_CONSTANT_HOPS): Expression {
    const [only, other] = this.tokens
    const value = only?.type === 'name' && !other && hops > 0 ? this.origin.constant(only.text) : undefined
    return value?.resolved(hops - 1) ?? this
  }

  /** Its text when it is made of literals and same-file constants; undefined when it is known only at run time. */
  text(hops = MAX_CONSTANT_HOPS): string | undefined {
    const { tokens } = this
    const dot = tokens.findIndex(token => isSign(token, '.'))
    const [first, last] = [tokens[0], tokens.at(-1)]
    if (!first || hops === 0) return undefined
    const of = (part: readonly Token[]): string | undefined => this.of(part).text(hops - 1)
    if (first.type === '[' && tokens[2]?.text === 'join') return this.joined(this.of(first.inside).items(), ' ', hops)
    if (
      last?.type === '(' &&
      KEEPS_TEXT.test(
        tokens
          .slice(0, -1)
          .map(token => token.text.replace('::', '.'))
          .join(''),
      )
    )
      return of(last.inside)
    if (
      dot > 0 &&
      (first.type === 'string' || first.type === '(') &&
      /^(trim|strip|to_string|to_owned|into)$/.test(tokens[dot + 1]?.text ?? '')
    )
      return of(tokens.slice(0, dot))
    const parts = tokens
      .filter(token => !isSign(token, '+', '&') && token.text !== 'dedent')
      .map(token => {
        if (token.type === 'string') return token.text
        if (token.type === '(') return of(token.inside)
        return token.type === 'name' ? this.origin.constant(token.text)?.text(hops - 1) : undefined
      })
    return parts.length > 0 && parts.every(part => part !== undefined) ? parts.join('') : undefined
  }

  /** Split at its own commas. */
  items(): Expression[] {
    const items: Token[][] = [[]]
    for (const token of this.tokens) {
      if (isSign(token, ',')) items.push([])
      else items.at(-1)?.push(token)
    }
    return items.filter(item => item.length > 0).map(item => this.of(item))
  }

  /** The entries of an object, dictionary or struct literal, or keyword arguments, by key as written. */
  fields(): Map<string, Expression> {
    const { tokens } = this.resolved()
    const hasOwn = isSign(tokens[1], ':', '=') || tokens.some(token => isSign(token, ','))
    const literal = hasOwn ? undefined : tokens.find(token => token.type === '{')
    const fields = new Map<string, Expression>()
    for (const item of this.of(literal?.inside ?? tokens).items()) {
      const [key, sign, ...value] = item.tokens
      if (key && (key.type === 'name' || key.type === 'string') && isSign(sign, ':', '='))
        fields.set(key.text, this.of(value))
      else if (literal && key?.type === 'name' && !sign) fields.set(key.text, item)
    }
    return fields
  }

  /** The first field with one of these keys, compared without case, `_` and `-`. */
  field(...keys: string[]): Expression | undefined {
    const wanted = keys.map(normalised)
    return [...this.fields()].find(([key]) => wanted.includes(normalised(key)))?.[1]
  }

  calls(callee?: RegExp): Call[] {
    this.cachedCalls ??= readEach(this.tokens, (token, index, list) =>
      token.type === 'name' ? this.callAt(token, index, list) : undefined,
    ).sort((a, b) => a.line - b.line)
    return callee ? this.cachedCalls.filter(call => callee.test(call.callee)) : this.cachedCalls
  }

  /** Every `{…}` in it, for finding literals by their keys. */
  objects(): Expression[] {
    return readEach(this.tokens, token => (token.type === '{' ? this.of([token]) : undefined))
  }

  /** Identifiers and quoted keys. `pattern` sees them in lowercase, without `_` and `-`. */
  names(pattern: RegExp): Word[] {
    this.cachedNames ??= readEach(this.tokens, (token, index, list) => {
      const isName = token.type === 'name' || (token.type === 'string' && isSign(list[index + 1], ':'))
      return isName && token.text.length < MAX_WORD_LIST_STRING ? token : undefined
    })
    const matches = oncePerText(name => pattern.test(normalised(name)))
    return this.cachedNames.filter(({ text }) => matches(text)).map(token => this.placed(token))
  }

  /** Short strings. Long ones are prose, and those of a long plain list are search terms: neither proves a use. */
  strings(pattern: RegExp): Word[] {
    this.cachedStrings ??= listsIn(this.tokens)
      .filter(list => !isWordList(list))
      .flatMap(list => list.filter(token => token.type === 'string' && token.text.length < MAX_WORD_LIST_STRING))
    return this.cachedStrings.filter(({ text }) => pattern.test(text)).map(token => this.placed(token))
  }

  /** Other tokens of the same file. */
  of(tokens: readonly Token[]): Expression {
    return new Expression(tokens, this.origin)
  }

  private placed({ line, text }: Token): Word {
    return { path: this.path, line, text }
  }

  private joined(items: readonly Expression[], separator: string, hops: number): string | undefined {
    const texts = items.map(item => item.text(hops - 1))
    return texts.every(text => text !== undefined) ? texts.join(separator) : undefined
  }

  /** The call whose name ends at `index`. */
  private callAt(name: Token, index: number, list: readonly Token[]): Call | undefined {
    if (isSign(list[index + 1], '.', '::', '?.') || NOT_CALLS.has(name.text)) return undefined
    let start = index
    while (isSign(list[start - 1], '.', '::', '?.') && list[start - 2]?.type === 'name') start -= 2
    const before = list[start - 1]
    if (before?.type === 'name' && DECLARES.has(before.text)) return undefined
    const at = afterTypeArguments(list, index + 1 + Number(isSign(list[index + 1], '!')))
    const next = list[at]
    const isLiteral =
      next?.type === '{' && (isSign(next.inside[1], ':') || isSign(before, '&')) && /^[A-Z]/.test(name.text)
    const bracket =
      next?.type === '(' || (isLiteral && !/^(struct|interface|extends|enum|implements)$/.test(before?.text ?? ''))
        ? next
        : undefined
    const isDecorator = isSign(before, '@')
    if (!bracket && !isDecorator) return undefined
    let callee = isSign(before, '.', '?.') ? '.' : ''
    for (let part = start; part < index; part += 2) callee += `${list[part]?.text}.`
    const all = this.of(bracket?.inside ?? [])
    return new Call(name.line, callee + name.text, all, isDecorator, list, bracket ? at + 1 : index + 1)
  }
}

const isWordList = (list: readonly Token[]): boolean =>
  list.length >= 2 * WORD_LIST_LENGTH - 1 && list.every(token => token.type === 'string' || isSign(token, ','))

/** Steps over `<T>` between a name and its brackets. */
function afterTypeArguments(list: readonly Token[], index: number): number {
  if (!isSign(list[index], '<')) return index
  const close = list
    .slice(index, index + 24)
    .findIndex((token, at) => isSign(token, '>') && list[index + at + 1]?.type === '(')
  return close < 0 ? index : index + close + 1
}
