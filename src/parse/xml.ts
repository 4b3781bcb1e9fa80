import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { MAX_ENTITY_CHARACTERS, MAX_NESTING } from '../model/limits.js'
import { groupBy } from '../support/collections.js'
import { plural } from '../support/words.js'
import { DataNode, ParseError } from './data-node.js'
import { LimitError, refuseDense, tooDeep } from './limits.js'
import { lineFinder } from './text.js'

type Element = Record<string | symbol, unknown>

const ATTRIBUTES = ':@'
const TEXT = '#text'
const START_OF_VALUE = /<[^/]|=/g
const METADATA = XMLParser.getMetaDataSymbol() as symbol

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  // It counts the elements around a tag.
  maxNestedTags: MAX_NESTING - 1,
  processEntities: { maxExpandedLength: MAX_ENTITY_CHARACTERS },
})

/** An element is a map of its children and `@attributes`, with its text as value. Repeated children form a list. */
export function parseXml(text: string): DataNode {
  if (!text.trim()) return DataNode.MISSING
  refuseDense(text, START_OF_VALUE)
  const lineAt = lineFinder(text)
  const start = text.search(/\S/)
  const verdict = XMLValidator.validate(text.slice(start))
  if (verdict !== true) throw new ParseError(verdict.err.msg, verdict.err.line + lineAt(start) - 1)
  const nameOf = (element: Element): string => Object.keys(element).find(key => key !== ATTRIBUTES) ?? TEXT

  const convertElement = (element: Element): DataNode => {
    const line = lineAt((element[METADATA] as { startIndex?: number } | undefined)?.startIndex ?? 0)
    return convert(element[nameOf(element)] as Element[], line, element[ATTRIBUTES] as Record<string, string>)
  }

  const convert = (children: Element[], line: number, attributes: Record<string, string> = {}): DataNode => {
    const map = new Map(Object.entries(attributes).map(([name, value]) => [name, new DataNode({ line, value })]))
    let value: string | undefined
    for (const [name, elements] of groupBy(children, nameOf)) {
      if (name === TEXT) {
        value = elements.map(element => element[TEXT]).join('')
        continue
      }
      const list = elements.map(convertElement)
      const first = list[0] as DataNode
      map.set(name, list.length === 1 ? first : new DataNode({ line: first.line, list }))
    }
    return new DataNode(map.size ? { line, map, value } : { line, value: value ?? '' })
  }

  return convert(elementsOf(text), 1)
}

function elementsOf(text: string): Element[] {
  try {
    return parser.parse(text)
  } catch (error) {
    const { message } = error as Error
    if (message.includes('nested tags')) throw tooDeep()
    if (/length limit exceeded/i.test(message))
      throw new LimitError(`its entities expand to more than ${plural(MAX_ENTITY_CHARACTERS, 'character')}`)
    throw new ParseError(message)
  }
}
