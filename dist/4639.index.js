export const id = 4639;
export const ids = [4639];
export const modules = {

/***/ 44639:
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
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/ci/entry-files.ts
var entry_files = __webpack_require__(57318);
// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/hints.ts
var hints = __webpack_require__(61712);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/model/limits.ts
var model_limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var ci_matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/one-shell.ts
var one_shell = __webpack_require__(78175);
// EXTERNAL MODULE: ./src/ci/retries.ts
var ci_retries = __webpack_require__(546);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/ci/comparisons.ts
var comparisons = __webpack_require__(29306);
// EXTERNAL MODULE: ./src/ci/filter-patterns.ts
var filter_patterns = __webpack_require__(93810);
// EXTERNAL MODULE: ./src/ci/path-filters.ts
var path_filters = __webpack_require__(98603);
// EXTERNAL MODULE: ./src/ci/target-branches.ts
var target_branches = __webpack_require__(9260);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
;// CONCATENATED MODULE: ./src/ci/buildkite/conditions.ts









/** The build of an ordinary pull request. */
const BUILD = new Map([
    ['build.branch', three_valued/* WORK_BRANCHES */.HB],
    ['build.message', three_valued/* ORDINARY_TITLES */.vw],
    ['build.source', ['webhook']],
    ['build.tag', [null]],
    ['build.pull_request.id', ['12', '345']],
    ['build.pull_request.draft', ['']],
    ['build.pull_request.labels', [null]],
]);
function valueOn(targets, name) {
    if (name === 'build.pull_request.base_branch')
        return (0,target_branches/* samplesOf */.lc)(targets).target;
    return name === 'pipeline.default_branch' ? (0,target_branches/* samplesOf */.lc)(targets).byDefault : BUILD.get(name);
}
/** A star crosses slashes in a branch pattern. */
function admitsBranch(patterns, branch) {
    const wanted = patterns.filter(pattern => !pattern.startsWith('!'));
    const isLeftOut = patterns.some(pattern => pattern.startsWith('!') && (0,globs/* matchesPattern */.MT)(branch, pattern.slice(1)));
    return !isLeftOut && (wanted.length === 0 || wanted.some(pattern => (0,globs/* matchesPattern */.MT)(branch, pattern)));
}
const CONDITIONS = new Map([
    ['skip', node => !node.value || node.text === 'false'],
    ['if', (node, targets) => (0,comparisons/* evaluate */._)(node.text ?? '', name => valueOn(targets, name))],
    [
        'branches',
        node => {
            const patterns = node.texts().flatMap(text => text.match(/\S+/g) ?? []);
            return (0,three_valued/* forEvery */.db)(three_valued/* WORK_BRANCHES */.HB, branch => admitsBranch(patterns, branch ?? ''));
        },
    ],
]);
const runs = (step, targets) => (0,truth/* all */.Q7)([...CONDITIONS].map(([key, holds]) => !step.get(key).exists || holds(step.get(key), targets)));
function conditionBlocker(path, step, targets) {
    const [key] = [...CONDITIONS].find(([each, holds]) => step.get(each).exists && holds(step.get(each), targets) === false) ?? [];
    if (!key)
        return undefined;
    const fix = `Change or remove the step's ${(0,support_words/* code */.aY)(key)}, so that it runs on every pull request.`;
    return (0,setting_hops/* blockedBy */.y)('condition', (0,setting_hops/* settingAt */.O)(path, key, step.get(key)), 'skips the step on an ordinary pull request', fix);
}
/** A check that finds a fault exits with 1, so other statuses excuse something else. */
function softFailBlocker(path, setting) {
    const statuses = setting.items().map(item => item.get('exit_status').text);
    if (setting.text !== 'true' && !statuses.includes('*') && !statuses.includes('1'))
        return undefined;
    const at = (0,setting_hops/* settingAt */.O)(path, 'soft_fail', setting);
    return (0,setting_hops/* blockedBy */.y)('allowed-to-fail', at, 'lets the step fail', 'Remove `soft_fail` from the step.');
}
function changeFilter(path, step) {
    const setting = step.get('if_changed');
    if (setting.items().length === 0)
        return undefined;
    const globsOf = (list) => (0,filter_patterns/* patternsIn */.fv)(path, list, glob => glob.replace(/(?<=^|[/{,])\*\*(?=[^/*,}])/g, '**/*'));
    return {
        at: (0,setting_hops/* settingAt */.O)(path, 'if_changed', setting),
        rules: [
            ...(0,path_filters/* globRules */.IQ)(globsOf(setting.get('exclude')), false),
            ...(0,path_filters/* globRules */.IQ)(globsOf(setting.get('include').or(setting)), true),
        ],
        otherwise: false,
    };
}

;// CONCATENATED MODULE: ./src/ci/buildkite/commands.ts


















const MATRIX_VALUE = /\{\{ ?matrix(?:\.([\w-]+))? ?\}\}/g;
const dimensionsOf = (node) => (node.isMap ? node.entries() : [['', node]]);
function matrixRows(matrix) {
    const axes = (matrix.exists ? dimensionsOf(matrix.get('setup').or(matrix)) : [])
        .map(([name, values]) => [name, values.texts()])
        .filter(([, texts]) => texts.length > 0);
    const rows = (0,ci_matrix/* combinationsOf */.eW)(axes).map((row) => new Map(row));
    const adjusted = matrix
        .get('adjustments')
        .items()
        .slice(0, model_limits/* MAX_MATRIX_JOBS */.Ab.buildkite + 1)
        .map(adjustment => ({
        adjustment,
        row: new Map(dimensionsOf(adjustment.get('with')).map(([name, node]) => [name, node.text])),
    }));
    const plain = rows.filter(row => !adjusted.some(each => [...row].every(([name, text]) => each.row.get(name) === text)));
    return [
        ...plain.map(row => ({ row, adjustment: data_node/* DataNode */.dw.MISSING })),
        ...adjusted.filter(({ adjustment }) => !adjustment.get('skip').value),
    ];
}
/** The text as the agent gets it: the upload turns `$$` into `$`. */
const filled = (text, row) => text.replace(MATRIX_VALUE, (_, name = '') => row.get(name) ?? words/* UNKNOWN */.HV).replace(/[$\\]\$/g, '$');
const environmentOf = (env, row = new Map()) => Object.fromEntries(env.entries().map(([name, node]) => [name, filled(node.text ?? '', row).replace(/\$(\w+|\{[^{}]*\})/g, words/* UNKNOWN */.HV)]));
function pluginsOf(step) {
    return step
        .get('plugins')
        .items()
        .flatMap((item) => (item.isMap ? item.entries() : [[item.text ?? '', item]]));
}
const nameOf = (source) => (0,paths/* baseName */.Fl)(source.split('#')[0] ?? '').replace(/-buildkite-plugin(\.git)?$/, '');
/** The Compose plugin takes the place of the step's command, and starts it only for a service under `run`. */
const onlyBuilds = ([source, settings]) => nameOf(source) === 'docker-compose' && !settings.get('run').exists;
function ignoredCommand(path, step) {
    const plugins = pluginsOf(step).filter(([source]) => /^docker(-compose)?$/.test(nameOf(source)));
    const [first] = plugins;
    if (!first || !plugins.every(onlyBuilds))
        return undefined;
    return {
        cause: 'switched-off',
        at: (0,hops/* hopAt */.$R)(path, first[1].line, first[0]),
        reason: "without `run`, the Compose plugin ignores the step's command",
        fix: "Name the service under the plugin's `run`.",
    };
}
async function readPlugin(path, source, settings, row, scope) {
    const name = nameOf(source);
    const here = scope.at(path, settings.line, source);
    if (name === 'monorepo-diff')
        return [here.unknown([name], 'it uploads steps that are chosen at run time', limits/* ANY_CHECK */.gY)];
    if (name !== 'docker' && name !== 'docker-compose') {
        // The step's label describes its command, not the plugins around it.
        return [here.unknown([name], 'it is a plugin that is defined elsewhere', (0,hints/* kindsSuggestedBy */.uf)([name], []))];
    }
    if (onlyBuilds([source, settings]))
        return [];
    const command = settings.get('command');
    const words = command.texts().map(word => filled(word, row));
    return [
        ...readImage(path, settings.get('image'), row, scope),
        ...(await scope.at(path, command.line, words.join(' ')).run(words)),
    ];
}
function readImage(path, node, row, scope) {
    const image = filled(node.text ?? '', row).replace(/\$.*/s, words/* UNKNOWN */.HV);
    return (0,toolchain/* toolchainOfImage */.s)(image, scope.at(path, node.line, `image: ${image}`));
}
/** What a command step runs, in every row of its matrix. */
async function readCommands(path, step, outer) {
    const commands = step
        .get('command')
        .or(step.get('commands'))
        .items()
        .flatMap(item => item.items());
    const matrix = step.get('matrix');
    const here = outer.at(path, matrix.line, 'matrix:');
    const outcomes = await (0,ci_matrix/* readMatrix */.yQ)(matrixRows(matrix), model_limits/* MAX_MATRIX_JOBS */.Ab.buildkite, here, ({ row }) => ({ values: Object.fromEntries([...row].map(([axis, text = '']) => [axis, text])) }), async ({ row, adjustment }) => {
        const scope = outer.withEnv(environmentOf(step.get('env'), row));
        const scripts = commands.map(node => (0,commands_scope/* scriptAt */.Vf)(path, node, filled(node.text ?? '', row)));
        const found = [
            ...readImage(path, step.get('image').or(step.get('agents', 'image')), row, scope),
            ...(await (0,collections/* flatMapInOrder */.bX)(pluginsOf(step), ([source, settings]) => readPlugin(path, source, settings, row, scope))),
            ...(0,outcome/* block */.om)(await (0,one_shell/* resolveInOneShell */.G)(scripts, scope, { errexit: true }), ignoredCommand(path, step)),
        ];
        return (0,outcome/* block */.om)((0,outcome/* creditCleanTreeChecks */.as)(found), softFailBlocker(path, adjustment.get('soft_fail').or(step.get('soft_fail'))));
    });
    return (0,retries/* retryBy */.a8)((0,merge_outcomes/* mergeOutcomes */.k)(outcomes), retryOf(path, step.get('retry', 'automatic')));
}
/** A failed test exits with 1, so a rule for other statuses or for a signal retries something else. */
function retryOf(path, automatic) {
    const rule = automatic.items().find(each => {
        const statuses = each.get('exit_status').texts();
        if (each.text === 'false' || each.keys().some(key => key.startsWith('signal')))
            return false;
        return statuses.length === 0 || statuses.includes('*') || statuses.includes('1');
    });
    const limit = rule && (0,ci_retries/* retrySetting */.B)(path, 'limit', rule);
    return (rule && {
        at: (0,setting_hops/* settingAt */.O)(path, 'automatic', automatic),
        times: limit?.times ?? 2,
        countAt: limit?.at,
        word: 'automatic',
    });
}

// EXTERNAL MODULE: ./src/commands/shell/source.ts
var source = __webpack_require__(63734);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(68852);
;// CONCATENATED MODULE: ./src/ci/buildkite/printed.ts





const MAY_END = /\b(?:exit(?![ \t]{1,9}[1-9])|exec)\b/;
/** A step's setting that decides whether it counts, or where. */
const DECIDES = /\b(?:soft_fail|skip|if|if_changed|branches):/;
const STEP = /^ {0,8}- (?:label|name|key|commands?|group|wait|block|input|trigger)\b/m;
/** An unknown value that is a whole line, or such a setting. */
const DECIDED_LATER = /^[ \t]{0,99}(?:(?:soft_fail|skip|if_changed|branches): ["']?)?\uE000/m;
/** An expansion is unknown, and keeps the lines that it spans. */
const textOf = (part) => part.type === 'Literal' ? part.text.replace(/\\([$`\\])/g, '$1') : words/* UNKNOWN */.HV + part.text.replace(/[^\n]/g, '');
/** The text that a plain `cat <<EOF` or `echo` prints, and where it begins. */
function printedBy({ command }) {
    if (command.type !== 'Command')
        return undefined;
    const [redirect, ...others] = command.redirects;
    const [word, ...more] = command.args;
    if (command.name?.value === 'echo' && !redirect && word?.type === 'Word' && more.length === 0)
        return {
            text: word.text.startsWith("'") ? word.value : word.value.replace(/\$(\w+|\{[^{}]*\})/g, words/* UNKNOWN */.HV),
            pos: word.pos,
        };
    if (command.name?.value !== 'cat' || word || others.length > 0 || redirect?.type !== 'HereDoc')
        return undefined;
    const { body, operator, delimiter } = redirect;
    const text = delimiter?.quoted
        ? body.text
        : (body.parts?.map(textOf).join('') ?? body.text.replace(/\\([$`\\])/g, '$1'));
    return { text: (operator === '<<-' ? text.replace(/^\t+/gm, '') : text).replace(/\n$/, ''), pos: body.pos };
}
/** The part of a pipeline that a shell script prints whichever way its conditions go. */
async function printedPipeline(path, { files }) {
    const script = (await files.text(path)) ?? '';
    const isShell = script.startsWith('#!') ? /^#!.{0,40}\b(?:ba)?sh\b/.test(script) : path.endsWith('.sh');
    if (!isShell || script.length > model_limits/* MAX_SCRIPT_CHARACTERS */.w)
        return undefined;
    const { syntax } = new source/* Source */.k({ path, line: 1, text: script }, files.cache);
    const lineAt = (0,parse_text/* lineFinder */.ze)(script);
    const lines = [];
    let [isWhole, lastStep] = [true, -1];
    /** After something that is not read, a fragment may belong to a step that is not known. */
    let isAdrift = false;
    for (const statement of syntax.commands) {
        const printed = printedBy(statement);
        const text = printed?.text ?? script.slice(statement.pos, statement.end);
        if (!printed && /^(?:set |export |\w+=)/.test(text) && !MAY_END.test(text))
            continue;
        if (!printed) {
            isWhole = false;
            // What it adds to the step before may keep that from counting.
            if (lastStep >= 0 && DECIDES.test(text.split(STEP, 1)[0] ?? '')) {
                lines.length = lastStep;
                lastStep = -1;
                isAdrift = true;
            }
            if (MAY_END.test(text) || /- (?:block|input)\b/.test(text))
                break;
            isAdrift ||= STEP.test(text);
            continue;
        }
        if (DECIDED_LATER.test(text))
            return undefined;
        const first = Math.max(lineAt(printed.pos) - 1, lines.length);
        for (const [index, line] of text.split('\n').entries()) {
            if (STEP.test(line))
                [lastStep, isAdrift] = [first + index, false];
            if (!isAdrift || /^\w/.test(line))
                lines[first + index] = line;
        }
    }
    try {
        return lastStep < 0 && isWhole ? undefined : { document: (0,yaml/* parseYaml */.h)(lines.join('\n')), isWhole };
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/ci/buildkite/steps.ts










const MAX_UPLOADS = 200;
/** A command that is one file, alone or after a shell or `cat`, and is piped to the agent. */
const PRODUCER = /(?:^|[:&;-] )[ "']{0,40}(?:(bash|sh|cat) )?([\w./-]{1,200}) ?\| ?buildkite-agent pipeline upload/;
async function readPipeline(path, outer, uploads = [], printed) {
    const scope = outer.enter(`buildkite#${path}`);
    if (!scope)
        return [];
    const document = printed ?? (await scope.files.yaml(path));
    const frame = { path, uploads, held: new Map(), scope: scope.withEnv(environmentOf(document.get('env'))) };
    return readSteps(document.isList ? document : document.get('steps'), frame);
}
const isKind = (step, kind) => step.get(kind).exists || step.get('type').or(step).text === kind;
/** A build that waits for a person is reported as passed, unless `blocked_state` says otherwise. */
function pauseOf({ path, scope }, step) {
    const kind = ['block', 'input'].find(each => isKind(step, each));
    if (!kind ||
        runs(step, scope.project.defaultBranches) !== true ||
        (step.get('blocked_state').text ?? 'passed') !== 'passed')
        return undefined;
    return {
        cause: 'condition',
        at: (0,hops/* hopAt */.$R)(path, step.line, `${kind}: ${step.get(kind).text ?? ''}`),
        reason: `it waits behind the ${(0,support_words/* code */.aY)(kind)} step, and the build passes without it`,
        fix: `Move the check before the ${(0,support_words/* code */.aY)(kind)} step, or set \`blocked_state: running\` there.`,
    };
}
function readSteps(list, frame) {
    const { path, held } = frame;
    let paused;
    return (0,collections/* flatMapInOrder */.bX)(list.items(), async (step) => {
        const needs = step.get('depends_on');
        const pause = pauseOf(frame, step);
        const waiting = needs.exists
            ? needs
                .items()
                .map(need => held.get(need.get('step').or(need).text ?? ''))
                .find(Boolean)
            : paused;
        const [key, blocker] = [step.get('key').or(step.get('id')).or(step.get('identifier')).text, pause ?? waiting];
        if (key && blocker)
            held.set(key, blocker);
        if (isKind(step, 'block'))
            paused ??= pause;
        const outcomes = await (step.get('steps').exists ? readSteps(step.get('steps'), frame) : readStep(step, frame));
        const skipped = conditionBlocker(path, step, frame.scope.project.defaultBranches);
        return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, skipped ?? waiting), changeFilter(path, step));
    });
}
async function readStep(step, frame) {
    const { path } = frame;
    const name = step.get('label').or(step.get('name')).or(step.get('key')).text;
    const scope = frame.scope.named(name);
    const job = {
        provider: provider/* PROVIDER_NAMES */.x.buildkite,
        path,
        line: step.line,
        name: name ?? 'step',
        triggerUnchecked: true,
    };
    const trigger = step.get('trigger');
    if (trigger.text !== undefined) {
        const isAwaited = step.get('async').value !== true && step.get('soft_fail').value !== true;
        const here = scope.at(path, trigger.line, `trigger: ${trigger.text}`);
        return [{ ...here.unknown([trigger.text], 'it starts another pipeline', isAwaited ? undefined : []), job }];
    }
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(await readCommands(path, step, scope), outcome => (0,words/* programName */.kX)(outcome.words[0] ?? '') === 'buildkite-agent' ? readAgentCall(outcome, frame) : [outcome]);
    return outcomes.map(outcome => ({ job, ...outcome }));
}
/** Of the agent's commands, only `pipeline upload` runs anything. Its steps fail the build by themselves. */
async function readAgentCall({ words, trace, cwd }, frame) {
    if (words[1] !== 'pipeline' || words[2] !== 'upload')
        return [];
    const scope = trace.slice(frame.scope.trace.length).reduce((at, hop) => at.through(hop), frame.scope);
    const paths = words
        .slice(3)
        .filter(word => !word.startsWith('-'))
        .map(word => scope.in(cwd).path(word) ?? '');
    const unknown = scope.unknown(words, 'it uploads steps that are made at run time', limits/* ANY_CHECK */.gY);
    if (!paths.every(path => scope.files.has(path)) || frame.uploads.length > MAX_UPLOADS)
        return [unknown];
    if (paths.length === 0)
        return readPiped(unknown, scope, cwd, frame.uploads);
    frame.uploads.push(...paths);
    return (0,collections/* flatMapInOrder */.bX)(paths, path => readPipeline(path, scope, frame.uploads));
}
/** The steps that come through a pipe. `unknown` stands for those that cannot be read. */
async function readPiped(unknown, scope, cwd, uploads) {
    const { hop, files } = scope;
    uploads.push(hop.path);
    const line = (await files.text(hop.path))?.split('\n', hop.line)[hop.line - 1] ?? '';
    const [, program, written] = PRODUCER.exec(line) ?? [];
    const path = written && scope.in(cwd).path(written);
    if (!path || !files.has(path))
        return [unknown];
    if (program === 'cat')
        return readPipeline(path, scope, uploads);
    const printed = await printedPipeline(path, scope);
    const outcomes = printed ? await readPipeline(path, scope, uploads, printed.document) : [];
    return printed?.isWhole ? outcomes : [...outcomes, unknown];
}

;// CONCATENATED MODULE: ./src/ci/buildkite/entry.ts







const ENVIRONMENT = { CI: 'true', BUILDKITE: 'true', BUILDKITE_BUILD_CHECKOUT_PATH: words/* CHECKOUT */.$b };
const OTHER_OCCASION = /(?<![a-z])(nightly|daily|weekly|cron|scheduled?|releases?|deploy|publish)(?![a-z])/;
/** Such a file is read where it is uploaded, under that step's conditions. */
async function isUploaded(path, files) {
    if (entry_files/* BUILDKITE_DEFAULTS */.RB.includes(path))
        return false;
    const texts = await (0,collections/* mapInOrder */.Y6)(entry_files/* BUILDKITE_DEFAULTS */.RB, each => files.text(each));
    return texts.some(text => text?.includes(`pipeline upload ${path}`));
}
async function readEntry(path, scope) {
    if (await isUploaded(path, scope.files))
        return [];
    const outcomes = await readPipeline(path, scope.withEnv(ENVIRONMENT));
    if (!OTHER_OCCASION.test((0,paths/* baseName */.Fl)(path)))
        return outcomes;
    return (0,outcome/* block */.om)(outcomes, {
        cause: 'trigger',
        at: (0,hops/* hopAt */.$R)(path, 1, (0,paths/* baseName */.Fl)(path)),
        reason: "the file's name says that pull requests do not start it",
        fix: 'Run the command in the pipeline that pull requests start.',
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

/***/ 78175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ resolveInOneShell)
/* harmony export */ });
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56884);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28786);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);





/** Past the end of any file that is read, so a line of the joined text is never taken for a real one. */
const FIRST_JOINED_LINE = 100_000_000;
/** Resolves scripts that share one shell, and so its directory and variables. Each keeps its own file and lines. */
async function resolveInOneShell(scripts, scope, options) {
    const [first] = scripts;
    if (!first)
        return [];
    // Aliases can repeat a long line thousands of times.
    if ((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(scripts, script => script.text.length) > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SCRIPT_CHARACTERS */ .w) {
        return [(0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondLimit */ .rf)(scope.at(first.path, first.line, first.text), [], 'its script is too long to follow')];
    }
    const lines = scripts.flatMap(({ path, line, text, keepsLines }) => text.split('\n').map((each, index) => ({ text: each, origin: { path, line: keepsLines ? line + index : line } })));
    const placed = (hop) => ({ ...hop, ...lines[hop.line - FIRST_JOINED_LINE]?.origin });
    const placedBlocker = ({ cause, at, reason, fix }) => {
        const reworded = (sentence) => sentence.replaceAll((0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(at), () => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(placed(at)));
        return { cause, at: placed(at), reason: reworded(reason), fix: reworded(fix) };
    };
    const text = lines.map(line => line.text).join('\n');
    const outcomes = await scope.script({ path: first.path, line: FIRST_JOINED_LINE, text, keepsLines: true }, options);
    return outcomes.map(outcome => ({
        ...outcome,
        trace: outcome.trace.map(placed),
        ...(outcome.blocker && { blocker: (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .mapCauses */ .bn)(outcome.blocker, placedBlocker) }),
    }));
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
