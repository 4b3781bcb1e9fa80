import { type AST, parseTOML, ParseError as TomlError } from 'toml-eslint-parser'
import { MAX_NESTING } from '../model/limits.js'
import { remember } from '../support/collections.js'
import { DataNode, ParseError } from './data-node.js'
import { refuseLong, tooDeep, withinStack } from './limits.js'

export function parseToml(text: string): DataNode {
  refuseLong(text)
  const root = new Table(1, 1)
  for (const item of programOf(text).body[0].body) {
    if (item.type === 'TOMLKeyValue') root.assign(item)
    else {
      const table = root.descend(item.resolvedKey, item.loc.start.line)
      for (const pair of item.body) table.assign(pair)
    }
  }
  return root.toNode()
}

function programOf(text: string): AST.TOMLProgram {
  try {
    return withinStack(() => parseTOML(text, { tomlVersion: '1.1' }))
  } catch (error) {
    throw error instanceof TomlError ? new ParseError(error.message, error.lineNumber) : error
  }
}

/** A table under construction. An array of tables is one whose keys are numbers. */
class Table {
  private readonly children = new Map<string | number, Table | DataNode>()

  constructor(
    private readonly line: number,
    private readonly depth: number,
  ) {
    if (depth > MAX_NESTING) throw tooDeep(line)
  }

  descend(keys: readonly (string | number)[], line: number): Table {
    return keys.reduce<Table>((table, key) => {
      const empty = (): Table => new Table(line, table.depth + 1)
      const child = remember(table.children, key, empty)
      return child instanceof Table ? child : empty()
    }, this)
  }

  assign(pair: AST.TOMLKeyValue): void {
    const keys = pair.key.keys.map(key => (key.type === 'TOMLBare' ? key.name : key.value))
    const { line } = pair.loc.start
    const table = this.descend(keys.slice(0, -1), line)
    table.children.set(keys.at(-1) as string, nodeOf(pair.value, table.depth + 1).atLine(line))
  }

  toNode(): DataNode {
    const built = [...this.children].map(
      ([key, child]) => [String(key), child instanceof Table ? child.toNode() : child] as const,
    )
    const { line } = this
    return new DataNode(
      this.children.has(0) ? { line, list: built.map(([, node]) => node) } : { line, map: new Map(built) },
    )
  }
}

function nodeOf(node: AST.TOMLContentNode, depth: number): DataNode {
  const { line } = node.loc.start
  if (node.type === 'TOMLArray') {
    if (depth > MAX_NESTING) throw tooDeep(line)
    return new DataNode({ line, list: node.elements.map(element => nodeOf(element, depth + 1)) })
  }
  if (node.type === 'TOMLInlineTable') {
    const table = new Table(line, depth)
    for (const pair of node.body) table.assign(pair)
    return table.toNode()
  }
  if (node.kind !== 'string') {
    if ('datetime' in node) return new DataNode({ line, value: node.datetime })
    return new DataNode({ line, value: node.value, text: 'number' in node ? node.number : undefined })
  }
  // A line break right after the opening quotes is not part of the text.
  const startsBelow = node.multiline && node.loc.end.line - line >= node.value.split('\n').length
  return new DataNode({ line, value: node.value, textLine: line + Number(startsBelow), keepsLines: node.multiline })
}
