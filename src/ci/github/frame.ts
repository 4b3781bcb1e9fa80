import type { Outcome } from '../../commands/outcome.js'
import type { ScriptResults } from '../../commands/reuse.js'
import type { Scope } from '../../commands/scope.js'
import type { RemoteAddress } from '../../model/remote.js'
import type { DataNode } from '../../parse/data-node.js'
import type { Fields } from './expressions/values.js'
import type { DetectingJob } from './path-conditions.js'
import type { Workspace } from './workspace.js'

/** What a script ran, and the variables that it left for later steps. */
export interface ScriptResult {
  readonly outcomes: readonly Outcome[]
  readonly exported: readonly (readonly [string, string])[]
}

/** Shared by everything that one workflow file starts. */
export interface WorkflowState {
  readonly events: readonly string[]
  /** Events and matrix rows mostly repeat the same scripts. */
  readonly scripts: Map<string, ScriptResults<ScriptResult>>
  /** How many more steps and jobs are read before calls are no longer followed. */
  budget: number
}

/** A place in a workflow or action, for one event and one matrix row. The scope says which tree `path` is in. */
export interface Frame {
  readonly path: string
  readonly scope: Scope
  readonly contexts: Fields
  readonly state: WorkflowState
  /** The jobs of the workflow that tell which paths changed. */
  readonly detecting?: readonly DetectingJob[]
  /** Where `path` was fetched from, when it is a file of another repository. */
  readonly origin?: RemoteAddress
  /** The `pull_request_target` line, when that event started the run. */
  readonly target?: { readonly path: string; readonly line: number }
}

export interface StepFrame extends Frame {
  /** `defaults.run`, nearest first. */
  readonly defaults: readonly DataNode[]
  readonly workspace: Workspace
  /** What the job's steps have written to `$GITHUB_ENV` so far. */
  readonly exported: Map<string, string>
}
