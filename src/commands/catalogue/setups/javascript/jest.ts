import { spread } from '../../../../parse/javascript/library.js'
import { Value } from '../../../../parse/javascript/value.js'
import { resolveModule } from '../../../../project/modules.js'
import { flatMapAsync, flatMapInOrder, isDefined } from '../../../../support/collections.js'
import { childOf, parentOf, ROOT } from '../../../../support/paths.js'
import { absolute, CHECKOUT, pathFrom } from '../../../words.js'
import type { Selector } from '../../setup.js'
import { selectedByAny } from '../combine.js'
import { floors, uncounted, wrappedFloors } from './coverage.js'
import { type Reading, reader, type Switch, scriptsNamed } from './reading.js'
import { isBuilt, only, placesMatching, searched } from './selecting.js'

const CONFIGS = [...scriptsNamed('jest.config'), 'jest.config.json']
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)']

const SWITCHES: readonly Switch[] = [
  ['--updateSnapshot -u', 'updateSnapshot', 'class', -1],
  ['--passWithNoTests', 'passWithNoTests', 'rule', -1],
  ['--onlyChanged -o --changedSince --lastCommit', 'onlyChanged', 'rule', -1],
  ['--onlyFailures -f', 'onlyFailures', 'filter', -1],
  ['--errorOnDeprecated', 'errorOnDeprecated', 'rule', 1],
]

interface Project {
  readonly dir: string
  readonly config: Value
}

/** A flag's list replaces that of the configuration. */
function listOf(reading: Reading, config: Value, key: string): readonly Value[] {
  const given = reading.listed(`--${key}`)
  return given.length > 0 ? given : config.get(key).items()
}

/** Moves to its `rootDir`, and takes in a preset of the repository. */
async function settled(reading: Reading, { dir, config }: Project, rootDir = config.get('rootDir')): Promise<Project> {
  const root = pathFrom(dir, rootDir.text?.replace('<rootDir>', '.') ?? '.') ?? dir
  const preset = config.get('preset').text?.replace('<rootDir>', '.')
  const from = childOf(root, 'package.json')
  const path =
    preset &&
    ((await resolveModule(reading.files, from, `${preset}/jest-preset`)) ??
      (await resolveModule(reading.files, from, preset)))
  return { dir: root, config: path ? spread([await reading.load(path), config], config) : config }
}

async function projectsAt(reading: Reading, dir: string, entry: Value): Promise<Project[]> {
  const { files } = reading
  const glob = entry.text && pathFrom(dir, entry.text.replace('<rootDir>', '.'))
  if (!glob) return [{ dir, config: entry }]
  return flatMapInOrder(placesMatching(reading, glob), async place => {
    if (!files.isDirectory(place)) return /\.[cm]?[jt]s(?:on)?$/.test(place) ? [await projectIn(reading, place)] : []
    return [await projectIn(reading, files.firstIn(place, CONFIGS) ?? childOf(place, 'package.json'))]
  })
}

async function projectIn(reading: Reading, path: string): Promise<Project> {
  const config = await reading.load(path)
  return { dir: parentOf(path), config: path.endsWith('package.json') ? config.get('jest') : config }
}

async function selectorsOf(reading: Reading, { dir, config }: Project): Promise<Selector[]> {
  if (reading.doubts(config) || reading.doubts(config.get('rootDir')) || isBuilt(reading, dir)) return []
  const root = dir === ROOT ? CHECKOUT : absolute(dir)
  const list = (key: string): Value[] =>
    listOf(reading, config, key).map(each =>
      each.text ? each.with({ scalar: each.text.replace(/<rootDir>(?:\/\.(?=\/))?/g, root) }) : each,
    )
  const [roots, globs, expressions] = [list('roots'), list('testMatch'), list('testRegex')]
  const isOpen = Boolean(config.content.spreads?.length)
  const matches =
    globs.length > 0 || expressions.length > 0 || isOpen
      ? globs
      : TEST_MATCH.map(scalar => Value.ABSENT.with({ scalar }))
  const ignored = [...list('testPathIgnorePatterns'), ...list('modulePathIgnorePatterns')]
  return [
    ...only(reading, dir, roots.length > 0 ? roots : [config.get('rootDir').with({ scalar: '.' })]),
    ...(matches.length > 0 ? only(reading, ROOT, matches) : []),
    await searched(reading, 'only', expressions),
    ...(await flatMapAsync(ignored, async each => [await searched(reading, 'not', [each])])),
  ].filter(isDefined)
}

function isChosen(reading: Reading, { config }: Project): boolean {
  const name = config.get('displayName', 'name').or(config.get('displayName'))
  const [selected = [], ignored = []] = ['selectProjects', 'ignoreProjects'].map(key =>
    listOf(reading, Value.ABSENT, key),
  )
  if ([config, name, ...selected].some(each => each.isComputed)) return true
  const isIt = (each: Value): boolean => each.text === name.text
  return (selected.length === 0 || selected.some(isIt)) && !ignored.some(isIt)
}

function readCoverage(reading: Reading, config: Value): void {
  if (reading.flag('--coverage --collectCoverage').or(config.get('collectCoverage')).truth === false) return
  const given = reading.flag('--coverageThreshold')
  for (const [path, own] of given.exists ? [] : config.get('coverageThreshold').entries())
    floors(reading, metric => own.get(metric), path === 'global' ? undefined : path)
  floors(reading, metric =>
    given.with({ scalar: new RegExp(`"${metric}": ?([\\d.]{1,9})`).exec(given.text ?? '')?.[1] }),
  )
  const negated = config
    .get('collectCoverageFrom')
    .items()
    .filter(each => each.text?.startsWith('!'))
  uncounted(reading, [...listOf(reading, config, 'coveragePathIgnorePatterns'), ...negated])
}

export const jest = reader(async reading => {
  const { run } = reading
  const path = run.configs?.at(-1)
  const given = reading.flag('--rootDir')
  const found = path ? await projectIn(reading, path) : await reading.find(run.cwd, CONFIGS, 'jest')
  const root = await settled(reading, found, given.or(found.config.get('rootDir')))
  const { config } = root
  const entries = listOf(reading, config, 'projects')
  const listed = await flatMapInOrder(entries, entry => projectsAt(reading, root.dir, entry))
  const all = listed.length > 0 ? await Promise.all(listed.map(each => settled(reading, each))) : [root]
  const projects = await Promise.all(
    all.filter(each => isChosen(reading, each)).map(each => selectorsOf(reading, each)),
  )
  reading.select(
    ...selectedByAny(projects, reading.flag('--selectProjects --ignoreProjects').or(entries[0] ?? Value.ABSENT).at),
  )

  const patterns = reading.listed('--testPathPattern --testPathPatterns')
  if (!reading.flag('--findRelatedTests').exists)
    reading.select(await searched(reading, 'operands', [...reading.fileFilters(), ...patterns]))
  reading.switches(SWITCHES, config)
  reading.filters('--testNamePattern', [reading.flag('-t --testNamePattern').or(config.get('testNamePattern'))])
  const status = config.get('testFailureExitCode')
  if (status.text === '0') reading.demand('testFailureExitCode', 'off', -1, status)
  readCoverage(reading, config)
  await wrappedFloors(reading)
})
