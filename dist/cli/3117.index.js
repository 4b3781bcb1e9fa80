export const id = 3117;
export const ids = [3117];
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

/***/ 70583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OX: () => (/* binding */ enforcedAt),
/* harmony export */   TM: () => (/* binding */ stretchesOf),
/* harmony export */   o8: () => (/* binding */ courseSentences)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67708);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);




function stretchesOf(points, read) {
    const stretches = [];
    for (const point of points) {
        const [last, value] = [stretches.at(-1), read(point)];
        if (last && last.value === value)
            last.length++;
        else
            stretches.push({ value, date: point.date, length: 1 });
    }
    return stretches;
}
const enforcedAt = ({ markers }) => (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .enforcedOf */ .c)(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_IDS */ .SV.map(id => ({ level: markers[id] ?? 'L1', applies: markers[id] !== null })));
function weakestSentence(points, last) {
    const level = (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(last.steps));
    const weak = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.filter(step => last.steps[step] === level);
    if (!level || level === 'L4')
        return '';
    const isLasting = points.length > 1 && points.every(point => weak.every(step => point.steps[step] === level));
    const names = `${weak.length > 1 ? 'steps are' : 'step is'} ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(weak.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u))}`;
    return `Its weakest ${names}, at ${level}${isLasting ? ' throughout' : ''}.`;
}
/** What holds the level back, and how the count of enforced markers has moved. */
function courseSentences(points) {
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last)
        return '';
    const [before, now] = [enforcedAt(first).enforced, enforcedAt(last)];
    const then = before === now.enforced ? 'as' : `${before < now.enforced ? 'up' : 'down'} from ${before}`;
    return [
        weakestSentence(points, last),
        ((0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(last.steps)) ?? last.level) !== last.level &&
            'The level goes by half of the change, and a step by the weakest busy area, so the two differ.',
        `It has ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .enforcedText */ .G0)(now)}${first === last ? '' : `, ${then} on ${first.date}`}.`,
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 8186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44404);

/** Only `html` makes one, so a string can never pass for markup. */
class Markup {
    #source;
    constructor(source) {
        this.#source = source;
    }
    toString() {
        return this.#source;
    }
}
function sourceOf(content) {
    if (content instanceof Markup)
        return content.toString();
    if (content === false || content === null || content === undefined)
        return '';
    if (typeof content === 'object')
        return content.map(sourceOf).join('');
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(String(content).toWellFormed()).replace(/[&<>"']/g, char => `&#${char.charCodeAt(0)};`);
}
/** Escapes every value that it did not make itself. A value may stand in text or in a quoted attribute. */
const html = (parts, ...values) => new Markup(parts.map((part, index) => part.replace(/\n\s*/g, '\n') + sourceOf(values[index])).join(''));


/***/ }),

/***/ 66934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/render/html/markup.ts
var markup = __webpack_require__(8186);
;// CONCATENATED MODULE: ./src/render/html/style.ts

const STYLE = (0,markup/* html */.q) `
:root { color-scheme: light dark; --page: #fff; --panel: #f4f6f8; --text: #1b2027; --dim: #535d69; --line: #d3d9e0;
  --link: #0a58ca; --L1: #f5ab9b; --L2: #fbdf94; --L3: #a9dfcd; --L4: #93bdf2 }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151a; --panel: #1c222a; --text: #eef1f5; --dim: #a5afbb; --line: #39424d;
    --link: #85b8ff; --L1: #8e3020; --L2: #6f5710; --L3: #185e4b; --L4: #204f93 }
}
* { box-sizing: border-box }
body { max-width: 64rem; margin: 0 auto; padding: 1.25rem 1rem 3rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: clamp(1.4rem, 5vw, 2rem); line-height: 1.25 }
h2 { margin: 1.75rem 0 .5rem; padding-bottom: .25rem; border-bottom: 1px solid var(--line); font-size: 1.3rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1.05rem }
p { margin: .4rem 0 }
ul, ol { margin: .4rem 0; padding-left: 1.6rem }
li + li { margin-top: .4rem }
a { color: var(--link) }
code { padding: .1em .3em; border-radius: 4px; background: var(--panel); font: .875em ui-monospace, monospace;
  unicode-bidi: isolate; white-space: pre-wrap }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px }
nav, .steps { display: flex; flex-wrap: wrap; gap: .4rem 1.25rem; margin: .75rem 0 }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .5rem; padding: 0; list-style: none }
.cards li { margin: 0; padding: .5rem .7rem; border-radius: 6px; background: var(--panel) }
.cards p { margin: .2rem 0 0; font-size: .875rem }
footer { margin-top: 2.5rem }
.dim, footer { color: var(--dim); font-size: .875rem }
.L1 { background: var(--L1) } .L2 { background: var(--L2) } .L3 { background: var(--L3) } .L4 { background: var(--L4) }
.chip { color: var(--text); padding: .05em .45em; border-radius: 5px; font-weight: 700; white-space: nowrap }
details { border-top: 1px solid var(--line) }
summary { padding: .6rem .25rem; cursor: pointer }
summary:hover { background: var(--panel) }
details > div { padding: 0 0 .6rem clamp(.5rem, 3vw, 1.4rem); scroll-margin-top: 5rem }
details:has(> :target) > summary { box-shadow: inset 0 0 0 2px var(--link) }
.inherited { margin: 0; padding: .6rem .25rem .6rem 1.3rem; border-top: 1px solid var(--line) }
.chain { margin-left: .25rem; border-left: 3px solid var(--line); padding-left: 2rem }
.scroll { margin: .6rem 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
tbody th { font-weight: 400 }
td p:first-child { margin-top: 0 }
.map { position: relative; height: 30rem; margin: .75rem 0 }
.map.few { height: 18rem }
.map.one { height: 7.5rem }
.map a { position: absolute; overflow: hidden; container-type: size; border: 1px solid var(--page); border-radius: 4px;
  color: var(--text); font-size: .875rem; line-height: 1.3; text-decoration: none }
.map a:hover, .map a:focus-visible { z-index: 1; outline: 3px solid var(--text); outline-offset: -3px }
.map b, .map span { display: block; padding: 0 .4rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.map span { direction: rtl; text-align: left }
.map b { padding-top: .3rem }
.map small { font-size: inherit; font-weight: 400 }
/* A note that does not fit wraps into a column out of sight. */
.map p { display: flex; flex-flow: column wrap; height: calc(100cqh - 4.1rem); margin: 0; overflow: hidden }
.map p::before { content: ''; width: 100%; height: 1px }
.map em { width: 100%; padding: 0 .4rem; font-size: .8rem; font-style: normal; overflow-wrap: normal }
.map div { position: absolute; inset: auto .3rem .25rem; display: flex; gap: 1px; max-width: 28rem; overflow: hidden;
  border: 1px solid var(--page); border-radius: 1rem; background: var(--page) }
.map i { flex: 1; min-width: 0; overflow: hidden; font-size: .75rem; font-style: normal; line-height: 1.1rem;
  text-align: center; white-space: nowrap }
.map u { font-weight: 700; text-decoration: none }
@container (max-width: 24rem) { .map i small { display: none } }
@container (max-width: 10rem) { .map u { display: none } }
@container (max-width: 4.5rem) or (max-height: 4.1rem) { .map div, .map p { display: none } }
@container (max-width: 4.5rem) { .map small { display: none } }
@container (max-width: 3.5rem) or (max-height: 2.6rem) {
  .map span { display: none }
  .map b { padding: 0; font-size: .7rem; line-height: 100cqh; text-align: center; text-overflow: clip }
}
.skip:not(:focus) { position: absolute; clip-path: inset(50%) }
.course { min-width: 34rem; table-layout: fixed; font-size: .8rem }
.course col:first-child { width: 12rem }
.course th, .course td { padding: .15rem 0; border: 1px solid var(--page); overflow: hidden; white-space: nowrap }
.course td { text-align: center }
.course thead td { color: var(--dim) }
.course thead span:first-child { float: left }
.course thead span + span { float: right }
.course .step > * { border-top-width: .5rem; font-size: .9rem; font-weight: 700 }
.course .count td { background: var(--panel) }
@media (forced-colors: active) { .chip, .map a, .map i, .course td { border: 1px solid } }
@media print { nav { display: none } * { print-color-adjust: exact } }
`;

;// CONCATENATED MODULE: ./src/render/html/page.ts



/** A whole document, whose policy allows its one style sheet and nothing else. */
function renderPage({ title, header, sections, footer, rules }) {
    const style = (0,markup/* html */.q) `${STYLE}${rules}`;
    const hash = (0,external_node_crypto_.createHash)('sha256').update(style.toString()).digest('base64');
    const shown = sections.filter(({ body }) => body);
    return (0,markup/* html */.q) `<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${style}</style></head>
    <body><header>${header}</header>
    <nav aria-label="Sections">${shown.map(each => (0,markup/* html */.q) `<a href="#${each.id}">${each.title}</a>`)}</nav>
    <main>${shown.map(each => (0,markup/* html */.q) `<section id="${each.id}"><h2>${each.title}</h2>${each.body}</section>\n`)}</main>
    <footer>${footer}</footer></body></html>
  `.toString();
}


/***/ }),

/***/ 40054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   PY: () => (/* binding */ levelChip),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   cy: () => (/* binding */ chain),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8186);



const MAX_HOP_LENGTH = 300;
const literal = (text) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<code>${text}</code>`;
/** One of our sentences, in which repository text stands in code spans. */
const prose = (sentence = '') => (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence).map(({ source, code }) => (code === undefined ? source : literal(code)));
const paragraph = (sentence) => sentence && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<p>${prose(sentence)}</p>`;
const labelled = (label, content) => content && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<p><b>${label}:</b> ${content}</p>`;
const levelChip = (level) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<span class="chip ${level}">${level}</span>`;
const list = (items) => items.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ul>${items.map(item => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li>${item}</li>`)}</ul>`;
const numbered = (items) => items.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ol>${items.map(item => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li>${item}</li>`)}</ol>`;
const titled = (title, body) => body && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<h3>${title}</h3>${body}`;
/** The id is on the body, because a browser unfolds what a link leads into. */
const folded = (summary, body, { id = '', open = false } = {}) => body &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<details${open && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) ` open`}><summary>${summary}</summary>
    <div${id && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) ` id="${id}"`}>${body}</div></details>`;
/** It can take the focus, so that a keyboard can scroll it on a narrow screen. */
const table = (label, heading, rows) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${heading.map(cell => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<tr><th scope="row">${first}</th>${rest.map(cell => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<td>${cell}</td>`)}</tr>`)}</tbody></table></div>`;
const chain = (hops) => hops.length > 0 &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ol class="chain">${hops.map(({ path, line, text, deleted }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li><span class="dim">${path}:${line}${deleted && ' (deleted)'}</span>
        ${text.trim() && literal((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, MAX_HOP_LENGTH))}</li>`)}</ol>`;


/***/ }),

/***/ 53117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./src/model/any-report.ts
var any_report = __webpack_require__(29250);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/render/doubts.ts
var render_doubts = __webpack_require__(99381);
// EXTERNAL MODULE: ./src/render/must-pass.ts
var must_pass = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/required.ts
var required = __webpack_require__(99279);
// EXTERNAL MODULE: ./src/render/unguarded.ts
var unguarded = __webpack_require__(95385);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/render/moves.ts
var moves = __webpack_require__(89498);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/render/html/markup.ts
var markup = __webpack_require__(8186);
// EXTERNAL MODULE: ./src/render/html/parts.ts
var parts = __webpack_require__(40054);
;// CONCATENATED MODULE: ./src/render/html/markers.ts





const anchorOf = ({ id }) => `marker-${id}`;
const heading = (marker) => (0,markup/* html */.q) `${marker.applies ? (0,parts/* levelChip */.PY)(marker.level) : (0,markup/* html */.q) `<span class="chip">n/a</span>`}
    ${(0,markers/* markerById */.z)(marker.id).name} <span class="dim">${(0,outline/* markerStatus */.zF)(marker)}</span>`;
const captioned = (caption, body) => body && (0,markup/* html */.q) `<p><b>${caption}</b></p>${body}`;
function evidenceOf(marker) {
    const { id, reason, cause, unknowns = [], next, evidence } = marker;
    return [
        (0,parts/* paragraph */.FY)(reason),
        (0,outline/* measures */.qY)(marker).map(parts/* paragraph */.FY),
        captioned('Trace', (0,parts/* chain */.cy)(evidence.trace)),
        captioned('Cause', (0,parts/* chain */.cy)(cause ? [cause] : [])),
        captioned('Could not be followed', (0,parts/* chain */.cy)(unknowns)),
        captioned('Evidence', (0,parts/* list */.p_)(evidence.sample.map(parts/* literal */.eu))),
        (0,parts/* labelled */.wW)((0,outline/* commandTitle */.kZ)(marker), evidence.command && (0,parts/* literal */.eu)(evidence.command)),
        (0,parts/* labelled */.wW)('What would raise it', next && (0,parts/* prose */.CS)(next)),
        (0,markup/* html */.q) `<p class="dim">${id}</p>`,
    ];
}
/** The repository's markers, which areas link to. */
const repositoryMarkers = (markers) => markers.map(marker => (0,parts/* folded */.TM)(heading(marker), evidenceOf(marker), { id: anchorOf(marker) }));
/** Where an area has no reading of its own it links to the repository's, so that the page stays small. */
const areaMarkers = (own, shared) => ladder/* MARKER_IDS */.SV.map(id => {
    const marker = own.find(each => each.id === id);
    if (marker)
        return (0,parts/* folded */.TM)(heading(marker), evidenceOf(marker));
    const taken = shared.find(each => each.id === id);
    return (taken &&
        (0,markup/* html */.q) `<p class="inherited">${heading(taken)} <a class="dim" href="#${anchorOf(taken)}">as the repository</a></p>`);
});

// EXTERNAL MODULE: ./src/render/html/treemap.ts
var treemap = __webpack_require__(31550);
;// CONCATENATED MODULE: ./src/render/html/areas.ts










const stepChips = (steps) => (0,markup/* html */.q) `<p class="steps">${ladder/* STEPS */.UT.map(step => {
    const level = steps[step];
    return (0,markup/* html */.q) `<span>${(0,outline/* stepName */.u)(step)} ${level ? (0,parts/* levelChip */.PY)(level) : 'n/a'}</span>`;
})}</p>`;
function heldBack(area) {
    const weak = ladder/* STEPS */.UT.filter(step => (0,outline/* holdsBack */.it)(area, step)).map(outline/* stepName */.u);
    return weak.length > 0 ? `held back by ${(0,words/* listOf */.c3)(weak)}` : '';
}
/** The map, then every area but the samples with its markers. */
function areasOf(report) {
    const touched = (0,outline/* touchedAreas */.Xh)(report);
    const areas = (0,outline/* rankAreas */.VB)(report, touched).filter(area => !area.sample);
    const byArea = (0,collections/* groupBy */.$z)(report.markers, ({ area }) => area);
    const shared = byArea.get(undefined) ?? [];
    const whole = (0,outline/* wholeOf */.l2)(report);
    const readingOf = (0,readings/* readingFinder */.j)(report.markers);
    const enforced = ({ name }) => (0,outline/* enforcedText */.G0)((0,readings/* enforcedOf */.c)(ladder/* MARKER_IDS */.SV.map(id => readingOf(id, name))));
    const tiles = areas.map((area, index) => ({
        label: (0,outline/* areaLabel */.Yg)(area),
        level: area.level,
        share: area.counted ? area.shareOfChange : 0,
        target: `area-${index}`,
        steps: area.steps,
        notes: [heldBack(area), enforced(area)].filter(Boolean),
    }));
    const { map, rules } = (0,treemap/* treemapOf */.G)(tiles, 'small areas', whole);
    const summary = (area) => {
        const before = (0,moves/* levelBefore */.Gd)(report, area);
        const notes = [
            area.counted ? `${(0,outline/* shareText */.Lu)(area.shareOfChange)} of ${whole}` : 'not counted',
            area.role !== 'code' && area.role,
            touched.has(area) && 'touched',
            before && `was ${before}`,
            area.levelAtBest !== area.level && `${area.levelAtBest} at best`,
            area.goal !== report.goal && `goal ${area.goal}`,
            heldBack(area),
            enforced(area),
        ];
        return (0,markup/* html */.q) `${(0,parts/* levelChip */.PY)(area.level)} ${(0,parts/* literal */.eu)((0,outline/* areaLabel */.Yg)(area))} <span class="dim">${notes.filter(Boolean).join(' · ')}</span>`;
    };
    const entries = areas.map((area, index) => (0,parts/* folded */.TM)(summary(area), [stepChips(area.steps), areaMarkers(byArea.get(area.name) ?? [], shared)], {
        id: `area-${index}`,
    }));
    const repository = (0,parts/* folded */.TM)((0,markup/* html */.q) `<b>The repository's markers</b>`, repositoryMarkers(shared), {
        open: areas.length < 2,
    });
    return { body: [map, (0,parts/* paragraph */.FY)((0,outline/* samplesSentence */.vX)(report.areas)), repository, entries], rules };
}

// EXTERNAL MODULE: ./src/render/html/page.ts + 1 modules
var page = __webpack_require__(66934);
// EXTERNAL MODULE: ./src/render/hygiene/view.ts + 2 modules
var view = __webpack_require__(89713);
// EXTERNAL MODULE: ./src/render/hygiene/words.ts
var hygiene_words = __webpack_require__(30397);
// EXTERNAL MODULE: ./src/render/instructions/view.ts
var instructions_view = __webpack_require__(6759);
// EXTERNAL MODULE: ./src/render/instructions/words.ts
var instructions_words = __webpack_require__(90173);
// EXTERNAL MODULE: ./src/render/surface/view.ts + 2 modules
var surface_view = __webpack_require__(32945);
// EXTERNAL MODULE: ./src/render/surface/words.ts
var surface_words = __webpack_require__(28637);
;// CONCATENATED MODULE: ./src/render/html/scorecards.ts









const lead = (score, ...sentences) => (0,markup/* html */.q) `<p><b>${(0,parts/* prose */.CS)(score)}.</b> ${(0,parts/* prose */.CS)(sentences.filter(Boolean).join(' '))}</p>`;
const asSentence = (clause) => clause && `${(0,words/* capitalised */.Iu)(clause)}.`;
function instructionsOf(instructions) {
    const { /* scoreText */ "QO": scoreText, /* filesSentence */ "B6": filesSentence, /* listedFindings */ "A6": listedFindings, /* newness */ "sy": newness, /* FINDING_TITLES */ "U$": FINDING_TITLES } = instructions_words;
    const factors = instructions.readiness.factors.map(({ name, earned, possible, explanation }) => [
        name,
        `${earned}\u00a0of\u00a0${possible}`,
        (0,parts/* prose */.CS)(explanation),
    ]);
    const findings = listedFindings(instructions).map(finding => [
        (0,markup/* html */.q) `<b>${FINDING_TITLES[finding.kind]}</b>`,
        (0,parts/* prose */.CS)(` at ${(0,words/* place */.ik)(finding)}${newness(finding)}. ${finding.message}`),
        (0,parts/* labelled */.wW)('Fix', (0,parts/* prose */.CS)(finding.fix)),
    ]);
    return [
        lead(scoreText(instructions), filesSentence(instructions)),
        (0,parts/* folded */.TM)(`Findings (${findings.length})`, (0,parts/* list */.p_)(findings), {
            open: instructions.findings.some(each => each.introduced),
        }),
        (0,parts/* folded */.TM)('Factors', (0,parts/* table */.tp)('Factors', ['Factor', 'Points', 'Why'], factors)),
    ];
}
function hygieneOf(hygiene) {
    const { /* scoreText */ "QO": scoreText, /* overview */ "M0": overview, /* differenceClause */ "Rd": differenceClause, /* categoriesOf */ "SM": categoriesOf, /* resultsOf */ "qS": resultsOf, /* labelOf */ "Wy": labelOf, /* markText */ "PQ": markText, /* flagSentence */ "g2": flagSentence } = hygiene_words;
    const categories = categoriesOf(hygiene).map(each => [
        each.name,
        each.weight,
        each.scored ? `${each.score_pct}%` : 'not scored',
    ]);
    const criteria = resultsOf(hygiene).map(([id, result]) => [
        labelOf(id, result.name),
        markText(id, result, hygiene),
        hygiene_words/* evidenceSentences */.cy(result).map(parts/* paragraph */.FY),
    ]);
    const suggestions = hygiene_words/* topGains */.o1(hygiene)
        .map(({ gain, sentence }) => (0,markup/* html */.q) `<b>+${gain}</b>, ${(0,parts/* prose */.CS)(sentence)}`);
    const flags = hygiene.manual_review_flags.map(flag => (0,markup/* html */.q) `<b>${labelOf(flag.criterion, flag.name)}:</b> ${(0,parts/* prose */.CS)(flagSentence(flag))}`);
    return [
        lead(scoreText(hygiene), overview(hygiene), asSentence(hygiene.comparison && differenceClause(hygiene.comparison))),
        (0,parts/* table */.tp)('Categories', ['Category', 'Weight', 'Score'], categories),
        (0,parts/* folded */.TM)('What gains most', (0,parts/* numbered */.jN)(suggestions)),
        (0,parts/* folded */.TM)('Criteria', (0,parts/* table */.tp)('Criteria', ['Criterion', 'Score', 'Evidence'], criteria)),
        (0,parts/* folded */.TM)('For a person to judge', (0,parts/* list */.p_)(flags)),
    ];
}
function surfaceOf(surface) {
    const { /* scoreText */ "QO": scoreText, /* totalSentence */ "mm": totalSentence, /* differenceClause */ "Rd": differenceClause, /* markText */ "PQ": markText, /* evidenceSentence */ "fT": evidenceSentence, /* RESULT_WORDS */ "kC": RESULT_WORDS } = surface_words;
    const dimensions = surface.dimensions.map(each => (0,parts/* folded */.TM)((0,markup/* html */.q) `${each.name}: <b>${markText(each, surface)}</b> <span class="dim">${each.confidence && `${each.confidence} confidence`}</span>`, [
        each.notes && (0,parts/* paragraph */.FY)(each.notes),
        (0,parts/* list */.p_)(each.evidence.map(item => (0,markup/* html */.q) `<b>${RESULT_WORDS[item.result]}.</b> ${(0,parts/* prose */.CS)(evidenceSentence(item))}`)),
    ]));
    const clusters = surface.findingClusters.map(({ name, rationale, suggestedApproach, findings }) => [
        (0,markup/* html */.q) `<b>${name}.</b> ${(0,parts/* prose */.CS)(`${rationale} ${suggestedApproach}`)}`,
        (0,parts/* list */.p_)(findings.map(({ what, why, fix }) => [(0,parts/* prose */.CS)(`${what} ${why}`), (0,parts/* labelled */.wW)('Fix', (0,parts/* prose */.CS)(fix))])),
    ]);
    return [
        lead(scoreText(surface), totalSentence(surface), asSentence(differenceClause(surface))),
        (0,parts/* paragraph */.FY)(surface_words/* reviewSentence */.U7(surface)),
        dimensions,
        (0,parts/* folded */.TM)((0,markup/* html */.q) `<b>What to do, in order</b>`, (0,parts/* numbered */.jN)(clusters)),
    ];
}
function scorecardSections({ instructions, hygiene, surface }) {
    const section = ({ name, question }, body) => ({
        id: name.toLowerCase(),
        title: name,
        body: body && [(0,markup/* html */.q) `<p class="dim">${question}</p>`, body],
    });
    return [
        section(instructions_view/* instructionsView */.x, instructions && instructionsOf(instructions)),
        section(view/* hygieneView */.b, hygiene && hygieneOf(hygiene)),
        section(surface_view/* surfaceView */.p, surface && surfaceOf(surface)),
    ];
}

// EXTERNAL MODULE: ./src/render/course.ts
var course = __webpack_require__(70583);
;// CONCATENATED MODULE: ./src/render/html/trend.ts







function changeItem({ date, area, from, to, commit, subject, markers }) {
    const cause = commit ? `at ${(0,words/* code */.aY)((0,words/* shortCommit */.Ax)(commit))}${subject ? ` ${(0,words/* code */.aY)(subject)}` : ''}` : 'as time passed';
    const moved = markers.length > 0 ? ` (${(0,words/* listOf */.c3)(markers.map(({ id }) => (0,words/* code */.aY)(id)))})` : '';
    return (0,markup/* html */.q) `${date}: ${area !== undefined && [(0,parts/* literal */.eu)(area), ' ']}from ${(0,parts/* levelChip */.PY)(from)} to ${(0,parts/* levelChip */.PY)(to)}
    ${(0,parts/* prose */.CS)(`${cause}${moved}.`)}`;
}
/** A row for the level, each step and each marker. A cell spans the points with one value. */
function courseTable(points) {
    const row = (name, kind, read) => (0,markup/* html */.q) `<tr class="${kind}"><th scope="row">${name}</th>${(0,course/* stretchesOf */.TM)(points, read).map(({ value, date, length }) => (0,markup/* html */.q) `<td colspan="${length}" class="${typeof value === 'string' && value}" title="From ${date}">${value ?? 'n/a'}</td>`)}</tr>`;
    const steps = ladder/* STEPS */.UT.map(step => [
        row((0,outline/* stepName */.u)(step), 'step', point => point.steps[step]),
        ladder/* MARKER_IDS */.SV.filter(id => (0,ladder/* stepOf */.cg)(id) === step).map(id => row((0,markers/* markerById */.z)(id).name, '', point => point.markers[id])),
    ]);
    return (0,markup/* html */.q) `<div class="scroll" role="group" aria-label="The levels over time" tabindex="0"><table class="course">
    <colgroup><col><col span="${points.length}"></colgroup>
    <thead><tr><td></td><td colspan="${points.length}"><span>${points[0]?.date}</span> <span>${points.at(-1)?.date}</span></td></tr></thead>
    <tbody>${row('Level', 'step', point => point.level)}
    ${row('Markers enforced', 'step count', point => (0,course/* enforcedAt */.OX)(point).enforced)}${steps}</tbody></table></div>`;
}
function trendOf({ points, changes, warnings }) {
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last)
        return (0,parts/* paragraph */.FY)('The history has no commit in this period.');
    const rows = points.map(({ date, level, commit }) => [date, (0,parts/* levelChip */.PY)(level), (0,parts/* literal */.eu)((0,words/* shortCommit */.Ax)(commit))]);
    return [
        (0,parts/* paragraph */.FY)(`The level was ${first.level} on ${first.date}, and is ${last.level} on ${last.date}. ${(0,course/* courseSentences */.o8)(points)}`),
        courseTable(points),
        last.areas.length > 1 &&
            (0,markup/* html */.q) `<p class="dim">A step shows the weakest busy area, and a marker the areas with half of the change.</p>`,
        (0,parts/* list */.p_)(changes.filter(({ area }) => area === undefined).map(changeItem)),
        warnings.map(warning => (0,parts/* paragraph */.FY)((0,outline/* warningSentence */.w6)(warning))),
        (0,parts/* folded */.TM)('Changes in areas', (0,parts/* list */.p_)(changes.filter(({ area }) => area !== undefined).map(changeItem))),
        (0,parts/* folded */.TM)('Every point', (0,parts/* table */.tp)('Every point', ['Date', 'Level', 'Commit'], rows)),
    ];
}

// EXTERNAL MODULE: ./src/render/accepting.ts + 1 modules
var accepting = __webpack_require__(12029);
// EXTERNAL MODULE: ./src/render/fixes.ts
var fixes = __webpack_require__(18695);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(84354);
// EXTERNAL MODULE: ./src/render/scales.ts
var scales = __webpack_require__(69713);
// EXTERNAL MODULE: ./src/render/screen.ts + 1 modules
var screen = __webpack_require__(6723);
;// CONCATENATED MODULE: ./src/render/html/verdict.ts










function verdictOf(report) {
    const accepted = (0,accepting.acceptedSentence)(report);
    const failures = [
        accepted && (0,parts/* paragraph */.FY)(accepted),
        !report.gate.passed && (0,markup/* html */.q) `<h2>Why the check fails</h2>${(0,parts/* list */.p_)(report.gate.reasons.map(parts/* prose */.CS))}`,
    ];
    if (!(0,outline/* showsLevels */.Ee)(report))
        return [(0,markup/* html */.q) `<h1>Agent readiness</h1>`, (0,parts/* paragraph */.FY)((0,words/* capitalised */.Iu)((0,headline/* headlineWithoutLevels */.a2)(report))), failures];
    const { meaning, levelNotes, steps, scorecards, adjustments } = (0,screen/* screenOf */.S)(report);
    const stepCards = steps.map(({ name, level, question, enforced }) => card((0,markup/* html */.q) `${name} ${level ? (0,parts/* levelChip */.PY)(level) : 'n/a'}`, question, enforced));
    const scorecardCards = scorecards.map(({ name, question, result }) => card((0,markup/* html */.q) `<a href="#${name.toLowerCase()}">${name}</a>`, question, result));
    return (0,markup/* html */.q) `<h1>Agent readiness <span class="chip ${report.level}">${(0,outline/* levelName */.C1)(report)}</span></h1>
    ${(0,parts/* paragraph */.FY)(`The repository is at ${report.level}${(0,headline/* headline */.Pl)(report)} ${(0,outline/* blockedSentence */.iX)(report) ?? ''}`)}
    ${[meaning, ...levelNotes].map(parts/* paragraph */.FY)}<ul class="cards">${stepCards}</ul>
    ${adjustments && (0,markup/* html */.q) `<p class="dim">${adjustments}</p>`}
    ${scorecards.length > 0 && (0,markup/* html */.q) `<p class="dim">${scales/* OTHER_SCALES */.zD}:</p><ul class="cards">${scorecardCards}</ul>`}${failures}`;
}
const card = (title, question, answer) => (0,markup/* html */.q) `<li><b>${title}</b><p class="dim">${question}</p>${(0,parts/* paragraph */.FY)(answer)}</li>`;
const planOf = (report) => (0,parts/* numbered */.jN)((0,fixes/* fixesOf */.j)(report).map(({ title, where, reason, advice, location }) => [
    (0,markup/* html */.q) `<b>${(0,parts/* prose */.CS)(title)}</b>${(0,parts/* prose */.CS)(where)}. ${(0,parts/* prose */.CS)(reason)}`,
    (0,parts/* labelled */.wW)('Fix', (0,parts/* prose */.CS)(location ? `${advice} See ${(0,words/* place */.ik)(location)}.` : advice)),
]));
const editList = (report, kind) => (0,parts/* list */.p_)((0,moves/* editsOf */.t7)(report, kind).map(edit => {
    const { how, reason, causes, fix } = edit.move;
    return [
        (0,markup/* html */.q) `<b>${(0,parts/* prose */.CS)((0,words/* capitalised */.Iu)((0,moves/* effectTitle */.o8)(edit)))}</b> (${(0,parts/* prose */.CS)((0,moves/* moveLabel */.Yo)(edit.move))})`,
        (0,parts/* prose */.CS)(`${how ? `: ${how}.` : `. ${reason ?? ''}`} ${(0,moves/* alsoSentence */.r6)(edit)}`),
        (0,parts/* chain */.cy)(causes),
        kind !== 'improvements' && (0,parts/* labelled */.wW)('Fix', fix && (0,parts/* prose */.CS)(fix)),
    ];
}));
function comparisonOf(report) {
    const { comparison, level } = report;
    if (!comparison)
        return undefined;
    return [
        (0,parts/* paragraph */.FY)(`The base, ${(0,words/* code */.aY)((0,words/* shortCommit */.Ax)(comparison.baseCommit))}, is at ${comparison.baseLevel}; this change is at ${level}.`),
        moves/* MOVE_KINDS */.E1.map(kind => (0,parts/* titled */.dJ)(moves/* MOVE_TITLES */._3[kind], editList(report, kind))),
        (0,parts/* titled */.dJ)('Areas', (0,parts/* list */.p_)((0,headline/* areaSentences */.yx)(report).map(parts/* prose */.CS))),
    ];
}

;// CONCATENATED MODULE: ./src/render/html/report.ts













function notesOf(report) {
    const { waivers = [], warnings, comparison, requiredChecks = [] } = report;
    const doubts = (0,outline/* showsLevels */.Ee)(report) ? (0,render_doubts/* doubtsOf */.Pi)(report) : [];
    const groups = {
        Uncertain: doubts.map(render_doubts/* placedDoubt */.ck),
        'Required or only run': requiredChecks.map(job => `${(0,words/* code */.aY)(job.name)} (${(0,words/* place */.ik)(job)}): ${required/* ANSWERS */.I[job.required]}. ${job.reason}`),
        Waivers: waivers.map(outline/* waiverSentence */.ER),
        Adjustments: (0,outline/* showsLevels */.Ee)(report) ? report.adjustments.map(({ message }) => message) : [],
        Warnings: warnings.filter(each => !(comparison && (0,outline/* isLoosening */.f_)(each))).map(outline/* warningSentence */.w6),
    };
    const notes = Object.entries(groups).map(([title, sentences]) => (0,parts/* titled */.dJ)(title, (0,parts/* list */.p_)(sentences.map(parts/* prose */.CS))));
    return notes.some(Boolean) && notes;
}
function checksOf(report) {
    const commands = (0,must_pass/* mustPassOf */.gH)(report);
    const unrun = (0,parts/* titled */.dJ)(unguarded/* UNRUN_TESTS */.NA, (0,parts/* list */.p_)((0,unguarded/* unrunSentences */.XK)(report).map(parts/* prose */.CS)));
    if (commands.length === 0)
        return [(0,parts/* paragraph */.FY)((0,must_pass/* nothingToPass */.gG)(report)), unrun];
    return [
        commands.map(({ sentence, chains, more }) => (0,parts/* folded */.TM)((0,parts/* prose */.CS)(sentence), [chains.map(parts/* chain */.cy), (0,parts/* paragraph */.FY)(more)])),
        unrun,
    ];
}
/** The report as one page that needs no network and runs no script. */
function renderHtml(report, { trend } = {}) {
    const { collectedAt, methodVersion, toolVersion } = report;
    const levels = (0,outline/* showsLevels */.Ee)(report) ? report : undefined;
    const areas = levels && areasOf(levels);
    const sections = [
        { id: 'change', title: 'This change', body: (0,any_report/* hasLevels */.Q)(report) && comparisonOf(report) },
        { id: 'plan', title: `To reach ${levels && (0,outline/* aimOf */.Bx)(levels)}`, body: levels && planOf(levels) },
        { id: 'areas', title: 'Areas', body: areas?.body },
        { id: 'checks', title: must_pass/* MUST_PASS */.y4, body: levels && checksOf(levels) },
        { id: 'trend', title: 'Trend', body: trend && trendOf(trend) },
        ...scorecardSections(report),
        { id: 'notes', title: 'Notes', body: notesOf(report) },
    ];
    return (0,page/* renderPage */.C)({
        title: levels ? `Agent readiness: ${(0,outline/* levelName */.C1)(levels)}` : 'Agent readiness',
        header: verdictOf(report),
        sections,
        rules: areas?.rules,
        footer: (0,parts/* prose */.CS)(`${(0,outline/* commitsClause */.y8)(report, words/* code */.aY)} on ${collectedAt.slice(0, 10)}, method ${methodVersion}, agent-readiness ${toolVersion}.`),
    });
}


/***/ }),

/***/ 31550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ treemapOf)
/* harmony export */ });
/* harmony import */ var d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77373);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8186);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40054);







/** Between the shapes of the map on a desk and on a phone. */
const SIZE = [150, 100];
/** A smaller tile has no room for its level, and cannot be tapped. */
const MIN_SHARE = 0.004;
const FEW_TILES = 8;
/** The small tiles of each level become one, which leads to the first of them. */
function legible(tiles, nouns) {
    const merged = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.flatMap(level => {
        const small = tiles.filter(tile => tile.level === level && tile.share > 0 && tile.share < MIN_SHARE);
        const [first] = small;
        if (!first || small.length === 1)
            return small;
        return [{ level, target: first.target, label: `${small.length} ${nouns}`, share: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(small, tile => tile.share) }];
    });
    return [...tiles.filter(tile => tile.share >= MIN_SHARE), ...merged].sort((a, b) => b.share - a.share);
}
const stepBar = (steps) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<div>${_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(step => {
    const name = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u)(step);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<i class="${steps[step]}">${name.slice(0, 1)}<small>${name.slice(1)}</small> <u>${steps[step] ?? 'n/a'}</u></i>`;
})}</div>`;
const part = (length, whole) => ((100 * length) / whole).toFixed(3);
/** Links that fill a box by their shares, and the style rules that place them. A page has room for one. */
function treemapOf(all, nouns, whole) {
    const tiles = legible(all, nouns);
    if (tiles.length === 0)
        return { map: undefined, rules: undefined };
    const root = (0,d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .hierarchy */ .Sk)({ children: tiles.map(tile => ({ tile })) }).sum(({ tile }) => tile?.share ?? 0);
    const [width, height] = SIZE;
    const boxes = (0,d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .treemap */ .hk)().tile(d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .treemapSquarify */ .bC.ratio(1)).size(SIZE)(root).leaves();
    const rules = boxes.map(({ x0, x1, y0, y1 }, index) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `#tile-${index}{left:${part(x0, width)}%;top:${part(y0, height)}%;width:${part(x1 - x0, width)}%;height:${part(y1 - y0, height)}%}\n`);
    const links = tiles.map((tile, index) => {
        const { steps, notes = [] } = tile;
        const name = [`${tile.label}: ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .levelName */ .C1)(tile)}`, `${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shareText */ .Lu)(tile.share)} of ${whole}`, ...notes].join(', ');
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<a id="tile-${index}" class="${tile.level}" href="#${tile.target}" title="${name}" aria-label="${name}">
      <b>${tile.level} <small>${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shareText */ .Lu)(tile.share)}</small></b><span><bdi dir="ltr">${tile.label}</bdi></span>
      ${notes.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<p>${notes.map(note => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<em>${note}</em>`)}</p>`}${steps && stepBar(steps)}</a>`;
    });
    const size = tiles.length === 1 ? ' one' : tiles.length <= FEW_TILES && ' few';
    const hasSteps = tiles.some(tile => tile.steps);
    const legend = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map(level => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<span>${(0,_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .levelChip */ .PY)(level)} ${_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_NAMES */ .y9[level]}</span>`);
    const map = (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<a class="skip" href="#after-map">Skip the map</a>
    <div class="map${size}" role="group" aria-label="Map, sized by share of ${whole}">${links}</div>
    <p class="steps dim" id="after-map">${legend}<span>Size is the share of ${whole}.${hasSteps && ` The bar has the levels of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u))}.`}</span></p>`;
    return { map, rules };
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

/***/ 99279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ANSWERS),
/* harmony export */   t: () => (/* binding */ requiredSection)
/* harmony export */ });
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1419);
/* harmony import */ var _markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48302);


const ANSWERS = { yes: 'required', no: 'only run', unknown: 'unknown' };
const requiredSection = ({ requiredChecks = [] }, context, limit) => (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)('Required or only run', (0,_markdown_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(requiredChecks, limit, job => `${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .span */ .Ln)(job.name)} (${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .placeLink */ .aE)(job, context)}): **${ANSWERS[job.required]}**. ${(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(job.reason)}`));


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
