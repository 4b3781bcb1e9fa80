import { flatMapInOrder, unique } from '../../../../support/collections.js'
import { parentOf } from '../../../../support/paths.js'
import { Arguments } from '../../../arguments.js'
import { hopAt } from '../../../hops.js'
import { block } from '../../../outcome.js'
import type { Runner } from '../../../runner.js'
import type { Scope } from '../../../scope.js'
import { absolute, commandLine } from '../../../words.js'
import { toolTable } from '../../python/tasks.js'
import { dryRun, readingScope, splitAssignments } from '../recipes.js'
import { Session } from './session.js'
import { TASKFILES, Tasks } from './taskfile.js'
import type { Values } from './template.js'

const VALUED = [
  '-d',
  '--dir',
  '-t',
  '--taskfile',
  '-o',
  '--output',
  '-C',
  '--concurrency',
  '-I',
  '--interval',
  '--output-group-begin',
  '--output-group-end',
  '--timeout',
  '--expiry',
  '--sort',
]
const RUNS_NOTHING = [
  '-l',
  '--list',
  '-a',
  '--list-all',
  '--summary',
  '--status',
  '-i',
  '--init',
  '--version',
  '-h',
  '--help',
]

async function tasksOf(path: string, dir: string, scope: Scope, overrides?: Values): Promise<Tasks> {
  const special = { ROOT_DIR: absolute(dir), USER_WORKING_DIR: absolute(scope.cwd), TASK_EXE: 'task' }
  const tasks = new Tasks(scope, overrides)
  await tasks.load(path, {
    prefixes: [''],
    dir,
    values: new Map(Object.entries({ ...scope.env, ...special })),
    env: new Map(),
  })
  return tasks
}

export const task: Runner = {
  name: 'Task',
  follows:
    'Tasks with their `deps`, task calls, includes, variables, templates, loops, `dir`, `defer` and `ignore_error`',
  programs: ['task', 'go-task'],
  async resolve({ args: written, words, scope: outer }) {
    const args = new Arguments(written, { valued: VALUED })
    if (args.has(...RUNS_NOTHING)) return []
    const scope = outer.cd(args.value('-d', '--dir'))
    const chosen = args.value('-t', '--taskfile')
    const named = chosen && scope.path(chosen)
    const path = named ? (scope.files.firstIn(named, TASKFILES) ?? named) : scope.files.nearest(scope.cwd, TASKFILES)
    // Other programs are called `task` too, such as taskipy's.
    if (!path && (await toolTable(outer, 'taskipy', 'tasks')).table.exists) return outer.run(['taskipy', ...written])
    if (!path || scope.isLost || (chosen && !named)) return [scope.unknown(words, 'no Taskfile for it is in sight')]
    const { values, others } = splitAssignments(args.operands)
    const dir = args.has('-d', '--dir') ? scope.cwd : parentOf(path)
    const session = new Session(
      await tasksOf(path, dir, scope, values.set('CLI_ARGS', commandLine(args.rest))),
      scope,
      path,
    )
    const outcomes = await flatMapInOrder(others.length ? others : ['default'], name => session.run(name))
    return block(unique(outcomes), args.has('-n', '--dry') ? dryRun(scope.hop) : undefined)
  },
  async targets(project, dir) {
    const path = project.files.firstIn(dir, TASKFILES)
    const tasks = path ? unique((await tasksOf(path, dir, readingScope(project, dir))).byName.values()) : []
    return tasks
      .filter(({ name, node, file }) => !file.isInternal && node.get('internal').value !== true && !name.includes('*'))
      .map(({ name, node, file }) => ({ name, words: ['task', name], at: hopAt(file.path, node.line, name) }))
  },
}
