import { diffArrays } from 'diff'

const BOM = '\uFEFF'
const LINE_END = /(?:\r\n|\r|\n)$/

const linesOf = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/).filter(Boolean)

/** `text` with the byte order mark of `original`. A line that stays keeps its end, and a new one takes the usual end. */
export function encodeLike(original: Buffer | undefined, text: string): Buffer {
  const before = original?.toString('utf8') ?? ''
  const mark = before.startsWith(BOM) ? BOM : ''
  const old = linesOf(before.slice(mark.length))
  const ends = old.map(line => LINE_END.exec(line)?.[0])
  const uses = (end: string): number => ends.filter(each => each === end).length
  const usualEnd = ['\n', '\r\n', '\r'].reduce((usual, end) => (uses(end) > uses(usual) ? end : usual))
  const plain = old.map(line => line.replace(LINE_END, '\n'))
  let read = 0
  const lines = diffArrays(plain, linesOf(text)).flatMap(({ added, removed, value }) => {
    if (added) return value.map(line => line.replace(LINE_END, usualEnd))
    read += value.length
    return removed ? [] : old.slice(read - value.length, read)
  })
  return Buffer.from(mark + lines.join(''))
}
