import { setupOf } from '../../checks/setups.js'
import { configuredTools } from '../../commands/catalogue/configs.js'
import { toolById } from '../../commands/catalogue/index.js'
import type { Tool } from '../../commands/catalogue/tool.js'
import { isInvocation } from '../../commands/outcome.js'
import { ecosystemOf, type Family } from '../../ecosystems/ecosystems.js'
import { findAsync, flatMapAsync, unique, uniqueBy } from '../../support/collections.js'
import { baseName, depthOf, isWithin, ROOT } from '../../support/paths.js'
import { code, listOf } from '../../support/words.js'
import { type Criterion, notApplicable, type Repo, type Result, unmeasured } from '../criterion.js'
import { commandOf, lineOfRun } from '../readers/evidence.js'
import { gatesOver, lintGates, unseenGate } from '../readers/gates.js'
import { mainCode } from '../readers/main-code.js'
import { NAMING_READERS, UNREAD_LINTERS } from '../readers/naming-rules.js'
import { isOwn, pathsOf, productionFiles } from '../readers/sources.js'
import { notReadForLanguage } from '../readers/unread.js'

interface Linter {
  readonly tool: Tool
  readonly dir: string
  readonly path?: string
}

const MAX_CONFIGS = 30
const NAMING_LINTS = '(?:warnings|nonstandard[-_]style|non[-_]snake[-_]case)'
const DENYING_LINE = new RegExp(
  `^(?:#!\\[(?:deny|forbid)\\([^)]{0,300}\\b${NAMING_LINTS}|${NAMING_LINTS} = .{0,20}"(?:deny|forbid)")`,
  'm',
)
const FAILS_ON_WARNINGS = /--max-warnings[= ]0|--error-on-warnings/

async function lintersOf(repo: Repo, families: readonly Family[]): Promise<Linter[]> {
  const configured = (await configuredTools(repo))
    .filter(({ path }) => isOwn(repo, path))
    .sort((a, b) => depthOf(a.path) - depthOf(b.path))
  const withConfig = new Set(configured.map(({ tool }) => tool))
  const run = repo.checks.runs.filter(isInvocation).flatMap(({ tool: id, configs }) => {
    const tool = toolById(id)
    return tool && (configs?.length || !withConfig.has(tool)) ? [{ tool, dir: ROOT, path: configs?.[0] }] : []
  })
  // Spotless only formats, but for Kotlin it can run ktlint.
  const hasKotlin = mainCode(repo).files.some(({ language }) => language?.name === 'Kotlin')
  const linters = [...configured, ...run].filter(
    ({ tool }) =>
      (NAMING_READERS.has(tool.id) || UNREAD_LINTERS.has(tool.id) || (tool.id === 'spotless' && hasKotlin)) &&
      (tool.families?.some(family => families.includes(family)) ?? true),
  )
  return uniqueBy(linters, ({ tool, path }) => `${tool.id} ${path}`).slice(0, MAX_CONFIGS)
}

async function judgeLinter(repo: Repo, { tool, dir, path }: Linter): Promise<Result[]> {
  const read = NAMING_READERS.get(tool.id)
  if (!read) return [unmeasured(`${tool.name} may enforce naming, and its rules are not read.`)]
  const setting = await read(repo, path)
  if (!setting) return []
  if ('preset' in setting)
    return [unmeasured(`${tool.name} takes rules from ${code(setting.preset)}, which was not followed.`)]
  const { enforced, unknown } = await gatesOver(
    repo,
    mainCode(repo).files,
    ['lint'],
    each => each.tool === tool.id && (isWithin(dir, each.cwd) || isWithin(each.cwd, dir)),
  )
  const gate = enforced.find(({ words }) => !setting.onlyWarns || FAILS_ON_WARNINGS.test(words.join(' ')))
  const file = setting.path ?? path
  const at = file ? { path: file, line: setting.line } : gate && lineOfRun(gate)
  const rule = `the ${tool.name} rule ${code(setting.rule)}`
  if (gate) return [{ score: 2, found: `${rule}, and the gate ${commandOf(gate)}`, at }]
  if (enforced.length > 0) return [{ score: 1, found: `${rule}, which only warns`, fix: 'make the rule an error', at }]
  return [
    (await unseenGate(repo, unknown, `run ${tool.name}`, 'lint')) ?? {
      score: 1,
      found: `${rule}, which no gate runs on the main code`,
      fix: `run ${tool.name} in a step that can fail a pull request`,
      at,
    },
  ]
}

async function judgeRust(repo: Repo): Promise<Result> {
  const found = "the Rust compiler's naming lints"
  const { enforced, unknown } = repo.checks.find({
    kinds: ['lint', 'build', 'test'],
    where: ({ reach }) => reach.families?.includes('rust') ?? false,
  })
  // For Clippy, the lower level denies its own lints and not the compiler's.
  const gate = await findAsync(enforced, async run =>
    (await setupOf(repo.checks, run)).demands.some(
      ({ name, type, level }) => name === '-D warnings' && level >= (type === 'class' ? 2 : 1),
    ),
  )
  if (gate) return { score: 2, found: `${found}, which the gate ${commandOf(gate)} denies`, at: lineOfRun(gate) }
  const roots = pathsOf(productionFiles(repo)).filter(path => /^(?:lib|main)\.rs$/.test(baseName(path)))
  const path = await findAsync(['Cargo.toml', ...roots.slice(0, MAX_CONFIGS)], async each =>
    DENYING_LINE.test((await repo.files.text(each)) ?? ''),
  )
  if (path && enforced[0])
    return {
      score: 2,
      found: `${found}, denied in ${code(path)}, and the gate ${commandOf(enforced[0])}`,
      at: { path },
    }
  return (
    (await unseenGate(repo, unknown, 'deny warnings')) ?? {
      score: 1,
      found: `${found}, which only warn`,
      fix: 'run `cargo clippy -- -D warnings` in a step that can fail a pull request',
    }
  )
}

const rankOf = (result: Result): number => ('score' in result ? result.score : 0.5)

export const naming: Criterion = {
  id: 'C5_naming',
  name: 'Naming rules',
  category: 'code_quality',
  threshold: () => 'a naming rule that can fail a pull request',
  reads: 'naming rules',
  describes: {
    why: 'An agent finds code by its name, and a lint rule keeps its own names in line. Only enforcement is measured, not how consistent the names are.',
    one: 'a rule that cannot',
    leftOut:
      'It is not measured when the rules come from a preset outside the repository, or from a linter whose settings are not read.',
  },
  async judge({ repo }) {
    const { families } = mainCode(repo)
    if (families.length === 0) return notApplicable('No source in a programming language was seen.')
    const linters = await lintersOf(repo, families)
    const results = await flatMapAsync(linters, linter => judgeLinter(repo, linter))
    if (families.includes('rust')) results.push(await judgeRust(repo))
    const [best] = results.sort((a, b) => rankOf(b) - rankOf(a))
    if (best) return best
    const rule = families.map(family => ecosystemOf(family).advice.naming).find(Boolean)
    if (!rule) return notReadForLanguage(repo, 'naming rules')
    const names = unique(linters.map(({ tool }) => tool.name))
    const fix = `turn on ${rule}, and run the linter on pull requests`
    if (names.length > 0) return { score: 0, found: `no naming rule in the settings of ${listOf(names)}`, fix }
    const unseen = await unseenGate(repo, (await lintGates(repo)).unknown, 'run a linter with naming rules', 'lint')
    return unseen ?? { score: 0, found: 'no known linter with naming rules', fix }
  },
}
