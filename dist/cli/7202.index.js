export const id = 7202;
export const ids = [7202];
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

/***/ 17202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dotnet: () => (/* binding */ dotnet)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32544);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40743);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31676);











/** Properties with the level of each value. One that is not listed has the default's, which is 0. */
const SCALES = [
    ['TreatWarningsAsErrors', 'class', { true: 1 }],
    ['Nullable', 'class', { enable: 2, warnings: 1 }],
    ['EnforceCodeStyleInBuild', 'class', { true: 1 }],
    ['RunAnalyzers', 'class', { false: -1 }],
    ['RunAnalyzersDuringBuild', 'class', { false: -1 }],
    ['EnableNETAnalyzers', 'class', { false: -1 }],
    ['WarningLevel', 'class', { 0: -1 }],
    ['AnalysisMode', 'rule', { none: -1, minimum: 1, recommended: 2, all: 3, allenabledbydefault: 3 }],
];
const CODE_LISTS = { NoWarn: -1, WarningsNotAsErrors: -1, WarningsAsErrors: 1 };
function compilerOf({ run, settings, property }) {
    const isStrict = (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .warnsAsErrors */ .PX)(run.words);
    const values = SCALES.map(([name]) => property(name));
    const scaled = SCALES.map(([name, type, levels], index) => {
        if (isStrict && index === 0)
            return { name, level: 1, at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopWith */ ._6)(run, 'arnaserror'), type };
        const value = values[index];
        // One that is worked out is taken to be strict.
        const level = value && !(0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .isRead */ .H9)(value) ? Math.max(0, ...Object.values(levels)) : levels[value?.text.toLowerCase() ?? ''];
        return { name, level: typeof level === 'number' ? level : 0, at: value?.at, type };
    });
    const codes = Object.entries(CODE_LISTS).flatMap(([name, level]) => {
        const given = (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .givenProperty */ .fg)(run, name);
        const lists = given ? [given] : settings.flatMap(each => (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .declaredIn */ .eI)(each, name));
        return (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .splitAt */ .gI)(/[;,\s]|%3B|%2C/i, lists)
            .filter(({ text }) => /^\w+$/.test(text))
            .map(({ text, at }) => ({ name: `${name} ${text.replace(/^(?=\d{4}$)/, 'CS')}`, level, at, type: 'rule' }));
    });
    return { demands: [...scaled, ...codes], unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .unreadOf */ .Ds)(values) };
}
/** Each term that `&` joins leaves out more tests, and each that `|` joins fewer. */
function filterOf(filter) {
    if (!filter)
        return {};
    if (filter.text.includes('|'))
        return (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyTests */ .kb)('--filter', (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .splitAt */ .gI)('|', [filter]));
    const terms = (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .splitAt */ .gI)('&', [filter]).map(({ text, at }) => ({ text: text.replace(/[\s()]/g, ''), at }));
    return (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutTests */ .k$)('--filter', terms);
}
/** Coverlet holds one threshold for every unit, or one for each. */
function floorsOf({ property }) {
    const list = (name) => (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .splitAt */ .gI)(/,|%2C|["\\]/i, [property(name)]);
    const floors = property('CollectCoverage')?.text.toLowerCase() === 'true' ? list('Threshold') : [];
    const stated = list('ThresholdType').map(({ text }) => text.toLowerCase());
    const units = stated.length > 0 ? stated : ['line', 'branch', 'method'];
    const demands = units.flatMap((unit, index) => (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .floorOf */ .Et)(floors[index] ?? floors[0], unit));
    return { demands, unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .unreadOf */ .Ds)(floors) };
}
function testsOf(built, project) {
    const { path, root } = project;
    // The test SDK sets it after the shared files are read.
    const marked = (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .givenProperty */ .fg)(built.run, 'IsTestProject') ?? (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .declaredIn */ .eI)(project, 'IsTestProject').at(-1);
    const compiled = (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(root, 'ItemGroup', 'Compile').filter(node => !node.get('@Condition').exists);
    const added = compiled.some(node => node.get('@Include').exists);
    const removed = compiled.flatMap(node => {
        const written = node.get('@Remove').text;
        return written ? { text: added ? _words_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV : written.replaceAll('\\', '/'), at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopAt */ .$R)(path, node.line, written) } : [];
    });
    const selectors = [
        ...(marked?.text.toLowerCase() === 'false' ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_9__/* .nothing */ .s6)(marked.at)] : []),
        ...removed.filter(_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .isRead */ .H9).map(({ text, at }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_9__/* .matching */ .wC)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path), text.split(';'), 'not', at)),
    ];
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([
        { selectors, unread: (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .unreadOf */ .Ds)(removed) },
        floorsOf(built),
        filterOf(built.property('VSTestTestCaseFilter')),
    ]);
}
async function runSettingsOf(run, files) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .optionsOf */ .cz)(run);
    const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(run.cwd, options.all('-s --settings').at(-1)?.text ?? '-') ?? '-';
    const [stored] = (0,_stated_js__WEBPACK_IMPORTED_MODULE_10__/* .itemsIn */ .Un)(path, (await files.xml(path)).get('RunSettings', 'RunConfiguration', 'TestCaseFilter'));
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([filterOf(stored), filterOf(options.all('--filter').at(-1)), { files: stored ? [path] : [] }]);
}
const dotnet = async (typed, { files }) => {
    // MSBuild takes further flags from this file.
    const response = files.nearest(typed.cwd, ['Directory.Build.rsp']);
    const flags = response ? (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)((await files.text(response))?.replace(/#.*/g, '') ?? '') : [];
    const run = { ...typed, words: [...typed.words, ...flags] };
    const isTest = run.kind === 'test';
    const { paths } = run.reach;
    const projects = paths.flatMap(dir => files.in(dir).filter(path => _dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .PROJECT */ .yl.test(path)));
    const parts = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapAsync */ .k1)(projects, async (path) => {
        const settings = await (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f5)(files, path);
        const built = { run, settings, property: (name) => (0,_dotnet_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .propertyOf */ .$r)(run, settings, name) };
        const own = settings.find(each => each.path === path);
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path);
        const inner = paths.filter(each => each !== dir && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(each, dir));
        const setup = (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([
            compilerOf(built),
            isTest && own ? testsOf(built, own) : {},
            { files: settings.map(each => each.path) },
        ]);
        return [(0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .inModule */ .ge)(dir, file => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(file, dir) && !inner.some(each => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(file, each)), setup)];
    });
    const solutions = files.in(run.cwd).filter(path => /\.slnx?$/.test(path));
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([
        ...parts,
        isTest ? await runSettingsOf(run, files) : {},
        { files: [...solutions, ...(response ? [response] : [])] },
    ]);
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
