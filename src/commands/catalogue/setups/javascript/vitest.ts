import { called } from '../../../../parse/javascript/library.js'
import { merged, type Value } from '../../../../parse/javascript/value.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { globMatcher, matchStars } from '../../../../support/globs.js'
import { baseName, childOf, parentOf } from '../../../../support/paths.js'
import { pathFrom } from '../../../words.js'
import type { Selector } from '../../setup.js'
import { selectedByAny } from '../combine.js'
import { variableOf } from '../stated.js'
import { floors, uncounted, wrappedFloors } from './coverage.js'
import { type Reading, reader, type Switch, scriptsNamed } from './reading.js'
import { containing, except, only, placesMatching } from './selecting.js'

const CONFIGS = [...scriptsNamed('vitest.config'), ...scriptsNamed('vite.config')]
const WORKSPACES = ['vitest.workspace', 'vitest.projects'].flatMap(stem => [...scriptsNamed(stem), `${stem}.json`])
const INCLUDE = '**/*.{test,spec}.?(c|m)[jt]s?(x)'
const DEFAULTS = /^vitest\/config (?:configDefaults\.|default)(include|exclude)$/i

const SWITCHES: readonly Switch[] = [
  ['--update -u', 'update', 'class', -1],
  ['--dangerouslyIgnoreUnhandledErrors', 'dangerouslyIgnoreUnhandledErrors', 'class', -1],
  ['--typecheck --typecheck.enabled --typecheck.only', 'typecheck.enabled', 'class', 1],
  ['--typecheck.ignoreSourceErrors', 'typecheck.ignoreSourceErrors', 'rule', -1],
  ['--passWithNoTests', 'passWithNoTests', 'rule', -1],
  ['--allowOnly', 'allowOnly', 'rule', -1],
  ['--changed', 'changed', 'rule', -1],
  ['--expect.requireAssertions', 'expect.requireAssertions', 'rule', 1],
]

interface Project {
  readonly dir: string
  readonly config: Value
}

/** Vitest's own exclusions hold no tests. */
const withDefaults = (list: Value): Value[] =>
  list.items().flatMap(item => {
    const which = DEFAULTS.exec(item.content.origin ?? '')?.[1]?.toLowerCase()
    return which === 'include' ? item.with({ scalar: INCLUDE }) : which ? [] : item
  })

async function projectsAt(reading: Reading, dir: string, entry: Value, root: Value): Promise<Project[]> {
  const { files } = reading
  if (entry.text === undefined) {
    const config = called(entry)
    const parent = config.get('extends')
    const base = parent.scalar === true ? root : await reading.load(parent.text && pathFrom(dir, parent.text))
    return [{ dir, config: merged(base, config, 'join') }]
  }
  const glob = pathFrom(dir, entry.text)
  if (glob === undefined) return []
  return flatMapInOrder(placesMatching(reading, glob), async place => {
    if (files.isDirectory(place)) return [{ dir: place, config: await reading.load(files.firstIn(place, CONFIGS)) }]
    return files.exists(place) && /^vite/.test(baseName(place))
      ? [{ dir: parentOf(place), config: await reading.load(place) }]
      : []
  })
}

/** Those that `--project` picks. One whose name cannot be read may be picked. */
async function chosen(reading: Reading, projects: readonly Project[]): Promise<Project[]> {
  const flags = reading.flags('--project')
  const patterns = reading.patterns(flags).map(({ text }) => text.toLowerCase())
  if (flags.length === 0 || patterns.length < flags.length) return [...projects]
  return flatMapInOrder(projects, async project => {
    const { dir, config } = project
    const given = config.get('test', 'name', 'label').or(config.get('test', 'name'))
    const name =
      given.text ?? (await reading.files.json(childOf(dir, 'package.json'))).get('name').text ?? baseName(dir)
    // Each instance of a browser is a project with a name of its own.
    const instances = config.get('test', 'browser', 'instances').items()
    const browsers = instances.map(each => each.get('name').or(each.get('browser')))
    const names = [name, ...browsers.flatMap(({ text = '' }) => [text, `${name} (${text})`])]
    const matches = (pattern: string): boolean => names.some(each => matchStars(pattern.split('*'), each.toLowerCase()))
    const isPicked = patterns.some(each => (each.startsWith('!') ? !matches(each.slice(1)) : matches(each)))
    const isUnsure = [given, config, ...instances, ...browsers].some(each => each.isComputed)
    return isPicked || isUnsure ? [project] : []
  })
}

function selectorsOf(reading: Reading, project: Project): Selector[] {
  const { config } = project
  const test = config.get('test')
  const [root, scanned] = [test.get('root').or(config.get('root')), reading.flag('--dir').or(test.get('dir'))]
  if ([config, test, root, scanned].some(each => reading.doubts(each))) return []
  const dir = pathFrom(pathFrom(project.dir, root.text ?? '.') ?? project.dir, scanned.text ?? '.') ?? project.dir
  const include = test.get('include')
  const isOpen = !include.exists && [config, test].some(each => each.content.spreads?.length)
  const types = reading.flag('--typecheck --typecheck.enabled --typecheck.only').or(test.get('typecheck', 'enabled'))
  const globs = [
    ...(include.exists ? withDefaults(include) : [include.with({ scalar: isOpen ? '**' : INCLUDE })]),
    ...test.get('includeSource').items(),
    ...(types.truth === false
      ? []
      : test
          .get('typecheck', 'include')
          .or(types.with({ scalar: '**/*.{test,spec}-d.*' }))
          .items()),
  ]
  const excluded = [...withDefaults(test.get('exclude')), ...reading.flags('--exclude')]
  return [...only(reading, dir, globs, include.or(scanned).or(root).at), ...except(dir, reading.patterns(excluded))]
}

function readCoverage(reading: Reading, coverage: Value): void {
  const enabled = reading.flag('--coverage --coverage.enabled').or(coverage.get('enabled'))
  if (enabled.truth === false) return
  const thresholds = coverage.get('thresholds')
  const threshold = (key: string): Value =>
    reading.flag(`--coverage.thresholds.${key}`).or(thresholds.get(key)).or(coverage.get(key))
  const full = threshold('100')
  floors(reading, metric => (full.truth ? full.with({ scalar: 100 }) : threshold(metric)))
  for (const [glob, own] of thresholds.entries()) floors(reading, metric => own.get(metric), glob)
  uncounted(reading, [...coverage.get('exclude').items(), ...reading.flags('--coverage.exclude')])
}

export const vitest = reader(async reading => {
  const { run, files } = reading
  const dir = pathFrom(run.cwd, reading.flag('-r --root').text ?? '.') ?? run.cwd
  const config = await reading.load(run.configs?.at(-1) ?? files.nearest(dir, CONFIGS))
  const test = config.get('test')
  const written = reading.flag('--workspace').or(test.get('projects')).or(test.get('workspace'))
  const file = written.exists ? written.text && pathFrom(dir, written.text) : files.firstIn(dir, WORKSPACES)
  const listed = file ? await reading.load(file) : written
  const negated = listed.items().flatMap(({ text }) => (text?.startsWith('!') && pathFrom(dir, text.slice(1))) || [])
  const entries = listed.items().filter(({ text }) => !text?.startsWith('!'))
  const all = (await flatMapInOrder(entries, entry => projectsAt(reading, dir, entry, config))).filter(
    project => !negated.some(glob => globMatcher(glob)(project.dir)),
  )
  const projects = all.length > 0 ? await chosen(reading, all) : [{ dir, config }]
  const at = all.length > 0 ? reading.flag('--project').or(listed).at : undefined
  reading.select(
    ...selectedByAny(
      projects.map(each => selectorsOf(reading, each)),
      at,
    ),
  )

  const filters = reading.fileFilters()
  if (!run.words.includes('related')) reading.select(containing(reading, dir, filters))
  reading.switches(SWITCHES, test)
  const update = await variableOf(run, files, 'UPDATE_SNAPSHOT')
  if (update?.text && !/^(?:none|new)$/.test(update.text)) reading.demand('update', 'class', -1, update)
  reading.filters('--testNamePattern', [reading.flag('-t --testNamePattern').or(test.get('testNamePattern'))])
  reading.filters('--tagsFilter', reading.flags('--tagsFilter'))
  const retries = [config, ...projects.map(each => each.config)].map(each => each.get('test', 'retry'))
  reading.retries(
    'retry',
    retries.map(each => reading.flag('--retry --retry.count').or(each.get('count')).or(each)),
  )
  readCoverage(reading, test.get('coverage'))
  await wrappedFloors(reading)
})
