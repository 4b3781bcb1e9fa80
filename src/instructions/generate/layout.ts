import { MANAGERS } from '../../ecosystems/ecosystems.js'
import { compositionOf, isAuxiliary, isProgramIn, preferring } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { isAside, isFixture, isHidden, isSource, testTreeOf } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { compareText, groupBy, sumBy } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { baseName, childOf, isWithin, parentOf, ROOT, relativeTo, selfAndAncestors } from '../../support/paths.js'
import { capitalised, code, listOf, plural } from '../../support/words.js'

const MAX_AREAS = 20
const MAX_DIRECTORIES = 12
const MAX_PARTS = 6
const USUAL_HOMES = ['src', 'lib', 'main', 'java', 'kotlin', 'com', 'org']
const ROLES = { docs: 'Documentation.', tests: 'Tests.' }
/** Where a manifest says what its package is for. */
const DESCRIPTIONS = [
  ['package.json', 'json', 'description'],
  ['composer.json', 'json', 'description'],
  ['pyproject.toml', 'toml', 'project.description'],
  ...MANAGERS.flatMap(({ keys }) => (keys?.description ? [['pyproject.toml', 'toml', keys.description] as const] : [])),
  ['Cargo.toml', 'toml', 'package.description'],
] as const
/** No Markdown, import or command can hide in such a sentence. */
const PLAIN_SENTENCE = /^\p{L}[\p{L}\p{N} ,.'’()/&+-]{8,240}$/u

/** What the manifest in `dir` says of its package, as a sentence. */
export async function descriptionOf(files: Files, dir: string): Promise<string | undefined> {
  for (const [name, format, key] of DESCRIPTIONS) {
    const text = (await files[format](childOf(dir, name)))
      .get(...key.split('.'))
      .text?.trim()
      .replace(/^\P{L}{0,4}/u, '')
      .replace(/\s+/g, ' ')
    if (text?.includes(' ') && PLAIN_SENTENCE.test(text) && !/\.md/.test(text))
      return `${capitalised(text).replace(/\.$/, '')}.`
  }
  return undefined
}

const directory = (path: string): string => code(`${path}/`)

/** The directories right below `dir` that hold these files, the largest first. */
function childrenOf(dir: string, files: readonly AuthoredFile[]): [string, AuthoredFile[]][] {
  const below = files.filter(({ path }) => parentOf(path) !== dir)
  const groups = groupBy(below, ({ path }) => childOf(dir, relativeTo(dir, path).split('/')[0] ?? ''))
  return [...groups].sort(([a, x], [b, y]) => linesIn(y) - linesIn(x) || compareText(a, b))
}

/** Where these files begin: past each directory that has them all, or is the usual home of most. */
function homeOf(dir: string, files: readonly AuthoredFile[]): [string, readonly AuthoredFile[]] {
  const [[child, held] = [dir, []]] = childrenOf(dir, files)
  const isUsual = USUAL_HOMES.includes(baseName(child)) && linesIn(held) * 3 > linesIn(files) * 2
  return child !== dir && (held.length === files.length || isUsual) ? homeOf(child, held) : [dir, files]
}

/** "TypeScript source in `src/`, with `jsx/` and `utils/`." */
function sourceIn(dir: string, all: AuthoredFile[]): string {
  const program = preferring(all, file => !isAuxiliary(file))
  const [home, held] = homeOf(dir, program)
  const parts = childrenOf(home, held).map(([path]) => directory(baseName(path)))
  const where = home === dir ? '' : ` in ${directory(relativeTo(dir, home))}`
  const named =
    parts.length > 0 ? `, ${parts.length > MAX_PARTS ? 'mostly' : 'with'} ${listOf(parts.slice(0, MAX_PARTS))}` : ''
  return `${compositionOf(program).language} source${where}${named}.`
}

const programIn = (dir: string, files: readonly AuthoredFile[]): AuthoredFile[] =>
  files.filter(file => isProgramIn(dir, file) && testTreeOf(file.path) === undefined)

/** Undefined for a directory that holds nothing that people work on. */
function contentOf(dir: string, files: readonly AuthoredFile[]): string | undefined {
  const source = files.filter(isSource)
  const program = programIn(ROOT, source)
  if (testTreeOf(`${dir}/`) !== undefined) return ROLES.tests
  if (isAside(`${dir}/`)) return /bench/i.test(dir) ? 'Benchmarks.' : 'Examples.'
  // In Go, `doc` may well be a package.
  if (/^(?:docs?|website)$/.test(dir)) return source.length === files.length ? sourceIn(dir, source) : ROLES.docs
  if (source.length === 0) return undefined
  if (program.length > 0) return sourceIn(dir, program)
  return source.every(({ isTest }) => isTest) ? ROLES.tests : 'Scripts.'
}

const isMinor = (path: string): boolean =>
  isAside(`${path}/`) || isFixture(`${path}/`) || testTreeOf(path) !== undefined

interface Entry {
  readonly path: string
  readonly text: string
}

/** The directories of the root's own files. One that only gathers areas has them as its entries. */
function rootEntries({ layout }: Project): Entry[] {
  const own = layout.areas.find(({ path }) => path === ROOT)?.files.filter(({ path }) => !isHidden(path)) ?? []
  const inAreas = (dir: string): number => sumBy(layout.areas, area => (isWithin(area.path, dir) ? area.lines : 0))
  const loose = own.filter(file => parentOf(file.path) === ROOT && isProgramIn(ROOT, file))
  const entriesIn = (dir: string, held: readonly AuthoredFile[]): Entry[] =>
    childrenOf(dir, held).flatMap(([path, files]) => {
      if (inAreas(path) > linesIn(files) && !isMinor(`${path}/*`)) return entriesIn(path, files)
      const text = isFixture(`${path}/`) ? undefined : contentOf(path, files)
      return text ? [{ path, text: `${directory(path)}: ${text}` }] : []
    })
  const isFlat = linesIn(loose) * 4 > linesIn(own.filter(file => isProgramIn(ROOT, file))) && loose.length > 1
  const top = isFlat ? [{ path: '', text: 'The root itself holds source.' }] : []
  return [...top, ...entriesIn(ROOT, own).slice(0, MAX_DIRECTORIES)]
}

function areaEntry({ path, role, files: held }: Area, description?: string): Entry {
  const program = programIn(path, held)
  const kind = role === 'code' ? !program.every(isAuxiliary) && sourceIn(path, program) : !description && ROLES[role]
  const text = [description, kind].filter(Boolean).join(' ')
  return { path, text: text ? `${directory(path)}: ${text}` : directory(path) }
}

/** One line for each of the largest areas and of the root's directories. Samples and small areas share a line. */
export async function layoutLines(project: Project): Promise<string[]> {
  const areas = project.layout.areas.filter(({ path }) => path !== ROOT)
  const named = areas
    .filter(({ path }) => !isMinor(path))
    .sort((a, b) => b.lines - a.lines)
    .slice(0, MAX_AREAS)
  const said = await Promise.all(named.map(({ path }) => descriptionOf(project.files, path)))
  // What several packages say of themselves tells none apart.
  const telling = said.map(text => (said.indexOf(text) === said.lastIndexOf(text) ? text : undefined))
  const entries = [...rootEntries(project), ...named.map((area, index) => areaEntry(area, telling[index]))]
  const listed = new Set(entries.map(({ path }) => path))
  const rest = areas.filter(({ path }) => !selfAndAncestors(path).some(dir => listed.has(dir)))
  const folded = [...groupBy(rest, ({ path }) => path.split('/')[0] ?? '')].map(([path, group]) => {
    const hasNamed = named.some(area => isWithin(area.path, path))
    const count = plural(group.length, hasNamed ? 'more package' : 'package')
    const kind = isMinor(`${path}/*`) ? contentOf(path, []) : undefined
    return { path: `${path}/~`, text: `${directory(path)}: ${kind ?? `${count}.`}` }
  })
  return [...entries, ...folded].sort((a, b) => compareText(a.path, b.path)).map(({ text }) => text)
}
