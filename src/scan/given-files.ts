import { readFileSync, statSync } from 'node:fs'
import { MAX_GIVEN_BYTES, MEBIBYTE } from '../model/limits.js'

function refuseLarge(size: number): void {
  if (size > MAX_GIVEN_BYTES) throw new Error(`it is larger than ${MAX_GIVEN_BYTES / MEBIBYTE} MiB`)
}

/** A file that the user named. The message of what it throws is a clause that gives the cause. */
export function readGivenFile(path: string): Buffer {
  refuseLarge(statSync(path).size)
  return readFileSync(path)
}

export async function readGivenStream(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    refuseLarge(size)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
