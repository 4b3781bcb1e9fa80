import type { CheckedProject } from '../checks/checks.js'
import { type CiCommand, ciCommands } from '../checks/ci-commands.js'
import { strictFlagsOf } from '../checks/deciding-flags.js'
import { toolRunsOf, workOf } from '../checks/identity.js'
import { RunIndex } from '../checks/run-index.js'
import type { Invocation, Reach } from '../commands/outcome.js'
import { reaches } from '../commands/reach.js'
import type { KeyedFinding } from '../model/instructions.js'
import { isSource } from '../project/file-classes.js'
import type { DocumentedCommand } from '../repo/instructions/documented.js'
import { uniqueBy } from '../support/collections.js'
import { globBase } from '../support/globs.js'
import { code, listOf, place } from '../support/words.js'
import { plainCommands } from './local/plain-commands.js'
import { allCommands, isTemplate, type Manifest, statedCommands } from './manifests.js'

function strictnessOf({ words, kind }: Invocation): string[] {
  const flags = strictFlagsOf(words)
  // It makes Clippy read the tests too, but takes the documentation tests out of a test run.
  return kind === 'lint' && words.includes('--all-targets') ? [...flags, '--all-targets'] : flags
}

const isSameReach = (a: Reach, b: Reach): boolean =>
  a.paths === b.paths && a.except === b.except && a.families === b.families

/** A file that CI checks and none of the declared commands does. */
function fileLeftOut(
  { files, census }: CheckedProject,
  check: Invocation,
  declared: readonly Invocation[],
): string | undefined {
  if (declared.some(({ reach }) => isSameReach(reach, check.reach))) return undefined
  const wider = check.reach.paths.map(globBase).filter(path => !declared.some(({ reach }) => reaches(reach, path)))
  return wider
    .flatMap(path => (files.exists(path) ? [path] : files.under(path)))
    .find(path => {
      const file = census.get(path)
      const counts = file && isSource(file) && (check.kind !== 'test' || file.isTest)
      return counts && reaches(check.reach, path) && !declared.some(({ reach }) => reaches(reach, path))
    })
}

function gapOf(project: CheckedProject, check: Invocation, declared: readonly Invocation[]): string | undefined {
  // A build, or a run in another directory or with another configuration, is a variant and not a stricter form.
  const isAlike = ({ cwd, configs }: Invocation): boolean => cwd === check.cwd && `${configs}` === `${check.configs}`
  if (workOf(check).endsWith(' build') || !declared.some(isAlike)) return undefined
  const lacking = strictnessOf(check).filter(flag => !declared.some(each => strictnessOf(each).includes(flag)))
  if (lacking.length > 0) return `lacks ${listOf(lacking.map(code))}`
  const path = fileLeftOut(project, check, declared)
  return path && `does not reach ${code(path)}`
}

function note({ at }: DocumentedCommand, step: CiCommand, check: Invocation, gap: string): KeyedFinding {
  const message = `${code(at.text)} is weaker than the check at ${place(step.at)}: it ${gap}.`
  const fix = `Declare ${code(step.line)}.`
  return { finding: { kind: 'weaker', path: at.path, line: at.line, message, fix }, keys: [workOf(check)] }
}

/** Notes on declared checks that pass where CI's would fail. The strongest declaration of a check is what counts. */
export async function weakerCommands(project: CheckedProject, manifests: readonly Manifest[]): Promise<KeyedFinding[]> {
  const all = allCommands(manifests)
  const declared = new RunIndex(toolRunsOf(all.flatMap(command => command.outcomes)))
  const stated = statedCommands(manifests).filter(({ written }) => !isTemplate(written.text))
  const commandOf = new Map(stated.flatMap(command => toolRunsOf(command.outcomes).map(check => [check, command])))

  const notes = new Map<string, KeyedFinding>()
  for (const step of await ciCommands(project.checks)) {
    for (const check of toolRunsOf(step.runs)) {
      const key = workOf(check)
      const isSame = (each: Invocation): boolean => workOf(each) === key
      // Those in other directories can only close a gap, and in a workspace they are many.
      if (notes.has(key) || !gapOf(project, check, toolRunsOf(declared.beside(check)).filter(isSame))) continue
      const like = toolRunsOf(declared.like(check)).filter(isSame)
      const [plainest] = like
        .flatMap(each => commandOf.get(each) ?? [])
        .sort((a, b) => a.at.text.length - b.at.text.length)
      const gap = plainest && gapOf(project, check, like)
      const plain = gap ? (await plainCommands(project, [step])).find(({ runs }) => runs.includes(check)) : undefined
      if (plainest && gap && plain) notes.set(key, note(plainest, plain, check, gap))
    }
  }
  return uniqueBy(notes.values(), ({ finding }) => finding.fix)
}
