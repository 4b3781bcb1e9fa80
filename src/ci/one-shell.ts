import { beyondLimit } from '../commands/limits.js'
import { type Blocker, mapCauses, type Outcome } from '../commands/outcome.js'
import type { Scope, Script, ShellOptions } from '../commands/scope.js'
import { MAX_SCRIPT_CHARACTERS } from '../model/limits.js'
import type { Hop } from '../model/report.js'
import { sumBy } from '../support/collections.js'
import { place } from '../support/words.js'

/** Past the end of any file that is read, so a line of the joined text is never taken for a real one. */
const FIRST_JOINED_LINE = 100_000_000

/** Resolves scripts that share one shell, and so its directory and variables. Each keeps its own file and lines. */
export async function resolveInOneShell(
  scripts: readonly Script[],
  scope: Scope,
  options: ShellOptions,
): Promise<Outcome[]> {
  const [first] = scripts
  if (!first) return []
  // Aliases can repeat a long line thousands of times.
  if (sumBy(scripts, script => script.text.length) > MAX_SCRIPT_CHARACTERS) {
    return [beyondLimit(scope.at(first.path, first.line, first.text), [], 'its script is too long to follow')]
  }
  const lines = scripts.flatMap(({ path, line, text, keepsLines }) =>
    text.split('\n').map((each, index) => ({ text: each, origin: { path, line: keepsLines ? line + index : line } })),
  )
  const placed = (hop: Hop): Hop => ({ ...hop, ...lines[hop.line - FIRST_JOINED_LINE]?.origin })
  const placedBlocker = ({ cause, at, reason, fix }: Blocker): Blocker => {
    const reworded = (sentence: string): string => sentence.replaceAll(place(at), () => place(placed(at)))
    return { cause, at: placed(at), reason: reworded(reason), fix: reworded(fix) }
  }
  const text = lines.map(line => line.text).join('\n')
  const outcomes = await scope.script({ path: first.path, line: FIRST_JOINED_LINE, text, keepsLines: true }, options)
  return outcomes.map(outcome => ({
    ...outcome,
    trace: outcome.trace.map(placed),
    ...(outcome.blocker && { blocker: mapCauses(outcome.blocker, placedBlocker) }),
  }))
}
