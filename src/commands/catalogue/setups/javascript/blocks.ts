import { MAX_NESTING } from '../../../../model/limits.js'
import { hintsOf, Value } from '../../../../parse/javascript/value.js'
import type { Files } from '../../../../project/files.js'
import { resolveModule } from '../../../../project/modules.js'
import { flatMapInOrder, remember } from '../../../../support/collections.js'
import { baseName } from '../../../../support/paths.js'
import { levelOf, severityOf } from './lint-rules.js'
import { loadConfig } from './load.js'

const MAX_SCOPES = 100

/** One object of a configuration in ESLint's style, or a preset from outside the repository. */
export interface Block {
  readonly config: Value
  readonly preset?: string
  /** The `files` that it is limited to. */
  readonly scope: readonly Value[]
}

/** A function such as `antfu` takes more blocks. */
const argumentsOf = ({ content }: Value): readonly Value[] => content.args ?? []

/** In the order in which they apply. `partsOf` says where to look for them in a computed value. */
export function blocksOf(
  files: Files,
  root: Value,
  load: (path: string) => Promise<Value>,
  partsOf = argumentsOf,
): Promise<Block[]> {
  // A block that is shared applies in each scope. The limit keeps nested sharing from multiplying.
  const [seen, inAnyOther] = [new Map<readonly Value[], Set<Value>>(), new Set<Value>()]
  const seenIn = (scope: readonly Value[]): Set<Value> =>
    seen.size < MAX_SCOPES ? remember(seen, scope, () => new Set()) : (seen.get(scope) ?? inAnyOther)
  const below = (values: readonly Value[], outer: readonly Value[], depth: number): Promise<Block[]> =>
    flatMapInOrder(root.with({ list: [...values] }).flat(seenIn(outer)), async (config): Promise<Block[]> => {
      const { origin, spreads = [] } = config.content
      // A function may make its blocks by calling itself.
      const inner = (some: readonly Value[], scope = outer) =>
        depth < MAX_NESTING ? below(some, scope, depth + 1) : []
      if (config.text) {
        const path = await resolveModule(files, config.at?.path ?? '', config.text)
        return path ? inner([await load(path)]) : [{ config, preset: config.text, scope: outer }]
      }
      if (origin !== undefined) {
        // FlatCompat takes the old format.
        if (origin.includes('FlatCompat')) return inner(argumentsOf(config))
        const parts = partsOf(config).filter(each => !each.text)
        return [{ config, preset: origin, scope: outer }, ...(await inner(parts))]
      }
      // In Biome, `files` is a section, and an override has `includes`.
      const only = config.get('files').isMap
        ? Value.ABSENT
        : config.get('files').or(config.get('includes')).or(config.get('include'))
      const scope = only.exists ? only.flat() : outer
      const inherited = [
        ...spreads,
        config.get('extends'),
        ...(config.get('rules').content.spreads ?? []),
        ...[config.get('rules')].filter(each => each.isComputed),
      ]
      return [...(await inner(inherited, scope)), { config, scope }, ...(await inner([config.get('overrides')], scope))]
    })
  return below([root], [], 0)
}

/** One rule as one block sets it. */
export interface RuleSetting extends Block {
  readonly name: string
  readonly setting: Value
  /** Undefined when only running it would tell. */
  readonly severity?: 'off' | 'warn' | 'error'
}

/** Biome keeps its rules in groups, below `linter`. */
export const settingsIn = (block: Block): RuleSetting[] =>
  [block.config.get('rules'), ...block.config.get('linter', 'rules').values()]
    .flatMap(rules => [...(rules.content.spreads ?? []), rules].flatMap(mapsIn))
    .flatMap(rules => rules.entries())
    .map(([name, setting]) => ({ ...block, name, setting, severity: severityIn(setting) }))

const mapsIn = (value: Value): readonly Value[] => (value.isMap ? [value] : hintsOf(value))

function severityIn(setting: Value): RuleSetting['severity'] {
  // Biome's `info` is reported, though it fails nothing.
  const level = severityOf(setting).text === 'info' ? 1 : levelOf(setting)
  return level === undefined ? undefined : level === 2 ? 'error' : level === 1 ? 'warn' : 'off'
}

/** Every block that a file may apply, under a condition or through a function of some package too. */
export async function possibleBlocksIn(files: Files, path: string): Promise<Block[]> {
  const load = async (each: string): Promise<Value> => (await loadConfig(files, each)).value
  const config = await load(path)
  return blocksOf(files, baseName(path) === 'package.json' ? config.get('eslintConfig') : config, load, hintsOf)
}
