export const id = 7003;
export const ids = [7003];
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

/***/ 83675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ CHECKOUT),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   kX: () => (/* binding */ programName),
/* harmony export */   kh: () => (/* binding */ displayed),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   ru: () => (/* binding */ unlessSecret),
/* harmony export */   ys: () => (/* binding */ absolute)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81021);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74181);




/** Stands, inside a word or a script, for text that is known only at run time. */
const UNKNOWN = '\uE000';
/** Where absolute paths into the checkout begin: the value of `$GITHUB_WORKSPACE` and its like. */
const CHECKOUT = '/\uE001';
const isKnown = (word) => !word.includes(UNKNOWN);
/**
 * What a variable puts into a command. There a credential has lost the name that would get it masked, so it reads as
 * one from the provider's secrets does. Flags and lists of words can change what runs, and stay.
 */
const unlessSecret = (name, value) => (0,_support_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .endsAsCredential */ .go)(name) && !/^-|\s/.test(value) && (0,_support_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretValue */ .w2)(value) ? UNKNOWN : value;
/** Text for people, without the stand-ins. */
const displayed = (text) => text.replaceAll(UNKNOWN, '…').replaceAll(CHECKOUT, '.');
const commandLine = (words) => words.map(_support_shell_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL).join(' ');
/** Other names under which a package installs the same program. */
const ALIASES = new Map([
    ['pn', 'pnpm'],
    ['pnx', 'pnpx'],
]);
/** `./bin/eslint.cmd`, `eslint@9` and `python3.12` give `eslint`, `eslint` and `python`. A package keeps its scope. */
const programName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)((written) => {
    const name = written.startsWith('@')
        ? written
        : written.slice(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
    const plain = name
        .replace(/(?<=.)(@|==).*$/s, '')
        .replace(/-v\d[\d.]*$/, '')
        .replace(/\.(exe|cmd|bat|phar)$/i, '')
        .replace(/^(python|pip)[\d.\uE000]+t?$|^pypy[\d.]*$/, (_, base) => base ?? 'python');
    return ALIASES.get(plain) ?? plain;
});
/** A path of the repository as a command sees it. */
const absolute = (path) => (path === undefined ? UNKNOWN : `${CHECKOUT}/${path}`);
/** The path of the repository that a command or a setting names from `dir`. Undefined when unknown or outside. */
function pathFrom(dir, written) {
    if (!isKnown(written))
        return undefined;
    if (written.startsWith(CHECKOUT))
        return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, `./${written.slice(CHECKOUT.length)}`);
    return dir === undefined ? undefined : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(dir, written);
}


/***/ }),

/***/ 48685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ VIRTUAL_ENVIRONMENTS),
/* harmony export */   w: () => (/* binding */ projectShelves)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74181);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);



const VIRTUAL_ENVIRONMENTS = ['.venv', 'venv', 'env'];
const PROJECT_SHELVES = [
    {
        dir: 'node_modules/.bin',
        advice: program => `Run it through the package manager, as in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`npx ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(program)}`)}`,
    },
    ...VIRTUAL_ENVIRONMENTS.flatMap(name => [`${name}/bin`, `${name}/Scripts`]).map(dir => ({
        dir,
        advice: () => 'Activate the virtual environment',
    })),
    { dir: 'vendor/bin', advice: program => `Run it as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(`vendor/bin/${program}`))}` },
];
/** Where package managers put the programs of a project in `cwd`, nearest first. */
const projectShelves = (cwd) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(cwd).flatMap(above => PROJECT_SHELVES.map(shelf => ({ ...shelf, dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(above, shelf.dir) })));


/***/ }),

/***/ 80744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/disk-paths.ts
var disk_paths = __webpack_require__(84211);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/system/children.ts + 1 modules
var children = __webpack_require__(32229);
// EXTERNAL MODULE: ./src/system/executables.ts
var system_executables = __webpack_require__(25756);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/system/interrupts.ts
var interrupts = __webpack_require__(82037);
;// CONCATENATED MODULE: ./src/machine/process-tree.ts




const GRACE_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Runs a program with its output on our stderr. What it started ends with it, at the time-out, or when we do. */
async function runProcessTree(program, args, options) {
    const { cwd, env, timeoutSeconds } = options;
    let child;
    let timedOut = false;
    let interrupt;
    const timers = [];
    const kill = () => (0,children/* signalTree */.r7)(child, 'SIGKILL');
    const stop = () => {
        (0,children/* signalTree */.r7)(child, 'SIGTERM');
        timers.push(setTimeout(kill, GRACE_MS));
    };
    const onInterrupt = (signal) => {
        interrupt = signal;
        stop();
    };
    const onTimeout = () => {
        timedOut = true;
        stop();
    };
    for (const signal of interrupts/* INTERRUPTS */.PJ)
        process.on(signal, onInterrupt);
    process.on('exit', kill);
    timers.push(setTimeout(onTimeout, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS)));
    try {
        const [status, signal] = await new Promise((resolve, reject) => {
            child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, stdio: ['ignore', 2, 2], ...children/* AS_TREE */.Me });
            child.once('error', reject).once('exit', (...ending) => resolve(ending));
        });
        if (timedOut)
            return { status: 'failed', timed_out: true };
        if (status === null)
            return { status: 'failed', detail: `It was ended by ${signal}.` };
        return { status: status === 0 ? 'passed' : 'failed', returncode: status };
    }
    catch (error) {
        return { status: 'failed', detail: `It could not be started: ${(0,words/* code */.aY)(error.message)}.` };
    }
    finally {
        kill();
        for (const timer of timers)
            clearTimeout(timer);
        for (const signal of interrupts/* INTERRUPTS */.PJ)
            process.off(signal, onInterrupt);
        process.off('exit', kill);
        // Our listener only put the signal off; now it has its usual effect.
        if (interrupt)
            (0,interrupts/* endBy */.be)(interrupt);
    }
}

// EXTERNAL MODULE: ./src/machine/project-shelves.ts
var project_shelves = __webpack_require__(48685);
;// CONCATENATED MODULE: ./src/machine/run-command.ts








/** What `cmd.exe` passes on as it is. */
const PLAIN_WORD = /^[\w@+:./\\-]+$/;
/** Without a shell, and with the project's own programs first on PATH. */
async function runCommand(root, command, options) {
    return { command: command.text, ...(await run((0,external_node_fs_.realpathSync)(root), command, options)) };
}
async function run(root, command, options) {
    if (!command.resolves)
        return { status: 'skipped-unresolved' };
    const [name, ...args] = command.words;
    if (command.needsShell || !name)
        return { status: 'skipped-needs-shell' };
    const cwd = directoryIn(root, command.cwd);
    if (!cwd)
        return { status: 'skipped-unresolved', detail: `${(0,words/* code */.aY)(command.cwd)} is no directory of the repository.` };
    const inherited = { ...options.env, ...command.env };
    const bins = (0,project_shelves/* projectShelves */.w)((0,external_node_path_.relative)(root, cwd).replaceAll(external_node_path_.sep, '/') || '.')
        .map(({ dir }) => (0,external_node_path_.join)(root, dir))
        .filter(bin => (0,external_node_fs_.existsSync)(bin));
    const PATH = [...bins, inherited.PATH ?? inherited.Path].filter(Boolean).join(external_node_path_.delimiter);
    const executables = new system_executables/* Executables */.Kx({ PATH, PATHEXT: inherited.PATHEXT }, process.platform);
    const file = (0,external_node_path_.resolve)(cwd, name);
    const program = /[\\/]/.test(name) ? executables.in((0,external_node_path_.dirname)(file), (0,external_node_path_.basename)(file)) : executables.onPath(name, cwd)[0];
    if (!program)
        return { status: 'skipped-unresolved', detail: `${(0,words/* code */.aY)(name)} is no executable file.` };
    // Windows starts a batch file, which `npm` is there, only through `cmd.exe`.
    const isBatch = process.platform === 'win32' && /\.(cmd|bat)$/i.test(program);
    if (isBatch && (/[&|<>^%!"]/.test(program) || !args.every(arg => PLAIN_WORD.test(arg)))) {
        return { status: 'skipped-needs-shell' };
    }
    options.onStart(command.text);
    const env = { ...inherited, PATH, PWD: cwd };
    const how = { cwd, env, timeoutSeconds: options.timeoutSeconds };
    return isBatch
        ? runProcessTree((0,children/* systemProgram */.CA)('cmd.exe'), ['/d', '/c', 'call', program, ...args], how)
        : runProcessTree(program, args, how);
}
/** Undefined when the directory is absent or lies outside `root`, by a link too. */
function directoryIn(root, dir) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, dir) + external_node_path_.sep))
        return undefined;
    const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.resolve)(root, dir));
    return (0,disk_paths/* isWithinOnDisk */.K)(real, root) ? real : undefined;
}


/***/ }),

/***/ 57003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runInOrder: () => (/* binding */ runInOrder)
/* harmony export */ });
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38644);
/* harmony import */ var _commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83845);
/* harmony import */ var _run_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80744);



/** Runs the commands until one fails. One that needs a service or a secret of CI is left out. */
async function runInOrder(root, commands, options) {
    const executed = [];
    for (const { command, cwd, needsCi } of commands) {
        const text = (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(cwd, command);
        const [first, ...rest] = (0,_commands_simple_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .simpleCommands */ .N)(command, cwd);
        if (needsCi)
            executed.push({ command: text, status: 'skipped-unresolved', detail: 'It needs a service or a secret of CI.' });
        else if (!first || rest.length > 0)
            executed.push({ command: text, status: 'skipped-needs-shell' });
        else
            executed.push(await (0,_run_command_js__WEBPACK_IMPORTED_MODULE_2__/* .runCommand */ .d)(root, { ...first, text, cwd, resolves: true }, options));
        if (executed.at(-1)?.status === 'failed')
            break;
    }
    return executed;
}


/***/ })

};
