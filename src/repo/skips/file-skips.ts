import type { CheckedProject } from '../../checks/checks.js'
import { pytestSection } from '../../commands/catalogue/reach/python.js'
import type { Dialect, Switch } from '../../ecosystems/dialect.js'
import { ecosystemOf } from '../../ecosystems/ecosystems.js'
import { languageOf } from '../../ecosystems/languages.js'
import { isExample, isFixture } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import type { Versions } from '../../project/past-blobs.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync, oncePer, oncePerText } from '../../support/collections.js'
import { parentOf } from '../../support/paths.js'
import { isOn } from '../../support/truth.js'
import { finderOf } from './find-hits.js'
import { isLifted } from './in-ci.js'
import { runnerConfigAt } from './runner-configs.js'
import type { Skip } from './skip.js'

/** A strict `xfail` still runs its test, and fails as soon as the outcome changes. */
async function isXfailStrict(files: Files, path: string): Promise<boolean> {
  const { node } = await pytestSection(files, [parentOf(path)])
  return isOn(node.get('strict_xfail').or(node.get('xfail_strict')).text)
}

const alwaysRunsShort = oncePer((repo: CheckedProject): boolean => {
  const { enforced } = repo.checks.find({ kinds: ['test'], where: run => run.reach.families?.includes('go') ?? false })
  return (
    enforced.length > 0 && enforced.every(run => run.words.some(word => /^--?(?:test\.)?short(?:=true)?$/.test(word)))
  )
})

export const isSwitchedOn = async (repo: CheckedProject, name: Switch, path: string): Promise<boolean> =>
  name === 'go-short' ? alwaysRunsShort(repo) : !(await isXfailStrict(repo.files, path))

/** What the path alone says. `ifInline` holds when the file has tests beside its code. */
const dialectsByName = oncePerText((path): { always?: Dialect; ifTest?: Dialect; ifInline?: Dialect } => {
  if (isFixture(path)) return {}
  const family = languageOf(path)?.family
  const { skips, inlineTests } = family ? ecosystemOf(family) : {}
  return {
    always: runnerConfigAt(path),
    ifTest: skips,
    ifInline: inlineTests && skips,
  }
})

/** How to search the file at `path`, which may be gone. Undefined when it is no test and sets up no runner. */
export function dialectAt({ census, layout }: Project, path: string, evenWithoutTests = false): Dialect | undefined {
  const { always, ifTest, ifInline } = dialectsByName(path)
  const mayHoldTests = (): boolean => census.get(path)?.hasInlineTests ?? languageOf(path)?.family === 'rust'
  const dialect =
    always ?? (census.isTest(path) ? ifTest : ifInline && (evenWithoutTests || mayHoldTests()) ? ifInline : undefined)
  if (!dialect || !census.isAuthored(path)) return undefined
  // An example counts only where a workspace makes it part of the build.
  return isExample(path) && !isExample(`${layout.areaOf(path)?.path}/`) ? undefined : dialect
}

/** The skips in one version of a file. Undefined when the clone lacks that version. */
export async function skipsInBlob(
  repo: CheckedProject,
  versions: Versions,
  { path, blob, dialect }: { path: string; blob: string; dialect: Dialect },
): Promise<Skip[] | undefined> {
  const hits = await versions.parse(path, blob, finderOf(dialect))
  if (!hits?.length) return hits && []
  return flatMapAsync(hits, async hit => {
    const { line, kind, text, countsWith } = hit
    const counts = (!countsWith || (await isSwitchedOn(repo, countsWith, path))) && !(await isLifted(repo, path, hit))
    return counts ? [{ path, line, kind, text }] : []
  })
}
