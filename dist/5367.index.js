export const id = 5367;
export const ids = [5367];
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

/***/ 85367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   flake8Setup: () => (/* binding */ flake8Setup)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11057);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31676);
/* harmony import */ var _rule_codes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38877);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82737);








/** pyproject.toml counts only with a plug-in, which whoever writes the table has. */
const HOMES = [
    ...['setup.cfg', 'tox.ini', '.flake8'].map(name => (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .home */ .iR)(name, 'flake8')),
    (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .home */ .iR)('pyproject.toml', 'tool', 'flake8'),
];
const GROUPS = ['C', 'E', 'F', 'W'];
const IGNORED = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)('E121 E123 E126 E226 E24 E704 W503 W504');
const CODE = /^[A-Z]{1,3}\d{0,3}$/;
/** Reads `a.py b.py: E1, E2 c.py: F`. */
function perFileIgnores(items) {
    const groups = [];
    for (const word of (0,_stated_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAt */ .gI)(/[\s:,]/, items)) {
        const isCode = CODE.test(word.text);
        if (!isCode && groups.at(-1)?.codes.length !== 0)
            groups.push({ patterns: [], codes: [] });
        groups.at(-1)?.[isCode ? 'codes' : 'patterns'].push(word);
    }
    return groups;
}
const flake8Setup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(run);
    const given = run.configs?.at(-1);
    const found = given
        ? await (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionAt */ .nD)(files, given, HOMES)
        : await (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findSection */ .rv)(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(run.cwd), HOMES);
    const section = (!options.last('--isolated') && found) || (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .noSection */ .TB)(run.cwd);
    const list = (key) => options.list(`--${key}`) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(section, key) ?? (0,_stated_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(section, key.replaceAll('-', '_'));
    const dirOf = (key) => (options.last(`--${key}`) ? run.cwd : section.dir);
    const ignored = [...(list('ignore') ?? []), ...(list('extend-ignore') ?? [])].filter(({ text }) => CODE.test(text));
    const selected = [...(list('select') ?? GROUPS.map(text => ({ text }))), ...(list('extend-select') ?? [])];
    // Spelling out what is ignored by default takes nothing away.
    const rules = (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_6__/* .choose */ .Sw)([], selected, ignored.filter(({ text }) => !IGNORED.includes(text)));
    const ignores = perFileIgnores(list('per-file-ignores') ?? []);
    // Complexity is measured only when it is given a limit.
    const active = list('max-complexity') ? rules : rules.filter(({ text }) => !/^C\d*$/.test(text));
    const blanket = ignores.filter(({ codes }) => (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_6__/* .ignoresAll */ .hZ)(active, codes));
    // Unlike the others, it also tries its excludes on a file that it is handed.
    const walk = { key: ['or file', (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walkOf */ .Db)(run).key], steps: (path) => [path, ...(0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walkOf */ .Db)(run).steps(path)] };
    return {
        selectors: [
            ...['exclude', 'extend-exclude'].flatMap(key => (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .skippingNamed */ .tF)(walk, dirOf(key), list(key))),
            ...(0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .skippingNamed */ .tF)(_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .FILE_ALONE */ .BD, dirOf('per-file-ignores'), blanket.flatMap(({ patterns }) => patterns)),
        ],
        demands: [
            ...(0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_6__/* .groupDemands */ ._i)(GROUPS, rules),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandsOf */ .wu)(ignored.filter(({ text }) => !/^[CEFW]\d*$/.test(text)), 'rule', '', -1),
            ...(0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_6__/* .perFileDemands */ .AC)(ignores.filter(each => !blanket.includes(each)).flatMap(({ codes }) => codes)),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(!list('select') && (0,_rule_codes_js__WEBPACK_IMPORTED_MODULE_6__/* .choosesNone */ .pn)(active) && active.at(-1), 'off', 'ignore', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_3__/* .demandIf */ .Je)(selected.length === 0 && (0,_stated_js__WEBPACK_IMPORTED_MODULE_5__/* .scalarOf */ .ol)(section, 'select'), 'off', 'select', -1),
        ],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_5__/* .filesOf */ .R8)(section),
    };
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
