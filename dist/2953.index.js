export const id = 2953;
export const ids = [2953];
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


/***/ })

};
