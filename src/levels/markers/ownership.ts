import { sourceOrAll } from '../../project/areas/composition.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { OWNERS_FILES, type OwnerRule, readOwners } from '../../project/owners.js'
import { remember } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { code, place } from '../../support/words.js'
import { evidenceOf, listFiles, literal, showLines } from './evidence.js'
import type { Marker } from './marker.js'
import { contributorsCommand } from './window-values.js'

/** The rules that decide these files, the one with the most lines first. */
function rulesByLines(files: readonly AuthoredFile[], ruleOf: (path: string) => OwnerRule | undefined) {
  const tallies = new Map<number, { rule: OwnerRule; lines: number }>()
  for (const file of files) {
    const rule = ruleOf(file.path)
    if (rule) remember(tallies, rule.line, () => ({ rule, lines: 0 })).lines += file.lines
  }
  return [...tallies.values()].sort((a, b) => b.lines - a.lines || a.rule.line - b.rule.line)
}

export const ownership: Marker = {
  id: 'recover.ownership',
  name: 'Ownership',
  titles: {
    absent: 'There is no CODEOWNERS file',
    exists: 'Most of the code has no owner',
    enforced: 'Ownership is new, or rests on one contributor',
  },
  describes: {
    value: 'Contributors in the last 90 days: authors, credited co-authors and credited agents',
    exists: 'A CODEOWNERS file exists',
    enforced: "The forge reads it, and files with an owner hold at least half of the area's source lines",
    proven: 'The file is 90 days old and there are 2 contributors; the count applies once a commit credits an agent',
  },
  unit: 'count',
  proof: { age: 'enforcedDays', atLeast: 2 },
  generalFix: 'Give the code an owner in a `CODEOWNERS` file.',

  async read(repo, area) {
    const measured = { value: repo.activity.contributorsOf(area), valueCommand: contributorsCommand(repo, area) }
    const owners = await readOwners(repo.files)
    if (!owners) {
      const reason = 'No CODEOWNERS file names an owner.'
      return { state: 'absent', ...measured, reason, evidence: evidenceOf(listFiles(OWNERS_FILES)) }
    }
    const { path, ignoredBy } = owners
    const files = sourceOrAll(area?.files ?? repo.census.files)
    if (area && files.length === 0) return undefined
    if (ignoredBy) {
      const reason = `${ignoredBy.name} does not read ${code(path)}.`
      const fix = `Move ${code(path)} to ${code(ignoredBy.usualOwnersFile)}.`
      return { state: 'exists', ...measured, reason, fix, evidence: evidenceOf(listFiles(OWNERS_FILES), [path]) }
    }
    const rules = rulesByLines(files, owners.ruleFor)
    const owning = rules.filter(({ rule }) => rule.owners.length > 0)
    const total = linesIn(files)
    const owned = linesIn(owning)
    // Rounded down, so that a share just under half never reads as 50%.
    const share = `${Math.floor((100 * owned) / (total || 1))}%`
    const reason = `${code(path)} gives an owner to ${share} of the source lines`
    const evidenceIn = (tallies: typeof rules) => {
      const lines = tallies.map(({ rule }) => ({ path, line: rule.line }))
      return lines.length ? evidenceOf(showLines(lines), lines) : evidenceOf(listFiles([literal(path)]), [path])
    }
    if (owned > 0 && owned * 2 >= total) {
      return {
        state: 'enforced',
        ...measured,
        age: [[path]],
        reason: `${reason}.`,
        evidence: evidenceIn(owning),
      }
    }

    const disowning = rules.find(({ rule }) => rule.owners.length === 0)
    const evidence = evidenceIn(rules)
    if (!disowning || (owned + disowning.lines) * 2 < total) {
      return { state: 'exists', ...measured, evidence, reason: `${reason}, and half are needed.` }
    }
    const cause = { path, line: disowning.rule.line, text: disowning.rule.pattern }
    return {
      state: 'exists',
      ...measured,
      evidence,
      cause,
      reason: `${reason}: the rule ${code(cause.text)} at ${place(cause)} names no owner.`,
      fix: `Name an owner for ${code(cause.text)} at ${place(cause)}.`,
    }
  },
}
