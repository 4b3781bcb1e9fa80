import { isKnown, UNKNOWN } from '../commands/words.js'
import type { Truth } from '../support/truth.js'

/** Samples of what a value can be on a pull request; null is unset. Undefined when it could be anything. */
export type Possible = readonly (string | null)[] | undefined

/** Text that is known only at run time, but is none that a workflow singles out: an ordinary branch, author or title. */
export const ORDINARY = '\uE002'
export const WORK_BRANCHES = [
  'some-change',
  'ABC-123-some-change',
  '123-some-change',
  ...['feature', 'feat', 'fix', 'bugfix', 'someone'].map(prefix => `${prefix}/some-change`),
]
export const ORDINARY_TITLES = ['Some change', 'feat: some change', 'fix: some change']

/** Decided only when every sample agrees. */
export function forEvery(possible: Possible, test: (value: string | null) => Truth): Truth {
  const truths = new Set(possible?.map(test))
  return truths.size === 1 ? [...truths][0] : undefined
}

/** Ignores case. `text` may be known in part. */
export function startsWith(text: string, start: string): Truth {
  if (!isKnown(start)) return undefined
  const [known = ''] = text.toLowerCase().split(UNKNOWN, 1)
  if (known.startsWith(start.toLowerCase())) return true
  return !isKnown(text) && start.toLowerCase().startsWith(known) ? undefined : false
}
