import { expect, test } from '@jest/globals'
import { projectOf } from '../support/scan.js'

const UNIT = "{ test: { include: ['src/**/*.unit.ts'] } }"

test.each([
  ['an object', `export default ${UNIT}`, true],
  ['a function', `import { defineConfig } from 'vitest/config'\nexport default defineConfig(() => (${UNIT}))`, true],
  ['one side of a condition', `export default process.env.ALL ? {} : ${UNIT}`, true],
  ['the argument of a package', `import wrap from 'acme'\nexport default wrap(${UNIT})`, true],
  ['a value that is not exported', `const unused = ${UNIT}\nexport default {}`, false],
  ['what coverage includes', "export default { test: { coverage: { include: ['src/**/*.unit.ts'] } } }", false],
  ['a function that never ends', 'const f = () => [1].map(f) // include\nexport default f()', false],
])("a runner's settings name tests in %s", async (_, config, isTest) => {
  const { census } = await projectOf({ 'vitest.config.ts': config, 'src/a.unit.ts': 'check()\n' })
  expect(census.isTest('src/a.unit.ts')).toBe(isTest)
})
