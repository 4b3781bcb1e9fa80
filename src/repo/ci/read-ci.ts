import { compareText, flatMapInOrder, unique } from '../../support/collections.js'
import { ANY_CHECK } from '../commands/limits.js'
import type { Outcome } from '../commands/outcome.js'
import { rootScope } from '../commands/resolver.js'
import type { Scope } from '../commands/scope.js'
import type { Project } from '../repository.js'
import { withSubmodulesNamed } from '../submodules.js'
import { azurePipelines } from './azure/provider.js'
import { bitbucketPipelines } from './bitbucket/provider.js'
import { buildkite } from './buildkite/provider.js'
import { circleCi } from './circleci/provider.js'
import { githubActions } from './github/provider.js'
import { gitlabCi } from './gitlab/provider.js'
import { jenkins } from './jenkins/provider.js'
import { readPreCommitCi } from './pre-commit-ci.js'
import type { Ci, Provider } from './provider.js'
import { withSources } from './shared-hops.js'
import { travisCi } from './travis/provider.js'

export const PROVIDERS: readonly Provider[] = [
  githubActions,
  gitlabCi,
  circleCi,
  azurePipelines,
  buildkite,
  bitbucketPipelines,
  jenkins,
  travisCi,
]

export async function readCi(project: Project): Promise<Ci> {
  const entries = PROVIDERS.flatMap(provider => provider.entryFiles(project.files).map(path => ({ provider, path })))
  // Each file gets its own budget of work, so one that runs out costs the others nothing.
  const outcomes = await flatMapInOrder(entries, ({ provider, path }) => readEntry(provider, path, rootScope(project)))
  outcomes.push(...(await readPreCommitCi(rootScope(project))))
  return {
    providers: unique(entries.map(({ provider }) => provider.name)),
    files: entries.map(({ path }) => path).sort(compareText),
    ...withSources(await withSubmodulesNamed(project.files, outcomes), project.sharedFiles),
  }
}

/** The provider may accept a file that we cannot read, so it could run anything. */
async function readEntry(provider: Provider, path: string, scope: Scope): Promise<Outcome[]> {
  const outcomes = await provider.read(path, scope)
  const failure = outcomes.length === 0 ? scope.files.failureOf(path) : undefined
  if (!failure) return outcomes
  return [scope.at(path, failure.line ?? 1, path).unknown([path], 'the file could not be read', ANY_CHECK)]
}
