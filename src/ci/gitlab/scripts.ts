import { toolchainOfImage } from '../../commands/containers/toolchain.js'
import { hopAt } from '../../commands/hops.js'
import { beyondLimit } from '../../commands/limits.js'
import { block, creditCleanTreeChecks, type Kind, type Outcome } from '../../commands/outcome.js'
import { type Scope, scriptAt } from '../../commands/scope.js'
import type { DataNode } from '../../parse/data-node.js'
import { inJobImage } from '../built-images.js'
import { resolveInOneShell } from '../one-shell.js'
import type { Configuration } from './configuration.js'
import { flattened, isReference, isSet, pathOf } from './nodes.js'
import { environmentOf, expanded, type Variables } from './variables.js'

const PREPARES: readonly Kind[] = ['install', 'toolchain']

async function readCommands(items: readonly DataNode[], scope: Scope): Promise<Outcome[]> {
  const scripts = items.filter(item => item.text !== undefined).map(item => scriptAt(pathOf(item), item))
  const unfollowed = items
    .filter(item => item.isList)
    .map(item => {
      const here = scope.at(pathOf(item), item.line, `!reference [${item.texts().join(', ')}]`)
      return isReference(item)
        ? here.unknown(item.texts(), 'it refers to something that could not be read')
        : beyondLimit(here, ['!reference'], 'its references expand to too many commands')
    })
  return [...unfollowed, ...(await resolveInOneShell(scripts, scope, { errexit: true, pipefail: true }))]
}

function readImage(setting: DataNode, variables: Variables, scope: Scope): Outcome[] {
  const node = setting.get('name').or(setting)
  const image = expanded(node.text ?? '', variables)
  return toolchainOfImage(image, scope.at(pathOf(node), node.line, `image: ${image}`))
}

/** The steps of `run`: a script, or a function that lives elsewhere. */
async function readRun(steps: readonly DataNode[], scope: Scope): Promise<Outcome[]> {
  const scripts = steps.flatMap(step => flattened(step.get('script')))
  const functions = steps.flatMap(step => flattened(step.get('step').or(step.get('func'))))
  const unknowns = functions.map(node =>
    scope
      .at(pathOf(node), node.line, `step: ${node.text ?? ''}`)
      .unknown(node.texts(), 'it is a step defined elsewhere'),
  )
  return [...unknowns, ...(await readCommands(scripts, scope))]
}

/** What a job that extends something unseen leaves open: all of it without a script of its own, else its preparation. */
function readUnseenParent(name: string, configuration: Configuration, scope: Scope): Outcome[] {
  const parent = configuration.unseenParentOf(name)
  if (!parent) return []
  const here = scope.at(pathOf(parent), parent.line, `extends: ${parent.text ?? ''}`)
  if (configuration.has(parent.text ?? ''))
    return [beyondLimit(here, parent.texts(), 'its chain of `extends` is too long')]
  const hasScript = isSet(configuration.get(name).get('script'))
  return [
    here.unknown(parent.texts(), 'it is defined in a file that could not be read', hasScript ? PREPARES : undefined),
  ]
}

/** What one run of a job does, whatever starts it. */
export async function readScripts(
  name: string,
  configuration: Configuration,
  variables: Variables,
  outer: Scope,
): Promise<Outcome[]> {
  const job = configuration.get(name)
  const setting = (key: string): DataNode => configuration.setting(job, key)
  const image = expanded(setting('image').get('name').or(setting('image')).text ?? '', variables)
  const scope = inJobImage(image, outer).named(name).withEnv(environmentOf(variables))
  const unseen = readUnseenParent(name, configuration, scope)
  // Without commands of its own, it only adjusts a job of a file that was not read.
  if (!isSet(job.get('script')) && !isSet(job.get('run'))) return unseen
  const commands = [...flattened(setting('before_script')), ...flattened(job.get('script'))]
  const after = setting('after_script')
  return [
    ...unseen,
    ...readImage(setting('image'), variables, scope),
    ...creditCleanTreeChecks([
      ...(await readCommands(commands, scope)),
      ...(await readRun(flattened(job.get('run')), scope)),
    ]),
    ...block(await readCommands(flattened(after), scope), {
      cause: 'allowed-to-fail',
      at: hopAt(pathOf(after), after.line, 'after_script:'),
      reason: 'a failure in `after_script` does not fail the job',
      fix: 'Move the command from `after_script` to `script`.',
    }),
  ]
}
