import type { TreeEntry } from '../model/tree.js'
import { interned } from '../support/paths.js'
import { textOf } from './fields.js'
import { type GitContext, runGit } from './run.js'

export const GIT_MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' } as const

export const MODE_LENGTH = 6
const BLOB = ' blob '

export const modeOf = (mode: string): TreeEntry['mode'] =>
  mode === GIT_MODES.link ? 'link' : mode === GIT_MODES.executable ? 'executable' : 'file'

export async function listTree(context: GitContext, commit: string): Promise<TreeEntry[]> {
  const output = await runGit(context, ['ls-tree', '-r', '-z', '--full-tree', commit])
  const text = output.toString('latin1')
  const entries: TreeEntry[] = []
  // Each record is `mode type id<tab>path`. Paths and ids are decoded one by one, since slices make slow keys.
  for (let start = 0, end = text.indexOf('\0'); end >= 0; start = end + 1, end = text.indexOf('\0', start)) {
    if (!text.startsWith(BLOB, start + MODE_LENGTH)) continue
    const tab = text.indexOf('\t', start)
    entries.push({
      path: interned(textOf(output, tab + 1, end)),
      blob: output.toString('latin1', start + MODE_LENGTH + BLOB.length, tab),
      mode: modeOf(text.slice(start, start + MODE_LENGTH)),
    })
  }
  return entries
}
