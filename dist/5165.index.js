export const id = 5165;
export const ids = [5165];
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


/***/ })

};
