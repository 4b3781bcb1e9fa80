import type { FileEdit } from '../../model/history.js'
import { fieldsOf } from '../fields.js'
import { RAW_DIFF, readRawRecord } from '../raw-diff.js'
import { type GitContext, runGit } from '../run.js'
import { exactRenames } from './exact-renames.js'

/** `-c` shows what a merge itself did. */
export const DATED_DIFF = ['--format=%H %ct', ...RAW_DIFF, '--no-renames', '--root', '-c']

/** What one commit did to files, above all which it added, deleted and moved. */
export interface Comings {
  readonly commit: string
  readonly at: number
  readonly edits: readonly FileEdit[]
  /** Old paths by new path. */
  readonly renames: ReadonlyMap<string, string>
}

export function readHeader(header: string): { commit: string; at: number } {
  const [commit = '', seconds] = header.split(' ')
  return { commit, at: Number(seconds) * 1000 }
}

/** For each commit that `git log` lists with these arguments. */
export async function readComings(context: GitContext, args: readonly string[], input?: string): Promise<Comings[]> {
  return parseComings(await runGit(context, ['log', ...DATED_DIFF, '--diff-filter=AD', ...args], input))
}

/** The whole diff of each of these commits, in their order. */
export const readComingsOf = async (context: GitContext, ids: readonly string[]): Promise<Comings[]> =>
  ids.length === 0 ? [] : readComings(context, ['--no-walk=unsorted', '--stdin'], `${ids.join('\n')}\n`)

export function parseComings(output: Buffer): Comings[] {
  const fields = fieldsOf(output)
  const commits: { header: string; edits: FileEdit[] }[] = []
  for (const field of fields) {
    const text = field.trimStart()
    const edit = text.startsWith(':') ? readRawRecord(text, fields) : undefined
    if (edit) commits.at(-1)?.edits.push(edit)
    else if (text && !text.startsWith(':')) commits.push({ header: text, edits: [] })
  }
  return commits.map(({ header, edits }) => ({ ...readHeader(header), edits, renames: exactRenames(edits) }))
}
