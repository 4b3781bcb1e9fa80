export const id = 3340;
export const ids = [3340];
export const modules = {

/***/ 8196:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ relocator),
/* harmony export */   K: () => (/* binding */ historyForHead)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);


function relocator(changes, head) {
    const files = new Map(changes.flatMap(({ path, previousPath }) => (previousPath ? [[previousPath, path]] : [])));
    if (files.size === 0)
        return path => path;
    const directories = movedDirectories(files, head);
    const known = new Map(files);
    return path => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(known, path, () => {
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)).find(each => directories.has(each));
        return dir === undefined ? path : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directories.get(dir) ?? dir, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(dir, path));
    });
}
/** A directory that is gone went where most of its files did. That places the files that were deleted before. */
function movedDirectories(files, head) {
    const remaining = new Set([...new Set(head.entries.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)))].flatMap(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy));
    const votes = [...files].flatMap(([from, to]) => {
        const targets = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(to));
        return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(from))
            .map((dir, index) => ({ dir, target: targets[index] ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl }))
            .filter(({ dir }) => !remaining.has(dir));
    });
    return new Map([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, cast]) => {
        const [winner] = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(cast, ({ target }) => target)].sort(([, a], [, b]) => b.length - a.length);
        return [dir, winner?.[0] ?? dir];
    }));
}
/** The base's history as the head sees it: under the head's names, with the files that it edits changed now. */
function historyForHead(history, changes, relocate, now) {
    const changeOf = new Map(changes.map(change => [change.path, change]));
    const moved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((commit) => commit.edits.some(({ path }) => relocate(path) !== path)
        ? { ...commit, edits: commit.edits.map(edit => ({ ...edit, path: relocate(edit.path) })) }
        : commit);
    const formerly = (path) => changeOf.get(path)?.previousPath ?? path;
    const isOld = (path) => changeOf.get(path)?.status !== 'added';
    const inBase = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((paths) => paths.filter(isOld).map(formerly));
    const inHead = (paths, dates) => paths.filter(isOld).flatMap(path => {
        const at = dates.get(formerly(path));
        return at === undefined ? [] : [[path, at]];
    });
    const isEdited = (path) => changeOf.get(path)?.before !== changeOf.get(path)?.after;
    return {
        ...history,
        window: history.window.map(moved),
        changes: history.changes.map(change => ({ ...change, commit: moved(change.commit) })),
        async addedAt(ages) {
            const dates = await history.addedAt(ages.map(groups => groups.map(inBase)));
            return new Map(inHead((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(ages.flat()).flat()), dates));
        },
        async changedAt(paths) {
            const dates = inHead(paths, await history.changedAt(inBase(paths)));
            return new Map(dates.map(([path, at]) => [path, isEdited(path) ? now : at]));
        },
    };
}


/***/ }),

/***/ 206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ matchesName),
/* harmony export */   Ni: () => (/* binding */ isUnanswered),
/* harmony export */   Xg: () => (/* binding */ SAMPLE)
/* harmony export */ });
const isUnanswered = (answer) => 'unanswered' in answer;
/** How many runs of each workflow the criteria look at. */
const SAMPLE = { runs: 30, timedRuns: 10 };
/** Takes each text at its first place, which is enough and never goes back. */
function matchesName([first = '', ...rest], name) {
    const last = rest.pop();
    if (last === undefined)
        return name === first;
    if (!name.startsWith(first))
        return false;
    let from = first.length;
    for (const text of rest) {
        const found = name.indexOf(text, from);
        if (found < 0)
            return false;
        from = found + text.length;
    }
    return name.slice(from).endsWith(last);
}


/***/ }),

/***/ 1493:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jt: () => (/* binding */ commandText),
  v9: () => (/* binding */ holds),
  GW: () => (/* binding */ interpolate),
  JG: () => (/* binding */ isSwitchedOn),
  fK: () => (/* binding */ valueAt)
});

// EXTERNAL MODULE: ./src/repo/commands/words.ts
var words = __webpack_require__(9854);
// EXTERNAL MODULE: ./src/repo/ci/three-valued.ts
var three_valued = __webpack_require__(7789);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 26 modules
var dist = __webpack_require__(1611);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(2049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/data/expressiondata.js
var expressiondata = __webpack_require__(1674);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(3114);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
;// CONCATENATED MODULE: ./src/repo/ci/github/expressions/functions.ts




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
    const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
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

;// CONCATENATED MODULE: ./src/repo/ci/github/expressions/evaluate.ts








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

;// CONCATENATED MODULE: ./src/repo/ci/github/expressions/templates.ts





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

/***/ 8423:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   D: () => (/* binding */ truthOf),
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
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);
/* harmony import */ var _three_valued_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7789);


/** What is left of `unknown || true` and of `unknown && false`. */
const TRUTHY = Symbol('truthy');
const FALSY = Symbol('falsy');
/** An object of the expression language, whose keys ignore case. */
class Fields {
    entries;
    otherwise;
    byKey;
    constructor(entries, 
    /** The value of every key that is not listed. */
    otherwise = null) {
        this.entries = entries;
        this.otherwise = otherwise;
        this.byKey = new Map(entries.map(([key, value]) => [key.toLowerCase(), value]));
    }
    get(key) {
        const value = this.byKey.get(key.toLowerCase());
        return value === undefined ? this.otherwise : value;
    }
    with(more) {
        return new Fields([...this.entries, ...Object.entries(more)], this.otherwise);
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

/***/ 5916:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ matrixRows)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1493);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8423);




/** One more than GitHub starts, so that the caller can tell. */
const MAX_ROWS = _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_MATRIX_JOBS */ .Ab.github + 1;
/** An object matches when the fields that it lists do. */
function matches(value, wanted) {
    if (value instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8 && wanted instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) {
        return wanted.entries.every(([key, field]) => matches(value.get(key), field));
    }
    if ((0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) && (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(wanted))
        return wanted.every((item, index) => matches(value[index] ?? null, item));
    return typeof value === typeof wanted ? (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .equals */ .aI)(value, wanted) === true : String(value) === String(wanted);
}
const objectsIn = (list) => ((0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(list) ? list.filter(item => item instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) : []);
function combinations(axes) {
    let rows = axes.length > 0 ? [new Map()] : [];
    for (const [key, values] of axes) {
        const choices = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(values) ? values.slice(0, MAX_ROWS) : [values];
        const fits = rows.length * choices.length <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_MATRIX_COMBINATIONS */ .oj;
        rows = rows.flatMap(row => (fits ? choices : [_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV]).map(value => new Map([...row, [key, value]])));
    }
    return rows;
}
/** The `matrix` context of each job that a strategy starts. What is built at run time is unknown in it. */
function matrixRows(node, contexts) {
    if (!node.exists)
        return [null];
    const matrix = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(node, contexts);
    if (!(matrix instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) || matrix.entries.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_MATRIX_AXES */ .pS)
        return [_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV];
    const axes = matrix.entries.filter(([key]) => key !== 'include' && key !== 'exclude');
    const excluded = objectsIn(matrix.get('exclude')).slice(0, MAX_ROWS);
    const original = combinations(axes)
        .filter(row => !excluded.some(each => matches(new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...row]), each)))
        .slice(0, MAX_ROWS)
        .map(row => ({ base: row, row: new Map(row) }));
    const added = [];
    for (const { entries } of objectsIn(matrix.get('include')).slice(0, MAX_ROWS)) {
        const extended = original.filter(({ base }) => entries.every(([key, value]) => !base.has(key) || matches(base.get(key) ?? null, value)));
        for (const { row } of extended)
            for (const [key, value] of entries)
                row.set(key, value);
        if (extended.length === 0)
            added.push(new Map(entries));
    }
    const otherwise = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isDecided */ .d$)(matrix.get('include')) ? null : _commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    const rows = [...original.map(({ row }) => row), ...added].slice(0, MAX_ROWS);
    return rows.length > 0 ? rows.map(row => new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...row], otherwise)) : [_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV];
}


/***/ }),

/***/ 7789:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ ORDINARY),
/* harmony export */   HB: () => (/* binding */ WORK_BRANCHES),
/* harmony export */   J1: () => (/* binding */ DEFAULT_BRANCHES),
/* harmony export */   db: () => (/* binding */ forEvery),
/* harmony export */   vw: () => (/* binding */ ORDINARY_TITLES),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);

/** Text that is known only at run time, but is none that a workflow singles out: an ordinary branch, author or title. */
const ORDINARY = '\uE002';
const WORK_BRANCHES = [
    'some-change',
    'ABC-123-some-change',
    '123-some-change',
    ...['feature', 'feat', 'fix', 'bugfix', 'someone'].map(prefix => `${prefix}/some-change`),
];
const DEFAULT_BRANCHES = ['main', 'master'];
const ORDINARY_TITLES = ['Some change', 'feat: some change', 'fix: some change'];
/** Decided only when every sample agrees. */
function forEvery(possible, test) {
    const truths = new Set(possible?.map(test));
    return truths.size === 1 ? [...truths][0] : undefined;
}
/** Ignores case. `text` may be known in part. */
function startsWith(text, start) {
    if (!(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(start))
        return undefined;
    const [known = ''] = text.toLowerCase().split(_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, 1);
    if (known.startsWith(start.toLowerCase()))
        return true;
    return !(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(text) && start.toLowerCase().startsWith(known) ? undefined : false;
}


/***/ }),

/***/ 3340:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge_judge)
});

// EXTERNAL MODULE: ./src/compare/renames.ts
var renames = __webpack_require__(8196);
// EXTERNAL MODULE: ./src/levels/collect.ts + 6 modules
var collect = __webpack_require__(4359);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(6543);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/read-repository.ts + 25 modules
var read_repository = __webpack_require__(2821);
// EXTERNAL MODULE: ./src/scan/policy.ts + 3 modules
var scan_policy = __webpack_require__(5860);
// EXTERNAL MODULE: ./src/model/forge.ts
var forge = __webpack_require__(206);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(4232);
// EXTERNAL MODULE: ./src/repo/ci/coverage.ts
var coverage = __webpack_require__(4127);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/repo/commands/words.ts
var words = __webpack_require__(9854);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/templates.ts + 2 modules
var templates = __webpack_require__(1493);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/repo/ci/github/matrix.ts
var github_matrix = __webpack_require__(5916);
;// CONCATENATED MODULE: ./src/repo/ci/github/check-names.ts






/** Stands for the values of a matrix row. Unlike `UNKNOWN`, it leaves no doubt about which job is meant. */
const ROW = '\uf8ff';
const MAX_NAMES = 256;
/** What GitHub calls the checks of a job. `callers` are the names of the job that calls its workflow. */
function checkNamesOf(id, job, callers) {
    const own = ownNames(id, job);
    const names = callers.length > 0 ? callers.flatMap(caller => own.map(name => `${caller} / ${name}`)) : own;
    return names.length > MAX_NAMES ? [words/* UNKNOWN */.HV] : names;
}
function ownNames(id, job) {
    const name = job.get('name');
    const matrix = job.get('strategy', 'matrix');
    const written = name.text?.trim() || id;
    if (!written.includes('${{'))
        return [matrix.exists ? `${written} (${ROW})` : written];
    const contexts = (0,values/* partly */.Vx)({});
    const names = (0,github_matrix/* matrixRows */.x)(matrix, contexts).map(row => (0,templates/* interpolate */.GW)(name, contexts.with({ matrix: row })) ?? words/* UNKNOWN */.HV);
    const rowless = matrix.exists && !written.includes('matrix');
    return (0,collections/* unique */.Am)(names.map(each => each.trim())).flatMap(each => (rowless ? [each, `${each} (${ROW})`] : [each]));
}
/** The required check that has one of these names. It is not certain where part of the name could be anything. */
function findRequired(names, required) {
    const among = (candidates) => required.find(check => candidates.some(name => (0,forge/* matchesName */.Hj)(name.replaceAll(words/* UNKNOWN */.HV, ROW).split(ROW), check)));
    const certain = among(names.filter(name => !name.includes(words/* UNKNOWN */.HV)));
    const check = certain ?? among(names);
    return check === undefined ? undefined : { check, isCertain: certain !== undefined };
}

;// CONCATENATED MODULE: ./src/repo/ci/github/summary-jobs.ts

const MAX_CHAIN = 500;
const RUNS_AFTER_FAILURE = /\b(always|failure)\(\)|! ?(cancelled|success)\(\)|\|\| ?cancelled\(\)/i;
/** The fate of each job that depends on `failed`, in the order of the file. */
function fatesAfter(failed, jobs) {
    const fates = new Map([[failed, 'fails']]);
    const entered = new Set();
    function fateOf(id, depth) {
        return (0,collections/* remember */.kY)(fates, id, () => {
            if (entered.has(id) || depth > MAX_CHAIN)
                return 'untouched';
            entered.add(id);
            const job = jobs.get(id);
            const needs = job.get('needs').texts();
            const hit = needs.flatMap(need => {
                const fate = fateOf(need, depth + 1);
                return fate === 'untouched' ? [] : [{ need, fate }];
            });
            if (hit.length === 0)
                return 'untouched';
            if (RUNS_AFTER_FAILURE.test(job.get('if').text ?? '')) {
                return hit.some(({ need, fate }) => passesOn(job, need, fate)) ? 'fails' : 'unclear';
            }
            return hit.some(({ fate }) => fate !== 'unclear') ? 'skipped' : 'unclear';
        });
    }
    return jobs.keys().flatMap((id) => {
        const fate = fateOf(id, 0);
        return id === failed || fate === 'untouched' ? [] : [[id, fate]];
    });
}
/** Whether a job that runs after a failure looks at that result, and has a way to fail. */
function passesOn(job, need, fate) {
    const text = JSON.stringify(job).toLowerCase();
    const id = need.toLowerCase();
    if (fate === 'unclear' || text.includes('"continue-on-error":true'))
        return false;
    const steps = job.get('steps').items();
    const allsGreen = steps.find(step => step.get('uses').text?.startsWith('re-actors/alls-green@'));
    if (allsGreen) {
        const allowed = allsGreen.get('with', fate === 'fails' ? 'allowed-failures' : 'allowed-skips').text ?? '';
        return !allowed.includes('${{') && !allowed.split(/[^\w-]+/).includes(need);
    }
    const commands = steps.map(step => step.get('run').or(step.get('with', 'script')).text ?? '').join('\n');
    if (!/\b(exit|false|test|setFailed|jq|grep)\b|\[ /.test(commands))
        return false;
    if (/\bfailure\(\)/i.test(job.get('if').text ?? '') && /^exit [1-9]\d*$/.test(commands.trim()))
        return true;
    const readings = ['needs.*.result', 'tojson(needs)', `needs.${id}.result`, `needs['${id}'].result`];
    if (!readings.some(reading => text.includes(reading)))
        return false;
    // The job in between is skipped, not failed, and many summaries let that pass.
    const refusesSkips = text.includes('skipped') ? /[^!]contains\(needs\.\*\.result, ?'skipped'\)/ : /success/;
    return fate === 'fails' || refusesSkips.test(text);
}

// EXTERNAL MODULE: ./src/repo/ci/provider.ts
var provider = __webpack_require__(2952);
// EXTERNAL MODULE: ./src/repo/ci/shared-files.ts
var shared_files = __webpack_require__(1130);
// EXTERNAL MODULE: ./src/repo/commands/outcome.ts
var outcome = __webpack_require__(9239);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/scan/required.ts











/** Says of each job that enforces a check whether a merge waits for it. It changes no level. */
async function withRequiredChecks(report, repo, ask) {
    if (!ask)
        return report;
    const enforced = (0,coverage/* findChecks */.T)(repo, { kinds: outcome/* CHECK_KINDS */.FZ }).enforced;
    const found = await (0,collections/* flatMapInOrder */.bX)(enforced, async ({ job, trace }) => {
        if (!job)
            return [];
        const chain = job.provider === provider/* PROVIDER_NAMES */.x.github ? await chainOf(repo, job, trace) : [];
        const [first] = chain;
        const { path, line } = first ? { path: trace[0]?.path ?? job.path, line: first.jobs.get(first.id).line } : job;
        return [{ job: { path, line, name: chain.map(({ id }) => id).join(' / ') || job.name }, chain }];
    });
    if (found.length === 0)
        return { ...report, requiredChecks: [] };
    const rules = await ask();
    const requiredChecks = (0,collections/* uniqueBy */.pD)(found, ({ job }) => JSON.stringify(job))
        .map(({ job, chain }) => ({ ...job, ...judge(chain, rules) }))
        .sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path) || a.line - b.line || (0,collections/* compareText */.n6)(a.name, b.name));
    return { ...report, requiredChecks };
}
async function chainOf(repo, job, trace) {
    const chain = [];
    for (const hop of trace) {
        const callers = chain.at(-1)?.names ?? [];
        const jobs = (await workflowAt(repo, hop)).get('jobs');
        const id = hop.path === job.path ? job.name : jobs.entries().findLast(([, node]) => node.line <= hop.line)?.[0];
        if (id === undefined || !jobs.get(id).exists)
            return [];
        chain.push({ id, jobs, callers, names: checkNamesOf(id, jobs.get(id), callers) });
        if (!jobs.get(id, 'uses').exists)
            return chain;
    }
    // A declared call of a workflow that was not read: its jobs may have any name.
    return chain.map(link => (link === chain.at(-1) ? { ...link, names: link.names.map(calledBy) } : link));
}
const calledBy = (name) => `${name} / ${words/* UNKNOWN */.HV}`;
async function workflowAt(repo, { path, source }) {
    if (!source)
        return repo.files.yaml(path);
    const fetched = [...(repo.sharedFiles?.values() ?? [])].filter(({ address }) => address.path === source.path);
    const files = fetched.map(({ address }) => (0,shared_files/* sharedFileAt */.Jd)(repo, address)).filter(shared_files/* isRead */.H9);
    return files.find(file => file.path === path)?.documents[0] ?? data_node/* DataNode */.d.MISSING;
}
const unknown = (reason) => ({ required: 'unknown', reason });
function judge(chain, rules) {
    if ((0,forge/* isUnanswered */.Ni)(rules))
        return unknown(rules.unanswered);
    if (chain.length === 0)
        return unknown('The name under which this job reports to GitHub is not known.');
    const branch = (0,support_words/* code */.aY)(rules.branch);
    const verdicts = [...ownVerdict(chain, rules), ...chain.flatMap(link => summaryVerdicts(link, rules))];
    const first = (required) => verdicts.find(each => each.required === required);
    const decided = first('yes') ?? first('unknown');
    if (decided)
        return decided;
    const no = first('no')?.reason ?? `No check that ${branch} is seen to require is this job or needs it.`;
    if (rules.unread.length > 0)
        return unknown([no, ...rules.unread].join(' '));
    if (rules.requiresWorkflows)
        return unknown(`${no} A ruleset also requires whole workflows, which were not compared.`);
    if (!rules.isProtected)
        return unknown(`GitHub lists no rule for ${branch}, which does not prove that there is none.`);
    return { required: 'no', reason: no };
}
function ownVerdict(chain, { branch, requiredChecks }) {
    const match = findRequired(chain.at(-1)?.names ?? [], requiredChecks);
    if (!match)
        return [];
    const requires = `${(0,support_words/* code */.aY)(branch)} requires ${(0,support_words/* code */.aY)(match.check)}`;
    if (match.isCertain)
        return [{ required: 'yes', reason: `${requires}.` }];
    return [unknown(`${requires}, which may be this job: its name could not be worked out in full.`)];
}
function summaryVerdicts({ id, jobs, callers }, { branch, requiredChecks }) {
    return fatesAfter(id, jobs).flatMap(([summaryId, fate]) => {
        const job = jobs.get(summaryId);
        const calls = job.get('uses').exists;
        const names = checkNamesOf(summaryId, job, callers).map(name => (calls ? calledBy(name) : name));
        const match = findRequired(names, requiredChecks);
        if (!match)
            return [];
        const requires = `${(0,support_words/* code */.aY)(branch)} requires ${(0,support_words/* code */.aY)(match.check)}`;
        if (!match.isCertain)
            return [unknown(`${requires}, which may be ${(0,support_words/* code */.aY)(summaryId)}, a job that needs this one.`)];
        if (fate === 'fails')
            return [{ required: 'yes', reason: `${requires}, which needs this job and fails with it.` }];
        // A skipped matrix reports none of its rows, so a merge may wait for them.
        if (fate === 'unclear' || job.get('strategy', 'matrix').exists) {
            return [unknown(`${requires}, which needs this job but is not seen to fail with it.`)];
        }
        const fix = `Require this job too, or give ${(0,support_words/* code */.aY)(summaryId)} \`if: always()\` and a step that fails unless its needs passed.`;
        return [
            { required: 'no', reason: `${requires}, which is skipped when this job fails, and a skipped job passes. ${fix}` },
        ];
    });
}

// EXTERNAL MODULE: ./src/levels/gate.ts
var gate = __webpack_require__(7732);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/repo/owners.ts
var owners = __webpack_require__(1934);
;// CONCATENATED MODULE: ./src/scan/main-owners.ts


const MAX_OWNERS = 3;
/** Of the lines that the first owner has. */
const MIN_SHARE = 0.5;
/** The handles that own the most source lines. An e-mail address is personal, and stays out of a report. */
async function mainOwners({ files, census }) {
    const rules = await (0,owners/* readOwners */.h)(files);
    if (!rules)
        return [];
    const owned = new Map();
    for (const { path, lines, language, isFixture } of census.files) {
        if (!language || isFixture)
            continue;
        const handles = rules.ruleFor(path)?.owners.filter(owner => /^@[\w./-]+$/.test(owner)) ?? [];
        for (const handle of (0,collections/* unique */.Am)(handles.map(each => each.toLowerCase()))) {
            owned.set(handle, (owned.get(handle) ?? 0) + lines);
        }
    }
    const ranked = [...owned].sort(([a, aLines], [b, bLines]) => bLines - aLines || (0,collections/* compareText */.n6)(a, b));
    const least = (ranked[0]?.[1] ?? 0) * MIN_SHARE;
    return ranked.flatMap(([handle, lines]) => (lines >= least ? [handle] : [])).slice(0, MAX_OWNERS);
}

;// CONCATENATED MODULE: ./src/scan/scorecards.ts




/** The scorecards beside the levels, which every scan works out. Each is loaded only when its turn comes. */
const ROWS = [
    {
        name: 'instructions',
        async run({ head, base }) {
            const { assessInstructions } = await __webpack_require__.e(/* import() */ 3055).then(__webpack_require__.bind(__webpack_require__, 3055));
            return { instructions: await assessInstructions(head, { base }) };
        },
    },
    {
        name: 'hygiene',
        run: async ({ head, base, sources }) => (await Promise.all(/* import() */[__webpack_require__.e(9626), __webpack_require__.e(8883)]).then(__webpack_require__.bind(__webpack_require__, 8883))).scanHygiene(head, base?.subject, sources),
    },
    { name: 'surface', run: async ({ head, base }) => (await Promise.all(/* import() */[__webpack_require__.e(3551), __webpack_require__.e(1420)]).then(__webpack_require__.bind(__webpack_require__, 1420))).scanSurface(head, base?.subject) },
];
const isChosen = (name, { only }) => only?.includes(name) ?? true;
/** A gate whose scorecard does not run could never fail. */
function checkChoice(settings) {
    if (!settings.failOn?.includes('drift') || isChosen('instructions', settings))
        return;
    throw new errors/* UsageError */.eb('`fail-on` has `drift`, but `only` leaves out the `instructions` scorecard, which finds it.', 'Add `instructions` to `only`, or give a `fail-on` without `drift`.');
}
/** What the chosen scorecards add to the report of the levels. */
async function readScorecards(subjects, settings) {
    const owners = await mainOwners(subjects.head);
    const chosen = ROWS.filter(({ name }) => isChosen(name, settings));
    return [
        { ...(owners.length > 0 && { owners }), ...(settings.only && { only: [...settings.only] }) },
        ...(await (0,collections/* flatMapInOrder */.bX)(chosen, async ({ run }) => [await run(subjects)])),
    ];
}
/** Adds them, and judges the gates again. */
function withScorecards(levels, scorecards, settings) {
    const warnings = (0,collections/* uniqueBy */.pD)([levels, ...scorecards].flatMap(each => each.warnings ?? []), ({ code, path, line, message }) => [code, path, line, message].join('\0'));
    return (0,gate/* withGate */.k)(Object.assign({}, levels, ...scorecards, { warnings }), settings);
}

// EXTERNAL MODULE: ./src/scan/shared-ci.ts
var shared_ci = __webpack_require__(3593);
;// CONCATENATED MODULE: ./src/scan/judge.ts









const withFacts = async (repo) => ({ repo, ...(await (0,collect/* startFacts */.Y0)(repo)) });
/** Scores one tree, or a tree as a change to its base. */
async function judge_judge(git, subject, options) {
    const { commit, tree, baseTree, history } = subject;
    const { now, config, worktree, onProgress, readRemote } = options;
    const files = new repo_files.Files(await tree);
    const baseFiles = baseTree && new repo_files.Files(await baseTree, files.cache);
    const policy = await (0,scan_policy/* resolvePolicy */.n)({ head: files, base: baseFiles, config, given: options.settings, readRemote });
    const { settings } = policy;
    checkChoice(settings);
    const readCi = (0,shared_ci/* sharedCiReader */.d)(readRemote);
    const read = (tree, past) => (0,read_repository/* readRepository */.N)(tree, past, now, settings, readCi);
    const changesSince = (from) => git.changedFiles(from, worktree ? files.tree : commit);
    const readAsChange = (changes, relocate) => read(files, history.then(past => (0,renames/* historyForHead */.K)(past, changes, relocate, now)));
    const finish = (report, { repo }) => withRequiredChecks((0,scan_policy/* withPolicy */.h)(report, policy), repo, options.askRequired);
    onProgress?.('Reading files, CI and history');
    if (!baseFiles) {
        const edits = worktree ? await changesSince(commit) : [];
        const head = await withFacts(await (worktree ? readAsChange(edits, (0,renames/* relocator */.G)(edits, files.tree)) : read(files, history)));
        const scorecards = await readScorecards({ head: head.repo, sources: options }, settings);
        const facts = await head.facts;
        return { facts, settings, report: await finish(withScorecards((0,score/* score */.f)(facts, settings), scorecards, settings), head) };
    }
    const changes = await changesSince(baseFiles.tree.commit);
    const relocate = (0,renames/* relocator */.G)(changes, files.tree);
    // The base goes first, so that the head has every shared file that the base was credited for.
    const baseRepo = await read(baseFiles, history);
    const [base, head] = await Promise.all([withFacts(baseRepo), readAsChange(changes, relocate).then(withFacts)]);
    onProgress?.('Comparing with the base');
    const subjects = { head: head.repo, base: { subject: base.repo, relocate }, sources: options };
    const scorecards = await readScorecards(subjects, settings);
    const { compare } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4810)]).then(__webpack_require__.bind(__webpack_require__, 4810));
    const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } };
    const { facts, report: levels } = await compare({ ...sides, changes, relocate }, settings);
    return { facts, settings, report: await finish(withScorecards(levels, scorecards, settings), head) };
}


/***/ })

};
