import type { CheckedProject } from '../../checks/checks.js'
import type { CiCommand } from '../../checks/ci-commands.js'
import { decidingFlagsOf } from '../../checks/deciding-flags.js'
import { checkIdOf, checkRunsOf, type Run, workOf } from '../../checks/identity.js'
import { isFixedText, lineIn, printsAsItIs, spelledWords, spellingsOf } from '../../checks/typed-line.js'
import { toolById } from '../../commands/catalogue/index.js'
import { kindsSuggestedBy } from '../../commands/hints.js'
import { wholeTextOf } from '../../commands/hops.js'
import { GITHUB, isInvocation, isMissing, isTestRun, type Outcome, possibleKinds } from '../../commands/outcome.js'
import { declaredTargets, rootScope } from '../../commands/resolver.js'
import { simpleCommands } from '../../commands/simple-commands.js'
import { commandLine, displayed, isKnown } from '../../commands/words.js'
import { MANAGERS } from '../../ecosystems/ecosystems.js'
import {
  filterAsync,
  findAsync,
  flatMapInOrder,
  groupBy,
  oncePer,
  oncePerText,
  unique,
} from '../../support/collections.js'
import { baseName, ROOT, resolvePath } from '../../support/paths.js'
import { hasSideEffects, isOnlyForCi, measuresForFloor, withoutSideEffects } from './side-effects.js'

const MAX_TARGETS = 20
const MAX_RESPELLED = 20
/** A script of such a name waits, or serves another purpose. */
const NO_CHECK = /watch|dev|debug|\bui\b|update|serve/

const OF_THE_RUN = /\b(?:github\.event|steps|needs)\./

/** Their commands run in an environment that they make, and not outside it. */
const ISOLATES = /\b(?:tox|nox|hatch|docker|podman)\b/

const isNamedFor = (name: string, run: Run): boolean =>
  !NO_CHECK.test(name) && kindsSuggestedBy([name], []).some(kind => possibleKinds(run).includes(kind))

const resolverOf = oncePer((project: CheckedProject) =>
  oncePerText(text => rootScope(project).script({ path: ROOT, line: 1, text }, { errexit: true })),
)

/** What a line comes to when it is typed at the root. */
export const outcomesOf = (project: CheckedProject, line: string): Promise<Outcome[]> => resolverOf(project)(line)

/** CI downloads a tool to a path of its own, where a person has it on PATH. */
function withOwnProgram({ files }: CheckedProject, dir: string, command: string, runs: readonly Run[]): string {
  const [program = ''] = command.split(' ')
  const isTool = runs.some(run => isInvocation(run) && run.words[0] === program)
  const isDownloaded = /^(?:\.\/)?bin\//.test(program) && isTool && !files.exists(resolvePath(dir, program) ?? '')
  return isDownloaded ? baseName(program) + command.slice(program.length) : command
}

/** The ways in which a formatter checks, on the paths that this run names. */
function checkingForms({ files }: CheckedProject, run: Run): string[] {
  const tool = isInvocation(run) ? toolById(run.tool) : undefined
  const rules = [tool, ...(tool?.also ?? [])].flatMap(usage => usage?.silent ?? [])
  const paths = run.words.slice(1).filter(word => files.holds(resolvePath(run.cwd, word) ?? ''))
  return rules
    .filter(({ cause }) => cause === 'writes')
    .map(({ use }) => (/\$\(| \.$/.test(use) ? use : `${use} ${commandLine(paths)}`.trim()))
}

/** Other lines that may do the work of a run: the repository's own scripts, then the commands inside its step. */
async function respellings(project: CheckedProject, dir: string, run: Run): Promise<string[]> {
  const texts = run.trace.map(wholeTextOf)
  if (run.container || texts.some(text => ISOLATES.test(text))) return []
  const startsWith = (text: string, { id, exec = '' }: (typeof MANAGERS)[number]): boolean =>
    [id, exec.split(' ')[0]].includes(text.split(' ')[0])
  const manager = MANAGERS.find(each => each.exec && texts.some(text => startsWith(text, each)))
  const viaManager = (text: string): string =>
    manager && !startsWith(text, manager) ? `${manager.exec} ${text}` : text
  const hasFloor = await measuresForFloor(project, run)
  // A command that a script puts together, of whole paths and run-time values, means nothing outside it.
  const isLiteral = run.words.every(word => displayed(word) === word)
  const inner = [...texts, ...(isLiteral ? [commandLine(run.words)] : [])].flatMap(text =>
    isFixedText(text) ? spellingsOf(spelledWords(withoutSideEffects(text, hasFloor))).slice(0, 1) : [],
  )
  const commands = [...inner, ...checkingForms(project, run)].map(viaManager)
  return flatMapInOrder(unique([dir, run.cwd]), async cwd => {
    const targets = (await declaredTargets(project, cwd)).filter(({ name }) => isNamedFor(name, run))
    const plainest = targets.sort((a, b) => a.name.length - b.name.length).slice(0, MAX_TARGETS)
    return [...plainest.map(({ words }) => commandLine(words)), ...commands].map(command => lineIn(cwd, command))
  })
}

/** Those of `runs` that a line does. None when it has a side effect, or does other kinds of work too. */
async function doneBy(project: CheckedProject, line: string, runs: readonly Run[]): Promise<Run[]> {
  const outcomes = printsAsItIs(line) ? await outcomesOf(project, line) : []
  if (outcomes.some(each => isMissing(each) || each.blocker) || (await hasSideEffects(project, outcomes))) return []
  const checks = checkRunsOf(outcomes)
  const works = new Set(runs.map(workOf))
  if (checks.some(check => !works.has(workOf(check)))) return []
  const keyOf = async (run: Run): Promise<string> =>
    `${checkIdOf(run)} ${run.reach.paths.toSorted()} ${decidingFlagsOf(run.words).sort()} ${await measuresForFloor(project, run)}`
  const done = new Set(await Promise.all(checks.map(keyOf)))
  return filterAsync(runs, async run => done.has(await keyOf(run)))
}

/** A program of the repository's own that takes values from the run, or looks at what the repository's action just did. */
async function needsCi({ files }: CheckedProject, run: Run): Promise<boolean> {
  if (isInvocation(run)) return false
  const steps =
    run.job?.provider === GITHUB ? (await files.yaml(run.job.path)).get('jobs', run.job.name, 'steps').items() : []
  const followsAction = steps.some(step => step.get('uses').text === './' && step.line < (run.trace[0]?.line ?? 0))
  const isHandedValues = !run.words.every(isKnown) && run.trace.every(({ path }) => path === run.job?.path)
  const own = steps.findLast(step => step.line <= (run.trace[0]?.line ?? 0))
  const fromRun = (own?.get('env').entries() ?? []).filter(([, value]) => OF_THE_RUN.test(value.text ?? ''))
  const source = fromRun.length > 0 && run.program ? await files.text(run.program) : undefined
  return followsAction || isHandedValues || fromRun.some(([name]) => source?.includes(name))
}

async function plainForms(project: CheckedProject, step: CiCommand): Promise<CiCommand[]> {
  const dir = simpleCommands(step.line, ROOT).at(-1)?.cwd ?? ROOT
  const start = lineIn(dir, '')
  const command = step.line.slice(step.line.startsWith(start) ? start.length : 0)
  const hasFloor = (await findAsync(step.runs, run => measuresForFloor(project, run))) !== undefined
  const plain = withOwnProgram(project, dir, withoutSideEffects(command, hasFloor), step.runs)
  const tidied = step.line.replace(command, () => plain)
  const runs = await flatMapInOrder(step.runs, async run =>
    isOnlyForCi(run) || run.words.includes('--help') || (await needsCi(project, run)) ? [] : [run],
  )
  if (runs.length === 0) return []
  const outcomes = step.role === 'gate' ? await outcomesOf(project, tidied) : []
  // Without `--write`, a formatter only prints.
  const isToothless = tidied !== step.line && outcomes.some(({ blocker }) => blocker?.cause === 'prints')
  if (!isToothless && !(await hasSideEffects(project, outcomes))) return [{ ...step, line: tidied, runs }]

  const found: CiCommand[] = []
  const left = new Set(runs)
  for (const [run] of [...groupBy(runs, each => checkIdOf(each)).values()].slice(0, MAX_RESPELLED)) {
    if (!run || !left.has(run)) continue
    for (const line of await respellings(project, dir, run)) {
      const done = await doneBy(project, line, runs)
      if (!done.includes(run)) continue
      found.push({ ...step, line, runs: done })
      for (const each of done) left.delete(each)
      break
    }
  }
  // Tests that measure are better than none.
  const isLeft = [...left].some(isTestRun)
  return isLeft && !outcomes.some(({ blocker }) => blocker?.cause === 'writes')
    ? [{ ...step, line: tidied, runs }]
    : found
}

const formsOf = oncePer((project: CheckedProject) => oncePer((step: CiCommand) => plainForms(project, step)))

/** The lines that do the checks of these steps and nothing else. A step that only mends or measures may have none. */
export const plainCommands = (project: CheckedProject, steps: readonly CiCommand[]): Promise<CiCommand[]> =>
  flatMapInOrder(steps, formsOf(project))
