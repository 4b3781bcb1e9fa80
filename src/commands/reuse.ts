import { EVERY_VARIABLE, type Scope } from './scope.js'

/** What one script came to, by the values of the variables that it was seen to read. */
export class ScriptResults<T> {
  private readonly reads = new Set<string>()
  private readonly byValues = new Map<string, T>()

  /** A script that has read one of `obstacles` is resolved each time. */
  constructor(private readonly obstacles: readonly string[]) {}

  /** The result of an earlier time, if this one would read the same. */
  find(scope: Scope): T | undefined {
    scope.noteReads(this.reads)
    return this.byValues.get(this.valuesIn(scope))
  }

  async resolve(scope: Scope, resolve: (scope: Scope) => Promise<T>): Promise<T> {
    const result = await resolve(scope.notingReadsIn(this.reads))
    scope.noteReads(this.reads)
    if (!this.obstacles.some(each => this.reads.has(each))) this.byValues.set(this.valuesIn(scope), result)
    return result
  }

  private valuesIn(scope: Scope): string {
    const { reads } = this
    return JSON.stringify(reads.has(EVERY_VARIABLE) ? scope.env : [...reads].map(name => scope.variable(name)))
  }
}
