import type { AreaFact, Facts } from '../../model/facts.js'
import type { MarkerId } from '../../model/ladder.js'
import type { Adjustment } from '../../model/report.js'
import type { Settings } from '../../model/settings.js'
import { sampleTest } from '../../project/areas/samples.js'
import { groupBy } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { ROOT } from '../../support/paths.js'
import { code, listOf, percent } from '../../support/words.js'
import { METHODS } from './methods.js'
import { coveredBy, waiversInForce } from './policy.js'

const ROOT_SHARE_OF_LINES = 0.5
const SINGLE_PACKAGE_SHARE_OF_LINES = 0.9
const NEED_SEVERAL_AREAS: readonly MarkerId[] = ['bound.declared-areas', 'bound.cross-area-changes']

/** Which areas count and which markers apply. It is decided before any marker is read, and fits any tree of the repository. */
export interface Basis {
  readonly adjustments: readonly Adjustment[]
  counts(area: AreaFact): boolean
  isSample(area: AreaFact): boolean
  /** Without an area, for the repository as a whole. */
  applies(id: MarkerId, area?: AreaFact): boolean
}

type Languages = Facts['inventory']['languages']

const isRoot = (area: AreaFact): boolean => area.path === ROOT

export const isCodeArea = (area: AreaFact): boolean => isRoot(area) || (area.role ?? 'code') === 'code'

export const hasChanged = (area: AreaFact): boolean => area.shareOfChange > 0 || area.commits90d > 0

/** With a base, the adjustments are the base's, unless no area of `facts` would count by them. */
export function decideBasis(facts: Facts, settings: Settings, base?: Facts): Basis {
  const strict = settings.strict ?? false
  const inherited = base && adjust(base, strict)
  const adjusted = inherited && facts.areas.some(inherited.counts) ? inherited : adjust(facts, strict)
  const waivers = waiversInForce(settings, Date.parse(facts.meta.collectedAt))
  const covers = new Map([...groupBy(waivers, ({ marker }) => marker)].map(([id, group]) => [id, coveredBy(group)]))
  const waivedIn = (id: MarkerId, { path }: AreaFact): boolean => covers.get(id)?.(path) ?? false
  const waivedEverywhere = new Set([...covers.keys()].filter(id => facts.areas.every(area => waivedIn(id, area))))
  return {
    ...adjusted,
    applies: (id, area) => adjusted.applies(id) && !(area ? waivedIn(id, area) : waivedEverywhere.has(id)),
  }
}

function adjust({ areas: all, markers, meta, inventory }: Facts, strict: boolean): Basis {
  const { rootAlwaysCounts } = METHODS[meta.methodVersion]
  const isSamplePath = sampleTest(all)
  const isSample = ({ path }: AreaFact): boolean => !strict && !rootAlwaysCounts && isSamplePath(path)
  const areas = all.filter(area => !isSample(area))
  const rootCounts = strict || rootAlwaysCounts ? undefined : rootAdjustment(areas, inventory.languages)
  // Shared settings, or the parent of some modules, hold nothing to test.
  const tellsSource = !strict && !rootAlwaysCounts && areas.some(area => area.language)
  const hasSource = (area: AreaFact): boolean =>
    !tellsSource || isRoot(area) || !isCodeArea(area) || Boolean(area.language)
  const real = areas.filter(hasSource)
  const rootAlone = real.every(isRoot) || (real.some(hasChanged) && real.filter(hasChanged).every(isRoot))
  const counts = (area: AreaFact): boolean =>
    !isSample(area) && hasSource(area) && (rootAlwaysCounts || rootCounts !== undefined || isRoot(area) === rootAlone)
  // Areas from the settings file are `manifest` areas too, but no workspace declares them.
  const hasWorkspace =
    areas.some(area => area.source === 'manifest' && !isRoot(area)) &&
    markers.some(({ id, state }) => id === 'bound.declared-areas' && state !== 'absent')
  const singlePackage = strict || hasWorkspace ? undefined : singlePackageAdjustment(areas.filter(counts))
  return {
    adjustments: [rootCounts ?? [], singlePackage ?? []].flat(),
    counts,
    isSample,
    applies: id => !(singlePackage && NEED_SEVERAL_AREAS.includes(id)),
  }
}

function rootAdjustment(areas: readonly AreaFact[], languages: Languages): Adjustment | undefined {
  const [root, others] = [areas.find(isRoot), areas.filter(area => !isRoot(area))]
  if (!root || others.length === 0) return undefined
  const share = root.lines / linesIn(areas)
  const reason =
    share >= ROOT_SHARE_OF_LINES
      ? `it holds ${percent(share)} of the lines`
      : holdsMostSource(root, others, languages) && `it holds most of the source, in ${root.language}`
  return reason ? { code: 'root-counts', message: `The root counts as a code area, as ${reason}.` } : undefined
}

/**
 * Translations or data in another area must not hide the root's program. A payload has source lines only by language,
 * so the root is credited with what the other areas in its language cannot hold.
 */
function holdsMostSource(root: AreaFact, others: readonly AreaFact[], languages: Languages): boolean {
  const inItsLanguage = linesIn(languages.filter(({ name }) => name === root.language))
  const elsewhere = linesIn(others.filter(area => area.language === root.language))
  return Math.min(root.lines, inItsLanguage - elsewhere) > ROOT_SHARE_OF_LINES * linesIn(languages)
}

function singlePackageAdjustment(counted: readonly AreaFact[]): Adjustment | undefined {
  const codeAreas = counted.filter(isCodeArea)
  const needed = SINGLE_PACKAGE_SHARE_OF_LINES * linesIn(codeAreas)
  if (!codeAreas.some(area => area.lines >= needed)) return undefined
  return {
    code: 'single-package',
    message: `${listOf(NEED_SEVERAL_AREAS.map(code))} do not apply: a single package has no areas to declare or to cross.`,
  }
}
