import { typedRuns } from '../../checks/ci-commands.js'
import { type FileGuard, guardsOfFile } from '../../checks/file-guards.js'
import { lineIn } from '../../checks/typed-line.js'
import { GUARD_KINDS } from '../../model/kinds.js'
import type { ChangedSource, Comparison } from '../../model/report.js'
import { isAuxiliary, isProgramIn } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { isFixture, isSource } from '../../project/file-classes.js'
import { flatMapInOrder, groupBy, unique } from '../../support/collections.js'
import type { Compared } from '../loss.js'

/** Settings that happen to be written as a program. */
const TOOL_SETTINGS = /\.config\.[cm]?[jt]s$|\.gradle(?:\.kts)?$/

export interface GuardedFile {
  readonly file: AuthoredFile
  readonly area: Area
  readonly guards: readonly FileGuard[]
}

/** The changed source that still exists, with what guards it. */
export const guardedFiles = ({ head: { repo }, changes }: Compared): Promise<GuardedFile[]> =>
  flatMapInOrder(changes, async ({ path, after }) => {
    const [file, area] = [repo.census.get(path), repo.layout.areaOf(path)]
    return after && area && file && isSource(file) && !TOOL_SETTINGS.test(path)
      ? [{ file, area, guards: await guardsOfFile(repo.checks, file) }]
      : []
  })

export function describeFile({ file, area, guards }: GuardedFile): ChangedSource {
  const guardedBy = unique(guards.filter(each => each.isCertain).map(each => each.kind))
  const mayBeGuardedBy = unique(guards.map(each => each.kind)).filter(kind => !guardedBy.includes(kind))
  return { path: file.path, area: area.name, guardedBy, mayBeGuardedBy, ...(file.isTest && { isTest: true }) }
}

/** Each area with changed source, and the commands that guard that source. */
export async function describeAreas(
  { head: { repo }, changes }: Compared,
  guarded: readonly GuardedFile[],
): Promise<NonNullable<Comparison['touchedCode']>> {
  const { census, layout } = repo
  const typed = await typedRuns(repo.checks)
  // Tests within a source file may be what changed in it.
  const tests = changes.filter(({ path }) => census.isTest(path) || isFixture(path) || census.get(path)?.hasInlineTests)
  const tested = new Set(tests.flatMap(({ path }) => layout.testedBy(path)))
  const isEdit = new Set(changes.filter(({ before, after }) => before !== after).map(({ path }) => path))
  return [...groupBy(guarded, ({ area }) => area)].map(([area, files]) => {
    const byKind = groupBy(
      files.flatMap(({ guards }) => guards.filter(each => each.isCertain)),
      ({ kind }) => kind,
    )
    const ofEachKind = GUARD_KINDS.map(kind =>
      (byKind.get(kind) ?? []).flatMap(({ run }) => {
        const found = typed.get(run)
        return found ? [lineIn(found.cwd, found.command)] : []
      }),
    )
    const lines = [...ofEachKind.flatMap(some => some.slice(0, 1)), ...ofEachKind.flat()]
    const changesProgram = files.some(
      ({ file }) => isEdit.has(file.path) && isProgramIn(area.path, file) && !isAuxiliary(file),
    )
    return {
      path: area.path,
      commands: unique(lines),
      lacksTestChange: area.role === 'code' && !area.isSample && changesProgram && !tested.has(area),
    }
  })
}
