import { RepositoryError } from '../model/errors.js'
import type { ChangedFile, Commit, History } from '../model/history.js'
import type { Tree } from '../model/tree.js'
import { remember } from '../support/collections.js'
import { BlobReader } from './blob-reader.js'
import { readDefaultBranches } from './branches.js'
import { findCheckout, findMergeBase, isShallow, resolveCommit } from './checkout.js'
import { readCommits } from './commits.js'
import { type FetchRequest, fetchWhole, isPartial, lacksContent, originOf } from './fetch.js'
import { type HistoryOptions, readHistory } from './history.js'
import { borrowObjects } from './object-store.js'
import { readChangedFiles } from './raw-diff.js'
import { gitFailed, isObjectId } from './run.js'
import { readTimeline, type Timeline } from './timeline.js'
import { listTree } from './tree.js'
import { readTreeChanges } from './tree-changes.js'
import { readWorktree, workingRoot } from './worktree.js'

export interface GitRepository {
  /** The id of the commit that a branch, a tag or any other revision names. */
  resolve(rev: string): Promise<string>
  /** Also works at the edge of a shallow clone, where a commit keeps its parents but has no edits. */
  commit(id: string): Promise<Commit>
  tree(id: string): Promise<Tree>
  /** The files on disk that are tracked or not ignored. Its `commit` is HEAD, or zeros before the first commit. */
  worktree(): Promise<Tree>
  /** Starts to read blobs that will soon be asked for. */
  readAhead(ids: readonly string[]): void
  /** The absolute path of the working copy. */
  root(): string
  /** Refuses a shallow clone. The same question gets the same object, so a second tree shares its file dates. */
  history(id: string, now: number, options?: HistoryOptions): Promise<History>
  /** The histories of a commit and its first parents, for clocks from `from` to `to`. Refuses a shallow clone. */
  timeline(id: string, clocks: { from: number; to: number }, options?: HistoryOptions): Promise<Timeline>
  /** `to` is a commit's id, or any tree, such as the working copy. */
  changedFiles(fromId: string, to: string | Tree): Promise<ChangedFile[]>
  /** Undefined when the clone holds no common ancestor. */
  mergeBase(a: string, b: string): Promise<string | undefined>
  isShallow(): boolean
  /** Whether this is a partial clone without some of the files in the ancestry of these commits. */
  lacksContent(ids: readonly string[]): Promise<boolean>
  /** The address of the remote `origin`, or an empty text. */
  origin(): Promise<string>
  /** The branches of which one is the default. Undefined when the clone does not tell. */
  defaultBranches(): Promise<string[] | undefined>
  /** The only call that writes. Resolves to git's own words if it fails. */
  fetch(request: FetchRequest): Promise<string | undefined>
  close(): Promise<void>
}

/** `trust` reads the checkout even when another user owns it. */
export async function openRepository(path: string, { trust = false } = {}): Promise<GitRepository> {
  const checkout = await findCheckout(path, trust)
  const store = borrowObjects(checkout)
  const blobs = new BlobReader(store)
  const histories = new Map<unknown, Map<string, Promise<History>>>()
  const idOf = async (rev: string): Promise<string> => (isObjectId(rev) ? rev : resolveCommit(checkout, rev))
  const blameFilter = async (error: unknown): Promise<never> => {
    throw lacksTree(error) && (await isPartial(checkout)) ? treelessClone() : error
  }
  const blameClone = (error: unknown): Promise<never> =>
    isShallow(checkout) ? Promise.reject(shallowClone()) : blameFilter(error)
  return {
    resolve: rev => resolveCommit(checkout, rev),
    async commit(rev) {
      const id = await idOf(rev)
      const [commit] = await readCommits(store.context, [id], 'exceptMerges').catch(() =>
        readCommits(store.context, [id], 'none'),
      )
      if (!commit) throw gitFailed(`${id} is not a commit`)
      return commit
    },
    async tree(rev) {
      const commit = await idOf(rev)
      return {
        commit,
        entries: await listTree(store.context, commit).catch(blameFilter),
        readBlob: (id, use) => blobs.read(id, use),
      }
    },
    worktree: () => readWorktree(checkout, store, blobs),
    readAhead: ids => blobs.readAhead(ids),
    root: () => workingRoot(checkout),
    async history(rev, now, options = {}) {
      const tip = await idOf(rev)
      const known = remember(histories, options.skipLinesOf, () => new Map())
      const key = `${tip} ${now}`
      // A clone can be shallow in another branch only, so it is refused only when this walk fails.
      return remember(known, key, () => readHistory(store, tip, now, options)).catch(error => {
        known.delete(key)
        return blameClone(error)
      })
    },
    timeline: async (rev, clocks, options = {}) =>
      readTimeline(store, await idOf(rev), clocks, options).catch(blameClone),
    changedFiles: async (from, to) =>
      typeof to === 'string'
        ? readChangedFiles(store.context, await idOf(from), await idOf(to))
        : readTreeChanges(store, await idOf(from), to),
    mergeBase: async (a, b) => findMergeBase(checkout, await idOf(a), await idOf(b)),
    isShallow: () => isShallow(checkout),
    lacksContent: ids => lacksContent(checkout, ids),
    origin: () => originOf(checkout),
    defaultBranches: () => readDefaultBranches(checkout),
    fetch: request => fetchWhole(checkout, request, store.processes),
    async close() {
      await blobs.close()
      await store.remove()
    },
  }
}

/** Opens the repository for as long as `use` runs. */
export async function withRepository<T>(path: string, use: (git: GitRepository) => Promise<T>): Promise<T> {
  const git = await openRepository(path)
  try {
    return await use(git)
  } finally {
    await git.close()
  }
}

const lacksTree = (error: unknown): boolean =>
  error instanceof RepositoryError && /unable to read (\w+ )?tree|not a tree object|bad tree object/.test(error.message)

const treelessClone = (): RepositoryError =>
  new RepositoryError(
    'This is a partial clone that lacks the directories of some commits, and a scan fetches nothing.',
    'Run `git fetch --refetch --no-filter`, or clone it again without `--filter`.',
  )

const shallowClone = (): RepositoryError =>
  new RepositoryError(
    'This is a shallow clone, so ages and shares of change would be wrong.',
    'Run `git fetch --unshallow`, or in a workflow give `actions/checkout` the input `fetch-depth: 0`.',
  )
