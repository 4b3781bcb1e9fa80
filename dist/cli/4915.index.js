export const id = 4915;
export const ids = [4915,9340];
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

/***/ 54908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ describeChecks)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _ci_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75912);
/* harmony import */ var _retype_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65908);





function describeRun(run, typed) {
    const { job, trace, blocker, filters } = run;
    return {
        command: typed?.command ?? (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)(run.words)),
        cwd: typed?.cwd ?? run.cwd,
        ...(!typed && { ciOnly: true }),
        ...(job && { job: { provider: job.provider, path: job.path, line: job.line, name: job.name } }),
        trace: [...trace],
        ...(filters.length > 0 && { filters: filters.map(({ at }) => at) }),
        ...(blocker && { blocker: { cause: blocker.cause, reason: blocker.reason, at: blocker.at } }),
    };
}
/** The checks as the report gives them. */
async function describeChecks(checks) {
    const typed = await (0,_ci_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .typedRuns */ .ZU)(checks);
    const rank = (run) => ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnforced */ .x5)(run) ? 0 : 4) + (typed.has(run) ? 0 : 2) + Math.min(run.filters.length, 1);
    return checks.all.flatMap(({ id, runs }) => {
        const ranked = runs.toSorted((a, b) => rank(a) - rank(b));
        const [best] = ranked;
        if (!best)
            return [];
        const { command, cwd, ciOnly } = describeRun(best, typed.get(best));
        const known = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(best) ? best : undefined;
        return {
            id,
            kind: known && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isGateKind */ .gj)(known.kind) ? known.kind : 'custom',
            tool: known?.tool ?? null,
            dir: best.cwd,
            command,
            cwd,
            ...(ciOnly && { ciOnly }),
            enforced: (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnforced */ .x5)(best),
            // Rows of a matrix differ in their words alone.
            runs: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(ranked.map(run => describeRun(run, typed.get(run))), ({ trace, ...rest }) => JSON.stringify([rest.ciOnly ? '' : rest.command, rest.cwd, rest.blocker, trace.map(_retype_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$)])),
        };
    });
}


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

/***/ 79031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q5: () => (/* binding */ findGuards),
/* harmony export */   f3: () => (/* binding */ suitesOf),
/* harmony export */   g0: () => (/* binding */ guardsOf)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64065);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80724);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48579);







const kinds = ['test'];
const allTests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ project }) => {
    const files = project.census.files.filter(file => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsTests */ .S1)(file) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isBenchmark */ .mu)(file.path));
    return files.length > 0 ? [{ tie: 'own', files }] : [];
});
/** The tests of an area, or all of them. */
const suitesOf = (checks, area) => area ? checks.project.layout.testsOf(area) : allTests(checks);
/** A test tree that many areas share is searched only once. */
const runsOfTests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((tests) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .select */ .Lt)(checks, checks.reaching(kinds, tests), [tests], 'these tests')));
/** Whether a run passes over the area: it is excluded, or is not among the projects that the run builds. */
function passesOver(run, area) {
    const { paths, except = [], families = [] } = run.reach;
    const builds = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)(run) && paths.length > 1 && families.some(each => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOf */ .Mg)(each).kind === 'compiled');
    return (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .liesInAny */ .$P)(area.path, except) || (builds && !(0,_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceOf */ .vz)(area).some(({ path }) => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, path)));
}
/** The test runs that guard an area, on any trigger and before their path filters. */
async function guardsOf(checks, area) {
    const suites = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(suitesOf(checks, area), async ({ tie, files }) => [
        { tie, ...(await runsOfTests(checks)(files)) },
    ]);
    const own = suites.find(({ tie }) => tie === 'own');
    const isLeftOut = own !== undefined && checks.judge(own.taking, { kinds, area }).enforced.length === 0;
    const taking = suites.flatMap(({ tie, taking }) => tie !== 'nearby' ? taking : taking.filter(run => area && !isLeftOut && !passesOver(run, area)));
    return { taking: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(taking), refusing: suites[0]?.refusing ?? [] };
}
/** The runs that guard an area, or run any test. Those of its own tests come first. */
async function findGuards(checks, area) {
    const { taking, refusing } = await guardsOf(checks, area);
    return (0,_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .withRefusals */ ._E)(checks.judge(taking, { kinds, area }), refusing);
}


/***/ }),

/***/ 48579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   _E: () => (/* binding */ withRefusals),
/* harmony export */   bg: () => (/* binding */ findCovering)
/* harmony export */ });
/* harmony import */ var _commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17301);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64065);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69886);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80724);
/* harmony import */ var _setups_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95935);











/** Up to this many files, trying each is cheaper than listing what a run reaches. */
const FEW_FILES = 500;
const pathsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((list) => new Set(list.map(({ path }) => path)));
function* reachedIn({ project: { files } }, { reach }, list) {
    const wanted = pathsOf(list);
    const places = list.length > FEW_FILES
        ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(reach.paths.map(_support_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globBase */ .EI)).map(base => (files.exists(base) ? [base] : files.under(base)))
        : [wanted];
    for (const paths of places)
        for (const path of paths)
            if (wanted.has(path) && (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(reach, path))
                yield path;
}
/** Each run is asked about the first of `lists` that it reaches, and only until it selects a file. */
async function select(checks, runs, lists, subject) {
    const taking = [];
    const refusing = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .flatMapInOrder */ .bX)(runs, async (run) => {
        const selectors = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isInvocation */ .$o)(run) ? (await (0,_setups_js__WEBPACK_IMPORTED_MODULE_9__/* .setupOf */ .N)(checks, run)).selectors : [];
        const refused = selectors.length > 0 ? firstRefused(checks, run, selectors, lists) : undefined;
        if (refused === undefined)
            taking.push(run);
        if (refused === undefined || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isInvocation */ .$o)(run) || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isEnforced */ .x5)(run))
            return [];
        const at = selectors.find(each => each.at && !each.admits(refused))?.at;
        if (!at)
            return [];
        const fix = `Have ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .place */ .ik)(at)} select ${subject}, or add a step that does.`;
        return [{ ...run, blocker: { cause: 'switched-off', at, reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .place */ .ik)(at)} leaves out ${subject}`, fix } }];
    });
    return { taking, refusing };
}
/** Undefined when the run selects a file. */
function firstRefused(checks, run, selectors, lists) {
    for (const list of lists) {
        let first;
        for (const path of reachedIn(checks, run, list)) {
            if ((0,_commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsAll */ ._f)(selectors, path))
                return undefined;
            first ??= path;
        }
        if (first)
            return first;
    }
    return undefined;
}
/** A run that cannot fail says more about what to mend than one that is about other files. */
const withRefusals = (found, refusing) => ({
    ...found,
    blocked: [...found.blocked, ...refusing],
});
const allSource = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ files }) => files.filter(_project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isSource */ .__));
/** Each proposed fix asks again, with checks of its own. */
const programAmong = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ areaOf }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((source) => source.filter(file => (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__/* .isProgramIn */ .e2)(areaOf(file.path)?.path ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl, file))));
/** The checks of these kinds that cover source of the area, or of any. */
async function findCovering(checks, kinds, area) {
    const { census, layout } = checks.project;
    const source = area ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .sourceOf */ .vz)(area) : allSource(census);
    // To lint its tests and settings alone, while the program is ignored, covers no area.
    const program = programAmong(layout)(source);
    const { taking, refusing } = await select(checks, checks.reaching(kinds, source), [program, source], 'this code');
    return withRefusals(checks.judge(taking, { kinds, area }), refusing);
}


/***/ }),

/***/ 48033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findUnrunTests)
/* harmony export */ });
/* harmony import */ var _commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17301);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64065);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60655);
/* harmony import */ var _file_guards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31510);
/* harmony import */ var _setups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95935);








const MAX_PATHS = 20;
const NO_STEP = { reason: 'no step of CI was found that runs them' };
/** A run that is only kept from failing says more than one that is about other tests. */
async function causeOf(checks, file) {
    const runs = checks.tools('test').toSorted((a, b) => Number((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)(a)) - Number((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)(b)));
    const reaching = runs.filter(run => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(run.reach, file.path));
    const selecting = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .findAsync */ .Ay)(reaching, async (run) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)(run) || (0,_commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsAll */ ._f)((await (0,_setups_js__WEBPACK_IMPORTED_MODULE_6__/* .setupOf */ .N)(checks, run)).selectors, file.path));
    const refusal = selecting && (await (0,_file_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .refusalOf */ .O)(checks, selecting, file));
    return refusal ? { ...refusal, reason: refusal.reason.replace(/ it (out|up)\b/, ' them $1') } : NO_STEP;
}
/** The test files that no pull request runs, by cause, the most first. One that an unread step may run is not among them. */
async function findUnrunTests(checks) {
    const { census, layout } = checks.project;
    const coverage = await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageOf */ ._)(checks);
    const opaque = checks.reaching(['test']).filter(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)(run) && !run.excusesNothing);
    const unrun = census.files.filter(file => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestCase */ .F2)(file) &&
        !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isAside */ .Zl)(file.path) &&
        !layout.areaOf(file.path)?.isSample &&
        !opaque.some(run => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(run.reach, file.path)) &&
        coverage.runsOn('test', file).length === 0);
    const causes = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(unrun, async (file) => [{ path: file.path, ...(await causeOf(checks, file)) }]);
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(causes, ({ reason }) => reason)]
        .map(([reason, same]) => ({
        count: same.length,
        paths: same.slice(0, MAX_PATHS).map(({ path }) => path),
        reason,
        ...(same[0]?.at && { cause: same[0].at }),
    }))
        .sort((a, b) => b.count - a.count);
}


/***/ }),

/***/ 69536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ followRenames)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _settings_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48469);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);




/** The base's settings, with each path under the name that it has in the head. */
function followRenames(settings, { base, head, changes, relocate }) {
    const renamed = new Set(changes.flatMap(({ previousPath }) => previousPath ?? []));
    // A directory that merges into an old one must not lend that one its exclusion or its waiver.
    const moves = [...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withAncestors */ .f$)([...renamed].map(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN))]
        .filter(from => !head.isDirectory(from))
        .map(from => ({ from, to: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(relocate(`${from}/*`)) }))
        .filter(({ to }) => !base.isDirectory(to))
        .sort((a, b) => b.from.length - a.from.length);
    function follow(pattern) {
        // A file that becomes a test is not the one that was set aside.
        if (renamed.has(pattern) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(pattern) === (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(relocate(pattern)))
            return [relocate(pattern)];
        const around = moves.find(({ from }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(pattern, from));
        if (around)
            return [around.to + pattern.slice(around.from.length)];
        const left = moves.filter(({ from, to }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .namesPath */ .Kw)(pattern, from) && !(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .namesPath */ .Kw)(pattern, to));
        return [pattern, ...left.map(({ to }) => to)];
    }
    return (0,_settings_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .mapPaths */ .J)(settings, follow);
}


/***/ }),

/***/ 38196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ relocator),
/* harmony export */   K: () => (/* binding */ historyForHead)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);


function relocator(changes, head) {
    const files = new Map(changes.flatMap(({ path, previousPath }) => (previousPath ? [[previousPath, path]] : [])));
    if (files.size === 0)
        return path => path;
    const directories = movedDirectories(files, head);
    const known = new Map(files);
    return path => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, path, () => {
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)).find(each => directories.has(each));
        return dir === undefined ? path : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(directories.get(dir) ?? dir, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(dir, path));
    });
}
/** A directory that is gone went where most of its files did. That places the files that were deleted before. */
function movedDirectories(files, head) {
    const remaining = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withAncestors */ .f$)(head.entries.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)));
    const votes = [...files].flatMap(([from, to]) => {
        const targets = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(to));
        return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(from))
            .map((dir, index) => ({ dir, target: targets[index] ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl }))
            .filter(({ dir }) => !remaining.has(dir));
    });
    return new Map([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, cast]) => {
        const [winner] = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(cast, ({ target }) => target)].sort(([, a], [, b]) => b.length - a.length);
        return [dir, winner?.[0] ?? dir];
    }));
}
/** The base's history as the head sees it: under the head's names, with the files that it edits changed now. */
function historyForHead(history, changes, relocate, now) {
    const changeOf = new Map(changes.map(change => [change.path, change]));
    const moved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((commit) => commit.edits.some(({ path }) => relocate(path) !== path)
        ? { ...commit, edits: commit.edits.map(edit => ({ ...edit, path: relocate(edit.path) })) }
        : commit);
    const formerly = (path) => changeOf.get(path)?.previousPath ?? path;
    const isOld = (path) => changeOf.get(path)?.status !== 'added';
    const inBase = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((paths) => paths.filter(isOld).map(formerly));
    const inHead = (paths, dates) => paths.filter(isOld).flatMap(path => {
        const at = dates.get(formerly(path));
        return at === undefined ? [] : [[path, at]];
    });
    const isEdited = (path) => changeOf.get(path)?.before !== changeOf.get(path)?.after;
    return {
        ...history,
        ...(changes.some(({ previousPath }) => previousPath) && {
            window: history.window.map(moved),
            changes: history.changes.map(change => ({ ...change, commit: moved(change.commit) })),
        }),
        async addedAt(ages) {
            const dates = await history.addedAt(ages.map(groups => groups.map(inBase)));
            return new Map(inHead((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(ages.flat()).flat()), dates));
        },
        async changedAt(paths) {
            const dates = inHead(paths, await history.changedAt(inBase(paths)));
            return new Map(dates.map(([path, at]) => [path, isEdited(path) ? { at: now } : at]));
        },
    };
}


/***/ }),

/***/ 33524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ stillAuthored)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _repo_skips_runner_configs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97135);


/**
 * The files of the head that count whatever the change marks them as: those that counted on the base, and new tests
 * that the base's rules would count. Other new files may well be generated, and would distort their area.
 */
function stillAuthored({ census, files }, changes) {
    const formerPaths = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
    return path => {
        const former = formerPaths.get(path) ?? path;
        if (files.has(former))
            return census.get(former) !== undefined;
        return census.isAuthored(former) && ((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path) || (0,_repo_skips_runner_configs_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerConfigAt */ .M)(path) !== undefined);
    };
}


/***/ }),

/***/ 29250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ hasLevels),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
const hasLevels = (report) => report.noLevels === undefined;
/** The commit that the scan compared with, if any. */
const baseOf = ({ comparison, noLevels }) => comparison?.baseCommit ?? noLevels?.baseCommit;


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

/***/ 64785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ forgesOf),
/* harmony export */   t: () => (/* binding */ FORGES)
/* harmony export */ });
const FORGES = [
    {
        name: 'GitHub',
        ci: 'GitHub Actions',
        sign: '.github/workflows',
        ownersFiles: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
        usualOwnersFile: '.github/CODEOWNERS',
    },
    {
        name: 'GitLab',
        ci: 'GitLab CI',
        sign: '.gitlab-ci.yml',
        ownersFiles: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
        usualOwnersFile: '.gitlab/CODEOWNERS',
    },
    {
        name: 'Bitbucket',
        ci: 'Bitbucket Pipelines',
        sign: 'bitbucket-pipelines.yml',
        ownersFiles: ['.bitbucket/CODEOWNERS'],
        usualOwnersFile: '.bitbucket/CODEOWNERS',
    },
];
/** The forges whose own CI the tree uses. Without one, it could be on any. */
function forgesOf(files) {
    const [first, ...others] = FORGES.filter(({ sign }) => files.holds(sign));
    return first ? [first, ...others] : FORGES;
}


/***/ }),

/***/ 14321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gc: () => (/* binding */ ownersPath),
/* harmony export */   hC: () => (/* binding */ readOwners),
/* harmony export */   lK: () => (/* binding */ OWNERS_FILES),
/* harmony export */   r$: () => (/* binding */ ownersPattern)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _forges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64785);
/* harmony import */ var _path_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64116);





const OWNERS_FILES = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .FORGES */ .t.flatMap(forge => forge.ownersFiles));
const GITHUB_MAX_BYTES = 3 * 1024 * 1024;
const GITHUB_OWNER = /^(?:@[\w-]+(?:\/[\w.-]+)?|[^@]+@[^@]+)$/;
const GITLAB_SECTION = /^\^?\[([^\]]+)\](?:\[\d+\])?(?=\s|$)/;
/** The file that the repository's forge reads, or else where it would look. */
function ownersPath(files) {
    const forges = (0,_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .forgesOf */ .C)(files);
    return (files.firstIn(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, forges.flatMap(forge => forge.ownersFiles)) ?? forges[0].usualOwnersFile);
}
/** The pattern of a rule for a whole directory. */
const ownersPattern = (dir) => (dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? '*' : `/${dir.replace(/[ *?[\]\\]/g, '\\$&')}/`);
const readOwners = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(async (files) => {
    const expected = ownersPath(files);
    const path = files.firstIn(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, [expected, ...OWNERS_FILES]);
    const text = path && (await files.text(path));
    if (!path || !text?.trim())
        return undefined;
    if (path !== expected)
        return { path, ignoredBy: (0,_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .forgesOf */ .C)(files)[0], ruleFor: () => undefined };
    const lines = text.split('\n').map(line => line.trim());
    const hasGitlabSigns = files.exists('.gitlab-ci.yml') || lines.some(line => GITLAB_SECTION.test(line));
    // A scan asks about each file for the repository, for its area and for the main owners, and in two trees.
    const readAs = (rulesOf) => ({
        path,
        ruleFor: files.cache.get(rulesOf, text, () => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)(rulesOf(lines))),
    });
    if (path.startsWith('.bitbucket/'))
        return readAs(bitbucketRules);
    if (path.startsWith('.gitlab/') || (hasGitlabSigns && !path.startsWith('.github/')))
        return readAs(gitlabRules);
    if (Buffer.byteLength(text) < GITHUB_MAX_BYTES)
        return readAs(githubRules);
    const message = `GitHub ignores ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} because it is over 3 MB. Merge its rules with wildcards.`;
    files.warn({ code: 'unreadable-file', message, path });
    return { path, ruleFor: () => undefined };
});
const githubRules = (lines) => plainRules(lines, owner => GITHUB_OWNER.test(owner));
/** A group may say how its reviewers are picked, as in `@shop/web:random(2)`. */
const bitbucketRules = (lines) => plainRules(lines, owner => owner.includes('@'));
function plainRules(lines, isOwner) {
    const rules = new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: false });
    for (const [index, line] of lines.entries()) {
        const [pattern, ...owners] = wordsOf(line);
        // A line that cannot be read is skipped.
        if (!pattern || /^(?:!|\\#)|\*\*\*/.test(pattern) || !owners.every(isOwner))
            continue;
        addRule(rules, (0,_path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .segmentsOf */ .O)(unescaped(pattern)), { line: index + 1, pattern, owners });
    }
    return file => rules.lastMatch(file);
}
/** Each section has its own last match and its own exclusions, and the owners of all sections add up. */
function gitlabRules(lines) {
    const sections = new Map();
    let name = '';
    let defaults = [];
    for (const [index, line] of lines.entries()) {
        const header = GITLAB_SECTION.exec(line);
        const words = wordsOf(line.slice(header?.[0].length));
        const named = words.slice(header ? 0 : 1).filter(word => word.includes('@'));
        const [pattern] = words;
        if (header) {
            name = header[1]?.toLowerCase() ?? '';
            defaults = named;
        }
        else if (pattern) {
            const { rules, exclusions } = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(sections, name, () => ({
                rules: new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: true }),
                exclusions: new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: true }),
            }));
            // An escaped bracket, as in `\[id\]`, opens no range.
            const path = unescaped(pattern.replace(/^!/, '').replaceAll('\\[', '[[]'));
            const rule = { line: index + 1, pattern, owners: named.length > 0 ? named : defaults };
            addRule(pattern.startsWith('!') ? exclusions : rules, (0,_path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .segmentsOf */ .O)(path.startsWith('/') ? path : `**/${path}`), rule);
        }
    }
    return file => {
        const matches = [...sections.values()]
            .map(({ rules, exclusions }) => (exclusions.lastMatch(file) ? undefined : rules.lastMatch(file)))
            .filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9);
        const deciding = matches.findLast(rule => rule.owners.length > 0) ?? matches.at(-1);
        return deciding && { ...deciding, owners: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(matches.flatMap(rule => rule.owners)).sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6) };
    };
}
/** A pattern also covers all that lies below what it names, but `docs/*` stops at the directory's own files. */
function addRule(rules, segments, rule) {
    const isDirectory = rule.pattern.endsWith('/');
    if (!isDirectory)
        rules.add(segments, rule);
    if (isDirectory || segments.at(-1) !== '*')
        rules.add([...segments, '**', '*'], rule);
}
/** A backslash keeps a space inside a word, and a word that starts with `#` begins a comment. */
function wordsOf(line) {
    const words = line
        .split(/(?<![\\\s])\s+/)
        .map(word => word.trim())
        .filter(Boolean);
    const comment = words.findIndex(word => word.startsWith('#'));
    return comment < 0 ? words : words.slice(0, comment);
}
const unescaped = (pattern) => pattern.replace(/\\(.)/g, '$1');


/***/ }),

/***/ 97135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ runnerConfigAt)
/* harmony export */ });
/* unused harmony export RUNNER_CONFIGS */
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82714);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



const RUNNER_CONFIGS = _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .I.flatMap(({ retries = [], families }) => retries.map(rule => ({ ...rule, family: families?.[0] })));
const configNamed = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)(name => RUNNER_CONFIGS.find(config => config.name.test(name)));
const runnerConfigAt = (path) => configNamed((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path));


/***/ }),

/***/ 4252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ withAcceptance)
});

// EXTERNAL MODULE: ./src/levels/gate.ts
var levels_gate = __webpack_require__(97732);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/settings/layers.ts
var settings_layers = __webpack_require__(99507);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/drift.ts
var drift = __webpack_require__(338);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
;// CONCATENATED MODULE: ./src/scan/accept-code.ts



/** An author who could find another weakening with the same code would have it accepted too. */
const DIGITS = 20;
const withoutLines = (sentence) => sentence.replace(/:\d+`/g, '`');
/** Stands for all that a run found weakened, whatever lines it is on. `also` is what else is being agreed to. */
function acceptCodeOf(report, also) {
    const found = [
        // One marker that drops in many areas is one loss, however many the base gains meanwhile.
        ...(0,collections/* uniqueBy */.pD)(report.comparison?.regressions ?? [], each => each.kind === 'marker-dropped' ? each.fingerprint : each).map(each => each.fingerprint),
        ...(0,collections/* unique */.Am)(report.comparison?.becameUnknown.map(({ markerId }) => markerId) ?? []),
        ...(0,drift/* driftOf */.$p)(report).map(({ kind, message }) => kind + withoutLines(message)),
        ...report.warnings.filter(({ code }) => code === 'policy-loosened').map(({ message }) => message),
    ];
    return (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([found.sort(), also]))
        .digest('hex')
        .slice(0, DIGITS);
}

;// CONCATENATED MODULE: ./src/scan/accept.ts




const ALWAYS_ACCEPTABLE = ['regression', 'drift'];
const GOALS = ['goal', 'area-goal'];
/** Gives a failed run its code, and passes the gates that the code stands for once it is accepted. */
async function withAcceptance(report, settings, proposal, find) {
    const failing = (gates) => gates.filter(gate => report.gate.failed.includes(gate));
    const goals = await goalsThatPass(failing(GOALS), proposal);
    const acceptable = [...goals, ...failing(ALWAYS_ACCEPTABLE)];
    if (acceptable.length === 0)
        return report;
    const acceptCode = acceptCodeOf(report, proposal && goals.length > 0 ? (0,settings_layers/* valuesOf */.s)(proposal.settings) : undefined);
    const { accepted, warnings = [] } = (await find?.(acceptCode, settings)) ?? {};
    const failOn = (settings.failOn ?? model_settings/* DEFAULT_GATES */.dA).filter(gate => !acceptable.includes(gate));
    const { gate } = accepted ? (0,levels_gate/* withGate */.ki)(report, { ...settings, failOn }) : report;
    return {
        ...report,
        warnings: [...warnings, ...report.warnings],
        gate: { ...gate, acceptCode, acceptable, ...(accepted && { accepted }) },
    };
}
async function goalsThatPass(failed, proposal) {
    if (!proposal || failed.length === 0)
        return [];
    const stillFailing = await proposal.failedGates();
    return failed.filter(gate => !stillFailing.includes(gate));
}


/***/ }),

/***/ 66386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ refusePassingFaults)
/* harmony export */ });
/* harmony import */ var _levels_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97732);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34692);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);




/** Refuses a verdict that a shared file could have changed, when the next run may well read that file. */
function refusePassingFaults(report, settings, trees) {
    const { failOn = _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_GATES */ .dA } = settings;
    // More CI can only raise a level, so a goal that is met stays met.
    const isAtStake = !report.gate.passed ||
        report.warnings.some(warning => warning.code === _levels_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .GOAL_UNCONFIRMED */ .dk) ||
        failOn.includes('drift') ||
        (failOn.includes('regression') && report.comparison !== undefined);
    if (!isAtStake)
        return;
    for (const { address, file } of trees.flatMap(({ checks }) => [...(checks.pipelines.sharedFiles?.values() ?? [])])) {
        if (!file || !('unreadable' in file) || !file.passing)
            continue;
        const name = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`${address.repository}/${address.path}`);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .PassingFaultError */ .ed(`The gate cannot judge without ${name}: ${file.unreadable.replace(/\.$/, '')}.`);
    }
}


/***/ }),

/***/ 75968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ac: () => (/* binding */ readScorecards),
/* harmony export */   io: () => (/* binding */ checkChoice),
/* harmony export */   lf: () => (/* binding */ isChosen),
/* harmony export */   y0: () => (/* binding */ withScorecards)
/* harmony export */ });
/* harmony import */ var _levels_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97732);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _project_owners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14321);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);




const MAX_OWNERS = 3;
/** Of the lines that the first owner has. */
const MIN_SHARE = 0.5;
/** The handles that own the most source lines. An e-mail address is personal, and stays out of a report. */
async function mainOwners({ files, census }) {
    const rules = await (0,_project_owners_js__WEBPACK_IMPORTED_MODULE_2__/* .readOwners */ .hC)(files);
    if (!rules)
        return [];
    const owned = new Map();
    for (const { path, lines, language, isFixture } of census.files) {
        if (!language || isFixture)
            continue;
        const handles = rules.ruleFor(path)?.owners.filter(owner => /^@[\w./-]+$/.test(owner)) ?? [];
        for (const handle of (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(handles.map(each => each.toLowerCase()))) {
            owned.set(handle, (owned.get(handle) ?? 0) + lines);
        }
    }
    const ranked = [...owned].sort(([a, aLines], [b, bLines]) => bLines - aLines || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a, b));
    const least = (ranked[0]?.[1] ?? 0) * MIN_SHARE;
    return ranked.flatMap(([handle, lines]) => (lines >= least ? [handle] : [])).slice(0, MAX_OWNERS);
}
/** The scorecards beside the levels, which every scan works out. Each is loaded only when its turn comes. */
const ROWS = [
    {
        name: 'instructions',
        async run({ head, base }) {
            const { assessInstructions } = await Promise.all(/* import() */[__webpack_require__.e(9853), __webpack_require__.e(2426), __webpack_require__.e(105)]).then(__webpack_require__.bind(__webpack_require__, 92426));
            return { instructions: await assessInstructions(head, { base }) };
        },
    },
    {
        name: 'hygiene',
        run: async ({ head, base, sources }) => (await Promise.all(/* import() */[__webpack_require__.e(4337), __webpack_require__.e(3648)]).then(__webpack_require__.bind(__webpack_require__, 13387))).scanHygiene(head, base?.project, sources),
    },
    {
        name: 'surface',
        run: async ({ head, base, sources }) => (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3995), __webpack_require__.e(6643)]).then(__webpack_require__.bind(__webpack_require__, 57787))).scanSurface(head, base?.project, sources.now),
    },
];
const isChosen = (name, { only }) => only?.includes(name) ?? true;
/** A gate whose scorecard does not run could never fail. */
function checkChoice(settings) {
    if (!settings.failOn?.includes('drift') || isChosen('instructions', settings))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('`fail-on` has `drift`, but `only` leaves out the `instructions` scorecard, which finds it.', 'Add `instructions` to `only`, or give a `fail-on` without `drift`.');
}
/** What the chosen scorecards add to the report of the levels. */
async function readScorecards(trees, settings) {
    const owners = await mainOwners(trees.head);
    const chosen = ROWS.filter(({ name }) => isChosen(name, settings));
    return [
        { ...(owners.length > 0 && { owners }), ...(settings.only && { only: [...settings.only] }) },
        ...(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapInOrder */ .Y6)(chosen, ({ run }) => run(trees))),
    ];
}
/** Adds them, and judges the gates again. */
function withScorecards(levels, scorecards, settings) {
    const warnings = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueBy */ .pD)([levels, ...scorecards].flatMap(each => each.warnings ?? []), ({ code, path, line, message }) => [code, path, line, message].join('\0'));
    return (0,_levels_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .withGate */ .ki)(Object.assign({}, levels, ...scorecards, { warnings }), settings);
}


/***/ }),

/***/ 82273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ readSides)
/* harmony export */ });
/* harmony import */ var _checks_read_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79324);
/* harmony import */ var _compare_moved_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69536);
/* harmony import */ var _compare_renames_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38196);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45188);
/* harmony import */ var _scorecards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75968);






/** Without `git`, the tree is a directory outside any repository. */
async function readSides(git, requested, { config, withoutPolicy, settings: given, worktree, readRemote, defaultBranch }) {
    const [tree, baseTree] = [await requested.tree, await requested.baseTree];
    const since = baseTree?.commit ?? (worktree ? tree.commit : undefined);
    const changes = git && since ? await git.changedFiles(since, worktree ? tree : tree.commit) : [];
    // A clean working copy reads as its commit.
    const isCommitted = since === tree.commit && changes.length === 0;
    const files = new _project_files_js__WEBPACK_IMPORTED_MODULE_3__.Files(isCommitted ? { ...tree, isWorkingCopy: undefined } : tree);
    const baseFiles = baseTree && new _project_files_js__WEBPACK_IMPORTED_MODULE_3__.Files(baseTree, files.cache);
    const relocate = (0,_compare_renames_js__WEBPACK_IMPORTED_MODULE_2__/* .relocator */ .G)(changes, files.tree);
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePolicy */ .n)({
        head: files,
        base: baseFiles,
        changes,
        config,
        given,
        readRemote,
        withoutPolicy,
    });
    (0,_scorecards_js__WEBPACK_IMPORTED_MODULE_5__/* .checkChoice */ .io)(policy.settings);
    const readChecks = (0,_checks_read_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksReader */ .J)(readRemote, defaultBranch ? [defaultBranch] : await git?.defaultBranches());
    const settings = baseFiles
        ? (0,_compare_moved_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .followRenames */ .h)(policy.settings, { base: baseFiles, head: files, changes, relocate })
        : policy.settings;
    return { files, baseFiles, changes, relocate, policy, settings, readChecks };
}


/***/ })

};
