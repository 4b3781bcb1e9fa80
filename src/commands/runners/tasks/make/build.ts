import { posix } from 'node:path'
import { MAX_TASKS } from '../../../../model/limits.js'
import type { Hop } from '../../../../model/report.js'
import { flatMapInOrder, unique } from '../../../../support/collections.js'
import { code, fieldsOf, place } from '../../../../support/words.js'
import { ignoredBy } from '../../../blockers.js'
import { hopAt } from '../../../hops.js'
import { tooManyTasks } from '../../../limits.js'
import { type Blocker, block, type Outcome } from '../../../outcome.js'
import type { Scope, Script } from '../../../scope.js'
import { shellOptionsOf } from '../../../shell/options.js'
import { isKnown, UNKNOWN } from '../../../words.js'
import type { Makefile } from './makefile.js'
import type { Rule } from './rules.js'
import { assignmentIn, logicalLines } from './syntax.js'
import type { Variables } from './variables.js'

const PREFIX = /^[\s@+-]*/
const COMPILED = ['c', 'cc', 'cpp']

function automaticVariables(target: string, rules: readonly Rule[]): [string, string][] {
  const all = rules.flatMap(rule => rule.prerequisites)
  const values = {
    '@': [target],
    '<': all.slice(0, 1),
    '^': unique(all),
    '?': unique(all),
    '+': all,
    '*': fieldsOf(rules[0]?.stem ?? ''),
  }
  return Object.entries(values).flatMap(([name, words]): [string, string][] => [
    [name, words.join(' ')],
    [`${name}D`, words.map(word => posix.dirname(word)).join(' ')],
    [`${name}F`, words.map(word => posix.basename(word)).join(' ')],
  ])
}

/** One run of Make, which makes each target once. */
export class Build {
  private readonly made = new Set<string>()

  constructor(
    private readonly makefile: Makefile,
    private readonly scope: Scope,
    private readonly alwaysMake: boolean,
  ) {}

  async make(target: string, inherited = this.makefile.variables, neededAt?: Hop): Promise<Outcome[]> {
    if (this.made.has(target) || this.made.size > MAX_TASKS) return []
    this.made.add(target)
    if (this.made.size > MAX_TASKS) return [tooManyTasks(this.scope, ['make', target])]
    const rules = this.makefile.rules.for(target)
    const [first] = rules
    if (!first) return this.withoutRule(target, neededAt)
    const variables = inherited.layer()
    for (const assignment of this.makefile.rules.assignmentsFor(target)) variables.assign(assignment)
    const before = await flatMapInOrder(rules, ({ prerequisites, orderOnly, at }) =>
      flatMapInOrder(this.expandedAgain([...prerequisites, ...orderOnly], target, rules, variables), name =>
        this.make(name, variables, at),
      ),
    )
    const own = await flatMapInOrder(rules, rule =>
      rule.recipe.length
        ? this.run(target, rule, variables.layer(automaticVariables(target, rule.adds ? [rule] : rules)))
        : [],
    )
    const ignored = this.makefile.rules.listing('.IGNORE', target) ?? this.makefile.rules.listing('.IGNORE', '')
    return [...before, ...block(own, this.upToDate(target, rules) ?? (ignored && ignoredBy(ignored, '.IGNORE')))]
  }

  private expandedAgain(names: string[], target: string, rules: readonly Rule[], variables: Variables): string[] {
    if (!this.makefile.rules.explicit.has('.SECONDEXPANSION')) return names
    return fieldsOf(variables.layer(automaticVariables(target, rules)).expand(names.join(' ')))
  }

  private async withoutRule(target: string, neededAt?: Hop): Promise<Outcome[]> {
    const { rules, variables } = this.makefile
    const { scope } = this
    const words = ['make', target]
    const stem = target.replace(/\.o$/, '')
    const source = COMPILED.map(extension => `${stem}.${extension}`).find(rules.exists)
    if (source) return scope.run(['cc', '-c', source])
    const isPartial = variables.evaluation.isPartial || variables.evaluation.mayLackRules
    if (!isKnown(target)) {
      // Among prerequisites this is nearly always a list of source files.
      return neededAt ? [] : [scope.unknown(words, 'its target is chosen at run time')]
    }
    if (isPartial && !(neededAt && rules.exists(target))) {
      return [scope.unknown(words, `${code(target)} may be defined in a part of the Makefile that cannot be read`)]
    }
    if (neededAt || rules.exists(target) || rules.listing('.PHONY', target)) return []
    return [
      scope.missing(
        words,
        `${code(scope.path(fieldsOf(variables.value('MAKEFILE_LIST'))[0] ?? '') ?? 'Makefile')} has no target ${code(target)}`,
      ),
    ]
  }

  /** A target that is named like a file or directory, and needs nothing, never runs unless it is phony. */
  private upToDate(target: string, own: readonly Rule[]): Blocker | undefined {
    const { rules, variables } = this.makefile
    const at = own[0]?.at
    const mayRun =
      this.alwaysMake ||
      variables.evaluation.isPartial ||
      variables.evaluation.mayLackRules ||
      [target, UNKNOWN].some(name => rules.listing('.PHONY', name)) ||
      own.some(rule => rule.adds || rule.prerequisites.length > 0)
    if (!at || mayRun || !rules.exists(target)) return undefined
    const reason = `Make skips ${code(target)}, because a file or directory has that name`
    return { cause: 'condition', at, reason, fix: `Add ${code(`.PHONY: ${target}`)} above ${place(at)}.` }
  }

  private run(target: string, { recipe }: Rule, variables: Variables): Promise<Outcome[]> {
    const expanded = recipe.flatMap(line => commandsOf(line, variables))
    const [first] = expanded
    const oneShell = first && this.makefile.rules.explicit.has('.ONESHELL')
    const options = shellOptionsOf(fieldsOf(`${variables.value('SHELL')} ${variables.value('.SHELLFLAGS')}`))
    const errexit = options.errexit || this.makefile.rules.explicit.has('.POSIX')
    const scope = this.scope.named(target).withEnv(variables.environment())
    return flatMapInOrder(oneShell ? [{ ...first, ...asOneScript(expanded) }] : expanded, async command => {
      const outcomes = await scope.script(command, { ...options, errexit, pipefailFix: PIPEFAIL_FIX })
      return block(
        outcomes,
        command.isIgnored ? ignoredBy(hopAt(command.path, command.line, `-${command.text}`), '-') : undefined,
      )
    })
  }
}

const PIPEFAIL_FIX = 'set `SHELL := bash` and `.SHELLFLAGS := -o pipefail -c` in the Makefile'

/** One recipe line gives several commands when a variable in it holds several lines. */
function commandsOf({ path, line, text }: Script, variables: Variables): (Script & { isIgnored: boolean })[] {
  const lines = logicalLines(variables.expand(text.replaceAll('\\\n\t', '\\\n'), true))
  for (const evaluated of variables.evaluation.pending.splice(0)) {
    const assignment = assignmentIn(evaluated)
    if (assignment) variables.assign(assignment)
  }
  const isIgnored = (each: string): boolean => PREFIX.exec(each)?.[0].includes('-') ?? false
  return lines.map(each => ({
    path,
    line,
    text: each.text.replace(PREFIX, ''),
    keepsLines: lines.length === 1,
    isIgnored: isIgnored(text) || isIgnored(each.text),
  }))
}

function asOneScript(commands: readonly Script[]): Pick<Script, 'text' | 'keepsLines'> {
  const lines: string[] = []
  const start = commands[0]?.line ?? 1
  for (const { line, text } of commands) {
    while (lines.length < line - start) lines.push('')
    lines.push(...text.split('\n'))
  }
  return { text: lines.join('\n'), keepsLines: commands.every(each => each.keepsLines) }
}
