export const id = 8215;
export const ids = [8215];
export const modules = {

/***/ 58215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trendCommand: () => (/* binding */ trendCommand)
});

// EXTERNAL MODULE: ./src/git/repository.ts + 21 modules
var repository = __webpack_require__(90035);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/course.ts
var course = __webpack_require__(70583);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/terminal/levels.ts
var terminal_levels = __webpack_require__(83262);
// EXTERNAL MODULE: ./src/render/terminal/pen.ts
var terminal_pen = __webpack_require__(25698);
;// CONCATENATED MODULE: ./src/render/trend.ts








const MAX_AREAS = 10;
const MAX_COLUMN = 4;
const AXIS_WIDTH = 6;
function renderTrend({ points, changes, warnings }, terminal) {
    const pen = new terminal_pen/* Pen */.w(terminal);
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last)
        return '';
    const since = first === last ? 'The history is too short for an earlier point.' : `On ${first.date} it was ${(0,outline/* levelName */.C1)(first)}.`;
    const lines = [
        ...pen.paragraph(`${(0,outline/* levelName */.C1)(last)} on ${last.date}. ${since}`, '', pen.paint.bold),
        ...pen.paragraph((0,course/* courseSentences */.o8)(points)),
        // A chart of one level is a rectangle.
        ...(points.every(({ level }) => level === last.level) ? [] : ['', ...chart(pen, points, terminal.width)]),
        ...pen.section('Changes', pen.bullets(changes.map(changeSentence))),
        ...pen.section('Markers that moved', markerTable(pen, points)),
        ...pen.section('Points', pointTable(pen, points)),
        ...pen.section('Areas', areaTable(pen, points, last)),
        ...pen.section('Warnings', pen.bullets(warnings.map(outline/* warningSentence */.w6))),
    ];
    return `${lines.join('\n')}\n`;
}
function chart(pen, points, width) {
    const columns = Math.min(points.length * MAX_COLUMN, width - AXIS_WIDTH);
    const shown = Array.from({ length: columns }, (_, column) => points[Math.ceil(((column + 1) * points.length) / columns) - 1]);
    const row = (level) => {
        const bars = shown
            .map(point => (point && !(0,ladder/* isBelow */.Yw)(point.level, level) ? '█' : ' '))
            .join('')
            .trimEnd();
        return `  ${level} │${bars && pen.level(level)(bars)}`;
    };
    const [from = '', to = ''] = [points[0]?.date, points.at(-1)?.date];
    return [
        ...[...ladder/* LEVELS */.A_].reverse().map(row),
        `     └${'─'.repeat(columns)}`,
        `      ${from} ${to.padStart(columns - from.length - 1)}`,
    ];
}
function changeSentence({ date, area, from, to, commit, subject, markers }) {
    const who = area === undefined ? 'the repository' : area === paths/* ROOT */.Dl ? 'the root area' : (0,words/* code */.aY)(area);
    const verb = (0,ladder/* isBelow */.Yw)(from, to) ? 'rose' : 'fell';
    const cause = commit === null ? 'by time alone, with no commit' : `at ${commit.slice(0, 7)} ${(0,words/* code */.aY)(subject ?? '')}`;
    const moves = markers.map(marker => `${(0,words/* code */.aY)(marker.id)} went from ${marker.from} to ${marker.to}`);
    return `${date}: ${who} ${verb} from ${from} to ${to} ${cause}${moves.length ? `: ${(0,words/* listOf */.c3)(moves)}` : ''}.`;
}
function pointTable(pen, points) {
    const table = (steps) => pen.table([
        ['Date', 'Commit', 'Level', ...steps, 'Enforced', 'Change below L3'].map(text => ({
            text,
            paint: pen.paint.dim,
        })),
        ...points.map(point => {
            const { date, commit, level, steps, shareBlocked } = point;
            const { enforced, of } = (0,course/* enforcedAt */.OX)(point);
            return [
                { text: date },
                { text: commit.slice(0, 7) },
                { text: level + (0,outline/* atBestNote */.kc)(point), paint: pen.level(level) },
                ...ladder/* STEPS */.UT.map(step => (0,terminal_levels/* levelCell */.dM)(steps[step], pen)),
                { text: `${enforced} of ${of}`, alignRight: true },
                { text: (0,outline/* shareText */.Lu)(shareBlocked), alignRight: true },
            ];
        }),
    ]);
    const wide = table(ladder/* STEPS */.UT.map(outline/* stepName */.u));
    return pen.fits(wide) ? wide : table(ladder/* STEPS */.UT.map(step => (0,outline/* stepName */.u)(step).slice(0, 1)));
}
/** The levels in order, without repeats, so that a row stays short however many points there are. */
const courseText = (stretches) => stretches.map(({ value, date }, index) => (index > 0 ? `${value} by ${date}` : value)).join(', ');
function markerTable(pen, points) {
    const width = Math.max(...ladder/* MARKER_IDS */.SV.map(id => id.length));
    return ladder/* MARKER_IDS */.SV.flatMap(id => {
        const stretches = (0,course/* stretchesOf */.TM)(points, ({ markers }) => markers[id] ?? 'n/a');
        return stretches.length > 1 ? pen.paragraph(courseText(stretches), `  ${id.padEnd(width)}  `) : [];
    });
}
/** The areas whose level moved, the busiest first. */
function areaTable(pen, points, last) {
    if (last.areas.length < 2)
        return [];
    const levels = new Map(points.map(point => [point, new Map(point.areas.map(({ path, level }) => [path, level]))]));
    const courses = last.areas
        .filter(area => !area.sample)
        .sort((a, b) => b.shareOfChange - a.shareOfChange || (0,collections/* compareText */.n6)(a.path, b.path))
        .map(area => ({ area, stretches: (0,course/* stretchesOf */.TM)(points, point => levels.get(point)?.get(area.path) ?? 'absent') }));
    const moved = courses.filter(({ stretches }) => stretches.length > 1);
    const rows = moved
        .slice(0, MAX_AREAS)
        .map(({ area: { path, level }, stretches }) => [
        { text: (0,outline/* areaLabel */.Yg)({ path }) },
        (0,terminal_levels/* levelCell */.dM)(level, pen),
        { text: courseText(stretches) },
    ]);
    const still = courses.length - moved.length;
    const notes = [
        moved.length > rows.length ? `The JSON has ${(0,words/* plural */.LS)(moved.length - rows.length, 'more area')} that moved.` : '',
        still > 0 ? `${(0,words/* plural */.LS)(still, 'area')} had the same level at every point.` : '',
        (0,outline/* samplesSentence */.vX)(last.areas),
    ];
    return [...pen.table(rows), ...notes.flatMap(note => pen.paragraph(note, '  '))];
}

// EXTERNAL MODULE: ./src/scan/trend.ts + 4 modules
var scan_trend = __webpack_require__(94444);
// EXTERNAL MODULE: ./src/trend/moments.ts
var moments = __webpack_require__(65690);
// EXTERNAL MODULE: ./src/cli/output.ts
var cli_output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/scan-options.ts + 3 modules
var scan_options = __webpack_require__(44673);
// EXTERNAL MODULE: ./src/cli/whole-number.ts
var whole_number = __webpack_require__(55567);
;// CONCATENATED MODULE: ./src/cli/trend.ts









async function trendCommand(path, flags) {
    const { areas, output } = flags;
    const format = (0,settings/* parseChoice */.HU)('format', flags.format, ['text', 'json']);
    const points = (0,whole_number/* parseWholeNumber */.o)('--points', flags.points, 2, moments/* MAX_POINTS */.N0);
    const trend = await (0,scan_options/* withScanOptions */.m)(path, flags, options => (0,repository/* withRepository */.B)(path, git => (0,scan_trend.readTrend)(git, { ...options, points, areas })));
    await (0,cli_output/* write */.M9)(format === 'json' ? (0,plain/* renderJson */.hF)(trend) : renderTrend(trend, (0,cli_output/* terminalFor */.KC)(output)), output, path);
}


/***/ }),

/***/ 55567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseTimeout),
/* harmony export */   o: () => (/* binding */ parseWholeNumber)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);



function parseWholeNumber(flag, typed, least, most) {
    const value = Number(typed);
    if (/^\d+$/.test(typed) && value >= least && value <= most)
        return value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(typed)} is not valid for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flag)}.`, `Give a whole number from ${least} to ${most}.`);
}
/** In seconds. */
const parseTimeout = (typed) => parseWholeNumber('--timeout', typed, 1, _support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO / 1000);


/***/ }),

/***/ 70583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OX: () => (/* binding */ enforcedAt),
/* harmony export */   TM: () => (/* binding */ stretchesOf),
/* harmony export */   o8: () => (/* binding */ courseSentences)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67708);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




function stretchesOf(points, read) {
    const stretches = [];
    for (const point of points) {
        const [last, value] = [stretches.at(-1), read(point)];
        if (last && last.value === value)
            last.length++;
        else
            stretches.push({ value, date: point.date, length: 1 });
    }
    return stretches;
}
const enforcedAt = ({ markers }) => (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .enforcedOf */ .c)(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_IDS */ .SV.map(id => ({ level: markers[id] ?? 'L1', applies: markers[id] !== null })));
function weakestSentence(points, last) {
    const level = (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(last.steps));
    const weak = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.filter(step => last.steps[step] === level);
    if (!level || level === 'L4')
        return '';
    const isLasting = points.length > 1 && points.every(point => weak.every(step => point.steps[step] === level));
    const names = `${weak.length > 1 ? 'steps are' : 'step is'} ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(weak.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u))}`;
    return `Its weakest ${names}, at ${level}${isLasting ? ' throughout' : ''}.`;
}
/** What holds the level back, and how the count of enforced markers has moved. */
function courseSentences(points) {
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last)
        return '';
    const [before, now] = [enforcedAt(first).enforced, enforcedAt(last)];
    const then = before === now.enforced ? 'as' : `${before < now.enforced ? 'up' : 'down'} from ${before}`;
    return [
        weakestSentence(points, last),
        ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(last.steps)) ?? last.level) !== last.level &&
            'The level goes by half of the change, and a step by the weakest busy area, so the two differ.',
        `It has ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .enforcedText */ .G0)(now)}${first === last ? '' : `, ${then} on ${first.date}`}.`,
    ]
        .filter(Boolean)
        .join(' ');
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


/***/ })

};
