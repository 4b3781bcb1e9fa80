import type { DataNode } from '../../../parse/data-node.js'
import { closureOf, flatMapInOrder } from '../../../support/collections.js'
import { matchesPattern } from '../../../support/globs.js'
import { parentOf } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { hopAt } from '../../hops.js'
import type { Outcome } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import { type Scope, scriptAt } from '../../scope.js'
import { commandLine, isKnown } from '../../words.js'
import { runProgramFile } from '../script-files.js'
import { type Package, packageGraph, packageIn } from './packages.js'
import { hasScript, runScript } from './scripts.js'
import { matchesName } from './selectors.js'

const CONFIGS = ['deno.json', 'deno.jsonc']
const SYNTAX = { valued: ['--cwd', '-c', '--config', '-f', '--filter'], stopAtOperand: true }

interface Member extends Package {
  readonly configPath: string
  readonly tasks: DataNode
}

async function memberAt(
  { files }: Scope,
  dir: string,
  configPath = files.firstIn(dir, CONFIGS) ?? '',
): Promise<Member> {
  const config = await files.json(configPath)
  const owner = await packageIn(files, dir)
  return { ...owner, name: config.get('name').text ?? owner.name, configPath, tasks: config.get('tasks') }
}

const tasksMatching = ({ tasks }: Member, pattern: string): string[] =>
  pattern.includes('*')
    ? tasks.keys().filter(name => matchesPattern(name, pattern))
    : [pattern].filter(name => tasks.get(name).exists)

const defines = (member: Member, name: string): boolean =>
  tasksMatching(member, name).length > 0 || hasScript(member, name)

async function runTask(
  member: Member,
  name: string,
  args: readonly string[],
  scope: Scope,
  cwd?: string,
): Promise<Outcome[]> {
  if (hasScript(member, name) && !member.tasks.get(name).exists) return runScript(member, { name, args }, scope)
  const requested = new Set(tasksMatching(member, name))
  const names = closureOf(requested, each => member.tasks.get(each, 'dependencies').texts())
  return flatMapInOrder(names, each => {
    const node = member.tasks.get(each, 'command').or(member.tasks.get(each))
    const inner = scope.enter(`${member.configPath}#${each}`)
    if (!inner || node.text === undefined) return []
    const text = requested.has(each) ? `${node.text} ${commandLine(args)}` : node.text
    return inner
      .in(cwd ?? member.dir)
      .named(each)
      .script(scriptAt(member.configPath, node, text))
  })
}

export const deno: Runner = {
  name: 'Deno',
  follows: '`task` with dependencies, wildcards, `--recursive` and `--filter`, and `run npm:`',
  programs: ['deno'],
  async targets({ files }, dir) {
    const path = files.firstIn(dir, CONFIGS) ?? ''
    return (await files.json(path))
      .get('tasks')
      .entries()
      .map(([name, node]) => ({
        name,
        words: ['deno', 'task', name],
        at: hopAt(path, node.line, node.get('command').or(node).text ?? ''),
      }))
  },
  async resolve(call) {
    const { words, scope } = call
    const [command, ...after] = new Arguments(call.args, SYNTAX).rest
    if (command !== 'task' && command !== 'run') return undefined
    const own = new Arguments(after, SYNTAX)
    const [name, ...args] = own.rest
    if (name === undefined) return []
    if (command === 'run' && name.startsWith('npm:')) return scope.run([name.slice('npm:'.length), ...args])
    if (command === 'run' && /[./]/.test(name))
      return runProgramFile(name.includes(':') ? undefined : scope.path(name), call)
    if (own.has('--eval')) return scope.script({ ...scope.hop, text: name })
    if (!isKnown(name) || scope.isLost) return [scope.unknown(words, 'its task is chosen at run time')]

    const graph = await packageGraph(scope)
    const filter = own.value('-f', '--filter')
    const written = own.value('-c', '--config')
    const config = written === undefined ? undefined : scope.path(written)
    const cwd = own.has('--cwd') ? scope.cd(own.value('--cwd')).cwd : undefined
    const nearest = config ?? scope.files.nearest(cwd ?? scope.cwd, [...CONFIGS, 'package.json']) ?? ''
    const here = await memberAt(scope, parentOf(nearest), config)
    const root = await memberAt(scope, graph.root.dir)
    const isSpread = (filter !== undefined || own.has('-r', '--recursive')) && graph.members.length > 0
    const members = isSpread ? await Promise.all(graph.members.map(each => memberAt(scope, each.dir))) : []
    const having = members.filter(each => (filter === undefined || matchesName(each, filter)) && defines(each, name))
    const chosen = having.length > 0 ? having : [here, root].filter(each => defines(each, name)).slice(0, 1)
    if (chosen.length === 0) {
      const isCertain = !isSpread && here.tasks.exists && scope.files.isDirectory(scope.cwd)
      return [
        isCertain
          ? scope.missing(words, `${code(here.configPath)} has no task ${code(name)}`)
          : scope.unknown(words, 'its task was not found'),
      ]
    }
    return flatMapInOrder(chosen, each => runTask(each, name, args, scope, cwd))
  },
}
