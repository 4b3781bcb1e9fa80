import { hopAt } from '../../commands/hops.js'
import type { Blocker } from '../../commands/outcome.js'
import type { DataNode } from '../../parse/data-node.js'
import { code } from '../../support/words.js'
import { holds, isSwitchedOn } from './expressions/templates.js'
import { type Fields, partly } from './expressions/values.js'

type Owner = 'job' | 'step'

/** Shell or JavaScript that can end in failure by its own decision. */
const FAILS = /\bexit\s+(?!0\b)\S|\bsetFailed\b|\bthrow\b|^[ \t]*(false\b|test\s|\[\[?\s)/m

export const scriptOf = (step: DataNode): DataNode => step.get('run').or(step.get('with', 'script'))

export const canFail = (step: DataNode): boolean => FAILS.test(scriptOf(step).text ?? '')

/** For a job or step whose `if` is decidedly false. */
export function conditionBlocker(path: string, node: DataNode, owner: Owner, contexts: Fields): Blocker | undefined {
  const condition = node.get('if')
  if (holds(condition, contexts) !== false) return undefined
  const text = `if: ${condition.text ?? ''}`
  return {
    cause: 'condition',
    at: hopAt(path, condition.line, text),
    reason: `${code(text)} skips the ${owner} on an ordinary pull request`,
    fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
  }
}

export function toleranceBlocker(path: string, node: DataNode, owner: Owner, contexts: Fields): Blocker | undefined {
  const setting = node.get('continue-on-error')
  if (!isSwitchedOn(setting, contexts)) return undefined
  return {
    cause: 'allowed-to-fail',
    at: hopAt(path, setting.line, `continue-on-error: ${setting.text}`),
    reason: `\`continue-on-error\` lets the ${owner} fail`,
    fix: `Remove \`continue-on-error\` from the ${owner}.`,
  }
}

/** True when one of the later steps looks at the outcome of step `id` and fails in its place. */
export function isRaisedAgain(id: string | undefined, later: readonly DataNode[], contexts: Fields): boolean {
  if (!id) return false
  const ways = [`steps.${id}.outcome`, `steps['${id}'].outcome`, 'steps.*.outcome', 'tojson(steps)']
  const afterFailure = contexts.with({ steps: partly({ [id]: partly({ outcome: 'failure', conclusion: 'success' }) }) })
  return later.some(step => {
    if (!canFail(step)) return false
    const written = JSON.stringify(step).toLowerCase()
    return (
      ways.some(way => written.includes(way.toLowerCase())) &&
      holds(step.get('if'), afterFailure) !== false &&
      !isSwitchedOn(step.get('continue-on-error'), afterFailure)
    )
  })
}
