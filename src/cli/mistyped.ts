import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { distance } from 'fastest-levenshtein'
import { RepositoryError } from '../model/errors.js'
import { code } from '../support/words.js'

const MAX_EDITS = 2

/** `scan` is the default command, so a mistyped command arrives as its path. */
export function refuseMistypedCommand({ args: [path], parent }: Command): void {
  if (path === undefined || !/^[a-z]{3,20}$/i.test(path) || existsSync(path)) return
  const meant = parent?.commands.find(
    command => distance(path.toLowerCase(), command.name()) <= Math.min(MAX_EDITS, path.length / 2),
  )
  if (!meant) return
  throw new RepositoryError(
    `The directory ${code(path)} does not exist.`,
    `Did you mean the command ${code(meant.name())}? Otherwise, give the path of a git repository.`,
  )
}
