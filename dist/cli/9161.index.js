export const id = 9161;
export const ids = [9161];
export const modules = {

/***/ 79161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/model/limits.ts
var model_limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/retries.ts
var ci_retries = __webpack_require__(546);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/comparisons.ts
var comparisons = __webpack_require__(29306);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
;// CONCATENATED MODULE: ./src/ci/circleci/parameters.ts




const MAX_TEXT = 100_000;
const REFERENCE = /\\<<|<< {0,8}((?:parameters|pipeline|matrix)\.[\w.-]+) {0,8}>>/g;
const WHOLE_REFERENCE = /^<< {0,8}([\w.-]+) {0,8}>>$/;
const SECTION = /<<([#^]) ?([\w.-]+) ?>>(.{0,2000}?)<<\/ ?\2 ?>>/gs;
const scalar = (value) => new data_node/* DataNode */.dw({ line: 1, value });
/** What a pipeline knows of a push to the branch of a pull request. */
const PIPELINE = new Map([
    ['pipeline.git.branch', scalar(three_valued/* ORDINARY */.Fh)],
    ['pipeline.git.tag', scalar('')],
    ['pipeline.schedule.name', scalar('')],
    ['pipeline.trigger_source', scalar('webhook')],
]);
const expanded = new WeakSet();
const isOff = ({ value }) => value === null || value === 0 || value === false || (typeof value === 'string' && /^(false|no|off|)$/.test(value));
function bind(prefix, declared, given, outer) {
    const values = declared.entries().map(([name, node]) => {
        return [`${prefix}.${name}`, given.get(name).or(node.get('default')).or(scalar(words/* UNKNOWN */.HV))];
    });
    return new Map([...outer, ...values]);
}
/** Fills in every `<< >>`. Values that a caller passed are already filled in, and stay as they are. */
function expand(node, bindings) {
    if (expanded.has(node) || !node.exists)
        return node;
    const result = expandOnce(node, bindings);
    expanded.add(result);
    return result;
}
function expandOnce(node, bindings) {
    const { line, textLine, keepsLines, text } = node;
    if (node.isList)
        return new data_node/* DataNode */.dw({ line, list: node.items().map(item => expand(item, bindings)) });
    if (node.isMap) {
        return new data_node/* DataNode */.dw({ line, map: new Map(node.entries().map(([key, each]) => [key, expand(each, bindings)])) });
    }
    if (!text?.includes('<<'))
        return node;
    const whole = bindings.get(WHOLE_REFERENCE.exec(text)?.[1] ?? '');
    if (whole?.isCollection)
        return whole;
    if (whole)
        return new data_node/* DataNode */.dw({ line, textLine, value: whole.value, text: whole.text });
    const value = fill(text, bindings);
    return new data_node/* DataNode */.dw({ line, textLine, value, keepsLines: keepsLines && lineCount(value) === lineCount(text) });
}
const lineCount = (text) => text.split('\n').length;
function fill(text, bindings) {
    let room = MAX_TEXT;
    return text
        .replace(SECTION, (_, sign, name, body) => isOff(bindings.get(name) ?? scalar(words/* UNKNOWN */.HV)) === (sign === '^') ? body : '')
        .replace(REFERENCE, (_, name) => {
        const value = name ? (bindings.get(name)?.text ?? words/* UNKNOWN */.HV) : '<<';
        room -= value.length;
        return room < 0 ? words/* UNKNOWN */.HV : value.replaceAll(three_valued/* ORDINARY */.Fh, words/* UNKNOWN */.HV);
    });
}
/** The arguments of a workflow's job, once for each row of its matrix. */
function matrixRows(use) {
    const axes = use.get('matrix', 'parameters').entries();
    const rows = (0,matrix/* combinationsOf */.eW)(axes.map(([name, values]) => [name, values.items()]));
    const excluded = use.get('matrix', 'exclude').items();
    return rows
        .filter(row => !excluded.some(each => row.every(([name, value]) => each.get(name).text === value.text)))
        .map(row => new data_node/* DataNode */.dw({ line: use.line, map: new Map([...use.entries(), ...row]) }));
}
/** An item of a list that is either a name or a map from one name to its arguments. */
const nameAndArguments = (item) => item.entries()[0] ?? [item.text ?? '', data_node/* DataNode */.dw.MISSING];

;// CONCATENATED MODULE: ./src/ci/circleci/conditions.ts







const COMPARISON = /^pipeline\.git\.(branch|tag) *(==|!=) *["']([^"']*)["']$/;
const matches = (name, pattern) => (0,comparisons/* matchesLiteral */.v)(name, `/^(?:${pattern})$/`);
const fits = (branch, filters) => (0,truth/* some */.zN)(filters.map(filter => (filter.startsWith('/') ? matches(branch, filter.slice(1, -1)) : false)));
/** A logic statement whose parameters are filled in. */
function holds(node) {
    if (!node.isMap)
        return holdsAsText(node);
    const [operator, operand] = nameAndArguments(node);
    if (operator === 'not')
        return (0,truth/* not */.AU)(holds(operand));
    if (operator === 'or')
        return (0,truth/* some */.zN)(operand.items().map(holds));
    if (operator === 'and')
        return (0,truth/* all */.Q7)(operand.items().map(holds));
    if (operator === 'equal') {
        const texts = operand.items().map(item => item.text);
        return texts.every(text => text !== undefined && (0,words/* isKnown */.qE)(text)) ? new Set(texts).size === 1 : undefined;
    }
    const [pattern = '', value] = [operand.get('pattern').text, operand.get('value').text];
    if (value === three_valued/* ORDINARY */.Fh)
        return (0,truth/* some */.zN)(three_valued/* WORK_BRANCHES */.HB.map(name => matches(name, pattern))) && undefined;
    return value !== undefined && (0,words/* isKnown */.qE)(value) ? matches(value, pattern) : undefined;
}
function holdsAsText(node) {
    const text = node.text?.trim() ?? '';
    const [, subject, operator, other] = COMPARISON.exec(text) ?? [];
    if (subject)
        return (subject === 'tag' && other === '') === (operator === '==');
    if (node.isList)
        return node.items().length > 0;
    return !node.exists || !(0,words/* isKnown */.qE)(text) || text.includes('pipeline.') ? undefined : !isOff(node);
}
function conditionBlocker(path, key, node, owner) {
    if (holds(node) !== (key === 'unless'))
        return undefined;
    return {
        cause: 'condition',
        at: (0,hops/* hopAt */.$R)(path, node.line, key),
        reason: `${(0,support_words/* code */.aY)(key)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove ${(0,support_words/* code */.aY)(key)}, so that the command runs on every pull request.`,
    };
}
function workflowBlocker(path, workflow) {
    const triggers = workflow.get('triggers');
    if (triggers.items().some(trigger => trigger.get('schedule').exists)) {
        const reason = 'the workflow runs on a schedule, not on pull requests';
        const fix = 'Add the job to a workflow without `triggers`.';
        return { cause: 'trigger', at: (0,hops/* hopAt */.$R)(path, triggers.line, 'triggers: schedule'), reason, fix };
    }
    const blockerOf = (key) => conditionBlocker(path, key, workflow.get(key), 'workflow');
    return blockerOf('when') ?? blockerOf('unless');
}
/** For a job of a workflow that waits for a person, or whose filters leave out the branches of pull requests. */
function jobBlocker(path, use) {
    if (use.get('type').text === 'approval') {
        const reason = 'the job waits for a manual approval';
        const fix = 'Run the command in a job that does not require the approval.';
        return { cause: 'condition', at: (0,hops/* hopAt */.$R)(path, use.get('type').line, 'type: approval'), reason, fix };
    }
    const filters = use.get('filters');
    if (filters.text)
        return conditionBlocker(path, 'filters', filters, 'job');
    const branches = filters.get('branches').or(use.get('branches'));
    const [only, ignored] = [branches.get('only').texts(), branches.get('ignore').texts()];
    const left = three_valued/* WORK_BRANCHES */.HB.filter(name => !fits(name, ignored));
    const isNone = left.length === 0;
    const isOpen = only.length === 0 || left.some(name => fits(name, only) !== false);
    if (isOpen && !isNone)
        return undefined;
    const key = isNone ? 'ignore' : 'only';
    return {
        cause: 'trigger',
        at: (0,hops/* hopAt */.$R)(path, branches.get(key).line, `${key}: ${(isNone ? ignored : only).join(', ')}`),
        reason: isNone ? 'the job runs on no branch' : `the job runs only on ${(0,support_words/* listOf */.c3)(only.slice(0, 4).map(support_words/* code */.aY))}`,
        fix: 'Remove the branch filter, so that the job runs on the branches of pull requests.',
    };
}

;// CONCATENATED MODULE: ./src/ci/circleci/continuation.ts




const DEFAULT_CONFIG = '.circleci/continue_config.yml';
/** The ways of `continuation/continue` and `path-filtering/filter`. Undefined when a configuration is made at run time. */
async function continuationsOf(member, use, scope) {
    const ways = member === 'filter' ? await filtered(use, scope) : [plain(use)];
    const placed = ways.map(way => ({ ...way, path: scope.path(way.path) ?? '' }));
    return placed.every(({ path }) => scope.files.has(path)) ? placed : undefined;
}
function plain(use) {
    const isBare = /^(?:\{\s*\})?$/.test(use.get('parameters').text?.trim() ?? '');
    return { path: use.get('configuration_path').text ?? '', given: () => (isBare ? undefined : words/* UNKNOWN */.HV) };
}
/** Each line of a mapping is `PATTERN [PARAMETER VALUE] [CONFIG]`. */
async function filtered(use, scope) {
    const fallback = use.get('config-path').text ?? DEFAULT_CONFIG;
    const excluded = await linesOf(use.get('exclude'), scope);
    const mapped = (await linesOf(use.get('mapping'), scope)).map(({ words: [pattern = '', ...rest], at }) => {
        const [parameter, value] = rest.length > 1 ? rest : [];
        return { pattern, at, parameter, value, config: rest.length % 2 ? rest.at(-1) : undefined };
    });
    const rule = (pattern, admits, at) => ({
        syntax: 'regex',
        patterns: [(0,words/* isKnown */.qE)(pattern) ? pattern : '.*'],
        admits,
        at,
    });
    const ways = [...(0,collections/* groupBy */.$z)(mapped, each => `${each.parameter} ${each.value} ${each.config}`).values()].flatMap(lines => {
        const [first] = lines;
        if (!first)
            return [];
        const { parameter, value, config, at } = first;
        const rules = [
            ...excluded.flatMap(({ words: [pattern = ''], at }) => ((0,words/* isKnown */.qE)(pattern) ? rule(pattern, false, at) : [])),
            ...lines.map(each => rule(each.pattern, true, each.at)),
        ];
        const given = (name) => (name === parameter ? value?.replaceAll('"', '') : undefined);
        return {
            path: config ?? fallback,
            given,
            parameter: config ? undefined : parameter,
            filter: { at, rules, otherwise: false },
        };
    });
    // Where every line brings its own configuration, the fallback runs only when none of them matches.
    const isFallback = mapped.length === 0 || mapped.some(({ config }) => !config);
    return isFallback ? [{ path: fallback, given: () => undefined }, ...ways] : ways;
}
/** The lines of a parameter, or of the file that it names. */
async function linesOf(node, scope) {
    const file = scope.path(node.text?.trim() ?? '');
    const text = file && scope.files.has(file) ? await scope.files.text(file) : undefined;
    const [path, first] = text !== undefined && file ? [file, 1] : [scope.hop.path, node.textLine];
    return (text ?? node.text ?? '').split('\n').flatMap((line, index) => {
        const trimmed = line.trim();
        return /^(?:#|$)/.test(trimmed) ? [] : { words: trimmed.split(/\s+/), at: (0,hops/* hopAt */.$R)(path, first + index, trimmed) };
    });
}
/** The values that a way gives to the parameters that its configuration declares. */
const givenTo = ({ given }, declared) => new data_node/* DataNode */.dw({
    line: declared.line,
    map: new Map(declared.keys().flatMap(name => {
        const value = given(name);
        return value === undefined ? [] : [[name, new data_node/* DataNode */.dw({ line: declared.line, value })]];
    })),
});

// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
;// CONCATENATED MODULE: ./src/ci/circleci/orbs.ts

const NODE_INSTALLS = new Map([
    ...(0,ecosystems/* ecosystemOf */.Mg)('javascript').managers.map(({ id, frozenInstall }) => [id, frozenInstall]),
    ['yarn-berry', 'yarn install --immutable'],
]);
/** What `pkg-manager: auto` picks: the first whose files are all there. */
const PYTHON_SIGNS = [
    ['pip-dist', 'requirements.txt', 'setup.py'],
    ['pip', 'requirements.txt'],
    ['pipenv', 'Pipfile'],
    ['uv', (0,ecosystems/* lockfileOf */.dA)('uv')],
    ['poetry', 'pyproject.toml'],
];
const nodeInstall = (input) => input('override-ci-command', NODE_INSTALLS.get(input('pkg-manager', 'npm')));
const nodeRun = (input, script) => [
    nodeInstall(input),
    `${input('pkg-manager', 'npm').replace('-berry', '')} run ${script}`,
];
const flag = (name, value) => value && `${name} '${value}'`;
function pythonManager(input, has) {
    const named = input('pkg-manager', 'auto');
    return named === 'auto' ? (PYTHON_SIGNS.find(([, ...names]) => names.every(has))?.[0] ?? '') : named;
}
function pythonInstall(input, has) {
    const command = new Map([
        ['pip', `pip install -r ${input('pip-dependency-file', 'requirements.txt')}`],
        ['pip-dist', `pip install -e ${input('path-args', '.')}`],
        ['pipenv', 'pipenv install'],
        ['poetry', 'poetry install'],
        ['uv', 'uv sync'],
    ]).get(pythonManager(input, has));
    return command ? [`${command} ${input('args')}`] : [];
}
function pythonTest(input, has) {
    const manager = pythonManager(input, has);
    const runner = /^(pipenv|poetry|uv)$/.test(manager) ? `${manager} run ` : '';
    const tool = input('test-tool', 'pytest') === 'pytest' ? 'pytest' : 'python -m unittest';
    return [...pythonInstall(input, has), `${runner}${tool} ${input('test-tool-args')}`];
}
const goTest = (input) => [
    `go test ${input('packages', './...')} ${flag('-tags', input('build_tags'))} ${flag('-run', input('run'))} ${input('short') === 'true' ? '-short' : ''}`,
];
const rspec = (input) => [
    `bundle exec rspec ${input('include')} ${input('tag')
        .split(' ')
        .map(tag => flag('--tag', tag))
        .join(' ')}`,
];
const maven = {
    commands: input => input('command', 'verify')
        .trim()
        .split('\n')
        .map(line => `${input('maven_command', 'mvn')} ${line}`),
};
/** By the orb's name in the registry, then the command or job. */
const ORB_ENTRIES = new Map(Object.entries({
    'node/install': { toolchain: ['node', 'node-version'] },
    'node/install-packages': { commands: input => [nodeInstall(input)] },
    'node/test': { toolchain: ['node', 'version'], commands: input => nodeRun(input, input('run-command', 'test')) },
    'node/run': {
        toolchain: ['node', 'version'],
        commands: input => nodeRun(input, input('npm-run', input('yarn-run', input('pnpm-run', input('bun-run'))))),
    },
    'python/install-packages': { commands: pythonInstall },
    'python/dist': { commands: () => ['python -m build'] },
    'python/test': { toolchain: ['python', 'version'], commands: pythonTest },
    'go/install': { toolchain: ['go', 'version'] },
    'go/mod-download': { commands: () => ['go mod download'] },
    'go/mod-download-cached': { commands: () => ['go mod download'] },
    'go/with-cache': {},
    'go/test': { commands: goTest },
    'go/gotestsum': { commands: input => [`gotestsum -- ${input('packages', './...')}`] },
    'ruby/install': { toolchain: ['ruby', 'version'] },
    'ruby/install-deps': {
        commands: input => [
            `bundle install ${input('path', './vendor/bundle') === './vendor/bundle' ? '--deployment' : ''}`,
        ],
    },
    'ruby/rspec-test': { commands: rspec },
    'ruby/rubocop-check': { commands: input => [`bundle exec rubocop ${input('check-path', '.')}`] },
    'maven/with_cache': {},
    'maven/test': maven,
    'maven/parallel_test': maven,
    'gradle/with_cache': {},
    'gradle/test': { commands: input => [`./gradlew ${input('test_command', 'test')}`] },
    'gradle/run': { commands: input => [`./gradlew ${input('command', 'build')}`] },
    'rust/install': { toolchain: ['rust', 'version'] },
    'rust/build': { commands: () => ['cargo build'] },
    'rust/test': { commands: input => [`cargo test ${input('package')}`] },
    'rust/clippy': { commands: input => [`cargo clippy ${input('flags', '--all --all-targets')}`] },
    'rust/format': { commands: () => ['cargo fmt -- --check'] },
    'rust/lint-test-build': {
        toolchain: ['rust', 'version'],
        commands: input => [`cargo clippy ${input('clippy_arguments')}`, 'cargo test', 'cargo build'],
    },
    'shellcheck/check': { commands: input => [`shellcheck ${input('dir', '.')}`] },
}));
/** The image behind the `default` executor of an orb. */
const ORB_IMAGES = new Map([
    ...['node', 'python', 'go', 'ruby', 'rust', 'php'].map(name => [`${name}/default`, `cimg/${name}`]),
    ...['maven', 'gradle'].map(name => [`${name}/default`, 'cimg/openjdk']),
]);
const HARMLESS_ORB = /^(slack|codecov\/codecov|coveralls\/coveralls|browser-tools|aws-cli|gcp-cli|github-cli|jira)\/|^\w+\/(install-(?!packages)\w+|(load|save)-\w*-?cache|(process|collect)_test_results)$/;

// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/ci/github/shells.ts
var shells = __webpack_require__(91663);
;// CONCATENATED MODULE: ./src/ci/circleci/steps.ts















const BUILT_IN = /^(checkout|setup_remote_docker|(save|restore)_cache|store_(artifacts|test_results)|persist_to_workspace|attach_workspace|add_ssh_keys)$/;
/** The parameters in which orbs take steps. */
const PASSED_STEPS = ['setup', 'pre-install-steps', 'post_install_steps', 'pre_mvn_steps', 'steps', 'post_mvn_steps'];
const DIRECTORIES = ['app-dir', 'app_src_directory', 'working_directory', 'project-path'];
const SPLIT_TESTS = /circleci tests run\b[^\n]{0,300}?--command[= ] ?(?:"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})')(?:[^\n|;&\\]|\\\n){0,500}/gs;
const environmentOf = (node) => Object.fromEntries(node
    .items()
    .flatMap(map => map.entries().map(([key, { text }]) => [key, text?.replaceAll(three_valued/* ORDINARY */.Fh, words/* UNKNOWN */.HV) ?? ''])));
/** A command, job or executor of the configuration or of an inline orb, with its parameters filled in. */
function lookUp(section, name, given, frame) {
    const [orb = '', member] = name.split('/');
    const homes = member ? frame.homes.map(each => each.get('orbs', orb)) : frame.homes;
    const home = homes.find(each => each.get(section, member ?? name).exists);
    if (!home)
        return undefined;
    const node = home.get(section, member ?? name);
    const bindings = bind('parameters', expand(node.get('parameters'), frame.pipeline), given, frame.pipeline);
    return [expand(node, bindings), { ...frame, homes: [home, ...frame.homes] }];
}
/** `node/test` for the member of an orb that the registry calls `circleci/node`, whatever its alias. */
function registryName(name, { homes }) {
    const [alias = '', member] = name.split('/');
    const source = homes.map(home => home.get('orbs', alias).text).find(Boolean);
    return source && member && `${source.replace(/^circleci\//, '').split('@')[0]}/${member}`;
}
function inDirectory(written, { scope, checkout }) {
    const dir = written?.replace(/^(\/home\/circleci|\/root|\$HOME)(?=\/)/, '~');
    if (!dir)
        return scope;
    if (`${dir}/`.startsWith(`${checkout}/`))
        return scope.cd(words/* CHECKOUT */.$b + dir.slice(checkout.length));
    return dir.startsWith('~') ? scope.in(undefined) : scope.cd(dir);
}
function readSteps(steps, frame) {
    return (0,collections/* flatMapInOrder */.bX)(steps.items(), async (step) => {
        const { path, scope, budget } = frame;
        const [name, given] = nameAndArguments(step);
        if (budget.steps-- < 0 || BUILT_IN.test(name))
            return [];
        if (step.isList)
            return readSteps(step, frame);
        if (name === 'steps')
            return readSteps(given, frame);
        if (name === 'run' || name === 'deploy')
            return readRun(given, frame);
        if (name === 'when' || name === 'unless') {
            const skipped = conditionBlocker(path, name, given.get('condition'), 'step');
            return (0,outcome/* block */.om)(await readSteps(given.get('steps'), frame), skipped);
        }
        const here = scope.at(path, step.line, name).named(name);
        const [command, inside] = lookUp('commands', name, given, frame) ?? [];
        if (!command || !inside)
            return readOrbUse(name, given, { ...frame, scope: here }, false);
        const entered = here.enter(`${path}#${command.line}#${name}`);
        if (!entered)
            return [here.unknown([name], 'it calls itself')];
        return readSteps(command.get('steps'), { ...inside, scope: entered });
    });
}
async function readRun(run, frame) {
    const command = run.get('command').or(run);
    const text = (command.text ?? '').replace(SPLIT_TESTS, (all, double, single) => {
        const inner = (double?.replaceAll('\\"', '"') ?? single).replace(/\bxargs (-\S+ ){0,4}/, '');
        return `{ ${inner.trim()}; }${'\n'.repeat(all.split('\n').length - inner.trim().split('\n').length)}`;
    });
    const scope = inDirectory(run.get('working_directory').text, frame)
        .withEnv(environmentOf(run.get('environment')))
        .named(run.get('name').text);
    const script = (0,commands_scope/* scriptAt */.Vf)(frame.path, command, text.replaceAll(`${frame.checkout}/`, `${words/* CHECKOUT */.$b}/`));
    const outcomes = await (0,shells/* resolveInShell */.y)(script, run.get('shell').text ?? frame.shell, scope, undefined);
    const reworded = (0,outcome/* rewordFixes */.T_)(outcomes, '`shell: bash`', '`shell: bash -eo pipefail`');
    return (0,outcome/* block */.om)((0,retries/* retryBy */.a8)(reworded, (0,ci_retries/* retrySetting */.B)(frame.path, 'max_auto_reruns', run)), runBlocker(frame.path, run));
}
function runBlocker(path, run) {
    if (run.get('background').value === true) {
        const at = (0,hops/* hopAt */.$R)(path, run.get('background').line, 'background: true');
        const reason = 'the job does not wait for a background step';
        return { cause: 'status-hidden', at, reason, fix: 'Remove `background` from the step.' };
    }
    if (run.get('when').text !== 'on_fail')
        return undefined;
    const at = (0,hops/* hopAt */.$R)(path, run.get('when').line, 'when: on_fail');
    return { cause: 'condition', at, reason: 'the step runs only after a failure', fix: 'Remove `when` from the step.' };
}
/** A command or job that the configuration does not define. The frame has its hop. */
async function readOrbUse(name, given, frame, isJob) {
    const { path, scope } = frame;
    const known = registryName(name, frame) ?? '';
    const entry = ORB_ENTRIES.get(known);
    const passed = await (0,collections/* flatMapInOrder */.bX)(PASSED_STEPS, key => readSteps(given.get(key), frame));
    if (HARMLESS_ORB.test(known) && !entry)
        return passed;
    if (/^(continuation|path-filtering)\/(continue|filter)$/.test(known)) {
        const reason = 'it continues with a configuration that is made at run time';
        const ways = await continuationsOf(known.split('/')[1] ?? '', given, scope);
        if (ways)
            frame.continues.set(scope.trace, ways);
        return [...passed, scope.unknown([name], reason, limits/* ANY_CHECK */.gY)];
    }
    if (!entry) {
        const reason = known ? 'it belongs to an orb outside the repository' : `${(0,support_words/* code */.aY)(path)} does not define it`;
        return [...passed, scope.unknown([name], reason)];
    }
    const input = (key, fallback = '') => given.get(key).or(given.get(key.replaceAll('-', '_'))).text || fallback;
    const [tool, ...keys] = entry.toolchain ?? [];
    const version = keys.map(key => input(key)).find(Boolean);
    const selects = tool && (version || (!isJob && !entry.commands));
    const toolchains = selects
        ? [scope.invoke([name], { tool, kind: 'toolchain', toolchain: { name: tool, version } })]
        : [];
    const inside = inDirectory(DIRECTORIES.map(key => input(key)).find(Boolean), frame);
    const has = (file) => scope.files.exists(inside.path(file) ?? '');
    const ran = await (0,collections/* flatMapInOrder */.bX)(entry.commands?.(input, has) ?? [], text => inside.script({ path, line: scope.hop.line, text }, { errexit: true, pipefail: true }));
    return [...toolchains, ...passed, ...ran];
}

;// CONCATENATED MODULE: ./src/ci/circleci/jobs.ts






/** One run of a job, with the arguments that its workflow gives. */
async function readJob(name, given, line, outer) {
    const named = { ...outer, scope: outer.scope.named(name) };
    const found = lookUp('jobs', name, given, named);
    const [job, frame] = found ?? [given, named];
    const use = job.get('executor');
    const executorName = use.get('name').or(use).text ?? '';
    const [executor = job] = lookUp('executors', executorName, use, frame) ?? [];
    const setting = (key) => job.get(key).or(executor.get(key));
    const [container] = setting('docker').items();
    const orbExecutor = registryName(executorName, frame) ?? '';
    const inside = {
        ...inWorkingDirectory(setting('working_directory').text, job.get('steps'), frame, [container, executor, job]),
        shell: setting('shell').text ?? (orbExecutor.startsWith('windows/') ? 'powershell' : frame.shell),
    };
    const orbImage = ORB_IMAGES.get(orbExecutor);
    const image = container?.get('image').text ?? (orbImage && `${orbImage}:${use.get('tag').text ?? 'latest'}`);
    const imageScope = frame.scope.at(frame.path, (container ?? use).line, `image: ${image}`);
    const parts = [
        () => readSteps(given.get('pre-steps'), inside),
        () => found
            ? readSteps(job.get('steps'), inside)
            : readOrbUse(name, given, { ...inside, scope: inside.scope.at(frame.path, line, name) }, true),
        () => readSteps(given.get('post-steps'), inside),
    ];
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(parts, read => read());
    return [...(image ? (0,toolchain/* toolchainOfImage */.s)(image, imageScope) : []), ...(0,outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
/** The repository lands in the working directory, unless `checkout` has a `path` above it. */
function inWorkingDirectory(written, steps, frame, layers) {
    const normal = (dir) => dir.replace(/^(\/home\/circleci|\/root)(?=\/)/, '~').replace(/\/$/, '');
    const dir = normal(written ?? frame.checkout);
    const checkoutStep = steps
        .items()
        .map(nameAndArguments)
        .find(([name]) => name === 'checkout');
    const target = checkoutStep?.[1].get('path').text;
    // A job that restores a workspace does not say where the root is, so the longest tail that exists is taken.
    const tails = checkoutStep && !target ? [] : dir.split('/').map((_, index, parts) => parts.slice(index + 2).join('/'));
    const below = target && dir.startsWith(`${normal(target)}/`)
        ? dir.slice(normal(target).length + 1)
        : tails.find(tail => tail && frame.scope.files.isDirectory(tail));
    const scope = layers.reduce((each, layer) => (layer ? each.withEnv(environmentOf(layer.get('environment'))) : each), frame.scope.cd(below));
    if (!below && target && normal(target) !== dir && target !== '.') {
        return { ...frame, scope: scope.in(undefined), checkout: normal(target) };
    }
    return { ...frame, scope, checkout: below ? dir.slice(0, -below.length - 1) : dir };
}

;// CONCATENATED MODULE: ./src/ci/circleci/entry.ts














/** Jobs that are held or filtered out, and the jobs that require them. */
function stoppedJobs(path, uses) {
    const labelOf = ({ name, settings }) => settings.get('matrix', 'alias').or(settings.get('name')).text ?? name;
    const stopped = new Map();
    const held = new Map();
    for (let before = -1; before < stopped.size;) {
        before = stopped.size;
        for (const use of uses.filter(each => !stopped.has(each))) {
            const required = use.settings
                .get('requires')
                .items()
                .map(item => held.get(nameAndArguments(item)[0]));
            // A filtered job is dropped from `requires`, so only the loss of all of them stops the job.
            const inherited = required.find(each => each?.cause === 'condition') ?? (required.every(Boolean) ? required[0] : undefined);
            const blocker = jobBlocker(path, use.settings) ?? inherited;
            if (!blocker)
                continue;
            stopped.set(use, blocker);
            held.set(labelOf(use), blocker);
        }
    }
    return stopped;
}
async function readUse({ name, line, settings }, frame) {
    const { path, pipeline, budget } = frame;
    if (settings.get('type').text === 'approval')
        return [];
    const here = frame.scope.at(path, line, name);
    const axes = settings.get('matrix', 'parameters').keys();
    const describe = (row) => (0,matrix/* rowOf */.OB)(axes.map(axis => [axis, row.get(axis)]));
    const outcomes = await (0,matrix/* readMatrix */.yQ)(matrixRows(settings), model_limits/* MAX_MATRIX_JOBS */.Ab.circleci, here, describe, row => {
        const matrix = row.entries().map(([key, value]) => [`matrix.${key}`, expand(value, pipeline)]);
        return budget.steps-- < 0 ? [] : readJob(name, expand(row, new Map([...pipeline, ...matrix])), line, frame);
    });
    const defined = frame.homes[0]?.get('jobs', name);
    const job = {
        provider: provider/* PROVIDER_NAMES */.x.circleci,
        path,
        line: defined?.exists ? defined.line : line,
        name,
        triggerUnchecked: true,
    };
    return outcomes.map(outcome => ({ ...outcome, job }));
}
async function readWorkflows(config, frame, isRead = (_) => true) {
    const { path, pipeline } = frame;
    const workflows = config
        .get('workflows')
        .entries()
        .filter(([, node]) => node.isMap);
    const build = config.get('jobs', 'build');
    if (workflows.length === 0 && build.exists) {
        const outcomes = await readUse({ name: 'build', line: build.line, settings: data_node/* DataNode */.dw.MISSING }, frame);
        return (0,outcome/* block */.om)(outcomes, jobBlocker(path, build));
    }
    return (0,collections/* flatMapInOrder */.bX)(workflows, async ([, workflow]) => {
        if (!isRead(workflow))
            return [];
        const uses = workflow
            .get('jobs')
            .items()
            .map(item => {
            const [name, settings] = nameAndArguments(item);
            return { name, settings, line: item.line };
        });
        const stopped = stoppedJobs(path, uses);
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(uses, async (use) => (0,outcome/* block */.om)(await readUse(use, frame), stopped.get(use)));
        return (0,outcome/* block */.om)((0,retries/* retryBy */.a8)(outcomes, (0,ci_retries/* retrySetting */.B)(path, 'max_auto_reruns', workflow)), workflowBlocker(path, expand(workflow, pipeline)));
    });
}
function frameOf(path, config, given, scope, budget) {
    const pipeline = bind('pipeline.parameters', config.get('parameters'), given, PIPELINE);
    const [shell, checkout] = ['bash -eo pipefail', '~/project'];
    return { path, scope, pipeline, budget, homes: [config], shell, checkout, continues: new Map() };
}
async function readContinued(way, { scope, budget }) {
    const config = await scope.files.yaml(way.path);
    const frame = frameOf(way.path, config, givenTo(way, config.get('parameters')), scope, budget);
    const mentions = (node) => (0,data_node/* descendants */.DG)(node).some(({ text }) => text?.includes(`pipeline.parameters.${way.parameter}`));
    // A workflow that the parameter does not touch runs as it does without it.
    const isShared = !way.parameter || ['jobs', 'commands'].some(key => mentions(config.get(key)));
    return (0,outcome/* filterBy */.WP)(await readWorkflows(config, frame, workflow => isShared || mentions(workflow)), way.filter);
}
async function readEntry(path, root) {
    const config = await root.files.yaml(path);
    const scope = root.withEnv({ CI: 'true', CIRCLECI: 'true', CIRCLE_TAG: '' });
    const frame = frameOf(path, config, data_node/* DataNode */.dw.MISSING, scope, { steps: model_limits/* MAX_STEPS */.rh });
    const own = await readWorkflows(config, frame);
    const outcomes = (0,merge_outcomes/* mergeOutcomes */.k)(await (0,collections/* flatMapInOrder */.bX)(own, async (step) => {
        const ways = frame.continues.get(step.trace);
        return ways ? (0,outcome/* block */.om)(await (0,collections/* flatMapInOrder */.bX)(ways, way => readContinued(way, frame)), step.blocker) : [step];
    }));
    const setup = config.get('setup');
    if (frame.budget.steps < 0)
        return [...outcomes, (0,limits/* tooManySteps */.b5)(scope, path)];
    if (setup.value !== true || frame.continues.size > 0)
        return outcomes;
    const here = scope.at(path, setup.line, 'setup: true');
    return [...outcomes, here.unknown([path], 'the rest of the pipeline is made at run time', limits/* ANY_CHECK */.gY)];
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

/***/ 546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ retrySetting)
/* harmony export */ });
/* harmony import */ var _setting_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35337);

/** A provider's setting that holds a number of retries. One that is worked out at run time counts as one. */
function retrySetting(path, key, owner) {
    const node = owner.get(key);
    if (node.text === undefined)
        return undefined;
    return { at: (0,_setting_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .settingAt */ .O)(path, key, node), times: /^\d+$/.test(node.text) ? Number(node.text) : 1, word: key };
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
