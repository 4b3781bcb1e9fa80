import { hopAt } from '../../commands/hops.js'
import { entryPointOf } from '../../repo/boundaries/entry-points.js'
import { findBoundaryGuards, type Guard } from '../../repo/boundaries/guards.js'
import { flatMapAsync, isDefined, unique } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import { code, place } from '../../support/words.js'
import { readEnforcement, unknownLines } from './enforcement.js'
import { evidenceOf, listFiles, literal } from './evidence.js'
import type { Marker, Reading } from './marker.js'

const USUAL_FILES = ['*.dependency-cruiser.*', '*.importlinter', '*tach.toml', '*putnami.architecture.json']

export const boundaryRules: Marker = {
  id: 'bound.boundary-rules',
  name: 'Boundary rules',
  titles: {
    absent: 'Nothing says what other code may import',
    exists: 'Nothing stops an import across a boundary',
    enforced: 'The boundary rule has run for less than 90 days',
  },
  describes: {
    value: 'Days the rule has been enforced',
    exists: "The area has a public entry point, or a rule on imports of the repository's own code covers it",
    enforced: 'Breaking such a rule fails a pull request',
    proven: 'It has done so for 90 days',
  },
  unit: 'days',
  proof: { age: 'value' },
  generalFix: 'Write down which code may import which for a boundary tool, and run it on every pull request.',
  async read(repo, area) {
    const found = await findBoundaryGuards(repo, area)
    const guards = found.filter(({ rule }) => !rule.isComputed && !rule.matchesNothing)
    const best = guards.toSorted((a, b) => weakness(a) - weakness(b))[0]
    const computed = found.find(({ rule, checks }) => rule.isComputed && checks.enforced.length > 0)
    if (computed && !best?.checks.enforced.length) return readComputed(computed)
    if (best) return best.isToothless ? readWarning(best) : readGuards(best, guards)
    const empty = found.find(({ rule }) => rule.matchesNothing)
    if (empty) return readEmpty(empty)

    const largestFirst = area ? [area] : repo.layout.areas.toSorted((a, b) => b.lines - a.lines)
    const entries = await flatMapAsync(largestFirst, async each =>
      [await entryPointOf(repo.files, each)].filter(isDefined),
    )
    const [entry] = entries
    const subject = area && area.path !== ROOT ? code(area.path) : 'The repository'
    if (!entry) {
      const reason = `${subject} has no public entry point, and no import rule covers it.`
      return { state: 'absent', evidence: evidenceOf(listFiles(USUAL_FILES)), reason }
    }
    return {
      state: 'exists',
      evidence: evidenceOf(listFiles(entries.map(({ path }) => literal(path))), entries),
      reason: `${place(entry)} gives a public entry point, but no rule forbids imports that go around it.`,
    }
  },
}

const weakness = ({ checks, isToothless }: Guard): number =>
  [checks.enforced.length, checks.blocked.length, checks.unknown.length, !isToothless, true].findIndex(Boolean)

function readGuards({ tool, rule, checks }: Guard, guards: readonly Guard[]): Reading {
  const enforcing = guards.filter(guard => guard.checks.enforced.length > 0)
  const configs = unique(enforcing.flatMap(guard => guard.rule.carriers ?? [guard.rule.path]))
  const enforced = enforcing.flatMap(guard => guard.checks.enforced)
  const states = tool.describe?.(rule) ?? `${tool.name} has an import rule at ${place(rule)}`
  const notRun = `${states}, but no CI job applies it.`
  const reading = readEnforcement({ ...checks, enforced }, { samples: [rule], configs, notRun })
  const unknowns = unknownLines(guards.flatMap(guard => guard.checks.unknown))
  const isRun = enforced.length > 0 || checks.blocked.length > 0
  const adjustment = tool.isCompiler && enforced.length > 0 ? 'compiler-boundary' : undefined
  return { ...reading, unknowns, adjustment, reason: isRun ? `${states}. ${reading.reason}` : reading.reason }
}

function readEmpty({ tool, rule }: Guard): Reading {
  return {
    state: 'exists',
    evidence: evidenceOf(listFiles([literal(rule.path)]), [rule]),
    reason: `The ${tool.name} rule at ${place(rule)} names paths that match no file, so no import can break it.`,
    fix: `Have the rule at ${place(rule)} name directories that the repository has.`,
    cause: hopAt(rule.path, rule.line, `${tool.name} rule that matches no file`),
  }
}

function readWarning({ tool, rule }: Guard): Reading {
  return {
    state: 'exists',
    evidence: evidenceOf(listFiles([literal(rule.path)]), [rule]),
    reason: `The ${tool.name} rule at ${place(rule)} only warns, so breaking it fails nothing.`,
    fix: `Give the rule at ${place(rule)} the severity \`error\`, and have CI run ${tool.name} on pull requests.`,
    cause: hopAt(rule.path, rule.line, `${tool.name} rule that only warns`),
  }
}

function readComputed({ tool, rule }: Guard): Reading {
  return {
    state: 'exists',
    evidence: evidenceOf(listFiles([literal(rule.path)]), [rule]),
    reason: `CI applies the ${tool.name} rule at ${place(rule)}, but only running that file would show what it forbids.`,
    unknowns: [hopAt(rule.path, rule.line, `computed ${tool.name} rule`)],
  }
}
