import { oncePer } from '../../support/collections.js'
import type { Call, Expression } from '../source/expression.js'
import { firstUse, type Sign } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, readEach, type Token } from '../source/tokens.js'

const SERIALISES =
  /^(?:JSON\.stringify|(?:or)?json\.(?:dumps?|Marshal\w*|NewEncoder)|serde_json\.(?:to_(?:string|writer)\w*|json)|json)$|\.(?:writeValue\w*|toJson|model_dump_json)$|(?:print|output|write|emit)_?json$/i
const PRINTS = /(?:^|\.)(?:log|error|f?print\w*|eprintln|s?echo|write\w*|stdout|out)$/i
const STANDARD_STREAM = /^(?:std(?:out|err)|out|outorstdout)$/
const NAMES_ERROR = /^(?:err|\w{0,80}error(?:[a-rt-z]\w*)?|problem)$/
const RECORD_FIELDS = [/^(?:message|msg)$/, /^(?:level(?:name)?|severity)$/]
const SENDS_OR_STORES = /^(?:fetch|axios|open)$|\.(?:post|send|request)$|(?:append|write)File|createWriteStream/i
const ERROR_LEVEL: Sign = { names: /^error$/, strings: /^error$/i }
const EXITS = /^(?:(?:process|sys|os|System|ctx|Deno|typer|cli|std\.process)\.)?[Ee]xit$|^SystemExit$|ExitCode\.from$/
const EXIT_NAME = /^(?:exit_?(?:codes?|status)|EXIT(?:_\w+)?|[Ee]xit[A-Z]\w*)$/
const EXIT_TABLE = /^(?:\w*exit_?(?:codes?|status)|exit)$/i

export const serialisations = (code: Expression): Call[] => code.calls(SERIALISES)

/** Serialisations that go straight to a standard stream. */
export const printedJson = oncePer(({ code }: SourceFile): Call[] => {
  if (serialisations(code).length === 0) return []
  const printed = code
    .calls(PRINTS)
    .filter(({ callee }) => !/log(?:ger|ging)?\.|file/i.test(callee) && callee !== 'Error')
  return [
    ...printed.flatMap(({ args }) =>
      args.flatMap(arg => {
        const value = arg.resolved()
        return value.tokens[0]?.type === 'string' ? [] : serialisations(value)
      }),
    ),
    ...serialisations(code).filter(
      ({ callee, all }) => /(?:print|output|emit)_?json$/i.test(callee) || all.names(STANDARD_STREAM).length > 0,
    ),
  ]
})

/** What a serialisation is given, with the chained `Encode(…)` of an encoder. */
export function payloadOf(call: Call): Expression {
  const chained = /NewEncoder$/.test(call.callee) ? call.following(3) : []
  const values = [...call.args, call.all.field('content', 'detail')]
  return call.all.of([...values.flatMap(value => value?.resolved().tokens ?? []), ...call.all.tokens, ...chained])
}

/** A logger that writes JSON prints errors too: as records whose level says so. */
function loggedErrors(file: SourceFile): Call[] {
  const { code } = file
  const isRecord = (call: Call): boolean => RECORD_FIELDS.every(field => payloadOf(call).names(field).length > 0)
  const records = serialisations(code).filter(isRecord)
  if (records.length === 0 || !firstUse([file], ERROR_LEVEL)) return []
  // A record is not followed through a logger's functions, so it counts where it has nowhere else to go.
  const onlyPrints = code.names(/^(?:console|std(?:out|err))$/).length > 0 && code.calls(SENDS_OR_STORES).length === 0
  return onlyPrints ? records : printedJson(file).filter(isRecord)
}

export const mayPrintError = (file: SourceFile): boolean => file.mayName(SERIALISES) && file.mentions(/err|problem/i)

export const printedErrors = (file: SourceFile): Call[] => [
  ...printedJson(file).filter(call => payloadOf(call).names(NAMES_ERROR).length > 0),
  ...loggedErrors(file),
]

const numbersIn = (tokens: readonly Token[]): number[] =>
  tokens.filter(({ type }) => type === 'number').map(({ text }) => Number.parseInt(text, 10))

/** The members of a Python enum, which no bracket holds. */
function membersFrom(list: readonly Token[], start: number): Token[] {
  const rest = list.slice(start, start + 200)
  const end = rest.findIndex(({ type, text }) => type === 'name' && /^(?:def|class)$/.test(text))
  return end < 0 ? rest : rest.slice(0, end)
}

/** `exitCode = 2`, `EXIT_USAGE: i32 = 2`, and the body of a table or enum of that name. */
function declaredAt(token: Token, index: number, list: readonly Token[]): number[] | undefined {
  if (token.type !== 'name' || !(EXIT_NAME.test(token.text) || EXIT_TABLE.test(token.text))) return undefined
  const rest = list.slice(index + 1, index + 6).filter(({ line }) => line === token.line)
  const keyword = list[index - 1]?.text ?? ''
  const body = rest.find(({ type }) => type === '{')
  if (body && EXIT_TABLE.test(token.text) && /^(?:const|enum|var|class)$/.test(keyword))
    return numbersIn(listsIn(body.inside).flat())
  if (keyword === 'class') return numbersIn(membersFrom(list, index + 1))
  const sign = rest.findIndex(each => isSign(each, '=', ';'))
  return isSign(rest[sign], '=') ? numbersIn(rest.slice(sign + 1, sign + 2)) : []
}

/** The failure codes that a file exits with or names. */
export const exitCodesOf = ({ code }: SourceFile): number[] =>
  [
    ...code
      .calls(EXITS)
      .flatMap(({ all, args }) => numbersIn((all.field('code') ?? args.at(-1))?.resolved().tokens ?? [])),
    ...readEach(code.tokens, declaredAt).flat(),
  ].filter(each => each > 0 && each < 256)
