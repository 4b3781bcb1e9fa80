import type { Files } from '../../../project/files.js'
import { flatMapInOrder, groupBy, uniqueBy } from '../../../support/collections.js'
import { childOf, parentOf } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { resolveTool } from '../../catalogue/resolve-tool.js'
import type { ReadSetup } from '../../catalogue/setup.js'
import { hopAt, hopFor } from '../../hops.js'
import { tooManyTasks } from '../../limits.js'
import { block, isInvocation, isUnknown, type Outcome } from '../../outcome.js'
import type { Statement } from '../../ruby-outline.js'
import type { Runner } from '../../runner.js'
import type { Scope } from '../../scope.js'
import { isKnown } from '../../words.js'
import { runActions } from './rake-actions.js'
import { type PlacedTask, parseRakefile } from './rakefile.js'

const RAKEFILES = ['Rakefile', 'rakefile', 'Rakefile.rb', 'rakefile.rb']
const VALUED = ['-f', '--rakefile', '-C', '--directory', '-I', '-r', '-j']
const RAILS_CHORES =
  /^(app:)?(db|assets|log|tmp):|^(environment|test:prepare|parallel:(create|drop|setup|prepare|migrate|load_schema|seed))$/
/** Commands of `rails` that are not tasks. */
const RAILS_COMMAND = /^(test(:|$)|(new|g|generate|destroy|s|server|c|console|r|runner|plugin)$)/
/** Tasks of parallel_tests, by the program that each starts. */
const PARALLEL = new Map(
  Object.entries({ spec: 'parallel_rspec', test: 'parallel_test', features: 'parallel_cucumber' }),
)
const MAX_STATEMENTS = 5000
/** Tools whose tasks say what they run, and the variables that those read. */
const SET_UP = ['minitest', 'rspec', 'rubocop']
const VARIABLES = ['TEST', 'TESTOPTS', 'N', 'X', 'SPEC', 'SPEC_OPTS']

function tasksOf(files: Files, rakefile: string): Promise<PlacedTask[]> {
  const libraries = ['rakelib', 'lib/tasks', 'tasks'].flatMap(name => files.under(childOf(parentOf(rakefile), name)))
  return flatMapInOrder([rakefile, ...libraries.filter(path => path.endsWith('.rake'))], async path =>
    ((await files.parse(path, parseRakefile)) ?? []).map(task => ({ ...task, path })),
  )
}

const readsStatus = (body: readonly Statement[]): boolean =>
  body.some(each => /\$\?|CHILD_STATUS|last_status/.test(each.text) || readsStatus(each.body))

/** The command behind a task of Knapsack or parallel_tests. `given` is what stands in the task's brackets. */
function splitterOf(name: string, given: string): string[] | undefined {
  const [, knapsack, runner] =
    /^(knapsack(?:_pro)?):((?:queue:)?(?:rspec|minitest|cucumber|test_unit))$/.exec(name) ?? []
  if (knapsack && runner) return [knapsack, runner, ...(given ? [given] : [])]
  const program = name.startsWith('parallel:') && PARALLEL.get(name.slice('parallel:'.length))
  if (!program) return undefined
  const [pattern, options] = given.replace(/^\d*(,|$)/, '').split(',')
  return [program, ...(pattern ? ['-p', pattern] : []), ...(options ? ['-o', options] : [])]
}

/** One call of Rake, in which each task runs once. */
class RakeRun {
  private readonly done = new Set<string>()
  private readonly budget = { left: MAX_STATEMENTS }

  constructor(
    private readonly tasks: ReadonlyMap<string, readonly PlacedTask[]>,
    private readonly isRails: boolean,
    /** The `NAME=value` words of the command line. */
    private readonly assignments: readonly string[],
  ) {}

  async invoke(call: string, outer: Scope, namespace = ''): Promise<Outcome[]> {
    const [written = call] = call.split('[', 1)
    const parts = namespace.split(':')
    const candidates = parts.map((_, index) => [...parts.slice(0, parts.length - 1 - index), written].join(':'))
    const name = candidates.find(each => this.tasks.has(each)) ?? written
    const scope = outer.enter(`rake ${outer.cwd}#${name}`)?.named(name)
    if (!scope || this.done.has(name)) return []
    if (--this.budget.left < 0) return [tooManyTasks(scope, ['rake'])]
    this.done.add(name)
    const definitions = isKnown(name) ? (this.tasks.get(name) ?? []) : []
    const splitter = definitions.length === 0 && splitterOf(name, call.slice(written.length + 1, -1))
    if (splitter) return scope.run(splitter)
    const builtIn = this.isRails ? await this.railsTask(name, scope) : undefined
    if (definitions.length === 0 && !builtIn) {
      if (scope.files.exists(scope.path(name) ?? '')) return []
      const couldRun = name === 'default' ? (['test', 'lint'] as const) : undefined
      return [
        outer.unknown(
          ['rake', name],
          `the task ${code(name)} is defined by a library or by code that cannot be read`,
          couldRun,
        ),
      ]
    }
    return [...(builtIn ?? []), ...(await flatMapInOrder(definitions, task => this.runDefinition(task, scope)))]
  }

  private async railsTask(name: string, scope: Scope): Promise<Outcome[] | undefined> {
    const has = (dir: string): boolean => scope.files.isDirectory(childOf(scope.cwd, dir))
    if (RAILS_CHORES.test(name) || /^(clean|clobber)$/.test(name)) return this.tasks.has(name) ? undefined : []
    if (name === 'default') return flatMapInOrder(['test', 'spec'].filter(has), each => this.invoke(each, scope))
    if (this.tasks.has(name)) return undefined
    if (/^spec(:|$)/.test(name) && has('spec')) return scope.run(['rspec'])
    const words = ['rails', name]
    return /^(app:)?test(:|$)/.test(name) ? resolveTool({ program: 'rails', args: ['test'], words, scope }) : undefined
  }

  private async runLibraryTask(task: PlacedTask, command: string, scope: Scope): Promise<Outcome[]> {
    const outcomes = await scope.run(command.split(' '))
    if (!SET_UP.includes(command)) return outcomes
    const given = (name: string): string | undefined =>
      this.assignments.findLast(word => word.startsWith(`${name}=`))?.slice(name.length + 1)
    const variables = new Map(VARIABLES.map(name => [name, given(name) ?? scope.variable(name)]))
    const setup: ReadSetup = async (run, project) =>
      (await import('./rake-setup.js')).rakeSetup(run, project, task, variables)
    return outcomes.map(each => (isInvocation(each) ? { ...each, setup } : each))
  }

  private async runDefinition(task: PlacedTask, scope: Scope): Promise<Outcome[]> {
    const { path, line, text, command, lenience, body } = task
    const here = scope.at(path, line, text)
    const before = await flatMapInOrder(task.prerequisites, name => this.invoke(name, here, task.namespace))
    const actions = {
      path,
      budget: this.budget,
      readsStatus: readsStatus(body),
      invoke: (name: string, from: Scope) => this.invoke(name, from),
    }
    const own = command
      ? await this.runLibraryTask(task, command, here)
      : await runActions(body, task.bindings, actions, scope)
    const blocked = block(
      own,
      lenience && {
        cause: 'status-hidden',
        at: hopAt(path, lenience.line, lenience.text),
        reason: '`fail_on_error = false` hides its failure',
        fix: 'Remove `fail_on_error = false`.',
      },
    )
    // Lines of Ruby that could do the same are said once.
    const distinct = uniqueBy(blocked, each => (isUnknown(each) ? `${each.reason} ${each.couldRun} ${each.cwd}` : each))
    return [...before, ...distinct]
  }
}

export const rake: Runner = {
  name: 'Rake',
  follows:
    'Tasks with their namespaces, prerequisites, `sh` and `invoke`, simple loops, and the tasks of Minitest, RSpec, RuboCop, YARD, RDoc, Rails, Knapsack and parallel_tests',
  programs: ['rake', 'rails'],
  async targets({ files }, dir) {
    const rakefile = files.firstIn(dir, RAKEFILES)
    const tasks = rakefile ? await tasksOf(files, rakefile) : []
    return [...groupBy(tasks, task => task.name).values()].flatMap(([task]) =>
      task && isKnown(task.name)
        ? [
            {
              name: task.name,
              words: ['bundle', 'exec', 'rake', task.name],
              at: hopFor(task),
            },
          ]
        : [],
    )
  },
  async resolve({ program, args: written, words, scope: outer }) {
    const args = new Arguments(written, { valued: VALUED })
    const names = args.operands.filter(word => !/^\w+=/.test(word))
    if (program === 'rails' && (names.length === 0 || RAILS_COMMAND.test(names[0] ?? ''))) return undefined
    if (args.has('-T', '--tasks', '-P', '--prereqs', '-n', '--dry-run', '-V', '--version', '-h', '--help')) return []
    const scope = outer.cd(args.value('-C', '--directory'))
    const given = args.value('-f', '--rakefile')
    const rakefile = given
      ? scope.path(given)
      : scope.isElsewhere
        ? undefined
        : scope.files.nearest(scope.cwd, RAKEFILES)
    if (rakefile === undefined) return [scope.unknown(words, 'its Rakefile was not found')]
    const isRails = /\.load_tasks\b|rails\/tasks\/engine/.test((await scope.files.text(rakefile)) ?? '')
    const run = new RakeRun(
      groupBy(await tasksOf(scope.files, rakefile), task => task.name),
      isRails,
      args.operands.filter(word => /^\w+=/.test(word)),
    )
    const home = given ? scope : scope.in(parentOf(rakefile))
    return flatMapInOrder(names.length > 0 ? names : ['default'], name => run.invoke(name, home))
  },
}
