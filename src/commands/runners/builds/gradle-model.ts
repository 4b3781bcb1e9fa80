import type { Hop } from '../../../model/report.js'
import {
  GRADLE_SCRIPTS,
  GRADLE_SETTINGS,
  type GradleProject,
  includedBuilds,
  readGradleSettings,
} from '../../../project/areas/workspaces/gradle.js'
import {
  parseStatements,
  type Statement,
  stringsIn,
  withoutRoot,
} from '../../../project/areas/workspaces/gradle-script.js'
import type { Files } from '../../../project/files.js'
import { flatMapAsync, oncePer, remember, unique } from '../../../support/collections.js'
import { baseName, childOf, parentOf, resolvePath, selfAndAncestors } from '../../../support/paths.js'
import { linesIn, type Stated } from '../../catalogue/setups/stated.js'
import { hopAt } from '../../hops.js'
import { conventionFunctions, conventionPlugins, functionIn, pluginsAppliedBy } from './gradle-conventions.js'
import { MAY_APPLY_CHECKS } from './gradle-plugins.js'

const FOR_OTHERS = /^(?:\w+\.)?(subprojects|allprojects|configure ?\(.*[pP]rojects|project ?\(['"])/
const LEAVES = /^if ?\((?:\w+\.)?(?:name|path) == ['"]([^'"]+)['"]\) return(?:@\w+)?$/

export interface Placed extends Statement {
  readonly path: string
}

/** A project with all that configures it: its script, those above it, applied scripts and convention plugins. */
export interface ConfiguredProject extends GradleProject {
  readonly statements: readonly Placed[]
  readonly plugins: ReadonlyMap<string, Hop>
  /** A line that applies build logic which cannot be read in full. */
  readonly opaque?: Hop
  readonly holdsCode: boolean
  /** The root of its build. */
  readonly root: string
  /** The lines of its own `gradle.properties` and of the build's. */
  readonly properties: readonly Stated[]
}

export interface Build {
  readonly root: string
  readonly projects: readonly ConfiguredProject[]
  /** The roots of the builds that it includes, by name. */
  readonly includes: ReadonlyMap<string, string>
}

const buildsOf = oncePer((_: Files) => new Map<string, Promise<Build>>())

const buildAt = (files: Files, root: string): Promise<Build> =>
  remember(buildsOf(files), root, () => readBuild(files, root))

/** The builds that one includes, directly or not, by the path that names each: `:name`. */
export async function includedIn(files: Files, first: Build): Promise<Map<string, Build>> {
  const builds = new Map([['', first]])
  const seen = new Set([first.root])
  for (const [path, { includes }] of builds) {
    for (const [name, root] of includes) {
      if (!seen.has(root)) builds.set(`${path}:${name}`, await buildAt(files, root))
      seen.add(root)
    }
  }
  builds.delete('')
  return builds
}

/** A directory that the nearest settings do not include is a build of its own. */
export async function buildAround(files: Files, dir: string): Promise<Build> {
  const settings = files.nearest(dir, GRADLE_SETTINGS)
  const build = await buildAt(files, settings ? parentOf(settings) : dir)
  return build.projects.some(project => selfAndAncestors(project.dir).includes(dir)) ? build : buildAt(files, dir)
}

/** The roots of the builds above a convention plugin that apply it. */
export function buildsApplying(files: Files, source: string): Promise<string[]> {
  const roots = selfAndAncestors(parentOf(source)).filter(dir =>
    files.firstIn(dir, [...GRADLE_SETTINGS, ...GRADLE_SCRIPTS]),
  )
  return flatMapAsync(roots, async dir => {
    const { root, projects } = await buildAround(files, dir)
    return root === dir && projects.some(({ statements }) => statements.some(({ path }) => path === source))
      ? [root]
      : []
  })
}

async function readBuild(files: Files, root: string): Promise<Build> {
  const settings = files.firstIn(root, GRADLE_SETTINGS)
  const projects = [{ path: '', dir: root }, ...(settings ? (await readGradleSettings(files, settings)).projects : [])]
  const includes = settings ? await includedBuilds(files, settings) : new Map<string, string>()
  const dirs = [...projects.map(({ dir }) => dir), ...includes.values()]
  const parents = new Set(dirs.flatMap(dir => selfAndAncestors(dir).slice(1)))
  const configured = projects.map(async project => ({
    ...project,
    root,
    ...(await configure(files, root, project)),
    properties: await flatMapAsync(unique([root, project.dir]), dir =>
      linesIn(files, childOf(dir, 'gradle.properties')),
    ),
    holdsCode: !parents.has(project.dir) || files.isDirectory(childOf(project.dir, 'src')),
  }))
  return { root, projects: await Promise.all(configured), includes }
}

function appliesTo(statement: Statement, project: GradleProject, isOwn: boolean): boolean {
  const head = statement.within.findLast(each => FOR_OTHERS.test(each))
  if (!head) return isOwn
  if (/^(\w+\.)?project\b/.test(head))
    return stringsIn(head).some(path => path === project.path || `:${path}` === project.path)
  return !isOwn || head.includes('allprojects')
}

/** Without the rest of a block for many projects that this one leaves by its name. */
function reachedBy({ path }: GradleProject, statements: readonly Statement[]): Statement[] {
  let left = Number.POSITIVE_INFINITY
  return statements.filter(({ text, within }) => {
    if (within.length >= left) return false
    const name = FOR_OTHERS.test(within.at(-1) ?? '') ? LEAVES.exec(text)?.[1] : undefined
    left = name && (path === name || path.endsWith(`:${name}`)) ? within.length : Number.POSITIVE_INFINITY
    return true
  })
}

async function configure(
  files: Files,
  root: string,
  project: GradleProject,
): Promise<Pick<ConfiguredProject, 'statements' | 'plugins' | 'opaque'>> {
  const conventions = await conventionPlugins(files)
  const functions = await conventionFunctions(files)
  const aliases = (await files.toml(childOf(root, 'gradle/libs.versions.toml'))).get('plugins').entries()
  const idOf = (name: string): string => {
    const node = aliases.find(([alias]) => alias.replace(/[-_]/g, '.') === name)?.[1]
    return node?.get('id').text ?? node?.text?.split(':')[0] ?? name
  }
  const statements: Placed[] = []
  const plugins = new Map<string, Hop>()
  const seen = new Set<string>()
  let opaque: Hop | undefined

  const read = async (path: string | undefined, isOwn: boolean, inFunction?: string): Promise<void> => {
    if (!path || seen.has(`${isOwn} ${inFunction} ${path}`)) return
    seen.add(`${isOwn} ${inFunction} ${path}`)
    for (const statement of reachedBy(project, (await files.parse(path, parseStatements)) ?? [])) {
      if (inFunction && functionIn(statement.within[0]) !== inFunction) continue
      const applies = appliesTo(statement, project, isOwn)
      const at = (): Hop => hopAt(path, statement.line, statement.text)
      if (/^apply[ (]+from\b/.test(statement.text)) {
        const written = withoutRoot(stringsIn(statement.text).at(-1) ?? '')
        const script = [parentOf(path), root]
          .map(dir => resolvePath(dir, written))
          .find(each => each && files.exists(each))
        if (applies && !script) opaque ??= at()
        if (applies || statement.within.length === 0)
          await read(script, applies && (isOwn || statement.within.length > 0))
      }
      if (!applies) continue
      statements.push({ ...statement, path })
      const called = /^(?:\w+\.)?(\w+)\(/.exec(statement.text)?.[1]
      if (called) await read(functions.get(called), true, called)
      for (const id of pluginsAppliedBy(statement).map(idOf)) {
        const source = conventions.get(id)
        // A class can reach other plugins through code that is not followed.
        if (source ? !source.includes('.gradle') : MAY_APPLY_CHECKS.test(id)) opaque ??= at()
        if (source) await read(source, true)
        else if (!plugins.has(id)) plugins.set(id, at())
      }
    }
  }
  const above = selfAndAncestors(project.dir)
  for (const dir of new Set([project.dir, ...above.slice(0, above.indexOf(root) + 1), root])) {
    const names = [...GRADLE_SCRIPTS, `${baseName(dir)}.gradle.kts`, `${baseName(dir)}.gradle`]
    await read(files.firstIn(dir, names), dir === project.dir)
  }
  return { statements, plugins, opaque }
}
