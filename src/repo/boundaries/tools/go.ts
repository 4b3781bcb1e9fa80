import { configsOf } from '../../../commands/catalogue/configs.js'
import type { DataNode } from '../../../parse/data-node.js'
import { descendants } from '../../../parse/data-node.js'
import type { Files } from '../../../project/files.js'
import { goModuleOf } from '../../../project/manifests/go-module.js'
import { configsNamed } from '../../../project/modules.js'
import { flatMapAsync, oncePer } from '../../../support/collections.js'
import { isWithin, parentOf, relativeTo, resolvePath } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import type { BoundaryTool } from '../rule.js'

const modulePaths = oncePer((files: Files) =>
  flatMapAsync(configsNamed(files, /^go\.mod$/), async path => {
    const name = await goModuleOf(files, path)
    return name ? [{ name, dir: parentOf(path) }] : []
  }),
)

/** Allowing a whole module of our own limits nothing in it; allowing only a part of it does. */
async function ownPackageIn(depguard: DataNode, files: Files): Promise<DataNode | undefined> {
  const modules = await modulePaths(files)
  const isOwn = (written = '', name = written.replace(/[$/]$/, '')): boolean =>
    modules.some(module => {
      // An entry is a prefix, and need not end where a directory's name does.
      const start = isWithin(name, module.name) && resolvePath(module.dir, relativeTo(module.name, name))
      return start && (start === module.dir || files.under(parentOf(start)).some(path => path.startsWith(start)))
    })
  const isWhole = (name = ''): boolean => modules.some(module => isWithin(module.name, name.replace(/\/$/, '')))
  return descendants(depguard)
    .flatMap(rule => {
      const allowed = rule.get('allow').items()
      const denied = ['deny', 'packages', 'packages-with-error-message'].flatMap(key => rule.get(key).items())
      return [...denied, ...(allowed.some(entry => isWhole(entry.text)) ? [] : allowed)]
    })
    .find(entry => [entry.get('pkg').or(entry).text, ...entry.keys()].some(name => isOwn(name)))
}

export const depguard: BoundaryTool = {
  name: 'depguard',
  family: 'go',
  kinds: ['lint'],
  runBy: ['golangci-lint'],
  command: 'golangci-lint run',
  rules: async project =>
    flatMapAsync(await configsOf(project, 'golangci-lint'), async ({ path }) => {
      const { golangciSettings } = await import('../../../commands/catalogue/setups/go/golangci-lint.js')
      const { node, isOn, settingsOf } = await golangciSettings(project.files, path)
      if (!isOn('depguard', node.get('linters', 'presets').texts().includes('import') || undefined)) return []
      const entry = await ownPackageIn(settingsOf('depguard'), project.files)
      return entry ? [{ path, line: entry.line, dir: parentOf(path) }] : []
    }),
}

export const goInternal: BoundaryTool = {
  name: 'Go',
  family: 'go',
  kinds: ['build', 'test', 'lint'],
  runBy: ['go-build', 'go-test', 'go-vet', 'gotestsum', 'ginkgo', 'putnami'],
  describe: ({ path }) =>
    `Go keeps code outside from importing ${code(path.slice(0, path.lastIndexOf('internal/') + 9))}`,
  rules: ({ layout }) =>
    layout.areas.flatMap(area => {
      const carriers = area.files
        .filter(file => file.language?.family === 'go' && !file.isFixture)
        .map(file => file.path)
        .filter(path => `/${relativeTo(area.path, path)}`.includes('/internal/'))
      const [path] = carriers
      return path ? [{ path, line: 1, dir: area.path, carriers, ownAreaOnly: true }] : []
    }),
}
