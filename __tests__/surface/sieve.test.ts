import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { textSieve, tokenSieve } from '../../src/surface/source/sieve.js'
import { Sketch } from '../../src/surface/source/sketch.js'

const sketchOf = text => new Sketch(Buffer.from(`${text}\n${' '.repeat(500)}`))

test.each([
  [/express|fastify/, 'import fastify', 'import hono'],
  [/(?:from|import) (?:flask|quart)\b/, 'from quart import a', 'from quince import other'],
  [/client_?credential/i, 'ClientCredentials', 'client, credential'],
  [/['"]pg['"/]/, "require('pg')", 'const pg = 1'],
  [/class \w+\([\w.]{0,80}Error/, 'class A(b.Error)', 'class A(b.Warning)'],
  [/status=[45]\d\d/, 'status=404', 'status=200'],
  [/^(?=.*audience)(?!.*issuer)/, 'the audience', 'the issuer'],
  [/(?:very )*long/, 'long', 'very short'],
  [/\x41\[31m/, 'A[31m', 'A[32m'],
])('%s lets its match through, and stops a near miss', (pattern, match, miss) => {
  expect(pattern.test(match)).toBe(true)
  expect([match, miss].map(text => textSieve(pattern)(sketchOf(text)))).toEqual([true, false])
})

test('a pattern with a short alternative stops nothing', () => {
  expect(textSieve(/express|koa/)(sketchOf('none of them'))).toBe(true)
})

test.each([
  [/^serde\.json\.from/, 'serde :: json\n  ::from(a)'],
  [/^dryrun$/, 'DRY_RUN'],
  [/^it's here$/, String.raw`'it\'s\nhere'`],
])('%s finds its words in another spelling', (pattern, text) => {
  expect([text, 'something else'].map(each => tokenSieve(pattern)(sketchOf(each)))).toEqual([true, false])
})

test('no pattern stops a text that it matches', () => {
  // Each part is a pattern and a text that it matches.
  const literal = fc.stringMatching(/^[abcD_ -]{1,6}$/).map(text => [text, text])
  const special = fc.constantFrom(
    ['\\.', '.'],
    ['.', 'x'],
    ['[a-c]', 'b'],
    ['[ab-]', '-'],
    ['[^a]', 'b'],
    ['\\d', '7'],
    ['\\s', '\n'],
    ['\\\\', '\\'],
    ['é', 'é'],
    ['[|)]', ')'],
    ['(?!zzzz)', ''],
    ['\\x61', 'a'],
  )
  const repeats = fc.constantFrom(['?', 0], ['?', 1], ['*', 0], ['+', 2], ['{0,3}', 0], ['{2}', 2], ['+?', 1])
  const { part } = fc.letrec(tie => ({
    part: fc.oneof(
      { maxDepth: 3 },
      literal,
      special,
      fc
        .array(tie('part'), { minLength: 2, maxLength: 4 })
        .map(parts => [0, 1].map(side => parts.map(each => each[side]).join(''))),
      fc.tuple(tie('part'), tie('part'), fc.nat(1)).map(([a, b, side]) => [`(?:${a[0]}|${b[0]})`, [a, b][side][1]]),
      fc
        .tuple(tie('part'), repeats)
        .map(([[source, text], [sign, times]]) => [`(${source})${sign}`, text.repeat(times)]),
    ),
  }))
  fc.assert(
    fc.property(part, ([source, text]) => textSieve(new RegExp(source))(sketchOf(text))),
    { seed: 1, numRuns: 1000 },
  )
})
