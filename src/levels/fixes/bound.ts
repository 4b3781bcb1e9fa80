import { MAX_UNTESTED, type Untested, untestedDependents } from '../../checks/dependents.js'
import { findGuards } from '../../checks/guards.js'
import { lineIn } from '../../checks/typed-line.js'
import { isBerry } from '../../commands/catalogue/javascript-managers.js'
import { rootScope } from '../../commands/resolver.js'
import { wordsOf } from '../../ecosystems/ecosystem.js'
import { codeAreasOf, programOf } from '../../project/areas/composition.js'
import type { Area, Workspace } from '../../project/areas/layout.js'
import { WORKSPACE_KINDS } from '../../project/areas/workspaces/index.js'
import { findBoundaryGuards } from '../../repo/boundaries/guards.js'
import type { Repository } from '../../repo/repository.js'
import { mapInOrder, unique } from '../../support/collections.js'
import { baseName, ROOT } from '../../support/paths.js'
import { code, place } from '../../support/words.js'
import { allowsWholeRun, labelOf } from '../markers/whole-run.js'
import { noToolFits, runInCi, type WordFix } from './fix.js'
import { firstThatCounts, ownCommand, ownTasks } from './own-commands.js'
import { adviceOn, ecosystemIn, managerOf, typedWith } from './stack.js'

const ADD_ORCHESTRATOR =
  'Let Turborepo or Nx order the builds of the members: add a `turbo.json` with `"dependsOn": ["^build"]`, or an `nx.json`.'

/** By the file of the tool that knows the graph. */
const PICKS_DEPENDENTS = new Map([
  ['turbo.json', 'Add `--affected` to the `turbo run` that tests pull requests.'],
  ['turbo.jsonc', 'Add `--affected` to the `turbo run` that tests pull requests.'],
  ['nx.json', 'Test pull requests with `nx affected` in place of `nx run-many`.'],
  ['lerna.json', 'Add `--since` to the `lerna run` that tests pull requests.'],
  ['putnami.workspace.json', 'Test pull requests with `putnami test --impacted`.'],
])

/** The line with which the workspace's own manager follows the members' graph. */
async function orderingLine(repo: Repository, { dir }: Workspace, member: Area): Promise<string | undefined> {
  const { id, inGraphOrder } = managerOf(repo, member) ?? {}
  if (!inGraphOrder || (id === 'yarn' && !(await isBerry(rootScope(repo).in(dir))))) return undefined
  if (!inGraphOrder.endsWith('…')) return lineIn(dir, inGraphOrder)
  for (const kind of ['build', 'test', 'typecheck'] as const) {
    const line = await firstThatCounts(repo, member, [kind], [lineIn(dir, inGraphOrder.replace('…', kind))])
    if (line) return line
  }
  return undefined
}

/** Only the main code's stack counts: ordering the few scripts of a Ruby project would help nobody. */
export const declaredAreas: WordFix = async ({ repo, area }) => {
  const alike = codeAreasOf(repo).filter(each => each.families[0] === area.families[0])
  const [placed] = alike.flatMap(member => {
    const workspace = repo.layout.workspaces.find(({ members }) => members.includes(member.path))
    const family = WORKSPACE_KINDS.find(({ id }) => id === workspace?.kind)?.family
    return workspace && family === area.families[0] ? [{ workspace, member }] : []
  })
  if (!placed) {
    // A manifest that only brings a tool, as for a style sheet, makes no package to build in order.
    const packages = alike.filter(each => programOf(each).some(file => file.language?.family === area.families[0]))
    const declare = packages.length > 1 ? adviceOn(repo, area, 'areas') : undefined
    return declare ? { fix: declare } : noToolFits('declares these areas together and orders their builds')
  }
  const line = repo.settings.strict ? undefined : await orderingLine(repo, placed.workspace, placed.member)
  if (line) return { fix: `${runInCi(line)} It follows the dependencies between the members.` }
  return area.families[0] === 'javascript' ? { fix: ADD_ORCHESTRATOR } : noToolFits('orders the builds of the members')
}

export const boundaryRules: WordFix = async ({ repo, scope, area }) => {
  const guard = (await findBoundaryGuards(repo, scope)).find(({ rule }) => !rule.matchesNothing)
  if (guard) {
    const { tool, rule } = guard
    const guarded = scope ?? repo.layout.areaOf(rule.path) ?? area
    const direct = tool.command && (await typedWith(repo, guarded, rule.dir, tool.command))
    const task =
      tool.kinds.includes('boundary') &&
      (await firstThatCounts(repo, guarded, tool.kinds, await ownTasks(repo, guarded, [])))
    const line = task || (direct ? lineIn(rule.dir, direct) : await ownCommand(repo, guarded, 'build'))
    return { fix: line ? runInCi(line) : `Build ${labelOf(guarded)} in CI on every pull request.` }
  }
  const needs = wordsOf(ecosystemIn(area)?.boundariesNeed)
  const fits = needs.length === 0 || repo.files.firstIn(area.path, needs) !== undefined
  const fix =
    (repo.settings.strict ? undefined : adviceOn(repo, area, 'privacy')) ??
    (fits ? adviceOn(repo, area, 'boundaries') : undefined)
  return fix ? { fix } : noToolFits('keeps imports from crossing a boundary here')
}

async function startTests(repo: Repository, changed: Area, { area, run }: Untested): Promise<string> {
  const filter = run?.blocker?.at
  const sources = code(changed.path === ROOT ? '**' : `${changed.path}/**`)
  if (filter)
    return `Add ${sources} to the path filter at ${place(filter)}, so that it starts the tests of ${labelOf(area)}.`
  const [step] = run?.trace ?? []
  if (step) return `Have ${place(step)} test the dependents of the changed packages too.`
  const line = await ownCommand(repo, area, 'test')
  return line ? runInCi(line) : `Run the tests of ${labelOf(area)} in CI on every pull request.`
}

export const crossAreaChanges: WordFix = async ({ repo, area }) => {
  if (!allowsWholeRun(repo)) {
    const byTool = repo.layout.workspaces
      .map(({ orderedBy = '' }) => PICKS_DEPENDENTS.get(baseName(orderedBy)))
      .find(Boolean)
    const fix = byTool ?? (area.source === 'manifest' ? adviceOn(repo, area, 'dependents') : undefined)
    return fix ? { fix } : noToolFits('picks the changed areas and their dependents')
  }
  const untested = (await untestedDependents(repo.checks)).get(area) ?? []
  const own = (await findGuards(repo.checks, area)).enforced.length > 0 ? [] : [{ area, unknown: [] }]
  const steps = await mapInOrder([...own, ...untested], each => startTests(repo, area, each))
  const rest = untested.length >= MAX_UNTESTED ? ['Do so for every other area that depends on it.'] : []
  return { fix: [...unique(steps), ...rest].join(' '), ...(untested.length === 0 && { followsTests: true }) }
}
