import { expect, test } from '@jest/globals'
import { CI, npmPackage, npmWorkflow } from '../support/samples.js'
import { reportOf } from '../support/scan.js'

const poll = body => `n=0\nwhile true; do\n${body}\nn=$((n + 1))\ncurl -f "$URL" && break\nsleep 1\ndone`
const nested = ['a', 'b', 'c', 'd'].reduce((body, name) => poll(body).replaceAll(/\bn\b(?=[= ])/g, name), ':')
const reportWith = script =>
  reportOf(npmPackage({ 'wait.sh': `set -e\n${script}\n`, [CI]: npmWorkflow(['bash wait.sh']) }))

test('what follows loops that wait within each other is still read', async () => {
  const report = await reportWith(`${nested}\nnpm test`)
  expect(report.marker('verify.tests').state).toBe('enforced')
  expect(report.warnings.map(({ code }) => code)).not.toContain('resolver-limit')
})

test('an endless loop that only counts is followed to its last turn', async () => {
  const report = await reportWith('n=0\nwhile true; do\nn=$((n + 1))\nif [ $n -eq 9 ]; then npm test; break; fi\ndone')
  expect(report.marker('verify.tests').state).toBe('enforced')
})

test('loops that wait a number of times do not use up the limit of a script', async () => {
  const wait = body => `for _ in $(seq 1 60); do\n${body}\nsleep 1\ndone`
  const report = await reportWith(`${wait(wait(wait(wait(':'))))}\nnpm test`)
  expect(report.marker('verify.tests').state).toBe('enforced')
})

test.each([
  ['its own variable', 'for n in 1 2 3 4; do if [ $n -eq 4 ]; then npm test; fi; done'],
  ['a count of its own', 'n=0\nfor _ in 1 2 3 4; do n=$((n + 1)); if [ $n -eq 4 ]; then npm test; fi; done'],
  ['a function', 'last() { if [ $n -eq 4 ]; then npm test; fi; }\nfor n in 1 2 3 4; do last; done'],
])('a loop that tells its turns apart by %s is followed to the last', async (_, script) => {
  expect((await reportWith(script)).marker('verify.tests').state).toBe('enforced')
})
