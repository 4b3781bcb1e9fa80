import { parentOf } from '../../../../support/paths.js'
import { code } from '../../../../support/words.js'
import { Arguments } from '../../../arguments.js'
import { hopAt } from '../../../hops.js'
import { block, type Outcome } from '../../../outcome.js'
import type { Call, Runner } from '../../../runner.js'
import { dryRun, notFound, readingScope, splitAssignments, withoutFile } from '../recipes.js'
import { findJustfile, Justfile, nearestJustfile } from './justfile.js'
import { Session, takeRecipe } from './session.js'

const VALUED =
  '-f --justfile -d --working-directory --set --shell --shell-arg --color -E --dotenv-path --dotenv-filename --tempdir --timestamp-format --command-color'.split(
    ' ',
  )
const RUNS_NOTHING =
  '-l --list --summary -s --show --dump --evaluate --variables --fmt --init --choose --groups -V --version -h --help --completions'.split(
    ' ',
  )

async function resolve({ args: written, words, scope: outer }: Call): Promise<Outcome[]> {
  // `--set NAME VALUE` is the one flag with two values.
  const paired = written.flatMap((word, index) =>
    written[index - 2] === '--set' ? [] : written[index - 1] === '--set' ? `${word}=${written[index + 1] ?? ''}` : word,
  )
  const args = new Arguments(paired, { valued: VALUED, stopAtOperand: true })
  if (args.has(...RUNS_NOTHING)) return []
  const start = args.rest.findIndex(word => !/^[\w-]+=/.test(word))
  const rest = start < 0 ? [] : args.rest.slice(start)
  const { values } = splitAssignments([...args.values('--set'), ...args.rest.slice(0, args.rest.length - rest.length)])
  const slash = rest[0]?.lastIndexOf('/') ?? -1
  const scope = outer.cd(slash < 0 ? undefined : rest[0]?.slice(0, slash))
  if (slash >= 0) rest.splice(0, 1, ...[rest[0]?.slice(slash + 1) ?? ''].filter(Boolean))
  const chosen = args.value('-f', '--justfile')
  const path = chosen ? scope.path(chosen) : scope.isLost ? undefined : nearestJustfile(scope)
  if (!path)
    return chosen ? [scope.unknown(words, 'its justfile is chosen at run time')] : withoutFile(words, scope, 'justfile')

  const directory = args.value('-d', '--working-directory')
  const root = await Justfile.read(path, directory ? scope.cd(directory) : scope.in(parentOf(path)), values)
  const session = new Session(scope)
  const outcomes: Outcome[] = []
  do {
    const [name = 'default'] = rest
    const { justfile, recipe } = await takeRecipe(root, rest)
    if (recipe) outcomes.push(...(await session.run(justfile, recipe, rest)))
    else {
      const isPartial = justfile.isPartial || justfile.isOn('fallback')
      outcomes.push(notFound(name, isPartial, `${code(justfile.path)} has no recipe`, { words, scope }))
      break
    }
  } while (rest.length > 0)
  return block(outcomes, args.has('-n', '--dry-run') ? dryRun(scope.hop) : undefined)
}

export const just: Runner = {
  name: 'just',
  follows: 'Recipes with their dependencies, parameters, variables, settings, scripts, aliases, imports and modules',
  programs: ['just'],
  resolve,
  async targets(project, dir) {
    const scope = readingScope(project, dir)
    const path = findJustfile(scope, [dir])
    const recipes = path ? [...(await Justfile.read(path, scope)).recipes.values()] : []
    return recipes
      .filter(({ name, attributes }) => !name.startsWith('_') && !attributes.has('private'))
      .map(({ name, path, line }) => ({ name, words: ['just', name], at: hopAt(path, line, name) }))
  },
}
