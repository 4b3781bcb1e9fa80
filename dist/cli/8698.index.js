export const id = 8698;
export const ids = [8698];
export const modules = {

/***/ 78698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fN: () => (/* binding */ score),
  S7: () => (/* binding */ scoreLevels),
  tZ: () => (/* binding */ scoreMarker)
});

// EXTERNAL MODULE: ./src/model/facts.ts
var model_facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/levels/advice.ts
var advice = __webpack_require__(93599);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/levels/scoring/marker-level.ts
var marker_level = __webpack_require__(68696);
// EXTERNAL MODULE: ./src/levels/scoring/shares.ts
var shares = __webpack_require__(21381);
// EXTERNAL MODULE: ./src/levels/scoring/sheet.ts
var scoring_sheet = __webpack_require__(51598);
;// CONCATENATED MODULE: ./src/levels/findings.ts









const MAX_FINDINGS = 3;
const MIN_SHARE = 0.05;
function findFindings(sheet, standings) {
    const urgency = ({ share, goal, level }) => (0,numbers/* roundShare */.Sh)(share * ((0,ladder/* rankOf */.IQ)(goal) - (0,ladder/* rankOf */.IQ)(level)));
    return standings
        .filter(({ share, level, goal }) => (0,ladder/* isBelow */.Yw)(level, goal) && (0,shares/* attains */.Z)(share, MIN_SHARE))
        .sort((a, b) => urgency(b) - urgency(a) || (0,collections/* compareText */.n6)(a.area.path, b.area.path))
        .flatMap(standing => {
        const cell = holdingBack(standing);
        return cell ? [{ standing, cell }] : [];
    })
        .slice(0, MAX_FINDINGS)
        .map(({ standing, cell: { fact } }) => ({
        area: standing.area.name,
        step: (0,ladder/* stepOf */.cg)(fact.id),
        markerId: fact.id,
        title: (0,markers/* markerById */.z)(fact.id).titles[fact.state],
        reason: fact.reason,
        fix: (0,advice/* adviceFor */.cp)(fact, sheet.facts),
        evidence: fact.evidence,
        location: locationOf(fact),
        unlockShare: unlockShare(sheet, standings, fact),
    }));
}
/** The lowest marker of the lowest step, of those with a fix. A step that only uncertain markers hold down may need no work, and is passed over. */
function holdingBack({ cells, atBest, goal }) {
    const levelOfStep = ({ fact }) => atBest.steps[(0,ladder/* stepOf */.cg)(fact.id)] ?? goal;
    return cells
        .filter(cell => cell.applies && !(0,marker_level/* isUncertain */.cp)(cell.fact))
        .filter(cell => (0,ladder/* isBelow */.Yw)(levelOfStep(cell), goal) && (0,ladder/* isBelow */.Yw)(cell.level, goal))
        .sort((a, b) => (0,ladder/* byLevel */.s6)(levelOfStep(a), levelOfStep(b)) ||
        Number(a.fact.hasNoFix ?? false) - Number(b.fact.hasNoFix ?? false) ||
        (0,ladder/* byLevel */.s6)(a.level, b.level))[0];
}
/** Scores again with the fix in place, in every area that it reaches. */
function unlockShare(sheet, before, fact) {
    const isFixed = ({ fact: other }) => {
        if (other === fact)
            return true;
        return other.id === fact.id && other.state === fact.state && fact.fix !== undefined && other.fix === fact.fix;
    };
    const after = (0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => {
        if (!isFixed(cell))
            return cell.level;
        return cell.fact.state === 'enforced' ? 'L4' : (0,marker_level/* levelOnceEnforced */.ko)(cell.fact, sheet.facts);
    });
    return (0,scoring_sheet/* liftedShare */.kP)(before, after);
}
function locationOf({ cause, evidence }) {
    if (cause)
        return { path: cause.path, line: cause.line };
    const [sample] = evidence.sample;
    if (sample === undefined)
        return undefined;
    const { path, line = 1 } = (0,model_evidence/* parseSample */.sW)(sample);
    return { path, line };
}

// EXTERNAL MODULE: ./src/levels/gate.ts
var gate = __webpack_require__(97732);
// EXTERNAL MODULE: ./src/levels/scoring/level-rule.ts
var level_rule = __webpack_require__(83690);
// EXTERNAL MODULE: ./src/levels/scoring/methods.ts
var methods = __webpack_require__(85971);
;// CONCATENATED MODULE: ./src/levels/plan/treatments.ts


const BITS = new Map(ladder/* MARKER_IDS */.SV.map((id, index) => [id, 1 << index]));
const bitOf = (id) => BITS.get(id) ?? 0;
const setOf = (ids) => ids.reduce((set, id) => set | bitOf(id), 0);
const markersIn = (set) => ladder/* MARKER_IDS */.SV.filter(id => set & bitOf(id));
/** What must be in place before a marker can be enforced. */
const NEEDS = {
    'understand.instructions': { id: 'understand.commands', level: 'L2' },
    'bound.cross-area-changes': { id: 'verify.tests', level: 'L3' },
    'verify.reliable-signal': { id: 'verify.tests', level: 'L3' },
};
/** The markers that enforcing the tests raises too. */
const FOLLOW_TESTS = ['understand.commands', 'verify.reliable-signal'];
/** The other treatments that bear on a marker's level. */
function influencesOn(id) {
    const needed = NEEDS[id]?.id;
    return [
        ...(needed ? [needed, ...influencesOn(needed)] : []),
        ...(FOLLOW_TESTS.includes(id) ? ['verify.tests'] : []),
    ];
}
const isTreatable = ({ applies, fact }) => applies && !(0,marker_level/* isUncertain */.cp)(fact) && !fact.hasNoFix;
/** A scan lists the skips and retries that are left. A payload may not, so there some are assumed. */
const mayHoldSignals = ({ id, state, reason, evidence }) => id === 'verify.reliable-signal' && (state === 'exists' || reason === undefined || evidence.sample.length > 0);
const higher = (a, b) => ((0,ladder/* isBelow */.Yw)(a, b) ? b : a);
/**
 * Reads a cell with some of its area's markers treated, and the uncertain ones enforced. On the way to L4, a
 * treatment includes its wait and its value.
 */
function treating(facts, goal) {
    return function levelOf(cell, row, treated) {
        const { fact, levelAtBest } = cell;
        const other = (id) => row.cells.find(each => each.fact.id === id);
        const isTreated = (each) => (treated & bitOf(each.fact.id)) !== 0 && isTreatable(each);
        const enforced = () => (fact.state === 'enforced' ? levelAtBest : (0,marker_level/* levelOnceEnforced */.ko)(fact, facts));
        if (isTreated(cell)) {
            const need = fact.state === 'enforced' ? undefined : NEEDS[fact.id];
            const needed = need && other(need.id);
            if (!needed || !(0,ladder/* isBelow */.Yw)(levelOf(needed, row, treated), need.level))
                return goal === 'L4' ? 'L4' : enforced();
        }
        const tests = fact.followsTests || FOLLOW_TESTS.includes(fact.id) ? other('verify.tests') : undefined;
        if (!tests || !isTreated(tests) || tests.fact.state === 'enforced')
            return levelAtBest;
        return higher(levelAtBest, mayHoldSignals(fact) ? 'L2' : enforced());
    };
}

;// CONCATENATED MODULE: ./src/levels/plan/search.ts








/** What to treat in each area that is needed, busiest first. Undefined when no treatment reaches the goal. */
function searchTreatments(sheet, goal) {
    const groups = groupAreas(sheet, goal);
    const chosen = fewestMarkers(groups, goal);
    if (chosen === undefined)
        return undefined;
    const subsets = subsetsBySize(chosen).flat();
    const rising = groups
        .filter(group => !group.meetsGoal(0) && group.meetsGoal(chosen))
        .flatMap(group => {
        const treated = subsets.find(group.meetsGoal) ?? chosen;
        return group.rows.map(row => ({ row, group, treated }));
    })
        .sort((a, b) => b.row.share - a.row.share || (0,collections/* compareText */.n6)(a.row.area.path, b.row.area.path));
    const needed = [];
    let share = shareAtGoal(groups, 0);
    for (const treatment of rising) {
        if ((0,shares/* attains */.Z)(share, level_rule/* MAJORITY */.As))
            break;
        needed.push(treatment);
        share += treatment.row.share;
    }
    return needed;
}
const shareAtGoal = (groups, treated) => (0,collections/* sumBy */.xu)(groups, group => (group.meetsGoal(treated) ? group.share : 0));
/** Instructions are a few lines that `fix` drafts, so they are less work than any change to CI. */
const workToEnforce = ({ id, state }) => id === 'understand.instructions' ? 0 : ladder/* STATES */.xj.toReversed().indexOf(state);
/** Among the smallest sets that reach the goal, the one that lifts the most, and then the one with least to build. */
function fewestMarkers(groups, goal) {
    const open = groups.flatMap(({ cells, share }) => cells
        .filter(cell => isTreatable(cell) && ((0,ladder/* isBelow */.Yw)(cell.level, goal) || cell.fact.state !== 'enforced'))
        .map(({ fact }) => ({ id: fact.id, work: share * workToEnforce(fact) })));
    const workOn = new Map([...(0,collections/* groupBy */.$z)(open, ({ id }) => id)].map(([id, cells]) => [id, (0,collections/* sumBy */.xu)(cells, ({ work }) => work)]));
    const all = setOf([...workOn.keys()]);
    if (!(0,shares/* attains */.Z)(shareAtGoal(groups, all), level_rule/* MAJORITY */.As))
        return undefined;
    const workOf = (set) => (0,numbers/* roundShare */.Sh)((0,collections/* sumBy */.xu)(markersIn(set), id => workOn.get(id) ?? 0));
    for (const sets of subsetsBySize(all)) {
        const [best] = sets
            .map(set => ({ set, share: shareAtGoal(groups, set) }))
            .filter(({ share }) => (0,shares/* attains */.Z)(share, level_rule/* MAJORITY */.As))
            .sort((a, b) => (0,numbers/* roundShare */.Sh)(b.share) - (0,numbers/* roundShare */.Sh)(a.share) || workOf(a.set) - workOf(b.set));
        if (best)
            return best.set;
    }
    return all;
}
/** The smallest first, and within a size in the method's order. */
function subsetsBySize(set) {
    let sizes = [[0]];
    for (const id of markersIn(set)) {
        const grown = [[], ...sizes.map(sets => sets.map(each => each | bitOf(id)))];
        const without = sizes;
        sizes = grown.map((sets, size) => [...(without[size] ?? []), ...sets]);
    }
    return sizes;
}
function groupAreas({ facts, rows }, goal) {
    const { quorum } = methods/* METHODS */.J[facts.meta.methodVersion];
    const levelOf = treating(facts, goal);
    const kinds = new Map();
    const kindOf = (0,collections/* oncePer */.Pu)((fact) => {
        const levels = [(0,marker_level/* markerLevel */.Li)(fact, facts), (0,marker_level/* levelOnceEnforced */.ko)(fact, facts)];
        return (0,collections/* remember */.kY)(kinds, [fact.id, fact.state, levels, (0,marker_level/* isUncertain */.cp)(fact), mayHoldSignals(fact), fact.hasNoFix, fact.followsTests].join(), () => kinds.size);
    });
    const cellKey = ({ fact, applies }) => `${kindOf(fact)}${applies ? '' : '-'}`;
    const alike = (0,collections/* groupBy */.$z)(rows.filter(row => row.share > 0), row => row.cells.map(cellKey).join());
    return [...alike.values()].flatMap(members => {
        const [row] = members;
        if (!row)
            return [];
        // A step depends on few treatments, so its verdicts are few, and are kept.
        const steps = ladder/* STEPS */.UT.map(step => {
            const ids = ladder/* MARKER_IDS */.SV.filter(id => (0,ladder/* stepOf */.cg)(id) === step);
            const relevant = setOf([...ids, ...ids.flatMap(influencesOn)]);
            const cells = row.cells.filter(({ fact }) => ids.includes(fact.id));
            const verdicts = new Map();
            const judge = (treated) => {
                const markers = cells.map(cell => ({ level: levelOf(cell, row, treated), applies: cell.applies }));
                return !(0,ladder/* isBelow */.Yw)((0,level_rule/* stepLevel */.vu)(markers, quorum) ?? goal, goal);
            };
            return (treated) => verdicts.get(treated & relevant) ?? (0,collections/* remember */.kY)(verdicts, treated & relevant, () => judge(treated));
        });
        const isJudged = row.cells.some(cell => cell.applies);
        const meetsGoal = (treated) => isJudged && steps.every(meets => meets(treated));
        return [{ rows: members, cells: row.cells, share: (0,collections/* sumBy */.xu)(members, ({ share }) => share), meetsGoal }];
    });
}

;// CONCATENATED MODULE: ./src/levels/plan/wording.ts







const MAX_FIXES = 2;
const MAX_NAMED = 3;
const STAYS_ENFORCED = 'It stays enforced.';
/** What a step asks for in these areas, which come busiest first. */
function wordStep(id, rows, facts, goal) {
    const readings = rows.flatMap(({ area, cells }) => cells.filter(({ fact }) => fact.id === id).map(({ fact }) => ({ area, fact })));
    const fix = describeFix(readings, facts);
    if (goal !== 'L4')
        return { fix };
    const days = readings.reduce((most, { fact }) => Math.max(most, daysUntilProven(fact, facts)), 0);
    const threshold = (0,advice/* describeThreshold */.d9)(id, (0,marker_level/* proofOf */.oX)(id, facts));
    return {
        fix,
        ...(days > 0 && { waitUntil: (0,time/* isoDate */._$)(Date.parse(facts.meta.collectedAt) + days * time/* DAY_MS */.sO) }),
        mustHold: threshold ? `${(0,markers/* markerById */.z)(id).describes.value}: ${threshold}.` : STAYS_ENFORCED,
    };
}
function describeFix(readings, facts) {
    const [first, ...rest] = readings.filter(({ fact }) => fact.state !== 'enforced');
    if (!first) {
        const longest = readings.reduce((a, b) => (daysUntilProven(b.fact, facts) > daysUntilProven(a.fact, facts) ? b : a));
        return `It is enforced already. ${(0,advice/* adviceFor */.cp)(longest.fact, facts)}`;
    }
    // The fix of an absent signal is to run the tests, which an earlier step does.
    const fixOf = ({ fact }) => (0,advice/* adviceFor */.cp)(fact.id === 'verify.reliable-signal' && fact.state === 'absent' ? { ...fact, fix: undefined } : fact, facts);
    const fixes = (0,collections/* uniqueBy */.pD)([first, ...rest], fixOf);
    const others = rest.filter(each => !fixes.slice(0, MAX_FIXES).some(shown => fixOf(shown) === fixOf(each)));
    const names = others.map(({ area }) => (0,words/* code */.aY)(area.path === paths/* ROOT */.Dl ? area.name : area.path));
    const more = others.length > 0
        ? [`${(0,words/* listOfFirst */.Ag)(MAX_NAMED, names)} ${others.length > 1 ? 'need' : 'needs'} such a change too.`]
        : [];
    return [...fixes.slice(0, MAX_FIXES).map(fixOf), ...more].join(' ');
}
/** A value that is read over the window is sure to recover only once the window has turned over. A lag ends at once. */
function daysUntilProven(fact, facts) {
    const proof = (0,marker_level/* proofOf */.oX)(fact.id, facts);
    if (!(0,marker_level/* meetsThreshold */.M0)(fact, proof) && (0,markers/* markerById */.z)(fact.id).unit !== 'days')
        return time/* WINDOW_DAYS */.F4;
    if (fact.state !== 'enforced' && proof.age !== 'none')
        return time/* WINDOW_DAYS */.F4;
    return (0,marker_level/* daysToWait */.AK)(fact, proof) ?? time/* WINDOW_DAYS */.F4;
}

;// CONCATENATED MODULE: ./src/levels/plan/plan.ts







/** The fewest treatments that reach the goal, or else the highest level that any treatment reaches. */
function makePlan(sheet, goal) {
    for (const aim of ladder/* LEVELS */.A_.filter(level => !(0,ladder/* isBelow */.Yw)(goal, level)).reverse()) {
        for (const each of waysToPlan(sheet)) {
            const needed = searchTreatments(each, aim);
            if (needed)
                return needed.length > 0 ? orderSteps(each, aim, needed) : [];
        }
    }
    return [];
}
function mapCells({ facts, rows }, change) {
    const once = (0,collections/* oncePer */.Pu)(change);
    return { facts, rows: rows.map(row => ({ ...row, cells: row.cells.map(once) })) };
}
/** Certain fixes come first. Then uncertain markers count as enforced. Last, a marker that no tool fits may be waived. */
function* waysToPlan(sheet) {
    yield mapCells(sheet, cell => ({ ...cell, levelAtBest: cell.level }));
    yield sheet;
    yield mapCells(sheet, cell => (cell.fact.hasNoFix ? { ...cell, fact: { ...cell.fact, hasNoFix: undefined } } : cell));
}
/** Scores again after each step. The next one is that which unlocks the most, of those that wait for no other. */
function orderSteps({ facts, rows }, goal, needed) {
    const levelOf = treating(facts, goal);
    const standIns = oneForEachGroup(needed);
    const grade = (done) => (0,scoring_sheet/* gradeAreas */.I_)({ facts, rows: [...standIns.keys()] }, (cell, row) => levelOf(cell, row, done & (standIns.get(row) ?? 0)));
    const treatedRows = new Set(needed.map(({ row }) => row));
    const untouched = (0,scoring_sheet/* gradeAreas */.I_)({ facts, rows: rows.filter(row => !treatedRows.has(row)) }, cell => cell.levelAtBest);
    const all = needed.reduce((set, { treated }) => set | treated, 0);
    const steps = [];
    let done = 0;
    let before = grade(done);
    const attempt = (id) => {
        const after = grade(done | bitOf(id));
        return { id, after, unlockShare: (0,scoring_sheet/* liftedShare */.kP)(before, after) };
    };
    while (done !== all) {
        const left = markersIn(all & ~done);
        const { id, after, unlockShare } = left
            .filter(each => !influencesOn(each).some(other => left.includes(other)))
            .map(attempt)
            .reduce((best, each) => (each.unlockShare > best.unlockShare ? each : best));
        const where = needed.filter(({ treated }) => treated & bitOf(id)).map(({ row }) => row);
        steps.push({
            markerId: id,
            areas: where.map(({ area }) => area.name),
            ...wordStep(id, where, facts, goal),
            levelAfter: (0,level_rule/* majorityLevel */.CU)([...untouched, ...after]),
            unlockShare,
        });
        done |= bitOf(id);
        before = after;
    }
    return steps;
}
/** One row stands in for the areas of its group, with the share of them all. */
function oneForEachGroup(needed) {
    const groups = [...(0,collections/* groupBy */.$z)(needed, ({ group }) => group).values()];
    return new Map(groups.flatMap(members => {
        const share = (0,collections/* sumBy */.xu)(members, ({ row }) => row.share);
        return members.slice(0, 1).map(({ row, treated }) => [{ ...row, share }, treated]);
    }));
}

;// CONCATENATED MODULE: ./src/levels/scoring/adjustments.ts



const adjustments_MAX_NAMED = 3;
const named = (rows) => (0,words/* listOfFirst */.Ag)(adjustments_MAX_NAMED, rows.toSorted((a, b) => b.share - a.share).map(({ area }) => (0,words/* code */.aY)(area.name)));
/** Those that enforce a marker, each with what it says of the areas in which it does. */
const ENFORCING = {
    'whole-run': areas => `\`bound.cross-area-changes\` is enforced in ${areas}: a change there must pass its own tests and those of all that depend on it.`,
    'ordered-by-manager': () => '`bound.declared-areas` is enforced: CI has the package manager follow the dependencies between the members.',
    'compiler-boundary': areas => `\`bound.boundary-rules\` is enforced in ${areas}: the compiler keeps other code out of what is not exported.`,
};
/** The adjustments that act on this sheet. */
function actingAdjustments({ rows }, basis) {
    const counted = rows.filter(row => row.counted);
    const enforcing = ladder/* ADJUSTMENTS */.hD.flatMap((id) => {
        const where = counted.filter(({ cells }) => cells.some(({ applies, fact }) => applies && fact.adjustment === id));
        const message = where.length > 0 && ENFORCING[id]?.(named(where));
        return message ? [{ code: id, message }] : [];
    });
    const released = counted.filter(({ area }) => area.releases);
    const leavingOut = [
        rows.some(({ area }) => basis.isSample(area)) && {
            code: 'samples-left-out',
            message: 'Examples, playgrounds, fixtures, templates and benchmarks weigh nothing in the level.',
        },
        released.length > 0 && {
            code: 'releases-left-out',
            message: `The shares leave out ${(0,words/* plural */.LS)((0,collections/* sumBy */.xu)(released, ({ area }) => area.releases ?? 0), 'change')} of only versions or changelogs, in ${named(released)}.`,
        },
    ];
    return [...basis.adjustments, ...enforcing, ...leavingOut.filter(each => each !== false)];
}

// EXTERNAL MODULE: ./src/levels/scoring/basis.ts
var scoring_basis = __webpack_require__(13963);
// EXTERNAL MODULE: ./src/levels/scoring/policy.ts
var policy = __webpack_require__(66919);
;// CONCATENATED MODULE: ./src/levels/score.ts


















/** Another collector may leave out the areas or a marker. What it did not measure earns nothing, and is said. */
function fillGaps(facts) {
    const { files, lines, commits90d } = facts.inventory;
    const root = {
        name: 'root',
        path: paths/* ROOT */.Dl,
        source: 'inferred',
        files,
        lines,
        commits90d,
        shareOfChange: Math.min(1, commits90d),
        authors90d: [],
    };
    const missing = ladder/* MARKER_IDS */.SV.filter(id => !facts.markers.some(fact => fact.id === id && fact.area === undefined));
    const absent = missing.map((id) => ({ id, state: 'absent', evidence: { command: '', sample: [], trace: [] } }));
    const message = `Read as absent, since the payload has no repository-wide reading: ${(0,words/* listOf */.c3)(missing.map(words/* code */.aY))}.`;
    return {
        ...facts,
        areas: facts.areas.length > 0 ? facts.areas : [root],
        markers: [...facts.markers, ...absent],
        warnings: missing.length > 0 ? [...facts.warnings, { code: 'marker-missing', message }] : facts.warnings,
    };
}
const NO_RECENT_CHANGE = {
    code: 'no-recent-change',
    message: `Nothing changed in the last ${time/* WINDOW_DAYS */.F4} days, so areas are weighed by their lines.`,
};
/** Judges facts by the rules of their own method version. With `base`, which areas count and which adjustments act is decided on it. */
function score(collected, settings = {}, base) {
    const facts = fillGaps(collected);
    return scoreOn((0,scoring_basis/* decideBasis */.BK)(facts, settings, base), facts, settings);
}
/** The levels of `score` without the rest of the report, for the base of a comparison. */
function scoreLevels(collected, settings) {
    const facts = fillGaps(collected);
    const sheet = (0,scoring_sheet/* fillSheet */.Nh)(facts, (0,scoring_basis/* decideBasis */.BK)(facts, settings));
    const grades = (0,scoring_sheet/* gradeAreas */.I_)(sheet);
    return {
        level: (0,level_rule/* majorityLevel */.CU)(grades),
        levelAtBest: (0,level_rule/* majorityLevel */.CU)((0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => cell.levelAtBest)),
        byArea: new Map(grades.map(({ area, level }) => [area.path, level])),
    };
}
/** One marker as the named area answers it. */
function scoreMarker(facts, id, areaName, settings = {}) {
    const fact = (0,readings/* readingFinder */.j)(facts.markers)(id, areaName);
    const area = facts.areas.find(({ name }) => name === areaName);
    return fact && reportMarker(fact, area, facts, (0,scoring_basis/* decideBasis */.BK)(facts, settings));
}
function scoreOn(basis, facts, settings) {
    const goal = settings.goal ?? ladder/* DEFAULT_GOAL */.ct;
    const sheet = (0,scoring_sheet/* fillSheet */.Nh)(facts, basis);
    const best = (0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => cell.levelAtBest);
    const standings = (0,scoring_sheet/* gradeAreas */.I_)(sheet).map((grade, index) => ({
        ...grade,
        atBest: best[index] ?? grade,
        goal: (0,policy/* ownGoal */.ot)(grade.area.path, settings) ?? goal,
    }));
    const now = Date.parse(facts.meta.collectedAt);
    const lines = (0,numbers/* linesIn */.hl)(facts.areas);
    const areaByName = new Map(facts.areas.map(area => [area.name, area]));
    const markers = [...facts.markers, ...waivedReadings(sheet, basis)];
    const report = {
        schemaVersion: 1,
        toolVersion: version/* TOOL_VERSION */.w,
        methodVersion: facts.meta.methodVersion,
        headCommit: facts.meta.headCommit,
        collectedAt: facts.meta.collectedAt,
        goal,
        goalSet: settings.goal !== undefined,
        level: (0,level_rule/* majorityLevel */.CU)(standings),
        levelAtBest: (0,level_rule/* majorityLevel */.CU)(best),
        shareBlocked: (0,numbers/* roundShare */.Sh)((0,level_rule/* shareBelow */.dU)(standings, 'L3')),
        inventory: facts.inventory,
        steps: (0,level_rule/* repositorySteps */.ET)(standings),
        areas: standings.map(standing => reportArea(standing, lines, basis)),
        markers: markers.map(fact => reportMarker(fact, areaByName.get(fact.area), facts, basis)),
        findings: findFindings(sheet, standings),
        plan: makePlan(sheet, goal),
        adjustments: actingAdjustments(sheet, basis),
        waivers: (0,policy/* waiversInForce */.kT)(settings, now).map(({ marker, area, reason, until }) => ({ marker, area, reason, until })),
        warnings: [
            ...(0,policy/* waiverWarnings */.EZ)(settings, now),
            ...(facts.areas.some(scoring_basis/* hasChanged */.$H) ? [] : [NO_RECENT_CHANGE]),
            ...facts.warnings,
        ],
    };
    return (0,gate/* withGate */.ki)(report, settings);
}
/** An area that alone is waived needs an entry of its own to say so, even where it shares the repository's reading. */
function waivedReadings({ rows }, basis) {
    return rows.flatMap(({ area, cells }) => cells
        .filter(({ fact, applies }) => !applies && fact.area === undefined && basis.applies(fact.id))
        .map(({ fact }) => ({ ...fact, area: area.name })));
}
function reportArea({ area, counted, goal, level, atBest, steps, share }, allLines, basis) {
    return {
        name: area.name,
        path: area.path,
        role: (0,scoring_basis/* isCodeArea */.xC)(area) ? 'code' : (area.role ?? 'code'),
        source: area.source,
        language: area.language,
        counted,
        ...(basis.isSample(area) && { sample: true }),
        goal,
        level,
        levelAtBest: atBest.level,
        steps,
        shareOfChange: (0,numbers/* roundShare */.Sh)(share),
        shareOfCode: (0,numbers/* ratio */.CG)(area.lines, allLines) ?? 0,
    };
}
function reportMarker(fact, area, facts, basis) {
    const level = (0,marker_level/* markerLevel */.Li)(fact, facts);
    const applies = basis.applies(fact.id, area) && (area === undefined || (0,scoring_sheet/* isAsked */.D6)(fact.id, area, facts));
    const uncertain = (0,marker_level/* isUncertain */.cp)(fact);
    return {
        id: fact.id,
        area: fact.area,
        state: fact.state,
        level,
        value: fact.value ?? null,
        enforcedDays: fact.enforcedDays ?? null,
        applies,
        uncertain,
        evidence: (0,model_facts/* evidenceFor */.h)(fact),
        reason: fact.reason,
        note: (0,marker_level/* lacksAgent */.c4)(fact.id, facts) ? 'agent not detected' : undefined,
        cause: fact.cause,
        unknowns: uncertain ? fact.unknowns?.slice() : undefined,
        next: applies && level !== 'L4' ? (0,advice/* adviceFor */.cp)(fact, facts) : undefined,
    };
}


/***/ }),

/***/ 13963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   BK: () => (/* binding */ decideBasis),
/* harmony export */   xC: () => (/* binding */ isCodeArea)
/* harmony export */ });
/* harmony import */ var _project_areas_samples_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15227);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73085);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85971);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66919);







const ROOT_SHARE_OF_LINES = 0.5;
const SINGLE_PACKAGE_SHARE_OF_LINES = 0.9;
const NEED_SEVERAL_AREAS = ['bound.declared-areas', 'bound.cross-area-changes'];
const isRoot = (area) => area.path === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
const isCodeArea = (area) => isRoot(area) || (area.role ?? 'code') === 'code';
const hasChanged = (area) => area.shareOfChange > 0 || area.commits90d > 0;
/** With a base, the adjustments are the base's, unless no area of `facts` would count by them. */
function decideBasis(facts, settings, base) {
    const strict = settings.strict ?? false;
    const inherited = base && adjust(base, strict);
    const adjusted = inherited && facts.areas.some(inherited.counts) ? inherited : adjust(facts, strict);
    const waivers = (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .waiversInForce */ .kT)(settings, Date.parse(facts.meta.collectedAt));
    const covers = new Map([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(waivers, ({ marker }) => marker)].map(([id, group]) => [id, (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .coveredBy */ .UJ)(group)]));
    const waivedIn = (id, { path }) => covers.get(id)?.(path) ?? false;
    const waivedEverywhere = new Set([...covers.keys()].filter(id => facts.areas.every(area => waivedIn(id, area))));
    return {
        ...adjusted,
        applies: (id, area) => adjusted.applies(id) && !(area ? waivedIn(id, area) : waivedEverywhere.has(id)),
    };
}
function adjust({ areas: all, markers, meta, inventory }, strict) {
    const { rootAlwaysCounts } = _methods_js__WEBPACK_IMPORTED_MODULE_5__/* .METHODS */ .J[meta.methodVersion];
    const isSamplePath = (0,_project_areas_samples_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleTest */ .r)(all);
    const isSample = ({ path }) => !strict && !rootAlwaysCounts && isSamplePath(path);
    const areas = all.filter(area => !isSample(area));
    const rootCounts = strict || rootAlwaysCounts ? undefined : rootAdjustment(areas, inventory.languages);
    // Shared settings, or the parent of some modules, hold nothing to test.
    const tellsSource = !strict && !rootAlwaysCounts && areas.some(area => area.language);
    const hasSource = (area) => !tellsSource || isRoot(area) || !isCodeArea(area) || Boolean(area.language);
    const real = areas.filter(hasSource);
    const rootAlone = real.every(isRoot) || (real.some(hasChanged) && real.filter(hasChanged).every(isRoot));
    const counts = (area) => !isSample(area) && hasSource(area) && (rootAlwaysCounts || rootCounts !== undefined || isRoot(area) === rootAlone);
    // Areas from the settings file are `manifest` areas too, but no workspace declares them.
    const hasWorkspace = areas.some(area => area.source === 'manifest' && !isRoot(area)) &&
        markers.some(({ id, state }) => id === 'bound.declared-areas' && state !== 'absent');
    const singlePackage = strict || hasWorkspace ? undefined : singlePackageAdjustment(areas.filter(counts));
    return {
        adjustments: [rootCounts ?? [], singlePackage ?? []].flat(),
        counts,
        isSample,
        applies: id => !(singlePackage && NEED_SEVERAL_AREAS.includes(id)),
    };
}
function rootAdjustment(areas, languages) {
    const [root, others] = [areas.find(isRoot), areas.filter(area => !isRoot(area))];
    if (!root || others.length === 0)
        return undefined;
    const share = root.lines / (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(areas);
    const reason = share >= ROOT_SHARE_OF_LINES
        ? `it holds ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(share)} of the lines`
        : holdsMostSource(root, others, languages) && `it holds most of the source, in ${root.language}`;
    return reason ? { code: 'root-counts', message: `The root counts as a code area, as ${reason}.` } : undefined;
}
/**
 * Translations or data in another area must not hide the root's program. A payload has source lines only by language,
 * so the root is credited with what the other areas in its language cannot hold.
 */
function holdsMostSource(root, others, languages) {
    const inItsLanguage = (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(languages.filter(({ name }) => name === root.language));
    const elsewhere = (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(others.filter(area => area.language === root.language));
    return Math.min(root.lines, inItsLanguage - elsewhere) > ROOT_SHARE_OF_LINES * (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(languages);
}
function singlePackageAdjustment(counted) {
    const codeAreas = counted.filter(isCodeArea);
    const needed = SINGLE_PACKAGE_SHARE_OF_LINES * (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .linesIn */ .hl)(codeAreas);
    if (!codeAreas.some(area => area.lines >= needed))
        return undefined;
    return {
        code: 'single-package',
        message: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(NEED_SEVERAL_AREAS.map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY))} do not apply: a single package has no areas to declare or to cross.`,
    };
}


/***/ }),

/***/ 83690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ MAJORITY),
/* harmony export */   CU: () => (/* binding */ majorityLevel),
/* harmony export */   ET: () => (/* binding */ repositorySteps),
/* harmony export */   IH: () => (/* binding */ mapSteps),
/* harmony export */   dU: () => (/* binding */ shareBelow),
/* harmony export */   vu: () => (/* binding */ stepLevel)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21381);



const MAJORITY = 0.5;
const MAJOR_AREA_SHARE = 0.1;
const mapSteps = (levelOf) => Object.fromEntries(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(step => [step, levelOf(step)]));
/** Leaving out a marker that does not apply never lowers the step. */
function stepLevel(markers, quorum) {
    const reached = (voters) => voters.map(({ level }) => level).sort((a, b) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .byLevel */ .s6)(b, a))[Math.ceil(voters.length * quorum) - 1];
    const applying = reached(markers.filter(({ applies }) => applies));
    const all = reached(markers);
    if (!applying || !all)
        return null;
    return (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(applying, all) ? all : applying;
}
const shareBelow = (areas, level) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(areas, area => ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(area.level, level) ? area.share : 0));
/** The highest level whose areas carry at least half of the change. */
function majorityLevel(areas) {
    const total = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(areas, ({ share }) => share);
    return _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.findLast(level => (0,_shares_js__WEBPACK_IMPORTED_MODULE_2__/* .attains */ .Z)(1 - shareBelow(areas, level) / total, MAJORITY)) ?? 'L1';
}
/** For each step, the weakest among the major areas; the majority's level where change is spread too thin for any. */
function repositorySteps(areas) {
    const major = areas.filter(({ share }) => (0,_shares_js__WEBPACK_IMPORTED_MODULE_2__/* .attains */ .Z)(share, MAJOR_AREA_SHARE));
    return mapSteps(step => {
        if (major.length > 0)
            return (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(major.map(({ steps }) => steps[step]));
        const judged = areas.flatMap(({ share, steps }) => {
            const level = steps[step];
            return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9)(level) && share > 0 ? [{ share, level }] : [];
        });
        return judged.length > 0 ? majorityLevel(judged) : null;
    });
}


/***/ }),

/***/ 21381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ sharesOf),
/* harmony export */   Z: () => (/* binding */ attains)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13963);


/** Twice the error of a share that was rounded to four decimals, and a little more. */
const ROUNDING = 0.00011;
const FLOAT_NOISE = 1e-9;
const attains = (share, threshold) => share >= threshold - FLOAT_NOISE;
/** The part of the change in each counted area; they sum to 1. Without any change, lines stand in. */
function sharesOf(counted) {
    const weightOf = chooseWeight(counted);
    const total = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(counted, weightOf);
    return new Map(counted.map(area => [area, total > 0 ? weightOf(area) / total : 1 / counted.length]));
}
// Rounded shares can turn an exact half into 49.99%, so commits are used wherever they say the same.
function chooseWeight(counted) {
    if (!counted.some(_basis_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanged */ .$H))
        return area => area.lines;
    const busiest = counted.reduce((most, area) => (area.commits90d > most.commits90d ? area : most));
    const perCommit = busiest.shareOfChange / busiest.commits90d;
    const agree = counted.every(area => Math.abs(area.commits90d * perCommit - area.shareOfChange) <= ROUNDING);
    return agree ? area => area.commits90d : area => area.shareOfChange;
}


/***/ }),

/***/ 51598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ isAsked),
/* harmony export */   I_: () => (/* binding */ gradeAreas),
/* harmony export */   Nh: () => (/* binding */ fillSheet),
/* harmony export */   kP: () => (/* binding */ liftedShare)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67708);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73085);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13963);
/* harmony import */ var _level_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83690);
/* harmony import */ var _marker_level_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68696);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85971);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21381);









/** The facts must hold every marker for the repository. */
function fillSheet(facts, basis) {
    const shares = (0,_shares_js__WEBPACK_IMPORTED_MODULE_8__/* .sharesOf */ .A)(facts.areas.filter(basis.counts));
    const factOf = (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .readingFinder */ .j)(facts.markers);
    // The areas that take the repository's reading share its cell.
    const cellOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((fact) => {
        const level = (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .markerLevel */ .Li)(fact, facts);
        return { fact, level, levelAtBest: (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .isUncertain */ .cp)(fact) ? (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .levelOnceEnforced */ .ko)(fact, facts) : level, applies: true };
    });
    const rows = facts.areas.map(area => ({
        area,
        counted: shares.has(area),
        share: shares.get(area) ?? 0,
        cells: _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_IDS */ .SV.map(id => {
            const fact = factOf(id, area.name);
            if (!fact || !isAsked(id, area, facts))
                return undefined;
            return basis.applies(id, area) ? cellOf(fact) : { ...cellOf(fact), applies: false };
        }).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9),
    }));
    return { facts, rows };
}
const isAsked = (id, area, facts) => (0,_basis_js__WEBPACK_IMPORTED_MODULE_4__/* .isCodeArea */ .xC)(area) || !_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .METHODS */ .J[facts.meta.methodVersion].supportingAreasSkip.includes(id);
/** Applies the level rule to each area, in the sheet's order. Another `levelOf` asks what would be if markers moved. */
function gradeAreas({ facts, rows }, levelOf = (cell, _row) => cell.level) {
    const { quorum } = _methods_js__WEBPACK_IMPORTED_MODULE_7__/* .METHODS */ .J[facts.meta.methodVersion];
    return rows.map(row => {
        const steps = (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .mapSteps */ .IH)(step => {
            const cells = row.cells.filter(({ fact }) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(fact.id) === step);
            return (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .stepLevel */ .vu)(cells.map(cell => ({ level: levelOf(cell, row), applies: cell.applies })), quorum);
        });
        return { ...row, steps, level: (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(steps)) ?? 'L1' };
    });
}
/** The share of the change whose level is higher `after`. Both grade the same rows. */
function liftedShare(before, after) {
    const lifted = after.filter(({ level }, index) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(before[index]?.level ?? level, level));
    return (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .roundShare */ .Sh)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(lifted, ({ share }) => share));
}


/***/ }),

/***/ 1374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ evidenceFor)
/* harmony export */ });
/** With the command that prints the value, where there is one. A comparison may have given the marker another value since. */
const evidenceFor = ({ evidence, reproduced, value }) => reproduced && reproduced.value === value ? { ...evidence, command: reproduced.command, printsValue: true } : evidence;


/***/ }),

/***/ 67708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ enforcedOf),
/* harmony export */   j: () => (/* binding */ readingFinder)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);


/** Finds a marker as the named area answers it: by its own reading, or else by the repository's. */
function readingFinder(markers) {
    const byId = new Map();
    for (const marker of markers)
        (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(byId, marker.id, () => new Map()).set(marker.area, marker);
    return (id, area) => byId.get(id)?.get(area) ?? byId.get(id)?.get(undefined);
}
function enforcedOf(readings) {
    const levels = readings.flatMap(reading => (reading?.applies ? [reading.level] : []));
    return { enforced: levels.filter(level => !(0,_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, 'L3')).length, of: levels.length };
}


/***/ })

};
