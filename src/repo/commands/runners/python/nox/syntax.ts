import type { SyntaxNode } from '@lezer/common'
import { parser } from '@lezer/python'
import { MAX_NESTING } from '../../../../../model/limits.js'
import { refuseLong, tooDeep } from '../../../../../parse/limits.js'

const NOISE = new Set(['(', ')', '[', ']', '{', '}', ',', ':', '.', 'Comment', 'TypeDef'])

/** A node of Python's syntax tree, without punctuation, comments and annotations. */
export interface Syntax {
  readonly type: string
  readonly text: string
  readonly line: number
  readonly children: readonly Syntax[]
}

export function parsePython(text: string): Syntax {
  refuseLong(text)
  let line = 1
  let position = 0
  function convert(node: SyntaxNode, depth: number): Syntax {
    for (; position < node.from; position++) if (text[position] === '\n') line++
    if (depth > MAX_NESTING) throw tooDeep(line)
    const children: Syntax[] = []
    const syntax = { type: node.name, text: text.slice(node.from, node.to), line, children }
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (!NOISE.has(child.name)) children.push(convert(child, depth + 1))
    }
    return syntax
  }
  return convert(parser.parse(text).topNode, 0)
}

export const childOfType = (node: Syntax | undefined, type: string): Syntax | undefined =>
  node?.children.find(child => child.type === type)

export interface Item {
  readonly node: Syntax
  /** What follows `=`, where `node` is a keyword or a parameter. */
  readonly value?: Syntax
  /** `*` or `**`. */
  readonly stars?: string
}

/** The items of an argument list, a parameter list or a sequence. */
export function itemsOf(list: Syntax | undefined): Item[] {
  const children = list?.children ?? []
  return children.flatMap((node, index) => {
    const before = children[index - 1]
    if (node.type === 'AssignOp' || before?.type === 'AssignOp' || /^\*\*?$/.test(node.text)) return []
    const value = children[index + 1]?.type === 'AssignOp' ? children[index + 2] : undefined
    return [{ node, value, stars: /^\*\*?$/.exec(before?.text ?? '')?.[0] }]
  })
}
