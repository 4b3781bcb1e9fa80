export const id = 1728;
export const ids = [1728];
export const modules = {

/***/ 2414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   Wr: () => (/* binding */ toleranceBlocker),
/* harmony export */   Xc: () => (/* binding */ isRaisedAgain),
/* harmony export */   nx: () => (/* binding */ canFail),
/* harmony export */   yG: () => (/* binding */ conditionBlocker)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98290);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24882);




/** Shell or JavaScript that can end in failure by its own decision. */
const FAILS = /\bexit\s+(?!0\b)\S|\bsetFailed\b|\bthrow\b|^[ \t]*(false\b|test\s|\[\[?\s)/m;
const scriptOf = (step) => step.get('run').or(step.get('with', 'script'));
const canFail = (step) => FAILS.test(scriptOf(step).text ?? '');
/** For a job or step whose `if` is decidedly false. */
function conditionBlocker(path, node, owner, contexts) {
    const condition = node.get('if');
    if ((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(condition, contexts) !== false)
        return undefined;
    const text = `if: ${condition.text ?? ''}`;
    return {
        cause: 'condition',
        at: (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .hopAt */ .$R)(path, condition.line, text),
        reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
    };
}
function toleranceBlocker(path, node, owner, contexts) {
    const setting = node.get('continue-on-error');
    if (!(0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .isSwitchedOn */ .JG)(setting, contexts))
        return undefined;
    return {
        cause: 'allowed-to-fail',
        at: (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .hopAt */ .$R)(path, setting.line, `continue-on-error: ${setting.text}`),
        reason: `\`continue-on-error\` lets the ${owner} fail`,
        fix: `Remove \`continue-on-error\` from the ${owner}.`,
    };
}
/** True when one of the later steps looks at the outcome of step `id` and fails in its place. */
function isRaisedAgain(id, later, contexts) {
    if (!id)
        return false;
    const ways = [`steps.${id}.outcome`, `steps['${id}'].outcome`, 'steps.*.outcome', 'tojson(steps)'];
    const afterFailure = contexts.with({ steps: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ [id]: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ outcome: 'failure', conclusion: 'success' }) }) });
    return later.some(step => {
        if (!canFail(step))
            return false;
        const written = JSON.stringify(step).toLowerCase();
        return (ways.some(way => written.includes(way.toLowerCase())) &&
            (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(step.get('if'), afterFailure) !== false &&
            !(0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .isSwitchedOn */ .JG)(step.get('continue-on-error'), afterFailure));
    });
}


/***/ }),

/***/ 60068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ withEnv),
/* harmony export */   TL: () => (/* binding */ contextNamed),
/* harmony export */   Wu: () => (/* binding */ contextsFor),
/* harmony export */   cE: () => (/* binding */ runnerContext),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _three_valued_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47842);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98290);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24882);




// Conditions are judged for an ordinary pull request: open, ready, without labels, from a person's own branch.
const PERSON = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ login: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh, type: 'User' });
const PULL_REQUEST = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({
    draft: false,
    merged: false,
    state: 'open',
    labels: [],
    title: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh,
    body: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh,
    user: PERSON,
    head: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ ref: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh }),
});
const NO_PAYLOAD = {
    pull_request: null,
    merge_group: null,
    head_commit: null,
    label: null,
    comment: null,
    issue: null,
    review: null,
    release: null,
    schedule: null,
    workflow_run: null,
    inputs: null,
};
const branch = (name) => ({
    ref: `refs/heads/${name}`,
    ref_name: name,
    head_ref: '',
    base_ref: '',
});
const EVENTS = {
    pull_request: {
        github: { ref: `refs/pull/${_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh}/merge`, ref_name: `${_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh}/merge`, head_ref: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh },
        payload: { pull_request: PULL_REQUEST },
    },
    pull_request_target: { github: { head_ref: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh }, payload: { pull_request: PULL_REQUEST } },
    merge_group: { github: branch(`gh-readonly-queue/${_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh}`), payload: { merge_group: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({}) } },
    push: {
        github: branch(_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh),
        payload: { head_commit: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ message: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh }), ref: `refs/heads/${_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh}`, deleted: false },
    },
};
function githubContext({ event, action }, onActionRead) {
    const always = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ workspace: _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKOUT */ .$b });
    const facts = event && EVENTS[event];
    if (!facts)
        return always;
    const payload = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ ...NO_PAYLOAD, action: action ?? null, sender: PERSON, ...facts.payload });
    return always.with({
        event_name: event,
        actor: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh,
        triggering_actor: _three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh,
        ref_type: 'branch',
        ...facts.github,
        event: new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchedFields */ .Et(payload, 'action', onActionRead),
    });
}
/** What expressions can see before any job starts. */
function contextsFor(trigger, onActionRead) {
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({
        github: githubContext(trigger, onActionRead),
        // The defaults of `workflow_dispatch` do not apply to other events.
        inputs: trigger.event ? new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([]) : _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV,
        'always()': true,
        'success()': true,
        'failure()': false,
        'cancelled()': false,
    });
}
function contextNamed(contexts, name) {
    const context = contexts.get(name);
    return context instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8 ? context : (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({});
}
/** With the variables of an `env` block added. */
function withEnv(contexts, block) {
    const added = block.entries().map(([name, node]) => {
        const value = typeof node.value === 'string' ? (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(node, contexts)) : (node.text ?? '');
        return [name, (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessSecret */ .ru)(name, value)];
    });
    return added.length === 0 ? contexts : withVariables(contexts, added);
}
function withVariables(contexts, variables) {
    return contexts.with({
        env: new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...new Map([...contextNamed(contexts, 'env').entries, ...variables])], _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV),
    });
}
const GITHUB_VARIABLES = ['workspace', 'event_name', 'action_path'];
/** The variables that a step's process sees. */
function environmentOf(contexts) {
    const github = contextNamed(contexts, 'github');
    const defaults = [
        ['CI', 'true'],
        ['GITHUB_ACTIONS', 'true'],
        ['RUNNER_OS', (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(contextNamed(contexts, 'runner').get('os'))],
        ...GITHUB_VARIABLES.map(name => [`GITHUB_${name.toUpperCase()}`, (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(github.get(name))]),
    ].filter(([, value = '']) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value));
    const declared = contextNamed(contexts, 'env').entries.map(([name, value]) => [name, (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .commandText */ .jt)(value)]);
    return Object.fromEntries([...defaults, ...declared]);
}
const SYSTEMS = [
    [/windows/i, 'Windows'],
    [/macos/i, 'macOS'],
    [/ubuntu|linux/i, 'Linux'],
];
function runnerContext(runsOn, contexts) {
    const labels = [(0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(runsOn.get('labels').or(runsOn), contexts)].flat().map(_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6).join(' ');
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ os: SYSTEMS.find(([label]) => label.test(labels))?.[1] ?? _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV });
}


/***/ }),

/***/ 98290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jt: () => (/* binding */ commandText),
  v9: () => (/* binding */ holds),
  GW: () => (/* binding */ interpolate),
  JG: () => (/* binding */ isSwitchedOn),
  fK: () => (/* binding */ valueAt)
});

// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 26 modules
var dist = __webpack_require__(11611);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/data/expressiondata.js
var expressiondata = __webpack_require__(21674);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/ci/github/expressions/values.ts
var values = __webpack_require__(24882);
;// CONCATENATED MODULE: ./src/ci/github/expressions/functions.ts





function contains(whole, part) {
    if ((0,values/* isList */.Lv)(whole))
        return (0,truth/* some */.zN)(whole.map(item => (0,values/* equals */.aI)(item, part)));
    const [text, sought] = [(0,values/* textOf */.b6)(whole).toLowerCase(), (0,values/* textOf */.b6)(part).toLowerCase()];
    if (!(0,words/* isKnown */.qE)(sought))
        return undefined;
    return text.includes(sought) || ((0,words/* isKnown */.qE)(text) ? false : undefined);
}
function parseJson(text) {
    try {
        return (0,values/* fromJson */.Rf)(JSON.parse(text));
    }
    catch {
        return words/* UNKNOWN */.HV;
    }
}
function toJson(value) {
    if ((0,values/* isList */.Lv)(value))
        return `[${value.map(toJson).join(',')}]`;
    return value === null || ((0,values/* textOf */.b6)(value) !== words/* UNKNOWN */.HV && typeof value !== 'object') ? JSON.stringify(value) : words/* UNKNOWN */.HV;
}
function firstCase(args) {
    for (let index = 0; index + 1 < args.length; index += 2) {
        const truth = (0,values/* truthOf */.D)(args[index] ?? null);
        if (truth !== false)
            return truth ? (args[index + 1] ?? null) : words/* UNKNOWN */.HV;
    }
    return args.at(-1) ?? null;
}
const reversed = (value) => [...(0,values/* textOf */.b6)(value)].reverse().join('');
const MAX_TEXT = 100_000;
/** Repeated substitution can double a text at each step. */
const bounded = (text) => (text.length > MAX_TEXT ? words/* UNKNOWN */.HV : text);
/** Joins the parts, unless the result would be absurdly long. */
function joinBounded(parts, separator = '') {
    const length = (0,collections/* sumBy */.xu)(parts, part => part.length + separator.length);
    return length > MAX_TEXT ? words/* UNKNOWN */.HV : parts.join(separator);
}
function format(template, args) {
    const parts = template.split(/(\{\{|\}\}|\{\d+\})/).map((part, index) => {
        if (index % 2 === 0)
            return part;
        return part.length === 2 ? part.slice(1) : (0,values/* textOf */.b6)(args[Number(part.slice(1, -1))] ?? null);
    });
    return joinBounded(parts);
}
/** The built-in functions, by lowercase name, over values that may be unknown. */
const FUNCTIONS = new Map([
    ['contains', (whole, part) => (0,values/* fromTruth */._j)(contains(whole, part))],
    ['startswith', (text, start) => (0,values/* fromTruth */._j)((0,three_valued/* startsWith */.w1)((0,values/* textOf */.b6)(text), (0,values/* textOf */.b6)(start)))],
    ['endswith', (text, end) => (0,values/* fromTruth */._j)((0,three_valued/* startsWith */.w1)(reversed(text), reversed(end)))],
    ['format', (template, ...args) => format((0,values/* textOf */.b6)(template), args)],
    ['join', (list, separator = ',') => ((0,values/* isList */.Lv)(list) ? joinBounded(list.map(values/* textOf */.b6), (0,values/* textOf */.b6)(separator)) : (0,values/* textOf */.b6)(list))],
    ['fromjson', text => parseJson((0,values/* textOf */.b6)(text))],
    ['tojson', value => bounded(toJson(value))],
    ['case', (...args) => firstCase(args)],
]);

;// CONCATENATED MODULE: ./src/ci/github/expressions/evaluate.ts








const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
/** The contexts answer these under their names, with `()` appended. */
const RUNNER_FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map(name => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
const parsed = new Map();
/** Lists made by `.*`, on which a further key picks from each item. */
const filtered = new WeakSet();
function parse(source) {
    try {
        return new dist/* Parser */.iX(new dist/* Lexer */.JG(source).lex().tokens, CONTEXTS, RUNNER_FUNCTIONS).parse();
    }
    catch {
        return undefined;
    }
}
/** Evaluates as far as the contexts are known. An expression that does not parse is unknown. */
function evaluate(source, contexts) {
    const expression = (0,collections/* remember */.kY)(parsed, source, () => parse(source));
    return expression ? visit(expression, contexts) : words/* UNKNOWN */.HV;
}
function visit(node, contexts) {
    const inner = (child) => visit(child, contexts);
    if (node instanceof ast/* Literal */.uS)
        return node.literal.kind === expressiondata/* Kind */.b.Null ? null : node.literal.value;
    if (node instanceof ast/* Grouping */.aU)
        return inner(node.group);
    if (node instanceof ast/* ContextAccess */.QC)
        return contexts.get(node.name.lexeme);
    if (node instanceof ast/* Unary */._c)
        return (0,values/* fromTruth */._j)((0,truth/* not */.AU)((0,values/* truthOf */.D)(inner(node.expr))));
    if (node instanceof ast/* Binary */.yI)
        return (0,values/* fromTruth */._j)(compare(inner(node.left), node.operator.lexeme, inner(node.right)));
    if (node instanceof ast/* Logical */.oD)
        return firstThatIs(node.operator.lexeme === '||', node.args.map(inner));
    if (node instanceof ast/* IndexAccess */.p_) {
        return node.index instanceof ast/* Star */.FE ? everyItem(inner(node.expr)) : pick(inner(node.expr), inner(node.index));
    }
    if (!(node instanceof ast/* FunctionCall */.R6))
        return words/* UNKNOWN */.HV;
    const name = node.functionName.lexeme.toLowerCase();
    const call = FUNCTIONS.get(name);
    return call ? call(...node.args.map(inner)) : contexts.get(`${name}()`);
}
/** `||` gives its first truthy operand and `&&` its first falsy one; otherwise both give the last. */
function firstThatIs(wanted, operands) {
    const found = operands.findIndex(operand => (0,values/* truthOf */.D)(operand) === wanted);
    const index = found < 0 ? operands.length - 1 : found;
    if (operands.slice(0, index).every(operand => (0,values/* truthOf */.D)(operand) !== undefined))
        return operands[index] ?? null;
    if (found < 0)
        return words/* UNKNOWN */.HV;
    return wanted ? values/* TRUTHY */.j5 : values/* FALSY */.kh;
}
function compare(left, operator, right) {
    if (operator === '==')
        return (0,values/* equals */.aI)(left, right);
    if (operator === '!=')
        return (0,truth/* not */.AU)((0,values/* equals */.aI)(left, right));
    if (!(0,values/* isDecided */.d$)(left) || !(0,values/* isDecided */.d$)(right))
        return undefined;
    if (operator.endsWith('=') && (0,values/* equals */.aI)(left, right))
        return true;
    const [low, high] = operator.startsWith('<') ? [left, right] : [right, left];
    if (typeof low === 'string' && typeof high === 'string')
        return low.toLowerCase() < high.toLowerCase();
    return (0,values/* numberOf */.rl)(low) < (0,values/* numberOf */.rl)(high);
}
function asFiltered(items) {
    filtered.add(items);
    return items;
}
function everyItem(value) {
    if ((0,values/* isList */.Lv)(value))
        return asFiltered([...value]);
    if (!(value instanceof values/* Fields */.C8))
        return (0,values/* isDecided */.d$)(value) ? asFiltered([]) : words/* UNKNOWN */.HV;
    return value.otherwise === null ? asFiltered(value.entries.map(([, item]) => item)) : words/* UNKNOWN */.HV;
}
function pick(value, key) {
    if (!(0,values/* isDecided */.d$)(value) || !(0,values/* isDecided */.d$)(key))
        return words/* UNKNOWN */.HV;
    if (value instanceof values/* Fields */.C8)
        return value.get((0,values/* textOf */.b6)(key));
    if (!(0,values/* isList */.Lv)(value))
        return null;
    return filtered.has(value) ? asFiltered(value.map(item => pick(item, key))) : (value[(0,values/* numberOf */.rl)(key)] ?? null);
}

;// CONCATENATED MODULE: ./src/ci/github/expressions/templates.ts





/** Text at even places and the expressions between them at odd ones. */
function split(template) {
    const parts = [];
    let from = 0;
    for (let open = template.indexOf('${{'); open >= 0; open = template.indexOf('${{', from)) {
        let close = open + 3;
        for (let inString = false; close < template.length && (inString || !template.startsWith('}}', close)); close++) {
            if (template[close] === "'")
                inString = !inString;
        }
        parts.push(template.slice(from, open), template.slice(open + 3, close));
        from = close + 2;
    }
    return [...parts, template.slice(from)];
}
/** A template that is one expression keeps that expression's type. */
function expand(template, contexts) {
    const parts = split(template);
    const [before, expression, after] = parts;
    if (expression === undefined)
        return template;
    if (parts.length === 3 && !before && !after?.trim())
        return evaluate(expression, contexts);
    return joinBounded(parts.map((part, index) => (index % 2 ? (0,values/* textOf */.b6)(evaluate(part, contexts)) : part)));
}
/** A value as a command would see it. */
const commandText = (value) => (0,values/* textOf */.b6)(value).replaceAll(three_valued/* ORDINARY */.Fh, words/* UNKNOWN */.HV);
/** A scalar with each `${{ }}` filled in. Undefined when there is none. */
const interpolate = (node, contexts) => node.text === undefined ? undefined : commandText(expand(node.text, contexts));
function valueAt(node, contexts) {
    if (node.isList)
        return node.items().map(item => valueAt(item, contexts));
    if (node.isMap)
        return new values/* Fields */.C8(node.entries().map(([key, item]) => [key, valueAt(item, contexts)]));
    return typeof node.value === 'string' ? expand(node.value, contexts) : (node.value ?? null);
}
/** For a switch such as `continue-on-error`, which also takes the text `true`. */
const isSwitchedOn = (node, contexts) => (0,values/* textOf */.b6)(valueAt(node, contexts)) === 'true';
/** Whether an `if` holds. One that names no status function also requires `success()`. */
function holds(condition, contexts) {
    const text = condition.text?.trim() || 'success()';
    if (!/\b(always|success|failure|cancelled)\s*\(/i.test(text) && contexts.get('success()') === false)
        return false;
    return (0,values/* truthOf */.D)(text.includes('${{') ? expand(text, contexts) : evaluate(text, contexts));
}


/***/ }),

/***/ 24882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   Et: () => (/* binding */ WatchedFields),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Rf: () => (/* binding */ fromJson),
/* harmony export */   Vx: () => (/* binding */ partly),
/* harmony export */   _j: () => (/* binding */ fromTruth),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   d$: () => (/* binding */ isDecided),
/* harmony export */   j5: () => (/* binding */ TRUTHY),
/* harmony export */   kh: () => (/* binding */ FALSY),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _three_valued_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47842);


/** What is left of `unknown || true` and of `unknown && false`. */
const TRUTHY = Symbol('truthy');
const FALSY = Symbol('falsy');
/** An object of the expression language, whose keys ignore case. */
class Fields {
    listed;
    otherwise;
    byKey;
    constructor(listed, 
    /** The value of every key that is not listed. */
    otherwise = null) {
        this.listed = listed;
        this.otherwise = otherwise;
        this.byKey = new Map(listed.map(([key, value]) => [key.toLowerCase(), value]));
    }
    get entries() {
        return this.listed;
    }
    get(key) {
        const value = this.byKey.get(key.toLowerCase());
        return value === undefined ? this.otherwise : value;
    }
    with(more) {
        return new Fields([...this.entries, ...Object.entries(more)], this.otherwise);
    }
}
/** Fields that tell `onRead` whenever the value of one key, in lowercase, may have been read. */
class WatchedFields extends Fields {
    watched;
    onRead;
    constructor(fields, watched, onRead) {
        super(fields.entries, fields.otherwise);
        this.watched = watched;
        this.onRead = onRead;
    }
    get entries() {
        this.onRead();
        return super.entries;
    }
    get(key) {
        if (key.toLowerCase() === this.watched)
            this.onRead();
        return super.get(key);
    }
}
/** An object of which only these fields are known. */
const partly = (known) => new Fields(Object.entries(known), _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV);
const isList = (value) => Array.isArray(value);
const isDecided = (value) => typeof value === 'string' ? (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value) : typeof value !== 'symbol';
const fromTruth = (truth) => truth ?? _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
function truthOf(value) {
    if (typeof value === 'symbol')
        return value === TRUTHY;
    if (typeof value === 'string' && value !== '' && value.replaceAll(_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, '') === '')
        return undefined;
    return Boolean(value);
}
function textOf(value) {
    if (value === null)
        return '';
    return typeof value === 'symbol' || typeof value === 'object' ? _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV : String(value);
}
function numberOf(value) {
    return typeof value === 'symbol' || (typeof value === 'object' && value !== null) ? Number.NaN : Number(value);
}
/** GitHub's loose equality: text ignores case, and values of different types compare as numbers. */
function equals(a, b) {
    if (!isDecided(a) || !isDecided(b)) {
        if (typeof a !== 'string' || typeof b !== 'string')
            return undefined;
        const [partial, whole] = (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(a) ? [b, a] : [a, b];
        // `github.ref == format('refs/heads/{0}', default_branch)`: a work branch is never the one that is singled out.
        if (whole.includes(_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .ORDINARY */ .Fh) && partial.startsWith('refs/heads/'))
            return false;
        return (0,_three_valued_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(partial, whole) === undefined ? undefined : false;
    }
    if (typeof a === 'string' && typeof b === 'string')
        return a.toLowerCase() === b.toLowerCase();
    return a === b || numberOf(a) === numberOf(b);
}
function fromJson(json) {
    if (Array.isArray(json))
        return json.map(fromJson);
    if (typeof json !== 'object' || json === null)
        return json;
    return new Fields(Object.entries(json).map(([key, value]) => [key, fromJson(value)]));
}


/***/ }),

/***/ 86108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ parseReference),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   W8: () => (/* binding */ atUses),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   lX: () => (/* binding */ enterFile),
/* harmony export */   qj: () => (/* binding */ actionOf)
/* harmony export */ });
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56884);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24882);



function parseReference(text) {
    if (text.startsWith('$/'))
        return { text, source: 'repository', name: text.slice(2) };
    if (text.startsWith('.'))
        return { text, source: 'workspace', name: text };
    const [name = '', ref] = text.split('@');
    return { text, source: 'remote', name, ref };
}
/** The name of the action that a step uses, in lowercase. */
const actionOf = (step) => parseReference(step.get('uses').text?.trim() ?? '').name.toLowerCase();
const REPOSITORY = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
/** Where a reference leads. One without a repository stays in `origin`, the shared file that holds it. */
function addressOf({ source, name, ref }, origin) {
    const parts = name.split('/');
    const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl, source === 'remote' ? parts.slice(2).join('/') || _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl : name);
    if (path === undefined)
        return undefined;
    if (source !== 'remote')
        return origin && { ...origin, path };
    const repository = parts.slice(0, 2).join('/');
    return ref && !ref.includes('${{') && REPOSITORY.test(repository) ? { repository, path, ref } : undefined;
}
/** The frame of a `uses` line, with its hop. */
function atUses(uses, frame) {
    return { ...frame, scope: frame.scope.at(frame.path, uses.line, `uses: ${uses.text}`) };
}
/** Reads a called file, unless it calls itself or the workflow has grown past all reason. */
async function enterFile(path, frame, read) {
    const scope = frame.scope.enter(path);
    if (!scope)
        return [];
    if (frame.state.budget <= 0)
        return [(0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondLimit */ .rf)(scope, [path], 'the workflow makes too many calls to follow them all')];
    return read({ ...frame, path, scope });
}
/** The `inputs` context inside a called file: what the caller gives, over the declared defaults. */
function inputsOf(declared, given, read) {
    return new _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8([
        ...declared.entries().map(([name, input]) => [name, read(input.get('default'))]),
        ...given.entries().map(([name, node]) => [name, read(node)]),
    ]);
}


/***/ })

};
