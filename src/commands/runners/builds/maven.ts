import type { Hop } from '../../../model/report.js'
import { flatMapInOrder, unique } from '../../../support/collections.js'
import { childOf, parentOf } from '../../../support/paths.js'
import { fieldsOf } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { alwaysPassing } from '../../blockers.js'
import { hopAt } from '../../hops.js'
import { block, type Outcome, STATIC_KINDS } from '../../outcome.js'
import type { Call, Runner } from '../../runner.js'
import { isKnown } from '../../words.js'
import { boundWorks, calledWorks } from './maven-bindings.js'
import { startedCommands } from './maven-commands.js'
import { type Context, declarationsOf, holdsCode, type Module, type Request, readReactor } from './maven-model.js'
import { CHORES, directGoal, JACOCO, MAVEN_PLUGINS, PHASES } from './maven-plugins.js'
import { selectModules } from './maven-selection.js'
import { asksForHelp, ELSEWHERE, invocationsOf, type ModuleWork } from './work.js'

const VALUED =
  fieldsOf(`-D --define -P --activate-profiles -f --file -pl --projects -s --settings -gs --global-settings -T --threads
  -rf --resume-from -t --toolchains -l --log-file -b --builder --color`)

/** Their short forms would read as `-f` with a value. */
const LONG_FORMS = new Map([
  ['-fn', '--fail-never'],
  ['-fae', '--fail-at-end'],
  ['-ff', '--fail-fast'],
])

const parse = (words: readonly string[]): Arguments =>
  new Arguments(
    words.map(word => LONG_FORMS.get(word) ?? word),
    { valued: VALUED },
  )

const split = (text = ''): string[] => text.replace(/^#.*|["']/gm, '').match(/\S+/g) ?? []

export const maven: Runner = {
  name: 'Maven',
  follows:
    'Phases and goals, with the plugins that modules, parents and profiles bind, skip settings, `-pl`, and the commands of the Exec and frontend plugins.',
  programs: ['mvn', 'mvnw', 'mvnd'],
  async resolve(call) {
    if (asksForHelp(call)) return []
    const { scope, words } = call
    const { files } = scope
    const target = scope.path(parse(call.args).value('-f', '--file') ?? '.')
    const root = target && (files.exists(target) ? parentOf(target) : target)
    if (!target || !root || scope.in(root).isElsewhere) return [scope.unknown(words, ELSEWHERE)]
    const config = files.nearest(root, ['.mvn/maven.config'])
    const configured = (config && (await files.text(config))) ?? ''
    const args = parse([...split(configured), ...split(scope.variable('MAVEN_ARGS')), ...call.args])
    const request = requestOf(args, split(scope.variable('MAVEN_OPTS')))
    const reactor = await readReactor(files, files.exists(target) ? target : childOf(root, 'pom.xml'), request)
    const selected = selectModules(reactor, root, args)
    const goals = args.operands.length > 0 ? args.operands : split(reactor[0]?.project.get('build', 'defaultGoal').text)

    const lines = configured.split('\n')
    const lineGiving = (word: string): Hop => {
      const index = call.args.some(each => each.includes(word)) ? -1 : lines.findIndex(line => line.includes(word))
      return config && index >= 0 ? hopAt(config, index + 1, lines[index] ?? '') : scope.hop
    }
    const run = { ...request, command: scope.hop, goals, config, lineGiving: (name: string) => lineGiving(`-D${name}`) }
    const works = selected.flatMap(module => worksOf({ ...run, module }))
    const picksChanged = args.has('-amd', '--also-make-dependents') && !args.values('-pl', '--projects').every(isKnown)
    const modules = reactor.filter(holdsCode).map(({ dir }) => dir)
    const outcomes = [
      ...(await invocationsOf(picksChanged ? { ...call, scope: scope.onChanged() } : call, works, root, modules)),
      ...(await flatMapInOrder(selected, module => startedCommands({ ...run, module }, lastPhaseOf(goals), scope))),
      ...unknownsOf(call, goals, selected, works),
    ]
    const neverFails = alwaysPassing(lineGiving(/^-fn\b/m.test(configured) ? '-fn' : '--fail-never'), '--fail-never')
    return block(outcomes, args.has('--fail-never') ? neverFails : undefined)
  },
}

function requestOf(args: Arguments, options: readonly string[]): Request {
  // To Java, unlike Maven, a property without a value is empty.
  const inherited = parse(options)
    .values('-D')
    .map(text => `${text}=`)
  const definitions = [...inherited, ...args.values('-D', '--define')].map(text => text.split('='))
  return {
    properties: new Map(definitions.map(([name = '', value = 'true']) => [name, value])),
    profiles: args
      .values('-P', '--activate-profiles')
      .flatMap(value => value.split(',').map(id => id.replace(/^[+?]/, ''))),
  }
}

const lastPhaseOf = (goals: readonly string[]): number => Math.max(-1, ...goals.map(goal => PHASES.indexOf(goal)))

function worksOf(context: Context): ModuleWork[] {
  const { goals, module } = context
  const last = lastPhaseOf(goals)
  const bound = last < 0 ? [] : MAVEN_PLUGINS.flatMap(plugin => boundWorks(context, plugin, last))
  const direct = goals.flatMap((word): ModuleWork[] => {
    if (word === 'site' || word === 'site:site') return [{ tool: 'maven', kind: 'docs', dir: module.dir }]
    const { plugin, goal, id } = directGoal(word)
    // After tests, the floors are theirs.
    if (plugin === JACOCO && last >= PHASES.indexOf('test')) return []
    const works = plugin && (plugin.writes?.[0] === goal || plugin.goals.some(([name]) => name === goal))
    return works ? calledWorks(context, plugin, goal, id) : []
  })
  // The Javadoc of a run that deploys is part of what it ships, not a check of the docs.
  return [...bound, ...direct].filter(({ kind }) => kind !== 'docs' || !goals.includes('deploy'))
}

function unknownsOf(
  { scope, words }: Call,
  goals: readonly string[],
  modules: readonly Module[],
  works: readonly ModuleWork[],
): Outcome[] {
  const isFollowed = (word: string): boolean =>
    PHASES.includes(word) ||
    /^site(:|$)/.test(word) ||
    CHORES.has(word.split(':')[0] ?? '') ||
    directGoal(word).plugin !== undefined
  // Beside known goals, a word built at run time is most likely an option.
  const others = goals.filter(word => !isFollowed(word) && (isKnown(word) || works.length === 0))
  const heirs = goals.some(goal => PHASES.includes(goal)) ? modules.filter(module => module.hasRemoteParent) : []
  const unbound = MAVEN_PLUGINS.filter(
    ({ kind, tool, artifact }) =>
      STATIC_KINDS.some(each => each === kind) &&
      !works.some(work => work.tool === tool && work.kind === kind) &&
      heirs.some(module => declarationsOf(module, artifact).all.length > 0),
  )
  const kinds = unique(unbound.map(({ kind }) => kind))
  return [
    ...others.map(goal => scope.unknown([words[0] ?? '', goal], 'it is not a known Maven goal')),
    ...(kinds.length > 0
      ? [scope.unknown(words, 'a parent POM outside the repository may bind its plugins', kinds)]
      : []),
  ]
}
