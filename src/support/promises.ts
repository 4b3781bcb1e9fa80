/** For work that is awaited later: until then, its failure must not end the process. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined)
  return work
}

/** Lets the event loop run, so that a git process that has ended can be followed by the next one. */
export const giveWay = (): Promise<void> => new Promise(resolve => setImmediate(resolve))
