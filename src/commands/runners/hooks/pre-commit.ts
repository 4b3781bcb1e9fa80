import type { DataNode } from '../../../parse/data-node.js'
import { flatMapInOrder, unique } from '../../../support/collections.js'
import { isWithin, parentOf, ROOT } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { kindsSuggestedBy } from '../../hints.js'
import { hopAt } from '../../hops.js'
import { type Blocker, block, filterBy, type Outcome } from '../../outcome.js'
import type { Call, Runner } from '../../runner.js'
import type { Scope } from '../../scope.js'
import { splitNames, splitWords } from '../../split-words.js'
import { lineOfVariable } from '../../variable-line.js'
import { commandLine, isKnown, UNKNOWN } from '../../words.js'
import { PRE_COMMIT_CONFIGS, PREK_CONFIGS } from './config-files.js'
import { hookFiles } from './hook-files.js'
import { isHousekeeping, remoteHook } from './remote-hooks.js'
import { failingOnEdits, narrowTo, selectedReach, selectedRule } from './selection.js'

const CHANGED = splitNames('--from-ref -s --source --to-ref -o --origin')
const VALUED = [...CHANGED, ...splitNames('-c --config --hook-stage --stage --color --skip -C --cd -d --directory')]
const CHORES = splitNames(`install install-hooks uninstall autoupdate auto-update update clean gc cache list self help
  migrate-config sample-config validate-config validate-manifest init-templatedir prepare-hooks util`)

interface Hook {
  readonly path: string
  readonly dir: string
  readonly config: DataNode
  readonly repository: string
  readonly node: DataNode
  readonly id: string
}

const stageName = (name: string): string => (/^(commit|push|merge-commit)$/.test(name) ? `pre-${name}` : name)

function runsIn({ node, config }: Hook, stage: string): boolean {
  const stages = node.get('stages').or(config.get('default_stages')).texts()
  return stages.length === 0 || !isKnown(stage) || stages.map(stageName).includes(stageName(stage))
}

/** prek also selects by project, as `dir/` or `dir:id`. */
const answersTo = ({ id, node, dir }: Hook, name: string): boolean =>
  [id, node.get('alias').text, `${dir}:${id}`].includes(name) ||
  (name.endsWith('/') && isWithin(dir, name.slice(0, -1)))

/** Each configuration with the directory that its hooks run in. prek finds nested ones too. */
function configsOf({ program, scope }: Call, own: Arguments): { path: string; dir: string }[] {
  const { files } = scope
  const given = own.value('-c', '--config')
  if (given !== undefined || program !== 'prek') {
    const path = given === undefined ? files.nearest(scope.cwd, PRE_COMMIT_CONFIGS) : scope.path(given)
    return path && files.has(path) ? [{ path, dir: ROOT }] : []
  }
  const top = files.nearest(scope.cd(own.value('-C', '--cd')).cwd, PREK_CONFIGS)
  const dirs = unique(files.named(...PREK_CONFIGS).map(parentOf)).filter(dir => top && isWithin(dir, parentOf(top)))
  return dirs.flatMap(dir => {
    const path = files.firstIn(dir, PREK_CONFIGS)
    return path && !/(^|\/)\.\w|\{\{/.test(dir) ? [{ path, dir }] : []
  })
}

async function runHook(hook: Hook, onChanges: boolean, outer: Scope): Promise<Outcome[]> {
  const { path, dir, config, repository, node, id } = hook
  const remote = repository === 'local' ? undefined : remoteHook(repository, id)
  const entry = node.get('entry').text ?? remote?.entry
  const scope = outer.enter(`${path}#${id}:${node.line}`)?.in(dir).named(id)
  if (!scope || /^(pygrep|fail)$/.test(node.get('language').text ?? '')) return []
  if (entry === undefined || node.get('language').text === 'docker_image') {
    if (isHousekeeping(repository, id)) return []
    // A published hook that is called `validate` or `check` looks at files, and neither builds nor tests.
    const kinds = kindsSuggestedBy([id], []).filter(kind => !['test', 'build'].includes(kind) || id.includes(kind))
    return [scope.at(path, node.line, id).unknown([id], 'it is a hook that is defined outside this repository', kinds)]
  }
  const { key, test } = await hookFiles(dir, config, node, remote)
  const reach = selectedReach(scope.files, key, test)
  const always = node.get('always_run').value === true
  if (!reach && !always) return []

  const takesFiles = (node.get('pass_filenames').value ?? !remote?.whole) !== false
  const [program = '', ...args] = [...splitWords(entry), ...node.get('args').texts()]
  const isScript = /^(unsupported_)?script$/.test(node.get('language').text ?? '') && !program.includes('/')
  const words = [isScript ? `./${program}` : program, ...args]
  const inner = scope.at(path, node.get('entry').or(node).line, commandLine(words))
  const outcomes = failingOnEdits(await inner.run(takesFiles ? [...words, UNKNOWN] : words))
  if (takesFiles && reach) return narrowTo(outcomes, reach)
  if (!onChanges || always) return outcomes
  return filterBy(outcomes, {
    at: hopAt(path, node.line, id),
    rules: [selectedRule(scope.files, test)],
    otherwise: false,
  })
}

async function skipBlocker(
  hook: Hook,
  own: Arguments,
  hasFiles: boolean,
  { scope }: Call,
): Promise<Blocker | undefined> {
  const off = (reason: string, fix: string, at = scope.hop): Blocker => ({ cause: 'switched-off', at, reason, fix })
  const skips = (names: string | undefined): boolean => splitNames(names).some(name => answersTo(hook, name))
  const variable = ['SKIP', 'PREK_SKIP'].find(name => skips(scope.variable(name)))
  if (variable || own.values('--skip').some(skips)) {
    const at = variable === undefined ? undefined : await lineOfVariable(scope.trace, scope.files, variable)
    return off(`the hook ${code(hook.id)} is skipped`, `Take ${code(hook.id)} out of the hooks to skip.`, at)
  }
  if (hasFiles || scope.variable('CI') !== 'true' || hook.node.get('always_run').value === true) return undefined
  return off('it checks staged files only, and a fresh checkout has none', 'Add `--all-files`.')
}

export const preCommit: Runner = {
  name: 'pre-commit and prek',
  follows: '`run` with its hook ids, stages, `SKIP` and file patterns; local hooks and well-known remote ones',
  programs: ['pre-commit', 'pre_commit', 'prek'],
  async resolve(call) {
    const { args, words, scope, program } = call
    const filesAt = args.includes('--files') ? args.indexOf('--files') : args.length
    const own = new Arguments(args.slice(0, filesAt), { valued: VALUED })
    const [first = 'run'] = own.operands
    if (CHORES.includes(first) || own.has('--version', '-V', '--help', '-h', '--dry-run')) return []
    if (first !== 'run' && program !== 'prek') return undefined

    const configs = configsOf(call, own)
    const hooks = await flatMapInOrder(configs, async ({ path, dir }): Promise<Hook[]> => {
      const config = await scope.files.structured(path)
      return config
        .get('repos')
        .items()
        .flatMap(each => {
          const repository = each.get('repo').text ?? ''
          return each
            .get('hooks')
            .items()
            .map(node => ({ path, dir, config, repository, node, id: node.get('id').text ?? '' }))
        })
    })
    if (hooks.length === 0)
      return [scope.unknown(words, 'no hooks could be read for it', ['lint', 'format', 'typecheck'])]

    const names = own.operands.slice(first === 'run' ? 1 : 0).filter(isKnown)
    const named = hooks.filter(hook => names.length === 0 || names.some(name => answersTo(hook, name)))
    if (named.length === 0) return [scope.missing(words, `no hook has the id ${code(names.join(' '))}`)]
    const stage = own.value('--hook-stage', '--stage')
    const staged = named.filter(hook => runsIn(hook, stage ?? 'pre-commit'))
    // prek falls back on the manual stage for a hook that is asked for by name.
    const isManual = staged.length === 0 && program === 'prek' && names.length > 0 && stage === undefined
    const onChanges = own.has(...CHANGED, '--last-commit') || filesAt < args.length
    const hasAll = own.has('-d', '--directory') || args.some(arg => /^(--all(-files)?|-v?av?)$/.test(arg))
    const hasFiles = onChanges || hasAll || !args.every(isKnown)
    return flatMapInOrder(isManual ? named.filter(hook => runsIn(hook, 'manual')) : staged, async hook =>
      block(await runHook(hook, onChanges, scope), await skipBlocker(hook, own, hasFiles, call)),
    )
  },
}
