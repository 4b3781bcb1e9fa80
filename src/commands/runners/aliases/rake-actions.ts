import { flatMapInOrder } from '../../../support/collections.js'
import { oneLine } from '../../../support/words.js'
import { hopAt } from '../../hops.js'
import { tooManyTasks } from '../../limits.js'
import { type Blocker, block, type Outcome } from '../../outcome.js'
import { type Bindings, type Statement, stringsIn, turnsOf } from '../../ruby-outline.js'
import type { Scope } from '../../scope.js'
import { commandLine, UNKNOWN } from '../../words.js'

/** Statements that run no check. */
const INERT =
  /^(puts|print|p|warn|abort|raise|fail|exit|next|return|require|require_relative|mkdir_p|rm|rm_f|rm_rf|cp|cp_r|mv|touch|FileUtils|File|ENV|if|unless|else|elsif|case|when|begin|rescue|ensure)\b/

const LITERAL_ASSIGNMENT = /^\w+ (=|<<|\+=) (["'[{/\d:]|%[wi]|true|false|nil|ENV|File)/
const RESCUES_ALL = /^rescue( (StandardError|RuntimeError|Exception))?( => \w+)?$/

export interface Actions {
  readonly path: string
  /** Statements that may still be read. Nested loops multiply them. */
  readonly budget: { left: number }
  /** True when the task looks at `$?`, or uses the value of the block. */
  readonly readsStatus: boolean
  invoke(name: string, scope: Scope): Promise<Outcome[]>
}

const onlyPrints = (body: readonly Statement[]): boolean =>
  body.every(each => /^(puts|warn|print|p|nil)\b/.test(each.text))

function commandOf(written: string, bindings: Bindings): string {
  const list = written
    .replace(/^[ (]*\{[^{}]*\},/, '')
    .replace(/( (if|unless|or|do)| \|\||, \w+:)( [^"']{0,2000})?$/, '')
    .replace(/\) (or|\|\|) .*/, '')
  const words = stringsIn(list, bindings)
  return words.length === 1 || /["'] \+ /.test(list) ? words.join('') : commandLine(words)
}

/** Set only when the status of a command is certainly dropped. */
function dropsStatus({ text, body }: Statement, { readsStatus }: Actions): Pick<Blocker, 'reason' | 'fix'> | undefined {
  if (readsStatus) return undefined
  if (/^system\b/.test(text) && !/exception: true|\|\||&&| or | and /.test(text)) {
    return { reason: '`system` does not fail the task', fix: 'Call `sh` instead of `system`.' }
  }
  const isHandled = body.length > 0 && /^sh\b/.test(text) && onlyPrints(body)
  return isHandled ? { reason: 'the block of `sh` takes its failure', fix: 'Remove the block.' } : undefined
}

function hiddenBy(statement: Statement, why: Pick<Blocker, 'reason' | 'fix'>, path: string): Blocker {
  return { cause: 'status-hidden', at: hopAt(path, statement.line, statement.text), ...why }
}

async function runAction(statement: Statement, bindings: Bindings, actions: Actions, scope: Scope): Promise<Outcome[]> {
  const { path, budget } = actions
  const { line, text, body } = statement
  const unknown = (): Outcome[] => [scope.at(path, line, text).unknown([oneLine(text, 79)], 'it is Ruby code')]
  if (--budget.left < 0) return budget.left === -1 ? [tooManyTasks(scope, ['rake'])] : []
  const [, method, written = ''] = /(?:^|[ (!])(sh|system|exec|ruby)([ (].*)/.exec(text) ?? []
  if (method && !/["']/.test(text.slice(0, text.length - written.length))) {
    const command = commandOf(written, bindings)
    const outcomes = await scope.script({ path, line, text: method === 'ruby' ? `ruby ${command}` : command })
    const why = dropsStatus(statement, actions)
    return block(outcomes, why && hiddenBy(statement, why, path))
  }
  const invoked = /Rake(?:::Task|\.application)\[([^\]]{0,400})\]\.(?:invoke|execute)/.exec(text)?.[1]
  if (invoked) return actions.invoke(stringsIn(invoked, bindings)[0] ?? UNKNOWN, scope.at(path, line, text))
  if (body.length === 0) return INERT.test(text) || LITERAL_ASSIGNMENT.test(text) ? [] : unknown()
  const directory = /^(?:Dir\.chdir|(?:FileUtils\.)?(?:cd|chdir))\b(.*) do$/.exec(text)?.[1]
  const inner = directory ? scope.cd(stringsIn(directory, bindings).join('/')) : scope
  const readsStatus = actions.readsStatus || /=|\.(all|map)|^(unless|if) .* do$/.test(text)
  return flatMapInOrder(turnsOf(text, bindings) ?? [bindings], turn =>
    runActions(body, turn, { ...actions, readsStatus }, inner),
  )
}

/** What the block of a task runs. */
export function runActions(
  statements: readonly Statement[],
  bindings: Bindings,
  actions: Actions,
  scope: Scope,
): Promise<Outcome[]> {
  return flatMapInOrder([...statements.entries()], async ([index, statement]) => {
    const outcomes = await runAction(statement, bindings, actions, scope)
    const next = statements[index + 1]
    if (!next || !RESCUES_ALL.test(next.text) || !onlyPrints(next.body)) return outcomes
    return block(
      outcomes,
      hiddenBy(next, { reason: '`rescue` hides its failure', fix: 'Raise the error again.' }, actions.path),
    )
  })
}
