import { hopAt } from '../../commands/hops.js'
import type { Blocker } from '../../commands/outcome.js'
import { MAX_MATRIX_JOBS } from '../../model/limits.js'
import { DataNode } from '../../parse/data-node.js'
import { code } from '../../support/words.js'
import { combinationsOf } from '../matrix.js'
import { holdsOnPullRequest } from './condition.js'
import { LANGUAGES } from './languages.js'

/** With `env`, the keys that make a matrix. */
export const AXES = new Set(['os', ...[...LANGUAGES.values()].flatMap(({ versions }) => versions?.[0] ?? [])])

export interface TravisJob {
  /** The root's settings with the job's own on top, and one value for each key of the matrix. */
  readonly settings: DataNode
  readonly name: string
  readonly blocker?: Blocker
}

export function conditionBlocker(path: string, node: DataNode | undefined, owner: string): Blocker | undefined {
  if (node?.text === undefined || holdsOnPullRequest(node.text) !== false) return undefined
  return {
    cause: 'condition',
    at: hopAt(path, node.line, `if: ${node.text}`),
    reason: `${code(`if: ${node.text}`)} skips the ${owner} on pull requests`,
    fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
  }
}

const layered = (line: number, ...layers: (readonly [string, DataNode])[][]): DataNode =>
  new DataNode({ line, map: new Map(layers.flat()) })

const fits = (job: DataNode, pattern: DataNode): boolean =>
  pattern.isMap &&
  pattern
    .entries()
    .every(([key, value]) =>
      key === 'if' ? holdsOnPullRequest(value.text ?? '') : String(job.get(key).texts()) === String(value.texts()),
    )

/** The jobs of the matrix, then those of `jobs.include`. */
export function jobsOf(path: string, config: DataNode): TravisJob[] {
  const matrix = config.get('jobs').or(config.get('matrix'))
  const env = config.get('env')
  const isSplit = ['global', 'jobs', 'matrix'].some(key => env.get(key).exists)
  const axes = [...AXES].map((key): [string, DataNode] => [key, config.get(key)])
  axes.push(['env', isSplit ? env.get('jobs').or(env.get('matrix')) : env])
  const rows = combinationsOf(
    axes.map(([key, node]) => [key, node.items()] as const).filter(([, values]) => values.length > 0),
  )
  const root = config.entries().filter(([key]) => key !== 'if' && key !== 'env')
  const included = (matrix.isList ? matrix : matrix.get('include')).items().slice(0, MAX_MATRIX_JOBS.travis + 1)
  // Beside jobs that are included in its stage, a matrix of one row is no job of its own.
  const isReplaced =
    rows.length === 1 &&
    included.some((job, index) => /^test$/i.test(job.get('stage').text ?? (index === 0 ? 'test' : '')))
  const expanded = (isReplaced ? [] : rows)
    .map(row => layered(config.get('script').line, root, row))
    .filter(
      job =>
        !matrix
          .get('exclude')
          .items()
          .some(pattern => fits(job, pattern)),
    )
  const own = included.map(job => layered(job.line, root, rows[0] ?? [], job.entries()))
  let stage = 'test'
  return [...expanded, ...own].map(settings => {
    stage = settings.get('stage').text ?? stage
    const declared = config
      .get('stages')
      .items()
      .find(each => each.get('name').text?.toLowerCase() === stage.toLowerCase())
    const tolerated = matrix
      .get('allow_failures')
      .items()
      .find(pattern => fits(settings, pattern))
    const blocker =
      conditionBlocker(path, settings.get('if'), 'job') ??
      conditionBlocker(path, declared?.get('if'), 'stage') ??
      (tolerated && toleranceBlocker(path, tolerated))
    return { settings, name: settings.get('name').text ?? stage, blocker }
  })
}

const toleranceBlocker = (path: string, pattern: DataNode): Blocker => ({
  cause: 'allowed-to-fail',
  at: hopAt(path, pattern.line, 'allow_failures'),
  reason: '`allow_failures` lets the job fail',
  fix: 'Remove the job from `allow_failures`.',
})
