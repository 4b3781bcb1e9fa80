import { untestedDependents } from '../../checks/dependents.js'
import { findGuards } from '../../checks/guards.js'
import { codeAreasOf } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import type { Repository } from '../../repo/repository.js'
import { ROOT } from '../../support/paths.js'
import { code, listOf, place } from '../../support/words.js'
import { ciFilesOf, unknownLines } from './enforcement.js'
import { evidenceOf, excerpt, showLines } from './evidence.js'
import type { Reading } from './marker.js'

const MAX_NAMED = 3

export const labelOf = ({ path }: Area): string => (path === ROOT ? 'the root' : code(path))

export const allowsWholeRun = (repo: Repository): boolean => !repo.settings.strict && codeAreasOf(repo).length > 1

/** Whether a change must pass its own tests and those of its dependents. Undefined where the adjustment is off. */
export async function readWholeRun(repo: Repository, area?: Area): Promise<Reading | undefined> {
  if (!allowsWholeRun(repo)) return undefined
  if (area) return readArea(repo, area)
  let largest: Reading | undefined
  for (const each of codeAreasOf(repo)) {
    const reading = await readArea(repo, each)
    if (reading.state === 'enforced') return reading
    largest ??= reading
  }
  return largest
}

async function readArea({ checks }: Repository, area: Area): Promise<Reading> {
  const { enforced, unknown } = await findGuards(checks, area)
  const untested = (await untestedDependents(checks)).get(area) ?? []
  const [run] = enforced
  const [step] = run?.trace ?? []
  const change = `A change to ${labelOf(area)}`
  if (step && untested.length === 0) {
    return {
      state: 'enforced',
      adjustment: 'whole-run',
      age: [ciFilesOf(enforced)],
      evidence: evidenceOf(showLines([step]), [step], run?.trace),
      reason: `${change} must pass its tests, with ${excerpt(step.text)} at ${place(step)}, and those of every area that depends on it.`,
    }
  }
  const doubts = [...(run ? [] : [unknown]), ...untested.map(each => each.unknown)]
  const names = untested.slice(0, MAX_NAMED).map(each => labelOf(each.area))
  const dependents = listOf(untested.length > MAX_NAMED ? [...names, 'others'] : names)
  const filters = untested.flatMap(each => each.run?.blocker?.at ?? [])
  return {
    state: 'exists',
    evidence: evidenceOf(showLines(filters), filters),
    reason: run
      ? `${change} does not have to pass the tests of ${dependents}, which ${untested.length > 1 ? 'depend' : 'depends'} on it.`
      : `${change} is not seen to have to pass tests of its own.`,
    unknowns: doubts.every(steps => steps.length > 0) ? unknownLines(doubts.flat()) : [],
  }
}
