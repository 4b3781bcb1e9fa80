export const id = 7287;
export const ids = [7287];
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


/***/ })

};
