import { isInvocation, type Kind, type Outcome } from '../../commands/outcome.js'
import { declaredTargets, rootScope } from '../../commands/resolver.js'
import { commandLine } from '../../commands/words.js'
import type { Offer } from '../../ecosystems/ecosystem.js'
import { ECOSYSTEMS } from '../../ecosystems/ecosystems.js'
import type { Project } from '../../project/project.js'
import { flatMapInOrder, oncePer, oncePerText, remember } from '../../support/collections.js'
import { baseName } from '../../support/paths.js'

export const CORE_KINDS = ['test', 'build'] as const
export type CoreKind = (typeof CORE_KINDS)[number]

/** A way to build or test that the repository offers. */
export interface DeclaredCommand {
  readonly kind: CoreKind
  /** As a person runs it from its directory. */
  readonly command: string
  readonly path: string
  readonly line?: number
}

const BUILD_SYSTEMS: readonly Offer[] = [
  {
    file: /^(?:MODULE\.bazel|WORKSPACE(?:\.bazel)?)$/,
    needs: /^bazel(?:isk)?$/,
    build: 'bazel build //...',
    test: 'bazel test //...',
  },
  { file: /^putnami\.workspace\.json$/, needs: /^putnami$/, build: 'putnami build', test: 'putnami test' },
]

/** Those that build come first: beside one of them, another manifest mostly serves bindings or scripts. */
const DEFAULTS = ECOSYSTEMS.flatMap(({ offers, usual }): Offer[] =>
  offers.map(offer => (offer.build || offer.test ? offer : { ...offer, ...usual })),
)
  .concat(BUILD_SYSTEMS)
  .sort((a, b) => Number(!a.build) - Number(!b.build))

const LIKELY_TARGET = /build|compile|bundle|test|spec|check|verify|unit|e2e|^(?:ci|all)$/i

/** True when the outcome is such work, or cannot be followed and goes by that name. */
export const mayDo = (outcome: Outcome, kind: Kind): boolean =>
  isInvocation(outcome)
    ? outcome.kind === kind && outcome.blocker?.cause !== 'switched-off'
    : outcome.type === 'unknown' && outcome.couldRun.includes(kind)

async function targetsIn(project: Project, dir: string): Promise<DeclaredCommand[]> {
  const targets = (await declaredTargets(project, dir)).filter(({ name }) => LIKELY_TARGET.test(name))
  const plainestFirst = targets.sort((a, b) => a.name.length - b.name.length)
  return flatMapInOrder(plainestFirst, async ({ words, at: { path, line } }) => {
    const outcomes = await rootScope(project).in(dir).run(words)
    // An opaque `check` could be anything, and does not show that there is something to build.
    const shows = (outcome: Outcome, kind: CoreKind): boolean =>
      mayDo(outcome, kind) && (kind === 'test' || isInvocation(outcome) || !mayDo(outcome, 'lint'))
    const kinds = CORE_KINDS.filter(kind => outcomes.some(outcome => shows(outcome, kind)))
    return kinds.map(kind => ({ kind, command: commandLine(words), path, line }))
  })
}

const offersOf = oncePerText(name => DEFAULTS.filter(({ file }) => file.test(name)))

export function defaultsIn({ files }: Project, dir: string): DeclaredCommand[] {
  const manifests = files.in(dir).filter(path => offersOf(baseName(path)).length > 0 && files.has(path))
  return DEFAULTS.flatMap(entry => {
    const path = manifests.find(each => offersOf(baseName(each)).includes(entry))
    return path ? CORE_KINDS.flatMap(kind => (entry[kind] ? [{ kind, command: entry[kind], path }] : [])) : []
  })
}

const byDirectory = oncePer((_: Project) => new Map<string, Promise<DeclaredCommand[]>>())

/** The targets in `dir` that build or test, then the defaults of its manifests. */
export const declaredCommands = (project: Project, dir: string): Promise<DeclaredCommand[]> =>
  remember(byDirectory(project), dir, async () => [...(await targetsIn(project, dir)), ...defaultsIn(project, dir)])

const unusablePrograms = oncePer(({ census }: Project) => {
  const names = [...new Set(census.files.flatMap(file => (file.isFixture ? [] : [baseName(file.path)])))]
  return DEFAULTS.flatMap(({ file, needs }) => (needs && !names.some(name => file.test(name)) ? [needs] : []))
})

/** True for a tool of a stack that the repository lacks: `pytest` without Python, `mvn` in a Gradle build. */
export function isForeign(
  project: Project,
  { words: [program = ''], reach }: Outcome,
  families: ReadonlySet<unknown> = familiesOf(project),
): boolean {
  if (unusablePrograms(project).some(name => name.test(baseName(program)))) return true
  return reach.families !== undefined && !reach.families.some(family => families.has(family))
}

const familiesOf = oncePer(({ layout }: Project) => new Set(layout.areas.flatMap(area => area.families)))
