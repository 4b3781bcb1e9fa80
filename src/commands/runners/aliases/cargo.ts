import type { DataNode } from '../../../parse/data-node.js'
import type { Files } from '../../../project/files.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { childOf, selfAndAncestors } from '../../../support/paths.js'
import { Arguments } from '../../arguments.js'
import { kindsSuggestedBy } from '../../hints.js'
import { hopAt } from '../../hops.js'
import type { Runner } from '../../runner.js'
import { splitWords } from '../../split-words.js'
import { commandLine } from '../../words.js'
import { runCargoMake } from './cargo-make.js'

/** An alias cannot take the name of one of these. */
const BUILT_IN =
  'add bench build check clean doc fetch fix install metadata package publish run rustc rustdoc test tree update vendor'.split(
    ' ',
  )

interface Alias {
  readonly name: string
  readonly path: string
  readonly line: number
  readonly words: readonly string[]
}

const wordsIn = (node: DataNode): string[] => (node.isList ? node.texts() : splitWords(node.text ?? ''))

async function aliasesIn(files: Files, dir: string): Promise<Alias[]> {
  const path = files.firstIn(childOf(dir, '.cargo'), ['config', 'config.toml'])
  if (!path) return []
  return (await files.toml(path))
    .get('alias')
    .entries()
    .map(([name, node]) => ({ name, path, line: node.line, words: wordsIn(node) }))
}

export const cargo: Runner = {
  name: 'Cargo',
  follows: 'Aliases in `.cargo/config.toml`, and cargo-make tasks with their dependencies. An xtask is unknown',
  programs: ['cargo'],
  targets: async ({ files }, dir) =>
    (await aliasesIn(files, dir)).map(({ name, path, line, words }) => ({
      name,
      words: ['cargo', name],
      at: hopAt(path, line, `cargo ${commandLine(words)}`),
    })),
  async resolve({ args, words, scope }) {
    const given = args[0]?.startsWith('+') ? args.slice(1) : args
    const [name = '', ...rest] = new Arguments(given, { valued: ['-Z', '--config', '--color'], stopAtOperand: true })
      .rest
    if (name === 'run') {
      const own = new Arguments(rest, {
        valued: [
          '-p',
          '--package',
          '--bin',
          '--example',
          '--manifest-path',
          '-F',
          '--features',
          '--profile',
          '--target',
        ],
      })
      const says = [...own.values('-p', '--package', '--bin'), ...own.operands, ...own.rest]
      const hinted = kindsSuggestedBy(says, [])
      return [scope.unknown(words, 'it is a program whose work cannot be read', hinted.length > 0 ? hinted : undefined)]
    }
    if (BUILT_IN.includes(name)) return undefined
    const aliases = await flatMapInOrder(selfAndAncestors(scope.cwd), dir => aliasesIn(scope.files, dir))
    const alias = aliases.find(each => each.name === name)
    const inner = alias && scope.enter(`${alias.path}#${name}`)
    if (!alias || !inner) return name === 'make' ? runCargoMake(rest, { words, scope }) : undefined
    const before = given.slice(0, given.length - rest.length - 1)
    const expanded = ['cargo', ...before, ...alias.words, ...rest]
    return inner.at(alias.path, alias.line, commandLine(expanded)).named(name).run(expanded)
  },
}
