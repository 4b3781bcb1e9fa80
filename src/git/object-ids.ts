import { createHash, type Hash } from 'node:crypto'

export type ObjectFormat = 'sha1' | 'sha256'

const ID_DIGITS: Readonly<Record<ObjectFormat, number>> = { sha1: 40, sha256: 64 }

export const formatOf = (id: string): ObjectFormat => (id.length === ID_DIGITS.sha256 ? 'sha256' : 'sha1')

/** The id that names no object. */
export const zeroId = (format: ObjectFormat): string => '0'.repeat(ID_DIGITS[format])

/** Gives a blob's id once it has been fed `size` bytes of content. */
export const blobHash = (format: ObjectFormat, size: number): Hash => createHash(format).update(`blob ${size}\0`)

export const blobId = (format: ObjectFormat, bytes: Buffer): string =>
  blobHash(format, bytes.length).update(bytes).digest('hex')
