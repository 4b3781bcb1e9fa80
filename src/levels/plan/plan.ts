import { isBelow, LEVELS, type Level, type MarkerId } from '../../model/ladder.js'
import type { PlanStep } from '../../model/report.js'
import { groupBy, oncePer, sumBy } from '../../support/collections.js'
import { majorityLevel } from '../scoring/level-rule.js'
import { type Cell, type Grade, gradeAreas, liftedShare, type Row, type Sheet } from '../scoring/sheet.js'
import { searchTreatments, type Treatment } from './search.js'
import { bitOf, influencesOn, markersIn, type Treated, treating } from './treatments.js'
import { wordStep } from './wording.js'

/** The fewest treatments that reach the goal, or else the highest level that any treatment reaches. */
export function makePlan(sheet: Sheet, goal: Level): PlanStep[] {
  for (const aim of LEVELS.filter(level => !isBelow(goal, level)).reverse()) {
    for (const each of waysToPlan(sheet)) {
      const needed = searchTreatments(each, aim)
      if (needed) return needed.length > 0 ? orderSteps(each, aim, needed) : []
    }
  }
  return []
}

function mapCells({ facts, rows }: Sheet, change: (cell: Cell) => Cell): Sheet {
  const once = oncePer(change)
  return { facts, rows: rows.map(row => ({ ...row, cells: row.cells.map(once) })) }
}

/** Certain fixes come first. Then uncertain markers count as enforced. Last, a marker that no tool fits may be waived. */
function* waysToPlan(sheet: Sheet): Generator<Sheet> {
  yield mapCells(sheet, cell => ({ ...cell, levelAtBest: cell.level }))
  yield sheet
  yield mapCells(sheet, cell => (cell.fact.hasNoFix ? { ...cell, fact: { ...cell.fact, hasNoFix: undefined } } : cell))
}

/** Scores again after each step. The next one is that which unlocks the most, of those that wait for no other. */
function orderSteps({ facts, rows }: Sheet, goal: Level, needed: readonly Treatment[]): PlanStep[] {
  const levelOf = treating(facts, goal)
  const standIns = oneForEachGroup(needed)
  const grade = (done: Treated): Grade[] =>
    gradeAreas({ facts, rows: [...standIns.keys()] }, (cell, row) =>
      levelOf(cell, row, done & (standIns.get(row) ?? 0)),
    )
  const treatedRows = new Set(needed.map(({ row }) => row))
  const untouched = gradeAreas({ facts, rows: rows.filter(row => !treatedRows.has(row)) }, cell => cell.levelAtBest)
  const all = needed.reduce((set, { treated }) => set | treated, 0)
  const steps: PlanStep[] = []
  let done = 0
  let before = grade(done)
  const attempt = (id: MarkerId): { id: MarkerId; after: Grade[]; unlockShare: number } => {
    const after = grade(done | bitOf(id))
    return { id, after, unlockShare: liftedShare(before, after) }
  }
  while (done !== all) {
    const left = markersIn(all & ~done)
    const { id, after, unlockShare } = left
      .filter(each => !influencesOn(each).some(other => left.includes(other)))
      .map(attempt)
      .reduce((best, each) => (each.unlockShare > best.unlockShare ? each : best))
    const where = needed.filter(({ treated }) => treated & bitOf(id)).map(({ row }) => row)
    steps.push({
      markerId: id,
      areas: where.map(({ area }) => area.name),
      ...wordStep(id, where, facts, goal),
      levelAfter: majorityLevel([...untouched, ...after]),
      unlockShare,
    })
    done |= bitOf(id)
    before = after
  }
  return steps
}

/** One row stands in for the areas of its group, with the share of them all. */
function oneForEachGroup(needed: readonly Treatment[]): Map<Row, Treated> {
  const groups = [...groupBy(needed, ({ group }) => group).values()]
  return new Map(
    groups.flatMap(members => {
      const share = sumBy(members, ({ row }) => row.share)
      return members.slice(0, 1).map(({ row, treated }) => [{ ...row, share }, treated] as const)
    }),
  )
}
