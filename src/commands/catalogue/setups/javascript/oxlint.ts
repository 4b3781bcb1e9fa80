import { merged, Value } from '../../../../parse/javascript/value.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { parentOf } from '../../../../support/paths.js'
import { ignoring } from '../selectors.js'
import { ignoredByFlags } from './eslint.js'
import { demandErrors, demandRule, demandWarnings, layersOf, nestedIn, severityOf } from './lint-rules.js'
import { type Reading, reader, scriptsNamed } from './reading.js'

const CONFIGS = ['.oxlintrc.json', '.oxlintrc.jsonc', 'oxlint.config.ts', 'oxlint.config.mts']
const CATEGORIES = ['correctness', 'suspicious', 'pedantic', 'perf', 'style', 'restriction', 'nursery']
const DEFAULT_PLUGINS = ['unicorn', 'typescript', 'oxc']
const SEVERITIES: Readonly<Record<string, string>> = {
  '-A': 'off',
  '--allow': 'off',
  '-W': 'warn',
  '--warn': 'warn',
  '-D': 'error',
  '--deny': 'error',
}

/** Of every category and rule that a file sets, for any files. What cannot be read stands for itself. */
async function severitiesIn(reading: Reading, config: Value): Promise<Value[]> {
  const sections = (await layersOf(reading, config)).flatMap(each => [each, ...each.get('overrides').items()])
  return sections
    .flatMap(each =>
      [each, each.get('categories'), each.get('rules')].map(part => ({ part, holdsRules: part !== each })),
    )
    .flatMap(({ part, holdsRules }) => [
      ...(part.isComputed ? [part] : (part.content.spreads ?? [])),
      ...(holdsRules ? part.values().map(setting => severityOf(setting)) : []),
    ])
}

export const oxlint = reader(async reading => {
  const { run, files, args } = reading
  const path = run.configs?.at(-1) ?? files.nearest(run.cwd, CONFIGS)
  const dir = path ? parentOf(path) : run.cwd
  // Vite+ keeps the settings in Vite's file.
  const isInVite = !path && run.trace.some(({ text }) => /\bvp (?:lint|check)\b/.test(text))
  const file = await reading.load(isInVite ? files.nearest(run.cwd, scriptsNamed('vite.config')) : path)
  const own = isInVite && !file.isComputed ? file.get('lint') : file
  const config = (await layersOf(reading, own)).reduce((base, over) => merged(base, over, 'replace'), Value.ABSENT)
  reading.doubts(config)
  reading.select(
    ...(await ignoredByFlags(reading)),
    ...ignoring(dir, reading.patterns(own.get('ignorePatterns').items())),
  )
  const below = run.configs ? [] : nestedIn(reading, dir, CONFIGS)
  for (const nested of below)
    reading.select(
      ...ignoring(parentOf(nested), reading.patterns((await reading.load(nested)).get('ignorePatterns').items())),
    )

  const flags = args.flags.flatMap(({ name, value = '' }): [string, Value][] =>
    Object.hasOwn(SEVERITIES, name)
      ? (value === 'all' ? CATEGORIES : [value]).map(each => [each, reading.word(SEVERITIES[name] ?? '', value)])
      : [],
  )
  const denies = reading.flag('--deny-warnings').or(config.get('options', 'denyWarnings'))
  const most = denies.truth
    ? denies.with({ scalar: 0 })
    : reading.flag('--max-warnings').or(config.get('options', 'maxWarnings'))
  demandWarnings(reading, most)
  const settings = [
    ['correctness', Value.ABSENT.with({ scalar: 'warn' })] as const,
    ...config.get('categories').entries(),
    ...config.get('rules').entries(),
    ...flags,
  ]
  for (const [name, setting] of settings) {
    if (!CATEGORIES.includes(name)) demandRule(reading, name, setting)
    else
      reading.demand(
        name,
        'class',
        Number(/error|deny|2/.test(setting.text ?? 'error') || (/warn|1/.test(setting.text ?? '') && most.exists)),
        setting,
      )
  }
  for (const override of config.get('overrides').items())
    for (const [name, setting] of override.get('rules').entries())
      demandRule(reading, name, setting, override.get('files').items())
  const plugins = config
    .get('plugins')
    .or(Value.ABSENT.with({ list: DEFAULT_PLUGINS.map(scalar => Value.ABSENT.with({ scalar })) }))
  for (const plugin of plugins.items())
    if (plugin.text !== 'eslint') reading.demand(`the plugin ${plugin.text}`, 'rule', 1, plugin)
  reading.switches(
    [
      ['--type-aware', 'options.typeAware', 'class', 1],
      ['--type-check', 'options.typeCheck', 'class', 1],
    ],
    config,
  )

  const checksTypes = reading.demands.get('options.typeCheck')?.level === 1
  if (reading.demands.has('--max-warnings') || checksTypes || (args.has('-c', '--config') && !run.configs)) return
  const configs = [own, ...(await Promise.all(below.map(each => reading.load(each))))]
  const stated = await flatMapInOrder(configs, each => severitiesIn(reading, each))
  demandErrors(reading, [...stated, ...settings.map(([, setting]) => severityOf(setting))], '--deny-warnings')
})
