import type { Factor, Instructions, ProgramCheck, Readiness } from '../model/instructions.js'
import { sumBy, unique } from '../support/collections.js'
import { code, listOfFirst, plural } from '../support/words.js'

export type Observations = Pick<
  Instructions,
  'manifests' | 'checks' | 'stale_commands' | 'undeclared_ci_commands' | 'manifest_disagreements'
>

const GRADES = [
  [90, 'ready'],
  [60, 'workable'],
  [30, 'rough'],
] as const
const MAX_NAMED = 3

const some = (names: readonly string[]): string => listOfFirst(MAX_NAMED, unique(names).map(code))

const programsThatAre = (checks: readonly ProgramCheck[], status: ProgramCheck['status']): string[] =>
  checks.filter(check => check.status === status).map(check => check.program)

function resolution(checks: readonly ProgramCheck[], onMachine: boolean): [number, string] {
  const missing = programsThatAre(checks, 'missing')
  const offPath = programsThatAre(checks, 'not-on-path')
  if (missing.length > 0)
    return [0, `${onMachine ? 'Not on this machine' : 'Of no use in this repository'}: ${some(missing)}.`]
  if (offPath.length > 0) return [2, `Not reachable from this shell: ${some(offPath)}.`]
  return [
    4,
    onMachine
      ? 'No declared program is missing from this machine.'
      : 'Nothing in the repository speaks against a declared program.',
  ]
}

function factorsOf(seen: Observations, onMachine: boolean): Factor[] {
  const {
    manifests,
    checks,
    stale_commands: stale,
    undeclared_ci_commands: gates,
    manifest_disagreements: splits,
  } = seen
  const programs = unique(checks.map(check => check.program)).filter(program => !['cd', 'echo'].includes(program))
  const factor = (name: Factor['name'], possible: number, [earned, explanation]: [number, string]): Factor => ({
    name,
    earned,
    possible,
    explanation,
  })
  // Without commands nothing can be wrong, which is not the same as being right.
  const ofCommands = (name: Factor['name'], possible: number, result: [number, string]): Factor =>
    factor(name, possible, programs.length > 0 ? result : [0, 'No command is declared, so this cannot be earned.'])
  const unless = (
    name: Factor['name'],
    possible: number,
    faults: readonly string[],
    bad: string,
    good: string,
  ): Factor => ofCommands(name, possible, faults.length > 0 ? [0, `${bad}: ${some(faults)}.`] : [possible, good])

  return [
    factor(
      'manifest-present',
      3,
      manifests.length > 0
        ? [3, `Found ${some(manifests.map(each => each.path))}.`]
        : [0, 'There is no instruction file, such as `AGENTS.md`.'],
    ),
    factor(
      'commands-declared',
      2,
      programs.length > 0
        ? [2, `The instructions give commands for ${plural(programs.length, 'program')}.`]
        : [0, 'No instruction file gives a command to run.'],
    ),
    ofCommands('commands-resolve', 4, resolution(checks, onMachine)),
    unless(
      'commands-current',
      3,
      stale.map(each => each.command),
      'Declared, but no longer there',
      'No command names a script, target or file that is gone.',
    ),
    unless(
      'matches-ci',
      3,
      gates,
      'Enforced by CI, but not declared',
      'No check that CI is seen to enforce is left out.',
    ),
    unless(
      'manifests-agree',
      2,
      splits.map(each => each.command),
      'Declared in only some of the files',
      'No two instruction files declare different checks.',
    ),
  ]
}

export function readinessOf(seen: Observations, onMachine: boolean): Readiness {
  const factors = factorsOf(seen, onMachine)
  const total = sumBy(factors, factor => factor.earned)
  const possible = sumBy(factors, factor => factor.possible)
  const percent = Math.round((100 * total) / possible)
  return { total, possible, percent, grade: GRADES.find(([from]) => percent >= from)?.[1] ?? 'unprepared', factors }
}

export const isFailing = ({ status }: ProgramCheck): boolean =>
  ['missing', 'not-on-path', 'path-absent'].includes(status)

export function verdictOf({
  manifests,
  checks,
  stale_commands,
  undeclared_ci_commands,
}: Observations): Instructions['verdict'] {
  if (manifests.length === 0) return 'NO_MANIFEST'
  if (checks.some(check => check.status === 'missing')) return 'BLOCKED'
  const warns = checks.some(isFailing) || stale_commands.length > 0 || undeclared_ci_commands.length > 0
  return warns ? 'READY_WITH_WARNINGS' : 'READY'
}
