import type { Function as FunctionNode, ImportDeclaration, Node, ObjectExpression, Program } from '@babel/types'
import { parentOf } from '../../support/paths.js'
import { LimitError } from '../limits.js'
import { called, callOf, external, memberOf, spread } from './library.js'
import { lineOf, moduleLoadedBy, nameOf, programOf, wrappedBy } from './program.js'
import { type Place, Value, withinLimits } from './value.js'

/** Each scope is a copy of the one around it, made when it is entered. */
type Names = Map<string, Value>

export interface Surroundings {
  /** Its own path, as the module sees it. */
  readonly file: string
  placeOf(line: number): Place
  /** What a file of the repository exports. Undefined for any other module. */
  load(specifier: string): Value | undefined
  /** Loads a module only when one of its names is used. What it does on being loaded is then lost. */
  readonly defersImports?: true
  /** Shared by all modules of one configuration. */
  readonly budget: { left: number }
}

const MAX_TEXT = 4096
/** For all modules of one configuration. */
export const MAX_STEPS = 200_000

/**
 * Works out the literal part of a module. It takes no loop and calls nothing outside the text; whatever else it meets is
 * a value that is known only at run time.
 */
export class Evaluator {
  private readonly exports = new Map<string, Value>()
  /** What each stand-in for an imported name comes to. */
  private readonly deferred = new Map<Value, () => Value>()

  constructor(protected readonly around: Surroundings) {}

  /** The module's exports, with `module.exports` as the default one. */
  module(program: Program): Value {
    const here = this.at(program)
    const text = (scalar: string): Value => here.with({ scalar })
    const [file, dir] = [text(this.around.file), text(parentOf(this.around.file))]
    const module = here.with({ map: new Map([['exports', here.with({ map: new Map() })]]) })
    const meta = here.with({ map: new Map(Object.entries({ url: file, filename: file, dirname: dir })) })
    const globals = { module, exports: module.get('exports'), __dirname: dir, __filename: file, 'import.meta': meta }
    this.block(program.body, new Map(Object.entries({ ...globals, undefined: Value.ABSENT })))
    const common = module.get('exports')
    return here.with({ map: new Map([...common.entries(), ['default', common], ...this.exports]) })
  }

  protected spend(steps: number): void {
    this.around.budget.left -= steps
    if (this.around.budget.left < 0) throw new LimitError('it takes too long to work out')
  }

  protected at(node: Node): Value {
    return new Value(this.around.placeOf(lineOf(node)), { origin: '' })
  }

  /** Gives what the statements return, if they do. `doubt` is a condition above them that may or may not hold. */
  protected block(statements: readonly Node[], names: Names, doubt?: Value): Value | undefined {
    for (const each of statements) if (each.type === 'FunctionDeclaration') this.statement(each, names)
    for (const each of statements) {
      const returned = this.statement(each, names, doubt)
      if (returned) return doubt ?? returned
    }
    return undefined
  }

  protected statement(node: Node, names: Names, doubt?: Value): Value | undefined {
    this.spend(1)
    if (node.type === 'ReturnStatement') return this.value(node.argument, names)
    if (node.type === 'BlockStatement') return this.block(node.body, names, doubt)
    if (node.type === 'IfStatement') {
      const { truth } = this.value(node.test, names)
      const branches = [truth !== false && node.consequent, truth !== true && node.alternate]
      const taken = branches.flatMap(each => each || [])
      return this.block(taken, names, truth === undefined ? this.at(node) : doubt)
    }
    if (node.type === 'ExpressionStatement') this.effect(node.expression, names, doubt)
    else if (node.type === 'FunctionDeclaration') names.set(node.id?.name ?? '', this.function(node, names))
    else if (node.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) this.bind(id, this.value(init, names), names)
    } else if (node.type === 'ImportDeclaration') this.declareImports(node, names)
    else this.declareExports(node, names)
    return undefined
  }

  private declareImports(node: ImportDeclaration, names: Names): void {
    const loaded = this.around.defersImports ? undefined : this.imported(node.source.value, node)
    for (const each of node.specifiers) {
      const key = each.type === 'ImportSpecifier' ? (nameOf(each.imported) ?? '') : 'default'
      const pick = (from: Value): Value => (each.type === 'ImportNamespaceSpecifier' ? from : memberOf(from, key, from))
      const value = loaded ? pick(loaded) : this.at(each)
      if (!loaded) this.deferred.set(value, () => pick(this.imported(node.source.value, node)))
      names.set(each.local.name, value)
    }
  }

  private named(name: string, names: Names): Value | undefined {
    const value = names.get(name)
    return value && (this.deferred.get(value)?.() ?? value)
  }

  private declareExports(node: Node, names: Names): void {
    const specifier = moduleLoadedBy(node)
    const from = specifier === undefined ? undefined : this.imported(specifier, node)
    if (node.type === 'ExportDefaultDeclaration') this.exports.set('default', this.value(node.declaration, names))
    else if (node.type === 'ExportAllDeclaration') {
      for (const [key, value] of from?.entries() ?? []) if (key !== 'default') this.exports.set(key, value)
    } else if (node.type === 'ExportNamedDeclaration') {
      const { declaration, specifiers } = node
      if (declaration) this.statement(declaration, names)
      const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration]
      for (const each of declared)
        if (each && 'id' in each && each.id) this.exports.set(nameOf(each.id) ?? '', this.value(each.id, names))
      for (const each of specifiers.filter(each => each.type === 'ExportSpecifier')) {
        const value = from ? memberOf(from, each.local.name, from) : this.value(each.local, names)
        this.exports.set(nameOf(each.exported) ?? '', value)
      }
    }
  }

  protected imported(specifier: string, node: Node): Value {
    return this.around.load(specifier) ?? external(specifier, this.at(node))
  }

  /** `a.b = c` and `a.push(b)`. */
  private effect(node: Node, names: Names, doubt?: Value): void {
    if (node.type === 'AssignmentExpression') {
      const { left, right, operator } = node
      const value = doubt ?? (operator === '=' ? this.value(right, names) : this.at(node))
      if (left.type !== 'MemberExpression') this.bind(left, value, names)
      else this.value(left.object, names).content.map?.set(this.keyOf(left.property, left.computed, names) ?? '', value)
    } else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
      if (nameOf(node.callee.property) !== 'push') return
      const { list } = this.value(node.callee.object, names).content
      list?.push(...(doubt ? [doubt] : this.list(node.arguments, names)))
    }
  }

  protected bind(target: Node, value: Value, names: Names): void {
    if (target.type === 'Identifier') names.set(target.name, value)
    else if (target.type === 'AssignmentPattern')
      this.bind(target.left, value.or(this.value(target.right, names)), names)
    else if (target.type === 'ObjectPattern') {
      for (const each of target.properties) {
        if (each.type === 'RestElement') this.bind(each.argument, this.at(each), names)
        else this.bind(each.value, memberOf(value, nameOf(each.key) ?? '', this.at(each)), names)
      }
    }
  }

  protected function(node: FunctionNode, outer: Names): Value {
    const call = (args: readonly Value[]): Value => {
      this.spend(outer.size)
      const names = new Map(outer)
      for (const [index, param] of node.params.entries()) {
        if (param.type === 'RestElement')
          this.bind(param.argument, this.at(param).with({ list: args.slice(index) }), names)
        else this.bind(param, args[index] ?? Value.ABSENT, names)
      }
      const { body } = node
      return body.type === 'BlockStatement' ? (this.block(body.body, names) ?? this.at(node)) : this.value(body, names)
    }
    return this.at(node).with({ call })
  }

  protected keyOf(node: Node, isComputed: boolean, names: Names): string | undefined {
    return !isComputed && node.type === 'Identifier' ? node.name : this.value(node, names).text
  }

  protected list(nodes: readonly (Node | null)[], names: Names): Value[] {
    return nodes.flatMap(node => {
      const value = this.value(node, names)
      this.spend(value.items().length)
      return node?.type === 'SpreadElement' ? value.items() : value
    })
  }

  private map(node: ObjectExpression, names: Names): Value {
    const parts = node.properties.map(each => {
      if (each.type !== 'ObjectProperty') return this.value(each, names)
      const key = this.keyOf(each.key, each.computed, names)
      return key === undefined
        ? this.at(each)
        : this.at(each).with({ map: new Map([[key, this.value(each.value, names)]]) })
    })
    for (const { content } of parts) this.spend((content.map?.size ?? 0) + (content.spreads?.length ?? 0))
    return spread(parts, this.at(node))
  }

  protected value(node: Node | null | undefined, names: Names): Value {
    if (!node) return Value.ABSENT
    this.spend(1)
    const here = this.at(node)
    const of = (each: Node): Value => this.value(each, names)
    const computed = (madeOf: () => Value[]): Value => here.with({ origin: '', madeOf })
    const joined = (parts: readonly (string | undefined)[]): Value => {
      const scalar = parts.map(part => part ?? '*').join('')
      if (scalar.length > MAX_TEXT) return here
      return parts.includes(undefined) ? computed(() => [here.with({ scalar })]) : here.with({ scalar })
    }
    const inner = node.type === 'TSNonNullExpression' ? node.expression : wrappedBy(node)
    if (inner) return of(inner)
    switch (node.type) {
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return here.with({ scalar: node.value })
      case 'NullLiteral':
        return Value.ABSENT
      case 'RegExpLiteral':
        return here.with({ scalar: node.pattern, regExpFlags: node.flags })
      case 'TemplateLiteral':
        return joined(
          node.quasis.flatMap(({ value }, at) => [
            value.cooked ?? '',
            node.expressions[at] ? of(node.expressions[at]).text : '',
          ]),
        )
      case 'Identifier':
        return this.named(node.name, names) ?? external(node.name, here)
      case 'MetaProperty':
        return names.get('import.meta') ?? here
      case 'ArrayExpression':
        return here.with({ list: this.list(node.elements, names) })
      case 'ObjectExpression':
        return this.map(node, names)
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
        return this.function(node, names)
      case 'MemberExpression':
      case 'OptionalMemberExpression': {
        const key = this.keyOf(node.property, node.computed, names)
        return key === undefined ? here : memberOf(of(node.object), key, here)
      }
      case 'CallExpression':
      case 'NewExpression': {
        const specifier = moduleLoadedBy(node)
        if (specifier !== undefined) return memberOf(this.imported(specifier, node), 'default', here)
        const { callee } = node
        const args = this.list(node.arguments, names)
        const isConcat = callee.type === 'MemberExpression' && nameOf(callee.property) === 'concat'
        if (!isConcat) return callOf(of(callee), args, here)
        const list = [of(callee.object), ...args].flatMap(each => each.items())
        this.spend(list.length)
        return here.with({ list })
      }
      case 'ConditionalExpression': {
        const { truth } = of(node.test)
        if (truth === undefined) return computed(() => [of(node.consequent), of(node.alternate)])
        return of(truth ? node.consequent : node.alternate)
      }
      case 'LogicalExpression': {
        const left = of(node.left)
        if (left.isComputed) return node.operator === '??' ? left : computed(() => [left, of(node.right)])
        const takesRight = { '&&': left.truth, '||': !left.truth, '??': !left.exists }[node.operator]
        return takesRight ? of(node.right) : left
      }
      case 'UnaryExpression': {
        const { truth, scalar } = of(node.argument)
        if (node.operator === '-' && typeof scalar === 'number') return here.with({ scalar: -scalar })
        return node.operator === '!' && truth !== undefined ? here.with({ scalar: !truth }) : here
      }
      case 'BinaryExpression': {
        const [left, right] = [of(node.left), of(node.right)]
        if (left.isComputed || right.isComputed) return here
        if (node.operator === '+' && typeof left.scalar === 'string') return joined([left.text, right.text])
        if (!/^[!=]==?$/.test(node.operator)) return here
        return here.with({ scalar: (left.scalar === right.scalar) === node.operator.startsWith('=') })
      }
      default:
        return here
    }
  }
}

/** The configuration among a module's exports. */
export const configIn = (exported: Value): Value => (exported.isComputed ? exported : called(exported.get('default')))

/** What a configuration says by itself, without the files that it imports and without lines. */
export function parseConfigScript(text: string): Value {
  const program = programOf(text)
  const alone = { file: '', placeOf: () => Value.ABSENT.place, load: () => undefined, budget: { left: MAX_STEPS } }
  return withinLimits(() => configIn(new Evaluator(alone).module(program))) ?? Value.ABSENT
}
