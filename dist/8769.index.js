export const id = 8769;
export const ids = [8769];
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

/***/ 97687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ withExtended),
/* harmony export */   t: () => (/* binding */ withParents)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56918);



const MAX_INHERITED = 200;
/**
 * A configuration after all that it extends, so that the one which wins comes last. Each comes once, also in a circle.
 * `idOf` says when two are the same.
 */
async function withParents(first, parentsOf, idOf = each => each) {
    const seen = new Set();
    const visit = async (child) => {
        if (seen.has(idOf(child)) || seen.size >= MAX_INHERITED)
            return [];
        seen.add(idOf(child));
        return [...(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapInOrder */ .bX)(await parentsOf(child), visit)), child];
    };
    return visit(first);
}
/** `withParents` for a section whose setting `key` is the path of another file. */
const withExtended = (files, section, key, homes) => withParents(section, async ({ path, node }) => {
    const written = node.get(key).text;
    const parent = written && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path), written);
    return parent ? [await (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionAt */ .nD)(files, parent, homes)] : [];
}, ({ path }) => path);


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

/***/ 88769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pyrightSetup: () => (/* binding */ pyrightSetup)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37467);
/* harmony import */ var _inheritance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97687);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31676);








const HOMES = [
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFile */ .PV)('pyrightconfig.json'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .home */ .iR)('pyproject.toml', 'tool', 'basedpyright'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .home */ .iR)('pyproject.toml', 'tool', 'pyright'),
];
/** The last two are basedpyright's. */
const MODES = ['off', 'basic', 'standard', 'strict', 'recommended', 'all'];
/** A configuration, then those that it extends. */
async function chainOf(given, files) {
    const first = files.exists(given)
        ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionAt */ .nD)(files, given, HOMES)
        : await (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(given), HOMES);
    return (await (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_4__/* .withExtended */ .M)(files, first ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .noSection */ .TB)(given), 'extends', HOMES)).reverse();
}
/** Only an error fails a run. Which rules a mode holds is not known here, so a strict one is taken to hold all. */
function rulesOf(section, isStrict, suffix = '') {
    return section.node
        .keys()
        .filter(key => key.startsWith('report'))
        .flatMap(key => {
        const setting = (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(section, key);
        return (0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(setting, 'rule', key + suffix, /^(?:true|error)$/.test(setting?.text ?? '') ? Number(!isStrict && !suffix) : -1);
    });
}
const pyrightSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(run);
    const project = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFrom */ .Iw)(run.cwd, options.last('-p --project')?.text ?? '.');
    const chain = await chainOf(project ?? run.cwd, files);
    const holder = (key) => chain.find(({ node }) => node.get(key).exists) ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .noSection */ .TB)(run.cwd);
    const paths = (key) => ((0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(holder(key), key) ?? []).flatMap(({ text, at }) => {
        const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(holder(key).dir, text);
        return path ? { text: path === _support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl ? '**' : path, at } : [];
    });
    const stated = (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .scalarOf */ .ol)(holder('typeCheckingMode'), 'typeCheckingMode');
    const usual = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(run.words[0] ?? '') === 'basedpyright' ? 'recommended' : 'standard';
    const mode = MODES.indexOf(stated?.text ?? usual) - MODES.indexOf('standard');
    const strict = paths('strict');
    const included = options.operands.length > 0 ? [] : paths('include');
    const environments = holder('executionEnvironments');
    const rules = chain.toReversed().flatMap(section => rulesOf(section, mode > 0));
    const isOff = stated?.text === 'off' &&
        strict.length === 0 &&
        !environments.node.exists &&
        !options.last('--warnings --verifytypes') &&
        !rules.some(({ level }) => level > 0);
    return {
        selectors: [
            ...(included.length > 0 ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .including */ .Yv)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)(included), included[0]?.at)] : []),
            ...[...paths('exclude'), ...paths('ignore')].map(({ text, at }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .excluding */ .uF)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, [text], at)),
        ],
        demands: [
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(stated ?? {}, 'class', 'typeCheckingMode', mode),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(isOff && stated, 'off', 'typeCheckingMode = off', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(mode > 0 ? (stated ?? {}) : strict[0], 'class', 'strict', 1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(options.last('--warnings'), 'class', '--warnings', 1),
            ...new Map(rules.map(rule => [rule.name, rule])).values(),
            ...environments.node
                .get('executionEnvironments')
                .items()
                .flatMap(node => rulesOf({ ...environments, node }, mode > 0, ` for ${node.get('root').text}`)),
        ],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .filesOf */ .R8)(...chain),
    };
};


/***/ })

};
