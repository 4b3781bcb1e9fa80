interface Dated {
  readonly committedAt: number
}

/** A run of commits whose dates never go back, as a list from its newest. */
interface Run<T> {
  readonly commit: T
  readonly before?: Run<T>
}

/**
 * First-parent commits, the tip first, with dates that agree with that order. A commit whose date is out of line takes
 * that of the next commit after it, by when it had landed. Otherwise one wrong, old date would stand for the whole year.
 */
export function withOrderedDates<T extends Dated>(chain: readonly T[]): T[] {
  const believed = longestRun(chain.filter(commit => commit.committedAt > 0).reverse())
  let landedBy = Number.POSITIVE_INFINITY
  return chain.map(commit => {
    if (!believed.has(commit)) return { ...commit, committedAt: landedBy }
    landedBy = commit.committedAt
    return commit
  })
}

function longestRun<T extends Dated>(oldestFirst: readonly T[]): Set<T> {
  // For each length, the run that ends earliest. A sound date extends the longest, so the search starts there.
  const runs: Run<T>[] = []
  for (const commit of oldestFirst) {
    const length = runs.findLastIndex(run => run.commit.committedAt <= commit.committedAt) + 1
    runs[length] = { commit, before: runs[length - 1] }
  }
  const commits = new Set<T>()
  for (let run = runs.at(-1); run; run = run.before) commits.add(run.commit)
  return commits
}
