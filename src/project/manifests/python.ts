import { type Words, wordsOf } from '../../ecosystems/ecosystem.js'
import { ecosystemOf } from '../../ecosystems/ecosystems.js'
import type { DataNode } from '../../parse/data-node.js'
import type { Files } from '../files.js'
import type { Dependency } from './dependencies.js'
import { equalsPin, numericPin } from './pins.js'

const STANDARD_KEYS = 'project.dependencies project.optional-dependencies.* dependency-groups.*'
const { managers } = ecosystemOf('python')

/** The dotted keys under which pyproject.toml names the programs of a package. */
export const SCRIPT_KEYS = ['project.scripts', ...managers.flatMap(({ keys }) => keys?.scripts ?? [])]

/** What stands at dotted keys. A `*` takes each group that `takes` lets in. */
export function dependenciesAt(manifest: DataNode, keys: Words, takes = (_: DataNode): boolean => true): Dependency[] {
  const step = (node: DataNode, key: string): DataNode[] =>
    key === '*' ? node.entries().flatMap(([, group]) => (takes(group) ? [group] : [])) : [node.get(key)]
  return wordsOf(keys)
    .flatMap(dotted => dotted.split('.').reduce((nodes, key) => nodes.flatMap(node => step(node, key)), [manifest]))
    .flatMap(node => (node.isMap ? fromTable(node) : node.texts().flatMap(requirement)))
}

export async function readPyproject(files: Files, path: string): Promise<Dependency[]> {
  const manifest = await files.toml(path)
  const keys = [STANDARD_KEYS, ...managers.flatMap(({ keys }) => keys?.dependencies ?? [])].join(' ')
  const uv = manifest.get('tool', 'uv', 'required-version').text
  return [
    ...dependenciesAt(manifest, keys),
    ...(uv ? [{ ecosystem: 'tool', name: 'uv', version: equalsPin(uv) ?? numericPin(uv) } as const] : []),
  ]
}

export async function readPipfile(files: Files, path: string): Promise<Dependency[]> {
  const manifest = await files.toml(path)
  return [manifest.get('packages'), manifest.get('dev-packages')].flatMap(fromTable)
}

export async function readRequirements(files: Files, path: string): Promise<Dependency[]> {
  return (await files.lines(path)).flatMap(requirement)
}

function requirement(text: string): Dependency[] {
  const [, name, constraint] = /^(\w[\w.-]*) ?(?:\[[^\]]*\])?([^;#\\]*)/.exec(text.trim()) ?? []
  return name ? [python(name, equalsPin(constraint))] : []
}

function fromTable(table: DataNode): Dependency[] {
  return table.entries().map(([name, node]) => {
    const constraint = node.get('version').or(node).text
    return python(name, equalsPin(constraint) ?? numericPin(constraint))
  })
}

function python(name: string, version: string | undefined): Dependency {
  return { ecosystem: 'python', name: name.toLowerCase().replace(/[-_.]+/g, '-'), version }
}
