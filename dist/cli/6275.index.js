export const id = 6275;
export const ids = [6275];
export const modules = {

/***/ 15408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ loosenedLines),
/* harmony export */   SA: () => (/* binding */ editLines),
/* harmony export */   Sw: () => (/* binding */ moveSections),
/* harmony export */   dk: () => (/* binding */ changeSections)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84354);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




const MAX_CAUSES = 10;
const MAX_CAUSE_LENGTH = 80;
const INDENT = '    ';
const moreInJson = (count) => count > 0 ? [`${count} more; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('--format json')} has them all.`] : [];
function moveSections(pen, editsFor) {
    return _moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_KINDS */ .E1.flatMap(kind => pen.section(_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_TITLES */ ._3[kind], editsFor(kind).flatMap(edit => editLines(edit, kind, pen, MAX_CAUSES))));
}
/** What the pull request did, then the waivers in force. */
function changeSections(report, pen) {
    const { warnings, waivers } = report;
    const waived = [...waivers.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverSentence */ .ER), ...warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboutWaiver */ .GH).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)];
    return [
        ...moveSections(pen, kind => (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .editsOf */ .t7)(report, kind)),
        ...pen.section('Areas', pen.bullets((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .areaSentences */ .yx)(report))),
        ...pen.section('Waivers', pen.bullets(waived)),
    ];
}
const loosenedLines = ({ warnings }, pen) => pen.section('Loosened settings', pen.bullets(warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoosening */ .f_).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)));
/** Without `maxCauses`, the title alone. */
function editLines(edit, kind, pen, maxCauses) {
    const { how, reason = '', fix } = edit.move;
    const causes = (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .untoldCauses */ .H_)(edit.move);
    const title = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)((0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .effectTitle */ .o8)(edit))} (${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveLabel */ .Yo)(edit.move).replaceAll('`', '')})`;
    const heading = pen.paragraph(title, '  - ', kind === 'regressions' ? pen.paint.red : pen.paint.bold);
    if (maxCauses === undefined)
        return heading;
    const lines = causes
        .slice(0, maxCauses)
        .map(cause => `${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .causePlace */ .$M)(cause)}${cause.text.trim() && `: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause.text, MAX_CAUSE_LENGTH))}`}`);
    return [
        ...heading,
        ...pen.paragraph(`${how ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(how)}.` : reason} ${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .alsoSentence */ .r6)(edit)}`, INDENT),
        ...[...lines, ...moreInJson(causes.length - maxCauses)].flatMap(line => pen.paragraph(line, INDENT, pen.paint.dim)),
        ...pen.paragraph(kind === 'improvements' ? '' : (fix ?? ''), `${INDENT}Fix: `),
    ];
}


/***/ }),

/***/ 83262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ fixLines),
/* harmony export */   dM: () => (/* binding */ levelCell),
/* harmony export */   mR: () => (/* binding */ stepLines),
/* harmony export */   qm: () => (/* binding */ areaTable),
/* harmony export */   rz: () => (/* binding */ verdictLines)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _area_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21765);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84354);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44404);





// The parts that the screen and the full text share.
/** Widest first: the paths are cut, then the steps go by their initials, and at last they go. */
const TABLE_LAYOUTS = [
    { stepLength: 10, pathLength: 44 },
    { stepLength: 10, pathLength: 28 },
    { stepLength: 1, pathLength: 44 },
    { stepLength: 1, pathLength: 28 },
    { stepLength: 1, pathLength: 20 },
    { stepLength: 0, pathLength: 28 },
    { stepLength: 0, pathLength: 14 },
];
function verdictLines(report, pen) {
    const { bold } = pen.paint;
    const name = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .levelName */ .C1)(report);
    const start = `Agent readiness: ${name}`;
    const painted = `${bold('Agent readiness:')} ${bold(pen.level(report.level)(name))}`;
    const [first = '', ...rest] = pen.paragraph(`${start}${(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report)}`);
    return [first.replace(start, painted), ...rest];
}
const levelCell = (level, pen, stressed = false) => level
    ? { text: level, paint: text => pen.level(level)(stressed ? pen.paint.bold(text) : text) }
    : { text: 'n/a', paint: pen.paint.dim };
function stepLines(steps, pen) {
    const table = (columns) => pen.table(steps.map(({ name, level, question, enforced }) => [{ text: name }, levelCell(level, pen), { text: question }, { text: enforced, paint: pen.paint.dim }].slice(0, columns)));
    const wrapped = steps.flatMap(({ name, level, question }) => pen.paragraph(question, `  ${name} ${level ?? 'n/a'}: `));
    return [table(4), table(3)].find(lines => pen.fits(lines)) ?? wrapped;
}
/** The end of a path tells more than its start. */
const keepEnd = (path, length) => path.length > length ? `…${path.slice(1 - length).toWellFormed()}` : path;
function areaTable(report, rows, pen) {
    const share = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isByLines */ .Xs)(report) ? 'Code' : 'Change';
    const { dim } = pen.paint;
    let lines = [];
    for (const { stepLength, pathLength } of TABLE_LAYOUTS) {
        const steps = stepLength > 0 ? _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT : [];
        const titles = ['Area', 'Level', ...steps.map(step => (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u)(step).slice(0, stepLength)), share];
        const cells = (row) => {
            const { area, before } = row;
            return [
                { text: `${keepEnd((0,_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .areaLabel */ .Yg)(area)), pathLength)}${(0,_area_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .labelEnd */ .om)(row)}` },
                { ...levelCell(area.level, pen, true), text: before ? `${before} → ${area.level}` : area.level },
                ...steps.map(step => levelCell(area.steps[step], pen, (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsBack */ .it)(area, step))),
                { text: (0,_area_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .rowShare */ .i9)(row), alignRight: true, paint: area.counted ? undefined : dim },
            ];
        };
        lines = pen.table([titles.map(text => ({ text, paint: dim, alignRight: text === share })), ...rows.map(cells)]);
        if (pen.fits(lines))
            break;
    }
    return lines;
}
function fixLines({ title, where, markerId, reason = '', advice }, index, pen) {
    const indent = '     ';
    return [
        ...pen.paragraph(`${title}${where} (${markerId})`, `  ${index + 1}. `, pen.paint.bold),
        ...pen.paragraph(reason, indent),
        ...pen.paragraph(advice, `${indent}Fix: `),
    ];
}


/***/ }),

/***/ 25698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Pen)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74292);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);





const LEVEL_COLOURS = { L1: 'red', L2: 'yellow', L3: 'green', L4: 'cyan' };
const GAP = '  ';
/** A code span is part of one word, so that a command is never broken over two lines. */
function wordsOf(sentence) {
    const words = [''];
    for (const { source, code } of (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence)) {
        const [first, ...rest] = code === undefined ? source.split(/\s+/) : [source];
        words[words.length - 1] += first ?? '';
        for (const word of rest)
            words.push(word);
    }
    return words.filter(Boolean);
}
/** Lays out text for a terminal. Whatever it is given is made safe first and coloured after. */
class Pen {
    terminal;
    maxRows;
    paint;
    constructor(terminal, maxRows = Number.POSITIVE_INFINITY) {
        this.terminal = terminal;
        this.maxRows = maxRows;
        this.paint = picocolors__WEBPACK_IMPORTED_MODULE_3___default().createColors(terminal.colour);
    }
    /** A pen that cuts each paragraph after so many rows, between words and never inside a command. */
    within(rows) {
        return new Pen(this.terminal, rows);
    }
    /** The terminal wraps a line that is too long for it. */
    rowsOf(lines) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(lines, line => Math.max(1, Math.ceil((0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(line) / this.terminal.width)));
    }
    fits(lines) {
        return this.rowsOf(lines) === lines.length;
    }
    level(level) {
        return this.paint[LEVEL_COLOURS[level]];
    }
    /** Wraps a sentence; lines after the first are indented as far as `lead` reaches. */
    paragraph(sentence, lead = '', paint = String) {
        const room = this.terminal.width - lead.length;
        const lines = [];
        for (const word of wordsOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence))) {
            const last = lines.at(-1);
            if (last !== undefined && last.length + 1 + word.length <= room)
                lines[lines.length - 1] = `${last} ${word}`;
            else
                lines.push(word);
        }
        const indent = ' '.repeat(lead.length);
        return this.cut(lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om), indent).map((line, index) => `${index === 0 ? lead : indent}${paint(line)}`);
    }
    cut(lines, indent) {
        if (this.maxRows === Number.POSITIVE_INFINITY)
            return lines;
        const isShort = (some) => this.rowsOf(some.map(line => indent + line)) <= this.maxRows;
        if (lines.length <= this.maxRows && isShort(lines))
            return lines;
        const kept = lines.slice(0, this.maxRows).map(wordsOf);
        for (let last = kept.at(-1); last; last = kept.at(-1)) {
            const marked = kept.map(words => [...words, ...(words === last ? ['…'] : [])].join(' '));
            if (isShort(marked))
                return marked;
            last.pop();
            if (last.length === 0)
                kept.pop();
        }
        return ['…'];
    }
    bullets(sentences) {
        return sentences.flatMap(sentence => this.paragraph(sentence, '  - '));
    }
    table(rows) {
        const measured = rows.map(row => row.map(cell => {
            const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om)(cell.text);
            return { ...cell, text, width: (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text) };
        }));
        const widths = [];
        for (const row of measured)
            for (const [i, { width }] of row.entries())
                widths[i] = Math.max(widths[i] ?? 0, width);
        return measured.map(row => {
            const cells = row.map(({ text, width, paint = String, alignRight }, i) => {
                const padding = ' '.repeat((widths[i] ?? width) - width);
                const painted = text && paint(text);
                return alignRight ? padding + painted : painted + padding;
            });
            return `${GAP}${cells.join(GAP)}`.trimEnd();
        });
    }
    /** After an empty line. */
    apart(lines) {
        return lines.length > 0 ? ['', ...lines] : [];
    }
    /** Nothing when there are no lines. */
    section(title, lines) {
        return lines.length > 0 ? ['', this.paint.bold(title), ...lines] : [];
    }
}


/***/ }),

/***/ 76275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderText: () => (/* binding */ renderText)
});

// EXTERNAL MODULE: ./src/model/any-report.ts
var any_report = __webpack_require__(29250);
// EXTERNAL MODULE: ./src/render/terminal/pen.ts
var terminal_pen = __webpack_require__(25698);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/area-rows.ts
var area_rows = __webpack_require__(21765);
// EXTERNAL MODULE: ./src/render/doubts.ts
var render_doubts = __webpack_require__(99381);
// EXTERNAL MODULE: ./src/render/fixes.ts
var render_fixes = __webpack_require__(18695);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(84354);
// EXTERNAL MODULE: ./src/render/must-pass.ts
var must_pass = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/policy.ts
var policy = __webpack_require__(93204);
// EXTERNAL MODULE: ./src/render/scorecards.ts
var scorecards = __webpack_require__(65167);
// EXTERNAL MODULE: ./src/render/screen.ts + 1 modules
var render_screen = __webpack_require__(6723);
// EXTERNAL MODULE: ./src/render/terminal/changes.ts
var changes = __webpack_require__(15408);
// EXTERNAL MODULE: ./src/render/terminal/levels.ts
var levels = __webpack_require__(83262);
// EXTERNAL MODULE: ./src/render/unguarded.ts
var unguarded = __webpack_require__(95385);
// EXTERNAL MODULE: ./src/render/accepting.ts + 1 modules
var accepting = __webpack_require__(12029);
;// CONCATENATED MODULE: ./src/render/text/ending.ts



/** `reasons` stand for those of the report. */
function gateLines(report, pen, reasons = report.gate.reasons) {
    if (!report.gate.passed)
        return pen.paragraph(`Failed: ${reasons.join(' ')}`, '', pen.paint.red);
    return report.goalSet || (0,any_report/* baseOf */.b)(report) ? [pen.paint.green('Passed.')] : [];
}
function acceptLines(report, pen, isCli) {
    const how = (0,accepting.howToAccept)(report, isCli ? 'flag' : undefined);
    return how ? [...pen.paragraph(how.sentence), `  ${how.line}`] : pen.paragraph((0,accepting.acceptedSentence)(report) ?? '');
}
const footerLines = (report, pen, hint) => pen.paragraph(`${(0,outline/* commitsClause */.y8)(report)}, method ${report.methodVersion}. ${hint}`, '', pen.paint.dim);

;// CONCATENATED MODULE: ./src/render/text/full.ts















/** Each scorecard of the report in full. */
function fullLines(report, pen, isCli) {
    const hint = (0,outline/* showsLevels */.Ee)(report) ? `For any marker's evidence: ${(0,words/* code */.aY)('agent-readiness explain MARKER')}` : '';
    return [
        ...((0,outline/* showsLevels */.Ee)(report)
            ? levelLines(report, pen, isCli)
            : [...pen.paragraph(`Agent readiness: ${(0,headline/* headlineWithoutLevels */.a2)(report)}`), ...(0,changes/* loosenedLines */.Fn)(report, pen)]),
        ...scorecards/* SCORECARD_VIEWS */.u.flatMap(view => {
            const score = view.score(report);
            const question = pen.paragraph(view.question, '  ', pen.paint.dim);
            return score ? pen.section(`${view.name}: ${score}`, [...question, ...view.terminal(report, pen)]) : [];
        }),
        ...(0,policy/* policyLines */.E)(report, pen),
        ...pen.section('Warnings', pen.bullets((0,outline/* otherWarnings */.ET)(report).map(outline/* warningSentence */.w6))),
        '',
        ...gateLines(report, pen),
        ...acceptLines(report, pen, isCli),
        ...footerLines(report, pen, hint),
    ];
}
function levelLines(report, pen, isCli) {
    const screen = (0,render_screen/* screenOf */.S)(report);
    const doubts = (0,render_doubts/* doubtsOf */.Pi)(report);
    const remedy = (isCli && (0,render_doubts/* ciSourceHint */.p)(doubts)) || '';
    const review = [...(report.comparison?.changeLevelReasons ?? []), ...(0,unguarded/* gapsOf */.dc)(report).map(unguarded/* gapSentence */.O$)];
    const commands = pen.bullets((0,must_pass/* mustPassOf */.gH)(report).map(({ sentence }) => sentence));
    return [
        ...(0,levels/* verdictLines */.rz)(report, pen),
        ...pen.paragraph(screen.meaning, '', pen.paint.dim),
        ...screen.levelNotes.flatMap(note => pen.paragraph(note)),
        '',
        ...(0,levels/* stepLines */.mR)(screen.steps, pen),
        ...pen.apart([
            ...(screen.areas.length > 0 ? (0,levels/* areaTable */.qm)(report, (0,area_rows/* everyRow */.UJ)(report), pen) : []),
            ...screen.areaNotes.flatMap(note => pen.paragraph(note, '  ')),
        ]),
        ...pen.section(`Review this change at ${report.comparison?.changeLevel}`, pen.bullets(review)),
        ...(0,changes/* changeSections */.dk)(report, pen),
        ...pen.section(must_pass/* MUST_PASS */.y4, commands.length > 0 ? commands : pen.paragraph((0,must_pass/* nothingToPass */.gG)(report) ?? '', '  ')),
        ...pen.section(unguarded/* UNRUN_TESTS */.NA, pen.bullets((0,unguarded/* unrunSentences */.XK)(report))),
        ...pen.section('Markers across the repository', markerTable(report, pen)),
        ...pen.section(`To reach ${(0,outline/* aimOf */.Bx)(report)}`, (0,render_fixes/* fixesOf */.j)(report)
            .flatMap((fix, index) => pen.apart((0,levels/* fixLines */.$U)(fix, index, pen)))
            .slice(1)),
        ...pen.section('Uncertain', [...pen.bullets(doubts.map(render_doubts/* placedDoubt */.ck)), ...pen.paragraph(remedy, '  ')]),
        ...pen.section('Adjustments', pen.bullets(report.adjustments.map(({ message }) => message))),
    ];
}
function markerTable({ markers }, pen) {
    const rows = ladder/* STEPS */.UT.flatMap(step => markers.filter(({ id, area }) => area === undefined && (0,ladder/* stepOf */.cg)(id) === step));
    return pen.table(rows.map(marker => [
        { text: marker.id },
        (0,levels/* levelCell */.dM)(marker.applies ? marker.level : null, pen),
        { text: (0,outline/* markerStatus */.zF)(marker), paint: pen.paint.dim },
    ]));
}

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/render/scales.ts
var scales = __webpack_require__(69713);
;// CONCATENATED MODULE: ./src/render/text/fit.ts
/**
 * Tries the forms in order. Each takes the place of its part's earlier form if the whole then still fits, so the
 * result never has more than `maxRows`, and what comes first in `forms` is the last to go.
 */
function fitted(parts, forms, maxRows, rowsOf) {
    const chosen = new Map();
    let free = maxRows;
    for (const [part, lines] of forms) {
        const growth = rowsOf(lines) - rowsOf(chosen.get(part) ?? []);
        if (growth > free)
            continue;
        chosen.set(part, lines);
        free -= growth;
    }
    return parts.flatMap(part => chosen.get(part) ?? []);
}

// EXTERNAL MODULE: ./src/model/drift.ts
var drift = __webpack_require__(338);
// EXTERNAL MODULE: ./src/render/instructions/view.ts
var view = __webpack_require__(6759);
// EXTERNAL MODULE: ./src/render/instructions/words.ts
var instructions_words = __webpack_require__(90173);
// EXTERNAL MODULE: ./src/render/moves.ts
var moves = __webpack_require__(89498);
;// CONCATENATED MODULE: ./src/render/text/news.ts










function listOfItems(items) {
    return {
        items: items.map(({ heading, lines }, index) => (pen, isWhole) => {
            const own = lines(pen, isWhole);
            return heading && heading !== items[index - 1]?.heading ? pen.section(heading, own) : own;
        }),
        summary(shown) {
            const last = items[shown - 1]?.noun;
            const rest = [...(0,collections/* groupBy */.$z)(items.slice(shown), ({ noun }) => noun)];
            return (0,words/* listOf */.c3)(rest.map(([noun, { length }]) => (0,words/* plural */.LS)(length, noun === last ? `more ${noun}` : noun)));
        },
    };
}
const editItems = (report, kind, noun) => (0,moves/* editsOf */.t7)(report, kind).map(edit => ({
    noun,
    heading: moves/* MOVE_TITLES */._3[kind],
    lines: (pen, isWhole) => (0,changes/* editLines */.SA)(edit, kind, pen, isWhole ? 2 : undefined),
}));
const findingItems = (report) => (0,drift/* findingsAtStake */.qK)(report).map(finding => ({
    noun: 'instruction finding',
    heading: 'Instructions',
    lines: (pen, isWhole) => (0,view/* findingLines */.h)(finding, pen, isWhole),
}));
/** What can fail a gate. */
const regressionList = (report) => listOfItems([
    ...editItems(report, 'regressions', 'regression'),
    ...((0,instructions_words/* failsDriftGate */.GB)(report) ? findingItems(report) : []),
]);
/** What else the pull request did. */
function changeList(report) {
    if (!report.comparison)
        return listOfItems([]);
    return listOfItems([
        ...editItems(report, 'cautions', 'caution'),
        ...editItems(report, 'becameUnknown', 'newly uncertain marker'),
        ...((0,instructions_words/* failsDriftGate */.GB)(report) ? [] : findingItems(report)),
        ...editItems(report, 'improvements', 'improvement'),
        ...(0,headline/* areaSentences */.yx)(report).map(sentence => ({
            noun: 'area change',
            heading: 'Areas',
            lines: (pen) => pen.bullets([sentence]),
        })),
    ]);
}
const gateWarningList = ({ warnings }) => listOfItems(warnings.filter(outline/* isAboutGate */.Ph).map(({ message }) => ({ noun: 'warning', lines: pen => pen.paragraph(message) })));
function noteList(report, isCli) {
    const doubts = (0,render_doubts/* doubtsOf */.Pi)(report);
    const remedy = (isCli && (0,render_doubts/* ciSourceHint */.p)(doubts)) || '';
    const warnings = report.warnings.filter(each => !(0,outline/* isLoosening */.f_)(each) && !(0,outline/* isAboutGate */.Ph)(each));
    const note = (noun, label, sentence) => ({
        noun,
        lines: pen => pen.paragraph(`${label}: ${sentence}`),
    });
    return listOfItems([
        ...doubts.map((doubt, index) => note('uncertain reading', 'Uncertain', `${(0,render_doubts/* placedDoubt */.ck)(doubt)} ${index === 0 ? remedy : ''}`)),
        ...report.waivers.map(waiver => note('waiver', 'Waiver', (0,outline/* waiverSentence */.ER)(waiver))),
        ...warnings.map(warning => note('warning', 'Warning', (0,outline/* warningSentence */.w6)(warning))),
    ]);
}

;// CONCATENATED MODULE: ./src/render/text/screen.ts












const SCREEN_ROWS = 50;
/** From top to bottom. */
const PARTS = [
    'verdict',
    'meaning',
    'levelNotes',
    'gateWarnings',
    'steps',
    'areas',
    'regressions',
    'changes',
    'mustPass',
    'plan',
    'scorecards',
    'adjustments',
    'notes',
    'gate',
    'accept',
    'footer',
];
/** The default text: at most `SCREEN_ROWS` rows of the terminal, whatever the report holds. */
function screenLines(report, pen, isCli) {
    const screen = (0,render_screen/* screenOf */.S)(report);
    const where = isCli ? (0,words/* code */.aY)('--verbose') : 'the job summary';
    const hint = isCli
        ? `${where} shows all, ${(0,words/* code */.aY)('--only hygiene')} one scorecard.`
        : 'The job summary has everything.';
    const pointer = rest => (rest ? pen.paragraph(`${rest}: see ${where}.`) : []);
    const listed = (list) => (count, rows) => listLines(list, count, rows, pen, pointer);
    const regressions = listed(regressionList(report));
    const changes = listed(changeList(report));
    const gateWarnings = listed(gateWarningList(report));
    const notes = listed(noteList(report, isCli));
    const gate = (count, rows) => failureLines(report, count, rows, pen, pointer);
    const fixes = (0,render_fixes/* fixesOf */.j)(report);
    const plan = (depth) => pen.section(`To reach ${(0,outline/* aimOf */.Bx)(report)}`, planLines(fixes, depth, pen, pointer));
    const levelNotes = (rows) => screen.levelNotes.flatMap(note => pen.within(rows).paragraph(note));
    const codes = (0,collections/* unique */.Am)(report.adjustments.map(each => each.code)).join(', ');
    const steps = screen.steps.map(({ name, level }) => `${name} ${level ?? 'n/a'}`).join(', ');
    const belowAdjustments = (lines) => (codes ? lines : pen.apart(lines));
    const forms = [
        // What must never go. All of it fits a terminal of 40 columns.
        ['footer', footerLines(report, pen, hint)],
        ['verdict', (0,levels/* verdictLines */.rz)(report, pen.within(4))],
        ['gate', gate(1, 3)],
        ['accept', acceptLines(report, pen.within(4), isCli)],
        ['gateWarnings', gateWarnings(1, 3)],
        ['regressions', pen.apart(regressions(0))],
        ['changes', pen.apart(changes(0))],
        ['adjustments', pen.apart(pen.paragraph(codes && `Adjustments: ${codes}.`))],
        ['notes', belowAdjustments(notes(0))],
        ['levelNotes', levelNotes(3)],
        // Each other part at its shortest, and how to mend the first regression.
        ['scorecards', pen.apart(screen.scorecards.flatMap(({ name, result }) => pen.paragraph(`${name}: ${result}`)))],
        ['regressions', regressions(1, 3)],
        ['steps', pen.apart(pen.paragraph(steps, '  '))],
        ['regressions', regressions(1)],
        ['plan', plan({ titles: 1 })],
        ['areas', areaLines(report, screen, 2, pen)],
        ['mustPass', mustPassLines(screen, pen, false)],
        ['plan', plan({})],
        // What fails the gate, and what makes the verdict clear.
        ['verdict', (0,levels/* verdictLines */.rz)(report, pen.within(8))],
        ['levelNotes', levelNotes(6)],
        ['gateWarnings', gateWarnings(2)],
        ['regressions', regressions(2)],
        ['regressions', regressions(3)],
        ['steps', pen.apart((0,levels/* stepLines */.mR)(screen.steps, pen))],
        ['scorecards', scorecardLines(screen, pen)],
        ['meaning', pen.paragraph(screen.meaning, '', pen.paint.dim)],
        ['accept', acceptLines(report, pen.within(8), isCli)],
        ['changes', changes(1, 2)],
        // What to do.
        ['plan', plan({ advice: 1 })],
        ['gate', gate(3, 6)],
        ['mustPass', mustPassLines(screen, pen, true)],
        ['adjustments', pen.apart(pen.paragraph(screen.adjustments))],
        ['plan', plan({ advice: 2 })],
        ['plan', plan({ advice: 3 })],
        ...[3, 4].map(count => ['areas', areaLines(report, screen, count, pen)]),
        // What there is still room for.
        ...[1, 2, 3].map(count => ['changes', changes(count)]),
        ['notes', belowAdjustments(notes(1))],
        ...[5, 6, 7, area_rows/* FEW_AREAS */.mS].map(count => ['areas', areaLines(report, screen, count, pen)]),
        ...[1, 2, 3].map(reasons => ['plan', plan({ advice: render_screen/* SCREEN_FIXES */.r, reasons })]),
        ...[2, 3, 4, 5].map(count => ['notes', belowAdjustments(notes(count))]),
        ...[4, 5, 6].map(count => ['regressions', regressions(count)]),
    ];
    return fitted(PARTS, forms, SCREEN_ROWS, lines => pen.rowsOf(lines));
}
/** The first `count` items: whole, or else their titles in `rows` each. */
function listLines({ items, summary }, count, rows, pen, pointer) {
    const shown = items.slice(0, count);
    const whole = shown.flatMap(item => item(pen, true));
    const lines = rows === undefined ? whole : shown.flatMap(item => item(pen.within(rows), false));
    return [...lines, ...pointer(count < items.length ? summary(count) : lines.join() !== whole.join() && 'The rest')];
}
function failureLines(report, count, rows, pen, pointer) {
    const reasons = report.gate.reasons.slice(0, count);
    const more = report.gate.reasons.length - reasons.length;
    const lines = gateLines(report, pen.within(rows), reasons);
    const isCut = lines.join() !== gateLines(report, pen, reasons).join();
    return ['', ...lines, ...pointer(more > 0 ? (0,words/* plural */.LS)(more, 'more reason') : isCut && 'The rest')];
}
function planLines(fixes, depth, pen, pointer) {
    const { titles = render_screen/* SCREEN_FIXES */.r, advice = 0, reasons = 0 } = depth;
    const lines = fixes.slice(0, titles).flatMap((fix, index) => {
        if (index < advice)
            return (0,levels/* fixLines */.$U)(index < reasons ? fix : { ...fix, reason: '' }, index, pen);
        return (0,levels/* fixLines */.$U)({ ...fix, where: '', reason: '', advice: '' }, index, pen.within(2));
    });
    return [...lines, ...pointer(fixes.length > titles && (0,words/* plural */.LS)(fixes.length - titles, 'more step'))];
}
function areaLines(report, { areas, areaNotes }, count, pen) {
    // The sentence about the rest takes as much room as one more row.
    const shown = areas.length === count + 1 ? areas : areas.slice(0, count);
    const rest = areas.slice(shown.length).flatMap(row => row.areas);
    const notes = rest.length > 0 ? [(0,outline/* restSentence */.ok)(report, rest), ...areaNotes] : areaNotes;
    return pen.apart([
        ...(shown.length > 0 ? (0,levels/* areaTable */.qm)(report, shown, pen) : []),
        ...notes.flatMap(note => pen.within(2).paragraph(note, '  ')),
    ]);
}
function mustPassLines({ mustPass, mustPassNote }, pen, withCommands) {
    const titles = mustPass.map(({ title }) => title.toLowerCase());
    if (!withCommands && titles.length > 0)
        return pen.apart(pen.paragraph(`${must_pass/* MUST_PASS */.y4}: ${titles.join('; ')}.`));
    return pen.section(must_pass/* MUST_PASS */.y4, [
        ...mustPass.flatMap(({ title, commands }) => pen.within(3).paragraph(`${title}: ${commands}`, '  - ')),
        ...pen.paragraph(mustPassNote, '  '),
    ]);
}
function scorecardLines({ scorecards }, pen) {
    const table = pen.table(scorecards.map(({ name, question, result }) => [name, question, result].map(text => ({ text }))));
    const wrapped = pen.bullets(scorecards.map(({ name, question, result }) => `${name}: ${question} ${result}`));
    return pen.section(scales/* OTHER_SCALES */.zD, pen.fits(table) ? table : wrapped);
}

;// CONCATENATED MODULE: ./src/render/text.ts




/** One screen, unless everything or some scorecards were asked for. The Action's log has no use for a hint at a flag. */
function renderText(report, terminal, { isCli = true, verbose = false } = {}) {
    const pen = new terminal_pen/* Pen */.w(terminal);
    const isScreen = !verbose && !report.only && (0,any_report/* hasLevels */.Q)(report);
    return `${(isScreen ? screenLines(report, pen, isCli) : fullLines(report, pen, isCli)).join('\n')}\n`;
}


/***/ })

};
