export const id = 132;
export const ids = [132];
export const modules = {

/***/ 8374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ FULL_MARKS),
/* harmony export */   JJ: () => (/* binding */ DEFAULT_THRESHOLDS),
/* harmony export */   Mg: () => (/* binding */ TIER_MEANINGS),
/* harmony export */   XA: () => (/* binding */ hygieneSchema),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   kZ: () => (/* binding */ DEFAULT_WEIGHTS),
/* harmony export */   ku: () => (/* binding */ CATEGORY_NAMES),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   uA: () => (/* binding */ DEFAULT_TIERS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4692);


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
const TIER_NAMES = ['Agent-Ready', 'Agent-Assisted', 'Agent-Limited', 'Agent-Hostile'];
const TIER_MEANINGS = {
    'Agent-Ready': 'normal review is enough',
    'Agent-Assisted': 'agents are productive with more guidance',
    'Agent-Limited': 'give agents small, isolated tasks only',
    'Agent-Hostile': 'fix the basics first',
};
/** `B2` of `B2_reproducible_env`. */
const shortId = (id) => id.replace(/_.*/, '');
const sectionOf = (id) => `${HYGIENE_PAGE}#${id.toLowerCase()}`;
const points = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(FULL_MARKS);
const outOf100 = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0);
const line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().optional();
const named = { name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), docs: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Its section of our manual') };
const scored = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...named,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('scored'),
    score: points,
    max: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(FULL_MARKS),
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('"found X; threshold Y; to fix: Z", then the path and the section of the manual'),
    found: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    threshold: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['checkout', 'report', 'api']),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('What was found, or where the fix belongs'),
    line,
    in_tree: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Whether the scanned tree holds `path`'),
});
const leftOut = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...named,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['not-applicable', 'unmeasured']),
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(0),
    max: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(0),
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Why it is left out'),
});
const criteria = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([scored, leftOut]));
const category = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ weight: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), scored: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true), score_pct: outOf100, weighted_score: outOf100, criteria }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ weight: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), scored: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(false), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), criteria }),
]);
const flag = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    criterion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ...named,
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The question that a person has to answer'),
    pointers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line })).describe('Where to start looking'),
});
const suggestion = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    criterion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    gain: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('The points that full marks would add to the overall score'),
    fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const comparison = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    compared: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('The criteria that both sides measured, from the same source'),
    base_score: outOf100.describe('Over the compared criteria'),
    head_score: outOf100.describe('Over the compared criteria'),
    difference: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ criterion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), from: points, to: points })),
});
const hygieneSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    scanner_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Scores compare only within one version'),
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The sources of the measured criteria, joined by +'),
    overall_score: outOf100.nullable().describe('Null when no category with a weight was scored'),
    overall_note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    tier: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(TIER_NAMES).nullable(),
    core_score: outOf100.nullable().describe('The same arithmetic over the 14 core criteria alone'),
    measured: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('The criteria that the score rests on'),
    categories: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .HYGIENE_CATEGORIES */ .XB), category),
    suggestions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(suggestion).describe('The greatest gain first'),
    manual_review_flags: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(flag).describe('Never scored'),
    comparison: comparison.optional().describe('Present when there is a base, and a criterion to compare'),
});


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

/***/ 4626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ surfaceSchema),
/* harmony export */   Xt: () => (/* binding */ SCALE),
/* harmony export */   bd: () => (/* binding */ TOP_SCORE),
/* harmony export */   lq: () => (/* binding */ RATINGS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4377);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4692);


const TOP_SCORE = 3;
const SCALE = 30;
/** The lowest scaled score of each rating. */
const RATINGS = { 'human-only': 0, 'agent-tolerant': 8, 'agent-ready': 15, 'agent-first': 23 };
const id = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACE_DIMENSIONS */ .EL);
const score = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(TOP_SCORE);
const scaled = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(SCALE);
const confidence = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['high', 'medium', 'low']).nullable();
const status = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['scored', 'not_applicable', 'failed']);
const evidence = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['file', 'grep']),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    location: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('A path and line, or how many files were searched'),
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['met', 'unmet', 'waived', 'not_applicable']),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
});
const dimension = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id,
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status,
    score: score.nullable(),
    confidence,
    needsReview: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('A person should check this result'),
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(evidence),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Ids of findings in `findingClusters`'),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    what: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    why: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    dimension: id,
    currentScore: score,
    targetScore: score,
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['critical', 'high', 'medium', 'low']),
    effort: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['S', 'M', 'L']),
});
const cluster = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rationale: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    suggestedApproach: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    dependencies: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Names of the clusters to do first'),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(finding),
});
const overall = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    rawScore: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    maxApplicable: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    scaledScore: scaled,
    rating: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(Object.keys(RATINGS)),
})
    .nullable()
    .describe('Null when no dimension is scored');
const comparison = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    before: overall,
    overallDelta: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('In raw points, over the dimensions that both sides scored'),
    dimensions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id,
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        scoreBefore: score.nullable(),
        scoreAfter: score.nullable(),
        delta: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('0 unless both sides are scored'),
        confidenceBefore: confidence,
        confidenceAfter: confidence,
        improved: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        regressed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    })),
    applicabilityChanges: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id, name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), from: status, to: status })),
    resolvedFindings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Ids of the base’s findings whose requirement the head meets'),
});
const surfaceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('1.0'),
    rubricVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Compare scores only within one version'),
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().describe('From the manifest at the root') }),
    date: zod__WEBPACK_IMPORTED_MODULE_2__/* .date */ .p6().describe('The day of the scan’s clock'),
    dimensions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(dimension).length(_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACE_DIMENSIONS */ .EL.length),
    findingClusters: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(cluster).describe('In the order to do them'),
    overall,
    comparison: comparison.optional(),
});


/***/ }),

/***/ 132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTrend: () => (/* binding */ readTrend)
});

// EXTERNAL MODULE: ./src/levels/collect.ts + 6 modules
var collect = __webpack_require__(4359);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(6543);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(2621);
// EXTERNAL MODULE: ./src/repo/file-classes.ts
var file_classes = __webpack_require__(4101);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/read-repository.ts + 26 modules
var read_repository = __webpack_require__(536);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(5717);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/model/hygiene.ts
var hygiene = __webpack_require__(8374);
;// CONCATENATED MODULE: ./src/model/instructions.ts

const count = schemas/* int */.Whr().nonnegative();
const line = schemas/* int */.Whr().positive();
const checkSchema = schemas/* object */.Ikc({
    command: schemas/* string */.YjP(),
    program: schemas/* string */.YjP(),
    manifest: schemas/* string */.YjP(),
    line,
    status: schemas/* enum */.k5n(['ok', 'shell-builtin', 'not-on-path', 'path-absent', 'missing', 'unknown'])
        .describe('`unknown` costs nothing: the repository says nothing of the program, or it is for another system.'),
    detail: schemas/* string */.YjP(),
    resolved: schemas/* string */.YjP().nullable(),
});
const staleCommandSchema = schemas/* object */.Ikc({
    command: schemas/* string */.YjP(),
    runner: schemas/* string */.YjP(),
    target: schemas/* string */.YjP(),
    manifest: schemas/* string */.YjP(),
    line,
    available: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const disagreementSchema = schemas/* object */.Ikc({
    command: schemas/* string */.YjP(),
    present_in: schemas/* array */.YOg(schemas/* string */.YjP()),
    absent_from: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const factorSchema = schemas/* object */.Ikc({
    name: schemas/* enum */.k5n([
        'manifest-present',
        'commands-declared',
        'commands-resolve',
        'commands-current',
        'matches-ci',
        'manifests-agree',
    ]),
    earned: count,
    possible: count,
    explanation: schemas/* string */.YjP(),
});
const readinessSchema = schemas/* object */.Ikc({
    total: count,
    possible: count,
    percent: count,
    grade: schemas/* enum */.k5n(['ready', 'workable', 'rough', 'unprepared']),
    factors: schemas/* array */.YOg(factorSchema),
});
const tokenCostSchema = schemas/* object */.Ikc({
    estimated_wasted_turns: count,
    estimated_wasted_tokens: count,
    tokens_per_turn_assumed: count,
    basis: schemas/* array */.YOg(schemas/* object */.Ikc({ signal: schemas/* string */.YjP(), count, turns_each: count, why: schemas/* string */.YjP() })),
    caveat: schemas/* string */.YjP(),
});
const findingSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['stale', 'undeclared', 'disagreement', 'weaker']).describe('`weaker` is a note and costs no points.'),
    path: schemas/* string */.YjP(),
    line,
    message: schemas/* string */.YjP(),
    fix: schemas/* string */.YjP(),
    introduced: schemas/* boolean */.zMY().optional().describe('Set in a comparison: true when the base did not have this finding.'),
});
const instructionsSchema = schemas/* object */.Ikc({
    root: schemas/* string */.YjP(),
    verdict: schemas/* enum */.k5n(['NO_MANIFEST', 'BLOCKED', 'READY_WITH_WARNINGS', 'READY']),
    manifests: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), commands: count })),
    checks: schemas/* array */.YOg(checkSchema),
    undeclared_ci_commands: schemas/* array */.YOg(schemas/* string */.YjP()),
    stale_commands: schemas/* array */.YOg(staleCommandSchema),
    manifest_disagreements: schemas/* array */.YOg(disagreementSchema),
    readiness: readinessSchema,
    token_cost: tokenCostSchema,
    findings: schemas/* array */.YOg(findingSchema),
    base_total: count.optional().describe("Set in a comparison: the base's points."),
});

// EXTERNAL MODULE: ./src/model/payload.ts
var payload = __webpack_require__(9831);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(4692);
// EXTERNAL MODULE: ./src/model/surface.ts
var surface = __webpack_require__(4626);
;// CONCATENATED MODULE: ./src/model/report.ts







// Fields may be added, never removed or retyped. In a sentence, text between backticks is a command or a path.
const level = schemas/* enum */.k5n(ladder/* LEVELS */.A_);
const markerId = schemas/* enum */.k5n(ladder/* MARKER_IDS */.SV);
const share = schemas/* number */.aig().min(0).max(1);
const steps = schemas/* record */.g1P(schemas/* enum */.k5n(ladder/* STEPS */.UT), level.nullable()).describe('Null where no marker of the step applies');
const hop = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().positive(),
    text: schemas/* string */.YjP(),
    source: schemas/* object */.Ikc({ repository: schemas/* string */.YjP(), commit: schemas/* string */.YjP(), path: schemas/* string */.YjP() })
        .optional()
        .describe('For a line in another repository: the file and the commit that was read'),
});
const evidence = schemas/* object */.Ikc({
    command: schemas/* string */.YjP().describe('Reproduces the fact when run from the repository root'),
    sample: schemas/* array */.YOg(schemas/* string */.YjP()).describe('"path" or "path:line"'),
    trace: schemas/* array */.YOg(hop).describe('One hop for each command, from the CI step to the line that names the tool'),
});
const report_area = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().describe('"." for the root area'),
    role: schemas/* enum */.k5n(ladder/* ROLES */.gg),
    source: schemas/* enum */.k5n(['manifest', 'inferred']),
    language: schemas/* string */.YjP().optional(),
    counted: schemas/* boolean */.zMY().describe("Whether it weighs on the repository's level"),
    goal: level,
    level,
    levelAtBest: level,
    steps,
    shareOfChange: share.describe('Normalised over the counted areas'),
    shareOfCode: share,
});
const marker = schemas/* object */.Ikc({
    id: markerId,
    area: schemas/* string */.YjP().optional().describe("The area's name; absent when repository-wide"),
    state: schemas/* enum */.k5n(ladder/* STATES */.xj),
    level,
    value: schemas/* number */.aig().nullable(),
    enforcedDays: schemas/* int */.Whr().nonnegative().nullable(),
    applies: schemas/* boolean */.zMY(),
    uncertain: schemas/* boolean */.zMY().describe('Configured, not seen enforced, and something unreadable could run it'),
    evidence,
    reason: schemas/* string */.YjP().optional().describe('Why it reads as it does; absent when a payload was scored'),
    cause: hop.optional().describe('The line that keeps an existing check from being enforced'),
    unknowns: schemas/* array */.YOg(hop).optional().describe('The lines that could not be followed and make it uncertain'),
    next: schemas/* string */.YjP().optional().describe('What would raise it; absent at L4'),
});
const finding = schemas/* object */.Ikc({
    area: schemas/* string */.YjP().describe("The area's name"),
    step: schemas/* enum */.k5n(ladder/* STEPS */.UT),
    markerId,
    title: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP().optional(),
    fix: schemas/* string */.YjP(),
    evidence,
    location: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* int */.Whr().positive() }).optional().describe('Where to start the fix'),
    unlockShare: share.describe('The share of change that the fix lifts by a level'),
});
const warning = schemas/* object */.Ikc({
    code: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().optional(),
    line: schemas/* int */.Whr().positive().optional(),
});
const adjustment = schemas/* object */.Ikc({ code: schemas/* enum */.k5n(['root-counts', 'single-package']), message: schemas/* string */.YjP() });
const planStep = schemas/* object */.Ikc({
    markerId,
    areas: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The areas' names"),
    fix: schemas/* string */.YjP(),
    levelAfter: level.describe("The repository's level with this step and those before it"),
    unlockShare: share.describe('The share of change that this step lifts by a level'),
    waitUntil: schemas/* string */.YjP().optional().describe('For L4: the date on which the 90 days are over'),
    mustHold: schemas/* string */.YjP().optional().describe('For L4: the value that must hold by then'),
});
const waiver = schemas/* object */.Ikc({
    marker: markerId,
    area: schemas/* string */.YjP().optional().describe('A path or a glob; absent when it covers every area'),
    reason: schemas/* string */.YjP(),
    until: schemas/* string */.YjP(),
});
const cause = hop.extend({
    deleted: schemas/* boolean */.zMY()
        .optional()
        .describe('The change removed this line, so its path and number are those of the base'),
    headLine: schemas/* int */.Whr().positive().optional().describe('For a deleted line: where it stood, in the file as it is now'),
});
const move = schemas/* object */.Ikc({
    markerId,
    area: schemas/* string */.YjP().optional().describe("The area's name; absent when repository-wide"),
    from: level,
    to: level,
    fromState: schemas/* enum */.k5n(ladder/* STATES */.xj),
    toState: schemas/* enum */.k5n(ladder/* STATES */.xj),
    causes: schemas/* array */.YOg(cause).describe('The lines of this change that did it'),
    summary: schemas/* string */.YjP().describe('Completes "This pull request …", without the area: "stops enforcing the tests"'),
    how: schemas/* string */.YjP().optional().describe('A clause on the first cause: "`package.json:6` now hides their failure"'),
    reason: schemas/* string */.YjP().optional().describe('Why the marker now reads as it does'),
    fix: schemas/* string */.YjP().optional(),
});
const comparison = schemas/* object */.Ikc({
    baseCommit: schemas/* string */.YjP(),
    baseLevel: level,
    baseLevelAtBest: level,
    baseAreaLevels: schemas/* record */.g1P(schemas/* string */.YjP(), level).describe("By the area's present path; an added area has none"),
    touchedAreas: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Paths'),
    areasAdded: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Paths'),
    areasRemoved: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Paths'),
    areasRenamed: schemas/* array */.YOg(schemas/* object */.Ikc({ from: schemas/* string */.YjP(), to: schemas/* string */.YjP() })),
    becameUnknown: schemas/* array */.YOg(move).describe('Drops behind a new step that cannot be followed. They fail nothing'),
    regressions: schemas/* array */.YOg(move),
    improvements: schemas/* array */.YOg(move),
});
const settingSource = schemas/* object */.Ikc({
    key: schemas/* string */.YjP().describe('As the settings file or the input spells it. A list has an entry for each source'),
    from: schemas/* enum */.k5n(['input', 'file', 'base', 'policy']).describe("`input` is also a flag; `base` is the base's file"),
    path: schemas/* string */.YjP().optional().describe('The file, or the address of the policy'),
    line: schemas/* int */.Whr().positive().optional(),
    commit: schemas/* string */.YjP().optional().describe('The commit that the policy was read at'),
    locked: schemas/* boolean */.zMY(),
});
const requiredCheck = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().positive().describe('Of the job, or of the job that calls its workflow'),
    name: schemas/* string */.YjP().describe('Its id, after those of the jobs that call it: "ci / test"'),
    required: schemas/* enum */.k5n(['yes', 'no', 'unknown']),
    reason: schemas/* string */.YjP(),
});
const reportSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    toolVersion: schemas/* string */.YjP(),
    methodVersion: schemas/* enum */.k5n(ladder/* METHOD_VERSIONS */.OM),
    headCommit: schemas/* string */.YjP(),
    collectedAt: schemas/* string */.YjP(),
    goal: level.describe('L3 when none was set'),
    goalSet: schemas/* boolean */.zMY(),
    level,
    levelAtBest: level.describe('The level with every uncertain marker enforced'),
    shareBlocked: share.describe('The share of change that lands in areas below L3'),
    owners: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('The handles in CODEOWNERS that own the most source lines'),
    inventory: payload/* inventorySchema */.i,
    steps,
    areas: schemas/* array */.YOg(report_area),
    markers: schemas/* array */.YOg(marker),
    findings: schemas/* array */.YOg(finding),
    plan: schemas/* array */.YOg(planStep).describe('The shortest list of treatments that reaches the goal'),
    adjustments: schemas/* array */.YOg(adjustment),
    waivers: schemas/* array */.YOg(waiver).describe('Those in force'),
    warnings: schemas/* array */.YOg(warning),
    gate: schemas/* object */.Ikc({
        passed: schemas/* boolean */.zMY(),
        failed: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The gates that failed, by their names in fail-on'),
        reasons: schemas/* array */.YOg(schemas/* string */.YjP()),
    }),
    settingSources: schemas/* array */.YOg(settingSource)
        .optional()
        .describe("Present with a policy, or when the base's settings judge"),
    comparison: comparison.optional().describe('Present when there is a base'),
    only: schemas/* array */.YOg(schemas/* enum */.k5n(settings/* SCORECARDS */.Ip))
        .optional()
        .describe('The scorecards that were asked for; absent for all. The levels are always present'),
    requiredChecks: schemas/* array */.YOg(requiredCheck)
        .optional()
        .describe('Whether branch rules require each enforcing job. Present with a token; it changes no level'),
    instructions: instructionsSchema.optional().describe('The instruction check, judged from the repository alone'),
    hygiene: hygiene/* hygieneSchema */.XA.optional().describe('The hygiene scorecard'),
    surface: surface/* surfaceSchema */.R3.optional().describe('The surface scorecard'),
});
function briefArea({ name, path, level, counted, shareOfChange }) {
    return { name, path, level, counted, shareOfChange };
}

;// CONCATENATED MODULE: ./src/trend/standing.ts




function standingOf(report) {
    const { collectedAt: now, headCommit: commit, level, levelAtBest, shareBlocked, steps } = report;
    const areas = report.areas.map(briefArea);
    const paths = new Map(areas.map(area => [area.name, area.path]));
    const markers = new Map();
    for (const marker of report.markers.filter(({ applies }) => applies))
        (0,collections/* remember */.kY)(markers, marker.id, () => new Map()).set(paths.get(marker.area), marker.level);
    return {
        point: { date: (0,time/* isoDate */._$)(Date.parse(now)), now, commit, level, levelAtBest, shareBlocked, steps, areas },
        levels: new Map([
            [undefined, level],
            ...areas.map(area => [area.path, area.level]),
        ]),
        markers,
    };
}
/** The markers that rose, or fell. For the repository, a move in any area that counts stands in for its own reading. */
function markerMoves(before, after, area, rose) {
    const counted = () => after.point.areas.filter(each => each.counted && before.levels.has(each.path)).map(each => each.path);
    const scopes = area === undefined ? [undefined, ...counted()] : [area];
    return ladder/* MARKER_IDS */.SV.flatMap(id => {
        const [earlier, later] = [before.markers.get(id), after.markers.get(id)];
        for (const scope of scopes) {
            const from = earlier?.get(scope) ?? earlier?.get(undefined);
            const to = later?.get(scope) ?? later?.get(undefined);
            if (from && to && from !== to && (0,ladder/* rankOf */.IQ)(to) > (0,ladder/* rankOf */.IQ)(from) === rose)
                return [{ id, from, to }];
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./src/trend/bisect.ts


/**
 * Halves the way until each change lies in one step. `area` is a path, or undefined for the repository.
 * A level that left and came back between two scored moments is not seen.
 */
async function findChanges(way, area, standingAt) {
    const [first, last] = [way[0], way.at(-1)];
    if (!first || !last)
        return [];
    const [before, after] = [await standingAt(first), await standingAt(last)];
    const [from, to] = [before.levels.get(area), after.levels.get(area)];
    if (from === to)
        return [];
    if (way.length > 2) {
        const middle = way.length >> 1;
        const earlier = await findChanges(way.slice(0, middle + 1), area, standingAt);
        return [...earlier, ...(await findChanges(way.slice(middle), area, standingAt))];
    }
    // An area that came or went did not change its level.
    if (!from || !to)
        return [];
    const commit = first.commit === last.commit ? null : last.commit;
    const markers = markerMoves(before, after, area, (0,ladder/* rankOf */.IQ)(to) > (0,ladder/* rankOf */.IQ)(from));
    return [
        {
            date: after.point.date,
            ...(area !== undefined && { area }),
            from,
            to,
            cause: commit ? 'commit' : 'time',
            commit,
            markers,
        },
    ];
}

;// CONCATENATED MODULE: ./src/trend/commit-order.ts
/**
 * First-parent commits, the tip first, with dates that agree with that order. A commit whose date is out of line takes
 * that of the next commit after it, by when it had landed. Otherwise one wrong, old date would stand for the whole year.
 */
function withOrderedDates(chain) {
    const believed = longestRun(chain.filter(commit => commit.committedAt > 0).reverse());
    let landedBy = Number.POSITIVE_INFINITY;
    return chain.map(commit => {
        if (!believed.has(commit))
            return { ...commit, committedAt: landedBy };
        landedBy = commit.committedAt;
        return commit;
    });
}
function longestRun(oldestFirst) {
    // For each length, the run that ends earliest. A sound date extends the longest, so the search starts there.
    const runs = [];
    for (const commit of oldestFirst) {
        const length = runs.findLastIndex(run => run.commit.committedAt <= commit.committedAt) + 1;
        runs[length] = { commit, before: runs[length - 1] };
    }
    const commits = new Set();
    for (let run = runs.at(-1); run; run = run.before)
        commits.add(run.commit);
    return commits;
}

// EXTERNAL MODULE: ./src/trend/moments.ts
var trend_moments = __webpack_require__(5690);
// EXTERNAL MODULE: ./src/scan/policy.ts + 3 modules
var policy = __webpack_require__(5860);
// EXTERNAL MODULE: ./src/scan/shared-ci.ts
var shared_ci = __webpack_require__(3593);
;// CONCATENATED MODULE: ./src/scan/trend.ts















/** The warnings of a scan that bear on a whole series. */
const KEPT_WARNINGS = new Set(['commits-after-now', 'commit-misdated', 'missing-blob']);
async function readTrend(git, options) {
    const { ref = 'HEAD', now, points = trend_moments/* DEFAULT_POINTS */.IH } = options;
    const tip = await git.resolve(ref);
    const timeline = await git.timeline(tip, { from: now - trend_moments/* YEAR_DAYS */.cG * time/* DAY_MS */.sO, to: now }, { skipLinesOf: file_classes/* isSkipped */.JR });
    const scorer = new Scorer(git, timeline, tip, options);
    const present = { commit: tip, now };
    // The present goes first, so that it walks the history exactly as a scan does.
    await scorer.standingAt(present);
    const chain = withOrderedDates(timeline.chain);
    const moments = [...(0,trend_moments/* pastMoments */.As)(chain, now, points), present];
    const standings = await (0,collections/* flatMapInOrder */.bX)(moments, async (moment) => [await scorer.standingAt(moment)]);
    const changes = [];
    for (const [index, last] of moments.entries()) {
        const [first, before, after] = [moments[index - 1], standings[index - 1], standings[index]];
        if (!first || !before || !after)
            continue;
        const way = (0,trend_moments/* momentsBetween */.MO)(chain, first, last);
        const lasting = [...after.levels.keys()].filter(area => before.levels.has(area));
        for (const area of options.areas ? lasting : [undefined])
            changes.push(...(await findChanges(way, area, scorer.standingAt)));
    }
    changes.sort((a, b) => (0,collections/* compareText */.n6)(a.date, b.date));
    return {
        schemaVersion: 1,
        toolVersion: version/* TOOL_VERSION */.w,
        points: standings.map(standing => standing.point),
        changes: await (0,collections/* flatMapInOrder */.bX)(changes, async (change) => [await withSubject(git, change)]),
        warnings: [...scorer.warnings.values()],
    };
}
async function withSubject(git, change) {
    if (change.commit === null)
        return change;
    const { message } = await git.commit(change.commit);
    return { ...change, subject: message.split('\n', 1)[0] };
}
/** Scores the levels alone, each moment once, and parses each version of a file once. */
class Scorer {
    git;
    timeline;
    tip;
    options;
    warnings = new Map();
    cache = new repo_files/* BlobCache */.k();
    standings = new Map();
    constructor(git, timeline, tip, options) {
        this.git = git;
        this.timeline = timeline;
        this.tip = tip;
        this.options = options;
    }
    standingAt = (moment) => (0,collections/* remember */.kY)(this.standings, `${moment.commit} ${moment.now}`, async () => standingOf(await this.report(moment)));
    async report(moment) {
        const { commit, now } = moment;
        this.options.onProgress?.(`Scoring ${(0,time/* isoDate */._$)(now)}`);
        const [tree, history] = await Promise.all([this.git.tree(commit), this.timeline.historyAt(commit, now)]);
        const files = new repo_files.Files(tree, this.cache);
        const settings = await this.settingsOf(files, moment);
        const repo = await (0,read_repository/* readRepository */.N)(files, Promise.resolve(history), now, settings, (0,shared_ci/* sharedCiReader */.d)(this.options.readRemote));
        const report = (0,score/* score */.f)(await (0,collect/* collectFacts */.M7)(repo), settings);
        for (const warning of report.warnings) {
            if (KEPT_WARNINGS.has(warning.code))
                (0,collections/* remember */.kY)(this.warnings, warning.code, () => warning);
        }
        return report;
    }
    async settingsOf(head, { commit, now }) {
        const { settings: given = {}, config, readRemote } = this.options;
        try {
            return (await (0,policy/* resolvePolicy */.n)({ head, config, given, readRemote })).settings;
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb) || commit === this.tip)
                throw error;
            const message = `The settings of ${commit.slice(0, 7)} (${(0,time/* isoDate */._$)(now)}) cannot be used, so every commit with this fault ` +
                `was scored without its settings file. ${error.message.replaceAll(/(?<!\s)[^\S\n]*\n\s*/g, ' ')}`;
            (0,collections/* remember */.kY)(this.warnings, error.message, () => ({ code: 'past-settings-unread', message }));
            return given;
        }
    }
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
