import type { Project } from '../project/project.js'
import { uniqueBy } from '../support/collections.js'
import { isTemplate, piecesOf, readManifests, runsElsewhere, statedCommands } from './manifests.js'
import { isShellWord } from './programs.js'

export interface RunnableCommand {
  readonly text: string
  readonly words: string[]
  readonly env: Readonly<Record<string, string>>
  readonly cwd: string
  readonly needsShell: boolean
}

/** Each distinct declared command, in order. A pipeline or a loop is one command, which needs a shell. */
export async function runnableCommands(project: Project): Promise<RunnableCommand[]> {
  const stated = statedCommands(await readManifests(project)).filter(each => !runsElsewhere(project, each))
  const commands = stated.flatMap(command =>
    piecesOf(command).flatMap(({ text, within = text, words, env, cwd, needsShell }): RunnableCommand[] => {
      if (cwd === undefined || isTemplate(within) || isShellWord(words[0] ?? '')) return []
      return [{ text: within, words: [...words], env, cwd, needsShell }]
    }),
  )
  return uniqueBy(commands, ({ cwd, text }) => `${cwd}\0${text}`)
}
