import { expect, test } from '@jest/globals'
import { npmPackage } from '../../support/samples.js'
import { reportOf } from '../../support/scan.js'

const RULE = '.cursor/rules/naming.mdc'

test.each([
  [{ 'AGENTS.md': 'Be brief.\n', '.github/copilot-instructions.md': 'Be kind.\n' }, 'AGENTS.md'],
  [{ 'AGENTS.md': '' }, RULE],
])('commands are missed in the main file before a rule on one topic: %j', async (files, path) => {
  const report = await reportOf(npmPackage({ [RULE]: 'Use short names.\n', ...files }))
  expect(report.marker('understand.instructions').reason).toContain(`\`${path}\` names no test`)
})
