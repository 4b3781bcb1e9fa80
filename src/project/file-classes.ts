import { ecosystemOf, MANAGERS } from '../ecosystems/ecosystems.js'
import { type Language, languageOf } from '../ecosystems/languages.js'
import { oncePerText } from '../support/collections.js'
import { baseName, depthOf, extensionOf } from '../support/paths.js'
import { fieldsOf } from '../support/words.js'

// Every class here follows from the path alone, so it also holds for a file that has been deleted.

const directoryNamed = (names: string): RegExp =>
  new RegExp(`(?:^|/)(?:${fieldsOf(names).join('|').replaceAll('.', '\\.')})/`)

/** These pin nothing that an ecosystem's manager installs. */
const OTHER_LOCKFILES = ['go.work.sum', 'flake.lock', 'MODULE.bazel.lock']
const LOCKFILE_NAMES = new Set([...MANAGERS.flatMap(each => each.lockfiles), ...OTHER_LOCKFILES])
const VENDORED = directoryNamed(`node_modules bower_components vendor vendors _vendor third_party third-party
  .yarn .gen dist .venv site-packages Pods`)
const MINIFIED = /\.min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css)\.map$|^\.pnp\.(?:c?js|loader\.mjs)$/
const FIXTURES = directoryNamed(`fixtures __fixtures__ __testfixtures__ test-fixtures test_fixtures testFixtures
  testdata testData test-data test_data __snapshots__ resources/test test/resources`)
/** A product may have a directory of such a name, so these hold test data only inside a test tree. */
const FIXTURES_OF_TESTS = directoryNamed('fixture snapshots cassettes golden goldens baselines corpus Fixtures')
const SNAPSHOT_EXTENSIONS = new Set(['snap', 'golden', 'ambr'])
const BINARY_EXTENSIONS = new Set(
  fieldsOf(`png jpg jpeg gif webp avif tif tiff bmp ico icns psd mp3 mp4 mov webm ogg wav flac woff woff2 ttf otf eot
  pdf zip gz tgz bz2 xz zst 7z jar whl wasm dll dylib exe`),
)
const PROSE_EXTENSIONS = new Set(fieldsOf('md mdx markdown rst adoc asciidoc'))
/** `requirements.txt` and a server's `example.org` are settings. */
const DOUBTFUL_PROSE_EXTENSIONS = new Set(fieldsOf('txt org rdoc'))
/** A dot directory belongs to a tool, except those in which people keep the code that deploys their own. */
const HIDDEN = /(?:^|\/)\.(?!(?:ops|devops|infra|infrastructure|deploy|deployment)\/)[^/]+\//
const EXAMPLES = /(?:^|\/)_{0,2}(?:examples?|samples?|demos?)_{0,2}\//i
const BENCHMARKS = /(?:^|[/.])_{0,2}bench(?:es|marks?)?_{0,2}\//i
/** Below these, a directory is a segment of a package name, such as `com/example` or `crypto/spec`. */
const JVM_SOURCES = /(?:^|\/)src\/\w+\/(?:java|kotlin|scala|groovy)\//

const TEST_DIRECTORIES = [
  /^(?:[Tt]ests?|spec|__tests?__|e2e|cypress|testsuite)$/,
  /^(?:unit|integration|e2e|functional|acceptance|system|smoke)[-_]?tests?$/,
  /-e2e$/,
  /\.(?:[A-Z][A-Za-z]{0,20})?Tests?$/,
  /^[A-Z]\w{0,80}Tests$/,
]
/** Gradle and Maven source sets, directly below `src`. */
const TEST_SOURCE_SET = /^(?:it|[a-z][A-Za-z0-9]{0,40}Test|test[A-Z]\w*)$/

const ANY_TEST_NAME = /\.(?:test|spec)\./

/** What a directory makes of the files in it. */
interface Place {
  readonly isVendored: boolean
  readonly isExample: boolean
  readonly isBenchmark: boolean
  readonly isHidden: boolean
  readonly isFixture: boolean
  readonly isMainSourceSet: boolean
  readonly testTree?: string
}

/** `dir` ends with a slash, or is empty for the root. */
const placeIn = oncePerText((dir): Place => {
  const sources = JVM_SOURCES.exec(dir)
  const withoutPackageName = sources ? dir.slice(0, sources.index + sources[0].length) : dir
  const testTree = outermostTestDirectory(withoutPackageName.split('/').slice(0, -1), sources !== null)
  return {
    isVendored: VENDORED.test(withoutPackageName),
    isExample: EXAMPLES.test(withoutPackageName),
    isBenchmark: BENCHMARKS.test(withoutPackageName),
    isHidden: HIDDEN.test(dir),
    isFixture: FIXTURES.test(dir) || (testTree !== undefined && FIXTURES_OF_TESTS.test(dir)),
    isMainSourceSet: /(?:^|\/)src\/main\//.test(dir),
    testTree,
  }
})

const isTestDirectory = oncePerText(name => TEST_DIRECTORIES.some(pattern => pattern.test(name)))

function outermostTestDirectory(names: readonly string[], isJvm: boolean): string | undefined {
  const index = names.findIndex(
    (name, at) =>
      isTestDirectory(name) || (names[at - 1] === 'src' && TEST_SOURCE_SET.test(name) && (name !== 'it' || isJvm)),
  )
  return index < 0 ? undefined : names.slice(0, index + 1).join('/')
}

// Every scorecard asks about every file, in two trees.
const placeOf = oncePerText(path => placeIn(path.slice(0, path.lastIndexOf('/') + 1)))

export const isVendored = (path: string): boolean => placeOf(path).isVendored

export const isLockfile = (path: string): boolean => LOCKFILE_NAMES.has(baseName(path))

export const isSkipped = oncePerText(path => isVendored(path) || isLockfile(path) || MINIFIED.test(baseName(path)))

/** Such a file need not be read to know that it is no text. */
export const hasBinaryName = (path: string): boolean => BINARY_EXTENSIONS.has(extensionOf(path))

export const isExample = (path: string): boolean => placeOf(path).isExample

export const isBenchmark = (path: string): boolean => placeOf(path).isBenchmark

/** Samples and benchmarks use a program, and are no part of it. */
export const isAside = (path: string): boolean => isExample(path) || isBenchmark(path)

export const isSourceFile = (path: string): boolean => languageOf(path) !== undefined

/** A page in a markup that the tools for docs read. */
export const isProse = (path: string): boolean => PROSE_EXTENSIONS.has(extensionOf(path))

/** For a file whose name already says that it is a document. */
export const mayBeProse = (path: string): boolean => isProse(path) || DOUBTFUL_PROSE_EXTENSIONS.has(extensionOf(path))

export const isHidden = (path: string): boolean => placeOf(path).isHidden

export const isFixture = oncePerText(path => placeOf(path).isFixture || SNAPSHOT_EXTENSIONS.has(extensionOf(path)))

/** Neither someone else's copy nor the data of a test. */
export const isOwnPath = (path: string): boolean => !isVendored(path) && !isFixture(path)

export const isTestFile = oncePerText((path): boolean => {
  const family = languageOf(path)?.family
  const place = placeOf(path)
  const testNames = family && ecosystemOf(family).testNames
  if (!testNames || place.isHidden || place.isFixture) return false
  if (path.endsWith('.gradle.kts')) return false
  if (place.testTree !== undefined) return true
  if (family === 'jvm' && place.isMainSourceSet) return false
  return hasTestName(path)
})

/** False for the helpers in a test tree. */
export function hasTestName(path: string): boolean {
  const [name, family] = [baseName(path), languageOf(path)?.family]
  return ANY_TEST_NAME.test(name) || (family !== undefined && (ecosystemOf(family).testNames?.test(name) ?? false))
}

/** A file that a runner is meant to pick up, as opposed to a helper beside it. */
export const isTestCase = (file: { path: string; isTest: boolean }): boolean =>
  file.isTest && hasTestName(file.path) && baseName(file.path) !== 'conftest.py'

/** Code, tests included, as opposed to the data of a test. */
export const isSource = (file: { language?: Language; isFixture: boolean }): boolean =>
  file.language !== undefined && !file.isFixture

export const holdsTests = (file: { isTest: boolean; hasInlineTests: boolean }): boolean =>
  file.isTest || file.hasInlineTests

/** A manifest or setting deep in a test tree belongs to a project that the tests run on. */
export function isDeepInTests(path: string): boolean {
  const tree = testTreeOf(path)
  return tree !== undefined && depthOf(path) - depthOf(tree) > 2
}

export const isTestInput = (path: string): boolean => isDeepInTests(path) && !isTestFile(path)

/** The outermost test directory that holds the file at `path`. */
export const testTreeOf = (path: string): string | undefined => placeOf(path).testTree
