import type { AndOr, Case, If } from 'unbash'
import { matchesPattern } from '../../support/globs.js'
import { some } from '../../support/truth.js'
import { withCause } from '../outcome.js'
import { binary } from './conditions.js'
import { byCondition, byFallback } from './hidden.js'
import { type Context, parted, type States } from './shell.js'
import { dropped, type State, succeeding } from './state.js'
import { gathered, split } from './states.js'
import { answer } from './status.js'
import { expanded, sharing } from './substitutions.js'

const NEVER_FAILS = /^(?:true$|:$|exit 0$|echo )/

export async function runAndOr(node: AndOr, before: States, context: Context): Promise<States> {
  const { shell, source } = context
  const left: States[] = []
  let states = before
  for (const [index, command] of node.commands.entries()) {
    const operator = node.operators[index - 1]
    const [succeeded, failed] = operator ? split(states) : [states, []]
    const hidden = () => byFallback(source.hopOf(node), source.textOf(command))
    // In `a | b || true`, the fallback would hide what the pipe hides now.
    const hiddenTwice = (state: State): State => {
      const first = state.hiddenBy
      const isHere =
        first && node.commands[index - 1]?.type === 'Pipeline' && !before.some(each => each.hiddenBy === first)
      return isHere && NEVER_FAILS.test(source.textOf(command))
        ? { ...state, hiddenBy: () => withCause(first(), hidden()) }
        : state
    }
    const [taken, skipping] =
      operator === '||' ? [failed.map(each => dropped(each, hidden)), succeeded.map(hiddenTwice)] : [succeeded, failed]
    const tested = context.tested || index < node.operators.length
    const [going, gone] = parted(await shell.command(command, gathered(taken, shell.verdicts), { ...context, tested }))
    left.push(gone)
    states = operator === '||' ? [...skipping, ...going] : [...going, ...skipping]
  }
  return [...states, ...left.flat()]
}

/** Runs the condition of an `if` or a loop. Gives those for which it succeeds, those for which it fails, and the rest. */
export async function asked(clause: If['clause'], states: States, context: Context): Promise<[States, States, States]> {
  const [going, left] = parted(await context.shell.list(clause, states, { ...context, tested: true }))
  const noted = going.map(state => dropped(state, () => byCondition(context.source.hopOf(clause))))
  return [...split(noted, true), left]
}

export async function runIf(node: If, before: States, context: Context): Promise<States> {
  const { shell } = context
  const results: States[] = []
  let states = before
  for (const arm of [node, ...node.elif]) {
    const [holds, fails, left] = await asked(arm.clause, states, context)
    results.push(await shell.list(arm.then, holds, context), left)
    states = fails
  }
  results.push(node.else ? await shell.list(node.else, states, context) : states.map(succeeding))
  return results.flat()
}

export async function runCase(node: Case, before: States, context: Context): Promise<States> {
  const subjects = await expanded(node.word, before, context, expansion => {
    const subject = expansion.text(node.word)
    return node.items.map(({ pattern }) => {
      const patterns = pattern.map(word => expansion.text(word))
      const matches = some(patterns.map(each => binary(subject, '=', each, matchesPattern)))
      return patterns.includes('*') || (expansion.isUnsure ? undefined : matches)
    })
  })
  const isShared = sharing(subjects)
  const results: States[] = []
  let waiting = subjects
  let falling: States = []
  for (const [index, { body, terminator }] of node.items.entries()) {
    const taken = [...falling]
    waiting = waiting.flatMap(each => {
      const { state } = each
      const ways = split([{ ...state, status: { ...answer(each.value[index]), isShared: isShared(each) } }])
      const [matched = [], others = []] = ways.map(way => way.map(one => ({ ...one, status: state.status })))
      taken.push(...matched)
      return others.map(other => ({ ...each, state: other }))
    })
    const [going, left] = parted(await context.shell.list(body, taken, context))
    falling = terminator === ';&' ? going : []
    results.push(terminator === ';&' ? [] : going, left)
  }
  return [...results.flat(), ...falling, ...waiting.map(({ state }) => succeeding(state))]
}
