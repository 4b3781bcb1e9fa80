import { posix } from 'node:path'
import { parseArgs } from 'node:util'
import { callOf } from '../../../parse/javascript/library.js'
import { Value } from '../../../parse/javascript/value.js'
import type { Scope } from '../../scope.js'
import { splitWords } from '../../split-words.js'
import { absolute, UNKNOWN } from '../../words.js'
import { allOf, newPromise, promiseOf, thrown } from './promises.js'
import { type Library, type Site, STARTERS } from './starters.js'
import { Jump, OPAQUE, type Trial } from './trial.js'
import { invoke, isOfLibrary, listOf, literal, member, objectOf, operate, settledItems } from './values.js'

/** How a program was started. */
export interface World {
  readonly trial: Trial
  readonly scope: Scope
  readonly path: string
  readonly args: readonly string[]
}

/** A pull request is judged as CI sees it. Its base has a name, though not one that is known. */
const ON_A_PULL_REQUEST = new Map([
  ['GITHUB_EVENT_NAME', 'pull_request'],
  ['GITHUB_BASE_REF', UNKNOWN.repeat(2)],
])

const originOf = ({ content }: Value): string => (content.args ? '' : (content.origin ?? '')).replace(/^node:/, '')

/** What the runtime's own variables hold. */
export function withWorld(value: Value, { trial, scope, path, args }: World): Value {
  const origin = originOf(value)
  const name = /^(?:process env|py:os environ)\.([A-Z_][A-Z\d_]*)$/.exec(origin)?.[1]
  if (name) return trial.env.get(name) ?? literal(scope.variable(name) ?? ON_A_PULL_REQUEST.get(name))
  if (/^(process|Bun) argv$/.test(origin)) return listOf(['node', absolute(path), ...args].map(literal))
  if (origin === 'py:sys argv') return listOf([absolute(path), ...args].map(literal))
  if (/^(process|py:sys) platform$/.test(origin)) return literal('linux')
  if (origin === 'process exitCode') return trial.exitCode
  const program = { 'process execPath': 'node', 'py:sys executable': 'python' }[origin]
  return typeof program === 'string' ? literal(program) : value
}

/** `object.key = value`. */
export function setMember(object: Value, key: string | undefined, value: Value, trial: Trial): void {
  const [origin, { map, list }] = [originOf(object), object.content]
  if (origin === 'process' && key === 'exitCode') trial.exitCode = value
  else if (/^(process env|py:os environ)$/.test(origin)) trial.env.set(key ?? '', value)
  else if (/^(zx )?\$$/.test(origin) && key === 'nothrow') trial.isLenient = value.truth !== false
  else if (/^(zx )?\$$/.test(origin) && key === 'cwd') trial.dirs.push(value.text ?? UNKNOWN)
  else if (list && key === 'length' && value.scalar === 0) list.length = 0
  else if (key === undefined || list) list?.push(OPAQUE)
  else map?.set(key, value)
}

function parsedArguments(config: Value, args: readonly string[]): Value {
  const options = Object.fromEntries(
    config
      .get('options')
      .entries()
      .map(([name, each]) => [name, { type: each.get('type').text === 'string' ? 'string' : 'boolean' } as const]),
  )
  if (config.get('args').exists || args.some(arg => arg === UNKNOWN || /^-[^-]/.test(arg))) return OPAQUE
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false })
  const given = config
    .get('options')
    .entries()
    .map(([name, each]): [string, Value] => {
      if (each.get('multiple').exists) return [name, OPAQUE]
      return [name, values[name] === undefined ? each.get('default') : literal(values[name])]
    })
  return objectOf({ values: OPAQUE.with({ map: new Map(given) }), positionals: listOf(positionals.map(literal)) })
}

const first = ([value = Value.ABSENT]: readonly Value[]): Value => value
const texts = (args: readonly Value[], use: (...texts: string[]) => string): Value =>
  args.every(each => each.text !== undefined) ? literal(use(...args.map(each => each.text ?? ''))) : OPAQUE
/** To Python, an empty list is false. */
const isTrue = (value: Value): boolean | undefined =>
  value.content.list ? settledItems(value)?.some(() => true) : value.truth
const ends = (args: readonly Value[]): Value => thrown(new Jump('exit', first(args)))

/** The functions of the translation from Python start with `py `. */
const libraryOf = (world: World): Library => [
  ...STARTERS,
  [/^(process exit|py:sys exit|py:os _exit|\$(exit|quit|SystemExit))$/, ends],
  [
    /^(process chdir|(zx )?cd|py:os chdir)$/,
    ([dir], { trial }) => literal(trial.dirs.push((!trial.isUnsure && dir?.text) || UNKNOWN)),
  ],
  [/^(process cwd|py:os getcwd)$/, (_, { trial }) => (trial.dirs.length ? OPAQUE : literal(absolute(world.scope.cwd)))],
  [
    /^process (on|once)$/,
    ([event, listener = OPAQUE], { trial }) => {
      if (/^(uncaughtException|unhandledRejection)$/.test(event?.text ?? '')) trial.lastResorts.push(listener)
      else if (!event?.text?.startsWith('SIG')) trial.maybe(() => invoke(listener, OPAQUE))
      return OPAQUE
    },
  ],
  [
    /^(Bun|bun) \$\.(nothrow|throws)$/,
    ([on], { trial }) => {
      trial.isLenient = on?.truth !== true
      return OPAQUE
    },
  ],
  [/^Promise$/, ([executor], { trial }) => newPromise(executor, trial)],
  [/^Promise all$/, (args, { trial }) => allOf(first(args), trial)],
  [/^Promise resolve$/, (args, { trial }) => promiseOf(trial, () => first(args))],
  [/^Promise reject$/, (args, { trial }) => promiseOf(trial, () => thrown(new Jump('throw', first(args))))],
  [/^util promisify$/, args => OPAQUE.with({ origin: originOf(first(args)).replace(/^child_process/, 'promised') })],
  [/^util parseArgs$/, args => parsedArguments(first(args), world.args)],
  // A tool takes a pattern as it would take the files that match.
  [
    /^(tinyglobby|glob|fast-glob|globby)( (glob|globby|sync|globSync))?$/,
    (args, { trial }) => {
      trial.patterns.push(...first(args).items())
      return listOf([...first(args).items()])
    },
  ],
  [/^(\$(str|int|list|tuple)|String|Number|py:os path\.(abspath|realpath))$/, first],
  [/^(py:pathlib Path|py:os path\.join)$/, args => texts(args, posix.join)],
  [/^py:os path\.dirname$/, args => texts(args, (path = '') => posix.dirname(path))],
  [/^py:os (getenv|environ\.get)$/, ([name]) => withWorld(OPAQUE.with({ origin: `process env.${name?.text}` }), world)],
  [/^py:os waitstatus_to_exitcode$|^py:os WEXITSTATUS$/, ([status]) => operate(status ?? OPAQUE, '>>', literal(8))],
  [/^py:shlex split$/, ([line]) => (line?.text === undefined ? OPAQUE : listOf(splitWords(line.text).map(literal)))],
  [/^\$len$/, (args, { trial }) => member(first(args), 'length', trial)],
  [/^py truth$/, ([value = OPAQUE]) => literal(isTrue(value))],
  [/^py either$/, ([left = OPAQUE, right]) => (isTrue(left) === false ? invoke(right) : isTrue(left) ? left : OPAQUE)],
  [/^py parameters$/, ([given = OPAQUE, names = OPAQUE]) => parametersOf(given.items(), names.texts())],
]

/** The values of a Python function's parameters. Keyword arguments come last, as one object. */
function parametersOf(given: readonly Value[], names: readonly string[]): Value {
  const keywords = given.at(-1)?.get('**').exists ? (given.at(-1) as Value) : OPAQUE.with({ map: new Map() })
  const positional = given.filter(each => each !== keywords)
  const star = names.findIndex(name => name.startsWith('*'))
  return listOf(
    names.map((name, at) => {
      if (name.startsWith('*')) return name.startsWith('**') ? keywords : listOf(positional.slice(at))
      return ((star < 0 || at < star) && positional[at]) || keywords.get(name)
    }),
  )
}

/** These cannot end a program over a status that they are handed. */
const HARMLESS =
  /^(console|process std\w+|fs|path|url|os|stream|JSON|Date|Math|Error|chalk|picocolors|\$print|py:(time|shutil|logging))\b/

export type CallLibrary = (callee: Value, args: readonly Value[], site: Site) => Value

/** Calls what the repository does not define. A function that is handed to unread code may be called. */
export function libraryCaller(world: World): CallLibrary {
  const library = libraryOf(world)
  return (callee, args, site) => {
    const { trial } = site
    const origin = originOf(callee)
    const known = origin && library.find(([name]) => name.test(origin))
    if (known) return known[1](args, site)
    const handed = args.flatMap(each => [...each.items(), ...(isOfLibrary(each) ? [] : each.values())])
    for (const { content } of handed) if (content.call) trial.maybe(() => content.call?.([OPAQUE, OPAQUE, OPAQUE]))
    if (!HARMLESS.test(origin)) trial.meetUnread()
    // Unread code may handle a promise that it is handed.
    for (const each of handed) if (trial.rejections.delete(each)) trial.meetUnread()
    const value = callOf(callee, args, OPAQUE)
    return /^\$?\w{0,40}(Error|Exception)$/.test(origin) ? objectOf({}) : value.isComputed ? OPAQUE : value
  }
}
