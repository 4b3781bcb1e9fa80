export const id = 8228;
export const ids = [8228];
export const modules = {

/***/ 75912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZU: () => (/* binding */ typedRuns),
/* harmony export */   af: () => (/* binding */ neededCommands),
/* harmony export */   bF: () => (/* binding */ CHEAPEST_FIRST),
/* harmony export */   xD: () => (/* binding */ ciCommands)
/* harmony export */ });
/* harmony import */ var _commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82714);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38311);
/* harmony import */ var _retype_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65908);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38644);








/** What a check of the repository's own costs is not known, and it may need the build. */
const CHEAPEST_FIRST = 'format lint boundary audit typecheck build docs test custom'.split(' ');
const COMPILER = /^(?:cc|gcc|clang|[cg]\+\+|clang\+\+)$/;
const kindsOf = (run) => ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run) ? [run.kind] : (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .possibleKinds */ .zv)(run).filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isGateKind */ .gj));
/** Undefined for what nobody needs to type. */
function roleOf({ project }, run) {
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run))
        return run.program && (run.verifies || kindsOf(run).length > 0) ? 'gate' : undefined;
    const isOwnFile = (word) => project.files.exists((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(run.cwd, word) ?? '');
    // A compiler that is given no file of the repository builds a helper for the job.
    const buildsHelper = COMPILER.test(run.words[0] ?? '') && !run.words.some(isOwnFile);
    if ((0,_commands_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toolById */ .J)(run.tool)?.isHosted || buildsHelper)
        return undefined;
    return (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isGateKind */ .gj)(run.kind) ? 'gate' : ['install', 'setup'].includes(run.kind) ? 'setup' : undefined;
}
/** A tool that some script installs on its way, or a package that is named at run time, is no step to repeat. */
function standsAlone(run, depth) {
    if (!(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isInvocation */ .$o)(run) || run.kind !== 'setup')
        return true;
    const last = run.trace.at(-1);
    return last !== undefined && depth === run.trace.length - 1 && (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixedText */ .O5)((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeTextOf */ .ad)(last));
}
async function retypeAll(checks, runs) {
    const wanted = runs.filter(run => roleOf(checks, run));
    const retyper = new _retype_js__WEBPACK_IMPORTED_MODULE_5__/* .Retyper */ .w(checks.project, wanted);
    const typed = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)(wanted, async (run) => {
        const found = await retyper.retype(run);
        return found && standsAlone(run, found.depth) ? [[run, found]] : [];
    });
    return new Map(typed);
}
const typedGates = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((checks) => retypeAll(checks, checks.runs.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)));
/** How to type each run of a check outside CI. One that only CI can run has no entry. */
async function typedRuns(checks) {
    // Apart, or a row of a matrix that cannot fail would take words from the command of one that can.
    const others = checks.runs.filter(run => !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnforced */ .x5)(run) && (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isCheckRun */ .mE)(run));
    return new Map([...(await typedGates(checks)), ...(await retypeAll(checks, others))]);
}
/** The step of the pipeline that leads to the command, which may itself stand in a script. */
function stepOf({ pipelines }, { trace }, depth) {
    const isPipeline = ({ path }) => pipelines.files.includes(path) || /^\.github\/.*\.ya?ml$/.test(path);
    return trace.slice(0, depth + 1).findLast(isPipeline) ?? trace[0];
}
/** Every distinct line, in CI's order. */
const ciCommands = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(async (checks) => {
    const typed = [...(await typedGates(checks))].flatMap(([run, { command, cwd, depth }]) => {
        const at = stepOf(checks, run, depth);
        return at ? [{ run, line: (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_6__/* .lineIn */ .Wg)(cwd, command), at }] : [];
    });
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(typed, each => each.line)].flatMap(([line, group]) => {
        const gates = group.filter(({ run }) => roleOf(checks, run) === 'gate');
        const kept = gates.length > 0 ? gates : group;
        const runs = kept.map(each => each.run);
        const role = gates.length > 0 ? 'gate' : 'setup';
        const unfiltered = kept.filter(({ run }) => run.filters.length === 0);
        return [...unfiltered, ...kept]
            .slice(0, 1)
            .map(({ at }) => ({ role, line, at, kinds: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(runs.flatMap(kindsOf)), runs }));
    });
});
/** The gates and the set-up of their jobs, without respellings and matrix repeats. */
async function neededCommands(checks) {
    const commands = await ciCommands(checks);
    const gatingJobs = new Set(commands.flatMap(({ role, runs }) => (role === 'gate' ? runs.map(_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .jobIdOf */ .wb) : [])));
    const needed = commands.filter(({ runs }) => runs.some(run => gatingJobs.has((0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .jobIdOf */ .wb)(run))));
    const ids = ({ runs }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(runs.map(run => (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .checkIdOf */ .fc)(run))).join('\0');
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(needed, each => `${each.kinds.includes('install') ? '' : (0,_retype_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$)(each.at)}\0${ids(each)}`);
}


/***/ }),

/***/ 65680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ withOwnRevisions),
/* harmony export */   M$: () => (/* binding */ decidingFlagsOf),
/* harmony export */   e3: () => (/* binding */ strictFlagsOf)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58774);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74181);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38644);




/** Flags that make a check fail on more, with their spellings. */
const STRICT = [
    ['-D warnings', / (?:-D ?|--deny[ =])warnings /],
    ['--max-warnings 0', / --max-warnings[ =]0 /],
    ['-W error', / -W ?error /],
    ['-race', / --?race /],
    ...['--strict', '--all-features', '--deny-warnings', '--error-on-warnings', '--warnings-as-errors'].map(flag => [flag, new RegExp(` ${flag} `)]),
];
/** Their value says what is bad enough to fail. */
const LIMIT = /^--(?:max-warnings|(?:cov-)?fail-under|audit-level|severity|fail-(?:on|level)|new-from-patch|against)(?==|$)/;
/** Their value is the revision whose findings are forgiven, or whose files are left out. */
const BASE = /^--(?:baseline-commit|new-from-rev|new-from-merge-base|from-ref|compare-branch)(?==|$)/;
const HEAD = /^--to-ref(?==|$)/;
function strictFlagsOf(words) {
    const line = ` ${words.join(' ')} `;
    return STRICT.filter(([, spelling]) => spelling.test(line)).map(([flag]) => flag);
}
/** The flags without which a run gives another verdict. */
const decidingFlagsOf = (words) => [
    ...strictFlagsOf(words),
    ...words.flatMap((word, index) => {
        const [flag] = LIMIT.exec(word) ?? BASE.exec(word) ?? [];
        const value = word === flag ? (words[index + 1] ?? '') : word.slice(`${flag}=`.length);
        return !flag ? [] : LIMIT.test(word) ? `${flag} ${(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value) ? value : '…'}` : flag;
    }),
];
function defaultRefOf({ defaultBranches: names = [] }) {
    const [name = 'HEAD'] = (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .likeliestDefaults */ .j)(names);
    return (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(`origin/${name}`);
}
/** Where CI gives the two ends of a pull request, a person gives the default branch and their own commit. */
const withOwnRevisions = (project, words) => words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const holder = word.startsWith('--') ? word : before.includes('=') ? '' : before;
    const [flag] = BASE.exec(holder) ?? HEAD.exec(holder) ?? [];
    if (!flag || (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixedText */ .O5)(word))
        return word;
    return `${holder === word ? `${flag}=` : ''}${BASE.test(flag) ? defaultRefOf(project) : 'HEAD'}`;
});


/***/ }),

/***/ 65908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   w: () => (/* binding */ Retyper)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2461);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65680);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38311);
/* harmony import */ var _typed_line_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38644);









const MAX_VARIANTS = 32;
/** A path of a container means nothing outside, unless the same line starts that container. */
const needsContainer = (command) => /(?:^|[ ="'])\//.test(command) && !/\b(?:docker|podman)\b/.test(command);
const placeOf = ({ path, line }) => `${path}:${line}`;
/** Many commands build an image on their way. What it installs and compiles is typed as its Dockerfile has it. */
function firstTypedHop(run) {
    const isAskedFor = (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isInvocation */ .$o)(run) && ['test', 'lint', 'format', 'audit'].includes(run.kind);
    return isAskedFor ? 0 : run.trace.findIndex(({ path }) => path === run.container?.dockerfile);
}
/** What a line must do to stand for a run: its check, and with each flag that decides it. */
function demandsOf(run) {
    const id = (0,_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .checkIdOf */ .fc)(run);
    return [id, ...(0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .decidingFlagsOf */ .M$)(run.words).map(flag => `${id}\0${flag}`)];
}
/** Finds the outermost command of a trace that does the same work when it is typed outside CI. */
class Retyper {
    project;
    ids = new Map();
    spellings = new Map();
    hopsAt;
    constructor(project, runs) {
        this.project = project;
        this.hopsAt = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(runs.flatMap(run => run.trace)), placeOf);
    }
    async retype(run) {
        const { trace, cwd, words } = run;
        const first = firstTypedHop(run);
        for (const [depth, hop] of trace.entries()) {
            if (depth < first)
                continue;
            const dirs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(cwd).reverse(), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(trace[depth + 1]?.path ?? '')]);
            const isFed = hop.text.startsWith('xargs ');
            const typed = await this.firstThatWorks(run, isFed ? await this.pipelineAt(hop) : [...this.spellingsAt(hop), ...this.filledIn(hop, run)], dirs);
            if (typed)
                return { ...typed, depth };
            if (isFed)
                return undefined;
        }
        const typed = await this.firstThatWorks(run, (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)(this.wordsOf((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(words)))), [cwd]);
        return typed && { ...typed, depth: trace.length - 1 };
    }
    /** A command that reads its files from a pipe means nothing without the rest of its line. */
    async pipelineAt(hop) {
        const written = (await this.project.files.text(hop.path))?.split('\n', hop.line).at(-1) ?? '';
        return (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .pipelinesWith */ .OW)((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop), written);
    }
    wordsOf(text) {
        return (0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .withOwnRevisions */ .$w)(this.project, (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spelledWords */ .zR)(text));
    }
    /** A variable may hold a flag that decides the result. This is the command with what its variables hold. */
    filledIn(hop, { words }) {
        if ((0,_deciding_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .decidingFlagsOf */ .M$)(words).length === 0)
            return [];
        const written = this.wordsOf((0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop));
        const start = written.indexOf(words[0] ?? '');
        return start < 0 ? [] : (0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)([...written.slice(0, start), ...this.wordsOf((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .displayed */ .kh)((0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(words)))]);
    }
    spellingsAt(hop) {
        const text = (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad)(hop);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.spellings, `${placeOf(hop)}\0${text}`, () => {
            const words = this.wordsOf(text);
            const texts = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(this.hopsAt.get(placeOf(hop))?.map(_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeTextOf */ .ad) ?? []).slice(0, MAX_VARIANTS);
            const variants = texts.map(each => this.wordsOf(each)).filter(variant => variant[0] === words[0]);
            return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)((0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .sharedWords */ .BA)(words, variants)), ...(0,_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .spellingsOf */ .Hz)(words)]).filter(Boolean);
        });
    }
    async firstThatWorks(run, commands, dirs) {
        const wanted = demandsOf(run);
        for (const command of commands.filter(_typed_line_js__WEBPACK_IMPORTED_MODULE_7__/* .printsAsItIs */ .Un)) {
            if (run.container && needsContainer(command))
                continue;
            for (const dir of dirs.filter(each => this.project.files.isDirectory(each))) {
                const done = await this.idsOfLine(dir, command);
                if (wanted.every(id => done.has(id)))
                    return { command, cwd: dir };
            }
        }
        return undefined;
    }
    idsOfLine(dir, text) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.ids, `${dir}\0${text}`, async () => {
            const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_1__/* .rootScope */ .Pu)(this.project).in(dir).script({ path: dir, line: 1, text }, { errexit: true });
            const ships = outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isInvocation */ .$o)(each) && each.kind === 'publish');
            const runs = outcomes
                .filter(each => each.type !== 'missing')
                .filter(each => each.blocker?.cause !== 'switched-off');
            return new Set(ships ? [] : runs.flatMap(demandsOf));
        });
    }
}


/***/ }),

/***/ 38644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ sharedWords),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   O5: () => (/* binding */ isFixedText),
/* harmony export */   OW: () => (/* binding */ pipelinesWith),
/* harmony export */   Un: () => (/* binding */ printsAsItIs),
/* harmony export */   Wg: () => (/* binding */ lineIn),
/* harmony export */   zR: () => (/* binding */ spelledWords)
/* harmony export */ });
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83845);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61442);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74181);




/** Stands for a word that differs from one run to the next. */
const VARIES = '…';
const RUN_TIME = /…|\*\*\*|(?:^|=)["']?\/(?:tmp|home|github|runner)\//;
const EXPANSION = /`|\$[\w{(@*]/;
/** Quotes and escapes. Within double quotes a shell still expands. */
const QUOTED = /\\[\s\S]|'[^']*'?|("(?:[^"\\]|\\[\s\S])*)"?/g;
/** They say how CI reports or shares out the work, and the next word is their value. */
const CI_VALUED = /^--(?:reporters?|output-format|out-format|message-format|outputFile[\w.]*|junit[\w-]*|log-junit|shard|partition|splits|cov-report|coverage-(?:clover|xml)|logger|results-directory|durations|log-order)(?:=|$)/;
const CI_SWITCHES = /^(?:--(?:ci|verbose|no-progress|no-colou?r|colou?r=\w+|colors|no-ansi|no-daemon|batch-mode|no-transfer-progress|show-diff-on-failure|scan|stacktrace|github)|-v{1,3}|-ntp|--(?:format|formatter|error-format)=git(?:hub|lab)[\w-]*|(?:CI|FORCE_COLOR|NO_COLOR|GITHUB_\w+)=.*)$/;
const ANNOTATIONS = /^(?:github|github-actions|gitlab)$/;
const COLOUR = /^(?:always|never|auto|yes|no)$/;
function isFixedText(text) {
    const live = text.replace(QUOTED, (_, double = '') => double.replace(/\\[\s\S]/g, ''));
    return !RUN_TIME.test(text) && !EXPANSION.test(live);
}
const printsAsItIs = (command) => (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .printsUnchanged */ .G5)(command) && !(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(command);
/** The assignments and words of one command, as spelled. A secret counts as a run-time word, and so is left out. */
function spelledWords(text) {
    const { spelled = [], words = [] } = (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)(text), _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl)[0] ?? {};
    return spelled.map((word, index) => {
        // A second shell expands the script after `-c`, whatever its quotes.
        if (/^-[a-z]{0,3}c$/.test(spelled[index - 1] ?? '') && EXPANSION.test(word))
            return VARIES;
        const value = words[index - (spelled.length - words.length)];
        return value === undefined || (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .printsUnchanged */ .G5)(word) || !isFixedText(word) ? word : (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(value);
    });
}
/** Marks the words that some rows of a matrix lack. */
const sharedWords = (words, variants) => words.map(word => (variants.every(variant => variant.includes(word)) ? word : VARIES));
/** The pipeline that holds `command` in a line of a script or of YAML, unless it has a run-time word. */
const pipelinesWith = (command, line) => (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)(line.trim().replace(/^(?:- +)?(?:\w+: +)?/, ''), _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl).flatMap(({ text, within }) => text === command && within && isFixedText(within) ? [within] : []);
const isBareFlag = (word = '') => /^--?\w[^=]*$/.test(word);
function withoutCiFlags(words) {
    // Only beside `--splits` is a group a share of the tests. To uv, it is a set of dependencies.
    const splitsAt = words.findIndex(word => word.startsWith('--splits'));
    const toolAt = splitsAt < 0 ? words.length : words.findLastIndex((word, index) => index < splitsAt && word.endsWith('pytest'));
    const isCiValued = (index, word = words[index] ?? '') => CI_VALUED.test(word) || (index > toolAt && /^--group(?:=|$)/.test(word));
    return words.filter((word, index) => {
        const [before = '', after = ''] = [words[index - 1], words[index + 1]];
        const isValue = !word.startsWith('-') && isBareFlag(before) && isCiValued(index - 1);
        const isColour = (word === '--color' && COLOUR.test(after)) || (before === '--color' && COLOUR.test(word));
        const isFormat = (isBareFlag(word) && ANNOTATIONS.test(after)) || (isBareFlag(before) && ANNOTATIONS.test(word));
        const passesSwitch = /^(?:-e|--env|--build-arg)$/.test(word) && /^\w+=/.test(after) && CI_SWITCHES.test(after);
        return !isValue && !isColour && !isFormat && !passesSwitch && !isCiValued(index) && !CI_SWITCHES.test(word);
    });
}
/**
 * Ways to type a command outside CI, the plainest first. A flag before a run-time word may be left without its
 * value, so it is kept only in the second.
 */
function spellingsOf(words) {
    const plain = withoutCiFlags(words);
    const varies = (word = '') => !isFixedText(word);
    const withoutTheirFlags = plain.filter((word, index) => !(isBareFlag(word) && varies(plain[index + 1]) && !plain[index + 1]?.startsWith('-')));
    return [withoutTheirFlags, plain].map(each => each
        .filter(word => !varies(word))
        .join(' ')
        .replace(/ --$/, ''));
}
const lineIn = (dir, command) => dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl ? command : `cd ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quotedPath */ .MW)(dir)} && ${command}`;


/***/ }),

/***/ 83845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ simpleCommands)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28919);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);



/** Constructs whose commands mean the same when they run one by one. */
const SEQUENCES = new Set(['Script', 'Statement', 'AndOr', 'CompoundList', 'Subshell', 'BraceGroup']);
const CHILDREN = ['commands', 'command', 'body', 'clause', 'then', 'else', 'items'];
const LITERAL_PARTS = new Set(['Literal', 'SingleQuoted', 'AnsiCQuoted', 'DoubleQuoted']);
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
        const unquoted = each.text.replace(/\\.|\$?'[^']*'?|("[^"]*)"?/g, '$1');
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
            cwd === undefined || target === '-' || expands(node) || target.includes(_words_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV)
                ? undefined
                : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(cwd, target);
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

/***/ 41017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55187);





const START_OF_VALUE = /[,[{]/g;
/** Accepts comments and trailing commas, as most tools' JSON settings do. */
function parseJson(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseDense */ .El)(text, START_OF_VALUE);
    const errors = [];
    const root = (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .withinStack */ ._F)(() => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true }));
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(text);
    const [first] = errors;
    if (first) {
        const reason = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
        throw new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .ParseError */ .mB(reason.toLowerCase(), lineAt(first.offset));
    }
    const convert = (node, depth, line = lineAt(node.offset)) => {
        const { children } = node;
        if (!children)
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, value: node.value });
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(line);
        if (node.type === 'array')
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, list: children.map(child => convert(child, depth + 1)) });
        const map = new Map();
        for (const [key, value] of children.map(property => property.children ?? [])) {
            if (key && value)
                map.set(key.value, convert(value, depth + 1, lineAt(key.offset)));
        }
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw({ line, map });
    };
    return root ? convert(root, 1) : _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .dw.MISSING;
}


/***/ }),

/***/ 15227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ isSampleDirectory),
/* harmony export */   r: () => (/* binding */ sampleTest)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73085);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66614);



const TEMPLATE = /(?:^|\/)(?:(?:templates|starters)\/.|create-[^/]{1,80}\/template)/i;
/** `sample-rate` and `template-compiler` are products, so those words count only at the end of a name, or not at all. */
const NAMED_AS_SAMPLE = /(?:^|\/)(?:example|demo|playground|bench|benchmark)s?[-_.]|(?:^|[-_./])playgrounds?\/|[-_.](?:example|sample|demo|fixture|bench|benchmark)s?\//i;
/** Where nearly everything is a sample, the samples are the product. */
const MAX_SHARE_OF_LINES = 0.9;
/** An example, playground, fixture, template or benchmark. It goes by the path alone, which a payload has too. */
function isSampleDirectory(dir) {
    const path = `${dir}/`;
    return (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isAside */ .Zl)(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixture */ .AQ)(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeepInTests */ .Zm)(path) || TEMPLATE.test(path) || NAMED_AS_SAMPLE.test(path);
}
/** Tells which areas are samples that a repository with these areas leaves out. */
function sampleTest(areas) {
    const inSamples = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(areas, ({ path, lines }) => (isSampleDirectory(path) ? lines : 0));
    return inSamples > MAX_SHARE_OF_LINES * (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)(areas) ? () => false : isSampleDirectory;
}


/***/ }),

/***/ 34972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ lastNaming),
/* harmony export */   Js: () => (/* binding */ areasOfSettings),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77997);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);






/** Finds the last of `entries` that names an area. Only globs are tried in turn: a list may name every area by its path. */
function lastNaming(entries, patternOf) {
    const patterns = entries.map((entry, position) => ({ pattern: patternOf(entry), position }));
    const byPath = new Map(patterns.map(({ pattern, position }) => [pattern, position]));
    const globs = patterns.filter(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern));
    return path => entries[Math.max(byPath.get(path) ?? -1, globs.findLast(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path))?.position ?? -1)];
}
/** The directories that the settings declare as areas, among them those of `found` that they name. */
function areasOfSettings(census, { areas = [] }, found) {
    if (areas.length === 0)
        return [];
    const isFound = new Set(found);
    const withFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(census.files.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path)));
    const directories = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withAncestors */ .f$)(withFiles);
    // Each of these would own a file, were it an area.
    const owning = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(withFiles.flatMap(dir => {
        const chain = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(dir);
        const owner = chain.findIndex(above => isFound.has(above));
        return owner < 0 ? chain : chain.slice(0, owner);
    }));
    const declaredBy = (pattern) => {
        if (directories.has(pattern) || isFound.has(pattern))
            return [pattern];
        if (!(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
            return [];
        const kept = found.filter(dir => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, dir));
        const isVisible = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(dir).startsWith('.') || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(pattern).startsWith('.');
        const matched = new Set([...kept, ...owning.filter(dir => isVisible(dir) && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)(dir, pattern))]);
        // Only the outermost, or `services/**` would make an area of every directory in a service.
        const isOutermost = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(dir)).some(above => matched.has(above));
        return [...kept, ...[...matched].filter(isOutermost)];
    };
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(areas.flatMap(({ path }) => declaredBy(path))).filter(dir => dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl);
}
function warnOfUnmatched(files, settings, areaPaths) {
    const known = new Set(areaPaths);
    const isUnmatched = (pattern) => !known.has(pattern) && !areaPaths.some(path => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPath */ .Kw)(pattern, path));
    const warn = (message, ...keys) => files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, ...keys) });
    for (const [index, { path }] of (settings.areas ?? []).entries()) {
        if (isUnmatched(path))
            warn(`The area ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} matches no directory with authored files.`, 'areas', index, 'path');
    }
    for (const [index, { marker, area }] of (settings.waivers ?? []).entries()) {
        if (area === undefined || !isUnmatched(area))
            continue;
        const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(area === 'root' ? _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl : area, areaPaths) ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl;
        warn(`The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(marker)} names ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(area)}, which is no area's path. Did you mean ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(guess)}?`, 'waivers', index, 'area');
    }
}


/***/ }),

/***/ 7354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readSubmodules),
/* harmony export */   k: () => (/* binding */ submoduleOf)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);

const PATH_KEY = /^path[ \t]*=/i;
/** The directories that `.gitmodules` names. An entry that outlived its submodule, and now names files, is left out. */
async function readSubmodules(files) {
    const paths = (await files.parse('.gitmodules', declaredPaths)) ?? [];
    return new Set(paths.filter(path => !files.isDirectory(path)));
}
const submoduleOf = (submodules, path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(path).find(dir => submodules.has(dir));
function declaredPaths(text) {
    return text
        .split('\n')
        .map(line => line.trim())
        .filter(line => PATH_KEY.test(line))
        .flatMap(line => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, line.replace(PATH_KEY, '').trim().replaceAll('"', '')) ?? []);
}


/***/ }),

/***/ 77997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The valid name that `typed` most likely means: one that contains it, or else the fewest edits away. */
function nearest(typed, valid) {
    const wanted = typed.toLowerCase().slice(0, 200);
    const containing = valid.filter(name => name.toLowerCase().includes(wanted));
    const candidates = containing.length > 0 ? containing : valid;
    const edits = (name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, name.toLowerCase());
    return candidates.toSorted((a, b) => edits(a) - edits(b))[0];
}


/***/ })

};
