import type { FileEdit } from '../model/history.js'
import { compareText, groupBy, isDefined, unique } from '../support/collections.js'
import { fieldsOf } from './fields.js'
import type { ObjectStore } from './object-store.js'
import { FIND_RENAMES } from './raw-diff.js'
import { type GitContext, runGit } from './run.js'

const DIFF_PROCESSES = 2
const EDITS_PER_BATCH = 200

export interface LineCounts {
  /** A binary file has no entry, nor has the old name of a moved file. */
  readonly lines: ReadonlyMap<FileEdit, number>
  /** The edits whose content the clone lacks. */
  readonly unread: ReadonlySet<FileEdit>
}

const blobsOf = ({ before, after }: FileEdit): string[] => [before, after].filter(isDefined)

/**
 * Counts the changed lines of exactly these edits, given change by change. `--numstat` on the commits would also
 * diff what nobody needs, and dies at a missing blob. So the edits are laid out as flat trees, and those are diffed.
 */
export async function countLines(store: ObjectStore, changes: readonly (readonly FileEdit[])[]): Promise<LineCounts> {
  const all = changes.flat()
  const missing = await missingObjects(store.context, unique(all.flatMap(blobsOf)))
  const unread = new Set(all.filter(edit => blobsOf(edit).some(blob => missing.has(blob))))
  const batches = batchesOf(changes.map(edits => edits.filter(edit => !unread.has(edit))))
  const shares = Array.from({ length: DIFF_PROCESSES }, (_, turn) =>
    batches.filter((_, index) => index % DIFF_PROCESSES === turn),
  )
  const counted = await Promise.all(shares.map(share => diffBatches(store, share)))
  return { lines: new Map(counted.flatMap(lines => [...lines])), unread }
}

async function missingObjects(context: GitContext, ids: readonly string[]): Promise<Set<string>> {
  if (!ids.length) return new Set()
  const output = await runGit(context, ['cat-file', '--buffer', '--batch-check=%(objectname)'], `${ids.join('\n')}\n`)
  const answers = output.toString().split('\n')
  return new Set(ids.filter((_, index) => answers[index]?.endsWith(' missing')))
}

/** Additions and deletions share a batch only within one change, where they may be the two halves of a move. */
function batchesOf(changes: readonly (readonly FileEdit[])[]): FileEdit[][] {
  const batchOf = new Map<FileEdit, number | string>()
  for (const [index, edits] of changes.entries()) {
    const mayMove = edits.some(edit => !edit.before) && edits.some(edit => !edit.after)
    for (const edit of edits) {
      const isHalf = mayMove && !(edit.before && edit.after)
      batchOf.set(edit, isHalf ? index : edit.after ? 'kept' : 'deleted')
    }
  }
  // Versions of one file are deltas of each other, and unpack faster side by side.
  const sorted = [...batchOf.keys()].sort((a, b) => compareText(a.path, b.path))
  return [...groupBy(sorted, edit => batchOf.get(edit))].flatMap(([key, edits]) =>
    key === 'kept' ? inParts(edits) : [edits],
  )
}

function inParts(edits: readonly FileEdit[]): FileEdit[][] {
  return Array.from({ length: Math.ceil(edits.length / EDITS_PER_BATCH) }, (_, part) =>
    edits.slice(part * EDITS_PER_BATCH, (part + 1) * EDITS_PER_BATCH),
  )
}

async function diffBatches(store: ObjectStore, batches: readonly FileEdit[][]): Promise<Map<FileEdit, number>> {
  const lines = new Map<FileEdit, number>()
  if (!batches.length) return lines
  const edits = batches.flat()
  const names = new Map(edits.map((edit, index) => [edit, String(index).padStart(9, '0')]))
  const listing = (batch: FileEdit[], side: 'before' | 'after'): string =>
    `${batch.map(edit => (edit[side] ? `100644 blob ${edit[side]}\t${names.get(edit)}\n` : '')).join('')}\n`
  const listings = batches.map(batch => listing(batch, 'before') + listing(batch, 'after')).join('')
  const trees = await runGit(store.scratch, ['mktree', '--batch', '--missing'], listings)
  const pairs = trees.toString().replace(/^(\w+)\n(\w+)$/gm, '$1 $2')
  const fields = fieldsOf(
    await runGit(store.context, ['diff-tree', '--stdin', '-z', '--numstat', ...FIND_RENAMES], pairs),
  )
  for (const field of fields) {
    // The first record of a pair follows a line with the two tree ids.
    const [added, deleted, name] = field.slice(field.lastIndexOf('\n') + 1).split('\t')
    const isMove = !name
    if (isMove) fields.next()
    const edit = edits[Number(isMove ? fields.next().value : name)]
    if (edit && added !== '-') lines.set(edit, Number(added) + Number(deleted))
  }
  return lines
}
