import * as z from 'zod'
import { hygieneSchema } from './hygiene.js'
import { instructionsSchema } from './instructions.js'
import { GUARD_KINDS } from './kinds.js'
import { ADJUSTMENTS, LEVELS, MARKER_IDS, METHOD_VERSIONS, ROLES, STATES, STEPS } from './ladder.js'
import { inventorySchema } from './payload.js'
import { LOSS_KINDS } from './regressions.js'
import { SCORECARDS } from './settings.js'
import { surfaceSchema } from './surface.js'

// Fields may be added, never removed or retyped. In a sentence, a code span holds a command or a path.

const level = z.enum(LEVELS)
const markerId = z.enum(MARKER_IDS)
const share = z.number().min(0).max(1)
const steps = z.record(z.enum(STEPS), level.nullable()).describe('Null where no marker of the step applies')

const hop = z.object({
  path: z.string(),
  line: z.int().positive(),
  text: z.string(),
  source: z
    .object({ repository: z.string(), commit: z.string(), path: z.string() })
    .optional()
    .describe('For a line in another repository: the file and the commit that was read'),
})

const evidence = z.object({
  command: z
    .string()
    .describe('For `sh` at the repository root. It prints the files, lines or changes behind the state'),
  printsValue: z.boolean().optional().describe("The command prints the marker's `value` instead"),
  sample: z.array(z.string()).describe('"path" or "path:line"'),
  trace: z.array(hop).describe('One hop for each command, from the CI step to the line that names the tool'),
})

const area = z.object({
  name: z.string(),
  path: z.string().describe('"." for the root area'),
  role: z.enum(ROLES),
  source: z.enum(['manifest', 'inferred']),
  language: z.string().optional(),
  counted: z.boolean().describe("Whether it weighs on the repository's level"),
  sample: z.boolean().optional().describe('An example, playground, fixture, template or benchmark that does not count'),
  goal: level,
  level,
  levelAtBest: level,
  steps,
  shareOfChange: share.describe('Normalised over the counted areas'),
  shareOfCode: share,
})

const marker = z.object({
  id: markerId,
  area: z.string().optional().describe("The area's name; absent when repository-wide"),
  state: z.enum(STATES),
  level,
  value: z.number().nullable(),
  enforcedDays: z.int().nonnegative().nullable(),
  applies: z.boolean(),
  uncertain: z.boolean().describe('Configured, not seen enforced, and something unreadable could run it'),
  evidence,
  reason: z.string().optional().describe('Why it reads as it does; absent when a payload was scored'),
  note: z
    .literal('agent not detected')
    .optional()
    .describe('No commit of 90 days credits an agent, so L4 asks for no count'),
  cause: hop.optional().describe('The line that keeps an existing check from being enforced'),
  unknowns: z.array(hop).optional().describe('The lines that could not be followed and make it uncertain'),
  next: z.string().optional().describe('What would raise it; absent at L4'),
})

const finding = z.object({
  area: z.string().describe("The area's name"),
  step: z.enum(STEPS),
  markerId,
  title: z.string(),
  reason: z.string().optional(),
  fix: z.string(),
  evidence,
  location: z.object({ path: z.string(), line: z.int().positive() }).optional().describe('Where to start the fix'),
  unlockShare: share.describe('The share of change in the areas that rise with this fix'),
})

const warning = z.object({
  code: z.string(),
  message: z.string(),
  path: z.string().optional(),
  line: z.int().positive().optional(),
})

const adjustment = z.object({ code: z.enum(ADJUSTMENTS), message: z.string() })

const planStep = z.object({
  markerId,
  areas: z.array(z.string()).describe("The areas' names"),
  fix: z.string(),
  levelAfter: level.describe("The repository's level with this step and those before it"),
  unlockShare: share.describe('The share of change in the areas that rise with this step'),
  waitUntil: z.string().optional().describe('For L4: the date on which the 90 days are over'),
  mustHold: z.string().optional().describe('For L4: the value that must hold by then'),
})

const waiver = z.object({
  marker: markerId,
  area: z.string().optional().describe('A path or a glob; absent when it covers every area'),
  reason: z.string(),
  until: z.string(),
})

const cause = hop.extend({
  deleted: z
    .boolean()
    .optional()
    .describe('The change removed this line, so its path and number are those of the base'),
  headLine: z.int().positive().optional().describe('For a deleted line: where it stood, in the file as it is now'),
})

const move = z.object({
  markerId,
  area: z.string().optional().describe("The area's name; absent when repository-wide"),
  from: level,
  to: level,
  fromState: z.enum(STATES),
  toState: z.enum(STATES),
  causes: z.array(cause).describe('The lines of this change that did it'),
  summary: z.string().describe('Completes "This pull request …", without the area: "stops enforcing the tests"'),
  how: z.string().optional().describe('A clause on the first cause: "`package.json:6` now hides their failure"'),
  reason: z.string().optional().describe('Why the marker now reads as it does'),
  fix: z.string().optional(),
})

const loss = move.extend({
  kind: z.enum(LOSS_KINDS).optional().describe('Always present in the reports of this version'),
  fingerprint: z.string().optional().describe('Stands for what was lost, whatever line it is on'),
})

const guardKinds = z.array(z.enum(GUARD_KINDS))

const changedFile = z.object({
  path: z.string(),
  area: z.string().describe("The area's name"),
  guardedBy: guardKinds.describe('The kinds of check that a change to it alone must pass'),
  mayBeGuardedBy: guardKinds.describe('Those that only something unread could give it'),
  isTest: z.boolean().optional(),
})

const touchedCode = z.object({
  path: z.string().describe("The area's path"),
  commands: z
    .array(z.string())
    .describe('Typed at the root, they guard its changed source. One of each kind comes first'),
  lacksTestChange: z.boolean().describe('Its source changed, and none of its tests did'),
})

const unrunTests = z.object({
  count: z.int().positive(),
  paths: z.array(z.string()).describe('The first 20'),
  reason: z.string().describe('A clause: "`vitest.config.ts:4` leaves them out"'),
  cause: hop.optional(),
})

const comparison = z.object({
  baseCommit: z.string(),
  baseLevel: level,
  baseLevelAtBest: level,
  baseAreaLevels: z.record(z.string(), level).describe("By the area's present path; an added area has none"),
  touchedAreas: z.array(z.string()).describe('Paths'),
  areasAdded: z.array(z.string()).describe('Paths'),
  areasRemoved: z.array(z.string()).describe('Paths'),
  areasRenamed: z.array(z.object({ from: z.string(), to: z.string() })),
  becameUnknown: z.array(move).describe('Drops behind a new step that cannot be followed. They fail nothing'),
  regressions: z.array(loss).describe('What fails `fail-on: regression`. Each has the marker nearest to its kind'),
  cautions: z.array(loss).optional().describe('What a reviewer should see. They fail nothing'),
  improvements: z.array(move),
  files: z.array(changedFile).optional().describe('Each changed source file that still exists'),
  touchedCode: z.array(touchedCode).optional().describe('The areas whose source changed, the lowest level first'),
  changeLevel: level.optional().describe('How closely this change must be read'),
  changeLevelReasons: z.array(z.string()).optional(),
})

const settingSource = z.object({
  key: z.string().describe('As the settings file or the input spells it. A list has an entry for each source'),
  from: z.enum(['input', 'file', 'base', 'policy']).describe("`input` is also a flag; `base` is the base's file"),
  path: z.string().optional().describe('The file, or the address of the policy'),
  line: z.int().positive().optional(),
  commit: z.string().optional().describe('The commit that the policy was read at'),
  locked: z.boolean(),
})

const requiredCheck = z.object({
  path: z.string(),
  line: z.int().positive().describe('Of the job, or of the job that calls its workflow'),
  name: z.string().describe('Its id, after those of the jobs that call it: "ci / test"'),
  required: z.enum(['yes', 'no', 'unknown']),
  reason: z.string(),
})

const typed = {
  command: z.string().describe('Typed in `cwd`, it runs the check as CI does'),
  cwd: z.string(),
  ciOnly: z.boolean().optional().describe("No command was found that runs it outside CI, so `command` has CI's words"),
}

const checkRun = z.object({
  ...typed,
  job: z.object({ provider: z.string(), path: z.string(), line: z.int().positive(), name: z.string() }).optional(),
  trace: z.array(hop).describe('From the CI step to the line that names the tool'),
  filters: z.array(hop).optional().describe('The path filters that a change must pass to start it'),
  blocker: z
    .object({ cause: z.string(), reason: z.string(), at: hop })
    .optional()
    .describe('Why its failure fails no pull request'),
})

const check = z.object({
  id: z.string().describe('Holds no line, job or workflow, so it survives their moves'),
  kind: z.enum(['test', 'typecheck', 'lint', 'format', 'build', 'docs', 'boundary', 'audit', 'custom']),
  tool: z.string().nullable().describe("Null for a program of the repository's own"),
  dir: z.string().describe('Where the tool runs'),
  ...typed,
  enforced: z.boolean().describe('Whether one of its runs can fail a pull request'),
  runs: z.array(checkRun).describe("Its jobs and matrix rows. The first gives the check's `command`"),
})

const acceptance = z.object({
  by: z.string().optional().describe("The commenter's handle"),
  reason: z.string().optional(),
  url: z.string().optional().describe('Of the comment'),
})

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  toolVersion: z.string(),
  methodVersion: z.enum(METHOD_VERSIONS),
  headCommit: z.string(),
  collectedAt: z.string(),
  goal: level.describe('L3 when none was set'),
  goalSet: z.boolean(),
  level,
  levelAtBest: level.describe('The level with every uncertain marker enforced'),
  levelNotes: z
    .array(z.string())
    .optional()
    .describe('Why the level differs from the weakest step, or is below the goal without a plan'),
  shareBlocked: share.describe('The share of change that lands in areas below L3'),
  owners: z.array(z.string()).optional().describe('The handles in CODEOWNERS that own the most source lines'),
  inventory: inventorySchema,
  steps,
  areas: z.array(area),
  markers: z.array(marker),
  findings: z.array(finding),
  plan: z.array(planStep).describe('The shortest list of fixes that reaches the goal'),
  adjustments: z.array(adjustment),
  waivers: z.array(waiver).describe('Those in force'),
  warnings: z.array(warning),
  gate: z.object({
    passed: z.boolean(),
    failed: z.array(z.string()).describe('The gates that failed, by their names in fail-on'),
    reasons: z.array(z.string()),
    acceptCode: z.string().optional().describe('Stands for what was found. Present when accepting it passes a gate'),
    acceptable: z.array(z.string()).optional().describe('The gates that the code passes'),
    accepted: acceptance.optional().describe('Present when the code was given. Empty for the flag `--accept`'),
  }),
  checks: z.array(check).optional().describe('What CI runs. Absent when a payload was scored'),
  unrunTests: z.array(unrunTests).optional().describe('The test files that no pull request runs, by cause'),
  settingSources: z
    .array(settingSource)
    .optional()
    .describe("Present with a policy, with `settings-from: base`, or when the base's settings judge a change to them"),
  comparison: comparison.optional().describe('Present when there is a base'),
  only: z
    .array(z.enum(SCORECARDS))
    .optional()
    .describe('The scorecards that were asked for; absent for all. It does not leave the levels out'),
  requiredChecks: z
    .array(requiredCheck)
    .optional()
    .describe('Whether branch rules require each enforcing job. Present with a token; it changes no level'),
  instructions: instructionsSchema.optional().describe('The instruction check, judged from the repository alone'),
  hygiene: hygieneSchema.optional().describe('The hygiene scorecard'),
  surface: surfaceSchema.optional().describe('The surface scorecard'),
})

const WITH_LEVELS = {
  headCommit: true,
  goal: true,
  goalSet: true,
  level: true,
  levelAtBest: true,
  shareBlocked: true,
  inventory: true,
  steps: true,
  areas: true,
  markers: true,
  findings: true,
  plan: true,
  adjustments: true,
  waivers: true,
} as const

const noLevels = z.object({
  reason: z.string(),
  remedy: z.string(),
  baseCommit: z.string().optional().describe('What the other scorecards were compared with'),
})

/** Also the report of a scan without history, which has the other scorecards alone. */
export const anyReportSchema = reportSchema
  .partial(WITH_LEVELS)
  .extend({ noLevels: noLevels.optional().describe('Present in place of the levels, where there was no history') })
  .meta({ anyOf: [{ required: Object.keys(WITH_LEVELS) }, { required: ['noLevels'] }] })

export type AnyReport = z.infer<typeof anyReportSchema>
export type Report = z.infer<typeof reportSchema>
export type ReportArea = z.infer<typeof area>
export type ReportMarker = z.infer<typeof marker>
export type Finding = z.infer<typeof finding>
export type Evidence = z.infer<typeof evidence>
export type Adjustment = z.infer<typeof adjustment>
export type StepLevels = z.infer<typeof steps>
export type PlanStep = z.infer<typeof planStep>
export type Comparison = z.infer<typeof comparison>
export type ChangedSource = z.infer<typeof changedFile>
export type UnrunTests = z.infer<typeof unrunTests>
export type Move = z.infer<typeof loss>
export type Cause = z.infer<typeof cause>
export type RequiredCheck = z.infer<typeof requiredCheck>
export type Hop = z.infer<typeof hop>
export type SettingSource = z.infer<typeof settingSource>
export type ReportCheck = z.infer<typeof check>
export type Acceptance = z.infer<typeof acceptance>
export type Warning = z.infer<typeof warning>
