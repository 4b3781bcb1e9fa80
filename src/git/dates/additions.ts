import { type Carriers, comesOrGoes, type Dated } from '../../model/history.js'
import { compareText, remember, unique } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import { oneAtATime } from '../../support/promises.js'
import type { Ancestry } from '../graph.js'
import type { GitContext } from '../run.js'
import { type DatedDiff, readAddsAndDeletes, readAddsAndDeletesOf } from './dated-diffs.js'
import { coveringPathspecs, isPlainPath } from './pathspecs.js'
import type { ThinnedHistory } from './thinned-history.js'

/** Each walk can find older names to look up. The walk after this many reads every path, which ends the search. */
const MAX_NARROW_WALKS = 5

const BEGINNING = Number.NEGATIVE_INFINITY

/** What one commit did to one path. */
interface FileEvent {
  readonly commit: string
  readonly at: number
  readonly kind: 'added' | 'deleted' | 'moved-away'
  /** For an addition that is an exact rename. */
  readonly movedFrom?: string
}

/** How far back a file has been followed. */
interface Trail {
  /** With `unwalked`, the file may be older than this. */
  readonly addedAt?: Dated
  /** The name under which the search must go on. */
  readonly unwalked?: string
}

/** Finds when files were added, from as few walks as it can, and keeps what they found. */
export class Additions {
  private readonly events = new Map<string, readonly FileEvent[]>()
  /** For each pathspec, the date back to which it has been walked. */
  private readonly walked = new Map<string, number>()
  private readonly inTurn = oneAtATime()

  constructor(
    private readonly context: GitContext,
    private readonly tip: string,
    private readonly thinned: ThinnedHistory,
    /** The first walk ends at this date. A file that it sees added is not looked for further back. */
    private readonly horizon = BEGINNING,
  ) {}

  /** With the ancestry of an earlier commit, the dates as they stood there. */
  datesOf(questions: readonly Carriers[], ancestry?: Ancestry): Promise<Map<string, Dated>> {
    return this.inTurn(() => this.date(questions, ancestry))
  }

  private async date(questions: readonly Carriers[], ancestry?: Ancestry): Promise<Map<string, Dated>> {
    const paths = unique(unique(questions.flat()).flat()).filter(isPlainPath)
    for (let walks = 0; ; walks++) {
      const trails = new Map(paths.map(path => [path, this.follow(path, ancestry)]))
      const names = unique(questions.flatMap(groups => namesThatCanDecide(groups, trails))).sort(compareText)
      if (!names.length) {
        return new Map([...trails].flatMap(([path, { addedAt }]) => (addedAt === undefined ? [] : [[path, addedAt]])))
      }
      const backTo = this.walked.size === 0 ? this.horizon : BEGINNING
      if (walks >= MAX_NARROW_WALKS) await this.walk([], backTo)
      else if (this.thinned.isNeededFor(names.length)) {
        const commits = await this.thinned.addsAndDeletes(names)
        this.keep(
          commits.filter(({ at }) => at >= backTo),
          names,
          backTo,
        )
      } else await this.walk(coveringPathspecs(names.map(orItsDotDirectory)), backTo)
    }
  }

  private async walk(pathspecs: readonly string[], backTo: number): Promise<void> {
    const since = backTo === BEGINNING ? [] : [`--max-age=${Math.floor(backTo / 1000)}`]
    const narrow = await readAddsAndDeletes(this.context, ['--date-order', ...since, this.tip, '--', ...pathspecs])
    // Only a whole diff shows where a file came from or went, but few of the commits that touch a path need one.
    const ids = narrow.filter(({ edits }) => edits.some(comesOrGoes)).map(({ commit }) => commit)
    this.keep(pathspecs.length ? await readAddsAndDeletesOf(this.context, ids) : narrow, pathspecs, backTo)
  }

  private keep(commits: readonly DatedDiff[], pathspecs: readonly string[], backTo: number): void {
    const covered = new Map((pathspecs.length ? pathspecs : [ROOT]).map(spec => [spec, backTo]))
    const isNew = (path: string): boolean => reachOf(covered, path) === backTo && backTo < reachOf(this.walked, path)
    const found = new Map<string, FileEvent[]>()
    for (const { commit, at, edits, renames } of commits) {
      const movedAway = new Set(renames.values())
      for (const { path, after } of edits.filter(comesOrGoes)) {
        if (!isNew(path)) continue
        const kind = after ? 'added' : movedAway.has(path) ? 'moved-away' : 'deleted'
        remember(found, path, () => []).push({ commit, at, kind, movedFrom: renames.get(path) })
      }
    }
    for (const [path, events] of found) this.events.set(path, events)
    for (const spec of covered.keys()) this.walked.set(spec, backTo)
  }

  private follow(path: string, ancestry?: Ancestry): Trail {
    let addedAt: Dated | undefined
    let name: string | undefined = path
    let move: FileEvent | undefined
    const moves = new Set<FileEvent>()
    while (name !== undefined) {
      const reach = reachOf(this.walked, name)
      if (reach === Infinity) return { addedAt, unwalked: name }
      const events: readonly FileEvent[] = this.events.get(name) ?? []
      const life = lifeOf(ancestry ? events.filter(event => ancestry.has(event.commit)) : events, move)
      if (reach !== BEGINNING && life.at(-1)?.kind !== 'added') return { addedAt: { at: reach }, unwalked: name }
      const added = life.findLast(event => event.kind === 'added')
      if (added) addedAt = { at: added.at, commit: added.commit, path: name }
      move = life.at(-1)
      name = move && !moves.has(move) ? move.movedFrom : undefined
      if (move) moves.add(move)
    }
    return { addedAt }
  }
}

/** The youngest group gives the age, and a further walk only makes a file older. So an older group needs none. */
function namesThatCanDecide(groups: Carriers, trails: ReadonlyMap<string, Trail>): string[] {
  const standings = groups.map(paths => {
    const followed = paths.map(path => trails.get(path) ?? {})
    return {
      beganAt: followed.reduce((oldest, { addedAt }) => Math.min(oldest, addedAt?.at ?? Infinity), Infinity),
      unwalked: followed.flatMap(({ unwalked }) => unwalked ?? []),
    }
  })
  const settled = standings.filter(({ unwalked }) => !unwalked.length).map(({ beganAt }) => beganAt)
  const youngest = Math.max(...settled.filter(Number.isFinite))
  return standings.flatMap(({ beganAt, unwalked }) => (beganAt > youngest ? unwalked : []))
}

/**
 * The events of one file under one name, newest first: from `move`, which took it away, back to its arrival.
 * A file that was deleted and restored is the same file; one that took the name of a moved file is not.
 */
function lifeOf(events: readonly FileEvent[], move?: FileEvent): FileEvent[] {
  const life: FileEvent[] = []
  const start = move ? events.findIndex(event => event.commit === move.commit) + 1 : 0
  for (const event of events.slice(start)) {
    if (move && !start && event.at > move.at) continue
    if (event.kind === 'moved-away') {
      if (life.at(-1)?.kind === 'added') break
      continue
    }
    life.push(event)
    if (event.movedFrom) break
  }
  return life
}

/** A directory such as `.github` is small and its files are often renamed: one walk over it finds their old names. */
const orItsDotDirectory = (path: string): string => /^\.[^/]+/.exec(path)?.[0] ?? path

/** The date back to which a path has been walked, or infinity. */
function reachOf(walks: ReadonlyMap<string, number>, path: string): number {
  let earliest = walks.get(ROOT) ?? Infinity
  // `selfAndAncestors` would remember each of the many paths that are long gone.
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1))
    earliest = Math.min(earliest, walks.get(path.slice(0, end)) ?? Infinity)
  return earliest
}
