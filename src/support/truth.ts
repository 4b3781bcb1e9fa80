/** Undefined when it cannot be decided. */
export type Truth = boolean | undefined

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth)
export const all = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true
export const some = (truths: readonly Truth[]): Truth => not(all(truths.map(not)))
