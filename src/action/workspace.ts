import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { decodeText } from '../parse/text.js'
import { readGivenFile } from '../scan/given-files.js'
import { isWithinOnDisk } from '../support/disk-paths.js'
import type { Inputs } from './inputs.js'

/** The repository may have planted a link that leads out of the workspace. */
export function readInside(workspace: string, path: string): string | undefined {
  try {
    const real = realpathSync(path)
    return isWithinOnDisk(real, realpathSync(workspace)) && statSync(real).isFile()
      ? decodeText(readGivenFile(real))
      : undefined
  } catch {
    return undefined
  }
}

/** A report that an earlier step wrote, named from the checkout or else from the workspace. */
export const readReport = ({ workspace, path: checkout }: Inputs, given: string): string | undefined =>
  readInside(workspace, resolve(checkout, given)) ?? readInside(workspace, resolve(workspace, given))
