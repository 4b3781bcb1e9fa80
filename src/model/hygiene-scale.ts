import type { HYGIENE_CATEGORIES, HYGIENE_THRESHOLDS, HYGIENE_TIERS } from './settings.js'

export type Category = (typeof HYGIENE_CATEGORIES)[number]
export type Weights = Readonly<Record<Category, number>>
export type Tiers = Readonly<Record<(typeof HYGIENE_TIERS)[number], number>>

export const FULL_MARKS = 2
const HYGIENE_PAGE = 'docs/hygiene.md'

export const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  test_infrastructure: 'Tests',
  build_env: 'Build and environment',
  code_quality: 'Code quality',
  type_safety: 'Type safety',
  documentation: 'Documentation',
  vcs_safety: 'Version control',
}

export const DEFAULT_WEIGHTS: Weights = {
  test_infrastructure: 0.25,
  build_env: 0.2,
  code_quality: 0.2,
  type_safety: 0.15,
  documentation: 0.1,
  vcs_safety: 0.1,
}

export const DEFAULT_TIERS: Tiers = { agent_ready: 75, agent_assisted: 50, agent_limited: 25 }

export const DEFAULT_THRESHOLDS: Readonly<Record<(typeof HYGIENE_THRESHOLDS)[number], number>> = {
  file_size_p90_small: 300,
  file_size_p90_large: 500,
  readme_min_words: 200,
  ai_instructions_min_words: 100,
  claude_md_max_lines: 200,
  claude_md_hard_max_lines: 300,
  coverage_low: 20,
  coverage_high: 60,
  test_speed_fast: 300,
  test_speed_slow: 900,
  flaky_rate_low: 2,
  flaky_rate_high: 10,
}

export const TIER_NAMES = ['Agent-Ready', 'Agent-Assisted', 'Agent-Limited', 'Agent-Hostile'] as const
export type Tier = (typeof TIER_NAMES)[number]

export const TIER_MEANINGS: Readonly<Record<Tier, string>> = {
  'Agent-Ready': 'normal review is enough',
  'Agent-Assisted': 'agents are productive with more guidance',
  'Agent-Limited': 'give agents small, isolated tasks only',
  'Agent-Hostile': 'fix the basics first',
}

/** `B2` of `B2_reproducible_env`. */
export const shortId = (id: string): string => id.replace(/_.*/, '')

export const sectionOf = (id: string): string => `${HYGIENE_PAGE}#${id.toLowerCase()}`
