import type { DataNode } from '../../parse/data-node.js'
import { isDeepInTests, isOwnPath } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { compareText, flatMapAsync, oncePer, uniqueBy } from '../../support/collections.js'
import { isGlob, matchesGlob } from '../../support/globs.js'
import { baseName, parentOf } from '../../support/paths.js'
import { TOOLS } from './index.js'
import { type ConfigRule, type Tool, wordsOf } from './tool.js'

export interface ToolConfig {
  readonly tool: Tool
  readonly path: string
  readonly line: number
  /** The directory that it governs. */
  readonly dir: string
}

/** A kind of file that holds the settings of many tools. */
interface SharedFile {
  readonly key: keyof ConfigRule
  named(name: string): boolean
  /** Gives the line of a tool's settings, from the word in its entry. */
  open(files: Files, path: string): Promise<(word: string) => number | undefined>
}

const lineIn = (node: DataNode, ...keys: string[]): number | undefined =>
  node.get(...keys).exists ? node.get(...keys).line : undefined

const SHARED_FILES: readonly SharedFile[] = [
  {
    key: 'pyproject',
    named: name => name === 'pyproject.toml',
    open: (files, path) => files.toml(path).then(root => word => lineIn(root, 'tool', word)),
  },
  {
    key: 'ini',
    named: name => name === 'setup.cfg' || name === 'tox.ini',
    open: (files, path) => files.ini(path).then(root => word => lineIn(root, word)),
  },
  {
    key: 'packageKey',
    named: name => name === 'package.json',
    open: (files, path) => files.json(path).then(root => word => lineIn(root, word)),
  },
  {
    key: 'cargo',
    named: name => name === 'Cargo.toml',
    open: (files, path) => files.toml(path).then(root => word => lineIn(root, ...word.split('.'))),
  },
  {
    key: 'maven',
    named: name => name === 'pom.xml',
    async open(files, path) {
      const artifacts = artifactsIn(await files.xml(path))
      return word => artifacts.find(artifact => artifact.text === word)?.line
    },
  },
  {
    key: 'gradle',
    named: name => /\.gradle(\.kts)?$/.test(name),
    async open(files, path) {
      const lines = (await files.lines(path)).map(pluginWords)
      return word => lines.findIndex(words => words.includes(word)) + 1 || undefined
    },
  },
]

function artifactsIn(node: DataNode): DataNode[] {
  return node.entries().flatMap(([key, child]) => (key === 'artifactId' ? [child] : child.items().flatMap(artifactsIn)))
}

/** The words of a line that applies a plugin, or is nothing but a core plugin's name. */
function pluginWords(line: string): string[] {
  const code = (line.split('//')[0] ?? '').trim()
  return /^(plugins\b|id\b|alias\b|apply\b|`?\w+`?$)/.test(code) ? code.toLowerCase().split(/\W+/) : []
}

const counts = (files: Files, path: string): boolean => files.has(path) && isOwnPath(path) && !isDeepInTests(path)

function configAt(tool: Tool, path: string, line: number): ToolConfig {
  const dir = parentOf(path)
  return { tool, path, line, dir: baseName(dir) === '.config' ? parentOf(dir) : dir }
}

async function ownFiles(files: Files): Promise<ToolConfig[]> {
  const rules = TOOLS.flatMap(tool => wordsOf(tool.config?.files).map(pattern => ({ tool, pattern })))
  const prefixOf = (pattern: string): string => pattern.split(/[*?[{]/)[0] ?? ''
  const prefixes = rules.filter(rule => isGlob(rule.pattern)).map(rule => prefixOf(rule.pattern))
  const candidates = files.namedLike(name => prefixes.some(prefix => name.startsWith(prefix)))
  return flatMapAsync(rules, ({ tool, pattern }) => {
    const paths = isGlob(pattern)
      ? candidates.filter(path => matchesGlob(baseName(path), pattern))
      : files.named(pattern)
    return flatMapAsync(paths, async path =>
      counts(files, path) && (await files.hasText(path)) ? [configAt(tool, path, 1)] : [],
    )
  })
}

function sharedFiles(files: Files, { key, named, open }: SharedFile): Promise<ToolConfig[]> {
  const rules = TOOLS.flatMap(tool => wordsOf(tool.config?.[key]).map(word => ({ tool, word })))
  const paths = files.namedLike(named).filter(path => counts(files, path))
  return flatMapAsync(paths, async path => {
    const lineOf = await open(files, path)
    return rules.flatMap(({ tool, word }) => {
      const line = lineOf(word)
      return line ? [configAt(tool, path, line)] : []
    })
  })
}

/** Every file that configures a tool, once for each tool, sorted by path. */
export const configuredTools = oncePer(async ({ files, census }: Project): Promise<ToolConfig[]> => {
  const found = await Promise.all([ownFiles(files), ...SHARED_FILES.map(shared => sharedFiles(files, shared))])
  const own = found.flat().filter(({ dir }) => !census.isExcluded(dir))
  return uniqueBy(own, ({ tool, path }) => `${tool.id} ${path}`).sort((a, b) => compareText(a.path, b.path))
})

export const configsOf = async (project: Project, id: string): Promise<ToolConfig[]> =>
  (await configuredTools(project)).filter(({ tool }) => tool.id === id)
