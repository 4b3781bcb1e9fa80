export const id = 8050;
export const ids = [8050];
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


/***/ })

};
