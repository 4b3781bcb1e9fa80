export const id = 134;
export const ids = [134];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 1032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scoreCommand: () => (/* binding */ scoreCommand)
/* harmony export */ });
/* harmony import */ var _levels_payload_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2793);
/* harmony import */ var _levels_score_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6543);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7206);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4692);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7140);
/* harmony import */ var _scan_given_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8134);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9886);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6657);








const REMEDY = 'Name a file that `agent-readiness scan --print-payload` wrote, or pipe one in and name `-`.';
async function scoreCommand(file, flags) {
    const format = (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFormat */ .Xc)(flags.format);
    const settings = (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettings */ .P$)(flags);
    const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(await readBytes(file));
    if (text === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The payload is not text.', REMEDY);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .deliver */ .cK)((0,_levels_score_js__WEBPACK_IMPORTED_MODULE_1__/* .score */ .f)((0,_levels_payload_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePayload */ .e)(text), settings), format, flags.output);
}
async function readBytes(file) {
    try {
        return file === '-' ? await (0,_scan_given_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readGivenStream */ .Q)(process.stdin) : (0,_scan_given_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readGivenFile */ .M)(file);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(file)} could not be read: ${error.message}.`, REMEDY);
    }
}


/***/ }),

/***/ 2793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ toPayload),
/* harmony export */   e: () => (/* binding */ parsePayload)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6860);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5717);
/* harmony import */ var _model_payload_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9831);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9886);








const PSEUDONYM_LENGTH = 16;
const MAX_FAULTS_SHOWN = 5;
const REMEDY = 'Make one with `agent-readiness scan --print-payload`; docs/schemas/payload.schema.json gives its form.';
/** Keeps counts, area names and paths. Traces and reasons quote files, so they stay behind. */
function toPayload({ meta, areas, markers, inventory }, salt) {
    return { meta, areas: areas.map(area => payloadArea(area, salt)), markers: markers.map(payloadMarker), inventory };
}
function payloadArea(area, salt) {
    const { name, path, source, role, language, files, lines, commits90d, shareOfChange } = area;
    const pseudonym = (address) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(salt).update(`:${address.toLowerCase()}`).digest('hex').slice(0, PSEUDONYM_LENGTH);
    // Sorted after hashing, so that the order says nothing about the addresses.
    const authors90d = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(area.authors90d.map(pseudonym)).sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6);
    return { name, path, source, role, language, files, lines, commits90d, shareOfChange, authors90d };
}
function payloadMarker({ id, area, state, value, enforcedDays, evidence }) {
    const fits = evidence.command.length <= _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_COMMAND_LENGTH */ .wB && !/[\r\n]/.test(evidence.command);
    const command = fits ? evidence.command : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(evidence.command, _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_COMMAND_LENGTH */ .wB);
    const sample = evidence.sample.filter(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, path) !== undefined).slice(0, _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_SAMPLES */ .xs);
    return { id, area, state, value, enforcedDays, evidence: { command, sample } };
}
/** Reads a payload from any collector, and refuses what the schema does not declare. */
function parsePayload(text) {
    const data = parseJson(text);
    refuseUnknownVersion(data);
    const parsed = _model_payload_js__WEBPACK_IMPORTED_MODULE_3__/* .payloadSchema */ .W.safeParse(data, { reportInput: true });
    if (!parsed.success)
        throw malformed(parsed.error.issues.flatMap(describeIssue));
    const faults = brokenReferences(parsed.data);
    if (faults.length > 0)
        throw malformed(faults);
    const { meta, areas, markers, inventory } = parsed.data;
    const traceless = markers.map(marker => ({ ...marker, evidence: { ...marker.evidence, trace: [] } }));
    return { meta, areas, markers: traceless, inventory, warnings: [] };
}
function parseJson(text) {
    if (text.trim() === '')
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The payload is empty.', REMEDY);
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ''));
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The payload is not JSON: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(error.message, 200)}.`, REMEDY);
    }
}
// Checked first, because a later method's new fields would otherwise hide the real cause.
function refuseUnknownVersion(data) {
    const version = data?.meta?.methodVersion;
    if (typeof version !== 'string' || _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .METHOD_VERSIONS */ .OM.some(known => known === version))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The payload's method version ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(version)} is unknown.`, `Collect it again with method ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .METHOD_VERSIONS */ .OM, 'or')}, or upgrade agent-readiness.`);
}
function describeIssue(issue) {
    const field = (path) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth ? '.' : ''}${String(key)}`)).join(''));
    if (issue.code === 'unrecognized_keys')
        return issue.keys.map(key => `${field([...issue.path, key])} is not a declared field`);
    if (issue.path.length === 0)
        return ['it is not a JSON object'];
    if (issue.input === undefined)
        return [`${field(issue.path)} is missing`];
    const found = typeof issue.input === 'object' ? 'wrong' : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(JSON.stringify(issue.input));
    return [`${field(issue.path)} is ${found} (${issue.message})`];
}
function brokenReferences({ areas, markers }) {
    const names = new Set(areas.map(({ name }) => name));
    const strays = markers.flatMap(({ area }) => (area === undefined || names.has(area) ? [] : [area]));
    const readings = markers.map(({ id, area }) => (area === undefined ? id : `${id} of ${area}`));
    return [
        ...repeated(areas.map(({ name }) => name)).map(name => `two areas are named ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(name)}`),
        ...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(strays).map(name => `a marker names the area ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(name)}, which is not among the areas`),
        ...repeated(readings).map(reading => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(reading)} is given twice`),
    ];
}
function repeated(names) {
    const unseen = new Set(names);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(names.filter(name => !unseen.delete(name)));
}
function malformed(faults) {
    const more = faults.length > MAX_FAULTS_SHOWN ? `; and ${faults.length - MAX_FAULTS_SHOWN} more` : '';
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The payload is malformed: ${faults.slice(0, MAX_FAULTS_SHOWN).join('; ')}${more}.`, REMEDY);
}


/***/ }),

/***/ 9831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ payloadSchema),
/* harmony export */   i: () => (/* binding */ inventorySchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4377);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6860);
/* harmony import */ var _ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5717);



const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const tools = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }));
const inventorySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    languages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), files: count, lines: count })),
    frameworks: tools,
    packageManagers: tools,
    monorepoTools: tools,
    ciProviders: tools,
    iac: tools,
    containers: tools,
    databases: tools,
    testFrameworks: tools,
    agentTools: tools,
    instructionFiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), bytes: count, ageDays: count })),
    files: count.describe('Authored text files'),
    lines: count.describe('Their lines'),
    repoAgeDays: count,
    commitsTotal: count.describe('Without merges'),
    commits90d: count,
    activeContributors90d: count,
    agentCommits90d: count.optional().describe('Since method 0.3'),
    agentCommitsReverted90d: count.optional().describe('Since method 0.3'),
});
const area = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).describe('"." for the root area'),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['manifest', 'inferred']),
    role: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLES */ .gg).optional().describe('Since method 0.2; code when absent'),
    language: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    files: count,
    lines: count,
    commits90d: count,
    shareOfChange: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1).describe("Its commits over the window's commits, not normalised"),
    authors90d: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Pseudonyms, salted anew on each run'),
});
const marker = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_IDS */ .SV),
    area: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The area's name; absent when repository-wide"),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    value: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative().nullable().optional(),
    enforcedDays: count.optional().describe('Since method 0.2'),
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        command: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().max(_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_COMMAND_LENGTH */ .wB),
        sample: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).max(_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SAMPLES */ .xs),
    }),
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    meta: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        collectedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ offset: true }),
        collectorVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        headCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        methodVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .METHOD_VERSIONS */ .OM),
        repoFingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    }),
    areas: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(area),
    markers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(marker),
    inventory: inventorySchema,
    agentProbe: zod__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ().optional(),
});


/***/ }),

/***/ 55:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ lastNaming),
/* harmony export */   Js: () => (/* binding */ areasOfSettings),
/* harmony export */   K7: () => (/* binding */ namesArea),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(744);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7997);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9886);






/** `packages/**` names the area at `packages` too. */
const namesArea = (pattern, path) => path === pattern || (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(path, pattern) || (pattern.endsWith('/**') && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(path, pattern.slice(0, -3)));
/** Finds the last of `entries` that names an area. Only globs are tried in turn: a list may name every area by its path. */
function lastNaming(entries, patternOf) {
    const patterns = entries.map((entry, position) => ({ pattern: patternOf(entry), position }));
    const byPath = new Map(patterns.map(({ pattern, position }) => [pattern, position]));
    const globs = patterns.filter(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(pattern));
    return path => entries[Math.max(byPath.get(path) ?? -1, globs.findLast(({ pattern }) => namesArea(pattern, path))?.position ?? -1)];
}
/** The directories that the settings declare as areas, among them those of `found` that they name. */
function areasOfSettings(census, { areas = [] }, found) {
    if (areas.length === 0)
        return [];
    const isFound = new Set(found);
    const withFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(census.files.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path)));
    const directories = new Set(withFiles.flatMap(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy));
    // Each of these would own a file, were it an area.
    const owning = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(withFiles.flatMap(dir => {
        const chain = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)(dir);
        const owner = chain.findIndex(above => isFound.has(above));
        return owner < 0 ? chain : chain.slice(0, owner);
    }));
    const declaredBy = (pattern) => {
        if (directories.has(pattern) || isFound.has(pattern))
            return [pattern];
        if (!(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(pattern))
            return [];
        const kept = found.filter(dir => namesArea(pattern, dir));
        const isVisible = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(dir).startsWith('.') || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(pattern).startsWith('.');
        const matched = new Set([...kept, ...owning.filter(dir => isVisible(dir) && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(dir, pattern))]);
        // Only the outermost, or `services/**` would make an area of every directory in a service.
        const isOutermost = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(dir)).some(above => matched.has(above));
        return [...kept, ...[...matched].filter(isOutermost)];
    };
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(areas.flatMap(({ path }) => declaredBy(path))).filter(dir => dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl);
}
function warnOfUnmatched(files, settings, areaPaths) {
    const known = new Set(areaPaths);
    const isUnmatched = (pattern) => !known.has(pattern) && !areaPaths.some(path => namesArea(pattern, path));
    const warn = (message, ...keys) => files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, ...keys) });
    for (const [index, { path }] of (settings.areas ?? []).entries()) {
        if (isUnmatched(path))
            warn(`The area ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} matches no directory with authored files.`, 'areas', index, 'path');
    }
    for (const [index, { marker, area }] of (settings.waivers ?? []).entries()) {
        if (area === undefined || !isUnmatched(area))
            continue;
        const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(area === 'root' ? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl : area, areaPaths) ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
        warn(`The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(marker)} names ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(area)}, which is no area's path. Did you mean ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(guess)}?`, 'waivers', index, 'area');
    }
}


/***/ }),

/***/ 7997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** The valid name that `typed` most likely means: one that contains it, or else the fewest edits away. */
function nearest(typed, valid) {
    const wanted = typed.toLowerCase().slice(0, 200);
    const containing = valid.filter(name => name.toLowerCase().includes(wanted));
    const candidates = containing.length > 0 ? containing : valid;
    const edits = (name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, name.toLowerCase());
    return candidates.toSorted((a, b) => edits(a) - edits(b))[0];
}


/***/ }),

/***/ 4377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
