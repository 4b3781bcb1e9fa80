import type { ChangedFile } from '../model/history.js'
import { fieldsOf } from './fields.js'
import { type GitContext, runGit, tryGit } from './run.js'

export const RAW_DIFF = ['-z', '--raw', '--no-abbrev']
export const FIND_RENAMES = ['-M', '-l1000']

const NO_FILE_MODES = new Set(['000000', '160000'])

/**
 * Reads one record of `--raw -z`, taking its paths from `fields`. A submodule is no file.
 * A merge's combined record has a colon, a mode and an id for each parent.
 */
export function readRawRecord(header: string, fields: Iterator<string, undefined>): ChangedFile | undefined {
  const parents = header.lastIndexOf(':') + 1
  const words = header.slice(parents).split(' ')
  const blobAt = (side: number): string | undefined =>
    NO_FILE_MODES.has(words[side] ?? '') ? undefined : words[parents + 1 + side]
  const after = blobAt(parents)
  let before: string | undefined
  for (let side = 0; side < parents; side++) before ??= blobAt(side)
  const path = fields.next().value ?? ''
  if (parents === 1 && words.at(-1)?.startsWith('R')) {
    const newPath = fields.next().value ?? ''
    return after ? { path: newPath, previousPath: path, status: 'renamed', before, after } : undefined
  }
  if (before && after) return { path, status: 'modified', before, after }
  if (after) return { path, status: 'added', after }
  return before ? { path, status: 'deleted', before } : undefined
}

export const readChangedFiles = (context: GitContext, from: string, to: string): Promise<ChangedFile[]> =>
  readDiff(context, ['diff-tree', '-r'], [from, to])

export async function readDiff(context: GitContext, command: string[], sides: string[]): Promise<ChangedFile[]> {
  const diff = (renames: string[]): string[] => [...command, ...RAW_DIFF, ...renames, ...sides]
  const { status, stdout } = await tryGit(context, diff(FIND_RENAMES))
  // Only exact renames can be found when the clone lacks some content.
  const fields = fieldsOf(status === 0 ? stdout : await runGit(context, diff(['-M100%'])))
  const files: ChangedFile[] = []
  for (const header of fields) {
    const file = readRawRecord(header, fields)
    if (file) files.push(file)
  }
  return files
}
