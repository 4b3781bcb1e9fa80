import type { CheckedProject } from '../../checks/checks.js'
import { setupOf } from '../../checks/setups.js'
import { wholeTextOf } from '../../commands/hops.js'
import { isInvocation, type Outcome } from '../../commands/outcome.js'
import type { Hop } from '../../model/report.js'
import type { Files } from '../../project/files.js'
import { findAsync, unique } from '../../support/collections.js'

// What CI does beside checking, and an agent that checks its work should not: it mends, measures and uploads.

/** Flags that can go without changing what is checked. */
const MENDS = /^--(?:fix|fix-only|autofix|auto-?correct(?:-all)?|write|apply|update-?[sS]napshots?)(?:=true)?$/
const MEASURES =
  /^(?:--?(?:cov|cover(?:age|profile|pkg|mode)?|collectCoverage|experimental-test-coverage)(?:[-.][\w.-]{1,40})?(?:=(?!false).{0,300})?|--diagnostics)$/
const UPLOADS = /^--(?:record|upload)$/
/** Words that suit only a runner or its log. */
const FOR_RUNNERS =
  /^(?:exec |env (?=\w{1,80}=)|BUNDLE_DEPLOYMENT=true )| (?:--ansi|--no-interaction|[-/]p:ContinuousIntegrationBuild=true|--output group|--output-group-\w{1,9} '[^']{0,80}')(?= |$)/g

/** Programs that measure the command after them. */
const MEASURING = /(?:^| )(?:coverage run|nyc|c8|cargo (?:llvm-cov|tarpaulin))(?: |$)/
const COVERAGE_RUN = /\b(python3? -m )?coverage run(?: --?(?!m\b)[\w=.,/-]{1,200}){0,9} -m /
const ONLY_MEASURES =
  /(?:^|[\s/:_-])(?:bench(?:marks?)?|codspeed|size-limit|bundlesize|bundlewatch|(?:bundle|check|build)-size|size-report|usage-size|perf-measures)(?:$|[\s/:._-])/
const COVERAGE_REPORTS = ['coverage', 'check-coverage']
const UPLOADERS =
  /(?:^|[\s/])(?:codecov|codecovcli|coveralls|goveralls|cc-test-reporter|sonar-scanner|chromatic|percy)(?:$|[\s@"])/
/** They mend what they can by design, and are how a repository wants its checks run. */
const HOOK_RUNNERS = /(?:^| )(?:pre-commit|prek|lefthook) run\b/

const textsOf = ({ trace, words }: Outcome): string[] => [...trace.map(wholeTextOf), words.join(' ')]

export const isMendingFlag = (word: string): boolean => MENDS.test(word)

const mendsOrUploads = (word: string): boolean => MENDS.test(word) || UPLOADS.test(word)

const measures = (outcome: Outcome): boolean =>
  outcome.words.some(word => MEASURES.test(word)) || textsOf(outcome).some(text => MEASURING.test(text))

/** Where a run fails below a floor, its measuring is part of the check. */
export const measuresForFloor = async ({ checks }: CheckedProject, outcome: Outcome): Promise<boolean> =>
  isInvocation(outcome) &&
  measures(outcome) &&
  (await setupOf(checks, outcome)).demands.some(({ type, level }) => type === 'floor' && level > 0)

/** What is no check at all for someone who edits the code: a benchmark, a report on sizes or coverage, an upload. */
export function isOnlyForCi(outcome: Outcome): boolean {
  if (isInvocation(outcome) && (outcome.kind === 'publish' || COVERAGE_REPORTS.includes(outcome.tool))) return true
  // A linter that is given a directory of benchmarks still lints.
  const mayMeasure = !isInvocation(outcome) || outcome.kind === 'test'
  const named = outcome.words.filter(
    word => !/^--?(?:ignore|exclude|skip|disable|no-|benchmark-(?:skip|disable))/.test(word),
  )
  const text = named.filter(word => !word.includes(' ')).join(' ')
  return (
    (mayMeasure && ONLY_MEASURES.test(text)) || outcome.words[1] === 'publish' || UPLOADERS.test(outcome.words[0] ?? '')
  )
}

async function mendsOrMeasures(project: CheckedProject, outcome: Outcome): Promise<boolean> {
  if (textsOf(outcome).some(text => HOOK_RUNNERS.test(text))) return false
  if (outcome.blocker?.cause === 'writes' || isOnlyForCi(outcome) || outcome.words.some(mendsOrUploads)) return true
  return measures(outcome) && !(await measuresForFloor(project, outcome))
}

/** An uploader checks nothing and so leaves no outcome. It shows only in the scripts that lead to the checks. */
async function uploads(files: Files, { path, line }: Hop): Promise<boolean> {
  const isScript = /\.(?:ba)?sh$/.test(path)
  const lines = isScript || path.endsWith('.json') ? await files.lines(path) : []
  return (isScript ? lines : lines.slice(line - 1, line)).some(text => !/^\s*#/.test(text) && UPLOADERS.test(text))
}

/** Whether a line that comes to these outcomes does more than check. */
export async function hasSideEffects(project: CheckedProject, outcomes: readonly Outcome[]): Promise<boolean> {
  const hops = unique(outcomes.flatMap(({ trace }) => trace))
  if (await findAsync(outcomes, outcome => mendsOrMeasures(project, outcome))) return true
  return (await findAsync(hops, hop => uploads(project.files, hop))) !== undefined
}

/** The same command without the flags that mend, measure or upload. */
export function withoutSideEffects(command: string, hasFloor: boolean): string {
  const local = command.replace(FOR_RUNNERS, '')
  return (hasFloor ? local : local.replace(COVERAGE_RUN, (_, python) => python ?? 'python -m '))
    .split(' ')
    .filter(word => !mendsOrUploads(word) && (hasFloor || !MEASURES.test(word)))
    .join(' ')
    .replace(/ --$/, '')
}
