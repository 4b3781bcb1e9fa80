import type { HygieneResult, ScoredResult } from '../model/hygiene.js'
import { type Category, FULL_MARKS, sectionOf } from '../model/hygiene-scale.js'
import type { Warning } from '../model/report.js'
import { mapInOrder } from '../support/collections.js'
import { code, place } from '../support/words.js'
import { type Criterion, type HygieneInput, type Result, unmeasured } from './criterion.js'
import { notReadForLanguage, unreadLanguage } from './readers/unread.js'

export interface Judged {
  readonly id: string
  readonly category: Category
  readonly result: HygieneResult
  readonly warning?: Warning
}

export type Measured = ScoredResult & Pick<Judged, 'id' | 'category'>

export const measuredOf = (judged: readonly Judged[]): Measured[] =>
  judged.flatMap(({ id, category, result }) => (result.status === 'scored' ? [{ ...result, id, category }] : []))

export const judgeAll = (criteria: readonly Criterion[], input: HygieneInput): Promise<Judged[]> =>
  mapInOrder(criteria, criterion => judge(criterion, input))

export async function resultOf(criterion: Criterion, input: HygieneInput): Promise<Result> {
  const result = await criterion.judge(input)
  const isShown = 'score' in result && (result.score === FULL_MARKS || result.source !== undefined)
  return criterion.reads && !isShown && unreadLanguage(input.repo)
    ? notReadForLanguage(input.repo, criterion.reads)
    : result
}

async function judge(criterion: Criterion, input: HygieneInput): Promise<Judged> {
  const { id, category } = criterion
  try {
    return { id, category, result: worded(criterion, await resultOf(criterion, input), input) }
  } catch (error) {
    const cause = code(error instanceof Error ? error.message : String(error))
    const message = `The hygiene criterion ${code(id)} is left out of the score, because judging it failed: ${cause}.`
    const result = worded(criterion, unmeasured('Judging it failed; see the warning.'), input)
    return { id, category, result, warning: { code: 'criterion-failed', message } }
  }
}

function worded(criterion: Criterion, result: Result, { repo: { files }, thresholds }: HygieneInput): HygieneResult {
  const named = { name: criterion.name, docs: sectionOf(criterion.id) }
  if ('leftOut' in result) return { ...named, status: result.leftOut, score: 0, max: 0, evidence: result.reason }
  const { score, found, fix = 'none needed', at, source = 'checkout' } = result
  const threshold = criterion.threshold(thresholds)
  const where = at ? `at ${place(at)}; ` : ''
  return {
    ...named,
    status: 'scored',
    score,
    max: FULL_MARKS,
    evidence: `found ${found}; threshold ${threshold}; to fix: ${fix} (${where}see ${named.docs})`,
    found,
    threshold,
    fix,
    source,
    ...(at && {
      path: at.path,
      ...(at.line && { line: at.line }),
      in_tree: files.holds(at.path),
    }),
  }
}
