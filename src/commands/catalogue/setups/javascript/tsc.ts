import type { Hop } from '../../../../model/report.js'
import { Value } from '../../../../parse/javascript/value.js'
import {
  isStrictByDefault,
  type Tsconfig,
  type TsconfigValue as Written,
  withReferences,
} from '../../../../project/tsconfig.js'
import { flatMapInOrder, mapInOrder, remember } from '../../../../support/collections.js'
import { parentOf, ROOT } from '../../../../support/paths.js'
import { pathFrom } from '../../../words.js'
import { chosenConfigs, isBuildMode, namesFiles, projectsOf } from '../../reach/typescript.js'
import type { Demand, Selector } from '../../setup.js'
import { wordsOf } from '../../tool.js'
import { selectedByAny } from '../combine.js'
import { excluding, including, nothing } from '../selectors.js'
import { placesIn } from './load.js'
import { type Reading, reader } from './reading.js'

/** What `strict` turns on. Without either of the first two, most of it is gone. */
const STRICT_CLASSES = wordsOf('noImplicitAny strictNullChecks')
const STRICT_RULES = wordsOf(
  'strictFunctionTypes strictBindCallApply strictPropertyInitialization strictBuiltinIteratorReturn noImplicitThis useUnknownInCatchVariables',
)
const RULES = wordsOf(
  'noUnusedLocals noUnusedParameters exactOptionalPropertyTypes noImplicitReturns noFallthroughCasesInSwitch noUncheckedIndexedAccess noImplicitOverride noPropertyAccessFromIndexSignature',
)

async function valueOfStated({ files }: Reading, { path, node }: Written): Promise<Value> {
  return node.exists ? new Value((await placesIn(files, path))(node.line), { scalar: node.value }) : Value.ABSENT
}

const optionOf = async (reading: Reading, project: Tsconfig, name: string): Promise<Value> =>
  reading.flag(`--${name}`).or(await valueOfStated(reading, project.get('compilerOptions', name)))

async function selectorsOf(reading: Reading, project: Tsconfig): Promise<Selector[]> {
  const lineOf = async (stated: Written) => (await valueOfStated(reading, stated)).at
  const [include, listed] = [project.get('include'), project.places('files').map(({ place }) => place)]
  const globs = include.node.exists ? project.places('include').map(({ place }) => place) : [parentOf(project.path)]
  const excluded = await flatMapInOrder(project.places('exclude'), async (each): Promise<Selector[]> => {
    const { at, key, admits } = excluding(ROOT, [each.place], await lineOf(each))
    return [{ at, key: [key, ...listed].join('\0'), admits: path => admits(path) || listed.includes(path) }]
  })
  const noCheck = await optionOf(reading, project, 'noCheck')
  const checkJs = await optionOf(reading, project, 'checkJs')
  const skipsJs = checkJs.exists ? !checkJs.truth : !project.unseen
  return [
    ...(project.unseen && !include.node.exists ? [] : [including(ROOT, [...globs, ...listed], await lineOf(include))]),
    ...excluded,
    ...(noCheck.truth ? [nothing(noCheck.at)] : []),
    ...(skipsJs ? [excluding(ROOT, ['**/*.{js,jsx,cjs,mjs}'], checkJs.at)] : []),
  ]
}

async function demandsOf(reading: Reading, project: Tsconfig): Promise<{ demands: Demand[]; unread?: Hop }> {
  const option = (name: string): Promise<Value> => optionOf(reading, project, name)
  const demand = (name: string, type: Demand['type'], from: Value): Demand => ({
    name,
    type,
    level: Number(from.truth),
    at: from.at,
  })
  // A base outside the repository gets the benefit of the doubt.
  const unseen = project.unseen ? await valueOfStated(reading, project.unseen) : Value.ABSENT
  const written = await option('strict')
  const strict = written
    .or(unseen)
    .or(Value.ABSENT.with({ scalar: await isStrictByDefault(reading.files, project.path) }))
  const family = await mapInOrder([...STRICT_CLASSES, ...STRICT_RULES], async name =>
    demand(name, STRICT_CLASSES.includes(name) ? 'class' : 'rule', (await option(name)).or(strict)),
  )
  const isSpelledOut = family.slice(0, STRICT_CLASSES.length).every(({ level }) => level > 0)
  const demands = [
    { ...demand('strict', 'class', strict), ...(isSpelledOut && { level: 1 }) },
    ...family,
    ...(await mapInOrder(RULES, async name => demand(name, 'rule', await option(name)))),
  ]
  return { demands, unread: written.exists ? undefined : unseen.at }
}

const NAMES_PROJECTS = wordsOf('-b --build -p --project')

/** Every build that refers to a project reads it alike, unless a flag has a say. */
function shared<T>(read: (reading: Reading, project: Tsconfig) => T): typeof read {
  const results = new WeakMap<Tsconfig, T>()
  return (reading, project) =>
    reading.args.flags.every(({ name }) => NAMES_PROJECTS.includes(name))
      ? remember(results, project, () => read(reading, project))
      : read(reading, project)
}

const [sharedSelectors, sharedDemands] = [shared(selectorsOf), shared(demandsOf)]
const noCheckOf = shared((reading, project) => optionOf(reading, project, 'noCheck'))

export const tsc = reader(async reading => {
  const { run, files, args } = reading
  const builds = isBuildMode(args)
  if (run.kind !== 'typecheck' || (!builds && namesFiles(args))) return
  const configs = chosenConfigs(files, run.cwd, args, written => pathFrom(run.cwd, written))
  const all = await projectsOf(files, configs, builds)
  for (const { path } of all.flatMap(each => each.layers)) reading.paths.add(path)
  const projects = all.filter(each => !each.compilesNothing)
  if (!all[0]) return
  const at = builds ? (await valueOfStated(reading, all[0].get('references'))).at : undefined
  reading.select(...selectedByAny(await Promise.all(projects.map(each => sharedSelectors(reading, each))), at))
  // A run is as strict as its weakest project. One that compiles nothing has lost its files, not its strictness.
  const judged =
    projects.length > 0 ? projects : (await withReferences(files, configs)).filter(each => !each.compilesNothing)
  for (const project of judged) {
    const { demands, unread } = await sharedDemands(reading, project)
    if (unread) reading.unread.push(unread)
    for (const demand of demands)
      if (demand.level < (reading.demands.get(demand.name)?.level ?? Infinity)) reading.demands.set(demand.name, demand)
  }
  const unchecked = await Promise.all(judged.map(each => noCheckOf(reading, each)))
  if (unchecked[0]) reading.demand('noCheck', 'off', unchecked.every(each => each.truth) ? -1 : 0, unchecked[0])
})
