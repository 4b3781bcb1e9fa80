import { toolchainOfImage } from '../../commands/containers/toolchain.js'
import { hopAt } from '../../commands/hops.js'
import { ANY_CHECK } from '../../commands/limits.js'
import {
  type Blocker,
  block,
  creditCleanTreeChecks,
  filterBy,
  type Outcome,
  type PathFilter,
} from '../../commands/outcome.js'
import { retryBy } from '../../commands/retries.js'
import { type Scope, scriptAt } from '../../commands/scope.js'
import type { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { withDeepStars } from '../../support/globs.js'
import { patternsIn } from '../filter-patterns.js'
import { resolveInOneShell } from '../one-shell.js'
import { globRules } from '../path-filters.js'
import { PROVIDER_NAMES } from '../provider.js'
import { retrySetting } from '../retries.js'
import { blockedBy, settingAt } from '../setting-hops.js'

interface Frame {
  readonly path: string
  readonly document: DataNode
  readonly scope: Scope
  readonly isChild?: boolean
  /** The `on-fail` of the step, or else of the stage or parallel group around it. */
  readonly onFail?: DataNode
}

function changesetFilter(path: string, owner: DataNode): PathFilter | undefined {
  const changesets = owner.get('condition', 'changesets')
  const key = ['includePaths', 'excludePaths'].find(each => changesets.get(each).exists)
  if (!key) return undefined
  const globs = patternsIn(path, changesets.get(key), glob => withDeepStars(glob.replace(/^\.?\//, '')))
  const admits = key === 'includePaths'
  return { at: settingAt(path, key, changesets.get(key)), rules: globRules(globs, admits), otherwise: !admits }
}

function manualBlocker(path: string, owner: DataNode): Blocker | undefined {
  const trigger = owner.get('trigger')
  if (trigger.text !== 'manual') return undefined
  const fix = 'Remove `trigger: manual`, or move the check before the manual step.'
  return blockedBy('condition', settingAt(path, 'trigger', trigger), 'holds it until someone starts it', fix)
}

function withStrategy(outcomes: readonly Outcome[], { path, onFail }: Frame): Outcome[] {
  if (!onFail) return [...outcomes]
  const [strategy, at] = [onFail.get('strategy').text, settingAt(path, 'on-fail', onFail)]
  if (strategy === 'ignore') {
    return block(outcomes, blockedBy('allowed-to-fail', at, 'lets the step fail', 'Remove `on-fail`.'))
  }
  const count = retrySetting(path, 'maxRetryCount', onFail)
  return retryBy(
    outcomes,
    strategy === 'retry' ? { at, times: count?.times ?? 1, countAt: count?.at, word: 'retry' } : undefined,
  )
}

/** The items of a pipeline, a stage or a parallel group. In a sequence, a manual step holds back all that follow. */
export function readSteps(list: DataNode, frame: Frame, isParallel = false): Promise<Outcome[]> {
  const { path, scope } = frame
  let held: Blocker | undefined
  return flatMapInOrder(list.items(), async item => {
    const imported = item.get('import')
    if (imported.exists) {
      const here = scope.at(path, imported.line, `import: ${imported.text ?? ''}`)
      return [here.unknown(imported.texts(), 'it is a pipeline that is defined elsewhere', ANY_CHECK)]
    }
    const [parallel, stage] = [item.get('parallel'), item.get('stage')]
    const owner = item.get('step').or(item.get('final')).or(stage)
    const manual = manualBlocker(path, owner)
    if (!isParallel) held ??= manual
    const onFail = owner.or(parallel).get('on-fail')
    const inner = onFail.exists ? { ...frame, onFail } : frame
    const outcomes = await (owner === stage
      ? readSteps(stage.or(parallel).get('steps').or(parallel), inner, parallel.exists)
      : readStep(owner, inner))
    return filterBy(block(outcomes, manual ?? held), changesetFilter(path, owner))
  })
}

async function readScript(list: DataNode, { path, scope }: Frame): Promise<Outcome[]> {
  const items = list.items().flatMap(item => item.items())
  const pipes = items
    .map(item => item.get('pipe'))
    .filter(pipe => pipe.exists)
    .map(pipe =>
      scope
        .at(path, pipe.line, `pipe: ${pipe.text ?? ''}`)
        .unknown(pipe.texts(), 'it is a pipe that is defined elsewhere'),
    )
  const scripts = items.filter(item => item.text !== undefined).map(item => scriptAt(path, item))
  // Bitbucket prints after each command, so even the last `a && b` hides a failure of `a`.
  const end = scripts.slice(-1).map(last => ({ ...last, text: 'echo' }))
  return [...(await resolveInOneShell([...scripts, ...end], scope, { errexit: true })), ...pipes]
}

async function readStep(step: DataNode, outer: Frame): Promise<Outcome[]> {
  const { path, document } = outer
  if (step.get('type').text === 'pipeline' && !outer.isChild) {
    const child = document.get('pipelines', 'custom', step.get('custom').text ?? '')
    return withStrategy(await readSteps(child, { ...outer, isChild: true, onFail: undefined }), outer)
  }
  const name = step.get('name').text
  const frame = { ...outer, scope: outer.scope.named(name) }
  const setting = step.get('image').or(document.get('image'))
  const image = setting.get('name').or(setting)
  const after = step.get('after-script')
  const outcomes = [
    ...toolchainOfImage(image.text ?? '', frame.scope.at(path, image.line, `image: ${image.text}`)),
    ...creditCleanTreeChecks(await readScript(step.get('script'), frame)),
    ...block(await readScript(after, frame), {
      cause: 'allowed-to-fail',
      at: hopAt(path, after.line, 'after-script:'),
      reason: 'a failure in `after-script` does not fail the step',
      fix: 'Move the command from `after-script` to `script`.',
    }),
  ]
  const job = { provider: PROVIDER_NAMES.bitbucket, path, line: step.line, name: name ?? 'step' }
  return withStrategy(outcomes, outer).map(outcome => ({ ...outcome, job }))
}
