import { groupBy } from '../support/collections.js'
import type { Warning } from './report.js'

export interface FileEdit {
  readonly path: string
  /** Blob ids. `before` is absent for an added file, `after` for a deleted one. */
  readonly before?: string
  readonly after?: string
}

export interface Commit {
  readonly id: string
  readonly parents: readonly string[]
  readonly committedAt: number
  /** Lowercase. */
  readonly authorAddress: string
  readonly message: string
  /** Empty for a merge. A rename is a deletion and an addition. */
  readonly edits: readonly FileEdit[]
}

/** Commits, and those of them that a marker counts. */
export interface Share {
  readonly whole: readonly Commit[]
  readonly part: readonly Commit[]
}

export interface LandedEdit extends FileEdit {
  /** In bytes, below zero for a file that shrank. */
  readonly growth: number
  /** Of both versions together. */
  readonly bytes: number
}

/** A first-parent commit: one landing on the branch. */
export interface Change {
  readonly commit: Commit
  /** Against its first parent, without exact moves, the files whose lines nobody needs and those that the clone lacks. */
  readonly edits: readonly LandedEdit[]
  /** False when the clone lacks some of the content. */
  readonly isMeasured: boolean
}

/** How one file differs between two trees. */
export interface ChangedFile extends FileEdit {
  readonly previousPath?: string
  readonly status: 'added' | 'modified' | 'deleted' | 'renamed'
}

/** How many of the newest changes say how changes land today. */
export const RECENT_CHANGES = 10

/** Files whose dates give an age: each group counts from its oldest file, and the youngest group decides. */
export type Carriers = readonly (readonly string[])[]

/** A moment, with the commit that dates it and the name that the file had there. */
export interface Dated {
  readonly at: number
  readonly commit?: string
  readonly path?: string
}

/** What git knows about the ancestry of one commit, as of one clock. Dates are committer dates. */
export interface History {
  readonly tip: string
  readonly smallestRootCommit: string
  readonly startedAt: number
  /** Without merges. */
  readonly commitsTotal: number
  /** Every commit of the 90-day window, merges included, newest first. */
  readonly window: readonly Commit[]
  /** The first-parent commits of the window, newest first. */
  readonly changes: readonly Change[]
  /** The last first-parent commits, newest first, however long ago: waiting does not change them. They need have no edits. */
  readonly latest: readonly Commit[]
  readonly warnings: readonly Warning[]
  /** By commit id, the forge's word on whether an unmarked change came through a pull request. Undefined: the look-up failed. */
  readonly forgeAnswers?: ReadonlyMap<string, boolean | undefined>
  /** Whether the id, of at least seven digits, begins that of any commit of the ancestry. */
  hasCommit(idPrefix: string): boolean
  /**
   * When files first appeared, through exact renames. A date that cannot decide its age may be that of a rename.
   * This and `changedAt` walk the history, so ask once for all paths. A path that it does not know is left out.
   */
  addedAt(ages: readonly Carriers[]): Promise<ReadonlyMap<string, Dated>>
  /** In a very long history: a file added since this date counts from then, even if it was deleted and restored. */
  readonly horizon?: number
  /** When their content last changed. */
  changedAt(paths: readonly string[]): Promise<ReadonlyMap<string, Dated>>
  /**
   * Insertions plus deletions for edits of `changes`, given change by change; none for a binary file. A moved file
   * counts only its edited lines, so ask for all additions and deletions of a change at once.
   */
  countLines(changes: readonly (readonly FileEdit[])[]): Promise<ReadonlyMap<FileEdit, number>>
  /**
   * The lines of each blob that match a Perl pattern, as one text. It is a short cut that may leave out any blob:
   * one in UTF-16, or all of them when they are few.
   */
  searchLines(blobs: readonly string[], pattern: string): Promise<ReadonlyMap<string, string | undefined>>
}

/** For a comparison that needs only the two trees. */
export const emptyHistory = (tip: string, now: number): History => ({
  tip,
  smallestRootCommit: tip,
  startedAt: now,
  commitsTotal: 0,
  window: [],
  changes: [],
  latest: [],
  warnings: [],
  hasCommit: () => false,
  addedAt: async () => new Map(),
  changedAt: async () => new Map(),
  countLines: async () => new Map(),
  searchLines: async () => new Map(),
})

/** With those of one path side by side: versions of a file are deltas of each other, and unpack faster that way. */
export const fileByFile = <T extends { readonly path: string }>(items: Iterable<T>): T[] =>
  [...groupBy(items, ({ path }) => path).values()].flat()

export const comesOrGoes = ({ before, after }: FileEdit): boolean => !(before && after)

/** The additions and deletions of a change that has both. Any two of them may be one file that moved. */
export function halvesOfMoves<T extends FileEdit>(edits: readonly T[]): Set<T> {
  const mayMove = edits.some(edit => !edit.before) && edits.some(edit => !edit.after)
  return new Set(mayMove ? edits.filter(comesOrGoes) : [])
}

/** Without the deletions and additions that pair up as files which moved unchanged, between paths that are alike. */
export function withoutExactMoves<T extends FileEdit>(
  edits: readonly T[],
  areAlike: (from: string, to: string) => boolean = () => true,
): readonly T[] {
  const deleted = groupBy(
    edits.filter(edit => !edit.after),
    edit => edit.before,
  )
  if (deleted.size === 0) return edits
  const moved = new Set<T>()
  for (const edit of edits) {
    const sources = edit.before ? undefined : deleted.get(edit.after)
    const source = sources?.at(-1)
    if (!source || !areAlike(source.path, edit.path)) continue
    sources?.pop()
    moved.add(source).add(edit)
  }
  return edits.filter(edit => !moved.has(edit))
}

/** What a default branch is usually called, the likelier first. */
export const USUAL_DEFAULTS = ['main', 'master']
