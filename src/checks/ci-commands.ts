import { toolById } from '../commands/catalogue/index.js'
import { wholeTextOf } from '../commands/hops.js'
import { isEnforced, isGateKind, isInvocation, type Kind, possibleKinds } from '../commands/outcome.js'
import type { Hop } from '../model/report.js'
import { flatMapInOrder, groupBy, oncePer, unique, uniqueBy } from '../support/collections.js'
import { resolvePath } from '../support/paths.js'
import type { Checks } from './checks.js'
import { checkIdOf, isCheckRun, jobIdOf, type Run } from './identity.js'
import { placeOf, type Retyped, Retyper } from './retype.js'
import { isFixedText, lineIn } from './typed-line.js'

/** What a check of the repository's own costs is not known, and it may need the build. */
export const CHEAPEST_FIRST = 'format lint boundary audit typecheck build docs test custom'.split(' ')

/** A line that a pull request must pass or that prepares for it, as a person would type it at the root. */
export interface CiCommand {
  readonly role: 'setup' | 'gate'
  readonly line: string
  readonly kinds: readonly Kind[]
  /** The step of the pipeline. */
  readonly at: Hop
  /** What it comes to in CI. */
  readonly runs: readonly Run[]
}

const COMPILER = /^(?:cc|gcc|clang|[cg]\+\+|clang\+\+)$/

const kindsOf = (run: Run): readonly Kind[] => (isInvocation(run) ? [run.kind] : possibleKinds(run).filter(isGateKind))

/** Undefined for what nobody needs to type. */
function roleOf({ project }: Checks, run: Run): CiCommand['role'] | undefined {
  if (!isInvocation(run)) return run.program && (run.verifies || kindsOf(run).length > 0) ? 'gate' : undefined
  const isOwnFile = (word: string): boolean => project.files.exists(resolvePath(run.cwd, word) ?? '')
  // A compiler that is given no file of the repository builds a helper for the job.
  const buildsHelper = COMPILER.test(run.words[0] ?? '') && !run.words.some(isOwnFile)
  if (toolById(run.tool)?.isHosted || buildsHelper) return undefined
  return isGateKind(run.kind) ? 'gate' : ['install', 'setup'].includes(run.kind) ? 'setup' : undefined
}

/** A tool that some script installs on its way, or a package that is named at run time, is no step to repeat. */
function standsAlone(run: Run, depth: number): boolean {
  if (!isInvocation(run) || run.kind !== 'setup') return true
  const last = run.trace.at(-1)
  return last !== undefined && depth === run.trace.length - 1 && isFixedText(wholeTextOf(last))
}

async function retypeAll(checks: Checks, runs: readonly Run[]): Promise<Map<Run, Retyped>> {
  const wanted = runs.filter(run => roleOf(checks, run))
  const retyper = new Retyper(checks.project, wanted)
  const typed = await flatMapInOrder(wanted, async run => {
    const found = await retyper.retype(run)
    return found && standsAlone(run, found.depth) ? [[run, found] as const] : []
  })
  return new Map(typed)
}

const typedGates = oncePer((checks: Checks) => retypeAll(checks, checks.runs.filter(isEnforced)))

/** How to type each run of a check outside CI. One that only CI can run has no entry. */
export async function typedRuns(checks: Checks): Promise<ReadonlyMap<Run, Retyped>> {
  // Apart, or a row of a matrix that cannot fail would take words from the command of one that can.
  const others = checks.runs.filter(run => !isEnforced(run) && isCheckRun(run))
  return new Map([...(await typedGates(checks)), ...(await retypeAll(checks, others))])
}

/** The step of the pipeline that leads to the command, which may itself stand in a script. */
function stepOf({ pipelines }: Checks, { trace }: Run, depth: number): Hop | undefined {
  const isPipeline = ({ path }: Hop): boolean => pipelines.files.includes(path) || /^\.github\/.*\.ya?ml$/.test(path)
  return trace.slice(0, depth + 1).findLast(isPipeline) ?? trace[0]
}

/** Every distinct line, in CI's order. */
export const ciCommands = oncePer(async (checks: Checks): Promise<CiCommand[]> => {
  const typed = [...(await typedGates(checks))].flatMap(([run, { command, cwd, depth }]) => {
    const at = stepOf(checks, run, depth)
    return at ? [{ run, line: lineIn(cwd, command), at }] : []
  })
  return [...groupBy(typed, each => each.line)].flatMap(([line, group]): CiCommand[] => {
    const gates = group.filter(({ run }) => roleOf(checks, run) === 'gate')
    const kept = gates.length > 0 ? gates : group
    const runs = kept.map(each => each.run)
    const role = gates.length > 0 ? 'gate' : 'setup'
    const unfiltered = kept.filter(({ run }) => run.filters.length === 0)
    return [...unfiltered, ...kept]
      .slice(0, 1)
      .map(({ at }) => ({ role, line, at, kinds: unique(runs.flatMap(kindsOf)), runs }))
  })
})

/** The gates and the set-up of their jobs, without respellings and matrix repeats. */
export async function neededCommands(checks: Checks): Promise<CiCommand[]> {
  const commands = await ciCommands(checks)
  const gatingJobs = new Set(commands.flatMap(({ role, runs }) => (role === 'gate' ? runs.map(jobIdOf) : [])))
  const needed = commands.filter(({ runs }) => runs.some(run => gatingJobs.has(jobIdOf(run))))
  const ids = ({ runs }: CiCommand): string => unique(runs.map(run => checkIdOf(run))).join('\0')
  return uniqueBy(needed, each => `${each.kinds.includes('install') ? '' : placeOf(each.at)}\0${ids(each)}`)
}
