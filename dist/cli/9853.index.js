export const id = 9853;
export const ids = [9853];
export const modules = {

/***/ 71564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ outcomesOf),
/* harmony export */   n: () => (/* binding */ plainCommands)
/* harmony export */ });
/* harmony import */ var _checks_deciding_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65680);
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38311);
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38644);
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82714);
/* harmony import */ var _commands_hints_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61712);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2461);
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83845);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87719);
/* harmony import */ var _side_effects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56089);














const MAX_TARGETS = 20;
const MAX_RESPELLED = 20;
/** A script of such a name waits, or serves another purpose. */
const NO_CHECK = /watch|dev|debug|\bui\b|update|serve/;
const OF_THE_RUN = /\b(?:github\.event|steps|needs)\./;
/** Their commands run in an environment that they make, and not outside it. */
const ISOLATES = /\b(?:tox|nox|hatch|docker|podman)\b/;
const isNamedFor = (name, run) => !NO_CHECK.test(name) && (0,_commands_hints_js__WEBPACK_IMPORTED_MODULE_4__/* .kindsSuggestedBy */ .uf)([name], []).some(kind => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .possibleKinds */ .zv)(run).includes(kind));
const resolverOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePerText */ .Kq)(text => (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .rootScope */ .Pu)(project).script({ path: _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl, line: 1, text }, { errexit: true })));
/** What a line comes to when it is typed at the root. */
const outcomesOf = (project, line) => resolverOf(project)(line);
/** CI downloads a tool to a path of its own, where a person has it on PATH. */
function withOwnProgram({ files }, dir, command, runs) {
    const [program = ''] = command.split(' ');
    const isTool = runs.some(run => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run) && run.words[0] === program);
    const isDownloaded = /^(?:\.\/)?bin\//.test(program) && isTool && !files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .resolvePath */ .o1)(dir, program) ?? '');
    return isDownloaded ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .baseName */ .Fl)(program) + command.slice(program.length) : command;
}
/** The ways in which a formatter checks, on the paths that this run names. */
function checkingForms({ files }, run) {
    const tool = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run) ? (0,_commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_3__/* .toolById */ .J)(run.tool) : undefined;
    const rules = [tool, ...(tool?.also ?? [])].flatMap(usage => usage?.silent ?? []);
    const paths = run.words.slice(1).filter(word => files.holds((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .resolvePath */ .o1)(run.cwd, word) ?? ''));
    return rules
        .filter(({ cause }) => cause === 'writes')
        .map(({ use }) => (/\$\(| \.$/.test(use) ? use : `${use} ${(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(paths)}`.trim()));
}
/** Other lines that may do the work of a run: the repository's own scripts, then the commands inside its step. */
async function respellings(project, dir, run) {
    const texts = run.trace.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeTextOf */ .ad);
    if (run.container || texts.some(text => ISOLATES.test(text)))
        return [];
    const startsWith = (text, { id, exec = '' }) => [id, exec.split(' ')[0]].includes(text.split(' ')[0]);
    const manager = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_9__/* .MANAGERS */ .TN.find(each => each.exec && texts.some(text => startsWith(text, each)));
    const viaManager = (text) => manager && !startsWith(text, manager) ? `${manager.exec} ${text}` : text;
    const hasFloor = await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run);
    // A command that a script puts together, of whole paths and run-time values, means nothing outside it.
    const isLiteral = run.words.every(word => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .displayed */ .kh)(word) === word);
    const inner = [...texts, ...(isLiteral ? [(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(run.words)] : [])].flatMap(text => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixedText */ .O5)(text) ? (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)((0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .spelledWords */ .zR)((0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutSideEffects */ .yZ)(text, hasFloor))).slice(0, 1) : []);
    const commands = [...inner, ...checkingForms(project, run)].map(viaManager);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)([dir, run.cwd]), async (cwd) => {
        const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredTargets */ .rc)(project, cwd)).filter(({ name }) => isNamedFor(name, run));
        const plainest = targets.sort((a, b) => a.name.length - b.name.length).slice(0, MAX_TARGETS);
        return [...plainest.map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .commandLine */ .ay)(words)), ...commands].map(command => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .lineIn */ .Wg)(cwd, command));
    });
}
/** Those of `runs` that a line does. None when it has a side effect, or does other kinds of work too. */
async function doneBy(project, line, runs) {
    const outcomes = (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .printsAsItIs */ .Un)(line) ? await outcomesOf(project, line) : [];
    if (outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isMissing */ .b2)(each) || each.blocker) || (await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .hasSideEffects */ .S1)(project, outcomes)))
        return [];
    const checks = (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRunsOf */ .Ur)(outcomes);
    const works = new Set(runs.map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT));
    if (checks.some(check => !works.has((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT)(check))))
        return [];
    const keyOf = async (run) => `${(0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIdOf */ .fc)(run)} ${run.reach.paths.toSorted()} ${(0,_checks_deciding_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .decidingFlagsOf */ .M$)(run.words).sort()} ${await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run)}`;
    const done = new Set(await Promise.all(checks.map(keyOf)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .filterAsync */ .dS)(runs, async (run) => done.has(await keyOf(run)));
}
/** A program of the repository's own that takes values from the run, or looks at what the repository's action just did. */
async function needsCi({ files }, run) {
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isInvocation */ .$o)(run))
        return false;
    const steps = run.job?.provider === _commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .GITHUB */ .U0 ? (await files.yaml(run.job.path)).get('jobs', run.job.name, 'steps').items() : [];
    const followsAction = steps.some(step => step.get('uses').text === './' && step.line < (run.trace[0]?.line ?? 0));
    const isHandedValues = !run.words.every(_commands_words_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnown */ .qE) && run.trace.every(({ path }) => path === run.job?.path);
    const own = steps.findLast(step => step.line <= (run.trace[0]?.line ?? 0));
    const fromRun = (own?.get('env').entries() ?? []).filter(([, value]) => OF_THE_RUN.test(value.text ?? ''));
    const source = fromRun.length > 0 && run.program ? await files.text(run.program) : undefined;
    return followsAction || isHandedValues || fromRun.some(([name]) => source?.includes(name));
}
async function plainForms(project, step) {
    const dir = (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_7__/* .simpleCommands */ .N)(step.line, _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl).at(-1)?.cwd ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .ROOT */ .Dl;
    const start = (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_2__/* .lineIn */ .Wg)(dir, '');
    const command = step.line.slice(step.line.startsWith(start) ? start.length : 0);
    const hasFloor = (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .findAsync */ .Ay)(step.runs, run => (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .measuresForFloor */ .h1)(project, run))) !== undefined;
    const plain = withOwnProgram(project, dir, (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutSideEffects */ .yZ)(command, hasFloor), step.runs);
    const tidied = step.line.replace(command, () => plain);
    const runs = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)(step.runs, async (run) => (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .isOnlyForCi */ .YK)(run) || run.words.includes('--help') || (await needsCi(project, run)) ? [] : [run]);
    if (runs.length === 0)
        return [];
    const outcomes = step.role === 'gate' ? await outcomesOf(project, tidied) : [];
    // Without `--write`, a formatter only prints.
    const isToothless = tidied !== step.line && outcomes.some(({ blocker }) => blocker?.cause === 'prints');
    if (!isToothless && !(await (0,_side_effects_js__WEBPACK_IMPORTED_MODULE_12__/* .hasSideEffects */ .S1)(project, outcomes)))
        return [{ ...step, line: tidied, runs }];
    const found = [];
    const left = new Set(runs);
    for (const [run] of [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(runs, each => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIdOf */ .fc)(each)).values()].slice(0, MAX_RESPELLED)) {
        if (!run || !left.has(run))
            continue;
        for (const line of await respellings(project, dir, run)) {
            const done = await doneBy(project, line, runs);
            if (!done.includes(run))
                continue;
            found.push({ ...step, line, runs: done });
            for (const each of done)
                left.delete(each);
            break;
        }
    }
    // Tests that measure are better than none.
    const isLeft = [...left].some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .isTestRun */ .w8);
    return isLeft && !outcomes.some(({ blocker }) => blocker?.cause === 'writes')
        ? [{ ...step, line: tidied, runs }]
        : found;
}
const formsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((step) => plainForms(project, step)));
/** The lines that do the checks of these steps and nothing else. A step that only mends or measures may have none. */
const plainCommands = (project, steps) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .flatMapInOrder */ .bX)(steps, formsOf(project));


/***/ }),

/***/ 56089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S1: () => (/* binding */ hasSideEffects),
/* harmony export */   YK: () => (/* binding */ isOnlyForCi),
/* harmony export */   h1: () => (/* binding */ measuresForFloor),
/* harmony export */   xG: () => (/* binding */ isMendingFlag),
/* harmony export */   yZ: () => (/* binding */ withoutSideEffects)
/* harmony export */ });
/* harmony import */ var _checks_setups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95935);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);




// What CI does beside checking, and an agent that checks its work should not: it mends, measures and uploads.
/** Flags that can go without changing what is checked. */
const MENDS = /^--(?:fix|fix-only|autofix|auto-?correct(?:-all)?|write|apply|update-?[sS]napshots?)(?:=true)?$/;
const MEASURES = /^(?:--?(?:cov|cover(?:age|profile|pkg|mode)?|collectCoverage|experimental-test-coverage)(?:[-.][\w.-]{1,40})?(?:=(?!false).{0,300})?|--diagnostics)$/;
const UPLOADS = /^--(?:record|upload)$/;
/** Words that suit only a runner or its log. */
const FOR_RUNNERS = /^(?:exec |env (?=\w{1,80}=)|BUNDLE_DEPLOYMENT=true )| (?:--ansi|--no-interaction|[-/]p:ContinuousIntegrationBuild=true|--output group|--output-group-\w{1,9} '[^']{0,80}')(?= |$)/g;
/** Programs that measure the command after them. */
const MEASURING = /(?:^| )(?:coverage run|nyc|c8|cargo (?:llvm-cov|tarpaulin))(?: |$)/;
const COVERAGE_RUN = /\b(python3? -m )?coverage run(?: --?(?!m\b)[\w=.,/-]{1,200}){0,9} -m /;
const ONLY_MEASURES = /(?:^|[\s/:_-])(?:bench(?:marks?)?|codspeed|size-limit|bundlesize|bundlewatch|(?:bundle|check|build)-size|size-report|usage-size|perf-measures)(?:$|[\s/:._-])/;
const COVERAGE_REPORTS = ['coverage', 'check-coverage'];
const UPLOADERS = /(?:^|[\s/])(?:codecov|codecovcli|coveralls|goveralls|cc-test-reporter|sonar-scanner|chromatic|percy)(?:$|[\s@"])/;
/** They mend what they can by design, and are how a repository wants its checks run. */
const HOOK_RUNNERS = /(?:^| )(?:pre-commit|prek|lefthook) run\b/;
const textsOf = ({ trace, words }) => [...trace.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeTextOf */ .ad), words.join(' ')];
const isMendingFlag = (word) => MENDS.test(word);
const mendsOrUploads = (word) => MENDS.test(word) || UPLOADS.test(word);
const measures = (outcome) => outcome.words.some(word => MEASURES.test(word)) || textsOf(outcome).some(text => MEASURING.test(text));
/** Where a run fails below a floor, its measuring is part of the check. */
const measuresForFloor = async ({ checks }, outcome) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) &&
    measures(outcome) &&
    (await (0,_checks_setups_js__WEBPACK_IMPORTED_MODULE_0__/* .setupOf */ .N)(checks, outcome)).demands.some(({ type, level }) => type === 'floor' && level > 0);
/** What is no check at all for someone who edits the code: a benchmark, a report on sizes or coverage, an upload. */
function isOnlyForCi(outcome) {
    if ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) && (outcome.kind === 'publish' || COVERAGE_REPORTS.includes(outcome.tool)))
        return true;
    // A linter that is given a directory of benchmarks still lints.
    const mayMeasure = !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) || outcome.kind === 'test';
    const named = outcome.words.filter(word => !/^--?(?:ignore|exclude|skip|disable|no-|benchmark-(?:skip|disable))/.test(word));
    const text = named.filter(word => !word.includes(' ')).join(' ');
    return ((mayMeasure && ONLY_MEASURES.test(text)) || outcome.words[1] === 'publish' || UPLOADERS.test(outcome.words[0] ?? ''));
}
async function mendsOrMeasures(project, outcome) {
    if (textsOf(outcome).some(text => HOOK_RUNNERS.test(text)))
        return false;
    if (outcome.blocker?.cause === 'writes' || isOnlyForCi(outcome) || outcome.words.some(mendsOrUploads))
        return true;
    return measures(outcome) && !(await measuresForFloor(project, outcome));
}
/** An uploader checks nothing and so leaves no outcome. It shows only in the scripts that lead to the checks. */
async function uploads(files, { path, line }) {
    const isScript = /\.(?:ba)?sh$/.test(path);
    const lines = isScript || path.endsWith('.json') ? await files.lines(path) : [];
    return (isScript ? lines : lines.slice(line - 1, line)).some(text => !/^\s*#/.test(text) && UPLOADERS.test(text));
}
/** Whether a line that comes to these outcomes does more than check. */
async function hasSideEffects(project, outcomes) {
    const hops = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(outcomes.flatMap(({ trace }) => trace));
    if (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .findAsync */ .Ay)(outcomes, outcome => mendsOrMeasures(project, outcome)))
        return true;
    return (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .findAsync */ .Ay)(hops, hop => uploads(project.files, hop))) !== undefined;
}
/** The same command without the flags that mend, measure or upload. */
function withoutSideEffects(command, hasFloor) {
    const local = command.replace(FOR_RUNNERS, '');
    return (hasFloor ? local : local.replace(COVERAGE_RUN, (_, python) => python ?? 'python -m '))
        .split(' ')
        .filter(word => !mendsOrUploads(word) && (hasFloor || !MEASURES.test(word)))
        .join(' ')
        .replace(/ --$/, '');
}


/***/ }),

/***/ 40307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ commandsToFollow),
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   LP: () => (/* binding */ runsElsewhere),
/* harmony export */   PX: () => (/* binding */ readManifests),
/* harmony export */   Uj: () => (/* binding */ statedCommands),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   ib: () => (/* binding */ allCommands)
/* harmony export */ });
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38311);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28786);
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83845);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38518);
/* harmony import */ var _repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64217);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87719);








const RECORDS = /^(?:change|history|news|release)/i;
const PLACEHOLDER = /\.\.\.(?!$)|(?<!\/)\.\.\.$|…|(?:^|[\s/:=])(?:\[[\w .|-]{1,40}\]|\{[\w -]{1,40}\})|\{\{|path\/to\/|\b(?:your|my)[-_]|\b(?:foo|xxx+|xyz)\b/i;
async function referencesOf({ files }, { dir, sources }) {
    const paths = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .flatMapAsync */ .k1)(sources, async (source) => {
        const written = (await (0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_4__/* .readInstructionText */ .We)(files, source))?.references ?? [];
        return written.map(each => [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(source), dir, _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl]
            .map(from => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)(from, each.replace(/^\//, '')))
            .find(path => path !== undefined && files.has(path)));
    });
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(paths.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)).filter(path => !sources.includes(path) && !RECORDS.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .baseName */ .Fl)(path)));
}
/** Those of the root first. */
const readManifests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(async (project) => {
    const all = await (0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_4__/* .instructionFiles */ .g6)(project);
    const paths = new Set(all.map(file => file.path));
    const rank = ({ dir, path }) => Number(dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl) * 2 + Number(path.startsWith('.'));
    return Promise.all(all
        .toSorted((a, b) => rank(a) - rank(b))
        .map(async (file) => {
        const references = await referencesOf(project, file);
        const sources = references.filter(path => !paths.has(path));
        const commands = await (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_3__/* .documentedCommands */ .N)(project, file);
        const referenced = await (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_3__/* .documentedCommands */ .N)(project, { dir: file.dir, sources });
        return { ...file, commands, references, referenced };
    }));
});
/** A lone word outside a shell block is a command only where it stands as one and does something. */
function isOnlyNamed({ written: { text, form, isMention }, outcomes }) {
    if (form === 'shell' || / |^\.\//.test(text))
        return false;
    return isMention === true || !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o);
}
/** Each written command once, however many files import it. A tool that is only named is no command. */
const statedCommands = (manifests) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueBy */ .pD)(manifests.flatMap(manifest => manifest.commands).filter(command => !isOnlyNamed(command)), ({ at }) => `${at.path}:${at.line}:${at.text}`);
/** Instructions that only send their reader to another document declare the checks of that one. */
function commandsToFollow(manifests) {
    const stated = statedCommands(manifests);
    if (stated.length > 0)
        return stated;
    const referenced = statedCommands(manifests.map(each => ({ commands: each.referenced })));
    return referenced.filter(({ outcomes }) => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .toolRunsOf */ .qU)(outcomes).length > 0);
}
/** With those of the documents that they refer to, each once. */
const allCommands = (manifests) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(manifests.flatMap(({ commands, referenced }) => [...commands, ...referenced]));
/** True for a pattern to fill in, which cannot be run or looked up as it stands. */
const isTemplate = (text) => !(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(text) || PLACEHOLDER.test(text);
const piecesOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(({ written, cwd }) => (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .simpleCommands */ .N)(written.text, cwd));
/** True when its block has gone to a directory that the repository lacks, such as a clone or a new project. */
function runsElsewhere({ files }, { written, at, cwd }) {
    const { carriedDir, lastCd } = written;
    if (lastCd === undefined)
        return false;
    const starts = [...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(at.path)), cwd];
    const exists = (target) => starts.some(dir => files.isDirectory((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)(dir, target) ?? ''));
    return !exists(lastCd) && (carriedDir === _support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ROOT */ .Dl || !exists(carriedDir));
}


/***/ }),

/***/ 65749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ askingOnly),
/* harmony export */   Ki: () => (/* binding */ optionalOf),
/* harmony export */   h2: () => (/* binding */ programsOf)
/* harmony export */ });
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83845);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



/** A line that says so tells an agent to go on without its program, and `check` does not ask for that. */
const IF_INSTALLED = /\bif (?:\S{1,80} is )?installed\b/i;
/** Each is installed with the other. */
const COMES_WITH = new Map(Object.entries({ npx: 'npm', node: 'npm', uvx: 'uv', bunx: 'bun', gofmt: 'go' }));
const linesSayingSo = (text) => new Set(text.split('\n').flatMap((line, index) => (IF_INSTALLED.test(line) ? [index + 1] : [])));
async function optionalOf(files, commands) {
    const saysSo = async ({ at }) => (await files.parse(at.path, linesSayingSo))?.has(at.line);
    return new Set(await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .filterAsync */ .dS)(commands, saysSo));
}
/** The programs that a machine must have for a line. A path is not one: its absence blocks nothing. */
const programsOf = (line) => (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)(line, _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl).flatMap(({ words: [program = ''] }) => (/^(?:cd|test|)$|\//.test(program) ? [] : program));
/** Marks a line that needs more than these programs, so that it blocks no machine that has them. */
function askingOnly(programs, line) {
    const isThere = (program) => programs.includes(program) || programs.includes(COMES_WITH.get(program) ?? '');
    const needed = programsOf(line);
    if (needed.every(isThere))
        return line;
    return `${line}  # if ${/^[\w.+-]{1,80}$/.test(needed.join(' ')) ? `${needed[0]} is ` : ''}installed`;
}


/***/ }),

/***/ 86252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ isShellWord),
/* harmony export */   uj: () => (/* binding */ checkPrograms),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _project_areas_composition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70406);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);
/* harmony import */ var _project_manifests_dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92869);
/* harmony import */ var _project_submodules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7354);
/* harmony import */ var _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78408);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69886);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40307);
/* harmony import */ var _optional_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65749);












const setOf = (words) => new Set(words.split(/\s+/));
const KEYWORDS = setOf(`export source . set unset alias local read shift trap eval exec continue break wait declare
  typeset return pushd popd deactivate ulimit umask command type`);
const BUILTINS = setOf('cd echo true false test [ pwd exit : printf');
/** Each belongs to one system, so instructions list several and a machine needs at most one. */
const SYSTEM_TOOLS = setOf('brew port apt apt-get dnf yum pacman apk zypper choco scoop winget open xdg-open xcode-select');
const PACKAGE_OF = new Map(Object.entries({
    tsc: 'typescript',
    biome: '@biomejs/biome',
    playwright: '@playwright/test',
    changeset: '@changesets/cli',
    ng: '@angular/cli',
    depcruise: 'dependency-cruiser',
    'lint-imports': 'import-linter',
    'sphinx-build': 'sphinx',
}));
const PROGRAM = /^[\w.][\w./\\+-]*$/;
/** The name under which a project depends on a program. */
const packageOf = (program) => PACKAGE_OF.get(program) ?? program;
const isShellWord = (program) => KEYWORDS.has(program) || BUILTINS.has(program);
const dependencyNames = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async ({ files }) => {
    const paths = (0,_project_manifests_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsIn */ .I)(files).filter(_project_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnPath */ .gd);
    const dependencies = (await (0,_project_manifests_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .readDependencies */ .g)(files, paths)).filter(each => ['npm', 'python', 'ruby', 'php'].includes(each.ecosystem));
    return new Set(dependencies.flatMap(({ name, ecosystem }) => (ecosystem === 'php' ? name.split('/') : name.toLowerCase())));
});
const programsOfCi = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(({ checks }) => {
    const starts = checks.runs.flatMap(({ words, trace }) => [words[0], ...trace.map(hop => hop.text.split(' ', 1)[0])]);
    return new Set(starts.map(word => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(word ?? '')));
});
/** A check of a stack of which the repository has not one file. */
function checksNothing(project, program, { written, outcomes }) {
    const own = outcomes.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .isInvocation */ .$o).filter(({ words }) => words[0] === program);
    return (written.form === 'shell' &&
        own.some(each => ['test', 'build'].includes(each.kind) &&
            (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_5__/* .isForeign */ .jq)(project, each) &&
            each.reach.families?.every(family => !(0,_project_areas_composition_js__WEBPACK_IMPORTED_MODULE_1__/* .presentFamilies */ .w3)(project.census).has(family))));
}
/** The same on every machine. What the repository says nothing about is unknown, and costs nothing. */
function byEvidence(project, program, cwd, isDependency, command) {
    const says = (status, detail, resolved = null) => ({
        status,
        detail: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(program)} ${detail}.`,
        resolved,
    });
    if (/[/\\]/.test(program)) {
        const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvePath */ .o1)(cwd, program);
        if (path !== undefined && project.files.exists(path))
            return says('ok', 'is in the repository', path);
        return says('unknown', 'is not in the repository; a set-up step may create it');
    }
    if (isDependency)
        return says('ok', 'is a declared dependency');
    if (programsOfCi(project).has((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(program)))
        return says('ok', 'is used in CI');
    if (checksNothing(project, program, command))
        return says('missing', 'belongs to a stack that the repository does not have');
    if (command.outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .isInvocation */ .$o))
        return says('ok', "belongs to the project's toolchain");
    return says('unknown', 'can be judged only on a machine');
}
async function withSubmodule({ files }, found, path) {
    const dir = found.status === 'path-absent' && path && (0,_project_submodules_js__WEBPACK_IMPORTED_MODULE_4__/* .submoduleOf */ .k)(await (0,_project_submodules_js__WEBPACK_IMPORTED_MODULE_4__/* .readSubmodules */ .a)(files), path);
    if (!dir)
        return found;
    return { ...found, detail: `It belongs to the submodule ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(dir)}. Run \`git submodule update --init\`.` };
}
/** One check for each program of each file. */
async function checkPrograms(project, commands, locate) {
    const uses = commands
        .filter(command => !(0,_manifests_js__WEBPACK_IMPORTED_MODULE_9__/* .runsElsewhere */ .LP)(project, command))
        .flatMap(command => (0,_manifests_js__WEBPACK_IMPORTED_MODULE_9__/* .piecesOf */ .Xe)(command).flatMap(({ text, words: [program = ''], cwd }) => {
        const isProgram = BUILTINS.has(program) || (PROGRAM.test(program) && !KEYWORDS.has(program) && !(0,_manifests_js__WEBPACK_IMPORTED_MODULE_9__/* .isTemplate */ .Fl)(program));
        return isProgram && cwd !== undefined ? [{ command, text, program, cwd }] : [];
    }));
    const optional = await (0,_optional_js__WEBPACK_IMPORTED_MODULE_10__/* .optionalOf */ .Ki)(project.files, commands);
    const dependencies = uses.length > 0 ? await dependencyNames(project) : new Set();
    const find = async ({ command, program, cwd }) => {
        if (BUILTINS.has(program))
            return { status: 'shell-builtin', detail: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(program)} is part of the shell.`, resolved: null };
        const isDeclaredDependency = dependencies.has(program) || dependencies.has(packageOf(program));
        if (!locate)
            return byEvidence(project, program, cwd, isDeclaredDependency, command);
        const found = await locate(program, { cwd, isDeclaredDependency });
        if (found.status !== 'ok' && optional.has(command))
            return {
                status: 'unknown',
                detail: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(program)} is not here, and is asked for only if installed.`,
                resolved: null,
            };
        if (found.status === 'ok' || !(SYSTEM_TOOLS.has(program) || program.includes('\\')))
            return withSubmodule(project, found, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvePath */ .o1)(cwd, program));
        return { status: 'unknown', detail: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(program)} is for another operating system.`, resolved: null };
    };
    return Promise.all([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(uses, ({ command, program }) => `${command.at.path}\0${program}`).values()]
        .flatMap(same => same.find(({ command }) => !optional.has(command)) ?? same.slice(0, 1))
        .map(async (use) => {
        const { at } = use.command;
        const command = (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(use.text) ? use.text : at.text;
        return { command, program: use.program, manifest: at.path, line: at.line, ...(await find(use)) };
    }));
}


/***/ })

};
