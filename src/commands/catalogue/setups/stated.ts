import type { Hop } from '../../../model/report.js'
import type { DataNode } from '../../../parse/data-node.js'
import type { Files } from '../../../project/files.js'
import { isDefined, unique } from '../../../support/collections.js'
import { isOn } from '../../../support/truth.js'
import { hopAt } from '../../hops.js'
import type { Invocation } from '../../outcome.js'
import { splitNames, splitWords } from '../../split-words.js'
import { lineOfVariable } from '../../variable-line.js'
import { isKnown } from '../../words.js'
import type { Section } from '../sections.js'

/** A word, a variable or a setting, with the line that states it. A tool's default has none. */
export interface Stated {
  readonly text: string
  readonly at?: Hop
}

export const isRead = ({ text }: Stated): boolean => isKnown(text)

/** The lines of those values that are known only at run time. */
export const unreadOf = (values: readonly (Stated | undefined)[]): Hop[] =>
  values.flatMap(each => (!each || isRead(each) ? [] : (each.at ?? [])))

export const isTrue = (setting: Stated | undefined): boolean => isOn(setting?.text)

export const textsOf = (values: readonly Stated[]): string[] => unique(values.map(({ text }) => text))

export const splitAt = (separator: string | RegExp, values: readonly (Stated | undefined)[]): Stated[] =>
  values
    .filter(isDefined)
    .flatMap(({ text, at }) => text.split(separator).flatMap(part => (part.trim() ? { text: part.trim(), at } : [])))

export async function variableOf(run: Invocation, files: Files, name: string): Promise<Stated | undefined> {
  const text = run.env?.[name]
  return text === undefined ? undefined : { text, at: await lineOfVariable(run.trace, files, name) }
}

/** A setting that is one value. Undefined when it is not set. */
export function scalarOf({ path, node }: Section, ...keys: string[]): Stated | undefined {
  const { text, line } = node.get(...keys)
  return text === undefined ? undefined : { text, at: hopAt(path, line, text) }
}

/** The items of a list. A lone value is a list of one. */
export const itemsIn = (path: string, node: DataNode): Stated[] =>
  node.items().flatMap(({ text, line }) => (text ? { text, at: hopAt(path, line, text) } : []))

/** A setting that is a list, or a text with several items, which `split` finds in each line. Undefined when it is not set. */
export function listOf(
  { path, node }: Section,
  keys: string | readonly string[],
  split = splitNames,
): Stated[] | undefined {
  const list = node.get(...[keys].flat())
  if (!list.exists) return undefined
  if (list.isList) return itemsIn(path, list)
  return (list.text ?? '').split('\n').flatMap((written, index) => {
    const at = hopAt(path, list.textLine + (list.keepsLines ? index : 0), written)
    return split(written).map(text => ({ text, at }))
  })
}

/** Splits for `listOf`. */
export const wholeLine = (line = ''): string[] => (line.trim() ? [line.trim()] : [])
export const shellWords = (line = ''): string[] => splitWords(line)

/** The lines of a file, but for those that are empty or begin with `#`. None when the file is missing. */
export async function linesIn(files: Files, path: string): Promise<Stated[]> {
  const lines = (await files.lines(path)).map(line => line.trim())
  return lines.flatMap((text, index) =>
    text && !text.startsWith('#') ? { text, at: hopAt(path, index + 1, text) } : [],
  )
}

export const filesOf = (...sections: readonly Section[]): string[] => sections.flatMap(({ path }) => path || [])
