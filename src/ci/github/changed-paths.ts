import { hopAt } from '../../commands/hops.js'
import type { PathFilter } from '../../commands/outcome.js'
import { isKnown } from '../../commands/words.js'
import { DataNode, ParseError } from '../../parse/data-node.js'
import { parseYaml } from '../../parse/yaml.js'
import type { Files } from '../../project/files.js'
import { withDeepStars } from '../../support/globs.js'
import { ROOT, resolvePath } from '../../support/paths.js'
import type { Pattern } from '../filter-patterns.js'
import { globRules } from '../path-filters.js'

/** The outputs of a step that are `true` only when a file that their filter admits has changed. It may be unread. */
export type Outputs = readonly (readonly [name: string, filter: PathFilter | undefined])[]
type ReadOutputs = (inputs: DataNode, path: string, files: Files) => Promise<Outputs> | Outputs

const MAX_PATTERNS = 1000
const MAX_DEPTH = 5

const isNegated = ({ pattern }: Pattern): boolean => /^!(?!\()/.test(pattern)

/** Where a pattern could be read in two ways, the filter admits more. */
function filterOf(at: PathFilter['at'], patterns: readonly Pattern[]): PathFilter | undefined {
  if (patterns.length > MAX_PATTERNS || patterns.some(({ pattern }) => !isKnown(pattern) || pattern.includes('${{')))
    return undefined
  const unwanted = patterns.filter(isNegated).map(each => ({ ...each, pattern: each.pattern.slice(1) }))
  const wanted = patterns
    .filter(each => !isNegated(each))
    .map(each => ({ ...each, pattern: withDeepStars(each.pattern.replace(/^\.\//, '')) }))
  return { at, rules: [...globRules(unwanted, false), ...globRules(wanted, true)], otherwise: wanted.length === 0 }
}

/** Anchors nest the lists, and a map puts a kind of change before its patterns. */
function scalarsIn(node: DataNode): DataNode[] {
  let nodes = [node]
  const open = (each: DataNode): readonly DataNode[] => (each.isMap ? each.values() : each.items())
  for (let depth = 0; depth < MAX_DEPTH && nodes.length <= MAX_PATTERNS; depth++) nodes = nodes.flatMap(open)
  return nodes
}

function inlineYaml(text: string): DataNode {
  try {
    return parseYaml(text)
  } catch (error) {
    if (error instanceof ParseError) return DataNode.MISSING
    throw error
  }
}

const lineWithin = (scalar: DataNode, line: number): number => scalar.textLine + (scalar.keepsLines ? line - 1 : 0)

const pathsFilter: ReadOutputs = async (inputs, path, files) => {
  const given = inputs.get('filters')
  const text = given.text ?? ''
  const file = /[:\n]/.test(text) ? undefined : resolvePath(ROOT, text)
  const hopOf = ({ line }: DataNode, written: string): PathFilter['at'] =>
    file ? hopAt(file, line, written) : hopAt(path, lineWithin(given, line), written)
  const excludes = ['every', 'some-with-excludes'].includes(inputs.get('predicate-quantifier').text ?? '')
  if (inputs.get('working-directory').exists) return []
  return (file ? await files.yaml(file) : inlineYaml(text)).entries().map(([name, node]) => {
    const patterns = scalarsIn(node).map(each => ({ pattern: each.text ?? '', at: hopOf(each, each.text ?? '') }))
    // By default any one pattern is enough, so a negated one admits nearly every file.
    const filter = excludes || !patterns.some(isNegated) ? filterOf(hopOf(node, `${name}:`), patterns) : undefined
    return [name, filter]
  })
}

const changedFiles: ReadOutputs = (inputs, path) => {
  const linesOf = (node: DataNode, sign: string): Pattern[] =>
    (node.text ?? '').split('\n').flatMap((line, index) => {
      const pattern = line.trim().replace(/\/$/, '')
      const at = hopAt(path, lineWithin(node, index + 1), line)
      return pattern ? [pattern, `${pattern}/**`].map(each => ({ pattern: sign + each, at })) : []
    })
  const wanted = inputs.get('files')
  if (!wanted.text || inputs.keys().some(key => /^(path$|files_(?!ignore$))/.test(key))) return []
  const patterns = [...linesOf(wanted, ''), ...linesOf(inputs.get('files_ignore'), '!')]
  const filter = filterOf(hopAt(path, wanted.line, 'files:'), patterns)
  return filter ? ['any_changed', 'any_modified'].map(name => [name, filter]) : []
}

/** By lowercase name. */
export const PATH_ACTIONS = new Map([
  ['dorny/paths-filter', pathsFilter],
  ['tj-actions/changed-files', changedFiles],
])
