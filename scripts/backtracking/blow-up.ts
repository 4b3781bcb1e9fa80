import { type State, statesOf } from './automaton.js'
import { compile } from './program.js'

export interface BlowUp {
  growth: 'exponential' | 'polynomial'
  /** A text that repeats this is slow to match. */
  repeated: string
}

const keyOf = (states: State[]): string => states.map(state => state.id).join()
const successorsOf = (state: State): State[] => [...state.moves.values()].flat()

function reachedFrom(state: State, successors: State[][]): Set<State> {
  const reached = new Set(successors[state.id])
  for (const each of reached) for (const next of successors[each.id] ?? []) reached.add(next)
  return reached
}

/** The shortest text that leads each of `from` to its counterpart in `to`, each through the states allowed to it. */
function commonText(from: State[], to: State[], allowed: ((state: State) => boolean)[]): string | undefined {
  const goal = keyOf(to)
  const queue = new Map([[keyOf(from), { states: from, text: '' }]])
  for (const [key, { states, text }] of queue) {
    if (key === goal) return text
    for (const character of states.at(-1)?.moves.keys() ?? []) {
      let tuples: State[][] = [[]]
      for (const [index, state] of states.entries()) {
        const targets = (state.moves.get(character) ?? []).filter(target => allowed[index]?.(target))
        tuples = tuples.flatMap(tuple => targets.map(target => [...tuple, target]))
      }
      for (const tuple of tuples)
        if (!queue.has(keyOf(tuple))) queue.set(keyOf(tuple), { states: tuple, text: text + character })
    }
  }
  return undefined
}

/**
 * Whether a backtracking engine can take more than linear time, by the two kinds of ambiguity of Weber and Seidl:
 * one text goes round a loop in two ways, or round two loops and also from the first to the second. The search for a
 * place to start is such a loop. It errs towards yes on backreferences and on lookarounds of several characters.
 */
export function blowUpOf(expression: RegExp): BlowUp | undefined {
  if (!/[*+]|,\}/.test(expression.source)) return undefined
  const program = compile(expression)
  if (program.looksFarBehind) return { growth: 'polynomial', repeated: 'what the lookbehind reads' }
  const states = statesOf(program)
  const successors = states.map(state => [...new Set(successorsOf(state))])
  const reached = states.map(state => reachedFrom(state, successors))
  const leads = (from: State, to: State): boolean => reached[from.id]?.has(to) ?? false
  const loops = states.filter(state => leads(state, state))
  const failing = loops.filter(state => state.canFail)
  const failsAround = (loop: State) => (state: State) => state.canFail && leads(state, loop)

  for (const loop of failing) {
    const inLoop = failsAround(loop)
    for (const [character, targets] of loop.moves) {
      const forks = targets.filter(inLoop).flatMap((one, index, all) => all.slice(index + 1).map(other => [one, other]))
      for (const fork of forks) {
        const rest = commonText(fork, [loop, loop], [inLoop, inLoop])
        if (rest !== undefined) return { growth: 'exponential', repeated: character + rest }
      }
    }
  }
  for (const second of failing) {
    for (const first of loops.filter(each => each !== second && leads(each, second))) {
      const allowed = [
        (state: State) => leads(state, first),
        (state: State) => leads(state, second),
        failsAround(second),
      ]
      const repeated = commonText([first, first, second], [first, second, second], allowed)
      if (repeated !== undefined) return { growth: 'polynomial', repeated }
    }
  }
  return undefined
}
