import { hopAt } from '../../commands/hops.js'
import { type Blocker, block, CHECK_KINDS, creditCleanTreeChecks, type Outcome } from '../../commands/outcome.js'
import { retryBy } from '../../commands/retries.js'
import { type Environment, type Scope, scriptAt } from '../../commands/scope.js'
import { CHECKOUT, UNKNOWN } from '../../commands/words.js'
import { MAX_MATRIX_JOBS } from '../../model/limits.js'
import type { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { code } from '../../support/words.js'
import { matchesLiteral } from '../comparisons.js'
import { readMatrix, rowOf } from '../matrix.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import { PROVIDER_NAMES } from '../provider.js'
import { settingAt } from '../setting-hops.js'
import { missesDefault, type Targets, whyMissed } from '../target-branches.js'
import { WORK_BRANCHES } from '../three-valued.js'
import { AXES, conditionBlocker, jobsOf } from './jobs.js'
import { LANGUAGES } from './languages.js'

const PHASES = [
  'before_install',
  'install',
  'before_script',
  'script',
  'after_success',
  'after_failure',
  'after_script',
]
const ASSIGNMENT = /(?<![^\s])(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*))/g
const HELPERS = /\btravis_(retry|wait( \d+)?) /g
const BUILD = {
  CI: 'true',
  TRAVIS: 'true',
  TRAVIS_EVENT_TYPE: 'pull_request',
  TRAVIS_TAG: '',
  TRAVIS_BUILD_DIR: CHECKOUT,
}

function environmentOf(node: DataNode): Environment {
  const pairs = node
    .items()
    .flatMap(item => [
      ...item.entries().map(([name, value]) => [name, value.text]),
      ...[...(item.text ?? '').matchAll(ASSIGNMENT)].map(([, name, double, single, bare]) => [
        name,
        double ?? single ?? bare,
      ]),
    ])
  return Object.fromEntries(pairs.map(([name, value = '']) => [name, /[$`]/.test(value) ? UNKNOWN : value]))
}

const phaseBlocker = (path: string, phase: string, node: DataNode): Blocker => ({
  cause: 'allowed-to-fail',
  at: hopAt(path, node.line, phase),
  reason: `a failure in ${code(phase)} does not fail the build`,
  fix: 'Move the command to `script`.',
})

async function readJob(path: string, job: DataNode, start: Scope): Promise<Outcome[]> {
  const language = LANGUAGES.get(job.get('language').texts()[0]?.toLowerCase() ?? 'ruby')
  const [key = '', tool = ''] = language?.versions ?? []
  const toolchains = job
    .get(key)
    .items()
    .map(({ line, text = '' }) => {
      const toolchain = { name: tool, version: text.replace(/^(open|oracle)jdk/, '') }
      return start.at(path, line, `${key}: ${text}`).invoke([key, text], { tool, kind: 'toolchain', toolchain })
    })
  let scope = start
  const outcomes = await flatMapInOrder(PHASES, async phase => {
    const node = job.get(phase)
    if (!node.exists && (phase === 'install' || phase === 'script')) {
      const text = language?.[phase]?.find(([file]) => !file || scope.files.firstIn(scope.cwd, [file]))?.[1]
      return text ? scope.script({ path, line: job.get('language').line, text }) : []
    }
    const found = await flatMapInOrder(node.items(), async item => {
      const text = (item.text ?? '').replace(HELPERS, '')
      const ran = /^(skip|ignore)$/.test(text) ? [] : await scope.script(scriptAt(path, item, text))
      scope = carriedOver(text, scope)
      const word = 'travis_retry'
      return retryBy(
        ran,
        item.text?.includes(word) ? { at: hopAt(path, item.line, item.text), times: 2, word } : undefined,
      )
    })
    return block(found, phase.startsWith('after_') ? phaseBlocker(path, phase, node) : undefined)
  })
  return [...toolchains, ...creditCleanTreeChecks(outcomes)]
}

/** All commands of a job share one shell, so a `cd` or an `export` lasts. */
function carriedOver(text: string, start: Scope): Scope {
  return text.split(/&&|[;\n]/).reduce((scope, part) => {
    const [program, ...args] = part.trim().split(/\s+/)
    if (program === 'export') return scope.withEnv(Object.fromEntries(args.map(arg => [arg.split('=')[0], UNKNOWN])))
    if (program === 'popd') return scope.cd(CHECKOUT)
    if (program !== 'cd' && program !== 'pushd') return scope
    const dir = (args[0] ?? '~').replace(/["']/g, '').replace(/^\$\{?TRAVIS_BUILD_DIR\}?/, CHECKOUT)
    if (dir === '-') return scope.cd(CHECKOUT)
    return scope.cd(/[$~`)]/.test(dir) ? UNKNOWN : dir)
  }, start)
}

/** `branches.only` is held against the target of a pull request, and against the branch of a push. */
function safelistBlocker(path: string, only: DataNode, targets: Targets): Blocker | undefined {
  const patterns = only.texts()
  const admits = (branch: string): boolean =>
    patterns.some(each => (each.startsWith('/') ? matchesLiteral(branch, each) !== false : each === branch))
  if (patterns.length === 0 || WORK_BRANCHES.some(admits) || !missesDefault(targets, admits)) return undefined
  const reason = `the build runs ${whyMissed(targets, patterns)}`
  return { cause: 'trigger', at: settingAt(path, 'only', only), reason, fix: 'Add the default branch to `only`.' }
}

export async function readEntry(path: string, root: Scope): Promise<Outcome[]> {
  const config = await root.files.yaml(path)
  if (!config.isMap) return []
  const scope = root.withEnv(BUILD).withEnv(environmentOf(config.get('env', 'global')))
  const imported = config
    .get('import')
    .items()
    .map(item => {
      const source = item.get('source').or(item).text ?? ''
      return scope
        .at(path, item.line, `import: ${source}`)
        .unknown([source], 'it is an imported configuration', CHECK_KINDS)
    })
  const here = scope.at(path, 1, path)
  const outcomes = await readMatrix(
    jobsOf(path, config),
    MAX_MATRIX_JOBS.travis,
    here,
    ({ settings }) => rowOf(settings.entries().filter(([key]) => AXES.has(key) || key === 'env')),
    async ({ settings, name, blocker }) => {
      const found = await readJob(
        path,
        settings,
        scope.named(settings.get('name').text).withEnv(environmentOf(settings.get('env'))),
      )
      const job = { provider: PROVIDER_NAMES.travis, path, line: settings.line, name, triggerUnchecked: true }
      return block(found, blocker).map(outcome => ({ ...outcome, job }))
    },
  )
  return block(
    [...imported, ...mergeOutcomes(outcomes)],
    safelistBlocker(path, config.get('branches', 'only'), root.project.defaultBranches) ??
      conditionBlocker(path, config.get('if'), 'build'),
  )
}
