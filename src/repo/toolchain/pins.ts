import type { Checks } from '../../checks/checks.js'
import { jobIdOf } from '../../checks/identity.js'
import { type Invocation, isEnforced, type Outcome } from '../../commands/outcome.js'
import { isKnown } from '../../commands/words.js'
import { type Runtime, wordsOf } from '../../ecosystems/ecosystem.js'
import type { Ecosystem } from '../../ecosystems/ecosystems.js'
import type { Files } from '../../project/files.js'
import { type StatedVersion, versionFilesOf, versionIn } from '../../project/version-files.js'
import { flatMapAsync, groupBy, isDefined, oncePer } from '../../support/collections.js'
import { selfAndAncestors } from '../../support/paths.js'
import type { Repository } from '../repository.js'

const NUMERIC = /^(?:==?|[a-z]{1,20}[-@]?)?(\d+)(\.\d+)?(?:[.+_-][\w.*+-]*|(?:rc|a|b|t)\d*)?$/i
const DATED_CHANNEL = /^(?:nightly|beta)-\d{4}-\d\d-\d\d/

/** The version that a toolchain has, or the nearest thing to one. */
export interface Pinning {
  /** What it is a version of, as people call it. */
  readonly runtime?: string
  readonly pin?: StatedVersion
  /** A version that moves by itself, such as `lts/*` or `^1.22`. */
  readonly floating?: StatedVersion
  /** A step whose version is worked out at run time. */
  readonly undecided?: Invocation
}

export function isPin(version: string, { majorIsPin }: Pick<Runtime, 'majorIsPin'>): boolean {
  const numeric = NUMERIC.exec(version.trim())
  return numeric ? Boolean(majorIsPin || numeric[2]) : DATED_CHANNEL.test(version)
}

const setupsByJob = oncePer((checks: Checks) =>
  groupBy(
    checks.tools('toolchain').filter(each => each.toolchain),
    jobIdOf,
  ),
)

const setsUp = ({ toolchain }: Invocation, { names }: Runtime): boolean =>
  wordsOf(names).includes(toolchain?.name ?? '')

async function statedBy(files: Files, setup: Invocation, runtime: Runtime): Promise<StatedVersion[]> {
  const { toolchain, trace } = setup
  const hop = trace.at(-1)
  if (!hop || !toolchain || !setsUp(setup, runtime)) return []
  const { version, versionFile } = toolchain
  if (version) return isKnown(version) ? [{ path: hop.path, line: hop.line, version }] : []
  const stated = versionFile && (await versionIn(files, versionFile, runtime))
  return stated ? [stated] : []
}

async function statedInFiles(files: Files, dir: string, runtime: Runtime): Promise<StatedVersion[]> {
  const names = versionFilesOf(runtime)
  for (const above of selfAndAncestors(dir)) {
    const paths = names.flatMap(name => files.firstIn(above, [name]) ?? [])
    const found = await Promise.all(paths.map(path => versionIn(files, path, runtime)))
    const stated = found.filter(isDefined).filter(each => !each.isFloor)
    if (stated.length > 0) return stated
  }
  return []
}

/** The version that `install` runs with in its job (without one, any job), or that the files at and above `dir` state. */
export async function readPinning(
  { files, checks }: Repository,
  { runtimes }: Ecosystem,
  dir: string,
  install?: Outcome,
): Promise<Pinning> {
  const byJob = setupsByJob(checks)
  // A container has a toolchain of its own.
  const isBeside = ({ container }: Outcome): boolean => container?.base === install?.container?.base
  const setups = install
    ? (byJob.get(jobIdOf(install)) ?? []).filter(isBeside)
    : [...byJob.values()].flat().filter(isEnforced)
  const versions = await flatMapAsync(runtimes, async runtime => {
    const inCi = await flatMapAsync(setups, setup => statedBy(files, setup, runtime))
    const inFiles = runtime.ciDecides && inCi.length > 0 ? [] : await statedInFiles(files, dir, runtime)
    return [...inFiles, ...inCi].map(stated => ({ stated, runtime, pins: isPin(stated.version, runtime) }))
  })
  const pinned = versions.find(({ pins }) => pins)
  if (pinned) return { pin: pinned.stated, runtime: pinned.runtime.title }
  const runtimeOf = (setup: Invocation): Runtime | undefined => runtimes.find(each => setsUp(setup, each))
  const undecided = setups.find(setup => runtimeOf(setup) && !isKnown(setup.toolchain?.version ?? ''))
  if (undecided && install) return { undecided, runtime: runtimeOf(undecided)?.title }
  return { floating: versions[0]?.stated, runtime: versions[0]?.runtime.title }
}
