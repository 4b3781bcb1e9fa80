import type { Value } from '../../../../parse/javascript/value.js'
import { isDefined } from '../../../../support/collections.js'
import { childOf, ROOT } from '../../../../support/paths.js'
import type { Selector } from '../../setup.js'
import { matching } from '../selectors.js'
import { wrappedFloors } from './coverage.js'
import { type Reading, reader, type Switch } from './reading.js'
import { except, globFrom, isBuilt } from './selecting.js'

const CONFIGS = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map(extension => `.mocharc.${extension}`)
const EXTENSIONS = ['js', 'cjs', 'mjs']

const SWITCHES: readonly Switch[] = [
  ['', 'dry-run', 'off', -1],
  ['', 'pass-on-failing-test-suite', 'off', -1],
  ['--check-leaks', 'check-leaks', 'rule', 1],
  ['--forbid-only', 'forbid-only', 'rule', 1],
  ['--forbid-pending', 'forbid-pending', 'rule', 1],
  ['--fail-zero', 'fail-zero', 'rule', 1],
]

/** A directory stands for the scripts in it, and with `recursive` for those below it. */
function specsOf(
  reading: Reading,
  specs: readonly Value[],
  extensions: readonly string[],
  recursive: Value,
): Selector | undefined {
  const { files, run } = reading
  const places = reading.patterns(specs).map(({ text }) => globFrom(run.cwd, text))
  if (places.length < specs.length || !places.every(isDefined) || places.some(each => isBuilt(reading, each))) return
  const globs = places.flatMap(place => [
    place,
    ...extensions.map(ending =>
      files.isDirectory(place)
        ? childOf(place, `${recursive.truth === false ? '' : '**/'}*.${ending}`)
        : `${place}.${ending}`,
    ),
  ])
  return matching(ROOT, globs, 'only', recursive.scalar === false ? recursive.at : specs[0]?.at)
}

export const mocha = reader(async reading => {
  const { run } = reading
  const { config: written } = await reading.configuration(CONFIGS, 'mocha')
  const dashed = (key: string): string => key.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)
  const config = written.with({ map: new Map(written.entries().map(([key, value]) => [dashed(key), value])) })
  // Lists from the command and from the file are joined.
  const list = (flags: string, ...keys: string[]): Value[] => [
    ...reading.flags(flags),
    ...keys.flatMap(key => config.get(key).items()),
  ]
  const specs = [...reading.fileFilters(), ...list('--spec', 'spec')]
  const added = reading.patterns(list('--extension', 'extension')).flatMap(({ text }) => text.split(','))
  const extensions = [
    ...EXTENSIONS,
    ...added.map(each => each.replace(/^\./, '')),
    ...(run.words[0]?.includes('ts-') ? ['ts'] : []),
  ]
  const isUnread =
    reading.doubts(written) ||
    written.content.spreads?.length ||
    reading.args.has('--opts') ||
    reading.files.exists(childOf(run.cwd, 'test/mocha.opts'))
  const all = [...(specs.length > 0 ? specs : [reading.word('test', 'mocha')]), ...list('--file', 'file')]
  if (!isUnread)
    reading.select(specsOf(reading, all, extensions, reading.flag('--recursive').or(config.get('recursive'))))
  reading.select(...except(run.cwd, reading.patterns(list('--ignore --exclude', 'ignore', 'exclude'))))

  reading.switches(SWITCHES, config)
  const name = reading.flag('-i --invert').or(config.get('invert')).truth ? '--invert --grep' : '--grep'
  reading.filters(name, [reading.flag('-g --grep -f --fgrep').or(config.get('grep')).or(config.get('fgrep'))])
  reading.retries('retries', [reading.flag('--retries').or(config.get('retries'))])
  await wrappedFloors(reading)
})
