import { wholeTextOf } from '../commands/hops.js'
import { isInvocation } from '../commands/outcome.js'
import { rootScope } from '../commands/resolver.js'
import { commandLine, displayed } from '../commands/words.js'
import type { Hop } from '../model/report.js'
import type { Project } from '../project/project.js'
import { groupBy, remember, unique } from '../support/collections.js'
import { parentOf, selfAndAncestors } from '../support/paths.js'
import { decidingFlagsOf, withOwnRevisions } from './deciding-flags.js'
import { checkIdOf, type Run } from './identity.js'
import { pipelinesWith, printsAsItIs, sharedWords, spelledWords, spellingsOf } from './typed-line.js'

const MAX_VARIANTS = 32

/** A path of a container means nothing outside, unless the same line starts that container. */
const needsContainer = (command: string): boolean =>
  /(?:^|[ ="'])\//.test(command) && !/\b(?:docker|podman)\b/.test(command)

export interface Typed {
  readonly command: string
  /** Where to type it. */
  readonly cwd: string
}

export interface Retyped extends Typed {
  /** The hop of the trace that it comes from. */
  readonly depth: number
}

export const placeOf = ({ path, line }: Hop): string => `${path}:${line}`

/** Many commands build an image on their way. What it installs and compiles is typed as its Dockerfile has it. */
function firstTypedHop(run: Run): number {
  const isAskedFor = isInvocation(run) && ['test', 'lint', 'format', 'audit'].includes(run.kind)
  return isAskedFor ? 0 : run.trace.findIndex(({ path }) => path === run.container?.dockerfile)
}

/** What a line must do to stand for a run: its check, and with each flag that decides it. */
function demandsOf(run: Run): string[] {
  const id = checkIdOf(run)
  return [id, ...decidingFlagsOf(run.words).map(flag => `${id}\0${flag}`)]
}

/** Finds the outermost command of a trace that does the same work when it is typed outside CI. */
export class Retyper {
  private readonly ids = new Map<string, Promise<ReadonlySet<string>>>()
  private readonly spellings = new Map<string, string[]>()
  private readonly hopsAt: ReadonlyMap<string, Hop[]>

  constructor(
    private readonly project: Project,
    runs: readonly Run[],
  ) {
    this.hopsAt = groupBy(unique(runs.flatMap(run => run.trace)), placeOf)
  }

  async retype(run: Run): Promise<Retyped | undefined> {
    const { trace, cwd, words } = run
    const first = firstTypedHop(run)
    for (const [depth, hop] of trace.entries()) {
      if (depth < first) continue
      const dirs = unique([...selfAndAncestors(cwd).reverse(), parentOf(trace[depth + 1]?.path ?? '')])
      const isFed = hop.text.startsWith('xargs ')
      const typed = await this.firstThatWorks(
        run,
        isFed ? await this.pipelineAt(hop) : [...this.spellingsAt(hop), ...this.filledIn(hop, run)],
        dirs,
      )
      if (typed) return { ...typed, depth }
      if (isFed) return undefined
    }
    const typed = await this.firstThatWorks(run, spellingsOf(this.wordsOf(displayed(commandLine(words)))), [cwd])
    return typed && { ...typed, depth: trace.length - 1 }
  }

  /** A command that reads its files from a pipe means nothing without the rest of its line. */
  private async pipelineAt(hop: Hop): Promise<string[]> {
    const written = (await this.project.files.text(hop.path))?.split('\n', hop.line).at(-1) ?? ''
    return pipelinesWith(wholeTextOf(hop), written)
  }

  private wordsOf(text: string): string[] {
    return withOwnRevisions(this.project, spelledWords(text))
  }

  /** A variable may hold a flag that decides the result. This is the command with what its variables hold. */
  private filledIn(hop: Hop, { words }: Run): string[] {
    if (decidingFlagsOf(words).length === 0) return []
    const written = this.wordsOf(wholeTextOf(hop))
    const start = written.indexOf(words[0] ?? '')
    return start < 0 ? [] : spellingsOf([...written.slice(0, start), ...this.wordsOf(displayed(commandLine(words)))])
  }

  private spellingsAt(hop: Hop): string[] {
    const text = wholeTextOf(hop)
    return remember(this.spellings, `${placeOf(hop)}\0${text}`, () => {
      const words = this.wordsOf(text)
      const texts = unique(this.hopsAt.get(placeOf(hop))?.map(wholeTextOf) ?? []).slice(0, MAX_VARIANTS)
      const variants = texts.map(each => this.wordsOf(each)).filter(variant => variant[0] === words[0])
      return unique([...spellingsOf(sharedWords(words, variants)), ...spellingsOf(words)]).filter(Boolean)
    })
  }

  private async firstThatWorks(
    run: Run,
    commands: readonly string[],
    dirs: readonly string[],
  ): Promise<Typed | undefined> {
    const wanted = demandsOf(run)
    for (const command of commands.filter(printsAsItIs)) {
      if (run.container && needsContainer(command)) continue
      for (const dir of dirs.filter(each => this.project.files.isDirectory(each))) {
        const done = await this.idsOfLine(dir, command)
        if (wanted.every(id => done.has(id))) return { command, cwd: dir }
      }
    }
    return undefined
  }

  private idsOfLine(dir: string, text: string): Promise<ReadonlySet<string>> {
    return remember(this.ids, `${dir}\0${text}`, async () => {
      const outcomes = await rootScope(this.project).in(dir).script({ path: dir, line: 1, text }, { errexit: true })
      const ships = outcomes.some(each => isInvocation(each) && each.kind === 'publish')
      const runs = outcomes
        .filter(each => each.type !== 'missing')
        .filter(each => each.blocker?.cause !== 'switched-off')
      return new Set(ships ? [] : runs.flatMap(demandsOf))
    })
  }
}
