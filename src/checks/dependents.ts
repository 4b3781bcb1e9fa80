import type { Invocation, Unknown } from '../commands/outcome.js'
import type { Area, Layout } from '../project/areas/layout.js'
import { hasTestName } from '../project/file-classes.js'
import { closureOf, groupBy, oncePer, remember } from '../support/collections.js'
import type { Checks, FoundRuns } from './checks.js'
import { findGuards, suitesOf } from './guards.js'
import { findCovering } from './selection.js'

/** More than these would be named nowhere. */
export const MAX_UNTESTED = 4

/** An area with tests that a change to what it depends on does not start. */
export interface Untested {
  readonly area: Area
  /** A run of them that only other changes start. */
  readonly run?: Invocation
  readonly unknown: readonly Unknown[]
}

const areasByFamily = oncePer(({ areas }: Layout) =>
  groupBy(
    areas.filter(({ role }) => role === 'code'),
    ({ families }) => families[0],
  ),
)

/** Without a manifest to say, an area may need any other of its language. */
function dependenciesOf(layout: Layout, area: Area): readonly Area[] {
  if (!layout.neededBy(area)) return areasByFamily(layout).get(area.families[0]) ?? []
  return closureOf([area], each => layout.neededBy(each) ?? [])
}

const directDependents = oncePer((layout: Layout) => {
  const edges = layout.areas.flatMap(area => (layout.neededBy(area) ?? []).map(needed => ({ area, needed })))
  return groupBy(edges, ({ needed }) => needed)
})

/** These areas, and all that depend on them or may. */
export function withDependents(layout: Layout, areas: readonly Area[]): Area[] {
  const unread = layout.areas.filter(area => !layout.neededBy(area))
  return closureOf(areas, area => [
    ...(directDependents(layout).get(area) ?? []).map(edge => edge.area),
    ...unread.filter(other => area.role === 'code' && other.families[0] === area.families[0]),
  ])
}

const isTypeTest = ({ path }: { path: string }): boolean => path.includes('.test-d.')

/** A package of type tests is run by its type check. */
async function runsOfTests(checks: Checks, area: Area): Promise<FoundRuns> {
  const guards = await findGuards(checks, area)
  const isAboutTypes = suitesOf(checks, area).every(
    ({ files }) => files.some(isTypeTest) && files.every(file => isTypeTest(file) || !hasTestName(file.path)),
  )
  return isAboutTypes && guards.enforced.length === 0 ? findCovering(checks, ['typecheck'], area) : guards
}

/** For each area, the first few that depend on it, directly or not, and whose tests a change to it need not pass. */
export const untestedDependents = oncePer(async (checks: Checks): Promise<ReadonlyMap<Area, readonly Untested[]>> => {
  const { layout } = checks.project
  const found = new Map<Area, Untested[]>()
  for (const area of layout.areas) {
    if (area.isSample || area.role === 'docs' || suitesOf(checks, area).length === 0) continue
    const { enforced, unknown } = await runsOfTests(checks, area)
    const forOthers = enforced.filter(run => run.withDependents !== false)
    if (forOthers.some(run => run.filters.length === 0)) continue
    for (const needed of dependenciesOf(layout, area)) {
      const untested = remember(found, needed, () => [])
      if (needed === area || untested.length >= MAX_UNTESTED) continue
      const started = checks.judge(forOthers, { kinds: ['test'], area: needed })
      if (started.enforced.length === 0) untested.push({ area, run: started.blocked[0] ?? enforced[0], unknown })
    }
  }
  return found
})
