export const id = 3995;
export const ids = [3995];
export const modules = {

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
// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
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


/***/ }),

/***/ 7753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ SCALE),
/* harmony export */   _o: () => (/* binding */ FINDING_SEVERITIES),
/* harmony export */   bd: () => (/* binding */ TOP_SCORE),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   lq: () => (/* binding */ RATINGS)
/* harmony export */ });
const TOP_SCORE = 3;
const SCALE = 30;
/** The lowest scaled score of each rating. */
const RATINGS = { 'human-only': 0, 'agent-tolerant': 8, 'agent-ready': 15, 'agent-first': 23 };
/** The highest first. */
const CONFIDENCES = ['high', 'medium', 'low'];
/** The worst first. */
const FINDING_SEVERITIES = ['critical', 'high', 'medium', 'low'];


/***/ }),

/***/ 22956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ isSample),
/* harmony export */   X: () => (/* binding */ isOfProduct)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _areas_samples_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15227);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66614);




/** What a project hands out, shows in its manual or tests with, beyond the samples that the areas leave out. */
const NOT_PRODUCT = /(?:^|\/)(?:templates?|starters?|sandbox|snippets|docs_src|fuzz|__mocks__|\w{0,40}mocks?|fakes|internal\/test(?:ing|utils?))\//;
const holdsSamples = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)(dir => NOT_PRODUCT.test(`${dir}/`) || (0,_areas_samples_js__WEBPACK_IMPORTED_MODULE_2__/* .isSampleDirectory */ .g)(dir));
/** A sample uses the product, and is no part of it. */
const isSample = (path) => holdsSamples((0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .testTreeOf */ .wJ)(path) ?? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path));
/** False for what belongs to a sample, a test or someone else. */
const isOfProduct = ({ census }, path) => !(isSample(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isVendored */ .Ee)(path) || census.isExcluded(path)) && (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .testTreeOf */ .wJ)(path) === undefined;


/***/ }),

/***/ 23334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findDescriptions)
/* harmony export */ });
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55187);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66614);
/* harmony import */ var _project_product_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22956);
/* harmony import */ var _support_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61975);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);






const DATA = /\.(?:json|ya?ml)$/;
const SERVICE_FILE = /\.(?:proto|graphqls?|gql)$/;
/** A file of such a name is read even when it is generated or large. */
const NAMED = /(?:openapi|swagger|arazzo)[^/]{0,255}$/i;
const MAX_UNNAMED_BYTES = 2 * 1024 * 1024;
const NOT_OURS = /(?:^|\/)(?:external|upstream|third_?party)\/|\.(?:test|example|sample)\./;
const VERSION_KEY = /\b(?:openapi|swagger|arazzo)["']?\s{0,9}:\s{0,9}["']?\d/;
const SERVICE = /^[ \t]{0,16}(?:rpc \w+ ?\(|(?:extend )?type (?:Query|Mutation)\b)/m;
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
const hasVersionKey = (text) => VERSION_KEY.test(text);
function serviceLine(text) {
    const code = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blanked */ .GK)(text, BLOCK_COMMENT);
    const found = SERVICE.exec(code);
    return found ? (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(code)(found.index) : undefined;
}
/** The files that describe an API, found by their content. */
const findDescriptions = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(async (repo) => {
    const { files, census } = repo;
    const isOurs = (path) => (0,_project_product_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfProduct */ .X)(repo, path) && !NOT_OURS.test(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isHidden */ .dK)(path.replace('.well-known/', ''));
    const isWorthReading = (path) => NAMED.test(path)
        ? !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkipped */ .JR)(path) && files.entry(path)?.mode !== 'link'
        : (census.get(path)?.bytes ?? Infinity) <= MAX_UNNAMED_BYTES;
    const ours = (kind) => files.paths.filter(path => kind.test(path) && isWorthReading(path) && isOurs(path));
    const data = ours(DATA);
    const versioned = await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(data, async (path) => ((await files.parse(path, hasVersionKey)) ? [path] : []));
    return {
        searched: (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(data.length, 'JSON or YAML file'),
        candidates: versioned,
        workflows: await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(versioned, async (path) => {
            const root = await files.structured(path);
            const version = root.get('arazzo');
            return version.exists && root.get('workflows').items().length > 0 ? [{ path, line: version.line }] : [];
        }),
        services: await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(ours(SERVICE_FILE), async (path) => {
            const line = await files.parse(path, serviceLine);
            return line ? [{ path, line }] : [];
        }),
    };
});


/***/ }),

/***/ 33995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ DIMENSIONS)
});

// EXTERNAL MODULE: ./src/repo/api-descriptions.ts
var api_descriptions = __webpack_require__(23334);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/surface/api/frameworks.ts
const CLIENT = /(?:^|\.)(?:axios|ky|got|https?|requests?|httpx|session|\w*[cC]lient|cache|headers)\.(?!Handle)\w+$/;
/** Go's own router writes the method before the address. */
const addressOf = ({ args, all }) => (all.field('path', 'value', 'url') ?? args[0])?.text()?.replace(/^[A-Z]+ +/, '');
const hasAddress = (call) => addressOf(call)?.startsWith('/') ?? false;
const isDecorator = (call) => call.isDecorator;
const hasHandler = (call) => call.args.length > 1 && hasAddress(call) && !CLIENT.test(call.callee);
const ROUTER_HINT = /['"](?:express|fastify(?:-plugin)?|hono|koa-router|@koa\/router|@hono\/zod-openapi|@nestjs\/common|@hapi\/hapi|elysia|itty-router|restify)['"]|(?:from|import) (?:fastapi|flask|quart|sanic|litestar|starlette\.routing|rest_framework|ninja|aiohttp)\b|\.Handle(?:Func)?\(|gin-gonic\/gin"|go-chi\/chi|labstack\/echo|gofiber\/fiber|danielgtaylor\/huma|\b(?:axum|actix_web|rocket|poem)(?:::|;)|@RestController\b|\.ws\.rs\.|io\.javalin/;
const ROUTERS = [
    {
        module: /^(?:express|fastify(?:-plugin)?|hono|koa-router|@koa\/router|@hono\/zod-openapi|elysia|itty-router|restify)$/,
        callee: /\.(?:get|post|put|patch|delete|all)$/,
        accepts: call => hasHandler(call) && call.args.at(-1)?.tokens[0]?.type !== '{',
    },
    {
        module: /^(?:express|fastify(?:-plugin)?|@hapi\/hapi|@hono\/zod-openapi)$/,
        callee: /\.route$|^createRoute$/,
        accepts: hasAddress,
    },
    { module: /^@nestjs\/common$/, callee: /^(?:Get|Post|Put|Patch|Delete|All)$/, accepts: isDecorator },
    {
        module: /^(?:fastapi|flask|quart|sanic|litestar|ninja|aiohttp)(?:$|[._])/,
        callee: /^(?!mock\.|patch$)(?:[\w.]+\.)?(?:get|post|put|patch|delete|route|api_route)$/,
        accepts: isDecorator,
    },
    {
        module: /^(?:fastapi|flask|starlette\.routing|aiohttp)(?:$|[._])/,
        callee: /^(?:Route|web\.(?:get|post|put|delete))$|\.add_(?:url_rule|api_route|get|post)$/,
        accepts: hasHandler,
    },
    { module: /^rest_framework\b/, callee: /^api_view$|[rR]outer\.register$/ },
    { module: /^(?:net\/http$|github\.com\/gorilla\/mux)/, callee: /\.Handle(?:Func)?$/, accepts: hasHandler },
    {
        module: /^github\.com\/(?:gin-gonic\/gin|go-chi\/chi|labstack\/echo|gofiber\/fiber)/,
        callee: /\.(?:GET|POST|PUT|PATCH|DELETE|Get|Post|Put|Patch|Delete|Any)$/,
        accepts: hasHandler,
    },
    { module: /^github\.com\/danielgtaylor\/huma/, callee: /^huma\.(?:Register|Get|Post|Put|Patch|Delete)$/ },
    { module: /^(?:axum|actix_?web|poem)\b/, callee: /\.(?:route|at)$|^web\.resource$/, accepts: hasAddress },
    {
        module: /^(?:actix_?web|rocket)\b/,
        callee: /^(?:(?:actix_web|rocket)\.)?(?:get|post|put|patch|delete)$/,
        accepts: hasAddress,
    },
    {
        module: /^org\.springframework\.web\.bind\b/,
        callee: /^(?:Get|Post|Put|Patch|Delete|Request)Mapping$/,
        accepts: (_, file) => file.code.calls(/^RestController$/).length > 0,
    },
    {
        module: /^(?:javax|jakarta)\.ws\.rs\b/,
        callee: /^Path$/,
        accepts: (call, file) => call.isDecorator && file.code.calls(/^RegisterRestClient$/).length === 0,
    },
    { module: /^io\.javalin\b/, callee: /\.(?:get|post|put|patch|delete)$/, accepts: hasHandler },
];
/** Frameworks that serve an API in a form that is not read, and the forms of read ones that are not. */
const UNREAD_ROUTERS = /^(?:koa|@trpc\/server|@orpc\/server|@adonisjs\/core|@feathersjs\/feathers|@loopback\/rest|tsoa|routing-controllers|django\.(?:conf\.)?urls\.(?:path|re_path|url)|tornado\.web|falcon|bottle|pyramid|cherrypy|flask_rest(?:ful|x)|warp|tide|salvo|io\.(?:vertx\.ext\.web|micronaut\.http\.annotation)|(?:javax|jakarta)\.servlet\.http\.HttpServlet|github\.com\/(?:julienschmidt\/httprouter|valyala\/fasthttp|emicklei\/go-restful|beego\/beego|kataras\/iris|cloudwego\/hertz|gorilla\/mux))(?:$|[./])/;
const UNREAD_ROUTER_HINT = /['"](?:koa['"]|@trpc\/server|@orpc\/server|@adonisjs|@feathersjs|@loopback|tsoa|routing-controllers)|(?:from|import) (?:django\.(?:conf\.)?urls|tornado|falcon|bottle|pyramid|cherrypy|flask_rest)|use (?:warp|tide|salvo)|io\.(?:vertx|micronaut)|HttpServlet;|httprouter|fasthttp|go-restful|beego|kataras|cloudwego\/hertz|gorilla\/mux/;
const GENERATOR_HINT = /\b(?:FastAPI|Litestar|NinjaAPI)\(|drf_spectacular|drf_yasg|flask_(?:smorest|restx)|@nestjs\/swagger|@fastify\/swagger|@hono\/zod-openapi|hono-openapi|swagger-jsdoc|@elysiajs\/(?:swagger|openapi)|swaggo\/|danielgtaylor\/huma|\butoipa|poem_openapi|org\.springdoc|springfox|io\.swagger|microprofile\.openapi|@apollo\/server|graphql-yoga|import strawberry|async_graphql/;
/** They write a description of the API from the code, when it is built or run. */
const GENERATORS = [
    {
        module: /^(?:fastapi|litestar|ninja)\b/,
        callee: /(?:^|\.)(?:FastAPI|Litestar|NinjaAPI)$/,
        accepts: ({ all }) => all.field('openapi_url', 'openapi_config')?.tokens[0]?.text !== 'None',
    },
    { module: /^drf_(?:spectacular|yasg)\b/, callee: /^(?:SpectacularAPIView\.as_view|extend_schema|get_schema_view)$/ },
    { module: /^flask_(?:smorest|restx)\b/, callee: /^Api$/ },
    { module: /^@nestjs\/swagger$/, callee: /^SwaggerModule\.createDocument$/ },
    { module: /^@fastify\/swagger$/, callee: /\.register$/ },
    { module: /^(?:@hono\/zod-openapi|hono-openapi)$/, callee: /^(?:OpenAPIHono|describeRoute)$/ },
    { module: /^(?:swagger-jsdoc|@elysiajs\/(?:swagger|openapi))$/, callee: /^(?:swagger(?:jsdoc)?|openapi)$/i },
    { module: /^github\.com\/swaggo\//, callee: /\.(?:WrapHandler|Register)$|wagger\.Handler$/ },
    { module: /^github\.com\/danielgtaylor\/huma/, callee: /^huma\.(?:DefaultConfig|Register)$/ },
    { module: /^(?:utoipa|poem_?openapi)/, callee: /^(?:utoipa\.path|openapi|OpenApiService\.new)$/ },
    {
        module: /^(?:org\.springdoc|springfox|io\.swagger|org\.eclipse\.microprofile\.openapi)\b/,
        callee: /^(?:OpenAPI|OpenAPIDefinition|Operation|ApiOperation|Docket|GroupedOpenApi\.builder)$/,
    },
    { module: /^(?:@apollo\/server|graphql-yoga)$/, callee: /^(?:ApolloServer|createYoga)$/ },
    { module: /^(?:strawberry|async_?graphql)\b/, callee: /^(?:strawberry\.Schema|Schema\.build)$/ },
];
const MCP_BRIDGE_HINT = /from_openapi|from_fastapi|FastApiMCP|OpenAPIProvider|openapi-mcp/;
/** They turn an API's description into an MCP server. */
const MCP_BRIDGES = [
    { module: /^fastmcp\b/, callee: /\.from_(?:openapi|fastapi)$|^OpenAPIProvider$/ },
    { module: /^fastapi_mcp\b/, callee: /^FastApiMCP$/ },
    { module: /openapi-mcp/, callee: /^(?:OpenAPIServer|getToolsFromOpenApi|openapi2mcp\.\w+)$/ },
];

// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/surface/api/references.ts


const placeOf = ({ path, node }) => ({ path, line: node.line });
const child = ({ path, node }, ...keys) => ({ path, node: node.get(...keys) });
const itemsOf = ({ path, node }) => node.items().map(item => ({ path, node: item }));
const entriesOf = ({ path, node }) => node.entries().map(([key, value]) => [key, { path, node: value }]);
const ESCAPES = /(?:%[\da-f]{2})+/gi;
const decoded = (text) => text.replace(ESCAPES, bytes => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString('utf8'));
/** A JSON Pointer, as in RFC 6901. */
function pointedAt(root, pointer) {
    if (pointer && !pointer.startsWith('/'))
        return undefined;
    let node = root;
    for (const step of pointer.split('/').slice(1)) {
        const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
        node = node?.isList ? node.items()[Number(key)] : node?.get(key);
    }
    return node?.exists ? node : undefined;
}
/** Follows `$ref` within a file and to other files of the repository, never outside it. */
class References {
    files;
    failed = new Map();
    constructor(files) {
        this.files = files;
    }
    /** References that were asked for and lead outside, nowhere, or only back to themselves. */
    get unresolved() {
        return [...this.failed.values()];
    }
    async follow(start) {
        const seen = new Set();
        let current = start;
        while (current && !seen.has(current.node)) {
            const written = current.node.get('$ref').text;
            if (written === undefined)
                return current;
            seen.add(current.node);
            current = await this.target(current.path, written);
        }
        this.failed.set(start.node, placeOf(child(start, '$ref')));
        return undefined;
    }
    /** Those that can be followed. */
    async followAll(starts) {
        return (await (0,collections/* mapInOrder */.Y6)(starts, start => this.follow(start))).filter(collections/* isDefined */.O9);
    }
    async target(from, written) {
        const [file = '', pointer = ''] = written.split('#').map(decoded);
        if (/^[a-z][\w+.-]*:/i.test(file))
            return undefined;
        const path = file ? (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(from), file) : from;
        if (path === undefined || !this.files.has(path))
            return undefined;
        const node = pointedAt(await this.files.structured(path), pointer);
        return node && { path, node };
    }
}

;// CONCATENATED MODULE: ./src/surface/api/schemas.ts


const COMPOSITIONS = ['allOf', 'oneOf', 'anyOf', 'items'];
const SAMPLES = ['example', 'examples', 'x-example', 'enum', 'const'];
const MAX_NESTING = 2;
/** The schemas, with all that they are composed of or are lists of. Each comes once, so a cycle ends. */
async function partsOf(schemas, references) {
    const parts = new Map();
    const queue = [...schemas];
    for (const next of queue) {
        const part = await references.follow(next);
        if (!part?.node.isMap || parts.has(part.node))
            continue;
        parts.set(part.node, part);
        for (const key of COMPOSITIONS)
            for (const item of itemsOf(child(part, key)))
                queue.push(item);
    }
    return [...parts.values()];
}
async function propertiesOf(schemas, references) {
    return (await partsOf(schemas, references)).flatMap(part => entriesOf(child(part, 'properties')));
}
async function propertyNamesOf(schema, references) {
    return (0,collections/* unique */.Am)((await propertiesOf([schema], references)).map(([name]) => name));
}
/** Whether objects nest at most `MAX_NESTING` deep. One that holds itself does not. */
async function isFlat(schemas, references) {
    let level = schemas;
    for (let depth = 0; depth <= MAX_NESTING; depth++)
        level = (await propertiesOf(level, references)).map(([, schema]) => schema);
    return level.length === 0;
}
/** Whether a parameter shows which values it takes. Undefined when its schema cannot be followed. */
async function showsValues(parameter, references) {
    const media = entriesOf(child(parameter, 'content')).map(([, each]) => each);
    const schemas = [parameter, ...media].map(each => child(each, 'schema')).filter(({ node }) => node.exists);
    const shows = ({ node }) => SAMPLES.some(key => node.get(key).exists) || node.get('type').text === 'boolean';
    if ([...schemas, ...(await partsOf([parameter, ...media, ...schemas], references))].some(shows))
        return true;
    return (await references.followAll(schemas)).length < schemas.length ? undefined : false;
}

;// CONCATENATED MODULE: ./src/surface/api/openapi.ts



const METHOD = /^(?:get|put|post|delete|options|head|patch|trace|query)$/;
const ERROR_STATUS = /^(?:[45](?:\d\d|XX)|default)$/i;
const AGENT_EXTENSION = /^x-(?:speakeasy-mcp$|action$|agent-)/;
const MACHINE_FLOW = /^(?:clientCredentials|application)$/;
/** OpenAPI 3 keeps a schema for each media type, Swagger 2 keeps one. */
const bodiesOf = (holder) => [holder, ...entriesOf(child(holder, 'content')).map(([, media]) => media)]
    .map(each => child(each, 'schema'))
    .filter(({ node }) => node.exists);
async function entriesIn(root, references) {
    const paths = await references.follow(child(root, 'paths'));
    const addressed = (paths ? entriesOf(paths) : []).filter(([address]) => address.startsWith('/'));
    return (0,collections/* flatMapInOrder */.bX)(addressed, async ([, written]) => {
        const item = await references.follow(written);
        if (!item)
            return [];
        return (0,collections/* flatMapInOrder */.bX)(entriesOf(item), async ([method, value]) => {
            const operation = METHOD.test(method) ? await references.follow(value) : undefined;
            return operation?.node.isMap ? [{ item, operation }] : [];
        });
    });
}
async function readOperation({ item, operation }, references) {
    const written = [operation, item].flatMap(each => itemsOf(child(each, 'parameters')));
    const declared = (0,collections/* uniqueBy */.pD)(await references.followAll(written), ({ node }) => `${node.get('in').text} ${node.get('name').text}`);
    const isBody = ({ node }) => node.get('in').text === 'body';
    const bodies = [...declared.filter(isBody), ...(await references.followAll([child(operation, 'requestBody')]))];
    const textOf = (key) => operation.node.get(key).text?.trim() || undefined;
    return {
        ...placeOf(operation),
        id: textOf('operationId'),
        description: textOf('description') ?? textOf('summary') ?? '',
        parameters: await (0,collections/* flatMapInOrder */.bX)(declared, async (parameter) => {
            const shows = isBody(parameter) ? undefined : await showsValues(parameter, references);
            return shows === undefined ? [] : [{ ...placeOf(parameter), showsValues: shows }];
        }),
        hasFlatInput: await isFlat(bodies.flatMap(bodiesOf), references),
    };
}
function readScheme(scheme) {
    const { node } = scheme;
    const flow = node.get('flow').text;
    const flows = flow ? [[flow, node]] : node.get('flows').entries();
    const type = node.get('type').text ?? '';
    return {
        ...placeOf(scheme),
        isForMachines: (type === 'apiKey' && node.get('in').text !== 'cookie') ||
            /^(?:http|basic|mutualTLS)$/.test(type) ||
            flows.some(([name]) => name === 'password' || MACHINE_FLOW.test(name)),
        hasClientCredentials: flows.some(([name]) => MACHINE_FLOW.test(name)),
        hasScopes: flows.some(([, each]) => each.get('scopes').keys().length > 0),
    };
}
async function readSchemes(root, references) {
    const components = await references.followAll([child(root, 'components')]);
    const tables = [child(root, 'securityDefinitions'), ...components.map(each => child(each, 'securitySchemes'))];
    const written = (await references.followAll(tables)).flatMap(entriesOf).map(([, scheme]) => scheme);
    return (await references.followAll(written)).map(readScheme);
}
async function readErrors(entries, references) {
    const responses = entries
        .flatMap(({ operation }) => entriesOf(child(operation, 'responses')))
        .flatMap(([status, response]) => (ERROR_STATUS.test(status) ? [response] : []));
    const schemas = await references.followAll((await references.followAll(responses)).flatMap(bodiesOf));
    return (0,collections/* flatMapInOrder */.bX)((0,collections/* uniqueBy */.pD)(schemas, ({ node }) => node), async (schema) => [{ ...placeOf(schema), fields: await propertyNamesOf(schema, references) }]);
}
/** Undefined for a file that is no OpenAPI 3 or Swagger 2 document, or has no operation. */
async function readOpenApi(files, path) {
    const root = { path, node: await files.structured(path) };
    const version = root.node.get('openapi').or(root.node.get('swagger'));
    if (!/^\d/.test(version.text ?? ''))
        return undefined;
    const references = new References(files);
    const entries = await entriesIn(root, references);
    if (entries.length === 0)
        return undefined;
    const extension = [root, child(root, 'info'), ...entries.flatMap(({ item, operation }) => [item, operation])]
        .flatMap(entriesOf)
        .find(([key]) => AGENT_EXTENSION.test(key));
    const servers = [
        root.node.get('host'),
        ...root.node
            .get('servers')
            .items()
            .map(server => server.get('url')),
    ];
    return {
        path,
        line: version.line,
        operations: await (0,collections/* mapInOrder */.Y6)(entries, entry => readOperation(entry, references)),
        securitySchemes: await readSchemes(root, references),
        errorSchemas: await readErrors(entries, references),
        servers: servers.flatMap(server => server.text ?? []),
        agentExtension: extension && placeOf(extension[1]),
        unresolved: references.unresolved,
    };
}

;// CONCATENATED MODULE: ./src/surface/source/libraries.ts
/** Rust may name a crate where it is used, without importing it. */
const imports = (file, module) => file.importOf(module) !== undefined || (file.family === 'rust' && file.code.names(module).length > 0);
const libraryCalls = (file, libraries) => libraries.flatMap(({ module, callee, accepts }) => file.mayName(callee) && imports(file, module)
    ? file.code.calls(callee).filter(call => accepts?.(call, file) ?? true)
    : []);
const libraryUse = (hint, libraries) => ({
    hint,
    seenIn: file => libraryCalls(file, libraries)[0],
});

// EXTERNAL MODULE: ./src/project/manifests/go-module.ts
var go_module = __webpack_require__(49597);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
// EXTERNAL MODULE: ./src/surface/source/tokens.ts
var source_tokens = __webpack_require__(81907);
;// CONCATENATED MODULE: ./src/surface/source/own-modules.ts





const RELATIVE = /^(?:[.#~$]|@\/|(?:crate|self|super)\.)/;
const ownCrates = (0,collections/* oncePer */.Pu)(async (files) => {
    const names = await (0,collections/* flatMapAsync */.k1)(files.named('Cargo.toml'), async (path) => (await files.toml(path)).get('package', 'name').texts());
    return new Set(names.map(source_tokens/* normalised */.Z7));
});
/** Whether an import of `file` names code of this repository. */
async function isOwnModule(files, { path, family }, { module }) {
    if (RELATIVE.test(module))
        return true;
    if (family === 'javascript')
        return (await (0,modules/* ownPackages */.Sh)(files)).has((0,modules/* packageNameIn */.PE)(module));
    if (family === 'go') {
        const own = await (0,go_module/* goModuleOf */.Q)(files, files.nearest((0,support_paths/* parentOf */.gN)(path), ['go.mod']) ?? '');
        return own !== undefined && `${module}/`.startsWith(`${own}/`);
    }
    const root = module.split('.', family === 'jvm' ? 3 : 1).join('/');
    if (family === 'rust')
        return (await ownCrates(files)).has((0,source_tokens/* normalised */.Z7)(root));
    // `app/plugins/flask/` is no `flask`: a Python package starts where its parent is none.
    const at = `/${path}`.indexOf(`/${root}/`);
    return at >= 0 && !files.exists(`${path.slice(0, at)}__init__.py`);
}

;// CONCATENATED MODULE: ./src/surface/api/routes.ts





/** Next.js, SvelteKit, Astro and Nuxt take a route's address from the path of its file. */
const ROUTE_FILES = [
    /(?:^|\/)app(\/.{0,1000})\/route\.[jt]sx?$/,
    /(?:^|\/)routes(\/.{0,1000})\/\+server\.[jt]s$/,
    /(?:^|\/)(?:pages|server)(\/api\/.{0,1000})\.[jt]sx?$/,
];
const HANDLER_HINT = /\b(?:GET|POST|PUT|PATCH|DELETE)\b|export default/;
const routes_METHOD = /^(?:GET|POST|PUT|PATCH|DELETE)$/;
/** Health checks, assets, discovery files, the landing side of a login and MCP transports offer no API. */
const INCIDENTAL = [
    /(?:^|\/)_{0,2}(?:health\w*|health-check|ready[z]?|readiness|live(?:z|ness)?|ping|ok|metrics|version|favicon|og|opengraph-image|callback|mcp|sse)(?:\/|$)/i,
    /(?:^|\/)(?:\.well-known|debug|static|assets|llms[\w.-]*)(?:\/|$)/,
    /\.(?:txt|xml|ico|png|svg|jpe?g|css|js|html|mdx?|webmanifest)$|(?:openapi|swagger)\.\w+$/,
    /^\/(?:\*|authorize|token|register|revoke|consent|login|logout|messages\/)?$|\/auth\/\[/,
];
const offersApi = ({ address }) => !INCIDENTAL.some(pattern => pattern.test(address ?? ''));
const addressOfFile = (path) => ROUTE_FILES.map(pattern => pattern.exec(path)?.[1]).find(Boolean);
function fileRoute({ path, code }) {
    const byMethod = code.names(/^(?:get|post|put|patch|delete)$/).find(({ text }) => routes_METHOD.test(text));
    const byDefault = /(?:^|\/)pages\/api\//.test(path) ? code.tokens.find(({ text }) => text === 'default') : undefined;
    const handler = path.includes('server/api/') ? code.calls(/^(?:defineE|e)ventHandler$/)[0] : (byMethod ?? byDefault);
    return handler ? [{ path, line: handler.line, address: addressOfFile(path) }] : [];
}
const declaredRoutes = (0,collections/* oncePer */.Pu)((file) => (0,collections/* unique */.Am)(libraryCalls(file, ROUTERS)).map(call => ({ path: call.path, line: call.line, address: addressOf(call) })));
/** A framework's own source has routes too, but only its users serve them. */
async function readRoutes({ repo: { files }, sources }) {
    const declared = await (0,collections/* flatMapInOrder */.bX)(await sources.select(ROUTER_HINT), async (file) => {
        const routes = declaredRoutes(file);
        const framework = routes.length > 0 && ROUTERS.map(({ module }) => file.importOf(module)).find(collections/* isDefined */.O9);
        return framework && (await isOwnModule(files, file, framework)) ? [] : routes;
    });
    const routed = sources.production.map(({ path }) => path).filter(addressOfFile);
    const routeFiles = await sources.selectAmong(routed, HANDLER_HINT);
    return [...declared, ...routeFiles.flatMap(fileRoute)];
}
/** A sentence on the first use of a framework whose routes are not read. */
async function unreadRoutes({ repo: { files }, sources }) {
    for (const file of await sources.select(UNREAD_ROUTER_HINT)) {
        const found = file.importOf(UNREAD_ROUTERS);
        if (found && !(await isOwnModule(files, file, found)))
            return `${(0,words/* place */.ik)(found)} uses ${(0,words/* code */.aY)(found.module)}, whose routes are not read.`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/surface/api/read-api.ts




/** Where a project keeps the description that it publishes. */
const PUBLISHED = /^(?:(?:\.well-known|apis?|docs?|openapi|swagger|public|static|specs?|specification|src\/main\/resources)\/|[^/]+$)/;
const REMOTE = /^(?:https?:\/\/)?(?!127\.|0\.)[\w-]+\.[\w.-]+/;
/** In a project that serves nothing, a document among its code that names only remote hosts feeds a client. */
const isForeign = ({ path, servers }) => !PUBLISHED.test(path) && servers.length > 0 && servers.every(server => REMOTE.test(server));
const readApi = (0,collections/* oncePer */.Pu)(async (product) => {
    const routes = await readRoutes(product);
    const serves = routes.some(offersApi);
    const found = await (0,api_descriptions/* findDescriptions */.L)(product.repo);
    const documents = await (0,collections/* flatMapInOrder */.bX)(found.candidates, async (path) => {
        const document = await readOpenApi(product.repo.files, path);
        return document && (serves || !isForeign(document)) ? [document] : [];
    });
    const services = found.services.length > 0 && (await servesDefinitions(product)) ? found.services : [];
    const applies = serves || documents.length > 0 || services.length > 0;
    return { routes, documents, services, applies, blindSpot: applies ? undefined : await unreadRoutes(product) };
});
const SERVER_HINT = /grpc\.(?:NewServer|Server|server|aio\.server)\(|ServerBuilder|tonic::transport|ApolloServer|createYoga|graphqlHTTP|99designs\/gqlgen|make_executable_schema|QueryMapping|connectrpc\.com/;
const STARTS_SERVER = /^(?:grpc\.(?:NewServer|Server|server|aio\.server)|\w*ServerBuilder\.\w+|Server\.builder|ApolloServer|createYoga|graphqlHTTP|handler\.New(?:DefaultServer)?|make_executable_schema|QueryMapping)$|connect\.New\w+Handler$/;
/** A client keeps the same definitions as the server, so they count only beside a server or on their own. */
async function servesDefinitions({ sources }) {
    const files = await sources.select(SERVER_HINT);
    return sources.production.length === 0 || files.some(({ code }) => code.calls(STARTS_SERVER).length > 0);
}

;// CONCATENATED MODULE: ./src/surface/api/wording.ts
const cluster = 'discoverability';
const WORDING = {
    description: {
        id: 'api-description',
        sign: 'machine-readable description of the API',
        why: 'An agent has to guess addresses, parameters and responses.',
        fix: 'Generate an OpenAPI document from the routes, and commit it.',
        cluster,
        effort: 'M',
    },
    committed: {
        id: 'openapi-document',
        sign: 'OpenAPI document in a file of its own, so the operations were not judged',
        why: 'An agent that reads the repository cannot see a document that exists only at run time.',
        fix: 'Export the OpenAPI document in the build, and commit it.',
        cluster,
        effort: 'S',
    },
    ids: {
        id: 'operation-ids',
        sign: 'operations have an `operationId` of their own',
        what: 'Some operations have no `operationId`, or share one.',
        why: 'Tools that are made from the document take their names from it.',
        fix: 'Give every operation a unique `operationId`.',
        cluster,
        effort: 'S',
    },
    verbs: {
        id: 'operation-verbs',
        sign: 'operations have an id with a verb',
        what: 'Fewer than 80% of the operation ids hold a verb.',
        why: 'An agent picks an operation by what its name says that it does.',
        fix: 'Name operations by a verb and a noun, such as `listOrders`.',
        cluster,
        effort: 'S',
    },
    descriptions: {
        id: 'operation-descriptions',
        sign: 'operations have a description of 20 words or more that says when to call them',
        what: 'Fewer than 90% of the descriptions have 20 words and say when, or when not, to call the operation.',
        why: 'The description is all that an agent has to choose between similar operations.',
        fix: 'Say in each description what the operation does, when it is the right one, and which to call otherwise.',
        cluster,
        effort: 'M',
    },
    examples: {
        id: 'parameter-examples',
        sign: 'parameters have an example or a list of values',
        what: 'Fewer than 80% of the parameters show which values they take.',
        why: 'An agent invents values where it sees none.',
        fix: 'Give each parameter an `example` or an `enum`.',
        cluster,
        effort: 'M',
    },
    flatInput: {
        id: 'flat-input',
        sign: 'operations take input that nests at most two deep',
        what: 'More than 20% of the operations take objects that nest more than two deep.',
        why: 'Agents make more mistakes in deeply nested input.',
        fix: 'Flatten those request bodies, or split the operations.',
        cluster,
        effort: 'L',
    },
    brevity: {
        id: 'brief-descriptions',
        sign: 'documents have descriptions that average under 200 tokens',
        what: 'The descriptions average 200 tokens or more.',
        why: "Every description takes room in the agent's context.",
        fix: 'Keep descriptions under 800 characters, and link to the rest.',
        cluster,
        effort: 'M',
    },
    agentFeatures: {
        id: 'agent-features',
        sign: 'Arazzo workflow, agent extension or MCP server made from the document',
        why: 'They tell an agent which calls belong together, and keep its tools in step with the API.',
        fix: 'Describe the main flows in an Arazzo document, and generate an MCP server from the OpenAPI document.',
        cluster,
        effort: 'L',
    },
};

;// CONCATENATED MODULE: ./src/surface/prose.ts
const MIN_WORDS = 20;
const VERB = /^(?:add|analy[sz]e|append|apply|approve|archive|ask|assign|browse|build|calculate|call|cancel|capture|check|clear|click|clone|close|compare|compute|configure|connect|convert|copy|count|crawl|create|delete|deploy|describe|disable|discover|dismiss|download|drop|edit|enable|evaluate|execute|explain|export|extract|fetch|fill|find|fork|format|generate|get|import|insert|inspect|install|invoke|list|load|lookup|manage|mark|merge|move|navigate|open|parse|patch|post|preview|publish|pull|push|put|query|read|refresh|refund|remove|rename|render|replace|reply|request|reset|resolve|restart|restore|retrieve|retry|review|run|save|scan|schedule|scrape|search|select|send|set|show|start|stop|submit|summari[sz]e|switch|sync|take|test|toggle|translate|trigger|update|upload|upsert|validate|verify|view|wait|write|login|logout|register|place|pay|revoke|subscribe|invite|authorize)$/i;
const GUIDANCE = /\b(?:use|call) (?:(?:this|it) (?:tool |function |endpoint |operation )?(?:when|to|for|if|before|after|first)|when)|\bwhen to use\b/i;
const CONTRAST = /\b(?:(?:do not|don['’]t|never) (?:use|call)|not for|instead|rather than)\b/i;
const wordsIn = (name) => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/);
const holdsVerb = (name) => wordsIn(name).some(word => VERB.test(word));
/** Long enough to choose by. */
const isFull = (description) => description.trim().split(/\s+/).length >= MIN_WORDS;
/** It also says when to call, or when not to. */
const guidesCaller = (text) => isFull(text) && (GUIDANCE.test(text) || CONTRAST.test(text));

// EXTERNAL MODULE: ./src/surface/rungs.ts
var rungs = __webpack_require__(16188);
;// CONCATENATED MODULE: ./src/surface/dimensions/api-surface.ts










const MAX_MEAN_TOKENS = 200;
const CHARACTERS_PER_TOKEN = 4;
/** Measured in each document, since the weakest decides. The evidence is its first item that falls short. */
function share(wording, least, groups, passes) {
    const [weakest] = groups
        .flatMap(items => {
        const short = items.filter(item => !passes(item));
        const shown = short[0] ?? items[0];
        return shown ? [{ shown, passed: items.length - short.length, total: items.length }] : [];
    })
        .sort((a, b) => a.passed / a.total - b.passed / b.total);
    if (!weakest)
        return (0,rungs/* waived */.rg)(wording, 'parameter', (0,words/* plural */.LS)(groups.length, 'document'));
    const { shown, passed, total } = weakest;
    return (0,rungs/* measured */.jh)(wording, passed / total >= least, (0,rungs/* seenAt */.dh)(shown, `${passed} of ${total} ${wording.sign}`));
}
function writtenForAgents(documents) {
    const groups = documents.map(({ operations }) => operations);
    const named = new Set(groups.flatMap(operations => [...(0,collections/* groupBy */.$z)(operations, ({ id }) => id)].flatMap(([id, same]) => (id && same.length === 1 ? same : []))));
    const parameters = groups.map(operations => operations.flatMap(operation => operation.parameters));
    return [
        share(WORDING.ids, 1, groups, operation => named.has(operation)),
        share(WORDING.verbs, 0.8, groups, ({ id }) => holdsVerb(id ?? '')),
        share(WORDING.descriptions, 0.9, groups, ({ description }) => guidesCaller(description)),
        share(WORDING.examples, 0.8, parameters, ({ showsValues }) => showsValues),
        share(WORDING.flatInput, 0.8, groups, ({ hasFlatInput }) => hasFlatInput),
    ];
}
const meanTokens = (operations) => (0,collections/* sumBy */.xu)(operations, ({ description }) => description.length) / operations.length / CHARACTERS_PER_TOKEN;
async function builtForAgents(product, documents) {
    const { workflows, searched } = await (0,api_descriptions/* findDescriptions */.L)(product.repo);
    const signs = {
        'Arazzo workflows': workflows[0],
        'agent extensions': documents.find(({ agentExtension }) => agentExtension)?.agentExtension,
        'an MCP server made from the document': await product.sources.first(libraryUse(MCP_BRIDGE_HINT, MCP_BRIDGES)),
    };
    return [
        share(WORDING.brevity, 1, [documents], ({ operations }) => meanTokens(operations) < MAX_MEAN_TOKENS),
        (0,rungs/* needsSome */.kI)(WORDING.agentFeatures, 2, signs, searched),
    ];
}
function confidenceIn(documents) {
    const read = (0,collections/* sumBy */.xu)(documents, ({ operations }) => (0,collections/* sumBy */.xu)(operations, ({ parameters }) => 1 + parameters.length));
    const resolved = read / (read + (0,collections/* sumBy */.xu)(documents, ({ unresolved }) => unresolved.length));
    return resolved > 0.8 ? 'high' : resolved < 0.3 ? 'low' : 'medium';
}
function unresolvedNote(documents) {
    const unresolved = documents.flatMap(document => document.unresolved);
    const [first] = unresolved;
    const count = (0,words/* plural */.LS)(unresolved.length, 'reference');
    return first && `${count} could not be followed, first the ${(0,words/* code */.aY)('$ref')} at ${(0,words/* place */.ik)(first)}.`;
}
const apiSurface = {
    id: 'api-surface',
    name: 'API Surface',
    describes: {
        applies: 'The project serves routes beyond health checks and discovery files, or holds the description of its API.',
        rungs: [
            'An OpenAPI or Swagger document with an operation, a generator of one, or GraphQL or gRPC definitions that it serves.',
            'In each committed OpenAPI document: unique operation ids, 80% with a verb; 90% of descriptions have 20 words and say when to call; 80% of parameters show values; 80% of requests nest at most two deep.',
            'Descriptions average under 200 tokens, and two of: Arazzo workflows, agent extensions, an MCP server made from the document.',
        ],
    },
    async judge(product) {
        const { sources } = product;
        const { applies, documents, routes, services, blindSpot } = await readApi(product);
        const { searched } = await (0,api_descriptions/* findDescriptions */.L)(product.repo);
        const files = `${searched} and ${sources.scope}`;
        if (!applies)
            return { notApplicable: (0,rungs/* notFound */.mX)('server route or API description', files), blindSpot };
        const generator = documents.length ? undefined : await sources.first(libraryUse(GENERATOR_HINT, GENERATORS));
        const described = documents[0] ?? services[0] ?? generator;
        const route = routes.find(offersApi);
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(WORDING.description, described, files)],
                () => (documents.length ? writtenForAgents(documents) : [(0,rungs/* needs */.eN)(WORDING.committed, undefined, searched)]),
                () => builtForAgents(product, documents),
            ],
            restsOnFiles: documents.length > 0,
            confidence: () => (documents.length ? confidenceIn(documents) : generator && !services[0] ? 'low' : 'medium'),
            notes: unresolvedNote(documents) ?? (route && `It serves routes, such as the one at ${(0,words/* place */.ik)(route)}.`),
        };
    },
};

// EXTERNAL MODULE: ./src/surface/source/signs.ts
var source_signs = __webpack_require__(64087);
;// CONCATENATED MODULE: ./src/surface/authentication/credentials.ts



const HEADER = /^(?:http_)?(?:authorization|(?:x[-_])?(?:api[-_]?key|auth[-_]token|access[-_]token))$/i;
const HEADER_READER = /(?:^|\.)(?:get|Get|getHeader|GetHeader|get_one|header|Header|RequestHeader|HeaderParam)$/;
const REQUEST = /^(?:r|c|ctx|req|request|headers?|meta|RequestHeader|HeaderParam)$/i;
const SECRET = /^(?:[A-Z][A-Z\d_]*_)?(?:TOKEN|API_?KEY|ACCESS_KEY|CLIENT_SECRET)$/;
const ENVIRONMENT = /^(?:env|environ|getenv|lookupenv|envvar|envvars|var|var_os)$/i;
const ENVIRONMENT_READER = /(?:getenv|lookupenv|environ\.get|env\.(?:var|get)|bindenv)$/i;
/** Libraries that take a key or a bearer token from a request. */
const TOKEN_GUARDS = [
    { module: /^(?:express-jwt|express-oauth2-jwt-bearer|koa-jwt)$/, callee: /^(?:expressjwt|auth|jwt)$/ },
    { module: /^hono\/(?:bearer-auth|jwt|jwk)$/, callee: /^(?:bearerAuth|jwt|jwk)$/ },
    { module: /^passport-(?:jwt|http-bearer|headerapikey)$/, callee: /Strategy$/ },
    { module: /^@fastify\/(?:jwt|bearer-auth)$/, callee: /\.register$/ },
    { module: /^@modelcontextprotocol\//, callee: /^requireBearerAuth$/ },
    { module: /^fastapi\.security\b/, callee: /^(?:HTTPBearer|HTTPBasic|APIKey(?:Header|Query)|OAuth2\w+Bearer)$/ },
    { module: /^flask_(?:jwt_extended|httpauth)\b/, callee: /^(?:jwt_required|HTTPTokenAuth)$/ },
    { module: /^rest_framework(?:_simplejwt|\.authtoken)\b/, callee: /\.as_view$|^Token\.objects\./ },
    { module: /^(?:fastmcp|mcp)\.server\.auth\b/, callee: /^(?:\w+Verifier|AuthSettings|BearerAuth\w+)$/ },
    { module: /go-chi\/jwtauth|labstack\/echo-jwt|appleboy\/gin-jwt/, callee: /^(?:jwtauth|echojwt|jwt)\.\w+$/ },
    {
        module: /^(?:actix_?web_?httpauth|tower_?http)\b/,
        callee: /^(?:HttpAuthentication|ValidateRequestHeaderLayer)\.bearer$/,
    },
    { module: /^org\.springframework\.security\b/, callee: /\.(?:oauth2ResourceServer|httpBasic)$/ },
];
const GUARDED = libraryUse(/express-jwt|jwt-bearer|koa-jwt|hono\/(?:bearer-auth|jw[tk])|passport-|@fastify\/(?:jwt|bearer)|requireBearerAuth|fastapi\.security|flask_(?:jwt|httpauth)|simplejwt|\.authtoken|mcp\.server\.auth|jwtauth|echo-jwt|gin-jwt|::bearer\(|springframework\.security/, TOKEN_GUARDS);
const isHeader = (token) => token !== undefined && HEADER.test(token.text);
const headerRead = (file) => file.code.calls(HEADER_READER).find(({ callee, args }) => {
    const isRead = args.length === 1 || /get$/.test(callee);
    const isOfRequest = callee === '.get' ? file.family === 'rust' : callee.split('.').some(part => REQUEST.test(part));
    return isRead && isOfRequest && isHeader(args[0]?.resolved().tokens.at(-1));
}) ??
    (0,source_signs/* tokenWhere */.bV)(file, (token, index, list) => {
        if (!/^(?:headers|META)$/.test(token.text) || !REQUEST.test(list[index - 2]?.text ?? ''))
            return false;
        const next = list[index + 1];
        if (next?.type === '[')
            return isHeader(next.inside[0]) && !(0,source_tokens/* isSign */.A7)(list[index + 2], '=');
        return (0,source_tokens/* isSign */.A7)(next, '.', '?.') && isHeader(list[index + 2]) && !(0,source_tokens/* isSign */.A7)(list[index + 3], '=');
    });
/** The code reads a credential from the headers of a request. A Go transport reads those that it sends itself. */
const READS_HEADER = {
    // The hint passes over `header(name, value)`, with which a client sets one.
    hint: /(?:header|\.get|\.META)[\w.?:]{0,12}[.([][\w:]{0,16}['"]?(?:http_)?(?:authorization|(?:x[-_])?(?:api[-_]?key|auth-token|access-token))\b(?!['"]?,(?<=header\([\w:'"-]{1,40},))/i,
    seenIn: file => (file.code.names(/^roundtrip$/).length > 0 ? undefined : headerRead(file)),
};
const readsVariable = (token, index, list) => {
    if (token.type !== 'name' || !ENVIRONMENT.test(token.text))
        return false;
    const at = list.slice(index + 1, index + 4).findIndex(each => SECRET.test((each.inside[0] ?? each).text));
    return at >= 0 && !(0,source_tokens/* isSign */.A7)(list[index + at + 2], '=');
};
/** The code takes a credential from the environment: by its name, through a constant, a struct tag or a library. */
const READS_ENVIRONMENT = {
    hint: /_(?:TOKEN|API_?KEY|ACCESS_KEY|CLIENT_SECRET)\b|[Ee]nv\W{1,3}(?:TOKEN|API_KEY)\b|(?:Token|Key)FromEnv|AutomaticEnv/,
    seenIn: file => (0,source_signs/* tokenWhere */.bV)(file, readsVariable) ??
        file.code.calls(ENVIRONMENT_READER).find(({ args }) => SECRET.test(args[0]?.text() ?? '')) ??
        file.code.calls(/(?:Token|Key)FromEnv\w{0,80}$/)[0] ??
        (file.code.calls(/\.AutomaticEnv$/)[0] &&
            file.code.calls(/\.GetString$/).find(({ args }) => SECRET.test(args[0]?.text()?.toUpperCase() ?? ''))) ??
        file.code.strings(/\benv:"\w*(?:TOKEN|API_KEY)\b/)[0],
};
/** The code puts a credential into a request of its own. */
const SENDS_HEADER = {
    hint: /["'`](?:Bearer|token) [$%{"']|bearer_auth\(/,
    seenIn: ({ code }) => code.calls(/\.bearer_auth$/)[0] ??
        ((code.names(/^authorization$/)[0] ?? code.strings(/^authorization$/i)[0]) &&
            code.strings(/^(?:Bearer|token) /)[0]),
};
const HOSTED_PROVIDERS = [
    { module: /^(?:@clerk\/|clerk_backend_api)/, callee: /^(?:auth|getAuth|clerkMiddleware|currentUser|Clerk)$/ },
    { module: /^(?:@auth0\/|express-openid-connect$|auth0\b)/, callee: /^(?:auth|handleAuth|Auth0Client|GetToken)$/ },
    { module: /^(?:@workos-inc\/|workos\b)/, callee: /^(?:WorkOS(?:Client)?|authkitMiddleware|withAuth)$/ },
    { module: /^(?:@supabase\/|supabase\b)/, callee: /\.auth\.\w+$/ },
];
/** A hosted identity provider keeps its settings outside the repository. */
const HOSTED = libraryUse(/clerk|auth0|express-openid-connect|workos|supabase/, HOSTED_PROVIDERS);
const LOGINS = [
    { module: /^(?:next-auth|@auth\/\w+|better-auth|lucia)$/, callee: /^(?:NextAuth|\w*Auth|Lucia)$/ },
    { module: /^passport$/, callee: /^passport\.(?:use|authenticate)$/ },
    { module: /^(?:express|cookie|iron)-session$/, callee: /[sS]ession$/ },
    { module: /^(?:flask_login|django\.contrib\.auth)\b/, callee: /^(?:login_required|login_user|login|LoginManager)$/ },
    { module: /gorilla\/sessions|gin-contrib\/sessions|markbates\/goth/, callee: /^(?:sessions|goth|gothic)\.\w+$/ },
    {
        module: /^(?:axum_?login|tower_?sessions|actix_?(?:session|identity))\b/,
        callee: /^(?:Auth|Session|Identity)\w+\.\w+$/,
    },
    { module: /^org\.springframework\.security\b/, callee: /\.(?:formLogin|oauth2Login)$/ },
];
/** A login for people, with a session. */
const LOGIN = libraryUse(/next-auth|@auth\/|better-auth|['"](?:lucia|passport|\w+-session)['"]|flask_login|django\.contrib\.auth|(?:gorilla|gin-contrib)\/sessions|markbates\/goth|axum_login|tower_sessions|actix_(?:session|identity)|springframework\.security/, LOGINS);

;// CONCATENATED MODULE: ./src/surface/authentication/oauth.ts



const CLIENT_CODE = /(?:^|\/)client[/.]/;
/** A grant that is given as the value of a request's field is asked of another server. */
const isSent = (list, index) => (0,source_tokens/* isSign */.A7)(list[index - 1], ':', '=', ',') && (0,source_tokens/* normalised */.Z7)(list[index - 2]?.text ?? '') === 'granttype';
/** A grant type that the code accepts: written out, or as a member of a library's list of grants. */
const acceptedGrant = (file, value, member) => (0,source_signs/* tokenWhere */.bV)(file, (token, index, list) => {
    if (CLIENT_CODE.test(file.path))
        return false;
    if (token.type === 'string') {
        const constant = (0,source_tokens/* isSign */.A7)(list[index - 1], '=') ? list[index - 2]?.text : undefined;
        return value.test(token.text) && !isSent(list, index) && !isNameSent(file, constant) && !isInSentList(file, token);
    }
    const isMember = (0,source_tokens/* isSign */.A7)(list[index - 1], '.', '::') && /grant/i.test(list[index - 2]?.text ?? '');
    return isMember && member.test((0,source_tokens/* normalised */.Z7)(token.text)) && !isSent(list, index - 2);
});
const isNameSent = (file, name) => name !== undefined && (0,source_signs/* tokenWhere */.bV)(file, (token, at, list) => token.text === name && isSent(list, at)) !== undefined;
/** A Go form holds a list of values for each field. */
const isInSentList = (file, value) => (0,source_signs/* tokenWhere */.bV)(file, (token, at, list) => token.type === '{' && token.inside[0] === value && isSent(list, at)) !==
    undefined;
const CLIENT_GRANT = /^client_credentials$/;
const CLIENT_HINT = /client_?credential|token_for_client/i;
const EXCHANGE_GRANT = /^urn:ietf:params:oauth:grant-type:token-exchange$/;
const EXCHANGE_HINT = /grant-type:token-exchange|TOKEN_EXCHANGE|::TokenExchange/;
const CLIENT_CREDENTIALS = {
    accepted: {
        hint: CLIENT_HINT,
        seenIn: file => acceptedGrant(file, CLIENT_GRANT, /^clientcredentials$/) ??
            (file.code.calls(/\.register_grant$/).length > 0 ? file.code.names(/^clientcredentialsgrant$/)[0] : undefined),
    },
    requested: {
        hint: CLIENT_HINT,
        seenIn: ({ code }) => code.strings(/(?:^|grant_type=)client_credentials(?:$|&)/)[0] ??
            code.calls(/^clientcredentials\.Config$|(?:exchange_client_credentials|token_for_client|ByClientCredential|clientCredentialsGrant|ClientCredentialsGrant)$/)[0],
    },
};
const TOKEN_EXCHANGE = {
    accepted: { hint: EXCHANGE_HINT, seenIn: file => acceptedGrant(file, EXCHANGE_GRANT, /^tokenexchange$/) },
    requested: { hint: EXCHANGE_HINT, seenIn: ({ code }) => code.strings(EXCHANGE_GRANT)[0] },
};
const ABOUT_TOKENS = /^(?:granttype|accesstoken|clientid|claims|jwt|audience|tokenurl)$/;
const TOKEN_WORD = /\b_*(?:grant[-_]?type|access[-_]?token|client[-_]?id|claims|jwt|audience|token[-_]?url)_*\b/i;
const SCOPE_HINT = [/scope/i, /grant_?type|access_?token|client_?id|claims|jwt|oauth|SCOPE_/i];
const ENFORCES_HINT = /(?:required?|has|check|security|insufficient)_?scope|(?:claims|payload|token|jwt|decoded)\w{0,20}\W{1,3}(?:get\w{0,12}\W{1,2})?sc(?:ope|p)|client_?credential|['"]SCOPE_/i;
const HOLDS_CLAIMS = /claims|payload|token|jwt|decoded/i;
/** `scope` is a common word, so it counts only in a file that deals in tokens. */
function scopeIn(file) {
    const { code } = file;
    const dealsInTokens = file.mentions(TOKEN_WORD) && (code.names(ABOUT_TOKENS)[0] ?? code.strings(/^grant_type$/)[0]);
    return dealsInTokens ? (code.names(/^scopes?$/)[0] ?? code.strings(/^(?:scopes?|scp)$/)[0]) : undefined;
}
/** `claims.scope`, `payload["scope"]` or `token.get("scope")`. */
const readsClaim = (token, index, list) => {
    if (token.type !== 'name' || !HOLDS_CLAIMS.test(token.text))
        return false;
    const read = list.slice(index + 1, index + 4).filter(({ line }) => line === token.line);
    return (((0,source_tokens/* isSign */.A7)(read[0], '.', '?.') || read[0]?.type === '[') &&
        read.some(each => /^(?:scopes?|scp)$/i.test((each.inside[0] ?? each).text)));
};
/** A server must check a scope or grant one. What it asks of another party's login limits none of its own tokens. */
function enforcedScopeIn(file) {
    const { code } = file;
    return ((file.mentions(/SCOPE_\w/) ? code.strings(/(?:^|')SCOPE_\w/)[0] : undefined) ??
        (file.mentions(TOKEN_WORD)
            ? (code.names(/^(?:required?|has|check|security|insufficient)scopes?$/)[0] ?? (0,source_signs/* tokenWhere */.bV)(file, readsClaim))
            : undefined) ??
        (file.mentions(CLIENT_HINT) ? CLIENT_CREDENTIALS.accepted.seenIn(file) && scopeIn(file) : undefined));
}
const SCOPES = {
    accepted: { hint: [...SCOPE_HINT, ENFORCES_HINT], seenIn: enforcedScopeIn },
    requested: { hint: SCOPE_HINT, seenIn: scopeIn },
};
const checksClaims = ({ code }) => code.names(/^(?:with|set|verify|require|jwt)?issuer(?:baseurl|location|validator|uri)?$/).length > 0 &&
    code.names(/^(?:with|set|verify|require|jwt)?audiences?(?:validator)?$/).length > 0;
const VERIFIERS = [
    { module: /^(?:jose|jsonwebtoken|hono\/jwt)(?:$|\/)/, callee: /(?:^|\.)(?:jwtVerify|verify)$/ },
    { module: /^express-(?:jwt|oauth2-jwt-bearer)$/, callee: /^(?:expressjwt|auth)$/ },
    { module: /^passport-jwt$/, callee: /Strategy$/ },
    {
        module: /^(?:jwt|jose)\b/,
        callee: /^jwt\.decode$/,
        accepts: ({ all }) => all.field('audience') !== undefined &&
            all.field('options')?.field('verify_signature')?.tokens[0]?.text !== 'False',
    },
    { module: /^fastmcp\.server\.auth\b/, callee: /^JWTVerifier$/ },
    { module: /golang-jwt\/jwt|lestrrat-go\/jwx/, callee: /^jwt\.(?:Parse|ParseWithClaims|NewParser|Validate)$/ },
    { module: /^jsonwebtoken\b/, callee: /\.set_audience$/ },
    { module: /^com\.auth0\.jwt\b/, callee: /^JWT\.require$/ },
    { module: /^io\.jsonwebtoken\b/, callee: /\.requireAudience$/ },
    { module: /^org\.springframework\.security\.oauth2\b/, callee: /\.setJwtValidator$/ },
];
/** A token's signature is verified, and so are its issuer and its audience. */
const VERIFIES = {
    hint: [/audience/i, /jwt|jose|jsonwebtoken/i],
    seenIn: (file) => (checksClaims(file) ? libraryCalls(file, VERIFIERS)[0] : undefined),
};
const RESOURCE_METADATA = {
    hint: /oauth-protected-resource|mcpAuthMetadataRouter|protectedResourceHandler|create_protected_resource_routes/,
    seenIn: ({ code }) => code.calls(/^(?:mcpAuthMetadataRouter|protectedResourceHandler|create_protected_resource_routes)$/)[0] ??
        code.strings(/^(?:GET )?\/\.well-known\/oauth-protected-resource/)[0],
};
const ACTOR = {
    hint: /actor_?token|agent_?principal|["']act["']|\.act\b|\bact:/i,
    seenIn: ({ code }) => code.names(/^(?:actortoken|agentprincipal)$/)[0] ??
        code.strings(/^actor_token$/)[0] ??
        (code.names(ABOUT_TOKENS)[0] && (code.names(/^act$/)[0] ?? code.strings(/^act$/)[0])),
};
/** The `resource` parameter of RFC 8707, beside the exchange. */
const RESTRICTED = {
    hint: EXCHANGE_HINT,
    seenIn: ({ code }) => code.names(/^resource$/)[0] ?? code.strings(/^resource$/)[0],
};

;// CONCATENATED MODULE: ./src/surface/authentication/wording.ts
const wording_cluster = 'authentication';
const wording_WORDING = {
    machinePath: {
        id: 'machine-credential',
        sign: 'key or token that works without a browser',
        why: 'An agent cannot follow redirects, fill in a login form or answer a prompt.',
        fix: 'Accept a key or a bearer token: from a request header in a server, from the environment in a client.',
        cluster: wording_cluster,
        effort: 'M',
        isCritical: true,
    },
    clientCredentials: {
        id: 'client-credentials',
        sign: 'OAuth client credentials grant',
        why: 'A permanent key that an agent leaks stays valid until someone revokes it.',
        fix: 'Support the OAuth client credentials grant.',
        cluster: wording_cluster,
        effort: 'L',
    },
    scopes: {
        id: 'token-scopes',
        sign: 'scope that limits a token',
        why: 'An agent that needs to read one thing gets the right to change everything.',
        fix: 'Define scopes, and ask for the narrowest that each operation needs.',
        cluster: wording_cluster,
        effort: 'M',
    },
    verification: {
        id: 'token-verification',
        sign: "check of a token's signature, issuer and audience",
        why: 'A token that an agent got for another service would be accepted here.',
        fix: 'Pass the expected issuer and audience to the call that verifies the token.',
        cluster: wording_cluster,
        effort: 'S',
    },
    exchange: {
        id: 'token-exchange',
        sign: 'OAuth token exchange grant',
        why: "An agent that acts for a person has to hold that person's full token.",
        fix: 'Support the token exchange of RFC 8693.',
        cluster: wording_cluster,
        effort: 'L',
    },
    delegation: {
        id: 'delegation',
        sign: 'protected-resource metadata, actor claim or token restricted to a resource',
        why: 'They let an agent find where to get a token, and show who acted for whom.',
        fix: 'Serve the metadata of RFC 9728, or record the acting agent in the `act` claim.',
        cluster: wording_cluster,
        effort: 'M',
    },
};

;// CONCATENATED MODULE: ./src/surface/cli/commands.ts

/** Rust's `Command::new` also starts a child process, so it counts only inside `subcommand`. */
const DECLARES = {
    javascript: /\.command$|^(?:Command|defineCommand|createCommand)$/,
    python: /\.(?:command|add_parser)$/,
    go: /^(?:cobra|cli|app)\.Command$|\.NewFlagSet$/,
    rust: /\.subcommand$/,
    jvm: /(?:^|\.)(?:Command|addCommand)$/,
};
/** These define a command even when another file gives it its name. */
const DEFINES_ONE = /^(?:create|define)Command$/;
const UNNAMED = 'unnamed';
const COMMAND_VARIABLE = /^(?:sub)?(?:command|cmd)(?:name)?$/i;
function nameOf(call) {
    const [first] = call.args;
    const nested = first?.calls(/\.new$/)[0]?.args[0] ?? first?.field('meta')?.field('name');
    const written = call.all.field('use', 'name') ?? first?.field('name', 'command') ?? nested ?? first;
    const following = call.isDecorator ? call.following() : [];
    const definition = following.findIndex(({ text }) => text === 'def');
    return written?.text() ?? (definition < 0 ? undefined : following[definition + 1]?.text);
}
/** The variants of a derived enum, and the words that a hand-written parser dispatches on. */
function dispatchedAt(token, index, list) {
    const next = list[index + 1];
    const third = list[index + 2];
    if (token.type === '[' && token.inside[1]?.inside.some(({ text }) => text === 'Subcommand')) {
        const body = list.slice(index, index + 12).find(({ type }) => type === '{');
        return body?.inside.filter(({ type }) => type === 'name') ?? [];
    }
    if (token.text === 'switch' && COMMAND_VARIABLE.test((next?.inside.at(-1) ?? next)?.text ?? ''))
        return third?.inside.filter((each, at, all) => each.type === 'string' && all[at - 1]?.text === 'case') ?? [];
    return (0,source_tokens/* isSign */.A7)(next, '==', '===') && third?.type === 'string' && COMMAND_VARIABLE.test(token.text) ? third : undefined;
}
function commandsOf({ path, family, code }) {
    const declared = code.calls(DECLARES[family]).map(call => ({
        line: call.line,
        text: nameOf(call) ?? (DEFINES_ONE.test(call.callee) && call.args.length > 0 ? UNNAMED : undefined),
    }));
    const dispatched = (0,source_tokens/* readEach */.e2)(code.tokens, dispatchedAt).flat();
    return [...declared, ...dispatched].flatMap(({ line, text }) => {
        const name = /^[a-z][\w:-]*/i.exec(text ?? '')?.[0].toLowerCase();
        return name ? [{ path, line, name }] : [];
    });
}

// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/manifests/python.ts
var python = __webpack_require__(90996);
// EXTERNAL MODULE: ./src/project/product-files.ts
var product_files = __webpack_require__(22956);
;// CONCATENATED MODULE: ./src/surface/cli/entries.ts






const MANIFESTS = {
    javascript: ['package.json'],
    python: ['pyproject.toml', 'setup.cfg', 'setup.py'],
    go: ['go.mod'],
    rust: ['Cargo.toml'],
    jvm: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
};
const MAINTENANCE = /(?:^|\/)(?:bench\w*|xtask|release|gen(?:erate)?(?:[-_]\w+)?)\/|^(?:scripts?|hack|build|tools|docs?|internal)\//;
const COMPILED = /\.(?:go|rs|java|kt)$/;
const MAIN = /^func main\(|\bfn main\(|\bstatic void main\(|^fun main\(/m;
const COMPILED_PARSER_HINT = /^[ \t]*(?:import )?"flag"|spf13\/|urfave\/cli|kingpin|\bclap\b|\bargh\b|picocli|jcommander|alecthomas\/kong|go-flags|lexopt|pico_args|bpaf|os\.Args|env::args/m;
const COMPILED_PARSER = /^(?:flag$|clap\b|argh\b|picocli\b)|spf13\/(?:cobra|pflag)|urfave\/cli|kingpin|\.jcommander/;
const HOLDS_COMMANDS = /(?:^|[/_-])(?:cli|commands?|args)\/[^/]{1,40}$/;
const CONFIGURES_TOOL = /\.config\.[cm]?[jt]s$/;
const SETUP_SCRIPTS = /console_scripts/;
const isParsedBy = (file) => file.importOf(COMPILED_PARSER) !== undefined ||
    (file.family === 'rust' &&
        (file.code.names(/^(?:clap|argh)$/).length > 0 || file.code.calls(/^(?:Arg\.new|arg)$/).length > 0)) ||
    file.importOf(/^(?:commander|yargs|cac|citty|meow|minimist|mri|arg|sade|cleye|clipanion|@oclif|argparse|optparse|click|typer|cyclopts)\b/) !== undefined ||
    file.code.calls(/(?:^|\.)parseArgs$/).length > 0;
/** By hand, or with a parser whose options are not read. */
const readsArguments = (file) => file.importOf(/alecthomas\/kong|go-flags|^(?:lexopt|pico_args|bpaf)\b/) !== undefined ||
    file.code.calls(/(?:^|\.)env\.args(?:_os)?$|^(?:lexopt|pico_args)\./).length > 0 ||
    (file.family === 'go' &&
        file.importOf(/^os$/) !== undefined &&
        file.code.names(/^args$/).some(({ text }) => text === 'Args'));
const isProduct = (project, path) => (0,product_files/* isOfProduct */.X)(project, path) && !(0,file_classes/* isHidden */.dK)(path) && !MAINTENANCE.test(path);
/** Such a package is mostly a tool of the maintainers. */
async function isUnpublished(files, { family, directory }) {
    if (family === 'python')
        return (await files.toml((0,support_paths/* childOf */.GG)(directory, 'pyproject.toml'))).get('project', 'version').text === '0.0.0';
    return (family === 'rust' && (await files.toml((0,support_paths/* childOf */.GG)(directory, 'Cargo.toml'))).get('package', 'publish').value === false);
}
/** The packages of this repository in which a package keeps its commands, as their directories say. */
async function commandPackages(files, { family, directory }) {
    if (family === 'go') {
        const manifest = (await files.text((0,support_paths/* childOf */.GG)(directory, 'go.mod'))) ?? '';
        return [...manifest.matchAll(/=> (\.\S*)/g)].flatMap(([, target = '']) => (0,support_paths/* resolvePath */.o1)(directory, target) ?? []);
    }
    if (family !== 'javascript' && family !== 'rust')
        return [];
    const [name = ''] = MANIFESTS[family];
    const manifest = await files.structured((0,support_paths/* childOf */.GG)(directory, name));
    const used = new Set(['dependencies', 'devDependencies'].flatMap(key => manifest.get(key).keys()));
    return (0,collections/* flatMapAsync */.k1)(files.named(name).filter(path => HOLDS_COMMANDS.test(path)), async (path) => {
        const other = await files.structured(path);
        return used.has(other.get('package').or(other).get('name').text ?? '') ? [(0,support_paths/* parentOf */.gN)(path)] : [];
    });
}
async function scriptsOf(files, path) {
    const of = (node, names = node.keys()) => node.exists ? { line: node.line, names } : undefined;
    if ((0,support_paths/* baseName */.Fl)(path) === 'package.json') {
        const manifest = await files.json(path);
        const bin = manifest.get('bin');
        if (manifest.get('private').value === true && (0,support_paths/* parentOf */.gN)(path) !== support_paths/* ROOT */.Dl)
            return undefined;
        return of(bin, bin.isMap ? bin.keys() : manifest.get('name').texts().map(support_paths/* baseName */.Fl));
    }
    if (path.endsWith('.toml')) {
        const manifest = await files.toml(path);
        return of(python/* SCRIPT_KEYS */.fu.map(key => manifest.get(...key.split('.'))).reduce((first, next) => first.or(next)));
    }
    const line = (await files.lines(path)).findIndex(text => SETUP_SCRIPTS.test(text) && !text.trimStart().startsWith('#'));
    return line < 0 ? undefined : { line: line + 1, names: [] };
}
/** Of a module's programs, the one that bears its name, or else the one nearest to its root. */
async function productAmong(files, mains) {
    const module = await (0,go_module/* goModuleOf */.Q)(files, (0,support_paths/* childOf */.GG)(mains[0]?.directory ?? support_paths/* ROOT */.Dl, 'go.mod'));
    const words = module?.split(/[/-]/) ?? [];
    return (mains.find(({ entry }) => words.includes((0,support_paths/* baseName */.Fl)((0,support_paths/* parentOf */.gN)(entry.path)))) ??
        mains.toSorted((a, b) => (0,support_paths/* depthOf */.d1)(a.entry.path) - (0,support_paths/* depthOf */.d1)(b.entry.path))[0]);
}
const keyOf = ({ family, directory }) => `${family} ${directory}`;
async function readEntries({ repo, sources }) {
    const { files } = repo;
    const homes = new Map();
    const homeOf = (path, family) => (0,collections/* remember */.kY)(homes, keyOf({ family, directory: (0,support_paths/* parentOf */.gN)(path) }), () => (0,support_paths/* parentOf */.gN)(files.nearest((0,support_paths/* parentOf */.gN)(path), MANIFESTS[family]) ?? support_paths/* ROOT */.Dl));
    const programAt = (entry, family, names = []) => ({
        entry,
        family,
        names,
        directory: homeOf(entry.path, family),
    });
    const declared = await (0,collections/* flatMapAsync */.k1)(['javascript', 'python'], family => (0,collections/* flatMapAsync */.k1)(files.named(...MANIFESTS[family]).filter(path => isProduct(repo, path)), async (path) => {
        const scripts = await scriptsOf(files, path);
        return scripts ? [programAt({ path, line: scripts.line }, family, scripts.names)] : [];
    }));
    const compiledPaths = sources.production.map(({ path }) => path).filter(path => COMPILED.test(path));
    const mains = (await sources.selectAmong(compiledPaths, MAIN))
        .filter(({ path }) => (0,support_paths/* baseName */.Fl)(path) !== 'build.rs' && isProduct(repo, path))
        .flatMap(({ code, family }) => code
        .names(/^main$/)
        .slice(-1)
        .map(({ path, line }) => programAt({ path, line }, family)));
    if (declared.length + mains.length === 0)
        return [];
    const packages = (0,collections/* groupBy */.$z)(sources.production, ({ path, language }) => {
        const family = language?.family;
        return keyOf({ family, directory: homeOf(path, family) });
    });
    const pathsOf = async (program) => [program.directory, ...(await commandPackages(files, program))]
        .flatMap(directory => packages.get(keyOf({ ...program, directory })) ?? [])
        .flatMap(({ path }) => (CONFIGURES_TOOL.test(path) ? [] : [path]));
    const compiled = await (0,collections/* flatMapAsync */.k1)([...(0,collections/* groupBy */.$z)(mains, keyOf).values()], async (candidates) => {
        const main = await productAmong(files, candidates);
        if (!main)
            return [];
        const helpers = new Set(candidates.map(({ entry }) => (0,support_paths/* parentOf */.gN)(entry.path)));
        helpers.delete((0,support_paths/* parentOf */.gN)(main.entry.path));
        const paths = new Set((await pathsOf(main)).filter(path => !path.endsWith('.go') || !helpers.has((0,support_paths/* parentOf */.gN)(path))));
        const parsers = await sources.selectAmong(paths, COMPILED_PARSER_HINT);
        return parsers.some(file => isParsedBy(file) || readsArguments(file)) ? [{ ...main, paths }] : [];
    });
    const scripted = await (0,collections/* flatMapAsync */.k1)((0,collections/* uniqueBy */.pD)(declared, keyOf), async (each) => [
        { ...each, paths: new Set(await pathsOf(each)) },
    ]);
    const all = [...scripted, ...compiled];
    const published = await (0,collections/* filterAsync */.dS)(all, async (each) => !(await isUnpublished(files, each)));
    return published.length > 0 ? published : all;
}

;// CONCATENATED MODULE: ./src/surface/cli/options.ts

const DECLARES_DASHED = /(?:^|\.)(?:option|requiredOption|Option|Parameter|add_argument|add_option|addOption|flag)$/;
const DECLARES_BARE = {
    javascript: /\.option$/,
    go: /(?:^|\.)(?:(?:Bool|String|StringSlice|Var)(?:Var)?P?|\w*Flag)$/,
    rust: /(?:^|\.)(?:long|arg)$/,
};
const GO_FLAG_SET = /[Ff]lag|^\.|^f[sl]?\./;
const READS_ARGUMENT = /\.(?:includes|indexOf|has|contains|startsWith|equals)$|(?:^|\.)(?:has|get)_?[Ff]lag$/;
const DASHED = /(?:^|[\s,|/])--([a-z][\w-]*)/;
const INHERITED = /\b(?:global true|INHERIT)\b/;
const PARSED = /^(?:flags|argv)$/;
const MAX_FIELD_TOKENS = 12;
const wordsOf = (tokens) => (0,source_tokens/* listsIn */.vX)(tokens)
    .flat()
    .filter(({ type }) => type === 'name' || type === 'string')
    .map(({ text }) => text)
    .join(' ');
function optionAt({ path, line }, name, tokens, isInherited = false) {
    const words = wordsOf(tokens);
    return { path, line, name: (0,source_tokens/* normalised */.Z7)(name), words, isInherited: isInherited || INHERITED.test(words) };
}
function fromCall(call, file) {
    const isBare = DECLARES_BARE[file.family]?.test(call.callee) && (file.family !== 'go' || GO_FLAG_SET.test(call.callee));
    const isRead = READS_ARGUMENT.test(call.callee);
    if (file.family === 'go' && /Add\w{0,40}JSON\w{0,40}Flags?$/i.test(call.callee))
        return [optionAt(call, 'json', [])];
    if (!isBare && !isRead && !DECLARES_DASHED.test(call.callee))
        return [];
    const texts = [call.all.field('name'), ...call.args].flatMap(arg => arg?.text() ?? []);
    const dashed = [...texts.filter(text => text.startsWith('-')), ...call.all.strings(/^--/).map(({ text }) => text)];
    const name = DASHED.exec(dashed.join(' '))?.[1] ?? (isBare ? texts[0] : undefined);
    const chain = file.family === 'rust' ? call.following() : [];
    return name ? [optionAt(call, name, [...call.all.tokens, ...chain], isRead)] : [];
}
/** `cmd.PersistentFlags().Bool("json", …)`, also through a variable. */
function persistentLines(code) {
    const calls = code.calls(/PersistentFlags$/);
    if (calls.length === 0)
        return new Set();
    const variables = code.calls(/^\w+\.\w+$/).filter(({ callee }) => {
        const receiver = code.of([{ type: 'name', text: callee.split('.')[0] ?? '', line: 1, inside: [] }]);
        return receiver.resolved().calls(/PersistentFlags$/).length > 0;
    });
    return new Set([...calls, ...variables].map(({ line }) => line));
}
/** Options that are keys of a table, fields of a struct, parameters of a function, or compared by hand. */
function fromTokens({ path, family }, list, index, isTyper) {
    const token = list[index];
    const before = list[index - 1];
    const next = list[index + 1];
    const at = { path, line: token.line };
    if (token.type === 'string' && /^--[a-z][\w-]*$/.test(token.text)) {
        const isCompared = (0,source_tokens/* isSign */.A7)(before, '==', '===') || before?.text === 'case' || (0,source_tokens/* isSign */.A7)(next, '=>', ':') || next?.text === 'in';
        return isCompared ? optionAt(at, token.text, [], true) : undefined;
    }
    // A parser that needs no declarations hands over whatever was typed, for every command.
    if (family === 'javascript' && (0,source_tokens/* isSign */.A7)(before, '.') && PARSED.test(list[index - 2]?.text ?? '') && next?.type !== '(')
        return (0,source_tokens/* isSign */.A7)(next, '=') ? undefined : optionAt(at, token.text, [], true);
    if (family === 'rust' && token.type === '[' && /^(?:arg|clap|argh|structopt)$/.test(token.inside[0]?.text ?? '')) {
        const rest = list.slice(index + 1, index + MAX_FIELD_TOKENS);
        const colon = rest.findIndex(each => (0,source_tokens/* isSign */.A7)(each, ':'));
        const [field, type] = [rest[colon - 1], rest[colon + 1]];
        return field && type ? optionAt(at, field.text, [...token.inside, type]) : undefined;
    }
    const isKey = (token.type === 'name' || token.type === 'string') && (0,source_tokens/* isSign */.A7)(next, ':');
    if (!isKey || (family !== 'javascript' && !isTyper))
        return undefined;
    const rest = list.slice(index + 2, index + MAX_FIELD_TOKENS);
    const comma = rest.findIndex(each => (0,source_tokens/* isSign */.A7)(each, ','));
    const value = comma < 0 ? rest : rest.slice(0, comma);
    const isType = (each, position, all) => each.text === 'type' &&
        all[position + 2]?.type === 'string' &&
        /^(?:boolean|string|enum)$/.test(all[position + 2]?.text ?? '');
    const isDeclared = family === 'javascript'
        ? /^(?:[Ff]lags|Boolean)$/.test(value[0]?.text ?? '') || (value[0]?.type === '{' && value[0].inside.some(isType))
        : value[0]?.text === 'bool' || /\b(?:Option|Parameter)\b/.test(wordsOf(value));
    return isDeclared && !/^(?:schema|items)$/.test(token.text) ? optionAt(at, token.text, value) : undefined;
}
/** The options that a file declares or parses. One that it hands to a child process is neither. */
function optionsOf(file) {
    const persistent = file.family === 'go' ? persistentLines(file.code) : undefined;
    const isTyper = file.importOf(/^(?:typer|cyclopts)\b/) !== undefined;
    return [
        ...file.code.calls().flatMap(call => fromCall(call, file)),
        ...(0,source_tokens/* readEach */.e2)(file.code.tokens, (_, index, list) => fromTokens(file, list, index, isTyper)),
    ].map(option => (persistent?.has(option.line) ? { ...option, isInherited: true } : option));
}

;// CONCATENATED MODULE: ./src/surface/cli/output.ts



const SERIALISES = /^(?:JSON\.stringify|(?:or)?json\.(?:dumps?|Marshal\w*|NewEncoder)|serde_json\.(?:to_(?:string|writer)\w*|json)|json)$|\.(?:writeValue\w*|toJson|model_dump_json)$|(?:print|output|write|emit)_?json$/i;
const PRINTS = /(?:^|\.)(?:log|error|f?print\w*|eprintln|s?echo|write\w*|stdout|out)$/i;
const STANDARD_STREAM = /^(?:std(?:out|err)|out|outorstdout)$/;
const NAMES_ERROR = /^(?:err|\w{0,80}error(?:[a-rt-z]\w*)?|problem)$/;
const RECORD_FIELDS = [/^(?:message|msg)$/, /^(?:level(?:name)?|severity)$/];
const SENDS_OR_STORES = /^(?:fetch|axios|open)$|\.(?:post|send|request)$|(?:append|write)File|createWriteStream/i;
const ERROR_LEVEL = { names: /^error$/, strings: /^error$/i };
const EXITS = /^(?:(?:process|sys|os|System|ctx|Deno|typer|cli|std\.process)\.)?[Ee]xit$|^SystemExit$|ExitCode\.from$/;
const EXIT_NAME = /^(?:exit_?(?:codes?|status)|EXIT(?:_\w+)?|[Ee]xit[A-Z]\w*)$/;
const EXIT_TABLE = /^(?:\w*exit_?(?:codes?|status)|exit)$/i;
const serialisations = (code) => code.calls(SERIALISES);
/** Serialisations that go straight to a standard stream. */
const printedJson = (0,collections/* oncePer */.Pu)(({ code }) => {
    if (serialisations(code).length === 0)
        return [];
    const printed = code
        .calls(PRINTS)
        .filter(({ callee }) => !/log(?:ger|ging)?\.|file/i.test(callee) && callee !== 'Error');
    return [
        ...printed.flatMap(({ args }) => args.flatMap(arg => {
            const value = arg.resolved();
            return value.tokens[0]?.type === 'string' ? [] : serialisations(value);
        })),
        ...serialisations(code).filter(({ callee, all }) => /(?:print|output|emit)_?json$/i.test(callee) || all.names(STANDARD_STREAM).length > 0),
    ];
});
/** What a serialisation is given, with the chained `Encode(…)` of an encoder. */
function payloadOf(call) {
    const chained = /NewEncoder$/.test(call.callee) ? call.following(3) : [];
    const values = [...call.args, call.all.field('content', 'detail')];
    return call.all.of([...values.flatMap(value => value?.resolved().tokens ?? []), ...call.all.tokens, ...chained]);
}
/** A logger that writes JSON prints errors too: as records whose level says so. */
function loggedErrors(file) {
    const { code } = file;
    const isRecord = (call) => RECORD_FIELDS.every(field => payloadOf(call).names(field).length > 0);
    const records = serialisations(code).filter(isRecord);
    if (records.length === 0 || !(0,source_signs/* firstUse */.SQ)([file], ERROR_LEVEL))
        return [];
    // A record is not followed through a logger's functions, so it counts where it has nowhere else to go.
    const onlyPrints = code.names(/^(?:console|std(?:out|err))$/).length > 0 && code.calls(SENDS_OR_STORES).length === 0;
    return onlyPrints ? records : printedJson(file).filter(isRecord);
}
const mayPrintError = (file) => file.mayName(SERIALISES) && file.mentions(/err|problem/i);
const printedErrors = (file) => [
    ...printedJson(file).filter(call => payloadOf(call).names(NAMES_ERROR).length > 0),
    ...loggedErrors(file),
];
const numbersIn = (tokens) => tokens.filter(({ type }) => type === 'number').map(({ text }) => Number.parseInt(text, 10));
/** The members of a Python enum, which no bracket holds. */
function membersFrom(list, start) {
    const rest = list.slice(start, start + 200);
    const end = rest.findIndex(({ type, text }) => type === 'name' && /^(?:def|class)$/.test(text));
    return end < 0 ? rest : rest.slice(0, end);
}
/** `exitCode = 2`, `EXIT_USAGE: i32 = 2`, and the body of a table or enum of that name. */
function declaredAt(token, index, list) {
    if (token.type !== 'name' || !(EXIT_NAME.test(token.text) || EXIT_TABLE.test(token.text)))
        return undefined;
    const rest = list.slice(index + 1, index + 6).filter(({ line }) => line === token.line);
    const keyword = list[index - 1]?.text ?? '';
    const body = rest.find(({ type }) => type === '{');
    if (body && EXIT_TABLE.test(token.text) && /^(?:const|enum|var|class)$/.test(keyword))
        return numbersIn((0,source_tokens/* listsIn */.vX)(body.inside).flat());
    if (keyword === 'class')
        return numbersIn(membersFrom(list, index + 1));
    const sign = rest.findIndex(each => (0,source_tokens/* isSign */.A7)(each, '=', ';'));
    return (0,source_tokens/* isSign */.A7)(rest[sign], '=') ? numbersIn(rest.slice(sign + 1, sign + 2)) : [];
}
/** The failure codes that a file exits with or names. */
const exitCodesOf = ({ code }) => [
    ...code
        .calls(EXITS)
        .flatMap(({ all, args }) => numbersIn((all.field('code') ?? args.at(-1))?.resolved().tokens ?? [])),
    ...(0,source_tokens/* readEach */.e2)(code.tokens, declaredAt).flat(),
].filter(each => each > 0 && each < 256);

;// CONCATENATED MODULE: ./src/surface/cli/read-cli.ts






const PARSING = /\bargv\b|parseArgs|\b(?:commander|yargs|citty|meow|minimist|oclif|argparse|optparse|typer|cyclopts|cobra|urfave|clap|argh|picocli|jcommander)\b|['"]cac['"]|(?:import|from) click|\bp?flag\.|Arg::new|#\[arg\(|\.(?:command|option|add_argument)\(|['"]--json|flags\.json|json: Boolean|type: ['"]boolean|\b[Ee]xit(?:\(|_?[Cc]ode)|ExitCode|\bEXIT|\b[Ee]xit[A-Z]\w{0,40} [\w ]{0,40}= \d/;
const SERIALISING = /JSON\.stringify|json\.(?:dump|Marshal|NewEncoder)|serde_json|writeValue|toJson|dump_json/;
const SERVES = /\.listen$|ListenAndServe\w{0,80}$|StdioServerTransport$|ServeStdio$|^(?:uvicorn|mcp)\.run$|^axum\.serve$/;
const SERVES_HINT = /\.listen\(|ListenAndServe|StdioServerTransport|ServeStdio|(?:uvicorn|mcp)\.run|axum::serve/;
/** An option that is a command in all but form. */
const JOB = /^(?:migrate|create|delete|reset|export|import|flush|refresh|backup|restore)/;
const BUILDS_ROOT = /\.(?:parse(?:Async|_args)?|group|callback|get_matches)$|ArgumentParser$|^(?:p?flag\.Parse|cli\.App|CommandLine)$/;
const ARGUMENT_FILE = /(?:^|[/_.-])(?:cli|bin|cmd|commands?|args|arguments|options|flags|main)\b/;
const PRINTS_PROSE = /^(?:console\.log|print|println|fmt\.Print\w*|\w+\.echo|System\.out\.print\w*)$/;
const MAY_ASK_FOR_JSON = /json|format/i;
const EXIT = /exit/i;
const SCHEMA = /^(?:schema|introspect|(?:json|help|print)-?schema|helpjson)$/;
const MIN_EXIT_CODES = 3;
const MOST_COMMANDS = 0.9;
const SIDE_TOOL_SHARE = 0.1;
const asksForJson = ({ name, words }) => /^(?:(?:as|output|use)?(?:nd)?jsonl?(?:output)?)$/.test(name) ||
    (/^(?:(?:output|out|message)?format|output|reporter)$/.test(name) &&
        /(?<![.\w])(?:nd)?json\b(?! file)|Format\b/i.test(words.replace(/\b(?:output.?)?format\b/g, '')));
/** Also an option such as `--list-rules`, whose help says that it prints JSON. It does so for one job only. */
const givesJson = (option) => asksForJson(option) || /\b(?:print|output|show|emit|display)s?\b.{0,60}\b(?:as|in) JSON\b/i.test(option.words);
/** Declared on the root command, or on nearly every command. */
function everywhere(json, commands, files) {
    const isOnRoot = ({ path, line }) => !commands.some(command => command.path === path && command.line <= line) &&
        files.some(file => file.path === path && file.code.calls(BUILDS_ROOT).some(({ callee }) => callee !== 'JSON.parse'));
    const declarations = (0,collections/* uniqueBy */.pD)(json, ({ path, line }) => `${line} ${path}`).length;
    return declarations >= MOST_COMMANDS * commands.length
        ? json[0]
        : json.find(option => option.isInherited || isOnRoot(option));
}
/** Where most of what the files print is JSON, the first line that does. */
function printedByDefault(files) {
    const printed = files.flatMap(printedJson);
    const prose = printed.length > 0 ? (0,collections/* sumBy */.xu)(files, ({ code }) => code.calls(PRINTS_PROSE).length) : 0;
    return printed.length > prose / 2 ? printed[0] : undefined;
}
const schemaAmong = (commands, options) => commands.find(({ name }) => SCHEMA.test(name)) ??
    options.find(({ name, words }) => (SCHEMA.test(name) || name === 'describe') && !/\b(?:path|file)\b/i.test(words)) ??
    commands.find(({ name }) => name === 'describe');
const declaresArguments = (0,collections/* oncePer */.Pu)((file) => ARGUMENT_FILE.test(file.path) || isParsedBy(file) || file.code.names(/^(?:argv|addargument|program)$/).length > 0);
/** All at once, since the tokens of a file are not kept. */
const read_cli_partsOf = (0,collections/* oncePer */.Pu)((file) => ({
    options: declaresArguments(file) ? optionsOf(file) : [],
    commands: declaresArguments(file) ? commandsOf(file) : [],
    exitCodes: file.mayName(EXIT) ? exitCodesOf(file) : [],
    printedErrors: printedErrors(file).map(({ path, line }) => ({ path, line })),
}));
async function readOne({ repo, sources }, entry) {
    const parsing = await sources.selectAmong(entry.paths, PARSING);
    const declaring = parsing.filter(declaresArguments);
    const options = (among = declaring) => among.flatMap(file => read_cli_partsOf(file).options);
    const commands = (among = declaring) => among.flatMap(file => read_cli_partsOf(file).commands).filter(({ name }) => !entry.names.includes(name));
    const jsonOption = (0,source_signs/* firstIn */.uJ)(declaring, file => file.mayName(MAY_ASK_FOR_JSON) ? read_cli_partsOf(file).options.find(givesJson) : undefined);
    const hasKnownParser = () => declaring.some(isParsedBy);
    if (!jsonOption) {
        const starters = hasKnownParser() ? parsing : await sources.selectAmong(entry.paths, SERVES_HINT);
        const doesMore = () => commands().length > 0 || options().filter(({ name }) => JOB.test(name)).length > 1;
        if (starters.some(({ code }) => code.calls(SERVES).length > 0) && !doesMore())
            return [];
    }
    const files = (0,collections/* unique */.Am)([...parsing, ...(jsonOption ? await sources.selectAmong(entry.paths, SERIALISING) : [])]);
    const byOption = jsonOption && files.some(({ code }) => serialisations(code).length > 0) ? jsonOption : undefined;
    const json = byOption ?? printedByDefault(declaring);
    return [
        {
            ...entry,
            files,
            json,
            options,
            commands,
            size: (0,collections/* sumBy */.xu)(parsing, ({ path }) => repo.census.get(path)?.lines ?? 0),
            hasKnownParser,
            jsonEverywhere: () => (byOption ? everywhere(options().filter(asksForJson), commands(), declaring) : json),
            jsonError: () => (0,source_signs/* firstIn */.uJ)(files, file => (mayPrintError(file) ? read_cli_partsOf(file).printedErrors[0] : undefined)),
            schemaCommand() {
                const among = json ? declaring.filter(file => file.mayName(/schema|introspect|helpjson|describe/i)) : [];
                return schemaAmong(commands(among), options(among));
            },
            exitCodes: () => (0,collections/* unique */.Am)(files.flatMap(file => (file.mayName(EXIT) ? read_cli_partsOf(file).exitCodes : []))).length,
        },
    ];
}
function mainAmong(clis, sizeOf) {
    const least = Math.floor(Math.max(0, ...clis.map(sizeOf)) * SIDE_TOOL_SHARE);
    return clis.filter(cli => sizeOf(cli) >= least);
}
/** The commands that the project ships, one for each package, without server starters and small side tools. */
const readCli = (0,collections/* oncePer */.Pu)(async (product) => {
    const clis = await (0,collections/* flatMapAsync */.k1)(await readEntries(product), entry => readOne(product, entry));
    return mainAmong(mainAmong(clis, ({ size }) => size), ({ paths }) => paths.size);
});

;// CONCATENATED MODULE: ./src/surface/tools/libraries.ts
const LIBRARIES = {
    javascript: {
        server: /^(?:@modelcontextprotocol\/(?:sdk\/)?server|mcp-handler|@vercel\/mcp-adapter|fastmcp|@mastra\/mcp)/,
        construction: /(?:^|\.)(?:(?:Mcp|MCP)?Server|FastMCP|createMcpHandler)$/,
        mcp: /^(?:@modelcontextprotocol\/|mcp-handler|@vercel\/mcp-adapter|fastmcp|@mastra\/mcp)/,
        framework: /^(?:ai$|@ai-sdk\/|@openai\/agents|@?langchain|@mastra\/|@anthropic-ai\/|@?llamaindex|@google\/adk)/,
    },
    python: {
        server: /^(?:mcp\.server|fastmcp)\b/,
        construction: /(?:^|\.)(?:(?:MCP)?Server|FastMCP(?:\.from_\w+)?)$/,
        mcp: /^(?:mcp|fastmcp)\b/,
        framework: /^(?:langchain|langgraph|agents\b|pydantic_ai|crewai|smolagents|strands|agno|llama_index|claude_agent_sdk|anthropic)/,
    },
    go: {
        server: /modelcontextprotocol\/go-sdk\/mcp|mark3labs\/mcp-go\/server/,
        construction: /^\w{0,80}(?:mcp|sdk)\w*\.NewServer$|\.NewMCPServer$/i,
        mcp: /modelcontextprotocol\/go-sdk|mark3labs\/mcp-go/,
        framework: /cloudwego\/eino|langchaingo|charm\.land\/fantasy|\/genkit\b/,
    },
    rust: { server: /^rmcp\b/, construction: /\.serve_server$/, mcp: /^rmcp\b/, framework: /^rig(?:_\w+)?\b/ },
    jvm: {
        server: /^io\.modelcontextprotocol\.server|\.mcp\.(?:annotation|server)\./,
        construction: /^McpServer\.a?sync$|^(?:Mcp)?(?:Tool|Resource)$/,
        mcp: /^io\.modelcontextprotocol|\.mcp\.(?:annotation|server)\./,
        framework: /^(?:dev\.langchain4j|org\.springframework\.ai)\./,
    },
};
const MCP_HINT = /modelcontextprotocol[/.](?!io)|mcp-handler|mcp-adapter|fastmcp|@mastra\/mcp|(?:from|import) mcp\b|\/mcp-go\/|\brmcp\b|\.mcp\.(?:annotation|server)\./;
const TOOL_HINT = /[iI]nput_?[sS]chema|(?:\b|_)tool(?:_plain)?[(<]|Tool[({]|Tool\.(?:builder|from_function)|[@[][\w.:]{0,40}[tT]ool(?:_plain)?\b|["']function["'],\s+["']?(?:function|name)\b/;

;// CONCATENATED MODULE: ./src/surface/tools/read-servers.ts


const SERVER_CLASS = /^(?:FastMCP|M(?:cp|CP)Server)$/;
const CONSTRUCTION_HINT = /new McpServer\(/;
const usesMcp = (file) => file.importOf(LIBRARIES[file.family].mcp) !== undefined;
/** Production files that import any part of an MCP library. */
const readMcpFiles = (0,collections/* oncePer */.Pu)(async ({ sources }) => (await sources.select(MCP_HINT)).filter(usesMcp));
/** A Rust server is a type that implements the handler trait, by hand or through a macro. */
function handlerIn({ code, path }) {
    const trait = code.tokens.find((token, index) => /^ServerHandler$/.test(token.text) && code.tokens[index + 1]?.text === 'for');
    return trait
        ? { path, line: trait.line }
        : code.calls(/^tool_router$/).find(call => call.all.names(/^serverhandler$/).length > 0);
}
/** A class that extends the library's server. */
function subclassIn({ code: { tokens }, path }) {
    const declared = tokens.find((token, index) => {
        const [first, second] = tokens.slice(index + 2, index + 4);
        const base = first?.text === 'extends' ? second : first?.type === '(' ? first.inside[0] : undefined;
        return token.text === 'class' && SERVER_CLASS.test(base?.text ?? '');
    });
    return declared && { path, line: declared.line };
}
function serverIn(file) {
    const { server, construction } = LIBRARIES[file.family];
    const hasOtherServer = file.imports.some(({ module }) => module.endsWith('.Server') && !server.test(module));
    const built = file.code
        .calls(construction)
        .find(({ callee }) => !/^(?:https?|net|uvicorn)\./.test(callee) && !(hasOtherServer && callee === 'Server'));
    return built ?? (file.family === 'rust' ? handlerIn(file) : subclassIn(file));
}
/** The production files that build an MCP server, each with the first place where it does. */
const readServerFiles = (0,collections/* oncePer */.Pu)(async (product) => {
    const importers = (await readMcpFiles(product)).filter(file => file.importOf(LIBRARIES[file.family].server));
    // A project may take the class from a module that exports it again. Where that is vendored, the SDK's methods tell.
    const indirect = (await product.sources.select(CONSTRUCTION_HINT)).filter(({ code }) => importers.length > 0 || code.calls(/\.register(?:Tool|Resource)$/).length > 0);
    return (0,collections/* unique */.Am)([...importers, ...indirect]).flatMap(file => {
        const place = serverIn(file);
        return place ? [{ file, place: { path: place.path, line: place.line } }] : [];
    });
});
const readMcpServers = async (product) => (await readServerFiles(product)).map(({ place }) => place);

;// CONCATENATED MODULE: ./src/surface/dimensions/authentication.ts







/** Where a CLI or an MCP server uses a credential of its user. A library's credentials are its caller's affair. */
async function clientCredential(product) {
    if ((await readCli(product)).length === 0 && (await readMcpServers(product)).length === 0)
        return {};
    const fromEnvironment = await product.sources.first(READS_ENVIRONMENT);
    return { fromEnvironment, used: fromEnvironment ?? (await product.sources.first(SENDS_HEADER)) };
}
const authentication = {
    id: 'authentication',
    name: 'Authentication',
    describes: {
        applies: 'The project checks who calls it, declares a security scheme, or has a CLI or MCP server that sends a credential.',
        rungs: [
            'A key or token works without a browser: a server reads it from a header, a client from the environment.',
            "The OAuth client credentials grant and scopes; a server also verifies a token's signature, issuer and audience.",
            'Token exchange, and one of: protected-resource metadata, an actor claim, tokens restricted to a resource.',
        ],
    },
    async judge(product) {
        const see = (search) => product.sources.first(search);
        const files = product.sources.scope;
        const { applies, documents, routes, blindSpot } = await readApi(product);
        const schemes = documents.flatMap(document => document.securitySchemes);
        const hosted = await see(HOSTED);
        const login = hosted ?? (await see(LOGIN));
        const serves = applies || blindSpot !== undefined || login !== undefined || (await readMcpServers(product)).length > 0;
        const accepted = schemes.find(scheme => scheme.isForMachines) ??
            (await see(GUARDED)) ??
            (serves ? await see(READS_HEADER) : undefined);
        const isServer = (accepted ?? schemes[0] ?? login) !== undefined;
        const client = isServer ? {} : await clientCredential(product);
        if (!isServer && !client.used)
            return { notApplicable: (0,rungs/* notFound */.mX)('login, security scheme or credential in use', files), blindSpot };
        const side = isServer ? 'accepted' : 'requested';
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(wording_WORDING.machinePath, accepted ?? client.fromEnvironment, files)],
                async () => [
                    (0,rungs/* needs */.eN)(wording_WORDING.clientCredentials, schemes.find(scheme => scheme.hasClientCredentials) ?? (await see(CLIENT_CREDENTIALS[side])), files),
                    (0,rungs/* needs */.eN)(wording_WORDING.scopes, schemes.find(scheme => scheme.hasScopes) ?? (await see(SCOPES[side])), files),
                    isServer
                        ? (0,rungs/* needs */.eN)(wording_WORDING.verification, await see(VERIFIES), files)
                        : (0,rungs/* waived */.rg)(wording_WORDING.verification, 'server that takes tokens', files),
                ],
                async () => {
                    const metadata = routes.find(({ address }) => /oauth-protected-resource/.test(address ?? ''));
                    const signs = {
                        'protected-resource metadata': metadata ?? (isServer ? await see(RESOURCE_METADATA) : undefined),
                        'an actor claim': await see(ACTOR),
                        'tokens restricted to a resource': await see(RESTRICTED),
                    };
                    return [
                        (0,rungs/* needs */.eN)(wording_WORDING.exchange, await see(TOKEN_EXCHANGE[side]), files),
                        (0,rungs/* needsSome */.kI)(wording_WORDING.delegation, 1, signs, files),
                    ];
                },
            ],
            blindSpot,
            restsOnFiles: schemes.length > 0 && product.sources.lines === 0,
            // A client may leave the reading of its token to a library.
            confidence: score => (hosted || (score === 0 && !isServer) ? 'low' : 'medium'),
            notes: hosted && 'A hosted identity provider holds settings that the repository does not show.',
        };
    },
};

// EXTERNAL MODULE: ./src/support/globs.ts
var support_globs = __webpack_require__(30744);
;// CONCATENATED MODULE: ./src/surface/cli/behaviour.ts



/** The common colour libraries turn themselves off in a pipe, so only raw escapes and animations need a test. */
const ANIMATES = /^(?:ora|nanospinner|cli-spinners?|cli-progress|log-update|ink|yaspin|halo)$|briandowns\/spinner|bubbletea/;
const ASKS = /^(?:@inquirer|inquirer|prompts$|enquirer|@clack\/prompts|questionary|InquirerPy|dialoguer|inquire\b)|\/survey|promptui|\/huh$/;
const ASKS_BY_CALL = /^(?:(?:click|typer)\.(?:prompt|confirm)|(?:Prompt|Confirm)\.ask|\w+\.question|fmt\.Scan\w*|\w+\.readPassword)$/;
const SIGNS = {
    decoration: {
        hint: /spinner|cli-progress|log-update|['"](?:ink|ora)['"]|yaspin|halo|bubbletea|(?:x1b|u001[bB]|033)\[/,
        seenIn: file => file.importOf(ANIMATES) ?? file.code.strings(/(?:x1b|u001b|033)\[/i)[0],
    },
    prompt: {
        hint: /[Ii]nquire|enquirer|prompts['"]|questionary|dialoguer|survey|promptui|\/huh|\.(?:prompt|confirm|ask|question|readPassword)\(|fmt\.Scan|\binput\(/,
        seenIn: file => file.importOf(ASKS) ??
            file.code.calls(ASKS_BY_CALL)[0] ??
            (file.family === 'python' ? file.code.calls(/^input$/)[0] : undefined),
    },
    terminal: {
        hint: /is_?(?:a?tty|terminal)|System\.console/i,
        seenIn: ({ code }) => code.names(/^is(?:a?tty|terminal)$/)[0] ?? code.calls(/^System\.console$/)[0],
    },
    lines: {
        hint: /ndjson|json_?l(?:ines)?\b/i,
        seenIn: ({ code }) => code.strings(/^(?:--)?(?:ndjson|jsonl)$/)[0] ?? code.names(/ndjson|^jsonl(?:ines)?$/)[0],
    },
    hardening: {
        hint: /\(["']\.\.["']\)|, "\.\."\)|["']\.\.["'] in |%2[eE]|[iI]s_?(?:ISO)?[cC]ontrol|ParentDir/,
        seenIn: ({ code, path }) => {
            const tested = code.tokens.find((token, index) => token.text === '..' && code.tokens[index + 1]?.text === 'in');
            return (code
                .calls(/\.(?:includes|[cC]ontains|startsWith|startswith|HasPrefix)$/)
                .find(({ all }) => all.strings(/^(?:\.\.|%2e)$/i).length > 0) ??
                code.calls(/is_?(?:iso)?control$/i)[0] ??
                (tested && { path, line: tested.line }));
        },
    },
};
async function seek({ sources }, cli, name) {
    const { hint, seenIn } = SIGNS[name];
    return (0,source_signs/* firstIn */.uJ)(await sources.selectAmong(cli.paths, hint), seenIn);
}
/** An `AGENTS.md` is for contributors unless the package lists it. Outside npm, a skill file ships with the source. */
async function shippedSkill({ repo: { files } }, { directory, entry }) {
    const manifest = (0,support_paths/* childOf */.GG)(directory, 'package.json');
    const listed = entry.path === manifest ? (await files.json(manifest)).get('files') : undefined;
    const path = files.named('SKILL.md', 'AGENTS.md').find(each => {
        if (!(0,support_paths/* isWithin */.UO)(each, directory) || !files.has(each))
            return false;
        const relative = (0,support_paths/* relativeTo */.Mf)(directory, each);
        if (!listed?.exists)
            return each.endsWith('SKILL.md') && !/(?:^|\/)(?:\.\w|(?:fixture|example|test)s?$)/.test((0,support_paths/* parentOf */.gN)(relative));
        const globs = listed.texts().map(glob => glob.replace(/^\.?\/|\/$/g, ''));
        return globs.some(glob => !glob.startsWith('!') && ((0,support_globs/* matchesGlob */.kt)(relative, glob) || relative.startsWith(`${glob}/`)));
    });
    return path ? { path, line: 1 } : undefined;
}

;// CONCATENATED MODULE: ./src/surface/cli/wording.ts
const CLI_WORDING = {
    json: {
        id: 'json-output',
        sign: 'JSON output',
        why: 'An agent has to guess at the meaning of prose, and breaks when the wording changes.',
        fix: 'Add a `--json` option that prints the result to standard output.',
        cluster: 'cli',
        effort: 'M',
    },
    everywhere: {
        id: 'json-everywhere',
        sign: 'JSON option on the root command or on 90% of commands',
        why: 'An agent cannot tell in advance which output it can parse.',
        fix: 'Declare the JSON option once, on the root command.',
        cluster: 'cli',
        effort: 'M',
    },
    jsonErrors: {
        id: 'json-errors',
        sign: 'error printed as JSON',
        why: 'An agent that parses the output loses the cause just when it needs it.',
        fix: 'In JSON mode, print failures as an object with a code and a message.',
        cluster: 'errors',
        effort: 'S',
    },
    exitCodes: {
        id: 'exit-codes',
        sign: 'set of three distinct failure exit codes',
        why: 'An agent cannot tell wrong usage from a fault that is worth retrying.',
        fix: 'Give wrong usage, missing things and temporary faults an exit code each.',
        cluster: 'errors',
        effort: 'S',
    },
    dryRun: {
        id: 'dry-run',
        sign: '`--dry-run` option',
        why: 'An agent cannot check what a command will do before it does it.',
        fix: 'Add `--dry-run` to each command that changes anything.',
        cluster: 'cli',
        effort: 'M',
    },
    terminal: {
        id: 'terminal-detection',
        sign: 'test for a terminal, beside spinners, escape codes or prompts',
        why: 'Escape codes and redrawn lines corrupt piped output.',
        fix: 'Use them only when the stream is a terminal.',
        cluster: 'cli',
        effort: 'S',
    },
    noPrompts: {
        id: 'skippable-prompts',
        sign: '`--yes`, `--force` or `--no-input` option to skip prompts',
        why: 'An agent has no keyboard, so the command waits for ever.',
        fix: 'Add `--yes` or `--no-input`, and take each answer as an option.',
        cluster: 'cli',
        effort: 'S',
        isCritical: true,
    },
    schema: {
        id: 'schema-command',
        sign: '`schema` or `describe` command',
        why: 'An agent has to work out the arguments from help text.',
        fix: 'Add a `schema` command that prints the commands and their options as JSON.',
        cluster: 'cli',
        effort: 'M',
    },
    extras: {
        id: 'agent-conveniences',
        sign: 'line-delimited JSON, input hardening or shipped skill file',
        why: 'Agents read long results in parts, make up bad paths, and learn a tool from its skill file.',
        fix: 'Add two: stream one JSON object per line, reject `..` and control characters, publish a `SKILL.md`.',
        cluster: 'cli',
        effort: 'M',
    },
};

;// CONCATENATED MODULE: ./src/surface/errors/delegation.ts




const CONCERNS_BEHAVIOUR = /(?:^|[/._-])(?:cli|errors?|exceptions?|exit|output)(?:$|[/._-])/;
const MAY_DELEGATE = /^(?!use (?:crate|self|super|std|core)::).*(?<![a-zA-Z])(?:cli|errors?|exceptions?|exit|output)(?![a-zA-Z])/s;
/** Packages whose part in errors and output is known, and the standard libraries. */
const KNOWN = /^(?:node:|errors$|std\.|core\.|java\.|urllib|cli-(?:table|spinner|progress|cursor|truncate|highlight|color|width|boxes)|(?:signal-exit|exit-hook|http-errors|serialize-error|@oclif|hono|click|typer|fastapi|starlette|werkzeug|django|rest_framework|pydantic|requests|httpx|botocore|sqlalchemy|asyncio|clap|org\.springframework)\b)|urfave\/cli|pkg\/errors|golang\.org/;
/** What names the package. A Go path starts with a host and an owner, and most others end with an item, as in `log::error`. */
function packageIn({ module }, { family }) {
    if (family === 'go')
        return (0,support_paths/* baseName */.Fl)(module);
    return family === 'javascript' ? module : module.replace(/\.\w{1,80}$/, '');
}
/** Outside Go and JavaScript, an import may also name a module beside the file, or a type that is only caught. */
async function delegation_isForeign(files, file, found) {
    const { module } = found;
    if (await isOwnModule(files, file, found))
        return false;
    if (file.family === 'go')
        return true;
    if (file.family === 'javascript') {
        const manifest = await files.json(files.nearest((0,support_paths/* parentOf */.gN)(file.path), ['package.json']) ?? '');
        return ['dependencies', 'peerDependencies', 'devDependencies']
            .flatMap(key => manifest.get(key, (0,modules/* packageNameIn */.PE)(module)).texts())
            .some(range => !/^(?:workspace|file|link):/.test(range));
    }
    const root = module.split('.', file.family === 'jvm' ? 2 : 1).join('/');
    return (!`/${file.path}`.includes(`/${root}/`) &&
        files.named(`${root}.py`, `${root}.rs`).length === 0 &&
        file.code.calls().some(({ callee }) => module.endsWith(`.${callee.split('.')[0]}`)));
}
/** A sentence for the reader when errors, exit codes or output come from a package whose source is not here. */
async function delegationIn({ repo }, files) {
    for (const file of files) {
        for (const found of file.mayImport(MAY_DELEGATE) ? file.imports : []) {
            if (!CONCERNS_BEHAVIOUR.test(packageIn(found, file)) || KNOWN.test(found.module))
                continue;
            if (await delegation_isForeign(repo.files, file, found))
                return `${(0,words/* place */.ik)(found)} leaves errors or output to ${(0,words/* code */.aY)(found.module)}, which is not read.`;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/surface/dimensions/cli-design.ts







const CHANGES = /(?:^|[:_-])(?:create|add|delete|remove|update|set|apply|deploy|init)(?:$|[:_-])/;
const SKIPS_PROMPTS = /^(?:yes|assumeyes|force|noinput|no(?:n)?interactive|noprompt|skipconfirm\w*)$/;
const scopeOf = ({ paths, entry }) => `${(0,words/* plural */.LS)(paths.size, 'source file')} of the command at ${(0,words/* place */.ik)(entry)}`;
/** Options that are parsed by hand or in another package are not seen, so one for JSON may be among them. */
const mayHideJson = (cli) => !cli.hasKnownParser() && (cli.files.length === 0 || cli.files.some(file => file.mentions(/json/i)));
const basic = cli => [(0,rungs/* needs */.eN)(CLI_WORDING.json, cli.json, scopeOf(cli))];
const good = async (cli, product) => {
    const files = scopeOf(cli);
    const prompt = await seek(product, cli, 'prompt');
    const decoration = prompt ?? (await seek(product, cli, 'decoration'));
    const dryRun = cli.options().find(({ name }) => name === 'dryrun');
    const skip = cli.options().find(({ name }) => SKIPS_PROMPTS.test(name));
    return [
        (0,rungs/* needs */.eN)(CLI_WORDING.everywhere, cli.jsonEverywhere(), files),
        (0,rungs/* needs */.eN)(CLI_WORDING.jsonErrors, cli.jsonError(), files),
        (0,rungs/* measured */.jh)(CLI_WORDING.exitCodes, cli.exitCodes() >= MIN_EXIT_CODES, (0,rungs/* seenAt */.dh)(cli.entry, `Found ${(0,words/* plural */.LS)(cli.exitCodes(), 'distinct failure exit code')} in the command, where ${MIN_EXIT_CODES} are needed`)),
        cli.commands().some(({ name }) => CHANGES.test(name))
            ? (0,rungs/* needs */.eN)(CLI_WORDING.dryRun, dryRun, files)
            : (0,rungs/* waived */.rg)(CLI_WORDING.dryRun, 'command named create, add, delete, update or the like', files),
        decoration
            ? (0,rungs/* needs */.eN)(CLI_WORDING.terminal, await seek(product, cli, 'terminal'), files)
            : (0,rungs/* waived */.rg)(CLI_WORDING.terminal, 'escape code, spinner or prompt', files),
        prompt ? (0,rungs/* needs */.eN)(CLI_WORDING.noPrompts, skip, files) : (0,rungs/* waived */.rg)(CLI_WORDING.noPrompts, 'prompt', files),
    ];
};
const excellent = async (cli, product) => [
    (0,rungs/* needs */.eN)(CLI_WORDING.schema, cli.schemaCommand(), scopeOf(cli)),
    (0,rungs/* needsSome */.kI)(CLI_WORDING.extras, 2, {
        'line-delimited JSON': await seek(product, cli, 'lines'),
        'input hardening': await seek(product, cli, 'hardening'),
        'a shipped skill file': await shippedSkill(product, cli),
    }, scopeOf(cli)),
];
const cliDesign = {
    id: 'cli-design',
    name: 'CLI Design',
    describes: {
        applies: 'A package installs a command that does more than start a server. The weakest counts, leaving out small or unpublished side tools.',
        rungs: [
            'The command prints JSON, by default or through an option.',
            'JSON on every command and for errors, three failure exit codes, a dry run for changes, a test for a terminal, and prompts that can be skipped.',
            'A command that prints its own schema, and two of: line-delimited JSON, input hardening, a shipped skill file.',
        ],
    },
    async judge(product) {
        const clis = await readCli(product);
        if (clis.length === 0) {
            const sign = 'installed command that does more than start a server';
            return { notApplicable: (0,rungs/* notFound */.mX)(sign, `the manifests and ${product.sources.scope}`) };
        }
        const weakest = (rung) => async () => {
            const each = await (0,collections/* mapInOrder */.Y6)(clis, cli => rung(cli, product));
            return each.find(all => all.some(({ status }) => status === 'unmet')) ?? each[0] ?? [];
        };
        const hidden = clis.find(cli => !cli.json && mayHideJson(cli));
        const blindSpot = hidden
            ? `The command at ${(0,words/* place */.ik)(hidden.entry)} takes its options in a way that is not read.`
            : await delegationIn(product, clis.flatMap(({ files }) => files));
        return {
            rungs: [basic, good, excellent].map(weakest),
            confidence: () => (clis.every(cli => cli.json ?? cli.hasKnownParser()) ? 'medium' : 'low'),
            notes: clis.length > 1 ? `The weakest of ${clis.length} commands counts.` : undefined,
            blindSpot,
        };
    },
};

// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var manifests = __webpack_require__(40307);
// EXTERNAL MODULE: ./src/instructions/stale.ts + 2 modules
var instructions_stale = __webpack_require__(53850);
// EXTERNAL MODULE: ./src/repo/instructions/documented.ts
var documented = __webpack_require__(38518);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/project/past-blobs.ts
var past_blobs = __webpack_require__(58744);
// EXTERNAL MODULE: ./src/support/batches.ts
var batches = __webpack_require__(61975);
;// CONCATENATED MODULE: ./src/surface/lines.ts




const MAX_LINE_LENGTH = 2000;
const COMMENT = /^\s*(?:#|\/\/|\/?\*|\{\/\*|\{#)/;
const numbered = (path, text) => text.split(/\r?\n/).map((line, index) => ({ path, line: index + 1, text: line.slice(0, MAX_LINE_LENGTH) }));
/** The lines of a setting, a template or a route file, without those that are comments. */
async function activeLines(files, path) {
    const text = (0,parse_text/* withoutHtmlComments */.a)((await files.text(path)) ?? '');
    return numbered(path, text).filter(line => !COMMENT.test(line.text));
}
const lineWith = (lines, pattern) => lines.find(({ text }) => pattern.test(text));
const testerOf = (0,collections/* oncePer */.Pu)((pattern) => (bytes) => pattern.test((0,parse_text/* decodeText */.g7)(bytes) ?? ''));
/** `pattern` is a constant: whether a blob matches is kept, and its text is not. */
async function firstLineIn(files, paths, pattern) {
    const matching = await (0,batches/* flatMapInBatches */.j)(paths, async (path) => {
        const entry = files.entry((await files.follow(path)) ?? '');
        return entry && (await new past_blobs/* Versions */.u(files).parse(entry.path, entry.blob, testerOf(pattern))) ? [path] : [];
    });
    for (const path of matching) {
        const found = lineWith(await activeLines(files, path), pattern);
        if (found)
            return found;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/surface/context/read-context.ts





const MIN_WORDS_FOR_LANGUAGE = 40;
const MIN_ENGLISH_SHARE = 0.04;
const HEADER_LINES = 6;
const ENGLISH = /^(?:the|and|to|of|for|with|is|are|use|run|not|when|or|this|that|before)$/;
const GENERATED = /^\W*(?:(?:this (?:file|document) (?:is|was|has been) )(?:auto-?|automatically )?generated|(?:auto-?|automatically |code )?generated (?:by|from|with)|auto-?generated\W*$)|@generated\b/i;
const PLACEHOLDER = /^[\s>*#-]*(?:<!--\s*|\[)?(?:TODO|TBD|FIXME)(?::|\]|\s*$)|:\s(?:TODO|TBD)\s*$|\[(?:TODO\b|[Ii]nsert |[Ff]ill in )/;
const TIERS = {
    always: /\balways\b|\bmust\b(?! not| never)|\bmandatory\b|\bmake sure\b|\bensure\b|\bbe sure to\b/i,
    'ask first': /\bask(?:ing)? (?:first|before|(?:the |a )?(?:user|human|maintainer)|for (?:approval|confirmation|permission))|\b(?:confirm|check|discuss) with (?:the |a )?(?:user|human|maintainer)|\b(?:requires?|needs?|get|wait for|without) (?:\w+ ){0,2}(?:approval|confirmation|permission|asking|being asked)\b|\bunless (?:the user )?(?:\w+ly )?(?:ask|request|instruct)/i,
    never: /\bnever\b|\b(?:forbidden|prohibited|not allowed)\b|\bmust not\b|(?:^|[^\w\s]\s*|\b(?:please|but|and|so) )\s?(?:do not|don['’]t)\b/i,
};
function proseOf(path, text) {
    let fence;
    return numbered(path, (0,parse_text/* bodyOfPage */.FV)(text)).filter(line => {
        const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line.text)?.[1];
        if (fence === undefined)
            fence = mark;
        else if (mark?.startsWith(fence))
            fence = undefined;
        return fence === undefined && mark === undefined;
    });
}
async function readContext({ files }, file) {
    const texts = await (0,collections/* flatMapAsync */.k1)(file.sources, async (path) => [
        { path, text: ((await files.text(path)) ?? '').trimEnd() },
    ]);
    return {
        file,
        lines: texts.flatMap(({ path, text }) => numbered(path, text)),
        prose: texts.flatMap(({ path, text }) => proseOf(path, text)),
    };
}
/** The first line that is neither a heading, an import, a comment nor front matter. */
function firstText({ lines, prose }) {
    const isText = ({ text }) => /\p{L}/u.test(text) && !/^\s*(?:#{1,6}\s|@\S+\s*$|```|~~~)/.test(text);
    const isUnderlined = (index) => /^(?:={3,}|-{3,})\s*$/.test(prose[index + 1]?.text ?? '');
    const inBlock = (line, index) => /^(?:```|~~~)/.test(lines[index - 1]?.text ?? '') && isText(line);
    return prose.find((line, index) => isText(line) && !isUnderlined(index)) ?? lines.find(inBlock);
}
const boundariesOf = ({ prose }) => Object.fromEntries(Object.entries(TIERS).map(([tier, pattern]) => [`a rule for "${tier}"`, lineWith(prose, pattern)]));
/** A header that says a tool wrote the file, or a gap that nobody filled in. */
const unfinishedAt = ({ lines, prose }) => lineWith(lines.filter(({ line }) => line <= HEADER_LINES), GENERATED) ??
    lineWith(prose, PLACEHOLDER) ??
    lineWith(lines, /^\s*<!--\s*TODO\b/);
/** Boundaries are recognised in English only. */
function isEnglish({ prose }) {
    const words = prose.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
    return (words.length < MIN_WORDS_FOR_LANGUAGE ||
        words.filter(word => ENGLISH.test(word)).length >= MIN_ENGLISH_SHARE * words.length);
}
/** The tool that reads a file of this name. */
const formatOf = ({ path }) => /(?:^|\/)(AGENT|CLAUDE|GEMINI)[\w.]*$/.exec(path)?.[1]?.toLowerCase() ??
    /(?:^|\/)\.(github|cursor|claude|windsurf|cline|roo|amazonq|continue|augment|kiro|junie)/.exec(path)?.[1] ??
    (0,support_paths/* baseName */.Fl)(path);
/** Where it imports or names a document that exists, other than a twin of itself for another tool. */
async function deeperLink({ files }, { file, lines }, twins) {
    for (const source of file.sources) {
        const references = (await (0,find/* readInstructionText */.We)(files, source))?.references ?? [];
        const working = references.find(written => [(0,support_paths/* parentOf */.gN)(source), file.dir].some(dir => {
            const target = (0,support_paths/* resolvePath */.o1)(dir, written.replace(/^\/(?!\/)/, '')) ?? '';
            return files.has(target) && !twins.has(target);
        }));
        if (working)
            return lines.find(({ path, text }) => path === source && text.includes(working)) ?? { path: source, line: 1 };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/surface/context/wording.ts
const SMALL = { cluster: 'context', effort: 'S' };
const context_wording_WORDING = {
    text: {
        ...SMALL,
        id: 'context-file',
        sign: 'context file with text beyond its headings',
        why: 'An agent starts each task without knowing how to build, test or change it.',
        fix: 'Write an `AGENTS.md` at the root, with the commands to run and the rules to keep.',
    },
    root: {
        ...SMALL,
        id: 'root-file',
        sign: 'context file at the root',
        why: 'An agent that starts at the root does not load them.',
        fix: 'Add an `AGENTS.md` at the root that points to them.',
    },
    length: {
        ...SMALL,
        effort: 'M',
        id: 'concise',
        sign: 'context file of under 370 lines',
        what: 'The context file, with its imports, has 370 lines or more.',
        why: 'It is loaded for every task, and rules get lost in a long text.',
        fix: 'Move details into documents that the file links to.',
    },
    commands: {
        ...SMALL,
        id: 'commands',
        sign: 'pair of commands, one of which tests or checks',
        what: 'The context file does not give two commands, one of which tests or checks the code.',
        why: 'An agent that guesses the commands cannot verify its work.',
        fix: 'Put the exact commands to install, test and lint near the top.',
    },
    boundaries: {
        ...SMALL,
        id: 'boundaries',
        sign: 'rule that says "always", "ask first" or "never"',
        why: 'An agent cannot tell a safe step from one that needs a person.',
        fix: 'Say what an agent must always do, what it must ask about first, and what it must never do.',
    },
    curated: {
        ...SMALL,
        id: 'curated',
        sign: 'generated-file marker or unfilled placeholder',
        what: 'The context file is generated, or has a gap that nobody filled in.',
        why: 'Generic text takes up context and tells an agent nothing that the code does not.',
        fix: 'Fill in the gaps, and keep the file by hand.',
    },
    formats: {
        ...SMALL,
        id: 'formats',
        sign: 'context file for a second tool',
        why: 'An agent that looks for another file name starts without it.',
        fix: 'Add a file that points to it, such as a `CLAUDE.md` that holds `@AGENTS.md`.',
    },
    deeper: {
        ...SMALL,
        id: 'deeper-documents',
        sign: 'working link to another document, or nested context file',
        why: 'An agent should load details only when its task needs them.',
        fix: 'Link to the design documents, or give the main directories context files of their own.',
    },
    allBoundaries: {
        ...SMALL,
        id: 'all-boundaries',
        sign: 'rule that says "always", "ask first" or "never"',
        why: 'Without them an agent either stops too often or goes too far.',
        fix: 'Add the kind that is missing: always, ask first or never.',
    },
    current: {
        ...SMALL,
        id: 'current-commands',
        sign: 'stale command',
        what: 'The context file gives a command that the repository lacks.',
        why: 'An agent runs it, fails, and has to guess what replaced it.',
        fix: 'Correct the command or remove it.',
    },
};

;// CONCATENATED MODULE: ./src/surface/dimensions/context-files.ts












const MAX_LINES = 370;
const CHECKS = new Set(commands_outcome/* CHECK_KINDS */.FZ.filter(kind => kind !== 'build' && kind !== 'docs'));
const topOf = (file) => file && { path: file.path, line: 1 };
/** What is rated here is the text, so a test command counts even where it cannot be followed to its tool. */
const isCheck = (outcome) => (0,commands_outcome/* possibleKinds */.zv)(outcome).some(kind => CHECKS.has(kind));
const isTest = (outcome) => (0,commands_outcome/* possibleKinds */.zv)(outcome).includes('test');
async function curated(project, context) {
    const { file, lines } = context;
    const top = { path: file.path, line: 1 };
    const commands = (0,collections/* uniqueBy */.pD)(await (0,documented/* documentedCommands */.N)(project, file), ({ written }) => written.text);
    const check = commands.find(({ outcomes }) => outcomes.some(isTest)) ?? commands.find(({ outcomes }) => outcomes.some(isCheck));
    const given = check
        ? `Found ${(0,words/* plural */.LS)(commands.length, 'command')}, with one here that tests or checks the code`
        : 'Found no command that tests or checks the code';
    const unfinished = unfinishedAt(context);
    const searched = (0,words/* plural */.LS)(file.sources.length, 'context file');
    return [
        (0,rungs/* needs */.eN)(context_wording_WORDING.root, file.dir === support_paths/* ROOT */.Dl ? top : undefined, (0,words/* plural */.LS)(project.files.paths.length, 'path')),
        (0,rungs/* measured */.jh)(context_wording_WORDING.length, lines.length < MAX_LINES, (0,rungs/* seenAt */.dh)(top, `With its imports it has ${(0,words/* plural */.LS)(lines.length, 'line')}`)),
        (0,rungs/* measured */.jh)(context_wording_WORDING.commands, commands.length >= 2 && check !== undefined, (0,rungs/* seenAt */.dh)(check?.at ?? top, given)),
        (0,rungs/* needsSome */.kI)(context_wording_WORDING.boundaries, 2, boundariesOf(context), searched),
        (0,rungs/* measured */.jh)(context_wording_WORDING.curated, !unfinished, unfinished ? (0,rungs/* seenAt */.dh)(unfinished, `Found: ${context_wording_WORDING.curated.sign}`) : (0,rungs/* notFound */.mX)(context_wording_WORDING.curated.sign, searched)),
    ];
}
async function layered(project, context, all) {
    const { file } = context;
    const atRoot = all.filter(({ dir }) => dir === support_paths/* ROOT */.Dl);
    const twins = new Set(atRoot.flatMap(({ path, sources }) => [path, ...sources.slice(0, 1)]));
    const deeper = (await deeperLink(project, context, twins)) ?? topOf(all.find(({ dir }) => dir !== support_paths/* ROOT */.Dl));
    const commands = await (0,documented/* documentedCommands */.N)(project, file);
    const stale = (await (0,instructions_stale/* staleCommands */.u)(project, (0,manifests/* statedCommands */.Uj)([{ commands }])))[0]?.entry;
    const searched = (0,words/* plural */.LS)(file.sources.length, 'context file');
    return [
        (0,rungs/* needs */.eN)(context_wording_WORDING.formats, topOf(atRoot.find(other => formatOf(other) !== formatOf(file))), (0,words/* plural */.LS)(atRoot.length, 'context file')),
        (0,rungs/* needs */.eN)(context_wording_WORDING.deeper, deeper, searched),
        (0,rungs/* needsSome */.kI)(context_wording_WORDING.allBoundaries, 3, boundariesOf(context), searched),
        (0,rungs/* measured */.jh)(context_wording_WORDING.current, !stale, stale
            ? (0,rungs/* seenAt */.dh)({ path: stale.manifest, line: stale.line }, `${(0,words/* code */.aY)(stale.command)} names something that the repository lacks`)
            : (0,rungs/* notFound */.mX)(context_wording_WORDING.current.sign, searched)),
    ];
}
async function judgeFile(project, file, all) {
    const context = await readContext(project, file);
    const [first] = await (0,documented/* documentedCommands */.N)(project, file);
    const position = context.lines.findIndex(({ path, line }) => path === first?.at.path && line === first.at.line);
    return {
        rungs: [
            () => [(0,rungs/* needs */.eN)(context_wording_WORDING.text, firstText(context), (0,words/* plural */.LS)(all.length, 'context file'))],
            () => curated(project, context),
            () => layered(project, context, all),
        ],
        confidence: score => (!isEnglish(context) ? 'low' : score === 3 ? 'medium' : 'high'),
        ...(position > context.lines.length / 2 && {
            notes: `The commands of ${(0,words/* code */.aY)(file.path)} start in its second half. Agents find them sooner near the top.`,
        }),
    };
}
const contextFiles = {
    id: 'context-files',
    name: 'Context Files',
    describes: {
        applies: 'Always. The best context file at the root is rated, with what it imports.',
        rungs: [
            'A context file, such as `AGENTS.md` or `CLAUDE.md`, has text beyond its headings.',
            'It is at the root, has under 370 lines, gives two commands of which one tests or checks, sets two kinds of boundary (always, ask first, never), and is neither generated nor unfinished.',
            'Files for two tools, a working link to a deeper document or a nested context file, all three kinds of boundary, and no stale command.',
        ],
    },
    async judge({ repo }) {
        const all = (await (0,find/* instructionFiles */.g6)(repo)).filter(({ path }) => !(0,file_classes/* isExample */.tG)(path));
        const atRoot = all.filter(({ dir }) => dir === support_paths/* ROOT */.Dl);
        const rated = await (0,collections/* flatMapAsync */.k1)(atRoot.length > 0 ? atRoot : all, async (file) => {
            const judgement = await judgeFile(repo, file, all);
            const { score, next } = await (0,rungs/* climb */.oG)(judgement);
            return [{ judgement, score, gaps: next.filter(({ status }) => status === 'unmet').length }];
        });
        const [best] = rated.sort((a, b) => b.score - a.score || a.gaps - b.gaps);
        const judgement = best?.judgement ?? {
            rungs: [() => [(0,rungs/* needs */.eN)(context_wording_WORDING.text, undefined, (0,words/* plural */.LS)(repo.files.paths.length, 'path'))]],
            confidence: () => 'high',
        };
        return { ...judgement, restsOnFiles: true };
    },
};

;// CONCATENATED MODULE: ./src/surface/tools/definition.ts
const HINT = /(?:readonly|destructive|idempotent|openworld)hint/;
const TRANSLATES = /(?:^|\.)(?:t|tr|_|\w{0,80}translate\w*|i18n|locali[sz]e)$/i;
const MESSAGE_KEY = /^\w[^\W_]*[_.][\w.]+$/;
const FORMATS = /^(?:fmt\.Sprintf|format|String\.format)$/;
/** Also reads through a translation helper, whose last argument is the default text. */
function textOf(value) {
    if (!value)
        return undefined;
    const resolved = value.resolved();
    const literal = resolved.text();
    const last = resolved.tokens.at(-1);
    if (literal !== undefined || last?.type !== '(')
        return literal;
    const callee = resolved.tokens
        .slice(0, -1)
        .map(token => token.text.replace('!', ''))
        .join('');
    const args = resolved.of(last.inside).items();
    if (FORMATS.test(callee))
        return args[0]?.text();
    const isTranslated = TRANSLATES.test(callee) || MESSAGE_KEY.test(args[0]?.text() ?? '');
    return isTranslated && args.length > 1 ? args.at(-1)?.text() : undefined;
}
/** A description that is left out is empty; one that cannot be read is undefined. */
const descriptionOf = (value) => (value ? textOf(value) : '');
/** Annotations that come from a helper or another file count: hints are nearly all that they can hold. */
function hasHints(settings) {
    const annotations = settings.field('annotations')?.resolved();
    if (!annotations)
        return settings.names(HINT).length > 0;
    const isWrittenOut = annotations.objects().length > 0 || annotations.calls(/ToolAnnotations$/).length > 0;
    return annotations.names(HINT).length > 0 || (!isWrittenOut && annotations.tokens[0]?.type === 'name');
}
function isDescribed(field) {
    const value = field.resolved();
    const base = value.of(value.tokens.slice(0, 1)).resolved();
    if ([value, base].some(part => part.names(/^describe$|^description$/).length > 0))
        return [true];
    return value.tokens.some(token => token.type === '{') || /^(?:z|v|Type)$/.test(base.tokens[0]?.text ?? '')
        ? [false]
        : [];
}
/** Reads JSON Schema, an object schema of Zod and its like, or a bare shape. */
function describedFieldsOf(schema) {
    const resolved = schema?.resolved();
    if (!resolved)
        return [];
    const [object] = resolved.objects();
    if (!object) {
        const shared = resolved.tokens.at(-1)?.type === '(' ? resolved.calls()[0]?.args[0] : resolved.of(resolved.tokens.slice(0, 1));
        const [shape] = shared?.resolved().objects() ?? [];
        return shape ? [...shape.fields().values()].flatMap(isDescribed) : [];
    }
    const shape = object.field('type')?.text() === 'object' ? object.field('properties') : object;
    return [...(shape?.fields().values() ?? [])].flatMap(isDescribed);
}

;// CONCATENATED MODULE: ./src/surface/tools/declared.ts


const PYTHON_DECORATOR = /(?:^|\.)(?:function_|beta_)?tool(?:_plain)?$/;
const INJECTED = /^(?:self|cls|ctx|context)$|Context(?:Wrapper)?$|^(?:Depends|Injected\w+|ToolRuntime)$/;
const PLAIN_TYPE = /^(?:[a-z]\w*|Optional|List|Dict|Literal|Annotated|Any|Union|None)$/;
/** Documented in the docstring, by a field's description, or by a string in `Annotated`. */
function pythonField(parameter, docstring) {
    const [name, , type, typeArguments] = parameter.tokens;
    if (name?.type !== 'name' || parameter.tokens.some(token => token.type === 'name' && INJECTED.test(token.text)))
        return [];
    const inDocstring = [`${name.text}:`, `${name.text} (`, `${name.text} :`].some(label => docstring.includes(` ${label}`));
    const hasText = type?.text === 'Annotated' && typeArguments?.inside.some(token => token.type === 'string');
    if (inDocstring || hasText || parameter.of(parameter.tokens.slice(1)).names(/^description$/).length > 0)
        return [true];
    return !(0,source_tokens/* isSign */.A7)(parameter.tokens[1], ':') || PLAIN_TYPE.test(type?.text ?? '') ? [false] : [];
}
/** `declaration` starts at or before the function's `def`. */
function pythonTool(call, declaration) {
    const at = declaration.findIndex(token => token.text === 'def' && token.type === 'name');
    const [name, parameters, ...rest] = at < 0 ? [] : declaration.slice(at + 1);
    if (!name || parameters?.type !== '(')
        return [];
    const colon = rest.findIndex(token => (0,source_tokens/* isSign */.A7)(token, ':'));
    const docstring = rest[colon + 1]?.type === 'string' ? (rest[colon + 1]?.text ?? '') : '';
    const description = call.all.field('description', 'description_override');
    const given = call.all.field('name', 'name_override') ?? (call.isDecorator ? call.args[0] : undefined);
    const result = (0,source_tokens/* isSign */.A7)(rest[0], '->') ? (rest[1]?.text ?? '') : '';
    return [
        {
            path: call.path,
            line: call.line,
            name: textOf(given) ?? name.text,
            description: description ? textOf(description) : docstring,
            isAnnotated: hasHints(call.all),
            fields: call.all
                .of(parameters.inside)
                .items()
                .flatMap(parameter => pythonField(parameter, docstring)),
            hasTypedResult: /^(?!None$|Any$|Dict$|List$|\w*Content$)[A-Z]/.test(result),
            form: 'registered',
        },
    ];
}
function pythonTools({ code }) {
    const decorated = code.calls(PYTHON_DECORATOR).filter(call => call.isDecorator);
    const handedOver = code.calls(/\.(?:add_tool|tool|from_function)$/).filter(call => !call.isDecorator);
    return [
        ...decorated.flatMap(call => pythonTool(call, call.following())),
        ...handedOver.flatMap(call => {
            const applied = call.following(1).find(token => token.type === '(')?.inside;
            const given = applied ?? (call.all.field('func', 'fn') ?? call.args[0])?.tokens;
            const name = given?.at(-1)?.text;
            const at = code.tokens.findIndex((token, index) => token.text === 'def' && code.tokens[index + 1]?.text === name);
            return at < 0 ? [] : pythonTool(call, code.tokens.slice(at, at + 60));
        }),
    ];
}
function javaTools({ code }) {
    return code
        .calls(/^(?:Mcp)?Tool$/)
        .filter(call => call.isDecorator)
        .map(call => {
        const after = call.following();
        const at = after.findIndex((token, index) => token.type === '(' && !(0,source_tokens/* isSign */.A7)(after[index - 2], '@'));
        const description = call.all.field('description', 'value') ?? (call.all.fields().size ? undefined : call.args[0]);
        const parameters = code.of(after[at]?.inside ?? []).items();
        return {
            path: call.path,
            line: call.line,
            name: textOf(call.all.field('name')) ?? after[at - 1]?.text,
            description: description ? textOf(description) : '',
            isAnnotated: hasHints(call.all),
            fields: parameters
                .filter(({ tokens }) => !tokens.some(token => /(?:Context|Exchange)$|[<>]/.test(token.text)) || (0,source_tokens/* isSign */.A7)(tokens[0], '@'))
                .map(parameter => parameter.calls(/^(?:P|(?:Mcp)?Tool(?:Param|Arg))$/).length > 0),
            form: 'registered',
        };
    });
}
/** The members of the struct of that name, in Rust or Go. */
function structBody({ tokens }, name) {
    const at = tokens.findIndex((token, index) => token.type === '{' &&
        [name, 'struct'].every(word => tokens[index - 1]?.text === word || tokens[index - 2]?.text === word));
    return tokens[at]?.inside ?? [];
}
const docsOf = (tokens) => tokens
    .flatMap(token => token.docs?.split('\n') ?? [])
    .filter(line => line.trim().startsWith('///'))
    .map(line => line.trim().slice(3).trim())
    .join(' ');
function rustTool(code, declaration) {
    const attribute = declaration[1]?.inside ?? [];
    const at = declaration.findIndex(token => token.text === 'fn');
    if (at < 0)
        return [];
    const settings = code.of(attribute.find(token => token.type === '(')?.inside ?? []);
    const description = settings.field('description');
    const parameters = declaration[at + 2]?.inside ?? [];
    const input = parameters[parameters.findIndex(token => (0,source_tokens/* isSign */.A7)(token, '<')) + 1]?.text;
    const members = code.of(structBody(code, input)).items();
    return [
        {
            path: code.path,
            line: declaration[0]?.line ?? 1,
            name: textOf(settings.field('name')) ?? declaration[at + 1]?.text,
            description: description ? textOf(description) : docsOf(declaration.slice(0, at + 1)),
            isAnnotated: hasHints(settings),
            fields: members
                .filter(({ tokens }) => tokens.some(token => (0,source_tokens/* isSign */.A7)(token, ':')))
                .map(member => docsOf(member.tokens) !== '' || member.names(/^description$/).length > 0),
            hasTypedResult: declaration.slice(at + 3, at + 8).some(token => token.text === 'Json'),
            form: 'registered',
        },
    ];
}
const rustTools = ({ code }) => (0,source_tokens/* listsIn */.vX)(code.tokens).flatMap(list => list.flatMap((token, index) => {
    const name = (0,source_tokens/* isSign */.A7)(token, '#') ? list[index + 1]?.inside.findLast(part => part.type === 'name') : undefined;
    return /^(?:rig_)?tool$/.test(name?.text ?? '') ? rustTool(code, list.slice(index, index + 40)) : [];
}));

;// CONCATENATED MODULE: ./src/surface/tools/constructed.ts



const SCHEMA_KEYS = ['input_schema', 'parameters', 'schema', 'args_schema'];
const REGISTERS = /(?:^|\.)(?:register(?:App)?Tool|addTool|tool|createTool|define\w*Tool|Dynamic(?:Structured)?Tool)$/;
function fromSettings({ path, line }, settings, form) {
    const schema = settings.field(...SCHEMA_KEYS);
    const isSpread = settings.resolved().tokens[0]?.inside.some(token => token.text === '...');
    return {
        path,
        line,
        name: textOf(settings.field('name', 'id')),
        description: isSpread ? textOf(settings.field('description')) : descriptionOf(settings.field('description')),
        isAnnotated: hasHints(settings),
        fields: describedFieldsOf(schema),
        schema,
        form,
    };
}
const isObject = (value) => value.resolved().tokens[0]?.type === '{';
/** Either one object of settings, or name, description, shape and hints in a row. */
function scriptTool(call) {
    const [first, second] = call.args;
    const objects = call.args.filter(isObject);
    const isInRow = /(?:^|\.)tool$/.test(call.callee) && first !== undefined && !isObject(first) && call.args.length > 2;
    const [settings] = objects;
    if (settings && !isInRow) {
        const tool = fromSettings(call, settings, 'registered');
        return { ...tool, name: tool.name ?? textOf(first) };
    }
    const schema = objects.find(object => !hasHints(object));
    return {
        path: call.path,
        line: call.line,
        name: textOf(first),
        description: second && isObject(second) ? '' : textOf(second),
        isAnnotated: objects.some(hasHints),
        fields: describedFieldsOf(schema),
        schema,
        form: 'registered',
    };
}
/** Frameworks that take no name use the key or the variable that holds the tool. */
function holdersIn({ code }) {
    const lists = [code.tokens, ...code.objects().map(object => object.tokens[0]?.inside ?? [])];
    return new Map(lists.flatMap(list => list.flatMap((token, at) => REGISTERS.test(token.text) && /^[:=]$/.test(list[at - 1]?.text ?? '')
        ? [[token.line, list[at - 2]?.text ?? '']]
        : [])));
}
function scriptTools(file) {
    const calls = file.code.calls(REGISTERS).filter(call => call.args.length > 0);
    const holders = calls.length > 0 ? holdersIn(file) : undefined;
    return calls
        .map(scriptTool)
        .map(tool => (tool.name === undefined && tool.description ? { ...tool, name: holders?.get(tool.line) } : tool));
}
/** The struct tags of the last parameter of a handler. */
function taggedFields(code, handler) {
    const name = handler?.tokens.at(-1)?.text;
    const declared = code.tokens.findIndex((token, at) => token.text === name && code.tokens[at + 1]?.type === '(');
    const parameters = handler?.tokens[0]?.text === 'func' ? handler.tokens[1] : code.tokens[declared + 1];
    const lines = (0,collections/* groupBy */.$z)(structBody(code, parameters?.inside.at(-1)?.text), token => token.line);
    return [...lines.values()]
        .filter(tokens => tokens.length > 1)
        .map(tokens => tokens.some(token => token.type === 'string' && /(?:jsonschema|description):/.test(token.text)));
}
function goTools({ code }) {
    const handlers = new Map(code.calls(/\.AddTool$/).map(({ args }) => [args[1]?.resolved().line, args[2]]));
    const literals = code.calls(/\.Tool$/).map(call => {
        const tool = fromSettings(call, call.all, 'registered');
        return tool.schema ? tool : { ...tool, fields: taggedFields(code, handlers.get(call.line)) };
    });
    const built = code.calls(/(?:^|\.)(?:New(?:Agent)?|Must|Infer)Tool$/).map((call) => {
        const option = call.all.calls(/\.WithDescription$/)[0];
        return {
            path: call.path,
            line: call.line,
            name: textOf(call.args[0]),
            description: textOf(option ? option.args[0] : call.args[1]),
            isAnnotated: hasHints(call.all),
            fields: option
                ? call.all
                    .calls(/\.With(?:String|Number|Boolean|Array|Object)$/)
                    .map(field => field.all.calls(/\.Description$/).length > 0)
                : taggedFields(code, call.args[2]),
            form: 'registered',
        };
    });
    return [...literals, ...built].filter(tool => tool.name !== undefined || tool.description);
}
/** A Python function from elsewhere, wrapped with a name and a description. */
const wrappedTools = ({ code }) => code
    .calls(/(?:^|\.)(?:Structured|Function)?Tool$/)
    .map(call => fromSettings(call, call.all, 'registered'))
    .filter(tool => tool.name !== undefined);
/** The Java SDK's constructor and builder. */
function builtTools({ code }) {
    return code
        .calls(/(?:^|\.)Tool(?:\.builder)?$/)
        .filter(call => !call.isDecorator)
        .map(call => {
        const after = call.following();
        const end = after.findIndex(token => token.text === 'build' || token.text === ';');
        const chain = code.of(end < 0 ? after : after.slice(0, end));
        return {
            path: call.path,
            line: call.line,
            name: textOf(call.args[0] ?? chain.calls(/\.name$/)[0]?.args[0]),
            description: textOf(call.args[1] ?? chain.calls(/\.description$/)[0]?.args[0]),
            isAnnotated: [chain, call.all].some(part => part.names(/annotations$/).length > 0),
            fields: [],
            form: 'registered',
        };
    });
}
function formOf(settings, isFunction) {
    const keys = [...settings.fields().keys()];
    if (!keys.some(key => /^name$/i.test(key)) || !keys.some(key => /^description$/i.test(key)))
        return undefined;
    if (keys.some(key => /^[iI]nputSchema$/.test(key)))
        return 'plain';
    if (settings.field('schema', 'parameters') && settings.field('annotations', 'execute'))
        return 'plain';
    return settings.field('input_schema') || (isFunction && settings.field('parameters')) ? 'agent' : undefined;
}
/** Tools written as data, which need no import. One with no text of its own is a type or an adapter. */
function literalTools({ code }) {
    const objects = code.objects().flatMap(object => {
        const isFunction = object.field('type')?.text() === 'function';
        return [{ settings: (isFunction && object.field('function')) || object, isFunction }];
    });
    const keywords = code.calls(/Tool$/).map(call => ({ settings: call.all, isFunction: false }));
    return [...objects, ...keywords].flatMap(({ settings, isFunction }) => {
        const form = formOf(settings, isFunction);
        const tool = form && fromSettings(settings, settings, form);
        if (tool?.name?.includes('{'))
            return [];
        return tool && (tool.description || (tool.name && tool.description === undefined)) ? [tool] : [];
    });
}

;// CONCATENATED MODULE: ./src/surface/tools/read-tools.ts






const READERS = {
    javascript: [scriptTools],
    python: [pythonTools, wrappedTools],
    go: [goTools],
    rust: [rustTools],
    jvm: [javaTools, builtTools],
};
/** A file that imports no library belongs to a server of its own language, which hands itself over or imports it. */
function toolsIn(file, serverDirectories) {
    const isFramework = file.importOf(LIBRARIES[file.family].framework) !== undefined;
    const isServed = serverDirectories !== undefined && (usesMcp(file) || !isFramework);
    const hasLibrary = isServed || isFramework || usesMcp(file);
    const registered = hasLibrary ? READERS[file.family].flatMap(read => read(file)) : [];
    const definitions = [...registered, ...literalTools(file)];
    const isRead = ({ name, description }) => name !== undefined || Boolean(description);
    const directory = (0,support_paths/* parentOf */.gN)(file.path);
    const shared = (0,support_paths/* selfAndAncestors */.Qy)(directory).find(each => serverDirectories?.has(each));
    return (0,collections/* uniqueBy */.pD)(definitions, tool => tool.name ?? tool.description ?? tool.line)
        .filter(tool => isRead(tool) || (isServed && usesMcp(file)))
        .map(tool => {
        const isMcp = isServed && tool.form !== 'agent';
        return { ...tool, isMcp, file, set: isMcp ? `server ${shared}` : directory };
    });
}
/** Every tool that production code defines. One that only passes on tools which were read elsewhere is left out. */
const readTools = (0,collections/* oncePer */.Pu)(async (product) => {
    const serverFiles = (await readServerFiles(product)).map(({ file }) => file);
    const directories = new Map([...(0,collections/* groupBy */.$z)(serverFiles, file => file.family)].map(([family, files]) => [
        family,
        new Set(files.flatMap(({ path }) => (0,support_paths/* selfAndAncestors */.Qy)((0,support_paths/* parentOf */.gN)(path)))),
    ]));
    const tools = (await product.sources.select(TOOL_HINT)).flatMap(file => toolsIn(file, directories.get(file.family)));
    const read = tools.filter(tool => tool.name !== undefined || tool.description);
    return read.some(tool => tool.isMcp) ? read : tools;
});

;// CONCATENATED MODULE: ./src/surface/web/generators.ts
const START = /(?:^|\/)/.source;
const at = (end) => new RegExp(`${START}(?:${end.source})$`);
const MARKDOWN = /\.mdx?$/;
const generators_GENERATORS = [
    {
        config: at(/next\.config\.[cm]?[jt]s/),
        pages: /^(?:src\/)?(?:app\/(?:.*\/)?page\.\w+$|pages\/(?!api\/|_).*\.[jt]sx?$)|\.mdx$|^content\/.*\.md$/,
    },
    { config: at(/astro\.config\.[cm]?[jt]s/), pages: /^src\/(?:pages|content)\/.*\.(?:astro|mdx?|mdoc|html)$/ },
    { config: at(/nuxt\.config\.[jt]s/), pages: /^(?:app\/)?(?:pages\/.*|app)\.vue$|^content\/.*\.md$/ },
    { config: at(/svelte\.config\.[jt]s/), pages: /\/\+page\.(?:svelte|md|svx)$/ },
    { config: at(/gatsby-config\.[cm]?[jt]s/), pages: /^(?:src\/pages|content)\/.*\.(?:[jt]sx?|mdx?)$/ },
    { config: at(/docusaurus\.config\.[cm]?[jt]s/), pages: /\.mdx?$|^src\/pages\/.*\.[jt]sx?$/, emits: ['sitemap'] },
    { config: at(/\.v(?:ite|ue)press\/config(?:\/index)?\.[cm]?[jt]s|rspress\.config\.[jt]s/), pages: MARKDOWN },
    {
        config: at(/mkdocs(?:[._-][\w-]{1,40})?\.ya?ml|zensical\.toml/),
        pages: MARKDOWN,
        pagesIn: { setting: /^docs_dir *[:=] *['"]?([\w./-]+)/m, otherwise: 'docs' },
        emits: ['sitemap', 'dates'],
    },
    { config: at(/conf\.py/), says: /^(?:html_theme|extensions|master_doc|root_doc)\b/m, pages: /\.(?:rst|md)$/ },
    {
        config: at(/(?:config\/_default\/)?(?:hugo|config)\.(?:toml|ya?ml)/),
        says: /^baseURL\b/im,
        pages: /^content\/.*\.(?:md|html|adoc)$/,
        emits: ['sitemap', 'dates'],
    },
    { config: at(/book\.toml/), pages: MARKDOWN, pagesIn: { setting: /^src *= *['"]([\w./-]+)/m, otherwise: 'src' } },
    { config: at(/_config\.yml|\.eleventy\.js|eleventy\.config\.[cm]?js/), pages: /\.(?:md|markdown|html|njk)$/ },
    { config: at(/antora\.yml/), pages: /\/pages\/.{0,1000}\.adoc$/ },
    {
        config: at(/(?:docs|mint)\.json/),
        says: /"navigation"\s*:/,
        pages: MARKDOWN,
        emits: ['index', 'fullText', 'markdown', 'robots', 'robotsSitemap', 'sitemap', 'dates'],
    },
];
const ANY_CONFIG = at(new RegExp(generators_GENERATORS.map(({ config }) => config.source.slice(START.length)).join('|')));
/** Lines of a site's configuration that switch an output on. */
const PLUGINS = [
    [
        /vitepress-plugin-llms|@rspress\/plugin-llms|^\s*-\s*llmstxt-md\b|sphinx_llm\.txt/,
        ['index', 'fullText', 'markdown'],
    ],
    [/^\s*-\s*llmstxt\b|docusaurus-plugin-llms-txt|\[output\.llms-?txt\]/, ['index', 'markdown']],
    [/docusaurus-plugin-llms(?!-)|starlight-llms-txt|sphinx_llms_txt/, ['index', 'fullText']],
    [/nuxt-llms/, ['index']],
    [/^\s*full_output:|enableLlmsFullTxt:\s*true|\[output\.llms-?txt-full\]/, ['fullText']],
    [/generateMarkdownFiles:\s*true|\bsource:\s*['"][^'"]{0,80}\.mdx?['"]/, ['markdown']],
    [
        /@astrojs\/(?:sitemap|starlight)['"]|@nuxtjs\/sitemap|sphinx_sitemap|gatsby-plugin-sitemap|^\s*sitemap:\s*\{/,
        ['sitemap'],
    ],
    [/jekyll-sitemap/, ['sitemap', 'dates', 'robots', 'robotsSitemap']],
    [/\blastmod:\s*(?!null|false)\S|sitemap_show_lastmod\s*=\s*True|\blastUpdated:\s*true/, ['dates']],
    [/astro-robots-txt|@nuxtjs\/robots|gatsby-plugin-robots-txt/, ['robots', 'robotsSitemap']],
    [/^enableRobotsTXT\s*[=:]\s*true/, ['robots']],
    [/jekyll-seo-tag|nuxt-schema-org|['"]application\/ld\+json['"]/, ['jsonLd']],
];
const PAGES_DEPLOYMENT = /uses:\s*['"]?(?:actions\/deploy-pages|peaceiris\/actions-gh-pages|JamesIves\/github-pages-deploy-action)@/;

;// CONCATENATED MODULE: ./src/surface/web/find-site.ts





const NOT_PAGES = /(?:^|\/)(?:\.|(?:README|CHANGELOG|LICENSE|CONTRIBUTING|AGENTS|CLAUDE|SUMMARY)\.md$)/;
function countPages(project, dir, pages) {
    return project.files.under(dir).filter(path => {
        const inSite = (0,support_paths/* relativeTo */.Mf)(dir, path);
        return pages.test(inSite) && !NOT_PAGES.test(inSite) && (0,product_files/* isOfProduct */.X)(project, path);
    }).length;
}
async function siteOf(project, path, generator) {
    const { config, says, pages, pagesIn, emits = [] } = generator;
    const text = config.test(path) && (await project.files.text(path));
    if (!text || (says && !says.test(text)))
        return [];
    const dir = path.slice(0, path.search(config)) || support_paths/* ROOT */.Dl;
    const pagesDir = (pagesIn && (0,support_paths/* resolvePath */.o1)(dir, pagesIn.setting.exec(text)?.[1] ?? pagesIn.otherwise)) ?? dir;
    const docsBeside = (0,support_paths/* childOf */.GG)((0,support_paths/* parentOf */.gN)(dir), 'docs');
    const usesDocsBeside = !(0,support_paths/* isWithin */.UO)(docsBeside, pagesDir) && /\.\.\/docs\b/.test(text);
    const count = countPages(project, pagesDir, pages) + (usesDocsBeside ? countPages(project, docsBeside, /\.mdx?$/) : 0);
    // Some projects write the directory of pages only when they build the site.
    return count > 0 || pagesIn ? [{ at: { path, line: 1 }, dir, pages: count, emits }] : [];
}
async function deployedSite(project) {
    const { files } = project;
    const domain = files.firstIn(support_paths/* ROOT */.Dl, ['CNAME', 'docs/CNAME']);
    const at = domain
        ? { path: domain, line: 1 }
        : await firstLineIn(files, files.in('.github/workflows'), PAGES_DEPLOYMENT);
    if (!at)
        return [];
    const pages = countPages(project, 'docs', /\.(?:md|html)$/);
    return [{ at: { path: at.path, line: at.line }, dir: files.isDirectory('docs') ? 'docs' : support_paths/* ROOT */.Dl, pages, emits: [] }];
}
/** The project's web sites, the one with the most pages first. */
const findSites = (0,collections/* oncePer */.Pu)(async ({ repo }) => {
    const configs = repo.files.paths.filter(path => ANY_CONFIG.test(path) && repo.files.has(path) && (0,product_files/* isOfProduct */.X)(repo, path));
    const sites = await (0,collections/* flatMapAsync */.k1)(configs, path => (0,collections/* flatMapAsync */.k1)(generators_GENERATORS, each => siteOf(repo, path, each)));
    return sites.length > 0 ? sites.sort((a, b) => b.pages - a.pages) : deployedSite(repo);
});
const findSite = async (product) => (await findSites(product))[0];

;// CONCATENATED MODULE: ./src/surface/retrieval/stores.ts
const QUERIES = /(?:^|\.)(?:a?(?:similarity_?)?search(?:_?(?:points|with_?score|in_?context|by_?vector|batch))?|m(?:ulti_?)?search|a?query(?:_?points)?|(?:search|query)Async|near_?(?:text|vector)|nearest_?to|vector_?search|as_?retriever|hybrid(?:_?search)?|(?:cosine|l2)_?distance|get_(?:top_n|scores)|New(?:Search|Match)\w{0,10})$/i;
const STORE_HINT = /pgvector|pinecone|qdrant|weaviate|chroma(?:db|-go)|_chroma|lancedb|milvus|faiss|vector_?stores?\b|elastic|opensearch|meili|typesense|orama|bleve|tantivy|lucene|bm25|minisearch|whoosh|tsquery|postgres\.search|\smatch \\?[?:$%]| <[=#-]> ?[$%:?(]/i;
const VECTOR_STORE = {
    imports: /pgvector|pinecone|qdrant|weaviate|chroma(?:db|-go)|_chroma|lancedb|milvus|faiss|vector_?stores?\b/i,
    calls: QUERIES,
};
const TEXT_INDEX = {
    imports: /elasticsearch|olivere\/elastic|opensearch|meilisearch|typesense|orama|bleve|tantivy|lucene|bm25|minisearch|whoosh|postgres\.search/i,
    calls: new RegExp(`${QUERIES.source}|^(?:SearchQuery|BM25Retriever\\.\\w+)$`, 'i'),
};
const SQL_QUERY = /\b(?:select|where|order by)\b/i;
const VECTOR_SQL = /\w <[=#-]> ?[$%:?(]/;
const TEXT_SQL = /to_tsquery\s?\(|\b(?:where|and) [\w."]{1,60} match [?:$%]/i;
/** A file that imports one of these runs in a page, where an agent cannot call it. */
const BROWSER = /^(?:react|preact|vue|svelte|solid-js|lit)(?:\/|$)/;
const DATABASE_HINT = /prisma|drizzle-orm|typeorm|sequelize|mongo|knex|kysely|['"](?:pg|postgres|mysql2)['"/]|sqlite|sqlalchemy|sqlmodel|django\.db|psycopg|asyncpg|database\/sql|gorm\.io|jackc\/pgx|sqlx|diesel|sea_orm|\.persistence|springframework\.(?:data|jdbc)|java\.sql/;
const DATABASE = /^(?:@prisma\/client|drizzle-orm|typeorm|sequelize|(?:py)?mongo(?:ose|db)?|knex|kysely|pg|postgres|mysql2|(?:better-|node:|bun:|ru)?sqlite3?|(?:flask_)?sqlalchemy|sqlmodel|django\.db|psycopg2?|asyncpg|database\/sql|gorm\.io|github\.com\/jackc\/pgx|go\.mongodb|sqlx|diesel|sea_orm|(?:jakarta|javax)\.persistence|org\.springframework\.(?:data|jdbc)|java\.sql)(?:[./]|$)/;
const HYBRID = {
    names: /^(?:with)?hybrid(?:search|query)?$|^ensembleretriever$|^fusionquery$/,
    strings: /^hybrid$/,
};
const FILTERS = {
    names: /^(?:with|query|metadata|pre)?filters?(?:by|expr)?$|^where$|^tenant(?:id)?$|^namespace$/,
};
const PAGING = { names: /^(?:cursor|offset|page|pagetoken)$/ };
const QUALITY_HINT = /re_?rank|rrf|fusion|cross_?encoder|EnsembleRetriever|overlap/i;
const FUSION = {
    names: /^(?:\w{0,20}rerank\w{0,20}|rrf\w{0,12}|\w{0,12}rankfusion|crossencoder|fusionquery|ensembleretriever)$/,
};
const CHUNK_SIZE = { names: /^(?:with|default|max)?(?:chunksize|segmentsize\w*)$|^chunkconfig$/ };
const CHUNK_OVERLAP = { names: /^(?:with|default|max)?(?:chunk)?overlap(?:size|tokens|chars)?$/ };
const METRICS = { names: /ndcg|^mrr|recallat|meanreciprocalrank|^context(?:ual)?(?:recall|precision)/ };
const DESIGN_HINT = /graph_?(?:rag|retriev|cypher)|light_?rag|colbert|colpali|contextual|decompos|sub_?que|multi_?query/i;
const FITTED_DESIGN = {
    calls: /graph_?(?:rag|retriev|cypher)|light_?rag|colbert|colpali|contextual(?:i[sz]ed?)?_?(?:embed|chunk)|decompose_?(?:query|question)|query_?decompos|sub_?que(?:stion|ries)|multi_?query_?retriever/i,
};
const REMOVAL = {
    calls: /(?:^|\.)(?:a?delete(?:_?(?:one|many|all|points|documents?|term|vectors?|by_?\w{1,12}|async))?|re_?index\w{0,20}|rebuild_?index)$/i,
};

;// CONCATENATED MODULE: ./src/surface/retrieval/read-retrieval.ts






const LARGE_SITE_PAGES = 20;
const SEARCH_ROUTE = /(?:^|\/)_?search(?:\/|$)/;
const SEARCH_ROUTE_FILE = /\/search(?:\/(?:route|\+server))?\.[jt]s$/;
const SEARCH_PARAMETER = /^(?:q|search(?:_?(?:term|text|query))?)$/i;
const SEARCH_PARAMETER_HINT = /search|\bq\b/i;
const READS_QUERY = /(?:^|\.)(?:[qQ]uery|QueryParam|RequestParam|FormValue|(?:args|GET|query_params|searchParams)\.get)$/;
const SEARCH_TOOL = /(?:^|[_.-])(?:search|retrieve)(?![a-z])|[a-z]Search/;
/** Statements are long strings, which other signs leave out. */
function statementIn(file, pattern) {
    if (!file.mentions(pattern))
        return undefined;
    return (0,source_signs/* tokenWhere */.bV)(file, ({ type, text }) => type === 'string' && pattern.test(text) && SQL_QUERY.test(text));
}
function queryIn(file, library, statement) {
    const isPattern = (use) => 'callee' in use && /^(?:re|regex|\w*pattern)\.search$/i.test(String(use.callee));
    return (0,source_signs/* usesOf */.MZ)(file, library).find(use => !isPattern(use)) ?? statementIn(file, statement);
}
/** `search: str` among a handler's parameters, `req.query.search`, or `c.Query("q")`. */
const searchParameterIn = (file) => file.code.calls(READS_QUERY).find(({ args }) => SEARCH_PARAMETER.test(args[0]?.text() ?? '')) ??
    (0,source_signs/* tokenWhere */.bV)(file, ({ type, text }, index, list) => type === 'name' &&
        SEARCH_PARAMETER.test(text) &&
        (list[index - 2]?.text === 'query' || (file.family === 'python' && list[index + 2]?.text === 'str')));
/** A route may take its parameters from a schema in another file. */
const SEARCH_FIELD = {
    hint: /\bsearch: z\.string\(/,
    seenIn: file => (0,source_signs/* tokenWhere */.bV)(file, ({ text }, index, list) => text === 'search' && list[index + 2]?.text === 'z'),
};
async function findSearchParameter({ sources }, routes) {
    if (routes.length === 0)
        return undefined;
    const files = await sources.selectAmong(new Set(routes.map(({ path }) => path)), SEARCH_PARAMETER_HINT);
    return (0,source_signs/* firstIn */.uJ)(files, searchParameterIn) ?? sources.first(SEARCH_FIELD);
}
/** `.filter(…)` is a method of every list and query builder, and says nothing of the search beside it. */
const filterIn = (files) => (0,source_signs/* firstIn */.uJ)(files, file => {
    const common = new Set(file.code.calls(/\.filter$/).map(({ line }) => line));
    return (0,source_signs/* usesOf */.MZ)(file, FILTERS).find(({ line }) => !common.has(line));
});
const holdsRecords = async ({ sources }) => (0,collections/* isDefined */.O9)(await sources.first({ hint: DATABASE_HINT, seenIn: file => file.importOf(DATABASE) }));
/** Undefined when the project holds nothing to search. A wrapper around someone else's API holds nothing. */
async function readRetrieval(product) {
    const { sources } = product;
    const [candidates, { routes }, tools, site] = await Promise.all([
        sources.select(STORE_HINT),
        readApi(product),
        readTools(product),
        findSite(product),
    ]);
    const stores = candidates
        .filter(file => !file.importOf(BROWSER) && !/\.[jt]sx$/.test(file.path))
        .map(file => ({
        file,
        dense: queryIn(file, VECTOR_STORE, VECTOR_SQL),
        lexical: queryIn(file, TEXT_INDEX, TEXT_SQL),
    }))
        .filter(({ file, dense, lexical }) => dense ??
        lexical ??
        [VECTOR_STORE, TEXT_INDEX].some(({ imports }) => imports && file.importOf(imports)));
    const dense = stores.find(store => store.dense)?.dense;
    const lexical = stores.find(store => store.lexical)?.lexical;
    const searchTool = tools.find(({ name }) => SEARCH_TOOL.test(name ?? '') && !/web/i.test(name ?? ''));
    const entry = routes.find(({ address, path }) => SEARCH_ROUTE.test(address ?? '') || SEARCH_ROUTE_FILE.test(path)) ??
        searchTool ??
        (await findSearchParameter(product, routes));
    const hasContent = stores.length > 0 ||
        (site?.pages ?? 0) >= LARGE_SITE_PAGES ||
        ((routes.length > 0 || entry !== undefined) && (await holdsRecords(product)));
    if (!hasContent)
        return undefined;
    const opened = (at) => sources.selectAmong(at ? [at.path] : []);
    const toolFiles = await opened(searchTool);
    const isTyped = filterIn(toolFiles) && (0,source_signs/* firstUse */.SQ)(toolFiles, PAGING);
    const files = [...stores.map(({ file }) => file), ...(await opened(entry))];
    return { dense, lexical, entry, typedQuery: isTyped && searchTool, files };
}

// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
;// CONCATENATED MODULE: ./src/surface/testing/evaluations.ts








const LIBRARY_HINT = /braintrust|evalite|langsmith|deepeval|inspect_ai|phoenix|pydantic_evals|ragas|vitest-evals/;
const HAS_LIBRARIES = /^(?:javascript|python)$/;
const SCORES_HINT = /scorer|grader|evaluator|ndcg|mrr\b|recall_?at|reciprocal_?rank/i;
const DIRECTORY = /(?:^|\/)(?:evals?|evaluations?)\/|[._]eval\.\w+$|(?:^|\/)(?:test_)?eval\w*\.\w+$|Eval\w{0,255}\.java$/;
/** `runner` matches a command that finds such suites by itself. */
const evaluations_LIBRARIES = [
    {
        imports: /^braintrust/,
        calls: /(?:^|\.)Eval(?:Async)?$/,
        runner: /^braintrust eval\b|^braintrustdata\/eval-action/,
    },
    { imports: /^evalite/, calls: /^evalite\b/, runner: /^evalite\b/ },
    { imports: /^deepeval/, calls: /(?:^|\.)(?:evaluate|assert_test)$/, runner: /^deepeval test run\b/ },
    { imports: /^inspect_ai/, calls: /^Task$/, runner: /^inspect eval/ },
    {
        imports: /^(?:langsmith|ragas|phoenix|@arizeai\/phoenix|pydantic_evals|vitest-evals)/,
        calls: /(?:^|\.)(?:a?evaluate(?:_sync)?|run_?[eE]xperiment|describeEval)$/,
    },
];
const PROMPTFOO = /^promptfoo eval\b|^promptfoo\/promptfoo-action/;
const SCORES = { names: /scorer|grader|evaluator|ndcg|^mrr|recallat|reciprocalrank/ };
const DATA = {
    names: /dataset|^data$|cases?$|^examples$|^goldens?$|^samples$|^queries$/,
    strings: /\.(?:jsonl|csv)$/,
};
const REPEATS = {
    names: /^(?:(?:num|n)?(?:trials|repetitions)|trialcount|epochs|pass(?:at|hat|pow)(?:k|\d+)|baseline\w*|baseexperiment\w*)$/,
};
/** The repository's files and directories that a command names, as paths or as Python modules. */
function targetsOf({ repo: { files } }, { words, cwd }) {
    return words
        .flatMap((word, at) => words[at - 1] === '-m'
        ? [`${word.replaceAll('.', '/')}.py`, word.replaceAll('.', '/')]
        : [word.replace(/\/(?:\.\.\.|\*.*)$/s, '')])
        .filter((word, at) => at > 0 || word.includes('/'))
        .flatMap(word => (0,support_paths/* resolvePath */.o1)(cwd, word) ?? [])
        .filter(path => files.holds(path));
}
function findRun(product, path, runner) {
    return product.repo.checks.runs.find(outcome => {
        if (outcome.blocker?.cause === 'switched-off')
            return false;
        const [program = '', ...rest] = outcome.words;
        const targets = targetsOf(product, outcome);
        const isNamed = targets.some(target => target !== outcome.cwd && (0,support_paths/* isWithin */.UO)(path, target));
        if ([program, (0,commands_words/* programName */.kX)(program)].some(name => runner?.test([name, ...rest].join(' '))))
            return isNamed || (0,support_paths/* isWithin */.UO)(path, outcome.cwd);
        if (!(0,commands_outcome/* isInvocation */.$o)(outcome))
            return isNamed;
        const isCollected = (0,file_classes/* isTestFile */.hl)((0,support_paths/* baseName */.Fl)(path)) && targets.every(target => (0,support_paths/* isWithin */.UO)(path, target));
        return outcome.kind === 'test' && (isNamed || (isCollected && (0,reach/* reaches */.O6)(outcome.reach, path)));
    });
}
const evaluations_placeOf = (outcome) => {
    const hop = outcome?.trace[0];
    return hop && { path: hop.path, line: hop.line ?? 1 };
};
const directoryNames = (0,collections/* oncePer */.Pu)(({ sources }) => new Set(sources.production.flatMap(({ path }) => path.split('/').slice(0, -1))));
/** The code and unit tests of an evaluation library look like evaluations, but score nothing of the product. */
function isLibraryItself(product, file) {
    return evaluations_LIBRARIES.some(({ imports }) => {
        const name = imports && file.importOf(imports)?.module.split(/[./]/)[0];
        return name !== undefined && directoryNames(product).has(name);
    });
}
function inCode(product, file) {
    if (isLibraryItself(product, file))
        return [];
    const library = evaluations_LIBRARIES.find(each => (0,source_signs/* firstUse */.SQ)([file], each));
    const at = library ? (0,source_signs/* firstUse */.SQ)([file], library) : DIRECTORY.test(file.path) && (0,source_signs/* firstUse */.SQ)([file], SCORES);
    if (!at || !(0,source_signs/* firstUse */.SQ)([file], DATA))
        return [];
    const run = evaluations_placeOf(findRun(product, file.path, library?.runner));
    return [{ path: at.path, line: at.line, file, run, repeats: (0,source_signs/* firstUse */.SQ)([file], REPEATS) }];
}
async function inPromptfoo(product, path) {
    const config = await product.repo.files.yaml(path);
    const tests = config.get('tests');
    if (tests.items().length === 0 && !tests.text)
        return [];
    const outcome = findRun(product, path, PROMPTFOO);
    const isRepeated = Number(config.get('evaluateOptions').get('repeat').text) > 1;
    const byFlag = outcome?.words.some(word => /^--repeat\b/.test(word)) ? evaluations_placeOf(outcome) : undefined;
    return [{ path, line: 1, run: evaluations_placeOf(outcome), repeats: isRepeated ? { path, line: 1 } : byFlag }];
}
async function candidatesIn(sources, fileClass) {
    const authored = fileClass === 'test' ? sources.tests : sources.production;
    const scoring = await sources.selectAmong(authored.map(({ path }) => path).filter(path => DIRECTORY.test(path)), SCORES_HINT, fileClass);
    const scripts = authored.flatMap(({ path, language }) => (HAS_LIBRARIES.test(language?.family ?? '') ? path : []));
    const files = (0,collections/* unique */.Am)([...(await sources.selectAmong(scripts, LIBRARY_HINT, fileClass)), ...scoring]);
    return files.sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path));
}
/** The suites that score the product against a data set. */
const readEvaluations = (0,collections/* oncePer */.Pu)(async (product) => {
    const { sources, repo } = product;
    const files = [...(await candidatesIn(sources, 'test')), ...(await candidatesIn(sources, 'production'))];
    const configs = repo.files
        .namedLike(name => /^promptfooconfig.*\.(?:ya?ml|json)$/.test(name))
        .filter(path => !(0,product_files/* isSample */.R)(path) && !(0,file_classes/* isFixture */.AQ)(path));
    return [
        ...files.flatMap(file => inCode(product, file)),
        ...(await (0,collections/* flatMapAsync */.k1)(configs, path => inPromptfoo(product, path))),
    ];
});

;// CONCATENATED MODULE: ./src/surface/dimensions/data-retrievability.ts







const data_retrievability_WORDING = {
    searchable: {
        id: 'search',
        sign: 'index query, or search route, parameter or tool',
        why: 'It must read whole lists or pages to find one record.',
        fix: 'Offer a search route or tool, backed by a text index or a vector store.',
        cluster: 'retrieval',
        effort: 'M',
    },
    combined: {
        id: 'hybrid-search',
        sign: 'hybrid search or typed query tool',
        why: 'Keywords miss paraphrases, and vectors miss exact names.',
        fix: 'Combine a keyword query with a vector query, or give the search tool filters and paging.',
        cluster: 'retrieval',
        effort: 'L',
    },
    tuned: {
        id: 'retrieval-quality',
        sign: 'reranking, overlapping chunks, filters or retrieval metrics',
        why: 'An agent reads only the first few results, so their order decides its answer.',
        fix: 'Rerank or fuse the results, let chunks overlap, filter by metadata, and measure recall.',
        cluster: 'retrieval',
        effort: 'M',
    },
    fitted: {
        id: 'fitted-retrieval',
        sign: 'graph, contextual, late-interaction or multi-step retrieval',
        why: 'A question that spans several documents finds only part of its answer.',
        fix: 'Add what suits the corpus: graph retrieval, contextual embeddings, late interaction or query decomposition.',
        cluster: 'retrieval',
        effort: 'L',
    },
    fresh: {
        id: 'index-freshness',
        sign: 'way to delete or re-index entries',
        why: 'Agents go on finding content that was changed or removed.',
        fix: 'Delete or re-index an entry when its source changes.',
        cluster: 'retrieval',
        effort: 'M',
    },
    evaluated: {
        id: 'retrieval-evaluation-in-ci',
        sign: 'retrieval evaluation that CI runs',
        why: 'A change to chunks or embeddings can lower recall while every test passes.',
        fix: 'Measure recall@k, MRR or nDCG on a set of queries in a workflow.',
        cluster: 'retrieval',
        effort: 'M',
    },
};
const retrievalEvaluations = async (product) => (await readEvaluations(product)).filter(({ file }) => file && (file.importOf(/^ragas/) ?? (0,source_signs/* firstUse */.SQ)([file], METRICS)));
async function tuned(product, { dense, lexical, typedQuery, files }) {
    const searched = product.sources.scope;
    const pipeline = await product.sources.select(QUALITY_HINT);
    const chunkers = pipeline.filter(file => (0,source_signs/* firstUse */.SQ)([file], CHUNK_SIZE));
    const signs = {
        'fusion or reranking': (0,source_signs/* firstUse */.SQ)(pipeline, FUSION),
        'overlapping chunks': (0,source_signs/* firstUse */.SQ)(chunkers, CHUNK_OVERLAP),
        filters: filterIn(files),
        'retrieval metrics': (await retrievalEvaluations(product))[0],
    };
    return [
        (0,rungs/* needs */.eN)(data_retrievability_WORDING.combined, (lexical && dense) ?? (0,source_signs/* firstUse */.SQ)(files, HYBRID) ?? typedQuery, searched),
        (0,rungs/* needsSome */.kI)(data_retrievability_WORDING.tuned, 3, signs, searched),
    ];
}
async function fitted(product, { files }) {
    const { sources, repo } = product;
    const searched = sources.scope;
    return [
        (0,rungs/* needs */.eN)(data_retrievability_WORDING.fitted, (0,source_signs/* firstUse */.SQ)(await sources.select(DESIGN_HINT), FITTED_DESIGN), searched),
        (0,rungs/* needs */.eN)(data_retrievability_WORDING.fresh, (0,source_signs/* firstUse */.SQ)(files, REMOVAL), searched),
        (0,rungs/* needs */.eN)(data_retrievability_WORDING.evaluated, (await retrievalEvaluations(product)).find(({ run }) => run)?.run, (0,words/* plural */.LS)(repo.checks.pipelines.files.length, 'CI file')),
    ];
}
const dataRetrievability = {
    id: 'data-retrievability',
    name: 'Data Retrievability',
    describes: {
        applies: 'The project has retrieval code, a site of 20 or more pages, or an API over stored records.',
        rungs: [
            'A query against a vector store or a text index, or a search route, parameter or tool.',
            'Hybrid search or a typed query tool, and three of: reranking, overlapping chunks, filters, retrieval metrics.',
            'Retrieval fitted to the corpus, a way to delete or re-index, and a retrieval evaluation that CI runs.',
        ],
    },
    async judge(product) {
        const searched = product.sources.scope;
        const retrieval = await readRetrieval(product);
        const { blindSpot } = await readApi(product);
        if (!retrieval)
            return {
                notApplicable: (0,rungs/* notFound */.mX)('retrieval code, site of 20 pages or API over stored records', searched),
                blindSpot,
            };
        const query = retrieval.dense ?? retrieval.lexical ?? retrieval.entry;
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(data_retrievability_WORDING.searchable, query, searched)],
                () => tuned(product, retrieval),
                () => fitted(product, retrieval),
            ],
            blindSpot,
            confidence: score => (score < 2 ? 'medium' : 'low'),
        };
    },
};

// EXTERNAL MODULE: ./src/model/surface-scale.ts
var surface_scale = __webpack_require__(7753);
;// CONCATENATED MODULE: ./src/surface/web/published.ts






const ADDRESS = /llms(?:-full)?\.txt|robots\.txt|sitemap(?:[-_]\w{1,20})?\.xml|\.well-known\/[\w./-]{1,80}?/.source;
const STATIC_FILE = new RegExp(`(?:^|/)(${ADDRESS})$`);
const ROUTE_FILE = new RegExp(`(?:^|/)(?:app|pages|routes)/(?:.{0,1000}/)?(${ADDRESS})(?:/route|/\\+server|/index|\\.get)?\\.[cm]?[jt]sx?$`);
const METADATA_FILE = /(?:^|\/)app\/(robots|sitemap)\.[jt]s$/;
const ROUTE_ADDRESS = new RegExp(`^(?:GET )?/(${ADDRESS})$`);
const ROUTE_HINT = /["'` ]\/(?:llms(?:-full)?\.txt|robots\.txt|sitemap[\w-]{0,20}\.xml|\.well-known\/)/;
const WEB_ROOT = /(?:^|\/)(?:public|_?static|docs?|www|wwwroot|webapp|(?:web)?site|_?extra|html_extra)$/;
const published_REGISTERS = /(?:^|\.)(?:get|all|use|(?:custom_|add_|api_)?route|handle(?:func)?|path|(?:get|request)mapping|staticfile)$/i;
const INDEX_SCRIPT = /(?:^|\/)(?:scripts?|docs?|(?:web)?site)\/(?:.{0,1000}\/)?[\w-]{0,40}llms[\w-]{0,40}\.(?:py|[cm]?[jt]s)$/;
const WRITES = /\bwrite(?:_text|_bytes|File|FileSync)?\(/;
const QUOTED_INDEX = /['"/](llms(?:-full)?\.txt)['"]/;
const published_CLIENT = /client|requests|httpx|axios|session|fetch|^http\.Get$/i;
async function fromFiles(product) {
    const { repo } = product;
    const siteDirs = new Set([support_paths/* ROOT */.Dl, ...(await findSites(product)).map(({ dir }) => dir)]);
    const isWebRoot = (dir) => siteDirs.has(dir) || WEB_ROOT.test(dir);
    const candidates = repo.files.paths.filter(path => /llms|robots|sitemap|\.well-known/.test(path) && (0,product_files/* isOfProduct */.X)(repo, path));
    return (0,collections/* flatMapAsync */.k1)(candidates, async (path) => {
        const [file, metadata] = [STATIC_FILE.exec(path), METADATA_FILE.exec(path)?.[1]];
        const written = ROUTE_FILE.exec(path)?.[1] ?? (metadata && `${metadata}.${metadata === 'robots' ? 'txt' : 'xml'}`);
        const address = written ?? (file && isWebRoot(path.slice(0, file.index) || support_paths/* ROOT */.Dl) ? file[1] : undefined);
        if (!address || !(await repo.files.hasText(path)))
            return [];
        return [{ path, line: 1, address, isStatic: !written, lines: await activeLines(repo.files, path) }];
    });
}
/** A request has an address alone, or a client before it. A route has a handler, or is an attribute. */
const isRoute = ({ callee, args, isDecorator }, isRust) => published_REGISTERS.test(callee) && !published_CLIENT.test(callee) && (isDecorator || args.length > 1 || (isRust && callee === 'get'));
async function fromRoutes({ repo, sources }) {
    return (0,collections/* flatMapAsync */.k1)(await sources.select(ROUTE_HINT), async ({ path, code, family }) => {
        const lines = await activeLines(repo.files, path);
        return code.calls().flatMap(call => {
            const written = isRoute(call, family === 'rust') ? (call.all.field('value', 'path') ?? call.args[0]) : undefined;
            const address = ROUTE_ADDRESS.exec(written?.text() ?? '')?.[1];
            return address ? [{ path, line: call.line, address, isStatic: false, lines }] : [];
        });
    });
}
/** A script of the site's build that is named for the index and writes it. */
async function fromScripts(product) {
    const { repo } = product;
    const scripts = (await findSites(product)).length > 0 ? repo.files.paths.filter(path => INDEX_SCRIPT.test(path)) : [];
    return (0,collections/* flatMapAsync */.k1)(scripts, async (path) => {
        const lines = (0,product_files/* isOfProduct */.X)(repo, path) ? await activeLines(repo.files, path) : [];
        return (lineWith(lines, WRITES) ? lines : []).flatMap(({ line, text }) => {
            const address = QUOTED_INDEX.exec(text)?.[1];
            return address ? [{ path, line, address, isStatic: false, lines }] : [];
        });
    });
}
const readPublished = (0,collections/* oncePer */.Pu)(async (product) => [
    ...(await fromFiles(product)),
    ...(await fromRoutes(product)),
    ...(await fromScripts(product)),
]);
const publishedAt = async (product, address) => (await readPublished(product)).filter(each => address.test(each.address));
/** What the site generators and their plugins write, each with the line that asks for it. */
const readGenerated = (0,collections/* oncePer */.Pu)(async (product) => {
    const outputs = await (0,collections/* flatMapAsync */.k1)(await findSites(product), async ({ at, emits }) => {
        const lines = await activeLines(product.repo.files, at.path);
        const asked = PLUGINS.flatMap(([pattern, written]) => {
            const line = lineWith(lines, pattern);
            return line ? written.map(output => [output, line]) : [];
        });
        return [...asked, ...emits.map(output => [output, at])];
    });
    return new Map(outputs.reverse());
});

// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(41017);
;// CONCATENATED MODULE: ./src/surface/web/robots.ts
/** The agents that fetch a page to answer a question. Crawlers that gather training data are not among them. */
const RETRIEVAL_AGENTS = /^(?:\*|oai-searchbot|claude-searchbot|perplexitybot|chatgpt-user|claude-user)$/i;
const WHOLE_SITE = /^\/\*?$/;
/** The rule that keeps a retrieval agent out of the whole site. Groups for one agent add up, and `Allow` wins a tie. */
function blockingRule(lines) {
    const blocked = new Map();
    const allowed = new Set();
    let agents = new Set();
    let hasRules = false;
    for (const line of lines) {
        const [key = '', value = ''] = line.text
            .replace(/#.*/, '')
            .toLowerCase()
            .split(':')
            .map(part => part.trim());
        if (key === 'user-agent') {
            if (hasRules)
                agents = new Set();
            hasRules = false;
            if (RETRIEVAL_AGENTS.test(value))
                agents.add(value);
        }
        else if (key === 'allow' || key === 'disallow') {
            hasRules = true;
            for (const agent of WHOLE_SITE.test(value) ? agents : []) {
                if (key === 'allow')
                    allowed.add(agent);
                else
                    blocked.set(agent, line);
            }
        }
    }
    return [...blocked].find(([agent]) => !allowed.has(agent))?.[1];
}

;// CONCATENATED MODULE: ./src/surface/web/signs.ts









const MIN_INDEX_LINKS = 10;
const PAGE = /\.(?:html?|astro|vue|svelte|[jt]sx|njk|liquid|jinja2?|j2|hbs|ejs|tmpl|gohtml|templ|jsp|tera)$/;
/** Pages that a server fills in are no starter project, though their directory has the same name. */
const SERVER_TEMPLATES = /(?<=^|\/)templates\/(?=.{0,1000}\.(?:html?|jinja2?|j2|hbs|ejs|tmpl|gohtml|tera)$)/;
const JSON_LD = /\btype\s*[=:]\s*\{?["']application\/ld\+json["']/;
const API_LINK = /(?:\]\(|https?:\/\/)[^\s)]{0,200}(?:openapi|swagger)[\w.-]{0,40}\.(?:json|ya?ml)\b/i;
const API_LINK_TAG = /\brel=["']service-desc["']|\bhref=["'][^"']{0,200}(?:openapi|swagger)\.(?:json|ya?ml)["']/;
const MARKDOWN_HINT = /text\/markdown|TEXT_MARKDOWN/;
const MARKDOWN_RESPONSE = /(?:content[-_]?type|media_?type|mimetype|produces|\.type\(|\.Data\().{0,40}(?:["'`]text\/markdown|\.TEXT_MARKDOWN)/i;
const MARKDOWN_ROUTE = /(?:^|\/)(?:app|pages|routes)\/.{0,1000}\.mdx?(?:\/route|\/\+server|\.get)?\.[jt]s$/;
const CONTENT_SIGNAL = /content-signal["']?\s*[:,=].{0,40}\b(?:search|ai-input|ai-train)=/i;
const CAPABILITY = /^\.well-known\/(?:api-catalog|mcp\.json|mcp\/server-card\.json|(?:agent-)?skills\/index\.json|oauth-protected-resource(?:\/.*)?|http-message-signatures-directory)$/;
const indexFiles = (product) => publishedAt(product, /^llms\.txt$/);
const sitemaps = (product) => publishedAt(product, /^sitemap/);
const robotsFiles = (product) => publishedAt(product, /^robots/);
const lineAmong = (published, pattern) => lineWith(published.flatMap(({ lines }) => lines), pattern);
/** Code often closes a preview and opens the real site, so it is read only where it holds one group, in one string. */
function rulesOf({ isStatic, lines }) {
    if (isStatic)
        return lines;
    const [only, other] = lines.filter(({ text }) => /user-agent:/i.test(text));
    return only && !other ? only.text.split(/\\n|["'`]/).map(text => ({ ...only, text })) : [];
}
const findBlock = async (product) => (await robotsFiles(product)).flatMap(robots => blockingRule(rulesOf(robots)) ?? [])[0];
const pagesOf = (0,collections/* oncePer */.Pu)(({ repo }) => repo.files.paths.filter(path => PAGE.test(path) && (0,product_files/* isOfProduct */.X)(repo, path.replace(SERVER_TEMPLATES, ''))));
const findJsonLd = (0,collections/* oncePer */.Pu)(async (product) => (await readGenerated(product)).get('jsonLd') ?? firstLineIn(product.repo.files, pagesOf(product), JSON_LD));
/** An index with sections and enough links, or one that code writes. */
async function findFullIndex(product) {
    for (const index of await indexFiles(product)) {
        const text = (await product.repo.files.text(index.path)) ?? '';
        const links = text.match(/\]\([^\s)]|(?<!\]\()https?:\/\//g)?.length ?? 0;
        if (!index.isStatic || (/^## +\S/m.test(text) && links >= MIN_INDEX_LINKS))
            return index;
    }
    return (await readGenerated(product)).get('index');
}
const findSitemapInRobots = async (product) => lineAmong(await robotsFiles(product), /(?:^|[\s"'`{]|\\n)sitemap:\s*\S/i) ??
    (await readGenerated(product)).get('robotsSitemap');
async function findSitemapDates(product) {
    const generated = await readGenerated(product);
    const written = lineAmong(await sitemaps(product), /<lastmod>|\blastmod(?:ified)?\s*[:=,]/i);
    return written ?? (generated.has('sitemap') ? generated.get('dates') : undefined);
}
const findApiLink = async (product) => lineAmong(await publishedAt(product, /^llms\.txt$|api-catalog$/), API_LINK) ??
    firstLineIn(product.repo.files, pagesOf(product), API_LINK_TAG);
async function findMarkdownResponse(product) {
    const { repo, sources } = product;
    const route = repo.files.paths.find(path => MARKDOWN_ROUTE.test(path) && repo.files.has(path) && (0,product_files/* isOfProduct */.X)(repo, path));
    const known = route ? { path: route, line: 1 } : (await readGenerated(product)).get('markdown');
    if (known)
        return known;
    for (const { path, code } of await sources.select(MARKDOWN_HINT)) {
        const used = new Set([...code.strings(/^text\/markdown/), ...code.names(/^textmarkdown/)].map(({ line }) => line));
        const found = lineWith((await activeLines(repo.files, path)).filter(({ line }) => used.has(line)), MARKDOWN_RESPONSE);
        if (found)
            return found;
    }
    return undefined;
}
function isJsonObject(text) {
    try {
        return (0,json/* parseJson */.q)(text).keys().length > 0;
    }
    catch (error) {
        if (error instanceof data_node/* ParseError */.mB || error instanceof RangeError)
            return false;
        throw error;
    }
}
/** A capability document, or a statement of how the content may be used. */
async function findCapabilities(product) {
    const { repo } = product;
    for (const entry of await publishedAt(product, CAPABILITY))
        if (!entry.isStatic || isJsonObject((await repo.files.text(entry.path)) ?? ''))
            return entry;
    const sites = await findSites(product);
    const headers = repo.files
        .named('_headers', 'vercel.json', 'netlify.toml')
        .filter(path => (0,product_files/* isOfProduct */.X)(repo, path) && sites.some(({ dir }) => (0,support_paths/* isWithin */.UO)(path, dir) || !path.includes('/')));
    return lineAmong(await robotsFiles(product), CONTENT_SIGNAL) ?? firstLineIn(repo.files, headers, CONTENT_SIGNAL);
}

;// CONCATENATED MODULE: ./src/surface/dimensions/discovery-aeo.ts









const discovery_aeo_SMALL = { cluster: 'discoverability', effort: 'S' };
const discovery_aeo_WORDING = {
    entry: {
        ...discovery_aeo_SMALL,
        id: 'discovery-file',
        sign: '`llms.txt`, root `AGENTS.md`, open `robots.txt`, sitemap or JSON-LD',
        why: 'An agent has to crawl pages that were made for people, and guess which of them matter.',
        fix: 'Publish an `llms.txt` that names the project and links to its main pages.',
    },
    open: {
        ...discovery_aeo_SMALL,
        id: 'retrieval-allowed',
        sign: 'rule that shuts retrieval agents out',
        isCritical: true,
        what: '`robots.txt` shuts retrieval agents out of the whole site.',
        why: 'An agent that obeys it cannot fetch a page to answer a question.',
        fix: 'Remove `Disallow: /` for `*` and for retrieval agents. Training crawlers can stay blocked by name.',
    },
    index: {
        ...discovery_aeo_SMALL,
        id: 'llms-index',
        sign: '`llms.txt` that is generated, or has sections and 10 links',
        why: 'An index lets an agent fetch the one page that it needs.',
        fix: 'List the main pages under `##` headings in `llms.txt`, or let a plugin of the site generator write it.',
    },
    metadata: {
        ...discovery_aeo_SMALL,
        id: 'site-metadata',
        sign: '`AGENTS.md` with commands, JSON-LD, sitemap in `robots.txt`, sitemap dates or link to an OpenAPI document',
        why: 'Metadata tells an agent what a page is, how fresh it is and where the API is described.',
        fix: 'Provide three of: commands in `AGENTS.md`, JSON-LD in the layout, a `Sitemap:` line in `robots.txt`, dates in the sitemap, and a link to the OpenAPI document.',
    },
    fullText: {
        ...discovery_aeo_SMALL,
        id: 'llms-full',
        sign: '`llms-full.txt`',
        why: 'With it an agent reads all of the documentation in one request.',
        fix: 'Generate `llms-full.txt` when the site is built.',
    },
    markdown: {
        ...discovery_aeo_SMALL,
        effort: 'M',
        id: 'markdown-pages',
        sign: 'Markdown response or `.md` route',
        why: 'HTML costs an agent many more tokens for the same text.',
        fix: 'Serve each page at a `.md` address too, or answer `Accept: text/markdown`.',
    },
    capabilities: {
        ...discovery_aeo_SMALL,
        id: 'capabilities',
        sign: 'Content Signal or capability document under `.well-known`',
        why: 'Agents look in fixed places for APIs, servers and permissions.',
        fix: 'Add a `Content-Signal` line to `robots.txt`, or publish an API catalogue or MCP server card under `.well-known`.',
    },
};
const agentsFile = async ({ repo }) => (await (0,find/* instructionFiles */.g6)(repo)).filter(({ path }) => path === 'AGENTS.md');
async function findEntries(product) {
    const [agents] = await agentsFile(product);
    const generated = await readGenerated(product);
    const robots = (await robotsFiles(product))[0] ?? generated.get('robots');
    const entries = {
        '`llms.txt`': (await indexFiles(product))[0] ?? generated.get('index'),
        'a root `AGENTS.md`': agents && { path: agents.path, line: 1 },
        'an open `robots.txt`': (await findBlock(product)) ? undefined : robots,
        'a sitemap': (await sitemaps(product))[0] ?? generated.get('sitemap'),
    };
    return Object.values(entries).some(Boolean) ? entries : { 'JSON-LD': await findJsonLd(product) };
}
async function openness(product) {
    const block = await findBlock(product);
    const evidence = block
        ? (0,rungs/* seenAt */.dh)(block, 'This rule shuts retrieval agents out')
        : (0,rungs/* notFound */.mX)(discovery_aeo_WORDING.open.sign, (0,words/* plural */.LS)((await robotsFiles(product)).length, '`robots.txt` file'));
    return (0,rungs/* measured */.jh)(discovery_aeo_WORDING.open, !block, evidence);
}
async function findMetadata(product) {
    const [agents] = await agentsFile(product);
    return {
        'commands in `AGENTS.md`': agents && (await (0,documented/* documentedCommands */.N)(product.repo, agents))[0]?.at,
        'JSON-LD': await findJsonLd(product),
        'a sitemap in `robots.txt`': (await findBlock(product)) ? undefined : await findSitemapInRobots(product),
        'sitemap dates': await findSitemapDates(product),
        'a link to an OpenAPI document': await findApiLink(product),
    };
}
const discoveryAeo = {
    id: 'discovery-aeo',
    name: 'Discovery & AEO',
    describes: {
        applies: 'The project has a web site, a documentation site or an HTTP API. The deployed site is not fetched.',
        rungs: [
            'An `llms.txt`, a root `AGENTS.md`, an open `robots.txt`, a sitemap or JSON-LD.',
            'Retrieval agents are let in; `llms.txt` is generated, or has sections and 10 links; and three of: commands in `AGENTS.md`, JSON-LD, a sitemap named in `robots.txt`, sitemap dates, a linked OpenAPI document.',
            'An `llms-full.txt`, pages served as Markdown, and a Content Signal or a capability document under `.well-known`.',
        ],
    },
    async judge(product) {
        const searched = (0,words/* plural */.LS)(product.repo.files.paths.length, 'path');
        const site = await findSite(product);
        const { applies, blindSpot } = await readApi(product);
        if (!site && !applies)
            return {
                notApplicable: (0,rungs/* notFound */.mX)('site generator, Pages deployment or HTTP API in this repository', searched),
                blindSpot,
            };
        const generated = await readGenerated(product);
        const isAllStatic = generated.size === 0 && (await publishedAt(product, /./)).every(({ isStatic }) => isStatic);
        return {
            restsOnFiles: site !== undefined,
            // A host can add any of these files to the deployed site.
            confidence: score => (isAllStatic && score === surface_scale/* TOP_SCORE */.bd ? 'high' : 'medium'),
            rungs: [
                async () => {
                    const entry = (0,rungs/* needsSome */.kI)(discovery_aeo_WORDING.entry, 1, await findEntries(product), searched);
                    const blocked = entry.status === 'unmet' && (await findBlock(product)) ? [await openness(product)] : [];
                    return [entry, ...blocked];
                },
                async () => [
                    await openness(product),
                    (0,rungs/* needs */.eN)(discovery_aeo_WORDING.index, await findFullIndex(product), searched),
                    (0,rungs/* needsSome */.kI)(discovery_aeo_WORDING.metadata, 3, await findMetadata(product), searched),
                ],
                async () => [
                    (0,rungs/* needs */.eN)(discovery_aeo_WORDING.fullText, (await publishedAt(product, /^llms-full/))[0] ?? generated.get('fullText'), searched),
                    (0,rungs/* needs */.eN)(discovery_aeo_WORDING.markdown, await findMarkdownResponse(product), searched),
                    (0,rungs/* needs */.eN)(discovery_aeo_WORDING.capabilities, await findCapabilities(product), searched),
                ],
            ],
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/errors/codes.ts


const codes_HINT = /[Ee]rror_?(?:[Cc]ode|Kind)|ERROR_CODES|\b[Cc]ode["']? ?[:=] ?["']|(?:Error|Exception)\(\s*["'][A-Za-z]+_/;
const CODE = /^(?:[A-Z][A-Z\d_]{2,}|[a-z]+(?:[_.-][a-z\d]+)+)$/;
const TABLE = /^\w*error_?(?:codes?|kind)$/i;
const MAX_TABLE_TOKENS = 60;
function codesAt(token, index, list) {
    const sign = list[index + 1];
    const value = list[index + 2];
    if (/^(?:error_?)?code$/i.test(token.text) && (0,source_tokens/* isSign */.A7)(sign, ':', '=') && value?.type === 'string')
        return CODE.test(value.text) ? [value] : [];
    if (!TABLE.test(token.text))
        return undefined;
    if (!/^(?:enum|const|class|type)$/.test(list[index - 1]?.text ?? ''))
        return (0,source_tokens/* isSign */.A7)(sign, '=') && value?.type === 'string' ? [value] : [];
    const body = [sign, value].find(each => each?.type === '{' || each?.type === '[');
    const rest = body?.inside ?? list.slice(index + 1, index + MAX_TABLE_TOKENS);
    const end = rest.findIndex(({ type, text }) => type === 'name' && /^(?:class|def|export|const|func|function)$/.test(text));
    const members = end < 0 ? rest : rest.slice(0, end);
    const strings = members.filter(({ type }) => type === 'string');
    return strings.length > 0 ? strings : members.filter(({ type, text }) => type === 'name' && /^[A-Z]/.test(text));
}
function codesIn({ path, code }) {
    const passed = code
        .calls(/(?:Error|Exception)$/)
        .flatMap(({ args }) => args.flatMap(({ tokens }) => tokens.slice(0, 1)));
    return [
        ...(0,source_tokens/* readEach */.e2)(code.tokens, codesAt).flat(),
        ...passed.filter(({ type, text }) => type === 'string' && CODE.test(text)),
    ].map(({ line, text }) => ({ path, line, text }));
}
/** The distinct names by which a caller can tell errors apart. */
async function readNamedCodes(sources, shapes) {
    const variants = shapes.flatMap(({ path, line, variants = [] }) => variants.map(text => ({ path, line, text })));
    return (0,collections/* uniqueBy */.pD)([...(await sources.select(codes_HINT)).flatMap(codesIn), ...variants], ({ text }) => text.toLowerCase());
}

;// CONCATENATED MODULE: ./src/surface/errors/http.ts

const http_HANDLER_HINT = /\.(?:use[(<]|setErrorHandler|onError|errorhandler|register_error_handler)|exception_handler|ControllerAdvice|@Catch|(?:IntoResponse|ResponseError) for|func (?:\([^()]{0,80}\) )?\w{0,30}(?:Error|Problem)\w{0,30}\(/;
const LIMIT_HINT = /429["']?[,)]|[:=] ?429\b|too_?many_?requests/i;
const REGISTERS_HANDLER = /(?:^|app|server|router|api)\.onError$|\.(?:setErrorHandler|(?:add_)?exception_handler|errorhandler|register_error_handler)$|^(?:(?:Rest)?ControllerAdvice|Catch)$/;
const SENDS = /(?:^|\.)(?:status|sendStatus|code|json|send|abort|WriteHeader|Error|\w*JSON|\w*Response|\w*Exception|AbortWith\w+)$/;
const SETS_HEADER = /(?:^|\.)(?:[Ss]et|setHeader|[Hh]eaders?|Add|insert\w*|append\w*|addHeader|writeHead)$/;
function http_handlerIn({ code, path, family }) {
    const { tokens } = code;
    const declared = tokens.find((token, index) => {
        if (family === 'rust')
            return /^(?:IntoResponse|ResponseError)$/.test(token.text) && /Error$/.test(tokens[index + 2]?.text ?? '');
        const parameters = tokens[index + 1]?.inside ?? [];
        return (family === 'go' &&
            /Error|Problem/.test(token.text) &&
            parameters.some(({ text }) => /^(?:ResponseWriter|gin|echo)$/.test(text)));
    });
    const hasFourParameters = code.calls(/\.use$/).find(({ args }) => {
        const value = args.at(-1)?.resolved().tokens ?? [];
        const at = value.length === 1
            ? tokens.findIndex((token, index) => token.text === value[0]?.text && tokens[index - 1]?.text === 'function')
            : -1;
        const parameters = (at < 0 ? value : tokens.slice(at, at + 2)).find(({ type }) => type === '(')?.inside ?? [];
        return (/^_?(?:e|err|error)$/.test(parameters[0]?.text ?? '') &&
            parameters.filter(token => (0,source_tokens/* isSign */.A7)(token, ',')).length >= 3);
    });
    return code.calls(REGISTERS_HANDLER)[0] ?? hasFourParameters ?? (declared && { path, line: declared.line });
}
function limitIn({ code }) {
    return code
        .calls(SENDS)
        .find(({ all, args }) => [...args, all.field('status', 'statusCode'), args.at(-1)?.field('status')].some(arg => arg?.tokens[0]?.text === '429') || all.names(/toomanyrequests$/).length > 0);
}
/** A header that is set or written as a key. One that a client reads is not sent. */
function headerIn({ code }, header) {
    return (code
        .calls(SETS_HEADER)
        .find(({ args }) => args.length > 1 && header.test(args[0]?.text() ?? args[0]?.tokens.at(-1)?.text ?? '')) ??
        code.objects().find(object => [...object.fields().keys()].some(key => key.includes('-') && header.test(key))) ??
        code.tokens.flatMap((token, index) => token.type === '[' && (0,source_tokens/* isSign */.A7)(code.tokens[index + 1], '=') ? code.of(token.inside).strings(header) : [])[0]);
}
const header = (hint, name) => ({ hint, seenIn: file => headerIn(file, name) });
const HTTP = {
    problemType: { hint: /problem\+json/, seenIn: ({ code }) => code.strings(/^application\/problem\+json/)[0] },
    handler: { hint: http_HANDLER_HINT, seenIn: http_handlerIn },
    limits: { hint: LIMIT_HINT, seenIn: limitIn },
    retryAfter: header(/retry[-_]after/i, /^retry[-_]after$/i),
    limitHeaders: header(/ratelimit/i, /^(?:x-)?ratelimit(?:-|$)/i),
};

;// CONCATENATED MODULE: ./src/surface/errors/types.ts


const ERROR_NAME = /(?:Error|Exception)$/;
const ERROR_BODY_NAME = /(?:Error(?:Response|Body|Envelope|Payload|Info)|Problem(?:Details?)?)$/;
const KEYWORDS = new Set(['class', 'type', 'struct', 'enum', 'record', 'interface']);
/** In the head of a declaration. It starts from the rare words and looks back. */
const ABOUT_AN_ERROR_TYPE = /(?:Error|Exception|Problem)(?<=\b(?:class|type|struct|enum|record|interface|impl|derive)\b[^{;]{1,200})/;
const MAX_HEADER_TOKENS = 16;
const MAX_CLASS_TOKENS = 1500;
const namesOf = (tokens) => tokens.filter(({ type }) => type === 'name').map(({ text }) => text);
/** What stands directly in a body, with its constructor's parameters and what it assigns to itself. */
function membersOf(body) {
    const parameters = body.filter((_, index) => /^(?:constructor|__init__)$/.test(body[index - 1]?.text ?? ''));
    const assigned = (0,source_tokens/* listsIn */.vX)(body).flatMap(list => list.filter((_, index) => /^(?:this|self)$/.test(list[index - 2]?.text ?? '') && (0,source_tokens/* isSign */.A7)(list[index + 1], '=')));
    const tags = body.flatMap(({ type, text }) => (type === 'string' ? (/^json:"(\w+)/.exec(text)?.[1] ?? []) : []));
    return [...namesOf([...body, ...assigned, ...parameters.flatMap(({ inside }) => inside)]), ...tags];
}
/** A Python class ends at the next class, or at a function that takes neither `self` nor `cls`. */
function pythonMembers(list, start) {
    const rest = list.slice(start, start + MAX_CLASS_TOKENS);
    if (rest.slice(2, 4).some(({ type, text }) => type !== 'string' && (text === 'pass' || text === '...')))
        return [];
    const end = rest.findIndex(({ type, text }, index) => type === 'name' &&
        (text === 'class' || (text === 'def' && !/^(?:self|cls)$/.test(rest[index + 2]?.inside[0]?.text ?? ''))));
    const body = end < 0 ? rest : rest.slice(0, end);
    const parameters = body.find((_, index) => body[index - 1]?.text === '__init__')?.inside ?? [];
    return namesOf([
        ...body.filter((_, index) => (0,source_tokens/* isSign */.A7)(body[index + 1], '=', ':') || body[index - 1]?.text === 'def'),
        ...parameters.filter((_, index) => (0,source_tokens/* isSign */.A7)(parameters[index - 1], ',')),
    ]);
}
/** The methods that Go and Rust declare apart from their type, by type. */
const methodsIn = (0,collections/* oncePer */.Pu)(({ code: { tokens }, family }) => {
    const methods = new Map();
    const add = (type = '', names) => methods.set(type, [...(methods.get(type) ?? []), ...names]);
    for (const [index, { text }] of tokens.entries()) {
        if (family === 'go' && text === 'func')
            add(tokens[index + 1]?.inside.at(-1)?.text, namesOf(tokens.slice(index + 2, index + 3)));
        if (family !== 'rust' || text !== 'impl')
            continue;
        const header = tokens.slice(index, index + MAX_HEADER_TOKENS);
        const at = header.findIndex(({ type }) => type === '{');
        add(header[at - 1]?.text, namesOf([...header.slice(0, Math.max(0, at - 2)), ...(header[at]?.inside ?? [])]));
    }
    return methods;
});
function typeAt(file, list, index) {
    const [keyword, named] = [list[index], list[index + 1]];
    if (named?.type !== 'name')
        return [];
    const name = named.text;
    const shape = (fields, more = {}) => [
        { path: file.path, line: named.line, name, fields: fields.map(source_tokens/* normalised */.Z7), ...more },
    ];
    if (file.family === 'python') {
        const parent = namesOf(list[index + 2]?.inside ?? []).find(each => ERROR_NAME.test(each));
        if (!parent && !ERROR_BODY_NAME.test(name))
            return [];
        return shape([...(parent ? ['message'] : []), ...pythonMembers(list, index + 2)], { parent });
    }
    const ahead = list.slice(index + 2, index + MAX_HEADER_TOKENS);
    const at = ahead.findIndex(token => token.type === '{' || (0,source_tokens/* isSign */.A7)(token, ';') || token.line > named.line + 6);
    if (ahead[at]?.type !== '{' || (file.family !== 'jvm' && ahead[at].line !== ahead[0]?.line))
        return [];
    const [header, body] = [ahead.slice(0, at), ahead[at].inside];
    const own = methodsIn(file).get(name) ?? [];
    const members = [...membersOf(body), ...own, ...header.flatMap(({ inside }) => namesOf(inside))];
    const parent = header.some(({ text }) => text === 'extends')
        ? namesOf(header).find(each => ERROR_NAME.test(each))
        : undefined;
    const isDerived = list
        .slice(Math.max(0, index - 6), index)
        .some(({ inside }) => namesOf(inside[1]?.inside ?? []).includes('Error'));
    const hasMessage = parent !== undefined || own.includes('Error') || isDerived || (ERROR_NAME.test(name) && own.includes('Display'));
    if (!hasMessage)
        return ERROR_BODY_NAME.test(name) ? shape(members) : [];
    if (keyword?.text !== 'enum')
        return shape(['message', ...members], { parent });
    const inVariants = body.filter(({ type }) => type === '{').flatMap(({ inside }) => namesOf(inside));
    return shape(['message', 'kind', ...own, ...inVariants], { variants: namesOf(body) });
}
/** A plain `Error` that is given fields afterwards, as Node.js does it: `error.code = …`. */
const amendedErrorsOf = (0,collections/* oncePer */.Pu)(({ path, code }) => (0,source_tokens/* listsIn */.vX)(code.tokens).flatMap(list => {
    const built = list.findIndex(({ text }, index) => ERROR_NAME.test(text) && list[index - 1]?.text === 'new');
    const assigned = list.filter((_, index) => built >= 0 &&
        index > built &&
        /^(?:e|err|error)$/.test(list[index - 2]?.text ?? '') &&
        (0,source_tokens/* isSign */.A7)(list[index + 1], '='));
    const fields = ['message', ...namesOf(assigned).map(source_tokens/* normalised */.Z7)];
    return assigned.slice(0, 1).map(({ line }) => ({ path, line, fields }));
}));
/** Error classes, structs and enums, and the declared bodies of error responses. */
const errorTypesOf = (0,collections/* oncePer */.Pu)((whole) => {
    // Any type becomes an error through a method in Go, and through `impl Error for` in Rust.
    const file = whole.family === 'go' || whole.mentions(/\bError for \w/) ? whole : whole.around(ABOUT_AN_ERROR_TYPE);
    return (0,source_tokens/* readEach */.e2)(file.code.tokens, ({ text }, index, list) => KEYWORDS.has(text) ? typeAt(file, list, index) : undefined).flat();
});

;// CONCATENATED MODULE: ./src/surface/errors/shapes.ts






/** It starts from the rare words and looks back, since most files have a `class` or a `struct`. */
const DECLARES_ERROR = /(?:Error|Exception)\b(?<=extends [\w.]{1,70}|^\s{0,8}class \w{1,200}\([\w., ]{1,90}|(?:enum|struct) \w{0,60}Error|\) Error(?=\(\) string))|(?:Error(?:Response|Body|Envelope|Payload|Info)|Problem)(?<=(?:class|type|struct|record|interface) \w{1,75})/m;
const EMITS_ERROR = /(?:status(?:_code)?|code)(?:\(|: ?|=)[45]\d\d\b|[})], [45]\d\d\b|JSON\((?:[45]\d\d|http\.Status)|isError: true|HTTP_[45]\d\d|ProblemDetail\./;
const AMENDS_ERROR = /(?:err|error)\.(?:code|status|statusCode) = /;
const RESPONDS = /(?:^|\.)(?:json|send|jsonify|\w*Response|\w*JSON|HTTPException)$/;
const FAILING_NAME = /^(?:status(?:bad|unauth|forbid|not(?:found|impl)|conflict|unproc|toomany|internal|service)\w*|http[45]\d\d\w*)$/;
const PROBLEM_FIELDS = ['type', 'title', 'status', 'detail'];
const MESSAGE = /^(?:(?:error)?message|msg|detail|title|error|errordescription)$/;
const shapes_CODE = /^(?:get)?(?:error|exit|status|http)?(?:code|type|kind|status)$/;
const MAX_ANCESTORS = 5;
const isFailure = ({ tokens }) => (0,source_tokens/* listsIn */.vX)(tokens).some(list => list.some(({ type, text }) => type === 'number' && /^[45]\d\d$/.test(text)));
/** Keys at any depth, since an envelope such as `{ error: { code } }` is one shape. */
function literalShape({ path, line }, { tokens }) {
    const keys = (0,source_tokens/* listsIn */.vX)(tokens).flatMap(list => list.filter((_, index) => (0,source_tokens/* isSign */.A7)(list[index + 1], ':') ||
        (((0,source_tokens/* isSign */.A7)(list[index + 1], ',') || index === list.length - 1) &&
            (index === 0 || (0,source_tokens/* isSign */.A7)(list[index - 1], ',')) &&
            list[index]?.type === 'name')));
    return { path, line, fields: keys.map(({ text }) => (0,source_tokens/* normalised */.Z7)(text)) };
}
/** Objects that are sent with a failing status or marked as a tool's error. */
const emittedBy = (0,collections/* oncePer */.Pu)(({ code }) => {
    const failingLines = new Set(code
        .calls(/\.(?:status|code)$/)
        .filter(({ all }) => isFailure(all))
        .map(({ line }) => line));
    const responses = code
        .calls(RESPONDS)
        .filter(call => failingLines.has(call.line) ||
        (call.line > 1 && call.callee.startsWith('.') && failingLines.has(call.line - 1)) ||
        isFailure(call.all) ||
        call.all.names(FAILING_NAME).length > 0 ||
        ((0,source_tokens/* isSign */.A7)(call.following(1)[0], ',') && isFailure(code.of(call.following(2)))));
    const results = (code.names(/^iserror$/).length > 0 ? code.objects() : []).filter(object => object.field('isError')?.tokens[0]?.text === 'true');
    const [problem] = code.calls(/^ProblemDetail\.for/);
    const properties = code.calls(/\.setProperty$/).flatMap(({ args }) => args[0]?.text() ?? []);
    return [
        ...responses.map(call => literalShape(call, payloadOf(call))),
        ...results.map(object => literalShape(object, object.field('structuredContent') ?? code.of(object.calls(/stringify$/)[0]?.all.tokens ?? []))),
        ...(problem
            ? [
                {
                    path: problem.path,
                    line: problem.line,
                    fields: [...PROBLEM_FIELDS, ...properties.map(source_tokens/* normalised */.Z7)],
                },
            ]
            : []),
    ];
});
const hasFields = ({ fields }, patterns) => patterns.every(pattern => fields.some(field => pattern.test(field)));
const mayHave = (file, fields) => fields.every(field => file.mayName(field));
/** The error types of these files with what they inherit, leaving out files whose types cannot have all `fields`. */
function* typesIn(files, fields) {
    const families = (0,collections/* groupBy */.$z)(files, ({ family }) => family);
    const kinOf = ({ family }) => families.get(family) ?? [];
    const byName = (0,collections/* oncePer */.Pu)((kin) => new Map(kin.flatMap(errorTypesOf).map(type => [type.name, type])));
    const canInherit = (0,collections/* oncePer */.Pu)((kin) => fields.every(field => kin.some(file => file.mayName(field) && errorTypesOf(file).some(type => hasFields(type, [field])))));
    for (const file of files) {
        const inherits = file.family !== 'go' && file.family !== 'rust';
        if (!(inherits ? canInherit(kinOf(file)) : mayHave(file, fields)))
            continue;
        const fieldsOf = ({ fields: own, parent }, hops) => {
            const base = parent && hops > 0 ? byName(kinOf(file)).get(parent) : undefined;
            return base ? [...own, ...fieldsOf(base, hops - 1)] : own;
        };
        for (const type of errorTypesOf(file))
            yield hasFields(type, [MESSAGE, shapes_CODE, ...fields]) ? type : { ...type, fields: fieldsOf(type, MAX_ANCESTORS) };
    }
}
async function readShapes(product) {
    const clis = await readCli(product);
    // Those of the command come first, so that the evidence is an error that a caller meets.
    const isInCommand = ({ path }) => Number(clis.some(({ paths }) => paths.has(path)));
    const declaring = (await product.sources.select(DECLARES_ERROR)).sort((a, b) => isInCommand(b) - isInCommand(a));
    const amending = await product.sources.select(AMENDS_ERROR);
    const emitting = await product.sources.select(EMITS_ERROR);
    const commands = clis.flatMap(({ files }) => files);
    const documented = (await readApi(product)).documents.flatMap(({ errorSchemas }) => errorSchemas.map(({ path, line, fields }) => ({ path, line, fields: fields.map(source_tokens/* normalised */.Z7) })));
    function* candidates(fields) {
        yield* typesIn(declaring, fields);
        for (const file of amending)
            if (mayHave(file, fields))
                yield* amendedErrorsOf(file);
        for (const file of emitting)
            if (mayHave(file, fields) || file.mayName(/ProblemDetail/))
                yield* emittedBy(file);
        for (const file of commands)
            if (mayHave(file, fields))
                yield* printedErrors(file).map(call => literalShape(call, payloadOf(call)));
        yield* documented;
    }
    return {
        files: (0,collections/* unique */.Am)([...declaring, ...emitting, ...commands]),
        *structured(...fields) {
            for (const shape of candidates(fields))
                if (hasFields(shape, [MESSAGE, shapes_CODE, ...fields]))
                    yield shape;
        },
    };
}

;// CONCATENATED MODULE: ./src/surface/errors/wording.ts
const ERROR_WORDING = {
    structured: {
        id: 'structured-errors',
        sign: 'error with a field for its code, type or status',
        why: 'An agent has to match on wording to learn what went wrong.',
        fix: 'Give errors one shape, with a stable code beside the message.',
        cluster: 'errors',
        effort: 'M',
    },
    recovery: {
        id: 'recovery-fields',
        sign: 'error with both a retry flag and advice',
        why: 'An agent retries what cannot succeed, or gives up on what would.',
        fix: 'Add `retryable` and `suggestions` to the shared error shape.',
        cluster: 'errors',
        effort: 'S',
    },
    problem: {
        id: 'problem-details',
        sign: 'RFC 9457 problem details',
        why: 'An agent has to learn a new error format for this API.',
        fix: 'Answer failures with `application/problem+json`.',
        cluster: 'errors',
        effort: 'M',
    },
    trace: {
        id: 'trace-id',
        sign: 'trace or request id in an error',
        why: 'An agent cannot point a person to the request that failed.',
        fix: 'Put the id of the request in each error body.',
        cluster: 'errors',
        effort: 'S',
    },
    handler: {
        id: 'central-handler',
        sign: 'central error handler',
        why: 'Errors that each route writes differ, and unexpected ones have no shape.',
        fix: 'Register one error handler for the whole server.',
        cluster: 'errors',
        effort: 'M',
    },
    retryAfter: {
        id: 'retry-after',
        sign: '`Retry-After` header for status 429',
        why: 'An agent retries too soon and stays blocked.',
        fix: 'Send `Retry-After` with each 429.',
        cluster: 'errors',
        effort: 'S',
    },
    link: {
        id: 'documentation-link',
        sign: 'documentation link in an error',
        why: 'An agent cannot look up an error that it has not met.',
        fix: 'Add a `documentation_url` field to the shared error shape.',
        cluster: 'errors',
        effort: 'S',
    },
    codes: {
        id: 'named-codes',
        sign: 'set of five named error codes',
        why: 'An agent cannot choose a remedy when different faults share a code.',
        fix: 'Name each kind of failure that needs its own remedy.',
        cluster: 'errors',
        effort: 'M',
    },
    limitHeaders: {
        id: 'rate-limit-headers',
        sign: 'rate-limit header',
        why: 'An agent finds the limit only by hitting it.',
        fix: 'Send `RateLimit` headers with every response.',
        cluster: 'errors',
        effort: 'S',
    },
    cli: {
        id: 'cli-errors',
        sign: 'JSON error with three failure exit codes in the command',
        why: 'An agent gets less from the command than the error holds.',
        fix: 'Print the shared error shape in JSON mode, and map its codes to exit codes.',
        cluster: 'errors',
        effort: 'S',
    },
};

;// CONCATENATED MODULE: ./src/surface/dimensions/error-handling.ts









const RETRY = /^(?:is|can|should)?retr(?:[iy]able|y)$/;
const ADVICE = /^(?:get)?(?:suggest(?:ions?|edactions?)|hints?|recovery\w*|remedy|remediation)$/;
const TRACE = /^(?:get)?(?:trace|request|correlation)id$/;
const LINK = /^(?:get)?(?:docs?|documentation|help)(?:ur[il]|link)$|^docs$/;
const PROBLEM = PROBLEM_FIELDS.map(field => new RegExp(`^${field}$`));
const MIN_NAMED_CODES = 5;
const errorHandling = {
    id: 'error-handling',
    name: 'Error Handling',
    describes: {
        applies: 'Always.',
        rungs: [
            'An error has a message and a code, type or status.',
            'One shape says whether to retry and what to do. Over HTTP also: problem details, a trace id, a central handler, and a time to wait with status 429.',
            'Errors link to documentation and have five named codes. A rate limit shows in headers, and a command has JSON errors and three failure exit codes.',
        ],
    },
    async judge(product) {
        const { sources } = product;
        const files = sources.scope;
        const read = await readShapes(product);
        const api = await readApi(product);
        const clis = await readCli(product);
        const isHttp = api.applies && api.routes.length + api.documents.length > 0;
        const having = (...fields) => {
            const [shape] = read.structured(...fields);
            return shape;
        };
        const blindSpot = await delegationIn(product, read.files);
        const overHttp = async () => [
            (0,rungs/* needs */.eN)(ERROR_WORDING.problem, having(...PROBLEM) ?? (await sources.first(HTTP.problemType)), files),
            (0,rungs/* needs */.eN)(ERROR_WORDING.trace, having(TRACE), files),
            api.routes.length > 0
                ? (0,rungs/* needs */.eN)(ERROR_WORDING.handler, await sources.first(HTTP.handler), files)
                : (0,rungs/* waived */.rg)(ERROR_WORDING.handler, 'route', files),
            (await sources.first(HTTP.limits))
                ? (0,rungs/* needs */.eN)(ERROR_WORDING.retryAfter, await sources.first(HTTP.retryAfter), files)
                : (0,rungs/* waived */.rg)(ERROR_WORDING.retryAfter, 'rate limit', files),
        ];
        const excellent = async () => {
            const codes = await readNamedCodes(sources, [...read.structured()]);
            const areCommandsClear = clis.every(cli => cli.jsonError() && cli.exitCodes() >= MIN_EXIT_CODES);
            return [
                (0,rungs/* needs */.eN)(ERROR_WORDING.link, having(LINK), files),
                (0,rungs/* measured */.jh)(ERROR_WORDING.codes, codes.length >= MIN_NAMED_CODES, codes[0]
                    ? (0,rungs/* seenAt */.dh)(codes[0], `Found ${(0,words/* plural */.LS)(codes.length, 'named error code')}`)
                    : (0,rungs/* notFound */.mX)(ERROR_WORDING.codes.sign, files)),
                isHttp && (await sources.first(HTTP.limits))
                    ? (0,rungs/* needs */.eN)(ERROR_WORDING.limitHeaders, await sources.first(HTTP.limitHeaders), files)
                    : (0,rungs/* waived */.rg)(ERROR_WORDING.limitHeaders, 'rate limit', files),
                clis[0]
                    ? (0,rungs/* needs */.eN)(ERROR_WORDING.cli, areCommandsClear ? clis[0].jsonError() : undefined, files)
                    : (0,rungs/* waived */.rg)(ERROR_WORDING.cli, 'installed command', files),
            ];
        };
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(ERROR_WORDING.structured, having(), files)],
                async () => [(0,rungs/* needs */.eN)(ERROR_WORDING.recovery, having(RETRY, ADVICE), files), ...(isHttp ? await overHttp() : [])],
                excellent,
            ],
            confidence: score => (score === 3 || (!api.applies && clis.length === 0) ? 'low' : 'medium'),
            blindSpot,
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/operations.ts



/** Whether it has tools, a command line or an API. A library has none: it is used by writing code. */
const hasOperations = async (product) => (await readTools(product)).length > 0 || (await readCli(product)).length > 0 || (await readApi(product)).applies;

;// CONCATENATED MODULE: ./src/surface/tools/clients.ts

const clients_HINT = /Transport|Client|_client|duplex|TokioChildProcess/;
const CONNECTS = [
    {
        calls: /(?:^|\.)(?:InMemoryTransport\.createLinkedPair|\w{1,40}ClientTransport|create_connected_server_and_client_session|stdio_client|NewInMemoryTransports|New(?:InProcess|StdioMCP)Client|McpClient\.a?sync)$/,
    },
    { imports: /^(?:fast)?mcp\b|modelcontextprotocol|\/mcp-go/, calls: /(?:^|\.)(?:Client(?:Session)?|NewClient)$/ },
    { imports: /^(?:rmcp|super)\b/, calls: /(?:^|\.)(?:duplex|TokioChildProcess\.new)$/ },
];
/** Where a test reaches an MCP server through a real client. */
const findClientTest = async ({ sources }) => (0,source_signs/* firstUse */.SQ)(await sources.select(clients_HINT, 'test'), ...CONNECTS);

;// CONCATENATED MODULE: ./src/surface/tools/measures.ts



const MOST = 0.8;
const MAX_TOOLS = 20;
const FEW = 0.3;
const aboutDescription = (holds) => ({ description }) => description === undefined ? [] : [holds(description)];
/** `verdicts` is empty for a tool that cannot be read. The evidence points at the first tool to mend. */
function needsShare(wording, least, tools, verdicts) {
    const judged = tools.flatMap(tool => verdicts(tool).map(holds => ({ tool, holds })));
    const passed = judged.filter(({ holds }) => holds).length;
    const isMet = judged.length > 0 && passed / judged.length >= least;
    const shown = judged.find(({ holds }) => holds === isMet)?.tool;
    if (!shown)
        return (0,rungs/* measured */.jh)(wording, false, (0,rungs/* notFound */.mX)(wording.sign, (0,words/* plural */.LS)(new Set(tools.map(({ path }) => path)).size, 'file')));
    const example = !isMet && shown.name ? `; ${(0,words/* code */.aY)(shown.name)} falls short` : '';
    const count = `${passed} of ${judged.length} ${wording.sign} (${(0,words/* percent */.KN)(least)} needed)${example}`;
    return (0,rungs/* measured */.jh)(wording, isMet, (0,rungs/* seenAt */.dh)(shown, count));
}
const largestSet = (tools) => [...(0,collections/* groupBy */.$z)(tools, tool => tool.set).values()].reduce((most, set) => (set.length > most.length ? set : most), []);
function needsFew(wording, most, tools, fallback) {
    const set = largestSet(tools);
    return (0,rungs/* measured */.jh)(wording, set.length <= most, (0,rungs/* seenAt */.dh)(set[0] ?? fallback, `Tools offered together: ${set.length}`));
}
/** The ceiling, lowered by the share of descriptions that are known only at run time. */
function measures_confidenceIn(tools, ceiling) {
    const share = tools.filter(tool => tool.description !== undefined).length / Math.max(1, tools.length);
    if (share < FEW)
        return 'low';
    return share > MOST ? ceiling : 'medium';
}

;// CONCATENATED MODULE: ./src/surface/tools/wording.ts
const tools_wording_WORDING = {
    server: {
        id: 'server',
        sign: 'MCP server that registers a tool or resource',
        why: 'Agents connect to MCP servers without code written for each product.',
        fix: 'Build a server with an MCP library and register the main operations as tools.',
        cluster: 'discoverability',
        effort: 'L',
    },
    hints: {
        id: 'annotations',
        sign: 'tools with behaviour hints',
        what: 'Too few tools say whether they read, change or destroy data.',
        why: 'A client uses these hints to decide which calls need approval.',
        fix: 'Give each tool annotations such as `readOnlyHint` and `destructiveHint`.',
        cluster: 'tools',
        effort: 'S',
    },
    descriptions: {
        id: 'descriptions',
        sign: 'readable descriptions of 20 words or more',
        what: 'Too few tool descriptions reach 20 words.',
        why: 'An agent chooses a tool by its description alone.',
        fix: 'Say what each tool does, when to call it and what it returns.',
        cluster: 'tools',
        effort: 'S',
    },
    results: {
        id: 'results',
        sign: 'structured errors, typed results, resources or prompts',
        why: 'Without them an agent has to guess from prose whether a call worked.',
        fix: 'Mark failed calls with `isError`, declare output schemas, or publish a resource.',
        cluster: 'tools',
        effort: 'M',
    },
    few: {
        id: 'tool-count',
        sign: 'small set of tools',
        what: 'Too many tools are offered at once.',
        why: 'Each definition takes context, and agents choose worse from a long list.',
        fix: 'Merge related tools to stay under 20, or split them into sets.',
        cluster: 'tools',
        effort: 'L',
    },
    clientTest: {
        id: 'client-test',
        sign: 'test that connects an MCP client',
        why: 'Calling handlers directly misses faults in schemas and registration.',
        fix: 'Connect a client over an in-memory transport and call the tools through it.',
        cluster: 'tools',
        effort: 'M',
    },
    remoteAuth: {
        id: 'remote-auth',
        sign: 'protected-resource metadata with token verification',
        why: 'A client finds the authorization server through that metadata.',
        fix: 'Serve the RFC 9728 document and verify each bearer token.',
        cluster: 'authentication',
        effort: 'L',
    },
    protocol: {
        id: 'protocol-features',
        sign: 'paging, progress, second transport or confirmation',
        why: 'Large results, long calls and risky actions each need support from the server.',
        fix: 'Page long lists, report progress, offer both transports, or ask before a destructive call.',
        cluster: 'tools',
        effort: 'M',
    },
    tool: {
        id: 'tool-schema',
        sign: 'tool with an input schema',
        why: 'A model can only call what has a name, a description and typed inputs.',
        fix: 'Define the main operations as tools, or let the command line print its schema.',
        cluster: 'tools',
        effort: 'L',
    },
    names: {
        id: 'names',
        sign: 'readable names made of a verb and a noun',
        what: 'Too few tool names hold a verb and a noun.',
        why: 'The name is the first thing that an agent matches against its task.',
        fix: 'Name tools like `list_orders` or `create_invoice`.',
        cluster: 'tools',
        effort: 'S',
    },
    guidance: {
        id: 'guidance',
        sign: 'readable descriptions of 20 words or more that say when to call',
        what: 'Too few descriptions have 20 words and say when to call the tool.',
        why: 'An agent needs the occasion for a tool as much as its effect.',
        fix: 'Add a sentence that starts with "Use this when" to each description.',
        cluster: 'tools',
        effort: 'S',
    },
    contrast: {
        id: 'contrast',
        sign: 'readable descriptions that say when not to call',
        what: 'Too few descriptions say when the tool is the wrong choice.',
        why: 'Agents confuse tools that sound alike.',
        fix: 'Say what each tool is not for, and which one to use instead.',
        cluster: 'tools',
        effort: 'S',
    },
    fields: {
        id: 'fields',
        sign: 'inputs with a description',
        what: 'Too few tool inputs are described.',
        why: 'An agent guesses the format and meaning of an input that has only a name.',
        fix: 'Describe each input in its schema, with units and an example.',
        cluster: 'tools',
        effort: 'S',
    },
    advanced: {
        id: 'context-economy',
        sign: 'trimmed output, dynamic selection or shared definitions',
        why: 'These keep the context small and the definitions alike everywhere.',
        fix: 'Let callers choose result fields, load tools on demand, or feed MCP and an agent framework from one schema.',
        cluster: 'tools',
        effort: 'L',
    },
};

;// CONCATENATED MODULE: ./src/surface/dimensions/mcp-server.ts












const REGISTERS_CONTENT = /\.(?:register_?|add_?|list_)?(?:resource|prompt)(?:s|_?templates?)?$|^Mcp(?:Resource|Prompt)$/i;
const CONTENT_HANDLER = /^(?:list(?:resources|prompts)requestschema|enable(?:resources|prompts)|onlist(?:resources|prompts))$/;
const TOOL_HANDLER = /^(?:listtoolsrequestschema|on(?:listtools|calltool)|addtools?|toolrouter)$/;
const ERRORS = /^(?:iserror|toolerror|usererror|newtoolresulterror\w*|structurederror)$/;
const TYPED_RESULTS = /^(?:(?:with)?outputschema|structured(?:content|output)|newtoolresultstructured\w*)$/;
const mcp_server_HTTP = /streamablehttp|^(?:httpapp|createmcphandler)$/;
const STDIO = /^(?:new|serve|run)?stdio(?:server|transport|async|$)/;
const CREDENTIALS = /^(?:requirebearer\w+|authsettings|\w*tokenverifier|withmcpauth|\w+authprovider|authenticate)$/;
const METADATA_HINT = /protected.?resource|mcpAuth\w{0,80}Router|resource_server_url|RemoteAuthProvider/i;
const METADATA = /protectedresource|^(?:mcpauth\w*router|resourceserverurl|remoteauthprovider)$/;
const mcp_server_VERIFIES = /^(?:requirebearer\w+|\w*(?:token|jwt)verifier|(?:verify|validate)\w*token|jwtverify|withmcpauth|jwtdecoder)$/;
/** The protocol's own method, in a server that is written without a library. */
const BY_HAND = { hint: /["']tools\/list["']/, seenIn: ({ code }) => code.strings(/^tools\/list$/)[0] };
const mcp_server_scopeOf = (files) => `${(0,words/* plural */.LS)(files.length, 'source file')} of the server`;
const contentOf = ({ files }) => files
    .flatMap(({ code }) => code.calls(REGISTERS_CONTENT))
    .find(call => call.isDecorator || (call.args.length > 0 && !/client|session|inquirer/i.test(call.callee))) ??
    (0,source_signs/* firstWord */.Nk)(files, CONTENT_HANDLER, /^(?:resources|prompts)\/list$/);
function goodServer(server) {
    const { tools, files } = server;
    const signs = {
        'structured errors': (0,source_signs/* firstWord */.Nk)(files, ERRORS) ?? files.flatMap(({ code }) => code.calls(/^CallToolResult\.error$/))[0],
        'typed results': (0,source_signs/* firstWord */.Nk)(files, TYPED_RESULTS) ?? tools.find(tool => tool.hasTypedResult),
        'resources or prompts': contentOf(server),
    };
    return [
        needsShare(tools_wording_WORDING.hints, MOST, tools, tool => [tool.isAnnotated]),
        needsShare(tools_wording_WORDING.descriptions, MOST, tools, aboutDescription(isFull)),
        (0,rungs/* needsSome */.kI)(tools_wording_WORDING.results, 2, signs, mcp_server_scopeOf(files)),
    ];
}
async function remoteAuth({ sources }, files, http) {
    const asksForCredentials = http && (0,source_signs/* firstWord */.Nk)(files, CREDENTIALS, /^authorization$/i);
    if (!asksForCredentials)
        return (0,rungs/* waived */.rg)(tools_wording_WORDING.remoteAuth, 'HTTP transport that asks for credentials', mcp_server_scopeOf(files));
    const publishers = await sources.select(METADATA_HINT);
    const metadata = (0,source_signs/* firstWord */.Nk)(publishers, METADATA, /\/oauth-protected-resource/);
    return (0,rungs/* needs */.eN)(tools_wording_WORDING.remoteAuth, (0,source_signs/* firstWord */.Nk)([...files, ...publishers], mcp_server_VERIFIES) && metadata, sources.scope);
}
async function excellentServer(product, { place, tools, files }) {
    const { sources } = product;
    const http = (0,source_signs/* firstWord */.Nk)(files, mcp_server_HTTP, /^(?:streamable-http|httpStream)$/);
    const signs = {
        paging: (0,source_signs/* firstWord */.Nk)(files, /^(?:nextcursor|cursor|offset|perpage|pagetoken)$/, /^(?:cursor|offset|per_?page)$/i),
        progress: (0,source_signs/* firstWord */.Nk)(files, /^(?:(?:report|notify)progress|progress(?:token|notification\w*))$/, /^notifications\/progress$/),
        'two transports': (0,source_signs/* firstWord */.Nk)(files, STDIO, /^stdio$/) && http,
        confirmation: (0,source_signs/* firstWord */.Nk)(files, /^(?:elicit(?:input)?|(?:create|request)elicitation|confirm)$/),
    };
    return [
        needsFew(tools_wording_WORDING.few, MAX_TOOLS - 1, tools, place),
        (0,rungs/* needs */.eN)(tools_wording_WORDING.clientTest, await findClientTest(product), sources.testScope),
        await remoteAuth(product, files, http),
        (0,rungs/* needsSome */.kI)(tools_wording_WORDING.protocol, 2, signs, mcp_server_scopeOf(files)),
    ];
}
async function withoutServer(product) {
    const { sources } = product;
    const byHand = (await readMcpFiles(product)).length > 0 ? undefined : await sources.first(BY_HAND);
    const isLibrary = !(await hasOperations(product)) && !(await readApi(product)).blindSpot;
    const why = isLibrary ? 'The rubric gives 0 without a server, also to a library. ' : '';
    return {
        rungs: [() => [(0,rungs/* needs */.eN)(tools_wording_WORDING.server, undefined, sources.scope)]],
        confidence: () => 'high',
        notes: `${why}If the project has no use for an MCP server, the settings can leave this dimension out.`,
        blindSpot: byHand && `${(0,words/* place */.ik)(byHand)} speaks MCP without a library that is read.`,
        givesNoAdvice: isLibrary,
    };
}
const mcpServer = {
    id: 'mcp-server',
    name: 'MCP Server',
    describes: {
        applies: 'Always. A library without a server scores 0, and is not told to build one.',
        rungs: [
            'Production code builds an MCP server and registers a tool or resource.',
            '80% of tools have behaviour hints and 20 words of description, with two of: structured errors, typed results, resources or prompts.',
            'Under 20 tools, a test through a client, resource metadata where HTTP needs credentials, and two of: paging, progress, two transports, confirmation.',
        ],
    },
    async judge(product) {
        const { sources } = product;
        const [place] = await readMcpServers(product);
        if (!place)
            return withoutServer(product);
        const tools = (await readTools(product)).filter(tool => tool.isMcp);
        const holders = [...(await readServerFiles(product)), ...tools].map(({ file }) => file);
        const server = { place, tools, files: (0,collections/* unique */.Am)([...(await readMcpFiles(product)), ...holders]) };
        const offer = tools[0] ?? contentOf(server) ?? (0,source_signs/* firstWord */.Nk)(server.files, TOOL_HANDLER, /^tools\/list$/);
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(tools_wording_WORDING.server, offer, sources.scope)],
                () => goodServer(server),
                () => excellentServer(product, server),
            ],
            confidence: score => (score === 0 ? 'medium' : measures_confidenceIn(tools, score === 1 ? 'high' : 'medium')),
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/agents/frameworks.ts
/** The import of each agent framework, and the calls that build an agent with it. */
const FRAMEWORKS = [
    {
        imports: /^@openai\/agents|^agents(?:\.(?:Agent|Runner|realtime)\b|$)/,
        calls: /^(?:agents\.)?(?:Realtime)?Agent(?:\.create)?$/,
    },
    {
        imports: /^(?:@langchain\/langgraph|langgraph|langchain$|langchain[./]agents|deepagents|org\.bsc\.langgraph4j)/,
        calls: /(?:^|\.)(?:StateGraph|AgentExecutor|create_?(?:react_?|deep_?|tool_?calling_?)?agent|create_?(?:supervisor|swarm))$/i,
    },
    {
        imports: /^(?:@mastra\/core|@voltagent\/core|crewai|pydantic_ai|agno|strands|smolagents)\b/,
        calls: /^(?:\w+\.)?(?:Code|ToolCalling)?Agent$/,
    },
    { imports: /^ai$/, calls: /^(?:ToolLoop|Experimental_)?Agent$/ },
    { imports: /^(?:autogen|llama_index\.core\.agent)/, calls: /(?:^|\.)(?:Assistant|Conversable|Function|ReAct)Agent$/ },
    {
        imports: /^(?:(?:com\.)?google\.adk|@google\/adk|google\.golang\.org\/adk)/,
        calls: /(?:^|\.)(?:Llm|Sequential|Parallel|Loop)?Agent(?:\.builder)?$|^(?:llm|sequential|parallel|loop)agent\.New$/,
    },
    {
        imports: /^(?:@anthropic-ai\/claude-(?:agent-sdk|code)|claude_(?:agent|code)_sdk)/,
        calls: /^(?:query|ClaudeSDKClient|AgentDefinition)$/,
    },
    {
        imports: /^(?:github\.com\/(?:cloudwego\/eino|tmc\/langchaingo\/agents)|charm\.land\/fantasy)/,
        calls: /\.New(?:ChatModel|Multi|OneShot|Conversational)?Agent$/,
    },
    { imports: /^rig(?:_core)?\b/, calls: /\.agent$|^AgentBuilder\.new$/ },
    { imports: /^dev\.langchain4j/, calls: /^(?:AiServices\.(?:builder|create)|AgenticServices\.\w+Builder|AiService)$/ },
];
/** Passes a file that may import a framework or declare an agent type. */
const AGENT_HINT = /@openai\/agents|(?:from|import) agents\b|langgraph|langchain|deepagents|@mastra\/|@voltagent|crewai|pydantic_ai|from (?:agno|strands|smolagents|autogen|llama_index)|import autogen|(?:ToolLoop|Experimental_)Agent|google[\w.]{0,12}[./]adk|claude[-_](?:agent|code)|cloudwego\/eino|land\/fantasy|use rig|(?:class|struct|type) \w{0,40}[Aa]gent\b/;
const ORCHESTRATION_HINT = /hand_?offs?\b|sub_?agent|as_?tool|agent_?tool|supervisor|conditional_?edges|delegat|group_?chat|managed_agents|AgentDefinition|Swarm|Crew\(|Network/i;
/** One agent starts another. */
const SPAWN = {
    names: /^(?:(?:run|spawn|create|start|with|set)?subagents?|handoffs?|managedagents|(?:new)?agent(?:as)?tool|astool)$/,
};
const DELEGATION = [
    SPAWN,
    {
        calls: /(?:^|\.)(?:add_?conditional_?edges|create_?(?:supervisor|swarm)|supervisorBuilder|(?:Selector|RoundRobin)?GroupChat|Swarm)$/i,
    },
    { names: /^(?:allowdelegation|manageragent|managerllm|supervisoragent|agentnetwork|agentdefinition)$/ },
];
const STATE_HINT = /StateGraph|checkpoint|RunContext|deps_type|(?:state|session)_?(?:schema|service)|output_?key|(?:Agent|Run|Shared|Graph)State|AgenticScope|SessionValue|GenLocalState|Flow\[|Memory\(/i;
const SHARED_STATE = {
    calls: /(?:^|\.)(?:StateGraph|Memory)$/,
    names: /^(?:(?:with)?checkpoint(?:er|store)|runcontext(?:wrapper)?|depstype|stateschema|sessionservice|outputkey|(?:agent|run|shared|graph)state|agenticscope|addsessionvalues?|withgenlocalstate)$/,
};
const APPROVAL_HINT = /interrupt|approval|suspend|human_?in|require_?confirmation|can_?use_?tool|permission_?request/i;
const APPROVAL = {
    calls: /^(?:interrupt|suspend|(?:adk|compose|tool)\.(?:Stateful)?Interrupt)$/,
    names: /^(?:(?:needs|requires?)approval|approvalrequired|(?:with)?interrupt(?:before|after|on)(?:nodes)?|humaninput(?:mode)?|humanintheloop\w*|requireconfirmation|canusetool|(?:create)?permissionrequest)$/,
};
const CARD_HINT = /AgentCard|well-known\/agent|to_a2a/;
const SERVED_CARD = [
    {
        imports: /a2a/i,
        calls: /(?:^|\.)(?:A2A\w{0,20}App(?:lication)?|agentCardHandler|New\w{0,10}AgentCardHandler|PublicAgentCard|FastA2A|to_a2a)$/,
    },
    { calls: /\.to_a2a$/ },
];
const COMPOSITION_HINT = /Saver|Store|Session|Memory|mem0|Sequential|sequence|Parallel|parallel|Loop|Workflow|Send\(|Command|[Rr]out|Selector|[Cc]onditional/;
const LASTING_MEMORY = {
    calls: /(?:^|\.)(?:Async|New)?(?:Postgres|Pg|Sqlite|SQLAlchemy|Redis|Mongo(?:DB)?|LibSQL|Upstash|Database|VertexAi\w{0,12}|LongTerm)(?:Chat)?(?:Saver|Store|Session(?:Service)?|Memory(?:Store|Service)?)(?:\.\w+)?$/i,
};
const STYLES = [
    SPAWN,
    { calls: /(?:^|\.)(?:StateGraph|NewGraph|createWorkflow)$/ },
    { calls: /(?:^|\.)(?:(?:New)?SequentialAgent|sequenceBuilder|RoundRobinGroupChat)(?:\.\w+)?$/ },
    {
        calls: /(?:^|\.)(?:(?:New)?ParallelAgent|parallelBuilder|Send)(?:\.builder|\.new)?$/,
        imports: /adk|langgraph|langchain4j|rig/,
    },
    { calls: /(?:^|\.)(?:(?:New)?LoopAgent|loopBuilder)(?:\.\w+)?$/ },
    { calls: /(?:^|\.)(?:create_?(?:supervisor|swarm)|supervisorBuilder|Swarm)$/i },
];
const ROUTING = {
    calls: /(?:^|\.)(?:add_?conditional_?edges|conditionalBuilder|SelectorGroupChat|NewGraphBranch|(?:select|route_?to|choose|pick)_?agent)$/i,
};

;// CONCATENATED MODULE: ./src/surface/agents/agent-card.ts



const CARD_PATH = /(?:^|\/)\.well-known\/agent(?:-card)?\.json$/;
const agent_card_SERVES = /(?:^|\.)(?:get|route|handle(?:func)?|GetMapping|Path)$/i;
const agent_card_CLIENT = /^(?:requests|httpx|axios|http|reqwest)\.get$|client\.get$/i;
/** An A2A card as a valid file, or served by the product's code. */
async function findAgentCard({ repo, sources }) {
    const { files } = repo;
    for (const path of files.named('agent-card.json', 'agent.json')) {
        if (!CARD_PATH.test(path) || !(0,product_files/* isOfProduct */.X)(repo, path))
            continue;
        const card = await files.json(path);
        if (card.get('name').text && card.get('skills').items().length > 0)
            return { path, line: 1 };
    }
    const serving = await sources.select(CARD_HINT);
    const routes = serving.flatMap(({ code }) => code.calls(agent_card_SERVES));
    return ((0,source_signs/* firstUse */.SQ)(serving, ...SERVED_CARD) ??
        routes.find(({ callee, args }) => !agent_card_CLIENT.test(callee) && CARD_PATH.test(args[0]?.text() ?? '')));
}

;// CONCATENATED MODULE: ./src/surface/agents/read-agents.ts






const DECLARES_TYPE = /^(?:class|struct|type)$/;
const AGENT_TYPE = /^(?!\w*(?:user|https?|proxy|ssh|mock|fake|test)_?agent)\w*agent$/i;
/** What sets an agent that drives a model apart from a build agent or a monitoring agent. */
const PARTS_OF_AN_AGENT = [
    /^(?:llm|(?:language|chat|large)?model)$/,
    /^tool(?:s|sets?|calls)$/,
    /prompt$|^instructions$|^messages$/,
];
function declaredIn({ path, code }) {
    const types = code.tokens.filter(({ type, text }, index) => type === 'name' && DECLARES_TYPE.test(code.tokens[index - 1]?.text ?? '') && AGENT_TYPE.test(text));
    const isAgent = types.length > 0 && PARTS_OF_AN_AGENT.every(part => code.names(part).length > 0);
    return isAgent ? types.map(({ line }) => ({ path, line })) : [];
}
/** A plugin's agents are its product. Those in `.claude/agents` only help to develop the repository. */
function shippedAgents({ repo }) {
    const { files } = repo;
    return files
        .named('plugin.json')
        .filter(path => /(?:^|\/)\.claude-plugin\/[^/]+$/.test(path) && (0,product_files/* isOfProduct */.X)(repo, path))
        .flatMap(path => files.in((0,support_paths/* childOf */.GG)((0,support_paths/* parentOf */.gN)((0,support_paths/* parentOf */.gN)(path)), 'agents')))
        .filter(path => /(?<!README)\.md$/.test(path) && files.has(path) && (0,product_files/* isOfProduct */.X)(repo, path))
        .map(path => ({ path, line: 1 }));
}
const readAgents = (0,collections/* oncePer */.Pu)(async (product) => {
    const files = await product.sources.select(AGENT_HINT);
    const built = files.flatMap(file => FRAMEWORKS.flatMap(framework => (0,source_signs/* usesOf */.MZ)(file, framework)));
    return { built: [...(0,collections/* uniqueBy */.pD)(built, words/* place */.ik), ...shippedAgents(product)], declared: files.flatMap(declaredIn) };
});
/** The production files that pass `hint` and have to do with agents. A framework imports itself by relative paths. */
async function agentFiles({ sources }, hint) {
    return (await sources.select(hint)).filter(file => FRAMEWORKS.some(({ imports }) => imports && file.importOf(imports)) ||
        /agent/i.test(file.path) ||
        file.code.names(/(?<!user)agent/).length > 0);
}

;// CONCATENATED MODULE: ./src/surface/dimensions/multi-agent.ts





const multi_agent_WORDING = {
    several: {
        id: 'several-agents',
        sign: 'second agent or sub-agent',
        why: 'A single context fills up on long tasks, and no part can have tools or instructions of its own.',
        fix: 'Give a distinct job to a second agent, or let the agent start sub-agents.',
        cluster: 'orchestration',
        effort: 'L',
    },
    delegates: {
        id: 'delegation',
        sign: 'handoff, supervisor or agent used as a tool',
        why: 'Without delegation, the caller must choose the right agent and carry its results.',
        fix: 'Connect the agents with handoffs, a supervisor or conditional edges.',
        cluster: 'orchestration',
        effort: 'M',
    },
    shares: {
        id: 'shared-state',
        sign: 'typed state or checkpointer',
        why: 'What one agent learns is lost to the next, and a stopped run cannot resume.',
        fix: 'Pass a typed state or run context between the agents, or add a checkpointer.',
        cluster: 'orchestration',
        effort: 'M',
    },
    asks: {
        id: 'human-approval',
        sign: 'pause for approval',
        why: 'A risky action goes ahead on the word of a model alone.',
        fix: 'Mark risky tools as needing approval, or interrupt the run before them.',
        cluster: 'orchestration',
        effort: 'M',
    },
    card: {
        id: 'agent-card',
        sign: 'A2A agent card',
        why: 'Other agents cannot find out what this one does or how to call it.',
        fix: 'Serve `/.well-known/agent-card.json` with a name and a list of skills.',
        cluster: 'orchestration',
        effort: 'M',
    },
    composes: {
        id: 'composed-workflows',
        sign: 'persistent memory, second orchestration style or run-time routing',
        why: 'A fixed flow that forgets each run suits only the tasks that it was written for.',
        fix: 'Keep memory in a database, and choose the next agent at run time.',
        cluster: 'orchestration',
        effort: 'L',
    },
};
const multi_agent_find = async (product, hint, ...signs) => (0,source_signs/* firstUse */.SQ)(await agentFiles(product, hint), ...signs);
async function several(product, { built }) {
    const second = built[1] ?? (await multi_agent_find(product, ORCHESTRATION_HINT, ...DELEGATION));
    return [(0,rungs/* needs */.eN)(multi_agent_WORDING.several, second, product.sources.scope)];
}
async function coordinated(product) {
    const files = product.sources.scope;
    return [
        (0,rungs/* needs */.eN)(multi_agent_WORDING.delegates, await multi_agent_find(product, ORCHESTRATION_HINT, ...DELEGATION), files),
        (0,rungs/* needs */.eN)(multi_agent_WORDING.shares, await multi_agent_find(product, STATE_HINT, SHARED_STATE), files),
        (0,rungs/* needs */.eN)(multi_agent_WORDING.asks, await multi_agent_find(product, APPROVAL_HINT, APPROVAL), files),
    ];
}
async function published(product) {
    const searched = product.sources.scope;
    const files = [
        ...(await agentFiles(product, COMPOSITION_HINT)),
        ...(await agentFiles(product, ORCHESTRATION_HINT)),
        ...(await agentFiles(product, STATE_HINT)),
    ];
    const signs = {
        'persistent memory': (0,source_signs/* firstUse */.SQ)(files, LASTING_MEMORY),
        'two orchestration styles': STYLES.flatMap(style => (0,source_signs/* firstUse */.SQ)(files, style) ?? [])[1],
        'run-time routing': (0,source_signs/* firstUse */.SQ)(files, ROUTING),
    };
    return [(0,rungs/* needs */.eN)(multi_agent_WORDING.card, await findAgentCard(product), searched), (0,rungs/* needsSome */.kI)(multi_agent_WORDING.composes, 2, signs, searched)];
}
const multiAgent = {
    id: 'multi-agent',
    name: 'Multi-Agent',
    describes: {
        applies: 'Production code builds an agent, the project is an agent framework, or it ships agents in a plugin.',
        rungs: [
            'Two agents, or one that starts a sub-agent.',
            'Delegation, shared state and a pause for human approval.',
            'An A2A agent card, and two of: persistent memory, two orchestration styles, routing at run time.',
        ],
    },
    async judge(product) {
        const agents = await readAgents(product);
        if (agents.built.length + agents.declared.length === 0)
            return { notApplicable: (0,rungs/* notFound */.mX)('code that builds an agent', product.sources.scope) };
        return {
            rungs: [() => several(product, agents), () => coordinated(product), () => published(product)],
            confidence: score => (score < 2 ? 'medium' : 'low'),
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/testing/test-cases.ts

const SCRIPT_CASE = /^(?:it|test|Deno\.test)(?:\.(?:only|concurrent|serial|sequential|each|for))*$/;
const SKIPPED_SUITE = /^(?:(?:describe|suite|test\.describe)\.(?:skip|todo)|xdescribe)$/;
const MARKS_CASE = /^(?:test|rstest|Test|ParameterizedTest|RepeatedTest)$/;
const MARKS_SKIPPED = /^(?:ignore|Ignore|Disabled)$/;
function scriptCases({ code }) {
    const skipped = new Set(code.calls(SKIPPED_SUITE).flatMap(({ all }) => (0,source_tokens/* listsIn */.vX)(all.tokens)));
    return code.calls(SCRIPT_CASE).flatMap((call) => {
        const [next] = call.following(1);
        return skipped.has(call.all.tokens) ? [] : [[call.line, next?.type === '(' ? next.inside : call.all.tokens]];
    });
}
/** Tokens keep no indentation, so a case runs up to the next one. */
function pythonCases({ code: { tokens } }) {
    const cases = [];
    let body = [];
    let isSkipped = false;
    let isClassSkipped = false;
    for (const [index, token] of tokens.entries()) {
        const word = token.type === 'name' ? token.text : '';
        const next = tokens[index + 1]?.text ?? '';
        if (word === 'skip' && /^(?:mark|unittest)$/.test(tokens[index - 2]?.text ?? ''))
            isSkipped = true;
        else if (word === 'class' && (isSkipped || /^Test|Tests?$/.test(next))) {
            isClassSkipped = isSkipped;
            isSkipped = false;
            body = [];
        }
        else if (word === 'def' && next.startsWith('test')) {
            const isMethod = tokens[index + 2]?.inside[0]?.text === 'self';
            body = [];
            if (!isSkipped && !(isMethod && isClassSkipped))
                cases.push([token.line, body]);
            isSkipped = false;
        }
        else
            body.push(token);
    }
    return cases;
}
function goCases({ code: { tokens } }) {
    return tokens.flatMap(({ type, text, line }, index) => {
        const body = tokens[index + 2];
        const isCase = type === 'name' && text.startsWith('Test') && tokens[index + 1]?.type === '(' && body?.type === '{';
        return isCase && !body.inside[2]?.text.startsWith('Skip') ? [[line, body.inside]] : [];
    });
}
/** Rust's attributes and Java's annotations stand before the block that they mark. */
function markedCases({ code }) {
    const cases = [];
    const lists = [code.tokens];
    for (const list of lists) {
        let marks = [];
        for (const [index, token] of list.entries()) {
            if ((0,source_tokens/* isSign */.A7)(list[index - 1], '@'))
                marks.push(token);
            else if ((0,source_tokens/* isSign */.A7)(list[index - 1], '#'))
                marks.push(...token.inside.filter(({ type }) => type === 'name'));
            else if (token.type === '{') {
                const mark = marks.find(({ text }) => MARKS_CASE.test(text));
                const isSkipped = marks.some(({ text }) => MARKS_SKIPPED.test(text));
                if (!isSkipped && mark)
                    cases.push([mark.line, token.inside]);
                else if (!isSkipped)
                    lists.push(token.inside);
                marks = [];
            }
        }
    }
    return cases;
}
const test_cases_READERS = { javascript: scriptCases, python: pythonCases, go: goCases, rust: markedCases, jvm: markedCases };
/** The cases of a test file, without those that are always skipped. */
const testCasesOf = (file) => test_cases_READERS[file.family](file).map(([line, tokens]) => ({ path: file.path, line, body: file.code.of(tokens) }));

;// CONCATENATED MODULE: ./src/surface/testing/agent-tests.ts









const agent_tests_TOOL_HINT = /tool|mcp/i;
const agent_tests_AGENT_HINT = /agent|graph|crew/i;
const JSON_HINT = [
    /["'` ]--json|--(?:output-)?(?:format|output)\W{1,40}json/,
    /JSON\.parse|json\.(?:load|Unmarshal|NewDecoder)|serde_json::from_|readTree|readValue|fromJson|JSONEq|assert_cmd_snapshot/,
];
const ABOUT_JSON = /json|readTree|readValue|assert_cmd_snapshot/i;
const ASSERTS = {
    names: /^(?:assert\w*|expect|raises|should|verify)$/,
    calls: /^(?:require\.\w+|t\.(?:Error|Fatal|Fail)\w*|t\.(?:is|true|deepEqual|equal)|(?:deepS|s)trictEqual)$/,
};
const CALLS_TOOL = {
    calls: /(?:(?:call|list|run|invoke|execute)_?(?:all_?)?tools?(?:_mcp)?|read_?resource|get_?prompt|tool\w{0,30}\.(?:execute|a?invoke|run|call|handler)|on_invoke_tool|(?:mcp|calltool)request)$/i,
    strings: /^tools\/(?:call|list)$/,
};
const RUNS_AGENT = {
    calls: /(?:agent|graph|crew|workflow)\w{0,30}\.(?:run\w{0,14}|a?invoke|a?stream|generate|kickoff|prompt|chat|query|step)$|^runner\.run_(?:sync|streamed|async)$|^runner\.run$/i,
};
const ASKS_FOR_JSON = {
    strings: /(?:^|\s)--(?:json\b|(?:output-)?(?:format|output)[= ]json)|^--(?:output-)?(?:format|output)$/,
};
const NAMES_JSON = { strings: /(?:^|--|[= ])json\b/ };
/** A snapshot holds the output to its shape as well as a parser does. */
const PARSES = /^(?:JSON\.parse|json\.(?:loads?|Unmarshal|NewDecoder)|serde_json\.from_\w+)$|\.(?:readTree|readValue|fromJson|JSONEq)$|assert_cmd_snapshot$/;
const PARSES_JSON = { calls: PARSES };
const OUTPUT = /stdout|output$|^out$/;
const READS_OUTPUT = {
    names: /stdout|output$|^out$|^results?$/,
    calls: /(?:parse|read|load|decode|assert)\w{0,20}json/i,
};
const EXPECTS_ERROR = {
    names: /^(?:rejects|tothrow\w*|raises|assert(?:raises|throws|thatthrownby)\w*|iserr|unwraperr|wanterr|expecterr(?:or)?|errorcontains|equalerror)$/,
    calls: /^(?:require|assert)\.Error(?:Is|As)?$/,
};
/** A line that reads a result's error flag or exit status, in lowercase and without separators. */
const FAILED = /iserror|(?:exitcode|returncode|status)(?:tobe|toequal|==|===)[1-9](?!\d\d)|errorcode/;
/** How a snapshot of a command begins when it failed. */
const FAILED_RUN = /^\s{0,80}success: false\b/;
const DENIED = /false|falsy|undefined|not|none|!|^if/;
const NAMES_CHOICE = { names: /^(?:toolcalls|toolcallpart|toolname|toolscalled|toolsused)$/ };
const has = (code, sign) => (0,source_signs/* usesIn */.cS)(code, sign).length > 0;
function expectsFailure({ body }) {
    const lines = new Map();
    const add = (tokens) => {
        for (const { type, text, line, inside } of tokens) {
            if (type === 'name' ||
                type === 'number' ||
                (type === 'sign' && /^[!=]/.test(text)) ||
                (type === 'string' && /^\w+$/.test(text)))
                lines.set(line, (lines.get(line) ?? '') + (0,source_tokens/* normalised */.Z7)(text));
            add(inside);
        }
    };
    add(body.tokens);
    // `if !result.IsError { t.Fatal() }` is how Go asserts that it is one.
    return (has(body, EXPECTS_ERROR) ||
        (0,source_tokens/* listsIn */.vX)(body.tokens).some(list => list.some(({ type, text }) => type === 'string' && FAILED_RUN.test(text))) ||
        [...lines.values()].some(line => FAILED.test(line) && (!DENIED.test(line) || line.startsWith('if!'))));
}
/** A run asks for JSON and looks at what came back, or parses an output. The rows of a table are one run. */
function jsonRunsIn(body) {
    const parsed = body.calls(PARSES);
    const asked = has(body, NAMES_JSON) && (parsed.length > 0 || has(body, READS_OUTPUT)) ? (0,source_signs/* usesIn */.cS)(body, ASKS_FOR_JSON) : [];
    if (asked.length > 0)
        return asked.slice(0, Math.max(1, parsed.length));
    return parsed.filter(({ all }) => all.names(OUTPUT).length > 0);
}
/** Whether the test can see the functions of the file at `path`. */
function sees(test, path) {
    const stem = (0,support_paths/* baseName */.Fl)(path).replace(/\.\w+$/, '');
    const isSamePackage = test.family === 'go' && (0,support_paths/* parentOf */.gN)(test.path) === (0,support_paths/* parentOf */.gN)(path);
    return (isSamePackage ||
        (0,support_paths/* baseName */.Fl)(test.path).includes(stem) ||
        test.imports.some(({ module }) => module.split(/[./]/).includes(stem)));
}
/** What the project offers that an agent-facing test could call. */
async function readSubjects(product) {
    const { built, declared } = await readAgents(product);
    return {
        hasTools: (await readTools(product)).length + (await readMcpServers(product)).length > 0,
        hasAgents: built.length + declared.length > 0,
        hasJson: (await readCli(product)).some(({ json }) => json),
    };
}
/** By what there is to test, which is mostly the same in the base of a comparison. */
const knownTests = (0,collections/* oncePer */.Pu)((_) => new Map());
/** The cases that assert something about a tool, an MCP server, an agent or the JSON output of a command. */
async function readAgentTests(product) {
    const { sources } = product;
    const tools = await readTools(product);
    const { hasTools, hasAgents, hasJson } = await readSubjects(product);
    const toolFiles = new Map(tools.map(({ name, path }) => [(0,source_tokens/* normalised */.Z7)(name ?? ''), path]));
    const toolWords = tools.flatMap(({ name }) => name && /^\w{1,128}$/.test(name) ? [name.replace(/_+/g, run => `_{0,${run.length}}`)] : []);
    const hints = [
        ...(hasTools || hasAgents ? [agent_tests_TOOL_HINT] : []),
        ...(toolWords.length > 0 ? [new RegExp(`\\b(?:${(0,collections/* unique */.Am)(toolWords).join('|')})[(.]`, 'i')] : []),
        ...(hasAgents ? [agent_tests_AGENT_HINT] : []),
        ...(hasJson ? [JSON_HINT] : []),
    ];
    const files = (0,collections/* unique */.Am)(await (0,collections/* flatMapInOrder */.bX)(hints, hint => sources.select(hint, 'test')));
    const exercisesOf = (file, { body }, parsesJson) => [
        ...(hasTools || hasAgents ? (0,source_signs/* usesIn */.cS)(body, CALLS_TOOL) : []),
        ...(hasAgents ? (0,source_signs/* usesIn */.cS)(body, RUNS_AGENT) : []),
        ...(parsesJson ? jsonRunsIn(body) : []),
        ...(toolFiles.size > 0 ? body.calls() : []).filter(({ callee }) => {
            const name = callee.replace(/\.(?:fn|func|a?invoke|execute|run)$/, '');
            const path = toolFiles.get((0,source_tokens/* normalised */.Z7)(name.slice(name.lastIndexOf('.') + 1)));
            // A method with a one-word name, such as `set.add`, is rarely the tool.
            return (path !== undefined && (!name.includes('.') || /\.[^.]*[a-z][_A-Z][^.]{0,128}$/.test(name)) && sees(file, path));
        }),
    ];
    function testsIn(whole) {
        const file = hasTools || hasAgents ? whole : whole.around(ABOUT_JSON);
        const parsesJson = hasJson && JSON_HINT.every(hint => file.mentions(hint)) && has(file.code, PARSES_JSON);
        if (!hasTools && !hasAgents && !parsesJson)
            return [];
        return testCasesOf(file).flatMap(test => {
            const steps = new Set(exercisesOf(file, test, parsesJson).map(({ line }) => line)).size;
            if (steps === 0 || !has(test.body, ASSERTS))
                return [];
            const checksFlow = steps > 1 || has(test.body, NAMES_CHOICE);
            return [{ path: test.path, line: test.line, checksError: expectsFailure(test), checksFlow }];
        });
    }
    const subjects = JSON.stringify([hasTools, hasAgents, hasJson, ...toolFiles]);
    return files.flatMap(file => (0,collections/* remember */.kY)(knownTests(file), subjects, () => testsIn(file)));
}

;// CONCATENATED MODULE: ./src/surface/dimensions/testing.ts






const ENOUGH_CASES = 5;
const testing_WORDING = {
    one: {
        id: 'agent-test',
        sign: 'test of a tool, an agent or JSON output',
        why: 'Ordinary tests still pass when a tool or the JSON output that agents rely on breaks.',
        fix: 'Add a test that calls a tool, runs an agent or parses the JSON output, and asserts on the result.',
        cluster: 'tools',
        effort: 'S',
    },
    enough: {
        id: 'five-cases',
        sign: 'five agent-facing tests',
        why: 'Most of what an agent can call may change unnoticed.',
        fix: 'Test each tool or command with the parameters that agents send.',
        cluster: 'tools',
        effort: 'M',
    },
    fails: {
        id: 'error-test',
        sign: 'agent-facing test of an error',
        why: 'An agent recovers by reading the error, so its shape is part of the interface.',
        fix: 'Send bad input in a test, and assert on the error that comes back.',
        cluster: 'errors',
        effort: 'S',
    },
    flow: {
        id: 'flow-test',
        sign: 'agent-facing test of several calls or of the choice of tool',
        why: 'Agents feed one result into the next call, and tests of single calls miss a broken link.',
        fix: 'Add a test that passes the result of one call to another.',
        cluster: 'tools',
        effort: 'S',
    },
    client: {
        id: 'mcp-client-test',
        sign: 'test that connects an MCP client',
        why: 'Calling handlers directly skips registration, validation and serialisation.',
        fix: "Connect a client to the server over the SDK's in-memory transport.",
        cluster: 'tools',
        effort: 'S',
    },
    evaluated: {
        id: 'evaluation-in-ci',
        sign: 'evaluation suite that CI runs',
        why: 'A change of wording can make a model choose worse while every test passes.',
        fix: 'Score a set of real tasks, and run that suite in a workflow.',
        cluster: 'evaluation',
        effort: 'L',
    },
    repeated: {
        id: 'repeated-trials',
        sign: 'evaluation with repeated trials or a baseline',
        why: 'Models vary between runs, so one run cannot tell a regression from chance.',
        fix: 'Run each task several times and report pass@k, or compare with a stored baseline.',
        cluster: 'evaluation',
        effort: 'M',
    },
};
async function thorough(product, tests) {
    const { sources } = product;
    const files = sources.testScope;
    const hasServer = (await readMcpServers(product)).length > 0;
    const counted = `Found ${(0,words/* plural */.LS)(tests.length, 'agent-facing test')}, where ${ENOUGH_CASES} are needed`;
    return [
        ...tests.slice(0, 1).map(first => (0,rungs/* measured */.jh)(testing_WORDING.enough, tests.length >= ENOUGH_CASES, (0,rungs/* seenAt */.dh)(first, counted))),
        (0,rungs/* needs */.eN)(testing_WORDING.fails, tests.find(test => test.checksError), files),
        (0,rungs/* needs */.eN)(testing_WORDING.flow, tests.find(test => test.checksFlow), files),
        hasServer
            ? (0,rungs/* needs */.eN)(testing_WORDING.client, await findClientTest(product), files)
            : (0,rungs/* waived */.rg)(testing_WORDING.client, 'MCP server', sources.scope),
    ];
}
async function evaluated(product) {
    const suites = await readEvaluations(product);
    const inCi = suites.filter(({ run }) => run);
    const repeated = (inCi.length > 0 ? inCi : suites).find(({ repeats }) => repeats);
    return [
        (0,rungs/* needs */.eN)(testing_WORDING.evaluated, inCi[0]?.run, (0,words/* plural */.LS)(product.repo.checks.pipelines.files.length, 'CI file')),
        (0,rungs/* needs */.eN)(testing_WORDING.repeated, repeated?.repeats, product.sources.testScope),
    ];
}
const testing = {
    id: 'testing',
    name: 'Testing',
    describes: {
        applies: 'Always.',
        rungs: [
            'A test that asserts on a tool, an MCP server, an agent or the JSON output of a command.',
            'Five such tests, with an error, several calls or a choice of tool, and a real client for an MCP server.',
            'An evaluation suite with a data set that CI runs, with repeated trials or a baseline.',
        ],
    },
    async judge(product) {
        const tests = await readAgentTests(product);
        const hasSubject = Object.values(await readSubjects(product)).some(Boolean);
        return {
            rungs: [
                () => [(0,rungs/* needs */.eN)(testing_WORDING.one, tests[0], product.sources.testScope)],
                () => thorough(product, tests),
                () => evaluated(product),
            ],
            confidence: () => (hasSubject ? 'medium' : 'high'),
            notes: hasSubject
                ? undefined
                : 'No tool, agent or JSON output was found for such a test to call. Other tests do not count here.',
            givesNoAdvice: !hasSubject,
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/dimensions/tool-design.ts










const HALF = 0.5;
const NEARLY_ALL = 0.9;
const SELECTION_HINT = /active_?tools|defer_?loading|prepare_?(?:step|tools)|Tool_?Filter|enabled?_?toolsets?/i;
const SELECTS = /^(?:activetools|deferloading|prepare(?:step|tools)|(?:with)?toolfilter|enabled?toolsets?)$/;
const TRIMS = /^(?:tomodeloutput|(?:response|output|include|select)fields|fieldmask|responseformat)$/;
function hasVerbAndNoun({ name }) {
    if (name === undefined)
        return [];
    return [wordsIn(name).filter(word => !/^(?:tool)?$/i.test(word)).length > 1 && holdsVerb(name)];
}
const selectionIn = async ({ sources }) => (0,source_signs/* firstWord */.Nk)(await sources.select(SELECTION_HINT), SELECTS);
/** A named schema that one tool offers over MCP and another to a framework. */
function sharedSchema(tools) {
    const nameOf = ({ schema }) => {
        const [first] = schema?.tokens ?? [];
        return first?.type === 'name' && !schema?.tokens.some(token => token.inside.length > 0) ? first.text : undefined;
    };
    const named = tools.filter(tool => nameOf(tool) !== undefined);
    const served = new Set(named.filter(tool => tool.isMcp).map(nameOf));
    return named.find(tool => !tool.isMcp && served.has(nameOf(tool)));
}
async function goodTools(product, tools, first) {
    const files = product.sources.scope;
    const selection = largestSet(tools).length > MAX_TOOLS ? await selectionIn(product) : undefined;
    return [
        needsShare(tools_wording_WORDING.names, MOST, tools, hasVerbAndNoun),
        needsShare(tools_wording_WORDING.guidance, MOST, tools, aboutDescription(text => isFull(text) && GUIDANCE.test(text))),
        needsShare(tools_wording_WORDING.contrast, HALF, tools, aboutDescription(text => CONTRAST.test(text))),
        tools.some(tool => tool.fields.length > 0)
            ? needsShare(tools_wording_WORDING.fields, NEARLY_ALL, tools, tool => tool.fields)
            : (0,rungs/* waived */.rg)(tools_wording_WORDING.fields, 'tool input that can be read', files),
        selection
            ? (0,rungs/* needs */.eN)({ ...tools_wording_WORDING.few, sign: 'dynamic selection of tools' }, selection, files)
            : needsFew(tools_wording_WORDING.few, MAX_TOOLS, tools, first),
    ];
}
async function excellentTools(product, tools) {
    const served = tools.filter(tool => tool.isMcp);
    const signs = {
        'trimmed output': (0,source_signs/* firstWord */.Nk)((0,collections/* unique */.Am)(tools.map(tool => tool.file)), TRIMS) ??
            tools.find(tool => tool.schema?.resolved().names(/^fields$/).length),
        'dynamic selection': await selectionIn(product),
        'a shared schema': sharedSchema(tools),
    };
    return [
        // Most agent frameworks have no place for hints, so a server's tools are judged where there are any.
        needsShare(tools_wording_WORDING.hints, MOST, served.length > 0 ? served : tools, tool => [tool.isAnnotated]),
        (0,rungs/* needsSome */.kI)(tools_wording_WORDING.advanced, 2, signs, product.sources.scope),
    ];
}
const toolDesign = {
    id: 'tool-design',
    name: 'Tool Design',
    describes: {
        applies: 'The project defines tools for a model, or has an API or command line whose operations could be tools.',
        rungs: [
            'One tool has a schema, or the command line prints its own.',
            'Names hold a verb and a noun, descriptions say when and when not to call, 90% of inputs are described, and at most 20 tools are offered at once.',
            '80% of tools have behaviour hints, with two of: trimmed output, dynamic selection, one schema for two frameworks.',
        ],
    },
    async judge(product) {
        const { scope } = product.sources;
        if (!(await hasOperations(product)))
            return {
                notApplicable: (0,rungs/* notFound */.mX)('tool, API or command line', scope),
                blindSpot: (await readApi(product)).blindSpot,
            };
        const tools = await readTools(product);
        const first = tools[0] ?? (await readCli(product)).map(program => program.schemaCommand()).find(collections/* isDefined */.O9);
        const exists = () => [(0,rungs/* needs */.eN)(tools_wording_WORDING.tool, first, scope)];
        if (!first)
            return { rungs: [exists], confidence: () => 'medium' };
        return {
            rungs: [exists, () => goodTools(product, tools, first), () => excellentTools(product, tools)],
            confidence: score => (tools.length === 0 ? 'medium' : measures_confidenceIn(tools, score === 3 ? 'medium' : 'high')),
        };
    },
};

;// CONCATENATED MODULE: ./src/surface/catalogue.ts











const DIMENSIONS = [
    apiSurface,
    cliDesign,
    mcpServer,
    discoveryAeo,
    authentication,
    errorHandling,
    toolDesign,
    contextFiles,
    multiAgent,
    testing,
    dataRetrievability,
];


/***/ }),

/***/ 16188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dh: () => (/* binding */ seenAt),
/* harmony export */   eN: () => (/* binding */ needs),
/* harmony export */   jh: () => (/* binding */ measured),
/* harmony export */   kI: () => (/* binding */ needsSome),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   oG: () => (/* binding */ climb),
/* harmony export */   rg: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);

async function climb({ rungs }) {
    const held = [];
    for (const [score, rung] of rungs.entries()) {
        const requirements = await rung();
        if (requirements.some(({ status }) => status === 'unmet'))
            return { score, held, next: requirements };
        held.push(...requirements);
    }
    return { score: rungs.length, held, next: [] };
}
const seenAt = ({ path, line }, description) => ({ description, path, line });
const notFound = (sign, searched) => ({ description: `Found no ${sign}`, searched });
/** Met where the sign was seen; otherwise the search is the evidence. */
function needs({ sign, ...wording }, seen, searched) {
    return seen
        ? { ...wording, status: 'met', evidence: seenAt(seen, `Found: ${sign}`) }
        : { ...wording, status: 'unmet', evidence: notFound(sign, searched) };
}
/** For a measure, such as a share of tools, with evidence of its own. */
const measured = ({ sign: _sign, ...wording }, isMet, evidence) => ({
    ...wording,
    status: isMet ? 'met' : 'unmet',
    evidence,
});
/** `lacks` names what the product does not have, without an article: "command that changes anything". */
const waived = ({ sign: _sign, ...wording }, lacks, searched) => ({
    ...wording,
    status: 'waived',
    evidence: notFound(lacks, searched),
});
/** Met when at least `count` of the named signs were seen. */
function needsSome(wording, count, signs, searched) {
    const seen = Object.entries(signs).flatMap(([name, place]) => (place ? [{ name, place }] : []));
    const [first] = seen;
    if (!first)
        return needs(wording, undefined, searched);
    const found = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(seen.map(({ name }) => name));
    if (seen.length >= count)
        return measured(wording, true, seenAt(first.place, `Found: ${found}`));
    const missing = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(Object.keys(signs).filter(name => !signs[name]));
    const description = `Found ${seen.length} of the ${count} needed: ${found}. Not found in ${searched}: ${missing}`;
    return measured(wording, false, seenAt(first.place, description));
}


/***/ }),

/***/ 64087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   Nk: () => (/* binding */ firstWord),
/* harmony export */   SQ: () => (/* binding */ firstUse),
/* harmony export */   bV: () => (/* binding */ tokenWhere),
/* harmony export */   cS: () => (/* binding */ usesIn),
/* harmony export */   uJ: () => (/* binding */ firstIn)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81907);


const usesIn = (code, { calls, names, strings }) => [
    ...(calls ? code.calls(calls) : []),
    ...(names ? code.names(names) : []),
    ...(strings ? code.strings(strings) : []),
];
const importLinesOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(({ code: { tokens }, imports }) => {
    const listed = tokens.filter((_, index) => tokens[index - 1]?.text === 'import').flatMap(({ inside }) => inside);
    return new Set([...imports, ...listed].map(({ line }) => line));
});
/** A name in an import is not a use. */
function usesOf(file, sign) {
    if (sign.imports && !file.importOf(sign.imports))
        return [];
    const named = usesIn(file.code, { names: sign.names });
    return [
        ...usesIn(file.code, { calls: sign.calls, strings: sign.strings }),
        ...named.filter(({ line }) => !importLinesOf(file).has(line)),
    ];
}
/** The first thing that `find` finds. The files after it are not looked at, and so not tokenised. */
function firstIn(files, find) {
    for (const file of files) {
        const found = find(file);
        if (found)
            return found;
    }
    return undefined;
}
const firstUse = (files, ...signs) => firstIn(files, file => signs.flatMap(sign => usesOf(file, sign))[0]);
function tokenWhere({ path, code }, test) {
    for (const list of (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .listsIn */ .vX)(code.tokens)) {
        const token = list.find(test);
        if (token)
            return { path, line: token.line };
    }
    return undefined;
}
const firstWord = (files, names, strings) => firstUse(files, { names }, { strings });


/***/ }),

/***/ 81907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ isSign),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   e2: () => (/* binding */ readEach),
/* harmony export */   tS: () => (/* binding */ tokenise),
/* harmony export */   vX: () => (/* binding */ listsIn),
/* harmony export */   wK: () => (/* binding */ READ_FAMILIES)
/* harmony export */ });
const READ_FAMILIES = ['javascript', 'python', 'go', 'rust', 'jvm'];
const MAX_DEPTH = 200;
const SPACE = 0x20;
const LEXEME = /"[^"]*"?|[A-Za-z_$][\w$]*|\d[\w.]*|=>|->|::|:=|[=!<>]==?|\?\.|\.\.\.|&&|\|\||./sy;
const QUOTES = /^(?:b?r#*)?("""|'''|["'`])/;
const STRING_PREFIX = /^[rbfu]{1,2}$/i;
const NOTHING = [];
/** What a lexeme is, by its first character. */
const TYPES = Array.from({ length: 128 }, (_, code) => {
    const first = String.fromCharCode(code);
    if (first === '(' || first === '[' || first === '{')
        return first;
    if (')]}'.includes(first))
        return 'closing';
    return first === '"' ? 'string' : /\d/.test(first) ? 'number' : /[\w$]/.test(first) ? 'name' : 'sign';
});
function contentOf(literal) {
    const [opening = '', quote = ''] = QUOTES.exec(literal) ?? [];
    const hashes = opening === quote ? 0 : opening.replace(/[^#]/g, '').length;
    const content = literal.slice(opening.length, literal.length - quote.length - hashes);
    return content.includes('\\')
        ? content.replace(/\\([\s\S])/g, (_, escaped) => ('nt\n'.includes(escaped) ? ' ' : escaped))
        : content;
}
function endOfLexeme(code, start) {
    LEXEME.lastIndex = start;
    LEXEME.test(code);
    return LEXEME.lastIndex;
}
/** The file's code as a tree of brackets. Comments are no tokens, and a string is one. */
function tokenise({ text: source, code }, family) {
    // One stack for all open brackets, since an array that grew by itself keeps room for sixteen more.
    const list = [];
    const open = [];
    const close = () => {
        const last = open.pop();
        if (last && last.first < list.length)
            last.bracket.inside = list.splice(last.first);
    };
    let line = 1;
    let lineEnd = source.indexOf('\n');
    let nextDocs = source.indexOf('///');
    for (let start = 0, end = 0;; start = end) {
        const gap = start;
        while (start < code.length && code.charCodeAt(start) <= SPACE)
            start++;
        if (start >= code.length)
            break;
        const kind = TYPES[code.charCodeAt(start)] ?? 'sign';
        const isBracket = kind === '(' || kind === '[' || kind === '{';
        end = isBracket || kind === 'closing' ? start + 1 : endOfLexeme(code, start);
        if (kind === 'closing') {
            close();
            continue;
        }
        for (; lineEnd >= 0 && lineEnd < start; line++)
            lineEnd = source.indexOf('\n', lineEnd + 1);
        let docs;
        if (nextDocs >= 0 && nextDocs < start) {
            docs = source.slice(gap, start);
            nextDocs = source.indexOf('///', start);
        }
        const text = source.slice(start, end);
        if (kind === 'string') {
            if (family === 'python' && start === gap && STRING_PREFIX.test(list.at(-1)?.text ?? ''))
                list.pop();
            list.push({ type: text.startsWith('/') ? 'pattern' : kind, text: contentOf(text), line, docs, inside: NOTHING });
        }
        else if (isBracket && open.length < MAX_DEPTH) {
            const bracket = { type: kind, text, line, docs, inside: NOTHING };
            open.push({ bracket, first: list.push(bracket) });
        }
        else
            list.push({ type: isBracket ? 'sign' : kind, text, line, docs, inside: NOTHING });
    }
    while (open.length > 0)
        close();
    return list;
}
/** The list itself and the inside of every bracket in it, outermost first. */
function listsIn(tokens) {
    const lists = [tokens];
    for (const list of lists)
        for (const token of list)
            if (token.inside.length > 0)
                lists.push(token.inside);
    return lists;
}
/** What `read` makes of each token, at any depth and outermost first. */
function readEach(tokens, read) {
    const found = [];
    for (const list of listsIn(tokens)) {
        for (let index = 0; index < list.length; index++) {
            const result = read(list[index], index, list);
            if (result !== undefined)
                found.push(result);
        }
    }
    return found;
}
const isSign = (token, sign, second, third) => token?.type === 'sign' && (token.text === sign || token.text === second || token.text === third);
/** Identifiers compare without case, `_` and `-`. */
const normalised = (name) => name.replace(/[_-]/g, '').toLowerCase();


/***/ })

};
