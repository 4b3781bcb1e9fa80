import type { Masked } from '../../parse/mask.js'
import { decode, hasByteOrderMark } from '../../parse/text.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { hasTestName, isDeepInTests, isHidden, testTreeOf } from '../../project/file-classes.js'
import { BlobCache } from '../../project/files.js'
import { isSample } from '../../project/product-files.js'
import type { Project } from '../../project/project.js'
import { flatMapInBatches } from '../../support/batches.js'
import { compareText, groupBy, isDefined, oncePer } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { extensionOf, parentOf } from '../../support/paths.js'
import { code, listOf, plural } from '../../support/words.js'
import { excerptOf } from './excerpt.js'
import type { Place } from './expression.js'
import { textSieve, tokenSieve } from './sieve.js'
import { firstIn } from './signs.js'
import { Sketch } from './sketch.js'
import { RecentCode, SourceFile } from './source-file.js'
import { READ_FAMILIES, type ReadFamily } from './tokens.js'

/** A larger file is data or a bundle. */
const MAX_SOURCE_BYTES = 512 * 1024
const NO_BYTES = Buffer.alloc(0)
const READ_AHEAD = 16
const IGNORED = /\.d\.[cm]?ts$|\.stories\.\w+$|[./]examples?\.\w+$|\.gradle\.kts$/
const EVALUATIONS = /(?:^|\/)evals?\//
const MAINTENANCE = /^(?:scripts?|hack|ci|docs?)\//
const NOT_PROGRAMS = /^(?:styles|html|shell|sql|hcl|protobuf)$/
/** Programs in languages for which the census has no name. */
const OTHER_PROGRAMS = /\.(?:p[lm]|ml|jl|nim|cr|d|ps1|psm1|f90|elm|gleam|rkt|el|vim|sol|pas|tcl)$/

/**
 * What the text of a file must match to be worth tokenising: one pattern, or all of several, without the `g` flag.
 * Other files are not even read, provided that each alternative spells out four characters in a row, `_` and `-` aside.
 */
export type Hint = RegExp | readonly RegExp[]

/** Something in production code: `hint` selects the files, and `seenIn` finds it in one. */
export interface Search {
  readonly hint: Hint
  seenIn(file: SourceFile): Place | undefined
}

/** The base of a comparison is asked the same about mostly the same files. */
const answersOf = oncePer((seenIn: Search['seenIn']) => oncePer(seenIn))

export type FileClass = 'production' | 'test'

/** Undefined for a file that proves nothing: an example, a fixture, a template, a maintenance script. */
function classOf({ path, isTest, isFixture }: AuthoredFile): FileClass | undefined {
  if (isFixture || isSample(path) || IGNORED.test(path) || isHidden(path)) return undefined
  if (isTest || EVALUATIONS.test(path) || testTreeOf(path) !== undefined) return 'test'
  return MAINTENANCE.test(path) ? undefined : 'production'
}

const isRead = ({ language }: AuthoredFile): boolean => READ_FAMILIES.includes(language?.family as ReadFamily)

/** The other languages of the JVM can show what Java's libraries show, but their own forms are not known. */
const isWellRead = (file: AuthoredFile): boolean =>
  isRead(file) && (file.language?.family !== 'jvm' || file.language.name === 'Java')

/** The largest first. */
export function languagesOf(files: readonly AuthoredFile[]): string {
  const groups = [...groupBy(files, ({ path, language }) => language?.name ?? code(`.${extensionOf(path)}`))]
  const names = groups.sort(([, a], [, b]) => linesIn(b) - linesIn(a)).map(([name]) => name)
  return listOf(names)
}

/** Shell scripts accompany a program, unless there is more of them than of anything else. */
function programsAmong(files: readonly AuthoredFile[]): AuthoredFile[] {
  const programs = files.filter(({ language }) => !NOT_PROGRAMS.test(language?.family ?? ''))
  const scripts = files.filter(({ language }) => language?.family === 'shell')
  return linesIn(scripts) > linesIn(programs) ? [...programs, ...scripts] : programs
}

/** Deep in a test tree, the other scripts beside a named test are what it runs on. They can be thousands. */
function withoutInputs(tests: readonly AuthoredFile[]): AuthoredFile[] {
  return [...groupBy(tests, ({ path }) => parentOf(path)).values()].flatMap(files => {
    if (files.length === 1 || !isDeepInTests(files[0]?.path ?? '')) return files
    const kept = files.filter(({ path, language }) => language?.family !== 'javascript' || hasTestName(path))
    return kept.some(({ path }) => hasTestName(path)) ? kept : files
  })
}

interface Source {
  readonly file: AuthoredFile
  readonly blob: string
  readonly sketch?: Sketch
}

function sifted(sources: Iterable<Source>, hint: Hint): Source[] {
  const patterns = [hint].flat()
  return [...sources].filter(({ sketch }) => !sketch || patterns.every(pattern => textSieve(pattern)(sketch)))
}

const TEST_MODULE = /#\[cfg\(test\)\]\s*mod \w+\s*\{/

/** Rust keeps its unit tests in modules of the same file. */
const rustPart =
  (fileClass: FileClass) =>
  (all: Masked): Masked => {
    const isTests = (text: string): boolean => TEST_MODULE.test(text.slice(0, text.indexOf('{') + 1))
    const isWhole = fileClass === 'production' && !TEST_MODULE.test(all.code)
    return isWhole ? all : excerptOf(all, text => isTests(text) === (fileClass === 'test'))
  }

/** What was learnt of blobs. Trees share it, so a second tree costs only its changed files. */
export class Memory {
  readonly cache = new BlobCache()
  readonly recent = new RecentCode()
}

/** A project's source in the five families that are read. */
export class Sources {
  readonly production: readonly AuthoredFile[]
  readonly tests: readonly AuthoredFile[]
  /** Production source in which a search proves no absence. */
  readonly unread: readonly AuthoredFile[]
  /** Of all production source, read or not. */
  readonly lines: number
  /** What a search of production code, or of the tests, covers: "12 source files in Go". */
  readonly scope: string
  readonly testScope: string

  constructor(
    private readonly project: Project,
    private readonly memory = new Memory(),
  ) {
    const source = project.census.files.filter(
      ({ path, language, bytes }) => (language ?? OTHER_PROGRAMS.test(path)) && bytes <= MAX_SOURCE_BYTES,
    )
    const classes = groupBy(source, classOf)
    const production = programsAmong(classes.get('production') ?? [])
    this.production = production.filter(isRead)
    this.unread = production.filter(file => !isWellRead(file))
    this.lines = linesIn(production)
    this.tests = [...withoutInputs(classes.get('test') ?? []), ...production.filter(file => file.hasInlineTests)]
      .filter(isRead)
      .sort((a, b) => compareText(a.path, b.path))
    // The languages tell the reader something only where others were left out.
    const scopeOf = (files: readonly AuthoredFile[], noun: string): string =>
      plural(files.length, noun) + (files.length > 0 && this.unread.length > 0 ? ` in ${languagesOf(files)}` : '')
    this.scope = scopeOf(this.production, 'source file')
    this.testScope = scopeOf(this.tests, 'test file')
  }

  async select(hint: Hint, fileClass: FileClass = 'production'): Promise<SourceFile[]> {
    const sources = await this.sourcesOf(fileClass)
    return this.matching(sifted(sources.values(), hint), hint, fileClass)
  }

  /** Like `select`, among these files. */
  async selectAmong(
    paths: Iterable<string>,
    hint: Hint = [],
    fileClass: FileClass = 'production',
  ): Promise<SourceFile[]> {
    const sources = await this.sourcesOf(fileClass)
    const among = [...paths].sort(compareText).map(path => sources.get(path))
    return this.matching(sifted(among.filter(isDefined), hint), hint, fileClass)
  }

  /** The first place where it is seen. It reads little beyond that file. */
  async first({ hint, seenIn }: Search): Promise<Place | undefined> {
    const candidates = sifted((await this.sourcesOf('production')).values(), hint)
    for (let start = 0; start < candidates.length; start += READ_AHEAD) {
      const found = firstIn(
        await this.matching(candidates.slice(start, start + READ_AHEAD), hint, 'production'),
        answersOf(seenIn),
      )
      if (found) return found
    }
    return undefined
  }

  private sourcesOf(fileClass: FileClass): Promise<Map<string, Source>> {
    return this.listed(fileClass === 'production' ? this.production : this.tests)
  }

  private readonly listed = oncePer(async (authored: readonly AuthoredFile[]): Promise<Map<string, Source>> => {
    // Tests are searched too seldom to repay a sketch.
    const isSketched = authored === this.production
    const sources = await flatMapInBatches(authored, async (file): Promise<[string, Source][]> => {
      const blob = this.project.files.entry(file.path)?.blob ?? ''
      const sketch = isSketched
        ? await this.memory.cache.get(Sketch, blob, async () => new Sketch(await this.bytesOf(blob)))
        : undefined
      return [[file.path, { file, blob, sketch }]]
    })
    return new Map(sources)
  })

  private matching(sources: readonly Source[], hint: Hint, fileClass: FileClass): Promise<SourceFile[]> {
    const purpose = String(hint)
    const patterns = [hint].flat()
    return flatMapInBatches(sources, async source => {
      const passes = await this.memory.cache.get(purpose, source.blob, async () => {
        // Hints are ASCII, and Latin-1 is far cheaper to decode and to search.
        const text = (await this.bytesOf(source.blob)).toString('latin1')
        return patterns.every(pattern => pattern.test(text))
      })
      return passes ? [await this.open(source, fileClass)] : []
    })
  }

  private open({ file, blob, sketch }: Source, fileClass: FileClass): Promise<SourceFile> {
    const { cache, recent } = this.memory
    return cache.get(SourceFile, `${fileClass} ${blob} ${file.path}`, async () => {
      const family = file.language?.family as ReadFamily
      const partOf = family === 'rust' && classOf(file) === 'production' ? rustPart(fileClass) : undefined
      const bytes = await this.bytesOf(blob)
      const own = sketch ?? new Sketch(bytes)
      const mayName = (pattern: RegExp): boolean => tokenSieve(pattern)(own)
      return new SourceFile(file.path, family, bytes, { partOf, mayName, recent })
    })
  }

  /** In UTF-8, without a byte-order mark. The census lists no file whose content the clone lacks. */
  private async bytesOf(blob: string): Promise<Buffer> {
    const { bytes = NO_BYTES } = (await this.project.files.tree.readBlob(blob)) ?? {}
    return hasByteOrderMark(bytes) ? Buffer.from(decode(bytes)) : bytes
  }
}
