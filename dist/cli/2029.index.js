export const id = 2029;
export const ids = [2029];
export const modules = {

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

/***/ 12029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  acceptSection: () => (/* binding */ acceptSection),
  acceptedLine: () => (/* binding */ acceptedLine),
  acceptedSentence: () => (/* binding */ acceptedSentence),
  howToAccept: () => (/* binding */ howToAccept),
  whoAccepts: () => (/* binding */ whoAccepts)
});

;// CONCATENATED MODULE: ./src/model/accept-command.ts
/** A person accepts with a comment that has the line `/agent-readiness accept CODE REASON`. */
const ACCEPT_COMMAND = '/agent-readiness accept';
/** Stands in the line that we offer, for the person to replace. */
const REASON_PLACEHOLDER = 'REASON';

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(48302);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
;// CONCATENATED MODULE: ./src/render/accepting.ts





const whoAccepts = ({ selfAccept }) => (selfAccept ? 'comment' : 'comment-of-another');
const gatesOf = (names) => `the ${(0,words/* listOf */.c3)(names.map(words/* code */.aY))} ${names.length > 1 ? 'gates' : 'gate'}`;
/** Undefined unless accepting would pass a gate that fails now. */
function howToAccept({ gate }, by) {
    const { acceptCode, acceptable = [], accepted, failed } = gate;
    if (!by || !acceptCode || accepted)
        return undefined;
    const others = failed.filter(name => !acceptable.includes(name));
    const limit = others.length > 0 ? ` That passes ${gatesOf(acceptable)}; ${gatesOf(others)} will still fail.` : '';
    if (by === 'flag')
        return { sentence: `If this is meant, run again with this flag.${limit}`, line: `--accept ${acceptCode}` };
    const who = by === 'comment' ? 'anyone with write access' : "someone with write access, other than the pull request's author,";
    return {
        sentence: `If this is meant, ${who} can post this line as a comment, with their reason in place of ${REASON_PLACEHOLDER}, and then run the job again.${limit}`,
        line: `${ACCEPT_COMMAND} ${acceptCode} ${REASON_PLACEHOLDER}`,
    };
}
function acceptedSentence({ gate: { accepted, acceptable = [] } }) {
    if (!accepted)
        return undefined;
    const { by, reason } = accepted;
    const who = by ? `${(0,words/* code */.aY)(by)} accepted` : `${(0,words/* code */.aY)('--accept')} accepts`;
    return `${who} what fails ${gatesOf(acceptable)}${reason ? `: ${(0,words/* code */.aY)(reason)}` : ''}.`;
}
function acceptedLine(report) {
    const sentence = acceptedSentence(report);
    return sentence && `**${(0,inline/* link */.nf)('Accepted', report.gate.accepted?.url)}:** ${(0,inline/* prose */.CS)(sentence)}`;
}
function acceptSection(report, { acceptBy }, limit) {
    const how = howToAccept(report, acceptBy);
    const refusals = (0,sections/* bullets */.e5)(report.warnings.filter(outline/* isRefusedAcceptance */.GO), limit, ({ message }) => (0,inline/* prose */.CS)(message));
    return how && (0,sections/* titled */.dJ)('To accept', (0,sections/* joinBlocks */.x9)([(0,inline/* prose */.CS)(how.sentence), `\`\`\`\n${how.line}\n\`\`\``, refusals]));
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


/***/ })

};
