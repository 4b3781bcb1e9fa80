import type { DataNode } from '../../../parse/data-node.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { childOf } from '../../../support/paths.js'
import { code, fieldsOf } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { resolveTool } from '../../catalogue/resolve-tool.js'
import { hopAt } from '../../hops.js'
import type { Outcome } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import { type Scope, scriptAt } from '../../scope.js'
import { isOnlyTaskName } from '../../task-names.js'
import { commandLine, isKnown } from '../../words.js'

const DIRECTORY = ['-d', '--working-dir']
/** A script cannot take the name of one of these. */
const OWN_COMMANDS =
  fieldsOf(`about archive audit bump check-platform-reqs clear-cache config create-project depends diagnose dump-autoload
  dumpautoload global i init install licenses outdated reinstall remove require self-update show status u update upgrade validate why`)
const CALLBACK = /^[\w\\]+::\w+$|^[\w\\]+Command$/

function scriptNamed(manifest: DataNode, name: string): DataNode {
  const aliased = manifest
    .get('scripts-aliases')
    .entries()
    .find(([, names]) => names.texts().includes(name))
  return manifest.get('scripts', name).or(manifest.get('scripts', aliased?.[0] ?? name))
}

function runScript(path: string, script: DataNode, args: readonly string[], scope: Scope): Promise<Outcome[]> {
  return flatMapInOrder(script.items(), node => {
    const written = node.text ?? ''
    if (written.startsWith('@putenv ') || written.startsWith('Composer\\Config::')) return []
    if (CALLBACK.test(written)) return [scope.at(path, node.line, written).unknown([written], 'it is PHP code')]
    const passed = commandLine(args)
    const text = /@(no_)?additional_args/.test(written)
      ? written.replace('@no_additional_args', '').replace('@additional_args', () => passed)
      : `${written} ${passed}`
    const command = text.replace(/^@(php|composer) /, '$1 ').replace(/^@(\S+)/, 'composer run-script $1 --')
    return scope.script(scriptAt(path, node, command.trim().replace(/ --$/, '')))
  })
}

export const composer: Runner = {
  name: 'Composer',
  follows: 'Scripts with `@script`, `@php` and `@composer`, their aliases, `exec` and `--working-dir`',
  programs: ['composer'],
  async targets({ files }, dir) {
    const path = childOf(dir, 'composer.json')
    return (await files.json(path))
      .get('scripts')
      .entries()
      .filter(([name]) => !/^(pre|post)-/.test(name))
      .map(([name, node]) => ({
        name,
        words: ['composer', 'run-script', name],
        at: hopAt(path, node.line, node.texts().join(' && ')),
      }))
  },
  async resolve(call) {
    const args = new Arguments(call.args, { valued: [...DIRECTORY, '--timeout'] })
    const scope = call.scope.cd(args.value(...DIRECTORY))
    const [command, ...operands] = args.operands
    if (command === undefined || OWN_COMMANDS.includes(command)) return resolveTool({ ...call, scope })
    if (command === 'exec') return scope.run([...operands, ...args.rest])
    const isRun = command === 'run' || command === 'run-script'
    const name = isRun ? operands.shift() : command
    if (name === undefined) return []
    if (!isKnown(name) || scope.isLost) return [scope.unknown(call.words, 'its script is chosen at run time')]

    const path = childOf(scope.cwd, 'composer.json')
    const manifest = await scope.files.json(path)
    const script = scriptNamed(manifest, name)
    if (script.exists) {
      const inner = scope.enter(`${path}#${name}`)
      return inner ? runScript(path, script, [...operands, ...args.rest], inner.named(name)) : []
    }
    // Without `run-script`, the name may be a plugin's command.
    const isTask = isRun || (isOnlyTaskName(name) && !OWN_COMMANDS.some(each => each.startsWith(name)))
    if (!isTask || !manifest.exists) return resolveTool({ ...call, scope })
    return [scope.missing(call.words, `${code(path)} has no script ${code(name)}`)]
  },
}
