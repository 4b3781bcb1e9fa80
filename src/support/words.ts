import { maskSecrets } from './secrets.js'
import { spanOf, startOf } from './spans.js'

/** The first use of a locale takes 20 ms, so whole numbers do without one. */
const grouped = (count: number): string =>
  Number.isSafeInteger(count) ? String(count).replace(/\B(?=(?:\d{3}){1,7}$)/g, ',') : count.toLocaleString('en-US')

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : nouns}`

export const percent = (share: number): string => `${Math.round(share * 100)}%`

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

/** "a, b and 3 more". */
export const listOfFirst = (count: number, items: readonly string[], conjunction?: string): string =>
  listOf(items.length > count ? [...items.slice(0, count), `${items.length - count} more`] : items, conjunction)

/** Spaces between quotes are part of a word, so they stay. */
const SPACING = /'[^'\n]{0,300}'|"[^"\n]{0,300}"|\\ |(\s+)/g
const MAX_CODE_LENGTH = 1000
/** Past what is shown: enough to see the end of any secret that starts in it. */
const LOOK_AHEAD = 20_000
const SHOWN_OF_TOO_LONG = 200

/** The start of a text, to quote it. It is masked first, since half a secret may no longer look like one. */
export function oneLine(text: string, maxLength: number): string {
  const line = maskSecrets(text.slice(0, maxLength + LOOK_AHEAD))
    .replace(SPACING, (kept, spaces) => (spaces ? ' ' : kept))
    .trim()
  return line.length <= maxLength ? line : `${line.slice(0, maxLength - 1).toWellFormed()}…`
}

/** The whole text, or else its start behind words that are a syntax error to a shell: a cut command must not run. */
export const wholeOrMarked = (text: string, maxLength: number): string =>
  text.length <= maxLength ? text : `(too long): ${oneLine(text, SHOWN_OF_TOO_LONG)}`

/** Marks a command, a path or any other repository text inside one of our sentences. One line stays as it is. */
export function code(text: string): string {
  const masked = maskSecrets(text)
  const line = /[\t-\r]/.test(masked) ? fieldsOf(masked).join(' ') : masked
  return spanOf(wholeOrMarked(line, MAX_CODE_LENGTH))
}

/** Has room for the longest span and the words around it. */
const MAX_SENTENCE_LENGTH = 1400

export const shortened = (sentence: string): string =>
  sentence.length <= MAX_SENTENCE_LENGTH ? sentence : `${startOf(sentence, MAX_SENTENCE_LENGTH - 1)}…`

/** A file and line inside one of our sentences. */
export const place = ({ path, line }: { path: string; line?: number | null }): string =>
  code(line ? `${path}:${line}` : path)

/** What stands between white space. */
export const fieldsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean)

/** As a report names a commit. */
export const shortCommit = (id: string): string => id.slice(0, 12)

/** A sentence as a part of another. */
export const asClause = (sentence: string): string =>
  sentence.charAt(0).toLowerCase() + sentence.slice(1).replace(/\.$/, '')

export const capitalised = (text: string): string => text.replace(/^./, first => first.toUpperCase())
