export const id = 3599;
export const ids = [3599,105];
export const modules = {

/***/ 82597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ untestedDependents),
/* harmony export */   hO: () => (/* binding */ withDependents),
/* harmony export */   y0: () => (/* binding */ MAX_UNTESTED)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79031);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48579);




/** More than these would be named nowhere. */
const MAX_UNTESTED = 4;
const areasByFamily = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ areas }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(areas.filter(({ role }) => role === 'code'), ({ families }) => families[0]));
/** Without a manifest to say, an area may need any other of its language. */
function dependenciesOf(layout, area) {
    if (!layout.neededBy(area))
        return areasByFamily(layout).get(area.families[0]) ?? [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .closureOf */ .TQ)([area], each => layout.neededBy(each) ?? []);
}
const directDependents = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((layout) => {
    const edges = layout.areas.flatMap(area => (layout.neededBy(area) ?? []).map(needed => ({ area, needed })));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(edges, ({ needed }) => needed);
});
/** These areas, and all that depend on them or may. */
function withDependents(layout, areas) {
    const unread = layout.areas.filter(area => !layout.neededBy(area));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .closureOf */ .TQ)(areas, area => [
        ...(directDependents(layout).get(area) ?? []).map(edge => edge.area),
        ...unread.filter(other => area.role === 'code' && other.families[0] === area.families[0]),
    ]);
}
const isTypeTest = ({ path }) => path.includes('.test-d.');
/** A package of type tests is run by its type check. */
async function runsOfTests(checks, area) {
    const guards = await (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .findGuards */ .Q5)(checks, area);
    const isAboutTypes = (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .suitesOf */ .f3)(checks, area).every(({ files }) => files.some(isTypeTest) && files.every(file => isTypeTest(file) || !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTestName */ .iM)(file.path)));
    return isAboutTypes && guards.enforced.length === 0 ? (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .findCovering */ .bg)(checks, ['typecheck'], area) : guards;
}
/** For each area, the first few that depend on it, directly or not, and whose tests a change to it need not pass. */
const untestedDependents = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async (checks) => {
    const { layout } = checks.project;
    const found = new Map();
    for (const area of layout.areas) {
        if (area.isSample || area.role === 'docs' || (0,_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .suitesOf */ .f3)(checks, area).length === 0)
            continue;
        const { enforced, unknown } = await runsOfTests(checks, area);
        const forOthers = enforced.filter(run => run.withDependents !== false);
        if (forOthers.some(run => run.filters.length === 0))
            continue;
        for (const needed of dependenciesOf(layout, area)) {
            const untested = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(found, needed, () => []);
            if (needed === area || untested.length >= MAX_UNTESTED)
                continue;
            const started = checks.judge(forOthers, { kinds: ['test'], area: needed });
            if (started.enforced.length === 0)
                untested.push({ area, run: started.blocked[0] ?? enforced[0], unknown });
        }
    }
    return found;
});


/***/ }),

/***/ 18871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ findIdle)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);



const idleOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(({ runs, missing }) => {
    const steps = [...runs.filter(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isInvocation */ .$o)(run) && run.reach.paths.length === 0), ...missing];
    const all = steps.filter(step => step.blocker?.cause !== 'trigger');
    const keyed = all.flatMap(step => ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissing */ .b2)(step) ? step.meantFor : (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .possibleKinds */ .zv)(step)).map(kind => ({ step, kind })));
    return {
        byKind: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(keyed, ({ kind }) => kind),
        byPlace: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(keyed, ({ step, kind }) => `${kind} ${step.cwd}`),
    };
});
/** The nearest such step that runs in the area or above it. */
function findIdle(checks, kinds, area) {
    const { byKind, byPlace } = idleOf(checks);
    const lists = area
        ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)(area.path).flatMap(dir => kinds.map(kind => byPlace.get(`${kind} ${dir}`)))
        : kinds.map(kind => byKind.get(kind));
    const step = lists.find(Boolean)?.[0]?.step;
    if (!step)
        return undefined;
    const { emptiedBy } = step.reach;
    const reason = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissing */ .b2)(step) ? step.reason : (emptiedBy?.reason ?? 'it selects no file');
    return { step, reason, at: emptiedBy?.at ?? step.trace.at(-1) };
}


/***/ }),

/***/ 35935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ configsOf),
/* harmony export */   o: () => (/* binding */ configuredTools)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82714);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76708);






const lineIn = (node, ...keys) => node.get(...keys).exists ? node.get(...keys).line : undefined;
const SHARED_FILES = [
    {
        key: 'pyproject',
        named: name => name === 'pyproject.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, 'tool', word)),
    },
    {
        key: 'ini',
        named: name => name === 'setup.cfg' || name === 'tox.ini',
        open: (files, path) => files.ini(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'packageKey',
        named: name => name === 'package.json',
        open: (files, path) => files.json(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'cargo',
        named: name => name === 'Cargo.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, ...word.split('.'))),
    },
    {
        key: 'maven',
        named: name => name === 'pom.xml',
        async open(files, path) {
            const artifacts = artifactsIn(await files.xml(path));
            return word => artifacts.find(artifact => artifact.text === word)?.line;
        },
    },
    {
        key: 'gradle',
        named: name => /\.gradle(\.kts)?$/.test(name),
        async open(files, path) {
            const lines = (await files.lines(path)).map(pluginWords);
            return word => lines.findIndex(words => words.includes(word)) + 1 || undefined;
        },
    },
];
function artifactsIn(node) {
    return node.entries().flatMap(([key, child]) => (key === 'artifactId' ? [child] : child.items().flatMap(artifactsIn)));
}
/** The words of a line that applies a plugin, or is nothing but a core plugin's name. */
function pluginWords(line) {
    const code = (line.split('//')[0] ?? '').trim();
    return /^(plugins\b|id\b|alias\b|apply\b|`?\w+`?$)/.test(code) ? code.toLowerCase().split(/\W+/) : [];
}
const counts = (files, path) => files.has(path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeepInTests */ .Zm)(path);
function configAt(tool, path, line) {
    const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
    return { tool, path, line, dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(dir) === '.config' ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(dir) : dir };
}
async function ownFiles(files) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.files).map(pattern => ({ tool, pattern })));
    const prefixOf = (pattern) => pattern.split(/[*?[{]/)[0] ?? '';
    const prefixes = rules.filter(rule => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(rule.pattern)).map(rule => prefixOf(rule.pattern));
    const candidates = files.namedLike(name => prefixes.some(prefix => name.startsWith(prefix)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(rules, ({ tool, pattern }) => {
        const paths = (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern)
            ? candidates.filter(path => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(path), pattern))
            : files.named(pattern);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => counts(files, path) && (await files.hasText(path)) ? [configAt(tool, path, 1)] : []);
    });
}
function sharedFiles(files, { key, named, open }) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.[key]).map(word => ({ tool, word })));
    const paths = files.namedLike(named).filter(path => counts(files, path));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => {
        const lineOf = await open(files, path);
        return rules.flatMap(({ tool, word }) => {
            const line = lineOf(word);
            return line ? [configAt(tool, path, line)] : [];
        });
    });
}
/** Every file that configures a tool, once for each tool, sorted by path. */
const configuredTools = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async ({ files, census }) => {
    const found = await Promise.all([ownFiles(files), ...SHARED_FILES.map(shared => sharedFiles(files, shared))]);
    const own = found.flat().filter(({ dir }) => !census.isExcluded(dir));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(own, ({ tool, path }) => `${tool.id} ${path}`).sort((a, b) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path));
});
const configsOf = async (project, id) => (await configuredTools(project)).filter(({ tool }) => tool.id === id);


/***/ }),

/***/ 93599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ formatValue),
/* harmony export */   cp: () => (/* binding */ adviceFor),
/* harmony export */   d9: () => (/* binding */ describeThreshold)
/* harmony export */ });
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _markers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52859);
/* harmony import */ var _scoring_marker_level_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68696);




/** What would raise a marker that is below L4. */
function adviceFor(fact, facts) {
    if (fact.state === 'enforced')
        return whatL4WaitsFor(fact, facts);
    if ((0,_scoring_marker_level_js__WEBPACK_IMPORTED_MODULE_2__/* .isUncertain */ .cp)(fact)) {
        if (!fact.unknowns?.length)
            return `Find out whether it is already enforced. ${fact.doubt}`;
        const places = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(fact.unknowns.slice(0, 3).map(_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik), 'or');
        return `Find out whether ${places} already runs it: that could not be followed from this repository.`;
    }
    return fact.fix ?? (0,_markers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .markerById */ .z)(fact.id).generalFix;
}
function formatValue(value, unit) {
    if (unit === 'share')
        return `${Number((value * 100).toFixed(2))}%`;
    return unit === 'count' ? String(value) : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(value, unit === 'days' ? 'day' : 'line');
}
function whatL4WaitsFor(fact, facts) {
    const proof = (0,_scoring_marker_level_js__WEBPACK_IMPORTED_MODULE_2__/* .proofOf */ .oX)(fact.id, facts);
    const days = (0,_scoring_marker_level_js__WEBPACK_IMPORTED_MODULE_2__/* .daysToWait */ .AK)(fact, proof);
    const waits = [
        ...(days === 0 ? [] : [waitForAge(days, Date.parse(facts.meta.collectedAt))]),
        ...((0,_scoring_marker_level_js__WEBPACK_IMPORTED_MODULE_2__/* .meetsThreshold */ .M0)(fact, proof) ? [] : [waitForValue(fact, proof)]),
    ];
    return `L4 waits for ${waits.join(', and for ')}.`;
}
function waitForAge(days, now) {
    const when = days === null ? 'its start could not be dated' : `${days} to go, until ${(0,_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .isoDate */ ._$)(now + days * _support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY_MS */ .sO)}`;
    return `${_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .WINDOW_DAYS */ .F4} days of enforcement (${when})`;
}
/** "at least 50%". Undefined where L4 asks for no value. */
function describeThreshold(id, { atLeast, atMost }) {
    const { unit } = (0,_markers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .markerById */ .z)(id);
    if (atLeast !== undefined)
        return `at least ${formatValue(atLeast, unit)}`;
    if (atMost === undefined)
        return undefined;
    return atMost === 0 ? '0' : `at most ${formatValue(atMost, unit)}`;
}
function waitForValue({ id, value }, proof) {
    const { unit, describes } = (0,_markers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .markerById */ .z)(id);
    const bound = describeThreshold(id, proof);
    const now = typeof value === 'number' ? `now ${formatValue(value, unit)}` : `nothing to measure in ${_support_time_js__WEBPACK_IMPORTED_MODULE_3__/* .WINDOW_DAYS */ .F4} days`;
    return `a value of ${bound} (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .asClause */ .eI)(describes.value)}: ${now})`;
}


/***/ }),

/***/ 35912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ docsChecks),
/* harmony export */   n: () => (/* binding */ areaDocs)
/* harmony export */ });
/* harmony import */ var _checks_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80724);
/* harmony import */ var _commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35935);
/* harmony import */ var _project_readmes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47118);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);
/* harmony import */ var _code_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53442);
/* harmony import */ var _enforcement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89533);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79058);









const areaDocs = {
    id: 'understand.area-docs',
    name: 'Area docs',
    titles: {
        absent: 'There is no README',
        exists: 'Nothing checks the docs',
        enforced: 'The docs check is new, or the README lags behind the code',
    },
    describes: {
        value: "Days from the last change of the area's README to the last change of its code",
        exists: 'The area has a README',
        enforced: 'A link check, a Markdown linter or a docs build that reaches the area can fail a pull request',
        proven: 'It has done so for 90 days, and the README lags the code by at most 90 days',
    },
    unit: 'days',
    proof: { age: 'enforcedDays', atMost: 90 },
    generalFix: 'Give each area a `README.md` that says what its code is for, and check the links of the docs on every pull request.',
    async read(repo, area) {
        const dir = area?.path ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl;
        const readme = await readmeIn(repo.files, dir);
        if (!readme) {
            const reason = `${dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? 'The repository root' : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(dir)} has no README with text in it.`;
            const evidence = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .listFiles */ .CS)([`:(icase)${(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(dir, 'README*')}`]));
            return { state: 'absent', evidence, reason };
        }
        const checks = docsChecks(repo, area, readme);
        const notRun = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(readme)} exists, but no link check, Markdown linter or docs build in CI reaches it.`;
        const reading = (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_7__/* .readEnforcement */ .Ng)(checks, { samples: [readme], configs: [readme], notRun });
        return {
            ...reading,
            value: { docs: [(await repo.files.follow(readme)) ?? readme], codeChangedAt: (0,_code_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .codeChangedAt */ .J)(repo, area) },
            age: [(0,_enforcement_js__WEBPACK_IMPORTED_MODULE_7__/* .ciFilesOf */ .JU)(checks.enforced), [readme], await configsOf(repo, checks.enforced)],
        };
    },
};
const readmeIn = (files, dir) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .findAsync */ .Ay)((0,_project_readmes_js__WEBPACK_IMPORTED_MODULE_2__/* .readmesIn */ .p)(files, dir), path => files.hasText(path));
/** A docs job may start on a change to the README alone. An API docs build speaks only for its own language. */
function docsChecks(repo, area, readme) {
    if (!area || area.path === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl)
        return repo.checks.find({ kinds: ['docs'] });
    const where = ({ reach }) => reach.families?.some(each => area.families.includes(each)) ?? true;
    const query = { kinds: ['docs'], files: [{ path: readme }, ...area.files], where };
    const onCode = repo.checks.find({ ...query, area });
    const onReadme = repo.checks.find(query).enforced.filter(run => (0,_checks_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .startsOn */ .XH)(run, readme));
    return { ...onCode, enforced: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...onCode.enforced, ...onReadme]) };
}
const configsByPlace = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(async (repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(await (0,_commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_1__/* .configuredTools */ .o)(repo), ({ tool, dir }) => `${tool.id} ${dir}`));
/** None when one of the checks runs without a configuration: then its CI file alone dates it. */
async function configsOf(repo, checks) {
    const byPlace = await configsByPlace(repo);
    const configs = checks.map(({ tool, cwd, configs = [] }) => [
        ...configs,
        ...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(cwd).flatMap(dir => byPlace.get(`${tool} ${dir}`)?.map(config => config.path) ?? []),
    ]);
    return configs.every(paths => paths.length > 0) ? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(configs.flat()) : [];
}


/***/ }),

/***/ 53442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ codeChangedAt),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);


const isCode = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)(path => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isSourceFile */ .c8)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixture */ .AQ)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isHidden */ .dK)(path));
const newestChanges = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ activity, census, layout }) => {
    const newest = new Map();
    for (const { commit, paths } of activity.commits) {
        for (const path of paths.filter(isCode)) {
            const area = layout.areaOf(path);
            // In a test tree, the tests are the code that its documents describe.
            const scopes = !census.isTest(path) ? [area, undefined] : area?.role === 'tests' ? [area] : [];
            for (const scope of scopes) {
                if (commit.committedAt > (newest.get(scope)?.at ?? 0))
                    newest.set(scope, { at: commit.committedAt, commit: commit.id });
            }
        }
    }
    return newest;
});
/** When source other than tests last changed, within the window. */
const codeChangedAt = (repo, area) => newestChanges(repo).get(area);


/***/ }),

/***/ 89533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ ciFilesOf),
/* harmony export */   Ng: () => (/* binding */ readEnforcement),
/* harmony export */   cn: () => (/* binding */ unknownLines)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79058);





const MAX_UNKNOWNS = 5;
/** The reading of a practice that exists: enforced when one of `checks` is, and otherwise why not. */
function readEnforcement({ enforced, blocked, unknown, unread }, practice) {
    const [check] = enforced;
    if (check) {
        const ciFiles = ciFilesOf(enforced);
        const configs = practice.configs ?? [];
        const assumed = check.job?.triggerUnchecked
            ? ` Its ${check.job.provider} trigger is set outside the repository and could not be checked.`
            : '';
        return {
            state: 'enforced',
            age: configs.length ? [ciFiles, configs] : [ciFiles],
            evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .showLines */ .P6)(endsOf(check)), [...endsOf(check), ...practice.samples], check.trace),
            reason: `${runsAt(check)}, and its failure fails a pull request.${assumed}`,
        };
    }
    const [nearest] = blocked;
    const [doubt] = unknown;
    const paths = practice.samples.map(sample => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(typeof sample === 'string' ? sample : sample.path));
    const idle = nearest ? undefined : practice.idle;
    const shown = nearest ?? doubt ?? idle?.step;
    const notRun = idle ? `${runsAt(idle.step)}, but it checks nothing: ${idle.reason}.` : practice.notRun;
    const cause = nearest?.blocker?.at ?? idle?.at;
    const notEnforced = nearest?.blocker ? `${runsAt(nearest)}, but ${nearest.blocker.reason}.` : notRun;
    const mayRun = doubt ? ` ${mention(doubt)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(lastHop(doubt))} could run it, but ${doubt.reason}.` : '';
    const [lost] = nearest || doubt ? [] : unread;
    const notRead = lost ? ` What ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(lastHop(lost))} runs was not counted, as ${lost.reason}.` : '';
    return {
        state: 'exists',
        evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceOf */ .X1)(cause ? (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .showLines */ .P6)([cause]) : (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .listFiles */ .CS)(paths), [cause, ...practice.samples].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9), shown?.trace),
        reason: notEnforced + mayRun + notRead,
        fix: nearest?.blocker?.fix ?? (idle?.at && `Correct ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(idle.at)}, so that the step checks this code.`),
        cause,
        causeKind: nearest?.blocker?.cause,
        unknowns: unknownLines(unknown),
    };
}
/** The files in which these checks' traces begin. */
const ciFilesOf = (checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(checks.flatMap(({ trace }) => trace[0]?.path ?? []));
const unknownLines = (unknown) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(unknown.map(step => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .callingLine */ .xu)(step.trace) ?? lastHop(step)), _support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik).slice(0, MAX_UNKNOWNS);
/** "`npm test` runs `vitest run` at `ci.yml:14`". */
function runsAt(check) {
    const [step = lastHop(check)] = check.trace;
    const tool = mention(check);
    const viaStep = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(step.text);
    return check.trace.length > 1 && viaStep !== tool
        ? `${viaStep} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(step)} runs ${tool}`
        : `${tool} runs at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(step)}`;
}
const mention = ({ words }) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)(words)));
const lastHop = ({ trace, cwd }) => trace.at(-1) ?? { path: cwd, line: 1, text: '' };
const endsOf = (check) => [check.trace[0], lastHop(check)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);


/***/ }),

/***/ 23185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ linesCommand),
/* harmony export */   t7: () => (/* binding */ stateCommand),
/* harmony export */   t9: () => (/* binding */ daysCommand)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46860);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30744);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74181);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _enforcement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89533);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79058);








// Each command names its commits and its clock, so it prints the same on any day, whatever is checked out.
/** Where nothing else is to show, what CI lacks is seen in its files. */
const ciPathspecs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(({ checks, files }) => {
    const paths = (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_4__/* .ciFilesOf */ .JU)(checks.runs).filter(path => files.exists(path));
    return paths.length > 0 ? paths.map(_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu) : ['.github/workflows'];
});
/** Prints the files, lines or changes that a state rests on. It says nothing of the value. */
function stateCommand(shown, repo) {
    const { files } = repo;
    if ('changes' in shown) {
        const [newest] = shown.changes;
        return newest ? `git log -${shown.changes.length} --first-parent --oneline ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(newest)}` : '';
    }
    if ('pathspecs' in shown)
        return listing(files.tree, shown.pathspecs.length ? shown.pathspecs : ciPathspecs(repo));
    const own = shown.lines.filter(({ path, commit }) => commit !== undefined || files.has(path));
    const [first, ...rest] = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(own.map(line => lineCommand(files.tree, line)));
    return first === undefined ? listing(files.tree, ciPathspecs(repo)) : asManyAsFit(first, ' && ', rest);
}
function asManyAsFit(start, separator, parts) {
    return parts.reduce((command, part) => {
        const longer = command + separator + part;
        return longer.length <= _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_COMMAND_LENGTH */ .wB ? longer : command;
    }, start);
}
/** The first pathspec always stays, since git would take none for all. */
function listing(tree, pathspecs) {
    const [first, ...rest] = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(pathspecs).map(_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quotedPath */ .MW);
    return asManyAsFit(`${lister(tree, pathspecs)} -- ${first}`, ' ', rest);
}
function lister({ commit, isWorkingCopy }, pathspecs) {
    if (isWorkingCopy)
        return 'git ls-files -co --exclude-standard';
    if (!pathspecs.some(_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg))
        return `git ls-tree -r --name-only ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)}`;
    // `ls-tree` takes no patterns, so the commit is compared with the empty tree.
    return `git diff-tree -r --name-only $(git hash-object -t tree /dev/null) ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)}`;
}
function lineCommand(tree, { path, line, commit }) {
    if (commit === undefined && tree.isWorkingCopy)
        return `sed -n ${line}p ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quotedPath */ .MW)(path)}`;
    return `git blame -s -f -L${line},+1 ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit ?? tree.commit)} -- ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quotedPath */ .MW)(path)}`;
}
/** Prints the whole days from one moment to another: a commit, or the clock. Undefined if that is too long to type. */
function daysCommand(from, to) {
    const moment = ({ at, commit, path }) => {
        if (commit === undefined)
            return String(Math.floor(at / 1000));
        return `$(git log -1 --format=%ct ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)}${path ? ` -- ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quotedPath */ .MW)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)(path))}` : ''})`;
    };
    // Without a commit, git would have no part in the answer.
    if (from.commit === undefined)
        return undefined;
    const command = `a=${moment(from)} && b=${moment(to)} && echo $((b > a ? (b - a) / ${_support_time_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO / 1000} : 0))`;
    return command.length <= _model_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_COMMAND_LENGTH */ .wB ? command : undefined;
}
/** A report may hold a longer command than a payload. */
const MAX_LINES_COMMAND = 4000;
/** Prints the mean of the lines that these changes alter in these files. */
function linesCommand(middle) {
    const counts = middle
        .filter(({ paths }) => paths.length > 0)
        .map(({ commit, paths }) => {
        const pathspecs = paths.map(path => (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quotedPath */ .MW)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)(path))).join(' ');
        return `git show -m --first-parent -M --numstat --format= ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)} -- ${pathspecs}`;
    });
    const command = `(${counts.join('; ')}) | awk '{ n += $1 + $2 } END { print n / ${middle.length} }'`;
    return counts.length > 0 && command.length <= MAX_LINES_COMMAND ? command : undefined;
}


/***/ }),

/***/ 79058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   eu: () => (/* binding */ literal)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46860);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30744);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);




const MAX_EXCERPT = 70;
function evidenceOf(shown, samples = [], trace = []) {
    const written = samples.map(sample => typeof sample === 'string' ? sample : sample.line ? `${sample.path}:${sample.line}` : sample.path);
    return { shown, sample: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(written).slice(0, _model_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_SAMPLES */ .xs), trace: [...trace] };
}
/** A real path as a pathspec, so that git reads none of its characters as a pattern. */
const literal = (path) => ((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(path) || path.startsWith(':') ? `:(literal)${path}` : path);
/** Those of these files that the tree has. Pathspecs may be globs; see `literal`. */
const listFiles = (pathspecs) => ({ pathspecs });
const showLines = (lines) => ({ lines: lines.slice(0, _model_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_SAMPLES */ .xs) });
/** A command or a line of the repository, short enough for a sentence. */
const excerpt = (text) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text, MAX_EXCERPT));


/***/ }),

/***/ 52859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ MARKERS),
  z: () => (/* binding */ markerById)
});

// EXTERNAL MODULE: ./src/levels/markers/area-docs.ts
var area_docs = __webpack_require__(35912);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/manifests/python.ts
var python = __webpack_require__(90996);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/repo/boundaries/entry-points.ts



const MANIFEST_FIELDS = [
    { name: 'package.json', format: 'json', fields: ['exports', 'main', 'module', 'bin'] },
    { name: 'deno.json', format: 'json', fields: ['exports'] },
    { name: 'jsr.json', format: 'json', fields: ['exports'] },
    { name: 'composer.json', format: 'json', fields: ['autoload', 'bin'] },
    { name: 'Cargo.toml', format: 'toml', fields: ['lib', 'bin'] },
    { name: 'pyproject.toml', format: 'toml', fields: [...python/* SCRIPT_KEYS */.fu, 'project.entry-points'] },
];
/** Paths from the area's directory. */
const ENTRY_FILES = [
    /^(?:src\/|lib\/)?(?:index|main|mod|public[-_]api)\.[cm]?[jt]sx?$/,
    /^(?:src\/)?(?:[^/]+\/)?__(?:init|main)__\.py$/,
    /^(?:src\/)?(?:lib|main|mod)\.rs$|^src\/bin\/[^/]+(?:\/main)?\.rs$/,
    /^[^/]+\.go$|^cmd\/[^/]+\/main\.go$|^pkg\/(?:[^/]+\/)?[^/]+\.go$/,
    /^src\/(?:[^/]+\/){0,3}module-info\.java$/,
    /^lib\/[^/]+\.(?:rb|ex|dart)$/,
    /^include\/.+\.(?:h|hpp|hh)$/,
    /^(?:Program\.[cf]s|PublicAPI\.Shipped\.txt|Package\.swift|src\/(?:root|main)\.zig)$/,
];
const NOT_A_PRODUCT = /^(?:tests?|docs?|scripts|benchmarks)\//;
async function declaredInManifest(files, dir) {
    for (const { name, format, fields } of MANIFEST_FIELDS) {
        const path = (0,support_paths/* childOf */.GG)(dir, name);
        const manifest = await files[format](path);
        const field = fields
            .map(each => manifest.get(...each.split('.')))
            .find(node => node.text || node.keys().length || node.isList);
        if (field)
            return { path, line: field.line };
    }
    return undefined;
}
/** What the area offers to other code. A blank `__init__.py` counts: being there is all that it has to do. */
async function entryPointOf(files, area) {
    const declared = await declaredInManifest(files, area.path);
    if (declared)
        return declared;
    const isEntry = (path) => {
        const relative = (0,support_paths/* relativeTo */.Mf)(area.path, path);
        return ENTRY_FILES.some(entry => entry.test(relative)) && !NOT_A_PRODUCT.test(relative) && !(0,file_classes/* isExample */.tG)(relative);
    };
    const source = area.files
        .filter(file => (area.role === 'tests' || !file.isTest) && !file.isFixture)
        .map(file => file.path);
    const packages = source.flatMap(path => (path.endsWith('.py') ? [(0,support_paths/* childOf */.GG)((0,support_paths/* parentOf */.gN)(path), '__init__.py')] : []));
    const path = source.find(isEntry) ?? packages.find(each => files.exists(each) && isEntry(each));
    return path === undefined ? undefined : { path };
}

// EXTERNAL MODULE: ./src/repo/boundaries/guards.ts + 8 modules
var boundaries_guards = __webpack_require__(93978);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/levels/markers/enforcement.ts
var enforcement = __webpack_require__(89533);
// EXTERNAL MODULE: ./src/levels/markers/evidence.ts
var markers_evidence = __webpack_require__(79058);
;// CONCATENATED MODULE: ./src/levels/markers/boundary-rules.ts








const USUAL_FILES = ['*.dependency-cruiser.*', '*.importlinter', '*tach.toml', '*putnami.architecture.json'];
const boundaryRules = {
    id: 'bound.boundary-rules',
    name: 'Boundary rules',
    titles: {
        absent: 'Nothing says what other code may import',
        exists: 'Nothing stops an import across a boundary',
        enforced: 'The boundary rule has run for less than 90 days',
    },
    describes: {
        value: 'Days the rule has been enforced',
        exists: "The area has a public entry point, or a rule on imports of the repository's own code covers it",
        enforced: 'Breaking such a rule fails a pull request',
        proven: 'It has done so for 90 days',
    },
    unit: 'days',
    proof: { age: 'value' },
    generalFix: 'Write down which code may import which for a boundary tool, and run it on every pull request.',
    async read(repo, area) {
        const found = await (0,boundaries_guards/* findBoundaryGuards */._)(repo, area);
        const guards = found.filter(({ rule }) => !rule.isComputed && !rule.matchesNothing);
        const best = guards.toSorted((a, b) => weakness(a) - weakness(b))[0];
        const computed = found.find(({ rule, checks }) => rule.isComputed && checks.enforced.length > 0);
        if (computed && !best?.checks.enforced.length)
            return readComputed(computed);
        if (best)
            return best.isToothless ? readWarning(best) : readGuards(best, guards);
        const empty = found.find(({ rule }) => rule.matchesNothing);
        if (empty)
            return readEmpty(empty);
        const largestFirst = area ? [area] : repo.layout.areas.toSorted((a, b) => b.lines - a.lines);
        const entries = await (0,collections/* flatMapAsync */.k1)(largestFirst, async (each) => [await entryPointOf(repo.files, each)].filter(collections/* isDefined */.O9));
        const [entry] = entries;
        const subject = area && area.path !== support_paths/* ROOT */.Dl ? (0,words/* code */.aY)(area.path) : 'The repository';
        if (!entry) {
            const reason = `${subject} has no public entry point, and no import rule covers it.`;
            return { state: 'absent', evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(USUAL_FILES)), reason };
        }
        return {
            state: 'exists',
            evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(entries.map(({ path }) => (0,markers_evidence/* literal */.eu)(path))), entries),
            reason: `${(0,words/* place */.ik)(entry)} gives a public entry point, but no rule forbids imports that go around it.`,
        };
    },
};
const weakness = ({ checks, isToothless }) => [checks.enforced.length, checks.blocked.length, checks.unknown.length, !isToothless, true].findIndex(Boolean);
function readGuards({ tool, rule, checks }, guards) {
    const enforcing = guards.filter(guard => guard.checks.enforced.length > 0);
    const configs = (0,collections/* unique */.Am)(enforcing.flatMap(guard => guard.rule.carriers ?? [guard.rule.path]));
    const enforced = enforcing.flatMap(guard => guard.checks.enforced);
    const states = tool.describe?.(rule) ?? `${tool.name} has an import rule at ${(0,words/* place */.ik)(rule)}`;
    const notRun = `${states}, but no CI job applies it.`;
    const reading = (0,enforcement/* readEnforcement */.Ng)({ ...checks, enforced }, { samples: [rule], configs, notRun });
    const unknowns = (0,enforcement/* unknownLines */.cn)(guards.flatMap(guard => guard.checks.unknown));
    const isRun = enforced.length > 0 || checks.blocked.length > 0;
    const adjustment = tool.isCompiler && enforced.length > 0 ? 'compiler-boundary' : undefined;
    return { ...reading, unknowns, adjustment, reason: isRun ? `${states}. ${reading.reason}` : reading.reason };
}
function readEmpty({ tool, rule }) {
    return {
        state: 'exists',
        evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)([(0,markers_evidence/* literal */.eu)(rule.path)]), [rule]),
        reason: `The ${tool.name} rule at ${(0,words/* place */.ik)(rule)} names paths that match no file, so no import can break it.`,
        fix: `Have the rule at ${(0,words/* place */.ik)(rule)} name directories that the repository has.`,
        cause: (0,hops/* hopAt */.$R)(rule.path, rule.line, `${tool.name} rule that matches no file`),
    };
}
function readWarning({ tool, rule }) {
    return {
        state: 'exists',
        evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)([(0,markers_evidence/* literal */.eu)(rule.path)]), [rule]),
        reason: `The ${tool.name} rule at ${(0,words/* place */.ik)(rule)} only warns, so breaking it fails nothing.`,
        fix: `Give the rule at ${(0,words/* place */.ik)(rule)} the severity \`error\`, and have CI run ${tool.name} on pull requests.`,
        cause: (0,hops/* hopAt */.$R)(rule.path, rule.line, `${tool.name} rule that only warns`),
    };
}
function readComputed({ tool, rule }) {
    return {
        state: 'exists',
        evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)([(0,markers_evidence/* literal */.eu)(rule.path)]), [rule]),
        reason: `CI applies the ${tool.name} rule at ${(0,words/* place */.ik)(rule)}, but only running that file would show what it forbids.`,
        unknowns: [(0,hops/* hopAt */.$R)(rule.path, rule.line, `computed ${tool.name} rule`)],
    };
}

// EXTERNAL MODULE: ./src/repo/instructions/declared.ts
var instructions_declared = __webpack_require__(78408);
;// CONCATENATED MODULE: ./src/levels/markers/commands.ts






const commands_USUAL_FILES = ['package.json', 'Makefile', 'justfile', 'Taskfile.yml', 'go.mod', 'Cargo.toml', 'pyproject.toml'];
const commands = {
    id: 'understand.commands',
    name: 'Build and test commands',
    titles: {
        absent: 'No build or test command is declared',
        exists: 'Pull requests run no build or test command',
        enforced: 'CI has run the commands for less than 90 days',
    },
    describes: {
        value: 'Days CI has run a build or test command',
        exists: 'A script or target builds or tests, or the language has a default such as `go test ./...`',
        enforced: 'A failing build or test command fails a pull request',
        proven: 'It has done so for 90 days',
    },
    unit: 'days',
    proof: { age: 'value' },
    generalFix: 'Declare the commands that build and test a change, and run them in CI on every pull request.',
    async read(repo, area) {
        const dirs = area ? (0,support_paths/* selfAndAncestors */.Qy)(area.path) : [support_paths/* ROOT */.Dl, ...repo.layout.areas.map(each => each.path)];
        const declared = await (0,collections/* flatMapAsync */.k1)(dirs, dir => (0,instructions_declared/* declaredCommands */.Ri)(repo, dir));
        const checks = repo.checks.find({ kinds: instructions_declared/* CORE_KINDS */.uX, area });
        const [first] = declared;
        if (first) {
            const notRun = `${(0,words/* place */.ik)(first)} offers ${(0,words/* code */.aY)(first.command)}, but no CI job builds or tests ${area ? 'this area' : 'the code'}.`;
            return (0,enforcement/* readEnforcement */.Ng)(checks, { samples: declared, notRun });
        }
        if (checks.enforced.length || checks.blocked.length)
            return (0,enforcement/* readEnforcement */.Ng)(checks, { samples: [], notRun: '' });
        const paths = commands_USUAL_FILES.map(name => (0,markers_evidence/* literal */.eu)((0,support_paths/* childOf */.GG)(area?.path ?? support_paths/* ROOT */.Dl, name)));
        const reason = 'No script, target or language default builds or tests the code.';
        return { state: 'absent', evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(paths)), reason };
    },
};

// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/levels/markers/whole-run.ts
var whole_run = __webpack_require__(57960);
// EXTERNAL MODULE: ./src/levels/markers/window-commands.ts
var window_commands = __webpack_require__(74334);
// EXTERNAL MODULE: ./src/levels/markers/window-values.ts
var window_values = __webpack_require__(14526);
;// CONCATENATED MODULE: ./src/levels/markers/cross-area-changes.ts









/** In a step that cannot be followed, words that say it picks its work by what changed. */
const PICKS_CHANGED = /affected|impacted|dependents/i;
const GRAPH_TOOL = /(?:^|\/)(?:turbo|nx|lerna|rush|pants|putnami)\./;
const crossAreaChanges = {
    id: 'bound.cross-area-changes',
    name: 'Cross-area changes',
    titles: {
        absent: 'No recent change shows how far changes reach',
        exists: 'A change can break its dependents unseen',
        enforced: 'The check of dependents is new, or many changes cross areas',
    },
    describes: {
        value: "Share of the area's commits that also change another code area",
        exists: 'There are commits to measure',
        enforced: 'A check of the changed areas and their dependents can fail a pull request',
        proven: 'It has done so for 90 days, and the share is at most 0.30',
    },
    unit: 'share',
    proof: { age: 'enforcedDays', atMost: 0.3 },
    generalFix: 'On every pull request, run the tests of the changed areas and of those that depend on them.',
    async read(repo, area) {
        const own = area && area.path !== support_paths/* ROOT */.Dl && repo.activity.commitsIn(area).length ? area : undefined;
        const { whole: counted, part, command } = own ? countIn(repo, own) : countAll(repo);
        const [crossing, total] = [part.length, counted.length];
        const found = repo.checks.find({ kinds: outcome/* CHECK_KINDS */.FZ, area, where: check => check.withDependents === true });
        const unknown = found.unknown.filter(step => couldPickDependents(repo, step));
        const notRun = 'No CI job picks the changed areas and their dependents from the dependency graph.';
        const picking = (0,enforcement/* readEnforcement */.Ng)({ ...found, unknown }, { samples: [], notRun });
        const whole = picking.state === 'enforced' ? undefined : await (0,whole_run/* readWholeRun */.Tj)(repo, area);
        const reading = whole && (whole.state === 'enforced' || !picking.cause) ? withDoubts(whole, picking) : picking;
        const commits = `${crossing} of ${own ? 'its' : "the repository's"} ${(0,words/* plural */.LS)(total, 'commit')}`;
        return {
            ...reading,
            value: (0,numbers/* ratio */.CG)(crossing, total),
            valueCommand: command,
            reason: total > 0 ? `${reading.reason} In 90 days, ${commits} crossed areas.` : reading.reason,
        };
    },
};
const withDoubts = (reading, { unknowns = [] }) => unknowns.length > 0 && !reading.unknowns?.length ? { ...reading, unknowns } : reading;
/** A workflow that could run any check could run this one, provided that a tool here knows the graph. */
function couldPickDependents({ layout }, { withDependents, trace, couldRun }) {
    if (withDependents || trace.some(hop => PICKS_CHANGED.test(hop.text)))
        return true;
    const hasGraphTool = layout.workspaces.some(({ orderedBy = '' }) => GRAPH_TOOL.test(orderedBy));
    return hasGraphTool && outcome/* CHECK_KINDS */.FZ.every(kind => couldRun.includes(kind));
}
const isCodeArea = (area) => (0,window_commands/* isMember */.NB)(area) && area.role === 'code' && !area.isSample;
function countIn(repo, area) {
    const commits = repo.activity.commitsIn(area);
    const crossing = commits.filter(({ areas }) => areas.some(other => other !== area && isCodeArea(other)));
    const share = { whole: (0,window_commands/* commitsOf */.g3)(commits), part: (0,window_commands/* commitsOf */.g3)(crossing) };
    return { ...share, command: (0,window_values/* crossingCommand */.OH)(repo, area, isCodeArea, share) };
}
/** Commits to the root's files alone would water the share down, unless they are all there is. */
const countAll = (0,collections/* oncePer */.Pu)((repo) => {
    const { commits } = repo.activity;
    const inMembers = commits.filter(({ areas }) => areas.some(window_commands/* isMember */.NB));
    if (inMembers.length === 0)
        return { whole: (0,window_commands/* commitsOf */.g3)(commits), part: [] };
    const crossing = inMembers.filter(({ areas }) => areas.filter(isCodeArea).length > 1);
    const share = { whole: (0,window_commands/* commitsOf */.g3)(inMembers), part: (0,window_commands/* commitsOf */.g3)(crossing) };
    return { ...share, command: (0,window_values/* allCrossingCommand */.L3)(repo, isCodeArea, share) };
});

// EXTERNAL MODULE: ./src/levels/markers/code-changes.ts
var code_changes = __webpack_require__(53442);
;// CONCATENATED MODULE: ./src/levels/markers/declared-areas.ts








const declared_areas_USUAL_FILES = ['pnpm-workspace.yaml', 'go.work', 'turbo.json', 'nx.json', 'lerna.json', 'MODULE.bazel'];
const BUILDS_MEMBERS = ['build', 'typecheck', 'test'];
const declaredAreas = {
    id: 'bound.declared-areas',
    name: 'Declared areas',
    titles: {
        absent: 'No manifest declares the areas',
        exists: 'No build tool orders the areas',
        enforced: 'The build graph is new, or much of the change lands outside it',
    },
    describes: {
        value: 'Share of source file changes that land in declared areas',
        exists: 'A workspace manifest declares members',
        enforced: 'A build tool orders builds by the declared graph',
        proven: 'It has done so for 90 days, and the share is at least 0.90',
    },
    unit: 'share',
    proof: { age: 'enforcedDays', atLeast: 0.9 },
    generalFix: 'Declare the areas in a workspace, and build them in the order of their dependencies.',
    async read(repo, area) {
        if (area)
            return undefined;
        const measured = declaredShare(repo);
        const found = repo.layout.workspaces.filter(({ members }) => members.length > 0);
        const ordered = found.filter(({ orderedBy }) => orderedBy !== undefined);
        const [largest] = (ordered.length ? ordered : found).toSorted((a, b) => b.members.length - a.members.length);
        if (!largest) {
            const reason = 'No workspace manifest declares any member.';
            return { state: 'absent', ...measured, evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(declared_areas_USUAL_FILES)), reason };
        }
        const manifest = { path: largest.manifest, line: largest.line };
        const orderers = ordered.flatMap(({ orderedBy }) => orderedBy ?? []);
        const paths = [largest.manifest, ...orderers, ...found.map(each => each.manifest)];
        const evidence = (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(paths.map(markers_evidence/* literal */.eu)), [
            manifest,
            ...paths.filter(path => path !== manifest.path),
        ]);
        const declares = `${(0,words/* place */.ik)(manifest)} declares ${(0,words/* plural */.LS)(largest.members.length, 'member')}`;
        if (!largest.orderedBy) {
            const runs = repo.settings.strict ? [] : found.flatMap(workspace => orderingRuns(repo, workspace));
            const [run] = runs;
            if (!run)
                return {
                    state: 'exists',
                    ...measured,
                    evidence,
                    reason: `${declares}, but no build tool orders them by their dependencies.`,
                };
            const [step] = run.trace;
            return {
                state: 'enforced',
                adjustment: 'ordered-by-manager',
                ...measured,
                age: [[largest.manifest], (0,enforcement/* ciFilesOf */.JU)(runs)],
                evidence: { ...evidence, trace: [...run.trace] },
                reason: `${declares}, and ${step ? `${(0,markers_evidence/* excerpt */.Kb)(step.text)} at ${(0,words/* place */.ik)(step)}` : 'CI'} has the package manager follow their dependencies.`,
            };
        }
        const orderer = largest.orderedBy === largest.manifest ? 'its build tool' : (0,words/* code */.aY)(largest.orderedBy);
        const reason = `${declares}, and ${orderer} orders their builds.`;
        return { state: 'enforced', ...measured, age: [orderers], evidence, reason };
    },
};
/** What pull requests must pass, and the workspace's own manager does by the members' graph. */
function orderingRuns({ checks, layout }, { kind, dir }) {
    const isOrdered = (run) => kind === 'uv'
        ? (0,outcome/* isInvocation */.$o)(run) && run.kind === 'install' && run.tool === 'uv'
        : run.inGraphOrder === true && (0,outcome/* possibleKinds */.zv)(run).some(each => BUILDS_MEMBERS.includes(each));
    const isInMember = ({ cwd }) => (0,support_paths/* isWithin */.UO)(cwd, dir) && !layout.areaOf(cwd)?.isSample;
    return checks.runs.filter(run => (0,outcome/* isEnforced */.x5)(run) && isOrdered(run) && isInMember(run));
}
/** A file that is gone is left out: where it stood says nothing of today's layout. */
function declaredShare(repo) {
    const { activity, census, layout } = repo;
    const isCounted = (path) => census.get(path) !== undefined && (0,code_changes/* isCode */._)(path);
    const isDeclared = (path) => layout.areaOf(path)?.source === 'manifest';
    const edits = activity.commits.flatMap(({ paths }) => paths.filter(isCounted));
    return {
        value: (0,numbers/* ratio */.CG)(edits.filter(isDeclared).length, edits.length),
        valueCommand: (0,window_values/* editsCommand */.Jl)(repo, isCounted, isDeclared),
    };
}

// EXTERNAL MODULE: ./src/levels/markers/instructions.ts
var instructions = __webpack_require__(79414);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/project/owners.ts
var project_owners = __webpack_require__(14321);
;// CONCATENATED MODULE: ./src/levels/markers/ownership.ts







/** The rules that decide these files, the one with the most lines first. */
function rulesByLines(files, ruleOf) {
    const tallies = new Map();
    for (const file of files) {
        const rule = ruleOf(file.path);
        if (rule)
            (0,collections/* remember */.kY)(tallies, rule.line, () => ({ rule, lines: 0 })).lines += file.lines;
    }
    return [...tallies.values()].sort((a, b) => b.lines - a.lines || a.rule.line - b.rule.line);
}
const ownership = {
    id: 'recover.ownership',
    name: 'Ownership',
    titles: {
        absent: 'There is no CODEOWNERS file',
        exists: 'Most of the code has no owner',
        enforced: 'Ownership is new, or rests on one contributor',
    },
    describes: {
        value: 'Contributors in the last 90 days: authors, credited co-authors and credited agents',
        exists: 'A CODEOWNERS file exists',
        enforced: "The forge reads it, and files with an owner hold at least half of the area's source lines",
        proven: 'The file is 90 days old and there are 2 contributors; the count applies once a commit credits an agent',
    },
    unit: 'count',
    proof: { age: 'enforcedDays', atLeast: 2 },
    generalFix: 'Give the code an owner in a `CODEOWNERS` file.',
    async read(repo, area) {
        const measured = { value: repo.activity.contributorsOf(area), valueCommand: (0,window_values/* contributorsCommand */.uw)(repo, area) };
        const owners = await (0,project_owners/* readOwners */.hC)(repo.files);
        if (!owners) {
            const reason = 'No CODEOWNERS file names an owner.';
            return { state: 'absent', ...measured, reason, evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(project_owners/* OWNERS_FILES */.lK)) };
        }
        const { path, ignoredBy } = owners;
        const files = (0,composition/* sourceOrAll */.QR)(area?.files ?? repo.census.files);
        if (area && files.length === 0)
            return undefined;
        if (ignoredBy) {
            const reason = `${ignoredBy.name} does not read ${(0,words/* code */.aY)(path)}.`;
            const fix = `Move ${(0,words/* code */.aY)(path)} to ${(0,words/* code */.aY)(ignoredBy.usualOwnersFile)}.`;
            return { state: 'exists', ...measured, reason, fix, evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(project_owners/* OWNERS_FILES */.lK), [path]) };
        }
        const rules = rulesByLines(files, owners.ruleFor);
        const owning = rules.filter(({ rule }) => rule.owners.length > 0);
        const total = (0,numbers/* linesIn */.hl)(files);
        const owned = (0,numbers/* linesIn */.hl)(owning);
        // Rounded down, so that a share just under half never reads as 50%.
        const share = `${Math.floor((100 * owned) / (total || 1))}%`;
        const reason = `${(0,words/* code */.aY)(path)} gives an owner to ${share} of the source lines`;
        const evidenceIn = (tallies) => {
            const lines = tallies.map(({ rule }) => ({ path, line: rule.line }));
            return lines.length ? (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* showLines */.P6)(lines), lines) : (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)([(0,markers_evidence/* literal */.eu)(path)]), [path]);
        };
        if (owned > 0 && owned * 2 >= total) {
            return {
                state: 'enforced',
                ...measured,
                age: [[path]],
                reason: `${reason}.`,
                evidence: evidenceIn(owning),
            };
        }
        const disowning = rules.find(({ rule }) => rule.owners.length === 0);
        const evidence = evidenceIn(rules);
        if (!disowning || (owned + disowning.lines) * 2 < total) {
            return { state: 'exists', ...measured, evidence, reason: `${reason}, and half are needed.` };
        }
        const cause = { path, line: disowning.rule.line, text: disowning.rule.pattern };
        return {
            state: 'exists',
            ...measured,
            evidence,
            cause,
            reason: `${reason}: the rule ${(0,words/* code */.aY)(cause.text)} at ${(0,words/* place */.ik)(cause)} names no owner.`,
            fix: `Name an owner for ${(0,words/* code */.aY)(cause.text)} at ${(0,words/* place */.ik)(cause)}.`,
        };
    },
};

// EXTERNAL MODULE: ./src/levels/markers/pinned-toolchain.ts
var pinned_toolchain = __webpack_require__(22447);
// EXTERNAL MODULE: ./src/checks/guards.ts
var checks_guards = __webpack_require__(79031);
// EXTERNAL MODULE: ./src/ecosystems/dialect.ts
var dialect = __webpack_require__(64571);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/project/past-blobs.ts
var past_blobs = __webpack_require__(58744);
// EXTERNAL MODULE: ./src/repo/skips/file-skips.ts
var file_skips = __webpack_require__(82384);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/repo/skips/hinted-lines.ts

const NEWLINE = 0x0a;
/** Whether two versions of a file differ in their lines with a hint. Only the stretch that differs is searched. */
function differInHintedLines(hint, old, current) {
    const [before, after] = (0,parse_text/* hasByteOrderMark */.ke)(old) || (0,parse_text/* hasByteOrderMark */.ke)(current) ? [old, current] : withoutSharedLines(old, current);
    return hintedLines(hint, (0,parse_text/* decode */.D4)(before)) !== hintedLines(hint, (0,parse_text/* decode */.D4)(after));
}
function hintedLines(hint, text) {
    if (!hint.test(text))
        return '';
    const words = new RegExp(hint, 'gm');
    let lines = '';
    for (let match = words.exec(text); match; match = words.exec(text)) {
        const end = text.indexOf('\n', match.index);
        words.lastIndex = end < 0 ? text.length : end + 1;
        lines += text.slice(text.lastIndexOf('\n', match.index) + 1, words.lastIndex);
    }
    return lines;
}
/** Each without the lines that both begin and end with. */
function withoutSharedLines(a, b) {
    const shortest = Math.min(a.length, b.length);
    const atStart = longestRun(shortest, (from, to) => a.compare(b, from, to, from, to) === 0);
    const start = atStart === 0 ? 0 : a.lastIndexOf(NEWLINE, atStart - 1) + 1;
    const atEnd = longestRun(shortest - start, (from, to) => a.compare(b, b.length - to, b.length - from, a.length - to, a.length - from) === 0);
    const lineEnd = a.indexOf(NEWLINE, a.length - atEnd);
    const dropped = lineEnd < 0 ? 0 : a.length - lineEnd - 1;
    return [a.subarray(start, a.length - dropped), b.subarray(start, b.length - dropped)];
}
/** The most bytes, up to `limit`, that are equal. */
function longestRun(limit, isEqual) {
    let [low, high] = [0, limit];
    while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (isEqual(low, middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

// EXTERNAL MODULE: ./src/repo/skips/new-skips.ts
var new_skips = __webpack_require__(39288);
// EXTERNAL MODULE: ./src/repo/skips/retry-flags.ts
var retry_flags = __webpack_require__(70199);
// EXTERNAL MODULE: ./src/repo/skips/suspect-edits.ts
var suspect_edits = __webpack_require__(53574);
;// CONCATENATED MODULE: ./src/repo/skips/added-skips.ts









const comparerOf = (0,collections/* oncePer */.Pu)(({ hint }) => (old, current) => differInHintedLines(hint, old, current));
/** Past CI is not resolved, so the files that retry tests today are searched for the same words. */
function ciDialects(repo) {
    const byPath = (0,collections/* groupBy */.$z)((0,retry_flags/* retriesInCi */.q)(repo.checks), ({ skip }) => skip.path);
    return new Map([...byPath].map(([path, retries]) => {
        const hint = new RegExp((0,collections/* unique */.Am)(retries.map(({ word }) => word.replaceAll('.', '\\.'))).join('|'));
        const form = (0,dialect/* retry */.L5)(`(?<![\\w-])(?:${hint.source})(?![\\w-]|[= ]0\\b)`, { notInside: /\b(?:pip3?|curl|wget) / });
        return [path, { syntax: syntax/* SYNTAX */.S.settings, hint, forms: [form], readsLiterals: true }];
    }));
}
async function withCiFiles(repo) {
    const [dialects, suspects] = [ciDialects(repo), await repo.suspectEdits()];
    if (dialects.size === 0)
        return suspects;
    return (0,suspect_edits/* findSuspectEdits */.e)(repo.history, path => dialects.get(path) ?? suspects.dialectOf(path));
}
/** What the commits of the window added, newest first, whether or not it is still there. */
const readAddedSkips = (0,collections/* oncePer */.Pu)(async (repo) => {
    const { dialectOf, commits, written } = await withCiFiles(repo);
    /** Most edits touch no line that could be a skip, and those need no lexing. */
    async function signalsAround(edit, versions) {
        const { path, before, after } = edit;
        const dialect = dialectOf(path);
        if (!dialect || !(await versions.compare(edit, comparerOf(dialect))))
            return undefined;
        const found = [before, after].map(blob => (blob ? (0,file_skips/* skipsInBlob */.dz)(repo, versions, { path, blob, dialect }) : []));
        const [old, current] = await Promise.all(found);
        return old && current && { old, current };
    }
    const search = (edits) => (0,past_blobs/* mapVersions */.a)(repo.files, edits, signalsAround);
    const inWritten = await search(written);
    // A deleted file matters only where it may account for a skip that its commit wrote.
    const suspects = commits.filter(({ edits }) => edits.some(edit => inWritten.get(edit)?.current.length));
    const inDeleted = await search(suspects.flatMap(({ edits }) => edits.filter(edit => !edit.after)));
    return suspects.flatMap(({ id, edits }) => {
        const sides = edits.flatMap(edit => inWritten.get(edit) ?? inDeleted.get(edit) ?? []);
        const added = (0,new_skips/* newSkips */.J)(sides.flatMap(each => each.old), sides.flatMap(each => each.current));
        return added.map(skip => ({ ...skip, commit: id }));
    });
});

;// CONCATENATED MODULE: ./src/repo/skips/read-skips.ts




/** Every retry, unguarded skip and focused test in the tree, by path and line. */
const readSkips = (0,collections/* oncePer */.Pu)(async (repo) => {
    const searched = repo.census.files.flatMap(({ path }) => {
        const dialect = (0,file_skips/* dialectAt */.op)(repo, path);
        const blob = repo.files.entry(path)?.blob;
        return dialect && blob ? [{ path, blob, dialect }] : [];
    });
    const found = await (0,past_blobs/* mapVersions */.a)(repo.files, searched, (file, versions) => (0,file_skips/* skipsInBlob */.dz)(repo, versions, file));
    const inFiles = searched.flatMap(file => found.get(file) ?? []);
    const skips = [...inFiles, ...(0,retry_flags/* retriesInCi */.q)(repo.checks).map(({ skip }) => skip)];
    return (0,collections/* uniqueBy */.pD)(skips, ({ path, line }) => `${line} ${path}`).sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path) || a.line - b.line);
});

// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/repo/skips/runner-configs.ts
var runner_configs = __webpack_require__(97135);
;// CONCATENATED MODULE: ./src/repo/skips/skip-areas.ts






const retriesByPath = (0,collections/* oncePer */.Pu)((repo) => (0,collections/* groupBy */.$z)((0,retry_flags/* retriesInCi */.q)(repo.checks), ({ skip }) => skip.path));
/** The areas whose test results a skip in the file at `path` makes less certain. */
function areasOf(repo, path) {
    const { layout } = repo;
    const { areas } = layout;
    const own = layout.areaOf(path);
    const speaks = (family) => (area) => area === own || !family || area.families.includes(family);
    const retries = retriesByPath(repo).get(path);
    if (retries) {
        return areas.filter(area => retries.some(({ run }) => area.files.some(file => file.language && (0,reach/* reaches */.O6)(run.reach, file.path))));
    }
    const config = (0,runner_configs/* runnerConfigAt */.M)(path);
    // A test tree mirrors areas of any language, but a test speaks only for its own.
    if (!config)
        return layout.testedBy(path).filter(speaks((0,languages/* languageOf */.e)(path)?.family));
    const dir = (0,support_paths/* parentOf */.gN)(path)
        .replace(/^\.config$/, '.')
        .replace(/\/\.config$/, '');
    const below = areas.filter(area => (0,support_paths/* isWithin */.UO)(area.path, dir));
    return (0,collections/* unique */.Am)([own, ...below, ...layout.testedBy(path)].filter(collections/* isDefined */.O9)).filter(speaks(config.family));
}
function skipsByArea(repo, skips) {
    const byArea = new Map();
    for (const [path, inFile] of (0,collections/* groupBy */.$z)(skips, skip => skip.path)) {
        for (const area of areasOf(repo, path)) {
            const list = (0,collections/* remember */.kY)(byArea, area, () => []);
            for (const skip of inFile)
                list.push(skip);
        }
    }
    return byArea;
}

// EXTERNAL MODULE: ./src/levels/markers/tests.ts + 1 modules
var tests = __webpack_require__(13753);
;// CONCATENATED MODULE: ./src/levels/markers/reliable-signal.ts










const MAX_SHOWN = 5;
const KINDS = [
    { kind: 'focus', nouns: ['focused test', 'focused tests'], remedy: 'remove each focus, so that all tests run' },
    { kind: 'retry', nouns: ['retry', 'retries'], remedy: 'remove each retry and mend the test that needed it' },
    {
        kind: 'skip',
        nouns: ['unguarded skip', 'unguarded skips'],
        remedy: 'mend or delete each skipped test, or skip it only where a platform or a dependency is missing',
    },
];
const index = (0,collections/* oncePer */.Pu)(async (repo) => {
    const [remaining, added] = await Promise.all([readSkips(repo), readAddedSkips(repo)]);
    return {
        remaining,
        added,
        sure: await (0,window_values/* surelyAdded */.L2)(repo, added),
        remainingIn: skipsByArea(repo, remaining),
        addedIn: skipsByArea(repo, added),
    };
});
function kindsAmong(skips) {
    return KINDS.flatMap(({ kind, nouns, remedy }) => {
        const count = skips.filter(skip => skip.kind === kind).length;
        return count ? [{ counted: (0,words/* plural */.LS)(count, ...nouns), remedy }] : [];
    });
}
function withSignals(skips, first) {
    const kinds = kindsAmong(skips);
    const example = `${(0,markers_evidence/* excerpt */.Kb)(first.text)} at ${(0,words/* place */.ik)(first)}`;
    const counted = (0,words/* listOf */.c3)(kinds.map(each => each.counted));
    return {
        state: 'exists',
        evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* showLines */.P6)(skips), skips.slice(0, MAX_SHOWN)),
        reason: skips.length > 1
            ? `${counted} can hide a failing test, such as ${example}.`
            : `${counted} can hide a failing test: ${example}.`,
        fix: `Starting at ${(0,words/* place */.ik)(first)}, ${kinds.map(each => each.remedy).join('; ')}.`,
        cause: { path: first.path, line: first.line, text: first.text },
    };
}
function withoutTestRuns({ unknown, blocked }, hasTests, skips) {
    const lacking = unknown.length
        ? 'No CI step was seen to run the tests'
        : 'Pull requests do not have to pass the tests';
    const left = (0,words/* listOf */.c3)(kindsAmong(skips).map(each => each.counted));
    return {
        state: 'absent',
        evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* showLines */.P6)(skips), skips.slice(0, MAX_SHOWN), (blocked[0] ?? unknown[0])?.trace),
        reason: `${hasTests ? lacking : 'There are no tests'}, so there is no result to rely on.${left && ` The tests also hold ${left}.`}`,
        fix: unknown.length ? undefined : blocked[0]?.blocker?.fix,
        cause: blocked[0]?.blocker?.at,
        // With a skip left, it would not be enforced even if the unknown step ran the tests.
        unknowns: skips.length === 0 ? (0,enforcement/* unknownLines */.cn)(unknown) : [],
    };
}
const reliableSignal = {
    id: 'verify.reliable-signal',
    name: 'Reliable signal',
    titles: {
        absent: 'CI gives no test result to rely on',
        exists: 'Skips, retries or focused tests can hide a failure',
        enforced: 'A skip, retry or focused test was added in the last 90 days',
    },
    describes: {
        value: 'Retries, unguarded skips and focused tests added in the last 90 days',
        exists: 'CI runs tests on pull requests',
        enforced: "No retry, unguarded skip or focused test is left in the tests, their runner's settings or CI",
        proven: 'The last 90 days added none',
    },
    unit: 'count',
    proof: { age: 'none', atMost: 0 },
    generalFix: 'Run the tests in CI with no retry and no focused test, and skip a test only where a platform or a dependency is missing.',
    async read(repo, area) {
        const all = await index(repo);
        const skips = area ? (all.remainingIn.get(area) ?? []) : all.remaining;
        const added = area ? (all.addedIn.get(area) ?? []) : all.added;
        const value = added.length;
        const valueCommand = added.every(skip => all.sure.has(skip)) ? (0,window_values/* addedLinesCommand */.RU)(repo, added) : undefined;
        const guards = await (0,checks_guards/* findGuards */.Q5)(repo.checks, area);
        const [run] = guards.enforced;
        if (!run)
            return { ...withoutTestRuns(guards, (0,tests/* countTests */.t)(repo, area) > 0, skips), value, valueCommand };
        if (skips[0])
            return { ...withSignals(skips, skips[0]), value, valueCommand };
        const history = value ? `but the last 90 days added ${value}` : 'and the last 90 days added none';
        const samples = [...added.map(skip => skip.path), ...run.trace.slice(0, 1)];
        return {
            state: 'enforced',
            value,
            valueCommand,
            evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* showLines */.P6)(value ? added : run.trace.slice(0, 1)), samples, run.trace),
            reason: `No retry, unguarded skip or focused test is left, ${history}.`,
        };
    },
};

// EXTERNAL MODULE: ./src/levels/markers/small-changes.ts
var small_changes = __webpack_require__(39748);
// EXTERNAL MODULE: ./src/levels/markers/static-checks.ts
var static_checks = __webpack_require__(52927);
;// CONCATENATED MODULE: ./src/levels/markers/index.ts












/** In the method's order. */
const MARKERS = [
    instructions/* instructions */.G,
    commands,
    area_docs/* areaDocs */.n,
    declaredAreas,
    boundaryRules,
    crossAreaChanges,
    tests/* tests */.C,
    static_checks/* staticChecks */.y,
    reliableSignal,
    pinned_toolchain/* pinnedToolchain */.ck,
    ownership,
    small_changes/* smallChanges */.h,
];
const BY_ID = new Map(MARKERS.map(marker => [marker.id, marker]));
const markerById = (id) => BY_ID.get(id);


/***/ }),

/***/ 79414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ instructions),
/* harmony export */   H: () => (/* binding */ instructionGap)
/* harmony export */ });
/* harmony import */ var _commands_hints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61712);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28786);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);
/* harmony import */ var _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78408);
/* harmony import */ var _repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38518);
/* harmony import */ var _repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64217);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73085);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69886);
/* harmony import */ var _code_changes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53442);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79058);













const USUAL_FILES = [
    'AGENTS.md',
    'CLAUDE.md',
    'GEMINI.md',
    '.github/copilot-instructions.md',
    '.cursor/rules',
    '.cursorrules',
];
/** A small tool or site beside the product does not make the repository one that has to be built. */
const MIN_BUILT_SHARE = 0.1;
const instructions = {
    id: 'understand.instructions',
    name: 'Agent instructions',
    titles: {
        absent: 'Agents get no instructions',
        exists: 'The instructions do not say how to build and test',
        enforced: 'The instructions are new, or lag behind the code',
    },
    describes: {
        value: 'Days from the last change of the instructions to the last change of the code',
        exists: 'There is an agent instruction file, such as `AGENTS.md`, `CLAUDE.md`, or Copilot or Cursor rules',
        enforced: 'It names a test command that exists here, and a build command if there is something to build',
        proven: 'The file is 90 days old and lags the code by at most 90 days',
    },
    unit: 'days',
    proof: { age: 'enforcedDays', atMost: 90 },
    generalFix: 'In `AGENTS.md`, name the commands that build and test a change, as CI runs them.',
    async read(repo, area) {
        const files = await filesOver(repo, area);
        if (!area)
            return files.length ? readFiles(repo, files) : absent(await (0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_5__/* .instructionFiles */ .g6)(repo));
        return files.some(file => file.dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl) ? readFiles(repo, files, area) : undefined;
    },
};
/** Commands belong in the file that all agents read, before one tool's own or a rule on one topic. */
const remotenessOf = ({ path }) => Number((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isHidden */ .dK)(path)) + Number((0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_5__/* .isRuleFile */ .n$)(path));
const filesByDir = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (repo) => {
    const all = await (0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_5__/* .instructionFiles */ .g6)(repo);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all.toSorted((a, b) => remotenessOf(a) - remotenessOf(b)), file => file.dir);
});
async function filesOver(repo, area) {
    const byDir = await filesByDir(repo);
    return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .selfAndAncestors */ .Qy)(area?.path ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl).flatMap(dir => byDir.get(dir) ?? []);
}
function absent([nested]) {
    const reason = nested
        ? `No agent instruction file is at the root; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(nested.path)} speaks only for its own directory.`
        : 'The repository has no agent instruction file with text in it.';
    return { state: 'absent', evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .listFiles */ .CS)(USUAL_FILES)), reason };
}
const isBuiltAt = async (repo, dir) => (await (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredCommands */ .Ri)(repo, dir)).some(({ kind }) => kind === 'build');
const isBuilt = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (repo) => {
    if (await isBuiltAt(repo, _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl))
        return true;
    const areas = repo.layout.areas.filter(area => area.role === 'code' && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isExample */ .tG)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .childOf */ .GG)(area.path, '')));
    const built = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .filterAsync */ .dS)(areas, area => isBuiltAt(repo, area.path));
    return built.length > 0 && (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .linesIn */ .hl)(built) >= MIN_BUILT_SHARE * (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .linesIn */ .hl)(areas);
});
/** What cannot be followed counts only when it is ours: reached through a real target, or a script that is there. */
function isReal(repo, outcome) {
    // Any language that has files may be what there is to build, but its tests are not those of the product.
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isInvocation */ .$o)(outcome))
        return !(0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .isForeign */ .jq)(repo, outcome, outcome.kind === 'build' ? (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_1__/* .presentFamilies */ .w3)(repo.census) : undefined);
    const isScript = (word) => repo.files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePath */ .o1)(outcome.cwd, word) ?? '');
    return outcome.trace.length > 1 || outcome.words.slice(0, 2).some(isScript);
}
/** One that is named for other work gets no benefit of the doubt. */
function kindsDocumentedBy(repo, { at, outcomes }) {
    const suggested = (0,_commands_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .kindsSuggestedBy */ .uf)(at.text.split(' '), []);
    return _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .CORE_KINDS */ .uX.filter(kind => {
        const mayBeUnknown = suggested.length === 0 || suggested.includes(kind);
        return outcomes.some(each => (mayBeUnknown || (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isInvocation */ .$o)(each)) && (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .mayDo */ .b)(each, kind) && isReal(repo, each));
    });
}
/** Every area below a file asks this of it. */
const namingIn = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)((repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (file) => {
    const commands = await (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_4__/* .documentedCommands */ .N)(repo, file);
    return commands
        .map(command => ({ command, kinds: kindsDocumentedBy(repo, command) }))
        .filter(each => each.kinds.length);
}));
/** The commands that do each kind of work. Those that say so in their name come first. */
async function namingOf(repo, files) {
    const named = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(files, namingIn(repo));
    return kind => {
        const doing = named.filter(({ kinds }) => kinds.includes(kind)).map(({ command }) => command);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...doing.filter(({ at }) => at.text.includes(kind)), ...doing]);
    };
}
async function neededKinds(repo, area) {
    const needsBuild = (await isBuilt(repo)) && (!area || (await isBuiltAt(repo, area.path)));
    return _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .CORE_KINDS */ .uX.filter(kind => kind === 'test' || needsBuild);
}
/** The kinds of command that the instructions leave out, and the nearest file to add them to. */
async function instructionGap(repo, area) {
    const files = await filesOver(repo, area);
    const naming = await namingOf(repo, files);
    return { path: files[0]?.path, lacking: (await neededKinds(repo, area)).filter(kind => !naming(kind).length) };
}
async function readFiles(repo, files, area) {
    const naming = await namingOf(repo, files);
    const needed = await neededKinds(repo, area);
    const lacking = needed.filter(kind => !naming(kind).length);
    const docs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(files.flatMap(file => file.sources));
    const value = { docs, codeChangedAt: (0,_code_changes_js__WEBPACK_IMPORTED_MODULE_10__/* .codeChangedAt */ .J)(repo, area) ?? (0,_code_changes_js__WEBPACK_IMPORTED_MODULE_10__/* .codeChangedAt */ .J)(repo) };
    const listed = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .listFiles */ .CS)(docs.map(_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .literal */ .eu));
    if (lacking.length) {
        const paths = files.map(file => file.path);
        const named = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(files, file => (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_4__/* .documentedCommands */ .N)(repo, file));
        const gap = explainGap(paths[0] ?? '', named, lacking);
        return {
            state: 'exists',
            value,
            evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .evidenceOf */ .X1)(listed, [...(gap.cause ? [gap.cause] : []), ...paths]),
            ...gap,
            ...doubtOf(repo, [...docs, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .childOf */ .GG)(area?.path ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl, 'package.json')]),
        };
    }
    const shown = needed.flatMap(kind => naming(kind)
        .slice(0, 1)
        .map(command => ({ kind, ...command })));
    const clauses = shown.map(({ kind, at }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(at.text)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .place */ .ik)(at)} to ${kind}`);
    const trace = shown[0]?.outcomes.find(outcome => (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .mayDo */ .b)(outcome, 'test'))?.trace;
    return {
        state: 'enforced',
        value,
        age: needed.map(kind => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(naming(kind).map(({ at }) => at.path))),
        evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__/* .evidenceOf */ .X1)(listed, shown.map(({ at }) => at), trace),
        reason: `The instructions name ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(clauses)}${needed.includes('build') ? '' : '; there is nothing to build'}.`,
    };
}
/** An unread file may hold the command. Anyone can break a file, so only one that the clone lacks leaves a doubt. */
function doubtOf({ files }, paths) {
    const unread = paths.find(path => files.failureOf(path));
    if (unread === undefined)
        return {};
    const failure = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(unread)} could not be read.`;
    const reason = `${failure} What was read does not say how to build and test.`;
    if (files.failureOf(unread)?.code === 'missing-blob')
        return { doubt: failure, reason, fix: undefined };
    return { reason, fix: `Mend ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(unread)}, as the warning about it says.` };
}
function explainGap(path, named, lacking) {
    const stale = named.find(({ at, outcomes }) => lacking.some(kind => at.text.includes(kind)) && outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isMissing */ .b2));
    const why = stale ? ` It names ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(stale.at.text)}, but ${stale.outcomes.find(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isMissing */ .b2)?.reason}.` : '';
    return {
        reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} names no ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(lacking, 'or')} command that exists in this repository.${why}`,
        cause: stale?.at,
    };
}


/***/ }),

/***/ 58574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ startingWith),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   uO: () => (/* binding */ tellingApart)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);

// Conditions on a path, as awk reads them. A prefix is a directory with its slash, or a whole file name.
const escaped = (text) => text.replace(/[\\^$.[\]|()*+?{}/]/g, '\\$&');
const either = (patterns) => patterns.length > 1 ? `(${patterns.join('|')})` : patterns.join('');
const upToSlash = (path, from) => path.slice(0, path.indexOf('/', from) + 1 || undefined);
function factored(prefixes, from) {
    const branches = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(prefixes, prefix => upToSlash(prefix, from))].map(([head, group]) => {
        const below = group.filter(prefix => prefix !== head);
        const end = head.endsWith('/') ? '' : '$';
        const isOptional = below.length > 0 && below.length < group.length;
        const rest = factored(below, head.length);
        return escaped(head.slice(from)) + end + (isOptional ? `(${rest})?` : rest);
    });
    return either(branches);
}
/** Matches the longest of these prefixes. */
const startingWith = (prefixes) => prefixes.length > 0 ? `/^${factored(prefixes, 0)}/` : '0';
/** The shortest way to put the paths below `prefix` right: where they are taken to fail, and where to hold. */
function choicesAt(prefix, paths, holds) {
    const turned = ({ turns, cost }) => ({
        turns: [{ prefix, below: turns }],
        cost: cost + prefix.length + 1,
    });
    const none = { turns: [], cost: 0 };
    if (paths.every(holds))
        return [turned(none), none];
    if (!paths.some(holds))
        return [none, turned(none)];
    const groups = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, path => upToSlash(path, prefix.length));
    const below = [...groups].map(([head, group]) => choicesAt(head, group, holds));
    const joined = (side) => ({
        turns: below.flatMap(each => each[side].turns),
        cost: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(below, each => each[side].cost),
    });
    const shorter = (a, b) => (b.cost < a.cost ? b : a);
    const [failing, holding] = [joined(0), joined(1)];
    return [shorter(failing, turned(holding)), shorter(holding, turned(failing))];
}
function conditionOf(turns) {
    const within = turns[0]?.prefix === '' ? '1' : startingWith(turns.map(({ prefix }) => prefix));
    const below = turns.flatMap(turn => turn.below);
    return below.length > 0 ? `${within}&&!(${conditionOf(below)})` : within;
}
/** Tells those of `paths` that hold from the others, by directories and their exceptions. */
const tellingApart = (paths, holds) => conditionOf(choicesAt('', paths, holds)[0].turns);


/***/ }),

/***/ 22447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UE: () => (/* binding */ withCommand),
/* harmony export */   ZX: () => (/* binding */ pinFileOf),
/* harmony export */   ck: () => (/* binding */ pinnedToolchain)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _repo_toolchain_assess_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27928);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69886);
/* harmony import */ var _enforcement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89533);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79058);










const USUAL_LOCKS = [
    '*.lock',
    '*-lock.json',
    '*-lock.yaml',
    `*${(0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .lockfileOf */ .dA)('go')}`,
    '*.lockfile',
    '*-wrapper.properties',
];
const withCommand = (command) => (command ? `, with ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(command)}` : '');
const pinFileOf = ({ runtimes }, title) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(runtimes.find(each => each.title === title)?.files)[0] ?? '.tool-versions');
function stepOf({ trace, words }) {
    const hop = trace.at(-1);
    return hop ? `${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .excerpt */ .Kb)(hop.text)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .place */ .ik)(hop)}` : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)(words)));
}
function enforced({ lock, frozen, pin, runtime, ecosystem }, run) {
    const ciFiles = (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_7__/* .ciFilesOf */ .JU)(frozen);
    const pinned = pin ? `, and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .place */ .ik)(pin)} pins ${runtime ?? ecosystem.name} to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(pin.version)}` : '';
    const held = lock.kind === 'bare'
        ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(lock.path)} has no dependencies to lock`
        : `${stepOf(run)} keeps to the ${lock.kind === 'rule' ? 'dependency rules' : 'versions'} in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(lock.path)}`;
    const samples = [lock.path, pin, run.trace.at(-1)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
    return {
        state: 'enforced',
        age: [ciFiles, [lock.path]],
        evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .listFiles */ .CS)([lock.path, ...ciFiles].map(_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .eu)), samples, run.trace),
        reason: `${held}${pinned}.`,
    };
}
function installGap({ lock, frozen, loose, ecosystem }) {
    if (frozen.length > 0)
        return undefined;
    const path = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(lock.path);
    if (lock.family === 'jvm') {
        const fix = (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .managerById */ .C0)(/maven|pom\.xml$/.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(lock.path)) ? 'maven' : 'gradle').advice?.lock ?? '';
        if (lock.kind === 'wrapper')
            return { reason: `${path} pins the build tool, but nothing locks the dependencies.`, fix };
        return {
            reason: `No pull request must pass a build that applies ${path}.`,
            fix: 'Run the build in CI on every pull request.',
        };
    }
    if (lock.kind === 'bare') {
        return {
            reason: `${path} has no dependencies to lock, but no pull request must pass its build or tests.`,
            fix: 'Build or test it in CI on every pull request.',
        };
    }
    const command = (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .managerOfLockfile */ .QN)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(lock.path))?.frozenInstall ?? (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultManager */ .DV)(ecosystem)?.frozenInstall;
    const fix = `Install from ${path} on every pull request${withCommand(command)}.`;
    if (!loose)
        return { reason: `${path} is committed, but no CI step was found that installs from it.`, fix };
    if (loose.blocker && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .isInvocation */ .$o)(loose) && loose.install?.frozen) {
        return {
            reason: `${stepOf(loose)} keeps to ${path}, but ${loose.blocker.reason}.`,
            fix: loose.blocker.fix,
            cause: loose.blocker.at,
        };
    }
    return {
        reason: `${stepOf(loose)} may install other versions than those in ${path}.`,
        fix,
        cause: loose.trace.at(-1),
    };
}
function pinGap({ lock, pin, floating, undecided, runtime, ecosystem }) {
    const name = runtime ?? ecosystem.name;
    if (pin || lock.family === 'jvm')
        return undefined;
    const fix = `Pin the ${name} version in ${pinFileOf(ecosystem, runtime)} and have CI use it.`;
    if (undecided)
        return { reason: `${stepOf(undecided)} takes a ${name} version that is known only at run time.`, fix };
    if (!floating)
        return { reason: `Nothing pins the ${name} version that CI installs with.`, fix };
    const { path, line, version } = floating;
    return {
        reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(version)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .place */ .ik)(floating)} lets the ${name} version move.`,
        fix: `Replace ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(version)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .place */ .ik)(floating)} with a version number.`,
        cause: { path, line, text: version },
    };
}
function notEnforced(repo, area, assessment) {
    const { lock, frozen, loose, pin, floating, undecided } = assessment;
    const install = installGap(assessment);
    const gaps = [install, pinGap(assessment)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
    const run = frozen[0] ?? loose;
    // An unread step can supply a missing install or a missing pin, but cannot undo a version that is seen to move.
    const mayDecide = lock.kind !== 'wrapper' && !floating;
    // Whatever runs the tests out of sight, such as a container, also installs what they need.
    const isOutOfSight = !run && repo.checks.find({ kinds: ['test'], area }).enforced.length === 0;
    const kinds = isOutOfSight ? ['install', 'test'] : [install ? 'install' : 'toolchain'];
    const unknown = mayDecide ? repo.checks.find({ kinds, area }).unknown : [];
    const doubt = unknown[0] ? ` ${stepOf(unknown[0])} could do so, but ${unknown[0].reason}.` : '';
    const stated = pin ?? floating;
    const paths = [lock.path, stated?.path].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
    return {
        state: 'exists',
        evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .listFiles */ .CS)(paths.map(_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .eu)), [lock.path, stated, run?.trace.at(-1)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9), (run ?? unknown[0])?.trace),
        reason: gaps.map(gap => gap.reason).join(' ') + doubt,
        fix: unknown.length ? undefined : gaps.map(gap => gap.fix).join(' '),
        cause: gaps.find(gap => gap.cause)?.cause,
        unknowns: (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_7__/* .unknownLines */ .cn)(undecided && !install ? [undecided, ...unknown] : unknown),
    };
}
/** Where no manifest has a fixed name, only a lockfile shows that there are dependencies. */
function declaringFiles({ manifests, lockfiles }) {
    const names = manifests.flatMap(({ files, only }) => (only === 'area' || files.includes('*') ? [] : (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(files)));
    return names.length > 0 ? names : lockfiles;
}
const pinnedToolchain = {
    id: 'verify.pinned-toolchain',
    name: 'Pinned toolchain',
    titles: {
        absent: 'No lockfile fixes the dependencies',
        exists: 'CI can build with other versions than a developer has',
        enforced: 'CI has installed frozen for less than 90 days',
    },
    describes: {
        value: 'Days that CI has installed frozen',
        exists: 'A lockfile is committed, a Maven or Gradle wrapper pins the build tool, or there is nothing to lock',
        enforced: 'CI installs frozen from the lockfile, with a pinned toolchain. For Java: CI runs a build with a Gradle lock or a Maven Enforcer dependency rule',
        proven: 'It has been enforced for 90 days',
    },
    unit: 'days',
    proof: { age: 'value' },
    generalFix: 'Commit a lockfile, pin the toolchain version, and install from the lockfile in CI.',
    async read(repo, area) {
        const ecosystem = area && (0,_repo_toolchain_assess_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfArea */ .j)(area);
        if (area && !ecosystem)
            return undefined;
        const assessment = await (0,_repo_toolchain_assess_js__WEBPACK_IMPORTED_MODULE_3__/* .assessToolchain */ .K)(repo, area);
        if (assessment) {
            const [run] = assessment.frozen;
            return assessment.isEnforced && run ? enforced(assessment, run) : notEnforced(repo, area, assessment);
        }
        // Loose scripts declare no dependencies of their own.
        if (area && ecosystem && !repo.files.nearest(area.path, declaringFiles(ecosystem)))
            return undefined;
        const lockfiles = ecosystem?.lockfiles.map(name => `*${name}`) ?? USUAL_LOCKS;
        const reason = `No lockfile is committed${ecosystem ? ' for the dependencies of this area' : ''}.`;
        return { state: 'absent', reason, evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .listFiles */ .CS)(lockfiles)) };
    },
};


/***/ }),

/***/ 39748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ smallChanges)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79058);
/* harmony import */ var _evidence_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23185);





const MAX_NAMED_COMMITS = 3;
const mostlyReviewed = (pullRequests, changes) => pullRequests * 10 >= changes * 9;
/** How far back the run of changes reaches in which nine in ten came through pull requests. At most the window. */
function daysHeld({ history, now }, landings) {
    let pullRequests = 0;
    for (const [index, { viaPullRequest }] of landings.entries()) {
        if (viaPullRequest)
            pullRequests++;
        const previous = landings[index - 1];
        if (previous && index >= _model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT_CHANGES */ .Uj && !mostlyReviewed(pullRequests, index + 1)) {
            return (0,_support_time_js__WEBPACK_IMPORTED_MODULE_4__/* .daysBetween */ .YM)(previous.commit.committedAt, now);
        }
    }
    return Math.min(_support_time_js__WEBPACK_IMPORTED_MODULE_4__/* .WINDOW_DAYS */ .F4, (0,_support_time_js__WEBPACK_IMPORTED_MODULE_4__/* .daysBetween */ .YM)(history.startedAt, now));
}
const confirmedIn = (landings) => landings.filter(({ viaPullRequest, source }) => viaPullRequest && source === 'forge').length;
function sourceNote(recent) {
    const answered = recent.filter(({ source }) => source === 'forge').length;
    return answered ? ` GitHub's API was the source for ${answered} whose message names none.` : '';
}
/** Only recent changes are asked about. Where most of them were rebased, a missing mark says nothing of an older one. */
function readHabit(repo, recent, reason) {
    const { landings } = repo.activity;
    const hasUnasked = landings.slice(_model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT_CHANGES */ .Uj).some(({ viaPullRequest }) => !viaPullRequest);
    if (!hasUnasked || confirmedIn(recent) * 2 <= recent.length) {
        return { state: 'enforced', age: daysHeld(repo, landings), reason };
    }
    const assumed = `${reason} Older changes were not asked about, and are taken to have landed the same way.`;
    return { state: 'enforced', age: daysHeld(repo, recent), reason: assumed };
}
/** A failed look-up matters only where an answer could have made the marker enforced. */
function doubtOf(recent, reviewed) {
    const failed = recent.filter(({ source }) => source === 'failed-look-up').length;
    if (!failed || !mostlyReviewed(reviewed + failed, recent.length))
        return {};
    return {
        doubt: `GitHub's API did not say how ${failed} of the last ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(recent.length, 'change')} landed. Asking needs \`pull-requests: read\`.`,
    };
}
function judge(repo) {
    const landings = repo.activity.lastLandings;
    if (repo.settings.pullRequestsRequired) {
        const reason = 'Pull requests are required, as declared by `pull-requests-required` in the settings.';
        return { state: 'enforced', age: daysHeld(repo, []), reason };
    }
    if (!landings.length)
        return { state: 'absent', reason: 'No change has landed yet.' };
    const recent = landings.slice(0, _model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT_CHANGES */ .Uj);
    const reviewed = recent.filter(({ viaPullRequest }) => viaPullRequest).length;
    const source = sourceNote(recent);
    const doubt = doubtOf(recent, reviewed);
    if (!landings.some(({ viaPullRequest }) => viaPullRequest)) {
        const unmarked = `No message among the last ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(landings.length, 'change')} names a pull request.`;
        const why = source ? "GitHub's API names none either." : '"Rebase and merge" leaves no such mark.';
        return { state: 'absent', reason: `${unmarked} ${why}`, ...doubt };
    }
    const counted = `${reviewed} of the last ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(recent.length, 'change')} landed through a pull request`;
    if (mostlyReviewed(reviewed, recent.length))
        return readHabit(repo, recent, `${counted}.${source}`);
    const direct = recent.filter(landing => !landing.viaPullRequest && landing.source !== 'failed-look-up');
    const ids = direct.map(({ commit }) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(commit.id.slice(0, 7)));
    const exceptions = direct.length ? `; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOfFirst */ .Ag)(MAX_NAMED_COMMITS, ids)} did not` : '';
    return { state: 'exists', reason: `${counted}${exceptions}.${source}`, ...doubt };
}
const smallChanges = {
    id: 'recover.small-changes',
    name: 'Small changes',
    titles: {
        absent: 'No change is seen to land through a pull request',
        exists: 'Changes land without a pull request',
        enforced: 'Changes are large, or pull requests are a new habit',
    },
    describes: {
        value: 'The median of changed lines for each change, without lockfiles, generated files and moves',
        exists: 'Some of the last changes landed through pull requests',
        enforced: 'At least 9 of the last 10 changes did',
        proven: 'That has held for 90 days, and the median is at most 80 lines',
    },
    unit: 'lines',
    proof: { age: 'enforcedDays', atMost: 80 },
    generalFix: 'Require pull requests on the default branch.',
    async read(repo, area) {
        if (area)
            return undefined;
        const { lines, middle } = await repo.medianLines();
        return {
            value: lines,
            valueCommand: (0,_evidence_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .linesCommand */ .Vi)(middle),
            evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceOf */ .X1)({
                changes: repo.activity.lastLandings.slice(0, _model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT_CHANGES */ .Uj).map(({ commit }) => commit.id),
            }),
            ...judge(repo),
        };
    },
};


/***/ }),

/***/ 52927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ staticConfigsOf),
/* harmony export */   y: () => (/* binding */ staticChecks)
/* harmony export */ });
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38311);
/* harmony import */ var _checks_idle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18871);
/* harmony import */ var _checks_selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48579);
/* harmony import */ var _commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35935);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(28786);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69886);
/* harmony import */ var _enforcement_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(89533);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79058);












const MAX_NAMED_TOOLS = 3;
const USUAL_CONFIGS = [
    '*tsconfig*.json',
    '*eslint*',
    '*biome.json*',
    '*ruff.toml',
    '*mypy.ini',
    '*.golangci.*',
    '*.rubocop.yml',
];
const indexConfigs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (repo) => {
    const { layout, census } = repo;
    const families = (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_4__/* .presentFamilies */ .w3)(census);
    const all = (await (0,_commands_catalogue_configs_js__WEBPACK_IMPORTED_MODULE_3__/* .configuredTools */ .o)(repo))
        .filter(({ tool }) => _commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .STATIC_KINDS */ .FX.some(kind => tool.kinds.includes(kind)))
        .filter(({ tool }) => tool.families?.some(family => families.has(family)) ?? true)
        .filter(({ path }) => !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .isExample */ .tG)(path) || (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .isExample */ .tG)(`${layout.areaOf(path)?.path}/`))
        .sort((a, b) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(a.path) - (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(b.path));
    return { all, byDir: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all, ({ dir }) => dir), byArea: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all, ({ path }) => layout.areaOf(path)) };
});
/** The settings in and above an area, for tools that read its languages. */
async function staticConfigsOf(repo, area) {
    const { all, byDir, byArea } = await indexConfigs(repo);
    if (!area)
        return all;
    const above = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .selfAndAncestors */ .Qy)(area.path).flatMap(dir => byDir.get(dir) ?? []);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...above, ...(byArea.get(area) ?? [])]).filter(({ tool }) => tool.families?.some(family => area.families.includes(family)) ?? true);
}
/** Finds the settings that one run reads: those of its tool in, above and below its directory. */
function configFinder(configs) {
    const ranked = configs.map((config, rank) => ({ ...config, rank }));
    const inside = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(ranked, ({ dir }) => dir);
    const below = new Map();
    for (const config of ranked)
        for (const dir of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .selfAndAncestors */ .Qy)(config.dir).slice(1))
            (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(below, dir, () => []).push(config);
    return ({ tool, cwd, configs: named = [] }) => {
        const near = [...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .selfAndAncestors */ .Qy)(cwd).flatMap(dir => inside.get(dir) ?? []), ...(below.get(cwd) ?? [])];
        const own = near.filter(config => config.tool.id === tool).sort((a, b) => a.rank - b.rank);
        return [...named, ...own.map(({ path }) => path)];
    };
}
/** The oldest check dates the marker, so one that needs no settings leaves the date to its CI file. */
function carryingConfigs({ enforced }, configs) {
    const used = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(enforced, run => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .checkIdOf */ .fc)(run)).map(configFinder(configs));
    return used.some(paths => paths.length === 0) ? [] : (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(used.flat());
}
const staticChecks = {
    id: 'verify.static-checks',
    name: 'Static checks',
    titles: {
        absent: 'No linter, formatter or type checker is set up',
        exists: 'Pull requests do not have to pass the static checks',
        enforced: 'The static checks have run for less than 90 days',
    },
    describes: {
        value: 'Days that CI has run the check',
        exists: "A type checker, linter or formatter is set up for the area's languages",
        enforced: 'CI runs it on the area, and its failure fails a pull request',
        proven: 'It has been enforced for 90 days',
    },
    unit: 'days',
    proof: { age: 'value' },
    generalFix: 'Run a linter or a type checker in CI on every pull request.',
    async read(repo, area) {
        if (area?.families.length === 0)
            return undefined;
        const configs = await staticConfigsOf(repo, area);
        const checks = await (0,_checks_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .findCovering */ .bg)(repo.checks, _commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .STATIC_KINDS */ .FX, area);
        const runs = [...checks.enforced, ...checks.blocked];
        if (configs.length === 0 && runs.length === 0) {
            const subject = area && area.path !== _support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT */ .Dl ? `the code in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(area.path)}` : 'this code';
            const reason = `No linter, formatter or type checker is set up for ${subject}, and CI runs none on it.`;
            return { state: 'absent', reason, evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_10__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_10__/* .listFiles */ .CS)(USUAL_CONFIGS)) };
        }
        const names = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(configs.map(({ tool }) => tool.name)).slice(0, MAX_NAMED_TOOLS);
        const shown = configs.toSorted((a, b) => Number(b.tool.id === runs[0]?.tool) - Number(a.tool.id === runs[0]?.tool));
        return (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_9__/* .readEnforcement */ .Ng)(checks, {
            samples: shown.length
                ? shown.map(({ path, line }) => (line > 1 ? { path, line } : path))
                : (runs[0]?.trace.slice(0, 1) ?? []),
            configs: carryingConfigs(checks, configs),
            idle: (0,_checks_idle_js__WEBPACK_IMPORTED_MODULE_1__/* .findIdle */ .E)(repo.checks, _commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .STATIC_KINDS */ .FX, area),
            notRun: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(names)} ${names.length > 1 ? 'are' : 'is'} set up, but no CI step was found that checks this code.`,
        });
    },
};


/***/ }),

/***/ 13753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ countTests),
  C: () => (/* binding */ tests)
});

// EXTERNAL MODULE: ./src/checks/guards.ts
var guards = __webpack_require__(79031);
// EXTERNAL MODULE: ./src/checks/idle.ts
var idle = __webpack_require__(18871);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/project/areas/mirrors.ts + 3 modules
var mirrors = __webpack_require__(30197);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/ecosystems/inline-tests.ts
var inline_tests = __webpack_require__(46332);
// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/project/past-blobs.ts
var past_blobs = __webpack_require__(58744);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
;// CONCATENATED MODULE: ./src/repo/tested-changes.ts







const comparerOf = (0,collections/* oncePer */.Pu)((form) => (old, current) => (0,inline_tests/* testsIn */.I)(form, (0,parse_text/* decode */.D4)(old)) !== (0,inline_tests/* testsIn */.I)(form, (0,parse_text/* decode */.D4)(current)));
async function changesInlineTests(edit, versions) {
    const family = (0,languages/* languageOf */.e)(edit.path)?.family;
    const form = family && (0,ecosystems/* ecosystemOf */.Mg)(family).inlineTests;
    return form && versions.compare(edit, comparerOf(form));
}
const isTest = (0,collections/* oncePerText */.Kq)(path => (0,file_classes/* isTestFile */.hl)(path) || (0,file_classes/* isFixture */.AQ)(path) || (0,file_classes/* testTreeOf */.wJ)(path) !== undefined);
const isCodeUnderTest = (0,collections/* oncePerText */.Kq)(path => (0,file_classes/* isSourceFile */.c8)(path) && !isTest(path));
/** The tests of one tree share their list, which may hold every area. */
const asSet = (0,collections/* oncePer */.Pu)((areas) => new Set(areas));
function codeChangeOf({ layout, census }, { commit, paths }) {
    const code = paths.filter(path => isCodeUnderTest(path) && !census.isTest(path));
    if (code.length === 0)
        return [];
    const tests = paths.filter(path => isTest(path) || census.isTest(path));
    const tested = (0,collections/* unique */.Am)(tests.map(path => layout.testedBy(path))).map(asSet);
    const known = new Map();
    const hasTestIn = (area) => (0,collections/* remember */.kY)(known, area, () => tested.some(areas => areas.has(area)));
    const inline = commit.edits.filter(({ path }) => {
        const area = census.get(path)?.hasInlineTests ? layout.areaOf(path) : undefined;
        return area && !hasTestIn(area);
    });
    const areas = (0,collections/* unique */.Am)(code.map(path => layout.areaOf(path)).filter(collections/* isDefined */.O9));
    return [{ commit, areas, hasTestFiles: tests.length > 0, hasTestIn, inline }];
}
/** The commits to source other than tests, and those that also change a test or its data. An area with none is left out. */
const readTestedChanges = (0,collections/* oncePer */.Pu)(async (repo) => {
    const changes = repo.activity.commits.flatMap(commit => codeChangeOf(repo, commit));
    const changesTests = await (0,past_blobs/* mapVersions */.a)(repo.files, changes.flatMap(({ inline }) => inline), changesInlineTests);
    const tallies = new Map();
    const count = (commit, scope, isTested) => {
        const tally = (0,collections/* remember */.kY)(tallies, scope, () => ({ whole: [], part: [] }));
        tally.whole.push(commit);
        if (isTested)
            tally.part.push(commit);
    };
    for (const { commit, areas, hasTestFiles, hasTestIn, inline } of changes) {
        const testedInline = new Set(inline.filter(edit => changesTests.get(edit)).map(({ path }) => repo.layout.areaOf(path)));
        count(commit, undefined, hasTestFiles || testedInline.size > 0);
        for (const area of areas)
            count(commit, area, hasTestIn(area) || testedInline.has(area));
    }
    return tallies;
});

// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/levels/markers/enforcement.ts
var enforcement = __webpack_require__(89533);
// EXTERNAL MODULE: ./src/levels/markers/evidence.ts
var markers_evidence = __webpack_require__(79058);
// EXTERNAL MODULE: ./src/levels/markers/window-values.ts
var window_values = __webpack_require__(14526);
;// CONCATENATED MODULE: ./src/levels/markers/tests.ts













/** Areas share these lists, so what is worked out from one is kept. */
const testsOf = (repo, area) => (0,guards/* suitesOf */.f3)(repo.checks, area).map(({ files }) => files);
const countTests = (repo, area) => (0,collections/* sumBy */.xu)(testsOf(repo, area), list => list.length);
const treeOf = ({ path }) => (0,file_classes/* testTreeOf */.wJ)(path) ?? path;
const firstOfEachTree = (0,collections/* oncePer */.Pu)((list) => (0,collections/* uniqueBy */.pD)(list, treeOf));
/** One file of each test tree outside the area that mirrors it. */
const mirrorsOf = (repo, area) => testsOf(repo, area)
    .flatMap(firstOfEachTree)
    .filter(file => repo.layout.areaOf(file.path) !== area);
/** The area and the test trees outside it that mirror it. */
function pathsWithTests(repo, area) {
    if (!area || area.path === paths/* ROOT */.Dl)
        return [paths/* ROOT */.Dl];
    const outside = mirrorsOf(repo, area).filter(file => !(0,paths/* isWithin */.UO)(file.path, area.path));
    return (0,collections/* unique */.Am)([area.path, ...outside.sort(mirrors/* byPath */.f).map(treeOf)]).map(markers_evidence/* literal */.eu);
}
const firstOwn = (0,collections/* oncePer */.Pu)((list) => list.filter(file => !(0,file_classes/* isExample */.tG)(file.path)).slice(0, evidence/* MAX_SAMPLES */.xs));
function samplesOf(lists) {
    const own = lists.flatMap(firstOwn);
    const shown = own.length ? own : lists.flatMap(list => list.slice(0, evidence/* MAX_SAMPLES */.xs));
    return shown
        .sort(mirrors/* byPath */.f)
        .slice(0, evidence/* MAX_SAMPLES */.xs)
        .map(file => file.path);
}
const tests = {
    id: 'verify.tests',
    name: 'Tests',
    titles: {
        absent: 'There are no tests',
        exists: 'Pull requests do not have to pass the tests',
        enforced: 'Most code changes come without a test',
    },
    describes: {
        value: 'The share of code commits that also change a test',
        exists: 'Tests exist in the area, or in a test tree that mirrors it',
        enforced: 'CI runs them, and their failure fails a pull request',
        proven: 'At least half of the code commits of the last 90 days change a test',
    },
    unit: 'share',
    proof: { age: 'none', atLeast: 0.5 },
    generalFix: 'Keep tests with the code, and run them in CI on every pull request.',
    async read(repo, area) {
        const count = countTests(repo, area);
        const tally = (await readTestedChanges(repo)).get(area);
        const value = tally ? (0,numbers/* ratio */.CG)(tally.part.length, tally.whole.length) : null;
        const mirrors = area ? mirrorsOf(repo, area) : [];
        const measured = {
            value,
            valueCommand: tally &&
                (0,window_values/* testedCommand */.fp)(repo, area, mirrors.map(({ path }) => path), tally),
        };
        if (count === 0) {
            const reason = area ? 'No test lies in this area or in a test tree that mirrors it.' : 'No test file was found.';
            return { state: 'absent', ...measured, reason, evidence: (0,markers_evidence/* evidenceOf */.X1)((0,markers_evidence/* listFiles */.CS)(pathsWithTests(repo, area))) };
        }
        const reading = (0,enforcement/* readEnforcement */.Ng)(await (0,guards/* findGuards */.Q5)(repo.checks, area), {
            samples: samplesOf(testsOf(repo, area)),
            idle: (0,idle/* findIdle */.E)(repo.checks, ['test'], area),
            notRun: `No CI step was found that runs the ${(0,words/* plural */.LS)(count, 'file')} with tests.`,
        });
        if (reading.state !== 'enforced')
            return { ...reading, ...measured };
        const share = tally
            ? ` ${tally.part.length} of ${(0,words/* plural */.LS)(tally.whole.length, 'code commit')} in 90 days also changed a test.`
            : '';
        return {
            state: 'enforced',
            ...measured,
            reason: reading.reason + share,
            evidence: reading.evidence,
        };
    },
};


/***/ }),

/***/ 57960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rh: () => (/* binding */ allowsWholeRun),
/* harmony export */   Tj: () => (/* binding */ readWholeRun),
/* harmony export */   Wy: () => (/* binding */ labelOf)
/* harmony export */ });
/* harmony import */ var _checks_dependents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82597);
/* harmony import */ var _checks_guards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79031);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70406);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _enforcement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89533);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79058);







const MAX_NAMED = 3;
const labelOf = ({ path }) => (path === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl ? 'the root' : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(path));
const allowsWholeRun = (repo) => !repo.settings.strict && (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__/* .codeAreasOf */ .Bv)(repo).length > 1;
/** Whether a change must pass its own tests and those of its dependents. Undefined where the adjustment is off. */
async function readWholeRun(repo, area) {
    if (!allowsWholeRun(repo))
        return undefined;
    if (area)
        return readArea(repo, area);
    let largest;
    for (const each of (0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_2__/* .codeAreasOf */ .Bv)(repo)) {
        const reading = await readArea(repo, each);
        if (reading.state === 'enforced')
            return reading;
        largest ??= reading;
    }
    return largest;
}
async function readArea({ checks }, area) {
    const { enforced, unknown } = await (0,_checks_guards_js__WEBPACK_IMPORTED_MODULE_1__/* .findGuards */ .Q5)(checks, area);
    const untested = (await (0,_checks_dependents_js__WEBPACK_IMPORTED_MODULE_0__/* .untestedDependents */ .R9)(checks)).get(area) ?? [];
    const [run] = enforced;
    const [step] = run?.trace ?? [];
    const change = `A change to ${labelOf(area)}`;
    if (step && untested.length === 0) {
        return {
            state: 'enforced',
            adjustment: 'whole-run',
            age: [(0,_enforcement_js__WEBPACK_IMPORTED_MODULE_5__/* .ciFilesOf */ .JU)(enforced)],
            evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .showLines */ .P6)([step]), [step], run?.trace),
            reason: `${change} must pass its tests, with ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .excerpt */ .Kb)(step.text)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(step)}, and those of every area that depends on it.`,
        };
    }
    const doubts = [...(run ? [] : [unknown]), ...untested.map(each => each.unknown)];
    const names = untested.slice(0, MAX_NAMED).map(each => labelOf(each.area));
    const dependents = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(untested.length > MAX_NAMED ? [...names, 'others'] : names);
    const filters = untested.flatMap(each => each.run?.blocker?.at ?? []);
    return {
        state: 'exists',
        evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .evidenceOf */ .X1)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .showLines */ .P6)(filters), filters),
        reason: run
            ? `${change} does not have to pass the tests of ${dependents}, which ${untested.length > 1 ? 'depend' : 'depends'} on it.`
            : `${change} is not seen to have to pass tests of its own.`,
        unknowns: doubts.every(steps => steps.length > 0) ? (0,_enforcement_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownLines */ .cn)(doubts.flat()) : [],
    };
}


/***/ }),

/***/ 74334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ overWindow),
/* harmony export */   HO: () => (/* binding */ inArea),
/* harmony export */   Hb: () => (/* binding */ endingLike),
/* harmony export */   JR: () => (/* binding */ piped),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Ou: () => (/* binding */ windowOf),
/* harmony export */   R8: () => (/* binding */ shareCommand),
/* harmony export */   TM: () => (/* binding */ secondsOf),
/* harmony export */   Yb: () => (/* binding */ corrected),
/* harmony export */   Z0: () => (/* binding */ inDirectories),
/* harmony export */   cP: () => (/* binding */ PRINT_SHARE),
/* harmony export */   g3: () => (/* binding */ commitsOf)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61442);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74181);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _path_patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58574);







// Commands that have awk work a value out from the commits of the window. One that is not sure to be exact is undefined.
const MAX_LENGTH = 1500;
/** A path that awk could take for another kind of line, or for two. */
const UNCLEAR_PATH = /^\s|\n|^.{1000}/;
/** The first and the last second of the window. It holds the commits of a clock that ran ahead. */
const secondsOf = ({ history, now }) => [
    Math.ceil((0,_support_time_js__WEBPACK_IMPORTED_MODULE_6__/* .windowStart */ .Nf)(now) / 1000),
    Math.floor(Math.max(now, history.window[0]?.committedAt ?? now) / 1000),
];
/** What the log lists, whether or not it is someone's work. */
const windowOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((repo) => {
    const { activity, history, layout } = repo;
    const areaOf = (path) => layout.areaOf((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path));
    const pathsOf = ({ edits }) => edits.map(({ path }) => path);
    const commits = activity.commits.map(({ commit }) => commit);
    const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(commits.flatMap(pathsOf));
    const isClear = !paths.some(path => UNCLEAR_PATH.test(path));
    const areasOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((commit) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(pathsOf(commit).map(areaOf)).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9));
    const visits = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(commits.flatMap(commit => areasOf(commit).map(area => ({ area, commit }))), ({ area }) => area);
    const parents = new Set([history.tip, ...history.window.flatMap(commit => commit.parents)]);
    // `--since` stops at a commit with too old a date. The option that goes on is missing from older versions of git.
    const filter = history.window.every(({ id }) => parents.has(id)) ? '' : '-as-filter';
    const [since, until] = secondsOf(repo);
    return {
        commits,
        paths: isClear ? paths : [],
        pathsOf,
        areaOf,
        areasOf,
        commitsIn: (area) => (visits.get(area) ?? []).map(({ commit }) => commit),
        nestedIn: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(layout.areas.filter(isMember), ({ path }) => areaOf(path)),
        range: `--since${filter}=@${since} --until=@${until} ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(history.tip)}`,
        isClear,
    };
});
const isMember = (area) => area.path !== _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl;
const inDirectories = (areas) => (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .startingWith */ .JM)(areas.map(({ path }) => `${path}/`));
/** Holds for the paths of the area that lie in no deeper one. */
function inArea(repo, area) {
    const nested = windowOf(repo).nestedIn.get(area);
    return `${isMember(area) ? inDirectories([area]) : '1'}${nested ? `&&!${inDirectories(nested)}` : ''}`;
}
/** Holds for the paths that end as one of these does: `ending` in awk, and `pattern` here. */
function endingLike(paths) {
    const endings = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(paths.map(path => path.slice(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/') + 1))));
    const source = `${(0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(endings.sort().map(_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .escaped */ .Mk))}$`;
    return { ending: `/${source}/`, pattern: new RegExp(source) };
}
/** `sh` must be able to read it as we print it. */
function piped(source, program) {
    const command = `${source} | awk ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(program)}`;
    const isPlain = (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .printsUnchanged */ .G5)(command) && !/ \$'|\uFFFD/.test(command);
    return command.length <= MAX_LENGTH && isPlain && !(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(command) ? command : undefined;
}
/** Runs `program` on each path that a commit changes. `c` is the commit's line, which alone starts with a slash. */
function overWindow(repo, program, { format = '', first } = {}) {
    const { range, isClear } = windowOf(repo);
    const log = `git log -z --no-merges --no-renames --no-show-signature --ignore-submodules --name-only --format=${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(`/%H${format}`)} ${range}`;
    const source = `${first ? `(${first}; ${log})` : log} | tr '\\0' '\\n'`;
    return isClear ? piped(source, `/^\\//{c=$0;all[c];next} !NF{next} ${program}`) : undefined;
}
/** Rounds as `ratio` does. */
const PRINT_SHARE = 'print int(k/n*10000+.5)/10000';
const commitsOf = (work) => work.map(({ commit }) => commit);
/** The condition, turned round for the commits that the rule gets wrong. */
function corrected({ rule, byRule, inFact }) {
    const [ruled, factual] = [new Set(byRule), new Set(inFact)];
    const wrong = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...byRule, ...inFact]).filter(commit => ruled.has(commit) !== factual.has(commit));
    const ids = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(wrong.map(({ id }) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(id)));
    return { condition: wrong.length > 0 ? `(${rule})!=(c~/^.${ids}/)` : rule, wrong };
}
/** Prints the share of the commits of `whole` that are of `part`. With more exceptions than not, it would only repeat us. */
function shareCommand(repo, program, whole, part) {
    const [counted, hit] = [corrected(whole), corrected(part)];
    const read = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...whole.byRule, ...whole.inFact]).length;
    if (whole.inFact.length === 0 || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...counted.wrong, ...hit.wrong]).length * 2 > read)
        return undefined;
    return overWindow(repo, `${program} END{for(c in all)if(${counted.condition}){n++;k+=(${hit.condition})};${PRINT_SHARE}}`);
}


/***/ }),

/***/ 14526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ editsCommand),
/* harmony export */   L2: () => (/* binding */ surelyAdded),
/* harmony export */   L3: () => (/* binding */ allCrossingCommand),
/* harmony export */   OH: () => (/* binding */ crossingCommand),
/* harmony export */   RU: () => (/* binding */ addedLinesCommand),
/* harmony export */   fp: () => (/* binding */ testedCommand),
/* harmony export */   uw: () => (/* binding */ contributorsCommand)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _project_past_blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58744);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74181);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _path_patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58574);
/* harmony import */ var _window_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74334);







const conditionsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((repo) => {
    const { paths, areaOf } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((holds) => (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .tellingApart */ .uO)(paths, path => [areaOf(path)].filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9).some(holds)));
});
/** Holds for the window's paths in such areas. `holds` must be a long-lived function. */
const inAreas = (repo, holds) => conditionsOf(repo)(holds);
/** Of the commits to the area, those to another that counts. */
function crossingCommand(repo, area, counts, tally) {
    const { commitsIn, areasOf } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    const crosses = (commit) => areasOf(commit).some(other => other !== area && counts(other));
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .shareCommand */ .R8)(repo, `${(0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .inArea */ .HO)(repo, area)}{own[c];next} ${inAreas(repo, counts)}{other[c]}`, { rule: 'c in own', byRule: commitsIn(area), inFact: tally.whole }, { rule: 'c in other', byRule: tally.whole.filter(crosses), inFact: tally.part });
}
/** Of the commits to any member, those to two areas that count. */
function allCrossingCommand(repo, counts, tally) {
    const { commits, commitsIn, areasOf } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    const members = repo.layout.areas.filter(area => (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(area) && commitsIn(area).length > 0);
    const newArea = `${inAreas(repo, counts)}&&!seen[c,substr($0,1,RLENGTH)]++`;
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .shareCommand */ .R8)(repo, `!match($0,${(0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .inDirectories */ .Z0)(members)}){next} {member[c]} ${newArea}{areas[c]++}`, { rule: 'c in member', byRule: commits.filter(commit => areasOf(commit).some(_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)), inFact: tally.whole }, {
        rule: 'areas[c]>1',
        byRule: tally.whole.filter(commit => areasOf(commit).filter(counts).length > 1),
        inFact: tally.part,
    });
}
/** Of the edits to `counted` files, the share to `declared` ones. */
function editsCommand(repo, counted, declared) {
    const { files } = repo;
    const { paths } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    const sources = paths.filter(counted);
    if (sources.length === 0 || files.tree.isWorkingCopy)
        return undefined;
    const { ending, pattern } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .endingLike */ .Hb)(sources);
    const listed = new Set(files.entries.map(({ path }) => path));
    const alike = paths.filter(path => listed.has(path) && pattern.test(path));
    const isCounted = `($0 in kept)&&${ending}&&${(0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .tellingApart */ .uO)(alike, counted)}`;
    const program = `!c{kept[$0];next} ${isCounted}{n++;k+=(${(0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .tellingApart */ .uO)(sources, declared)})} END{${_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .PRINT_SHARE */ .cP}}`;
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .overWindow */ .BR)(repo, program, {
        first: `git ls-tree -rz --name-only --full-tree ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(files.tree.commit)}`,
    });
}
/** The usual names of tests and their data, in what both awk and JavaScript read. */
const TEST_NAMES = [
    /(^|\/)([Tt]ests?|spec|e2e)\//,
    /(^|\/)__(tests?|snapshots|fixtures)__\//,
    /(^|\/)(fixtures|testdata)\//,
    /(-e2e|[a-z._-][Tt]ests)\//,
    /\.(test|spec|test-d|e2e)\./,
    /_(tests?|spec)\.|\/tests\./,
    /(^|\/)(test_|conftest)/,
    /Tests?\./,
    /\.snap$/,
];
const testsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((repo) => {
    const { commits, paths, pathsOf, areaOf } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    const nameOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePerText */ .Kq)(path => TEST_NAMES.find(name => name.test(path)));
    const names = new Set(paths.map(nameOf));
    const used = TEST_NAMES.filter(name => names.has(name));
    const { ending, pattern } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .endingLike */ .Hb)(paths.filter(path => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isSourceFile */ .c8)(path) && !nameOf(path)));
    const isCode = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePerText */ .Kq)(path => !nameOf(path) && pattern.test(path));
    const read = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((commit) => {
        const tests = pathsOf(commit).filter(nameOf);
        const code = new Set(pathsOf(commit).filter(isCode).map(areaOf));
        return { code, tested: new Set(tests.map(areaOf)), trees: new Set(tests.map(treePrefixOf)) };
    });
    const trees = new Set(commits.flatMap(commit => [...read(commit).trees]));
    return { isTest: used.length > 0 ? `/${used.map(name => name.source).join('|')}/` : '0', ending, read, trees };
});
function treePrefixOf(path) {
    const tree = (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .testTreeOf */ .wJ)(path);
    return tree === undefined ? path : `${tree}/`;
}
/** Of the commits to the area's code, those to a test in it or in one of the trees of `mirrors`. */
function testedCommand(repo, area, mirrors, { whole: code, part: tested }) {
    const { commits, commitsIn } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    const { isTest, ending, read, trees } = testsOf(repo);
    const outside = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(mirrors.map(treePrefixOf)).filter(tree => trees.has(tree));
    const has = (areas) => (area ? areas.has(area) : areas.size > 0);
    const hasTest = (commit) => has(read(commit).tested) || outside.some(tree => read(commit).trees.has(tree));
    const mirrored = outside.length > 0 ? `||${(0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .startingWith */ .JM)(outside)}` : '';
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .shareCommand */ .R8)(repo, `{own=${area ? (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .inArea */ .HO)(repo, area) : 1}} ${isTest}{if(own${mirrored})test[c];next} own&&${ending}{code[c]}`, {
        rule: 'c in code',
        byRule: (area ? commitsIn(area) : commits).filter(each => has(read(each).code)),
        inFact: code,
    }, { rule: 'c in test', byRule: code.filter(hasTest), inFact: tested });
}
const CO_AUTHOR = /^[ *-]*co-authored-by:[^<>]*<[^<>@]*@[^<>]*>/;
/** The author and the co-authors, as awk finds them. */
const creditsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(({ authorAddress, message }) => [
    authorAddress,
    ...message
        .split('\n')
        .flatMap(line => (CO_AUTHOR.test(line.toLowerCase()) ? line.toLowerCase().split(/[<>]/, 2).slice(1) : [])),
]);
const takesFromRoot = (area) => (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(area) && !area.isSample;
function ownCommits(repo, area) {
    const { commits, commitsIn, areasOf } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .windowOf */ .Ou)(repo);
    if (!area)
        return { program: '', rule: '1', byRule: commits, inFact: commits };
    const inFact = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commitsOf */ .g3)(repo.activity.commitsIn(area));
    if ((0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(area))
        return { program: `${(0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .inArea */ .HO)(repo, area)}{own[c]} `, rule: 'c in own', byRule: commitsIn(area), inFact };
    return {
        program: `${inAreas(repo, isRoot)}{own[c]} ${inAreas(repo, takesFromRoot)}{other[c]} `,
        rule: '(c in own)&&!(c in other)',
        byRule: commitsIn(area).filter(commit => !areasOf(commit).some(takesFromRoot)),
        inFact,
    };
}
const isRoot = (area) => !(0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(area);
/** Counts addresses. A report holds none, so a bot's or a second one is named by a commit and its place there. */
function contributorsCommand(repo, area) {
    const own = ownCommits(repo, area);
    const places = new Map(own.inFact.flatMap(commit => creditsOf(commit).map((address, at) => [address, `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(commit.id)}:${at + 1}`])));
    const counted = repo.activity.addressesOf(area);
    const { condition, wrong } = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .corrected */ .Yb)(own);
    if (!counted.every(address => places.delete(address)) || wrong.length > own.inFact.length)
        return undefined;
    const credit = `split(tolower($0),f,/[<>]/);who[c,++m[c]]=f[2]`;
    const read = `/^ /{if(!m[c]||tolower($0)~/${CO_AUTHOR.source}/){${credit}};next}`;
    const skip = places.size > 0 ? `;if((substr(c,2,12) ":" i)~/^(${[...places.values()].join('|')})$/)left[who[c,i]]` : '';
    const count = `for(c in all)if(${condition})for(i=1;i<=m[c];i++){seen[who[c,i]]${skip}};for(a in seen)n+=!(a in left)`;
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .overWindow */ .BR)(repo, `${read} ${own.program}END{${count};print n+0}`, { format: '%n%w(0,1,1)<%ae>%n%B' });
}
/** The numbers of the lines that the old version has nowhere, which any diff takes for added. */
function freshLines(old, current) {
    const text = current.toString('latin1');
    // With these, git numbers the lines otherwise than we do.
    if (/\0|\r(?!\n)/.test(text))
        return new Set();
    const before = new Set(old.toString('latin1').split('\n'));
    return new Set(text.split('\n').flatMap((line, index) => (before.has(line) ? [] : index + 1)));
}
/** Those that `git blame` is sure to lay on the commit that we name. */
async function surelyAdded({ files, history }, skips) {
    const byCommit = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(skips, skip => skip.commit);
    const edits = history.window.flatMap(({ id, edits }) => {
        const byPath = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(byCommit.get(id) ?? [], skip => skip.path);
        return byPath.size > 0 ? edits.flatMap(edit => byPath.get(edit.path)?.map(skip => ({ ...edit, skip })) ?? []) : [];
    });
    const fresh = await (0,_project_past_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .mapVersions */ .a)(files, edits, (edit, versions) => versions.compare(edit, freshLines));
    return new Set(edits.filter(edit => fresh.get(edit)?.has(edit.skip.line)).map(({ skip }) => skip));
}
/** Counts those of the lines that git dates within the window. */
function addedLinesCommand(repo, lines) {
    const byFile = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(lines, ({ commit, path }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortCommit */ .Ax)(commit)} -- ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quotedPath */ .MW)(path)}`);
    const blames = [...byFile].map(([file, some]) => ({ file, ranges: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(some.map(({ line }) => `-L${line},+1`)) }));
    // git prints a line once, though it may hold two skips.
    if (lines.length === 0 || blames.flatMap(({ ranges }) => ranges).length < lines.length)
        return undefined;
    const calls = blames.map(({ file, ranges }) => `b ${ranges.join(' ')} ${file}`).join('; ');
    const [since, until] = (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .secondsOf */ .TM)(repo);
    return (0,_window_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .piped */ .JR)(`b() { git blame --line-porcelain --no-follow "$@"; }; (${calls})`, `/^committer-time /&&$2>=${since}&&$2<=${until}{n++} END{print n+0}`);
}


/***/ }),

/***/ 68696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ daysToWait),
/* harmony export */   Li: () => (/* binding */ markerLevel),
/* harmony export */   M0: () => (/* binding */ meetsThreshold),
/* harmony export */   c4: () => (/* binding */ lacksAgent),
/* harmony export */   cp: () => (/* binding */ isUncertain),
/* harmony export */   ko: () => (/* binding */ levelOnceEnforced),
/* harmony export */   oX: () => (/* binding */ proofOf)
/* harmony export */ });
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2306);
/* harmony import */ var _markers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52859);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85971);



/** Nothing then tells a person who works alone from one who works with an agent, so the threshold does not apply. */
const lacksAgent = (id, { meta, inventory }) => _methods_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J[meta.methodVersion].thresholdNeedsAgent.includes(id) && inventory.agentCommits90d === 0;
/** What L4 asks of a marker, under the method version of these facts. */
function proofOf(id, facts) {
    const { dated } = _methods_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J[facts.meta.methodVersion];
    const proof = (0,_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(id).proof;
    const age = proof.age === 'enforcedDays' && dated !== 'all' && !dated.includes(id) ? 'none' : proof.age;
    return lacksAgent(id, facts) ? { age } : { ...proof, age };
}
/** The days that the treatment must still hold; null when it could not be dated. */
function daysToWait(fact, { age }) {
    if (age === 'none')
        return 0;
    const days = fact[age] ?? null;
    return days === null ? null : Math.max(0, Math.ceil(_support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .WINDOW_DAYS */ .F4 - days));
}
/** A value that was not measured meets no threshold. */
function meetsThreshold({ value }, { atLeast, atMost }) {
    if (atLeast === undefined && atMost === undefined)
        return true;
    return typeof value === 'number' && value >= (atLeast ?? value) && value <= (atMost ?? value);
}
function markerLevel(fact, facts) {
    if (fact.state === 'absent')
        return 'L1';
    const proof = proofOf(fact.id, facts);
    const meets = meetsThreshold(fact, proof);
    if (fact.state === 'enforced')
        return meets && daysToWait(fact, proof) === 0 ? 'L4' : 'L3';
    return meets && _methods_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J[facts.meta.methodVersion].valueEnforces.includes(fact.id) ? 'L3' : 'L2';
}
const isUncertain = (fact) => fact.state !== 'enforced' && Boolean(fact.unknowns?.length || fact.doubt);
/** The level on the day that the marker's treatment lands. */
function levelOnceEnforced(fact, facts) {
    const { age } = (0,_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(fact.id).proof;
    return markerLevel({ ...fact, state: 'enforced', ...(age !== 'none' && { [age]: 0 }) }, facts);
}


/***/ }),

/***/ 85971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ METHODS)
/* harmony export */ });
const V3 = {
    quorum: 0.5,
    rootAlwaysCounts: false,
    supportingAreasSkip: ['bound.boundary-rules', 'bound.cross-area-changes'],
    dated: 'all',
    thresholdNeedsAgent: ['recover.ownership'],
    valueEnforces: [],
};
const V2 = { ...V3, dated: ['bound.cross-area-changes'], thresholdNeedsAgent: [] };
const V1 = {
    ...V2,
    quorum: 1,
    rootAlwaysCounts: true,
    supportingAreasSkip: [],
    dated: [],
    valueEnforces: ['bound.cross-area-changes'],
};
const METHODS = { '0.1': V1, '0.2': V2, '0.3': V3 };


/***/ }),

/***/ 46860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sW: () => (/* binding */ parseSample),
/* harmony export */   wB: () => (/* binding */ MAX_COMMAND_LENGTH),
/* harmony export */   xs: () => (/* binding */ MAX_SAMPLES)
/* harmony export */ });
/** What a payload's evidence may hold. */
const MAX_COMMAND_LENGTH = 300;
const MAX_SAMPLES = 5;
/** A sample is "path" or "path:line". */
function parseSample(sample) {
    const [, path, line] = /^(.+):([1-9]\d{0,8})$/s.exec(sample) ?? [];
    return path === undefined ? { path: sample } : { path, line: Number(line) };
}


/***/ }),

/***/ 46617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Nesting)
/* harmony export */ });
/**
 * Nests the lines of a text by indentation, which reads braces, `end` and Python alike. Lines count from 1, and 0 is
 * no line. The text is read only as far as the lines that are asked for.
 */
class Nesting {
    count;
    measure;
    indents;
    parents;
    previous;
    ends;
    readUpTo = 0;
    last = 0;
    /** `measure` gives the indentation of a line, or -1 for one without code. */
    constructor(count, measure) {
        this.count = count;
        this.measure = measure;
        this.indents = new Int32Array(count + 1).fill(-1);
        this.parents = new Int32Array(count + 1);
        this.previous = new Int32Array(count + 1);
        this.ends = new Int32Array(count + 1);
    }
    indentOf(line) {
        this.read(line);
        return this.indents[line] ?? -1;
    }
    parentOf(line) {
        this.read(line);
        return this.parents[line] ?? 0;
    }
    /** The line before it in the same block. */
    previousOf(line) {
        this.read(line);
        return this.previous[line] ?? 0;
    }
    /** The last line of the block that it opens, or the line itself. */
    endOf(line) {
        this.read(this.count);
        return this.indentOf(line) < 0 ? line : this.ends[line] || this.last;
    }
    read(upTo) {
        const { indents, parents, previous, ends } = this;
        while (this.readUpTo < Math.min(upTo, this.count)) {
            const line = ++this.readUpTo;
            const indent = this.measure(line);
            if (indent < 0)
                continue;
            let above = this.last;
            for (; indents[above] >= indent; above = parents[above]) {
                previous[line] = above;
                ends[above] = this.last;
            }
            indents[line] = indent;
            parents[line] = above;
            this.last = line;
        }
    }
}


/***/ }),

/***/ 58744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mapVersions),
/* harmony export */   u: () => (/* binding */ Versions)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_batches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61975);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);



const NO_BYTES = Buffer.alloc(0);
/** Reads any version of any file. What it has read stays in memory for as long as it does. */
class Versions {
    files;
    blobs = new Map();
    constructor(files) {
        this.files = files;
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined, with a warning, when the clone lacks it. */
    async parse(path, id, parser) {
        const result = await this.files.cache.get(parser, id, async () => {
            const bytes = await this.bytesOf(id);
            return bytes && { parsed: parser(bytes) };
        });
        if (!result)
            this.files.warnMissing(path);
        return result?.parsed;
    }
    /** As `parse`, for both sides of an edit. A side that does not exist is empty. */
    async compare(edit, comparer) {
        const result = await this.files.cache.get(comparer, `${edit.before}${edit.after}`, async () => {
            const [old, current] = await Promise.all([this.bytesOf(edit.before), this.bytesOf(edit.after)]);
            return old && current && { compared: comparer(old, current) };
        });
        if (!result)
            this.files.warnMissing(edit.path);
        return result?.compared;
    }
    async bytesOf(id) {
        return id === undefined
            ? NO_BYTES
            : (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.blobs, id, () => this.files.tree.readBlob(id, 'once')))?.bytes;
    }
}
/** Maps a few items at a time, so that only a few blobs are in memory. The versions of one file share a batch's reads. */
async function mapVersions(files, items, map) {
    const results = await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .mapBatches */ .T)((0,_model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .fileByFile */ ._w)(items), batch => {
        const versions = new Versions(files);
        return Promise.all(batch.map(async (item) => [item, await map(item, versions)]));
    });
    return new Map(results);
}


/***/ }),

/***/ 93978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ findBoundaryGuards)
});

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
;// CONCATENATED MODULE: ./src/repo/boundaries/tools/by-file.ts



const COMMENT = /^\s*(?:\/\/|#|\/?\*|<!--)/;
/** A tool whose rules are on once a line of its file says so. */
const declaredIn = (name, declaration) => ({ files }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, name), async (path) => {
    const lines = await files.lines(path);
    const index = lines.findIndex(line => declaration.test(line) && !COMMENT.test(line));
    return index < 0 ? [] : [{ path, line: index + 1, dir: (0,support_paths/* parentOf */.gN)(path) }];
});
const ARCHITECTURE_TESTS = /archunit|konsist/i;
/** A version under `dependencyManagement` is not yet a dependency. */
const mavenDependencies = ({ files }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, /^pom\.xml$/), async (path) => {
    if (!ARCHITECTURE_TESTS.test((await files.text(path)) ?? ''))
        return [];
    const artifacts = (await files.xml(path)).get('project', 'dependencies', 'dependency').items();
    const found = artifacts.map(each => each.get('artifactId')).find(id => ARCHITECTURE_TESTS.test(id.text ?? ''));
    return found ? [{ path, line: found.line, dir: (0,support_paths/* parentOf */.gN)(path) }] : [];
});
const command = (id, line) => ({
    kinds: ['boundary'],
    runBy: [id],
    command: line,
});
const TOOLS_BY_FILE = [
    { name: 'ArchUnit', family: 'jvm', kinds: ['test'], command: 'mvn verify', rules: mavenDependencies },
    {
        name: 'ArchUnit',
        family: 'jvm',
        kinds: ['test'],
        command: 'gradle test',
        rules: declaredIn(/^build\.gradle(?:\.kts)?$/, /(?:implementation|api|compile)\b.{0,120}(?:archunit|konsist)/i),
    },
    {
        name: 'An architecture test library',
        family: 'dotnet',
        kinds: ['test'],
        command: 'dotnet test',
        // The test project stands beside the projects that it checks.
        rules: async (project) => {
            const rules = await declaredIn(/\.[cf]sproj$/, /<PackageReference .{0,80}(?:NetArchTest|ArchUnitNET)/)(project);
            return rules.map(rule => ({ ...rule, dir: '.' }));
        },
    },
    {
        name: 'The Putnami architecture gate',
        ...command('putnami', 'putnami validate-workspace'),
        rules: declaredIn(/^putnami\.architecture\.json$/, /"/),
    },
    {
        name: 'Turborepo',
        family: 'javascript',
        ...command('turbo', 'turbo boundaries'),
        rules: declaredIn(/^turbo\.jsonc?$/, /"boundaries"\s*:/),
    },
    {
        name: 'Sheriff',
        family: 'javascript',
        ...command('sheriff', 'sheriff verify'),
        rules: declaredIn(/^sheriff\.config\.ts$/, /\bdepRules\b/),
    },
    {
        name: 'go-arch-lint',
        family: 'go',
        ...command('go-arch-lint', 'go-arch-lint check'),
        rules: declaredIn(/^\.go-arch-lint\.ya?ml$/, /^components:/),
    },
    {
        name: 'Deptrac',
        family: 'php',
        ...command('deptrac', 'deptrac analyse'),
        rules: declaredIn(/^(?:deptrac(?:\.config)?\.(?:ya?ml|php)|depfile\.ya?ml)$/, /\blayers\b/),
    },
    {
        name: 'Packwerk',
        family: 'ruby',
        ...command('packwerk', 'packwerk check'),
        rules: declaredIn(/^package\.yml$/, /^enforce_(?:dependencies|privacy|layers): *['"]?(?:true|strict)/),
    },
];

// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/repo/boundaries/tools/compilers.ts






const PRIVATE_MODULE = /^(?:pub\((?:crate|super|self)\) )?mod (?!\w{0,40}tests?\b)\w{1,80} ?;/;
const EXPORTED = /\bexports\s{1,9}([\w.]{1,300})\s{0,9};/g;
const PACKAGE_DIRECTORY = /\/(?:java|kotlin)\d{0,2}\/./;
/** A module that only tests compile hides nothing. */
function lineOfPrivateModule(text) {
    // Modules are declared near the top, and the rest need not be lexed.
    const last = [...text.matchAll(new RegExp(PRIVATE_MODULE, 'gm'))].at(-1);
    const lines = (0,mask/* mask */.d)(last ? text.slice(0, last.index + last[0].length) : '', syntax/* SYNTAX */.S.rust).code.split('\n');
    return lines.findIndex((line, at) => PRIVATE_MODULE.test(line) && !lines[at - 1]?.startsWith('#[cfg(test)]')) + 1;
}
async function privateModuleIn(files, area) {
    if (!files.has((0,support_paths/* childOf */.GG)(area.path, 'Cargo.toml')))
        return [];
    const mayDeclare = (path) => path.endsWith('.rs') && (/^(?:lib|main|mod)\.rs$/.test((0,support_paths/* baseName */.Fl)(path)) || files.isDirectory(path.slice(0, -3)));
    const paths = (0,composition/* programOf */.oQ)(area)
        .map(file => file.path)
        .filter(mayDeclare);
    for (const path of paths.sort((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b))) {
        const line = await files.parse(path, lineOfPrivateModule);
        if (line)
            return [{ path, line, dir: area.path, ownAreaOnly: true }];
    }
    return [];
}
const rustPrivacy = {
    name: 'Rust',
    isCompiler: true,
    family: 'rust',
    kinds: ['build', 'test', 'lint', 'typecheck'],
    runBy: ['cargo-build', 'cargo-test', 'nextest', 'clippy', 'wasm-pack'],
    describe: rule => `Rust keeps other crates out of the private module at ${(0,words/* place */.ik)(rule)}`,
    rules: ({ files, layout }) => (0,collections/* flatMapAsync */.k1)(layout.areas, area => privateModuleIn(files, area)),
};
const exportsOf = (text) => [...(0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.jvm).code.matchAll(EXPORTED)].map(([, name = '']) => name.replaceAll('.', '/'));
async function hidingModuleIn(files, area) {
    const source = (0,composition/* programOf */.oQ)(area).filter(file => file.language?.family === 'jvm');
    const path = source.find(file => (0,support_paths/* baseName */.Fl)(file.path) === 'module-info.java')?.path;
    const exported = path && (await files.parse(path, exportsOf));
    if (!path || !exported)
        return [];
    const isHidden = (file) => {
        const dir = (0,support_paths/* parentOf */.gN)(file.path);
        return dir !== (0,support_paths/* parentOf */.gN)(path) && PACKAGE_DIRECTORY.test(dir) && !exported.some(name => dir.endsWith(`/${name}`));
    };
    return source.some(isHidden) ? [{ path, line: 1, dir: area.path, ownAreaOnly: true }] : [];
}
const javaModules = {
    name: 'Java',
    isCompiler: true,
    family: 'jvm',
    kinds: ['build', 'test'],
    runBy: ['maven', 'gradle'],
    describe: ({ path }) => `${(0,words/* code */.aY)(path)} exports only some of its packages`,
    rules: ({ files, layout }) => (0,collections/* flatMapAsync */.k1)(layout.areas, area => hidingModuleIn(files, area)),
};

// EXTERNAL MODULE: ./src/support/search.ts
var search = __webpack_require__(64683);
;// CONCATENATED MODULE: ./src/repo/boundaries/tools/dependency-cruiser.ts




const OWN_TYPES = /^(?:local|aliased)/;
/** Rules on orphans, licences, npm packages and Node's own modules draw no line through the project. */
function limitsOwnCode(to) {
    const types = to.get('dependencyTypes').textsWithin();
    if (types.length)
        return types.some(type => OWN_TYPES.test(type));
    const paths = to.get('path').textsWithin();
    if (paths.length)
        return paths.some(path => !path.includes('node_modules'));
    return to.get('pathNot').exists || to.get('circular').scalar === true || to.get('moreUnstable').scalar === true;
}
/** A rule without a severity is a warning. */
function limitsIn(config) {
    const forbidden = config
        .get('forbidden')
        .within()
        .filter(rule => limitsOwnCode(rule.get('to')) || rule.get('to').isComputed)
        .map(rule => ({ rule, severity: rule.get('severity').text }));
    const allowList = { rule: config.get('allowed'), severity: config.get('allowedSeverity').text };
    return [...forbidden, ...(allowList.rule.items().length ? [allowList] : [])].filter(each => each.severity !== 'ignore');
}
/** False only when each pattern can be run and none finds a file. The tool may run beside its configuration or at the root. */
async function namesAFile(files, dir, side) {
    const patterns = side.get('path').texts();
    if (patterns.length === 0)
        return true;
    const tests = await Promise.all(patterns.map(pattern => (0,search/* searchFor */.G)(pattern.replace(/\$\d/g, '.*'))));
    return tests.some(test => !test || files.paths.some(path => test(path) || ((0,support_paths/* isWithin */.UO)(path, dir) && test((0,support_paths/* relativeTo */.Mf)(dir, path)))));
}
const dependencyCruiser = {
    name: 'dependency-cruiser',
    family: 'javascript',
    kinds: ['boundary'],
    runBy: ['dependency-cruiser'],
    command: 'depcruise .',
    rules: ({ files }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, /^\.?dependency-cruiser(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)$/), async (config) => {
        const dir = (0,support_paths/* parentOf */.gN)(config).replace(/^\.?config$/, '.');
        const { possibleBlocksIn } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6103), __webpack_require__.e(2953)]).then(__webpack_require__.bind(__webpack_require__, 22953));
        const limits = (await possibleBlocksIn(files, config)).flatMap(block => limitsIn(block.config));
        return (0,collections/* flatMapAsync */.k1)(limits, async ({ severity, rule }) => {
            const { path = config, line = 1 } = rule.at ?? {};
            const { isComputed } = rule.get('to');
            const sides = isComputed ? [] : ['from', 'to'].map(key => namesAFile(files, dir, rule.get(key)));
            const matchesNothing = (await Promise.all(sides)).includes(false);
            return [{ path, line, isComputed, loadedBy: config, dir, onlyWarns: severity !== 'error', matchesNothing }];
        });
    }),
};

// EXTERNAL MODULE: ./src/commands/catalogue/configs.ts
var configs = __webpack_require__(35935);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/project/manifests/go-module.ts
var go_module = __webpack_require__(49597);
;// CONCATENATED MODULE: ./src/repo/boundaries/tools/go.ts







const modulePaths = (0,collections/* oncePer */.Pu)((files) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, /^go\.mod$/), async (path) => {
    const name = await (0,go_module/* goModuleOf */.Q)(files, path);
    return name ? [{ name, dir: (0,support_paths/* parentOf */.gN)(path) }] : [];
}));
/** Allowing a whole module of our own limits nothing in it; allowing only a part of it does. */
async function ownPackageIn(depguard, files) {
    const modules = await modulePaths(files);
    const isOwn = (written = '', name = written.replace(/[$/]$/, '')) => modules.some(module => {
        // An entry is a prefix, and need not end where a directory's name does.
        const start = (0,support_paths/* isWithin */.UO)(name, module.name) && (0,support_paths/* resolvePath */.o1)(module.dir, (0,support_paths/* relativeTo */.Mf)(module.name, name));
        return start && (start === module.dir || files.under((0,support_paths/* parentOf */.gN)(start)).some(path => path.startsWith(start)));
    });
    const isWhole = (name = '') => modules.some(module => (0,support_paths/* isWithin */.UO)(module.name, name.replace(/\/$/, '')));
    return (0,data_node/* descendants */.DG)(depguard)
        .flatMap(rule => {
        const allowed = rule.get('allow').items();
        const denied = ['deny', 'packages', 'packages-with-error-message'].flatMap(key => rule.get(key).items());
        return [...denied, ...(allowed.some(entry => isWhole(entry.text)) ? [] : allowed)];
    })
        .find(entry => [entry.get('pkg').or(entry).text, ...entry.keys()].some(name => isOwn(name)));
}
const depguard = {
    name: 'depguard',
    family: 'go',
    kinds: ['lint'],
    runBy: ['golangci-lint'],
    command: 'golangci-lint run',
    rules: async (project) => (0,collections/* flatMapAsync */.k1)(await (0,configs/* configsOf */.$)(project, 'golangci-lint'), async ({ path }) => {
        const { golangciSettings } = await __webpack_require__.e(/* import() */ 1726).then(__webpack_require__.bind(__webpack_require__, 91726));
        const { node, isOn, settingsOf } = await golangciSettings(project.files, path);
        if (!isOn('depguard', node.get('linters', 'presets').texts().includes('import') || undefined))
            return [];
        const entry = await ownPackageIn(settingsOf('depguard'), project.files);
        return entry ? [{ path, line: entry.line, dir: (0,support_paths/* parentOf */.gN)(path) }] : [];
    }),
};
const goInternal = {
    name: 'Go',
    family: 'go',
    kinds: ['build', 'test', 'lint'],
    runBy: ['go-build', 'go-test', 'go-vet', 'gotestsum', 'ginkgo', 'putnami'],
    describe: ({ path }) => `Go keeps code outside from importing ${(0,words/* code */.aY)(path.slice(0, path.lastIndexOf('internal/') + 9))}`,
    rules: ({ layout }) => layout.areas.flatMap(area => {
        const carriers = area.files
            .filter(file => file.language?.family === 'go' && !file.isFixture)
            .map(file => file.path)
            .filter(path => `/${(0,support_paths/* relativeTo */.Mf)(area.path, path)}`.includes('/internal/'));
        const [path] = carriers;
        return path ? [{ path, line: 1, dir: area.path, carriers, ownAreaOnly: true }] : [];
    }),
};

// EXTERNAL MODULE: ./src/commands/arguments.ts
var commands_arguments = __webpack_require__(3502);
// EXTERNAL MODULE: ./src/parse/javascript/value.ts
var javascript_value = __webpack_require__(77318);
;// CONCATENATED MODULE: ./src/repo/boundaries/node-modules.ts



const LOCAL_PATH = /^(?:\.\.?(?:\/|$)|[@~]\/|[#$])/;
/** The names by which code here imports other code here: packages and `paths` aliases, with each of their beginnings. */
const ownNames = (0,collections/* oncePer */.Pu)(async (files) => {
    const aliases = (0,modules/* configsNamed */.Vc)(files, /^[tj]sconfig.*\.json$/).map(async (path) => (await files.json(path))
        .get('compilerOptions', 'paths')
        .entries()
        .filter(([, targets]) => !targets.texts().some(target => target.includes('node_modules')))
        .map(([alias]) => alias));
    const names = [...(await (0,modules/* ownPackages */.Sh)(files)).keys(), ...(await Promise.all(aliases)).flat()];
    return new Set(names.flatMap(name => [name, ...[...name.matchAll(/[/-]/g)].map(end => name.slice(0, end.index + 1))]));
});
const folderNames = (0,collections/* oncePer */.Pu)((files) => new Set((0,modules/* configsNamed */.Vc)(files, /\.(?:[cm]?[jt]sx?|vue|svelte)$/).flatMap(path => path.split('/').slice(0, -1))));
/** True when an import pattern, written in `dir`, can match the repository's own code and not just a dependency. */
async function namesOwnCode(files, dir, pattern) {
    if (pattern.startsWith('!') || pattern.includes('node_modules'))
        return false;
    if (LOCAL_PATH.test(pattern))
        return true;
    const [fixed = ''] = pattern.split(/[*{([]/, 1);
    if (!fixed)
        return pattern.split(/[/{},]/).some(segment => folderNames(files).has(segment));
    const names = await ownNames(files);
    const name = (0,modules/* packageNameIn */.PE)(fixed);
    const isPrefix = fixed !== pattern && names.has(fixed);
    if (isPrefix || names.has(name) || (name !== fixed && names.has(`${name}/*`)))
        return true;
    const isPathInto = (base) => files.isDirectory((0,support_paths/* resolvePath */.o1)(base, fixed.split('/', 2).join('/')) ?? '');
    return fixed.includes('/') && [dir, `${dir}/src`, '.'].some(isPathInto);
}

;// CONCATENATED MODULE: ./src/repo/boundaries/tools/linters.ts







/** Rules that are about the project's own modules, whatever their options. */
const STRUCTURAL = [
    /^boundaries\/(?:element-types|dependencies|entry-point|no-private)$/,
    /^@(?:nx|nrwl\/nx)\/enforce-module-boundaries$/,
    /^(?:import|import-x|i)\/no-(?:internal-modules|restricted-paths|relative-packages|relative-parent-imports)$/,
    /^@softarc\/sheriff\/(?:dependency-rule|encapsulation|deep-import)$/,
    /^noPrivateImports$/,
];
/** Rules that ban what their options list. */
const BANNING = /^(?:(?:@?[\w-]+\/)?no-restricted-(?:imports|modules|require)|noRestrictedImports)$/;
const FLAT_CONFIGS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map(extension => `eslint.config.${extension}`);
const withoutRegexSyntax = (regex) => regex.replace(/^\^?(?:\((?:\?:)?)?|\\|\$$/g, '').replace(/\.[*+]/g, '*');
/** What an entry says in other keys, such as `message` and `importNames`, names no module. */
function modulesBannedBy(setting) {
    const options = setting.content.list?.slice(1) ?? [setting.get('options')];
    const listed = (value) => value.isMap
        ? ['paths', 'patterns', 'name', 'group'].map(key => value.get(key))
        : (value.content.list ?? (0,javascript_value/* hintsOf */.iw)(value));
    return (0,collections/* closureOf */.TQ)(options, listed).flatMap(each => [
        ...(each.text ? [each.text] : []),
        ...each.get('regex').textsWithin().map(withoutRegexSyntax),
        ...each
            .get('paths')
            .entries()
            .map(([name]) => name),
    ]);
}
const filesOf = ({ scope }) => scope.flatMap(each => each.textsWithin());
/** The zones of `no-restricted-paths` name directories, files or globs. One that a script works out may be any. */
function hasOnlyEmptyZones(files, dir, setting) {
    const options = setting.items()[1];
    const zones = options?.get('basePath').exists ? [] : (options?.get('zones').items() ?? []);
    const isThere = (written) => {
        const base = (0,globs/* globBase */.EI)((0,support_paths/* resolvePath */.o1)(dir, written) ?? support_paths/* ROOT */.Dl);
        return !written.startsWith('./') || files.holds(base);
    };
    const isEmpty = (side) => side.text !== undefined && !isThere(side.text);
    return zones.length > 0 && zones.every(zone => isEmpty(zone.get('target')) || isEmpty(zone.get('from')));
}
async function rulesOf(files, config) {
    const dir = (0,support_paths/* parentOf */.gN)(config);
    const isFlat = FLAT_CONFIGS.includes((0,support_paths/* baseName */.Fl)(config));
    const rooted = (glob) => (0,support_paths/* childOf */.GG)(dir, isFlat || glob.includes('/') ? glob.replace(/^\.\//, '') : `**/${glob}`);
    const { possibleBlocksIn, settingsIn } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6103), __webpack_require__.e(2953)]).then(__webpack_require__.bind(__webpack_require__, 22953));
    const settings = (await possibleBlocksIn(files, config))
        .flatMap(settingsIn)
        .filter(({ name }) => BANNING.test(name) || STRUCTURAL.some(rule => rule.test(name)));
    const lastForAll = new Map(settings.flatMap((each, index) => (filesOf(each).length ? [] : [[each.name, index]])));
    return (0,collections/* flatMapAsync */.k1)([...settings.entries()], async ([index, each]) => {
        const { config: block, name, setting } = each;
        const last = lastForAll.get(name) ?? -1;
        const override = last > index ? settings[last] : undefined;
        // A later setting replaces this one, unless it gives a severity alone: that keeps the options.
        if (override && modulesBannedBy(override.setting).length)
            return [];
        const { severity = 'off' } = override ?? each;
        const banned = await Promise.all(modulesBannedBy(setting).map(module => namesOwnCode(files, dir, module)));
        if (severity === 'off' || (BANNING.test(name) && !banned.includes(true)))
            return [];
        const chosen = filesOf(each);
        const included = block.get('files', 'includes').or(block.get('files', 'include'));
        const only = (chosen.length > 0 ? chosen : included.textsWithin()).filter(glob => !glob.startsWith('!')).map(rooted);
        const except = block.get('ignores').or(block.get('excludedFiles')).textsWithin().map(rooted);
        const onlyWarns = severity === 'warn';
        const matchesNothing = hasOnlyEmptyZones(files, dir, setting);
        return [
            {
                path: setting.at?.path ?? config,
                line: setting.at?.line ?? 1,
                loadedBy: config,
                dir,
                only: only.length ? only : undefined,
                except,
                onlyWarns,
                matchesNothing,
            },
        ];
    });
}
const argumentsOf = ({ words }) => new commands_arguments/* Arguments */.d(words, { valued: ['--max-warnings'] });
const linter = (name, id, command) => ({
    name,
    family: 'javascript',
    kinds: ['lint'],
    runBy: [id],
    command,
    rules: async (project) => (0,collections/* flatMapAsync */.k1)(await (0,configs/* configsOf */.$)(project, id), ({ path }) => rulesOf(project.files, path)),
    failsOnWarnings: run => argumentsOf(run).value('--max-warnings') === '0' || argumentsOf(run).has('--deny-warnings', '--error-on-warnings'),
});
const eslint = {
    ...linter('ESLint', 'eslint', 'eslint .'),
    // A flat configuration hides those above it.
    applies: ({ dir, loadedBy = '' }, { cwd, configs }, files) => (0,support_paths/* isWithin */.UO)(dir, cwd) ||
        Boolean(configs?.includes(loadedBy)) ||
        [loadedBy, undefined].includes(files.nearest(cwd, FLAT_CONFIGS)),
};
const oxlint = linter('Oxlint', 'oxlint', 'oxlint');
const biome = linter('Biome', 'biome', 'biome ci');

;// CONCATENATED MODULE: ./src/repo/boundaries/tools/python.ts





/** One rule for each file of that name in which `find` finds one. */
const rulesIn = (name, find) => (project) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(project.files, name), async (path) => {
    const config = await ((0,support_paths/* extensionOf */.je)(path) === 'toml' ? project.files.toml(path) : project.files.ini(path));
    const rule = find(config, project);
    return rule ? [{ path, line: rule.line, dir: (0,support_paths/* parentOf */.gN)(path) }] : [];
});
const topPackages = (0,collections/* oncePer */.Pu)(({ files }) => {
    const dirs = new Set(files.named('__init__.py').map(support_paths/* parentOf */.gN));
    return new Set([...dirs].filter(dir => !dirs.has((0,support_paths/* parentOf */.gN)(dir))).map(support_paths/* baseName */.Fl));
});
const isOwnModule = (project, module) => topPackages(project).has(module.trim().split('.')[0] ?? '');
/** Every module and package, under each dotted name that some source root would give it. */
const moduleNames = (0,collections/* oncePer */.Pu)(({ files }) => {
    const modules = files.paths.flatMap(path => (path.endsWith('.py') ? [path.slice(0, -3)] : []));
    return new Set([...(0,support_paths/* withAncestors */.f$)(modules)].flatMap(path => path.split('/').map((_, from, parts) => parts.slice(from).join('.'))));
});
/** A wildcard is judged by what comes before it. */
const exists = (project, module) => moduleNames(project).has(module.trim().replace(/\.\*.*/, ''));
function python_limitsOwnCode(contract, project) {
    if (contract.get('type').text !== 'forbidden')
        return contract.get('type').exists;
    const modules = (key) => contract.get(key).texts().flatMap(words/* fieldsOf */.Pf);
    const sources = new Set(modules('source_modules').map(module => module.split('.')[0]));
    return modules('forbidden_modules').some(module => (sources.has(module.split('.')[0]) || isOwnModule(project, module)) && exists(project, module));
}
const importLinter = {
    name: 'import-linter',
    family: 'python',
    kinds: ['boundary'],
    runBy: ['import-linter'],
    command: 'lint-imports',
    rules: rulesIn(/^(?:\.importlinter|setup\.cfg|pyproject\.toml)$/, (config, project) => [
        ...config.get('tool', 'importlinter', 'contracts').items(),
        ...config.entries().flatMap(([name, section]) => (name.startsWith('importlinter:contract') ? [section] : [])),
    ].find(contract => python_limitsOwnCode(contract, project))),
};
const tach = {
    name: 'Tach',
    family: 'python',
    kinds: ['boundary'],
    runBy: ['tach'],
    command: 'tach check',
    rules: rulesIn(/^tach\.toml$/, config => config.get('modules').or(config.get('interfaces')).items()[0]),
};
const BANNED_API = ['flake8-tidy-imports', 'banned-api'];
const ruffBannedApi = {
    name: 'Ruff',
    family: 'python',
    kinds: ['lint'],
    runBy: ['ruff'],
    command: 'ruff check',
    rules: async (project) => (0,collections/* flatMapAsync */.k1)(await (0,configs/* configsOf */.$)(project, 'ruff'), async ({ path: loadedBy, dir }) => {
        const { ruffSettings } = await __webpack_require__.e(/* import() */ 6877).then(__webpack_require__.bind(__webpack_require__, 16877));
        const { chain, isOn } = await ruffSettings(project.files, loadedBy);
        const tables = chain.flatMap(({ path, node }) => {
            const table = node.get('lint', ...BANNED_API).or(node.get(...BANNED_API));
            return table.exists ? { path, table } : [];
        });
        const last = isOn('TID251') ? tables.at(-1) : undefined;
        const ban = last?.table.entries().find(([name]) => isOwnModule(project, name))?.[1];
        return last && ban ? [{ path: last.path, line: ban.line, loadedBy, dir }] : [];
    }),
};

;// CONCATENATED MODULE: ./src/repo/boundaries/tools/rust.ts



const OTHER_CHECKS = ['advisories', 'licenses', 'license', 'sources'];
const ownCrates = (0,collections/* oncePer */.Pu)(async (files) => {
    const manifests = (0,modules/* configsNamed */.Vc)(files, /^Cargo\.toml$/);
    return new Set(await (0,collections/* flatMapAsync */.k1)(manifests, async (path) => (await files.toml(path)).get('package', 'name').texts()));
});
/** A ban on a crate of the workspace, with `wrappers` for those that may use it. */
const cargoDeny = {
    name: 'cargo-deny',
    family: 'rust',
    kinds: ['audit'],
    runBy: ['cargo-deny'],
    command: 'cargo deny check bans',
    applies: (_rule, { words }) => words.some(word => word.includes('deny')) &&
        (words.includes('bans') || !words.some(word => OTHER_CHECKS.includes(word))),
    rules: ({ files }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, /^\.?deny\.toml$/), async (path) => {
        const crates = await ownCrates(files);
        const bans = (await files.toml(path)).get('bans', 'deny').items();
        const own = bans.find(ban => crates.has(ban.get('crate').or(ban.get('name')).or(ban).text ?? ''));
        return own ? [{ path, line: own.line, dir: (0,support_paths/* parentOf */.gN)(path) }] : [];
    }),
};

;// CONCATENATED MODULE: ./src/repo/boundaries/guards.ts










/** The earlier tool makes the better evidence. */
const TOOLS = [
    dependencyCruiser,
    importLinter,
    tach,
    ...TOOLS_BY_FILE,
    eslint,
    oxlint,
    biome,
    ruffBannedApi,
    cargoDeny,
    depguard,
    goInternal,
    rustPrivacy,
    javaModules,
];
const guards_rulesOf = (0,collections/* oncePer */.Pu)(async (project) => {
    const tools = TOOLS.filter(tool => !(tool.isCompiler && project.settings.strict));
    const found = await (0,collections/* flatMapAsync */.k1)(tools, async (tool) => (await tool.rules(project)).map(rule => ({ tool, rule })));
    const ranked = found.map((each, rank) => ({ ...each, rank }));
    return {
        byDir: (0,collections/* groupBy */.$z)(ranked, ({ rule }) => rule.dir),
        byArea: (0,collections/* groupBy */.$z)(ranked, ({ rule }) => project.layout.areaOf(rule.loadedBy ?? rule.path)),
    };
});
function guardedFiles(area, { family }, rule) {
    if (rule.ownAreaOnly && rule.dir !== area.path)
        return [];
    if (family && !area.families.includes(family))
        return [];
    const isOfFamily = ({ language }) => (family ? language?.family === family : Boolean(language));
    const isChosen = ({ path }) => (0,support_paths/* isWithin */.UO)(path, rule.dir) &&
        (rule.only?.some(glob => (0,globs/* matchesGlob */.kt)(path, glob)) ?? true) &&
        !rule.except?.some(glob => (0,globs/* matchesGlob */.kt)(path, glob));
    return area.files.filter(file => isOfFamily(file) && !file.isFixture && isChosen(file));
}
function guardOf(repo, area, tool, rule) {
    const files = guardedFiles(area, tool, rule);
    if (!files.length)
        return [];
    const appliesRule = (run) => (tool.runBy?.includes(run.tool) ?? true) && (tool.applies?.(rule, run, repo.files) ?? true);
    const failsOnRule = (run) => !rule.onlyWarns || Boolean(tool.failsOnWarnings?.(run));
    const found = repo.checks.find({ kinds: tool.kinds, area, files, where: run => appliesRule(run) && failsOnRule(run) });
    const isToothless = Boolean(rule.onlyWarns) && !found.enforced.length && !found.blocked.length;
    return [{ tool, rule, checks: isToothless ? { ...found, unknown: [] } : found, isToothless }];
}
const guardsByArea = (0,collections/* oncePer */.Pu)((repo) => (0,collections/* oncePer */.Pu)(async (area) => {
    const { byDir, byArea } = await guards_rulesOf(repo);
    const above = (0,support_paths/* selfAndAncestors */.Qy)(area.path).flatMap(dir => byDir.get(dir) ?? []);
    return (0,collections/* unique */.Am)([...above, ...(byArea.get(area) ?? [])])
        .sort((a, b) => a.rank - b.rank)
        .flatMap(({ tool, rule }) => guardOf(repo, area, tool, rule));
}));
/** Without an area, those of all areas. */
const findBoundaryGuards = (repo, area) => (0,collections/* flatMapAsync */.k1)(area ? [area] : repo.layout.areas, guardsByArea(repo));


/***/ }),

/***/ 78408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IZ: () => (/* binding */ defaultsIn),
/* harmony export */   Ri: () => (/* binding */ declaredCommands),
/* harmony export */   b: () => (/* binding */ mayDo),
/* harmony export */   jq: () => (/* binding */ isForeign),
/* harmony export */   uX: () => (/* binding */ CORE_KINDS)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2461);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);






const CORE_KINDS = ['test', 'build'];
const BUILD_SYSTEMS = [
    {
        file: /^(?:MODULE\.bazel|WORKSPACE(?:\.bazel)?)$/,
        needs: /^bazel(?:isk)?$/,
        build: 'bazel build //...',
        test: 'bazel test //...',
    },
    { file: /^putnami\.workspace\.json$/, needs: /^putnami$/, build: 'putnami build', test: 'putnami test' },
];
/** Those that build come first: beside one of them, another manifest mostly serves bindings or scripts. */
const DEFAULTS = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .SQ.flatMap(({ offers, usual }) => offers.map(offer => (offer.build || offer.test ? offer : { ...offer, ...usual })))
    .concat(BUILD_SYSTEMS)
    .sort((a, b) => Number(!a.build) - Number(!b.build));
const LIKELY_TARGET = /build|compile|bundle|test|spec|check|verify|unit|e2e|^(?:ci|all)$/i;
/** True when the outcome is such work, or cannot be followed and goes by that name. */
const mayDo = (outcome, kind) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isInvocation */ .$o)(outcome)
    ? outcome.kind === kind && outcome.blocker?.cause !== 'switched-off'
    : outcome.type === 'unknown' && outcome.couldRun.includes(kind);
async function targetsIn(project, dir) {
    const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredTargets */ .rc)(project, dir)).filter(({ name }) => LIKELY_TARGET.test(name));
    const plainestFirst = targets.sort((a, b) => a.name.length - b.name.length);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(plainestFirst, async ({ words, at: { path, line } }) => {
        const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .rootScope */ .Pu)(project).in(dir).run(words);
        // An opaque `check` could be anything, and does not show that there is something to build.
        const shows = (outcome, kind) => mayDo(outcome, kind) && (kind === 'test' || (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isInvocation */ .$o)(outcome) || !mayDo(outcome, 'lint'));
        const kinds = CORE_KINDS.filter(kind => outcomes.some(outcome => shows(outcome, kind)));
        return kinds.map(kind => ({ kind, command: (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(words), path, line }));
    });
}
const offersOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePerText */ .Kq)(name => DEFAULTS.filter(({ file }) => file.test(name)));
function defaultsIn({ files }, dir) {
    const manifests = files.in(dir).filter(path => offersOf((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(path)).length > 0 && files.has(path));
    return DEFAULTS.flatMap(entry => {
        const path = manifests.find(each => offersOf((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(each)).includes(entry));
        return path ? CORE_KINDS.flatMap(kind => (entry[kind] ? [{ kind, command: entry[kind], path }] : [])) : [];
    });
}
const byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((_) => new Map());
/** The targets in `dir` that build or test, then the defaults of its manifests. */
const declaredCommands = (project, dir) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(byDirectory(project), dir, async () => [...(await targetsIn(project, dir)), ...defaultsIn(project, dir)]);
const unusablePrograms = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ census }) => {
    const names = [...new Set(census.files.flatMap(file => (file.isFixture ? [] : [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(file.path)])))];
    return DEFAULTS.flatMap(({ file, needs }) => (needs && !names.some(name => file.test(name)) ? [needs] : []));
});
/** True for a tool of a stack that the repository lacks: `pytest` without Python, `mvn` in a Gradle build. */
function isForeign(project, { words: [program = ''], reach }, families = familiesOf(project)) {
    if (unusablePrograms(project).some(name => name.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(program))))
        return true;
    return reach.families !== undefined && !reach.families.some(family => families.has(family));
}
const familiesOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ layout }) => new Set(layout.areas.flatMap(area => area.families)));


/***/ }),

/***/ 38518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ documentedCommands)
/* harmony export */ });
/* harmony import */ var _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66921);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2461);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64217);







const OWN_SCRIPT = /^(?:\.\/)?(?:[sS]cripts?|hack|bin)\/[\w/-]+(?:\.(?:sh|py))?$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** Code that is not marked as shell is mostly names and paths. It must begin as a command does. */
function looksRunnable({ files }, { text }, dirs) {
    const words = text.replace(/^\(/, '').match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? [];
    const program = words.find(word => !ASSIGNMENT.test(word));
    if (program === undefined || /^(?:[:+]?=|[<>=]=)/.test(words[1] ?? ''))
        return false;
    if (!program.includes('/'))
        return program === 'cd' || (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownProgram */ .oV)(program);
    const isExecutable = (dir) => files.entry((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, program) ?? '')?.mode === 'executable';
    const isCalled = words.length > 1 && OWN_SCRIPT.test(program);
    return isCalled || dirs.some(isExecutable) || /^\.\/(?:[\w/-]+\.sh|gradlew|mvnw)$/.test(program);
}
/** The command itself leads nowhere, as it does when its script is in another directory. */
const isDeadEnd = (outcome) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(outcome) && outcome.trace.length === 1 && !outcome.program;
/**
 * A command may be meant for where its block has gone, for its file's directory or for one above, or for where the prose
 * sends its reader: the first that fits.
 */
async function resolveWritten(project, path, dir, written, engine) {
    const { text, line, form, carriedDir, lastCd = _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, places = [] } = written;
    const from = (target) => [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, target), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, target)];
    const carried = carriedDir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? [] : [...from(carriedDir), ...from(lastCd)];
    const directories = (paths) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths).filter((each) => each !== undefined && project.files.isDirectory(each));
    const dirs = directories([...carried, ...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(dir), ...from(lastCd)]);
    if (form !== 'shell' && !looksRunnable(project, written, dirs))
        return [];
    const tried = [];
    for (const cwd of directories([...dirs, ...places.flatMap(from)])) {
        const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .rootScope */ .Pu)(project, engine)
            .in(cwd)
            .script({ path, line, text, keepsLines: true }, { errexit: true });
        if (form === 'prose' && (outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2) || !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)))
            continue;
        const command = { at: (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .hopAt */ .$R)(path, line, text), written, cwd, outcomes };
        if (!outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)(each) || isDeadEnd(each)))
            return [command];
        if (dirs.includes(cwd))
            tried.push(command);
    }
    return [...tried.filter(({ outcomes }) => !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)), ...tried].slice(0, 1);
}
const resolved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((_) => new Map());
/** The commands of a file and of what it imports, in their order. */
function documentedCommands(project, { dir, sources }) {
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapAsync */ .k1)(sources, source => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(resolved(project), `${dir}\0${source}`, async () => {
        const written = (await (0,_find_js__WEBPACK_IMPORTED_MODULE_5__/* .readInstructionText */ .We)(project.files, source))?.commands ?? [];
        // A command may run the image that an earlier one builds.
        const engine = new _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__/* .Engine */ .N$();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(written, command => resolveWritten(project, source, dir, command, engine));
    }));
}


/***/ }),

/***/ 64217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ readInstructionText),
/* harmony export */   g6: () => (/* binding */ instructionFiles),
/* harmony export */   n$: () => (/* binding */ isRuleFile)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



const MAX_IMPORT_DEPTH = 5;
/** Cursor's rules and a file without an extension are documents too. */
const isDocument = (path) => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeProse */ .Io)(path) || ['mdc', ''].includes((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path));
/** Where agents look, from the directory that the file speaks for. */
const PLACES = [
    /(?:AGENTS|AGENTS\.override|AGENT|CLAUDE|GEMINI)\.md/,
    /\.claude\/(?:CLAUDE|AGENTS)\.md/,
    /\.github\/copilot-instructions\.md/,
    /\.github\/instructions\/.{1,1000}\.instructions\.md/,
    /\.(?:cursor|windsurf|cline|roo)rules|\.augment-guidelines/,
    /\.cursor\/rules\/.{1,1000}\.mdc/,
    /(?:\.(?:claude|windsurf|amazonq|continue|augment)\/rules|\.kiro\/steering)\/.{1,1000}\.md/,
    /(?:\.roo\/rules|\.clinerules)\/.{1,1000}\.(?:md|txt)/,
    /\.junie\/(?:guidelines|AGENTS)\.md/,
];
const PLACE = new RegExp(`(?:^|/)(?:${PLACES.map(place => place.source).join('|')})$`);
/** One of several rule files, each of which is about a topic or a set of paths. */
const isRuleFile = (path) => /(?:rules|steering|instructions)\//.test(path);
const readInstructionText = async (files, path) => files.parse(path, (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(9225)]).then(__webpack_require__.bind(__webpack_require__, 19225))).parseInstructions);
async function importedBy(files, path) {
    const imports = (await readInstructionText(files, path))?.imports ?? [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(imports, async (written) => {
        const target = await files.follow((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), written) ?? '');
        return target !== undefined && isDocument(target) ? [target] : [];
    });
}
async function withImports(files, path) {
    const sources = new Set([path]);
    let newest = [path];
    for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
        const imported = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(newest, source => importedBy(files, source));
        newest = imported.filter(source => !sources.has(source) && sources.add(source));
    }
    return [...sources];
}
/** Sorted by path. Blank files, and links that lead out of the repository or nowhere, are left out. */
const instructionFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ files, census }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(files.paths.filter(path => PLACE.test(path) && !census.isExcluded(path)), async (path) => {
    const dir = path.slice(0, path.search(PLACE)) || _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl;
    if (dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(`${dir}/AGENTS.md`))
        return [];
    const target = await files.follow(path);
    const text = await files.text(path);
    if (target === undefined || !text?.trim())
        return [];
    return [{ path, dir, sources: await withImports(files, target) }];
}));


/***/ }),

/***/ 82384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ isSwitchedOn),
/* harmony export */   dz: () => (/* binding */ skipsInBlob),
/* harmony export */   op: () => (/* binding */ dialectAt)
/* harmony export */ });
/* harmony import */ var _commands_catalogue_reach_python_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56344);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93746);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);
/* harmony import */ var _support_truth_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63114);
/* harmony import */ var _find_hits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84585);
/* harmony import */ var _in_ci_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24097);
/* harmony import */ var _runner_configs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97135);










/** A strict `xfail` still runs its test, and fails as soon as the outcome changes. */
async function isXfailStrict(files, path) {
    const { node } = await (0,_commands_catalogue_reach_python_js__WEBPACK_IMPORTED_MODULE_0__/* .pytestSection */ .LB)(files, [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)]);
    return (0,_support_truth_js__WEBPACK_IMPORTED_MODULE_9__/* .isOn */ .Mp)(node.get('strict_xfail').or(node.get('xfail_strict')).text);
}
const alwaysRunsShort = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((repo) => {
    const { enforced } = repo.checks.find({ kinds: ['test'], where: run => run.reach.families?.includes('go') ?? false });
    return (enforced.length > 0 && enforced.every(run => run.words.some(word => /^--?(?:test\.)?short(?:=true)?$/.test(word))));
});
const isSwitchedOn = async (repo, name, path) => name === 'go-short' ? alwaysRunsShort(repo) : !(await isXfailStrict(repo.files, path));
/** What the path alone says. `ifInline` holds when the file has tests beside its code. */
const dialectsByName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePerText */ .Kq)((path) => {
    if ((0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixture */ .AQ)(path))
        return {};
    const family = (0,_ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path)?.family;
    const { skips, inlineTests } = family ? (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOf */ .Mg)(family) : {};
    return {
        always: (0,_runner_configs_js__WEBPACK_IMPORTED_MODULE_8__/* .runnerConfigAt */ .M)(path),
        ifTest: skips,
        ifInline: inlineTests && skips,
    };
});
/** How to search the file at `path`, which may be gone. Undefined when it is no test and sets up no runner. */
function dialectAt({ census, layout }, path, evenWithoutTests = false) {
    const { always, ifTest, ifInline } = dialectsByName(path);
    const mayHoldTests = () => census.get(path)?.hasInlineTests ?? (0,_ecosystems_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path)?.family === 'rust';
    const dialect = always ?? (census.isTest(path) ? ifTest : ifInline && (evenWithoutTests || mayHoldTests()) ? ifInline : undefined);
    if (!dialect || !census.isAuthored(path))
        return undefined;
    // An example counts only where a workspace makes it part of the build.
    return (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isExample */ .tG)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isExample */ .tG)(`${layout.areaOf(path)?.path}/`) ? undefined : dialect;
}
/** The skips in one version of a file. Undefined when the clone lacks that version. */
async function skipsInBlob(repo, versions, { path, blob, dialect }) {
    const hits = await versions.parse(path, blob, (0,_find_hits_js__WEBPACK_IMPORTED_MODULE_6__/* .finderOf */ .u)(dialect));
    if (!hits?.length)
        return hits && [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .flatMapAsync */ .k1)(hits, async (hit) => {
        const { line, kind, text, countsWith } = hit;
        const counts = (!countsWith || (await isSwitchedOn(repo, countsWith, path))) && !(await (0,_in_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .isLifted */ .np)(repo, path, hit));
        return counts ? [{ path, line, kind, text }] : [];
    });
}


/***/ }),

/***/ 84585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ finderOf),
  M: () => (/* binding */ hitsIn)
});

// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/repo/skips/guard-words.ts
var guard_words = __webpack_require__(88422);
;// CONCATENATED MODULE: ./src/repo/skips/guard.ts

const MAX_BRANCHES = 12;
const MAX_PREFIX = 200;
const BRANCH = /^(?:\}\s*)?(?:if|elif|elsif|else|unless|guard|switch|case|default|when|match|except|catch|rescue)\b/;
const LATER_BRANCH = /^(?:[)\]{}]|(?:elif|elsif|else|case|default|when|catch)\b)/;
const INLINE_CONDITION = /\b(?:if|unless|else)\b| \? |^[?:] |&&|\|\|| or | and /;
const CONSTANT = /^[(\s]*(?:(?:condition ?= ?)?(?:true|True|1)\s*(?:[,)}]|do\b|$)|"(?! {0,80}" (?:not in|in|[=!]=))|reason\b|strict\b|raises\b|\)|do\b|$)/;
const ALWAYS = /^if \(?(?:true|True|1)\)? ?[:{]?$|(?:\|\|| or) (?:true|True)\b|(?:\(|if )(?:true|True) (?:\|\||or )/;
/** Where the reason starts, among a skip's arguments. */
const REASON = /,\s{0,80}(?:reason\b|disabledReason\b|"\s{0,300}",?\s{0,80}\)$)/;
const NEVER_MET = /^\(\s{0,80}(?:" {0,300}",\s{0,80})?(?:false|False)\s{0,80}[,)]/;
function guardOf(site) {
    const { outline, form, line, statement } = site;
    const isRequirement = form.condition === 'requirement' && !NEVER_MET.test(statement.code);
    const hasOwn = form.condition === 'argument' && !statement.declaresTest && !CONSTANT.test(statement.code);
    const conditions = [...inlineCondition(site), ...enclosingConditions(outline, line), ...earlyExit(outline, line)];
    if (!isRequirement && !hasOwn && conditions.length === 0)
        return { guard: 'none', condition: '' };
    const around = conditions.join(' ');
    const own = statement.text.slice(0, statement.code.search(REASON) + 1 || undefined);
    const condition = `${around} ${isRequirement ? `unless ${own}` : hasOwn ? own : ''}`.trim();
    const said = `${around} ${statement.text} ${commentsOn(outline, line)}`;
    const guard = () => {
        if (ALWAYS.test(condition))
            return 'none';
        if ((0,guard_words/* namesTrouble */.O5)(said)) {
            const tested = `${condition} ${definitionsOf(outline, condition)}`;
            const isOnOne = (0,guard_words/* namesPlatform */.UR)(tested) && !((0,guard_words/* namesCi */.Fj)(tested) && !/&&| and /.test(tested));
            return !isOnOne ? 'none' : (0,guard_words/* namesDoubt */.xN)(said) ? 'one-platform' : 'guarded';
        }
        if (/(?<!!)testing\.Short\(\)/.test(around))
            return 'short-mode';
        // A test's title says what it tests, not why it is skipped.
        const reason = statement.declaresTest ? around : `${around} ${statement.text}`;
        return isRequirement || (0,guard_words/* namesAbsence */.cC)(reason) || (0,guard_words/* namesAbsence */.cC)(definitionsOf(outline, reason)) ? 'guarded' : 'none';
    };
    return { guard: guard(), condition };
}
/** `if (x) skip()`, `x ? it : it.skip`, or Ruby's `skip if x`. */
function inlineCondition({ outline, start, line, statement }) {
    const { code, uncommented } = outline.masked;
    const before = code
        .slice(Math.max(0, start - MAX_PREFIX), start)
        .split('\n')
        .at(-1) ?? '';
    const own = outline.line(line);
    if (own && /^(?:[?:]|&&|\|\|) /.test(own.code))
        return [outline.read('uncommented', own.parent?.number ?? line, line)];
    if (INLINE_CONDITION.test(before))
        return [uncommented.slice(start - before.length, start)];
    const trailing = /[ )](?:if|unless) /.test(own?.code ?? '') && !statement.declaresTest;
    return trailing ? [outline.read('uncommented', line)] : [];
}
function enclosingConditions(outline, number) {
    const own = outline.line(number);
    // A preprocessor condition indents nothing.
    const directive = own?.previous ?? own?.parent;
    const heads = outline.around(number).flatMap(branchesUpTo);
    if (directive?.code.startsWith('#if'))
        heads.push(directive);
    return heads.map(head => outline.read('text', head.number, outline.endOfHead(head)));
}
/** The heads that decide whether the block under `head` runs: its own, and those of the branches before it. */
function branchesUpTo(head) {
    const heads = [head];
    for (let line = head; line.previous && LATER_BRANCH.test(line.code) && heads.length < MAX_BRANCHES;) {
        line = line.previous;
        heads.push(line);
    }
    return heads.filter(line => BRANCH.test(line.code));
}
/** `if available { return }` directly before the skip. */
function earlyExit(outline, number) {
    const before = outline.line(number)?.previous;
    const head = before && /^(?:\}|end)$/.test(before.code) ? before.previous : before;
    if (!head || !/^(?:if|return (?:if|unless))\b/.test(head.code))
        return [];
    const leaves = /\b(?:return|continue)\b/.test(outline.read('code', head.number, number - 1));
    return leaves ? [`unless ${outline.read('uncommented', head.number, outline.endOfHead(head))}`] : [];
}
function commentsOn(outline, line) {
    const trailing = outline.read('text', line).slice(outline.read('uncommented', line).length);
    return `${outline.commentAbove(line)} ${trailing}`;
}
/** What the names in a condition were set to in the same file. */
function definitionsOf(outline, condition) {
    return (condition.match(/[A-Za-z_]\w{2,}/g) ?? []).map(name => outline.definitionOf(name)).join(' ');
}

// EXTERNAL MODULE: ./src/parse/nesting.ts
var nesting = __webpack_require__(46617);
;// CONCATENATED MODULE: ./src/repo/skips/outline.ts


const MAX_LINE = 400;
const MAX_STATEMENT_LINES = 8;
const MAX_DEPTH = 24;
const ASSIGNMENT = /^[^\S\n]{0,400}(?:(?:export|const|let|var|val|final|static|private|bool|boolean) ){0,9}(\w{1,400})(?:, \w{1,400})? ?:?=(?!=)/gm;
/** The first character of a line that holds more than the inside of a literal. */
const CODE = /[^\s"]|" *\S/;
/** What stands around a skip. Each branch of a condition is a block of its own. */
class Outline {
    masked;
    lineNumberAt;
    starts;
    nesting;
    assignments;
    constructor(masked) {
        this.masked = masked;
        this.starts = (0,parse_text/* lineStarts */._$)(masked.text);
        this.lineNumberAt = (0,parse_text/* lineFinder */.ze)(masked.text, this.starts);
        this.nesting = new nesting/* Nesting */.f(this.starts.length, number => this.whole('code', number).search(CODE));
    }
    line(number) {
        const { nesting } = this;
        if (nesting.indentOf(number) < 0)
            return undefined;
        const lineAt = (other) => this.line(other);
        return {
            number,
            code: this.read('code', number),
            get parent() {
                return lineAt(nesting.parentOf(number));
            },
            get previous() {
                return lineAt(nesting.previousOf(number));
            },
        };
    }
    /** Lines `first` to `last`, trimmed, on one line. */
    read(view, first, last = first) {
        const lines = [];
        for (let number = first; number <= Math.min(last, first + MAX_STATEMENT_LINES, this.starts.length); number++) {
            lines.push(this.whole(view, number).slice(0, MAX_LINE).trim());
        }
        return lines.join(' ');
    }
    /** The lines that open the blocks around a line, nearest first. */
    around(number) {
        const parents = [];
        for (let line = this.line(number)?.parent; line && parents.length < MAX_DEPTH; line = line.parent)
            parents.push(line);
        return parents;
    }
    /** The last line of the block's head that starts at `line`. */
    endOfHead({ number }) {
        for (let last = number; last < number + MAX_STATEMENT_LINES; last++) {
            const head = this.read('code', number, last);
            const isOpen = head.split('(').length > head.split(')').length;
            if (head.endsWith('{') || !(isOpen || /[|&\\,=]$/.test(head)))
                return last;
        }
        return number;
    }
    /** The first assignment to a name, or an empty string. */
    definitionOf(name) {
        this.assignments ??= this.readAssignments();
        const line = this.line(this.assignments.get(name) ?? 0);
        return line ? this.read('code', line.number, this.endOfHead(line)) : '';
    }
    /** The comment lines directly above a line. */
    commentAbove(number) {
        let first = number;
        const isComment = (at) => at > 0 && !this.read('uncommented', at) && this.read('text', at) !== '';
        while (number - first < MAX_STATEMENT_LINES && isComment(first - 1))
            first--;
        return this.read('text', first, number - 1);
    }
    whole(view, number) {
        const next = this.starts[number];
        return this.masked[view].slice(this.starts[number - 1], next === undefined ? undefined : next - 1);
    }
    readAssignments() {
        const assignments = new Map();
        for (const { 1: name = '', index } of this.masked.code.matchAll(ASSIGNMENT)) {
            if (!assignments.has(name))
                assignments.set(name, this.lineNumberAt(index));
        }
        return assignments;
    }
}

;// CONCATENATED MODULE: ./src/repo/skips/statement.ts
const MAX_LENGTH = 600;
const TEST_BODY = /^,\s*(?:async\b|function\b|(?:\([^()]*\)|\w+)\s*=>)/;
function statementAt({ code, text }, start) {
    const rest = code.slice(start, start + MAX_LENGTH);
    const isCall = /^[([]/.test(rest);
    const upTo = (end, declaresTest = false) => ({
        code: rest.slice(0, end),
        text: text.slice(start, start + end),
        declaresTest,
    });
    let depth = 0;
    for (let at = 0; at < rest.length; at++) {
        const char = rest[at];
        if (char === ',' && TEST_BODY.test(rest.slice(at)))
            return upTo(at, true);
        if ('([{'.includes(char))
            depth++;
        else if (')]}'.includes(char))
            depth--;
        if (depth < 0 || (depth === 0 && char === '\n'))
            return upTo(at);
        // Only a stream, as in `GTEST_SKIP() << "why"`, goes on after the call.
        if (isCall && depth === 0 && !/^\)\s*<</.test(rest.slice(at)))
            return upTo(at + 1);
    }
    return upTo(rest.length);
}
/** True when the number of attempts that `value` starts with is none, at least in CI. */
function isZero(value) {
    const amount = value.trim();
    if (amount.startsWith('{'))
        return !/[1-9]|\?/.test(amount.split('}')[0] ?? '');
    return /^(?:["']?0\b|(?:false|undefined|null|number)\b|[\w.]*(?:CI|isCi) \? 0\b|$)/.test(amount);
}

;// CONCATENATED MODULE: ./src/repo/skips/find-hits.ts







const MAX_TEXT = 200;
/** No form reaches further from its hint than this many characters. */
const MAX_REACH = 1000;
const FLAG = /(?<![\w-])--[a-z][\w-]{1,60}/g;
const UNGUARDED = { guard: 'none', condition: '' };
/** Finds the skips in a file, at most one on a line. One function for each dialect, so results are cached. */
const finderOf = (0,collections/* oncePer */.Pu)((dialect) => (bytes) => {
    const text = (0,parse_text/* decode */.D4)(bytes);
    return dialect.hint.test(text) ? findHits((0,parse_text/* withUnixLineEnds */.ry)(text), dialect) : [];
});
function findHits(text, dialect) {
    const lexed = (0,mask/* mask */.d)(text, dialect.syntax);
    const masked = dialect.readsLiterals ? { ...lexed, code: lexed.uncommented } : lexed;
    const hits = hitsIn(masked, dialect.forms, hintedStretches(masked.code, dialect.hint));
    const hiding = hits.filter(hit => hit.guard !== 'guarded' && !hit.isStrict);
    return (0,collections/* uniqueBy */.pD)(hiding, hit => hit.line);
}
/** Every match of the forms by line, guarded ones too. */
function hitsIn(masked, forms, stretches = [[0, masked.code.length]]) {
    const matches = forms.flatMap(form => stretches.flatMap(([from, to]) => Array.from(masked.code.slice(from, to).matchAll(form.pattern), ({ 0: written, index }) => ({
        form,
        start: from + index,
        end: from + index + written.length,
    }))));
    if (matches.length === 0)
        return [];
    const outline = new Outline(masked);
    const hits = matches.flatMap(({ form, start, end }) => judge(outline, form, start, end));
    return hits.sort((a, b) => a.line - b.line);
}
/** The whole lines around each hint. Forms are slow, and only there can they match. */
function hintedStretches(code, hint) {
    const stretches = [];
    for (const { index } of code.matchAll(new RegExp(hint, 'gm'))) {
        const last = stretches.at(-1);
        if (last && index + MAX_REACH <= last[1])
            continue;
        const lineEnd = code.indexOf('\n', index + MAX_REACH);
        const to = lineEnd < 0 ? Number.POSITIVE_INFINITY : lineEnd;
        const from = code.lastIndexOf('\n', index - MAX_REACH) + 1;
        if (last && from <= last[1])
            last[1] = to;
        else
            stretches.push([index < MAX_REACH ? 0 : from, to]);
    }
    return stretches;
}
/** A slice keeps its whole text in memory, and hits are kept for thousands of versions. */
const detached = (slice) => Buffer.from(slice).toString();
function judge(outline, form, start, end) {
    const line = outline.lineNumberAt(end - 1);
    const statement = statementAt(outline.masked, end);
    const isInside = (head) => head.test(outline.read('code', line)) || outline.around(line).some(parent => head.test(parent.code));
    if (form.counted && isZero(statement.text))
        return [];
    if (form.unless?.test(statement.code))
        return [];
    if ((form.notInside && isInside(form.notInside)) || (form.onlyInside && !isInside(form.onlyInside)))
        return [];
    const { kind, strict } = form;
    const { guard, condition } = kind === 'skip' ? guardOf({ outline, form, start, line, statement }) : UNGUARDED;
    const awaited = /\b(?:not|unless)\b|!/.test(condition) ? (condition.match(FLAG) ?? []) : [];
    return [
        {
            line,
            kind,
            text: detached((0,words/* oneLine */.TN)(outline.read('text', line), MAX_TEXT)),
            countsWith: guard === 'short-mode' ? 'go-short' : form.countsWith,
            liftedBy: form.liftedBy ?? awaited.map(detached),
            guard,
            condition: detached(condition),
            isStrict: strict === true || (strict?.test(statement.code) ?? false),
        },
    ];
}


/***/ }),

/***/ 88422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ namesCi),
/* harmony export */   O5: () => (/* binding */ namesTrouble),
/* harmony export */   UR: () => (/* binding */ namesPlatform),
/* harmony export */   cC: () => (/* binding */ namesAbsence),
/* harmony export */   xN: () => (/* binding */ namesDoubt)
/* harmony export */ });
// Phrases are matched against lowercase words: `process.env.HAS_gpuDriver` reads "process env has gpu driver".
const PLATFORMS = `windows win win32 win64 darwin macos mac osx linux unix posix freebsd openbsd bsd solaris aix plan9
  android ios wasm wasm32 wasi emscripten cygwin msvc musl arm arm64 aarch64 amd64 x86 s390x pypy cpython graalpy graal
  jruby truffleruby jre jdk miri bun deno webkit firefox chromium safari browser mobile os goos goarch platforms? arch
  architecture endian byteorder target versions? py\\d+ python\\d* ruby_engine gete?uid euid root privileges? permissions? symlinks? writ(?:e)?able readable`;
const PROBES = `env getenv environ environment look_path which find_spec getoption import imports? load_error exists?
  isfile isdir hasattr typeof defined loaded has have can features? enabled configured credentials? token api_key
  docker network offline online gpu cuda global window navigator prototype postgres postgresql mysql mariadb sqlite3?`;
const ABSENCES = `(?:un)?available installed (?:un)?support(?:s|ed)? not_found not_(?:on|in)_path no_usable unreachable
  not_set unset not_running not_present not_provided cannot unable could_not requir(?:es?|ed) needs? needed lacks?
  absent missing without only`;
const FAILURES = 'broken fails? failing failures?';
const DOUBTS = 'flak\\w* todo fixme unreliable unstable intermittent\\w*';
const CI = 'ci is_ci github_actions';
const anyOf = (...lists) => new RegExp(` (?:${lists.join(' ').split(/\s+/).join('|').replaceAll('_', ' ')}) `);
const wordsOf = (text) => ` ${text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .toLowerCase()} `;
const ABSENCE = anyOf(PLATFORMS, PROBES, ABSENCES);
const PLATFORM = anyOf(PLATFORMS);
const TROUBLE = anyOf(FAILURES, DOUBTS, CI);
const DOUBT = anyOf(DOUBTS);
const IN_CI = anyOf(CI);
/** True when the text speaks of a platform or a dependency that may be missing. */
const namesAbsence = (text) => ABSENCE.test(wordsOf(text));
/** True when the text speaks of flakiness, CI, a failure or a to-do. */
const namesTrouble = (text) => TROUBLE.test(wordsOf(text));
const namesPlatform = (text) => PLATFORM.test(wordsOf(text));
/** True when the text speaks of flakiness or a to-do. */
const namesDoubt = (text) => DOUBT.test(wordsOf(text));
const namesCi = (text) => IN_CI.test(wordsOf(text));


/***/ }),

/***/ 24097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ ciNames),
/* harmony export */   gg: () => (/* binding */ alwaysHolds),
/* harmony export */   np: () => (/* binding */ isLifted)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64065);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);



const VARIABLE = /(?:\benv\.|\b(?:[gG]etenv|environ(?:\.get)?|ENV|env|var)[([]["']|["'](?=\w{1,80}["'] not in os\.environ))([A-Z][A-Z\d_]{2,80})\b/;
const IS_UNSET = /^(?:if )?\(?(?:!|not |unless )|\bunless |==? (?:""|''|nil|undefined)|!==? ["']\w|\bis None\b| not in /;
/** A runner sets these by itself. */
const GIVEN = /^(?:CI|HOME|PATH|USER|SHELL|LANG|TMPDIR)$|^(?:GITHUB|RUNNER|CI)_/;
const ON_LINUX = /(?:==|startswith\() ?["'](?:linux|posix)["']|!==? ?["'](?:win32|windows|nt|darwin)["']/i;
const ON_ALL = /!==? ?["'](?:plan9|aix|sunos|solaris|haiku)["']|\bversion_info >=? \((?:2|3,?\)|3, ?[0-6]\b)/;
/** The files that take part in CI, without their comments. An action's inputs and a job's variables are only here. */
const textOfCi = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async ({ checks, files }) => {
    const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(checks.runs.flatMap(({ trace }) => trace.filter(hop => !hop.source).map(hop => hop.path)));
    const texts = await Promise.all(paths.filter(path => files.has(path)).map(path => files.text(path)));
    return texts.join('\n').replace(/^[ \t]{0,80}#.*/gm, '');
});
/** Cargo's `--test NAME` and `--lib` keep a run to part of its package. */
function isAmongTargets(words, path) {
    const names = words.flatMap((word, at) => words[at - 1] === '--test' ? word : (/^--test=(.*)/.exec(word)?.[1] ?? []));
    const target = /(?:^|\/)tests\/([^/.]{1,200})/.exec(path)?.[1];
    if (words.includes('--lib') && /(?:^|\/)src\//.test(path))
        return true;
    return names.length > 0 ? names.some(name => name === target || name === '*') : !words.includes('--lib');
}
/** Whether CI passes a flag with which the skipped test runs. */
async function isLifted(repo, path, { liftedBy = [], condition }) {
    if (liftedBy.length === 0)
        return false;
    const lifts = (word) => liftedBy.includes(word.split('=')[0]);
    const passing = repo.checks.runs.filter(run => run.words.some(lifts));
    if (passing.length > 0)
        return passing.some(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isEnforced */ .x5)(run) && (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isInvocation */ .$o)(run) || ((0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(run.reach, path) && isAmongTargets(run.words, path))));
    return condition.includes('--') && (await textOfCi(repo)).split(/[\s"']/).some(lifts);
}
/** Whether a condition that looks like a guard holds in every run of this CI, so that the test never runs there. */
async function alwaysHolds(repo, { condition, liftedBy = [] }) {
    if (/&&| and |\belse\b/.test(condition))
        return false;
    const isTurned = /\bunless\b|\bnot |!\(/.test(condition);
    if (ON_ALL.test(condition))
        return !isTurned;
    if (repo.checks.find({ kinds: ['test'] }).enforced.length === 0)
        return false;
    const ci = await textOfCi(repo);
    if (ON_LINUX.test(condition))
        return !isTurned && !/windows|macos|osx|self-hosted|\buses: \S{1,200}\.ya?ml@/i.test(ci);
    if (liftedBy.some(flag => condition.includes(flag)))
        return true;
    const name = VARIABLE.exec(condition)?.[1];
    return name !== undefined && IS_UNSET.test(condition) && !GIVEN.test(name) && !ci.includes(name);
}
/** Whether CI has this word anywhere, as it has the build tags and features that it turns on. */
async function ciNames(repo, word) {
    return (await wordsOfCi(repo)).has(word);
}
const wordsOfCi = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async (repo) => new Set((await textOfCi(repo)).match(/\w+/g)));


/***/ }),

/***/ 39288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ newSkips)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);

const wording = ({ kind, text }) => `${kind} ${text}`;
/** In turn: a line that stayed in its file, one that moved to another, and one that was reworded. */
const SAME = [
    skip => `${skip.path}\0${skip.line} ${wording(skip)}`,
    skip => `${skip.path}\0${wording(skip)}`,
    wording,
    ({ path, kind }) => `${path}\0${kind}`,
];
/** The skips of `after` that none of `before` accounts for. */
function newSkips(before, after) {
    let old = [...before];
    let added = [...after];
    for (const keyOf of SAME) {
        const unclaimed = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(old, keyOf);
        added = added.filter(skip => !unclaimed.get(keyOf(skip))?.pop());
        old = [...unclaimed.values()].flat();
    }
    return added;
}


/***/ }),

/***/ 70199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ retriesOf),
/* harmony export */   q: () => (/* binding */ retriesInCi)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28786);


/** Flags of test tools that run a failed test again. */
const RETRY_FLAG = new RegExp(`^(${[
    '--(?:retry|retries|reruns|force-flaky|rerun-fails|flake-?[aA]ttempts|specFileRetries|flaky_test_attempts)',
    '-D(?:surefire\\.|failsafe\\.)?rerunFailingTestsCount',
    '-retry-tests-on-failure',
    '--retry-failed-tests',
    '--repeat(?=[= ]until-pass)',
].join('|')})(?:[= ](.*))?$`);
const COUNTS_ATTEMPTS = /attempts$/i;
function flagRetryOf({ words, trace }) {
    for (const [index, word] of words.entries()) {
        const [, flag, value = ''] = RETRY_FLAG.exec(`${word} ${words[index + 1] ?? ''}`) ?? [];
        if (!flag)
            continue;
        const count = /^false\b/.test(value) ? 0 : Number(/^(?:until-pass:)?(\d+)\b/.exec(value)?.[1]);
        const times = Number.isNaN(count) ? 1 : count - Number(COUNTS_ATTEMPTS.test(flag));
        const at = (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .hopWith */ ._6)({ trace }, flag);
        if (at && times > 0)
            return [{ at: (at.source && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .callingLine */ .xu)(trace, trace.indexOf(at))) ?? at, times, word: flag }];
    }
    return [];
}
/** All that starts a test run again: its own flag, a program named `retry`, and what CI puts around it. */
function retriesOf(run) {
    const wrapper = run.trace.find(hop => !hop.source && hop.text.startsWith('retry '));
    // A shell function of that name has been followed, and its loop counted.
    const around = run.retries ?? (wrapper ? [{ at: wrapper, times: 1 }] : []);
    return [
        ...around.map(each => (wrapper && !each.word ? { ...each, at: wrapper, countAt: each.at, word: 'retry' } : each)),
        ...flagRetryOf(run),
    ];
}
/**
 * On any trigger, and only where the command runs tests: a download's `--retries` hides no failing test. A loop has no
 * word to find it by in the history, so only a comparison counts it.
 */
const retriesInCi = (checks) => checks
    .tools('test')
    .flatMap(run => retriesOf(run).flatMap(({ at, word }) => (word ? [{ skip: { ...at, kind: 'retry' }, word, run }] : [])));


/***/ }),

/***/ 53574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ findSuspectEdits)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);


async function findSuspectEdits(history, dialectAt) {
    const dialectOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)(dialectAt);
    const commits = history.window.map(({ id, edits }) => ({
        id,
        edits: (0,_model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExactMoves */ .OI)(edits.filter(({ path }) => dialectOf(path)), (from, to) => dialectOf(from) === dialectOf(to)),
    }));
    const byHint = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(commits.flatMap(({ edits }) => edits.filter(edit => edit.after)), ({ path }) => dialectOf(path)?.hint);
    const written = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)([...byHint], ([hint, edits]) => (hint ? sift(history, edits, hint) : []));
    return { dialectOf, commits, written };
}
async function sift(history, edits, hint) {
    const blobs = (0,_model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .fileByFile */ ._w)(edits)
        .flatMap(({ before, after }) => [after, before])
        .filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
    const found = await history.searchLines(blobs, hint.source);
    const linesOf = (blob) => (blob === undefined ? '' : found.get(blob));
    return edits.filter(({ before, after }) => linesOf(after) === undefined || linesOf(after) !== linesOf(before));
}


/***/ }),

/***/ 27928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ assessToolchain),
/* harmony export */   j: () => (/* binding */ ecosystemOfArea)
/* harmony export */ });
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38311);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28786);
/* harmony import */ var _commands_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64065);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87719);
/* harmony import */ var _locks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68060);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54906);










const JVM_BUILD = /^(?:mvnw?|gradlew?)(?:\.cmd|\.bat)?$/;
const STRENGTH = ['lockfile', 'rule', 'wrapper', 'bare'];
/** The installs of CI, by the lockfile that each one reads. */
const installsByLockfile = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)((repo) => {
    const { enforced, blocked } = repo.checks.find({ kinds: ['install'] });
    const reads = [...enforced, ...blocked].flatMap(run => {
        const names = run.install?.lockfiles ?? [];
        const dirs = [run.cwd, ...run.reach.paths];
        const above = dirs.flatMap(dir => repo.files.nearest(dir, names) ?? []);
        // A solution or a Go workspace keeps a lockfile beside each of its projects.
        const perProject = names.filter(name => name === (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .lockfileOf */ .dA)('nuget') || (name === (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .lockfileOf */ .dA)('go') && repo.files.has('go.work')));
        const below = repo.files.named(...perProject).filter(path => (0,_commands_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(run.reach, path));
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...above, ...below]).map(path => ({ path, run }));
    });
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(reads, read => read.path);
});
const jvmBuilds = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(({ checks }) => checks.runs.filter(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .isEnforced */ .x5)(run) && JVM_BUILD.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .baseName */ .Fl)(run.words[0] ?? ''))));
const checkedJobs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)((repo) => new Set(repo.checks.find({ kinds: ['test', 'build'] }).enforced.map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb)));
function runsOf(repo, { kind, family, path, dir }) {
    if (kind === 'wrapper')
        return { frozen: [] };
    if (kind === 'rule')
        return { frozen: jvmBuilds(repo).filter(({ cwd }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(dir, cwd) || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(cwd, dir)) };
    if (kind === 'bare') {
        const where = ({ reach }) => reach.families?.includes(family) ?? false;
        const files = repo.files.under(dir).map(each => ({ path: each }));
        return { frozen: repo.checks.find({ kinds: ['test', 'build'], files, where }).enforced };
    }
    const installs = (installsByLockfile(repo).get(path) ?? []).map(({ run }) => run);
    // As in a retry loop: with no other install to fall back on, the checks after a failed one fail in its place.
    const failsLater = (run) => run.blocker?.cause === 'status-hidden' &&
        checkedJobs(repo).has((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb)(run)) &&
        installs.every(other => other.install?.frozen || (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb)(other) !== (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb)(run));
    const frozen = installs.filter(run => run.install?.frozen && ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .isEnforced */ .x5)(run) || failsLater(run)));
    return { frozen, loose: installs.find(run => !frozen.includes(run)) };
}
const assessments = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)((repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(async (lock) => {
    const ecosystem = (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOf */ .Mg)(lock.family);
    const { frozen, loose } = runsOf(repo, lock);
    const base = { lock, ecosystem, frozen, loose };
    if (lock.kind === 'rule')
        return { ...base, isEnforced: frozen.length > 0 };
    let undecided;
    for (const run of frozen) {
        const pinning = await (0,_pins_js__WEBPACK_IMPORTED_MODULE_8__/* .readPinning */ .C)(repo, ecosystem, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(run.cwd, lock.dir) ? run.cwd : lock.dir, run);
        if (pinning.pin)
            return { ...base, ...pinning, frozen: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([run, ...frozen]), isEnforced: true };
        if (pinning.undecided)
            undecided ??= pinning;
    }
    if (undecided)
        return { ...base, ...undecided, isEnforced: false };
    return { ...base, ...(await (0,_pins_js__WEBPACK_IMPORTED_MODULE_8__/* .readPinning */ .C)(repo, ecosystem, lock.dir, frozen[0] ?? loose)), isEnforced: false };
}));
/** The best of these locks: an enforced one, or else the one nearest to it. */
async function bestOf(repo, locks) {
    const assessed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapInOrder */ .Y6)(locks, lock => assessments(repo)(lock));
    const main = mainFamilies(repo);
    const weakness = ({ lock, frozen, loose, isEnforced }) => (isEnforced ? 0 : 100) +
        (main.has(lock.family) ? 0 : 50) +
        (frozen.length ? 0 : loose ? 10 : 20) +
        STRENGTH.indexOf(lock.kind);
    return assessed.sort((a, b) => weakness(a) - weakness(b))[0];
}
const mainFamilies = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(({ layout }) => {
    const largest = layout.areas.toSorted((a, b) => b.lines - a.lines)[0];
    return new Set(largest?.families.slice(0, 1));
});
const locksByArea = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(async (repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(await (0,_locks_js__WEBPACK_IMPORTED_MODULE_7__/* .readLocks */ .G)(repo), lock => repo.layout.areaOf(lock.path)));
/** The first of the area's families whose dependencies can be locked. */
const ecosystemOfArea = (area) => area.families.map(_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOf */ .Mg).find(each => each.lockfiles.length > 0);
/** The locks at and above an area. Lockfiles do not add up: only the nearest directory's count. */
async function locksOver(repo, area, family) {
    const byDirectory = await (0,_locks_js__WEBPACK_IMPORTED_MODULE_7__/* .locksByDirectory */ .n)(repo);
    const above = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .selfAndAncestors */ .Qy)(area.path)
        .flatMap(dir => byDirectory.get(dir) ?? [])
        .filter(lock => lock.family === family && (lock.kind !== 'bare' || lock.dir === area.path));
    const nearest = above.find(lock => lock.kind === 'lockfile');
    const own = ((await locksByArea(repo)).get(area) ?? []).filter(lock => lock.family === family && counts(repo, lock));
    return above.length ? above.filter(lock => lock.kind !== 'lockfile' || lock.dir === nearest?.dir) : own;
}
/** A lock of the project itself: at the root, in a top-level directory, or at the root of an area. */
function counts(repo, lock) {
    const area = repo.layout.areaOf(lock.path);
    if (lock.kind === 'bare')
        return lock.dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl && mainFamilies(repo).has(lock.family);
    // A wrapper that packages a C library for Android pins nothing that the repository's own code builds with.
    if (lock.kind === 'wrapper' && !(0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_3__/* .presentFamilies */ .w3)(repo.census).has(lock.family))
        return false;
    if (area?.path === lock.dir)
        return true;
    return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .depthOf */ .d1)(lock.dir) === 0 && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .isExample */ .tG)(lock.path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .testTreeOf */ .wJ)(lock.path) === undefined;
}
/** Undefined when nothing locks the area's own ecosystem or, without an area, any part of the repository. */
async function assessToolchain(repo, area) {
    if (!area)
        return bestOf(repo, (await (0,_locks_js__WEBPACK_IMPORTED_MODULE_7__/* .readLocks */ .G)(repo)).filter(lock => counts(repo, lock)));
    const family = ecosystemOfArea(area)?.family;
    return family && bestOf(repo, await locksOver(repo, area, family));
}


/***/ }),

/***/ 68060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readLocks),
/* harmony export */   n: () => (/* binding */ locksByDirectory)
/* harmony export */ });
/* harmony import */ var _commands_runners_builds_gradle_conventions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15062);
/* harmony import */ var _commands_runners_builds_gradle_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65047);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94640);
/* harmony import */ var _parse_mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28631);
/* harmony import */ var _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41152);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87719);









const ENFORCER_RULE = /<(?:requireUpperBoundDeps|dependencyConvergence|banDynamicVersions|requireReleaseDeps)\b/;
const WRAPPER = /(?:^|\/)(?:\.mvn\/wrapper\/maven|gradle\/wrapper\/gradle)-wrapper\.properties$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'workspaces'];
const hasEnforcerRule = (text) => text.includes('maven-enforcer-plugin') && ENFORCER_RULE.test((0,_parse_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .mask */ .d)(text, _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .SYNTAX */ .S.xml).code);
const locksDependencies = (text) => text.includes('ependencyLocking') && /\b(?:d|activateD)ependencyLocking\b/.test((0,_parse_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .mask */ .d)(text, _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .SYNTAX */ .S.jvm).code);
const needsNoSwiftPackage = (text) => !/\.package\s*\(/.test(text);
/** Manifests that can show that a project needs no lockfile. */
const BARE_MANIFESTS = [
    {
        name: 'go.mod',
        family: 'go',
        isBare: async (files, path) => (await files.parse(path, _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_8__/* .parseGoDirectives */ .W))?.every(({ verb }) => verb !== 'require') ?? false,
    },
    {
        name: 'Package.swift',
        family: 'swift',
        isBare: async (files, path) => 
        // Beside an Xcode project or a Podfile, dependencies are declared elsewhere too.
        !files.under((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)).some(each => /(^|\/)Podfile$|\.pbxproj$/.test(each)) &&
            ((await files.parse(path, needsNoSwiftPackage)) ?? false),
    },
    {
        name: 'package.json',
        family: 'javascript',
        async isBare(files, path) {
            const root = await files.json(path);
            const isWorkspace = files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path), 'pnpm-workspace.yaml'));
            const isEmpty = (key) => root.get(key).keys().length + root.get(key).texts().length === 0;
            return root.get('name').exists && !isWorkspace && DEPENDENCY_KEYS.every(isEmpty);
        },
    },
];
/** Shallowest first. */
const readLocks = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async ({ files, census }) => {
    const own = (paths) => paths.filter(path => files.has(path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnPath */ .gd)(path) && !census.isExcluded((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)));
    const lock = (kind, family, path, dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)) => ({
        kind,
        family,
        path,
        dir,
    });
    const lockfiles = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .SQ.flatMap(({ family, lockfiles }) => own(files.named(...lockfiles)).map(path => lock(family === 'jvm' ? 'rule' : 'lockfile', family, path)));
    const conventions = new Set((await (0,_commands_runners_builds_gradle_conventions_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionPlugins */ .GT)(files)).values());
    const buildScripts = own((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...files.namedLike(name => /^pom\.xml$|\.gradle(?:\.kts)?$/.test(name)), ...conventions]));
    const rules = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(buildScripts, async (path) => {
        const holds = await files.parse(path, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .baseName */ .Fl)(path) === 'pom.xml' ? hasEnforcerRule : locksDependencies);
        if (!holds)
            return [];
        const dirs = conventions.has(path) ? await (0,_commands_runners_builds_gradle_model_js__WEBPACK_IMPORTED_MODULE_1__/* .buildsApplying */ .EL)(files, path) : [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)];
        return dirs.map(dir => lock('rule', 'jvm', path, dir));
    });
    const wrappers = own(files.named('maven-wrapper.properties', 'gradle-wrapper.properties'))
        .filter(path => WRAPPER.test(path))
        .map(path => lock('wrapper', 'jvm', path, path.replace(WRAPPER, '') || '.'));
    const bare = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(BARE_MANIFESTS, ({ name, family, isBare }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(own(files.named(name)), async (path) => (await isBare(files, path)) ? [lock('bare', family, path)] : []));
    return [...lockfiles, ...rules, ...wrappers, ...bare].sort((a, b) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(a.path) - (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(b.path) || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.path, b.path));
});
const locksByDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(await readLocks(project), lock => lock.dir));


/***/ }),

/***/ 54906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readPinning),
/* harmony export */   u: () => (/* binding */ isPin)
/* harmony export */ });
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38311);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68577);
/* harmony import */ var _project_version_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80719);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);







const NUMERIC = /^(?:==?|[a-z]{1,20}[-@]?)?(\d+)(\.\d+)?(?:[.+_-][\w.*+-]*|(?:rc|a|b|t)\d*)?$/i;
const DATED_CHANNEL = /^(?:nightly|beta)-\d{4}-\d\d-\d\d/;
function isPin(version, { majorIsPin }) {
    const numeric = NUMERIC.exec(version.trim());
    return numeric ? Boolean(majorIsPin || numeric[2]) : DATED_CHANNEL.test(version);
}
const setupsByJob = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((checks) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(checks.tools('toolchain').filter(each => each.toolchain), _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb));
const setsUp = ({ toolchain }, { names }) => (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z)(names).includes(toolchain?.name ?? '');
async function statedBy(files, setup, runtime) {
    const { toolchain, trace } = setup;
    const hop = trace.at(-1);
    if (!hop || !toolchain || !setsUp(setup, runtime))
        return [];
    const { version, versionFile } = toolchain;
    if (version)
        return (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(version) ? [{ path: hop.path, line: hop.line, version }] : [];
    const stated = versionFile && (await (0,_project_version_files_js__WEBPACK_IMPORTED_MODULE_3__/* .versionIn */ .It)(files, versionFile, runtime));
    return stated ? [stated] : [];
}
async function statedInFiles(files, dir, runtime) {
    const names = (0,_project_version_files_js__WEBPACK_IMPORTED_MODULE_3__/* .versionFilesOf */ .D4)(runtime);
    for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .selfAndAncestors */ .Qy)(dir)) {
        const paths = names.flatMap(name => files.firstIn(above, [name]) ?? []);
        const found = await Promise.all(paths.map(path => (0,_project_version_files_js__WEBPACK_IMPORTED_MODULE_3__/* .versionIn */ .It)(files, path, runtime)));
        const stated = found.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9).filter(each => !each.isFloor);
        if (stated.length > 0)
            return stated;
    }
    return [];
}
/** The version that `install` runs with in its job (without one, any job), or that the files at and above `dir` state. */
async function readPinning({ files, checks }, { runtimes }, dir, install) {
    const byJob = setupsByJob(checks);
    // A container has a toolchain of its own.
    const isBeside = ({ container }) => container?.base === install?.container?.base;
    const setups = install
        ? (byJob.get((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .jobIdOf */ .wb)(install)) ?? []).filter(isBeside)
        : [...byJob.values()].flat().filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isEnforced */ .x5);
    const versions = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .flatMapAsync */ .k1)(runtimes, async (runtime) => {
        const inCi = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .flatMapAsync */ .k1)(setups, setup => statedBy(files, setup, runtime));
        const inFiles = runtime.ciDecides && inCi.length > 0 ? [] : await statedInFiles(files, dir, runtime);
        return [...inFiles, ...inCi].map(stated => ({ stated, runtime, pins: isPin(stated.version, runtime) }));
    });
    const pinned = versions.find(({ pins }) => pins);
    if (pinned)
        return { pin: pinned.stated, runtime: pinned.runtime.title };
    const runtimeOf = (setup) => runtimes.find(each => setsUp(setup, each));
    const undecided = setups.find(setup => runtimeOf(setup) && !(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(setup.toolchain?.version ?? ''));
    if (undecided && install)
        return { undecided, runtime: runtimeOf(undecided)?.title };
    return { floating: versions[0]?.stated, runtime: versions[0]?.runtime.title };
}


/***/ })

};
