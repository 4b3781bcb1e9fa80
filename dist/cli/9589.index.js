export const id = 9589;
export const ids = [9589,9669];
export const modules = {

/***/ 9669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkCoverage: () => (/* binding */ checkCoverage),
/* harmony export */   floors: () => (/* binding */ floors),
/* harmony export */   uncounted: () => (/* binding */ uncounted),
/* harmony export */   wrappedFloors: () => (/* binding */ wrappedFloors)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3502);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76708);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27315);






const METRICS = { lines: 'line', branches: 'branch', functions: 'function', statements: 'statement' };
/** A floor for each metric that has one. A negative number is how many may stay uncovered. */
function floors(reading, floorOf, of) {
    const where = of ? ` of ${of}` : '';
    for (const [metric, word] of Object.entries(METRICS)) {
        const value = floorOf(metric);
        const number = reading.doubts(value) ? Number.NaN : Number(value.scalar);
        if (number >= 0)
            reading.demand(`${word} coverage${where}`, 'floor', number, value);
        else if (number < 0) {
            reading.demand(`uncovered ${metric}${where}`, 'rule', 1 / (1 - number), value);
            // The share that it comes to is not known, so a share that it replaces may still hold.
            if (value.at)
                reading.unread.push(value.at);
        }
    }
}
/** Leaving files out of the count makes a floor easier to meet. */
function uncounted(reading, values) {
    if (![...reading.demands.values()].some(({ type, level }) => type === 'floor' && level > 0))
        return;
    reading.demand('coverage exclusions', 'rule', 1 / (1 + values.length), values.at(-1) ?? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT);
}
const NYC_FILES = ['.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml', ...(0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .scriptsNamed */ .YZ)('nyc.config')];
const C8_FILES = ['.c8rc', '.c8rc.json', '.nycrc', '.nycrc.json'];
const VALUED = (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)('--lines --branches --functions --statements -x --exclude -c --config --nycrc-path -r --reporter -n --include -o');
const DEFAULT_LINES = 90;
const WRAPPER = /(?:^|[\s/])(c8|nyc) ([^&|;\n]{0,1000})/g;
async function istanbulFloors(reading, program, args) {
    const { cwd } = reading.run;
    const named = reading.flag('--nycrc-path -c --config', args).text;
    const config = named
        ? await reading.load((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(cwd, named))
        : (await reading.find(cwd, program === 'c8' ? C8_FILES : NYC_FILES, program)).config;
    const setting = (key, other = key) => reading.flag(`--${key}`, args).or(config.get(key)).or(config.get(other));
    const full = setting('100');
    const checks = args.operands[0] === 'check-coverage'
        ? reading.word('true', 'check-coverage')
        : setting('check-coverage', 'checkCoverage');
    if (!full.truth && !checks.truth)
        return;
    floors(reading, metric => full.truth
        ? full.with({ scalar: 100 })
        : setting(metric).or(metric === 'lines' ? checks.with({ scalar: DEFAULT_LINES }) : _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT));
    uncounted(reading, [...reading.flags('-x --exclude', args), ...config.get('exclude').items()]);
}
/** The floors of c8 or nyc, around any runner or after it on the same line. */
async function wrappedFloors(reading) {
    const { trace, words } = reading.run;
    for (const hop of trace) {
        for (const [, program = '', rest = ''] of (0,_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeTextOf */ .ad)(hop).matchAll(WRAPPER)) {
            const given = rest.replace(/["']/g, '').trim().split(/\s+/);
            const own = given.filter(word => !words.includes(word) || !word.startsWith('-'));
            await istanbulFloors(reading, program, new _arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .Arguments */ .d(own, { valued: VALUED }));
        }
    }
}
/** c8 or nyc as a command of its own, which judges what an earlier one measured. */
const checkCoverage = (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .reader */ .wA)(reading => istanbulFloors(reading, (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .programName */ .kX)(reading.run.words[0] ?? ''), reading.args));


/***/ }),

/***/ 79589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jest: () => (/* binding */ jest)
/* harmony export */ });
/* harmony import */ var _parse_javascript_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55448);
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77318);
/* harmony import */ var _project_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60564);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83675);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29074);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9669);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27315);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45795);










const CONFIGS = [...(0,_reading_js__WEBPACK_IMPORTED_MODULE_8__/* .scriptsNamed */ .YZ)('jest.config'), 'jest.config.json'];
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const SWITCHES = [
    ['--updateSnapshot -u', 'updateSnapshot', 'class', -1],
    ['--passWithNoTests', 'passWithNoTests', 'rule', -1],
    ['--onlyChanged -o --changedSince --lastCommit', 'onlyChanged', 'rule', -1],
    ['--onlyFailures -f', 'onlyFailures', 'filter', -1],
    ['--errorOnDeprecated', 'errorOnDeprecated', 'rule', 1],
];
/** A flag's list replaces that of the configuration. */
function listOf(reading, config, key) {
    const given = reading.listed(`--${key}`);
    return given.length > 0 ? given : config.get(key).items();
}
/** Moves to its `rootDir`, and takes in a preset of the repository. */
async function settled(reading, { dir, config }, rootDir = config.get('rootDir')) {
    const root = (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .Iw)(dir, rootDir.text?.replace('<rootDir>', '.') ?? '.') ?? dir;
    const preset = config.get('preset').text?.replace('<rootDir>', '.');
    const from = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(root, 'package.json');
    const path = preset &&
        ((await (0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveModule */ .X6)(reading.files, from, `${preset}/jest-preset`)) ??
            (await (0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveModule */ .X6)(reading.files, from, preset)));
    return { dir: root, config: path ? (0,_parse_javascript_library_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)([await reading.load(path), config], config) : config };
}
async function projectsAt(reading, dir, entry) {
    const { files } = reading;
    const glob = entry.text && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .Iw)(dir, entry.text.replace('<rootDir>', '.'));
    if (!glob)
        return [{ dir, config: entry }];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)((0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .placesMatching */ .sE)(reading, glob), async (place) => {
        if (!files.isDirectory(place))
            return /\.[cm]?[jt]s(?:on)?$/.test(place) ? [await projectIn(reading, place)] : [];
        return [await projectIn(reading, files.firstIn(place, CONFIGS) ?? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(place, 'package.json'))];
    });
}
async function projectIn(reading, path) {
    const config = await reading.load(path);
    return { dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path), config: path.endsWith('package.json') ? config.get('jest') : config };
}
async function selectorsOf(reading, { dir, config }) {
    if (reading.doubts(config) || reading.doubts(config.get('rootDir')) || (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .isBuilt */ .TQ)(reading, dir))
        return [];
    const root = dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? _words_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECKOUT */ .$b : (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .absolute */ .ys)(dir);
    const list = (key) => listOf(reading, config, key).map(each => each.text ? each.with({ scalar: each.text.replace(/<rootDir>(?:\/\.(?=\/))?/g, root) }) : each);
    const [roots, globs, expressions] = [list('roots'), list('testMatch'), list('testRegex')];
    const isOpen = Boolean(config.content.spreads?.length);
    const matches = globs.length > 0 || expressions.length > 0 || isOpen
        ? globs
        : TEST_MATCH.map(scalar => _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT.with({ scalar }));
    const ignored = [...list('testPathIgnorePatterns'), ...list('modulePathIgnorePatterns')];
    return [
        ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)(reading, dir, roots.length > 0 ? roots : [config.get('rootDir').with({ scalar: '.' })]),
        ...(matches.length > 0 ? (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)(reading, _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, matches) : []),
        await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .searched */ .CU)(reading, 'only', expressions),
        ...(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapAsync */ .k1)(ignored, async (each) => [await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .searched */ .CU)(reading, 'not', [each])])),
    ].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9);
}
function isChosen(reading, { config }) {
    const name = config.get('displayName', 'name').or(config.get('displayName'));
    const [selected = [], ignored = []] = ['selectProjects', 'ignoreProjects'].map(key => listOf(reading, _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT, key));
    if ([config, name, ...selected].some(each => each.isComputed))
        return true;
    const isIt = (each) => each.text === name.text;
    return (selected.length === 0 || selected.some(isIt)) && !ignored.some(isIt);
}
function readCoverage(reading, config) {
    if (reading.flag('--coverage --collectCoverage').or(config.get('collectCoverage')).truth === false)
        return;
    const given = reading.flag('--coverageThreshold');
    for (const [path, own] of given.exists ? [] : config.get('coverageThreshold').entries())
        (0,_coverage_js__WEBPACK_IMPORTED_MODULE_7__.floors)(reading, metric => own.get(metric), path === 'global' ? undefined : path);
    (0,_coverage_js__WEBPACK_IMPORTED_MODULE_7__.floors)(reading, metric => given.with({ scalar: new RegExp(`"${metric}": ?([\\d.]{1,9})`).exec(given.text ?? '')?.[1] }));
    const negated = config
        .get('collectCoverageFrom')
        .items()
        .filter(each => each.text?.startsWith('!'));
    (0,_coverage_js__WEBPACK_IMPORTED_MODULE_7__.uncounted)(reading, [...listOf(reading, config, 'coveragePathIgnorePatterns'), ...negated]);
}
const jest = (0,_reading_js__WEBPACK_IMPORTED_MODULE_8__/* .reader */ .wA)(async (reading) => {
    const { run } = reading;
    const path = run.configs?.at(-1);
    const given = reading.flag('--rootDir');
    const found = path ? await projectIn(reading, path) : await reading.find(run.cwd, CONFIGS, 'jest');
    const root = await settled(reading, found, given.or(found.config.get('rootDir')));
    const { config } = root;
    const entries = listOf(reading, config, 'projects');
    const listed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(entries, entry => projectsAt(reading, root.dir, entry));
    const all = listed.length > 0 ? await Promise.all(listed.map(each => settled(reading, each))) : [root];
    const projects = await Promise.all(all.filter(each => isChosen(reading, each)).map(each => selectorsOf(reading, each)));
    reading.select(...(0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .selectedByAny */ .x2)(projects, reading.flag('--selectProjects --ignoreProjects').or(entries[0] ?? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT).at));
    const patterns = reading.listed('--testPathPattern --testPathPatterns');
    if (!reading.flag('--findRelatedTests').exists)
        reading.select(await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .searched */ .CU)(reading, 'operands', [...reading.fileFilters(), ...patterns]));
    reading.switches(SWITCHES, config);
    reading.filters('--testNamePattern', [reading.flag('-t --testNamePattern').or(config.get('testNamePattern'))]);
    const status = config.get('testFailureExitCode');
    if (status.text === '0')
        reading.demand('testFailureExitCode', 'off', -1, status);
    readCoverage(reading, config);
    await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_7__.wrappedFloors)(reading);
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
