import { Value } from '../../../../parse/javascript/value.js'
import { childOf, parentOf } from '../../../../support/paths.js'
import { Arguments } from '../../../arguments.js'
import { floors, wrappedFloors } from './coverage.js'
import { reader } from './reading.js'
import { containing, except, only } from './selecting.js'

const NODE_TESTS = ['**/{*.test,*-test,*_test,test-*,test}.?(c|m)[jt]s', '**/test/**/*.?(c|m)[jt]s']
const NODE_FILTERS = ['--test-name-pattern', '--test-skip-pattern']

export const nodeTest = reader(async reading => {
  const { run, args } = reading
  const options = new Arguments(run.env?.NODE_OPTIONS?.split(' ') ?? [], { valued: NODE_FILTERS })
  if (args.operands.length === 0)
    reading.select(
      ...only(
        reading,
        run.cwd,
        NODE_TESTS.map(glob => reading.word(glob)),
      ),
    )
  for (const flag of NODE_FILTERS) reading.filters(flag, [...reading.flags(flag), ...reading.flags(flag, options)])
  reading.switches(
    [
      ['--test-update-snapshots', '', 'class', -1],
      ['--test-only', '', 'filter', -1],
    ],
    Value.ABSENT,
  )
  if (options.has('--test-only')) reading.demand('--test-only', 'filter', -1, reading.word('true', 'NODE_OPTIONS'))
  floors(reading, metric => reading.flag(`--test-coverage-${metric}`))
  await wrappedFloors(reading)
})

export const bunTest = reader(async reading => {
  const { run, args } = reading
  const test = (await reading.load(childOf(run.cwd, 'bunfig.toml'))).get('test')
  const filters = reading.fileFilters()
  if (!args.has('--cwd')) reading.select(containing(reading, run.cwd, filters))
  if (filters.length === 0 && test.get('root').exists) reading.select(...only(reading, run.cwd, [test.get('root')]))
  const ignored = reading.flags('--path-ignore-patterns')
  reading.select(
    ...except(run.cwd, reading.patterns(ignored.length > 0 ? ignored : test.get('pathIgnorePatterns').items())),
  )
  reading.filters('--test-name-pattern', reading.flags('-t --test-name-pattern'))
  reading.switches(
    [
      ['--update-snapshots -u', '', 'class', -1],
      ['--only', '', 'filter', -1],
    ],
    Value.ABSENT,
  )
  reading.retries('retry', [reading.flag('--retry').or(test.get('retry'))])
  if (reading.flag('--coverage').or(test.get('coverage')).truth === false) return
  const threshold = test.get('coverageThreshold')
  floors(reading, metric => {
    const share = threshold.isMap || metric === 'branches' ? threshold.get(metric) : threshold
    return share.with({ scalar: Math.round(Number(share.scalar) * 10_000) / 100 })
  })
})

const DENO_SECTIONS: Readonly<Record<string, string>> = {
  test: 'test',
  lint: 'lint',
  format: 'fmt',
  typecheck: 'check',
}

export const deno = reader(async reading => {
  const { run, files } = reading
  const key = DENO_SECTIONS[run.kind]
  const path = run.configs?.at(-1) ?? files.nearest(run.cwd, ['deno.json', 'deno.jsonc'])
  if (!key) return
  const config = await reading.load(path)
  const dir = parentOf(path ?? '')
  const section = config.get(key, 'files').or(config.get(key))
  const included = section.get('include').items()
  if (included.length > 0 && reading.args.operands.length < 2) reading.select(...only(reading, dir, included))
  reading.select(...except(dir, reading.patterns([config, section].flatMap(each => each.get('exclude').items()))))
  reading.filters('--filter', reading.flags('--filter'))
  if (reading.args.has('--no-check')) reading.demand('--no-check', 'rule', -1, reading.word('--no-check'))
  for (const rule of config.get(key, 'rules', 'exclude').items()) reading.demand(`${rule.text}`, 'rule', -1, rule)
})
