export const id = 7083;
export const ids = [7083];
export const modules = {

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

/***/ 27083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   blackSetup: () => (/* binding */ blackSetup),
/* harmony export */   isortSetup: () => (/* binding */ isortSetup)
/* harmony export */ });
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56918);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31676);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82737);








const BLACK = [(0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)('pyproject.toml', 'tool', 'black')];
const ISORT = [
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)('.isort.cfg', 'settings'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)('.isort.cfg', 'isort'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)('pyproject.toml', 'tool', 'isort'),
    ...['setup.cfg', 'tox.ini'].flatMap(name => [(0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)(name, 'isort'), (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .home */ .iR)(name, 'tool:isort')]),
];
const blackSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(run);
    const found = await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .commonDirectory */ .hH)(run.reach.paths)), BLACK);
    const given = run.configs?.at(-1);
    const section = given ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionAt */ .nD)(files, given, BLACK) : (found ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .noSection */ .TB)(run.cwd));
    const dir = found?.dir ?? run.cwd;
    const expression = (key) => {
        const stated = options.last(`--${key}`) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .scalarOf */ .ol)(section, key) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .scalarOf */ .ol)(section, key.replace('-', '_'));
        // An expression of several lines is a verbose one.
        return stated ? [{ ...stated, text: stated.text.includes('\n') ? `(?x)${stated.text}` : stated.text }] : [];
    };
    const walked = await (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .skippingFound */ .EE)((0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walkOf */ .Db)(run), dir, '/', [...expression('exclude'), ...expression('extend-exclude')]);
    const forced = await (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .skippingFound */ .EE)(_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_STEP */ .hx, dir, '/', expression('force-exclude'));
    const [include] = (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .isHook */ .IA)(run) ? [] : expression('include');
    const only = include?.text && (await (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .searching */ .vi)([include.text], { keep: 'only', dir, prefix: '/', at: include.at }));
    return {
        selectors: [...walked.selectors, ...forced.selectors, ...(only ? [only] : [])],
        unread: [...walked.unread, ...forced.unread],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .filesOf */ .R8)(section),
    };
};
const isortSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(run);
    const given = run.configs?.at(-1);
    const found = given
        ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .sectionAt */ .nD)(files, given, ISORT)
        : await (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .commonDirectory */ .hH)(run.reach.paths)), ISORT);
    const section = found ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .noSection */ .TB)(run.cwd);
    const { dir } = section;
    // The published hook passes `--filter-files`.
    const filters = (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .isHook */ .IA)(run) || options.last('--filter-files') || (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .isTrue */ .Hn)((0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .scalarOf */ .ol)(section, 'filter_files'));
    const walk = filters ? _selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_STEP */ .hx : (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walkOf */ .Db)(run);
    const list = (key, flags) => [
        ...(options.list(flags) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(section, key) ?? []),
        ...(options.list(`--extend-${key.replace('_', '-')}`) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(section, `extend_${key}`) ?? []),
    ];
    const local = (path) => ((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, dir) ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(dir, path) : path);
    return {
        selectors: [
            ...list('skip', '-s --skip').map(({ text, at }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .skipping */ .sY)(walk, [dir, text], step => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(step) === text || step === (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(dir, text), at)),
            ...list('skip_glob', '--sg --skip-glob').map(({ text, at }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .skipping */ .sY)(walk, ['glob', dir, text], step => [local(step), `/${local(step)}`].some(each => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesPattern */ .MT)(each, text)), at)),
        ],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_6__/* .filesOf */ .R8)(section),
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
