import type { Instructions } from './instructions.js'
import type { BlastRadius, Execution, SandboxFinding } from './machine.js'
import type { Hop, Warning } from './report.js'

/** What `check --json` prints. */
export interface CheckReport extends Instructions {
  readonly blast_radius?: BlastRadius
  readonly sandbox_parity: readonly SandboxFinding[]
  /** What a draft still asks of a person. */
  readonly todos: readonly Hop[]
  readonly executed?: readonly Execution[]
  readonly warnings: readonly Warning[]
}
