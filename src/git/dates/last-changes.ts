import type { Dated } from '../../model/history.js'
import { MAX_MOVES } from '../../model/limits.js'
import { compareText, groupBy, remember, unique } from '../../support/collections.js'
import { oneAtATime } from '../../support/promises.js'
import { nulFieldsOf } from '../fields.js'
import type { Ancestry } from '../graph.js'
import type { ObjectStore } from '../object-store.js'
import { readRawRecord } from '../raw-diff.js'
import { DATED_DIFF, readAddsAndDeletesOf, readHeader } from './dated-diffs.js'
import { coveringPathspecs, isPlainPath } from './pathspecs.js'
import type { ThinnedHistory } from './thinned-history.js'

/** A file under the name that it had before the commit `movedBy`, or that it has at the tip. */
interface Search {
  readonly path: string
  readonly name: string
  readonly movedBy?: string
}

/** The newest commit that gave a name its content. */
interface Find extends Search {
  readonly commit: string
  readonly at: number
  readonly isAddition: boolean
}

/** Finds when the content of files last changed. A walk stops as soon as every file is found. */
export class LastChanges {
  private readonly dates = new Map<string, Dated | undefined>()
  private readonly inTurn = oneAtATime()

  constructor(
    private readonly store: ObjectStore,
    private readonly tip: string,
    private readonly thinned: ThinnedHistory,
    /** The commits of `tip`, when the thinned history begins at a later commit. */
    private readonly ancestry?: Ancestry,
  ) {}

  async datesOf(paths: readonly string[]): Promise<Map<string, Dated>> {
    await this.inTurn(() => this.date(unique(paths).filter(path => !this.dates.has(path))))
    const dates = new Map<string, Dated>()
    for (const path of paths) {
      const at = this.dates.get(path)
      if (at !== undefined) dates.set(path, at)
    }
    return dates
  }

  private async date(paths: readonly string[]): Promise<void> {
    for (const path of paths) this.dates.set(path, undefined)
    if (this.thinned.isNeededFor(paths.length)) {
      for (const [path, at] of await this.thinned.lastChanges(paths, this.ancestry)) this.dates.set(path, at)
      return
    }
    let searches: Search[] = paths.filter(isPlainPath).map(path => ({ path, name: path }))
    for (let moves = 0; searches.length > 0 && moves <= MAX_MOVES; moves++) {
      const finds = await this.walk(searches)
      for (const { path, at, commit, name } of finds) this.dates.set(path, { at, commit, path: name })
      searches = await this.formerNames(finds.filter(find => find.isAddition))
    }
  }

  private async walk(searches: readonly Search[]): Promise<Find[]> {
    const waiting = groupBy(searches, ({ movedBy }) => movedBy)
    const sought = groupBy(waiting.get(undefined) ?? [], ({ name }) => name)
    const finds: Find[] = []
    let header = { commit: '', at: 0 }
    let record: string | undefined
    const receiveField = (field: string): void => {
      if (record !== undefined) {
        const edit = sought.has(field) ? readRawRecord(record, [field].values()) : undefined
        record = undefined
        if (!edit?.after || edit.after === edit.before) return
        for (const search of sought.get(field) ?? []) finds.push({ ...search, ...header, isAddition: !edit.before })
        sought.delete(field)
      } else if (field.trimStart().startsWith(':')) record = field.trimStart()
      else if (field.trim()) {
        header = readHeader(field.trim())
        for (const search of waiting.get(header.commit) ?? []) remember(sought, search.name, () => []).push(search)
      }
    }
    const tips = [...waiting.keys()].map(commit => `${commit ?? this.tip}\n`).join('')
    const pathspecs = coveringPathspecs(searches.map(({ name }) => name).sort(compareText))
    const { processes, background } = this.store
    let unread: Buffer = Buffer.alloc(0)
    await processes.stream(background, ['log', ...DATED_DIFF, '--stdin', '--', ...pathspecs], tips, chunk => {
      const output = Buffer.concat([unread, chunk])
      for (const field of nulFieldsOf(output)) receiveField(field)
      unread = output.subarray(output.lastIndexOf(0) + 1)
      return finds.length === searches.length ? 'enough' : 'more'
    })
    return finds
  }

  private async formerNames(additions: readonly Find[]): Promise<Search[]> {
    const commits = await readAddsAndDeletesOf(this.store.background, unique(additions.map(({ commit }) => commit)))
    const renamesBy = new Map(commits.map(({ commit, renames }) => [commit, renames]))
    return additions.flatMap(({ path, name, commit }) => {
      const former = renamesBy.get(commit)?.get(name)
      return former === undefined ? [] : [{ path, name: former, movedBy: commit }]
    })
  }
}
