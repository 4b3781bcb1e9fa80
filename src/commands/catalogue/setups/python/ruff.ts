import type { Hop } from '../../../../model/report.js'
import { ParseError } from '../../../../parse/data-node.js'
import { parseToml } from '../../../../parse/toml.js'
import type { Files } from '../../../../project/files.js'
import { flatMapInOrder, unique } from '../../../../support/collections.js'
import { commonDirectory, isWithin, parentOf, selfAndAncestors } from '../../../../support/paths.js'
import { fieldsOf } from '../../../../support/words.js'
import { hopAt } from '../../../hops.js'
import type { Invocation } from '../../../outcome.js'
import { liesInAny } from '../../../reach.js'
import { findSection, home, noSection, ownFile, type Section, sectionAt } from '../../sections.js'
import type { Demand, ReadSetup, Selector } from '../../setup.js'
import { allOf } from '../combine.js'
import { demandIf } from '../demands.js'
import { withExtended } from '../inheritance.js'
import { Options, optionsOf } from '../options.js'
import { confined, EVERY_STEP, nothing, skipping } from '../selectors.js'
import { filesOf, isTrue, listOf, type Stated, scalarOf, textsOf } from '../stated.js'
import { type Choices, choose, choosesNone, groupDemands, ignoresAll, isChosen, perFileDemands } from './rule-codes.js'
import { FILE_ALONE, isHook, nameOrPath, skippingNamed, walkOf } from './walk.js'

const HOMES = [ownFile('.ruff.toml'), ownFile('ruff.toml'), home('pyproject.toml', 'tool', 'ruff')]
const GROUPS =
  fieldsOf(`A AIR ANN ARG ASYNC B BLE C COM CPY D DJ DOC DTZ E EM ERA EXE F FA FAST FBT FIX FLY FURB G I ICN
  INP INT ISC LOG N NPY PD PERF PGH PIE PLC PLE PLR PLW PT PTH PYI Q RET RSE RUF S SIM SLF SLOT T TC TD TID TRY UP W YTT`)
/** Newer versions have more on by default. */
const DEFAULT_RULES = fieldsOf('E4 E7 E9 F').map(text => ({ text, isOn: true }))

/** `--config` also takes a line of TOML. */
function inlineSections({ cwd }: Invocation, options: Options): Section[] {
  return options.known('--config').flatMap(({ text, at }) => {
    try {
      return text.includes('=') && at
        ? { path: at.path, dir: cwd, node: parseToml('\n'.repeat(at.line - 1) + text) }
        : []
    } catch (error) {
      if (error instanceof ParseError) return []
      throw error
    }
  })
}

/** The linter's settings once stood at the top level, where they still count. */
const lintList = (section: Section, key: string): Stated[] | undefined =>
  listOf(section, ['lint', key]) ?? listOf(section, key)

/** An empty list has no item to give its line. */
function lineOfSelect(chain: readonly Section[]): Hop | undefined {
  return chain
    .flatMap(({ path, node }) => {
      const select = node.get('lint', 'select').or(node.get('select'))
      return select.exists ? hopAt(path, select.line, 'select') : []
    })
    .at(-1)
}

function rulesOf(chain: readonly Section[], options: Options): Choices {
  const layers = [
    ...chain.map(section => (key: string) => lintList(section, key)),
    (key: string) => options.list(`--${key}`),
  ]
  return layers.reduce((before: Choices, list) => {
    const codes = (...keys: string[]): Stated[] =>
      keys.flatMap(key => list(key) ?? []).map(({ text, at }) => ({ text: text.replace(/^TCH/, 'TC'), at }))
    return choose(list('select') ? [] : before, codes('select', 'extend-select'), codes('ignore', 'extend-ignore'))
  }, DEFAULT_RULES)
}

/** What a settings file says, with those that it extends. */
export async function ruffSettings(files: Files, path: string | undefined) {
  const chain = path ? await withExtended(files, await sectionAt(files, path, HOMES), 'extend', HOMES) : []
  const rules = rulesOf(chain, new Options())
  return { chain, rules, isOn: (code: string): boolean => isChosen(rules, code) }
}

/** The last `key` of a chain, and every `extend-key`. */
function inherited<T>(
  chain: readonly Section[],
  key: string,
  read: (section: Section, key: string) => T[] | undefined,
): T[] {
  const own = chain.map(section => read(section, key)).findLast(Boolean) ?? []
  return [...own, ...chain.flatMap(section => read(section, `extend-${key}`) ?? [])]
}

function perFileIgnores(section: Section, key: string): { pattern: Stated; codes: Stated[] }[] | undefined {
  const { path, node } = section
  const table = node.get('lint', key).or(node.get(key))
  if (!table.exists) return undefined
  return table.entries().map(([text, codes]) => ({
    pattern: { text, at: hopAt(path, codes.line, text) },
    codes: listOf({ ...section, node: table }, text) ?? [],
  }))
}

function read(
  run: Invocation,
  chain: readonly Section[],
  dir: string,
  options: Options,
): { selectors: Selector[]; demands: Demand[] } {
  const last = (key: string): Stated | undefined => chain.map(section => scalarOf(section, key)).findLast(Boolean)
  // The published hooks pass `--force-exclude`.
  const isForced = options.last('--force-exclude') || isTrue(last('force-exclude')) || isHook(run)
  const walk = isForced ? EVERY_STEP : walkOf(run)
  const excludes = inherited(chain, 'exclude', (section, key) =>
    options.last(`--${key}`) && key === 'exclude' ? [] : listOf(section, key),
  )
  const included = chain.some(({ node }) => node.get('include').exists)
    ? inherited(chain, 'include', listOf)
    : undefined
  const tests = included?.map(({ text }) => nameOrPath(dir, text))
  const selectors = [
    ...skippingNamed(walk, dir, excludes),
    ...skippingNamed(walk, run.cwd, options.list('--exclude --extend-exclude')),
    ...skippingNamed(
      { key: ['file', walk.key], steps: path => walk.steps(path).slice(0, 1) },
      dir,
      inherited(chain, 'exclude', (section, key) => listOf(section, [run.kind, key])),
    ),
    ...(included
      ? [
          skipping(
            walkOf(run),
            [dir, textsOf(included)],
            (step, isDirectory) => !isDirectory && !tests?.some(test => test(step)),
            included[0]?.at,
          ),
        ]
      : []),
  ]
  if (run.kind !== 'lint') return { selectors, demands: [] }

  const rules = rulesOf(chain, options)
  const given = (options.list('--per-file-ignores --extend-per-file-ignores') ?? []).map(({ text, at }) => {
    const [pattern = '', code = ''] = text.split(':')
    return { pattern: { text: pattern, at }, codes: [{ text: code, at }] }
  })
  const ignores = [...inherited(chain, 'per-file-ignores', perFileIgnores), ...given]
  const blanket = choosesNone(rules) ? [] : ignores.filter(({ codes }) => ignoresAll(rules, codes))
  for (const { text, at } of blanket.map(({ pattern }) => pattern)) {
    const isNamed = nameOrPath(dir, text.replace(/^!/, ''))
    selectors.push(skipping(FILE_ALONE, [dir, text], path => isNamed(path) !== text.startsWith('!'), at))
  }
  const [fix, fixOnly] = [last('fix'), last('fix-only')]
  const fails = isHook(run) || options.last('--exit-non-zero-on-fix --no-fix --diff')
  return {
    selectors,
    demands: [
      ...groupDemands(GROUPS, rules),
      ...perFileDemands(ignores.filter(each => !blanket.includes(each)).flatMap(({ codes }) => codes)),
      ...demandIf(
        choosesNone(rules) && (rules.at(-1) ?? { at: lineOfSelect(chain) }),
        'off',
        rules.length > 0 ? 'ignore' : 'select',
        -1,
      ),
      ...demandIf(isTrue(fixOnly) && !fails && !options.last('--no-fix-only') && fixOnly, 'off', 'fix-only', -1),
      ...demandIf(!fails && (options.last('--fix') ?? (isTrue(fix) && fix)), 'rule', '--fix', -1),
    ],
  }
}

/** Each file follows the configuration nearest to it. The demands are those of the one above them all. */
export const ruffSetup: ReadSetup = async (run, { files }) => {
  const options = optionsOf(run)
  const { paths } = run.reach
  const given = run.configs?.at(-1)
  const discovers = !given && !options.last('--isolated')
  const found = discovers ? await findSection(files, selfAndAncestors(commonDirectory(paths)), HOMES) : undefined
  const main = given ? { ...(await sectionAt(files, given, HOMES)), dir: run.cwd } : (found ?? noSection(run.cwd))
  const dirs = discovers ? files.named(...HOMES.map(({ name }) => name)).map(parentOf) : []
  const nested = await flatMapInOrder(
    unique(dirs).filter(
      dir =>
        dir !== main.dir &&
        isWithin(dir, main.dir) &&
        (liesInAny(dir, paths) || paths.some(path => isWithin(path, dir))),
    ),
    async dir => [await findSection(files, [dir], HOMES)].filter(each => each !== undefined),
  )

  const nestedDirs = new Set(nested.map(({ dir }) => dir))
  const ownerOf = (path: string): string => selfAndAncestors(path).find(dir => nestedDirs.has(dir)) ?? main.dir
  const walk = walkOf(run)
  const aboveNested = {
    key: [walk.key, ...nestedDirs],
    steps: (path: string) => walk.steps(path).filter(step => isWithin(ownerOf(path), step)),
  }
  const all = await flatMapInOrder([main, ...nested], async section => {
    const chain = await withExtended(files, section, 'extend', HOMES)
    const { selectors, demands } = read(run, [...chain, ...inlineSections(run, options)], section.dir, options)
    const off = section === main ? undefined : demands.find(({ type }) => type === 'off')
    if (off) selectors.push(nothing(off.at ?? hopAt(section.path, section.node.line, '')))
    const scoped = confined(selectors, [section.dir, ...nestedDirs], path => ownerOf(path) === section.dir)
    // A directory that is excluded from above is never entered, whatever it holds.
    const closed = skippingNamed(
      aboveNested,
      section.dir,
      section === main && nested.length > 0 ? inherited(chain, 'exclude', listOf) : [],
    )
    return [{ selectors: [...scoped, ...closed], demands: section === main ? demands : [], files: filesOf(...chain) }]
  })
  return allOf(all)
}
