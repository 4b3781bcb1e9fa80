import { hopAt } from '../../commands/hops.js'
import type { PathFilter, PathRule } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { isKnown, UNKNOWN } from '../../commands/words.js'
import { DataNode } from '../../parse/data-node.js'
import { groupBy } from '../../support/collections.js'

const DEFAULT_CONFIG = '.circleci/continue_config.yml'

/** One way in which a setup workflow goes on. */
export interface Continuation {
  readonly path: string
  /** The value of each pipeline parameter that is not left at its default. */
  readonly given: (name: string) => string | undefined
  /** The parameter that alone sets it apart from another way. */
  readonly parameter?: string
  readonly filter?: PathFilter
}

/** The ways of `continuation/continue` and `path-filtering/filter`. Undefined when a configuration is made at run time. */
export async function continuationsOf(
  member: string,
  use: DataNode,
  scope: Scope,
): Promise<Continuation[] | undefined> {
  const ways = member === 'filter' ? await filtered(use, scope) : [plain(use)]
  const placed = ways.map(way => ({ ...way, path: scope.path(way.path) ?? '' }))
  return placed.every(({ path }) => scope.files.has(path)) ? placed : undefined
}

function plain(use: DataNode): Continuation {
  const isBare = /^(?:\{\s*\})?$/.test(use.get('parameters').text?.trim() ?? '')
  return { path: use.get('configuration_path').text ?? '', given: () => (isBare ? undefined : UNKNOWN) }
}

/** Each line of a mapping is `PATTERN [PARAMETER VALUE] [CONFIG]`. */
async function filtered(use: DataNode, scope: Scope): Promise<Continuation[]> {
  const fallback = use.get('config-path').text ?? DEFAULT_CONFIG
  const excluded = await linesOf(use.get('exclude'), scope)
  const mapped = (await linesOf(use.get('mapping'), scope)).map(({ words: [pattern = '', ...rest], at }) => {
    const [parameter, value] = rest.length > 1 ? rest : []
    return { pattern, at, parameter, value, config: rest.length % 2 ? rest.at(-1) : undefined }
  })
  const rule = (pattern: string, admits: boolean, at: PathRule['at']): PathRule => ({
    syntax: 'regex',
    patterns: [isKnown(pattern) ? pattern : '.*'],
    admits,
    at,
  })
  const ways = [...groupBy(mapped, each => `${each.parameter} ${each.value} ${each.config}`).values()].flatMap(
    lines => {
      const [first] = lines
      if (!first) return []
      const { parameter, value, config, at } = first
      const rules = [
        ...excluded.flatMap(({ words: [pattern = ''], at }) => (isKnown(pattern) ? rule(pattern, false, at) : [])),
        ...lines.map(each => rule(each.pattern, true, each.at)),
      ]
      const given = (name: string): string | undefined => (name === parameter ? value?.replaceAll('"', '') : undefined)
      return {
        path: config ?? fallback,
        given,
        parameter: config ? undefined : parameter,
        filter: { at, rules, otherwise: false },
      }
    },
  )
  // Where every line brings its own configuration, the fallback runs only when none of them matches.
  const isFallback = mapped.length === 0 || mapped.some(({ config }) => !config)
  return isFallback ? [{ path: fallback, given: () => undefined }, ...ways] : ways
}

/** The lines of a parameter, or of the file that it names. */
async function linesOf(node: DataNode, scope: Scope): Promise<{ words: string[]; at: PathFilter['at'] }[]> {
  const file = scope.path(node.text?.trim() ?? '')
  const text = file && scope.files.has(file) ? await scope.files.text(file) : undefined
  const [path, first] = text !== undefined && file ? [file, 1] : [scope.hop.path, node.textLine]
  return (text ?? node.text ?? '').split('\n').flatMap((line, index) => {
    const trimmed = line.trim()
    return /^(?:#|$)/.test(trimmed) ? [] : { words: trimmed.split(/\s+/), at: hopAt(path, first + index, trimmed) }
  })
}

/** The values that a way gives to the parameters that its configuration declares. */
export const givenTo = ({ given }: Continuation, declared: DataNode): DataNode =>
  new DataNode({
    line: declared.line,
    map: new Map(
      declared.keys().flatMap(name => {
        const value = given(name)
        return value === undefined ? [] : [[name, new DataNode({ line: declared.line, value })] as const]
      }),
    ),
  })
