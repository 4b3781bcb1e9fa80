export const id = 5502;
export const ids = [5502,20];
export const modules = {

/***/ 55502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  walkProgram: () => (/* binding */ walkProgram)
});

// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/parse/javascript/program.ts
var program = __webpack_require__(66599);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/parse/python.ts
var python = __webpack_require__(29657);
// EXTERNAL MODULE: ./src/parse/python-syntax.ts
var python_syntax = __webpack_require__(41493);
;// CONCATENATED MODULE: ./src/commands/runners/programs/from-python.ts


const UNREAD = 'py.unread()';
const OPERATORS = new Map(Object.entries({ and: '&&', or: '||', is: '===', 'is not': '!==' }));
const CATCHES_FAILURE = /\b(Exception|BaseException|CalledProcessError|SubprocessError)\b/;
const CATCHES_OTHERS = /^\(?((FileNotFound|OS|Import|ModuleNotFound)Error|KeyboardInterrupt|[\w.]{0,40}TimeoutExpired|, )+\)?$/;
const quote = JSON.stringify;
const truth = (node) => `py.truth(${expression(node)})`;
const contentOf = (text) => (0,python_syntax/* unquoted */.qZ)(text).replace(/\\(["'\\])/g, '$1');
function formatted({ text, children }) {
    const values = children.map(each => (each.children.length === 1 ? expression(each.children[0]) : UNREAD));
    const parts = contentOf(text).split(/\{[^{}]*\}/);
    if (parts.length !== values.length + 1 || text.includes('{{'))
        return UNREAD;
    return `(${parts.map((part, at) => `${quote(part)} + ${values[at] ?? '""'}`).join(' + ')})`;
}
function argumentsOf(list) {
    const items = (0,python_syntax/* itemsOf */.S3)(list);
    if (list?.children.some(each => each.type === 'for'))
        return UNREAD;
    const named = items.flatMap(({ node, value, stars }) => value ? `${quote(node.text)}: ${expression(value)}` : stars === '**' ? `...${expression(node)}` : []);
    const plain = items.flatMap(({ node, value, stars }) => value || stars === '**' ? [] : `${stars ? '...' : ''}${expression(node)}`);
    return [...plain, ...(named.length > 0 ? [`{ "**": true, ${named.join(', ')} }`] : [])].join(', ');
}
function memberOf([object, key]) {
    const inner = key?.children[0];
    if (key?.type === 'PropertyName')
        return `${expression(object)}.${key.text}`;
    if (inner?.type !== 'Slice')
        return `${expression(object)}[${expression(inner)}]`;
    return /^\d+:$/.test(inner.text) ? `${expression(object)}.slice(${inner.text.slice(0, -1)})` : UNREAD;
}
function binary(children) {
    const [left, right] = [expression(children[0]), expression(children.at(-1))];
    const operator = (0,python_syntax/* operatorOf */.gN)(children);
    if (/^(not )?in$/.test(operator))
        return `(${operator === 'in' ? '' : '!'}${right}.includes(${left}))`;
    if (operator === 'or')
        return `py.either(${left}, () => ${right})`;
    const same = OPERATORS.get(operator) ?? (/^([+/|-]|[<>]=?|[=!]=|>>)$/.test(operator) ? operator : '%');
    return `(${same === '&&' ? `py.truth(${left})` : left} ${same} ${right})`;
}
function expression(node) {
    const { type, text = '', children = [] } = node ?? {};
    const at = (index) => expression(children[index]);
    switch (type) {
        case 'String':
            return quote(contentOf(text));
        case 'FormatString':
            return formatted(node);
        case 'ContinuedString':
            return `(${children.map(expression).join(' + ')})`;
        case 'Number':
            return /^(0|[1-9]\d*)$/.test(text) ? `(${text})` : UNREAD;
        case 'Boolean':
            return text.toLowerCase();
        case 'None':
            return 'null';
        case 'VariableName':
            return text === '__file__' ? '__filename' : `$${text}`;
        case 'MemberExpression':
            return memberOf(children);
        case 'ArrayExpression':
        case 'TupleExpression':
            return `[${argumentsOf(node)}]`;
        case 'ParenthesizedExpression':
            return at(0);
        case 'NamedExpression':
            return `(${at(0)} = ${at(2)})`;
        case 'UnaryExpression':
            return children[0]?.type === 'not' ? `(!${truth(children[1])})` : text === '-1' ? '(-1)' : UNREAD;
        case 'BinaryExpression':
            return binary(children);
        case 'ConditionalExpression':
            return `(${truth(children[2])} ? ${at(0)} : ${at(4)})`;
        case 'CallExpression':
            return `${at(0)}(${argumentsOf(children[1])})`;
        default:
            return UNREAD;
    }
}
function imports({ text }) {
    const [head = '', list = ''] = text.replace(/#.*|[()\\]/g, '').split(/\bimport\b/);
    const from = head.trim().slice('from'.length).trim();
    const each = list.split(',').map(item => {
        const [name = '', , alias] = item.trim().split(/\s+/);
        if (!/^[\w.]+$/.test(name))
            return '';
        const [top = ''] = name.split('.');
        const value = from ? `require(${quote(`py:${from}`)}).${top}` : `require(${quote(`py:${alias ? name : top}`)})`;
        return `var $${alias ?? top} = ${value};`;
    });
    return each.join(' ');
}
/** A bare `except` catches `sys.exit` too. */
const catchesExit = ({ children }) => /exit/i.test(children[1]?.text ?? '') &&
    children.some(({ type }, at) => type === 'except' && /^:|BaseException|SystemExit/.test(children[at + 1]?.text ?? ''));
class Translator {
    written = [];
    lines = [];
    globals = new Set();
    emit({ line }, text) {
        this.written.push(text);
        this.lines.push(line);
    }
    within(node, opening, body, closing = '}') {
        this.emit(node, opening);
        for (const each of body?.children ?? [])
            this.statement(each);
        this.emit(node, closing);
    }
    statement(node) {
        const { type, children, text } = node;
        const body = (0,python_syntax/* childOfType */.uM)(node, 'Body');
        const [, second, third] = children;
        if (type === 'StatementGroup')
            for (const each of children)
                this.statement(each);
        else if (type === 'FunctionDefinition')
            this.definition(node);
        else if (type === 'IfStatement')
            this.branches(children);
        else if (type === 'TryStatement' && !catchesExit(node))
            this.attempt(node);
        else if (type === 'WhileStatement')
            this.within(node, `while (${truth(second)}) {`, body);
        else if (type === 'ForStatement') {
            const names = children.slice(1, children.findIndex(each => each.type === 'in'));
            const target = names.every(each => each.type === 'VariableName') ? names.map(expression) : ['_'];
            const items = expression(children[names.length + 2]);
            this.within(node, `for (var ${target.length > 1 ? `[${target}]` : target} of ${items}) {`, body);
        }
        else if (type === 'WithStatement') {
            // A context may swallow an error, or change the directory.
            const isPlain = /^(open|tempfile\.\w+|Temporary\w+)\(/.test(second?.text ?? '');
            if (isPlain)
                this.within(node, '{', body);
            else
                this.within(node, `if (${UNREAD}) try {`, body, `} catch (error) { if (${UNREAD}) throw error }`);
        }
        else if (type === 'DecoratedStatement') {
            const name = (0,python_syntax/* childOfType */.uM)(children.at(-1), 'VariableName');
            this.statement(children.at(-1));
            this.emit(node, `var ${expression(name)} = py.unread(${expression(name)});`);
        }
        else if (type === 'ScopeStatement')
            for (const each of children)
                this.globals.add(each.text);
        else if (type === 'AssignStatement')
            this.emit(node, this.assignment(children));
        else if (type === 'ImportStatement')
            this.emit(node, imports(node));
        else if (type === 'UpdateStatement' && /^[+|]=$/.test(second?.text ?? ''))
            this.emit(node, `${expression(children[0])} ${second?.text} ${expression(third)};`);
        else if (type === 'ExpressionStatement')
            this.emit(node, `${expression(children[0])};`);
        else if (type === 'ReturnStatement')
            this.emit(node, `return ${third ? UNREAD : second ? expression(second) : ''};`);
        else if (type === 'RaiseStatement')
            this.emit(node, `throw ${second ? expression(second) : 'error'};`);
        else if (type === 'AssertStatement')
            this.emit(node, `if (!${truth(second)}) throw $AssertionError();`);
        else if (/^(Break|Continue)Statement$/.test(type))
            this.emit(node, `${text};`);
        else if (type !== 'PassStatement')
            this.emit(node, `${UNREAD};`);
    }
    assignment(children) {
        const targets = children.slice(0, -2).filter(each => /^(VariableName|MemberExpression)$/.test(each.type));
        const value = children.length === 3 ? expression(children[2]) : `py.unread(${expression(children.at(-1))})`;
        const isLocal = ({ type, text }) => type === 'VariableName' && !this.globals.has(text);
        const settable = targets.filter(each => expression(each) !== UNREAD && !expression(each).endsWith(')'));
        return settable.map(each => `${isLocal(each) ? 'var ' : ''}${expression(each)} = ${value};`).join(' ');
    }
    definition(node) {
        const parameters = (0,python_syntax/* itemsOf */.S3)((0,python_syntax/* childOfType */.uM)(node, 'ParamList')).filter(each => each.node.type === 'VariableName');
        const names = quote(parameters.map(({ node, stars = '' }) => stars + node.text));
        const targets = parameters.map(({ node, value }) => `$${node.text}${value ? ` = ${expression(value)}` : ''}`);
        const head = `function ${expression((0,python_syntax/* childOfType */.uM)(node, 'VariableName'))}(...given) {`;
        this.within(node, `${head} var [${targets}] = py.parameters(given, ${names});`, (0,python_syntax/* childOfType */.uM)(node, 'Body'));
    }
    branches([keyword, condition, body, ...rest]) {
        if (!keyword)
            return;
        if (keyword.type === 'else')
            this.within(keyword, 'else {', condition);
        else
            this.within(keyword, `${keyword.type === 'elif' ? 'else ' : ''}if (${truth(condition)}) {`, body);
        if (keyword.type !== 'else')
            this.branches(rest);
    }
    attempt(node) {
        const { children } = node;
        const after = (keyword) => children.find((_, at) => children[at - 1]?.type === keyword);
        this.within(node, 'try { let passed = false; try {', children[1], 'passed = true } catch (error) {');
        for (const [at, keyword] of children.entries()) {
            const [caught, as, name] = children.slice(at + 1, at + 4);
            if (keyword.type !== 'except' || !caught || CATCHES_OTHERS.test(caught.text))
                continue;
            const test = caught.type === 'Body' || CATCHES_FAILURE.test(caught.text) ? 'true' : UNREAD;
            const body = children.slice(at, at + 5).find(each => each.type === 'Body');
            this.within(keyword, `if (${test}) { ${as?.type === 'as' ? `var $${name?.text} = error;` : ''}`, body, '} else');
        }
        this.within(node, 'throw error } if (passed) {', after('else'));
        this.within(node, '} finally {', after('finally'));
    }
}
function translatePython(source) {
    const translator = new Translator();
    for (const each of (0,python/* parsePython */.w)(source).children)
        translator.statement(each);
    return { text: translator.written.join('\n'), lines: translator.lines };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/parse/javascript/library.ts
var javascript_library = __webpack_require__(55448);
// EXTERNAL MODULE: ./src/parse/javascript/value.ts
var javascript_value = __webpack_require__(77318);
// EXTERNAL MODULE: ./src/commands/split-words.ts
var split_words = __webpack_require__(57958);
// EXTERNAL MODULE: ./src/commands/runners/programs/trial.ts
var programs_trial = __webpack_require__(65634);
// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
;// CONCATENATED MODULE: ./src/commands/runners/programs/values.ts





const MAX_TEXT = 2000;
const MAX_SIZE = 200;
const literal = (scalar) => scalar === undefined || scalar === words/* UNKNOWN */.HV || String(scalar).length > MAX_TEXT ? programs_trial/* OPAQUE */.ej : programs_trial/* OPAQUE */.ej.with({ scalar });
const listOf = (list) => (list.length > MAX_SIZE ? programs_trial/* OPAQUE */.ej : programs_trial/* OPAQUE */.ej.with({ list }));
const values_native = (call) => programs_trial/* OPAQUE */.ej.with({ call: args => call(...args) ?? javascript_value/* Value */.WT.ABSENT });
/** An object of a library. Its other members are opaque. */
const objectOf = (members) => programs_trial/* OPAQUE */.ej.with({ map: new Map(Object.entries(members)), spreads: [programs_trial/* OPAQUE */.ej] });
const isOfLibrary = ({ content }) => content.spreads?.[0] === programs_trial/* OPAQUE */.ej;
const invoke = (callee, ...args) => callee?.content.call?.(args) ?? programs_trial/* OPAQUE */.ej;
/** An opaque item may be a spread of any length. */
const settledItems = ({ content: { list } }) => list?.some(item => item.isComputed) ? undefined : list;
const isSettled = (value) => !value.isComputed && (0,words/* isKnown */.qE)(value.text ?? '');
const numberOf = (value) => (typeof value?.scalar === 'number' ? value.scalar : undefined);
const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '|': (a, b) => a | b,
    '>>': (a, b) => a >> b,
    '<': (a, b) => a < b,
    '>': (a, b) => a > b,
    '<=': (a, b) => a <= b,
    '>=': (a, b) => a >= b,
};
/** Python adds lists and divides paths. */
function operate(left, operator, right) {
    if (operator === '+' && (left.content.list || right.content.list))
        return listOf([...left.items(), ...right.items()]);
    if (left.isComputed || right.isComputed)
        return programs_trial/* OPAQUE */.ej;
    const [a, b] = [numberOf(left), numberOf(right)];
    if (/^[!=]==?$/.test(operator)) {
        if (left.exists && right.exists && ![left, right].every(each => each.text !== undefined && isSettled(each)))
            return programs_trial/* OPAQUE */.ej;
        return literal((left.exists === right.exists && left.scalar === right.scalar) === operator.startsWith('='));
    }
    if (a !== undefined && b !== undefined)
        return literal(ARITHMETIC[operator]?.(a, b));
    if (typeof left.scalar !== 'string' || right.text === undefined)
        return programs_trial/* OPAQUE */.ej;
    if (operator === '/')
        return literal(`${left.text}/${right.text}`);
    return operator === '+' ? literal(left.scalar + right.text) : programs_trial/* OPAQUE */.ej;
}
function matches({ text: source = '', content }, subject) {
    if (subject?.text === undefined || !isSettled(subject))
        return undefined;
    try {
        const flags = content.regExpFlags?.includes('i') ? build.RE2JS.CASE_INSENSITIVE : 0;
        return build.RE2JS.compile(source, flags).matcher(subject.text).find();
    }
    catch (error) {
        if (error instanceof build/* RE2JSException */.o_)
            return undefined;
        throw error;
    }
}
function textMember(text, key) {
    const asking = (ask) => values_native(part => (part?.text === undefined || !(0,words/* isKnown */.qE)(text + part.text) ? programs_trial/* OPAQUE */.ej : literal(ask(part.text))));
    if (/^startswith$/i.test(key))
        return asking(part => text.startsWith(part));
    if (/^endswith$/i.test(key))
        return asking(part => text.endsWith(part));
    if (key === 'includes')
        return asking(part => text.includes(part));
    if (/^(trim|strip)$/.test(key))
        return values_native(part => (part ? programs_trial/* OPAQUE */.ej : literal(text.trim())));
    if (/^(toString|resolve|absolute|as_posix)$/.test(key))
        return values_native(() => literal(text));
    if (key === 'href' || key === 'pathname')
        return literal(text);
    if (key === 'parent')
        return literal(text.slice(0, Math.max(0, text.lastIndexOf('/'))) || '.');
    if (key === 'join')
        return values_native(list => invoke(list && listMember(list, 'join'), literal(text)));
    if (key !== 'split')
        return programs_trial/* OPAQUE */.ej;
    return values_native((by, limit) => {
        if (by && (!by.text || by.content.regExpFlags !== undefined))
            return programs_trial/* OPAQUE */.ej;
        return listOf((by?.text ? text.split(by.text, numberOf(limit)) : text.trim().split(/\s+/)).map(literal));
    });
}
/** The members that leave a list as it is. */
function listMember(value, key) {
    const items = settledItems(value);
    const each = (callback) => (items ?? []).map((item, at) => invoke(callback, item, literal(at)));
    const truths = (callback) => {
        const all = callback?.content.origin === 'Boolean' ? (items ?? []) : each(callback);
        return all.some(({ isComputed }) => isComputed) ? undefined : all.map(({ truth }) => truth === true);
    };
    if (key === 'concat')
        return values_native((...more) => listOf([value, ...more].flatMap(part => part.items())));
    if (!items)
        return /^(\d+|length|slice|join|includes|map|forEach|filter|some|every)$/.test(key) ? programs_trial/* OPAQUE */.ej : undefined;
    if (/^\d+$/.test(key))
        return items[Number(key)] ?? javascript_value/* Value */.WT.ABSENT;
    if (key === 'length')
        return literal(items.length);
    const members = {
        slice: (...ends) => (ends.some(end => end.isComputed) ? programs_trial/* OPAQUE */.ej : listOf(items.slice(...ends.map(numberOf)))),
        join: by => (by?.isComputed ? programs_trial/* OPAQUE */.ej : literal(value.texts().join(by?.text ?? ','))),
        includes: item => item && [item, ...items].every(isSettled) ? literal(items.some(({ scalar }) => scalar === item.scalar)) : programs_trial/* OPAQUE */.ej,
        map: callback => listOf(each(callback)),
        forEach: callback => listOf(each(callback)),
        some: callback => literal(truths(callback)?.includes(true)),
        every: callback => literal(truths(callback)?.every(Boolean)),
        filter: callback => {
            const kept = truths(callback);
            return kept ? listOf(items.filter((_, at) => kept[at])) : programs_trial/* OPAQUE */.ej;
        },
    };
    return Object.hasOwn(members, key) ? values_native(members[key]) : undefined;
}
function member(object, key, trial) {
    const { list, scalar, regExpFlags } = object.content;
    if (typeof scalar === 'string' && scalar.length > MAX_TEXT)
        return programs_trial/* OPAQUE */.ej;
    if (regExpFlags !== undefined)
        return key === 'test' ? values_native(subject => literal(matches(object, subject))) : programs_trial/* OPAQUE */.ej;
    if (typeof scalar === 'string')
        return textMember(scalar, key);
    if (!list)
        return object.content.map?.get(key) ?? (0,javascript_library/* memberOf */.C5)(object, key, programs_trial/* OPAQUE */.ej);
    const change = (...items) => {
        const isPlain = /^(push|append|extend)$/.test(key) && !trial.isUnsure && list.length < MAX_SIZE;
        if (isPlain)
            list.push(...(key === 'extend' ? items.flatMap(item => item.items()) : items));
        else if (!list.at(-1)?.isComputed)
            list.push(programs_trial/* OPAQUE */.ej);
        return programs_trial/* OPAQUE */.ej;
    };
    const changes = /^(push|append|extend|pop|shift|unshift|splice|insert|remove|sort|reverse|clear)$/.test(key);
    return listMember(object, key) ?? (changes ? values_native(change) : programs_trial/* OPAQUE */.ej);
}

;// CONCATENATED MODULE: ./src/commands/runners/programs/promises.ts



// A walk takes no time: each promise is settled when it is made.
const waits = new WeakMap();
const awaited = (value) => waits.get(value)?.() ?? value;
/** Gives an object `then`, `catch` and `finally`. */
function thenable(members, wait, trial) {
    const chain = (onValue, onError) => promiseOf(trial, () => {
        let value;
        try {
            value = wait();
        }
        catch (jump) {
            if (!(jump instanceof programs_trial/* Jump */.V0) || jump.kind !== 'throw' || !onError?.exists)
                throw jump;
            return handOver(onError, jump.value, trial);
        }
        return onValue?.exists ? handOver(onValue, value, trial) : value;
    });
    const last = (callback) => promiseOf(trial, () => {
        try {
            return wait();
        }
        finally {
            invoke(callback);
        }
    });
    const chained = Object.entries({ catch: values_native(onError => chain(undefined, onError)), finally: values_native(last) });
    const promise = objectOf({ ...members, ...Object.fromEntries([...chained, ['then', values_native(chain)]]) });
    waits.set(promise, wait);
    return promise;
}
function handOver(callback, value, trial) {
    if (callback.content.origin === 'process exit')
        throw new programs_trial/* Jump */.V0('exit', value);
    if (callback.isComputed && !callback.content.origin?.startsWith('console '))
        trial.meetUnread();
    return invoke(callback, value);
}
function promiseOf(trial, work) {
    try {
        const value = awaited(work());
        return thenable({}, () => value, trial);
    }
    catch (jump) {
        if (!(jump instanceof programs_trial/* Jump */.V0) || jump.kind !== 'throw')
            throw jump;
        const reject = () => {
            trial.rejections.delete(promise);
            throw jump;
        };
        const promise = thenable({}, reject, trial);
        trial.rejections.set(promise, jump.value);
        return promise;
    }
}
/** `new Promise(executor)`. One that may never settle has an opaque value. */
function newPromise(executor, trial) {
    let settled;
    const wasUnsure = trial.isUnsure;
    const settle = (kind) => values_native((value = javascript_value/* Value */.WT.ABSENT) => {
        if (wasUnsure || !trial.isUnsure)
            settled ??= new programs_trial/* Jump */.V0(kind, value);
        else if (!settled)
            trial.maybe(() => thrown(new programs_trial/* Jump */.V0(kind)));
        return undefined;
    });
    return promiseOf(trial, () => {
        invoke(executor, settle('return'), settle('throw'));
        return settled?.kind === 'throw' ? thrown(settled) : (settled?.value ?? programs_trial/* OPAQUE */.ej);
    });
}
function thrown(jump) {
    throw jump;
}
/** `Promise.all`. */
const allOf = (list, trial) => promiseOf(trial, () => {
    const values = list.items().map(awaited);
    return settledItems(list) ? listOf(values) : programs_trial/* OPAQUE */.ej;
});

// EXTERNAL MODULE: ./src/support/shell-words.ts
var shell_words = __webpack_require__(74181);
// EXTERNAL MODULE: ./src/support/truth.ts
var support_truth = __webpack_require__(63114);
;// CONCATENATED MODULE: ./src/commands/runners/programs/starters.ts








const wordOf = (value) => value.text ?? words/* UNKNOWN */.HV;
const optionsIn = (args) => args.find(each => each.isMap) ?? javascript_value/* Value */.WT.ABSENT;
/** The status of the command. `how` says what a lone text is. */
function start(args, site, how) {
    const { trial, at } = site;
    const options = optionsIn(args);
    const given = args.filter(each => !each.isMap && !each.content.call).flatMap(each => each.items());
    const shell = how === 'split' ? undefined : (how ?? (options.get('shell').truth ? 'sh' : undefined));
    const dir = options.get('cwd').or(options.get('nodeOptions', 'cwd'));
    const env = [...trial.env, ...options.get('env').entries()].map(([name, value]) => [name, wordOf(value)]);
    // A tool that is fed text works on that, and on no file.
    if (options.get('input').exists)
        return 0;
    const fails = trial.start({
        at,
        words: how === 'split' ? given.map(wordOf).flatMap(split_words/* splitWords */.y) : given.map(wordOf),
        shell,
        dirs: [...trial.dirs, ...dir.items().map(wordOf)],
        env: Object.fromEntries(env),
        isUnsure: trial.isUnsure || given.some(each => each.text === undefined) || Boolean(options.content.spreads?.length),
    });
    return Number(fails);
}
/** Each library has its own name for the status. The same object serves as its error. */
function resultOf(status) {
    const names = ['status', 'code', 'exitCode', 'returncode'].map(name => [name, literal(status)]);
    const check = values_native(() => checked(status, true));
    const flags = { failed: literal(status !== 0), ok: literal(status === 0), success: literal(status === 0) };
    const absent = { error: javascript_value/* Value */.WT.ABSENT, signal: javascript_value/* Value */.WT.ABSENT };
    return objectOf({ ...Object.fromEntries(names), ...flags, ...absent, check_returncode: check });
}
function checked(status, throws, trial) {
    const fail = () => thrown(new programs_trial/* Jump */.V0('throw', resultOf(status)));
    if (status !== 0 && throws === undefined)
        trial?.maybe(fail);
    return status !== 0 && throws ? fail() : resultOf(status);
}
/** A child process or a stream: `events` are those that it sends, with their arguments. Any other may come. */
function emitterOf(trial, events, members = {}) {
    const on = values_native((event, listener) => {
        const name = event?.text ?? '';
        if (!Object.hasOwn(events, name))
            trial.maybe(() => invoke(listener, programs_trial/* OPAQUE */.ej));
        else if (events[name])
            invoke(listener, ...events[name]);
        return emitter;
    });
    const emitter = objectOf({ on, once: on, ...members });
    return emitter;
}
function childOf(status, args, trial) {
    const callback = args.find(each => each.content.call);
    if (callback)
        invoke(callback, status ? resultOf(status) : javascript_value/* Value */.WT.ABSENT, programs_trial/* OPAQUE */.ej, programs_trial/* OPAQUE */.ej);
    const ending = [literal(status), javascript_value/* Value */.WT.ABSENT];
    return emitterOf(trial, { exit: ending, close: ending, error: undefined }, { exited: literal(status) });
}
/** A template as one command line, in which each value is a word. */
function lineOf([parts]) {
    const texts = (parts?.items() ?? []).map((part, at) => part.items().map(item => (at % 2 === 0 || item.text === undefined ? item.text : (0,shell_words/* quoted */.TL)(item.text))));
    const line = texts.map(each => each.map(text => text ?? words/* UNKNOWN */.HV).join(' ')).join('');
    return literal(line);
}
/** A tag that takes options first, as in `$({ cwd })`. */
function tagOf(run, preset = javascript_value/* Value */.WT.ABSENT) {
    return (args, site) => {
        const [first = javascript_value/* Value */.WT.ABSENT] = args;
        if (site.isTag) {
            const isUnsure = first.flat().some(each => each.isComputed);
            return run([lineOf(args), ...(isUnsure ? [listOf([programs_trial/* OPAQUE */.ej])] : []), preset], site);
        }
        if (!first.isMap)
            return run([...args, preset], site);
        const bound = tagOf(run, first);
        return programs_trial/* OPAQUE */.ej.with({ call: more => bound(more, { ...site, isTag: more[0]?.content.list !== undefined }) });
    };
}
const execa = (isSync, splits = false) => tagOf((args, site) => {
    const status = start(args, site, site.isTag || splits ? 'split' : undefined);
    const { truth } = optionsIn(args).get('reject').or(literal(true));
    const finish = () => checked(status, truth, site.trial);
    return isSync ? finish() : promiseOf(site.trial, finish);
});
/** zx starts its command at once. Bun waits until the result is asked for. */
const dollar = (isBun) => tagOf((args, site) => {
    const { trial } = site;
    const options = new Map(optionsIn(args).entries());
    let throws = trial.isLenient ? false : (0,support_truth/* not */.AU)(optionsIn(args).get('nothrow').truth);
    const begin = () => start([...args.filter(each => !each.isMap), programs_trial/* OPAQUE */.ej.with({ map: options })], site, isBun ? 'sh' : 'strict');
    const status = isBun ? undefined : begin();
    const wait = () => {
        trial.rejections.delete(process);
        return checked(status ?? begin(), throws, trial);
    };
    const setting = (change) => values_native((value = literal(true)) => {
        change(value);
        if (!throws)
            trial.rejections.delete(process);
        return process;
    });
    const same = setting(() => { });
    const members = {
        ...{ quiet: same, verbose: same, stdio: same, timeout: same },
        nothrow: setting(value => (throws = (0,support_truth/* not */.AU)(value.truth))),
        throws: setting(value => (throws = value.truth)),
        cwd: setting(value => options.set('cwd', value)),
        env: setting(value => options.set('env', value)),
        text: values_native(() => promiseOf(trial, () => wait().with({ origin: '' }))),
    };
    // Any other member, such as `exitCode` or `pipe`, may take the failure away.
    const process = thenable(members, wait, trial);
    if (status && throws)
        trial.rejections.set(process, resultOf(status));
    return process;
});
/** `run` of `node:test` sets no exit code: a listener must. */
function nodeTests([options = javascript_value/* Value */.WT.ABSENT], site) {
    const given = options.get('files').or(options.get('globPatterns'));
    // A file that the program writes imports the tests that it has searched for.
    const isWritten = given.texts().some(path => path.includes('node_modules/'));
    const files = !isWritten ? given : site.trial.patterns.length > 0 ? listOf(site.trial.patterns) : programs_trial/* OPAQUE */.ej;
    const names = options.get('testNamePatterns').items();
    const flags = names.map(name => literal(name.text && `--test-name-pattern=${name.text}`));
    const only = options.get('only').truth === false ? [] : [literal('--test-only')];
    const status = start([listOf([literal('node'), literal('--test'), ...only, ...flags, ...files.items()])], site);
    const failure = objectOf({ todo: javascript_value/* Value */.WT.ABSENT });
    const pipe = values_native(() => programs_trial/* OPAQUE */.ej.with({ origin: 'node:stream' }));
    return emitterOf(site.trial, { 'test:fail': status ? [failure] : undefined }, { pipe, compose: pipe });
}
const starters_python = (args, site) => {
    const options = optionsIn(args);
    return start([args[0]?.isMap ? options.get('args') : (args[0] ?? programs_trial/* OPAQUE */.ej), options], site);
};
/** The functions that start a command, by their origin. */
const STARTERS = [
    [/^child_process execSync$/, (args, site) => checked(start(args, site, 'sh'), true) && programs_trial/* OPAQUE */.ej],
    [/^child_process execFileSync$/, (args, site) => checked(start(args, site), true) && programs_trial/* OPAQUE */.ej],
    [/^(child_process spawnSync|cross-spawn sync|(Bun|bun) spawnSync)$/, (args, site) => resultOf(start(args, site))],
    [/^child_process exec$/, (args, site) => childOf(start(args, site, 'sh'), args, site.trial)],
    [
        /^(child_process (spawn|execFile)|cross-spawn( spawn)?|(Bun|bun) spawn)$/,
        (args, site) => childOf(start(args, site), args, site.trial),
    ],
    [/^promised exec$/, (args, site) => promiseOf(site.trial, () => checked(start(args, site, 'sh'), true))],
    [/^promised execFile$/, (args, site) => promiseOf(site.trial, () => checked(start(args, site), true))],
    [/^execa( execa| \$)?$/, execa(false)],
    [/^execa (execaSync|sync|\$\.sync)$/, execa(true)],
    [/^execa (execaCommand|command)$/, execa(false, true)],
    [/^execa (execaCommandSync|commandSync)$/, execa(true, true)],
    [/^(zx )?\$$/, dollar(false)],
    [/^(Bun|bun) \$$/, dollar(true)],
    [
        /^tinyexec (x|exec)$/,
        (args, site) => {
            const status = start(args, site);
            return thenable({}, () => checked(status, optionsIn(args).get('throwOnError').truth, site.trial), site.trial);
        },
    ],
    [/^test run$/, nodeTests],
    [/^py:subprocess run$/, (args, site) => checked(starters_python(args, site), optionsIn(args).get('check').truth, site.trial)],
    [/^py:subprocess check_call$/, (args, site) => member(checked(starters_python(args, site), true), 'code', site.trial)],
    [/^py:subprocess check_output$/, (args, site) => checked(starters_python(args, site), true) && programs_trial/* OPAQUE */.ej],
    [/^py:subprocess call$/, (args, site) => literal(starters_python(args, site))],
    [
        /^py:subprocess Popen$/,
        (args, site) => {
            const status = literal(starters_python(args, site));
            return objectOf({ returncode: status, wait: values_native(() => status), communicate: values_native(() => programs_trial/* OPAQUE */.ej) });
        },
    ],
    // It gives the status in the second byte, which `sys.exit` drops.
    [/^py:os system$/, (args, site) => literal(start(args, site, 'sh') * 256)],
    [/^py:pytest main$/, ([args], site) => literal(start([literal('pytest'), args ?? javascript_value/* Value */.WT.ABSENT], site))],
];

;// CONCATENATED MODULE: ./src/commands/runners/programs/library.ts










/** A pull request is judged as CI sees it. Its base has a name, though not one that is known. */
const ON_A_PULL_REQUEST = new Map([
    ['GITHUB_EVENT_NAME', 'pull_request'],
    ['GITHUB_BASE_REF', words/* UNKNOWN */.HV.repeat(2)],
]);
const originOf = ({ content }) => (content.args ? '' : (content.origin ?? '')).replace(/^node:/, '');
/** What the runtime's own variables hold. */
function withWorld(value, { trial, scope, path, args }) {
    const origin = originOf(value);
    const name = /^(?:process env|py:os environ)\.([A-Z_][A-Z\d_]*)$/.exec(origin)?.[1];
    if (name)
        return trial.env.get(name) ?? literal(scope.variable(name) ?? ON_A_PULL_REQUEST.get(name));
    if (/^(process|Bun) argv$/.test(origin))
        return listOf(['node', (0,words/* absolute */.ys)(path), ...args].map(literal));
    if (origin === 'py:sys argv')
        return listOf([(0,words/* absolute */.ys)(path), ...args].map(literal));
    if (/^(process|py:sys) platform$/.test(origin))
        return literal('linux');
    if (origin === 'process exitCode')
        return trial.exitCode;
    const program = { 'process execPath': 'node', 'py:sys executable': 'python' }[origin];
    return typeof program === 'string' ? literal(program) : value;
}
/** `object.key = value`. */
function setMember(object, key, value, trial) {
    const [origin, { map, list }] = [originOf(object), object.content];
    if (origin === 'process' && key === 'exitCode')
        trial.exitCode = value;
    else if (/^(process env|py:os environ)$/.test(origin))
        trial.env.set(key ?? '', value);
    else if (/^(zx )?\$$/.test(origin) && key === 'nothrow')
        trial.isLenient = value.truth !== false;
    else if (/^(zx )?\$$/.test(origin) && key === 'cwd')
        trial.dirs.push(value.text ?? words/* UNKNOWN */.HV);
    else if (list && key === 'length' && value.scalar === 0)
        list.length = 0;
    else if (key === undefined || list)
        list?.push(programs_trial/* OPAQUE */.ej);
    else
        map?.set(key, value);
}
function parsedArguments(config, args) {
    const options = Object.fromEntries(config
        .get('options')
        .entries()
        .map(([name, each]) => [name, { type: each.get('type').text === 'string' ? 'string' : 'boolean' }]));
    if (config.get('args').exists || args.some(arg => arg === words/* UNKNOWN */.HV || /^-[^-]/.test(arg)))
        return programs_trial/* OPAQUE */.ej;
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args: [...args], options, strict: false });
    const given = config
        .get('options')
        .entries()
        .map(([name, each]) => {
        if (each.get('multiple').exists)
            return [name, programs_trial/* OPAQUE */.ej];
        return [name, values[name] === undefined ? each.get('default') : literal(values[name])];
    });
    return objectOf({ values: programs_trial/* OPAQUE */.ej.with({ map: new Map(given) }), positionals: listOf(positionals.map(literal)) });
}
const first = ([value = javascript_value/* Value */.WT.ABSENT]) => value;
const texts = (args, use) => args.every(each => each.text !== undefined) ? literal(use(...args.map(each => each.text ?? ''))) : programs_trial/* OPAQUE */.ej;
/** To Python, an empty list is false. */
const isTrue = (value) => value.content.list ? settledItems(value)?.some(() => true) : value.truth;
const ends = (args) => thrown(new programs_trial/* Jump */.V0('exit', first(args)));
/** The functions of the translation from Python start with `py `. */
const libraryOf = (world) => [
    ...STARTERS,
    [/^(process exit|py:sys exit|py:os _exit|\$(exit|quit|SystemExit))$/, ends],
    [
        /^(process chdir|(zx )?cd|py:os chdir)$/,
        ([dir], { trial }) => literal(trial.dirs.push((!trial.isUnsure && dir?.text) || words/* UNKNOWN */.HV)),
    ],
    [/^(process cwd|py:os getcwd)$/, (_, { trial }) => (trial.dirs.length ? programs_trial/* OPAQUE */.ej : literal((0,words/* absolute */.ys)(world.scope.cwd)))],
    [
        /^process (on|once)$/,
        ([event, listener = programs_trial/* OPAQUE */.ej], { trial }) => {
            if (/^(uncaughtException|unhandledRejection)$/.test(event?.text ?? ''))
                trial.lastResorts.push(listener);
            else if (!event?.text?.startsWith('SIG'))
                trial.maybe(() => invoke(listener, programs_trial/* OPAQUE */.ej));
            return programs_trial/* OPAQUE */.ej;
        },
    ],
    [
        /^(Bun|bun) \$\.(nothrow|throws)$/,
        ([on], { trial }) => {
            trial.isLenient = on?.truth !== true;
            return programs_trial/* OPAQUE */.ej;
        },
    ],
    [/^Promise$/, ([executor], { trial }) => newPromise(executor, trial)],
    [/^Promise all$/, (args, { trial }) => allOf(first(args), trial)],
    [/^Promise resolve$/, (args, { trial }) => promiseOf(trial, () => first(args))],
    [/^Promise reject$/, (args, { trial }) => promiseOf(trial, () => thrown(new programs_trial/* Jump */.V0('throw', first(args))))],
    [/^util promisify$/, args => programs_trial/* OPAQUE */.ej.with({ origin: originOf(first(args)).replace(/^child_process/, 'promised') })],
    [/^util parseArgs$/, args => parsedArguments(first(args), world.args)],
    // A tool takes a pattern as it would take the files that match.
    [
        /^(tinyglobby|glob|fast-glob|globby)( (glob|globby|sync|globSync))?$/,
        (args, { trial }) => {
            trial.patterns.push(...first(args).items());
            return listOf([...first(args).items()]);
        },
    ],
    [/^(\$(str|int|list|tuple)|String|Number|py:os path\.(abspath|realpath))$/, first],
    [/^(py:pathlib Path|py:os path\.join)$/, args => texts(args, external_node_path_.posix.join)],
    [/^py:os path\.dirname$/, args => texts(args, (path = '') => external_node_path_.posix.dirname(path))],
    [/^py:os (getenv|environ\.get)$/, ([name]) => withWorld(programs_trial/* OPAQUE */.ej.with({ origin: `process env.${name?.text}` }), world)],
    [/^py:os waitstatus_to_exitcode$|^py:os WEXITSTATUS$/, ([status]) => operate(status ?? programs_trial/* OPAQUE */.ej, '>>', literal(8))],
    [/^py:shlex split$/, ([line]) => (line?.text === undefined ? programs_trial/* OPAQUE */.ej : listOf((0,split_words/* splitWords */.y)(line.text).map(literal)))],
    [/^\$len$/, (args, { trial }) => member(first(args), 'length', trial)],
    [/^py truth$/, ([value = programs_trial/* OPAQUE */.ej]) => literal(isTrue(value))],
    [/^py either$/, ([left = programs_trial/* OPAQUE */.ej, right]) => (isTrue(left) === false ? invoke(right) : isTrue(left) ? left : programs_trial/* OPAQUE */.ej)],
    [/^py parameters$/, ([given = programs_trial/* OPAQUE */.ej, names = programs_trial/* OPAQUE */.ej]) => parametersOf(given.items(), names.texts())],
];
/** The values of a Python function's parameters. Keyword arguments come last, as one object. */
function parametersOf(given, names) {
    const keywords = given.at(-1)?.get('**').exists ? given.at(-1) : programs_trial/* OPAQUE */.ej.with({ map: new Map() });
    const positional = given.filter(each => each !== keywords);
    const star = names.findIndex(name => name.startsWith('*'));
    return listOf(names.map((name, at) => {
        if (name.startsWith('*'))
            return name.startsWith('**') ? keywords : listOf(positional.slice(at));
        return ((star < 0 || at < star) && positional[at]) || keywords.get(name);
    }));
}
/** These cannot end a program over a status that they are handed. */
const HARMLESS = /^(console|process std\w+|fs|path|url|os|stream|JSON|Date|Math|Error|chalk|picocolors|\$print|py:(time|shutil|logging))\b/;
/** Calls what the repository does not define. A function that is handed to unread code may be called. */
function libraryCaller(world) {
    const library = libraryOf(world);
    return (callee, args, site) => {
        const { trial } = site;
        const origin = originOf(callee);
        const known = origin && library.find(([name]) => name.test(origin));
        if (known)
            return known[1](args, site);
        const handed = args.flatMap(each => [...each.items(), ...(isOfLibrary(each) ? [] : each.values())]);
        for (const { content } of handed)
            if (content.call)
                trial.maybe(() => content.call?.([programs_trial/* OPAQUE */.ej, programs_trial/* OPAQUE */.ej, programs_trial/* OPAQUE */.ej]));
        if (!HARMLESS.test(origin))
            trial.meetUnread();
        // Unread code may handle a promise that it is handed.
        for (const each of handed)
            if (trial.rejections.delete(each))
                trial.meetUnread();
        const value = (0,javascript_library/* callOf */.C8)(callee, args, programs_trial/* OPAQUE */.ej);
        return /^\$?\w{0,40}(Error|Exception)$/.test(origin) ? objectOf({}) : value.isComputed ? programs_trial/* OPAQUE */.ej : value;
    };
}

// EXTERNAL MODULE: ./src/parse/javascript/evaluate.ts
var evaluate = __webpack_require__(70020);
;// CONCATENATED MODULE: ./src/commands/runners/programs/names.ts
/** The variables of a block, within those around it. */
class Names extends Map {
    outer;
    isFunction;
    constructor(outer, isFunction = false) {
        super();
        this.outer = outer;
        this.isFunction = isFunction;
    }
    get(name) {
        return super.get(name) ?? this.outer?.get(name);
    }
    /** Where `var` declares. */
    get ofFunction() {
        return this.isFunction || !(this.outer instanceof Names) ? this : this.outer.ofFunction;
    }
    holderOf(name) {
        return this.has(name) || !(this.outer instanceof Names) ? this : this.outer.holderOf(name);
    }
}

;// CONCATENATED MODULE: ./src/commands/runners/programs/expressions.ts








/** How a module asks whether it is the one that was started. */
const ASKS_FOR_MAIN = /require\.main|process\.argv\[1\]|\$__name__/;
/** The evaluator of literals, with the expressions that have effects. */
class Expressions extends evaluate.Evaluator {
    around;
    constructor(around) {
        super(around);
        this.around = around;
    }
    get trial() {
        return this.around.world.trial;
    }
    /** Walks one side, or both where the condition cannot be decided. */
    choose(truth, yes, no) {
        if (truth !== undefined)
            return (truth ? yes() : no()) ?? javascript_value/* Value */.WT.ABSENT;
        let value;
        const didRun = [yes, no].some(side => this.trial.maybe(() => (value = side())));
        return (didRun && value) || programs_trial/* OPAQUE */.ej;
    }
    bind(target, value, names) {
        if (target.type === 'ArrayPattern') {
            const part = (key) => member(value, key, this.trial);
            for (const [at, each] of target.elements.entries()) {
                if (each?.type === 'RestElement')
                    this.bind(each.argument, part('slice').content.call?.([literal(at)]) ?? programs_trial/* OPAQUE */.ej, names);
                else if (each)
                    this.bind(each, value.content.list?.[at] ?? part(String(at)), names);
            }
        }
        else if (target.type === 'ObjectPattern' && value.isMap) {
            for (const each of target.properties) {
                if (each.type === 'RestElement')
                    this.bind(each.argument, programs_trial/* OPAQUE */.ej, names);
                else
                    this.bind(each.value, member(value, (0,program/* nameOf */.Vb)(each.key) ?? '', this.trial), names);
            }
        }
        else if (target.type === 'AssignmentPattern' && value.exists)
            this.bind(target.left, value, names);
        else
            super.bind(target, value, names);
    }
    assign(target, given, names) {
        const value = this.trial.isUnsure ? programs_trial/* OPAQUE */.ej : given;
        if (target.type === 'MemberExpression')
            setMember(this.value(target.object, names), this.keyOf(target.property, target.computed, names), value, this.trial);
        else
            this.bind(target, value, names.holderOf((0,program/* nameOf */.Vb)(target) ?? ''));
        return given;
    }
    function(node, outer) {
        const run = (args) => {
            const names = new Names(outer, true);
            for (const [at, each] of node.params.entries()) {
                if (each.type === 'RestElement')
                    this.bind(each.argument, listOf(args.slice(at)), names);
                else
                    this.bind(each, args[at] ?? javascript_value/* Value */.WT.ABSENT, names);
            }
            if (node.body.type !== 'BlockStatement')
                return this.value(node.body, names);
            const before = this.trial.untaken.length;
            let returned = javascript_value/* Value */.WT.ABSENT;
            try {
                this.block(node.body.body, names);
            }
            catch (jump) {
                if (!(jump instanceof programs_trial/* Jump */.V0) || jump.kind !== 'return')
                    throw jump;
                returned = jump.value;
            }
            return this.trial.untaken.splice(before).some(({ kind }) => kind === 'return') ? programs_trial/* OPAQUE */.ej : returned;
        };
        return programs_trial/* OPAQUE */.ej.with({ call: args => (node.async ? promiseOf(this.trial, () => run(args)) : run(args)) });
    }
    call(node, callee, args, isTag) {
        const at = this.at(node).at ?? this.around.world.scope.hop;
        return callee.content.call?.(args) ?? this.around.callLibrary(callee, args, { trial: this.trial, at, isTag });
    }
    called(node, names) {
        if ((0,program/* moduleLoadedBy */.xm)(node) !== undefined)
            return super.value(node, names);
        if (node.callee.type !== 'Import')
            return this.call(node, this.value(node.callee, names), this.list(node.arguments, names));
        const specifier = this.value(node.arguments[0], names).text;
        return specifier === undefined ? programs_trial/* OPAQUE */.ej : promiseOf(this.trial, () => this.imported(specifier, node));
    }
    logical(operator, left, right) {
        const truth = operator === '??' && !left.isComputed ? left.exists : left.truth;
        return operator === '&&' ? this.choose(truth, right, () => left) : this.choose(truth, () => left, right);
    }
    value(node, scope) {
        if (!node)
            return javascript_value/* Value */.WT.ABSENT;
        this.spend(1);
        const names = scope;
        const of = (each) => this.value(each, names);
        const { world, path, text } = this.around;
        switch (node.type) {
            case 'Identifier':
                return withWorld(super.value(node, names), world);
            case 'AwaitExpression':
                return awaited(of(node.argument));
            case 'CallExpression':
            case 'NewExpression':
                return this.called(node, names);
            case 'OptionalCallExpression':
                return this.call(node, of(node.callee), this.list(node.arguments, names));
            case 'TaggedTemplateExpression': {
                const { quasis, expressions } = node.quasi;
                const parts = quasis.flatMap(({ value }, at) => [literal(value.cooked), this.value(expressions[at], names)]);
                return this.call(node, of(node.tag), [listOf(parts)], true);
            }
            case 'TemplateLiteral': {
                const parts = node.quasis.flatMap(({ value }, at) => [
                    value.cooked,
                    node.expressions[at] ? of(node.expressions[at]).text : '',
                ]);
                return parts.includes(undefined) ? programs_trial/* OPAQUE */.ej : literal(parts.join(''));
            }
            case 'MemberExpression':
            case 'OptionalMemberExpression': {
                const [object, key] = [of(node.object), this.keyOf(node.property, node.computed, names)];
                if (node.object.type === 'MetaProperty' && key === 'main')
                    return literal(path === world.path);
                const value = key === undefined ? programs_trial/* OPAQUE */.ej : withWorld(member(object, key, this.trial), world);
                if (value.isComputed && this.trial.rejections.delete(object))
                    this.trial.meetUnread();
                return value;
            }
            case 'ConditionalExpression':
                return this.choose(of(node.test).truth, () => of(node.consequent), () => of(node.alternate));
            case 'LogicalExpression':
                return this.logical(node.operator, of(node.left), () => of(node.right));
            case 'BinaryExpression':
                if (/^[!=]==?$/.test(node.operator) && ASKS_FOR_MAIN.test(text.slice(node.start ?? 0, node.end ?? 0)))
                    return literal((path === world.path) === node.operator.startsWith('='));
                return operate(of(node.left), node.operator, of(node.right));
            case 'AssignmentExpression': {
                const operator = node.operator.slice(0, -1);
                const right = () => of(node.right);
                if (/^(&&|\|\||\?\?)$/.test(operator))
                    return this.assign(node.left, this.logical(operator, of(node.left), right), names);
                return this.assign(node.left, operator ? operate(of(node.left), operator, right()) : right(), names);
            }
            case 'UpdateExpression': {
                const before = of(node.argument);
                const after = this.assign(node.argument, operate(before, node.operator.charAt(0), literal(1)), names);
                return node.prefix ? after : before;
            }
            case 'SequenceExpression':
                return node.expressions.map(of).at(-1) ?? programs_trial/* OPAQUE */.ej;
            default:
                return super.value(node, names);
        }
    }
}

;// CONCATENATED MODULE: ./src/commands/runners/programs/statements.ts





/** Walks a module in the order in which it would run. Nothing is run: see `Trial`. */
class Statements extends Expressions {
    block(statements, outer) {
        const names = new Names(outer);
        for (const each of statements)
            if (each.type === 'FunctionDeclaration')
                this.statement(each, names);
        for (const each of statements)
            this.statement(each, names);
    }
    statement(node, scope) {
        if (!node)
            return;
        this.spend(1);
        const names = scope;
        switch (node.type) {
            case 'ExpressionStatement':
                return void this.value(node.expression, names);
            case 'VariableDeclaration':
                return this.declare(node, names);
            case 'ReturnStatement':
            case 'ThrowStatement':
                throw new programs_trial/* Jump */.V0(node.type === 'ThrowStatement' ? 'throw' : 'return', this.value(node.argument, names));
            case 'BreakStatement':
            case 'ContinueStatement':
                throw new programs_trial/* Jump */.V0(node.type === 'BreakStatement' ? 'break' : 'continue');
            case 'IfStatement':
                return void this.choose(this.value(node.test, names).truth, () => this.statement(node.consequent, names), () => this.statement(node.alternate, names));
            case 'TryStatement':
                return this.attempt(node, names);
            case 'SwitchStatement':
                return void this.goesOn(() => this.cases(node, new Names(names)), ['break']);
            case 'ForStatement':
            case 'ForOfStatement':
            case 'ForInStatement':
            case 'WhileStatement':
            case 'DoWhileStatement':
                return this.loop(node, new Names(names));
            case 'LabeledStatement':
            case 'ClassDeclaration':
                return this.trial.meetUnread();
            case 'ExportDefaultDeclaration':
                if (node.declaration.type === 'FunctionDeclaration')
                    super.statement(node.declaration, names);
        }
        super.statement(node, names);
    }
    declare({ kind, declarations }, names) {
        for (const { id, init } of declarations) {
            const value = this.value(init, names);
            const holder = kind === 'var' ? names.ofFunction : names;
            if (holder.has((0,program/* nameOf */.Vb)(id) ?? '') && kind === 'var')
                this.assign(id, value, holder);
            else
                this.bind(id, value, holder);
        }
    }
    /** False when it is left by `break`. */
    goesOn(walk, stops = ['break', 'continue']) {
        try {
            walk();
            return true;
        }
        catch (jump) {
            if (jump instanceof programs_trial/* Jump */.V0 && stops.includes(jump.kind))
                return jump.kind !== 'break';
            throw jump;
        }
    }
    attempt({ block, handler, finalizer }, names) {
        const caught = (walk) => {
            try {
                return void walk();
            }
            catch (jump) {
                if (!(jump instanceof programs_trial/* Jump */.V0) || (jump.kind === 'exit' && !this.around.path.endsWith('.py')))
                    throw jump;
                return jump;
            }
        };
        let leaving = caught(() => this.statement(block, names));
        if (leaving?.kind === 'throw' && handler) {
            const inner = new Names(names);
            if (handler.param)
                this.bind(handler.param, leaving.value, inner);
            leaving = caught(() => this.statement(handler.body, inner));
        }
        this.statement(finalizer, names);
        if (leaving)
            throw leaving;
    }
    cases({ discriminant, cases }, names) {
        const value = this.value(discriminant, names);
        const truths = cases.map(({ test }) => Boolean(test) && operate(value, '===', this.value(test, names)).truth);
        const from = (index) => this.block(index < 0 ? [] : cases.slice(index).flatMap(each => each.consequent), names);
        if (truths.includes(undefined))
            cases.some((_, index) => this.trial.maybe(() => from(index)));
        else
            from(truths.includes(true) ? truths.indexOf(true) : cases.findIndex(({ test }) => !test));
    }
    /** A loop whose turns cannot be counted is walked once, as something that may run. */
    loop(node, names) {
        const turn = () => this.goesOn(() => this.statement(node.body, names));
        if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
            const target = node.left.type === 'VariableDeclaration' ? (node.left.declarations[0]?.id ?? node.left) : node.left;
            const items = node.type === 'ForOfStatement' ? settledItems(this.value(node.right, names)) : undefined;
            const withItem = (item) => {
                this.bind(target, item, names);
                return turn();
            };
            return void (items ? [...items].every(withItem) : this.trial.maybe(() => withItem(programs_trial/* OPAQUE */.ej)));
        }
        const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
        if (init?.type === 'VariableDeclaration')
            this.declare(init, names);
        else
            this.value(init, names);
        for (;;) {
            const untaken = this.trial.untaken.length;
            const truth = node.test ? this.value(node.test, names).truth : true;
            if (truth === undefined)
                this.trial.maybe(() => turn() && this.value(update, names));
            if (!truth || !turn() || (!update && this.trial.untaken.length > untaken))
                return;
            this.value(update, names);
        }
    }
}

;// CONCATENATED MODULE: ./src/commands/runners/programs/walk.ts









const MAX_STEPS = 50_000;
/** For all the programs that one pipeline file starts. */
const MAX_STEPS_IN_ALL = 2_000_000;
const totalOf = (0,collections/* oncePer */.Pu)((_) => ({ left: MAX_STEPS_IN_ALL }));
const parsed = (0,collections/* oncePer */.Pu)(({ path, text: source }) => {
    const { text, lines } = path.endsWith('.py') ? translatePython(source) : { text: source, lines: undefined };
    const written = source.split('\n');
    const placeOf = (line) => () => {
        const at = lines?.[line - 1] ?? line;
        return (0,hops/* hopAt */.$R)(path, at, written[at - 1] ?? '');
    };
    return { text, placeOf, program: (0,program/* programOf */.oQ)(text) };
});
function load(path, sources, world, budget) {
    const modules = new Map();
    const callLibrary = libraryCaller(world);
    const exportsOf = (each) => {
        const source = sources.get(each);
        if (!source)
            return undefined;
        return (0,collections/* remember */.kY)(modules, each, () => {
            // A module that imports itself finds this one.
            modules.set(each, programs_trial/* OPAQUE */.ej);
            const { text, placeOf, program } = parsed(source);
            const load = (specifier) => exportsOf(source.imports.get(specifier) ?? '');
            const around = { path: each, file: (0,words/* absolute */.ys)(each), text, placeOf, budget, load, world, callLibrary };
            return new Statements(around).module(program);
        });
    };
    exportsOf(path);
}
/** Undefined for a program that cannot be parsed, is too long, or seems to fail whatever happens. */
function walkProgram(path, sources, args, scope) {
    const total = totalOf(scope.origin);
    const fails = (trial) => {
        const budget = { left: Math.min(MAX_STEPS, total.left) };
        total.left -= budget.left;
        try {
            return trial.run(() => load(path, sources, { trial, scope, path, args }, budget));
        }
        catch (error) {
            if (error instanceof data_node/* ParseError */.mB || error instanceof RangeError)
                return 'unread';
            throw error;
        }
        finally {
            total.left += budget.left;
        }
    };
    const passing = new programs_trial/* Trial */.zq();
    const ending = fails(passing);
    if (ending)
        return undefined;
    const usual = new Set(passing.starts.map(programs_trial/* keyOf */.TN));
    return {
        starts: passing.starts,
        checksItself: passing.mayFail || ending === undefined,
        failsWith(start) {
            const result = fails(new programs_trial/* Trial */.zq({ key: (0,programs_trial/* keyOf */.TN)(start), usual }));
            return result === 'unread' ? undefined : result;
        },
    };
}


/***/ }),

/***/ 70020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Evaluator: () => (/* binding */ Evaluator),
/* harmony export */   MAX_STEPS: () => (/* binding */ MAX_STEPS),
/* harmony export */   configIn: () => (/* binding */ configIn),
/* harmony export */   parseConfigScript: () => (/* binding */ parseConfigScript)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24659);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55448);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66599);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77318);





const MAX_TEXT = 4096;
/** For all modules of one configuration. */
const MAX_STEPS = 200_000;
/**
 * Works out the literal part of a module. It takes no loop and calls nothing outside the text; whatever else it meets is
 * a value that is known only at run time.
 */
class Evaluator {
    around;
    exports = new Map();
    /** What each stand-in for an imported name comes to. */
    deferred = new Map();
    constructor(around) {
        this.around = around;
    }
    /** The module's exports, with `module.exports` as the default one. */
    module(program) {
        const here = this.at(program);
        const text = (scalar) => here.with({ scalar });
        const [file, dir] = [text(this.around.file), text((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(this.around.file))];
        const module = here.with({ map: new Map([['exports', here.with({ map: new Map() })]]) });
        const meta = here.with({ map: new Map(Object.entries({ url: file, filename: file, dirname: dir })) });
        const globals = { module, exports: module.get('exports'), __dirname: dir, __filename: file, 'import.meta': meta };
        this.block(program.body, new Map(Object.entries({ ...globals, undefined: _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT })));
        const common = module.get('exports');
        return here.with({ map: new Map([...common.entries(), ['default', common], ...this.exports]) });
    }
    spend(steps) {
        this.around.budget.left -= steps;
        if (this.around.budget.left < 0)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('it takes too long to work out');
    }
    at(node) {
        return new _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT(this.around.placeOf((0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .cA)(node)), { origin: '' });
    }
    /** Gives what the statements return, if they do. `doubt` is a condition above them that may or may not hold. */
    block(statements, names, doubt) {
        for (const each of statements)
            if (each.type === 'FunctionDeclaration')
                this.statement(each, names);
        for (const each of statements) {
            const returned = this.statement(each, names, doubt);
            if (returned)
                return doubt ?? returned;
        }
        return undefined;
    }
    statement(node, names, doubt) {
        this.spend(1);
        if (node.type === 'ReturnStatement')
            return this.value(node.argument, names);
        if (node.type === 'BlockStatement')
            return this.block(node.body, names, doubt);
        if (node.type === 'IfStatement') {
            const { truth } = this.value(node.test, names);
            const branches = [truth !== false && node.consequent, truth !== true && node.alternate];
            const taken = branches.flatMap(each => each || []);
            return this.block(taken, names, truth === undefined ? this.at(node) : doubt);
        }
        if (node.type === 'ExpressionStatement')
            this.effect(node.expression, names, doubt);
        else if (node.type === 'FunctionDeclaration')
            names.set(node.id?.name ?? '', this.function(node, names));
        else if (node.type === 'VariableDeclaration') {
            for (const { id, init } of node.declarations)
                this.bind(id, this.value(init, names), names);
        }
        else if (node.type === 'ImportDeclaration')
            this.declareImports(node, names);
        else
            this.declareExports(node, names);
        return undefined;
    }
    declareImports(node, names) {
        const loaded = this.around.defersImports ? undefined : this.imported(node.source.value, node);
        for (const each of node.specifiers) {
            const key = each.type === 'ImportSpecifier' ? ((0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each.imported) ?? '') : 'default';
            const pick = (from) => (each.type === 'ImportNamespaceSpecifier' ? from : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(from, key, from));
            const value = loaded ? pick(loaded) : this.at(each);
            if (!loaded)
                this.deferred.set(value, () => pick(this.imported(node.source.value, node)));
            names.set(each.local.name, value);
        }
    }
    named(name, names) {
        const value = names.get(name);
        return value && (this.deferred.get(value)?.() ?? value);
    }
    declareExports(node, names) {
        const specifier = (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleLoadedBy */ .xm)(node);
        const from = specifier === undefined ? undefined : this.imported(specifier, node);
        if (node.type === 'ExportDefaultDeclaration')
            this.exports.set('default', this.value(node.declaration, names));
        else if (node.type === 'ExportAllDeclaration') {
            for (const [key, value] of from?.entries() ?? [])
                if (key !== 'default')
                    this.exports.set(key, value);
        }
        else if (node.type === 'ExportNamedDeclaration') {
            const { declaration, specifiers } = node;
            if (declaration)
                this.statement(declaration, names);
            const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
            for (const each of declared)
                if (each && 'id' in each && each.id)
                    this.exports.set((0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each.id) ?? '', this.value(each.id, names));
            for (const each of specifiers.filter(each => each.type === 'ExportSpecifier')) {
                const value = from ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(from, each.local.name, from) : this.value(each.local, names);
                this.exports.set((0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each.exported) ?? '', value);
            }
        }
    }
    imported(specifier, node) {
        return this.around.load(specifier) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .external */ .qn)(specifier, this.at(node));
    }
    /** `a.b = c` and `a.push(b)`. */
    effect(node, names, doubt) {
        if (node.type === 'AssignmentExpression') {
            const { left, right, operator } = node;
            const value = doubt ?? (operator === '=' ? this.value(right, names) : this.at(node));
            if (left.type !== 'MemberExpression')
                this.bind(left, value, names);
            else
                this.value(left.object, names).content.map?.set(this.keyOf(left.property, left.computed, names) ?? '', value);
        }
        else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
            if ((0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(node.callee.property) !== 'push')
                return;
            const { list } = this.value(node.callee.object, names).content;
            list?.push(...(doubt ? [doubt] : this.list(node.arguments, names)));
        }
    }
    bind(target, value, names) {
        if (target.type === 'Identifier')
            names.set(target.name, value);
        else if (target.type === 'AssignmentPattern')
            this.bind(target.left, value.or(this.value(target.right, names)), names);
        else if (target.type === 'ObjectPattern') {
            for (const each of target.properties) {
                if (each.type === 'RestElement')
                    this.bind(each.argument, this.at(each), names);
                else
                    this.bind(each.value, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(value, (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each.key) ?? '', this.at(each)), names);
            }
        }
    }
    function(node, outer) {
        const call = (args) => {
            this.spend(outer.size);
            const names = new Map(outer);
            for (const [index, param] of node.params.entries()) {
                if (param.type === 'RestElement')
                    this.bind(param.argument, this.at(param).with({ list: args.slice(index) }), names);
                else
                    this.bind(param, args[index] ?? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT, names);
            }
            const { body } = node;
            return body.type === 'BlockStatement' ? (this.block(body.body, names) ?? this.at(node)) : this.value(body, names);
        };
        return this.at(node).with({ call });
    }
    keyOf(node, isComputed, names) {
        return !isComputed && node.type === 'Identifier' ? node.name : this.value(node, names).text;
    }
    list(nodes, names) {
        return nodes.flatMap(node => {
            const value = this.value(node, names);
            this.spend(value.items().length);
            return node?.type === 'SpreadElement' ? value.items() : value;
        });
    }
    map(node, names) {
        const parts = node.properties.map(each => {
            if (each.type !== 'ObjectProperty')
                return this.value(each, names);
            const key = this.keyOf(each.key, each.computed, names);
            return key === undefined
                ? this.at(each)
                : this.at(each).with({ map: new Map([[key, this.value(each.value, names)]]) });
        });
        for (const { content } of parts)
            this.spend((content.map?.size ?? 0) + (content.spreads?.length ?? 0));
        return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .spread */ .il)(parts, this.at(node));
    }
    value(node, names) {
        if (!node)
            return _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT;
        this.spend(1);
        const here = this.at(node);
        const of = (each) => this.value(each, names);
        const computed = (madeOf) => here.with({ origin: '', madeOf });
        const joined = (parts) => {
            const scalar = parts.map(part => part ?? '*').join('');
            if (scalar.length > MAX_TEXT)
                return here;
            return parts.includes(undefined) ? computed(() => [here.with({ scalar })]) : here.with({ scalar });
        };
        const inner = node.type === 'TSNonNullExpression' ? node.expression : (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .wrappedBy */ .Vz)(node);
        if (inner)
            return of(inner);
        switch (node.type) {
            case 'StringLiteral':
            case 'NumericLiteral':
            case 'BooleanLiteral':
                return here.with({ scalar: node.value });
            case 'NullLiteral':
                return _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT;
            case 'RegExpLiteral':
                return here.with({ scalar: node.pattern, regExpFlags: node.flags });
            case 'TemplateLiteral':
                return joined(node.quasis.flatMap(({ value }, at) => [
                    value.cooked ?? '',
                    node.expressions[at] ? of(node.expressions[at]).text : '',
                ]));
            case 'Identifier':
                return this.named(node.name, names) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .external */ .qn)(node.name, here);
            case 'MetaProperty':
                return names.get('import.meta') ?? here;
            case 'ArrayExpression':
                return here.with({ list: this.list(node.elements, names) });
            case 'ObjectExpression':
                return this.map(node, names);
            case 'ArrowFunctionExpression':
            case 'FunctionExpression':
            case 'FunctionDeclaration':
                return this.function(node, names);
            case 'MemberExpression':
            case 'OptionalMemberExpression': {
                const key = this.keyOf(node.property, node.computed, names);
                return key === undefined ? here : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(of(node.object), key, here);
            }
            case 'CallExpression':
            case 'NewExpression': {
                const specifier = (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleLoadedBy */ .xm)(node);
                if (specifier !== undefined)
                    return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(this.imported(specifier, node), 'default', here);
                const { callee } = node;
                const args = this.list(node.arguments, names);
                const isConcat = callee.type === 'MemberExpression' && (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(callee.property) === 'concat';
                if (!isConcat)
                    return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(of(callee), args, here);
                const list = [of(callee.object), ...args].flatMap(each => each.items());
                this.spend(list.length);
                return here.with({ list });
            }
            case 'ConditionalExpression': {
                const { truth } = of(node.test);
                if (truth === undefined)
                    return computed(() => [of(node.consequent), of(node.alternate)]);
                return of(truth ? node.consequent : node.alternate);
            }
            case 'LogicalExpression': {
                const left = of(node.left);
                if (left.isComputed)
                    return node.operator === '??' ? left : computed(() => [left, of(node.right)]);
                const takesRight = { '&&': left.truth, '||': !left.truth, '??': !left.exists }[node.operator];
                return takesRight ? of(node.right) : left;
            }
            case 'UnaryExpression': {
                const { truth, scalar } = of(node.argument);
                if (node.operator === '-' && typeof scalar === 'number')
                    return here.with({ scalar: -scalar });
                return node.operator === '!' && truth !== undefined ? here.with({ scalar: !truth }) : here;
            }
            case 'BinaryExpression': {
                const [left, right] = [of(node.left), of(node.right)];
                if (left.isComputed || right.isComputed)
                    return here;
                if (node.operator === '+' && typeof left.scalar === 'string')
                    return joined([left.text, right.text]);
                if (!/^[!=]==?$/.test(node.operator))
                    return here;
                return here.with({ scalar: (left.scalar === right.scalar) === node.operator.startsWith('=') });
            }
            default:
                return here;
        }
    }
}
/** The configuration among a module's exports. */
const configIn = (exported) => (exported.isComputed ? exported : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__/* .called */ .Ab)(exported.get('default')));
/** What a configuration says by itself, without the files that it imports and without lines. */
function parseConfigScript(text) {
    const program = (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .programOf */ .oQ)(text);
    const alone = { file: '', placeOf: () => _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT.place, load: () => undefined, budget: { left: MAX_STEPS } };
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .withinLimits */ .oA)(() => configIn(new Evaluator(alone).module(program))) ?? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .Value */ .WT.ABSENT;
}


/***/ }),

/***/ 55448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   il: () => (/* binding */ spread),
/* harmony export */   qn: () => (/* binding */ external)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77318);


function joined(join) {
    return (args, here) => {
        const parts = args.flatMap(each => each.text ?? []);
        return parts.length === args.length ? here.with({ scalar: join(...parts) }) : undefined;
    };
}
const resolved = (...parts) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...parts.slice(Math.max(0, parts.findLastIndex(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute))));
/** Vite and Playwright take one configuration, or a function that gives it. ESLint takes many. */
const define = (args, here) => (args.length === 1 ? called(args[0]) : here.with({ list: [...args] }));
/** What a function gives for an unknown argument. Any other value stands for itself. */
function called(value) {
    const { call } = value.content;
    const unknown = value.with({ origin: '' });
    return call ? ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => call([unknown])) ?? unknown) : value;
}
const spread = (parts, here) => here.with({
    map: new Map(parts.flatMap(part => part.entries())),
    spreads: parts.flatMap(part => (part.isComputed ? [part] : (part.content.spreads ?? []))),
});
/** By the end of a function's origin. */
const HELPERS = [
    [/\bdefine\w{0,20}(?:Config|Project|Workspace)$|^typescript-eslint config$/, define],
    [/\bmergeConfig$/, ([base, over]) => base && over && (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .merged */ .Zu)(called(base), called(over), 'join')],
    [/\bglobalIgnores$/, ([list], here) => list && here.with({ map: new Map([['ignores', list]]) })],
    [/^Object freeze$|\bfileURLToPath$|\bfixupConfigRules$|^require resolve$/, ([value]) => value],
    [/^Object assign$/, spread],
    [/^Boolean$/, ([value], here) => (value?.truth === undefined ? undefined : here.with({ scalar: value.truth }))],
    [/^(?:node:)?path join$/, joined(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join)],
    [/^(?:node:)?path resolve$/, joined(resolved)],
    [/^(?:node:)?path dirname$/, joined((path = '') => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))],
    [/^URL$/, joined((path = '', from = '') => resolved(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), path))],
];
function callOf(callee, args, here) {
    const { call, origin = '' } = callee.content;
    if (call)
        return call(args);
    // next/jest makes a function, which adds to the configuration that it is given.
    if (/^next\/jest(?:\.js)?$/.test(origin))
        return here.with({ call: ([config = _value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT]) => called(config) });
    const known = HELPERS.find(([name]) => name.test(origin))?.[1](args, here);
    return known ?? here.with({ origin, args, madeOf: () => [callee, ...args.map(called)] });
}
/** A pull request is judged as CI sees it. */
const TRUE_IN_CI = /^(?:node:)?process env\.(?:CI|GITHUB_ACTIONS)$|^(?:ci-info|std-env) isCI$|^is-ci$/;
const external = (origin, here) => here.with(TRUE_IN_CI.test(origin) ? { scalar: origin.includes('process') ? 'true' : true } : { origin });
function memberOf(object, key, here) {
    const { origin, list, spreads, args } = object.content;
    if (origin && !args)
        return external(key === 'default' ? origin : `${origin}${origin.includes(' ') ? '.' : ' '}${key}`, here);
    const madeOf = () => [object];
    if (origin !== undefined)
        return here.with({ origin: origin && `${origin}.${key}`, madeOf });
    if (list)
        return list[Number(key)] ?? here.with({ origin: '', madeOf });
    if (!object.isMap)
        return object.exists ? here.with({ origin: '' }) : object;
    return object.get(key).or(spreads?.length ? here.with({ origin: '' }) : _value_js__WEBPACK_IMPORTED_MODULE_1__/* .Value */ .WT.ABSENT);
}


/***/ }),

/***/ 66599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Vz: () => (/* binding */ wrappedBy),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   xm: () => (/* binding */ moduleLoadedBy)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24659);




const GENERIC_ARROW = /(?<![\w$)\]])<[^<>\n]{1,80}>\s{0,8}\(/g;
function programOf(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseLong */ .Dc)(text);
    if ((0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMoreThan */ .rr)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_GENERIC_ARROWS */ .av, GENERIC_ARROW, text))
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitError */ .oC(`it has more than ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_GENERIC_ARROWS */ .av} generic arrow functions`);
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { sourceType: 'unambiguous', plugins: ['typescript'], errorRecovery: true }).program;
    }
    catch (error) {
        if (error instanceof RangeError)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)();
        throw new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .ParseError */ .mB(error.message, error.loc?.line);
    }
}
const lineOf = (node) => node.loc?.start.line ?? 1;
const nameOf = (node) => node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : undefined;
/** The node that this one only wraps, as `x as T`, `await x` and `...x` do. */
function wrappedBy(node) {
    if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression')
        return node.expression;
    return ['AwaitExpression', 'SpreadElement', 'ReturnStatement'].includes(node.type) && 'argument' in node
        ? node.argument
        : undefined;
}
function moduleLoadedBy(node) {
    if ('source' in node && node.source)
        return nameOf(node.source);
    const isRequire = node.type === 'CallExpression' && nameOf(node.callee) === 'require';
    return isRequire && node.arguments[0] ? nameOf(node.arguments[0]) : undefined;
}


/***/ }),

/***/ 29657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ parsePython)
/* harmony export */ });
/* harmony import */ var _lezer_python__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81283);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24659);



const NOISE = new Set(['(', ')', '[', ']', '{', '}', ',', ':', '.', 'Comment', 'TypeDef']);
function parsePython(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLong */ .Dc)(text);
    let line = 1;
    let position = 0;
    function convert(node, depth) {
        for (; position < node.from; position++)
            if (text[position] === '\n')
                line++;
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(line);
        const children = [];
        const syntax = { type: node.name, text: text.slice(node.from, node.to), line, children };
        for (let child = node.firstChild; child; child = child.nextSibling) {
            if (!NOISE.has(child.name))
                children.push(convert(child, depth + 1));
        }
        return syntax;
    }
    return convert(_lezer_python__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.parse(text).topNode, 0);
}


/***/ })

};
