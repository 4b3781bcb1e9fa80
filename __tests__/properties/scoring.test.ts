import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { score } from '../../src/levels/score.js'
import { LEVELS, MARKER_IDS } from '../../src/model/ladder.js'
import { makeFacts } from '../support/facts.js'
import { runs } from './support.js'

const level = fc.constantFrom(...LEVELS)
const everyMarker = Object.fromEntries(MARKER_IDS.map(id => [id, level]))
const area = fc.record({
  lines: fc.integer({ min: 1, max: 5000 }),
  commits90d: fc.nat(40),
  source: fc.constantFrom('manifest', 'inferred'),
  markers: fc.record(everyMarker, { requiredKeys: [] }),
})
const shape = fc.record({
  markers: fc.record(everyMarker),
  areas: fc.dictionary(fc.constantFrom('.', 'api', 'web', 'cli'), area, { minKeys: 1 }),
})
const settings = fc.record({ strict: fc.boolean() })

/** Each level of a report, by where it stands. */
const levelsOf = report =>
  Object.fromEntries(
    [{ ...report, name: 'repository' }, ...report.areas].flatMap(({ name, level, steps }) =>
      Object.entries({ level, ...steps }).map(([step, value]) => [`${name} ${step}`, value]),
    ),
  )

test('raising a marker, of an area or of the repository, lowers no level and no step', () => {
  const lowersNothing = (before, given, place, id, to) => {
    const after = structuredClone(before)
    const holders = [after, ...Object.values(after.areas)]
    const { markers } = holders[place % holders.length]
    markers[id] = [markers[id] ?? after.markers[id], to].sort()[1]
    const [old, raised] = [before, after].map(each => levelsOf(score(makeFacts(each), given)))
    expect(Object.keys(old).filter(key => raised[key] < old[key])).toEqual([])
  }
  fc.assert(fc.property(shape, settings, fc.nat(), fc.constantFrom(...MARKER_IDS), level, lowersNothing), runs(60))
})

test('the order of areas and markers changes no level', () => {
  const isSame = (drawn, given) => {
    const facts = makeFacts(drawn)
    const reversed = { ...facts, areas: facts.areas.toReversed(), markers: facts.markers.toReversed() }
    expect(levelsOf(score(reversed, given))).toEqual(levelsOf(score(facts, given)))
  }
  fc.assert(fc.property(shape, settings, isSame), runs(30))
})
