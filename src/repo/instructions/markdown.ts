import { type Prose, parseMarkdown } from '../../parse/markdown.js'
import { unique } from '../../support/collections.js'
import { commandsOfBlock, commandsOfProse, commandsOfSpan, type WrittenCommand } from './written-commands.js'

const IMPORT = /(?:^|\s)@([^\s@]{1,300})/g
const REFERENCE = /(?<![\w./-])[\w./-]*\w\.md[cx]?(?=\.?(?![\w./-]))/g

const LEADS_TO_PLACE = /\b(?:in|into|inside|within|from|to|under)(?: the)? $/i
const PLACE = /^(?:cd )?([\w./-]{1,200})$/
const MAX_PLACES = 8

export interface InstructionText {
  /** In the order of the file. */
  readonly commands: readonly WrittenCommand[]
  /** What follows each `@` outside code, as written. Most agents load such a file with the instructions. */
  readonly imports: readonly string[]
  /** The Markdown files that it links to or names, as written. */
  readonly references: readonly string[]
}

const importsOf = (prose: string): string[] =>
  [...prose.matchAll(IMPORT)].map(([, path = '']) => path.replace(/[.,;:!?)]{1,3}$/, ''))

const referencesOf = (text: string): string[] => unique(text.match(REFERENCE) ?? [])

/** The words of a heading, and the code in "Go to `web/`" or `cd web`. */
function placesIn({ type, text: prose, spans }: Prose): string[] {
  const isHeading = type === 'heading'
  const led = spans.flatMap(({ text, offset }) => {
    const isLedTo =
      isHeading || text.startsWith('cd ') || LEADS_TO_PLACE.test(prose.slice(Math.max(0, offset - 20), offset))
    return (isLedTo && PLACE.exec(text)?.[1]) || []
  })
  return isHeading ? [...led, ...(prose.toLowerCase().match(/[\w-]+/g) ?? [])] : led
}

export function parseInstructions(text: string): InstructionText {
  const commands: WrittenCommand[][] = []
  const imports: string[][] = []
  let places: readonly string[] = []
  const add = (found: readonly WrittenCommand[]): unknown => commands.push(found.map(each => ({ ...each, places })))
  for (const block of parseMarkdown(text)) {
    if (block.type === 'code') {
      add(commandsOfBlock(block.text, block.textLine, block.tag))
      continue
    }
    const { text: prose, spans } = block
    places = [...placesIn(block), ...(block.type === 'heading' ? [] : places)].slice(0, MAX_PLACES)
    for (const { text, line, offset } of spans) {
      add(commandsOfSpan(text, line, prose.slice(Math.max(0, offset - 80), offset)))
    }
    if (prose.includes('@')) imports.push(importsOf(prose))
    if (block.type === 'paragraph') add(commandsOfProse(prose, block.line))
  }
  return {
    commands: commands.flat().sort((a, b) => a.line - b.line),
    imports: imports.flat(),
    references: referencesOf(text),
  }
}
