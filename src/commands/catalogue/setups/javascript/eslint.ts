import { Value } from '../../../../parse/javascript/value.js'
import { sumBy } from '../../../../support/collections.js'
import { childOf, parentOf, ROOT } from '../../../../support/paths.js'
import { pathFrom } from '../../../words.js'
import type { Selector } from '../../setup.js'
import { selectedByAny } from '../combine.js'
import { ignoring, matching } from '../selectors.js'
import { type Block, blocksOf } from './blocks.js'
import { demandErrors, demandRule, demandWarnings, nestedIn, onlyWarns, severityOf } from './lint-rules.js'
import { type Reading, reader, scriptsNamed } from './reading.js'
import { except, only, onlyIgnores } from './selecting.js'

const FLAT = scriptsNamed('eslint.config')
const LEGACY = ['.js', '.cjs', '.yaml', '.yml', '.json', ''].map(ending => `.eslintrc${ending}`)

/** They turn rules off, or bring none. */
const NO_PRESET = /prettier|disable|ignore|\.base$|^globals|^$/i
/** Presets whose loss is that of a class of findings, under the names of both formats. */
const CLASSES: Readonly<Record<string, RegExp>> = {
  'eslint:recommended': /^eslint:|^@eslint\/js /,
  'typescript-eslint recommended': /typescript-eslint.{1,40}(?:recommended|strict|all)/,
  'typescript-eslint type-checked':
    /typescript-eslint.{1,40}(?:(?:recommended|strict).?type.?checked|requiring-type-checking|\ball\b)/i,
}

function demandPresets(reading: Reading, blocks: readonly Block[]): void {
  for (const { config, preset } of blocks) {
    if (preset === '') reading.doubts(config)
    if (preset === undefined || (preset && NO_PRESET.test(preset))) continue
    const classes = Object.entries(CLASSES).filter(([, pattern]) => pattern.test(preset))
    for (const [name] of classes) reading.demand(name, 'class', 1, config)
    if (/typescript-eslint.{1,40}strict/.test(preset)) reading.demand('typescript-eslint strict', 'rule', 1, config)
    if (classes.length > 0 || preset.includes('typescript-eslint')) continue
    const name = preset.replace(/ .*|^plugin:|eslint-(?:plugin|config)-?/g, '').split('/')[0]
    if (name) reading.demand(`the preset ${name}`, 'rule', 1, config)
    // Somebody else's whole configuration may hold any of the classes.
    if (!preset.includes('plugin') && config.at) reading.unread.push(config.at)
    if (!preset.includes('plugin')) reading.demand('a preset of rules', 'class', 1, config)
  }
  const [any] = blocks.filter(({ preset }) => preset !== undefined && (!preset || !NO_PRESET.test(preset)))
  if (any && !reading.demands.has('a preset of rules')) reading.demand('a preset of rules', 'class', 1, any.config)
}

/** Without a limit on warnings. `isWhole` says that no rule is set outside the blocks. */
function demandFailure(reading: Reading, blocks: readonly Block[], isWhole: boolean): void {
  // This plugin turns every error into a warning.
  const softener = blocks
    .flatMap(({ config }) => [...config.get('plugins').items(), ...config.get('plugins').values()])
    .find(({ text, content }) => /^(?:eslint-plugin-)?only-warn\b/.test(text ?? content.origin ?? ''))
  const hasPreset = blocks.some(({ preset }) => preset !== undefined && !/^(?:eslint-config-)?prettier\b/.test(preset))
  const severities = blocks.flatMap(({ config }) => config.get('rules').values().map(severityOf))
  if (softener) onlyWarns(reading, softener, '--max-warnings 0')
  else if (isWhole && !hasPreset) demandErrors(reading, severities, '--max-warnings 0')
}

function flatSelectors(reading: Reading, dir: string, blocks: readonly Block[]): Selector[] {
  const ignoresOf = ({ config }: Block) => reading.patterns(config.get('ignores').items())
  const ruling = blocks.filter(({ config, preset }) =>
    preset === undefined ? config.get('rules').exists : !preset || !NO_PRESET.test(preset),
  )
  // A block's `ignores` also hold for what it extends, which has the same `files`.
  const groups = ruling.map(block => {
    const owner = blocks.find(each => each.scope === block.scope && each.config.get('files').exists) ?? block
    return [...(block.scope.length > 0 ? only(reading, dir, block.scope) : []), ...except(dir, ignoresOf(owner))]
  })
  return [
    ...except(dir, blocks.filter(({ config }) => onlyIgnores(config)).flatMap(ignoresOf)),
    ...(groups.length > 0 ? selectedByAny(groups) : []),
  ]
}

/** `.eslintignore` and `--ignore-pattern` in git's syntax, as Oxlint and ESLint before its flat format take them. */
export async function ignoredByFlags(reading: Reading): Promise<Selector[]> {
  const { run } = reading
  const path = pathFrom(run.cwd, reading.flag('--ignore-path').text ?? '.eslintignore')
  return [
    ...(await reading.ignoreFile(path, run.cwd)),
    ...ignoring(run.cwd, reading.patterns(reading.flags('--ignore-pattern'))),
  ]
}

async function legacySelectors(reading: Reading, dir: string, blocks: readonly Block[]): Promise<Selector[]> {
  const { run, files } = reading
  const manifest = childOf(run.cwd, 'package.json')
  const listed = (await files.json(manifest)).get('eslintIgnore').exists
    ? (await reading.load(manifest)).get('eslintIgnore').items()
    : []
  const patterns = reading.patterns([
    ...listed,
    ...blocks.flatMap(({ config }) => config.get('ignorePatterns').items()),
  ])
  const given = reading.patterns(reading.flags('--ext'))
  const endings = given.flatMap(({ text }) => text.split(',')).map(each => `**/*.${each.trim().replace(/^\./, '')}`)
  const byEnding =
    endings.length > 0 && run.reach.paths.every(path => files.isDirectory(path))
      ? [matching(ROOT, endings, 'only', given[0]?.at)]
      : []
  return [...(await ignoredByFlags(reading)), ...ignoring(dir, patterns), ...byEnding]
}

export const eslint = reader(async reading => {
  const { run, files, args } = reading
  const given = run.configs?.at(-1)
  const flat = given ? (/eslintrc|\.(?:json|ya?ml)$/.test(given) ? undefined : given) : files.nearest(run.cwd, FLAT)
  const isFlat = flat !== undefined && run.env?.ESLINT_USE_FLAT_CONFIG !== 'false'
  const path = isFlat ? flat : given
  const found = path
    ? { dir: given ? run.cwd : parentOf(path), config: await reading.load(path) }
    : await reading.find(run.cwd, LEGACY, 'eslintConfig')
  const isBare = !given && args.has('--no-eslintrc', '--no-config-lookup')
  const { dir, config } = isBare ? { dir: run.cwd, config: Value.ABSENT } : found
  const above =
    isFlat || given || isBare || config.get('root').truth || dir === '.'
      ? Value.ABSENT
      : (await reading.find(parentOf(dir), LEGACY, 'eslintConfig')).config
  const blocks = await blocksOf(files, config.with({ list: [above, config] }), path => reading.load(path))
  const ignored = isFlat
    ? [...flatSelectors(reading, dir, blocks), ...except(run.cwd, reading.patterns(reading.flags('--ignore-pattern')))]
    : await legacySelectors(reading, dir, blocks)
  if (!args.has('--no-ignore')) reading.select(...ignored)

  demandPresets(reading, blocks)
  for (const { config, scope } of blocks)
    for (const [name, setting] of config.get('rules').entries()) demandRule(reading, name, setting, scope)
  for (const nested of isFlat ? [] : nestedIn(reading, dir, LEGACY)) {
    const own = await reading.load(nested)
    reading.select(...ignoring(parentOf(nested), reading.patterns(own.get('ignorePatterns').items())))
    for (const [name, setting] of own.get('rules').entries())
      demandRule(reading, name, setting, [own.with({ scalar: nested })])
  }
  for (const flag of reading.flags('--rule'))
    for (const [, name = '', scalar] of (flag.text ?? '').matchAll(/([\w@/-]{1,100})["']?: ?\[?["']?(\w{1,5})/g))
      demandRule(reading, name, flag.with({ scalar }))
  // `--quiet` hides warnings, but they still count against the limit.
  demandWarnings(reading, reading.flag('--max-warnings'))
  const isWhole =
    !args.has('--rule') &&
    (given !== undefined || !args.has('-c', '--config')) &&
    nestedIn(reading, dir, isFlat ? FLAT : LEGACY).length === 0
  if (!reading.demands.has('--max-warnings')) demandFailure(reading, blocks, isWhole)
  const excused = (await reading.load(childOf(run.cwd, 'eslint-suppressions.json')))
    .values()
    .flatMap(rules => rules.entries())
  const count = sumBy(excused, ([, each]) => Number(each.get('count').scalar) || 0)
  if (excused[0]) reading.demand('eslint-suppressions.json', 'rule', -count, excused[0][1])
})
