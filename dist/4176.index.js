export const id = 4176;
export const ids = [4176];
export const modules = {

/***/ 14176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessInstructions: () => (/* binding */ assessInstructions)
});

// EXTERNAL MODULE: ./src/model/kinds.ts
var kinds = __webpack_require__(70522);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/checks/run-index.ts + 1 modules
var run_index = __webpack_require__(76735);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var instructions_manifests = __webpack_require__(40307);
;// CONCATENATED MODULE: ./src/instructions/agreement.ts








/** The files that each claim to be the whole of the root's instructions. One that points to another agrees with it. */
function rivalsOf(manifests) {
    const whole = manifests.filter(({ dir, path }) => dir === support_paths/* ROOT */.Dl && !(0,find/* isRuleFile */.n$)(path));
    const pointsTo = (from, { path }) => from.path !== path && (from.sources.includes(path) || from.references.includes(path));
    return whole.filter(manifest => !whole.some(other => pointsTo(manifest, other)) &&
        (0,instructions_manifests/* statedCommands */.Uj)([manifest]).some(({ outcomes }) => (0,identity/* toolRunsOf */.qU)(outcomes).length > 0));
}
/** The checks that some of those files declare and others do not. */
function disagreements(manifests) {
    const rivals = rivalsOf(manifests);
    const readings = rivals.map(({ path, commands, referenced }) => {
        const outcomes = [...commands, ...referenced].flatMap(command => command.outcomes);
        const inDoubt = new Set(outcomes.filter(commands_outcome/* isUnknown */.t8).flatMap(each => each.couldRun));
        return { path, checks: new run_index/* RunIndex */.g((0,identity/* toolRunsOf */.qU)(outcomes)), inDoubt };
    });
    const found = (0,instructions_manifests/* statedCommands */.Uj)(rivals).flatMap(({ at, outcomes, written }) => {
        const lacking = readings.map(({ path, checks, inDoubt }) => ({
            path,
            keys: (0,identity/* toolRunsOf */.qU)(outcomes)
                .filter(check => !checks.has(check) && !inDoubt.has(check.kind))
                .map(identity/* workOf */.LT),
        }));
        const pathsWhere = (lacks) => lacking.flatMap(({ path, keys }) => (keys.length > 0 === lacks ? [path] : [])).sort(collections/* compareText */.n6);
        const absent = pathsWhere(true);
        if (absent.length === 0 || (0,instructions_manifests/* isTemplate */.Fl)(written.text))
            return [];
        const others = (0,words/* listOf */.c3)(absent.map(words/* code */.aY));
        const finding = {
            kind: 'disagreement',
            path: at.path,
            line: at.line,
            message: `${(0,words/* code */.aY)(at.text)} is declared here, but not in ${others}.`,
            fix: `Add ${(0,words/* code */.aY)(at.text)} to ${others}, or keep one file and import it from the others.`,
        };
        const entry = { command: at.text, present_in: pathsWhere(false), absent_from: absent };
        return [{ finding, entry, keys: [...new Set(lacking.flatMap(each => each.keys))] }];
    });
    return (0,collections/* uniqueBy */.pD)(found, ({ keys }) => keys.join()).sort((a, b) => (0,collections/* compareText */.n6)(a.entry.command, b.entry.command));
}

// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
;// CONCATENATED MODULE: ./src/instructions/introduced.ts



/** Tells what a change introduced from what its base had in another place or spelling. */
async function noveltySince(base, before, head) {
    const open = before.gates.flatMap(gate => gate.checks);
    const moved = (check) => ({
        ...check,
        cwd: base.relocate(check.cwd),
        reach: { paths: check.reach.paths.map(path => base.relocate(path)) },
    });
    const wasOpen = new run_index/* RunIndex */.g([...open, ...open.map(moved)]);
    const leftItsDirectory = new Set(open.filter(check => !head.files.isDirectory(check.cwd)).map(identity/* workOf */.LT));
    // A step that could not be read before was no better declared than it is now.
    const opaque = (await (0,ci_commands/* ciCommands */.xD)(base.project.checks)).filter(step => (0,identity/* checkRunsOf */.Ur)(step.runs).length === 0);
    const oldLines = new Set([...before.gates.map(gate => gate.step), ...opaque].map(step => step.line));
    const oldKeys = new Set([
        ...before.others.flatMap(({ finding, keys }) => keys.map(key => `${finding.kind} ${key}`)),
        ...open.map(check => `weaker ${(0,identity/* workOf */.LT)(check)}`),
    ]);
    return {
        ofGate: ({ step, checks }) => !oldLines.has(step.line) && checks.some(check => !wasOpen.has(check) && !leftItsDirectory.has((0,identity/* workOf */.LT)(check))),
        ofFinding: ({ finding, keys }) => keys.some(key => !oldKeys.has(`${finding.kind} ${key}`)),
    };
}

// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/manifests/dependencies.ts + 2 modules
var manifests_dependencies = __webpack_require__(92869);
// EXTERNAL MODULE: ./src/project/submodules.ts
var submodules = __webpack_require__(7354);
// EXTERNAL MODULE: ./src/repo/instructions/declared.ts
var declared = __webpack_require__(78408);
// EXTERNAL MODULE: ./src/commands/simple-commands.ts
var simple_commands = __webpack_require__(83845);
;// CONCATENATED MODULE: ./src/instructions/optional.ts



/** A line that says so tells an agent to go on without its program, and `check` does not ask for that. */
const IF_INSTALLED = /\bif (?:\S{1,80} is )?installed\b/i;
/** Each is installed with the other. */
const COMES_WITH = new Map(Object.entries({ npx: 'npm', node: 'npm', uvx: 'uv', bunx: 'bun', gofmt: 'go' }));
const linesSayingSo = (text) => new Set(text.split('\n').flatMap((line, index) => (IF_INSTALLED.test(line) ? [index + 1] : [])));
async function optionalOf(files, commands) {
    const saysSo = async ({ at }) => (await files.parse(at.path, linesSayingSo))?.has(at.line);
    return new Set(await (0,collections/* filterAsync */.dS)(commands, saysSo));
}
/** The programs that a machine must have for a line. A path is not one: its absence blocks nothing. */
const programsOf = (line) => simpleCommands(line, ROOT).flatMap(({ words: [program = ''] }) => (/^(?:cd|test|)$|\//.test(program) ? [] : program));
/** Marks a line that needs more than these programs, so that it blocks no machine that has them. */
function askingOnly(programs, line) {
    const isThere = (program) => programs.includes(program) || programs.includes(COMES_WITH.get(program) ?? '');
    const needed = programsOf(line);
    if (needed.every(isThere))
        return line;
    return `${line}  # if ${/^[\w.+-]{1,80}$/.test(needed.join(' ')) ? `${needed[0]} is ` : ''}installed`;
}

;// CONCATENATED MODULE: ./src/instructions/programs.ts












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
const dependencyNames = (0,collections/* oncePer */.Pu)(async ({ files }) => {
    const paths = (0,manifests_dependencies/* manifestsIn */.I)(files).filter(file_classes/* isOwnPath */.gd);
    const dependencies = (await (0,manifests_dependencies/* readDependencies */.g)(files, paths)).filter(each => ['npm', 'python', 'ruby', 'php'].includes(each.ecosystem));
    return new Set(dependencies.flatMap(({ name, ecosystem }) => (ecosystem === 'php' ? name.split('/') : name.toLowerCase())));
});
const programsOfCi = (0,collections/* oncePer */.Pu)(({ checks }) => {
    const starts = checks.runs.flatMap(({ words, trace }) => [words[0], ...trace.map(hop => hop.text.split(' ', 1)[0])]);
    return new Set(starts.map(word => (0,commands_words/* programName */.kX)(word ?? '')));
});
/** A check of a stack of which the repository has not one file. */
function checksNothing(project, program, { written, outcomes }) {
    const own = outcomes.filter(commands_outcome/* isInvocation */.$o).filter(({ words }) => words[0] === program);
    return (written.form === 'shell' &&
        own.some(each => ['test', 'build'].includes(each.kind) &&
            (0,declared/* isForeign */.jq)(project, each) &&
            each.reach.families?.every(family => !(0,composition/* presentFamilies */.w3)(project.census).has(family))));
}
/** The same on every machine. What the repository says nothing about is unknown, and costs nothing. */
function byEvidence(project, program, cwd, isDependency, command) {
    const says = (status, detail, resolved = null) => ({
        status,
        detail: `${(0,words/* code */.aY)(program)} ${detail}.`,
        resolved,
    });
    if (/[/\\]/.test(program)) {
        const path = (0,support_paths/* resolvePath */.o1)(cwd, program);
        if (path !== undefined && project.files.exists(path))
            return says('ok', 'is in the repository', path);
        return says('unknown', 'is not in the repository; a set-up step may create it');
    }
    if (isDependency)
        return says('ok', 'is a declared dependency');
    if (programsOfCi(project).has((0,commands_words/* programName */.kX)(program)))
        return says('ok', 'is used in CI');
    if (checksNothing(project, program, command))
        return says('missing', 'belongs to a stack that the repository does not have');
    if (command.outcomes.some(commands_outcome/* isInvocation */.$o))
        return says('ok', "belongs to the project's toolchain");
    return says('unknown', 'can be judged only on a machine');
}
async function withSubmodule({ files }, found, path) {
    const dir = found.status === 'path-absent' && path && (0,submodules/* submoduleOf */.k)(await (0,submodules/* readSubmodules */.a)(files), path);
    if (!dir)
        return found;
    return { ...found, detail: `It belongs to the submodule ${(0,words/* code */.aY)(dir)}. Run \`git submodule update --init\`.` };
}
/** One check for each program of each file. */
async function checkPrograms(project, commands, locate) {
    const uses = commands
        .filter(command => !(0,instructions_manifests/* runsElsewhere */.LP)(project, command))
        .flatMap(command => (0,instructions_manifests/* piecesOf */.Xe)(command).flatMap(({ text, words: [program = ''], cwd }) => {
        const isProgram = BUILTINS.has(program) || (PROGRAM.test(program) && !KEYWORDS.has(program) && !(0,instructions_manifests/* isTemplate */.Fl)(program));
        return isProgram && cwd !== undefined ? [{ command, text, program, cwd }] : [];
    }));
    const optional = await optionalOf(project.files, commands);
    const dependencies = uses.length > 0 ? await dependencyNames(project) : new Set();
    const find = async ({ command, program, cwd }) => {
        if (BUILTINS.has(program))
            return { status: 'shell-builtin', detail: `${(0,words/* code */.aY)(program)} is part of the shell.`, resolved: null };
        const isDeclaredDependency = dependencies.has(program) || dependencies.has(packageOf(program));
        if (!locate)
            return byEvidence(project, program, cwd, isDeclaredDependency, command);
        const found = await locate(program, { cwd, isDeclaredDependency });
        if (found.status !== 'ok' && optional.has(command))
            return {
                status: 'unknown',
                detail: `${(0,words/* code */.aY)(program)} is not here, and is asked for only if installed.`,
                resolved: null,
            };
        if (found.status === 'ok' || !(SYSTEM_TOOLS.has(program) || program.includes('\\')))
            return withSubmodule(project, found, (0,support_paths/* resolvePath */.o1)(cwd, program));
        return { status: 'unknown', detail: `${(0,words/* code */.aY)(program)} is for another operating system.`, resolved: null };
    };
    return Promise.all([...(0,collections/* groupBy */.$z)(uses, ({ command, program }) => `${command.at.path}\0${program}`).values()]
        .flatMap(same => same.find(({ command }) => !optional.has(command)) ?? same.slice(0, 1))
        .map(async (use) => {
        const { at } = use.command;
        const command = (0,commands_words/* isKnown */.qE)(use.text) ? use.text : at.text;
        return { command, program: use.program, manifest: at.path, line: at.line, ...(await find(use)) };
    }));
}

;// CONCATENATED MODULE: ./src/instructions/score.ts


const GRADES = [
    [90, 'ready'],
    [60, 'workable'],
    [30, 'rough'],
];
const MAX_NAMED = 3;
const some = (names) => (0,words/* listOfFirst */.Ag)(MAX_NAMED, (0,collections/* unique */.Am)(names).map(words/* code */.aY));
const programsThatAre = (checks, status) => checks.filter(check => check.status === status).map(check => check.program);
function resolution(checks, onMachine) {
    const missing = programsThatAre(checks, 'missing');
    const offPath = programsThatAre(checks, 'not-on-path');
    if (missing.length > 0)
        return [0, `${onMachine ? 'Not on this machine' : 'Of no use in this repository'}: ${some(missing)}.`];
    if (offPath.length > 0)
        return [2, `Not reachable from this shell: ${some(offPath)}.`];
    return [
        4,
        onMachine
            ? 'No declared program is missing from this machine.'
            : 'Nothing in the repository speaks against a declared program.',
    ];
}
function factorsOf(seen, onMachine) {
    const { manifests, checks, stale_commands: stale, undeclared_ci_commands: gates, manifest_disagreements: splits, } = seen;
    const programs = (0,collections/* unique */.Am)(checks.map(check => check.program)).filter(program => !['cd', 'echo'].includes(program));
    const factor = (name, possible, [earned, explanation]) => ({
        name,
        earned,
        possible,
        explanation,
    });
    // Without commands nothing can be wrong, which is not the same as being right.
    const ofCommands = (name, possible, result) => factor(name, possible, programs.length > 0 ? result : [0, 'No command is declared, so this cannot be earned.']);
    const unless = (name, possible, faults, bad, good) => ofCommands(name, possible, faults.length > 0 ? [0, `${bad}: ${some(faults)}.`] : [possible, good]);
    return [
        factor('manifest-present', 3, manifests.length > 0
            ? [3, `Found ${some(manifests.map(each => each.path))}.`]
            : [0, 'There is no instruction file, such as `AGENTS.md`.']),
        factor('commands-declared', 2, programs.length > 0
            ? [2, `The instructions give commands for ${(0,words/* plural */.LS)(programs.length, 'program')}.`]
            : [0, 'No instruction file gives a command to run.']),
        ofCommands('commands-resolve', 4, resolution(checks, onMachine)),
        unless('commands-current', 3, stale.map(each => each.command), 'Declared, but no longer there', 'No command names a script, target or file that is gone.'),
        unless('matches-ci', 3, gates, 'Enforced by CI, but not declared', 'No check that CI is seen to enforce is left out.'),
        unless('manifests-agree', 2, splits.map(each => each.command), 'Declared in only some of the files', 'No two instruction files declare different checks.'),
    ];
}
function readinessOf(seen, onMachine) {
    const factors = factorsOf(seen, onMachine);
    const total = (0,collections/* sumBy */.xu)(factors, factor => factor.earned);
    const possible = (0,collections/* sumBy */.xu)(factors, factor => factor.possible);
    const percent = Math.round((100 * total) / possible);
    return { total, possible, percent, grade: GRADES.find(([from]) => percent >= from)?.[1] ?? 'unprepared', factors };
}
const isFailing = ({ status }) => ['missing', 'not-on-path', 'path-absent'].includes(status);
function verdictOf({ manifests, checks, stale_commands, undeclared_ci_commands, }) {
    if (manifests.length === 0)
        return 'NO_MANIFEST';
    if (checks.some(check => check.status === 'missing'))
        return 'BLOCKED';
    const warns = checks.some(isFailing) || stale_commands.length > 0 || undeclared_ci_commands.length > 0;
    return warns ? 'READY_WITH_WARNINGS' : 'READY';
}

// EXTERNAL MODULE: ./src/instructions/stale.ts + 2 modules
var instructions_stale = __webpack_require__(53850);
;// CONCATENATED MODULE: ./src/instructions/token-cost.ts


const TOKENS_PER_TURN = 8000;
/** A finer figure would pass for a measurement. */
const ROUNDED_TO = 5000;
const SIGNALS = [
    {
        signal: 'no-manifest',
        turns: 6,
        why: 'The agent must work out how to build and test.',
        count: seen => Number(seen.manifests.length === 0),
    },
    {
        signal: 'failing-command',
        turns: 3,
        why: 'The agent runs it, reads the error and tries something else.',
        count: seen => seen.checks.filter(isFailing).length,
    },
    {
        signal: 'stale-command',
        turns: 4,
        why: 'The agent trusts the name, and must then find what replaced it.',
        count: seen => seen.stale_commands.length,
    },
    {
        signal: 'undeclared-ci-gate',
        turns: 5,
        why: 'The agent learns of the check from a failed pull request.',
        count: seen => seen.undeclared_ci_commands.length,
    },
    {
        signal: 'manifest-disagreement',
        turns: 2,
        why: 'What the agent runs depends on which file it reads.',
        count: seen => seen.manifest_disagreements.length,
    },
];
function tokenCostOf(seen) {
    const basis = SIGNALS.map(({ signal, turns, why, count }) => ({
        signal,
        count: count(seen),
        turns_each: turns,
        why,
    })).filter(each => each.count > 0);
    const turns = (0,collections/* sumBy */.xu)(basis, each => each.count * each.turns_each);
    return {
        estimated_wasted_turns: turns,
        estimated_wasted_tokens: Math.round((turns * TOKENS_PER_TURN) / ROUNDED_TO) * ROUNDED_TO,
        tokens_per_turn_assumed: TOKENS_PER_TURN,
        basis,
        caveat: 'An estimate from assumed turns for each gap, not a measurement.',
    };
}

// EXTERNAL MODULE: ./src/commands/resolver.ts + 122 modules
var resolver = __webpack_require__(15433);
// EXTERNAL MODULE: ./src/checks/deciding-flags.ts
var deciding_flags = __webpack_require__(65680);
// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
// EXTERNAL MODULE: ./src/commands/hints.ts
var hints = __webpack_require__(61712);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
;// CONCATENATED MODULE: ./src/instructions/local/side-effects.ts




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
const textsOf = ({ trace, words }) => [...trace.map(hops/* wholeTextOf */.ad), words.join(' ')];
const isMendingFlag = (word) => MENDS.test(word);
const mendsOrUploads = (word) => MENDS.test(word) || UPLOADS.test(word);
const measures = (outcome) => outcome.words.some(word => MEASURES.test(word)) || textsOf(outcome).some(text => MEASURING.test(text));
/** Where a run fails below a floor, its measuring is part of the check. */
const measuresForFloor = async ({ checks }, outcome) => (0,commands_outcome/* isInvocation */.$o)(outcome) &&
    measures(outcome) &&
    (await (0,setups/* setupOf */.N)(checks, outcome)).demands.some(({ type, level }) => type === 'floor' && level > 0);
/** What is no check at all for someone who edits the code: a benchmark, a report on sizes or coverage, an upload. */
function isOnlyForCi(outcome) {
    if ((0,commands_outcome/* isInvocation */.$o)(outcome) && (outcome.kind === 'publish' || COVERAGE_REPORTS.includes(outcome.tool)))
        return true;
    // A linter that is given a directory of benchmarks still lints.
    const mayMeasure = !(0,commands_outcome/* isInvocation */.$o)(outcome) || outcome.kind === 'test';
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
    const hops = (0,collections/* unique */.Am)(outcomes.flatMap(({ trace }) => trace));
    if (await (0,collections/* findAsync */.Ay)(outcomes, outcome => mendsOrMeasures(project, outcome)))
        return true;
    return (await (0,collections/* findAsync */.Ay)(hops, hop => uploads(project.files, hop))) !== undefined;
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

;// CONCATENATED MODULE: ./src/instructions/local/plain-commands.ts














const MAX_TARGETS = 20;
const MAX_RESPELLED = 20;
/** A script of such a name waits, or serves another purpose. */
const NO_CHECK = /watch|dev|debug|\bui\b|update|serve/;
const OF_THE_RUN = /\b(?:github\.event|steps|needs)\./;
/** Their commands run in an environment that they make, and not outside it. */
const ISOLATES = /\b(?:tox|nox|hatch|docker|podman)\b/;
const isNamedFor = (name, run) => !NO_CHECK.test(name) && (0,hints/* kindsSuggestedBy */.uf)([name], []).some(kind => (0,commands_outcome/* possibleKinds */.zv)(run).includes(kind));
const resolverOf = (0,collections/* oncePer */.Pu)((project) => (0,collections/* oncePerText */.Kq)(text => (0,resolver/* rootScope */.Pu)(project).script({ path: support_paths/* ROOT */.Dl, line: 1, text }, { errexit: true })));
/** What a line comes to when it is typed at the root. */
const outcomesOf = (project, line) => resolverOf(project)(line);
/** CI downloads a tool to a path of its own, where a person has it on PATH. */
function withOwnProgram({ files }, dir, command, runs) {
    const [program = ''] = command.split(' ');
    const isTool = runs.some(run => (0,commands_outcome/* isInvocation */.$o)(run) && run.words[0] === program);
    const isDownloaded = /^(?:\.\/)?bin\//.test(program) && isTool && !files.exists((0,support_paths/* resolvePath */.o1)(dir, program) ?? '');
    return isDownloaded ? (0,support_paths/* baseName */.Fl)(program) + command.slice(program.length) : command;
}
/** The ways in which a formatter checks, on the paths that this run names. */
function checkingForms({ files }, run) {
    const tool = (0,commands_outcome/* isInvocation */.$o)(run) ? (0,catalogue/* toolById */.J)(run.tool) : undefined;
    const rules = [tool, ...(tool?.also ?? [])].flatMap(usage => usage?.silent ?? []);
    const paths = run.words.slice(1).filter(word => files.holds((0,support_paths/* resolvePath */.o1)(run.cwd, word) ?? ''));
    return rules
        .filter(({ cause }) => cause === 'writes')
        .map(({ use }) => (/\$\(| \.$/.test(use) ? use : `${use} ${(0,commands_words/* commandLine */.ay)(paths)}`.trim()));
}
/** Other lines that may do the work of a run: the repository's own scripts, then the commands inside its step. */
async function respellings(project, dir, run) {
    const texts = run.trace.map(hops/* wholeTextOf */.ad);
    if (run.container || texts.some(text => ISOLATES.test(text)))
        return [];
    const startsWith = (text, { id, exec = '' }) => [id, exec.split(' ')[0]].includes(text.split(' ')[0]);
    const manager = ecosystems/* MANAGERS */.TN.find(each => each.exec && texts.some(text => startsWith(text, each)));
    const viaManager = (text) => manager && !startsWith(text, manager) ? `${manager.exec} ${text}` : text;
    const hasFloor = await measuresForFloor(project, run);
    // A command that a script puts together, of whole paths and run-time values, means nothing outside it.
    const isLiteral = run.words.every(word => (0,commands_words/* displayed */.kh)(word) === word);
    const inner = [...texts, ...(isLiteral ? [(0,commands_words/* commandLine */.ay)(run.words)] : [])].flatMap(text => (0,typed_line/* isFixedText */.O5)(text) ? (0,typed_line/* spellingsOf */.Hz)((0,typed_line/* spelledWords */.zR)(withoutSideEffects(text, hasFloor))).slice(0, 1) : []);
    const commands = [...inner, ...checkingForms(project, run)].map(viaManager);
    return (0,collections/* flatMapInOrder */.bX)((0,collections/* unique */.Am)([dir, run.cwd]), async (cwd) => {
        const targets = (await (0,resolver/* declaredTargets */.rc)(project, cwd)).filter(({ name }) => isNamedFor(name, run));
        const plainest = targets.sort((a, b) => a.name.length - b.name.length).slice(0, MAX_TARGETS);
        return [...plainest.map(({ words }) => (0,commands_words/* commandLine */.ay)(words)), ...commands].map(command => (0,typed_line/* lineIn */.Wg)(cwd, command));
    });
}
/** Those of `runs` that a line does. None when it has a side effect, or does other kinds of work too. */
async function doneBy(project, line, runs) {
    const outcomes = (0,typed_line/* printsAsItIs */.Un)(line) ? await outcomesOf(project, line) : [];
    if (outcomes.some(each => (0,commands_outcome/* isMissing */.b2)(each) || each.blocker) || (await hasSideEffects(project, outcomes)))
        return [];
    const checks = (0,identity/* checkRunsOf */.Ur)(outcomes);
    const works = new Set(runs.map(identity/* workOf */.LT));
    if (checks.some(check => !works.has((0,identity/* workOf */.LT)(check))))
        return [];
    const keyOf = async (run) => `${(0,identity/* checkIdOf */.fc)(run)} ${run.reach.paths.toSorted()} ${(0,deciding_flags/* decidingFlagsOf */.M$)(run.words).sort()} ${await measuresForFloor(project, run)}`;
    const done = new Set(await Promise.all(checks.map(keyOf)));
    return (0,collections/* filterAsync */.dS)(runs, async (run) => done.has(await keyOf(run)));
}
/** A program of the repository's own that takes values from the run, or looks at what the repository's action just did. */
async function needsCi({ files }, run) {
    if ((0,commands_outcome/* isInvocation */.$o)(run))
        return false;
    const steps = run.job?.provider === commands_outcome/* GITHUB */.U0 ? (await files.yaml(run.job.path)).get('jobs', run.job.name, 'steps').items() : [];
    const followsAction = steps.some(step => step.get('uses').text === './' && step.line < (run.trace[0]?.line ?? 0));
    const isHandedValues = !run.words.every(commands_words/* isKnown */.qE) && run.trace.every(({ path }) => path === run.job?.path);
    const own = steps.findLast(step => step.line <= (run.trace[0]?.line ?? 0));
    const fromRun = (own?.get('env').entries() ?? []).filter(([, value]) => OF_THE_RUN.test(value.text ?? ''));
    const source = fromRun.length > 0 && run.program ? await files.text(run.program) : undefined;
    return followsAction || isHandedValues || fromRun.some(([name]) => source?.includes(name));
}
async function plainForms(project, step) {
    const dir = (0,simple_commands/* simpleCommands */.N)(step.line, support_paths/* ROOT */.Dl).at(-1)?.cwd ?? support_paths/* ROOT */.Dl;
    const start = (0,typed_line/* lineIn */.Wg)(dir, '');
    const command = step.line.slice(step.line.startsWith(start) ? start.length : 0);
    const hasFloor = (await (0,collections/* findAsync */.Ay)(step.runs, run => measuresForFloor(project, run))) !== undefined;
    const plain = withOwnProgram(project, dir, withoutSideEffects(command, hasFloor), step.runs);
    const tidied = step.line.replace(command, () => plain);
    const runs = await (0,collections/* flatMapInOrder */.bX)(step.runs, async (run) => isOnlyForCi(run) || run.words.includes('--help') || (await needsCi(project, run)) ? [] : [run]);
    if (runs.length === 0)
        return [];
    const outcomes = step.role === 'gate' ? await outcomesOf(project, tidied) : [];
    // Without `--write`, a formatter only prints.
    const isToothless = tidied !== step.line && outcomes.some(({ blocker }) => blocker?.cause === 'prints');
    if (!isToothless && !(await hasSideEffects(project, outcomes)))
        return [{ ...step, line: tidied, runs }];
    const found = [];
    const left = new Set(runs);
    for (const [run] of [...(0,collections/* groupBy */.$z)(runs, each => (0,identity/* checkIdOf */.fc)(each)).values()].slice(0, MAX_RESPELLED)) {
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
    const isLeft = [...left].some(commands_outcome/* isTestRun */.w8);
    return isLeft && !outcomes.some(({ blocker }) => blocker?.cause === 'writes')
        ? [{ ...step, line: tidied, runs }]
        : found;
}
const formsOf = (0,collections/* oncePer */.Pu)((project) => (0,collections/* oncePer */.Pu)((step) => plainForms(project, step)));
/** The lines that do the checks of these steps and nothing else. A step that only mends or measures may have none. */
const plainCommands = (project, steps) => (0,collections/* flatMapInOrder */.bX)(steps, formsOf(project));

;// CONCATENATED MODULE: ./src/instructions/undeclared.ts












const undeclared_HOOK_RUNNERS = [
    { named: /\bpre-commit install\b/, words: ['pre-commit', 'run', '--all-files'] },
    { named: /\bprek install\b/, words: ['prek', 'run', '--all-files'] },
    { named: /\blefthook\b/i, words: ['lefthook', 'run', 'pre-commit', '--all-files'] },
];
const MAX_NAMED_TOOLS = 3;
const MAX_NAMED_WORDS = 3;
/** A program of the repository's own is declared by naming it, with whatever arguments. */
const declares = (outcome) => (0,commands_outcome/* isUnknown */.t8)(outcome) ? outcome.program !== undefined : (0,identity/* isCheckRun */.mE)(outcome);
/** Hooks run on every commit, so instructions that set them up declare their checks. */
async function hooksOf(project, manifests) {
    const paths = (0,collections/* unique */.Am)(manifests.flatMap(({ sources, references }) => [...sources, ...references]));
    const texts = await Promise.all(paths.map(path => project.files.text(path)));
    const runners = undeclared_HOOK_RUNNERS.filter(({ named }) => texts.some(text => named.test(text ?? '')));
    return (0,collections/* flatMapInOrder */.bX)(runners, ({ words }) => (0,resolver/* rootScope */.Pu)(project).run(words));
}
/** Whoever runs `biome check --write` leaves nothing for the formatter in `biome check` to find. */
const mendedBy = (project, runs) => (0,collections/* flatMapInOrder */.bX)((0,collections/* uniqueBy */.pD)(runs, ({ words, cwd }) => [cwd, ...words].join('\0')), async ({ words, cwd }) => {
    const checking = words.filter(word => !isMendingFlag(word));
    return checking.length < words.length ? (0,identity/* checkRunsOf */.Ur)(await (0,resolver/* rootScope */.Pu)(project).in(cwd).run(checking)) : [];
});
/** A declared program that cannot be read may run any check that its name suggests, unless CI runs it beside them. */
function kindsInDoubt({ checks }, commands) {
    const nameOf = ({ words }) => words.slice(0, 2).join(' ');
    const inCi = new Set(checks.runs.filter(commands_outcome/* isUnknown */.t8).map(nameOf));
    const opaque = commands.flatMap(({ outcomes, written }) => (written.isMention ? [] : outcomes.filter(commands_outcome/* isUnknown */.t8)));
    return new Set(opaque.filter(each => !inCi.has(nameOf(each))).flatMap(each => each.couldRun));
}
/** The other packages of a fan-out, and the other rows of a matrix, repeat a check that is declared. */
function withoutVariants(open, declared) {
    const keys = new Set(declared.map(identity/* workOf */.LT));
    const byKind = (0,collections/* groupBy */.$z)(declared, identity/* kindOf */.I);
    return open.filter(check => !keys.has((0,identity/* workOf */.LT)(check)) && !byKind.get((0,identity/* kindOf */.I)(check))?.some(each => each.cwd !== check.cwd));
}
/** Every spelling of every gate that the instructions leave out. */
async function undeclaredGates(project, manifests) {
    const commands = (0,instructions_manifests/* allCommands */.ib)(manifests);
    const stated = [...commands.flatMap(each => each.outcomes), ...(await hooksOf(project, manifests))].filter(declares);
    const declared = new run_index/* RunIndex */.g([...stated, ...(await mendedBy(project, stated))]);
    const inDoubt = kindsInDoubt(project, commands);
    const steps = (await (0,ci_commands/* ciCommands */.xD)(project.checks)).filter(step => step.role === 'gate');
    const undeclared = [...(0,collections/* groupBy */.$z)(steps, ({ at }) => `${at.path}:${at.line}`).values()].flatMap(variants => {
        const done = new Set(variants.flatMap(step => (0,identity/* checkRunsOf */.Ur)(step.runs)).filter(check => declared.has(check)));
        return variants.flatMap(step => {
            const open = (0,identity/* checkRunsOf */.Ur)(step.runs).filter(check => !done.has(check) && !inDoubt.has((0,identity/* kindOf */.I)(check)));
            const checks = withoutVariants(open, [...done]);
            return checks.length > 0 ? [{ step, checks }] : [];
        });
    });
    // Nobody is asked to declare a line that mends, measures or uploads.
    return (0,collections/* flatMapInOrder */.bX)(undeclared, async (gate) => (await plainCommands(project, [gate.step])).flatMap(step => {
        const done = new Set(step.runs);
        const checks = gate.checks.filter(check => done.has(check));
        return checks.length > 0 ? [{ step, checks }] : [];
    }));
}
/** Leaves out a gate that the line to add for an earlier one would declare too. */
function distinctGates(gates) {
    const kept = [];
    const added = new run_index/* RunIndex */.g();
    const atStep = new Set();
    for (const gate of gates) {
        const keyAtStep = (check) => `${gate.step.at.path}:${gate.step.at.line} ${(0,identity/* workOf */.LT)(check)}`;
        if (gate.checks.every(check => atStep.has(keyAtStep(check)) || added.has(check)))
            continue;
        kept.push(gate);
        added.add((0,identity/* checkRunsOf */.Ur)(gate.step.runs));
        for (const check of gate.checks)
            atStep.add(keyAtStep(check));
    }
    return kept;
}
function undeclaredFinding({ step, checks }, manifests) {
    const isPartly = checks.length < (0,identity/* checkRunsOf */.Ur)(step.runs).length;
    const leaves = (0,collections/* unique */.Am)(checks.map(({ words }) => (0,commands_words/* displayed */.kh)((0,commands_words/* commandLine */.ay)(words.slice(0, MAX_NAMED_WORDS)))));
    const left = isPartly && !leaves.every(leaf => step.line.includes(leaf))
        ? `the part that runs ${(0,words/* listOf */.c3)(leaves.slice(0, MAX_NAMED_TOOLS).map(words/* code */.aY))}`
        : 'it';
    const home = manifests.find(({ dir }) => dir === support_paths/* ROOT */.Dl)?.sources[0] ?? 'AGENTS.md';
    return {
        kind: 'undeclared',
        path: step.at.path,
        line: step.at.line,
        message: `A pull request must pass ${(0,words/* code */.aY)(step.line)}, but no instruction file declares ${left}.`,
        fix: `Add ${(0,words/* code */.aY)(step.line)} to ${(0,words/* code */.aY)(home)}.`,
    };
}

// EXTERNAL MODULE: ./src/commands/reach.ts
var commands_reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
;// CONCATENATED MODULE: ./src/instructions/weaker.ts











function strictnessOf({ words, kind }) {
    const flags = (0,deciding_flags/* strictFlagsOf */.e3)(words);
    // It makes Clippy read the tests too, but takes the documentation tests out of a test run.
    return kind === 'lint' && words.includes('--all-targets') ? [...flags, '--all-targets'] : flags;
}
const isSameReach = (a, b) => a.paths === b.paths && a.except === b.except && a.families === b.families;
/** A file that CI checks and none of the declared commands does. */
function fileLeftOut({ files, census }, check, declared) {
    if (declared.some(({ reach }) => isSameReach(reach, check.reach)))
        return undefined;
    const wider = check.reach.paths.map(globs/* globBase */.EI).filter(path => !declared.some(({ reach }) => (0,commands_reach/* reaches */.O6)(reach, path)));
    return wider
        .flatMap(path => (files.exists(path) ? [path] : files.under(path)))
        .find(path => {
        const file = census.get(path);
        const counts = file && (0,file_classes/* isSource */.__)(file) && (check.kind !== 'test' || file.isTest);
        return counts && (0,commands_reach/* reaches */.O6)(check.reach, path) && !declared.some(({ reach }) => (0,commands_reach/* reaches */.O6)(reach, path));
    });
}
function gapOf(project, check, declared) {
    // A build, or a run in another directory or with another configuration, is a variant and not a stricter form.
    const isAlike = ({ cwd, configs }) => cwd === check.cwd && `${configs}` === `${check.configs}`;
    if ((0,identity/* workOf */.LT)(check).endsWith(' build') || !declared.some(isAlike))
        return undefined;
    const lacking = strictnessOf(check).filter(flag => !declared.some(each => strictnessOf(each).includes(flag)));
    if (lacking.length > 0)
        return `lacks ${(0,words/* listOf */.c3)(lacking.map(words/* code */.aY))}`;
    const path = fileLeftOut(project, check, declared);
    return path && `does not reach ${(0,words/* code */.aY)(path)}`;
}
function note({ at }, step, check, gap) {
    const message = `${(0,words/* code */.aY)(at.text)} is weaker than the check at ${(0,words/* place */.ik)(step.at)}: it ${gap}.`;
    const fix = `Declare ${(0,words/* code */.aY)(step.line)}.`;
    return { finding: { kind: 'weaker', path: at.path, line: at.line, message, fix }, keys: [(0,identity/* workOf */.LT)(check)] };
}
/** Notes on declared checks that pass where CI's would fail. The strongest declaration of a check is what counts. */
async function weakerCommands(project, manifests) {
    const all = (0,instructions_manifests/* allCommands */.ib)(manifests);
    const declared = new run_index/* RunIndex */.g((0,identity/* toolRunsOf */.qU)(all.flatMap(command => command.outcomes)));
    const stated = (0,instructions_manifests/* statedCommands */.Uj)(manifests).filter(({ written }) => !(0,instructions_manifests/* isTemplate */.Fl)(written.text));
    const commandOf = new Map(stated.flatMap(command => (0,identity/* toolRunsOf */.qU)(command.outcomes).map(check => [check, command])));
    const notes = new Map();
    for (const step of await (0,ci_commands/* ciCommands */.xD)(project.checks)) {
        for (const check of (0,identity/* toolRunsOf */.qU)(step.runs)) {
            const key = (0,identity/* workOf */.LT)(check);
            const isSame = (each) => (0,identity/* workOf */.LT)(each) === key;
            // Those in other directories can only close a gap, and in a workspace they are many.
            if (notes.has(key) || !gapOf(project, check, (0,identity/* toolRunsOf */.qU)(declared.beside(check)).filter(isSame)))
                continue;
            const like = (0,identity/* toolRunsOf */.qU)(declared.like(check)).filter(isSame);
            const [plainest] = like
                .flatMap(each => commandOf.get(each) ?? [])
                .sort((a, b) => a.at.text.length - b.at.text.length);
            const gap = plainest && gapOf(project, check, like);
            const plain = gap ? (await plainCommands(project, [step])).find(({ runs }) => runs.includes(check)) : undefined;
            if (plainest && gap && plain)
                notes.set(key, note(plainest, plain, check, gap));
        }
    }
    return (0,collections/* uniqueBy */.pD)(notes.values(), ({ finding }) => finding.fix);
}

;// CONCATENATED MODULE: ./src/instructions/assess.ts












async function read(project, locate) {
    const manifests = await (0,instructions_manifests/* readManifests */.PX)(project);
    const stated = (0,instructions_manifests/* statedCommands */.Uj)(manifests);
    const gates = await undeclaredGates(project, manifests);
    const stale = await (0,instructions_stale/* staleCommands */.u)(project, stated);
    const splits = disagreements(manifests);
    const seen = {
        manifests: manifests.map(manifest => ({
            path: manifest.path,
            commands: (0,collections/* sumBy */.xu)((0,instructions_manifests/* statedCommands */.Uj)([manifest]), command => (0,instructions_manifests/* piecesOf */.Xe)(command).length),
        })),
        checks: await checkPrograms(project, (0,instructions_manifests/* commandsToFollow */.B5)(manifests), locate),
        undeclared_ci_commands: distinctGates(gates).map(({ step }) => step.line),
        stale_commands: stale.map(({ entry }) => entry),
        manifest_disagreements: splits.map(({ entry }) => entry),
    };
    return { manifests, seen, gates, others: [...stale, ...splits, ...(await weakerCommands(project, manifests))] };
}
/** No command at all, or a few in passing in rule files on other topics: neither claims to list what must pass. */
const saysLittle = ({ checks, undeclared_ci_commands }) => checks.every(({ manifest }) => (0,find/* isRuleFile */.n$)(manifest)) && checks.length <= undeclared_ci_commands.length;
/** Without `locate`, programs are judged by the repository's own evidence, so every machine gives one answer. */
async function assessInstructions(project, { locate, base } = {}) {
    const { manifests, seen, gates, others } = await read(project, locate);
    const before = base && (await read(base.project, locate));
    const isNew = base && before && (await noveltySince(base, before, project));
    const isSilent = before && saysLittle(before.seen) && seen.checks.every(({ manifest }) => (0,find/* isRuleFile */.n$)(manifest));
    const findings = [
        ...others.map(each => ({ ...each.finding, ...(isNew && { introduced: isNew.ofFinding(each) }) })),
        ...distinctGates(manifests.length > 0 ? gates : []).map(gate => ({
            ...undeclaredFinding(gate, manifests),
            ...(isNew && { introduced: !isSilent && isNew.ofGate(gate) }),
        })),
    ];
    const onMachine = locate !== undefined;
    return {
        root: '.',
        verdict: verdictOf(seen),
        ...seen,
        readiness: readinessOf(seen, onMachine),
        token_cost: tokenCostOf(seen),
        findings: findings.sort((a, b) => kinds/* FINDING_KINDS */.m.indexOf(a.kind) - kinds/* FINDING_KINDS */.m.indexOf(b.kind)),
        ...(before && { base_total: readinessOf(before.seen, onMachine).total }),
    };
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

/***/ 53850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ staleCommands)
});

// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 122 modules
var resolver = __webpack_require__(15433);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/commands/arguments.ts
var commands_arguments = __webpack_require__(3502);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
// EXTERNAL MODULE: ./src/project/path-rules.ts
var path_rules = __webpack_require__(64116);
// EXTERNAL MODULE: ./src/project/submodules.ts
var project_submodules = __webpack_require__(7354);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var manifests = __webpack_require__(40307);
;// CONCATENATED MODULE: ./src/instructions/absent-paths.ts









const INTERPRETERS = new Set('bash sh zsh source . node tsx ts-node bun deno python ruby php perl pwsh'.split(' '));
const LAUNCHERS = new Set(['sudo', 'run', 'exec', ...ecosystems/* MANAGERS */.TN.flatMap(({ exec }) => exec?.split(' ', 1) ?? [])]);
const SCRIPT = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php|ps1)$|(?:^|\/)(?:[sS]cripts?|hack|bin)\/[\w-]+$|(?:^|\/)(?:gradlew|mvnw)$/;
/** The commands that read a file which a flag names. */
const INPUTS = [
    [/^(?:docker|podman)[ -]compose -|^docker (?:buildx )?build /, ['-f', '--file']],
    [/^(?:python3? -m )?pip3? install /, ['-r', '--requirement']],
    [/^cargo /, ['--manifest-path']],
];
const PLAIN_PATH = /^[\w.][\w./-]*$/;
/** Made by a build or an install, also where only a global ignore file says so. */
const MADE = /(?:^|\/)(?:node_modules|\.?venv|\.?env|vendor|dist|build|target|out|tmp|temp)(?:\/|$)/;
const INVENTED = /(?:^|[/_-])(?:example|sample|some|name|file|script|repro|new)(?:[._-]|$)|[A-Z_]{4}|\bX\b/;
const ignoreRules = (0,collections/* oncePer */.Pu)(async (files) => {
    const rules = new path_rules/* PathRules */.z({ ranges: true });
    for (const path of files.named('.gitignore').sort((a, b) => (0,paths/* depthOf */.d1)(a) - (0,paths/* depthOf */.d1)(b))) {
        const above = path.split('/').slice(0, -1);
        for (const line of (await files.lines(path)).map(each => each.trim())) {
            if (line && !line.startsWith('#'))
                rules.add([...above, ...(0,path_rules/* segmentsOf */.O)(line.replace(/^!/, ''))], !line.startsWith('!'));
        }
    }
    return rules;
});
/** The script that a command starts, the files that it reads or the directory that it enters, as written. */
function namedPaths(all) {
    const words = all.slice(Math.max(0, all.findIndex(word => !LAUNCHERS.has(word))));
    const [program = '', ...args] = words;
    if (program === 'cd')
        return args
            .slice(0, 1)
            .map(dir => dir.replace(/\/$/, ''))
            .filter(dir => dir.includes('/'));
    if (program === 'go' && args[0] === 'run')
        return args.slice(1, 2).filter(dir => dir.startsWith('./'));
    const valued = INPUTS.find(([start]) => start.test(words.join(' ')))?.[1];
    if (valued)
        return new commands_arguments/* Arguments */.d(args, { valued }).values(...valued);
    const script = INTERPRETERS.has((0,commands_words/* programName */.kX)(program)) ? args.find(arg => arg !== 'run') : program;
    return script?.includes('/') && SCRIPT.test(script) ? [script] : [];
}
/** A name that is made of these alone stands for any package. */
const STAND_IN = /^(?:|.|pkgs?|packages?|crates?|modules?|projects?|subproject|workspace|scope|org|name|dir|path|to|target|specific|app|lib|service|plugin|feature|component|member|filter|selector|pattern|bar|baz|internal)$/;
const MADE_UP = /(?:^|[^a-z])(?:my|your|some|example|sample|new|other|foo)(?![a-z])|[A-Z_]{3}|^my/;
/** A selector that is a placeholder, or that may name a package which is elsewhere or is made later. */
async function mayBeMeant(files, selector) {
    const name = selector.replace(/^\.{1,3}\/?|\/?(?:\.\.\.)?$/g, '');
    const last = name.split(/[/:]/).at(-1) ?? '';
    const isStandIn = last.split(/[-_]|(?=[A-Z])/).every(word => STAND_IN.test(word.toLowerCase()));
    if (isStandIn || MADE_UP.test(name) || (await (0,modules/* ownPackages */.Sh)(files)).has(name))
        return true;
    if (!selector.startsWith('./'))
        return false;
    return MADE.test(name) || files.hasMatch(`**/${name}/**`) || (await isAccountedFor(files, name));
}
async function isAccountedFor(files, path) {
    const [rules, submodules] = [await ignoreRules(files), await (0,project_submodules/* readSubmodules */.a)(files)];
    return (0,paths/* selfAndAncestors */.Qy)(path)
        .slice(0, -1)
        .some(each => files.exists(each) || rules.lastMatch(each) === true || submodules.has(each));
}
async function isAbsent(files, written, path, isEntered) {
    if (!PLAIN_PATH.test(written) || (0,manifests/* isTemplate */.Fl)(written) || written.endsWith('...') || files.isDirectory(path))
        return false;
    if (MADE.test(path) || INVENTED.test((0,paths/* baseName */.Fl)(path)))
        return false;
    const parent = (0,paths/* parentOf */.gN)(path);
    // A directory with no parent here is a clone's or a new project's, and a `bin` without files is a build's.
    if ((isEntered || (0,paths/* baseName */.Fl)(parent) === 'bin') && (parent === paths/* ROOT */.Dl || !files.isDirectory(parent)))
        return false;
    // The prose may have said which directory to be in.
    const tail = `/${written.replace(/^(?:\.\.?\/)+/, '')}`;
    if (files.named((0,paths/* baseName */.Fl)(path)).some(other => `/${other}`.endsWith(tail)))
        return false;
    // It is to be copied from a sample, as `compose.yml.example`.
    if (files.in(parent).some(other => other.startsWith(`${path}.`)))
        return false;
    return !(await isAccountedFor(files, path));
}
/** The paths that the command needs, and that are neither in the repository nor ignored by git. */
async function absentPaths(files, { words, cwd }) {
    if (cwd === undefined || !files.isDirectory(cwd))
        return [];
    return (0,collections/* flatMapAsync */.k1)(namedPaths(words), async (written) => {
        const path = (0,paths/* resolvePath */.o1)(cwd, written);
        if (path === undefined || (words[0] === 'go' && (await mayBeMeant(files, written))))
            return [];
        return (await isAbsent(files, written, path, words[0] === 'cd')) ? [path] : [];
    });
}

;// CONCATENATED MODULE: ./src/instructions/context.ts

const MAX_SECTION_LINES = 40;
const HEADING = /^#{2,6}(?= )/;
const ITEM = /^\s{0,20}(?:[-*+|]|\d{1,3}\.) /;
const NOT_ADVICE = /\b(?:no|not|never|removed|deprecated|formerly|previously|used to|instead of|e\.g|for example|such as)\b|n['’]t\b/i;
const OTHER_PROJECT = /\b(?:your (?:own )?(?:project|app|application)|(?:generated|scaffolded|new|downstream|consumer|consuming|user['’]?s?['’]?) (?:project|app|application)s?|(?:another|other|separate|sibling|upstream) repo(?:sitory)?)\b/i;
const OTHER_DIRECTORY = /\b(?:director(?:y|ies)|folders?|within|inside|(?:each|per|a|the|any|specific|individual)[ -](?:package|workspace|app))\b/i;
const MAKES_FILE = /\b(?:cp|mv|touch|tee|curl|wget|copy|create|write|save|generates?)\b| > | -o /i;
function enclosingHeadings(lines) {
    let depth = Number.POSITIVE_INFINITY;
    return lines.toReversed().filter(line => {
        const own = HEADING.exec(line)?.[0].length ?? depth;
        const encloses = own < depth;
        depth = Math.min(own, depth);
        return encloses;
    });
}
const spaced = (text) => ` ${text.toLowerCase().replace(/[^a-z\d]+/g, ' ')} `;
async function contextOf(files, { at, written }) {
    const lines = ((await files.text(at.path)) ?? '').split('\n', at.line);
    const near = lines.slice(-MAX_SECTION_LINES);
    const section = near.slice(Math.max(0, near.findLastIndex(line => HEADING.test(line))));
    const [above, own = ''] = [section.slice(0, -1), section.at(-1)];
    // What a neighbour in a list or block says of itself does not hold for this one.
    const program = `${written.text.split(' ', 1)[0]} `;
    const isNeighbour = (line) => line.trimStart().startsWith(program) || (ITEM.test(line) && line.includes(`\`${program}`));
    const lead = [...above.filter(line => !isNeighbour(line)), own.replace(written.text, '')].join('\n');
    const named = spaced([...enclosingHeadings(lines), lead].join('\n'));
    return {
        isNoAdvice: OTHER_PROJECT.test(section.join('\n')) ||
            (written.form !== 'shell' && NOT_ADVICE.test(own.replace(/`[^`]*`/g, ''))),
        leadsTo: dirs => OTHER_DIRECTORY.test(lead) || dirs.some(dir => named.includes(spaced((0,paths/* baseName */.Fl)(dir)))),
        makes: path => section.some(line => line.includes((0,paths/* baseName */.Fl)(path)) && MAKES_FILE.test(line.replace((0,paths/* baseName */.Fl)(path), ''))),
    };
}

;// CONCATENATED MODULE: ./src/instructions/stale.ts











const MAX_NAMED_TARGETS = 6;
const TASK_FILE = /^(?:package\.json|(?:GNU)?makefile|\.?justfile|taskfile\.ya?ml|composer\.json|deno\.jsonc?|pyproject\.toml|tox\.ini)$/i;
const NODE_RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;
const INVENTED_TARGET = /^(?:[A-Z][A-Z_-]*|script|target|task|command|name|recipe|something)$|[*]|:$|^_/;
const runnerOf = (program = '') => (NODE_RUNNERS.test((0,commands_words/* programName */.kX)(program)) ? 'npm' : (0,commands_words/* programName */.kX)(program));
const allTargets = (0,collections/* oncePer */.Pu)(async (project) => {
    const dirs = (0,collections/* unique */.Am)([paths/* ROOT */.Dl, ...project.files.namedLike(name => TASK_FILE.test(name)).map(paths/* parentOf */.gN)]);
    const targets = await (0,collections/* flatMapInOrder */.bX)(dirs, async (dir) => (await (0,resolver/* declaredTargets */.rc)(project, dir)).map(({ name, words }) => ({ name, dir, runner: runnerOf(words[0]) })));
    return (0,collections/* groupBy */.$z)(targets, target => target.runner);
});
function stale({ at }, { runner, target, available = [], reason, fix }) {
    const closest = (0,nearest/* nearest */.p)(target, available);
    const offered = (0,collections/* unique */.Am)([...(closest ? [closest] : []), ...available]).slice(0, MAX_NAMED_TARGETS);
    const choices = offered.length > 0 ? `, or name one that exists, such as ${(0,support_words/* listOf */.c3)(offered.map(support_words/* code */.aY), 'or')}` : ' or correct it';
    const message = `${(0,support_words/* code */.aY)(at.text)} cannot run: ${reason}.`;
    return {
        entry: { command: at.text, runner, target, available, manifest: at.path, line: at.line },
        finding: { kind: 'stale', path: at.path, line: at.line, message, fix: fix ?? `Remove the command${choices}.` },
        keys: [(0,paths/* baseName */.Fl)(target)],
    };
}
const targetOf = ({ words, reason }) => words.findLast(word => reason.endsWith((0,support_words/* code */.aY)(word))) ?? words.findLast(word => !/^-|=/.test(word)) ?? '';
/** A fault in the script that a command starts is mended there. */
function inScript({ trace }, fault) {
    const last = trace.at(-1);
    if (!last || trace.length === 1)
        return fault;
    const reason = `it runs ${(0,support_words/* code */.aY)(last.text)}, and ${fault.reason}`;
    return { ...fault, reason, fix: `Mend the script at ${(0,support_words/* place */.ik)(last)}, or remove the command.` };
}
/** Other task files have conditions and make their own inputs, so what they seem to lack proves nothing. */
const isInPackageScript = (outcome) => outcome.trace.length > 1 &&
    (0,commands_outcome/* isEnforced */.x5)(outcome) &&
    outcome.trace.slice(1).every(({ path }) => (0,paths/* baseName */.Fl)(path) === 'package.json');
async function absentTarget(project, command, outcome, context) {
    const { words, reason, cwd } = outcome;
    const { written } = command;
    const [runner, target] = [runnerOf(words[0]), targetOf(outcome)];
    if (outcome.trace.length > 1) {
        const isCertain = isInPackageScript(outcome) && !(0,manifests/* isTemplate */.Fl)(words.join(' '));
        return isCertain ? [inScript(outcome, { runner, target, reason })] : [];
    }
    if (INVENTED_TARGET.test(target) || (0,manifests/* isTemplate */.Fl)(words.slice(0, words.indexOf(target) + 1).join(' ')))
        return [];
    const targets = (await allTargets(project)).get(runner) ?? [];
    const isMarked = written.form === 'shell';
    if (!isMarked && targets.length === 0)
        return [];
    const available = (0,collections/* unique */.Am)(targets.filter(each => each.dir === cwd).map(each => each.name)).sort(collections/* compareText */.n6);
    const holders = (0,collections/* unique */.Am)(targets.filter(each => each.name === target && each.dir !== cwd).map(each => each.dir));
    // `make up / down` and `make up/down` offer a choice.
    if (written.text.includes(' / ') || available.includes(target.split('/')[0] ?? ''))
        return [];
    const fault = { runner, target, available, reason };
    if (holders.length === 0)
        return [fault];
    // A placeholder after the target may be what selects the package.
    if ((0,manifests/* isTemplate */.Fl)(written.text))
        return [];
    if (cwd !== command.cwd || written.carriedDir !== paths/* ROOT */.Dl)
        return [fault];
    // Running text describes more than it prescribes, and where there are no scripts any reader looks for them.
    if ((!isMarked && (written.isInPassing || available.length === 0)) || context.leadsTo(holders))
        return [];
    const lines = holders.slice(0, 2).map(dir => (0,support_words/* code */.aY)((0,typed_line/* lineIn */.Wg)(dir, command.at.text)));
    return [{ ...fault, fix: `Say where it runs, as in ${(0,support_words/* listOf */.c3)(lines, 'or')}, or name one that is here.` }];
}
async function faultsOf(project, command, outcome, context) {
    const { selection, subcommand, reason, words } = outcome;
    const runner = (0,commands_words/* programName */.kX)(words[0] ?? '');
    if (subcommand && outcome.trace.length === 1) {
        const { word, meant } = subcommand;
        if (INVENTED_TARGET.test(word) || (0,manifests/* isTemplate */.Fl)(word))
            return [];
        return [{ runner, target: word, reason, fix: meant && `Write ${(0,support_words/* code */.aY)(meant)}.` }];
    }
    if (!selection)
        return absentTarget(project, command, outcome, context);
    const { selector, names } = selection;
    // A script may pass the selector on, as `pnpm build --filter web` does to Turborepo.
    if (!command.written.text.includes(selector) || (0,manifests/* isTemplate */.Fl)(selector) || (await mayBeMeant(project.files, selector)))
        return [];
    return [{ runner, target: selector, available: names.toSorted(collections/* compareText */.n6), reason }];
}
const pathFault = (path) => ({
    runner: 'path',
    target: path,
    reason: `${(0,support_words/* code */.aY)(path)} is not in the repository`,
});
/** Where a placeholder stands for any package, what is wrong in one of them need not be met. */
function outcomesToJudge({ written, outcomes }) {
    const packages = (0,collections/* unique */.Am)(outcomes.flatMap(({ trace }) => trace[1]?.path ?? []));
    return (0,manifests/* isTemplate */.Fl)(written.text) && packages.length > 1 ? outcomes.filter(({ trace }) => trace.length === 1) : outcomes;
}
async function staleIn(project, command) {
    if ((0,manifests/* runsElsewhere */.LP)(project, command))
        return [];
    const { files } = project;
    const outcomes = outcomesToJudge(command);
    const paths = [
        ...(await (0,collections/* flatMapInOrder */.bX)((0,manifests/* piecesOf */.Xe)(command), piece => absentPaths(files, piece))).map(pathFault),
        ...(await (0,collections/* flatMapInOrder */.bX)(outcomes.filter(isInPackageScript), async (outcome) => (await absentPaths(files, outcome)).map(path => inScript(outcome, pathFault(path))))),
    ];
    const missing = outcomes.filter(commands_outcome/* isMissing */.b2);
    if (paths.length + missing.length === 0)
        return [];
    const context = await contextOf(files, command);
    if (context.isNoAdvice)
        return [];
    const targets = await (0,collections/* flatMapInOrder */.bX)(missing, outcome => faultsOf(project, command, outcome, context));
    const faults = [...paths.filter(({ target }) => !context.makes(target)), ...targets];
    return (0,collections/* uniqueBy */.pD)(faults, ({ target }) => target).map(fault => stale(command, fault));
}
/** The commands that name a script, a target, a package or a file that the repository lacks. */
const staleCommands = (project, commands) => (0,collections/* flatMapInOrder */.bX)(commands, command => staleIn(project, command));


/***/ })

};
