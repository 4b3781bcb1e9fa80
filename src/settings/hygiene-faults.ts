import { DEFAULT_THRESHOLDS, DEFAULT_TIERS, DEFAULT_WEIGHTS } from '../model/hygiene-scale.js'
import type { Settings } from '../model/settings.js'
import type { DataNode } from '../parse/data-node.js'
import { code } from '../support/words.js'
import { type Fault, lineAt } from './faults.js'

const TIER_ORDER = [
  ['agent_limited', 'agent_assisted'],
  ['agent_assisted', 'agent_ready'],
] as const
const THRESHOLD_ORDER = [
  ['file_size_p90_small', 'file_size_p90_large'],
  ['claude_md_max_lines', 'claude_md_hard_max_lines'],
  ['coverage_low', 'coverage_high'],
  ['test_speed_fast', 'test_speed_slow'],
  ['flaky_rate_low', 'flaky_rate_high'],
] as const

/** Numbers that are each valid, but contradict each other or a default. */
export function hygieneFaults({ hygiene }: Settings, root: DataNode): Fault[] {
  const lineOf = (...keys: string[]): number => lineAt(root, ['hygiene', ...keys]) ?? root.line
  const disorder = <K extends string>(
    group: string,
    values: Readonly<Record<K, number>>,
    pairs: readonly (readonly [K, K])[],
  ): Fault[] => {
    const isWritten = (key: K): boolean => root.get('hygiene', group, key).exists
    const shown = (key: K): string => `${code(key)} (${values[key]}${isWritten(key) ? '' : ' by default'})`
    return pairs
      .filter(([low, high]) => values[low] > values[high])
      .map(([low, high]) => ({
        line: lineOf(group, isWritten(low) ? low : high),
        message: `${shown(low)} is above ${shown(high)}. Lower the first, or raise the second.`,
      }))
  }
  const isWeightless = Object.values({ ...DEFAULT_WEIGHTS, ...hygiene?.weights }).every(weight => weight === 0)
  return [
    ...(isWeightless ? [{ line: lineOf('weights'), message: 'Every weight is 0. Give one category a weight.' }] : []),
    ...disorder('tiers', { ...DEFAULT_TIERS, ...hygiene?.tiers }, TIER_ORDER),
    ...disorder('thresholds', { ...DEFAULT_THRESHOLDS, ...hygiene?.thresholds }, THRESHOLD_ORDER),
  ]
}
