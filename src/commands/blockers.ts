import type { Hop } from '../model/report.js'
import { unique, uniqueBy } from '../support/collections.js'
import { asClause, code, place, plural } from '../support/words.js'
import type { Blocker } from './outcome.js'

// The settings that keep a check from failing, whichever tool or runner has them.

/** `effect` completes a sentence that starts with the setting. */
export const switchedOff = (at: Hop, setting: string, effect = 'switches the check off'): Blocker => ({
  cause: 'switched-off',
  at,
  reason: `${code(setting)} ${effect}`,
  fix: `Remove ${code(setting)}.`,
})

export const alwaysPassing = (at: Hop, flag: string): Blocker =>
  switchedOff(at, flag, 'makes it pass whatever it would find')

export const ignoredBy = (at: Hop, marker: string): Blocker => ({
  cause: 'status-hidden',
  at,
  reason: `${code(marker)} ignores its failure`,
  fix: `Remove ${code(marker)} at ${place(at)}.`,
})

const MAX_NAMED = 3

/** Clauses that have an "and" of their own are set apart by semicolons. */
function listOfClauses(clauses: readonly string[]): string {
  const mark = clauses.length > 2 || clauses.some(clause => clause.includes(', and ')) ? ';' : ','
  return clauses
    .map((clause, index) => (index > 0 && index === clauses.length - 1 ? `and ${clause}` : clause))
    .join(`${mark} `)
}

/** Words its causes as one, since the check blocks only when each of them is gone. */
export function spelledOut({ others = [], ...first }: Blocker): Blocker {
  // What a workflow skips is beside the point where no pull request starts it.
  const isUnstarted = [first, ...others].some(({ cause }) => cause === 'trigger')
  const causes = uniqueBy(
    [first, ...others.filter(({ cause }) => !(isUnstarted && cause === 'condition'))],
    ({ cause, at, fix }) => (cause === 'trigger' ? cause : `${fix} ${place(at)}`),
  )
  const named = causes.slice(0, MAX_NAMED)
  const more = causes.length - named.length
  const rest = more > 0 ? [`there ${more > 1 ? 'are' : 'is'} ${plural(more, 'more cause')}`] : []
  const steps = named
    .slice(1)
    .map(({ at, fix }) => `also${fix.includes(place(at)) ? '' : `, at ${place(at)},`} ${asClause(fix)}`)
  return {
    ...first,
    reason: listOfClauses([...unique(named.map(({ reason }) => reason)), ...rest]),
    fix: `${[first.fix.replace(/\.$/, ''), ...steps].join('; ')}.`,
  }
}
