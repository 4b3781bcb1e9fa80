export const id = 5610;
export const ids = [5610];
export const modules = {

/***/ 75610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderComment: () => (/* binding */ renderComment),
  renderSummary: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/accepting.ts + 1 modules
var render_accepting = __webpack_require__(12029);
// EXTERNAL MODULE: ./src/render/area-rows.ts
var area_rows = __webpack_require__(21765);
// EXTERNAL MODULE: ./src/render/blame.ts
var blame = __webpack_require__(87115);
// EXTERNAL MODULE: ./src/render/doubts.ts
var doubts = __webpack_require__(99381);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(48302);
;// CONCATENATED MODULE: ./src/render/markdown/area-markers.ts






const MAX_NAMED = 20;
/** One table for all the areas whose own markers read alike, with the evidence of the first. */
function areaMarkers(report, context, limit) {
    const byArea = (0,collections/* groupBy */.$z)(report.markers, ({ area }) => area);
    const markersOf = ({ area }) => byArea.get(area.name) ?? [];
    const rows = (0,area_rows/* foldBy */.P4)((0,area_rows/* everyRow */.UJ)(report, context.changedPaths).filter(row => markersOf(row).length > 0), row => JSON.stringify([row.notes, markersOf(row).map(marker => [marker.id, marker.level, (0,outline/* markerStatus */.zF)(marker)])]));
    const tables = rows.slice(0, limit).flatMap(row => {
        const [first, ...others] = row.areas.map(area => (0,inline/* span */.Ln)((0,outline/* areaLabel */.Yg)(area)));
        return [
            `#### ${first}${(0,area_rows/* alikeClause */.s6)(row)}`,
            others.length > 0 && `The same levels and states as ${(0,words/* listOfFirst */.Ag)(MAX_NAMED, others)}.`,
            (0,sections/* markerTable */.Vc)(markersOf(row), context),
        ];
    });
    const rest = rows.slice(limit).flatMap(row => row.areas).length;
    return (0,sections/* joinBlocks */.x9)([...tables, rest > 0 && `The JSON report has ${(0,words/* plural */.LS)(rest, 'more area')}.`]);
}

// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(84354);
// EXTERNAL MODULE: ./src/render/moves.ts
var moves = __webpack_require__(89498);
;// CONCATENATED MODULE: ./src/render/markdown/changes.ts






const MAX_CAUSE_LENGTH = 120;
/** What the pull request did, the worst first. */
function changeSections(report, context, limit) {
    const areas = (0,headline/* areaSentences */.yx)(report);
    return [
        ...moves/* MOVE_KINDS */.E1.map(kind => (0,sections/* titled */.dJ)(moves/* MOVE_TITLES */._3[kind], (0,sections/* bullets */.e5)((0,moves/* editsOf */.t7)(report, kind), limit, edit => editItem(edit, kind, context, limit)))),
        (0,sections/* titled */.dJ)('Areas', (0,sections/* bullets */.e5)(areas, areas.length, inline/* prose */.CS)),
    ];
}
/** For a report that leaves out the levels, and with them the regressions. */
const loosenedSection = ({ warnings }, context, limit) => (0,sections/* titled */.dJ)('Loosened settings', (0,sections/* bullets */.e5)(warnings.filter(outline/* isLoosening */.f_), limit, each => (0,sections/* warningItem */.We)(each, context)));
function editItem(edit, kind, context, limit) {
    const { move } = edit;
    const { causes: [first], how, reason = '', fix, } = move;
    const title = `**${(0,inline/* prose */.CS)((0,words/* capitalised */.Iu)((0,moves/* effectTitle */.o8)(edit)))}** (${(0,inline/* prose */.CS)((0,moves/* moveLabel */.Yo)(move))})`;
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

// EXTERNAL MODULE: ./src/render/must-pass.ts
var must_pass = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/render/markdown/must-pass.ts



const MAX_HOPS = 12;
function item({ sentence, chains, more }, context) {
    const hop = (each) => `${(0,inline/* placeLink */.aE)(each, context)} ${(0,inline/* span */.Ln)(each.text)}`;
    const chain = (trace) => (0,sections/* elided */.GO)(trace.map(hop), MAX_HOPS).join('\\\n  → ');
    const body = (0,sections/* folded */.TM)('The chain', (0,sections/* joinBlocks */.x9)([(0,sections/* bullets */.e5)(chains, chains.length, chain), more]));
    return `${(0,inline/* prose */.CS)(sentence)}\n${body}`.replace(/\n(?=.)/g, '\n  ');
}
function mustPassSection({ mustPass, mustPassNote }) {
    const kinds = (0,sections/* bullets */.e5)(mustPass, mustPass.length, ({ title, commands }) => `**${title}:** ${(0,inline/* prose */.CS)(commands)}`);
    return (0,sections/* titled */.dJ)(must_pass/* MUST_PASS */.y4, (0,sections/* joinBlocks */.x9)([kinds, mustPassNote]));
}
const commandSection = (report, context, limit) => (0,sections/* titled */.dJ)('What each command runs', (0,sections/* bullets */.e5)((0,must_pass/* mustPassOf */.gH)(report), limit, each => item(each, context)));

// EXTERNAL MODULE: ./src/render/unguarded.ts
var render_unguarded = __webpack_require__(95385);
;// CONCATENATED MODULE: ./src/render/markdown/review.ts







const MAX_AREAS = 3;
const MAX_COMMANDS = 4;
const HOW_TO_READ = {
    L1: 'check every line, and expect to rewrite some',
    L2: 'read the whole diff',
    L3: 'review the intent and the outcome',
    L4: 'look at what the checks flag',
};
/** Whether the change weakens anything, and whether the gate passes. */
const verdictLine = (report, comparison) => `**Agent readiness ${report.gate.passed ? 'passes' : 'fails'}.** ${(0,inline/* prose */.CS)((0,headline/* changeVerdict */.mv)(report, comparison))}`;
function areaItem(report, { path, commands }) {
    const area = report.areas.find(each => each.path === path);
    const guards = commands.length > 0
        ? `is guarded by ${(0,words/* listOfFirst */.Ag)(MAX_COMMANDS, commands.map(words/* code */.aY))}`
        : 'is guarded by no command that we can name';
    if (!area || report.areas.length < 2)
        return (0,inline/* prose */.CS)(`The changed source ${guards}.`);
    const before = (0,moves/* levelBefore */.Gd)(report, area);
    return `${(0,inline/* span */.Ln)((0,outline/* areaLabel */.Yg)(area))} (${before ? `${before} → ` : ''}${area.level}) ${(0,inline/* prose */.CS)(`${guards}.`)}`;
}
/** How closely to read the change, what guards it, and what nothing guards. */
function reviewBlocks(report, { changeLevel, changeLevelReasons = [], touchedCode = [], files = [] }) {
    if (!changeLevel)
        return [];
    const gaps = (0,render_unguarded/* gapsOf */.dc)(report);
    const bare = new Set(gaps.slice(0, 1).flatMap(gap => gap.files.map(({ path }) => path)));
    const isGuarded = touchedCode.some(({ commands }) => commands.length > 0) || files.some(({ path }) => !bare.has(path));
    const shown = isGuarded || report.areas.length > 1 ? touchedCode : [];
    const rest = shown.length > MAX_AREAS ? [`And ${(0,words/* plural */.LS)(shown.length - MAX_AREAS, 'more area')}.`] : [];
    const unguarded = [...gaps.map(render_unguarded/* gapSentence */.O$), (0,render_unguarded/* untestedSentence */.Wr)(report) ?? []].flat();
    const items = [...shown.slice(0, MAX_AREAS).map(each => areaItem(report, each)), ...rest, ...unguarded.map(inline/* prose */.CS)];
    return [
        `**Review it at ${(0,outline/* levelName */.C1)({ level: changeLevel })}:** ${HOW_TO_READ[changeLevel]}. ${(0,inline/* prose */.CS)(changeLevelReasons.join(' '))}`,
        (0,sections/* bullets */.e5)(items, items.length, item => item),
    ];
}

// EXTERNAL MODULE: ./src/render/scales.ts
var scales = __webpack_require__(69713);
;// CONCATENATED MODULE: ./src/render/markdown/screen.ts






/** What follows the verdict: what it means, the steps and the areas. */
function levelBlocks(report, screen, limit) {
    const steps = screen.steps.map(({ name, level, question, enforced }) => [
        name,
        `${level ?? 'n/a'}${enforced && ` (${enforced})`}`,
        question,
    ]);
    return [
        [screen.meaning, ...screen.levelNotes].map(inline/* prose */.CS).join(' '),
        (0,inline/* markdownTable */.Qj)([['Step', 'Level', 'Question'], [':--', ':--', ':--'], ...steps]),
        (0,sections/* areaTable */.qm)(report, screen.areas, Math.min(limit, area_rows/* FEW_AREAS */.mS)),
        screen.areaNotes.map(inline/* prose */.CS).join(' '),
        (0,sections/* folded */.TM)('The other areas', otherAreas(report, screen, limit)),
    ];
}
/** The rows that the table left out, and who is in each folded row. */
function otherAreas(report, { areas }, limit) {
    const names = (row) => {
        const [first, ...others] = row.areas.map(area => (0,inline/* span */.Ln)((0,outline/* areaLabel */.Yg)(area)));
        return `Like ${first}: ${(0,words/* listOfFirst */.Ag)(limit, others)}.`;
    };
    const folds = areas.filter(row => row.areas.length > 1);
    return (0,sections/* joinBlocks */.x9)([(0,sections/* areaTable */.qm)(report, areas.slice(area_rows/* FEW_AREAS */.mS), limit), (0,sections/* bullets */.e5)(folds, limit, names)]);
}
function scorecardTable({ scorecards }) {
    const rows = scorecards.map(({ name, question, result }) => [name, question, result]);
    const table = (0,inline/* markdownTable */.Qj)([['Scorecard', 'Question', 'Result'], [':--', ':--', ':--'], ...rows]);
    return (0,sections/* titled */.dJ)(scales/* OTHER_SCALES */.zD, rows.length > 0 && table);
}

// EXTERNAL MODULE: ./src/render/policy.ts
var policy = __webpack_require__(93204);
// EXTERNAL MODULE: ./src/render/required.ts
var required = __webpack_require__(99279);
// EXTERNAL MODULE: ./src/render/scorecards.ts
var scorecards = __webpack_require__(65167);
// EXTERNAL MODULE: ./src/render/screen.ts + 1 modules
var render_screen = __webpack_require__(6723);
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
/** The pull request's comment. With a base it is about the change, and the repository lies in a fold. */
function renderComment(report, context = {}) {
    return fitWithin(COMMENT_BYTES, COMMENT_AREAS, limit => {
        const lines = (isNews) => scorecards/* SCORECARD_VIEWS */.u.filter(view => view.isNews(report) === isNews).map(view => view.line(report, context, limit));
        const accepting = (0,render_accepting.acceptSection)(report, context, limit);
        if (!(0,outline/* showsLevels */.Ee)(report)) {
            const footer = `<sub>The ${(0,inline/* link */.nf)('job summary', context.runUrl)} explains every point.</sub>`;
            return [
                ...firstLines(report, context),
                ...lines(true),
                ...lines(false),
                loosenedSection(report, context, limit),
                accepting,
                footer,
            ];
        }
        const { comparison } = report;
        const areas = (0,moves/* orderAreas */.XG)(report, context.changedPaths);
        const table = (0,sections/* areaTable */.qm)(report, (0,area_rows/* rowsFor */.f4)(report, areas, context.changedPaths), limit);
        const repository = [table, ...commentDetails(report, context, limit, lines(false))];
        if (!comparison)
            return [...firstLines(report, context), ...lines(true), accepting, ...repository];
        return [
            verdictLine(report, comparison),
            ...firstLines(report, context).slice(1),
            ...reviewBlocks(report, comparison),
            waiverLine(report),
            ...lines(true),
            ...changeSections(report, context, limit),
            report.gate.reasons.length > 1 &&
                (0,blame/* failsGoalGate */.uZ)(report) &&
                !(0,blame/* failsRegressionGate */.m)(report) &&
                gateSection(report, limit),
            accepting,
            (0,sections/* folded */.TM)(`The repository is at ${(0,outline/* levelName */.C1)(report)}, ${(0,outline/* goalClause */.rG)(report)}`, (0,sections/* joinBlocks */.x9)(repository)),
        ];
    });
}
const firstLines = (report, context) => [
    (0,sections/* opening */.zs)(report, context),
    (0,render_accepting.acceptedLine)(report),
    ...report.warnings.filter(outline/* isAboutGate */.Ph).map(({ message }) => (0,inline/* prose */.CS)(message)),
];
function commentDetails(report, context, limit, scorecards) {
    const notes = [...report.warnings.filter(isAboutVerdict), ...report.adjustments].map(({ message }) => (0,inline/* prose */.CS)(message));
    const others = (0,outline/* otherWarnings */.ET)(report).filter(warning => !isAboutVerdict(warning) && !(0,outline/* isAboutGate */.Ph)(warning)).length;
    const summary = (0,inline/* link */.nf)('job summary', context.runUrl);
    const holds = `${report.plan.length > COMMENT_FIXES ? 'the whole plan and ' : ''}every marker with its evidence`;
    return [
        (0,inline/* prose */.CS)((0,outline/* blockedSentence */.iX)(report) ?? ''),
        waiverSection(report, context, limit),
        (0,sections/* fixList */.ER)(report, context, Math.min(limit, COMMENT_FIXES)),
        (0,sections/* doubtList */.Bu)(doubtsThatMatter(report, context), context, Math.min(limit, COMMENT_DOUBTS)),
        ...scorecards,
        notes.join(' '),
        `<sub>The ${summary} has ${holds}${others > 0 ? `, and ${(0,words/* plural */.LS)(others, 'warning')}` : ''}.</sub>`,
    ];
}
/** The job summary: the screen of the terminal with its details in folds, then each scorecard in full. */
function renderSummary(report, context = {}) {
    const hint = ` ${(0,inline/* span */.Ln)('agent-readiness explain MARKER --area AREA')} shows the whole trace of a marker.`;
    return fitWithin(SUMMARY_BYTES, Math.max(report.areas?.length ?? 0, SUMMARY_ITEMS), limit => [
        ...firstLines(report, context),
        ...((0,outline/* showsLevels */.Ee)(report)
            ? levelSummary(report, context, limit)
            : [loosenedSection(report, context, limit), (0,render_accepting.acceptSection)(report, context, limit)]),
        ...scorecards/* SCORECARD_VIEWS */.u.map(view => {
            const body = view.summary(report, context, Math.min(limit, SUMMARY_ITEMS));
            return (0,sections/* titled */.dJ)(view.name, body && (0,sections/* joinBlocks */.x9)([`*${view.question}*`, body]));
        }),
        (0,policy/* policySection */.U)(report, limit),
        (0,sections/* titled */.dJ)('Warnings', (0,sections/* bullets */.e5)((0,outline/* otherWarnings */.ET)(report).filter(each => !(0,outline/* isAboutGate */.Ph)(each)), Math.min(limit, SUMMARY_ITEMS), each => (0,inline/* prose */.CS)((0,outline/* warningSentence */.w6)(each)))),
        `<sub>${(0,outline/* commitsClause */.y8)(report, inline/* span */.Ln)} on ${report.collectedAt.slice(0, 10)}, method ${report.methodVersion}.${(0,outline/* showsLevels */.Ee)(report) ? hint : ''}</sub>`,
    ]);
}
function levelSummary(report, context, limit) {
    const screen = (0,render_screen/* screenOf */.S)(report, context.changedPaths);
    const repositoryWide = report.markers.filter(({ area }) => area === undefined);
    const items = Math.min(limit, SUMMARY_ITEMS);
    return [
        ...levelBlocks(report, screen, limit),
        gateSection(report, items),
        report.comparison && (0,sections/* titled */.dJ)('This change', (0,sections/* joinBlocks */.x9)(reviewBlocks(report, report.comparison))),
        ...changeSections(report, context, items),
        (0,render_accepting.acceptSection)(report, context, items),
        waiverSection(report, context, limit),
        mustPassSection(screen),
        (0,sections/* fixList */.ER)(report, context, render_screen/* SCREEN_FIXES */.r, { isWhole: true }),
        scorecardTable(screen),
        screen.adjustments,
        '---',
        (0,sections/* doubtList */.Bu)((0,doubts/* doubtsOf */.Pi)(report), context, items),
        commandSection(report, context, items),
        (0,sections/* titled */.dJ)(render_unguarded/* UNRUN_TESTS */.NA, (0,sections/* bullets */.e5)((0,render_unguarded/* unrunSentences */.XK)(report), items, inline/* prose */.CS)),
        (0,required/* requiredSection */.t)(report, context, items),
        (0,sections/* titled */.dJ)('Markers', (0,sections/* markerTable */.Vc)(repositoryWide, context)),
        (0,sections/* folded */.TM)("The areas' own markers", areaMarkers(report, context, limit)),
        (0,sections/* titled */.dJ)('Adjustments', (0,sections/* bullets */.e5)(report.adjustments, Number.POSITIVE_INFINITY, ({ message }) => (0,inline/* prose */.CS)(message))),
    ];
}
const gateSection = ({ gate }, limit) => !gate.passed && (0,sections/* titled */.dJ)('Why the check fails', (0,sections/* bullets */.e5)(gate.reasons, limit, inline/* prose */.CS));
const isAboutVerdict = ({ code }) => ABOUT_THE_VERDICT.includes(code);
/** A comment leaves out the doubts about areas that this change does not touch and whose level they cannot move. */
function doubtsThatMatter(report, { changedPaths }) {
    const touched = (0,outline/* touchedAreas */.Xh)(report, changedPaths);
    return (0,doubts/* doubtsOf */.Pi)(report).filter(({ areas }) => areas.length === 0 || areas.some(area => touched.has(area) || area.levelAtBest !== area.level));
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

/***/ 99279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ANSWERS),
/* harmony export */   t: () => (/* binding */ requiredSection)
/* harmony export */ });
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48302);


const ANSWERS = { yes: 'required', no: 'only run', unknown: 'unknown' };
const requiredSection = ({ requiredChecks = [] }, context, limit) => (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)('Required or only run', (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(requiredChecks, limit, job => `${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .span */ .Ln)(job.name)} (${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .placeLink */ .aE)(job, context)}): **${ANSWERS[job.required]}**. ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(job.reason)}`));


/***/ })

};
