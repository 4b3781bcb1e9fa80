import type { Loop, Node, SwitchStatement, TryStatement, VariableDeclaration } from '@babel/types'
import { nameOf } from '../../../parse/javascript/program.js'
import type { Value } from '../../../parse/javascript/value.js'
import { Expressions } from './expressions.js'
import { Names } from './names.js'
import { Jump, OPAQUE } from './trial.js'
import { operate, settledItems } from './values.js'

/** Walks a module in the order in which it would run. Nothing is run: see `Trial`. */
export class Statements extends Expressions {
  protected override block(statements: readonly Node[], outer: Map<string, Value>): undefined {
    const names = new Names(outer)
    for (const each of statements) if (each.type === 'FunctionDeclaration') this.statement(each, names)
    for (const each of statements) this.statement(each, names)
  }

  protected override statement(node: Node | null | undefined, scope: Map<string, Value>): undefined {
    if (!node) return
    this.spend(1)
    const names = scope as Names
    switch (node.type) {
      case 'ExpressionStatement':
        return void this.value(node.expression, names)
      case 'VariableDeclaration':
        return this.declare(node, names)
      case 'ReturnStatement':
      case 'ThrowStatement':
        throw new Jump(node.type === 'ThrowStatement' ? 'throw' : 'return', this.value(node.argument, names))
      case 'BreakStatement':
      case 'ContinueStatement':
        throw new Jump(node.type === 'BreakStatement' ? 'break' : 'continue')
      case 'IfStatement':
        return void this.choose(
          this.value(node.test, names).truth,
          () => this.statement(node.consequent, names),
          () => this.statement(node.alternate, names),
        )
      case 'TryStatement':
        return this.attempt(node, names)
      case 'SwitchStatement':
        return void this.goesOn(() => this.cases(node, new Names(names)), ['break'])
      case 'ForStatement':
      case 'ForOfStatement':
      case 'ForInStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return this.loop(node, new Names(names))
      case 'LabeledStatement':
      case 'ClassDeclaration':
        return this.trial.meetUnread() as undefined
      case 'ExportDefaultDeclaration':
        if (node.declaration.type === 'FunctionDeclaration') super.statement(node.declaration, names)
    }
    super.statement(node, names)
  }

  private declare({ kind, declarations }: VariableDeclaration, names: Names): undefined {
    for (const { id, init } of declarations) {
      const value = this.value(init, names)
      const holder = kind === 'var' ? names.ofFunction : names
      if (holder.has(nameOf(id) ?? '') && kind === 'var') this.assign(id, value, holder)
      else this.bind(id, value, holder)
    }
  }

  /** False when it is left by `break`. */
  private goesOn(walk: () => void, stops: readonly Jump['kind'][] = ['break', 'continue']): boolean {
    try {
      walk()
      return true
    } catch (jump) {
      if (jump instanceof Jump && stops.includes(jump.kind)) return jump.kind !== 'break'
      throw jump
    }
  }

  private attempt({ block, handler, finalizer }: TryStatement, names: Names): undefined {
    const caught = (walk: () => void): Jump | undefined => {
      try {
        return void walk()
      } catch (jump) {
        if (!(jump instanceof Jump) || (jump.kind === 'exit' && !this.around.path.endsWith('.py'))) throw jump
        return jump
      }
    }
    let leaving = caught(() => this.statement(block, names))
    if (leaving?.kind === 'throw' && handler) {
      const inner = new Names(names)
      if (handler.param) this.bind(handler.param, leaving.value, inner)
      leaving = caught(() => this.statement(handler.body, inner))
    }
    this.statement(finalizer, names)
    if (leaving) throw leaving
  }

  private cases({ discriminant, cases }: SwitchStatement, names: Names): void {
    const value = this.value(discriminant, names)
    const truths = cases.map(({ test }) => Boolean(test) && operate(value, '===', this.value(test, names)).truth)
    const from = (index: number): undefined =>
      this.block(index < 0 ? [] : cases.slice(index).flatMap(each => each.consequent), names)
    if (truths.includes(undefined)) cases.some((_, index) => this.trial.maybe(() => from(index)))
    else from(truths.includes(true) ? truths.indexOf(true) : cases.findIndex(({ test }) => !test))
  }

  /** A loop whose turns cannot be counted is walked once, as something that may run. */
  private loop(node: Loop, names: Names): undefined {
    const turn = (): boolean => this.goesOn(() => this.statement(node.body, names))
    if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      const target = node.left.type === 'VariableDeclaration' ? (node.left.declarations[0]?.id ?? node.left) : node.left
      const items = node.type === 'ForOfStatement' ? settledItems(this.value(node.right, names)) : undefined
      const withItem = (item: Value): boolean => {
        this.bind(target, item, names)
        return turn()
      }
      return void (items ? [...items].every(withItem) : this.trial.maybe(() => withItem(OPAQUE)))
    }
    const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null }
    if (init?.type === 'VariableDeclaration') this.declare(init, names)
    else this.value(init, names)
    for (;;) {
      const untaken = this.trial.untaken.length
      const truth = node.test ? this.value(node.test, names).truth : true
      if (truth === undefined) this.trial.maybe(() => turn() && this.value(update, names))
      if (!truth || !turn() || (!update && this.trial.untaken.length > untaken)) return
      this.value(update, names)
    }
  }
}
