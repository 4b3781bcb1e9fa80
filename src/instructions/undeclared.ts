import type { CheckedProject } from '../checks/checks.js'
import { type CiCommand, ciCommands } from '../checks/ci-commands.js'
import { checkRunsOf, isCheckRun, kindOf, type Run, workOf } from '../checks/identity.js'
import { RunIndex } from '../checks/run-index.js'
import { isUnknown, type Outcome } from '../commands/outcome.js'
import { rootScope } from '../commands/resolver.js'
import { commandLine, displayed } from '../commands/words.js'
import type { InstructionFinding } from '../model/instructions.js'
import type { DocumentedCommand } from '../repo/instructions/documented.js'
import { flatMapInOrder, groupBy, unique, uniqueBy } from '../support/collections.js'
import { ROOT } from '../support/paths.js'
import { code, listOf } from '../support/words.js'
import { plainCommands } from './local/plain-commands.js'
import { isMendingFlag } from './local/side-effects.js'
import { allCommands, type Manifest } from './manifests.js'

export interface UndeclaredGate {
  readonly step: CiCommand
  /** Its checks that no declared command does. */
  readonly checks: readonly Run[]
}

const HOOK_RUNNERS = [
  { named: /\bpre-commit install\b/, words: ['pre-commit', 'run', '--all-files'] },
  { named: /\bprek install\b/, words: ['prek', 'run', '--all-files'] },
  { named: /\blefthook\b/i, words: ['lefthook', 'run', 'pre-commit', '--all-files'] },
]
const MAX_NAMED_TOOLS = 3
const MAX_NAMED_WORDS = 3

/** A program of the repository's own is declared by naming it, with whatever arguments. */
const declares = (outcome: Outcome): outcome is Run =>
  isUnknown(outcome) ? outcome.program !== undefined : isCheckRun(outcome)

/** Hooks run on every commit, so instructions that set them up declare their checks. */
async function hooksOf(project: CheckedProject, manifests: readonly Manifest[]): Promise<Outcome[]> {
  const paths = unique(manifests.flatMap(({ sources, references }) => [...sources, ...references]))
  const texts = await Promise.all(paths.map(path => project.files.text(path)))
  const runners = HOOK_RUNNERS.filter(({ named }) => texts.some(text => named.test(text ?? '')))
  return flatMapInOrder(runners, ({ words }) => rootScope(project).run(words))
}

/** Whoever runs `biome check --write` leaves nothing for the formatter in `biome check` to find. */
const mendedBy = (project: CheckedProject, runs: readonly Run[]): Promise<Run[]> =>
  flatMapInOrder(
    uniqueBy(runs, ({ words, cwd }) => [cwd, ...words].join('\0')),
    async ({ words, cwd }) => {
      const checking = words.filter(word => !isMendingFlag(word))
      return checking.length < words.length ? checkRunsOf(await rootScope(project).in(cwd).run(checking)) : []
    },
  )

/** A declared program that cannot be read may run any check that its name suggests, unless CI runs it beside them. */
function kindsInDoubt({ checks }: CheckedProject, commands: readonly DocumentedCommand[]): Set<string> {
  const nameOf = ({ words }: Outcome): string => words.slice(0, 2).join(' ')
  const inCi = new Set(checks.runs.filter(isUnknown).map(nameOf))
  const opaque = commands.flatMap(({ outcomes, written }) => (written.isMention ? [] : outcomes.filter(isUnknown)))
  return new Set(opaque.filter(each => !inCi.has(nameOf(each))).flatMap(each => each.couldRun))
}

/** The other packages of a fan-out, and the other rows of a matrix, repeat a check that is declared. */
function withoutVariants(open: readonly Run[], declared: readonly Run[]): Run[] {
  const keys = new Set(declared.map(workOf))
  const byKind = groupBy(declared, kindOf)
  return open.filter(
    check => !keys.has(workOf(check)) && !byKind.get(kindOf(check))?.some(each => each.cwd !== check.cwd),
  )
}

/** Every spelling of every gate that the instructions leave out. */
export async function undeclaredGates(
  project: CheckedProject,
  manifests: readonly Manifest[],
): Promise<UndeclaredGate[]> {
  const commands = allCommands(manifests)
  const stated = [...commands.flatMap(each => each.outcomes), ...(await hooksOf(project, manifests))].filter(declares)
  const declared = new RunIndex([...stated, ...(await mendedBy(project, stated))])
  const inDoubt = kindsInDoubt(project, commands)
  const steps = (await ciCommands(project.checks)).filter(step => step.role === 'gate')

  const undeclared = [...groupBy(steps, ({ at }) => `${at.path}:${at.line}`).values()].flatMap(variants => {
    const done = new Set(variants.flatMap(step => checkRunsOf(step.runs)).filter(check => declared.has(check)))
    return variants.flatMap(step => {
      const open = checkRunsOf(step.runs).filter(check => !done.has(check) && !inDoubt.has(kindOf(check)))
      const checks = withoutVariants(open, [...done])
      return checks.length > 0 ? [{ step, checks }] : []
    })
  })
  // Nobody is asked to declare a line that mends, measures or uploads.
  return flatMapInOrder(undeclared, async gate =>
    (await plainCommands(project, [gate.step])).flatMap(step => {
      const done = new Set(step.runs)
      const checks = gate.checks.filter(check => done.has(check))
      return checks.length > 0 ? [{ step, checks }] : []
    }),
  )
}

/** Leaves out a gate that the line to add for an earlier one would declare too. */
export function distinctGates(gates: readonly UndeclaredGate[]): UndeclaredGate[] {
  const kept: UndeclaredGate[] = []
  const added = new RunIndex()
  const atStep = new Set<string>()
  for (const gate of gates) {
    const keyAtStep = (check: Run): string => `${gate.step.at.path}:${gate.step.at.line} ${workOf(check)}`
    if (gate.checks.every(check => atStep.has(keyAtStep(check)) || added.has(check))) continue
    kept.push(gate)
    added.add(checkRunsOf(gate.step.runs))
    for (const check of gate.checks) atStep.add(keyAtStep(check))
  }
  return kept
}

export function undeclaredFinding(
  { step, checks }: UndeclaredGate,
  manifests: readonly Manifest[],
): InstructionFinding {
  const isPartly = checks.length < checkRunsOf(step.runs).length
  const leaves = unique(checks.map(({ words }) => displayed(commandLine(words.slice(0, MAX_NAMED_WORDS)))))
  const left =
    isPartly && !leaves.every(leaf => step.line.includes(leaf))
      ? `the part that runs ${listOf(leaves.slice(0, MAX_NAMED_TOOLS).map(code))}`
      : 'it'
  const home = manifests.find(({ dir }) => dir === ROOT)?.sources[0] ?? 'AGENTS.md'
  return {
    kind: 'undeclared',
    path: step.at.path,
    line: step.at.line,
    message: `A pull request must pass ${code(step.line)}, but no instruction file declares ${left}.`,
    fix: `Add ${code(step.line)} to ${code(home)}.`,
  }
}
