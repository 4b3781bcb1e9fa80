import { MAX_TASKS } from '../../../../model/limits.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { parentOf } from '../../../../support/paths.js'
import { ignoredBy } from '../../../blockers.js'
import { hopAt } from '../../../hops.js'
import { tooManyTasks } from '../../../limits.js'
import { block, type Outcome } from '../../../outcome.js'
import type { Scope } from '../../../scope.js'
import { shellOptionsOf } from '../../../shell/options.js'
import { logicalLines } from '../make/syntax.js'
import { runBody } from '../recipes.js'
import { type Bindings, Expressions, interpolate } from './expression.js'
import { Justfile, type Recipe } from './justfile.js'

const MAX_MODULE_DEPTH = 16

interface Found {
  readonly justfile: Justfile
  readonly recipe?: Recipe
}

/** Takes a recipe's name, after any modules, off the front of `words`. */
export async function takeRecipe(justfile: Justfile, words: string[], depth = 0): Promise<Found> {
  const word = words.shift()
  if (word === undefined) return { justfile, recipe: justfile.defaultRecipe }
  const [name = '', ...inner] = (justfile.aliases.get(word) ?? word).split('::')
  if (!justfile.modules.has(name) || depth > MAX_MODULE_DEPTH) return { justfile, recipe: justfile.recipes.get(name) }
  const path = justfile.modules.get(name) ?? ''
  words.unshift(...inner)
  return takeRecipe(await Justfile.read(path, justfile.scope.in(parentOf(path))), words, depth + 1)
}

/** One run of just, which runs each recipe once for each list of arguments. */
export class Session {
  private readonly ran = new Set<string>()

  constructor(private readonly scope: Scope) {}

  /** Takes the recipe's arguments off the front of `words`. */
  async run(justfile: Justfile, recipe: Recipe, words: string[]): Promise<Outcome[]> {
    const parameters = new Map<string, string>()
    const bindings = { scope: justfile.scope, value: (name: string) => parameters.get(name) ?? justfile.value(name) }
    const header = new Expressions(recipe.tokens, bindings)
    const env = justfile.environment()
    const args: string[] = []
    while (!header.isDone && !header.accept(':')) {
      const isVariadic = header.accept('*') || header.accept('+')
      const isExported = header.accept('$') || justfile.isOn('export')
      const name = header.next()
      const fallback = header.accept('=') ? [header.value()] : []
      const given = words.splice(0, isVariadic ? words.length : 1)
      const values = given.length ? given : fallback
      args.push(...values)
      parameters.set(name, values.join(' '))
      if (isExported) env.push([name, values.join(' ')])
    }

    const key = [recipe.path, recipe.name, ...args].join('\0')
    const inner = this.scope.enter(key)?.named(recipe.name).withEnv(Object.fromEntries(env))
    if (!inner || this.ran.has(key) || this.ran.size > MAX_TASKS) return []
    if (this.ran.add(key).size > MAX_TASKS) return [tooManyTasks(inner, ['just', recipe.name])]
    const before = await this.dependencies(justfile, header)
    const directory = recipe.attributes.get('working-directory')?.[0]
    const placed = inner.in(justfile.scope.cwd).cd(justfile.strings('working-directory')?.[0]).cd(directory)
    const isPositional = justfile.isOn('positional-arguments') || recipe.attributes.has('positional-arguments')
    const own = await runRecipe(
      justfile,
      recipe,
      bindings,
      isPositional ? args : [],
      recipe.attributes.has('no-cd') ? inner : placed,
    )
    return [...before, ...own, ...(await this.dependencies(justfile, header))]
  }

  private async dependencies(owner: Justfile, header: Expressions): Promise<Outcome[]> {
    const outcomes: Outcome[][] = []
    while (!header.isDone && !header.accept('&&')) {
      const words = header.accept('(') ? [header.next(), ...header.list()] : [header.next()]
      const command = ['just', ...words]
      const { justfile, recipe } = await takeRecipe(owner, words)
      outcomes.push(
        recipe
          ? await this.run(justfile, recipe, words)
          : [this.scope.unknown(command, 'a recipe that it depends on cannot be read')],
      )
    }
    return outcomes.flat()
  }
}

function runRecipe(
  justfile: Justfile,
  recipe: Recipe,
  bindings: Bindings,
  args: readonly string[],
  scope: Scope,
): Promise<Outcome[]> {
  const { path, body, bodyLine, attributes } = recipe
  const lines = body.map(line => interpolate(line, bindings))
  const script = attributes.get('script')
  if (script || lines.find(line => line.trim())?.startsWith('#!')) {
    const interpreter = script?.length ? script : justfile.strings('script-interpreter')
    return runBody(
      { path, line: bodyLine, text: lines.join('\n'), keepsLines: true },
      interpreter ?? ['sh', '-eu'],
      args,
      scope,
    )
  }
  return flatMapInOrder(logicalLines(lines.join('\n')), async ({ line: offset, text }) => {
    const line = bodyLine + offset - 1
    const prefix = /^[@-]{0,2}/.exec(text)?.[0] ?? ''
    const command = { path, line, text: text.slice(prefix.length), keepsLines: true }
    const outcomes = await scope.script(command, { ...shellOptionsOf(justfile.strings('shell') ?? []), args })
    return block(outcomes, prefix.includes('-') ? ignoredBy(hopAt(path, line, text), '-') : undefined)
  })
}
