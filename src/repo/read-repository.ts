import type { History } from '../model/history.js'
import type { Settings } from '../model/settings.js'
import { readLayout } from './areas/read-layout.js'
import { takeCensus } from './census.js'
import { readCi } from './ci/read-ci.js'
import type { Files } from './files.js'
import { readActivity } from './history/activity.js'
import { warnOfMisnamed } from './misnamed.js'
import type { Project, Repository } from './repository.js'

export async function readProject(files: Files, settings: Settings = {}): Promise<Project> {
  warnOfMisnamed(files)
  const census = await takeCensus(files, settings)
  return { files, census, settings, layout: await readLayout(files, census, settings) }
}

/** The history may still be on its way: the tree is read meanwhile. */
export async function readRepository(
  files: Files,
  pendingHistory: Promise<History>,
  now: number,
  settings: Settings,
  readCiOf: typeof readCi = readCi,
): Promise<Repository> {
  const readTree = async (): Promise<Project & Pick<Repository, 'ci'>> => {
    const project = await readProject(files, settings)
    return Object.assign(project, { ci: await readCiOf(project) })
  }
  const [project, history] = await Promise.all([readTree(), pendingHistory])
  // One object throughout, since what is worked out once per project is keyed by it.
  return Object.assign(project, { history, activity: readActivity(history, project, now), now })
}
