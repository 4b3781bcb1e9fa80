import { compare } from '../compare/compare.js'
import { historyForHead, type Relocate, relocator } from '../compare/renames.js'
import { type GitRepository, openRepository } from '../git/repository.js'
import { startFacts } from '../levels/collect.js'
import { score } from '../levels/score.js'
import { RepositoryError, UsageError } from '../model/errors.js'
import type { Facts } from '../model/facts.js'
import type { ChangedFile, History } from '../model/history.js'
import type { ReadRemote } from '../model/remote.js'
import type { Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import { isSkipped } from '../repo/file-classes.js'
import { Files } from '../repo/files.js'
import { unmarkedChanges } from '../repo/history/pull-requests.js'
import { readRepository } from '../repo/read-repository.js'
import type { Repository } from '../repo/repository.js'
import { inBackground } from '../support/promises.js'
import { code } from '../support/words.js'
import type { HygieneSources } from './hygiene.js'
import { resolvePolicy, withPolicy } from './policy.js'
import { type AskRequired, withRequiredChecks } from './required.js'
import { checkChoice, readScorecards, withScorecards } from './scorecards.js'
import { sharedCiReader } from './shared-ci.js'

export interface ScanOptions extends HygieneSources {
  /** The commit whose tree is scored. HEAD by default. */
  readonly ref?: string
  /** Scores the working copy in place of a commit, as a change on top of HEAD. */
  readonly worktree?: boolean
  /** Compares with the merge base of this revision and `ref`. */
  readonly base?: string
  /** The commit whose ancestry is the history. By default that merge base, or else `ref`. */
  readonly historyRef?: string
  readonly now: number
  /** From flags or inputs. They beat the settings file. */
  readonly settings?: Settings
  /** The settings file: a path in the scanned tree, or text that the caller read. */
  readonly config?: string | { readonly name: string; readonly text: string }
  /** Whether each of these commits came through a pull request; undefined where the look-up failed. */
  readonly askForge?: (commitIds: readonly string[]) => Promise<ReadonlyMap<string, boolean | undefined>>
  /** Reads the workflows, actions, includes and settings that other repositories hold. */
  readonly readRemote?: ReadRemote
  /** The rules of the branch that changes land on. */
  readonly askRequired?: AskRequired
  readonly onProgress?: (phase: string) => void
}

export interface Scan {
  readonly facts: Facts
  readonly report: Report
  readonly settings: Settings
}

/** A tree that has been read. git may still be dating its files, and the other scorecards use that time. */
interface Reading {
  readonly repo: Repository
  readonly facts: Promise<Facts>
}

export async function scan(options: ScanOptions & { readonly path: string; readonly trust?: boolean }): Promise<Scan> {
  const git = await openRepository(options.path, { trust: options.trust })
  try {
    return await scanRepository(git, options)
  } finally {
    await git.close()
  }
}

export async function scanRepository(git: GitRepository, options: ScanOptions): Promise<Scan> {
  const { ref = 'HEAD', now, config, worktree, onProgress, readRemote } = options
  if (worktree && options.ref !== undefined)
    throw new UsageError('`--worktree` reads the working copy, so it cannot take `--ref`.', 'Leave one of them out.')
  const commit = await git.resolve(ref)
  const baseCommit = options.base === undefined ? undefined : await mergeBase(git, options.base, commit, now)
  const historyTip = options.historyRef ? await git.resolve(options.historyRef) : (baseCommit ?? commit)
  const history = inBackground(readHistory(git, historyTip, options))
  const files = new Files(await (worktree ? git.worktree() : git.tree(commit)))
  const baseFiles = baseCommit === undefined ? undefined : new Files(await git.tree(baseCommit), files.cache)
  const policy = await resolvePolicy({ head: files, base: baseFiles, config, given: options.settings, readRemote })
  const { settings } = policy
  checkChoice(settings)
  const readCi = sharedCiReader(readRemote)
  const read = async (tree: Files, past: Promise<History>): Promise<Reading> => {
    const repo = await readRepository(tree, past, now, settings, readCi)
    return { repo, ...(await startFacts(repo)) }
  }
  const changesSince = (from: string): Promise<ChangedFile[]> => git.changedFiles(from, worktree ? files.tree : commit)
  const readAsChange = (changes: readonly ChangedFile[], relocate: Relocate): Promise<Reading> =>
    read(
      files,
      history.then(past => historyForHead(past, changes, relocate, now)),
    )
  const finish = (report: Report, { repo }: Reading): Promise<Report> =>
    withRequiredChecks(withPolicy(report, policy), repo, options.askRequired)

  onProgress?.('Reading files, CI and history')
  if (baseCommit === undefined || !baseFiles) {
    const edits = worktree ? await changesSince(commit) : []
    const head = await (worktree ? readAsChange(edits, relocator(edits, files.tree)) : read(files, history))
    const scorecards = await readScorecards({ head: head.repo, sources: options }, settings)
    const facts = await head.facts
    return { facts, settings, report: await finish(withScorecards(score(facts, settings), scorecards, settings), head) }
  }

  const changes = await changesSince(baseCommit)
  const relocate = relocator(changes, files.tree)
  // The base goes first, so that the head has every shared file that the base was credited for.
  const base = await read(baseFiles, history)
  const head = await readAsChange(changes, relocate)
  onProgress?.('Comparing with the base')
  const subjects = { head: head.repo, base: { subject: base.repo, relocate }, sources: options }
  const scorecards = await readScorecards(subjects, settings)
  const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } }
  const { facts, report: levels } = await compare({ ...sides, changes, relocate }, settings)
  return { facts, settings, report: await finish(withScorecards(levels, scorecards, settings), head) }
}

async function readHistory(git: GitRepository, tip: string, { now, askForge }: ScanOptions): Promise<History> {
  const history = await git.history(tip, now, { skipLinesOf: isSkipped })
  const unmarked = askForge ? unmarkedChanges(history) : []
  return askForge && unmarked.length > 0 ? { ...history, forgeAnswers: await askForge(unmarked) } : history
}

async function mergeBase(git: GitRepository, base: string, commit: string, now: number): Promise<string> {
  const found = await git.mergeBase(await git.resolve(base), commit)
  if (found) return found
  // In a shallow clone this throws the better error.
  await git.history(commit, now)
  throw new RepositoryError(
    `${code(base)} shares no history with the scanned commit.`,
    'Name the branch that it was made from.',
  )
}
