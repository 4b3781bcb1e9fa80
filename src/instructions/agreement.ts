import { toolRunsOf, workOf } from '../checks/identity.js'
import { RunIndex } from '../checks/run-index.js'
import { isUnknown } from '../commands/outcome.js'
import type { Disagreement, KeyedFinding } from '../model/instructions.js'
import { isRuleFile } from '../repo/instructions/find.js'
import { compareText, uniqueBy } from '../support/collections.js'
import { ROOT } from '../support/paths.js'
import { code, listOf } from '../support/words.js'
import { isTemplate, type Manifest, statedCommands } from './manifests.js'

/** The files that each claim to be the whole of the root's instructions. One that points to another agrees with it. */
function rivalsOf(manifests: readonly Manifest[]): Manifest[] {
  const whole = manifests.filter(({ dir, path }) => dir === ROOT && !isRuleFile(path))
  const pointsTo = (from: Manifest, { path }: Manifest): boolean =>
    from.path !== path && (from.sources.includes(path) || from.references.includes(path))
  return whole.filter(
    manifest =>
      !whole.some(other => pointsTo(manifest, other)) &&
      statedCommands([manifest]).some(({ outcomes }) => toolRunsOf(outcomes).length > 0),
  )
}

/** The checks that some of those files declare and others do not. */
export function disagreements(manifests: readonly Manifest[]): (KeyedFinding & { entry: Disagreement })[] {
  const rivals = rivalsOf(manifests)
  const readings = rivals.map(({ path, commands, referenced }) => {
    const outcomes = [...commands, ...referenced].flatMap(command => command.outcomes)
    const inDoubt = new Set(outcomes.filter(isUnknown).flatMap(each => each.couldRun))
    return { path, checks: new RunIndex(toolRunsOf(outcomes)), inDoubt }
  })
  const found = statedCommands(rivals).flatMap(({ at, outcomes, written }) => {
    const lacking = readings.map(({ path, checks, inDoubt }) => ({
      path,
      keys: toolRunsOf(outcomes)
        .filter(check => !checks.has(check) && !inDoubt.has(check.kind))
        .map(workOf),
    }))
    const pathsWhere = (lacks: boolean): string[] =>
      lacking.flatMap(({ path, keys }) => (keys.length > 0 === lacks ? [path] : [])).sort(compareText)
    const absent = pathsWhere(true)
    if (absent.length === 0 || isTemplate(written.text)) return []
    const others = listOf(absent.map(code))
    const finding = {
      kind: 'disagreement',
      path: at.path,
      line: at.line,
      message: `${code(at.text)} is declared here, but not in ${others}.`,
      fix: `Add ${code(at.text)} to ${others}, or keep one file and import it from the others.`,
    } as const
    const entry = { command: at.text, present_in: pathsWhere(false), absent_from: absent }
    return [{ finding, entry, keys: [...new Set(lacking.flatMap(each => each.keys))] }]
  })
  return uniqueBy(found, ({ keys }) => keys.join()).sort((a, b) => compareText(a.entry.command, b.entry.command))
}
