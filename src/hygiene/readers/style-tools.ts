import { configuredTools, type ToolConfig } from '../../commands/catalogue/configs.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync } from '../../support/collections.js'
import { depthOf } from '../../support/paths.js'
import { hasSettings } from './content.js'
import { ANALYSERS } from './gates.js'
import { mainCode } from './main-code.js'
import { isOwn } from './sources.js'

export type StyleKind = 'format' | 'lint'
type Test = (files: Files, path: string) => Promise<boolean>

const always: Test = async () => true
const hasJsonKey =
  (key: string): Test =>
  async (files, path) =>
    (await files.json(path)).get(key).exists
const mentions =
  (pattern: RegExp): Test =>
  async (files, path) =>
    (await files.lines(path)).some(line => !/^\s*(?:#|\/\/|\/?\*)/.test(line) && pattern.test(line))

const ruffFormats: Test = async (files, path) => {
  const { ruffSettings } = await import('../../commands/catalogue/setups/python/ruff.js')
  return (await ruffSettings(files, path)).chain.some(({ node }) => node.get('format').exists)
}

const golangciFormats: Test = async (files, path) => {
  const { golangciSettings } = await import('../../commands/catalogue/setups/go/golangci-lint.js')
  return (await golangciSettings(files, path)).formats
}

/** Linters whose default rules cover layout. */
const LAYOUT_LINTERS = ['rubocop', 'standardrb', 'standard', 'xo', 'ktlint', 'phpcs', 'ecs']
/** Linters that check layout when their settings ask for it. */
const OPTIONAL_LAYOUT = new Map<string, Test>([
  ['golangci-lint', golangciFormats],
  ['eslint', mentions(/eslint-plugin-prettier|plugin:prettier\/|prettier\/prettier|@stylistic\//)],
])

/** Where a tool's first kinds in the catalogue do not say what a file configures. */
const CONFIGURES: Record<StyleKind, ReadonlyMap<string, Test>> = {
  format: new Map([
    ...OPTIONAL_LAYOUT,
    ...LAYOUT_LINTERS.map(id => [id, always] as const),
    ['ruff', ruffFormats],
    ['deno', hasJsonKey('fmt')],
  ]),
  lint: new Map([...ANALYSERS.map(id => [id, always] as const), ['deno', hasJsonKey('lint')]]),
}

/** The files that set up such a tool for the main code, shallowest first. */
export async function styleConfigs(project: Project, kind: StyleKind): Promise<ToolConfig[]> {
  const { files } = project
  const { families } = mainCode(project)
  const configs = await flatMapAsync(await configuredTools(project), async config => {
    const { tool, path } = config
    if (!tool.families?.some(family => families.length === 0 || families.includes(family))) return []
    if (!isOwn(project, path)) return []
    const configures = (await CONFIGURES[kind].get(tool.id)?.(files, path)) ?? tool.kinds.includes(kind)
    return configures && (await hasSettings(files, path)) ? [config] : []
  })
  return configs.sort((a, b) => depthOf(a.path) - depthOf(b.path))
}

/** The ids of the linters that are also this repository's formatter. */
export const formattingLinters = (configs: readonly ToolConfig[]): string[] => [
  ...LAYOUT_LINTERS,
  ...configs.map(({ tool }) => tool.id).filter(id => OPTIONAL_LAYOUT.has(id)),
]
