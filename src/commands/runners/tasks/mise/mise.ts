import { flatMapInOrder, uniqueBy } from '../../../../support/collections.js'
import { Arguments } from '../../../arguments.js'
import { hopAt } from '../../../hops.js'
import { block, type Outcome } from '../../../outcome.js'
import type { Call, Runner } from '../../../runner.js'
import { LOST, type Scope } from '../../../scope.js'
import { dryRun } from '../recipes.js'
import { type Configuration, isConfigured, readConfiguration } from './config.js'
import { Session } from './session.js'

const VALUED = [
  '-C',
  '--cd',
  '-E',
  '--env',
  '-j',
  '--jobs',
  '-o',
  '--output',
  '-t',
  '--tool',
  '-s',
  '--shell',
  '--timeout',
]
const CHORES =
  'activate bin-paths cache config current doctor env fmt generate list lock ls ls-remote outdated plugins prune reshim self-update set settings tasks trust uninstall upgrade version where which'.split(
    ' ',
  )

/** One invocation for each tool that is named, or else for each that the configuration lists. */
async function install(
  specs: readonly string[],
  { configs }: Configuration,
  words: readonly string[],
  scope: Scope,
): Promise<Outcome[]> {
  const versionsFile = scope.files.nearest(scope.cwd, ['.tool-versions'])
  const lines = versionsFile ? ((await scope.files.text(versionsFile)) ?? '').match(/^[\w-]+/gm) : []
  const listed = [
    ...configs.flatMap(({ path, node }) =>
      node
        .get('tools')
        .keys()
        .map(name => ({ name, versionFile: path })),
    ),
    ...(lines ?? []).map(name => ({ name, versionFile: versionsFile })),
  ]
  const named = specs.map(spec => {
    const [name = '', version] = spec.split(/(?<=[^:])@/)
    return version ? { name, version } : (listed.find(each => each.name === name) ?? { name })
  })
  const toolchains = specs.length ? named : uniqueBy(listed, each => each.name)
  return toolchains.map(toolchain => scope.invoke(words, { tool: 'mise', kind: 'toolchain', toolchain }))
}

function splitTasks(words: readonly string[]): string[][] {
  const calls: string[][] = [[]]
  for (const word of words) {
    if (word === ':::') calls.push([])
    else if (word !== '--') calls.at(-1)?.push(word)
  }
  return calls
}

async function resolve({ args, words, scope: outer }: Call): Promise<Outcome[] | undefined> {
  const general = new Arguments(args, { valued: VALUED, stopAtOperand: true })
  const [command, ...others] =
    general.rest[0] === 'tasks' && general.rest[1] === 'run' ? general.rest.slice(1) : general.rest
  if (command === undefined || CHORES.includes(command)) return []
  const isRun = command === 'run' || command === 'r'
  const own = new Arguments(others, {
    valued: [...VALUED, '-c', '--command'].filter(flag => !isRun || VALUED.includes(flag)),
    stopAtOperand: isRun,
  })
  const scope = outer.cd(general.value('-C', '--cd')).cd(own.value('-C', '--cd'))
  if (command === 'exec' || command === 'x') {
    const text = own.value('-c', '--command')
    return text ? scope.script({ ...scope.hop, text }) : scope.run(own.rest.length ? own.rest : own.operands)
  }
  if (scope.isLost) return [scope.unknown(words, LOST)]
  const configuration = await readConfiguration(scope.files, scope.cwd)
  if (/^(install|i|use|u)$/.test(command)) return install(own.operands, configuration, words, scope)
  const session = new Session(configuration, scope, own.has('--skip-deps'))
  if (!isRun && (await session.find(command)).length === 0) return undefined
  const outcomes = await flatMapInOrder(splitTasks(isRun ? own.rest : general.rest), call => session.run(call))
  return block(outcomes, isRun && own.has('-n', '--dry-run') ? dryRun(scope.hop) : undefined)
}

export const mise: Runner = {
  name: 'mise',
  follows: 'Tasks in TOML and in files, with `depends`, wildcards and `:::`; `exec`; the tools that `install` selects',
  programs: ['mise'],
  resolve,
  async targets({ files }, dir) {
    if (!isConfigured(files, dir)) return []
    const { tasks } = await readConfiguration(files, dir)
    return [...tasks.values()]
      .filter(({ config, node }) => config.root === dir && node.get('hide').value !== true)
      .map(({ name, path, node }) => ({ name, words: ['mise', 'run', name], at: hopAt(path, node.line, name) }))
  },
}
