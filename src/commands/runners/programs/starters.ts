import type { Hop } from '../../../model/report.js'
import { Value } from '../../../parse/javascript/value.js'
import { quoted } from '../../../support/shell-words.js'
import { not } from '../../../support/truth.js'
import { splitWords } from '../../split-words.js'
import { UNKNOWN } from '../../words.js'
import { promiseOf, thenable, thrown } from './promises.js'
import { Jump, OPAQUE, type Start, type Trial } from './trial.js'
import { invoke, listOf, literal, member, native, objectOf } from './values.js'

/** A call of a library's function. */
export interface Site {
  readonly trial: Trial
  readonly at: Hop
  /** For a tagged template, the one argument is its parts: text and values by turns. */
  readonly isTag?: boolean
}

export type Library = readonly (readonly [RegExp, (args: readonly Value[], site: Site) => Value])[]

const wordOf = (value: Value): string => value.text ?? UNKNOWN
const optionsIn = (args: readonly Value[]): Value => args.find(each => each.isMap) ?? Value.ABSENT

/** The status of the command. `how` says what a lone text is. */
function start(args: readonly Value[], site: Site, how?: Start['shell'] | 'split'): number {
  const { trial, at } = site
  const options = optionsIn(args)
  const given = args.filter(each => !each.isMap && !each.content.call).flatMap(each => each.items())
  const shell = how === 'split' ? undefined : (how ?? (options.get('shell').truth ? 'sh' : undefined))
  const dir = options.get('cwd').or(options.get('nodeOptions', 'cwd'))
  const env = [...trial.env, ...options.get('env').entries()].map(([name, value]) => [name, wordOf(value)])
  // A tool that is fed text works on that, and on no file.
  if (options.get('input').exists) return 0
  const fails = trial.start({
    at,
    words: how === 'split' ? given.map(wordOf).flatMap(splitWords) : given.map(wordOf),
    shell,
    dirs: [...trial.dirs, ...dir.items().map(wordOf)],
    env: Object.fromEntries(env),
    isUnsure: trial.isUnsure || given.some(each => each.text === undefined) || Boolean(options.content.spreads?.length),
  })
  return Number(fails)
}

/** Each library has its own name for the status. The same object serves as its error. */
function resultOf(status: number): Value {
  const names = ['status', 'code', 'exitCode', 'returncode'].map(name => [name, literal(status)])
  const check = native(() => checked(status, true))
  const flags = { failed: literal(status !== 0), ok: literal(status === 0), success: literal(status === 0) }
  const absent = { error: Value.ABSENT, signal: Value.ABSENT }
  return objectOf({ ...Object.fromEntries(names), ...flags, ...absent, check_returncode: check })
}

function checked(status: number, throws: boolean | undefined, trial?: Trial): Value {
  const fail = (): never => thrown(new Jump('throw', resultOf(status)))
  if (status !== 0 && throws === undefined) trial?.maybe(fail)
  return status !== 0 && throws ? fail() : resultOf(status)
}

/** A child process or a stream: `events` are those that it sends, with their arguments. Any other may come. */
function emitterOf(trial: Trial, events: Record<string, Value[] | undefined>, members = {}): Value {
  const on = native((event, listener) => {
    const name = event?.text ?? ''
    if (!Object.hasOwn(events, name)) trial.maybe(() => invoke(listener, OPAQUE))
    else if (events[name]) invoke(listener, ...events[name])
    return emitter
  })
  const emitter: Value = objectOf({ on, once: on, ...members })
  return emitter
}

function childOf(status: number, args: readonly Value[], trial: Trial): Value {
  const callback = args.find(each => each.content.call)
  if (callback) invoke(callback, status ? resultOf(status) : Value.ABSENT, OPAQUE, OPAQUE)
  const ending = [literal(status), Value.ABSENT]
  return emitterOf(trial, { exit: ending, close: ending, error: undefined }, { exited: literal(status) })
}

/** A template as one command line, in which each value is a word. */
function lineOf([parts]: readonly Value[]): Value {
  const texts = (parts?.items() ?? []).map((part, at) =>
    part.items().map(item => (at % 2 === 0 || item.text === undefined ? item.text : quoted(item.text))),
  )
  const line = texts.map(each => each.map(text => text ?? UNKNOWN).join(' ')).join('')
  return literal(line)
}

/** A tag that takes options first, as in `$({ cwd })`. */
function tagOf(run: (args: readonly Value[], site: Site) => Value, preset = Value.ABSENT): Library[number][1] {
  return (args, site) => {
    const [first = Value.ABSENT] = args
    if (site.isTag) {
      const isUnsure = first.flat().some(each => each.isComputed)
      return run([lineOf(args), ...(isUnsure ? [listOf([OPAQUE])] : []), preset], site)
    }
    if (!first.isMap) return run([...args, preset], site)
    const bound = tagOf(run, first)
    return OPAQUE.with({ call: more => bound(more, { ...site, isTag: more[0]?.content.list !== undefined }) })
  }
}

const execa = (isSync: boolean, splits = false): Library[number][1] =>
  tagOf((args, site) => {
    const status = start(args, site, site.isTag || splits ? 'split' : undefined)
    const { truth } = optionsIn(args).get('reject').or(literal(true))
    const finish = (): Value => checked(status, truth, site.trial)
    return isSync ? finish() : promiseOf(site.trial, finish)
  })

/** zx starts its command at once. Bun waits until the result is asked for. */
const dollar = (isBun: boolean): Library[number][1] =>
  tagOf((args, site) => {
    const { trial } = site
    const options = new Map(optionsIn(args).entries())
    let throws = trial.isLenient ? false : not(optionsIn(args).get('nothrow').truth)
    const begin = (): number =>
      start([...args.filter(each => !each.isMap), OPAQUE.with({ map: options })], site, isBun ? 'sh' : 'strict')
    const status = isBun ? undefined : begin()
    const wait = (): Value => {
      trial.rejections.delete(process)
      return checked(status ?? begin(), throws, trial)
    }
    const setting = (change: (value: Value) => unknown): Value =>
      native((value = literal(true)) => {
        change(value)
        if (!throws) trial.rejections.delete(process)
        return process
      })
    const same = setting(() => {})
    const members = {
      ...{ quiet: same, verbose: same, stdio: same, timeout: same },
      nothrow: setting(value => (throws = not(value.truth))),
      throws: setting(value => (throws = value.truth)),
      cwd: setting(value => options.set('cwd', value)),
      env: setting(value => options.set('env', value)),
      text: native(() => promiseOf(trial, () => wait().with({ origin: '' }))),
    }
    // Any other member, such as `exitCode` or `pipe`, may take the failure away.
    const process: Value = thenable(members, wait, trial)
    if (status && throws) trial.rejections.set(process, resultOf(status))
    return process
  })

/** `run` of `node:test` sets no exit code: a listener must. */
function nodeTests([options = Value.ABSENT]: readonly Value[], site: Site): Value {
  const given = options.get('files').or(options.get('globPatterns'))
  // A file that the program writes imports the tests that it has searched for.
  const isWritten = given.texts().some(path => path.includes('node_modules/'))
  const files = !isWritten ? given : site.trial.patterns.length > 0 ? listOf(site.trial.patterns) : OPAQUE
  const names = options.get('testNamePatterns').items()
  const flags = names.map(name => literal(name.text && `--test-name-pattern=${name.text}`))
  const only = options.get('only').truth === false ? [] : [literal('--test-only')]
  const status = start([listOf([literal('node'), literal('--test'), ...only, ...flags, ...files.items()])], site)
  const failure = objectOf({ todo: Value.ABSENT })
  const pipe = native(() => OPAQUE.with({ origin: 'node:stream' }))
  return emitterOf(site.trial, { 'test:fail': status ? [failure] : undefined }, { pipe, compose: pipe })
}

const python = (args: readonly Value[], site: Site): number => {
  const options = optionsIn(args)
  return start([args[0]?.isMap ? options.get('args') : (args[0] ?? OPAQUE), options], site)
}

/** The functions that start a command, by their origin. */
export const STARTERS: Library = [
  [/^child_process execSync$/, (args, site) => checked(start(args, site, 'sh'), true) && OPAQUE],
  [/^child_process execFileSync$/, (args, site) => checked(start(args, site), true) && OPAQUE],
  [/^(child_process spawnSync|cross-spawn sync|(Bun|bun) spawnSync)$/, (args, site) => resultOf(start(args, site))],
  [/^child_process exec$/, (args, site) => childOf(start(args, site, 'sh'), args, site.trial)],
  [
    /^(child_process (spawn|execFile)|cross-spawn( spawn)?|(Bun|bun) spawn)$/,
    (args, site) => childOf(start(args, site), args, site.trial),
  ],
  [/^promised exec$/, (args, site) => promiseOf(site.trial, () => checked(start(args, site, 'sh'), true))],
  [/^promised execFile$/, (args, site) => promiseOf(site.trial, () => checked(start(args, site), true))],
  [/^execa( execa| \$)?$/, execa(false)],
  [/^execa (execaSync|sync|\$\.sync)$/, execa(true)],
  [/^execa (execaCommand|command)$/, execa(false, true)],
  [/^execa (execaCommandSync|commandSync)$/, execa(true, true)],
  [/^(zx )?\$$/, dollar(false)],
  [/^(Bun|bun) \$$/, dollar(true)],
  [
    /^tinyexec (x|exec)$/,
    (args, site) => {
      const status = start(args, site)
      return thenable({}, () => checked(status, optionsIn(args).get('throwOnError').truth, site.trial), site.trial)
    },
  ],
  [/^test run$/, nodeTests],
  [/^py:subprocess run$/, (args, site) => checked(python(args, site), optionsIn(args).get('check').truth, site.trial)],
  [/^py:subprocess check_call$/, (args, site) => member(checked(python(args, site), true), 'code', site.trial)],
  [/^py:subprocess check_output$/, (args, site) => checked(python(args, site), true) && OPAQUE],
  [/^py:subprocess call$/, (args, site) => literal(python(args, site))],
  [
    /^py:subprocess Popen$/,
    (args, site) => {
      const status = literal(python(args, site))
      return objectOf({ returncode: status, wait: native(() => status), communicate: native(() => OPAQUE) })
    },
  ],
  // It gives the status in the second byte, which `sys.exit` drops.
  [/^py:os system$/, (args, site) => literal(start(args, site, 'sh') * 256)],
  [/^py:pytest main$/, ([args], site) => literal(start([literal('pytest'), args ?? Value.ABSENT], site))],
]
