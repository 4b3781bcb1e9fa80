import type { Suggestion } from '../model/hygiene.js'
import { FULL_MARKS, shortId } from '../model/hygiene-scale.js'
import { round, type Tally } from './arithmetic.js'
import type { Measured } from './judge.js'

/** What helps an agent most. It settles equal gains. */
const PRIORITY = ['B1', 'B3', 'T4', 'B4', 'C1', 'C2', 'T1', 'T2', 'S1', 'D2', 'V1']

function priorityOf({ criterion }: Suggestion): number {
  const index = PRIORITY.indexOf(shortId(criterion))
  return index < 0 ? PRIORITY.length : index
}

export const suggest = (measured: readonly Measured[], { categories }: Tally): Suggestion[] =>
  measured
    .map(({ id, name, category, score, fix }) => {
      const gain = round((FULL_MARKS - score) * (categories.get(category)?.perPoint ?? 0), 2)
      return { criterion: id, name, gain, fix }
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || priorityOf(a) - priorityOf(b))
