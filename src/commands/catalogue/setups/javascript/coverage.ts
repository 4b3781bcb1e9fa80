import { Value } from '../../../../parse/javascript/value.js'
import { Arguments } from '../../../arguments.js'
import { wholeTextOf } from '../../../hops.js'
import { pathFrom, programName } from '../../../words.js'
import { wordsOf } from '../../tool.js'
import { type Reading, reader, scriptsNamed } from './reading.js'

const METRICS = { lines: 'line', branches: 'branch', functions: 'function', statements: 'statement' }

/** A floor for each metric that has one. A negative number is how many may stay uncovered. */
export function floors(reading: Reading, floorOf: (metric: string) => Value, of?: string): void {
  const where = of ? ` of ${of}` : ''
  for (const [metric, word] of Object.entries(METRICS)) {
    const value = floorOf(metric)
    const number = reading.doubts(value) ? Number.NaN : Number(value.scalar)
    if (number >= 0) reading.demand(`${word} coverage${where}`, 'floor', number, value)
    else if (number < 0) {
      reading.demand(`uncovered ${metric}${where}`, 'rule', 1 / (1 - number), value)
      // The share that it comes to is not known, so a share that it replaces may still hold.
      if (value.at) reading.unread.push(value.at)
    }
  }
}

/** Leaving files out of the count makes a floor easier to meet. */
export function uncounted(reading: Reading, values: readonly Value[]): void {
  if (![...reading.demands.values()].some(({ type, level }) => type === 'floor' && level > 0)) return
  reading.demand('coverage exclusions', 'rule', 1 / (1 + values.length), values.at(-1) ?? Value.ABSENT)
}

const NYC_FILES = ['.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml', ...scriptsNamed('nyc.config')]
const C8_FILES = ['.c8rc', '.c8rc.json', '.nycrc', '.nycrc.json']
const VALUED = wordsOf(
  '--lines --branches --functions --statements -x --exclude -c --config --nycrc-path -r --reporter -n --include -o',
)
const DEFAULT_LINES = 90
const WRAPPER = /(?:^|[\s/])(c8|nyc) ([^&|;\n]{0,1000})/g

async function istanbulFloors(reading: Reading, program: string, args: Arguments): Promise<void> {
  const { cwd } = reading.run
  const named = reading.flag('--nycrc-path -c --config', args).text
  const config = named
    ? await reading.load(pathFrom(cwd, named))
    : (await reading.find(cwd, program === 'c8' ? C8_FILES : NYC_FILES, program)).config
  const setting = (key: string, other = key): Value =>
    reading.flag(`--${key}`, args).or(config.get(key)).or(config.get(other))
  const full = setting('100')
  const checks =
    args.operands[0] === 'check-coverage'
      ? reading.word('true', 'check-coverage')
      : setting('check-coverage', 'checkCoverage')
  if (!full.truth && !checks.truth) return
  floors(reading, metric =>
    full.truth
      ? full.with({ scalar: 100 })
      : setting(metric).or(metric === 'lines' ? checks.with({ scalar: DEFAULT_LINES }) : Value.ABSENT),
  )
  uncounted(reading, [...reading.flags('-x --exclude', args), ...config.get('exclude').items()])
}

/** The floors of c8 or nyc, around any runner or after it on the same line. */
export async function wrappedFloors(reading: Reading): Promise<void> {
  const { trace, words } = reading.run
  for (const hop of trace) {
    for (const [, program = '', rest = ''] of wholeTextOf(hop).matchAll(WRAPPER)) {
      const given = rest.replace(/["']/g, '').trim().split(/\s+/)
      const own = given.filter(word => !words.includes(word) || !word.startsWith('-'))
      await istanbulFloors(reading, program, new Arguments(own, { valued: VALUED }))
    }
  }
}

/** c8 or nyc as a command of its own, which judges what an earlier one measured. */
export const checkCoverage = reader(reading =>
  istanbulFloors(reading, programName(reading.run.words[0] ?? ''), reading.args),
)
