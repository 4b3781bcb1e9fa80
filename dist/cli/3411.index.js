export const id = 3411;
export const ids = [3411];
export const modules = {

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

/***/ 45188:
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
        const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4608)]).then(__webpack_require__.bind(__webpack_require__, 94608));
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

// EXTERNAL MODULE: ./src/settings/read-settings.ts
var read_settings = __webpack_require__(775);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/scan/policy.ts







/** The settings that judge this scan, where each came from, and what a change or an input tried to loosen. */
async function resolvePolicy(request) {
    const { head, base, config, given = {} } = request;
    const written = await (0,read_settings/* readSettings */.s)(head, config);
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
        return (0,read_settings/* readSettings */.s)(base);
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, typeof config === 'string' ? config : config.name);
    // Text that the caller read from the checkout is the head's version of a file that the base may have too.
    if (typeof config === 'object' && (path === undefined || (await head.text(path)) !== config.text))
        return (0,read_settings/* readSettings */.s)(base, config);
    const former = changes?.find(change => change.path === path)?.previousPath ?? path;
    return (0,read_settings/* readSettings */.s)(base, former !== undefined && base.exists(former) ? former : undefined);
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
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30744);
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


/***/ }),

/***/ 775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69897);
/* harmony import */ var _project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19913);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48469);







const ACCENTED = /\P{ASCII}/u;
const WORD = /[\p{L}\p{M}]+/gu;
/** An accent is one character or two, depending on who saved it. Both look the same, so `paths` decide. */
function spelledAsIn(paths, settings) {
    const inTree = (word) => [word, word.normalize('NFC'), word.normalize('NFD')].find(form => paths.some(path => path.includes(form))) ?? word;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .mapPaths */ .J)(settings, pattern => [pattern.replace(WORD, word => (ACCENTED.test(word) ? inTree(word) : word))]);
}
/** `config` is a path in the tree, or text that the caller read. Without it, the tree's usual file, if there is one. */
async function readSettings(files, config) {
    const source = typeof config === 'object' ? config : await sourceIn(files, config);
    if (!source) {
        await (0,_project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__/* .warnOfMisnamedSettings */ .tY)(files);
        return {};
    }
    const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4608)]).then(__webpack_require__.bind(__webpack_require__, 94608));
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
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The settings file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(path)} could not be read.`, `Make it a text file of at most ${_model_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ} MiB, or a link to one in the repository, and see that the clone holds its content.`);
}
/** A path with such a character matches nothing. In a comment it does no harm. */
function warnOfLostCharacters(files, { name, text }) {
    const line = text.split('\n').findIndex(each => /^[^#\uFFFD]*\uFFFD/.test(each)) + 1;
    const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(name)} is not in UTF-8, so an accented letter in it was lost. Save it as UTF-8.`;
    if (line)
        files.warn({ code: 'not-utf8', message, path: name, line });
}
function usualPath(files) {
    const found = _project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATHS */ .RJ.filter(path => files.exists(path));
    if (found.length > 1)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Both ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(found.map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY))} exist.`, 'Keep one settings file.');
    return found[0];
}
function namedPath(files, written) {
    const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, written);
    if (path !== undefined && files.exists(path))
        return path;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The settings file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(written)} is not in the scanned commit.`, "Commit it, and give its path from the repository's root.");
}


/***/ })

};
