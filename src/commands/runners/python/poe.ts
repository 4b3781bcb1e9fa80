import { MAX_TASKS } from '../../../model/limits.js'
import type { DataNode } from '../../../parse/data-node.js'
import type { Files } from '../../../project/files.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { parentOf, resolvePath } from '../../../support/paths.js'
import { Arguments } from '../../arguments.js'
import { ignoredBy } from '../../blockers.js'
import { hopAt } from '../../hops.js'
import { tooManyTasks } from '../../limits.js'
import { block, type Outcome } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import { type Scope, scriptAt } from '../../scope.js'
import { splitNames, splitWords } from '../../split-words.js'
import { absolute, commandLine } from '../../words.js'
import { environmentIn, noSuchTask, targetOf } from './tasks.js'

const CONFIGS = ['pyproject.toml', 'poe_tasks.toml', 'poe_tasks.yaml', 'poe_tasks.json']
const TYPES = splitNames('cmd shell sequence parallel ref script expr switch')

interface Task {
  readonly path: string
  readonly node: DataNode
  readonly dir: string | undefined
  readonly settings: DataNode
}

interface Tasks {
  readonly dir: string
  readonly byName: Map<string, Task>
  isComplete: boolean
  started: number
}

async function settingsIn(files: Files, path: string): Promise<DataNode> {
  const root = await files.structured(path)
  return path.endsWith('pyproject.toml') ? root.get('tool', 'poe') : root.get('tool', 'poe').or(root)
}

async function readTasks(files: Files, dir: string): Promise<Tasks> {
  const tasks: Tasks = { dir, byName: new Map(), isComplete: false, started: 0 }
  const configs = CONFIGS.flatMap(name => files.firstIn(dir, [name]) ?? [])
  const queue = new Map<string, string | undefined>(configs.map(path => [path, dir]))
  let hasGap = false
  for (const [path, cwd] of queue) {
    const settings = await settingsIn(files, path)
    hasGap ||= settings.get('include_script').exists || (!settings.exists && !configs.includes(path))
    const groups = [settings, ...settings.get('groups').values()]
    for (const [name, node] of groups.flatMap(group => group.get('tasks').entries())) {
      if (!tasks.byName.has(name)) tasks.byName.set(name, { path, node, dir: cwd, settings })
    }
    for (const each of settings.get('include').items()) {
      const included = resolvePath(parentOf(path), each.get('path').or(each).text ?? '') ?? ''
      if (!queue.has(included)) queue.set(included, resolvePath(dir, each.get('cwd').text ?? '.'))
    }
  }
  return { ...tasks, isComplete: !hasGap && tasks.byName.size > 0 }
}

async function runNamed(tasks: Tasks, [name = '', ...args]: readonly string[], outer: Scope): Promise<Outcome[]> {
  const task = tasks.byName.get(name)
  if (!task) return noSuchTask({ words: ['poe', name], scope: outer }, name, tasks.isComplete)
  const scope = outer.enter(`${task.path}#poe ${name}`)?.in(task.dir).named(name)
  if (!scope) return []
  if (++tasks.started > MAX_TASKS) return [tooManyTasks(scope, ['poe', name])]
  const env = { POE_ROOT: absolute(tasks.dir), ...environmentIn(task.settings.get('env')) }
  return runTask(tasks, task, task.settings.get('default_task_type').text ?? 'cmd', args, scope.withEnv(env))
}

async function runTask(
  tasks: Tasks,
  task: Task,
  fallback: string,
  args: readonly string[],
  outer: Scope,
): Promise<Outcome[]> {
  const { path, node, settings } = task
  const scope = outer.cd(node.get('cwd').text).withEnv(environmentIn(node.get('env')))
  const refer = (each: DataNode, extra: readonly string[] = []): Promise<Outcome[]> =>
    runNamed(tasks, [...splitWords(each.text ?? ''), ...extra], scope.at(path, each.line, each.text ?? ''))
  const type = node.isList ? 'sequence' : (TYPES.find(key => node.get(key).exists) ?? fallback)
  const body = node.get(type).or(node)
  const itemType = node.get('default_item_type').or(settings.get('default_array_item_task_type')).text ?? 'ref'
  const text = body.text ?? ''

  const own = async (): Promise<Outcome[]> => {
    if (body.isList)
      return flatMapInOrder(body.items(), item => runTask(tasks, { ...task, node: item }, itemType, [], scope))
    if (type === 'ref') return refer(body, args)
    if (type === 'shell') return scope.script(scriptAt(path, body))
    if (type !== 'cmd') return [scope.at(path, body.line, text).unknown([text], 'it is Python code')]
    // A command may span lines; arguments that the task declares are not passed on.
    const line = text.replace(/(^|\s)#.*/g, '').replace(/\\?\n/g, ' ')
    return scope.script({
      path,
      line: body.textLine,
      text: `${line} ${node.get('args').exists ? '' : commandLine(args)}`,
    })
  }
  const before = await flatMapInOrder([...node.get('deps').items(), ...node.get('uses').values()], each => refer(each))
  const ignore = node.get('ignore_fail')
  const ignores = ignore.value === true || ignore.texts().some(each => each === 'return_zero' || each === '1')
  return [
    ...before,
    ...block(await own(), ignores ? ignoredBy(hopAt(path, ignore.line, 'ignore_fail'), 'ignore_fail') : undefined),
  ]
}

export const poe: Runner = {
  name: 'Poe the Poet',
  follows: '`cmd`, `shell`, `sequence`, `parallel`, `switch` and `ref` tasks, with `deps`, `ignore_fail` and includes',
  programs: ['poe', 'poethepoet'],
  async resolve({ args, scope }) {
    const directory = ['-C', '--directory', '--root']
    const own = new Arguments(args, {
      valued: [...directory, '-e', '--executor', '-X', '--executor-opt'],
      stopAtOperand: true,
    })
    if (own.rest.length === 0 || own.has('-d', '--dry-run', '-h', '--help')) return []
    const start = scope.cd(own.value(...directory))
    const dir = parentOf(scope.files.nearest(start.cwd, CONFIGS) ?? '')
    return runNamed(await readTasks(scope.files, dir), own.rest, start)
  },
  async targets({ files }, dir) {
    return [...(await readTasks(files, dir)).byName].flatMap(([name, { path, node }]) =>
      targetOf(path, name, node, ['poe']),
    )
  },
}
