import { remember, unique } from '../../support/collections.js'
import { type Clue, clueOf, IGNORED_CHARACTERS, type Sketch } from './sketch.js'

/** False only for a file in which a pattern cannot match. It needs the pattern's words to have four letters or more. */
type Sieve = (sketch: Sketch) => boolean

/** What part of a pattern matches: one of a few texts, or else something that passes a sieve. */
type Part = readonly string[] | Sieve

const MAX_TEXTS = 40
const TELLING_LENGTH = 12
const ANYTHING: Sieve = () => true
const NOTHING: Part = ['']
/** Plain words, an escape, a class, the start of a group or a character, with its quantifier. */
const PIECE =
  /([\w ]{1,400}(?![?*+{])|\\(?:x..|u\w{4}|[pPu]\{.{0,80}?\}|k<.{0,80}?>|c.|\d{1,9}|.)|\[(?:\\.|[^\]\\]){0,400}\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|.)([?*+]|\{\d+(?:,\d*)?\})?\??/gs
const LITERAL = /^(?:[\w ]+|\\?[ -~])$/
const PLAIN_CLASS = /^\[(?!\^)((?:\\[^\w]|(?![\\-])[ -~])*-?)\]$/

function allOf(sieves: readonly Sieve[]): Sieve {
  const needed = sieves.filter(sieve => sieve !== ANYTHING)
  return needed.reduce((all, sieve) => (all === ANYTHING ? sieve : sketch => all(sketch) && sieve(sketch)), ANYTHING)
}

const anyOf = (sieves: readonly Sieve[]): Sieve =>
  sieves.includes(ANYTHING) ? ANYTHING : sketch => sieves.some(sieve => sieve(sketch))

const folded = (text: string): string => text.replace(IGNORED_CHARACTERS, '').toLowerCase()

/** Long enough to be rare, so that more variants of it would only add look-ups. */
const isTelling = (text: string): boolean => text.length >= TELLING_LENGTH

function atomOf(atom: string): Part {
  if (atom === '^' || atom === '$' || atom === '\\b') return NOTHING
  if (atom === '\\d') return [...'0123456789']
  if (LITERAL.test(atom)) return /^\.|\\\w/.test(atom) ? ANYTHING : [folded(atom)]
  const members = PLAIN_CLASS.exec(atom)?.[1]?.match(/\\?./g)
  return members ? unique(members.map(folded)) : ANYTHING
}

function compile({ source }: RegExp, clueFor: (text: string) => Clue): Sieve {
  const pieces = source.matchAll(PIECE)
  let lastQuantifier: string | undefined

  function sieveOf(part: Part): Sieve {
    if (typeof part === 'function') return part
    const clues = unique(part).map(clueFor)
    return clues.some(clue => clue.length === 0) ? ANYTHING : sketch => sketch.mayHoldAny(clues)
  }

  function repeated(part: Part, quantifier: string | undefined): Part {
    if (!quantifier) return part
    if (quantifier === '?' && typeof part !== 'function') return unique([...part, ''])
    return /^(?:[?*]|\{0)/.test(quantifier) ? ANYTHING : sieveOf(part)
  }

  function inRow(parts: readonly Part[]): Part {
    const done: Part[] = []
    let texts: readonly string[] = ['']
    for (const part of parts) {
      if (typeof part === 'function') {
        done.push(texts, part)
        texts = ['']
      } else if (texts.length * part.length > MAX_TEXTS || (part.length > 1 && texts.every(isTelling))) {
        done.push(texts)
        texts = part
      } else
        texts = part.length > 1 ? texts.flatMap(text => part.map(end => text + end)) : texts.map(text => text + part[0])
    }
    return done.length > 0 ? allOf([...done, texts].map(sieveOf)) : texts
  }

  function group(opening: string): Part {
    const inside = alternatives()
    if (opening.endsWith('!')) return NOTHING
    return opening.endsWith('=') ? sieveOf(inside) : repeated(inside, lastQuantifier)
  }

  /** Reads up to the bracket that closes the group, or to the end. */
  function alternatives(): Part {
    const rows: Part[][] = [[]]
    for (const [, atom = '', quantifier] of pieces) {
      lastQuantifier = quantifier
      if (atom === ')') break
      if (atom === '|') rows.push([])
      else rows.at(-1)?.push(atom.startsWith('(') ? group(atom) : repeated(atomOf(atom), quantifier))
    }
    const parts = rows.map(inRow)
    const texts = parts.filter(part => typeof part !== 'function').flat()
    const others = parts.filter(part => typeof part === 'function')
    return others.length > 0 ? anyOf([sieveOf(texts), ...others]) : texts
  }

  return sieveOf(alternatives())
}

function sieves(clueFor: (text: string) => Clue): (pattern: RegExp) => Sieve {
  const compiled = new Map<string, Sieve>()
  return pattern => remember(compiled, pattern.source, () => compile(pattern, clueFor))
}

/** For a pattern that is tested on the text of a file. */
export const textSieve = sieves(text => clueOf([text]))

/** For a pattern that is tested on a name, a callee, an import or a string. Only their words stand in the file as they are. */
export const tokenSieve = sieves(text => clueOf(text.split(/\W+/)))
