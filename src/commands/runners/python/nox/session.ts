import { MAX_STEPS } from '../../../../model/limits.js'
import { childOfType, itemsOf, type Syntax } from '../../../../parse/python-syntax.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { ignoredBy } from '../../../blockers.js'
import { hopAt } from '../../../hops.js'
import { beyondLimit } from '../../../limits.js'
import { block, type Outcome } from '../../../outcome.js'
import type { Scope } from '../../../scope.js'
import { commandLine, UNKNOWN } from '../../../words.js'
import type { Noxfile, Session } from './noxfile.js'
import {
  assign,
  either,
  evaluate,
  listOf,
  SESSION,
  sum,
  textOf,
  truthOf,
  type Value,
  type Variables,
  wordsIn,
} from './values.js'

const MAX_CALLS = 12

interface Frame {
  readonly variables: Variables
  readonly depth: number
  hasReturned?: boolean
}

/** Walks one session's statements in order. Both sides of a condition that cannot be decided are taken. */
export class SessionWalk {
  /** The sessions that it asks nox to run afterwards. */
  readonly notified: string[] = []
  private steps = 0

  constructor(
    private readonly path: string,
    private readonly noxfile: Noxfile,
    private readonly posargs: readonly string[],
    private scope: Scope,
  ) {}

  async run({ definition }: Session): Promise<Outcome[]> {
    const outcomes = await this.enter(definition, [SESSION], new Map(), 0)
    if (this.steps <= MAX_STEPS) return outcomes
    const here = this.scope.at(this.path, definition.line, definition.text)
    return [...outcomes, beyondLimit(here, ['nox'], 'it is too long to follow')]
  }

  private unknown({ line, text }: Syntax, reason: string): Outcome {
    return this.scope.at(this.path, line, text).unknown([text.split('(', 1)[0] ?? ''], reason)
  }

  private enter(definition: Syntax, given: readonly Value[], keywords: Variables, depth: number): Promise<Outcome[]> {
    const variables: Variables = new Map([...this.noxfile.constants, ['session.posargs', this.posargs]])
    for (const [index, { node, value, stars }] of itemsOf(childOfType(definition, 'ParamList')).entries()) {
      const fallback = depth === 0 ? UNKNOWN : evaluate(value, variables)
      const rest = given.slice(index).map(textOf)
      variables.set(node.text, stars === '*' ? rest : (keywords.get(node.text) ?? given[index] ?? fallback))
    }
    return this.all(childOfType(definition, 'Body')?.children ?? [], { variables, depth })
  }

  private all(nodes: readonly Syntax[], frame: Frame): Promise<Outcome[]> {
    return flatMapInOrder(nodes, node => (frame.hasReturned || ++this.steps > MAX_STEPS ? [] : this.visit(node, frame)))
  }

  private async visit(node: Syntax, frame: Frame): Promise<Outcome[]> {
    const { type, children } = node
    if (type === 'CallExpression') return [...(await this.all(children, frame)), ...(await this.call(node, frame))]
    if (type === 'IfStatement') return this.branches(children, frame)
    if (type === 'TryStatement') return this.attempt(node, frame)
    if (type === 'ForStatement') {
      const [, name, keyword, items, ...bodies] = children
      if (keyword?.type !== 'in') return this.all(children, { ...frame })
      return flatMapInOrder(listOf(evaluate(items, frame.variables)), item => {
        frame.variables.set(name?.text ?? '', item)
        return this.all(bodies, { ...frame })
      })
    }
    const before = this.scope
    const outcomes = await this.all(children, type === 'FunctionDefinition' ? { ...frame } : frame)
    if (
      type === 'WithStatement' &&
      children.some(each => each.type === 'CallExpression' && /\.(chdir|cd)\(/.test(each.text))
    )
      this.scope = before
    if (type === 'AssignStatement' || type === 'UpdateStatement') assign(node, frame.variables)
    if (type === 'ReturnStatement') frame.hasReturned = true
    return outcomes
  }

  private async branches(parts: readonly Syntax[], frame: Frame): Promise<Outcome[]> {
    const [keyword, condition, body, ...others] = parts
    if (keyword?.type === 'else') return this.all(parts, frame)
    if (!body) return []
    const truth = truthOf(evaluate(condition, frame.variables))
    if (truth !== undefined) return truth ? this.all([body], frame) : this.branches(others, frame)
    const taken = new Map(frame.variables)
    const outcomes = await this.all([body], { ...frame, variables: taken })
    const rest = await this.branches(others, { ...frame })
    for (const [name, value] of taken) frame.variables.set(name, either(value, frame.variables.get(name) ?? value))
    return [...outcomes, ...rest]
  }

  private async attempt({ children }: Syntax, frame: Frame): Promise<Outcome[]> {
    const [, body, handler, ...rest] = children
    const outcomes = await this.all(body ? [body] : [], frame)
    const [caught, handling] =
      rest[0]?.type === 'Body' ? ['Exception', rest[0]] : [rest[0]?.text, rest.find(each => each.type === 'Body')]
    // A handler that does more than log may keep the failure for later.
    const onlyLogs = handling?.children.every(each =>
      /^(pass|continue|print\(|\w+\.(log|warn|debug)\()/.test(each.text),
    )
    const swallows = handler?.type === 'except' && onlyLogs && /Exception|CommandFailed/.test(caught ?? '')
    const blocker = swallows ? ignoredBy(hopAt(this.path, handler.line, 'except'), 'except') : undefined
    return [...block(outcomes, blocker), ...(await this.all(rest, { ...frame }))]
  }

  private async call(node: Syntax, frame: Frame): Promise<Outcome[]> {
    const { variables, depth } = frame
    const [callee, list] = node.children
    const items = itemsOf(list)
    const keywords: Variables = new Map(
      items.flatMap(({ node: key, value }) => (value ? [[key.text, evaluate(value, variables)]] : [])),
    )
    const given = items.flatMap(({ node: item, value, stars }): readonly Value[] =>
      value || stars === '**' ? [] : stars ? listOf(evaluate(item, variables)) : [evaluate(item, variables)],
    )
    const [owner, method] = callee?.children ?? []
    if (owner && evaluate(owner, variables) === SESSION) {
      if (method?.text === 'skip') frame.hasReturned = true
      return this.method(method?.text, node, wordsIn(list, variables), keywords)
    }
    if (owner && /^(append|extend)$/.test(method?.text ?? '')) {
      variables.set(owner.text, sum(listOf(evaluate(owner, variables)), listOf(given[0])))
      return []
    }
    const definition = this.noxfile.functions.get(callee?.text ?? '')
    if (definition && depth < MAX_CALLS) return this.enter(definition, given, keywords, depth + 1)
    const mayRun = [...given, ...keywords.values()].includes(SESSION) || /^(subprocess\.|os\.system)/.test(node.text)
    return mayRun ? [this.unknown(node, 'it calls Python code that is not followed')] : []
  }

  private async method(
    name: string | undefined,
    node: Syntax,
    words: string[],
    keywords: Variables,
  ): Promise<Outcome[]> {
    if (name === 'chdir' || name === 'cd') this.scope = this.scope.cd(words[0])
    if (name === 'notify') this.notified.push(...words.slice(0, 1))
    if (!/^(run|run_install|run_always|install)$/.test(name ?? '')) return []
    const command = name === 'install' ? ['pip', 'install', ...words] : words
    const scope = this.scope.at(this.path, node.line, commandLine(command))
    const acceptsFailure = listOf(keywords.get('success_codes')).includes('1')
    return block(await scope.run(command), acceptsFailure ? ignoredBy(scope.hop, 'success_codes') : undefined)
  }
}
