import { isInvocation, type Outcome } from '../../commands/outcome.js'
import { reaches } from '../../commands/reach.js'
import { programName } from '../../commands/words.js'
import { isFixture, isTestFile } from '../../project/file-classes.js'
import { isSample } from '../../project/product-files.js'
import { compareText, flatMapAsync, oncePer, unique } from '../../support/collections.js'
import { baseName, isWithin, resolvePath } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { firstUse, type Sign } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import type { FileClass, Sources } from '../source/sources.js'

const LIBRARY_HINT = /braintrust|evalite|langsmith|deepeval|inspect_ai|phoenix|pydantic_evals|ragas|vitest-evals/
const HAS_LIBRARIES = /^(?:javascript|python)$/
const SCORES_HINT = /scorer|grader|evaluator|ndcg|mrr\b|recall_?at|reciprocal_?rank/i
const DIRECTORY =
  /(?:^|\/)(?:evals?|evaluations?)\/|[._]eval\.\w+$|(?:^|\/)(?:test_)?eval\w*\.\w+$|Eval\w{0,255}\.java$/

/** `runner` matches a command that finds such suites by itself. */
const LIBRARIES: readonly (Sign & { readonly runner?: RegExp })[] = [
  {
    imports: /^braintrust/,
    calls: /(?:^|\.)Eval(?:Async)?$/,
    runner: /^braintrust eval\b|^braintrustdata\/eval-action/,
  },
  { imports: /^evalite/, calls: /^evalite\b/, runner: /^evalite\b/ },
  { imports: /^deepeval/, calls: /(?:^|\.)(?:evaluate|assert_test)$/, runner: /^deepeval test run\b/ },
  { imports: /^inspect_ai/, calls: /^Task$/, runner: /^inspect eval/ },
  {
    imports: /^(?:langsmith|ragas|phoenix|@arizeai\/phoenix|pydantic_evals|vitest-evals)/,
    calls: /(?:^|\.)(?:a?evaluate(?:_sync)?|run_?[eE]xperiment|describeEval)$/,
  },
]
const PROMPTFOO = /^promptfoo eval\b|^promptfoo\/promptfoo-action/
const SCORES: Sign = { names: /scorer|grader|evaluator|ndcg|^mrr|recallat|reciprocalrank/ }
const DATA: Sign = {
  names: /dataset|^data$|cases?$|^examples$|^goldens?$|^samples$|^queries$/,
  strings: /\.(?:jsonl|csv)$/,
}
const REPEATS: Sign = {
  names:
    /^(?:(?:num|n)?(?:trials|repetitions)|trialcount|epochs|pass(?:at|hat|pow)(?:k|\d+)|baseline\w*|baseexperiment\w*)$/,
}

export interface Evaluation extends Place {
  /** Absent for a suite that is a configuration file. */
  readonly file?: SourceFile
  /** Where CI runs it. */
  readonly run?: Place
  /** Where it repeats trials or compares with a baseline. */
  readonly repeats?: Place
}

/** The repository's files and directories that a command names, as paths or as Python modules. */
function targetsOf({ repo: { files } }: Product, { words, cwd }: Outcome): string[] {
  return words
    .flatMap((word, at) =>
      words[at - 1] === '-m'
        ? [`${word.replaceAll('.', '/')}.py`, word.replaceAll('.', '/')]
        : [word.replace(/\/(?:\.\.\.|\*.*)$/s, '')],
    )
    .filter((word, at) => at > 0 || word.includes('/'))
    .flatMap(word => resolvePath(cwd, word) ?? [])
    .filter(path => files.holds(path))
}

function findRun(product: Product, path: string, runner?: RegExp): Outcome | undefined {
  return product.repo.checks.runs.find(outcome => {
    if (outcome.blocker?.cause === 'switched-off') return false
    const [program = '', ...rest] = outcome.words
    const targets = targetsOf(product, outcome)
    const isNamed = targets.some(target => target !== outcome.cwd && isWithin(path, target))
    if ([program, programName(program)].some(name => runner?.test([name, ...rest].join(' '))))
      return isNamed || isWithin(path, outcome.cwd)
    if (!isInvocation(outcome)) return isNamed
    const isCollected = isTestFile(baseName(path)) && targets.every(target => isWithin(path, target))
    return outcome.kind === 'test' && (isNamed || (isCollected && reaches(outcome.reach, path)))
  })
}

const placeOf = (outcome: Outcome | undefined): Place | undefined => {
  const hop = outcome?.trace[0]
  return hop && { path: hop.path, line: hop.line ?? 1 }
}

const directoryNames = oncePer(
  ({ sources }: Product): ReadonlySet<string> =>
    new Set(sources.production.flatMap(({ path }) => path.split('/').slice(0, -1))),
)

/** The code and unit tests of an evaluation library look like evaluations, but score nothing of the product. */
function isLibraryItself(product: Product, file: SourceFile): boolean {
  return LIBRARIES.some(({ imports }) => {
    const name = imports && file.importOf(imports)?.module.split(/[./]/)[0]
    return name !== undefined && directoryNames(product).has(name)
  })
}

function inCode(product: Product, file: SourceFile): Evaluation[] {
  if (isLibraryItself(product, file)) return []
  const library = LIBRARIES.find(each => firstUse([file], each))
  const at = library ? firstUse([file], library) : DIRECTORY.test(file.path) && firstUse([file], SCORES)
  if (!at || !firstUse([file], DATA)) return []
  const run = placeOf(findRun(product, file.path, library?.runner))
  return [{ path: at.path, line: at.line, file, run, repeats: firstUse([file], REPEATS) }]
}

async function inPromptfoo(product: Product, path: string): Promise<Evaluation[]> {
  const config = await product.repo.files.yaml(path)
  const tests = config.get('tests')
  if (tests.items().length === 0 && !tests.text) return []
  const outcome = findRun(product, path, PROMPTFOO)
  const isRepeated = Number(config.get('evaluateOptions').get('repeat').text) > 1
  const byFlag = outcome?.words.some(word => /^--repeat\b/.test(word)) ? placeOf(outcome) : undefined
  return [{ path, line: 1, run: placeOf(outcome), repeats: isRepeated ? { path, line: 1 } : byFlag }]
}

async function candidatesIn(sources: Sources, fileClass: FileClass): Promise<SourceFile[]> {
  const authored = fileClass === 'test' ? sources.tests : sources.production
  const scoring = await sources.selectAmong(
    authored.map(({ path }) => path).filter(path => DIRECTORY.test(path)),
    SCORES_HINT,
    fileClass,
  )
  const scripts = authored.flatMap(({ path, language }) => (HAS_LIBRARIES.test(language?.family ?? '') ? path : []))
  const files = unique([...(await sources.selectAmong(scripts, LIBRARY_HINT, fileClass)), ...scoring])
  return files.sort((a, b) => compareText(a.path, b.path))
}

/** The suites that score the product against a data set. */
export const readEvaluations = oncePer(async (product: Product): Promise<Evaluation[]> => {
  const { sources, repo } = product
  const files = [...(await candidatesIn(sources, 'test')), ...(await candidatesIn(sources, 'production'))]
  const configs = repo.files
    .namedLike(name => /^promptfooconfig.*\.(?:ya?ml|json)$/.test(name))
    .filter(path => !isSample(path) && !isFixture(path))
  return [
    ...files.flatMap(file => inCode(product, file)),
    ...(await flatMapAsync(configs, path => inPromptfoo(product, path))),
  ]
})
