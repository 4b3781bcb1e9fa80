import { toolchainOfImage } from '../../commands/containers/toolchain.js'
import { kindsSuggestedBy } from '../../commands/hints.js'
import { hopAt } from '../../commands/hops.js'
import { ANY_CHECK } from '../../commands/limits.js'
import { type Blocker, block, creditCleanTreeChecks, type Outcome, type Retry } from '../../commands/outcome.js'
import { retryBy } from '../../commands/retries.js'
import { type Environment, type Scope, scriptAt } from '../../commands/scope.js'
import { UNKNOWN } from '../../commands/words.js'
import { MAX_MATRIX_JOBS } from '../../model/limits.js'
import { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { baseName } from '../../support/paths.js'
import { combinationsOf, readMatrix } from '../matrix.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import { resolveInOneShell } from '../one-shell.js'
import { retrySetting } from '../retries.js'
import { settingAt } from '../setting-hops.js'
import { softFailBlocker } from './conditions.js'

const MATRIX_VALUE = /\{\{ ?matrix(?:\.([\w-]+))? ?\}\}/g

/** By dimension; that of a plain list has the empty name. */
type Row = ReadonlyMap<string, string | undefined>

const dimensionsOf = (node: DataNode): [string, DataNode][] => (node.isMap ? node.entries() : [['', node]])

function matrixRows(matrix: DataNode): { row: Row; adjustment: DataNode }[] {
  const axes = (matrix.exists ? dimensionsOf(matrix.get('setup').or(matrix)) : [])
    .map(([name, values]) => [name, values.texts()] as const)
    .filter(([, texts]) => texts.length > 0)
  const rows = combinationsOf(axes).map((row): Row => new Map(row))
  const adjusted = matrix
    .get('adjustments')
    .items()
    .slice(0, MAX_MATRIX_JOBS.buildkite + 1)
    .map(adjustment => ({
      adjustment,
      row: new Map(dimensionsOf(adjustment.get('with')).map(([name, node]) => [name, node.text])),
    }))
  const plain = rows.filter(
    row => !adjusted.some(each => [...row].every(([name, text]) => each.row.get(name) === text)),
  )
  return [
    ...plain.map(row => ({ row, adjustment: DataNode.MISSING })),
    ...adjusted.filter(({ adjustment }) => !adjustment.get('skip').value),
  ]
}

/** The text as the agent gets it: the upload turns `$$` into `$`. */
const filled = (text: string, row: Row): string =>
  text.replace(MATRIX_VALUE, (_, name = '') => row.get(name) ?? UNKNOWN).replace(/[$\\]\$/g, '$')

export const environmentOf = (env: DataNode, row: Row = new Map()): Environment =>
  Object.fromEntries(
    env.entries().map(([name, node]) => [name, filled(node.text ?? '', row).replace(/\$(\w+|\{[^{}]*\})/g, UNKNOWN)]),
  )

function pluginsOf(step: DataNode): [string, DataNode][] {
  return step
    .get('plugins')
    .items()
    .flatMap((item): [string, DataNode][] => (item.isMap ? item.entries() : [[item.text ?? '', item]]))
}

const nameOf = (source: string): string =>
  baseName(source.split('#')[0] ?? '').replace(/-buildkite-plugin(\.git)?$/, '')

/** The Compose plugin takes the place of the step's command, and starts it only for a service under `run`. */
const onlyBuilds = ([source, settings]: [string, DataNode]): boolean =>
  nameOf(source) === 'docker-compose' && !settings.get('run').exists

function ignoredCommand(path: string, step: DataNode): Blocker | undefined {
  const plugins = pluginsOf(step).filter(([source]) => /^docker(-compose)?$/.test(nameOf(source)))
  const [first] = plugins
  if (!first || !plugins.every(onlyBuilds)) return undefined
  return {
    cause: 'switched-off',
    at: hopAt(path, first[1].line, first[0]),
    reason: "without `run`, the Compose plugin ignores the step's command",
    fix: "Name the service under the plugin's `run`.",
  }
}

async function readPlugin(
  path: string,
  source: string,
  settings: DataNode,
  row: Row,
  scope: Scope,
): Promise<Outcome[]> {
  const name = nameOf(source)
  const here = scope.at(path, settings.line, source)
  if (name === 'monorepo-diff') return [here.unknown([name], 'it uploads steps that are chosen at run time', ANY_CHECK)]
  if (name !== 'docker' && name !== 'docker-compose') {
    // The step's label describes its command, not the plugins around it.
    return [here.unknown([name], 'it is a plugin that is defined elsewhere', kindsSuggestedBy([name], []))]
  }
  if (onlyBuilds([source, settings])) return []
  const command = settings.get('command')
  const words = command.texts().map(word => filled(word, row))
  return [
    ...readImage(path, settings.get('image'), row, scope),
    ...(await scope.at(path, command.line, words.join(' ')).run(words)),
  ]
}

function readImage(path: string, node: DataNode, row: Row, scope: Scope): Outcome[] {
  const image = filled(node.text ?? '', row).replace(/\$.*/s, UNKNOWN)
  return toolchainOfImage(image, scope.at(path, node.line, `image: ${image}`))
}

/** What a command step runs, in every row of its matrix. */
export async function readCommands(path: string, step: DataNode, outer: Scope): Promise<Outcome[]> {
  const commands = step
    .get('command')
    .or(step.get('commands'))
    .items()
    .flatMap(item => item.items())
  const matrix = step.get('matrix')
  const here = outer.at(path, matrix.line, 'matrix:')
  const outcomes = await readMatrix(
    matrixRows(matrix),
    MAX_MATRIX_JOBS.buildkite,
    here,
    ({ row }) => ({ values: Object.fromEntries([...row].map(([axis, text = '']) => [axis, text])) }),
    async ({ row, adjustment }) => {
      const scope = outer.withEnv(environmentOf(step.get('env'), row))
      const scripts = commands.map(node => scriptAt(path, node, filled(node.text ?? '', row)))
      const found = [
        ...readImage(path, step.get('image').or(step.get('agents', 'image')), row, scope),
        ...(await flatMapInOrder(pluginsOf(step), ([source, settings]) =>
          readPlugin(path, source, settings, row, scope),
        )),
        ...block(await resolveInOneShell(scripts, scope, { errexit: true }), ignoredCommand(path, step)),
      ]
      return block(
        creditCleanTreeChecks(found),
        softFailBlocker(path, adjustment.get('soft_fail').or(step.get('soft_fail'))),
      )
    },
  )
  return retryBy(mergeOutcomes(outcomes), retryOf(path, step.get('retry', 'automatic')))
}

/** A failed test exits with 1, so a rule for other statuses or for a signal retries something else. */
function retryOf(path: string, automatic: DataNode): Retry | undefined {
  const rule = automatic.items().find(each => {
    const statuses = each.get('exit_status').texts()
    if (each.text === 'false' || each.keys().some(key => key.startsWith('signal'))) return false
    return statuses.length === 0 || statuses.includes('*') || statuses.includes('1')
  })
  const limit = rule && retrySetting(path, 'limit', rule)
  return (
    rule && {
      at: settingAt(path, 'automatic', automatic),
      times: limit?.times ?? 2,
      countAt: limit?.at,
      word: 'automatic',
    }
  )
}
