import { hopAt } from '../commands/hops.js'
import type { Blocker } from '../commands/outcome.js'
import type { Hop } from '../model/report.js'
import type { DataNode } from '../parse/data-node.js'
import { code } from '../support/words.js'

const MAX_SHOWN = 8

function shown(node: DataNode, depth: number): string {
  if (node.text !== undefined || depth === 0) return node.text ?? '…'
  const parts = node.isMap
    ? node
        .entries()
        .slice(0, MAX_SHOWN)
        .map(([key, value]) => `${key}: ${shown(value, depth - 1)}`)
    : node
        .items()
        .slice(0, MAX_SHOWN)
        .map(item => shown(item, depth - 1))
  return parts.join(', ')
}

/** A setting's line, with its value on one line. */
export const settingAt = (path: string, key: string, node: DataNode): Hop =>
  hopAt(path, node.line, `${key}: ${shown(node, 3)}`)

/** `effect` follows the setting's text, as in "lets the job fail". */
export const blockedBy = (cause: Blocker['cause'], at: Hop, effect: string, fix: string): Blocker => ({
  cause,
  at,
  reason: `${code(at.text)} ${effect}`,
  fix,
})
