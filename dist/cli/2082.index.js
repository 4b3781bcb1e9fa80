export const id = 2082;
export const ids = [2082];
export const modules = {

/***/ 12082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preflightCommand: () => (/* binding */ preflightCommand)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/git/repository.ts + 21 modules
var repository = __webpack_require__(90035);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/git/branches.ts
var branches = __webpack_require__(58774);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/scan/scan.ts
var scan = __webpack_require__(35624);
;// CONCATENATED MODULE: ./src/scan/pending-work.ts




/** The remote's copy comes first, or commits that were made on the default branch itself would count as pushed. */
async function defaultBase(git) {
    const names = (0,branches/* likeliestDefaults */.j)((await git.defaultBranches()) ?? []);
    const refs = [...names.map(name => `refs/remotes/origin/${name}`), ...names.map(name => `refs/heads/${name}`)];
    const found = await (0,collections/* findAsync */.Ay)(refs, ref => git.resolve(ref).then(Boolean, () => false));
    if (found)
        return found;
    throw new errors/* UsageError */.eb('This clone does not say which branch is the default.', 'Name it with `--base`, such as `--base origin/develop`.');
}
/** It loads no part of the engine, so that a hook learns at little cost that there is nothing to do. */
async function readPendingWork(git, given, now) {
    const [tree, head] = await Promise.all([git.worktree(), git.resolve('HEAD')]);
    const base = await (0,scan/* mergeBase */.wu)(git, given ?? (await defaultBase(git)), head, now);
    return { base, tree, changes: await git.changedFiles(base, tree) };
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/scan-options.ts + 3 modules
var scan_options = __webpack_require__(44673);
// EXTERNAL MODULE: ./src/cli/whole-number.ts
var whole_number = __webpack_require__(55567);
;// CONCATENATED MODULE: ./src/cli/preflight.ts














const renderers = () => Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(1206), __webpack_require__.e(2856), __webpack_require__.e(1341), __webpack_require__.e(6604), __webpack_require__.e(8807), __webpack_require__.e(3599), __webpack_require__.e(7366), __webpack_require__.e(19)]).then(__webpack_require__.bind(__webpack_require__, 50019));
async function judge(git, work, options, isAll = false) {
    if (work.changes.length > 0 || isAll)
        return (await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(1206), __webpack_require__.e(2856), __webpack_require__.e(6604), __webpack_require__.e(6247)]).then(__webpack_require__.bind(__webpack_require__, 36247))).preflight(git, work, options, isAll);
    return {
        result: { base: work.base, changedFiles: 0, commands: [], setup: [], ciOnly: [], regressions: [], cautions: [] },
    };
}
function withWork(path, { base, ciSource }, use) {
    return (0,scan_options/* withScanOptions */.m)(path, { base, ciSource }, options => (0,repository/* withRepository */.B)(path, async (git) => use(git, await readPendingWork(git, base, options.now), options)));
}
async function preflightCommand(path, flags) {
    const timeoutSeconds = (0,whole_number/* parseTimeout */.Z)(flags.timeout);
    if (flags.hook !== undefined) {
        (0,settings/* parseChoice */.HU)('hook', flags.hook, ['claude-code']);
        return (0,output/* write */.M9)((await renderers()).renderStopHook(path, flags.base, flags.ciSource));
    }
    if (flags.stopHook)
        return answerStop(path, flags);
    const { root, result, report } = await withWork(path, flags, async (git, work, options) => ({
        root: git.root(),
        ...(await judge(git, work, options, flags.all)),
    }));
    const onStart = (text) => (0,output/* printError */.yJ)(`$ ${text}`);
    const executed = flags.run
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(7003)]).then(__webpack_require__.bind(__webpack_require__, 57003))).runInOrder(root, result.commands, {
            timeoutSeconds,
            env: process.env,
            onStart,
        })
        : undefined;
    const whole = { ...result, executed };
    await (0,output/* write */.M9)(flags.json ? (0,plain/* renderJson */.hF)(whole) : (await renderers()).renderPreflight(whole, report, (0,output/* terminalFor */.KC)()));
    if (result.regressions.length > 0 || executed?.some(({ status }) => status === 'failed'))
        process.exitCode = errors/* EXIT */.dc.gateFailed;
    // A hook must not pass for work that nothing has checked.
    else if (executed?.length && executed.every(({ status }) => status !== 'passed'))
        process.exitCode = errors/* EXIT */.dc.blocked;
}
/** Claude Code hands what a Stop hook writes to stderr back to the agent when it exits with 2. */
async function answerStop(path, flags) {
    const event = await (0,consumers_.json)(process.stdin).catch(() => undefined);
    if (typeof event !== 'object' || event === null)
        throw new errors/* UsageError */.eb('`--stop-hook` found no JSON event on stdin.', 'It is for the hook that `--hook claude-code` prints.');
    if (Reflect.get(event, 'stop_hook_active') === true)
        return;
    const report = await withWork(path, flags, async (git, work, options) => {
        if (work.changes.length === 0)
            return undefined;
        // An empty file remembers that this session was told of this very work, so an idle turn costs no second scan.
        const seen = JSON.stringify([Reflect.get(event, 'session_id'), git.root(), work.base, work.changes]);
        const mark = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `agent-readiness-stop-${(0,external_node_crypto_.createHash)('sha256').update(seen).digest('hex')}`);
        if ((0,external_node_fs_.existsSync)(mark))
            return undefined;
        const judged = await judge(git, work, options);
        await (0,promises_.writeFile)(mark, '', { flag: 'wx' }).catch(() => undefined);
        return judged.result.regressions.length > 0 ? judged.report : undefined;
    });
    if (!report)
        return;
    (0,output/* printError */.yJ)(...(await renderers()).stopMessage(report));
    process.exitCode = errors/* EXIT */.dc.blocked;
}


/***/ }),

/***/ 55567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseTimeout),
/* harmony export */   o: () => (/* binding */ parseWholeNumber)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);



function parseWholeNumber(flag, typed, least, most) {
    const value = Number(typed);
    if (/^\d+$/.test(typed) && value >= least && value <= most)
        return value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(typed)} is not valid for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flag)}.`, `Give a whole number from ${least} to ${most}.`);
}
/** In seconds. */
const parseTimeout = (typed) => parseWholeNumber('--timeout', typed, 1, _support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO / 1000);


/***/ })

};
