import { DataNode } from '../../../parse/data-node.js'
import { ROOT } from '../../../support/paths.js'
import { beyondLimit } from '../../commands/limits.js'
import { block, filterBy } from '../../commands/outcome.js'
import type { Provider } from '../provider.js'
import { type Frame, ON_PULL_REQUEST, ON_PUSH, withVariables } from './frame.js'
import { PROVIDER_NAME, readPipeline } from './jobs.js'
import { expand, withParameters } from './templates.js'
import { readTrigger } from './triggers.js'

const MAX_NODES = 1_000_000
const FOLDERS = [
  '.azure-pipelines',
  'azure-pipelines',
  '.azurepipelines',
  '.azure',
  '.azure/pipelines',
  '.azuredevops',
  '.azuredevops/pipelines',
  '.pipelines',
  '.ado',
  '.vsts-ci',
  'eng/pipelines',
  'build/azure-pipelines',
]
const USUAL_NAME = /(^|\/)\.?(azure-pipelines?|vsts-ci)\.ya?ml$/
const NAMED_LIKE = /(^|\/)\.?(azure-pipelines?|vsts-ci)[^/]*\.ya?ml$/
const PIPELINE_KEYS = ['pr', 'trigger', 'schedules', 'pool']

export const azurePipelines: Provider = {
  name: PROVIDER_NAME,
  reads:
    '`pr` and `trigger` with their filters; stages, jobs, matrices and conditions; local templates with parameters, ' +
    '`if` and `each`; variables; shells; `continueOnError`; the common tasks',

  entryFiles: files =>
    [
      ...[ROOT, '.ci', 'ci', 'build', 'eng'].flatMap(dir => files.in(dir).filter(path => NAMED_LIKE.test(path))),
      ...FOLDERS.flatMap(dir => files.in(dir).filter(path => /\.ya?ml$/.test(path))),
    ].filter(path => files.has(path)),

  async read(path, root) {
    const file = await root.files.yaml(path)
    // Templates lie in the same folders, and count only where a pipeline uses them.
    if (!USUAL_NAME.test(path) && !PIPELINE_KEYS.some(key => file.get(key).exists)) return []
    const { isPush, filter, blocker } = readTrigger(path, file)
    const budget = { nodes: MAX_NODES }
    const start = { path, budget, variables: isPush ? ON_PUSH : ON_PULL_REQUEST, names: new Map() }
    const frame: Frame = {
      ...withParameters(file.get('parameters'), DataNode.MISSING, start),
      scope: root.withEnv({ TF_BUILD: 'True' }),
      isWindows: false,
      triggerUnchecked: !file.get('pr').exists,
    }
    const pipeline = expand(file, await withVariables(expand(file.get('variables'), frame), frame))
    const outcomes = await readPipeline(pipeline, frame)
    if (budget.nodes < 0) outcomes.push(beyondLimit(root.at(path, 1, path), [path], 'it has too many steps to follow'))
    return filterBy(block(outcomes, blocker), filter)
  },
}
