import { MAX_COMMANDS, MAX_COMMANDS_PER_MEMBER, MAX_HOPS } from '../model/limits.js'
import type { Layout } from '../project/areas/layout.js'
import type { Project } from '../project/project.js'
import { flatMapInOrder, oncePer, oncePerText, remember, sumBy } from '../support/collections.js'
import { code } from '../support/words.js'
import { withAbsentPackages } from './absent-packages.js'
import { absentSubcommand } from './absent-subcommands.js'
import { isCatalogued } from './catalogue/match.js'
import { isPlumbing } from './catalogue/plumbing.js'
import { resolveTool } from './catalogue/resolve-tool.js'
import { Engine } from './containers/engine.js'
import { noteCopies, scriptBehind } from './copied-scripts.js'
import { withDeclaredChecks } from './declared-commands.js'
import { orAnyCheck } from './hints.js'
import { beyondLimit } from './limits.js'
import type { Outcome } from './outcome.js'
import { ScriptResults } from './reuse.js'
import type { Call, Target } from './runner.js'
import { isComposeLine } from './runners/containers/index.js'
import { RUNNERS } from './runners/index.js'
import { followProgram } from './runners/programs/follow.js'
import { ownBins } from './runners/programs/own-bins.js'
import { runIfShell, runProgramFile } from './runners/script-files.js'
import { CALLER, ENGINE, type Resolver, Scope, type Script, type ShellOptions } from './scope.js'
import { interpret } from './shell/interpreter.js'
import { isKnown, programName, UNKNOWN } from './words.js'

const MAX_WORDS = 2000

/** Generated scripts that only fetch and start their tool. */
const TOOL_WRAPPERS = new Set(['gradlew', 'mvnw', 'putnamiw', 'bazel', 'bazelw', 'sbt', 'nx'])

const RUNNER_OF = new Map(RUNNERS.flatMap(runner => runner.programs.map(program => [program, runner] as const)))

/** A scope at the repository's root, with a fresh budget of work. Scopes with one `engine` see each other's images. */
export const rootScope = (project: Project, engine = new Engine()): Scope =>
  new Scope(new CommandResolver(project, engine))

export const isKnownProgram = (name: string): boolean => {
  const program = programName(name)
  return RUNNER_OF.has(program) || isCatalogued(program)
}

const TARGET_READERS = RUNNERS.flatMap(runner => runner.targets ?? [])
const targetsOf = oncePer((project: Project) =>
  oncePerText(dir => flatMapInOrder(TARGET_READERS, read => read(project, dir))),
)

/** The package scripts, Make targets and the like that `dir` declares. */
export const declaredTargets = (project: Project, dir: string): Promise<readonly Target[]> => targetsOf(project)(dir)

const memberCount = oncePer(({ workspaces }: Layout) => sumBy(workspaces, each => each.members.length))

interface Resolved {
  readonly outcomes: readonly Outcome[]
  /** Of the hops that led to the script. */
  readonly hopCount: number
  readonly commands: number
}

const scriptsOf = oncePer((_: Project) => new Map<string, ScriptResults<Resolved>>())

class CommandResolver implements Resolver {
  private commandsLeft: number

  constructor(
    readonly project: Project,
    readonly engine: Engine,
  ) {
    this.commandsLeft = MAX_COMMANDS + MAX_COMMANDS_PER_MEMBER * memberCount(project.layout)
  }

  /** CI, the instructions and the task files mostly lead to the same scripts. */
  async script(script: Script, options: ShellOptions, scope: Scope): Promise<Outcome[]> {
    const { circumstances, hopCount } = scope
    if (!circumstances || options.onAppend) return interpret(script, options, scope)
    const key = JSON.stringify([script, options, circumstances])
    const results = remember(scriptsOf(this.project), key, () => new ScriptResults([ENGINE, CALLER]))
    const known = results.find(scope)
    if (known && this.affords(known, hopCount)) {
      this.commandsLeft -= known.commands
      return known.outcomes.map(each => scope.adopt(each, known.hopCount))
    }
    const { commandsLeft } = this
    const { outcomes } = await results.resolve(scope, async inner => {
      const outcomes = await interpret(script, options, inner)
      return { outcomes, hopCount, commands: commandsLeft - this.commandsLeft }
    })
    return [...outcomes]
  }

  /** The limits hold whether or not a script was resolved before. */
  private affords(known: Resolved, hopCount: number): boolean {
    const maxHops = MAX_HOPS + known.hopCount - hopCount
    return known.commands <= this.commandsLeft && known.outcomes.every(({ trace }) => trace.length <= maxHops)
  }

  async command(allWords: readonly string[], scope: Scope): Promise<Outcome[]> {
    const words = allWords.slice(0, MAX_WORDS)
    if (!words[0]) return []
    if (--this.commandsLeft < 0 || scope.hopCount > MAX_HOPS)
      return [beyondLimit(scope, words, 'its commands are too many or too deeply nested')]
    return withDeclaredChecks(words, scope, await this.follow(words, scope))
  }

  private async follow(words: readonly string[], scope: Scope): Promise<Outcome[]> {
    const [written = '', ...args] = words
    // An unknown word before a known program is a wrapper or an empty variable.
    if (written === UNKNOWN && isKnownProgram(args[0] ?? '') && !isPlumbing(args[0] ?? '')) return scope.run(args)
    // Scripts choose between `docker compose` and `docker-compose` at run time.
    if (written === UNKNOWN && isComposeLine(args)) return scope.run(['docker-compose', ...args])
    // An unknown start of a known program's name, as in `${PREFIX}pytest`, is a path or empty.
    const bare = written.slice(1)
    if (written.startsWith(UNKNOWN) && isKnown(bare) && !bare.includes('/') && isKnownProgram(bare))
      return scope.run([bare, ...args])

    const call: Call = { program: programName(written), args, words, scope }
    if (!isKnown(call.program)) {
      // A CI step that is nothing but a value, such as `${{ matrix.command }}`.
      const isWholeStep = written === UNKNOWN && args.length === 0 && scope.trace.length === 1
      const step = scope.unknown(words, 'its program is chosen at run time')
      return [isWholeStep ? orAnyCheck(step) : step]
    }
    // The repository's own shell script comes before a tool of the same name. A binstub such as `bin/rake` is its tool.
    const path = /[/\\]/.test(written) ? scope.path(written) : undefined
    const isOwnFile = path !== undefined && this.project.files.exists(path)
    const scripted = isOwnFile && !TOOL_WRAPPERS.has(call.program) ? await runIfShell(path, call) : undefined
    const outcomes =
      scripted ??
      (await RUNNER_OF.get(call.program)?.resolve(call)) ??
      (await resolveTool({ ...call, scope: scope.anchoredBy(args) }))
    if (outcomes) return withAbsentPackages(call, outcomes)
    if (isOwnFile) return runProgramFile(path, call)
    noteCopies(call)
    if (isPlumbing(call.program)) return []
    const behind = scriptBehind(written, scope)
    const copy = behind === undefined ? undefined : await runIfShell(behind, call)
    if (copy) return copy
    if (path !== undefined) return [scope.unknown(words, `${code(path)} is not in the repository`)]
    if (isKnownProgram(written))
      return [(await absentSubcommand(call)) ?? scope.unknown(words, 'it is not a known use of its tool')]
    const step = scope.unknown(words, 'it is not a known tool')
    const bin = (await ownBins(scope.files)).get(written)
    return bin ? followProgram(step, bin, args, scope) : [step]
  }
}
