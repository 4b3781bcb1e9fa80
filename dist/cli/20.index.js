export const id = 20;
export const ids = [20];
export const modules = {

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


/***/ })

};
