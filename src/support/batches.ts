import { flatMapAsync } from './collections.js'
import { giveWay } from './promises.js'

const BATCH_SIZE = 32
/** While one batch is worked on, git reads the next. */
const BATCHES_AT_ONCE = 2

/** Like `flatMapAsync`, a few items at a time, so that only a few blobs are in memory. */
export const flatMapInBatches = <T, R>(items: readonly T[], map: (item: T) => Promise<readonly R[]>): Promise<R[]> =>
  mapBatches(items, batch => flatMapAsync(batch, map))

export async function mapBatches<T, R>(
  items: readonly T[],
  map: (batch: readonly T[]) => Promise<R[]>,
  size = BATCH_SIZE,
): Promise<R[]> {
  const results: R[][] = []
  let taken = 0
  const work = async (): Promise<void> => {
    for (let index = taken++; index * size < items.length; index = taken++) {
      results[index] = await map(items.slice(index * size, (index + 1) * size))
      await giveWay()
    }
  }
  await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, work))
  return results.flat()
}
