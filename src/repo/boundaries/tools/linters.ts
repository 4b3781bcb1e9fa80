import { Arguments } from '../../../commands/arguments.js'
import { configsOf } from '../../../commands/catalogue/configs.js'
import type { RuleSetting } from '../../../commands/catalogue/setups/javascript/blocks.js'
import type { Invocation } from '../../../commands/outcome.js'
import { hintsOf, type Value } from '../../../parse/javascript/value.js'
import type { Files } from '../../../project/files.js'
import { closureOf, flatMapAsync } from '../../../support/collections.js'
import { globBase } from '../../../support/globs.js'
import { baseName, childOf, isWithin, parentOf, ROOT, resolvePath } from '../../../support/paths.js'
import { namesOwnCode } from '../node-modules.js'
import type { BoundaryRule, BoundaryTool } from '../rule.js'

/** Rules that are about the project's own modules, whatever their options. */
const STRUCTURAL = [
  /^boundaries\/(?:element-types|dependencies|entry-point|no-private)$/,
  /^@(?:nx|nrwl\/nx)\/enforce-module-boundaries$/,
  /^(?:import|import-x|i)\/no-(?:internal-modules|restricted-paths|relative-packages|relative-parent-imports)$/,
  /^@softarc\/sheriff\/(?:dependency-rule|encapsulation|deep-import)$/,
  /^noPrivateImports$/,
]
/** Rules that ban what their options list. */
const BANNING = /^(?:(?:@?[\w-]+\/)?no-restricted-(?:imports|modules|require)|noRestrictedImports)$/
const FLAT_CONFIGS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map(extension => `eslint.config.${extension}`)

const withoutRegexSyntax = (regex: string): string =>
  regex.replace(/^\^?(?:\((?:\?:)?)?|\\|\$$/g, '').replace(/\.[*+]/g, '*')

/** What an entry says in other keys, such as `message` and `importNames`, names no module. */
function modulesBannedBy(setting: Value): string[] {
  const options = setting.content.list?.slice(1) ?? [setting.get('options')]
  const listed = (value: Value): readonly Value[] =>
    value.isMap
      ? ['paths', 'patterns', 'name', 'group'].map(key => value.get(key))
      : (value.content.list ?? hintsOf(value))
  return closureOf(options, listed).flatMap(each => [
    ...(each.text ? [each.text] : []),
    ...each.get('regex').textsWithin().map(withoutRegexSyntax),
    ...each
      .get('paths')
      .entries()
      .map(([name]) => name),
  ])
}

const filesOf = ({ scope }: RuleSetting): string[] => scope.flatMap(each => each.textsWithin())

/** The zones of `no-restricted-paths` name directories, files or globs. One that a script works out may be any. */
function hasOnlyEmptyZones(files: Files, dir: string, setting: Value): boolean {
  const options = setting.items()[1]
  const zones = options?.get('basePath').exists ? [] : (options?.get('zones').items() ?? [])
  const isThere = (written: string): boolean => {
    const base = globBase(resolvePath(dir, written) ?? ROOT)
    return !written.startsWith('./') || files.holds(base)
  }
  const isEmpty = (side: Value): boolean => side.text !== undefined && !isThere(side.text)
  return zones.length > 0 && zones.every(zone => isEmpty(zone.get('target')) || isEmpty(zone.get('from')))
}

async function rulesOf(files: Files, config: string): Promise<BoundaryRule[]> {
  const dir = parentOf(config)
  const isFlat = FLAT_CONFIGS.includes(baseName(config))
  const rooted = (glob: string): string =>
    childOf(dir, isFlat || glob.includes('/') ? glob.replace(/^\.\//, '') : `**/${glob}`)
  const { possibleBlocksIn, settingsIn } = await import('../../../commands/catalogue/setups/javascript/blocks.js')
  const settings = (await possibleBlocksIn(files, config))
    .flatMap(settingsIn)
    .filter(({ name }) => BANNING.test(name) || STRUCTURAL.some(rule => rule.test(name)))
  const lastForAll = new Map(settings.flatMap((each, index) => (filesOf(each).length ? [] : [[each.name, index]])))

  return flatMapAsync([...settings.entries()], async ([index, each]) => {
    const { config: block, name, setting } = each
    const last = lastForAll.get(name) ?? -1
    const override = last > index ? settings[last] : undefined
    // A later setting replaces this one, unless it gives a severity alone: that keeps the options.
    if (override && modulesBannedBy(override.setting).length) return []
    const { severity = 'off' } = override ?? each
    const banned = await Promise.all(modulesBannedBy(setting).map(module => namesOwnCode(files, dir, module)))
    if (severity === 'off' || (BANNING.test(name) && !banned.includes(true))) return []
    const chosen = filesOf(each)
    const included = block.get('files', 'includes').or(block.get('files', 'include'))
    const only = (chosen.length > 0 ? chosen : included.textsWithin()).filter(glob => !glob.startsWith('!')).map(rooted)
    const except = block.get('ignores').or(block.get('excludedFiles')).textsWithin().map(rooted)
    const onlyWarns = severity === 'warn'
    const matchesNothing = hasOnlyEmptyZones(files, dir, setting)
    return [
      {
        path: setting.at?.path ?? config,
        line: setting.at?.line ?? 1,
        loadedBy: config,
        dir,
        only: only.length ? only : undefined,
        except,
        onlyWarns,
        matchesNothing,
      },
    ]
  })
}

const argumentsOf = ({ words }: Invocation): Arguments => new Arguments(words, { valued: ['--max-warnings'] })

const linter = (name: string, id: string, command: string): BoundaryTool => ({
  name,
  family: 'javascript',
  kinds: ['lint'],
  runBy: [id],
  command,
  rules: async project => flatMapAsync(await configsOf(project, id), ({ path }) => rulesOf(project.files, path)),
  failsOnWarnings: run =>
    argumentsOf(run).value('--max-warnings') === '0' || argumentsOf(run).has('--deny-warnings', '--error-on-warnings'),
})

export const eslint: BoundaryTool = {
  ...linter('ESLint', 'eslint', 'eslint .'),
  // A flat configuration hides those above it.
  applies: ({ dir, loadedBy = '' }, { cwd, configs }, files) =>
    isWithin(dir, cwd) ||
    Boolean(configs?.includes(loadedBy)) ||
    [loadedBy, undefined].includes(files.nearest(cwd, FLAT_CONFIGS)),
}
export const oxlint = linter('Oxlint', 'oxlint', 'oxlint')
export const biome = linter('Biome', 'biome', 'biome ci')
