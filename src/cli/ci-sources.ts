import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { type GitRepository, openRepository } from '../git/repository.js'
import { RepositoryError, UsageError } from '../model/errors.js'
import type { ReadRemote } from '../model/remote.js'
import { localRemotes } from '../scan/local-remotes.js'
import { code } from '../support/words.js'

const NAME_PART = /^[\w.-]+$/
const REMEDY =
  'Give `--ci-source` a repository and the top directory of its clone, such as `acme/workflows=../workflows`.'

/** Opens the clones that `--ci-source` names, for as long as `work` takes. */
export async function withCiSources<T>(typed: readonly string[], work: (read: ReadRemote) => Promise<T>): Promise<T> {
  const clones = new Map<string, GitRepository>()
  try {
    for (const { name, directory } of typed.map(parseSource)) {
      if (clones.has(name)) throw new UsageError(`\`--ci-source\` names ${code(name)} twice.`, 'Keep one of them.')
      const clone = await openClone(directory)
      clones.set(name, clone)
      if (!isTopOf(clone, directory))
        throw new UsageError(`${code(directory)} is only a directory inside another repository.`, REMEDY)
    }
    return await work(localRemotes(clones))
  } finally {
    await Promise.all([...clones.values()].map(clone => clone.close()))
  }
}

function parseSource(typed: string): { name: string; directory: string } {
  const [name = '', ...rest] = typed.split('=')
  const parts = name.split('/')
  // No shell expands a tilde in the middle of this word.
  const directory = rest.join('=').replace(/^~(?=[\\/]|$)/, () => homedir())
  if (directory === '' || parts.length < 2 || !parts.every(part => NAME_PART.test(part)))
    throw new UsageError(`${code(typed)} is not of the form \`owner/repo=DIR\`.`, REMEDY)
  return { name: name.toLowerCase(), directory }
}

const openClone = (directory: string): Promise<GitRepository> =>
  openRepository(directory).catch(error => {
    if (!(error instanceof RepositoryError)) throw error
    throw new UsageError(`\`--ci-source\`: ${error.message}`, existsSync(directory) ? error.remedy : REMEDY)
  })

/** Git looks upwards for a repository, so a plain directory would be read as the one around it. */
function isTopOf(clone: GitRepository, directory: string): boolean {
  try {
    return realpathSync.native(clone.root()) === realpathSync.native(directory)
  } catch (error) {
    // A bare repository has no working copy.
    if (error instanceof RepositoryError) return true
    throw error
  }
}
