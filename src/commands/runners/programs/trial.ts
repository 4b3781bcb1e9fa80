import type { Hop } from '../../../model/report.js'
import { Value } from '../../../parse/javascript/value.js'
import type { Environment } from '../../scope.js'

/** Known only at run time. */
export const OPAQUE = new Value(() => undefined, { origin: '' })

/** A command that a program starts. */
export interface Start {
  readonly at: Hop
  /** With `shell`, they are joined and read as a script. */
  readonly words: readonly string[]
  readonly shell?: 'sh' | 'strict'
  /** The changes of directory on the way, as written. */
  readonly dirs: readonly string[]
  readonly env: Environment
  /** It lies behind a condition that cannot be decided, or has an argument that cannot be worked out. */
  readonly isUnsure: boolean
}

export const keyOf = ({ words, dirs }: Start): string => [...dirs, '', ...words].join('\0')

/** Leaves the statements that are under way. */
export class Jump {
  constructor(
    readonly kind: 'exit' | 'throw' | 'return' | 'break' | 'continue',
    readonly value = Value.ABSENT,
  ) {}
}

/** Undefined when only running it would tell. Of a status, the system keeps one byte. */
function isFailure({ isComputed, scalar, truth }: Value): boolean | undefined {
  if (isComputed) return undefined
  return typeof scalar === 'number' ? scalar % 256 !== 0 : scalar !== '0' && truth
}

/** One walk through a program, in which every command passes but `failing`. */
export class Trial {
  readonly starts: Start[] = []
  readonly dirs: string[] = []
  /** The globs that it has searched for. */
  readonly patterns: Value[] = []
  readonly env = new Map<string, Value>()
  /** The errors of promises that nothing has handled, by promise. */
  readonly rejections = new Map<Value, Value>()
  /** What the program wants done with an error that nothing catches. */
  readonly lastResorts: Value[] = []
  exitCode = Value.ABSENT
  /** Shells of zx and Bun that were told not to throw. */
  isLenient = false
  /** Something undecided could end it otherwise than the walk does. Counted from the failure, where there is one. */
  mayFail = false
  private mayPass = false
  private hasFailed = false
  private doubts = 0
  /** Returns and breaks that may have been taken. */
  readonly untaken: Jump[] = []

  constructor(private readonly failing?: { readonly key: string; readonly usual: ReadonlySet<string> }) {}

  get isUnsure(): boolean {
    return this.doubts > 0
  }

  /** True when the command fails. */
  start(start: Start): boolean {
    this.starts.push(start)
    const key = keyOf(start)
    // What only a failure starts may be a second attempt.
    if (this.hasFailed && !this.failing?.usual.has(key)) this.mayFail = true
    if (key !== this.failing?.key) return false
    if (!this.hasFailed) [this.hasFailed, this.mayFail, this.mayPass, this.doubts] = [true, false, false, 0]
    return true
  }

  /** Code that is not read could end the program over a failure that it is handed. */
  meetUnread(): void {
    this.mayFail ||= this.hasFailed
  }

  /** Walks what may or may not run. True when the failing command lay in it, so that it did run. */
  maybe(walk: () => unknown): boolean {
    const hadFailed = this.hasFailed
    const didRun = (): boolean => this.hasFailed !== hadFailed
    const rejected = this.rejections.size
    this.doubts++
    try {
      walk()
    } catch (jump) {
      if (!(jump instanceof Jump) || didRun()) throw jump
      this.consider(jump)
    }
    if (didRun()) return true
    this.doubts--
    for (const promise of [...this.rejections.keys()].slice(rejected)) this.mayFail = this.rejections.delete(promise)
    return false
  }

  private consider(jump: Jump): void {
    if (jump.kind !== 'exit' && jump.kind !== 'throw') this.untaken.push(jump)
    const fails = jump.kind === 'throw' || (jump.kind === 'exit' ? isFailure(jump.value) : undefined)
    if (fails !== true) this.mayPass = true
    if (fails !== false && (this.hasFailed || jump.kind === 'exit' || jump.kind === 'throw')) this.mayFail = true
  }

  /** Whether the program fails. Undefined when that cannot be told. */
  run(program: () => void): boolean | undefined {
    const fails = this.ending(() => {
      try {
        program()
        for (const error of this.rejections.values()) throw new Jump('throw', error)
      } catch (jump) {
        if (!(jump instanceof Jump) || jump.kind !== 'throw' || this.lastResorts.length === 0) throw jump
        for (const handler of this.lastResorts) handler.content.call?.([jump.value])
      }
    })
    if (!this.failing) return fails
    return (fails ? this.mayPass : this.mayFail) ? undefined : fails
  }

  private ending(walk: () => void): boolean | undefined {
    try {
      walk()
      return isFailure(this.exitCode)
    } catch (jump) {
      if (!(jump instanceof Jump)) throw jump
      return jump.kind === 'throw' || isFailure(jump.value.or(this.exitCode))
    }
  }
}
