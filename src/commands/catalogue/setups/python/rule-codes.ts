import { groupBy } from '../../../../support/collections.js'
import type { Demand } from '../../setup.js'
import { demandIf } from '../demands.js'
import type { Stated } from '../stated.js'

// The codes of Ruff and Flake8, where `E5` stands for every rule that begins so.

/** Later choices lie within earlier ones, or beside them. */
export type Choices = readonly (Stated & { readonly isOn: boolean })[]

const MAX_DIGITS = 4

const lettersOf = (code: string): string => /^[A-Z]*/.exec(code)?.[0] ?? ''
const breadthOf = (code: string): number =>
  code === 'ALL' ? -1 : code === 'PL' ? 0 : 1 + code.length - lettersOf(code).length

const holds = (outer: string, inner: string): boolean =>
  outer === 'ALL' || (inner.startsWith(outer) && (outer === 'PL' || lettersOf(outer) === lettersOf(inner)))

/** Among the codes of one place the more exact one wins, and of two equal ones that which is ignored. */
export function choose(before: Choices, selected: readonly Stated[], ignored: readonly Stated[]): Choices {
  return [...selected.map(each => ({ ...each, isOn: true })), ...ignored.map(each => ({ ...each, isOn: false }))]
    .slice(0, 2000)
    .sort((a, b) => breadthOf(a.text) - breadthOf(b.text))
    .reduce((all: Choices, choice) => [...all.filter(({ text }) => !holds(choice.text, text)), choice], before)
}

export const isChosen = (choices: Choices, code: string): boolean =>
  choices.findLast(({ text }) => holds(text, code))?.isOn ?? false

export const choosesNone = (choices: Choices): boolean => !choices.some(({ isOn }) => isOn)

/** Whether ignoring these codes leaves no rule. */
export const ignoresAll = (choices: Choices, codes: readonly Stated[]): boolean =>
  choosesNone(choose(choices, [], codes))

/**
 * One demand for each group of rules, by the share of it that is on. A group that comes with exceptions is then a
 * gain, and so is a group in the place of some of its rules.
 */
export function groupDemands(groups: readonly string[], choices: Choices): Demand[] {
  return groups.flatMap(group => {
    const own = choices.filter(({ text }) => holds(text, group) || holds(group, text))
    let level = 0
    for (const [index, { text, isOn }] of own.entries()) {
      const wasOn = own.slice(0, index).findLast(outer => holds(outer.text, text))?.isOn ?? false
      level += (Number(isOn) - Number(wasOn)) * 10 ** (MAX_DIGITS + 1 - Math.max(1, breadthOf(text)))
    }
    return demandIf(own.at(-1), 'rule', group, level)
  })
}

/** By code and not by file, so that a file may move. */
export const perFileDemands = (codes: readonly Stated[]): Demand[] =>
  [...groupBy(codes, ({ text }) => text)].flatMap(([code, all]) =>
    demandIf(all.at(-1), 'rule', `per-file-ignores ${code}`, -all.length),
  )
