import { FileMap } from '../commands/containers/file-map.js'
import { type Blocker, block, causesOf, isInvocation, isSkipped, type Outcome } from '../commands/outcome.js'
import type { Scope } from '../commands/scope.js'
import { groupBy, remember } from '../support/collections.js'
import { place } from '../support/words.js'

/** For a job that runs in an image: where the pipeline builds it, the paths of the image lead to the repository. */
export function inJobImage(name: string, scope: Scope): Scope {
  const image = name ? scope.engine.image(name) : undefined
  return image ? scope.withFilesOf(new FileMap(scope.files, image.layers, image.workdir)) : scope
}

/** An image that no pull request builds holds the code of some other commit. */
function staleBlocker(builds: readonly Outcome[] = []): Blocker | undefined {
  // The build's other causes do not hold for what runs in its image.
  const [blocker] = builds.every(isSkipped) ? causesOf(builds[0]?.blocker) : []
  return blocker && { ...blocker, reason: `its image is not built from the pull request: ${blocker.reason}` }
}

/** Compose builds an image for whichever command first needs it, and the later ones of that job find it there. */
function withoutRebuilds(outcomes: readonly Outcome[]): Outcome[] {
  const builders = new Map<string, string>()
  return outcomes.filter(outcome => {
    const { container, job, trace, words, cwd, filters, blocker } = outcome
    if (!container?.builds) return true
    const step = [container.builds, job?.path, job?.line, trace.slice(-1).map(place), words, cwd]
    const key = JSON.stringify([step, filters.map(({ at }) => at), blocker?.at])
    const route = trace.map(place).join()
    return remember(builders, key, () => route) === route
  })
}

/** Ties the runs of one pipeline to the builds of their images. */
export function withBuiltImages(outcomes: readonly Outcome[]): Outcome[] {
  const steps = outcomes.filter(each => each.container?.builds && isInvocation(each) && each.kind === 'setup')
  const builds = groupBy(steps, ({ container }) => container?.builds)
  const stale = new Map([...builds].map(([id, own]) => [id, staleBlocker(own)]))
  return withoutRebuilds(outcomes).flatMap(each => block([each], stale.get(each.container?.needs)))
}
