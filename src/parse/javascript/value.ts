import type { Hop } from '../../model/report.js'
import { closureOf, oncePer } from '../../support/collections.js'
import { type DataNode, ParseError, type Scalar } from '../data-node.js'

interface Content {
  readonly scalar?: Scalar
  /** With it, `scalar` is the source of a regular expression. */
  readonly regExpFlags?: string
  readonly list?: Value[]
  readonly map?: Map<string, Value>
  /** What is spread into a map and known only at run time. */
  readonly spreads?: readonly Value[]
  /** For what is known only at run time: where it comes from, as in `@eslint/js configs.all`, or empty. */
  readonly origin?: string
  /** What that was called with. */
  readonly args?: readonly Value[]
  /** What it is worked out from, which only hints at what it holds. */
  readonly madeOf?: () => readonly Value[]
  /** For a function of the repository. */
  readonly call?: (args: readonly Value[]) => Value
}

/** Quoting a line is dear, and few are quoted. */
export type Place = () => Hop | undefined

/** A setting of a JavaScript tool, from a flag, a data file or a program. What is not there is an empty value. */
export class Value {
  static readonly ABSENT = new Value(() => undefined)

  constructor(
    readonly place: Place,
    readonly content: Content = {},
  ) {}

  get at(): Hop | undefined {
    return this.place()
  }

  get exists(): boolean {
    const { scalar, list, map, origin, call } = this.content
    return (scalar ?? list ?? map ?? origin ?? call) !== undefined
  }

  get isComputed(): boolean {
    return this.content.origin !== undefined
  }

  get isMap(): boolean {
    return this.content.map !== undefined
  }

  get scalar(): Scalar | undefined {
    return this.content.scalar
  }

  get text(): string | undefined {
    return this.scalar === undefined || this.scalar === null ? undefined : String(this.scalar)
  }

  /** Undefined when only running it would tell. */
  get truth(): boolean | undefined {
    return this.isComputed ? undefined : this.exists && Boolean(this.scalar ?? true)
  }

  get(...keys: string[]): Value {
    return keys.reduce<Value>((value, key) => value.content.map?.get(key) ?? Value.ABSENT, this)
  }

  or(fallback: Value): Value {
    return this.exists ? this : fallback
  }

  values(): Value[] {
    return [...(this.content.map?.values() ?? [])]
  }

  entries(): [string, Value][] {
    return [...(this.content.map ?? [])]
  }

  /** A lone value is a list of one. */
  items(): readonly Value[] {
    return this.content.list ?? (this.exists ? [this] : [])
  }

  texts(): string[] {
    return this.items().flatMap(item => item.text ?? [])
  }

  /** The items of nested lists, each once. */
  flat(seen = new Set<Value>()): Value[] {
    if (seen.has(this)) return []
    seen.add(this)
    return this.content.list?.flatMap(item => item.flat(seen)) ?? [...this.items()]
  }

  /** It and all that it holds or may hold, at any depth, each once. */
  within(): Value[] {
    return closureOf<Value>([this], each => [
      ...(each.content.list ?? each.values()),
      ...(each.content.spreads ?? []),
      ...hintsOf(each),
    ])
  }

  textsWithin(): string[] {
    return this.within().flatMap(each => each.text ?? [])
  }

  /** Another value on the same line. */
  with(content: Content): Value {
    return new Value(this.place, content)
  }
}

/** Undefined when `work` is too long or too deep to finish. */
export function withinLimits<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return undefined
    throw error
  }
}

/** What a computed value is worked out from, such as both sides of a condition that cannot be decided. */
export const hintsOf = oncePer(({ content }: Value) => (content.madeOf && withinLimits(content.madeOf)) ?? [])

export function valueOfData(node: DataNode, placeOf: (line: number) => Place): Value {
  const convert = (each: DataNode): Value => valueOfData(each, placeOf)
  const map = node.isMap ? new Map(node.entries().map(([key, each]) => [key, convert(each)])) : undefined
  return new Value(placeOf(node.line), {
    map,
    list: node.isList ? node.items().map(convert) : undefined,
    scalar: node.value,
  })
}

const MAX_MERGED = 10_000

/** `over` wins, at any depth. Lists are joined or replaced, as the tool does it. */
export function merged(base: Value, over: Value, lists: 'join' | 'replace', budget = { left: MAX_MERGED }): Value {
  if (!over.exists || !base.exists) return over.or(base)
  const [first, second] = [base.content, over.content]
  budget.left -= 1 + (first.list?.length ?? 0) + (first.map?.size ?? 0)
  if (budget.left < 0) return over.with({ origin: '' })
  if (lists === 'join' && (first.list || second.list)) return over.with({ list: [...base.items(), ...over.items()] })
  if (!(base.isMap && over.isComputed) && !(over.isMap && (base.isMap || base.isComputed))) return over
  const map = new Map(base.entries())
  for (const [key, value] of over.entries()) map.set(key, merged(base.get(key), value, lists, budget))
  const spreads = [base, over].flatMap(each => (each.isComputed ? [each] : (each.content.spreads ?? [])))
  return over.with({ map, spreads })
}
