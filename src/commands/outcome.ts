import type { Family } from '../ecosystems/languages.js'
import type { RemoteAddress } from '../model/remote.js'
import type { Hop } from '../model/report.js'
import type { ReadSetup } from './catalogue/setup.js'

export const CHECK_KINDS = ['test', 'lint', 'format', 'typecheck', 'build', 'docs', 'boundary'] as const
type CheckKind = (typeof CHECK_KINDS)[number]

export const STATIC_KINDS: readonly CheckKind[] = ['lint', 'format', 'typecheck']

/**
 * Beside the checks: `install` fetches this project's dependencies, `toolchain` selects a compiler or runtime,
 * `setup` installs anything else, `audit` checks something that is not the code (secrets, spelling, workflows,
 * licences), `clean-tree` fails when a file was changed, and `publish` ships.
 */
export type Kind = CheckKind | 'install' | 'toolchain' | 'setup' | 'audit' | 'clean-tree' | 'publish'

/** Why a command's failure does not fail a pull request. */
export interface Blocker {
  readonly cause:
    | 'trigger' // the workflow does not run on pull requests
    | 'condition' // the job or step is skipped on them
    | 'allowed-to-fail' // continue-on-error and its like
    | 'status-hidden' // the shell or the runner drops the exit status
    | 'switched-off' // a flag makes the tool skip its check, or always pass
    | 'writes' // the tool mends files instead of failing
    | 'prints' // the tool reports on stdout and exits 0
  /** The line to change. */
  readonly at: Hop
  /** Completes "`npm test` runs at ci.yml:14, but …", such as "`| tee` hides its failure". */
  readonly reason: string
  /** One sentence that removes this cause. */
  readonly fix: string
  /** The other causes, each of which would be enough by itself. */
  readonly others?: readonly Blocker[]
}

/** Whether a change to a file that matches one of the patterns lets a command run. */
export interface PathRule {
  /** `github` is the syntax of GitHub's filters, `within` names files and directories, and a `regex` takes a whole path. */
  readonly syntax: 'glob' | 'github' | 'within' | 'regex'
  readonly patterns: readonly string[]
  readonly admits: boolean
  /** The line of the pattern. */
  readonly at?: Hop
}

/** A condition on the changed files, such as a trigger's `paths`. The first rule that matches decides. */
export interface PathFilter {
  readonly at: Hop
  readonly rules: readonly PathRule[]
  /** For a file that no rule matches. */
  readonly otherwise: boolean
}

/** The files that a command looks at. */
export interface Reach {
  /** Directories, files or globs. */
  readonly paths: readonly string[]
  readonly except?: readonly string[]
  /** The projects outside `paths` that an argument chosen at run time may name. */
  readonly perhaps?: readonly string[]
  /** Absent when it covers any language. */
  readonly families?: readonly Family[]
  /** Why it has no paths, as a clause. */
  readonly emptiedBy?: { readonly reason: string; readonly at?: Hop }
  /** It takes the tests that an earlier run of its job left failing. */
  readonly isLeftovers?: true
}

/** A file of another repository that would say what a step runs. */
export interface Wanted {
  readonly address: RemoteAddress
  readonly kind: 'workflow' | 'action'
}

/** One row of a job's matrix. A job without a matrix is one row without values. */
export interface Row {
  readonly values: Readonly<Record<string, string>>
  /** Where its job starts. */
  readonly at: Pick<Hop, 'path' | 'line'>
  /** Linux, macOS or Windows, where the runner's name tells. */
  readonly platform?: string
  readonly blocker?: Blocker
}

/** Something around a test run that starts it again when it fails. */
export interface Retry {
  readonly at: Hop
  /** How many more attempts it makes. */
  readonly times: number
  /** The line that says so, where it is another. */
  readonly countAt?: Hop
  /** The word on its line that asks for it, by which it is found in the history. */
  readonly word?: string
  /** The run is itself the later attempt. */
  readonly isRepeat?: boolean
}

interface Traced {
  /** The command as it runs, program first. */
  readonly words: readonly string[]
  readonly cwd: string
  readonly reach: Reach
  readonly filters: readonly PathFilter[]
  /** One hop for each command on the way; the last one names the tool. */
  readonly trace: readonly Hop[]
  /** Absent when its failure fails whatever started the trace: for CI, the pull request. */
  readonly blocker?: Blocker
  /** True when a build tool picks the changed projects and those that depend on them; false for the changed ones alone. */
  readonly withDependents?: boolean
  /** A package manager runs it for several members, in the order of their dependencies. */
  readonly inGraphOrder?: true
  /** The CI job that runs it. */
  readonly job?: Job
  /** The rows of that job in which it runs with these words. */
  readonly rows?: readonly Row[]
  readonly retries?: readonly Retry[]
  readonly wants?: Wanted
  readonly container?: Contained
}

/** Marks what runs in a container that a command starts, or in the build of an image. */
interface Contained {
  /** The pulled image underneath, which gives the toolchain. */
  readonly base?: string
  /** The files that say what of the repository it has. */
  readonly statedIn?: readonly string[]
  /** The image whose build it belongs to. */
  readonly builds?: string
  readonly dockerfile?: string
  /** The built image in which it finds the repository's files. */
  readonly needs?: string
}

export const GITHUB = 'GitHub Actions'

export interface Job {
  readonly provider: string
  /** On GitHub, the events that start its workflow, or the one that calls it. */
  readonly events?: readonly string[]
  readonly path: string
  readonly line: number
  readonly name: string
  /** True when the provider keeps triggers outside the repository, so running on pull requests is assumed. */
  readonly triggerUnchecked?: boolean
  /** The services and secrets that CI provides. One with `lines` goes only to the step on those lines. */
  readonly provisions?: readonly { readonly at: Hop; readonly lines?: readonly [number, number] }[]
}

/** One known tool doing one kind of work. A command that does several kinds is several invocations. */
export interface Invocation extends Traced {
  readonly type: 'invocation'
  /** Its id in the catalogue. */
  readonly tool: string
  readonly kind: Kind
  /** Files that configure this run and that the catalogue cannot find by name: a `--config` value, a build script. */
  readonly configs?: readonly string[]
  /** The values of those of its tool's variables that are set. */
  readonly env?: Readonly<Record<string, string>>
  /** For its tool's `setup`: the flags that take a value. */
  readonly valued?: readonly string[]
  /** Replaces its tool's reader, where the runner's own files hold the settings. */
  readonly setup?: ReadSetup
  /** For `install`: the names of the lockfiles that it reads, and whether it refuses to change them. */
  readonly install?: { readonly lockfiles: readonly string[]; readonly frozen: boolean }
  /** For `toolchain`: node, python, go, rust, java and so on, with the version as written or the file that holds it. */
  readonly toolchain?: { readonly name: string; readonly version?: string; readonly versionFile?: string }
}

/** Something that runs but cannot be followed. It earns nothing and fails nothing. */
export interface Unknown extends Traced {
  readonly type: 'unknown'
  /** A clause such as "it is a workflow in another repository". */
  readonly reason: string
  /** What it could plausibly do, going by its name and arguments. Often empty. */
  readonly couldRun: readonly Kind[]
  /** The file of this repository that it starts. */
  readonly program?: string
  /** That program plainly verifies something, which makes it a custom check. */
  readonly verifies?: boolean
  /** It lies behind a file that is broken or past a limit. Anyone can add such a file, so it casts no doubt. */
  readonly excusesNothing?: boolean
  /** It is a shared workflow whose repository GitHub answers 404 for. */
  readonly isNotFound?: true
}

/** A script, target or file that the command names and the repository certainly lacks. */
export interface Missing extends Traced {
  readonly type: 'missing'
  /** A clause such as "`package.json` has no script `e2e`". */
  readonly reason: string
  /** What it would have done, going by its words. */
  readonly meantFor: readonly Kind[]
  /** For a package: what names it, and the names that there are. */
  readonly selection?: { readonly selector: string; readonly names: readonly string[] }
  /** For a word that its manager does not take: that word, and what would run it. */
  readonly subcommand?: { readonly word: string; readonly meant?: string }
}

export type Outcome = Invocation | Unknown | Missing

export const isCheckKind = (kind: Kind): boolean => CHECK_KINDS.some(each => each === kind)

/** An audit raises no marker, but a pull request must pass it. */
export const isGateKind = (kind: Kind): kind is CheckKind | 'audit' => kind === 'audit' || isCheckKind(kind)

export const isInvocation = (outcome: Outcome): outcome is Invocation => outcome.type === 'invocation'
export const isUnknown = (outcome: Outcome): outcome is Unknown => outcome.type === 'unknown'
export const isMissing = (outcome: Outcome): outcome is Missing => outcome.type === 'missing'
export const isTestRun = (outcome: Outcome): outcome is Invocation => isInvocation(outcome) && outcome.kind === 'test'
export const isEnforced = (outcome: Outcome): boolean => outcome.blocker === undefined

/** True when a pull request does not even start it. */
export const isSkipped = ({ blocker }: { readonly blocker?: Blocker }): boolean =>
  blocker?.cause === 'trigger' || blocker?.cause === 'condition'

/** The leading cause first. */
export function causesOf(blocker: Blocker | undefined): Blocker[] {
  if (!blocker) return []
  const { others = [], ...first } = blocker
  return [first, ...others]
}

const joined = ([first, ...others]: readonly Blocker[]): Blocker | undefined =>
  first && others.length > 0 ? { ...first, others } : first

/** The cause nearest the tool leads, unless something that watches the tool's output or edits could lift it. */
function behind(own: Blocker, outer: Blocker): Blocker {
  if (own.cause !== 'writes' && own.cause !== 'prints') return withCause(own, outer)
  // The tool exits 0, so there is no status to hide.
  if (outer.cause === 'status-hidden') return own
  // What is skipped was not followed as far as its watcher.
  return outer.cause === 'allowed-to-fail' || outer.cause === 'trigger' ? withCause(outer, own) : outer
}

export const block = (outcomes: readonly Outcome[], blocker: Blocker | undefined): Outcome[] =>
  outcomes.map(outcome =>
    blocker ? { ...outcome, blocker: outcome.blocker ? behind(outcome.blocker, blocker) : blocker } : outcome,
  )

export const withCause = (first: Blocker, second: Blocker): Blocker => ({
  ...first,
  others: [...(first.others ?? []), ...causesOf(second)],
})

/** Changes each of its causes. */
export const mapCauses = (blocker: Blocker, change: (each: Blocker) => Blocker): Blocker => ({
  ...change(blocker),
  ...(blocker.others && { others: blocker.others.map(change) }),
})

/** For something later that fails in their place. The causes that it does not lift stay. */
export const unblock = (outcomes: readonly Outcome[], isLifted: (blocker: Blocker) => boolean): Outcome[] =>
  outcomes.map(outcome => {
    const causes = causesOf(outcome.blocker)
    return causes.some(isLifted) ? { ...outcome, blocker: joined(causes.filter(each => !isLifted(each))) } : outcome
  })

/** For a place where the usual remedy is spelled otherwise. */
export const rewordFixes = (outcomes: readonly Outcome[], from: string, to: string): Outcome[] =>
  outcomes.map(each =>
    each.blocker
      ? { ...each, blocker: mapCauses(each.blocker, one => ({ ...one, fix: one.fix.replace(from, to) })) }
      : each,
  )

export function filterBy(outcomes: readonly Outcome[], filter: PathFilter | undefined): Outcome[] {
  return outcomes.map(outcome => (filter ? { ...outcome, filters: [...outcome.filters, filter] } : outcome))
}

/** For the outcomes of one job, in order: a tool that mends files is a check when a later command fails on any edit. */
export function creditCleanTreeChecks(outcomes: readonly Outcome[]): Outcome[] {
  const isWatcher = (each: Outcome): boolean => isInvocation(each) && each.kind === 'clean-tree'
  const [last, lastEnforced] = [
    outcomes.findLastIndex(isWatcher),
    outcomes.findLastIndex(each => isWatcher(each) && isEnforced(each)),
  ]
  return outcomes.flatMap((outcome, index) => {
    // What blocks the writer often blocks its watcher too, and then the writing is no further cause.
    const isWatched = index < (outcome.blocker?.cause === 'writes' ? lastEnforced : last)
    return isWatched ? unblock([outcome], ({ cause }) => cause === 'writes') : outcome
  })
}

/** What it does or, where it cannot be followed, could do. */
export const possibleKinds = (outcome: Outcome): readonly Kind[] =>
  isInvocation(outcome) ? [outcome.kind] : isUnknown(outcome) ? outcome.couldRun : []

/** The line of this repository that stands in for a hop: the hop itself, or the last own one before it. */
export const callingLine = (trace: readonly Hop[], index = trace.length - 1): Hop | undefined =>
  trace.slice(0, index + 1).findLast(hop => !hop.source)
