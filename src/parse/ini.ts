import { remember } from '../support/collections.js'
import { DataNode } from './data-node.js'
import { refuseLong } from './limits.js'

interface Option {
  readonly line: number
  readonly lines: string[]
}

/**
 * Python's dialect, which npm's INI libraries do not read: an indented line continues the value above it.
 * Comments inside a value become blank lines, so line n of a value is n lines below its key.
 */
export function parseIni(text: string): DataNode {
  refuseLong(text)
  const sections = new Map<string, { line: number; options: Map<string, Option> }>()
  let options: Map<string, Option> | undefined
  let open: { option: Option; indent: number } | undefined

  for (const [index, raw] of text.split('\n').entries()) {
    const line = index + 1
    const content = raw.trim()
    const indent = raw.length - raw.trimStart().length
    if (content === '' || content.startsWith('#') || content.startsWith(';')) open?.option.lines.push('')
    else if (open && indent > open.indent) open.option.lines.push(content)
    else if (content.startsWith('[') && content.includes(']')) {
      const name = content.slice(1, content.lastIndexOf(']')).trim()
      options = remember(sections, name, () => ({ line, options: new Map() })).options
      open = undefined
    } else {
      const separator = content.search(/[=:]/)
      open = separator > 0 ? { option: { line, lines: [content.slice(separator + 1).trim()] }, indent } : undefined
      if (open) options?.set(content.slice(0, separator).trim(), open.option)
    }
  }

  const optionNode = ({ line, lines }: Option): DataNode =>
    new DataNode({ line, value: lines.join('\n').trimEnd(), keepsLines: true })
  const map = new Map<string, DataNode>()
  for (const [name, section] of sections) {
    const values = new Map([...section.options].map(([key, option]) => [key, optionNode(option)]))
    map.set(name, new DataNode({ line: section.line, map: values }))
  }
  return new DataNode({ line: 1, map })
}
