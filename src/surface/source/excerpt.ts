import type { Masked } from '../../parse/mask.js'

/** A bracket, or the end of a line that may end a declaration. */
const LANDMARK = /[()[\]{}]|\n(?<=(?:;|\}\)?) {0,200}\n)/g

/** Where each outermost declaration ends, in a language with braces. */
function endsIn(code: string): number[] {
  const ends: number[] = []
  let depth = 0
  for (LANDMARK.lastIndex = 0; LANDMARK.test(code); ) {
    const mark = code.charAt(LANDMARK.lastIndex - 1)
    if (mark !== '\n') depth = '([{'.includes(mark) ? depth + 1 : Math.max(0, depth - 1)
    else if (depth === 0) ends.push(LANDMARK.lastIndex)
  }
  return [...ends, code.length]
}

/** The outermost declarations that pass, given without their comments. Of the others, only the line ends stay. */
export function excerptOf(masked: Masked, passes: (declaration: string) => boolean): Masked {
  const excerpt = { text: '', uncommented: '', code: '' }
  let start = 0
  for (const end of endsIn(masked.code)) {
    const declaration = masked.uncommented.slice(start, end)
    const gap = passes(declaration) ? undefined : '\n'.repeat(declaration.split('\n').length - 1)
    excerpt.text += gap ?? masked.text.slice(start, end)
    excerpt.uncommented += gap ?? declaration
    excerpt.code += gap ?? masked.code.slice(start, end)
    start = end
  }
  return excerpt
}
