import { isProgramIn, preferring } from '../../project/areas/composition.js'
import { sampleTest } from '../../project/areas/samples.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { isExample, isHidden, isOwnPath, isTestInput, testTreeOf } from '../../project/file-classes.js'
import type { Project } from '../../project/project.js'
import { groupBy, oncePer, oncePerText } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { parentOf, ROOT } from '../../support/paths.js'

const DOCS = /^docs?(?:[-_][^/]{1,40})?\//
const MAINTENANCE = /^(?:dev|hack|ci)\//
const TEST_SUPPORT =
  /(?:^|\/)(?:_{0,2}(?:helpers?|support|mocks?)_{0,2}\/|(?:conftest|__init__|setup|common|mod|(?:test[-_]?|spec_|rails_)?(?:helpers?|utils?))\.\w+$)|\.config\.\w+$/i
const NAMED_AS_TEST = /[._](?:test|spec|cy)\.\w+$|Tests?\.\w+$|(?:^|\/)test_(?!helper\.)[^/]+$/

const candidates = oncePer(({ census }: Project): AuthoredFile[] =>
  census.files.filter(
    ({ path, language, isTest, isFixture }) =>
      language && !isTest && !isFixture && !isHidden(path) && !testTreeOf(path),
  ),
)

const isDocs = ({ layout }: Project, path: string): boolean => DOCS.test(path) || layout.areaOf(path)?.role === 'docs'

const sampleDirectories = oncePer((project: Project) => {
  const directories = [...groupBy(candidates(project), ({ path }) => parentOf(path))]
  return oncePerText(sampleTest(directories.map(([path, own]) => ({ path, lines: linesIn(own) }))))
})

/** Samples, playgrounds, benchmarks and the documentation show the product in use, and are no part of it. */
export const isShowcase = (project: Project, path: string): boolean =>
  sampleDirectories(project)(parentOf(path)) || isDocs(project, path)

/** False for what is vendored, excluded, a showcase or test data. */
export const isOwn = (project: Project, path: string): boolean =>
  isOwnPath(path) && !isTestInput(path) && !project.census.isExcluded(path) && !isShowcase(project, path)

export const isShipped = (project: Project, path: string): boolean =>
  isOwn(project, path) && !isHidden(path) && testTreeOf(path) === undefined

/** The product's source. Showcases, scripts and a tool's settings count only where there is nothing else. */
export const productionFiles = oncePer((project: Project): AuthoredFile[] =>
  preferring(
    preferring(candidates(project), ({ path }) => !isShowcase(project, path)),
    file => !MAINTENANCE.test(file.path) && isProgramIn(project.layout.areaOf(file.path)?.path ?? ROOT, file),
  ),
)

function holdsCases({ path, language, isTest, hasInlineTests, bytes, lines }: AuthoredFile): boolean {
  const isBlank = bytes <= 2 * lines
  if (!(isTest || hasInlineTests) || isBlank || isExample(path) || DOCS.test(path)) return false
  return hasInlineTests || NAMED_AS_TEST.test(path) || (language?.family !== 'sql' && !TEST_SUPPORT.test(path))
}

/** Files that hold the project's tests, without an example's and those that only support them. */
export const testFiles = oncePer(({ census }: Project): AuthoredFile[] => census.files.filter(holdsCases))

function hashOf(path: string): number {
  let hash = 0
  for (let index = 0; index < path.length; index++) {
    hash = Math.imul(hash ^ path.charCodeAt(index), 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return hash >>> 0
}

/** The `size` paths with the lowest hashes, in their own order. One more file displaces at most one of them. */
export function sample(paths: readonly string[], size: number): readonly string[] {
  if (paths.length <= size) return paths
  const hashes = Uint32Array.from(paths, hashOf)
  const highest = hashes.toSorted()[size - 1] ?? 0
  return paths.filter((_, index) => (hashes[index] ?? 0) <= highest).slice(0, size)
}

export const pathsOf = (files: readonly { readonly path: string }[]): string[] => files.map(({ path }) => path)
