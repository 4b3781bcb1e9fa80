import { EXACT_DAYS, MAX_WALK_WORK } from '../../model/limits.js'
import { DAY_MS } from '../../support/time.js'
import type { Graph, GraphNode } from '../graph.js'
import { type GitContext, runGit } from '../run.js'
import { type Comings, DATED_DIFF, parseComings } from './comings.js'

/** Stands in for a history too long to walk for thousands of files: its recent landings, and one for each earlier day. */
export class ThinnedHistory {
  private pending?: Promise<Comings[]>

  constructor(
    private readonly context: GitContext,
    private readonly graph: Graph,
    private readonly earliestClock: number,
  ) {}

  isNeededFor(files: number): boolean {
    return files * this.graph.commitsWithoutMerges > MAX_WALK_WORK
  }

  /** Newest first, with all edits. */
  steps(): Promise<Comings[]> {
    this.pending ??= this.read()
    return this.pending
  }

  private async read(): Promise<Comings[]> {
    const dayOf = (node?: GraphNode): number => Math.floor((node?.committedAt ?? Number.NaN) / DAY_MS)
    const exactFrom = this.earliestClock - EXACT_DAYS * DAY_MS
    const kept = this.graph.firstParents().filter((node, index, chain) => {
      const child = chain[index - 1]
      return !child || child.committedAt >= exactFrom || dayOf(node) !== dayOf(child) || !node.parents.length
    })
    // A second id on a line takes the place of the commit's parents.
    const pairs = kept.map(({ id }, index) => `${[id, kept[index + 1]?.id].join(' ').trim()}\n`)
    return parseComings(await runGit(this.context, ['diff-tree', '--stdin', '-r', ...DATED_DIFF], pairs.join('')))
  }
}

/** When the content of each of `paths` last changed, by these steps. */
export function lastChangesIn(steps: readonly Comings[], paths: readonly string[]): Map<string, number> {
  const dates = new Map<string, number>()
  const sought = new Map(paths.map(path => [path, [path]]))
  for (const { at, edits, renames } of steps) {
    for (const { path: name, before, after } of edits) {
      const files = after && after !== before ? sought.get(name) : undefined
      if (!files) continue
      sought.delete(name)
      const former = renames.get(name)
      if (former) sought.set(former, [...(sought.get(former) ?? []), ...files])
      for (const path of files) dates.set(path, at)
    }
  }
  return dates
}
