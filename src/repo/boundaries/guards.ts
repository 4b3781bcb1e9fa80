import type { FoundRuns } from '../../checks/checks.js'
import type { Invocation } from '../../commands/outcome.js'
import type { Area } from '../../project/areas/layout.js'
import type { AuthoredFile } from '../../project/census/census.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync, groupBy, oncePer, unique } from '../../support/collections.js'
import { matchesGlob } from '../../support/globs.js'
import { isWithin, selfAndAncestors } from '../../support/paths.js'
import type { Repository } from '../repository.js'
import type { BoundaryRule, BoundaryTool } from './rule.js'
import { TOOLS_BY_FILE } from './tools/by-file.js'
import { javaModules, rustPrivacy } from './tools/compilers.js'
import { dependencyCruiser } from './tools/dependency-cruiser.js'
import { depguard, goInternal } from './tools/go.js'
import { biome, eslint, oxlint } from './tools/linters.js'
import { importLinter, ruffBannedApi, tach } from './tools/python.js'
import { cargoDeny } from './tools/rust.js'

/** The earlier tool makes the better evidence. */
const TOOLS: readonly BoundaryTool[] = [
  dependencyCruiser,
  importLinter,
  tach,
  ...TOOLS_BY_FILE,
  eslint,
  oxlint,
  biome,
  ruffBannedApi,
  cargoDeny,
  depguard,
  goInternal,
  rustPrivacy,
  javaModules,
]

/** A rule that covers an area, and the runs of its tool that reach what it guards there. */
export interface Guard {
  readonly tool: BoundaryTool
  readonly rule: BoundaryRule
  readonly checks: FoundRuns
  /** True when the rule only warns and no run in CI fails on warnings. */
  readonly isToothless: boolean
}

const rulesOf = oncePer(async (project: Project) => {
  const tools = TOOLS.filter(tool => !(tool.isCompiler && project.settings.strict))
  const found = await flatMapAsync(tools, async tool => (await tool.rules(project)).map(rule => ({ tool, rule })))
  const ranked = found.map((each, rank) => ({ ...each, rank }))
  return {
    byDir: groupBy(ranked, ({ rule }) => rule.dir),
    byArea: groupBy(ranked, ({ rule }) => project.layout.areaOf(rule.loadedBy ?? rule.path)),
  }
})

function guardedFiles(area: Area, { family }: BoundaryTool, rule: BoundaryRule): AuthoredFile[] {
  if (rule.ownAreaOnly && rule.dir !== area.path) return []
  if (family && !area.families.includes(family)) return []
  const isOfFamily = ({ language }: AuthoredFile): boolean => (family ? language?.family === family : Boolean(language))
  const isChosen = ({ path }: AuthoredFile): boolean =>
    isWithin(path, rule.dir) &&
    (rule.only?.some(glob => matchesGlob(path, glob)) ?? true) &&
    !rule.except?.some(glob => matchesGlob(path, glob))
  return area.files.filter(file => isOfFamily(file) && !file.isFixture && isChosen(file))
}

function guardOf(repo: Repository, area: Area, tool: BoundaryTool, rule: BoundaryRule): Guard[] {
  const files = guardedFiles(area, tool, rule)
  if (!files.length) return []
  const appliesRule = (run: Invocation): boolean =>
    (tool.runBy?.includes(run.tool) ?? true) && (tool.applies?.(rule, run, repo.files) ?? true)
  const failsOnRule = (run: Invocation): boolean => !rule.onlyWarns || Boolean(tool.failsOnWarnings?.(run))
  const found = repo.checks.find({ kinds: tool.kinds, area, files, where: run => appliesRule(run) && failsOnRule(run) })
  const isToothless = Boolean(rule.onlyWarns) && !found.enforced.length && !found.blocked.length
  return [{ tool, rule, checks: isToothless ? { ...found, unknown: [] } : found, isToothless }]
}

const guardsByArea = oncePer((repo: Repository) =>
  oncePer(async (area: Area): Promise<Guard[]> => {
    const { byDir, byArea } = await rulesOf(repo)
    const above = selfAndAncestors(area.path).flatMap(dir => byDir.get(dir) ?? [])
    return unique([...above, ...(byArea.get(area) ?? [])])
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ tool, rule }) => guardOf(repo, area, tool, rule))
  }),
)

/** Without an area, those of all areas. */
export const findBoundaryGuards = (repo: Repository, area?: Area): Promise<Guard[]> =>
  flatMapAsync(area ? [area] : repo.layout.areas, guardsByArea(repo))
