import { hopAt } from '../commands/hops.js'
import type { PathRule } from '../commands/outcome.js'
import type { Hop } from '../model/report.js'
import type { DataNode } from '../parse/data-node.js'
import { oncePerText } from '../support/collections.js'

const MAX_PATTERN_LENGTH = 1024

/** From the places in a name where a token may start, the places where it can end, both ascending. */
type Token = (name: string, starts: readonly number[]) => number[]

const TOKENS = /\*\*\/|\*\*|\*|(?:\[[^[\]]+\]|\\.|[^*])[?+]?/gs
/** Most names fail here, before any token is tried. */
const PLAIN_START = /^[\w./-]+(?![?+])/

function endsWhere(name: string, from: number, accepts: (end: number) => boolean): number[] {
  const ends: number[] = []
  for (let end = from; end <= name.length; end++) if (accepts(end)) ends.push(end)
  return ends
}

function repeated(accepts: (character: string) => boolean): Token {
  return (name, starts) => {
    const ends: number[] = []
    for (const start of starts) {
      if (start <= (ends.at(-1) ?? -1)) continue
      ends.push(start)
      for (let end = start; end < name.length && accepts(name[end] as string); ) ends.push(++end)
    }
    return ends
  }
}

function characterTest(atom: string): (character: string) => boolean {
  if (atom.length < 3) return character => character === atom.at(-1)
  const ranges = atom.slice(1, -1).match(/.-.|./gs) ?? []
  return character => ranges.some(range => character >= range.slice(0, 1) && character <= range.slice(-1))
}

function toToken(text: string): Token {
  if (text === '*') return repeated(character => character !== '/')
  if (text === '**') return repeated(() => true)
  if (text === '**/') {
    return (name, starts) => endsWhere(name, starts[0] ?? 0, end => name[end - 1] === '/' || starts.includes(end))
  }
  const quantifier = /^(?:\\.|[^\\].*)([?+])$/s.exec(text)?.[1]
  const accepts = characterTest(quantifier ? text.slice(0, -1) : text)
  const once: Token = (name, starts) =>
    starts.filter(at => at < name.length && accepts(name[at] as string)).map(at => at + 1)
  if (quantifier === '+') return (name, starts) => repeated(accepts)(name, once(name, starts))
  if (quantifier === '?')
    return (name, starts) => [...new Set([...starts, ...once(name, starts)])].sort((a, b) => a - b)
  return once
}

/** Not a glob: `**` crosses slashes anywhere, and `?` and `+` repeat the character before. It never backtracks. */
export const filterMatcher = oncePerText((pattern): ((name: string) => boolean) => {
  if (pattern.length > MAX_PATTERN_LENGTH) return () => false
  const start = PLAIN_START.exec(pattern)?.[0] ?? ''
  const tokens = (pattern.slice(start.length).match(TOKENS) ?? []).map(toToken)
  return name => {
    if (!name.startsWith(start)) return false
    let places = [start.length]
    for (const token of tokens) {
      places = token(name, places)
      if (places.length === 0) return false
    }
    return places.at(-1) === name.length
  }
})

export interface Pattern {
  readonly pattern: string
  readonly at?: Hop
}

/** The patterns of a list in the file at `path`, each with its line. */
export const patternsIn = (path: string, list: DataNode, normal = (text: string) => text): Pattern[] =>
  list
    .items()
    .flatMap(({ text, line }) => (text === undefined ? [] : { pattern: normal(text), at: hopAt(path, line, text) }))

/** A list of GitHub's branch or path patterns. The last one that matches decides, and `!` negates. */
export const patternRules = (patterns: readonly Pattern[], admits = true): PathRule[] =>
  patterns.toReversed().map(({ pattern, at }) => ({
    syntax: 'github',
    patterns: [pattern.replace(/^!/, '')],
    admits: pattern.startsWith('!') !== admits,
    at,
  }))
