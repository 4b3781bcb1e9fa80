export const id = 6735;
export const ids = [6735];
export const modules = {

/***/ 75912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZU: () => (/* binding */ typedRuns),
/* harmony export */   xD: () => (/* binding */ ciCommands)
/* harmony export */ });
/* unused harmony exports CHEAPEST_FIRST, neededCommands */
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82714);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38311);
/* harmony import */ var _retype_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65908);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38644);








/** What a check of the repository's own costs is not known, and it may need the build. */
const CHEAPEST_FIRST = 'format lint boundary audit typecheck build docs test custom'.split(' ');
const COMPILER = /^(?:cc|gcc|clang|[cg]\+\+|clang\+\+)$/;
const kindsOf = (run) => ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run) ? [run.kind] : (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .possibleKinds */ .zv)(run).filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isGateKind */ .gj));
/** Undefined for what nobody needs to type. */
function roleOf({ project }, run) {
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run))
        return run.program && (run.verifies || kindsOf(run).length > 0) ? 'gate' : undefined;
    const isOwnFile = (word) => project.files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(run.cwd, word) ?? '');
    // A compiler that is given no file of the repository builds a helper for the job.
    const buildsHelper = COMPILER.test(run.words[0] ?? '') && !run.words.some(isOwnFile);
    if ((0,_commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolById */ .J)(run.tool)?.isHosted || buildsHelper)
        return undefined;
    return (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isGateKind */ .gj)(run.kind) ? 'gate' : ['install', 'setup'].includes(run.kind) ? 'setup' : undefined;
}
/** A tool that some script installs on its way, or a package that is named at run time, is no step to repeat. */
function standsAlone(run, depth) {
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run) || run.kind !== 'setup')
        return true;
    const last = run.trace.at(-1);
    return last !== undefined && depth === run.trace.length - 1 && (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixedText */ .O5)((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeTextOf */ .ad)(last));
}
async function retypeAll(checks, runs) {
    const wanted = runs.filter(run => roleOf(checks, run));
    const retyper = new _retype_js__WEBPACK_IMPORTED_MODULE_5__/* .Retyper */ .w(checks.project, wanted);
    const typed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)(wanted, async (run) => {
        const found = await retyper.retype(run);
        return found && standsAlone(run, found.depth) ? [[run, found]] : [];
    });
    return new Map(typed);
}
const typedGates = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((checks) => retypeAll(checks, checks.runs.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)));
/** How to type each run of a check outside CI. One that only CI can run has no entry. */
async function typedRuns(checks) {
    // Apart, or a row of a matrix that cannot fail would take words from the command of one that can.
    const others = checks.runs.filter(run => !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)(run) && (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isCheckRun */ .mE)(run));
    return new Map([...(await typedGates(checks)), ...(await retypeAll(checks, others))]);
}
/** The step of the pipeline that leads to the command, which may itself stand in a script. */
function stepOf({ pipelines }, { trace }, depth) {
    const isPipeline = ({ path }) => pipelines.files.includes(path) || /^\.github\/.*\.ya?ml$/.test(path);
    return trace.slice(0, depth + 1).findLast(isPipeline) ?? trace[0];
}
/** Every distinct line, in CI's order. */
const ciCommands = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(async (checks) => {
    const typed = [...(await typedGates(checks))].flatMap(([run, { command, cwd, depth }]) => {
        const at = stepOf(checks, run, depth);
        return at ? [{ run, line: (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_6__/* .lineIn */ .Wg)(cwd, command), at }] : [];
    });
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(typed, each => each.line)].flatMap(([line, group]) => {
        const gates = group.filter(({ run }) => roleOf(checks, run) === 'gate');
        const kept = gates.length > 0 ? gates : group;
        const runs = kept.map(each => each.run);
        const role = gates.length > 0 ? 'gate' : 'setup';
        const unfiltered = kept.filter(({ run }) => run.filters.length === 0);
        return [...unfiltered, ...kept]
            .slice(0, 1)
            .map(({ at }) => ({ role, line, at, kinds: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(runs.flatMap(kindsOf)), runs }));
    });
});
/** The gates and the set-up of their jobs, without respellings and matrix repeats. */
async function neededCommands(checks) {
    const commands = await ciCommands(checks);
    const gatingJobs = new Set(commands.flatMap(({ role, runs }) => (role === 'gate' ? runs.map(jobIdOf) : [])));
    const needed = commands.filter(({ runs }) => runs.some(run => gatingJobs.has(jobIdOf(run))));
    const ids = ({ runs }) => unique(runs.map(run => checkIdOf(run))).join('\0');
    return uniqueBy(needed, each => `${each.kinds.includes('install') ? '' : placeOf(each.at)}\0${ids(each)}`);
}


/***/ }),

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
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16780);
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

/***/ 65680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ withOwnRevisions),
/* harmony export */   M$: () => (/* binding */ decidingFlagsOf),
/* harmony export */   e3: () => (/* binding */ strictFlagsOf)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58774);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74181);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38644);




/** Flags that make a check fail on more, with their spellings. */
const STRICT = [
    ['-D warnings', / (?:-D ?|--deny[ =])warnings /],
    ['--max-warnings 0', / --max-warnings[ =]0 /],
    ['-W error', / -W ?error /],
    ['-race', / --?race /],
    ...['--strict', '--all-features', '--deny-warnings', '--error-on-warnings', '--warnings-as-errors'].map(flag => [flag, new RegExp(` ${flag} `)]),
];
/** Their value says what is bad enough to fail. */
const LIMIT = /^--(?:max-warnings|(?:cov-)?fail-under|audit-level|severity|fail-(?:on|level)|new-from-patch|against)(?==|$)/;
/** Their value is the revision whose findings are forgiven, or whose files are left out. */
const BASE = /^--(?:baseline-commit|new-from-rev|new-from-merge-base|from-ref|compare-branch)(?==|$)/;
const HEAD = /^--to-ref(?==|$)/;
function strictFlagsOf(words) {
    const line = ` ${words.join(' ')} `;
    return STRICT.filter(([, spelling]) => spelling.test(line)).map(([flag]) => flag);
}
/** The flags without which a run gives another verdict. */
const decidingFlagsOf = (words) => [
    ...strictFlagsOf(words),
    ...words.flatMap((word, index) => {
        const [flag] = LIMIT.exec(word) ?? BASE.exec(word) ?? [];
        const value = word === flag ? (words[index + 1] ?? '') : word.slice(`${flag}=`.length);
        return !flag ? [] : LIMIT.test(word) ? `${flag} ${(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value) ? value : '…'}` : flag;
    }),
];
function defaultRefOf({ defaultBranches: names = [] }) {
    const [name = 'HEAD'] = (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .likeliestDefaults */ .j)(names);
    return (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(`origin/${name}`);
}
/** Where CI gives the two ends of a pull request, a person gives the default branch and their own commit. */
const withOwnRevisions = (project, words) => words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const holder = word.startsWith('--') ? word : before.includes('=') ? '' : before;
    const [flag] = BASE.exec(holder) ?? HEAD.exec(holder) ?? [];
    if (!flag || (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixedText */ .O5)(word))
        return word;
    return `${holder === word ? `${flag}=` : ''}${BASE.test(flag) ? defaultRefOf(project) : 'HEAD'}`;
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

/***/ 65908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   w: () => (/* binding */ Retyper)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15433);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65680);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38311);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38644);









const MAX_VARIANTS = 32;
/** A path of a container means nothing outside, unless the same line starts that container. */
const needsContainer = (command) => /(?:^|[ ="'])\//.test(command) && !/\b(?:docker|podman)\b/.test(command);
const placeOf = ({ path, line }) => `${path}:${line}`;
/** Many commands build an image on their way. What it installs and compiles is typed as its Dockerfile has it. */
function firstTypedHop(run) {
    const isAskedFor = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isInvocation */ .$o)(run) && ['test', 'lint', 'format', 'audit'].includes(run.kind);
    return isAskedFor ? 0 : run.trace.findIndex(({ path }) => path === run.container?.dockerfile);
}
/** What a line must do to stand for a run: its check, and with each flag that decides it. */
function demandsOf(run) {
    const id = (0,_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .checkIdOf */ .fc)(run);
    return [id, ...(0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .decidingFlagsOf */ .M$)(run.words).map(flag => `${id}\0${flag}`)];
}
/** Finds the outermost command of a trace that does the same work when it is typed outside CI. */
class Retyper {
    project;
    ids = new Map();
    spellings = new Map();
    hopsAt;
    constructor(project, runs) {
        this.project = project;
        this.hopsAt = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(runs.flatMap(run => run.trace)), placeOf);
    }
    async retype(run) {
        const { trace, cwd, words } = run;
        const first = firstTypedHop(run);
        for (const [depth, hop] of trace.entries()) {
            if (depth < first)
                continue;
            const dirs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(cwd).reverse(), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(trace[depth + 1]?.path ?? '')]);
            const isFed = hop.text.startsWith('xargs ');
            const typed = await this.firstThatWorks(run, isFed ? await this.pipelineAt(hop) : [...this.spellingsAt(hop), ...this.filledIn(hop, run)], dirs);
            if (typed)
                return { ...typed, depth };
            if (isFed)
                return undefined;
        }
        const typed = await this.firstThatWorks(run, (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)(this.wordsOf((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(words)))), [cwd]);
        return typed && { ...typed, depth: trace.length - 1 };
    }
    /** A command that reads its files from a pipe means nothing without the rest of its line. */
    async pipelineAt(hop) {
        const written = (await this.project.files.text(hop.path))?.split('\n', hop.line).at(-1) ?? '';
        return (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .pipelinesWith */ .OW)((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop), written);
    }
    wordsOf(text) {
        return (0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .withOwnRevisions */ .$w)(this.project, (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spelledWords */ .zR)(text));
    }
    /** A variable may hold a flag that decides the result. This is the command with what its variables hold. */
    filledIn(hop, { words }) {
        if ((0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .decidingFlagsOf */ .M$)(words).length === 0)
            return [];
        const written = this.wordsOf((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop));
        const start = written.indexOf(words[0] ?? '');
        return start < 0 ? [] : (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)([...written.slice(0, start), ...this.wordsOf((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(words)))]);
    }
    spellingsAt(hop) {
        const text = (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.spellings, `${placeOf(hop)}\0${text}`, () => {
            const words = this.wordsOf(text);
            const texts = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(this.hopsAt.get(placeOf(hop))?.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad) ?? []).slice(0, MAX_VARIANTS);
            const variants = texts.map(each => this.wordsOf(each)).filter(variant => variant[0] === words[0]);
            return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)((0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .sharedWords */ .BA)(words, variants)), ...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)(words)]).filter(Boolean);
        });
    }
    async firstThatWorks(run, commands, dirs) {
        const wanted = demandsOf(run);
        for (const command of commands.filter(_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .printsAsItIs */ .Un)) {
            if (run.container && needsContainer(command))
                continue;
            for (const dir of dirs.filter(each => this.project.files.isDirectory(each))) {
                const done = await this.idsOfLine(dir, command);
                if (wanted.every(id => done.has(id)))
                    return { command, cwd: dir };
            }
        }
        return undefined;
    }
    idsOfLine(dir, text) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.ids, `${dir}\0${text}`, async () => {
            const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_1__/* .rootScope */ .Pu)(this.project).in(dir).script({ path: dir, line: 1, text }, { errexit: true });
            const ships = outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isInvocation */ .$o)(each) && each.kind === 'publish');
            const runs = outcomes
                .filter(each => each.type !== 'missing')
                .filter(each => each.blocker?.cause !== 'switched-off');
            return new Set(ships ? [] : runs.flatMap(demandsOf));
        });
    }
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

/***/ 56567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ inJobImage),
/* harmony export */   b: () => (/* binding */ withBuiltImages)
/* harmony export */ });
/* harmony import */ var _commands_containers_file_map_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95954);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);




/** For a job that runs in an image: where the pipeline builds it, the paths of the image lead to the repository. */
function inJobImage(name, scope) {
    const image = name ? scope.engine.image(name) : undefined;
    return image ? scope.withFilesOf(new _commands_containers_file_map_js__WEBPACK_IMPORTED_MODULE_0__/* .FileMap */ .r(scope.files, image.layers, image.workdir)) : scope;
}
/** An image that no pull request builds holds the code of some other commit. */
function staleBlocker(builds = []) {
    // The build's other causes do not hold for what runs in its image.
    const [blocker] = builds.every(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isSkipped */ .JR) ? (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .causesOf */ .cZ)(builds[0]?.blocker) : [];
    return blocker && { ...blocker, reason: `its image is not built from the pull request: ${blocker.reason}` };
}
/** Compose builds an image for whichever command first needs it, and the later ones of that job find it there. */
function withoutRebuilds(outcomes) {
    const builders = new Map();
    return outcomes.filter(outcome => {
        const { container, job, trace, words, cwd, filters, blocker } = outcome;
        if (!container?.builds)
            return true;
        const step = [container.builds, job?.path, job?.line, trace.slice(-1).map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik), words, cwd];
        const key = JSON.stringify([step, filters.map(({ at }) => at), blocker?.at]);
        const route = trace.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik).join();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(builders, key, () => route) === route;
    });
}
/** Ties the runs of one pipeline to the builds of their images. */
function withBuiltImages(outcomes) {
    const steps = outcomes.filter(each => each.container?.builds && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(each) && each.kind === 'setup');
    const builds = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(steps, ({ container }) => container?.builds);
    const stale = new Map([...builds].map(([id, own]) => [id, staleBlocker(own)]));
    return withoutRebuilds(outcomes).flatMap(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .block */ .om)([each], stale.get(each.container?.needs)));
}


/***/ }),

/***/ 57318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ BUILDKITE_DEFAULTS),
/* harmony export */   VE: () => (/* binding */ GITLAB_FILE),
/* harmony export */   hl: () => (/* binding */ ENTRY_FILES)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);

const YAML = /\.ya?ml$/;
const GITLAB_FILE = '.gitlab-ci.yml';
const AZURE_FOLDERS = [
    '.azure-pipelines',
    'azure-pipelines',
    '.azurepipelines',
    '.azure',
    '.azure/pipelines',
    '.azuredevops',
    '.azuredevops/pipelines',
    '.pipelines',
    '.ado',
    '.vsts-ci',
    'eng/pipelines',
    'build/azure-pipelines',
];
const AZURE_NAME = /(^|\/)\.?(azure-pipelines?|vsts-ci)[^/]*\.ya?ml$/;
/** Where the agent looks when it is given no file. */
const BUILDKITE_DEFAULTS = ['buildkite', '.buildkite/pipeline', 'buildkite/pipeline'].flatMap(stem => ['yml', 'yaml', 'json'].map(extension => `${stem}.${extension}`));
const BUILDKITE_OTHER = /^\.buildkite\/(pipelines\/[^/]+|[^/]*(pipeline|pull[-_]request)[^/]{0,255})\.ya?ml$/;
const JENKINS_FOLDERS = [_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '.jenkins', 'jenkins', '.ci', 'ci'];
const JENKINS_NAME = /(^|[/.])Jenkinsfile([._-][\w.-]{1,255})?$/i;
const JENKINS_OTHER_WORK = /release|deploy|publish|nightly|weekly|cron|\.(md|txt|bak|old)$/i;
/** Where each provider looks for the files that start its pipelines. Not all of these paths exist. */
const ENTRY_FILES = {
    github: files => files.in('.github/workflows').filter(path => YAML.test(path)),
    gitlab: () => [GITLAB_FILE],
    circleci: () => ['.circleci/config.yml', '.circleci/config.yaml'],
    azure: files => [
        ...[_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '.ci', 'ci', 'build', 'eng'].flatMap(dir => files.in(dir).filter(path => AZURE_NAME.test(path))),
        ...AZURE_FOLDERS.flatMap(dir => files.in(dir).filter(path => YAML.test(path))),
    ],
    buildkite: files => [
        ...BUILDKITE_DEFAULTS,
        ...files.under('.buildkite').filter(path => BUILDKITE_OTHER.test(path) && !BUILDKITE_DEFAULTS.includes(path)),
    ],
    bitbucket: () => ['bitbucket-pipelines.yml'],
    jenkins: files => JENKINS_FOLDERS.flatMap(dir => files.in(dir)).filter(path => JENKINS_NAME.test(path) && !JENKINS_OTHER_WORK.test(path)),
    travis: () => ['.travis.yml'],
};


/***/ }),

/***/ 14347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDER_NAMES)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28786);

/** As people write them. */
const PROVIDER_NAMES = {
    github: _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB */ .U0,
    gitlab: 'GitLab CI',
    circleci: 'CircleCI',
    azure: 'Azure Pipelines',
    buildkite: 'Buildkite',
    bitbucket: 'Bitbucket Pipelines',
    jenkins: 'Jenkins',
    travis: 'Travis CI',
};


/***/ }),

/***/ 89201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isRead),
/* harmony export */   IY: () => (/* binding */ addressKey),
/* harmony export */   Jd: () => (/* binding */ sharedFileAt),
/* harmony export */   kz: () => (/* binding */ unreadStep),
/* harmony export */   lX: () => (/* binding */ withRefusal)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _model_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5887);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14232);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24659);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);







const addressKey = ({ repository, path, ref }) => JSON.stringify([repository, path, ref]);
const read = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ address, file }) => {
    if (!file)
        return {};
    if ('unreadable' in file)
        return { why: file.unreadable, isNotFound: file.isNotFound };
    const { repository, path } = address;
    if (file.text === undefined)
        return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(repository)} has no file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}`, isAbsent: true };
    try {
        const documents = (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYamlDocuments */ .v)(file.text);
        if (!documents.some(document => document.isMap))
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} holds no configuration`, isFaulty: true };
        return { address, path: (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedPath */ .n)({ repository, path, commit: file.commit }), documents };
    }
    catch (error) {
        if (error instanceof _parse_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitError */ .oC)
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} is past a limit: ${error.message}`, isFaulty: true };
        if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB)
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} is not valid YAML`, isFaulty: true };
        throw error;
    }
});
function sharedFileAt({ sharedFiles }, address) {
    if (!sharedFiles || !address)
        return {};
    const fetched = sharedFiles.get(addressKey(address));
    return fetched ? read(fetched) : { lacks: address };
}
const isRead = (file) => 'documents' in file;
/** The step, saying why its file was not read or which one it waits for. */
function unreadStep(step, file, kind) {
    const { lacks, why, isAbsent, isFaulty, isNotFound } = file;
    if (lacks)
        return { ...step, wants: { address: lacks, kind } };
    if (!why)
        return step;
    const reason = `${step.reason} and could not be read: ${why.replace(/\.$/, '')}`;
    // An action can do without its file, when it has a Dockerfile.
    if (kind === 'action')
        return { ...step, reason, excusesNothing: isFaulty };
    return { ...step, reason, excusesNothing: isFaulty || isAbsent, ...(isNotFound && { isNotFound }) };
}
/**
 * The same outcome as a second reading would give, now that the file it waits for is known to be out of reach.
 * Undefined where only that reading can tell.
 */
function withRefusal(project, outcome) {
    const file = outcome.wants && sharedFileAt(project, outcome.wants.address);
    if (!file || (!isRead(file) && file.lacks))
        return outcome;
    if (isRead(file) || file.isAbsent || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(outcome))
        return undefined;
    const { wants, ...step } = outcome;
    return wants && unreadStep(step, file, wants.kind);
}


/***/ }),

/***/ 95954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ FileMap),
/* harmony export */   v: () => (/* binding */ containerPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);





/** A path in a container, held like one of the repository: without the first slash, and `.` for the root. */
function containerPath(dir, written) {
    const isAbsolute = written.startsWith('/') || written.startsWith(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve('/', isAbsolute ? '' : (dir ?? ''), written).slice(1) || _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
}
/** Which path of the repository each path of a container is. Later layers lie on top. */
class FileMap {
    files;
    layers;
    workdir;
    /** Where the working directory is in the repository. */
    cwd;
    constructor(files, layers, workdir = _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl) {
        this.files = files;
        this.layers = layers;
        this.workdir = workdir;
        this.cwd = this.sourceOf(workdir);
    }
    /** For a path as a command wrote it, in a directory of the repository. */
    path(cwd, written) {
        if (written.startsWith('/'))
            return this.sourceOf(containerPath(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, written));
        const plain = cwd === undefined ? undefined : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(cwd, written);
        const dir = cwd === this.cwd ? this.workdir : cwd && this.targetOf(cwd);
        if (dir === undefined || (plain === cwd && cwd !== undefined))
            return plain;
        const mapped = this.sourceOf(containerPath(dir, written));
        return mapped !== undefined && this.files.holds(mapped) ? mapped : plain;
    }
    targetOf(dir) {
        const layer = this.layers.findLast(({ source }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(dir, source));
        return layer?.source && containerPath(layer.target, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(layer.source, dir));
    }
    sourceOf(path) {
        const { files, layers } = this;
        const through = ({ source, target }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target) ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(source, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(target, path)) : undefined;
        const mount = layers.findLast(({ isMount, target }) => isMount && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target));
        if (mount)
            return through(mount);
        const direct = layers.flatMap(layer => through(layer) ?? []);
        // What no layer has may be made in the container. Under its root, it is rather the base image's.
        const made = layers.flatMap(layer => (layer.target === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl ? [] : (through(layer) ?? [])));
        return direct.findLast(each => files.exists(each)) ?? this.directoryAt(path, through) ?? made.at(-1);
    }
    /** A directory can be put together from several. It is the one that gives it a manifest, or else the most files. */
    directoryAt(path, through) {
        const { files } = this;
        const votes = this.layers.flatMap(layer => {
            const whole = through(layer);
            const dir = whole ?? directoryAbove(path, layer);
            const given = whole ?? layer.source;
            if (dir === undefined || given === undefined || !files.isDirectory(dir))
                return [];
            const own = whole ? files.in(whole) : layer.target === containerPath(path, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(given)) ? [given] : [];
            const hasManifest = own.some(each => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(each)));
            return { dir, weight: (hasManifest ? files.paths.length : 0) + Math.max(1, files.under(given).length) };
        });
        const totals = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, own]) => ({
            dir,
            weight: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(own, ({ weight }) => weight),
        }));
        return totals.sort((a, b) => b.weight - a.weight)[0]?.dir;
    }
}
/** `api/go.mod` at `/app/go.mod` makes `/app` the directory `api`. */
function directoryAbove(path, { source, target }) {
    if (source === undefined || !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(target, path))
        return undefined;
    const rest = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(path, target);
    return source === rest ? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl : source.endsWith(`/${rest}`) ? source.slice(0, -rest.length - 1) : undefined;
}


/***/ }),

/***/ 69536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ followRenames)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _settings_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48469);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16780);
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

/***/ 15815:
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

/***/ 41017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55187);





const START_OF_VALUE = /[,[{]/g;
/** Accepts comments and trailing commas, as most tools' JSON settings do. */
function parseJson(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const errors = [];
    const root = (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .withinStack */ ._F)(() => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true }));
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(text);
    const [first] = errors;
    if (first) {
        const reason = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
        throw new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .ParseError */ .mB(reason.toLowerCase(), lineAt(first.offset));
    }
    const convert = (node, depth, line = lineAt(node.offset)) => {
        const { children } = node;
        if (!children)
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, value: node.value });
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(line);
        if (node.type === 'array')
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, list: children.map(child => convert(child, depth + 1)) });
        const map = new Map();
        for (const [key, value] of children.map(property => property.children ?? [])) {
            if (key && value)
                map.set(key.value, convert(value, depth + 1, lineAt(key.offset)));
        }
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, map });
    };
    return root ? convert(root, 1) : _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw.MISSING;
}


/***/ }),

/***/ 68852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55187);






const START_OF_VALUE = /[,[{]|[-?:]\s/g;
const MAX_INDENT_REPAIRS = 200;
/** Each repair parses the file again. */
const MAX_REPARSED_CHARACTERS = 30_000_000;
const parseYaml = (text) => parseYamlDocuments(text)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING;
function parseYamlDocuments(text, { uniqueKeys = false } = {}) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const { source, events } = eventsOf(text);
    return new Builder(source, events, uniqueKeys).documents();
}
/** CI providers accept a closing bracket that lines up with its key; js-yaml wants it indented. */
function eventsOf(text) {
    let source = text;
    for (let repairs = 0;; repairs++) {
        try {
            return { source, events: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(source, { maxDepth: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1 + 2 }) };
        }
        catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                throw error;
            const index = error.mark?.line;
            const lines = source.split('\n');
            const line = index === undefined ? undefined : Math.min(index + 1, lines.length);
            if (error.reason.includes('maxDepth'))
                throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
            const mayRetry = repairs < Math.min(MAX_INDENT_REPAIRS, MAX_REPARSED_CHARACTERS / text.length);
            const repairable = error.reason === 'deficient indentation' && mayRetry;
            if (!repairable || index === undefined || !lines[index])
                throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(error.reason, line);
            source = lines.with(index, ` ${lines[index]}`).join('\n');
        }
    }
}
function plainValue(text) {
    if (/^(|~|null|Null|NULL)$/.test(text))
        return null;
    if (/^(true|True|TRUE|false|False|FALSE)$/.test(text))
        return text.toLowerCase() === 'true';
    return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
}
class Builder {
    source;
    events;
    uniqueKeys;
    lineAt;
    anchors = new Map();
    position = 0;
    values = 0;
    characters = 0;
    aliasedCharacters = 0;
    /** The greatest depth reached within the node that is being built. */
    deepest = 0;
    lastLine = 1;
    constructor(source, events, uniqueKeys) {
        this.source = source;
        this.events = events;
        this.uniqueKeys = uniqueKeys;
        this.lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .ze)(source);
    }
    documents() {
        const documents = [];
        while (this.events[this.position++])
            documents.push(this.children(0)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING);
        return documents;
    }
    children(depth) {
        const nodes = [];
        for (;;) {
            const event = this.events[this.position++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
                return nodes;
            const anchor = this.slice(event.anchorStart, event.anchorEnd);
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
                nodes.push(this.alias(anchor ?? '', this.lineAt(event.anchorStart), depth));
                continue;
            }
            const { values, characters, deepest } = this;
            this.values++;
            this.deepest = depth;
            const tag = this.slice(event.tagStart, event.tagEnd);
            let node;
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
                node = this.scalar(event, tag);
            else {
                const line = this.lineAt(event.start);
                this.reach(depth + 1, line);
                const children = this.children(depth + 1);
                if (this.uniqueKeys && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE)
                    refuseRepeatedKeys(children);
                node = new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? { line, tag, list: children } : { line, tag, map: pairsOf(children) });
            }
            if (anchor) {
                const size = { values: this.values - values, characters: this.characters - characters };
                this.anchors.set(anchor, { node, ...size, height: this.deepest - depth });
            }
            this.deepest = Math.max(this.deepest, deepest);
            nodes.push(node);
        }
    }
    reach(depth, line) {
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
        this.deepest = Math.max(this.deepest, depth);
    }
    alias(name, line, depth) {
        const target = this.anchors.get(name);
        if (!target)
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB('an alias names no earlier anchor', line);
        this.reach(depth + target.height, line);
        this.values += target.values;
        this.characters += target.characters;
        this.aliasedCharacters += target.characters;
        if (this.values > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex, 'value')}`, line);
        if (this.aliasedCharacters > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6, 'character')}`, line);
        return target.node;
    }
    scalar(event, tag) {
        if (event.valueStart >= 0)
            this.lastLine = this.lineAt(event.valueStart);
        const text = event.valueStart < 0 ? '' : (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.source, event);
        this.characters += text.length;
        const value = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN && tag !== '!!str' ? plainValue(text) : text;
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw({
            line: this.lastLine,
            value,
            text,
            tag,
            keepsLines: event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK,
        });
    }
    slice(start, end) {
        return start < 0 ? undefined : this.source.slice(start, end);
    }
}
function refuseRepeatedKeys(keysAndValues) {
    const seen = new Set();
    for (const { text, line } of keysAndValues.filter((_, index) => index % 2 === 0)) {
        if (seen.has(text))
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(`the key ${text} is given twice`, line);
        seen.add(text);
    }
}
function pairsOf(keysAndValues) {
    const map = new Map();
    for (let index = 0; index + 1 < keysAndValues.length; index += 2) {
        const key = keysAndValues[index];
        const value = keysAndValues[index + 1];
        if (key.text !== '<<')
            map.set(key.text ?? '', value.atLine(key.line));
        else
            for (const [name, merged] of value.items().flatMap(item => item.entries()))
                if (!map.has(name))
                    map.set(name, merged);
    }
    return map;
}


/***/ }),

/***/ 13872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readExclusions),
/* harmony export */   b: () => (/* binding */ exclusionMatcher)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);





/** Tells whether the settings exclude a path, which need not exist. Warns of each entry that matches no file. */
function readExclusions(files, settings) {
    const { exclude = [] } = settings;
    for (const [index, pattern] of exclude.entries()) {
        if (files.exists(pattern) ||
            files.isDirectory(pattern) ||
            files.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globBase */ .EI)(pattern)).some(exclusionMatcher([pattern])))
            continue;
        const hint = pattern.includes('/') ? '' : ` Paths start at the root; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`**/${pattern}`)} matches at any depth.`;
        const message = `The exclusion ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pattern)} matches no file.${hint}`;
        files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, 'exclude', index) });
    }
    return exclude.length > 0 ? exclusionMatcher(exclude) : () => false;
}
/** A pattern that matches a directory matches all below it. A name such as `[id]` also matches itself. */
function exclusionMatcher(patterns) {
    const directories = new Map();
    const matches = (path) => {
        if (path === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl)
            return false;
        const parent = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(directories, parent, () => matches(parent)) || patterns.some(pattern => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path));
    };
    return matches;
}


/***/ }),

/***/ 8893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fileWarnings)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _areas_samples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15227);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);



/** Fixtures, playgrounds and templates keep such files, and nobody should be asked to correct them. */
const isBrokenOnPurpose = ({ code, path }) => code === 'unreadable-file' && path !== undefined && ((0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestInput */ .XO)(path) || (0,_areas_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .isSampleDirectory */ .g)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)));
/** What a report says of the files that were read so far. */
const fileWarnings = (files) => files.warnings.filter(warning => !isBrokenOnPurpose(warning));


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ BlobCache),
/* harmony export */   s: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69897);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14232);
/* harmony import */ var _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46409);
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24659);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55187);
/* harmony import */ var _parse_toml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77682);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69886);













const MAX_LINK_HOPS = 8;
const NAMED_AS_TEXT = /(?:\.(?:md[cx]?|txt|ya?ml|json|toml|sh)|CODEOWNERS|\.gitattributes|rules)$/;
class PointerError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
    remedy = 'Take it out of LFS in `.gitattributes`, and commit it after `git add --renormalize`.';
}
class ZeroByteError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
    remedy = 'Remove every zero byte from it, and save it as UTF-8.';
}
class BinaryError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
}
/** Results by function and blob id. Trees of one repository share it, so a second tree costs only its changes. */
class BlobCache {
    results = new Map();
    get(purpose, blob, make) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.results, purpose, () => new Map()), blob, make);
    }
}
/** The files of one tree: look-ups by name, and their text, parsed once. A file that cannot be read is a warning. */
class Files {
    tree;
    cache;
    /** Every file, vendored ones too, sorted. */
    paths;
    /** In the same order. */
    entries;
    byPath = new Map();
    byName;
    byDirectory;
    directories;
    matches = new Map();
    matched = new Map();
    raised = new Map();
    constructor(tree, cache = new BlobCache()) {
        this.tree = tree;
        this.cache = cache;
        for (const entry of tree.entries)
            this.byPath.set(entry.path, entry);
        this.entries = [...this.byPath.values()].sort((a, b) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6)(a.path, b.path));
        this.paths = this.entries.map(entry => entry.path);
        this.byName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .baseName */ .Fl);
        this.byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .parentOf */ .gN);
        this.directories = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .withAncestors */ .f$)([_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .ROOT */ .Dl, ...this.byDirectory.keys()]);
    }
    entry(path) {
        return this.byPath.get(path);
    }
    /** True also for an empty file. */
    exists(path) {
        return this.byPath.has(path);
    }
    /** True for a file of at least one byte: an empty file is absent. */
    has(path) {
        const entry = this.byPath.get(path);
        return entry !== undefined && !(0,_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .isEmptyBlob */ .Vq)(entry.blob);
    }
    isDirectory(path) {
        return this.directories.has(path);
    }
    /** A file or a directory. */
    holds(path) {
        return this.exists(path) || this.isDirectory(path);
    }
    /** Files of these base names at any depth, empty and vendored ones too. */
    named(...names) {
        return names.flatMap(name => this.byName.get(name) ?? []);
    }
    /** Files whose base name passes `test`, at any depth. */
    namedLike(test) {
        const found = [];
        this.byName.forEach((paths, name) => {
            if (test(name))
                found.push(paths);
        });
        return found.flat().sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6);
    }
    /** The files directly in `dir`. */
    in(dir) {
        return this.byDirectory.get(dir) ?? [];
    }
    /** The files at any depth below `dir`. */
    under(dir) {
        // '0' is the character after '/'.
        return dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .ROOT */ .Dl ? this.paths : this.paths.slice(this.indexFrom(`${dir}/`), this.indexFrom(`${dir}0`));
    }
    matching(glob) {
        if (this.exists(glob))
            return [glob];
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.matches, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globBase */ .EI)(glob)).filter((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globMatcher */ .fU)(glob)))];
    }
    hasMatch(glob) {
        return this.exists(glob) || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.matched, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globBase */ .EI)(glob)).some((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globMatcher */ .fU)(glob)));
    }
    /** The first of `names` that `dir` has. */
    firstIn(dir, names) {
        const name = names.find(each => (each.includes('/') || this.byName.has(each)) && this.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .childOf */ .GG)(dir, each)));
        return name && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .childOf */ .GG)(dir, name);
    }
    /** The first of `names` in `dir` or the nearest directory above it. */
    nearest(dir, names) {
        for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(dir)) {
            const found = this.firstIn(above, names);
            if (found)
                return found;
        }
        return undefined;
    }
    /** The file that `path` leads to through symbolic links. A link that leaves the repository leads nowhere. */
    async follow(path) {
        let current = path;
        for (let hops = 0; current !== undefined && hops < MAX_LINK_HOPS; hops++) {
            const entry = this.byPath.get(current);
            if (entry?.mode !== 'link')
                return entry?.path;
            const target = await this.blob(entry);
            current = target && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .parentOf */ .gN)(current), target.bytes.toString('utf8').trim());
        }
        return undefined;
    }
    /** Warns when the clone lacks the content. */
    async blob(entry) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            this.warnMissing(entry.path);
        return blob;
    }
    /** Undefined for a file that is missing, binary or too large. */
    text(path) {
        return this.parse(path, unparsed);
    }
    /** One empty line for a file without text. */
    async lines(path) {
        return ((await this.text(path)) ?? '').split('\n');
    }
    /** True for a file with more than white space in it. */
    async hasText(path) {
        return Boolean((await this.text(path))?.trim());
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined for a missing or broken file. */
    async parse(path, parser) {
        const named = this.byPath.get(path);
        const entry = named?.mode === 'link' ? this.byPath.get((await this.follow(path)) ?? '') : named;
        if (!entry)
            return undefined;
        const result = await this.cache.get(parser, entry.blob, () => this.read(entry, parser));
        // Some callers look into whatever file they meet, such as a compiled program that CI starts.
        if (result instanceof BinaryError && parser === unparsed && !NAMED_AS_TEXT.test(path))
            return undefined;
        if (result === 'missing')
            this.warnMissing(entry.path);
        else if (result instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB) {
            const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(entry.path)} could not be read: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(result.message)}. What it declares was not counted. ${result.remedy}`;
            this.warn({ code: 'unreadable-file', message, path: entry.path, ...(result.line && { line: result.line }) });
        }
        else
            return result.parsed;
        return undefined;
    }
    yaml = (path) => this.data(path, _parse_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .h);
    json = (path) => this.data(path, _parse_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q);
    toml = (path) => this.data(path, _parse_toml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseToml */ .M);
    xml = async (path) => this.exists(path) ? this.data(path, (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1690)]).then(__webpack_require__.bind(__webpack_require__, 41690))).parseXml) : _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .dw.MISSING;
    ini = (path) => this.data(path, _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__/* .parseIni */ .A);
    /** TOML or JSON by its extension, and otherwise YAML. */
    structured = (path) => (path.endsWith('.toml') ? this.toml : /\.jsonc?$/.test(path) ? this.json : this.yaml)(path);
    warn(warning) {
        this.raised.set(`${warning.path ?? ''}\0${warning.code}\0${warning.message}`, warning);
    }
    warnMissing(path) {
        const message = `The clone lacks the content of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(path)}, so it was not read. Fetch it with a full clone.`;
        this.warn({ code: 'missing-blob', message, path });
    }
    /** The warning about a file that was asked for and could not be read. */
    failureOf(path) {
        return this.warnings.find(each => each.path === path && ['unreadable-file', 'missing-blob'].includes(each.code));
    }
    /** In an order that does not depend on which read finished first. */
    get warnings() {
        return [...this.raised].sort(([a], [b]) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6)(a, b)).map(([, warning]) => warning);
    }
    async data(path, parser) {
        return (await this.parse(path, parser)) ?? _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .dw.MISSING;
    }
    async read(entry, parser) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            return 'missing';
        if ((0,_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .isLfsPointer */ .NS)(blob))
            return new PointerError('it is only a pointer into Git LFS');
        const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(blob.bytes);
        if (text === undefined) {
            const line = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .strayZeroLine */ .aN)((0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(blob.bytes));
            return line ? new ZeroByteError('it holds a zero byte', line) : new BinaryError('it is not a text file');
        }
        if (blob.size > _model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .MAX_BLOB_BYTES */ .TP)
            return new _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`it is larger than ${_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MEBIBYTE */ .gJ} MiB`);
        try {
            return { parsed: parser(text) };
        }
        catch (error) {
            if (error instanceof RangeError)
                return (0,_parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)();
            if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB)
                return error;
            throw error;
        }
    }
    indexFrom(bound) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.paths[middle] < bound)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
const unparsed = text => text;


/***/ }),

/***/ 19913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ SETTINGS_PATHS),
/* harmony export */   tY: () => (/* binding */ warnOfMisnamedSettings),
/* harmony export */   u_: () => (/* binding */ warnOfMisnamed)
/* harmony export */ });
/* unused harmony export caseClash */
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55187);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);




const SETTINGS_PATHS = ['.github/agent-readiness.yml', '.github/agent-readiness.yaml'];
/** Their tools find these only in this letter case, though Windows and macOS open them in any. */
const EXACT_PATHS = [
    ...SETTINGS_PATHS,
    '.github/CODEOWNERS',
    '.gitlab/CODEOWNERS',
    '.bitbucket/CODEOWNERS',
    '.github/copilot-instructions.md',
    '.gitlab-ci.yml',
    '.circleci/config.yml',
    '.travis.yml',
    'bitbucket-pipelines.yml',
    'CODEOWNERS',
    'AGENTS.md',
    'CLAUDE.md',
    'GEMINI.md',
    'package.json',
    'pnpm-workspace.yaml',
    'pyproject.toml',
    'tox.ini',
    'Cargo.toml',
    'pom.xml',
    'go.mod',
];
const BY_LOWER_CASE = new Map(EXACT_PATHS.map(path => [path.toLowerCase(), path]));
const WORKFLOW = /^\.github\/workflows\/([^/]+)(\.ya?ml)$/i;
function exactPathOf(path) {
    const [, name, extension] = WORKFLOW.exec(path) ?? [];
    return extension ? `.github/workflows/${name}${extension.toLowerCase()}` : BY_LOWER_CASE.get(path.toLowerCase());
}
/** Says why a file that looks right counts for nothing. */
function warnOfMisnamed(files) {
    for (const path of [...files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl), ...files.paths.filter(each => each.startsWith('.'))]) {
        const exact = exactPathOf(path);
        if (exact === undefined || files.exists(exact))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} was not read, because its letter case differs. Rename it to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(exact)}.`;
        files.warn({ code: 'letter-case', message, path });
    }
}
const SETTINGS_DIRECTORIES = [
    _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl,
    '.github',
    '.github/workflows',
    '.github/agent-readiness',
    '.agent-readiness',
    '.config',
    'config',
    'github',
];
/** Without its usual directory, and what people add to the name of a settings file. */
const SETTINGS_STEM = /^(?:\.github\/(?:workflows\/)?|\.?config\/|github\/)?(\.?[^/.]{1,30}?)(?:rc|[-_./](?:config|settings))?(?:\.(?:ya?ml(?:\.txt)?|jsonc?|toml)){0,2}$/;
const MAX_TYPOS = 2;
/** A pipeline that runs us may well have our name, and so may a script or an output of ours in JSON. */
const PIPELINE = /^["']?(?:on|jobs|steps|stages)["']?[ \t]{0,80}:/im;
const YAML_NAME = /\.ya?ml/i;
const GATE_SETTING = /^[\s{]{0,10}"?(?:goal|fail-on|extends)"?[ \t]{0,80}[:=]/m;
const holdsSettings = (path, text) => YAML_NAME.test(path)
    ? text.trim() !== '' && !PIPELINE.test(text)
    : GATE_SETTING.test(text) && !text.includes('"schemaVersion"');
function isNamedLikeSettings(path) {
    const [, stem = ''] = SETTINGS_STEM.exec(path.toLowerCase()) ?? [];
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(stem.replace(/[-_. ]/g, ''), 'agentreadiness') <= MAX_TYPOS;
}
/** For a scan that found no settings. A name that differs only in letter case has its own warning. */
async function warnOfMisnamedSettings(files) {
    for (const path of SETTINGS_DIRECTORIES.flatMap(dir => files.in(dir)).filter(isNamedLikeSettings)) {
        const entry = BY_LOWER_CASE.has(path.toLowerCase()) ? undefined : files.entry(path);
        // Not through `files.text`, which would warn of a large report.
        const blob = entry && (await files.tree.readBlob(entry.blob));
        if (!blob || !holdsSettings(path, (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(blob.bytes) ?? ''))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} was not read, so no goal or gate in it applies. Settings are YAML, in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(SETTINGS_PATHS[0])}: move them there.`;
        files.warn({ code: 'misnamed-settings', message, path });
    }
}
/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
function caseClash(paths, path) {
    const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
    return twin && `differs from ${code(twin)} only in letter case. Rename that file`;
}


/***/ }),

/***/ 98343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readProject)
});

// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/areas/workspaces/index.ts + 4 modules
var workspaces = __webpack_require__(6893);
;// CONCATENATED MODULE: ./src/project/areas/infer.ts






const MAX_DEPTH = 3;
const marksArea = (0,ecosystems/* manifestMatcher */.ax)(ecosystems/* ECOSYSTEMS */.SQ.flatMap(each => each.manifests).filter(each => each.only !== 'dependencies'));
const NO_PRODUCT = /(?:^|[/_-])(?:templates?|playgrounds?|scaffolds?|starters?|fuzz|build-logic|buildSrc)\//;
const MEMBER_MANIFESTS = new Map(workspaces/* WORKSPACE_KINDS */.K.map(({ id, family }) => [id, (0,ecosystems/* manifestMatcher */.ax)(family ? (0,ecosystems/* ecosystemOf */.Mg)(family).manifests : [])]));
const isManifestOf = (kind, name) => MEMBER_MANIFESTS.get(kind)?.(name) ?? false;
/** False where a manifest describes something that the repository only shows, tests with or borrows. */
const mayHoldArea = (manifest) => !((0,file_classes/* isSkipped */.JR)(manifest) || (0,file_classes/* isHidden */.dK)(manifest) || (0,file_classes/* isFixture */.AQ)(manifest) || (0,file_classes/* isExample */.tG)(manifest));
/** Directories with a language manifest that no workspace lists. */
function inferAreas(files, census, workspaces, declared) {
    const aboveDeclared = (0,support_paths/* withAncestors */.f$)(declared);
    const holdsProgram = (dir) => files.under(dir).some(path => (0,composition/* isProgramIn */.e2)(dir, census.get(path)) || census.get(path)?.isTest);
    const isOfWorkspace = (manifest) => workspaces.some(({ dir, kind }) => (0,support_paths/* isWithin */.UO)(manifest, dir) && isManifestOf(kind, (0,support_paths/* baseName */.Fl)(manifest)));
    // A workspace leaves out its templates and stubs as well as real packages.
    const isStub = (manifest) => isOfWorkspace(manifest) && (NO_PRODUCT.test(manifest) || (0,file_classes/* isBenchmark */.mu)(manifest) || !holdsProgram((0,support_paths/* parentOf */.gN)(manifest)));
    const isInDeclared = (path) => (0,support_paths/* selfAndAncestors */.Qy)(path).some(above => above !== support_paths/* ROOT */.Dl && declared.has(above));
    // A folder above members only groups them, unless it is a package of another kind with a program beside them.
    const onlyGroups = (manifest, dir = (0,support_paths/* parentOf */.gN)(manifest)) => aboveDeclared.has(dir) &&
        (isOfWorkspace(manifest) ||
            !files
                .under(dir)
                .some(path => (0,composition/* isProgramIn */.e2)(dir, census.get(path)) && !(0,composition/* isAuxiliary */.B5)(census.get(path)) && !isInDeclared(path)));
    const dirs = files
        .namedLike(marksArea)
        .filter(path => (0,support_paths/* depthOf */.d1)(path) >= 1 && (0,support_paths/* depthOf */.d1)(path) <= MAX_DEPTH && files.has(path) && census.isAuthored(path))
        .filter(path => mayHoldArea(path) && !isStub(path) && !(0,file_classes/* isTestInput */.XO)(path) && !onlyGroups(path))
        .map(support_paths/* parentOf */.gN);
    return (0,collections/* unique */.Am)(dirs).filter(dir => !isInDeclared(dir));
}

// EXTERNAL MODULE: ./src/project/areas/mirrors.ts + 3 modules
var mirrors = __webpack_require__(30197);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var support_globs = __webpack_require__(16780);
;// CONCATENATED MODULE: ./src/project/areas/read-workspaces.ts





/** The workspaces of the root, then those of top-level directories. */
async function readWorkspaces(files) {
    const atRoot = await (0,collections/* flatMapAsync */.k1)(workspaces/* WORKSPACE_KINDS */.K, kind => readWorkspace(files, kind, support_paths/* ROOT */.Dl));
    const oneDown = files.paths.filter(path => path.includes('/') && path.indexOf('/') === path.lastIndexOf('/'));
    const nested = await (0,collections/* flatMapAsync */.k1)(workspaces/* WORKSPACE_KINDS */.K, kind => {
        if (kind.onlyAtRoot)
            return [];
        const known = new Set(atRoot.find(workspace => workspace.kind === kind.id)?.members).add(support_paths/* ROOT */.Dl);
        const manifests = oneDown.filter(path => kind.manifests.some(name => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)) && mayHoldArea(path));
        return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(manifests.map(support_paths/* parentOf */.gN)), async (dir) => {
            const found = await readWorkspace(files, kind, dir);
            return found.filter(({ members }) => members.some(member => !known.has(member)));
        });
    });
    return [...atRoot, ...nested];
}
async function readWorkspace(files, kind, dir) {
    // An empty file still marks a Bazel workspace.
    const manifest = kind.manifests.flatMap(name => files.in(dir).filter(path => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)))[0];
    const declared = manifest && (await kind.read(files, manifest));
    // A manifest that holds only settings, or lists only itself, divides nothing.
    if (!declared || declared.members.every(member => member === dir))
        return [];
    const orderedBy = kind.orderedBy === 'itself' ? manifest : files.firstIn(dir, kind.orderedBy);
    const members = (0,collections/* unique */.Am)(declared.members).sort(collections/* compareText */.n6);
    return [{ kind: kind.id, manifest, line: declared.line, dir, members, ...(orderedBy && { orderedBy }) }];
}

;// CONCATENATED MODULE: ./src/project/areas/roles.ts




const DOCS_DIRECTORIES = new Set(['doc', 'docs', 'website']);
const SITE_CONFIGS = [
    ...['docusaurus.config', '.vitepress/config', '.vuepress/config'].flatMap(name => ['js', 'ts', 'mjs', 'mts', 'cjs'].map(extension => `${name}.${extension}`)),
    'antora.yml',
];
/** A library keeps these beside its code as often as a site does. */
const SHARED_CONFIGS = ['mkdocs.yml', 'mkdocs.yaml', 'book.toml', 'docfx.json'];
const TEST_PROJECT = /[-_](?:tests?|specs)$|(?:^|\/)(?:e2e|tests?)[-_][^/]{1,80}$|(?:^|\/)(?:playwright|integration|acceptance|qa)$/;
/** What tests keep beside them. */
const TEST_SUPPORT = /(?:^|\/)(?:constants?|helpers?|utils?|support|mocks?|factories|pages|page-?objects|setup|config|data|types)[/.]/i;
const NOTABLE_CODE_LINES = 200;
function roleOf(files, path, owned) {
    if (path === support_paths/* ROOT */.Dl)
        return 'code';
    if ((0,file_classes/* testTreeOf */.wJ)(`${path}/`) !== undefined || isTestProject(path, owned))
        return 'tests';
    const segments = path.split('/');
    const has = (name) => files.has((0,support_paths/* childOf */.GG)(path, name));
    if (segments[0] === 'www' || segments.some(segment => DOCS_DIRECTORIES.has(segment)))
        return 'docs';
    if (SITE_CONFIGS.some(has) || (has('conf.py') && has('index.rst')))
        return 'docs';
    const prose = (0,collections/* sumBy */.xu)(owned.filter(isPage), file => file.lines);
    const code = (0,collections/* sumBy */.xu)(owned, file => (file.language ? file.lines : 0));
    if (SHARED_CONFIGS.some(has))
        return code > Math.max(prose, NOTABLE_CODE_LINES) ? 'code' : 'docs';
    // `apps/www` is often the product, so there the pages must be a fair part of it.
    return segments.includes('www') && prose * 4 >= code ? 'docs' : 'code';
}
const isPage = ({ path }) => (0,file_classes/* isProse */.y6)(path) && !/^(?:readme|changelog|license|agents|claude)\./i.test((0,support_paths/* baseName */.Fl)(path));
/** `container-tests` is one by name and content; `runtime-test` may be a library for writing tests. */
function isTestProject(path, owned) {
    if (!TEST_PROJECT.test(path))
        return false;
    const source = owned.filter(file_classes/* isSource */.__);
    const program = source.filter(file => (0,composition/* isProgramIn */.e2)(path, file) && (0,support_paths/* parentOf */.gN)(file.path) !== path && !TEST_SUPPORT.test((0,support_paths/* relativeTo */.Mf)(path, file.path)));
    return program.length === 0 && source.some(file => file.isTest && (0,support_paths/* parentOf */.gN)(file.path) !== path);
}

// EXTERNAL MODULE: ./src/project/areas/samples.ts
var samples = __webpack_require__(15227);
// EXTERNAL MODULE: ./src/project/areas/settings-areas.ts
var settings_areas = __webpack_require__(34972);
;// CONCATENATED MODULE: ./src/project/areas/read-layout.ts










async function readLayout(files, census, settings = {}) {
    const workspaces = await readWorkspaces(files);
    const isLeftOut = (dir) => settings.exclude !== undefined && files.isDirectory(dir) && files.under(dir).every(census.isExcluded);
    const listed = new Set(workspaces.flatMap(({ members }) => members));
    const listedOwnerOf = ownerFinder([...listed]);
    // The folder of a workspace is an area only for the source that it holds beside its members.
    const hasOwnSource = (dir) => files.under(dir).some(path => {
        const file = census.get(path);
        return (0,composition/* isProgramIn */.e2)(dir, file) && !(0,composition/* isAuxiliary */.B5)(file) && !(0,support_paths/* isWithin */.UO)(listedOwnerOf(path), dir);
    });
    const holders = workspaces.map(({ dir }) => dir).filter(dir => dir !== support_paths/* ROOT */.Dl && hasOwnSource(dir));
    const members = new Set([...holders, ...listed].filter(dir => dir !== support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(`${dir}/`)));
    const found = [...members, ...inferAreas(files, census, workspaces, members)].filter(dir => !isLeftOut(dir));
    const named = (0,settings_areas/* areasOfSettings */.Js)(census, settings, found);
    const declared = new Set([...members, ...named]);
    const paths = (0,collections/* unique */.Am)([...found, ...named]).sort(collections/* compareText */.n6);
    const ownerOf = ownerFinder(paths);
    const hasRoot = paths.length === 0 ||
        files.paths.some(path => ownerOf(path) === support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(path) && !census.isExcluded(path));
    if (hasRoot)
        paths.unshift(support_paths/* ROOT */.Dl);
    (0,settings_areas/* warnOfUnmatched */.po)(files, settings, paths);
    const filesByOwner = (0,collections/* groupBy */.$z)(census.files, file => ownerOf(file.path));
    const nameOf = namer(paths);
    const sizes = paths.map(path => ({ path, lines: (0,collections/* sumBy */.xu)(filesByOwner.get(path) ?? [], file => file.lines) }));
    const isSample = (0,samples/* sampleTest */.r)(sizes);
    const areas = sizes.map(({ path, lines }) => {
        const owned = filesByOwner.get(path) ?? [];
        return {
            name: nameOf(path),
            path,
            source: declared.has(path) ? 'manifest' : 'inferred',
            role: roleOf(files, path, owned),
            isSample: !settings.strict && isSample(path),
            files: owned,
            lines,
            ...(0,composition/* compositionOf */.k$)(owned),
        };
    });
    const byPath = new Map(areas.map(area => [area.path, area]));
    const areaOf = (0,collections/* oncePerText */.Kq)(path => byPath.get(ownerOf(path)));
    return { workspaces, areas, areaOf, ...(await (0,mirrors/* mirrorTests */.r)(files, { workspaces, areas, areaOf })) };
}
/** Finds the deepest of `areaPaths` that is or holds a path, and else the root. */
function ownerFinder(areaPaths) {
    const owners = new Map([support_paths/* ROOT */.Dl, ...areaPaths].map(path => [path, path]));
    const ownerOfDirectory = (dir) => (0,collections/* remember */.kY)(owners, dir, () => ownerOfDirectory((0,support_paths/* parentOf */.gN)(dir)));
    return path => owners.get(path) ?? ownerOfDirectory((0,support_paths/* parentOf */.gN)(path));
}
/** An area goes by its last segment, or by its whole path where two would share a name. */
function namer(paths) {
    const shortName = (path) => (path === support_paths/* ROOT */.Dl ? 'root' : (0,support_paths/* baseName */.Fl)(path));
    const namesakes = (0,collections/* groupBy */.$z)(paths, shortName);
    return path => (namesakes.get(shortName(path))?.length === 1 ? shortName(path) : path);
}

// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/support/batches.ts
var batches = __webpack_require__(61975);
// EXTERNAL MODULE: ./src/project/path-rules.ts
var path_rules = __webpack_require__(64116);
;// CONCATENATED MODULE: ./src/project/census/attributes.ts




async function readAttributes(files) {
    const paths = files.named('.gitattributes').filter(path => !(0,file_classes/* isVendored */.Ee)(path));
    // A deeper file overrides those above it.
    const read = await (0,collections/* flatMapInOrder */.bX)(paths.sort((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b)), async (path) => [[path, (await files.text(path)) ?? '']]);
    return files.cache.get(attributesOf, JSON.stringify(read), () => attributesOf(read));
}
function attributesOf(files) {
    const generated = new path_rules/* PathRules */.z({ ranges: true });
    const vendored = new path_rules/* PathRules */.z({ ranges: true });
    const rulesByName = new Map([
        ['linguist-generated', generated],
        ['linguist-vendored', vendored],
    ]);
    for (const [path, text] of files) {
        const base = (0,support_paths/* parentOf */.gN)(path) === support_paths/* ROOT */.Dl ? [] : (0,support_paths/* parentOf */.gN)(path).split('/');
        for (const line of text.split('\n')) {
            const [pattern = '', ...attributes] = line.match(/^"[^"]*"|\S+/g) ?? [];
            // Git ignores a negated pattern here, and that of a directory does not reach its files.
            if (/^[#!]|\/$/.test(pattern))
                continue;
            const segments = [...base, ...(0,path_rules/* segmentsOf */.O)(pattern.replace(/^"|"$/g, '').replaceAll('[[:space:]]', ' '))];
            for (const attribute of attributes) {
                const [name = '', value] = attribute.replace(/^[-!]/, '').split('=');
                const isSet = attribute.startsWith('!') ? undefined : !attribute.startsWith('-') && value !== 'false';
                rulesByName.get(name)?.add(segments, isSet);
            }
        }
    }
    return { isGenerated: lookUpIn(generated), isVendored: lookUpIn(vendored) };
}
function lookUpIn(rules) {
    return rules.isEmpty ? () => undefined : (0,collections/* oncePerText */.Kq)(path => rules.lastMatch(path));
}

// EXTERNAL MODULE: ./src/parse/javascript/value.ts
var value = __webpack_require__(77318);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
;// CONCATENATED MODULE: ./src/project/census/configured-tests.ts






function globsIn(config, seen = new Set(), isTestBlock = false) {
    if (seen.has(config))
        return [];
    seen.add(config);
    if (!config.isMap)
        return (config.content.list ?? (0,value/* hintsOf */.iw)(config)).flatMap(each => globsIn(each, seen, isTestBlock));
    return config.entries().flatMap(([key, value]) => {
        if (/^(?:test|projects|workspace|e2e|component)$/.test(key))
            return globsIn(value, seen, key === 'test');
        const names = key === 'testMatch' || key === 'specPattern' || (key === 'include' && isTestBlock);
        return names ? value.textsWithin() : [];
    });
}
const PYTHON_FILES = /^python_files {0,8}= {0,8}(\[[^\]]{0,2000}\]|.{0,500}(?:\n[ \t].{0,200}){0,20})/m;
const NAMINGS = [
    {
        file: /^(?:vite|vitest|jest|playwright|cypress)[\w.-]{0,60}\.(?:config|workspace)[\w.-]{0,60}\.[cm]?[jt]s$/,
        sign: /include|testMatch|specPattern/,
        async read(files, path) {
            const script = await files.parse(path, (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(20)]).then(__webpack_require__.bind(__webpack_require__, 70020))).parseConfigScript);
            return script ? ((0,value/* withinLimits */.oA)(() => globsIn(script)) ?? []) : [];
        },
    },
    {
        file: /^(?:package|jest\.config)\.json$/,
        sign: /"testMatch"/,
        read: (files, path) => files.json(path).then(json => globsIn((0,value/* valueOfData */.ru)(json.get('jest').or(json), () => value/* Value */.WT.ABSENT.place))),
    },
    {
        file: /^(?:pytest\.ini|pyproject\.toml|tox\.ini|setup\.cfg)$/,
        sign: PYTHON_FILES,
        read: async (files, path) => PYTHON_FILES.exec((await files.text(path)) ?? '')?.[1]?.match(/[\w*.-]+/g) ?? [],
    },
];
/** `*.unit.ts` and `check_*.py` do. `*.ts` would make tests of all, were its directory misread. */
function marksByName(glob) {
    const stem = (0,support_paths/* baseName */.Fl)(glob).replace(/\.[^.]{0,60}$/, '');
    return stem.includes('*') && /[a-z]/i.test(stem) && !/^!|setup|teardown/.test(glob);
}
/** Finds whether a path is a test: by the usual names and places, or by a name that its runner's settings give. */
async function readTestNames(files) {
    const given = await (0,collections/* flatMapAsync */.k1)(NAMINGS, ({ file, sign, read }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, file), async (path) => {
        const globs = sign.test((await files.text(path)) ?? '') ? await read(files, path) : [];
        const dir = (0,support_paths/* parentOf */.gN)(path);
        return globs
            .filter(marksByName)
            .map(glob => ({ dir, matches: (0,support_globs/* globMatcher */.fU)((0,support_paths/* childOf */.GG)(dir, `**/${glob.replace(/^(?:<rootDir>|\.)\//, '')}`)) }));
    }));
    if (given.length === 0)
        return file_classes/* isTestFile */.hl;
    const byDirectory = (0,collections/* groupBy */.$z)(given, ({ dir }) => dir);
    const namesIn = (0,collections/* oncePerText */.Kq)(dir => (0,support_paths/* selfAndAncestors */.Qy)(dir).flatMap(above => byDirectory.get(above) ?? []));
    const isNamed = (path) => namesIn((0,support_paths/* parentOf */.gN)(path)).some(({ matches }) => matches(path));
    return (0,collections/* oncePerText */.Kq)(path => (0,file_classes/* isTestFile */.hl)(path) || ((0,file_classes/* isSourceFile */.c8)(path) && !(0,file_classes/* isFixture */.AQ)(path) && !(0,file_classes/* isHidden */.dK)(path) && isNamed(path)));
}

// EXTERNAL MODULE: ./src/project/census/exclusions.ts
var exclusions = __webpack_require__(13872);
;// CONCATENATED MODULE: ./src/project/census/generated.ts
const HEADER_BYTES = 4096;
const MAX_LINE_LENGTH = 400;
const UTF8_MARK = /^\xEF\xBB\xBF/;
const GENERATED_NAME = /(?:_pb2(?:_grpc)?\.pyi?|\.pb(?:\.gw)?\.(?:go|cc|h|swift|dart)|_pb\.(?:js|d\.ts|rb)|\.(?:g|freezed)\.dart|\.[Dd]esigner\.cs)$/;
const LINE_COMMENT = /^(?:\/\/|#(?!include|import|define|if|pragma|!?\[)|--|;|%)/;
const PREAMBLE = /^(?:$|<\?(?:php|xml)|['"]use strict['"])/;
const BLOCK_COMMENTS = [
    ['/*', '*/'],
    ['<!--', '-->'],
    ['"""', '"""'],
    ['{-', '-}'],
];
const MARKS = [
    /^\W*@generated\b/,
    /^\W*<auto-?generated\b/i,
    /^\W*Generated by the (?:protocol buffer compiler|gRPC)/,
    /^\W*(?:this (?:file|code) (?:is|was|has been) )(?:auto-?|automatically )generated\b/i,
];
const SAYS_GENERATED = /^\W*(?:(?:note|warning|do not edit)\W+)?(?:(?:this|the) )?(?:(?:file|code|module|class) )?(?:(?:is|was|has been) )?(?:an? )?(?:auto-?|auto |automatically |machine[- ])?generated\b/i;
const FORBIDS_EDITS = /\b(?:do not|don't|never) (?:\w+ )?(?:edit|modify|change)\b/i;
const hasGeneratedName = (path) => GENERATED_NAME.test(path);
/** Only the comments that open a file count: a generator holds the same words further down. */
function hasGeneratedHeader(text) {
    const comments = openingComments(text.slice(0, HEADER_BYTES).replace(UTF8_MARK, ''));
    if (!comments.some(line => /generated/i.test(line)))
        return false;
    if (comments.some(line => MARKS.some(mark => mark.test(line))))
        return true;
    return comments.some(line => SAYS_GENERATED.test(line)) && comments.some(line => FORBIDS_EDITS.test(line));
}
function openingComments(head) {
    const comments = [];
    let closer;
    for (let start = 0; start < head.length;) {
        const end = head.indexOf('\n', start) + 1 || head.length;
        const line = head.slice(start, end).trim();
        start = end;
        const block = closer ? undefined : BLOCK_COMMENTS.find(([opener]) => line.startsWith(opener));
        if (!closer && !block && !LINE_COMMENT.test(line) && !PREAMBLE.test(line))
            break;
        comments.push(line.slice(0, MAX_LINE_LENGTH));
        closer ??= block?.[1];
        if (closer && line.includes(closer, block?.[0].length))
            closer = undefined;
    }
    return comments;
}

// EXTERNAL MODULE: ./src/ecosystems/inline-tests.ts
var inline_tests = __webpack_require__(46332);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/project/census/measure.ts





/** Undefined for what is not text: a binary file, or the pointer to one in Git LFS. */
function measure(blob, family, isSource = false) {
    if ((0,tree/* isLfsPointer */.NS)(blob))
        return undefined;
    const text = (0,parse_text/* decode */.D4)(blob.bytes);
    // Source runs with a zero byte in a comment or a string, so that must not hide it.
    if ((0,parse_text/* isBinary */.Go)(text) && !(family && (isSource || (0,parse_text/* strayZeroLine */.aN)(text))))
        return undefined;
    const inline = family && (0,ecosystems/* ecosystemOf */.Mg)(family).inlineTests;
    return {
        lines: (0,parse_text/* countLines */.lt)(text),
        bytes: blob.size,
        isGenerated: hasGeneratedHeader(text),
        hasInlineTests: inline !== undefined && (0,inline_tests/* holdsInlineTests */.p)(inline, text),
    };
}

;// CONCATENATED MODULE: ./src/project/census/census.ts










/** Each file is measured as it arrives, so a batch can be large. */
const FILES_PER_BATCH = 500;
/** Nothing marks a file as generated, vendored or binary where `staysAuthored` holds. */
async function takeCensus(files, settings = {}, staysAuthored = () => false) {
    const isExcluded = (0,exclusions/* readExclusions */.Q)(files, settings);
    const attributes = await readAttributes(files);
    const isTest = await readTestNames(files);
    const isMarked = (path) => attributes.isVendored(path) || (attributes.isGenerated(path) ?? hasGeneratedName(path));
    const isAuthoredByName = (path) => (0,file_classes/* isSkipped */.JR)(path) || isExcluded(path)
        ? (0,file_classes/* isTestFile */.hl)(path) && staysAuthored(path)
        : !isMarked(path) || staysAuthored(path);
    const entries = files.entries.filter(({ path, blob, mode }) => mode !== 'link' && !(0,tree/* isEmptyBlob */.Vq)(blob) && !(0,file_classes/* hasBinaryName */.xG)(path) && isAuthoredByName(path));
    const measures = await (0,batches/* mapBatches */.T)(entries, batch => Promise.all(batch.map(async (entry) => (await measureFile(files, entry, false)) ??
        (staysAuthored(entry.path) ? measureFile(files, entry, true) : undefined))), FILES_PER_BATCH);
    const authored = new Map();
    const generated = new Set();
    for (const [index, { path }] of entries.entries()) {
        const content = measures[index];
        if (content === 'missing')
            files.warnMissing(path);
        else if (content && (attributes.isGenerated(path) ?? content.isGenerated) && !staysAuthored(path))
            generated.add(path);
        else if (content)
            authored.set(path, describe(path, content, isTest(path)));
    }
    const isOtherWork = (0,collections/* oncePerText */.Kq)(path => !generated.has(path) && isAuthoredByName(path));
    return {
        files: [...authored.values()],
        isExcluded,
        isTest,
        get: path => authored.get(path),
        isAuthored: path => authored.has(path) || isOtherWork(path),
    };
}
const kindOf = (0,collections/* oncePerText */.Kq)(path => ({
    language: (0,languages/* languageOf */.e)(path),
    isFixture: (0,file_classes/* isFixture */.AQ)(path),
}));
function measureFile(files, { path, blob }, isSource) {
    const family = (0,languages/* languageOf */.e)(path)?.family;
    return files.cache.get(`measure ${family} ${isSource}`, blob, () => files.tree.readBlob(blob).then(content => (content ? measure(content, family, isSource) : 'missing')));
}
function describe(path, { lines, bytes, hasInlineTests }, isTest) {
    const { language, isFixture } = kindOf(path);
    return { path, lines, bytes, language, isTest, hasInlineTests: hasInlineTests && !isFixture, isFixture };
}

// EXTERNAL MODULE: ./src/project/misnamed.ts
var misnamed = __webpack_require__(19913);
;// CONCATENATED MODULE: ./src/project/read-project.ts




async function readProject(files, settings = {}, staysAuthored) {
    (0,misnamed/* warnOfMisnamed */.u_)(files);
    const census = await takeCensus(files, settings, staysAuthored);
    const layout = await readLayout(files, census, settings);
    await (0,promises/* giveWay */.nE)();
    return { files, census, settings, layout };
}


/***/ }),

/***/ 7354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readSubmodules),
/* harmony export */   k: () => (/* binding */ submoduleOf)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);

const PATH_KEY = /^path[ \t]*=/i;
/** The directories that `.gitmodules` names. An entry that outlived its submodule, and now names files, is left out. */
async function readSubmodules(files) {
    const paths = (await files.parse('.gitmodules', declaredPaths)) ?? [];
    return new Set(paths.filter(path => !files.isDirectory(path)));
}
const submoduleOf = (submodules, path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(path).find(dir => submodules.has(dir));
function declaredPaths(text) {
    return text
        .split('\n')
        .map(line => line.trim())
        .filter(line => PATH_KEY.test(line))
        .flatMap(line => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, line.replace(PATH_KEY, '').trim().replaceAll('"', '')) ?? []);
}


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

/***/ 76893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ resolvePolicy),
  h: () => (/* binding */ withPolicy)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/settings/layers.ts
var settings_layers = __webpack_require__(99507);
// EXTERNAL MODULE: ./src/settings/loosened.ts
var settings_loosened = __webpack_require__(29676);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/settings/read-policies.ts




/** The policy at `first` and those that it extends, the farthest first. */
async function readPolicies(first, readRemote) {
    const seen = [];
    const layers = [];
    for (let next = first; next !== undefined; next = layers[0]?.settings.extends) {
        const chain = [...seen, next].map(words/* code */.aY).join(' extends ');
        if (seen.includes(next))
            throw new errors/* UsageError */.eb(`The policies form a cycle: ${chain}.`, 'Remove `extends` from one of them.');
        if (seen.length === limits/* MAX_POLICIES */.OC)
            throw new errors/* UsageError */.eb(`More than ${limits/* MAX_POLICIES */.OC} policies build on each other: ${chain}.`, 'Merge some of them.');
        seen.push(next);
        layers.unshift(await readPolicy(next, readRemote));
    }
    return layers;
}
async function readPolicy(written, readRemote) {
    const unread = (clause) => `The policy ${(0,words/* code */.aY)(written)} could not be read: ${clause.replace(/\.$/, '')}.`;
    const refusal = (clause, remedy) => new errors/* UsageError */.eb(unread(clause), remedy);
    const address = (0,settings/* policyAddress */.ls)(written);
    if (!address)
        throw refusal('this is not an address', 'Write it as `owner/repo/path@ref`.');
    const file = await readRemote?.(address);
    if (!file)
        throw new errors/* UnreadPolicyError */.wy(unread(`this run has no way to ${(0,words/* code */.aY)(address.repository)}`), `Clone it and pass ${(0,words/* code */.aY)(`--ci-source ${address.repository}=DIR`)}. In the Action, give a token that can read it.`);
    if ('unreadable' in file && file.passing)
        throw new errors/* PassingFaultError */.ed(unread(file.unreadable));
    if ('unreadable' in file)
        throw new errors/* UnreadPolicyError */.wy(unread(file.unreadable), 'Let the run read that repository, or correct the address in `extends`.');
    if (file.text === undefined)
        throw refusal(`commit ${(0,words/* code */.aY)((0,words/* shortCommit */.Ax)(file.commit))} has no file ${(0,words/* code */.aY)(address.path)}`, 'Correct the path or the ref in `extends`.');
    try {
        const { parseSettingsFile } = await __webpack_require__.e(/* import() */ 4608).then(__webpack_require__.bind(__webpack_require__, 94608));
        const settings = parseSettingsFile(written, file.text);
        return {
            from: 'policy',
            commit: file.commit,
            settings: { file: { path: written, lineOf: () => undefined }, ...settings },
        };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        throw new errors/* UsageError */.eb(`The policy ${(0,words/* code */.aY)(written)} is not valid.\n${error.message}`, error.remedy);
    }
}

// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/misnamed.ts
var misnamed = __webpack_require__(19913);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/settings/paths.ts
var settings_paths = __webpack_require__(48469);
;// CONCATENATED MODULE: ./src/settings/read-settings.ts







const ACCENTED = /\P{ASCII}/u;
const WORD = /[\p{L}\p{M}]+/gu;
/** An accent is one character or two, depending on who saved it. Both look the same, so `paths` decide. */
function spelledAsIn(paths, settings) {
    const inTree = (word) => [word, word.normalize('NFC'), word.normalize('NFD')].find(form => paths.some(path => path.includes(form))) ?? word;
    return (0,settings_paths/* mapPaths */.J)(settings, pattern => [pattern.replace(WORD, word => (ACCENTED.test(word) ? inTree(word) : word))]);
}
/** `config` is a path in the tree, or text that the caller read. Without it, the tree's usual file, if there is one. */
async function readSettings(files, config) {
    const source = typeof config === 'object' ? config : await sourceIn(files, config);
    if (!source) {
        await (0,misnamed/* warnOfMisnamedSettings */.tY)(files);
        return {};
    }
    const { parseSettingsFile } = await __webpack_require__.e(/* import() */ 4608).then(__webpack_require__.bind(__webpack_require__, 94608));
    const settings = parseSettingsFile(source.name, source.text);
    warnOfLostCharacters(files, source);
    return spelledAsIn(files.paths, settings);
}
async function sourceIn(files, written) {
    const path = written === undefined ? usualPath(files) : namedPath(files, written);
    if (path === undefined)
        return undefined;
    const text = await files.text(path);
    if (text !== undefined)
        return { name: path, text };
    throw new errors/* UsageError */.eb(`The settings file ${(0,words/* code */.aY)(path)} could not be read.`, `Make it a text file of at most ${tree/* MAX_BLOB_BYTES */.TP / limits/* MEBIBYTE */.gJ} MiB, or a link to one in the repository, and see that the clone holds its content.`);
}
/** A path with such a character matches nothing. In a comment it does no harm. */
function warnOfLostCharacters(files, { name, text }) {
    const line = text.split('\n').findIndex(each => /^[^#\uFFFD]*\uFFFD/.test(each)) + 1;
    const message = `${(0,words/* code */.aY)(name)} is not in UTF-8, so an accented letter in it was lost. Save it as UTF-8.`;
    if (line)
        files.warn({ code: 'not-utf8', message, path: name, line });
}
function usualPath(files) {
    const found = misnamed/* SETTINGS_PATHS */.RJ.filter(path => files.exists(path));
    if (found.length > 1)
        throw new errors/* UsageError */.eb(`Both ${(0,words/* listOf */.c3)(found.map(words/* code */.aY))} exist.`, 'Keep one settings file.');
    return found[0];
}
function namedPath(files, written) {
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, written);
    if (path !== undefined && files.exists(path))
        return path;
    throw new errors/* UsageError */.eb(`The settings file ${(0,words/* code */.aY)(written)} is not in the scanned commit.`, "Commit it, and give its path from the repository's root.");
}

;// CONCATENATED MODULE: ./src/scan/policy.ts







/** The settings that judge this scan, where each came from, and what a change or an input tried to loosen. */
async function resolvePolicy(request) {
    const { head, base, config, given = {} } = request;
    const written = await readSettings(head, config);
    const headLayers = [...(await policiesOf(written, request)), fileLayer(written)];
    const inputs = { from: 'input', settings: given };
    const own = (0,settings_layers/* combine */.k)([...headLayers, inputs]);
    const sources = headLayers.length > 1 ? own.sources : undefined;
    if (!base)
        return { ...own, sources, written: { base: {}, head: written } };
    const { layers: baseLayers, failure } = await formerLayers(base, request);
    const former = (0,settings_layers/* combine */.k)([...baseLayers, inputs]);
    // Inputs are the same on both sides and could hide an edit. Only the choice of the policy counts here.
    const choice = { from: 'input', settings: given.extends ? { extends: given.extends } : {} };
    const sides = { base: (0,settings_layers/* combine */.k)([...baseLayers, choice]).settings, head: (0,settings_layers/* combine */.k)([...headLayers, choice]).settings };
    const loosened = (0,settings_loosened/* findLoosened */.Xw)(sides.base, sides.head);
    if (failure || former.settings.settingsFrom === 'head') {
        const warnings = [...loosened, ...own.warnings, ...(failure ? [unusableWarning(failure)] : [])];
        return { settings: own.settings, written: sides, sources, warnings };
    }
    const differs = !(0,external_node_util_.isDeepStrictEqual)((0,settings_layers/* valuesOf */.s)(former.settings), (0,settings_layers/* valuesOf */.s)(own.settings));
    const baseSources = former.sources.map(each => (each.from === 'file' ? { ...each, from: 'base' } : each));
    return {
        settings: former.settings,
        written: sides,
        proposed: differs ? own.settings : undefined,
        sources: differs || baseLayers.length > 1 || former.settings.settingsFrom ? baseSources : undefined,
        warnings: [
            ...loosened.map(each => ({ ...each, message: `${each.message} It applies after the merge.` })),
            ...(differs && (loosened.length === 0 || !former.settings.file)
                ? [pendingWarning(former.settings, own.settings)]
                : []),
            ...own.warnings,
        ],
    };
}
/** A policy is written for many repositories, so an entry of it that matches nothing here is no fault. */
function withPolicy(report, { sources, warnings }) {
    const policies = new Set(sources?.filter(({ from }) => from === 'policy').map(({ path }) => path));
    const isNoise = ({ code, path }) => code === 'unmatched-setting' && policies.has(path);
    return {
        ...report,
        warnings: [...warnings, ...report.warnings.filter(warning => !isNoise(warning))],
        ...(sources && { settingSources: sources }),
    };
}
const policiesOf = async (written, { given, readRemote, withoutPolicy }) => withoutPolicy ? [] : readPolicies(given?.extends ?? written.extends, readRemote);
const fileLayer = (settings) => ({ from: 'file', settings });
const unusableWarning = ({ message }) => ({
    code: 'base-policy-unread',
    message: `The base's settings cannot be used, so this change is judged by its own. ${message.split('\n')[0]}`,
});
const pendingWarning = (former, own) => ({
    code: 'settings-pending',
    message: `The settings that this change ${former.file ? 'edits' : 'adds'} apply after the merge. Until then the base's judge.`,
    path: (own.file ?? former.file)?.path,
});
/** As much as can be read: a change may be what mends the base's settings. */
async function formerLayers(base, request) {
    let failure;
    const orElse = (fallback) => (error) => {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        failure ??= error;
        return fallback;
    };
    const written = await formerFile(base, request).catch(orElse({}));
    const policies = await policiesOf(written, request).catch(orElse([]));
    return { layers: [...policies, fileLayer(written)], failure };
}
async function formerFile(base, { head, changes, config }) {
    if (config === undefined)
        return readSettings(base);
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, typeof config === 'string' ? config : config.name);
    // Text that the caller read from the checkout is the head's version of a file that the base may have too.
    if (typeof config === 'object' && (path === undefined || (await head.text(path)) !== config.text))
        return readSettings(base, config);
    const former = changes?.find(change => change.path === path)?.previousPath ?? path;
    return readSettings(base, former !== undefined && base.exists(former) ? former : undefined);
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
            const { assessInstructions } = await __webpack_require__.e(/* import() */ 4176).then(__webpack_require__.bind(__webpack_require__, 14176));
            return { instructions: await assessInstructions(head, { base }) };
        },
    },
    {
        name: 'hygiene',
        run: async ({ head, base, sources }) => (await __webpack_require__.e(/* import() */ 2440).then(__webpack_require__.bind(__webpack_require__, 42440))).scanHygiene(head, base?.project, sources),
    },
    {
        name: 'surface',
        run: async ({ head, base, sources }) => (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(2532)]).then(__webpack_require__.bind(__webpack_require__, 92532))).scanSurface(head, base?.project, sources.now),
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

/***/ 21399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ readSides)
});

// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/commands/limits.ts
var commands_limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 122 modules
var resolver = __webpack_require__(15433);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/project/submodules.ts
var project_submodules = __webpack_require__(7354);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/built-images.ts
var built_images = __webpack_require__(56567);
// EXTERNAL MODULE: ./src/ci/entry-files.ts
var entry_files = __webpack_require__(57318);
// EXTERNAL MODULE: ./src/project/readmes.ts
var readmes = __webpack_require__(47118);
;// CONCATENATED MODULE: ./src/ci/pre-commit-ci.ts



const CONFIG = '.pre-commit-config.yaml';
const BADGE = 'results.pre-commit.ci/badge/';
const SERVICE = 'pre-commit.ci';
/** The line that shows the service in use: its settings, or its badge. */
async function signOf({ files }) {
    const settings = (await files.yaml(CONFIG)).get('ci');
    if (settings.exists)
        return { path: CONFIG, line: settings.line };
    const [path = ''] = (0,readmes/* readmesIn */.p)(files, paths/* ROOT */.Dl);
    const index = (await files.lines(path)).findIndex(line => line.includes(BADGE));
    return index >= 0 ? { path, line: index + 1 } : undefined;
}
/** The service runs the hooks on pull requests, but no file proves that it is switched on. */
async function readPreCommitCi(root) {
    const sign = root.files.has(CONFIG) ? await signOf(root) : undefined;
    if (!sign)
        return [];
    const skipped = (await root.files.yaml(CONFIG)).get('ci', 'skip').texts();
    const scope = root.at(sign.path, sign.line, SERVICE).withEnv({ SKIP: skipped.join(',') });
    const hooks = await scope.run(['pre-commit', 'run', '--all-files']);
    return hooks.filter(commands_outcome/* isEnforced */.x5).flatMap(hook => {
        const kinds = (0,commands_outcome/* possibleKinds */.zv)(hook);
        const step = scope.unknown([SERVICE], 'that service is switched on outside the repository', kinds);
        return kinds.length > 0 ? [{ ...step, reach: hook.reach }] : [];
    });
}

// EXTERNAL MODULE: ./src/ci/provider.ts
var ci_provider = __webpack_require__(14347);
;// CONCATENATED MODULE: ./src/ci/providers.ts
const PROVIDERS = [
    {
        id: 'github',
        reads: 'Triggers with their types, branch and path filters; `if`, `needs`, matrices, `env`, `inputs` and `defaults`; shells; ' +
            '`continue-on-error`; checkouts; composite actions and reusable workflows, local or shared; well-known actions',
        load: () => Promise.all(/* import() */[__webpack_require__.e(1611), __webpack_require__.e(1728), __webpack_require__.e(3123)]).then(__webpack_require__.bind(__webpack_require__, 63123)),
    },
    {
        id: 'gitlab',
        reads: 'Local and project includes with their inputs; `extends`, anchors, `!reference`, `default` and variables; `workflow`, `rules`, ' +
            '`only`, `except` and `needs`; `allow_failure` and manual jobs; matrices; child pipelines; images',
        load: () => __webpack_require__.e(/* import() */ 9469).then(__webpack_require__.bind(__webpack_require__, 59469)),
    },
    {
        id: 'circleci',
        reads: 'Workflows with their filters, schedules, approvals, conditions and matrices; commands, executors, parameters and ' +
            'inline orbs; shells and working directories; the common language orbs',
        load: () => __webpack_require__.e(/* import() */ 9161).then(__webpack_require__.bind(__webpack_require__, 79161)),
    },
    {
        id: 'azure',
        reads: '`pr` and `trigger` with their filters; stages, jobs, matrices and conditions; local templates with parameters, ' +
            '`if` and `each`; variables; shells; `continueOnError`; the common tasks',
        load: () => __webpack_require__.e(/* import() */ 1867).then(__webpack_require__.bind(__webpack_require__, 71867)),
    },
    {
        id: 'buildkite',
        reads: 'Command steps and groups; `if`, `branches`, `skip` and `if_changed`; `soft_fail`; block steps; matrices and `env`; ' +
            'the Docker plugins; uploaded pipeline files. Its triggers are set outside the repository and are not checked',
        load: () => __webpack_require__.e(/* import() */ 4639).then(__webpack_require__.bind(__webpack_require__, 44639)),
    },
    {
        id: 'bitbucket',
        reads: 'Default, pull request, branch and custom pipelines; parallel steps and stages; manual steps; changeset conditions; ' +
            '`on-fail` and `after-script`; images',
        load: () => __webpack_require__.e(/* import() */ 155).then(__webpack_require__.bind(__webpack_require__, 20155)),
    },
    {
        id: 'jenkins',
        reads: '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
            '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',
        load: () => __webpack_require__.e(/* import() */ 7600).then(__webpack_require__.bind(__webpack_require__, 97600)),
    },
    {
        id: 'travis',
        reads: 'Phases and the defaults of each language; the matrix, `jobs.include` and stages; `if` and `branches.only`; `allow_failures`; versions',
        load: () => __webpack_require__.e(/* import() */ 9529).then(__webpack_require__.bind(__webpack_require__, 49529)),
    },
];

// EXTERNAL MODULE: ./src/model/remote.ts
var remote = __webpack_require__(5887);
;// CONCATENATED MODULE: ./src/ci/shared-hops.ts



/** Gives each hop in a shared file its source, and moves what can be blamed to the calling line. */
function withSources(found, files) {
    const sources = new Map();
    for (const { address, file } of files?.values() ?? []) {
        const source = file &&
            'commit' in file && { repository: address.repository, commit: file.commit, path: address.path };
        if (source)
            sources.set((0,remote/* sharedPath */.n)(source), source);
    }
    if (sources.size === 0)
        return { outcomes: found };
    const callers = new Map();
    const outcomes = found.map(outcome => {
        const trace = outcome.trace.map(hop => (sources.has(hop.path) ? { ...hop, source: sources.get(hop.path) } : hop));
        const own = (at) => {
            if (!sources.has(at.path))
                return at;
            const index = [(hop) => hop.path === at.path, (hop) => hop.source]
                .map(test => trace.findIndex(test))
                .find(each => each >= 0);
            const caller = (0,commands_outcome/* callingLine */.xu)(trace, index ?? 0) ?? at;
            if (!callers.has(at.path))
                callers.set(at.path, caller);
            return caller;
        };
        trace.forEach(own);
        const { blocker, filters, retries } = outcome;
        return {
            ...outcome,
            trace,
            filters: filters.map(filter => sources.has(filter.at.path)
                ? { ...filter, at: own(filter.at), rules: filter.rules.map(({ at: _, ...rule }) => rule) }
                : filter),
            ...(retries && { retries: retries.map(retry => ({ ...retry, at: own(retry.at) })) }),
            ...(blocker && {
                blocker: (0,commands_outcome/* mapCauses */.bn)(blocker, each => sources.has(each.at.path)
                    ? { ...each, at: own(each.at), fix: `${each.fix} That line is at ${(0,words/* place */.ik)(each.at)}.` }
                    : each),
            }),
        };
    });
    return { outcomes, callers };
}

;// CONCATENATED MODULE: ./src/ci/read-ci.ts















/** A step that runs in a submodule, or names a file of one, gets that as the reason why it cannot be followed. */
async function withSubmodulesNamed(files, outcomes) {
    const submodules = await (0,project_submodules/* readSubmodules */.a)(files);
    if (submodules.size === 0)
        return outcomes;
    return outcomes.map(outcome => {
        if (outcome.type !== 'unknown')
            return outcome;
        const dir = pathsNeededBy(outcome)
            .map(path => (0,project_submodules/* submoduleOf */.k)(submodules, path))
            .find(Boolean);
        return dir ? { ...outcome, reason: `it needs the submodule ${(0,words/* code */.aY)(dir)}, whose files are not read` } : outcome;
    });
}
/** Only the first path counts: a later one is an argument to a program that is opaque for a reason of its own. */
function pathsNeededBy({ cwd, words }) {
    const written = words.find(word => word.includes('/'));
    const path = written && (0,paths/* resolvePath */.o1)(cwd, (0,commands_words/* displayed */.kh)(written));
    return path ? [cwd, path] : [cwd];
}
async function readCi(project, readOutcomesOf = readOutcomes) {
    const { files } = project;
    const entries = entriesOf(files);
    const outcomes = await withSubmodulesNamed(files, await readOutcomesOf(project));
    return {
        providers: (0,collections/* unique */.Am)(entries.map(({ provider }) => ci_provider/* PROVIDER_NAMES */.x[provider.id])),
        files: entries.map(({ path }) => path).sort(collections/* compareText */.n6),
        sharedFiles: project.sharedFiles,
        ...withSources(outcomes, project.sharedFiles),
    };
}
/** What CI runs, as far as the shared files that have been fetched tell. */
async function readOutcomes(project) {
    // Each file gets its own budget of work, so one that runs out costs the others nothing.
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(entriesOf(project.files), ({ provider, path }) => readEntry(provider, path, (0,resolver/* rootScope */.Pu)(project)));
    return [...outcomes, ...(await readPreCommitCi((0,resolver/* rootScope */.Pu)(project)))];
}
const entriesOf = (files) => PROVIDERS.flatMap(provider => entry_files/* ENTRY_FILES */.hl[provider.id](files)
    .filter(path => files.has(path))
    .map(path => ({ provider, path })));
async function readEntry(provider, path, scope) {
    await (0,promises/* giveWay */.nE)();
    const reader = await provider.load();
    const first = await reader.readEntry(path, scope);
    const { project, engine } = scope;
    const outcomes = (0,built_images/* withBuiltImages */.b)(engine.rewind() ? await reader.readEntry(path, (0,resolver/* rootScope */.Pu)(project, engine)) : first);
    const failure = outcomes.length === 0 ? scope.files.failureOf(path) : undefined;
    if (!failure)
        return (0,retries/* withLeftoversResumed */.Gy)(outcomes);
    return [(0,commands_limits/* intoUnread */.Ko)(scope.at(path, failure.line ?? 1, path), [path], path)];
}

// EXTERNAL MODULE: ./src/ci/shared-files.ts
var shared_files = __webpack_require__(89201);
;// CONCATENATED MODULE: ./src/ci/fetch-shared.ts





const BEYOND_LIMIT = {
    unreadable: `a scan reads at most ${limits/* MAX_SHARED_FILES */.Du} shared files, ${limits/* MAX_SHARED_DEPTH */.Zw} calls deep`,
};
const SETS_UP = /\b(setup|install|bootstrap|prepare)\b/i;
const ownerOf = ({ repository }) => repository.toLowerCase().split('/')[0] ?? '';
/** `owners` are those whose workflows are called: their actions are likely to be the organisation's own. */
function couldDecide(outcome, owners) {
    const { wants } = outcome;
    if (!wants || !(0,commands_outcome/* isEnforced */.x5)(outcome))
        return false;
    if (!(0,commands_outcome/* isUnknown */.t8)(outcome) || outcome.couldRun.length > 0)
        return true;
    const { kind, address } = wants;
    return kind === 'action' && (owners.has(ownerOf(address)) || SETS_UP.test(`${address.repository}/${address.path}`));
}
/** Reads CI, fetches the shared files that it lacks, and reads it again. Every tree that it is given gets the same answers. */
function sharedCiReader(readRemote) {
    const answers = new Map();
    const ask = async (address, depth) => {
        const key = (0,shared_files/* addressKey */.IY)(address);
        if (depth >= limits/* MAX_SHARED_DEPTH */.Zw || (answers.size >= limits/* MAX_SHARED_FILES */.Du && !answers.has(key)))
            return { address, file: BEYOND_LIMIT };
        return { address, file: await (0,collections/* remember */.kY)(answers, key, () => readRemote(address)) };
    };
    const isAnswered = ({ wants }) => wants !== undefined && answers.has((0,shared_files/* addressKey */.IY)(wants.address));
    async function readAndFetch(project, sharedFiles) {
        const owners = new Set();
        let outcomes = await readOutcomes(project);
        for (let depth = 0;; depth++) {
            for (const { wants } of outcomes)
                if (wants?.kind === 'workflow')
                    owners.add(ownerOf(wants.address));
            const wanted = outcomes
                .filter(each => isAnswered(each) || couldDecide(each, owners))
                .flatMap(each => each.wants ?? []);
            if (wanted.length === 0 || depth > limits/* MAX_SHARED_DEPTH */.Zw)
                return outcomes;
            // Whole workflows decide more than actions, so they come first under the limit.
            wanted.sort((a, b) => Number(a.kind === 'action') - Number(b.kind === 'action'));
            const addresses = (0,collections/* uniqueBy */.pD)(wanted.map(each => each.address), shared_files/* addressKey */.IY);
            for (const fetched of await Promise.all(addresses.map(address => ask(address, depth))))
                sharedFiles.set((0,shared_files/* addressKey */.IY)(fetched.address), fetched);
            const refused = outcomes.map(outcome => (0,shared_files/* withRefusal */.lX)(project, outcome));
            outcomes = refused.every(collections/* isDefined */.O9) ? refused : await readOutcomes(project);
        }
    }
    return project => {
        const sharedFiles = new Map();
        return readCi({ ...project, sharedFiles }, withShared => readAndFetch(withShared, sharedFiles));
    };
}

// EXTERNAL MODULE: ./src/commands/blockers.ts
var blockers = __webpack_require__(37411);
// EXTERNAL MODULE: ./src/checks/checks.ts
var checks = __webpack_require__(80724);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
;// CONCATENATED MODULE: ./src/checks/read-checks.ts





/** Every tree that one reader is given gets the same files from other repositories. */
function checksReader(readRemote, defaultBranches) {
    const read = readRemote ? sharedCiReader(readRemote) : readCi;
    return async (tree) => {
        const project = { ...tree, defaultBranches };
        const ci = await read(project);
        const outcomes = (await (0,setups/* withSettingsObeyed */.q)(project, ci.outcomes)).map(run => run.blocker?.others ? { ...run, blocker: (0,blockers/* spelledOut */.Si)(run.blocker) } : run);
        return { ...project, checks: new checks/* Checks */.sR(project, { ...ci, outcomes }) };
    };
}

// EXTERNAL MODULE: ./src/compare/moved-settings.ts
var moved_settings = __webpack_require__(69536);
// EXTERNAL MODULE: ./src/compare/renames.ts
var renames = __webpack_require__(15815);
// EXTERNAL MODULE: ./src/project/files.ts
var project_files = __webpack_require__(83930);
// EXTERNAL MODULE: ./src/scan/policy.ts + 2 modules
var scan_policy = __webpack_require__(76893);
// EXTERNAL MODULE: ./src/scan/scorecards.ts
var scorecards = __webpack_require__(75968);
;// CONCATENATED MODULE: ./src/scan/sides.ts






/** Without `git`, the tree is a directory outside any repository. */
async function readSides(git, requested, { config, withoutPolicy, settings: given, worktree, readRemote, defaultBranch }) {
    const [tree, baseTree] = [await requested.tree, await requested.baseTree];
    const since = baseTree?.commit ?? (worktree ? tree.commit : undefined);
    const changes = git && since ? await git.changedFiles(since, worktree ? tree : tree.commit) : [];
    // A clean working copy reads as its commit.
    const isCommitted = since === tree.commit && changes.length === 0;
    const files = new project_files/* Files */.s(isCommitted ? { ...tree, isWorkingCopy: undefined } : tree);
    const baseFiles = baseTree && new project_files/* Files */.s(baseTree, files.cache);
    const relocate = (0,renames/* relocator */.G)(changes, files.tree);
    const policy = await (0,scan_policy/* resolvePolicy */.n)({
        head: files,
        base: baseFiles,
        changes,
        config,
        given,
        readRemote,
        withoutPolicy,
    });
    (0,scorecards/* checkChoice */.io)(policy.settings);
    const readChecks = checksReader(readRemote, defaultBranch ? [defaultBranch] : await git?.defaultBranches());
    const settings = baseFiles
        ? (0,moved_settings/* followRenames */.h)(policy.settings, { base: baseFiles, head: files, changes, relocate })
        : policy.settings;
    return { files, baseFiles, changes, relocate, policy, settings, readChecks };
}


/***/ }),

/***/ 99507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ combine),
/* harmony export */   s: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34692);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);



const FIELDS = {
    extends: 'extends',
    'settings-from': 'settingsFrom',
    'self-accept': 'selfAccept',
    goal: 'goal',
    'fail-on': 'failOn',
    strict: 'strict',
    only: 'only',
    exclude: 'exclude',
    areas: 'areas',
    commands: 'commands',
    waivers: 'waivers',
    'pull-requests-required': 'pullRequestsRequired',
    hygiene: 'hygiene',
    surface: 'surface',
};
const KEYS = Object.keys(FIELDS);
const LISTS = ['exclude', 'areas', 'commands', 'waivers'];
/** What the settings say, without where they say it. */
const valuesOf = ({ waivers, ...rest }) => [
    ...KEYS.map(key => (key === 'waivers' ? undefined : rest[FIELDS[key]])),
    waivers?.map(({ at: _, ...waiver }) => waiver),
];
/** `layers` start with the farthest policy. A later one wins, unless an earlier one locked the key. */
function combine(layers) {
    const locks = new Map();
    const warnings = [];
    const kept = [];
    let settings = {};
    for (const layer of layers) {
        let allowed = layer.settings;
        for (const [key, owner] of locks) {
            const rest = without(allowed, key);
            const isTried = !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(allowed[FIELDS[key]], rest[FIELDS[key]]);
            if (isTried && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(allowed[FIELDS[key]], settings[FIELDS[key]]))
                warnings.push(lockWarning(key, layer, owner));
            allowed = rest;
        }
        kept.push({ ...layer, settings: allowed });
        settings = add(settings, allowed);
        const locked = (layer.from === 'policy' && layer.settings.locked) || [];
        for (const key of locked)
            if (!locks.has(key))
                locks.set(key, layer);
    }
    const { file: _, locked: __, ...values } = settings;
    const file = layers.find(({ from }) => from === 'file')?.settings.file;
    const hasPolicy = layers.some(({ from }) => from === 'policy');
    return {
        settings: { ...values, ...(file && { file }), ...(hasPolicy && { placeOf: placeAmong(kept) }) },
        sources: KEYS.flatMap(key => sourcesOf(key, kept, locks.get(key))),
        warnings,
    };
}
/** Where its coverage report lies is each repository's own matter, so no lock holds it. */
function without(settings, key) {
    const { [FIELDS[key]]: _, ...rest } = settings;
    const coverageReport = key === 'hygiene' && settings.hygiene?.coverageReport;
    return { ...rest, ...(coverageReport && { hygiene: { coverageReport } }) };
}
function add(under, over) {
    const lists = LISTS.filter(key => under[key] && over[key]).map(key => [key, [under[key], over[key]].flat()]);
    const notApplicable = { ...under.surface?.notApplicable, ...over.surface?.notApplicable };
    return {
        ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeSettings */ .ss)(under, over),
        ...Object.fromEntries(lists),
        ...(under.surface && { surface: { notApplicable } }),
    };
}
function lockWarning(key, { from, settings }, owner) {
    const what = from === 'input' ? 'the flag or input' : 'this value';
    return {
        code: 'setting-locked',
        message: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(key)} is locked by ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(owner.settings.file?.path ?? '')}, so ${what} has no effect. Remove it, or change the policy.`,
        ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSetting */ .Nl)(settings, key),
    };
}
/** The parts of a key that a later layer can replace one by one. */
function partsOf(key, settings) {
    if (key === 'hygiene')
        return Object.keys(settings.hygiene ?? {});
    if (key === 'surface')
        return Object.keys(settings.surface?.notApplicable ?? {});
    return settings[FIELDS[key]] === undefined ? [] : [key];
}
function layersInForce(key, layers) {
    const list = LISTS.find(each => each === key);
    if (list)
        return layers.filter(({ settings }) => settings[list]?.length);
    const winners = new Map(layers.flatMap(layer => partsOf(key, layer.settings).map(part => [part, layer])));
    return layers.filter(layer => [...winners.values()].includes(layer));
}
function sourcesOf(key, layers, owner) {
    const inForce = layersInForce(key, layers);
    const source = ({ from, settings, commit }, written) => ({
        key,
        from,
        ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSetting */ .Nl)(settings, written),
        ...(commit && { commit }),
        locked: owner !== undefined && from === 'policy',
    });
    // A policy can lock a key at its default.
    if (owner && !inForce.some(({ from }) => from === 'policy'))
        return [source(owner, 'locked'), ...inForce.map(layer => source(layer, key))];
    return inForce.map(layer => source(layer, key));
}
/** An index into a list that adds up is traced back to the file that holds the entry. */
const placeAmong = (layers) => (...keys) => {
    const [key, index, ...rest] = keys;
    const list = LISTS.find(each => each === key);
    if (list && typeof index === 'number' && index >= 0) {
        let position = index;
        for (const { settings } of layers) {
            const length = settings[list]?.length ?? 0;
            if (position < length)
                return (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSetting */ .Nl)(settings, list, position, ...rest);
            position -= length;
        }
    }
    const known = KEYS.find(each => each === key);
    const part = known === 'surface' ? String(rest[0]) : undefined;
    const holder = layers.findLast(({ settings }) => settings.file && known && partsOf(known, settings).some(each => !part || each === part));
    return (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSetting */ .Nl)((holder ?? layers.find(({ from }) => from === 'file'))?.settings ?? {}, ...keys);
};


/***/ }),

/***/ 29676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VM: () => (/* binding */ looseningsOf),
/* harmony export */   Xw: () => (/* binding */ findLoosened),
/* harmony export */   ZU: () => (/* binding */ placeInFile)
/* harmony export */ });
/* harmony import */ var _commands_declared_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65857);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69886);







/** What `head` lets pass that `base` did not. */
const looseningsOf = (base, head) => [policy, side, selfAccept, goal, gates, exclusions, areaGoals, commands, waivers, pullRequests].flatMap(rule => rule(base, head));
function findLoosened(base, head) {
    return looseningsOf(base, head).map(({ what, keys }) => ({
        code: 'policy-loosened',
        message: `This change loosens the settings: it ${what}.`,
        ...(head.file ? placeInFile(head, keys) : base.file && { path: base.file.path }),
    }));
}
/** What a policy brings in is shown at the line that names the policy. */
function placeInFile(head, keys) {
    const at = (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfSetting */ .Nl)(head, ...keys);
    return at.path === head.file?.path ? at : (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfSetting */ .Nl)({ file: head.file }, 'extends');
}
const policy = ({ extends: from }, { extends: to }) => {
    if (!from || from === to)
        return [];
    const what = to ? `changes \`extends\` from ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(from)} to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(to)}` : `no longer extends ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(from)}`;
    return [{ what, keys: ['extends'], ...(to && { weight: 'caution' }) }];
};
const side = (base, head) => base.settingsFrom !== 'head' && head.settingsFrom === 'head'
    ? [{ what: 'sets `settings-from: head`', keys: ['settings-from'] }]
    : [];
const selfAccept = (base, head) => head.selfAccept && !base.selfAccept ? [{ what: 'turns on `self-accept`', keys: ['self-accept'] }] : [];
/** A pattern is read as a path, so `packages/*` covers `packages/api`. No single star covers a double one. */
const covers = (wide, narrow) => wide === narrow || ((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .namesPath */ .Kw)(wide, narrow) && (wide.includes('**') || !narrow.includes('**')));
function lowering(name, from, to, keys) {
    if (!from || (to && !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(to, from)))
        return [];
    return [{ what: to ? `lowers ${name} from ${from} to ${to}` : `removes ${name}, which was ${from}`, keys }];
}
const goal = (base, head) => lowering('the goal', base.goal, head.goal, ['goal']);
const gates = (base, head) => {
    const had = base.failOn ?? _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_GATES */ .dA;
    const dropped = had.filter(gate => !(head.failOn ?? _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_GATES */ .dA).includes(gate));
    return dropped.length ? [{ what: `drops ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(dropped.map(_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY))} from \`fail-on\``, keys: ['fail-on'] }] : [];
};
const areaGoals = (base, head) => {
    const entryFor = ({ areas = [] }, path) => areas.findLastIndex(area => area.goal && covers(area.path, path));
    const paths = [...(head.areas ?? []), ...(base.areas ?? [])].filter(area => area.goal).map(area => area.path);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths).flatMap(path => {
        const index = entryFor(head, path);
        const formerKeys = ['areas', entryFor(base, path), 'goal'];
        const from = base.areas?.[entryFor(base, path)]?.goal ?? base.goal;
        const keys = ['areas', index < 0 ? (head.areas?.findIndex(area => area.path === path) ?? -1) : index, 'goal'];
        return lowering(`the goal of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(path)}`, from, head.areas?.[index]?.goal ?? head.goal, keys).map(each => ({
            ...each,
            formerKeys,
            pattern: path,
        }));
    });
};
const exclusions = (base, head) => {
    const directory = (pattern) => pattern.replace(/\/\*\*$/, '');
    const had = (base.exclude ?? []).map(directory);
    return (head.exclude ?? []).flatMap((pattern, index) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .selfAndAncestors */ .Qy)(directory(pattern)).some(part => had.some(old => covers(old, part)))
        ? []
        : [{ what: `excludes ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(pattern)}`, keys: ['exclude', index], pattern }]);
};
const commands = (base, head) => (head.commands ?? []).flatMap(({ match, countsAs }, index) => {
    const words = (0,_commands_declared_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .matchedWords */ .u2)(match);
    const had = (base.commands ?? [])
        .filter(old => (0,_commands_declared_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .matchedWords */ .u2)(old.match).every((word, position) => word === words[position]))
        .flatMap(old => old.countsAs);
    const added = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(countsAs).filter(kind => !had.includes(kind));
    return added.length
        ? [{ what: `counts ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(match)} as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(added)}`, keys: ['commands', index], weight: 'caution' }]
        : [];
});
const waivers = (base, head) => (head.waivers ?? []).flatMap(({ marker, area, until }, index) => {
    const before = (base.waivers ?? [])
        .filter(old => old.marker === marker && (old.area === undefined || (area !== undefined && covers(old.area, area))))
        .map(old => old.until)
        .sort()
        .at(-1);
    const name = area === undefined ? (0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(marker) : `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(marker)} in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(area)}`;
    if (before === undefined)
        return [{ what: `waives ${name} until ${until}`, keys: ['waivers', index] }];
    return until > before
        ? [{ what: `extends the waiver of ${name} from ${before} to ${until}`, keys: ['waivers', index, 'until'] }]
        : [];
});
const pullRequests = (base, head) => head.pullRequestsRequired && !base.pullRequestsRequired
    ? [{ what: 'turns on `pull-requests-required`', keys: ['pull-requests-required'], weight: 'warning' }]
    : [];


/***/ }),

/***/ 48469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mapPaths)
/* harmony export */ });
/** The settings with each path or pattern replaced by those that `change` gives. */
function mapPaths(settings, change) {
    const { exclude, areas, waivers } = settings;
    return {
        ...settings,
        ...(exclude && { exclude: exclude.flatMap(change) }),
        ...(areas && { areas: areas.flatMap(area => change(area.path).map(path => ({ ...area, path }))) }),
        ...(waivers && {
            waivers: waivers.flatMap(each => (each.area ? change(each.area).map(area => ({ ...each, area })) : each)),
        }),
    };
}


/***/ })

};
