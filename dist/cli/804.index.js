export const id = 804;
export const ids = [804];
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

/***/ 12029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  acceptSection: () => (/* binding */ acceptSection),
  acceptedLine: () => (/* binding */ acceptedLine),
  acceptedSentence: () => (/* binding */ acceptedSentence),
  howToAccept: () => (/* binding */ howToAccept),
  whoAccepts: () => (/* binding */ whoAccepts)
});

;// CONCATENATED MODULE: ./src/model/accept-command.ts
/** A person accepts with a comment that has the line `/agent-readiness accept CODE REASON`. */
const ACCEPT_COMMAND = '/agent-readiness accept';
/** Stands in the line that we offer, for the person to replace. */
const REASON_PLACEHOLDER = 'REASON';

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/markdown/sections.ts
var sections = __webpack_require__(48302);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
;// CONCATENATED MODULE: ./src/render/accepting.ts





const whoAccepts = ({ selfAccept }) => (selfAccept ? 'comment' : 'comment-of-another');
const gatesOf = (names) => `the ${(0,words/* listOf */.c3)(names.map(words/* code */.aY))} ${names.length > 1 ? 'gates' : 'gate'}`;
/** Undefined unless accepting would pass a gate that fails now. */
function howToAccept({ gate }, by) {
    const { acceptCode, acceptable = [], accepted, failed } = gate;
    if (!by || !acceptCode || accepted)
        return undefined;
    const others = failed.filter(name => !acceptable.includes(name));
    const limit = others.length > 0 ? ` That passes ${gatesOf(acceptable)}; ${gatesOf(others)} will still fail.` : '';
    if (by === 'flag')
        return { sentence: `If this is meant, run again with this flag.${limit}`, line: `--accept ${acceptCode}` };
    const who = by === 'comment' ? 'anyone with write access' : "someone with write access, other than the pull request's author,";
    return {
        sentence: `If this is meant, ${who} can post this line as a comment, with their reason in place of ${REASON_PLACEHOLDER}, and then run the job again.${limit}`,
        line: `${ACCEPT_COMMAND} ${acceptCode} ${REASON_PLACEHOLDER}`,
    };
}
function acceptedSentence({ gate: { accepted, acceptable = [] } }) {
    if (!accepted)
        return undefined;
    const { by, reason } = accepted;
    const who = by ? `${(0,words/* code */.aY)(by)} accepted` : `${(0,words/* code */.aY)('--accept')} accepts`;
    return `${who} what fails ${gatesOf(acceptable)}${reason ? `: ${(0,words/* code */.aY)(reason)}` : ''}.`;
}
function acceptedLine(report) {
    const sentence = acceptedSentence(report);
    return sentence && `**${(0,inline/* link */.nf)('Accepted', report.gate.accepted?.url)}:** ${(0,inline/* prose */.CS)(sentence)}`;
}
function acceptSection(report, { acceptBy }, limit) {
    const how = howToAccept(report, acceptBy);
    const refusals = (0,sections/* bullets */.e5)(report.warnings.filter(outline/* isRefusedAcceptance */.GO), limit, ({ message }) => (0,inline/* prose */.CS)(message));
    return how && (0,sections/* titled */.dJ)('To accept', (0,sections/* joinBlocks */.x9)([(0,inline/* prose */.CS)(how.sentence), `\`\`\`\n${how.line}\n\`\`\``, refusals]));
}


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

/***/ 93204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ policyLines),
/* harmony export */   U: () => (/* binding */ policySection)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48302);



const TITLE = 'Where the settings come from';
function sourceSentence({ key, from, path = '', line, commit = '', locked }) {
    const at = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)({ path, line });
    const origin = {
        input: 'a flag or an input',
        file: at,
        base: `${at} in the base`,
        policy: `the policy ${at}, commit ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommit */ .Ax)(commit))}`,
    };
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(key)}: ${origin[from]}${locked ? ', locked' : ''}`;
}
const policySection = ({ settingSources = [] }, limit) => (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .titled */ .dJ)(TITLE, (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(settingSources, limit, source => (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(sourceSentence(source))));
const policyLines = ({ settingSources = [] }, pen) => pen.section(TITLE, pen.bullets(settingSources.map(sourceSentence)));


/***/ }),

/***/ 69713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ STEP_QUESTIONS),
/* harmony export */   Zq: () => (/* binding */ ADJUSTMENT_NAMES),
/* harmony export */   y6: () => (/* binding */ levelMeaning),
/* harmony export */   zD: () => (/* binding */ OTHER_SCALES)
/* harmony export */ });
// What the levels measure, in a user's words. Each other scorecard has its question in its view.
const STEP_QUESTIONS = {
    understand: 'Can an agent find what it needs to know?',
    bound: 'Can it tell what a change will reach?',
    verify: 'Can it show that a change works?',
    recover: 'Does a wrong change stay contained?',
};
const MEANINGS = {
    L1: 'it suggests code; a person writes or rewrites every change',
    L2: 'it makes a scoped change; a person reads the whole diff and runs the checks again',
    L3: 'it makes and verifies a change inside one area; a person reviews the intent and the outcome',
    L4: 'it makes changes across areas; a person reviews only what the checks flag',
};
const levelMeaning = (level) => `L1 to L4 say how far an agent can work alone here. At ${level} ${MEANINGS[level]}.`;
const OTHER_SCALES = 'Other scorecards, which do not affect the level';
const ADJUSTMENT_NAMES = {
    'root-counts': 'the root counts as code',
    'single-package': 'a single package needs no declared areas',
    'whole-run': 'a full test run covers dependents',
    'ordered-by-manager': 'the package manager orders the builds',
    'compiler-boundary': 'the compiler guards boundaries',
    'samples-left-out': 'samples do not count',
    'releases-left-out': 'release commits do not count',
};


/***/ }),

/***/ 6723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ SCREEN_FIXES),
  S: () => (/* binding */ screenOf)
});

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var model_readings = __webpack_require__(67708);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/render/area-rows.ts
var area_rows = __webpack_require__(21765);
// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/must-pass.ts
var must_pass = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/render/kinds-of-check.ts






/** About one line. */
const COMMANDS_LENGTH = 80;
/** What a pull request must pass, in a few lines. Of each kind, the command that reaches the most code comes first. */
function kindsOfCheck(report) {
    const reachOf = reachMeter(report);
    const commands = (0,must_pass/* byCommand */.d_)(report);
    const kinds = Object.entries(must_pass/* KIND_NAMES */.kd).map(([kind, name]) => {
        const own = commands.flatMap(([line, entries]) => {
            const ofKind = entries.filter(({ check }) => check.kind === kind);
            if (ofKind.length === 0)
                return [];
            if (entries.every(({ run }) => run.ciOnly))
                return [{ text: `${(0,words/* code */.aY)(line)} (in CI only)`, reach: -1, length: 0 }];
            // Tests keep CI's order. Of `lint` and `lint --fix`, the shorter is the check.
            return [{ text: (0,words/* code */.aY)(line), reach: reachOf(ofKind), length: kind === 'test' ? 0 : line.length }];
        });
        const texts = own.sort((a, b) => b.reach - a.reach || a.length - b.length).map(({ text }) => text);
        return { name: kind === 'custom' ? "the repository's own checks" : name, texts };
    });
    const alike = (0,collections/* groupBy */.$z)(kinds.filter(({ texts }) => texts.length > 0), ({ texts }) => JSON.stringify(texts.toSorted(collections/* compareText */.n6)));
    return [...alike.values()].map(same => {
        const texts = same[0]?.texts ?? [];
        const count = [4, 3, 2].find(each => texts.slice(0, each).join(', ').length <= COMMANDS_LENGTH) ?? 1;
        return { title: (0,words/* capitalised */.Iu)((0,words/* listOf */.c3)(same.map(({ name }) => name))), commands: (0,words/* listOfFirst */.Ag)(count, texts) };
    });
}
/** In tenths, the share of the code that lies where some checks run, in a language of their tools. It only orders them. */
function reachMeter({ areas }) {
    const placed = areas.flatMap(area => (0,paths/* selfAndAncestors */.Qy)(area.path).map(dir => ({ dir, area })));
    const below = (0,collections/* groupBy */.$z)(placed, ({ dir }) => dir);
    return entries => {
        const reached = (0,collections/* unique */.Am)(entries.map(({ check }) => check)).flatMap(({ dir, tool }) => {
            const families = (0,catalogue/* toolById */.J)(tool ?? '')?.families;
            return (below.get(dir) ?? [])
                .map(({ area }) => area)
                .filter(({ language = '' }) => families?.some(family => family === (0,languages/* languageNamed */.M)(language)?.family) ?? true);
        });
        return Math.round(10 * (0,collections/* sumBy */.xu)((0,collections/* unique */.Am)(reached), area => area.shareOfCode));
    };
}
/** What there is to say below the kinds, or in their place. */
function noteOnChecks(report) {
    const commands = (0,must_pass/* byCommand */.d_)(report);
    if (commands.length === 0)
        return (0,must_pass/* nothingToPass */.gG)(report) ?? '';
    const isFiltered = commands.some(([, entries]) => entries.every(({ run }) => run.filters));
    return isFiltered ? 'Some of these run only when a path filter matches.' : '';
}

// EXTERNAL MODULE: ./src/render/level-notes.ts
var level_notes = __webpack_require__(95534);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/scales.ts
var scales = __webpack_require__(69713);
// EXTERNAL MODULE: ./src/render/scorecards.ts
var scorecards = __webpack_require__(65167);
;// CONCATENATED MODULE: ./src/render/screen.ts









/** The steps of the plan that the screen shows. */
const SCREEN_FIXES = 3;
function screenOf(report, changedPaths) {
    const areas = (0,area_rows/* foldedRows */.aR)(report, changedPaths);
    const [only, another] = areas;
    const isSingle = another === undefined && only?.areas.length === 1;
    const adjustments = (0,collections/* unique */.Am)(report.adjustments.map(({ code }) => scales/* ADJUSTMENT_NAMES */.Zq[code]));
    return {
        meaning: (0,scales/* levelMeaning */.y6)(report.level),
        levelNotes: (0,level_notes.levelNotes)(report),
        steps: stepRows(report, isSingle ? only.area.name : undefined),
        areas: isSingle && only.notes.length === 0 ? [] : areas,
        areaNotes: [(0,outline/* blockedSentence */.iX)(report) ?? '', (0,outline/* samplesSentence */.vX)(report.areas)].filter(Boolean),
        mustPass: kindsOfCheck(report),
        mustPassNote: noteOnChecks(report),
        scorecards: scorecards/* SCORECARD_VIEWS */.u.flatMap(({ name, question, score, shift }) => {
            const result = score(report);
            return result ? [{ name, question, result: [result, shift?.(report)].filter(Boolean).join(', ') }] : [];
        }),
        adjustments: adjustments.length > 0 ? `The method is adjusted here: ${adjustments.join('; ')}.` : '',
    };
}
function stepRows({ steps, markers }, onlyArea) {
    const readingOf = (0,model_readings/* readingFinder */.j)(markers);
    return ladder/* STEPS */.UT.map(step => {
        const readings = ladder/* MARKER_IDS */.SV.filter(id => (0,ladder/* stepOf */.cg)(id) === step).map(id => readingOf(id, onlyArea));
        return {
            name: (0,outline/* stepName */.u)(step),
            question: scales/* STEP_QUESTIONS */.FS[step],
            level: steps[step],
            enforced: onlyArea === undefined || !steps[step] ? '' : (0,outline/* enforcedText */.G0)((0,model_readings/* enforcedOf */.c)(readings)),
        };
    });
}


/***/ })

};
