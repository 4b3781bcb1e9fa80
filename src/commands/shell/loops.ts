import type { ArithmeticExpression, ArithmeticFor, For, Select, While } from 'unbash'
import { groupBy } from '../../support/collections.js'
import { isKnown, UNKNOWN } from '../words.js'
import { asked } from './control-flow.js'
import { Expansion } from './expand.js'
import { markLoop, noteTurning } from './retries.js'
import { type Context, parted, type States } from './shell.js'
import { assigned, isClean, plain, type State, succeeding } from './state.js'
import { blurred, gathered, isSameState, letGo, split } from './states.js'
import { answer } from './status.js'
import { expanded } from './substitutions.js'
import { expandGlob } from './wildcards.js'

const MAX_TURNS = 32
/** For a loop that waits for something. Each turn is like the last, and those of nested loops multiply. */
const MAX_POLLS = 2
const ENDLESS = /^while (?:true|:)[ ;\n]/

type Node = For | Select | While | ArithmeticFor

/** One loop while it turns. */
class Loop {
  readonly context: Context
  private readonly done: States[] = []
  private readonly firstRun: number

  constructor(
    private readonly node: Node,
    private readonly before: States,
    context: Context,
  ) {
    this.context = { ...context, looped: context.looped ?? new Map() }
    this.firstRun = context.shell.runs.length
  }

  end(states: States): void {
    this.done.push(states)
  }

  /** Its text up to its body. */
  get head(): string {
    return this.context.source.textOf({ pos: this.node.pos, end: this.node.body.pos })
  }

  /** Whether it may already have ended with nothing having failed. */
  get mayBeOver(): boolean {
    return this.done.some(states => states.some(isClean))
  }

  /** Runs the body, and gives those that come round again. */
  async turn(states: States): Promise<States> {
    const { shell } = this.context
    noteTurning(states, this.before)
    const after = (await shell.list(this.node.body, states, this.context)).map((state): State => {
      if (state.leaves !== 'break' && state.leaves !== 'continue') return state
      if (state.loops > 1) return { ...state, loops: state.loops - 1 }
      return { ...state, loops: 0, leaves: state.leaves === 'break' ? 'break' : undefined }
    })
    const [going, left] = parted(after)
    this.end(left.map(state => (state.leaves === 'break' && !state.loops ? { ...state, leaves: undefined } : state)))
    noteTurning(going, this.before)
    return gathered(going, shell.verdicts)
  }

  /** The states after it. `head` says how often it turns, where its own text does not. */
  result(isCounted: boolean, head?: string): States {
    const { node, before } = this
    const { shell, source } = this.context
    markLoop(shell.runs.slice(this.firstRun), source.hopOf(node), head || this.head)
    const starts = new Map(isCounted ? [] : before.map(state => [state.failure, state]))
    return this.done.flat().map(state => {
      const start = starts.get(state.failure)
      return start ? blurred(state, start) : state
    })
  }
}

export async function runFor(node: For | Select, before: States, context: Context): Promise<States> {
  const lists = await expanded(node.wordlist, before, context, expansion => {
    const { args, cwd } = expansion.state
    const words = node.wordlist?.flatMap(word => expansion.fields(word)) ?? args
    return node.type === 'Select' ? [UNKNOWN] : words.flatMap(word => expandGlob(word, context.scope.in(cwd)))
  })
  const results: States[] = []
  const looped = context.looped ?? new Map()
  const name = node.name.value
  const onlyCounts = !context.source.mayRead(name) && context.scope.variable(name) === undefined
  for (const group of groupBy(lists, ({ value }) => value.join('\0')).values()) {
    const words = group[0]?.value ?? []
    let states: States = group.map(({ state }) => (words.length ? state : succeeding(state)))
    const loop = new Loop(node, states, { ...context, looped })
    for (const word of words) {
      const entering = onlyCounts ? states : states.map(state => assigned(state, name, plain(word)))
      states = await loop.turn(entering)
      // Where the words only count the turns, each further one would do the same again.
      if (states.length === 0 || (onlyCounts && isStuck(states, entering))) break
    }
    loop.end(states)
    results.push(loop.result(words.every(isCountable), words.filter(isKnown).join(' ')))
  }
  return results.flat()
}

const isStuck = (states: States, previous: States): boolean =>
  states.length === previous.length && states.every((each, index) => isSameState(each, previous[index]))

/** A process id is one word, though it is not known. */
const isCountable = (word: string): boolean => isKnown(word) || word.endsWith('\uE004')

type Ask = (states: States, context: Context) => Promise<[States, States, States]>

/** Turns while its condition is known to hold. One that cannot be decided lets it turn once. */
async function repeat(node: Node, before: States, context: Context, ask: Ask): Promise<States> {
  const loop = new Loop(node, before, context)
  let states = before
  let isCounted = true
  const mayPoll = context.looped !== undefined || ENDLESS.test(loop.head)
  for (let turn = 0; states.length > 0; turn++) {
    // A loop's status is that of its body's last command, so each status is asked about by itself.
    const turning: State[] = []
    const groups = groupBy(states, ({ status }) => (turn && status.code ? `${status.code}` : ''))
    for (const [code, group] of groups) {
      const [holds, fails, left] = await ask(group, loop.context)
      const ending = new Set(fails.map(state => state.failure))
      const isOpen = (state: State): boolean => ending.has(state.failure)
      isCounted &&= !holds.some(isOpen)
      turning.push(...holds.filter(state => turn === 0 || !isOpen(state)))
      loop.end([
        ...left,
        ...fails.map(state => (code ? { ...state, status: (group[0] as State).status } : succeeding(state))),
      ])
    }
    const previous = states
    states = await loop.turn(turning)
    const repeats = isStuck(states, previous)
    const polls = mayPoll && loop.mayBeOver && states.some(isClean)
    if (states.length === 0 || (!repeats && turn < (polls ? MAX_POLLS : MAX_TURNS))) continue
    isCounted = false
    if (states.some(isClean) || !before.some(isClean)) loop.end(states.map(succeeding))
    // Only a failure keeps it turning. If that is for ever, the job runs out of time.
    else for (const state of states) letGo(state).ends.add(repeats ? 'fails' : 'unknown')
    break
  }
  return loop.result(isCounted)
}

export const runWhile = (node: While, before: States, context: Context): Promise<States> =>
  repeat(node, before, context, async (states, inner) => {
    const [succeeded, failed, left] = await asked(node.clause, states, inner)
    return node.kind === 'while' ? [succeeded, failed, left] : [failed, succeeded, left]
  })

export function runArithmeticFor(node: ArithmeticFor, before: States, context: Context): Promise<States> {
  const entering = new Set(before)
  const step = (state: State, first: ArithmeticExpression | undefined): State => {
    const expansion = new Expansion(state, context.source)
    expansion.arithmetic(first)
    const value = node.test ? expansion.arithmetic(node.test) : 1
    const holds = value === undefined || expansion.isUnsure ? undefined : value !== 0
    return { ...expansion.state, status: { ...answer(holds), isShared: true } }
  }
  return repeat(node, before, context, async states => [
    ...split(states.map(state => step(state, entering.has(state) ? node.initialize : node.update))),
    [],
  ])
}
