export const id = 6247;
export const ids = [6247];
export const modules = {

/***/ 75912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZU: () => (/* binding */ typedRuns),
/* harmony export */   af: () => (/* binding */ neededCommands),
/* harmony export */   bF: () => (/* binding */ CHEAPEST_FIRST),
/* harmony export */   xD: () => (/* binding */ ciCommands)
/* harmony export */ });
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
    const gatingJobs = new Set(commands.flatMap(({ role, runs }) => (role === 'gate' ? runs.map(_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .jobIdOf */ .wb) : [])));
    const needed = commands.filter(({ runs }) => runs.some(run => gatingJobs.has((0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .jobIdOf */ .wb)(run))));
    const ids = ({ runs }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(runs.map(run => (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .checkIdOf */ .fc)(run))).join('\0');
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(needed, each => `${each.kinds.includes('install') ? '' : (0,_retype_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$)(each.at)}\0${ids(each)}`);
}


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

/***/ 82597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ untestedDependents),
/* harmony export */   hO: () => (/* binding */ withDependents),
/* harmony export */   y0: () => (/* binding */ MAX_UNTESTED)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79031);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48579);




/** More than these would be named nowhere. */
const MAX_UNTESTED = 4;
const areasByFamily = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ areas }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(areas.filter(({ role }) => role === 'code'), ({ families }) => families[0]));
/** Without a manifest to say, an area may need any other of its language. */
function dependenciesOf(layout, area) {
    if (!layout.neededBy(area))
        return areasByFamily(layout).get(area.families[0]) ?? [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .closureOf */ .TQ)([area], each => layout.neededBy(each) ?? []);
}
const directDependents = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((layout) => {
    const edges = layout.areas.flatMap(area => (layout.neededBy(area) ?? []).map(needed => ({ area, needed })));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(edges, ({ needed }) => needed);
});
/** These areas, and all that depend on them or may. */
function withDependents(layout, areas) {
    const unread = layout.areas.filter(area => !layout.neededBy(area));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .closureOf */ .TQ)(areas, area => [
        ...(directDependents(layout).get(area) ?? []).map(edge => edge.area),
        ...unread.filter(other => area.role === 'code' && other.families[0] === area.families[0]),
    ]);
}
const isTypeTest = ({ path }) => path.includes('.test-d.');
/** A package of type tests is run by its type check. */
async function runsOfTests(checks, area) {
    const guards = await (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .findGuards */ .Q5)(checks, area);
    const isAboutTypes = (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .suitesOf */ .f3)(checks, area).every(({ files }) => files.some(isTypeTest) && files.every(file => isTypeTest(file) || !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTestName */ .iM)(file.path)));
    return isAboutTypes && guards.enforced.length === 0 ? (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .findCovering */ .bg)(checks, ['typecheck'], area) : guards;
}
/** For each area, the first few that depend on it, directly or not, and whose tests a change to it need not pass. */
const untestedDependents = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async (checks) => {
    const { layout } = checks.project;
    const found = new Map();
    for (const area of layout.areas) {
        if (area.isSample || area.role === 'docs' || (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .suitesOf */ .f3)(checks, area).length === 0)
            continue;
        const { enforced, unknown } = await runsOfTests(checks, area);
        const forOthers = enforced.filter(run => run.withDependents !== false);
        if (forOthers.some(run => run.filters.length === 0))
            continue;
        for (const needed of dependenciesOf(layout, area)) {
            const untested = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(found, needed, () => []);
            if (needed === area || untested.length >= MAX_UNTESTED)
                continue;
            const started = checks.judge(forOthers, { kinds: ['test'], area: needed });
            if (started.enforced.length === 0)
                untested.push({ area, run: started.blocked[0] ?? enforced[0], unknown });
        }
    }
    return found;
});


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

/***/ 34681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ provisionFor)
/* harmony export */ });
/** The line with which CI gives a run a service or a secret. */
const provisionFor = ({ job, trace }) => job?.provisions?.find(({ at, lines }) => !lines || trace.some(({ path, line }) => path === at.path && line >= lines[0] && line <= lines[1]))?.at;


/***/ }),

/***/ 65908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   w: () => (/* binding */ Retyper)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2461);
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

/***/ 38644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ sharedWords),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   O5: () => (/* binding */ isFixedText),
/* harmony export */   OW: () => (/* binding */ pipelinesWith),
/* harmony export */   Un: () => (/* binding */ printsAsItIs),
/* harmony export */   Wg: () => (/* binding */ lineIn),
/* harmony export */   zR: () => (/* binding */ spelledWords)
/* harmony export */ });
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83845);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61442);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74181);




/** Stands for a word that differs from one run to the next. */
const VARIES = '…';
const RUN_TIME = /…|\*\*\*|(?:^|=)["']?\/(?:tmp|home|github|runner)\//;
const EXPANSION = /`|\$[\w{(@*]/;
/** Quotes and escapes. Within double quotes a shell still expands. */
const QUOTED = /\\[\s\S]|'[^']*'?|("(?:[^"\\]|\\[\s\S])*)"?/g;
/** They say how CI reports or shares out the work, and the next word is their value. */
const CI_VALUED = /^--(?:reporters?|output-format|out-format|message-format|outputFile[\w.]*|junit[\w-]*|log-junit|shard|partition|splits|cov-report|coverage-(?:clover|xml)|logger|results-directory|durations|log-order)(?:=|$)/;
const CI_SWITCHES = /^(?:--(?:ci|verbose|no-progress|no-colou?r|colou?r=\w+|colors|no-ansi|no-daemon|batch-mode|no-transfer-progress|show-diff-on-failure|scan|stacktrace|github)|-v{1,3}|-ntp|--(?:format|formatter|error-format)=git(?:hub|lab)[\w-]*|(?:CI|FORCE_COLOR|NO_COLOR|GITHUB_\w+)=.*)$/;
const ANNOTATIONS = /^(?:github|github-actions|gitlab)$/;
const COLOUR = /^(?:always|never|auto|yes|no)$/;
function isFixedText(text) {
    const live = text.replace(QUOTED, (_, double = '') => double.replace(/\\[\s\S]/g, ''));
    return !RUN_TIME.test(text) && !EXPANSION.test(live);
}
const printsAsItIs = (command) => (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .printsUnchanged */ .G5)(command) && !(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(command);
/** The assignments and words of one command, as spelled. A secret counts as a run-time word, and so is left out. */
function spelledWords(text) {
    const { spelled = [], words = [] } = (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)(text), _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl)[0] ?? {};
    return spelled.map((word, index) => {
        // A second shell expands the script after `-c`, whatever its quotes.
        if (/^-[a-z]{0,3}c$/.test(spelled[index - 1] ?? '') && EXPANSION.test(word))
            return VARIES;
        const value = words[index - (spelled.length - words.length)];
        return value === undefined || (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .printsUnchanged */ .G5)(word) || !isFixedText(word) ? word : (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(value);
    });
}
/** Marks the words that some rows of a matrix lack. */
const sharedWords = (words, variants) => words.map(word => (variants.every(variant => variant.includes(word)) ? word : VARIES));
/** The pipeline that holds `command` in a line of a script or of YAML, unless it has a run-time word. */
const pipelinesWith = (command, line) => (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)(line.trim().replace(/^(?:- +)?(?:\w+: +)?/, ''), _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl).flatMap(({ text, within }) => text === command && within && isFixedText(within) ? [within] : []);
const isBareFlag = (word = '') => /^--?\w[^=]*$/.test(word);
function withoutCiFlags(words) {
    // Only beside `--splits` is a group a share of the tests. To uv, it is a set of dependencies.
    const splitsAt = words.findIndex(word => word.startsWith('--splits'));
    const toolAt = splitsAt < 0 ? words.length : words.findLastIndex((word, index) => index < splitsAt && word.endsWith('pytest'));
    const isCiValued = (index, word = words[index] ?? '') => CI_VALUED.test(word) || (index > toolAt && /^--group(?:=|$)/.test(word));
    return words.filter((word, index) => {
        const [before = '', after = ''] = [words[index - 1], words[index + 1]];
        const isValue = !word.startsWith('-') && isBareFlag(before) && isCiValued(index - 1);
        const isColour = (word === '--color' && COLOUR.test(after)) || (before === '--color' && COLOUR.test(word));
        const isFormat = (isBareFlag(word) && ANNOTATIONS.test(after)) || (isBareFlag(before) && ANNOTATIONS.test(word));
        const passesSwitch = /^(?:-e|--env|--build-arg)$/.test(word) && /^\w+=/.test(after) && CI_SWITCHES.test(after);
        return !isValue && !isColour && !isFormat && !passesSwitch && !isCiValued(index) && !CI_SWITCHES.test(word);
    });
}
/**
 * Ways to type a command outside CI, the plainest first. A flag before a run-time word may be left without its
 * value, so it is kept only in the second.
 */
function spellingsOf(words) {
    const plain = withoutCiFlags(words);
    const varies = (word = '') => !isFixedText(word);
    const withoutTheirFlags = plain.filter((word, index) => !(isBareFlag(word) && varies(plain[index + 1]) && !plain[index + 1]?.startsWith('-')));
    return [withoutTheirFlags, plain].map(each => each
        .filter(word => !varies(word))
        .join(' ')
        .replace(/ --$/, ''));
}
const lineIn = (dir, command) => dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? command : `cd ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quotedPath */ .MW)(dir)} && ${command}`;


/***/ }),

/***/ 35935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ configsOf),
/* harmony export */   o: () => (/* binding */ configuredTools)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82714);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76708);






const lineIn = (node, ...keys) => node.get(...keys).exists ? node.get(...keys).line : undefined;
const SHARED_FILES = [
    {
        key: 'pyproject',
        named: name => name === 'pyproject.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, 'tool', word)),
    },
    {
        key: 'ini',
        named: name => name === 'setup.cfg' || name === 'tox.ini',
        open: (files, path) => files.ini(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'packageKey',
        named: name => name === 'package.json',
        open: (files, path) => files.json(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'cargo',
        named: name => name === 'Cargo.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, ...word.split('.'))),
    },
    {
        key: 'maven',
        named: name => name === 'pom.xml',
        async open(files, path) {
            const artifacts = artifactsIn(await files.xml(path));
            return word => artifacts.find(artifact => artifact.text === word)?.line;
        },
    },
    {
        key: 'gradle',
        named: name => /\.gradle(\.kts)?$/.test(name),
        async open(files, path) {
            const lines = (await files.lines(path)).map(pluginWords);
            return word => lines.findIndex(words => words.includes(word)) + 1 || undefined;
        },
    },
];
function artifactsIn(node) {
    return node.entries().flatMap(([key, child]) => (key === 'artifactId' ? [child] : child.items().flatMap(artifactsIn)));
}
/** The words of a line that applies a plugin, or is nothing but a core plugin's name. */
function pluginWords(line) {
    const code = (line.split('//')[0] ?? '').trim();
    return /^(plugins\b|id\b|alias\b|apply\b|`?\w+`?$)/.test(code) ? code.toLowerCase().split(/\W+/) : [];
}
const counts = (files, path) => files.has(path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeepInTests */ .Zm)(path);
function configAt(tool, path, line) {
    const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
    return { tool, path, line, dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(dir) === '.config' ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(dir) : dir };
}
async function ownFiles(files) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.files).map(pattern => ({ tool, pattern })));
    const prefixOf = (pattern) => pattern.split(/[*?[{]/)[0] ?? '';
    const prefixes = rules.filter(rule => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(rule.pattern)).map(rule => prefixOf(rule.pattern));
    const candidates = files.namedLike(name => prefixes.some(prefix => name.startsWith(prefix)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(rules, ({ tool, pattern }) => {
        const paths = (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern)
            ? candidates.filter(path => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(path), pattern))
            : files.named(pattern);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => counts(files, path) && (await files.hasText(path)) ? [configAt(tool, path, 1)] : []);
    });
}
function sharedFiles(files, { key, named, open }) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.[key]).map(word => ({ tool, word })));
    const paths = files.namedLike(named).filter(path => counts(files, path));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => {
        const lineOf = await open(files, path);
        return rules.flatMap(({ tool, word }) => {
            const line = lineOf(word);
            return line ? [configAt(tool, path, line)] : [];
        });
    });
}
/** Every file that configures a tool, once for each tool, sorted by path. */
const configuredTools = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async ({ files, census }) => {
    const found = await Promise.all([ownFiles(files), ...SHARED_FILES.map(shared => sharedFiles(files, shared))]);
    const own = found.flat().filter(({ dir }) => !census.isExcluded(dir));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(own, ({ tool, path }) => `${tool.id} ${path}`).sort((a, b) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path));
});
const configsOf = async (project, id) => (await configuredTools(project)).filter(({ tool }) => tool.id === id);


/***/ }),

/***/ 83845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ simpleCommands)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28919);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);



/** Constructs whose commands mean the same when they run one by one. */
const SEQUENCES = new Set(['Script', 'Statement', 'AndOr', 'CompoundList', 'Subshell', 'BraceGroup']);
const CHILDREN = ['commands', 'command', 'body', 'clause', 'then', 'else', 'items'];
const LITERAL_PARTS = new Set(['Literal', 'SingleQuoted', 'AnsiCQuoted', 'DoubleQuoted']);
const isSyntax = (value) => typeof value === 'object' && value !== null && 'type' in value;
const isCommand = (node) => node.type === 'Command';
const childrenOf = (node) => CHILDREN.flatMap(key => Reflect.get(node, key)).filter(isSyntax);
function isSequence(node) {
    const operators = Reflect.get(node, 'operators');
    const hasFallback = Array.isArray(operators) && operators.includes('||');
    return SEQUENCES.has(node.type) && !hasFallback && !Reflect.get(node, 'background');
}
function expands(node) {
    return [node.name, ...node.prefix, ...node.args].some(each => {
        if (!each || !('text' in each))
            return false;
        const parts = each.type === 'Word' ? (each.parts ?? []) : [];
        const unquoted = each.text.replace(/\\.|\$?'[^']*'?|("[^"]*)"?/g, '$1');
        return /[$`]|^~|=~/.test(unquoted) || parts.some(part => !LITERAL_PARTS.has(part.type));
    });
}
/** In order. Text that is not valid shell has none. */
function simpleCommands(text, start) {
    const script = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    if (script.errors?.length)
        return [];
    const found = [];
    const textOf = ({ pos, end }) => text.slice(pos, end).replace(/ ?\\\n[ \t]*/g, ' ');
    let cwd = start;
    const add = (node, within) => {
        if (!node.name)
            return;
        const assignments = node.prefix.filter(each => each.type === 'Assignment');
        const words = [node.name, ...node.args].map(each => (each.type === 'Word' ? each.value : each.text));
        found.push({
            text: textOf(node),
            words,
            spelled: [...assignments, node.name, ...node.args].map(each => each.text),
            env: Object.fromEntries(assignments.map(({ name, value }) => [name, value.type === 'Word' ? value.value : ''])),
            cwd,
            within,
            needsShell: within !== undefined || node.redirects.length > 0 || expands(node),
        });
        const [program, target = '~'] = words;
        if (program !== 'cd' && program !== 'pushd')
            return;
        cwd =
            cwd === undefined || target === '-' || expands(node) || target.includes(_words_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV)
                ? undefined
                : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(cwd, target);
    };
    const visit = (node, within) => {
        if (isCommand(node))
            add(node, within);
        else {
            const before = cwd;
            for (const child of childrenOf(node))
                visit(child, within ?? (isSequence(node) ? undefined : textOf(node)));
            if (node.type === 'Subshell')
                cwd = before;
        }
    };
    visit(script);
    return found;
}


/***/ }),

/***/ 52092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ setupLines)
/* harmony export */ });
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75912);
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38311);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);
/* harmony import */ var _local_plain_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71564);







/** These rewrite a manifest or a lockfile, as a job does that tries other versions. */
const REWRITES = new RegExp(String.raw `^(?!.{0,300} (?:-g|--global|global)\b).{0,300}\b(?:${_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGERS */ .TN.map(({ id }) => id).join('|')}|bundle|go mod) (?:add|remove|lock|update|upgrade|up|require|get|tidy|generate)(?: |$)`);
const RUNS = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGERS */ .TN.flatMap(({ exec }) => (exec?.endsWith(' run') ? [exec] : [])).join('|');
/** These prepare the runner's system, try a built package, or install only on their way to something else. */
const FOR_THE_RUNNER = new RegExp(String.raw `\b(?:sudo|apt|apt-get|apk|brew|choco)\b|\bcorepack@|--upgrade pip$|--force-reinstall|\b(?:${RUNS}) (?!.{0,300}\binstall\b)`);
const NAMES_PACKAGES = /\b(?:(?:pip3?|pipx|tool|cargo|go|gem) b?install|(?:npm|pnpm|yarn) (?:install|i|add))\b/;
const namesIn = (line) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(line).map(word => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(word.replace(/^["']|[=<>~@["'].{0,300}$/g, '')));
/** What a fresh clone needs for these gates: one install for each manager and directory, and the programs that they start. */
async function setupLines(project, gates) {
    const steps = await (0,_local_plain_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .plainCommands */ .n)(project, (await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .ciCommands */ .xD)(project.checks)).filter(({ role }) => role === 'setup'));
    const gateRuns = gates.flatMap(({ runs }) => runs);
    const jobsOf = (runs) => new Set(runs.map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .jobIdOf */ .wb));
    const [gating, testing] = [jobsOf(gateRuns), jobsOf(gateRuns.filter(run => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(run) === 'test'))];
    const isIn = (jobs) => (step) => step.runs.some(run => jobs.has((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .jobIdOf */ .wb)(run)));
    const usable = steps.filter(isIn(gating)).filter(({ line }) => !REWRITES.test(line) && !FOR_THE_RUNNER.test(line));
    const installs = usable.filter(({ kinds }) => kinds.includes('install'));
    // The job that tests installs the most.
    const chosen = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueBy */ .pD)([...installs.filter(isIn(testing)), ...installs], ({ runs: [run] }) => `${run?.cwd} ${run?.words[0]}`);
    const started = new Set([...gates, ...chosen].flatMap(({ line, runs }) => [
        ...(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(line.replace(/^.{0,300}?(?:&&| -m) /, '')).slice(0, 1),
        ...runs.flatMap(({ words }) => [words[0], words.slice(0, 2).join('-')]),
    ]));
    const isNeeded = ({ line }) => {
        const [, target] = line.split(' target add ');
        if (target)
            return gates.some(gate => gate.line.includes(target));
        const [, packages] = line.split(NAMES_PACKAGES);
        return packages === undefined || namesIn(packages).some(name => started.has(name));
    };
    const lines = usable
        .filter(step => (installs.includes(step) ? chosen.includes(step) : isNeeded(step)))
        .map(({ line }) => line.replace(' --with-deps', ''));
    const usual = project.files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl).flatMap(name => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .managerOfLockfile */ .QN)(name) ?? []);
    const implied = usual
        .filter(({ id, exec }) => exec && chosen.length === 0 && started.has(id))
        .flatMap(each => each.frozenInstall ?? []);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...lines, ...implied]);
}


/***/ }),

/***/ 71564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ outcomesOf),
/* harmony export */   n: () => (/* binding */ plainCommands)
/* harmony export */ });
/* harmony import */ var _checks_deciding_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65680);
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38311);
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38644);
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82714);
/* harmony import */ var _commands_hints_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61712);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2461);
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83845);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87719);
/* harmony import */ var _side_effects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56089);














const MAX_TARGETS = 20;
const MAX_RESPELLED = 20;
/** A script of such a name waits, or serves another purpose. */
const NO_CHECK = /watch|dev|debug|\bui\b|update|serve/;
const OF_THE_RUN = /\b(?:github\.event|steps|needs)\./;
/** Their commands run in an environment that they make, and not outside it. */
const ISOLATES = /\b(?:tox|nox|hatch|docker|podman)\b/;
const isNamedFor = (name, run) => !NO_CHECK.test(name) && (0,_commands_hints_js__WEBPACK_IMPORTED_MODULE_4__/* .kindsSuggestedBy */ .uf)([name], []).some(kind => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .possibleKinds */ .zv)(run).includes(kind));
const resolverOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePerText */ .Kq)(text => (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .rootScope */ .Pu)(project).script({ path: _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl, line: 1, text }, { errexit: true })));
/** What a line comes to when it is typed at the root. */
const outcomesOf = (project, line) => resolverOf(project)(line);
/** CI downloads a tool to a path of its own, where a person has it on PATH. */
function withOwnProgram({ files }, dir, command, runs) {
    const [program = ''] = command.split(' ');
    const isTool = runs.some(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run) && run.words[0] === program);
    const isDownloaded = /^(?:\.\/)?bin\//.test(program) && isTool && !files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .resolvePath */ .o1)(dir, program) ?? '');
    return isDownloaded ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .baseName */ .Fl)(program) + command.slice(program.length) : command;
}
/** The ways in which a formatter checks, on the paths that this run names. */
function checkingForms({ files }, run) {
    const tool = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run) ? (0,_commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_3__/* .toolById */ .J)(run.tool) : undefined;
    const rules = [tool, ...(tool?.also ?? [])].flatMap(usage => usage?.silent ?? []);
    const paths = run.words.slice(1).filter(word => files.holds((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .resolvePath */ .o1)(run.cwd, word) ?? ''));
    return rules
        .filter(({ cause }) => cause === 'writes')
        .map(({ use }) => (/\$\(| \.$/.test(use) ? use : `${use} ${(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(paths)}`.trim()));
}
/** Other lines that may do the work of a run: the repository's own scripts, then the commands inside its step. */
async function respellings(project, dir, run) {
    const texts = run.trace.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeTextOf */ .ad);
    if (run.container || texts.some(text => ISOLATES.test(text)))
        return [];
    const startsWith = (text, { id, exec = '' }) => [id, exec.split(' ')[0]].includes(text.split(' ')[0]);
    const manager = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_9__/* .MANAGERS */ .TN.find(each => each.exec && texts.some(text => startsWith(text, each)));
    const viaManager = (text) => manager && !startsWith(text, manager) ? `${manager.exec} ${text}` : text;
    const hasFloor = await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run);
    // A command that a script puts together, of whole paths and run-time values, means nothing outside it.
    const isLiteral = run.words.every(word => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .displayed */ .kh)(word) === word);
    const inner = [...texts, ...(isLiteral ? [(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(run.words)] : [])].flatMap(text => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixedText */ .O5)(text) ? (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)((0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .spelledWords */ .zR)((0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutSideEffects */ .yZ)(text, hasFloor))).slice(0, 1) : []);
    const commands = [...inner, ...checkingForms(project, run)].map(viaManager);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)([dir, run.cwd]), async (cwd) => {
        const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredTargets */ .rc)(project, cwd)).filter(({ name }) => isNamedFor(name, run));
        const plainest = targets.sort((a, b) => a.name.length - b.name.length).slice(0, MAX_TARGETS);
        return [...plainest.map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(words)), ...commands].map(command => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .lineIn */ .Wg)(cwd, command));
    });
}
/** Those of `runs` that a line does. None when it has a side effect, or does other kinds of work too. */
async function doneBy(project, line, runs) {
    const outcomes = (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .printsAsItIs */ .Un)(line) ? await outcomesOf(project, line) : [];
    if (outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isMissing */ .b2)(each) || each.blocker) || (await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .hasSideEffects */ .S1)(project, outcomes)))
        return [];
    const checks = (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRunsOf */ .Ur)(outcomes);
    const works = new Set(runs.map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT));
    if (checks.some(check => !works.has((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT)(check))))
        return [];
    const keyOf = async (run) => `${(0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIdOf */ .fc)(run)} ${run.reach.paths.toSorted()} ${(0,_checks_deciding_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .decidingFlagsOf */ .M$)(run.words).sort()} ${await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run)}`;
    const done = new Set(await Promise.all(checks.map(keyOf)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .filterAsync */ .dS)(runs, async (run) => done.has(await keyOf(run)));
}
/** A program of the repository's own that takes values from the run, or looks at what the repository's action just did. */
async function needsCi({ files }, run) {
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run))
        return false;
    const steps = run.job?.provider === _commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .GITHUB */ .U0 ? (await files.yaml(run.job.path)).get('jobs', run.job.name, 'steps').items() : [];
    const followsAction = steps.some(step => step.get('uses').text === './' && step.line < (run.trace[0]?.line ?? 0));
    const isHandedValues = !run.words.every(_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnown */ .qE) && run.trace.every(({ path }) => path === run.job?.path);
    const own = steps.findLast(step => step.line <= (run.trace[0]?.line ?? 0));
    const fromRun = (own?.get('env').entries() ?? []).filter(([, value]) => OF_THE_RUN.test(value.text ?? ''));
    const source = fromRun.length > 0 && run.program ? await files.text(run.program) : undefined;
    return followsAction || isHandedValues || fromRun.some(([name]) => source?.includes(name));
}
async function plainForms(project, step) {
    const dir = (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_7__/* .simpleCommands */ .N)(step.line, _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl).at(-1)?.cwd ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl;
    const start = (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .lineIn */ .Wg)(dir, '');
    const command = step.line.slice(step.line.startsWith(start) ? start.length : 0);
    const hasFloor = (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .findAsync */ .Ay)(step.runs, run => (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run))) !== undefined;
    const plain = withOwnProgram(project, dir, (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutSideEffects */ .yZ)(command, hasFloor), step.runs);
    const tidied = step.line.replace(command, () => plain);
    const runs = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)(step.runs, async (run) => (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .isOnlyForCi */ .YK)(run) || run.words.includes('--help') || (await needsCi(project, run)) ? [] : [run]);
    if (runs.length === 0)
        return [];
    const outcomes = step.role === 'gate' ? await outcomesOf(project, tidied) : [];
    // Without `--write`, a formatter only prints.
    const isToothless = tidied !== step.line && outcomes.some(({ blocker }) => blocker?.cause === 'prints');
    if (!isToothless && !(await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .hasSideEffects */ .S1)(project, outcomes)))
        return [{ ...step, line: tidied, runs }];
    const found = [];
    const left = new Set(runs);
    for (const [run] of [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(runs, each => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIdOf */ .fc)(each)).values()].slice(0, MAX_RESPELLED)) {
        if (!run || !left.has(run))
            continue;
        for (const line of await respellings(project, dir, run)) {
            const done = await doneBy(project, line, runs);
            if (!done.includes(run))
                continue;
            found.push({ ...step, line, runs: done });
            for (const each of done)
                left.delete(each);
            break;
        }
    }
    // Tests that measure are better than none.
    const isLeft = [...left].some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isTestRun */ .w8);
    return isLeft && !outcomes.some(({ blocker }) => blocker?.cause === 'writes')
        ? [{ ...step, line: tidied, runs }]
        : found;
}
const formsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((step) => plainForms(project, step)));
/** The lines that do the checks of these steps and nothing else. A step that only mends or measures may have none. */
const plainCommands = (project, steps) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)(steps, formsOf(project));


/***/ }),

/***/ 56089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S1: () => (/* binding */ hasSideEffects),
/* harmony export */   YK: () => (/* binding */ isOnlyForCi),
/* harmony export */   h1: () => (/* binding */ measuresForFloor),
/* harmony export */   xG: () => (/* binding */ isMendingFlag),
/* harmony export */   yZ: () => (/* binding */ withoutSideEffects)
/* harmony export */ });
/* harmony import */ var _checks_setups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95935);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);




// What CI does beside checking, and an agent that checks its work should not: it mends, measures and uploads.
/** Flags that can go without changing what is checked. */
const MENDS = /^--(?:fix|fix-only|autofix|auto-?correct(?:-all)?|write|apply|update-?[sS]napshots?)(?:=true)?$/;
const MEASURES = /^(?:--?(?:cov|cover(?:age|profile|pkg|mode)?|collectCoverage|experimental-test-coverage)(?:[-.][\w.-]{1,40})?(?:=(?!false).{0,300})?|--diagnostics)$/;
const UPLOADS = /^--(?:record|upload)$/;
/** Words that suit only a runner or its log. */
const FOR_RUNNERS = /^(?:exec |env (?=\w{1,80}=)|BUNDLE_DEPLOYMENT=true )| (?:--ansi|--no-interaction|[-/]p:ContinuousIntegrationBuild=true|--output group|--output-group-\w{1,9} '[^']{0,80}')(?= |$)/g;
/** Programs that measure the command after them. */
const MEASURING = /(?:^| )(?:coverage run|nyc|c8|cargo (?:llvm-cov|tarpaulin))(?: |$)/;
const COVERAGE_RUN = /\b(python3? -m )?coverage run(?: --?(?!m\b)[\w=.,/-]{1,200}){0,9} -m /;
const ONLY_MEASURES = /(?:^|[\s/:_-])(?:bench(?:marks?)?|codspeed|size-limit|bundlesize|bundlewatch|(?:bundle|check|build)-size|size-report|usage-size|perf-measures)(?:$|[\s/:._-])/;
const COVERAGE_REPORTS = ['coverage', 'check-coverage'];
const UPLOADERS = /(?:^|[\s/])(?:codecov|codecovcli|coveralls|goveralls|cc-test-reporter|sonar-scanner|chromatic|percy)(?:$|[\s@"])/;
/** They mend what they can by design, and are how a repository wants its checks run. */
const HOOK_RUNNERS = /(?:^| )(?:pre-commit|prek|lefthook) run\b/;
const textsOf = ({ trace, words }) => [...trace.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeTextOf */ .ad), words.join(' ')];
const isMendingFlag = (word) => MENDS.test(word);
const mendsOrUploads = (word) => MENDS.test(word) || UPLOADS.test(word);
const measures = (outcome) => outcome.words.some(word => MEASURES.test(word)) || textsOf(outcome).some(text => MEASURING.test(text));
/** Where a run fails below a floor, its measuring is part of the check. */
const measuresForFloor = async ({ checks }, outcome) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) &&
    measures(outcome) &&
    (await (0,_checks_setups_js__WEBPACK_IMPORTED_MODULE_0__/* .setupOf */ .N)(checks, outcome)).demands.some(({ type, level }) => type === 'floor' && level > 0);
/** What is no check at all for someone who edits the code: a benchmark, a report on sizes or coverage, an upload. */
function isOnlyForCi(outcome) {
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) && (outcome.kind === 'publish' || COVERAGE_REPORTS.includes(outcome.tool)))
        return true;
    // A linter that is given a directory of benchmarks still lints.
    const mayMeasure = !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) || outcome.kind === 'test';
    const named = outcome.words.filter(word => !/^--?(?:ignore|exclude|skip|disable|no-|benchmark-(?:skip|disable))/.test(word));
    const text = named.filter(word => !word.includes(' ')).join(' ');
    return ((mayMeasure && ONLY_MEASURES.test(text)) || outcome.words[1] === 'publish' || UPLOADERS.test(outcome.words[0] ?? ''));
}
async function mendsOrMeasures(project, outcome) {
    if (textsOf(outcome).some(text => HOOK_RUNNERS.test(text)))
        return false;
    if (outcome.blocker?.cause === 'writes' || isOnlyForCi(outcome) || outcome.words.some(mendsOrUploads))
        return true;
    return measures(outcome) && !(await measuresForFloor(project, outcome));
}
/** An uploader checks nothing and so leaves no outcome. It shows only in the scripts that lead to the checks. */
async function uploads(files, { path, line }) {
    const isScript = /\.(?:ba)?sh$/.test(path);
    const lines = isScript || path.endsWith('.json') ? await files.lines(path) : [];
    return (isScript ? lines : lines.slice(line - 1, line)).some(text => !/^\s*#/.test(text) && UPLOADERS.test(text));
}
/** Whether a line that comes to these outcomes does more than check. */
async function hasSideEffects(project, outcomes) {
    const hops = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(outcomes.flatMap(({ trace }) => trace));
    if (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .findAsync */ .Ay)(outcomes, outcome => mendsOrMeasures(project, outcome)))
        return true;
    return (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .findAsync */ .Ay)(hops, hop => uploads(project.files, hop))) !== undefined;
}
/** The same command without the flags that mend, measure or upload. */
function withoutSideEffects(command, hasFloor) {
    const local = command.replace(FOR_RUNNERS, '');
    return (hasFloor ? local : local.replace(COVERAGE_RUN, (_, python) => python ?? 'python -m '))
        .split(' ')
        .filter(word => !mendsOrUploads(word) && (hasFloor || !MEASURES.test(word)))
        .join(' ')
        .replace(/ --$/, '');
}


/***/ }),

/***/ 36247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preflight: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/checks/needed.ts
var needed = __webpack_require__(92272);
// EXTERNAL MODULE: ./src/checks/provisions.ts
var checks_provisions = __webpack_require__(34681);
// EXTERNAL MODULE: ./src/commands/catalogue/setup.ts
var setup = __webpack_require__(17301);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
;// CONCATENATED MODULE: ./src/checks/repeats.ts









const REWRITES = /^--(?:fix|write)$/;
const PICKS_PROJECT = /^--(?:project|selectProjects)(?:=|$)/;
const SETS_VARIABLE = /\b[A-Z][A-Z\d_]{0,60}=/;
const rewrites = ({ words }) => words.some(word => REWRITES.test(word));
/** A job that mends files finds no more than one that checks them. */
const mendsWhatIsChecked = (run, other) => rewrites(run) && !rewrites(other) && JSON.stringify(run.reach) === JSON.stringify(other.reach);
/** Whether `part` is `whole` with more words, which only pick projects or paths. */
function onlyPicks({ project: { files } }, part, whole) {
    const isPath = (word) => {
        const path = (0,paths/* resolvePath */.o1)(part.cwd, word);
        return path !== undefined && files.holds(path);
    };
    const isProject = (word, at) => PICKS_PROJECT.test(word) || (PICKS_PROJECT.test(part.words[at - 1] ?? '') && !word.startsWith('-'));
    const kept = part.words.filter((word, at) => at === 0 || !(isProject(word, at) || isPath(word)));
    return kept.length < part.words.length && JSON.stringify(kept) === JSON.stringify(whole.words);
}
/** Whether `whole` runs every test of `part`, and in the same way. */
async function runsItsTests(checks, part, whole) {
    if (!(0,outcome/* isInvocation */.$o)(part) || !(0,outcome/* isInvocation */.$o)(whole) || part.kind !== 'test' || !onlyPicks(checks, part, whole))
        return false;
    const [narrow, wide] = [await (0,setups/* setupOf */.N)(checks, part), await (0,setups/* setupOf */.N)(checks, whole)];
    const isKnown = wide.selectors.length > 0 && wide.unread.length === 0;
    if (!isKnown || JSON.stringify(part.env) !== JSON.stringify(whole.env))
        return false;
    const tests = checks.project.census.files.filter(file => (0,file_classes/* holdsTests */.S1)(file) && (0,reach/* reaches */.O6)(part.reach, file.path) && (0,setup/* admitsAll */._f)(narrow.selectors, file.path));
    return tests.length > 0 && tests.every(({ path }) => (0,reach/* reaches */.O6)(whole.reach, path) && (0,setup/* admitsAll */._f)(wide.selectors, path));
}
/** Its variables, container or services may make one command of tests differ from another. */
const isPlain = ({ command, runs }) => !SETS_VARIABLE.test(command) &&
    runs.every(run => !run.container && !(0,checks_provisions/* provisionFor */.x)(run) && !run.trace.some(hop => SETS_VARIABLE.test(hop.text)));
/** Leaves out each command whose whole work the others do. */
function withoutRepeats(checks, all) {
    const byCheck = (0,collections/* groupBy */.$z)(all.flatMap(owner => owner.runs.map(run => ({ owner, run }))), ({ run }) => (0,identity/* checkIdOf */.fc)(run));
    const isRepeated = (typed, run) => (0,collections/* findAsync */.Ay)((byCheck.get((0,identity/* checkIdOf */.fc)(run)) ?? []).filter(({ owner }) => owner !== typed), async ({ owner, run: peer }) => mendsWhatIsChecked(run, peer) || ((await runsItsTests(checks, run, peer)) && isPlain(typed) && isPlain(owner)));
    return (0,collections/* filterAsync */.dS)(all, async (typed) => {
        const own = await (0,collections/* findAsync */.Ay)(typed.runs, async (run) => !(await isRepeated(typed, run)));
        return own !== undefined;
    });
}

// EXTERNAL MODULE: ./src/checks/retype.ts
var retype = __webpack_require__(65908);
// EXTERNAL MODULE: ./src/instructions/generate/setup.ts
var generate_setup = __webpack_require__(52092);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/scan/scan.ts
var scan_scan = __webpack_require__(35624);
;// CONCATENATED MODULE: ./src/scan/preflight.ts











const kindOf = (run) => ((0,outcome/* isInvocation */.$o)(run) && (0,outcome/* isGateKind */.gj)(run.kind) ? run.kind : 'custom');
const costOf = ({ kinds }) => Math.max(...kinds.map(kind => ci_commands/* CHEAPEST_FIRST */.bF.indexOf(kind)));
async function listCommands(checks, why, isAll) {
    const typed = await (0,ci_commands/* typedRuns */.ZU)(checks);
    const gates = (await (0,ci_commands/* ciCommands */.xD)(checks)).filter(({ role }) => role === 'gate');
    const needed = await (0,collections/* flatMapInOrder */.bX)(gates, async (gate) => {
        const [line] = gate.runs.flatMap(run => typed.get(run) ?? []);
        const because = await why(gate.runs);
        if (!line || !because)
            return [];
        const provisions = gate.runs.map(checks_provisions/* provisionFor */.x);
        const [needsCi] = provisions.every(collections/* isDefined */.O9) ? provisions : [];
        const kinds = (0,collections/* unique */.Am)(gate.runs.map(kindOf));
        return [{ gate, listed: { command: line.command, cwd: line.cwd, kinds, because, ...(needsCi && { needsCi }) } }];
    });
    // `npm test` and `npm run test` come to the same. Two scripts that set different variables for one tool do not.
    const sameWork = ({ runs }) => (0,collections/* unique */.Am)(runs.map(run => JSON.stringify([
        run.cwd,
        run.words,
        run.trace.slice(1).map(retype/* placeOf */.$),
        (0,outcome/* isInvocation */.$o)(run) && run.env,
        run.trace.length === 1 && run.trace[0]?.text,
    ])))
        .sort()
        .join();
    const distinct = (0,collections/* uniqueBy */.pD)(needed, ({ gate }) => sameWork(gate)).map(each => ({
        ...each,
        command: each.listed.command,
        runs: each.gate.runs,
    }));
    const kept = isAll ? distinct : await withoutRepeats(checks, distinct);
    return kept.sort((a, b) => costOf(a.listed) - costOf(b.listed));
}
/** An agent's machine seldom has a clone of the shared policy, and the commands are of use without it. */
async function scanWork(git, { base, tree }, options) {
    const settings = { only: ['levels'], failOn: ['regression'] };
    const scan = (withoutPolicy) => (0,scan_scan/* scanRepository */.Gw)({ ...git, worktree: async () => tree }, { ...options, base, worktree: true, withoutHistory: true, withoutPolicy, settings });
    try {
        return await scan(false);
    }
    catch (error) {
        if (!(error instanceof errors/* UnreadPolicyError */.wy))
            throw error;
        return { ...(await scan(true)), unreadPolicy: error.message };
    }
}
/** The commands that the work must pass, and what the gate would find in it. `isAll` lists every command. */
async function preflight(git, work, options, isAll) {
    const { checks, report, unreadPolicy } = await scanWork(git, work, options);
    const { base, changes } = work;
    const paths = (0,collections/* unique */.Am)(changes.flatMap(({ path, previousPath = path }) => [path, previousPath]));
    const why = async (runs) => {
        for (const run of runs) {
            const reason = await (0,needed/* whyNeeded */.y)(checks, run, paths);
            if (reason)
                return reason;
        }
        return isAll ? 'CI runs it on pull requests.' : undefined;
    };
    const commands = await listCommands(checks, why, isAll);
    const typed = await (0,ci_commands/* typedRuns */.ZU)(checks);
    const untyped = checks.runs.filter(run => (0,outcome/* isEnforced */.x5)(run) && (0,identity/* mayBeCheck */.XP)(run) && !typed.has(run));
    const ciOnly = await (0,collections/* flatMapInOrder */.bX)(untyped, async (run) => ((await why([run])) ? run.trace.slice(0, 1) : []));
    const gates = commands.map(({ gate }) => gate);
    const result = {
        base,
        changedFiles: changes.length,
        commands: commands.map(({ listed }) => listed),
        setup: gates.length > 0 ? await (0,generate_setup/* setupLines */.$)({ ...checks.project, checks }, gates) : [],
        ciOnly: (0,collections/* uniqueBy */.pD)(ciOnly, retype/* placeOf */.$),
        regressions: report.comparison?.regressions ?? [],
        cautions: report.comparison?.cautions ?? [],
        ...(unreadPolicy && { unreadPolicy }),
    };
    return { result, report };
}


/***/ })

};
