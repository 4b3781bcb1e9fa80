import * as z from 'zod'
import { FINDING_KINDS } from './kinds.js'

const count = z.int().nonnegative()
const line = z.int().positive()

const checkSchema = z.object({
  command: z.string(),
  program: z.string(),
  manifest: z.string(),
  line,
  status: z
    .enum(['ok', 'shell-builtin', 'not-on-path', 'path-absent', 'missing', 'unknown'])
    .describe('`unknown` costs nothing: the repository says nothing of the program, or it is for another system.'),
  detail: z.string(),
  resolved: z.string().nullable(),
})

const staleCommandSchema = z.object({
  command: z.string(),
  runner: z.string(),
  target: z.string(),
  manifest: z.string(),
  line,
  available: z.array(z.string()),
})

const disagreementSchema = z.object({
  command: z.string(),
  present_in: z.array(z.string()),
  absent_from: z.array(z.string()),
})

const factorSchema = z.object({
  name: z.enum([
    'manifest-present',
    'commands-declared',
    'commands-resolve',
    'commands-current',
    'matches-ci',
    'manifests-agree',
  ]),
  earned: count,
  possible: count,
  explanation: z.string(),
})

const readinessSchema = z.object({
  total: count,
  possible: count,
  percent: count,
  grade: z.enum(['ready', 'workable', 'rough', 'unprepared']),
  factors: z.array(factorSchema),
})

const tokenCostSchema = z.object({
  estimated_wasted_turns: count,
  estimated_wasted_tokens: count,
  tokens_per_turn_assumed: count,
  basis: z.array(z.object({ signal: z.string(), count, turns_each: count, why: z.string() })),
  caveat: z.string(),
})

const findingSchema = z.object({
  kind: z.enum(FINDING_KINDS).describe('`weaker` is a note and costs no points.'),
  path: z.string(),
  line,
  message: z.string(),
  fix: z.string(),
  introduced: z.boolean().optional().describe('Set in a comparison: true when the base did not have this finding.'),
})

export const instructionsSchema = z.object({
  root: z.string(),
  verdict: z.enum(['NO_MANIFEST', 'BLOCKED', 'READY_WITH_WARNINGS', 'READY']),
  manifests: z.array(z.object({ path: z.string(), commands: count })),
  checks: z.array(checkSchema),
  undeclared_ci_commands: z.array(z.string()),
  stale_commands: z.array(staleCommandSchema),
  manifest_disagreements: z.array(disagreementSchema),
  readiness: readinessSchema,
  token_cost: tokenCostSchema,
  findings: z.array(findingSchema),
  base_total: count.optional().describe("Set in a comparison: the base's points."),
})

export type Instructions = z.infer<typeof instructionsSchema>
export type ProgramCheck = z.infer<typeof checkSchema>
export type StaleCommand = z.infer<typeof staleCommandSchema>
export type Disagreement = z.infer<typeof disagreementSchema>
export type Factor = z.infer<typeof factorSchema>
export type Readiness = z.infer<typeof readinessSchema>
export type TokenCost = z.infer<typeof tokenCostSchema>
export type InstructionFinding = z.infer<typeof findingSchema>

/** Finds a program on a machine. `cwd` is relative to the repository's root. */
export type Locator = (
  program: string,
  context: { cwd: string; isDeclaredDependency: boolean },
) => Promise<Pick<ProgramCheck, 'status' | 'detail' | 'resolved'>>

export interface KeyedFinding {
  readonly finding: InstructionFinding
  /** What it is about, whatever its place and spelling. */
  readonly keys: readonly string[]
}
