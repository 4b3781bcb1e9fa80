import { uniqueBy } from '../../support/collections.js'
import type { Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import type { Sources } from '../source/sources.js'
import { isSign, readEach, type Token } from '../source/tokens.js'
import type { Shape } from './types.js'

const HINT = /[Ee]rror_?(?:[Cc]ode|Kind)|ERROR_CODES|\b[Cc]ode["']? ?[:=] ?["']|(?:Error|Exception)\(\s*["'][A-Za-z]+_/
const CODE = /^(?:[A-Z][A-Z\d_]{2,}|[a-z]+(?:[_.-][a-z\d]+)+)$/
const TABLE = /^\w*error_?(?:codes?|kind)$/i
const MAX_TABLE_TOKENS = 60

function codesAt(token: Token, index: number, list: readonly Token[]): readonly Token[] | undefined {
  const sign = list[index + 1]
  const value = list[index + 2]
  if (/^(?:error_?)?code$/i.test(token.text) && isSign(sign, ':', '=') && value?.type === 'string')
    return CODE.test(value.text) ? [value] : []
  if (!TABLE.test(token.text)) return undefined
  if (!/^(?:enum|const|class|type)$/.test(list[index - 1]?.text ?? ''))
    return isSign(sign, '=') && value?.type === 'string' ? [value] : []
  const body = [sign, value].find(each => each?.type === '{' || each?.type === '[')
  const rest = body?.inside ?? list.slice(index + 1, index + MAX_TABLE_TOKENS)
  const end = rest.findIndex(
    ({ type, text }) => type === 'name' && /^(?:class|def|export|const|func|function)$/.test(text),
  )
  const members = end < 0 ? rest : rest.slice(0, end)
  const strings = members.filter(({ type }) => type === 'string')
  return strings.length > 0 ? strings : members.filter(({ type, text }) => type === 'name' && /^[A-Z]/.test(text))
}

function codesIn({ path, code }: SourceFile): (Place & { text: string })[] {
  const passed = code
    .calls(/(?:Error|Exception)$/)
    .flatMap(({ args }) => args.flatMap(({ tokens }) => tokens.slice(0, 1)))
  return [
    ...readEach(code.tokens, codesAt).flat(),
    ...passed.filter(({ type, text }) => type === 'string' && CODE.test(text)),
  ].map(({ line, text }) => ({ path, line, text }))
}

/** The distinct names by which a caller can tell errors apart. */
export async function readNamedCodes(sources: Sources, shapes: readonly Shape[]): Promise<Place[]> {
  const variants = shapes.flatMap(({ path, line, variants = [] }) => variants.map(text => ({ path, line, text })))
  return uniqueBy([...(await sources.select(HINT)).flatMap(codesIn), ...variants], ({ text }) => text.toLowerCase())
}
