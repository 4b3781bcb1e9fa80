export const id = 832;
export const ids = [832];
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

/***/ 4553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Hi: () => (/* binding */ featuresOf),
/* harmony export */   Y7: () => (/* binding */ cratesOf),
/* harmony export */   mZ: () => (/* binding */ targetSelectors)
/* harmony export */ });
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14232);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32544);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64065);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83675);
/* harmony import */ var _reach_cargo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7164);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56918);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37467);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43081);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(31676);












/** By sort: its directory, the flag that takes all of them, and the key that turns their discovery off. */
const SORTS = {
    bin: ['src/bin', '--bins', 'autobins'],
    test: ['tests', '--tests', 'autotests'],
    example: ['examples', '--examples', 'autoexamples'],
    bench: ['benches', '--benches', 'autobenches'],
};
const CHOOSING = '--lib --bins --bin --tests --test --examples --example --benches --bench --all-targets --doc';
/** The manifests of the crates that a run takes. */
function cratesOf(run, files) {
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(run.reach.paths, async (dir) => {
        const node = await files.toml((0,_reach_cargo_js__WEBPACK_IMPORTED_MODULE_7__/* .manifestIn */ .tn)(dir));
        return node.get('package').exists ? [{ path: (0,_reach_cargo_js__WEBPACK_IMPORTED_MODULE_7__/* .manifestIn */ .tn)(dir), dir, node }] : [];
    });
}
/** The `[workspace]` that a run's crates belong to. */
async function workspaceOf({ reach, cwd }, files) {
    const dirs = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)(reach.paths[0] ?? cwd);
    return (await (0,_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .findSection */ .rv)(files, dirs, [(0,_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .home */ .iR)('Cargo.toml', 'workspace')])) ?? (0,_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .noSection */ .TB)(dirs[0] ?? cwd);
}
function targetsOf(files, { dir, node }) {
    const has = (path) => files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(dir, path));
    const lib = node.get('lib', 'path').text ?? 'src/lib.rs';
    const others = Object.entries(SORTS).flatMap(([key, [folder, , auto]]) => {
        const sort = key;
        const found = files.under((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(dir, folder)).flatMap(each => {
            const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(dir, each);
            const name = /^([^/]+)(?:\.rs|\/main\.rs)$/.exec((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(folder, path))?.[1];
            return name ? { sort, name, path, node: _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .DataNode */ .dw.MISSING } : [];
        });
        if (sort === 'bin' && has('src/main.rs'))
            found.push({ sort, name: node.get('package', 'name').text ?? '', path: 'src/main.rs', node: _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .DataNode */ .dw.MISSING });
        const declared = node
            .get(sort)
            .items()
            .map(table => {
            const name = table.get('name').text ?? '';
            const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)('.', table.get('path').text ?? found.find(each => each.name === name)?.path ?? '') ?? '';
            return { sort, name, path, node: table };
        });
        const isNew = ({ path }) => !declared.some(each => each.path === path);
        return [...declared, ...(node.get('package', auto).value === false ? [] : found.filter(isNew))];
    });
    return [...(has(lib) ? [{ sort: 'lib', name: '', path: lib, node: node.get('lib') }] : []), ...others];
}
function isChosen({ sort, name, node }, options, isTestRun) {
    const isTested = node.get('test').value ?? (sort !== 'example' && sort !== 'bench');
    const given = options.all(CHOOSING);
    if (given.length === 0)
        return isTestRun ? isTested === true : sort === 'lib' || sort === 'bin';
    return given.some(flag => {
        if (flag.name === '--tests')
            return isTested === true;
        if (flag.name === '--all-targets')
            return sort !== 'test' || isTested === true;
        if (flag.name === `--${sort}`)
            return sort === 'lib' || !(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(flag.text) || (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)(name, flag.text);
        return sort !== 'lib' && flag.name === SORTS[sort][1];
    });
}
/** The targets that a file may be part of: that whose root it is, or else those whose roots lie nearest above it. */
function ownersOf(targets, path) {
    const rooted = targets.filter(target => target.path === path);
    if (rooted.length > 0)
        return rooted;
    const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path)).find(each => targets.some(target => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(target.path) === each));
    const beside = targets.filter(target => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(target.path) === dir);
    return beside.some(({ sort }) => sort === 'lib') ? beside.filter(({ sort }) => sort === 'lib') : beside;
}
async function crateSelectors(files, crate, options, isTestRun) {
    const targets = targetsOf(files, crate);
    const chosen = targets.filter(target => isChosen(target, options, isTestRun));
    const within = (key, at, refuses) => ({
        at,
        key: JSON.stringify([crate.dir, key]),
        admits: path => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, crate.dir) || !refuses((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(crate.dir, path)),
    });
    const isLeftOut = (path, target) => {
        const owners = ownersOf(targets, path);
        return (target ? owners.includes(target) : owners.length > 0) && !owners.some(each => chosen.includes(each));
    };
    const paths = [targets, chosen].map(some => some.map(({ path }) => path));
    const switchedOff = targets.filter(({ node }) => node.get('test').value === false);
    const selectors = [
        within(paths, options.last(CHOOSING)?.at, isLeftOut),
        ...switchedOff.map(target => within([paths, target.path], (0,_stated_js__WEBPACK_IMPORTED_MODULE_11__/* .scalarOf */ .ol)({ ...crate, node: target.node }, 'test')?.at, path => isLeftOut(path, target))),
    ];
    // Without discovery, a file in `tests` runs only as a declared target or as a module of one.
    const auto = (0,_stated_js__WEBPACK_IMPORTED_MODULE_11__/* .scalarOf */ .ol)(crate, 'package', 'autotests');
    if (auto?.text !== 'false')
        return selectors;
    const roots = targets.filter(({ sort }) => sort === 'test').map(({ path }) => path);
    const text = (await Promise.all(roots.map(path => files.text((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(crate.dir, path))))).join('\n');
    const modules = [...text.matchAll(/\bmod (\w{1,100});/g)].map(([, name]) => `${name}.rs`);
    const isOrphan = (path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path) === 'tests' && !roots.includes(path) && !modules.includes((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(path));
    return /automod|#\[path|include!/.test(text) ? selectors : [...selectors, within([roots, modules], auto.at, isOrphan)];
}
/** The targets that a run's flags and its manifests choose. */
async function targetSelectors(run, files, options) {
    const crates = await cratesOf(run, files);
    const all = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(crates, async (crate) => {
        const inner = crates.filter(({ dir }) => dir !== crate.dir && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(dir, crate.dir));
        const selectors = await crateSelectors(files, crate, options, run.kind === 'test');
        return (0,_selectors_js__WEBPACK_IMPORTED_MODULE_10__/* .confined */ .dg)(selectors, crate.dir, path => !inner.some(({ dir }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, dir)));
    });
    // The reach has chosen the default members already. This gives the line to blame.
    const { path, node } = await workspaceOf(run, files);
    const members = node.get('default-members');
    if (!members.exists || options.last('--workspace --all -p --package'))
        return all;
    return [
        ...all,
        {
            at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_4__/* .hopAt */ .$R)(path, members.line, 'default-members'),
            key: JSON.stringify(run.reach),
            admits: each => (0,_reach_js__WEBPACK_IMPORTED_MODULE_5__/* .reaches */ .O6)(run.reach, each),
        },
    ];
}
/** By their number, since a feature may be renamed. */
function featuresOf(options) {
    const [all, named = [], without] = [
        options.last('--all-features'),
        options.list('-F --features'),
        options.last('--no-default-features'),
    ];
    if (!options.all('-F --features').every(_stated_js__WEBPACK_IMPORTED_MODULE_11__/* .isRead */ .H9))
        return [];
    return (0,_demands_js__WEBPACK_IMPORTED_MODULE_9__/* .demandIf */ .Je)(all ?? named[0] ?? without, 'rule', '--features', all ? _demands_js__WEBPACK_IMPORTED_MODULE_9__/* .WHOLE */ .Ef : named.length - (without ? 0.5 : 0));
}


/***/ }),

/***/ 20832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cargoBuildSetup: () => (/* binding */ cargoBuildSetup),
/* harmony export */   cargoDocSetup: () => (/* binding */ cargoDocSetup),
/* harmony export */   clippySetup: () => (/* binding */ clippySetup),
/* harmony export */   deniedWarnings: () => (/* binding */ deniedWarnings)
/* harmony export */ });
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14232);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _hops_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32544);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56918);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29074);
/* harmony import */ var _demands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37467);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11057);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31676);
/* harmony import */ var _cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4553);











const CONFIGS = [(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownFile */ .PV)('.cargo/config.toml')];
const FLAGS = { allow: '-A --allow', warn: '-W --warn', deny: '-D --deny -F --forbid' };
const VALUED = `${Object.values(FLAGS).join(' ')} --cap-lints`;
/** Allowing one of these loses a whole class of findings. */
const CLASSES = ['warnings', 'clippy::all', 'clippy::correctness'];
const lintName = (written) => written.replaceAll('-', '_');
function lintsInFlags(options) {
    return options.known(Object.values(FLAGS).join(' ')).map(({ name, text, at }) => ({
        text: lintName(text),
        at,
        action: Object.entries(FLAGS).find(([, flags]) => flags.split(' ').includes(name))?.[0] ?? '',
    }));
}
function lintsInTable({ path, node }) {
    return Object.entries({ rust: '', clippy: 'clippy::' }).flatMap(([tool, prefix]) => node
        .get('lints', tool)
        .entries()
        .map(([name, value]) => ({
        text: prefix + lintName(name),
        at: (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopAt */ .$R)(path, value.line, name),
        action: (value.get('level').or(value).text ?? '').replace('forbid', 'deny'),
    })));
}
/** The variable replaces what Cargo's own settings say. */
async function compilerFlags(run, files, key) {
    const variable = await (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .variableOf */ .Qn)(run, files, key.toUpperCase());
    if (variable)
        return (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .wordsIn */ .Hn)(variable);
    const configured = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .selfAndAncestors */ .Qy)(run.cwd).toReversed(), async (dir) => {
        const config = await (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .findSection */ .rv)(files, [dir], CONFIGS);
        if (!config)
            return [];
        const targets = config.node.get('target').keys();
        const tables = [['build'], ...targets.map(target => ['target', target])];
        return tables.flatMap(table => (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(config, [...table, key], _stated_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWords */ .CH) ?? []);
    });
    return [...configured, ...(0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .wordsIn */ .Hn)(await (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .variableOf */ .Qn)(run, files, `CARGO_BUILD_${key.toUpperCase()}`))];
}
const inherits = ({ node }) => node.get('lints', 'workspace').value === true;
/** The `[lints]` of the run's one crate, or else those that its crates share. */
async function tableOf(run, files) {
    const [workspace, crates] = [await (0,_cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .workspaceOf */ .B3)(run, files), await (0,_cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .cratesOf */ .Y7)(run, files)];
    if (crates.some(inherits))
        return workspace;
    return (crates.find(({ dir }) => crates.length === 1 || dir === workspace.dir) ?? { ...workspace, node: _parse_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .DataNode */ .dw.MISSING });
}
/** The last word on each lint. */
const settled = (lints) => new Map(lints.map(lint => [lint.text, lint]));
/** For a run that is not the linter, so that warnings as errors are one flag among others. */
async function deniedWarnings(run, files) {
    const flags = (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .parseOptions */ .Ac)(await compilerFlags(run, files, 'rustflags'), VALUED);
    const warnings = settled([...lintsInTable(await tableOf(run, files)), ...lintsInFlags(flags)]).get('warnings');
    return (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(warnings?.action === 'deny' && warnings, 'rule', '-D warnings', 1);
}
const cargoBuildSetup = async (run, { files }) => ({ demands: await deniedWarnings(run, files) });
const cargoDocSetup = async (run, { files }) => {
    const warnings = settled(lintsInFlags((0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .parseOptions */ .Ac)(await compilerFlags(run, files, 'rustdocflags'), VALUED))).get('warnings');
    return { demands: (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(warnings?.action === 'deny' && warnings, 'class', '-D warnings', 1) };
};
/** Denying every warning is stricter than denying Clippy's usual lints. */
function denialIn(lints) {
    const last = settled(lints);
    const denied = ['warnings', 'clippy::all'].map(name => last.get(name)).find(lint => lint?.action === 'deny');
    return (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(denied, 'class', '-D warnings', denied?.text === 'warnings' ? 2 : 1);
}
/** The lints of a workspace hold only for the crates that ask for them, so one of many can lose them alone. */
function crateSetup(crate, shared, flagged) {
    const at = (0,_hops_js__WEBPACK_IMPORTED_MODULE_3__/* .hopAt */ .$R)(crate.path, crate.node.get('lints').line, '[lints]');
    const [denial] = denialIn([...(inherits(crate) ? shared : lintsInTable(crate)), ...flagged]);
    const missed = denialIn(shared).map(each => ({ ...each, level: 0, at }));
    const demands = [
        ...(denial ? [denial] : missed),
        ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(inherits(crate) && { at }, 'rule', 'lints.workspace', 1),
    ];
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .inModule */ .ge)(crate.dir, path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, crate.dir), { demands });
}
/** A crate may also deny lints at the top of its source. */
async function deniesInSource(files, crates) {
    const roots = crates.flatMap(({ dir }) => ['src/lib.rs', 'src/main.rs'].map(name => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(dir, name)));
    const texts = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(roots, async (path) => [await files.text(path)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9));
    return texts.length === 0 || texts.some(text => /\b(?:deny|forbid)\(/.test(text));
}
const clippySetup = async (run, { files }) => {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .optionsOf */ .cz)(run);
    const flags = (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .parseOptions */ .Ac)([...(await compilerFlags(run, files, 'rustflags')), ...options.rest], VALUED);
    const table = await tableOf(run, files);
    const [shared, flagged] = [lintsInTable(table), lintsInFlags(flags)];
    const lints = [...settled([...shared, ...flagged]).values()];
    const cap = flags.last('--cap-lints');
    const crates = await (0,_cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .cratesOf */ .Y7)(run, files);
    const silenced = crates.flatMap((crate) => {
        const off = crate.path !== table.path &&
            lintsInTable(crate).find(({ text, action }) => text === 'clippy::all' && action === 'allow');
        const isOff = off && !lintsInTable(crate).some(({ text, action }) => text.startsWith('clippy') && action !== 'allow');
        return isOff ? [{ at: off.at, key: `allowed ${crate.dir}`, admits: path => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, crate.dir) }] : [];
    });
    // Naming the whole group also lowers those of its lints that fail by default.
    const lowered = lints.find(({ text }) => text === 'clippy::all');
    const isOff = lowered &&
        ![...lints, ...crates.flatMap(lintsInTable)].some(({ action }) => action === 'deny') &&
        [...run.words, ...Object.values(run.env ?? {})].every(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE) &&
        !(await deniesInSource(files, crates));
    const whole = {
        selectors: [...(await (0,_cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .targetSelectors */ .mZ)(run, files, options)), ...silenced],
        demands: [
            ...denialIn(lints),
            ...lints.flatMap(lint => {
                const isClass = CLASSES.includes(lint.text);
                return (0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(lint, isClass ? 'class' : 'rule', lint.text, lint.action === 'allow' ? -1 : Number(!isClass));
            }),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)((cap?.text === 'allow' || cap?.text === 'warn') && cap, 'off', '--cap-lints', -1),
            ...(0,_demands_js__WEBPACK_IMPORTED_MODULE_7__/* .demandIf */ .Je)(isOff && lowered, 'off', `clippy::all = ${lowered?.action}`, -1),
            ...(0,_cargo_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .featuresOf */ .Hi)(options),
        ],
        files: (0,_stated_js__WEBPACK_IMPORTED_MODULE_9__/* .filesOf */ .R8)(table),
    };
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([whole, ...(crates.length > 1 ? crates.map(crate => crateSetup(crate, shared, flagged)) : [])]);
};


/***/ })

};
