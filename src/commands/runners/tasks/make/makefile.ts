import type { Hop } from '../../../../model/report.js'
import { refuseLong } from '../../../../parse/limits.js'
import { isGlob } from '../../../../support/globs.js'
import { fieldsOf } from '../../../../support/words.js'
import { hopAt } from '../../../hops.js'
import type { Scope, Script } from '../../../scope.js'
import { absolute, isKnown } from '../../../words.js'
import { Conditionals } from './conditionals.js'
import { wildcard } from './functions.js'
import { applied, Rules } from './rules.js'
import { assignmentIn, indexOutside, joined, type Line, logicalLines, stemOf, withoutComment } from './syntax.js'
import { Evaluation, Variables } from './variables.js'

const MAX_READS = 5000
const MAX_NESTING = 16
const DEFAULTS = {
  MAKE: 'make',
  CC: 'cc',
  CXX: 'g++',
  AR: 'ar',
  RM: 'rm -f',
  '.SHELLFLAGS': '-c',
  '.RECIPEPREFIX': '',
  '.DEFAULT_GOAL': '',
  MAKEFLAGS: '',
  MAKEFILE_LIST: '',
}
const DEFINE = /^((?:(?:export|override)\s+)*)define\s+(?![:+?]?=)/
/** Optional includes that hold a person's settings or a compiler's notes, and no targets. */
const LOCAL_INCLUDE = /env|local|\.(d|dep|deps)$/i

export const namesIn = (text: string): string[] => fieldsOf(text).map(name => name.replace(/^\.\/(?=.)/, ''))

/** The variables and rules of a Makefile and all that it includes. */
export class Makefile {
  readonly variables: Variables
  readonly rules: Rules
  /** The last line that sets `MAKEFLAGS`. */
  flagsAt?: Hop
  private reads = 0
  private nesting = 0

  constructor(
    private readonly scope: Scope,
    overrides: ReadonlyMap<string, string> = new Map(),
    goals: readonly string[] = [],
  ) {
    this.variables = new Variables(new Evaluation(scope))
    this.rules = new Rules(name => {
      const path = scope.path(name)
      return path !== undefined && scope.files.holds(path)
    })
    const here = absolute(scope.cwd)
    const given = { ...scope.env, SHELL: '/bin/sh', CURDIR: here, PWD: here, MAKECMDGOALS: goals.join(' ') }
    for (const [name, text] of Object.entries(DEFAULTS)) this.variables.set(name, text, 'default')
    for (const [name, text] of Object.entries(given)) this.variables.set(name, text, 'environment')
    for (const [name, text] of overrides) {
      this.variables.set(name, text, 'command line')
      this.variables.exported.add(name)
    }
  }

  async include(written: string, isOptional = false, isUndecided = false): Promise<void> {
    const path = this.scope.path(written)
    const lines = path && (await this.scope.files.parse(path, parseMakefile))
    if (!path || !lines) {
      if (!isOptional || !LOCAL_INCLUDE.test(written)) this.variables.evaluation.mayLackRules = true
      if (!isOptional) this.variables.evaluation.isPartial = true
      return
    }
    this.variables.set('MAKEFILE_LIST', `${this.variables.value('MAKEFILE_LIST')} ${written}`, 'default')
    await this.read(path, lines, isUndecided)
  }

  private async read(path: string, lines: readonly Line[], isUndecided: boolean): Promise<void> {
    const { variables } = this
    if (++this.reads > MAX_READS || this.nesting > MAX_NESTING) {
      variables.evaluation.cut()
      return
    }
    this.nesting++
    const conditionals = new Conditionals()
    let recipe: Script[] | undefined
    for (let index = 0; index < lines.length; index++) {
      const { line, text: raw } = lines[index] as Line
      if (recipe && raw.startsWith(variables.written('.RECIPEPREFIX')[0] ?? '\t')) {
        if (conditionals.truth !== false) recipe.push({ path, line, text: raw.slice(1) })
        continue
      }
      const text = withoutComment(raw).trimStart()
      if (!text || conditionals.read(text.trimEnd(), variables)) continue
      const end = DEFINE.test(text) ? endOfDefine(lines, index) : index
      const body = lines.slice(index + 1, end)
      index = end
      if (conditionals.truth === false) continue
      const undecided = isUndecided || conditionals.truth === undefined
      recipe = undefined
      if (text.startsWith('MAKEFLAGS')) this.flagsAt = hopAt(path, line, text)
      if (DEFINE.test(text)) this.define(text, body, undecided)
      else if (!(await this.directive(text, undecided))) recipe = this.rule({ path, line, text: raw }, undecided)
      for (const evaluated of variables.evaluation.pending.splice(0)) {
        await this.read(
          path,
          logicalLines(evaluated).map(each => ({ ...each, line })),
          undecided,
        )
      }
    }
    this.nesting--
  }

  private define(header: string, body: readonly Line[], isUndecided: boolean): void {
    const written = header.replace(DEFINE, '$1')
    const assignment = assignmentIn(written) ?? assignmentIn(`${written}=`)
    const text = body.map(each => joined(each.text)).join('\n')
    if (assignment) this.variables.assign({ ...assignment, text }, isUndecided)
  }

  /** False when the line is neither an assignment nor a directive. */
  private async directive(text: string, isUndecided: boolean): Promise<boolean> {
    const { variables } = this
    const assignment = assignmentIn(text)
    if (assignment) {
      variables.assign(assignment, isUndecided)
      return true
    }
    const word = /^([-s]?include|export|unexport|undefine|vpath)(?=\s|$)(?!\s*:)/.exec(text)?.[0]
    if (!word) return false
    const names = fieldsOf(variables.expand(text.slice(word.length)))
    if (text.trimEnd() === 'export') variables.evaluation.exportsAll = true
    for (const name of names) {
      if (word === 'export') variables.exported.add(name)
      else if (word === 'unexport') variables.exported.delete(name)
      else if (word === 'undefine') variables.unset(name)
      else if (word.endsWith('include')) {
        const found = isGlob(name) ? fieldsOf(wildcard(name, this.scope)) : []
        for (const each of found.length ? found : [name]) await this.include(each, word !== 'include', isUndecided)
      }
    }
    return true
  }

  /** Gives the list that the rule's recipe lines go into. */
  private rule({ path, line, text: raw }: Script, isUndecided: boolean): Script[] | undefined {
    const { variables, rules } = this
    const written = withoutComment(raw)
    const isBuilt = indexOutside(written, ':') < 0
    const text = isBuilt ? variables.expand(written) : written
    const colon = indexOutside(text, ':')
    if (colon < 0) return undefined
    const targets = namesIn(variables.expand(text.slice(0, colon).replace(/&$/, '')))
    if (!targets.every(isKnown)) variables.evaluation.mayLackRules = true
    const isDouble = text[colon + 1] === ':'
    const rest = text.slice(colon + (isDouble ? 2 : 1))
    const semicolon = indexOutside(rest, ';')
    const head = semicolon < 0 ? rest : rest.slice(0, semicolon)
    const assignment = assignmentIn(head) && assignmentIn(rest)
    if (assignment) {
      for (const target of targets) rules.addAssignment(target, assignment)
      return undefined
    }
    const parts = variables.expand(head).split(':')
    const pattern = parts.length > 1 && parts[0]?.includes('%') ? parts.shift()?.trim() : undefined
    const [prerequisites = [], orderOnly = []] = parts.join(':').split('|').map(namesIn)
    const recipe = semicolon < 0 ? [] : [{ path, line, text: rest.slice(semicolon + 1) }]
    const rule = { at: hopAt(path, line, written), prerequisites, orderOnly, recipe, adds: isDouble || isUndecided }
    for (const target of targets) {
      rules.add(target, pattern ? applied(rule, stemOf(pattern, target) ?? '') : rule)
      if (target === '.EXPORT_ALL_VARIABLES') variables.evaluation.exportsAll = true
      const canBeDefault = !target.includes('%') && (!target.startsWith('.') || target.includes('/'))
      if (canBeDefault && !variables.written('.DEFAULT_GOAL')) variables.set('.DEFAULT_GOAL', target, 'file')
    }
    return recipe
  }
}

function endOfDefine(lines: readonly Line[], start: number): number {
  for (let index = start, depth = 0; index < lines.length; index++) {
    const text = (lines[index] as Line).text.trim()
    if (DEFINE.test(text)) depth++
    else if (/^endef\b/.test(text) && --depth <= 0) return index
  }
  return lines.length
}

function parseMakefile(text: string): Line[] {
  refuseLong(text)
  return logicalLines(text)
}
