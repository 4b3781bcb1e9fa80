export const id = 7356;
export const ids = [7356,8129,5165,9668,7287];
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


/***/ }),

/***/ 95165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rspec: () => (/* binding */ rspec)
});

// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/commands/ruby-outline.ts
var ruby_outline = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/combine.ts
var combine = __webpack_require__(29074);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/demands.ts
var demands = __webpack_require__(37467);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/options.ts
var setups_options = __webpack_require__(11057);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/selectors.ts
var selectors = __webpack_require__(43081);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/stated.ts
var stated = __webpack_require__(31676);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/ruby/helper-files.ts
var helper_files = __webpack_require__(59336);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/commands/catalogue/rspec-flags.ts
var rspec_flags = __webpack_require__(5515);
;// CONCATENATED MODULE: ./src/commands/catalogue/setups/ruby/splitters.ts








const asRspec = (words) => (0,setups_options/* parseOptions */.Ac)(words, rspec_flags/* RSPEC_VALUED */.q);
/** It reads `[flags] [-- RSpec's flags] [-- files]`, and its patterns are regular expressions. */
async function parallelTests(run, files) {
    const own = (0,setups_options/* optionsOf */.cz)(run);
    const last = own.rest.findLastIndex(({ text }) => text === '--');
    const stored = files.firstIn(run.cwd, ['.rspec_parallel']);
    const { flags } = asRspec([
        ...(0,setups_options/* wordsIn */.Hn)(stored ? { text: `-O ${(0,paths/* baseName */.Fl)(stored)}` } : undefined),
        ...own.all('-o --test-options').flatMap(setups_options/* wordsIn */.Hn),
        ...own.rest.slice(0, Math.max(0, last)),
    ]);
    const patterns = await (0,collections/* flatMapInOrder */.bX)(own.all('-p --pattern --exclude-pattern'), async (flag) => {
        const { name, text, at } = flag;
        const keep = name === '--exclude-pattern' ? 'not' : 'only';
        const selector = (0,stated/* isRead */.H9)(flag) && (await (0,selectors/* searching */.vi)([text], { keep, dir: run.cwd, at }));
        return [selector ? { selectors: [selector] } : { unread: at && [at] }];
    });
    return { options: new setups_options/* Options */.JY(flags, [...own.operands, ...own.rest.slice(last + 1)]), setup: (0,combine/* allOf */.bn)(patterns) };
}
async function knapsack(run, files, prefix) {
    const flagOf = async (name, variable) => {
        const value = await (0,stated/* variableOf */.Qn)(run, files, `${prefix}_TEST_FILE_${variable}`);
        return value?.text ? [{ ...value, name }] : [];
    };
    const { flags } = asRspec((0,setups_options/* wordsIn */.Hn)({ text: run.words[2] ?? '', at: run.trace.at(-1) }));
    const patterns = [await flagOf('--pattern', 'PATTERN'), await flagOf('--exclude-pattern', 'EXCLUDE_PATTERN')];
    return { options: new setups_options/* Options */.JY([...flags, ...patterns.flat()]), setup: {} };
}
async function throughSplitter(run, files) {
    const program = (0,words/* programName */.kX)(run.words[0] ?? '');
    if (program.startsWith('parallel_'))
        return parallelTests(run, files);
    if (program.startsWith('knapsack'))
        return knapsack(run, files, program.toUpperCase());
    return { options: (0,setups_options/* optionsOf */.cz)(run), setup: {} };
}

;// CONCATENATED MODULE: ./src/commands/catalogue/setups/ruby/rspec.ts










const SETTING = /^\w+\.(pattern|exclude_pattern|default_path|failure_exit_code|dry_run) = (.*)/;
const FILTER = /^\w+\.filter_run(_excluding|_including)?[ (]+(.*)/;
const TAG = /^:?(\w+)(?:(?::| =>) :?['"]?(\w+)['"]?)?\)?$/;
/** What `RSpec.configure` sets, as the flags that do the same. */
function flagsOf({ text, at, isConditional }) {
    const [, setting, value = ''] = SETTING.exec(text) ?? [];
    if (setting) {
        const written = /^(\d+|true|false)$/.test(value) ? value : (0,ruby_outline/* stringsIn */.QQ)(value, new Map()).join(',');
        return [{ name: `--${setting.replaceAll('_', '-')}`, text: isConditional ? words/* UNKNOWN */.HV : written, at }];
    }
    const [, kind, tags] = FILTER.exec(text) ?? [];
    return (tags?.split(/, ?/) ?? []).flatMap(tag => {
        const [, key, wanted = 'true'] = TAG.exec(tag) ?? [];
        const sign = kind === '_excluding' ? '~' : '';
        // This one selects nothing until a test has the focus.
        if (!sign && /^focus/.test(key ?? ''))
            return [];
        return { name: '--tag', text: key && !isConditional ? `${sign}${key}:${wanted}` : sign + words/* UNKNOWN */.HV, at };
    });
}
/** Commas part patterns, except between braces, which may nest. */
function globsIn(text) {
    let depth = 0;
    const marked = text.replace(/[{},]/g, char => {
        depth += Number(char === '{') - Number(char === '}');
        return char === ',' && depth === 0 ? ' ' : char;
    });
    return marked.match(/\S+/g) ?? [];
}
function selectorsOf({ cwd }, { files }, options) {
    const last = (flags) => options.all(flags).at(-1);
    const operands = options.operands.map(({ text }) => text.replace(/[:[].*/, ''));
    const isFile = (text) => text.endsWith('.rb');
    const dirs = operands.filter(text => files.isDirectory((0,paths/* resolvePath */.o1)(cwd, text) ?? words/* UNKNOWN */.HV));
    const home = last('--default-path');
    const isOpen = [...operands, home?.text ?? ''].some(text => /[*\uE000]/.test(text));
    const roots = isOpen ? ['.'] : dirs.length > 0 || operands.some(isFile) ? dirs : [home?.text ?? 'spec'];
    const placed = (glob) => [
        ...roots.map(root => `${root}/${glob}`),
        ...(/^\*\*/.test(glob) ? [] : [glob]),
    ];
    const pattern = last('-P --pattern');
    const patterns = options.all('-P --pattern').filter(({ at }) => at?.path === pattern?.at?.path);
    const wanted = pattern ? patterns.flatMap(({ text }) => globsIn(text)) : ['**{,/*/**}/*_spec.rb'];
    const unwanted = last('--exclude-pattern');
    const only = (0,selectors/* matching */.wC)(cwd, [...wanted.flatMap(placed), ...operands.filter(isFile)], 'only', (pattern ?? home)?.at);
    return [
        ...(patterns.every(stated/* isRead */.H9) ? [only] : []),
        ...(unwanted ? [(0,selectors/* matching */.wC)(cwd, globsIn(unwanted.text).flatMap(placed), 'not', unwanted.at)] : []),
    ];
}
/** What rspec-retry is told. */
const triesIn = (lines) => lines
    .map(({ text, at }) => ({ text: /\.default_retry_count = (\d+)/.exec(text)?.[1] ?? '', at }))
    .findLast(({ text }) => text);
/** `passed` are the arguments that a task of Rake adds. */
async function rspec(run, project, passed = new setups_options/* Options */.JY()) {
    const { files } = project;
    const { cwd } = run;
    const { options: own, setup: split } = await throughSplitter(run, files);
    const path = (0,paths/* resolvePath */.o1)(cwd, own.all('-O --options').at(-1)?.text ?? '.rspec') ?? (0,paths/* childOf */.GG)(cwd, '.rspec');
    const lines = await (0,helper_files/* helperLines */.Ql)(files, cwd, 'spec');
    const stored = (0,setups_options/* optionsIn */.Im)(run, await (0,stated/* linesIn */.hl)(files, path));
    const variable = (0,setups_options/* optionsIn */.Im)(run, [await (0,stated/* variableOf */.Qn)(run, files, 'SPEC_OPTS')]);
    const configured = new setups_options/* Options */.JY([...lines.flatMap(flagsOf), ...stored.flags]);
    const options = (0,setups_options/* joinOptions */.Hd)([configured, passed, own, new setups_options/* Options */.JY(variable.flags)]);
    const tries = await (0,stated/* variableOf */.Qn)(run, files, 'RSPEC_RETRY_RETRY_COUNT');
    const tags = options.all('-t --tag').map(({ text, at }) => ({ text: text.replace(/:true$/, ''), at }));
    const isExclusion = ({ text }) => text.startsWith('~');
    const off = [
        options.all('--dry-run').findLast(({ text }) => text === '' || text === 'true'),
        options.all('--failure-exit-code').findLast(({ text }) => text === '0'),
    ];
    return (0,combine/* allOf */.bn)([
        {
            selectors: selectorsOf(run, project, options),
            demands: [
                ...off.flatMap(each => (0,demands/* demandIf */.Je)(each, 'off', each?.name ?? '', -1)),
                ...(0,demands/* triesOf */.p5)(tries?.text ? tries : triesIn(lines), 'default_retry_count'),
            ],
            files: [path],
            unread: (0,stated/* unreadOf */.Ds)(options.all('-P --pattern --exclude-pattern --dry-run --failure-exit-code')),
        },
        (0,demands/* withoutTests */.k$)('--tag', tags.filter(isExclusion)),
        (0,demands/* onlyTests */.kb)('--tag', tags.filter(each => !isExclusion(each))),
        (0,demands/* onlyTests */.kb)('--example', options.all('-e --example -E --example-matches')),
        (0,demands/* onlyTests */.kb)('rspec', options.operands.filter(({ text }) => /\.rb[:[]/.test(text))),
        (0,helper_files/* simpleCov */.pO)(lines),
        split,
    ]);
}


/***/ }),

/***/ 39668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   layersOf: () => (/* binding */ layersOf),
/* harmony export */   rubocop: () => (/* binding */ rubocop)
/* harmony export */ });
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32544);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37467);
/* harmony import */ var _inheritance_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97687);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31676);










const USUALLY_EXCLUDED = ['node_modules/**/*', 'tmp/**/*', 'vendor/**/*'];
const FAIL_LEVELS = { w: -1, e: -2, f: -3 };
const EVERY_FILE = /^\*\*\/\*(\.rb)?$/;
// biome-ignore format: a table
const USUAL_MAX = new Map(Object.entries({
    'Layout/LineLength': 120, 'Metrics/AbcSize': 17, 'Metrics/BlockLength': 25, 'Metrics/BlockNesting': 3,
    'Metrics/ClassLength': 100, 'Metrics/CyclomaticComplexity': 7, 'Metrics/MethodLength': 10,
    'Metrics/ModuleLength': 100, 'Metrics/ParameterLists': 5, 'Metrics/PerceivedComplexity': 8,
}));
/** RuboCop runs its settings through ERB first. */
const parseSettings = (text) => (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(text
    .split('\n')
    .map(line => (line.includes('<%') ? '' : line))
    .join('\n'));
/** The one that wins comes last. */
async function layersOf(files, first) {
    const read = async (path) => {
        const root = await files.parse(path, parseSettings);
        return root ? [{ path, root, node: root }] : [];
    };
    const parentsOf = ({ path, root }) => {
        const globs = root.get('inherit_from').texts();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(globs.flatMap(each => files.matching((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), each) ?? '')), read);
    };
    const [own] = first ? await read(first) : [];
    return own ? (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_6__/* .withParents */ .t)(own, parentsOf, ({ path }) => path) : [];
}
function valueIn(layers, key) {
    const layer = layers.findLast(({ node }) => node.get(key).exists);
    return layer && (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .itemsIn */ .Un)(layer.path, layer.node.get(key))[0];
}
/** A later list replaces an earlier one, unless `inherit_mode` says to merge them. */
function excludesIn(layers) {
    const merges = ({ root, node }) => [root, node].some(each => each.get('inherit_mode', 'merge').texts().includes('Exclude'));
    const stating = layers.filter(({ node }) => node.get('Exclude').exists);
    return stating.slice(Math.max(0, stating.findLastIndex(each => !merges(each))));
}
async function selectorsOf(cwd, layers) {
    const stating = excludesIn(layers);
    if (stating.length === 0)
        return { selectors: [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .matching */ .wC)(cwd, USUALLY_EXCLUDED, 'not')] };
    const parts = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(stating, ({ path, node }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(node.get('Exclude').items(), async ({ text = '', line, tag }) => {
        const at = (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopAt */ .$R)(path, line, text);
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path).startsWith('.rubocop') ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path) : cwd;
        const expression = text.slice(1, text.lastIndexOf('/'));
        const selector = tag
            ? await (0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .searching */ .vi)([expression], { keep: 'not', dir, prefix: '/', at })
            : (0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .matching */ .wC)(dir, [text], 'not', at);
        return [selector ? { selectors: [selector] } : { unread: [at] }];
    }));
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(parts);
}
const switchedOff = (name, { at }) => ({
    name,
    level: -1,
    at,
    type: name.includes('/') ? 'rule' : 'class',
});
function copDemands(name, layers, isOptIn) {
    const [enabled, severity, max] = ['Enabled', 'Severity', 'Max'].map(key => valueIn(layers, key));
    const excludes = excludesIn(layers).flatMap(({ path, node }) => (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .itemsIn */ .Un)(path, node.get('Exclude')));
    const off = (enabled?.text === 'false' && enabled) ||
        (severity?.text === 'info' && severity) ||
        excludes.find(({ text }) => EVERY_FILE.test(text));
    if (off)
        return isOptIn ? [] : [switchedOff(name, off)];
    const room = (USUAL_MAX.get(name) ?? Number.NaN) - Number(max?.text);
    const demands = [
        ...(isOptIn ? [{ name, level: 1, at: enabled?.at }] : []),
        ...(room ? [{ name: `${name} Max`, level: room, at: max?.at }] : []),
        ...excludes.slice(-1).map(({ at }) => ({ name: `${name} Exclude`, level: -excludes.length, at })),
    ];
    return demands.map(each => ({ ...each, type: 'rule' }));
}
/** No cop is fatal unless the settings make it so. */
function flagDemands(options, hasFatal) {
    const failLevel = options.all('--fail-level').at(-1);
    const letter = failLevel?.text.charAt(0).toLowerCase() ?? '';
    // What it corrects does not fail it.
    const corrects = letter === 'a' ? '' : '-a -A --autocorrect --autocorrect-all --auto-correct --auto-correct-all';
    const [corrected] = options.all(corrects);
    const [only] = options.all('--only -l --lint -x --fix-layout');
    const type = letter === 'f' && !hasFatal ? 'off' : 'class';
    return [
        { name: '--fail-level', level: FAIL_LEVELS[letter] ?? 0, at: failLevel?.at, type },
        ...(only ? [switchedOff('--only', only)] : []),
        ...(corrected ? [switchedOff('--autocorrect', corrected)] : []),
        ...(0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .splitAt */ .gI)(',', options.known('--except')).map(each => switchedOff(each.text, each)),
    ];
}
/** `passed` are the arguments that a task of Rake adds. */
async function rubocop(run, { files }, passed = new _options_js__WEBPACK_IMPORTED_MODULE_7__/* .Options */ .JY()) {
    const { cwd } = run;
    const stored = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(cwd, '.rubocop');
    const texts = [...(await (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .linesIn */ .hl)(files, stored)), await (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .variableOf */ .Qn)(run, files, 'RUBOCOP_OPTS')];
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .joinOptions */ .Hd)([(0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .optionsIn */ .Im)(run, texts), passed, (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .optionsOf */ .cz)(run)]);
    const config = options.all('-c --config').at(-1);
    const layers = await layersOf(files, config ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(cwd, config.text) : files.nearest(cwd, ['.rubocop.yml']));
    const parts = layers.flatMap(layer => layer.root.entries().map(([name, node]) => ({ ...layer, name, node })));
    const sections = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(parts.filter(({ name }) => /^[A-Z]/.test(name)), ({ name }) => name);
    const all = sections.get('AllCops') ?? [];
    sections.delete('AllCops');
    const optIn = valueIn(all, 'DisabledByDefault');
    const isOptIn = optIn?.text === 'true';
    const plugins = layers.flatMap(({ path, root }) => ['plugins', 'require'].flatMap(key => (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .itemsIn */ .Un)(path, root.get(key))));
    const hasFatal = [...sections.values()].some(own => valueIn(own, 'Severity')?.text === 'fatal');
    // Settings from a gem or an address may do what these files do not.
    const isWhole = plugins.length === 0 &&
        !layers.some(({ root }) => root.get('inherit_gem').exists ||
            root
                .get('inherit_from')
                .texts()
                .some(each => each.includes('://')));
    const paths = passed.operands;
    const demands = [
        ...(isOptIn ? [switchedOff('DisabledByDefault', optIn)] : []),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandsOf */ .wu)(plugins, 'rule', '', 1),
        ...[...sections].flatMap(([name, own]) => copDemands(name, own, isOptIn)),
        ...flagDemands(options, hasFatal),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_5__/* .demandIf */ .Je)(isOptIn && isWhole && sections.size === 0 && !options.last('--only') && optIn, 'off', 'DisabledByDefault: true', -1),
    ];
    const selectors = paths.length > 0 && paths.every(_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .isRead */ .H9) ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .including */ .Yv)(cwd, (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .textsOf */ .CB)(paths), paths[0]?.at)] : [];
    // A file that the command names is checked even when the settings exclude it.
    const named = options.last('--force-exclusion')
        ? []
        : options.operands.flatMap(({ text }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(cwd, text) ?? []);
    const excluded = await selectorsOf(cwd, all);
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([
        { ...excluded, selectors: (0,_selectors_js__WEBPACK_IMPORTED_MODULE_8__/* .confined */ .dg)(excluded.selectors ?? [], named, path => !named.includes(path)) },
        { selectors, demands, files: [...layers.map(({ path }) => path), stored] },
    ]);
}


/***/ }),

/***/ 27356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rakeSetup: () => (/* binding */ rakeSetup)
/* harmony export */ });
/* harmony import */ var _catalogue_setups_combine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29074);
/* harmony import */ var _catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11057);
/* harmony import */ var _catalogue_setups_ruby_helper_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59336);
/* harmony import */ var _catalogue_setups_ruby_minitest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38129);
/* harmony import */ var _catalogue_setups_ruby_rspec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95165);
/* harmony import */ var _catalogue_setups_ruby_rubocop_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39668);
/* harmony import */ var _catalogue_setups_selectors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43081);
/* harmony import */ var _catalogue_setups_stated_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31676);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32544);
/* harmony import */ var _ruby_outline_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73319);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83675);











const LISTS_FILES = /\b(?:Rake::)?FileList(?:\.new)?|\bDir(?:\.glob)?|\.(?:to_a|sort|freeze)\b| do(?: \|\w+\|)?$/g;
const TAKES_AWAY = /\.exclude\b| - /;
/** The strings that the task's block gives to its attributes, and those that it takes from a list of files. */
function attributesOf({ path, body, bindings }) {
    const values = (0,_catalogue_setups_ruby_helper_files_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(path, body).flatMap(({ text, at, isConditional }) => {
        const [stated = '', ...removed] = text.replace(LISTS_FILES, '').split(TAKES_AWAY);
        const [, name = '', value = ''] = /^\w+\.(\w+) ?(?:=|<<|\+=)(.*)/.exec(stated) ?? [];
        const strings = (key, code) => (isConditional ? [_words_js__WEBPACK_IMPORTED_MODULE_10__/* .UNKNOWN */ .HV] : (0,_ruby_outline_js__WEBPACK_IMPORTED_MODULE_9__/* .stringsIn */ .QQ)(code, bindings)).map(each => ({ name: key, text: each, at }));
        return [...strings(name, value), ...removed.flatMap(code => strings('exclude', code))];
    });
    return names => values.filter(({ name }) => names.split(' ').includes(name));
}
function selectFiles(cwd, wanted, unwanted) {
    const texts = wanted.map(({ text }) => text);
    const only = wanted.length > 0 && wanted.every(_catalogue_setups_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .isRead */ .H9) ? [(0,_catalogue_setups_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .matching */ .wC)(cwd, texts, 'only', wanted[0]?.at)] : [];
    // A plain word is looked for anywhere in the path.
    const globsOf = (text) => (text.includes('*') ? [text] : [`**/${text}`, `**/${text}/**`]);
    const not = unwanted.filter(_catalogue_setups_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .isRead */ .H9).map(({ text, at }) => (0,_catalogue_setups_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .matching */ .wC)(cwd, globsOf(text), 'not', at));
    return { selectors: [...only, ...not], unread: (0,_catalogue_setups_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .unreadOf */ .Ds)([...wanted, ...unwanted]) };
}
/** What a task that a library defines passes to its tool. */
async function rakeSetup(run, project, task, env) {
    const attributes = attributesOf(task);
    const variables = (name) => {
        const text = env.get(name);
        return text ? [{ text, at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_8__/* .hopWith */ ._6)(run, `${name}=`) }] : [];
    };
    const parsed = (values) => (0,_catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsIn */ .Im)(run, [values[0] && { text: values.map(({ text }) => text).join(' '), at: values[0].at }]);
    const as = (name, values) => new _catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY(values.map(each => ({ ...each, name })));
    const first = (...lists) => lists.find(each => each.length > 0) ?? [];
    const usual = (task.globs ?? []).map(text => ({ text }));
    const own = { files: [task.path], unread: (0,_catalogue_setups_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .unreadOf */ .Ds)(attributes('options rspec_opts extra_args patterns')) };
    if (run.tool === 'rubocop')
        return (0,_catalogue_setups_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
            await (0,_catalogue_setups_ruby_rubocop_js__WEBPACK_IMPORTED_MODULE_5__.rubocop)(run, project, (0,_catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .joinOptions */ .Hd)([parsed(attributes('options')), new _catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY([], attributes('patterns'))])),
            own,
        ]);
    if (run.tool === 'rspec') {
        const picked = variables('SPEC');
        const passed = parsed([...attributes('rspec_opts'), ...variables('SPEC_OPTS')]);
        // The task takes a directory for a pattern too.
        const patterns = first(picked, attributes('pattern'), passed.all('--pattern').length > 0 ? [] : usual);
        const globs = patterns.map(({ text, at }) => ({ text: /\*|\.rb/.test(text) ? text : `${text}/**/*_spec.rb`, at }));
        const given = (0,_catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .joinOptions */ .Hd)([as('--pattern', globs), as('--exclude-pattern', attributes('exclude_pattern')), passed]);
        return (0,_catalogue_setups_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([await (0,_catalogue_setups_ruby_rspec_js__WEBPACK_IMPORTED_MODULE_4__.rspec)(run, project, given), selectFiles(run.cwd, [], attributes('exclude')), own]);
    }
    const picked = variables('TEST');
    const wanted = first(picked, attributes('pattern test_files test_globs'), usual);
    const passed = (0,_catalogue_setups_options_js__WEBPACK_IMPORTED_MODULE_1__/* .joinOptions */ .Hd)([
        parsed(first(variables('TESTOPTS'), attributes('options extra_args'))),
        as('--name', variables('N')),
        as('--exclude', variables('X')),
    ]);
    return (0,_catalogue_setups_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        await (0,_catalogue_setups_ruby_minitest_js__WEBPACK_IMPORTED_MODULE_3__.minitest)(run, project, passed),
        selectFiles(run.cwd, wanted, picked.length > 0 ? [] : attributes('exclude')),
        own,
    ]);
}


/***/ }),

/***/ 68852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55187);






const START_OF_VALUE = /[,[{]|[-?:]\s/g;
const MAX_INDENT_REPAIRS = 200;
/** Each repair parses the file again. */
const MAX_REPARSED_CHARACTERS = 30_000_000;
const parseYaml = (text) => parseYamlDocuments(text)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING;
function parseYamlDocuments(text, { uniqueKeys = false } = {}) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const { source, events } = eventsOf(text);
    return new Builder(source, events, uniqueKeys).documents();
}
/** CI providers accept a closing bracket that lines up with its key; js-yaml wants it indented. */
function eventsOf(text) {
    let source = text;
    for (let repairs = 0;; repairs++) {
        try {
            return { source, events: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(source, { maxDepth: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1 + 2 }) };
        }
        catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                throw error;
            const index = error.mark?.line;
            const lines = source.split('\n');
            const line = index === undefined ? undefined : Math.min(index + 1, lines.length);
            if (error.reason.includes('maxDepth'))
                throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
            const mayRetry = repairs < Math.min(MAX_INDENT_REPAIRS, MAX_REPARSED_CHARACTERS / text.length);
            const repairable = error.reason === 'deficient indentation' && mayRetry;
            if (!repairable || index === undefined || !lines[index])
                throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(error.reason, line);
            source = lines.with(index, ` ${lines[index]}`).join('\n');
        }
    }
}
function plainValue(text) {
    if (/^(|~|null|Null|NULL)$/.test(text))
        return null;
    if (/^(true|True|TRUE|false|False|FALSE)$/.test(text))
        return text.toLowerCase() === 'true';
    return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
}
class Builder {
    source;
    events;
    uniqueKeys;
    lineAt;
    anchors = new Map();
    position = 0;
    values = 0;
    characters = 0;
    aliasedCharacters = 0;
    /** The greatest depth reached within the node that is being built. */
    deepest = 0;
    lastLine = 1;
    constructor(source, events, uniqueKeys) {
        this.source = source;
        this.events = events;
        this.uniqueKeys = uniqueKeys;
        this.lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .ze)(source);
    }
    documents() {
        const documents = [];
        while (this.events[this.position++])
            documents.push(this.children(0)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING);
        return documents;
    }
    children(depth) {
        const nodes = [];
        for (;;) {
            const event = this.events[this.position++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
                return nodes;
            const anchor = this.slice(event.anchorStart, event.anchorEnd);
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
                nodes.push(this.alias(anchor ?? '', this.lineAt(event.anchorStart), depth));
                continue;
            }
            const { values, characters, deepest } = this;
            this.values++;
            this.deepest = depth;
            const tag = this.slice(event.tagStart, event.tagEnd);
            let node;
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
                node = this.scalar(event, tag);
            else {
                const line = this.lineAt(event.start);
                this.reach(depth + 1, line);
                const children = this.children(depth + 1);
                if (this.uniqueKeys && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE)
                    refuseRepeatedKeys(children);
                node = new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? { line, tag, list: children } : { line, tag, map: pairsOf(children) });
            }
            if (anchor) {
                const size = { values: this.values - values, characters: this.characters - characters };
                this.anchors.set(anchor, { node, ...size, height: this.deepest - depth });
            }
            this.deepest = Math.max(this.deepest, deepest);
            nodes.push(node);
        }
    }
    reach(depth, line) {
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
        this.deepest = Math.max(this.deepest, depth);
    }
    alias(name, line, depth) {
        const target = this.anchors.get(name);
        if (!target)
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB('an alias names no earlier anchor', line);
        this.reach(depth + target.height, line);
        this.values += target.values;
        this.characters += target.characters;
        this.aliasedCharacters += target.characters;
        if (this.values > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex, 'value')}`, line);
        if (this.aliasedCharacters > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6, 'character')}`, line);
        return target.node;
    }
    scalar(event, tag) {
        if (event.valueStart >= 0)
            this.lastLine = this.lineAt(event.valueStart);
        const text = event.valueStart < 0 ? '' : (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.source, event);
        this.characters += text.length;
        const value = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN && tag !== '!!str' ? plainValue(text) : text;
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw({
            line: this.lastLine,
            value,
            text,
            tag,
            keepsLines: event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK,
        });
    }
    slice(start, end) {
        return start < 0 ? undefined : this.source.slice(start, end);
    }
}
function refuseRepeatedKeys(keysAndValues) {
    const seen = new Set();
    for (const { text, line } of keysAndValues.filter((_, index) => index % 2 === 0)) {
        if (seen.has(text))
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(`the key ${text} is given twice`, line);
        seen.add(text);
    }
}
function pairsOf(keysAndValues) {
    const map = new Map();
    for (let index = 0; index + 1 < keysAndValues.length; index += 2) {
        const key = keysAndValues[index];
        const value = keysAndValues[index + 1];
        if (key.text !== '<<')
            map.set(key.text ?? '', value.atLine(key.line));
        else
            for (const [name, merged] of value.items().flatMap(item => item.entries()))
                if (!map.has(name))
                    map.set(name, merged);
    }
    return map;
}


/***/ })

};
