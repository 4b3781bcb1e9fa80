import { merged, Value } from '../../../../parse/javascript/value.js'
import { closureOf, flatMapAsync, isDefined } from '../../../../support/collections.js'
import { matchesPattern } from '../../../../support/globs.js'
import { parentOf, ROOT } from '../../../../support/paths.js'
import { pathFrom } from '../../../words.js'
import type { Selector } from '../../setup.js'
import { selectedByAny } from '../combine.js'
import { type Reading, reader, type Switch, scriptsNamed } from './reading.js'
import { except, only, searched } from './selecting.js'

const TEST_MATCH = '**/*.@(spec|test).?(c|m)[jt]s?(x)'

const SWITCHES: readonly Switch[] = [
  ['--update-snapshots -u', 'updateSnapshots', 'class', -1],
  ['--ignore-snapshots', 'ignoreSnapshots', 'class', -1],
  ['--forbid-only', 'forbidOnly', 'rule', 1],
  ['--fail-on-flaky-tests', 'failOnFlakyTests', 'rule', 1],
  ['--pass-with-no-tests', '', 'rule', -1],
  ['--only-changed', '', 'rule', -1],
  ['--last-failed', '', 'filter', -1],
]

const isRegExp = (value: Value): boolean => value.content.regExpFlags !== undefined

/** A glob matches at any depth. */
const globsOf = (values: readonly Value[]): Value[] =>
  values.filter(each => !isRegExp(each)).map(each => (each.text ? each.with({ scalar: `**/${each.text}` }) : each))

async function selectorsOf(reading: Reading, dir: string, setting: (key: string) => Value): Promise<Selector[]> {
  const [testDir, match, ignored] = [setting('testDir'), setting('testMatch'), setting('testIgnore').items()]
  const matches = match.or(match.with({ scalar: TEST_MATCH })).items()
  const [globs, expressions] = [globsOf(matches), matches.filter(isRegExp)]
  const ways = [
    globs.length > 0 ? only(reading, ROOT, globs) : undefined,
    expressions.length > 0 ? [await searched(reading, 'only', expressions)].filter(isDefined) : undefined,
  ]
  return [
    ...only(reading, dir, [testDir.or(testDir.with({ scalar: '.' }))]),
    ...selectedByAny(ways.filter(isDefined)),
    ...except(ROOT, reading.patterns(globsOf(ignored))),
    ...(await flatMapAsync(ignored.filter(isRegExp), async each => [await searched(reading, 'not', [each])])),
  ].filter(isDefined)
}

/** Those that `--project` picks, and what they depend on. */
function chosen(reading: Reading, all: readonly Value[]): Value[] {
  const given = reading.listed('--project')
  const names = reading.patterns(given).map(({ text }) => text.toLowerCase())
  if (given.length === 0 || names.length < given.length) return [...all]
  const isPicked = (name?: string): boolean => !name || names.some(each => matchesPattern(name.toLowerCase(), each))
  return closureOf(
    all.filter(each => isPicked(each.get('name').text)),
    project => {
      const needed = [...project.get('dependencies').items(), project.get('teardown')].map(each => each.text)
      return all.filter(each => needed.includes(each.get('name').text))
    },
  )
}

export const playwright = reader(async reading => {
  const { run, files } = reading
  const place = pathFrom(run.cwd, reading.flag('-c --config').text ?? '.') ?? run.cwd
  const path = files.exists(place) ? place : files.firstIn(place, scriptsNamed('playwright.config'))
  const config = (await reading.load(path)).items().reduce((base, over) => merged(base, over, 'replace'), Value.ABSENT)
  const listed = config.get('projects')
  const projects = listed.exists ? chosen(reading, listed.items()) : [config]
  const settings = (key: string): Value[] => projects.map(each => each.get(key).or(config.get(key)))
  const groups = projects.map(project =>
    reading.doubts(project) || config.content.spreads?.length
      ? []
      : selectorsOf(reading, path ? parentOf(path) : place, key => project.get(key).or(config.get(key))),
  )
  reading.select(...selectedByAny(await Promise.all(groups), reading.flag('--project').or(listed).at))
  reading.select(await searched(reading, 'operands', reading.fileFilters()))

  reading.switches(SWITCHES, config)
  for (const [flags, key] of Object.entries({ '--grep -g': 'grep', '--grep-invert -G': 'grepInvert' })) {
    // Projects may share the tests out among them, so only a filter that all have leaves any out.
    const [first = Value.ABSENT, ...others] = settings(key)
    const shared = first
      .items()
      .filter(({ text }) => others.every(other => other.items().some(each => each.text === text)))
    reading.filters(key, [...reading.flags(flags), ...shared])
  }
  reading.retries(
    'retries',
    settings('retries').map(each => reading.flag('--retries').or(each)),
  )
})
