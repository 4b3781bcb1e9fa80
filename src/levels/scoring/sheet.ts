import type { AreaFact, Facts, MarkerFact } from '../../model/facts.js'
import { isBelow, type Level, lowest, MARKER_IDS, type MarkerId, stepOf } from '../../model/ladder.js'
import { readingFinder } from '../../model/readings.js'
import type { StepLevels } from '../../model/report.js'
import { isDefined, oncePer, sumBy } from '../../support/collections.js'
import { roundShare } from '../../support/numbers.js'
import { type Basis, isCodeArea } from './basis.js'
import { mapSteps, stepLevel } from './level-rule.js'
import { isUncertain, levelOnceEnforced, markerLevel } from './marker-level.js'
import { METHODS } from './methods.js'
import { sharesOf } from './shares.js'

/** One marker as one area answers it: by its own fact, or else by the repository's. */
export interface Cell {
  readonly fact: MarkerFact
  readonly level: Level
  readonly levelAtBest: Level
  readonly applies: boolean
}

export interface Row {
  readonly area: AreaFact
  readonly counted: boolean
  /** Zero for an area that does not count. */
  readonly share: number
  readonly cells: readonly Cell[]
}

/** Every area against every marker that the method asks of it. All verdicts, real or supposed, are read from this. */
export interface Sheet {
  readonly facts: Facts
  readonly rows: readonly Row[]
}

export interface Grade extends Row {
  readonly steps: StepLevels
  readonly level: Level
}

/** The facts must hold every marker for the repository. */
export function fillSheet(facts: Facts, basis: Basis): Sheet {
  const shares = sharesOf(facts.areas.filter(basis.counts))
  const factOf = readingFinder(facts.markers)
  // The areas that take the repository's reading share its cell.
  const cellOf = oncePer((fact: MarkerFact): Cell => {
    const level = markerLevel(fact, facts)
    return { fact, level, levelAtBest: isUncertain(fact) ? levelOnceEnforced(fact, facts) : level, applies: true }
  })
  const rows = facts.areas.map(area => ({
    area,
    counted: shares.has(area),
    share: shares.get(area) ?? 0,
    cells: MARKER_IDS.map(id => {
      const fact = factOf(id, area.name)
      if (!fact || !isAsked(id, area, facts)) return undefined
      return basis.applies(id, area) ? cellOf(fact) : { ...cellOf(fact), applies: false }
    }).filter(isDefined),
  }))
  return { facts, rows }
}

export const isAsked = (id: MarkerId, area: AreaFact, facts: Facts): boolean =>
  isCodeArea(area) || !METHODS[facts.meta.methodVersion].supportingAreasSkip.includes(id)

/** Applies the level rule to each area, in the sheet's order. Another `levelOf` asks what would be if markers moved. */
export function gradeAreas({ facts, rows }: Sheet, levelOf = (cell: Cell, _row: Row): Level => cell.level): Grade[] {
  const { quorum } = METHODS[facts.meta.methodVersion]
  return rows.map(row => {
    const steps = mapSteps(step => {
      const cells = row.cells.filter(({ fact }) => stepOf(fact.id) === step)
      return stepLevel(
        cells.map(cell => ({ level: levelOf(cell, row), applies: cell.applies })),
        quorum,
      )
    })
    return { ...row, steps, level: lowest(Object.values(steps)) ?? 'L1' }
  })
}

/** The share of the change whose level is higher `after`. Both grade the same rows. */
export function liftedShare(before: readonly Grade[], after: readonly Grade[]): number {
  const lifted = after.filter(({ level }, index) => isBelow(before[index]?.level ?? level, level))
  return roundShare(sumBy(lifted, ({ share }) => share))
}
