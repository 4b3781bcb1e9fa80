import type { ObjectStore } from './object-store.js'
import { type GitContext, runGit, tryGit } from './run.js'

export interface GraphNode {
  readonly id: string
  readonly committedAt: number
  readonly parents: readonly string[]
}

/** The whole ancestry of a commit. It stays git's text, since few of its commits are ever looked at. */
export class Graph {
  readonly roots: GraphNode[] = []
  readonly commitsWithoutMerges: number = 0
  private readonly lineStarts = new Map<string, number>()
  /** For each line in turn, where it starts and the commit's date. */
  private readonly starts: number[] = []
  private readonly dates: number[] = []

  /** Each line of `text` is `date id parent...`. */
  constructor(
    readonly tip: string,
    private readonly text: string,
  ) {
    for (let start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
      const id = text.indexOf(' ', start) + 1
      const parents = (end - id - tip.length) / (tip.length + 1)
      this.starts.push(start)
      this.dates.push(Number(text.slice(start, id - 1)) * 1000)
      if (parents < 2) this.commitsWithoutMerges++
      if (parents === 0) this.roots.push(this.nodeAt(start))
    }
  }

  /** Whether any commit's id begins so. */
  has(idPrefix: string): boolean {
    return idPrefix.length === this.tip.length
      ? this.startOf(idPrefix) !== undefined
      : this.text.includes(` ${idPrefix}`)
  }

  /** The commits whose date passes `test`, the tip first. */
  dated(test: (committedAt: number) => boolean): GraphNode[] {
    return this.starts.filter((_, line) => test(this.dates[line] as number)).map(start => this.nodeAt(start))
  }

  /** The first-parent commits whose date passes `test`, the tip first. */
  firstParents(test: (committedAt: number) => boolean = () => true): GraphNode[] {
    const { text, tip } = this
    const chain: GraphNode[] = []
    for (let start = this.startOf(tip); start !== undefined; ) {
      const id = text.indexOf(' ', start) + 1
      if (test(Number(text.slice(start, id - 1)) * 1000)) chain.push(this.nodeAt(start))
      const parent = id + tip.length + 1
      start = text[parent - 1] === ' ' ? this.startOf(text.slice(parent, parent + tip.length)) : undefined
    }
    return chain
  }

  /** Lines are indexed only as far as needed. */
  private startOf(id: string): number | undefined {
    const { text, lineStarts, starts } = this
    let found = lineStarts.get(id)
    while (found === undefined && lineStarts.size < starts.length) {
      const start = starts[lineStarts.size] as number
      const at = text.indexOf(' ', start) + 1
      const next = text.slice(at, at + this.tip.length)
      lineStarts.set(next, start)
      if (next === id) found = start
    }
    return found
  }

  private nodeAt(start: number): GraphNode {
    const [seconds, id = '', ...parents] = this.text.slice(start, this.text.indexOf('\n', start)).split(' ')
    return { id, committedAt: Number(seconds) * 1000, parents }
  }
}

/** Reads all of it, since `--since` would stop at the first commit with a wrong, old date. */
export async function readGraph(context: GitContext, tip: string): Promise<Graph> {
  const output = await runGit(context, ['rev-list', '--timestamp', '--parents', tip, '--'])
  return new Graph(tip, output.toString('latin1'))
}

/** Parsing commits is most of a walk. This index costs about two walks and spares all later ones; nothing needs it. */
export async function indexAncestry({ context, scratchObjects }: ObjectStore, tip: string): Promise<void> {
  await tryGit(context, ['commit-graph', 'write', '--object-dir', scratchObjects, '--stdin-commits'], `${tip}\n`)
}
