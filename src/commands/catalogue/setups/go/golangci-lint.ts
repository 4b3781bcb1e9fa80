import type { Hop } from '../../../../model/report.js'
import type { DataNode } from '../../../../parse/data-node.js'
import type { Files } from '../../../../project/files.js'
import { commonDirectory, isWithin, ROOT, relativeTo, selfAndAncestors } from '../../../../support/paths.js'
import { searchFor } from '../../../../support/search.js'
import { fieldsOf } from '../../../../support/words.js'
import { hopAt } from '../../../hops.js'
import { findSection, noSection, ownFile, type Section, sectionAt } from '../../sections.js'
import type { Demand, ReadSetup, Selector } from '../../setup.js'
import { demandIf, demandsOf } from '../demands.js'
import { Options, optionsOf } from '../options.js'
import { EVERY_STEP, excluding, searching, skipping } from '../selectors.js'
import { filesOf, isTrue, listOf, type Stated, scalarOf, textsOf } from '../stated.js'

const HOMES = ['yml', 'yaml', 'toml', 'json'].map(extension => ownFile(`.golangci.${extension}`))
const STANDARD = fieldsOf('errcheck govet ineffassign staticcheck unused')
/** Linters that were retired are not here, so that dropping one is no loss. */
const LINTERS = [
  ...STANDARD,
  ...fieldsOf(`asasalint asciicheck bidichk bodyclose canonicalheader containedctx contextcheck copyloopvar cyclop decorder
  depguard dogsled dupl dupword durationcheck embeddedstructfieldcheck err113 errchkjson errname errorlint exhaustive
  exhaustruct exptostd fatcontext forbidigo forcetypeassert funcorder funlen ginkgolinter gocheckcompilerdirectives
  gochecknoglobals gochecknoinits gochecksumtype gocognit goconst gocritic gocyclo godoclint godot godox goheader
  gomoddirectives gomodguard goprintffuncname gosec gosmopolitan grouper iface importas inamedparam interfacebloat
  intrange iotamixing ireturn lll loggercheck maintidx makezero mirror misspell mnd modernize musttag nakedret nestif
  nilerr nilnesserr nilnil nlreturn noctx noinlineerr nolintlint nonamedreturns nosprintfhostport paralleltest
  perfsprint prealloc predeclared promlinter protogetter reassign recvcheck revive rowserrcheck sloglint spancheck
  sqlclosecheck tagalign tagliatelle testableexamples testifylint testpackage thelper tparallel unconvert unparam
  unqueryvet usestdlibvars usetesting varnamelen wastedassign whitespace wrapcheck wsl zerologlint`),
]
const FORMATTERS = fieldsOf('gci gofmt gofumpt goimports golines')
const USE_BASE = 'Compare with the base branch instead. In pre-commit, use the hook `golangci-lint-full`.'
const EVERY_TEXT = /^\^?\.[*+]?\$?$/

/** The items of several lists, each by its dotted key: versions 1 and 2 keep one setting in different places. */
const listAt = (section: Section, ...paths: string[]): Stated[] =>
  paths.flatMap(path => listOf(section, path.split('.')) ?? [])

/** The last word on each linter, and whether those without one are on. */
function switchesOf(section: Section, options: Options): { last: Map<string, Demand>; hasAll: boolean } {
  const isSet = (name: string): Stated | undefined => {
    const setting = scalarOf(section, 'linters', name)
    return options.last(`--${name}`) ?? (isTrue(setting) ? setting : undefined)
  }
  const only = options.list('--enable-only')
  const [none, all] = [only?.[0] ?? isSet('disable-all'), isSet('enable-all')]
  const start = none
    ? { ...none, text: 'none' }
    : all
      ? { ...all, text: 'all' }
      : (options.last('--default') ?? scalarOf(section, 'linters', 'default'))
  const usual = start?.text === 'all' ? LINTERS : start?.text === 'none' || start?.text === 'fast' ? [] : STANDARD
  const turn = (list: readonly Stated[] | undefined, level: number): Demand[] =>
    demandsOf(
      list?.map(({ text, at }) => ({ text: text.replace(/_v\d$/, ''), at })),
      'rule',
      '',
      level,
    )
  const chosen = [
    ...turn(listAt(section, 'linters.enable', 'formatters.enable'), 1),
    ...turn(listAt(section, 'linters.disable'), 0),
    ...turn(options.list('-E --enable'), 1),
    ...turn(options.list('-D --disable'), 0),
  ]
  const last = new Map(
    [
      ...turn(
        usual.map(text => ({ text, at: start?.at })),
        1,
      ),
      ...(only ? turn(only, 1) : chosen),
    ].map(each => [each.name, each]),
  )
  return { last, hasAll: start?.text === 'all' }
}

/** What a settings file says by itself, in version 1 or 2. */
export async function golangciSettings(files: Files, path: string | undefined) {
  const section = path ? await sectionAt(files, path, HOMES) : noSection(ROOT)
  const { node } = section
  const { last, hasAll } = switchesOf(section, new Options())
  return {
    node,
    /** `byDefault` is for a linter that the file turns on in another way. */
    isOn: (name: string, byDefault = hasAll): boolean => (last.get(name)?.level ?? Number(byDefault)) > 0,
    settingsOf: (name: string): DataNode => node.get('linters', 'settings').or(node.get('linters-settings')).get(name),
    formats: FORMATTERS.some(name => last.get(name)?.level),
  }
}

export const golangciSetup: ReadSetup = async (run, { files }) => {
  const options = optionsOf(run)
  const given = run.configs?.at(-1)
  const dirs = [run.cwd, ...selfAndAncestors(commonDirectory(run.reach.paths))]
  const found = given ? await sectionAt(files, given, HOMES) : await findSection(files, dirs, HOMES)
  const section = (!options.last('--no-config') && found) || noSection(run.cwd)
  const { path, node } = section
  const dir = node.get('version').text === '2' ? section.dir : run.cwd
  const selectors: Selector[] = []
  const unread: Hop[] = []
  const add = (selector: Selector | undefined, at?: Hop): unknown =>
    selector ? selectors.push(selector) : at && unread.push(at)
  const search = async (patterns: readonly Stated[], keep: 'only' | 'not'): Promise<unknown> =>
    add(await searching(textsOf(patterns), { keep, dir, at: patterns[0]?.at }), patterns[0]?.at)

  const part = run.kind === 'format' ? 'formatters' : 'linters'
  const excluded = listAt(section, `${part}.exclusions.paths`, 'issues.exclude-files', 'run.skip-files')
  for (const pattern of [...excluded, ...options.known('--exclude-files --skip-files')]) await search([pattern], 'not')
  for (const { text, at } of [
    ...listAt(section, 'issues.exclude-dirs', 'run.skip-dirs'),
    ...(options.list('--exclude-dirs --skip-dirs') ?? []),
  ]) {
    const isFound = await searchFor(text)
    const matches = (step: string, isDirectory: boolean): boolean =>
      isDirectory && isWithin(step, dir) && isFound?.(relativeTo(dir, step)) === true
    add(isFound && skipping(EVERY_STEP, [dir, text], matches, at), at)
  }
  if (run.kind === 'format') return { selectors, unread, files: filesOf(section) }

  const only = listAt(section, 'linters.exclusions.paths-except')
  if (only.length > 0) await search(only, 'only')
  const tests = options.last('--tests') ?? scalarOf(section, 'run', 'tests')
  if (tests?.text === 'false') selectors.push(excluding('.', ['**/*_test.go'], tests.at))

  const { last } = switchesOf(section, options)
  const linters = [...LINTERS, ...FORMATTERS].flatMap(name => last.get(name) ?? [])
  const active = linters.filter(({ name, level }) => level > 0 && !FORMATTERS.includes(name))
  const texts = [...listAt(section, 'issues.exclude'), ...options.known('-e --exclude')]
  const partial = [...texts]
  for (const rule of node.get('linters', 'exclusions', 'rules').or(node.get('issues', 'exclude-rules')).items()) {
    const named = rule.get('linters').texts()
    const isForAll = named.length === 0 || active.every(({ name }) => named.includes(name))
    const isWhole =
      isForAll &&
      !rule.get('path-except').exists &&
      ['text', 'source'].every(key => EVERY_TEXT.test(rule.get(key).text ?? '.'))
    const at = hopAt(path, rule.line, '')
    if (isWhole) await search([{ text: rule.get('path').text ?? '', at }], 'not')
    else partial.push(...(named.length > 0 ? named : ['']).map(text => ({ text, at })))
  }

  const exit = options.last('--issues-exit-code') ?? scalarOf(section, 'run', 'issues-exit-code')
  const limits = ['new-from-rev', 'new-from-merge-base', 'new-from-patch', 'new']
    .flatMap(key => options.all(`--${key}`).at(-1) ?? scalarOf(section, 'issues', key) ?? [])
    .filter(
      setting => setting.text !== 'false' && (setting.text !== '' || ('name' in setting && setting.name === '--new')),
    )
  const [since] = limits
  // A fresh checkout differs from its own commit in nothing.
  const seesNothing = limits.length === 1 && since?.text === 'HEAD'
  return {
    selectors,
    demands: [
      ...linters,
      ...demandIf(partial.at(-1), 'rule', 'exclusions', -partial.length),
      ...demandIf(
        texts.find(({ text }) => EVERY_TEXT.test(text)),
        'off',
        'exclude',
        -1,
      ),
      ...demandIf(exit?.text === '0' && exit, 'off', 'issues-exit-code', -1),
      ...demandIf(since, 'class', 'new-from-rev', -1),
      ...(seesNothing
        ? [{ name: 'new-from-rev HEAD', type: 'off' as const, level: -1, at: since.at, fix: USE_BASE }]
        : []),
      ...demandIf(options.last('--fast --fast-only'), 'rule', '--fast-only', -1),
    ],
    files: filesOf(section),
    unread,
  }
}
