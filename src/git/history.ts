import {
  type Change,
  type Commit,
  type FileEdit,
  type History,
  RECENT_CHANGES,
  withoutExactMoves,
} from '../model/history.js'
import { EXACT_DAYS, RECENT_COMMITS } from '../model/limits.js'
import type { Warning } from '../model/report.js'
import { compareText, isDefined, unique } from '../support/collections.js'
import { DAY_MS, isoDate, windowStart } from '../support/time.js'
import { code, plural } from '../support/words.js'
import { readSizes } from './bulk-reads.js'
import { readCommits, readCommitsAhead } from './commits.js'
import { Additions } from './dates/additions.js'
import { LastChanges } from './dates/last-changes.js'
import { ThinnedHistory } from './dates/thinned-history.js'
import { type Graph, type GraphNode, readGraph } from './graph.js'
import { LineCounter } from './line-counts.js'
import { LineSearch } from './line-search.js'
import type { ObjectStore } from './object-store.js'

/** A commit made on a machine whose clock runs ahead, or is set to the wrong zone, still counts. */
const CLOCK_SKEW_MS = DAY_MS
const MAX_LATEST = 100

export interface HistoryOptions {
  /** Paths whose changed lines nobody needs. Lockfiles alone can be most of the cost. */
  readonly skipLinesOf?: (path: string) => boolean
}

/** The commits of a stretch of time, by id. A trend reads one span for all its 90-day windows. */
interface Span {
  readonly commits: ReadonlyMap<string, Commit>
  readonly landings: ReadonlyMap<string, Landing>
  readonly lines: LineCounter
  readonly search: LineSearch
}

interface Landing {
  readonly change: Change
  readonly unreadPaths: readonly string[]
}

export async function readHistory(
  store: ObjectStore,
  tip: string,
  now: number,
  options: HistoryOptions,
): Promise<History> {
  const pendingGraph = readGraph(store.context, tip)
  const [graph, span] = await Promise.all([
    pendingGraph,
    readSpan(store, tip, pendingGraph, { from: now, to: now }, options),
  ])
  const thinned = new ThinnedHistory(store.background, graph, now)
  const horizon = horizonOf(graph, now)
  const additions = new Additions(store.background, tip, thinned, horizon)
  const lastChanges = new LastChanges(store, tip, thinned)
  return historyAt(store, graph, now, span, {
    horizon,
    addedAt: ages => additions.datesOf(ages),
    changedAt: paths => lastChanges.datesOf(paths),
  })
}

/** Stopping early saves little unless most of the history lies beyond, so a shorter one has no horizon. */
function horizonOf(graph: Graph, now: number): number | undefined {
  const date = graph.dateAt(2 * RECENT_COMMITS) === undefined ? undefined : graph.dateAt(RECENT_COMMITS)
  return date && Math.min(date, now - EXACT_DAYS * DAY_MS)
}

/** Reads the windows of all clocks from `from` to `to`. */
export async function readSpan(
  store: ObjectStore,
  tip: string,
  pendingGraph: Graph | Promise<Graph>,
  { from, to }: { from: number; to: number },
  { skipLinesOf = () => false }: HistoryOptions,
): Promise<Span> {
  const seconds = (time: number): number => Math.max(0, Math.floor(time / 1000))
  const walk = [`--max-age=${seconds(windowStart(from))}`, `--min-age=${seconds(to + CLOCK_SKEW_MS)}`, tip, '--']
  const readRecent = readCommitsAhead(store.context, walk, 'exceptMerges')
  const readMerges = readCommitsAhead(store.context, ['--merges', ...walk], 'againstFirstParent')
  const graph = await pendingGraph
  const inSpan = inWindows(from, to)
  const landed = graph.firstParents(inSpan)
  const [commits, merges] = await Promise.all([
    readRecent(idsOf(graph.dated(inSpan))),
    readMerges(idsOf(landed.filter(isMerge))),
  ])
  const changes = landed
    .flatMap(node => commits.get(node.id) ?? [])
    .map(commit => ({
      commit,
      edits: withoutExactMoves((merges.get(commit.id) ?? commit).edits.filter(edit => !skipLinesOf(edit.path))),
    }))
  const versions = changes.flatMap(({ edits }) => edits.flatMap(({ before, after }) => [before, after]))
  const sizes = await readSizes(store.context, versions.filter(isDefined))
  const landings = new Map(changes.map(({ commit, edits }) => [commit.id, landingOf(commit, edits, sizes)]))
  return { commits, landings, lines: new LineCounter(store), search: new LineSearch(store) }
}

/** The recent changes, and the others of the 90 days before the newest. */
async function readLatest(store: ObjectStore, graph: Graph, now: number, span: Span): Promise<Commit[]> {
  const chain = graph.firstParents(at => !isLater(at, now), MAX_LATEST)
  const start = windowStart(chain[0]?.committedAt ?? now)
  // One more, since the tip may be the merge that GitHub makes to test a pull request.
  const ids = idsOf(chain.filter((node, index) => index <= RECENT_CHANGES || node.committedAt >= start))
  const unread = ids.filter(id => !span.commits.has(id))
  const older = new Map((await readCommits(store.context, unread, 'none')).map(commit => [commit.id, commit]))
  return ids.flatMap(id => span.commits.get(id) ?? older.get(id) ?? [])
}

export async function historyAt(
  store: ObjectStore,
  graph: Graph,
  now: number,
  span: Span,
  dates: Pick<History, 'horizon' | 'addedAt' | 'changedAt'>,
): Promise<History> {
  const inWindow = inWindows(now, now)
  const recent = graph.dated(inWindow).sort((a, b) => b.committedAt - a.committedAt)
  const landings = graph.firstParents(inWindow).flatMap(node => span.landings.get(node.id) ?? [])
  const unreadPaths = unique(landings.flatMap(landing => landing.unreadPaths)).sort(compareText)
  const { tip, roots } = graph
  return {
    tip,
    smallestRootCommit: idsOf(roots).sort(compareText)[0] ?? tip,
    startedAt: roots.reduce((oldest, root) => Math.min(oldest, root.committedAt), Number.POSITIVE_INFINITY),
    commitsTotal: graph.commitsWithoutMerges,
    window: recent.flatMap(node => span.commits.get(node.id) ?? []),
    changes: landings.map(landing => landing.change),
    latest: await readLatest(store, graph, now, span),
    warnings: [...laterCommitsWarning(graph.dated(at => isLater(at, now)).length, now), ...unreadWarning(unreadPaths)],
    hasCommit: prefix => graph.has(prefix),
    countLines: changes => span.lines.count(changes),
    searchLines: (blobs, pattern) => span.search.linesIn(blobs, pattern),
    ...dates,
  }
}

const isLater = (committedAt: number, now: number): boolean => committedAt > now + CLOCK_SKEW_MS

function inWindows(from: number, to: number): (committedAt: number) => boolean {
  const start = windowStart(from)
  return committedAt => committedAt >= start && !isLater(committedAt, to)
}

const idsOf = (nodes: readonly GraphNode[]): string[] => nodes.map(node => node.id)
const isMerge = (node: GraphNode): boolean => node.parents.length > 1

function landingOf(commit: Commit, edits: readonly FileEdit[], sizes: ReadonlyMap<string, number>): Landing {
  const sizeOf = (blob?: string): number => (blob === undefined ? 0 : (sizes.get(blob) ?? Number.NaN))
  const sized = edits.map(({ path, before, after }) => ({
    path,
    before,
    after,
    growth: sizeOf(after) - sizeOf(before),
    bytes: sizeOf(after) + sizeOf(before),
  }))
  const unreadPaths = sized.filter(edit => Number.isNaN(edit.growth)).map(edit => edit.path)
  const read = sized.filter(edit => !Number.isNaN(edit.growth))
  return { change: { commit, edits: read, isMeasured: !unreadPaths.length }, unreadPaths }
}

function laterCommitsWarning(count: number, now: number): Warning[] {
  if (!count) return []
  const message =
    `The 90-day window ends on ${isoDate(now)}, so it leaves out ${plural(count, 'commit')} dated later. ` +
    'To score a past date, also name the commit of that date with `--ref`.'
  return [{ code: 'commits-after-now', message }]
}

function unreadWarning([path, ...others]: readonly string[]): Warning[] {
  if (path === undefined) return []
  const files = others.length ? `${code(path)} and ${plural(others.length, 'other file')}` : code(path)
  const message = `The clone lacks versions of ${files}, so their changed lines were not counted. Fetch them with a full clone.`
  return [{ code: 'missing-blob', message, path }]
}
