import type { Call, Expression, Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, normalised, readEach, type Token } from '../source/tokens.js'

export interface Option extends Place {
  /** Normalised: `dryrun`. */
  readonly name: string
  /** The words of its declaration, where the accepted values stand. */
  readonly words: string
  /** True where the declaration itself makes it hold for every command. */
  readonly isInherited: boolean
}

const DECLARES_DASHED = /(?:^|\.)(?:option|requiredOption|Option|Parameter|add_argument|add_option|addOption|flag)$/
const DECLARES_BARE: Partial<Record<SourceFile['family'], RegExp>> = {
  javascript: /\.option$/,
  go: /(?:^|\.)(?:(?:Bool|String|StringSlice|Var)(?:Var)?P?|\w*Flag)$/,
  rust: /(?:^|\.)(?:long|arg)$/,
}
const GO_FLAG_SET = /[Ff]lag|^\.|^f[sl]?\./
const READS_ARGUMENT = /\.(?:includes|indexOf|has|contains|startsWith|equals)$|(?:^|\.)(?:has|get)_?[Ff]lag$/
const DASHED = /(?:^|[\s,|/])--([a-z][\w-]*)/
const INHERITED = /\b(?:global true|INHERIT)\b/
const PARSED = /^(?:flags|argv)$/
const MAX_FIELD_TOKENS = 12

const wordsOf = (tokens: readonly Token[]): string =>
  listsIn(tokens)
    .flat()
    .filter(({ type }) => type === 'name' || type === 'string')
    .map(({ text }) => text)
    .join(' ')

function optionAt({ path, line }: Place, name: string, tokens: readonly Token[], isInherited = false): Option {
  const words = wordsOf(tokens)
  return { path, line, name: normalised(name), words, isInherited: isInherited || INHERITED.test(words) }
}

function fromCall(call: Call, file: SourceFile): Option[] {
  const isBare =
    DECLARES_BARE[file.family]?.test(call.callee) && (file.family !== 'go' || GO_FLAG_SET.test(call.callee))
  const isRead = READS_ARGUMENT.test(call.callee)
  if (file.family === 'go' && /Add\w{0,40}JSON\w{0,40}Flags?$/i.test(call.callee)) return [optionAt(call, 'json', [])]
  if (!isBare && !isRead && !DECLARES_DASHED.test(call.callee)) return []
  const texts = [call.all.field('name'), ...call.args].flatMap(arg => arg?.text() ?? [])
  const dashed = [...texts.filter(text => text.startsWith('-')), ...call.all.strings(/^--/).map(({ text }) => text)]
  const name = DASHED.exec(dashed.join(' '))?.[1] ?? (isBare ? texts[0] : undefined)
  const chain = file.family === 'rust' ? call.following() : []
  return name ? [optionAt(call, name, [...call.all.tokens, ...chain], isRead)] : []
}

/** `cmd.PersistentFlags().Bool("json", …)`, also through a variable. */
function persistentLines(code: Expression): Set<number> {
  const calls = code.calls(/PersistentFlags$/)
  if (calls.length === 0) return new Set()
  const variables = code.calls(/^\w+\.\w+$/).filter(({ callee }) => {
    const receiver = code.of([{ type: 'name', text: callee.split('.')[0] ?? '', line: 1, inside: [] }])
    return receiver.resolved().calls(/PersistentFlags$/).length > 0
  })
  return new Set([...calls, ...variables].map(({ line }) => line))
}

/** Options that are keys of a table, fields of a struct, parameters of a function, or compared by hand. */
function fromTokens(
  { path, family }: SourceFile,
  list: readonly Token[],
  index: number,
  isTyper: boolean,
): Option | undefined {
  const token = list[index] as Token
  const before = list[index - 1]
  const next = list[index + 1]
  const at = { path, line: token.line }
  if (token.type === 'string' && /^--[a-z][\w-]*$/.test(token.text)) {
    const isCompared =
      isSign(before, '==', '===') || before?.text === 'case' || isSign(next, '=>', ':') || next?.text === 'in'
    return isCompared ? optionAt(at, token.text, [], true) : undefined
  }
  // A parser that needs no declarations hands over whatever was typed, for every command.
  if (family === 'javascript' && isSign(before, '.') && PARSED.test(list[index - 2]?.text ?? '') && next?.type !== '(')
    return isSign(next, '=') ? undefined : optionAt(at, token.text, [], true)
  if (family === 'rust' && token.type === '[' && /^(?:arg|clap|argh|structopt)$/.test(token.inside[0]?.text ?? '')) {
    const rest = list.slice(index + 1, index + MAX_FIELD_TOKENS)
    const colon = rest.findIndex(each => isSign(each, ':'))
    const [field, type] = [rest[colon - 1], rest[colon + 1]]
    return field && type ? optionAt(at, field.text, [...token.inside, type]) : undefined
  }
  const isKey = (token.type === 'name' || token.type === 'string') && isSign(next, ':')
  if (!isKey || (family !== 'javascript' && !isTyper)) return undefined
  const rest = list.slice(index + 2, index + MAX_FIELD_TOKENS)
  const comma = rest.findIndex(each => isSign(each, ','))
  const value = comma < 0 ? rest : rest.slice(0, comma)
  const isType = (each: Token, position: number, all: readonly Token[]): boolean =>
    each.text === 'type' &&
    all[position + 2]?.type === 'string' &&
    /^(?:boolean|string|enum)$/.test(all[position + 2]?.text ?? '')
  const isDeclared =
    family === 'javascript'
      ? /^(?:[Ff]lags|Boolean)$/.test(value[0]?.text ?? '') || (value[0]?.type === '{' && value[0].inside.some(isType))
      : value[0]?.text === 'bool' || /\b(?:Option|Parameter)\b/.test(wordsOf(value))
  return isDeclared && !/^(?:schema|items)$/.test(token.text) ? optionAt(at, token.text, value) : undefined
}

/** The options that a file declares or parses. One that it hands to a child process is neither. */
export function optionsOf(file: SourceFile): Option[] {
  const persistent = file.family === 'go' ? persistentLines(file.code) : undefined
  const isTyper = file.importOf(/^(?:typer|cyclopts)\b/) !== undefined
  return [
    ...file.code.calls().flatMap(call => fromCall(call, file)),
    ...readEach(file.code.tokens, (_, index, list) => fromTokens(file, list, index, isTyper)),
  ].map(option => (persistent?.has(option.line) ? { ...option, isInherited: true } : option))
}
