export const id = 4215;
export const ids = [4215];
export const modules = {

/***/ 81781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ FULL_MARKS),
/* harmony export */   JJ: () => (/* binding */ DEFAULT_THRESHOLDS),
/* harmony export */   Mg: () => (/* binding */ TIER_MEANINGS),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   kZ: () => (/* binding */ DEFAULT_WEIGHTS),
/* harmony export */   ku: () => (/* binding */ CATEGORY_NAMES),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   uA: () => (/* binding */ DEFAULT_TIERS)
/* harmony export */ });
/* unused harmony export TIER_NAMES */
const FULL_MARKS = 2;
const HYGIENE_PAGE = 'docs/hygiene.md';
const CATEGORY_NAMES = {
    test_infrastructure: 'Tests',
    build_env: 'Build and environment',
    code_quality: 'Code quality',
    type_safety: 'Type safety',
    documentation: 'Documentation',
    vcs_safety: 'Version control',
};
const DEFAULT_WEIGHTS = {
    test_infrastructure: 0.25,
    build_env: 0.2,
    code_quality: 0.2,
    type_safety: 0.15,
    documentation: 0.1,
    vcs_safety: 0.1,
};
const DEFAULT_TIERS = { agent_ready: 75, agent_assisted: 50, agent_limited: 25 };
const DEFAULT_THRESHOLDS = {
    file_size_p90_small: 300,
    file_size_p90_large: 500,
    readme_min_words: 200,
    ai_instructions_min_words: 100,
    claude_md_max_lines: 200,
    claude_md_hard_max_lines: 300,
    coverage_low: 20,
    coverage_high: 60,
    test_speed_fast: 300,
    test_speed_slow: 900,
    flaky_rate_low: 2,
    flaky_rate_high: 10,
};
const TIER_NAMES = (/* unused pure expression or super */ null && (['Agent-Ready', 'Agent-Assisted', 'Agent-Limited', 'Agent-Hostile']));
const TIER_MEANINGS = {
    'Agent-Ready': 'normal review is enough',
    'Agent-Assisted': 'agents are productive with more guidance',
    'Agent-Limited': 'give agents small, isolated tasks only',
    'Agent-Hostile': 'fix the basics first',
};
/** `B2` of `B2_reproducible_env`. */
const shortId = (id) => id.replace(/_.*/, '');
const sectionOf = (id) => `${HYGIENE_PAGE}#${id.toLowerCase()}`;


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


/***/ }),

/***/ 7753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ SCALE),
/* harmony export */   _o: () => (/* binding */ FINDING_SEVERITIES),
/* harmony export */   bd: () => (/* binding */ TOP_SCORE),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   lq: () => (/* binding */ RATINGS)
/* harmony export */ });
const TOP_SCORE = 3;
const SCALE = 30;
/** The lowest scaled score of each rating. */
const RATINGS = { 'human-only': 0, 'agent-tolerant': 8, 'agent-ready': 15, 'agent-first': 23 };
/** The highest first. */
const CONFIDENCES = ['high', 'medium', 'low'];
/** The worst first. */
const FINDING_SEVERITIES = ['critical', 'high', 'medium', 'low'];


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

/***/ 89713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ hygieneView)
});

// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(48302);
// EXTERNAL MODULE: ./src/render/hygiene/words.ts
var hygiene_words = __webpack_require__(30397);
;// CONCATENATED MODULE: ./src/render/hygiene/markdown.ts




const scoreSentence = (hygiene) => `${(0,hygiene_words/* scoreText */.QO)(hygiene)}${hygiene.comparison ? `; ${(0,inline/* prose */.CS)((0,hygiene_words/* differenceClause */.Rd)(hygiene.comparison))}` : ''}.`;
function hygieneSummary(hygiene, context) {
    const categories = (0,hygiene_words/* categoriesOf */.SM)(hygiene).map(each => [
        each.name,
        String(each.weight),
        ...(each.scored ? [`${each.score_pct}%`, String(each.weighted_score)] : ['not scored', '']),
    ]);
    const criteria = (0,hygiene_words/* resultsOf */.qS)(hygiene).map(([id, result]) => [
        (0,inline/* prose */.CS)((0,hygiene_words/* labelOf */.Wy)(id, result.name)),
        (0,hygiene_words/* markText */.PQ)(id, result, hygiene),
        `${evidenceOf(result, context)}<br>${manualLink(result.docs, context)}`,
    ]);
    const suggestions = (0,hygiene_words/* topGains */.o1)(hygiene).map(({ gain, sentence }, index) => `${index + 1}. **+${gain}**, ${(0,inline/* prose */.CS)(sentence)}`);
    const flags = hygiene.manual_review_flags;
    const blocks = [
        `${scoreSentence(hygiene)} ${(0,hygiene_words/* overview */.M0)(hygiene)}`,
        (0,inline/* markdownTable */.Qj)([['Category', 'Weight', 'Score', 'Points'], [':--', '--:', '--:', '--:'], ...categories]),
        suggestions.length > 0 && `#### What gains most\n\n${suggestions.join('\n')}`,
        '#### Criteria',
        (0,inline/* markdownTable */.Qj)([['Criterion', 'Score', 'Evidence'], [':--', ':--', ':--'], ...criteria]),
        '#### For a person to judge',
        (0,sections/* bullets */.e5)(flags, flags.length, flag => flagItem(flag, context)),
    ];
    return (0,sections/* joinBlocks */.x9)(blocks);
}
/** A relative link would lead into the scanned repository, so without our address the section is only named. */
const manualLink = (section, { manualUrl }) => manualUrl ? (0,inline/* link */.nf)('How it is judged', `${manualUrl}/${section}`) : (0,inline/* span */.Ln)(section);
function evidenceOf(result, context) {
    const text = (0,hygiene_words/* evidenceSentences */.cy)(result, false).map(inline/* prose */.CS).join(' ');
    if (result.status !== 'scored' || result.path === undefined)
        return text;
    const { path, line, in_tree: isInTree } = result;
    return `${text} See ${(0,inline/* placeLink */.aE)({ path, line }, isInTree ? context : {})}.`;
}
function flagItem({ criterion, name, reason, pointers, docs }, context) {
    const start = pointers.length > 0 ? ` Start at ${(0,words/* listOf */.c3)(pointers.map(each => (0,inline/* placeLink */.aE)(each, context)))}.` : '';
    return `**${(0,hygiene_words/* labelOf */.Wy)(criterion, name)}:** ${(0,inline/* prose */.CS)(reason)}${start} (${manualLink(docs, context)})`;
}

;// CONCATENATED MODULE: ./src/render/hygiene/terminal.ts

function hygieneLines(hygiene, pen) {
    const { bold, dim } = pen.paint;
    const { comparison, manual_review_flags: flags } = hygiene;
    const part = (title, lines) => lines.length > 0 ? ['', ...pen.paragraph(title, '  ', bold), ...lines] : [];
    const resultLines = ([id, result]) => [
        ...pen.paragraph(`${(0,hygiene_words/* labelOf */.Wy)(id, result.name)}: ${(0,hygiene_words/* markText */.PQ)(id, result, hygiene)}`, '    '),
        ...pen.paragraph((0,hygiene_words/* evidenceSentences */.cy)(result).join(' '), '       ', result.score < result.max ? String : dim),
    ];
    const gains = (0,hygiene_words/* topGains */.o1)(hygiene).flatMap(({ gain, sentence }) => pen.paragraph(sentence, `${`+${gain.toFixed(2)}`.padStart(10)}  `));
    return [
        ...pen.paragraph((0,hygiene_words/* overview */.M0)(hygiene), '  '),
        ...(comparison ? pen.paragraph(`Difference: ${(0,hygiene_words/* differenceClause */.Rd)(comparison)}.`, '  ') : []),
        ...(0,hygiene_words/* categoriesOf */.SM)(hygiene).flatMap(each => part(`${each.name}: ${each.scored ? `${each.score_pct}%, which gives ${each.weighted_score}` : 'not scored'}`, Object.entries(each.criteria).flatMap(resultLines))),
        ...part('For a person to judge', flags.flatMap(flag => pen.paragraph(`${(0,hygiene_words/* labelOf */.Wy)(flag.criterion, flag.name)}: ${(0,hygiene_words/* flagSentence */.g2)(flag)}`, '    - '))),
        ...part('What gains most', gains),
    ];
}

;// CONCATENATED MODULE: ./src/render/hygiene/view.ts




const hygieneView = {
    name: 'Hygiene',
    question: 'Are engineering habits in place?',
    score: ({ hygiene }) => hygiene && (0,hygiene_words/* scoreText */.QO)(hygiene),
    shift: ({ hygiene }) => (0,outline/* shiftClause */.SV)(hygiene?.comparison?.difference ?? 0),
    isNews: ({ hygiene }) => (hygiene?.comparison?.changes.length ?? 0) > 0,
    line: ({ hygiene }) => hygiene && `**Hygiene:** ${scoreSentence(hygiene)}`,
    summary: ({ hygiene }, context) => hygiene && hygieneSummary(hygiene, context),
    terminal: ({ hygiene }, pen) => (hygiene ? hygieneLines(hygiene, pen) : []),
    // It fails no gate, so it marks no line.
    annotations: () => [],
};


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

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ findingLines),
/* harmony export */   x: () => (/* binding */ instructionsView)
/* harmony export */ });
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29250);
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48302);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90173);






const MAX_ANNOTATIONS = 100;
const instructionsView = {
    name: 'Instructions',
    question: 'Is AGENTS.md true and complete?',
    score: ({ instructions }) => instructions && (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(instructions),
    isNews: report => (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .introducedFindings */ .yo)(report).length > 0 || (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report),
    line(report, context, limit) {
        const [{ instructions }, base] = [report, (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_5__/* .baseOf */ .b)(report)];
        if (!instructions)
            return undefined;
        const shown = base || (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsAtStake */ .qK)(report) : [];
        const others = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listedFindings */ .A6)(instructions).length - shown.length;
        const sentences = [
            `**Instructions:** ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(instructions)}.`,
            instructions.manifests.length === 0 && (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .filesSentence */ .B6)(instructions)),
            others > 0 && `The job summary has ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others, base ? 'earlier finding' : 'finding')}.`,
        ];
        return (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .joinBlocks */ .x9)([
            sentences.filter(Boolean).join(' '),
            (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(shown, limit, finding => findingItem(finding, context)),
        ]);
    },
    summary({ instructions }, context, limit) {
        if (!instructions)
            return undefined;
        const rows = instructions.readiness.factors.map(({ name, earned, possible, explanation }) => [
            name,
            `${earned} of ${possible}`,
            (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(explanation),
        ]);
        const blocks = [
            `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(instructions)}.** ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .filesSentence */ .B6)(instructions))}`,
            (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownTable */ .Qj)([['Factor', 'Points', 'Why'], [':--', '--:', ':--'], ...rows]),
            (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listedFindings */ .A6)(instructions), limit, finding => findingItem(finding, context)),
        ];
        return (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .joinBlocks */ .x9)(blocks);
    },
    terminal({ instructions }, pen) {
        if (!instructions)
            return [];
        const parts = [
            [...pen.paragraph((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .filesSentence */ .B6)(instructions), '  '), ...factorLines(instructions, pen)],
            (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listedFindings */ .A6)(instructions).flatMap(finding => findingLines(finding, pen)),
        ];
        return parts.flatMap((part, index) => (index > 0 ? pen.apart(part) : part));
    },
    annotations(report) {
        if (!report.instructions)
            return [];
        const mild = (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_5__/* .baseOf */ .b)(report) ? 'warning' : 'notice';
        const level = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? 'failure' : mild;
        return (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsAtStake */ .qK)(report)
            .toSorted((a, b) => Number((0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .isDrift */ ._K)(b)) - Number((0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .isDrift */ ._K)(a)))
            .slice(0, MAX_ANNOTATIONS)
            .map(finding => ({
            place: { path: finding.path, line: finding.line },
            level: (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .isDrift */ ._K)(finding) ? level : 'notice',
            title: _words_js__WEBPACK_IMPORTED_MODULE_4__/* .FINDING_TITLES */ .U$[finding.kind],
            message: `${finding.message}\nFix: ${finding.fix}`,
        }));
    },
};
const findingItem = (finding, context) => `**${_words_js__WEBPACK_IMPORTED_MODULE_4__/* .FINDING_TITLES */ .U$[finding.kind]}** at ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .placeLink */ .aE)(finding, context)}${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .newness */ .sy)(finding)}. ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.message)}\\\n  **Fix:** ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.fix)}`;
function factorLines({ readiness: { factors } }, pen) {
    const width = Math.max(...factors.map(({ name }) => name.length));
    return factors.flatMap(({ name, earned, possible, explanation }) => pen.paragraph(explanation, `  ${name.padEnd(width)}  ${earned}/${possible}  `, earned < possible ? String : pen.paint.dim));
}
const findingLines = (finding, pen, isWhole = true) => [
    ...pen.paragraph(`${_words_js__WEBPACK_IMPORTED_MODULE_4__/* .FINDING_TITLES */ .U$[finding.kind]} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)(finding)}${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .newness */ .sy)(finding)}`, '  - ', pen.paint.bold),
    ...(isWhole ? [...pen.paragraph(finding.message, '    '), ...pen.paragraph(finding.fix, '    Fix: ')] : []),
];


/***/ }),

/***/ 1419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);



const MAX_URL_LENGTH = 1000;
/** Words that GitHub would turn into a mention, a reference, a link or an emoji. */
const LIVE_WORD = /@|#\d|\bGH-\d|:\/\/|\bwww\.|:[\w+-]+:/i;
const span = (text) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replaceAll('##[', '## ['));
/** One of our sentences: its code spans stay, and nothing outside them can act as markup. */
function prose(sentence) {
    const pieces = (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence).trim())).map(part => part.code === undefined ? part.source.replace(/\s+/g, ' ').replace(/\S+/g, inertWord) : span(part.code));
    // Two fences that touch would be one run of backticks.
    return pieces
        .map((piece, index) => (piece[0] === '`' && pieces[index - 1]?.endsWith('`') ? `\u200b${piece}` : piece))
        .join('');
}
function inertWord(word) {
    const text = word.replaceAll('`', "'");
    return LIVE_WORD.test(text) ? span(text) : text.replace(/[\\*_[\]<>&~$]|^[#:](?=[#:])/g, '\\$&');
}
function link(label, url) {
    if (!url || url.length > MAX_URL_LENGTH)
        return label;
    const escaped = url
        .replace(/[()]/g, char => (char === '(' ? '%28' : '%29'))
        .replace(/[\s<>|`\\]/g, encodeURIComponent);
    return `[${label}](${escaped})`;
}
const placeLink = ({ path, line }, context) => link(span(line ? `${path}:${line}` : path), context.fileUrl?.(path, line));
/** A pipe ends a cell even inside a code span, and a backslash before it would undo its escape. */
const tableRow = (cells) => `| ${cells.map(cell => cell.replaceAll('\\|', '\\\u200b|').replaceAll('|', '\\|')).join(' | ')} |`;
/** The first row is the heading, and the second aligns the columns, as `:--` does. */
const markdownTable = (rows) => rows.map(tableRow).join('\n');


/***/ }),

/***/ 48302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ doubtList),
/* harmony export */   ER: () => (/* binding */ fixList),
/* harmony export */   GO: () => (/* binding */ elided),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Vc: () => (/* binding */ markerTable),
/* harmony export */   We: () => (/* binding */ warningItem),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qm: () => (/* binding */ areaTable),
/* harmony export */   x9: () => (/* binding */ joinBlocks),
/* harmony export */   zs: () => (/* binding */ opening)
/* harmony export */ });
/* harmony import */ var _levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52859);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _area_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21765);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99381);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18695);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84354);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56534);
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1419);










const MAX_HOPS = 4;
const joinBlocks = (blocks) => blocks.filter(Boolean).join('\n\n');
const titled = (title, body) => body && `### ${title}\n\n${body}`;
const folded = (title, body) => body && `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
function bullets(items, limit, render) {
    const rest = items.length > limit ? [`${items.length - limit} more`] : [];
    return [...items.slice(0, limit).map(render), ...rest].map(line => `- ${line}`).join('\n');
}
/** The first few and the last. */
const elided = (items, most) => items.length > most ? [...items.slice(0, most - 1), '…', ...items.slice(-1)] : items;
function opening(report, context) {
    if (!(0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .showsLevels */ .Ee)(report))
        return `**Agent readiness:** ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)((0,_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .headlineWithoutLevels */ .a2)(report))}`;
    const rest = (0,_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(report, context.changedPaths);
    return `**Agent readiness is ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .levelName */ .C1)(report)}**${rest.startsWith(' ') ? ' ' : ''}${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(rest)}`;
}
const warningItem = ({ message, path, line }, context) => path === undefined ? (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(message) : `${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .placeLink */ .aE)({ path, line }, context)}: ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(message)}`;
function areaTable(report, rows, limit) {
    if (rows.length === 0)
        return undefined;
    const several = report.areas.length > 1;
    const cells = (row) => {
        const { area, before } = row;
        return [
            `${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .span */ .Ln)((0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .areaLabel */ .Yg)(area))}${(0,_area_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .labelEnd */ .om)(row)}`,
            `${before ? `${before} → ` : ''}**${area.level}**${(0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .atBestNote */ .kc)(area)}`,
            ..._model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.map(step => ((0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .holdsBack */ .it)(area, step) ? `**${area.level}**` : (area.steps[step] ?? 'n/a'))),
            ...(several ? [(0,_area_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .rowShare */ .i9)(row)] : []),
        ];
    };
    const head = [
        'Area',
        'Level',
        ..._model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.map(_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .stepName */ .u),
        ...(several ? [(0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .isByLines */ .Xs)(report) ? 'Share of code' : 'Share of change'] : []),
    ];
    const rule = [':--', ':-:', ..._model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.map(() => ':-:'), ...(several ? ['--:'] : [])];
    return joinBlocks([
        (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownTable */ .Qj)([head, rule, ...rows.slice(0, limit).map(cells)]),
        rows.length > limit &&
            (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)((0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .restSentence */ .ok)(report, rows.slice(limit).flatMap(row => row.areas))),
    ]);
}
/** The first `limit` steps. The job summary also has their commands, and the other steps in a fold. */
function fixList(report, context, limit, { isWhole = false } = {}) {
    const item = ({ title, where, reason, advice, location, command, printsValue }, index) => {
        const lines = [
            `**${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(title)}**${where && ` ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(where)}`}. ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(reason ?? '')}`.trim(),
            `**Fix:** ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(advice)}`,
            location && `See ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .placeLink */ .aE)(location, context)}.`,
            isWhole && command && `Reproduce ${printsValue ? 'the value' : 'it'} with ${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .span */ .Ln)(command)}.`,
        ];
        return `${index + 1}. ${lines.filter(Boolean).join('\\\n   ')}`;
    };
    const items = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_6__/* .fixesOf */ .j)(report).map(item);
    const more = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(items.length - limit, 'more step');
    const rest = isWhole ? folded(more, items.slice(limit).join('\n')) : `The plan has ${more}.`;
    return titled(`To reach ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .aimOf */ .Bx)(report)}`, joinBlocks([items.slice(0, limit).join('\n'), items.length > limit && rest]));
}
function doubtList(doubts, context, limit) {
    const item = (doubt) => `${doubt.hop ? `${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .placeLink */ .aE)(doubt.hop, context)}: ` : ''}${(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)((0,_doubts_js__WEBPACK_IMPORTED_MODULE_5__/* .doubtSentence */ .qI)(doubt))}`;
    return titled('Uncertain', bullets(doubts, limit, item));
}
function markerTable(markers, context) {
    const row = (marker) => [
        (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(marker.id).name,
        marker.applies ? marker.level : 'n/a',
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_8__/* .markerStatus */ .zF)(marker),
        [(0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(marker.reason ?? ''), chain(marker.evidence.trace, context)].filter(Boolean).join('<br>'),
    ];
    return (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownTable */ .Qj)([['Marker', 'Level', 'State', 'Why'], [':--', ':-:', ':--', ':--'], ...markers.map(row)]);
}
function chain(trace, context) {
    const links = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(trace, ({ path, line }) => `${path}:${line}`).map(hop => (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .placeLink */ .aE)(hop, context));
    return elided(links, MAX_HOPS).join(' → ');
}


/***/ }),

/***/ 65167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ SCORECARD_VIEWS)
/* harmony export */ });
/* harmony import */ var _hygiene_view_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89713);
/* harmony import */ var _instructions_view_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6759);
/* harmony import */ var _surface_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32945);



/** The comment, the job summary and the terminal show these in order, after the levels. */
const SCORECARD_VIEWS = [_instructions_view_js__WEBPACK_IMPORTED_MODULE_1__/* .instructionsView */ .x, _hygiene_view_js__WEBPACK_IMPORTED_MODULE_0__/* .hygieneView */ .b, _surface_view_js__WEBPACK_IMPORTED_MODULE_2__/* .surfaceView */ .p];


/***/ }),

/***/ 32945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ surfaceView)
});

// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(48302);
// EXTERNAL MODULE: ./src/render/surface/words.ts
var surface_words = __webpack_require__(28637);
;// CONCATENATED MODULE: ./src/render/surface/markdown.ts




const scoreSentence = (surface) => (0,inline/* prose */.CS)(`${[(0,surface_words/* scoreText */.QO)(surface), (0,surface_words/* differenceClause */.Rd)(surface)].filter(Boolean).join('; ')}.`);
function surfaceSummary(surface, context, limit) {
    const rows = surface.dimensions.map(each => [
        (0,inline/* prose */.CS)(each.name),
        `${(0,inline/* span */.Ln)((0,surface_words/* barOf */.Rb)(each))} ${(0,surface_words/* markText */.PQ)(each, surface)}`,
        each.confidence ?? '',
        evidenceCell(each, context),
    ]);
    const clusters = surface.findingClusters.map((cluster, index) => clusterBlock(cluster, index, limit));
    return (0,sections/* joinBlocks */.x9)([
        `${scoreSentence(surface)} ${(0,surface_words/* totalSentence */.mm)(surface)}`,
        (0,inline/* markdownTable */.Qj)([['Dimension', 'Score', 'Confidence', 'Evidence'], [':--', ':--', ':--', ':--'], ...rows]),
        (0,inline/* prose */.CS)((0,surface_words/* reviewSentence */.U7)(surface) ?? ''),
        (0,sections/* folded */.TM)('What to do, in order', (0,sections/* joinBlocks */.x9)(clusters)),
    ]);
}
function evidenceCell({ evidence, notes }, context) {
    const lines = evidence.map(each => {
        const { path, line, description, result } = each;
        const text = path === undefined
            ? (0,inline/* prose */.CS)((0,surface_words/* evidenceSentence */.fT)(each))
            : `${(0,inline/* prose */.CS)(description)} (${(0,inline/* placeLink */.aE)({ path, line }, context)})`;
        return `**${surface_words/* RESULT_WORDS */.kC[result]}.** ${text}`;
    });
    return [...(notes ? [(0,inline/* prose */.CS)(notes)] : []), ...lines].join('<br>');
}
function clusterBlock(cluster, index, limit) {
    const { name, rationale, suggestedApproach, dependencies, findings } = cluster;
    const after = dependencies.length > 0 ? `, after ${(0,words/* listOf */.c3)(dependencies)}` : '';
    return (0,sections/* joinBlocks */.x9)([
        `**${index + 1}. ${name}** (${(0,words/* plural */.LS)(findings.length, 'finding')}${after}). ${rationale} ${suggestedApproach}`,
        (0,sections/* bullets */.e5)(findings, limit, ({ dimension, targetScore, severity, what, why, fix }) => `${(0,inline/* span */.Ln)(dimension)} to ${targetScore}, ${severity}: ${(0,inline/* prose */.CS)(`${what} ${why}`)} **Fix:** ${(0,inline/* prose */.CS)(fix)}`),
    ]);
}

// EXTERNAL MODULE: ./src/model/surface-scale.ts
var surface_scale = __webpack_require__(7753);
;// CONCATENATED MODULE: ./src/render/surface/terminal.ts



const RULER = Object.entries(surface_scale/* RATINGS */.lq)
    .map(([rating, from], index, all) => `${from}-${(all[index + 1]?.[1] ?? surface_scale/* SCALE */.Xt + 1) - 1} ${(0,words/* capitalised */.Iu)(rating)}`)
    .join(' | ');
function surfaceLines(surface, pen) {
    const { bold, dim } = pen.paint;
    const { dimensions, findingClusters } = surface;
    const rows = pen.table(dimensions.map((each, index) => [
        { text: String(index + 1), alignRight: true },
        { text: each.name },
        { text: (0,surface_words/* barOf */.Rb)(each) },
        { text: (0,surface_words/* markText */.PQ)(each, surface) },
        { text: each.confidence ? `${each.confidence} confidence` : '', paint: dim },
    ]));
    const difference = (0,surface_words/* differenceClause */.Rd)(surface);
    const sentences = [(0,surface_words/* totalSentence */.mm)(surface), difference && `${(0,words/* capitalised */.Iu)(difference)}.`, (0,surface_words/* reviewSentence */.U7)(surface)];
    const steps = findingClusters.flatMap(({ name, findings }, index) => [
        ...pen.paragraph(name, `    ${index + 1}. `),
        ...findings.flatMap(({ what, fix }) => pen.paragraph(`${what} ${fix}`, '       - ')),
    ]);
    return [
        ...pen.paragraph(sentences.filter(Boolean).join(' '), '  '),
        ...pen.paragraph(RULER, '  ', dim),
        '',
        ...dimensions.flatMap((each, index) => [rows[index] ?? '', ...pen.paragraph(summaryOf(each), '        ', dim)]),
        ...(steps.length > 0 ? ['', ...pen.paragraph('What to do, in order', '  ', bold), ...steps] : []),
    ];
}
function summaryOf(dimension) {
    const evidence = (0,surface_words/* decisiveOf */.O3)(dimension);
    // Where the settings leave it out, their reason says more than their line.
    return evidence && (dimension.status === 'scored' || evidence.type === 'grep')
        ? (0,surface_words/* evidenceSentence */.fT)(evidence)
        : (dimension.notes ?? '');
}

;// CONCATENATED MODULE: ./src/render/surface/view.ts




const surfaceView = {
    name: 'Surface',
    question: 'Can agents use what it ships?',
    score: ({ surface }) => surface && (0,surface_words/* scoreText */.QO)(surface),
    shift({ surface }) {
        const [before, now] = [surface?.comparison?.before, surface?.overall];
        return before && now && surface && (0,surface_words/* isRated */.Lr)(surface) ? (0,outline/* shiftClause */.SV)(now.scaledScore - before.scaledScore) : undefined;
    },
    isNews: ({ surface }) => surface !== undefined && (0,surface_words/* changesOf */.fs)(surface).length > 0,
    line: ({ surface }) => surface && `**Surface:** ${scoreSentence(surface)}`,
    summary: ({ surface }, context, limit) => surface && surfaceSummary(surface, context, limit),
    terminal: ({ surface }, pen) => (surface ? surfaceLines(surface, pen) : []),
    // It fails no gate, so it marks no line.
    annotations: () => [],
};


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

/***/ 95385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ UNRUN_TESTS),
/* harmony export */   O$: () => (/* binding */ gapSentence),
/* harmony export */   Wr: () => (/* binding */ untestedSentence),
/* harmony export */   XK: () => (/* binding */ unrunSentences),
/* harmony export */   dc: () => (/* binding */ gapsOf)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56534);


const MAX_NAMED = 3;
const lacks = ({ guardedBy, mayBeGuardedBy }, ...kinds) => ![...guardedBy, ...mayBeGuardedBy].some(kind => kinds.includes(kind));
const isBare = (file) => !file.isTest && lacks(file, 'test', 'typecheck', 'lint');
/** What nothing guards, the worst first. Each file is in one gap at most, and none is there on a doubt. */
function gapsOf({ comparison }) {
    const files = comparison?.files ?? [];
    const source = files.filter(file => !file.isTest && !isBare(file));
    const gaps = [
        { say: subject => `No test run, type check or linter covers ${subject}.`, files: files.filter(isBare) },
        {
            say: subject => `No pull request has to pass the tests in ${subject}.`,
            files: files.filter(file => file.isTest && lacks(file, 'test')),
        },
        { say: subject => `No test run guards ${subject}.`, files: source.filter(file => lacks(file, 'test')) },
        {
            say: subject => `No type check or linter covers ${subject}.`,
            files: source.filter(file => lacks(file, 'typecheck', 'lint')),
        },
    ];
    return gaps.filter(gap => gap.files.length > 0);
}
const gapSentence = ({ say, files }) => say((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOfFirst */ .Ag)(MAX_NAMED, files.map(({ path }) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path))));
function untestedSentence({ comparison, areas }) {
    const paths = (comparison?.touchedCode ?? []).filter(each => each.lacksTestChange).map(each => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .areaLabel */ .Yg)(each)));
    if (paths.length === 0)
        return undefined;
    return areas.length > 1
        ? `Source changed in ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}, and no test of it did.`
        : 'Source changed, and no test did.';
}
const UNRUN_TESTS = 'Tests that no pull request must pass';
const unrunSentences = ({ unrunTests = [] }) => unrunTests.map(({ count, paths: [first = ''], reason }) => {
    const files = count > 1 ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'file')}, such as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(first)}` : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(first);
    return `${files}: ${reason}.`;
});


/***/ })

};
