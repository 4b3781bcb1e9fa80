import { expect, test } from '@jest/globals'
import { CI, goModule, npmPackage, PYPROJECT, pythonProject, workflow } from '../support/samples.js'
import { reportOf } from '../support/scan.js'

const tolerated = command => `run: ${command}\ncontinue-on-error: true`
const reasonsOf = async (files, kind) =>
  (await reportOf(files)).checks.filter(check => check.kind === kind).flatMap(({ runs }) => runs[0].blocker.reason)
const npm = (steps, options) => npmPackage({ [CI]: workflow(steps, options) })

const PRINTS = 'it only prints what it finds and exits 0'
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

test('a tool that exits 0 has no status for the shell to hide', async () => {
  expect(await reasonsOf(goModule({ [CI]: workflow(['gofmt -l .']) }), 'format')).toEqual([PRINTS])
  expect(await reasonsOf(goModule({ [CI]: workflow([tolerated('gofmt -l .')]) }), 'format')).toEqual([
    `${STEP}, and ${PRINTS}`,
  ])
})

test('three causes read as a list, and of more only the first are named', async () => {
  const job = '    continue-on-error: true\n'
  expect(await reasonsOf(npm([tolerated('npx eslint . | tee log')], { job }), 'lint')).toEqual([
    `${PIPE}; ${STEP}; and ${JOB}`,
  ])
  const files = npm([tolerated('npx eslint . | tee log || true')], { job, on: 'workflow_dispatch' })
  expect(await reasonsOf(files, 'lint')).toEqual([
    `${PIPE}; \`|| true\` hides its failure; ${STEP}; and there are 2 more causes`,
  ])
})

test.each([
  ['the pull request', '', 'enforced'],
  ['another branch', '\nwith: { ref: stable }', 'exists'],
])('a report lifts only the cause that it stands in for, on a checkout of %s', async (_, inputs, state) => {
  const steps = [`uses: actions/checkout@v4${inputs}`, 'npx vitest run || true', 'uses: dorny/test-reporter@v2']
  expect((await reportOf(npm(steps))).marker('verify.tests').state).toBe(state)
})

test.each([
  ['with the same words', 'npx eslint .'],
  ['with words of its own', 'npx eslint . --env ${{ matrix.env }}'],
])('a row that skips the step, %s, adds no cause', async (_, command) => {
  const job = '    strategy:\n      matrix:\n        env: [browser, node]\n'
  const step = `${tolerated(`${command} | tee log`)}\nif: matrix.env == 'node'`
  expect(await reasonsOf(npm([step], { job }), 'lint')).toEqual([`${PIPE}, and ${STEP}`])
})

test('a condition that also keeps the image from being built is named once', async () => {
  const steps = ['docker build -t shop .', 'docker run shop npx eslint .']
  const Dockerfile = 'FROM node:22\nWORKDIR /app\nCOPY . .\nRUN npm ci\n'
  expect(await reasonsOf({ ...npm(steps, { job: '    if: false\n' }), Dockerfile }, 'lint')).toEqual([
    expect.not.stringContaining('its image'),
  ])
  expect(await reasonsOf({ ...npm([`run: ${steps[0]}\nif: false`, steps[1]]), Dockerfile }, 'lint')).toEqual([
    expect.stringMatching(/^its image is not built/),
  ])
})

test('a pipeline that leaves a job out adds no cause to the one that runs it', async () => {
  const rules = '  rules:\n    - if: $CI_PIPELINE_SOURCE == "push"\n      allow_failure: true\n'
  const pipeline = `lint:\n  script: npx eslint . || true\n${rules}`
  const other = 'test:\n  script: npm test\n  rules:\n    - if: $CI_MERGE_REQUEST_ID\n      changes: [docs/*]\n'
  expect(await reasonsOf(npmPackage({ [CI]: null, '.gitlab-ci.yml': pipeline + other }), 'lint')).toEqual([
    expect.stringMatching(/^`\|\| true` hides its failure, and `allow_failure/),
  ])
})
