export const id = 7366;
export const ids = [7366];
export const modules = {

/***/ 79031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q5: () => (/* binding */ findGuards),
/* harmony export */   f3: () => (/* binding */ suitesOf),
/* harmony export */   g0: () => (/* binding */ guardsOf)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64065);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80724);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48579);







const kinds = ['test'];
const allTests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ project }) => {
    const files = project.census.files.filter(file => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsTests */ .S1)(file) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isBenchmark */ .mu)(file.path));
    return files.length > 0 ? [{ tie: 'own', files }] : [];
});
/** The tests of an area, or all of them. */
const suitesOf = (checks, area) => area ? checks.project.layout.testsOf(area) : allTests(checks);
/** A test tree that many areas share is searched only once. */
const runsOfTests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((tests) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .select */ .Lt)(checks, checks.reaching(kinds, tests), [tests], 'these tests')));
/** Whether a run passes over the area: it is excluded, or is not among the projects that the run builds. */
function passesOver(run, area) {
    const { paths, except = [], families = [] } = run.reach;
    const builds = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)(run) && paths.length > 1 && families.some(each => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOf */ .Mg)(each).kind === 'compiled');
    return (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .liesInAny */ .$P)(area.path, except) || (builds && !(0,_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceOf */ .vz)(area).some(({ path }) => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, path)));
}
/** The test runs that guard an area, on any trigger and before their path filters. */
async function guardsOf(checks, area) {
    const suites = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(suitesOf(checks, area), async ({ tie, files }) => [
        { tie, ...(await runsOfTests(checks)(files)) },
    ]);
    const own = suites.find(({ tie }) => tie === 'own');
    const isLeftOut = own !== undefined && checks.judge(own.taking, { kinds, area }).enforced.length === 0;
    const taking = suites.flatMap(({ tie, taking }) => tie !== 'nearby' ? taking : taking.filter(run => area && !isLeftOut && !passesOver(run, area)));
    return { taking: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(taking), refusing: suites[0]?.refusing ?? [] };
}
/** The runs that guard an area, or run any test. Those of its own tests come first. */
async function findGuards(checks, area) {
    const { taking, refusing } = await guardsOf(checks, area);
    return (0,_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .withRefusals */ ._E)(checks.judge(taking, { kinds, area }), refusing);
}


/***/ }),

/***/ 48579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   _E: () => (/* binding */ withRefusals),
/* harmony export */   bg: () => (/* binding */ findCovering)
/* harmony export */ });
/* harmony import */ var _commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17301);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64065);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69886);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80724);
/* harmony import */ var _setups_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95935);











/** Up to this many files, trying each is cheaper than listing what a run reaches. */
const FEW_FILES = 500;
const pathsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((list) => new Set(list.map(({ path }) => path)));
function* reachedIn({ project: { files } }, { reach }, list) {
    const wanted = pathsOf(list);
    const places = list.length > FEW_FILES
        ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(reach.paths.map(_support_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globBase */ .EI)).map(base => (files.exists(base) ? [base] : files.under(base)))
        : [wanted];
    for (const paths of places)
        for (const path of paths)
            if (wanted.has(path) && (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(reach, path))
                yield path;
}
/** Each run is asked about the first of `lists` that it reaches, and only until it selects a file. */
async function select(checks, runs, lists, subject) {
    const taking = [];
    const refusing = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .flatMapInOrder */ .bX)(runs, async (run) => {
        const selectors = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isInvocation */ .$o)(run) ? (await (0,_setups_js__WEBPACK_IMPORTED_MODULE_9__/* .setupOf */ .N)(checks, run)).selectors : [];
        const refused = selectors.length > 0 ? firstRefused(checks, run, selectors, lists) : undefined;
        if (refused === undefined)
            taking.push(run);
        if (refused === undefined || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isInvocation */ .$o)(run) || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .isEnforced */ .x5)(run))
            return [];
        const at = selectors.find(each => each.at && !each.admits(refused))?.at;
        if (!at)
            return [];
        const fix = `Have ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .place */ .ik)(at)} select ${subject}, or add a step that does.`;
        return [{ ...run, blocker: { cause: 'switched-off', at, reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .place */ .ik)(at)} leaves out ${subject}`, fix } }];
    });
    return { taking, refusing };
}
/** Undefined when the run selects a file. */
function firstRefused(checks, run, selectors, lists) {
    for (const list of lists) {
        let first;
        for (const path of reachedIn(checks, run, list)) {
            if ((0,_commands_catalogue_setup_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsAll */ ._f)(selectors, path))
                return undefined;
            first ??= path;
        }
        if (first)
            return first;
    }
    return undefined;
}
/** A run that cannot fail says more about what to mend than one that is about other files. */
const withRefusals = (found, refusing) => ({
    ...found,
    blocked: [...found.blocked, ...refusing],
});
const allSource = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ files }) => files.filter(_project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isSource */ .__));
/** Each proposed fix asks again, with checks of its own. */
const programAmong = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ areaOf }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((source) => source.filter(file => (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__/* .isProgramIn */ .e2)(areaOf(file.path)?.path ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl, file))));
/** The checks of these kinds that cover source of the area, or of any. */
async function findCovering(checks, kinds, area) {
    const { census, layout } = checks.project;
    const source = area ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .sourceOf */ .vz)(area) : allSource(census);
    // To lint its tests and settings alone, while the program is ignored, covers no area.
    const program = programAmong(layout)(source);
    const { taking, refusing } = await select(checks, checks.reaching(kinds, source), [program, source], 'this code');
    return withRefusals(checks.judge(taking, { kinds, area }), refusing);
}


/***/ }),

/***/ 29250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ hasLevels),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
const hasLevels = (report) => report.noLevels === undefined;
/** The commit that the scan compared with, if any. */
const baseOf = ({ comparison, noLevels }) => comparison?.baseCommit ?? noLevels?.baseCommit;


/***/ }),

/***/ 64785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ forgesOf),
/* harmony export */   t: () => (/* binding */ FORGES)
/* harmony export */ });
const FORGES = [
    {
        name: 'GitHub',
        ci: 'GitHub Actions',
        sign: '.github/workflows',
        ownersFiles: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
        usualOwnersFile: '.github/CODEOWNERS',
    },
    {
        name: 'GitLab',
        ci: 'GitLab CI',
        sign: '.gitlab-ci.yml',
        ownersFiles: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
        usualOwnersFile: '.gitlab/CODEOWNERS',
    },
    {
        name: 'Bitbucket',
        ci: 'Bitbucket Pipelines',
        sign: 'bitbucket-pipelines.yml',
        ownersFiles: ['.bitbucket/CODEOWNERS'],
        usualOwnersFile: '.bitbucket/CODEOWNERS',
    },
];
/** The forges whose own CI the tree uses. Without one, it could be on any. */
function forgesOf(files) {
    const [first, ...others] = FORGES.filter(({ sign }) => files.holds(sign));
    return first ? [first, ...others] : FORGES;
}


/***/ }),

/***/ 14321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gc: () => (/* binding */ ownersPath),
/* harmony export */   hC: () => (/* binding */ readOwners),
/* harmony export */   lK: () => (/* binding */ OWNERS_FILES),
/* harmony export */   r$: () => (/* binding */ ownersPattern)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _forges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64785);
/* harmony import */ var _path_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64116);





const OWNERS_FILES = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .FORGES */ .t.flatMap(forge => forge.ownersFiles));
const GITHUB_MAX_BYTES = 3 * 1024 * 1024;
const GITHUB_OWNER = /^(?:@[\w-]+(?:\/[\w.-]+)?|[^@]+@[^@]+)$/;
const GITLAB_SECTION = /^\^?\[([^\]]+)\](?:\[\d+\])?(?=\s|$)/;
/** The file that the repository's forge reads, or else where it would look. */
function ownersPath(files) {
    const forges = (0,_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .forgesOf */ .C)(files);
    return (files.firstIn(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, forges.flatMap(forge => forge.ownersFiles)) ?? forges[0].usualOwnersFile);
}
/** The pattern of a rule for a whole directory. */
const ownersPattern = (dir) => (dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? '*' : `/${dir.replace(/[ *?[\]\\]/g, '\\$&')}/`);
const readOwners = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(async (files) => {
    const expected = ownersPath(files);
    const path = files.firstIn(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, [expected, ...OWNERS_FILES]);
    const text = path && (await files.text(path));
    if (!path || !text?.trim())
        return undefined;
    if (path !== expected)
        return { path, ignoredBy: (0,_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .forgesOf */ .C)(files)[0], ruleFor: () => undefined };
    const lines = text.split('\n').map(line => line.trim());
    const hasGitlabSigns = files.exists('.gitlab-ci.yml') || lines.some(line => GITLAB_SECTION.test(line));
    // A scan asks about each file for the repository, for its area and for the main owners, and in two trees.
    const readAs = (rulesOf) => ({
        path,
        ruleFor: files.cache.get(rulesOf, text, () => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)(rulesOf(lines))),
    });
    if (path.startsWith('.bitbucket/'))
        return readAs(bitbucketRules);
    if (path.startsWith('.gitlab/') || (hasGitlabSigns && !path.startsWith('.github/')))
        return readAs(gitlabRules);
    if (Buffer.byteLength(text) < GITHUB_MAX_BYTES)
        return readAs(githubRules);
    const message = `GitHub ignores ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} because it is over 3 MB. Merge its rules with wildcards.`;
    files.warn({ code: 'unreadable-file', message, path });
    return { path, ruleFor: () => undefined };
});
const githubRules = (lines) => plainRules(lines, owner => GITHUB_OWNER.test(owner));
/** A group may say how its reviewers are picked, as in `@shop/web:random(2)`. */
const bitbucketRules = (lines) => plainRules(lines, owner => owner.includes('@'));
function plainRules(lines, isOwner) {
    const rules = new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: false });
    for (const [index, line] of lines.entries()) {
        const [pattern, ...owners] = wordsOf(line);
        // A line that cannot be read is skipped.
        if (!pattern || /^(?:!|\\#)|\*\*\*/.test(pattern) || !owners.every(isOwner))
            continue;
        addRule(rules, (0,_path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .segmentsOf */ .O)(unescaped(pattern)), { line: index + 1, pattern, owners });
    }
    return file => rules.lastMatch(file);
}
/** Each section has its own last match and its own exclusions, and the owners of all sections add up. */
function gitlabRules(lines) {
    const sections = new Map();
    let name = '';
    let defaults = [];
    for (const [index, line] of lines.entries()) {
        const header = GITLAB_SECTION.exec(line);
        const words = wordsOf(line.slice(header?.[0].length));
        const named = words.slice(header ? 0 : 1).filter(word => word.includes('@'));
        const [pattern] = words;
        if (header) {
            name = header[1]?.toLowerCase() ?? '';
            defaults = named;
        }
        else if (pattern) {
            const { rules, exclusions } = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(sections, name, () => ({
                rules: new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: true }),
                exclusions: new _path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .PathRules */ .z({ ranges: true }),
            }));
            // An escaped bracket, as in `\[id\]`, opens no range.
            const path = unescaped(pattern.replace(/^!/, '').replaceAll('\\[', '[[]'));
            const rule = { line: index + 1, pattern, owners: named.length > 0 ? named : defaults };
            addRule(pattern.startsWith('!') ? exclusions : rules, (0,_path_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .segmentsOf */ .O)(path.startsWith('/') ? path : `**/${path}`), rule);
        }
    }
    return file => {
        const matches = [...sections.values()]
            .map(({ rules, exclusions }) => (exclusions.lastMatch(file) ? undefined : rules.lastMatch(file)))
            .filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9);
        const deciding = matches.findLast(rule => rule.owners.length > 0) ?? matches.at(-1);
        return deciding && { ...deciding, owners: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(matches.flatMap(rule => rule.owners)).sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6) };
    };
}
/** A pattern also covers all that lies below what it names, but `docs/*` stops at the directory's own files. */
function addRule(rules, segments, rule) {
    const isDirectory = rule.pattern.endsWith('/');
    if (!isDirectory)
        rules.add(segments, rule);
    if (isDirectory || segments.at(-1) !== '*')
        rules.add([...segments, '**', '*'], rule);
}
/** A backslash keeps a space inside a word, and a word that starts with `#` begins a comment. */
function wordsOf(line) {
    const words = line
        .split(/(?<![\\\s])\s+/)
        .map(word => word.trim())
        .filter(Boolean);
    const comment = words.findIndex(word => word.startsWith('#'));
    return comment < 0 ? words : words.slice(0, comment);
}
const unescaped = (pattern) => pattern.replace(/\\(.)/g, '$1');


/***/ }),

/***/ 56534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ aimOf),
/* harmony export */   C1: () => (/* binding */ levelName),
/* harmony export */   ER: () => (/* binding */ waiverSentence),
/* harmony export */   ET: () => (/* binding */ otherWarnings),
/* harmony export */   Ee: () => (/* binding */ showsLevels),
/* harmony export */   G0: () => (/* binding */ enforcedText),
/* harmony export */   GH: () => (/* binding */ isAboutWaiver),
/* harmony export */   GO: () => (/* binding */ isRefusedAcceptance),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   Ph: () => (/* binding */ isAboutGate),
/* harmony export */   SV: () => (/* binding */ shiftClause),
/* harmony export */   VB: () => (/* binding */ rankAreas),
/* harmony export */   Xh: () => (/* binding */ touchedAreas),
/* harmony export */   Xs: () => (/* binding */ isByLines),
/* harmony export */   Yg: () => (/* binding */ areaLabel),
/* harmony export */   dD: () => (/* binding */ waiverSubject),
/* harmony export */   f_: () => (/* binding */ isLoosening),
/* harmony export */   iX: () => (/* binding */ blockedSentence),
/* harmony export */   it: () => (/* binding */ holdsBack),
/* harmony export */   kZ: () => (/* binding */ commandTitle),
/* harmony export */   kc: () => (/* binding */ atBestNote),
/* harmony export */   l2: () => (/* binding */ wholeOf),
/* harmony export */   ok: () => (/* binding */ restSentence),
/* harmony export */   qY: () => (/* binding */ measures),
/* harmony export */   rG: () => (/* binding */ goalClause),
/* harmony export */   u: () => (/* binding */ stepName),
/* harmony export */   v0: () => (/* binding */ failsLevelGate),
/* harmony export */   vX: () => (/* binding */ samplesSentence),
/* harmony export */   w6: () => (/* binding */ warningSentence),
/* harmony export */   xM: () => (/* binding */ noLevelsSentences),
/* harmony export */   y8: () => (/* binding */ commitsClause),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zF: () => (/* binding */ markerStatus)
/* harmony export */ });
/* harmony import */ var _levels_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93599);
/* harmony import */ var _levels_markers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52859);
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29250);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);








// What every format says, and in which order. In a sentence, repository text stands between backticks.
const MAX_NAMES = 3;
const stepName = (step) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .capitalised */ .Iu)(step);
const levelName = ({ level }) => `${level} ${_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVEL_NAMES */ .y9[level]}`;
/** Follows a level that its uncertain markers could raise. */
const atBestNote = ({ level, levelAtBest }) => levelAtBest === level ? '' : ` (${levelAtBest} at best)`;
const failsLevelGate = ({ gate }) => gate.failed.some(name => name !== 'drift');
/** Levels that were not asked for still show when one of their gates failed, accepted or not. */
const showsLevels = (report) => (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLevels */ .Q)(report) &&
    ((report.only?.includes('levels') ?? true) ||
        [...report.gate.failed, ...(report.gate.acceptable ?? [])].some(name => name !== 'drift'));
const noLevelsSentences = ({ noLevels }) => noLevels ? [`The levels were not measured. ${noLevels.reason} ${noLevels.remedy}`] : [];
/** "Commit abc against def". `mark` sets off each id. */
function commitsClause(report, mark = String) {
    const base = (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .b)(report);
    if (report.headCommit === undefined)
        return 'The files on disk';
    return `Commit ${mark((0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(report.headCommit))}${base ? ` against ${mark((0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(base))}` : ''}`;
}
const areaLabel = ({ path }) => (path === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? 'root' : path);
/** Never rounds to none or to all. */
function shareText(share) {
    if (share > 0 && share < 0.005)
        return '<1%';
    return share < 1 && share >= 0.995 ? '>99%' : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .percent */ .KN)(share);
}
const enforcedText = ({ enforced, of }) => `${enforced} of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(of, 'marker')} enforced`;
const shiftClause = (difference) => difference === 0 ? undefined : `${difference > 0 ? 'up' : 'down'} ${Math.abs(difference)} from the base`;
const holdsBack = (area, step) => area.steps[step] === area.level && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .isBelow */ .Yw)(area.level, area.goal);
/** Never "and 1 more", which is no shorter than the name. */
const someOf = (names) => names.length > MAX_NAMES + 1 ? (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listOfFirst */ .Ag)(MAX_NAMES, names) : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(names);
/** How the level stands to the goal, as the end of a sentence that names the level. */
function goalClause({ level, levelAtBest, goal, goalSet }) {
    const theGoal = goalSet ? `the goal of ${goal}` : `the default goal of ${goal}`;
    if (!(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .isBelow */ .Yw)(level, goal))
        return `which ${level === goal ? 'meets' : 'exceeds'} ${theGoal}`;
    const atBest = levelAtBest === level ? '' : ` (${levelAtBest} if its uncertain markers are enforced)`;
    return `below ${theGoal}${atBest}`;
}
/** What the fixes are for. Once the repository has reached its goal, only areas can lag. */
const aimOf = ({ level, goal, areas }) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .isBelow */ .Yw)(level, goal) || areas.length < 2 ? goal : "each area's goal";
const isByLines = ({ warnings }) => warnings.some(warning => warning.code === 'no-recent-change');
/** What an area has a share of. */
const wholeOf = (report) => (isByLines(report) ? 'the code' : 'recent change');
function blockedSentence(report) {
    const { shareBlocked, areas } = report;
    if (areas.length < 2 || shareBlocked === 0)
        return undefined;
    return `${shareText(shareBlocked)} of ${wholeOf(report)} ${isByLines(report) ? 'lies' : 'lands'} in areas below L3.`;
}
/** Stands in for all the samples. Empty without one. */
function samplesSentence(areas) {
    const paths = areas.filter(area => area.sample).map(area => area.path);
    const [first] = paths.sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6);
    if (first === undefined)
        return '';
    return paths.length > 1
        ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(paths.length, 'sample')} do not count, such as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(first)}.`
        : `The sample ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(first)} does not count.`;
}
function touchedAreas({ areas, comparison }, changedPaths = []) {
    const byPath = new Map(areas.map(area => [area.path, area]));
    const owners = comparison?.touchedAreas ?? changedPaths.map(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path)).find(dir => byPath.has(dir)));
    return new Set(owners.flatMap(dir => (dir === undefined ? [] : (byPath.get(dir) ?? []))));
}
/** Touched areas first, then by their share of the change. */
const rankAreas = ({ areas }, touched = new Set()) => areas.toSorted((a, b) => Number(touched.has(b)) - Number(touched.has(a)) ||
    b.shareOfChange - a.shareOfChange ||
    Number(b.counted) - Number(a.counted) ||
    (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path));
/** Stands in for the rows that a table leaves out. */
function restSentence(report, rest) {
    const byLevel = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rest, area => area.level);
    const tally = _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_.flatMap(level => (byLevel.has(level) ? [`${byLevel.get(level)?.length} at ${level}`] : []));
    const share = shareText((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(rest, area => area.shareOfChange));
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(rest.length, 'more area')}, with ${share} of ${isByLines(report) ? 'the code' : 'the change'}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(tally)}.`;
}
function warningSentence({ message, path, line }) {
    return path === undefined || (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_7__/* .partsOf */ .CI)(message).some(part => part.code?.startsWith(path))
        ? message
        : `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)({ path, line })}: ${message}`;
}
const isLoosening = (warning) => warning.code === 'policy-loosened';
const isAboutWaiver = (warning) => warning.code.startsWith('waiver-');
const isRefusedAcceptance = (warning) => warning.code === 'not-accepted';
const ABOUT_THE_GATE = ['regression-unconfirmed', 'settings-pending', 'base-policy-unread', 'misnamed-settings'];
/** A pass means less than it seems, so the warning stands in the first lines. */
const isAboutGate = (warning) => ABOUT_THE_GATE.includes(warning.code);
/** The warnings that have no section of their own. */
const otherWarnings = ({ warnings }) => warnings.filter(warning => !isLoosening(warning) && !isAboutWaiver(warning));
const waiverSubject = ({ marker, area }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(marker)}${area ? ` in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(area)}` : ''}`;
const waiverSentence = (waiver) => `${waiverSubject(waiver)} is waived until ${waiver.until}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(waiver.reason)}.`;
/** A sentence for the marker's value and one for its age, where it has them. */
function measures({ id, value, enforcedDays, note }) {
    const { describes, unit } = (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .markerById */ .z)(id);
    return [
        ...(value === null ? [] : [`${describes.value.replace(/\.$/, '')}: ${(0,_levels_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .formatValue */ .Fl)(value, unit)}.`]),
        ...(enforcedDays === null ? [] : [`Enforced for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(enforcedDays, 'day')}.`]),
        ...(note ? ['No commit of those days credits an agent, so the count holds no level back.'] : []),
    ];
}
function markerStatus({ state, applies, uncertain, note }) {
    if (!applies)
        return 'does not apply';
    return `${uncertain ? 'uncertain' : state}${note ? `, ${note}` : ''}`;
}
/** The title of the evidence command, which claims no more than the command prints. */
const commandTitle = ({ evidence }) => evidence.printsValue ? 'Reproduce the value' : 'See the evidence';


/***/ }),

/***/ 97135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ runnerConfigAt)
/* harmony export */ });
/* unused harmony export RUNNER_CONFIGS */
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82714);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



const RUNNER_CONFIGS = _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .I.flatMap(({ retries = [], families }) => retries.map(rule => ({ ...rule, family: families?.[0] })));
const configNamed = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)(name => RUNNER_CONFIGS.find(config => config.name.test(name)));
const runnerConfigAt = (path) => configNamed((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path));


/***/ })

};
