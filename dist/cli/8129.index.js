export const id = 8129;
export const ids = [8129];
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

/***/ 59336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Ql: () => (/* binding */ helperLines),
/* harmony export */   pO: () => (/* binding */ simpleCov)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32544);
/* harmony import */ var _ruby_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73319);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29074);





const MAX_SUPPORT_FILES = 200;
const CONDITION = /(?:^| )(?:if|unless|elsif|else|when)(?: |$)/;
const linesOf = (path, statements, isInCondition = false) => statements.flatMap(({ line, text, body }) => {
    const isConditional = isInCondition || CONDITION.test(text);
    return [{ text, at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_2__/* .hopAt */ .$R)(path, line, text), isConditional }, ...linesOf(path, body, isConditional)];
});
/** The statements of the files that set up the tests in `dir`, which is `spec` or `test`. */
function helperLines(files, cwd, dir) {
    const home = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(cwd, dir);
    const paths = [
        (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(cwd, '.simplecov'),
        ...files.in(home).filter(path => /(helper|coverage|simplecov\w{0,20})\.rb$/.test(path)),
        ...files
            .under((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(home, 'support'))
            .filter(path => path.endsWith('.rb'))
            .slice(0, MAX_SUPPORT_FILES),
    ];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapAsync */ .k1)(paths, async (path) => linesOf(path, (await files.parse(path, _ruby_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineRuby */ .Pr)) ?? []));
}
/** A floor under a condition counts: it is mostly one that CI meets. */
const simpleCov = (lines) => (0,_combine_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(lines.map(({ text, at }) => {
    const [, each, value] = /\bminimum_coverage(_by_file)?[ (]+(.*)/.exec(text) ?? [];
    if (value === undefined)
        return {};
    const floors = [...value.matchAll(/(?:^|\b(line|branch|method)(?::| =>) )(\d+(?:\.\d+)?)/g)];
    const demands = floors.map(([, unit = 'line', level]) => ({
        name: `${unit} coverage${each ? ' of each file' : ''}`,
        level: Number(level),
        at,
        type: 'floor',
    }));
    return { demands, files: [at.path], unread: floors.length > 0 ? [] : [at] };
}));


/***/ }),

/***/ 38129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   minitest: () => (/* binding */ minitest)
/* harmony export */ });
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11057);
/* harmony import */ var _helper_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59336);




/** `passed` are the arguments that a task of Rake adds. */
async function minitest(run, { files }, passed = new _options_js__WEBPACK_IMPORTED_MODULE_2__/* .Options */ .JY()) {
    // The `-n` of parallel_test is its number of processes, and the `-e` of Ruby a program.
    const own = /(rails|minitest)$/.test(run.words[0] ?? '') ? [(0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .optionsOf */ .cz)(run)] : [];
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .joinOptions */ .Hd)([passed, ...own]);
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        (0,_demands_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyTests */ .kb)('--name', options.all('-n --name -i --include')),
        (0,_demands_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutTests */ .k$)('--exclude', options.all('-x --exclude')),
        (0,_helper_files_js__WEBPACK_IMPORTED_MODULE_3__/* .simpleCov */ .pO)(await (0,_helper_files_js__WEBPACK_IMPORTED_MODULE_3__/* .helperLines */ .Ql)(files, run.cwd, 'test')),
    ]);
}


/***/ })

};
