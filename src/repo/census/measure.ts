import { type Blob, isLfsPointer } from '../../model/tree.js'
import { decodeText, utf16Encoding } from '../../parse/text.js'
import type { Family } from '../languages.js'
import { hasGeneratedHeader } from './generated.js'

/** What a text file's content says, whatever its path. */
export interface Measure {
  readonly lines: number
  readonly bytes: number
  readonly isGenerated: boolean
  /** The families in whose syntax it holds a test. */
  readonly inlineTests: readonly Family[]
}

const BINARY_PROBE_BYTES = 8000
const NEWLINE = 0x0a

/** `hint` is a quick search that spares most files the pattern. */
const INLINE_TESTS: readonly { family: Family; hint: string; pattern: RegExp }[] = [
  { family: 'rust', hint: '#[', pattern: /^[ \t]*#\[(?:\w+::)?(?:test|rstest|test_case|wasm_bindgen_test)[\](]/m },
  { family: 'zig', hint: '\ntest ', pattern: /^test (?:"|\w+ \{)/m },
  { family: 'javascript', hint: 'import.meta.vitest', pattern: /^if \(import\.meta\.vitest\)/m },
  { family: 'beam', hint: 'eunit.hrl', pattern: /^\w+_test_?\(\) *->/m },
]

/** Undefined for what is not text: a binary file, or the pointer to one in Git LFS. */
export function measure(blob: Blob): Measure | undefined {
  const bytes = utf16Encoding(blob.bytes) ? Buffer.from(decodeText(blob.bytes) ?? '') : blob.bytes
  if (bytes.subarray(0, BINARY_PROBE_BYTES).includes(0)) return undefined
  if (isLfsPointer(blob)) return undefined
  const inline = INLINE_TESTS.filter(
    ({ hint, pattern }) => bytes.includes(hint) && pattern.test(bytes.toString('latin1')),
  )
  return {
    lines: countLines(bytes),
    bytes: blob.size,
    isGenerated: hasGeneratedHeader(bytes),
    inlineTests: inline.map(({ family }) => family),
  }
}

function countLines(bytes: Buffer): number {
  let lines = bytes.at(-1) === NEWLINE ? 0 : 1
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines++
  return lines
}
