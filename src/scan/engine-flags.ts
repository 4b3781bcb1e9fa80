import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { MEBIBYTE } from '../model/limits.js'

/** Optimising all that is merely warm takes a quarter of a scan's processor time, on the core that git needs. */
const ONLY_HOT_CODE = ['--interrupt-budget=1000000', '--max-inlined-bytecode-size-cumulative=100']

/** A scan fills the young generation at once, so growing it step by step only copies more. */
const QUICK_START = '--semi-space-growth-factor=16'

/** By V8's major version, since it complains of a flag that it does not know. */
const FLAGS: Readonly<Record<string, readonly string[]>> = { 11: [...ONLY_HOT_CODE, QUICK_START], 12: [], 13: [] }

/** Left alone, the heap of a machine with much memory may grow fourfold between two collections. */
const SLOW_GROWTH = '--heap-growing-percent=80'
/** Below this size, collecting more often costs time and saves little. */
const LARGE_HEAP = 48 * MEBIBYTE
const HEAP_CHECK_MS = 100

let heapWatch: NodeJS.Timeout | undefined

/** Node's own modules load more slowly afterwards, so this comes after the imports. */
export function tuneEngine(): void {
  const flags = FLAGS[process.versions.v8.split('.')[0] ?? '']
  if (!flags || heapWatch) return
  for (const flag of flags) setFlagsFromString(flag)
  heapWatch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return
    setFlagsFromString(SLOW_GROWTH)
    clearInterval(heapWatch)
  }, HEAP_CHECK_MS).unref()
}
