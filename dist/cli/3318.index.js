export const id = 3318;
export const ids = [3318];
export const modules = {

/***/ 46835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  at: () => (/* binding */ AGENTS_FILE),
  CW: () => (/* binding */ draftAgentsFile),
  OF: () => (/* binding */ fenced)
});

// EXTERNAL MODULE: ./src/commands/runners/javascript/scripts.ts
var scripts = __webpack_require__(87840);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/instructions/optional.ts
var optional = __webpack_require__(65749);
// EXTERNAL MODULE: ./src/instructions/todos.ts
var todos = __webpack_require__(1344);
// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
;// CONCATENATED MODULE: ./src/instructions/generate/checks.ts







const SLOW_TESTS = /e2e|end-to-end|playwright|cypress|docker|[ :/]integration/;
function areaOf({ layout }, { runs }) {
    const places = runs.flatMap(({ cwd, reach }) => (cwd === paths/* ROOT */.Dl ? reach.paths.map(globs/* globBase */.EI) : [cwd]));
    const area = layout.areaOf((0,paths/* commonDirectory */.hH)((0,collections/* unique */.Am)(places)));
    return area?.path === paths/* ROOT */.Dl ? undefined : area;
}
/** An audit may read what was built, and in a workspace one package is checked against the build of another. */
function waitsForBuild({ layout, checks }, run) {
    const isScripted = run.reach.families?.includes('javascript') ?? true;
    const mayWait = (0,identity/* kindOf */.I)(run) === 'audit' || (layout.workspaces.length > 0 && isScripted && (0,identity/* kindOf */.I)(run) !== 'format');
    if (!mayWait)
        return false;
    const before = checks.runs.slice(0, checks.runs.indexOf(run));
    return before.some(each => (0,identity/* kindOf */.I)(each) === 'build' && (0,identity/* jobIdOf */.wb)(each) === (0,identity/* jobIdOf */.wb)(run) && each.trace[0] !== run.trace[0]);
}
function rankOf(project, { line, runs }) {
    const kinds = (0,collections/* unique */.Am)((0,composition/* preferring */.vb)([...runs], outcome/* isInvocation */.$o).map(identity/* kindOf */.I));
    const slowest = Math.max(...kinds.map(kind => ci_commands/* CHEAPEST_FIRST */.bF.indexOf(kind)));
    if (slowest >= ci_commands/* CHEAPEST_FIRST */.bF.indexOf('test') && SLOW_TESTS.test(line))
        return ci_commands/* CHEAPEST_FIRST */.bF.length;
    const isAfterBuild = runs.slice(0, 1).some(run => waitsForBuild(project, run));
    return isAfterBuild ? Math.max(slowest, ci_commands/* CHEAPEST_FIRST */.bF.indexOf('build') + 0.5) : slowest;
}
/** Those of the whole repository first. Within a group the fast ones come first, but none before a build that it needs. */
function checkGroups(project, gates) {
    const ranked = gates.map(gate => ({ gate, rank: rankOf(project, gate) })).sort((a, b) => a.rank - b.rank);
    return [...(0,collections/* groupBy */.$z)(ranked, ({ gate }) => areaOf(project, gate))]
        .map(([area, group]) => ({ area, lines: group.map(({ gate }) => gate.line) }))
        .sort((a, b) => (0,collections/* compareText */.n6)(a.area?.path ?? '', b.area?.path ?? ''));
}

// EXTERNAL MODULE: ./src/instructions/generate/gates.ts
var generate_gates = __webpack_require__(61013);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
;// CONCATENATED MODULE: ./src/instructions/generate/layout.ts







const MAX_AREAS = 20;
const MAX_DIRECTORIES = 12;
const MAX_PARTS = 6;
const USUAL_HOMES = ['src', 'lib', 'main', 'java', 'kotlin', 'com', 'org'];
const ROLES = { docs: 'Documentation.', tests: 'Tests.' };
/** Where a manifest says what its package is for. */
const DESCRIPTIONS = [
    ['package.json', 'json', 'description'],
    ['composer.json', 'json', 'description'],
    ['pyproject.toml', 'toml', 'project.description'],
    ...ecosystems/* MANAGERS */.TN.flatMap(({ keys }) => (keys?.description ? [['pyproject.toml', 'toml', keys.description]] : [])),
    ['Cargo.toml', 'toml', 'package.description'],
];
/** No Markdown, import or command can hide in such a sentence. */
const PLAIN_SENTENCE = /^\p{L}[\p{L}\p{N} ,.'’()/&+-]{8,240}$/u;
/** What the manifest in `dir` says of its package, as a sentence. */
async function descriptionOf(files, dir) {
    for (const [name, format, key] of DESCRIPTIONS) {
        const text = (await files[format]((0,paths/* childOf */.GG)(dir, name)))
            .get(...key.split('.'))
            .text?.trim()
            .replace(/^\P{L}{0,4}/u, '')
            .replace(/\s+/g, ' ');
        if (text?.includes(' ') && PLAIN_SENTENCE.test(text) && !/\.md/.test(text))
            return `${(0,words/* capitalised */.Iu)(text).replace(/\.$/, '')}.`;
    }
    return undefined;
}
const directory = (path) => (0,words/* code */.aY)(`${path}/`);
/** The directories right below `dir` that hold these files, the largest first. */
function childrenOf(dir, files) {
    const below = files.filter(({ path }) => (0,paths/* parentOf */.gN)(path) !== dir);
    const groups = (0,collections/* groupBy */.$z)(below, ({ path }) => (0,paths/* childOf */.GG)(dir, (0,paths/* relativeTo */.Mf)(dir, path).split('/')[0] ?? ''));
    return [...groups].sort(([a, x], [b, y]) => (0,numbers/* linesIn */.hl)(y) - (0,numbers/* linesIn */.hl)(x) || (0,collections/* compareText */.n6)(a, b));
}
/** Where these files begin: past each directory that has them all, or is the usual home of most. */
function homeOf(dir, files) {
    const [[child, held] = [dir, []]] = childrenOf(dir, files);
    const isUsual = USUAL_HOMES.includes((0,paths/* baseName */.Fl)(child)) && (0,numbers/* linesIn */.hl)(held) * 3 > (0,numbers/* linesIn */.hl)(files) * 2;
    return child !== dir && (held.length === files.length || isUsual) ? homeOf(child, held) : [dir, files];
}
/** "TypeScript source in `src/`, with `jsx/` and `utils/`." */
function sourceIn(dir, all) {
    const program = (0,composition/* preferring */.vb)(all, file => !(0,composition/* isAuxiliary */.B5)(file));
    const [home, held] = homeOf(dir, program);
    const parts = childrenOf(home, held).map(([path]) => directory((0,paths/* baseName */.Fl)(path)));
    const where = home === dir ? '' : ` in ${directory((0,paths/* relativeTo */.Mf)(dir, home))}`;
    const named = parts.length > 0 ? `, ${parts.length > MAX_PARTS ? 'mostly' : 'with'} ${(0,words/* listOf */.c3)(parts.slice(0, MAX_PARTS))}` : '';
    return `${(0,composition/* compositionOf */.k$)(program).language} source${where}${named}.`;
}
const programIn = (dir, files) => files.filter(file => (0,composition/* isProgramIn */.e2)(dir, file) && (0,file_classes/* testTreeOf */.wJ)(file.path) === undefined);
/** Undefined for a directory that holds nothing that people work on. */
function contentOf(dir, files) {
    const source = files.filter(file_classes/* isSource */.__);
    const program = programIn(paths/* ROOT */.Dl, source);
    if ((0,file_classes/* testTreeOf */.wJ)(`${dir}/`) !== undefined)
        return ROLES.tests;
    if ((0,file_classes/* isAside */.Zl)(`${dir}/`))
        return /bench/i.test(dir) ? 'Benchmarks.' : 'Examples.';
    // In Go, `doc` may well be a package.
    if (/^(?:docs?|website)$/.test(dir))
        return source.length === files.length ? sourceIn(dir, source) : ROLES.docs;
    if (source.length === 0)
        return undefined;
    if (program.length > 0)
        return sourceIn(dir, program);
    return source.every(({ isTest }) => isTest) ? ROLES.tests : 'Scripts.';
}
const isMinor = (path) => (0,file_classes/* isAside */.Zl)(`${path}/`) || (0,file_classes/* isFixture */.AQ)(`${path}/`) || (0,file_classes/* testTreeOf */.wJ)(path) !== undefined;
/** The directories of the root's own files. One that only gathers areas has them as its entries. */
function rootEntries({ layout }) {
    const own = layout.areas.find(({ path }) => path === paths/* ROOT */.Dl)?.files.filter(({ path }) => !(0,file_classes/* isHidden */.dK)(path)) ?? [];
    const inAreas = (dir) => (0,collections/* sumBy */.xu)(layout.areas, area => ((0,paths/* isWithin */.UO)(area.path, dir) ? area.lines : 0));
    const loose = own.filter(file => (0,paths/* parentOf */.gN)(file.path) === paths/* ROOT */.Dl && (0,composition/* isProgramIn */.e2)(paths/* ROOT */.Dl, file));
    const entriesIn = (dir, held) => childrenOf(dir, held).flatMap(([path, files]) => {
        if (inAreas(path) > (0,numbers/* linesIn */.hl)(files) && !isMinor(`${path}/*`))
            return entriesIn(path, files);
        const text = (0,file_classes/* isFixture */.AQ)(`${path}/`) ? undefined : contentOf(path, files);
        return text ? [{ path, text: `${directory(path)}: ${text}` }] : [];
    });
    const isFlat = (0,numbers/* linesIn */.hl)(loose) * 4 > (0,numbers/* linesIn */.hl)(own.filter(file => (0,composition/* isProgramIn */.e2)(paths/* ROOT */.Dl, file))) && loose.length > 1;
    const top = isFlat ? [{ path: '', text: 'The root itself holds source.' }] : [];
    return [...top, ...entriesIn(paths/* ROOT */.Dl, own).slice(0, MAX_DIRECTORIES)];
}
function areaEntry({ path, role, files: held }, description) {
    const program = programIn(path, held);
    const kind = role === 'code' ? !program.every(composition/* isAuxiliary */.B5) && sourceIn(path, program) : !description && ROLES[role];
    const text = [description, kind].filter(Boolean).join(' ');
    return { path, text: text ? `${directory(path)}: ${text}` : directory(path) };
}
/** One line for each of the largest areas and of the root's directories. Samples and small areas share a line. */
async function layoutLines(project) {
    const areas = project.layout.areas.filter(({ path }) => path !== paths/* ROOT */.Dl);
    const named = areas
        .filter(({ path }) => !isMinor(path))
        .sort((a, b) => b.lines - a.lines)
        .slice(0, MAX_AREAS);
    const said = await Promise.all(named.map(({ path }) => descriptionOf(project.files, path)));
    // What several packages say of themselves tells none apart.
    const telling = said.map(text => (said.indexOf(text) === said.lastIndexOf(text) ? text : undefined));
    const entries = [...rootEntries(project), ...named.map((area, index) => areaEntry(area, telling[index]))];
    const listed = new Set(entries.map(({ path }) => path));
    const rest = areas.filter(({ path }) => !(0,paths/* selfAndAncestors */.Qy)(path).some(dir => listed.has(dir)));
    const folded = [...(0,collections/* groupBy */.$z)(rest, ({ path }) => path.split('/')[0] ?? '')].map(([path, group]) => {
        const hasNamed = named.some(area => (0,paths/* isWithin */.UO)(area.path, path));
        const count = (0,words/* plural */.LS)(group.length, hasNamed ? 'more package' : 'package');
        const kind = isMinor(`${path}/*`) ? contentOf(path, []) : undefined;
        return { path: `${path}/~`, text: `${directory(path)}: ${kind ?? `${count}.`}` };
    });
    return [...entries, ...folded].sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path)).map(({ text }) => text);
}

// EXTERNAL MODULE: ./src/instructions/generate/setup.ts
var generate_setup = __webpack_require__(52092);
;// CONCATENATED MODULE: ./src/instructions/generate/agents-md.ts










const AGENTS_FILE = 'AGENTS.md';
const section = (title, ...blocks) => blocks.some(Boolean) ? [`## ${title}`, ...blocks.filter(Boolean)] : [];
const list = (items) => items.map(item => `- ${item}`).join('\n');
/** The fence is longer than any run of backticks inside, so no command can close it. */
function fenced(commands) {
    const body = commands.join('\n');
    const fence = '`'.repeat((body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), 3));
    return `${fence}sh\n${body}\n${fence}`;
}
function checkBlocks(groups, block) {
    if (groups.length === 0)
        return [(0,todos/* todo */.dU)('no check on pull requests was found in CI. List the commands that a change must pass.')];
    const hasHeadings = groups.some(({ area }) => area);
    return [
        'A pull request must pass these. Run each line from the root; the fast ones come first.',
        ...groups.flatMap(({ area, lines }) => [
            hasHeadings ? `### ${area ? (0,words/* code */.aY)(`${area.path}/`) : 'From the root'}` : '',
            block(lines),
        ]),
    ];
}
/** A project that depends on us can ask which of the checks a change needs. */
async function howToFinish({ files }) {
    const manifest = await files.json('package.json');
    const hasUs = ['dependencies', 'devDependencies'].some(key => manifest.get(key, 'agent-readiness').exists);
    if (!hasUs)
        return 'Run the checks for what you changed.';
    const manager = scripts/* SCRIPT_MANAGERS */.Dy.find(({ id }) => id === (0,scripts/* managerIn */.vE)(files, paths/* ROOT */.Dl));
    return `Run ${(0,words/* code */.aY)(`${manager?.exec ?? 'npx --no --'} agent-readiness preflight`)}, and then the checks that it lists for your change.`;
}
/** A draft that holds only what the repository shows. What it cannot show is a marked TODO. It asks a machine only for `programs`. */
async function draftAgentsFile(project, name, programs) {
    const { files } = project;
    const gates = await (0,generate_gates/* draftedGates */.z)(project);
    const groups = checkGroups(project, gates);
    const setup = await (0,generate_setup/* setupLines */.$)(project, gates);
    const block = (lines) => fenced(lines.map(line => (0,optional/* askingOnly */.Ir)(programs, line)));
    const others = (await (0,find/* instructionFiles */.g6)(project)).map(({ path }) => path).filter(path => path !== AGENTS_FILE);
    const hasUnlistedHooks = files.has('.pre-commit-config.yaml') && !gates.some(({ line }) => /pre-commit|prek/.test(line));
    const blocks = [
        `# ${name.replace(/[^\p{L}\p{N}._-]+/gu, ' ').trim() || 'Instructions for agents'}`,
        (await descriptionOf(files, paths/* ROOT */.Dl)) ?? (0,todos/* todo */.dU)('say in a sentence or two what this project is for.'),
        ...section('Layout', list(await layoutLines(project))),
        ...section('Setup', setup.length > 0 ? block(setup) : '', setup.length + gates.length === 0 ? (0,todos/* todo */.dU)('no set-up step was found in CI. Say what a fresh clone needs.') : ''),
        ...section('Checks', ...checkBlocks(groups, block), hasUnlistedHooks ? 'The repository also has hooks: run `pre-commit run --all-files`, if installed.' : ''),
        ...section('Conventions', (0,todos/* todo */.dU)('write down the rules that reviewers hold a change to and that no tool checks.')),
        ...section('Before you finish', list([
            await howToFinish(project),
            'The commands come from CI. Where the two disagree, CI is right: update this file.',
        ])),
        ...(others.length > 0
            ? section('Other instruction files', 'Keep these in step with this one.', list(others.map(words/* code */.aY)))
            : []),
    ];
    return `${blocks.join('\n\n')}\n`;
}


/***/ }),

/***/ 61013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ draftedGates)
/* harmony export */ });
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75912);
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38311);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _local_plain_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71564);




/** Picks single tests, or repeats a check for another platform, profile or toolchain. */
const VARIANT = /::|--nocapture|--(?:target|(?:cargo-)?profile)[ =]|--release\b|^cross |^cargo \+/;
const idsOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(({ runs }) => new Set(runs.map(run => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIdOf */ .fc)(run))));
/** One of the many ways in which CI calls a compiler itself. */
const onlyCompiles = ({ line, runs }) => runs.every(run => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(run) === 'build' && line.startsWith(`${run.words[0]} `));
/** True when whoever has run `wide` gains little from `narrow`. */
function repeats(narrow, wide) {
    const addsOperands = narrow.line.startsWith(`${wide.line} `) && !narrow.line.slice(wide.line.length).includes(' -');
    const isPlainer = VARIANT.test(narrow.line) === VARIANT.test(wide.line)
        ? addsOperands || (onlyCompiles(narrow) && onlyCompiles(wide) && wide.line.length < narrow.line.length)
        : VARIANT.test(narrow.line);
    return isPlainer && [...idsOf(narrow)].every(id => idsOf(wide).has(id));
}
/** Of the lines that come to the same commands, the shortest. */
async function withoutRespellings(project, gates) {
    const keyed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)(gates, async (gate) => {
        const checks = (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRunsOf */ .Ur)(await (0,_local_plain_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomesOf */ .R)(project, gate.line));
        return [{ gate, key: checks.map(({ cwd, words }) => `${cwd} ${words}`).join('\n') || gate.line }];
    });
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(keyed, ({ key }) => key).values()].flatMap(group => {
        const same = group.map(({ gate }) => gate).sort((a, b) => a.line.length - b.line.length);
        return same.slice(0, 1).map(first => ({ ...first, runs: same.flatMap(({ runs }) => runs) }));
    });
}
/** The fewest lines with which a person does what a pull request must pass, in CI's order. */
const draftedGates = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(async (project) => {
    const steps = (await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .neededCommands */ .af)(project.checks)).filter(({ role }) => role === 'gate');
    const gates = await withoutRespellings(project, await (0,_local_plain_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .plainCommands */ .n)(project, steps));
    const known = new Set(gates.flatMap(({ runs }) => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRunsOf */ .Ur)(runs).map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)));
    // A program that cannot be read may as well prepare a check as be one, so it only stands in for a missing kind.
    const isWanted = ({ runs, kinds }) => runs.some(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .isCheckRun */ .mE) || kinds.some(kind => kind !== 'docs' && !known.has(kind));
    const wanted = gates.filter(isWanted);
    return wanted.filter(gate => !wanted.some(other => repeats(gate, other)));
});


/***/ }),

/***/ 52092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ setupLines)
/* harmony export */ });
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75912);
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38311);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);
/* harmony import */ var _local_plain_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71564);







/** These rewrite a manifest or a lockfile, as a job does that tries other versions. */
const REWRITES = new RegExp(String.raw `^(?!.{0,300} (?:-g|--global|global)\b).{0,300}\b(?:${_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGERS */ .TN.map(({ id }) => id).join('|')}|bundle|go mod) (?:add|remove|lock|update|upgrade|up|require|get|tidy|generate)(?: |$)`);
const RUNS = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGERS */ .TN.flatMap(({ exec }) => (exec?.endsWith(' run') ? [exec] : [])).join('|');
/** These prepare the runner's system, try a built package, or install only on their way to something else. */
const FOR_THE_RUNNER = new RegExp(String.raw `\b(?:sudo|apt|apt-get|apk|brew|choco)\b|\bcorepack@|--upgrade pip$|--force-reinstall|\b(?:${RUNS}) (?!.{0,300}\binstall\b)`);
const NAMES_PACKAGES = /\b(?:(?:pip3?|pipx|tool|cargo|go|gem) b?install|(?:npm|pnpm|yarn) (?:install|i|add))\b/;
const namesIn = (line) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(line).map(word => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(word.replace(/^["']|[=<>~@["'].{0,300}$/g, '')));
/** What a fresh clone needs for these gates: one install for each manager and directory, and the programs that they start. */
async function setupLines(project, gates) {
    const steps = await (0,_local_plain_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .plainCommands */ .n)(project, (await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .ciCommands */ .xD)(project.checks)).filter(({ role }) => role === 'setup'));
    const gateRuns = gates.flatMap(({ runs }) => runs);
    const jobsOf = (runs) => new Set(runs.map(_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .jobIdOf */ .wb));
    const [gating, testing] = [jobsOf(gateRuns), jobsOf(gateRuns.filter(run => (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(run) === 'test'))];
    const isIn = (jobs) => (step) => step.runs.some(run => jobs.has((0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .jobIdOf */ .wb)(run)));
    const usable = steps.filter(isIn(gating)).filter(({ line }) => !REWRITES.test(line) && !FOR_THE_RUNNER.test(line));
    const installs = usable.filter(({ kinds }) => kinds.includes('install'));
    // The job that tests installs the most.
    const chosen = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueBy */ .pD)([...installs.filter(isIn(testing)), ...installs], ({ runs: [run] }) => `${run?.cwd} ${run?.words[0]}`);
    const started = new Set([...gates, ...chosen].flatMap(({ line, runs }) => [
        ...(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(line.replace(/^.{0,300}?(?:&&| -m) /, '')).slice(0, 1),
        ...runs.flatMap(({ words }) => [words[0], words.slice(0, 2).join('-')]),
    ]));
    const isNeeded = ({ line }) => {
        const [, target] = line.split(' target add ');
        if (target)
            return gates.some(gate => gate.line.includes(target));
        const [, packages] = line.split(NAMES_PACKAGES);
        return packages === undefined || namesIn(packages).some(name => started.has(name));
    };
    const lines = usable
        .filter(step => (installs.includes(step) ? chosen.includes(step) : isNeeded(step)))
        .map(({ line }) => line.replace(' --with-deps', ''));
    const usual = project.files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl).flatMap(name => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .managerOfLockfile */ .QN)(name) ?? []);
    const implied = usual
        .filter(({ id, exec }) => exec && chosen.length === 0 && started.has(id))
        .flatMap(each => each.frozenInstall ?? []);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...lines, ...implied]);
}


/***/ }),

/***/ 16728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ requiredPrograms),
/* harmony export */   I: () => (/* binding */ essentialPrograms)
/* harmony export */ });
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75912);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _local_plain_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71564);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40307);
/* harmony import */ var _optional_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65749);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86252);







const RUN_WITH_NODE = ['pnpm', 'yarn'];
const nowhere = async () => ({ status: 'missing', detail: '', resolved: null });
/** The programs without which a machine is blocked by the instructions as they are. */
async function requiredPrograms(project) {
    const checks = await (0,_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .checkPrograms */ .uj)(project, (0,_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsToFollow */ .B5)(await (0,_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .readManifests */ .PX)(project)), nowhere);
    return checks.flatMap(({ status, program }) => (status === 'missing' ? program : []));
}
/** Those that install the project and test it, without which nobody works here. */
async function essentialPrograms(project) {
    const steps = await (0,_local_plain_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .plainCommands */ .n)(project, await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .neededCommands */ .af)(project.checks));
    const installs = steps.filter(({ kinds }) => kinds.includes('install'));
    const main = steps.find(({ kinds }) => kinds.includes('test')) ?? steps.find(({ role }) => role === 'gate');
    const managers = project.files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl).flatMap(name => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .managerOfLockfile */ .QN)(name)?.id ?? []);
    const programs = [...managers, ...[...installs, main].flatMap(step => (step ? (0,_optional_js__WEBPACK_IMPORTED_MODULE_5__/* .programsOf */ .h2)(step.line) : []))];
    return programs.some(program => RUN_WITH_NODE.includes(program)) ? [...programs, 'node'] : programs;
}


/***/ }),

/***/ 1344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ TODO),
/* harmony export */   dU: () => (/* binding */ todo),
/* harmony export */   pT: () => (/* binding */ unfilledTodos)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40307);


const TODO = 'TODO(human)';
const todo = (task) => `<!-- ${TODO}: ${task} -->`;
/** What a draft still asks of a person. A sentence that only speaks of the mark has no colon after it. */
async function unfilledTodos(project) {
    const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((await (0,_manifests_js__WEBPACK_IMPORTED_MODULE_1__/* .readManifests */ .PX)(project)).flatMap(({ sources }) => sources));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapAsync */ .k1)(paths, async (path) => (await project.files.lines(path)).flatMap((written, index) => {
        const [, task] = written.split(`${TODO}:`);
        return task === undefined ? [] : [{ path, line: index + 1, text: (task.split('-->')[0] ?? '').trim() }];
    }));
}


/***/ }),

/***/ 7563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ WriteFailure),
/* harmony export */   s: () => (/* binding */ replaceFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _interrupts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82037);




const PERMISSIONS = 0o7777;
/** Its message is a clause that gives the cause. */
class WriteFailure extends Error {
    path;
    code;
    /** Undefined unless the cause is a lack of room. */
    remedy;
    constructor(path, { code = '', message }) {
        // Node goes on to name the draft, which is gone by now.
        super(message.split(', ')[0]);
        this.path = path;
        this.code = code;
        if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code))
            this.remedy = 'Make room on the disk, and run it again.';
    }
}
/**
 * All files change or none does: each is written in full beside its place before any is moved there. Directories are
 * made as needed. A link at a file's own name is replaced, not followed. Throws a `WriteFailure`.
 */
function replaceFiles(files) {
    const undo = [];
    const replaced = [];
    // With a listener, a signal waits until this function has ended.
    const release = (0,_interrupts_js__WEBPACK_IMPORTED_MODULE_3__/* .onEarlyEnd */ .WU)(() => { });
    let current = '';
    try {
        const drafts = files.map(file => {
            current = file.path;
            return { path: file.path, draft: writeDraft(file, undo) };
        });
        for (const [index, { path, draft }] of drafts.entries()) {
            current = path;
            // Nothing can fail after the last move, so a single file is never missing, even for an instant.
            if (index < drafts.length - 1 && entryAt(path))
                replaced.push(move(path, nameBeside(path), undo));
            move(draft, path, undo);
        }
    }
    catch (error) {
        for (const step of undo.reverse())
            step();
        throw new WriteFailure(current, error);
    }
    finally {
        release();
    }
    for (const path of replaced)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path);
}
const entryAt = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
const nameBeside = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.agent-readiness-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
function writeDraft({ path, content }, undo) {
    makeDirectory((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), undo);
    const entry = entryAt(path);
    if (entry?.isDirectory())
        throw new Error('it is a directory');
    const old = entry?.isFile() ? entry : undefined;
    // A move would replace a read-only file too.
    if (old)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    const draft = nameBeside(path);
    undo.push(() => entryAt(draft) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx', mode: old && old.mode & PERMISSIONS });
    if (old)
        keepAccess(draft, old);
    return draft;
}
function keepAccess(path, { uid, gid, mode }) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(path, process.getuid?.() === 0 ? uid : -1, gid);
    }
    catch {
        // The user is not in that group, or the file system has no owners.
    }
    if (entryAt(path)?.mode !== mode)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, mode & PERMISSIONS);
}
function makeDirectory(dir, undo) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(dir) || dir === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir))
        return;
    makeDirectory((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir), undo);
    // Another run may be making the same directory, or have a file in it by now.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(dir, { recursive: true }))
        undo.push(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(dir).length === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(dir));
}
function move(from, to, undo) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(from, to);
    undo.push(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(to, from));
    return to;
}


/***/ })

};
