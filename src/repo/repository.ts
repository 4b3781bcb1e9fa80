import type { History } from '../model/history.js'
import type { Settings } from '../model/settings.js'
import type { Layout } from './areas/layout.js'
import type { Census } from './census.js'
import type { Ci } from './ci/provider.js'
import type { SharedFiles } from './ci/shared-files.js'
import type { Files } from './files.js'
import type { Activity } from './history/activity.js'
import type { SuspectEdits } from './signals/suspect-edits.js'

/** What a tree says by itself. */
export interface Project {
  readonly files: Files
  readonly census: Census
  readonly layout: Layout
  readonly settings: Settings
  /** What has been fetched from other repositories. Absent when nothing can be. */
  readonly sharedFiles?: SharedFiles
}

export interface ProjectWithCi extends Project {
  readonly ci: Ci
}

/** What every scorecard reads. */
export interface Repository extends ProjectWithCi {
  readonly history: History
  readonly activity: Activity
  /** The changed lines of a middling change. git may still be counting. */
  readonly medianLines: Promise<number | null>
  /** git may still be searching. */
  readonly suspectEdits: Promise<SuspectEdits>
  readonly now: number
}
