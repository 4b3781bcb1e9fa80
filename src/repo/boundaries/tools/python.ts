import { configsOf } from '../../../commands/catalogue/configs.js'
import type { DataNode } from '../../../parse/data-node.js'
import { configsNamed } from '../../../project/modules.js'
import type { Project } from '../../../project/project.js'
import { flatMapAsync, oncePer } from '../../../support/collections.js'
import { baseName, extensionOf, parentOf, withAncestors } from '../../../support/paths.js'
import { fieldsOf } from '../../../support/words.js'
import type { BoundaryRule, BoundaryTool } from '../rule.js'

/** One rule for each file of that name in which `find` finds one. */
const rulesIn =
  (name: RegExp, find: (config: DataNode, project: Project) => DataNode | undefined) =>
  (project: Project): Promise<BoundaryRule[]> =>
    flatMapAsync(configsNamed(project.files, name), async path => {
      const config = await (extensionOf(path) === 'toml' ? project.files.toml(path) : project.files.ini(path))
      const rule = find(config, project)
      return rule ? [{ path, line: rule.line, dir: parentOf(path) }] : []
    })

const topPackages = oncePer(({ files }: Project) => {
  const dirs = new Set(files.named('__init__.py').map(parentOf))
  return new Set([...dirs].filter(dir => !dirs.has(parentOf(dir))).map(baseName))
})

const isOwnModule = (project: Project, module: string): boolean =>
  topPackages(project).has(module.trim().split('.')[0] ?? '')

/** Every module and package, under each dotted name that some source root would give it. */
const moduleNames = oncePer(({ files }: Project) => {
  const modules = files.paths.flatMap(path => (path.endsWith('.py') ? [path.slice(0, -3)] : []))
  return new Set(
    [...withAncestors(modules)].flatMap(path => path.split('/').map((_, from, parts) => parts.slice(from).join('.'))),
  )
})

/** A wildcard is judged by what comes before it. */
const exists = (project: Project, module: string): boolean =>
  moduleNames(project).has(module.trim().replace(/\.\*.*/, ''))

function limitsOwnCode(contract: DataNode, project: Project): boolean {
  if (contract.get('type').text !== 'forbidden') return contract.get('type').exists
  const modules = (key: string): string[] => contract.get(key).texts().flatMap(fieldsOf)
  const sources = new Set(modules('source_modules').map(module => module.split('.')[0]))
  return modules('forbidden_modules').some(
    module => (sources.has(module.split('.')[0]) || isOwnModule(project, module)) && exists(project, module),
  )
}

export const importLinter: BoundaryTool = {
  name: 'import-linter',
  family: 'python',
  kinds: ['boundary'],
  runBy: ['import-linter'],
  command: 'lint-imports',
  rules: rulesIn(/^(?:\.importlinter|setup\.cfg|pyproject\.toml)$/, (config, project) =>
    [
      ...config.get('tool', 'importlinter', 'contracts').items(),
      ...config.entries().flatMap(([name, section]) => (name.startsWith('importlinter:contract') ? [section] : [])),
    ].find(contract => limitsOwnCode(contract, project)),
  ),
}

export const tach: BoundaryTool = {
  name: 'Tach',
  family: 'python',
  kinds: ['boundary'],
  runBy: ['tach'],
  command: 'tach check',
  rules: rulesIn(/^tach\.toml$/, config => config.get('modules').or(config.get('interfaces')).items()[0]),
}

const BANNED_API = ['flake8-tidy-imports', 'banned-api']

export const ruffBannedApi: BoundaryTool = {
  name: 'Ruff',
  family: 'python',
  kinds: ['lint'],
  runBy: ['ruff'],
  command: 'ruff check',
  rules: async project =>
    flatMapAsync(await configsOf(project, 'ruff'), async ({ path: loadedBy, dir }) => {
      const { ruffSettings } = await import('../../../commands/catalogue/setups/python/ruff.js')
      const { chain, isOn } = await ruffSettings(project.files, loadedBy)
      const tables = chain.flatMap(({ path, node }) => {
        const table = node.get('lint', ...BANNED_API).or(node.get(...BANNED_API))
        return table.exists ? { path, table } : []
      })
      const last = isOn('TID251') ? tables.at(-1) : undefined
      const ban = last?.table.entries().find(([name]) => isOwnModule(project, name))?.[1]
      return last && ban ? [{ path: last.path, line: ban.line, loadedBy, dir }] : []
    }),
}
