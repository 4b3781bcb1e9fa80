export const LEVELS = ['L1', 'L2', 'L3', 'L4'] as const
export type Level = (typeof LEVELS)[number]

export const LEVEL_NAMES: Record<Level, string> = {
  L1: 'Assist',
  L2: 'Supervised',
  L3: 'Delegated',
  L4: 'Exception-based',
}

export const DEFAULT_GOAL: Level = 'L3'

export const rankOf = (level: Level): number => LEVELS.indexOf(level) + 1

export const byLevel = (a: Level, b: Level): number => rankOf(a) - rankOf(b)

export const isBelow = (level: Level, other: Level): boolean => byLevel(level, other) < 0

export const lowest = (levels: readonly (Level | null)[]): Level | null =>
  LEVELS.find(level => levels.includes(level)) ?? null

export const STATES = ['absent', 'exists', 'enforced'] as const
export type State = (typeof STATES)[number]

export const STEPS = ['understand', 'bound', 'verify', 'recover'] as const
export type Step = (typeof STEPS)[number]

/** In the method's order, which also breaks ties. */
export const MARKER_IDS = [
  'understand.instructions',
  'understand.commands',
  'understand.area-docs',
  'bound.declared-areas',
  'bound.boundary-rules',
  'bound.cross-area-changes',
  'verify.tests',
  'verify.static-checks',
  'verify.reliable-signal',
  'verify.pinned-toolchain',
  'recover.ownership',
  'recover.small-changes',
] as const
export type MarkerId = (typeof MARKER_IDS)[number]

const STEP_OF = new Map(MARKER_IDS.map(id => [id, STEPS.find(step => id.startsWith(step))]))

export const stepOf = (id: MarkerId): Step => STEP_OF.get(id) as Step

export const ROLES = ['code', 'tests', 'docs'] as const
export type Role = (typeof ROLES)[number]

export const METHOD_VERSIONS = ['0.1', '0.2', '0.3'] as const
export type MethodVersion = (typeof METHOD_VERSIONS)[number]
export const METHOD_VERSION: MethodVersion = '0.3'

/** What keeps the method fair where its examples do not fit. */
export const ADJUSTMENTS = [
  'root-counts',
  'single-package',
  'whole-run',
  'ordered-by-manager',
  'compiler-boundary',
  'samples-left-out',
  'releases-left-out',
] as const
