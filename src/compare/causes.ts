import { parseSample } from '../model/evidence.js'
import type { MarkerFact } from '../model/facts.js'
import type { Cause } from '../model/report.js'
import { flatMapInOrder, isDefined, oncePer, remember, uniqueBy } from '../support/collections.js'
import { ROOT } from '../support/paths.js'
import type { Edits, FileEdits } from './edits.js'

const MAX_CAUSES = 5

interface Place {
  readonly path: string
  readonly line?: number
}

export interface Blame {
  readonly causes: Cause[]
  /** False when no line of the evidence was edited, and these are only the nearest edits. */
  readonly isExact: boolean
  /** True when the first cause went with its whole file. */
  readonly isFileGone?: boolean
}

/** The tool's own line first, as an edit there says the most. */
const traceOf = ({ evidence }: MarkerFact): Place[] => evidence.trace.toReversed()
const samplesOf = ({ evidence }: MarkerFact): Place[] => evidence.sample.map(parseSample)

/** Many areas ask about the same line of a workflow. */
const nearestByLine = oncePer((_: FileEdits) => new Map<number, Cause | undefined>())

function nearestEdit(edits: FileEdits, line = 1): Cause | undefined {
  const distance = (cause: Cause): number => Math.abs((cause.headLine ?? cause.line) - line)
  return remember(nearestByLine(edits), line, () => {
    const edited = [...edits.added.values(), ...edits.removed.values()].filter(({ text }) => text !== '')
    return edited.sort((a, b) => distance(a) - distance(b))[0]
  })
}

/**
 * The lines of a change that moved a marker: those of the head's evidence that it added, and those of the base's
 * evidence that it removed. Failing both, its edits nearest to that evidence.
 */
export async function findCauses(before: MarkerFact, after: MarkerFact, edits: Edits, areaPath = ROOT): Promise<Blame> {
  const each = (places: readonly (Place | undefined)[], find: (place: Place) => Promise<Cause | undefined>) => () =>
    flatMapInOrder(places.filter(isDefined), async place => [await find(place)].filter(isDefined))
  const added = (places: readonly (Place | undefined)[]) =>
    each(places, async ({ path, line }) => {
      const lines = (await edits.inHead(path)).added
      return lines.get(line ?? 1)
    })
  const removed = (places: readonly (Place | undefined)[]) =>
    each(places, async ({ path, line }) =>
      line || edits.isDeleted(path) ? (await edits.inBase(path)).removed.get(line ?? 1) : undefined,
    )
  const nearInHead = (places: readonly (Place | undefined)[]) =>
    each(places, async ({ path, line }) => nearestEdit(await edits.inHead(path), line))
  const nearInBase = (places: readonly Place[]) =>
    each(places, async ({ path, line }) => nearestEdit(await edits.inBase(path), line))

  const wasLost = before.state === 'enforced' || after.state === 'absent'
  const gone = [removed(traceOf(before)), removed(samplesOf(before))]
  const exact = wasLost
    ? [added([after.cause]), ...(after.state === 'absent' ? gone.toReversed() : gone), added(after.unknowns ?? [])]
    : [removed([before.cause]), added(traceOf(after)), added(samplesOf(after))]
  const near = [
    nearInHead([after.cause]),
    nearInBase([...traceOf(before), ...samplesOf(before)]),
    nearInHead([...traceOf(after), ...samplesOf(after)]),
    // Manifests and settings lie at the top of an area.
    async () => [nearestEdit(await edits.outermostIn(areaPath))].filter(isDefined),
  ]
  for (const find of [...exact, ...near]) {
    const causes = uniqueBy(await find(), ({ path, line, deleted }) => `${deleted} ${line} ${path}`)
    const isExact = exact.includes(find)
    const [first] = causes
    if (first)
      return { causes: causes.slice(0, isExact ? MAX_CAUSES : 1), isExact, isFileGone: edits.isDeleted(first.path) }
  }
  return { causes: [], isExact: false }
}
