export const id = 19;
export const ids = [19];
export const modules = {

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

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   _K: () => (/* binding */ isDrift),
/* harmony export */   f5: () => (/* binding */ driftClause),
/* harmony export */   qK: () => (/* binding */ findingsAtStake),
/* harmony export */   yo: () => (/* binding */ introducedFindings)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _any_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29250);


const isDrift = ({ kind }) => kind !== 'weaker';
/** What a run answers for: what the change introduced, or all without a base. Nothing drifts from no command. */
function findingsAtStake(report) {
    const [{ instructions }, base] = [report, (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report)];
    if (!instructions || instructions.manifests.length === 0)
        return [];
    if (!base && instructions.checks.length === 0)
        return [];
    return instructions.findings.filter(({ introduced }) => !base || introduced);
}
const introducedFindings = (report) => (0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? findingsAtStake(report) : [];
/** What fails the `drift` gate. */
const driftOf = (report) => findingsAtStake(report).filter(isDrift);
/** Completes "This change …", or "The repository …" when there is no base. */
function driftClause(report) {
    const [first, ...rest] = driftOf(report);
    const more = rest.length > 0 ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest.length, 'more finding')})` : '';
    return first && `${(0,_any_report_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .b)(report) ? 'introduces' : 'has'} drift in the agent instructions, at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(first)}${more}`;
}


/***/ }),

/***/ 925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ linesHidingChecks)
/* harmony export */ });
const CHECKS = ['verify.tests', 'verify.static-checks'];
/** The lines that hide the checks of the repository or of a touched area that counts, so that a change to those would go unseen. */
function linesHidingChecks({ markers, areas, comparison }) {
    const paths = new Set(comparison?.touchedAreas);
    const touched = new Set(areas.filter(({ path, counted }) => counted && paths.has(path)).map(({ name }) => name));
    return markers
        .filter(({ id, applies, uncertain }) => CHECKS.includes(id) && applies && uncertain)
        .filter(({ area }) => area === undefined || touched.has(area))
        .flatMap(({ unknowns = [] }) => unknowns);
}


/***/ }),

/***/ 87115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ failsRegressionGate),
/* harmony export */   uZ: () => (/* binding */ failsGoalGate),
/* harmony export */   zm: () => (/* binding */ failsTheCheck)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);



const failsRegressionGate = ({ gate }) => gate.failed.includes('regression');
const failsGoalGate = ({ gate }) => gate.failed.includes('goal') || gate.failed.includes('area-goal');
const lostGoal = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((report) => {
    const fell = (before, { level, goal }) => before !== undefined && !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(before, goal) && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(level, goal);
    const { comparison, areas } = report;
    if (!failsGoalGate(report))
        return false;
    // Where the repository was already below its goal, the check would have failed without this change.
    if (report.goalSet && (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(report.level, report.goal))
        return fell(comparison?.baseLevel, report);
    return areas.some(area => fell((0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .levelBefore */ .Gd)(report, area), area));
});
/** Whether the check fails because of this regression, rather than for a goal that the base missed too. */
const failsTheCheck = (report, { from, to }) => failsRegressionGate(report) || ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(to, from) && lostGoal(report));


/***/ }),

/***/ 47556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ renderCheck),
/* harmony export */   q: () => (/* binding */ executionLines)
/* harmony export */ });
/* harmony import */ var _instructions_todos_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1344);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);
/* harmony import */ var _terminal_pen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25698);





const VERDICTS = {
    READY: { colour: 'green', text: 'Ready: the instructions hold, and this machine can follow them.' },
    READY_WITH_WARNINGS: {
        colour: 'yellow',
        text: 'Ready with warnings: an agent can work here, but not as documented.',
    },
    BLOCKED: { colour: 'red', text: 'Blocked: the instructions name a program that this machine lacks.' },
    NO_MANIFEST: {
        colour: 'yellow',
        text: 'No instruction file: `agent-readiness generate agents-md` drafts one from CI.',
    },
};
const SEVERITY_COLOURS = { high: 'red', medium: 'yellow', info: 'dim' };
const RUN_COLOURS = {
    passed: 'green',
    failed: 'red',
    'skipped-unresolved': 'dim',
    'skipped-needs-shell': 'dim',
};
const INDENT = '    ';
/** The verdict, then what is wrong from the worst down, then the points and the machine. */
function renderCheck(report, terminal) {
    const pen = new _terminal_pen_js__WEBPACK_IMPORTED_MODULE_4__/* .Pen */ .w(terminal);
    const item = (sentence, advice) => [
        ...pen.bullets([sentence]),
        ...pen.paragraph(advice, INDENT, pen.paint.dim),
    ];
    const programs = (wanted) => report.checks
        .filter(check => check.status === wanted)
        .flatMap(({ program, manifest, line, detail }) => item(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(program)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)({ path: manifest, line })}`, detail));
    const findings = (wanted) => report.findings
        .filter(each => each.kind === wanted)
        .flatMap(each => item(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(each)}: ${each.message}`, each.fix));
    const lines = [
        ...headline(report, pen),
        ...pen.section('Missing programs', programs('missing')),
        ...pen.section('Commands run', executionLines(report.executed ?? [], pen)),
        ...pen.section('Commands that no longer exist', findings('stale')),
        ...pen.section('CI gates that no instruction file declares', findings('undeclared')),
        ...pen.section('Programs that are not on PATH', programs('not-on-path')),
        ...pen.section('Files that do not exist yet', programs('path-absent')),
        ...pen.section('Instruction files that disagree', findings('disagreement')),
        ...pen.section('Not filled in yet (costs no points)', pen.bullets(report.todos.map(todoSentence))),
        ...pen.section('Weaker than in CI (costs no points)', findings('weaker')),
        ...pen.section('Points', points(report, pen)),
        ...pen.section('Wasted effort (an estimate, not a measurement)', estimate(report, pen)),
        ...pen.section('What an agent could reach from here (a briefing, not a guarantee)', exposures(report, pen)),
        ...pen.section('Sandbox parity (costs no points)', report.sandbox_parity.flatMap(({ summary, detail, remedy }) => item(summary, `${detail} ${remedy}`))),
        ...pen.section('Warnings', pen.bullets(report.warnings.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6))),
    ];
    return `${lines.join('\n')}\n`;
}
const todoSentence = (todo) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(todo)} still has a ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${_instructions_todos_js__WEBPACK_IMPORTED_MODULE_0__/* .TODO */ .Pf}: ${todo.text}`)}`;
function headline({ verdict, readiness, manifests, checks, executed = [] }, pen) {
    const { colour, text } = VERDICTS[verdict];
    const failed = executed.filter(each => each.status === 'failed').length;
    const read = manifests.map(({ path, commands }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(commands, 'command')})`);
    const programs = (wanted) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(checks.filter(check => check.status === wanted).map(check => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(check.program)));
    const [found, skipped] = [programs('ok'), programs('unknown')];
    return [
        ...(failed > 0 ? [pen.paint.bold(pen.paint.red(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(failed, 'command')} failed when run.`))] : []),
        ...pen.paragraph(text, '', line => pen.paint.bold(pen.paint[colour](line))),
        `${readiness.total} of ${readiness.possible} points (${readiness.percent}%): ${readiness.grade}`,
        ...pen.paragraph(read.length > 0 ? `Read ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(read)}.` : '', '', pen.paint.dim),
        ...pen.paragraph(skipped.length > 0 ? `Not here, and not required: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(skipped)}.` : '', '', pen.paint.dim),
        ...pen.paragraph(found.length > 0 ? `Found ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(found)} on this machine.` : '', '', pen.paint.dim),
    ];
}
function points({ readiness: { factors } }, pen) {
    const width = Math.max(...factors.map(factor => factor.name.length));
    return factors.flatMap(({ name, earned, possible, explanation }) => {
        const score = `${earned}/${possible}`;
        const paint = pen.paint[earned === possible ? 'green' : earned > 0 ? 'yellow' : 'red'];
        const [first = '', ...rest] = pen.paragraph(explanation, `  ${score}  ${name.padEnd(width)}  `);
        return [first.replace(score, paint(score)), ...rest];
    });
}
function estimate({ token_cost: cost }, pen) {
    if (cost.estimated_wasted_turns === 0)
        return [];
    const total = `About ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.estimated_wasted_turns, 'turn')}, or ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.estimated_wasted_tokens, 'token')}, ` +
        `if a turn takes ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.tokens_per_turn_assumed, 'token')}.`;
    const basis = cost.basis.map(({ signal, count, turns_each, why }) => `${count} × ${signal}, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(turns_each, 'turn')} each. ${why}`);
    return [...pen.paragraph(total, '  '), ...pen.bullets(basis)];
}
function exposures({ blast_radius: radius }, pen) {
    if (radius?.exposures.length === 0)
        return ['  No exposure was found.'];
    return (radius?.exposures ?? []).flatMap(({ severity, summary, detail, evidence }) => {
        const lead = `  ${severity.padEnd('medium'.length)}  `;
        const [first = '', ...rest] = pen.paragraph(summary, lead);
        const below = [evidence, detail].flatMap(text => pen.paragraph(text, ' '.repeat(lead.length), pen.paint.dim));
        return [first.replace(severity, pen.paint[SEVERITY_COLOURS[severity]](severity)), ...rest, ...below];
    });
}
const executionLines = (executed, pen) => pen.table(executed.map(({ status, command, returncode, timed_out, detail }) => [
    { text: status, paint: pen.paint[RUN_COLOURS[status]] },
    {
        text: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(command)}  ${timed_out ? 'timed out' : returncode ? `exit code ${returncode}` : (detail ?? '')}`.trimEnd(),
    },
]));


/***/ }),

/***/ 84354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   a2: () => (/* binding */ headlineWithoutLevels),
/* harmony export */   mv: () => (/* binding */ changeVerdict),
/* harmony export */   yx: () => (/* binding */ areaSentences)
/* harmony export */ });
/* harmony import */ var _model_any_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29250);
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(925);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _blame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87115);
/* harmony import */ var _instructions_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90173);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56534);









/** The first sentence, from where the level's name ends. */
function headline(report, changedPaths) {
    const { comparison, level, gate } = report;
    const drift = (0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? `; ${driftFailure(report)}` : '';
    if (!comparison)
        return `, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}${(0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report) ? ', so the check fails' : ''}${drift}${touchesClause(report, changedPaths)}.`;
    const { baseLevel } = comparison;
    const moved = baseLevel === level ? '' : ` (${(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, level) ? 'up' : 'down'} from ${baseLevel})`;
    const change = changeClause(report, comparison);
    const isToBlame = !gate.passed && comparison.regressions.some(move => (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsTheCheck */ .zm)(report, move));
    if (isToBlame)
        return `${moved}, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}; the check fails because this pull request ${change}${drift}.`;
    const levels = `${moved}, ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .goalClause */ .rG)(report)}${failureClause(report, comparison)}`;
    if (!drift)
        return `${levels}; this pull request ${change}.`;
    return `${levels}${drift}${(0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .levelsMoved */ .vb)(report) ? `; it also ${change}` : ''}.`;
}
/** What the pull request did, and why the gate fails if it is not for that. */
function changeVerdict(report, comparison) {
    const { level, gate } = report;
    const { baseLevel, regressions, cautions = [] } = comparison;
    const drift = (0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report) : undefined;
    const hasNews = regressions.length + cautions.length + comparison.becameUnknown.length > 0 || (!drift && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report));
    const quiet = (0,_model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__/* .linesHidingChecks */ .U)(report).length > 0 ? 'weakens nothing in the part of CI that could be read' : 'weakens no check';
    const did = hasNews ? `${changeClause(report, comparison)}${drift ? `. It also ${drift}` : ''}` : (drift ?? quiet);
    const moved = baseLevel === level ? [] : [`It takes the repository from ${baseLevel} to ${level}.`];
    const isBlamed = regressions.some(move => (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsTheCheck */ .zm)(report, move));
    const goal = (0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report) && !isBlamed ? gate.reasons.slice(0, 1) : [];
    return [`This pull request ${did}.`, ...moved, ...goal].join(' ');
}
/** The first sentence of a report that leaves the levels out, from where "Agent readiness:" ends. */
function headlineWithoutLevels(report) {
    const drift = (0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_8__/* .baseOf */ .b)(report) && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report);
    const passes = `the check passes${drift ? `, but this pull request ${drift}` : ''}`;
    return [`${(0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) ? driftFailure(report) : passes}.`, ...(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .noLevelsSentences */ .xM)(report)].join(' ');
}
const driftFailure = (report) => `${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .failsLevelGate */ .v0)(report) ? 'it also fails' : 'the check fails'} because ${(0,_model_any_report_js__WEBPACK_IMPORTED_MODULE_8__/* .baseOf */ .b)(report) ? 'this pull request' : 'the repository'} ${(0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report)}`;
function touchesClause(report, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .touchedAreas */ .Xh)(report, changedPaths);
    if (report.areas.length < 2 || touched.size === 0)
        return '';
    const areas = (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .rankAreas */ .VB)(report, touched).slice(0, touched.size);
    return `; this pull request touches ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(areas.map(area => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .areaLabel */ .Yg)(area))} (${area.level})`))}`;
}
function failureClause(report, { baseLevel }) {
    const { level, goal, goalSet } = report;
    if (!(0,_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .failsGoalGate */ .uZ)(report))
        return '';
    if (!goalSet || !(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, goal))
        return ', but the check fails because a touched area is below its goal';
    return `${(0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, goal) ? ' as it was before' : ''}, so the check fails`;
}
/** The weightiest thing that the pull request did. */
function changeClause(report, comparison) {
    const firstOf = (kind, noun) => {
        const [first, ...rest] = (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .editsOf */ .t7)(report, kind);
        return first && `${(0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .effectClause */ .XF)(first)}${rest.length > 0 ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest.length, `more ${noun}`)})` : ''}`;
    };
    const [unknown] = (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .editsOf */ .t7)(report, 'becameUnknown');
    return (firstOf('regressions', 'regression') ||
        (!(0,_instructions_words_js__WEBPACK_IMPORTED_MODULE_4__/* .failsDriftGate */ .GB)(report) && (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .driftClause */ .f5)(report)) ||
        firstOf('cautions', 'caution') ||
        (unknown && (0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .effectClause */ .XF)(unknown)) ||
        firstOf('improvements', 'improvement') ||
        (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(areaChanges(comparison)) ||
        quietClause(report));
}
function quietClause(report) {
    if ((0,_moves_js__WEBPACK_IMPORTED_MODULE_5__/* .levelsMoved */ .vb)(report))
        return 'moves a level, but causes no regression';
    return (0,_model_unconfirmed_js__WEBPACK_IMPORTED_MODULE_7__/* .linesHidingChecks */ .U)(report).length > 0
        ? 'changes nothing in the part of CI that could be read'
        : 'does not change it';
}
/** Each completes "This pull request …". */
function areaChanges({ areasAdded, areasRemoved, areasRenamed }) {
    const say = (verb, names) => names.length > 0 ? [`${verb} the ${names.length > 1 ? 'areas' : 'area'} ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(names)}`] : [];
    const renamed = areasRenamed.map(({ from, to }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(from)} to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(to)}`);
    return [...say('adds', areasAdded.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)), ...say('removes', areasRemoved.map(_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)), ...say('renames', renamed)];
}
const areaSentences = ({ comparison }) => comparison ? areaChanges(comparison).map(change => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalised */ .Iu)(change)}.`) : [];


/***/ }),

/***/ 90173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ listedFindings),
/* harmony export */   B6: () => (/* binding */ filesSentence),
/* harmony export */   GB: () => (/* binding */ failsDriftGate),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   U$: () => (/* binding */ FINDING_TITLES),
/* harmony export */   sy: () => (/* binding */ newness)
/* harmony export */ });
/* unused harmony export describeDrift */
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56534);



const MAX_DESCRIBED = 10;
const FINDING_TITLES = {
    stale: 'Stale command',
    undeclared: 'Undeclared CI gate',
    disagreement: 'Instruction files disagree',
    weaker: 'Weaker than CI',
};
const failsDriftGate = ({ gate }) => gate.failed.includes('drift');
/** "14 of 17 points (workable), down 3 from the base". */
function scoreText({ readiness: { total, possible, grade }, base_total: before = total }) {
    return [`${total} of ${possible} points (${grade})`, (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .shiftClause */ .SV)(total - before)].filter(Boolean).join(', ');
}
function filesSentence({ manifests }) {
    if (manifests.length > 0)
        return `Read from ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(manifests.map(({ path }) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)))}.`;
    return `There is no instruction file; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('agent-readiness generate agents-md')} drafts one from CI.`;
}
/** What the change introduced comes first. Without a file, the one thing to do is to write it. */
const listedFindings = ({ findings, manifests }) => manifests.length === 0 ? [] : findings.toSorted((a, b) => Number(b.introduced ?? 0) - Number(a.introduced ?? 0));
/** Each finding that fails the check, with its cause and its fix, in plain sentences. */
function describeDrift(report) {
    const drift = failsDriftGate(report) ? driftOf(report) : [];
    return [
        ...drift.slice(0, MAX_DESCRIBED).map(finding => `${place(finding)}: ${finding.message} Fix: ${finding.fix}`),
        ...(drift.length > MAX_DESCRIBED ? [`The job summary has ${drift.length - MAX_DESCRIBED} more.`] : []),
    ];
}
const newness = ({ introduced }) => (introduced ? ' (new in this change)' : '');


/***/ }),

/***/ 89498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ causePlace),
/* harmony export */   E1: () => (/* binding */ MOVE_KINDS),
/* harmony export */   Gd: () => (/* binding */ levelBefore),
/* harmony export */   H_: () => (/* binding */ untoldCauses),
/* harmony export */   XF: () => (/* binding */ effectClause),
/* harmony export */   XG: () => (/* binding */ orderAreas),
/* harmony export */   XZ: () => (/* binding */ effectSentence),
/* harmony export */   Yo: () => (/* binding */ moveLabel),
/* harmony export */   _3: () => (/* binding */ MOVE_TITLES),
/* harmony export */   kL: () => (/* binding */ causesSentence),
/* harmony export */   o8: () => (/* binding */ effectTitle),
/* harmony export */   r6: () => (/* binding */ alsoSentence),
/* harmony export */   t7: () => (/* binding */ editsOf),
/* harmony export */   vb: () => (/* binding */ levelsMoved),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* unused harmony exports hasMoved, describeRegressions, causeKey */
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(338);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56534);





/** The lists of a comparison with their titles, the worst first. */
const MOVE_TITLES = {
    regressions: 'Regressions',
    cautions: 'Cautions',
    becameUnknown: 'Became unknown',
    improvements: 'Improvements',
};
const MOVE_KINDS = Object.keys(MOVE_TITLES);
/** A check that was hidden has an entry of its own, which says more than its markers do. */
function movesOf({ comparison }, kind) {
    const { regressions = [], cautions = [] } = comparison ?? {};
    const isTold = kind === 'becameUnknown' && [...regressions, ...cautions].some(each => each.kind === 'check-hidden');
    return (!isTold && comparison?.[kind]) || [];
}
/** Whether the pull request did anything that is worth a comment. */
const hasMoved = (report) => introducedFindings(report).length > 0 ||
    (showsLevels(report) ? levelsMoved(report) : report.warnings.some(isLoosening));
function levelsMoved(report) {
    const { comparison, level, areas, warnings } = report;
    if (!comparison)
        return false;
    const { areasAdded, areasRemoved, areasRenamed } = comparison;
    return ([...MOVE_KINDS.map(kind => movesOf(report, kind)), areasAdded, areasRemoved, areasRenamed].some(list => list.length > 0) ||
        comparison.baseLevel !== level ||
        areas.some(area => levelBefore(report, area) !== undefined) ||
        warnings.some(_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoosening */ .f_));
}
/** The area's level on the base, when that was another. */
function levelBefore({ comparison }, { path, level }) {
    const before = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ownValue */ .eC)(comparison?.baseAreaLevels ?? {}, path);
    return before === level ? undefined : before;
}
/** Touched areas first, and within both groups those whose level moved. */
function orderAreas(report, changedPaths) {
    const touched = (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedAreas */ .Xh)(report, changedPaths);
    const weight = (area) => (touched.has(area) ? 2 : 0) + (levelBefore(report, area) ? 1 : 0);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .rankAreas */ .VB)(report).sort((a, b) => weight(b) - weight(a));
}
/** Each regression with its cause and its fix, in plain sentences. A fix that mends several is said once. */
function describeRegressions(report) {
    const byFix = groupBy(editsOf(report, 'regressions'), edit => edit.move.fix ?? edit);
    return [...byFix.values()].map(edits => {
        const sentences = edits.flatMap(edit => [effectSentence(edit), causesSentence(edit.move), alsoSentence(edit)]);
        const fix = edits[0]?.move.fix;
        return unique([...sentences, fix && `Fix: ${fix}`])
            .filter(Boolean)
            .join(' ');
    });
}
const effectsByKind = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((_report) => new Map());
const effectsOf = (report, kind) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(effectsByKind(report), kind, () => groupMoves(report, kind));
/** The tests first, since every other check leans on them, then by how far the level moved. */
function groupMoves(report, kind) {
    const ranks = new Map((0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .rankAreas */ .VB)(report).map((area, rank) => [area.name, { area, rank }]));
    const readings = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(report.markers, ({ id }) => id);
    const effects = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(movesOf(report, kind), ({ markerId }) => markerId)].flatMap(([id, moves]) => {
        const ownReadings = readings.get(id)?.filter(({ area }) => area !== undefined).length ?? 0;
        const isInherited = ownReadings < report.areas.length;
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(withoutEcho(moves), move => editOf(move) + (move.kind ? move.summary : '')).values()].flatMap(group => {
            const names = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(group.map(({ area }) => area).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9));
            const everywhere = names.length === report.areas.length || (isInherited && names.length < group.length);
            const named = everywhere ? [] : names.flatMap(name => ranks.get(name) ?? []);
            const areas = named.sort((a, b) => a.rank - b.rank).map(({ area }) => area);
            const move = group.find(({ area }) => area === areas[0]?.name) ?? group[0];
            return move ? [{ move, areas }] : [];
        });
    });
    const weight = ({ move }) => move.markerId === 'verify.tests' ? Number.MAX_SAFE_INTEGER : Math.abs((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(move.from) - (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(move.to));
    return effects.sort((a, b) => weight(b) - weight(a));
}
function editsOf(report, kind) {
    const edits = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(effectsOf(report, kind), effect => effect.move.causes.length > 0 ? editOf(effect.move) : effect);
    return [...edits.values()].flatMap(([first, ...also]) => (first ? [{ ...first, also }] : []));
}
const causeKey = ({ path, line, deleted }) => `${deleted ? '-' : '+'}${line}:${path}`;
const editOf = ({ causes, summary }) => JSON.stringify(causes.length > 0 ? causes.map(causeKey).sort() : summary);
/** Leaves out the repository's move when it only adds up the separate edits of its areas. */
function withoutEcho(moves) {
    const whole = moves.find(({ area }) => area === undefined);
    const parts = moves.filter(move => move !== whole);
    if (!whole || whole.causes.length === 0 || (whole.kind && whole.kind !== 'marker-dropped'))
        return moves;
    const told = new Set(parts.flatMap(({ causes }) => causes.map(causeKey)));
    const edit = editOf(whole);
    const isEcho = whole.causes.every(cause => told.has(causeKey(cause))) && !parts.some(part => editOf(part) === edit);
    return isEcho ? parts : moves;
}
/** "stops enforcing the tests of `packages/api`". */
function effectTitle({ move: { summary }, areas }) {
    if (areas.length === 0)
        return summary;
    return `${summary} ${summary.endsWith(' the tests') ? 'of' : 'in'} ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(areas.map(area => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .areaLabel */ .Yg)(area))))}`;
}
/** Completes "This pull request …". */
const effectClause = (effect) => [effectTitle(effect), effect.move.how].filter(Boolean).join(': ');
const effectSentence = (effect) => `This pull request ${effectClause(effect)}.`;
/** What stands in brackets after a title: the kind, and the marker where its level moved. */
function moveLabel({ kind, markerId, from, to }) {
    const moved = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(markerId)}, ${from === to ? `still ${to}` : `${from} → ${to}`}`;
    return kind ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(kind)}${from === to ? '' : `; ${moved}`}` : moved;
}
function alsoSentence({ areas, also }) {
    const isSamePlace = (other) => other.areas.length === areas.length && other.areas.every((area, index) => area === areas[index]);
    const titles = also.map(other => (isSamePlace(other) ? other.move.summary : effectTitle(other)));
    return also.length > 0 ? `It also ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(titles)}.` : '';
}
/** The causes that `how` does not name already. */
function untoldCauses({ how, causes }) {
    const [first, ...rest] = causes;
    return first && how?.includes((0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(first)) ? rest : causes;
}
const causePlace = (cause) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(cause)}${cause.deleted ? ' (deleted)' : ''}`;
/** Where to look, unless `how` says so. */
const causesSentence = ({ how, causes }) => !how && causes.length > 0 ? `See ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(causes.map(causePlace))}.` : undefined;


/***/ }),

/***/ 4849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: () => (/* binding */ byCommand),
/* harmony export */   gG: () => (/* binding */ nothingToPass),
/* harmony export */   gH: () => (/* binding */ mustPassOf),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES),
/* harmony export */   y4: () => (/* binding */ MUST_PASS)
/* harmony export */ });
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38644);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56534);





const MUST_PASS = 'What a pull request must pass';
const MAX_CHAINS = 3;
const KIND_NAMES = {
    test: 'tests',
    typecheck: 'types',
    lint: 'lint',
    format: 'formatting',
    build: 'build',
    docs: 'docs',
    boundary: 'import boundaries',
    audit: 'audit',
    custom: "a check of the repository's own",
};
/** A step that only CI can run is named as the pipeline has it. */
const lineOf = ({ run }) => run.ciOnly ? (run.trace[0]?.text ?? run.command) : (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(run.cwd, run.command);
function sentenceOf(line, entries) {
    const work = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, ({ check }) => check.kind)].map(([kind, some]) => {
        const tools = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(some.flatMap(({ check }) => check.tool ?? []));
        return tools.length > 0 ? `${KIND_NAMES[kind]} (${(0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(tools)})` : KIND_NAMES[kind];
    });
    const dirs = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(entries.map(({ check }) => check.dir));
    const [dir = _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl] = dirs;
    const isPlain = dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl || dir === entries[0]?.run.cwd;
    const where = dirs.length > 1 ? ` in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(dirs.length, 'directory', 'directories')}` : isPlain ? '' : ` in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(dir)}`;
    const [filter] = entries.every(({ run }) => run.filters) ? (entries[0]?.run.filters ?? []) : [];
    const when = filter ? `, when the path filter at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(filter)} matches` : '';
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(line)}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(work)}${where}${when}${entries.every(({ run }) => run.ciOnly) ? ', in CI only' : ''}.`;
}
function byCommand({ checks = [] }) {
    const entries = checks.flatMap(check => check.runs.filter(run => !run.blocker).map(run => ({ check, run })));
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, lineOf)];
}
/** The enforced checks, by the command that a person types. */
function mustPassOf(report) {
    return byCommand(report).map(([line, same]) => {
        const chains = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(same, ({ check }) => check.id).map(({ run }) => run.trace);
        const distinct = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(chains, trace => JSON.stringify(trace));
        const rest = distinct.length - MAX_CHAINS;
        return {
            sentence: sentenceOf(line, same),
            chains: distinct.slice(0, MAX_CHAINS),
            ...(rest > 0 && { more: `The JSON report has ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(rest, 'more chain')}.` }),
        };
    });
}
/** For a scan that found none. A payload does not say. */
const nothingToPass = ({ checks }) => checks && 'No check was found that can fail a pull request.';


/***/ }),

/***/ 50019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPreflight: () => (/* binding */ renderPreflight),
/* harmony export */   renderStopHook: () => (/* binding */ renderStopHook),
/* harmony export */   stopMessage: () => (/* binding */ stopMessage)
/* harmony export */ });
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38644);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74181);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47556);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89498);
/* harmony import */ var _must_pass_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4849);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44404);
/* harmony import */ var _terminal_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15408);
/* harmony import */ var _terminal_pen_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25698);









const MAX_STEP_LENGTH = 70;
function commandLines({ command, cwd, kinds, because, needsCi }, pen) {
    const needs = needsCi ? ` In CI it has a service or a secret, from ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(needsCi)}.` : '';
    const note = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalised */ .Iu)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(kinds.map(kind => _must_pass_js__WEBPACK_IMPORTED_MODULE_5__/* .KIND_NAMES */ .kd[kind])))}. ${because}${needs}`;
    return [`  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .safeLine */ .om)((0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(cwd, command))}`, ...pen.paragraph(note, '      ', pen.paint.dim)];
}
/** What the gate would find. It never says how to accept: that is for a person. */
const findingLines = (report, pen) => (0,_terminal_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .moveSections */ .Sw)(pen, kind => (kind === 'regressions' || kind === 'cautions' ? (0,_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .editsOf */ .t7)(report, kind) : []));
function renderPreflight(result, report, terminal) {
    const { base, changedFiles, commands, setup, ciOnly, regressions, unreadPolicy, executed = [] } = result;
    const pen = new _terminal_pen_js__WEBPACK_IMPORTED_MODULE_8__/* .Pen */ .w(terminal);
    const must = commands.length > 0 ? `It must pass ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(commands.length, 'command')}.` : 'No command of CI checks it.';
    const gate = regressions.length > 0 ? 'It weakens a check.' : 'It weakens no check.';
    const since = `since ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(base))}`;
    const opening = changedFiles > 0
        ? `This work changes ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changedFiles, 'file')} ${since}. ${must} ${gate}`
        : `Nothing has changed ${since}.`;
    const lines = [
        ...pen.paragraph(opening),
        ...(unreadPolicy ? pen.paragraph(`${unreadPolicy} Without it, the gate in CI may judge otherwise.`) : []),
        ...(report ? findingLines(report, pen) : []),
        ...pen.section('Run these from the root, in this order', commands.flatMap(each => commandLines(each, pen))),
        ...pen.section('In a fresh clone, first', setup.map(line => `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .safeLine */ .om)(line)}`)),
        ...pen.section('CI also runs these steps, for which no command was found', pen.bullets(ciOnly.map(step => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(step.text, MAX_STEP_LENGTH))} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(step)}`))),
        ...pen.section('Commands run', (0,_check_js__WEBPACK_IMPORTED_MODULE_3__/* .executionLines */ .q)(executed, pen)),
    ];
    return `${lines.join('\n')}\n`;
}
/** What the Stop hook tells the agent. */
const stopMessage = (report) => [
    'This work weakens a check. Undo that, or tell the user why it is needed.',
    ...findingLines(report, new _terminal_pen_js__WEBPACK_IMPORTED_MODULE_8__/* .Pen */ .w({ colour: false, width: Number.POSITIVE_INFINITY })),
];
/** For the settings of Claude Code. */
function renderStopHook(path, base, ciSources = []) {
    const flags = [...(base ? [`--base=${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(base)}`] : []), ...ciSources.map(each => `--ci-source=${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(each)}`)];
    const command = ['agent-readiness preflight', (0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quotedPath */ .MW)(path), ...flags, '--stop-hook'].join(' ');
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .renderJson */ .hF)({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
}


/***/ }),

/***/ 15408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ loosenedLines),
/* harmony export */   SA: () => (/* binding */ editLines),
/* harmony export */   Sw: () => (/* binding */ moveSections),
/* harmony export */   dk: () => (/* binding */ changeSections)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84354);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89498);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




const MAX_CAUSES = 10;
const MAX_CAUSE_LENGTH = 80;
const INDENT = '    ';
const moreInJson = (count) => count > 0 ? [`${count} more; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('--format json')} has them all.`] : [];
function moveSections(pen, editsFor) {
    return _moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_KINDS */ .E1.flatMap(kind => pen.section(_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .MOVE_TITLES */ ._3[kind], editsFor(kind).flatMap(edit => editLines(edit, kind, pen, MAX_CAUSES))));
}
/** What the pull request did, then the waivers in force. */
function changeSections(report, pen) {
    const { warnings, waivers } = report;
    const waived = [...waivers.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverSentence */ .ER), ...warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboutWaiver */ .GH).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)];
    return [
        ...moveSections(pen, kind => (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .editsOf */ .t7)(report, kind)),
        ...pen.section('Areas', pen.bullets((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .areaSentences */ .yx)(report))),
        ...pen.section('Waivers', pen.bullets(waived)),
    ];
}
const loosenedLines = ({ warnings }, pen) => pen.section('Loosened settings', pen.bullets(warnings.filter(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoosening */ .f_).map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6)));
/** Without `maxCauses`, the title alone. */
function editLines(edit, kind, pen, maxCauses) {
    const { how, reason = '', fix } = edit.move;
    const causes = (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .untoldCauses */ .H_)(edit.move);
    const title = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)((0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .effectTitle */ .o8)(edit))} (${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveLabel */ .Yo)(edit.move).replaceAll('`', '')})`;
    const heading = pen.paragraph(title, '  - ', kind === 'regressions' ? pen.paint.red : pen.paint.bold);
    if (maxCauses === undefined)
        return heading;
    const lines = causes
        .slice(0, maxCauses)
        .map(cause => `${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .causePlace */ .$M)(cause)}${cause.text.trim() && `: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause.text, MAX_CAUSE_LENGTH))}`}`);
    return [
        ...heading,
        ...pen.paragraph(`${how ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(how)}.` : reason} ${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .alsoSentence */ .r6)(edit)}`, INDENT),
        ...[...lines, ...moreInJson(causes.length - maxCauses)].flatMap(line => pen.paragraph(line, INDENT, pen.paint.dim)),
        ...pen.paragraph(kind === 'improvements' ? '' : (fix ?? ''), `${INDENT}Fix: `),
    ];
}


/***/ }),

/***/ 25698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Pen)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74292);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);





const LEVEL_COLOURS = { L1: 'red', L2: 'yellow', L3: 'green', L4: 'cyan' };
const GAP = '  ';
/** A code span is part of one word, so that a command is never broken over two lines. */
function wordsOf(sentence) {
    const words = [''];
    for (const { source, code } of (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence)) {
        const [first, ...rest] = code === undefined ? source.split(/\s+/) : [source];
        words[words.length - 1] += first ?? '';
        for (const word of rest)
            words.push(word);
    }
    return words.filter(Boolean);
}
/** Lays out text for a terminal. Whatever it is given is made safe first and coloured after. */
class Pen {
    terminal;
    maxRows;
    paint;
    constructor(terminal, maxRows = Number.POSITIVE_INFINITY) {
        this.terminal = terminal;
        this.maxRows = maxRows;
        this.paint = picocolors__WEBPACK_IMPORTED_MODULE_3___default().createColors(terminal.colour);
    }
    /** A pen that cuts each paragraph after so many rows, between words and never inside a command. */
    within(rows) {
        return new Pen(this.terminal, rows);
    }
    /** The terminal wraps a line that is too long for it. */
    rowsOf(lines) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(lines, line => Math.max(1, Math.ceil((0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(line) / this.terminal.width)));
    }
    fits(lines) {
        return this.rowsOf(lines) === lines.length;
    }
    level(level) {
        return this.paint[LEVEL_COLOURS[level]];
    }
    /** Wraps a sentence; lines after the first are indented as far as `lead` reaches. */
    paragraph(sentence, lead = '', paint = String) {
        const room = this.terminal.width - lead.length;
        const lines = [];
        for (const word of wordsOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence))) {
            const last = lines.at(-1);
            if (last !== undefined && last.length + 1 + word.length <= room)
                lines[lines.length - 1] = `${last} ${word}`;
            else
                lines.push(word);
        }
        const indent = ' '.repeat(lead.length);
        return this.cut(lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om), indent).map((line, index) => `${index === 0 ? lead : indent}${paint(line)}`);
    }
    cut(lines, indent) {
        if (this.maxRows === Number.POSITIVE_INFINITY)
            return lines;
        const isShort = (some) => this.rowsOf(some.map(line => indent + line)) <= this.maxRows;
        if (lines.length <= this.maxRows && isShort(lines))
            return lines;
        const kept = lines.slice(0, this.maxRows).map(wordsOf);
        for (let last = kept.at(-1); last; last = kept.at(-1)) {
            const marked = kept.map(words => [...words, ...(words === last ? ['…'] : [])].join(' '));
            if (isShort(marked))
                return marked;
            last.pop();
            if (last.length === 0)
                kept.pop();
        }
        return ['…'];
    }
    bullets(sentences) {
        return sentences.flatMap(sentence => this.paragraph(sentence, '  - '));
    }
    table(rows) {
        const measured = rows.map(row => row.map(cell => {
            const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om)(cell.text);
            return { ...cell, text, width: (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text) };
        }));
        const widths = [];
        for (const row of measured)
            for (const [i, { width }] of row.entries())
                widths[i] = Math.max(widths[i] ?? 0, width);
        return measured.map(row => {
            const cells = row.map(({ text, width, paint = String, alignRight }, i) => {
                const padding = ' '.repeat((widths[i] ?? width) - width);
                const painted = text && paint(text);
                return alignRight ? padding + painted : painted + padding;
            });
            return `${GAP}${cells.join(GAP)}`.trimEnd();
        });
    }
    /** After an empty line. */
    apart(lines) {
        return lines.length > 0 ? ['', ...lines] : [];
    }
    /** Nothing when there are no lines. */
    section(title, lines) {
        return lines.length > 0 ? ['', this.paint.bold(title), ...lines] : [];
    }
}


/***/ })

};
