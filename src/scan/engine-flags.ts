import { setFlagsFromString } from 'node:v8'

/** Optimising all that is merely warm takes a quarter of a scan's processor time, on the core that git needs. */
const ONLY_HOT_CODE = ['--interrupt-budget=1000000', '--max-inlined-bytecode-size-cumulative=100']
/** Left alone, the heap of a machine with much memory may grow fourfold between two collections. */
const SMALL_HEAP = '--heap-growing-percent=80'

/** By V8's major version, since it complains of a flag that it does not know. */
const FLAGS: Readonly<Record<string, readonly string[]>> = {
  11: [...ONLY_HOT_CODE, SMALL_HEAP],
  12: [SMALL_HEAP],
  13: [SMALL_HEAP],
}

/** Node's own modules load more slowly afterwards, so this comes after the imports. */
export function tuneEngine(): void {
  for (const flag of FLAGS[process.versions.v8.split('.')[0] ?? ''] ?? []) setFlagsFromString(flag)
}
