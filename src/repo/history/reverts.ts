import type { Commit, History } from '../../model/history.js'
import { groupBy, remember } from '../../support/collections.js'
import { linesOf } from './pull-requests.js'

const SHORT_ID = 7
const REVERTED_ID = /\bThis reverts commit ([0-9a-f]{7,64})\b/gi
const REVERTED_SUBJECT = /^(?:\* )?Revert "(.+)"(?: \(#\d+\))?$/

/** The ids of the window's commits that a later commit reverted. Reverting the revert does not clear one. */
export const findReverted = (history: History): ReadonlySet<string> =>
  remember(revertedIn, history.window, () => readReverts(history))

/** By window, which the two sides of a comparison mostly share. */
const revertedIn = new WeakMap<History['window'], ReadonlySet<string>>()

function readReverts(history: History): Set<string> {
  const reverts = history.window.filter(commit => /revert/i.test(commit.message))
  if (!reverts.length) return new Set()
  const byShortId = groupBy(history.window, commit => commit.id.slice(0, SHORT_ID))
  const byTitle = indexByTitle(history.window)
  const targets = reverts.flatMap(revert => {
    const ids = [...revert.message.matchAll(REVERTED_ID)]
      .map(([, id = '']) => id.toLowerCase())
      .filter(id => history.hasCommit(id))
    if (!ids.length) return quotedBy(revert, byTitle)
    return ids.flatMap(id => byShortId.get(id.slice(0, SHORT_ID))?.find(commit => commit.id.startsWith(id)) ?? [])
  })
  const broughtInBy = indexMerges(history)
  return new Set([...new Set(targets)].flatMap(target => [target.id, ...broughtInBy(target)]))
}

const withoutNumber = (subject: string): string => subject.replace(/ \(#\d+\)$/, '')

/** A revert quotes the subject, or the title of the pull request, which a merge has in its body. */
function indexByTitle(commits: readonly Commit[]): Map<string, Commit[]> {
  const byTitle = new Map<string, Commit[]>()
  for (const commit of commits) {
    const [subject = '', firstOfBody] = linesOf(commit).filter(Boolean)
    const mergeTitle = subject.startsWith('Merge pull request #') ? firstOfBody : undefined
    for (const title of new Set([subject, mergeTitle ?? withoutNumber(subject)])) {
      remember(byTitle, title, () => []).push(commit)
    }
  }
  return byTitle
}

function quotedBy(revert: Commit, byTitle: ReadonlyMap<string, Commit[]>): Commit[] {
  return linesOf(revert).flatMap(line => {
    const candidates = byTitle.get(REVERTED_SUBJECT.exec(line)?.[1] ?? '\n')
    return candidates?.find(commit => commit !== revert && commit.committedAt <= revert.committedAt) ?? []
  })
}

/**
 * Lists the commits with parents before children and first parents before others. What a merge brought in
 * then stands between its first parent's ancestry and itself.
 */
function indexMerges({ window, changes }: History): (merge: Commit) => string[] {
  const unvisited = new Map(window.map(commit => [commit.id, commit]))
  const order: string[] = []
  const spans = new Map<string, [start: number, end: number]>()
  const stack: { commit: Commit; visited: number; start: number }[] = []
  const enter = (id: string): void => {
    const commit = unvisited.get(id)
    if (commit) stack.push({ commit, visited: 0, start: order.length })
    unvisited.delete(id)
  }
  for (const change of changes.toReversed()) {
    enter(change.commit.id)
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (top.visited === 1) top.start = order.length
      const parent = top.commit.parents[top.visited++]
      if (parent) enter(parent)
      else {
        spans.set(top.commit.id, [top.start, order.length])
        order.push(top.commit.id)
        stack.pop()
      }
    }
  }
  return merge => order.slice(...(spans.get(merge.id) ?? [0, 0]))
}
