import { type Blob, MAX_BLOB_BYTES } from '../model/tree.js'
import { unique } from '../support/collections.js'
import { type GitContext, runGit } from './run.js'

const catFile = (context: GitContext, format: string, ids: readonly string[]): Promise<Buffer> =>
  runGit(context, ['cat-file', '--buffer', format], ids.map(id => `${id}\n`).join(''))

/** The size of each of these blobs, unless the clone lacks it. */
export async function readSizes(context: GitContext, blobs: readonly string[]): Promise<Map<string, number>> {
  const ids = unique(blobs)
  const sizes = new Map<string, number>()
  if (!ids.length) return sizes
  const output = await catFile(context, '--batch-check=%(objectsize)', ids)
  for (const [index, answer] of output.toString().split('\n', ids.length).entries()) {
    if (!answer.endsWith(' missing')) sizes.set(ids[index] as string, Number(answer))
  }
  return sizes
}

/** The first of these blobs that fit in `maxBytes`, each whole. */
export async function readBlobs(
  context: GitContext,
  ids: readonly string[],
  maxBytes: number,
): Promise<[string, Blob][]> {
  let total = 0
  const chosen = [...(await readSizes(context, ids))].filter(([, size]) => {
    const fits = size <= MAX_BLOB_BYTES && total + size <= maxBytes
    if (fits) total += size
    return fits
  })
  const output = await catFile(
    context,
    '--batch=',
    chosen.map(([id]) => id),
  )
  let end = -1
  return chosen.map(([id, size]) => {
    // A line break stands before and after each.
    end += size + 2
    return [id, { size, bytes: output.subarray(end - size, end) }]
  })
}
