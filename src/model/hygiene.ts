import * as z from 'zod'
import { FULL_MARKS, TIER_NAMES } from './hygiene-scale.js'
import { HYGIENE_CATEGORIES } from './settings.js'

const points = z.int().min(0).max(FULL_MARKS)
const outOf100 = z.number().min(0)
const line = z.int().positive().optional()
const named = { name: z.string(), docs: z.string().describe('Its section of our manual') }

const scored = z.object({
  ...named,
  status: z.literal('scored'),
  score: points,
  max: z.literal(FULL_MARKS),
  evidence: z.string().describe('"found X; threshold Y; to fix: Z", then the path and the section of the manual'),
  found: z.string(),
  threshold: z.string(),
  fix: z.string(),
  source: z.enum(['checkout', 'report', 'api']),
  path: z.string().optional().describe('What was found, or where the fix belongs'),
  line,
  in_tree: z.boolean().optional().describe('Whether the scanned tree holds `path`'),
})

const leftOut = z.object({
  ...named,
  status: z.enum(['not-applicable', 'unmeasured']),
  score: z.literal(0),
  max: z.literal(0),
  evidence: z.string().describe('Why it is left out'),
})

const criteria = z.record(z.string(), z.union([scored, leftOut]))

const category = z.union([
  z.object({ weight: z.number(), scored: z.literal(true), score_pct: outOf100, weighted_score: outOf100, criteria }),
  z.object({ weight: z.number(), scored: z.literal(false), reason: z.string(), criteria }),
])

const flag = z.object({
  criterion: z.string(),
  ...named,
  reason: z.string().describe('The question that a person has to answer'),
  pointers: z.array(z.object({ path: z.string(), line })).describe('Where to start looking'),
})

const suggestion = z.object({
  criterion: z.string(),
  name: z.string(),
  gain: z.number().describe('The points that full marks would add to the overall score'),
  fix: z.string(),
})

const comparison = z.object({
  compared: z.array(z.string()).describe('The criteria that both sides measured, from the same source'),
  base_score: outOf100.describe('Over the compared criteria'),
  head_score: outOf100.describe('Over the compared criteria'),
  difference: z.number(),
  changes: z.array(z.object({ criterion: z.string(), name: z.string(), from: points, to: points })),
})

export const hygieneSchema = z.object({
  scanner_version: z.string().describe('Scores compare only within one version'),
  scope: z.string().describe('The sources of the measured criteria, joined by +'),
  overall_score: outOf100.nullable().describe('Null when no category with a weight was scored'),
  overall_note: z.string(),
  tier: z.enum(TIER_NAMES).nullable(),
  core_score: outOf100.nullable().describe('The same arithmetic over the 14 core criteria alone'),
  measured: z.array(z.string()).describe('The criteria that the score rests on'),
  categories: z.record(z.enum(HYGIENE_CATEGORIES), category),
  suggestions: z.array(suggestion).describe('The greatest gain first'),
  manual_review_flags: z.array(flag).describe('Never scored'),
  comparison: comparison.optional().describe('Present when there is a base, and a criterion to compare'),
})

export type Hygiene = z.infer<typeof hygieneSchema>
export type HygieneCategory = z.infer<typeof category>
export type HygieneComparison = z.infer<typeof comparison>
export type HygieneResult = z.infer<typeof scored | typeof leftOut>
export type ScoredResult = z.infer<typeof scored>
export type ReviewFlag = z.infer<typeof flag>
export type Suggestion = z.infer<typeof suggestion>
