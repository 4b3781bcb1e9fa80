export const id = 1688;
export const ids = [1688];
export const modules = {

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

/***/ 71688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  phpstan: () => (/* binding */ phpstan)
});

;// CONCATENATED MODULE: ./src/parse/neon.ts
const MAX_LINE = 4000;
const MAX_DEPTH = 16;
const VALUE = /'((?:[^']|''){0,4000})'|"((?:[^"\\]|\\.){0,4000})"|(#.*)|([^\s,[\]{}]+)/g;
/** Reads blocks by their indentation, and lists in brackets. That is what settings are written in. */
function parseNeon(source) {
    const values = [];
    const open = [];
    for (const [index, whole] of source.split('\n').entries()) {
        const [, space = '', dash, key, rest = ''] = /^(\s*)(-(?:\s+|$))?(?:([\w-]+!?):(?=\s|$))?(.*)/s.exec(whole.slice(0, MAX_LINE)) ?? [];
        const texts = [...rest.matchAll(VALUE)].flatMap(([, single, double, , plain]) => single ?? double ?? plain ?? []);
        if (!dash && !key && texts.length === 0)
            continue;
        const line = index + 1;
        // A list may line up with its key.
        const indent = space.length + (dash ? 0.5 : 0);
        while ((open.at(-1)?.indent ?? -1) >= indent || open.length > MAX_DEPTH)
            open.pop();
        if (dash)
            open.push({ indent, item: line });
        if (key)
            open.push({ indent: space.length + (dash?.length ?? 0), key });
        const place = { key: open.flatMap(each => each.key ?? []).join('.'), item: open.find(each => each.item)?.item };
        for (const text of texts)
            values.push({ ...place, text, line });
    }
    return values;
}

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/inheritance.ts
var inheritance = __webpack_require__(97687);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/options.ts
var setups_options = __webpack_require__(11057);
// EXTERNAL MODULE: ./src/commands/catalogue/setups/stated.ts
var stated = __webpack_require__(31676);
;// CONCATENATED MODULE: ./src/commands/catalogue/setups/php/phpstan.ts








const CONFIGS = ['phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon'].flatMap(name => [`.${name}`, name]);
const MAX_LEVEL = 10;
const EXCLUDES = /^parameters\.(excludePaths(\.analyse(AndScan)?)?|excludes_analyse)$/;
const ANY_MESSAGE = /^\W\^?(\.[*+]?)?\$?\W[a-z]*$/;
async function parentsOf(files, path) {
    const own = (await files.parse(path, parseNeon)) ?? [];
    const includes = own.filter(({ key, text }) => key === 'includes' && /\.(neon|dist)$/.test(text));
    return includes.flatMap(({ text }) => (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(path), text) ?? []);
}
const chainOf = (files, path) => (0,inheritance/* withParents */.t)(path, each => parentsOf(files, each));
/** The one that wins comes last. Lists add up, unless a key ends in `!`, which replaces what its file includes. */
async function valuesOf(files, chain) {
    let values = [];
    for (const path of chain) {
        const own = (await files.parse(path, parseNeon)) ?? [];
        const replaced = (0,collections/* unique */.Am)(own.flatMap(({ key }) => (key.includes('!') ? key.slice(0, key.indexOf('!')) : [])));
        const included = replaced.length > 0 ? await chainOf(files, path) : [];
        values = [
            ...values.filter(({ key, at }) => !(included.includes(at.path) && replaced.some(each => key.startsWith(each)))),
            ...own.map(each => ({ ...each, key: each.key.replaceAll('!', ''), at: (0,hops/* hopAt */.$R)(path, each.line, each.text) })),
        ];
    }
    return values;
}
const phpstan = async (run, { files }) => {
    const options = (0,setups_options/* optionsOf */.cz)(run);
    const config = options.all('-c --configuration').at(-1);
    const path = config ? (0,support_paths/* resolvePath */.o1)(run.cwd, config.text) : files.firstIn(run.cwd, CONFIGS);
    const chain = path ? await chainOf(files, path) : [];
    const values = await valuesOf(files, chain);
    const under = (key) => values.filter(each => each.key === key);
    const placed = ({ text, at }) => {
        const fromCwd = text.replace(/^%currentWorkingDirectory%/, '.');
        if (fromCwd.includes('%'))
            return undefined;
        return text.startsWith('*') ? text : (0,support_paths/* resolvePath */.o1)(fromCwd === text ? (0,support_paths/* parentOf */.gN)(at.path) : run.cwd, fromCwd);
    };
    const leaving = (value) => {
        const pattern = placed(value);
        if (pattern === undefined)
            return [];
        // A star matches slashes too, and a pattern is tried on the absolute path.
        const isNamed = (path) => (0,support_paths/* isWithin */.UO)(path, pattern) || (0,globs/* matchesPattern */.MT)(pattern.startsWith('*') ? `/${path}` : path, pattern);
        return [{ at: value.at, key: `not ${pattern}`, admits: path => !isNamed(path) }];
    };
    const hasOperands = options.operands.some(({ text }) => !/^analy[sz]e$/.test(text));
    const paths = hasOperands ? [] : under('parameters.paths');
    const dirs = paths.flatMap(each => placed(each) ?? []);
    const only = {
        at: paths[0]?.at,
        key: `only ${dirs}`,
        admits: path => dirs.some(dir => (0,support_paths/* isWithin */.UO)(path, dir)),
    };
    const excludes = values.filter(({ key }) => EXCLUDES.test(key));
    const ignored = values.filter(({ key }) => key.startsWith('parameters.ignoreErrors'));
    const entries = [...(0,collections/* groupBy */.$z)(ignored, ({ at, item, line }) => `${item ?? line} ${at.path}`).values()];
    const partsOf = (entry, key) => entry.filter(each => key.test(each.key));
    const blankets = entries.filter(entry => partsOf(entry, /(Errors|\.messages?)$/).some(({ text }) => ANY_MESSAGE.test(text)) &&
        partsOf(entry, /\.identifiers?$/).length === 0);
    const everywhere = blankets.find(entry => partsOf(entry, /\.paths?$/).length === 0)?.[0];
    const count = (0,collections/* sumBy */.xu)(entries.filter(entry => !blankets.includes(entry)), entry => Number(partsOf(entry, /\.count$/)[0]?.text) || 1);
    const level = options.all('-l --level').at(-1) ?? under('parameters.level').at(-1);
    const ruleSets = under('includes').filter(({ text }) => /^(\.\/)?vendor\/.*rules/.test(text));
    const demands = [
        {
            name: 'level',
            level: level?.text === 'max' ? MAX_LEVEL : Number(level?.text) || 0,
            at: level?.at,
            type: 'class',
        },
        everywhere
            ? { name: `ignoreErrors: ${everywhere.text}`, level: -1, at: everywhere.at, type: 'off' }
            : { name: 'ignoreErrors', level: -count, type: 'rule' },
        ...ruleSets.map(({ text, at }) => ({ name: text.replace(/^\.\//, ''), level: 1, at, type: 'rule' })),
    ];
    return {
        selectors: [
            ...(paths.length > 0 && dirs.length === paths.length ? [only] : []),
            ...[...excludes, ...blankets.flatMap(entry => partsOf(entry, /\.paths?$/))].flatMap(leaving),
        ],
        demands,
        files: chain.toReversed(),
        unread: [
            ...[...paths, ...excludes].flatMap(each => (placed(each) === undefined ? each.at : [])),
            ...(0,stated/* unreadOf */.Ds)([level]),
        ],
    };
};


/***/ })

};
