import { shareBelow } from '../levels/scoring/level-rule.js'
import { hasLevels } from '../model/any-report.js'
import { isBelow, LEVELS, type Level, lowest, rankOf, STEPS, type Step } from '../model/ladder.js'
import type { AnyReport, Report, ReportArea } from '../model/report.js'
import { unique } from '../support/collections.js'
import { code, listOf } from '../support/words.js'
import { doubtsOf } from './doubts.js'
import { areaLabel, rankAreas, shareText, someOf, stepName, wholeOf } from './outline.js'

/** Says why, where the level would otherwise look like a mistake. */
export function levelNotes(report: Report): string[] {
  const counted = rankAreas(report).filter(area => area.counted)
  return [apartFromSteps(report, counted), withoutPlan(report, counted), withoutTests(report)].filter(
    note => note !== undefined,
  )
}

/** The report as its JSON has it. */
export function withLevelNotes(report: AnyReport): AnyReport {
  const notes = hasLevels(report) ? levelNotes(report) : []
  return notes.length > 0 ? { ...report, levelNotes: notes } : report
}

const namesOf = (steps: readonly Step[]): string => listOf(steps.map(stepName))

/** The level is that of half of the change, and a step that of the weakest busy area, so either can be the lower. */
function apartFromSteps(report: Report, counted: readonly ReportArea[]): string | undefined {
  const { level, steps } = report
  const weakest = lowest(Object.values(steps))
  if (!weakest || weakest === level) return undefined
  const shareUnder = (limit: Level): number =>
    shareBelow(
      counted.map(area => ({ level: area.level, share: area.shareOfChange })),
      limit,
    )
  const example = (area?: ReportArea): string => (area ? `, such as ${code(areaLabel(area))}` : '')
  if (isBelow(level, weakest)) {
    const next = LEVELS[rankOf(level)] ?? weakest
    const area = counted.find(each => isBelow(each.level, next))
    return `It is ${level} although no step is below ${weakest}: the steps describe the busiest areas, but ${shareText(shareUnder(next))} of ${wholeOf(report)} is in smaller ones below ${next}${example(area)}.`
  }
  const weak = STEPS.filter(step => steps[step] === weakest)
  const area = counted.find(each => weak.some(step => each.steps[step] === weakest))
  return `It is ${level} although ${namesOf(weak)} ${weak.length > 1 ? 'are' : 'is'} at ${weakest}: ${shareText(1 - shareUnder(level))} of ${wholeOf(report)} is in areas that reach ${level}, and half is enough, while a step shows its weakest busy area${example(area)}.`
}

/** Half of a step's markers are enough, so a level can be high although no test can fail. */
function withoutTests({ level, markers }: Report): string | undefined {
  const tests = markers.find(({ id, area }) => id === 'verify.tests' && area === undefined)
  const isUnenforced = tests?.applies && !tests.uncertain && tests.state !== 'enforced'
  if (isBelow(level, 'L3') || !isUnenforced) return undefined
  return `It is ${level} although no pull request must pass a test: half of a step's markers are enough. ${tests.next ?? ''}`.trim()
}

function withoutPlan(report: Report, counted: readonly ReportArea[]): string | undefined {
  const { level, levelAtBest, goal, plan } = report
  const isShort = (each: Level | null): boolean => each !== null && isBelow(each, goal)
  if (!isShort(level) || plan.length > 0) return undefined
  if (!isShort(levelAtBest)) {
    const ids = unique(doubtsOf(report).flatMap(doubt => doubt.markerIds)).map(code)
    return `There is nothing certain to do: it is below ${goal} only because the scan could not confirm ${someOf(ids) || 'some markers'}.`
  }
  const weak = STEPS.filter(step => counted.some(area => area.shareOfChange > 0 && isShort(area.steps[step])))
  return `There is no plan for ${goal}: no fix that we know would raise ${namesOf(weak) || 'the level'} that far for half of ${wholeOf(report)}.`
}
