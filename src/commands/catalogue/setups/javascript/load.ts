import type { Program } from '@babel/types'
import type { DataNode } from '../../../../parse/data-node.js'
import { configIn, Evaluator, MAX_STEPS } from '../../../../parse/javascript/evaluate.js'
import { programOf } from '../../../../parse/javascript/program.js'
import { type Place, Value, valueOfData, withinLimits } from '../../../../parse/javascript/value.js'
import type { Files } from '../../../../project/files.js'
import { resolveModule } from '../../../../project/modules.js'
import { oncePer, remember } from '../../../../support/collections.js'
import { hopAt } from '../../../hops.js'
import { absolute } from '../../../words.js'

const MAX_MODULES = 40
const SCRIPT = /\.[cm]?[jt]s$/
const SPECIFIER = /\b(?:from|require ?\() ?['"]([^'"\n]{1,200})['"]/g

interface Loaded {
  readonly value: Value
  /** The file, and those of the repository that it imports. */
  readonly paths: readonly string[]
}

interface Source {
  readonly placeOf: (line: number) => Place
  /** Most imported modules are never asked for a value, and so never parsed. */
  readonly parse?: () => Program | undefined
  readonly data?: DataNode
  /** The repository's files, by the specifiers that name them. */
  readonly imports: Map<string, string>
}

/** An imported file may be in any dialect, which is no fault to warn of. */
function parseLater(text: string): () => Program | undefined {
  let parsed: { program?: Program } | undefined
  return () => {
    parsed ??= { program: withinLimits(() => programOf(text)) }
    return parsed.program
  }
}

export async function placesIn(files: Files, path: string): Promise<(line: number) => Place> {
  const lines = await files.lines(path)
  return line => () => hopAt(path, line, lines[line - 1] ?? '')
}

async function readSource(files: Files, path: string): Promise<Source> {
  const text = (await files.text(path)) ?? ''
  const source = { placeOf: await placesIn(files, path), imports: new Map<string, string>() }
  if (!SCRIPT.test(path)) {
    const format = path.endsWith('.toml') ? 'toml' : /^\s*[{[/]/.test(text) ? 'json' : 'yaml'
    return { ...source, data: await files[format](path) }
  }
  for (const [, specifier = ''] of text.matchAll(SPECIFIER)) {
    const target = await resolveModule(files, path, specifier)
    if (target && (SCRIPT.test(target) || target.endsWith('.json'))) source.imports.set(specifier, target)
  }
  return { ...source, parse: await files.parse(path, parseLater) }
}

const sourcesOf = oncePer((_: Files) => new Map<string, Promise<Source>>())
const loadedOf = oncePer((_: Files) => new Map<string, Promise<Loaded>>())

function evaluate(root: string, sources: ReadonlyMap<string, Source>): Value {
  const budget = { left: MAX_STEPS }
  const modules = new Map<string, Value>()
  const exportsOf = (path: string): Value | undefined => {
    const source = sources.get(path)
    if (!source) return undefined
    const { placeOf, parse, data, imports } = source
    const unknown = new Value(placeOf(1), { origin: '' })
    return remember(modules, path, () => {
      // A module that imports itself finds this one.
      modules.set(path, unknown)
      if (data) return unknown.with({ map: new Map([['default', valueOfData(data, placeOf)]]) })
      const load = (specifier: string): Value | undefined => exportsOf(imports.get(specifier) ?? '')
      const [file, program] = [absolute(path), parse?.()]
      return program ? new Evaluator({ file, placeOf, budget, load, defersImports: true }).module(program) : unknown
    })
  }
  const unknown = new Value(sources.get(root)?.placeOf(1) ?? Value.ABSENT.place, { origin: '' })
  return withinLimits(() => configIn(exportsOf(root) ?? Value.ABSENT)) ?? unknown
}

/** What a configuration file says, in any of the formats that JavaScript tools take. Nothing is run. */
export const loadConfig = (files: Files, root: string): Promise<Loaded> =>
  remember(loadedOf(files), root, async () => {
    const paths = new Set([root])
    const sources = new Map<string, Source>()
    // The set grows while it is walked, so the nearest imports are read first.
    for (const path of paths) {
      const source = await remember(sourcesOf(files), path, () => readSource(files, path))
      sources.set(path, source)
      for (const target of source.imports.values()) if (paths.size < MAX_MODULES) paths.add(target)
    }
    // Read again, a configuration that does not parse gives its warning.
    if (sources.get(root)?.parse?.() === undefined && SCRIPT.test(root)) await files.parse(root, programOf)
    return { value: evaluate(root, sources), paths: [...paths] }
  })
