import type { FileEdit } from '../model/history.js'
import { groupBy, remember, unique } from '../support/collections.js'
import { baseName, depthOf } from '../support/paths.js'
import { fieldsOf } from './fields.js'
import { RAW_DIFF, readRawRecord } from './raw-diff.js'
import { type GitContext, runGit } from './run.js'

/** git tests each pathspec against each tree entry, so past this many it is quicker to ask for their directories. */
const MAX_PATHSPECS = 128
const MAX_PATHSPEC_CHARACTERS = 16_000
const EMPTY_BLOB =
  /^(e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/

/** What one commit did to one path. */
export interface FileEvent {
  readonly commit: string
  readonly at: number
  readonly kind: 'added' | 'changed' | 'deleted' | 'moved-away'
  /** For an addition that is an exact rename. */
  readonly movedFrom?: string
}

/** Few pathspecs that together cover `paths`. None stands for the whole tree. */
export function coveringPathspecs(paths: readonly string[]): string[] {
  // A directory such as `.github` is small and its files are often renamed: one walk over it finds their old names.
  let specs = unique(paths.map(path => /^\.[^/]+/.exec(path)?.[0] ?? path))
  for (let depth = specs.reduce((deepest, spec) => Math.max(deepest, depthOf(spec)), 0); ; depth--) {
    if (specs.length <= MAX_PATHSPECS && specs.join('').length <= MAX_PATHSPEC_CHARACTERS) return specs
    if (depth === 0) return []
    specs = unique(specs.map(spec => spec.split('/', depth).join('/')))
  }
}

/** The events of each path that `isCovered` accepts, children before parents. */
export async function readFileEvents(
  context: GitContext,
  tip: string,
  pathspecs: readonly string[],
  isCovered: (path: string) => boolean,
): Promise<Map<string, FileEvent[]>> {
  // The full diff of a commit shows where a file came from; `-c` shows what a merge itself did.
  const diff = [...RAW_DIFF, '--no-renames', '--root', '--full-diff', '-c']
  const args = ['log', '--date-order', '--format=%H %ct', ...diff, tip, '--', ...pathspecs]
  const fields = fieldsOf(await runGit(context, args))
  const events = new Map<string, FileEvent[]>()
  let header = ''
  let edits: FileEdit[] = []
  const endCommit = (): void => {
    for (const [path, event] of eventsOf(header, edits, isCovered)) remember(events, path, () => []).push(event)
    edits = []
  }
  for (const field of fields) {
    const text = field.trimStart()
    if (text.startsWith(':')) {
      const edit = readRawRecord(text, fields)
      if (edit) edits.push(edit)
    } else if (text) {
      endCommit()
      header = text
    }
  }
  endCommit()
  return events
}

function eventsOf(
  header: string,
  edits: readonly FileEdit[],
  isCovered: (path: string) => boolean,
): [string, FileEvent][] {
  const [commit = '', seconds] = header.split(' ')
  const at = Number(seconds) * 1000
  const sources = exactRenames(edits)
  const movedAway = new Set(sources.values())
  const changed: FileEvent = { commit, at, kind: 'changed' }
  return edits
    .filter(edit => edit.before !== edit.after && isCovered(edit.path))
    .map(({ path, before, after }) => {
      if (before && after) return [path, changed]
      if (after) return [path, { commit, at, kind: 'added', movedFrom: sources.get(path) }]
      return [path, { commit, at, kind: movedAway.has(path) ? 'moved-away' : 'deleted' }]
    })
}

/** Old paths by new path. Among equal files the one of the same name wins; empty files say nothing. */
function exactRenames(edits: readonly FileEdit[]): Map<string, string> {
  const sources = new Map<string, string>()
  const deleted = edits.filter(edit => !edit.after && !EMPTY_BLOB.test(edit.before ?? ''))
  if (!deleted.length) return sources
  const byBlob = groupBy(deleted, edit => edit.before)
  const byBlobAndName = groupBy(deleted, edit => `${edit.before}${baseName(edit.path)}`)
  for (const { path, before, after } of edits) {
    const source = before ? undefined : (byBlobAndName.get(`${after}${baseName(path)}`) ?? byBlob.get(after))?.[0]
    if (source) sources.set(path, source.path)
  }
  return sources
}
