import { kindOf, type Run, workOf } from '../checks/identity.js'
import { toolById } from '../commands/catalogue/index.js'
import { wholeTextOf } from '../commands/hops.js'
import { isInvocation, possibleKinds } from '../commands/outcome.js'
import { displayed } from '../commands/words.js'
import { ecosystemOf } from '../ecosystems/ecosystems.js'
import type { MarkerId } from '../model/ladder.js'
import type { Cause } from '../model/report.js'
import type { AuthoredFile } from '../project/census/census.js'
import { holdsTests, isExample, isHidden } from '../project/file-classes.js'
import { groupBy, unique } from '../support/collections.js'
import { code, fieldsOf, listOf, listOfFirst, oneLine, plural } from '../support/words.js'
import { lineKeyOf } from './blame.js'
import type { Compared, Loss } from './loss.js'

// What the kinds about checks share: their words, and one entry for one cause.

const MAX_NAMES = 3
const MAX_COMMAND = 80

interface KindWords {
  readonly marker: MarkerId
  readonly noun: string
  /** Comes before a count of files. */
  readonly doing: string
  /** In its place for a tool that still runs, and may reach the files by their importers. */
  readonly selecting?: string
}

const STATIC = 'verify.static-checks'
const KINDS: Readonly<Record<string, KindWords>> = {
  test: { marker: 'verify.tests', noun: 'the tests', doing: 'running' },
  typecheck: { marker: STATIC, noun: 'the type check', doing: 'type-checking', selecting: 'handing the type checker' },
  lint: { marker: STATIC, noun: 'the lint check', doing: 'linting' },
  format: { marker: STATIC, noun: 'the format check', doing: 'checking the format of' },
  boundary: { marker: 'bound.boundary-rules', noun: 'the import rules', doing: 'checking the imports of' },
  build: { marker: 'understand.commands', noun: 'the build', doing: 'building' },
  docs: { marker: 'understand.area-docs', noun: 'the docs check', doing: 'checking the docs in' },
}
const OTHER: KindWords = { marker: STATIC, noun: 'a check', doing: 'checking' }
const ORDER = Object.keys(KINDS)

const wordsFor = (run: Run): KindWords => KINDS[kindOf(run)] ?? OTHER
const rankOf = (run: Run): number => (ORDER.indexOf(kindOf(run)) + ORDER.length + 1) % (ORDER.length + 1)

/** A run that a change weakens, with the lines that do it. */
export interface Weakened {
  readonly run: Run
  readonly causes: readonly Cause[]
  readonly isCaution?: boolean
  readonly files?: readonly AuthoredFile[]
}

/** A tool's name, or the path of the repository's own program. */
export const nameOf = (run: Run): string =>
  isInvocation(run)
    ? (toolById(run.tool)?.name ?? run.tool)
    : code(run.program ?? oneLine(displayed(run.words.join(' ')), MAX_COMMAND))

export const namesOf = (some: readonly Weakened[]): string =>
  listOfFirst(MAX_NAMES, unique(some.map(({ run }) => nameOf(run))))

/** "the tests and the type check". */
export const nounsOf = (some: readonly Weakened[]): string =>
  listOf(unique(some.map(({ run }) => (wordsFor(run) === OTHER ? nameOf(run) : wordsFor(run).noun))))

const filesOf = (some: readonly Weakened[]): AuthoredFile[] =>
  unique(unique(some.map(({ files = [] }) => files)).flat())

/** "stops running 212 test files and linting 40 files". */
export function stopsChecking(some: readonly Weakened[], stillRuns = false): string {
  const parts = [...groupBy(some, ({ run }) => wordsFor(run))].map(([words, same]) => {
    const files = filesOf(same)
    if (words !== KINDS.test) return `${(stillRuns && words.selecting) || words.doing} ${plural(files.length, 'file')}`
    const tests = files.filter(holdsTests).length
    return tests > 0
      ? `running ${plural(tests, 'test file')}`
      : `testing changes to ${plural(files.length, 'source file')}`
  })
  return `stops ${listOf(parts)}`
}

/** Of the files that a test run loses, the tests speak for the source that they guarded. */
export const tellingFiles = (run: Run, files: readonly AuthoredFile[]): readonly AuthoredFile[] =>
  kindOf(run) === 'test' && files.some(holdsTests) ? files.filter(holdsTests) : files

/** "`a.ts` and 11 more". Tests come first, as `stopsChecking` counts those. */
export function someFilesOf(some: readonly [Weakened, ...Weakened[]]): string {
  const [{ run }] = some
  const files = tellingFiles(run, filesOf(some.filter(each => wordsFor(each.run) === wordsFor(run))))
  return listOfFirst(
    2,
    files.map(({ path }) => code(path)),
  )
}

const AT_THE_EDGE =
  /(?:^|\/)(?:docs?|website|scripts?|bench|benches|benchmarks?|playgrounds?|templates?)\/|(?:^|\/)[^/]{1,80}\.config\.\w+$|\.d\.[cm]?ts$/

/** Whether none of the files is the product or its tests, so that a person may well have meant to leave them out. */
export function areMarginal(run: Run, files: readonly AuthoredFile[], { head }: Compared): boolean {
  return tellingFiles(run, files).every(
    ({ path, language }) =>
      isExample(path) ||
      isHidden(path) ||
      !language ||
      ecosystemOf(language.family).kind === 'auxiliary' ||
      head.repo.layout.areaOf(path)?.role === 'docs' ||
      AT_THE_EDGE.test(path),
  )
}

/** A new neighbour in a JSON file adds a comma. */
export const textOf = (cause: Cause): string => fieldsOf(wholeTextOf(cause)).join(' ').replace(/,$/, '')

/** One loss for each cause, however many runs it weakens. `describe` gets the weightiest kind first. */
export function byCause<T extends Weakened>(
  weakened: readonly T[],
  { edits, head }: Compared,
  describe: (some: readonly [T, ...T[]]) => Pick<Loss, 'kind' | 'summary' | 'fix' | 'how'> & Partial<Loss>,
  unit: 'line' | 'file' = 'line',
): Loss[] {
  const keyOf = ({ causes: [first] }: T): string =>
    first && (unit === 'file' || (first.deleted && edits.isDeleted(first.path))) ? first.path : lineKeyOf(first)
  const groups = groupBy(
    weakened.filter(({ causes }) => causes.length > 0),
    keyOf,
  )
  return [...groups.values()].flatMap(group => {
    const grave = group.filter(({ isCaution }) => !isCaution)
    const [first, ...rest] = (grave.length > 0 ? grave : group).toSorted((a, b) => rankOf(a.run) - rankOf(b.run))
    if (!first) return []
    const some = [first, ...rest] as const
    const paths = some.flatMap(({ run, files }) => files?.map(({ path }) => path) ?? `${run.cwd}/*`)
    // The base may rename a workflow meanwhile, and that changes nothing.
    const placed = (cause: Cause): string =>
      head.repo.checks.pipelines.files.includes(cause.path) || cause.deleted ? '' : cause.path
    return {
      isCaution: grave.length === 0,
      markerId: (possibleKinds(first.run)[0] === 'test' ? (KINDS.test as KindWords) : wordsFor(first.run)).marker,
      causes: first.causes,
      paths: unique(paths),
      identity: [
        ...unique(some.map(({ run }) => workOf(run))).sort(),
        ...first.causes.map(each => placed(each) + textOf(each)),
      ],
      ...describe(some),
    }
  })
}
