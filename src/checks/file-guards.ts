import { type Invocation, isEnforced, isInvocation, isUnknown, type Kind } from '../commands/outcome.js'
import { reaches } from '../commands/reach.js'
import { GUARD_KINDS } from '../model/kinds.js'
import type { Hop } from '../model/report.js'
import type { AuthoredFile } from '../project/census/census.js'
import { holdsTests, isTestCase } from '../project/file-classes.js'
import { oncePer } from '../support/collections.js'
import { place } from '../support/words.js'
import { type Checks, startsOn } from './checks.js'
import { type Coverage, coverageOf } from './coverage.js'
import type { Run } from './identity.js'

export type GuardKind = (typeof GUARD_KINDS)[number]

export interface FileGuard {
  readonly kind: GuardKind
  readonly run: Run
  /** False where a configuration or a step could not be read, or the tool may reach the file through an import. */
  readonly isCertain: boolean
}

const opaqueRuns = oncePer(({ runs }: Checks) =>
  runs.filter(isUnknown).filter(run => isEnforced(run) && !run.excusesNothing),
)
const typeChecks = oncePer(({ runs }: Coverage) => runs.filter(run => run.kind === 'typecheck'))

const isStartedAndReaches = (run: Run, { path }: AuthoredFile): boolean =>
  reaches(run.reach, path) && startsOn(run, path)

/** No runner selects a helper of the tests. It runs with the tests that use it. */
function runsOn(coverage: Coverage, kind: Kind, file: AuthoredFile): readonly Invocation[] {
  const selecting = coverage.runsOn(kind, file)
  const area = coverage.checks.project.layout.areaOf(file.path)
  if (kind !== 'test' || !area || !file.isTest || isTestCase(file) || selecting.length > 0) return selecting
  return coverage.guarding(area).filter(run => isStartedAndReaches(run, file))
}

/** What a change to this file alone must pass, or may have to. */
export async function guardsOfFile(checks: Checks, file: AuthoredFile): Promise<FileGuard[]> {
  const coverage = await coverageOf(checks)
  return GUARD_KINDS.flatMap((kind): FileGuard[] => {
    const covering = runsOn(coverage, kind, file)
    const mayImport = (run: Invocation): boolean =>
      !covering.includes(run) &&
      !coverage.setupOf(run).selectors.some(each => each.suppresses && !each.admits(file.path))
    const possible = [
      ...(kind === 'typecheck' ? typeChecks(coverage).filter(mayImport) : []),
      ...opaqueRuns(checks).filter(run => run.couldRun.includes(kind)),
    ]
    return [
      ...covering.map(run => ({ kind, run, isCertain: coverage.setupOf(run).unread.length === 0 })),
      ...possible.filter(run => isStartedAndReaches(run, file)).map(run => ({ kind, run, isCertain: false })),
    ]
  })
}

export interface Refusal {
  /** A clause: "`tsconfig.json:4` leaves it out". */
  readonly reason: string
  readonly at?: Hop
}

/** Why a run does not guard a file. Undefined for a run that is about other languages or directories. */
export async function refusalOf(checks: Checks, run: Run, file: AuthoredFile): Promise<Refusal | undefined> {
  if (!isInvocation(run)) return undefined
  const isGuarded = run.kind === 'test' && !holdsTests(file)
  const isNear = reaches({ paths: [run.cwd], families: run.reach.families }, file.path)
  if (!isNear && !reaches(run.reach, file.path)) return undefined
  if (run.blocker) return { reason: run.blocker.reason, at: run.blocker.at }
  const [at] = (await coverageOf(checks)).refusalsOf(run, file, isGuarded)
  if (at) return { reason: `${place(at)} leaves it out`, at }
  if (isGuarded) return { reason: 'none of the tests that it runs is about this file' }
  const step = run.trace.at(-1)
  const isReached = reaches(run.reach, file.path)
  return {
    reason:
      isReached || !step ? 'the tool does not pick it up by default' : `the arguments at ${place(step)} leave it out`,
    at: step,
  }
}
