import { isDefined } from '../../../support/collections.js'
import { Arguments } from '../../arguments.js'
import { hopWith } from '../../hops.js'
import type { Invocation } from '../../outcome.js'
import { splitWords } from '../../split-words.js'
import { UNKNOWN } from '../../words.js'
import { type Flags, wordsOf } from '../tool.js'
import { isRead, type Stated, splitAt } from './stated.js'

/** A flag without a value has an empty text. */
export interface Flag extends Stated {
  readonly name: string
}

/** A tool's arguments, each with its line: they may come from its command, from variables and from files. */
export class Options {
  constructor(
    readonly flags: readonly Flag[] = [],
    readonly operands: readonly Stated[] = [],
    /** What follows `--`. */
    readonly rest: readonly Stated[] = [],
  ) {}

  /** Each time that one of the flags is given. */
  all(names: Flags): Flag[] {
    const wanted = wordsOf(names)
    return this.flags.filter(({ name }) => wanted.includes(name))
  }

  /** Without those whose value is known only at run time. */
  known(names: Flags): Flag[] {
    return this.all(names).filter(isRead)
  }

  /** The last one that is known. */
  last(names: Flags): Flag | undefined {
    return this.known(names).at(-1)
  }

  /** The items of values that are lists. Undefined when none of the flags is given. */
  list(names: Flags): Stated[] | undefined {
    const given = this.known(names)
    return given.length > 0 ? splitAt(/[\s,]/, given) : undefined
  }
}

/** `valued` are the flags that take a value. */
export function parseOptions(words: readonly Stated[], valued: Flags): Options {
  const syntax = { valued: wordsOf(valued) }
  const flags: Flag[] = []
  const operands: Stated[] = []
  let index = 0
  for (; index < words.length && words[index]?.text !== '--'; index++) {
    const word = words[index] as Stated
    const value = syntax.valued.includes(word.text) ? words[++index] : undefined
    const [flag] = new Arguments([word.text, value?.text ?? ''], syntax).flags
    if (flag) flags.push({ name: flag.name, text: flag.value ?? '', at: (value ?? word).at })
    else operands.push(word)
  }
  return new Options(flags, operands, words.slice(index + 1))
}

export const wordsIn = (value: Stated | undefined): Stated[] =>
  splitWords(value?.text ?? '').map(text => ({ text, at: value?.at }))

/** A run's words after its program. */
export const wordsOfRun = (run: Invocation): Stated[] =>
  run.words.slice(1).map(text => ({ text, at: hopWith(run, text) }))

/** The arguments of a run, or other words as its tool would take them. */
export const optionsOf = (run: Invocation, words: readonly Stated[] = wordsOfRun(run)): Options =>
  parseOptions(words, run.valued?.join(' ') ?? '')

/** The arguments in some texts, such as the lines of a file of options. A template in one is unknown. */
export const optionsIn = (run: Invocation, texts: readonly (Stated | undefined)[]): Options =>
  joinOptions(
    texts.filter(isDefined).map(({ text, at }) => optionsOf(run, wordsIn({ text: text.replace(/<%.*/, UNKNOWN), at }))),
  )

/** A later flag wins. */
export const joinOptions = (parts: readonly Options[]): Options =>
  new Options(
    parts.flatMap(({ flags }) => flags),
    parts.flatMap(({ operands }) => operands),
  )
