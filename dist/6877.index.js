export const id = 6877;
export const ids = [6877];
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

/***/ 16877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ruffSettings: () => (/* binding */ ruffSettings),
/* harmony export */   ruffSetup: () => (/* binding */ ruffSetup)
/* harmony export */ });
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14232);
/* harmony import */ var _parse_toml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77682);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32544);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64065);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56918);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37467);
/* harmony import */ var _inheritance_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97687);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11057);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(31676);
/* harmony import */ var _rule_codes_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(38877);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(82737);
















const HOMES = [(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .ownFile */ .PV)('.ruff.toml'), (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .ownFile */ .PV)('ruff.toml'), (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .home */ .iR)('pyproject.toml', 'tool', 'ruff')];
const GROUPS = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(`A AIR ANN ARG ASYNC B BLE C COM CPY D DJ DOC DTZ E EM ERA EXE F FA FAST FBT FIX FLY FURB G I ICN
  INP INT ISC LOG N NPY PD PERF PGH PIE PLC PLE PLR PLW PT PTH PYI Q RET RSE RUF S SIM SLF SLOT T TC TD TID TRY UP W YTT`);
/** Newer versions have more on by default. */
const DEFAULT_RULES = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)('E4 E7 E9 F').map(text => ({ text, isOn: true }));
/** `--config` also takes a line of TOML. */
function inlineSections({ cwd }, options) {
    return options.known('--config').flatMap(({ text, at }) => {
        try {
            return text.includes('=') && at
                ? { path: at.path, dir: cwd, node: (0,_parse_toml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseToml */ .M)('\n'.repeat(at.line - 1) + text) }
                : [];
        }
        catch (error) {
            if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .ParseError */ .mB)
                return [];
            throw error;
        }
    });
}
/** The linter's settings once stood at the top level, where they still count. */
const lintList = (section, key) => (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)(section, ['lint', key]) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)(section, key);
/** An empty list has no item to give its line. */
function lineOfSelect(chain) {
    return chain
        .flatMap(({ path, node }) => {
        const select = node.get('lint', 'select').or(node.get('select'));
        return select.exists ? (0,_hops_js__WEBPACK_IMPORTED_MODULE_5__/* .hopAt */ .$R)(path, select.line, 'select') : [];
    })
        .at(-1);
}
function rulesOf(chain, options) {
    const layers = [
        ...chain.map(section => (key) => lintList(section, key)),
        (key) => options.list(`--${key}`),
    ];
    return layers.reduce((before, list) => {
        const codes = (...keys) => keys.flatMap(key => list(key) ?? []).map(({ text, at }) => ({ text: text.replace(/^TCH/, 'TC'), at }));
        return (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .choose */ .Sw)(list('select') ? [] : before, codes('select', 'extend-select'), codes('ignore', 'extend-ignore'));
    }, DEFAULT_RULES);
}
/** What a settings file says, with those that it extends. */
async function ruffSettings(files, path) {
    const chain = path ? await (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_10__/* .withExtended */ .M)(files, await (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .sectionAt */ .nD)(files, path, HOMES), 'extend', HOMES) : [];
    const rules = rulesOf(chain, new _options_js__WEBPACK_IMPORTED_MODULE_11__/* .Options */ .JY());
    return { chain, rules, isOn: (code) => (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .isChosen */ .lf)(rules, code) };
}
/** The last `key` of a chain, and every `extend-key`. */
function inherited(chain, key, read) {
    const own = chain.map(section => read(section, key)).findLast(Boolean) ?? [];
    return [...own, ...chain.flatMap(section => read(section, `extend-${key}`) ?? [])];
}
function perFileIgnores(section, key) {
    const { path, node } = section;
    const table = node.get('lint', key).or(node.get(key));
    if (!table.exists)
        return undefined;
    return table.entries().map(([text, codes]) => ({
        pattern: { text, at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_5__/* .hopAt */ .$R)(path, codes.line, text) },
        codes: (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)({ ...section, node: table }, text) ?? [],
    }));
}
function read(run, chain, dir, options) {
    const last = (key) => chain.map(section => (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .scalarOf */ .ol)(section, key)).findLast(Boolean);
    // The published hooks pass `--force-exclude`.
    const isForced = options.last('--force-exclude') || (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .isTrue */ .Hn)(last('force-exclude')) || (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .isHook */ .IA)(run);
    const walk = isForced ? _selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .EVERY_STEP */ .hx : (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .walkOf */ .Db)(run);
    const excludes = inherited(chain, 'exclude', (section, key) => options.last(`--${key}`) && key === 'exclude' ? [] : (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)(section, key));
    const included = chain.some(({ node }) => node.get('include').exists)
        ? inherited(chain, 'include', _stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)
        : undefined;
    const tests = included?.map(({ text }) => (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .nameOrPath */ .u)(dir, text));
    const selectors = [
        ...(0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .skippingNamed */ .tF)(walk, dir, excludes),
        ...(0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .skippingNamed */ .tF)(walk, run.cwd, options.list('--exclude --extend-exclude')),
        ...(0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .skippingNamed */ .tF)({ key: ['file', walk.key], steps: path => walk.steps(path).slice(0, 1) }, dir, inherited(chain, 'exclude', (section, key) => (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3)(section, [run.kind, key]))),
        ...(included
            ? [
                (0,_selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .skipping */ .sY)((0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .walkOf */ .Db)(run), [dir, (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .textsOf */ .CB)(included)], (step, isDirectory) => !isDirectory && !tests?.some(test => test(step)), included[0]?.at),
            ]
            : []),
    ];
    if (run.kind !== 'lint')
        return { selectors, demands: [] };
    const rules = rulesOf(chain, options);
    const given = (options.list('--per-file-ignores --extend-per-file-ignores') ?? []).map(({ text, at }) => {
        const [pattern = '', code = ''] = text.split(':');
        return { pattern: { text: pattern, at }, codes: [{ text: code, at }] };
    });
    const ignores = [...inherited(chain, 'per-file-ignores', perFileIgnores), ...given];
    const blanket = (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .choosesNone */ .pn)(rules) ? [] : ignores.filter(({ codes }) => (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .ignoresAll */ .hZ)(rules, codes));
    for (const { text, at } of blanket.map(({ pattern }) => pattern)) {
        const isNamed = (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .nameOrPath */ .u)(dir, text.replace(/^!/, ''));
        selectors.push((0,_selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .skipping */ .sY)(_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .FILE_ALONE */ .BD, [dir, text], path => isNamed(path) !== text.startsWith('!'), at));
    }
    const [fix, fixOnly] = [last('fix'), last('fix-only')];
    const fails = (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .isHook */ .IA)(run) || options.last('--exit-non-zero-on-fix --no-fix --diff');
    return {
        selectors,
        demands: [
            ...(0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .groupDemands */ ._i)(GROUPS, rules),
            ...(0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .perFileDemands */ .AC)(ignores.filter(each => !blanket.includes(each)).flatMap(({ codes }) => codes)),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_9__/* .demandIf */ .Je)((0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_14__/* .choosesNone */ .pn)(rules) && (rules.at(-1) ?? { at: lineOfSelect(chain) }), 'off', rules.length > 0 ? 'ignore' : 'select', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_9__/* .demandIf */ .Je)((0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .isTrue */ .Hn)(fixOnly) && !fails && !options.last('--no-fix-only') && fixOnly, 'off', 'fix-only', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_9__/* .demandIf */ .Je)(!fails && (options.last('--fix') ?? ((0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .isTrue */ .Hn)(fix) && fix)), 'rule', '--fix', -1),
        ],
    };
}
/** Each file follows the configuration nearest to it. The demands are those of the one above them all. */
const ruffSetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_11__/* .optionsOf */ .cz)(run);
    const { paths } = run.reach;
    const given = run.configs?.at(-1);
    const discovers = !given && !options.last('--isolated');
    const found = discovers ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .commonDirectory */ .hH)(paths)), HOMES) : undefined;
    const main = given ? { ...(await (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .sectionAt */ .nD)(files, given, HOMES)), dir: run.cwd } : (found ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .noSection */ .TB)(run.cwd));
    const dirs = discovers ? files.named(...HOMES.map(({ name }) => name)).map(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN) : [];
    const nested = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(dirs).filter(dir => dir !== main.dir &&
        (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(dir, main.dir) &&
        ((0,_reach_js__WEBPACK_IMPORTED_MODULE_6__/* .liesInAny */ .$P)(dir, paths) || paths.some(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, dir)))), async (dir) => [await (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .findSection */ .rv)(files, [dir], HOMES)].filter(each => each !== undefined));
    const nestedDirs = new Set(nested.map(({ dir }) => dir));
    const ownerOf = (path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)(path).find(dir => nestedDirs.has(dir)) ?? main.dir;
    const walk = (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .walkOf */ .Db)(run);
    const aboveNested = {
        key: [walk.key, ...nestedDirs],
        steps: (path) => walk.steps(path).filter(step => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(ownerOf(path), step)),
    };
    const all = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)([main, ...nested], async (section) => {
        const chain = await (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_10__/* .withExtended */ .M)(files, section, 'extend', HOMES);
        const { selectors, demands } = read(run, [...chain, ...inlineSections(run, options)], section.dir, options);
        const off = section === main ? undefined : demands.find(({ type }) => type === 'off');
        if (off)
            selectors.push((0,_selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .nothing */ .s6)(off.at ?? (0,_hops_js__WEBPACK_IMPORTED_MODULE_5__/* .hopAt */ .$R)(section.path, section.node.line, '')));
        const scoped = (0,_selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .confined */ .dg)(selectors, [section.dir, ...nestedDirs], path => ownerOf(path) === section.dir);
        // A directory that is excluded from above is never entered, whatever it holds.
        const closed = (0,_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .skippingNamed */ .tF)(aboveNested, section.dir, section === main && nested.length > 0 ? inherited(chain, 'exclude', _stated_js__WEBPACK_IMPORTED_MODULE_13__/* .listOf */ .c3) : []);
        return [{ selectors: [...scoped, ...closed], demands: section === main ? demands : [], files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_13__/* .filesOf */ .R8)(...chain) }];
    });
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_8__/* .allOf */ .bn)(all);
};


/***/ }),

/***/ 38877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ perFileDemands),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   _i: () => (/* binding */ groupDemands),
/* harmony export */   hZ: () => (/* binding */ ignoresAll),
/* harmony export */   lf: () => (/* binding */ isChosen),
/* harmony export */   pn: () => (/* binding */ choosesNone)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37467);


const MAX_DIGITS = 4;
const lettersOf = (code) => /^[A-Z]*/.exec(code)?.[0] ?? '';
const breadthOf = (code) => code === 'ALL' ? -1 : code === 'PL' ? 0 : 1 + code.length - lettersOf(code).length;
const holds = (outer, inner) => outer === 'ALL' || (inner.startsWith(outer) && (outer === 'PL' || lettersOf(outer) === lettersOf(inner)));
/** Among the codes of one place the more exact one wins, and of two equal ones that which is ignored. */
function choose(before, selected, ignored) {
    return [...selected.map(each => ({ ...each, isOn: true })), ...ignored.map(each => ({ ...each, isOn: false }))]
        .slice(0, 2000)
        .sort((a, b) => breadthOf(a.text) - breadthOf(b.text))
        .reduce((all, choice) => [...all.filter(({ text }) => !holds(choice.text, text)), choice], before);
}
const isChosen = (choices, code) => choices.findLast(({ text }) => holds(text, code))?.isOn ?? false;
const choosesNone = (choices) => !choices.some(({ isOn }) => isOn);
/** Whether ignoring these codes leaves no rule. */
const ignoresAll = (choices, codes) => choosesNone(choose(choices, [], codes));
/**
 * One demand for each group of rules, by the share of it that is on. A group that comes with exceptions is then a
 * gain, and so is a group in the place of some of its rules.
 */
function groupDemands(groups, choices) {
    return groups.flatMap(group => {
        const own = choices.filter(({ text }) => holds(text, group) || holds(group, text));
        let level = 0;
        for (const [index, { text, isOn }] of own.entries()) {
            const wasOn = own.slice(0, index).findLast(outer => holds(outer.text, text))?.isOn ?? false;
            level += (Number(isOn) - Number(wasOn)) * 10 ** (MAX_DIGITS + 1 - Math.max(1, breadthOf(text)));
        }
        return (0,_demands_js__WEBPACK_IMPORTED_MODULE_1__/* .demandIf */ .Je)(own.at(-1), 'rule', group, level);
    });
}
/** By code and not by file, so that a file may move. */
const perFileDemands = (codes) => [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(codes, ({ text }) => text)].flatMap(([code, all]) => (0,_demands_js__WEBPACK_IMPORTED_MODULE_1__/* .demandIf */ .Je)(all.at(-1), 'rule', `per-file-ignores ${code}`, -all.length));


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
