import { describe, expect, test } from '@jest/globals'
import { admits } from '../../src/ci/path-filters.js'
import { brief, outcomesOf } from '../support/scan.js'

const CI = '.gitlab-ci.yml'
const RUNS = 'pytest test'
const SKIPPED = 'pytest test (condition)'
const TOLERATED = 'pytest test (allowed-to-fail)'
const ON_MR = '$CI_PIPELINE_SOURCE == "merge_request_event"'
const when = condition => `rules: [{if: '${condition}'}]`
const places = outcome => outcome.trace.map(hop => `${hop.path}:${hop.line}`)

const SHARED = `variables: {DEPLOY: "no", RUNNER: $TOOL, TOOL: pytest}
.soft: {allow_failure: true}
.softer: {extends: .soft}
.main: {rules: [{if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH}]}
.loop: {extends: .loop, rules: !reference [.loop, rules]}
`

const JOBS = [
  ['stage: test', RUNS],
  [when(ON_MR), RUNS],
  [when('$CI_COMMIT_BRANCH'), RUNS],
  [when('$CI_COMMIT_TAG'), SKIPPED],
  [when('$CI_COMMIT_BRANCH == "main" || $CI_PIPELINE_SOURCE == "schedule"'), SKIPPED],
  [when('$CI_COMMIT_REF_NAME =~ /^(main|release\\/.*)$/'), SKIPPED],
  [when('$CI_COMMIT_REF_NAME =~ /^FEATURE/i'), RUNS],
  [when('$CI_COMMIT_REF_NAME =~ /^(.*)*(.*)*(.*)*(.*)*!$/'), SKIPPED],
  [when('$SET_IN_PROJECT == "1"'), RUNS],
  [when('$SET_IN_PROJECT && ($CI_COMMIT_TAG != null)'), SKIPPED],
  [when('$DEPLOY == "yes"'), SKIPPED],
  [`${when('$DEPLOY == "yes"')}, inherit: {variables: [RUNNER, TOOL]}`, RUNS],
  [when('$CI_COMMIT_TAG (('), RUNS],
  ['rules: [{if: $CI_OPEN_MERGE_REQUESTS, when: never}, {when: always}]', SKIPPED],
  ['rules: [{if: $SKIP, when: never}, {when: always}]', RUNS],
  ['rules: [{exists: ["**/*.py"]}]', RUNS],
  ['rules: [{exists: [Cargo.toml]}]', SKIPPED],
  [`rules: [{if: '${ON_MR}', allow_failure: true}]`, TOLERATED],
  ['rules: [{if: $CI_COMMIT_BRANCH, allow_failure: true}]', TOLERATED],
  ['rules: [{when: manual}]', RUNS],
  ['when: manual', SKIPPED],
  ['when: manual, allow_failure: false', RUNS],
  ['when: on_failure', SKIPPED],
  ['allow_failure: {exit_codes: [1, 2]}', TOLERATED],
  ['allow_failure: {exit_codes: 137}', RUNS],
  ['only: [main, tags]', SKIPPED],
  ['only: [merge_requests]', RUNS],
  ['only: {refs: [branches], variables: [$CI_COMMIT_TAG]}', SKIPPED],
  ['except: [main]', RUNS],
  ['except: [branches]', SKIPPED],
  ['extends: .softer', TOLERATED],
  ['extends: .softer, allow_failure: null', RUNS],
  ['rules: [!reference [.main, rules]]', SKIPPED],
  ['extends: .loop', RUNS],
  ['extends: .unseen', `? install,toolchain; ${RUNS}`],
  ['after_script: [mypy .]', `${RUNS}; mypy typecheck (allowed-to-fail)`],
  ['before_script: [set +e, mypy .]', `mypy typecheck (status-hidden); ${RUNS}`],
  ['before_script: ["mypy . | tee log"]', `mypy typecheck; ${RUNS}`],
  ['parallel: {matrix: [{RUNNER: [pytest, mypy]}]}', `${RUNS}; mypy typecheck`],
]

describe('a GitLab job', () => {
  test.each(JOBS)('%s: %s', async (settings, expected) => {
    const outcomes = await outcomesOf({ [CI]: `${SHARED}job: {script: $RUNNER, ${settings}}\n`, 'src/a.py': 'a = 1\n' })
    expect(brief(outcomes).join('; ')).toBe(expected)
  })
})

describe('a GitLab pipeline', () => {
  const unit = 'unit: {script: pytest}\n'
  test.each([
    [`workflow: {${when(ON_MR)}}\n${unit}`, [RUNS]],
    [`workflow: {${when(ON_MR)}}\nunit: {script: pytest, only: [branches]}`, [SKIPPED]],
    [`workflow: {${when('$CI_COMMIT_TAG')}}\n${unit}`, ['pytest test (trigger)']],
    [`workflow: {${when(ON_MR)}}\nunit: {script: pytest, only: {changes: [src/*]}}`, [SKIPPED]],
    [`workflow: {${when(ON_MR)}}\nunit: {script: pytest, only: {refs: [merge_requests], changes: [src/*]}}`, [RUNS]],
    [`${unit}other: {script: echo, ${when(ON_MR)}}`, [TOLERATED]],
    [`${unit}other: {script: echo, only: [merge_requests]}`, [TOLERATED]],
    [`${unit}other: {script: echo, rules: [{if: '${ON_MR}', changes: [docs/*]}]}`, [RUNS]],
    [`${unit}other: {script: echo, ${when(`${ON_MR} && $SET_IN_PROJECT`)}}`, [RUNS]],
    ['a: {script: echo, when: manual}\nb: {script: echo, needs: [a]}\nunit: {script: pytest, needs: [b]}', [SKIPPED]],
    ['a: {script: echo, when: manual, allow_failure: false}\nunit: {script: pytest, needs: [a]}', [RUNS]],
    ['a: {script: echo, when: manual}\nunit: {script: pytest, needs: [a], when: always}', [RUNS]],
    ['a: {script: echo, only: [main]}\nunit: {script: pytest, needs: [a]}', [SKIPPED]],
    ['a: {script: echo, only: [main]}\nunit: {script: pytest, needs: [{job: a, optional: true}]}', [RUNS]],
    ['.hidden: {script: pytest}', []],
    [`default: {image: "python:3.12-slim"}\n${unit}`, ['python toolchain', RUNS]],
    ['default: {before_script: [mypy .]}\nunit: {script: pytest, inherit: {default: false}}', [RUNS]],
    ['include: /ci/unit.yml', [RUNS]],
    ['include: "ci/**.yml"', [RUNS]],
    ['include: "other/*.yml"', []],
    ['include: [.gitlab-ci.yml, ci/gone.yml]', ['missing']],
    [`include: [{local: ci/unit.yml, ${when('$CI_COMMIT_TAG')}}]`, [SKIPPED]],
    ['include: [{local: parts/tool.yml, inputs: {tool: mypy}}, parts/tool.yml]', ['mypy typecheck', RUNS]],
    [
      'include: [{local: parts/tool.yml, inputs: {tool: mypy}}, {local: parts/tool.yml, inputs: {tool: pytest}}]',
      ['mypy typecheck', RUNS],
    ],
    ['include: ci/unit.yml\nunit: {allow_failure: true}', [TOLERATED]],
    ['include: [{template: Jobs/SAST.gitlab-ci.yml}]', ['?']],
    ['include: [{project: a/b, file: python.yml}]', [expect.stringMatching(/^\? test,lint/)]],
    ['unit: {extends: .unseen}', ['? test']],
    ['unit: {script: [!reference [.tests, script]]}', ['? test']],
    ['child: {trigger: {include: ci/unit.yml}}', [TOLERATED]],
    ['child: {trigger: {include: ci/unit.yml, strategy: depend}}', [RUNS]],
    ['format: {script: [black ., git diff --exit-code]}', ['black format', expect.stringMatching(/clean-tree$/)]],
  ])('%s', async (text, expected) => {
    const tool =
      'spec:\n  inputs:\n    tool: {default: pytest}\n---\nrun $[[ inputs.tool ]]:\n  script: $[[ inputs.tool ]] .\n'
    expect(brief(await outcomesOf({ [CI]: text, 'ci/unit.yml': unit, 'parts/tool.yml': tool }))).toEqual(expected)
  })

  test('gives up on a script that aliases make huge', async () => {
    const text = `.line: &line echo ${'a'.repeat(10_000)}\nunit: {script: [${'*line,'.repeat(200)}]}`
    expect(brief(await outcomesOf({ [CI]: text }))).toEqual([expect.stringMatching(/^\? test,lint/)])
  })

  test('runs lines of several files in one shell, and keeps the place of each', async () => {
    const [mypy, pytest] = await outcomesOf({
      [CI]: 'include: base.yml\nunit:\n  extends: .base\n  script:\n    - |\n      echo\n      pytest || true\n',
      'base.yml': '.base:\n  before_script:\n    - cd $CI_PROJECT_DIR/api\n    - mypy .\n',
      'api/a.py': 'a = 1\n',
    })
    expect([places(mypy), places(pytest), pytest.cwd]).toEqual([['base.yml:4'], [`${CI}:7`], 'api'])
    expect(pytest.blocker.fix).toContain(`\`${CI}:7\``)
  })

  test.each([
    ['rules: [{changes: ["api/**/*"]}]', [true, false]],
    ['rules: [{changes: {paths: ["api/**/*"]}, when: never}, {when: always}]', [false, true]],
    ['rules: [{changes: ["api/**/*"]}, {if: $FORCE}]', [true, true]],
    ['only: {changes: ["web/*"]}', [false, true]],
  ])('filters by %s', async (settings, expected) => {
    const [{ filters }] = await outcomesOf({ [CI]: `unit: {script: pytest, ${settings}}` })
    expect(['api/x/a.py', 'web/b.py'].map(path => filters.every(filter => admits(filter, path)))).toEqual(expected)
  })
})
