export const id = 4121;
export const ids = [4121];
export const modules = {

/***/ 14121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeWithoutLevels: () => (/* binding */ judgeWithoutLevels)
/* harmony export */ });
/* harmony import */ var _checks_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54908);
/* harmony import */ var _checks_unrun_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48033);
/* harmony import */ var _compare_still_authored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33524);
/* harmony import */ var _levels_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97732);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35717);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(52621);
/* harmony import */ var _project_file_warnings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8893);
/* harmony import */ var _project_read_project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98343);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69886);
/* harmony import */ var _accept_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4252);
/* harmony import */ var _passing_faults_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66386);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76893);
/* harmony import */ var _scorecards_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75968);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(21399);















/** The scorecards that need no history. It refuses where the levels were asked for, or a gate rests on them. */
async function judgeWithoutLevels(git, requested, lack, options) {
    const { files, baseFiles, changes, relocate, policy, settings, readChecks } = await (0,_sides_js__WEBPACK_IMPORTED_MODULE_13__/* .readSides */ .h)(git, requested, options);
    refuseLevels(settings, baseFiles !== undefined, lack);
    options.onProgress?.('Reading files and CI');
    const base = baseFiles && (await readChecks(await (0,_project_read_project_js__WEBPACK_IMPORTED_MODULE_7__/* .readProject */ .W)(baseFiles, policy.settings)));
    const head = await readChecks(await (0,_project_read_project_js__WEBPACK_IMPORTED_MODULE_7__/* .readProject */ .W)(files, settings, base && (0,_compare_still_authored_js__WEBPACK_IMPORTED_MODULE_2__/* .stillAuthored */ .J)(base, changes)));
    const warnings = (0,_project_file_warnings_js__WEBPACK_IMPORTED_MODULE_6__/* .fileWarnings */ .A)(files);
    const scorecards = await (0,_scorecards_js__WEBPACK_IMPORTED_MODULE_12__/* .readScorecards */ .ac)({ head, base: base && { project: base, relocate }, sources: options }, settings);
    if (baseFiles)
        await (await Promise.all(/* import() */[__webpack_require__.e(1611), __webpack_require__.e(1728), __webpack_require__.e(9470), __webpack_require__.e(2965)]).then(__webpack_require__.bind(__webpack_require__, 89470))).refuseMissingVersions(baseFiles, files, changes);
    const bare = {
        schemaVersion: 1,
        toolVersion: _model_version_js__WEBPACK_IMPORTED_MODULE_14__/* .TOOL_VERSION */ .w,
        methodVersion: _model_ladder_js__WEBPACK_IMPORTED_MODULE_5__/* .METHOD_VERSION */ .J$,
        headCommit: git && files.tree.commit,
        collectedAt: new Date(options.now).toISOString(),
        noLevels: { reason: lack.message, remedy: lack.remedy, baseCommit: baseFiles?.tree.commit },
        warnings,
    };
    const report = (0,_scorecards_js__WEBPACK_IMPORTED_MODULE_12__/* .withScorecards */ .y0)(bare, scorecards, settings);
    (0,_passing_faults_js__WEBPACK_IMPORTED_MODULE_10__/* .refusePassingFaults */ .h)(report, settings, base ? [head, base] : [head]);
    const accepted = await (0,_accept_js__WEBPACK_IMPORTED_MODULE_9__/* .withAcceptance */ .s)((0,_policy_js__WEBPACK_IMPORTED_MODULE_11__/* .withPolicy */ .h)(report, policy), settings, undefined, options.findAcceptance);
    const { checks } = head;
    const described = { checks: await (0,_checks_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describeChecks */ .P)(checks), unrunTests: await (0,_checks_unrun_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .findUnrunTests */ .T)(checks) };
    return { settings, checks, report: { ...accepted, ...described } };
}
/** A gate that cannot judge must not pass. */
function refuseLevels(settings, hasBase, { message, remedy }) {
    if ((0,_scorecards_js__WEBPACK_IMPORTED_MODULE_12__/* .isChosen */ .lf)('levels', settings)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RepositoryError */ .pU(message, `${remedy} The other scorecards need no history: set \`only\` to \`instructions,hygiene,surface\`.`);
    }
    const gates = (0,_levels_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .gatesOnLevels */ .tU)(settings, hasBase).map(_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY);
    if (gates.length === 0)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RepositoryError */ .pU(`${message} Without the levels, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(gates)} cannot be judged.`, `${remedy} Or give a \`fail-on\` without ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(gates)}, such as \`none\`.`);
}


/***/ })

};
