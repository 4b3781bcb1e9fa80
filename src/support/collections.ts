/** Orders by code unit, so that no result depends on the machine's locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)]

/** Keeps the first item of each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const kept = new Map<unknown, T>()
  for (const item of items) remember(kept, keyOf(item), () => item)
  return [...kept.values()]
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export function sumBy<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let sum = 0
  for (const item of items) sum += amountOf(item)
  return sum
}

/** `start` and everything that `next` leads to, each once. */
export function closureOf<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): T[] {
  const reached = new Set(start)
  // A set's iterator also visits what is added on the way.
  for (const item of reached) for (const other of next(item)) reached.add(other)
  return [...reached]
}

export const isDefined = <T>(value: T | null | undefined): value is T => value !== undefined && value !== null

/** For a key that the repository chose, which may be `constructor`. */
export const ownValue = <V>(record: Readonly<Record<string, V>>, key: string): V | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined

interface Store<K, V> {
  has(key: K): boolean
  get(key: K): V | undefined
  set(key: K, value: V): unknown
}

/** The value stored under `key`, made on first use. */
export function remember<K, V>(store: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  const stored = store.get(key)
  if (stored !== undefined || store.has(key)) return stored as V
  const made = make()
  store.set(key, made)
  return made
}

/** Stands for a stored `undefined`, so that one look-up tells it from a text that is new. */
const NOTHING = Symbol()

/** Runs `compute` once for each text that it is given. The results are kept for as long as the function is. */
export function oncePerText<V>(compute: (text: string) => V): (text: string) => V {
  const results = new Map<string, V | typeof NOTHING>()
  return text => {
    const stored = results.get(text)
    if (stored !== undefined) return stored === NOTHING ? (undefined as V) : stored
    const made = compute(text)
    results.set(text, made === undefined ? NOTHING : made)
    return made
  }
}

/** Runs `compute` once for each object that it is given. */
export function oncePer<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>()
  return key => remember(results, key, () => compute(key))
}

export async function flatMapAsync<T, R>(
  items: readonly T[],
  map: (item: T) => Promise<readonly R[]> | readonly R[],
): Promise<R[]> {
  return (await Promise.all(items.map(item => map(item)))).flat()
}

/** Like `flatMapAsync`, one item at a time, for work whose order matters. */
export async function flatMapInOrder<T, R>(
  items: Iterable<T>,
  map: (item: T) => Promise<readonly R[]> | readonly R[],
): Promise<R[]> {
  const results: R[] = []
  for (const item of items) for (const result of await map(item)) results.push(result)
  return results
}

export async function mapInOrder<T, R>(items: Iterable<T>, map: (item: T) => Promise<R> | R): Promise<R[]> {
  const results: R[] = []
  for (const item of items) results.push(await map(item))
  return results
}

export const filterAsync = <T>(items: readonly T[], test: (item: T) => Promise<boolean | undefined>): Promise<T[]> =>
  flatMapAsync(items, async item => ((await test(item)) ? [item] : []))

/** Reads no further than the first that passes. */
export async function findAsync<T>(items: Iterable<T>, test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item
  return undefined
}
