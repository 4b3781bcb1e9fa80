import { hopAt } from '../../commands/hops.js'
import { block, type Outcome } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { MAX_GITLAB_JOBS } from '../../model/limits.js'
import { DataNode } from '../../parse/data-node.js'
import { code } from '../../support/words.js'
import { mergeOutcomes } from '../merge-outcomes.js'
import { type Pipeline, readPipeline } from './pipeline.js'
import { pipelinesFor, type Variables } from './variables.js'

/** Where a merge request has a pipeline of its own, GitLab does not look at that of its branch. */
function overruled(branch: Pipeline, sureJob: string | undefined): Pipeline {
  if (sureJob === undefined) return branch
  const reason = `the job runs only in branch pipelines, which do not count once ${code(sureJob)} gives the merge request a pipeline of its own`
  const fix = 'Add `- if: $CI_PIPELINE_SOURCE == "merge_request_event"` to the `rules` of the job, or of `workflow`.'
  const outcomes = branch.outcomes.flatMap(outcome => {
    const { job } = outcome
    return block(
      [outcome],
      job && { cause: 'allowed-to-fail', at: hopAt(job.path, job.line, `${job.name}:`), reason, fix },
    )
  })
  return { ...branch, outcomes }
}

export async function readEntry(path: string, scope: Scope): Promise<Outcome[]> {
  const read = (variables: Variables): Promise<Pipeline> =>
    readPipeline({ scope, variables, depth: 0, budget: { left: MAX_GITLAB_JOBS } }, includes =>
      includes.addFile(scope.files, path, DataNode.MISSING),
    )
  const [ofMergeRequest, ofBranch] = pipelinesFor(scope.project.defaultBranches)
  const own = await read(ofMergeRequest)
  const pipelines = [own, overruled(await read(ofBranch), own.sureJob)]
  const started = pipelines.filter(pipeline => pipeline.starts)
  return mergeOutcomes((started.length > 0 ? started : pipelines).flatMap(pipeline => pipeline.outcomes))
}
