export const id = 27;
export const ids = [27,8050];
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

/***/ 78715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf),
/* harmony export */   k: () => (/* binding */ splitOutside)
/* harmony export */ });
const MAX_DEPTH = 8;
/** The parts of `text` between those matches of `separator` that stand outside all brackets. */
function splitOutside(text, separator) {
    const parts = [''];
    let depth = 0;
    for (const [index, piece] of text.split(new RegExp(`(${separator.source}|[()[\\]])`)).entries()) {
        if (piece === '(' || piece === '[')
            depth++;
        else if (piece === ')' || piece === ']')
            depth--;
        else if (index % 2 === 1 && depth === 0) {
            parts.push('');
            continue;
        }
        parts[parts.length - 1] += piece;
    }
    return parts.map(part => part.trim()).filter(Boolean);
}
function termsIn(text, isNegated, depth) {
    const alternatives = splitOutside(text, /\bor\b/);
    const conditions = alternatives.length > 1 ? [text] : splitOutside(text, /\band\b/);
    const parts = isNegated ? alternatives : conditions;
    const whole = [isNegated ? `not ${text}` : text];
    if (depth > MAX_DEPTH)
        return whole;
    if (parts.length !== 1)
        return parts.flatMap(part => termsIn(part, isNegated, depth + 1));
    if (alternatives.length > 1 || conditions.length > 1)
        return whole;
    if (/^not\b/.test(text))
        return termsIn(text.slice(3).trim(), !isNegated, depth + 1);
    return /^\(.*\)$/s.test(text) ? termsIn(text.slice(1, -1).trim(), isNegated, depth + 1) : whole;
}
/**
 * The conditions of an expression in `and`, `or` and `not` that a test must all meet. Each is a demand of its own,
 * so that dropping one of several is no loss.
 */
const termsOf = (expression) => termsIn(expression?.text.replace(/\s+/g, ' ').trim() ?? '', false, 0).map(text => ({ text, at: expression?.at }));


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


/***/ }),

/***/ 8050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageFloor: () => (/* binding */ coverageFloor),
/* harmony export */   coverageSetup: () => (/* binding */ coverageSetup),
/* harmony export */   coverageWorks: () => (/* binding */ coverageWorks)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11057);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31676);





const SHARED = ['setup.cfg', 'tox.ini'];
const HOMES = [
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFile */ .PV)('.coveragerc'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .home */ .iR)('.coveragerc.toml', 'tool', 'coverage'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFile */ .PV)('.coveragerc.toml'),
    ...SHARED.flatMap(name => ['report', 'run'].map(part => (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .home */ .iR)(name, `coverage:${part}`))),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .home */ .iR)('pyproject.toml', 'tool', 'coverage'),
];
/** `[run]` and `[report]`, which a shared INI file calls `[coverage:run]` and `[coverage:report]`. */
async function partsOf(files, cwd, written) {
    const path = (written && (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(cwd, written)) || (await (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .findSection */ .rv)(files, [cwd], HOMES))?.path;
    const file = { ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .noSection */ .TB)(cwd), path: path ?? '' };
    const root = await (file.path.endsWith('.toml') ? files.toml(file.path) : files.ini(file.path));
    const part = (name) => ({
        ...file,
        node: root
            .get('tool', 'coverage', name)
            .or(root.get(`coverage:${name}`))
            .or(root.get(name)),
    });
    return [part('run'), part('report')];
}
/** The floor, and what is left out of the sum that it judges. */
async function coverageFloor(files, cwd, config, flag, omitted = []) {
    const [run, report] = await partsOf(files, cwd, config?.text);
    const floor = (0,_demands_js__WEBPACK_IMPORTED_MODULE_2__/* .floorOf */ .Et)(flag ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarOf */ .ol)(report, 'fail_under'));
    const lines = ['exclude_lines', 'exclude_also'].flatMap(key => (0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(report, key, _stated_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeLine */ .ku) ?? []);
    const omits = [...((0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(run, 'omit') ?? []), ...((0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(report, 'omit') ?? []), ...omitted];
    const leftOut = Object.entries({ omit: omits, exclude_lines: lines }).flatMap(([name, all]) => (0,_demands_js__WEBPACK_IMPORTED_MODULE_2__/* .demandIf */ .Je)(floor.length > 0 && (all.at(-1) ?? floor[0]), 'rule', name, _demands_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE */ .Ef - all.length));
    return { demands: [...floor, ...leftOut], files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)(report) };
}
const coverageSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .cz)(run);
    const config = options.last('--rcfile') ?? (await (0,_stated_js__WEBPACK_IMPORTED_MODULE_4__/* .variableOf */ .Qn)(run, files, 'COVERAGE_RCFILE'));
    return coverageFloor(files, run.cwd, config, options.last('--fail-under'), options.list('--omit'));
};
/** A report is a check only when it has a floor. */
async function coverageWorks({ scope, args }) {
    const [, report] = await partsOf(scope.files, scope.cwd, args.value('--rcfile') ?? scope.variable('COVERAGE_RCFILE'));
    const floor = args.value('--fail-under') ?? report.node.get('fail_under').text;
    return floor === undefined || Number(floor) === 0 ? [] : [{ kind: 'audit' }];
}


/***/ }),

/***/ 60027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pytestSetup: () => (/* binding */ pytestSetup)
});

// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/commands/catalogue/reach/python.ts
var python = __webpack_require__(56344);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/demands.ts
var demands = __webpack_require__(37467);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/filter-terms.ts
var filter_terms = __webpack_require__(78715);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/options.ts
var setups_options = __webpack_require__(11057);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/selectors.ts
var setups_selectors = __webpack_require__(43081);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/stated.ts
var stated = __webpack_require__(31676);
// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/python/walk.ts
var python_walk = __webpack_require__(82737);
;// CONCATENATED MODULE: ./src/commands/catalogue/setups/python/conftest.ts









const IGNORES = /^collect_ignore(?:_glob)?(?:: [\w[\]]{1,20})?(?: ?\+?= ?|\.(?:append|extend)\()/;
/** Beside the lists, the hooks that can drop a test or turn its result. */
const DECIDES = /\bcollect_ignore|^def pytest_(?:ignore_collect|collection_modifyitems|runtest_makereport|pyfunc_call)\b|\bsession\.exitstatus ?=(?!=)/;
const ONLY_LITERALS = /^[\s"[\](),]*$/;
/** Reads the statements at the margin that put literal paths into `collect_ignore` or `collect_ignore_glob`. */
function parseConftest(source) {
    if (!/collect_ignore|pytest_/.test(source))
        return { ignored: [], unread: [] };
    const { code, uncommented } = (0,mask/* mask */.d)(source, syntax/* SYNTAX */.S.python);
    const written = uncommented.split('\n');
    const [ignored, unread] = [[], []];
    let depth = 0;
    for (const [index, each] of code.split('\n').entries()) {
        const [line, text] = [index + 1, written[index] ?? ''];
        const opening = IGNORES.exec(each)?.[0];
        if (opening === undefined && depth <= 0) {
            if (DECIDES.test(each))
                unread.push({ text, line });
            continue;
        }
        depth = (opening ? 0 : depth) + each.split(/[[(]/).length - each.split(/[\])]/).length;
        if (!ONLY_LITERALS.test(each.slice(opening?.length)))
            unread.push({ text, line });
        else
            for (const [, path = ''] of text.matchAll(/["']([^"']{1,400})["']/g))
                ignored.push({ text: path, line });
    }
    return { ignored, unread };
}
async function conftestsOf(run, files) {
    const { paths } = run.reach;
    const selectors = [];
    const unread = [];
    for (const path of files.named('conftest.py')) {
        const dir = (0,support_paths/* parentOf */.gN)(path);
        if (!(0,reach/* liesInAny */.$P)(path, paths) && !paths.some(each => (0,support_paths/* isWithin */.UO)(each, dir)))
            continue;
        const conftest = await files.parse(path, parseConftest);
        for (const { text, line } of conftest?.ignored ?? []) {
            const pattern = (0,commands_words/* pathFrom */.Iw)(dir, text);
            if (pattern)
                selectors.push((0,setups_selectors/* skipping */.sY)((0,python_walk/* walkOf */.Db)(run), pattern, step => (0,globs/* matchesPattern */.MT)(step, pattern), (0,hops/* hopAt */.$R)(path, line, text)));
        }
        for (const { text, line } of conftest?.unread ?? [])
            unread.push((0,hops/* hopAt */.$R)(path, line, text));
    }
    return { selectors, unread };
}

// EXTERNAL MODULE: ./src/commands/catalogue/setups/python/coverage.ts
var python_coverage = __webpack_require__(8050);
;// CONCATENATED MODULE: ./src/commands/catalogue/setups/python/pytest.ts













const DEFAULTS = {
    python_files: 'test_*.py *_test.py',
    norecursedirs: '*.egg .* _darcs build CVS dist node_modules venv',
};
/** How the names begin that pytest collects by default. */
const PREFIXES = { python_functions: 'test_', python_classes: 'Test' };
const BLANKET = /^(error|ignore|default|always|module|once)(?:::Warning|:{0,4})$/;
function pytestOptions(words) {
    const texts = (0,python/* withBareCov */.jU)(words.map(({ text }) => text));
    return (0,setups_options/* parseOptions */.Ac)(words.map((word, index) => ({ ...word, text: texts[index] ?? '' })), python/* VALUED */.AE.pytest);
}
function settingsOf(section, options) {
    return (key, split = stated/* shellWords */.CH) => {
        const given = options.known('-o --override-ini').findLast(({ text }) => text.startsWith(`${key}=`));
        return given
            ? split(given.text.slice(key.length + 1)).map(text => ({ text, at: given.at }))
            : (0,stated/* listOf */.c3)(section, key, split);
    };
}
/** pytest's own match: a pattern with a slash is for the end of a path, and any other for a name. */
const matches = (path, pattern) => pattern.includes('/') ? (0,globs/* matchesPattern */.MT)(`/${path}`, `*/${pattern}`) : (0,globs/* matchesPattern */.MT)((0,support_paths/* baseName */.Fl)(path), pattern);
function selectorsOf(run, files, root, options, setting) {
    const walk = (0,python_walk/* walkOf */.Db)(run);
    const orDefault = (key) => setting(key) ?? (0,words/* fieldsOf */.Pf)(DEFAULTS[key]).map(text => ({ text }));
    const names = orDefault('python_files');
    const isUnnamed = (step, isDirectory) => !isDirectory && !names.some(({ text }) => matches(step, text));
    const starts = options.operands.length > 0 || root !== run.cwd ? options.operands : (setting('testpaths') ?? []);
    const places = starts.map(({ text }) => (0,commands_words/* pathFrom */.Iw)(run.cwd, text.split('::')[0] ?? ''));
    const known = places
        .filter(path => path !== undefined)
        .filter(path => files.isDirectory(path) || files.hasMatch(path) || (0,globs/* isGlob */.fg)(path));
    return [
        ...(known.length > 0 && !places.includes(undefined)
            ? [
                (0,setups_selectors/* including */.Yv)('.', known.map(path => (path === '.' ? '**' : path)), starts[0]?.at),
            ]
            : []),
        (0,setups_selectors/* skipping */.sY)(walk, (0,stated/* textsOf */.CB)(names), isUnnamed, names[0]?.at),
        ...orDefault('norecursedirs').map(({ text, at }) => (0,setups_selectors/* skipping */.sY)(walk, ['dir', text], (step, isDirectory) => isDirectory && matches(step, text), at)),
        ...options.known('--ignore --ignore-glob').flatMap(({ text, at }) => {
            const pattern = (0,commands_words/* pathFrom */.Iw)(run.cwd, text);
            return pattern ? (0,setups_selectors/* skipping */.sY)(walk, pattern, step => (0,globs/* matchesPattern */.MT)(step, pattern), at) : [];
        }),
        ...options.known('--deselect').flatMap(({ text, at }) => {
            const prefix = text.includes('::') ? undefined : (0,commands_words/* pathFrom */.Iw)(root, text);
            const start = text.endsWith('/') ? `${prefix}/` : prefix;
            return prefix && start ? (0,setups_selectors/* skipping */.sY)(setups_selectors/* EVERY_STEP */.hx, ['id', start], step => step.startsWith(start), at) : [];
        }),
    ];
}
function filtersOf(options, setting) {
    const ids = options.operands.filter(({ text }) => text.includes('::'));
    return [
        ...['-k', '-m'].flatMap(flag => (0,demands/* demandsOf */.wu)((0,filter_terms/* termsOf */.f)(options.last(flag)), 'filter', flag, -1)),
        ...(0,demands/* demandsOf */.wu)(options.known('--deselect').filter(({ text }) => text.includes('::')), 'filter', '--deselect', -1),
        ...(0,demands/* demandIf */.Je)(ids[0], 'filter', (0,stated/* textsOf */.CB)(ids).join(' '), -1),
        ...Object.entries(PREFIXES).flatMap(([key, usual]) => {
            const patterns = setting(key) ?? [{ text: usual }];
            const keepsUsual = patterns.some(({ text }) => usual.startsWith(text.replace(/\*$/, '')));
            return (0,demands/* demandIf */.Je)(!keepsUsual && patterns[0], 'filter', `${key} ${(0,stated/* textsOf */.CB)(patterns).join(' ')}`, -1);
        }),
    ];
}
/** The last filter that matches a warning decides, so one for all warnings voids those before it. */
function warningsOf(options, setting) {
    const isOff = options.known('-p').some(({ text }) => text === 'no:warnings');
    const filters = isOff
        ? []
        : [...(setting('filterwarnings', stated/* wholeLine */.ku) ?? []), ...options.known('-W --pythonwarnings')];
    const start = filters.findLastIndex(({ text }) => BLANKET.test(text));
    const all = filters[start]?.text.startsWith('error') ? filters[start] : undefined;
    const exceptions = filters.slice(start + 1).filter(({ text }) => text.startsWith('error') === !all);
    return [
        ...(0,demands/* demandIf */.Je)(all, 'class', 'filterwarnings = error', 1),
        ...(0,demands/* demandIf */.Je)(exceptions.at(-1) ?? all, 'rule', 'filterwarnings', all ? demands/* WHOLE */.Ef - exceptions.length : exceptions.length),
    ];
}
function strictnessOf(options, setting) {
    const idle = options.last(`${python/* RUNS_NO_TEST */.Ck} --help -h --version`);
    const update = options.last('--snapshot-update') ?? options.known('--inline-snapshot').find(({ text }) => /fix|create/.test(text));
    const [xfail] = setting('strict_xfail') ?? setting('xfail_strict') ?? setting('strict') ?? [];
    return [
        ...(0,demands/* demandIf */.Je)(idle, 'off', idle?.name ?? '', -1),
        ...(0,demands/* demandIf */.Je)(update, 'class', update?.name ?? '', -1),
        ...(0,demands/* demandIf */.Je)((0,stated/* isTrue */.Hn)(xfail) && xfail, 'rule', 'strict_xfail', 1),
        ...(0,demands/* demandIf */.Je)(options.last('--runxfail'), 'rule', '--runxfail', 1),
        ...(0,demands/* demandIf */.Je)(options.last('--doctest-modules'), 'rule', '--doctest-modules', 1),
        ...(0,demands/* allowanceOf */.UF)(options.last('--force-reruns') ?? options.last('--reruns') ?? setting('reruns')?.[0], 'retry', '--reruns'),
    ];
}
const pytestSetup = async (run, { files }) => {
    const given = [...(0,setups_options/* wordsIn */.Hn)(await (0,stated/* variableOf */.Qn)(run, files, 'PYTEST_ADDOPTS')), ...(0,setups_options/* wordsOfRun */.yc)(run)];
    const own = pytestOptions(given);
    const section = await (0,python/* pytestSection */.LB)(files, own.operands.length > 0 ? run.reach.paths : [run.cwd], run.configs?.at(-1));
    const options = pytestOptions([...(settingsOf(section, own)('addopts') ?? []), ...given]);
    const setting = settingsOf(section, options);
    const conftests = options.last('--noconftest') ? undefined : await conftestsOf(run, files);
    const timed = options.last('--benchmark-only --codspeed');
    const config = options.last('--cov-config') ?? (await (0,stated/* variableOf */.Qn)(run, files, 'COVERAGE_RCFILE'));
    const measures = options.all('--cov').length > 0 && !options.last('--no-cov');
    const coverage = measures ? await (0,python_coverage.coverageFloor)(files, run.cwd, config, options.last('--cov-fail-under')) : {};
    return {
        selectors: [
            ...(timed ? [(0,setups_selectors/* nothing */.s6)(timed.at)] : []),
            ...selectorsOf(run, files, section.dir, options, setting),
            ...(conftests?.selectors ?? []),
        ],
        demands: [
            ...filtersOf(options, setting),
            ...warningsOf(options, setting),
            ...strictnessOf(options, setting),
            ...(coverage.demands ?? []),
        ],
        files: [...(0,stated/* filesOf */.R8)(section), ...(coverage.files ?? [])],
        unread: conftests?.unread ?? [],
    };
};


/***/ }),

/***/ 82737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ FILE_ALONE),
/* harmony export */   Db: () => (/* binding */ walkOf),
/* harmony export */   EE: () => (/* binding */ skippingFound),
/* harmony export */   IA: () => (/* binding */ isHook),
/* harmony export */   tF: () => (/* binding */ skippingNamed),
/* harmony export */   u: () => (/* binding */ nameOrPath)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64683);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64065);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43081);







// Python's tools try their excludes on what they meet while they walk a directory, and not on what they are handed.
const FILE_ALONE = { key: 'file', steps: path => [path] };
/** pre-commit hands a hook each file by name. */
const isHook = ({ trace }) => /(?:pre-commit-config\.ya?ml|prek\.toml)$/.test(trace.at(-1)?.path ?? '');
const walkOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((run) => {
    if (isHook(run) && run.words.at(-1) === _words_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV)
        return { key: 'none', steps: () => [] };
    const { paths } = run.reach;
    const operands = paths.map(_reach_js__WEBPACK_IMPORTED_MODULE_3__/* .namedBy */ .T);
    return {
        key: paths,
        steps(path) {
            const upwards = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .selfAndAncestors */ .Qy)(path);
            const start = upwards.findIndex(each => operands.some(names => names(each)));
            return upwards.slice(0, start);
        },
    };
});
/** A shell pattern, in which `*` crosses slashes, for a name or else for a path from `dir`. */
function nameOrPath(dir, pattern) {
    const whole = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(dir, pattern);
    const name = pattern.replace(/\/$/, '');
    return path => (whole !== undefined && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesPattern */ .MT)(path, whole)) || (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesPattern */ .MT)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path), name);
}
const skippingNamed = (walk, dir, patterns = []) => patterns.map(({ text, at }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .skipping */ .sY)(walk, [dir, text], nameOrPath(dir, text), at));
/** For regular expressions, which see a path from `dir` with `prefix` before it and a slash after a directory. */
async function skippingFound(walk, dir, prefix, patterns) {
    const selectors = [];
    const unread = [];
    for (const { text, at } of patterns.filter(each => each.text)) {
        const isFound = await (0,_support_search_js__WEBPACK_IMPORTED_MODULE_6__/* .searchFor */ .G)(text);
        const matches = (step, isDirectory) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(step, dir) && isFound?.(prefix + (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(dir, step) + (isDirectory ? '/' : '')) === true;
        if (isFound)
            selectors.push((0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .skipping */ .sY)(walk, [dir, prefix, text], matches, at));
        else if (at)
            unread.push(at);
    }
    return { selectors, unread };
}


/***/ })

};
