import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8'
import { MEBIBYTE } from '../model/limits.js'

/** The flags of V8 that suit the heap as it is now. */
type Tuning = () => string

/** Optimising all that is merely warm takes a quarter of a scan's processor time, on the core that git needs. */
const onlyHotCode: Tuning = () => '--interrupt-budget=1000000 --max-inlined-bytecode-size-cumulative=100'

/** A scan fills the young generation at once, so growing it step by step only copies more. */
const quickStart: Tuning = () => '--semi-space-growth-factor=16'

/** Newer engines let the young generation grow to eight times this size, which costs 100 MB and saves no time. */
const smallYoungGeneration: Tuning = () => {
  const size = getHeapSpaceStatistics().find(space => space.space_name === 'new_space')?.space_size ?? 0
  return `--semi-space-growth-factor=${size < 16 * MEBIBYTE ? 2 : 1}`
}

/** Left alone, a heap may grow fourfold between two collections. In a small one, that saves time and costs little. */
const slowGrowth: Tuning = () => (getHeapStatistics().used_heap_size < 48 * MEBIBYTE ? '' : '--heap-growing-percent=80')

/** By V8's major version, since it complains of a flag that it does not know. */
const TUNINGS: Readonly<Record<string, readonly Tuning[]>> = {
  11: [onlyHotCode, quickStart, slowGrowth],
  12: [slowGrowth],
  13: [smallYoungGeneration, slowGrowth],
}

const HEAP_CHECK_MS = 100

let heapWatch: NodeJS.Timeout | undefined

/** Node's own modules load more slowly afterwards, so this comes after the imports. */
export function tuneEngine(): void {
  const tunings = TUNINGS[process.versions.v8.split('.')[0] ?? '']
  if (!tunings || heapWatch) return
  const applied = new Map<Tuning, string>()
  const apply = (): void => {
    for (const tuning of tunings) {
      const flags = tuning()
      if (!flags || flags === applied.get(tuning)) continue
      setFlagsFromString(flags)
      applied.set(tuning, flags)
    }
  }
  apply()
  heapWatch = setInterval(apply, HEAP_CHECK_MS).unref()
}
