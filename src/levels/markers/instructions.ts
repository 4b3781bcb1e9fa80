import { kindsSuggestedBy } from '../../commands/hints.js'
import { isInvocation, isMissing, type Outcome } from '../../commands/outcome.js'
import { presentFamilies } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import { isExample, isHidden } from '../../project/file-classes.js'
import { CORE_KINDS, type CoreKind, declaredCommands, isForeign, mayDo } from '../../repo/instructions/declared.js'
import { type DocumentedCommand, documentedCommands } from '../../repo/instructions/documented.js'
import { type InstructionFile, instructionFiles, isRuleFile } from '../../repo/instructions/find.js'
import type { Repository } from '../../repo/repository.js'
import { filterAsync, flatMapAsync, groupBy, oncePer, unique } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { childOf, ROOT, resolvePath, selfAndAncestors } from '../../support/paths.js'
import { code, listOf, place } from '../../support/words.js'
import { codeChangedAt } from './code-changes.js'
import { evidenceOf, listFiles, literal } from './evidence.js'
import type { Marker, Reading } from './marker.js'

const USUAL_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.cursor/rules',
  '.cursorrules',
]
/** A small tool or site beside the product does not make the repository one that has to be built. */
const MIN_BUILT_SHARE = 0.1

export const instructions: Marker = {
  id: 'understand.instructions',
  name: 'Agent instructions',
  titles: {
    absent: 'Agents get no instructions',
    exists: 'The instructions do not say how to build and test',
    enforced: 'The instructions are new, or lag behind the code',
  },
  describes: {
    value: 'Days from the last change of the instructions to the last change of the code',
    exists: 'There is an agent instruction file, such as `AGENTS.md`, `CLAUDE.md`, or Copilot or Cursor rules',
    enforced: 'It names a test command that exists here, and a build command if there is something to build',
    proven: 'The file is 90 days old and lags the code by at most 90 days',
  },
  unit: 'days',
  proof: { age: 'enforcedDays', atMost: 90 },
  generalFix: 'In `AGENTS.md`, name the commands that build and test a change, as CI runs them.',
  async read(repo, area) {
    const files = await filesOver(repo, area)
    if (!area) return files.length ? readFiles(repo, files) : absent(await instructionFiles(repo))
    return files.some(file => file.dir !== ROOT) ? readFiles(repo, files, area) : undefined
  },
}

/** Commands belong in the file that all agents read, before one tool's own or a rule on one topic. */
const remotenessOf = ({ path }: InstructionFile): number => Number(isHidden(path)) + Number(isRuleFile(path))

const filesByDir = oncePer(async (repo: Repository) => {
  const all = await instructionFiles(repo)
  return groupBy(
    all.toSorted((a, b) => remotenessOf(a) - remotenessOf(b)),
    file => file.dir,
  )
})

async function filesOver(repo: Repository, area?: Area): Promise<InstructionFile[]> {
  const byDir = await filesByDir(repo)
  return selfAndAncestors(area?.path ?? ROOT).flatMap(dir => byDir.get(dir) ?? [])
}

function absent([nested]: readonly InstructionFile[]): Reading {
  const reason = nested
    ? `No agent instruction file is at the root; ${code(nested.path)} speaks only for its own directory.`
    : 'The repository has no agent instruction file with text in it.'
  return { state: 'absent', evidence: evidenceOf(listFiles(USUAL_FILES)), reason }
}

const isBuiltAt = async (repo: Repository, dir: string): Promise<boolean> =>
  (await declaredCommands(repo, dir)).some(({ kind }) => kind === 'build')

const isBuilt = oncePer(async (repo: Repository): Promise<boolean> => {
  if (await isBuiltAt(repo, ROOT)) return true
  const areas = repo.layout.areas.filter(area => area.role === 'code' && !isExample(childOf(area.path, '')))
  const built = await filterAsync(areas, area => isBuiltAt(repo, area.path))
  return built.length > 0 && linesIn(built) >= MIN_BUILT_SHARE * linesIn(areas)
})

/** What cannot be followed counts only when it is ours: reached through a real target, or a script that is there. */
function isReal(repo: Repository, outcome: Outcome): boolean {
  // Any language that has files may be what there is to build, but its tests are not those of the product.
  if (isInvocation(outcome))
    return !isForeign(repo, outcome, outcome.kind === 'build' ? presentFamilies(repo.census) : undefined)
  const isScript = (word: string): boolean => repo.files.has(resolvePath(outcome.cwd, word) ?? '')
  return outcome.trace.length > 1 || outcome.words.slice(0, 2).some(isScript)
}

/** One that is named for other work gets no benefit of the doubt. */
function kindsDocumentedBy(repo: Repository, { at, outcomes }: DocumentedCommand): CoreKind[] {
  const suggested = kindsSuggestedBy(at.text.split(' '), [])
  return CORE_KINDS.filter(kind => {
    const mayBeUnknown = suggested.length === 0 || suggested.includes(kind)
    return outcomes.some(each => (mayBeUnknown || isInvocation(each)) && mayDo(each, kind) && isReal(repo, each))
  })
}

type Naming = (kind: CoreKind) => readonly DocumentedCommand[]

/** Every area below a file asks this of it. */
const namingIn = oncePer((repo: Repository) =>
  oncePer(async (file: InstructionFile) => {
    const commands = await documentedCommands(repo, file)
    return commands
      .map(command => ({ command, kinds: kindsDocumentedBy(repo, command) }))
      .filter(each => each.kinds.length)
  }),
)

/** The commands that do each kind of work. Those that say so in their name come first. */
async function namingOf(repo: Repository, files: readonly InstructionFile[]): Promise<Naming> {
  const named = await flatMapAsync(files, namingIn(repo))
  return kind => {
    const doing = named.filter(({ kinds }) => kinds.includes(kind)).map(({ command }) => command)
    return unique([...doing.filter(({ at }) => at.text.includes(kind)), ...doing])
  }
}

async function neededKinds(repo: Repository, area?: Area): Promise<CoreKind[]> {
  const needsBuild = (await isBuilt(repo)) && (!area || (await isBuiltAt(repo, area.path)))
  return CORE_KINDS.filter(kind => kind === 'test' || needsBuild)
}

/** The kinds of command that the instructions leave out, and the nearest file to add them to. */
export async function instructionGap(repo: Repository, area?: Area): Promise<{ path?: string; lacking: CoreKind[] }> {
  const files = await filesOver(repo, area)
  const naming = await namingOf(repo, files)
  return { path: files[0]?.path, lacking: (await neededKinds(repo, area)).filter(kind => !naming(kind).length) }
}

async function readFiles(repo: Repository, files: readonly InstructionFile[], area?: Area): Promise<Reading> {
  const naming = await namingOf(repo, files)
  const needed = await neededKinds(repo, area)
  const lacking = needed.filter(kind => !naming(kind).length)

  const docs = unique(files.flatMap(file => file.sources))
  const value = { docs, codeChangedAt: codeChangedAt(repo, area) ?? codeChangedAt(repo) }
  const listed = listFiles(docs.map(literal))
  if (lacking.length) {
    const paths = files.map(file => file.path)
    const named = await flatMapAsync(files, file => documentedCommands(repo, file))
    const gap = explainGap(paths[0] ?? '', named, lacking)
    return {
      state: 'exists',
      value,
      evidence: evidenceOf(listed, [...(gap.cause ? [gap.cause] : []), ...paths]),
      ...gap,
      ...doubtOf(repo, [...docs, childOf(area?.path ?? ROOT, 'package.json')]),
    }
  }

  const shown = needed.flatMap(kind =>
    naming(kind)
      .slice(0, 1)
      .map(command => ({ kind, ...command })),
  )
  const clauses = shown.map(({ kind, at }) => `${code(at.text)} at ${place(at)} to ${kind}`)
  const trace = shown[0]?.outcomes.find(outcome => mayDo(outcome, 'test'))?.trace
  return {
    state: 'enforced',
    value,
    age: needed.map(kind => unique(naming(kind).map(({ at }) => at.path))),
    evidence: evidenceOf(
      listed,
      shown.map(({ at }) => at),
      trace,
    ),
    reason: `The instructions name ${listOf(clauses)}${needed.includes('build') ? '' : '; there is nothing to build'}.`,
  }
}

/** An unread file may hold the command. Anyone can break a file, so only one that the clone lacks leaves a doubt. */
function doubtOf({ files }: Repository, paths: readonly string[]): Partial<Reading> {
  const unread = paths.find(path => files.failureOf(path))
  if (unread === undefined) return {}
  const failure = `${code(unread)} could not be read.`
  const reason = `${failure} What was read does not say how to build and test.`
  if (files.failureOf(unread)?.code === 'missing-blob') return { doubt: failure, reason, fix: undefined }
  return { reason, fix: `Mend ${code(unread)}, as the warning about it says.` }
}

function explainGap(
  path: string,
  named: readonly DocumentedCommand[],
  lacking: readonly CoreKind[],
): Pick<Reading, 'reason' | 'cause'> {
  const stale = named.find(
    ({ at, outcomes }) => lacking.some(kind => at.text.includes(kind)) && outcomes.some(isMissing),
  )
  const why = stale ? ` It names ${code(stale.at.text)}, but ${stale.outcomes.find(isMissing)?.reason}.` : ''
  return {
    reason: `${code(path)} names no ${listOf(lacking, 'or')} command that exists in this repository.${why}`,
    cause: stale?.at,
  }
}
