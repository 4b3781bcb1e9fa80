import { type ParseError as JsonError, type Node, parseTree, printParseErrorCode } from 'jsonc-parser'
import { MAX_NESTING } from '../model/limits.js'
import { DataNode, ParseError } from './data-node.js'
import { refuseDense, tooDeep, withinStack } from './limits.js'
import { lineFinder } from './text.js'

const START_OF_VALUE = /[,[{]/g

/** Accepts comments and trailing commas, as most tools' JSON settings do. */
export function parseJson(text: string): DataNode {
  refuseDense(text, START_OF_VALUE)
  const errors: JsonError[] = []
  const root = withinStack(() => parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }))
  const lineAt = lineFinder(text)
  const [first] = errors
  if (first) {
    const reason = printParseErrorCode(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    throw new ParseError(reason.toLowerCase(), lineAt(first.offset))
  }

  const convert = (node: Node, depth: number, line = lineAt(node.offset)): DataNode => {
    const { children } = node
    if (!children) return new DataNode({ line, value: node.value })
    if (depth > MAX_NESTING) throw tooDeep(line)
    if (node.type === 'array') return new DataNode({ line, list: children.map(child => convert(child, depth + 1)) })
    const map = new Map<string, DataNode>()
    for (const [key, value] of children.map(property => property.children ?? [])) {
      if (key && value) map.set(key.value, convert(value, depth + 1, lineAt(key.offset)))
    }
    return new DataNode({ line, map })
  }
  return root ? convert(root, 1) : DataNode.MISSING
}
