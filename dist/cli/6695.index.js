export const id = 6695;
export const ids = [6695];
export const modules = {

/***/ 1017:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7140);





const START_OF_VALUE = /[,[{]/g;
/** Accepts comments and trailing commas, as most tools' JSON settings do. */
function parseJson(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const errors = [];
    const root = (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .withinStack */ ._F)(() => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true }));
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(text);
    const [first] = errors;
    if (first) {
        const reason = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
        throw new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .ParseError */ .m(reason.toLowerCase(), lineAt(first.offset));
    }
    const convert = (node, depth, line = lineAt(node.offset)) => {
        const { children } = node;
        if (!children)
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, value: node.value });
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(line);
        if (node.type === 'array')
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, list: children.map(child => convert(child, depth + 1)) });
        const map = new Map();
        for (const [key, value] of children.map(property => property.children ?? [])) {
            if (key && value)
                map.set(key.value, convert(value, depth + 1, lineAt(key.offset)));
        }
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, map });
    };
    return root ? convert(root, 1) : _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d.MISSING;
}


/***/ }),

/***/ 55:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 1380:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ cargo),
/* harmony export */   f: () => (/* binding */ crateDependencies)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7719);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7868);




const MANIFEST = 'Cargo.toml';
const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
/** The dependencies of a crate by name, those for one target included. */
function crateDependencies(crate) {
    const targets = crate.get('target').entries();
    return [crate, ...targets.map(([, target]) => target)].flatMap(holder => DEPENDENCY_TABLES.flatMap(table => holder.get(table).entries()));
}
const cargo = {
    id: 'cargo',
    manifests: [MANIFEST],
    governs: [MANIFEST],
    orderedBy: 'itself',
    async read(files, manifest) {
        const root = await files.toml(manifest);
        const workspace = root.get('workspace');
        if (!workspace.exists)
            return undefined;
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(manifest);
        const resolveAll = (paths) => paths.map(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(dir, path)).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9);
        const patterns = workspace.get('members').texts();
        const named = resolveAll(patterns.filter(pattern => !(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(pattern)));
        const excluded = resolveAll(workspace.get('exclude').texts());
        // An exclusion is a prefix, and yields to a member that is listed by name.
        const isAllowed = (member) => !excluded.some(prefix => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(member, prefix)) || named.includes(member);
        const members = new Set((0,_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .matchMembers */ .FQ)(files, dir, patterns, MANIFEST).filter(isAllowed));
        if (root.get('package').exists)
            members.add(dir);
        // A member's path dependencies inside the workspace are members too; the loop reaches those that it adds.
        for (const member of members) {
            for (const [name, dependency] of crateDependencies(await files.toml((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(member, MANIFEST)))) {
                const inherits = dependency.get('workspace').value === true;
                const written = (inherits ? workspace.get('dependencies', name) : dependency).get('path').text;
                const path = written && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(inherits ? dir : member, written);
                if (path && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, dir) && isAllowed(path) && files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(path, MANIFEST)))
                    members.add(path);
            }
        }
        return { line: workspace.get('members').or(workspace).line, members: [...members] };
    },
};


/***/ }),

/***/ 2780:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ BUILDKITE_DEFAULTS),
/* harmony export */   VE: () => (/* binding */ GITLAB_FILE),
/* harmony export */   hl: () => (/* binding */ ENTRY_FILES)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);

const YAML = /\.ya?ml$/;
const GITLAB_FILE = '.gitlab-ci.yml';
const AZURE_FOLDERS = [
    '.azure-pipelines',
    'azure-pipelines',
    '.azurepipelines',
    '.azure',
    '.azure/pipelines',
    '.azuredevops',
    '.azuredevops/pipelines',
    '.pipelines',
    '.ado',
    '.vsts-ci',
    'eng/pipelines',
    'build/azure-pipelines',
];
const AZURE_NAME = /(^|\/)\.?(azure-pipelines?|vsts-ci)[^/]*\.ya?ml$/;
/** Where the agent looks when it is given no file. */
const BUILDKITE_DEFAULTS = ['buildkite', '.buildkite/pipeline', 'buildkite/pipeline'].flatMap(stem => ['yml', 'yaml', 'json'].map(extension => `${stem}.${extension}`));
const BUILDKITE_OTHER = /^\.buildkite\/(pipelines\/[^/]+|[^/]*(pipeline|pull[-_]request)[^/]{0,255})\.ya?ml$/;
const JENKINS_FOLDERS = [_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '.jenkins', 'jenkins', '.ci', 'ci'];
const JENKINS_NAME = /(^|[/.])Jenkinsfile([._-][\w.-]{1,255})?$/i;
const JENKINS_OTHER_WORK = /release|deploy|publish|nightly|weekly|cron|\.(md|txt|bak|old)$/i;
/** Where each provider looks for the files that start its pipelines. Not all of these paths exist. */
const ENTRY_FILES = {
    github: files => files.in('.github/workflows').filter(path => YAML.test(path)),
    gitlab: () => [GITLAB_FILE],
    circleci: () => ['.circleci/config.yml', '.circleci/config.yaml'],
    azure: files => [
        ...[_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '.ci', 'ci', 'build', 'eng'].flatMap(dir => files.in(dir).filter(path => AZURE_NAME.test(path))),
        ...AZURE_FOLDERS.flatMap(dir => files.in(dir).filter(path => YAML.test(path))),
    ],
    buildkite: files => [
        ...BUILDKITE_DEFAULTS,
        ...files.under('.buildkite').filter(path => BUILDKITE_OTHER.test(path) && !BUILDKITE_DEFAULTS.includes(path)),
    ],
    bitbucket: () => ['bitbucket-pipelines.yml'],
    jenkins: files => JENKINS_FOLDERS.flatMap(dir => files.in(dir)).filter(path => JENKINS_NAME.test(path) && !JENKINS_OTHER_WORK.test(path)),
    travis: () => ['.travis.yml'],
};


/***/ }),

/***/ 2952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDER_NAMES)
/* harmony export */ });
/** As people write them. */
const PROVIDER_NAMES = {
    github: 'GitHub Actions',
    gitlab: 'GitLab CI',
    circleci: 'CircleCI',
    azure: 'Azure Pipelines',
    buildkite: 'Buildkite',
    bitbucket: 'Bitbucket Pipelines',
    jenkins: 'Jenkins',
    travis: 'Travis CI',
};


/***/ }),

/***/ 6714:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ readCi)
});

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/repo/commands/limits.ts
var limits = __webpack_require__(8791);
// EXTERNAL MODULE: ./src/repo/commands/resolver.ts + 113 modules
var resolver = __webpack_require__(1041);
// EXTERNAL MODULE: ./src/repo/submodules.ts
var submodules = __webpack_require__(729);
// EXTERNAL MODULE: ./src/repo/ci/entry-files.ts
var entry_files = __webpack_require__(2780);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/repo/commands/outcome.ts
var outcome = __webpack_require__(9239);
;// CONCATENATED MODULE: ./src/repo/ci/pre-commit-ci.ts


const CONFIG = '.pre-commit-config.yaml';
const READMES = ['README.md', 'README.rst'];
const BADGE = 'results.pre-commit.ci/badge/';
const SERVICE = 'pre-commit.ci';
/** The line that shows the service in use: its settings, or its badge. */
async function signOf({ files }) {
    const settings = (await files.yaml(CONFIG)).get('ci');
    if (settings.exists)
        return { path: CONFIG, line: settings.line };
    const path = files.firstIn(paths/* ROOT */.Dl, READMES);
    const index = ((path && (await files.text(path))) ?? '').split('\n').findIndex(line => line.includes(BADGE));
    return path && index >= 0 ? { path, line: index + 1 } : undefined;
}
/** The service runs the hooks on pull requests, but no file proves that it is switched on. */
async function readPreCommitCi(root) {
    const sign = root.files.has(CONFIG) ? await signOf(root) : undefined;
    if (!sign)
        return [];
    const skipped = (await root.files.yaml(CONFIG)).get('ci', 'skip').texts();
    const scope = root.at(sign.path, sign.line, SERVICE).withEnv({ SKIP: skipped.join(',') });
    const hooks = await scope.run(['pre-commit', 'run', '--all-files']);
    return hooks.filter(outcome/* isEnforced */.x5).flatMap(hook => {
        const kinds = (0,outcome/* possibleKinds */.zv)(hook);
        const step = scope.unknown([SERVICE], 'that service is switched on outside the repository', kinds);
        return kinds.length > 0 ? [{ ...step, reach: hook.reach }] : [];
    });
}

// EXTERNAL MODULE: ./src/repo/ci/provider.ts
var ci_provider = __webpack_require__(2952);
;// CONCATENATED MODULE: ./src/repo/ci/providers.ts
const PROVIDERS = [
    {
        id: 'github',
        reads: 'Triggers with their types, branch and path filters; `if`, `needs`, matrices, `env`, `inputs` and `defaults`; shells; ' +
            '`continue-on-error`; checkouts; composite actions and reusable workflows, local or shared; well-known actions',
        load: () => Promise.all(/* import() */[__webpack_require__.e(1611), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434)),
    },
    {
        id: 'gitlab',
        reads: 'Local and project includes with their inputs; `extends`, anchors, `!reference`, `default` and variables; `workflow`, `rules`, ' +
            '`only` and `except`; `allow_failure` and manual jobs; matrices; child pipelines; images',
        load: () => Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(6151)]).then(__webpack_require__.bind(__webpack_require__, 6151)),
    },
    {
        id: 'circleci',
        reads: 'Workflows with their filters, schedules, approvals, conditions and matrices; commands, executors, parameters and ' +
            'inline orbs; shells and working directories; the common language orbs',
        load: () => Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(1693)]).then(__webpack_require__.bind(__webpack_require__, 1693)),
    },
    {
        id: 'azure',
        reads: '`pr` and `trigger` with their filters; stages, jobs, matrices and conditions; local templates with parameters, ' +
            '`if` and `each`; variables; shells; `continueOnError`; the common tasks',
        load: () => __webpack_require__.e(/* import() */ 5740).then(__webpack_require__.bind(__webpack_require__, 5740)),
    },
    {
        id: 'buildkite',
        reads: 'Command steps and groups; `if`, `branches`, `skip` and `if_changed`; `soft_fail`; block steps; matrices and `env`; ' +
            'the Docker plugins; uploaded pipeline files. Its triggers are set outside the repository and are not checked',
        load: () => Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(6013)]).then(__webpack_require__.bind(__webpack_require__, 6013)),
    },
    {
        id: 'bitbucket',
        reads: 'Default, pull request, branch and custom pipelines; parallel steps and stages; manual steps; changeset conditions; ' +
            '`on-fail` and `after-script`; images',
        load: () => Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(8861)]).then(__webpack_require__.bind(__webpack_require__, 8861)),
    },
    {
        id: 'jenkins',
        reads: '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
            '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',
        load: () => __webpack_require__.e(/* import() */ 3248).then(__webpack_require__.bind(__webpack_require__, 3248)),
    },
    {
        id: 'travis',
        reads: 'Phases and the defaults of each language; the matrix, `jobs.include` and stages; `if`; `allow_failures`; versions',
        load: () => __webpack_require__.e(/* import() */ 3924).then(__webpack_require__.bind(__webpack_require__, 3924)),
    },
];

// EXTERNAL MODULE: ./src/repo/ci/shared-hops.ts
var shared_hops = __webpack_require__(6161);
;// CONCATENATED MODULE: ./src/repo/ci/read-ci.ts










async function readCi(project) {
    const { files } = project;
    const entries = PROVIDERS.flatMap(provider => entry_files/* ENTRY_FILES */.hl[provider.id](files)
        .filter(path => files.has(path))
        .map(path => ({ provider, path })));
    // Each file gets its own budget of work, so one that runs out costs the others nothing.
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(entries, ({ provider, path }) => readEntry(provider, path, (0,resolver/* rootScope */.Pu)(project)));
    outcomes.push(...(await readPreCommitCi((0,resolver/* rootScope */.Pu)(project))));
    return {
        providers: (0,collections/* unique */.Am)(entries.map(({ provider }) => ci_provider/* PROVIDER_NAMES */.x[provider.id])),
        files: entries.map(({ path }) => path).sort(collections/* compareText */.n6),
        ...(0,shared_hops/* withSources */.Z)(await (0,submodules/* withSubmodulesNamed */.nA)(files, outcomes), project.sharedFiles),
    };
}
/** The provider may accept a file that we cannot read, so it could run anything. */
async function readEntry(provider, path, scope) {
    await (0,promises/* giveWay */.n)();
    const outcomes = await (await provider.load()).readEntry(path, scope);
    const failure = outcomes.length === 0 ? scope.files.failureOf(path) : undefined;
    if (!failure)
        return outcomes;
    return [scope.at(path, failure.line ?? 1, path).unknown([path], 'the file could not be read', limits/* ANY_CHECK */.gY)];
}


/***/ }),

/***/ 1163:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Files: () => (/* binding */ Files),
/* harmony export */   k: () => (/* binding */ BlobCache)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9897);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4232);
/* harmony import */ var _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6409);
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1017);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4659);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7140);
/* harmony import */ var _parse_toml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4203);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9886);













const MAX_LINK_HOPS = 8;
class PointerError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m {
    remedy = 'Take it out of LFS in `.gitattributes`, and commit it after `git add --renormalize`.';
}
/** Results by function and blob id. Trees of one repository share it, so a second tree costs only its changes. */
class BlobCache {
    results = new Map();
    get(purpose, blob, make) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.results, purpose, () => new Map()), blob, make);
    }
}
/** The files of one tree: look-ups by name, and their text, parsed once. A file that cannot be read is a warning. */
class Files {
    tree;
    cache;
    /** Every file, vendored ones too, sorted. */
    paths;
    entries = new Map();
    byName;
    byDirectory;
    directories = new Set([_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl]);
    matches = new Map();
    raised = new Map();
    constructor(tree, cache = new BlobCache()) {
        this.tree = tree;
        this.cache = cache;
        for (const entry of tree.entries)
            this.entries.set(entry.path, entry);
        this.paths = [...this.entries.keys()].sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6);
        this.byName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .baseName */ .Fl);
        this.byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN);
        for (const dir of this.byDirectory.keys()) {
            for (let above = dir; !this.directories.has(above); above = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(above))
                this.directories.add(above);
        }
    }
    entry(path) {
        return this.entries.get(path);
    }
    /** True also for an empty file. */
    exists(path) {
        return this.entries.has(path);
    }
    /** True for a file of at least one byte: an empty file is absent. */
    has(path) {
        const entry = this.entries.get(path);
        return entry !== undefined && !(0,_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .isEmptyBlob */ .Vq)(entry.blob);
    }
    isDirectory(path) {
        return this.directories.has(path);
    }
    /** Files of these base names at any depth, empty and vendored ones too. */
    named(...names) {
        return names.flatMap(name => this.byName.get(name) ?? []);
    }
    /** Files whose base name passes `test`, at any depth. */
    namedLike(test) {
        const found = [];
        this.byName.forEach((paths, name) => {
            if (test(name))
                found.push(paths);
        });
        return found.flat().sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6);
    }
    /** The files directly in `dir`. */
    in(dir) {
        return this.byDirectory.get(dir) ?? [];
    }
    /** The files at any depth below `dir`. */
    under(dir) {
        // '0' is the character after '/'.
        return dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl ? this.paths : this.paths.slice(this.indexFrom(`${dir}/`), this.indexFrom(`${dir}0`));
    }
    matching(glob) {
        if (this.exists(glob))
            return [glob];
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.matches, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .globBase */ .EI)(glob)).filter((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .globMatcher */ .fU)(glob)))];
    }
    /** The first of `names` that `dir` has. */
    firstIn(dir, names) {
        return names.map(name => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .childOf */ .GG)(dir, name)).find(path => this.has(path));
    }
    /** The first of `names` in `dir` or the nearest directory above it. */
    nearest(dir, names) {
        for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .selfAndAncestors */ .Qy)(dir)) {
            const found = this.firstIn(above, names);
            if (found)
                return found;
        }
        return undefined;
    }
    /** The file that `path` leads to through symbolic links. A link that leaves the repository leads nowhere. */
    async follow(path) {
        let current = path;
        for (let hops = 0; current !== undefined && hops < MAX_LINK_HOPS; hops++) {
            const entry = this.entries.get(current);
            if (entry?.mode !== 'link')
                return entry?.path;
            const target = await this.blob(entry);
            current = target && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(current), target.bytes.toString('utf8').trim());
        }
        return undefined;
    }
    /** Warns when the clone lacks the content. */
    async blob(entry) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            this.warnMissing(entry.path);
        return blob;
    }
    /** Undefined for a file that is missing, binary or too large. */
    text(path) {
        return this.parse(path, unparsed);
    }
    /** True for a file with more than white space in it. */
    async hasText(path) {
        return Boolean((await this.text(path))?.trim());
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined for a missing or broken file. */
    async parse(path, parser) {
        const named = this.entries.get(path);
        const entry = named?.mode === 'link' ? this.entries.get((await this.follow(path)) ?? '') : named;
        if (!entry)
            return undefined;
        const result = await this.cache.get(parser, entry.blob, () => this.read(entry, parser));
        if (result === 'missing')
            this.warnMissing(entry.path);
        else if (result instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m) {
            const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(entry.path)} could not be read: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(result.message)}. What it declares was not counted. ${result.remedy}`;
            this.warn({ code: 'unreadable-file', message, path: entry.path, ...(result.line && { line: result.line }) });
        }
        else
            return result.parsed;
        return undefined;
    }
    yaml = (path) => this.data(path, _parse_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .h);
    json = (path) => this.data(path, _parse_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q);
    toml = (path) => this.data(path, _parse_toml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseToml */ .M);
    xml = async (path) => this.exists(path) ? this.data(path, (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1690)]).then(__webpack_require__.bind(__webpack_require__, 1690))).parseXml) : _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .d.MISSING;
    ini = (path) => this.data(path, _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__/* .parseIni */ .A);
    warn(warning) {
        this.raised.set(`${warning.path ?? ''}\0${warning.code}\0${warning.message}`, warning);
    }
    warnMissing(path) {
        const message = `The clone lacks the content of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(path)}, so it was not read. Fetch it with a full clone.`;
        this.warn({ code: 'missing-blob', message, path });
    }
    /** The warning about a file that was asked for and could not be read. */
    failureOf(path) {
        return this.warnings.find(each => each.path === path && ['unreadable-file', 'missing-blob'].includes(each.code));
    }
    /** In an order that does not depend on which read finished first. */
    get warnings() {
        return [...this.raised].sort(([a], [b]) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(a, b)).map(([, warning]) => warning);
    }
    async data(path, parser) {
        return (await this.parse(path, parser)) ?? _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .d.MISSING;
    }
    async read(entry, parser) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            return 'missing';
        if ((0,_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .isLfsPointer */ .NS)(blob))
            return new PointerError('it is only a pointer into Git LFS');
        const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_12__/* .decodeText */ .g7)(blob.bytes);
        if (text === undefined)
            return parser === unparsed ? {} : new _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m('it is not a text file');
        if (blob.size > _model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_BLOB_BYTES */ .TP)
            return new _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`it is larger than ${_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MEBIBYTE */ .gJ} MiB`);
        try {
            return { parsed: parser(text) };
        }
        catch (error) {
            if (error instanceof RangeError)
                return (0,_parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)();
            if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m)
                return error;
            throw error;
        }
    }
    indexFrom(bound) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.paths[middle] < bound)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
const unparsed = text => text;


/***/ }),

/***/ 3130:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ caseClash),
/* harmony export */   u: () => (/* binding */ warnOfMisnamed)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9886);


/** Their tools find these only in this letter case, though Windows and macOS open them in any. */
const EXACT_PATHS = [
    '.github/agent-readiness.yml',
    '.github/agent-readiness.yaml',
    '.github/CODEOWNERS',
    '.github/copilot-instructions.md',
    '.gitlab-ci.yml',
    '.circleci/config.yml',
    '.travis.yml',
    'bitbucket-pipelines.yml',
    'CODEOWNERS',
    'AGENTS.md',
    'CLAUDE.md',
    'GEMINI.md',
    'package.json',
    'pnpm-workspace.yaml',
    'pyproject.toml',
    'tox.ini',
    'Cargo.toml',
    'pom.xml',
    'go.mod',
];
const BY_LOWER_CASE = new Map(EXACT_PATHS.map(path => [path.toLowerCase(), path]));
const WORKFLOW = /^\.github\/workflows\/([^/]+)(\.ya?ml)$/i;
function exactPathOf(path) {
    const [, name, extension] = WORKFLOW.exec(path) ?? [];
    return extension ? `.github/workflows/${name}${extension.toLowerCase()}` : BY_LOWER_CASE.get(path.toLowerCase());
}
/** Says why a file that looks right counts for nothing. */
function warnOfMisnamed(files) {
    for (const path of [...files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl), ...files.paths.filter(each => each.startsWith('.'))]) {
        const exact = exactPathOf(path);
        if (exact === undefined || files.exists(exact))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} was not read, because its letter case differs. Rename it to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(exact)}.`;
        files.warn({ code: 'letter-case', message, path });
    }
}
/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
function caseClash(paths, path) {
    const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
    return twin && `differs from ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(twin)} only in letter case. Rename that file`;
}


/***/ }),

/***/ 2821:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readProject),
  N: () => (/* binding */ readRepository)
});

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/repo/file-classes.ts
var file_classes = __webpack_require__(4101);
// EXTERNAL MODULE: ./src/repo/areas/composition.ts
var composition = __webpack_require__(2523);
// EXTERNAL MODULE: ./src/repo/areas/workspaces/kind.ts
var kind = __webpack_require__(7868);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/bazel.ts


const bazel = {
    id: 'bazel',
    manifests: kind/* BAZEL_MANIFESTS */.qF,
    onlyAtRoot: true,
    orderedBy: 'itself',
    async read(files) {
        const ignored = new Set((await files.text('.bazelignore'))?.split('\n').map(line => line.trim().replace(/\/$/, '')));
        const members = files
            .named('BUILD', 'BUILD.bazel')
            .filter(path => path.includes('/') && !path.startsWith('.') && !(0,file_classes/* isVendored */.Ee)(path))
            .map(path => path.slice(0, path.indexOf('/')));
        return { line: 1, members: members.filter(member => !ignored.has(member)) };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/cargo.ts
var cargo = __webpack_require__(1380);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/javascript.ts


const JAVASCRIPT_ORCHESTRATORS = ['turbo.json', 'turbo.jsonc', 'lerna.json', 'rush.json', ...kind/* ORCHESTRATORS */.AG];
/** The packages that a list of globs in `manifest` selects. */
async function packagesOf(files, manifest, list, patterns = list.texts()) {
    const members = (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, 'package.json');
    // A member with a broken manifest stays a member. Reading it raises the warning.
    await Promise.all(members.map(member => files.json((0,support_paths/* childOf */.GG)(member, 'package.json'))));
    return { line: list.line, members };
}

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/deno.ts



const MANIFESTS = ['deno.json', 'deno.jsonc'];
const deno = {
    id: 'deno',
    manifests: MANIFESTS,
    governs: MANIFESTS,
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspace = (await files.json(manifest)).get('workspace');
        const patterns = workspace.get('members').or(workspace).texts();
        const members = [...MANIFESTS, 'package.json'].flatMap(name => (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, name));
        return { line: workspace.line, members };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/dotnet.ts
var dotnet = __webpack_require__(4884);
// EXTERNAL MODULE: ./src/repo/go-directives.ts
var go_directives = __webpack_require__(399);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/go.ts



const go = {
    id: 'go',
    manifests: ['go.work'],
    governs: ['go.mod'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const uses = (await files.parse(manifest, go_directives/* parseGoDirectives */.W))?.filter(({ verb }) => verb === 'use') ?? [];
        const paths = uses.flatMap(({ words }) => words.slice(0, 1));
        return { line: uses[0]?.line ?? 1, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), paths, 'go.mod') };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/gradle.ts
var gradle = __webpack_require__(4497);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/lerna.ts


const lerna = {
    id: 'lerna',
    manifests: ['lerna.json'],
    governs: ['package.json'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const packages = (await files.json(manifest)).get('packages');
        if (packages.exists)
            return packagesOf(files, manifest, packages);
        // Without a list of its own, Lerna takes the package manager's.
        const dir = (0,support_paths/* parentOf */.gN)(manifest);
        const borrows = files.has((0,support_paths/* childOf */.GG)(dir, 'pnpm-workspace.yaml')) ||
            (await files.json((0,support_paths/* childOf */.GG)(dir, 'package.json'))).get('workspaces').exists;
        return borrows ? undefined : packagesOf(files, manifest, packages, ['packages/*']);
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/maven.ts
var maven = __webpack_require__(423);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/npm.ts

/** Also Yarn and Bun, which read the same field. */
const npm = {
    id: 'npm',
    manifests: ['package.json'],
    governs: ['package.json'],
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspaces = (await files.json(manifest)).get('workspaces');
        return packagesOf(files, manifest, workspaces.get('packages').or(workspaces));
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/nx.ts



const nx = {
    id: 'nx',
    manifests: ['nx.json'],
    orderedBy: 'itself',
    read(files, manifest) {
        const projects = (0,kind/* directoriesWith */.UD)(files, (0,support_paths/* parentOf */.gN)(manifest), 'project.json');
        return { line: 1, members: projects.filter(dir => !(0,file_classes/* isFixture */.AQ)((0,support_paths/* childOf */.GG)(dir, 'project.json'))) };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/pnpm.ts

const pnpm = {
    id: 'pnpm',
    manifests: ['pnpm-workspace.yaml'],
    governs: ['package.json'],
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    read: async (files, manifest) => packagesOf(files, manifest, (await files.yaml(manifest)).get('packages')),
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/putnami.ts




const PROJECT = 'putnami.json';
const putnami = {
    id: 'putnami',
    manifests: ['putnami.workspace.json'],
    onlyAtRoot: true,
    orderedBy: 'itself',
    async read(files) {
        const members = await (0,collections/* flatMapAsync */.k1)((0,kind/* directoriesWith */.UD)(files, support_paths/* ROOT */.Dl, PROJECT), async (dir) => {
            const path = (0,support_paths/* childOf */.GG)(dir, PROJECT);
            // A file with `includes` only groups other projects.
            return (0,file_classes/* isFixture */.AQ)(path) || (await files.json(path)).get('includes').items().length > 0 ? [] : [dir];
        });
        return { line: 1, members };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/rush.ts

const rush = {
    id: 'rush',
    manifests: ['rush.json'],
    governs: ['package.json'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const projects = (await files.json(manifest)).get('projects');
        const folders = projects.items().flatMap(project => project.get('projectFolder').text ?? []);
        return packagesOf(files, manifest, projects, folders);
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/uv.ts


const MANIFEST = 'pyproject.toml';
const uv = {
    id: 'uv',
    manifests: [MANIFEST],
    governs: [MANIFEST],
    orderedBy: kind/* ORCHESTRATORS */.AG,
    async read(files, manifest) {
        const workspace = (await files.toml(manifest)).get('tool', 'uv', 'workspace');
        const members = workspace.get('members');
        const excluded = workspace.get('exclude').texts();
        const patterns = [...members.texts(), ...excluded.map(pattern => `!${pattern}`)];
        return { line: members.line, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, MANIFEST) };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/index.ts














const WORKSPACE_KINDS = [
    putnami,
    pnpm,
    npm,
    lerna,
    nx,
    rush,
    deno,
    go,
    cargo/* cargo */.Z,
    uv,
    maven/* maven */.Q,
    gradle/* gradle */.KP,
    dotnet/* dotnet */.RX,
    bazel,
];

;// CONCATENATED MODULE: ./src/repo/areas/infer.ts




const MAX_DEPTH = 3;
const infer_MANIFESTS = new Set(`package.json deno.json deno.jsonc pyproject.toml setup.py go.mod Cargo.toml pom.xml build.gradle build.gradle.kts
  build.sbt deps.edn project.clj Gemfile composer.json mix.exs rebar.config pubspec.yaml Package.swift build.zig`.split(/\s+/));
const MANIFEST_EXTENSIONS = new Set(['csproj', 'fsproj', 'vbproj', 'gemspec', 'cabal']);
/** False where a manifest describes something that the repository only shows, tests with or borrows. */
const mayHoldArea = (manifest) => !((0,file_classes/* isSkipped */.JR)(manifest) || (0,file_classes/* isHidden */.dK)(manifest) || (0,file_classes/* isFixture */.AQ)(manifest) || (0,file_classes/* isExample */.tG)(manifest));
/** Directories with a language manifest that no workspace accounts for. */
function inferAreas(files, census, workspaces, declared) {
    const aboveDeclared = new Set([...declared].flatMap(support_paths/* selfAndAncestors */.Qy));
    const governed = workspaces.map(({ kind, dir }) => ({
        dir,
        names: WORKSPACE_KINDS.find(({ id }) => id === kind)?.governs,
    }));
    const isLeftOut = (manifest) => governed.some(({ dir, names }) => names?.includes((0,support_paths/* baseName */.Fl)(manifest)) && (0,support_paths/* isWithin */.UO)(manifest, dir));
    const meetsDeclared = (dir) => aboveDeclared.has(dir) || (0,support_paths/* selfAndAncestors */.Qy)(dir).some(above => above !== support_paths/* ROOT */.Dl && declared.has(above));
    const dirs = files
        .namedLike(name => infer_MANIFESTS.has(name) || MANIFEST_EXTENSIONS.has((0,support_paths/* extensionOf */.je)(name)))
        .filter(path => (0,support_paths/* depthOf */.d1)(path) >= 1 && (0,support_paths/* depthOf */.d1)(path) <= MAX_DEPTH && files.has(path) && census.isAuthored(path))
        .filter(path => mayHoldArea(path) && !isLeftOut(path) && !(0,file_classes/* isTestInput */.XO)(path))
        .map(support_paths/* parentOf */.gN);
    return (0,collections/* unique */.Am)(dirs).filter(dir => !meetsDeclared(dir));
}

// EXTERNAL MODULE: ./src/repo/areas/mirrors.ts
var mirrors = __webpack_require__(5201);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(744);
;// CONCATENATED MODULE: ./src/repo/areas/read-workspaces.ts





/** The workspaces of the root, then those of top-level directories. */
async function readWorkspaces(files) {
    const atRoot = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => readWorkspace(files, kind, support_paths/* ROOT */.Dl));
    const oneDown = files.paths.filter(path => path.includes('/') && path.indexOf('/') === path.lastIndexOf('/'));
    const nested = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => {
        if (kind.onlyAtRoot)
            return [];
        const known = new Set(atRoot.find(workspace => workspace.kind === kind.id)?.members).add(support_paths/* ROOT */.Dl);
        const manifests = oneDown.filter(path => kind.manifests.some(name => (0,globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)) && mayHoldArea(path));
        return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(manifests.map(support_paths/* parentOf */.gN)), async (dir) => {
            const found = await readWorkspace(files, kind, dir);
            return found.filter(({ members }) => members.some(member => !known.has(member)));
        });
    });
    return [...atRoot, ...nested];
}
async function readWorkspace(files, kind, dir) {
    // An empty file still marks a Bazel workspace.
    const manifest = kind.manifests.flatMap(name => files.in(dir).filter(path => (0,globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)))[0];
    const declared = manifest && (await kind.read(files, manifest));
    // A manifest that holds only settings, or lists only itself, divides nothing.
    if (!declared || declared.members.every(member => member === dir))
        return [];
    const orderedBy = kind.orderedBy === 'itself' ? manifest : files.firstIn(dir, kind.orderedBy);
    const members = (0,collections/* unique */.Am)(declared.members).sort(collections/* compareText */.n6);
    return [{ kind: kind.id, manifest, line: declared.line, dir, members, ...(orderedBy && { orderedBy }) }];
}

;// CONCATENATED MODULE: ./src/repo/areas/roles.ts



const DOCS_DIRECTORIES = new Set(['doc', 'docs', 'website']);
const SITE_CONFIGS = [
    ...['docusaurus.config', '.vitepress/config', '.vuepress/config'].flatMap(name => ['js', 'ts', 'mjs', 'mts', 'cjs'].map(extension => `${name}.${extension}`)),
    'antora.yml',
];
/** A library keeps these beside its code as often as a site does. */
const SHARED_CONFIGS = ['mkdocs.yml', 'mkdocs.yaml', 'book.toml', 'docfx.json'];
const PROSE = new Set(['md', 'mdx', 'rst', 'adoc']);
const NOTABLE_CODE_LINES = 200;
function roleOf(files, path, owned) {
    if (path === support_paths/* ROOT */.Dl)
        return 'code';
    if ((0,file_classes/* testTreeOf */.wJ)(`${path}/`) !== undefined || isTestProject(path, owned))
        return 'tests';
    const segments = path.split('/');
    const has = (name) => files.has((0,support_paths/* childOf */.GG)(path, name));
    if (segments[0] === 'www' || segments.some(segment => DOCS_DIRECTORIES.has(segment)))
        return 'docs';
    if (SITE_CONFIGS.some(has) || (has('conf.py') && has('index.rst')))
        return 'docs';
    const prose = (0,collections/* sumBy */.xu)(owned.filter(isPage), file => file.lines);
    const code = (0,collections/* sumBy */.xu)(owned, file => (file.language ? file.lines : 0));
    if (SHARED_CONFIGS.some(has))
        return code > Math.max(prose, NOTABLE_CODE_LINES) ? 'code' : 'docs';
    // `apps/www` is often the product, so there the pages must be a fair part of it.
    return segments.includes('www') && prose * 4 >= code ? 'docs' : 'code';
}
const isPage = ({ path }) => PROSE.has((0,support_paths/* extensionOf */.je)(path)) && !/^(?:readme|changelog|license|agents|claude)\./i.test((0,support_paths/* baseName */.Fl)(path));
/** `container-tests` is one by name and content; `runtime-test` may be a library for writing tests. */
function isTestProject(path, owned) {
    if (!/[-_]tests?$/.test(path))
        return false;
    const program = owned.filter(file => file.language && !file.isFixture && (0,support_paths/* parentOf */.gN)(file.path) !== path);
    return program.length > 0 && program.every(file => file.isTest);
}

// EXTERNAL MODULE: ./src/repo/areas/settings-areas.ts
var settings_areas = __webpack_require__(55);
;// CONCATENATED MODULE: ./src/repo/areas/read-layout.ts









async function readLayout(files, census, settings = {}) {
    const workspaces = await readWorkspaces(files);
    const isLeftOut = (dir) => settings.exclude !== undefined && files.isDirectory(dir) && files.under(dir).every(census.isExcluded);
    const members = new Set(workspaces.flatMap(({ dir, members }) => [dir, ...members]).filter(dir => dir !== support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(`${dir}/`)));
    const found = [...members, ...inferAreas(files, census, workspaces, members)].filter(dir => !isLeftOut(dir));
    const named = (0,settings_areas/* areasOfSettings */.Js)(census, settings, found);
    const declared = new Set([...members, ...named]);
    const paths = (0,collections/* unique */.Am)([...found, ...named]).sort(collections/* compareText */.n6);
    const ownerOf = ownerFinder(paths);
    const hasRoot = paths.length === 0 ||
        files.paths.some(path => ownerOf(path) === support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(path) && !census.isExcluded(path));
    if (hasRoot)
        paths.unshift(support_paths/* ROOT */.Dl);
    (0,settings_areas/* warnOfUnmatched */.po)(files, settings, paths);
    const filesByOwner = (0,collections/* groupBy */.$z)(census.files, file => ownerOf(file.path));
    const nameOf = namer(paths);
    const areas = paths.map((path) => {
        const owned = filesByOwner.get(path) ?? [];
        return {
            name: nameOf(path),
            path,
            source: declared.has(path) ? 'manifest' : 'inferred',
            role: roleOf(files, path, owned),
            files: owned,
            lines: (0,collections/* sumBy */.xu)(owned, file => file.lines),
            ...(0,composition/* compositionOf */.k$)(owned),
        };
    });
    const byPath = new Map(areas.map(area => [area.path, area]));
    const areaOf = (path) => byPath.get(ownerOf(path));
    return { workspaces, areas, areaOf, ...(0,mirrors/* mirrorTests */.r)(areas, areaOf) };
}
/** Finds the deepest of `areaPaths` that is or holds a path, and else the root. */
function ownerFinder(areaPaths) {
    const owners = new Map([support_paths/* ROOT */.Dl, ...areaPaths].map(path => [path, path]));
    const ownerOfDirectory = (dir) => (0,collections/* remember */.kY)(owners, dir, () => ownerOfDirectory((0,support_paths/* parentOf */.gN)(dir)));
    return path => owners.get(path) ?? ownerOfDirectory((0,support_paths/* parentOf */.gN)(path));
}
/** An area goes by its last segment, or by its whole path where two would share a name. */
function namer(paths) {
    const shortName = (path) => (path === support_paths/* ROOT */.Dl ? 'root' : (0,support_paths/* baseName */.Fl)(path));
    const namesakes = (0,collections/* groupBy */.$z)(paths, shortName);
    return path => (namesakes.get(shortName(path))?.length === 1 ? shortName(path) : path);
}

// EXTERNAL MODULE: ./src/repo/path-rules.ts
var path_rules = __webpack_require__(8771);
;// CONCATENATED MODULE: ./src/repo/census/attributes.ts




async function readAttributes(files) {
    const paths = files.named('.gitattributes').filter(path => !(0,file_classes/* isVendored */.Ee)(path));
    // A deeper file overrides those above it.
    const read = await (0,collections/* flatMapInOrder */.bX)(paths.sort((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b)), async (path) => [[path, (await files.text(path)) ?? '']]);
    return files.cache.get(attributesOf, JSON.stringify(read), () => attributesOf(read));
}
function attributesOf(files) {
    const generated = new path_rules/* PathRules */.z({ ranges: true });
    const vendored = new path_rules/* PathRules */.z({ ranges: true });
    const rulesByName = new Map([
        ['linguist-generated', generated],
        ['linguist-vendored', vendored],
    ]);
    for (const [path, text] of files) {
        const base = (0,support_paths/* parentOf */.gN)(path) === support_paths/* ROOT */.Dl ? [] : (0,support_paths/* parentOf */.gN)(path).split('/');
        for (const line of text.split('\n')) {
            const [pattern = '', ...attributes] = line.match(/^"[^"]*"|\S+/g) ?? [];
            // Git ignores a negated pattern here, and that of a directory does not reach its files.
            if (/^[#!]|\/$/.test(pattern))
                continue;
            const segments = [...base, ...(0,path_rules/* segmentsOf */.O)(pattern.replace(/^"|"$/g, '').replaceAll('[[:space:]]', ' '))];
            for (const attribute of attributes) {
                const [name = '', value] = attribute.replace(/^[-!]/, '').split('=');
                const isSet = attribute.startsWith('!') ? undefined : !attribute.startsWith('-') && value !== 'false';
                rulesByName.get(name)?.add(segments, isSet);
            }
        }
    }
    return { isGenerated: lookUpIn(generated), isVendored: lookUpIn(vendored) };
}
function lookUpIn(rules) {
    return rules.isEmpty ? () => undefined : (0,collections/* oncePerText */.Kq)(path => rules.lastMatch(path));
}

// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(4692);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/repo/census/exclusions.ts






/** Tells whether the settings exclude a path, which need not exist. Warns of each entry that matches no file. */
function readExclusions(files, settings) {
    const { exclude = [] } = settings;
    for (const [index, pattern] of exclude.entries()) {
        if (files.exists(pattern) ||
            files.isDirectory(pattern) ||
            files.under((0,globs/* globBase */.EI)(pattern)).some(matcherOf([pattern])))
            continue;
        const hint = pattern.includes('/') ? '' : ` Paths start at the root; ${(0,words/* code */.aY)(`**/${pattern}`)} matches at any depth.`;
        const message = `The exclusion ${(0,words/* code */.aY)(pattern)} matches no file.${hint}`;
        files.warn({ code: 'unmatched-setting', message, ...(0,model_settings/* placeOfSetting */.Nl)(settings, 'exclude', index) });
    }
    return exclude.length > 0 ? matcherOf(exclude) : () => false;
}
/** A pattern that matches a directory matches all below it. A name such as `[id]` also matches itself. */
function matcherOf(patterns) {
    const directories = new Map();
    const matches = (path) => {
        if (path === support_paths/* ROOT */.Dl)
            return false;
        const parent = (0,support_paths/* parentOf */.gN)(path);
        return (0,collections/* remember */.kY)(directories, parent, () => matches(parent)) || patterns.some(pattern => (0,settings_areas/* namesArea */.K7)(pattern, path));
    };
    return matches;
}

;// CONCATENATED MODULE: ./src/repo/census/generated.ts
const HEADER_BYTES = 4096;
const MAX_LINE_LENGTH = 400;
const UTF8_MARK = /^\xEF\xBB\xBF/;
const GENERATED_NAME = /(?:_pb2(?:_grpc)?\.pyi?|\.pb(?:\.gw)?\.(?:go|cc|h|swift|dart)|_pb\.(?:js|d\.ts|rb)|\.(?:g|freezed)\.dart|\.[Dd]esigner\.cs)$/;
const LINE_COMMENT = /^(?:\/\/|#(?!include|import|define|if|pragma|!?\[)|--|;|%)/;
const PREAMBLE = /^(?:$|<\?(?:php|xml)|['"]use strict['"])/;
const BLOCK_COMMENTS = [
    ['/*', '*/'],
    ['<!--', '-->'],
    ['"""', '"""'],
    ['{-', '-}'],
];
const MARKS = [
    /^\W*@generated\b/,
    /^\W*<auto-?generated\b/i,
    /^\W*Generated by the (?:protocol buffer compiler|gRPC)/,
    /^\W*(?:this (?:file|code) (?:is|was|has been) )(?:auto-?|automatically )generated\b/i,
];
const SAYS_GENERATED = /^\W*(?:(?:note|warning|do not edit)\W+)?(?:(?:this|the) )?(?:(?:file|code|module|class) )?(?:(?:is|was|has been) )?(?:an? )?(?:auto-?|auto |automatically |machine[- ])?generated\b/i;
const FORBIDS_EDITS = /\b(?:do not|don't|never) (?:\w+ )?(?:edit|modify|change)\b/i;
const hasGeneratedName = (path) => GENERATED_NAME.test(path);
/** Only the comments that open a file count: a generator holds the same words further down. */
function hasGeneratedHeader(text) {
    const head = text.slice(0, HEADER_BYTES);
    if (!/generated/i.test(head))
        return false;
    const comments = openingComments(head.replace(UTF8_MARK, '')).map(line => line.slice(0, MAX_LINE_LENGTH));
    if (comments.some(line => MARKS.some(mark => mark.test(line))))
        return true;
    return comments.some(line => SAYS_GENERATED.test(line)) && comments.some(line => FORBIDS_EDITS.test(line));
}
function openingComments(head) {
    const comments = [];
    let closer;
    for (const line of head.split('\n').map(each => each.trim())) {
        const block = closer ? undefined : BLOCK_COMMENTS.find(([opener]) => line.startsWith(opener));
        if (!closer && !block && !LINE_COMMENT.test(line) && !PREAMBLE.test(line))
            break;
        comments.push(line);
        closer ??= block?.[1];
        if (closer && line.includes(closer, block?.[0].length))
            closer = undefined;
    }
    return comments;
}

// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/parse/text.ts
var parse_text = __webpack_require__(7140);
// EXTERNAL MODULE: ./src/repo/inline-tests.ts
var inline_tests = __webpack_require__(9187);
;// CONCATENATED MODULE: ./src/repo/census/measure.ts




/** Undefined for what is not text: a binary file, or the pointer to one in Git LFS. */
function measure(blob, family) {
    if ((0,tree/* isLfsPointer */.NS)(blob))
        return undefined;
    const text = (0,parse_text/* searchable */.Vk)(blob.bytes);
    if (text.slice(0, parse_text/* BINARY_PROBE_BYTES */.LR).includes('\0'))
        return undefined;
    const inline = family && inline_tests/* INLINE_TESTS */.ww[family];
    return {
        lines: countLines(text),
        bytes: blob.size,
        isGenerated: hasGeneratedHeader(text),
        hasInlineTests: inline !== undefined && (0,inline_tests/* holdsTests */.S1)(inline, text),
    };
}
function countLines(text) {
    let lines = text.endsWith('\n') ? 0 : 1;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        lines++;
    return lines;
}

// EXTERNAL MODULE: ./src/repo/languages.ts
var languages = __webpack_require__(5539);
;// CONCATENATED MODULE: ./src/repo/census.ts







const CONCURRENT_READS = 64;
async function takeCensus(files, settings = {}) {
    const isExcluded = readExclusions(files, settings);
    const attributes = await readAttributes(files);
    const isAuthoredByName = (path) => !(0,file_classes/* isSkipped */.JR)(path) &&
        !isExcluded(path) &&
        !attributes.isVendored(path) &&
        !(attributes.isGenerated(path) ?? hasGeneratedName(path));
    const entries = files.paths
        .filter(path => files.has(path) && isAuthoredByName(path))
        .map(path => files.entry(path))
        .filter(collections/* isDefined */.O9)
        .filter(entry => entry.mode !== 'link');
    const measures = await measureAll(files, entries);
    const authored = new Map();
    const generated = new Set();
    for (const { path } of entries) {
        const content = measures.get(path);
        if (!content)
            continue;
        if (attributes.isGenerated(path) ?? content.isGenerated)
            generated.add(path);
        else
            authored.set(path, describe(path, content));
    }
    const isOtherWork = (0,collections/* oncePerText */.Kq)(path => !generated.has(path) && isAuthoredByName(path));
    return {
        files: [...authored.values()],
        isExcluded,
        get: path => authored.get(path),
        isAuthored: path => authored.has(path) || isOtherWork(path),
    };
}
async function measureAll(files, entries) {
    const measures = new Map();
    const queue = entries.values();
    const work = async () => {
        for (const { path, blob } of queue) {
            const family = (0,languages/* languageOf */.eX)(path)?.family;
            const result = await files.cache.get(`measure ${family}`, blob, async () => {
                const content = await files.tree.readBlob(blob);
                return content ? measure(content, family) : 'missing';
            });
            if (result === 'missing')
                files.warnMissing(path);
            else if (result)
                measures.set(path, result);
        }
    };
    await Promise.all(Array.from({ length: CONCURRENT_READS }, work));
    return measures;
}
function describe(path, { lines, bytes, hasInlineTests }) {
    const fixture = (0,file_classes/* isFixture */.AQ)(path);
    const [language, isTest] = [(0,languages/* languageOf */.eX)(path), (0,file_classes/* isTestFile */.hl)(path)];
    return { path, lines, bytes, language, isTest, hasInlineTests: hasInlineTests && !fixture, isFixture: fixture };
}

// EXTERNAL MODULE: ./src/repo/ci/read-ci.ts + 2 modules
var read_ci = __webpack_require__(6714);
// EXTERNAL MODULE: ./src/repo/commands/catalogue/configs.ts
var configs = __webpack_require__(7130);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/repo/history/pull-requests.ts
var pull_requests = __webpack_require__(959);
;// CONCATENATED MODULE: ./src/repo/history/identities.ts


const AGENTS = [
    { id: 'aider', addresses: ['noreply@aider.chat', 'aider@aider.chat'] },
    { id: 'amp', addresses: ['amp@ampcode.com'] },
    { id: 'claude', addresses: ['noreply@anthropic.com'], logins: ['claude[bot]'] },
    { id: 'codex', addresses: ['codex@openai.com', 'noreply@openai.com'], logins: ['chatgpt-codex-connector'] },
    { id: 'copilot', addresses: ['copilot@github.com'], logins: ['copilot', 'copilot-swe-agent'] },
    { id: 'cursor', addresses: ['cursoragent@cursor.com'], logins: ['cursor[bot]'] },
    { id: 'devin', logins: ['devin-ai-integration'] },
    { id: 'gemini', logins: ['gemini-code-assist'] },
    { id: 'jules', logins: ['google-labs-jules'] },
    { id: 'openhands', addresses: ['openhands@all-hands.dev'], logins: ['openhands-agent'] },
];
const BOT_ADDRESSES = new Set([
    'action@github.com',
    'actions@github.com',
    'noreply@github.com',
    'support@dependabot.com',
]);
const BOT_NAME = /\[bot\]$|(^|[-_.+])(ro)?bot$|^(github-actions|dependabot|renovate(bot)?)$|^(project|group)_\d+_bot/;
const GITHUB_NOREPLY = /^(?:(\d+)\+)?([^@]+)@users\.noreply\.github\.com$/;
const CO_AUTHOR = /^(?:[*-] )?co-authored-by:([^<]*)(?:<([^<>]*)>)?/i;
/** The author, then the co-authors. A squashed message has such lines anywhere, not only at its end. */
function creditedAddresses(commit) {
    const coAuthors = (0,pull_requests/* linesOf */.Dx)(commit).flatMap(line => {
        const [, bare, bracketed] = CO_AUTHOR.exec(line) ?? [];
        const address = (bracketed ?? bare?.split(' ').at(-1))?.trim().toLowerCase();
        return address?.includes('@') ? [address] : [];
    });
    return [commit.authorAddress, ...coAuthors];
}
/** Tells who is behind each of `addresses`. Only the address decides, never the name. */
function identify(addresses) {
    const identities = new Map();
    const accountOfLogin = new Map();
    const all = [...addresses];
    for (const address of all) {
        const [, account, login] = GITHUB_NOREPLY.exec(address) ?? [];
        if (account && login)
            accountOfLogin.set(login, account);
    }
    for (const address of all)
        (0,collections/* remember */.kY)(identities, address, () => identityOf(address, accountOfLogin));
    return identities;
}
function identityOf(address, accountOfLogin) {
    const [, account, login] = GITHUB_NOREPLY.exec(address) ?? [];
    const agent = AGENTS.find(({ addresses, logins }) => addresses?.includes(address) || logins?.some(known => login === known || login === `${known}[bot]`));
    if (agent)
        return { kind: 'agent', key: `agent ${agent.id}` };
    const isBot = BOT_ADDRESSES.has(address) || BOT_NAME.test(login ?? address.split('@')[0] ?? '');
    // The account's number outlives a change of login.
    const key = login ? `github ${account ?? accountOfLogin.get(login) ?? login}` : address;
    return { kind: isBot ? 'bot' : 'person', key };
}

;// CONCATENATED MODULE: ./src/repo/history/reverts.ts


const SHORT_ID = 7;
const REVERTED_ID = /\bThis reverts commit ([0-9a-f]{7,64})\b/gi;
const REVERTED_SUBJECT = /^(?:\* )?Revert "(.+)"(?: \(#\d+\))?$/;
/** The ids of the window's commits that a later commit reverted. Reverting the revert does not clear one. */
function findReverted(history) {
    const reverts = history.window.filter(commit => /revert/i.test(commit.message));
    if (!reverts.length)
        return new Set();
    const byShortId = (0,collections/* groupBy */.$z)(history.window, commit => commit.id.slice(0, SHORT_ID));
    const byTitle = indexByTitle(history.window);
    const targets = reverts.flatMap(revert => {
        const ids = [...revert.message.matchAll(REVERTED_ID)]
            .map(([, id = '']) => id.toLowerCase())
            .filter(id => history.hasCommit(id));
        if (!ids.length)
            return quotedBy(revert, byTitle);
        return ids.flatMap(id => byShortId.get(id.slice(0, SHORT_ID))?.find(commit => commit.id.startsWith(id)) ?? []);
    });
    const broughtInBy = indexMerges(history);
    return new Set([...new Set(targets)].flatMap(target => [target.id, ...broughtInBy(target)]));
}
const withoutNumber = (subject) => subject.replace(/ \(#\d+\)$/, '');
/** A revert quotes the subject, or the title of the pull request, which a merge has in its body. */
function indexByTitle(commits) {
    const byTitle = new Map();
    for (const commit of commits) {
        const [subject = '', firstOfBody] = (0,pull_requests/* linesOf */.Dx)(commit).filter(Boolean);
        const mergeTitle = subject.startsWith('Merge pull request #') ? firstOfBody : undefined;
        for (const title of new Set([subject, mergeTitle ?? withoutNumber(subject)])) {
            (0,collections/* remember */.kY)(byTitle, title, () => []).push(commit);
        }
    }
    return byTitle;
}
function quotedBy(revert, byTitle) {
    return (0,pull_requests/* linesOf */.Dx)(revert).flatMap(line => {
        const candidates = byTitle.get(REVERTED_SUBJECT.exec(line)?.[1] ?? '\n');
        return candidates?.find(commit => commit !== revert && commit.committedAt <= revert.committedAt) ?? [];
    });
}
/**
 * Lists the commits with parents before children and first parents before others. What a merge brought in
 * then stands between its first parent's ancestry and itself.
 */
function indexMerges({ window, changes }) {
    const unvisited = new Map(window.map(commit => [commit.id, commit]));
    const order = [];
    const spans = new Map();
    const stack = [];
    const enter = (id) => {
        const commit = unvisited.get(id);
        if (commit)
            stack.push({ commit, visited: 0, start: order.length });
        unvisited.delete(id);
    };
    for (const change of changes.toReversed()) {
        enter(change.commit.id);
        for (let top = stack.at(-1); top; top = stack.at(-1)) {
            if (top.visited === 1)
                top.start = order.length;
            const parent = top.commit.parents[top.visited++];
            if (parent)
                enter(parent);
            else {
                spans.set(top.commit.id, [top.start, order.length]);
                order.push(top.commit.id);
                stack.pop();
            }
        }
    }
    return merge => order.slice(...(spans.get(merge.id) ?? [0, 0]));
}

;// CONCATENATED MODULE: ./src/repo/history/activity.ts






function readActivity(history, { census, layout }, now) {
    const isRecent = (commit) => commit.committedAt >= (0,time/* windowStart */.Nf)(now);
    const commits = history.window
        .filter(commit => commit.parents.length < 2 && isRecent(commit))
        .map((commit) => {
        const paths = commit.edits.map(edit => edit.path).filter(census.isAuthored);
        const touched = (0,collections/* unique */.Am)(paths.map(path => layout.areaOf(path))).filter(collections/* isDefined */.O9);
        return { commit, paths, areas: touched.length > 1 ? touched.filter(area => area.path !== support_paths/* ROOT */.Dl) : touched };
    });
    const byArea = new Map();
    for (const work of commits)
        for (const area of work.areas)
            (0,collections/* remember */.kY)(byArea, area.path, () => []).push(work);
    const commitsIn = (area) => (area ? (byArea.get(area.path) ?? []) : commits);
    const credits = new Map(commits.map(work => [work, creditedAddresses(work.commit)]));
    const identities = identify([...credits.values()].flat());
    const creditsOf = (work) => credits.get(work) ?? [];
    const distinct = (addresses) => (0,collections/* uniqueBy */.pD)((0,collections/* unique */.Am)(addresses)
        .filter(address => identities.get(address)?.kind !== 'bot')
        .sort(collections/* compareText */.n6), address => identities.get(address)?.key);
    const byAgents = commits.filter(work => creditsOf(work).some(address => identities.get(address)?.kind === 'agent'));
    const reverted = byAgents.length ? findReverted(history) : new Set();
    return {
        commits,
        commitsIn,
        contributorsOf: area => distinct(commitsIn(area).flatMap(creditsOf)).length,
        authorsOf: area => distinct(commitsIn(area).map(work => work.commit.authorAddress)),
        agentCommits: byAgents.length,
        agentCommitsReverted: byAgents.filter(work => reverted.has(work.commit.id)).length,
        landings: (0,pull_requests/* landedChanges */.yT)(history)
            .filter(({ commit }) => isRecent(commit))
            .map(change => ({ commit: change.commit, change, ...routeOf(change.commit, history) })),
    };
}
function routeOf(commit, { forgeAnswers }) {
    if (!forgeAnswers?.has(commit.id))
        return { viaPullRequest: (0,pull_requests/* cameByPullRequest */.E8)(commit), source: 'message' };
    const answer = forgeAnswers.get(commit.id);
    return { viaPullRequest: answer === true, source: answer === undefined ? 'failed-look-up' : 'forge' };
}

// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(8585);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(3085);
;// CONCATENATED MODULE: ./src/repo/history/change-size.ts



/** The share of the changes that is counted in full at once. The margin over one half allows for wrong guesses. */
const SMALLER_SHARE = 0.55;
/** Of a larger change, enough edits are counted to grow or shrink files this many times more than a middle one does. */
const SAMPLE_FACTOR = 1.4;
/** What an edit is taken to rewrite, beside what it adds or takes away. */
const BYTES_PER_EDIT = 150;
/** Finding a file takes git as long as reading this many bytes. */
const COST_PER_EDIT = 4000;
/**
 * The median of the changed lines of authored files, over the changes whose content the clone has.
 * It is exact, yet most of the larger half is never diffed: a part of a change can prove that it lies above the middle.
 */
async function medianChangedLines(activity, census, history) {
    const measured = activity.landings.map(({ change }) => change).filter(change => change.isMeasured);
    const authored = new Set(measured.flatMap(({ edits }) => edits.filter(edit => census.isAuthored(edit.path))));
    const weightOf = (pieces) => (0,collections/* sumBy */.xu)(pieces, piece => piece.weight);
    const changes = measured.map(change => piecesOf(change, authored)).sort((a, b) => weightOf(a) - weightOf(b));
    const linesOf = async (some) => {
        const asked = some.map(pieces => pieces.flatMap(piece => piece.edits));
        const lines = await history.countLines(asked);
        return asked.map(edits => (0,collections/* sumBy */.xu)(edits, edit => (authored.has(edit) ? (lines.get(edit) ?? 0) : 0)));
    };
    const middle = changes.length >> 1;
    const smaller = Math.max(middle + 1, Math.ceil(changes.length * SMALLER_SHARE));
    const enough = weightOf(changes[smaller - 1] ?? []) * SAMPLE_FACTOR;
    const samples = changes.map((pieces, rank) => (rank < smaller ? pieces : cheapSample(pieces, enough)));
    const atLeast = await linesOf(samples);
    const exact = atLeast.filter((_, rank) => samples[rank]?.length === changes[rank]?.length).sort((a, b) => a - b);
    const ceiling = exact[middle] ?? 0;
    return (0,numbers/* median */.JZ)(await linesOf(changes.map((all, rank) => ((atLeast[rank] ?? 0) < ceiling ? all : (samples[rank] ?? all)))));
}
function piecesOf({ edits }, authored) {
    const halves = (0,model_history/* halvesOfMoves */.H)(edits);
    return [[...halves], ...edits.filter(edit => !halves.has(edit)).map(edit => [edit])]
        .filter(together => together.some(edit => authored.has(edit)))
        .map(together => ({
        edits: together,
        weight: Math.abs((0,collections/* sumBy */.xu)(together, edit => edit.growth)) + BYTES_PER_EDIT,
        cost: (0,collections/* sumBy */.xu)(together, edit => edit.bytes + COST_PER_EDIT),
    }));
}
function cheapSample(pieces, enough) {
    const yieldOf = ({ weight, cost }) => Math.min(weight, enough) / cost;
    let weight = 0;
    return pieces
        .toSorted((a, b) => yieldOf(b) - yieldOf(a))
        .filter(piece => {
        const isNeeded = weight < enough;
        weight += piece.weight;
        return isNeeded;
    });
}

// EXTERNAL MODULE: ./src/repo/instructions/documented.ts
var documented = __webpack_require__(8518);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(4217);
// EXTERNAL MODULE: ./src/repo/misnamed.ts
var misnamed = __webpack_require__(3130);
// EXTERNAL MODULE: ./src/repo/signals/read-signals.ts
var read_signals = __webpack_require__(2116);
;// CONCATENATED MODULE: ./src/repo/read-repository.ts












async function readProject(files, settings = {}) {
    (0,misnamed/* warnOfMisnamed */.u)(files);
    const census = await takeCensus(files, settings);
    return { files, census, settings, layout: await readLayout(files, census, settings) };
}
/** The history may still be on its way: the tree is read meanwhile. */
async function readRepository(files, pendingHistory, now, settings, readCiOf = read_ci/* readCi */.$) {
    let isWaiting = true;
    const arrival = pendingHistory.finally(() => {
        isWaiting = false;
    });
    const pendingProject = readProject(files, settings);
    const readTree = async (project) => {
        const withCi = Object.assign(project, { ci: await readCiOf(project) });
        (0,promises/* inBackground */.k)(readAhead(withCi, () => isWaiting));
        return withCi;
    };
    const [project, past] = await Promise.all([
        pendingProject.then(readTree),
        Promise.all([pendingProject, arrival]).then(([tree, history]) => readPast(tree, history, now)),
    ]);
    // One object throughout, since what is worked out once per project is keyed by it.
    return Object.assign(project, past);
}
/** git counts the changed lines while this thread reads CI. */
function readPast(project, history, now) {
    const activity = readActivity(history, project, now);
    const medianLines = (0,promises/* inBackground */.k)(medianChangedLines(activity, project.census, history));
    return { history, activity, medianLines, now };
}
/** The slow readings that every scan needs and that need no history. Each keeps its result. */
const READINGS = [
    async (project) => (0,collections/* flatMapAsync */.k1)(await (0,find/* instructionFiles */.g)(project), file => (0,documented/* documentedCommands */.N)(project, file)),
    configs/* configuredTools */.o,
    read_signals/* readSignals */.c,
];
async function readAhead(project, isWaiting) {
    for (const read of READINGS)
        if (isWaiting())
            await read(project);
}


/***/ }),

/***/ 729:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   an: () => (/* binding */ readSubmodules),
/* harmony export */   kz: () => (/* binding */ submoduleOf),
/* harmony export */   nA: () => (/* binding */ withSubmodulesNamed)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9886);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);



const PATH_KEY = /^path[ \t]*=/i;
/** The directories that `.gitmodules` names. An entry that outlived its submodule, and now names files, is left out. */
async function readSubmodules(files) {
    const paths = (await files.parse('.gitmodules', declaredPaths)) ?? [];
    return new Set(paths.filter(path => !files.isDirectory(path)));
}
const submoduleOf = (submodules, path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(path).find(dir => submodules.has(dir));
/** A step that runs in a submodule, or names a file of one, gets that as the reason why it cannot be followed. */
async function withSubmodulesNamed(files, outcomes) {
    const submodules = await readSubmodules(files);
    if (submodules.size === 0)
        return outcomes;
    return outcomes.map(outcome => {
        if (outcome.type !== 'unknown')
            return outcome;
        const dir = pathsNeededBy(outcome)
            .map(path => submoduleOf(submodules, path))
            .find(Boolean);
        return dir ? { ...outcome, reason: `it needs the submodule ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(dir)}, whose files are not read` } : outcome;
    });
}
/** Only the first path counts: a later one is an argument to a program that is opaque for a reason of its own. */
function pathsNeededBy({ cwd, words }) {
    const written = words.find(word => word.includes('/'));
    const path = written && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(cwd, (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .displayed */ .kh)(written));
    return path ? [cwd, path] : [cwd];
}
function declaredPaths(text) {
    return text
        .split('\n')
        .map(line => line.trim())
        .filter(line => PATH_KEY.test(line))
        .flatMap(line => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, line.replace(PATH_KEY, '').trim().replaceAll('"', '')) ?? []);
}


/***/ }),

/***/ 7997:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
