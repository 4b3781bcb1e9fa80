import { ecosystemOf } from '../../ecosystems/ecosystems.js'
import type { Language } from '../../ecosystems/languages.js'
import { compareText, groupBy, oncePer } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { relativeTo } from '../../support/paths.js'
import type { AuthoredFile, Census } from '../census/census.js'
import { isAside, isExample, isHidden, isSource } from '../file-classes.js'
import type { Area, Layout } from './layout.js'

const MIN_FAMILY_SHARE = 0.2
const TOOLING =
  /^(?:(?:scripts?|docs?)\/|\.|(?:setup|noxfile)\.py$|build\.rs$|gulpfile\.)|\.(?:config|conf|setup|workspace)\.[cm]?[jt]s$|\.gradle(?:\.kts)?$/

/** What an area is written in, judged by its own program rather than by test data, examples or scripts. */
export function compositionOf(files: readonly AuthoredFile[]): Pick<Area, 'language' | 'families'> {
  const source = preferring(
    files.filter(file => file.language),
    file => !file.isFixture,
  )
  const program = [
    (file: AuthoredFile): boolean => !isHidden(file.path),
    (file: AuthoredFile): boolean => !isExample(file.path),
    (file: AuthoredFile): boolean => !isAuxiliary(file),
  ].reduce(preferring, source)
  const total = linesIn(program)
  const families = ranked(program, ({ family }) => family)
    .filter(({ lines }, rank) => rank === 0 || lines >= total * MIN_FAMILY_SHARE)
    .map(({ key }) => key)
  const language = ranked(source, ({ name }) => name)[0]?.key
  return { families, ...(language && { language }) }
}

export const isAuxiliary = (file: AuthoredFile | undefined): boolean =>
  file?.language !== undefined && ecosystemOf(file.language.family).kind === 'auxiliary'

/** The files that pass `test`, or all of them when none does. */
export function preferring<T>(files: T[], test: (file: T) => boolean): T[] {
  return files.some(test) ? files.filter(test) : files
}

/** The files of each language or family, the largest first. */
export function ranked<K extends string>(files: readonly AuthoredFile[], keyOf: (language: Language) => K) {
  return [...groupBy(files, ({ language }) => language && keyOf(language))]
    .flatMap(([key, group]) => (key ? { key, files: group, lines: linesIn(group) } : []))
    .sort((a, b) => b.lines - a.lines || compareText(a.key, b.key))
}

/** Whether a file is part of what the package in `dir` is for, as its tests, samples, settings and scripts are not. */
export function isProgramIn(dir: string, file: AuthoredFile | undefined): boolean {
  if (!file?.language || file.isTest || file.isFixture) return false
  const path = relativeTo(dir, file.path)
  return !(isHidden(path) || isAside(path) || TOOLING.test(path))
}

export const programOf = oncePer((area: Area) => area.files.filter(file => isProgramIn(area.path, file)))

const sourceLinesOf = oncePer((area: Area) => linesIn(area.files.filter(isSource)))

/** Without samples. The one with the most source comes first, however many translations or data another holds. */
export const codeAreasOf = oncePer(({ layout }: { readonly layout: Layout }): Area[] =>
  layout.areas
    .filter(area => area.role === 'code' && !area.isSample)
    .sort((a, b) => sourceLinesOf(b) - sourceLinesOf(a) || b.lines - a.lines),
)

/** Authored source; where there is none, whatever is there. */
export function sourceOrAll(files: readonly AuthoredFile[]): readonly AuthoredFile[] {
  const source = files.filter(isSource)
  return source.length ? source : files
}

/** Every family with a file in the repository, however few. */
export const presentFamilies = oncePer((census: Census) => new Set(census.files.map(file => file.language?.family)))
