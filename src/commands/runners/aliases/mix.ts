import { flatMapInOrder } from '../../../support/collections.js'
import { childOf } from '../../../support/paths.js'
import { Arguments } from '../../arguments.js'
import { hopAt } from '../../hops.js'
import type { Outcome } from '../../outcome.js'
import type { Runner } from '../../runner.js'
import type { Scope } from '../../scope.js'
import { splitWords } from '../../split-words.js'
import { commandLine } from '../../words.js'
import { parseMixAliases } from './mix-aliases.js'

/** `mix do a + b`, or with the older commas. */
function tasksOfDo(args: readonly string[]): string[][] {
  const tasks: string[][] = [[]]
  for (const word of args) {
    if (word !== '+' && word !== ',') tasks.at(-1)?.push(word.replace(/,$/, ''))
    if (word === '+' || word.endsWith(',')) tasks.push([])
  }
  return tasks.filter(task => task.length > 0)
}

function runComposite(name: string, args: readonly string[], scope: Scope): Promise<Outcome[]> {
  const own = new Arguments(args, { valued: ['--app', '--cd'], stopAtOperand: true })
  const apps = own.values('--app').map(app => scope.cd(`apps/${app}`))
  return flatMapInOrder(apps.length > 0 ? apps : [scope], app =>
    name === 'cmd'
      ? app.cd(own.value('--cd')).script({ ...scope.hop, text: own.rest.join(' ') })
      : flatMapInOrder(tasksOfDo(own.rest), task => app.run(['mix', ...task])),
  )
}

export const mix: Runner = {
  name: 'Mix',
  follows: 'Aliases in `mix.exs`, `mix do` and `mix cmd`',
  programs: ['mix'],
  async targets({ files }, dir) {
    const path = childOf(dir, 'mix.exs')
    const aliases = (await files.parse(path, parseMixAliases)) ?? []
    return [...aliases].map(([name, steps]) => ({
      name,
      words: ['mix', name],
      at: hopAt(path, steps[0]?.line ?? 1, steps.map(step => step.text).join(', ')),
    }))
  },
  async resolve({ args: [name = '', ...args], scope }) {
    if (name === 'do' || name === 'cmd') return runComposite(name, args, scope)
    const path = childOf(scope.cwd, 'mix.exs')
    const steps = scope.isLost ? undefined : (await scope.files.parse(path, parseMixAliases))?.get(name)
    // Inside an alias, its own name means the task that it replaces.
    const inner = scope.enter(`${path}#${name}`)?.named(name)
    if (!steps || !inner) return undefined
    return flatMapInOrder(steps, step => {
      if (step.isFunction)
        return [inner.at(path, step.line, step.text).unknown([step.text], 'it is an Elixir function')]
      const words = ['mix', ...splitWords(step.text), ...(step === steps.at(-1) ? args : [])]
      return inner.at(path, step.line, commandLine(words)).run(words)
    })
  },
}
