import { createHash } from 'node:crypto'
import type { AreaFact, Facts, MarkerFact } from '../model/facts.js'
import { METHOD_VERSION } from '../model/ladder.js'
import { TOOL_VERSION } from '../model/version.js'
import type { Area } from '../project/areas/layout.js'
import { fileWarnings } from '../project/file-warnings.js'
import { countReleases } from '../repo/history/releases.js'
import { instructionFiles } from '../repo/instructions/find.js'
import { readInventory } from '../repo/inventory/inventory.js'
import type { Repository } from '../repo/repository.js'
import { flatMapInOrder, mapInOrder, oncePer, uniqueBy } from '../support/collections.js'
import { ratio } from '../support/numbers.js'
import { giveWay, inBackground } from '../support/promises.js'
import { daysBetween } from '../support/time.js'
import type { Fix } from './fixes/fix.js'
import { fixFor } from './fixes/index.js'
import { type Dates, measure, readDates } from './markers/dating.js'
import { stateCommand } from './markers/evidence-commands.js'
import { MARKERS } from './markers/index.js'
import type { Marker, Reading } from './markers/marker.js'
import { withOwnLines } from './markers/own-lines.js'
import { smallChanges } from './markers/small-changes.js'
import { misdatedWarnings } from './misdated-commits.js'

interface Read {
  readonly marker: Marker
  readonly area?: Area
  readonly reading: Reading
}

interface Advised extends Read {
  readonly fix: Fix
}

/** Reads every marker for the repository and for each area, and dates what carries them. */
export const collectFacts = async (repo: Repository): Promise<Facts> => (await startFacts(repo)).facts

/** Resolves once the tree has been read. `facts` still waits for git, so the caller can do other work meanwhile. */
export async function startFacts(repo: Repository): Promise<{ facts: Promise<Facts> }> {
  const { files, history, layout, now } = repo
  // A lone area is the repository: a reading of its own would only repeat that one.
  const scopes = [undefined, ...(layout.areas.length > 1 ? layout.areas : [])]
  const dated = await readMarkers(repo, scopes, DATED)
  const instructions = (await instructionFiles(repo)).map(file => file.path)
  const readings = dated.flat().map(({ reading }) => reading)
  const pendingDates = inBackground(readDates(history, readings, instructions))
  const undated = await readMarkers(repo, scopes, UNDATED)
  const advised = await mapInOrder(dated.entries(), async ([index, some]) => {
    await giveWay()
    return withFixes(repo, [...some, ...(undated[index] ?? [])].sort(inMethodOrder))
  })
  const pendingSize = inBackground(
    readMarkers(repo, [undefined], [smallChanges]).then(reads => withFixes(repo, reads.flat())),
  )

  const texts = await Promise.all(instructions.map(path => files.text(path)))
  const releases = await countReleases(repo)
  const inventory = await readInventory(repo, [])
  const warnings = uniqueBy(
    [...fileWarnings(files), ...history.warnings, ...misdatedWarnings(history)],
    ({ code, path, message }) => (code === 'missing-blob' && path ? path : `${code} ${message}`),
  )
  const [ofRepository = [], ...ofAreas] = advised
  const assemble = ([dates, size]: [Dates, Advised[]]): Facts => ({
    meta: {
      collectedAt: new Date(now).toISOString(),
      collectorVersion: TOOL_VERSION,
      headCommit: files.tree.commit,
      methodVersion: METHOD_VERSION,
      repoFingerprint: createHash('sha256').update(history.smallestRootCommit).digest('hex'),
    },
    areas: layout.areas.map(area => areaFact(repo, area, releases.get(area))),
    markers: withoutInherited([ofRepository, size, ...ofAreas].flat().map(read => markerFact(repo, read, dates))),
    inventory: {
      ...inventory,
      instructionFiles: instructions.map((path, index) => ({
        path,
        bytes: Buffer.byteLength(texts[index] ?? ''),
        ageDays: daysBetween(dates.changed.get(path)?.at ?? now, now),
      })),
    },
    warnings: [...warnings, ...dates.warnings],
  })
  return { facts: inBackground(Promise.all([pendingDates, pendingSize]).then(assemble)) }
}

/** Small changes are read apart, since nothing else should wait until git has counted their lines. */
const READ_AT_ONCE = MARKERS.filter(marker => marker !== smallChanges)
const DATED = READ_AT_ONCE.filter(({ proof }) => proof.age !== 'none')
const UNDATED = READ_AT_ONCE.filter(marker => !DATED.includes(marker))

const withFixes = (repo: Repository, reads: readonly Read[]): Promise<Advised[]> =>
  mapInOrder(reads, async ({ marker, area, reading }) => ({
    marker,
    area,
    reading: withOwnLines(reading, repo),
    fix: await fixFor(repo, marker.id, area, reading),
  }))

const inMethodOrder = (a: Read, b: Read): number => MARKERS.indexOf(a.marker) - MARKERS.indexOf(b.marker)

/** One list for each scope. */
async function readMarkers(
  repo: Repository,
  scopes: readonly (Area | undefined)[],
  markers: readonly Marker[],
): Promise<Read[][]> {
  const lists: Read[][] = []
  for (const area of scopes) {
    const reads = await flatMapInOrder(markers, async marker => {
      const reading = await marker.read(repo, area)
      return reading ? [{ marker, area, reading }] : []
    })
    lists.push(reads)
    await giveWay()
  }
  return lists
}

function areaFact({ activity }: Repository, area: Area, releases = 0): AreaFact {
  const { name, path, source, role, language, lines } = area
  const commits90d = activity.commitsIn(area).length - releases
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
    ...(releases > 0 && { releases }),
  }
}

function markerFact(repo: Repository, { marker, area, reading, fix }: Advised, dates: Dates): MarkerFact {
  const { state, reason, adjustment, cause, causeKind, doubt, unknowns } = reading
  const { shown, ...evidence } = reading.evidence
  return {
    id: marker.id,
    ...(area && { area: area.name }),
    state,
    ...measure(marker, reading, dates, repo.now),
    evidence: { command: stateCommand(shown, repo), ...evidence },
    reason,
    ...fix,
    ...(adjustment && { adjustment }),
    ...(cause && { cause, causeKind }),
    ...(doubt && { doubt }),
    ...(state !== 'enforced' && unknowns?.length ? { unknowns } : {}),
  }
}

/** An area keeps its own marker only where the repository-wide one would say something else of it. */
export function withoutInherited(markers: readonly MarkerFact[]): MarkerFact[] {
  const repositoryWide = new Map(markers.filter(marker => !marker.area).map(marker => [marker.id, marker]))
  return markers.filter(marker => !marker.area || !saysTheSame(marker, repositoryWide.get(marker.id)))
}

const gistOf = oncePer(({ state, value, enforcedDays, fix, unknowns, evidence }: MarkerFact): string =>
  JSON.stringify([state, value, enforcedDays, fix, unknowns, evidence.trace]),
)

const saysTheSame = (fact: MarkerFact, other: MarkerFact | undefined): boolean =>
  other !== undefined && fact.reason === other.reason && gistOf(fact) === gistOf(other)
