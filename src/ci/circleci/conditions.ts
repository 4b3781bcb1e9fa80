import { hopAt } from '../../commands/hops.js'
import type { Blocker } from '../../commands/outcome.js'
import { isKnown } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { all, not, some, type Truth } from '../../support/truth.js'
import { code, listOf } from '../../support/words.js'
import { matchesLiteral } from '../comparisons.js'
import { ORDINARY, WORK_BRANCHES } from '../three-valued.js'
import { isOff, nameAndArguments } from './parameters.js'

const COMPARISON = /^pipeline\.git\.(branch|tag) *(==|!=) *["']([^"']*)["']$/

const matches = (name: string, pattern: string): Truth => matchesLiteral(name, `/^(?:${pattern})$/`)

const fits = (branch: string, filters: readonly string[]): Truth =>
  some(filters.map(filter => (filter.startsWith('/') ? matches(branch, filter.slice(1, -1)) : false)))

/** A logic statement whose parameters are filled in. */
function holds(node: DataNode): Truth {
  if (!node.isMap) return holdsAsText(node)
  const [operator, operand] = nameAndArguments(node)
  if (operator === 'not') return not(holds(operand))
  if (operator === 'or') return some(operand.items().map(holds))
  if (operator === 'and') return all(operand.items().map(holds))
  if (operator === 'equal') {
    const texts = operand.items().map(item => item.text)
    return texts.every(text => text !== undefined && isKnown(text)) ? new Set(texts).size === 1 : undefined
  }
  const [pattern = '', value] = [operand.get('pattern').text, operand.get('value').text]
  if (value === ORDINARY) return some(WORK_BRANCHES.map(name => matches(name, pattern))) && undefined
  return value !== undefined && isKnown(value) ? matches(value, pattern) : undefined
}

function holdsAsText(node: DataNode): Truth {
  const text = node.text?.trim() ?? ''
  const [, subject, operator, other] = COMPARISON.exec(text) ?? []
  if (subject) return (subject === 'tag' && other === '') === (operator === '==')
  if (node.isList) return node.items().length > 0
  return !node.exists || !isKnown(text) || text.includes('pipeline.') ? undefined : !isOff(node)
}

export function conditionBlocker(path: string, key: string, node: DataNode, owner: string): Blocker | undefined {
  if (holds(node) !== (key === 'unless')) return undefined
  return {
    cause: 'condition',
    at: hopAt(path, node.line, key),
    reason: `${code(key)} skips the ${owner} on an ordinary pull request`,
    fix: `Change or remove ${code(key)}, so that the command runs on every pull request.`,
  }
}

export function workflowBlocker(path: string, workflow: DataNode): Blocker | undefined {
  const triggers = workflow.get('triggers')
  if (triggers.items().some(trigger => trigger.get('schedule').exists)) {
    const reason = 'the workflow runs on a schedule, not on pull requests'
    const fix = 'Add the job to a workflow without `triggers`.'
    return { cause: 'trigger', at: hopAt(path, triggers.line, 'triggers: schedule'), reason, fix }
  }
  const blockerOf = (key: string): Blocker | undefined => conditionBlocker(path, key, workflow.get(key), 'workflow')
  return blockerOf('when') ?? blockerOf('unless')
}

/** For a job of a workflow that waits for a person, or whose filters leave out the branches of pull requests. */
export function jobBlocker(path: string, use: DataNode): Blocker | undefined {
  if (use.get('type').text === 'approval') {
    const reason = 'the job waits for a manual approval'
    const fix = 'Run the command in a job that does not require the approval.'
    return { cause: 'condition', at: hopAt(path, use.get('type').line, 'type: approval'), reason, fix }
  }
  const filters = use.get('filters')
  if (filters.text) return conditionBlocker(path, 'filters', filters, 'job')
  const branches = filters.get('branches').or(use.get('branches'))
  const [only, ignored] = [branches.get('only').texts(), branches.get('ignore').texts()]
  const left = WORK_BRANCHES.filter(name => !fits(name, ignored))
  const isNone = left.length === 0
  const isOpen = only.length === 0 || left.some(name => fits(name, only) !== false)
  if (isOpen && !isNone) return undefined
  const key = isNone ? 'ignore' : 'only'
  return {
    cause: 'trigger',
    at: hopAt(path, branches.get(key).line, `${key}: ${(isNone ? ignored : only).join(', ')}`),
    reason: isNone ? 'the job runs on no branch' : `the job runs only on ${listOf(only.slice(0, 4).map(code))}`,
    fix: 'Remove the branch filter, so that the job runs on the branches of pull requests.',
  }
}
