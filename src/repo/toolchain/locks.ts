import { conventionPlugins } from '../../commands/runners/builds/gradle-conventions.js'
import { buildsApplying } from '../../commands/runners/builds/gradle-model.js'
import { ECOSYSTEMS } from '../../ecosystems/ecosystems.js'
import type { Family } from '../../ecosystems/languages.js'
import { parseGoDirectives } from '../../parse/go-directives.js'
import { mask } from '../../parse/mask.js'
import { SYNTAX } from '../../parse/syntax.js'
import { isOwnPath } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { compareText, flatMapAsync, groupBy, oncePer, unique } from '../../support/collections.js'
import { baseName, childOf, depthOf, parentOf } from '../../support/paths.js'

/** What fixes the dependencies of the code in and below `dir`. */
export interface Lock {
  /** A `rule` makes Maven or Gradle hold versions; a `wrapper` pins only the build tool; `bare` has nothing to lock. */
  readonly kind: 'lockfile' | 'rule' | 'wrapper' | 'bare'
  readonly family: Family
  readonly path: string
  readonly dir: string
}

const ENFORCER_RULE = /<(?:requireUpperBoundDeps|dependencyConvergence|banDynamicVersions|requireReleaseDeps)\b/
const WRAPPER = /(?:^|\/)(?:\.mvn\/wrapper\/maven|gradle\/wrapper\/gradle)-wrapper\.properties$/
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'workspaces']

const hasEnforcerRule = (text: string): boolean =>
  text.includes('maven-enforcer-plugin') && ENFORCER_RULE.test(mask(text, SYNTAX.xml).code)

const locksDependencies = (text: string): boolean =>
  text.includes('ependencyLocking') && /\b(?:d|activateD)ependencyLocking\b/.test(mask(text, SYNTAX.jvm).code)

const needsNoSwiftPackage = (text: string): boolean => !/\.package\s*\(/.test(text)

/** Manifests that can show that a project needs no lockfile. */
const BARE_MANIFESTS: readonly {
  name: string
  family: Family
  isBare(files: Files, path: string): Promise<boolean>
}[] = [
  {
    name: 'go.mod',
    family: 'go',
    isBare: async (files, path) =>
      (await files.parse(path, parseGoDirectives))?.every(({ verb }) => verb !== 'require') ?? false,
  },
  {
    name: 'Package.swift',
    family: 'swift',
    isBare: async (files, path) =>
      // Beside an Xcode project or a Podfile, dependencies are declared elsewhere too.
      !files.under(parentOf(path)).some(each => /(^|\/)Podfile$|\.pbxproj$/.test(each)) &&
      ((await files.parse(path, needsNoSwiftPackage)) ?? false),
  },
  {
    name: 'package.json',
    family: 'javascript',
    async isBare(files, path) {
      const root = await files.json(path)
      const isWorkspace = files.has(childOf(parentOf(path), 'pnpm-workspace.yaml'))
      const isEmpty = (key: string): boolean => root.get(key).keys().length + root.get(key).texts().length === 0
      return root.get('name').exists && !isWorkspace && DEPENDENCY_KEYS.every(isEmpty)
    },
  },
]

/** Shallowest first. */
export const readLocks = oncePer(async ({ files, census }: Project): Promise<Lock[]> => {
  const own = (paths: readonly string[]): string[] =>
    paths.filter(path => files.has(path) && isOwnPath(path) && !census.isExcluded(parentOf(path)))
  const lock = (kind: Lock['kind'], family: Family, path: string, dir = parentOf(path)): Lock => ({
    kind,
    family,
    path,
    dir,
  })

  const lockfiles = ECOSYSTEMS.flatMap(({ family, lockfiles }) =>
    own(files.named(...lockfiles)).map(path => lock(family === 'jvm' ? 'rule' : 'lockfile', family, path)),
  )
  const conventions = new Set((await conventionPlugins(files)).values())
  const buildScripts = own(
    unique([...files.namedLike(name => /^pom\.xml$|\.gradle(?:\.kts)?$/.test(name)), ...conventions]),
  )
  const rules = await flatMapAsync(buildScripts, async path => {
    const holds = await files.parse(path, baseName(path) === 'pom.xml' ? hasEnforcerRule : locksDependencies)
    if (!holds) return []
    const dirs = conventions.has(path) ? await buildsApplying(files, path) : [parentOf(path)]
    return dirs.map(dir => lock('rule', 'jvm', path, dir))
  })
  const wrappers = own(files.named('maven-wrapper.properties', 'gradle-wrapper.properties'))
    .filter(path => WRAPPER.test(path))
    .map(path => lock('wrapper', 'jvm', path, path.replace(WRAPPER, '') || '.'))
  const bare = await flatMapAsync(BARE_MANIFESTS, ({ name, family, isBare }) =>
    flatMapAsync(own(files.named(name)), async path =>
      (await isBare(files, path)) ? [lock('bare', family, path)] : [],
    ),
  )
  return [...lockfiles, ...rules, ...wrappers, ...bare].sort(
    (a, b) => depthOf(a.path) - depthOf(b.path) || compareText(a.path, b.path),
  )
})

export const locksByDirectory = oncePer(async (project: Project) => groupBy(await readLocks(project), lock => lock.dir))
