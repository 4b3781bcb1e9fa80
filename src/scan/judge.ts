import { historyForHead, type Relocate, relocator } from '../compare/renames.js'
import type { GitRepository } from '../git/repository.js'
import { startFacts } from '../levels/collect.js'
import { score } from '../levels/score.js'
import type { Facts } from '../model/facts.js'
import type { ChangedFile, History } from '../model/history.js'
import type { Report } from '../model/report.js'
import type { Tree } from '../model/tree.js'
import { Files } from '../repo/files.js'
import { readRepository } from '../repo/read-repository.js'
import type { Repository } from '../repo/repository.js'
import type { Scan, ScanOptions } from './options.js'
import { resolvePolicy, withPolicy } from './policy.js'
import { withRequiredChecks } from './required.js'
import { checkChoice, readScorecards, withScorecards } from './scorecards.js'
import { sharedCiReader } from './shared-ci.js'

/** What git has been asked for, and may still be reading. */
interface Subject {
  /** The scanned commit, or the one that the working copy lies on. */
  readonly commit: string
  readonly tree: Promise<Tree>
  readonly baseTree?: Promise<Tree>
  readonly history: Promise<History>
}

/** A tree that has been read. git may still be dating its files, and the other scorecards use that time. */
interface Reading {
  readonly repo: Repository
  readonly facts: Promise<Facts>
}

const withFacts = async (repo: Repository): Promise<Reading> => ({ repo, ...(await startFacts(repo)) })

/** Scores one tree, or a tree as a change to its base. */
export async function judge(git: GitRepository, subject: Subject, options: ScanOptions): Promise<Scan> {
  const { commit, tree, baseTree, history } = subject
  const { now, config, worktree, onProgress, readRemote } = options
  const files = new Files(await tree)
  const baseFiles = baseTree && new Files(await baseTree, files.cache)
  const policy = await resolvePolicy({ head: files, base: baseFiles, config, given: options.settings, readRemote })
  const { settings } = policy
  checkChoice(settings)
  const readCi = sharedCiReader(readRemote)
  const read = (tree: Files, past: Promise<History>): Promise<Repository> =>
    readRepository(tree, past, now, settings, readCi)
  const changesSince = (from: string): Promise<ChangedFile[]> => git.changedFiles(from, worktree ? files.tree : commit)
  const readAsChange = (changes: readonly ChangedFile[], relocate: Relocate): Promise<Repository> =>
    read(
      files,
      history.then(past => historyForHead(past, changes, relocate, now)),
    )
  const finish = (report: Report, { repo }: Reading): Promise<Report> =>
    withRequiredChecks(withPolicy(report, policy), repo, options.askRequired)

  onProgress?.('Reading files, CI and history')
  if (!baseFiles) {
    const edits = worktree ? await changesSince(commit) : []
    const head = await withFacts(
      await (worktree ? readAsChange(edits, relocator(edits, files.tree)) : read(files, history)),
    )
    const scorecards = await readScorecards({ head: head.repo, sources: options }, settings)
    const facts = await head.facts
    return { facts, settings, report: await finish(withScorecards(score(facts, settings), scorecards, settings), head) }
  }

  const changes = await changesSince(baseFiles.tree.commit)
  const relocate = relocator(changes, files.tree)
  // The base goes first, so that the head has every shared file that the base was credited for.
  const baseRepo = await read(baseFiles, history)
  const [base, head] = await Promise.all([withFacts(baseRepo), readAsChange(changes, relocate).then(withFacts)])
  onProgress?.('Comparing with the base')
  const subjects = { head: head.repo, base: { subject: base.repo, relocate }, sources: options }
  const scorecards = await readScorecards(subjects, settings)
  const { compare } = await import('../compare/compare.js')
  const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } }
  const { facts, report: levels } = await compare({ ...sides, changes, relocate }, settings)
  return { facts, settings, report: await finish(withScorecards(levels, scorecards, settings), head) }
}
