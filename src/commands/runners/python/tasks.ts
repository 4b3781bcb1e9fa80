import type { DataNode } from '../../../parse/data-node.js'
import { childOf, parentOf } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { hopAt } from '../../hops.js'
import type { Outcome } from '../../outcome.js'
import type { Call, Target } from '../../runner.js'
import type { Environment, Scope } from '../../scope.js'
import { commandLine, isKnown, UNKNOWN } from '../../words.js'

export const environmentIn = (table: DataNode): Environment =>
  Object.fromEntries(table.entries().map(([name, node]) => [name, node.text ?? UNKNOWN]))

/** None for a private task. */
export const targetOf = (path: string, name: string, node: DataNode, command: readonly string[]): Target[] =>
  name.startsWith('_') ? [] : [{ name, words: [...command, name], at: hopAt(path, node.line, node.text ?? name) }]

export const targetsIn = (path: string, table: DataNode, command: readonly string[]): Target[] =>
  table.entries().flatMap(([name, node]) => targetOf(path, name, node, command))

/** The answer for a task that is not declared; `isCertain` is false when part of the settings could not be read. */
export function noSuchTask(
  { words, scope }: Pick<Call, 'words' | 'scope'>,
  name: string,
  isCertain: boolean,
): Outcome[] {
  if (!isKnown(name)) return [scope.unknown(words, 'its task is chosen at run time')]
  if (!isCertain) return [scope.unknown(words, 'the settings that declare its task could not be read')]
  return [scope.missing(words, `there is no task ${code(name)}`)]
}

/** Fills `{args}` and `{args:default}`, or else appends the arguments. */
export function withArguments(text: string, args: readonly string[]): string {
  const given = commandLine(args)
  if (!text.includes('{args')) return `${text.trimEnd()} ${given}`.trimEnd()
  return text.replace(/\{args(?::([^{}]*))?\}/g, (_, fallback: string | undefined) => given || (fallback ?? ''))
}

/** The words after each use of a flag that takes several. */
export function groupsAfter(flag: string, args: readonly string[]): string[][] {
  const groups: string[][] = []
  let open: string[] | undefined
  for (const arg of args) {
    if (arg === '--') break
    if (arg.startsWith(`${flag}=`)) groups.push([arg.slice(flag.length + 1)])
    if (!arg.startsWith('-')) open?.push(arg)
    else open = arg === flag ? [] : undefined
    if (arg === flag && open) groups.push(open)
  }
  return groups
}

/** A table below `[tool]` in the nearest pyproject.toml. */
export async function toolTable({ files, cwd }: Pick<Scope, 'files' | 'cwd'>, ...keys: string[]): Promise<Table> {
  const path = files.nearest(cwd, ['pyproject.toml']) ?? childOf(cwd, 'pyproject.toml')
  const root = await files.toml(path)
  return { path, dir: parentOf(path), table: root.get('tool', ...keys) }
}

export interface Table {
  readonly path: string
  readonly dir: string
  readonly table: DataNode
}

/** The targets of a table of tasks, when `dir` itself declares it. */
export const ownTargets = ({ path, dir: home, table }: Table, dir: string, command: readonly string[]): Target[] =>
  home === dir ? targetsIn(path, table, command) : []
