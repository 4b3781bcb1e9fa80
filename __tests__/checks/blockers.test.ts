import { expect, test } from '@jest/globals'
import { CI, npmPackage, PYPROJECT, pythonProject, workflow } from '../support/samples.js'
import { reportOf } from '../support/scan.js'

const tolerated = command => `run: ${command}\ncontinue-on-error: true`
const reasonsOf = async (files, kind) =>
  (await reportOf(files)).checks.filter(check => check.kind === kind).flatMap(({ runs }) => runs[0].blocker.reason)
const npm = (steps, options) => npmPackage({ [CI]: workflow(steps, options) })

const PIPE = '`| tee log` hides its failure'
const STEP = '`continue-on-error` lets the step fail'
const JOB = '`continue-on-error` lets the job fail'
const IN_SOME_ROWS =
  '    strategy:\n      matrix:\n        soft: [true, false]\n    continue-on-error: ${{ matrix.soft }}\n'

test.each([
  ['a pipe alone', npm(['npx eslint . | tee log']), [PIPE]],
  ['a pipe and the step', npm([tolerated('npx eslint . | tee log')]), [PIPE, STEP]],
  ['the step and the job', npm([tolerated('npx eslint .')], { job: '    continue-on-error: true\n' }), [STEP, JOB]],
  ['a pipe and a fallback', npm(['npx eslint . | tee log || true']), [PIPE, '`|| true` hides its failure']],
  ['a pipe, whose fallback fails', npm(['npx eslint . | tee log || exit 1']), [PIPE]],
  ['a pipe, before the fallback of another', npm(['run: |\n  npx eslint . | tee log\n  ls | wc || true']), [PIPE]],
  ['a pipe, and the job in some rows only', npm(['npx eslint . | tee log'], { job: IN_SOME_ROWS }), [PIPE]],
])('every cause is named: %s', async (_, files, causes) => {
  expect(await reasonsOf(files, 'lint')).toEqual([causes.join(', and ')])
})

test('a formatter that only writes is a further cause, unless a later step watches it', async () => {
  const write = tolerated('npx prettier --write .')
  expect(await reasonsOf(npm([write]), 'format')).toEqual([expect.stringContaining(`${STEP}, and `)])
  expect(await reasonsOf(npm([write, 'git diff --exit-code']), 'format')).toEqual([STEP])
})

test("so is a setting in the tool's own file", async () => {
  const files = pythonProject({
    'pyproject.toml': `${PYPROJECT}\n[tool.pylint.main]\nexit-zero = true\n`,
    [CI]: workflow([tolerated('pylint src')]),
  })
  expect(await reasonsOf(files, 'lint')).toEqual([`${STEP}, and \`exit-zero\` makes it pass whatever it would find`])
})

test('the advice removes each of them', async () => {
  const { next } = (await reportOf(npm([tolerated('npx eslint . | tee log')]))).marker('verify.static-checks')
  expect(next).toContain(`Make the pipe at \`${CI}:7\` fail with it`)
  expect(next).toContain(`; also, at \`${CI}:8\`, remove \`continue-on-error\` from the step.`)
})
