import { remember, unique } from '../support/collections.js'
import { oneAtATime } from '../support/promises.js'
import { writeFlatTree } from './flat-trees.js'
import type { ObjectStore } from './object-store.js'
import { tryGit } from './run.js'

/** Below this, reading the blobs here is quicker than starting git. */
export const MIN_SEARCHED_BLOBS = 1000
/**
 * The caller's pattern finds nothing in UTF-16. This one matches such a file, so git reports it as binary and the
 * caller reads it instead. It is a separate `-e`, because one pattern with both alternatives is slower.
 */
const EARLY_ZERO_BYTE = String.raw`\A[^\x00]{0,200}\x00`
const FOUND = /(?:Binary file \w+:(\d+) matches|\w+:(\d+)\0([^\n]*))\n/gy

/** Has git search many versions of files, so that they need not pass through this process. */
export class LineSearch {
  private readonly found = new Map<string, Map<string, string | undefined>>()
  private readonly inTurn = oneAtATime()

  constructor(private readonly store: ObjectStore) {}

  async linesIn(blobs: readonly string[], pattern: string): Promise<ReadonlyMap<string, string | undefined>> {
    const found = remember(this.found, pattern, () => new Map<string, string | undefined>())
    await this.inTurn(async () => {
      const unsearched = unique(blobs).filter(blob => !found.has(blob))
      if (unsearched.length < MIN_SEARCHED_BLOBS) return
      const lines = await this.grep(unsearched, pattern)
      for (const [index, blob] of unsearched.entries()) found.set(blob, lines[index])
    })
    return found
  }

  /** Empty when git was built without Perl's patterns, or the clone lacks one of the blobs. */
  private async grep(blobs: readonly string[], pattern: string): Promise<(string | undefined)[]> {
    const tree = writeFlatTree(this.store, [...blobs.entries()])
    const args = ['grep', '--threads=1', '-z', '--perl-regexp', '-e', pattern, '-e', EARLY_ZERO_BYTE, tree]
    const { status, stdout, stderr } = await tryGit(this.store.context, args)
    if (stderr || (status !== 0 && status !== 1)) return []
    const lines: (string | undefined)[] = blobs.map(() => '')
    for (const [, binary, index, line] of stdout.toString('latin1').matchAll(FOUND)) {
      if (binary) lines[Number(binary)] = undefined
      else lines[Number(index)] += `${line}\n`
    }
    return lines
  }
}
