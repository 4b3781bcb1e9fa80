import { isBelow, lowest, rankOf } from '../../model/ladder.js'
import type { Comparison, Report, ReportArea } from '../../model/report.js'
import { isSourceFile } from '../../project/file-classes.js'
import { groupBy, isDefined, unique } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import { code, listOfFirst, plural } from '../../support/words.js'
import type { Compared } from '../loss.js'
import { describeAreas, describeFile, guardedFiles } from './guarded.js'
import { editedRules } from './rule-files.js'

const MAX_NAMED = 3
const CAP = 'L2'

type Review = Required<Pick<Comparison, 'files' | 'touchedCode' | 'changeLevel' | 'changeLevelReasons'>>

const named = (paths: readonly string[]): string => listOfFirst(MAX_NAMED, paths.map(code))
const labelOf = ({ path }: ReportArea): string => (path === ROOT ? 'root' : path)

/** What guards the change, and how closely to read it. */
export async function reviewOf(change: Compared, report: Report, comparison: Comparison): Promise<Review> {
  const { layout } = change.head.repo
  const guarded = await guardedFiles(change)
  const files = guarded.map(describeFile)
  const byPath = new Map(report.areas.map(area => [area.path, area]))
  const levelAt = (path: string): number => rankOf(byPath.get(path)?.level ?? report.level)
  const touchedCode = (await describeAreas(change, guarded)).sort((a, b) => levelAt(a.path) - levelAt(b.path))

  const deleted = change.changes.filter(({ path, after }) => !after && isSourceFile(path))
  const paths = unique([
    ...touchedCode.map(({ path }) => path),
    ...deleted.flatMap(({ path }) => layout.areaOf(path)?.path ?? []),
  ])
  const withCode = paths.map(path => byPath.get(path)).filter(isDefined)
  // Without any source, the areas of its other files stand in.
  const judged =
    withCode.length > 0
      ? withCode
      : report.areas.filter(area => area.counted && comparison.touchedAreas.includes(area.path))
  const own = lowest(judged.map(area => area.level)) ?? report.level
  const weakest = judged.filter(area => area.level === own).map(labelOf)
  const because =
    own === report.level && judged.every(({ path }) => path === ROOT)
      ? `The repository is at ${own}.`
      : `It changes ${named(weakest)}, which ${weakest.length > 1 ? 'are' : 'is'} at ${own}.`

  const codeAreas = withCode.filter(area => area.role === 'code' && area.counted)
  const { regressions, cautions = [] } = comparison
  const caps = [
    regressions.length > 0 && `It has ${plural(regressions.length, 'regression')}.`,
    cautions.length > 0 && `It has ${plural(cautions.length, 'caution')}.`,
    ...[...groupBy(await editedRules(change), ({ what }) => what)].map(
      ([what, some]) => `It edits ${what}: ${named(some.map(({ path }) => path))}.`,
    ),
    files.some(({ guardedBy }) => !guardedBy.includes('test')) &&
      'It changes source that no test run is seen to guard.',
    codeAreas.length > 1 &&
      codeAreas.some(area => area.level !== 'L4') &&
      `It spans ${codeAreas.length} code areas, and not all are at L4.`,
  ].filter(each => each !== false)
  const isCapped = caps.length > 0 && isBelow(CAP, own)
  return {
    files,
    touchedCode,
    changeLevel: isCapped ? CAP : own,
    changeLevelReasons: isCapped ? caps : [...caps, because],
  }
}
