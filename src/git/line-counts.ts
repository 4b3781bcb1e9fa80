import { type FileEdit, fileByFile, halvesOfMoves } from '../model/history.js'
import { groupBy } from '../support/collections.js'
import { oneAtATime } from '../support/promises.js'
import { nulFieldsOf } from './fields.js'
import { type FlatTree, writeFlatTree } from './flat-trees.js'
import type { ObjectStore } from './object-store.js'
import { FIND_RENAMES } from './raw-diff.js'
import { runGit } from './run.js'

const EDITS_PER_BATCH = 200

type Changes = readonly (readonly FileEdit[])[]

/**
 * Counts the changed lines of exactly the edits that it is asked for, each once. `--numstat` on the commits would also
 * diff what nobody needs, and dies at a missing blob. So the edits are laid out as flat trees, and those are diffed.
 */
export class LineCounter {
  private readonly lines = new Map<FileEdit, number>()
  private readonly inTurn = oneAtATime()

  constructor(private readonly store: ObjectStore) {}

  async count(changes: Changes): Promise<ReadonlyMap<FileEdit, number>> {
    const uncounted = (edits: readonly FileEdit[]): FileEdit[] => edits.filter(edit => !this.lines.has(edit))
    await this.inTurn(() => this.diff(batchesOf(changes.map(uncounted))))
    return this.lines
  }

  private async diff(batches: Changes): Promise<void> {
    if (!batches.length) return
    const edits = batches.flat()
    const pairs = sidesOf(batches).map(sides => `${sides.map(side => writeFlatTree(this.store, side)).join(' ')}\n`)
    const fields = nulFieldsOf(
      await runGit(this.store.background, ['diff-tree', '--stdin', '-z', '--numstat', ...FIND_RENAMES], pairs.join('')),
    )
    for (const edit of edits) this.lines.set(edit, 0)
    for (const field of fields) {
      // The first record of a pair follows a line with the two tree ids.
      const [added, deleted, name] = field.slice(field.lastIndexOf('\n') + 1).split('\t')
      const isMove = !name
      if (isMove) fields.next()
      const edit = edits[Number(isMove ? fields.next().value : name)]
      if (edit && added !== '-') this.lines.set(edit, Number(added) + Number(deleted))
    }
  }
}

/** Each batch before and after, with each edit named by its place among all of them. */
function sidesOf(batches: Changes): FlatTree[][] {
  let index = 0
  return batches.map(batch => {
    const [old, current]: [[number, string][], [number, string][]] = [[], []]
    for (const { before, after } of batch) {
      if (before) old.push([index, before])
      if (after) current.push([index, after])
      index++
    }
    return [old, current]
  })
}

/** Additions and deletions share a batch only within one change, where they may be the two halves of a move. */
function batchesOf(changes: Changes): FileEdit[][] {
  const batchOf = new Map<FileEdit, number | string>()
  for (const [index, edits] of changes.entries()) {
    const halves = halvesOfMoves(edits)
    for (const edit of edits) batchOf.set(edit, halves.has(edit) ? index : edit.after ? 'kept' : 'deleted')
  }
  return [...groupBy(fileByFile(batchOf.keys()), edit => batchOf.get(edit))].flatMap(([key, edits]) =>
    key === 'kept' ? inParts(edits) : [edits],
  )
}

function inParts(edits: readonly FileEdit[]): FileEdit[][] {
  return Array.from({ length: Math.ceil(edits.length / EDITS_PER_BATCH) }, (_, part) =>
    edits.slice(part * EDITS_PER_BATCH, (part + 1) * EDITS_PER_BATCH),
  )
}
