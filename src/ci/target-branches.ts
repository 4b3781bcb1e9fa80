import { USUAL_DEFAULTS } from '../model/history.js'
import type { Project } from '../project/project.js'
import { code, listOfFirst } from '../support/words.js'
import type { Possible } from './three-valued.js'

const MAX_SAMPLES = 50

/** The branches of which one is the default, and so the target of an ordinary pull request. */
export type Targets = Project['defaultBranches']

/** True when a filter on the target of a pull request surely leaves out the default branch. */
export const missesDefault = (targets: Targets, admits: (branch: string) => boolean): boolean =>
  targets !== undefined && !targets.some(branch => admits(branch))

/** The default branch, when it is known for sure. */
export const defaultOf = (targets: Targets): string | undefined => (targets?.length === 1 ? targets[0] : undefined)

/** Why such a filter is dead, as the end of a sentence. */
export function whyMissed(targets: Targets, patterns: readonly string[]): string {
  const known = defaultOf(targets)
  const only = `only on pull requests into ${listOfFirst(4, patterns.map(code))}`
  return known ? `${only}, and the default branch is ${code(known)}` : `${only}, and the clone has no such branch`
}

/** What a condition sees as the target of a pull request, and as the default branch. */
export function samplesOf(targets: Targets): { readonly target: Possible; readonly byDefault: Possible } {
  return {
    target: targets && targets.length <= MAX_SAMPLES ? targets : undefined,
    byDefault: defaultOf(targets) ? targets : USUAL_DEFAULTS,
  }
}
