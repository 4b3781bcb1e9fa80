import { describeChecks } from '../checks/describe.js'
import { findRequiredChecks } from '../checks/required.js'
import { findUnrunTests } from '../checks/unrun-tests.js'
import { historyForHead } from '../compare/renames.js'
import { stillAuthored } from '../compare/still-authored.js'
import type { GitRepository } from '../git/repository.js'
import { startFacts } from '../levels/collect.js'
import { score } from '../levels/score.js'
import type { Facts } from '../model/facts.js'
import type { History } from '../model/history.js'
import type { Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import type { Files } from '../project/files.js'
import { readProject } from '../project/read-project.js'
import { readRepository } from '../repo/read-repository.js'
import type { Repository } from '../repo/repository.js'
import { inBackground } from '../support/promises.js'
import { withAcceptance } from './accept.js'
import type { Scan, ScanOptions } from './options.js'
import { refusePassingFaults } from './passing-faults.js'
import { withPolicy } from './policy.js'
import { readScorecards, withScorecards } from './scorecards.js'
import { type RequestedTrees, readSides } from './sides.js'

export interface Requested extends RequestedTrees {
  readonly history: Promise<History>
}

/** A tree that has been read. git may still be dating its files, and the other scorecards use that time. */
interface ReadTree {
  readonly repo: Repository
  readonly facts: Promise<Facts>
}

const withFacts = async (repo: Repository): Promise<ReadTree> => ({ repo, ...(await startFacts(repo)) })

/** A verdict, with the trees that it rests on: the head first. */
interface Verdict {
  readonly facts: Facts
  readonly report: Report
  readonly trees: readonly [Repository, ...Repository[]]
}

/** Scores one tree, or a tree as a change to its base. */
export async function judge(git: GitRepository, requested: Requested, options: ScanOptions): Promise<Scan> {
  const { history } = requested
  const { now, worktree, onProgress } = options
  const { files, baseFiles, changes, relocate, policy, settings, readChecks } = await readSides(git, requested, options)
  const headHistory =
    baseFiles || worktree ? inBackground(history.then(past => historyForHead(past, changes, relocate, now))) : history

  async function judgeTree(settings: Settings): Promise<Verdict> {
    const head = await withFacts(await readRepository(await readProject(files, settings), headHistory, now, readChecks))
    const scorecards = await readScorecards({ head: head.repo, sources: options }, settings)
    const facts = await head.facts
    return { facts, report: withScorecards(score(facts, settings), scorecards, settings), trees: [head.repo] }
  }

  async function judgeChange(former: Files, formerSettings: Settings, settings: Settings): Promise<Verdict> {
    // The base goes first, so that the head has every shared file that the base was credited for.
    const baseRepo = await readRepository(await readProject(former, formerSettings), history, now, readChecks)
    const [base, head] = await Promise.all([
      withFacts(baseRepo),
      readProject(files, settings, stillAuthored(baseRepo, changes))
        .then(project => readRepository(project, headHistory, now, readChecks))
        .then(withFacts),
    ])
    onProgress?.('Comparing with the base')
    const read = { head: head.repo, base: { project: base.repo, relocate }, sources: options }
    const scorecards = await readScorecards(read, settings)
    const { compare } = await import('../compare/compare.js')
    const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } }
    const { facts, report } = await compare({ ...sides, changes, relocate, written: policy.written }, settings)
    return { facts, report: withScorecards(report, scorecards, settings), trees: [head.repo, base.repo] }
  }

  onProgress?.('Reading files, CI and history')
  const { proposed } = policy
  const { facts, report, trees } = await (baseFiles
    ? judgeChange(baseFiles, policy.settings, settings)
    : judgeTree(settings))
  refusePassingFaults(report, settings, trees)
  const proposal = baseFiles &&
    proposed && {
      settings: proposed,
      failedGates: async () => (await judgeChange(baseFiles, proposed, proposed)).report.gate.failed,
    }
  const accepted = await withAcceptance(withPolicy(report, policy), settings, proposal, options.findAcceptance)
  const [{ checks }] = trees
  const required = options.askRequired && { requiredChecks: await findRequiredChecks(checks, options.askRequired) }
  const described = { checks: await describeChecks(checks), unrunTests: await findUnrunTests(checks) }
  return { facts, settings, checks, report: { ...accepted, ...described, ...required } }
}
