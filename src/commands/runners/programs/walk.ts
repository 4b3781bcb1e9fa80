import { ParseError } from '../../../parse/data-node.js'
import { programOf } from '../../../parse/javascript/program.js'
import type { Value } from '../../../parse/javascript/value.js'
import { oncePer, remember } from '../../../support/collections.js'
import { hopAt } from '../../hops.js'
import type { Scope } from '../../scope.js'
import { absolute } from '../../words.js'
import { translatePython } from './from-python.js'
import { libraryCaller, type World } from './library.js'
import type { Source, Sources } from './sources.js'
import { Statements } from './statements.js'
import { keyOf, OPAQUE, type Start, Trial } from './trial.js'

const MAX_STEPS = 50_000
/** For all the programs that one pipeline file starts. */
const MAX_STEPS_IN_ALL = 2_000_000

const totalOf = oncePer((_: object) => ({ left: MAX_STEPS_IN_ALL }))

export interface Walked {
  readonly starts: readonly Start[]
  /** It may fail though every command passes. */
  readonly checksItself: boolean
  /** Whether the program fails when this command alone does. Undefined when that cannot be told. */
  failsWith(start: Start): boolean | undefined
}

const parsed = oncePer(({ path, text: source }: Source) => {
  const { text, lines } = path.endsWith('.py') ? translatePython(source) : { text: source, lines: undefined }
  const written = source.split('\n')
  const placeOf = (line: number) => () => {
    const at = lines?.[line - 1] ?? line
    return hopAt(path, at, written[at - 1] ?? '')
  }
  return { text, placeOf, program: programOf(text) }
})

function load(path: string, sources: Sources, world: World, budget: { left: number }): void {
  const modules = new Map<string, Value>()
  const callLibrary = libraryCaller(world)
  const exportsOf = (each: string): Value | undefined => {
    const source = sources.get(each)
    if (!source) return undefined
    return remember(modules, each, () => {
      // A module that imports itself finds this one.
      modules.set(each, OPAQUE)
      const { text, placeOf, program } = parsed(source)
      const load = (specifier: string): Value | undefined => exportsOf(source.imports.get(specifier) ?? '')
      const around = { path: each, file: absolute(each), text, placeOf, budget, load, world, callLibrary }
      return new Statements(around).module(program)
    })
  }
  exportsOf(path)
}

/** Undefined for a program that cannot be parsed, is too long, or seems to fail whatever happens. */
export function walkProgram(path: string, sources: Sources, args: readonly string[], scope: Scope): Walked | undefined {
  const total = totalOf(scope.origin)
  const fails = (trial: Trial): boolean | undefined | 'unread' => {
    const budget = { left: Math.min(MAX_STEPS, total.left) }
    total.left -= budget.left
    try {
      return trial.run(() => load(path, sources, { trial, scope, path, args }, budget))
    } catch (error) {
      if (error instanceof ParseError || error instanceof RangeError) return 'unread'
      throw error
    } finally {
      total.left += budget.left
    }
  }
  const passing = new Trial()
  const ending = fails(passing)
  if (ending) return undefined
  const usual = new Set(passing.starts.map(keyOf))
  return {
    starts: passing.starts,
    checksItself: passing.mayFail || ending === undefined,
    failsWith(start) {
      const result = fails(new Trial({ key: keyOf(start), usual }))
      return result === 'unread' ? undefined : result
    },
  }
}
