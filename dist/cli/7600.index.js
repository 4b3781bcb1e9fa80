export const id = 7600;
export const ids = [7600];
export const modules = {

/***/ 97600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/model/limits.ts
var model_limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/parse/limits.ts
var parse_limits = __webpack_require__(24659);
;// CONCATENATED MODULE: ./src/parse/groovy.ts



const HOLE = '\uE010';
const SIMPLE = /[^\S\n]+|\\\r?\n|\/\/.*|#!.*|[\w$][\w$.]*|[=!]=~?|=~|&&|\|\||->|[\s\S]/y;
const OPENING = /'''|"""|\$\/|['"/]/y;
const VARIABLE = /\$([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)/y;
const ESCAPES = new Map([
    ['n', '\n'],
    ['t', '\t'],
    ['r', ''],
    ['\n', ''],
]);
function matchAt(pattern, source, at) {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
}
function endOfInterpolation(source, start) {
    let depth = 0;
    for (let at = start; at < source.length; at++) {
        if (source[at] === '{')
            depth++;
        else if (source[at] === '}' && --depth === 0)
            return at;
    }
    return source.length;
}
/** The text of the string that opens at `start`, and where it ends. */
function readString(source, start, opening) {
    const closing = opening === '$/' ? '/$' : opening;
    const isSlashy = opening.endsWith('/');
    let text = '';
    for (let at = start + opening.length; at < source.length;) {
        if (source.startsWith(closing, at))
            return [text, at + closing.length];
        const [character, next = ''] = [source[at], source[at + 1]];
        const interpolates = character === '$' && !opening.startsWith("'");
        const variable = interpolates && matchAt(VARIABLE, source, at);
        if (opening === '$/' ? character === '$' && '$/'.includes(next) : character === '\\' && (!isSlashy || next === '/')) {
            text += ESCAPES.get(next) ?? next;
            at += 2;
        }
        else if (interpolates && next === '{') {
            const end = endOfInterpolation(source, at);
            text += HOLE + source.slice(at + 2, end).trim() + HOLE;
            at = end + 1;
        }
        else {
            text += variable ? HOLE + variable.slice(1) + HOLE : character;
            at += variable ? variable.length : 1;
        }
    }
    return undefined;
}
function parseGroovy(text) {
    (0,parse_limits/* refuseLong */.Dc)(text);
    const source = text.replaceAll('\r\n', '\n');
    const root = [];
    const open = [root];
    let [at, line] = [0, 1];
    while (at < source.length) {
        const tokens = open.at(-1) ?? root;
        const push = (type, value, inside = []) => tokens.push({ type, text: value, line, inside });
        const opening = matchAt(OPENING, source, at);
        // After a value, a slash divides.
        const isSlashy = (tokens.at(-1)?.type ?? 'sign') === 'sign' && source[at + 1] !== '/';
        let end;
        if (source.startsWith('/*', at))
            end = source.indexOf('*/', at + 2) + 2;
        else if (opening && (opening !== '/' || isSlashy)) {
            const [value = '', after = 0] = readString(source, at, opening) ?? [];
            push('string', value);
            end = after;
        }
        else {
            const piece = matchAt(SIMPLE, source, at) ?? ' ';
            end = at + piece.length;
            if (piece === '(' || piece === '[' || piece === '{') {
                const inside = [];
                push(piece, piece, inside);
                if (open.push(inside) > model_limits/* MAX_NESTING */.M1 + 1)
                    throw (0,parse_limits/* tooDeep */.DI)(line);
            }
            else if (')]}'.includes(piece))
                open.pop();
            else if (piece === '\n' || piece === ';')
                push('break', piece);
            else if (!/^(\s|\\\n|\/\/|#!)/.test(piece))
                push(/^[\w$]/.test(piece) ? 'word' : 'sign', piece);
        }
        if (end <= at)
            throw new data_node/* ParseError */.mB('a string or comment is not closed', line);
        for (; at < end; at++)
            if (source[at] === '\n')
                line++;
    }
    if (open.length !== 1)
        throw new data_node/* ParseError */.mB('its brackets do not match', line);
    return root;
}

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
;// CONCATENATED MODULE: ./src/ci/jenkins/statements.ts



const MAX_TEXT = 100_000;
const CONTINUES = /^(else|catch|finally)$/;
const isSign = (token, text) => token?.type === 'sign' && token.text === text;
function splitAt(tokens, sign) {
    const parts = [[]];
    for (const token of tokens) {
        if (isSign(token, sign))
            parts.push([]);
        else if (token.type !== 'break')
            parts.at(-1)?.push(token);
    }
    return parts;
}
/** A line break ends a statement, unless a sign comes before it or the next line carries it on. */
function statementsOf(tokens) {
    const statements = [];
    let isBroken = true;
    for (const token of tokens) {
        const last = statements.at(-1)?.at(-1);
        if (token.type === 'break')
            isBroken = last?.type !== 'sign' || last.text === '->';
        else {
            const carriesOn = token.type === '{' || (token.type === 'word' && CONTINUES.test(token.text));
            if (!last || (isBroken && !carriesOn))
                statements.push([]);
            statements.at(-1)?.push(token);
            isBroken = isSign(token, '->');
        }
    }
    return statements;
}
function callOf([head, ...rest]) {
    const written = rest[0]?.type === '(' ? rest[0].inside : rest.filter(token => token.type !== '{');
    const args = splitAt(written, ',').map((arg) => isSign(arg[1], ':') ? [arg[0]?.text ?? '', arg.slice(2)] : ['', arg]);
    return {
        name: head?.type === 'word' ? head.text : '',
        line: head?.line ?? 1,
        args: new Map(args.filter(([, value]) => value.length > 0).reverse()),
        body: rest.find(token => token.type === '{')?.inside ?? [],
    };
}
const callsIn = (tokens) => statementsOf(tokens).map(callOf);
/** The text of strings and plain variables joined by `+`. Anything else is known only at run time. */
function textOf(tokens, values) {
    const lookUp = (name) => (0,collections/* ownValue */.eC)(values, name.replace(/^env\./, '')) ?? words/* UNKNOWN */.HV;
    const partOf = ([first, ...rest]) => {
        if (first?.type === 'word' && rest.length === 0)
            return /^(true|false)$/.test(first.text) ? first.text : lookUp(first.text);
        const isPlain = rest.every(token => /^(\.|\(|trim|stripIndent)$/.test(token.text));
        if (first?.type !== 'string' || !isPlain)
            return words/* UNKNOWN */.HV;
        return first.text
            .split(HOLE)
            .map((piece, index) => (index % 2 ? lookUp(piece).slice(0, 2000) : piece))
            .join('');
    };
    const text = tokens && splitAt(tokens, '+').map(partOf).join('');
    return text && text.length > MAX_TEXT ? words/* UNKNOWN */.HV : text;
}
const knownText = (tokens, values) => {
    const text = textOf(tokens, values);
    return text !== undefined && (0,words/* isKnown */.qE)(text) ? text : undefined;
};

;// CONCATENATED MODULE: ./src/ci/jenkins/conditions.ts


const BRANCH = /^(env\.)?(BRANCH_NAME|GIT_BRANCH)$/;
const MAY_BE_PULL_REQUEST = /PR|^[*.^(]/;
const SET_ON_PULL_REQUEST = new Map([
    ['CHANGE_ID', true],
    ['CHANGE_TARGET', true],
    ['TAG_NAME', false],
    ['true', true],
    ['false', false],
]);
/** The branch of a pull request's build is called `PR-12`. */
const isBranch = (pattern) => pattern === undefined || MAY_BE_PULL_REQUEST.test(pattern) ? undefined : false;
/** Whether a Groovy condition holds on a pull request. */
function holds(tokens) {
    return (0,truth/* some */.zN)(splitAt(tokens, '||').map(part => (0,truth/* all */.Q7)(splitAt(part, '&&').map(termHolds))));
}
function termHolds(tokens) {
    const [first, operator, other] = tokens;
    if (!first || tokens.length > 4)
        return undefined;
    if (first.type === 'word' && first.text === 'return')
        return termHolds(tokens.slice(1));
    if (isSign(first, '!'))
        return (0,truth/* not */.AU)(termHolds(tokens.slice(1)));
    const isSet = first.type === 'word' ? SET_ON_PULL_REQUEST.get(first.text.replace(/^env\./, '')) : undefined;
    if (!operator)
        return first.type === '(' ? holds(first.inside) : isSet;
    if (!other || tokens.length > 3 || !/^[=!]=$/.test(operator.text))
        return undefined;
    const isEqual = BRANCH.test(first.text)
        ? isBranch(knownText([other], {}))
        : other.text === 'null'
            ? (0,truth/* not */.AU)(isSet)
            : undefined;
    return operator.text === '==' ? isEqual : (0,truth/* not */.AU)(isEqual);
}
function directiveHolds({ name, args, body }) {
    if (name === 'not')
        return (0,truth/* not */.AU)(whenHolds(body));
    if (name === 'allOf')
        return whenHolds(body);
    if (name === 'anyOf')
        return (0,truth/* some */.zN)(callsIn(body).map(directiveHolds));
    if (name === 'expression')
        return holds(body);
    if (name === 'branch')
        return isBranch(knownText(args.get('pattern') ?? args.get(''), {}));
    if (name === 'changeRequest')
        return args.size === 0 || undefined;
    if (name === 'triggeredBy')
        return /Timer|User/.test(knownText(args.get('cause') ?? args.get(''), {}) ?? '') ? false : undefined;
    if (name === 'tag' || name === 'buildingTag')
        return false;
    return name.startsWith('before') || undefined;
}
/** Whether the body of a stage's `when` holds on a pull request. */
const whenHolds = (body) => (0,truth/* all */.Q7)(callsIn(body).map(directiveHolds));

// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/shell/options.ts
var options = __webpack_require__(49645);
// EXTERNAL MODULE: ./src/commands/shell/windows-shell.ts + 2 modules
var windows_shell = __webpack_require__(23191);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/ci/jenkins/steps.ts







const SHELL_STEPS = new Set(['sh', 'bat', 'powershell', 'pwsh']);
/** Declarations and steps of Jenkins and its common plugins that run none of the project's commands. */
const HARMLESS = /^(options|parameters|triggers|tools|axes|excludes|properties|when|input|echo|print(ln)?|error|unstable|checkout|git|junit|archive\w*|(un)?stash|cleanWs|deleteDir|sleep|milestone|mail|emailext|\w+Send|publish\w+|record\w+|(read|write)[A-Z]\w+|fileExists|findFiles|isUnix|pwd|tool|step|jacoco|cobertura|library|import|package|failFast|credentials|copyArtifacts|throw|new|assert|break|continue)$/;
function tolerated({ path }, line, text, fix) {
    const reason = `${(0,support_words/* code */.aY)(text)} keeps its failure from failing the build`;
    return { cause: 'allowed-to-fail', at: (0,hops/* hopAt */.$R)(path, line, text), reason, fix };
}
function skipped({ path }, line, text) {
    const reason = `${(0,support_words/* code */.aY)(text)} skips it on an ordinary pull request`;
    const fix = 'Run the command in a stage that every pull request goes through.';
    return { cause: 'condition', at: (0,hops/* hopAt */.$R)(path, line, text), reason, fix };
}
/** `sh` runs under `sh -e`, unless the script begins with its own interpreter. */
async function readShellStep({ name, line, args }, isResultUsed, frame) {
    const { path, values } = frame;
    const source = args.get('script') ?? args.get('');
    const text = textOf(source, values) ?? words/* UNKNOWN */.HV;
    const scope = frame.scope.named(textOf(args.get('label'), values));
    const script = {
        path,
        line: source?.[0]?.line ?? line,
        text,
        keepsLines: source?.length === 1 && /^(#!.*)?\n/.test(text),
    };
    const shebang = /^#!.*/.exec(text)?.[0];
    if (shebang && !/sh\b/.test(shebang))
        return [scope.at(path, line, shebang).unknown([name], 'its script is not for a shell')];
    const outcomes = await (name === 'sh'
        ? scope.script(script, shebang ? (0,options/* shellOptionsOf */.u)((0,support_words/* fieldsOf */.Pf)(shebang)) : { errexit: true })
        : (0,windows_shell/* resolveWindowsScript */.H)(script, name === 'bat' ? 'cmd' : 'powershell', scope));
    if (isResultUsed || textOf(args.get('returnStatus'), values) !== 'true')
        return outcomes;
    return (0,outcome/* block */.om)(outcomes, tolerated(frame, line, 'returnStatus: true', 'Remove `returnStatus`.'));
}
/** `catchError` fails the build unless it is told otherwise. An unstable one, as after `warnError`, fails its check. */
function wrapperBlocker({ name, line, args }, frame) {
    const result = args.get('buildResult')?.[0]?.text ?? '';
    if (name !== 'catchError' || !/^(SUCCESS|null)$/.test(result))
        return undefined;
    return tolerated(frame, line, `catchError(buildResult: '${result}')`, "Set `buildResult: 'FAILURE'`.");
}
/** True when a handler throws again, or marks the build or remembers the failure for later. */
const raisesAgain = (tokens) => tokens.some(({ type, text, inside }) => (type === 'word' && /^(throw|error|unstable)$/.test(text)) ||
    (type === 'sign' && text === '=') ||
    raisesAgain(inside));

;// CONCATENATED MODULE: ./src/ci/jenkins/blocks.ts









const AFTER_FAILURE = /^(failure|unstable|unsuccessful|aborted|regression|fixed|changed)$/;
const BLOCKS = /^(pipeline|stages|node|environment|parallel|for|while|switch|timeout|timestamps|with[A-Z]\w*)$|\.each\w*$/;
const KEYWORDS = /^(def|return|else|final|var|String|int|boolean)$/;
/** The name and body of `def name(…) { … }` or `def name = { … }`. */
function definitionOf(statement) {
    const [type, name, between, body] = statement.slice(-4);
    const isDefinition = type?.type === 'word' && name?.type === 'word' && type.text !== 'else' && statement.length <= 6;
    return isDefinition && (between?.type === '(' || isSign(between, '=')) && body?.type === '{'
        ? [name.text, body.inside]
        : undefined;
}
function withValue(frame, name, value, isExported) {
    const pair = { [name.replace(/^env\./, '')]: value };
    return { ...frame, values: { ...frame.values, ...pair }, scope: isExported ? frame.scope.withEnv(pair) : frame.scope };
}
function afterAssignment(statement, frame, isEnvironment) {
    const [target, value] = splitAt(statement, '=');
    const name = target?.at(-1);
    if (!value || name?.type !== 'word')
        return frame;
    return withValue(frame, name.text, textOf(value, frame.values) ?? words/* UNKNOWN */.HV, isEnvironment || name.text.startsWith('env.'));
}
function readBlock(tokens, outer) {
    const statements = statementsOf(tokens);
    const environment = statements.map(callOf).find(call => call.name === 'environment')?.body ?? [];
    let frame = statementsOf(environment).reduce((each, statement) => afterAssignment(statement, each, true), outer);
    return (0,collections/* flatMapInOrder */.bX)(statements, async (statement) => {
        if (outer.budget.statements-- < 0 || definitionOf(statement))
            return [];
        const outcomes = await readStatement(statement, frame, false);
        frame = afterAssignment(statement, frame, false);
        return outcomes;
    });
}
async function readStatement(tokens, frame, isResultUsed) {
    const start = tokens.findIndex(token => token.type !== 'word' || !KEYWORDS.test(token.text));
    const statement = tokens.slice(start);
    const call = callOf(statement);
    if (call.name === 'if')
        return readIf(statement, frame);
    if (call.name === 'try')
        return readTry(statement, frame);
    const assigned = statement.findLastIndex(token => isSign(token, '='));
    if (assigned >= 0)
        return readStatement(statement.slice(assigned + 1), frame, true);
    if (SHELL_STEPS.has(call.name))
        return readShellStep(call, isResultUsed || tokens[0]?.text === 'return', frame);
    if (HARMLESS.test(call.name) && !frame.functions.has(call.name))
        return [];
    return readCall(call, statement, frame, isResultUsed);
}
/** The closures anywhere in an expression, as in `parallel(a: { … })`. */
const readClosures = (tokens, frame) => (0,collections/* flatMapInOrder */.bX)(tokens, token => (token.type === '{' ? readBlock : readClosures)(token.inside, frame));
async function readCall(call, statement, frame, isResultUsed) {
    const { name, line, args, body } = call;
    const { path, scope, values } = frame;
    const first = textOf(args.get('') ?? args.get('name') ?? args.get('path'), values);
    if (name === 'stage')
        return readStage(call, first ?? name, frame);
    if (name === 'dir')
        return readBlock(body, { ...frame, scope: scope.cd(first ?? words/* UNKNOWN */.HV) });
    if (name === 'agent')
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), each => imageOf(each, frame));
    if (name === 'withEnv')
        return readBlock(body, withEnvList(args.get('')?.[0]?.inside ?? [], frame));
    if (name === 'post') {
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), async (each) => (0,outcome/* block */.om)(await readBlock(each.body, frame), AFTER_FAILURE.test(each.name) ? skipped(frame, each.line, `post { ${each.name} }`) : undefined));
    }
    const here = scope.at(path, line, name).named(name);
    const defined = frame.functions.get(name);
    const inner = (0,outcome/* block */.om)(await readClosures(statement, frame), wrapperBlocker(call, frame));
    if (name === 'retry' && !defined && !args.has('conditions')) {
        const attempts = Number((args.get('') ?? args.get('count'))?.[0]?.text) || 2;
        return (0,retries/* retryBy */.a8)(inner, { at: here.hop, times: attempts - 1, word: name });
    }
    if (defined) {
        const entered = here.enter(`${path}#${name}`);
        return entered ? [...(await readBlock(defined, { ...frame, scope: entered })), ...inner] : inner;
    }
    if (name === 'docker.image')
        return [...(0,toolchain/* toolchainOfImage */.s)(first ?? '', here), ...inner];
    const isCall = name !== '' && statement.length > 1 && statement[1]?.type !== 'sign';
    const isWrapper = statement.some(token => token.type === '{') || name === 'parallel';
    if (!isCall ||
        (isResultUsed && name !== 'load') ||
        (isWrapper && (inner.length > 0 || scope.trace.length > 0 || frame.isInStage || BLOCKS.test(name))))
        return inner;
    // A call outside every stage is how a shared library supplies the whole pipeline.
    const couldRun = frame.isInStage ? undefined : outcome/* CHECK_KINDS */.FZ;
    return [here.unknown([name, first ?? ''], 'it is a step of a shared library or a plugin', couldRun), ...inner];
}
function imageOf({ name, line, args, body }, { path, scope, values }) {
    const written = callsIn(body)
        .find(call => call.name === 'image')
        ?.args.get('') ?? args.get('');
    const image = name === 'docker' && textOf(written, values);
    return image ? (0,toolchain/* toolchainOfImage */.s)(image, scope.at(path, written?.[0]?.line ?? line, `image ${image}`)) : [];
}
const withEnvList = (list, outer) => splitAt(list, ',').reduce((frame, item) => {
    const [name = '', ...value] = (textOf(item, frame.values) ?? '').split('=');
    return withValue(frame, name, value.join('='), true);
}, outer);
async function readStage({ line, body }, name, frame) {
    const directives = callsIn(body);
    const when = directives.find(call => call.name === 'when');
    const outcomes = await readBlock(body, { ...frame, scope: frame.scope.named(name), isInStage: true });
    const job = { provider: provider/* PROVIDER_NAMES */.x.jenkins, path: frame.path, line, name, triggerUnchecked: true };
    const blocker = when && whenHolds(when.body) === false ? skipped(frame, when.line, 'when') : undefined;
    return (0,outcome/* block */.om)(outcomes, blocker).map(outcome => ({ job, ...outcome }));
}
async function readIf([keyword, condition, ...rest], frame) {
    if (frame.budget.statements-- < 0)
        return [];
    const truth = holds(condition?.inside ?? []);
    const split = rest.findIndex(token => token.type === 'word' && token.text === 'else');
    const [yes, no] = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split + 1)];
    const blocker = skipped(frame, keyword?.line ?? 1, 'if');
    const terms = splitAt(condition?.inside ?? [], '&&').filter(term => SHELL_STEPS.has(term[0]?.text ?? ''));
    return [
        ...(await (0,collections/* flatMapInOrder */.bX)(terms, term => readStatement(term, frame, true))),
        ...(0,outcome/* block */.om)(await readStatement(yes, frame, false), truth === false ? blocker : undefined),
        ...(0,outcome/* block */.om)(await readStatement(no, frame, false), truth === true ? blocker : undefined),
    ];
}
async function readTry([, body, ...rest], frame) {
    const split = rest.findIndex(token => token.type === 'word' && token.text === 'finally');
    const [handlers, last] = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split)];
    const line = handlers[0]?.line;
    const caught = line && !raisesAgain(handlers) ? tolerated(frame, line, 'catch', 'Throw the error again in `catch`.') : undefined;
    return [
        ...(0,outcome/* block */.om)(await readBlock(body?.inside ?? [], frame), caught),
        ...(0,outcome/* block */.om)(await readClosures(handlers, frame), skipped(frame, line ?? 1, 'catch')),
        ...(await readClosures(last, frame)),
    ];
}

;// CONCATENATED MODULE: ./src/ci/jenkins/checkout.ts



const flattened = (tokens) => tokens.flatMap(token => [token, ...flattened(token.inside)]);
/** A checkout under `dir` or a condition is not the one that every build works on. */
const callsAtRoot = (tokens) => callsIn(tokens).flatMap(call => /^(dir|if)$/.test(call.name) || callsIn(call.body).some(({ name }) => name === 'when')
    ? []
    : [call, ...callsAtRoot(call.body)]);
function fixedBranch({ name, args }) {
    if (name === 'git')
        return knownText(args.get('branch'), {});
    const tokens = name === 'checkout' ? flattened([...args.values()].flat()) : [];
    const at = tokens.findIndex(({ text }) => text === 'branches');
    if (at < 0 || tokens.some(({ text }) => /^(RelativeTargetDirectory|PreBuildMerge)$/.test(text)))
        return undefined;
    const entry = tokens[at + 2]?.inside.find(({ type }) => type !== 'break')?.inside;
    const branch = entry && knownText(entry.slice(2), {});
    return branch && !/\$|\*$|\b(pr|pull)\b/i.test(branch) ? branch : undefined;
}
/** A pipeline that fetches one branch by name never sees a pull request's change. */
function fixedCheckout(path, tokens) {
    if (flattened(tokens).some(({ type, text }) => type === 'word' && text === 'scm'))
        return undefined;
    const checkouts = callsAtRoot(tokens).filter(({ name }) => name === 'git' || name === 'checkout');
    const last = checkouts.at(-1);
    const branch = last && checkouts.every(fixedBranch) && fixedBranch(last);
    if (!last || !branch)
        return undefined;
    return {
        cause: 'trigger',
        at: (0,hops/* hopAt */.$R)(path, last.line, `${last.name} ${branch}`),
        reason: `the pipeline checks out ${(0,support_words/* code */.aY)(branch)} instead of the pull request`,
        fix: 'Use `checkout scm` in a multibranch pipeline.',
    };
}

;// CONCATENATED MODULE: ./src/ci/jenkins/entry.ts










const BUILD = { CI: 'true', WORKSPACE: words/* CHECKOUT */.$b };
async function readEntry(path, root) {
    const tokens = await root.files.parse(path, parseGroovy);
    if (!tokens)
        return [];
    const functions = new Map(statementsOf(tokens).map(definitionOf).filter(collections/* isDefined */.O9));
    const budget = { statements: model_limits/* MAX_STEPS */.rh };
    const outcomes = await readBlock(tokens, { path, scope: root.withEnv(BUILD), values: BUILD, functions, budget });
    if (budget.statements < 0)
        outcomes.push((0,limits/* tooManySteps */.b5)(root, path));
    const job = { provider: provider/* PROVIDER_NAMES */.x.jenkins, path, line: 1, name: path, triggerUnchecked: true };
    // Stages share one workspace.
    return (0,outcome/* block */.om)((0,outcome/* creditCleanTreeChecks */.as)(outcomes), fixedCheckout(path, tokens)).map(outcome => ({ job, ...outcome }));
}


/***/ }),

/***/ 74412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ toolchainOfImage)
/* harmony export */ });
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83675);




/** By the last part of the image's name, so that a mirror or a proxy before it changes nothing. */
const TOOLCHAINS = new Map(_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.flatMap(each => each.runtimes).flatMap(({ names, images }) => (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(images).map(image => [image, (0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(names)[0]])));
/** Images whose tag begins with another tool's version. */
const VERSION_IN_TAG = new Map([
    ['maven', { name: 'java', pattern: /(?:jdk|temurin|corretto|sapmachine|semeru)-?(\d[\d.]*)/ }],
    ['gradle', { name: 'java', pattern: /jdk(\d[\d.]*)/ }],
    ['uv', { name: 'python', pattern: /python(\d[\d.]*)/ }],
]);
function toolchainIn(repository, tag) {
    const carrier = VERSION_IN_TAG.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(repository));
    if (carrier) {
        const version = carrier.pattern.exec(tag)?.[1];
        return version ? { name: carrier.name, version } : undefined;
    }
    const name = /\bdotnet\/(core\/)?sdk$/.test(repository) ? 'dotnet' : TOOLCHAINS.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(repository));
    return name ? { name, version: tag.split('-')[0] } : undefined;
}
/** The toolchain that an image such as `node:22.11.0-alpine` selects. It adds no hop: pass a scope at the image's line. */
function toolchainOfImage(image, scope) {
    // An image that the pipeline builds has the toolchain of its base.
    const [reference = ''] = ((image && scope.engine.image(image)?.base.name) || image).trim().split('@');
    const colon = reference.indexOf(':', reference.lastIndexOf('/') + 1);
    const toolchain = colon < 0 ? toolchainIn(reference, 'latest') : toolchainIn(reference.slice(0, colon), reference.slice(colon + 1));
    if (!toolchain)
        return [];
    if (!(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(toolchain.version ?? ''))
        return [scope.unknown([image], 'its tag is chosen at run time', ['toolchain'])];
    return [scope.invoke([image], { tool: toolchain.name, kind: 'toolchain', toolchain })];
}


/***/ })

};
