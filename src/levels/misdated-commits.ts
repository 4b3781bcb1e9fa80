import type { History } from '../model/history.js'
import type { Warning } from '../model/report.js'
import { code } from '../support/words.js'

/** For a commit that landed after one of the window, yet is dated before the window. */
export function misdatedWarnings({ tip, changes, warnings }: History): Warning[] {
  // A commit that is dated too late leaves the same gap, and has its own warning.
  if (warnings.some(warning => warning.code === 'commits-after-now')) return []
  const expected = [tip, ...changes.map(({ commit }) => commit.parents[0])]
  const id = expected[changes.findIndex(({ commit }, index) => commit.id !== expected[index])]
  if (id === undefined) return []
  const message =
    `The commit ${code(id.slice(0, 7))} is dated before the 90-day window, but follows a commit in it. ` +
    'Its changes are not counted, and the files that it added seem older than they are.'
  return [{ code: 'commit-misdated', message }]
}
