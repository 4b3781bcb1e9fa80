import { Engine } from '../../commands/containers/engine.js'
import { hopAt } from '../../commands/hops.js'
import { isInvocation, isMissing, isUnknown, type Outcome } from '../../commands/outcome.js'
import { isKnownProgram, rootScope } from '../../commands/resolver.js'
import type { Hop } from '../../model/report.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync, flatMapInOrder, oncePer, remember, unique } from '../../support/collections.js'
import { ROOT, resolvePath, selfAndAncestors } from '../../support/paths.js'
import { type InstructionFile, readInstructionText } from './find.js'
import type { WrittenCommand } from './written-commands.js'

/** A command that an instruction file tells agents to run, and what it comes to. */
export interface DocumentedCommand {
  readonly at: Hop
  readonly written: WrittenCommand
  readonly cwd: string
  readonly outcomes: readonly Outcome[]
}

const OWN_SCRIPT = /^(?:\.\/)?(?:[sS]cripts?|hack|bin)\/[\w/-]+(?:\.(?:sh|py))?$/
const ASSIGNMENT = /^[A-Za-z_]\w*=/

/** Code that is not marked as shell is mostly names and paths. It must begin as a command does. */
function looksRunnable({ files }: Project, { text }: WrittenCommand, dirs: readonly string[]): boolean {
  const words = text.replace(/^\(/, '').match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []
  const program = words.find(word => !ASSIGNMENT.test(word))
  if (program === undefined || /^(?:[:+]?=|[<>=]=)/.test(words[1] ?? '')) return false
  if (!program.includes('/')) return program === 'cd' || isKnownProgram(program)
  const isExecutable = (dir: string): boolean => files.entry(resolvePath(dir, program) ?? '')?.mode === 'executable'
  const isCalled = words.length > 1 && OWN_SCRIPT.test(program)
  return isCalled || dirs.some(isExecutable) || /^\.\/(?:[\w/-]+\.sh|gradlew|mvnw)$/.test(program)
}

/** The command itself leads nowhere, as it does when its script is in another directory. */
const isDeadEnd = (outcome: Outcome): boolean => isUnknown(outcome) && outcome.trace.length === 1 && !outcome.program

/**
 * A command may be meant for where its block has gone, for its file's directory or for one above, or for where the prose
 * sends its reader: the first that fits.
 */
async function resolveWritten(
  project: Project,
  path: string,
  dir: string,
  written: WrittenCommand,
  engine: Engine,
): Promise<DocumentedCommand[]> {
  const { text, line, form, carriedDir, lastCd = ROOT, places = [] } = written
  const from = (target: string): (string | undefined)[] => [resolvePath(dir, target), resolvePath(ROOT, target)]
  const carried = carriedDir === ROOT ? [] : [...from(carriedDir), ...from(lastCd)]
  const directories = (paths: readonly (string | undefined)[]): string[] =>
    unique(paths).filter((each): each is string => each !== undefined && project.files.isDirectory(each))
  const dirs = directories([...carried, ...selfAndAncestors(dir), ...from(lastCd)])
  if (form !== 'shell' && !looksRunnable(project, written, dirs)) return []
  const tried: DocumentedCommand[] = []
  for (const cwd of directories([...dirs, ...places.flatMap(from)])) {
    const outcomes = await rootScope(project, engine)
      .in(cwd)
      .script({ path, line, text, keepsLines: true }, { errexit: true })
    if (form === 'prose' && (outcomes.some(isMissing) || !outcomes.some(isInvocation))) continue
    const command = { at: hopAt(path, line, text), written, cwd, outcomes }
    if (!outcomes.some(each => isMissing(each) || isDeadEnd(each))) return [command]
    if (dirs.includes(cwd)) tried.push(command)
  }
  return [...tried.filter(({ outcomes }) => !outcomes.some(isMissing)), ...tried].slice(0, 1)
}

const resolved = oncePer((_: Project) => new Map<string, Promise<DocumentedCommand[]>>())

/** The commands of a file and of what it imports, in their order. */
export function documentedCommands(
  project: Project,
  { dir, sources }: Pick<InstructionFile, 'dir' | 'sources'>,
): Promise<DocumentedCommand[]> {
  return flatMapAsync(sources, source =>
    remember(resolved(project), `${dir}\0${source}`, async () => {
      const written = (await readInstructionText(project.files, source))?.commands ?? []
      // A command may run the image that an earlier one builds.
      const engine = new Engine()
      return flatMapInOrder(written, command => resolveWritten(project, source, dir, command, engine))
    }),
  )
}
