import type { Masked } from '../../parse/mask.js'

export const READ_FAMILIES = ['javascript', 'python', 'go', 'rust', 'jvm'] as const
export type ReadFamily = (typeof READ_FAMILIES)[number]

export interface Token {
  /** A `pattern` is a regular expression. A bracket holds what stands inside it. */
  readonly type: 'name' | 'string' | 'pattern' | 'number' | 'sign' | '(' | '[' | '{'
  /** A string's content, without its quotes. */
  readonly text: string
  readonly line: number
  /** The comments between the token before and this one, where they may hold `///`. */
  readonly docs?: string
  readonly inside: readonly Token[]
}

const MAX_DEPTH = 200
const SPACE = 0x20
const LEXEME = /"[^"]*"?|[A-Za-z_$][\w$]*|\d[\w.]*|=>|->|::|:=|[=!<>]==?|\?\.|\.\.\.|&&|\|\||./sy
const QUOTES = /^(?:b?r#*)?("""|'''|["'`])/
const STRING_PREFIX = /^[rbfu]{1,2}$/i
const NOTHING: readonly Token[] = []

/** What a lexeme is, by its first character. */
const TYPES = Array.from({ length: 128 }, (_, code): Token['type'] | 'closing' => {
  const first = String.fromCharCode(code)
  if (first === '(' || first === '[' || first === '{') return first
  if (')]}'.includes(first)) return 'closing'
  return first === '"' ? 'string' : /\d/.test(first) ? 'number' : /[\w$]/.test(first) ? 'name' : 'sign'
})

function contentOf(literal: string): string {
  const [opening = '', quote = ''] = QUOTES.exec(literal) ?? []
  const hashes = opening === quote ? 0 : opening.replace(/[^#]/g, '').length
  const content = literal.slice(opening.length, literal.length - quote.length - hashes)
  return content.includes('\\')
    ? content.replace(/\\([\s\S])/g, (_, escaped: string) => ('nt\n'.includes(escaped) ? ' ' : escaped))
    : content
}

function endOfLexeme(code: string, start: number): number {
  LEXEME.lastIndex = start
  LEXEME.test(code)
  return LEXEME.lastIndex
}

/** The file's code as a tree of brackets. Comments are no tokens, and a string is one. */
export function tokenise({ text: source, code }: Masked, family: ReadFamily): readonly Token[] {
  // One stack for all open brackets, since an array that grew by itself keeps room for sixteen more.
  const list: Token[] = []
  const open: { bracket: { inside: readonly Token[] }; first: number }[] = []
  const close = (): void => {
    const last = open.pop()
    if (last && last.first < list.length) last.bracket.inside = list.splice(last.first)
  }
  let line = 1
  let lineEnd = source.indexOf('\n')
  let nextDocs = source.indexOf('///')
  for (let start = 0, end = 0; ; start = end) {
    const gap = start
    while (start < code.length && code.charCodeAt(start) <= SPACE) start++
    if (start >= code.length) break
    const kind = TYPES[code.charCodeAt(start)] ?? 'sign'
    const isBracket = kind === '(' || kind === '[' || kind === '{'
    end = isBracket || kind === 'closing' ? start + 1 : endOfLexeme(code, start)
    if (kind === 'closing') {
      close()
      continue
    }
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf('\n', lineEnd + 1)
    let docs: string | undefined
    if (nextDocs >= 0 && nextDocs < start) {
      docs = source.slice(gap, start)
      nextDocs = source.indexOf('///', start)
    }
    const text = source.slice(start, end)
    if (kind === 'string') {
      if (family === 'python' && start === gap && STRING_PREFIX.test(list.at(-1)?.text ?? '')) list.pop()
      list.push({ type: text.startsWith('/') ? 'pattern' : kind, text: contentOf(text), line, docs, inside: NOTHING })
    } else if (isBracket && open.length < MAX_DEPTH) {
      const bracket = { type: kind, text, line, docs, inside: NOTHING }
      open.push({ bracket, first: list.push(bracket) })
    } else list.push({ type: isBracket ? 'sign' : kind, text, line, docs, inside: NOTHING })
  }
  while (open.length > 0) close()
  return list
}

/** The list itself and the inside of every bracket in it, outermost first. */
export function listsIn(tokens: readonly Token[]): (readonly Token[])[] {
  const lists = [tokens]
  for (const list of lists) for (const token of list) if (token.inside.length > 0) lists.push(token.inside)
  return lists
}

/** What `read` makes of each token, at any depth and outermost first. */
export function readEach<T>(
  tokens: readonly Token[],
  read: (token: Token, index: number, list: readonly Token[]) => T | undefined,
): T[] {
  const found: T[] = []
  for (const list of listsIn(tokens)) {
    for (let index = 0; index < list.length; index++) {
      const result = read(list[index] as Token, index, list)
      if (result !== undefined) found.push(result)
    }
  }
  return found
}

export const isSign = (token: Token | undefined, sign: string, second?: string, third?: string): boolean =>
  token?.type === 'sign' && (token.text === sign || token.text === second || token.text === third)

/** Identifiers compare without case, `_` and `-`. */
export const normalised = (name: string): string => name.replace(/[_-]/g, '').toLowerCase()
