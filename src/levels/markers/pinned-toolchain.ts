import { isInvocation, type Kind, type Outcome } from '../../commands/outcome.js'
import { commandLine, displayed } from '../../commands/words.js'
import { wordsOf } from '../../ecosystems/ecosystem.js'
import {
  defaultManager,
  type Ecosystem,
  lockfileOf,
  managerById,
  managerOfLockfile,
} from '../../ecosystems/ecosystems.js'
import type { Area } from '../../project/areas/layout.js'
import type { Repository } from '../../repo/repository.js'
import { type Assessment, assessToolchain, ecosystemOfArea } from '../../repo/toolchain/assess.js'
import { isDefined } from '../../support/collections.js'
import { baseName } from '../../support/paths.js'
import { code, place } from '../../support/words.js'
import { ciFilesOf, unknownLines } from './enforcement.js'
import { evidenceOf, excerpt, listFiles, literal } from './evidence.js'
import type { Marker, Reading } from './marker.js'

const USUAL_LOCKS = [
  '*.lock',
  '*-lock.json',
  '*-lock.yaml',
  `*${lockfileOf('go')}`,
  '*.lockfile',
  '*-wrapper.properties',
]

export const withCommand = (command: string | undefined): string => (command ? `, with ${code(command)}` : '')

export const pinFileOf = ({ runtimes }: Ecosystem, title?: string): string =>
  code(wordsOf(runtimes.find(each => each.title === title)?.files)[0] ?? '.tool-versions')

function stepOf({ trace, words }: Outcome): string {
  const hop = trace.at(-1)
  return hop ? `${excerpt(hop.text)} at ${place(hop)}` : code(displayed(commandLine(words)))
}

function enforced({ lock, frozen, pin, runtime, ecosystem }: Assessment, run: Outcome): Reading {
  const ciFiles = ciFilesOf(frozen)
  const pinned = pin ? `, and ${place(pin)} pins ${runtime ?? ecosystem.name} to ${code(pin.version)}` : ''
  const held =
    lock.kind === 'bare'
      ? `${code(lock.path)} has no dependencies to lock`
      : `${stepOf(run)} keeps to the ${lock.kind === 'rule' ? 'dependency rules' : 'versions'} in ${code(lock.path)}`
  const samples = [lock.path, pin, run.trace.at(-1)].filter(isDefined)
  return {
    state: 'enforced',
    age: [ciFiles, [lock.path]],
    evidence: evidenceOf(listFiles([lock.path, ...ciFiles].map(literal)), samples, run.trace),
    reason: `${held}${pinned}.`,
  }
}

type Gap = Pick<Reading, 'cause'> & { readonly reason: string; readonly fix: string }

function installGap({ lock, frozen, loose, ecosystem }: Assessment): Gap | undefined {
  if (frozen.length > 0) return undefined
  const path = code(lock.path)
  if (lock.family === 'jvm') {
    const fix = managerById(/maven|pom\.xml$/.test(baseName(lock.path)) ? 'maven' : 'gradle').advice?.lock ?? ''
    if (lock.kind === 'wrapper')
      return { reason: `${path} pins the build tool, but nothing locks the dependencies.`, fix }
    return {
      reason: `No pull request must pass a build that applies ${path}.`,
      fix: 'Run the build in CI on every pull request.',
    }
  }
  if (lock.kind === 'bare') {
    return {
      reason: `${path} has no dependencies to lock, but no pull request must pass its build or tests.`,
      fix: 'Build or test it in CI on every pull request.',
    }
  }
  const command = managerOfLockfile(baseName(lock.path))?.frozenInstall ?? defaultManager(ecosystem)?.frozenInstall
  const fix = `Install from ${path} on every pull request${withCommand(command)}.`
  if (!loose) return { reason: `${path} is committed, but no CI step was found that installs from it.`, fix }
  if (loose.blocker && isInvocation(loose) && loose.install?.frozen) {
    return {
      reason: `${stepOf(loose)} keeps to ${path}, but ${loose.blocker.reason}.`,
      fix: loose.blocker.fix,
      cause: loose.blocker.at,
    }
  }
  return {
    reason: `${stepOf(loose)} may install other versions than those in ${path}.`,
    fix,
    cause: loose.trace.at(-1),
  }
}

function pinGap({ lock, pin, floating, undecided, runtime, ecosystem }: Assessment): Gap | undefined {
  const name = runtime ?? ecosystem.name
  if (pin || lock.family === 'jvm') return undefined
  const fix = `Pin the ${name} version in ${pinFileOf(ecosystem, runtime)} and have CI use it.`
  if (undecided) return { reason: `${stepOf(undecided)} takes a ${name} version that is known only at run time.`, fix }
  if (!floating) return { reason: `Nothing pins the ${name} version that CI installs with.`, fix }
  const { path, line, version } = floating
  return {
    reason: `${code(version)} at ${place(floating)} lets the ${name} version move.`,
    fix: `Replace ${code(version)} at ${place(floating)} with a version number.`,
    cause: { path, line, text: version },
  }
}

function notEnforced(repo: Repository, area: Area | undefined, assessment: Assessment): Reading {
  const { lock, frozen, loose, pin, floating, undecided } = assessment
  const install = installGap(assessment)
  const gaps = [install, pinGap(assessment)].filter(isDefined)
  const run = frozen[0] ?? loose
  // An unread step can supply a missing install or a missing pin, but cannot undo a version that is seen to move.
  const mayDecide = lock.kind !== 'wrapper' && !floating
  // Whatever runs the tests out of sight, such as a container, also installs what they need.
  const isOutOfSight = !run && repo.checks.find({ kinds: ['test'], area }).enforced.length === 0
  const kinds: Kind[] = isOutOfSight ? ['install', 'test'] : [install ? 'install' : 'toolchain']
  const unknown = mayDecide ? repo.checks.find({ kinds, area }).unknown : []
  const doubt = unknown[0] ? ` ${stepOf(unknown[0])} could do so, but ${unknown[0].reason}.` : ''
  const stated = pin ?? floating
  const paths = [lock.path, stated?.path].filter(isDefined)
  return {
    state: 'exists',
    evidence: evidenceOf(
      listFiles(paths.map(literal)),
      [lock.path, stated, run?.trace.at(-1)].filter(isDefined),
      (run ?? unknown[0])?.trace,
    ),
    reason: gaps.map(gap => gap.reason).join(' ') + doubt,
    fix: unknown.length ? undefined : gaps.map(gap => gap.fix).join(' '),
    cause: gaps.find(gap => gap.cause)?.cause,
    unknowns: unknownLines(undecided && !install ? [undecided, ...unknown] : unknown),
  }
}

/** Where no manifest has a fixed name, only a lockfile shows that there are dependencies. */
function declaringFiles({ manifests, lockfiles }: Ecosystem): readonly string[] {
  const names = manifests.flatMap(({ files, only }) => (only === 'area' || files.includes('*') ? [] : wordsOf(files)))
  return names.length > 0 ? names : lockfiles
}

export const pinnedToolchain: Marker = {
  id: 'verify.pinned-toolchain',
  name: 'Pinned toolchain',
  titles: {
    absent: 'No lockfile fixes the dependencies',
    exists: 'CI can build with other versions than a developer has',
    enforced: 'CI has installed frozen for less than 90 days',
  },
  describes: {
    value: 'Days that CI has installed frozen',
    exists: 'A lockfile is committed, a Maven or Gradle wrapper pins the build tool, or there is nothing to lock',
    enforced:
      'CI installs frozen from the lockfile, with a pinned toolchain. For Java: CI runs a build with a Gradle lock or a Maven Enforcer dependency rule',
    proven: 'It has been enforced for 90 days',
  },
  unit: 'days',
  proof: { age: 'value' },
  generalFix: 'Commit a lockfile, pin the toolchain version, and install from the lockfile in CI.',

  async read(repo, area) {
    const ecosystem = area && ecosystemOfArea(area)
    if (area && !ecosystem) return undefined
    const assessment = await assessToolchain(repo, area)
    if (assessment) {
      const [run] = assessment.frozen
      return assessment.isEnforced && run ? enforced(assessment, run) : notEnforced(repo, area, assessment)
    }
    // Loose scripts declare no dependencies of their own.
    if (area && ecosystem && !repo.files.nearest(area.path, declaringFiles(ecosystem))) return undefined
    const lockfiles = ecosystem?.lockfiles.map(name => `*${name}`) ?? USUAL_LOCKS
    const reason = `No lockfile is committed${ecosystem ? ' for the dependencies of this area' : ''}.`
    return { state: 'absent', reason, evidence: evidenceOf(listFiles(lockfiles)) }
  },
}
