import { diffArrays } from 'diff'
import { hopAt } from '../commands/hops.js'
import type { ChangedFile } from '../model/history.js'
import type { Cause } from '../model/report.js'
import type { Tree } from '../model/tree.js'
import { decodeText } from '../parse/text.js'
import { oncePer } from '../support/collections.js'
import { depthOf, parentOf } from '../support/paths.js'

/** Keeps the diff near linear. Beyond it, the whole file counts as rewritten. */
const MAX_EDITS = 2000

/** What a change did to one file's lines. */
export interface FileEdits {
  /** By line of the head. */
  readonly added: ReadonlyMap<number, Cause>
  /** By line of the base: the line that took its place, or else the deleted line itself. */
  readonly removed: ReadonlyMap<number, Cause>
}

const UNCHANGED: FileEdits = { added: new Map(), removed: new Map() }

const outermostChanges = oncePer((changes: readonly ChangedFile[]) => {
  const byDirectory = new Map<string, ChangedFile>()
  for (const change of changes.toSorted((a, b) => depthOf(a.path) - depthOf(b.path))) {
    for (let dir = change.path; !byDirectory.has(dir); dir = parentOf(dir)) byDirectory.set(dir, change)
  }
  return byDirectory
})

/** The lines that a change added and removed, worked out only for the files that are asked about. */
export class Edits {
  private readonly byHeadPath: ReadonlyMap<string, ChangedFile>
  private readonly byBasePath: ReadonlyMap<string, ChangedFile>
  private readonly diffOf = oncePer((change: ChangedFile) => this.diff(change))

  constructor(
    private readonly changes: readonly ChangedFile[],
    private readonly tree: Tree,
  ) {
    this.byHeadPath = new Map(changes.filter(({ after }) => after).map(change => [change.path, change]))
    this.byBasePath = new Map(
      changes.filter(({ before }) => before).map(change => [change.previousPath ?? change.path, change]),
    )
  }

  isChanged(headPath: string): boolean {
    return this.byHeadPath.has(headPath)
  }

  isDeleted(basePath: string): boolean {
    return this.byBasePath.get(basePath)?.status === 'deleted'
  }

  /** The name that a file of the head had, when the change gave it a new one and left its lines alone. */
  formerNameOf(headPath: string): string | undefined {
    const change = this.byHeadPath.get(headPath)
    return change?.before === change?.after ? change?.previousPath : undefined
  }

  /** The first line of a file of the base that the change renamed. */
  async renameOf(basePath: string): Promise<Cause | undefined> {
    const change = this.byBasePath.get(basePath)
    return change?.previousPath ? this.lineInHead(change.path, 1) : undefined
  }

  async inHead(path: string): Promise<FileEdits> {
    return this.of(this.byHeadPath.get(path))
  }

  /** Any line of a changed file: one that was only indented anew can still break it. */
  async lineInHead(path: string, line: number): Promise<Cause> {
    return hopAt(path, line, (await this.linesOf(this.byHeadPath.get(path)?.after))[line - 1] ?? '')
  }

  async inBase(path: string): Promise<FileEdits> {
    return this.of(this.byBasePath.get(path))
  }

  /** Those of the changed file that lies nearest to the top of `dir`. */
  async outermostIn(dir: string): Promise<FileEdits> {
    return this.of(outermostChanges(this.changes).get(dir))
  }

  private async of(change: ChangedFile | undefined): Promise<FileEdits> {
    return change ? this.diffOf(change) : UNCHANGED
  }

  private async linesOf(id: string | undefined): Promise<string[]> {
    const blob = id ? await this.tree.readBlob(id) : undefined
    const text = blob && decodeText(blob.bytes)
    return text ? text.replace(/\n$/, '').split('\n') : []
  }

  private async diff({ path, previousPath = path, before, after }: ChangedFile): Promise<FileEdits> {
    const [old, current] = await Promise.all([this.linesOf(before), this.linesOf(after)])
    // A line that was only indented anew did nothing.
    const trimmed = (lines: string[]): string[] => lines.map(line => line.trim())
    const parts = diffArrays(trimmed(old), trimmed(current), { maxEditLength: MAX_EDITS }) ?? [
      { removed: true, added: false, count: old.length },
      { removed: false, added: true, count: current.length },
    ]
    const added = new Map<number, Cause>()
    const removed = new Map<number, Cause>()
    const inHead = (line: number): Cause => hopAt(path, line, current[line - 1] ?? '')
    let baseLine = 1
    let headLine = 1
    for (const [index, part] of parts.entries()) {
      const next = parts[index + 1]
      const isReplaced = next?.added && next.count === part.count
      const stoodAt = current.length && path === previousPath ? { headLine: Math.min(headLine, current.length) } : {}
      for (let offset = 0; offset < part.count && (part.added || part.removed); offset++) {
        const line = baseLine + offset
        if (part.added) added.set(headLine + offset, inHead(headLine + offset))
        else if (isReplaced) removed.set(line, inHead(headLine + offset))
        else removed.set(line, { ...hopAt(previousPath, line, old[line - 1] ?? ''), deleted: true, ...stoodAt })
      }
      if (!part.added) baseLine += part.count
      if (!part.removed) headLine += part.count
    }
    return { added, removed }
  }
}
