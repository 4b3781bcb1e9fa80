import type { RuleSetting } from '../../commands/catalogue/setups/javascript/blocks.js'
import { listOf } from '../../commands/catalogue/setups/stated.js'
import { PRE_COMMIT_CONFIGS } from '../../commands/runners/hooks/config-files.js'
import { DataNode, descendants } from '../../parse/data-node.js'
import type { Files } from '../../project/files.js'
import { flatMapAsync } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import type { Repo } from '../criterion.js'
import { dependsOn } from './libraries.js'

/** A rule that is on, or a preset outside the repository that may turn one on. */
type Naming =
  | { readonly rule: string; readonly path?: string; readonly line?: number; readonly onlyWarns?: boolean }
  | { readonly preset: string }

/** `path` is absent for a linter that CI runs without settings. */
type Reader = (repo: Repo, path: string | undefined) => Promise<Naming | undefined>

const ESLINT_RULES = ['@typescript-eslint/naming-convention', 'camelcase']
const BIOME_RULE = 'useNamingConvention'
const SHARED_CONFIG = /^(?!@eslint\/)(?:\S{0,200}eslint-config|@[^/ ]{1,200}\/\S{0,200}config|neostandard\b)\S{0,200}/
const WITHOUT_NAMING =
  /^(?:eslint:recommended|plugin:.*|(?:eslint-config-)?(?:prettier|next|turbo|flat-gitignore)(?:\/.*)?|(?:js|\w+)\/recommended)$/

const blocksIn = async (files: Files, path: string | undefined) => {
  const { possibleBlocksIn, settingsIn } = await import('../../commands/catalogue/setups/javascript/blocks.js')
  const blocks = path ? await possibleBlocksIn(files, path) : []
  return { blocks, settings: blocks.flatMap(settingsIn) }
}

function ruleIn(settings: readonly RuleSetting[], rule: string): Naming | undefined {
  // Switching a rule off for some files leaves it on for the rest.
  const last = settings.findLast(
    ({ name, severity, scope }) => name === rule && severity && !(severity === 'off' && scope.length > 0),
  )
  if (!last || last.severity === 'off') return undefined
  return { rule, path: last.setting.at?.path, line: last.setting.at?.line, onlyWarns: last.severity === 'warn' }
}

const eslint: Reader = async ({ files }, path) => {
  const { blocks, settings } = await blocksIn(files, path)
  // What is imported is a preset only by its package's name.
  const preset = blocks
    .flatMap(({ config, preset = '' }) => config.text ?? SHARED_CONFIG.exec(preset)?.[0] ?? [])
    .find(name => !name.startsWith('.') && !WITHOUT_NAMING.test(name))
  return ESLINT_RULES.map(rule => ruleIn(settings, rule)).find(Boolean) ?? (preset ? { preset } : undefined)
}

const biome: Reader = async ({ files }, path) => {
  const { blocks, settings } = await blocksIn(files, path)
  const whole = blocks.filter(({ scope }) => scope.length === 0)
  if (whole.map(({ config }) => config.get('linter', 'enabled')).findLast(each => each.exists)?.scalar === false)
    return undefined
  if (settings.some(({ name }) => name === BIOME_RULE)) return ruleIn(settings, BIOME_RULE)
  const preset = blocks.find(({ preset }) => preset && !/^[./]/.test(preset))?.preset
  return preset ? { preset } : undefined
}

const ruff: Reader = async ({ files }, path) => {
  const { ruffSettings } = await import('../../commands/catalogue/setups/python/ruff.js')
  const { chain, rules, isOn } = await ruffSettings(files, path)
  const chosen = rules.find(each => each.isOn && (each.text === 'ALL' ? isOn('N') : /^N\d*$/.test(each.text)))
  if (chosen) return { rule: chosen.text, path: chosen.at?.path, line: chosen.at?.line }
  const preset = chain.find(({ node }) => node.exists)?.node.get('extend').text
  const selects = chain.some(({ node }) => node.get('lint', 'select').or(node.get('select')).exists)
  return preset && !selects ? { preset } : undefined
}

const flake8: Reader = async repo => {
  const hooks = descendants(await repo.files.yaml(repo.files.firstIn(ROOT, PRE_COMMIT_CONFIGS) ?? ''))
  const isAdded = hooks.some(({ text }) => text?.startsWith('pep8-naming'))
  return isAdded || (await dependsOn(repo, { python: 'pep8-naming' })) ? { rule: 'pep8-naming' } : undefined
}

const pylint: Reader = async ({ files }, path) => {
  const { pylintSections } = await import('../../commands/catalogue/setups/python/pylint.js')
  const sections = await pylintSections(files, path ?? '')
  const lists = (key: string, pattern: RegExp): boolean =>
    sections.some(section => listOf(section, key)?.some(({ text }) => pattern.test(text)))
  const isOff = lists('disable', /^(?:invalid-name|C0103|C|all)$/) && !lists('enable', /^(?:invalid-name|C0103|C)$/)
  return isOff ? undefined : { rule: 'invalid-name' }
}

function checksNames(checks: DataNode): Naming | undefined {
  const last = checks.texts().findLast(name => /^-?(?:all|\*|ST\*|ST1\*|ST1003)$/.test(name))
  return last && !last.startsWith('-') ? { rule: 'ST1003', line: checks.line } : undefined
}

const golangci: Reader = async ({ files }, path) => {
  const { golangciSettings } = await import('../../commands/catalogue/setups/go/golangci-lint.js')
  const { node: config, isOn, settingsOf } = await golangciSettings(files, path)
  const linters = config.get('linters')
  const rules = settingsOf('revive').get('rules').items()
  const own = rules.find(rule => rule.get('name').text === 'var-naming')
  const hasDefaults =
    rules.length === 0 ||
    ['enable-all-rules', 'enable-default-rules'].some(key => settingsOf('revive').get(key).value === true)
  if (isOn('revive') && (own ? own.get('disabled').value !== true : hasDefaults))
    return { rule: 'var-naming', line: (own ?? linters).line }
  if (!config.get('version').exists) {
    if (!isOn('stylecheck')) return undefined
    const checks = settingsOf('stylecheck').get('checks')
    return checks.exists ? checksNames(checks) : { rule: 'ST1003', line: linters.line }
  }
  return isOn('staticcheck') ? checksNames(settingsOf('staticcheck').get('checks')) : undefined
}

const revive: Reader = async ({ files }, path) => {
  const config = await files.toml(path ?? '')
  const rule = config.get('rule', 'var-naming')
  const isOn = rule.exists
    ? rule.get('disabled').or(rule.get('Disabled')).value !== true
    : !path || config.get('enableAllRules').value === true
  return isOn ? { rule: 'var-naming' } : undefined
}

const checkstyle: Reader = async ({ files }) => {
  const paths = files
    .namedLike(name => /check(?:style|s).{0,255}\.xml$/i.test(name) && !/suppress/i.test(name))
    .slice(0, 10)
  const [found] = await flatMapAsync(paths, async path =>
    descendants(await files.xml(path)).flatMap(node => {
      const rule = node.get('@name').text ?? ''
      return /^[A-Z]\w+Name$/.test(rule) ? [{ rule, path, line: node.line }] : []
    }),
  )
  return found ?? (paths.length ? undefined : { preset: 'Checkstyle' })
}

const rubocop: Reader = async ({ files }, path) => {
  const { layersOf } = await import('../../commands/catalogue/setups/ruby/rubocop.js')
  const layers = (await layersOf(files, path)).map(({ root }) => root)
  const setting = (...keys: string[]): DataNode =>
    layers.findLast(root => root.get(...keys).exists)?.get(...keys) ?? DataNode.MISSING
  const [preset] = setting('inherit_gem').keys()
  const isOn = setting('Naming/MethodName', 'Enabled').or(setting('Naming', 'Enabled')).value
  if (isOn === undefined && preset) return { preset }
  return (isOn ?? setting('AllCops', 'DisabledByDefault').value !== true) ? { rule: 'Naming/MethodName' } : undefined
}

/** By the linter's id in the tool catalogue. */
export const NAMING_READERS: ReadonlyMap<string, Reader> = new Map([
  ['eslint', eslint],
  ['biome', biome],
  ['ruff', ruff],
  ['flake8', flake8],
  ['pylint', pylint],
  ['golangci-lint', golangci],
  ['revive', revive],
  ['staticcheck', async ({ files }, path) => checksNames((await files.toml(path ?? '')).get('checks'))],
  ['checkstyle', checkstyle],
  ['rubocop', rubocop],
])

/** Linters that can hold naming rules, whose settings are not read. */
export const UNREAD_LINTERS: ReadonlySet<string> = new Set(
  'xo standard tslint ktlint detekt pmd error-prone standardrb phpcs ecs swiftlint credo clang-tidy dotnet-format'.split(
    ' ',
  ),
)
