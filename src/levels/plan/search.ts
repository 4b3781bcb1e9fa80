import type { MarkerFact } from '../../model/facts.js'
import { isBelow, type Level, MARKER_IDS, STATES, STEPS, stepOf } from '../../model/ladder.js'
import { compareText, groupBy, oncePer, remember, sumBy } from '../../support/collections.js'
import { roundShare } from '../../support/numbers.js'
import { MAJORITY, stepLevel } from '../scoring/level-rule.js'
import { isUncertain, levelOnceEnforced, markerLevel } from '../scoring/marker-level.js'
import { METHODS } from '../scoring/methods.js'
import { attains } from '../scoring/shares.js'
import type { Cell, Row, Sheet } from '../scoring/sheet.js'
import {
  bitOf,
  influencesOn,
  isTreatable,
  markersIn,
  mayHoldSignals,
  setOf,
  type Treated,
  treating,
} from './treatments.js'

/** Areas that answer every marker alike, and so rise together. */
interface Group {
  readonly rows: readonly Row[]
  readonly cells: readonly Cell[]
  readonly share: number
  meetsGoal(treated: Treated): boolean
}

/** The markers to treat in an area. Areas of one group get the same ones, and fare alike. */
export interface Treatment {
  readonly row: Row
  readonly group: Group
  readonly treated: Treated
}

/** What to treat in each area that is needed, busiest first. Undefined when no treatment reaches the goal. */
export function searchTreatments(sheet: Sheet, goal: Level): Treatment[] | undefined {
  const groups = groupAreas(sheet, goal)
  const chosen = fewestMarkers(groups, goal)
  if (chosen === undefined) return undefined
  const subsets = subsetsBySize(chosen).flat()
  const rising = groups
    .filter(group => !group.meetsGoal(0) && group.meetsGoal(chosen))
    .flatMap(group => {
      const treated = subsets.find(group.meetsGoal) ?? chosen
      return group.rows.map(row => ({ row, group, treated }))
    })
    .sort((a, b) => b.row.share - a.row.share || compareText(a.row.area.path, b.row.area.path))
  const needed: Treatment[] = []
  let share = shareAtGoal(groups, 0)
  for (const treatment of rising) {
    if (attains(share, MAJORITY)) break
    needed.push(treatment)
    share += treatment.row.share
  }
  return needed
}

const shareAtGoal = (groups: readonly Group[], treated: Treated): number =>
  sumBy(groups, group => (group.meetsGoal(treated) ? group.share : 0))

/** Instructions are a few lines that `fix` drafts, so they are less work than any change to CI. */
const workToEnforce = ({ id, state }: MarkerFact): number =>
  id === 'understand.instructions' ? 0 : STATES.toReversed().indexOf(state)

/** Among the smallest sets that reach the goal, the one that lifts the most, and then the one with least to build. */
function fewestMarkers(groups: readonly Group[], goal: Level): Treated | undefined {
  const open = groups.flatMap(({ cells, share }) =>
    cells
      .filter(cell => isTreatable(cell) && (isBelow(cell.level, goal) || cell.fact.state !== 'enforced'))
      .map(({ fact }) => ({ id: fact.id, work: share * workToEnforce(fact) })),
  )
  const workOn = new Map(
    [...groupBy(open, ({ id }) => id)].map(([id, cells]) => [id, sumBy(cells, ({ work }) => work)]),
  )
  const all = setOf([...workOn.keys()])
  if (!attains(shareAtGoal(groups, all), MAJORITY)) return undefined
  const workOf = (set: Treated): number => roundShare(sumBy(markersIn(set), id => workOn.get(id) ?? 0))
  for (const sets of subsetsBySize(all)) {
    const [best] = sets
      .map(set => ({ set, share: shareAtGoal(groups, set) }))
      .filter(({ share }) => attains(share, MAJORITY))
      .sort((a, b) => roundShare(b.share) - roundShare(a.share) || workOf(a.set) - workOf(b.set))
    if (best) return best.set
  }
  return all
}

/** The smallest first, and within a size in the method's order. */
function subsetsBySize(set: Treated): Treated[][] {
  let sizes: Treated[][] = [[0]]
  for (const id of markersIn(set)) {
    const grown = [[], ...sizes.map(sets => sets.map(each => each | bitOf(id)))]
    const without = sizes
    sizes = grown.map((sets, size) => [...(without[size] ?? []), ...sets])
  }
  return sizes
}

function groupAreas({ facts, rows }: Sheet, goal: Level): Group[] {
  const { quorum } = METHODS[facts.meta.methodVersion]
  const levelOf = treating(facts, goal)
  const kinds = new Map<string, number>()
  const kindOf = oncePer((fact: MarkerFact): number => {
    const levels = [markerLevel(fact, facts), levelOnceEnforced(fact, facts)]
    return remember(
      kinds,
      [fact.id, fact.state, levels, isUncertain(fact), mayHoldSignals(fact), fact.hasNoFix, fact.followsTests].join(),
      () => kinds.size,
    )
  })
  const cellKey = ({ fact, applies }: Cell): string => `${kindOf(fact)}${applies ? '' : '-'}`
  const alike = groupBy(
    rows.filter(row => row.share > 0),
    row => row.cells.map(cellKey).join(),
  )
  return [...alike.values()].flatMap(members => {
    const [row] = members
    if (!row) return []
    // A step depends on few treatments, so its verdicts are few, and are kept.
    const steps = STEPS.map(step => {
      const ids = MARKER_IDS.filter(id => stepOf(id) === step)
      const relevant = setOf([...ids, ...ids.flatMap(influencesOn)])
      const cells = row.cells.filter(({ fact }) => ids.includes(fact.id))
      const verdicts = new Map<Treated, boolean>()
      const judge = (treated: Treated): boolean => {
        const markers = cells.map(cell => ({ level: levelOf(cell, row, treated), applies: cell.applies }))
        return !isBelow(stepLevel(markers, quorum) ?? goal, goal)
      }
      return (treated: Treated) =>
        verdicts.get(treated & relevant) ?? remember(verdicts, treated & relevant, () => judge(treated))
    })
    const isJudged = row.cells.some(cell => cell.applies)
    const meetsGoal = (treated: Treated): boolean => isJudged && steps.every(meets => meets(treated))
    return [{ rows: members, cells: row.cells, share: sumBy(members, ({ share }) => share), meetsGoal }]
  })
}
