import { wordsOf } from '../../../ecosystems/ecosystem.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { childOf } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { Arguments } from '../../arguments.js'
import { isMissing, type Outcome } from '../../outcome.js'
import type { Call, Runner } from '../../runner.js'
import { nearestPackage, packageGraph } from './packages.js'
import { hasScript } from './scripts.js'
import { selectByFilters } from './selectors.js'
import { runScriptOrProgram, withoutSeparator } from './shorthand.js'

const SYNTAX = {
  valued: ['-F', '--filter', '--cwd', '--env-file', '--config', '--elide-lines', '-e'],
  stopAtOperand: true,
}
/** It refuses these, and does not look for a script. */
const RESERVED = wordsOf('auth cloud config deploy login logout use')
const OWN_COMMANDS = [
  ...RESERVED,
  ...wordsOf(`a add audit build c ci create dedupe exec help i info init install link list outdated patch pm prune publish
    remove repl rm test uninstall unlink update upgrade whoami why`),
]
/** Its own in 1.5, unless a script has the name. */
const YIELDING = wordsOf('check compile fmt lint')
const ENDINGS = wordsOf('ts tsx mts cts js jsx mjs cjs').flatMap(each => [`.${each}`, `/index.${each}`])

/** A command of Bun's own that can only fail, where the script of that name was meant. */
async function hiddenScript(
  command: string,
  after: readonly string[],
  { words, scope }: Call,
): Promise<Outcome[] | undefined> {
  // Its settings can give the bundler its entry points.
  const bundlesNothing =
    command === 'build' &&
    after.length === 0 &&
    !(await scope.files.text(childOf(scope.cwd, 'bunfig.toml')))?.includes('entryPoints')
  const here = bundlesNothing || RESERVED.includes(command) ? await nearestPackage(scope) : undefined
  if (!here || !hasScript(here, command)) return undefined
  const step = scope.missing(
    words,
    `${code(command)} is a command of Bun's own, which does not run the script of that name`,
  )
  return [isMissing(step) ? { ...step, subcommand: { word: command, meant: `bun run ${command}` } } : step]
}

export const bun: Runner = {
  name: 'Bun',
  follows: 'Scripts, `x`, `--cwd`, `--filter` and `--workspaces`',
  programs: ['bun'],
  async resolve(call) {
    const { args, words, scope: outer } = call
    const before = new Arguments(args, SYNTAX)
    const [command, ...after] = before.rest
    if (command === 'x') return outer.run(['bunx', ...after])
    const operands = command === 'run' ? new Arguments(after, SYNTAX).rest : before.rest
    const flags = new Arguments(args.slice(0, args.length - operands.length), { valued: SYNTAX.valued })
    const isSpread = flags.has('-F', '--filter', '--workspaces')
    if (command === undefined) return undefined
    if (OWN_COMMANDS.includes(command) && !isSpread)
      return args[0] === command ? hiddenScript(command, after, call) : undefined

    const scope = outer.cd(flags.value('--cwd'))
    const [name, ...rest] = operands
    if (name === undefined) return []
    if (/\.[cm]?[jt]sx?$/.test(name)) return scope.run(['node', ...operands])
    const packages = isSpread
      ? selectByFilters(flags.values('-F', '--filter'), await packageGraph(scope), scope).packages
      : [(await nearestPackage(scope)) ?? []].flat()
    const isScript = isSpread || packages.some(each => hasScript(each, name))
    if (!isScript && YIELDING.includes(command)) return undefined
    // Without a script of that name, it runs a file.
    const file = isScript
      ? undefined
      : ENDINGS.map(ending => name + ending).find(each => scope.files.has(scope.path(each) ?? ''))
    if (file) return scope.run(['node', file, ...rest])
    const ifPresent = flags.has('--if-present')
    // With these, every operand is a script.
    const requests = flags.has('--parallel', '--sequential')
      ? operands.map(each => ({ name: each, args: [], ifPresent }))
      : [{ name, args: withoutSeparator(rest), ifPresent }]
    const inner = packages.length > 1 && !flags.has('--parallel', '--sequential') ? scope.inGraphOrder() : scope
    return flatMapInOrder(requests, request => runScriptOrProgram(packages, request, { words, scope: inner }))
  },
}
