import type { Files } from '../../../../project/files.js'
import { flatMapAsync } from '../../../../support/collections.js'
import { isWithin, parentOf, resolvePath } from '../../../../support/paths.js'
import { fieldsOf } from '../../../../support/words.js'
import { hopAt, hopWith } from '../../../hops.js'
import type { Invocation } from '../../../outcome.js'
import { UNKNOWN } from '../../../words.js'
import {
  childrenOf,
  declaredIn,
  givenProperty,
  PROJECT,
  propertyOf,
  type Settings,
  settingsOf,
  warnsAsErrors,
} from '../../dotnet-projects.js'
import type { Demand, ReadSetup, Setup } from '../../setup.js'
import { allOf, inModule } from '../combine.js'
import { floorOf, onlyTests, withoutTests } from '../demands.js'
import { optionsOf } from '../options.js'
import { matching, nothing } from '../selectors.js'
import { isRead, itemsIn, type Stated, splitAt, unreadOf } from '../stated.js'

/** Properties with the level of each value. One that is not listed has the default's, which is 0. */
const SCALES: readonly (readonly [string, Demand['type'], Readonly<Record<string, number>>])[] = [
  ['TreatWarningsAsErrors', 'class', { true: 1 }],
  ['Nullable', 'class', { enable: 2, warnings: 1 }],
  ['EnforceCodeStyleInBuild', 'class', { true: 1 }],
  ['RunAnalyzers', 'class', { false: -1 }],
  ['RunAnalyzersDuringBuild', 'class', { false: -1 }],
  ['EnableNETAnalyzers', 'class', { false: -1 }],
  ['WarningLevel', 'class', { 0: -1 }],
  ['AnalysisMode', 'rule', { none: -1, minimum: 1, recommended: 2, all: 3, allenabledbydefault: 3 }],
]

const CODE_LISTS = { NoWarn: -1, WarningsNotAsErrors: -1, WarningsAsErrors: 1 }

/** What one project is built with. */
interface Built {
  readonly run: Invocation
  readonly settings: readonly Settings[]
  property(name: string): Stated | undefined
}

function compilerOf({ run, settings, property }: Built): Setup {
  const isStrict = warnsAsErrors(run.words)
  const values = SCALES.map(([name]) => property(name))
  const scaled = SCALES.map(([name, type, levels], index): Demand => {
    if (isStrict && index === 0) return { name, level: 1, at: hopWith(run, 'arnaserror'), type }
    const value = values[index]
    // One that is worked out is taken to be strict.
    const level =
      value && !isRead(value) ? Math.max(0, ...Object.values(levels)) : levels[value?.text.toLowerCase() ?? '']
    return { name, level: typeof level === 'number' ? level : 0, at: value?.at, type }
  })
  const codes = Object.entries(CODE_LISTS).flatMap(([name, level]) => {
    const given = givenProperty(run, name)
    const lists = given ? [given] : settings.flatMap(each => declaredIn(each, name))
    return splitAt(/[;,\s]|%3B|%2C/i, lists)
      .filter(({ text }) => /^\w+$/.test(text))
      .map(
        ({ text, at }): Demand => ({ name: `${name} ${text.replace(/^(?=\d{4}$)/, 'CS')}`, level, at, type: 'rule' }),
      )
  })
  return { demands: [...scaled, ...codes], unread: unreadOf(values) }
}

/** Each term that `&` joins leaves out more tests, and each that `|` joins fewer. */
function filterOf(filter: Stated | undefined): Setup {
  if (!filter) return {}
  if (filter.text.includes('|')) return onlyTests('--filter', splitAt('|', [filter]))
  const terms = splitAt('&', [filter]).map(({ text, at }) => ({ text: text.replace(/[\s()]/g, ''), at }))
  return withoutTests('--filter', terms)
}

/** Coverlet holds one threshold for every unit, or one for each. */
function floorsOf({ property }: Built): Setup {
  const list = (name: string): Stated[] => splitAt(/,|%2C|["\\]/i, [property(name)])
  const floors = property('CollectCoverage')?.text.toLowerCase() === 'true' ? list('Threshold') : []
  const stated = list('ThresholdType').map(({ text }) => text.toLowerCase())
  const units = stated.length > 0 ? stated : ['line', 'branch', 'method']
  const demands = units.flatMap((unit, index) => floorOf(floors[index] ?? floors[0], unit))
  return { demands, unread: unreadOf(floors) }
}

function testsOf(built: Built, project: Settings): Setup {
  const { path, root } = project
  // The test SDK sets it after the shared files are read.
  const marked = givenProperty(built.run, 'IsTestProject') ?? declaredIn(project, 'IsTestProject').at(-1)
  const compiled = childrenOf(root, 'ItemGroup', 'Compile').filter(node => !node.get('@Condition').exists)
  const added = compiled.some(node => node.get('@Include').exists)
  const removed = compiled.flatMap(node => {
    const written = node.get('@Remove').text
    return written ? { text: added ? UNKNOWN : written.replaceAll('\\', '/'), at: hopAt(path, node.line, written) } : []
  })
  const selectors = [
    ...(marked?.text.toLowerCase() === 'false' ? [nothing(marked.at)] : []),
    ...removed.filter(isRead).map(({ text, at }) => matching(parentOf(path), text.split(';'), 'not', at)),
  ]
  return allOf([
    { selectors, unread: unreadOf(removed) },
    floorsOf(built),
    filterOf(built.property('VSTestTestCaseFilter')),
  ])
}

async function runSettingsOf(run: Invocation, files: Files): Promise<Setup> {
  const options = optionsOf(run)
  const path = resolvePath(run.cwd, options.all('-s --settings').at(-1)?.text ?? '-') ?? '-'
  const [stored] = itemsIn(path, (await files.xml(path)).get('RunSettings', 'RunConfiguration', 'TestCaseFilter'))
  return allOf([filterOf(stored), filterOf(options.all('--filter').at(-1)), { files: stored ? [path] : [] }])
}

export const dotnet: ReadSetup = async (typed, { files }) => {
  // MSBuild takes further flags from this file.
  const response = files.nearest(typed.cwd, ['Directory.Build.rsp'])
  const flags = response ? fieldsOf((await files.text(response))?.replace(/#.*/g, '') ?? '') : []
  const run = { ...typed, words: [...typed.words, ...flags] }
  const isTest = run.kind === 'test'
  const { paths } = run.reach
  const projects = paths.flatMap(dir => files.in(dir).filter(path => PROJECT.test(path)))
  const parts = await flatMapAsync(projects, async path => {
    const settings = await settingsOf(files, path)
    const built = { run, settings, property: (name: string) => propertyOf(run, settings, name) }
    const own = settings.find(each => each.path === path)
    const dir = parentOf(path)
    const inner = paths.filter(each => each !== dir && isWithin(each, dir))
    const setup = allOf([
      compilerOf(built),
      isTest && own ? testsOf(built, own) : {},
      { files: settings.map(each => each.path) },
    ])
    return [inModule(dir, file => isWithin(file, dir) && !inner.some(each => isWithin(file, each)), setup)]
  })
  const solutions = files.in(run.cwd).filter(path => /\.slnx?$/.test(path))
  return allOf([
    ...parts,
    isTest ? await runSettingsOf(run, files) : {},
    { files: [...solutions, ...(response ? [response] : [])] },
  ])
}
