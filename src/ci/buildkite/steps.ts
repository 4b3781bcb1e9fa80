import { hopAt } from '../../commands/hops.js'
import { ANY_CHECK } from '../../commands/limits.js'
import { type Blocker, block, filterBy, type Outcome } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { programName } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { flatMapInOrder } from '../../support/collections.js'
import { code } from '../../support/words.js'
import { PROVIDER_NAMES } from '../provider.js'
import { environmentOf, readCommands } from './commands.js'
import { changeFilter, conditionBlocker, runs } from './conditions.js'
import { printedPipeline } from './printed.js'

const MAX_UPLOADS = 200
/** A command that is one file, alone or after a shell or `cat`, and is piped to the agent. */
const PRODUCER = /(?:^|[:&;-] )[ "']{0,40}(?:(bash|sh|cat) )?([\w./-]{1,200}) ?\| ?buildkite-agent pipeline upload/

interface Frame {
  readonly path: string
  readonly scope: Scope
  /** Every upload that was followed, shared by the whole build. */
  readonly uploads: string[]
  /** The keys of steps that wait for a person, and why. */
  readonly held: Map<string, Blocker>
}

export async function readPipeline(
  path: string,
  outer: Scope,
  uploads: string[] = [],
  printed?: DataNode,
): Promise<Outcome[]> {
  const scope = outer.enter(`buildkite#${path}`)
  if (!scope) return []
  const document = printed ?? (await scope.files.yaml(path))
  const frame = { path, uploads, held: new Map(), scope: scope.withEnv(environmentOf(document.get('env'))) }
  return readSteps(document.isList ? document : document.get('steps'), frame)
}

const isKind = (step: DataNode, kind: string): boolean =>
  step.get(kind).exists || step.get('type').or(step).text === kind

/** A build that waits for a person is reported as passed, unless `blocked_state` says otherwise. */
function pauseOf({ path, scope }: Frame, step: DataNode): Blocker | undefined {
  const kind = ['block', 'input'].find(each => isKind(step, each))
  if (
    !kind ||
    runs(step, scope.project.defaultBranches) !== true ||
    (step.get('blocked_state').text ?? 'passed') !== 'passed'
  )
    return undefined
  return {
    cause: 'condition',
    at: hopAt(path, step.line, `${kind}: ${step.get(kind).text ?? ''}`),
    reason: `it waits behind the ${code(kind)} step, and the build passes without it`,
    fix: `Move the check before the ${code(kind)} step, or set \`blocked_state: running\` there.`,
  }
}

function readSteps(list: DataNode, frame: Frame): Promise<Outcome[]> {
  const { path, held } = frame
  let paused: Blocker | undefined
  return flatMapInOrder(list.items(), async step => {
    const needs = step.get('depends_on')
    const pause = pauseOf(frame, step)
    const waiting = needs.exists
      ? needs
          .items()
          .map(need => held.get(need.get('step').or(need).text ?? ''))
          .find(Boolean)
      : paused
    const [key, blocker] = [step.get('key').or(step.get('id')).or(step.get('identifier')).text, pause ?? waiting]
    if (key && blocker) held.set(key, blocker)
    if (isKind(step, 'block')) paused ??= pause
    const outcomes = await (step.get('steps').exists ? readSteps(step.get('steps'), frame) : readStep(step, frame))
    const skipped = conditionBlocker(path, step, frame.scope.project.defaultBranches)
    return filterBy(block(outcomes, skipped ?? waiting), changeFilter(path, step))
  })
}

async function readStep(step: DataNode, frame: Frame): Promise<Outcome[]> {
  const { path } = frame
  const name = step.get('label').or(step.get('name')).or(step.get('key')).text
  const scope = frame.scope.named(name)
  const job = {
    provider: PROVIDER_NAMES.buildkite,
    path,
    line: step.line,
    name: name ?? 'step',
    triggerUnchecked: true,
  }
  const trigger = step.get('trigger')
  if (trigger.text !== undefined) {
    const isAwaited = step.get('async').value !== true && step.get('soft_fail').value !== true
    const here = scope.at(path, trigger.line, `trigger: ${trigger.text}`)
    return [{ ...here.unknown([trigger.text], 'it starts another pipeline', isAwaited ? undefined : []), job }]
  }
  const outcomes = await flatMapInOrder(await readCommands(path, step, scope), outcome =>
    programName(outcome.words[0] ?? '') === 'buildkite-agent' ? readAgentCall(outcome, frame) : [outcome],
  )
  return outcomes.map(outcome => ({ job, ...outcome }))
}

/** Of the agent's commands, only `pipeline upload` runs anything. Its steps fail the build by themselves. */
async function readAgentCall({ words, trace, cwd }: Outcome, frame: Frame): Promise<Outcome[]> {
  if (words[1] !== 'pipeline' || words[2] !== 'upload') return []
  const scope = trace.slice(frame.scope.trace.length).reduce((at, hop) => at.through(hop), frame.scope)
  const paths = words
    .slice(3)
    .filter(word => !word.startsWith('-'))
    .map(word => scope.in(cwd).path(word) ?? '')
  const unknown = scope.unknown(words, 'it uploads steps that are made at run time', ANY_CHECK)
  if (!paths.every(path => scope.files.has(path)) || frame.uploads.length > MAX_UPLOADS) return [unknown]
  if (paths.length === 0) return readPiped(unknown, scope, cwd, frame.uploads)
  frame.uploads.push(...paths)
  return flatMapInOrder(paths, path => readPipeline(path, scope, frame.uploads))
}

/** The steps that come through a pipe. `unknown` stands for those that cannot be read. */
async function readPiped(unknown: Outcome, scope: Scope, cwd: string, uploads: string[]): Promise<Outcome[]> {
  const { hop, files } = scope
  uploads.push(hop.path)
  const line = (await files.text(hop.path))?.split('\n', hop.line)[hop.line - 1] ?? ''
  const [, program, written] = PRODUCER.exec(line) ?? []
  const path = written && scope.in(cwd).path(written)
  if (!path || !files.has(path)) return [unknown]
  if (program === 'cat') return readPipeline(path, scope, uploads)
  const printed = await printedPipeline(path, scope)
  const outcomes = printed ? await readPipeline(path, scope, uploads, printed.document) : []
  return printed?.isWhole ? outcomes : [...outcomes, unknown]
}
