export const id = 5534;
export const ids = [5534];
export const modules = {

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

/***/ 99381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pi: () => (/* binding */ doubtsOf),
/* harmony export */   ck: () => (/* binding */ placedDoubt),
/* harmony export */   p: () => (/* binding */ ciSourceHint),
/* harmony export */   qI: () => (/* binding */ doubtSentence)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74181);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




/** Those about the whole repository first, then by the share of change that they concern. */
function doubtsOf({ markers, areas }) {
    const byName = new Map(areas.map(area => [area.name, area]));
    const mentions = markers
        .filter(({ uncertain, applies, area }) => uncertain && applies && !byName.get(area)?.sample)
        .flatMap(({ id, area, reason, unknowns = [] }) => (unknowns.length > 0 ? unknowns : [undefined]).map(hop => ({ hop, id, area, reason })));
    const same = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(mentions, ({ hop, reason }) => (hop ? `${hop.path}:${hop.line}` : reason));
    const doubts = [...same.values()].flatMap(group => {
        const everywhere = group.filter(({ area }) => area === undefined);
        const widest = everywhere.length > 0 ? everywhere : group;
        return widest.slice(0, 1).map(({ hop, reason }) => ({
            hop,
            reason,
            count: group.length,
            markerIds: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(widest.map(({ id }) => id)),
            areas: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(widest.flatMap(({ area }) => byName.get(area) ?? [])),
        }));
    });
    const share = (doubt) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(doubt.areas, area => area.shareOfChange);
    return doubts.sort((a, b) => Number(a.areas.length > 0) - Number(b.areas.length > 0) || share(b) - share(a));
}
/** For formats that cannot link the line. */
const placedDoubt = (doubt) => `${doubt.hop ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(doubt.hop)}: ` : ''}${doubtSentence(doubt)}`;
const REMOTE_USES = /^uses: (\w[\w.-]*\/[\w.-]+)[/@]/;
/** How the CLI can be given the first of these lines that lies in another repository. */
function ciSourceHint(doubts) {
    const repository = doubts.map(({ hop }) => REMOTE_USES.exec(hop?.text ?? '')?.[1]).find(Boolean);
    return (repository &&
        `To read another repository's workflows and composite actions, give a clone of it: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`--ci-source ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(repository)}=DIR`)}.`);
}
function doubtSentence({ hop, reason = '', markerIds, areas, count }) {
    const all = count > markerIds.length ? ` (${count} markers in all)` : '';
    const where = (areas.length > 0 ? ` in ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(areas.map(area => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .areaLabel */ .Yg)(area))))}` : '') + all;
    if (!hop)
        return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(markerIds.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY))} could not be confirmed${where}. ${reason}`.trimEnd();
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(hop.text)} could not be followed, and may enforce ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(markerIds.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY))}${where}.`;
}


/***/ }),

/***/ 95534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   levelNotes: () => (/* binding */ levelNotes),
/* harmony export */   withLevelNotes: () => (/* binding */ withLevelNotes)
/* harmony export */ });
/* harmony import */ var _levels_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83690);
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29250);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99381);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56534);







/** Says why, where the level would otherwise look like a mistake. */
function levelNotes(report) {
    const counted = (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .rankAreas */ .VB)(report).filter(area => area.counted);
    return [apartFromSteps(report, counted), withoutPlan(report, counted), withoutTests(report)].filter(note => note !== undefined);
}
/** The report as its JSON has it. */
function withLevelNotes(report) {
    const notes = (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLevels */ .Q)(report) ? levelNotes(report) : [];
    return notes.length > 0 ? { ...report, levelNotes: notes } : report;
}
const namesOf = (steps) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(steps.map(_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .stepName */ .u));
/** The level is that of half of the change, and a step that of the weakest busy area, so either can be the lower. */
function apartFromSteps(report, counted) {
    const { level, steps } = report;
    const weakest = (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .lowest */ .$k)(Object.values(steps));
    if (!weakest || weakest === level)
        return undefined;
    const shareUnder = (limit) => (0,_levels_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .shareBelow */ .dU)(counted.map(area => ({ level: area.level, share: area.shareOfChange })), limit);
    const example = (area) => (area ? `, such as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .areaLabel */ .Yg)(area))}` : '');
    if ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, weakest)) {
        const next = _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVELS */ .A_[(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(level)] ?? weakest;
        const area = counted.find(each => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(each.level, next));
        return `It is ${level} although no step is below ${weakest}: the steps describe the busiest areas, but ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .shareText */ .Lu)(shareUnder(next))} of ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeOf */ .l2)(report)} is in smaller ones below ${next}${example(area)}.`;
    }
    const weak = _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.filter(step => steps[step] === weakest);
    const area = counted.find(each => weak.some(step => each.steps[step] === weakest));
    return `It is ${level} although ${namesOf(weak)} ${weak.length > 1 ? 'are' : 'is'} at ${weakest}: ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .shareText */ .Lu)(1 - shareUnder(level))} of ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeOf */ .l2)(report)} is in areas that reach ${level}, and half is enough, while a step shows its weakest busy area${example(area)}.`;
}
/** Half of a step's markers are enough, so a level can be high although no test can fail. */
function withoutTests({ level, markers }) {
    const tests = markers.find(({ id, area }) => id === 'verify.tests' && area === undefined);
    const isUnenforced = tests?.applies && !tests.uncertain && tests.state !== 'enforced';
    if ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, 'L3') || !isUnenforced)
        return undefined;
    return `It is ${level} although no pull request must pass a test: half of a step's markers are enough. ${tests.next ?? ''}`.trim();
}
function withoutPlan(report, counted) {
    const { level, levelAtBest, goal, plan } = report;
    const isShort = (each) => each !== null && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(each, goal);
    if (!isShort(level) || plan.length > 0)
        return undefined;
    if (!isShort(levelAtBest)) {
        const ids = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)((0,_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .doubtsOf */ .Pi)(report).flatMap(doubt => doubt.markerIds)).map(_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY);
        return `There is nothing certain to do: it is below ${goal} only because the scan could not confirm ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(ids) || 'some markers'}.`;
    }
    const weak = _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.filter(step => counted.some(area => area.shareOfChange > 0 && isShort(area.steps[step])));
    return `There is no plan for ${goal}: no fix that we know would raise ${namesOf(weak) || 'the level'} that far for half of ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeOf */ .l2)(report)}.`;
}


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


/***/ })

};
