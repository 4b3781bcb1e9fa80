import { linesIn } from '../support/numbers.js'
import { percent } from '../support/words.js'
import type { Confidence } from './dimension.js'
import { languagesOf, type Sources } from './source/sources.js'

/** Enough to hold a whole server or command line. */
const MIN_SHARE = 0.2
const MOST = 0.7

export interface Limit {
  readonly reason: string
  readonly ceiling: Confidence
}

/** Undefined when nearly all of the production source is in a language that is read. */
export function unreadLanguages({ unread, lines }: Sources): Limit | undefined {
  if (lines === 0) return { reason: 'Found no production source in a language that is read.', ceiling: 'low' }
  const share = linesIn(unread) / lines
  if (share < MIN_SHARE) return undefined
  const reason = `${percent(share)} of the production source is in a language that is not read: ${languagesOf(unread)}.`
  return { reason, ceiling: share > MOST ? 'low' : 'medium' }
}
