import type { CallExpression, Function as FunctionNode, NewExpression, Node } from '@babel/types'
import { Evaluator, type Surroundings } from '../../../parse/javascript/evaluate.js'
import { moduleLoadedBy, nameOf } from '../../../parse/javascript/program.js'
import { Value } from '../../../parse/javascript/value.js'
import { type CallLibrary, setMember, type World, withWorld } from './library.js'
import { Names } from './names.js'
import { awaited, promiseOf } from './promises.js'
import { Jump, OPAQUE } from './trial.js'
import { listOf, literal, member, operate } from './values.js'

export interface Module extends Surroundings {
  readonly path: string
  readonly text: string
  readonly world: World
  readonly callLibrary: CallLibrary
}

/** How a module asks whether it is the one that was started. */
const ASKS_FOR_MAIN = /require\.main|process\.argv\[1\]|\$__name__/

/** The evaluator of literals, with the expressions that have effects. */
export class Expressions extends Evaluator {
  constructor(protected override readonly around: Module) {
    super(around)
  }

  protected get trial() {
    return this.around.world.trial
  }

  /** Walks one side, or both where the condition cannot be decided. */
  protected choose(truth: boolean | undefined, yes: () => Value | undefined, no: () => Value | undefined): Value {
    if (truth !== undefined) return (truth ? yes() : no()) ?? Value.ABSENT
    let value: Value | undefined
    const didRun = [yes, no].some(side => this.trial.maybe(() => (value = side())))
    return (didRun && value) || OPAQUE
  }

  protected override bind(target: Node, value: Value, names: Map<string, Value>): void {
    if (target.type === 'ArrayPattern') {
      const part = (key: string): Value => member(value, key, this.trial)
      for (const [at, each] of target.elements.entries()) {
        if (each?.type === 'RestElement')
          this.bind(each.argument, part('slice').content.call?.([literal(at)]) ?? OPAQUE, names)
        else if (each) this.bind(each, value.content.list?.[at] ?? part(String(at)), names)
      }
    } else if (target.type === 'ObjectPattern' && value.isMap) {
      for (const each of target.properties) {
        if (each.type === 'RestElement') this.bind(each.argument, OPAQUE, names)
        else this.bind(each.value, member(value, nameOf(each.key) ?? '', this.trial), names)
      }
    } else if (target.type === 'AssignmentPattern' && value.exists) this.bind(target.left, value, names)
    else super.bind(target, value, names)
  }

  protected assign(target: Node, given: Value, names: Names): Value {
    const value = this.trial.isUnsure ? OPAQUE : given
    if (target.type === 'MemberExpression')
      setMember(
        this.value(target.object, names),
        this.keyOf(target.property, target.computed, names),
        value,
        this.trial,
      )
    else this.bind(target, value, names.holderOf(nameOf(target) ?? ''))
    return given
  }

  protected override function(node: FunctionNode, outer: Map<string, Value>): Value {
    const run = (args: readonly Value[]): Value => {
      const names = new Names(outer, true)
      for (const [at, each] of node.params.entries()) {
        if (each.type === 'RestElement') this.bind(each.argument, listOf(args.slice(at)), names)
        else this.bind(each, args[at] ?? Value.ABSENT, names)
      }
      if (node.body.type !== 'BlockStatement') return this.value(node.body, names)
      const before = this.trial.untaken.length
      let returned = Value.ABSENT
      try {
        this.block(node.body.body, names)
      } catch (jump) {
        if (!(jump instanceof Jump) || jump.kind !== 'return') throw jump
        returned = jump.value
      }
      return this.trial.untaken.splice(before).some(({ kind }) => kind === 'return') ? OPAQUE : returned
    }
    return OPAQUE.with({ call: args => (node.async ? promiseOf(this.trial, () => run(args)) : run(args)) })
  }

  private call(node: Node, callee: Value, args: readonly Value[], isTag?: boolean): Value {
    const at = this.at(node).at ?? this.around.world.scope.hop
    return callee.content.call?.(args) ?? this.around.callLibrary(callee, args, { trial: this.trial, at, isTag })
  }

  private called(node: CallExpression | NewExpression, names: Names): Value {
    if (moduleLoadedBy(node) !== undefined) return super.value(node, names)
    if (node.callee.type !== 'Import')
      return this.call(node, this.value(node.callee, names), this.list(node.arguments, names))
    const specifier = this.value(node.arguments[0], names).text
    return specifier === undefined ? OPAQUE : promiseOf(this.trial, () => this.imported(specifier, node))
  }

  private logical(operator: string, left: Value, right: () => Value): Value {
    const truth = operator === '??' && !left.isComputed ? left.exists : left.truth
    return operator === '&&' ? this.choose(truth, right, () => left) : this.choose(truth, () => left, right)
  }

  protected override value(node: Node | null | undefined, scope: Map<string, Value>): Value {
    if (!node) return Value.ABSENT
    this.spend(1)
    const names = scope as Names
    const of = (each: Node): Value => this.value(each, names)
    const { world, path, text } = this.around
    switch (node.type) {
      case 'Identifier':
        return withWorld(super.value(node, names), world)
      case 'AwaitExpression':
        return awaited(of(node.argument))
      case 'CallExpression':
      case 'NewExpression':
        return this.called(node, names)
      case 'OptionalCallExpression':
        return this.call(node, of(node.callee), this.list(node.arguments, names))
      case 'TaggedTemplateExpression': {
        const { quasis, expressions } = node.quasi
        const parts = quasis.flatMap(({ value }, at) => [literal(value.cooked), this.value(expressions[at], names)])
        return this.call(node, of(node.tag), [listOf(parts)], true)
      }
      case 'TemplateLiteral': {
        const parts = node.quasis.flatMap(({ value }, at) => [
          value.cooked,
          node.expressions[at] ? of(node.expressions[at]).text : '',
        ])
        return parts.includes(undefined) ? OPAQUE : literal(parts.join(''))
      }
      case 'MemberExpression':
      case 'OptionalMemberExpression': {
        const [object, key] = [of(node.object), this.keyOf(node.property, node.computed, names)]
        if (node.object.type === 'MetaProperty' && key === 'main') return literal(path === world.path)
        const value = key === undefined ? OPAQUE : withWorld(member(object, key, this.trial), world)
        if (value.isComputed && this.trial.rejections.delete(object)) this.trial.meetUnread()
        return value
      }
      case 'ConditionalExpression':
        return this.choose(
          of(node.test).truth,
          () => of(node.consequent),
          () => of(node.alternate),
        )
      case 'LogicalExpression':
        return this.logical(node.operator, of(node.left), () => of(node.right))
      case 'BinaryExpression':
        if (/^[!=]==?$/.test(node.operator) && ASKS_FOR_MAIN.test(text.slice(node.start ?? 0, node.end ?? 0)))
          return literal((path === world.path) === node.operator.startsWith('='))
        return operate(of(node.left), node.operator, of(node.right))
      case 'AssignmentExpression': {
        const operator = node.operator.slice(0, -1)
        const right = (): Value => of(node.right)
        if (/^(&&|\|\||\?\?)$/.test(operator))
          return this.assign(node.left, this.logical(operator, of(node.left), right), names)
        return this.assign(node.left, operator ? operate(of(node.left), operator, right()) : right(), names)
      }
      case 'UpdateExpression': {
        const before = of(node.argument)
        const after = this.assign(node.argument, operate(before, node.operator.charAt(0), literal(1)), names)
        return node.prefix ? after : before
      }
      case 'SequenceExpression':
        return node.expressions.map(of).at(-1) ?? OPAQUE
      default:
        return super.value(node, names)
    }
  }
}
