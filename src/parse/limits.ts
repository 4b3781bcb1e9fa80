import { MAX_NESTING, MAX_SYNTAX_CHARACTERS, MAX_VALUES } from '../model/limits.js'
import { plural } from '../support/words.js'
import { ParseError } from './data-node.js'

/** A file that its own tool may well accept, and that is past what we read. */
export class LimitError extends ParseError {
  override readonly remedy = 'Split or simplify it. docs/limits.md in agent-readiness lists the limits.'
}

export const tooDeep = (line?: number): LimitError => new LimitError(`it is nested more than ${MAX_NESTING} deep`, line)

export function refuseLong(text: string): void {
  if (text.length > MAX_SYNTAX_CHARACTERS)
    throw new LimitError(`it is longer than ${plural(MAX_SYNTAX_CHARACTERS, 'character')}`)
}

/** Stops counting at `limit`. `pattern` must be global. */
export function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  if (text.length <= limit) return false
  let count = 0
  for (const _ of text.matchAll(pattern)) if (++count > limit) return true
  return false
}

/** Counts the punctuation that starts a value, since a parser would run out of memory before it could count values. */
export function refuseDense(text: string, startOfValue: RegExp): void {
  if (hasMoreThan(MAX_VALUES, startOfValue, text))
    throw new LimitError(`it has more than ${plural(MAX_VALUES, 'value')}`)
}

/** For a parser that recurses and has no limit of its own. */
export function withinStack<T>(parse: () => T): T {
  try {
    return parse()
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error
  }
}
