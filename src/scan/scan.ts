import { type GitRepository, withRepository } from '../git/repository.js'
import { NoRepositoryError, RepositoryError, UsageError } from '../model/errors.js'
import { emptyHistory, type History } from '../model/history.js'
import type { TreeEntry } from '../model/tree.js'
import { hasBinaryName, isSkipped } from '../project/file-classes.js'
import { unmarkedChanges } from '../repo/history/pull-requests.js'
import { inBackground } from '../support/promises.js'
import { code } from '../support/words.js'
import type { Requested } from './judge.js'
import type { AnyScan, Scan, ScanOptions } from './options.js'

const NO_REPOSITORY = {
  message: 'This directory is not in a git repository, so it has no history.',
  remedy: 'Scan a full clone.',
}

export const scan = (options: ScanOptions & { readonly path: string }): Promise<Scan> =>
  withRepository(options.path, git => scanRepository(git, options))

export const scanRepository = async (git: GitRepository, options: ScanOptions): Promise<Scan> =>
  judgeLoaded(git, await request(git, options), options)

/** As `scan`, but scorecards that need no history also run in a shallow clone and outside a repository. */
export async function scanWhatIsThere(options: ScanOptions & { readonly path: string }): Promise<AnyScan> {
  try {
    return await withRepository(options.path, git => scanClone(git, options))
  } catch (error) {
    // Decided before any file is read, since the directory may be a whole disk.
    const { ref, base, settings } = options
    const needsGit = (ref ?? base) !== undefined || (settings?.only?.includes('levels') ?? true)
    if (!(error instanceof NoRepositoryError) || needsGit) throw error
  }
  const [{ readDirectory }, { judgeWithoutLevels }] = await Promise.all([
    import('../git/directory.js'),
    import('./without-levels.js'),
  ])
  return judgeWithoutLevels(undefined, { tree: readDirectory(options.path) }, NO_REPOSITORY, options)
}

/** As `scanRepository`, but scorecards that need no history also run in a shallow clone. */
export async function scanClone(git: GitRepository, options: ScanOptions): Promise<AnyScan> {
  const requested = await request(git, options)
  try {
    // A clone can be shallow in another branch only.
    if (git.isShallow()) await requested.history
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error
    return (await import('./without-levels.js')).judgeWithoutLevels(git, requested, error, options)
  }
  return judgeLoaded(git, requested, options)
}

/** Loading the engine takes as long as walking ten thousand commits, so git starts first. */
const judgeLoaded = async (git: GitRepository, requested: Requested, options: ScanOptions): Promise<Scan> =>
  (await import('./judge.js')).judge(git, requested, options)

const mayBeAuthored = ({ path }: TreeEntry): boolean => !hasBinaryName(path) && !isSkipped(path)

async function request(git: GitRepository, options: ScanOptions): Promise<Requested> {
  const { ref = 'HEAD', now, worktree } = options
  if (worktree && options.ref !== undefined)
    throw new UsageError('`--worktree` reads the working copy, so it cannot take `--ref`.', 'Leave one of them out.')
  const commit = await git.resolve(ref)
  const baseCommit = options.base === undefined ? undefined : await mergeBase(git, options.base, commit, now)
  const historyTip = options.historyRef ? await git.resolve(options.historyRef) : (baseCommit ?? commit)
  const history = inBackground(readHistory(git, historyTip, options))
  const tree = inBackground(worktree ? git.worktree() : git.tree(commit))
  inBackground(tree.then(({ entries }) => git.readAhead(entries.filter(mayBeAuthored).map(({ blob }) => blob))))
  const baseTree = baseCommit === undefined ? undefined : inBackground(git.tree(baseCommit))
  return { tree, baseTree, history }
}

async function readHistory(
  git: GitRepository,
  tip: string,
  { now, askForge, withoutHistory }: ScanOptions,
): Promise<History> {
  if (withoutHistory) return emptyHistory(tip, now)
  const history = await git.history(tip, now, { skipLinesOf: isSkipped })
  const unmarked = askForge ? unmarkedChanges(history) : []
  return askForge && unmarked.length > 0 ? { ...history, forgeAnswers: await askForge(unmarked) } : history
}

export async function mergeBase(git: GitRepository, base: string, commit: string, now: number): Promise<string> {
  const found = await git.mergeBase(await git.resolve(base), commit)
  if (found) return found
  // In a shallow clone this throws the better error.
  await git.history(commit, now)
  throw new RepositoryError(
    `${code(base)} shares no history with the scanned commit.`,
    'Name the branch that it was made from.',
  )
}
