import { expect, test } from '@jest/globals'
import { CI, npmPackage } from '../../support/samples.js'
import { reportOf } from '../../support/scan.js'

const workflow = (action, input, version) => `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ${action}
        with:
          ${input}: ${version}
      - run: npm ci && npm test
`

test.each([
  ['oven-sh/setup-bun@v2', 'bun-version', 'latest', 'lets the Bun version move'],
  ['oven-sh/setup-bun@v2', 'bun-version', '1.2.3', 'pins Bun to `1.2.3`'],
  ['oven-sh/setup-bun@v2', 'bun-version', '${{ vars.BUN }}', 'takes a Bun version'],
  ['actions/setup-node@v4', 'node-version', 'latest', 'lets the Node.js version move'],
])('a version is named for its own runtime: %s, %s: %s', async (action, input, version, said) => {
  const report = await reportOf(npmPackage({ '.node-version': '', [CI]: workflow(action, input, version) }))
  expect(report.marker('verify.pinned-toolchain').reason).toContain(said)
})
