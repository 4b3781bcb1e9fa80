import type { Hop } from '../model/report.js'
import { oneLine } from '../support/words.js'
import { displayed } from './words.js'

const MAX_HOP_TEXT = 200

/** A symbol, so that copies of a hop keep it and no JSON holds it. */
const WHOLE_TEXT = Symbol('whole text')
type WrittenHop = Hop & { readonly [WHOLE_TEXT]?: string }

export function hopAt(path: string, line: number, written: string): WrittenHop {
  const whole = displayed(written)
  const text = oneLine(whole, MAX_HOP_TEXT)
  return text === whole.trim() ? { path, line, text } : { path, line, text, [WHOLE_TEXT]: whole }
}

/** The hop of anything that knows its line. */
export const hopFor = ({ path, line, text }: Pick<Hop, 'path' | 'line' | 'text'>): Hop => hopAt(path, line, text)

/** A hop's own text is for quoting: masked, cut and on one line. This is the command as it was written. */
export const wholeTextOf = (hop: WrittenHop): string => hop[WHOLE_TEXT] ?? hop.text

/** The line on a run's way that holds one of its words: a wrapper may have passed it on. */
export const hopWith = ({ trace }: { readonly trace: readonly Hop[] }, word: string): Hop | undefined =>
  trace.findLast(hop => hop.text.includes(word)) ?? trace.at(-1)
