import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parse } from '@babel/parser'
import { describe, expect, test } from '@jest/globals'
import { blowUpOf } from '../../scripts/backtracking/blow-up.js'

const SOURCE = fileURLToPath(new URL('../../src/', import.meta.url))
const MODULES = readdirSync(SOURCE, { recursive: true })
  .filter(path => path.endsWith('.ts'))
  .map(path => ({ path: path.replaceAll('\\', '/'), text: readFileSync(SOURCE + path, 'utf8') }))

const faultsOf = found =>
  found.flatMap(({ at, expression }) => {
    const blowUp = blowUpOf(expression)
    return blowUp ? `${at}: ${expression} takes ${blowUp.growth} time on many ${JSON.stringify(blowUp.repeated)}` : []
  })

const literalsIn = ({ path, text }) =>
  parse(text, { sourceType: 'module', plugins: ['typescript'], tokens: true })
    .tokens.filter(({ type }) => type.label === 'regexp')
    .map(({ value, loc }) => ({ at: `src/${path}:${loc.start.line}`, expression: RegExp(value.pattern, value.flags) }))

const isEntry = path => /^(?:action|cli)\/index\.ts$/.test(path)

/** What the modules hand to `new RegExp` as they load. */
async function builtOnLoad() {
  const built = []
  const original = RegExp
  globalThis.RegExp = new Proxy(original, {
    construct(_, args) {
      const expression = new original(...args)
      const at = new Error().stack.split('\n')[2]
      if (at.includes(SOURCE)) built.push({ at: at.trim(), expression })
      return expression
    },
  })
  try {
    for (const { path, text } of MODULES)
      if (!isEntry(path) && text.includes('RegExp')) await import(`../../src/${path}`)
    for (const scorecard of ['judge', 'hygiene', 'surface']) await import(`../../src/scan/${scorecard}.js`)
  } finally {
    globalThis.RegExp = original
  }
  return built
}

// To mend one: give the repeat a limit, as in `.{0,1000}`, or anchor the expression.
describe('every regular expression takes linear time', () => {
  test('as a literal', () => {
    const literals = MODULES.flatMap(literalsIn)
    expect(literals.length).toBeGreaterThan(1000)
    expect(faultsOf(literals)).toEqual([])
  })

  test('when it is built from parts', async () => {
    const built = await builtOnLoad()
    expect(built.length).toBeGreaterThan(10)
    expect(faultsOf(built)).toEqual([])
  })
})

test.each([
  [/^(?:a+)+$/, 'exponential', /^(?:a+b)+$/],
  [/^(?:\w|\d)*$/, 'exponential', /^(?:[a-z]|\d)*$/],
  [/^(?:a|A)*$/i, 'exponential', /^(?:a|A)*$/],
  [/^\w+_\w+$/, 'polynomial', /^\w+-\w+$/],
  [/\s+$/, 'polynomial', /(?<!\s)\s+$/],
  [/\w+=/, 'polynomial', /\b\w+=/],
  [/\d+x/, 'polynomial', /\d+x/y],
  [/^\s*a/m, 'polynomial', /^\s*a/],
  [/begin.*end/, 'polynomial', /begin.{0,100}end/],
  [/#.*$/, 'polynomial', /#.*$/s],
  [/\[[^\]]*\]/, 'polynomial', /\[[^[\]]*\]/],
  [/"(?:[^"\\]|\\.)*"/, 'polynomial', /"(?:[^"\\]|\\.)*"?/],
  [/a(?=.*b)/, 'polynomial', /^a(?=.*b)/],
  [/a(?:.*b)?/g, 'polynomial', /a.*/g],
  [/(?<=a.*)b/, 'polynomial', /(?<=a.)b+/],
])('the check finds that %s is %s, and passes %s', (slow, growth, quick) => {
  expect([blowUpOf(slow)?.growth, blowUpOf(quick)]).toEqual([growth, undefined])
})
