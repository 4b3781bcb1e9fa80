import { merged, Value } from '../../../../parse/javascript/value.js'
import { isWithin, parentOf } from '../../../../support/paths.js'
import { pathFrom } from '../../../words.js'
import type { Selector } from '../../setup.js'
import { confined, ignoreFile, nothing } from '../selectors.js'
import { demandErrors, demandRule, layersOf, nestedIn, severityOf } from './lint-rules.js'
import { type Reading, reader } from './reading.js'
import { except, only } from './selecting.js'

const CONFIGS = ['biome.json', 'biome.jsonc']

/** Biome 1 has `include` and `ignore`, which match at any depth. In `includes` of Biome 2, the last match wins. */
function listed(reading: Reading, dir: string, section: Value): Selector[] {
  const anywhere = (key: string): Value[] =>
    section
      .get(key)
      .items()
      .map(each => each.with({ scalar: `**/${each.text}` }))
  const patterns = reading.patterns(section.get('includes').items())
  const positive = [
    ...anywhere('include'),
    ...section
      .get('includes')
      .items()
      .filter(each => !each.text?.startsWith('!')),
  ]
  const inverted = patterns.map(({ text, at }) => ({
    text: text.startsWith('!') ? text.replace(/^!!?/, '') : `!${text}`,
    at,
  }))
  return [
    ...(positive.length > 0 ? only(reading, dir, positive) : []),
    ...except(dir, [...inverted, ...reading.patterns(anywhere('ignore'))]),
  ]
}

function selectorsOf(reading: Reading, dir: string, config: Value, part: string): Selector[] {
  const switchOf = (section: Value): Value =>
    section.get('javascript', part, 'enabled').or(section.get(part, 'enabled'))
  const enabled = reading.flag(`--${part}-enabled`).or(switchOf(config))
  const overrides = config.get('overrides').items()
  if (enabled.scalar === false) return overrides.some(each => switchOf(each).truth) ? [] : [nothing(enabled.at)]
  const overridden = overrides
    .filter(each => switchOf(each).scalar === false)
    .map((each): Selector => {
      const chosen = listed(reading, dir, each)
      const { at } = switchOf(each)
      return {
        at,
        key: JSON.stringify(['off', chosen.map(({ key }) => key)]),
        admits: path => !chosen.every(one => one.admits(path)),
      }
    })
  return [...listed(reading, dir, config.get('files')), ...listed(reading, dir, config.get(part)), ...overridden]
}

function demandRules(reading: Reading, rules: Value, scope: readonly Value[]): void {
  for (const [group, members] of rules.entries()) {
    const isOff =
      members.text === 'off' || members.get('recommended').scalar === false || members.get('preset').text === 'none'
    if (isOff && scope.length === 0 && group !== 'nursery')
      reading.demand(group, 'class', -1, members.get('recommended').or(members))
    else if (members.text) demandRule(reading, group, members, scope)
    for (const [name, setting] of members.entries()) demandRule(reading, name, setting, scope)
  }
}

/** A switch such as `recommended` counts as a severity. */
const severitiesIn = (rules: Value): Value[] =>
  rules.values().flatMap(group => (group.isMap ? group.values().map(setting => severityOf(setting)) : group))

export const biome = reader(async reading => {
  const { run, files } = reading
  const place = pathFrom(run.cwd, reading.flag('--config-path').text ?? '.') ?? run.cwd
  const path = files.exists(place) ? place : files.nearest(place, CONFIGS)
  const dir = path ? parentOf(path) : run.cwd
  const settled = async (file: string | undefined): Promise<Value> => {
    const own = await reading.load(file)
    const root = own.get('extends').texts().includes('//')
      ? await reading.load(files.firstIn('.', CONFIGS))
      : Value.ABSENT
    return (await layersOf(reading, own)).reduce((base, over) => merged(base, over, 'join'), root)
  }
  const config = await settled(path)
  const part = run.kind === 'lint' ? 'linter' : 'formatter'
  reading.select(...selectorsOf(reading, dir, config, part))
  if (config.get('vcs', 'useIgnoreFile').truth)
    reading.select(...(await ignoreFile(files, pathFrom(dir, '.gitignore') ?? '')))
  for (const nested of nestedIn(reading, dir, CONFIGS)) {
    const below = parentOf(nested)
    const own = await reading.load(nested)
    if (own.get('root').scalar !== false && !own.get('extends').texts().includes('//')) continue
    reading.select(...confined(selectorsOf(reading, below, own, part), below, each => isWithin(each, below)))
  }
  if (run.kind !== 'lint') return

  const rules = config.get('linter', 'rules')
  const preset = rules.get('preset').or(rules.get('recommended'))
  reading.demand('recommended', 'class', Number(preset.scalar !== false && preset.text !== 'none'), preset)
  demandRules(reading, rules, [])
  for (const each of config.get('overrides').items())
    demandRules(reading, each.get('linter', 'rules'), each.get('includes').or(each.get('include')).items())
  for (const skipped of reading.flags('--skip'))
    reading.demand(skipped.text?.split('/').at(-1) ?? '', skipped.text?.includes('/') ? 'rule' : 'class', -1, skipped)
  if (reading.flag('--only').exists) reading.demand('--only', 'class', -1, reading.flag('--only'))
  const strict = reading.flag('--error-on-warnings')
  if (strict.truth) reading.demand('--error-on-warnings', 'class', 1, strict)

  const countsWarnings = strict.truth && reading.flag('--diagnostic-level').text !== 'error'
  const hasOtherRules = [config.get('plugins'), config.get('linter', 'domains'), reading.flag('--only')].some(
    each => each.exists,
  )
  if (
    reading.demands.get('recommended')?.level ||
    countsWarnings ||
    hasOtherRules ||
    nestedIn(reading, dir, CONFIGS).length > 0
  )
    return
  const severities = [config, ...config.get('overrides').items()].flatMap(each =>
    severitiesIn(each.get('linter', 'rules')),
  )
  demandErrors(reading, severities, '--error-on-warnings')
})
