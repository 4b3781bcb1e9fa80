export const id = 8058;
export const ids = [8058];
export const modules = {

/***/ 8058:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderComment: () => (/* binding */ renderComment),
  renderSummary: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
// EXTERNAL MODULE: ./src/render/blame.ts
var blame = __webpack_require__(7115);
// EXTERNAL MODULE: ./src/render/doubts.ts
var doubts = __webpack_require__(9381);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(4354);
// EXTERNAL MODULE: ./src/render/moves.ts
var moves = __webpack_require__(9498);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(6534);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(8302);
;// CONCATENATED MODULE: ./src/render/markdown/changes.ts






const MAX_CAUSE_LENGTH = 120;
/** What the pull request did, the worst first. */
function changeSections(report, context, limit) {
    const list = (kind) => (0,sections/* bullets */.e5)((0,moves/* editsOf */.t7)(report, kind), limit, edit => editItem(edit, kind, context, limit));
    const unknown = list('becameUnknown');
    const areas = report.comparison ? (0,headline/* areaChanges */.Fy)(report.comparison) : [];
    return [
        (0,sections/* titled */.dJ)('Regressions', list('regressions')),
        (0,sections/* titled */.dJ)('Improvements', list('improvements')),
        (0,sections/* titled */.dJ)('Became unknown', unknown && (0,sections/* joinBlocks */.x9)([unknown, 'What cannot be followed is not a regression.'])),
        (0,sections/* titled */.dJ)('Areas', (0,sections/* bullets */.e5)(areas, areas.length, change => (0,inline/* prose */.CS)(`${(0,outline/* capitalised */.Iu)(change)}.`))),
        loosenedSection(report, context, limit),
    ];
}
const loosenedSection = ({ warnings }, context, limit) => (0,sections/* titled */.dJ)('Loosened settings', (0,sections/* bullets */.e5)(warnings.filter(outline/* isLoosening */.f_), limit, each => (0,sections/* warningItem */.We)(each, context)));
function editItem(edit, kind, context, limit) {
    const { move } = edit;
    const { causes: [first], how, reason = '', fix, markerId, } = move;
    const title = `**${(0,inline/* prose */.CS)((0,outline/* capitalised */.Iu)((0,moves/* effectTitle */.o8)(edit)))}** (${(0,inline/* span */.Ln)(markerId)}, ${(0,moves/* levelsText */.RK)(move)})`;
    const why = how && first ? `: ${linkedIn(how, first, context)}.` : `. ${(0,inline/* prose */.CS)(reason)}`;
    const causes = (0,moves/* untoldCauses */.H_)(move);
    const shown = causes.slice(0, Math.ceil(limit / 2)).map(cause => causeLine(cause, context));
    return [
        `${`${title}${why}`.trimEnd()} ${(0,inline/* prose */.CS)((0,moves/* alsoSentence */.r6)(edit))}`.trimEnd(),
        ...shown,
        ...(causes.length > shown.length ? [(0,words/* plural */.LS)(causes.length - shown.length, 'more line')] : []),
        ...(fix && kind !== 'improvements' ? [`**Fix:** ${(0,inline/* prose */.CS)(fix)}`] : []),
    ].join('\\\n  ');
}
const urlOf = ({ path, line, deleted }, context) => deleted ? context.baseFileUrl?.(path, line) : context.fileUrl?.(path, line);
/** The clause, with the cause's place as a link. */
function linkedIn(clause, cause, context) {
    const name = (0,words/* place */.ik)(cause);
    const start = clause.indexOf(name);
    if (start < 0)
        return (0,inline/* prose */.CS)(clause);
    const parts = [
        (0,inline/* prose */.CS)(clause.slice(0, start)),
        (0,inline/* link */.nf)((0,inline/* prose */.CS)(name), urlOf(cause, context)),
        (0,inline/* prose */.CS)(clause.slice(start + name.length)),
    ];
    return parts.filter(Boolean).join(' ');
}
function causeLine(cause, context) {
    const { path, line, text, deleted } = cause;
    const where = `${(0,inline/* link */.nf)((0,inline/* span */.Ln)(`${path}:${line}`), urlOf(cause, context))}${deleted ? ' (deleted)' : ''}`;
    return text.trim() ? `${where}: ${(0,inline/* span */.Ln)((0,words/* oneLine */.TN)(text, MAX_CAUSE_LENGTH))}` : where;
}
function waiverSection({ waivers, warnings }, context, limit) {
    const lists = [
        (0,sections/* bullets */.e5)(waivers, limit, waiver => (0,inline/* prose */.CS)((0,outline/* waiverSentence */.ER)(waiver))),
        (0,sections/* bullets */.e5)(warnings.filter(outline/* isAboutWaiver */.GH), limit, each => (0,sections/* warningItem */.We)(each, context)),
    ];
    return (0,sections/* titled */.dJ)('Waivers', lists.filter(Boolean).join('\n'));
}
/** Stands in for the section where that is folded away. */
function waiverLine({ waivers, warnings }) {
    const [warning, ...more] = warnings.filter(outline/* isAboutWaiver */.GH);
    const names = waivers.map(waiver => `${(0,outline/* waiverSubject */.dD)(waiver)} until ${waiver.until}`);
    const sentences = [
        names.length > 0 && (0,inline/* prose */.CS)(`${(0,outline/* someOf */.yU)(names)}.`),
        warning && (0,inline/* prose */.CS)(warning.message),
        more.length > 0 && `${(0,words/* plural */.LS)(more.length, 'more warning')} below.`,
    ].filter(Boolean);
    return sentences.length > 0 && `**Waivers:** ${sentences.join(' ')}`;
}

// EXTERNAL MODULE: ./src/render/policy.ts
var policy = __webpack_require__(3204);
// EXTERNAL MODULE: ./src/render/required.ts
var required = __webpack_require__(9279);
// EXTERNAL MODULE: ./src/render/scorecards.ts + 7 modules
var scorecards = __webpack_require__(6821);
;// CONCATENATED MODULE: ./src/render/markdown.ts













// Both leave room under GitHub's limits (65,535 bytes and 1 MiB) for what the Action adds.
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 1_000_000;
const COMMENT_AREAS = 10;
const COMMENT_FIXES = 3;
const COMMENT_DOUBTS = 3;
const SUMMARY_ITEMS = 100;
/** The warnings that change how the level reads. The others are about single files. */
const ABOUT_THE_VERDICT = ['goal-unconfirmed', 'no-recent-change'];
/** The pull request's comment: short enough to read on every push. */
function renderComment(report, context = {}) {
    const areas = (0,moves/* orderAreas */.XG)(report, context.changedPaths);
    const touched = (0,outline/* touchedAreas */.Xh)(report, context.changedPaths);
    const isQuiet = report.comparison !== undefined && !(0,moves/* levelsMoved */.vb)(report);
    return fitWithin(COMMENT_BYTES, COMMENT_AREAS, limit => {
        const table = (rows) => (0,sections/* areaTable */.qm)(report, rows, context, limit);
        const lines = (isNews) => scorecards/* SCORECARD_VIEWS */.u.filter(view => view.isNews(report) === isNews).map(view => view.line(report, context, limit));
        const top = [(0,sections/* opening */.zs)(report, context), ...lines(true)];
        if (!(0,outline/* showsLevels */.Ee)(report)) {
            const footer = `<sub>The ${(0,inline/* link */.nf)('job summary', context.runUrl)} explains every point.</sub>`;
            return [...top, ...lines(false), loosenedSection(report, context, limit), footer];
        }
        const details = commentDetails(report, context, limit, lines(false));
        if (!isQuiet)
            return [...top, table(areas), ...details];
        return [
            ...top,
            table(areas.slice(0, touched.size)),
            waiverLine(report),
            (0,sections/* folded */.TM)('Details', (0,sections/* joinBlocks */.x9)([table(areas.slice(touched.size)), ...details])),
        ];
    });
}
function commentDetails(report, context, limit, scorecards) {
    const notes = [...report.warnings.filter(isAboutVerdict), ...report.adjustments].map(({ message }) => (0,inline/* prose */.CS)(message));
    const others = (0,outline/* otherWarnings */.ET)(report).filter(warning => !isAboutVerdict(warning)).length;
    const summary = (0,inline/* link */.nf)('job summary', context.runUrl);
    const holds = `${report.plan.length > COMMENT_FIXES ? 'the whole plan and ' : ''}every marker with its evidence`;
    return [
        (0,inline/* prose */.CS)((0,outline/* blockedSentence */.iX)(report) ?? ''),
        ...changeSections(report, context, limit),
        report.comparison && (0,blame/* failsGoalGate */.uZ)(report) && !(0,blame/* failsRegressionGate */.m)(report) && gateSection(report, limit),
        waiverSection(report, context, limit),
        (0,sections/* fixList */.ER)(report, context, Math.min(limit, COMMENT_FIXES)),
        (0,sections/* doubtList */.Bu)(doubtsThatMatter(report, context), context, Math.min(limit, COMMENT_DOUBTS)),
        ...scorecards,
        notes.join(' '),
        `<sub>The ${summary} has ${holds}${others > 0 ? `, and ${(0,words/* plural */.LS)(others, 'warning')}` : ''}.</sub>`,
    ];
}
/** The job summary: every area, marker and warning that fits. */
function renderSummary(report, context = {}) {
    const steps = ladder/* STEPS */.UT.map(step => `${(0,outline/* stepName */.u)(step)} ${report.steps[step] ?? 'n/a'}`).join(' · ');
    const against = report.comparison ? ` against ${(0,inline/* span */.Ln)((0,words/* shortCommit */.Ax)(report.comparison.baseCommit))}` : '';
    const repositoryWide = report.markers.filter(({ area }) => area === undefined);
    const levels = (limit) => [
        report.areas.length > 1 && `Across the repository: ${steps}.`,
        (0,sections/* areaTable */.qm)(report, (0,moves/* orderAreas */.XG)(report, context.changedPaths), context, limit),
        (0,inline/* prose */.CS)((0,outline/* blockedSentence */.iX)(report) ?? ''),
        gateSection(report, Math.min(limit, SUMMARY_ITEMS)),
        ...changeSections(report, context, Math.min(limit, SUMMARY_ITEMS)),
        waiverSection(report, context, limit),
        (0,sections/* fixList */.ER)(report, context, report.plan.length + report.findings.length, { withCommands: true }),
        (0,sections/* doubtList */.Bu)((0,doubts/* doubtsOf */.Pi)(report), context, Math.min(limit, SUMMARY_ITEMS)),
        (0,required/* requiredSection */.t)(report, context, Math.min(limit, SUMMARY_ITEMS)),
        (0,sections/* titled */.dJ)('Markers', (0,sections/* markerTable */.Vc)(repositoryWide, context)),
        (0,sections/* folded */.TM)('Where an area differs from the repository', areaMarkers(report, context, limit)),
        (0,sections/* titled */.dJ)('Adjustments', (0,sections/* bullets */.e5)(report.adjustments, Number.POSITIVE_INFINITY, ({ message }) => (0,inline/* prose */.CS)(message))),
    ];
    const hint = ` ${(0,inline/* span */.Ln)('agent-readiness explain MARKER --area AREA')} shows the whole trace of a marker.`;
    return fitWithin(SUMMARY_BYTES, Math.max(report.areas.length, SUMMARY_ITEMS), limit => [
        (0,sections/* opening */.zs)(report, context),
        ...((0,outline/* showsLevels */.Ee)(report) ? levels(limit) : [loosenedSection(report, context, limit)]),
        ...scorecards/* SCORECARD_VIEWS */.u.map(view => view.summary(report, context, Math.min(limit, SUMMARY_ITEMS))),
        (0,policy/* policySection */.U)(report, limit),
        (0,sections/* titled */.dJ)('Warnings', (0,sections/* bullets */.e5)((0,outline/* otherWarnings */.ET)(report), Math.min(limit, SUMMARY_ITEMS), each => (0,inline/* prose */.CS)((0,outline/* warningSentence */.w6)(each)))),
        `<sub>Commit ${(0,inline/* span */.Ln)((0,words/* shortCommit */.Ax)(report.headCommit))}${against} on ${report.collectedAt.slice(0, 10)}, method ${report.methodVersion}.${(0,outline/* showsLevels */.Ee)(report) ? hint : ''}</sub>`,
    ]);
}
const gateSection = ({ gate }, limit) => !gate.passed && (0,sections/* titled */.dJ)('Why the check fails', (0,sections/* bullets */.e5)(gate.reasons, limit, inline/* prose */.CS));
const isAboutVerdict = ({ code }) => ABOUT_THE_VERDICT.includes(code);
/** A comment leaves out the doubts about areas that this change does not touch and whose level they cannot move. */
function doubtsThatMatter(report, { changedPaths }) {
    const touched = (0,outline/* touchedAreas */.Xh)(report, changedPaths);
    return (0,doubts/* doubtsOf */.Pi)(report).filter(({ areas }) => areas.length === 0 || areas.some(area => touched.has(area) || area.levelAtBest !== area.level));
}
function areaMarkers(report, context, limit) {
    const byArea = (0,collections/* groupBy */.$z)(report.markers, ({ area }) => area);
    const areas = (0,moves/* orderAreas */.XG)(report, context.changedPaths).filter(({ name }) => byArea.has(name));
    const tables = areas
        .slice(0, limit)
        .map(area => `#### ${(0,inline/* span */.Ln)((0,outline/* areaLabel */.Yg)(area))}\n\n${(0,sections/* markerTable */.Vc)(byArea.get(area.name) ?? [], context)}`);
    return (0,sections/* joinBlocks */.x9)([
        ...tables,
        areas.length > limit && `The JSON report has ${(0,words/* plural */.LS)(areas.length - limit, 'more area')}.`,
    ]);
}
/** Shortens every list until the whole fits. What is not a list is bounded where it is written. */
function fitWithin(maxBytes, limit, blocksFor) {
    const text = `${(0,sections/* joinBlocks */.x9)(blocksFor(limit))}\n`;
    const excess = Buffer.byteLength(text) / maxBytes;
    if (limit === 0 || excess <= 1)
        return text;
    return fitWithin(maxBytes, Math.floor(limit / Math.max(2, excess)), blocksFor);
}


/***/ }),

/***/ 3204:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ policyLines),
/* harmony export */   U: () => (/* binding */ policySection)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9886);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8302);



const TITLE = 'Where the settings come from';
function sourceSentence({ key, from, path = '', line, commit = '', locked }) {
    const at = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)({ path, line });
    const origin = {
        input: 'a flag or an input',
        file: at,
        base: `${at} in the base`,
        policy: `the policy ${at}, commit ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(commit))}`,
    };
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(key)}: ${origin[from]}${locked ? ', locked' : ''}`;
}
const policySection = ({ settingSources = [] }, limit) => (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .titled */ .dJ)(TITLE, (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(settingSources, limit, source => (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(sourceSentence(source))));
const policyLines = ({ settingSources = [] }, pen) => pen.section(TITLE, pen.bullets(settingSources.map(sourceSentence)));


/***/ }),

/***/ 9279:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ANSWERS),
/* harmony export */   t: () => (/* binding */ requiredSection)
/* harmony export */ });
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8302);


const ANSWERS = { yes: 'required', no: 'only run', unknown: 'unknown' };
const requiredSection = ({ requiredChecks = [] }, context, limit) => (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .titled */ .dJ)('Required or only run', (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(requiredChecks, limit, job => `${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .span */ .Ln)(job.name)} (${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .placeLink */ .aE)(job, context)}): **${ANSWERS[job.required]}**. ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(job.reason)}`));


/***/ })

};
