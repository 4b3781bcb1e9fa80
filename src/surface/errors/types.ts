import { oncePer } from '../../support/collections.js'
import type { Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, normalised, readEach, type Token } from '../source/tokens.js'

/** The fields that one error carries, normalised. */
export interface Shape extends Place {
  readonly fields: readonly string[]
  readonly name?: string
  readonly parent?: string
  /** The variants of an error enum. */
  readonly variants?: readonly string[]
}

const ERROR_NAME = /(?:Error|Exception)$/
const ERROR_BODY_NAME = /(?:Error(?:Response|Body|Envelope|Payload|Info)|Problem(?:Details?)?)$/
const KEYWORDS = new Set(['class', 'type', 'struct', 'enum', 'record', 'interface'])
/** In the head of a declaration. It starts from the rare words and looks back. */
const ABOUT_AN_ERROR_TYPE =
  /(?:Error|Exception|Problem)(?<=\b(?:class|type|struct|enum|record|interface|impl|derive)\b[^{;]{1,200})/
const MAX_HEADER_TOKENS = 16
const MAX_CLASS_TOKENS = 1500

const namesOf = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ type }) => type === 'name').map(({ text }) => text)

/** What stands directly in a body, with its constructor's parameters and what it assigns to itself. */
function membersOf(body: readonly Token[]): string[] {
  const parameters = body.filter((_, index) => /^(?:constructor|__init__)$/.test(body[index - 1]?.text ?? ''))
  const assigned = listsIn(body).flatMap(list =>
    list.filter((_, index) => /^(?:this|self)$/.test(list[index - 2]?.text ?? '') && isSign(list[index + 1], '=')),
  )
  const tags = body.flatMap(({ type, text }) => (type === 'string' ? (/^json:"(\w+)/.exec(text)?.[1] ?? []) : []))
  return [...namesOf([...body, ...assigned, ...parameters.flatMap(({ inside }) => inside)]), ...tags]
}

/** A Python class ends at the next class, or at a function that takes neither `self` nor `cls`. */
function pythonMembers(list: readonly Token[], start: number): string[] {
  const rest = list.slice(start, start + MAX_CLASS_TOKENS)
  if (rest.slice(2, 4).some(({ type, text }) => type !== 'string' && (text === 'pass' || text === '...'))) return []
  const end = rest.findIndex(
    ({ type, text }, index) =>
      type === 'name' &&
      (text === 'class' || (text === 'def' && !/^(?:self|cls)$/.test(rest[index + 2]?.inside[0]?.text ?? ''))),
  )
  const body = end < 0 ? rest : rest.slice(0, end)
  const parameters = body.find((_, index) => body[index - 1]?.text === '__init__')?.inside ?? []
  return namesOf([
    ...body.filter((_, index) => isSign(body[index + 1], '=', ':') || body[index - 1]?.text === 'def'),
    ...parameters.filter((_, index) => isSign(parameters[index - 1], ',')),
  ])
}

/** The methods that Go and Rust declare apart from their type, by type. */
const methodsIn = oncePer(({ code: { tokens }, family }: SourceFile): Map<string, string[]> => {
  const methods = new Map<string, string[]>()
  const add = (type = '', names: string[]): unknown => methods.set(type, [...(methods.get(type) ?? []), ...names])
  for (const [index, { text }] of tokens.entries()) {
    if (family === 'go' && text === 'func')
      add(tokens[index + 1]?.inside.at(-1)?.text, namesOf(tokens.slice(index + 2, index + 3)))
    if (family !== 'rust' || text !== 'impl') continue
    const header = tokens.slice(index, index + MAX_HEADER_TOKENS)
    const at = header.findIndex(({ type }) => type === '{')
    add(header[at - 1]?.text, namesOf([...header.slice(0, Math.max(0, at - 2)), ...(header[at]?.inside ?? [])]))
  }
  return methods
})

function typeAt(file: SourceFile, list: readonly Token[], index: number): Shape[] {
  const [keyword, named] = [list[index], list[index + 1]]
  if (named?.type !== 'name') return []
  const name = named.text
  const shape = (fields: string[], more: Partial<Shape> = {}): Shape[] => [
    { path: file.path, line: named.line, name, fields: fields.map(normalised), ...more },
  ]
  if (file.family === 'python') {
    const parent = namesOf(list[index + 2]?.inside ?? []).find(each => ERROR_NAME.test(each))
    if (!parent && !ERROR_BODY_NAME.test(name)) return []
    return shape([...(parent ? ['message'] : []), ...pythonMembers(list, index + 2)], { parent })
  }
  const ahead = list.slice(index + 2, index + MAX_HEADER_TOKENS)
  const at = ahead.findIndex(token => token.type === '{' || isSign(token, ';') || token.line > named.line + 6)
  if (ahead[at]?.type !== '{' || (file.family !== 'jvm' && ahead[at].line !== ahead[0]?.line)) return []
  const [header, body] = [ahead.slice(0, at), ahead[at].inside]
  const own = methodsIn(file).get(name) ?? []
  const members = [...membersOf(body), ...own, ...header.flatMap(({ inside }) => namesOf(inside))]
  const parent = header.some(({ text }) => text === 'extends')
    ? namesOf(header).find(each => ERROR_NAME.test(each))
    : undefined
  const isDerived = list
    .slice(Math.max(0, index - 6), index)
    .some(({ inside }) => namesOf(inside[1]?.inside ?? []).includes('Error'))
  const hasMessage =
    parent !== undefined || own.includes('Error') || isDerived || (ERROR_NAME.test(name) && own.includes('Display'))
  if (!hasMessage) return ERROR_BODY_NAME.test(name) ? shape(members) : []
  if (keyword?.text !== 'enum') return shape(['message', ...members], { parent })
  const inVariants = body.filter(({ type }) => type === '{').flatMap(({ inside }) => namesOf(inside))
  return shape(['message', 'kind', ...own, ...inVariants], { variants: namesOf(body) })
}

/** A plain `Error` that is given fields afterwards, as Node.js does it: `error.code = …`. */
export const amendedErrorsOf = oncePer(({ path, code }: SourceFile): Shape[] =>
  listsIn(code.tokens).flatMap(list => {
    const built = list.findIndex(({ text }, index) => ERROR_NAME.test(text) && list[index - 1]?.text === 'new')
    const assigned = list.filter(
      (_, index) =>
        built >= 0 &&
        index > built &&
        /^(?:e|err|error)$/.test(list[index - 2]?.text ?? '') &&
        isSign(list[index + 1], '='),
    )
    const fields = ['message', ...namesOf(assigned).map(normalised)]
    return assigned.slice(0, 1).map(({ line }) => ({ path, line, fields }))
  }),
)

/** Error classes, structs and enums, and the declared bodies of error responses. */
export const errorTypesOf = oncePer((whole: SourceFile): Shape[] => {
  // Any type becomes an error through a method in Go, and through `impl Error for` in Rust.
  const file = whole.family === 'go' || whole.mentions(/\bError for \w/) ? whole : whole.around(ABOUT_AN_ERROR_TYPE)
  return readEach(file.code.tokens, ({ text }, index, list) =>
    KEYWORDS.has(text) ? typeAt(file, list, index) : undefined,
  ).flat()
})
