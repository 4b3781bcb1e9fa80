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
export const listOfFirst = (count: number, items: readonly string[]): string =>
  listOf(items.length > count ? [...items.slice(0, count), `${items.length - count} more`] : items)

export function oneLine(text: string, maxLength: number): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length <= maxLength ? line : `${line.slice(0, maxLength - 1).toWellFormed()}…`
}

/**
 * Marks a command, a path or any other repository text inside one of our sentences. Renderers keep what
 * stands between backticks as text, so the span itself can hold neither a backtick nor a line break.
 */
export const code = (text: string): string => `\`${oneLine(text, 200).replaceAll('`', "'") || ' '}\``

/** A file and line inside one of our sentences. */
export const place = ({ path, line }: { path: string; line?: number | null }): string =>
  code(line ? `${path}:${line}` : path)

/** What stands between white space. */
export const fieldsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean)

/** As a report names a commit. */
export const shortCommit = (id: string): string => id.slice(0, 12)
