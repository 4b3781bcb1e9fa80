import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { evaluate as evaluateAzure } from '../../src/ci/azure/expressions.js'
import { evaluate as evaluateCondition } from '../../src/ci/comparisons.js'
import { evaluate as evaluateGitHub } from '../../src/ci/github/expressions/evaluate.js'
import { parseReference } from '../../src/ci/github/uses.js'
import { statementsOf } from '../../src/ci/jenkins/statements.js'
import { patternList } from '../../src/ci/path-filters.js'
import { holdsOnPullRequest } from '../../src/ci/travis/condition.js'
import { parseMixAliases } from '../../src/commands/runners/aliases/mix-aliases.js'
import { parseRakefile } from '../../src/commands/runners/aliases/rakefile.js'
import { parseNoxfile } from '../../src/commands/runners/python/nox/noxfile.js'
import { expandNames } from '../../src/commands/runners/python/tox/factors.js'
import { parseJustfile } from '../../src/commands/runners/tasks/just/syntax.js'
import { assignmentIn, logicalLines } from '../../src/commands/runners/tasks/make/syntax.js'
import { render } from '../../src/commands/runners/tasks/task/template.js'
import { translatePowerShell } from '../../src/commands/shell/powershell-syntax.js'
import { splitWords } from '../../src/commands/split-words.js'
import { ECOSYSTEMS } from '../../src/ecosystems/ecosystems.js'
import { parseCoverage } from '../../src/parse/coverage.js'
import { ParseError } from '../../src/parse/data-node.js'
import { parseGoDirectives } from '../../src/parse/go-directives.js'
import { parseGroovy } from '../../src/parse/groovy.js'
import { parseIni } from '../../src/parse/ini.js'
import { programOf } from '../../src/parse/javascript/program.js'
import { parseJson } from '../../src/parse/json.js'
import { mask } from '../../src/parse/mask.js'
import { SYNTAX } from '../../src/parse/syntax.js'
import { parseToml } from '../../src/parse/toml.js'
import { parseXml } from '../../src/parse/xml.js'
import { parseYamlDocuments } from '../../src/parse/yaml.js'
import { parseStatements } from '../../src/project/areas/workspaces/gradle-script.js'
import { parseInstructions } from '../../src/repo/instructions/markdown.js'
import { finderOf } from '../../src/repo/skips/find-hits.js'
import { matchesGlob } from '../../src/support/globs.js'
import { searchFor } from '../../src/support/search.js'
import { SourceFile } from '../../src/surface/source/source-file.js'
import { READ_FAMILIES } from '../../src/surface/source/tokens.js'
import { anyText, mutated, runs, samplesAt } from './support.js'

const SOURCE = samplesAt(/\.(?:[jt]s|py|go|rs|java|rb)$/)
const textLike = samples => fc.oneof(anyText, ...samples.map(mutated))

// Formats that are read only together with other files, such as CODEOWNERS, are in scans.test.ts.
describe('any text gives a result or a ParseError', () => {
  test.each([
    ['INI', parseIni, samplesAt(/\.(?:ini|cfg)$/)],
    ['JSON', parseJson, samplesAt(/\.json$/)],
    ['TOML', parseToml, samplesAt(/\.toml$/)],
    ['XML', parseXml, samplesAt(/\.(?:xml|csproj)$/)],
    ['YAML', parseYamlDocuments, samplesAt(/\.ya?ml$/)],
    ['coverage', parseCoverage, samplesAt(/^coverage/)],
    ['Markdown', parseInstructions, samplesAt(/\.md$/)],
    ['Makefile', text => logicalLines(text).map(line => assignmentIn(line.text)), samplesAt(/Makefile/)],
    ['justfile', parseJustfile, samplesAt(/justfile/)],
    ['Gradle', parseStatements, samplesAt(/\.gradle/)],
    ['go.mod', parseGoDirectives, samplesAt(/^go\./)],
    ['Jenkinsfile', text => statementsOf(parseGroovy(text)), samplesAt(/Jenkinsfile/)],
    ['Rakefile', parseRakefile, samplesAt(/Rakefile/)],
    ['mix.exs', parseMixAliases, samplesAt(/mix\.exs/)],
    ['noxfile', parseNoxfile, samplesAt(/noxfile/)],
    ['a settings script', programOf, samplesAt(/(?:config|cruiser)\.[jt]s$/)],
    ['PowerShell', translatePowerShell, samplesAt(/\.ps1$/)],
  ])('%s', (_, parse, samples) => {
    expect(samples).not.toEqual([])
    const ends = text => {
      try {
        expect(parse(text)).toBeDefined()
      } catch (error) {
        if (!(error instanceof ParseError)) throw error
      }
    }
    fc.assert(fc.property(textLike(samples), ends), runs(150))
  })
})

describe('any text gives a result', () => {
  const NONE = new Map()
  test.each([
    [
      'a GitHub expression',
      text => evaluateGitHub(text, {}),
      "!contains(fromJSON('[1]').*.a, format('{0}', b['c'])) || 1 < 2",
    ],
    ['a GitHub path filter', text => patternList([text])('src/a.ts'), '!**/[a-z]+/*.tsx?'],
    ['a `uses` reference', parseReference, 'acme/ci/.github/workflows/all.yml@v1'],
    ['a GitLab condition', text => evaluateCondition(text, () => ['a']), '$A == "a" && !($B =~ /^a\\/(b)/i || null)'],
    ['a Travis condition', holdsOnPullRequest, 'type IN (push, cron) AND NOT branch =~ ^a OR env(A) IS present'],
    [
      'an Azure expression',
      text => evaluateAzure(text, { variables: NONE, names: NONE }),
      "and(in(variables['a'], 'b''c', 1.2), startsWith(format('{0}', parameters.d), replace('e', 'f', 'g')))",
    ],
    ['a Task template', text => render(text, NONE), '{{if eq .A "b\\""}}{{.C | default (print `d`)}}{{else}}e{{end}}'],
    ['tox factors', expandNames, 'py{39,3{10,11}}-{a, b}, py3{9-13}'],
    ['words of a runner', splitWords, 'pytest -k "a \\" b" \'c\' d\\ e'],
    ['a glob', text => matchesGlob('src/a.ts', text), '{src,lib}/**/+(a|[[:alpha:]b-d])?.{1..3}*'],
  ])('%s', (_, read, sample) => {
    const ends = text => expect(() => read(text)).not.toThrow()
    fc.assert(fc.property(textLike([sample]), ends), runs(200))
  })

  test('a pre-commit pattern', () => {
    const ends = async text => expect([true, false, undefined]).toContain((await searchFor(text))?.('src/a.py'))
    return fc.assert(fc.asyncProperty(textLike(['(?x)^( src/[a-z\\]]+ | b )\\.py\\Z # c']), ends), runs(200))
  })
})

describe('source text', () => {
  const lineLengths = text => text.split('\n').map(line => line.length)
  const expectWithin = (text, places) =>
    expect(places.filter(({ line }) => !(line >= 1 && line <= lineLengths(text).length))).toEqual([])

  test.each(Object.keys(SYNTAX))('keeps its lines when masked as %s', name => {
    const keepsLines = text => {
      const { uncommented, code } = mask(text, SYNTAX[name])
      expect([lineLengths(uncommented), lineLengths(code)]).toEqual([lineLengths(text), lineLengths(text)])
    }
    fc.assert(fc.property(textLike(SOURCE), keepsLines), runs(100))
  })

  test.each(ECOSYSTEMS.filter(each => each.skips))('has its $family signals on lines that exist', ({ skips }) => {
    const isWithin = text => expectWithin(text, finderOf(skips)(Buffer.from(text)))
    fc.assert(fc.property(textLike(SOURCE), isWithin), runs(100))
  })

  test.each(READ_FAMILIES)('has its %s calls and imports on lines that exist', family => {
    const isWithin = text => {
      const { code, imports } = new SourceFile('a', family, Buffer.from(text))
      expectWithin(text, [...code.calls(), ...imports])
    }
    fc.assert(fc.property(textLike(SOURCE), isWithin), runs(100))
  })
})
