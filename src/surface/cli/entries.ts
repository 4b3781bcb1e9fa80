import type { DataNode } from '../../parse/data-node.js'
import { isHidden } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import { goModuleOf } from '../../project/manifests/go-module.js'
import { SCRIPT_KEYS } from '../../project/manifests/python.js'
import { isOfProduct } from '../../project/product-files.js'
import type { Project } from '../../project/project.js'
import { filterAsync, flatMapAsync, groupBy, remember, uniqueBy } from '../../support/collections.js'
import { baseName, childOf, depthOf, parentOf, ROOT, resolvePath } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import type { ReadFamily } from '../source/tokens.js'

/** A package that installs a command. */
export interface Entry {
  readonly entry: Place
  readonly names: readonly string[]
  /** The source files of the package. */
  readonly paths: ReadonlySet<string>
  readonly directory: string
}

type Program = Omit<Entry, 'paths'> & { readonly family: ReadFamily }

const MANIFESTS: Record<ReadFamily, readonly string[]> = {
  javascript: ['package.json'],
  python: ['pyproject.toml', 'setup.cfg', 'setup.py'],
  go: ['go.mod'],
  rust: ['Cargo.toml'],
  jvm: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
}
const MAINTENANCE =
  /(?:^|\/)(?:bench\w*|xtask|release|gen(?:erate)?(?:[-_]\w+)?)\/|^(?:scripts?|hack|build|tools|docs?|internal)\//
const COMPILED = /\.(?:go|rs|java|kt)$/
const MAIN = /^func main\(|\bfn main\(|\bstatic void main\(|^fun main\(/m
const COMPILED_PARSER_HINT =
  /^[ \t]*(?:import )?"flag"|spf13\/|urfave\/cli|kingpin|\bclap\b|\bargh\b|picocli|jcommander|alecthomas\/kong|go-flags|lexopt|pico_args|bpaf|os\.Args|env::args/m
const COMPILED_PARSER = /^(?:flag$|clap\b|argh\b|picocli\b)|spf13\/(?:cobra|pflag)|urfave\/cli|kingpin|\.jcommander/
const HOLDS_COMMANDS = /(?:^|[/_-])(?:cli|commands?|args)\/[^/]{1,40}$/
const CONFIGURES_TOOL = /\.config\.[cm]?[jt]s$/
const SETUP_SCRIPTS = /console_scripts/

export const isParsedBy = (file: SourceFile): boolean =>
  file.importOf(COMPILED_PARSER) !== undefined ||
  (file.family === 'rust' &&
    (file.code.names(/^(?:clap|argh)$/).length > 0 || file.code.calls(/^(?:Arg\.new|arg)$/).length > 0)) ||
  file.importOf(
    /^(?:commander|yargs|cac|citty|meow|minimist|mri|arg|sade|cleye|clipanion|@oclif|argparse|optparse|click|typer|cyclopts)\b/,
  ) !== undefined ||
  file.code.calls(/(?:^|\.)parseArgs$/).length > 0

/** By hand, or with a parser whose options are not read. */
const readsArguments = (file: SourceFile): boolean =>
  file.importOf(/alecthomas\/kong|go-flags|^(?:lexopt|pico_args|bpaf)\b/) !== undefined ||
  file.code.calls(/(?:^|\.)env\.args(?:_os)?$|^(?:lexopt|pico_args)\./).length > 0 ||
  (file.family === 'go' &&
    file.importOf(/^os$/) !== undefined &&
    file.code.names(/^args$/).some(({ text }) => text === 'Args'))

const isProduct = (project: Project, path: string): boolean =>
  isOfProduct(project, path) && !isHidden(path) && !MAINTENANCE.test(path)

/** Such a package is mostly a tool of the maintainers. */
async function isUnpublished(files: Files, { family, directory }: Program): Promise<boolean> {
  if (family === 'python')
    return (await files.toml(childOf(directory, 'pyproject.toml'))).get('project', 'version').text === '0.0.0'
  return (
    family === 'rust' && (await files.toml(childOf(directory, 'Cargo.toml'))).get('package', 'publish').value === false
  )
}

/** The packages of this repository in which a package keeps its commands, as their directories say. */
async function commandPackages(files: Files, { family, directory }: Program): Promise<string[]> {
  if (family === 'go') {
    const manifest = (await files.text(childOf(directory, 'go.mod'))) ?? ''
    return [...manifest.matchAll(/=> (\.\S*)/g)].flatMap(([, target = '']) => resolvePath(directory, target) ?? [])
  }
  if (family !== 'javascript' && family !== 'rust') return []
  const [name = ''] = MANIFESTS[family]
  const manifest = await files.structured(childOf(directory, name))
  const used = new Set(['dependencies', 'devDependencies'].flatMap(key => manifest.get(key).keys()))
  return flatMapAsync(
    files.named(name).filter(path => HOLDS_COMMANDS.test(path)),
    async path => {
      const other = await files.structured(path)
      return used.has(other.get('package').or(other).get('name').text ?? '') ? [parentOf(path)] : []
    },
  )
}

async function scriptsOf(files: Files, path: string): Promise<{ line: number; names: string[] } | undefined> {
  const of = (node: DataNode, names = node.keys()): { line: number; names: string[] } | undefined =>
    node.exists ? { line: node.line, names } : undefined
  if (baseName(path) === 'package.json') {
    const manifest = await files.json(path)
    const bin = manifest.get('bin')
    if (manifest.get('private').value === true && parentOf(path) !== ROOT) return undefined
    return of(bin, bin.isMap ? bin.keys() : manifest.get('name').texts().map(baseName))
  }
  if (path.endsWith('.toml')) {
    const manifest = await files.toml(path)
    return of(SCRIPT_KEYS.map(key => manifest.get(...key.split('.'))).reduce((first, next) => first.or(next)))
  }
  const line = (await files.lines(path)).findIndex(
    text => SETUP_SCRIPTS.test(text) && !text.trimStart().startsWith('#'),
  )
  return line < 0 ? undefined : { line: line + 1, names: [] }
}

/** Of a module's programs, the one that bears its name, or else the one nearest to its root. */
async function productAmong(files: Files, mains: readonly Program[]): Promise<Program | undefined> {
  const module = await goModuleOf(files, childOf(mains[0]?.directory ?? ROOT, 'go.mod'))
  const words = module?.split(/[/-]/) ?? []
  return (
    mains.find(({ entry }) => words.includes(baseName(parentOf(entry.path)))) ??
    mains.toSorted((a, b) => depthOf(a.entry.path) - depthOf(b.entry.path))[0]
  )
}

const keyOf = ({ family, directory }: Pick<Program, 'family' | 'directory'>): string => `${family} ${directory}`

export async function readEntries({ repo, sources }: Product): Promise<Entry[]> {
  const { files } = repo
  const homes = new Map<string, string>()
  const homeOf = (path: string, family: ReadFamily): string =>
    remember(homes, keyOf({ family, directory: parentOf(path) }), () =>
      parentOf(files.nearest(parentOf(path), MANIFESTS[family]) ?? ROOT),
    )
  const programAt = (entry: Place, family: ReadFamily, names: readonly string[] = []): Program => ({
    entry,
    family,
    names,
    directory: homeOf(entry.path, family),
  })
  const declared = await flatMapAsync(['javascript', 'python'] as const, family =>
    flatMapAsync(
      files.named(...MANIFESTS[family]).filter(path => isProduct(repo, path)),
      async path => {
        const scripts = await scriptsOf(files, path)
        return scripts ? [programAt({ path, line: scripts.line }, family, scripts.names)] : []
      },
    ),
  )
  const compiledPaths = sources.production.map(({ path }) => path).filter(path => COMPILED.test(path))
  const mains = (await sources.selectAmong(compiledPaths, MAIN))
    .filter(({ path }) => baseName(path) !== 'build.rs' && isProduct(repo, path))
    .flatMap(({ code, family }) =>
      code
        .names(/^main$/)
        .slice(-1)
        .map(({ path, line }) => programAt({ path, line }, family)),
    )
  if (declared.length + mains.length === 0) return []

  const packages = groupBy(sources.production, ({ path, language }) => {
    const family = language?.family as ReadFamily
    return keyOf({ family, directory: homeOf(path, family) })
  })
  const pathsOf = async (program: Program): Promise<string[]> =>
    [program.directory, ...(await commandPackages(files, program))]
      .flatMap(directory => packages.get(keyOf({ ...program, directory })) ?? [])
      .flatMap(({ path }) => (CONFIGURES_TOOL.test(path) ? [] : [path]))
  const compiled = await flatMapAsync([...groupBy(mains, keyOf).values()], async candidates => {
    const main = await productAmong(files, candidates)
    if (!main) return []
    const helpers = new Set(candidates.map(({ entry }) => parentOf(entry.path)))
    helpers.delete(parentOf(main.entry.path))
    const paths = new Set((await pathsOf(main)).filter(path => !path.endsWith('.go') || !helpers.has(parentOf(path))))
    const parsers = await sources.selectAmong(paths, COMPILED_PARSER_HINT)
    return parsers.some(file => isParsedBy(file) || readsArguments(file)) ? [{ ...main, paths }] : []
  })
  const scripted = await flatMapAsync(uniqueBy(declared, keyOf), async each => [
    { ...each, paths: new Set(await pathsOf(each)) },
  ])
  const all = [...scripted, ...compiled]
  const published = await filterAsync(all, async each => !(await isUnpublished(files, each)))
  return published.length > 0 ? published : all
}
