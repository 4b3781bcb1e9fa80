import { type ForgeActivity, isUnanswered, type RunSample } from '../../model/forge.js'
import { code, listOf, plural } from '../../support/words.js'
import { type LeftOut, unmeasured } from '../criterion.js'

export const notAsked = (permission: string): LeftOut =>
  unmeasured(
    `Only GitHub's API shows this. It needs the Action, \`hygiene.api: true\` in the settings, and a token with ${code(permission)}.`,
  )

/** The runs of the workflows that gate tests, or why there are none. */
export function runSampleOf(forge: ForgeActivity | undefined): RunSample | LeftOut {
  if (!forge) return notAsked('actions: read')
  if (isUnanswered(forge.runs)) return unmeasured(forge.runs.unanswered)
  return forge.runs.workflows.length > 0
    ? forge.runs
    : unmeasured('No GitHub Actions workflow is known to run tests that can fail a pull request.')
}

export const namesOf = (workflows: readonly { readonly path: string }[]): string =>
  listOf(workflows.map(({ path }) => code(path)))

/** Owns up to the workflows that a result says nothing about. */
export function leavingOut({ workflows, unread }: RunSample, measured: number): string {
  const others = workflows.length + unread.length - measured
  return others > 0 ? `, leaving out ${plural(others, 'other workflow')} with tests` : ''
}
