import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { score } from '../../../src/levels/score.js'
import { LEVELS, MARKER_IDS } from '../../../src/model/ladder.js'
import { makeFacts, manyAreas, REMOTE, UNCERTAIN } from '../../support/facts.js'

const scored = (shape, settings) => score(makeFacts(shape), settings)
const markerOf = (report, id) => report.markers.find(marker => marker.id === id)
const codes = list => list.map(({ code }) => code)
const at = (level, commits90d) => ({ commits90d, markers: { verify: level } })

describe('a marker', () => {
  test.each([
    ['0.3', 'understand.instructions', { value: 90, enforcedDays: 90 }, 'L4'],
    ['0.3', 'understand.instructions', { value: 91 }, 'L3'],
    ['0.3', 'understand.area-docs', { enforcedDays: 89 }, 'L3'],
    ['0.3', 'understand.area-docs', { enforcedDays: undefined }, 'L3'],
    ['0.3', 'understand.area-docs', { value: null }, 'L3'],
    ['0.3', 'understand.commands', { value: 90, enforcedDays: undefined }, 'L4'],
    ['0.3', 'understand.commands', { value: 89 }, 'L3'],
    ['0.3', 'bound.declared-areas', { value: 0.9 }, 'L4'],
    ['0.3', 'bound.declared-areas', { value: 0.89 }, 'L3'],
    ['0.3', 'bound.boundary-rules', { value: 89 }, 'L3'],
    ['0.3', 'bound.cross-area-changes', { value: 0.3 }, 'L4'],
    ['0.3', 'bound.cross-area-changes', { value: 0.31 }, 'L3'],
    ['0.3', 'bound.cross-area-changes', { state: 'exists' }, 'L2'],
    ['0.3', 'verify.tests', { value: 0.5, enforcedDays: undefined }, 'L4'],
    ['0.3', 'verify.tests', { value: 0.49 }, 'L3'],
    ['0.3', 'verify.static-checks', { value: 89 }, 'L3'],
    ['0.3', 'verify.reliable-signal', { enforcedDays: undefined }, 'L4'],
    ['0.3', 'verify.reliable-signal', { value: 1 }, 'L3'],
    ['0.3', 'verify.pinned-toolchain', { value: 89 }, 'L3'],
    ['0.3', 'recover.ownership', { value: 2 }, 'L4'],
    ['0.3', 'recover.ownership', { value: 1 }, 'L3'],
    ['0.3', 'recover.small-changes', { value: 80 }, 'L4'],
    ['0.3', 'recover.small-changes', { value: 81 }, 'L3'],
    ['0.2', 'recover.small-changes', { enforcedDays: 0 }, 'L4'],
    ['0.2', 'understand.commands', { value: 89 }, 'L3'],
    ['0.2', 'bound.cross-area-changes', { enforcedDays: 89 }, 'L3'],
    ['0.2', 'bound.cross-area-changes', { state: 'exists' }, 'L2'],
    ['0.1', 'bound.cross-area-changes', { state: 'exists', value: 0.3 }, 'L3'],
    ['0.1', 'bound.cross-area-changes', { state: 'exists', value: 0.31 }, 'L2'],
    ['0.1', 'bound.cross-area-changes', { enforcedDays: undefined }, 'L4'],
  ])('under method %s, %s with %j reads %s', (methodVersion, id, reading, level) => {
    expect(markerOf(scored({ methodVersion, markers: { [id]: reading } }), id).level).toBe(level)
  })

  test.each([
    ['0.3', 'L4'],
    ['0.2', 'L3'],
  ])('under method %s, a lone owner without an agent reads %s', (methodVersion, level) => {
    const report = scored({
      methodVersion,
      markers: { 'recover.ownership': { value: 1 } },
      inventory: { agentCommits90d: 0 },
    })
    expect(markerOf(report, 'recover.ownership').level).toBe(level)
  })
})

describe('the level rule', () => {
  test.each([
    ['0.3', 'verify', 'L4 L4 L1 L1', 'L4'],
    ['0.3', 'verify', 'L4 L3 L2 L1', 'L3'],
    ['0.3', 'understand', 'L4 L3 L1', 'L3'],
    ['0.2', 'recover', 'L1 L3', 'L3'],
    ['0.1', 'verify', 'L4 L4 L4 L2', 'L2'],
  ])('under method %s, %s at %s reads %s, and so does its area', (methodVersion, step, levels, level) => {
    const markers = Object.fromEntries(
      MARKER_IDS.filter(id => id.startsWith(step)).map((id, i) => [id, levels.split(' ')[i]]),
    )
    expect(scored({ methodVersion, markers }).areas[0]).toMatchObject({ level, steps: { [step]: level } })
  })

  test.each([
    ['half of the change', { a: at('L3', 5), b: at('L1', 5) }, 'L3', 0.5],
    ['less than half', { a: at('L3', 49), b: at('L1', 51) }, 'L1', 0.51],
    ['higher areas adding up', { a: at('L4', 3), b: at('L2', 3), c: at('L1', 4) }, 'L2', 0.7],
    [
      'a half that rounded shares miss',
      { '.': at('L1', 2), a: at('L3', 2), b: at('L1', 1), c: at('L1', 1) },
      'L3',
      0.5,
    ],
    [
      'shares that sum above 1',
      { a: { ...at('L3', 1), shareOfChange: 0.9 }, b: { ...at('L1', 1), shareOfChange: 0.6 } },
      'L3',
      0.4,
    ],
    ['a small, busy root', { '.': { ...at('L1', 90), lines: 99 }, a: at('L3', 10) }, 'L3', 0],
    ['a root that alone changed', { '.': { ...at('L1', 5), lines: 1 }, a: at('L3', 0) }, 'L1', 1],
    ['no change, by lines', { a: { ...at('L2', 0), lines: 300 }, b: at('L4', 0) }, 'L2', 0.75],
  ])('%s', (_, areas, level, shareBlocked) => {
    expect(scored({ areas })).toMatchObject({ level, shareBlocked })
  })

  test.each([
    [0, ['no-recent-change']],
    [1, []],
  ])('%i commits warn %j', (commits90d, warnings) => {
    expect(codes(scored({ areas: { a: { commits90d } } }).warnings)).toEqual(warnings)
  })

  test.each([
    ['an area with a tenth of the change', { a: at('L4', 90), b: at('L1', 10) }, 'L1'],
    ['a smaller one', { a: at('L4', 91), b: at('L1', 9) }, 'L4'],
    ['no area that large', manyAreas(20, i => at(i < 10 ? 'L3' : 'L1', 1)), 'L3'],
  ])("the repository's step with %s", (_, areas, level) => {
    expect(scored({ areas }).steps.verify).toBe(level)
  })

  test.each([
    ['0.3', 'L4', false],
    ['0.1', 'L1', true],
  ])('under method %s, docs read %s in Bound', (methodVersion, level, rootCounted) => {
    const markers = { 'bound.boundary-rules': 'L1', 'bound.cross-area-changes': 'L1' }
    const { areas } = scored({ methodVersion, markers, areas: { docs: { role: 'docs' }, '.': { lines: 1 } } })
    expect([areas[0].steps.bound, areas[1].counted]).toEqual([level, rootCounted])
  })

  test('raising a marker never lowers the level', () => {
    const levels = fc.array(fc.constantFrom(...LEVELS), { minLength: 12, maxLength: 12 })
    const property = fc.property(
      levels,
      fc.constantFrom(...MARKER_IDS),
      fc.constantFrom('.', 'api'),
      (list, id, path) => {
        const markers = Object.fromEntries(MARKER_IDS.map((each, i) => [each, list[i]]))
        const areas = { [path]: {} }
        return scored({ areas, markers: { ...markers, [id]: 'L4' } }).level >= scored({ areas, markers }).level
      },
    )
    fc.assert(property, { seed: 1 })
  })
})

describe('adjustments', () => {
  const inferred = lines => ({ source: 'inferred', lines })
  test.each([
    [{ '.': {} }, ['single-package']],
    [{ '.': { lines: 100 }, api: { lines: 100 } }, ['root-counts']],
    [{ '.': { lines: 99 }, api: { lines: 100 } }, []],
    [{ '.': { lines: 90 }, tool: inferred(10) }, ['root-counts', 'single-package']],
    [{ a: inferred(89), b: inferred(11) }, []],
    [{ a: inferred(10), docs: { ...inferred(90), role: 'docs' } }, ['single-package']],
  ])('%j has %j, and none when strict', (areas, adjustments) => {
    expect(codes(scored({ areas }).adjustments)).toEqual(adjustments)
    expect(scored({ areas }, { strict: true }).adjustments).toEqual([])
  })

  test.each([
    ['a backend beside translations', { Python: 600, TypeScript: 400 }, {}, true],
    ['a backend that is the smaller part', { Python: 400, TypeScript: 600 }, {}, false],
    ['a script beside a package in its language', { Python: 600, TypeScript: 400 }, { api: 500 }, false],
    ['a backend beside a small tool in its language', { Python: 600, TypeScript: 400 }, { tool: 50 }, true],
  ])('the root as %s', (_, source, inPython, counts) => {
    const others = Object.entries(inPython).map(([path, lines]) => [path, { language: 'Python', lines }])
    const { areas } = scored({
      areas: {
        '.': { language: 'Python', lines: 700 },
        web: { language: 'TypeScript', lines: 9000 },
        ...Object.fromEntries(others),
      },
      inventory: { languages: Object.entries(source).map(([name, lines]) => ({ name, lines, files: 1 })) },
    })
    expect(areas.find(area => area.path === '.').counted).toBe(counts)
  })

  test('a single package is judged on its boundary rules alone', () => {
    const shape = { areas: { '.': {} }, markers: { bound: 'L1', 'bound.boundary-rules': 'L3' } }
    expect([scored(shape).level, scored(shape, { strict: true }).level]).toEqual(['L3', 'L1'])
    expect(markerOf(scored(shape), 'bound.declared-areas')).toMatchObject({ applies: false, next: undefined })
  })

  test('leaving markers out never lowers a step', () => {
    expect(scored({ areas: { '.': {} }, markers: { 'bound.boundary-rules': 'L1' } }).steps.bound).toBe('L4')
  })

  test('a step with no marker left is null and holds nothing back', () => {
    const { areas } = scored({ areas: { '.': {}, docs: { ...inferred(1), role: 'docs' } }, markers: { bound: 'L1' } })
    expect(areas[1]).toMatchObject({ level: 'L4', steps: { bound: null } })
  })
})

describe('the gate', () => {
  const unsure = { verify: 'L2', 'verify.tests': UNCERTAIN, 'verify.static-checks': UNCERTAIN }
  test.each([
    ['no goal', { verify: 'L1' }, {}, true, []],
    ['a goal that is met', { verify: 'L2' }, { goal: 'L2' }, true, []],
    ['a goal that is missed', { verify: 'L2' }, { goal: 'L3' }, false, []],
    ['only uncertain markers in the way', unsure, { goal: 'L3' }, true, ['goal-unconfirmed']],
    ['the same when strict', unsure, { goal: 'L3', strict: true }, false, []],
    ['a certain one beside them', { ...unsure, recover: 'L2' }, { goal: 'L3' }, false, []],
  ])('%s', (_, markers, settings, passed, warnings) => {
    const report = scored({ markers }, settings)
    expect([report.gate.passed, report.gate.reasons.length, codes(report.warnings)]).toEqual([
      passed,
      passed ? 0 : 1,
      warnings,
    ])
  })

  test('an uncertain marker earns nothing, and is in no finding', () => {
    const report = scored({ markers: unsure })
    expect(report).toMatchObject({ level: 'L2', levelAtBest: 'L3', findings: [] })
    expect(markerOf(report, 'verify.tests')).toMatchObject({
      uncertain: true,
      next: expect.stringContaining(`${REMOTE.path}:9`),
    })
  })
})

describe('findings', () => {
  const areasOf = report => report.findings.map(({ area }) => area)

  test('are three at most, ranked by share times the gap', () => {
    const areas = { a: at('L2', 30), b: at('L1', 20), c: at('L3', 25), d: at('L2', 10), e: at('L2', 15) }
    expect(areasOf(scored({ areas }))).toEqual(['b', 'a', 'e'])
  })

  test.each([
    [5, ['b']],
    [4, []],
  ])('an area with %i of 100 commits gives %j', (commits, names) => {
    expect(areasOf(scored({ areas: { a: at('L3', 100 - commits), b: at('L1', commits) } }))).toEqual(names)
  })

  test.each([
    ['the lowest marker of the lowest step', { understand: 'L2', verify: 'L2', recover: 'L1' }, 'recover.ownership'],
    ["the method's order in a tie", { verify: 'L2', recover: 'L2' }, 'verify.tests'],
    ['a marker that applies', { bound: 'L1', 'bound.boundary-rules': 'L2' }, 'bound.boundary-rules'],
    ['a certain marker', { verify: 'L2', 'verify.tests': UNCERTAIN }, 'verify.static-checks'],
    ['a step that needs work for certain', { understand: UNCERTAIN, recover: 'L2' }, 'recover.ownership'],
  ])('name %s', (_, markers, markerId) => {
    expect(scored({ markers, areas: { '.': {} } }).findings).toMatchObject([{ markerId }])
  })

  const fixable = { state: 'exists', fix: 'Do this.' }
  test.each([
    ['a shared marker lifts every area that reads it', { recover: fixable }, { a: {}, b: {} }, 1],
    ['but not one that another step holds', { recover: fixable }, { a: { commits90d: 30 }, b: at('L2', 10) }, 0.75],
    [
      "an area's own marker lifts that area",
      {},
      { a: { markers: { recover: 'L2' } }, b: { markers: { recover: 'L2' } } },
      0.5,
    ],
    ['one fix of two lifts nothing', { verify: 'L2' }, { a: {} }, 0],
  ])('%s', (_, markers, areas, unlockShare) => {
    expect(scored({ markers, areas }).findings[0].unlockShare).toBe(unlockShare)
  })

  test("use the fact's own fix, at its cause", () => {
    const [finding] = scored({ markers: { recover: { ...fixable, cause: REMOTE } } }).findings
    expect(finding).toMatchObject({ fix: 'Do this.', location: { path: REMOTE.path, line: 9 } })
  })

  test('say what L4 waits for', () => {
    const markers = { 'recover.ownership': { enforcedDays: 80, value: 1 }, 'recover.small-changes': 'L3' }
    const [finding] = scored({ markers }, { goal: 'L4' }).findings
    expect(finding).toMatchObject({
      unlockShare: 1,
      fix: expect.stringMatching(/10 to go, until 2026-06-25.*at least 2.*now 1/),
    })
  })
})

test('facts without areas or markers earn L1, with a warning', () => {
  const report = score({ ...makeFacts(), areas: [], markers: [] })
  expect([report.level, report.areas.length, codes(report.warnings)]).toEqual(['L1', 1, ['marker-missing']])
})
