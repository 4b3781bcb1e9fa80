import { MAX_GITLAB_JOBS } from '../../../model/limits.js'
import { DataNode } from '../../../parse/data-node.js'
import { flatMapInOrder } from '../../../support/collections.js'
import type { Outcome } from '../../commands/outcome.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import type { Provider } from '../provider.js'
import { ENTRY_FILE } from './nodes.js'
import { PROVIDER_NAME, readPipeline } from './pipeline.js'
import { PIPELINES } from './variables.js'

const isSkipped = ({ blocker }: Outcome): boolean => blocker?.cause === 'condition' || blocker?.cause === 'trigger'

export const gitlabCi: Provider = {
  name: PROVIDER_NAME,
  reads:
    'Local and project includes with their inputs; `extends`, anchors, `!reference`, `default` and variables; `workflow`, `rules`, ' +
    '`only` and `except`; `allow_failure` and manual jobs; matrices; child pipelines; images',

  entryFiles: files => (files.has(ENTRY_FILE) ? [ENTRY_FILE] : []),

  async read(path, scope) {
    const pipelines = await flatMapInOrder(PIPELINES, async variables => [
      await readPipeline({ scope, variables, depth: 0, budget: { left: MAX_GITLAB_JOBS } }, includes =>
        includes.addFile(scope.files, path, DataNode.MISSING),
      ),
    ])
    const started = pipelines.filter(pipeline => pipeline.starts)
    const outcomes = (started.length > 0 ? started : pipelines).flatMap(pipeline => pipeline.outcomes)
    // The pipeline in which a job runs says best why it fails nothing.
    return mergeOutcomes([...outcomes.filter(each => !isSkipped(each)), ...outcomes.filter(isSkipped)])
  },
}
