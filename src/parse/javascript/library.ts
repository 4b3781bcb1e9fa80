import { posix } from 'node:path'
import { merged, Value, withinLimits } from './value.js'

/** What a well-known function gives. `here` is the call; undefined leaves it unknown. */
type Helper = (args: readonly Value[], here: Value) => Value | undefined

function joined(join: (...parts: string[]) => string): Helper {
  return (args, here) => {
    const parts = args.flatMap(each => each.text ?? [])
    return parts.length === args.length ? here.with({ scalar: join(...parts) }) : undefined
  }
}

const resolved = (...parts: string[]): string =>
  posix.join(...parts.slice(Math.max(0, parts.findLastIndex(posix.isAbsolute))))

/** Vite and Playwright take one configuration, or a function that gives it. ESLint takes many. */
const define: Helper = (args, here) => (args.length === 1 ? called(args[0] as Value) : here.with({ list: [...args] }))

/** What a function gives for an unknown argument. Any other value stands for itself. */
export function called(value: Value): Value {
  const { call } = value.content
  const unknown = value.with({ origin: '' })
  return call ? (withinLimits(() => call([unknown])) ?? unknown) : value
}

export const spread = (parts: readonly Value[], here: Value): Value =>
  here.with({
    map: new Map(parts.flatMap(part => part.entries())),
    spreads: parts.flatMap(part => (part.isComputed ? [part] : (part.content.spreads ?? []))),
  })

/** By the end of a function's origin. */
const HELPERS: readonly (readonly [RegExp, Helper])[] = [
  [/\bdefine\w{0,20}(?:Config|Project|Workspace)$|^typescript-eslint config$/, define],
  [/\bmergeConfig$/, ([base, over]) => base && over && merged(called(base), called(over), 'join')],
  [/\bglobalIgnores$/, ([list], here) => list && here.with({ map: new Map([['ignores', list]]) })],
  [/^Object freeze$|\bfileURLToPath$|\bfixupConfigRules$|^require resolve$/, ([value]) => value],
  [/^Object assign$/, spread],
  [/^Boolean$/, ([value], here) => (value?.truth === undefined ? undefined : here.with({ scalar: value.truth }))],
  [/^(?:node:)?path join$/, joined(posix.join)],
  [/^(?:node:)?path resolve$/, joined(resolved)],
  [/^(?:node:)?path dirname$/, joined((path = '') => posix.dirname(path))],
  [/^URL$/, joined((path = '', from = '') => resolved(posix.dirname(from), path))],
]

export function callOf(callee: Value, args: readonly Value[], here: Value): Value {
  const { call, origin = '' } = callee.content
  if (call) return call(args)
  // next/jest makes a function, which adds to the configuration that it is given.
  if (/^next\/jest(?:\.js)?$/.test(origin)) return here.with({ call: ([config = Value.ABSENT]) => called(config) })
  const known = HELPERS.find(([name]) => name.test(origin))?.[1](args, here)
  return known ?? here.with({ origin, args, madeOf: () => [callee, ...args.map(called)] })
}

/** A pull request is judged as CI sees it. */
const TRUE_IN_CI = /^(?:node:)?process env\.(?:CI|GITHUB_ACTIONS)$|^(?:ci-info|std-env) isCI$|^is-ci$/

export const external = (origin: string, here: Value): Value =>
  here.with(TRUE_IN_CI.test(origin) ? { scalar: origin.includes('process') ? 'true' : true } : { origin })

export function memberOf(object: Value, key: string, here: Value): Value {
  const { origin, list, spreads, args } = object.content
  if (origin && !args)
    return external(key === 'default' ? origin : `${origin}${origin.includes(' ') ? '.' : ' '}${key}`, here)
  const madeOf = (): Value[] => [object]
  if (origin !== undefined) return here.with({ origin: origin && `${origin}.${key}`, madeOf })
  if (list) return list[Number(key)] ?? here.with({ origin: '', madeOf })
  if (!object.isMap) return object.exists ? here.with({ origin: '' }) : object
  return object.get(key).or(spreads?.length ? here.with({ origin: '' }) : Value.ABSENT)
}
