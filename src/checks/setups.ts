import { alwaysPassing } from '../commands/blockers.js'
import { toolById } from '../commands/catalogue/index.js'
import type { Setup } from '../commands/catalogue/setup.js'
import { block, type Invocation, isCheckKind, isEnforced, isInvocation, type Outcome } from '../commands/outcome.js'
import type { Project } from '../project/project.js'
import { flatMapInOrder, oncePer } from '../support/collections.js'
import type { Checks } from './checks.js'

const readers = oncePer((project: Project) =>
  oncePer(async (run: Invocation): Promise<Required<Setup>> => {
    const setup = await (run.setup ?? toolById(run.tool)?.setup)?.(run, project)
    return { selectors: [], demands: [], modules: [], files: [], unread: [], ...setup }
  }),
)

/** Which files a run selects and what it demands of them, as far as its tool's entry can tell. */
export const setupOf = ({ project }: Checks, run: Invocation): Promise<Required<Setup>> => readers(project)(run)

/** Gives a blocker to each run whose own configuration keeps all of it from failing. */
export const withSettingsObeyed = (project: Project, outcomes: readonly Outcome[]): Promise<Outcome[]> =>
  flatMapInOrder(outcomes, async (run): Promise<Outcome[]> => {
    const doesCheck =
      isEnforced(run) || run.blocker?.cause === 'status-hidden' || run.blocker?.cause === 'allowed-to-fail'
    if (!isInvocation(run) || !doesCheck || !isCheckKind(run.kind)) return [run]
    const { demands } = await readers(project)(run)
    const off = demands.find(({ type, level, dir }) => type === 'off' && level < 0 && dir === undefined)
    const at = off?.at ?? run.trace.at(-1)
    if (!off || !at) return [run]
    return block([run], { ...alwaysPassing(at, off.name), ...(off.fix && { fix: off.fix }) })
  })
