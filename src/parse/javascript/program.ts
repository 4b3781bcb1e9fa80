import { parse } from '@babel/parser'
import type { Node, Program } from '@babel/types'
import { MAX_GENERIC_ARROWS } from '../../model/limits.js'
import { ParseError } from '../data-node.js'
import { hasMoreThan, LimitError, refuseLong, tooDeep } from '../limits.js'

const GENERIC_ARROW = /(?<![\w$)\]])<[^<>\n]{1,80}>\s{0,8}\(/g

export function programOf(text: string): Program {
  refuseLong(text)
  if (hasMoreThan(MAX_GENERIC_ARROWS, GENERIC_ARROW, text))
    throw new LimitError(`it has more than ${MAX_GENERIC_ARROWS} generic arrow functions`)
  try {
    return parse(text, { sourceType: 'unambiguous', plugins: ['typescript'], errorRecovery: true }).program
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep()
    throw new ParseError((error as Error).message, (error as { loc?: { line: number } }).loc?.line)
  }
}

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1

export const nameOf = (node: Node): string | undefined =>
  node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : undefined

/** The node that this one only wraps, as `x as T`, `await x` and `...x` do. */
export function wrappedBy(node: Node): Node | null | undefined {
  if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression') return node.expression
  return ['AwaitExpression', 'SpreadElement', 'ReturnStatement'].includes(node.type) && 'argument' in node
    ? node.argument
    : undefined
}

export function moduleLoadedBy(node: Node): string | undefined {
  if ('source' in node && node.source) return nameOf(node.source)
  const isRequire = node.type === 'CallExpression' && nameOf(node.callee) === 'require'
  return isRequire && node.arguments[0] ? nameOf(node.arguments[0]) : undefined
}
