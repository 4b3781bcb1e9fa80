import { declaredTargets } from '../../commands/resolver.js'
import { commandLine } from '../../commands/words.js'
import { MAX_SAMPLED } from '../../model/limits.js'
import { codeAreasOf } from '../../project/areas/composition.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { hasTestName, isBenchmark, testTreeOf } from '../../project/file-classes.js'
import { flatMapInOrder, oncePer, unique } from '../../support/collections.js'
import { depthOf, parentOf, ROOT } from '../../support/paths.js'
import { code, listOf } from '../../support/words.js'
import type { Criterion, Repo } from '../criterion.js'
import { dependsOn, type Libraries } from '../readers/libraries.js'
import { withoutTestFiles } from '../readers/no-tests.js'
import { productionFiles, sample, testFiles } from '../readers/sources.js'

const KINDS = ['unit', 'integration', 'end-to-end'] as const
type TestKind = (typeof KINDS)[number]

const DRIVERS: Libraries = {
  npm: '@playwright/test playwright playwright-core playwright-chromium puppeteer cypress selenium-webdriver webdriverio @wdio/globals testcontainers @testcontainers/postgresql supertest',
  jvm: 'org.testcontainers org.seleniumhq.selenium com.microsoft.playwright org.springframework.boot',
  php: 'laravel/framework',
  nuget: 'Testcontainers Microsoft.Playwright Selenium.WebDriver Microsoft.AspNetCore.Mvc.Testing',
}
const IMPORT = /^(?:import|from|using|use|require|const .*require\(|\} from|\t(?:\w+ )?"[^"]+"$)/
const DRIVES_BROWSER = /(?:["'@ ]|openqa\.|microsoft\.)(?:playwright|puppeteer|cypress|selenium|webdriverio|wdio)\b/i
/** These start real services, or send requests through the whole application. */
const JOINS_PARTS = /\b(?:testcontainers|supertest|testclient|SpringBootTest|AspNetCore\.Mvc\.Testing)\b/i

/** The request helpers of Django's and Laravel's test cases, which need no import. */
const SENDS_REQUESTS = /\bself\.client\.(?:get|post)\(|\$this->(?:get|post)(?:Json)?\(["']\//

const MAY_NAME_KIND =
  /e2e|end.?to|acceptance|cypress|\.cy\.|integration|functional|system|feature|request|browser|IT\./i
/** Tried on a path in lower case with dashes between its words. Only a whole name counts: `acceptance-rules` is a subject. */
const named = (words: string): RegExp =>
  new RegExp(
    `(?:^|/)(?:tests?-)?(?:${words})(?:-tests?)?/|-(?:${words})-tests?/|[/-](?:${words})-(?:tests?|spec)-\\w+$|/test-(?:${words})-\\w+$`,
  )
const END_TO_END = [/\b(?:e2e|end-to-end)\b|\bcypress\/|-cy-\w+$/, named('acceptance')]
const INTEGRATION = [named('integration'), /(?:^|\/)(?:tests?|spec)\/functional\/|(?:^|\/)functional-tests?\//]
/** The directories that Rails, RSpec and Laravel give these kinds. */
const BY_FRAMEWORK: readonly (readonly [RegExp, TestKind])[] = [
  [/(?:^|\/)(?:(?:spec|test)\/(?:system|features)\/.{1,500}\.rb|tests\/Browser\/.{1,500}\.php)$/, 'end-to-end'],
  [/(?:^|\/)(?:spec\/requests\/.{1,500}\.rb|tests\/Feature\/.{1,500}\.php)$|[a-z]IT\.(?:java|kt)$/, 'integration'],
]

function kindByContent(text: string): TestKind {
  const imports = text
    .split('\n')
    .filter(line => line.length < 300 && IMPORT.test(line))
    .join('\n')
  if (DRIVES_BROWSER.test(imports)) return 'end-to-end'
  const [, tag, marker] =
    /^\/\/go:build [^\n]{0,80}?(?<![!\w])(integration|e2e|acceptance)\b|^[ \t]*(?:@|pytestmark = \[?)pytest\.mark\.(integration|e2e)\b/m.exec(
      text,
    ) ?? []
  const word = tag ?? marker
  if (word) return word === 'integration' ? word : 'end-to-end'
  return JOINS_PARTS.test(imports) || SENDS_REQUESTS.test(text) ? 'integration' : 'unit'
}

/** Tests beside the code of a package named `integration` are named for their subject. */
const subjectsOf = oncePer(
  (repo: Repo) =>
    new Set(
      productionFiles(repo)
        .map(({ path }) => parentOf(path))
        .filter(dir => /(?:^|\/)integration(?:\/|$)/.test(dir)),
    ),
)

function kindByPath(repo: Repo, { path, isTest, language }: AuthoredFile): TestKind | undefined {
  if (!isTest) return 'unit'
  if (MAY_NAME_KIND.test(path) && !subjectsOf(repo).has(parentOf(path))) {
    const words = path
      .replace(/([a-z])([A-Z])/g, '$1-$2')
      .toLowerCase()
      .replace(/[_.]/g, '-')
    if (END_TO_END.some(each => each.test(words))) return 'end-to-end'
    if (INTEGRATION.some(each => each.test(words))) return 'integration'
    const [, kind] = BY_FRAMEWORK.find(([place]) => place.test(path)) ?? []
    if (kind) return kind
  }
  // Cargo builds what lies outside a crate's `src` as a user of the crate.
  if (language?.family === 'rust') return /(?:^|\/)src\//.test(path) ? 'unit' : 'integration'
  return undefined
}

/** How surely a file is a test of this kind, and not a helper or a namesake. Of equals, the shallowest. */
const surenessOf = ({ path, hasInlineTests }: AuthoredFile, kind: TestKind): number =>
  3 * Number(hasInlineTests) +
  2 * Number(hasTestName(path)) +
  2 * Number(parentOf(path).toLowerCase().includes(kind)) +
  Number(testTreeOf(path) !== undefined && !isBenchmark(path)) +
  1 / (2 + depthOf(path))

/** A script such as `test:integration` names a kind, wherever its tests lie. */
async function targetsByKind(repo: Repo): Promise<[TestKind, string][]> {
  const [largest] = codeAreasOf(repo)
  const targets = await flatMapInOrder(unique([ROOT, largest?.path ?? ROOT]), dir => declaredTargets(repo, dir))
  return targets.flatMap(({ name, words }): [TestKind, string][] => {
    const [, first, second] = /^tests?[-_:](integration|e2e)$|^(integration|e2e)[-_:]tests?$/.exec(name) ?? []
    const word = first ?? second
    return word ? [[word === 'e2e' ? 'end-to-end' : 'integration', commandLine(words)]] : []
  })
}

/** One example of each kind. Files are opened only where a tag, a marker or a declared driver could change their kind. */
async function examplesOf(repo: Repo): Promise<Map<TestKind, string>> {
  const examples = new Map<TestKind, { path: string; sureness: number }>()
  const note = (kind: TestKind, file: AuthoredFile): void => {
    const sureness = surenessOf(file, kind)
    if (sureness > (examples.get(kind)?.sureness ?? -1)) examples.set(kind, { path: file.path, sureness })
  }
  const hasDriver = await dependsOn(repo, DRIVERS)
  const open = new Map<string, AuthoredFile>()
  for (const file of testFiles(repo)) {
    const kind = kindByPath(repo, file)
    const family = file.language?.family
    if (!kind && (hasDriver || family === 'go' || family === 'python')) open.set(file.path, file)
    else note(kind ?? 'unit', file)
  }
  const read = await Promise.all(
    sample([...open.keys()], MAX_SAMPLED.tests).map(async path => ({
      file: open.get(path),
      kind: await repo.files.parse(path, kindByContent),
    })),
  )
  for (const { file, kind } of read) if (file && kind) note(kind, file)
  return new Map([...examples].map(([kind, { path }]) => [kind, path]))
}

export const testTypes: Criterion = {
  id: 'T5_test_types',
  name: 'Kinds of tests',
  category: 'test_infrastructure',
  threshold: () => 'unit, integration and end-to-end tests',
  reads: 'tests',
  describes: {
    why: `Each kind of test catches faults that the others miss. The kinds are told apart by naming conventions, and by the imports, build tags and markers of up to ${MAX_SAMPLED.tests} files.`,
    one: 'two of them',
  },
  async judge({ repo }) {
    const paths = await examplesOf(repo)
    const [first] = paths.values()
    if (!first) return withoutTestFiles(repo, 'add unit tests, then integration and end-to-end tests')
    const examples = new Map([...(await targetsByKind(repo)), ...paths])
    const found = listOf(
      KINDS.filter(kind => examples.has(kind)).map(kind => `${kind} tests (${code(examples.get(kind) ?? '')})`),
    )
    const missing = KINDS.filter(kind => !examples.has(kind))
    if (missing.length === 0) return { score: 2, found: `${found}, going by names and imports`, at: { path: first } }
    const homes = missing.map(kind => code(kind === 'end-to-end' ? 'e2e' : kind))
    return {
      score: missing.length === 1 ? 1 : 0,
      found: `${found}, and no name or import that marks a test as ${listOf(missing, 'or')}`,
      fix: `add ${listOf(missing)} tests, or move those that exist to a directory named ${listOf(homes, 'or')}`,
      at: { path: first },
    }
  },
}
