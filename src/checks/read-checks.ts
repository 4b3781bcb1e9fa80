import { sharedCiReader } from '../ci/fetch-shared.js'
import { readCi } from '../ci/read-ci.js'
import { spelledOut } from '../commands/blockers.js'
import type { ReadRemote } from '../model/remote.js'
import type { Project } from '../project/project.js'
import { type CheckedProject, Checks } from './checks.js'
import { withSettingsObeyed } from './setups.js'

export type ReadChecks = (project: Project) => Promise<CheckedProject>

/** Every tree that one reader is given gets the same files from other repositories. */
export function checksReader(readRemote?: ReadRemote, defaultBranches?: readonly string[]): ReadChecks {
  const read = readRemote ? sharedCiReader(readRemote) : readCi
  return async tree => {
    const project = { ...tree, defaultBranches }
    const ci = await read(project)
    const outcomes = (await withSettingsObeyed(project, ci.outcomes)).map(run =>
      run.blocker?.others ? { ...run, blocker: spelledOut(run.blocker) } : run,
    )
    return { ...project, checks: new Checks(project, { ...ci, outcomes }) }
  }
}
