import { parseSample } from '../model/evidence.js'
import type { MarkerFact } from '../model/facts.js'
import { byLevel, isBelow, type Level, rankOf, stepOf } from '../model/ladder.js'
import type { Finding } from '../model/report.js'
import { compareText } from '../support/collections.js'
import { roundShare } from '../support/numbers.js'
import { adviceFor } from './advice.js'
import { markerById } from './markers/index.js'
import { isUncertain, levelOnceEnforced } from './scoring/marker-level.js'
import { attains } from './scoring/shares.js'
import { type Cell, type Grade, gradeAreas, liftedShare, type Sheet } from './scoring/sheet.js'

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
    .filter(({ share, level, goal }) => isBelow(level, goal) && attains(share, MIN_SHARE))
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
      fix: adviceFor(fact, sheet.facts),
      evidence: fact.evidence,
      location: locationOf(fact),
      unlockShare: unlockShare(sheet, standings, fact),
    }))
}

/** The lowest marker of the lowest step, of those with a fix. A step that only uncertain markers hold down may need no work, and is passed over. */
function holdingBack({ cells, atBest, goal }: Standing): Cell | undefined {
  const levelOfStep = ({ fact }: Cell): Level => atBest.steps[stepOf(fact.id)] ?? goal
  return cells
    .filter(cell => cell.applies && !isUncertain(cell.fact))
    .filter(cell => isBelow(levelOfStep(cell), goal) && isBelow(cell.level, goal))
    .sort(
      (a, b) =>
        byLevel(levelOfStep(a), levelOfStep(b)) ||
        Number(a.fact.hasNoFix ?? false) - Number(b.fact.hasNoFix ?? false) ||
        byLevel(a.level, b.level),
    )[0]
}

/** Scores again with the fix in place, in every area that it reaches. */
function unlockShare(sheet: Sheet, before: readonly Grade[], fact: MarkerFact): number {
  const isFixed = ({ fact: other }: Cell): boolean => {
    if (other === fact) return true
    return other.id === fact.id && other.state === fact.state && fact.fix !== undefined && other.fix === fact.fix
  }
  const after = gradeAreas(sheet, cell => {
    if (!isFixed(cell)) return cell.level
    return cell.fact.state === 'enforced' ? 'L4' : levelOnceEnforced(cell.fact, sheet.facts)
  })
  return liftedShare(before, after)
}

function locationOf({ cause, evidence }: MarkerFact): Finding['location'] {
  if (cause) return { path: cause.path, line: cause.line }
  const [sample] = evidence.sample
  if (sample === undefined) return undefined
  const { path, line = 1 } = parseSample(sample)
  return { path, line }
}
