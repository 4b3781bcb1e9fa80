export const id = 57;
export const ids = [57,4822,2953];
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

/***/ 22953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ blocksOf),
/* harmony export */   possibleBlocksIn: () => (/* binding */ possibleBlocksIn),
/* harmony export */   settingsIn: () => (/* binding */ settingsIn)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77318);
/* harmony import */ var _project_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60564);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _lint_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79512);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16103);







const MAX_SCOPES = 100;
/** A function such as `antfu` takes more blocks. */
const argumentsOf = ({ content }) => content.args ?? [];
/** In the order in which they apply. `partsOf` says where to look for them in a computed value. */
function blocksOf(files, root, load, partsOf = argumentsOf) {
    // A block that is shared applies in each scope. The limit keeps nested sharing from multiplying.
    const [seen, inAnyOther] = [new Map(), new Set()];
    const seenIn = (scope) => seen.size < MAX_SCOPES ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(seen, scope, () => new Set()) : (seen.get(scope) ?? inAnyOther);
    const below = (values, outer, depth) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(root.with({ list: [...values] }).flat(seenIn(outer)), async (config) => {
        const { origin, spreads = [] } = config.content;
        // A function may make its blocks by calling itself.
        const inner = (some, scope = outer) => depth < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NESTING */ .M1 ? below(some, scope, depth + 1) : [];
        if (config.text) {
            const path = await (0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveModule */ .X6)(files, config.at?.path ?? '', config.text);
            return path ? inner([await load(path)]) : [{ config, preset: config.text, scope: outer }];
        }
        if (origin !== undefined) {
            // FlatCompat takes the old format.
            if (origin.includes('FlatCompat'))
                return inner(argumentsOf(config));
            const parts = partsOf(config).filter(each => !each.text);
            return [{ config, preset: origin, scope: outer }, ...(await inner(parts))];
        }
        // In Biome, `files` is a section, and an override has `includes`.
        const only = config.get('files').isMap
            ? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT
            : config.get('files').or(config.get('includes')).or(config.get('include'));
        const scope = only.exists ? only.flat() : outer;
        const inherited = [
            ...spreads,
            config.get('extends'),
            ...(config.get('rules').content.spreads ?? []),
            ...[config.get('rules')].filter(each => each.isComputed),
        ];
        return [...(await inner(inherited, scope)), { config, scope }, ...(await inner([config.get('overrides')], scope))];
    });
    return below([root], [], 0);
}
/** Biome keeps its rules in groups, below `linter`. */
const settingsIn = (block) => [block.config.get('rules'), ...block.config.get('linter', 'rules').values()]
    .flatMap(rules => [...(rules.content.spreads ?? []), rules].flatMap(mapsIn))
    .flatMap(rules => rules.entries())
    .map(([name, setting]) => ({ ...block, name, setting, severity: severityIn(setting) }));
const mapsIn = (value) => (value.isMap ? [value] : (0,_parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .hintsOf */ .iw)(value));
function severityIn(setting) {
    // Biome's `info` is reported, though it fails nothing.
    const level = (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .severityOf */ .xJ)(setting).text === 'info' ? 1 : (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .levelOf */ .In)(setting);
    return level === undefined ? undefined : level === 2 ? 'error' : level === 1 ? 'warn' : 'off';
}
/** Every block that a file may apply, under a condition or through a function of some package too. */
async function possibleBlocksIn(files, path) {
    const load = async (each) => (await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .loadConfig */ .Z)(files, each)).value;
    const config = await load(path);
    return blocksOf(files, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(path) === 'package.json' ? config.get('eslintConfig') : config, load, _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_1__/* .hintsOf */ .iw);
}


/***/ }),

/***/ 34822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eslint: () => (/* binding */ eslint),
/* harmony export */   ignoredByFlags: () => (/* binding */ ignoredByFlags)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83675);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29074);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43081);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22953);
/* harmony import */ var _lint_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79512);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27315);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45795);










const FLAT = (0,_reading_js__WEBPACK_IMPORTED_MODULE_8__/* .scriptsNamed */ .YZ)('eslint.config');
const LEGACY = ['.js', '.cjs', '.yaml', '.yml', '.json', ''].map(ending => `.eslintrc${ending}`);
/** They turn rules off, or bring none. */
const NO_PRESET = /prettier|disable|ignore|\.base$|^globals|^$/i;
/** Presets whose loss is that of a class of findings, under the names of both formats. */
const CLASSES = {
    'eslint:recommended': /^eslint:|^@eslint\/js /,
    'typescript-eslint recommended': /typescript-eslint.{1,40}(?:recommended|strict|all)/,
    'typescript-eslint type-checked': /typescript-eslint.{1,40}(?:(?:recommended|strict).?type.?checked|requiring-type-checking|\ball\b)/i,
};
function demandPresets(reading, blocks) {
    for (const { config, preset } of blocks) {
        if (preset === '')
            reading.doubts(config);
        if (preset === undefined || (preset && NO_PRESET.test(preset)))
            continue;
        const classes = Object.entries(CLASSES).filter(([, pattern]) => pattern.test(preset));
        for (const [name] of classes)
            reading.demand(name, 'class', 1, config);
        if (/typescript-eslint.{1,40}strict/.test(preset))
            reading.demand('typescript-eslint strict', 'rule', 1, config);
        if (classes.length > 0 || preset.includes('typescript-eslint'))
            continue;
        const name = preset.replace(/ .*|^plugin:|eslint-(?:plugin|config)-?/g, '').split('/')[0];
        if (name)
            reading.demand(`the preset ${name}`, 'rule', 1, config);
        // Somebody else's whole configuration may hold any of the classes.
        if (!preset.includes('plugin') && config.at)
            reading.unread.push(config.at);
        if (!preset.includes('plugin'))
            reading.demand('a preset of rules', 'class', 1, config);
    }
    const [any] = blocks.filter(({ preset }) => preset !== undefined && (!preset || !NO_PRESET.test(preset)));
    if (any && !reading.demands.has('a preset of rules'))
        reading.demand('a preset of rules', 'class', 1, any.config);
}
/** Without a limit on warnings. `isWhole` says that no rule is set outside the blocks. */
function demandFailure(reading, blocks, isWhole) {
    // This plugin turns every error into a warning.
    const softener = blocks
        .flatMap(({ config }) => [...config.get('plugins').items(), ...config.get('plugins').values()])
        .find(({ text, content }) => /^(?:eslint-plugin-)?only-warn\b/.test(text ?? content.origin ?? ''));
    const hasPreset = blocks.some(({ preset }) => preset !== undefined && !/^(?:eslint-config-)?prettier\b/.test(preset));
    const severities = blocks.flatMap(({ config }) => config.get('rules').values().map(_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .severityOf */ .xJ));
    if (softener)
        (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyWarns */ .yY)(reading, softener, '--max-warnings 0');
    else if (isWhole && !hasPreset)
        (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .demandErrors */ .BC)(reading, severities, '--max-warnings 0');
}
function flatSelectors(reading, dir, blocks) {
    const ignoresOf = ({ config }) => reading.patterns(config.get('ignores').items());
    const ruling = blocks.filter(({ config, preset }) => preset === undefined ? config.get('rules').exists : !preset || !NO_PRESET.test(preset));
    // A block's `ignores` also hold for what it extends, which has the same `files`.
    const groups = ruling.map(block => {
        const owner = blocks.find(each => each.scope === block.scope && each.config.get('files').exists) ?? block;
        return [...(block.scope.length > 0 ? (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)(reading, dir, block.scope) : []), ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .except */ .iu)(dir, ignoresOf(owner))];
    });
    return [
        ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .except */ .iu)(dir, blocks.filter(({ config }) => (0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .onlyIgnores */ .ml)(config)).flatMap(ignoresOf)),
        ...(groups.length > 0 ? (0,_combine_js__WEBPACK_IMPORTED_MODULE_4__/* .selectedByAny */ .x2)(groups) : []),
    ];
}
/** `.eslintignore` and `--ignore-pattern` in git's syntax, as Oxlint and ESLint before its flat format take them. */
async function ignoredByFlags(reading) {
    const { run } = reading;
    const path = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(run.cwd, reading.flag('--ignore-path').text ?? '.eslintignore');
    return [
        ...(await reading.ignoreFile(path, run.cwd)),
        ...(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoring */ .O_)(run.cwd, reading.patterns(reading.flags('--ignore-pattern'))),
    ];
}
async function legacySelectors(reading, dir, blocks) {
    const { run, files } = reading;
    const manifest = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(run.cwd, 'package.json');
    const listed = (await files.json(manifest)).get('eslintIgnore').exists
        ? (await reading.load(manifest)).get('eslintIgnore').items()
        : [];
    const patterns = reading.patterns([
        ...listed,
        ...blocks.flatMap(({ config }) => config.get('ignorePatterns').items()),
    ]);
    const given = reading.patterns(reading.flags('--ext'));
    const endings = given.flatMap(({ text }) => text.split(',')).map(each => `**/*.${each.trim().replace(/^\./, '')}`);
    const byEnding = endings.length > 0 && run.reach.paths.every(path => files.isDirectory(path))
        ? [(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .matching */ .wC)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, endings, 'only', given[0]?.at)]
        : [];
    return [...(await ignoredByFlags(reading)), ...(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoring */ .O_)(dir, patterns), ...byEnding];
}
const eslint = (0,_reading_js__WEBPACK_IMPORTED_MODULE_8__/* .reader */ .wA)(async (reading) => {
    const { run, files, args } = reading;
    const given = run.configs?.at(-1);
    const flat = given ? (/eslintrc|\.(?:json|ya?ml)$/.test(given) ? undefined : given) : files.nearest(run.cwd, FLAT);
    const isFlat = flat !== undefined && run.env?.ESLINT_USE_FLAT_CONFIG !== 'false';
    const path = isFlat ? flat : given;
    const found = path
        ? { dir: given ? run.cwd : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), config: await reading.load(path) }
        : await reading.find(run.cwd, LEGACY, 'eslintConfig');
    const isBare = !given && args.has('--no-eslintrc', '--no-config-lookup');
    const { dir, config } = isBare ? { dir: run.cwd, config: _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT } : found;
    const above = isFlat || given || isBare || config.get('root').truth || dir === '.'
        ? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT
        : (await reading.find((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(dir), LEGACY, 'eslintConfig')).config;
    const blocks = await (0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .S)(files, config.with({ list: [above, config] }), path => reading.load(path));
    const ignored = isFlat
        ? [...flatSelectors(reading, dir, blocks), ...(0,_selecting_js__WEBPACK_IMPORTED_MODULE_9__/* .except */ .iu)(run.cwd, reading.patterns(reading.flags('--ignore-pattern')))]
        : await legacySelectors(reading, dir, blocks);
    if (!args.has('--no-ignore'))
        reading.select(...ignored);
    demandPresets(reading, blocks);
    for (const { config, scope } of blocks)
        for (const [name, setting] of config.get('rules').entries())
            (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .demandRule */ .EV)(reading, name, setting, scope);
    for (const nested of isFlat ? [] : (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .nestedIn */ .Xv)(reading, dir, LEGACY)) {
        const own = await reading.load(nested);
        reading.select(...(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoring */ .O_)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(nested), reading.patterns(own.get('ignorePatterns').items())));
        for (const [name, setting] of own.get('rules').entries())
            (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .demandRule */ .EV)(reading, name, setting, [own.with({ scalar: nested })]);
    }
    for (const flag of reading.flags('--rule'))
        for (const [, name = '', scalar] of (flag.text ?? '').matchAll(/([\w@/-]{1,100})["']?: ?\[?["']?(\w{1,5})/g))
            (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .demandRule */ .EV)(reading, name, flag.with({ scalar }));
    // `--quiet` hides warnings, but they still count against the limit.
    (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .demandWarnings */ .FN)(reading, reading.flag('--max-warnings'));
    const isWhole = !args.has('--rule') &&
        (given !== undefined || !args.has('-c', '--config')) &&
        (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .nestedIn */ .Xv)(reading, dir, isFlat ? FLAT : LEGACY).length === 0;
    if (!reading.demands.has('--max-warnings'))
        demandFailure(reading, blocks, isWhole);
    const excused = (await reading.load((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(run.cwd, 'eslint-suppressions.json')))
        .values()
        .flatMap(rules => rules.entries());
    const count = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(excused, ([, each]) => Number(each.get('count').scalar) || 0);
    if (excused[0])
        reading.demand('eslint-suppressions.json', 'rule', -count, excused[0][1]);
});


/***/ }),

/***/ 79512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ demandErrors),
/* harmony export */   EV: () => (/* binding */ demandRule),
/* harmony export */   FN: () => (/* binding */ demandWarnings),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Xv: () => (/* binding */ nestedIn),
/* harmony export */   w: () => (/* binding */ layersOf),
/* harmony export */   xJ: () => (/* binding */ severityOf),
/* harmony export */   yY: () => (/* binding */ onlyWarns)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66614);
/* harmony import */ var _project_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60564);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83675);
/* harmony import */ var _inheritance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97687);








/** Above a rule that nobody mentions, which a preset may have on, or below it. */
const LEVELS = {
    0: -1,
    off: -1,
    allow: -1,
    info: -1,
    1: 1,
    warn: 1,
    on: 1,
    2: 2,
    error: 2,
    deny: 2,
};
const NO_ERRORS = 'warnings only';
const BELOW_ERROR = /^(?:0|1|off|allow|info|warn|warning|false|none)$/;
/** Such a glob picks a language, not a part of the code. */
const isLanguage = (glob) => /^(?:\*\*\/)?\*(?:\.[^./]{1,60})?$|^\*\*$/.test(glob.text ?? '*');
const severityOf = (setting) => setting.get('level').or(setting.items()[0] ?? setting);
/** 2 for an error, 1 for a warning and -1 for a rule that cannot fail a run. Undefined for what is no severity. */
const levelOf = (setting) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ownValue */ .eC)(LEVELS, severityOf(setting).text ?? '');
/** For a linter that reports nothing but warnings. `flag` would make it fail on them. */
function onlyWarns({ run, demands }, { at }, flag) {
    const fix = `Have some rules report errors, or pass ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(flag)}.`;
    if (run.words.every(_words_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE))
        demands.set(NO_ERRORS, { name: NO_ERRORS, type: 'off', level: -1, at, fix });
}
/** `onlyWarns`, where the whole configuration was read and none of these severities is an error. */
function demandErrors(reading, severities, flag) {
    const stated = severities.filter(each => each.exists);
    if (reading.unread.length === 0 && stated.length > 0 && stated.every(({ text }) => BELOW_ERROR.test(text ?? '')))
        onlyWarns(reading, stated.findLast(each => each.at) ?? _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT, flag);
}
/** A later setting wins. One for some files only counts by itself, and only where it turns the rule off. */
function demandRule(reading, name, setting, scope = []) {
    const severity = severityOf(setting);
    const level = levelOf(setting);
    if (reading.doubts(severity) || level === undefined)
        return;
    if (scope.length === 0 || scope.some(isLanguage) || (level > 0 && !reading.demands.has(name)))
        reading.demand(name, 'rule', level, severity);
    else if (level < 0)
        reading.demand(`${name} in some files`, 'rule', (reading.demands.get(`${name} in some files`)?.level ?? 0) - scope.length, severity);
}
/** The more warnings may pass, the lower. Without a limit, all do. */
function demandWarnings(reading, most) {
    const count = Number(most.text);
    if (reading.doubts(most) || count >= 0)
        reading.demand('--max-warnings', 'class', 1 / (1 + (count || 0)), most);
}
/** The configuration files below the one in `dir` that the run may meet. */
const nestedIn = ({ files, run }, dir, names) => files.named(...names).filter(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, run.cwd) && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path) !== dir && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnPath */ .gd)(path));
/** A configuration after those that it extends, in JSON's way or as imported values. */
const layersOf = (reading, config) => (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_7__/* .withParents */ .t)(config, child => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(child.get('extends').items(), async (parent) => {
    if (!parent.text)
        return [parent];
    const from = parent.at?.path ?? '';
    const path = (await (0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveModule */ .X6)(reading.files, from, parent.text)) ??
        (await (0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveModule */ .X6)(reading.files, from, `./${parent.text}`));
    if (!path && parent.at && parent.text !== '//')
        reading.unread.push(parent.at);
    return [await reading.load(path)];
}));


/***/ }),

/***/ 90057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oxlint: () => (/* binding */ oxlint)
/* harmony export */ });
/* harmony import */ var _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77318);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43081);
/* harmony import */ var _eslint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34822);
/* harmony import */ var _lint_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79512);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27315);







const CONFIGS = ['.oxlintrc.json', '.oxlintrc.jsonc', 'oxlint.config.ts', 'oxlint.config.mts'];
const CATEGORIES = ['correctness', 'suspicious', 'pedantic', 'perf', 'style', 'restriction', 'nursery'];
const DEFAULT_PLUGINS = ['unicorn', 'typescript', 'oxc'];
const SEVERITIES = {
    '-A': 'off',
    '--allow': 'off',
    '-W': 'warn',
    '--warn': 'warn',
    '-D': 'error',
    '--deny': 'error',
};
/** Of every category and rule that a file sets, for any files. What cannot be read stands for itself. */
async function severitiesIn(reading, config) {
    const sections = (await (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .layersOf */ .w)(reading, config)).flatMap(each => [each, ...each.get('overrides').items()]);
    return sections
        .flatMap(each => [each, each.get('categories'), each.get('rules')].map(part => ({ part, holdsRules: part !== each })))
        .flatMap(({ part, holdsRules }) => [
        ...(part.isComputed ? [part] : (part.content.spreads ?? [])),
        ...(holdsRules ? part.values().map(setting => (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .severityOf */ .xJ)(setting)) : []),
    ]);
}
const oxlint = (0,_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .reader */ .wA)(async (reading) => {
    const { run, files, args } = reading;
    const path = run.configs?.at(-1) ?? files.nearest(run.cwd, CONFIGS);
    const dir = path ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path) : run.cwd;
    // Vite+ keeps the settings in Vite's file.
    const isInVite = !path && run.trace.some(({ text }) => /\bvp (?:lint|check)\b/.test(text));
    const file = await reading.load(isInVite ? files.nearest(run.cwd, (0,_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .scriptsNamed */ .YZ)('vite.config')) : path);
    const own = isInVite && !file.isComputed ? file.get('lint') : file;
    const config = (await (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .layersOf */ .w)(reading, own)).reduce((base, over) => (0,_parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .merged */ .Zu)(base, over, 'replace'), _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT);
    reading.doubts(config);
    reading.select(...(await (0,_eslint_js__WEBPACK_IMPORTED_MODULE_4__.ignoredByFlags)(reading)), ...(0,_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(dir, reading.patterns(own.get('ignorePatterns').items())));
    const below = run.configs ? [] : (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .nestedIn */ .Xv)(reading, dir, CONFIGS);
    for (const nested of below)
        reading.select(...(0,_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(nested), reading.patterns((await reading.load(nested)).get('ignorePatterns').items())));
    const flags = args.flags.flatMap(({ name, value = '' }) => Object.hasOwn(SEVERITIES, name)
        ? (value === 'all' ? CATEGORIES : [value]).map(each => [each, reading.word(SEVERITIES[name] ?? '', value)])
        : []);
    const denies = reading.flag('--deny-warnings').or(config.get('options', 'denyWarnings'));
    const most = denies.truth
        ? denies.with({ scalar: 0 })
        : reading.flag('--max-warnings').or(config.get('options', 'maxWarnings'));
    (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .demandWarnings */ .FN)(reading, most);
    const settings = [
        ['correctness', _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT.with({ scalar: 'warn' })],
        ...config.get('categories').entries(),
        ...config.get('rules').entries(),
        ...flags,
    ];
    for (const [name, setting] of settings) {
        if (!CATEGORIES.includes(name))
            (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .demandRule */ .EV)(reading, name, setting);
        else
            reading.demand(name, 'class', Number(/error|deny|2/.test(setting.text ?? 'error') || (/warn|1/.test(setting.text ?? '') && most.exists)), setting);
    }
    for (const override of config.get('overrides').items())
        for (const [name, setting] of override.get('rules').entries())
            (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .demandRule */ .EV)(reading, name, setting, override.get('files').items());
    const plugins = config
        .get('plugins')
        .or(_parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT.with({ list: DEFAULT_PLUGINS.map(scalar => _parse_javascript_value_js__WEBPACK_IMPORTED_MODULE_0__/* .Value */ .WT.ABSENT.with({ scalar })) }));
    for (const plugin of plugins.items())
        if (plugin.text !== 'eslint')
            reading.demand(`the plugin ${plugin.text}`, 'rule', 1, plugin);
    reading.switches([
        ['--type-aware', 'options.typeAware', 'class', 1],
        ['--type-check', 'options.typeCheck', 'class', 1],
    ], config);
    const checksTypes = reading.demands.get('options.typeCheck')?.level === 1;
    if (reading.demands.has('--max-warnings') || checksTypes || (args.has('-c', '--config') && !run.configs))
        return;
    const configs = [own, ...(await Promise.all(below.map(each => reading.load(each))))];
    const stated = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapInOrder */ .bX)(configs, each => severitiesIn(reading, each));
    (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .demandErrors */ .BC)(reading, [...stated, ...settings.map(([, setting]) => (0,_lint_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .severityOf */ .xJ)(setting))], '--deny-warnings');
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
