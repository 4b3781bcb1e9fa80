import type { Hop } from '../../model/report.js'
import type { DataNode } from '../../parse/data-node.js'
import { projectReferences, solutionProjects } from '../../project/areas/workspaces/dotnet.js'
import type { Files } from '../../project/files.js'
import { filterAsync, flatMapAsync, flatMapInOrder, unique } from '../../support/collections.js'
import { parentOf, resolvePath } from '../../support/paths.js'
import { listedAfter } from '../arguments.js'
import { alwaysPassing } from '../blockers.js'
import { hopAt, hopWith } from '../hops.js'
import type { Blocker, Invocation, Kind, Reach } from '../outcome.js'
import { UNKNOWN } from '../words.js'
import { existingPaths } from './reach/paths.js'
import type { Run, Work } from './tool.js'

export const PROJECT = /\.\w*proj$/
const SOLUTION = /\.slnx?$/
const SHARED_FILES = ['Directory.Build.props', 'Directory.Packages.props']
const ANALYZER = /analy[sz]er|^Roslynator/i

/** The project files that the command names, directly, by solution or by directory. */
async function namedProjects({ scope, args, operands }: Run): Promise<string[]> {
  const { files } = scope
  const written = [...operands, ...args.values('--project', '--solution')].map(word => word.replaceAll('\\', '/'))
  const named = existingPaths(scope, written)
  const entries = (named.length > 0 ? named : [scope.cwd]).flatMap(path =>
    files.exists(path) ? [path] : files.in(path),
  )
  return flatMapAsync(entries, async path => {
    if (SOLUTION.test(path)) return (await solutionProjects(files, path)).map(project => project.path)
    return PROJECT.test(path) ? [path] : []
  })
}

export const childrenOf = (root: DataNode, group: string, name: string): DataNode[] =>
  root
    .get('Project', group)
    .items()
    .flatMap(node => node.get(name).items())

async function withReferences(files: Files, start: readonly string[]): Promise<string[]> {
  const projects = new Set(start)
  for (const path of projects) for (const found of await projectReferences(files, path)) projects.add(found)
  return [...projects]
}

const reachOf = (projects: readonly string[]): Reach | undefined =>
  projects.length > 0 ? { paths: unique(projects.map(parentOf)) } : undefined

/** `dotnet format` keeps to the projects that it is given. */
export async function namedReach(run: Run): Promise<Reach | undefined> {
  const { scope, words } = run
  const written = listedAfter(words, '--exclude')
  const operands = run.operands.filter(word => !written.includes(word))
  const reach = reachOf(await namedProjects({ ...run, operands }))
  const except = existingPaths(scope, written)
  return except.length > 0 ? { paths: reach?.paths ?? [scope.cwd], except } : reach
}

/** MSBuild compiles nothing when it is asked only to restore, to clean or to print a value. */
function onlyPrepares(words: readonly string[]): boolean {
  const targets = words.flatMap(word => /^(?:--?|\/)t(?:arget)?:(.+)/i.exec(word)?.[1]?.split(/[;,]/) ?? [])
  const prints = words.some(word => /^(--?|\/)get(Property|Item):/i.test(word))
  return targets.length > 0 ? targets.every(name => /^(restore|clean)$/i.test(name)) : prints
}

export interface Settings {
  readonly path: string
  readonly root: DataNode
}

/** The file that an `Import` names, plainly or as the next one above. */
function importedBy(files: Files, from: string, written = ''): string | undefined {
  const above = /GetPathOfFileAbove\( ?'?([\w.]+)|GetDirectoryNameOfFileAbove\(.{0,300}[\\/]([\w.]+)$/.exec(written)
  if (above) return files.nearest(parentOf(parentOf(from)), [above[1] ?? above[2] ?? ''])
  return resolvePath(parentOf(from), written.replace(/^\$\(MSBuildThisFileDirectory\)[\\/]?/, ''))
}

/** A project file, the shared files that it imports by convention, and their imports. The one that wins is first. */
export function settingsOf(files: Files, project: string): Promise<Settings[]> {
  const seen = new Set<string>()
  const read = async (path: string | undefined): Promise<Settings[]> => {
    if (!path || seen.has(path) || !files.exists(path)) return []
    seen.add(path)
    const root = await files.xml(path)
    const imports = root.get('Project', 'Import').items().toReversed()
    return [
      { path, root },
      ...(await flatMapInOrder(imports, node => read(importedBy(files, path, node.get('@Project').text)))),
    ]
  }
  const shared = (name: string): string | undefined => files.nearest(parentOf(project), [name])
  return flatMapInOrder([shared('Directory.Build.targets'), project, ...SHARED_FILES.map(shared)], read)
}

type Command = Pick<Invocation, 'words'> & Partial<Pick<Invocation, 'trace'>>

interface Property {
  readonly text: string
  readonly at?: Hop
}

export function givenProperty({ words, trace }: Command, name: string): Property | undefined {
  const prefix = `${name.toLowerCase()}=`
  const given = words
    .flatMap(word => word.replace(/^(--?|\/)p(roperty)?:/i, '').split(';'))
    .findLast(word => word.toLowerCase().startsWith(prefix))
  if (given === undefined) return undefined
  return { text: given.slice(prefix.length), at: trace && hopWith({ trace }, given) }
}

/** A reference to another property is unknown. */
export const declaredIn = ({ path, root }: Settings, name: string): Property[] =>
  childrenOf(root, 'PropertyGroup', name).map(({ text = '', line }) => ({
    text: text.replace(/\$\([^()]{0,200}\)/g, UNKNOWN),
    at: hopAt(path, line, `<${name}>${text}</${name}>`),
  }))

/** A `Condition` is taken to hold. */
export function propertyOf(command: Command, settings: readonly Settings[], name: string): Property | undefined {
  const values = settings.map(each => declaredIn(each, name)).find(each => each.length > 0) ?? []
  return givenProperty(command, name) ?? values.find(({ text }) => /^true$/i.test(text)) ?? values.at(-1)
}

export const warnsAsErrors = (words: readonly string[]): boolean =>
  words.some(word => /^(--?|\/)warnaserror$/i.test(word))

async function failsOnAnalyzers(run: Run, project: string): Promise<boolean> {
  const settings = await settingsOf(run.scope.files, project)
  const property = (name: string): string | undefined => propertyOf(run, settings, name)?.text.toLowerCase()
  const isOn = (...names: string[]): boolean => names.some(name => property(name) === 'true')
  const hasAnalyzers =
    isOn('EnforceCodeStyleInBuild', 'EnableNETAnalyzers') ||
    ['AnalysisMode', 'AnalysisLevel'].some(name => (property(name) ?? 'none') !== 'none') ||
    settings
      .flatMap(({ root }) =>
        ['PackageReference', 'GlobalPackageReference'].flatMap(name => childrenOf(root, 'ItemGroup', name)),
      )
      .some(node => ANALYZER.test(node.get('@Include').text ?? ''))
  const isStrict = isOn('TreatWarningsAsErrors', 'CodeAnalysisTreatWarningsAsErrors') || warnsAsErrors(run.words)
  return (
    hasAnalyzers && isStrict && ['RunAnalyzers', 'RunAnalyzersDuringBuild'].every(name => property(name) !== 'false')
  )
}

/** Microsoft.Testing.Platform exits with 2 when a test fails, and can be told to ignore that status. */
function ignoredFailures({ scope, words }: Run): Blocker | undefined {
  const [, codes = ''] = /--ignore-exit-code[ =]([\d;]+)/.exec(words.join(' ')) ?? []
  return codes.split(';').includes('2') ? alwaysPassing(scope.hop, `--ignore-exit-code ${codes}`) : undefined
}

/** A build takes in the projects that it references, and lints those whose analyzers' warnings are errors. */
export const compiling =
  (kind: Kind) =>
  async (run: Run): Promise<Work[]> => {
    const { scope, args, words } = run
    if (onlyPrepares(words)) return []
    const projects = await withReferences(scope.files, await namedProjects(run))
    const linted = args.has('--no-build') ? [] : await filterAsync(projects, project => failsOnAnalyzers(run, project))
    const lint: Work[] = linted.length > 0 ? [{ kind: 'lint', tool: 'dotnet-build', reach: reachOf(linted) }] : []
    return [{ kind, reach: reachOf(projects), blocker: ignoredFailures(run) }, ...lint]
  }

export async function restoresLocked(run: Run): Promise<boolean> {
  const settings = await Promise.all((await namedProjects(run)).map(project => settingsOf(run.scope.files, project)))
  return settings.some(each => propertyOf(run, each, 'RestoreLockedMode')?.text.toLowerCase() === 'true')
}
