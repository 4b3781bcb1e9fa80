import { jobIdOf } from '../../checks/identity.js'
import { type Invocation, isEnforced, type Outcome } from '../../commands/outcome.js'
import { reaches } from '../../commands/reach.js'
import { type Ecosystem, ecosystemOf, type Family, lockfileOf } from '../../ecosystems/ecosystems.js'
import { presentFamilies } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import { isExample, testTreeOf } from '../../project/file-classes.js'
import { groupBy, mapInOrder, oncePer, unique } from '../../support/collections.js'
import { baseName, depthOf, isWithin, ROOT, selfAndAncestors } from '../../support/paths.js'
import type { Repository } from '../repository.js'
import { type Lock, locksByDirectory, readLocks } from './locks.js'
import { type Pinning, readPinning } from './pins.js'

const JVM_BUILD = /^(?:mvnw?|gradlew?)(?:\.cmd|\.bat)?$/
const STRENGTH: readonly Lock['kind'][] = ['lockfile', 'rule', 'wrapper', 'bare']

/** How far one lock holds in CI. */
export interface Assessment extends Pinning {
  readonly lock: Lock
  readonly ecosystem: Ecosystem
  /** What pull requests must pass and the lock holds for, the best evidence first. */
  readonly frozen: readonly Outcome[]
  /** An install that may change the lock, or that no pull request must pass. */
  readonly loose?: Outcome
  readonly isEnforced: boolean
}

/** The installs of CI, by the lockfile that each one reads. */
const installsByLockfile = oncePer((repo: Repository) => {
  const { enforced, blocked } = repo.checks.find({ kinds: ['install'] })
  const reads = [...enforced, ...blocked].flatMap(run => {
    const names = run.install?.lockfiles ?? []
    const dirs = [run.cwd, ...run.reach.paths]
    const above = dirs.flatMap(dir => repo.files.nearest(dir, names) ?? [])
    // A solution or a Go workspace keeps a lockfile beside each of its projects.
    const perProject = names.filter(
      name => name === lockfileOf('nuget') || (name === lockfileOf('go') && repo.files.has('go.work')),
    )
    const below = repo.files.named(...perProject).filter(path => reaches(run.reach, path))
    return unique([...above, ...below]).map(path => ({ path, run }))
  })
  return groupBy(reads, read => read.path)
})

const jvmBuilds = oncePer(({ checks }: Repository) =>
  checks.runs.filter(run => isEnforced(run) && JVM_BUILD.test(baseName(run.words[0] ?? ''))),
)

const checkedJobs = oncePer(
  (repo: Repository) => new Set(repo.checks.find({ kinds: ['test', 'build'] }).enforced.map(jobIdOf)),
)

function runsOf(repo: Repository, { kind, family, path, dir }: Lock): Pick<Assessment, 'frozen' | 'loose'> {
  if (kind === 'wrapper') return { frozen: [] }
  if (kind === 'rule') return { frozen: jvmBuilds(repo).filter(({ cwd }) => isWithin(dir, cwd) || isWithin(cwd, dir)) }
  if (kind === 'bare') {
    const where = ({ reach }: Outcome): boolean => reach.families?.includes(family) ?? false
    const files = repo.files.under(dir).map(each => ({ path: each }))
    return { frozen: repo.checks.find({ kinds: ['test', 'build'], files, where }).enforced }
  }
  const installs = (installsByLockfile(repo).get(path) ?? []).map(({ run }) => run)
  // As in a retry loop: with no other install to fall back on, the checks after a failed one fail in its place.
  const failsLater = (run: Invocation): boolean =>
    run.blocker?.cause === 'status-hidden' &&
    checkedJobs(repo).has(jobIdOf(run)) &&
    installs.every(other => other.install?.frozen || jobIdOf(other) !== jobIdOf(run))
  const frozen = installs.filter(run => run.install?.frozen && (isEnforced(run) || failsLater(run)))
  return { frozen, loose: installs.find(run => !frozen.includes(run)) }
}

const assessments = oncePer((repo: Repository) =>
  oncePer(async (lock: Lock): Promise<Assessment> => {
    const ecosystem = ecosystemOf(lock.family)
    const { frozen, loose } = runsOf(repo, lock)
    const base = { lock, ecosystem, frozen, loose }
    if (lock.kind === 'rule') return { ...base, isEnforced: frozen.length > 0 }
    let undecided: Pinning | undefined
    for (const run of frozen) {
      const pinning = await readPinning(repo, ecosystem, isWithin(run.cwd, lock.dir) ? run.cwd : lock.dir, run)
      if (pinning.pin) return { ...base, ...pinning, frozen: unique([run, ...frozen]), isEnforced: true }
      if (pinning.undecided) undecided ??= pinning
    }
    if (undecided) return { ...base, ...undecided, isEnforced: false }
    return { ...base, ...(await readPinning(repo, ecosystem, lock.dir, frozen[0] ?? loose)), isEnforced: false }
  }),
)

/** The best of these locks: an enforced one, or else the one nearest to it. */
async function bestOf(repo: Repository, locks: readonly Lock[]): Promise<Assessment | undefined> {
  const assessed = await mapInOrder(locks, lock => assessments(repo)(lock))
  const main = mainFamilies(repo)
  const weakness = ({ lock, frozen, loose, isEnforced }: Assessment): number =>
    (isEnforced ? 0 : 100) +
    (main.has(lock.family) ? 0 : 50) +
    (frozen.length ? 0 : loose ? 10 : 20) +
    STRENGTH.indexOf(lock.kind)
  return assessed.sort((a, b) => weakness(a) - weakness(b))[0]
}

const mainFamilies = oncePer(({ layout }: Repository): ReadonlySet<Family> => {
  const largest = layout.areas.toSorted((a, b) => b.lines - a.lines)[0]
  return new Set(largest?.families.slice(0, 1))
})

const locksByArea = oncePer(async (repo: Repository) =>
  groupBy(await readLocks(repo), lock => repo.layout.areaOf(lock.path)),
)

/** The first of the area's families whose dependencies can be locked. */
export const ecosystemOfArea = (area: Area): Ecosystem | undefined =>
  area.families.map(ecosystemOf).find(each => each.lockfiles.length > 0)

/** The locks at and above an area. Lockfiles do not add up: only the nearest directory's count. */
async function locksOver(repo: Repository, area: Area, family: Family): Promise<Lock[]> {
  const byDirectory = await locksByDirectory(repo)
  const above = selfAndAncestors(area.path)
    .flatMap(dir => byDirectory.get(dir) ?? [])
    .filter(lock => lock.family === family && (lock.kind !== 'bare' || lock.dir === area.path))
  const nearest = above.find(lock => lock.kind === 'lockfile')
  const own = ((await locksByArea(repo)).get(area) ?? []).filter(lock => lock.family === family && counts(repo, lock))
  return above.length ? above.filter(lock => lock.kind !== 'lockfile' || lock.dir === nearest?.dir) : own
}

/** A lock of the project itself: at the root, in a top-level directory, or at the root of an area. */
function counts(repo: Repository, lock: Lock): boolean {
  const area = repo.layout.areaOf(lock.path)
  if (lock.kind === 'bare') return lock.dir === ROOT && mainFamilies(repo).has(lock.family)
  // A wrapper that packages a C library for Android pins nothing that the repository's own code builds with.
  if (lock.kind === 'wrapper' && !presentFamilies(repo.census).has(lock.family)) return false
  if (area?.path === lock.dir) return true
  return depthOf(lock.dir) === 0 && !isExample(lock.path) && testTreeOf(lock.path) === undefined
}

/** Undefined when nothing locks the area's own ecosystem or, without an area, any part of the repository. */
export async function assessToolchain(repo: Repository, area?: Area): Promise<Assessment | undefined> {
  if (!area)
    return bestOf(
      repo,
      (await readLocks(repo)).filter(lock => counts(repo, lock)),
    )
  const family = ecosystemOfArea(area)?.family
  return family && bestOf(repo, await locksOver(repo, area, family))
}
