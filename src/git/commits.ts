import type { Commit, FileEdit } from '../model/history.js'
import { fieldsOf } from './fields.js'
import { RAW_DIFF, readRawRecord } from './raw-diff.js'
import { type GitContext, runGit } from './run.js'

const DIFFS = {
  none: [],
  exceptMerges: [...RAW_DIFF, '--no-renames', '--root'],
  againstFirstParent: [...RAW_DIFF, '--no-renames', '--root', '-m', '--first-parent'],
}

/** The commits with these ids, in their order. `diff` says which edits they carry. */
export async function readCommits(
  context: GitContext,
  ids: readonly string[],
  diff: keyof typeof DIFFS,
): Promise<Commit[]> {
  if (!ids.length) return []
  const args = ['log', '--no-walk=unsorted', '--stdin', '-z', '--format=%H%x00%P%x00%ct%x00%ae%x00%B', ...DIFFS[diff]]
  const fields = fieldsOf(await runGit(context, args, `${ids.join('\n')}\n`))
  const next = (): string => fields.next().value ?? ''
  const commits: Commit[] = []
  let edits: FileEdit[] = []
  for (const field of fields) {
    const text = field.trimStart()
    if (text.startsWith(':')) {
      const edit = readRawRecord(text, fields)
      if (edit) edits.push({ path: edit.path, before: edit.before, after: edit.after })
    } else if (text) {
      edits = []
      commits.push({
        id: text,
        parents: next().split(' ').filter(Boolean),
        committedAt: Number(next()) * 1000,
        authorAddress: next().trim().toLowerCase(),
        message: next().trim(),
        edits,
      })
    }
  }
  return commits
}
