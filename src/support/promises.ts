/** For work that is awaited later: until then, its failure must not end the process. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined)
  return work
}

/** Lets the event loop run, so that a git process that has ended can be followed by the next one. */
export const giveWay = (): Promise<void> => new Promise(resolve => setImmediate(resolve))

/** Each task starts when the one before has ended, so it can use what that one found. A failure fails all after it. */
export function oneAtATime(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve()
  return task => {
    const result = last.then(task)
    last = result
    return result
  }
}
