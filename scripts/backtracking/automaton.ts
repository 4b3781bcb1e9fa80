import { ALPHABET, type Program, type Step } from './program.js'

/** A place in the expression, after a character of one kind. */
export interface State {
  id: number
  /** Where each character leads. A state that two routes reach is there twice. */
  moves: Map<string, State[]>
  /** Whether some text makes every route from here fail. Only then does the engine come back to try another. */
  canFail: boolean
}

const kindOf = (character: string, sets: Set<string>): string =>
  [...sets].map(set => Number(set.includes(character))).join('')

/** Where the program gets to by reading `after`, and whether it surely matches without reading it. */
function advance(from: Step, before: string, after: string): { targets: Step[]; matches: boolean } {
  const result = { targets: [] as Step[], matches: false }
  const route = new Set<Step>()
  function visit(step: Step, isSure: boolean): void {
    if (step.type === 'read') {
      if (after && step.characters.includes(after)) result.targets.push(step)
    } else if (step.type === 'match') result.matches ||= isSure
    else if (step.type === 'may-fail') visit(step.next, false)
    else if (step.type === 'check') {
      if (step.holds(before, after)) visit(step.next, isSure)
    } else if (!route.has(step)) {
      route.add(step)
      for (const option of step.options) visit(option, isSure)
      route.delete(step)
    }
  }
  visit(from, true)
  return result
}

export function statesOf({ start, ahead, behind }: Program): State[] {
  const characters = [...new Map([...ALPHABET].reverse().map(each => [kindOf(each, ahead), each])).values()]
  const kinds = new Map(characters.map(each => [each, kindOf(each, behind)]))
  const known = new Map<Step, Map<string | undefined, State>>()
  const states: State[] = []
  /** For each state, the characters that do not end in a match at once. The empty one is the end of the text. */
  const undecided = new Map<State, string[]>()

  function stateAfter(read: Step, before: string): State {
    const byKind = known.get(read) ?? new Map<string | undefined, State>()
    const found = byKind.get(kinds.get(before))
    if (found) return found
    const state: State = { id: states.length, moves: new Map(), canFail: false }
    const open: string[] = []
    states.push(state)
    known.set(read, byKind.set(kinds.get(before), state))
    undecided.set(state, open)
    for (const after of ['', ...characters]) {
      const { targets, matches } = advance(read.type === 'read' ? read.next : read, before, after)
      if (!matches) open.push(after)
      const next = targets.map(target => stateAfter(target, after))
      if (next.length) state.moves.set(after, next)
    }
    return state
  }
  stateAfter(start, '')

  const leadsToFailure = (state: State): boolean =>
    (undecided.get(state) ?? []).some(after => (state.moves.get(after) ?? []).every(next => next.canFail))
  for (let changed = true; changed; ) {
    changed = false
    for (const state of states.toReversed()) {
      if (state.canFail || !leadsToFailure(state)) continue
      state.canFail = true
      changed = true
    }
  }
  return states
}
