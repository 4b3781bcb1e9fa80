import { hopAt } from '../../commands/hops.js'
import type { Blocker } from '../../commands/outcome.js'
import { UNKNOWN } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { code } from '../../support/words.js'
import { conditionBlocker } from './conditions.js'
import { holds } from './expressions/templates.js'
import { type Fields, partly } from './expressions/values.js'

const MAX_CHAIN = 500

/** Why each job that is skipped is skipped: by its own `if`, or because it needs one that is, however far up the chain. */
export function skippedJobs(path: string, jobs: DataNode, contexts: Fields): Map<string, Blocker> {
  const skipped = new Map<string, Blocker>()
  const seen = new Set<string>()
  /** For a job that runs in spite of a skipped one, that one: `success()` stays false for all that follow. */
  const outlived = new Map<string, string>()

  function visit(id: string, depth: number): void {
    if (seen.has(id) || depth > MAX_CHAIN) return
    seen.add(id)
    const job = jobs.get(id)
    const needs = job.get('needs')
    for (const need of needs.texts()) visit(need, depth + 1)
    const direct = needs.texts().find(need => skipped.has(need))
    const through = direct ?? needs.texts().find(need => outlived.has(need))
    const missed = direct ?? outlived.get(through ?? '')
    if (missed !== undefined) outlived.set(id, missed)
    const results = needs.texts().map(need => [need, partly({ result: skipped.has(need) ? 'skipped' : UNKNOWN })])
    const here = contexts.with({ needs: partly(Object.fromEntries(results)) })
    const own = conditionBlocker(path, job, 'job', here)
    if (own) skipped.set(id, own)
    else if (missed !== undefined && holds(job.get('if'), here.with({ 'success()': false })) === false) {
      skipped.set(id, {
        cause: 'condition',
        at: hopAt(path, needs.line, `needs: ${needs.texts().join(', ')}`),
        reason: `the job needs ${code(missed)}${direct ? '' : ` through ${code(through ?? '')}`}, which is skipped on an ordinary pull request`,
        fix: direct
          ? `Remove ${code(missed)} from \`needs\`, or let that job run on every pull request.`
          : `Begin the job's \`if\` with \`!cancelled()\`, or let ${code(missed)} run on every pull request.`,
      })
    }
  }

  for (const id of jobs.keys()) visit(id, 0)
  return skipped
}
