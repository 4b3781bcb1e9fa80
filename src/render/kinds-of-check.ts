import { toolById } from '../commands/catalogue/index.js'
import { languageNamed } from '../ecosystems/languages.js'
import type { Report } from '../model/report.js'
import { compareText, groupBy, sumBy, unique } from '../support/collections.js'
import { selfAndAncestors } from '../support/paths.js'
import { capitalised, code, listOf, listOfFirst } from '../support/words.js'
import { byCommand, type Entry, KIND_NAMES, nothingToPass } from './must-pass.js'

/** About one line. */
const COMMANDS_LENGTH = 80

/** Kinds of check that the same commands run. */
export interface KindOfCheck {
  /** "Lint and formatting". */
  readonly title: string
  /** "`a`, `b` and 3 more". */
  readonly commands: string
}

/** What a pull request must pass, in a few lines. Of each kind, the command that reaches the most code comes first. */
export function kindsOfCheck(report: Report): KindOfCheck[] {
  const reachOf = reachMeter(report)
  const commands = byCommand(report)
  const kinds = Object.entries(KIND_NAMES).map(([kind, name]) => {
    const own = commands.flatMap(([line, entries]) => {
      const ofKind = entries.filter(({ check }) => check.kind === kind)
      if (ofKind.length === 0) return []
      if (entries.every(({ run }) => run.ciOnly)) return [{ text: `${code(line)} (in CI only)`, reach: -1, length: 0 }]
      // Tests keep CI's order. Of `lint` and `lint --fix`, the shorter is the check.
      return [{ text: code(line), reach: reachOf(ofKind), length: kind === 'test' ? 0 : line.length }]
    })
    const texts = own.sort((a, b) => b.reach - a.reach || a.length - b.length).map(({ text }) => text)
    return { name: kind === 'custom' ? "the repository's own checks" : name, texts }
  })
  const alike = groupBy(
    kinds.filter(({ texts }) => texts.length > 0),
    ({ texts }) => JSON.stringify(texts.toSorted(compareText)),
  )
  return [...alike.values()].map(same => {
    const texts = same[0]?.texts ?? []
    const count = [4, 3, 2].find(each => texts.slice(0, each).join(', ').length <= COMMANDS_LENGTH) ?? 1
    return { title: capitalised(listOf(same.map(({ name }) => name))), commands: listOfFirst(count, texts) }
  })
}

/** In tenths, the share of the code that lies where some checks run, in a language of their tools. It only orders them. */
function reachMeter({ areas }: Report): (entries: readonly Entry[]) => number {
  const placed = areas.flatMap(area => selfAndAncestors(area.path).map(dir => ({ dir, area })))
  const below = groupBy(placed, ({ dir }) => dir)
  return entries => {
    const reached = unique(entries.map(({ check }) => check)).flatMap(({ dir, tool }) => {
      const families = toolById(tool ?? '')?.families
      return (below.get(dir) ?? [])
        .map(({ area }) => area)
        .filter(({ language = '' }) => families?.some(family => family === languageNamed(language)?.family) ?? true)
    })
    return Math.round(10 * sumBy(unique(reached), area => area.shareOfCode))
  }
}

/** What there is to say below the kinds, or in their place. */
export function noteOnChecks(report: Report): string {
  const commands = byCommand(report)
  if (commands.length === 0) return nothingToPass(report) ?? ''
  const isFiltered = commands.some(([, entries]) => entries.every(({ run }) => run.filters))
  return isFiltered ? 'Some of these run only when a path filter matches.' : ''
}
