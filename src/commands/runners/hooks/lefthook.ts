import type { DataNode } from '../../../parse/data-node.js'
import type { Files } from '../../../project/files.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { isWithin, ROOT, resolvePath } from '../../../support/paths.js'
import { type PathTest, searchFor } from '../../../support/search.js'
import { quoted } from '../../../support/shell-words.js'
import { code } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { hopAt } from '../../hops.js'
import { type Blocker, block, type Outcome } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import { type Scope, scriptAt } from '../../scope.js'
import { splitNames } from '../../split-words.js'
import { isKnown, UNKNOWN } from '../../words.js'
import { LEFTHOOK_CONFIGS } from './config-files.js'
import { failingOnEdits, narrowTo, selectedReach } from './selection.js'

const NAMES = splitNames('--command --commands --job --jobs')
const VALUED = [...NAMES, ...splitNames('--tag --tags --exclude --file --files --colors')]
const FILE_LIST = /\{(all_files|staged_files|push_files|files)\}/g
const MAX_JOBS = 500

interface Job {
  readonly path: string
  readonly names: readonly string[]
  /** The job, then the groups and the hook around it. */
  readonly levels: readonly DataNode[]
  readonly node: DataNode
  readonly script?: string
}

/** The main file, then those that it extends. */
async function readConfigs(files: Files): Promise<Map<string, DataNode>> {
  const configs = new Map<string, DataNode>()
  const paths = new Set(LEFTHOOK_CONFIGS.filter(path => files.has(path)).slice(0, 1))
  for (const path of paths) {
    const config = await files.structured(path)
    configs.set(path, config)
    for (const glob of config.get('extends').texts()) {
      for (const found of files.matching(resolvePath(ROOT, glob) ?? '')) paths.add(found)
    }
  }
  return configs
}

function jobsOf(path: string, hook: DataNode): Job[] {
  const named = (key: string): Job[] =>
    hook
      .get(key)
      .entries()
      .map(([name, node]) => ({
        path,
        names: [name],
        levels: [node, hook],
        node,
        script: key === 'scripts' ? name : undefined,
      }))
  const jobs: Job[] = []
  const add = (list: DataNode, above: Pick<Job, 'names' | 'levels'>): void => {
    for (const node of list.items()) {
      if (jobs.length >= MAX_JOBS) return
      const job = { path, names: [...above.names, ...node.get('name').texts()], levels: [node, ...above.levels], node }
      jobs.push({ ...job, script: node.get('script').text })
      add(node.get('group', 'jobs'), job)
    }
  }
  add(hook.get('jobs'), { names: [], levels: [hook] })
  return [...named('scripts'), ...named('commands'), ...jobs]
}

const textsOf = ({ levels }: Job, key: string): string[] => levels.flatMap(level => level.get(key).texts())

/** In Lefthook's globs a star crosses directories, and case is ignored. */
function globTest(glob: string): Promise<PathTest | undefined> {
  const parts: Readonly<Record<string, string>> = { '*': '.*', '?': '.', '{': '(', '}': ')', ',': '|' }
  return searchFor(
    `(?i)^(${glob.replaceAll('**/', '*').replace(/[*?{},.+()|^$]/g, char => parts[char] ?? `\\${char}`)})$`,
  )
}

/** Before a commit, a job that takes no files is still skipped when there are none for it. */
const waitsForFiles = ({ script, node }: Job, hook: string, own: Arguments): boolean =>
  hook === 'pre-commit' && !script && !own.has('-f', '--force') && (node.get('run').text ?? '').search(FILE_LIST) < 0

async function runJob(job: Job, scriptDir: string, waits: boolean, outer: Scope): Promise<Outcome[]> {
  const { path, node, script, names } = job
  const root = resolvePath(ROOT, textsOf(job, 'root')[0] ?? ROOT)
  const scope = outer.in(root).named(names.at(-1))
  const command = script
    ? `${node.get('runner').text ?? ''} ${quoted(`./${scriptDir}/${script}`)}`
    : node.get('run').text
  if (command === undefined) return []
  const text = command.replace(FILE_LIST, UNKNOWN).replace(/(?<!\$)\{\w+\}/g, UNKNOWN)
  const outcomes = await (script ? scope.in(ROOT) : scope).script(scriptAt(path, node.get('run').or(node), text))
  const takesFiles = command.search(FILE_LIST) >= 0
  if (!takesFiles && !waits) return outcomes

  const [globs, excludes] = [textsOf(job, 'glob'), textsOf(job, 'exclude')]
  const [included, excluded] = [await Promise.all(globs.map(globTest)), await Promise.all(excludes.map(globTest))]
  const reach = selectedReach(
    scope.files,
    [root, globs, excludes],
    file =>
      isWithin(file, scope.cwd) &&
      (globs.length === 0 || included.some(test => test?.(file) ?? true)) &&
      !excluded.some(test => test?.(file)),
  )
  if (!reach) return []
  return takesFiles ? narrowTo(outcomes, reach) : outcomes
}

/** A fresh checkout is in the middle of no merge or rebase. */
const isNeverInCi = (only: DataNode): boolean =>
  only.value === false || (only.exists && only.items().every(({ text }) => text === 'merge' || text === 'rebase'))

function skipBlocker(job: Job, hook: string, own: Arguments, scope: Scope): Blocker | undefined {
  const off = (reason: string, fix: string, at = scope.hop): Blocker => ({ cause: 'switched-off', at, reason, fix })
  const skip = job.levels.map(level => level.get('skip')).find(node => node.value === true)
  if (skip) return off('`skip: true` turns it off', 'Remove `skip: true`.', hopAt(job.path, skip.line, 'skip: true'))
  const only = job.levels.map(level => level.get('only')).find(isNeverInCi)
  if (only) return off('`only` keeps it from running in CI', 'Remove `only`.', hopAt(job.path, only.line, 'only'))
  if (/^(0|false)$/.test(scope.variable('LEFTHOOK') ?? ''))
    return off('`LEFTHOOK` turns every hook off', 'Unset `LEFTHOOK`.')
  const excluded = [...splitNames(scope.variable('LEFTHOOK_EXCLUDE')), ...textsOf(job, 'exclude_tags')]
  const name = [...job.names, ...textsOf(job, 'tags')].find(each => excluded.includes(each))
  if (name) return off(`${code(name)} is excluded`, `Stop excluding ${code(name)}.`)
  const run = job.node.get('run').text ?? ''
  const hasFiles = own.has('--all-files', '--file', '--files', '--files-from-stdin') || !own.operands.every(isKnown)
  const needsStaged = run.includes('{staged_files}') || waitsForFiles(job, hook, own)
  if (hasFiles || !needsStaged || scope.variable('CI') !== 'true') return undefined
  return off('it runs on staged files only, and a fresh checkout has none', 'Add `--all-files`.')
}

export const lefthook: Runner = {
  name: 'Lefthook',
  follows: '`run` with its commands, jobs and scripts, their `root`, `glob`, `skip` and `only`, and `extends`',
  programs: ['lefthook'],
  async resolve({ args, words, scope: outer }) {
    const own = new Arguments(args, { valued: VALUED })
    const [subcommand, hook] = own.operands
    const scope = outer.enter(`lefthook#${hook}`)
    if (subcommand !== 'run' || hook === undefined || !scope) return []
    if (!isKnown(hook)) return [scope.unknown(words, 'its hook is chosen at run time')]
    const configs = [...(await readConfigs(scope.files))]
    const setting = (...keys: string[]): string | undefined =>
      configs.flatMap(([, config]) => config.get(...keys).texts()).at(-1)
    const jobs = configs.flatMap(([path, config]) => jobsOf(path, config.get(hook)))
    const isPartial =
      configs.length === 0 || configs.some(([, config]) => !config.exists || config.get('remotes').exists)
    const unread = isPartial ? [scope.unknown(words, 'not all of its settings can be read from this repository')] : []
    if (jobs.length === 0) return isPartial ? unread : [scope.missing(words, `Lefthook has no hook ${code(hook)}`)]

    const wanted = own.values(...NAMES, '--tag', '--tags').flatMap(splitNames)
    const isWanted = (job: Job): boolean =>
      wanted.length === 0 ||
      !wanted.every(isKnown) ||
      [...job.names, ...textsOf(job, 'tags')].some(name => wanted.includes(name))
    const failsOnEdits =
      own.has('--fail-on-changes') || /^(always|ci|true)$/.test(setting(hook, 'fail_on_changes') ?? '')
    const outcomes = await flatMapInOrder(jobs.filter(isWanted), async job => {
      const ran = await runJob(
        job,
        `${setting('source_dir') ?? '.lefthook'}/${hook}`,
        waitsForFiles(job, hook, own),
        scope,
      )
      return block(failsOnEdits ? failingOnEdits(ran) : ran, skipBlocker(job, hook, own, scope))
    })
    return [...outcomes, ...unread]
  },
}
