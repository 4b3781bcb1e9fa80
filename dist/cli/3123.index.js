export const id = 3123;
export const ids = [3123];
export const modules = {

/***/ 63123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/github/contexts.ts
var github_contexts = __webpack_require__(60068);
// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/declared-commands.ts
var declared_commands = __webpack_require__(65857);
// EXTERNAL MODULE: ./src/commands/limits.ts
var commands_limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/ci/built-images.ts
var built_images = __webpack_require__(56567);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/shared-files.ts
var shared_files = __webpack_require__(89201);
// EXTERNAL MODULE: ./src/ci/github/conditions.ts
var conditions = __webpack_require__(2414);
// EXTERNAL MODULE: ./src/ci/github/expressions/templates.ts + 2 modules
var templates = __webpack_require__(98290);
// EXTERNAL MODULE: ./src/ci/github/expressions/values.ts
var values = __webpack_require__(24882);
// EXTERNAL MODULE: ./src/ci/github/matrix.ts
var github_matrix = __webpack_require__(30525);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
;// CONCATENATED MODULE: ./src/ci/github/needs.ts






const MAX_CHAIN = 500;
/** Why each job that is skipped is skipped: by its own `if`, or because it needs one that is, however far up the chain. */
function skippedJobs(path, jobs, contexts) {
    const skipped = new Map();
    const seen = new Set();
    /** For a job that runs in spite of a skipped one, that one: `success()` stays false for all that follow. */
    const outlived = new Map();
    function visit(id, depth) {
        if (seen.has(id) || depth > MAX_CHAIN)
            return;
        seen.add(id);
        const job = jobs.get(id);
        const needs = job.get('needs');
        for (const need of needs.texts())
            visit(need, depth + 1);
        const direct = needs.texts().find(need => skipped.has(need));
        const through = direct ?? needs.texts().find(need => outlived.has(need));
        const missed = direct ?? outlived.get(through ?? '');
        if (missed !== undefined)
            outlived.set(id, missed);
        const results = needs.texts().map(need => [need, (0,values/* partly */.Vx)({ result: skipped.has(need) ? 'skipped' : commands_words/* UNKNOWN */.HV })]);
        const here = contexts.with({ needs: (0,values/* partly */.Vx)(Object.fromEntries(results)) });
        const own = (0,conditions/* conditionBlocker */.yG)(path, job, 'job', here);
        if (own)
            skipped.set(id, own);
        else if (missed !== undefined && (0,templates/* holds */.v9)(job.get('if'), here.with({ 'success()': false })) === false) {
            skipped.set(id, {
                cause: 'condition',
                at: (0,hops/* hopAt */.$R)(path, needs.line, `needs: ${needs.texts().join(', ')}`),
                reason: `the job needs ${(0,words/* code */.aY)(missed)}${direct ? '' : ` through ${(0,words/* code */.aY)(through ?? '')}`}, which is skipped on an ordinary pull request`,
                fix: direct
                    ? `Remove ${(0,words/* code */.aY)(missed)} from \`needs\`, or let that job run on every pull request.`
                    : `Begin the job's \`if\` with \`!cancelled()\`, or let ${(0,words/* code */.aY)(missed)} run on every pull request.`,
            });
        }
    }
    for (const id of jobs.keys())
        visit(id, 0);
    return skipped;
}

// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(68852);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
// EXTERNAL MODULE: ./src/ci/path-filters.ts
var path_filters = __webpack_require__(98603);
;// CONCATENATED MODULE: ./src/ci/github/changed-paths.ts







const MAX_PATTERNS = 1000;
const MAX_DEPTH = 5;
const isNegated = ({ pattern }) => /^!(?!\()/.test(pattern);
/** Where a pattern could be read in two ways, the filter admits more. */
function filterOf(at, patterns) {
    if (patterns.length > MAX_PATTERNS || patterns.some(({ pattern }) => !(0,commands_words/* isKnown */.qE)(pattern) || pattern.includes('${{')))
        return undefined;
    const unwanted = patterns.filter(isNegated).map(each => ({ ...each, pattern: each.pattern.slice(1) }));
    const wanted = patterns
        .filter(each => !isNegated(each))
        .map(each => ({ ...each, pattern: (0,globs/* withDeepStars */.Ax)(each.pattern.replace(/^\.\//, '')) }));
    return { at, rules: [...(0,path_filters/* globRules */.IQ)(unwanted, false), ...(0,path_filters/* globRules */.IQ)(wanted, true)], otherwise: wanted.length === 0 };
}
/** Anchors nest the lists, and a map puts a kind of change before its patterns. */
function scalarsIn(node) {
    let nodes = [node];
    const open = (each) => (each.isMap ? each.values() : each.items());
    for (let depth = 0; depth < MAX_DEPTH && nodes.length <= MAX_PATTERNS; depth++)
        nodes = nodes.flatMap(open);
    return nodes;
}
function inlineYaml(text) {
    try {
        return (0,yaml/* parseYaml */.h)(text);
    }
    catch (error) {
        if (error instanceof data_node/* ParseError */.mB)
            return data_node/* DataNode */.dw.MISSING;
        throw error;
    }
}
const lineWithin = (scalar, line) => scalar.textLine + (scalar.keepsLines ? line - 1 : 0);
const pathsFilter = async (inputs, path, files) => {
    const given = inputs.get('filters');
    const text = given.text ?? '';
    const file = /[:\n]/.test(text) ? undefined : (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, text);
    const hopOf = ({ line }, written) => file ? (0,hops/* hopAt */.$R)(file, line, written) : (0,hops/* hopAt */.$R)(path, lineWithin(given, line), written);
    const excludes = ['every', 'some-with-excludes'].includes(inputs.get('predicate-quantifier').text ?? '');
    if (inputs.get('working-directory').exists)
        return [];
    return (file ? await files.yaml(file) : inlineYaml(text)).entries().map(([name, node]) => {
        const patterns = scalarsIn(node).map(each => ({ pattern: each.text ?? '', at: hopOf(each, each.text ?? '') }));
        // By default any one pattern is enough, so a negated one admits nearly every file.
        const filter = excludes || !patterns.some(isNegated) ? filterOf(hopOf(node, `${name}:`), patterns) : undefined;
        return [name, filter];
    });
};
const changedFiles = (inputs, path) => {
    const linesOf = (node, sign) => (node.text ?? '').split('\n').flatMap((line, index) => {
        const pattern = line.trim().replace(/\/$/, '');
        const at = (0,hops/* hopAt */.$R)(path, lineWithin(node, index + 1), line);
        return pattern ? [pattern, `${pattern}/**`].map(each => ({ pattern: sign + each, at })) : [];
    });
    const wanted = inputs.get('files');
    if (!wanted.text || inputs.keys().some(key => /^(path$|files_(?!ignore$))/.test(key)))
        return [];
    const patterns = [...linesOf(wanted, ''), ...linesOf(inputs.get('files_ignore'), '!')];
    const filter = filterOf((0,hops/* hopAt */.$R)(path, wanted.line, 'files:'), patterns);
    return filter ? ['any_changed', 'any_modified'].map(name => [name, filter]) : [];
};
/** By lowercase name. */
const PATH_ACTIONS = new Map([
    ['dorny/paths-filter', pathsFilter],
    ['tj-actions/changed-files', changedFiles],
]);

// EXTERNAL MODULE: ./src/ci/github/uses.ts
var github_uses = __webpack_require__(86108);
;// CONCATENATED MODULE: ./src/ci/github/path-conditions.ts






const path_conditions_MAX_CHAIN = 50;
const MAX_FILTERS = 200;
const outputsByStep = (0,collections/* oncePer */.Pu)((_) => new Map());
function detectorsIn(steps, { path, scope: { files }, contexts }) {
    return (0,collections/* flatMapInOrder */.bX)(steps.items(), async (step) => {
        const [read, id] = [PATH_ACTIONS.get((0,github_uses/* actionOf */.qj)(step)), step.get('id').text];
        const runs = read && (0,templates/* holds */.v9)(step.get('if'), contexts);
        if (!read || !id || runs === undefined)
            return [];
        const outputs = await (0,collections/* remember */.kY)(outputsByStep(files), step, () => read(step.get('with'), path, files));
        return [{ id, outputs, isSkipped: !runs }];
    });
}
const detectingJobs = (jobs, frame) => (0,collections/* flatMapInOrder */.bX)(jobs.entries(), async ([id, job]) => {
    const steps = job.get('outputs').exists ? await detectorsIn(job.get('steps'), frame) : [];
    return steps.length > 0 ? [{ id, outputs: job.get('outputs'), steps }] : [];
});
const fieldsOf = (entries) => (0,values/* partly */.Vx)(Object.fromEntries(entries));
/** The filter of which a changed file must pass for the condition to hold. None where anything else can make it hold. */
function filterOfCondition(condition, contexts, jobs = [], steps = []) {
    if (!condition.text?.includes('outputs'))
        return undefined;
    const detectors = [...steps, ...jobs.flatMap(job => job.steps)];
    const filters = (0,collections/* unique */.Am)(detectors.flatMap(({ outputs }) => outputs.flatMap(([, filter]) => filter ?? [])));
    if (filters.length > MAX_FILTERS)
        return undefined;
    function isRuledOut(isUnmatched) {
        const outputsOf = ({ outputs, isSkipped }) => {
            const mayMatch = outputs.filter(([, filter]) => !filter || !isUnmatched(filter)).map(([name]) => name);
            const own = outputs.map(([name]) => [name, mayMatch.includes(name) ? commands_words/* UNKNOWN */.HV : 'false']);
            // `changes` lists the filters that matched.
            const all = [['changes', outputs.length > 0 ? JSON.stringify(mayMatch) : commands_words/* UNKNOWN */.HV], ...own];
            return fieldsOf(all.map(([name, value]) => [name, isSkipped ? '' : value]));
        };
        const withSteps = (own) => contexts.with({ steps: fieldsOf(own.map(step => [step.id, (0,values/* partly */.Vx)({ outputs: outputsOf(step) })])) });
        const needs = jobs.map(job => {
            const inside = withSteps(job.steps);
            const outputs = fieldsOf(job.outputs.entries().map(([name, node]) => [name, (0,values/* textOf */.b6)((0,templates/* valueAt */.fK)(node, inside))]));
            return [job.id, (0,values/* partly */.Vx)({ outputs })];
        });
        return (0,templates/* holds */.v9)(condition, withSteps(steps).with({ needs: fieldsOf(needs) })) === false;
    }
    const deciding = filters.filter(filter => !isRuledOut(other => other !== filter));
    const [first, second] = deciding;
    if (!first || !isRuledOut(() => true) || !isRuledOut(filter => deciding.includes(filter)))
        return undefined;
    if (!second)
        return first;
    // One filter's exclusion must not hide what another admits.
    const rules = deciding.flatMap(filter => filter.rules.filter(rule => rule.admits));
    return { at: first.at, rules, otherwise: deciding.some(filter => filter.otherwise) };
}
/** Gives the filters of a job: its own, and those of the jobs that it is skipped with. */
function jobFilters(jobs, contexts, detecting) {
    const known = new Map();
    const filtersOf = (id, depth) => (0,collections/* remember */.kY)(known, id, () => {
        known.set(id, []);
        const condition = jobs.get(id, 'if');
        const follows = depth < path_conditions_MAX_CHAIN && (0,templates/* holds */.v9)(condition, contexts.with({ 'success()': false })) === false;
        const above = follows
            ? jobs
                .get(id, 'needs')
                .texts()
                .flatMap(need => filtersOf(need, depth + 1))
            : [];
        return (0,collections/* unique */.Am)([...above, filterOfCondition(condition, contexts, detecting) ?? []].flat());
    });
    return id => (detecting.length > 0 ? filtersOf(id, 0) : []);
}

;// CONCATENATED MODULE: ./src/ci/github/provisions.ts

/** Secrets for reports, caches and GitHub itself, without which a command still runs. */
const INCIDENTAL = /^(?:GITHUB_TOKEN|GH_TOKEN)$|CODECOV|COVERALLS|CODACY|CODSPEED|SONAR|TURBO|NX_|DEVELOCITY|GRADLE_|CACHE|RECORD_KEY|CC_TEST|SLACK|DOCKER/i;
function secretsIn(path, holder) {
    return holder
        .get('env')
        .entries()
        .flatMap(([name, { text, line }]) => {
        const secret = /\bsecrets\.(\w+)/.exec(text ?? '')?.[1];
        const isNeeded = secret && !INCIDENTAL.test(secret) && !INCIDENTAL.test(name);
        return isNeeded ? [(0,hops/* hopAt */.$R)(path, line, `secrets.${secret}`)] : [];
    });
}
function provisionsOf(path, workflow, job) {
    const services = job.get('services');
    const ofJob = [
        ...(services.keys().length > 0 ? [(0,hops/* hopAt */.$R)(path, services.line, `services: ${services.keys().join(', ')}`)] : []),
        ...secretsIn(path, job),
        ...secretsIn(path, workflow),
    ];
    const steps = job.get('steps').items();
    const ofSteps = steps.flatMap((step, index) => {
        const lines = [step.line, (steps[index + 1]?.line ?? Number.MAX_SAFE_INTEGER) - 1];
        return secretsIn(path, step).map(at => ({ at, lines }));
    });
    const provisions = [...ofJob.map(at => ({ at })), ...ofSteps];
    return provisions.length > 0 ? provisions : undefined;
}

// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
// EXTERNAL MODULE: ./src/ci/test-reports.ts
var test_reports = __webpack_require__(22292);
// EXTERNAL MODULE: ./src/commands/hints.ts
var hints = __webpack_require__(61712);
// EXTERNAL MODULE: ./src/ecosystems/ecosystem.ts
var ecosystem = __webpack_require__(68577);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/commands/reuse.ts
var reuse = __webpack_require__(55426);
// EXTERNAL MODULE: ./src/ci/github/shells.ts
var shells = __webpack_require__(91663);
;// CONCATENATED MODULE: ./src/ci/github/scripts.ts







async function resolve(script, shell, scope) {
    const exported = [];
    const outcomes = await (0,shells/* resolveInShell */.y)(script, shell, scope, (variable, text) => {
        const [assignment, name, operator] = /^(\w+)(=|<<)/.exec(text) ?? [];
        if (variable !== 'GITHUB_ENV' || !assignment || !name)
            return;
        exported.push([name, operator === '=' ? text.slice(assignment.length).trimEnd() : commands_words/* UNKNOWN */.HV]);
    });
    return { outcomes, exported };
}
/** Runs a step's script in a directory of the workspace. Its variables reach later steps through the frame. */
async function runScript(written, shell, dir, frame) {
    const { workspace, state } = frame;
    const location = workspace.locate(dir);
    const script = { ...written, text: workspace.rewrite(written.text, location) };
    if (location.isForeign && script.text === written.text)
        return [];
    workspace.noteScript(script.text);
    const scope = frame.scope
        .in(location.dir ?? (/^\/\w/.test(dir) ? frame.scope.path(dir) : undefined))
        .withEnv((0,github_contexts/* environmentOf */.p7)(frame.contexts));
    const key = JSON.stringify([script, shell, location.dir, scope.trace]);
    const known = (0,collections/* remember */.kY)(state.scripts, key, () => new reuse/* ScriptResults */.w([commands_scope/* ENGINE */.T2]));
    // Events and matrix rows differ in variables that most scripts never read.
    const { outcomes, exported } = known.find(scope) ?? (await known.resolve(scope, inner => resolve(script, shell, inner)));
    for (const [name, value] of exported)
        frame.exported.set(name, value);
    const ours = outcomes.filter(outcome => workspace.isOurs(outcome));
    return (0,commands_outcome/* block */.om)(ours, workspace.locate(dir).blocker);
}

// EXTERNAL MODULE: ./src/commands/catalogue/reviewdog-flags.ts
var reviewdog_flags = __webpack_require__(17788);
// EXTERNAL MODULE: ./src/commands/split-words.ts
var split_words = __webpack_require__(57958);
;// CONCATENATED MODULE: ./src/ci/github/actions/image-build.ts


const GIT_CONTEXT = /^\{\{ ?defaultContext ?\}\}:?/;
/** What docker/build-push-action runs. Without a `context` it builds the commit itself, and reads `file` from there. */
function imageBuild(input) {
    const written = input('context', '{{defaultContext}}');
    const isGit = GIT_CONTEXT.test(written);
    const dotted = (path) => (/^\w[^:]*$/.test(path) ? `./${path}` : path);
    const context = isGit ? [commands_words/* CHECKOUT */.$b, written.replace(GIT_CONTEXT, '')].filter(Boolean).join('/') : dotted(written);
    const flag = (name, values) => values.filter(Boolean).flatMap(each => [name, each]);
    const file = input('file');
    return (0,commands_words/* commandLine */.ay)([
        ...['docker', 'build'],
        ...flag('--call', [input('call')]),
        ...flag('-f', [file && isGit ? `${context}/${file.replace(/^\.\//, '')}` : file]),
        ...flag('--target', [input('target')]),
        ...flag('--build-arg', input('build-args').split(/ (?="?\w{1,200}=)/)),
        ...flag('-t', (0,split_words/* splitNames */.b)(input('tags'))),
        context,
    ]);
}

;// CONCATENATED MODULE: ./src/ci/github/actions/shapes.ts
const WORKING_DIRECTORY = 'working-directory';
const inDirectory = (action) => ({ ...action, dir: WORKING_DIRECTORY });
/** The flags that stand for inputs of the same name. */
const flags = (input, names) => names
    .split(' ')
    .map(name => when(input(name), `--${name.replaceAll('_', '-')}='${input(name)}'`))
    .join(' ');
const fixFlag = (input) => when(input('fix') === 'true', '--fix');
const when = (condition, command) => (condition ? command : '');
const always = (command) => ({ command: () => command });
const script = (name, dir) => ({ scripts: [name], dir });
const withArgs = (program, name = 'args', fallback = '') => ({
    command: input => `${program} ${input(name, fallback)}`,
});
/** For an action that only installs its tool unless it is given arguments. */
const onlyWithArgs = (program, name, dir) => ({
    command: input => when(input(name), `${program} ${input(name)}`),
    dir,
});
const unlessInstallOnly = (action) => ({
    ...action,
    command: input => when(input('install-only') !== 'true', action.command?.(input) ?? ''),
});

;// CONCATENATED MODULE: ./src/ci/github/actions/commands.ts




const hasFailingFlag = (input) => (0,reviewdog_flags/* failsOnFindings */.D)((0,reviewdog_flags/* reviewdogFlags */.M)((0,split_words/* splitWords */.y)(input('reviewdog_flags'))));
const FAIL_ON_ERROR = { input: 'fail_on_error', when: ['', 'false'], failWith: 'true', unless: hasFailingFlag };
/** Reviewdog only comments, unless it is told to fail. `fail_on_error` is the older spelling. */
const reviewdog = (program, flags, fallback = '') => ({
    ...withArgs(program, flags, fallback),
    dir: 'workdir',
    passes: {
        input: 'fail_level',
        when: ['', 'none'],
        failWith: 'error',
        unless: input => input('fail_on_error') === 'true' || hasFailingFlag(input),
    },
});
const cargo = { command: input => `cargo ${input('command')} ${input('args')}` };
const gradle = onlyWithArgs('gradle', 'arguments', 'build-root-directory');
const retry = {
    ...script('command'),
    runs: 'unchecked',
    attempts: ['max_attempts', '3'],
    passes: { input: 'continue_on_error', when: ['true'], failWith: 'false' },
};
const xvfb = { ...script('run', WORKING_DIRECTORY), runs: 'by-line' };
const markdownlint = (files) => ({
    command: input => `markdownlint ${fixFlag(input)} ${input(files, '.')}`,
});
/** By lowercase name. */
const COMMAND_ACTIONS = new Map(Object.entries({
    // Images
    'depot/build-push-action': { command: imageBuild },
    'docker/build-push-action': { command: imageBuild },
    // Linters, formatters and type checkers
    'actions-rs/cargo': cargo,
    'actions-rs/clippy-check': withArgs('cargo clippy'),
    'actions-rust-lang/rustfmt': { command: input => `cargo fmt --all ${flags(input, 'manifest-path')} --check` },
    'astral-sh/ruff-action': { command: input => `ruff ${input('args', 'check')} ${input('src')}` },
    'auguwu/clippy-action': inDirectory({
        command: input => `cargo clippy ${input('check-args')} -- ${input('args')} ${(input('deny').match(/[^\s,]+/g) ?? []).map(lint => `-D ${lint}`).join(' ')}`,
    }),
    'chartboost/ruff-action': { command: input => `ruff ${input('args', 'check')} ${input('src')}` },
    'clechasseur/rs-cargo': inDirectory(cargo),
    'clechasseur/rs-clippy-check': inDirectory(withArgs('cargo clippy')),
    'embarkstudios/cargo-deny-action': {
        command: input => `cargo deny ${input('command', 'check')} ${input('command-arguments')}`,
    },
    'dominikh/staticcheck-action': inDirectory(always('staticcheck ./...')),
    'doozyx/clang-format-lint-action': {
        command: input => `clang-format ${/^true$/i.test(input('inplace')) ? '-i' : '--dry-run --Werror'} ${input('source', '.')}`,
    },
    'giraffate/clippy-action': { ...reviewdog('cargo clippy', 'clippy_flags'), passes: FAIL_ON_ERROR },
    'golangci/golangci-lint-action': unlessInstallOnly({
        dir: WORKING_DIRECTORY,
        command: input => `golangci-lint run ${when(input('only-new-issues') === 'true', '--new ')}${input('args')}`,
    }),
    'isort/isort-action': {
        command: input => `isort ${input('configuration', '--check-only')} ${input('sort-paths', input('sortPaths', '.'))}`,
    },
    'j178/prek-action': unlessInstallOnly({
        dir: WORKING_DIRECTORY,
        command: input => `prek run ${input('extra_args', input('extra-args', '--all-files'))}`,
    }),
    'jakebailey/pyright-action': inDirectory({
        command: input => `pyright ${when(input('project'), `--project ${input('project')}`)} ${when(input('verify-types'), `--verifytypes ${input('verify-types')}`)} ${input('extra-args')}`,
    }),
    'jidicula/clang-format-action': withArgs('clang-format --dry-run --Werror', 'check-path', '.'),
    'ludeeus/action-shellcheck': withArgs('shellcheck', 'scandir'),
    'norio-nomura/action-swiftlint': withArgs('swiftlint'),
    'php-actions/phpstan': {
        command: input => `phpstan ${input('command', 'analyse')} ${input('path')} ${flags(input, 'configuration level generate_baseline')} ${input('args')}`,
    },
    'pre-commit/action': withArgs('pre-commit run', 'extra_args', '--all-files'),
    'psf/black': { command: input => `black ${input('options', '--check --diff')} ${input('src', '.')}` },
    'py-actions/flake8': {
        command: input => `flake8 ${flags(input, 'ignore exclude')} ${input('args')} ${input('path', '.')}`,
    },
    'reviewdog/action-eslint': reviewdog('eslint', 'eslint_flags', '.'),
    'reviewdog/action-flake8': reviewdog('flake8', 'flake8_args'),
    'reviewdog/action-golangci-lint': reviewdog('golangci-lint run', 'golangci_lint_flags'),
    'reviewdog/action-markdownlint': { ...reviewdog('markdownlint', 'markdownlint_flags', '.'), dir: undefined },
    'reviewdog/action-rubocop': reviewdog('rubocop', 'rubocop_flags'),
    'reviewdog/action-shellcheck': { ...reviewdog('shellcheck', 'path'), dir: undefined },
    'reviewdog/action-staticcheck': reviewdog('staticcheck', 'target', './...'),
    'standardrb/standard-ruby-action': {
        command: input => `standardrb ${when(input('autofix', 'true') === 'true', '--fix')}`,
        dir: `workdir ${WORKING_DIRECTORY}`,
    },
    'tox-dev/action-pre-commit-uv': withArgs('pre-commit run', 'extra_args', '--all-files'),
    // Documentation
    'ammaraskar/sphinx-action': {
        command: input => {
            const [folder, own] = [input('docs-folder', 'docs'), input('build-command')];
            return own ? `cd ${folder} && ${own}` : `sphinx-build ${folder} ${folder}/_build`;
        },
    },
    'articulate/actions-markdownlint': markdownlint('files'),
    'avto-dev/markdown-lint': markdownlint('args'),
    'davidanson/markdownlint-cli2-action': {
        command: input => `markdownlint-cli2 ${fixFlag(input)} ${input('globs', '*.md')}`,
    },
    'errata-ai/vale-action': { ...always('vale .'), passes: { ...FAIL_ON_ERROR, unless: undefined } },
    'gaurav-nelson/github-action-markdown-link-check': withArgs('markdown-link-check', 'folder-path', '.'),
    'lycheeverse/lychee-action': {
        ...withArgs('lychee', 'args', '.'),
        dir: 'workingDirectory',
        passes: { input: 'fail', when: ['false'], failWith: 'true', formerly: /^v1\b/ },
    },
    'nosborn/github-action-markdown-cli': withArgs('markdownlint', 'files', '.'),
    'tcort/github-action-markdown-link-check': withArgs('markdown-link-check', 'folder-path', '.'),
    'umbrelladocs/action-linkspector': { ...reviewdog('', ''), ...always('linkspector check') },
    // Builds and tests
    'actions-rs/tarpaulin': withArgs('cargo tarpaulin'),
    'burrunan/gradle-cache-action': gradle,
    'cypress-io/github-action': {
        dir: WORKING_DIRECTORY,
        scripts: ['install-command', 'build', 'command'],
        command: input => when(input('runTests') !== 'false' && !input('command'), 'cypress run'),
    },
    'eskatos/gradle-command-action': gradle,
    'gradle/actions/setup-gradle': gradle,
    'gradle/gradle-build-action': gradle,
    'houseabsolute/actions-rust-cross': {
        dir: WORKING_DIRECTORY,
        command: input => `cargo ${input('command', 'build').replace('both', 'test')} ${input('args')}`,
    },
    'php-actions/phpunit': {
        command: input => `phpunit ${flags(input, 'configuration testsuite filter group exclude_group')} ${input('args')}`,
    },
    'pyo3/maturin-action': {
        dir: WORKING_DIRECTORY,
        command: input => `maturin ${input('command', 'build')} ${input('args')}`,
    },
    // Installs
    'bahmutov/npm-install': script('install-command', WORKING_DIRECTORY),
    'borales/actions-yarn': onlyWithArgs('yarn', 'cmd', 'dir'),
    'php-actions/composer': {
        command: input => `composer ${input('command', 'install')} ${input('args')}`,
        dir: 'working_dir',
    },
    'pnpm/action-setup': {
        command: input => when(!['', 'false', 'null'].includes(input('run_install')), `cd ${/\bcwd["']?: ["']?([\w./-]+)/.exec(input('run_install'))?.[1] ?? '.'} && pnpm install ${input('run_install')
            .match(/--[\w-]+/g)
            ?.join(' ') ?? ''}`),
    },
    'ramsey/composer-install': {
        dir: WORKING_DIRECTORY,
        command: input => `composer ${input('dependency-versions', 'locked') === 'locked' ? 'install' : 'update'} ${input('composer-options')}`,
    },
    // With a lockfile, the action puts Bundler in deployment mode.
    'ruby/setup-ruby': {
        dir: WORKING_DIRECTORY,
        command: input => when(input('bundler-cache') === 'true', 'BUNDLE_DEPLOYMENT=true bundle install'),
    },
    // Actions that run a command of yours
    'coactions/setup-xvfb': xvfb,
    'codspeedhq/action': { ...script('run', WORKING_DIRECTORY), runs: 'unchecked' },
    'cross-platform-actions/action': script('run'),
    'devcontainers/ci': { ...script('runCmd', 'subFolder'), runs: 'unchecked' },
    'gabrielbb/xvfb-action': xvfb,
    'nick-fields/retry': retry,
    'nick-invision/retry': retry,
    'artiomtr/jest-coverage-report-action': inDirectory({
        command: input => when(input('skip-step') !== 'all', input('test-script', 'npx jest')),
    }),
    'paambaati/codeclimate-action': script('coverageCommand', 'workingDirectory'),
    'reactivecircus/android-emulator-runner': { ...script('script', WORKING_DIRECTORY), runs: 'by-line' },
    'uraimo/run-on-arch-action': script('run'),
    'vmactions/freebsd-vm': script('run'),
    'vmactions/netbsd-vm': script('run'),
    'vmactions/openbsd-vm': script('run'),
    'wandalen/wretry.action': { ...script('command', 'current_path'), attempts: ['attempt_limit', '2'] },
    // Actions that fail when a file was changed
    'autofix-ci/action': always('git diff --exit-code'),
    'nickcharlton/diff-check': { ...script('command'), ...always('git diff --exit-code') },
    'tj-actions/verify-changed-files': {
        command: input => when(input('fail-if-changed') === 'true', 'git diff --exit-code'),
    },
}));
/** Actions that install with the first of these managers whose lockfile is there, unless `input` says otherwise. */
const LOCKFILE_INSTALLERS = new Map([
    ['bahmutov/npm-install', { input: 'useLockFile', managers: ['yarn', 'npm'] }],
    ['cypress-io/github-action', { input: 'install', managers: ['yarn', 'pnpm', 'npm'] }],
]);

// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
;// CONCATENATED MODULE: ./src/ci/github/actions/harmless.ts



/** Actions that run no check of the code, though their names or their steps' names may suggest one. */
const OWNERS = new Set((0,words/* fieldsOf */.Pf)(`actions actions-cool aws-actions azure codecov coverallsapp dessant docker google-github-actions ossf peter-evans
  sigstore slackapi softprops`));
const REPOSITORIES = new Set((0,words/* fieldsOf */.Pf)(`andstor/file-existence-action anthropics/claude-code-action apache/skywalking-eyes arduino/setup-protoc
  arduino/setup-task baptiste0928/cargo-install benchmark-action/github-action-benchmark buildjet/cache
  cachix/cachix-action cachix/install-nix-action cargo-bins/cargo-binstall changesets/action
  codacy/codacy-coverage-reporter-action codespell-project/actions-codespell crate-ci/typos
  dawidd6/action-download-artifact dependabot/fetch-metadata dorny/paths-filter dorny/test-reporter
  endbug/add-and-commit enricomi/publish-unit-test-result-action extractions/setup-just fkirc/skip-duplicate-actions
  github/codeql-action go-task/setup-task gitleaks/gitleaks-action goreleaser/goreleaser-action
  hendrikmuhs/ccache-action ilammy/msvc-dev-cmd jamesives/github-pages-deploy-action jetli/wasm-bindgen-action
  jetli/wasm-pack-action jlumbroso/free-disk-space juliangruber/read-file-action
  marocchino/sticky-pull-request-comment microsoft/setup-msbuild mikepenz/action-junit-report
  mozilla-actions/sccache-action msys2/setup-msys2 ncipollo/release-action nrwl/nx-set-shas peaceiris/actions-gh-pages
  pypa/gh-action-pypi-publish re-actors/alls-green release-drafter/release-drafter reviewdog/action-actionlint
  reviewdog/action-setup rui314/setup-mold sonarsource/sonarcloud-github-action sonarsource/sonarqube-scan-action
  stefanzweifel/git-auto-commit-action step-security/harden-runner
  styfle/cancel-workflow-action swatinem/rust-cache
  taiki-e/cache-cargo-install-action taiki-e/install-action test-summary/action
  thollander/actions-comment-pull-request tj-actions/changed-files trufflesecurity/trufflehog
  trunk-io/trunk-action zizmorcore/zizmor-action`).concat(catalogue/* TOOLS */.I.flatMap(tool => (0,ecosystem/* wordsOf */.Z)(tool.actions))));
/** These run targets, builds or scripts of the project's own, which may be its tests and linters. */
const EXCEPTIONS = new Set(['docker/bake-action', 'aws-actions/aws-codebuild-run-build', 'azure/cli']);
/** These pass on what a check found. */
const SERVES = /coveralls|goveralls|codecov|problem-matcher|(?:^|-)(?:badges?|annotat\w{0,9}|summary)(?:-|$)/;
/** For a lowercase name. */
function isHarmless(name) {
    const [owner = '', repository = ''] = name.split('/');
    if (SERVES.test(repository))
        return true;
    return (OWNERS.has(owner) && !EXCEPTIONS.has(name)) || REPOSITORIES.has(`${owner}/${repository}`);
}

;// CONCATENATED MODULE: ./src/ci/github/actions/scanners.ts
const audit = (names, tool, passes) => ({ names, tool, kind: 'audit', passes });
const passesIf = (input, value) => ({
    input,
    when: [value],
    failWith: String(value === 'false'),
});
const SCANNERS = [
    // Commit messages and dependencies
    audit(/^(amannn\/action-semantic-pull-request|ytanikin\/pr-conventional-commits)$/, 'commitlint'),
    {
        ...audit(/^thehanimo\/pr-title-checker$/, 'commitlint'),
        mutedBy: 'CHECKS.alwaysPassCI',
        config: '.github/pr-title-checker-config.json',
    },
    audit(/^(webiny\/action-conventional-commits|crate-ci\/committed)$/, 'commitlint'),
    audit(/^wagoid\/commitlint-github-action$/, 'commitlint', passesIf('failOnErrors', 'false')),
    audit(/^actions\/dependency-review-action$/, 'dependency-review', passesIf('warn-only', 'true')),
    audit(/^(rustsec\/audit-check|actions-rs\/audit-check|actions-rust-lang\/audit)$/, 'cargo-audit'),
    audit(/^aquasecurity\/trivy-action$/, 'trivy', {
        input: 'exit-code',
        when: ['', '0'],
        failWith: '1',
        unless: input => input('trivy-config') !== '' && input('exit-code') === '',
    }),
    audit(/^anchore\/scan-action$/, 'grype', passesIf('fail-build', 'false')),
    audit(/^golang\/govulncheck-action$/, 'govulncheck', {
        input: 'output-format',
        when: ['json', 'sarif'],
        failWith: 'text',
    }),
    audit(/^google\/osv-scanner-action\/osv-scanner-action$/, 'osv-scanner'),
    audit(/^pypa\/gh-action-pip-audit$/, 'pip-audit', passesIf('internal-be-careful-allow-failure', 'true')),
    audit(/^snyk\/actions\/(?!setup$|iac$)/, 'snyk'),
    // Suites that pick linters for every language that they find
    {
        names: /^(github|super-linter)\/super-linter(\/|$)/,
        tool: 'super-linter',
        kind: 'lint',
        mutedBy: 'DISABLE_ERRORS',
    },
    {
        names: /^(oxsecurity|megalinter)\/megalinter(\/|$)/,
        tool: 'megalinter',
        kind: 'lint',
        mutedBy: 'DISABLE_ERRORS',
        config: '.mega-linter.yml',
    },
    {
        names: /^trunk-io\/trunk-action$/,
        tool: 'trunk-action',
        kind: 'lint',
        passes: { input: 'check-mode', when: ['populate_cache_only'], failWith: 'all' },
    },
];
/** For a lowercase name. */
const scannerOf = (name) => SCANNERS.find(({ names }) => names.test(name));

;// CONCATENATED MODULE: ./src/ci/github/actions/shared-action.ts





/** Follows a composite action of another repository. `opaque` is what its name alone says. */
async function readSharedAction(dir, opaque, frame, readComposite) {
    const named = (name) => (0,shared_files/* sharedFileAt */.Jd)(frame.scope.project, dir && { ...dir, path: (0,paths/* childOf */.GG)(dir.path, name) });
    const first = named('action.yml');
    const second = !(0,shared_files/* isRead */.H9)(first) && first.isAbsent ? named('action.yaml') : first;
    const file = !(0,shared_files/* isRead */.H9)(second) && second.isAbsent ? first : second;
    if (!(0,shared_files/* isRead */.H9)(file))
        return (0,shared_files/* unreadStep */.kz)(opaque, file, 'action');
    const [action = data_node/* DataNode */.dw.MISSING] = file.documents;
    if (action.get('runs', 'using').text?.toLowerCase() !== 'composite')
        return opaque;
    const outcomes = await readComposite(file.path, action, commands_words/* UNKNOWN */.HV, { ...frame, origin: file.address });
    // A script that ships with the action is not read, so it may do whatever the action's name suggests.
    const isOwnScript = ({ words }) => words.some(word => word.startsWith(`${commands_words/* UNKNOWN */.HV}/`));
    return outcomes.map(each => (0,commands_outcome/* isUnknown */.t8)(each) && each.couldRun.length === 0 && isOwnScript(each) ? { ...each, couldRun: opaque.couldRun } : each);
}

;// CONCATENATED MODULE: ./src/ci/github/actions/toolchains.ts


const usual = (name) => ({ name, version: `${name}-version`, file: `${name}-version-file` });
const rust = { name: 'rust', version: 'toolchain' };
const TOOLCHAIN_ACTIONS = new Map([
    ...['actions', 'buildjet', 'useblacksmith', 'warpbuilds'].flatMap(owner => ['node', 'python', 'go', 'java', 'dotnet'].map((name) => [
        `${owner}/setup-${name}`,
        name === 'dotnet' ? { ...usual(name), file: 'global-json-file' } : usual(name),
    ])),
    ...ecosystems/* ECOSYSTEMS */.SQ.flatMap(({ managers, runtimes }) => managers.flatMap(({ action }) => (action ? [[action, usual((0,ecosystem/* wordsOf */.Z)(runtimes[0]?.names)[0] ?? '')]] : []))),
    ['actions-rs/toolchain', rust],
    [
        'actions-rust-lang/setup-rust-toolchain',
        { ...rust, exports: { variable: 'RUSTFLAGS', input: 'rustflags', usual: '-D warnings' } },
    ],
    ['conda-incubator/setup-miniconda', usual('python')],
    ['dart-lang/setup-dart', { name: 'dart', version: 'sdk' }],
    ['deadsnakes/action', usual('python')],
    ['denoland/setup-deno', usual('deno')],
    ['dtolnay/rust-toolchain', { ...rust, refIsVersion: true }],
    ['erlef/setup-beam', { name: 'elixir', version: 'elixir-version', file: 'version-file' }],
    ['goto-bus-stop/setup-zig', { name: 'zig', version: 'version' }],
    ['graalvm/setup-graalvm', usual('java')],
    ['hashicorp/setup-terraform', { name: 'terraform', version: 'terraform_version' }],
    ['haskell-actions/setup', { name: 'haskell', version: 'ghc-version' }],
    ['hecrj/setup-rust-action', { name: 'rust', version: 'rust-version' }],
    ['julia-actions/setup-julia', { name: 'julia', version: 'version' }],
    ['maxim-lobanov/setup-xcode', usual('xcode')],
    ['mlugg/setup-zig', { name: 'zig', version: 'version' }],
    ['moonrepo/setup-rust', { name: 'rust', version: 'channel' }],
    ['oven-sh/setup-bun', usual('bun')],
    ['r-lib/actions/setup-r', usual('r')],
    ['ruby/setup-ruby', { name: 'ruby', version: 'ruby-version' }],
    ['shivammathur/setup-php', usual('php')],
    ['subosito/flutter-action', { ...usual('flutter'), name: 'dart' }],
    ['swift-actions/setup-swift', usual('swift')],
    ['volta-cli/action', usual('node')],
]);

;// CONCATENATED MODULE: ./src/ci/github/actions/remote-action.ts






















const PREPARES = /\/(?:prepare|init)$/i;
const COMMAND_INPUTS = ['run', 'command', 'commands', 'cmd'];
/** What an action of another repository does, by its name and inputs or else by its file. The frame has the `uses` hop. */
async function readRemoteAction(reference, step, frame, readComposite) {
    const { scope, contexts, workspace } = frame;
    const name = reference.name.toLowerCase();
    const inputs = step.get('with');
    const input = (key, fallback = '') => (0,templates/* interpolate */.GW)(inputs.get(key), contexts)?.replace(/\s+/g, ' ').trim() || fallback;
    const use = { name, reference, inputs, input, frame };
    const toolchain = TOOLCHAIN_ACTIONS.get(name);
    const commands = COMMAND_ACTIONS.get(name);
    const scanner = scannerOf(name);
    const root = workspace.locate(paths/* ROOT */.Dl);
    const own = [];
    if (toolchain)
        exportVariable(toolchain, use);
    if (toolchain)
        own.push(selectToolchain(toolchain, use));
    else if (scanner) {
        const run = scope.invoke([reference.text], { tool: scanner.tool, kind: scanner.kind });
        own.push(...(0,commands_outcome/* block */.om)([run], passingBlocker(scanner.passes, use) ?? (await mutingBlocker(scanner, use))));
    }
    else if (!commands && !isHarmless(name)) {
        const found = await readSharedAction((0,github_uses/* addressOf */.ci)(reference, frame.origin), unknownAction(use), frame, readComposite);
        if (Array.isArray(found))
            return found;
        own.push(found);
    }
    return [...(0,commands_outcome/* block */.om)(root.isForeign ? [] : own, root.blocker), ...(commands ? await runCommands(commands, use) : [])];
}
/** Its name says what it could run, and so does a command that it is given. */
function unknownAction({ reference, input, frame }) {
    const step = frame.scope.unknown([reference.name], 'it is an action in another repository');
    const given = COMMAND_INPUTS.flatMap(key => (0,hints/* kindsSuggestedBy */.uf)(input(key).split(' '), []));
    const prepares = PREPARES.test(reference.name) ? (0,hints/* kindsSuggestedBy */.uf)(['setup'], []) : [];
    return { ...step, couldRun: (0,collections/* unique */.Am)([...step.couldRun, ...given, ...prepares]) };
}
function selectToolchain(action, { reference, input, frame }) {
    const fromRef = action.refIsVersion && /^(\d+\.\d|stable|beta|nightly)/.test(reference.ref ?? '') ? reference.ref : '';
    const written = input(action.version, fromRef);
    // `ruby-version: .ruby-version` names a file.
    const [version, file] = written.startsWith('.') ? ['', written] : [written, action.file ? input(action.file) : ''];
    const versionFile = file && (frame.workspace.locate(file).dir ?? file);
    const toolchain = { name: action.name, ...(version ? { version } : versionFile && { versionFile }) };
    return frame.scope.invoke([reference.text], { tool: action.name, kind: 'toolchain', toolchain });
}
function exportVariable({ exports }, { inputs, input, frame }) {
    if (!exports || (0,github_contexts/* contextNamed */.TL)(frame.contexts, 'env').entries.some(([name]) => name === exports.variable))
        return;
    const value = inputs.get(exports.input).exists ? input(exports.input) : exports.usual;
    if (value)
        frame.exported.set(exports.variable, value);
}
async function runCommands(action, use) {
    const { inputs, input, frame } = use;
    const { path, contexts } = frame;
    const dir = (0,ecosystem/* wordsOf */.Z)(action.dir).reduceRight((fallback, key) => input(key, fallback), paths/* ROOT */.Dl);
    const implied = (text = '') => ({ path, line: frame.scope.hop.line, text });
    const written = (action.scripts ?? [])
        .map(key => (0,commands_scope/* scriptAt */.Vf)(path, inputs.get(key), (0,templates/* interpolate */.GW)(inputs.get(key), contexts)))
        .flatMap(script => (action.runs === 'by-line' ? linesOf(script) : script));
    const scripts = [implied(installByLockfile(dir, use)), ...written, implied(action.command?.(input))];
    const shell = action.runs ? 'bash {0}' : (0,shells/* defaultShell */.E)('');
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(scripts, script => script.text.trim() ? runScript(script, shell, dir, frame) : []);
    // A step that uses an action takes no `shell`.
    const reworded = (0,commands_outcome/* rewordFixes */.T_)(outcomes, 'set `shell: bash` on the step', 'begin the command with `set -eo pipefail`');
    return (0,commands_outcome/* block */.om)((0,retries/* retryBy */.a8)(reworded, retryOf(action, use)), passingBlocker(action.passes, use));
}
const linesOf = (script) => script.text
    .split('\n')
    .map((text, index) => ({ ...script, text, line: script.line + (script.keepsLines ? index : 0) }));
function retryOf({ attempts }, { reference, inputs, input, frame }) {
    if (!attempts)
        return undefined;
    const count = inputs.get(attempts[0]);
    const times = (Number(input(...attempts)) || 2) - 1;
    return {
        at: frame.scope.hop,
        times,
        word: reference.name,
        ...(count.exists && { countAt: (0,setting_hops/* settingAt */.O)(frame.path, attempts[0], count) }),
    };
}
function installByLockfile(written, { name, input, frame }) {
    const installer = LOCKFILE_INSTALLERS.get(name);
    if (!installer || input(installer.input) === 'false' || input('install-command'))
        return undefined;
    const dir = frame.workspace.locate(written).dir ?? paths/* ROOT */.Dl;
    const id = installer.managers.find(each => frame.scope.files.firstIn(dir, [(0,ecosystems/* lockfileOf */.dA)(each)]));
    return id && (0,ecosystems/* managerById */.C0)(id).frozenInstall;
}
async function mutingBlocker({ mutedBy, config = '' }, { frame }) {
    if (!mutedBy)
        return undefined;
    const given = (0,github_contexts/* contextNamed */.TL)(frame.contexts, 'env').entries.find(([name]) => name === mutedBy);
    const stated = (await frame.scope.files.yaml(config)).get(...mutedBy.split('.'));
    if ((given ? (0,values/* textOf */.b6)(given[1]) : stated.text) !== 'true')
        return undefined;
    return {
        cause: 'allowed-to-fail',
        at: given ? frame.scope.hop : (0,setting_hops/* settingAt */.O)(config, mutedBy, stated),
        reason: `with ${(0,words/* code */.aY)(`${mutedBy}: true`)} the action passes whatever it finds`,
        fix: `Remove ${(0,words/* code */.aY)(mutedBy)} from ${(0,words/* code */.aY)(given ? 'env' : config)}.`,
    };
}
function passingBlocker(passes, { reference, inputs, input, frame }) {
    if (!passes || passes.unless?.(input))
        return undefined;
    const value = input(passes.input);
    if (!passes.when.includes(value) && (value || !passes.formerly?.test(reference.ref ?? '')))
        return undefined;
    const node = inputs.get(passes.input);
    const setting = `${passes.input}: ${passes.failWith}`;
    return {
        cause: 'allowed-to-fail',
        at: node.exists ? (0,hops/* hopAt */.$R)(frame.path, node.line, `${passes.input}: ${node.text ?? ''}`) : frame.scope.hop,
        reason: `without ${(0,words/* code */.aY)(setting)} the action passes whatever it finds`,
        fix: `Set ${(0,words/* code */.aY)(setting)} under \`with\`.`,
    };
}

;// CONCATENATED MODULE: ./src/ci/github/deferred-failure.ts




/** Actions that fail the job over a failed test in a report, by the input that decides it. */
const REPORTERS = new Map([
    ['dorny/test-reporter', { input: 'fail-on-error', byDefault: 'true' }],
    ['mikepenz/action-junit-report', { input: 'fail_on_failure', byDefault: 'false' }],
    ['enricomi/publish-unit-test-result-action', { input: 'action_fail', byDefault: 'false' }],
]);
const HANDS_ON = /GITHUB_(?:ENV|OUTPUT)\b/;
const ASSIGNMENT = /\becho ["']?([\w-]{1,60})=/;
const OF_STATUS = /\$\?|\|\||fail|exit|status|\brc\b/i;
/** The variables and outputs in which a script leaves an exit status for later steps. */
const savedStatuses = (script) => script
    .split('\n')
    .filter(line => HANDS_ON.test(line) && OF_STATUS.test(line))
    .flatMap(line => ASSIGNMENT.exec(line)?.[1] ?? []);
function failsOverReport(step) {
    const reporter = REPORTERS.get((0,github_uses/* actionOf */.qj)(step));
    return reporter !== undefined && (step.get('with', reporter.input).text ?? reporter.byDefault) === 'true';
}
/** Whether the step fails the job over a failed test of the steps before it. */
const raisesFailedTests = (step, contexts) => failsOverReport(step) &&
    !(0,templates/* isSwitchedOn */.JG)(step.get('continue-on-error'), contexts) &&
    (0,templates/* holds */.v9)(step.get('if'), contexts) !== false;
/** Gives back the failures that a step of the file at `path` hides only for a later step to raise. */
function creditDeferredFailures(outcomes, { path, step, later }, contexts) {
    const isHiddenHere = ({ cause, at }) => cause === 'status-hidden' && at.path === path;
    if (!outcomes.some(({ blocker }) => blocker && isHiddenHere(blocker)))
        return outcomes;
    const binding = later.filter(each => !(0,templates/* isSwitchedOn */.JG)(each.get('continue-on-error'), contexts));
    const reads = savedStatuses(step.get('run').text ?? '').map(name => new RegExp(`(?:env\\.|outputs\\.|\\$\\{?)${name}\\b`));
    const isRaised = binding.some(each => (0,conditions/* canFail */.nx)(each) && reads.some(read => read.test(JSON.stringify(each))));
    return isRaised ? (0,commands_outcome/* unblock */.Bt)(outcomes, isHiddenHere) : outcomes;
}

;// CONCATENATED MODULE: ./src/ci/github/steps.ts






















async function readSteps(list, frame) {
    const steps = list.items();
    if (steps.length > limits/* MAX_STEPS */.rh)
        return [
            (0,commands_limits/* beyondLimit */.rf)(frame.scope.at(frame.path, list.line, 'steps:'), ['steps'], 'a job has too many steps to follow'),
        ];
    const detectors = await detectorsIn(list, frame);
    const lastReport = steps.findLastIndex(step => raisesFailedTests(step, frame.contexts));
    const toleratedRuns = [];
    return (0,collections/* flatMapInOrder */.bX)(steps.entries(), async ([index, step]) => {
        frame.state.budget--;
        const { path, exported } = frame;
        // A script may export a variable in only one of its branches, so no condition is decided by it.
        const undecided = [...exported.keys()].map(name => [name, commands_words/* UNKNOWN */.HV]);
        const forConditions = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withVariables */.sO)(frame.contexts, undecided), step.get('env'));
        const skipped = (0,conditions/* conditionBlocker */.yG)(path, step, 'step', forConditions);
        const tolerated = (0,conditions/* toleranceBlocker */.Wr)(path, step, 'step', forConditions);
        const later = steps.slice(index + 1);
        const isRaised = tolerated && (0,conditions/* isRaisedAgain */.Xc)(step.get('id').text, later, forConditions);
        const contexts = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withVariables */.sO)(frame.contexts, exported), step.get('env'));
        const outcomes = await readStep(step, {
            ...frame,
            contexts,
            scope: frame.scope.named((0,templates/* interpolate */.GW)(step.get('name'), contexts)),
            ...(skipped && { exported: new Map(exported), workspace: frame.workspace.copy() }),
        });
        const credited = creditDeferredFailures(outcomes, { path, step, later }, forConditions);
        const counted = asLaterAttempt(credited, path, step.get('if'), toleratedRuns);
        if (tolerated)
            toleratedRuns.push(outcomes);
        const filter = filterOfCondition(step.get('if'), forConditions, frame.detecting, detectors);
        const blocker = skipped ?? (isRaised ? undefined : tolerated);
        const isReported = index < lastReport && !skipped && step.get('run').exists;
        return (0,commands_outcome/* filterBy */.WP)(isReported ? (0,test_reports/* asReported */.K)(counted, blocker) : (0,commands_outcome/* block */.om)(counted, blocker), filter);
    });
}
/** Marks the tests of a step that waits for the failure of earlier steps, where those ran the same tests. */
function asLaterAttempt(outcomes, path, condition, earlier) {
    if (!/\.outcome ?(== ?'failure'|!= ?'success')/.test(condition.text ?? ''))
        return outcomes;
    const at = (0,setting_hops/* settingAt */.O)(path, 'if', condition);
    return outcomes.flatMap(outcome => (0,retries/* retryBy */.a8)([outcome], { at, times: earlier.filter(step => (0,retries/* repeatsOneOf */.me)(outcome, step)).length }));
}
async function readStep(step, frame) {
    if (step.get('run').exists)
        return readRun(step, frame);
    const uses = step.get('uses');
    if (uses.text === undefined)
        return readSteps(step.get('parallel').or(step.get('steps')), frame);
    const reference = (0,github_uses/* parseReference */.F2)(uses.text.trim());
    if (reference.source === 'remote' && reference.name.toLowerCase() === 'actions/checkout') {
        frame.workspace.checkOut(frame.path, step.get('with'), frame.contexts);
        return [];
    }
    const here = (0,github_uses/* atUses */.W8)(uses, frame);
    // In a shared file, `./` is still the workspace, and `$/` is that file's repository.
    const isShared = reference.source === 'remote' || (reference.source === 'repository' && frame.origin);
    const found = isShared
        ? readRemoteAction(reference, step, here, compositeReader(step))
        : readLocalAction(reference, step, here);
    return (0,declared_commands/* withDeclaredUse */.en)(reference.text, here.scope, await found);
}
function readRun(step, frame) {
    const { path, contexts } = frame;
    const setting = (key) => [step, ...frame.defaults].map(node => (0,templates/* interpolate */.GW)(node.get(key), contexts)).find(Boolean);
    const script = (0,commands_scope/* scriptAt */.Vf)(path, step.get('run'), (0,templates/* interpolate */.GW)(step.get('run'), contexts));
    const shell = setting('shell') ?? (0,shells/* defaultShell */.E)((0,values/* textOf */.b6)((0,github_contexts/* contextNamed */.TL)(contexts, 'runner').get('os')));
    return runScript(script, shell, setting('working-directory') ?? paths/* ROOT */.Dl, frame);
}
async function readLocalAction({ text, source, name }, step, frame) {
    const { scope } = frame;
    const dir = source === 'repository' ? (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, name) : frame.workspace.locate(name).dir;
    const path = dir && scope.files.firstIn(dir, ['action.yml', 'action.yaml']);
    const unknown = (reason) => (0,commands_outcome/* block */.om)([scope.unknown([text], reason)], frame.workspace.locate(paths/* ROOT */.Dl).blocker);
    if (!path)
        return unknown(`the action ${(0,words/* code */.aY)(text)} is not in this repository`);
    const action = await scope.files.yaml(path);
    const using = action.get('runs', 'using').text?.toLowerCase();
    if (using === undefined)
        return (0,commands_outcome/* block */.om)([(0,commands_limits/* intoUnread */.Ko)(scope, [text], path)], frame.workspace.locate(paths/* ROOT */.Dl).blocker);
    if (using !== 'composite')
        return unknown(`it is a ${using === 'docker' ? 'Docker' : 'JavaScript'} action`);
    return compositeReader(step)(path, action, (0,commands_words/* absolute */.ys)(dir), { ...frame, origin: undefined });
}
function compositeReader(step) {
    return (path, action, actionPath, frame) => {
        const { contexts } = frame;
        const inside = contexts.with({
            inputs: (0,github_uses/* inputsOf */.Vc)(action.get('inputs'), step.get('with'), node => (0,values/* textOf */.b6)((0,templates/* valueAt */.fK)(node, contexts))),
            github: (0,github_contexts/* contextNamed */.TL)(contexts, 'github').with({ action_path: actionPath }),
        });
        return (0,github_uses/* enterFile */.lX)(path, { ...frame, contexts: inside, defaults: [] }, entered => readSteps(action.get('runs', 'steps'), entered));
    };
}

;// CONCATENATED MODULE: ./src/ci/github/workflow-file.ts



// GitHub runs no job of a workflow that it refuses. A key that we do not know may be a new one, so it refuses nothing here.
/** A step of these keys alone does nothing. */
const ABOUT_A_STEP = new Set([
    'name',
    'id',
    'if',
    'env',
    'with',
    'shell',
    'working-directory',
    'timeout-minutes',
    'continue-on-error',
]);
function checkJob(id, job, ids) {
    const refuse = (why, at) => {
        throw new data_node/* ParseError */.mB(`GitHub refuses it, as the job ${id} ${why}`, at.line);
    };
    if (job.get('steps').exists && !job.get('runs-on').exists)
        refuse('has no runs-on', job);
    const unknown = job
        .get('needs')
        .texts()
        .find(name => !ids.has(name.toLowerCase()));
    if (unknown)
        refuse(`needs ${unknown}, which is no job`, job.get('needs'));
    for (const step of job.get('steps').items()) {
        if (step.isMap && step.keys().every(key => ABOUT_A_STEP.has(key)))
            refuse('has a step without run or uses', step);
        if (step.get('run').exists && step.get('uses').exists)
            refuse('has a step with both run and uses', step);
    }
}
function parseWorkflow(text) {
    const [workflow = data_node/* DataNode */.dw.MISSING, ...others] = (0,yaml/* parseYamlDocuments */.v)(text, { uniqueKeys: true });
    const second = others.find(document => document.isMap);
    if (second)
        throw new data_node/* ParseError */.mB('GitHub refuses it, as a second document starts', second.line);
    const jobs = workflow.get('jobs');
    const ids = new Set(jobs.keys().map(id => id.toLowerCase()));
    for (const [id, job] of jobs.entries())
        checkJob(id, job, ids);
    return workflow;
}
/** Missing, with a warning, for a workflow that GitHub would not run. */
async function readWorkflow(files, path) {
    if (files.entry(path)?.mode !== 'link')
        return (await files.parse(path, parseWorkflow)) ?? data_node/* DataNode */.dw.MISSING;
    const message = `${(0,words/* code */.aY)(path)} is a symbolic link, which GitHub does not follow. Put the workflow itself there.`;
    files.warn({ code: 'unreadable-file', message, path });
    return data_node/* DataNode */.dw.MISSING;
}

;// CONCATENATED MODULE: ./src/ci/github/workspace.ts





const PULL_REQUEST_REF = /\.head\.(sha|ref)|head_(ref|sha)|merge_commit_sha|\bpull\//;
const BASE_REF = /\.base\.(sha|ref)|base_ref|default_branch/;
const EVENT_REF = /github\.(sha|ref|ref_name)\b/;
const SWITCHES_REF = /\bgh pr checkout\b|\bgit (checkout|switch|merge|reset)\s/;
function notThePullRequest(path, line, text, reason, fix) {
    return { blocker: { cause: 'trigger', at: (0,hops/* hopAt */.$R)(path, line, text), reason, fix } };
}
/** What one job has checked out, and where. */
class Workspace {
    target;
    checkouts = new Map();
    byDefault;
    /** @param target The `pull_request_target` line, when that event started the job. */
    constructor(target) {
        this.target = target;
        const reason = '`pull_request_target` runs the base branch, and the job does not check out the pull request';
        const fix = 'Run the command in a workflow that `pull_request` starts.';
        this.byDefault = target ? notThePullRequest(target.path, target.line, 'pull_request_target', reason, fix) : {};
    }
    copy() {
        const copy = new Workspace(this.target);
        for (const [dir, checkout] of this.checkouts)
            copy.checkouts.set(dir, checkout);
        return copy;
    }
    /** Notes an `actions/checkout` step. */
    checkOut(path, inputs, contexts) {
        const dir = (0,commands_words/* pathFrom */.Iw)(paths/* ROOT */.Dl, (0,templates/* interpolate */.GW)(inputs.get('path'), contexts) || paths/* ROOT */.Dl);
        if (dir !== undefined)
            this.checkouts.set(dir, this.contentOf(path, inputs, contexts));
    }
    /** A script may switch to the pull request by itself. */
    noteScript(text) {
        if (!SWITCHES_REF.test(text))
            return;
        for (const [dir, { blocker }] of this.checkouts)
            if (blocker)
                this.checkouts.set(dir, {});
    }
    /** For a directory as a workflow writes it, relative to the workspace. */
    locate(written) {
        const dir = (0,commands_words/* pathFrom */.Iw)(paths/* ROOT */.Dl, written);
        if (dir === undefined)
            return this.checkouts.get(paths/* ROOT */.Dl) ?? this.byDefault;
        const root = (0,paths/* selfAndAncestors */.Qy)(dir).find(each => this.checkouts.has(each));
        if (root !== undefined) {
            const checkout = this.checkouts.get(root);
            return checkout?.isForeign ? checkout : { ...checkout, dir: (0,paths/* relativeTo */.Mf)(root, dir) };
        }
        const own = this.ownDirectory();
        return own === undefined ? { ...this.byDefault, dir } : { ...this.checkouts.get(own) };
    }
    /** Where the repository is checked out into a folder, makes paths through that folder lead to the repository. */
    rewrite(text, from) {
        const own = this.ownDirectory();
        if (own === undefined || own === paths/* ROOT */.Dl)
            return text;
        const absolute = [commands_words/* CHECKOUT */.$b, '$GITHUB_WORKSPACE', '${GITHUB_WORKSPACE}'].map(root => `${root}/${own}`);
        const relative = from.dir === undefined ? [own, `./${own}`] : [];
        const words = text.split(/([\s"'=;]+)/);
        const rewritten = words.map((word, index) => {
            const isPath = word.includes('/') || /^(cd|pushd|-C)$/.test(words[index - 2] ?? '');
            const start = [...absolute, ...relative].find(each => (0,paths/* isWithin */.UO)(word, each));
            return isPath && start ? commands_words/* CHECKOUT */.$b + word.slice(start.length) : word;
        });
        return rewritten.join('');
    }
    /** False for a command that went into the checkout of another repository. */
    isOurs({ cwd }) {
        return cwd === paths/* ROOT */.Dl || !(0,paths/* selfAndAncestors */.Qy)(cwd).some(dir => dir !== paths/* ROOT */.Dl && this.checkouts.get(dir)?.isForeign);
    }
    ownDirectory() {
        const own = [...this.checkouts].filter(([, checkout]) => !checkout.isForeign);
        return (own.find(([, checkout]) => !checkout.blocker) ?? own[0])?.[0];
    }
    contentOf(path, inputs, contexts) {
        const node = inputs.get('ref');
        const written = node.text ?? '';
        if (PULL_REQUEST_REF.test(written))
            return {};
        const repository = (0,templates/* interpolate */.GW)(inputs.get('repository'), contexts);
        if (repository && !repository.endsWith(commands_words/* UNKNOWN */.HV))
            return { isForeign: true };
        const ref = (0,templates/* interpolate */.GW)(node, contexts);
        if (!ref || EVENT_REF.test(written))
            return this.byDefault;
        if (!(0,commands_words/* isKnown */.qE)(ref) && !BASE_REF.test(written))
            return {};
        if (this.target)
            return this.byDefault;
        const reason = `the job checks out ${(0,words/* code */.aY)(written)}, not the pull request`;
        return notThePullRequest(path, node.line, `ref: ${written}`, reason, 'Remove `ref` from the checkout step.');
    }
}

;// CONCATENATED MODULE: ./src/ci/github/jobs.ts



























const CHECK_WORD = /\b(ci|tests?|checks|build|verify)\b/;
const OTHER_WORK = /\b(releases?|publish|deploy|label(s|er|ler)?|stale|codeql|scorecards?|dependabot|renovate|auto ?merge|cla|dco|triage|notify|greetings?|welcome|backport|changelog|assign|osv|slsa|security|secrets?|dependency review|pr title|semantic|commitlint|lock)\b/;
/** What a workflow that cannot be read may do: anything, unless its file name says otherwise. */
function couldRun(name) {
    const words = (0,paths/* baseName */.Fl)(name).toLowerCase().replace(/[-_.]/g, ' ');
    return OTHER_WORK.test(words) && !CHECK_WORD.test(words) ? [] : commands_limits/* ANY_CHECK */.gY;
}
/** Everything that the jobs of a workflow run, for one event. */
async function readJobs(workflow, outer) {
    const { path } = outer;
    const contexts = (0,github_contexts/* withEnv */.Eh)(outer.contexts, workflow.get('env'));
    const skipped = skippedJobs(path, workflow.get('jobs'), contexts);
    const detecting = await detectingJobs(workflow.get('jobs'), { ...outer, contexts });
    const filtersOf = jobFilters(workflow.get('jobs'), contexts, detecting);
    return (0,collections/* flatMapInOrder */.bX)(workflow.get('jobs').entries(), async ([name, node]) => {
        const rows = (0,github_matrix/* matrixRows */.x)(node.get('strategy', 'matrix'), contexts);
        const here = outer.scope.at(path, node.line, name);
        const describe = (matrix) => {
            const os = (0,values/* textOf */.b6)((0,github_contexts/* runnerContext */.cE)(node.get('runs-on'), contexts.with({ matrix })).get('os'));
            return { values: (0,github_matrix/* valuesOf */.s)(matrix), ...((0,commands_words/* isKnown */.qE)(os) && { platform: os }) };
        };
        const outcomes = await (0,matrix/* readMatrix */.yQ)(rows, limits/* MAX_MATRIX_JOBS */.Ab.github, here, describe, async (matrix) => {
            if (--outer.state.budget < 0)
                return [(0,commands_limits/* beyondLimit */.rf)(here, [name], 'the workflow has too many steps to follow')];
            const frame = { ...outer, detecting, contexts: contexts.with({ matrix }) };
            const found = await (node.get('uses').exists ? readCall(node, frame) : readOwnSteps(node, workflow, frame));
            return (0,commands_outcome/* block */.om)(found, skipped.get(name) ?? (0,conditions/* toleranceBlocker */.Wr)(path, node, 'job', frame.contexts));
        });
        const job = {
            provider: provider/* PROVIDER_NAMES */.x.github,
            events: outer.state.events,
            path,
            line: node.line,
            name,
            provisions: provisionsOf(path, workflow, node),
        };
        return filtersOf(name)
            .reduce(commands_outcome/* filterBy */.WP, (0,merge_outcomes/* mergeOutcomes */.k)(outcomes))
            .map(outcome => ({ job, ...outcome }));
    });
}
async function readOwnSteps(job, workflow, frame) {
    const runner = (0,github_contexts/* runnerContext */.cE)(job.get('runs-on'), frame.contexts);
    const contexts = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withEnv */.Eh)(frame.contexts.with({ runner }), job.get('container', 'env')), job.get('env'));
    const workspace = new Workspace(frame.target);
    const defaults = [job, workflow].map(node => node.get('defaults', 'run'));
    const scope = (0,built_images/* inJobImage */.G)((0,templates/* interpolate */.GW)(imageOf(job), frame.contexts) ?? '', frame.scope);
    const outcomes = await readSteps(job.get('steps'), {
        ...frame,
        scope,
        contexts,
        defaults,
        workspace,
        exported: new Map(),
    });
    return [...(0,commands_outcome/* block */.om)(readContainer(job, frame), workspace.locate(paths/* ROOT */.Dl).blocker), ...(0,commands_outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
const imageOf = (job) => job.get('container', 'image').or(job.get('container'));
function readContainer(job, { path, scope, contexts }) {
    const node = imageOf(job);
    const image = (0,templates/* interpolate */.GW)(node, contexts) ?? '';
    return (0,toolchain/* toolchainOfImage */.s)(image, scope.at(path, node.line, `container: ${image}`));
}
async function readCall(job, caller) {
    const frame = (0,github_uses/* atUses */.W8)(job.get('uses'), caller);
    const reference = (0,github_uses/* parseReference */.F2)(job.get('uses').text?.trim() ?? '');
    const read = reference.source === 'remote' || frame.origin ? readSharedCall : readLocalCall;
    return (0,declared_commands/* withDeclaredUse */.en)(reference.text, frame.scope, await read(reference, job, frame));
}
async function readSharedCall(reference, job, frame) {
    const { scope } = frame;
    const file = (0,shared_files/* sharedFileAt */.Jd)(scope.project, (0,github_uses/* addressOf */.ci)(reference, frame.origin));
    if ((0,shared_files/* isRead */.H9)(file))
        return enterWorkflow(file.path, file.documents[0] ?? data_node/* DataNode */.dw.MISSING, job, { ...frame, origin: file.address });
    const unknown = scope.unknown([reference.text], 'it is a workflow in another repository', couldRun(reference.name));
    return (0,commands_outcome/* block */.om)([(0,shared_files/* unreadStep */.kz)(unknown, file, 'workflow')], new Workspace(frame.target).locate(paths/* ROOT */.Dl).blocker);
}
async function readLocalCall({ text, name }, job, frame) {
    const { scope } = frame;
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, name);
    if (!path || !scope.files.has(path))
        return [scope.missing([text], `there is no workflow ${(0,words/* code */.aY)(text)}`)];
    const workflow = await readWorkflow(scope.files, path);
    if (!workflow.exists)
        return [(0,commands_limits/* intoUnread */.Ko)(scope, [text], path)];
    return enterWorkflow(path, workflow, job, frame);
}
function enterWorkflow(path, workflow, job, frame) {
    const { contexts } = frame;
    const declared = workflow.get('on', 'workflow_call', 'inputs');
    const inputs = (0,github_uses/* inputsOf */.Vc)(declared, job.get('with'), node => (0,templates/* valueAt */.fK)(node, contexts));
    const inside = contexts.with({ inputs, env: (0,values/* partly */.Vx)({}), matrix: null });
    return (0,github_uses/* enterFile */.lX)(path, { ...frame, contexts: inside }, entered => readJobs(workflow, entered));
}

// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(38585);
// EXTERNAL MODULE: ./src/ci/filter-patterns.ts
var filter_patterns = __webpack_require__(93810);
// EXTERNAL MODULE: ./src/ci/target-branches.ts
var target_branches = __webpack_require__(9260);
;// CONCATENATED MODULE: ./src/ci/github/triggers.ts






const EVENTS = ['pull_request', 'merge_group', 'push', 'pull_request_target'];
const NEW_CODE_ACTIONS = ['synchronize', 'opened'];
// Where the default branch is not known, names that hardly ever are count against a filter.
const SIDE_BRANCH = /^(releases?|hotfix(es)?|backports?|gh-pages|dependabot|renovate)(\b|_)/i;
const WORK_BRANCHES = ['some-change', 'someone/some-change', 'gh-readonly-queue/main/pr-1', 'pull-request/1'];
const OTHER_WORKFLOW = 'or run the command in a workflow that pull requests start.';
const names = (texts) => (0,words/* listOf */.c3)(texts
    .slice(0, 4)
    .map(words/* code */.aY)
    .concat(texts.length > 4 ? ['others'] : []));
function blockerAt(path, key, node, reason, fix) {
    const values = node.isMap ? node.keys() : node.texts();
    return { cause: 'trigger', at: (0,hops/* hopAt */.$R)(path, node.line, `${key}: ${values.join(', ')}`), reason, fix };
}
function pathFilterOf(path, settings) {
    const key = ['paths', 'paths-ignore'].find(each => settings.get(each).texts().length > 0);
    if (!key)
        return undefined;
    const patterns = settings.get(key).texts();
    const at = (0,hops/* hopAt */.$R)(path, settings.get(key).line, `${key}: ${patterns.join(', ')}`);
    return { at, rules: (0,filter_patterns/* patternRules */.Wk)((0,filter_patterns/* patternsIn */.fv)(path, settings.get(key)), key === 'paths'), otherwise: key !== 'paths' };
}
function baseBranchBlocker(path, settings, targets) {
    const key = settings.get('branches').exists ? 'branches' : 'branches-ignore';
    const node = settings.get(key);
    const patterns = node.texts();
    if (patterns.length === 0)
        return undefined;
    const matches = (0,path_filters/* patternList */.B2)(patterns);
    const known = (0,target_branches/* defaultOf */.HA)(targets);
    const skipped = (known ? [known] : model_history/* USUAL_DEFAULTS */.IV.filter(name => targets?.includes(name) ?? true)).find(name => key === 'branches' ? patterns.includes(`!${name}`) && !matches(name) : matches(name));
    if (skipped) {
        const reason = `the workflow skips pull requests into ${(0,words/* code */.aY)(skipped)}`;
        return blockerAt(path, key, node, reason, `Stop leaving out ${(0,words/* code */.aY)(skipped)} in ${(0,words/* code */.aY)(key)}.`);
    }
    if (key !== 'branches')
        return undefined;
    const wanted = patterns.filter(pattern => !pattern.startsWith('!'));
    const fix = `Add ${known ? (0,words/* code */.aY)(known) : 'the default branch'} to \`branches\`.`;
    if (!known && wanted.length > 0 && wanted.every(pattern => SIDE_BRANCH.test(pattern)))
        return blockerAt(path, key, node, `the workflow runs only on pull requests into ${names(wanted)}`, fix);
    if (!(0,target_branches/* missesDefault */.Ye)(targets, matches))
        return undefined;
    return blockerAt(path, key, node, `the workflow runs ${(0,target_branches/* whyMissed */.M1)(targets, patterns)}`, fix);
}
function pushBlocker(path, settings) {
    const key = ['branches', 'branches-ignore', 'tags', 'tags-ignore'].find(each => settings.get(each).exists);
    if (!key)
        return undefined;
    const patterns = settings.get(key).texts();
    const matches = (0,path_filters/* patternList */.B2)(patterns);
    if (key.startsWith('branches') && WORK_BRANCHES.some(name => matches(name) === (key === 'branches')))
        return undefined;
    const pushes = key === 'branches' && patterns.length > 0 ? `to ${names(patterns)}` : 'of tags';
    const reason = `the workflow runs on pushes ${pushes}, not on pull requests`;
    return blockerAt(path, key, settings.get(key), reason, `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`);
}
function triggersFor(path, event, settings, targets) {
    const filter = pathFilterOf(path, settings);
    if (event === 'push')
        return [{ event, filter, blocker: pushBlocker(path, settings) }];
    const blocker = baseBranchBlocker(path, settings, targets);
    if (event === 'merge_group')
        return [{ event, action: 'checks_requested', blocker }];
    const types = settings.get('types');
    const actions = NEW_CODE_ACTIONS.filter(action => types.texts().length === 0 || types.texts().includes(action));
    if (actions.length > 0)
        return actions.map(action => ({ event, action, filter, blocker }));
    const reason = `the workflow runs only on the pull request activity ${names(types.texts())}, not on new commits`;
    const fix = `Add \`opened\` and \`synchronize\` to \`types\`, ${OTHER_WORKFLOW}`;
    return [{ blocker: blockerAt(path, 'types', types, reason, fix) }];
}
/** `on` is a name, a list of names or a map. */
const eventsOf = (on) => (on.isMap ? on.keys() : on.texts());
/** The triggers through which a pull request starts the workflow or, without any, one that says why not. */
function readTriggers(path, on, targets) {
    const events = eventsOf(on).filter(event => event !== 'workflow_call');
    if (events.length === 0)
        return [];
    const triggers = EVENTS.filter(event => events.includes(event)).flatMap(each => triggersFor(path, each, on.get(each), targets));
    const enforcing = triggers.filter(trigger => !trigger.blocker);
    if (enforcing.length > 0)
        return enforcing;
    const reason = `the workflow runs on ${names(events)}, not on pull requests`;
    const fix = `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`;
    return [{ blocker: triggers[0]?.blocker ?? blockerAt(path, 'on', on, reason, fix) }];
}

;// CONCATENATED MODULE: ./src/ci/github/entry.ts










/** Without one of these a workflow runs nothing, and the report would not say why. */
const NEEDED = new Set(['on', 'jobs', 'steps', 'run', 'uses']);
function warnOfMiscasedKeys(files, path, workflow) {
    const jobs = workflow.get('jobs').values();
    const [key, node] = [workflow, ...jobs, ...jobs.flatMap(job => job.get('steps').items())]
        .flatMap(each => each.entries())
        .find(([name]) => !NEEDED.has(name) && NEEDED.has(name.toLowerCase())) ?? [];
    if (!key || !node)
        return;
    const message = `${(0,words/* code */.aY)(key)} in ${(0,words/* code */.aY)(path)} was not read, because its letter case differs. Write ${(0,words/* code */.aY)(key.toLowerCase())}.`;
    files.warn({ code: 'letter-case', message, path, line: node.line });
}
/** Kept for the project, since its CI is read again when a shared file arrives. */
const scriptsOf = (0,collections/* oncePer */.Pu)((_) => new Map());
/** Where no pull request starts the workflow, that comes before what its jobs skip or check out. */
const blockByTrigger = (outcomes, trigger) => outcomes.flatMap(outcome => outcome.blocker && (0,commands_outcome/* isSkipped */.JR)(outcome)
    ? { ...outcome, blocker: (0,commands_outcome/* withCause */.wD)(trigger, outcome.blocker) }
    : (0,commands_outcome/* block */.om)([outcome], trigger));
async function readEntry(path, scope) {
    const workflow = await readWorkflow(scope.files, path);
    warnOfMiscasedKeys(scope.files, path, workflow);
    const on = workflow.get('on');
    const events = eventsOf(on);
    const scripts = scriptsOf(scope.project);
    // The activities of one event give the same outcomes, unless an expression asks which it is.
    const actionMatters = new Map();
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(readTriggers(path, on, scope.project.defaultBranches), async (trigger) => {
        const { event, filter, blocker } = trigger;
        if (actionMatters.get(event) === false)
            return [];
        actionMatters.set(event, false);
        const contexts = (0,github_contexts/* contextsFor */.Wu)(trigger, () => actionMatters.set(event, true));
        const target = event === 'pull_request_target' ? { path, line: on.get(event).or(on).line } : undefined;
        const state = { scripts, events, budget: limits/* MAX_STEPS */.rh };
        const frame = { path, scope, contexts, state, target };
        const found = await (0,github_uses/* enterFile */.lX)(path, frame, entered => readJobs(workflow, entered));
        return (0,commands_outcome/* filterBy */.WP)(blocker ? blockByTrigger(found, blocker) : found, filter);
    });
    return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes);
}


/***/ }),

/***/ 30525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ valuesOf),
/* harmony export */   x: () => (/* binding */ matrixRows)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98290);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24882);




/** One more than GitHub starts, so that the caller can tell. */
const MAX_ROWS = _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_JOBS */ .Ab.github + 1;
/** An object matches when the fields that it lists do. */
function matches(value, wanted) {
    if (value instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8 && wanted instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) {
        return wanted.entries.every(([key, field]) => matches(value.get(key), field));
    }
    if ((0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) && (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(wanted))
        return wanted.every((item, index) => matches(value[index] ?? null, item));
    return typeof value === typeof wanted ? (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .equals */ .aI)(value, wanted) === true : String(value) === String(wanted);
}
const objectsIn = (list) => ((0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(list) ? list.filter(item => item instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) : []);
function combinations(axes) {
    let rows = axes.length > 0 ? [new Map()] : [];
    for (const [key, values] of axes) {
        const choices = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(values) ? values.slice(0, MAX_ROWS) : [values];
        const fits = rows.length * choices.length <= _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_COMBINATIONS */ .oj;
        rows = rows.flatMap(row => (fits ? choices : [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]).map(value => new Map([...row, [key, value]])));
    }
    return rows;
}
function spelled(value) {
    if (value instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8)
        return value.entries.map(([, field]) => spelled(field)).join(' ');
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) ? value.map(spelled).join(' ') : (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value);
}
/** A row's values as text. A row that is built at run time has one that is unknown. */
function valuesOf(row) {
    if (!(row instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8))
        return row === null ? {} : { '': _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV };
    const values = Object.fromEntries(row.entries.map(([axis, value]) => [axis, spelled(value)]));
    return row.otherwise === null ? values : { ...values, '': _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV };
}
/** The `matrix` context of each job that a strategy starts. What is built at run time is unknown in it. */
function matrixRows(node, contexts) {
    if (!node.exists)
        return [null];
    const matrix = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(node, contexts);
    if (!(matrix instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) || matrix.entries.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_AXES */ .pS)
        return [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
    const axes = matrix.entries.filter(([key]) => key !== 'include' && key !== 'exclude');
    const excluded = objectsIn(matrix.get('exclude')).slice(0, MAX_ROWS);
    const original = combinations(axes)
        .filter(row => !excluded.some(each => matches(new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...row]), each)))
        .slice(0, MAX_ROWS)
        .map(row => ({ base: row, row: new Map(row) }));
    const added = [];
    for (const { entries } of objectsIn(matrix.get('include')).slice(0, MAX_ROWS)) {
        const extended = original.filter(({ base }) => entries.every(([key, value]) => !base.has(key) || matches(base.get(key) ?? null, value)));
        for (const { row } of extended)
            for (const [key, value] of entries)
                row.set(key, value);
        if (extended.length === 0)
            added.push(new Map(entries));
    }
    const otherwise = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isDecided */ .d$)(matrix.get('include')) ? null : _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    const rows = [...original.map(({ row }) => row), ...added].slice(0, MAX_ROWS);
    return rows.length > 0 ? rows.map(row => new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...row], otherwise)) : [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
}


/***/ }),

/***/ 91663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ defaultShell),
/* harmony export */   y: () => (/* binding */ resolveInShell)
/* harmony export */ });
/* harmony import */ var _commands_shell_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49645);
/* harmony import */ var _commands_shell_windows_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23191);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);





const POSIX_SHELL = /^(bash|sh|zsh|dash|ksh|ash|msys2|wsl-bash)$/;
/** What GitHub runs for each of its own shell names. */
const TEMPLATES = new Map([
    ['bash', 'bash -eo pipefail {0}'],
    ['sh', 'sh -e {0}'],
    ['msys2 {0}', 'bash -eo pipefail {0}'],
]);
const defaultShell = (os) => (os === 'Windows' ? 'pwsh' : 'bash -e {0}');
/** Resolves a step's script under the failure rules of its `shell`. */
async function resolveInShell(script, shell, scope, onAppend) {
    const template = (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(shell) ? (TEMPLATES.get(shell) ?? shell) : defaultShell('');
    const words = template.split(/\s+/).map(word => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(word.replaceAll('\\', '/')).replace(/\.exe$/i, ''));
    const [program = ''] = words;
    if (/^(pwsh|powershell|cmd)$/i.test(program)) {
        return (0,_commands_shell_windows_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveWindowsScript */ .H)(script, program === 'cmd' ? 'cmd' : 'powershell', scope, { onAppend });
    }
    // The shell may stand behind a wrapper, as in `nix develop -c bash -e {0}`.
    const start = words.findIndex(word => POSIX_SHELL.test(word));
    if (start < 0) {
        const here = scope.at(script.path, script.line, `shell: ${shell}`);
        return [here.unknown([program], `its script is for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(program)}, not for a shell`)];
    }
    return scope.script(script, {
        ...(0,_commands_shell_options_js__WEBPACK_IMPORTED_MODULE_4__/* .shellOptionsOf */ .u)(words.slice(start + 1)),
        pipefailFix: 'set `shell: bash` on the step',
        onAppend,
    });
}


/***/ }),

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

/***/ 22292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ asReported)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28786);

/**
 * For a step after which another fails the job over a failed test in a report. Its tests count, though their status
 * is dropped or the step is `tolerated`.
 */
const asReported = (outcomes, tolerated) => outcomes.flatMap(outcome => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestRun */ .w8)(outcome) ? (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .unblock */ .Bt)([outcome], ({ cause }) => cause === 'status-hidden') : (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([outcome], tolerated));


/***/ }),

/***/ 74412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ toolchainOfImage)
/* harmony export */ });
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83675);




/** By the last part of the image's name, so that a mirror or a proxy before it changes nothing. */
const TOOLCHAINS = new Map(_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.flatMap(each => each.runtimes).flatMap(({ names, images }) => (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(images).map(image => [image, (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(names)[0]])));
/** Images whose tag begins with another tool's version. */
const VERSION_IN_TAG = new Map([
    ['maven', { name: 'java', pattern: /(?:jdk|temurin|corretto|sapmachine|semeru)-?(\d[\d.]*)/ }],
    ['gradle', { name: 'java', pattern: /jdk(\d[\d.]*)/ }],
    ['uv', { name: 'python', pattern: /python(\d[\d.]*)/ }],
]);
function toolchainIn(repository, tag) {
    const carrier = VERSION_IN_TAG.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(repository));
    if (carrier) {
        const version = carrier.pattern.exec(tag)?.[1];
        return version ? { name: carrier.name, version } : undefined;
    }
    const name = /\bdotnet\/(core\/)?sdk$/.test(repository) ? 'dotnet' : TOOLCHAINS.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(repository));
    return name ? { name, version: tag.split('-')[0] } : undefined;
}
/** The toolchain that an image such as `node:22.11.0-alpine` selects. It adds no hop: pass a scope at the image's line. */
function toolchainOfImage(image, scope) {
    // An image that the pipeline builds has the toolchain of its base.
    const [reference = ''] = ((image && scope.engine.image(image)?.base.name) || image).trim().split('@');
    const colon = reference.indexOf(':', reference.lastIndexOf('/') + 1);
    const toolchain = colon < 0 ? toolchainIn(reference, 'latest') : toolchainIn(reference.slice(0, colon), reference.slice(colon + 1));
    if (!toolchain)
        return [];
    if (!(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(toolchain.version ?? ''))
        return [scope.unknown([image], 'its tag is chosen at run time', ['toolchain'])];
    return [scope.invoke([image], { tool: toolchain.name, kind: 'toolchain', toolchain })];
}


/***/ })

};
