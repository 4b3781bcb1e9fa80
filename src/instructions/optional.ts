import { simpleCommands } from '../commands/simple-commands.js'
import type { Files } from '../project/files.js'
import type { DocumentedCommand } from '../repo/instructions/documented.js'
import { filterAsync } from '../support/collections.js'
import { ROOT } from '../support/paths.js'

/** A line that says so tells an agent to go on without its program, and `check` does not ask for that. */
const IF_INSTALLED = /\bif (?:\S{1,80} is )?installed\b/i
/** Each is installed with the other. */
const COMES_WITH = new Map(Object.entries({ npx: 'npm', node: 'npm', uvx: 'uv', bunx: 'bun', gofmt: 'go' }))

const linesSayingSo = (text: string): ReadonlySet<number> =>
  new Set(text.split('\n').flatMap((line, index) => (IF_INSTALLED.test(line) ? [index + 1] : [])))

export async function optionalOf(
  files: Files,
  commands: readonly DocumentedCommand[],
): Promise<Set<DocumentedCommand>> {
  const saysSo = async ({ at }: DocumentedCommand) => (await files.parse(at.path, linesSayingSo))?.has(at.line)
  return new Set(await filterAsync(commands, saysSo))
}

/** The programs that a machine must have for a line. A path is not one: its absence blocks nothing. */
export const programsOf = (line: string): string[] =>
  simpleCommands(line, ROOT).flatMap(({ words: [program = ''] }) => (/^(?:cd|test|)$|\//.test(program) ? [] : program))

/** Marks a line that needs more than these programs, so that it blocks no machine that has them. */
export function askingOnly(programs: readonly string[], line: string): string {
  const isThere = (program: string): boolean =>
    programs.includes(program) || programs.includes(COMES_WITH.get(program) ?? '')
  const needed = programsOf(line)
  if (needed.every(isThere)) return line
  return `${line}  # if ${/^[\w.+-]{1,80}$/.test(needed.join(' ')) ? `${needed[0]} is ` : ''}installed`
}
