import { flatMapInOrder, unique } from '../../../support/collections.js'
import { matchesPattern } from '../../../support/globs.js'
import { Arguments } from '../../arguments.js'
import { ignoredBy } from '../../blockers.js'
import { pinnedMajor, pnpmSetting } from '../../catalogue/javascript-managers.js'
import { type Blocker, block } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import type { Scope } from '../../scope.js'
import { nearestPackage, type Package, packageGraph } from './packages.js'
import { hasScript, runScriptIn, scriptNames } from './scripts.js'
import { type Selection, scopeFor, selectByFilters } from './selectors.js'
import { runScriptOrProgram, withoutSeparator } from './shorthand.js'

const FILTERS = ['-F', '--filter', '--filter-prod']
const SYNTAX = {
  valued: [
    ...FILTERS,
    '-C',
    '--dir',
    '--prefix',
    '--reporter',
    '--workspace-concurrency',
    '--loglevel',
    '--package',
    '--resume-from',
    '--test-pattern',
    '--changed-files-ignore-pattern',
  ],
  stopAtOperand: true,
}
const OWN_COMMANDS =
  `add approve-builds audit bin cache config create dedupe deploy doctor env fetch i import init install licenses link list ls
  outdated pack patch pkg prune publish rebuild remove rm root self-update setup store uninstall unlink up update version view why`.split(
    /\s+/,
  )
/** Its own too, in some versions. */
const UNLESS_SCRIPTS = ['ci', 'clean', 'docs']
const RUN = ['run', 'run-script']
const RECURSIVE = ['-r', '--recursive', '--parallel']
/** From this version on, what follows `pnpm test` goes to the script. */
const PASSES_ALL_FROM = 10
const ALWAYS_FAILS_FROM = 11

const isSet = async (scope: Scope, name: string): Promise<boolean> => (await pnpmSetting(scope, name))?.text === 'true'

/** Without `bail`, a run that is not recursive exits 0 when its script fails. */
async function bailBlocker(flags: Arguments, scope: Scope): Promise<Blocker | undefined> {
  if (flags.has('--bail') || ((await pinnedMajor(scope, 'pnpm')) ?? 0) >= ALWAYS_FAILS_FROM) return undefined
  if (flags.has('--no-bail')) return ignoredBy(scope.hop, '--no-bail')
  if (flags.value('--bail') === 'false') return ignoredBy(scope.hop, '--bail=false')
  const setting = await pnpmSetting(scope, 'bail')
  return setting?.text === 'false' ? ignoredBy(setting.at, `${setting.name}=false`) : undefined
}

async function select(flags: Arguments, scope: Scope): Promise<Selection> {
  const filters = flags.values(...FILTERS)
  const isRecursive = flags.has(...RECURSIVE)
  const atRoot = flags.has('-w', '--workspace-root')
  if (!isRecursive && !atRoot && filters.length === 0) return { packages: [(await nearestPackage(scope)) ?? []].flat() }
  const graph = await packageGraph(scope)
  if (graph.members.length === 0 || (!isRecursive && filters.length === 0)) return { packages: [graph.root] }
  const takesParents = await isSet(scope, 'legacy-dir-filtering')
  const widened = filters.map(each => (takesParents && /^!?\.\//.test(each) ? `${each}/**` : each))
  const selection = selectByFilters(widened, graph, scope)
  const withRoot =
    atRoot ||
    flags.has('--include-workspace-root') ||
    (filters.length === 0 && (await isSet(scope, 'include-workspace-root')))
  return { ...selection, packages: unique([...(withRoot ? [graph.root] : []), ...selection.packages]) }
}

/** `pnpm run "/^lint:/"` runs each script that matches. The expression is the repository's, so it is read as a glob. */
function scriptsMatching(expression: string, packages: readonly Package[]): string[] {
  const glob = expression
    .replace(/^\^?/, start => (start ? '' : '*'))
    .replace(/\$?$/, end => (end ? '' : '*'))
    .replace(/(\.|\[[^\]]{0,200}\]|\\w)[*+]/g, '*')
    .replace(/\((?:\?:)?([^()]*)\)/g, (_, choices: string) =>
      choices.includes('|') ? `{${choices.replaceAll('|', ',')}}` : choices,
    )
    .replaceAll('\\', '')
  return unique(packages.flatMap(scriptNames)).filter(name => matchesPattern(name, glob))
}

export const pnpm: Runner = {
  name: 'pnpm',
  follows:
    'Scripts, `exec`, `dlx`, `--recursive`, and `--filter` by name, directory, dependency and change. Also as `pn`',
  programs: ['pnpm'],
  async resolve({ args, words, scope: outer }) {
    const before = new Arguments(args, SYNTAX)
    const [command, ...after] = before.rest
    if (command === undefined || OWN_COMMANDS.includes(command)) return undefined
    if (command === 'recursive') return outer.run(['pnpm', '-r', ...after])
    const takesFlags = [...RUN, 'exec', 'dlx'].includes(command)
    const operands = takesFlags ? new Arguments(after, SYNTAX).rest : before.rest
    const isTest = command === 'test' || command === 't'
    const readsOn = isTest && ((await pinnedMajor(outer, 'pnpm')) ?? 0) < PASSES_ALL_FROM
    const leading = new Arguments(args.slice(0, args.length - operands.length), { valued: SYNTAX.valued })
    const flags = readsOn ? new Arguments(args, { valued: SYNTAX.valued }) : leading
    const here = outer.cd(flags.value('-C', '--dir', '--prefix'))
    const selection = await select(flags, here)
    const { packages } = selection
    const isOrdered = packages.length > 1 && !flags.has('--parallel', '--no-sort')
    const scope = scopeFor(isOrdered ? here.inGraphOrder() : here, selection)

    if (UNLESS_SCRIPTS.includes(command) && !packages.some(each => hasScript(each, command))) return undefined
    if (command === 'exec' || command === 'dlx') {
      const isSpread = command === 'exec' && flags.has(...RECURSIVE, '-w', ...FILTERS)
      return flatMapInOrder(isSpread ? packages.map(each => scope.in(each.dir)) : [scope], inner =>
        inner.run(flags.has('-c', '--shell-mode') ? ['sh', '-c', operands.join(' ')] : operands),
      )
    }
    const [name, ...rest] = operands
    if (name === undefined) return []
    // A filter that pnpm has read does not reach the script.
    const passed = readsOn
      ? rest.filter((word, at) => ![word.split('=')[0], rest[at - 1]].some(each => FILTERS.includes(each ?? '')))
      : rest
    const request = {
      name: isTest ? 'test' : name,
      args: withoutSeparator(passed),
      ifPresent: flags.has('--if-present'),
    }
    const isScript = RUN.includes(command) || packages.some(each => hasScript(each, request.name))
    const blocker = isScript && !flags.has(...RECURSIVE, ...FILTERS) ? await bailBlocker(leading, here) : undefined
    if (!RUN.includes(command)) return block(await runScriptOrProgram(packages, request, { words, scope }), blocker)
    const names = /^\/.{1,200}\/$/.test(name) ? scriptsMatching(name.slice(1, -1), packages) : [name]
    return block(
      await flatMapInOrder(names, each => runScriptIn(packages, { ...request, name: each }, { words, scope })),
      blocker,
    )
  },
}
