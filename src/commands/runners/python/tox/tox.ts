import { parseIni } from '../../../../parse/ini.js'
import type { Files } from '../../../../project/files.js'
import { flatMapInOrder, unique, uniqueBy } from '../../../../support/collections.js'
import { baseName, childOf, parentOf, selfAndAncestors } from '../../../../support/paths.js'
import { code } from '../../../../support/words.js'
import { Arguments } from '../../../arguments.js'
import { ignoredBy } from '../../../blockers.js'
import { hopAt } from '../../../hops.js'
import { block, type Outcome, possibleKinds } from '../../../outcome.js'
import type { Call, Runner } from '../../../runner.js'
import type { Scope } from '../../../scope.js'
import { splitNames } from '../../../split-words.js'
import { commandLine, isKnown, UNKNOWN } from '../../../words.js'
import { groupsAfter } from '../tasks.js'
import { expandNames, hasFactors, isPythonFactor } from './factors.js'
import { iniSettings } from './ini.js'
import type { ToxSettings } from './settings.js'
import { tomlSettings } from './toml.js'

const CONFIGS = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml']
const VALUED = splitNames(`-e -c --conf --workdir --root -x --override --installpkg --result-json --hashseed --discover
  --colored --runner --skip-env -i --exit-and-dump-after`)
const IDLE = splitNames('--version --help -h -l -a --listenvs --listenvs-all --showconfig --devenv')
const CHORES = splitNames('list l config c depends de devenv d quickstart q schema')

async function settingsAt(files: Files, path: string): Promise<ToxSettings | undefined> {
  if (!files.has(path)) return undefined
  if (!path.endsWith('.toml')) {
    const ini = await files.ini(path)
    const isTox = ini.keys().some(title => /^(tox$|tox:tox$|testenv)/.test(title))
    return isTox ? iniSettings(path, ini) : undefined
  }
  const root = await files.toml(path)
  const core = baseName(path) === 'pyproject.toml' ? root.get('tool', 'tox') : root
  const legacy = core.get('legacy_tox_ini')
  if (legacy.text !== undefined) return iniSettings(path, parseIni(legacy.text), legacy.textLine - 1)
  return core.exists ? tomlSettings(path, root, core) : undefined
}

async function firstSettings(files: Files, paths: readonly string[]): Promise<ToxSettings | undefined> {
  for (const path of paths) {
    const settings = await settingsAt(files, path)
    if (settings) return settings
  }
  return undefined
}

const configsIn = (dir: string): string[] => CONFIGS.map(name => childOf(dir, name))
const allNames = ({ envList, sections }: ToxSettings): string[] =>
  unique([...envList, ...sections.keys()]).filter(name => !name.startsWith('.'))

function chosenNames(settings: ToxSettings, own: Arguments, { args, scope: { env } }: Call): string[] {
  const given = expandNames(own.values('-e').join(',').replace(/^=/, '') || env.TOXENV || env.TOX_ENV || '')
  const [labels, factors] = [groupsAfter('-m', args).flat(), groupsAfter('-f', args)]
  if (![...labels, ...factors.flat()].every(word => isKnown(word) || word.startsWith('py'))) return [UNKNOWN]
  if (labels.length > 0 || factors.length > 0) {
    const labelsOf = (name: string): string[] =>
      settings
        .environment({ name, posargs: [], env })
        .entries('labels')
        .flatMap(({ text }) => splitNames(text))
    const meets = (name: string, word: string): boolean =>
      expandNames(word).some(each =>
        each
          .split('-')
          .every(factor =>
            isKnown(factor) ? hasFactors(name, factor) : name.split('-').some(part => hasFactors(factor, part)),
          ),
      )
    return unique([
      ...labels.flatMap(label => settings.labels.get(label) ?? []),
      ...allNames(settings).filter(
        name =>
          factors.some(group => group.every(word => meets(name, word))) ||
          labelsOf(name).some(label => labels.includes(label)),
      ),
    ])
  }
  if (given.length > 0) return given.includes('ALL') ? allNames(settings) : given
  const { envList, onGitHub } = settings
  if (env.GITHUB_ACTIONS === 'true') {
    const mapped = envList.filter(name => onGitHub.factors.some(factor => hasFactors(name, factor)))
    if (mapped.length + onGitHub.names.length > 0) return unique([...mapped, ...onGitHub.names])
  }
  return envList.length > 0 ? [...envList] : ['py']
}

async function runEnvironment(settings: ToxSettings, name: string, own: Arguments, outer: Scope): Promise<Outcome[]> {
  const { path } = settings
  const root = outer.enter(`${path}#${name}`)?.in(parentOf(path)).named(name)
  if (!root) return []
  const environment = settings.environment({ name, posargs: own.rest, env: outer.env })
  const [runner] = environment.entries('runner')
  const isLocked = !/^false$/i.test(environment.entries('uv_sync_locked')[0]?.text ?? '')
  const installs =
    runner?.text === 'uv-venv-lock-runner'
      ? await root
          .at(path, runner.line, `runner = ${runner.text}`)
          .run(['uv', 'sync', ...(isLocked ? ['--locked'] : [])])
      : []
  if (own.has('--notest', '-n', '--pkg-only', '-b', '--sdistonly')) return installs

  const commands = ['commands_pre', 'commands', 'commands_post'].flatMap(key => environment.commands(key))
  const ignored = environment.entries('ignore_outcome').find(({ text }) => /^true$/i.test(text))
  const scope = root.cd(environment.entries('change_dir')[0]?.text).withEnv(environment.variables())
  const outcomes = await flatMapInOrder(commands, async ({ line, words }) => {
    const [first = '', ...rest] = words
    const prefix = /^[-!]/.exec(first)?.[0]
    const inner = scope.at(path, line, commandLine(words))
    const command = prefix ? [first.slice(1), ...rest].filter(Boolean) : words
    return block(await inner.run(command), prefix ? ignoredBy(inner.hop, prefix) : undefined)
  })
  const blocker = ignored && ignoredBy(hopAt(path, ignored.line, 'ignore_outcome'), 'ignore_outcome')
  return block([...installs, ...outcomes], blocker)
}

/** tox takes any name whose factors are Python versions or stand somewhere in its settings. */
async function isAbsent(settings: ToxSettings, name: string, files: Files): Promise<boolean> {
  if (!isKnown(name) || allNames(settings).includes(name)) return false
  const text = `${await files.text(settings.path)} ${allNames(settings).join(' ')}`
  const words = new Set(text.split(/[^\w.]+/))
  return name.split('-').some(factor => !isPythonFactor(factor) && !words.has(factor))
}

export const tox: Runner = {
  name: 'tox',
  follows:
    'Environments chosen by name, label, factor, `TOXENV` or `env_list`, in INI and TOML, with their substitutions',
  programs: ['tox'],
  async resolve(call) {
    const { words, scope } = call
    const own = new Arguments(call.args, { valued: VALUED })
    if (own.has(...IDLE) || CHORES.includes(call.args[0] ?? '')) return []
    if (/^(exec|e)$/.test(call.args[0] ?? '')) return scope.run(own.rest)
    const given = own.value('-c', '--conf')
    const target = scope.path(given ?? '.')
    const candidates =
      target === undefined ? [] : given ? [target, ...configsIn(target)] : selfAndAncestors(target).flatMap(configsIn)
    const settings = await firstSettings(scope.files, candidates)
    if (!settings)
      return [scope.unknown(words, 'its settings could not be found', ['test', 'lint', 'format', 'typecheck'])]

    const run = (name: string): Promise<Outcome[]> => runEnvironment(settings, name, own, scope)
    const outcomes = await flatMapInOrder(chosenNames(settings, own, call), async name => {
      if (await isAbsent(settings, name, scope.files)) {
        const reason = `${code(settings.path)} has no environment ${code(name)}`
        // A required plugin may add environments.
        return [settings.core.get('requires').exists ? scope.unknown(words, reason) : scope.missing(words, reason)]
      }
      const ran = await run(name)
      if (isKnown(name) || (name !== UNKNOWN && ran.length > 0)) return ran
      const start = name.slice(0, name.indexOf(UNKNOWN))
      const possible = await flatMapInOrder(
        allNames(settings).filter(each => each.startsWith(start)),
        run,
      )
      const kinds = possible.flatMap(possibleKinds)
      return [...ran, scope.unknown(words, 'its environment is chosen at run time', unique(kinds))]
    })
    // Environments that differ only in their Python version run the same lines.
    return uniqueBy(outcomes, each =>
      JSON.stringify([each.trace.map(hop => [hop.path, hop.line]), { ...each, trace: [], words: each.words[0] }]),
    )
  },
  async targets({ files }, dir) {
    const settings = await firstSettings(files, configsIn(dir))
    if (!settings) return []
    return allNames(settings).map(name => ({
      name,
      words: ['tox', '-e', name],
      at: hopAt(settings.path, (settings.sections.get(name) ?? settings.core).line, name),
    }))
  },
}
