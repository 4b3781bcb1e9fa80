import { MAX_TASKS } from '../../../../model/limits.js'
import type { DataNode } from '../../../../parse/data-node.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { code, fieldsOf, place } from '../../../../support/words.js'
import { ignoredBy } from '../../../blockers.js'
import { hopAt } from '../../../hops.js'
import { tooManyTasks } from '../../../limits.js'
import { block, type Outcome } from '../../../outcome.js'
import { type Scope, scriptAt } from '../../../scope.js'
import { absolute, UNKNOWN } from '../../../words.js'
import { notFound } from '../recipes.js'
import { environmentOf, type Task, type Tasks, withVariables } from './taskfile.js'
import { render, type Values } from './template.js'

interface Frame {
  readonly task: Task
  readonly values: Values
  readonly scope: Scope
}

/** One run of Task. A task that is called again with the same variables adds nothing new. */
export class Session {
  private readonly results = new Map<string, Outcome[]>()

  constructor(
    private readonly tasks: Tasks,
    private readonly scope: Scope,
    private readonly path: string,
  ) {}

  async run(name: string, given: Values = new Map()): Promise<Outcome[]> {
    const words = ['task', name]
    const found = this.tasks.find(name)
    if (!found)
      return [notFound(name, this.tasks.isPartial, `${code(this.path)} has no task`, { words, scope: this.scope })]
    const { task, match } = found
    const key = JSON.stringify([task.file.path, task.name, match, ...given])
    const known = this.results.get(key)
    if (known) return known
    const entered = this.scope.enter(`${key}\0${task.file.values.get('CLI_ARGS')}`)
    if (!entered) return []
    if (this.results.size > MAX_TASKS) return [tooManyTasks(this.scope, words)]
    this.results.set(key, [])
    const { node, file } = task
    const start = new Map([...file.values, ...given]).set('TASK', name).set('MATCH', match.join(' '))
    const dir = node.get('dir').text
    const placed = entered.in(file.dir).cd(dir && render(dir, withVariables(start, node.get('vars'))))
    const values = withVariables(start.set('TASK_DIR', absolute(placed.path('.'))), node.get('vars'))
    const env = Object.fromEntries([...file.env, ...environmentOf(node.get('env'), values)])
    const frame = { task, values, scope: placed.named(task.name).withEnv({ ...env, ...this.scope.env }) }
    const before = await flatMapInOrder(node.get('deps').items(), each => this.step(each, frame, each.text))
    const required = await flatMapInOrder(node.get('preconditions').items(), each =>
      this.step(each.get('sh').or(each), frame),
    )
    const commands = node.isMap ? node.get('cmds').or(node.get('cmd')) : node
    const own = await flatMapInOrder(commands.items(), each => this.step(each, frame))
    const outcomes = [...new Set([...before, ...required, ...ignoring(own, node, file.path)])].slice(0, MAX_TASKS)
    this.results.set(key, outcomes)
    return outcomes
  }

  private step(node: DataNode, frame: Frame, callee = node.get('task').text): Promise<Outcome[]> {
    const { file } = frame.task
    return flatMapInOrder(iterations(node.get('for'), frame.values), async values => {
      const deferred = node.get('defer')
      if (deferred.exists) {
        const at = hopAt(file.path, deferred.line, 'defer')
        const fix = `Make the deferred command at ${place(at)} an ordinary one.`
        return block(await this.step(deferred, frame), { ...ignoredBy(at, 'defer'), fix })
      }
      if (callee !== undefined) {
        const name = render(callee, values)
        const given = new Map(environmentOf(node.get('vars'), values))
        const called = await this.run(name.startsWith(':') ? name.slice(1) : file.prefixes[0] + name, given)
        return ignoring(called, node, file.path)
      }
      const command = node.get('cmd').or(node)
      const pipefail = [node, frame.task.node, file.node].some(each => each.get('set').texts().includes('pipefail'))
      const script = scriptAt(file.path, command, render(command.text ?? '', values))
      return ignoring(await frame.scope.script(script, { errexit: true, pipefail }), node, file.path)
    })
  }
}

function ignoring(outcomes: readonly Outcome[], node: DataNode, path: string): Outcome[] {
  const { value, line } = node.get('ignore_error')
  return block(
    outcomes,
    value === true ? ignoredBy(hopAt(path, line, 'ignore_error: true'), 'ignore_error') : undefined,
  )
}

function iterations(loop: DataNode, values: Values): Values[] {
  if (!loop.exists) return [values]
  const list = values.get(loop.get('var').text ?? '') ?? UNKNOWN
  const separator = loop.get('split').text
  const items = loop.isList
    ? loop.texts().map(text => render(text, values))
    : separator
      ? list.split(separator)
      : fieldsOf(list)
  return items.slice(0, 200).map(item => new Map(values).set(loop.get('as').text ?? 'ITEM', item))
}
