import { parseSample } from '../model/evidence.js'
import type { Facts, MarkerFact } from '../model/facts.js'
import { type Level, rankOf, stepOf } from '../model/ladder.js'
import type { Finding } from '../model/report.js'
import { compareText } from '../support/collections.js'
import { roundShare } from '../support/numbers.js'
import { ROOT } from '../support/paths.js'
import { adviceFor } from './advice.js'
import { markerById } from './markers/index.js'
import { byLevel, isBelow } from './scoring/level-rule.js'
import { isUncertain, levelOnceEnforced } from './scoring/marker-level.js'
import { reaches } from './scoring/shares.js'
import { type Cell, type Grade, gradeAreas, liftedShare, type Row, type Sheet } from './scoring/sheet.js'
import { stackOf } from './stack.js'

const MAX_FINDINGS = 3
const MIN_SHARE = 0.05

/** An area as it reads, as it would read with every uncertain marker enforced, and what it aims at. */
export interface Standing extends Grade {
  readonly atBest: Grade
  readonly goal: Level
}

export function findFindings(sheet: Sheet, standings: readonly Standing[]): Finding[] {
  const urgency = ({ share, goal, level }: Standing): number => roundShare(share * (rankOf(goal) - rankOf(level)))
  return standings
    .filter(({ share, level, goal }) => isBelow(level, goal) && reaches(share, MIN_SHARE))
    .sort((a, b) => urgency(b) - urgency(a) || compareText(a.area.path, b.area.path))
    .flatMap(standing => {
      const cell = holdingBack(standing)
      return cell ? [{ standing, cell }] : []
    })
    .slice(0, MAX_FINDINGS)
    .map(({ standing, cell: { fact } }) => ({
      area: standing.area.name,
      step: stepOf(fact.id),
      markerId: fact.id,
      title: markerById(fact.id).titles[fact.state],
      reason: fact.reason,
      fix: adviceFor(fact, sheet.facts, standing.area),
      evidence: fact.evidence,
      location: locationOf(fact),
      unlockShare: unlockShare(sheet, standings, fact, standing),
    }))
}

/** The lowest marker of the lowest step. A step that only uncertain markers hold down may need no work, and is passed over. */
function holdingBack({ cells, atBest, goal }: Standing): Cell | undefined {
  const levelOfStep = ({ fact }: Cell): Level => atBest.steps[stepOf(fact.id)] ?? goal
  return cells
    .filter(cell => cell.applies && !isUncertain(cell.fact))
    .filter(cell => isBelow(levelOfStep(cell), goal) && isBelow(cell.level, goal))
    .sort((a, b) => byLevel(levelOfStep(a), levelOfStep(b)) || byLevel(a.level, b.level))[0]
}

/** Scores again with the fix in place, in every area that it reaches. */
function unlockShare(sheet: Sheet, before: readonly Grade[], fact: MarkerFact, origin: Row): number {
  const spreads = !isWordedForArea(fact, origin, sheet.facts)
  const isFixed = ({ fact: other }: Cell, { area }: Row): boolean => {
    if (other === fact) return spreads || area === origin.area
    return other.id === fact.id && other.state === fact.state && fact.fix !== undefined && other.fix === fact.fix
  }
  const after = gradeAreas(sheet, (cell, row) => {
    if (!isFixed(cell, row)) return cell.level
    return cell.fact.state === 'enforced' ? 'L4' : levelOnceEnforced(cell.fact, sheet.facts)
  })
  return liftedShare(before, after)
}

/** "Add a README to `api`" helps no other area, even where they all share the repository's reading. */
function isWordedForArea(fact: MarkerFact, { area }: Row, { inventory }: Facts): boolean {
  if (fact.state === 'enforced' || fact.fix !== undefined) return false
  const marker = markerById(fact.id)
  const stack = stackOf(inventory, area)
  return marker.treatment(stack) !== marker.treatment({ ...stack, path: ROOT })
}

function locationOf({ cause, evidence }: MarkerFact): Finding['location'] {
  if (cause) return { path: cause.path, line: cause.line }
  const [sample] = evidence.sample
  if (sample === undefined) return undefined
  const { path, line = 1 } = parseSample(sample)
  return { path, line }
}
