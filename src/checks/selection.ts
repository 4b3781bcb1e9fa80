import { admitsAll, type Selector } from '../commands/catalogue/setup.js'
import { type Invocation, isEnforced, isInvocation, type Kind } from '../commands/outcome.js'
import { reaches } from '../commands/reach.js'
import { isProgramIn } from '../project/areas/composition.js'
import type { Area, Layout } from '../project/areas/layout.js'
import type { AuthoredFile, Census } from '../project/census/census.js'
import { isSource } from '../project/file-classes.js'
import { flatMapInOrder, oncePer, unique } from '../support/collections.js'
import { globBase } from '../support/globs.js'
import { ROOT } from '../support/paths.js'
import { place } from '../support/words.js'
import { type Checks, type FoundRuns, sourceOf } from './checks.js'
import type { Run } from './identity.js'
import type { FileList } from './run-index.js'
import { setupOf } from './setups.js'

/** Up to this many files, trying each is cheaper than listing what a run reaches. */
const FEW_FILES = 500

/** The runs that reach some files, by whether their tool's configuration selects one. */
export interface Selection {
  /** What cannot be followed, or read, may select any. */
  readonly taking: readonly Run[]
  /** They would be enforced, and each one's blocker is a line that leaves the files out. */
  readonly refusing: readonly Invocation[]
}

const pathsOf = oncePer((list: FileList) => new Set(list.map(({ path }) => path)))

function* reachedIn({ project: { files } }: Checks, { reach }: Run, list: FileList): Generator<string> {
  const wanted = pathsOf(list)
  const places =
    list.length > FEW_FILES
      ? unique(reach.paths.map(globBase)).map(base => (files.exists(base) ? [base] : files.under(base)))
      : [wanted]
  for (const paths of places) for (const path of paths) if (wanted.has(path) && reaches(reach, path)) yield path
}

/** Each run is asked about the first of `lists` that it reaches, and only until it selects a file. */
export async function select(
  checks: Checks,
  runs: readonly Run[],
  lists: readonly FileList[],
  subject: string,
): Promise<Selection> {
  const taking: Run[] = []
  const refusing = await flatMapInOrder(runs, async (run): Promise<Invocation[]> => {
    const selectors = isInvocation(run) ? (await setupOf(checks, run)).selectors : []
    const refused = selectors.length > 0 ? firstRefused(checks, run, selectors, lists) : undefined
    if (refused === undefined) taking.push(run)
    if (refused === undefined || !isInvocation(run) || !isEnforced(run)) return []
    const at = selectors.find(each => each.at && !each.admits(refused))?.at
    if (!at) return []
    const fix = `Have ${place(at)} select ${subject}, or add a step that does.`
    return [{ ...run, blocker: { cause: 'switched-off', at, reason: `${place(at)} leaves out ${subject}`, fix } }]
  })
  return { taking, refusing }
}

/** Undefined when the run selects a file. */
function firstRefused(
  checks: Checks,
  run: Run,
  selectors: readonly Selector[],
  lists: readonly FileList[],
): string | undefined {
  for (const list of lists) {
    let first: string | undefined
    for (const path of reachedIn(checks, run, list)) {
      if (admitsAll(selectors, path)) return undefined
      first ??= path
    }
    if (first) return first
  }
  return undefined
}

/** A run that cannot fail says more about what to mend than one that is about other files. */
export const withRefusals = (found: FoundRuns, refusing: readonly Invocation[]): FoundRuns => ({
  ...found,
  blocked: [...found.blocked, ...refusing],
})

const allSource = oncePer(({ files }: Census) => files.filter(isSource))

/** Each proposed fix asks again, with checks of its own. */
const programAmong = oncePer(({ areaOf }: Layout) =>
  oncePer((source: readonly AuthoredFile[]) =>
    source.filter(file => isProgramIn(areaOf(file.path)?.path ?? ROOT, file)),
  ),
)

/** The checks of these kinds that cover source of the area, or of any. */
export async function findCovering(checks: Checks, kinds: readonly Kind[], area?: Area): Promise<FoundRuns> {
  const { census, layout } = checks.project
  const source = area ? sourceOf(area) : allSource(census)
  // To lint its tests and settings alone, while the program is ignored, covers no area.
  const program = programAmong(layout)(source)
  const { taking, refusing } = await select(checks, checks.reaching(kinds, source), [program, source], 'this code')
  return withRefusals(checks.judge(taking, { kinds, area }), refusing)
}
