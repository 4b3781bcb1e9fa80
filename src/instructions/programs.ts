import type { CheckedProject } from '../checks/checks.js'
import { isInvocation } from '../commands/outcome.js'
import { isKnown, programName } from '../commands/words.js'
import type { Locator, ProgramCheck } from '../model/instructions.js'
import { presentFamilies } from '../project/areas/composition.js'
import { isOwnPath } from '../project/file-classes.js'
import { manifestsIn, readDependencies } from '../project/manifests/dependencies.js'
import { readSubmodules, submoduleOf } from '../project/submodules.js'
import { isForeign } from '../repo/instructions/declared.js'
import type { DocumentedCommand } from '../repo/instructions/documented.js'
import { groupBy, oncePer } from '../support/collections.js'
import { resolvePath } from '../support/paths.js'
import { code } from '../support/words.js'
import { isTemplate, piecesOf, runsElsewhere } from './manifests.js'
import { optionalOf } from './optional.js'

type Location = Awaited<ReturnType<Locator>>

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

const KEYWORDS = setOf(`export source . set unset alias local read shift trap eval exec continue break wait declare
  typeset return pushd popd deactivate ulimit umask command type`)
const BUILTINS = setOf('cd echo true false test [ pwd exit : printf')
/** Each belongs to one system, so instructions list several and a machine needs at most one. */
const SYSTEM_TOOLS = setOf(
  'brew port apt apt-get dnf yum pacman apk zypper choco scoop winget open xdg-open xcode-select',
)
const PACKAGE_OF = new Map(
  Object.entries({
    tsc: 'typescript',
    biome: '@biomejs/biome',
    playwright: '@playwright/test',
    changeset: '@changesets/cli',
    ng: '@angular/cli',
    depcruise: 'dependency-cruiser',
    'lint-imports': 'import-linter',
    'sphinx-build': 'sphinx',
  }),
)
const PROGRAM = /^[\w.][\w./\\+-]*$/

/** The name under which a project depends on a program. */
export const packageOf = (program: string): string => PACKAGE_OF.get(program) ?? program

export const isShellWord = (program: string): boolean => KEYWORDS.has(program) || BUILTINS.has(program)

const dependencyNames = oncePer(async ({ files }: CheckedProject) => {
  const paths = manifestsIn(files).filter(isOwnPath)
  const dependencies = (await readDependencies(files, paths)).filter(each =>
    ['npm', 'python', 'ruby', 'php'].includes(each.ecosystem),
  )
  return new Set(
    dependencies.flatMap(({ name, ecosystem }) => (ecosystem === 'php' ? name.split('/') : name.toLowerCase())),
  )
})

const programsOfCi = oncePer(({ checks }: CheckedProject) => {
  const starts = checks.runs.flatMap(({ words, trace }) => [words[0], ...trace.map(hop => hop.text.split(' ', 1)[0])])
  return new Set(starts.map(word => programName(word ?? '')))
})

/** A check of a stack of which the repository has not one file. */
function checksNothing(project: CheckedProject, program: string, { written, outcomes }: DocumentedCommand): boolean {
  const own = outcomes.filter(isInvocation).filter(({ words }) => words[0] === program)
  return (
    written.form === 'shell' &&
    own.some(
      each =>
        ['test', 'build'].includes(each.kind) &&
        isForeign(project, each) &&
        each.reach.families?.every(family => !presentFamilies(project.census).has(family)),
    )
  )
}

/** The same on every machine. What the repository says nothing about is unknown, and costs nothing. */
function byEvidence(
  project: CheckedProject,
  program: string,
  cwd: string,
  isDependency: boolean,
  command: DocumentedCommand,
): Location {
  const says = (status: Location['status'], detail: string, resolved: string | null = null): Location => ({
    status,
    detail: `${code(program)} ${detail}.`,
    resolved,
  })
  if (/[/\\]/.test(program)) {
    const path = resolvePath(cwd, program)
    if (path !== undefined && project.files.exists(path)) return says('ok', 'is in the repository', path)
    return says('unknown', 'is not in the repository; a set-up step may create it')
  }
  if (isDependency) return says('ok', 'is a declared dependency')
  if (programsOfCi(project).has(programName(program))) return says('ok', 'is used in CI')
  if (checksNothing(project, program, command))
    return says('missing', 'belongs to a stack that the repository does not have')
  if (command.outcomes.some(isInvocation)) return says('ok', "belongs to the project's toolchain")
  return says('unknown', 'can be judged only on a machine')
}

async function withSubmodule({ files }: CheckedProject, found: Location, path: string | undefined): Promise<Location> {
  const dir = found.status === 'path-absent' && path && submoduleOf(await readSubmodules(files), path)
  if (!dir) return found
  return { ...found, detail: `It belongs to the submodule ${code(dir)}. Run \`git submodule update --init\`.` }
}

/** One check for each program of each file. */
export async function checkPrograms(
  project: CheckedProject,
  commands: readonly DocumentedCommand[],
  locate?: Locator,
): Promise<ProgramCheck[]> {
  const uses = commands
    .filter(command => !runsElsewhere(project, command))
    .flatMap(command =>
      piecesOf(command).flatMap(({ text, words: [program = ''], cwd }) => {
        const isProgram =
          BUILTINS.has(program) || (PROGRAM.test(program) && !KEYWORDS.has(program) && !isTemplate(program))
        return isProgram && cwd !== undefined ? [{ command, text, program, cwd }] : []
      }),
    )
  const optional = await optionalOf(project.files, commands)
  const dependencies = uses.length > 0 ? await dependencyNames(project) : new Set()

  const find = async ({ command, program, cwd }: (typeof uses)[number]): Promise<Location> => {
    if (BUILTINS.has(program))
      return { status: 'shell-builtin', detail: `${code(program)} is part of the shell.`, resolved: null }
    const isDeclaredDependency = dependencies.has(program) || dependencies.has(packageOf(program))
    if (!locate) return byEvidence(project, program, cwd, isDeclaredDependency, command)
    const found = await locate(program, { cwd, isDeclaredDependency })
    if (found.status !== 'ok' && optional.has(command))
      return {
        status: 'unknown',
        detail: `${code(program)} is not here, and is asked for only if installed.`,
        resolved: null,
      }
    if (found.status === 'ok' || !(SYSTEM_TOOLS.has(program) || program.includes('\\')))
      return withSubmodule(project, found, resolvePath(cwd, program))
    return { status: 'unknown', detail: `${code(program)} is for another operating system.`, resolved: null }
  }
  return Promise.all(
    [...groupBy(uses, ({ command, program }) => `${command.at.path}\0${program}`).values()]
      .flatMap(same => same.find(({ command }) => !optional.has(command)) ?? same.slice(0, 1))
      .map(async use => {
        const { at } = use.command
        const command = isKnown(use.text) ? use.text : at.text
        return { command, program: use.program, manifest: at.path, line: at.line, ...(await find(use)) }
      }),
  )
}
