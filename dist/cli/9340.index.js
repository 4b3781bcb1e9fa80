export const id = 9340;
export const ids = [9340];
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

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   _K: () => (/* binding */ isDrift),
/* harmony export */   f5: () => (/* binding */ driftClause),
/* harmony export */   qK: () => (/* binding */ findingsAtStake),
/* harmony export */   yo: () => (/* binding */ introducedFindings)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _any_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29250);


const isDrift = ({ kind }) => kind !== 'weaker';
/** What a run answers for: what the change introduced, or all without a base. Nothing drifts from no command. */
function findingsAtStake(report) {
    const [{ instructions }, base] = [report, (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report)];
    if (!instructions || instructions.manifests.length === 0)
        return [];
    if (!base && instructions.checks.length === 0)
        return [];
    return instructions.findings.filter(({ introduced }) => !base || introduced);
}
const introducedFindings = (report) => (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? findingsAtStake(report) : [];
/** What fails the `drift` gate. */
const driftOf = (report) => findingsAtStake(report).filter(isDrift);
/** Completes "This change …", or "The repository …" when there is no base. */
function driftClause(report) {
    const [first, ...rest] = driftOf(report);
    const more = rest.length > 0 ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest.length, 'more finding')})` : '';
    return first && `${(0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? 'introduces' : 'has'} drift in the agent instructions, at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(first)}${more}`;
}


/***/ }),

/***/ 925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ linesHidingChecks)
/* harmony export */ });
const CHECKS = ['verify.tests', 'verify.static-checks'];
/** The lines that hide the checks of the repository or of a touched area that counts, so that a change to those would go unseen. */
function linesHidingChecks({ markers, areas, comparison }) {
    const paths = new Set(comparison?.touchedAreas);
    const touched = new Set(areas.filter(({ path, counted }) => counted && paths.has(path)).map(({ name }) => name));
    return markers
        .filter(({ id, applies, uncertain }) => CHECKS.includes(id) && applies && uncertain)
        .filter(({ area }) => area === undefined || touched.has(area))
        .flatMap(({ unknowns = [] }) => unknowns);
}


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
