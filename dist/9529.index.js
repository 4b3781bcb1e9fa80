export const id = 9529;
export const ids = [9529];
export const modules = {

/***/ 1743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   yQ: () => (/* binding */ readMatrix)
/* harmony export */ });
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56884);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);




/** One value of each axis, in every way, with the last axis changing first. Without axes there is one empty row. */
function combinationsOf(allAxes) {
    const axes = allAxes.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_AXES */ .pS).toReversed();
    const length = axes.reduce((count, [, values]) => Math.min(count * values.length, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_COMBINATIONS */ .oj), 1);
    return Array.from({ length }, (_, index) => {
        let rest = index;
        const row = axes.map(([name, values]) => {
            const value = values[rest % values.length];
            rest = Math.floor(rest / values.length);
            return [name, value];
        });
        return row.reverse();
    });
}
/** The values of a row whose settings are nodes. */
const rowOf = (entries) => ({
    values: Object.fromEntries([...entries].map(([axis, node]) => [axis, node.text ?? JSON.stringify(node) ?? ''])),
});
/** A called workflow can have a matrix of its own. */
const within = (outer, inner) => inner
    ? outer.flatMap(({ values, at }) => inner.map(row => ({ ...row, values: { ...values, ...row.values }, ...(outer.length > 1 && { at }) })))
    : outer;
/** Reads the first `max` jobs of a matrix. The others are one unknown step, at the last hop of `scope`. */
async function readMatrix(rows, max, scope, describe, read) {
    const at = { path: scope.hop.path, line: scope.hop.line };
    // Rows mostly give the very same outcomes, which are then copied only once.
    const rowsByOutcome = new Map();
    for (const row of rows.slice(0, max)) {
        const described = { ...describe(row), at };
        for (const outcome of await read(row))
            (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(rowsByOutcome, outcome, () => []).push(described);
    }
    const outcomes = [...rowsByOutcome].map(([outcome, own]) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isGateKind */ .gj)(outcome.kind)
        ? { ...outcome, rows: within(own, outcome.rows).slice(0, max) }
        : outcome);
    return rows.length > max
        ? [...outcomes, (0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondLimit */ .rf)(scope, ['matrix'], `a matrix has more than ${max} jobs`)]
        : outcomes;
}


/***/ }),

/***/ 72400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ mergeOutcomes)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);


/** Gives equal values one short key. Traces and reaches are long, and most of them are shared. */
function keysByContent() {
    const keys = new Map();
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(value => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(keys, JSON.stringify(value), () => keys.size));
}
function identityOf(outcome, keyOf) {
    const { trace, reach, job, blocker: _blocker, filters: _filters, rows: _rows, ...rest } = outcome;
    const keys = [trace, reach.paths, reach.except, reach.families, job].map(each => each && keyOf(each));
    return keys.join() + JSON.stringify(rest);
}
/** The lines on the way to each hop, without the text, which differs from row to row. */
function routesOf({ trace }) {
    const places = trace.map(({ path, line }) => `${path}:${line}`);
    return places.map((_, index) => places.slice(0, index + 1).join('\0'));
}
const conditionOf = ({ blocker }) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(blocker).find(({ cause }) => cause === 'condition');
/** A step that runs in some rows is not also reported with the values of the rows that skip it. */
function withoutSkippedVariants(outcomes) {
    if (!outcomes.some(conditionOf))
        return outcomes;
    const taken = new Set(outcomes.filter(outcome => !conditionOf(outcome)).flatMap(routesOf));
    return outcomes.filter(outcome => {
        const path = conditionOf(outcome)?.at.path;
        return !path || !taken.has(routesOf(outcome)[outcome.trace.findLastIndex(hop => hop.path === path)] ?? '');
    });
}
/** Each row once, with what blocks the command there on every event. */
function rowsOf(twins) {
    const rows = twins.flatMap(({ rows = [], blocker }) => rows.map(row => (blocker && !row.blocker ? { ...row, blocker } : row)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)([...rows.filter(row => !row.blocker), ...rows], row => JSON.stringify([row.values, row.platform]));
}
/** Where it runs says best why it fails nothing, and a cause that holds in some rows only need not go. */
function leastBlocked(twins) {
    const count = ({ blocker }) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(blocker).length;
    const started = twins.filter(twin => !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(twin.blocker).some(blocker => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkipped */ .JR)({ blocker })));
    return (started.length > 0 ? started : twins).reduce((least, twin) => (count(twin) < count(least) ? twin : least));
}
/** For a job that was read once for each event and matrix row: a command is enforced if it is in any of them. */
function mergeOutcomes(outcomes) {
    const keyOf = keysByContent();
    const groups = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(withoutSkippedVariants((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(outcomes)), outcome => identityOf(outcome, keyOf));
    return [...groups.values()].flatMap(twins => {
        const enforced = twins.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isEnforced */ .x5);
        const unfiltered = enforced.length === 0 ? leastBlocked(twins) : enforced.find(twin => twin.filters.length === 0);
        const kept = unfiltered
            ? [unfiltered]
            : (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(enforced, twin => JSON.stringify(twin.filters.map(filter => filter.at)));
        if (twins.length === 1 || !twins[0]?.rows)
            return kept;
        const rows = rowsOf(twins);
        return kept.map(outcome => ({ ...outcome, rows }));
    });
}


/***/ }),

/***/ 35337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ settingAt),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);


const MAX_SHOWN = 8;
function shown(node, depth) {
    if (node.text !== undefined || depth === 0)
        return node.text ?? '…';
    const parts = node.isMap
        ? node
            .entries()
            .slice(0, MAX_SHOWN)
            .map(([key, value]) => `${key}: ${shown(value, depth - 1)}`)
        : node
            .items()
            .slice(0, MAX_SHOWN)
            .map(item => shown(item, depth - 1));
    return parts.join(', ');
}
/** A setting's line, with its value on one line. */
const settingAt = (path, key, node) => (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .hopAt */ .$R)(path, node.line, `${key}: ${shown(node, 3)}`);
/** `effect` follows the setting's text, as in "lets the job fail". */
const blockedBy = (cause, at, effect, fix) => ({
    cause,
    at,
    reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(at.text)} ${effect}`,
    fix,
});


/***/ }),

/***/ 9260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   M1: () => (/* binding */ whyMissed),
/* harmony export */   Ye: () => (/* binding */ missesDefault),
/* harmony export */   lc: () => (/* binding */ samplesOf)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);


const MAX_SAMPLES = 50;
/** True when a filter on the target of a pull request surely leaves out the default branch. */
const missesDefault = (targets, admits) => targets !== undefined && !targets.some(branch => admits(branch));
/** The default branch, when it is known for sure. */
const defaultOf = (targets) => (targets?.length === 1 ? targets[0] : undefined);
/** Why such a filter is dead, as the end of a sentence. */
function whyMissed(targets, patterns) {
    const known = defaultOf(targets);
    const only = `only on pull requests into ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOfFirst */ .Ag)(4, patterns.map(_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))}`;
    return known ? `${only}, and the default branch is ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(known)}` : `${only}, and the clone has no such branch`;
}
/** What a condition sees as the target of a pull request, and as the default branch. */
function samplesOf(targets) {
    return {
        target: targets && targets.length <= MAX_SAMPLES ? targets : undefined,
        byDefault: defaultOf(targets) ? targets : _model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .USUAL_DEFAULTS */ .IV,
    };
}


/***/ }),

/***/ 49529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/comparisons.ts
var comparisons = __webpack_require__(29306);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var ci_matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
// EXTERNAL MODULE: ./src/ci/target-branches.ts
var target_branches = __webpack_require__(9260);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/support/truth.ts
var support_truth = __webpack_require__(63114);
;// CONCATENATED MODULE: ./src/ci/travis/condition.ts

const MAX_TOKENS = 400;
const TOKEN = /"[^"]*"|'[^']*'|(?<=~ {0,4})[^\s][^\s]*|env\([^()]*\)|&&|\|\||[=!]~|[=!]=|[(),!=]|[^\s(),!=]+/g;
/** What is known of a pull request's build. Its `branch` is the one that it goes into. */
const ATTRIBUTES = new Map([
    ['type', 'pull_request'],
    ['tag', ''],
]);
/** Whether an `if` holds on a pull request. */
function holdsOnPullRequest(condition) {
    const tokens = condition.match(TOKEN) ?? [];
    let at = 0;
    const take = (...words) => words.includes(tokens[at]?.toLowerCase() ?? '') && ++at > 0;
    const word = () => (tokens[at++] ?? '').replace(/^["']|["']$/g, '');
    function any() {
        const first = both();
        return take('or', '||') ? (0,support_truth/* some */.zN)([first, any()]) : first;
    }
    function both() {
        const first = term();
        return take('and', '&&') ? (0,support_truth/* all */.Q7)([first, both()]) : first;
    }
    function term() {
        if (take('not', '!'))
            return (0,support_truth/* not */.AU)(term());
        if (take('true'))
            return true;
        if (take('false'))
            return false;
        if (!take('('))
            return comparison(ATTRIBUTES.get(word().toLowerCase()));
        const inner = any();
        return take(')') ? inner : undefined;
    }
    function comparison(value) {
        const isPredicate = take('is');
        const isNegated = take('not', '!=', '!~');
        const operator = tokens[at - 1];
        const others = [];
        let truth;
        if (take('in') && take('(')) {
            while (at < tokens.length && !take(')'))
                others.push(word());
            truth = others.includes(value ?? '');
        }
        else if (operator === '!~' || take('=~'))
            truth = word() && value === '' ? false : undefined;
        else if (isPredicate && take('present', 'blank'))
            truth = (tokens[at - 1]?.toLowerCase() === 'blank') === !value;
        else if (isPredicate || isNegated || take('=', '=='))
            truth = word() === value;
        else
            truth = Boolean(value);
        if (value === undefined)
            return undefined;
        return isNegated ? (0,support_truth/* not */.AU)(truth) : truth;
    }
    if (tokens.length > MAX_TOKENS)
        return undefined;
    const truth = any();
    return at === tokens.length ? truth : undefined;
}

// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
;// CONCATENATED MODULE: ./src/ci/travis/languages.ts

const always = (command) => [['', command]];
const node = {
    versions: ['node_js', 'node'],
    install: [
        [(0,ecosystems/* lockfileOf */.dA)('yarn'), 'yarn --frozen-lockfile'],
        [(0,ecosystems/* lockfileOf */.dA)('npm'), 'npm ci'],
        ['package.json', 'npm install'],
    ],
    script: [
        [(0,ecosystems/* lockfileOf */.dA)('yarn'), 'yarn test'],
        ['package.json', 'npm test'],
        ['', 'make test'],
    ],
};
const jvm = {
    versions: ['jdk', 'java'],
    script: [
        ['gradlew', './gradlew check'],
        ['build.gradle', 'gradle check'],
        ['build.gradle.kts', 'gradle check'],
        ['pom.xml', 'mvn test -B'],
        ['', 'ant test'],
    ],
};
const languages_native = { script: always('./configure && make && make test') };
const LANGUAGES = new Map([
    ...['node_js', 'node', 'nodejs', 'javascript'].map(name => [name, node]),
    ...['java', 'groovy'].map(name => [name, jvm]),
    ...['c', 'cpp', 'c++'].map(name => [name, languages_native]),
    ['scala', { ...jvm, script: [['build.sbt', 'sbt test'], ...(jvm.script ?? [])] }],
    ['python', { versions: ['python', 'python'], install: [['requirements.txt', 'pip install -r requirements.txt']] }],
    [
        'go',
        {
            versions: ['go', 'go'],
            script: [
                ['Makefile', 'make'],
                ['', 'go test ./...'],
            ],
        },
    ],
    ['rust', { versions: ['rust', 'rust'], script: always('cargo build --verbose && cargo test --verbose') }],
    ['php', { versions: ['php', 'php'], script: always('phpunit') }],
    ['elixir', { versions: ['elixir', 'elixir'], install: always('mix deps.get'), script: always('mix test') }],
    ['csharp', { versions: ['dotnet', 'dotnet'] }],
    [
        'ruby',
        {
            versions: ['rvm', 'ruby'],
            install: [
                [(0,ecosystems/* lockfileOf */.dA)('bundler'), 'bundle install --deployment'],
                ['Gemfile', 'bundle install'],
            ],
            script: [
                ['Gemfile', 'bundle exec rake'],
                ['', 'rake'],
            ],
        },
    ],
]);

;// CONCATENATED MODULE: ./src/ci/travis/jobs.ts







/** With `env`, the keys that make a matrix. */
const AXES = new Set(['os', ...[...LANGUAGES.values()].flatMap(({ versions }) => versions?.[0] ?? [])]);
function conditionBlocker(path, node, owner) {
    if (node?.text === undefined || holdsOnPullRequest(node.text) !== false)
        return undefined;
    return {
        cause: 'condition',
        at: (0,hops/* hopAt */.$R)(path, node.line, `if: ${node.text}`),
        reason: `${(0,support_words/* code */.aY)(`if: ${node.text}`)} skips the ${owner} on pull requests`,
        fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
    };
}
const layered = (line, ...layers) => new data_node/* DataNode */.dw({ line, map: new Map(layers.flat()) });
const fits = (job, pattern) => pattern.isMap &&
    pattern
        .entries()
        .every(([key, value]) => key === 'if' ? holdsOnPullRequest(value.text ?? '') : String(job.get(key).texts()) === String(value.texts()));
/** The jobs of the matrix, then those of `jobs.include`. */
function jobsOf(path, config) {
    const matrix = config.get('jobs').or(config.get('matrix'));
    const env = config.get('env');
    const isSplit = ['global', 'jobs', 'matrix'].some(key => env.get(key).exists);
    const axes = [...AXES].map((key) => [key, config.get(key)]);
    axes.push(['env', isSplit ? env.get('jobs').or(env.get('matrix')) : env]);
    const rows = (0,ci_matrix/* combinationsOf */.eW)(axes.map(([key, node]) => [key, node.items()]).filter(([, values]) => values.length > 0));
    const root = config.entries().filter(([key]) => key !== 'if' && key !== 'env');
    const included = (matrix.isList ? matrix : matrix.get('include')).items().slice(0, limits/* MAX_MATRIX_JOBS */.Ab.travis + 1);
    // Beside jobs that are included in its stage, a matrix of one row is no job of its own.
    const isReplaced = rows.length === 1 &&
        included.some((job, index) => /^test$/i.test(job.get('stage').text ?? (index === 0 ? 'test' : '')));
    const expanded = (isReplaced ? [] : rows)
        .map(row => layered(config.get('script').line, root, row))
        .filter(job => !matrix
        .get('exclude')
        .items()
        .some(pattern => fits(job, pattern)));
    const own = included.map(job => layered(job.line, root, rows[0] ?? [], job.entries()));
    let stage = 'test';
    return [...expanded, ...own].map(settings => {
        stage = settings.get('stage').text ?? stage;
        const declared = config
            .get('stages')
            .items()
            .find(each => each.get('name').text?.toLowerCase() === stage.toLowerCase());
        const tolerated = matrix
            .get('allow_failures')
            .items()
            .find(pattern => fits(settings, pattern));
        const blocker = conditionBlocker(path, settings.get('if'), 'job') ??
            conditionBlocker(path, declared?.get('if'), 'stage') ??
            (tolerated && toleranceBlocker(path, tolerated));
        return { settings, name: settings.get('name').text ?? stage, blocker };
    });
}
const toleranceBlocker = (path, pattern) => ({
    cause: 'allowed-to-fail',
    at: (0,hops/* hopAt */.$R)(path, pattern.line, 'allow_failures'),
    reason: '`allow_failures` lets the job fail',
    fix: 'Remove the job from `allow_failures`.',
});

;// CONCATENATED MODULE: ./src/ci/travis/entry.ts

















const PHASES = [
    'before_install',
    'install',
    'before_script',
    'script',
    'after_success',
    'after_failure',
    'after_script',
];
const ASSIGNMENT = /(?<![^\s])(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*))/g;
const HELPERS = /\btravis_(retry|wait( \d+)?) /g;
const BUILD = {
    CI: 'true',
    TRAVIS: 'true',
    TRAVIS_EVENT_TYPE: 'pull_request',
    TRAVIS_TAG: '',
    TRAVIS_BUILD_DIR: words/* CHECKOUT */.$b,
};
function environmentOf(node) {
    const pairs = node
        .items()
        .flatMap(item => [
        ...item.entries().map(([name, value]) => [name, value.text]),
        ...[...(item.text ?? '').matchAll(ASSIGNMENT)].map(([, name, double, single, bare]) => [
            name,
            double ?? single ?? bare,
        ]),
    ]);
    return Object.fromEntries(pairs.map(([name, value = '']) => [name, /[$`]/.test(value) ? words/* UNKNOWN */.HV : value]));
}
const phaseBlocker = (path, phase, node) => ({
    cause: 'allowed-to-fail',
    at: (0,hops/* hopAt */.$R)(path, node.line, phase),
    reason: `a failure in ${(0,support_words/* code */.aY)(phase)} does not fail the build`,
    fix: 'Move the command to `script`.',
});
async function readJob(path, job, start) {
    const language = LANGUAGES.get(job.get('language').texts()[0]?.toLowerCase() ?? 'ruby');
    const [key = '', tool = ''] = language?.versions ?? [];
    const toolchains = job
        .get(key)
        .items()
        .map(({ line, text = '' }) => {
        const toolchain = { name: tool, version: text.replace(/^(open|oracle)jdk/, '') };
        return start.at(path, line, `${key}: ${text}`).invoke([key, text], { tool, kind: 'toolchain', toolchain });
    });
    let scope = start;
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(PHASES, async (phase) => {
        const node = job.get(phase);
        if (!node.exists && (phase === 'install' || phase === 'script')) {
            const text = language?.[phase]?.find(([file]) => !file || scope.files.firstIn(scope.cwd, [file]))?.[1];
            return text ? scope.script({ path, line: job.get('language').line, text }) : [];
        }
        const found = await (0,collections/* flatMapInOrder */.bX)(node.items(), async (item) => {
            const text = (item.text ?? '').replace(HELPERS, '');
            const ran = /^(skip|ignore)$/.test(text) ? [] : await scope.script((0,commands_scope/* scriptAt */.Vf)(path, item, text));
            scope = carriedOver(text, scope);
            const word = 'travis_retry';
            return (0,retries/* retryBy */.a8)(ran, item.text?.includes(word) ? { at: (0,hops/* hopAt */.$R)(path, item.line, item.text), times: 2, word } : undefined);
        });
        return (0,outcome/* block */.om)(found, phase.startsWith('after_') ? phaseBlocker(path, phase, node) : undefined);
    });
    return [...toolchains, ...(0,outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
/** All commands of a job share one shell, so a `cd` or an `export` lasts. */
function carriedOver(text, start) {
    return text.split(/&&|[;\n]/).reduce((scope, part) => {
        const [program, ...args] = part.trim().split(/\s+/);
        if (program === 'export')
            return scope.withEnv(Object.fromEntries(args.map(arg => [arg.split('=')[0], words/* UNKNOWN */.HV])));
        if (program === 'popd')
            return scope.cd(words/* CHECKOUT */.$b);
        if (program !== 'cd' && program !== 'pushd')
            return scope;
        const dir = (args[0] ?? '~').replace(/["']/g, '').replace(/^\$\{?TRAVIS_BUILD_DIR\}?/, words/* CHECKOUT */.$b);
        if (dir === '-')
            return scope.cd(words/* CHECKOUT */.$b);
        return scope.cd(/[$~`)]/.test(dir) ? words/* UNKNOWN */.HV : dir);
    }, start);
}
/** `branches.only` is held against the target of a pull request, and against the branch of a push. */
function safelistBlocker(path, only, targets) {
    const patterns = only.texts();
    const admits = (branch) => patterns.some(each => (each.startsWith('/') ? (0,comparisons/* matchesLiteral */.v)(branch, each) !== false : each === branch));
    if (patterns.length === 0 || three_valued/* WORK_BRANCHES */.HB.some(admits) || !(0,target_branches/* missesDefault */.Ye)(targets, admits))
        return undefined;
    const reason = `the build runs ${(0,target_branches/* whyMissed */.M1)(targets, patterns)}`;
    return { cause: 'trigger', at: (0,setting_hops/* settingAt */.O)(path, 'only', only), reason, fix: 'Add the default branch to `only`.' };
}
async function readEntry(path, root) {
    const config = await root.files.yaml(path);
    if (!config.isMap)
        return [];
    const scope = root.withEnv(BUILD).withEnv(environmentOf(config.get('env', 'global')));
    const imported = config
        .get('import')
        .items()
        .map(item => {
        const source = item.get('source').or(item).text ?? '';
        return scope
            .at(path, item.line, `import: ${source}`)
            .unknown([source], 'it is an imported configuration', outcome/* CHECK_KINDS */.FZ);
    });
    const here = scope.at(path, 1, path);
    const outcomes = await (0,ci_matrix/* readMatrix */.yQ)(jobsOf(path, config), limits/* MAX_MATRIX_JOBS */.Ab.travis, here, ({ settings }) => (0,ci_matrix/* rowOf */.OB)(settings.entries().filter(([key]) => AXES.has(key) || key === 'env')), async ({ settings, name, blocker }) => {
        const found = await readJob(path, settings, scope.named(settings.get('name').text).withEnv(environmentOf(settings.get('env'))));
        const job = { provider: provider/* PROVIDER_NAMES */.x.travis, path, line: settings.line, name, triggerUnchecked: true };
        return (0,outcome/* block */.om)(found, blocker).map(outcome => ({ ...outcome, job }));
    });
    return (0,outcome/* block */.om)([...imported, ...(0,merge_outcomes/* mergeOutcomes */.k)(outcomes)], safelistBlocker(path, config.get('branches', 'only'), root.project.defaultBranches) ??
        conditionBlocker(path, config.get('if'), 'build'));
}


/***/ })

};
