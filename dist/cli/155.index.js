export const id = 155;
export const ids = [155];
export const modules = {

/***/ 20155:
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
// EXTERNAL MODULE: ./src/support/globs.ts
var support_globs = __webpack_require__(30744);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/comparisons.ts
var comparisons = __webpack_require__(29306);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/ci/filter-patterns.ts
var filter_patterns = __webpack_require__(93810);
// EXTERNAL MODULE: ./src/ci/one-shell.ts
var one_shell = __webpack_require__(78175);
// EXTERNAL MODULE: ./src/ci/path-filters.ts
var path_filters = __webpack_require__(98603);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/retries.ts
var ci_retries = __webpack_require__(546);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
;// CONCATENATED MODULE: ./src/ci/bitbucket/steps.ts














function changesetFilter(path, owner) {
    const changesets = owner.get('condition', 'changesets');
    const key = ['includePaths', 'excludePaths'].find(each => changesets.get(each).exists);
    if (!key)
        return undefined;
    const globs = (0,filter_patterns/* patternsIn */.fv)(path, changesets.get(key), glob => (0,support_globs/* withDeepStars */.Ax)(glob.replace(/^\.?\//, '')));
    const admits = key === 'includePaths';
    return { at: (0,setting_hops/* settingAt */.O)(path, key, changesets.get(key)), rules: (0,path_filters/* globRules */.IQ)(globs, admits), otherwise: !admits };
}
function manualBlocker(path, owner) {
    const trigger = owner.get('trigger');
    if (trigger.text !== 'manual')
        return undefined;
    const fix = 'Remove `trigger: manual`, or move the check before the manual step.';
    return (0,setting_hops/* blockedBy */.y)('condition', (0,setting_hops/* settingAt */.O)(path, 'trigger', trigger), 'holds it until someone starts it', fix);
}
function withStrategy(outcomes, { path, onFail }) {
    if (!onFail)
        return [...outcomes];
    const [strategy, at] = [onFail.get('strategy').text, (0,setting_hops/* settingAt */.O)(path, 'on-fail', onFail)];
    if (strategy === 'ignore') {
        return (0,outcome/* block */.om)(outcomes, (0,setting_hops/* blockedBy */.y)('allowed-to-fail', at, 'lets the step fail', 'Remove `on-fail`.'));
    }
    const count = (0,ci_retries/* retrySetting */.B)(path, 'maxRetryCount', onFail);
    return (0,retries/* retryBy */.a8)(outcomes, strategy === 'retry' ? { at, times: count?.times ?? 1, countAt: count?.at, word: 'retry' } : undefined);
}
/** The items of a pipeline, a stage or a parallel group. In a sequence, a manual step holds back all that follow. */
function readSteps(list, frame, isParallel = false) {
    const { path, scope } = frame;
    let held;
    return (0,collections/* flatMapInOrder */.bX)(list.items(), async (item) => {
        const imported = item.get('import');
        if (imported.exists) {
            const here = scope.at(path, imported.line, `import: ${imported.text ?? ''}`);
            return [here.unknown(imported.texts(), 'it is a pipeline that is defined elsewhere', limits/* ANY_CHECK */.gY)];
        }
        const [parallel, stage] = [item.get('parallel'), item.get('stage')];
        const owner = item.get('step').or(item.get('final')).or(stage);
        const manual = manualBlocker(path, owner);
        if (!isParallel)
            held ??= manual;
        const onFail = owner.or(parallel).get('on-fail');
        const inner = onFail.exists ? { ...frame, onFail } : frame;
        const outcomes = await (owner === stage
            ? readSteps(stage.or(parallel).get('steps').or(parallel), inner, parallel.exists)
            : readStep(owner, inner));
        return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, manual ?? held), changesetFilter(path, owner));
    });
}
async function readScript(list, { path, scope }) {
    const items = list.items().flatMap(item => item.items());
    const pipes = items
        .map(item => item.get('pipe'))
        .filter(pipe => pipe.exists)
        .map(pipe => scope
        .at(path, pipe.line, `pipe: ${pipe.text ?? ''}`)
        .unknown(pipe.texts(), 'it is a pipe that is defined elsewhere'));
    const scripts = items.filter(item => item.text !== undefined).map(item => (0,commands_scope/* scriptAt */.Vf)(path, item));
    // Bitbucket prints after each command, so even the last `a && b` hides a failure of `a`.
    const end = scripts.slice(-1).map(last => ({ ...last, text: 'echo' }));
    return [...(await (0,one_shell/* resolveInOneShell */.G)([...scripts, ...end], scope, { errexit: true })), ...pipes];
}
async function readStep(step, outer) {
    const { path, document } = outer;
    if (step.get('type').text === 'pipeline' && !outer.isChild) {
        const child = document.get('pipelines', 'custom', step.get('custom').text ?? '');
        return withStrategy(await readSteps(child, { ...outer, isChild: true, onFail: undefined }), outer);
    }
    const name = step.get('name').text;
    const frame = { ...outer, scope: outer.scope.named(name) };
    const setting = step.get('image').or(document.get('image'));
    const image = setting.get('name').or(setting);
    const after = step.get('after-script');
    const outcomes = [
        ...(0,toolchain/* toolchainOfImage */.s)(image.text ?? '', frame.scope.at(path, image.line, `image: ${image.text}`)),
        ...(0,outcome/* creditCleanTreeChecks */.as)(await readScript(step.get('script'), frame)),
        ...(0,outcome/* block */.om)(await readScript(after, frame), {
            cause: 'allowed-to-fail',
            at: (0,hops/* hopAt */.$R)(path, after.line, 'after-script:'),
            reason: 'a failure in `after-script` does not fail the step',
            fix: 'Move the command from `after-script` to `script`.',
        }),
    ];
    const job = { provider: provider/* PROVIDER_NAMES */.x.bitbucket, path, line: step.line, name: name ?? 'step' };
    return withStrategy(outcomes, outer).map(outcome => ({ ...outcome, job }));
}

;// CONCATENATED MODULE: ./src/ci/bitbucket/entry.ts










const ENVIRONMENT = { CI: 'true', BITBUCKET_CLONE_DIR: words/* CHECKOUT */.$b };
const STARTS = new Map([
    ['pull-requests', 'on pull requests from'],
    ['branches', 'on pushes to'],
    ['tags', 'on the tags'],
    ['custom', 'by hand or on a schedule, as'],
]);
/** Stars cross slashes only when doubled, wherever they stand. */
const matchesBranch = (branch, glob) => (0,support_globs/* matchesGlob */.kt)(branch, glob) || (0,support_globs/* matchesGlob */.kt)(branch, glob.replace(/(?<=[^/])\*\*$/, '*/**'));
/** An exact name beats any pattern, and a longer pattern a shorter one. */
const specificity = (glob) => (glob.includes('*') ? glob.replaceAll('*', '').length : Infinity);
/** The pipelines that a push to some ordinary branch with a pull request starts. */
function startedPipelines(document) {
    const pipelines = document.get('pipelines');
    const pick = (section, branch) => pipelines
        .get(section)
        .entries()
        .filter(([glob]) => matchesBranch(branch, glob))
        .sort(([a], [b]) => specificity(b) - specificity(a) || 0)[0]?.[1];
    const triggered = ['pullrequest-push', 'repository-push']
        .flatMap(event => document.get('triggers', event).items())
        .filter(each => (0,comparisons/* evaluate */._)(each.get('condition').text ?? '', name => name === 'BITBUCKET_BRANCH' ? three_valued/* WORK_BRANCHES */.HB : undefined) !== false)
        .flatMap(each => each.get('pipelines').texts());
    return new Set([
        ...three_valued/* WORK_BRANCHES */.HB.flatMap(branch => [pick('pull-requests', branch) ?? [], pick('branches', branch) ?? pipelines.get('default')].flat()),
        ...triggered.map(name => pipelines.get('custom', name)),
    ]);
}
function triggerBlocker(path, section, name, node) {
    const start = STARTS.get(section);
    return {
        cause: 'trigger',
        at: (0,hops/* hopAt */.$R)(path, node.line, `${name}:`),
        reason: start ? `the pipeline runs only ${start} ${(0,support_words/* code */.aY)(name)}` : 'the pipelines under `branches` take its place',
        fix: "Add the step to the pipeline `'**'` under `pull-requests`.",
    };
}
async function readEntry(path, root) {
    const document = await root.files.yaml(path);
    const started = startedPipelines(document);
    const pipelines = document
        .get('pipelines')
        .entries()
        .flatMap(([section, node]) => (section === 'default' ? [[section, node]] : node.entries()).map(([name, steps]) => ({
        section,
        name,
        steps,
    })));
    const frame = { path, document, scope: root.withEnv(ENVIRONMENT) };
    const ordered = [
        ...pipelines.filter(each => started.has(each.steps)),
        ...pipelines.filter(each => !started.has(each.steps)),
    ];
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(ordered, async ({ section, name, steps }) => (0,outcome/* block */.om)(await readSteps(steps, frame), started.has(steps) ? undefined : triggerBlocker(path, section, name, steps)));
    return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes);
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
