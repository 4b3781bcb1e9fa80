export const id = 5547;
export const ids = [5547,9340];
export const modules = {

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

/***/ 21032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scoreCommand: () => (/* binding */ scoreCommand)
/* harmony export */ });
/* harmony import */ var _levels_payload_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56059);
/* harmony import */ var _levels_score_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78698);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34692);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55187);
/* harmony import */ var _scan_given_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88134);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69886);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96657);








const REMEDY = 'Name a file that `agent-readiness scan --print-payload` wrote, or pipe one in and name `-`.';
async function scoreCommand(file, flags) {
    const format = (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .parseFormat */ .Xc)(flags.format);
    const settings = (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettings */ .P$)(flags);
    const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await readBytes(file));
    if (text === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The payload is not text.', REMEDY);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .deliver */ .cK)((0,_levels_score_js__WEBPACK_IMPORTED_MODULE_1__/* .score */ .fN)((0,_levels_payload_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePayload */ .e)(text), settings), format, flags.output, undefined, { verbose: flags.verbose });
}
async function readBytes(file) {
    try {
        return file === '-' ? await (0,_scan_given_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readGivenStream */ .Q)(process.stdin) : (0,_scan_given_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readGivenFile */ .M)(file);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(file)} could not be read: ${error.message}.`, REMEDY);
    }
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

/***/ 56059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ parsePayload),
  I: () => (/* binding */ toPayload)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./src/model/payload.ts



const count = schemas/* int */.Whr().nonnegative();
const tools = schemas/* array */.YOg(schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP().optional() }));
const inventorySchema = schemas/* strictObject */.rej({
    languages: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), files: count, lines: count })),
    frameworks: tools,
    packageManagers: tools,
    monorepoTools: tools,
    ciProviders: tools,
    iac: tools,
    containers: tools,
    databases: tools,
    testFrameworks: tools,
    agentTools: tools,
    instructionFiles: schemas/* array */.YOg(schemas/* strictObject */.rej({ path: schemas/* string */.YjP(), bytes: count, ageDays: count })),
    files: count.describe('Authored text files'),
    lines: count.describe('Their lines'),
    repoAgeDays: count,
    commitsTotal: count.describe('Without merges'),
    commits90d: count,
    activeContributors90d: count,
    agentCommits90d: count.optional().describe('Since method 0.3'),
    agentCommitsReverted90d: count.optional().describe('Since method 0.3'),
});
const payload_area = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP().min(1),
    path: schemas/* string */.YjP().min(1).describe('"." for the root area'),
    source: schemas/* enum */.k5n(['manifest', 'inferred']),
    role: schemas/* enum */.k5n(ladder/* ROLES */.gg).optional().describe('Since method 0.2; code when absent'),
    language: schemas/* string */.YjP().optional(),
    files: count,
    lines: count,
    commits90d: count,
    shareOfChange: schemas/* number */.aig().min(0).max(1).describe("Its commits over the window's commits, not normalised"),
    authors90d: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Pseudonyms, salted anew on each run'),
});
const marker = schemas/* strictObject */.rej({
    id: schemas/* enum */.k5n(ladder/* MARKER_IDS */.SV),
    area: schemas/* string */.YjP().optional().describe("The area's name; absent or empty when repository-wide"),
    state: schemas/* enum */.k5n(ladder/* STATES */.xj),
    value: schemas/* number */.aig().nonnegative().nullable().optional(),
    enforcedDays: count.optional().describe('Since method 0.2'),
    evidence: schemas/* strictObject */.rej({
        command: schemas/* string */.YjP().max(model_evidence/* MAX_COMMAND_LENGTH */.wB),
        sample: schemas/* array */.YOg(schemas/* string */.YjP()).max(model_evidence/* MAX_SAMPLES */.xs).default([]),
    }),
});
const payloadSchema = schemas/* strictObject */.rej({
    meta: schemas/* strictObject */.rej({
        collectedAt: iso/* datetime */.w$({ offset: true }),
        collectorVersion: schemas/* string */.YjP(),
        headCommit: schemas/* string */.YjP(),
        methodVersion: schemas/* enum */.k5n(ladder/* METHOD_VERSIONS */.OM),
        repoFingerprint: schemas/* string */.YjP(),
    }),
    areas: schemas/* array */.YOg(payload_area),
    markers: schemas/* array */.YOg(marker),
    inventory: inventorySchema,
    agentProbe: schemas/* looseObject */._H3({}).nullish().describe('Not read'),
})
    .describe('When a payload is read, a field that is null counts as absent');

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/levels/payload.ts









const PSEUDONYM_LENGTH = 16;
const MAX_FAULTS_SHOWN = 5;
const REMEDY = 'Make one with `agent-readiness scan --print-payload`; docs/schemas/payload.schema.json gives its form.';
/** Keeps counts, area names and paths. Traces and reasons quote files, so they stay behind. */
function toPayload({ meta, areas, markers, inventory }, salt) {
    return { meta, areas: areas.map(area => payloadArea(area, salt)), markers: markers.map(payloadMarker), inventory };
}
function payloadArea(area, salt) {
    const { name, path, source, role, language, files, lines, commits90d, shareOfChange } = area;
    const pseudonym = (address) => (0,external_node_crypto_.createHash)('sha256').update(salt).update(`:${address.toLowerCase()}`).digest('hex').slice(0, PSEUDONYM_LENGTH);
    // Sorted after hashing, so that the order says nothing about the addresses.
    const authors90d = (0,collections/* unique */.Am)(area.authors90d.map(pseudonym)).sort(collections/* compareText */.n6);
    return { name, path, source, role, language, files, lines, commits90d, shareOfChange, authors90d };
}
function payloadMarker(fact) {
    const { id, area, state, value, enforcedDays } = fact;
    const reported = (0,facts/* evidenceFor */.h)(fact);
    const evidence = reported.command.length <= model_evidence/* MAX_COMMAND_LENGTH */.wB ? reported : fact.evidence;
    const command = (0,words/* wholeOrMarked */.Ld)(evidence.command, model_evidence/* MAX_COMMAND_LENGTH */.wB);
    const sample = evidence.sample.filter(path => (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, path) !== undefined).slice(0, model_evidence/* MAX_SAMPLES */.xs);
    return { id, area, state, value, enforcedDays, evidence: { command, sample } };
}
/** Reads a payload from any collector, and refuses what the schema does not declare. */
function parsePayload(text) {
    const data = parseJson(text);
    refuseUnknownVersion(data);
    const parsed = payloadSchema.safeParse(data, { reportInput: true });
    if (!parsed.success)
        throw malformed(parsed.error.issues.flatMap(describeIssue));
    const { meta, areas, inventory } = parsed.data;
    const markers = parsed.data.markers.map(({ area, evidence, ...marker }) => ({
        ...marker,
        ...(area && { area }),
        evidence: { ...evidence, trace: [] },
    }));
    const faults = brokenReferences({ ...parsed.data, markers });
    if (faults.length > 0)
        throw malformed(faults);
    return { meta, areas, markers, inventory, warnings: [] };
}
function parseJson(text) {
    if (text.trim() === '')
        throw new errors/* UsageError */.eb('The payload is empty.', REMEDY);
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ''), (_, value) => value ?? undefined);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`The payload is not JSON: ${(0,words/* oneLine */.TN)(error.message, 200)}.`, REMEDY);
    }
}
// Checked first, because a later method's new fields would otherwise hide the real cause.
function refuseUnknownVersion(data) {
    const version = data?.meta?.methodVersion;
    if (typeof version !== 'string' || ladder/* METHOD_VERSIONS */.OM.some(known => known === version))
        return;
    throw new errors/* UsageError */.eb(`The payload's method version ${(0,words/* code */.aY)(version)} is unknown.`, `Collect it again with method ${(0,words/* listOf */.c3)(ladder/* METHOD_VERSIONS */.OM, 'or')}, or upgrade agent-readiness.`);
}
function describeIssue(issue) {
    const field = (path) => (0,words/* code */.aY)(path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth ? '.' : ''}${String(key)}`)).join(''));
    if (issue.code === 'unrecognized_keys')
        return issue.keys.map(key => `${field([...issue.path, key])} is not a declared field`);
    if (issue.path.length === 0)
        return ['it is not a JSON object'];
    if (issue.input === undefined)
        return [`${field(issue.path)} is missing`];
    const found = typeof issue.input === 'object' ? 'wrong' : (0,words/* code */.aY)(JSON.stringify(issue.input));
    return [`${field(issue.path)} is ${found} (${issue.message})`];
}
function brokenReferences({ areas, markers }) {
    const names = new Set(areas.map(({ name }) => name));
    const strays = markers.flatMap(({ area }) => (area === undefined || names.has(area) ? [] : [area]));
    const readings = markers.map(({ id, area }) => (area === undefined ? id : `${id} of ${area}`));
    return [
        ...repeated(areas.map(({ name }) => name)).map(name => `two areas are named ${(0,words/* code */.aY)(name)}`),
        ...(0,collections/* unique */.Am)(strays).map(name => `a marker names the area ${(0,words/* code */.aY)(name)}, which is not among the areas`),
        ...repeated(readings).map(reading => `${(0,words/* code */.aY)(reading)} is given twice`),
    ];
}
function repeated(names) {
    const unseen = new Set(names);
    return (0,collections/* unique */.Am)(names.filter(name => !unseen.delete(name)));
}
function malformed(faults) {
    const more = faults.length > MAX_FAULTS_SHOWN ? `; and ${faults.length - MAX_FAULTS_SHOWN} more` : '';
    return new errors/* UsageError */.eb(`The payload is malformed: ${faults.slice(0, MAX_FAULTS_SHOWN).join('; ')}${more}.`, REMEDY);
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

/***/ 15227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ isSampleDirectory),
/* harmony export */   r: () => (/* binding */ sampleTest)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73085);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);



const TEMPLATE = /(?:^|\/)(?:(?:templates|starters)\/.|create-[^/]{1,80}\/template)/i;
/** `sample-rate` and `template-compiler` are products, so those words count only at the end of a name, or not at all. */
const NAMED_AS_SAMPLE = /(?:^|\/)(?:example|demo|playground|bench|benchmark)s?[-_.]|(?:^|[-_./])playgrounds?\/|[-_.](?:example|sample|demo|fixture|bench|benchmark)s?\//i;
/** Where nearly everything is a sample, the samples are the product. */
const MAX_SHARE_OF_LINES = 0.9;
/** An example, playground, fixture, template or benchmark. It goes by the path alone, which a payload has too. */
function isSampleDirectory(dir) {
    const path = `${dir}/`;
    return (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isAside */ .Zl)(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixture */ .AQ)(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeepInTests */ .Zm)(path) || TEMPLATE.test(path) || NAMED_AS_SAMPLE.test(path);
}
/** Tells which areas are samples that a repository with these areas leaves out. */
function sampleTest(areas) {
    const inSamples = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(areas, ({ path, lines }) => (isSampleDirectory(path) ? lines : 0));
    return inSamples > MAX_SHARE_OF_LINES * (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)(areas) ? () => false : isSampleDirectory;
}


/***/ }),

/***/ 34972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ lastNaming),
/* harmony export */   Js: () => (/* binding */ areasOfSettings),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77997);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);






/** Finds the last of `entries` that names an area. Only globs are tried in turn: a list may name every area by its path. */
function lastNaming(entries, patternOf) {
    const patterns = entries.map((entry, position) => ({ pattern: patternOf(entry), position }));
    const byPath = new Map(patterns.map(({ pattern, position }) => [pattern, position]));
    const globs = patterns.filter(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern));
    return path => entries[Math.max(byPath.get(path) ?? -1, globs.findLast(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path))?.position ?? -1)];
}
/** The directories that the settings declare as areas, among them those of `found` that they name. */
function areasOfSettings(census, { areas = [] }, found) {
    if (areas.length === 0)
        return [];
    const isFound = new Set(found);
    const withFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(census.files.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path)));
    const directories = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withAncestors */ .f$)(withFiles);
    // Each of these would own a file, were it an area.
    const owning = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(withFiles.flatMap(dir => {
        const chain = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(dir);
        const owner = chain.findIndex(above => isFound.has(above));
        return owner < 0 ? chain : chain.slice(0, owner);
    }));
    const declaredBy = (pattern) => {
        if (directories.has(pattern) || isFound.has(pattern))
            return [pattern];
        if (!(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
            return [];
        const kept = found.filter(dir => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, dir));
        const isVisible = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(dir).startsWith('.') || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(pattern).startsWith('.');
        const matched = new Set([...kept, ...owning.filter(dir => isVisible(dir) && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)(dir, pattern))]);
        // Only the outermost, or `services/**` would make an area of every directory in a service.
        const isOutermost = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(dir)).some(above => matched.has(above));
        return [...kept, ...[...matched].filter(isOutermost)];
    };
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(areas.flatMap(({ path }) => declaredBy(path))).filter(dir => dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl);
}
function warnOfUnmatched(files, settings, areaPaths) {
    const known = new Set(areaPaths);
    const isUnmatched = (pattern) => !known.has(pattern) && !areaPaths.some(path => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path));
    const warn = (message, ...keys) => files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, ...keys) });
    for (const [index, { path }] of (settings.areas ?? []).entries()) {
        if (isUnmatched(path))
            warn(`The area ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} matches no directory with authored files.`, 'areas', index, 'path');
    }
    for (const [index, { marker, area }] of (settings.waivers ?? []).entries()) {
        if (area === undefined || !isUnmatched(area))
            continue;
        const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(area === 'root' ? _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl : area, areaPaths) ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl;
        warn(`The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(marker)} names ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(area)}, which is no area's path. Did you mean ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(guess)}?`, 'waivers', index, 'area');
    }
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

/***/ 77997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The valid name that `typed` most likely means: one that contains it, or else the fewest edits away. */
function nearest(typed, valid) {
    const wanted = typed.toLowerCase().slice(0, 200);
    const containing = valid.filter(name => name.toLowerCase().includes(wanted));
    const candidates = containing.length > 0 ? containing : valid;
    const edits = (name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, name.toLowerCase());
    return candidates.toSorted((a, b) => edits(a) - edits(b))[0];
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
