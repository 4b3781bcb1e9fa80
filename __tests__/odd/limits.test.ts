import { spawnSync } from 'node:child_process'
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { readCi } from '../../src/ci/read-ci.js'
import { parseMixAliases } from '../../src/commands/runners/aliases/mix-aliases.js'
import { parseRakefile } from '../../src/commands/runners/aliases/rakefile.js'
import { parseJustfile } from '../../src/commands/runners/tasks/just/syntax.js'
import * as limits from '../../src/model/limits.js'
import { MAX_BLOB_BYTES } from '../../src/model/tree.js'
import { parseCoverage } from '../../src/parse/coverage.js'
import { parseGroovy } from '../../src/parse/groovy.js'
import { parseIni } from '../../src/parse/ini.js'
import { programOf } from '../../src/parse/javascript/program.js'
import { parseJson } from '../../src/parse/json.js'
import { LimitError } from '../../src/parse/limits.js'
import { parseToml } from '../../src/parse/toml.js'
import { parseXml } from '../../src/parse/xml.js'
import { parseYaml } from '../../src/parse/yaml.js'
import { parseStatements } from '../../src/project/areas/workspaces/gradle-script.js'
import { parseSettingsFile } from '../../src/settings/parse-file.js'
import { MAX_GLOB } from '../../src/support/globs.js'
import { CLI } from '../support/bundle.js'
import { buildRepository, NOW_ISO, repositoryOf } from '../support/repository.js'
import { CI, manifest, npmPackage, npmWorkflow, steadyHistory, workspace } from '../support/samples.js'
import { brief, compareOf, projectOf, reportOf, withLookUps } from '../support/scan.js'
import { scratchDir } from '../support/scratch.js'

const HEAP_MEGABYTES = 512
/** A guard against a hang, far above what any case takes. */
const KILL_AFTER_MS = 120_000

const runCapped = (...args) =>
  spawnSync(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, CLI, ...args], {
    encoding: 'utf8',
    timeout: KILL_AFTER_MS,
    killSignal: 'SIGKILL',
    maxBuffer: 1 << 28,
  })

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const lines = (count, make) => times(count, index => `${make(index)}\n`).join('')
const nested = (depth, open = '[', close = ']', inside = '1') => open.repeat(depth) + inside + close.repeat(depth)
const ones = count => `[${'1,'.repeat(count - 1)}1]`
const doubling = levels => `a0: &a0 [x]\n${lines(levels, n => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`
const entities = count => `<!DOCTYPE a [<!ENTITY e "${'x'.repeat(1003)}">]><a>${'&e;'.repeat(count)}</a>`

describe('a parser', () => {
  const { MAX_NESTING, MAX_SYNTAX_CHARACTERS } = limits
  const comment = start => length => start.padEnd(length, 'x')

  test.each([
    ['YAML nesting', parseYaml, nested, MAX_NESTING, 'nested more than 100 deep'],
    ['YAML block nesting', parseYaml, n => lines(n, i => `${' '.repeat(i)}a:`), MAX_NESTING, 'nested more than'],
    [
      'YAML nesting by alias',
      parseYaml,
      n => `- &a ${nested(50)}\n- ${nested(n - 51, '[', ']', '*a')}`,
      MAX_NESTING,
      'nested more than',
    ],
    ['YAML aliases', parseYaml, doubling, 16, 'aliases expand to more than 500,000 values'],
    [
      'YAML merge keys',
      parseYaml,
      n => `a: &a {k: ${ones(9990)}}\n${lines(n, i => `b${i}: {<<: *a}`)}`,
      49,
      'aliases expand',
    ],
    [
      'YAML aliases of text',
      parseYaml,
      n => `- &a ${'x'.repeat(10_000)}\n${'- *a\n'.repeat(n)}`,
      limits.MAX_ALIASED_CHARACTERS / 10_000,
      'more than 8,000,000 characters',
    ],
    ['JSON nesting', parseJson, nested, MAX_NESTING, 'nested more than'],
    ['TOML nesting', parseToml, n => `a = ${nested(n - 1)}`, MAX_NESTING, 'nested more than'],
    ['TOML dotted keys', parseToml, n => `${'a.'.repeat(n - 1)}a = 1`, MAX_NESTING, 'nested more than'],
    ['TOML length', parseToml, comment('#'), MAX_SYNTAX_CHARACTERS, 'longer than 500,000 characters'],
    ['INI length', parseIni, comment('#'), MAX_SYNTAX_CHARACTERS, 'longer than'],
    ['justfile length', parseJustfile, comment('#'), MAX_SYNTAX_CHARACTERS, 'longer than'],
    ['Rakefile length', parseRakefile, comment('#'), MAX_SYNTAX_CHARACTERS, 'longer than'],
    ['Rakefile statements', parseRakefile, n => 'a\n'.repeat(n), 20_000, 'more than 20,000 statements'],
    ['Jenkinsfile nesting', parseGroovy, nested, MAX_NESTING, 'nested more than'],
    ['mix.exs length', parseMixAliases, comment('#'), MAX_SYNTAX_CHARACTERS, 'longer than'],
    ['Gradle statements', parseStatements, n => ';'.repeat(n), limits.MAX_VALUES, 'more than 500,000'],
    ['JavaScript length', programOf, comment('//'), MAX_SYNTAX_CHARACTERS, 'longer than'],
    [
      'TypeScript generics',
      programOf,
      n => lines(n, i => `const f${i} = <T>(a: T) => a`),
      limits.MAX_GENERIC_ARROWS,
      'generic arrow',
    ],
    ['XML nesting', parseXml, n => nested(n, '<a>', '</a>'), MAX_NESTING, 'nested more than'],
    ['XML entities', parseXml, entities, limits.MAX_ENTITY_CHARACTERS / 1000, 'entities expand'],
  ])('%s: reads up to the limit, and names it past that', (_, parse, textOf, most, cause) => {
    expect(parse(textOf(most))).toBeDefined()
    const past = textOf(most + 1)
    expect(() => parse(past)).toThrow(LimitError)
    expect(() => parse(past)).toThrow(cause)
  })

  test.each([
    ['YAML', parseYaml, nested(100_000)],
    ['JSON', parseJson, nested(100_000)],
    ['TOML', parseToml, `a = ${nested(100_000)}`],
    ['XML', parseXml, nested(100_000, '<a>', '</a>')],
    ['JavaScript', programOf, nested(100_000)],
  ])('%s that would overflow the stack is past the limit', (_, parse, text) => {
    expect(() => parse(text)).toThrow('nested more than')
  })

  test('an XML entity that names others is not expanded again', () => {
    const declared = lines(30, n => `<!ENTITY e${n + 1} "&e${n};&e${n};">`)
    expect(parseXml(`<!DOCTYPE a [<!ENTITY e0 "x">${declared}]><a>&e30;</a>`).get('a').text?.length).toBeLessThan(20)
  })

  test('a coverage report may hold more values than other XML', () => {
    const body = '<line nr="1"/>'.repeat(limits.MAX_VALUES)
    const total = '<counter type="LINE" missed="1" covered="3"/>'
    expect(parseCoverage(`<report><package name="a">${body}</package>${total}</report>`).percent).toBe(75)
    expect(parseCoverage(`<coverage line-rate="0.5"><packages>${body}</packages></coverage>`).percent).toBe(50)
  })
})

const BOUNDARY = "export default [{ rules: { 'no-restricted-imports': ['error', { patterns: ['../*'] }] } }]\n"
const OTHER_CHECKS = ['npm run lint', 'npm run typecheck', 'npm run build', 'npx markdownlint-cli2 README.md']
/** The tests run through this step, and through no other. */
const through = (step, files, options) => ({ [CI]: npmWorkflow([...OTHER_CHECKS, step], options), ...files })
const script = body => through('./go.sh', { 'go.sh': `#!/bin/sh\nset -e\n${body}\n` })
const makefile = text => through('make all', { Makefile: text })
const besideCi = (path, text) => ({ [CI]: npmWorkflow(OTHER_CHECKS), [path]: text })
const gitlab = text => besideCi('.gitlab-ci.yml', text)
const inWorkflow = text => ({ [CI]: text + npmWorkflow([...OTHER_CHECKS, 'npm test']) })
const inInstructions = text => ({ 'AGENTS.md': `${npmPackage()['AGENTS.md']}\n${text}` })
const inManifest = json => ({ 'package.json': JSON.stringify(manifest()).replace(/}$/, `,"x":${json}}`) })
const chain = (length, calls) => {
  const scripts = times(length, n => [`s${n}`, times(calls, () => `npm run s${n + 1}`).join(' && ')])
  const all = { ...Object.fromEntries(scripts), [`s${length}`]: calls > 1 ? 'true' : 'vitest run' }
  return through(calls > 1 ? 'npm run s0 && npm test' : 'npm run s0', { 'package.json': manifest(all) })
}
/** The last job of the matrix is the one that tests. */
const jobNames = count => `[${times(count - 1, () => 'lint')}, test]`

/** At L3 while its tests are seen to run. */
const repositoryWith = files =>
  buildRepository(
    steadyHistory(npmPackage({ 'eslint.config.js': BOUNDARY, ...through('npm test'), ...files }), ['src/index.ts']),
  )

function scanCapped(files) {
  const dir = repositoryWith(files)
  const { status, stdout, stderr } = runCapped('scan', dir, '--now', NOW_ISO, '--goal', 'L3', '--format', 'json')
  expect(stderr).not.toMatch(/heap|\n +at /)
  return { status, ...withLookUps(JSON.parse(stdout)) }
}

const limitWarnings = ({ warnings }) => warnings.filter(({ code }) => /^(unreadable-file|resolver-limit)$/.test(code))

describe('a scan with a capped heap', () => {
  const { MAX_VALUES, MAX_MATRIX_JOBS } = limits

  describe.each([
    ['YAML values', n => inWorkflow(`x: ${ones(n)}\n`), MAX_VALUES - 100, 4_000_000, CI, 'more than 500,000 values'],
    [
      'a large manifest',
      n => inManifest(`"${'x'.repeat(n)}"`),
      MAX_BLOB_BYTES - 1000,
      MAX_BLOB_BYTES,
      'package.json',
      'larger than 8 MiB',
    ],
    ['JSON values', n => inManifest(ones(n)), MAX_VALUES - 100, 4_000_000, 'package.json', 'more than 500,000 values'],
    ['a long script', n => script(`${':\n'.repeat(n)}npm test`), 20_000, 4_000_000, CI, 'too long'],
    ['shell nesting', n => script(nested(n, '( ', ' )', 'npm test')), 20, 50_000, CI, 'nested'],
    [
      'shell functions that fan out',
      n => script(`f0() { :; }\n${lines(n, i => `f${i + 1}() { f${i}; f${i}; }`)}f${n}\nnpm test`),
      10,
      22,
      CI,
      'too long',
    ],
    ['a chain of scripts', n => chain(n, 1), 20, 40, CI, 'too deeply nested'],
    ['scripts that fan out', n => chain(n, 3), 6, 20, CI, 'too many'],
    ['long instructions', n => inInstructions('word '.repeat(n / 5)), 490_000, 500_000, 'AGENTS.md', 'longer than'],
    ['YAML aliases', n => inWorkflow(doubling(n)), 15, 60, CI, 'aliases expand'],
    ['a large script', n => script(`#${'x'.repeat(n)}\nnpm test`), 900_000, MAX_BLOB_BYTES, 'go.sh', 'larger than'],
    [
      'a large Makefile',
      n => makefile(`all:\n\tnpm test\n#${'x'.repeat(n)}\n`),
      490_000,
      500_000,
      'Makefile',
      'longer than',
    ],
    [
      'a long Jenkinsfile',
      n => besideCi('Jenkinsfile', `node { sh 'npm test' }${'\n'.repeat(n)}`),
      9000,
      8_000_000,
      'Jenkinsfile',
      'longer than',
    ],
    [
      'Make variables that double',
      n =>
        makefile(`A0 = x\n${lines(n, i => `A${i + 1} = $(A${i})$(A${i})`)}T = npm test\nall:\n\t: $(A${n})\n\t$(T)\n`),
      10,
      40,
      CI,
      'expand too far',
    ],
    [
      'Make targets',
      n => makefile(`all: ${times(n, i => `t${i}`).join(' ')} z\nz:\n\tnpm test\n`),
      1990,
      2010,
      CI,
      'more tasks',
    ],
    [
      'a GitHub matrix',
      n => through('npm run ${{ matrix.s }}', {}, { job: `    strategy: { matrix: { s: ${jobNames(n)} } }\n` }),
      MAX_MATRIX_JOBS.github,
      100_000,
      CI,
      'more than 256 jobs',
    ],
    [
      'GitLab references',
      n =>
        gitlab(
          `.a0: { s: [":"] }\n${lines(n, i => `.a${i + 1}: { s: [!reference [.a${i}, s], !reference [.a${i}, s]] }`)}.z: { s: [npm test] }\nj: { script: [[!reference [.a${n}, s], !reference [.z, s]]] }\n`,
        ),
      8,
      40,
      '.gitlab-ci.yml',
      'references expand',
    ],
    [
      'GitLab extends',
      n =>
        gitlab(
          `.a0: { script: npm test }\n${lines(n, i => `.a${i + 1}: { extends: [.a${i}, .a${i}] }`)}j: { extends: .a${n} }\n`,
        ),
      90,
      5000,
      '.gitlab-ci.yml',
      'extends',
    ],
    [
      'GitLab includes',
      n => ({
        ...gitlab('include: c/0.yml\n'),
        ...Object.fromEntries(times(n, i => [`c/${i}.yml`, `include: c/${i + 1}.yml\n`])),
        [`c/${n}.yml`]: 'j: { script: npm test }\n',
      }),
      140,
      160,
      'c/148.yml',
      'more than 150 files',
    ],
  ])('%s', (_, filesOf, under, past, path, cause) => {
    test('under the limit, all is read', async () => {
      // A small one needs no cap, and is quicker without a process.
      const report = under > 10_000 ? scanCapped(filesOf(under)) : await reportOf(repositoryWith(filesOf(under)))
      expect(limitWarnings(report)).toEqual([])
      expect(report.marker('verify.tests').state).toBe('enforced')
      expect(report.level).toBe('L3')
    })

    test('past it, a warning gives the path, the cause and a remedy, and the goal is not excused', () => {
      const report = scanCapped(filesOf(past))
      const message = expect.stringMatching(new RegExp(`${cause}.*Split`))
      expect(limitWarnings(report)).toContainEqual(expect.objectContaining({ path, message }))
      expect(report).toMatchObject({ status: report.level < 'L3' ? 1 : 0, levelAtBest: report.level })
    })
  })

  test('what is merely not decided past a limit lets the check count', () => {
    const job = `    if: ${nested(5000, '(', ')', 'true')}\n    strategy:\n      matrix:\n${lines(1000, n => `        a${n}: [1, 2]`)}`
    const files = through(
      './go.sh',
      { 'go.sh': `#!/bin/sh\n: ${'{a,b}'.repeat(60)} {1..999999999}\nnpm test\n` },
      { job },
    )
    expect(scanCapped(files).marker('verify.tests').state).toBe('enforced')
  })

  test('Markdown that would keep its parser busy is refused, with the cause', () => {
    const text = '> ```\nb\n'.repeat(50_000)
    const message = expect.stringMatching(/5,000 lines.*Split/)
    expect(limitWarnings(scanCapped(inInstructions(text)))).toMatchObject([{ path: 'AGENTS.md', message }])
  })

  test('a change that takes a file past a limit is a regression', async () => {
    const { comparison } = await compareOf(npmPackage(), inInstructions('word '.repeat(100_000)))
    expect(comparison).toMatchObject({ becameUnknown: [], regressions: [{ markerId: 'understand.instructions' }] })
  })

  test('settings past a limit are refused', () => {
    const { status, stderr } = runCapped('scan', repositoryOf({ '.github/agent-readiness.yml': doubling(60) }))
    expect(status).toBe(4)
    expect(stderr).toMatch(/agent-readiness\.yml:\d+.*aliases expand to more than[\s\S]*Split or simplify/)
  })

  test.each([['score'], ['rollup']])('%s refuses a file past the limit by its size', command => {
    const file = join(scratchDir(), 'large.json')
    writeFileSync(file, '')
    truncateSync(file, limits.MAX_GIVEN_BYTES + 1)
    const { status, stderr } = runCapped(command, file)
    expect(status).toBe(4)
    expect(stderr).toMatch(/large\.json.*larger than 256 MiB/)
  })
})

describe('a matrix', () => {
  const values = (count, name) => times(count, n => name(n === count - 1 ? 'test' : 'lint', n))

  test.each([
    ['gitlab', '.gitlab-ci.yml', n => `j: { script: npm run $S, parallel: { matrix: [{ S: ${jobNames(n)} }] } }`],
    [
      'circleci',
      '.circleci/config.yml',
      n =>
        `jobs: { j: { parameters: { s: {} }, steps: [run: npm run << parameters.s >>] } }\nworkflows: { w: { jobs: [j: { matrix: { parameters: { s: ${jobNames(n)} } } }] } }`,
    ],
    [
      'azure',
      'azure-pipelines.yml',
      n =>
        `jobs: [{ job: j, steps: [script: npm run $(s)], strategy: { matrix: { ${values(n, (s, i) => `r${i}: { s: ${s} }`)} } } }]`,
    ],
    ['buildkite', '.buildkite/pipeline.yml', n => `steps: [{ command: "npm run {{matrix}}", matrix: ${jobNames(n)} }]`],
    ['travis', '.travis.yml', n => `language: minimal\nscript: npm run $S\nenv: [${values(n, s => `S=${s}`)}]`],
  ])('of %s is read up to the limit, and past it could run anything', async (provider, path, textOf) => {
    const read = async count => {
      const project = await projectOf({ 'package.json': manifest(), [path]: textOf(count) })
      return { outcomes: brief((await readCi(project)).outcomes), warnings: project.files.warnings }
    }
    const most = limits.MAX_MATRIX_JOBS[provider]
    expect(await read(most)).toEqual({ outcomes: expect.arrayContaining(['vitest test']), warnings: [] })
    const past = await read(most + 1)
    expect(past.outcomes).toContainEqual(expect.stringMatching(/^\? .*test/))
    expect(past.warnings).toMatchObject([{ code: 'resolver-limit', path }])
  })
})

describe('a glob', () => {
  const braces = count => `packages/{${times(count - 2, n => n.toString(36))},api,web}`
  const projectWith = count => projectOf(workspace({ 'pnpm-workspace.yaml': `packages: ["${braces(count)}"]` }))

  test('of a workspace is expanded up to the limit, with a warning past it', async () => {
    const under = await projectWith(MAX_GLOB.alternatives)
    expect(under.layout.workspaces[0]?.members).toEqual(['packages/api', 'packages/web'])
    expect(under.files.warnings).toEqual([])
    expect((await projectWith(MAX_GLOB.alternatives + 1)).files.warnings).toMatchObject([{ code: 'pattern-limit' }])
  })

  test('of the settings is refused past the limit', () => {
    const excluding = pattern => parseSettingsFile('s.yml', `exclude: ["${pattern}"]`)
    expect(excluding('{a,b}'.repeat(8)).exclude).toHaveLength(1)
    expect(() => excluding('{a,b}'.repeat(200))).toThrow('too many alternatives')
  })
})
