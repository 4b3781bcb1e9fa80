// Apart from the schemas, so that a scan need not load their library.

/** The kinds of check that can guard source, the weightiest first. */
export const GUARD_KINDS = ['test', 'typecheck', 'lint', 'format', 'build', 'boundary'] as const

/** What can be wrong with the instructions, the worst first. */
export const FINDING_KINDS = ['stale', 'undeclared', 'disagreement', 'weaker'] as const
