import { type Invocation, isInvocation, type Outcome } from '../repo/commands/outcome.js'
import { programName } from '../repo/commands/words.js'
import { isDefined, remember, unique } from '../support/collections.js'
import { globBase } from '../support/globs.js'
import { selfAndAncestors } from '../support/paths.js'
import { isCheck } from './gates.js'

/** Whatever else these do, they compile first, and any two of their test commands run the same tests. */
const COMPILERS = new Map(
  Object.entries({
    cargo: 'cargo',
    cross: 'cargo',
    go: 'go',
    gotestsum: 'go',
    dotnet: 'dotnet',
    swift: 'swift',
    mix: 'mix',
    mvn: 'maven',
    mvnw: 'maven',
    gradle: 'gradle',
    gradlew: 'gradle',
  }),
)

const compilerOf = ({ words }: Invocation): string | undefined => COMPILERS.get(programName(words[0] ?? ''))

/** Two invocations of one key do the same check. */
export function checkKey(check: Invocation): string {
  const compiler = compilerOf(check)
  if (compiler && check.kind === 'test') return `${compiler} test`
  const compiles = check.kind === 'build' || (check.kind === 'typecheck' && compiler === 'cargo')
  return compiler && compiles ? `${compiler} build` : `${check.tool} ${check.kind}`
}

function keysDoneBy(check: Invocation): string[] {
  const compiler = compilerOf(check)
  const compilesToo = compiler && (check.kind === 'test' || (check.kind === 'lint' && compiler === 'cargo'))
  return compilesToo ? [checkKey(check), `${compiler} build`] : [checkKey(check)]
}

export const checksOf = (outcomes: readonly Outcome[]): Invocation[] =>
  outcomes.filter(isInvocation).filter(({ kind }) => isCheck(kind))

const basesOf = ({ reach }: Invocation): string[] => unique(reach.paths.map(globBase))

/**
 * Checks, indexed by what they do and where. In one directory, other paths make a variant of a check. Elsewhere,
 * two checks are alike when the paths of one lie within those of the other.
 */
export class CheckSet {
  private readonly shelves = new Map<string, Invocation[]>()

  constructor(checks: readonly Invocation[] = []) {
    this.add(checks)
  }

  add(checks: readonly Invocation[]): void {
    for (const check of checks) {
      const bases = basesOf(check)
      const places = [
        `in ${check.cwd}`,
        ...bases.map(base => `at ${base}`),
        ...unique(bases.flatMap(selfAndAncestors)).map(dir => `below ${dir}`),
      ]
      for (const key of keysDoneBy(check)) {
        for (const place of places) remember(this.shelves, `${key}\0${place}`, () => []).push(check)
      }
    }
  }

  /** Those that do the work of `wanted`, or some of it. */
  like(wanted: Invocation): Invocation[] {
    return unique(this.shelvesFor(wanted).flat())
  }

  has(wanted: Invocation): boolean {
    return this.shelvesFor(wanted).length > 0
  }

  private shelvesFor(wanted: Invocation): Invocation[][] {
    const key = checkKey(wanted)
    const bases = basesOf(wanted)
    const places = [
      `in ${wanted.cwd}`,
      ...bases.map(base => `below ${base}`),
      ...unique(bases.flatMap(selfAndAncestors)).map(dir => `at ${dir}`),
    ]
    return places.map(place => this.shelves.get(`${key}\0${place}`)).filter(isDefined)
  }
}
