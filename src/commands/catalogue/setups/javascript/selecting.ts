import type { Value } from '../../../../parse/javascript/value.js'
import { isDefined, unique } from '../../../../support/collections.js'
import { globBase, globMatcher, isGlob } from '../../../../support/globs.js'
import { isWithin, parentOf, ROOT, relativeTo } from '../../../../support/paths.js'
import { CHECKOUT, pathFrom } from '../../../words.js'
import { BUILD_OUTPUT } from '../../reach/paths.js'
import type { Selector } from '../../setup.js'
import { excluding, including, searching, withinGlobs } from '../selectors.js'
import type { Stated } from '../stated.js'
import type { Reading } from './reading.js'

/** The tools take a bare `(a|b)` as one of the two, which minimatch spells with an `@`. */
export const globFrom = (dir: string, written: string): string | undefined =>
  pathFrom(dir, written.replace(/(?<![?*+@!\\])\((?=[^()]{0,200}[|*])/g, '@('))

/** Tests that are compiled first are not where the settings say. */
export const isBuilt = ({ files }: Reading, place: string): boolean =>
  BUILD_OUTPUT.test(place) && !files.isDirectory(globBase(place)) && !files.exists(place)

/** Files that one of the globs names, and none that starts with `!`. Nothing is refused when one cannot be read. */
export function only(reading: Reading, dir: string, values: readonly Value[], at = values[0]?.at): Selector[] {
  const patterns = reading.patterns(values)
  const negated = patterns.filter(({ text }) => /^!(?!\()/.test(text))
  const globs = patterns.filter(each => !negated.includes(each)).map(({ text }) => globFrom(dir, text))
  const isKnown =
    patterns.length === values.length && globs.every(isDefined) && !globs.some(each => isBuilt(reading, each))
  return [
    ...(isKnown && (globs.length > 0 || negated.length === 0) ? [including(ROOT, globs, at)] : []),
    ...except(
      dir,
      negated.map(({ text, at }) => ({ text: text.slice(1), at })),
    ),
  ]
}

/** One selector for each glob, which names a file or a directory. A later `!` takes back what it names. */
export function except(dir: string, patterns: readonly Stated[]): Selector[] {
  return patterns.flatMap(({ text, at }, index) => {
    const glob = text.startsWith('!') ? undefined : globFrom(dir, text)
    if (glob === undefined) return []
    const later = patterns.slice(index).filter(each => each.text.startsWith('!'))
    const back = later.flatMap(each => globFrom(dir, each.text.slice(1)) ?? [])
    const { key, admits } = excluding(ROOT, [glob], at)
    const isBack = withinGlobs(ROOT, back)
    return { at, key: [key, ...back].join('\0'), admits: path => admits(path) || isBack(path) }
  })
}

/** Files with one of the words in their path from `dir`. */
export function containing(reading: Reading, dir: string, values: readonly Value[]): Selector | undefined {
  const patterns = reading.patterns(values)
  const parts = patterns.map(({ text }) => text.replace(/^\.\/|:\d+$/g, '').toLowerCase())
  const places = patterns.flatMap(({ text }) => pathFrom(dir, text) ?? [])
  if (
    values.length === 0 ||
    patterns.length < values.length ||
    places.some(each => each === dir || isBuilt(reading, each))
  )
    return
  // The shell expands a glob into paths.
  const isNamed = withinGlobs(ROOT, places)
  return {
    at: patterns[0]?.at,
    key: JSON.stringify(['containing', dir, parts]),
    admits: path =>
      isNamed(path) || (isWithin(path, dir) && parts.some(part => relativeTo(dir, path).toLowerCase().includes(part))),
  }
}

/** Regular expressions that see absolute paths. `operands` admits as `only` does, whatever the case, and may be paths. */
export async function searched(
  reading: Reading,
  keep: 'only' | 'not' | 'operands',
  values: readonly Value[],
): Promise<Selector | undefined> {
  const patterns = reading.patterns(values)
  const at = patterns[0]?.at
  if (values.length === 0 || patterns.length < values.length) return undefined
  const expressions = patterns.flatMap(({ text }, index) => {
    const flags = keep === 'operands' || values[index]?.content.regExpFlags?.includes('i') ? '(?i)' : ''
    const place = keep === 'operands' ? pathFrom(reading.run.cwd, text.replace(/:[\d:]{1,12}$/, '')) : undefined
    if (place === undefined) return flags + text
    // The shell expands a glob into paths.
    if (isGlob(place) && reading.files.hasMatch(place))
      return reading.files.matching(place).map(path => `\\Q/${path}\\E`)
    return isBuilt(reading, place) || place === ROOT ? '' : [flags + text, `\\Q/${place}\\E`]
  })
  const selector = await searching(expressions, {
    keep: keep === 'not' ? 'not' : 'only',
    dir: ROOT,
    prefix: `${CHECKOUT}/`,
    at,
  })
  if (!selector && at) reading.unread.push(at)
  return selector
}

/** The files and directories that an entry of a list of projects names. */
export function placesMatching({ files }: Reading, glob: string): string[] {
  const below = files.exists(glob) ? [glob] : files.under(globBase(glob))
  return unique([globBase(glob), ...below, ...below.map(parentOf)]).filter(globMatcher(glob))
}

/** In a flat configuration, `ignores` beside other settings only narrows those. */
export const onlyIgnores = (block: Value): boolean =>
  block.entries().every(([key]) => key === 'ignores' || key === 'name')
