/** Undefined when it cannot be decided. */
export type Truth = boolean | undefined

/** Samples of what a value can be on a pull request; null is unset. Undefined when it could be anything. */
export type Possible = readonly (string | null)[] | undefined

export const WORK_BRANCHES = [
  'some-change',
  'ABC-123-some-change',
  '123-some-change',
  ...['feature', 'feat', 'fix', 'bugfix', 'someone'].map(prefix => `${prefix}/some-change`),
]
export const DEFAULT_BRANCHES = ['main', 'master']
export const ORDINARY_TITLES = ['Some change', 'feat: some change', 'fix: some change']

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth)
export const all = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true
export const some = (truths: readonly Truth[]): Truth => not(all(truths.map(not)))

/** Decided only when every sample agrees. */
export function forEvery(possible: Possible, test: (value: string | null) => Truth): Truth {
  const truths = new Set(possible?.map(test))
  return truths.size === 1 ? [...truths][0] : undefined
}
