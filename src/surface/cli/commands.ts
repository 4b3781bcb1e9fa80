import type { Call, Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, readEach, type Token } from '../source/tokens.js'

export interface Command extends Place {
  readonly name: string
}

/** Rust's `Command::new` also starts a child process, so it counts only inside `subcommand`. */
const DECLARES: Record<SourceFile['family'], RegExp> = {
  javascript: /\.command$|^(?:Command|defineCommand|createCommand)$/,
  python: /\.(?:command|add_parser)$/,
  go: /^(?:cobra|cli|app)\.Command$|\.NewFlagSet$/,
  rust: /\.subcommand$/,
  jvm: /(?:^|\.)(?:Command|addCommand)$/,
}
/** These define a command even when another file gives it its name. */
const DEFINES_ONE = /^(?:create|define)Command$/
const UNNAMED = 'unnamed'
const COMMAND_VARIABLE = /^(?:sub)?(?:command|cmd)(?:name)?$/i

function nameOf(call: Call): string | undefined {
  const [first] = call.args
  const nested = first?.calls(/\.new$/)[0]?.args[0] ?? first?.field('meta')?.field('name')
  const written = call.all.field('use', 'name') ?? first?.field('name', 'command') ?? nested ?? first
  const following = call.isDecorator ? call.following() : []
  const definition = following.findIndex(({ text }) => text === 'def')
  return written?.text() ?? (definition < 0 ? undefined : following[definition + 1]?.text)
}

/** The variants of a derived enum, and the words that a hand-written parser dispatches on. */
function dispatchedAt(token: Token, index: number, list: readonly Token[]): Token | readonly Token[] | undefined {
  const next = list[index + 1]
  const third = list[index + 2]
  if (token.type === '[' && token.inside[1]?.inside.some(({ text }) => text === 'Subcommand')) {
    const body = list.slice(index, index + 12).find(({ type }) => type === '{')
    return body?.inside.filter(({ type }) => type === 'name') ?? []
  }
  if (token.text === 'switch' && COMMAND_VARIABLE.test((next?.inside.at(-1) ?? next)?.text ?? ''))
    return third?.inside.filter((each, at, all) => each.type === 'string' && all[at - 1]?.text === 'case') ?? []
  return isSign(next, '==', '===') && third?.type === 'string' && COMMAND_VARIABLE.test(token.text) ? third : undefined
}

export function commandsOf({ path, family, code }: SourceFile): Command[] {
  const declared = code.calls(DECLARES[family]).map(call => ({
    line: call.line,
    text: nameOf(call) ?? (DEFINES_ONE.test(call.callee) && call.args.length > 0 ? UNNAMED : undefined),
  }))
  const dispatched = readEach(code.tokens, dispatchedAt).flat()
  return [...declared, ...dispatched].flatMap(({ line, text }) => {
    const name = /^[a-z][\w:-]*/i.exec(text ?? '')?.[0].toLowerCase()
    return name ? [{ path, line, name }] : []
  })
}
