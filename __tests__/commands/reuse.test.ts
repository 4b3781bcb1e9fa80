import { expect, test } from '@jest/globals'
import { rootScope } from '../../src/commands/resolver.js'
import { MAX_HOPS } from '../../src/model/limits.js'
import { brief, projectOf } from '../support/scan.js'

const chain = Array.from({ length: MAX_HOPS + 6 }, (_, n) => [`step${n}`, `npm run step${n + 1}`])
const FILES = {
  'package.json': {
    scripts: {
      test: 'jest',
      check: 'npm test',
      either: 'sh either.sh',
      outer: 'npm run either',
      ping: 'eslint . && npm run pong',
      pong: 'jest && npm run ping',
      image: 'docker run app',
      build: 'docker build -t app .',
      ...Object.fromEntries(chain),
      [`step${chain.length}`]: 'jest',
    },
  },
  'either.sh': 'if [ "$QUICK" = 1 ]; then eslint .; else jest; fi\n',
  Dockerfile: 'FROM node:22\nWORKDIR /app\nCOPY . .\nCMD ["npx", "jest"]\n',
  'gems.sh': 'bundle install\n',
  'frozen.sh': 'bundle config set frozen true\nsh gems.sh\n',
  Gemfile: "gem 'rake'\n",
  'src/a.js': 'export {}\n',
}

const resolve = (project, text) => rootScope(project).script({ path: 'typed', line: 1, text })

test.each([
  ['another caller', 'npm test', 'npm run check'],
  ['another value of a variable', 'QUICK=1 npm run either', 'QUICK=0 npm run either'],
  ['a variable that is read further down', 'QUICK=1 npm run either; QUICK=1 npm run outer', 'QUICK=0 npm run outer'],
  ['another way into a cycle', 'npm run ping', 'npm run pong'],
  ['an image that was built meanwhile', 'npm run image', 'npm run build && npm run image'],
  ['a build that must be noted again', 'npm run build', 'npm run build && docker run app'],
  ['a setting that the caller has made', 'sh gems.sh', 'sh frozen.sh'],
  ['a way that is too long', 'npm run step12', 'npm run step0'],
])('a script that was resolved before gives what it would alone: %s', async (_, first, second) => {
  const [project, fresh] = [await projectOf(FILES), await projectOf(FILES)]
  const [before, after] = [await resolve(project, first), await resolve(project, second)]
  expect(brief(after)).not.toEqual([])
  expect(after).not.toEqual(before)
  expect(JSON.stringify(after)).toBe(JSON.stringify(await resolve(fresh, second)))
})
