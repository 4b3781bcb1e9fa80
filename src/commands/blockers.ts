import type { Hop } from '../model/report.js'
import { unique, uniqueBy } from '../support/collections.js'
import { asClause, code, place } from '../support/words.js'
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

/** Words all its causes as one, since the check blocks only when each of them is gone. */
export function spelledOut({ others = [], ...first }: Blocker): Blocker {
  // What a workflow skips is beside the point where no pull request starts it.
  const isUnstarted = [first, ...others].some(({ cause }) => cause === 'trigger')
  const causes = [first, ...others.filter(({ cause }) => !(isUnstarted && cause === 'condition'))]
  const rest = uniqueBy(causes, ({ cause, at, reason }) =>
    cause === 'trigger' ? cause : `${reason} ${place(at)}`,
  ).slice(1)
  if (rest.length === 0) return first
  const steps = rest.map(({ at, fix }) => `also${fix.includes(place(at)) ? '' : `, at ${place(at)},`} ${asClause(fix)}`)
  return {
    ...first,
    reason: unique([first, ...rest].map(({ reason }) => reason)).join(', and '),
    fix: `${[first.fix.replace(/\.$/, ''), ...steps].join('; ')}.`,
  }
}
