import { remoteBranch } from '../git/fetch.js'
import type { GitRepository } from '../git/repository.js'
import type { PullRequest, RunEvent } from '../github/event.js'
import { RepositoryError, UserError } from '../model/errors.js'
import type { Commit } from '../model/history.js'
import { isDefined } from '../support/collections.js'
import { code, shortCommit } from '../support/words.js'

const MERGE_SUBJECT = /^Merge ([0-9a-f]{40,64}) into [0-9a-f]{40,64}\b/
const FULL_CHECKOUT = 'Set `fetch-depth: 0` on the actions/checkout step.'

/** Which commits a run is about. */
export interface Target {
  /** The commit whose tree is scored. */
  readonly commit: string
  /** The commit that GitHub shows checks on. It differs from `commit` when that is GitHub's own merge. */
  readonly head: string
  /** What the change starts from. Absent when the run is about no change. */
  readonly base?: string
  /** The commit whose ancestry is the history, when that is not `commit`. */
  readonly historyRef?: string
}

/** Refuses a checkout that lacks what the run is about. */
export async function findTarget(git: GitRepository, event: RunEvent): Promise<Target> {
  const target = await locate(git, event)
  if (!(await git.lacksContent([target.commit, target.base ?? target.commit]))) return target
  throw new RepositoryError(
    'The checkout is a partial clone, which lacks the content of some files.',
    'Set `fetch-depth: 0` on the actions/checkout step, without `filter` and `sparse-checkout`.',
  )
}

/** The commits of another branch have not landed yet. The workflow may also have checked out something else. */
export const isBranchPush = ({ pushedBranch, defaultBranch, commit }: RunEvent, checkedOut: string): boolean =>
  Boolean(pushedBranch && defaultBranch) && pushedBranch !== defaultBranch && commit === checkedOut

async function locate(git: GitRepository, event: RunEvent): Promise<Target> {
  const commit = await git.resolve('HEAD')
  if (event.pullRequest) return pullRequestTarget(git, event, event.pullRequest, commit)
  if (event.queuedOn) {
    const base = await firstPresent(git, [event.queuedOn])
    if (!base) throw new RepositoryError('The checkout lacks the base of this merge group.', FULL_CHECKOUT)
    return { commit, head: commit, base, historyRef: await landedPartOf(git, event, base) }
  }
  if (!isBranchPush(event, commit)) return { commit, head: commit }
  const tip = await tipOf(git, event.defaultBranch)
  if (!tip) throw lacksHistory(event.defaultBranch)
  const base = await git.mergeBase(tip, commit)
  if (!base && git.isShallow()) throw lacksHistory(event.defaultBranch)
  return { commit, head: commit, base }
}

async function pullRequestTarget(
  git: GitRepository,
  event: RunEvent,
  pull: PullRequest,
  checkedOut: string,
): Promise<Target> {
  const commit = await git.commit(checkedOut)
  const [base, head] = commit.parents
  if (base && head && isMergeOf(commit, pull)) {
    if (!(await firstPresent(git, [base]))) throw lacksHistory(pull.baseBranch)
    return { commit: checkedOut, head, base, historyRef: await landedPartOf(git, event, base) }
  }
  // Objects are read, not files, so the head can be scored even when something else is checked out.
  if (!(await firstPresent(git, [pull.head]))) {
    throw MERGE_SUBJECT.test(commit.message) ? lacksHistory(pull.baseBranch) : wrongCheckout(event, pull)
  }
  const forkPoint = await forkPointOf(git, pull)
  if (!forkPoint) throw lacksHistory(pull.baseBranch)
  return { commit: pull.head, head: pull.head, base: forkPoint, historyRef: await landedPartOf(git, event, forkPoint) }
}

/** In a clone of a fork, the branch of the base's name may be the pull request itself. */
async function forkPointOf(git: GitRepository, pull: PullRequest): Promise<string | undefined> {
  const tips = [await tipOf(git, pull.baseBranch), await firstPresent(git, [pull.base])].filter(isDefined)
  const points = (await Promise.all(tips.map(tip => git.mergeBase(tip, pull.head)))).filter(isDefined)
  return points.find(point => point !== pull.head) ?? points[0]
}

/** The author's own head may be a merge too, and then its first parent is not the base. */
const isMergeOf = ({ id, parents, message }: Commit, pull: PullRequest): boolean =>
  id !== pull.head && parents.length === 2 && [pull.head, MERGE_SUBJECT.exec(message)?.[1]].includes(parents[1])

/** Commits of a stack or a queue below the change have not landed yet, and would read as direct pushes. */
async function landedPartOf(git: GitRepository, event: RunEvent, base: string): Promise<string> {
  if (event.pullRequest?.baseBranch === event.defaultBranch) return base
  const tip = await tipOf(git, event.defaultBranch)
  return (tip && (await git.mergeBase(tip, base))) || base
}

const tipOf = (git: GitRepository, branch?: string): Promise<string | undefined> =>
  firstPresent(git, [branch && remoteBranch(branch)])

export async function firstPresent(
  git: GitRepository,
  revs: readonly (string | undefined)[],
): Promise<string | undefined> {
  for (const rev of revs) {
    try {
      if (rev) return await git.resolve(rev)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
    }
  }
  return undefined
}

const lacksHistory = (branch?: string): RepositoryError =>
  new RepositoryError(
    `The checkout lacks the history of ${branch ? code(branch) : 'the base branch'}, as a shallow clone does.`,
    FULL_CHECKOUT,
  )

const wrongCheckout = (event: RunEvent, pull: PullRequest): RepositoryError =>
  new RepositoryError(
    `The checkout does not hold ${code(shortCommit(pull.head))}, the head of this pull request.`,
    event.name === 'pull_request_target'
      ? '`pull_request_target` checks out the default branch. Trigger this workflow on `pull_request` instead, with `fetch-depth: 0`.'
      : 'Check out this repository with `fetch-depth: 0` and no `ref`.',
  )
