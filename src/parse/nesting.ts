/**
 * Nests the lines of a text by indentation, which reads braces, `end` and Python alike. Lines count from 1, and 0 is
 * no line. The text is read only as far as the lines that are asked for.
 */
export class Nesting {
  private readonly indents: Int32Array
  private readonly parents: Int32Array
  private readonly previous: Int32Array
  private readonly ends: Int32Array
  private readUpTo = 0
  private last = 0

  /** `measure` gives the indentation of a line, or -1 for one without code. */
  constructor(
    private readonly count: number,
    private readonly measure: (line: number) => number,
  ) {
    this.indents = new Int32Array(count + 1).fill(-1)
    this.parents = new Int32Array(count + 1)
    this.previous = new Int32Array(count + 1)
    this.ends = new Int32Array(count + 1)
  }

  indentOf(line: number): number {
    this.read(line)
    return this.indents[line] ?? -1
  }

  parentOf(line: number): number {
    this.read(line)
    return this.parents[line] ?? 0
  }

  /** The line before it in the same block. */
  previousOf(line: number): number {
    this.read(line)
    return this.previous[line] ?? 0
  }

  /** The last line of the block that it opens, or the line itself. */
  endOf(line: number): number {
    this.read(this.count)
    return this.indentOf(line) < 0 ? line : this.ends[line] || this.last
  }

  private read(upTo: number): void {
    const { indents, parents, previous, ends } = this
    while (this.readUpTo < Math.min(upTo, this.count)) {
      const line = ++this.readUpTo
      const indent = this.measure(line)
      if (indent < 0) continue
      let above = this.last
      for (; (indents[above] as number) >= indent; above = parents[above] as number) {
        previous[line] = above
        ends[above] = this.last
      }
      indents[line] = indent
      parents[line] = above
      this.last = line
    }
  }
}
