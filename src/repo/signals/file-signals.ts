import { flatMapAsync } from '../../support/collections.js'
import { isExample, isFixture, isTestFile } from '../file-classes.js'
import { languageOf } from '../languages.js'
import type { Versions } from '../past-blobs.js'
import type { Project, ProjectWithCi } from '../repository.js'
import type { Dialect } from './dialect.js'
import { finderOf } from './find-hits.js'
import { runnerConfigAt } from './runner-configs.js'
import type { Signal } from './signal.js'
import { isSwitchedOn } from './switches.js'
import { TEST_DIALECTS } from './test-forms.js'

/** How to search the file at `path`, which may be gone. Undefined when it is no test and sets up no runner. */
export function dialectAt({ census, layout }: Project, path: string): Dialect | undefined {
  const family = languageOf(path)?.family
  const mayHoldTests = isTestFile(path) || (census.get(path)?.hasInlineTests ?? family === 'rust')
  const dialect = runnerConfigAt(path) ?? (family && mayHoldTests ? TEST_DIALECTS[family] : undefined)
  if (!dialect || isFixture(path) || !census.isAuthored(path)) return undefined
  // An example counts only where a workspace makes it part of the build.
  return isExample(path) && !isExample(`${layout.areaOf(path)?.path}/`) ? undefined : dialect
}

/** The signals in one version of a file. Undefined when the clone lacks that version. */
export async function signalsInBlob(
  repo: ProjectWithCi,
  versions: Versions,
  { path, blob, dialect }: { path: string; blob: string; dialect: Dialect },
): Promise<Signal[] | undefined> {
  const hits = await versions.parse(path, blob, finderOf(dialect))
  if (!hits?.length) return hits && []
  return flatMapAsync(hits, async ({ countsWith, ...hit }) =>
    !countsWith || (await isSwitchedOn(repo, countsWith, path)) ? [{ path, ...hit }] : [],
  )
}
