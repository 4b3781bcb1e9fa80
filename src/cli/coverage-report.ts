import { realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { withRepository } from '../git/repository.js'
import { decodeText } from '../parse/text.js'
import { readGivenFile } from '../scan/given-files.js'
import { isWithinOnDisk } from '../support/disk-paths.js'

const textOf = async (file: string): Promise<string | undefined> =>
  (await stat(file)).isFile() ? decodeText(readGivenFile(file)) : undefined

const textInWorkingCopy = (directory: string, path: string): Promise<string | undefined> =>
  withRepository(directory, async git => {
    const root = await realpath(git.root())
    const file = await realpath(join(root, path))
    return isWithinOnDisk(file, root) ? textOf(file) : undefined
  })

/** A typed path starts at the current directory. One from the settings is the repository's word, and stays inside it. */
export const reportReader =
  (directory: string, isTyped: boolean) =>
  (path: string): Promise<string | undefined> =>
    // The scan then looks in the tree, and warns when the report is not there either.
    (isTyped ? textOf(path) : textInWorkingCopy(directory, path)).catch(() => undefined)
