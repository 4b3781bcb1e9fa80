import type { Block } from './markdown-blocks.js'

interface CodeSpan {
  readonly text: string
  readonly line: number
  /** Where its backtick stands in the prose. */
  readonly offset: number
}

export interface Inline {
  /** The words without emphasis and links around them. One backtick stands for each code span, image and tag. */
  readonly prose: string
  readonly spans: readonly CodeSpan[]
}

/** Stands for a piece that is set aside, so that no mark in it is taken for emphasis or a link. */
const ASIDE = '\0'
const PIECE = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~]|(?=\n))/,
    /(?<!`)(?<ticks>`{1,8})(?!`)(?<code>[\s\S]{0,10000}?[^`])\k<ticks>(?!`)/,
    /<(?<address>[A-Za-z][\w+.-]{1,31}[:@][^\s<>]{1,500})>/,
    /<!--[\s\S]{0,500}?-->/,
    /<\/?[A-Za-z][A-Za-z\d-]{0,40}(?:\s[A-Za-z_:/\s][^<>`]{0,500}|\/)?>/,
    /!\[[^[\]]{0,500}\]\([^()]{0,500}\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)
const LINK = /\[([^[\]]{0,500})\]\((?:[^()\0]|\([^()\0]{0,100}\)){0,500}\)/g
const EMPHASIS = [
  /\*\*(?=[^\s*]|\*\S)([\s\S]{0,500}?\S)\*\*/g,
  /\*(?=[^\s*])([^*]{0,500}?[^\s*])\*/g,
  /(?<![^\W_])__(?=\S)([\s\S]{0,500}?\S)__(?![^\W_])/g,
  /(?<!\w)_(?=[^\s_])([\s\S]{0,500}?[^\s_])_(?!\w)/g,
]

/** A span that wraps over lines is one line of code. One space on each side is padding. */
function codeOf(written: string): string {
  const text = written.replaceAll('\n', ' ')
  return text.startsWith(' ') && text.endsWith(' ') && text.trim() ? text.slice(1, -1) : text
}

export function inlineOf({ line: firstLine, lines }: Block): Inline {
  const source = lines.map(each => each.trimEnd().replaceAll(ASIDE, '\uFFFD')).join('\n')
  const pieces: { readonly shown: string; readonly code?: string; readonly line: number }[] = []
  let line = firstLine
  let nextBreak = source.indexOf('\n')
  let end = 0
  let marked = ''
  for (const { 0: whole, index, groups: { escaped, address, code } = {} } of source.matchAll(PIECE)) {
    for (; nextBreak >= 0 && nextBreak < index; nextBreak = source.indexOf('\n', nextBreak + 1)) line++
    pieces.push({ shown: escaped ?? address ?? '`', code, line })
    marked += source.slice(end, index) + ASIDE
    end = index + whole.length
  }
  const plain = [LINK, ...EMPHASIS].reduce((text, marks) => text.replace(marks, '$1'), marked + source.slice(end))

  let [prose = '', ...between] = plain.split(ASIDE)
  const spans: CodeSpan[] = []
  for (const [index, { shown, code, line }] of pieces.entries()) {
    if (code !== undefined) spans.push({ text: codeOf(code), line, offset: prose.length })
    prose += shown + (between[index] ?? '')
  }
  return { prose, spans }
}
