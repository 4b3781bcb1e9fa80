export const id = 1726;
export const ids = [1726];
export const modules = {

/***/ 37467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Et: () => (/* binding */ floorOf),
/* harmony export */   Je: () => (/* binding */ demandIf),
/* harmony export */   SL: () => (/* binding */ allowing),
/* harmony export */   UF: () => (/* binding */ allowanceOf),
/* harmony export */   k$: () => (/* binding */ withoutTests),
/* harmony export */   kb: () => (/* binding */ onlyTests),
/* harmony export */   p5: () => (/* binding */ triesOf),
/* harmony export */   wu: () => (/* binding */ demandsOf)
/* harmony export */ });
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31676);

/** Above any number of exceptions, so that a demand which comes with some is still a gain. */
const WHOLE = 1000;
/** One demand when `setting` is there, and otherwise none. */
const demandIf = (setting, type, name, level) => (setting ? [{ name, type, level, at: setting.at }] : []);
/** Each of `settings` as a demand of its own, named after its text. */
const demandsOf = (settings, type, prefix, level) => (settings ?? []).map(({ text, at }) => ({ name: `${prefix} ${text}`.trim(), type, level, at }));
/** A number of failures or retries that a run puts up with. */
const allowanceOf = (setting, type, name) => demandIf(Number(setting?.text) > 0 && setting, type, name, -Number(setting?.text));
/** `allowanceOf` a number that may be unknown. */
const allowing = (setting, type, name) => ({
    demands: allowanceOf(setting, type, name),
    unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadOf */ .Ds)([setting]),
});
/** For a number of tries, which counts the first one too. */
const triesOf = (setting, name) => allowanceOf(setting && { ...setting, text: String(Number(setting.text) - 1) }, 'retry', name);
/** A floor in percent. */
const floorOf = (setting, unit = 'line') => demandIf(Number(setting?.text) > 0 && setting, 'floor', `${unit} coverage`, Number(setting?.text));
/** Each value leaves out the tests of that name or tag. */
const withoutTests = (setting, values) => ({
    demands: demandsOf(values.filter(_stated_js__WEBPACK_IMPORTED_MODULE_0__/* .isRead */ .H9), 'filter', setting, -1),
    unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadOf */ .Ds)(values),
});
/** Only the tests of one of these names or tags run, so each further one raises the level. */
function onlyTests(setting, values) {
    if (!values.every(_stated_js__WEBPACK_IMPORTED_MODULE_0__/* .isRead */ .H9))
        return { unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadOf */ .Ds)(values) };
    return { demands: demandsOf(values.slice(0, 1), 'filter', setting, -1 / values.length) };
}


/***/ }),

/***/ 91726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   golangciSettings: () => (/* binding */ golangciSettings),
/* harmony export */   golangciSetup: () => (/* binding */ golangciSetup)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _support_search_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64683);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32544);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31676);









const HOMES = ['yml', 'yaml', 'toml', 'json'].map(extension => (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .ownFile */ .PV)(`.golangci.${extension}`));
const STANDARD = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)('errcheck govet ineffassign staticcheck unused');
/** Linters that were retired are not here, so that dropping one is no loss. */
const LINTERS = [
    ...STANDARD,
    ...(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(`asasalint asciicheck bidichk bodyclose canonicalheader containedctx contextcheck copyloopvar cyclop decorder
  depguard dogsled dupl dupword durationcheck embeddedstructfieldcheck err113 errchkjson errname errorlint exhaustive
  exhaustruct exptostd fatcontext forbidigo forcetypeassert funcorder funlen ginkgolinter gocheckcompilerdirectives
  gochecknoglobals gochecknoinits gochecksumtype gocognit goconst gocritic gocyclo godoclint godot godox goheader
  gomoddirectives gomodguard goprintffuncname gosec gosmopolitan grouper iface importas inamedparam interfacebloat
  intrange iotamixing ireturn lll loggercheck maintidx makezero mirror misspell mnd modernize musttag nakedret nestif
  nilerr nilnesserr nilnil nlreturn noctx noinlineerr nolintlint nonamedreturns nosprintfhostport paralleltest
  perfsprint prealloc predeclared promlinter protogetter reassign recvcheck revive rowserrcheck sloglint spancheck
  sqlclosecheck tagalign tagliatelle testableexamples testifylint testpackage thelper tparallel unconvert unparam
  unqueryvet usestdlibvars usetesting varnamelen wastedassign whitespace wrapcheck wsl zerologlint`),
];
const FORMATTERS = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)('gci gofmt gofumpt goimports golines');
const USE_BASE = 'Compare with the base branch instead. In pre-commit, use the hook `golangci-lint-full`.';
const EVERY_TEXT = /^\^?\.[*+]?\$?$/;
/** The items of several lists, each by its dotted key: versions 1 and 2 keep one setting in different places. */
const listAt = (section, ...paths) => paths.flatMap(path => (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(section, path.split('.')) ?? []);
/** The last word on each linter, and whether those without one are on. */
function switchesOf(section, options) {
    const isSet = (name) => {
        const setting = (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, 'linters', name);
        return options.last(`--${name}`) ?? ((0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .isTrue */ .Hn)(setting) ? setting : undefined);
    };
    const only = options.list('--enable-only');
    const [none, all] = [only?.[0] ?? isSet('disable-all'), isSet('enable-all')];
    const start = none
        ? { ...none, text: 'none' }
        : all
            ? { ...all, text: 'all' }
            : (options.last('--default') ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, 'linters', 'default'));
    const usual = start?.text === 'all' ? LINTERS : start?.text === 'none' || start?.text === 'fast' ? [] : STANDARD;
    const turn = (list, level) => (0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandsOf */ .wu)(list?.map(({ text, at }) => ({ text: text.replace(/_v\d$/, ''), at })), 'rule', '', level);
    const chosen = [
        ...turn(listAt(section, 'linters.enable', 'formatters.enable'), 1),
        ...turn(listAt(section, 'linters.disable'), 0),
        ...turn(options.list('-E --enable'), 1),
        ...turn(options.list('-D --disable'), 0),
    ];
    const last = new Map([
        ...turn(usual.map(text => ({ text, at: start?.at })), 1),
        ...(only ? turn(only, 1) : chosen),
    ].map(each => [each.name, each]));
    return { last, hasAll: start?.text === 'all' };
}
/** What a settings file says by itself, in version 1 or 2. */
async function golangciSettings(files, path) {
    const section = path ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionAt */ .nD)(files, path, HOMES) : (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .noSection */ .TB)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl);
    const { node } = section;
    const { last, hasAll } = switchesOf(section, new _options_js__WEBPACK_IMPORTED_MODULE_5__/* .Options */ .JY());
    return {
        node,
        /** `byDefault` is for a linter that the file turns on in another way. */
        isOn: (name, byDefault = hasAll) => (last.get(name)?.level ?? Number(byDefault)) > 0,
        settingsOf: (name) => node.get('linters', 'settings').or(node.get('linters-settings')).get(name),
        formats: FORMATTERS.some(name => last.get(name)?.level),
    };
}
const golangciSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(run);
    const given = run.configs?.at(-1);
    const dirs = [run.cwd, ...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .commonDirectory */ .hH)(run.reach.paths))];
    const found = given ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionAt */ .nD)(files, given, HOMES) : await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .findSection */ .rv)(files, dirs, HOMES);
    const section = (!options.last('--no-config') && found) || (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .noSection */ .TB)(run.cwd);
    const { path, node } = section;
    const dir = node.get('version').text === '2' ? section.dir : run.cwd;
    const selectors = [];
    const unread = [];
    const add = (selector, at) => selector ? selectors.push(selector) : at && unread.push(at);
    const search = async (patterns, keep) => add(await (0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .searching */ .vi)((0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(patterns), { keep, dir, at: patterns[0]?.at }), patterns[0]?.at);
    const part = run.kind === 'format' ? 'formatters' : 'linters';
    const excluded = listAt(section, `${part}.exclusions.paths`, 'issues.exclude-files', 'run.skip-files');
    for (const pattern of [...excluded, ...options.known('--exclude-files --skip-files')])
        await search([pattern], 'not');
    for (const { text, at } of [
        ...listAt(section, 'issues.exclude-dirs', 'run.skip-dirs'),
        ...(options.list('--exclude-dirs --skip-dirs') ?? []),
    ]) {
        const isFound = await (0,_support_search_js__WEBPACK_IMPORTED_MODULE_8__/* .searchFor */ .G)(text);
        const matches = (step, isDirectory) => isDirectory && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(step, dir) && isFound?.((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(dir, step)) === true;
        add(isFound && (0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .skipping */ .sY)(_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_STEP */ .hx, [dir, text], matches, at), at);
    }
    if (run.kind === 'format')
        return { selectors, unread, files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .filesOf */ .R8)(section) };
    const only = listAt(section, 'linters.exclusions.paths-except');
    if (only.length > 0)
        await search(only, 'only');
    const tests = options.last('--tests') ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, 'run', 'tests');
    if (tests?.text === 'false')
        selectors.push((0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .excluding */ .uF)('.', ['**/*_test.go'], tests.at));
    const { last } = switchesOf(section, options);
    const linters = [...LINTERS, ...FORMATTERS].flatMap(name => last.get(name) ?? []);
    const active = linters.filter(({ name, level }) => level > 0 && !FORMATTERS.includes(name));
    const texts = [...listAt(section, 'issues.exclude'), ...options.known('-e --exclude')];
    const partial = [...texts];
    for (const rule of node.get('linters', 'exclusions', 'rules').or(node.get('issues', 'exclude-rules')).items()) {
        const named = rule.get('linters').texts();
        const isForAll = named.length === 0 || active.every(({ name }) => named.includes(name));
        const isWhole = isForAll &&
            !rule.get('path-except').exists &&
            ['text', 'source'].every(key => EVERY_TEXT.test(rule.get(key).text ?? '.'));
        const at = (0,_hops_js__WEBPACK_IMPORTED_MODULE_2__/* .hopAt */ .$R)(path, rule.line, '');
        if (isWhole)
            await search([{ text: rule.get('path').text ?? '', at }], 'not');
        else
            partial.push(...(named.length > 0 ? named : ['']).map(text => ({ text, at })));
    }
    const exit = options.last('--issues-exit-code') ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, 'run', 'issues-exit-code');
    const limits = ['new-from-rev', 'new-from-merge-base', 'new-from-patch', 'new']
        .flatMap(key => options.all(`--${key}`).at(-1) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, 'issues', key) ?? [])
        .filter(setting => setting.text !== 'false' && (setting.text !== '' || ('name' in setting && setting.name === '--new')));
    const [since] = limits;
    // A fresh checkout differs from its own commit in nothing.
    const seesNothing = limits.length === 1 && since?.text === 'HEAD';
    return {
        selectors,
        demands: [
            ...linters,
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(partial.at(-1), 'rule', 'exclusions', -partial.length),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(texts.find(({ text }) => EVERY_TEXT.test(text)), 'off', 'exclude', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(exit?.text === '0' && exit, 'off', 'issues-exit-code', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(since, 'class', 'new-from-rev', -1),
            ...(seesNothing
                ? [{ name: 'new-from-rev HEAD', type: 'off', level: -1, at: since.at, fix: USE_BASE }]
                : []),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(options.last('--fast --fast-only'), 'rule', '--fast-only', -1),
        ],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .filesOf */ .R8)(section),
        unread,
    };
};


/***/ }),

/***/ 11057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   Hd: () => (/* binding */ joinOptions),
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   Im: () => (/* binding */ optionsIn),
/* harmony export */   JY: () => (/* binding */ Options),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   yc: () => (/* binding */ wordsOfRun)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3502);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _split_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57958);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76708);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31676);







/** A tool's arguments, each with its line: they may come from its command, from variables and from files. */
class Options {
    flags;
    operands;
    rest;
    constructor(flags = [], operands = [], 
    /** What follows `--`. */
    rest = []) {
        this.flags = flags;
        this.operands = operands;
        this.rest = rest;
    }
    /** Each time that one of the flags is given. */
    all(names) {
        const wanted = (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(names);
        return this.flags.filter(({ name }) => wanted.includes(name));
    }
    /** Without those whose value is known only at run time. */
    known(names) {
        return this.all(names).filter(_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .isRead */ .H9);
    }
    /** The last one that is known. */
    last(names) {
        return this.known(names).at(-1);
    }
    /** The items of values that are lists. Undefined when none of the flags is given. */
    list(names) {
        const given = this.known(names);
        return given.length > 0 ? (0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .splitAt */ .gI)(/[\s,]/, given) : undefined;
    }
}
/** `valued` are the flags that take a value. */
function parseOptions(words, valued) {
    const syntax = { valued: (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(valued) };
    const flags = [];
    const operands = [];
    let index = 0;
    for (; index < words.length && words[index]?.text !== '--'; index++) {
        const word = words[index];
        const value = syntax.valued.includes(word.text) ? words[++index] : undefined;
        const [flag] = new _arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .Arguments */ .d([word.text, value?.text ?? ''], syntax).flags;
        if (flag)
            flags.push({ name: flag.name, text: flag.value ?? '', at: (value ?? word).at });
        else
            operands.push(word);
    }
    return new Options(flags, operands, words.slice(index + 1));
}
const wordsIn = (value) => (0,_split_words_js__WEBPACK_IMPORTED_MODULE_6__/* .splitWords */ .y)(value?.text ?? '').map(text => ({ text, at: value?.at }));
/** A run's words after its program. */
const wordsOfRun = (run) => run.words.slice(1).map(text => ({ text, at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .hopWith */ ._6)(run, text) }));
/** The arguments of a run, or other words as its tool would take them. */
const optionsOf = (run, words = wordsOfRun(run)) => parseOptions(words, run.valued?.join(' ') ?? '');
/** The arguments in some texts, such as the lines of a file of options. A template in one is unknown. */
const optionsIn = (run, texts) => joinOptions(texts.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9).map(({ text, at }) => optionsOf(run, wordsIn({ text: text.replace(/<%.*/, _words_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV), at }))));
/** A later flag wins. */
const joinOptions = (parts) => new Options(parts.flatMap(({ flags }) => flags), parts.flatMap(({ operands }) => operands));


/***/ })

};
