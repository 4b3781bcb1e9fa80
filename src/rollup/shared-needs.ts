import { isBelow, type MarkerId } from '../model/ladder.js'
import type { SharedChange } from '../model/rollup.js'
import { groupBy, isDefined, unique, uniqueBy } from '../support/collections.js'
import { type Fields, type HopFields, type MarkerFields, RUN_BY_CI } from './fields.js'
import type { Need, Reach } from './needs.js'

type Change = Pick<SharedChange, 'workflow' | 'kind'>

export interface SharedNeed extends Change {
  readonly markerIds: readonly MarkerId[]
  readonly reach: Reach
}

const REMOTE_USES = /^uses: (\w[\w.-]*\/[\w.-]+)(\/[^@\s]+)?@/

export const keyOfChange = ({ kind, workflow }: Change): string => `${kind} ${workflow}`

const fileOf = ({ source }: HopFields): string | undefined =>
  source && `${source.repository.toLowerCase()}/${source.path}`

export const sharedNeedsOf = (report: Fields, needs: readonly Need[]): SharedNeed[] => [
  ...needs.flatMap(need => treatedInShared(report, need)),
  ...hiddenByShared(report),
]

function treatedInShared({ markers, plan, findings }: Fields, { markerId, reach }: Need): SharedNeed[] {
  const areas = new Set(
    plan.find(step => step.markerId === markerId)?.areas ??
      findings.filter(finding => finding.markerId === markerId).map(({ area }) => area),
  )
  const open = markers.filter(
    ({ id, area, applies, state }) =>
      id === markerId && applies && state !== 'enforced' && (area === undefined || areas.has(area)),
  )
  const callers = open.length > 0 && RUN_BY_CI.includes(markerId) ? workflowsCalled(markers) : []
  const changesFor = ({ cause, state, evidence }: MarkerFields): Change[] => {
    const workflow = cause && fileBehind(cause, evidence.trace)
    if (workflow) return [{ kind: 'mend', workflow }]
    // A line of the repository itself, or a check that is not set up, is beyond a shared workflow.
    return cause || state === 'absent' ? [] : callers.map(each => ({ kind: 'add', workflow: each }))
  }
  return gather(open, changesFor, reach)
}

/** A cause in a shared file is reported at the line that calls it, from where the trace goes on into that file. */
function fileBehind(cause: HopFields, trace: readonly HopFields[]): string | undefined {
  const call = REMOTE_USES.test(cause.text) ? trace.findIndex(({ text }) => text === cause.text) : -1
  return fileOf(cause) ?? (call < 0 ? undefined : fileOf(trace[call + 1] ?? cause))
}

/** Where each trace first enters another repository. */
const workflowsCalled = (markers: readonly MarkerFields[]): string[] =>
  unique(markers.map(({ evidence }) => evidence.trace.map(fileOf).find(isDefined)).filter(isDefined))

function hiddenByShared({ markers, levelAtBest, goal }: Fields): SharedNeed[] {
  const uncertain = markers.filter(marker => marker.applies && marker.uncertain)
  const reach = !isBelow(levelAtBest, goal) ? 'maybe' : 'no'
  return gather(uncertain, ({ unknowns = [] }) => unknowns.flatMap(changeForUnknown), reach)
}

function changeForUnknown(hop: HopFields): Change[] {
  const [, repository, path = ''] = REMOTE_USES.exec(hop.text) ?? []
  if (repository) return [{ kind: 'read', workflow: `${repository.toLowerCase()}${path}` }]
  const workflow = fileOf(hop)
  return workflow ? [{ kind: 'declare', workflow }] : []
}

/** A change has the `reach` of the markers only when it serves every one of them. */
function gather(
  markers: readonly MarkerFields[],
  changesFor: (marker: MarkerFields) => Change[],
  reach: Reach,
): SharedNeed[] {
  const served = markers.flatMap(marker =>
    uniqueBy(changesFor(marker), keyOfChange).map(change => ({ ...change, id: marker.id })),
  )
  return [...groupBy(served, keyOfChange).values()].flatMap(group =>
    group.slice(0, 1).map(({ kind, workflow }) => ({
      kind,
      workflow,
      markerIds: unique(group.map(({ id }) => id)),
      reach: group.length === markers.length ? reach : 'no',
    })),
  )
}
