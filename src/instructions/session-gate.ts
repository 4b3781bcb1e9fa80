import type { Instructions } from '../model/instructions.js'
import { type BlastRadius, reachesProduction } from '../model/machine.js'
import { code, listOf, place } from '../support/words.js'

const FACTORS_NAMED = 3

export interface SessionGate {
  readonly allowed: boolean
  readonly score: number
  readonly threshold: number
  readonly reasons: readonly string[]
}

/** Whether this is a reasonable place for an agent to start. */
export function judgeSession(
  { readiness, checks }: Instructions,
  threshold: number,
  radius?: BlastRadius,
): SessionGate {
  const score = readiness.percent
  const short = readiness.factors
    .filter(({ earned, possible }) => earned < possible)
    .slice(0, FACTORS_NAMED)
    .map(({ name, earned, possible }) => `${name} (${earned}/${possible})`)
  const reasons = [
    ...(radius?.exposures ?? [])
      .filter(reachesProduction)
      .map(({ evidence }) => `This shell points at production: ${code(evidence)}.`),
    ...checks
      .filter(check => check.status === 'missing')
      .map(
        ({ program, manifest, line }) =>
          `${place({ path: manifest, line })} needs ${code(program)}, which this machine lacks.`,
      ),
    ...(score < threshold
      ? [`Readiness is ${score}%, below the threshold of ${threshold}%. Points are lost on ${listOf(short)}.`]
      : []),
  ]
  return { allowed: reasons.length === 0, score, threshold, reasons }
}
