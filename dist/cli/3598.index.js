export const id = 3598;
export const ids = [3598];
export const modules = {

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

/***/ 21765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P4: () => (/* binding */ foldBy),
/* harmony export */   UJ: () => (/* binding */ everyRow),
/* harmony export */   aR: () => (/* binding */ foldedRows),
/* harmony export */   f4: () => (/* binding */ rowsFor),
/* harmony export */   i9: () => (/* binding */ rowShare),
/* harmony export */   mS: () => (/* binding */ FEW_AREAS),
/* harmony export */   om: () => (/* binding */ labelEnd),
/* harmony export */   s6: () => (/* binding */ alikeClause)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




/** Up to this many areas are never folded. */
const FEW_AREAS = 8;
/** An area with this share of the change keeps its own row. */
const BUSY_SHARE = 0.1;
/** A row for each of these areas. */
function rowsFor(report, areas, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .touchedAreas */ .Xh)(report, changedPaths);
    const added = new Set(report.comparison?.areasAdded);
    return areas.map(area => {
        const notes = [
            area.role !== 'code' && area.role,
            added.has(area.path) ? 'new' : report.areas.length > 1 && touched.has(area) && 'touched',
            area.goal !== report.goal && `goal ${area.goal}`,
        ];
        return { area, areas: [area], notes: notes.filter(note => note !== false), before: (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .levelBefore */ .Gd)(report, area) };
    });
}
/** A row for each area but the samples. */
const everyRow = (report, changedPaths) => rowsFor(report, (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .orderAreas */ .XG)(report, changedPaths).filter(area => !area.sample), changedPaths);
/** Joins the rows that have one key, unless they are few. */
function foldBy(rows, keyOf) {
    if (rows.length <= FEW_AREAS)
        return [...rows];
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(rows, keyOf).values()].flatMap(alike => alike.slice(0, 1).map(first => ({ ...first, areas: alike.flatMap(row => row.areas) })));
}
const shareOf = ({ areas }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(areas, area => area.shareOfChange);
const isBusy = ({ area }) => area.shareOfChange >= BUSY_SHARE;
/** What the change touched or moved, then the busy areas, then the rest by their joint share. */
function foldedRows(report, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .touchedAreas */ .Xh)(report, changedPaths);
    const reading = ({ area: { level, levelAtBest, counted, steps }, notes, before }) => JSON.stringify([level, levelAtBest, counted, _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(step => steps[step]), notes, before]);
    const weight = (row) => (touched.has(row.area) ? 4 : 0) + (row.before ? 2 : 0) + Number(isBusy(row));
    return foldBy(everyRow(report, changedPaths), row => (isBusy(row) ? row : reading(row))).sort((a, b) => weight(b) - weight(a) || shareOf(b) - shareOf(a));
}
const alikeClause = ({ areas }) => (areas.length > 1 ? ` and ${areas.length - 1} alike` : '');
/** What follows the area's name. */
const labelEnd = (row) => `${alikeClause(row)}${row.notes.length > 0 ? ` (${row.notes.join(', ')})` : ''}`;
const rowShare = (row) => (row.area.counted ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shareText */ .Lu)(shareOf(row)) : 'not counted');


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


/***/ })

};
