import { createHash } from 'node:crypto'
import type { AreaFact, Facts, MarkerFact } from '../model/facts.js'
import { METHOD_VERSION } from '../model/ladder.js'
import { TOOL_VERSION } from '../model/version.js'
import type { Area } from '../repo/areas/layout.js'
import { instructionFiles } from '../repo/instructions/find.js'
import { readInventory } from '../repo/inventory/inventory.js'
import type { Repository } from '../repo/repository.js'
import { flatMapInOrder, oncePer, unique, uniqueBy } from '../support/collections.js'
import { ratio } from '../support/numbers.js'
import { daysBetween } from '../support/time.js'
import { type Dates, filesToDate, measure } from './markers/dating.js'
import { MARKERS } from './markers/index.js'
import type { Marker, Reading } from './markers/marker.js'
import { withOwnLines } from './markers/own-lines.js'
import { misdatedWarnings } from './misdated-commits.js'

interface Read {
  readonly marker: Marker
  readonly area?: Area
  readonly reading: Reading
}

/** Reads every marker for the repository and for each area, and dates what carries them. */
export async function collectFacts(repo: Repository): Promise<Facts> {
  const { files, history, layout, now } = repo
  // A lone area is the repository: a reading of its own would only repeat that one.
  const areas = layout.areas.length > 1 ? layout.areas : []
  const reads = await flatMapInOrder([undefined, ...areas], area => readMarkers(repo, area))
  const instructions = (await instructionFiles(repo)).map(file => file.path)
  const dates = await history.datesOf(unique([...reads.flatMap(read => filesToDate(read.reading)), ...instructions]))

  const describeInstructions = instructions.map(async path => ({
    path,
    bytes: Buffer.byteLength((await files.text(path)) ?? ''),
    ageDays: daysBetween(dates.get(path)?.changedAt ?? now, now),
  }))
  const inventory = await readInventory(repo, await Promise.all(describeInstructions))
  return {
    meta: {
      collectedAt: new Date(now).toISOString(),
      collectorVersion: TOOL_VERSION,
      headCommit: files.tree.commit,
      methodVersion: METHOD_VERSION,
      repoFingerprint: createHash('sha256').update(history.smallestRootCommit).digest('hex'),
    },
    areas: layout.areas.map(area => areaFact(repo, area)),
    markers: withoutRepeats(reads.map(read => markerFact(read, dates, now))),
    inventory,
    warnings: uniqueBy(
      [...files.warnings, ...history.warnings, ...misdatedWarnings(history)],
      ({ code, path, message }) => (code === 'missing-blob' && path ? path : `${code} ${message}`),
    ),
  }
}

function readMarkers(repo: Repository, area: Area | undefined): Promise<Read[]> {
  return flatMapInOrder(MARKERS, async marker => {
    const reading = await marker.read(repo, area)
    return reading ? [{ marker, area, reading: withOwnLines(reading, repo) }] : []
  })
}

function areaFact({ activity }: Repository, area: Area): AreaFact {
  const { name, path, source, role, language, lines } = area
  const commits90d = activity.commitsIn(area).length
  return {
    name,
    path,
    source,
    role,
    ...(language && { language }),
    files: area.files.length,
    lines,
    commits90d,
    shareOfChange: ratio(commits90d, activity.commits.length) ?? 0,
    authors90d: activity.authorsOf(area),
  }
}

function markerFact({ marker, area, reading }: Read, dates: Dates, now: number): MarkerFact {
  const { state, evidence, reason, fix, cause, causeKind, doubt, unknowns } = reading
  return {
    id: marker.id,
    ...(area && { area: area.name }),
    state,
    ...measure(marker, reading, dates, now),
    evidence,
    reason,
    ...(fix && { fix }),
    ...(cause && { cause, causeKind }),
    ...(doubt && { doubt }),
    ...(state !== 'enforced' && unknowns?.length ? { unknowns } : {}),
  }
}

/** An area keeps its own marker only where the repository-wide one would say something else of it. */
export function withoutRepeats(markers: readonly MarkerFact[]): MarkerFact[] {
  const repositoryWide = new Map(markers.filter(marker => !marker.area).map(marker => [marker.id, marker]))
  return markers.filter(marker => !marker.area || !saysTheSame(marker, repositoryWide.get(marker.id)))
}

const gistOf = oncePer(({ state, value, enforcedDays, fix, unknowns, evidence }: MarkerFact): string =>
  JSON.stringify([state, value, enforcedDays, fix, unknowns, evidence.trace]),
)

const saysTheSame = (fact: MarkerFact, other: MarkerFact | undefined): boolean =>
  other !== undefined && fact.reason === other.reason && gistOf(fact) === gistOf(other)
