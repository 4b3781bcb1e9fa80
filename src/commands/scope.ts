import type { Hop } from '../model/report.js'
import type { DataNode } from '../parse/data-node.js'
import type { Files } from '../project/files.js'
import type { Project } from '../project/project.js'
import { ownValue } from '../support/collections.js'
import { ROOT } from '../support/paths.js'
import type { Engine } from './containers/engine.js'
import type { FileMap } from './containers/file-map.js'
import { kindsSuggestedBy } from './hints.js'
import { hopAt } from './hops.js'
import type { Invocation, Kind, Missing, Outcome, Unknown } from './outcome.js'
import { CHECKOUT, isKnown, pathFrom } from './words.js'

const MAX_DEPTH = 128
const NO_FILTERS: Outcome['filters'] = []

/** Variables that are not listed are unknown. A value may hold `UNKNOWN`. */
export type Environment = Readonly<Record<string, string>>

/** Among the names of the variables that were read: any of them may have been. */
export const EVERY_VARIABLE = '*'

/** Among them too: the images and containers were used, so the same text may not do the same again. */
export const ENGINE = '#'

/** And this: it looked at how it was reached, so the same text may not do the same for another caller. */
export const CALLER = '^'

/** Why nothing can be followed in a scope that `isLost`. */
export const LOST = 'it runs in a directory that is known only at run time'

/** Shell text and where it stands. */
export interface Script {
  readonly path: string
  readonly line: number
  readonly text: string
  /** True when line n of the text is n lines below `line`; otherwise all of it is placed at `line`. */
  readonly keepsLines?: boolean
}

export const scriptAt = (path: string, node: DataNode, text = node.text ?? ''): Script => ({
  path,
  line: node.textLine,
  text,
  keepsLines: node.keepsLines,
})

export interface ShellOptions {
  /** `set -e`. Without it only the last command's status counts. */
  readonly errexit?: boolean
  readonly pipefail?: boolean
  /** `$1` and on. */
  readonly args?: readonly string[]
  /** Completes "Add `set -e`" and its like where the provider has its own way, such as "set `shell: bash`". */
  readonly pipefailFix?: string
  /** Called for each `echo text >> $VARIABLE`, which is how steps talk to later ones. */
  readonly onAppend?: (variable: string, text: string) => void
}

/** The two ways down. Scopes are handed them, so runners need not import the registry that lists them. */
export interface Resolver {
  readonly project: Project
  readonly engine: Engine
  command(words: readonly string[], scope: Scope): Promise<Outcome[]>
  script(script: Script, options: ShellOptions, scope: Scope): Promise<Outcome[]>
}

interface State {
  /** Undefined once a command has left the repository or gone where we cannot tell. */
  readonly cwd: string | undefined
  readonly env: Environment
  readonly trace: readonly Hop[]
  readonly names: readonly string[]
  readonly entered: readonly string[]
  /** How many commands stand above. A wrapper such as `env` counts, though it adds no hop. */
  readonly depth: number
  readonly withDependents?: boolean
  readonly inGraphOrder?: true
  /** Collects the names of the variables that are read from here down. */
  readonly reads?: Set<string>
  /** In a container: where its paths are in the repository. */
  readonly fileMap?: FileMap
  /** The variables of CI do not reach here. */
  readonly isIsolated?: boolean
}

/** Lists every field: copying an object is several times slower when the copy gains one. */
const START: State = {
  cwd: ROOT,
  env: {},
  trace: [],
  names: [],
  entered: [],
  depth: 0,
  withDependents: undefined,
  inGraphOrder: undefined,
  reads: undefined,
  fileMap: undefined,
  isIsolated: undefined,
}

/** Where a command runs and how it was reached. Immutable: each step down makes a new one. */
export class Scope {
  constructor(
    private readonly resolver: Resolver,
    private readonly state: State = START,
  ) {}

  get project(): Project {
    return this.resolver.project
  }

  /** The same for all scopes that share a budget of work. */
  get origin(): object {
    this.state.reads?.add(CALLER)
    return this.resolver
  }

  /** Like `origin`, as the key of what a command leaves for a later one. The same text may then do otherwise. */
  get disk(): object {
    this.state.reads?.add(ENGINE)
    return this.resolver
  }

  get files(): Files {
    return this.resolver.project.files
  }

  get engine(): Engine {
    this.state.reads?.add(ENGINE)
    return this.resolver.engine
  }

  get isIsolated(): boolean {
    return this.state.isIsolated === true
  }

  /** The root when the directory is not known; see `isLost`. */
  get cwd(): string {
    return this.state.cwd ?? ROOT
  }

  /** True after a change to a directory that is built at run time or is not part of the repository. */
  get isLost(): boolean {
    return this.state.cwd === undefined
  }

  /** Lost, or in a directory that the repository lacks. */
  get isElsewhere(): boolean {
    return this.isLost || !this.files.isDirectory(this.cwd)
  }

  /** Prefer `variable`: a script that reads all of them is resolved again for each environment. */
  get env(): Environment {
    this.state.reads?.add(EVERY_VARIABLE)
    return this.state.env
  }

  variable(name: string): string | undefined {
    const { env, reads } = this.state
    reads?.add(name)
    return ownValue(env, name)
  }

  /** Prefer `hop` and `hopCount`: a script that reads it is resolved again for each caller. */
  get trace(): readonly Hop[] {
    this.state.reads?.add(CALLER)
    return this.state.trace
  }

  get hopCount(): number {
    return this.state.trace.length
  }

  /** All that a script takes from here, but for what it reads. Undefined in a container, whose files differ. */
  get circumstances(): unknown[] | undefined {
    const { cwd, names, withDependents, inGraphOrder, fileMap } = this.state
    return fileMap ? undefined : [cwd, names.at(-1), withDependents, inGraphOrder]
  }

  /** As reached from here, where it was first reached in `hopCount` hops. */
  adopt(outcome: Outcome, hopCount: number): Outcome {
    return { ...outcome, trace: [...this.state.trace, ...outcome.trace.slice(hopCount)] }
  }

  /** The line of the command that is being resolved. */
  get hop(): Hop {
    return this.state.trace.at(-1) ?? { path: ROOT, line: 1, text: '' }
  }

  /** A path as a command wrote it, made relative to the repository. Undefined when unknown or outside. */
  path(written: string): string | undefined {
    const { cwd, fileMap } = this.state
    const isInContainer = fileMap && isKnown(written) && !written.startsWith(CHECKOUT)
    return isInContainer ? fileMap.path(cwd, written) : pathFrom(cwd, written)
  }

  /** In a directory given relative to the repository. */
  in(dir: string | undefined): Scope {
    return dir === this.state.cwd ? this : this.with({ cwd: dir })
  }

  /** In a directory as a command wrote it. Without one, the scope stays where it is. */
  cd(written: string | undefined): Scope {
    return written === undefined ? this : this.in(this.path(written))
  }

  withEnv(env: Environment): Scope {
    return Object.keys(env).length === 0 ? this : this.with({ env: Object.assign({}, this.state.env, env) })
  }

  /** At the start of a container, which has only its own variables. */
  inContainer(fileMap: FileMap, env: Environment): Scope {
    return this.with({ fileMap, env, cwd: fileMap.cwd, isIsolated: true })
  }

  /** A container may work outside the repository's files, and name them by their whole paths. */
  anchoredBy(args: readonly string[]): Scope {
    const isOwn = (arg: string): boolean => arg.startsWith('/') && this.files.holds(this.path(arg) ?? '')
    return this.isLost && this.isIsolated && args.some(isOwn) ? this.in(ROOT) : this
  }

  /** For a job that runs in an image, beside its checkout. */
  withFilesOf(fileMap: FileMap): Scope {
    return this.with({ fileMap })
  }

  notingReadsIn(reads: Set<string>): Scope {
    return this.with({ reads })
  }

  noteReads(names: Iterable<string>): void {
    for (const name of names) this.state.reads?.add(name)
  }

  /** Adds a hop. `script` adds one for each command itself; use this before `run`, `invoke` and `unknown`. */
  at(path: string, line: number, text: string): Scope {
    return this.through(hopAt(path, line, text))
  }

  /** Like `at`, for a hop that is already made. */
  through(hop: Hop): Scope {
    return this.with({ trace: [...this.state.trace, hop] })
  }

  /** Notes the name of the step or target, which says what an opaque command inside it could be. */
  named(name: string | undefined): Scope {
    return name ? this.with({ names: [...this.state.names, name] }) : this
  }

  /** Below here, only the changed projects run, and with `withDependents` those that depend on them. */
  onChanged(withDependents = true): Scope {
    return this.with({ withDependents })
  }

  /** Below here, a package manager takes the members in the order of their dependencies. */
  inGraphOrder(): Scope {
    return this.with({ inGraphOrder: true })
  }

  /** Guards against cycles: undefined when `key`, such as `path#target`, is already being resolved. */
  enter(key: string): Scope | undefined {
    const { entered, reads } = this.state
    if (!entered.includes(key)) return this.with({ entered: [...entered, key] })
    reads?.add(CALLER)
    return undefined
  }

  /** Resolves a command that is already split into words. It adds no hop. */
  run(words: readonly string[]): Promise<Outcome[]> {
    const depth = this.state.depth + 1
    if (depth > MAX_DEPTH) return Promise.resolve([this.unknown(words, 'it is wrapped in too many other commands')])
    return this.resolver.command(words, this.with({ depth }))
  }

  /** Resolves shell text. What the shell keeps from failing comes back with a blocker. */
  script(script: Script, options: ShellOptions = {}): Promise<Outcome[]> {
    return this.resolver.script(script, options, this)
  }

  /** A tool that runs here. It reaches the working directory unless `fields` say otherwise. */
  invoke(words: readonly string[], fields: Pick<Invocation, 'tool' | 'kind'> & Partial<Invocation>): Invocation {
    return Object.assign(this.step('invocation', words), fields)
  }

  /** Something that cannot be followed. By default, its words and the names above it say what it could be. */
  unknown(words: readonly string[], reason: string, couldRun?: readonly Kind[]): Unknown {
    const kinds = couldRun ?? kindsSuggestedBy(words, this.state.names)
    return Object.assign(this.step('unknown', words), { reason, couldRun: kinds })
  }

  /** A script, target or file that is not there. Where the directory is not known, neither is that. */
  missing(words: readonly string[], reason: string): Missing | Unknown {
    if (this.isLost) return this.unknown(words, LOST)
    return Object.assign(this.step('missing', words), { reason, meantFor: kindsSuggestedBy(words, this.state.names) })
  }

  private step<T extends Outcome['type']>(type: T, words: readonly string[]) {
    const { trace, withDependents, inGraphOrder } = this.state
    const { cwd } = this
    return { words, cwd, reach: { paths: [cwd] }, filters: NO_FILTERS, trace, withDependents, inGraphOrder, type }
  }

  private with(changes: Partial<State>): Scope {
    return new Scope(this.resolver, Object.assign({ ...this.state }, changes))
  }
}
