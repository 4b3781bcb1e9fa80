const GRAM_LENGTH = 4
const GOLDEN_RATIO = 0x9e3779b1
/** Names compare without `_` and `-`, and strings without their escapes. */
export const IGNORED_CHARACTERS = /[_\\-]/g

/** Each byte in lowercase, or 0 for one that is ignored. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte < 128 ? String.fromCharCode(byte).replace(IGNORED_CHARACTERS, '').toLowerCase().charCodeAt(0) : byte,
)

/** The shift lets all four bytes reach the low bits. */
const hashOf = (gram: number): number => Math.imul(gram ^ (gram >>> 15), GOLDEN_RATIO)
const slotOf = (hash: number, slots: number): number => ((hash >>> 16) * slots) >>> 16
const bitsOf = (hash: number): number => (1 << (hash >>> 11)) | (1 << (hash >>> 6)) | (1 << (hash >>> 1))

/** ASCII texts that a file must all hold, ready to be looked up. One of under four characters is in every sketch. */
export type Clue = Int32Array

export const clueOf = (texts: readonly string[]): Clue => Int32Array.from(texts.flatMap(hashesOf))

function hashesOf(text: string): number[] {
  const hashes: number[] = []
  let gram = 0
  for (let at = 0; at < text.length; at++) {
    const folded = FOLDED[text.charCodeAt(at)]
    if (!folded) continue
    gram = (gram << 8) | folded
    hashes.push(hashOf(gram))
  }
  return hashes.slice(GRAM_LENGTH - 1)
}

/** A Bloom filter of every four bytes in a row. It tells what a file cannot hold, without the file. */
export class Sketch {
  private readonly slots: Int32Array

  constructor(bytes: Uint8Array) {
    // The variety of a text grows more slowly than its length.
    const size = Math.ceil(3 * bytes.length ** (2 / 3))
    const slots = new Int32Array(size)
    let gram = 0
    for (let at = 0; at < bytes.length; at++) {
      const folded = FOLDED[bytes[at] as number] as number
      if (folded === 0) continue
      gram = (gram << 8) | folded
      const hash = hashOf(gram)
      ;(slots[slotOf(hash, size)] as number) |= bitsOf(hash)
    }
    this.slots = slots
  }

  mayHoldAny(clues: readonly Clue[]): boolean {
    const { slots } = this
    const size = slots.length
    for (let index = 0; index < clues.length; index++) {
      const clue = clues[index] as Clue
      let at = 0
      for (; at < clue.length; at++) {
        const hash = clue[at] as number
        if (bitsOf(hash) & ~(slots[slotOf(hash, size)] as number)) break
      }
      if (at === clue.length) return true
    }
    return false
  }
}
