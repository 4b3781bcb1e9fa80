import type { MarkerFact } from '../../model/facts.js'
import type { Area } from '../../project/areas/layout.js'
import type { Repository } from '../../repo/repository.js'
import { ROOT } from '../../support/paths.js'
import { code } from '../../support/words.js'
import type { Reading } from '../markers/marker.js'

export type Fix = Pick<MarkerFact, 'fix' | 'hasNoFix' | 'followsTests'>

/** A marker that is not enforced, with no line to blame. */
export interface Lack {
  readonly repo: Repository
  readonly reading: Reading
  /** Undefined for the repository's reading. */
  readonly scope?: Area
  /** Whose stack the fix must fit: `scope`, or else the code area with the most source. */
  readonly area: Area
}

export type WordFix = (lack: Lack) => Promise<Fix> | Fix

export const runInCi = (line: string): string => `Run ${code(line)} in CI on every pull request.`

/** " in `api`", or nothing for the root. */
export const within = ({ path }: Area): string => (path === ROOT ? '' : ` in ${code(path)}`)

export const noToolFits = (what: string): Fix => ({
  hasNoFix: true,
  fix: `We know no tool of this stack that ${what}. If you have none either, waive the marker in the settings.`,
})
