import type { Hop } from '../model/report.js'
import type { Project } from '../project/project.js'
import { flatMapAsync, unique } from '../support/collections.js'
import { readManifests } from './manifests.js'

export const TODO = 'TODO(human)'

export const todo = (task: string): string => `<!-- ${TODO}: ${task} -->`

/** What a draft still asks of a person. A sentence that only speaks of the mark has no colon after it. */
export async function unfilledTodos(project: Project): Promise<Hop[]> {
  const paths = unique((await readManifests(project)).flatMap(({ sources }) => sources))
  return flatMapAsync(paths, async path =>
    (await project.files.lines(path)).flatMap((written, index) => {
      const [, task] = written.split(`${TODO}:`)
      return task === undefined ? [] : [{ path, line: index + 1, text: (task.split('-->')[0] ?? '').trim() }]
    }),
  )
}
