export const id = 3596;
export const ids = [3596];
export const modules = {

/***/ 73596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   playwright: () => (/* binding */ playwright)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29074);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27315);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45795);








const TEST_MATCH = '**/*.@(spec|test).?(c|m)[jt]s?(x)';
const SWITCHES = [
    ['--update-snapshots -u', 'updateSnapshots', 'class', -1],
    ['--ignore-snapshots', 'ignoreSnapshots', 'class', -1],
    ['--forbid-only', 'forbidOnly', 'rule', 1],
    ['--fail-on-flaky-tests', 'failOnFlakyTests', 'rule', 1],
    ['--pass-with-no-tests', '', 'rule', -1],
    ['--only-changed', '', 'rule', -1],
    ['--last-failed', '', 'filter', -1],
];
const isRegExp = (value) => value.content.regExpFlags !== undefined;
/** A glob matches at any depth. */
const globsOf = (values) => values.filter(each => !isRegExp(each)).map(each => (each.text ? each.with({ scalar: `**/${each.text}` }) : each));
async function selectorsOf(reading, dir, setting) {
    const [testDir, match, ignored] = [setting('testDir'), setting('testMatch'), setting('testIgnore').items()];
    const matches = match.or(match.with({ scalar: TEST_MATCH })).items();
    const [globs, expressions] = [globsOf(matches), matches.filter(isRegExp)];
    const ways = [
        globs.length > 0 ? (0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(reading, _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, globs) : undefined,
        expressions.length > 0 ? [await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .searched */ .CU)(reading, 'only', expressions)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9) : undefined,
    ];
    return [
        ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(reading, dir, [testDir.or(testDir.with({ scalar: '.' }))]),
        ...(0,_combine_js__WEBPACK_IMPORTED_MODULE_5__/* .selectedByAny */ .x2)(ways.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9)),
        ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .except */ .iu)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, reading.patterns(globsOf(ignored))),
        ...(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(ignored.filter(isRegExp), async (each) => [await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .searched */ .CU)(reading, 'not', [each])])),
    ].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
}
/** Those that `--project` picks, and what they depend on. */
function chosen(reading, all) {
    const given = reading.listed('--project');
    const names = reading.patterns(given).map(({ text }) => text.toLowerCase());
    if (given.length === 0 || names.length < given.length)
        return [...all];
    const isPicked = (name) => !name || names.some(each => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesPattern */ .MT)(name.toLowerCase(), each));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .closureOf */ .TQ)(all.filter(each => isPicked(each.get('name').text)), project => {
        const needed = [...project.get('dependencies').items(), project.get('teardown')].map(each => each.text);
        return all.filter(each => needed.includes(each.get('name').text));
    });
}
const playwright = (0,_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .reader */ .wA)(async (reading) => {
    const { run, files } = reading;
    const place = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(run.cwd, reading.flag('-c --config').text ?? '.') ?? run.cwd;
    const path = files.exists(place) ? place : files.firstIn(place, (0,_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .scriptsNamed */ .YZ)('playwright.config'));
    const config = (await reading.load(path)).items().reduce((base, over) => (0,_parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .merged */ .Zu)(base, over, 'replace'), _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT);
    const listed = config.get('projects');
    const projects = listed.exists ? chosen(reading, listed.items()) : [config];
    const settings = (key) => projects.map(each => each.get(key).or(config.get(key)));
    const groups = projects.map(project => reading.doubts(project) || config.content.spreads?.length
        ? []
        : selectorsOf(reading, path ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path) : place, key => project.get(key).or(config.get(key))));
    reading.select(...(0,_combine_js__WEBPACK_IMPORTED_MODULE_5__/* .selectedByAny */ .x2)(await Promise.all(groups), reading.flag('--project').or(listed).at));
    reading.select(await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_7__/* .searched */ .CU)(reading, 'operands', reading.fileFilters()));
    reading.switches(SWITCHES, config);
    for (const [flags, key] of Object.entries({ '--grep -g': 'grep', '--grep-invert -G': 'grepInvert' })) {
        // Projects may share the tests out among them, so only a filter that all have leaves any out.
        const [first = _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT, ...others] = settings(key);
        const shared = first
            .items()
            .filter(({ text }) => others.every(other => other.items().some(each => each.text === text)));
        reading.filters(key, [...reading.flags(flags), ...shared]);
    }
    reading.retries('retries', settings('retries').map(each => reading.flag('--retries').or(each)));
});


/***/ }),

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

/***/ 45795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ searched),
/* harmony export */   JF: () => (/* binding */ globFrom),
/* harmony export */   TQ: () => (/* binding */ isBuilt),
/* harmony export */   iu: () => (/* binding */ except),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   ml: () => (/* binding */ onlyIgnores),
/* harmony export */   sE: () => (/* binding */ placesMatching),
/* harmony export */   tw: () => (/* binding */ containing)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83675);
/* harmony import */ var _reach_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16752);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43081);






/** The tools take a bare `(a|b)` as one of the two, which minimatch spells with an `@`. */
const globFrom = (dir, written) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(dir, written.replace(/(?<![?*+@!\\])\((?=[^()]{0,200}[|*])/g, '@('));
/** Tests that are compiled first are not where the settings say. */
const isBuilt = ({ files }, place) => _reach_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILD_OUTPUT */ .$H.test(place) && !files.isDirectory((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globBase */ .EI)(place)) && !files.exists(place);
/** Files that one of the globs names, and none that starts with `!`. Nothing is refused when one cannot be read. */
function only(reading, dir, values, at = values[0]?.at) {
    const patterns = reading.patterns(values);
    const negated = patterns.filter(({ text }) => /^!(?!\()/.test(text));
    const globs = patterns.filter(each => !negated.includes(each)).map(({ text }) => globFrom(dir, text));
    const isKnown = patterns.length === values.length && globs.every(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9) && !globs.some(each => isBuilt(reading, each));
    return [
        ...(isKnown && (globs.length > 0 || negated.length === 0) ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .including */ .Yv)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, globs, at)] : []),
        ...except(dir, negated.map(({ text, at }) => ({ text: text.slice(1), at }))),
    ];
}
/** One selector for each glob, which names a file or a directory. A later `!` takes back what it names. */
function except(dir, patterns) {
    return patterns.flatMap(({ text, at }, index) => {
        const glob = text.startsWith('!') ? undefined : globFrom(dir, text);
        if (glob === undefined)
            return [];
        const later = patterns.slice(index).filter(each => each.text.startsWith('!'));
        const back = later.flatMap(each => globFrom(dir, each.text.slice(1)) ?? []);
        const { key, admits } = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .excluding */ .uF)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, [glob], at);
        const isBack = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .withinGlobs */ .hI)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, back);
        return { at, key: [key, ...back].join('\0'), admits: path => admits(path) || isBack(path) };
    });
}
/** Files with one of the words in their path from `dir`. */
function containing(reading, dir, values) {
    const patterns = reading.patterns(values);
    const parts = patterns.map(({ text }) => text.replace(/^\.\/|:\d+$/g, '').toLowerCase());
    const places = patterns.flatMap(({ text }) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(dir, text) ?? []);
    if (values.length === 0 ||
        patterns.length < values.length ||
        places.some(each => each === dir || isBuilt(reading, each)))
        return;
    // The shell expands a glob into paths.
    const isNamed = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .withinGlobs */ .hI)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, places);
    return {
        at: patterns[0]?.at,
        key: JSON.stringify(['containing', dir, parts]),
        admits: path => isNamed(path) || ((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, dir) && parts.some(part => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(dir, path).toLowerCase().includes(part))),
    };
}
/** Regular expressions that see absolute paths. `operands` admits as `only` does, whatever the case, and may be paths. */
async function searched(reading, keep, values) {
    const patterns = reading.patterns(values);
    const at = patterns[0]?.at;
    if (values.length === 0 || patterns.length < values.length)
        return undefined;
    const expressions = patterns.flatMap(({ text }, index) => {
        const flags = keep === 'operands' || values[index]?.content.regExpFlags?.includes('i') ? '(?i)' : '';
        const place = keep === 'operands' ? (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(reading.run.cwd, text.replace(/:[\d:]{1,12}$/, '')) : undefined;
        if (place === undefined)
            return flags + text;
        // The shell expands a glob into paths.
        if ((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(place) && reading.files.hasMatch(place))
            return reading.files.matching(place).map(path => `\\Q/${path}\\E`);
        return isBuilt(reading, place) || place === _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl ? '' : [flags + text, `\\Q/${place}\\E`];
    });
    const selector = await (0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .searching */ .vi)(expressions, {
        keep: keep === 'not' ? 'not' : 'only',
        dir: _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl,
        prefix: `${_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECKOUT */ .$b}/`,
        at,
    });
    if (!selector && at)
        reading.unread.push(at);
    return selector;
}
/** The files and directories that an entry of a list of projects names. */
function placesMatching({ files }, glob) {
    const below = files.exists(glob) ? [glob] : files.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globBase */ .EI)(glob));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globBase */ .EI)(glob), ...below, ...below.map(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)]).filter((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(glob));
}
/** In a flat configuration, `ignores` beside other settings only narrows those. */
const onlyIgnores = (block) => block.entries().every(([key]) => key === 'ignores' || key === 'name');


/***/ })

};
