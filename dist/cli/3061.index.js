export const id = 3061;
export const ids = [3061];
export const modules = {

/***/ 79324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ checksReader)
});

// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/commands/limits.ts
var commands_limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/project/submodules.ts
var project_submodules = __webpack_require__(7354);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/built-images.ts
var built_images = __webpack_require__(56567);
// EXTERNAL MODULE: ./src/ci/entry-files.ts
var entry_files = __webpack_require__(57318);
// EXTERNAL MODULE: ./src/project/readmes.ts
var readmes = __webpack_require__(47118);
;// CONCATENATED MODULE: ./src/ci/pre-commit-ci.ts



const CONFIG = '.pre-commit-config.yaml';
const BADGE = 'results.pre-commit.ci/badge/';
const SERVICE = 'pre-commit.ci';
/** The line that shows the service in use: its settings, or its badge. */
async function signOf({ files }) {
    const settings = (await files.yaml(CONFIG)).get('ci');
    if (settings.exists)
        return { path: CONFIG, line: settings.line };
    const [path = ''] = (0,readmes/* readmesIn */.p)(files, paths/* ROOT */.Dl);
    const index = (await files.lines(path)).findIndex(line => line.includes(BADGE));
    return index >= 0 ? { path, line: index + 1 } : undefined;
}
/** The service runs the hooks on pull requests, but no file proves that it is switched on. */
async function readPreCommitCi(root) {
    const sign = root.files.has(CONFIG) ? await signOf(root) : undefined;
    if (!sign)
        return [];
    const skipped = (await root.files.yaml(CONFIG)).get('ci', 'skip').texts();
    const scope = root.at(sign.path, sign.line, SERVICE).withEnv({ SKIP: skipped.join(',') });
    const hooks = await scope.run(['pre-commit', 'run', '--all-files']);
    return hooks.filter(commands_outcome/* isEnforced */.x5).flatMap(hook => {
        const kinds = (0,commands_outcome/* possibleKinds */.zv)(hook);
        const step = scope.unknown([SERVICE], 'that service is switched on outside the repository', kinds);
        return kinds.length > 0 ? [{ ...step, reach: hook.reach }] : [];
    });
}

// EXTERNAL MODULE: ./src/ci/provider.ts
var ci_provider = __webpack_require__(14347);
;// CONCATENATED MODULE: ./src/ci/providers.ts
const PROVIDERS = [
    {
        id: 'github',
        reads: 'Triggers with their types, branch and path filters; `if`, `needs`, matrices, `env`, `inputs` and `defaults`; shells; ' +
            '`continue-on-error`; checkouts; composite actions and reusable workflows, local or shared; well-known actions',
        load: () => Promise.all(/* import() */[__webpack_require__.e(1611), __webpack_require__.e(1728), __webpack_require__.e(3123)]).then(__webpack_require__.bind(__webpack_require__, 63123)),
    },
    {
        id: 'gitlab',
        reads: 'Local and project includes with their inputs; `extends`, anchors, `!reference`, `default` and variables; `workflow`, `rules`, ' +
            '`only`, `except` and `needs`; `allow_failure` and manual jobs; matrices; child pipelines; images',
        load: () => __webpack_require__.e(/* import() */ 9469).then(__webpack_require__.bind(__webpack_require__, 59469)),
    },
    {
        id: 'circleci',
        reads: 'Workflows with their filters, schedules, approvals, conditions and matrices; commands, executors, parameters and ' +
            'inline orbs; shells and working directories; the common language orbs',
        load: () => __webpack_require__.e(/* import() */ 9161).then(__webpack_require__.bind(__webpack_require__, 79161)),
    },
    {
        id: 'azure',
        reads: '`pr` and `trigger` with their filters; stages, jobs, matrices and conditions; local templates with parameters, ' +
            '`if` and `each`; variables; shells; `continueOnError`; the common tasks',
        load: () => __webpack_require__.e(/* import() */ 1867).then(__webpack_require__.bind(__webpack_require__, 71867)),
    },
    {
        id: 'buildkite',
        reads: 'Command steps and groups; `if`, `branches`, `skip` and `if_changed`; `soft_fail`; block steps; matrices and `env`; ' +
            'the Docker plugins; uploaded pipeline files. Its triggers are set outside the repository and are not checked',
        load: () => __webpack_require__.e(/* import() */ 4639).then(__webpack_require__.bind(__webpack_require__, 44639)),
    },
    {
        id: 'bitbucket',
        reads: 'Default, pull request, branch and custom pipelines; parallel steps and stages; manual steps; changeset conditions; ' +
            '`on-fail` and `after-script`; images',
        load: () => __webpack_require__.e(/* import() */ 155).then(__webpack_require__.bind(__webpack_require__, 20155)),
    },
    {
        id: 'jenkins',
        reads: '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
            '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',
        load: () => __webpack_require__.e(/* import() */ 7600).then(__webpack_require__.bind(__webpack_require__, 97600)),
    },
    {
        id: 'travis',
        reads: 'Phases and the defaults of each language; the matrix, `jobs.include` and stages; `if` and `branches.only`; `allow_failures`; versions',
        load: () => __webpack_require__.e(/* import() */ 9529).then(__webpack_require__.bind(__webpack_require__, 49529)),
    },
];

// EXTERNAL MODULE: ./src/model/remote.ts
var remote = __webpack_require__(5887);
;// CONCATENATED MODULE: ./src/ci/shared-hops.ts



/** Gives each hop in a shared file its source, and moves what can be blamed to the calling line. */
function withSources(found, files) {
    const sources = new Map();
    for (const { address, file } of files?.values() ?? []) {
        const source = file &&
            'commit' in file && { repository: address.repository, commit: file.commit, path: address.path };
        if (source)
            sources.set((0,remote/* sharedPath */.n)(source), source);
    }
    if (sources.size === 0)
        return { outcomes: found };
    const callers = new Map();
    const outcomes = found.map(outcome => {
        const trace = outcome.trace.map(hop => (sources.has(hop.path) ? { ...hop, source: sources.get(hop.path) } : hop));
        const own = (at) => {
            if (!sources.has(at.path))
                return at;
            const index = [(hop) => hop.path === at.path, (hop) => hop.source]
                .map(test => trace.findIndex(test))
                .find(each => each >= 0);
            const caller = (0,commands_outcome/* callingLine */.xu)(trace, index ?? 0) ?? at;
            if (!callers.has(at.path))
                callers.set(at.path, caller);
            return caller;
        };
        trace.forEach(own);
        const { blocker, filters, retries } = outcome;
        return {
            ...outcome,
            trace,
            filters: filters.map(filter => sources.has(filter.at.path)
                ? { ...filter, at: own(filter.at), rules: filter.rules.map(({ at: _, ...rule }) => rule) }
                : filter),
            ...(retries && { retries: retries.map(retry => ({ ...retry, at: own(retry.at) })) }),
            ...(blocker && {
                blocker: (0,commands_outcome/* mapCauses */.bn)(blocker, each => sources.has(each.at.path)
                    ? { ...each, at: own(each.at), fix: `${each.fix} That line is at ${(0,words/* place */.ik)(each.at)}.` }
                    : each),
            }),
        };
    });
    return { outcomes, callers };
}

;// CONCATENATED MODULE: ./src/ci/read-ci.ts















/** A step that runs in a submodule, or names a file of one, gets that as the reason why it cannot be followed. */
async function withSubmodulesNamed(files, outcomes) {
    const submodules = await (0,project_submodules/* readSubmodules */.a)(files);
    if (submodules.size === 0)
        return outcomes;
    return outcomes.map(outcome => {
        if (outcome.type !== 'unknown')
            return outcome;
        const dir = pathsNeededBy(outcome)
            .map(path => (0,project_submodules/* submoduleOf */.k)(submodules, path))
            .find(Boolean);
        return dir ? { ...outcome, reason: `it needs the submodule ${(0,words/* code */.aY)(dir)}, whose files are not read` } : outcome;
    });
}
/** Only the first path counts: a later one is an argument to a program that is opaque for a reason of its own. */
function pathsNeededBy({ cwd, words }) {
    const written = words.find(word => word.includes('/'));
    const path = written && (0,paths/* resolvePath */.o1)(cwd, (0,commands_words/* displayed */.kh)(written));
    return path ? [cwd, path] : [cwd];
}
async function readCi(project, readOutcomesOf = readOutcomes) {
    const { files } = project;
    const entries = entriesOf(files);
    const outcomes = await withSubmodulesNamed(files, await readOutcomesOf(project));
    return {
        providers: (0,collections/* unique */.Am)(entries.map(({ provider }) => ci_provider/* PROVIDER_NAMES */.x[provider.id])),
        files: entries.map(({ path }) => path).sort(collections/* compareText */.n6),
        sharedFiles: project.sharedFiles,
        ...withSources(outcomes, project.sharedFiles),
    };
}
/** What CI runs, as far as the shared files that have been fetched tell. */
async function readOutcomes(project) {
    // Each file gets its own budget of work, so one that runs out costs the others nothing.
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(entriesOf(project.files), ({ provider, path }) => readEntry(provider, path, (0,resolver/* rootScope */.Pu)(project)));
    return [...outcomes, ...(await readPreCommitCi((0,resolver/* rootScope */.Pu)(project)))];
}
const entriesOf = (files) => PROVIDERS.flatMap(provider => entry_files/* ENTRY_FILES */.hl[provider.id](files)
    .filter(path => files.has(path))
    .map(path => ({ provider, path })));
async function readEntry(provider, path, scope) {
    await (0,promises/* giveWay */.nE)();
    const reader = await provider.load();
    const first = await reader.readEntry(path, scope);
    const { project, engine } = scope;
    const outcomes = (0,built_images/* withBuiltImages */.b)(engine.rewind() ? await reader.readEntry(path, (0,resolver/* rootScope */.Pu)(project, engine)) : first);
    const failure = outcomes.length === 0 ? scope.files.failureOf(path) : undefined;
    if (!failure)
        return (0,retries/* withLeftoversResumed */.Gy)(outcomes);
    return [(0,commands_limits/* intoUnread */.Ko)(scope.at(path, failure.line ?? 1, path), [path], path)];
}

// EXTERNAL MODULE: ./src/ci/shared-files.ts
var shared_files = __webpack_require__(89201);
;// CONCATENATED MODULE: ./src/ci/fetch-shared.ts





const BEYOND_LIMIT = {
    unreadable: `a scan reads at most ${limits/* MAX_SHARED_FILES */.Du} shared files, ${limits/* MAX_SHARED_DEPTH */.Zw} calls deep`,
};
const SETS_UP = /\b(setup|install|bootstrap|prepare)\b/i;
const ownerOf = ({ repository }) => repository.toLowerCase().split('/')[0] ?? '';
/** `owners` are those whose workflows are called: their actions are likely to be the organisation's own. */
function couldDecide(outcome, owners) {
    const { wants } = outcome;
    if (!wants || !(0,commands_outcome/* isEnforced */.x5)(outcome))
        return false;
    if (!(0,commands_outcome/* isUnknown */.t8)(outcome) || outcome.couldRun.length > 0)
        return true;
    const { kind, address } = wants;
    return kind === 'action' && (owners.has(ownerOf(address)) || SETS_UP.test(`${address.repository}/${address.path}`));
}
/** Reads CI, fetches the shared files that it lacks, and reads it again. Every tree that it is given gets the same answers. */
function sharedCiReader(readRemote) {
    const answers = new Map();
    const ask = async (address, depth) => {
        const key = (0,shared_files/* addressKey */.IY)(address);
        if (depth >= limits/* MAX_SHARED_DEPTH */.Zw || (answers.size >= limits/* MAX_SHARED_FILES */.Du && !answers.has(key)))
            return { address, file: BEYOND_LIMIT };
        return { address, file: await (0,collections/* remember */.kY)(answers, key, () => readRemote(address)) };
    };
    const isAnswered = ({ wants }) => wants !== undefined && answers.has((0,shared_files/* addressKey */.IY)(wants.address));
    async function readAndFetch(project, sharedFiles) {
        const owners = new Set();
        let outcomes = await readOutcomes(project);
        for (let depth = 0;; depth++) {
            for (const { wants } of outcomes)
                if (wants?.kind === 'workflow')
                    owners.add(ownerOf(wants.address));
            const wanted = outcomes
                .filter(each => isAnswered(each) || couldDecide(each, owners))
                .flatMap(each => each.wants ?? []);
            if (wanted.length === 0 || depth > limits/* MAX_SHARED_DEPTH */.Zw)
                return outcomes;
            // Whole workflows decide more than actions, so they come first under the limit.
            wanted.sort((a, b) => Number(a.kind === 'action') - Number(b.kind === 'action'));
            const addresses = (0,collections/* uniqueBy */.pD)(wanted.map(each => each.address), shared_files/* addressKey */.IY);
            for (const fetched of await Promise.all(addresses.map(address => ask(address, depth))))
                sharedFiles.set((0,shared_files/* addressKey */.IY)(fetched.address), fetched);
            const refused = outcomes.map(outcome => (0,shared_files/* withRefusal */.lX)(project, outcome));
            outcomes = refused.every(collections/* isDefined */.O9) ? refused : await readOutcomes(project);
        }
    }
    return project => {
        const sharedFiles = new Map();
        return readCi({ ...project, sharedFiles }, withShared => readAndFetch(withShared, sharedFiles));
    };
}

// EXTERNAL MODULE: ./src/commands/blockers.ts
var blockers = __webpack_require__(37411);
// EXTERNAL MODULE: ./src/checks/checks.ts
var checks = __webpack_require__(80724);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
;// CONCATENATED MODULE: ./src/checks/read-checks.ts





/** Every tree that one reader is given gets the same files from other repositories. */
function checksReader(readRemote, defaultBranches) {
    const read = readRemote ? sharedCiReader(readRemote) : readCi;
    return async (tree) => {
        const project = { ...tree, defaultBranches };
        const ci = await read(project);
        const outcomes = (await (0,setups/* withSettingsObeyed */.q)(project, ci.outcomes)).map(run => run.blocker?.others ? { ...run, blocker: (0,blockers/* spelledOut */.Si)(run.blocker) } : run);
        return { ...project, checks: new checks/* Checks */.sR(project, { ...ci, outcomes }) };
    };
}


/***/ }),

/***/ 56567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ inJobImage),
/* harmony export */   b: () => (/* binding */ withBuiltImages)
/* harmony export */ });
/* harmony import */ var _commands_containers_file_map_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95954);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);




/** For a job that runs in an image: where the pipeline builds it, the paths of the image lead to the repository. */
function inJobImage(name, scope) {
    const image = name ? scope.engine.image(name) : undefined;
    return image ? scope.withFilesOf(new _commands_containers_file_map_js__WEBPACK_IMPORTED_MODULE_0__/* .FileMap */ .r(scope.files, image.layers, image.workdir)) : scope;
}
/** An image that no pull request builds holds the code of some other commit. */
function staleBlocker(builds = []) {
    // The build's other causes do not hold for what runs in its image.
    const [blocker] = builds.every(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isSkipped */ .JR) ? (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .causesOf */ .cZ)(builds[0]?.blocker) : [];
    return blocker && { ...blocker, reason: `its image is not built from the pull request: ${blocker.reason}` };
}
/** Compose builds an image for whichever command first needs it, and the later ones of that job find it there. */
function withoutRebuilds(outcomes) {
    const builders = new Map();
    return outcomes.filter(outcome => {
        const { container, job, trace, words, cwd, filters, blocker } = outcome;
        if (!container?.builds)
            return true;
        const step = [container.builds, job?.path, job?.line, trace.slice(-1).map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik), words, cwd];
        const key = JSON.stringify([step, filters.map(({ at }) => at), blocker?.at]);
        const route = trace.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik).join();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(builders, key, () => route) === route;
    });
}
/** Ties the runs of one pipeline to the builds of their images. */
function withBuiltImages(outcomes) {
    const steps = outcomes.filter(each => each.container?.builds && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(each) && each.kind === 'setup');
    const builds = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(steps, ({ container }) => container?.builds);
    const stale = new Map([...builds].map(([id, own]) => [id, staleBlocker(own)]));
    return withoutRebuilds(outcomes).flatMap(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .block */ .om)([each], stale.get(each.container?.needs)));
}


/***/ }),

/***/ 57318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ BUILDKITE_DEFAULTS),
/* harmony export */   VE: () => (/* binding */ GITLAB_FILE),
/* harmony export */   hl: () => (/* binding */ ENTRY_FILES)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);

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

/***/ 14347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDER_NAMES)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28786);

/** As people write them. */
const PROVIDER_NAMES = {
    github: _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB */ .U0,
    gitlab: 'GitLab CI',
    circleci: 'CircleCI',
    azure: 'Azure Pipelines',
    buildkite: 'Buildkite',
    bitbucket: 'Bitbucket Pipelines',
    jenkins: 'Jenkins',
    travis: 'Travis CI',
};


/***/ }),

/***/ 89201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isRead),
/* harmony export */   IY: () => (/* binding */ addressKey),
/* harmony export */   Jd: () => (/* binding */ sharedFileAt),
/* harmony export */   kz: () => (/* binding */ unreadStep),
/* harmony export */   lX: () => (/* binding */ withRefusal)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _model_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5887);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14232);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24659);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);







const addressKey = ({ repository, path, ref }) => JSON.stringify([repository, path, ref]);
const read = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ address, file }) => {
    if (!file)
        return {};
    if ('unreadable' in file)
        return { why: file.unreadable, isNotFound: file.isNotFound };
    const { repository, path } = address;
    if (file.text === undefined)
        return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(repository)} has no file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}`, isAbsent: true };
    try {
        const documents = (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYamlDocuments */ .v)(file.text);
        if (!documents.some(document => document.isMap))
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} holds no configuration`, isFaulty: true };
        return { address, path: (0,_model_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedPath */ .n)({ repository, path, commit: file.commit }), documents };
    }
    catch (error) {
        if (error instanceof _parse_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitError */ .oC)
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} is past a limit: ${error.message}`, isFaulty: true };
        if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB)
            return { why: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} is not valid YAML`, isFaulty: true };
        throw error;
    }
});
function sharedFileAt({ sharedFiles }, address) {
    if (!sharedFiles || !address)
        return {};
    const fetched = sharedFiles.get(addressKey(address));
    return fetched ? read(fetched) : { lacks: address };
}
const isRead = (file) => 'documents' in file;
/** The step, saying why its file was not read or which one it waits for. */
function unreadStep(step, file, kind) {
    const { lacks, why, isAbsent, isFaulty, isNotFound } = file;
    if (lacks)
        return { ...step, wants: { address: lacks, kind } };
    if (!why)
        return step;
    const reason = `${step.reason} and could not be read: ${why.replace(/\.$/, '')}`;
    // An action can do without its file, when it has a Dockerfile.
    if (kind === 'action')
        return { ...step, reason, excusesNothing: isFaulty };
    return { ...step, reason, excusesNothing: isFaulty || isAbsent, ...(isNotFound && { isNotFound }) };
}
/**
 * The same outcome as a second reading would give, now that the file it waits for is known to be out of reach.
 * Undefined where only that reading can tell.
 */
function withRefusal(project, outcome) {
    const file = outcome.wants && sharedFileAt(project, outcome.wants.address);
    if (!file || (!isRead(file) && file.lacks))
        return outcome;
    if (isRead(file) || file.isAbsent || !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(outcome))
        return undefined;
    const { wants, ...step } = outcome;
    return wants && unreadStep(step, file, wants.kind);
}


/***/ }),

/***/ 95954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ FileMap),
/* harmony export */   v: () => (/* binding */ containerPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);





/** A path in a container, held like one of the repository: without the first slash, and `.` for the root. */
function containerPath(dir, written) {
    const isAbsolute = written.startsWith('/') || written.startsWith(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve('/', isAbsolute ? '' : (dir ?? ''), written).slice(1) || _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
}
/** Which path of the repository each path of a container is. Later layers lie on top. */
class FileMap {
    files;
    layers;
    workdir;
    /** Where the working directory is in the repository. */
    cwd;
    constructor(files, layers, workdir = _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl) {
        this.files = files;
        this.layers = layers;
        this.workdir = workdir;
        this.cwd = this.sourceOf(workdir);
    }
    /** For a path as a command wrote it, in a directory of the repository. */
    path(cwd, written) {
        if (written.startsWith('/'))
            return this.sourceOf(containerPath(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, written));
        const plain = cwd === undefined ? undefined : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(cwd, written);
        const dir = cwd === this.cwd ? this.workdir : cwd && this.targetOf(cwd);
        if (dir === undefined || (plain === cwd && cwd !== undefined))
            return plain;
        const mapped = this.sourceOf(containerPath(dir, written));
        return mapped !== undefined && this.files.holds(mapped) ? mapped : plain;
    }
    targetOf(dir) {
        const layer = this.layers.findLast(({ source }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(dir, source));
        return layer?.source && containerPath(layer.target, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(layer.source, dir));
    }
    sourceOf(path) {
        const { files, layers } = this;
        const through = ({ source, target }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target) ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(source, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(target, path)) : undefined;
        const mount = layers.findLast(({ isMount, target }) => isMount && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target));
        if (mount)
            return through(mount);
        const direct = layers.flatMap(layer => through(layer) ?? []);
        // What no layer has may be made in the container. Under its root, it is rather the base image's.
        const made = layers.flatMap(layer => (layer.target === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl ? [] : (through(layer) ?? [])));
        return direct.findLast(each => files.exists(each)) ?? this.directoryAt(path, through) ?? made.at(-1);
    }
    /** A directory can be put together from several. It is the one that gives it a manifest, or else the most files. */
    directoryAt(path, through) {
        const { files } = this;
        const votes = this.layers.flatMap(layer => {
            const whole = through(layer);
            const dir = whole ?? directoryAbove(path, layer);
            const given = whole ?? layer.source;
            if (dir === undefined || given === undefined || !files.isDirectory(dir))
                return [];
            const own = whole ? files.in(whole) : layer.target === containerPath(path, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(given)) ? [given] : [];
            const hasManifest = own.some(each => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(each)));
            return { dir, weight: (hasManifest ? files.paths.length : 0) + Math.max(1, files.under(given).length) };
        });
        const totals = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, own]) => ({
            dir,
            weight: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(own, ({ weight }) => weight),
        }));
        return totals.sort((a, b) => b.weight - a.weight)[0]?.dir;
    }
}
/** `api/go.mod` at `/app/go.mod` makes `/app` the directory `api`. */
function directoryAbove(path, { source, target }) {
    if (source === undefined || !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(target, path))
        return undefined;
    const rest = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(path, target);
    return source === rest ? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl : source.endsWith(`/${rest}`) ? source.slice(0, -rest.length - 1) : undefined;
}


/***/ }),

/***/ 5887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ sharedPath)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);

/** What a hop in a shared file has as its path. */
const sharedPath = ({ repository, path, commit }) => `${repository}/${path}@${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommit */ .Ax)(commit)}`;


/***/ }),

/***/ 68852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55187);






const START_OF_VALUE = /[,[{]|[-?:]\s/g;
const MAX_INDENT_REPAIRS = 200;
/** Each repair parses the file again. */
const MAX_REPARSED_CHARACTERS = 30_000_000;
const parseYaml = (text) => parseYamlDocuments(text)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING;
function parseYamlDocuments(text, { uniqueKeys = false } = {}) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const { source, events } = eventsOf(text);
    return new Builder(source, events, uniqueKeys).documents();
}
/** CI providers accept a closing bracket that lines up with its key; js-yaml wants it indented. */
function eventsOf(text) {
    let source = text;
    for (let repairs = 0;; repairs++) {
        try {
            return { source, events: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(source, { maxDepth: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1 + 2 }) };
        }
        catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                throw error;
            const index = error.mark?.line;
            const lines = source.split('\n');
            const line = index === undefined ? undefined : Math.min(index + 1, lines.length);
            if (error.reason.includes('maxDepth'))
                throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
            const mayRetry = repairs < Math.min(MAX_INDENT_REPAIRS, MAX_REPARSED_CHARACTERS / text.length);
            const repairable = error.reason === 'deficient indentation' && mayRetry;
            if (!repairable || index === undefined || !lines[index])
                throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(error.reason, line);
            source = lines.with(index, ` ${lines[index]}`).join('\n');
        }
    }
}
function plainValue(text) {
    if (/^(|~|null|Null|NULL)$/.test(text))
        return null;
    if (/^(true|True|TRUE|false|False|FALSE)$/.test(text))
        return text.toLowerCase() === 'true';
    return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
}
class Builder {
    source;
    events;
    uniqueKeys;
    lineAt;
    anchors = new Map();
    position = 0;
    values = 0;
    characters = 0;
    aliasedCharacters = 0;
    /** The greatest depth reached within the node that is being built. */
    deepest = 0;
    lastLine = 1;
    constructor(source, events, uniqueKeys) {
        this.source = source;
        this.events = events;
        this.uniqueKeys = uniqueKeys;
        this.lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .ze)(source);
    }
    documents() {
        const documents = [];
        while (this.events[this.position++])
            documents.push(this.children(0)[0] ?? _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw.MISSING);
        return documents;
    }
    children(depth) {
        const nodes = [];
        for (;;) {
            const event = this.events[this.position++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
                return nodes;
            const anchor = this.slice(event.anchorStart, event.anchorEnd);
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
                nodes.push(this.alias(anchor ?? '', this.lineAt(event.anchorStart), depth));
                continue;
            }
            const { values, characters, deepest } = this;
            this.values++;
            this.deepest = depth;
            const tag = this.slice(event.tagStart, event.tagEnd);
            let node;
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
                node = this.scalar(event, tag);
            else {
                const line = this.lineAt(event.start);
                this.reach(depth + 1, line);
                const children = this.children(depth + 1);
                if (this.uniqueKeys && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE)
                    refuseRepeatedKeys(children);
                node = new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? { line, tag, list: children } : { line, tag, map: pairsOf(children) });
            }
            if (anchor) {
                const size = { values: this.values - values, characters: this.characters - characters };
                this.anchors.set(anchor, { node, ...size, height: this.deepest - depth });
            }
            this.deepest = Math.max(this.deepest, deepest);
            nodes.push(node);
        }
    }
    reach(depth, line) {
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)(line);
        this.deepest = Math.max(this.deepest, depth);
    }
    alias(name, line, depth) {
        const target = this.anchors.get(name);
        if (!target)
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB('an alias names no earlier anchor', line);
        this.reach(depth + target.height, line);
        this.values += target.values;
        this.characters += target.characters;
        this.aliasedCharacters += target.characters;
        if (this.values > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex, 'value')}`, line);
        if (this.aliasedCharacters > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`its aliases expand to more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ALIASED_CHARACTERS */ .G6, 'character')}`, line);
        return target.node;
    }
    scalar(event, tag) {
        if (event.valueStart >= 0)
            this.lastLine = this.lineAt(event.valueStart);
        const text = event.valueStart < 0 ? '' : (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.source, event);
        this.characters += text.length;
        const value = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN && tag !== '!!str' ? plainValue(text) : text;
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .DataNode */ .dw({
            line: this.lastLine,
            value,
            text,
            tag,
            keepsLines: event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK,
        });
    }
    slice(start, end) {
        return start < 0 ? undefined : this.source.slice(start, end);
    }
}
function refuseRepeatedKeys(keysAndValues) {
    const seen = new Set();
    for (const { text, line } of keysAndValues.filter((_, index) => index % 2 === 0)) {
        if (seen.has(text))
            throw new _data_node_js__WEBPACK_IMPORTED_MODULE_3__/* .ParseError */ .mB(`the key ${text} is given twice`, line);
        seen.add(text);
    }
}
function pairsOf(keysAndValues) {
    const map = new Map();
    for (let index = 0; index + 1 < keysAndValues.length; index += 2) {
        const key = keysAndValues[index];
        const value = keysAndValues[index + 1];
        if (key.text !== '<<')
            map.set(key.text ?? '', value.atLine(key.line));
        else
            for (const [name, merged] of value.items().flatMap(item => item.entries()))
                if (!map.has(name))
                    map.set(name, merged);
    }
    return map;
}


/***/ }),

/***/ 13872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readExclusions),
/* harmony export */   b: () => (/* binding */ exclusionMatcher)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);





/** Tells whether the settings exclude a path, which need not exist. Warns of each entry that matches no file. */
function readExclusions(files, settings) {
    const { exclude = [] } = settings;
    for (const [index, pattern] of exclude.entries()) {
        if (files.exists(pattern) ||
            files.isDirectory(pattern) ||
            files.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globBase */ .EI)(pattern)).some(exclusionMatcher([pattern])))
            continue;
        const hint = pattern.includes('/') ? '' : ` Paths start at the root; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`**/${pattern}`)} matches at any depth.`;
        const message = `The exclusion ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pattern)} matches no file.${hint}`;
        files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, 'exclude', index) });
    }
    return exclude.length > 0 ? exclusionMatcher(exclude) : () => false;
}
/** A pattern that matches a directory matches all below it. A name such as `[id]` also matches itself. */
function exclusionMatcher(patterns) {
    const directories = new Map();
    const matches = (path) => {
        if (path === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl)
            return false;
        const parent = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(directories, parent, () => matches(parent)) || patterns.some(pattern => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path));
    };
    return matches;
}


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Files: () => (/* binding */ Files),
/* harmony export */   k: () => (/* binding */ BlobCache)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69897);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14232);
/* harmony import */ var _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46409);
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24659);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55187);
/* harmony import */ var _parse_toml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54203);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69886);













const MAX_LINK_HOPS = 8;
const NAMED_AS_TEXT = /(?:\.(?:md[cx]?|txt|ya?ml|json|toml|sh)|CODEOWNERS|\.gitattributes|rules)$/;
class PointerError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
    remedy = 'Take it out of LFS in `.gitattributes`, and commit it after `git add --renormalize`.';
}
class ZeroByteError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
    remedy = 'Remove every zero byte from it, and save it as UTF-8.';
}
class BinaryError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB {
}
/** Results by function and blob id. Trees of one repository share it, so a second tree costs only its changes. */
class BlobCache {
    results = new Map();
    get(purpose, blob, make) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.results, purpose, () => new Map()), blob, make);
    }
}
/** The files of one tree: look-ups by name, and their text, parsed once. A file that cannot be read is a warning. */
class Files {
    tree;
    cache;
    /** Every file, vendored ones too, sorted. */
    paths;
    /** In the same order. */
    entries;
    byPath = new Map();
    byName;
    byDirectory;
    directories;
    matches = new Map();
    matched = new Map();
    raised = new Map();
    constructor(tree, cache = new BlobCache()) {
        this.tree = tree;
        this.cache = cache;
        for (const entry of tree.entries)
            this.byPath.set(entry.path, entry);
        this.entries = [...this.byPath.values()].sort((a, b) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6)(a.path, b.path));
        this.paths = this.entries.map(entry => entry.path);
        this.byName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .baseName */ .Fl);
        this.byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .parentOf */ .gN);
        this.directories = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .withAncestors */ .f$)([_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .ROOT */ .Dl, ...this.byDirectory.keys()]);
    }
    entry(path) {
        return this.byPath.get(path);
    }
    /** True also for an empty file. */
    exists(path) {
        return this.byPath.has(path);
    }
    /** True for a file of at least one byte: an empty file is absent. */
    has(path) {
        const entry = this.byPath.get(path);
        return entry !== undefined && !(0,_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .isEmptyBlob */ .Vq)(entry.blob);
    }
    isDirectory(path) {
        return this.directories.has(path);
    }
    /** A file or a directory. */
    holds(path) {
        return this.exists(path) || this.isDirectory(path);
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
        return found.flat().sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6);
    }
    /** The files directly in `dir`. */
    in(dir) {
        return this.byDirectory.get(dir) ?? [];
    }
    /** The files at any depth below `dir`. */
    under(dir) {
        // '0' is the character after '/'.
        return dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .ROOT */ .Dl ? this.paths : this.paths.slice(this.indexFrom(`${dir}/`), this.indexFrom(`${dir}0`));
    }
    matching(glob) {
        if (this.exists(glob))
            return [glob];
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.matches, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globBase */ .EI)(glob)).filter((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globMatcher */ .fU)(glob)))];
    }
    hasMatch(glob) {
        return this.exists(glob) || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.matched, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globBase */ .EI)(glob)).some((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_9__/* .globMatcher */ .fU)(glob)));
    }
    /** The first of `names` that `dir` has. */
    firstIn(dir, names) {
        const name = names.find(each => (each.includes('/') || this.byName.has(each)) && this.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .childOf */ .GG)(dir, each)));
        return name && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .childOf */ .GG)(dir, name);
    }
    /** The first of `names` in `dir` or the nearest directory above it. */
    nearest(dir, names) {
        for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(dir)) {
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
            const entry = this.byPath.get(current);
            if (entry?.mode !== 'link')
                return entry?.path;
            const target = await this.blob(entry);
            current = target && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .parentOf */ .gN)(current), target.bytes.toString('utf8').trim());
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
    /** One empty line for a file without text. */
    async lines(path) {
        return ((await this.text(path)) ?? '').split('\n');
    }
    /** True for a file with more than white space in it. */
    async hasText(path) {
        return Boolean((await this.text(path))?.trim());
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined for a missing or broken file. */
    async parse(path, parser) {
        const named = this.byPath.get(path);
        const entry = named?.mode === 'link' ? this.byPath.get((await this.follow(path)) ?? '') : named;
        if (!entry)
            return undefined;
        const result = await this.cache.get(parser, entry.blob, () => this.read(entry, parser));
        // Some callers look into whatever file they meet, such as a compiled program that CI starts.
        if (result instanceof BinaryError && parser === unparsed && !NAMED_AS_TEXT.test(path))
            return undefined;
        if (result === 'missing')
            this.warnMissing(entry.path);
        else if (result instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB) {
            const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(entry.path)} could not be read: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(result.message)}. What it declares was not counted. ${result.remedy}`;
            this.warn({ code: 'unreadable-file', message, path: entry.path, ...(result.line && { line: result.line }) });
        }
        else
            return result.parsed;
        return undefined;
    }
    yaml = (path) => this.data(path, _parse_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .h);
    json = (path) => this.data(path, _parse_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q);
    toml = (path) => this.data(path, _parse_toml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseToml */ .M);
    xml = async (path) => this.exists(path) ? this.data(path, (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1690)]).then(__webpack_require__.bind(__webpack_require__, 41690))).parseXml) : _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .dw.MISSING;
    ini = (path) => this.data(path, _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__/* .parseIni */ .A);
    /** TOML or JSON by its extension, and otherwise YAML. */
    structured = (path) => (path.endsWith('.toml') ? this.toml : /\.jsonc?$/.test(path) ? this.json : this.yaml)(path);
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
        return [...this.raised].sort(([a], [b]) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .compareText */ .n6)(a, b)).map(([, warning]) => warning);
    }
    async data(path, parser) {
        return (await this.parse(path, parser)) ?? _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .dw.MISSING;
    }
    async read(entry, parser) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            return 'missing';
        if ((0,_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .isLfsPointer */ .NS)(blob))
            return new PointerError('it is only a pointer into Git LFS');
        const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(blob.bytes);
        if (text === undefined) {
            const line = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .strayZeroLine */ .aN)((0,_parse_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(blob.bytes));
            return line ? new ZeroByteError('it holds a zero byte', line) : new BinaryError('it is not a text file');
        }
        if (blob.size > _model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .MAX_BLOB_BYTES */ .TP)
            return new _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`it is larger than ${_model_tree_js__WEBPACK_IMPORTED_MODULE_12__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MEBIBYTE */ .gJ} MiB`);
        try {
            return { parsed: parser(text) };
        }
        catch (error) {
            if (error instanceof RangeError)
                return (0,_parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)();
            if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB)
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

/***/ 19913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ SETTINGS_PATHS),
/* harmony export */   cq: () => (/* binding */ caseClash),
/* harmony export */   tY: () => (/* binding */ warnOfMisnamedSettings),
/* harmony export */   u_: () => (/* binding */ warnOfMisnamed)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55187);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);




const SETTINGS_PATHS = ['.github/agent-readiness.yml', '.github/agent-readiness.yaml'];
/** Their tools find these only in this letter case, though Windows and macOS open them in any. */
const EXACT_PATHS = [
    ...SETTINGS_PATHS,
    '.github/CODEOWNERS',
    '.gitlab/CODEOWNERS',
    '.bitbucket/CODEOWNERS',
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
    for (const path of [...files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl), ...files.paths.filter(each => each.startsWith('.'))]) {
        const exact = exactPathOf(path);
        if (exact === undefined || files.exists(exact))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} was not read, because its letter case differs. Rename it to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(exact)}.`;
        files.warn({ code: 'letter-case', message, path });
    }
}
const SETTINGS_DIRECTORIES = [
    _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl,
    '.github',
    '.github/workflows',
    '.github/agent-readiness',
    '.agent-readiness',
    '.config',
    'config',
    'github',
];
/** Without its usual directory, and what people add to the name of a settings file. */
const SETTINGS_STEM = /^(?:\.github\/(?:workflows\/)?|\.?config\/|github\/)?(\.?[^/.]{1,30}?)(?:rc|[-_./](?:config|settings))?(?:\.(?:ya?ml(?:\.txt)?|jsonc?|toml)){0,2}$/;
const MAX_TYPOS = 2;
/** A pipeline that runs us may well have our name, and so may a script or an output of ours in JSON. */
const PIPELINE = /^["']?(?:on|jobs|steps|stages)["']?[ \t]{0,80}:/im;
const YAML_NAME = /\.ya?ml/i;
const GATE_SETTING = /^[\s{]{0,10}"?(?:goal|fail-on|extends)"?[ \t]{0,80}[:=]/m;
const holdsSettings = (path, text) => YAML_NAME.test(path)
    ? text.trim() !== '' && !PIPELINE.test(text)
    : GATE_SETTING.test(text) && !text.includes('"schemaVersion"');
function isNamedLikeSettings(path) {
    const [, stem = ''] = SETTINGS_STEM.exec(path.toLowerCase()) ?? [];
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(stem.replace(/[-_. ]/g, ''), 'agentreadiness') <= MAX_TYPOS;
}
/** For a scan that found no settings. A name that differs only in letter case has its own warning. */
async function warnOfMisnamedSettings(files) {
    for (const path of SETTINGS_DIRECTORIES.flatMap(dir => files.in(dir)).filter(isNamedLikeSettings)) {
        const entry = BY_LOWER_CASE.has(path.toLowerCase()) ? undefined : files.entry(path);
        // Not through `files.text`, which would warn of a large report.
        const blob = entry && (await files.tree.readBlob(entry.blob));
        if (!blob || !holdsSettings(path, (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(blob.bytes) ?? ''))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} was not read, so no goal or gate in it applies. Settings are YAML, in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(SETTINGS_PATHS[0])}: move them there.`;
        files.warn({ code: 'misnamed-settings', message, path });
    }
}
/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
function caseClash(paths, path) {
    const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
    return twin && `differs from ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(twin)} only in letter case. Rename that file`;
}


/***/ }),

/***/ 98343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readProject)
});

// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/areas/workspaces/index.ts + 4 modules
var workspaces = __webpack_require__(6893);
;// CONCATENATED MODULE: ./src/project/areas/infer.ts






const MAX_DEPTH = 3;
const marksArea = (0,ecosystems/* manifestMatcher */.ax)(ecosystems/* ECOSYSTEMS */.SQ.flatMap(each => each.manifests).filter(each => each.only !== 'dependencies'));
const NO_PRODUCT = /(?:^|[/_-])(?:templates?|playgrounds?|scaffolds?|starters?|fuzz|build-logic|buildSrc)\//;
const MEMBER_MANIFESTS = new Map(workspaces/* WORKSPACE_KINDS */.K.map(({ id, family }) => [id, (0,ecosystems/* manifestMatcher */.ax)(family ? (0,ecosystems/* ecosystemOf */.Mg)(family).manifests : [])]));
const isManifestOf = (kind, name) => MEMBER_MANIFESTS.get(kind)?.(name) ?? false;
/** False where a manifest describes something that the repository only shows, tests with or borrows. */
const mayHoldArea = (manifest) => !((0,file_classes/* isSkipped */.JR)(manifest) || (0,file_classes/* isHidden */.dK)(manifest) || (0,file_classes/* isFixture */.AQ)(manifest) || (0,file_classes/* isExample */.tG)(manifest));
/** Directories with a language manifest that no workspace lists. */
function inferAreas(files, census, workspaces, declared) {
    const aboveDeclared = (0,support_paths/* withAncestors */.f$)(declared);
    const holdsProgram = (dir) => files.under(dir).some(path => (0,composition/* isProgramIn */.e2)(dir, census.get(path)) || census.get(path)?.isTest);
    const isOfWorkspace = (manifest) => workspaces.some(({ dir, kind }) => (0,support_paths/* isWithin */.UO)(manifest, dir) && isManifestOf(kind, (0,support_paths/* baseName */.Fl)(manifest)));
    // A workspace leaves out its templates and stubs as well as real packages.
    const isStub = (manifest) => isOfWorkspace(manifest) && (NO_PRODUCT.test(manifest) || (0,file_classes/* isBenchmark */.mu)(manifest) || !holdsProgram((0,support_paths/* parentOf */.gN)(manifest)));
    const isInDeclared = (path) => (0,support_paths/* selfAndAncestors */.Qy)(path).some(above => above !== support_paths/* ROOT */.Dl && declared.has(above));
    // A folder above members only groups them, unless it is a package of another kind with a program beside them.
    const onlyGroups = (manifest, dir = (0,support_paths/* parentOf */.gN)(manifest)) => aboveDeclared.has(dir) &&
        (isOfWorkspace(manifest) ||
            !files
                .under(dir)
                .some(path => (0,composition/* isProgramIn */.e2)(dir, census.get(path)) && !(0,composition/* isAuxiliary */.B5)(census.get(path)) && !isInDeclared(path)));
    const dirs = files
        .namedLike(marksArea)
        .filter(path => (0,support_paths/* depthOf */.d1)(path) >= 1 && (0,support_paths/* depthOf */.d1)(path) <= MAX_DEPTH && files.has(path) && census.isAuthored(path))
        .filter(path => mayHoldArea(path) && !isStub(path) && !(0,file_classes/* isTestInput */.XO)(path) && !onlyGroups(path))
        .map(support_paths/* parentOf */.gN);
    return (0,collections/* unique */.Am)(dirs).filter(dir => !isInDeclared(dir));
}

// EXTERNAL MODULE: ./src/project/areas/mirrors.ts + 3 modules
var mirrors = __webpack_require__(30197);
// EXTERNAL MODULE: ./src/support/globs.ts
var support_globs = __webpack_require__(30744);
;// CONCATENATED MODULE: ./src/project/areas/read-workspaces.ts





/** The workspaces of the root, then those of top-level directories. */
async function readWorkspaces(files) {
    const atRoot = await (0,collections/* flatMapAsync */.k1)(workspaces/* WORKSPACE_KINDS */.K, kind => readWorkspace(files, kind, support_paths/* ROOT */.Dl));
    const oneDown = files.paths.filter(path => path.includes('/') && path.indexOf('/') === path.lastIndexOf('/'));
    const nested = await (0,collections/* flatMapAsync */.k1)(workspaces/* WORKSPACE_KINDS */.K, kind => {
        if (kind.onlyAtRoot)
            return [];
        const known = new Set(atRoot.find(workspace => workspace.kind === kind.id)?.members).add(support_paths/* ROOT */.Dl);
        const manifests = oneDown.filter(path => kind.manifests.some(name => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)) && mayHoldArea(path));
        return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(manifests.map(support_paths/* parentOf */.gN)), async (dir) => {
            const found = await readWorkspace(files, kind, dir);
            return found.filter(({ members }) => members.some(member => !known.has(member)));
        });
    });
    return [...atRoot, ...nested];
}
async function readWorkspace(files, kind, dir) {
    // An empty file still marks a Bazel workspace.
    const manifest = kind.manifests.flatMap(name => files.in(dir).filter(path => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)))[0];
    const declared = manifest && (await kind.read(files, manifest));
    // A manifest that holds only settings, or lists only itself, divides nothing.
    if (!declared || declared.members.every(member => member === dir))
        return [];
    const orderedBy = kind.orderedBy === 'itself' ? manifest : files.firstIn(dir, kind.orderedBy);
    const members = (0,collections/* unique */.Am)(declared.members).sort(collections/* compareText */.n6);
    return [{ kind: kind.id, manifest, line: declared.line, dir, members, ...(orderedBy && { orderedBy }) }];
}

;// CONCATENATED MODULE: ./src/project/areas/roles.ts




const DOCS_DIRECTORIES = new Set(['doc', 'docs', 'website']);
const SITE_CONFIGS = [
    ...['docusaurus.config', '.vitepress/config', '.vuepress/config'].flatMap(name => ['js', 'ts', 'mjs', 'mts', 'cjs'].map(extension => `${name}.${extension}`)),
    'antora.yml',
];
/** A library keeps these beside its code as often as a site does. */
const SHARED_CONFIGS = ['mkdocs.yml', 'mkdocs.yaml', 'book.toml', 'docfx.json'];
const TEST_PROJECT = /[-_](?:tests?|specs)$|(?:^|\/)(?:e2e|tests?)[-_][^/]{1,80}$|(?:^|\/)(?:playwright|integration|acceptance|qa)$/;
/** What tests keep beside them. */
const TEST_SUPPORT = /(?:^|\/)(?:constants?|helpers?|utils?|support|mocks?|factories|pages|page-?objects|setup|config|data|types)[/.]/i;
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
const isPage = ({ path }) => (0,file_classes/* isProse */.y6)(path) && !/^(?:readme|changelog|license|agents|claude)\./i.test((0,support_paths/* baseName */.Fl)(path));
/** `container-tests` is one by name and content; `runtime-test` may be a library for writing tests. */
function isTestProject(path, owned) {
    if (!TEST_PROJECT.test(path))
        return false;
    const source = owned.filter(file_classes/* isSource */.__);
    const program = source.filter(file => (0,composition/* isProgramIn */.e2)(path, file) && (0,support_paths/* parentOf */.gN)(file.path) !== path && !TEST_SUPPORT.test((0,support_paths/* relativeTo */.Mf)(path, file.path)));
    return program.length === 0 && source.some(file => file.isTest && (0,support_paths/* parentOf */.gN)(file.path) !== path);
}

// EXTERNAL MODULE: ./src/project/areas/samples.ts
var samples = __webpack_require__(15227);
// EXTERNAL MODULE: ./src/project/areas/settings-areas.ts
var settings_areas = __webpack_require__(34972);
;// CONCATENATED MODULE: ./src/project/areas/read-layout.ts










async function readLayout(files, census, settings = {}) {
    const workspaces = await readWorkspaces(files);
    const isLeftOut = (dir) => settings.exclude !== undefined && files.isDirectory(dir) && files.under(dir).every(census.isExcluded);
    const listed = new Set(workspaces.flatMap(({ members }) => members));
    const listedOwnerOf = ownerFinder([...listed]);
    // The folder of a workspace is an area only for the source that it holds beside its members.
    const hasOwnSource = (dir) => files.under(dir).some(path => {
        const file = census.get(path);
        return (0,composition/* isProgramIn */.e2)(dir, file) && !(0,composition/* isAuxiliary */.B5)(file) && !(0,support_paths/* isWithin */.UO)(listedOwnerOf(path), dir);
    });
    const holders = workspaces.map(({ dir }) => dir).filter(dir => dir !== support_paths/* ROOT */.Dl && hasOwnSource(dir));
    const members = new Set([...holders, ...listed].filter(dir => dir !== support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(`${dir}/`)));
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
    const sizes = paths.map(path => ({ path, lines: (0,collections/* sumBy */.xu)(filesByOwner.get(path) ?? [], file => file.lines) }));
    const isSample = (0,samples/* sampleTest */.r)(sizes);
    const areas = sizes.map(({ path, lines }) => {
        const owned = filesByOwner.get(path) ?? [];
        return {
            name: nameOf(path),
            path,
            source: declared.has(path) ? 'manifest' : 'inferred',
            role: roleOf(files, path, owned),
            isSample: !settings.strict && isSample(path),
            files: owned,
            lines,
            ...(0,composition/* compositionOf */.k$)(owned),
        };
    });
    const byPath = new Map(areas.map(area => [area.path, area]));
    const areaOf = (0,collections/* oncePerText */.Kq)(path => byPath.get(ownerOf(path)));
    return { workspaces, areas, areaOf, ...(await (0,mirrors/* mirrorTests */.r)(files, { workspaces, areas, areaOf })) };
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

// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/support/batches.ts
var batches = __webpack_require__(61975);
// EXTERNAL MODULE: ./src/project/path-rules.ts
var path_rules = __webpack_require__(64116);
;// CONCATENATED MODULE: ./src/project/census/attributes.ts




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

// EXTERNAL MODULE: ./src/parse/javascript/value.ts
var value = __webpack_require__(77318);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
;// CONCATENATED MODULE: ./src/project/census/configured-tests.ts






function globsIn(config, seen = new Set(), isTestBlock = false) {
    if (seen.has(config))
        return [];
    seen.add(config);
    if (!config.isMap)
        return (config.content.list ?? (0,value/* hintsOf */.iw)(config)).flatMap(each => globsIn(each, seen, isTestBlock));
    return config.entries().flatMap(([key, value]) => {
        if (/^(?:test|projects|workspace|e2e|component)$/.test(key))
            return globsIn(value, seen, key === 'test');
        const names = key === 'testMatch' || key === 'specPattern' || (key === 'include' && isTestBlock);
        return names ? value.textsWithin() : [];
    });
}
const PYTHON_FILES = /^python_files {0,8}= {0,8}(\[[^\]]{0,2000}\]|.{0,500}(?:\n[ \t].{0,200}){0,20})/m;
const NAMINGS = [
    {
        file: /^(?:vite|vitest|jest|playwright|cypress)[\w.-]{0,60}\.(?:config|workspace)[\w.-]{0,60}\.[cm]?[jt]s$/,
        sign: /include|testMatch|specPattern/,
        async read(files, path) {
            const script = await files.parse(path, (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(20)]).then(__webpack_require__.bind(__webpack_require__, 70020))).parseConfigScript);
            return script ? ((0,value/* withinLimits */.oA)(() => globsIn(script)) ?? []) : [];
        },
    },
    {
        file: /^(?:package|jest\.config)\.json$/,
        sign: /"testMatch"/,
        read: (files, path) => files.json(path).then(json => globsIn((0,value/* valueOfData */.ru)(json.get('jest').or(json), () => value/* Value */.WT.ABSENT.place))),
    },
    {
        file: /^(?:pytest\.ini|pyproject\.toml|tox\.ini|setup\.cfg)$/,
        sign: PYTHON_FILES,
        read: async (files, path) => PYTHON_FILES.exec((await files.text(path)) ?? '')?.[1]?.match(/[\w*.-]+/g) ?? [],
    },
];
/** `*.unit.ts` and `check_*.py` do. `*.ts` would make tests of all, were its directory misread. */
function marksByName(glob) {
    const stem = (0,support_paths/* baseName */.Fl)(glob).replace(/\.[^.]{0,60}$/, '');
    return stem.includes('*') && /[a-z]/i.test(stem) && !/^!|setup|teardown/.test(glob);
}
/** Finds whether a path is a test: by the usual names and places, or by a name that its runner's settings give. */
async function readTestNames(files) {
    const given = await (0,collections/* flatMapAsync */.k1)(NAMINGS, ({ file, sign, read }) => (0,collections/* flatMapAsync */.k1)((0,modules/* configsNamed */.Vc)(files, file), async (path) => {
        const globs = sign.test((await files.text(path)) ?? '') ? await read(files, path) : [];
        const dir = (0,support_paths/* parentOf */.gN)(path);
        return globs
            .filter(marksByName)
            .map(glob => ({ dir, matches: (0,support_globs/* globMatcher */.fU)((0,support_paths/* childOf */.GG)(dir, `**/${glob.replace(/^(?:<rootDir>|\.)\//, '')}`)) }));
    }));
    if (given.length === 0)
        return file_classes/* isTestFile */.hl;
    const byDirectory = (0,collections/* groupBy */.$z)(given, ({ dir }) => dir);
    const namesIn = (0,collections/* oncePerText */.Kq)(dir => (0,support_paths/* selfAndAncestors */.Qy)(dir).flatMap(above => byDirectory.get(above) ?? []));
    const isNamed = (path) => namesIn((0,support_paths/* parentOf */.gN)(path)).some(({ matches }) => matches(path));
    return (0,collections/* oncePerText */.Kq)(path => (0,file_classes/* isTestFile */.hl)(path) || ((0,file_classes/* isSourceFile */.c8)(path) && !(0,file_classes/* isFixture */.AQ)(path) && !(0,file_classes/* isHidden */.dK)(path) && isNamed(path)));
}

// EXTERNAL MODULE: ./src/project/census/exclusions.ts
var exclusions = __webpack_require__(13872);
;// CONCATENATED MODULE: ./src/project/census/generated.ts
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
    const comments = openingComments(text.slice(0, HEADER_BYTES).replace(UTF8_MARK, ''));
    if (!comments.some(line => /generated/i.test(line)))
        return false;
    if (comments.some(line => MARKS.some(mark => mark.test(line))))
        return true;
    return comments.some(line => SAYS_GENERATED.test(line)) && comments.some(line => FORBIDS_EDITS.test(line));
}
function openingComments(head) {
    const comments = [];
    let closer;
    for (let start = 0; start < head.length;) {
        const end = head.indexOf('\n', start) + 1 || head.length;
        const line = head.slice(start, end).trim();
        start = end;
        const block = closer ? undefined : BLOCK_COMMENTS.find(([opener]) => line.startsWith(opener));
        if (!closer && !block && !LINE_COMMENT.test(line) && !PREAMBLE.test(line))
            break;
        comments.push(line.slice(0, MAX_LINE_LENGTH));
        closer ??= block?.[1];
        if (closer && line.includes(closer, block?.[0].length))
            closer = undefined;
    }
    return comments;
}

// EXTERNAL MODULE: ./src/ecosystems/inline-tests.ts
var inline_tests = __webpack_require__(46332);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/project/census/measure.ts





/** Undefined for what is not text: a binary file, or the pointer to one in Git LFS. */
function measure(blob, family, isSource = false) {
    if ((0,tree/* isLfsPointer */.NS)(blob))
        return undefined;
    const text = (0,parse_text/* decode */.D4)(blob.bytes);
    // Source runs with a zero byte in a comment or a string, so that must not hide it.
    if ((0,parse_text/* isBinary */.Go)(text) && !(family && (isSource || (0,parse_text/* strayZeroLine */.aN)(text))))
        return undefined;
    const inline = family && (0,ecosystems/* ecosystemOf */.Mg)(family).inlineTests;
    return {
        lines: (0,parse_text/* countLines */.lt)(text),
        bytes: blob.size,
        isGenerated: hasGeneratedHeader(text),
        hasInlineTests: inline !== undefined && (0,inline_tests/* holdsInlineTests */.p)(inline, text),
    };
}

;// CONCATENATED MODULE: ./src/project/census/census.ts










/** Each file is measured as it arrives, so a batch can be large. */
const FILES_PER_BATCH = 500;
/** Nothing marks a file as generated, vendored or binary where `staysAuthored` holds. */
async function takeCensus(files, settings = {}, staysAuthored = () => false) {
    const isExcluded = (0,exclusions/* readExclusions */.Q)(files, settings);
    const attributes = await readAttributes(files);
    const isTest = await readTestNames(files);
    const isMarked = (path) => attributes.isVendored(path) || (attributes.isGenerated(path) ?? hasGeneratedName(path));
    const isAuthoredByName = (path) => (0,file_classes/* isSkipped */.JR)(path) || isExcluded(path)
        ? (0,file_classes/* isTestFile */.hl)(path) && staysAuthored(path)
        : !isMarked(path) || staysAuthored(path);
    const entries = files.entries.filter(({ path, blob, mode }) => mode !== 'link' && !(0,tree/* isEmptyBlob */.Vq)(blob) && !(0,file_classes/* hasBinaryName */.xG)(path) && isAuthoredByName(path));
    const measures = await (0,batches/* mapBatches */.T)(entries, batch => Promise.all(batch.map(async (entry) => (await measureFile(files, entry, false)) ??
        (staysAuthored(entry.path) ? measureFile(files, entry, true) : undefined))), FILES_PER_BATCH);
    const authored = new Map();
    const generated = new Set();
    for (const [index, { path }] of entries.entries()) {
        const content = measures[index];
        if (content === 'missing')
            files.warnMissing(path);
        else if (content && (attributes.isGenerated(path) ?? content.isGenerated) && !staysAuthored(path))
            generated.add(path);
        else if (content)
            authored.set(path, describe(path, content, isTest(path)));
    }
    const isOtherWork = (0,collections/* oncePerText */.Kq)(path => !generated.has(path) && isAuthoredByName(path));
    return {
        files: [...authored.values()],
        isExcluded,
        isTest,
        get: path => authored.get(path),
        isAuthored: path => authored.has(path) || isOtherWork(path),
    };
}
const kindOf = (0,collections/* oncePerText */.Kq)(path => ({
    language: (0,languages/* languageOf */.e)(path),
    isFixture: (0,file_classes/* isFixture */.AQ)(path),
}));
function measureFile(files, { path, blob }, isSource) {
    const family = (0,languages/* languageOf */.e)(path)?.family;
    return files.cache.get(`measure ${family} ${isSource}`, blob, () => files.tree.readBlob(blob).then(content => (content ? measure(content, family, isSource) : 'missing')));
}
function describe(path, { lines, bytes, hasInlineTests }, isTest) {
    const { language, isFixture } = kindOf(path);
    return { path, lines, bytes, language, isTest, hasInlineTests: hasInlineTests && !isFixture, isFixture };
}

// EXTERNAL MODULE: ./src/project/misnamed.ts
var misnamed = __webpack_require__(19913);
;// CONCATENATED MODULE: ./src/project/read-project.ts




async function readProject(files, settings = {}, staysAuthored) {
    (0,misnamed/* warnOfMisnamed */.u_)(files);
    const census = await takeCensus(files, settings, staysAuthored);
    const layout = await readLayout(files, census, settings);
    await (0,promises/* giveWay */.nE)();
    return { files, census, settings, layout };
}


/***/ })

};
