import type { TreeEntry } from '../model/tree.js'
import { fieldsOf } from './fields.js'
import { type GitContext, runGit } from './run.js'

export const GIT_MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' } as const

export const modeOf = (mode: string): TreeEntry['mode'] =>
  mode === GIT_MODES.link ? 'link' : mode === GIT_MODES.executable ? 'executable' : 'file'

export async function listTree(context: GitContext, commit: string): Promise<TreeEntry[]> {
  const entries: TreeEntry[] = []
  for (const field of fieldsOf(await runGit(context, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
    const tab = field.indexOf('\t')
    const [mode = '', type, blob = ''] = field.slice(0, tab).split(' ')
    if (type !== 'blob') continue
    entries.push({ path: field.slice(tab + 1), blob, mode: modeOf(mode) })
  }
  return entries
}
