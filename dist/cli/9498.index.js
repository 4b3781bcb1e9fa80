export const id = 9498;
export const ids = [9498];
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

/***/ 69498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   phpcs: () => (/* binding */ phpcs)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32544);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31676);








const CONFIGS = ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist'];
/** PHP takes any text but `0` for true, even `false`. */
const isSet = (value) => value && (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .isRead */ .H9)(value) && !/^0?$/.test(value.text) ? value : undefined;
/** A regular expression in which a star is any text. It sees the absolute path, or the path from one of `dirs`. */
async function leaving({ text, at }, dirs) {
    const expression = `(?i)${text.replace(/\/\*$/, '/').replaceAll('*', '.*')}`;
    const prefix = dirs ? '' : '/checkout/';
    const selectors = await Promise.all((dirs ?? [_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl]).map(dir => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .searching */ .vi)([expression], { keep: 'not', dir, prefix, at })));
    return selectors.every(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9) ? { selectors } : { unread: at && [at] };
}
const phpcs = async (run, { files }) => {
    const words = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOfRun */ .yc)(run);
    const isRuntime = (index) => words[index]?.text === '--runtime-set';
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(run, words.filter((_, index) => ![0, 1, 2].some(back => isRuntime(index - back))));
    const standard = options.all('--standard').at(-1);
    const path = (standard ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(run.cwd, standard.text) : files.nearest(run.cwd, CONFIGS)) ?? '-';
    const root = (await files.xml(path)).get('ruleset');
    const setting = (name) => {
        const given = words.findLast((_, index) => isRuntime(index - 2) && words[index - 1]?.text === name);
        const node = root
            .get('config')
            .items()
            .findLast(each => each.get('@name').text === name);
        return isSet(given ?? (node && { text: node.get('@value').text ?? '', at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_2__/* .hopAt */ .$R)(path, node.line, name) }));
    };
    const listed = options.operands.length > 0 || options.last('--file-list') ? [] : (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsIn */ .Un)(path, root.get('file'));
    const globs = (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(listed).map(text => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path), text) ?? text);
    const checked = globs.length > 0 ? globs : run.reach.paths;
    const patterns = root
        .get('exclude-pattern')
        .items()
        .flatMap(node => (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsIn */ .Un)(path, node).map(each => leaving(each, node.get('@type').text === 'relative' ? checked : undefined)));
    const ignored = (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .splitAt */ .gI)(',', options.known('--ignore')).map(each => leaving(each));
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)([
        ...(await Promise.all([...patterns, ...ignored])),
        {
            selectors: globs.length > 0 && !globs.includes(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .including */ .Yv)(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, globs, listed[0]?.at)] : [],
            demands: [
                // Warnings may still fail it, but the findings that matter most do not.
                ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(setting('ignore_errors_on_exit'), 'off', 'ignore_errors_on_exit', -1),
                ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_4__/* .demandIf */ .Je)(setting('ignore_warnings_on_exit'), 'class', 'ignore_warnings_on_exit', -1),
            ],
            files: root.exists ? [path] : [],
        },
    ]);
};


/***/ })

};
