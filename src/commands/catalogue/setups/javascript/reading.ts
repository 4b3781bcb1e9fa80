import type { Hop } from '../../../../model/report.js'
import { Value } from '../../../../parse/javascript/value.js'
import type { Files } from '../../../../project/files.js'
import { isDefined } from '../../../../support/collections.js'
import { childOf, selfAndAncestors } from '../../../../support/paths.js'
import { Arguments, listedAfter } from '../../../arguments.js'
import { hopWith } from '../../../hops.js'
import type { Invocation } from '../../../outcome.js'
import { isKnown } from '../../../words.js'
import { fileFilters } from '../../reach/javascript.js'
import type { Demand, ReadSetup, Selector } from '../../setup.js'
import { type Flags, wordsOf } from '../../tool.js'
import { ignoreFile } from '../selectors.js'
import type { Stated } from '../stated.js'
import { loadConfig } from './load.js'

/** A setting that is on or off: its flags, its dotted key, and its level when it is on. */
export type Switch = readonly [flags: Flags, key: string, type: Demand['type'], level: 1 | -1]

/** The names of a configuration file that is a program. */
export const scriptsNamed = (stem: string): string[] =>
  ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map(extension => `${stem}.${extension}`)

/** `--strict false` is `--strict=false`. */
function withTruths(words: readonly string[]): string[] {
  const takesNext = (index: number): boolean =>
    /^--[^=]+$/.test(words[index] ?? '') && /^(?:true|false)$/.test(words[index + 1] ?? '')
  return words.flatMap((word, index) =>
    takesNext(index - 1) ? [] : takesNext(index) ? `${word}=${words[index + 1]}` : word,
  )
}

/** One run of a JavaScript tool while its setup is read. */
export class Reading {
  readonly args: Arguments
  readonly selectors: Selector[] = []
  readonly demands = new Map<string, Demand>()
  readonly paths = new Set<string>()
  readonly unread: Hop[] = []

  constructor(
    readonly run: Invocation,
    readonly files: Files,
  ) {
    this.args = new Arguments(withTruths(run.words.slice(1)), { valued: run.valued })
  }

  /** A word of the command as a value. `near` is what to look for on the run's way. */
  word(word: string, near = word): Value {
    const scalar = word === 'true' || word === 'false' ? word === 'true' : word
    return new Value(() => hopWith(this.run, near), isKnown(word) ? { scalar } : { origin: '' })
  }

  /** The words that pick files to test. */
  fileFilters(): Value[] {
    return fileFilters(this.run.words, this.args).map(word => this.word(word))
  }

  /** Each time that one of the flags is given. `--no-x` is `--x=false`, and `--a-b` is `--aB`. */
  flags(flags: Flags, args = this.args): Value[] {
    const plain = (name: string): string => (name.startsWith('--') ? name.replaceAll('-', '').toLowerCase() : name)
    const names = wordsOf(flags).map(plain)
    return args.flags.flatMap(({ name, value = 'true' }) => {
      if (names.includes(plain(name))) return this.word(value, name)
      return names.includes(plain(name.replace(/^--no-/, '--'))) ? this.word('false', name) : []
    })
  }

  flag(flags: Flags, args = this.args): Value {
    return this.flags(flags, args).at(-1) ?? Value.ABSENT
  }

  /** The words after flags that take several. */
  listed(flags: Flags): Value[] {
    return listedAfter(this.run.words, flags).map(word => this.word(word))
  }

  async load(path: string | undefined): Promise<Value> {
    if (!path || !this.files.exists(path)) return Value.ABSENT
    const { value, paths } = await loadConfig(this.files, path)
    for (const each of paths) this.paths.add(each)
    return value
  }

  /** The nearest of these files, or else of this key in a package.json. */
  async find(dir: string, names: readonly string[], packageKey?: string): Promise<{ dir: string; config: Value }> {
    for (const above of selfAndAncestors(dir)) {
      const path = this.files.firstIn(above, names)
      if (path) return { dir: above, config: await this.load(path) }
      const manifest = childOf(above, 'package.json')
      if (packageKey && (await this.files.json(manifest)).get(packageKey).exists)
        return { dir: above, config: (await this.load(manifest)).get(packageKey) }
    }
    return { dir, config: Value.ABSENT }
  }

  /** The file that the command names, or else what `find` gives. */
  async configuration(names: readonly string[], packageKey?: string): ReturnType<Reading['find']> {
    const { cwd, configs } = this.run
    return configs ? { dir: cwd, config: await this.load(configs.at(-1)) } : this.find(cwd, names, packageKey)
  }

  /** A file in git's ignore syntax, whose patterns start at `dir`. */
  async ignoreFile(path = '', dir?: string): Promise<Selector[]> {
    if (this.files.exists(path)) this.paths.add(path)
    return ignoreFile(this.files, path, dir)
  }

  /** Notes a value that is known only at run time, and says whether it is one. */
  doubts(value: Value): boolean {
    if (value.isComputed && value.at) this.unread.push(value.at)
    return value.isComputed
  }

  /** Those of the items that are known. */
  patterns(values: readonly Value[]): Stated[] {
    return values.flatMap(each => (this.doubts(each) || !each.text ? [] : { text: each.text, at: each.at }))
  }

  select(...selectors: readonly (Selector | undefined)[]): void {
    this.selectors.push(...selectors.filter(isDefined))
  }

  demand(name: string, type: Demand['type'], level: number, from: { readonly at?: Hop }): void {
    this.demands.set(name, { name, type, level, at: from.at })
  }

  /** A flag wins over the configuration. What cannot be read gets the benefit of the doubt. */
  switches(table: readonly Switch[], config: Value): void {
    for (const [flags, key, type, level] of table) {
      const value = this.flag(flags).or(config.get(...key.split('.')))
      const isOn = this.doubts(value)
        ? level > 0
        : value.truth && !['none', 'missing', 'new'].includes(value.text ?? '')
      if (value.exists) this.demand(key || (wordsOf(flags)[0] ?? ''), type, isOn ? level : 0, value)
    }
  }

  /** Each value leaves out tests by name or tag. */
  filters(name: string, values: readonly Value[]): void {
    for (const value of values.filter(each => !this.doubts(each) && each.truth && !/^\.[*+]?$/.test(each.text ?? '')))
      this.demand(`${name} ${value.text}`, 'filter', -1, value)
  }

  /** The most that any project allows. */
  retries(name: string, values: readonly Value[]): void {
    const counts = values.filter(each => !this.doubts(each) && Number(each.scalar) >= 0)
    const [most] = counts.sort((a, b) => Number(b.scalar) - Number(a.scalar))
    if (most) this.demand(name, 'retry', 0 - Number(most.scalar), most)
  }
}

export const reader =
  (read: (reading: Reading) => Promise<void>): ReadSetup =>
  async (run, { files }) => {
    const reading = new Reading(run, files)
    await read(reading)
    const { selectors, demands, paths, unread } = reading
    return { selectors, demands: [...demands.values()], files: [...paths], unread }
  }
