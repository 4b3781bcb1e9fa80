import { lineIn } from '../checks/typed-line.js'
import { isEnforced, isMissing, type Missing, type Outcome } from '../commands/outcome.js'
import { declaredTargets } from '../commands/resolver.js'
import { programName } from '../commands/words.js'
import type { KeyedFinding, StaleCommand } from '../model/instructions.js'
import type { Project } from '../project/project.js'
import type { DocumentedCommand } from '../repo/instructions/documented.js'
import { compareText, flatMapInOrder, groupBy, oncePer, unique, uniqueBy } from '../support/collections.js'
import { nearest } from '../support/nearest.js'
import { baseName, parentOf, ROOT } from '../support/paths.js'
import { code, listOf, place } from '../support/words.js'
import { absentPaths, mayBeMeant } from './absent-paths.js'
import { type Context, contextOf } from './context.js'
import { isTemplate, piecesOf, runsElsewhere } from './manifests.js'

type Stale = KeyedFinding & { readonly entry: StaleCommand }

/** Why a command cannot run. */
interface Fault extends Pick<StaleCommand, 'runner' | 'target'> {
  readonly available?: StaleCommand['available']
  readonly reason: string
  readonly fix?: string
}

const MAX_NAMED_TARGETS = 6
const TASK_FILE =
  /^(?:package\.json|(?:GNU)?makefile|\.?justfile|taskfile\.ya?ml|composer\.json|deno\.jsonc?|pyproject\.toml|tox\.ini)$/i
const NODE_RUNNERS = /^(?:npm|pnpm|yarn|bun)$/
const INVENTED_TARGET = /^(?:[A-Z][A-Z_-]*|script|target|task|command|name|recipe|something)$|[*]|:$|^_/

const runnerOf = (program = ''): string => (NODE_RUNNERS.test(programName(program)) ? 'npm' : programName(program))

const allTargets = oncePer(async (project: Project) => {
  const dirs = unique([ROOT, ...project.files.namedLike(name => TASK_FILE.test(name)).map(parentOf)])
  const targets = await flatMapInOrder(dirs, async dir =>
    (await declaredTargets(project, dir)).map(({ name, words }) => ({ name, dir, runner: runnerOf(words[0]) })),
  )
  return groupBy(targets, target => target.runner)
})

function stale({ at }: DocumentedCommand, { runner, target, available = [], reason, fix }: Fault): Stale {
  const closest = nearest(target, available)
  const offered = unique([...(closest ? [closest] : []), ...available]).slice(0, MAX_NAMED_TARGETS)
  const choices =
    offered.length > 0 ? `, or name one that exists, such as ${listOf(offered.map(code), 'or')}` : ' or correct it'
  const message = `${code(at.text)} cannot run: ${reason}.`
  return {
    entry: { command: at.text, runner, target, available, manifest: at.path, line: at.line },
    finding: { kind: 'stale', path: at.path, line: at.line, message, fix: fix ?? `Remove the command${choices}.` },
    keys: [baseName(target)],
  }
}

const targetOf = ({ words, reason }: Missing): string =>
  words.findLast(word => reason.endsWith(code(word))) ?? words.findLast(word => !/^-|=/.test(word)) ?? ''

/** A fault in the script that a command starts is mended there. */
function inScript({ trace }: Outcome, fault: Fault): Fault {
  const last = trace.at(-1)
  if (!last || trace.length === 1) return fault
  const reason = `it runs ${code(last.text)}, and ${fault.reason}`
  return { ...fault, reason, fix: `Mend the script at ${place(last)}, or remove the command.` }
}

/** Other task files have conditions and make their own inputs, so what they seem to lack proves nothing. */
const isInPackageScript = (outcome: Outcome): boolean =>
  outcome.trace.length > 1 &&
  isEnforced(outcome) &&
  outcome.trace.slice(1).every(({ path }) => baseName(path) === 'package.json')

async function absentTarget(
  project: Project,
  command: DocumentedCommand,
  outcome: Missing,
  context: Context,
): Promise<Fault[]> {
  const { words, reason, cwd } = outcome
  const { written } = command
  const [runner, target] = [runnerOf(words[0]), targetOf(outcome)]
  if (outcome.trace.length > 1) {
    const isCertain = isInPackageScript(outcome) && !isTemplate(words.join(' '))
    return isCertain ? [inScript(outcome, { runner, target, reason })] : []
  }
  if (INVENTED_TARGET.test(target) || isTemplate(words.slice(0, words.indexOf(target) + 1).join(' '))) return []
  const targets = (await allTargets(project)).get(runner) ?? []
  const isMarked = written.form === 'shell'
  if (!isMarked && targets.length === 0) return []

  const available = unique(targets.filter(each => each.dir === cwd).map(each => each.name)).sort(compareText)
  const holders = unique(targets.filter(each => each.name === target && each.dir !== cwd).map(each => each.dir))
  // `make up / down` and `make up/down` offer a choice.
  if (written.text.includes(' / ') || available.includes(target.split('/')[0] ?? '')) return []
  const fault = { runner, target, available, reason }
  if (holders.length === 0) return [fault]
  // A placeholder after the target may be what selects the package.
  if (isTemplate(written.text)) return []
  if (cwd !== command.cwd || written.carriedDir !== ROOT) return [fault]
  // Running text describes more than it prescribes, and where there are no scripts any reader looks for them.
  if ((!isMarked && (written.isInPassing || available.length === 0)) || context.leadsTo(holders)) return []
  const lines = holders.slice(0, 2).map(dir => code(lineIn(dir, command.at.text)))
  return [{ ...fault, fix: `Say where it runs, as in ${listOf(lines, 'or')}, or name one that is here.` }]
}

async function faultsOf(
  project: Project,
  command: DocumentedCommand,
  outcome: Missing,
  context: Context,
): Promise<Fault[]> {
  const { selection, subcommand, reason, words } = outcome
  const runner = programName(words[0] ?? '')
  if (subcommand && outcome.trace.length === 1) {
    const { word, meant } = subcommand
    if (INVENTED_TARGET.test(word) || isTemplate(word)) return []
    return [{ runner, target: word, reason, fix: meant && `Write ${code(meant)}.` }]
  }
  if (!selection) return absentTarget(project, command, outcome, context)
  const { selector, names } = selection
  // A script may pass the selector on, as `pnpm build --filter web` does to Turborepo.
  if (!command.written.text.includes(selector) || isTemplate(selector) || (await mayBeMeant(project.files, selector)))
    return []
  return [{ runner, target: selector, available: names.toSorted(compareText), reason }]
}

const pathFault = (path: string): Fault => ({
  runner: 'path',
  target: path,
  reason: `${code(path)} is not in the repository`,
})

/** Where a placeholder stands for any package, what is wrong in one of them need not be met. */
function outcomesToJudge({ written, outcomes }: DocumentedCommand): readonly Outcome[] {
  const packages = unique(outcomes.flatMap(({ trace }) => trace[1]?.path ?? []))
  return isTemplate(written.text) && packages.length > 1 ? outcomes.filter(({ trace }) => trace.length === 1) : outcomes
}

async function staleIn(project: Project, command: DocumentedCommand): Promise<Stale[]> {
  if (runsElsewhere(project, command)) return []
  const { files } = project
  const outcomes = outcomesToJudge(command)
  const paths = [
    ...(await flatMapInOrder(piecesOf(command), piece => absentPaths(files, piece))).map(pathFault),
    ...(await flatMapInOrder(outcomes.filter(isInPackageScript), async outcome =>
      (await absentPaths(files, outcome)).map(path => inScript(outcome, pathFault(path))),
    )),
  ]
  const missing = outcomes.filter(isMissing)
  if (paths.length + missing.length === 0) return []
  const context = await contextOf(files, command)
  if (context.isNoAdvice) return []
  const targets = await flatMapInOrder(missing, outcome => faultsOf(project, command, outcome, context))
  const faults = [...paths.filter(({ target }) => !context.makes(target)), ...targets]
  return uniqueBy(faults, ({ target }) => target).map(fault => stale(command, fault))
}

/** The commands that name a script, a target, a package or a file that the repository lacks. */
export const staleCommands = (project: Project, commands: readonly DocumentedCommand[]): Promise<Stale[]> =>
  flatMapInOrder(commands, command => staleIn(project, command))
