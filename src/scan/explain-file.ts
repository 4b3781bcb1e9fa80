import type { Checks } from '../checks/checks.js'
import { typedRuns } from '../checks/ci-commands.js'
import { guardsOfFile, refusalOf } from '../checks/file-guards.js'
import { checkIdOf, kindOf, type Run } from '../checks/identity.js'
import { whyNeeded } from '../checks/needed.js'
import { setupOf } from '../checks/setups.js'
import { lineIn } from '../checks/typed-line.js'
import { isEnforced, isInvocation } from '../commands/outcome.js'
import { commandLine, displayed } from '../commands/words.js'
import type { FileExplanation, FileVerdict } from '../model/file-explanation.js'
import { GUARD_KINDS } from '../model/kinds.js'
import { isSource } from '../project/file-classes.js'
import { flatMapInOrder } from '../support/collections.js'
import { place } from '../support/words.js'

/** Which checks cover one file of the tree, which may, and why the others do not. */
export async function explainFile(checks: Checks, path: string): Promise<FileExplanation> {
  const { census, layout } = checks.project
  const file = census.get(path)
  const typed = await typedRuns(checks)
  const lineOf = (run: Run): string => {
    const found = typed.get(run)
    return found ? lineIn(found.cwd, found.command) : (run.trace[0]?.text ?? displayed(commandLine(run.words)))
  }
  const guards = file && isSource(file) ? await guardsOfFile(checks, file) : []
  const covering = await flatMapInOrder(
    guards,
    async ({ kind, run, isCertain }): Promise<FileVerdict[]> => [
      {
        verdict: isCertain ? 'covers' : 'may-cover',
        command: lineOf(run),
        kind,
        ...(!isCertain && { reason: await doubtAbout(checks, run) }),
      },
    ],
  )
  const covered = new Set(guards.map(({ run }) => checkIdOf(run)))
  const others = await flatMapInOrder(checks.all, async ({ id, runs }): Promise<FileVerdict[]> => {
    const run = runs.find(isEnforced) ?? runs[0]
    if (!run || covered.has(id)) return []
    const entry = { command: lineOf(run), kind: kindOf(run) }
    if (file && isSource(file) && GUARD_KINDS.some(kind => kind === entry.kind)) {
      const refusal = await refusalOf(checks, run, file)
      return refusal ? [{ ...entry, verdict: 'does-not', reason: refusal.reason }] : []
    }
    return isEnforced(run) && (await whyNeeded(checks, run, [path])) ? [{ ...entry, verdict: 'may-cover' }] : []
  })
  return { path, area: layout.areaOf(path)?.path, verdicts: [...covering, ...others] }
}

async function doubtAbout(checks: Checks, run: Run): Promise<string> {
  if (!isInvocation(run)) return run.reason
  const [unread] = (await setupOf(checks, run)).unread
  return unread
    ? `${place(unread)} is worked out only when it runs`
    : 'it is not listed, but is checked where a listed file imports it'
}
