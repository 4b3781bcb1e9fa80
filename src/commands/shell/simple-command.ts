import type { Command, PipelineNode } from 'unbash'
import { groupBy } from '../../support/collections.js'
import { isKnown, UNKNOWN } from '../words.js'
import { DECLARATIONS, declare, runAssignments } from './assignments.js'
import { BUILTINS } from './builtins.js'
import type { Expansion } from './expand.js'
import { unmarked } from './marks.js'
import { SHELLS, shellOptionsOf } from './options.js'
import { subshell } from './processes.js'
import { type Call, runProgram } from './programs.js'
import { redirected } from './redirects.js'
import type { Context, States } from './shell.js'
import { Source } from './source.js'
import { changedEnvironment, initialState, type State, succeeding, within } from './state.js'
import { EXPECTED } from './status.js'
import { expanded, sharing } from './substitutions.js'
import { UTILITIES } from './utilities.js'

const KNOWN_COMMANDS = new Map(Object.entries({ ...BUILTINS, ...UTILITIES }))
/** These do not read their input, so what the failure has put there changes nothing. */
const IGNORES_INPUT = /^(?:exit|return|false|test|\[|echo)$/

type ExpandedCall = Call & { readonly expansion: Expansion }

/** Where branches have put different commands in the variable that starts it, each runs, as if in its branch. */
export async function runSimpleCommand(node: Command, before: States, context: Context): Promise<States> {
  const name = /^"?\$\{?(\w{1,99})(?:\[@\])?\}?"?$/.exec(node.name?.text ?? '')?.[1]
  if (!name || !before.some(state => state.variables.get(name)?.choices)) return runWords(node, before, context)
  const ways = before.flatMap(state => {
    const { variables, guesses } = state
    const choices = variables.get(name)?.choices
    const choosing = (items: readonly string[]): State => ({
      ...state,
      guesses: guesses + 1,
      variables: variables.with(name, { items, isUnsure: true }),
    })
    return choices?.map(choosing) ?? state
  })
  const results: States[] = []
  for (const group of groupBy(ways, state => state.variables.get(name)?.items.join(' ')).values())
    results.push(await runWords(node, group, context))
  return results.flat()
}

function runWords(node: Command, before: States, context: Context): Promise<States> {
  const assignments = node.prefix.filter(each => each.type === 'Assignment')
  return redirected(node.redirects, before, context, async states => {
    if (!node.name) return runAssignments(assignments, states, context)
    if (DECLARATIONS.has(node.name.value)) return declare(node, states, context)
    const syntax = [node.name, ...node.args]
    const all = await expanded([syntax, assignments], states, context, expansion => {
      const words = syntax.flatMap(arg => (arg.type === 'Word' ? expansion.fields(arg) : arg.text))
      const env = changedEnvironment(expansion.state)
      for (const { name, value } of assignments)
        env[name] = value.type === 'Word' ? unmarked(expansion.text(value)) : UNKNOWN
      for (const word of words) expansion.file(word)
      if (!IGNORES_INPUT.test(words[0] ?? '')) expansion.seen += expansion.state.input
      return { words: [...words, ...fedTo(words, expansion.state.input)], env }
    })
    const isShared = sharing(all)
    const here = context.scope.through(context.source.hopOf(node))
    const calls = all.map(each => {
      const { state, expansion } = each
      const { words, env } = each.value
      const scope = here.in(state.cwd).withEnv(env)
      return { words, env, state, expansion, scope, text: expansion.seen, isShared: isShared(each) }
    })
    return dispatch(calls, context)
  })
}

/** The words that `xargs` adds, where they are known and all go to one command. */
function fedTo([name, ...args]: readonly string[], input: string): string[] {
  if (name !== 'xargs' || !isKnown(input)) return []
  return args.find(arg => !/^-[rt]{1,2}$/.test(arg))?.startsWith('-') === false ? (input.match(/\S+/g) ?? []) : []
}

/** States go on together where they start the same function, text or program. */
async function dispatch(calls: readonly ExpandedCall[], context: Context): Promise<States> {
  const results: States[] = []
  const groups = groupBy(calls, ({ words, state }) => {
    const name = unmarked(words[0] ?? '')
    const runsText = name === 'eval' || name === 'source' || name === '.' || SHELLS.includes(name)
    return runsText ? words.join('\0') : `${name}\0${state.functions.get(name)?.node.pos}`
  })
  for (const group of groups.values()) results.push(await start(group, context))
  return results.flat()
}

async function start(calls: readonly ExpandedCall[], context: Context): Promise<States> {
  const { words, state, scope } = calls[0] as Call
  const [name, ...args] = words
  const states = calls.map(call => call.state)
  if (name === undefined || (name === 'exec' && args.length === 0)) return states.map(succeeding)
  const defined = state.functions.get(name)
  if (defined && defined.node.body.type !== 'CompoundList') {
    const inner = scope.enter(`function ${defined.source.script.path}:${defined.node.pos}`)?.named(name)
    if (inner) return callFunction(defined.node.body, calls, { ...context, source: defined.source, scope: inner })
  }
  if (name === 'source' || name === '.') return include(calls, context)
  if (name === 'eval') {
    return runText(states, { ...context, source: Source.at(scope.hop, args.map(unmarked).join(' '), scope) })
  }
  if (name === 'exec') {
    const replaced = calls.map(call => ({
      ...call,
      words: call.words.slice(1),
      state: { ...call.state, onExit: undefined },
    }))
    return (await dispatch(replaced, context)).map(each => ({ ...each, leaves: 'exit' }))
  }
  const flags = words.findIndex(word => /^-[euxo]{0,4}c[eux]{0,3}$/.test(word))
  const isInline =
    SHELLS.includes(name) && flags > 0 && args.slice(0, flags - 1).every(arg => /^(?:-[euxo]+|pipefail)$/.test(arg))
  if (isInline && !words[flags]?.includes('o')) return runInline(calls, flags, context)

  const builtin = KNOWN_COMMANDS.get(name)
  const results = calls.map(({ words, state, expansion, scope, isShared }) => {
    const after = builtin?.({ args: words.slice(1), state, expansion, scope, context, isShared })
    // A status that is handed on, as by `wait` or a bare `exit`, stays what it was.
    if (!after || after.status.isFailure || after.status.isShared !== undefined) return after
    return { ...after, status: { ...after.status, isShared } }
  })
  const programs = calls.filter((_, index) => !results[index])
  return [
    ...results.filter(each => each !== undefined),
    ...(programs.length ? await runProgram(programs, context) : []),
  ]
}

const returned = (state: State): State['leaves'] => (state.leaves === 'exit' ? 'exit' : undefined)

async function callFunction(body: PipelineNode, calls: readonly Call[], context: Context): Promise<States> {
  const started = calls.map(({ state, words }) => ({
    ...state,
    outer: state,
    args: words.slice(1),
    shadowed: new Map(),
    onError: state.errtrace ? state.onError : undefined,
  }))
  const after = await context.shell.command(body, started, { ...context, depth: context.depth + 1 })
  return after.map(state => {
    const { outer, args, shadowed, onError } = state.outer as State
    let { variables } = state
    // The handler of an `exit` still sees the local variables.
    if (state.leaves !== 'exit')
      for (const [name, value] of state.shadowed ?? []) variables = variables.with(name, value)
    return { ...state, outer, args, shadowed, variables, onError: state.onError ?? onError, leaves: returned(state) }
  })
}

/** The text of `eval` or `source`. In a condition, bash only puts `set -e` and the present `ERR` trap aside for it. */
async function runText(states: States, context: Context): Promise<States> {
  const { shell, source, tested } = context
  const inner = { ...context, depth: context.depth + 1 }
  if (!tested) return shell.list(source.syntax, states, inner)
  const started = states.map(outer => ({ ...outer, outer, onError: undefined }))
  const after = await shell.list(source.syntax, started, { ...inner, tested: false, ignoresErrexit: true })
  return after.map(state => ({ ...state, outer: state.outer?.outer, onError: state.outer?.onError ?? state.onError }))
}

/** `source` of a file outside the repository, such as a virtual environment's `activate`, only sets up the shell. */
async function include(calls: readonly Call[], context: Context): Promise<States> {
  const { words, scope } = calls[0] as Call
  const [, file = '', ...args] = words
  const path = scope.path(file)
  const text = path && (await scope.files.text(path))
  const inner = scope.enter(`source ${path}`)
  if (!path || !text || !inner) return calls.map(({ state }) => ({ ...state, status: { ...EXPECTED, isShared: true } }))
  const source = new Source({ path, line: 1, text, keepsLines: true }, scope.files.cache)
  const started = calls.map(({ state }) => ({ ...state, outer: state, args: args.length ? args : state.args }))
  const after = await runText(started, { ...context, source, scope: inner })
  return after.map(state => {
    const { outer, args: outerArgs } = state.outer as State
    return { ...state, outer, args: outerArgs, leaves: returned(state) }
  })
}

/** `bash -c TEXT`, followed here so that its exact status is known. */
function runInline(calls: readonly Call[], flags: number, context: Context): Promise<States> {
  const { words, scope } = calls[0] as Call
  const [text = '', , ...args] = words.slice(flags + 1)
  const source = Source.at(scope.hop, unmarked(text), scope)
  const options = { ...shellOptionsOf(words.slice(1, flags + 1)), args }
  const scopes = new Map(
    calls.map(call => [call.state, call.isShared && call.state.exported.length === 0 ? scope : call.scope]),
  )
  return subshell([...scopes.keys()], context, {
    enter: ({ outer, input, output, functions }) => {
      const state = within(initialState(scopes.get(outer as State) ?? scope, options), outer as State)
      return { ...state, outer, input, output, functions, inheritsErrexit: words[0] !== 'bash' }
    },
    run: (states, inner) =>
      context.shell.list(source.syntax, states, { ...inner, source, scope, tested: false, ignoresErrexit: false }),
  })
}
