export const id = 9919;
export const ids = [9919];
export const modules = {

/***/ 3861:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ ciSteps),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   xD: () => (/* binding */ ciCommands)
/* harmony export */ });
/* harmony import */ var _repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9239);
/* harmony import */ var _repo_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1041);
/* harmony import */ var _repo_commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7719);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5264);






const GATE_KINDS = [..._repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECK_KINDS */ .FZ, 'audit'];
/** They need a pull request, an account or a container registry, so nobody runs them before pushing. */
const HOSTED = new Set(['commitlint', 'snyk', 'trufflehog', 'docker']);
const COMPILER = /^(?:cc|gcc|clang|[cg]\+\+|clang\+\+)$/;
const MAX_VARIANTS = 32;
const isCheck = (kind) => GATE_KINDS.includes(kind);
const placeOf = ({ path, line }) => `${path}:${line}`;
const kindsOf = (outcome) => (0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(outcome) ? [outcome.kind] : outcome.type === 'unknown' ? outcome.couldRun.filter(isCheck) : [];
const workOf = (outcome) => `${outcome.cwd}\0${(0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(outcome) ? `${outcome.tool} ${outcome.kind}` : outcome.words[0]}`;
function roleOf({ files }, outcome) {
    if (!(0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnforced */ .x5)(outcome))
        return undefined;
    const isOwnFile = (word) => files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(outcome.cwd, word) ?? '');
    if ((0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(outcome)) {
        // A compiler that is given no file of the repository builds a helper for the job.
        const buildsHelper = COMPILER.test(outcome.words[0] ?? '') && !outcome.words.some(isOwnFile);
        if (HOSTED.has(outcome.tool) || buildsHelper)
            return undefined;
        return isCheck(outcome.kind) ? 'gate' : ['install', 'setup'].includes(outcome.kind) ? 'setup' : undefined;
    }
    const isOwnProgram = outcome.trace.length > 1 && outcome.words.slice(0, 2).some(isOwnFile);
    return isOwnProgram && kindsOf(outcome).length > 0 ? 'gate' : undefined;
}
/** Finds the outermost command of a trace that does the same work when it is typed outside CI. */
class Retyper {
    subject;
    work = new Map();
    spellings = new Map();
    hopsAt;
    constructor(subject, outcomes) {
        this.subject = subject;
        this.hopsAt = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(outcomes.flatMap(outcome => outcome.trace)), placeOf);
    }
    async retype(outcome) {
        const { trace, cwd, words } = outcome;
        for (const [depth, hop] of trace.entries()) {
            const dirs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .selfAndAncestors */ .Qy)(cwd).reverse(), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(trace[depth + 1]?.path ?? '')]);
            const isFed = hop.text.startsWith('xargs ');
            const line = await this.firstThatWorks(outcome, isFed ? await this.pipelineAt(hop) : this.spellingsAt(hop), dirs);
            if (line)
                return { line, depth };
            if (isFed)
                return undefined;
        }
        const line = await this.firstThatWorks(outcome, (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)((0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spelledWords */ .zR)((0,_repo_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .displayed */ .kh)((0,_repo_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(words)))), [cwd]);
        return line ? { line, depth: trace.length - 1 } : undefined;
    }
    /** A command that reads its files from a pipe means nothing without the rest of its line. */
    async pipelineAt({ path, line, text }) {
        const written = (await this.subject.files.text(path))?.split('\n', line).at(-1) ?? '';
        return (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelinesWith */ .OW)(text, written);
    }
    spellingsAt(hop) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.spellings, `${placeOf(hop)}\0${hop.text}`, () => {
            const words = (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spelledWords */ .zR)(hop.text);
            const texts = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(this.hopsAt.get(placeOf(hop))?.map(each => each.text) ?? []).slice(0, MAX_VARIANTS);
            const variants = texts.map(_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spelledWords */ .zR).filter(variant => variant[0] === words[0]);
            return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)((0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedWords */ .BA)(words, variants)), ...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(words)]).filter(Boolean);
        });
    }
    async firstThatWorks(outcome, commands, dirs) {
        for (const command of commands) {
            for (const dir of dirs.filter(each => this.subject.files.isDirectory(each))) {
                if ((await this.workOfLine(dir, command)).has(workOf(outcome)))
                    return (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(dir, command);
            }
        }
        return undefined;
    }
    workOfLine(dir, text) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.work, `${dir}\0${text}`, async () => {
            const outcomes = await (0,_repo_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .rootScope */ .Pu)(this.subject).in(dir).script({ path: dir, line: 1, text }, { errexit: true });
            const ships = outcomes.some(each => (0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(each) && each.kind === 'publish');
            return new Set(ships ? [] : outcomes.filter(each => each.blocker?.cause !== 'switched-off').map(workOf));
        });
    }
}
/** The step of the pipeline that leads to the command, which may itself stand in a script. */
function stepOf({ ci }, { trace }, depth) {
    const isPipeline = ({ path }) => ci.files.includes(path) || /^\.github\/.*\.ya?ml$/.test(path);
    return trace.slice(0, depth + 1).findLast(isPipeline) ?? trace[0];
}
/** A tool that some script installs on its way, or a package that is named at run time, is no step to repeat. */
function standsAlone(outcome, depth) {
    if (!(0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .isInvocation */ .$o)(outcome) || outcome.kind !== 'setup')
        return true;
    return depth === outcome.trace.length - 1 && (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixedText */ .O5)(outcome.trace[depth]?.text ?? '');
}
/** Every distinct line that a pull request must pass or that prepares for it, in CI's order. */
const ciSteps = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .oncePer */ .Pu)(async (subject) => {
    const outcomes = subject.ci.outcomes.filter(outcome => roleOf(subject, outcome));
    const retyper = new Retyper(subject, outcomes);
    const typed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .flatMapInOrder */ .bX)(outcomes, async (outcome) => {
        const found = await retyper.retype(outcome);
        const at = found && stepOf(subject, outcome, found.depth);
        return found && at && standsAlone(outcome, found.depth) ? [{ outcome, line: found.line, at }] : [];
    });
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(typed, each => each.line)].flatMap(([line, group]) => {
        const gates = group.filter(({ outcome }) => roleOf(subject, outcome) === 'gate');
        const kept = gates.length > 0 ? gates : group;
        const own = kept.map(each => each.outcome);
        const role = gates.length > 0 ? 'gate' : 'setup';
        const unfiltered = kept.filter(({ outcome }) => outcome.filters.length === 0);
        return [...unfiltered, ...kept]
            .slice(0, 1)
            .map(({ at }) => ({ role, line, at, kinds: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.flatMap(kindsOf)), outcomes: own }));
    });
});
const jobOf = ({ job }) => `${job?.path}:${job?.line}`;
/** The gates and the set-up of their jobs, without respellings and matrix repeats. */
async function ciCommands(subject) {
    const steps = await ciSteps(subject);
    const gatingJobs = new Set(steps.flatMap(({ role, outcomes }) => (role === 'gate' ? outcomes.map(jobOf) : [])));
    const needed = steps.filter(({ outcomes }) => outcomes.some(outcome => gatingJobs.has(jobOf(outcome))));
    const work = ({ outcomes }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(outcomes.map(workOf)).join('\0');
    const distinct = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueBy */ .pD)(needed, step => `${step.kinds.includes('install') ? '' : placeOf(step.at)}\0${work(step)}`);
    return distinct.map(({ role, line, kinds, at }) => ({ role, line, kinds, at }));
}


/***/ }),

/***/ 5437:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  at: () => (/* binding */ AGENTS_FILE),
  CW: () => (/* binding */ draftAgentsFile),
  OF: () => (/* binding */ fenced)
});

// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(4217);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
// EXTERNAL MODULE: ./src/instructions/gates.ts
var instructions_gates = __webpack_require__(3861);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
;// CONCATENATED MODULE: ./src/instructions/generate/project.ts

const KINDS = [
    ['Python', ['pyproject.toml', 'setup.py', 'requirements.txt']],
    ['Go', ['go.mod']],
    ['Rust', ['Cargo.toml']],
    ['PHP', ['composer.json']],
    ['Ruby', ['Gemfile']],
    ['Java', ['pom.xml', 'build.gradle', 'build.gradle.kts']],
    ['C/C++', ['CMakeLists.txt']],
];
const USUAL_DIRECTORIES = 'src lib app tests test docs scripts web frontend backend packages services examples'.split(' ');
function projectKinds(files) {
    // A front end often lies one level down.
    const hasNode = files.named('package.json').some(path => (0,paths/* depthOf */.d1)(path) <= 1);
    const others = KINDS.filter(([, manifests]) => files.firstIn(paths/* ROOT */.Dl, manifests) !== undefined).map(([kind]) => kind);
    return [...others, ...(hasNode ? ['Node'] : [])];
}
const mainDirectories = (files) => USUAL_DIRECTORIES.filter(dir => files.isDirectory(dir));

;// CONCATENATED MODULE: ./src/instructions/generate/agents-md.ts





const AGENTS_FILE = 'AGENTS.md';
const todo = (task) => `<!-- TODO(human): ${task} -->`;
const section = (title, ...blocks) => [`## ${title}`, ...blocks.filter(Boolean)];
const list = (items) => items.map(item => `- ${item}`).join('\n');
/** The fence is longer than any run of backticks inside, so no command can close it. */
function fenced(commands) {
    const body = commands.join('\n');
    const fence = '`'.repeat((body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), 3));
    return `${fence}sh\n${body}\n${fence}`;
}
/** A draft that holds only what the repository shows. What it cannot show is a marked TODO. */
async function draftAgentsFile(subject, name) {
    const { files } = subject;
    const commands = await (0,instructions_gates/* ciCommands */.xD)(subject);
    const linesOf = (role) => (0,collections/* unique */.Am)(commands.filter(command => command.role === role).map(({ line }) => line));
    const [setup, gates] = [linesOf('setup'), linesOf('gate')];
    const kinds = projectKinds(files);
    const others = (await (0,find/* instructionFiles */.g)(subject)).map(({ path }) => path).filter(path => path !== AGENTS_FILE);
    const hasUnlistedHooks = files.has('.pre-commit-config.yaml') && !gates.some(line => line.includes('pre-commit'));
    const blocks = [
        `# ${name.replace(/[^\p{L}\p{N}._-]+/gu, ' ').trim() || 'Instructions for agents'}`,
        'The commands below come from CI. Where this file and CI disagree, CI is right.',
        ...(kinds.length > 0 ? [`This is a ${(0,words/* listOf */.c3)(kinds)} project.`] : []),
        todo('say in a sentence or two what this project is for.'),
        ...section('Setup', ...(setup.length > 0
            ? ['These prepare the checks. Their success does not show that a change is right.', fenced(setup)]
            : [todo('no set-up step was found in CI. Say what a fresh clone needs.')])),
        ...section('Checks', ...(gates.length > 0
            ? [`A pull request must pass ${(0,words/* plural */.LS)(gates.length, 'check')}. Run each line from the root.`, fenced(gates)]
            : [todo('no check on pull requests was found in CI. List the commands that a change must pass.')]), hasUnlistedHooks ? 'The repository also has hooks: run `pre-commit run --all-files`.' : ''),
        ...section('Layout', list(mainDirectories(files).map(dir => (0,words/* code */.aY)(`${dir}/`))), todo('say what belongs in each main directory.')),
        ...section('Conventions', todo('write down the rules that reviewers hold a change to and that no tool checks.')),
        ...section('Before you finish', list(['Run every check above.', 'If you changed what CI runs, update this file.'])),
        ...(others.length > 0
            ? section('Other instruction files', 'Keep these in step with this one.', list(others.map(words/* code */.aY)))
            : []),
    ];
    return `${blocks.join('\n\n')}\n`;
}


/***/ }),

/***/ 307:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   LP: () => (/* binding */ runsElsewhere),
/* harmony export */   PX: () => (/* binding */ readManifests),
/* harmony export */   Uj: () => (/* binding */ statedCommands),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   ib: () => (/* binding */ allCommands)
/* harmony export */ });
/* harmony import */ var _repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9239);
/* harmony import */ var _repo_commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);
/* harmony import */ var _repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8518);
/* harmony import */ var _repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4217);
/* harmony import */ var _repo_instructions_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3183);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7719);
/* harmony import */ var _simple_commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8194);








const RECORDS = /^(?:change|history|news|release)/i;
const PLACEHOLDER = /\.\.\.(?!$)|(?<!\/)\.\.\.$|…|(?:^|[\s/:=])(?:\[[\w .|-]{1,40}\]|\{[\w -]{1,40}\})|\{\{|path\/to\/|\b(?:your|my)[-_]|\b(?:foo|xxx+|xyz)\b/i;
async function referencesOf({ files }, { dir, sources }) {
    const paths = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(sources, async (source) => {
        const written = (await files.parse(source, _repo_instructions_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInstructions */ .t))?.references ?? [];
        return written.map(each => [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(source), dir, _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl]
            .map(from => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(from, each.replace(/^\//, '')))
            .find(path => path !== undefined && files.has(path)));
    });
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(paths.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9)).filter(path => !sources.includes(path) && !RECORDS.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(path)));
}
/** Those of the root first. */
const readManifests = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (project) => {
    const all = await (0,_repo_instructions_find_js__WEBPACK_IMPORTED_MODULE_2__/* .instructionFiles */ .g)(project);
    const paths = new Set(all.map(file => file.path));
    const rank = ({ dir, path }) => Number(dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl) * 2 + Number(path.startsWith('.'));
    return Promise.all(all
        .toSorted((a, b) => rank(a) - rank(b))
        .map(async (file) => {
        const references = await referencesOf(project, file);
        const sources = references.filter(path => !paths.has(path));
        const commands = await (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_1__/* .documentedCommands */ .N)(project, file);
        const referenced = await (0,_repo_instructions_documented_js__WEBPACK_IMPORTED_MODULE_1__/* .documentedCommands */ .N)(project, { dir: file.dir, sources });
        return { ...file, commands, references, referenced };
    }));
});
/** A lone word outside a shell block is a command only where it stands as one and does something. */
function isOnlyNamed({ written: { text, form, isMention }, outcomes }) {
    if (form === 'shell' || / |^\.\//.test(text))
        return false;
    return isMention === true || !outcomes.some(_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o);
}
/** Each written command once, however many files import it. A tool that is only named is no command. */
const statedCommands = (manifests) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(manifests.flatMap(manifest => manifest.commands).filter(command => !isOnlyNamed(command)), ({ at }) => `${at.path}:${at.line}:${at.text}`);
/** With those of the documents that they refer to, each once. */
const allCommands = (manifests) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(manifests.flatMap(({ commands, referenced }) => [...commands, ...referenced]));
/** True for a pattern to fill in, which cannot be run or looked up as it stands. */
const isTemplate = (text) => !(0,_repo_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(text) || PLACEHOLDER.test(text);
const piecesOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(({ written, cwd }) => (0,_simple_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .simpleCommands */ .N)(written.text, cwd));
/** True when its block has gone to a directory that the repository lacks, such as a clone or a new project. */
function runsElsewhere({ files }, { written, at, cwd }) {
    const { carriedDir, lastCd } = written;
    if (lastCd === undefined)
        return false;
    const starts = [...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(at.path)), cwd];
    const exists = (target) => starts.some(dir => files.isDirectory((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, target) ?? ''));
    return !exists(lastCd) && (carriedDir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl || !exists(carriedDir));
}


/***/ }),

/***/ 8194:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ simpleCommands)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8919);
/* harmony import */ var _repo_commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7719);



/** Constructs whose commands mean the same when they run one by one. */
const SEQUENCES = new Set(['Script', 'Statement', 'AndOr', 'CompoundList', 'Subshell', 'BraceGroup']);
const CHILDREN = ['commands', 'command', 'body', 'clause', 'then', 'else', 'items'];
const LITERAL_PARTS = new Set(['Literal', 'SingleQuoted', 'DoubleQuoted']);
const isSyntax = (value) => typeof value === 'object' && value !== null && 'type' in value;
const isCommand = (node) => node.type === 'Command';
const childrenOf = (node) => CHILDREN.flatMap(key => Reflect.get(node, key)).filter(isSyntax);
function isSequence(node) {
    const operators = Reflect.get(node, 'operators');
    const hasFallback = Array.isArray(operators) && operators.includes('||');
    return SEQUENCES.has(node.type) && !hasFallback && !Reflect.get(node, 'background');
}
function expands(node) {
    return [node.name, ...node.prefix, ...node.args].some(each => {
        if (!each || !('text' in each))
            return false;
        const parts = each.type === 'Word' ? (each.parts ?? []) : [];
        const unquoted = each.text.replace(/'[^']*'/g, '');
        return /[$`]|^~|=~/.test(unquoted) || parts.some(part => !LITERAL_PARTS.has(part.type));
    });
}
/** In order. Text that is not valid shell has none. */
function simpleCommands(text, start) {
    const script = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    if (script.errors?.length)
        return [];
    const found = [];
    const textOf = ({ pos, end }) => text.slice(pos, end).replace(/ ?\\\n[ \t]*/g, ' ');
    let cwd = start;
    const add = (node, within) => {
        if (!node.name)
            return;
        const assignments = node.prefix.filter(each => each.type === 'Assignment');
        const words = [node.name, ...node.args].map(each => (each.type === 'Word' ? each.value : each.text));
        found.push({
            text: textOf(node),
            words,
            spelled: [...assignments, node.name, ...node.args].map(each => each.text),
            env: Object.fromEntries(assignments.map(({ name, value }) => [name, value.type === 'Word' ? value.value : ''])),
            cwd,
            within,
            needsShell: within !== undefined || node.redirects.length > 0 || expands(node),
        });
        const [program, target = '~'] = words;
        if (program !== 'cd' && program !== 'pushd')
            return;
        cwd =
            cwd === undefined || target === '-' || expands(node) || target.includes(_repo_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV)
                ? undefined
                : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(cwd, target);
    };
    const visit = (node, within) => {
        if (isCommand(node))
            add(node, within);
        else {
            const before = cwd;
            for (const child of childrenOf(node))
                visit(child, within ?? (isSequence(node) ? undefined : textOf(node)));
            if (node.type === 'Subshell')
                cwd = before;
        }
    };
    visit(script);
    return found;
}


/***/ }),

/***/ 5264:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ sharedWords),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   O5: () => (/* binding */ isFixedText),
/* harmony export */   OW: () => (/* binding */ pipelinesWith),
/* harmony export */   Wg: () => (/* binding */ lineIn),
/* harmony export */   zR: () => (/* binding */ spelledWords)
/* harmony export */ });
/* harmony import */ var _repo_commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7719);
/* harmony import */ var _simple_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8194);



/** Stands for a word that differs from one run to the next. */
const VARIES = '…';
const RUN_TIME = /[…`]|\$[\w{(@*]|(?:^|=)["']?\/(?:tmp|home|github|runner)\//;
/** They say how CI reports or shares out the work, and the next word is their value. */
const CI_VALUED = /^--(?:reporters?|output-format|out-format|message-format|outputFile[\w.]*|junit[\w-]*|log-junit|shard|partition|splits|group|cov-report|coverage-(?:clover|xml)|logger|results-directory|durations|log-order|from-ref|to-ref)(?:=|$)/;
const CI_SWITCHES = /^(?:--(?:ci|verbose|no-progress|no-colou?r|colou?r=\w+|colors|no-ansi|no-daemon|batch-mode|no-transfer-progress|show-diff-on-failure|scan|stacktrace|github)|-v{1,3}|-ntp|--(?:format|formatter|error-format)=git(?:hub|lab)[\w-]*|(?:CI|FORCE_COLOR|NO_COLOR|GITHUB_\w+)=.*)$/;
const ANNOTATIONS = /^(?:github|github-actions|gitlab)$/;
const COLOUR = /^(?:always|never|auto|yes|no)$/;
/** The assignments and words of one command, as spelled. */
const spelledWords = (text) => (0,_simple_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .simpleCommands */ .N)(text, _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl)[0]?.spelled ?? [];
/** Marks the words that some rows of a matrix lack. */
const sharedWords = (words, variants) => words.map(word => (variants.every(variant => variant.includes(word)) ? word : VARIES));
const isFixedText = (text) => !RUN_TIME.test(text);
/** The pipeline that holds `command` in a line of a script or of YAML, unless it has a run-time word. */
const pipelinesWith = (command, line) => (0,_simple_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .simpleCommands */ .N)(line.trim().replace(/^(?:- +)?(?:\w+: +)?/, ''), _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl).flatMap(({ text, within }) => text === command && within && isFixedText(within) ? [within] : []);
const isBareFlag = (word = '') => /^--?\w[^=]*$/.test(word);
function withoutCiFlags(words) {
    return words.filter((word, index) => {
        const [before = '', after = ''] = [words[index - 1], words[index + 1]];
        const isValue = !word.startsWith('-') && isBareFlag(before) && CI_VALUED.test(before);
        const isColour = (word === '--color' && COLOUR.test(after)) || (before === '--color' && COLOUR.test(word));
        const isFormat = (isBareFlag(word) && ANNOTATIONS.test(after)) || (isBareFlag(before) && ANNOTATIONS.test(word));
        return !isValue && !isColour && !isFormat && !CI_VALUED.test(word) && !CI_SWITCHES.test(word);
    });
}
/**
 * Ways to type a command outside CI, the plainest first. A flag before a run-time word may be left without its
 * value, so it is kept only in the second.
 */
function spellingsOf(words) {
    const plain = withoutCiFlags(words);
    const varies = (word = '') => RUN_TIME.test(word);
    const withoutTheirFlags = plain.filter((word, index) => !(isBareFlag(word) && varies(plain[index + 1]) && !plain[index + 1]?.startsWith('-')));
    return [withoutTheirFlags, plain].map(each => each
        .filter(word => !varies(word))
        .join(' ')
        .replace(/ --$/, ''));
}
const lineIn = (dir, command) => dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? command : `cd ${(0,_repo_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(dir)} && ${command}`;


/***/ })

};
