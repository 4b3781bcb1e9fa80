import { setFlagsFromString } from 'node:v8'

/** By V8's major version, since it complains of a flag that it does not know. */
const FLAGS: Readonly<Record<string, readonly string[]>> = {
  11: ['--interrupt-budget=1000000'],
}

/**
 * A scan runs most of its code briefly. Optimising all that is merely warm takes a quarter of its processor time, on
 * the core that git needs. Node's own modules load more slowly afterwards, so this comes after the imports.
 */
export function optimiseOnlyHotCode(): void {
  for (const flag of FLAGS[process.versions.v8.split('.')[0] ?? ''] ?? []) setFlagsFromString(flag)
}
