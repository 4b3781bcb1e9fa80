export const id = 3245;
export const ids = [3245];
export const modules = {

/***/ 27315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YZ: () => (/* binding */ scriptsNamed),
/* harmony export */   wA: () => (/* binding */ reader)
/* harmony export */ });
/* unused harmony export Reading */
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3502);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32544);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _reach_javascript_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29697);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76708);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43081);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16103);










/** The names of a configuration file that is a program. */
const scriptsNamed = (stem) => ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map(extension => `${stem}.${extension}`);
/** `--strict false` is `--strict=false`. */
function withTruths(words) {
    const takesNext = (index) => /^--[^=]+$/.test(words[index] ?? '') && /^(?:true|false)$/.test(words[index + 1] ?? '');
    return words.flatMap((word, index) => takesNext(index - 1) ? [] : takesNext(index) ? `${word}=${words[index + 1]}` : word);
}
/** One run of a JavaScript tool while its setup is read. */
class Reading {
    run;
    files;
    args;
    selectors = [];
    demands = new Map();
    paths = new Set();
    unread = [];
    constructor(run, files) {
        this.run = run;
        this.files = files;
        this.args = new _arguments_js__WEBPACK_IMPORTED_MODULE_9__/* .Arguments */ .d(withTruths(run.words.slice(1)), { valued: run.valued });
    }
    /** A word of the command as a value. `near` is what to look for on the run's way. */
    word(word, near = word) {
        const scalar = word === 'true' || word === 'false' ? word === 'true' : word;
        return new _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT(() => (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopWith */ ._6)(this.run, near), (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word) ? { scalar } : { origin: '' });
    }
    /** The words that pick files to test. */
    fileFilters() {
        return (0,_reach_javascript_js__WEBPACK_IMPORTED_MODULE_5__/* .fileFilters */ .o)(this.run.words, this.args).map(word => this.word(word));
    }
    /** Each time that one of the flags is given. `--no-x` is `--x=false`, and `--a-b` is `--aB`. */
    flags(flags, args = this.args) {
        const plain = (name) => (name.startsWith('--') ? name.replaceAll('-', '').toLowerCase() : name);
        const names = (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)(flags).map(plain);
        return args.flags.flatMap(({ name, value = 'true' }) => {
            if (names.includes(plain(name)))
                return this.word(value, name);
            return names.includes(plain(name.replace(/^--no-/, '--'))) ? this.word('false', name) : [];
        });
    }
    flag(flags, args = this.args) {
        return this.flags(flags, args).at(-1) ?? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT;
    }
    /** The words after flags that take several. */
    listed(flags) {
        return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_9__/* .listedAfter */ .u)(this.run.words, flags).map(word => this.word(word));
    }
    async load(path) {
        if (!path || !this.files.exists(path))
            return _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT;
        const { value, paths } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_8__/* .loadConfig */ .Z)(this.files, path);
        for (const each of paths)
            this.paths.add(each);
        return value;
    }
    /** The nearest of these files, or else of this key in a package.json. */
    async find(dir, names, packageKey) {
        for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .selfAndAncestors */ .Qy)(dir)) {
            const path = this.files.firstIn(above, names);
            if (path)
                return { dir: above, config: await this.load(path) };
            const manifest = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(above, 'package.json');
            if (packageKey && (await this.files.json(manifest)).get(packageKey).exists)
                return { dir: above, config: (await this.load(manifest)).get(packageKey) };
        }
        return { dir, config: _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT };
    }
    /** The file that the command names, or else what `find` gives. */
    async configuration(names, packageKey) {
        const { cwd, configs } = this.run;
        return configs ? { dir: cwd, config: await this.load(configs.at(-1)) } : this.find(cwd, names, packageKey);
    }
    /** A file in git's ignore syntax, whose patterns start at `dir`. */
    async ignoreFile(path = '', dir) {
        if (this.files.exists(path))
            this.paths.add(path);
        return (0,_selectors_js__WEBPACK_IMPORTED_MODULE_7__/* .ignoreFile */ .Pv)(this.files, path, dir);
    }
    /** Notes a value that is known only at run time, and says whether it is one. */
    doubts(value) {
        if (value.isComputed && value.at)
            this.unread.push(value.at);
        return value.isComputed;
    }
    /** Those of the items that are known. */
    patterns(values) {
        return values.flatMap(each => (this.doubts(each) || !each.text ? [] : { text: each.text, at: each.at }));
    }
    select(...selectors) {
        this.selectors.push(...selectors.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9));
    }
    demand(name, type, level, from) {
        this.demands.set(name, { name, type, level, at: from.at });
    }
    /** A flag wins over the configuration. What cannot be read gets the benefit of the doubt. */
    switches(table, config) {
        for (const [flags, key, type, level] of table) {
            const value = this.flag(flags).or(config.get(...key.split('.')));
            const isOn = this.doubts(value)
                ? level > 0
                : value.truth && !['none', 'missing', 'new'].includes(value.text ?? '');
            if (value.exists)
                this.demand(key || ((0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)(flags)[0] ?? ''), type, isOn ? level : 0, value);
        }
    }
    /** Each value leaves out tests by name or tag. */
    filters(name, values) {
        for (const value of values.filter(each => !this.doubts(each) && each.truth && !/^\.[*+]?$/.test(each.text ?? '')))
            this.demand(`${name} ${value.text}`, 'filter', -1, value);
    }
    /** The most that any project allows. */
    retries(name, values) {
        const counts = values.filter(each => !this.doubts(each) && Number(each.scalar) >= 0);
        const [most] = counts.sort((a, b) => Number(b.scalar) - Number(a.scalar));
        if (most)
            this.demand(name, 'retry', 0 - Number(most.scalar), most);
    }
}
const reader = (read) => async (run, { files }) => {
    const reading = new Reading(run, files);
    await read(reading);
    const { selectors, demands, paths, unread } = reading;
    return { selectors, demands: [...demands.values()], files: [...paths], unread };
};


/***/ }),

/***/ 25626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tsc: () => (/* binding */ tsc)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _project_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3298);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _reach_typescript_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95577);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76708);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29074);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43081);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16103);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27315);











/** What `strict` turns on. Without either of the first two, most of it is gone. */
const STRICT_CLASSES = (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)('noImplicitAny strictNullChecks');
const STRICT_RULES = (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)('strictFunctionTypes strictBindCallApply strictPropertyInitialization strictBuiltinIteratorReturn noImplicitThis useUnknownInCatchVariables');
const RULES = (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)('noUnusedLocals noUnusedParameters exactOptionalPropertyTypes noImplicitReturns noFallthroughCasesInSwitch noUncheckedIndexedAccess noImplicitOverride noPropertyAccessFromIndexSignature');
async function valueOfStated({ files }, { path, node }) {
    return node.exists ? new _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT((await (0,_load_js__WEBPACK_IMPORTED_MODULE_9__/* .placesIn */ .y)(files, path))(node.line), { scalar: node.value }) : _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT;
}
const optionOf = async (reading, project, name) => reading.flag(`--${name}`).or(await valueOfStated(reading, project.get('compilerOptions', name)));
async function selectorsOf(reading, project) {
    const lineOf = async (stated) => (await valueOfStated(reading, stated)).at;
    const [include, listed] = [project.get('include'), project.places('files').map(({ place }) => place)];
    const globs = include.node.exists ? project.places('include').map(({ place }) => place) : [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(project.path)];
    const excluded = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)(project.places('exclude'), async (each) => {
        const { at, key, admits } = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .excluding */ .uF)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, [each.place], await lineOf(each));
        return [{ at, key: [key, ...listed].join('\0'), admits: path => admits(path) || listed.includes(path) }];
    });
    const noCheck = await optionOf(reading, project, 'noCheck');
    const checkJs = await optionOf(reading, project, 'checkJs');
    const skipsJs = checkJs.exists ? !checkJs.truth : !project.unseen;
    return [
        ...(project.unseen && !include.node.exists ? [] : [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .including */ .Yv)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, [...globs, ...listed], await lineOf(include))]),
        ...excluded,
        ...(noCheck.truth ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .nothing */ .s6)(noCheck.at)] : []),
        ...(skipsJs ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .excluding */ .uF)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, ['**/*.{js,jsx,cjs,mjs}'], checkJs.at)] : []),
    ];
}
async function demandsOf(reading, project) {
    const option = (name) => optionOf(reading, project, name);
    const demand = (name, type, from) => ({
        name,
        type,
        level: Number(from.truth),
        at: from.at,
    });
    // A base outside the repository gets the benefit of the doubt.
    const unseen = project.unseen ? await valueOfStated(reading, project.unseen) : _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT;
    const written = await option('strict');
    const strict = written
        .or(unseen)
        .or(_parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT.with({ scalar: await (0,_project_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__/* .isStrictByDefault */ .ab)(reading.files, project.path) }));
    const family = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapInOrder */ .Y6)([...STRICT_CLASSES, ...STRICT_RULES], async (name) => demand(name, STRICT_CLASSES.includes(name) ? 'class' : 'rule', (await option(name)).or(strict)));
    const isSpelledOut = family.slice(0, STRICT_CLASSES.length).every(({ level }) => level > 0);
    const demands = [
        { ...demand('strict', 'class', strict), ...(isSpelledOut && { level: 1 }) },
        ...family,
        ...(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapInOrder */ .Y6)(RULES, async (name) => demand(name, 'rule', await option(name)))),
    ];
    return { demands, unread: written.exists ? undefined : unseen.at };
}
const NAMES_PROJECTS = (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .wordsOf */ .Z9)('-b --build -p --project');
/** Every build that refers to a project reads it alike, unless a flag has a say. */
function shared(read) {
    const results = new WeakMap();
    return (reading, project) => reading.args.flags.every(({ name }) => NAMES_PROJECTS.includes(name))
        ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(results, project, () => read(reading, project))
        : read(reading, project);
}
const [sharedSelectors, sharedDemands] = [shared(selectorsOf), shared(demandsOf)];
const noCheckOf = shared((reading, project) => optionOf(reading, project, 'noCheck'));
const tsc = (0,_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .reader */ .wA)(async (reading) => {
    const { run, files, args } = reading;
    const builds = (0,_reach_typescript_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuildMode */ .MT)(args);
    if (run.kind !== 'typecheck' || (!builds && (0,_reach_typescript_js__WEBPACK_IMPORTED_MODULE_5__/* .namesFiles */ .E_)(args)))
        return;
    const configs = (0,_reach_typescript_js__WEBPACK_IMPORTED_MODULE_5__/* .chosenConfigs */ .aR)(files, run.cwd, args, written => (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(run.cwd, written));
    const all = await (0,_reach_typescript_js__WEBPACK_IMPORTED_MODULE_5__/* .projectsOf */ .UW)(files, configs, builds);
    for (const { path } of all.flatMap(each => each.layers))
        reading.paths.add(path);
    const projects = all.filter(each => !each.compilesNothing);
    if (!all[0])
        return;
    const at = builds ? (await valueOfStated(reading, all[0].get('references'))).at : undefined;
    reading.select(...(0,_combine_js__WEBPACK_IMPORTED_MODULE_7__/* .selectedByAny */ .x2)(await Promise.all(projects.map(each => sharedSelectors(reading, each))), at));
    // A run is as strict as its weakest project. One that compiles nothing has lost its files, not its strictness.
    const judged = projects.length > 0 ? projects : (await (0,_project_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__/* .withReferences */ .nW)(files, configs)).filter(each => !each.compilesNothing);
    for (const project of judged) {
        const { demands, unread } = await sharedDemands(reading, project);
        if (unread)
            reading.unread.push(unread);
        for (const demand of demands)
            if (demand.level < (reading.demands.get(demand.name)?.level ?? Infinity))
                reading.demands.set(demand.name, demand);
    }
    const unchecked = await Promise.all(judged.map(each => noCheckOf(reading, each)));
    if (unchecked[0])
        reading.demand('noCheck', 'off', unchecked.every(each => each.truth) ? -1 : 0, unchecked[0]);
});


/***/ })

};
