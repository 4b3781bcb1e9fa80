export const id = 5876;
export const ids = [5876];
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

/***/ 78715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf),
/* harmony export */   k: () => (/* binding */ splitOutside)
/* harmony export */ });
const MAX_DEPTH = 8;
/** The parts of `text` between those matches of `separator` that stand outside all brackets. */
function splitOutside(text, separator) {
    const parts = [''];
    let depth = 0;
    for (const [index, piece] of text.split(new RegExp(`(${separator.source}|[()[\\]])`)).entries()) {
        if (piece === '(' || piece === '[')
            depth++;
        else if (piece === ')' || piece === ']')
            depth--;
        else if (index % 2 === 1 && depth === 0) {
            parts.push('');
            continue;
        }
        parts[parts.length - 1] += piece;
    }
    return parts.map(part => part.trim()).filter(Boolean);
}
function termsIn(text, isNegated, depth) {
    const alternatives = splitOutside(text, /\bor\b/);
    const conditions = alternatives.length > 1 ? [text] : splitOutside(text, /\band\b/);
    const parts = isNegated ? alternatives : conditions;
    const whole = [isNegated ? `not ${text}` : text];
    if (depth > MAX_DEPTH)
        return whole;
    if (parts.length !== 1)
        return parts.flatMap(part => termsIn(part, isNegated, depth + 1));
    if (alternatives.length > 1 || conditions.length > 1)
        return whole;
    if (/^not\b/.test(text))
        return termsIn(text.slice(3).trim(), !isNegated, depth + 1);
    return /^\(.*\)$/s.test(text) ? termsIn(text.slice(1, -1).trim(), isNegated, depth + 1) : whole;
}
/**
 * The conditions of an expression in `and`, `or` and `not` that a test must all meet. Each is a demand of its own,
 * so that dropping one of several is no loss.
 */
const termsOf = (expression) => termsIn(expression?.text.replace(/\s+/g, ' ').trim() ?? '', false, 0).map(text => ({ text, at: expression?.at }));


/***/ }),

/***/ 5876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  goTestSetup: () => (/* binding */ goTestSetup)
});

// EXTERNAL MODULE: ./src/project/manifests/go-module.ts
var go_module = __webpack_require__(49597);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/search.ts
var search = __webpack_require__(64683);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/commands/catalogue/reach/go.ts
var go = __webpack_require__(25444);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/demands.ts
var demands = __webpack_require__(37467);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/filter-terms.ts
var filter_terms = __webpack_require__(78715);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/options.ts
var setups_options = __webpack_require__(11057);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/selectors.ts
var selectors = __webpack_require__(43081);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/stated.ts
var stated = __webpack_require__(31676);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/commands/catalogue/setups/go/build-constraints.ts


const MAX_DEPTH = 16;
/** The machine and the toolchain set these, and not `-tags`. */
const BUILT_IN = new Set((0,words/* fieldsOf */.Pf)(`aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows zos unix
  386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm cgo gc gccgo race msan asan`));
const EITHER = 0.5;
function parseTestHeader(source) {
    const lines = source.slice(0, Math.max(0, source.search(/^package /m))).split('\n');
    const index = lines.findIndex(line => line.startsWith('//go:build '));
    const text = lines[index]?.slice('//go:build '.length).trim();
    return { constraint: text ? { text, line: index + 1 } : undefined, asksIfShort: source.includes('testing.Short()') };
}
function truthOf(text, tags, depth) {
    if (depth > MAX_DEPTH)
        return EITHER;
    const inner = (part) => truthOf(part.trim(), tags, depth + 1);
    const [any, all] = [(0,filter_terms/* splitOutside */.k)(text, /\|\|/), (0,filter_terms/* splitOutside */.k)(text, /&&/)];
    if (any.length > 1)
        return any.map(inner).reduce((a, b) => Math.max(a, b));
    if (all.length > 1)
        return all.map(inner).reduce((a, b) => Math.min(a, b));
    if (text.startsWith('!'))
        return 1 - inner(text.slice(1));
    if (text.startsWith('('))
        return inner(text.slice(1, -1));
    return BUILT_IN.has(text) || /^go(?:1|experiment)\./.test(text) ? EITHER : Number(tags.includes(text));
}
/** Whether a file with this constraint is built with these tags, on some platform. */
const isBuiltWith = (constraint, tags) => truthOf(constraint, tags, 0) > 0;

;// CONCATENATED MODULE: ./src/commands/catalogue/setups/go/go-test.ts















const EVERY_TEST = /^\^?(?:Test)?(?:\.[*+]?)?$/;
/** How a run of benchmarks or of a fuzzer is kept from the tests. */
const NO_TEST = /^\^?(?:\$|-|none\$?|x{3,9}\$?|Benchmark\w{0,80})$/i;
const TEST_FILES = { key: '_test.go', admits: path => path.endsWith('_test.go') };
/** What gotestsum's `--rerun-fails` means without a number. */
const USUAL_RERUNS = '2';
/** Go takes `--run` and `-test.run` for `-run`. */
const plain = ({ text, at }) => ({ text: text.replace(/^--?(?:test\.)?(?=[a-z])/, '-'), at });
/** The packages that `$(go list ./... | grep -v PATTERN)` leaves out. */
async function unlisted(run, files) {
    const manifest = files.nearest(run.cwd, ['go.mod']);
    const at = run.trace.at(-1);
    const [, listing] = at ? (0,hops/* wholeTextOf */.ad)(at).split('go list ') : [];
    if (!manifest || !listing)
        return [];
    const [dir, name] = [(0,paths/* parentOf */.gN)(manifest), await (0,go_module/* goModuleOf */.Q)(files, manifest)];
    const importPath = (path) => `${name}/${(0,paths/* relativeTo */.Mf)(dir, (0,paths/* parentOf */.gN)(path))}`.replace(/\/\.$/, '');
    const greps = [...listing.matchAll(/\| ?e?grep ((?:'[^']{0,400}'|"[^"]{0,400}"|[^|)`'"]){1,400})/g)];
    return (0,collections/* flatMapInOrder */.bX)(greps, async ([, written = '']) => {
        const options = (0,setups_options/* parseOptions */.Ac)((0,setups_options/* wordsIn */.Hn)({ text: written }), '-e');
        const pattern = (0,stated/* textsOf */.CB)([...options.known('-e'), ...options.operands])
            .join('|')
            .replaceAll('\\|', '|');
        const isInverted = options.flags.some(flag => /^-[A-Z]?v[A-Z]?$/.test(flag.name));
        const isFound = isInverted && pattern ? await (0,search/* searchFor */.G)(pattern) : undefined;
        if (!isFound)
            return [];
        return [
            {
                at,
                key: JSON.stringify([name, dir, pattern]),
                admits: (path) => !(0,paths/* isWithin */.UO)(path, dir) || !isFound(importPath(path)),
            },
        ];
    });
}
const goTestSetup = async (run, { files }) => {
    const words = (0,setups_options/* wordsOfRun */.yc)(run);
    const outer = (0,setups_options/* parseOptions */.Ac)(run.words[0]?.includes('gotestsum') ? words : [{ text: '--' }, ...words], go/* GOTESTSUM */.QM);
    const options = (0,setups_options/* parseOptions */.Ac)([...(0,setups_options/* wordsIn */.Hn)(await (0,stated/* variableOf */.Qn)(run, files, 'GOFLAGS')), ...outer.rest].map(plain), go/* TEST */.ds);
    const isOn = (flag) => options.last(flag)?.text === 'false' ? undefined : options.last(flag);
    const tests = (0,collections/* unique */.Am)(run.reach.paths.map(globs/* globBase */.EI))
        .flatMap(dir => files.under(dir))
        .filter(path => path.endsWith('_test.go') && (0,reach/* reaches */.O6)(run.reach, path));
    const headers = await (0,collections/* flatMapAsync */.k1)(tests, async (path) => [{ path, ...(await files.parse(path, parseTestHeader)) }]);
    const given = options.all('-tags').at(-1)?.text ?? '';
    const unbuilt = headers.flatMap(({ path, constraint }) => constraint && (0,commands_words/* isKnown */.qE)(given) && !isBuiltWith(constraint.text, given.split(/[ ,]/))
        ? [{ at: (0,hops/* hopAt */.$R)(path, constraint.line, constraint.text), key: path, admits: each => each !== path }]
        : []);
    const [only, skip, vet, count] = ['-run', '-skip', '-vet', '-count'].map(flag => options.last(flag));
    const skipped = (0,filter_terms/* splitOutside */.k)(skip?.text.replace(/^(\^?)\(([^()]{1,4000})\)\$?$/, '$2') ?? '', /\|/);
    const reruns = outer.last('--rerun-fails');
    return {
        selectors: [
            TEST_FILES,
            ...(only && NO_TEST.test(only.text) ? [(0,selectors/* nothing */.s6)(only.at)] : []),
            ...unbuilt,
            ...(await unlisted(run, files)),
        ],
        demands: [
            ...(0,demands/* demandIf */.Je)(only && !EVERY_TEST.test(only.text) && only, 'filter', `-run ${only?.text}`, -1),
            ...(0,demands/* demandsOf */.wu)(skipped.map(text => ({ text: text.replace(/^\^|\$$/g, ''), at: skip?.at })), 'filter', '-skip', -1),
            ...(0,demands/* demandIf */.Je)(headers.some(({ asksIfShort }) => asksIfShort) && isOn('-short'), 'filter', '-short', -1),
            ...(0,demands/* demandIf */.Je)(count?.text === '0' && count, 'off', '-count=0', -1),
            ...(0,demands/* demandIf */.Je)(isOn('-race'), 'rule', '-race', 1),
            ...(0,demands/* demandIf */.Je)(vet?.text === 'off' && vet, 'rule', '-vet=off', -1),
            // By custom, a project's own flag that rewrites its golden files.
            ...(0,demands/* demandIf */.Je)(isOn('-update'), 'rule', '-update', -1),
            ...(0,demands/* allowanceOf */.UF)(reruns && { ...reruns, text: reruns.text || USUAL_RERUNS }, 'retry', '--rerun-fails'),
        ],
    };
};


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


/***/ })

};
