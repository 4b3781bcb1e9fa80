import { hintsOf, Value, valueOfData, withinLimits } from '../../parse/javascript/value.js'
import { flatMapAsync, groupBy, oncePerText } from '../../support/collections.js'
import { globMatcher } from '../../support/globs.js'
import { baseName, childOf, parentOf, selfAndAncestors } from '../../support/paths.js'
import { isFixture, isHidden, isSourceFile, isTestFile } from '../file-classes.js'
import type { Files } from '../files.js'
import { configsNamed } from '../modules.js'

/** A runner's settings that say what its tests are called. */
interface Naming {
  readonly file: RegExp
  /** Without this in its text, a file is not parsed. */
  readonly sign: RegExp
  read(files: Files, path: string): Promise<string[]>
}

function globsIn(config: Value, seen = new Set<Value>(), isTestBlock = false): string[] {
  if (seen.has(config)) return []
  seen.add(config)
  if (!config.isMap) return (config.content.list ?? hintsOf(config)).flatMap(each => globsIn(each, seen, isTestBlock))
  return config.entries().flatMap(([key, value]) => {
    if (/^(?:test|projects|workspace|e2e|component)$/.test(key)) return globsIn(value, seen, key === 'test')
    const names = key === 'testMatch' || key === 'specPattern' || (key === 'include' && isTestBlock)
    return names ? value.textsWithin() : []
  })
}

const PYTHON_FILES = /^python_files {0,8}= {0,8}(\[[^\]]{0,2000}\]|.{0,500}(?:\n[ \t].{0,200}){0,20})/m

const NAMINGS: readonly Naming[] = [
  {
    file: /^(?:vite|vitest|jest|playwright|cypress)[\w.-]{0,60}\.(?:config|workspace)[\w.-]{0,60}\.[cm]?[jt]s$/,
    sign: /include|testMatch|specPattern/,
    async read(files, path) {
      const script = await files.parse(path, (await import('../../parse/javascript/evaluate.js')).parseConfigScript)
      return script ? (withinLimits(() => globsIn(script)) ?? []) : []
    },
  },
  {
    file: /^(?:package|jest\.config)\.json$/,
    sign: /"testMatch"/,
    read: (files, path) =>
      files.json(path).then(json => globsIn(valueOfData(json.get('jest').or(json), () => Value.ABSENT.place))),
  },
  {
    file: /^(?:pytest\.ini|pyproject\.toml|tox\.ini|setup\.cfg)$/,
    sign: PYTHON_FILES,
    read: async (files, path) => PYTHON_FILES.exec((await files.text(path)) ?? '')?.[1]?.match(/[\w*.-]+/g) ?? [],
  },
]

/** `*.unit.ts` and `check_*.py` do. `*.ts` would make tests of all, were its directory misread. */
function marksByName(glob: string): boolean {
  const stem = baseName(glob).replace(/\.[^.]{0,60}$/, '')
  return stem.includes('*') && /[a-z]/i.test(stem) && !/^!|setup|teardown/.test(glob)
}

/** Finds whether a path is a test: by the usual names and places, or by a name that its runner's settings give. */
export async function readTestNames(files: Files): Promise<(path: string) => boolean> {
  const given = await flatMapAsync(NAMINGS, ({ file, sign, read }) =>
    flatMapAsync(configsNamed(files, file), async path => {
      const globs = sign.test((await files.text(path)) ?? '') ? await read(files, path) : []
      const dir = parentOf(path)
      return globs
        .filter(marksByName)
        .map(glob => ({ dir, matches: globMatcher(childOf(dir, `**/${glob.replace(/^(?:<rootDir>|\.)\//, '')}`)) }))
    }),
  )
  if (given.length === 0) return isTestFile
  const byDirectory = groupBy(given, ({ dir }) => dir)
  const namesIn = oncePerText(dir => selfAndAncestors(dir).flatMap(above => byDirectory.get(above) ?? []))
  const isNamed = (path: string): boolean => namesIn(parentOf(path)).some(({ matches }) => matches(path))
  return oncePerText(
    path => isTestFile(path) || (isSourceFile(path) && !isFixture(path) && !isHidden(path) && isNamed(path)),
  )
}
