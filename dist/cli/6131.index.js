export const id = 6131;
export const ids = [6131];
export const modules = {

/***/ 60655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ coverageOf)
/* harmony export */ });
/* unused harmony export Coverage */
/* harmony import */ var _ci_path_filters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98603);
/* harmony import */ var _commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17301);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64065);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4830);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87719);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80724);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79031);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38311);
/* harmony import */ var _run_index_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76735);
/* harmony import */ var _setups_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95935);














/** Whether a run of this kind has anything to do with the file. */
function isSubject({ kind, reach }, file) {
    if (file.isFixture || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isCheckKind */ .ZM)(kind))
        return false;
    if (kind === 'docs' && !reach.families)
        return (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .isProse */ .y6)(file.path);
    if (!file.language || (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .isManifest */ .Yh)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .baseName */ .Fl)(file.path)))
        return false;
    return kind === 'test' ? (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsTests */ .S1)(file) : kind !== 'build' || !file.isTest;
}
/** Which files the enforced runs of one tree cover, and which source their tests guard. */
class Coverage {
    checks;
    setups;
    guards;
    runs;
    index;
    answers = new Map();
    constructor(checks, setups, guards) {
        this.checks = checks;
        this.setups = setups;
        this.guards = guards;
        this.runs = [...setups.keys()];
        this.index = new _run_index_js__WEBPACK_IMPORTED_MODULE_11__/* .RunIndex */ .g(this.runs, run => ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run) ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .kindsDoneBy */ .R6)(run) : []));
    }
    setupOf(run) {
        return this.setups.get(run) ?? { selectors: [], demands: [], modules: [], files: [], unread: [] };
    }
    /** Runs with one key cover the same files of any tree. */
    keyOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)((run) => JSON.stringify([
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .checkIdOf */ .fc)(run),
        run.reach,
        run.filters.map(({ rules, otherwise }) => [rules.map(({ patterns, admits }) => [patterns, admits]), otherwise]),
        this.setupOf(run).selectors.map(({ key }) => key),
    ]));
    selects(run, file) {
        const { selectors } = this.setupOf(run);
        return isSubject(run, file) && (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_2__/* .reaches */ .O6)(run.reach, file.path) && (0,_commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .admitsAll */ ._f)(selectors, file.path);
    }
    /** The files that it selects or guards, and that start it. */
    filesOf(run) {
        const { files, census, layout } = this.checks.project;
        const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(run.reach.paths.map(_support_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globBase */ .EI)).flatMap(base => files.exists(base) ? [base] : files.under(base));
        const selected = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(paths)
            .map(path => census.get(path))
            .filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)
            .filter(file => this.selects(run, file));
        const areas = run.kind === 'test' ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(selected.map(({ path }) => layout.testedBy(path))).flat()) : [];
        const guarded = areas
            .filter(area => this.guards.get(area)?.has(run))
            .flatMap(area => area.files.filter(file => isGuardable(run, area, file)));
        return [...selected, ...guarded].filter(file => (0,_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .startsOn */ .XH)(run, file.path));
    }
    /** The runs of this kind that cover or guard the file, and that a change to it alone starts. */
    runsOn(kind, file) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.answers, `${kind} ${file.path}`, () => {
            const area = this.checks.project.layout.areaOf(file.path);
            if (!area)
                return [];
            const runs = kind === 'test' && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsTests */ .S1)(file)
                ? [...(this.guards.get(area) ?? [])].filter(run => isGuardable(run, area, file))
                : this.among(kind, area.files).filter(run => this.selects(run, file) || (run.kind !== kind && (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_2__/* .reaches */ .O6)(run.reach, file.path)));
            return runs.filter(run => (0,_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .startsOn */ .XH)(run, file.path));
        });
    }
    /** The test runs that guard the area. */
    guarding(area) {
        return [...(this.guards.get(area) ?? [])];
    }
    /** The lines that keep a file from a run. Empty when its arguments do, or a default of its tool. */
    refusalsOf(run, { path }, isGuarded) {
        const selectors = isGuarded ? [] : this.setupOf(run).selectors.filter(each => !each.admits(path));
        const filters = run.filters.filter(filter => !(0,_ci_path_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .admits */ .t5)(filter, path));
        const rules = filters.flatMap(filter => filter.rules.filter(rule => !rule.admits && (0,_ci_path_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .admits */ .t5)({ rules: [{ ...rule, admits: true }], otherwise: false }, path)));
        return [...selectors, ...rules, ...filters].flatMap(({ at }) => at ?? []);
    }
    byFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)((_) => new Map());
    among(kind, files) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.byFiles(files), kind, () => this.index.find([kind], files).filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o));
    }
}
const isGuardable = ({ reach }, area, file) => file.language !== undefined &&
    !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsTests */ .S1)(file) &&
    !file.isFixture &&
    !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .isAside */ .Zl)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .relativeTo */ .Mf)(area.path, file.path)) &&
    (reach.families?.includes(file.language.family) ?? true);
const coverageOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(async (checks) => {
    const runs = checks.all
        .flatMap(check => check.runs)
        .filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)
        .filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isEnforced */ .x5);
    const setups = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapInOrder */ .Y6)(runs, async (run) => [run, await (0,_setups_js__WEBPACK_IMPORTED_MODULE_12__/* .setupOf */ .N)(checks, run)]);
    const guards = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapInOrder */ .Y6)(checks.project.layout.areas, async (area) => {
        const { taking } = await (0,_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .guardsOf */ .g0)(checks, area);
        return [area, new Set(taking.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o).filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isEnforced */ .x5))];
    });
    return new Coverage(checks, new Map(setups), new Map(guards));
});


/***/ }),

/***/ 31510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ refusalOf),
/* harmony export */   a: () => (/* binding */ guardsOfFile)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64065);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70522);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80724);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60655);








const opaqueRuns = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(({ runs }) => runs.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8).filter(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isEnforced */ .x5)(run) && !run.excusesNothing));
const typeChecks = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(({ runs }) => runs.filter(run => run.kind === 'typecheck'));
const isStartedAndReaches = (run, { path }) => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, path) && (0,_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .startsOn */ .XH)(run, path);
/** No runner selects a helper of the tests. It runs with the tests that use it. */
function runsOn(coverage, kind, file) {
    const selecting = coverage.runsOn(kind, file);
    const area = coverage.checks.project.layout.areaOf(file.path);
    if (kind !== 'test' || !area || !file.isTest || (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestCase */ .F2)(file) || selecting.length > 0)
        return selecting;
    return coverage.guarding(area).filter(run => isStartedAndReaches(run, file));
}
/** What a change to this file alone must pass, or may have to. */
async function guardsOfFile(checks, file) {
    const coverage = await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .coverageOf */ ._)(checks);
    return _model_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .GUARD_KINDS */ .U.flatMap((kind) => {
        const covering = runsOn(coverage, kind, file);
        const mayImport = (run) => !covering.includes(run) &&
            !coverage.setupOf(run).selectors.some(each => each.suppresses && !each.admits(file.path));
        const possible = [
            ...(kind === 'typecheck' ? typeChecks(coverage).filter(mayImport) : []),
            ...opaqueRuns(checks).filter(run => run.couldRun.includes(kind)),
        ];
        return [
            ...covering.map(run => ({ kind, run, isCertain: coverage.setupOf(run).unread.length === 0 })),
            ...possible.filter(run => isStartedAndReaches(run, file)).map(run => ({ kind, run, isCertain: false })),
        ];
    });
}
/** Why a run does not guard a file. Undefined for a run that is about other languages or directories. */
async function refusalOf(checks, run, file) {
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)(run))
        return undefined;
    const isGuarded = run.kind === 'test' && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsTests */ .S1)(file);
    const isNear = (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)({ paths: [run.cwd], families: run.reach.families }, file.path);
    if (!isNear && !(0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, file.path))
        return undefined;
    if (run.blocker)
        return { reason: run.blocker.reason, at: run.blocker.at };
    const [at] = (await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .coverageOf */ ._)(checks)).refusalsOf(run, file, isGuarded);
    if (at)
        return { reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(at)} leaves it out`, at };
    if (isGuarded)
        return { reason: 'none of the tests that it runs is about this file' };
    const step = run.trace.at(-1);
    const isReached = (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, file.path);
    return {
        reason: isReached || !step ? 'the tool does not pick it up by default' : `the arguments at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(step)} leave it out`,
        at: step,
    };
}


/***/ }),

/***/ 92272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ whyNeeded)
/* harmony export */ });
/* harmony import */ var _ci_path_filters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98603);
/* harmony import */ var _commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35935);
/* harmony import */ var _commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17301);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64065);
/* harmony import */ var _commands_runners_hooks_config_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40345);
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4830);
/* harmony import */ var _ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93746);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69886);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80724);
/* harmony import */ var _dependents_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(82597);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(79031);
/* harmony import */ var _setups_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(95935);

















// Leaving out a command that CI would fail on is the worst fault here, so each doubt counts as a yes.
/** These can fail in one file for a change to another. */
const FAR_REACHING = ['test', 'typecheck', 'build', 'lint', 'boundary', 'docs'];
/** They drive the whole product, whatever it is written in. */
const BROWSER_TOOLS = ['playwright', 'cypress', 'webdriverio'];
/** Of the tools for docs, those that read no source. */
const READS_PROSE = /lint|link|check|vale|lychee|doc8/;
/** Data that the tools of JavaScript check too. */
const WEB_DATA = /\.(?:json[c5]?|ya?ml|mdx?|html|graphql|gql)$/;
const SETTINGS = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .ECOSYSTEMS */ .SQ.map(({ family, manifests, lockfiles, runtimes }) => {
    const isManifest = (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .manifestMatcher */ .ax)(manifests);
    const others = [...lockfiles, ...runtimes.flatMap(({ files }) => (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z)(files))];
    return { family, holds: (name) => isManifest(name) || others.includes(name) };
});
/** The family whose dependencies or toolchain a file sets. */
const familySetBy = (path) => SETTINGS.find(({ holds }) => holds((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .baseName */ .Fl)(path)))?.family;
const readsFamily = ({ reach }, family) => reach.families?.includes(family) ?? true;
const testRunsByArea = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(checks.tools('test').flatMap(run => run.reach.paths.map(path => ({ run, path }))), ({ path }) => checks.project.layout.areaOf(`${path}/*`)));
/** The runs that look at the area's source or tests, or guard it. */
const runsAbout = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)(async (area) => {
    const { taking } = await (0,_guards_js__WEBPACK_IMPORTED_MODULE_14__/* .guardsOf */ .g0)(checks, area);
    const within = (testRunsByArea(checks).get(area) ?? []).map(({ run }) => run);
    return new Set([...taking, ...within, ...checks.reaching(FAR_REACHING, (0,_checks_js__WEBPACK_IMPORTED_MODULE_12__/* .sourceOf */ .vz)(area))]);
}));
const runsAboutDependents = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)(async (area) => {
    const others = (0,_dependents_js__WEBPACK_IMPORTED_MODULE_13__/* .withDependents */ .hO)(checks.project.layout, [area]).filter(each => each !== area);
    return new Set(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)(others, async (each) => [...(await runsAbout(checks)(each))]));
}));
async function readsAsSettings(checks, run, path) {
    const isRelated = (dir) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(run.cwd, dir) || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(dir, run.cwd);
    if (run.trace.some(hop => hop.path === path) || run.container?.statedIn?.includes(path))
        return true;
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_16__/* .isInvocation */ .$o)(run))
        return run.program === path;
    const family = familySetBy(path);
    if (family && run.reach.families?.includes(family) && isRelated((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .parentOf */ .gN)(path)))
        return true;
    if (run.configs?.includes(path) || (await (0,_setups_js__WEBPACK_IMPORTED_MODULE_15__/* .setupOf */ .N)(checks, run)).files.includes(path))
        return true;
    const configs = await (0,_commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_1__/* .configuredTools */ .o)(checks.project);
    return configs.some(each => each.path === path && each.tool.id === run.tool && isRelated(each.dir));
}
async function readsItself(checks, run, path) {
    if (!(0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_3__/* .reaches */ .O6)(run.reach, path) || !(0,_commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .admitsAll */ ._f)((await (0,_setups_js__WEBPACK_IMPORTED_MODULE_15__/* .setupOf */ .N)(checks, run)).selectors, path))
        return false;
    const { families } = run.reach;
    if (run.kind === 'docs' && !families)
        return (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isProse */ .y6)(path) || !READS_PROSE.test(run.tool);
    if ((0,_ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .languageOf */ .e)(path))
        return run.kind !== 'test' || (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestCase */ .F2)({ path, isTest: true });
    if (['test', 'build', 'typecheck', 'boundary'].includes(run.kind))
        return false;
    return !families || (families.includes('javascript') && WEB_DATA.test(path));
}
/** Whether other files can use this one. A test case, a page of prose and the settings of a forge are used by none. */
function isUsed({ project }, path, area) {
    if ((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isFixture */ .AQ)(path))
        return true;
    if ((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestCase */ .F2)({ path, isTest: project.census.isTest(path) }))
        return (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOf */ .Mg)((0,_ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .languageOf */ .e)(path)?.family ?? 'javascript').kind === 'compiled';
    if ((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isProse */ .y6)(path))
        return area.role === 'docs' || (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .testTreeOf */ .wJ)(path) !== undefined;
    return !/^\.(?:github|gitlab|vscode|changeset)\//.test(path);
}
async function dependsOn(checks, run, path, area) {
    if (!FAR_REACHING.includes(run.kind) || !isUsed(checks, path, area))
        return false;
    if (run.kind === 'docs' && READS_PROSE.test(run.tool))
        return !checks.project.files.exists(path);
    const family = (0,_ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .languageOf */ .e)(path)?.family ?? familySetBy(path);
    const { kind } = family ? (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOf */ .Mg)(family) : { kind: undefined };
    const runsIt = run.kind === 'test' || run.kind === 'build';
    // Within one area, tests may run code of another language, and a static check sees only its own.
    const isOfItsLanguage = family !== undefined && readsFamily(run, family);
    if ((await runsAbout(checks)(area)).has(run) && (isOfItsLanguage || runsIt || (!family && path.endsWith('.json'))))
        return true;
    if ((await runsAboutDependents(checks)(area)).has(run) && (family !== undefined || runsIt))
        return true;
    // An example depends on the product in ways that no area's manifest shows.
    if (isOfItsLanguage && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isAside */ .Zl)(path) && run.reach.paths.every(each => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isAside */ .Zl)(`${each}/`)))
        return true;
    if (run.kind !== 'test' || area.role !== 'code' || area.isSample || checks.project.census.isTest(path))
        return false;
    const home = checks.project.layout.areaOf(`${run.cwd}/*`);
    const isEndToEnd = BROWSER_TOOLS.includes(run.tool) || (home?.role === 'tests' && !checks.project.layout.neededBy(home)?.length);
    // The tests of an interpreted language may load a compiled extension.
    return isEndToEnd || (kind === 'compiled' && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(path, run.cwd) && !isOfItsLanguage);
}
/** Why a change to these paths must pass a run, as a sentence. Undefined when it cannot make that run fail. */
async function whyNeeded(checks, run, paths) {
    if (!run.filters.every(filter => paths.some(path => (0,_ci_path_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .admits */ .t5)(filter, path))))
        return undefined;
    const { layout } = checks.project;
    // The one that starts it alone is the plainest reason.
    const ordered = paths.toSorted((a, b) => Number((0,_checks_js__WEBPACK_IMPORTED_MODULE_12__/* .startsOn */ .XH)(run, b)) - Number((0,_checks_js__WEBPACK_IMPORTED_MODULE_12__/* .startsOn */ .XH)(run, a)));
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_16__/* .isInvocation */ .$o)(run)) {
        const read = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .findAsync */ .Ay)(ordered, path => readsItself(checks, run, path));
        if (read)
            return `It checks ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(read)}.`;
    }
    const settings = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .findAsync */ .Ay)(ordered, path => readsAsSettings(checks, run, path));
    if (settings)
        return `It depends on ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(settings)}.`;
    const used = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .findAsync */ .Ay)(ordered, async (path) => {
        const area = layout.areaOf(path);
        if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_16__/* .isInvocation */ .$o)(run))
            return area !== undefined && dependsOn(checks, run, path, area);
        const affected = area ? (0,_dependents_js__WEBPACK_IMPORTED_MODULE_13__/* .withDependents */ .hO)(layout, [area]) : [];
        return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(path, run.cwd) || affected.some(each => each === layout.areaOf(`${run.cwd}/*`));
    });
    const [any] = ordered;
    // Most hooks tidy any file, and are no checks to us.
    const isHook = run.trace.some(hop => (0,_commands_runners_hooks_config_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isHookConfig */ .c$)(hop.path));
    if (!used)
        return any && isHook ? `Its hooks may check ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(any)}.` : undefined;
    return (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_16__/* .isInvocation */ .$o)(run)
        ? `It ${run.kind === 'test' ? 'tests' : 'checks'} code that may use ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(used)}.`
        : `It may read ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(used)}.`;
}


/***/ }),

/***/ 23374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/repository.ts + 21 modules
var repository = __webpack_require__(90035);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(78698);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/hygiene-scale.ts
var hygiene_scale = __webpack_require__(81781);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/levels/scoring/methods.ts
var methods = __webpack_require__(85971);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/fixes.ts
var fixes = __webpack_require__(18695);
// EXTERNAL MODULE: ./src/render/moves.ts
var moves = __webpack_require__(89498);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/render/terminal/changes.ts
var changes = __webpack_require__(15408);
// EXTERNAL MODULE: ./src/render/terminal/pen.ts
var terminal_pen = __webpack_require__(25698);
;// CONCATENATED MODULE: ./src/render/explain.ts









const MAX_HOP_LENGTH = 200;
/** Why one marker reads as it does, for one area or the whole repository. */
function renderExplanation(report, { marker, area }, terminal) {
    const pen = new terminal_pen/* Pen */.w(terminal);
    const { bold, dim } = pen.paint;
    const { name, describes } = (0,markers/* markerById */.z)(marker.id);
    const { command, sample, trace } = marker.evidence;
    const hops = (list) => pen.table(list.map(({ path, line, text }) => [
        { text: `${path}:${line}`, paint: dim },
        { text: (0,words/* oneLine */.TN)(text, MAX_HOP_LENGTH) },
    ]));
    const sentences = (list) => list.flatMap(sentence => pen.paragraph(sentence, '  '));
    const verbatim = (list) => list.filter(Boolean).map(text => `  ${(0,plain/* safeLine */.om)(text)}`);
    const subject = (0,plain/* safeLine */.om)(`${name} (${marker.id}) in ${area ? (0,words/* code */.aY)((0,outline/* areaLabel */.Yg)(area)) : 'the repository'}:`);
    const concerns = ({ move, areas }) => move.markerId === marker.id && (!area || areas.length === 0 || areas.includes(area));
    const waivers = report.waivers.filter(waiver => waiver.marker === marker.id);
    const step = report.plan.find(({ markerId, areas }) => markerId === marker.id && (!area || areas.includes(area.name)));
    const planned = step
        ? [...(0,fixes/* waitOf */.p)(step), `This is step ${report.plan.indexOf(step) + 1} of ${report.plan.length} in the plan.`]
        : [];
    const lines = [
        `${bold(subject)} ${bold(pen.level(marker.level)(marker.level))}, ${(0,outline/* markerStatus */.zF)(marker)}`,
        ...pen.section('Why', sentences([marker.reason ?? '', ...(0,outline/* measures */.qY)(marker), ...scopeNotes(report, marker, area)])),
        ...(0,changes/* moveSections */.Sw)(pen, kind => (0,moves/* effectsOf */.w7)(report, kind)
            .filter(concerns)
            .map(effect => ({ ...effect, also: [] }))),
        ...pen.section('Waivers', sentences(waivers.map(outline/* waiverSentence */.ER))),
        ...pen.section('Trace', hops(trace)),
        ...pen.section('Cause', hops(marker.cause ? [marker.cause] : [])),
        ...pen.section('Could not be followed', hops(marker.unknowns ?? [])),
        ...pen.section('Evidence', verbatim(sample)),
        ...pen.section(`${(0,outline/* commandTitle */.kZ)(marker)}, from the repository root`, verbatim([command])),
        ...pen.section('What would raise it', sentences([marker.next ?? '', ...planned])),
        ...pen.section('What each level asks', [
            ...pen.paragraph(describes.exists, '  L2  '),
            ...pen.paragraph(describes.enforced, '  L3  '),
            ...pen.paragraph(describes.proven, '  L4  '),
        ]),
    ];
    return `${lines.join('\n')}\n`;
}
function scopeNotes(report, marker, area) {
    const notes = [];
    if (area && marker.area === undefined && report.areas.length > 1)
        notes.push("This area takes the repository's reading.");
    if (!marker.applies) {
        const adjustment = report.adjustments.find(({ message }) => message.includes(marker.id));
        const isSkipped = (area?.role ?? 'code') !== 'code' && methods/* METHODS */.J[report.methodVersion].supportingAreasSkip.includes(marker.id);
        const byRole = 'It does not apply to tests or docs, which change together with their code.';
        notes.push(adjustment?.message ?? (isSkipped ? byRole : 'It is waived, so it holds no level back.'));
    }
    const otherwise = new Set(report.markers.filter(({ id, level }) => id === marker.id && level !== marker.level).map(each => each.area));
    const differing = area
        ? []
        : report.areas.filter(({ name }) => otherwise.has(name)).map(each => (0,words/* code */.aY)((0,outline/* areaLabel */.Yg)(each)));
    if (differing.length > 0)
        notes.push(`Its level differs in ${(0,outline/* someOf */.yU)(differing)}; add ${(0,words/* code */.aY)('--area AREA')} to see why.`);
    return notes;
}

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/render/must-pass.ts
var must_pass = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/render/explain-file.ts





const TITLES = {
    covers: 'A change to it must pass',
    'may-cover': 'These may check it',
    'does-not': 'These do not check it',
};
const NAMES = new Map(Object.entries(must_pass/* KIND_NAMES */.kd));
function renderFileExplanation({ path, area, verdicts }, { areas }, terminal) {
    const pen = new terminal_pen/* Pen */.w(terminal);
    const home = areas.find(each => each.path === area);
    const sections = Object.entries(TITLES).flatMap(([verdict, title]) => {
        const alike = (0,collections/* groupBy */.$z)(verdicts.filter(each => each.verdict === verdict), ({ command, reason }) => `${command}\0${reason}`);
        const sentences = [...alike.values()].flatMap(same => same.slice(0, 1).map(({ command, reason }) => {
            const kinds = (0,words/* listOf */.c3)((0,collections/* unique */.Am)(same.map(({ kind }) => NAMES.get(kind) ?? kind)));
            return `${(0,words/* code */.aY)(command)} (${kinds})${reason ? `: ${reason}.` : ''}`;
        }));
        return pen.section(title, pen.bullets(sentences));
    });
    const isCovered = verdicts.some(({ verdict }) => verdict === 'covers');
    const where = home ? ` lies in ${(0,words/* code */.aY)((0,outline/* areaLabel */.Yg)(home))}, which is at ${home.level}.` : ' is in no area.';
    const opening = `${(0,words/* code */.aY)(path)}${where}${isCovered ? '' : ' No check is seen to cover it.'}`;
    return `${[...pen.paragraph(opening), ...sections].join('\n')}\n`;
}

// EXTERNAL MODULE: ./src/hygiene/catalogue.ts + 44 modules
var catalogue = __webpack_require__(68932);
// EXTERNAL MODULE: ./src/hygiene/flags.ts
var flags = __webpack_require__(63808);
// EXTERNAL MODULE: ./src/render/hygiene/words.ts
var hygiene_words = __webpack_require__(30397);
;// CONCATENATED MODULE: ./src/render/hygiene/explain.ts




const hygieneExplainer = {
    scorecard: 'hygiene',
    ids: [...catalogue/* CRITERIA */.wf, ...flags/* FLAGS */.W].map(({ id }) => id),
    lines: ({ hygiene }, id, pen) => hygiene ? [...criterionLines(hygiene, id, pen), ...flagLines(hygiene, id, pen)] : [],
};
function criterionLines(hygiene, id, pen) {
    const result = new Map((0,hygiene_words/* resultsOf */.qS)(hygiene)).get(id);
    const describes = catalogue/* CRITERIA */.wf.find(each => each.id === id)?.describes;
    if (!result || !describes)
        return [];
    const gain = hygiene.suggestions.find(({ criterion }) => criterion === id)?.gain;
    const section = (title, text = '') => pen.section(title, pen.paragraph(text, '  '));
    return [
        pen.paint.bold(`${result.name} (${id}): ${(0,hygiene_words/* markText */.PQ)(id, result, hygiene)}`),
        ...section('Evidence', `${(0,hygiene_words/* evidenceSentences */.cy)(result).join(' ')} See ${result.docs}.`),
        ...section('What it would gain', gain ? `Full marks add ${gain} to the score of ${(0,hygiene_words/* scoreText */.QO)(hygiene)}.` : ''),
        ...section('Why it matters', describes.why),
        ...section('What earns 1', describes.one && `${(0,words/* capitalised */.Iu)(describes.one)}.`),
        ...section('When it is left out', describes.leftOut),
    ];
}
function flagLines({ manual_review_flags: flags }, id, pen) {
    const flag = flags.find(({ criterion }) => criterion === id);
    if (!flag)
        return [];
    return [
        pen.paint.bold(`${flag.name} (${id}): never scored`),
        ...pen.section('For a person to judge', pen.paragraph(`${(0,hygiene_words/* flagSentence */.g2)(flag)} See ${flag.docs}.`, '  ')),
    ];
}

// EXTERNAL MODULE: ./src/surface/catalogue.ts + 63 modules
var surface_catalogue = __webpack_require__(33995);
// EXTERNAL MODULE: ./src/render/surface/words.ts
var surface_words = __webpack_require__(28637);
;// CONCATENATED MODULE: ./src/render/surface/explain.ts



const surfaceExplainer = {
    scorecard: 'surface',
    ids: settings/* SURFACE_DIMENSIONS */.EL,
    lines: ({ surface }, id, pen) => (surface ? dimensionLines(surface, id, pen) : []),
};
function dimensionLines(surface, id, pen) {
    const result = surface.dimensions.find(each => each.id === id);
    const describes = surface_catalogue/* DIMENSIONS */.Y.find(each => each.id === id)?.describes;
    if (!result || !describes)
        return [];
    const { name, confidence, needsReview, notes = '', evidence } = result;
    const fixes = surface.findingClusters
        .flatMap(({ findings }) => findings)
        .filter(({ dimension }) => dimension === id)
        .map(({ what, why, fix }) => `${what} ${why} ${fix}`);
    const sureness = confidence ? `, with ${confidence} confidence` : '';
    return [
        pen.paint.bold(`${name} (${id}): ${(0,surface_words/* barOf */.Rb)(result)} ${(0,surface_words/* markText */.PQ)(result, surface)}${sureness}`),
        ...pen.paragraph(`${notes}${needsReview ? ' A person should check this result.' : ''}`, '  '),
        ...pen.section('Evidence', pen.bullets(evidence.map(each => `${surface_words/* RESULT_WORDS */.kC[each.result]}. ${(0,surface_words/* evidenceSentence */.fT)(each)}`))),
        ...pen.section('For the next point', pen.bullets(fixes)),
        ...pen.section('When it applies', pen.paragraph(describes.applies, '  ')),
        ...pen.section('What each score asks', describes.rungs.flatMap((rung, index) => pen.paragraph(rung, `  ${index + 1}  `))),
    ];
}

;// CONCATENATED MODULE: ./src/render/explainers.ts


const EXPLAINERS = [hygieneExplainer, surfaceExplainer];

// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
// EXTERNAL MODULE: ./src/checks/file-guards.ts
var file_guards = __webpack_require__(31510);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/checks/needed.ts
var needed = __webpack_require__(92272);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/model/kinds.ts
var kinds = __webpack_require__(70522);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
;// CONCATENATED MODULE: ./src/scan/explain-file.ts












/** Which checks cover one file of the tree, which may, and why the others do not. */
async function explainFile(checks, path) {
    const { census, layout } = checks.project;
    const file = census.get(path);
    const typed = await (0,ci_commands/* typedRuns */.ZU)(checks);
    const lineOf = (run) => {
        const found = typed.get(run);
        return found ? (0,typed_line/* lineIn */.Wg)(found.cwd, found.command) : (run.trace[0]?.text ?? (0,commands_words/* displayed */.kh)((0,commands_words/* commandLine */.ay)(run.words)));
    };
    const guards = file && (0,file_classes/* isSource */.__)(file) ? await (0,file_guards/* guardsOfFile */.a)(checks, file) : [];
    const covering = await (0,collections/* flatMapInOrder */.bX)(guards, async ({ kind, run, isCertain }) => [
        {
            verdict: isCertain ? 'covers' : 'may-cover',
            command: lineOf(run),
            kind,
            ...(!isCertain && { reason: await doubtAbout(checks, run) }),
        },
    ]);
    const covered = new Set(guards.map(({ run }) => (0,identity/* checkIdOf */.fc)(run)));
    const others = await (0,collections/* flatMapInOrder */.bX)(checks.all, async ({ id, runs }) => {
        const run = runs.find(outcome/* isEnforced */.x5) ?? runs[0];
        if (!run || covered.has(id))
            return [];
        const entry = { command: lineOf(run), kind: (0,identity/* kindOf */.I)(run) };
        if (file && (0,file_classes/* isSource */.__)(file) && kinds/* GUARD_KINDS */.U.some(kind => kind === entry.kind)) {
            const refusal = await (0,file_guards/* refusalOf */.O)(checks, run, file);
            return refusal ? [{ ...entry, verdict: 'does-not', reason: refusal.reason }] : [];
        }
        return (0,outcome/* isEnforced */.x5)(run) && (await (0,needed/* whyNeeded */.y)(checks, run, [path])) ? [{ ...entry, verdict: 'may-cover' }] : [];
    });
    return { path, area: layout.areaOf(path)?.path, verdicts: [...covering, ...others] };
}
async function doubtAbout(checks, run) {
    if (!(0,outcome/* isInvocation */.$o)(run))
        return run.reason;
    const [unread] = (await (0,setups/* setupOf */.N)(checks, run)).unread;
    return unread
        ? `${(0,words/* place */.ik)(unread)} is worked out only when it runs`
        : 'it is not listed, but is checked where a listed file imports it';
}

// EXTERNAL MODULE: ./src/scan/scan.ts
var scan = __webpack_require__(35624);
// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/system/destination.ts
var destination = __webpack_require__(71085);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/scan-options.ts + 3 modules
var scan_options = __webpack_require__(44673);
;// CONCATENATED MODULE: ./src/cli/explain.ts




















async function explainCommand(typed, path, flags) {
    const id = ladder/* MARKER_IDS */.SV.find(each => each === typed.toLowerCase());
    if (id === undefined)
        return explainOther(typed, path, flags);
    const { facts, report, settings } = await (0,scan_options/* withScanOptions */.m)(path, flags, options => (0,scan/* scan */.SQ)({ ...options, path }));
    const area = flags.area === undefined ? undefined : findArea(report, flags.area);
    const marker = (0,score/* scoreMarker */.tZ)(facts, id, area?.name, settings);
    if (marker === undefined)
        throw new Error(`The scan did not read ${id}.`);
    await (0,output/* write */.M9)(renderExplanation(report, { marker, area }, (0,output/* terminalFor */.KC)()));
}
async function explainOther(typed, path, flags) {
    const names = EXPLAINERS.flatMap(explainer => explainer.ids.flatMap(id => [id, (0,hygiene_scale/* shortId */.m_)(id)].map(name => ({ name, id, explainer }))));
    const found = names.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    if (!found && (typed.includes('/') || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(path, typed))))
        return explainPath(typed, path, flags);
    if (!found) {
        const valid = [...ladder/* MARKER_IDS */.SV, ...names.map(({ name }) => name)];
        const isNearest = (id) => id === (0,nearest/* nearest */.p)(typed, valid);
        if (ladder/* MARKER_IDS */.SV.some(isNearest))
            throw unknown('marker', typed, valid);
        if (settings/* SURFACE_DIMENSIONS */.EL.some(isNearest))
            throw unknown('dimension', typed, valid);
        throw unknown('criterion', typed, valid, 'criteria');
    }
    const { id, explainer } = found;
    if (flags.area !== undefined)
        throw new errors/* UsageError */.eb(`${(0,words/* code */.aY)(id)} is judged for the whole repository.`, 'Leave out `--area`.');
    // Explaining judges no gate, so the file's `fail-on` must not ask for another scorecard.
    const { report } = await (0,scan_options/* withScanOptions */.m)(path, { ...flags, only: explainer.scorecard, failOn: settings/* NO_GATE */.g7 }, options => (0,scan/* scanWhatIsThere */.us)({ ...options, path }));
    await (0,output/* write */.M9)(`${explainer.lines(report, id, new terminal_pen/* Pen */.w((0,output/* terminalFor */.KC)())).join('\n')}\n`);
}
/** The file is named from PATH, as git names it from the current directory. A bare repository has only the root. */
async function explainPath(typed, path, flags) {
    const text = await (0,scan_options/* withScanOptions */.m)(path, { ...flags, only: 'levels', failOn: settings/* NO_GATE */.g7 }, options => (0,repository/* withRepository */.B)(path, async (git) => {
        const { checks, report } = await (0,scan/* scanRepository */.Gw)(git, options);
        const { files } = checks.project;
        const root = (0,destination/* checkoutAround */.aG)((0,external_node_path_.resolve)(path));
        const named = [root && (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(path, typed)).replaceAll(external_node_path_.sep, '/'), (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, typed)];
        const file = named.find(each => each && files.exists(each));
        if (file)
            return renderFileExplanation(await explainFile(checks, file), report, (0,output/* terminalFor */.KC)());
        if (named.some(each => each && files.isDirectory(each)))
            throw new errors/* UsageError */.eb(`${(0,words/* code */.aY)(typed)} is a directory.`, 'Name one of its files, or a marker with `--area`.');
        throw new errors/* UsageError */.eb(`There is no file ${(0,words/* code */.aY)(typed)} in the scanned commit.`, 'Check its spelling. For a file that is not committed, add `--worktree`.');
    }));
    await (0,output/* write */.M9)(text);
}
function findArea({ areas }, typed) {
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, typed);
    const area = areas.find(each => each.path === path) ?? areas.find(each => each.name === typed);
    if (area)
        return area;
    throw unknown('area', typed, areas.flatMap(each => [each.path, each.name]));
}
function unknown(what, typed, valid, whats = `${what}s`) {
    const remedy = `Did you mean ${(0,words/* code */.aY)((0,nearest/* nearest */.p)(typed, valid) ?? paths/* ROOT */.Dl)}? \`agent-readiness scan\` lists the ${whats}.`;
    return new errors/* UsageError */.eb(`There is no ${what} ${(0,words/* code */.aY)(typed)}.`, remedy);
}


/***/ }),

/***/ 97732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aS: () => (/* binding */ withComparison),
/* harmony export */   dk: () => (/* binding */ GOAL_UNCONFIRMED),
/* harmony export */   ki: () => (/* binding */ withGate),
/* harmony export */   tU: () => (/* binding */ gatesOnLevels)
/* harmony export */ });
/* unused harmony export REGRESSION_UNCONFIRMED */
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29250);
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34692);
/* harmony import */ var _model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(925);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _scoring_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66919);








const MAX_AREAS_NAMED = 3;
const GOAL_UNCONFIRMED = 'goal-unconfirmed';
const REGRESSION_UNCONFIRMED = 'regression-unconfirmed';
const NO_BASE = {
    code: 'no-base',
    message: 'There is no base to compare with, so the `regression` gate passes.',
};
const JUDGES = {
    goal: (report, settings) => ((0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLevels */ .Q)(report) ? judgeGoal(report, settings) : []),
    'area-goal': (report, settings) => ((0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLevels */ .Q)(report) ? judgeAreaGoals(report, settings) : []),
    regression: report => ((0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLevels */ .Q)(report) ? judgeRegressions(report) : [NO_BASE]),
    drift: judgeDrift,
};
/** The gates of the settings that only a report with levels can fail. */
function gatesOnLevels({ failOn = _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_GATES */ .dA, goal }, hasBase) {
    const isAtStake = { goal: goal !== undefined, 'area-goal': true, regression: hasBase, drift: false };
    return failOn.filter(gate => isAtStake[gate]);
}
const withComparison = (report, comparison, settings) => withGate({ ...report, comparison }, settings);
/** Judges each gate of the settings, in place of any earlier verdict. */
function withGate(report, settings) {
    const { failOn = _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_GATES */ .dA } = settings;
    const verdicts = _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .GATES */ .JH.filter(gate => failOn.includes(gate)).map(gate => ({
        gate,
        found: JUDGES[gate](report, settings),
    }));
    const objections = verdicts.flatMap(({ found }) => found);
    const failed = verdicts.filter(({ found }) => found.some(each => typeof each === 'string')).map(({ gate }) => gate);
    const reasons = objections.filter(each => typeof each === 'string');
    const others = report.warnings.filter(({ code }) => ![GOAL_UNCONFIRMED, REGRESSION_UNCONFIRMED, NO_BASE.code].includes(code));
    return {
        ...report,
        warnings: [...objections.filter(each => typeof each !== 'string'), ...others],
        gate: { passed: reasons.length === 0, failed, reasons },
    };
}
function judgeGoal({ level, levelAtBest, comparison }, { goal, strict }) {
    if (goal === undefined || !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, goal))
        return [];
    const below = `The repository is at ${level}, below its goal ${goal}.${comparison ? ` ${aboutBase(comparison, goal)}` : ''}`;
    return [(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(levelAtBest, goal) ? below : unconfirmed(below, strict)];
}
function aboutBase({ baseLevel, baseLevelAtBest }, goal) {
    if (!(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, goal))
        return `The base met it, at ${baseLevel}.`;
    if ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevelAtBest, goal))
        return `The base was already below it, at ${baseLevel}.`;
    return `The base was already below it, at ${baseLevel}, but only through uncertain markers.`;
}
/** What could not be read fails nothing, unless `strict`. */
function unconfirmed(below, strict) {
    const doubt = `${below} Only uncertain markers stand in the way`;
    if (strict)
        return `${doubt}, and \`strict\` does not excuse them.`;
    return { code: GOAL_UNCONFIRMED, message: `${doubt}, so the gate passes.` };
}
function judgeAreaGoals({ areas, comparison }, settings) {
    const touched = comparison && new Set([...comparison.touchedAreas, ...comparison.areasAdded]);
    const hasGoal = ({ path, counted }) => (0,_scoring_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .ownGoal */ .ot)(path, settings) !== undefined || (counted && settings.goal !== undefined);
    const below = areas.filter(area => (touched?.has(area.path) ?? true) && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(area.level, area.goal) && hasGoal(area));
    const baseLevels = new Map(Object.entries(comparison?.baseAreaLevels ?? {}));
    const past = ({ path, goal }) => {
        if (!comparison)
            return '';
        const before = baseLevels.get(path);
        if (before === undefined)
            return ' (new in this change)';
        return (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(before, goal) ? ' (already below it on the base)' : ' (met on the base)';
    };
    const alike = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(below, area => [area.level, area.goal, (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(area.levelAtBest, area.goal), past(area)].join());
    return [...alike.values()].flatMap(([first, ...rest]) => {
        if (!first)
            return [];
        const [verb, owner] = rest.length ? ['are', 'their'] : ['is', 'its'];
        const names = nameAreas([first, ...rest].map(area => area.path));
        const sentence = `${rest.length ? 'The areas' : 'The area'} ${names} ${verb} at ${first.level}, below ${owner} goal ${first.goal}${past(first)}.`;
        return [(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(first.levelAtBest, first.goal) ? sentence : unconfirmed(sentence, settings.strict)];
    });
}
function unseenRegressions(report) {
    const [hop] = (0,_model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__/* .linesHidingChecks */ .U)(report);
    if (!hop)
        return [];
    const message = `A regression cannot be ruled out: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(hop.text)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(hop)} could not be followed, and may run the checks.`;
    return [{ code: REGRESSION_UNCONFIRMED, message, path: hop.path, line: hop.line }];
}
function judgeRegressions(report) {
    const { areas, comparison } = report;
    if (!comparison)
        return [NO_BASE];
    const pathOf = new Map(areas.map(({ name, path }) => [name, path]));
    const sentence = (summary, moves) => {
        const inAreas = moves.filter(move => move.area !== undefined);
        const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(inAreas.map(({ area = '' }) => pathOf.get(area) ?? area));
        const [how, ...otherWays] = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((inAreas.length ? inAreas : moves).map(move => move.how).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9));
        const where = paths.length ? ` in ${nameAreas(paths)}` : '';
        const more = otherWays.length ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(otherWays.length, 'more cause')})` : '';
        return `This change ${summary}${where}${how ? `: ${how}${more}` : ''}.`;
    };
    const bySummary = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(comparison.regressions, move => move.summary)];
    return [...bySummary.map(([summary, moves]) => sentence(summary, moves)), ...unseenRegressions(report)];
}
function judgeDrift(report) {
    const drift = (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report);
    return drift ? [`${(0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .b)(report) ? 'This change' : 'The repository'} ${drift}.`] : [];
}
function nameAreas(paths) {
    const rest = paths.length - MAX_AREAS_NAMED;
    return (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)([...paths.slice(0, MAX_AREAS_NAMED).map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY), ...(rest > 0 ? [(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(rest, 'other area')] : [])]);
}


/***/ }),

/***/ 66919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ waiverWarnings),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   kT: () => (/* binding */ waiversInForce),
/* harmony export */   ot: () => (/* binding */ ownGoal)
/* harmony export */ });
/* harmony import */ var _project_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34972);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);




const NOTICE_DAYS = 14;
const goalEntries = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ areas = [] }) => (0,_project_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNaming */ .HD)(areas.filter(entry => entry.goal !== undefined), entry => entry.path));
/** The goal that the settings give this very area. */
const ownGoal = (path, settings) => goalEntries(settings)(path)?.goal;
/** Whether one of these waivers covers an area. */
function coveredBy(waivers) {
    if (waivers.some(({ area }) => area === undefined))
        return () => true;
    const waiverOf = (0,_project_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNaming */ .HD)(waivers, ({ area = '' }) => area);
    return path => waiverOf(path) !== undefined;
}
const waiversInForce = ({ waivers = [], strict }, now) => strict ? [] : waivers.filter(({ until }) => (0,_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .isoDate */ ._$)(now) <= until);
function waiverWarnings({ waivers = [], strict }, now) {
    if (strict)
        return [];
    const today = (0,_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .isoDate */ ._$)(now);
    return waivers.flatMap(({ marker, area, until, at }) => {
        const subject = `The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(marker)}${area === undefined ? '' : ` for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(area)}`}`;
        if (until < today) {
            const message = `${subject} ended on ${until}, so the marker counts again. Remove the waiver, or renew it.`;
            return [{ code: 'waiver-expired', message, ...at }];
        }
        const daysLeft = (0,_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .daysBetween */ .YM)(Date.parse(today), Date.parse(until));
        if (daysLeft > NOTICE_DAYS)
            return [];
        const when = daysLeft === 0 ? 'today' : `in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(daysLeft, 'day')}`;
        return [
            {
                code: 'waiver-expiring',
                message: `${subject} ends ${when}, on ${until}. Then the marker counts again.`,
                ...at,
            },
        ];
    });
}


/***/ }),

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   _K: () => (/* binding */ isDrift),
/* harmony export */   f5: () => (/* binding */ driftClause),
/* harmony export */   qK: () => (/* binding */ findingsAtStake),
/* harmony export */   yo: () => (/* binding */ introducedFindings)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _any_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29250);


const isDrift = ({ kind }) => kind !== 'weaker';
/** What a run answers for: what the change introduced, or all without a base. Nothing drifts from no command. */
function findingsAtStake(report) {
    const [{ instructions }, base] = [report, (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report)];
    if (!instructions || instructions.manifests.length === 0)
        return [];
    if (!base && instructions.checks.length === 0)
        return [];
    return instructions.findings.filter(({ introduced }) => !base || introduced);
}
const introducedFindings = (report) => (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? findingsAtStake(report) : [];
/** What fails the `drift` gate. */
const driftOf = (report) => findingsAtStake(report).filter(isDrift);
/** Completes "This change …", or "The repository …" when there is no base. */
function driftClause(report) {
    const [first, ...rest] = driftOf(report);
    const more = rest.length > 0 ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest.length, 'more finding')})` : '';
    return first && `${(0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? 'introduces' : 'has'} drift in the agent instructions, at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(first)}${more}`;
}


/***/ }),

/***/ 70522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ GUARD_KINDS),
/* harmony export */   m: () => (/* binding */ FINDING_KINDS)
/* harmony export */ });
// Apart from the schemas, so that a scan need not load their library.
/** The kinds of check that can guard source, the weightiest first. */
const GUARD_KINDS = ['test', 'typecheck', 'lint', 'format', 'build', 'boundary'];
/** What can be wrong with the instructions, the worst first. */
const FINDING_KINDS = ['stale', 'undeclared', 'disagreement', 'weaker'];


/***/ }),

/***/ 925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ linesHidingChecks)
/* harmony export */ });
const CHECKS = ['verify.tests', 'verify.static-checks'];
/** The lines that hide the checks of the repository or of a touched area that counts, so that a change to those would go unseen. */
function linesHidingChecks({ markers, areas, comparison }) {
    const paths = new Set(comparison?.touchedAreas);
    const touched = new Set(areas.filter(({ path, counted }) => counted && paths.has(path)).map(({ name }) => name));
    return markers
        .filter(({ id, applies, uncertain }) => CHECKS.includes(id) && applies && uncertain)
        .filter(({ area }) => area === undefined || touched.has(area))
        .flatMap(({ unknowns = [] }) => unknowns);
}


/***/ }),

/***/ 87115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ failsRegressionGate),
/* harmony export */   uZ: () => (/* binding */ failsGoalGate),
/* harmony export */   zm: () => (/* binding */ failsTheCheck)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);



const failsRegressionGate = ({ gate }) => gate.failed.includes('regression');
const failsGoalGate = ({ gate }) => gate.failed.includes('goal') || gate.failed.includes('area-goal');
const lostGoal = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((report) => {
    const fell = (before, { level, goal }) => before !== undefined && !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(before, goal) && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(level, goal);
    const { comparison, areas } = report;
    if (!failsGoalGate(report))
        return false;
    // Where the repository was already below its goal, the check would have failed without this change.
    if (report.goalSet && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(report.level, report.goal))
        return fell(comparison?.baseLevel, report);
    return areas.some(area => fell((0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .levelBefore */ .Gd)(report, area), area));
});
/** Whether the check fails because of this regression, rather than for a goal that the base missed too. */
const failsTheCheck = (report, { from, to }) => failsRegressionGate(report) || ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(to, from) && lostGoal(report));


/***/ }),

/***/ 18695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fixesOf),
/* harmony export */   p: () => (/* binding */ waitOf)
/* harmony export */ });
/* harmony import */ var _levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52859);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67708);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56534);







/** The steps of the plan, or the findings where there is none. */
const fixesOf = (report) => (report.plan.length > 0 ? fromPlan(report) : fromFindings(report));
function fromPlan(report) {
    const areas = new Map(report.areas.map(area => [area.name, area]));
    const markerOf = (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_2__/* .readingFinder */ .j)(report.markers);
    return report.plan.flatMap((step, index) => {
        const { markerId } = step;
        const marker = markerOf(markerId, step.areas[0]);
        if (!marker)
            return [];
        const finding = report.findings.find(each => each.markerId === markerId && each.area === step.areas[0]);
        const subject = finding ?? {
            ...marker,
            markerId,
            title: (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(markerId).titles[marker.state],
            location: marker.cause,
        };
        // What the whole repository lacks is not missing "in" one area.
        const isMissingEverywhere = marker.area === undefined && marker.state === 'absent';
        const reached = isMissingEverywhere ? [] : step.areas.flatMap(name => areas.get(name) ?? []);
        return [fixOf(report, subject, reached, [step.fix, ...planGain(report, step, index), ...waitOf(step)].join(' '))];
    });
}
function waitOf({ fix, waitUntil, mustHold = '' }) {
    const value = mustHold.replace(/^./, first => first.toLowerCase());
    const [measure = ''] = value.split(':');
    return [
        ...(waitUntil ? [`It can reach L4 on ${waitUntil}.`] : []),
        ...(fix.includes(measure) ? [] : [`What must hold: ${value}`]),
    ];
}
const raises = (share, report) => `raises the level of areas with ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .shareText */ .Lu)(share)} of ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeOf */ .l2)(report)}`;
function planGain(report, { levelAfter, unlockShare }, index) {
    const { plan, level, areas } = report;
    const rises = levelAfter !== (plan[index - 1]?.levelAfter ?? level);
    const gains = [
        ...(unlockShare > 0 && areas.length > 1 ? [raises(unlockShare, report)] : []),
        ...(rises ? [`takes the repository to ${levelAfter}`] : []),
    ];
    if (gains.length === 0)
        return [];
    return [`${index > 0 ? 'With the steps above, this' : 'This'} ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(gains)}.`];
}
/** Findings that ask for the same change are said once. */
function fromFindings(report) {
    const { findings, areas } = report;
    const placed = findings.flatMap(finding => areas.filter(({ name }) => name === finding.area).map(area => ({ finding, area })));
    const same = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(placed, ({ finding: { markerId, title, fix } }) => JSON.stringify([markerId, title, fix]));
    return [...same.values()].flatMap(group => group.slice(0, 1).map(({ finding }) => {
        const share = shareLifted(group);
        const rise = areas.length > 1 ? raises(share, report) : "raises the repository's level";
        const gain = share > 0 ? `This ${rise}.` : stillNeeded(group);
        return fixOf(report, finding, group.map(({ area }) => area), `${finding.fix} ${gain}`);
    }));
}
function fixOf(report, subject, areas, advice) {
    const { markerId, title, reason, location, evidence } = subject;
    const names = report.areas.length > 1 ? areas.map(area => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .areaLabel */ .Yg)(area))) : [];
    const isWholeFile = location && evidence.sample.includes(location.path);
    return {
        markerId,
        title: title.replace(/\.$/, ''),
        where: names.length > 0 ? ` in ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(names)}` : '',
        reason: restatesAbsence(subject, names) ? undefined : reason,
        advice,
        location: isWholeFile ? { path: location.path } : location,
        command: evidence.command,
        printsValue: evidence.printsValue,
    };
}
/** After "There is no README in `api`", a reason that names nothing but `api` says the same again. */
function restatesAbsence({ markerId, title, reason = '' }, names) {
    return (title === (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(markerId).titles.absent &&
        (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_6__/* .partsOf */ .CI)(reason).every(({ source, code }) => (code === undefined ? !/\d/.test(source) : names.includes(source))));
}
/** Findings that each lift their own area add up. One that reaches further already counts the others. */
function shareLifted(group) {
    const apart = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(group, ({ finding, area }) => finding.unlockShare === area.shareOfChange ? area.shareOfChange : 0);
    return Math.min(1, Math.max(apart, ...group.map(({ finding }) => finding.unlockShare)));
}
function stillNeeded(group) {
    const steps = _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.filter(step => group.some(({ finding, area }) => step !== finding.step && (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsBack */ .it)(area, step)));
    if (steps.length === 0)
        return 'The level rises once more markers of this step do.';
    return `For the level to rise, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(steps.map(_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .stepName */ .u))} must rise too.`;
}


/***/ }),

/***/ 84354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   a2: () => (/* binding */ headlineWithoutLevels),
/* harmony export */   mv: () => (/* binding */ changeVerdict),
/* harmony export */   yx: () => (/* binding */ areaSentences)
/* harmony export */ });
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29250);
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(925);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _blame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87115);
/* harmony import */ var _instructions_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90173);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56534);









/** The first sentence, from where the level's name ends. */
function headline(report, changedPaths) {
    const { comparison, level, gate } = report;
    const drift = (0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? `; ${driftFailure(report)}` : '';
    if (!comparison)
        return `, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}${(0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report) ? ', so the check fails' : ''}${drift}${touchesClause(report, changedPaths)}.`;
    const { baseLevel } = comparison;
    const moved = baseLevel === level ? '' : ` (${(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, level) ? 'up' : 'down'} from ${baseLevel})`;
    const change = changeClause(report, comparison);
    const isToBlame = !gate.passed && comparison.regressions.some(move => (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsTheCheck */ .zm)(report, move));
    if (isToBlame)
        return `${moved}, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}; the check fails because this pull request ${change}${drift}.`;
    const levels = `${moved}, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}${failureClause(report, comparison)}`;
    if (!drift)
        return `${levels}; this pull request ${change}.`;
    return `${levels}${drift}${(0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .levelsMoved */ .vb)(report) ? `; it also ${change}` : ''}.`;
}
/** What the pull request did, and why the gate fails if it is not for that. */
function changeVerdict(report, comparison) {
    const { level, gate } = report;
    const { baseLevel, regressions, cautions = [] } = comparison;
    const drift = (0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report) : undefined;
    const hasNews = regressions.length + cautions.length + comparison.becameUnknown.length > 0 || (!drift && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report));
    const quiet = (0,_model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__/* .linesHidingChecks */ .U)(report).length > 0 ? 'weakens nothing in the part of CI that could be read' : 'weakens no check';
    const did = hasNews ? `${changeClause(report, comparison)}${drift ? `. It also ${drift}` : ''}` : (drift ?? quiet);
    const moved = baseLevel === level ? [] : [`It takes the repository from ${baseLevel} to ${level}.`];
    const isBlamed = regressions.some(move => (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsTheCheck */ .zm)(report, move));
    const goal = (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report) && !isBlamed ? gate.reasons.slice(0, 1) : [];
    return [`This pull request ${did}.`, ...moved, ...goal].join(' ');
}
/** The first sentence of a report that leaves the levels out, from where "Agent readiness:" ends. */
function headlineWithoutLevels(report) {
    const drift = (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_8__/* .baseOf */ .b)(report) && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report);
    const passes = `the check passes${drift ? `, but this pull request ${drift}` : ''}`;
    return [`${(0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? driftFailure(report) : passes}.`, ...(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .noLevelsSentences */ .xM)(report)].join(' ');
}
const driftFailure = (report) => `${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .failsLevelGate */ .v0)(report) ? 'it also fails' : 'the check fails'} because ${(0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_8__/* .baseOf */ .b)(report) ? 'this pull request' : 'the repository'} ${(0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report)}`;
function touchesClause(report, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .touchedAreas */ .Xh)(report, changedPaths);
    if (report.areas.length < 2 || touched.size === 0)
        return '';
    const areas = (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .rankAreas */ .VB)(report, touched).slice(0, touched.size);
    return `; this pull request touches ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(areas.map(area => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .areaLabel */ .Yg)(area))} (${area.level})`))}`;
}
function failureClause(report, { baseLevel }) {
    const { level, goal, goalSet } = report;
    if (!(0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report))
        return '';
    if (!goalSet || !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, goal))
        return ', but the check fails because a touched area is below its goal';
    return `${(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, goal) ? ' as it was before' : ''}, so the check fails`;
}
/** The weightiest thing that the pull request did. */
function changeClause(report, comparison) {
    const firstOf = (kind, noun) => {
        const [first, ...rest] = (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .editsOf */ .t7)(report, kind);
        return first && `${(0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .effectClause */ .XF)(first)}${rest.length > 0 ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest.length, `more ${noun}`)})` : ''}`;
    };
    const [unknown] = (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .editsOf */ .t7)(report, 'becameUnknown');
    return (firstOf('regressions', 'regression') ||
        (!(0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report)) ||
        firstOf('cautions', 'caution') ||
        (unknown && (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .effectClause */ .XF)(unknown)) ||
        firstOf('improvements', 'improvement') ||
        (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(areaChanges(comparison)) ||
        quietClause(report));
}
function quietClause(report) {
    if ((0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .levelsMoved */ .vb)(report))
        return 'moves a level, but causes no regression';
    return (0,_model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__/* .linesHidingChecks */ .U)(report).length > 0
        ? 'changes nothing in the part of CI that could be read'
        : 'does not change it';
}
/** Each completes "This pull request …". */
function areaChanges({ areasAdded, areasRemoved, areasRenamed }) {
    const say = (verb, names) => names.length > 0 ? [`${verb} the ${names.length > 1 ? 'areas' : 'area'} ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(names)}`] : [];
    const renamed = areasRenamed.map(({ from, to }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(from)} to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(to)}`);
    return [...say('adds', areasAdded.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)), ...say('removes', areasRemoved.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)), ...say('renames', renamed)];
}
const areaSentences = ({ comparison }) => comparison ? areaChanges(comparison).map(change => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalised */ .Iu)(change)}.`) : [];


/***/ }),

/***/ 30397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   PQ: () => (/* binding */ markText),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   Rd: () => (/* binding */ differenceClause),
/* harmony export */   SM: () => (/* binding */ categoriesOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   cy: () => (/* binding */ evidenceSentences),
/* harmony export */   g2: () => (/* binding */ flagSentence),
/* harmony export */   o1: () => (/* binding */ topGains),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* harmony import */ var _model_hygiene_scale_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81781);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34692);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




const MAX_SUGGESTIONS = 5;
const scoreText = ({ overall_score: score, tier }) => score === null ? 'no score' : `${score} of 100 (${tier})`;
function overview({ tier, overall_note: note, core_score: core }) {
    const meaning = tier && `Going by these habits alone, ${_model_hygiene_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .TIER_MEANINGS */ .Mg[tier]}.`;
    return [meaning, note, core !== null && `The 14 core criteria alone give ${core}.`].filter(Boolean).join(' ');
}
const labelOf = (id, name) => `${(0,_model_hygiene_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .shortId */ .m_)(id)} ${name}`;
const categoriesOf = ({ categories }) => _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .HYGIENE_CATEGORIES */ .XB.map(id => ({ ...categories[id], name: _model_hygiene_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_NAMES */ .ku[id] }));
const resultsOf = (hygiene) => categoriesOf(hygiene).flatMap(({ criteria }) => Object.entries(criteria));
function markText(id, { status, score, max }, { comparison }) {
    if (status !== 'scored')
        return status === 'unmeasured' ? 'not measured' : 'not applicable';
    const change = comparison?.changes.find(({ criterion }) => criterion === id);
    return `${score} of ${max}${change ? ` (was ${change.from})` : ''}`;
}
function differenceClause({ difference, compared, changes }) {
    const over = `over the ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(compared.length, 'criterion', 'criteria')} that both sides measured`;
    if (changes.length === 0)
        return `no change from the base ${over}`;
    const amount = difference === 0 ? 'level with' : `${difference > 0 ? 'up' : 'down'} ${Math.abs(difference)} from`;
    const moved = changes.map(({ criterion, name, from, to }) => `${labelOf(criterion, name)} ${from} → ${to}`);
    return `${amount} the base ${over}: ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(moved)}`;
}
const flagSentence = ({ reason, pointers }) => pointers.length === 0 ? reason : `${reason} Start at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(pointers.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik))}.`;
/** What was found, and where. Below full marks, also what they take and how to get there. */
function evidenceSentences(result, withPlace = true) {
    if (result.status !== 'scored')
        return [result.evidence];
    const { found, threshold, fix, path, line, score, max } = result;
    const at = withPlace && path !== undefined && !found.includes((0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)({ path, line })) ? ` (at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)({ path, line })})` : '';
    return [`Found ${found}${at}.`, ...(score < max ? [`For full marks: ${threshold}.`, `Fix: ${fix}.`] : [])];
}
const topGains = ({ suggestions }) => suggestions
    .slice(0, MAX_SUGGESTIONS)
    .map(({ criterion, name, gain, fix }) => ({ gain, sentence: `${labelOf(criterion, name)}: ${fix}.` }));


/***/ }),

/***/ 90173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ listedFindings),
/* harmony export */   B6: () => (/* binding */ filesSentence),
/* harmony export */   GB: () => (/* binding */ failsDriftGate),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   U$: () => (/* binding */ FINDING_TITLES),
/* harmony export */   sy: () => (/* binding */ newness)
/* harmony export */ });
/* unused harmony export describeDrift */
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56534);



const MAX_DESCRIBED = 10;
const FINDING_TITLES = {
    stale: 'Stale command',
    undeclared: 'Undeclared CI gate',
    disagreement: 'Instruction files disagree',
    weaker: 'Weaker than CI',
};
const failsDriftGate = ({ gate }) => gate.failed.includes('drift');
/** "14 of 17 points (workable), down 3 from the base". */
function scoreText({ readiness: { total, possible, grade }, base_total: before = total }) {
    return [`${total} of ${possible} points (${grade})`, (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .shiftClause */ .SV)(total - before)].filter(Boolean).join(', ');
}
function filesSentence({ manifests }) {
    if (manifests.length > 0)
        return `Read from ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(manifests.map(({ path }) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)))}.`;
    return `There is no instruction file; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('agent-readiness generate agents-md')} drafts one from CI.`;
}
/** What the change introduced comes first. Without a file, the one thing to do is to write it. */
const listedFindings = ({ findings, manifests }) => manifests.length === 0 ? [] : findings.toSorted((a, b) => Number(b.introduced ?? 0) - Number(a.introduced ?? 0));
/** Each finding that fails the check, with its cause and its fix, in plain sentences. */
function describeDrift(report) {
    const drift = failsDriftGate(report) ? driftOf(report) : [];
    return [
        ...drift.slice(0, MAX_DESCRIBED).map(finding => `${place(finding)}: ${finding.message} Fix: ${finding.fix}`),
        ...(drift.length > MAX_DESCRIBED ? [`The job summary has ${drift.length - MAX_DESCRIBED} more.`] : []),
    ];
}
const newness = ({ introduced }) => (introduced ? ' (new in this change)' : '');


/***/ }),

/***/ 89498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ causePlace),
/* harmony export */   E1: () => (/* binding */ MOVE_KINDS),
/* harmony export */   Gd: () => (/* binding */ levelBefore),
/* harmony export */   H_: () => (/* binding */ untoldCauses),
/* harmony export */   XF: () => (/* binding */ effectClause),
/* harmony export */   XG: () => (/* binding */ orderAreas),
/* harmony export */   XZ: () => (/* binding */ effectSentence),
/* harmony export */   Yo: () => (/* binding */ moveLabel),
/* harmony export */   _3: () => (/* binding */ MOVE_TITLES),
/* harmony export */   kL: () => (/* binding */ causesSentence),
/* harmony export */   o8: () => (/* binding */ effectTitle),
/* harmony export */   r6: () => (/* binding */ alsoSentence),
/* harmony export */   t7: () => (/* binding */ editsOf),
/* harmony export */   vb: () => (/* binding */ levelsMoved),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* unused harmony exports hasMoved, describeRegressions, causeKey */
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56534);





/** The lists of a comparison with their titles, the worst first. */
const MOVE_TITLES = {
    regressions: 'Regressions',
    cautions: 'Cautions',
    becameUnknown: 'Became unknown',
    improvements: 'Improvements',
};
const MOVE_KINDS = Object.keys(MOVE_TITLES);
/** A check that was hidden has an entry of its own, which says more than its markers do. */
function movesOf({ comparison }, kind) {
    const { regressions = [], cautions = [] } = comparison ?? {};
    const isTold = kind === 'becameUnknown' && [...regressions, ...cautions].some(each => each.kind === 'check-hidden');
    return (!isTold && comparison?.[kind]) || [];
}
/** Whether the pull request did anything that is worth a comment. */
const hasMoved = (report) => introducedFindings(report).length > 0 ||
    (showsLevels(report) ? levelsMoved(report) : report.warnings.some(isLoosening));
function levelsMoved(report) {
    const { comparison, level, areas, warnings } = report;
    if (!comparison)
        return false;
    const { areasAdded, areasRemoved, areasRenamed } = comparison;
    return ([...MOVE_KINDS.map(kind => movesOf(report, kind)), areasAdded, areasRemoved, areasRenamed].some(list => list.length > 0) ||
        comparison.baseLevel !== level ||
        areas.some(area => levelBefore(report, area) !== undefined) ||
        warnings.some(_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoosening */ .f_));
}
/** The area's level on the base, when that was another. */
function levelBefore({ comparison }, { path, level }) {
    const before = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ownValue */ .eC)(comparison?.baseAreaLevels ?? {}, path);
    return before === level ? undefined : before;
}
/** Touched areas first, and within both groups those whose level moved. */
function orderAreas(report, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedAreas */ .Xh)(report, changedPaths);
    const weight = (area) => (touched.has(area) ? 2 : 0) + (levelBefore(report, area) ? 1 : 0);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .rankAreas */ .VB)(report).sort((a, b) => weight(b) - weight(a));
}
/** Each regression with its cause and its fix, in plain sentences. A fix that mends several is said once. */
function describeRegressions(report) {
    const byFix = groupBy(editsOf(report, 'regressions'), edit => edit.move.fix ?? edit);
    return [...byFix.values()].map(edits => {
        const sentences = edits.flatMap(edit => [effectSentence(edit), causesSentence(edit.move), alsoSentence(edit)]);
        const fix = edits[0]?.move.fix;
        return unique([...sentences, fix && `Fix: ${fix}`])
            .filter(Boolean)
            .join(' ');
    });
}
const effectsByKind = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((_report) => new Map());
const effectsOf = (report, kind) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(effectsByKind(report), kind, () => groupMoves(report, kind));
/** The tests first, since every other check leans on them, then by how far the level moved. */
function groupMoves(report, kind) {
    const ranks = new Map((0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .rankAreas */ .VB)(report).map((area, rank) => [area.name, { area, rank }]));
    const readings = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(report.markers, ({ id }) => id);
    const effects = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(movesOf(report, kind), ({ markerId }) => markerId)].flatMap(([id, moves]) => {
        const ownReadings = readings.get(id)?.filter(({ area }) => area !== undefined).length ?? 0;
        const isInherited = ownReadings < report.areas.length;
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(withoutEcho(moves), move => editOf(move) + (move.kind ? move.summary : '')).values()].flatMap(group => {
            const names = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(group.map(({ area }) => area).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9));
            const everywhere = names.length === report.areas.length || (isInherited && names.length < group.length);
            const named = everywhere ? [] : names.flatMap(name => ranks.get(name) ?? []);
            const areas = named.sort((a, b) => a.rank - b.rank).map(({ area }) => area);
            const move = group.find(({ area }) => area === areas[0]?.name) ?? group[0];
            return move ? [{ move, areas }] : [];
        });
    });
    const weight = ({ move }) => move.markerId === 'verify.tests' ? Number.MAX_SAFE_INTEGER : Math.abs((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(move.from) - (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(move.to));
    return effects.sort((a, b) => weight(b) - weight(a));
}
function editsOf(report, kind) {
    const edits = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(effectsOf(report, kind), effect => effect.move.causes.length > 0 ? editOf(effect.move) : effect);
    return [...edits.values()].flatMap(([first, ...also]) => (first ? [{ ...first, also }] : []));
}
const causeKey = ({ path, line, deleted }) => `${deleted ? '-' : '+'}${line}:${path}`;
const editOf = ({ causes, summary }) => JSON.stringify(causes.length > 0 ? causes.map(causeKey).sort() : summary);
/** Leaves out the repository's move when it only adds up the separate edits of its areas. */
function withoutEcho(moves) {
    const whole = moves.find(({ area }) => area === undefined);
    const parts = moves.filter(move => move !== whole);
    if (!whole || whole.causes.length === 0 || (whole.kind && whole.kind !== 'marker-dropped'))
        return moves;
    const told = new Set(parts.flatMap(({ causes }) => causes.map(causeKey)));
    const edit = editOf(whole);
    const isEcho = whole.causes.every(cause => told.has(causeKey(cause))) && !parts.some(part => editOf(part) === edit);
    return isEcho ? parts : moves;
}
/** "stops enforcing the tests of `packages/api`". */
function effectTitle({ move: { summary }, areas }) {
    if (areas.length === 0)
        return summary;
    return `${summary} ${summary.endsWith(' the tests') ? 'of' : 'in'} ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(areas.map(area => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .areaLabel */ .Yg)(area))))}`;
}
/** Completes "This pull request …". */
const effectClause = (effect) => [effectTitle(effect), effect.move.how].filter(Boolean).join(': ');
const effectSentence = (effect) => `This pull request ${effectClause(effect)}.`;
/** What stands in brackets after a title: the kind, and the marker where its level moved. */
function moveLabel({ kind, markerId, from, to }) {
    const moved = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(markerId)}, ${from === to ? `still ${to}` : `${from} → ${to}`}`;
    return kind ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(kind)}${from === to ? '' : `; ${moved}`}` : moved;
}
function alsoSentence({ areas, also }) {
    const isSamePlace = (other) => other.areas.length === areas.length && other.areas.every((area, index) => area === areas[index]);
    const titles = also.map(other => (isSamePlace(other) ? other.move.summary : effectTitle(other)));
    return also.length > 0 ? `It also ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(titles)}.` : '';
}
/** The causes that `how` does not name already. */
function untoldCauses({ how, causes }) {
    const [first, ...rest] = causes;
    return first && how?.includes((0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(first)) ? rest : causes;
}
const causePlace = (cause) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(cause)}${cause.deleted ? ' (deleted)' : ''}`;
/** Where to look, unless `how` says so. */
const causesSentence = ({ how, causes }) => !how && causes.length > 0 ? `See ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(causes.map(causePlace))}.` : undefined;


/***/ }),

/***/ 4849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: () => (/* binding */ byCommand),
/* harmony export */   gG: () => (/* binding */ nothingToPass),
/* harmony export */   gH: () => (/* binding */ mustPassOf),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES),
/* harmony export */   y4: () => (/* binding */ MUST_PASS)
/* harmony export */ });
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38644);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56534);





const MUST_PASS = 'What a pull request must pass';
const MAX_CHAINS = 3;
const KIND_NAMES = {
    test: 'tests',
    typecheck: 'types',
    lint: 'lint',
    format: 'formatting',
    build: 'build',
    docs: 'docs',
    boundary: 'import boundaries',
    audit: 'audit',
    custom: "a check of the repository's own",
};
/** A step that only CI can run is named as the pipeline has it. */
const lineOf = ({ run }) => run.ciOnly ? (run.trace[0]?.text ?? run.command) : (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(run.cwd, run.command);
function sentenceOf(line, entries) {
    const work = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, ({ check }) => check.kind)].map(([kind, some]) => {
        const tools = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(some.flatMap(({ check }) => check.tool ?? []));
        return tools.length > 0 ? `${KIND_NAMES[kind]} (${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(tools)})` : KIND_NAMES[kind];
    });
    const dirs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(entries.map(({ check }) => check.dir));
    const [dir = _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl] = dirs;
    const isPlain = dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl || dir === entries[0]?.run.cwd;
    const where = dirs.length > 1 ? ` in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(dirs.length, 'directory', 'directories')}` : isPlain ? '' : ` in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(dir)}`;
    const [filter] = entries.every(({ run }) => run.filters) ? (entries[0]?.run.filters ?? []) : [];
    const when = filter ? `, when the path filter at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(filter)} matches` : '';
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(line)}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(work)}${where}${when}${entries.every(({ run }) => run.ciOnly) ? ', in CI only' : ''}.`;
}
function byCommand({ checks = [] }) {
    const entries = checks.flatMap(check => check.runs.filter(run => !run.blocker).map(run => ({ check, run })));
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, lineOf)];
}
/** The enforced checks, by the command that a person types. */
function mustPassOf(report) {
    return byCommand(report).map(([line, same]) => {
        const chains = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(same, ({ check }) => check.id).map(({ run }) => run.trace);
        const distinct = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(chains, trace => JSON.stringify(trace));
        const rest = distinct.length - MAX_CHAINS;
        return {
            sentence: sentenceOf(line, same),
            chains: distinct.slice(0, MAX_CHAINS),
            ...(rest > 0 && { more: `The JSON report has ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(rest, 'more chain')}.` }),
        };
    });
}
/** For a scan that found none. A payload does not say. */
const nothingToPass = ({ checks }) => checks && 'No check was found that can fail a pull request.';


/***/ }),

/***/ 28637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lr: () => (/* binding */ isRated),
/* harmony export */   O3: () => (/* binding */ decisiveOf),
/* harmony export */   PQ: () => (/* binding */ markText),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   Rb: () => (/* binding */ barOf),
/* harmony export */   Rd: () => (/* binding */ differenceClause),
/* harmony export */   U7: () => (/* binding */ reviewSentence),
/* harmony export */   fT: () => (/* binding */ evidenceSentence),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   kC: () => (/* binding */ RESULT_WORDS),
/* harmony export */   mm: () => (/* binding */ totalSentence)
/* harmony export */ });
/* harmony import */ var _model_surface_scale_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7753);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56534);



const STATUS_WORDS = {
    scored: 'scored',
    not_applicable: 'not applicable',
    not_measured: 'not measured',
    failed: 'failed',
};
const RESULT_WORDS = { met: 'Met', unmet: 'Unmet', waived: 'Waived', not_applicable: 'Left out' };
const ratingText = (overall) => overall ? `${overall.scaledScore} of ${_model_surface_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .SCALE */ .Xt} (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(overall.rating)})` : 'no score';
const withStatus = ({ dimensions }, wanted) => dimensions.filter(({ status }) => status === wanted);
/** A rating from one dimension, with ten unknown, would say nothing of the project. */
const isRated = (surface) => withStatus(surface, 'not_measured').length <= withStatus(surface, 'scored').length;
const scoreText = (surface) => isRated(surface)
    ? ratingText(surface.overall)
    : `not rated (${withStatus(surface, 'not_measured').length} of ${surface.dimensions.length} not measured)`;
function totalSentence(surface) {
    const { overall } = surface;
    if (!overall)
        return 'No dimension is scored.';
    const earned = `${overall.rawScore} of ${overall.maxApplicable} points`;
    return isRated(surface)
        ? `The scored dimensions earn ${earned}, scaled to ${_model_surface_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .SCALE */ .Xt}.`
        : `What was measured earns ${earned}, and is too little for a rating.`;
}
function barOf({ status, score }) {
    if (score === null)
        return status === 'not_applicable' ? '[---]' : '[???]';
    return `[${'#'.repeat(score).padEnd(_model_surface_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .TOP_SCORE */ .bd, '.')}]`;
}
function markText({ id, status, score }, { comparison }) {
    const before = comparison?.dimensions.find(each => each.id === id)?.scoreBefore ?? null;
    const was = comparison && before !== score ? ` (was ${before ?? 'not scored'})` : '';
    if (status === 'not_measured')
        return `${STATUS_WORDS[status]}${was}`;
    return `${status === 'not_applicable' ? 'n/a' : `${score ?? '?'}/${_model_surface_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .TOP_SCORE */ .bd}`}${was}`;
}
/** Each dimension whose score moved, then each that began or ceased to be scored. */
function changesOf({ comparison }) {
    if (!comparison)
        return [];
    const scoreOf = (id) => comparison.dimensions.find(each => each.id === id)?.scoreAfter;
    return [
        ...comparison.dimensions
            .filter(({ delta }) => delta !== 0)
            .map(({ name, scoreBefore, scoreAfter }) => `${name} ${scoreBefore} → ${scoreAfter}`),
        ...comparison.applicabilityChanges.map(({ id, name, from, to }) => `${name} ${STATUS_WORDS[from]} → ${scoreOf(id) ?? STATUS_WORDS[to]}`),
    ];
}
function differenceClause(surface) {
    if (!surface.comparison)
        return undefined;
    const changes = changesOf(surface);
    if (changes.length === 0)
        return 'no change from the base';
    return `${isRated(surface) ? `the base had ${ratingText(surface.comparison.before)}` : 'against the base'}: ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(changes)}`;
}
function reviewSentence({ dimensions }) {
    const names = dimensions
        .filter(({ needsReview, status }) => needsReview && status !== 'not_measured')
        .map(({ name }) => name);
    return names.length > 0 ? `Confidence is low, so a person should check ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(names)}.` : undefined;
}
const evidenceSentence = ({ description, path, line, location }) => `${description} (${path === undefined ? `searched ${location}` : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)({ path, line })})`;
/** What stands in the way of the next point, or else the last thing that was proved. */
const decisiveOf = ({ evidence }) => evidence.find(({ result }) => result === 'unmet') ??
    evidence.findLast(({ result }) => result === 'met') ??
    evidence[0];


/***/ }),

/***/ 15408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ loosenedLines),
/* harmony export */   SA: () => (/* binding */ editLines),
/* harmony export */   Sw: () => (/* binding */ moveSections),
/* harmony export */   dk: () => (/* binding */ changeSections)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84354);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




const MAX_CAUSES = 10;
const MAX_CAUSE_LENGTH = 80;
const INDENT = '    ';
const moreInJson = (count) => count > 0 ? [`${count} more; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('--format json')} has them all.`] : [];
function moveSections(pen, editsFor) {
    return _moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_KINDS */ .E1.flatMap(kind => pen.section(_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_TITLES */ ._3[kind], editsFor(kind).flatMap(edit => editLines(edit, kind, pen, MAX_CAUSES))));
}
/** What the pull request did, then the waivers in force. */
function changeSections(report, pen) {
    const { warnings, waivers } = report;
    const waived = [...waivers.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverSentence */ .ER), ...warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboutWaiver */ .GH).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)];
    return [
        ...moveSections(pen, kind => (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .editsOf */ .t7)(report, kind)),
        ...pen.section('Areas', pen.bullets((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .areaSentences */ .yx)(report))),
        ...pen.section('Waivers', pen.bullets(waived)),
    ];
}
const loosenedLines = ({ warnings }, pen) => pen.section('Loosened settings', pen.bullets(warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoosening */ .f_).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)));
/** Without `maxCauses`, the title alone. */
function editLines(edit, kind, pen, maxCauses) {
    const { how, reason = '', fix } = edit.move;
    const causes = (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .untoldCauses */ .H_)(edit.move);
    const title = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)((0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .effectTitle */ .o8)(edit))} (${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveLabel */ .Yo)(edit.move).replaceAll('`', '')})`;
    const heading = pen.paragraph(title, '  - ', kind === 'regressions' ? pen.paint.red : pen.paint.bold);
    if (maxCauses === undefined)
        return heading;
    const lines = causes
        .slice(0, maxCauses)
        .map(cause => `${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .causePlace */ .$M)(cause)}${cause.text.trim() && `: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause.text, MAX_CAUSE_LENGTH))}`}`);
    return [
        ...heading,
        ...pen.paragraph(`${how ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(how)}.` : reason} ${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .alsoSentence */ .r6)(edit)}`, INDENT),
        ...[...lines, ...moreInJson(causes.length - maxCauses)].flatMap(line => pen.paragraph(line, INDENT, pen.paint.dim)),
        ...pen.paragraph(kind === 'improvements' ? '' : (fix ?? ''), `${INDENT}Fix: `),
    ];
}


/***/ }),

/***/ 25698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Pen)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74292);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);





const LEVEL_COLOURS = { L1: 'red', L2: 'yellow', L3: 'green', L4: 'cyan' };
const GAP = '  ';
/** A code span is part of one word, so that a command is never broken over two lines. */
function wordsOf(sentence) {
    const words = [''];
    for (const { source, code } of (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence)) {
        const [first, ...rest] = code === undefined ? source.split(/\s+/) : [source];
        words[words.length - 1] += first ?? '';
        for (const word of rest)
            words.push(word);
    }
    return words.filter(Boolean);
}
/** Lays out text for a terminal. Whatever it is given is made safe first and coloured after. */
class Pen {
    terminal;
    maxRows;
    paint;
    constructor(terminal, maxRows = Number.POSITIVE_INFINITY) {
        this.terminal = terminal;
        this.maxRows = maxRows;
        this.paint = picocolors__WEBPACK_IMPORTED_MODULE_3___default().createColors(terminal.colour);
    }
    /** A pen that cuts each paragraph after so many rows, between words and never inside a command. */
    within(rows) {
        return new Pen(this.terminal, rows);
    }
    /** The terminal wraps a line that is too long for it. */
    rowsOf(lines) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(lines, line => Math.max(1, Math.ceil((0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(line) / this.terminal.width)));
    }
    fits(lines) {
        return this.rowsOf(lines) === lines.length;
    }
    level(level) {
        return this.paint[LEVEL_COLOURS[level]];
    }
    /** Wraps a sentence; lines after the first are indented as far as `lead` reaches. */
    paragraph(sentence, lead = '', paint = String) {
        const room = this.terminal.width - lead.length;
        const lines = [];
        for (const word of wordsOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence))) {
            const last = lines.at(-1);
            if (last !== undefined && last.length + 1 + word.length <= room)
                lines[lines.length - 1] = `${last} ${word}`;
            else
                lines.push(word);
        }
        const indent = ' '.repeat(lead.length);
        return this.cut(lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om), indent).map((line, index) => `${index === 0 ? lead : indent}${paint(line)}`);
    }
    cut(lines, indent) {
        if (this.maxRows === Number.POSITIVE_INFINITY)
            return lines;
        const isShort = (some) => this.rowsOf(some.map(line => indent + line)) <= this.maxRows;
        if (lines.length <= this.maxRows && isShort(lines))
            return lines;
        const kept = lines.slice(0, this.maxRows).map(wordsOf);
        for (let last = kept.at(-1); last; last = kept.at(-1)) {
            const marked = kept.map(words => [...words, ...(words === last ? ['…'] : [])].join(' '));
            if (isShort(marked))
                return marked;
            last.pop();
            if (last.length === 0)
                kept.pop();
        }
        return ['…'];
    }
    bullets(sentences) {
        return sentences.flatMap(sentence => this.paragraph(sentence, '  - '));
    }
    table(rows) {
        const measured = rows.map(row => row.map(cell => {
            const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om)(cell.text);
            return { ...cell, text, width: (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text) };
        }));
        const widths = [];
        for (const row of measured)
            for (const [i, { width }] of row.entries())
                widths[i] = Math.max(widths[i] ?? 0, width);
        return measured.map(row => {
            const cells = row.map(({ text, width, paint = String, alignRight }, i) => {
                const padding = ' '.repeat((widths[i] ?? width) - width);
                const painted = text && paint(text);
                return alignRight ? padding + painted : painted + padding;
            });
            return `${GAP}${cells.join(GAP)}`.trimEnd();
        });
    }
    /** After an empty line. */
    apart(lines) {
        return lines.length > 0 ? ['', ...lines] : [];
    }
    /** Nothing when there are no lines. */
    section(title, lines) {
        return lines.length > 0 ? ['', this.paint.bold(title), ...lines] : [];
    }
}


/***/ })

};
