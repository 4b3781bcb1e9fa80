export const id = 8209;
export const ids = [8209];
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

/***/ 78209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mypySetup: () => (/* binding */ mypySetup)
/* harmony export */ });
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _split_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(57958);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83675);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31676);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82737);











const HOMES = [
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .ownFile */ .PV)('mypy.ini', 'mypy'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .ownFile */ .PV)('.mypy.ini', 'mypy'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .home */ .iR)('pyproject.toml', 'tool', 'mypy'),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .home */ .iR)('setup.cfg', 'mypy'),
];
/** What `strict` switches on, beside `extra_checks`, which older versions lack. */
const STRICT = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(`disallow_any_generics disallow_subclassing_any disallow_untyped_calls disallow_untyped_defs
  disallow_incomplete_defs check_untyped_defs disallow_untyped_decorators warn_redundant_casts warn_unused_ignores
  warn_return_any no_implicit_reexport strict_equality`);
const OFF_BY_DEFAULT = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)('disallow_any_unimported disallow_any_expr disallow_any_decorated disallow_any_explicit warn_unreachable');
const ON_BY_DEFAULT = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)('strict_optional warn_no_return no_implicit_optional no_ignore_missing_imports');
const opposite = (key) => key.startsWith('disallow_') ? key.slice(3) : key.startsWith('no_') ? key.slice(3) : `no_${key}`;
/** Every switch can also be written as its opposite. */
function switchIn(section, key) {
    const [plain, inverse] = [(0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .scalarOf */ .ol)(section, key), (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .scalarOf */ .ol)(section, opposite(key))];
    return plain ? { ...plain, isOn: (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .isTrue */ .Hn)(plain) } : inverse && { ...inverse, isOn: !(0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .isTrue */ .Hn)(inverse) };
}
async function overridesOf(files, section) {
    const { path } = section;
    if (path.endsWith('.toml')) {
        return section.node
            .get('overrides')
            .items()
            .flatMap(node => ((0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)({ ...section, node }, 'module') ?? []).map(module => ({ module, section: { ...section, node } })));
    }
    return (await files.ini(path)).entries().flatMap(([name, node]) => (0,_split_words_js__WEBPACK_IMPORTED_MODULE_10__/* .splitNames */ .b)(name.startsWith('mypy-') ? name.slice(5) : '').map(text => ({
        module: { text, at: { path, line: node.line, text: name } },
        section: { ...section, node },
    })));
}
/** The names that a file may be imported by: from the top of its package, the working directory or its `src`. */
function moduleNames(files, cwd, path) {
    const top = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)).find(dir => !files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(dir, '__init__.py'))) ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl;
    return [top, cwd, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(cwd, 'src')]
        .filter(dir => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, dir))
        .map(dir => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(dir, path)
        .replace(/(?:\/__init__)?\.pyi?$/, '')
        .replaceAll('/', '.'));
}
/** `a.*` names `a` too. */
const namesModule = (pattern, name) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesPattern */ .MT)(name, pattern) || pattern === `${name}.*`;
function demandsIn(section, options, overrides) {
    const flagOf = (key) => `--${key.replaceAll('_', '-')}`;
    const strictFlag = options.last('--strict');
    const stated = (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .scalarOf */ .ol)(section, 'strict');
    const strict = strictFlag ?? ((0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .isTrue */ .Hn)(stated) ? stated : undefined);
    const switchOf = (key) => {
        const flag = options.last(`${flagOf(key)} ${flagOf(opposite(key))}`);
        if (flag)
            return { ...flag, isOn: flag.name === flagOf(key) };
        const implied = STRICT.includes(key) && strict ? { ...strict, isOn: true } : undefined;
        return ((strictFlag && implied) ?? switchIn(section, key) ?? implied ?? { text: '', isOn: ON_BY_DEFAULT.includes(key) });
    };
    const strictOnes = STRICT.map(switchOf).filter(({ isOn }) => isOn);
    const isStrict = strict ? strictOnes.length * 2 > STRICT.length : strictOnes.length === STRICT.length;
    const codes = (key) => [...((0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(section, key) ?? []), ...(options.list(flagOf(key)) ?? [])];
    const imports = options.last('--follow-imports') ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .scalarOf */ .ol)(section, 'follow_imports');
    const keys = [...STRICT, ...OFF_BY_DEFAULT, ...ON_BY_DEFAULT];
    return [
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandIf */ .Je)(isStrict && (strict ?? strictOnes[0]), 'class', 'strict', 1),
        ...keys.flatMap(key => {
            const level = Number(switchOf(key).isOn) - Number(ON_BY_DEFAULT.includes(key));
            const name = key.replace(/^no_(?=ignore)/, '');
            return (0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandIf */ .Je)(switchOf(key).at && switchOf(key), key === 'strict_optional' ? 'class' : 'rule', name, level);
        }),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandsOf */ .wu)(codes('enable_error_code'), 'rule', 'enable_error_code', 1),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandsOf */ .wu)(codes('disable_error_code'), 'rule', 'disable_error_code', -1),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandIf */ .Je)(imports?.text === 'skip' && imports, 'rule', 'follow_imports', -1),
        // To forgive the missing stubs of one library is part of adding it.
        ...overrides.flatMap(({ module, section: own }) => [
            ...keys
                .filter(key => !key.endsWith('_imports'))
                .flatMap(key => {
                const local = switchIn(own, key);
                return (0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandIf */ .Je)(local?.isOn === false && switchOf(key).isOn && local, 'rule', `${key} for ${module.text}`, -1);
            }),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandsOf */ .wu)((0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(own, 'disable_error_code'), 'rule', `disable_error_code for ${module.text}:`, -1),
        ]),
    ];
}
const mypySetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionsOf */ .cz)(run);
    const given = run.configs?.at(-1);
    const found = given
        ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .sectionAt */ .nD)(files, given, HOMES)
        : await (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)(run.cwd), HOMES);
    const section = found ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .noSection */ .TB)(run.cwd);
    const overrides = await overridesOf(files, section);
    const isIn = (patterns, path) => moduleNames(files, run.cwd, path).some(name => patterns.some(pattern => namesModule(pattern, name)));
    // A longer pattern is a more exact one, and wins.
    const ignoring = [{ module: { text: '*' }, section }, ...overrides].flatMap(({ module, section: own }) => {
        const setting = switchIn(own, 'ignore_errors');
        const isListed = own.node.get('module').items().length > 1;
        return setting ? { text: module.text, isOn: setting.isOn, at: isListed ? module.at : setting.at } : [];
    });
    const ignored = ignoring
        .filter(({ isOn }) => isOn)
        .map(({ text, at }) => {
        const except = (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(ignoring.filter(each => !each.isOn && each.text.length > text.length));
        return {
            at,
            suppresses: true,
            key: JSON.stringify([run.cwd, text, except]),
            admits: path => !isIn([text], path) || isIn(except, path),
        };
    });
    const isTold = options.operands.some(({ text }) => text !== 'run') || options.last('-p --package -m --module');
    const targets = (flags, key) => (isTold ? options.list(flags) : (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(section, key)) ?? [];
    const [packages, modules, paths] = [
        targets('-p --package', 'packages'),
        targets('-m --module', 'modules'),
        targets('', 'files'),
    ];
    const names = [...(0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(packages).map(name => `${name.replaceAll('/', '.')}.*`), ...(0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(modules)];
    const places = paths.map(({ text }) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(run.cwd, text.replace(/^\$\{?MYPY_CONFIG_FILE_DIR\}?/, `${_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECKOUT */ .$b}/${section.dir}`)));
    const globs = places.map(path => (path === undefined || path === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? '**' : path));
    const at = [...packages, ...modules, ...paths][0]?.at;
    const listed = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_7__/* .including */ .Yv)(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, globs, at);
    const named = {
        at,
        key: JSON.stringify([listed.key, run.cwd, names]),
        admits: path => listed.admits(path) || isIn(names, path),
    };
    const exclude = section.node.get('exclude');
    const written = (exclude.isList ? (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(section, 'exclude') : [(0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .scalarOf */ .ol)(section, 'exclude') ?? []].flat()) ?? [];
    const excluded = await (0,_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .skippingFound */ .EE)((0,_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .walkOf */ .Db)(run), run.cwd, '', [
        ...written.map(each => ({ ...each, text: each.text.trim() })),
        ...options.known('--exclude'),
    ]);
    return {
        selectors: [...(at ? [named] : []), ...ignored, ...excluded.selectors],
        demands: demandsIn(section, options, overrides),
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_8__/* .filesOf */ .R8)(section),
        unread: excluded.unread,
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
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16780);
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
