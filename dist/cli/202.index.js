export const id = 202;
export const ids = [202];
export const modules = {

/***/ 1017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4232);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7140);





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
        throw new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .ParseError */ .m(reason.toLowerCase(), lineAt(first.offset));
    }
    const convert = (node, depth, line = lineAt(node.offset)) => {
        const { children } = node;
        if (!children)
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, value: node.value });
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(line);
        if (node.type === 'array')
            return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, list: children.map(child => convert(child, depth + 1)) });
        const map = new Map();
        for (const [key, value] of children.map(property => property.children ?? [])) {
            if (key && value)
                map.set(key.value, convert(value, depth + 1, lineAt(key.offset)));
        }
        return new _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d({ line, map });
    };
    return root ? convert(root, 1) : _data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .DataNode */ .d.MISSING;
}


/***/ }),

/***/ 55:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ lastNaming),
/* harmony export */   Js: () => (/* binding */ areasOfSettings),
/* harmony export */   K7: () => (/* binding */ namesArea),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(744);
/* harmony import */ var _support_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7997);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9886);






/** `packages/**` names the area at `packages` too. */
const namesArea = (pattern, path) => path === pattern || (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(path, pattern) || (pattern.endsWith('/**') && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(path, pattern.slice(0, -3)));
/** Finds the last of `entries` that names an area. Only globs are tried in turn: a list may name every area by its path. */
function lastNaming(entries, patternOf) {
    const patterns = entries.map((entry, position) => ({ pattern: patternOf(entry), position }));
    const byPath = new Map(patterns.map(({ pattern, position }) => [pattern, position]));
    const globs = patterns.filter(({ pattern }) => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(pattern));
    return path => entries[Math.max(byPath.get(path) ?? -1, globs.findLast(({ pattern }) => namesArea(pattern, path))?.position ?? -1)];
}
/** The directories that the settings declare as areas, among them those of `found` that they name. */
function areasOfSettings(census, { areas = [] }, found) {
    if (areas.length === 0)
        return [];
    const isFound = new Set(found);
    const withFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(census.files.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path)));
    const directories = new Set(withFiles.flatMap(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy));
    // Each of these would own a file, were it an area.
    const owning = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(withFiles.flatMap(dir => {
        const chain = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)(dir);
        const owner = chain.findIndex(above => isFound.has(above));
        return owner < 0 ? chain : chain.slice(0, owner);
    }));
    const declaredBy = (pattern) => {
        if (directories.has(pattern) || isFound.has(pattern))
            return [pattern];
        if (!(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(pattern))
            return [];
        const kept = found.filter(dir => namesArea(pattern, dir));
        const isVisible = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(dir).startsWith('.') || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(pattern).startsWith('.');
        const matched = new Set([...kept, ...owning.filter(dir => isVisible(dir) && (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(dir, pattern))]);
        // Only the outermost, or `services/**` would make an area of every directory in a service.
        const isOutermost = (dir) => !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(dir)).some(above => matched.has(above));
        return [...kept, ...[...matched].filter(isOutermost)];
    };
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(areas.flatMap(({ path }) => declaredBy(path))).filter(dir => dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl);
}
function warnOfUnmatched(files, settings, areaPaths) {
    const known = new Set(areaPaths);
    const isUnmatched = (pattern) => !known.has(pattern) && !areaPaths.some(path => namesArea(pattern, path));
    const warn = (message, ...keys) => files.warn({ code: 'unmatched-setting', message, ...(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfSetting */ .Nl)(settings, ...keys) });
    for (const [index, { path }] of (settings.areas ?? []).entries()) {
        if (isUnmatched(path))
            warn(`The area ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} matches no directory with authored files.`, 'areas', index, 'path');
    }
    for (const [index, { marker, area }] of (settings.waivers ?? []).entries()) {
        if (area === undefined || !isUnmatched(area))
            continue;
        const guess = (0,_support_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(area === 'root' ? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl : area, areaPaths) ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
        warn(`The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(marker)} names ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(area)}, which is no area's path. Did you mean ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(guess)}?`, 'waivers', index, 'area');
    }
}


/***/ }),

/***/ 1380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ cargo),
/* harmony export */   f: () => (/* binding */ crateDependencies)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7719);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7868);




const MANIFEST = 'Cargo.toml';
const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
/** The dependencies of a crate by name, those for one target included. */
function crateDependencies(crate) {
    const targets = crate.get('target').entries();
    return [crate, ...targets.map(([, target]) => target)].flatMap(holder => DEPENDENCY_TABLES.flatMap(table => holder.get(table).entries()));
}
const cargo = {
    id: 'cargo',
    manifests: [MANIFEST],
    governs: [MANIFEST],
    orderedBy: 'itself',
    async read(files, manifest) {
        const root = await files.toml(manifest);
        const workspace = root.get('workspace');
        if (!workspace.exists)
            return undefined;
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(manifest);
        const resolveAll = (paths) => paths.map(path => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(dir, path)).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9);
        const patterns = workspace.get('members').texts();
        const named = resolveAll(patterns.filter(pattern => !(0,_support_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(pattern)));
        const excluded = resolveAll(workspace.get('exclude').texts());
        // An exclusion is a prefix, and yields to a member that is listed by name.
        const isAllowed = (member) => !excluded.some(prefix => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(member, prefix)) || named.includes(member);
        const members = new Set((0,_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .matchMembers */ .FQ)(files, dir, patterns, MANIFEST).filter(isAllowed));
        if (root.get('package').exists)
            members.add(dir);
        // A member's path dependencies inside the workspace are members too; the loop reaches those that it adds.
        for (const member of members) {
            for (const [name, dependency] of crateDependencies(await files.toml((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(member, MANIFEST)))) {
                const inherits = dependency.get('workspace').value === true;
                const written = (inherits ? workspace.get('dependencies', name) : dependency).get('path').text;
                const path = written && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(inherits ? dir : member, written);
                if (path && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, dir) && isAllowed(path) && files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(path, MANIFEST)))
                    members.add(path);
            }
        }
        return { line: workspace.get('members').or(workspace).line, members: [...members] };
    },
};


/***/ }),

/***/ 6117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ withEnv),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Wu: () => (/* binding */ contextsFor),
/* harmony export */   cE: () => (/* binding */ runnerContext),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1493);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);



// Conditions are judged for an ordinary pull request: open, ready, without labels, from a person's own branch.
const PERSON = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ login: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh, type: 'User' });
const PULL_REQUEST = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({
    draft: false,
    merged: false,
    state: 'open',
    labels: [],
    title: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh,
    body: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh,
    user: PERSON,
    head: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ ref: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh }),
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
        github: { ref: `refs/pull/${_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh}/merge`, ref_name: `${_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh}/merge`, head_ref: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh },
        payload: { pull_request: PULL_REQUEST },
    },
    pull_request_target: { github: { head_ref: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh }, payload: { pull_request: PULL_REQUEST } },
    merge_group: { github: branch(`gh-readonly-queue/${_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh}`), payload: { merge_group: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({}) } },
    push: {
        github: branch(_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh),
        payload: { head_commit: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ message: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh }), ref: `refs/heads/${_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh}`, deleted: false },
    },
};
function githubContext({ event, action }) {
    const always = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ workspace: _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKOUT */ .$b });
    const facts = event && EVENTS[event];
    if (!facts)
        return always;
    return always.with({
        event_name: event,
        actor: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh,
        triggering_actor: _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDINARY */ .Fh,
        ref_type: 'branch',
        ...facts.github,
        event: (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ ...NO_PAYLOAD, action: action ?? null, sender: PERSON, ...facts.payload }),
    });
}
/** What expressions can see before any job starts. */
function contextsFor(trigger) {
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({
        github: githubContext(trigger),
        // The defaults of `workflow_dispatch` do not apply to other events.
        inputs: trigger.event ? new _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8([]) : _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV,
        'always()': true,
        'success()': true,
        'failure()': false,
        'cancelled()': false,
    });
}
function fieldsOf(contexts, name) {
    const context = contexts.get(name);
    return context instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8 ? context : (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({});
}
/** With the variables of an `env` block added. */
function withEnv(contexts, block) {
    const added = block.entries().map(([name, node]) => {
        return [name, typeof node.value === 'string' ? (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(node, contexts)) : (node.text ?? '')];
    });
    return added.length === 0 ? contexts : withVariables(contexts, added);
}
function withVariables(contexts, variables) {
    return contexts.with({ env: new _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8([...new Map([...fieldsOf(contexts, 'env').entries, ...variables])], _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) });
}
const GITHUB_VARIABLES = ['workspace', 'event_name', 'action_path'];
/** The variables that a step's process sees. */
function environmentOf(contexts) {
    const github = fieldsOf(contexts, 'github');
    const defaults = [
        ['CI', 'true'],
        ['GITHUB_ACTIONS', 'true'],
        ['RUNNER_OS', (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(fieldsOf(contexts, 'runner').get('os'))],
        ...GITHUB_VARIABLES.map(name => [`GITHUB_${name.toUpperCase()}`, (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(github.get(name))]),
    ].filter(([, value = '']) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value));
    const declared = fieldsOf(contexts, 'env').entries.map(([name, value]) => [name, (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(value)]);
    return Object.fromEntries([...defaults, ...declared]);
}
const SYSTEMS = [
    [/windows/i, 'Windows'],
    [/macos/i, 'macOS'],
    [/ubuntu|linux/i, 'Linux'],
];
function runnerContext(runsOn, contexts) {
    const labels = [(0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(runsOn.get('labels').or(runsOn), contexts)].flat().map(_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6).join(' ');
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partly */ .Vx)({ os: SYSTEMS.find(([label]) => label.test(labels))?.[1] ?? _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV });
}


/***/ }),

/***/ 1493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 26 modules
var dist = __webpack_require__(1611);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(2049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/data/expressiondata.js
var expressiondata = __webpack_require__(1674);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/repo/ci/three-valued.ts
var three_valued = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
;// CONCATENATED MODULE: ./src/repo/ci/github/expressions/functions.ts


function contains(whole, part) {
    if ((0,values/* isList */.Lv)(whole)) {
        const matches = whole.map(item => (0,values/* equals */.aI)(item, part));
        return matches.includes(true) || (matches.includes(undefined) ? undefined : false);
    }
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
    ['startswith', (text, start) => (0,values/* fromTruth */._j)((0,values/* startsWith */.w1)((0,values/* textOf */.b6)(text), (0,values/* textOf */.b6)(start)))],
    ['endswith', (text, end) => (0,values/* fromTruth */._j)((0,values/* startsWith */.w1)(reversed(text), reversed(end)))],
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
        return (0,values/* fromTruth */._j)((0,three_valued/* not */.AU)((0,values/* truthOf */.D)(inner(node.expr))));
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
        return (0,three_valued/* not */.AU)((0,values/* equals */.aI)(left, right));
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
const commandText = (value) => (0,values/* textOf */.b6)(value).replaceAll(values/* ORDINARY */.Fh, words/* UNKNOWN */.HV);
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   Fh: () => (/* binding */ ORDINARY),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Rf: () => (/* binding */ fromJson),
/* harmony export */   Vx: () => (/* binding */ partly),
/* harmony export */   _j: () => (/* binding */ fromTruth),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   d$: () => (/* binding */ isDecided),
/* harmony export */   j5: () => (/* binding */ TRUTHY),
/* harmony export */   kh: () => (/* binding */ FALSY),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);

/** Text that is known only at run time, but is none that a workflow singles out: an ordinary branch, author or title. */
const ORDINARY = '\uE002';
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
function startsWith(text, start) {
    if (!(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(start))
        return undefined;
    const [known = ''] = text.toLowerCase().split(_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, 1);
    if (known.startsWith(start.toLowerCase()))
        return true;
    return !(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(text) && start.toLowerCase().startsWith(known) ? undefined : false;
}
/** GitHub's loose equality: text ignores case, and values of different types compare as numbers. */
function equals(a, b) {
    if (!isDecided(a) || !isDecided(b)) {
        if (typeof a !== 'string' || typeof b !== 'string')
            return undefined;
        const [partial, whole] = (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(a) ? [b, a] : [a, b];
        // `github.ref == format('refs/heads/{0}', default_branch)`: a work branch is never the one that is singled out.
        if (whole.includes(ORDINARY) && partial.startsWith('refs/heads/'))
            return false;
        return startsWith(partial, whole) === undefined ? undefined : false;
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

/***/ 5444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ PROVIDER_NAME),
  R: () => (/* binding */ readJobs)
});

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(4232);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
// EXTERNAL MODULE: ./src/repo/commands/declared-commands.ts
var declared_commands = __webpack_require__(4564);
// EXTERNAL MODULE: ./src/repo/commands/limits.ts
var commands_limits = __webpack_require__(8791);
// EXTERNAL MODULE: ./src/repo/commands/outcome.ts
var commands_outcome = __webpack_require__(9239);
// EXTERNAL MODULE: ./src/repo/ci/images.ts
var ci_images = __webpack_require__(6783);
// EXTERNAL MODULE: ./src/repo/ci/matrix.ts
var matrix = __webpack_require__(6212);
// EXTERNAL MODULE: ./src/repo/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(5515);
// EXTERNAL MODULE: ./src/repo/ci/shared-files.ts
var shared_files = __webpack_require__(1130);
// EXTERNAL MODULE: ./src/repo/commands/scope.ts
var commands_scope = __webpack_require__(2999);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/templates.ts + 2 modules
var templates = __webpack_require__(1493);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
;// CONCATENATED MODULE: ./src/repo/ci/github/conditions.ts




/** Shell or JavaScript that can end in failure by its own decision. */
const FAILS = /\bexit\s+(?!0\b)\S|\bsetFailed\b|\bthrow\b|^[ \t]*(false\b|test\s|\[\[?\s)/m;
const canFail = (step) => FAILS.test(step.get('run').or(step.get('with', 'script')).text ?? '');
/** For a job or step whose `if` is decidedly false. */
function conditionBlocker(path, node, owner, contexts) {
    const condition = node.get('if');
    if ((0,templates/* holds */.v9)(condition, contexts) !== false)
        return undefined;
    const text = `if: ${condition.text ?? ''}`;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(path, condition.line, text),
        reason: `${(0,words/* code */.aY)(text)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
    };
}
function toleranceBlocker(path, node, owner, contexts) {
    const setting = node.get('continue-on-error');
    if (!(0,templates/* isSwitchedOn */.JG)(setting, contexts))
        return undefined;
    return {
        cause: 'allowed-to-fail',
        at: (0,commands_scope/* hopAt */.$R)(path, setting.line, `continue-on-error: ${setting.text}`),
        reason: `\`continue-on-error\` lets the ${owner} fail`,
        fix: `Remove \`continue-on-error\` from the ${owner}.`,
    };
}
/** True when one of the later steps looks at the outcome of step `id` and fails in its place. */
function isRaisedAgain(id, later, contexts) {
    if (!id)
        return false;
    const ways = [`steps.${id}.outcome`, `steps['${id}'].outcome`, 'steps.*.outcome', 'tojson(steps)'];
    const afterFailure = contexts.with({ steps: (0,values/* partly */.Vx)({ [id]: (0,values/* partly */.Vx)({ outcome: 'failure', conclusion: 'success' }) }) });
    return later.some(step => {
        if (!canFail(step))
            return false;
        const written = JSON.stringify(step).toLowerCase();
        return (ways.some(way => written.includes(way.toLowerCase())) &&
            (0,templates/* holds */.v9)(step.get('if'), afterFailure) !== false &&
            !(0,templates/* isSwitchedOn */.JG)(step.get('continue-on-error'), afterFailure));
    });
}

// EXTERNAL MODULE: ./src/repo/ci/github/contexts.ts
var github_contexts = __webpack_require__(6117);
// EXTERNAL MODULE: ./src/repo/ci/github/matrix.ts
var github_matrix = __webpack_require__(5916);
// EXTERNAL MODULE: ./src/repo/commands/words.ts
var commands_words = __webpack_require__(9854);
;// CONCATENATED MODULE: ./src/repo/ci/github/needs.ts






const MAX_CHAIN = 500;
/** Why each job that is skipped is skipped: by its own `if`, or because it needs one that is. */
function skippedJobs(path, jobs, contexts) {
    const skipped = new Map();
    const seen = new Set();
    function visit(id, depth) {
        if (seen.has(id) || depth > MAX_CHAIN)
            return;
        seen.add(id);
        const job = jobs.get(id);
        const needs = job.get('needs');
        for (const need of needs.texts())
            visit(need, depth + 1);
        const missed = needs.texts().find(need => skipped.has(need));
        const results = needs.texts().map(need => [need, (0,values/* partly */.Vx)({ result: skipped.has(need) ? 'skipped' : commands_words/* UNKNOWN */.HV })]);
        const here = contexts.with({ needs: (0,values/* partly */.Vx)(Object.fromEntries(results)) });
        const own = conditionBlocker(path, job, 'job', here);
        if (own)
            skipped.set(id, own);
        else if (missed !== undefined && (0,templates/* holds */.v9)(job.get('if'), here.with({ 'success()': false })) === false) {
            skipped.set(id, {
                cause: 'condition',
                at: (0,commands_scope/* hopAt */.$R)(path, needs.line, `needs: ${needs.texts().join(', ')}`),
                reason: `the job needs ${(0,words/* code */.aY)(missed)}, which is skipped on an ordinary pull request`,
                fix: `Remove ${(0,words/* code */.aY)(missed)} from \`needs\`, or let that job run on every pull request.`,
            });
        }
    }
    for (const id of jobs.keys())
        visit(id, 0);
    return skipped;
}

;// CONCATENATED MODULE: ./src/repo/ci/github/provisions.ts

/** Secrets for reports, caches and GitHub itself, without which a command still runs. */
const INCIDENTAL = /^(?:GITHUB_TOKEN|GH_TOKEN)$|CODECOV|COVERALLS|CODACY|CODSPEED|SONAR|TURBO|NX_|DEVELOCITY|GRADLE_|CACHE|RECORD_KEY|CC_TEST|SLACK|DOCKER/i;
function secretsIn(path, holder) {
    return holder
        .get('env')
        .entries()
        .flatMap(([name, { text, line }]) => {
        const secret = /\bsecrets\.(\w+)/.exec(text ?? '')?.[1];
        const isNeeded = secret && !INCIDENTAL.test(secret) && !INCIDENTAL.test(name);
        return isNeeded ? [(0,commands_scope/* hopAt */.$R)(path, line, `secrets.${secret}`)] : [];
    });
}
function provisionsOf(path, workflow, job) {
    const services = job.get('services');
    const ofJob = [
        ...(services.keys().length > 0 ? [(0,commands_scope/* hopAt */.$R)(path, services.line, `services: ${services.keys().join(', ')}`)] : []),
        ...secretsIn(path, job),
        ...secretsIn(path, workflow),
    ];
    const steps = job.get('steps').items();
    const ofSteps = steps.flatMap((step, index) => {
        const lines = [step.line, (steps[index + 1]?.line ?? Number.MAX_SAFE_INTEGER) - 1];
        return secretsIn(path, step).map(at => ({ at, lines }));
    });
    const provisions = [...ofJob.map(at => ({ at })), ...ofSteps];
    return provisions.length > 0 ? provisions : undefined;
}

// EXTERNAL MODULE: ./src/repo/commands/hints.ts
var hints = __webpack_require__(6077);
// EXTERNAL MODULE: ./src/repo/ci/github/shells.ts
var shells = __webpack_require__(3694);
;// CONCATENATED MODULE: ./src/repo/ci/github/scripts.ts






async function resolve(script, shell, scope) {
    const exported = [];
    const outcomes = await (0,shells/* resolveInShell */.y)(script, shell, scope, (variable, text) => {
        const [assignment, name, operator] = /^(\w+)(=|<<)/.exec(text) ?? [];
        if (variable !== 'GITHUB_ENV' || !assignment || !name)
            return;
        exported.push([name, operator === '=' ? text.slice(assignment.length).trimEnd() : commands_words/* UNKNOWN */.HV]);
    });
    return { outcomes, exported };
}
/** Events and matrix rows differ in variables that most scripts never read. */
async function resolveOnce({ reads, byValues }, script, shell, scope) {
    const values = () => JSON.stringify(reads.has(commands_scope/* EVERY_VARIABLE */.fb) ? scope.env : [...reads].map(name => scope.variable(name)));
    const result = byValues.get(values()) ?? (await resolve(script, shell, scope.notingReadsIn(reads)));
    byValues.set(values(), result);
    return result;
}
/** Runs a step's script in a directory of the workspace. Its variables reach later steps through the frame. */
async function runScript(written, shell, dir, frame) {
    const { workspace, reading } = frame;
    const location = workspace.locate(dir);
    const script = { ...written, text: workspace.rewrite(written.text, location) };
    if (location.isForeign && script.text === written.text)
        return [];
    workspace.noteScript(script.text);
    const scope = frame.scope.in(location.dir).withEnv((0,github_contexts/* environmentOf */.p7)(frame.contexts));
    const key = JSON.stringify([script, shell, location.dir, scope.trace]);
    const known = (0,collections/* remember */.kY)(reading.scripts, key, () => ({ reads: new Set(), byValues: new Map() }));
    const { outcomes, exported } = await resolveOnce(known, script, shell, scope);
    for (const [name, value] of exported)
        frame.exported.set(name, value);
    const ours = outcomes.filter(outcome => workspace.isOurs(outcome));
    return (0,commands_outcome/* block */.om)(ours, workspace.locate(dir).blocker);
}

// EXTERNAL MODULE: ./src/repo/ci/github/uses.ts
var github_uses = __webpack_require__(8861);
;// CONCATENATED MODULE: ./src/repo/ci/github/actions/audits.ts
/** Actions that check commit messages or dependencies, with the tool that each stands for. */
const AUDIT_ACTIONS = [
    [
        /^(amannn\/action-semantic-pull-request|ytanikin\/pr-conventional-commits|thehanimo\/pr-title-checker)$/,
        'commitlint',
    ],
    [/^(wagoid\/commitlint-github-action|webiny\/action-conventional-commits|crate-ci\/committed)$/, 'commitlint'],
    [/^actions\/dependency-review-action$/, 'dependency-review'],
    [/^(rustsec\/audit-check|actions-rs\/audit-check|actions-rust-lang\/audit)$/, 'cargo-audit'],
    [/^aquasecurity\/trivy-action$/, 'trivy'],
    [/^anchore\/scan-action$/, 'grype'],
    [/^golang\/govulncheck-action$/, 'govulncheck'],
    [/^google\/osv-scanner-action\/osv-scanner-action$/, 'osv-scanner'],
    [/^pypa\/gh-action-pip-audit$/, 'pip-audit'],
    [/^snyk\/actions\/(?!setup$|iac$)/, 'snyk'],
];
/** For a lowercase name. */
const auditToolOf = (name) => AUDIT_ACTIONS.find(([names]) => names.test(name))?.[1];

;// CONCATENATED MODULE: ./src/repo/ci/github/actions/commands.ts
const when = (condition, command) => (condition ? command : '');
const always = (command) => ({ command: () => command });
const script = (name, dir) => ({ scripts: [name], dir });
const withArgs = (program, name = 'args', fallback = '') => ({
    command: input => `${program} ${input(name, fallback)}`,
});
/** For an action that only installs its tool unless it is given arguments. */
const onlyWithArgs = (program, name, dir) => ({
    command: input => when(input(name), `${program} ${input(name)}`),
    dir,
});
const unlessInstallOnly = (action) => ({
    ...action,
    command: input => when(input('install-only') !== 'true', action.command?.(input) ?? ''),
});
const passesUnless = (input) => ({ input, when: ['false'], failWith: 'true' });
/** Reviewdog only comments, unless it is told to fail. */
const reviewdog = (program, flags, fallback = '') => ({
    ...withArgs(program, flags, fallback),
    dir: 'workdir',
    passes: { input: 'fail_level', when: ['', 'none'], failWith: 'error' },
});
const gradle = onlyWithArgs('gradle', 'arguments', 'build-root-directory');
const retry = script('command');
const xvfb = script('run');
/** By lowercase name. */
const COMMAND_ACTIONS = new Map(Object.entries({
    // Linters, formatters and type checkers
    'actions-rs/cargo': { command: input => `cargo ${input('command')} ${input('args')}` },
    'actions-rs/clippy-check': withArgs('cargo clippy'),
    'actions-rust-lang/rustfmt': always('cargo fmt --all --check'),
    'astral-sh/ruff-action': { command: input => `ruff ${input('args', 'check')} ${input('src')}` },
    'auguwu/clippy-action': always('cargo clippy'),
    'chartboost/ruff-action': { command: input => `ruff ${input('args', 'check')} ${input('src')}` },
    'clechasseur/rs-cargo': { command: input => `cargo ${input('command')} ${input('args')}` },
    'clechasseur/rs-clippy-check': withArgs('cargo clippy'),
    'creyd/prettier_action': {
        command: input => `prettier ${input('dry') === 'true' ? '--check .' : input('prettier_options', '--write .')}`,
        dir: 'working_directory',
    },
    'embarkstudios/cargo-deny-action': {
        command: input => `cargo deny ${input('command', 'check')} ${input('command-arguments')}`,
    },
    'dominikh/staticcheck-action': unlessInstallOnly(always('staticcheck ./...')),
    'doozyx/clang-format-lint-action': always('clang-format --dry-run --Werror'),
    'giraffate/clippy-action': reviewdog('cargo clippy', 'clippy_flags'),
    'golangci/golangci-lint-action': unlessInstallOnly(withArgs('golangci-lint run')),
    'isort/isort-action': {
        command: input => `isort ${input('configuration', '--check-only')} ${input('sort-paths', '.')}`,
    },
    'j178/prek-action': unlessInstallOnly({
        command: input => `prek run ${input('extra-args', input('extra_args', '--all-files'))}`,
    }),
    'jakebailey/pyright-action': withArgs('pyright', 'extra-args'),
    'jidicula/clang-format-action': always('clang-format --dry-run --Werror'),
    'ludeeus/action-shellcheck': withArgs('shellcheck', 'scandir'),
    'norio-nomura/action-swiftlint': withArgs('swiftlint'),
    'php-actions/phpstan': withArgs('phpstan analyse', 'path'),
    'pre-commit/action': withArgs('pre-commit run', 'extra_args', '--all-files'),
    'psf/black': { command: input => `black ${input('options', '--check --diff')} ${input('src', '.')}` },
    'py-actions/flake8': { command: input => `flake8 ${input('args')} ${input('path', '.')}` },
    'reviewdog/action-eslint': reviewdog('eslint', 'eslint_flags', '.'),
    'reviewdog/action-flake8': reviewdog('flake8', 'flake8_args'),
    'reviewdog/action-golangci-lint': reviewdog('golangci-lint run', 'golangci_lint_flags'),
    'reviewdog/action-markdownlint': reviewdog('markdownlint', 'markdownlint_flags', '.'),
    'reviewdog/action-rubocop': reviewdog('rubocop', 'rubocop_flags'),
    'reviewdog/action-shellcheck': reviewdog('shellcheck', 'path'),
    'reviewdog/action-staticcheck': reviewdog('staticcheck', 'target', './...'),
    'standardrb/standard-ruby-action': always('standardrb'),
    'tox-dev/action-pre-commit-uv': withArgs('pre-commit run', 'extra_args', '--all-files'),
    // Documentation
    'ammaraskar/sphinx-action': always('sphinx-build docs docs/_build'),
    'articulate/actions-markdownlint': withArgs('markdownlint', 'files', '.'),
    'avto-dev/markdown-lint': withArgs('markdownlint', 'args', '.'),
    'davidanson/markdownlint-cli2-action': withArgs('markdownlint-cli2', 'globs', '*.md'),
    'errata-ai/vale-action': {
        ...always('vale .'),
        passes: { input: 'fail_on_error', when: ['', 'false'], failWith: 'true' },
    },
    'gaurav-nelson/github-action-markdown-link-check': withArgs('markdown-link-check', 'folder-path', '.'),
    'lycheeverse/lychee-action': {
        ...withArgs('lychee', 'args', '.'),
        dir: 'workingDirectory',
        passes: passesUnless('fail'),
    },
    'nosborn/github-action-markdown-cli': withArgs('markdownlint', 'files', '.'),
    'tcort/github-action-markdown-link-check': withArgs('markdown-link-check', 'folder-path', '.'),
    'umbrelladocs/action-linkspector': {
        ...always('linkspector check'),
        passes: { input: 'fail_level', when: ['', 'none'], failWith: 'any' },
    },
    // Builds and tests
    'actions-rs/tarpaulin': withArgs('cargo tarpaulin'),
    'burrunan/gradle-cache-action': gradle,
    'cypress-io/github-action': {
        scripts: ['install-command', 'build', 'command'],
        command: input => when(input('runTests') !== 'false' && !input('command'), 'cypress run'),
    },
    'eskatos/gradle-command-action': gradle,
    'gradle/actions/setup-gradle': gradle,
    'gradle/gradle-build-action': gradle,
    'houseabsolute/actions-rust-cross': {
        command: input => `cargo ${input('command', 'build').replace('both', 'test')} ${input('args')}`,
    },
    'php-actions/phpunit': withArgs('phpunit'),
    'pyo3/maturin-action': { command: input => `maturin ${input('command', 'build')} ${input('args')}` },
    // Installs
    'bahmutov/npm-install': script('install-command'),
    'borales/actions-yarn': onlyWithArgs('yarn', 'cmd', 'dir'),
    'php-actions/composer': {
        command: input => `composer ${input('command', 'install')} ${input('args')}`,
        dir: 'working_dir',
    },
    'pnpm/action-setup': {
        command: input => when(!['', 'false', 'null'].includes(input('run_install')), `pnpm install ${input('run_install')
            .match(/--[\w-]+/g)
            ?.join(' ') ?? ''}`),
    },
    'ramsey/composer-install': {
        command: input => `composer ${input('dependency-versions', 'locked') === 'locked' ? 'install' : 'update'} ${input('composer-options')}`,
    },
    // With a lockfile, the action puts Bundler in deployment mode.
    'ruby/setup-ruby': {
        command: input => when(input('bundler-cache') === 'true', 'BUNDLE_DEPLOYMENT=true bundle install'),
    },
    // Actions that run a command of yours
    'coactions/setup-xvfb': xvfb,
    'codspeedhq/action': script('run'),
    'cross-platform-actions/action': script('run'),
    'devcontainers/ci': script('runCmd'),
    'gabrielbb/xvfb-action': xvfb,
    'nick-fields/retry': { ...retry, passes: { input: 'continue_on_error', when: ['true'], failWith: 'false' } },
    'nick-invision/retry': retry,
    'artiomtr/jest-coverage-report-action': { command: input => input('test-script', 'npx jest') },
    'paambaati/codeclimate-action': script('coverageCommand', 'workingDirectory'),
    'reactivecircus/android-emulator-runner': script('script'),
    'uraimo/run-on-arch-action': script('run'),
    'vmactions/freebsd-vm': script('run'),
    'vmactions/netbsd-vm': script('run'),
    'vmactions/openbsd-vm': script('run'),
    'wandalen/wretry.action': retry,
    // Actions that fail when a file was changed
    'autofix-ci/action': always('git diff --exit-code'),
    'nickcharlton/diff-check': { ...script('command'), ...always('git diff --exit-code') },
    'tj-actions/verify-changed-files': {
        command: input => when(input('fail-if-changed') === 'true', 'git diff --exit-code'),
    },
}));
/** Actions that install with whichever manager the lockfile belongs to, unless `input` says otherwise. */
const LOCKFILE_INSTALLERS = new Map([
    ['bahmutov/npm-install', 'useLockFile'],
    ['cypress-io/github-action', 'install'],
]);
const FROZEN_INSTALLS = [
    ['yarn.lock', 'yarn install --frozen-lockfile'],
    ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
    ['package-lock.json', 'npm ci'],
];
/** Actions that pick linters for every language that they find. */
const LINTER_SUITES = /^(github\/super-linter|super-linter\/super-linter|oxsecurity\/megalinter|megalinter\/megalinter|trunk-io\/trunk-action)(\/|$)/;

;// CONCATENATED MODULE: ./src/repo/ci/github/actions/harmless.ts
/** Actions that run no check of the code, though their names or their steps' names may suggest one. */
const OWNERS = new Set(`actions actions-cool aws-actions azure codecov coverallsapp dessant docker google-github-actions ossf peter-evans
  sigstore slackapi softprops step-security`.split(/\s+/));
const REPOSITORIES = new Set(`andstor/file-existence-action anthropics/claude-code-action
  apache/skywalking-eyes arduino/setup-protoc arduino/setup-task baptiste0928/cargo-install
  bazel-contrib/setup-bazel benchmark-action/github-action-benchmark biomejs/setup-biome buildjet/cache
  cachix/cachix-action cachix/install-nix-action cargo-bins/cargo-binstall changesets/action
  codacy/codacy-coverage-reporter-action codespell-project/actions-codespell crate-ci/typos
  davelosert/vitest-coverage-report-action dawidd6/action-download-artifact dependabot/fetch-metadata
  dorny/paths-filter dorny/test-reporter endbug/add-and-commit
  enricomi/publish-unit-test-result-action extractions/setup-just fkirc/skip-duplicate-actions github/codeql-action
  go-task/setup-task
  gitleaks/gitleaks-action goreleaser/goreleaser-action gradle/actions
  gradle/wrapper-validation-action hendrikmuhs/ccache-action ilammy/msvc-dev-cmd jamesives/github-pages-deploy-action
  jetli/wasm-bindgen-action jetli/wasm-pack-action jlumbroso/free-disk-space juliangruber/read-file-action
  marocchino/sticky-pull-request-comment microsoft/setup-msbuild mikepenz/action-junit-report
  mozilla-actions/sccache-action msys2/setup-msys2 ncipollo/release-action nrwl/nx-set-shas peaceiris/actions-gh-pages
  pypa/gh-action-pypi-publish re-actors/alls-green release-drafter/release-drafter reviewdog/action-actionlint
  reviewdog/action-setup rui314/setup-mold snok/install-poetry sonarsource/sonarcloud-github-action
  sonarsource/sonarqube-scan-action stefanzweifel/git-auto-commit-action styfle/cancel-workflow-action
  swatinem/rust-cache taiki-e/cache-cargo-install-action taiki-e/install-action test-summary/action
  thollander/actions-comment-pull-request tj-actions/changed-files trufflesecurity/trufflehog
  zizmorcore/zizmor-action`.split(/\s+/));
/** Its targets are often the project's tests and linters. */
const EXCEPTION = 'docker/bake-action';
/** For a lowercase name. */
function isHarmless(name) {
    const [owner = '', repository] = name.split('/');
    return (OWNERS.has(owner) && name !== EXCEPTION) || REPOSITORIES.has(`${owner}/${repository}`);
}

;// CONCATENATED MODULE: ./src/repo/ci/github/actions/shared-action.ts





/** Follows a composite action of another repository. `opaque` is what its name alone says. */
async function readSharedAction(dir, opaque, frame, readComposite) {
    const named = (name) => (0,shared_files/* sharedFileAt */.Jd)(frame.scope.project, dir && { ...dir, path: (0,paths/* childOf */.GG)(dir.path, name) });
    const first = named('action.yml');
    const second = !(0,shared_files/* isRead */.H9)(first) && first.isAbsent ? named('action.yaml') : first;
    const file = !(0,shared_files/* isRead */.H9)(second) && second.isAbsent ? first : second;
    if (!(0,shared_files/* isRead */.H9)(file))
        return (0,shared_files/* unreadStep */.kz)(opaque, file, 'action');
    const [action = data_node/* DataNode */.d.MISSING] = file.documents;
    if (action.get('runs', 'using').text?.toLowerCase() !== 'composite')
        return opaque;
    const outcomes = await readComposite(file.path, action, commands_words/* UNKNOWN */.HV, { ...frame, origin: file.address });
    // A script that ships with the action is not read, so it may do whatever the action's name suggests.
    const isOwnScript = ({ words }) => words.some(word => word.startsWith(`${commands_words/* UNKNOWN */.HV}/`));
    return outcomes.map(each => (0,commands_outcome/* isUnknown */.t8)(each) && each.couldRun.length === 0 && isOwnScript(each) ? { ...each, couldRun: opaque.couldRun } : each);
}

;// CONCATENATED MODULE: ./src/repo/ci/github/actions/toolchains.ts
const usual = (name) => ({ name, version: `${name}-version`, file: `${name}-version-file` });
const rust = { name: 'rust', version: 'toolchain' };
const TOOLCHAIN_ACTIONS = new Map([
    ...['actions', 'buildjet', 'useblacksmith', 'warpbuilds'].flatMap(owner => ['node', 'python', 'go', 'java', 'dotnet'].map((name) => [
        `${owner}/setup-${name}`,
        name === 'dotnet' ? { ...usual(name), file: 'global-json-file' } : usual(name),
    ])),
    ['actions-rs/toolchain', rust],
    ['actions-rust-lang/setup-rust-toolchain', rust],
    ['astral-sh/setup-uv', usual('python')],
    ['conda-incubator/setup-miniconda', usual('python')],
    ['dart-lang/setup-dart', { name: 'dart', version: 'sdk' }],
    ['deadsnakes/action', usual('python')],
    ['denoland/setup-deno', usual('deno')],
    ['dtolnay/rust-toolchain', { ...rust, refIsVersion: true }],
    ['erlef/setup-beam', { name: 'elixir', version: 'elixir-version', file: 'version-file' }],
    ['goto-bus-stop/setup-zig', { name: 'zig', version: 'version' }],
    ['graalvm/setup-graalvm', usual('java')],
    ['hashicorp/setup-terraform', { name: 'terraform', version: 'terraform_version' }],
    ['haskell-actions/setup', { name: 'haskell', version: 'ghc-version' }],
    ['hecrj/setup-rust-action', { name: 'rust', version: 'rust-version' }],
    ['julia-actions/setup-julia', { name: 'julia', version: 'version' }],
    ['maxim-lobanov/setup-xcode', usual('xcode')],
    ['mlugg/setup-zig', { name: 'zig', version: 'version' }],
    ['moonrepo/setup-rust', { name: 'rust', version: 'channel' }],
    ['oven-sh/setup-bun', usual('bun')],
    ['pdm-project/setup-pdm', usual('python')],
    ['r-lib/actions/setup-r', usual('r')],
    ['ruby/setup-ruby', { name: 'ruby', version: 'ruby-version' }],
    ['shivammathur/setup-php', usual('php')],
    ['subosito/flutter-action', { ...usual('flutter'), name: 'dart' }],
    ['swift-actions/setup-swift', usual('swift')],
    ['volta-cli/action', usual('node')],
]);

;// CONCATENATED MODULE: ./src/repo/ci/github/actions/remote-action.ts















const PREPARES = /\/(?:prepare|init)$/i;
const COMMAND_INPUTS = ['run', 'command', 'commands', 'cmd'];
/** What an action of another repository does, by its name and inputs or else by its file. The frame has the `uses` hop. */
async function readRemoteAction(reference, step, frame, readComposite) {
    const { scope, contexts, workspace } = frame;
    const name = reference.name.toLowerCase();
    const inputs = step.get('with');
    const input = (key, fallback = '') => (0,templates/* interpolate */.GW)(inputs.get(key), contexts)?.replace(/\s+/g, ' ').trim() || fallback;
    const use = { name, reference, inputs, input, frame };
    const toolchain = TOOLCHAIN_ACTIONS.get(name);
    const commands = COMMAND_ACTIONS.get(name);
    const auditor = auditToolOf(name);
    const root = workspace.locate(paths/* ROOT */.Dl);
    const own = [];
    if (toolchain)
        own.push(selectToolchain(toolchain, use));
    else if (auditor)
        own.push(scope.invoke([reference.text], { tool: auditor, kind: 'audit' }));
    else if (LINTER_SUITES.test(name))
        own.push(scope.invoke([reference.text], { tool: name.split('/')[1] ?? name, kind: 'lint' }));
    else if (!commands && !isHarmless(name)) {
        const found = await readSharedAction((0,github_uses/* addressOf */.ci)(reference, frame.origin), unknownAction(use), frame, readComposite);
        if (Array.isArray(found))
            return found;
        own.push(found);
    }
    return [...(0,commands_outcome/* block */.om)(root.isForeign ? [] : own, root.blocker), ...(commands ? await runCommands(commands, use) : [])];
}
/** Its name says what it could run, and so does a command that it is given. */
function unknownAction({ reference, input, frame }) {
    const step = frame.scope.unknown([reference.name], 'it is an action in another repository');
    const given = COMMAND_INPUTS.flatMap(key => (0,hints/* kindsSuggestedBy */.u)(input(key).split(' '), []));
    const prepares = PREPARES.test(reference.name) ? (0,hints/* kindsSuggestedBy */.u)(['setup'], []) : [];
    return { ...step, couldRun: (0,collections/* unique */.Am)([...step.couldRun, ...given, ...prepares]) };
}
function selectToolchain(action, { reference, input, frame }) {
    const fromRef = action.refIsVersion && /^(\d+\.\d|stable|beta|nightly)/.test(reference.ref ?? '') ? reference.ref : '';
    const written = input(action.version, fromRef);
    // `ruby-version: .ruby-version` names a file.
    const [version, file] = written.startsWith('.') ? ['', written] : [written, action.file ? input(action.file) : ''];
    const versionFile = file && (frame.workspace.locate(file).dir ?? file);
    const toolchain = { name: action.name, ...(version ? { version } : versionFile && { versionFile }) };
    return frame.scope.invoke([reference.text], { tool: action.name, kind: 'toolchain', toolchain });
}
async function runCommands(action, use) {
    const { inputs, input, frame } = use;
    const { path, contexts } = frame;
    const dir = input(action.dir ?? 'working-directory', paths/* ROOT */.Dl);
    const implied = (text = '') => ({ path, line: frame.scope.hop.line, text });
    const written = (action.scripts ?? []).map(key => (0,commands_scope/* scriptAt */.Vf)(path, inputs.get(key), (0,templates/* interpolate */.GW)(inputs.get(key), contexts)));
    const scripts = [implied(installByLockfile(dir, use)), ...written, implied(action.command?.(input))];
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(scripts, script => script.text.trim() ? runScript(script, (0,shells/* defaultShell */.E)(''), dir, frame) : []);
    return (0,commands_outcome/* block */.om)(outcomes, passingBlocker(action, use));
}
function installByLockfile(written, { name, input, frame }) {
    const key = LOCKFILE_INSTALLERS.get(name);
    if (!key || input(key) === 'false' || input('install-command'))
        return undefined;
    const dir = frame.workspace.locate(written).dir ?? paths/* ROOT */.Dl;
    return FROZEN_INSTALLS.find(([lockfile]) => frame.scope.files.firstIn(dir, [lockfile]))?.[1];
}
function passingBlocker({ passes }, { inputs, input, frame }) {
    // `fail_on_error` is the older spelling of reviewdog's `fail_level`.
    if (!passes?.when.includes(input(passes.input)) || input('fail_on_error') === 'true')
        return undefined;
    const node = inputs.get(passes.input);
    const setting = `${passes.input}: ${passes.failWith}`;
    return {
        cause: 'allowed-to-fail',
        at: node.exists ? (0,commands_scope/* hopAt */.$R)(frame.path, node.line, `${passes.input}: ${node.text ?? ''}`) : frame.scope.hop,
        reason: `without ${(0,words/* code */.aY)(setting)} the action passes whatever it finds`,
        fix: `Set ${(0,words/* code */.aY)(setting)} under \`with\`.`,
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/github/deferred-failure.ts



/** Actions that fail the job over a failed test in a report, by the input that decides it. */
const REPORTERS = new Map([
    ['dorny/test-reporter', { input: 'fail-on-error', byDefault: 'true' }],
    ['mikepenz/action-junit-report', { input: 'fail_on_failure', byDefault: 'false' }],
    ['enricomi/publish-unit-test-result-action', { input: 'action_fail', byDefault: 'false' }],
]);
const HANDS_ON = /GITHUB_(?:ENV|OUTPUT)\b/;
const ASSIGNMENT = /\becho ["']?([\w-]{1,60})=/;
const OF_STATUS = /\$\?|\|\||fail|exit|status|\brc\b/i;
/** The variables and outputs in which a script leaves an exit status for later steps. */
const savedStatuses = (script) => script
    .split('\n')
    .filter(line => HANDS_ON.test(line) && OF_STATUS.test(line))
    .flatMap(line => ASSIGNMENT.exec(line)?.[1] ?? []);
function failsOverReport(step) {
    const reporter = REPORTERS.get(step.get('uses').text?.split('@')[0]?.toLowerCase() ?? '');
    return reporter !== undefined && (step.get('with', reporter.input).text ?? reporter.byDefault) === 'true';
}
/** Gives back the failures that a step of the file at `path` hides only for a later step to raise. */
function creditDeferredFailures(outcomes, { path, step, later }, contexts) {
    const isHiddenHere = ({ blocker }) => blocker?.cause === 'status-hidden' && blocker.at.path === path;
    if (!outcomes.some(isHiddenHere))
        return outcomes;
    const binding = later.filter(each => !(0,templates/* isSwitchedOn */.JG)(each.get('continue-on-error'), contexts));
    const reads = savedStatuses(step.get('run').text ?? '').map(name => new RegExp(`(?:env\\.|outputs\\.|\\$\\{?)${name}\\b`));
    const isRaised = binding.some(each => canFail(each) && reads.some(read => read.test(JSON.stringify(each))));
    const isReported = binding.some(each => failsOverReport(each) && (0,templates/* holds */.v9)(each.get('if'), contexts) !== false);
    return outcomes.map(outcome => isHiddenHere(outcome) && (isRaised || (isReported && (0,commands_outcome/* isInvocation */.$o)(outcome) && outcome.kind === 'test'))
        ? { ...outcome, blocker: undefined }
        : outcome);
}

;// CONCATENATED MODULE: ./src/repo/ci/github/steps.ts


















function readSteps(list, frame) {
    const steps = list.items();
    if (steps.length > limits/* MAX_STEPS */.rh)
        return Promise.resolve([
            (0,commands_limits/* beyondLimit */.rf)(frame.scope.at(frame.path, list.line, 'steps:'), ['steps'], 'a job has too many steps to follow'),
        ]);
    return (0,collections/* flatMapInOrder */.bX)(steps.entries(), async ([index, step]) => {
        frame.reading.budget--;
        const { path, exported } = frame;
        // A script may export a variable in only one of its branches, so no condition is decided by it.
        const undecided = [...exported.keys()].map(name => [name, commands_words/* UNKNOWN */.HV]);
        const forConditions = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withVariables */.sO)(frame.contexts, undecided), step.get('env'));
        const skipped = conditionBlocker(path, step, 'step', forConditions);
        const tolerated = toleranceBlocker(path, step, 'step', forConditions);
        const later = steps.slice(index + 1);
        const isRaised = tolerated && isRaisedAgain(step.get('id').text, later, forConditions);
        const contexts = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withVariables */.sO)(frame.contexts, exported), step.get('env'));
        const outcomes = await readStep(step, {
            ...frame,
            contexts,
            scope: frame.scope.named((0,templates/* interpolate */.GW)(step.get('name'), contexts)),
            ...(skipped && { exported: new Map(exported), workspace: frame.workspace.copy() }),
        });
        const credited = creditDeferredFailures(outcomes, { path, step, later }, forConditions);
        return (0,commands_outcome/* block */.om)(credited, skipped ?? (isRaised ? undefined : tolerated));
    });
}
async function readStep(step, frame) {
    if (step.get('run').exists)
        return readRun(step, frame);
    const uses = step.get('uses');
    if (uses.text === undefined)
        return readSteps(step.get('parallel').or(step.get('steps')), frame);
    const reference = (0,github_uses/* parseReference */.F2)(uses.text.trim());
    if (reference.source === 'remote' && reference.name.toLowerCase() === 'actions/checkout') {
        frame.workspace.checkOut(frame.path, step.get('with'), frame.contexts);
        return [];
    }
    const here = (0,github_uses/* atUses */.W8)(uses, frame);
    // In a shared file, `./` is still the workspace, and `$/` is that file's repository.
    const isShared = reference.source === 'remote' || (reference.source === 'repository' && frame.origin);
    const found = isShared
        ? readRemoteAction(reference, step, here, compositeReader(step))
        : readLocalAction(reference, step, here);
    return (0,declared_commands/* withDeclaredUse */.en)(reference.text, here.scope, await found);
}
function readRun(step, frame) {
    const { path, contexts } = frame;
    const setting = (key) => [step, ...frame.defaults].map(node => (0,templates/* interpolate */.GW)(node.get(key), contexts)).find(Boolean);
    const script = (0,commands_scope/* scriptAt */.Vf)(path, step.get('run'), (0,templates/* interpolate */.GW)(step.get('run'), contexts));
    const shell = setting('shell') ?? (0,shells/* defaultShell */.E)((0,values/* textOf */.b6)((0,github_contexts/* fieldsOf */.Pf)(contexts, 'runner').get('os')));
    return runScript(script, shell, setting('working-directory') ?? paths/* ROOT */.Dl, frame);
}
async function readLocalAction({ text, source, name }, step, frame) {
    const { scope } = frame;
    const dir = source === 'repository' ? (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, name) : frame.workspace.locate(name).dir;
    const path = dir && scope.files.firstIn(dir, ['action.yml', 'action.yaml']);
    const unknown = (reason) => (0,commands_outcome/* block */.om)([scope.unknown([text], reason)], frame.workspace.locate(paths/* ROOT */.Dl).blocker);
    if (!path)
        return unknown(`the action ${(0,words/* code */.aY)(text)} is not in this repository`);
    const action = await scope.files.yaml(path);
    const using = action.get('runs', 'using').text?.toLowerCase();
    if (using === undefined)
        return unknown(`${(0,words/* code */.aY)(path)} does not say what it runs`);
    if (using !== 'composite')
        return unknown(`it is a ${using === 'docker' ? 'Docker' : 'JavaScript'} action`);
    return compositeReader(step)(path, action, `${commands_words/* CHECKOUT */.$b}/${dir}`, { ...frame, origin: undefined });
}
function compositeReader(step) {
    return (path, action, actionPath, frame) => {
        const { contexts } = frame;
        const inside = contexts.with({
            inputs: (0,github_uses/* inputsOf */.Vc)(action.get('inputs'), step.get('with'), node => (0,values/* textOf */.b6)((0,templates/* valueAt */.fK)(node, contexts))),
            github: (0,github_contexts/* fieldsOf */.Pf)(contexts, 'github').with({ action_path: actionPath }),
        });
        return (0,github_uses/* enterFile */.lX)(path, { ...frame, contexts: inside, defaults: [] }, entered => readSteps(action.get('runs', 'steps'), entered));
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/github/workspace.ts





const PULL_REQUEST_REF = /\.head\.(sha|ref)|head_(ref|sha)|merge_commit_sha|\bpull\//;
const BASE_REF = /\.base\.(sha|ref)|base_ref|default_branch/;
const EVENT_REF = /github\.(sha|ref|ref_name)\b/;
const SWITCHES_REF = /\bgh pr checkout\b|\bgit (checkout|switch|merge|reset)\s/;
function notThePullRequest(path, line, text, reason, fix) {
    return { blocker: { cause: 'trigger', at: (0,commands_scope/* hopAt */.$R)(path, line, text), reason, fix } };
}
/** What one job has checked out, and where. */
class Workspace {
    target;
    checkouts = new Map();
    byDefault;
    /** @param target The `pull_request_target` line, when that event started the job. */
    constructor(target) {
        this.target = target;
        const reason = '`pull_request_target` runs the base branch, and the job does not check out the pull request';
        const fix = 'Run the command in a workflow that `pull_request` starts.';
        this.byDefault = target ? notThePullRequest(target.path, target.line, 'pull_request_target', reason, fix) : {};
    }
    copy() {
        const copy = new Workspace(this.target);
        for (const [dir, checkout] of this.checkouts)
            copy.checkouts.set(dir, checkout);
        return copy;
    }
    /** Notes an `actions/checkout` step. */
    checkOut(path, inputs, contexts) {
        const dir = this.inWorkspace((0,templates/* interpolate */.GW)(inputs.get('path'), contexts) || paths/* ROOT */.Dl);
        if (dir !== undefined)
            this.checkouts.set(dir, this.contentOf(path, inputs, contexts));
    }
    /** A script may switch to the pull request by itself. */
    noteScript(text) {
        if (!SWITCHES_REF.test(text))
            return;
        for (const [dir, { blocker }] of this.checkouts)
            if (blocker)
                this.checkouts.set(dir, {});
    }
    /** For a directory as a workflow writes it, relative to the workspace. */
    locate(written) {
        const dir = this.inWorkspace(written);
        if (dir === undefined)
            return this.checkouts.get(paths/* ROOT */.Dl) ?? this.byDefault;
        const root = (0,paths/* selfAndAncestors */.Qy)(dir).find(each => this.checkouts.has(each));
        if (root !== undefined) {
            const checkout = this.checkouts.get(root);
            return checkout?.isForeign ? checkout : { ...checkout, dir: (0,paths/* relativeTo */.Mf)(root, dir) };
        }
        const own = this.ownDirectory();
        return own === undefined ? { ...this.byDefault, dir } : { ...this.checkouts.get(own) };
    }
    /** Where the repository is checked out into a folder, makes paths through that folder lead to the repository. */
    rewrite(text, from) {
        const own = this.ownDirectory();
        if (own === undefined || own === paths/* ROOT */.Dl)
            return text;
        const absolute = [commands_words/* CHECKOUT */.$b, '$GITHUB_WORKSPACE', '${GITHUB_WORKSPACE}'].map(root => `${root}/${own}`);
        const relative = from.dir === undefined ? [own, `./${own}`] : [];
        const words = text.split(/([\s"'=;]+)/);
        const rewritten = words.map((word, index) => {
            const isPath = word.includes('/') || /^(cd|pushd|-C)$/.test(words[index - 2] ?? '');
            const start = [...absolute, ...relative].find(each => (0,paths/* isWithin */.UO)(word, each));
            return isPath && start ? commands_words/* CHECKOUT */.$b + word.slice(start.length) : word;
        });
        return rewritten.join('');
    }
    /** False for a command that went into the checkout of another repository. */
    isOurs({ cwd }) {
        return cwd === paths/* ROOT */.Dl || !(0,paths/* selfAndAncestors */.Qy)(cwd).some(dir => dir !== paths/* ROOT */.Dl && this.checkouts.get(dir)?.isForeign);
    }
    ownDirectory() {
        const own = [...this.checkouts].filter(([, checkout]) => !checkout.isForeign);
        return (own.find(([, checkout]) => !checkout.blocker) ?? own[0])?.[0];
    }
    inWorkspace(written) {
        if (!(0,commands_words/* isKnown */.qE)(written))
            return undefined;
        return (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, written.startsWith(commands_words/* CHECKOUT */.$b) ? `./${written.slice(commands_words/* CHECKOUT */.$b.length)}` : written);
    }
    contentOf(path, inputs, contexts) {
        const node = inputs.get('ref');
        const written = node.text ?? '';
        if (PULL_REQUEST_REF.test(written))
            return {};
        const repository = (0,templates/* interpolate */.GW)(inputs.get('repository'), contexts);
        if (repository && !repository.endsWith(commands_words/* UNKNOWN */.HV))
            return { isForeign: true };
        const ref = (0,templates/* interpolate */.GW)(node, contexts);
        if (!ref || EVENT_REF.test(written))
            return this.byDefault;
        if (!(0,commands_words/* isKnown */.qE)(ref) && !BASE_REF.test(written))
            return {};
        if (this.target)
            return this.byDefault;
        const reason = `the job checks out ${(0,words/* code */.aY)(written)}, not the pull request`;
        return notThePullRequest(path, node.line, `ref: ${written}`, reason, 'Remove `ref` from the checkout step.');
    }
}

;// CONCATENATED MODULE: ./src/repo/ci/github/jobs.ts






















const PROVIDER_NAME = 'GitHub Actions';
const CHECK_WORD = /\b(ci|tests?|checks|build|verify)\b/;
const OTHER_WORK = /\b(releases?|publish|deploy|label(s|er|ler)?|stale|codeql|scorecards?|dependabot|renovate|auto ?merge|cla|dco|triage|notify|greetings?|welcome|backport|changelog|assign|osv|slsa|security|secrets?|dependency review|pr title|semantic|commitlint|lock)\b/;
/** What a workflow that cannot be read may do: anything, unless its file name says otherwise. */
function couldRun(name) {
    const words = (0,paths/* baseName */.Fl)(name).toLowerCase().replace(/[-_.]/g, ' ');
    return OTHER_WORK.test(words) && !CHECK_WORD.test(words) ? [] : commands_limits/* ANY_CHECK */.gY;
}
/** Everything that the jobs of a workflow run, for one event. */
function readJobs(workflow, outer) {
    const { path } = outer;
    const contexts = (0,github_contexts/* withEnv */.Eh)(outer.contexts, workflow.get('env'));
    const skipped = skippedJobs(path, workflow.get('jobs'), contexts);
    return (0,collections/* flatMapInOrder */.bX)(workflow.get('jobs').entries(), async ([name, node]) => {
        const rows = (0,github_matrix/* matrixRows */.x)(node.get('strategy', 'matrix'), contexts);
        const here = outer.scope.at(path, node.line, name);
        const outcomes = await (0,matrix/* readMatrix */.y)(rows, limits/* MAX_MATRIX_JOBS */.Ab.github, here, async (matrix) => {
            if (--outer.reading.budget < 0)
                return [(0,commands_limits/* beyondLimit */.rf)(here, [name], 'the workflow has too many steps to follow')];
            const frame = { ...outer, contexts: contexts.with({ matrix }) };
            const found = await (node.get('uses').exists ? readCall(node, frame) : readOwnSteps(node, workflow, frame));
            return (0,commands_outcome/* block */.om)(found, skipped.get(name) ?? toleranceBlocker(path, node, 'job', frame.contexts));
        });
        const job = { provider: PROVIDER_NAME, path, line: node.line, name, provisions: provisionsOf(path, workflow, node) };
        return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes).map(outcome => ({ job, ...outcome }));
    });
}
async function readOwnSteps(job, workflow, frame) {
    const runner = (0,github_contexts/* runnerContext */.cE)(job.get('runs-on'), frame.contexts);
    const contexts = (0,github_contexts/* withEnv */.Eh)((0,github_contexts/* withEnv */.Eh)(frame.contexts.with({ runner }), job.get('container', 'env')), job.get('env'));
    const workspace = new Workspace(frame.target);
    const defaults = [job, workflow].map(node => node.get('defaults', 'run'));
    const outcomes = await readSteps(job.get('steps'), { ...frame, contexts, defaults, workspace, exported: new Map() });
    return [...(0,commands_outcome/* block */.om)(readContainer(job, frame), workspace.locate(paths/* ROOT */.Dl).blocker), ...(0,commands_outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
function readContainer(job, { path, scope, contexts }) {
    const node = job.get('container', 'image').or(job.get('container'));
    const image = (0,templates/* interpolate */.GW)(node, contexts) ?? '';
    return (0,ci_images/* toolchainOfImage */.s)(image, scope.at(path, node.line, `container: ${image}`));
}
async function readCall(job, caller) {
    const frame = (0,github_uses/* atUses */.W8)(job.get('uses'), caller);
    const reference = (0,github_uses/* parseReference */.F2)(job.get('uses').text?.trim() ?? '');
    const read = reference.source === 'remote' || frame.origin ? readSharedCall : readLocalCall;
    return (0,declared_commands/* withDeclaredUse */.en)(reference.text, frame.scope, await read(reference, job, frame));
}
async function readSharedCall(reference, job, frame) {
    const { scope } = frame;
    const file = (0,shared_files/* sharedFileAt */.Jd)(scope.project, (0,github_uses/* addressOf */.ci)(reference, frame.origin));
    if ((0,shared_files/* isRead */.H9)(file))
        return enterWorkflow(file.path, file.documents[0] ?? data_node/* DataNode */.d.MISSING, job, { ...frame, origin: file.address });
    const unknown = scope.unknown([reference.text], 'it is a workflow in another repository', couldRun(reference.name));
    return (0,commands_outcome/* block */.om)([(0,shared_files/* unreadStep */.kz)(unknown, file, 'workflow')], new Workspace(frame.target).locate(paths/* ROOT */.Dl).blocker);
}
async function readLocalCall({ text, name }, job, frame) {
    const { scope } = frame;
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, name);
    if (!path || !scope.files.has(path))
        return [scope.missing([text], `there is no workflow ${(0,words/* code */.aY)(text)}`)];
    const workflow = await scope.files.yaml(path);
    if (!workflow.exists)
        return [scope.unknown([text], `${(0,words/* code */.aY)(path)} could not be read`, couldRun(name))];
    return enterWorkflow(path, workflow, job, frame);
}
function enterWorkflow(path, workflow, job, frame) {
    const { contexts } = frame;
    const declared = workflow.get('on', 'workflow_call', 'inputs');
    const inputs = (0,github_uses/* inputsOf */.Vc)(declared, job.get('with'), node => (0,templates/* valueAt */.fK)(node, contexts));
    const inside = contexts.with({ inputs, env: (0,values/* partly */.Vx)({}), matrix: null });
    return (0,github_uses/* enterFile */.lX)(path, { ...frame, contexts: inside }, entered => readJobs(workflow, entered));
}


/***/ }),

/***/ 5916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 3694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ defaultShell),
/* harmony export */   y: () => (/* binding */ resolveInShell)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9886);
/* harmony import */ var _commands_shell_windows_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9020);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9854);




const POSIX_SHELL = /^(bash|sh|zsh|dash|ksh|ash|msys2|wsl-bash)$/;
/** What GitHub runs for each of its own shell names. */
const TEMPLATES = new Map([
    ['bash', 'bash -eo pipefail {0}'],
    ['sh', 'sh -e {0}'],
    ['msys2 {0}', 'bash -eo pipefail {0}'],
]);
const defaultShell = (os) => (os === 'Windows' ? 'pwsh' : 'bash -e {0}');
/** Resolves a step's script under the failure rules of its `shell`. */
async function resolveInShell(script, shell, scope, onAppend) {
    const template = (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(shell) ? (TEMPLATES.get(shell) ?? shell) : defaultShell('');
    const words = template.split(/\s+/).map(word => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(word.replaceAll('\\', '/')).replace(/\.exe$/i, ''));
    const [program = ''] = words;
    if (/^(pwsh|powershell|cmd)$/i.test(program)) {
        return (0,_commands_shell_windows_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveWindowsScript */ .H)(script, program === 'cmd' ? 'cmd' : 'powershell', scope, { onAppend });
    }
    // The shell may stand behind a wrapper, as in `nix develop -c bash -e {0}`.
    const start = words.findIndex(word => POSIX_SHELL.test(word));
    if (start < 0) {
        const here = scope.at(script.path, script.line, `shell: ${shell}`);
        return [here.unknown([program], `its script is for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(program)}, not for a shell`)];
    }
    const flags = words.slice(start + 1);
    return scope.script(script, {
        errexit: flags.some(flag => flag === 'errexit' || (/^-[a-zA-Z]+$/.test(flag) && flag.includes('e'))),
        pipefail: flags.includes('pipefail'),
        pipefailFix: 'set `shell: bash` on the step',
        onAppend,
    });
}


/***/ }),

/***/ 8861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ parseReference),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   W8: () => (/* binding */ atUses),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   lX: () => (/* binding */ enterFile)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8791);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);



function parseReference(text) {
    if (text.startsWith('$/'))
        return { text, source: 'repository', name: text.slice(2) };
    if (text.startsWith('.'))
        return { text, source: 'workspace', name: text };
    const [name = '', ref] = text.split('@');
    return { text, source: 'remote', name, ref };
}
const REPOSITORY = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
/** Where a reference leads. One without a repository stays in `origin`, the shared file that holds it. */
function addressOf({ source, name, ref }, origin) {
    const parts = name.split('/');
    const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, source === 'remote' ? parts.slice(2).join('/') || _support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl : name);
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
    if (frame.reading.budget <= 0)
        return [(0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .beyondLimit */ .rf)(scope, [path], 'the workflow makes too many calls to follow them all')];
    return read({ ...frame, path, scope });
}
/** The `inputs` context inside a called file: what the caller gives, over the declared defaults. */
function inputsOf(declared, given, read) {
    return new _expressions_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8([
        ...declared.entries().map(([name, input]) => [name, read(input.get('default'))]),
        ...given.entries().map(([name, node]) => [name, read(node)]),
    ]);
}


/***/ }),

/***/ 6783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ toolchainOfImage)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);


const SAME_NAME = ['node', 'python', 'go', 'rust', 'ruby', 'php', 'elixir', 'swift', 'dart', 'bun', 'deno'];
const JAVA = ['eclipse-temurin', 'openjdk', 'amazoncorretto', 'ibm-semeru-runtimes', 'sapmachine', 'zulu-openjdk'];
/** By the last part of the image's name, so that a mirror or a proxy before it changes nothing. */
const TOOLCHAINS = new Map([
    ...SAME_NAME.map(name => [name, name]),
    ...JAVA.map(name => [name, 'java']),
    ['golang', 'go'],
    ['flutter', 'dart'],
]);
/** Images whose tag begins with another tool's version. */
const VERSION_IN_TAG = new Map([
    ['maven', { name: 'java', pattern: /(?:jdk|temurin|corretto|sapmachine|semeru)-?(\d[\d.]*)/ }],
    ['gradle', { name: 'java', pattern: /jdk(\d[\d.]*)/ }],
    ['uv', { name: 'python', pattern: /python(\d[\d.]*)/ }],
]);
function toolchainIn(repository, tag) {
    const carrier = VERSION_IN_TAG.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(repository));
    if (carrier) {
        const version = carrier.pattern.exec(tag)?.[1];
        return version ? { name: carrier.name, version } : undefined;
    }
    const name = /\bdotnet\/(core\/)?sdk$/.test(repository) ? 'dotnet' : TOOLCHAINS.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(repository));
    return name ? { name, version: tag.split('-')[0] } : undefined;
}
/** The toolchain that an image such as `node:22.11.0-alpine` selects. It adds no hop: pass a scope at the image's line. */
function toolchainOfImage(image, scope) {
    const [reference = ''] = image.trim().split('@');
    const colon = reference.indexOf(':', reference.lastIndexOf('/') + 1);
    const toolchain = colon < 0 ? toolchainIn(reference, 'latest') : toolchainIn(reference.slice(0, colon), reference.slice(colon + 1));
    if (!toolchain)
        return [];
    if (!(0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(toolchain.version ?? ''))
        return [scope.unknown([image], 'its tag is chosen at run time', ['toolchain'])];
    return [scope.invoke([image], { tool: toolchain.name, kind: 'toolchain', toolchain })];
}


/***/ }),

/***/ 6212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ combinationsOf),
/* harmony export */   y: () => (/* binding */ readMatrix)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8658);
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8791);



/** One value of each axis, in every way, with the last axis changing first. Without axes there is one empty row. */
function combinationsOf(allAxes) {
    const axes = allAxes.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_MATRIX_AXES */ .pS).toReversed();
    const length = axes.reduce((count, [, values]) => Math.min(count * values.length, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_MATRIX_COMBINATIONS */ .oj), 1);
    return Array.from({ length }, (_, index) => {
        let rest = index;
        const row = axes.map(([name, values]) => {
            const value = values[rest % values.length];
            rest = Math.floor(rest / values.length);
            return [name, value];
        });
        return row.reverse();
    });
}
/** Reads the first `max` jobs of a matrix. The others are one unknown step, at the last hop of `scope`. */
async function readMatrix(rows, max, scope, read) {
    const outcomes = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMapInOrder */ .bX)(rows.slice(0, max), read);
    return rows.length > max
        ? [...outcomes, (0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .beyondLimit */ .rf)(scope, ['matrix'], `a matrix has more than ${max} jobs`)]
        : outcomes;
}


/***/ }),

/***/ 5515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ mergeOutcomes)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8658);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9239);


/** Gives equal values one short key. Traces and reaches are long, and most of them are shared. */
function keysByContent() {
    const keys = new Map();
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(value => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(keys, JSON.stringify(value), () => keys.size));
}
function identityOf(outcome, keyOf) {
    const { trace, reach, job, blocker: _blocker, filters: _filters, ...rest } = outcome;
    const keys = [trace, reach.paths, reach.except, reach.families, job].map(each => each && keyOf(each));
    return keys.join() + JSON.stringify(rest);
}
/** The lines on the way to each hop, without the text, which differs from row to row. */
function routesOf({ trace }) {
    const places = trace.map(({ path, line }) => `${path}:${line}`);
    return places.map((_, index) => places.slice(0, index + 1).join('\0'));
}
/** A step that runs in some rows is not also reported with the values of the rows that skip it. */
function withoutSkippedVariants(outcomes) {
    if (!outcomes.some(({ blocker }) => blocker?.cause === 'condition'))
        return outcomes;
    const taken = new Set(outcomes.filter(({ blocker }) => blocker?.cause !== 'condition').flatMap(routesOf));
    return outcomes.filter(outcome => {
        const { blocker, trace } = outcome;
        if (blocker?.cause !== 'condition')
            return true;
        return !taken.has(routesOf(outcome)[trace.findLastIndex(hop => hop.path === blocker.at.path)] ?? '');
    });
}
/** For a job that was read once for each event and matrix row: a command is enforced if it is in any of them. */
function mergeOutcomes(outcomes) {
    const keyOf = keysByContent();
    const groups = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(withoutSkippedVariants((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(outcomes)), outcome => identityOf(outcome, keyOf));
    return [...groups.values()].flatMap(twins => {
        const enforced = twins.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isEnforced */ .x5);
        if (enforced.length === 0)
            return twins.slice(0, 1);
        const unfiltered = enforced.find(twin => twin.filters.length === 0);
        return unfiltered ?? (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(enforced, twin => JSON.stringify(twin.filters.map(filter => filter.at)));
    });
}


/***/ }),

/***/ 296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ readCi)
});

// UNUSED EXPORTS: PROVIDERS

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/repo/commands/limits.ts
var limits = __webpack_require__(8791);
// EXTERNAL MODULE: ./src/repo/commands/resolver.ts + 113 modules
var resolver = __webpack_require__(4921);
// EXTERNAL MODULE: ./src/repo/submodules.ts
var submodules = __webpack_require__(729);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(4232);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/repo/commands/outcome.ts
var outcome = __webpack_require__(9239);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
// EXTERNAL MODULE: ./src/repo/commands/scope.ts
var commands_scope = __webpack_require__(2999);
// EXTERNAL MODULE: ./src/repo/commands/words.ts
var commands_words = __webpack_require__(9854);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/repo/ci/three-valued.ts
var three_valued = __webpack_require__(7789);
;// CONCATENATED MODULE: ./src/repo/ci/azure/expressions.ts




const MAX_TOKENS = 1000;
const MAX_TEXT = 100_000;
const TOKEN = /'(?:[^']|''){0,4000}'|-?\d[\d.]*|[\w-]+|\S/g;
const scalar = (value) => new data_node/* DataNode */.d({ line: 1, value: value === undefined || String(value).length > MAX_TEXT ? commands_words/* UNKNOWN */.HV : value });
const isCollection = (node) => node.isMap || node.isList;
const textOf = (node) => (node && isCollection(node) ? commands_words/* UNKNOWN */.HV : (node?.text ?? ''));
function truthOf(node) {
    return isCollection(node) || ((0,commands_words/* isKnown */.qE)(textOf(node)) ? Boolean(node.value) : undefined);
}
function equals(a, b) {
    const [left, right] = [textOf(a), textOf(b)];
    if ((0,commands_words/* isKnown */.qE)(left) && (0,commands_words/* isKnown */.qE)(right))
        return left.toLowerCase() === right.toLowerCase();
    return (0,values/* startsWith */.w1)(left, right) === false || (0,values/* startsWith */.w1)(right, left) === false ? false : undefined;
}
function onText(args, apply) {
    const texts = args.map(textOf);
    return texts.every(commands_words/* isKnown */.qE) ? apply(...texts) : undefined;
}
const isAmong = ([first, ...rest]) => (0,three_valued/* some */.zN)(rest.map(other => equals(first, other)));
/** The status functions answer for a run in which nothing has failed yet. */
const FUNCTIONS = new Map([
    ['and', args => (0,three_valued/* all */.Q7)(args.map(truthOf))],
    ['or', args => (0,three_valued/* some */.zN)(args.map(truthOf))],
    ['not', args => (0,three_valued/* not */.AU)((0,three_valued/* some */.zN)(args.map(truthOf)))],
    ['eq', isAmong],
    ['in', isAmong],
    ['ne', args => (0,three_valued/* not */.AU)(isAmong(args))],
    ['notin', args => (0,three_valued/* not */.AU)(isAmong(args))],
    ['startswith', ([text, start]) => (0,values/* startsWith */.w1)(textOf(text), textOf(start))],
    ['endswith', args => onText(args, (text = '', end = '') => text.toLowerCase().endsWith(end.toLowerCase()))],
    ['contains', args => onText(args, (text = '', part = '') => text.toLowerCase().includes(part.toLowerCase()))],
    [
        'containsvalue',
        ([list, value]) => (list?.isList ? (0,three_valued/* some */.zN)(list.items().map(item => equals(item, value))) : undefined),
    ],
    ['coalesce', args => args.map(textOf).find(Boolean) ?? ''],
    ['lower', args => onText(args, (text = '') => text.toLowerCase())],
    ['upper', args => onText(args, (text = '') => text.toUpperCase())],
    ['length', ([list]) => (list?.isList ? list.items().length : undefined)],
    [
        'format',
        args => textOf(args[0]).replace(/\{(\d+)\}/g, (_, index) => textOf(args[Number(index) + 1]).slice(0, 1000)),
    ],
    ...['succeeded', 'succeededorfailed', 'always'].map(name => [name, () => true]),
    ...['failed', 'canceled'].map(name => [name, () => false]),
]);
function member(node, key) {
    if (!(0,commands_words/* isKnown */.qE)(key) || (!isCollection(node) && !(0,commands_words/* isKnown */.qE)(textOf(node))))
        return scalar(undefined);
    const found = node.isList
        ? node.items()[Number(key)]
        : node.entries().find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
    return found ?? scalar(null);
}
/** The value of an expression. What cannot be told is `UNKNOWN`. */
function evaluate(expression, { variables, names }) {
    const tokens = expression.match(TOKEN) ?? [];
    let at = 0;
    const take = (token) => tokens[at] === token && ++at > 0;
    function key() {
        if (take('.'))
            return tokens[at++];
        if (!take('['))
            return undefined;
        const index = textOf(value());
        return take(']') ? index : commands_words/* UNKNOWN */.HV;
    }
    function value() {
        const token = tokens[at++] ?? '';
        const word = token.toLowerCase();
        if (token.startsWith("'"))
            return scalar(token.slice(1, -1).replaceAll("''", "'"));
        if (/^-?\d/.test(token))
            return new data_node/* DataNode */.d({ line: 1, value: Number(token), text: token });
        if (word === 'true' || word === 'false')
            return scalar(word === 'true');
        if (take('(')) {
            const args = [];
            while (at < tokens.length && !take(')'))
                if (!take(','))
                    args.push(value());
            return scalar(FUNCTIONS.get(word)?.(args));
        }
        const keys = [];
        for (let next = key(); next !== undefined; next = key())
            keys.push(next);
        if (word === 'variables')
            return scalar(variables.get(keys.join('.').toLowerCase()));
        return keys.reduce(member, names.get(token) ?? scalar(undefined));
    }
    if (tokens.length > MAX_TOKENS)
        return scalar(undefined);
    const result = value();
    return at === tokens.length ? result : scalar(undefined);
}

;// CONCATENATED MODULE: ./src/repo/ci/azure/templates.ts



const templates_MAX_TEXT = 100_000;
const EXPRESSION = /\$\{\{(.{0,2000}?)\}\}/gs;
const DIRECTIVE = /^\$\{\{ *(if|elseif|else|each|insert)\b(.*)\}\}$/s;
const origins = new WeakMap();
const originOf = (node) => origins.get(node);
function fill(text, context) {
    let room = templates_MAX_TEXT;
    return text.replace(EXPRESSION, (_, expression) => {
        const node = evaluate(expression, context);
        const value = node.isMap || node.isList ? commands_words/* UNKNOWN */.HV : (node.text ?? '');
        room -= value.length;
        return room < 0 ? commands_words/* UNKNOWN */.HV : value;
    });
}
/** Follows one run of directives. Gives the contexts in which a directive's body is inserted. */
function directiveReader(context) {
    let taken = false;
    return key => {
        const [, word, rest = ''] = DIRECTIVE.exec(key) ?? [];
        if (!word)
            return undefined;
        if (word === 'insert')
            return [context];
        if (word === 'each')
            return iterations(rest, context);
        if (word === 'if')
            taken = false;
        const truth = taken ? false : word === 'else' || truthOf(evaluate(rest, context));
        taken ||= truth;
        return truth === false ? [] : [context];
    };
}
function iterations(clause, context) {
    const [name = '', , ...source] = clause.trim().split(/\s+/);
    const collection = evaluate(source.join(' '), context);
    const pairs = collection
        .entries()
        .map(([key, value]) => new data_node/* DataNode */.d({ line: value.line, map: new Map(Object.entries({ key: scalar(key), value })) }));
    const items = context.budget.nodes < 0 ? [] : collection.isMap ? pairs : collection.items();
    return items.map(item => ({ ...context, names: new Map(context.names).set(name, item) }));
}
function expandList(node, context) {
    const read = directiveReader(context);
    const list = node.items().flatMap(item => {
        const entries = item.entries();
        const isDirective = entries.length > 0 && entries.every(([key, body]) => DIRECTIVE.test(key) && body.isList);
        const found = isDirective
            ? entries.flatMap(([key, body]) => {
                const contexts = read(key) ?? [];
                if (contexts.length > 0 || !/Build\.(Reason|SourceBranch)/i.test(key))
                    return contexts.map(each => expand(body, each));
                return skipped(expand(body, context), { path: context.path, skippedBy: { line: body.line, text: key } });
            })
            : [expand(item, context)];
        const items = found.flatMap(each => (each.isList || each.isMap || each.text ? each.items() : []));
        context.budget.nodes -= items.length;
        return context.budget.nodes < 0 ? [] : items;
    });
    return new data_node/* DataNode */.d({ line: node.line, list });
}
/** Work that only other events do is kept, so that the report can say why it is not enforced. */
function skipped(list, origin) {
    const work = list.items().filter(item => item.isMap && originOf(item)?.path === origin.path);
    return work.map(item => {
        const copy = item.atLine(item.line);
        origins.set(copy, origin);
        return copy;
    });
}
function expandMap(node, context) {
    const read = directiveReader(context);
    const entries = node.entries().flatMap(([key, value]) => {
        const contexts = read(key);
        return contexts?.flatMap(each => expand(value, each).entries()) ?? [[fill(key, context), expand(value, context)]];
    });
    const map = new data_node/* DataNode */.d({ line: node.line, map: new Map(entries) });
    origins.set(map, { path: context.path });
    return map;
}
/** Applies every `${{ }}`. A branch that cannot be decided is kept. */
function expand(node, context) {
    if (context.budget.nodes-- < 0)
        return data_node/* DataNode */.d.MISSING;
    if (node.isList)
        return expandList(node, context);
    if (node.isMap)
        return expandMap(node, context);
    const { line, textLine, text } = node;
    if (!text?.includes('${{'))
        return node;
    if (text.startsWith('${{') && text.indexOf('}}') === text.length - 2) {
        const whole = evaluate(text.slice(3, -2), context);
        return whole.isMap || whole.isList ? whole : new data_node/* DataNode */.d({ line, textLine, value: whole.value, text: whole.text });
    }
    const value = fill(text, context);
    const keepsLines = node.keepsLines && value.split('\n').length === text.split('\n').length;
    return new data_node/* DataNode */.d({ line, textLine, value, keepsLines });
}
/** The `parameters` of a file: what the caller gives, over the defaults in either of their two forms. */
function withParameters(declared, given, context) {
    const own = expand(declared, context);
    const defaults = own.isMap
        ? own.entries()
        : own.items().map(each => [each.get('name').text ?? '', each.get('default').or(scalar(undefined))]);
    const parameters = new data_node/* DataNode */.d({ line: 1, map: new Map([...defaults, ...given.entries()]) });
    return { ...context, names: new Map([['parameters', parameters]]) };
}

;// CONCATENATED MODULE: ./src/repo/ci/azure/frame.ts






const MAX_VALUE = 10_000;
const MACRO = /\$\(([\w.-]+)\)/g;
const SHELL_COMMANDS = /^(pwd|nproc|date|uname|whoami|hostname|mktemp|ls)$/;
const ON_ANY_EVENT = [
    ['build.sourcesdirectory', commands_words/* CHECKOUT */.$b],
    ['build.repository.localpath', commands_words/* CHECKOUT */.$b],
    ['system.defaultworkingdirectory', commands_words/* CHECKOUT */.$b],
];
const ON_PULL_REQUEST = new Map([
    ...ON_ANY_EVENT,
    ['build.reason', 'PullRequest'],
    ['build.sourcebranch', `refs/pull/${commands_words/* UNKNOWN */.HV}/merge`],
    ['build.sourcebranchname', 'merge'],
]);
const ON_PUSH = new Map([
    ...ON_ANY_EVENT,
    ['build.reason', 'IndividualCI'],
    ['build.sourcebranch', 'refs/heads/some-change'],
    ['build.sourcebranchname', 'some-change'],
]);
/** Fills in `$(name)`. Azure leaves a name that is no variable to the shell, which runs it. */
const withMacros = (text, { variables }) => text.replace(MACRO, (all, name) => variables.get(name.toLowerCase()) ?? (SHELL_COMMANDS.test(name) ? all : commands_words/* UNKNOWN */.HV));
const isTrue = (node, frame) => /^true$/i.test(withMacros(node.text ?? '', frame));
/** The template that an item names, expanded, or a clause that says why it cannot be read. */
async function openTemplate(item, frame) {
    const [written = '', repository = 'self'] = (item.get('template').text ?? '').split('@');
    if (repository !== 'self')
        return 'it is a template in another repository';
    if (!(0,commands_words/* isKnown */.qE)(written))
        return 'its template is chosen at run time';
    const slashed = written.replaceAll('\\', '/');
    const path = slashed.startsWith('/') ? (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, `.${slashed}`) : (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(frame.path), slashed);
    const file = path ? await frame.scope.files.yaml(path) : undefined;
    if (!path || !file?.isMap)
        return `${(0,words/* code */.aY)(written)} could not be read`;
    // A template may call itself with other parameters, so only its depth is bounded.
    if (frame.scope.trace.length > 16)
        return 'its templates are nested too deeply';
    const scope = frame.scope.at(frame.path, item.line, `template: ${written}`);
    const inside = {
        ...frame,
        ...withParameters(file.get('parameters'), item.get('parameters'), { ...frame, path }),
        scope,
    };
    return [expand(file, inside), inside];
}
/** Adds a `variables` section, in map or list form, with the templates that it names. */
async function withVariables(section, outer) {
    const variables = new Map(outer.variables);
    const set = (name, { text = '' }) => {
        const value = text.startsWith('$[') ? commands_words/* UNKNOWN */.HV : withMacros(text, { variables });
        variables.set(name.toLowerCase(), value.length > MAX_VALUE ? commands_words/* UNKNOWN */.HV : value);
    };
    for (const [name, value] of section.entries())
        set(name, value);
    for (const item of section.isList ? section.items() : []) {
        const name = item.get('name').text;
        if (name && !originOf(item)?.skippedBy)
            set(name, item.get('value'));
        const opened = item.get('template').exists ? await openTemplate(item, { ...outer, variables }) : '';
        if (typeof opened === 'string')
            continue;
        for (const [key, value] of (await withVariables(opened[0].get('variables'), opened[1])).variables)
            variables.set(key, value);
    }
    return { ...outer, variables };
}
/** Why a stage, job or step does not run on a pull request. */
function skipBlocker(node, owner, frame) {
    const [condition, enabled, trigger] = [node.get('condition'), node.get('enabled'), node.get('trigger')];
    const setting = [
        originOf(node)?.skippedBy,
        condition.text &&
            truthOf(evaluate(condition.text, frame)) === false && {
            line: condition.line,
            text: `condition: ${condition.text}`,
        },
        /^false$/i.test(enabled.text ?? '') && { line: enabled.line, text: 'enabled: false' },
        trigger.text === 'manual' && { line: trigger.line, text: 'trigger: manual' },
    ].find(Boolean);
    if (!setting)
        return undefined;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(frame.path, setting.line, setting.text),
        reason: `${(0,words/* code */.aY)(setting.text)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove that line, so that the ${owner} runs on every pull request.`,
    };
}
function toleranceBlocker(node, owner, frame) {
    const setting = node.get('continueOnError');
    if (!isTrue(setting, frame))
        return undefined;
    return {
        cause: 'allowed-to-fail',
        at: (0,commands_scope/* hopAt */.$R)(frame.path, setting.line, 'continueOnError: true'),
        reason: `\`continueOnError\` lets the ${owner} fail`,
        fix: `Remove \`continueOnError\` from the ${owner}.`,
    };
}
/** Steps and jobs that were passed as parameters keep the file in which they were written. */
const atOrigin = (node, frame) => ({
    ...frame,
    path: originOf(node)?.path ?? frame.path,
});

// EXTERNAL MODULE: ./src/model/limits.ts
var model_limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/repo/ci/images.ts
var ci_images = __webpack_require__(6783);
// EXTERNAL MODULE: ./src/repo/ci/matrix.ts
var ci_matrix = __webpack_require__(6212);
// EXTERNAL MODULE: ./src/repo/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(5515);
// EXTERNAL MODULE: ./src/repo/commands/shell/windows-shell.ts
var windows_shell = __webpack_require__(9020);
// EXTERNAL MODULE: ./src/support/globs.ts
var support_globs = __webpack_require__(744);
;// CONCATENATED MODULE: ./src/repo/ci/azure/tasks.ts

/** A glob stands for all projects, as does no path at all. */
const project = (written) => ((0,support_globs/* isGlob */.fg)(written) ? '' : written.replaceAll('\\', '/'));
/** By task name in lowercase: the command that it runs. */
const COMMAND_TASKS = new Map(Object.entries({
    npm: input => `npm ${input('command') === 'custom' ? input('customCommand') : input('command') || 'install'}`,
    yarn: input => `yarn ${input('arguments')}`,
    dotnetcorecli: input => {
        const command = input('command') === 'custom' ? input('custom') : input('command') || 'build';
        return `dotnet ${command === 'push' ? 'nuget push' : command} ${project(input('projects'))} ${input('arguments', 'restoreArguments')}`;
    },
    maven: input => `mvn -f ${input('mavenPomFile') || 'pom.xml'} ${input('options')} ${input('goals') || 'package'}`,
    gradle: input => `./gradlew ${input('options')} ${input('tasks') || 'build'}`,
    go: input => `go ${input('command') === 'custom' ? input('customCommand') : input('command') || 'get'} ${input('arguments')}`,
    vstest: () => 'dotnet test --no-build',
    vsbuild: input => `msbuild ${project(input('solution'))} ${input('msbuildArgs')}`,
    msbuild: input => `msbuild ${project(input('solution'))} ${input('msbuildArguments')}`,
    nugetcommand: input => input('command') === 'custom' ? `nuget ${input('arguments')}` : `nuget ${input('command') || 'restore'}`,
    cmake: input => `cmake ${input('cmakeArgs')}`,
    xcode: input => `xcodebuild ${input('actions') || 'build'}`,
    ant: input => `ant ${input('targets')}`,
    gulp: input => `gulp ${input('targets')}`,
    grunt: input => `grunt ${input('targets')}`,
    shellscript: input => `bash ${input('scriptPath')} ${input('args')}`,
    batchscript: input => `${project(input('filename'))} ${input('arguments')}`,
    pythonscript: input => `python ${input('scriptPath') || '-'} ${input('arguments')}`,
}));
/** The toolchain that a task selects, then the inputs that may hold its version. */
const TOOLCHAIN_TASKS = new Map([
    ['nodetool', ['node', 'versionSpec']],
    ['usenode', ['node', 'version']],
    ['usepythonversion', ['python', 'versionSpec']],
    ['userubyversion', ['ruby', 'versionSpec']],
    ['usedotnet', ['dotnet', 'version']],
    ['dotnetcoreinstaller', ['dotnet', 'version']],
    ['gotool', ['go', 'version']],
    ['javatoolinstaller', ['java', 'versionSpec']],
]);
/** Tasks that run a script, and the step keyword that means the same. */
const SHELL_TASKS = new Map([
    ['cmdline', 'script'],
    ['bash', 'bash'],
    ['powershell', 'powershell'],
]);
const HARMLESS_TASK = /^(publish|download|copyfiles|deletefiles|archivefiles|extractfiles|cache|azurekeyvault|githubrelease|reportgenerator|componentgovernance|install(ssh|apple))|(authenticate|installer)$/;

;// CONCATENATED MODULE: ./src/repo/ci/azure/steps.ts





const SHELLS = ['script', 'bash', 'pwsh', 'powershell'];
/** No shell of Azure stops at a failure: the last command decides. */
function run(shell, script, scope, { isWindows }) {
    if (shell === 'bash' || (shell === 'script' && !isWindows))
        return scope.script(script);
    return (0,windows_shell/* resolveWindowsScript */.H)(script, shell === 'script' ? 'cmd' : 'powershell', scope);
}
function inDirectory(scope, written) {
    return scope.cd(written.replaceAll('\\', '/') || undefined);
}
async function readStep(step, frame) {
    const textOf = (node) => withMacros(node.text ?? '', frame);
    const variables = [...frame.variables].map(([name, value]) => [name.toUpperCase().replaceAll('.', '_'), value]);
    const own = step
        .get('env')
        .entries()
        .map(([name, value]) => [name, textOf(value)]);
    const scope = frame.scope.named(step.get('displayName').text).withEnv(Object.fromEntries([...variables, ...own]));
    const shell = SHELLS.find(key => step.get(key).exists);
    if (!shell)
        return step.get('task').exists ? readTask(step, { ...frame, scope }) : [];
    const script = (0,commands_scope/* scriptAt */.Vf)(frame.path, step.get(shell), textOf(step.get(shell)));
    return run(shell, script, inDirectory(scope, textOf(step.get('workingDirectory'))), frame);
}
async function readTask(step, frame) {
    const { path } = frame;
    const { line, text: task = '' } = step.get('task');
    const name = task.split('@')[0]?.toLowerCase() ?? '';
    const inputs = new Map(step
        .get('inputs')
        .entries()
        .map(([key, node]) => [key.toLowerCase(), node]));
    const input = (...keys) => withMacros(keys.map(key => inputs.get(key.toLowerCase())?.text).find(Boolean) ?? '', frame)
        .replace(/\s+/g, ' ')
        .trim();
    const scope = inDirectory(frame.scope, input('workingDirectory', 'workingDir', 'cwd', 'projectDirectory', 'workingFolder'));
    const shell = SHELL_TASKS.get(name);
    const inline = inputs.get('script');
    if (shell && inline && !input('filePath')) {
        return run(shell, (0,commands_scope/* scriptAt */.Vf)(path, inline, withMacros(inline.text ?? '', frame)), scope, frame);
    }
    const here = scope.at(path, line, `task: ${task}`);
    if (shell) {
        const file = (input('filePath', 'filename') || commands_words/* UNKNOWN */.HV).replaceAll('\\', '/');
        const program = { bash: 'bash', powershell: 'pwsh' }[shell] ?? '';
        return here.script({ path, line, text: `${program} ${file} ${input('arguments')}` });
    }
    const command = COMMAND_TASKS.get(name);
    if (command)
        return here.script({ path, line, text: command(input).replace(/(?<!\\);/g, '\\;') });
    const [tool, ...keys] = TOOLCHAIN_TASKS.get(name) ?? [];
    if (!tool)
        return HARMLESS_TASK.test(name) ? [] : [here.unknown([task], 'it is a task that is not known')];
    const versionFile = /^true$/i.test(input('useGlobalJson')) ? 'global.json' : input('versionFilePath');
    const toolchain = versionFile ? { name: tool, versionFile } : { name: tool, version: input(...keys) || undefined };
    return [here.invoke([task], { tool, kind: 'toolchain', toolchain })];
}

;// CONCATENATED MODULE: ./src/repo/ci/azure/jobs.ts










const PROVIDER_NAME = 'Azure Pipelines';
const STEP_COST = 20;
/** A pipeline, or a template that it extends. */
async function readPipeline(node, outer) {
    const frame = withPool(node, await withVariables(node.get('variables'), outer));
    if (node.get('extends').exists)
        return readTemplate(node.get('extends'), undefined, frame);
    if (node.get('steps').exists)
        return readJob(node, frame);
    return node.get('stages').exists ? readList(node, 'stages', frame) : readList(node, 'jobs', frame);
}
function withPool(node, frame) {
    const pool = node.get('pool');
    if (!pool.exists)
        return frame;
    const image = withMacros(JSON.stringify(pool), frame);
    const isWindows = /windows|\bwin|\bvs20/i.test(image);
    const os = isWindows ? 'Windows_NT' : /ubuntu|linux/i.test(image) ? 'Linux' : /macos/i.test(image) && 'Darwin';
    const variables = new Map(frame.variables);
    if (os)
        variables.set('agent.os', os);
    else
        variables.delete('agent.os');
    return { ...frame, isWindows, variables };
}
async function readTemplate(item, section, frame) {
    const opened = await openTemplate(item, frame);
    if (typeof opened !== 'string')
        return section ? readList(opened[0], section, opened[1]) : readPipeline(...opened);
    const written = item.get('template').text ?? '';
    const here = frame.scope.at(frame.path, item.line, `template: ${written}`);
    const unknown = here.unknown([written], opened, section === 'steps' ? undefined : limits/* ANY_CHECK */.gY);
    // Shared templates mostly wrap the stages, jobs or steps that they are given.
    return [unknown, ...(await readPipeline(item.get('parameters'), frame))];
}
function readList(owner, section, outer) {
    const skippedByName = new Map();
    let previous;
    return (0,collections/* flatMapInOrder */.bX)(owner.get(section).items(), async (item) => {
        outer.budget.nodes -= STEP_COST;
        if (outer.budget.nodes < 0)
            return [];
        const frame = await withVariables(item.get('variables'), atOrigin(item, outer));
        if (item.get('template').exists) {
            previous = undefined;
            return (0,outcome/* block */.om)(await readTemplate(item, section, frame), skipBlocker(item, 'template', frame));
        }
        if (section === 'steps') {
            return (0,outcome/* block */.om)(await readStep(item, frame), skipBlocker(item, 'step', frame) ?? toleranceBlocker(item, 'step', frame));
        }
        // A stage follows the one before it unless it says otherwise, and what follows skipped work is skipped.
        const needs = item.get('dependsOn');
        const above = needs.exists || section === 'jobs'
            ? needs
                .texts()
                .map(name => skippedByName.get(name))
                .find(Boolean)
            : previous;
        const noun = section === 'jobs' ? 'job' : 'stage';
        const skipped = skipBlocker(item, noun, frame) ?? (item.get('condition').exists ? undefined : above);
        skippedByName.set(item.get(noun).text ?? '', skipped);
        previous = skipped?.at.text.startsWith('${{') ? previous : skipped;
        return (0,outcome/* block */.om)(await (section === 'jobs' ? readJob(item, frame) : readList(item, 'jobs', withPool(item, frame))), skipped);
    });
}
async function readJob(node, outer) {
    const { path, triggerUnchecked } = outer;
    const name = node.get('job').or(node.get('deployment')).text ?? 'Job';
    const rows = node
        .get('strategy', 'matrix')
        .entries()
        .map(([, row]) => row);
    const here = outer.scope.at(path, node.line, name);
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(rows.length > 0 ? rows : [data_node/* DataNode */.d.MISSING], model_limits/* MAX_MATRIX_JOBS */.Ab.azure, here, async (row) => {
        const frame = withPool(node, await withVariables(row, { ...outer, scope: outer.scope.named(name) }));
        const container = node.get('container', 'image').or(node.get('container'));
        const image = withMacros(container.text ?? '', frame);
        const found = await readList(node.get('strategy', 'runOnce', 'deploy').or(node), 'steps', frame);
        const toolchains = (0,ci_images/* toolchainOfImage */.s)(image, frame.scope.at(path, container.line, `container: ${image}`));
        return (0,outcome/* block */.om)([...toolchains, ...(0,outcome/* creditCleanTreeChecks */.as)(found)], toleranceBlocker(node, 'job', frame));
    });
    const job = { provider: PROVIDER_NAME, path, line: node.line, name, triggerUnchecked };
    return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes).map(outcome => ({ ...outcome, job }));
}

;// CONCATENATED MODULE: ./src/repo/ci/github/patterns.ts
const MAX_PATTERN_LENGTH = 1024;
const TOKENS = /\*\*\/|\*\*|\*|(?:\[[^[\]]+\]|\\.|[^*])[?+]?/gs;
/** Most names fail here, before any token is tried. */
const PLAIN_START = /^[\w./-]+(?![?+])/;
function endsWhere(name, from, accepts) {
    const ends = [];
    for (let end = from; end <= name.length; end++)
        if (accepts(end))
            ends.push(end);
    return ends;
}
function repeated(accepts) {
    return (name, starts) => {
        const ends = [];
        for (const start of starts) {
            if (start <= (ends.at(-1) ?? -1))
                continue;
            ends.push(start);
            for (let end = start; end < name.length && accepts(name[end]);)
                ends.push(++end);
        }
        return ends;
    };
}
function characterTest(atom) {
    if (atom.length < 3)
        return character => character === atom.at(-1);
    const ranges = atom.slice(1, -1).match(/.-.|./gs) ?? [];
    return character => ranges.some(range => character >= range.slice(0, 1) && character <= range.slice(-1));
}
function toToken(text) {
    if (text === '*')
        return repeated(character => character !== '/');
    if (text === '**')
        return repeated(() => true);
    if (text === '**/') {
        return (name, starts) => endsWhere(name, starts[0] ?? 0, end => name[end - 1] === '/' || starts.includes(end));
    }
    const quantifier = /^(?:\\.|[^\\].*)([?+])$/s.exec(text)?.[1];
    const accepts = characterTest(quantifier ? text.slice(0, -1) : text);
    const once = (name, starts) => starts.filter(at => at < name.length && accepts(name[at])).map(at => at + 1);
    if (quantifier === '+')
        return (name, starts) => repeated(accepts)(name, once(name, starts));
    if (quantifier === '?')
        return (name, starts) => [...new Set([...starts, ...once(name, starts)])].sort((a, b) => a - b);
    return once;
}
/** Not a glob: `**` crosses slashes anywhere, and `?` and `+` repeat the character before. It never backtracks. */
function compile(pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH)
        return () => false;
    const start = PLAIN_START.exec(pattern)?.[0] ?? '';
    const tokens = (pattern.slice(start.length).match(TOKENS) ?? []).map(toToken);
    return name => {
        if (!name.startsWith(start))
            return false;
        let places = [start.length];
        for (const token of tokens) {
            places = token(name, places);
            if (places.length === 0)
                return false;
        }
        return places.at(-1) === name.length;
    };
}
/** A list of GitHub's branch or path patterns. The last one that matches decides, and `!` negates. */
function patternList(patterns) {
    const rules = patterns.map(pattern => ({
        includes: !pattern.startsWith('!'),
        matches: compile(pattern.replace(/^!/, '')),
    }));
    return name => rules.findLast(rule => rule.matches(name))?.includes ?? false;
}

;// CONCATENATED MODULE: ./src/repo/ci/azure/triggers.ts


const SIDE_BRANCH = /^(refs\/heads\/)?(releases?|hotfix(es)?|backports?|gh-pages)(\b|_)/i;
const EVERY_BRANCH = /^(refs\/(heads\/)?)?\*+$/;
const isOff = (node) => /^(none|false)$/i.test(node.texts().join());
const included = (node) => (node.isMap ? node.get('branches', 'include') : node).texts();
const excludesAll = (node) => node
    .get('branches', 'exclude')
    .texts()
    .some(each => EVERY_BRANCH.test(each));
/** A path names a file or a directory, and the longest one that matches decides. */
function pathFilterOf(path, paths) {
    const [wanted, unwanted] = [paths.get('include').texts(), paths.get('exclude').texts()];
    if (wanted.length + unwanted.length === 0)
        return undefined;
    const rules = [
        ...(wanted.length > 0 ? wanted : ['*']).map(text => ({ text, sign: '' })),
        ...unwanted.map(text => ({ text, sign: '!' })),
    ];
    const patterns = rules
        .sort((a, b) => a.text.replaceAll('*', '').length - b.text.replaceAll('*', '').length)
        .flatMap(({ text, sign }) => {
        const pattern = text.replace(/^\.?\/|\/$/g, '').replaceAll('?', '*') || '*';
        return [`${sign}${pattern}`, `${sign}${pattern}/**`];
    });
    const at = (0,commands_scope/* hopAt */.$R)(path, paths.line, `paths: ${[...wanted, ...unwanted.map(each => `!${each}`)].join(', ')}`);
    return { at, admits: patternList(patterns) };
}
/** Without `pr` every pull request starts the pipeline, and without `trigger` every push does. */
function readTrigger(path, pipeline) {
    const [pr, push] = [pipeline.get('pr'), pipeline.get('trigger')];
    const targets = included(pr);
    const isAside = targets.length > 0 && targets.every(each => SIDE_BRANCH.test(each));
    if (!isOff(pr) && !excludesAll(pr) && !isAside)
        return { filter: pathFilterOf(path, pr.get('paths')) };
    const branches = included(push);
    const isOpen = branches.length === 0
        ? push.get('branches').exists || !push.get('tags').exists
        : branches.some(each => EVERY_BRANCH.test(each));
    if (isOpen && !excludesAll(push))
        return { isPush: true, filter: pathFilterOf(path, push.get('paths')) };
    const at = (0,commands_scope/* hopAt */.$R)(path, pr.line, `pr: ${targets.join(', ') || 'none'}`);
    const reason = 'the pipeline does not run on pull requests into the default branch';
    return { blocker: { cause: 'trigger', at, reason, fix: 'List the default branch under `pr`.' } };
}

;// CONCATENATED MODULE: ./src/repo/ci/azure/provider.ts








const MAX_NODES = 1_000_000;
const FOLDERS = [
    '.azure-pipelines',
    'azure-pipelines',
    '.azurepipelines',
    '.azure',
    '.azure/pipelines',
    '.azuredevops',
    '.azuredevops/pipelines',
    '.pipelines',
    '.ado',
    '.vsts-ci',
    'eng/pipelines',
    'build/azure-pipelines',
];
const USUAL_NAME = /(^|\/)\.?(azure-pipelines?|vsts-ci)\.ya?ml$/;
const NAMED_LIKE = /(^|\/)\.?(azure-pipelines?|vsts-ci)[^/]*\.ya?ml$/;
const PIPELINE_KEYS = ['pr', 'trigger', 'schedules', 'pool'];
const azurePipelines = {
    name: PROVIDER_NAME,
    reads: '`pr` and `trigger` with their filters; stages, jobs, matrices and conditions; local templates with parameters, ' +
        '`if` and `each`; variables; shells; `continueOnError`; the common tasks',
    entryFiles: files => [
        ...[support_paths/* ROOT */.Dl, '.ci', 'ci', 'build', 'eng'].flatMap(dir => files.in(dir).filter(path => NAMED_LIKE.test(path))),
        ...FOLDERS.flatMap(dir => files.in(dir).filter(path => /\.ya?ml$/.test(path))),
    ].filter(path => files.has(path)),
    async read(path, root) {
        const file = await root.files.yaml(path);
        // Templates lie in the same folders, and count only where a pipeline uses them.
        if (!USUAL_NAME.test(path) && !PIPELINE_KEYS.some(key => file.get(key).exists))
            return [];
        const { isPush, filter, blocker } = readTrigger(path, file);
        const budget = { nodes: MAX_NODES };
        const start = { path, budget, variables: isPush ? ON_PUSH : ON_PULL_REQUEST, names: new Map() };
        const frame = {
            ...withParameters(file.get('parameters'), data_node/* DataNode */.d.MISSING, start),
            scope: root.withEnv({ TF_BUILD: 'True' }),
            isWindows: false,
            triggerUnchecked: !file.get('pr').exists,
        };
        const pipeline = expand(file, await withVariables(expand(file.get('variables'), frame), frame));
        const outcomes = await readPipeline(pipeline, frame);
        if (budget.nodes < 0)
            outcomes.push((0,limits/* beyondLimit */.rf)(root.at(path, 1, path), [path], 'it has too many steps to follow'));
        return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, blocker), filter);
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/one-shell.ts




/** Past the end of any file that is read, so a line of the joined text is never taken for a real one. */
const FIRST_JOINED_LINE = 100_000_000;
/** Resolves scripts that share one shell, and so its directory and variables. Each keeps its own file and lines. */
async function resolveInOneShell(scripts, scope, options) {
    const [first] = scripts;
    if (!first)
        return [];
    // Aliases can repeat a long line thousands of times.
    if ((0,collections/* sumBy */.xu)(scripts, script => script.text.length) > model_limits/* MAX_SCRIPT_CHARACTERS */.w) {
        return [(0,limits/* beyondLimit */.rf)(scope.at(first.path, first.line, first.text), [], 'its script is too long to follow')];
    }
    const lines = scripts.flatMap(({ path, line, text, keepsLines }) => text.split('\n').map((each, index) => ({ text: each, origin: { path, line: keepsLines ? line + index : line } })));
    const placed = (hop) => ({ ...hop, ...lines[hop.line - FIRST_JOINED_LINE]?.origin });
    const placedBlocker = ({ cause, at, reason, fix }) => {
        const reworded = (sentence) => sentence.replaceAll((0,words/* place */.ik)(at), () => (0,words/* place */.ik)(placed(at)));
        return { cause, at: placed(at), reason: reworded(reason), fix: reworded(fix) };
    };
    const text = lines.map(line => line.text).join('\n');
    const outcomes = await scope.script({ path: first.path, line: FIRST_JOINED_LINE, text, keepsLines: true }, options);
    return outcomes.map(outcome => ({
        ...outcome,
        trace: outcome.trace.map(placed),
        ...(outcome.blocker && { blocker: placedBlocker(outcome.blocker) }),
    }));
}

;// CONCATENATED MODULE: ./src/repo/ci/settings.ts


const MAX_SHOWN = 8;
function shown(node, depth) {
    if (node.text !== undefined || depth === 0)
        return node.text ?? '…';
    const parts = node.isMap
        ? node
            .entries()
            .slice(0, MAX_SHOWN)
            .map(([key, value]) => `${key}: ${shown(value, depth - 1)}`)
        : node
            .items()
            .slice(0, MAX_SHOWN)
            .map(item => shown(item, depth - 1));
    return parts.join(', ');
}
/** A setting's line, with its value on one line. */
const settingAt = (path, key, node) => (0,commands_scope/* hopAt */.$R)(path, node.line, `${key}: ${shown(node, 3)}`);
/** `effect` follows the setting's text, as in "lets the job fail". */
const blockedBy = (cause, at, effect, fix) => ({
    cause,
    at,
    reason: `${(0,words/* code */.aY)(at.text)} ${effect}`,
    fix,
});

;// CONCATENATED MODULE: ./src/repo/ci/bitbucket/steps.ts








const steps_PROVIDER_NAME = 'Bitbucket Pipelines';
function changesetFilter(path, owner) {
    const changesets = owner.get('condition', 'changesets');
    const key = ['includePaths', 'excludePaths'].find(each => changesets.get(each).exists);
    if (!key)
        return undefined;
    const globs = changesets
        .get(key)
        .texts()
        .map(glob => glob.replace(/^\.?\//, '').replace(/(?<=^|\/)\*\*(?=[^/*])/, '**/*'));
    const admits = (file) => globs.some(glob => (0,support_globs/* matchesGlob */.kt)(file, glob)) === (key === 'includePaths');
    return { at: settingAt(path, key, changesets.get(key)), admits };
}
function manualBlocker(path, owner) {
    const trigger = owner.get('trigger');
    if (trigger.text !== 'manual')
        return undefined;
    const fix = 'Remove `trigger: manual`, or move the check before the manual step.';
    return blockedBy('condition', settingAt(path, 'trigger', trigger), 'holds it until someone starts it', fix);
}
function steps_toleranceBlocker(path, step) {
    if (step.get('on-fail', 'strategy').text !== 'ignore')
        return undefined;
    const at = settingAt(path, 'on-fail', step.get('on-fail'));
    return blockedBy('allowed-to-fail', at, 'lets the step fail', 'Remove `on-fail` from the step.');
}
/** The items of a pipeline, a stage or a parallel group. In a sequence, a manual step holds back all that follow. */
function readSteps(list, frame, isParallel = false) {
    const { path, scope } = frame;
    let held;
    return (0,collections/* flatMapInOrder */.bX)(list.items(), async (item) => {
        const imported = item.get('import');
        if (imported.exists) {
            const here = scope.at(path, imported.line, `import: ${imported.text ?? ''}`);
            return [here.unknown(imported.texts(), 'it is a pipeline that is defined elsewhere', limits/* ANY_CHECK */.gY)];
        }
        const [parallel, stage] = [item.get('parallel'), item.get('stage')];
        const owner = item.get('step').or(item.get('final')).or(stage);
        const manual = manualBlocker(path, owner);
        if (!isParallel)
            held ??= manual;
        const outcomes = await (owner === stage
            ? readSteps(stage.or(parallel).get('steps').or(parallel), frame, parallel.exists)
            : steps_readStep(owner, frame));
        return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, manual ?? held), changesetFilter(path, owner));
    });
}
async function readScript(list, { path, scope }) {
    const items = list.items().flatMap(item => item.items());
    const pipes = items
        .map(item => item.get('pipe'))
        .filter(pipe => pipe.exists)
        .map(pipe => scope
        .at(path, pipe.line, `pipe: ${pipe.text ?? ''}`)
        .unknown(pipe.texts(), 'it is a pipe that is defined elsewhere'));
    const scripts = items.filter(item => item.text !== undefined).map(item => (0,commands_scope/* scriptAt */.Vf)(path, item));
    return [...(await resolveInOneShell(scripts, scope, { errexit: true })), ...pipes];
}
async function steps_readStep(step, outer) {
    const { path, document } = outer;
    if (step.get('type').text === 'pipeline' && !outer.isChild) {
        const child = document.get('pipelines', 'custom', step.get('custom').text ?? '');
        return (0,outcome/* block */.om)(await readSteps(child, { ...outer, isChild: true }), steps_toleranceBlocker(path, step));
    }
    const name = step.get('name').text;
    const frame = { ...outer, scope: outer.scope.named(name) };
    const setting = step.get('image').or(document.get('image'));
    const image = setting.get('name').or(setting);
    const after = step.get('after-script');
    const outcomes = [
        ...(0,ci_images/* toolchainOfImage */.s)(image.text ?? '', frame.scope.at(path, image.line, `image: ${image.text}`)),
        ...(0,outcome/* creditCleanTreeChecks */.as)(await readScript(step.get('script'), frame)),
        ...(0,outcome/* block */.om)(await readScript(after, frame), {
            cause: 'allowed-to-fail',
            at: (0,commands_scope/* hopAt */.$R)(path, after.line, 'after-script:'),
            reason: 'a failure in `after-script` does not fail the step',
            fix: 'Move the command from `after-script` to `script`.',
        }),
    ];
    const job = { provider: steps_PROVIDER_NAME, path, line: step.line, name: name ?? 'step' };
    return (0,outcome/* block */.om)(outcomes, steps_toleranceBlocker(path, step)).map(outcome => ({ ...outcome, job }));
}

;// CONCATENATED MODULE: ./src/repo/ci/bitbucket/provider.ts









const ENTRY_FILE = 'bitbucket-pipelines.yml';
const ENVIRONMENT = { CI: 'true', BITBUCKET_CLONE_DIR: commands_words/* CHECKOUT */.$b };
const STARTS = new Map([
    ['pull-requests', 'on pull requests from'],
    ['branches', 'on pushes to'],
    ['tags', 'on the tags'],
    ['custom', 'by hand or on a schedule, as'],
]);
/** Stars cross slashes only when doubled, wherever they stand. */
const matchesBranch = (branch, glob) => (0,support_globs/* matchesGlob */.kt)(branch, glob) || (0,support_globs/* matchesGlob */.kt)(branch, glob.replace(/(?<=[^/])\*\*$/, '*/**'));
/** The pipelines that a push to some ordinary branch with a pull request starts. */
function startedPipelines(document) {
    const pipelines = document.get('pipelines');
    const pick = (section, branch) => pipelines
        .get(section)
        .entries()
        .find(([glob]) => matchesBranch(branch, glob))?.[1];
    const triggered = ['pullrequest-push', 'repository-push']
        .flatMap(event => document.get('triggers', event).items())
        .filter(each => (0,three_valued/* evaluate */._3)(each.get('condition').text ?? '', name => name === 'BITBUCKET_BRANCH' ? three_valued/* WORK_BRANCHES */.HB : undefined) !== false)
        .flatMap(each => each.get('pipelines').texts());
    return new Set([
        ...three_valued/* WORK_BRANCHES */.HB.flatMap(branch => [pick('pull-requests', branch) ?? [], pick('branches', branch) ?? pipelines.get('default')].flat()),
        ...triggered.map(name => pipelines.get('custom', name)),
    ]);
}
function triggerBlocker(path, section, name, node) {
    const start = STARTS.get(section);
    return {
        cause: 'trigger',
        at: (0,commands_scope/* hopAt */.$R)(path, node.line, `${name}:`),
        reason: start ? `the pipeline runs only ${start} ${(0,words/* code */.aY)(name)}` : 'the pipelines under `branches` take its place',
        fix: "Add the step to the pipeline `'**'` under `pull-requests`.",
    };
}
const bitbucketPipelines = {
    name: steps_PROVIDER_NAME,
    reads: 'Default, pull request, branch and custom pipelines; parallel steps and stages; manual steps; changeset conditions; ' +
        '`on-fail` and `after-script`; images',
    entryFiles: files => (files.has(ENTRY_FILE) ? [ENTRY_FILE] : []),
    async read(path, root) {
        const document = await root.files.yaml(path);
        const started = startedPipelines(document);
        const pipelines = document
            .get('pipelines')
            .entries()
            .flatMap(([section, node]) => (section === 'default' ? [[section, node]] : node.entries()).map(([name, steps]) => ({
            section,
            name,
            steps,
        })));
        const frame = { path, document, scope: root.withEnv(ENVIRONMENT) };
        const ordered = [
            ...pipelines.filter(each => started.has(each.steps)),
            ...pipelines.filter(each => !started.has(each.steps)),
        ];
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(ordered, async ({ section, name, steps }) => (0,outcome/* block */.om)(await readSteps(steps, frame), started.has(steps) ? undefined : triggerBlocker(path, section, name, steps)));
        return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes);
    },
};

// EXTERNAL MODULE: ./src/repo/commands/hints.ts
var hints = __webpack_require__(6077);
;// CONCATENATED MODULE: ./src/repo/ci/buildkite/conditions.ts




/** The build of an ordinary pull request. */
const BUILD = new Map([
    ['build.branch', three_valued/* WORK_BRANCHES */.HB],
    ['build.message', three_valued/* ORDINARY_TITLES */.vw],
    ['build.source', ['webhook']],
    ['build.tag', [null]],
    ['build.pull_request.id', ['12', '345']],
    ['build.pull_request.draft', ['']],
    ['build.pull_request.labels', [null]],
    ['pipeline.default_branch', three_valued/* DEFAULT_BRANCHES */.J1],
]);
/** A star crosses slashes in a branch pattern. */
const conditions_matchesBranch = (branch, pattern) => (0,support_globs/* matchesGlob */.kt)(branch.replaceAll('/', ':'), pattern.replaceAll('/', ':'));
function admitsBranch(patterns, branch) {
    const wanted = patterns.filter(pattern => !pattern.startsWith('!'));
    const isLeftOut = patterns.some(pattern => pattern.startsWith('!') && conditions_matchesBranch(branch, pattern.slice(1)));
    return !isLeftOut && (wanted.length === 0 || wanted.some(pattern => conditions_matchesBranch(branch, pattern)));
}
const CONDITIONS = new Map([
    ['skip', node => !node.value || node.text === 'false'],
    ['if', node => (0,three_valued/* evaluate */._3)(node.text ?? '', name => BUILD.get(name))],
    [
        'branches',
        node => {
            const patterns = node.texts().flatMap(text => text.match(/\S+/g) ?? []);
            return (0,three_valued/* forEvery */.db)(three_valued/* WORK_BRANCHES */.HB, branch => admitsBranch(patterns, branch ?? ''));
        },
    ],
]);
const runs = (step) => (0,three_valued/* all */.Q7)([...CONDITIONS].map(([key, holds]) => !step.get(key).exists || holds(step.get(key))));
function conditionBlocker(path, step) {
    const [key] = [...CONDITIONS].find(([each, holds]) => step.get(each).exists && holds(step.get(each)) === false) ?? [];
    if (!key)
        return undefined;
    const fix = `Change or remove the step's ${(0,words/* code */.aY)(key)}, so that it runs on every pull request.`;
    return blockedBy('condition', settingAt(path, key, step.get(key)), 'skips the step on an ordinary pull request', fix);
}
/** A check that finds a fault exits with 1, so other statuses excuse something else. */
function softFailBlocker(path, setting) {
    const statuses = setting.items().map(item => item.get('exit_status').text);
    if (setting.text !== 'true' && !statuses.includes('*') && !statuses.includes('1'))
        return undefined;
    const at = settingAt(path, 'soft_fail', setting);
    return blockedBy('allowed-to-fail', at, 'lets the step fail', 'Remove `soft_fail` from the step.');
}
function changeFilter(path, step) {
    const setting = step.get('if_changed');
    if (setting.items().length === 0)
        return undefined;
    const matches = (globs, file) => globs.texts().some(glob => (0,support_globs/* matchesGlob */.kt)(file, glob.replace(/(?<=^|[/{,])\*\*(?=[^/*,}])/g, '**/*')));
    return {
        at: settingAt(path, 'if_changed', setting),
        admits: file => matches(setting.get('include').or(setting), file) && !matches(setting.get('exclude'), file),
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/buildkite/commands.ts














const MATRIX_VALUE = /\{\{ ?matrix(?:\.([\w-]+))? ?\}\}/g;
const dimensionsOf = (node) => (node.isMap ? node.entries() : [['', node]]);
function matrixRows(matrix) {
    const axes = (matrix.exists ? dimensionsOf(matrix.get('setup').or(matrix)) : [])
        .map(([name, values]) => [name, values.texts()])
        .filter(([, texts]) => texts.length > 0);
    const rows = (0,ci_matrix/* combinationsOf */.e)(axes).map((row) => new Map(row));
    const adjusted = matrix
        .get('adjustments')
        .items()
        .slice(0, model_limits/* MAX_MATRIX_JOBS */.Ab.buildkite + 1)
        .map(adjustment => ({
        adjustment,
        row: new Map(dimensionsOf(adjustment.get('with')).map(([name, node]) => [name, node.text])),
    }));
    const plain = rows.filter(row => !adjusted.some(each => [...row].every(([name, text]) => each.row.get(name) === text)));
    return [
        ...plain.map(row => ({ row, adjustment: data_node/* DataNode */.d.MISSING })),
        ...adjusted.filter(({ adjustment }) => !adjustment.get('skip').value),
    ];
}
/** The text as the agent gets it: the upload turns `$$` into `$`. */
const filled = (text, row) => text.replace(MATRIX_VALUE, (_, name = '') => row.get(name) ?? commands_words/* UNKNOWN */.HV).replace(/[$\\]\$/g, '$');
const environmentOf = (env, row = new Map()) => Object.fromEntries(env.entries().map(([name, node]) => [name, filled(node.text ?? '', row).replace(/\$(\w+|\{[^{}]*\})/g, commands_words/* UNKNOWN */.HV)]));
function pluginsOf(step) {
    return step
        .get('plugins')
        .items()
        .flatMap((item) => (item.isMap ? item.entries() : [[item.text ?? '', item]]));
}
async function readPlugin(path, source, settings, row, scope) {
    const name = (0,support_paths/* baseName */.Fl)(source.split('#')[0] ?? '').replace(/-buildkite-plugin(\.git)?$/, '');
    const here = scope.at(path, settings.line, source);
    if (name === 'monorepo-diff')
        return [here.unknown([name], 'it uploads steps that are chosen at run time', limits/* ANY_CHECK */.gY)];
    if (name !== 'docker' && name !== 'docker-compose') {
        // The step's label describes its command, not the plugins around it.
        return [here.unknown([name], 'it is a plugin that is defined elsewhere', (0,hints/* kindsSuggestedBy */.u)([name], []))];
    }
    const command = settings.get('command');
    const words = command.texts().map(word => filled(word, row));
    return [
        ...readImage(path, settings.get('image'), row, scope),
        ...(await scope.at(path, command.line, words.join(' ')).run(words)),
    ];
}
function readImage(path, node, row, scope) {
    const image = filled(node.text ?? '', row).replace(/\$.*/s, commands_words/* UNKNOWN */.HV);
    return (0,ci_images/* toolchainOfImage */.s)(image, scope.at(path, node.line, `image: ${image}`));
}
/** What a command step runs, in every row of its matrix. */
async function readCommands(path, step, outer) {
    const commands = step
        .get('command')
        .or(step.get('commands'))
        .items()
        .flatMap(item => item.items());
    const matrix = step.get('matrix');
    const here = outer.at(path, matrix.line, 'matrix:');
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(matrixRows(matrix), model_limits/* MAX_MATRIX_JOBS */.Ab.buildkite, here, async ({ row, adjustment }) => {
        const scope = outer.withEnv(environmentOf(step.get('env'), row));
        const scripts = commands.map(node => (0,commands_scope/* scriptAt */.Vf)(path, node, filled(node.text ?? '', row)));
        const found = [
            ...readImage(path, step.get('image').or(step.get('agents', 'image')), row, scope),
            ...(await (0,collections/* flatMapInOrder */.bX)(pluginsOf(step), ([source, settings]) => readPlugin(path, source, settings, row, scope))),
            ...(await resolveInOneShell(scripts, scope, { errexit: true })),
        ];
        return (0,outcome/* block */.om)((0,outcome/* creditCleanTreeChecks */.as)(found), softFailBlocker(path, adjustment.get('soft_fail').or(step.get('soft_fail'))));
    });
    return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes);
}

;// CONCATENATED MODULE: ./src/repo/ci/buildkite/steps.ts








const buildkite_steps_PROVIDER_NAME = 'Buildkite';
const MAX_UPLOADS = 200;
async function steps_readPipeline(path, outer, uploads = []) {
    const scope = outer.enter(`buildkite#${path}`);
    if (!scope)
        return [];
    const document = await scope.files.yaml(path);
    const frame = { path, uploads, held: new Map(), scope: scope.withEnv(environmentOf(document.get('env'))) };
    return steps_readSteps(document.isList ? document : document.get('steps'), frame);
}
const isKind = (step, kind) => step.get(kind).exists || step.get('type').or(step).text === kind;
/** A build that waits for a person is reported as passed, unless `blocked_state` says otherwise. */
function pauseOf(path, step) {
    const kind = ['block', 'input'].find(each => isKind(step, each));
    if (!kind || runs(step) !== true || (step.get('blocked_state').text ?? 'passed') !== 'passed')
        return undefined;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(path, step.line, `${kind}: ${step.get(kind).text ?? ''}`),
        reason: `it waits behind the ${(0,words/* code */.aY)(kind)} step, and the build passes without it`,
        fix: `Move the check before the ${(0,words/* code */.aY)(kind)} step, or set \`blocked_state: running\` there.`,
    };
}
function steps_readSteps(list, frame) {
    const { path, held } = frame;
    let paused;
    return (0,collections/* flatMapInOrder */.bX)(list.items(), async (step) => {
        const needs = step.get('depends_on');
        const pause = pauseOf(path, step);
        const waiting = needs.exists
            ? needs
                .items()
                .map(need => held.get(need.get('step').or(need).text ?? ''))
                .find(Boolean)
            : paused;
        const [key, blocker] = [step.get('key').or(step.get('id')).text, pause ?? waiting];
        if (key && blocker)
            held.set(key, blocker);
        if (isKind(step, 'block') && !needs.exists)
            paused ??= pause;
        const outcomes = await (step.get('steps').exists ? steps_readSteps(step.get('steps'), frame) : buildkite_steps_readStep(step, frame));
        return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, conditionBlocker(path, step) ?? waiting), changeFilter(path, step));
    });
}
async function buildkite_steps_readStep(step, frame) {
    const { path } = frame;
    const name = step.get('label').or(step.get('name')).or(step.get('key')).text;
    const scope = frame.scope.named(name);
    const job = { provider: buildkite_steps_PROVIDER_NAME, path, line: step.line, name: name ?? 'step', triggerUnchecked: true };
    const trigger = step.get('trigger');
    if (trigger.text !== undefined) {
        const isAwaited = step.get('async').value !== true && step.get('soft_fail').value !== true;
        const here = scope.at(path, trigger.line, `trigger: ${trigger.text}`);
        return [{ ...here.unknown([trigger.text], 'it starts another pipeline', isAwaited ? undefined : []), job }];
    }
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(await readCommands(path, step, scope), outcome => (0,commands_words/* programName */.kX)(outcome.words[0] ?? '') === 'buildkite-agent' ? readAgentCall(outcome, frame) : [outcome]);
    return outcomes.map(outcome => ({ job, ...outcome }));
}
/** Of the agent's commands, only `pipeline upload` runs anything. Its steps fail the build by themselves. */
async function readAgentCall({ words, trace, cwd }, frame) {
    if (words[1] !== 'pipeline' || words[2] !== 'upload')
        return [];
    const scope = trace
        .slice(frame.scope.trace.length)
        .reduce((at, hop) => at.at(hop.path, hop.line, hop.text), frame.scope);
    const paths = words
        .slice(3)
        .filter(word => !word.startsWith('-'))
        .map(word => scope.in(cwd).path(word) ?? '');
    if (paths.length === 0 || !paths.every(path => scope.files.has(path)) || frame.uploads.length > MAX_UPLOADS) {
        return [scope.unknown(words, 'it uploads steps that are made at run time', limits/* ANY_CHECK */.gY)];
    }
    frame.uploads.push(...paths);
    return (0,collections/* flatMapInOrder */.bX)(paths, path => steps_readPipeline(path, scope, frame.uploads));
}

;// CONCATENATED MODULE: ./src/repo/ci/buildkite/provider.ts






const provider_ENVIRONMENT = { CI: 'true', BUILDKITE: 'true', BUILDKITE_BUILD_CHECKOUT_PATH: commands_words/* CHECKOUT */.$b };
/** Where the agent looks when it is given no file. */
const DEFAULT_FILES = ['buildkite', '.buildkite/pipeline', 'buildkite/pipeline'].flatMap(stem => ['yml', 'yaml', 'json'].map(extension => `${stem}.${extension}`));
const OTHER_FILE = /^\.buildkite\/(pipelines\/[^/]+|[^/]*(pipeline|pull[-_]request)[^/]{0,255})\.ya?ml$/;
const OTHER_OCCASION = /(?<![a-z])(nightly|daily|weekly|cron|scheduled?|releases?|deploy|publish)(?![a-z])/;
const entryFiles = (files) => [
    ...DEFAULT_FILES,
    ...files.under('.buildkite').filter(path => OTHER_FILE.test(path) && !DEFAULT_FILES.includes(path)),
].filter(path => files.has(path));
/** Such a file is read where it is uploaded, under that step's conditions. */
async function isUploaded(path, files) {
    if (DEFAULT_FILES.includes(path))
        return false;
    const texts = await (0,collections/* flatMapInOrder */.bX)(DEFAULT_FILES, async (each) => [(await files.text(each)) ?? '']);
    return texts.some(text => text.includes(`pipeline upload ${path}`));
}
const buildkite = {
    name: buildkite_steps_PROVIDER_NAME,
    reads: 'Command steps and groups; `if`, `branches`, `skip` and `if_changed`; `soft_fail`; block steps; matrices and `env`; ' +
        'the Docker plugins; uploaded pipeline files. Its triggers are set outside the repository and are not checked',
    entryFiles,
    async read(path, scope) {
        if (await isUploaded(path, scope.files))
            return [];
        const outcomes = await steps_readPipeline(path, scope.withEnv(provider_ENVIRONMENT));
        if (!OTHER_OCCASION.test((0,support_paths/* baseName */.Fl)(path)))
            return outcomes;
        return (0,outcome/* block */.om)(outcomes, {
            cause: 'trigger',
            at: (0,commands_scope/* hopAt */.$R)(path, 1, (0,support_paths/* baseName */.Fl)(path)),
            reason: "the file's name says that pull requests do not start it",
            fix: 'Run the command in the pipeline that pull requests start.',
        });
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/circleci/parameters.ts




const parameters_MAX_TEXT = 100_000;
const REFERENCE = /\\<<|<< {0,8}((?:parameters|pipeline|matrix)\.[\w.-]+) {0,8}>>/g;
const WHOLE_REFERENCE = /^<< {0,8}([\w.-]+) {0,8}>>$/;
const SECTION = /<<([#^]) ?([\w.-]+) ?>>(.{0,2000}?)<<\/ ?\2 ?>>/gs;
const parameters_scalar = (value) => new data_node/* DataNode */.d({ line: 1, value });
/** What a pipeline knows of a push to the branch of a pull request. */
const PIPELINE = new Map([
    ['pipeline.git.branch', parameters_scalar(values/* ORDINARY */.Fh)],
    ['pipeline.git.tag', parameters_scalar('')],
    ['pipeline.schedule.name', parameters_scalar('')],
    ['pipeline.trigger_source', parameters_scalar('webhook')],
]);
const expanded = new WeakSet();
const parameters_isOff = ({ value }) => value === null || value === 0 || value === false || (typeof value === 'string' && /^(false|no|off|)$/.test(value));
function bind(prefix, declared, given, outer) {
    const values = declared.entries().map(([name, node]) => {
        return [`${prefix}.${name}`, given.get(name).or(node.get('default')).or(parameters_scalar(commands_words/* UNKNOWN */.HV))];
    });
    return new Map([...outer, ...values]);
}
/** Fills in every `<< >>`. Values that a caller passed are already filled in, and stay as they are. */
function parameters_expand(node, bindings) {
    if (expanded.has(node) || !node.exists)
        return node;
    const result = expandOnce(node, bindings);
    expanded.add(result);
    return result;
}
function expandOnce(node, bindings) {
    const { line, textLine, keepsLines, text } = node;
    if (node.isList)
        return new data_node/* DataNode */.d({ line, list: node.items().map(item => parameters_expand(item, bindings)) });
    if (node.isMap) {
        return new data_node/* DataNode */.d({ line, map: new Map(node.entries().map(([key, each]) => [key, parameters_expand(each, bindings)])) });
    }
    if (!text?.includes('<<'))
        return node;
    const whole = bindings.get(WHOLE_REFERENCE.exec(text)?.[1] ?? '');
    if (whole?.isList || whole?.isMap)
        return whole;
    if (whole)
        return new data_node/* DataNode */.d({ line, textLine, value: whole.value, text: whole.text });
    const value = parameters_fill(text, bindings);
    return new data_node/* DataNode */.d({ line, textLine, value, keepsLines: keepsLines && lineCount(value) === lineCount(text) });
}
const lineCount = (text) => text.split('\n').length;
function parameters_fill(text, bindings) {
    let room = parameters_MAX_TEXT;
    return text
        .replace(SECTION, (_, sign, name, body) => parameters_isOff(bindings.get(name) ?? parameters_scalar(commands_words/* UNKNOWN */.HV)) === (sign === '^') ? body : '')
        .replace(REFERENCE, (_, name) => {
        const value = name ? (bindings.get(name)?.text ?? commands_words/* UNKNOWN */.HV) : '<<';
        room -= value.length;
        return room < 0 ? commands_words/* UNKNOWN */.HV : value.replaceAll(values/* ORDINARY */.Fh, commands_words/* UNKNOWN */.HV);
    });
}
/** The arguments of a workflow's job, once for each row of its matrix. */
function parameters_matrixRows(use) {
    const axes = use.get('matrix', 'parameters').entries();
    const rows = (0,ci_matrix/* combinationsOf */.e)(axes.map(([name, values]) => [name, values.items()]));
    const excluded = use.get('matrix', 'exclude').items();
    return rows
        .filter(row => !excluded.some(each => row.every(([name, value]) => each.get(name).text === value.text)))
        .map(row => new data_node/* DataNode */.d({ line: use.line, map: new Map([...use.entries(), ...row]) }));
}
/** An item of a list that is either a name or a map from one name to its arguments. */
const nameAndArguments = (item) => item.entries()[0] ?? [item.text ?? '', data_node/* DataNode */.d.MISSING];

;// CONCATENATED MODULE: ./src/repo/ci/circleci/conditions.ts






const COMPARISON = /^pipeline\.git\.(branch|tag) *(==|!=) *["']([^"']*)["']$/;
const matches = (name, pattern) => (0,three_valued/* matchesLiteral */.vh)(name, `/^(?:${pattern})$/`);
const fits = (branch, filters) => (0,three_valued/* some */.zN)(filters.map(filter => (filter.startsWith('/') ? matches(branch, filter.slice(1, -1)) : false)));
/** A logic statement whose parameters are filled in. */
function holds(node) {
    if (!node.isMap)
        return holdsAsText(node);
    const [operator, operand] = nameAndArguments(node);
    if (operator === 'not')
        return (0,three_valued/* not */.AU)(holds(operand));
    if (operator === 'or')
        return (0,three_valued/* some */.zN)(operand.items().map(holds));
    if (operator === 'and')
        return (0,three_valued/* all */.Q7)(operand.items().map(holds));
    if (operator === 'equal') {
        const texts = operand.items().map(item => item.text);
        return texts.every(text => text !== undefined && (0,commands_words/* isKnown */.qE)(text)) ? new Set(texts).size === 1 : undefined;
    }
    const [pattern = '', value] = [operand.get('pattern').text, operand.get('value').text];
    if (value === values/* ORDINARY */.Fh)
        return (0,three_valued/* some */.zN)(three_valued/* WORK_BRANCHES */.HB.map(name => matches(name, pattern))) && undefined;
    return value !== undefined && (0,commands_words/* isKnown */.qE)(value) ? matches(value, pattern) : undefined;
}
function holdsAsText(node) {
    const text = node.text?.trim() ?? '';
    const [, subject, operator, other] = COMPARISON.exec(text) ?? [];
    if (subject)
        return (subject === 'tag' && other === '') === (operator === '==');
    if (node.isList)
        return node.items().length > 0;
    return !node.exists || !(0,commands_words/* isKnown */.qE)(text) || text.includes('pipeline.') ? undefined : !parameters_isOff(node);
}
function conditions_conditionBlocker(path, key, node, owner) {
    if (holds(node) !== (key === 'unless'))
        return undefined;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(path, node.line, key),
        reason: `${(0,words/* code */.aY)(key)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove ${(0,words/* code */.aY)(key)}, so that the command runs on every pull request.`,
    };
}
function workflowBlocker(path, workflow) {
    const triggers = workflow.get('triggers');
    if (triggers.items().some(trigger => trigger.get('schedule').exists)) {
        const reason = 'the workflow runs on a schedule, not on pull requests';
        const fix = 'Add the job to a workflow without `triggers`.';
        return { cause: 'trigger', at: (0,commands_scope/* hopAt */.$R)(path, triggers.line, 'triggers: schedule'), reason, fix };
    }
    const blockerOf = (key) => conditions_conditionBlocker(path, key, workflow.get(key), 'workflow');
    return blockerOf('when') ?? blockerOf('unless');
}
/** For a job of a workflow that waits for a person, or whose filters leave out the branches of pull requests. */
function jobBlocker(path, use) {
    if (use.get('type').text === 'approval') {
        const reason = 'the job waits for a manual approval';
        const fix = 'Run the command in a job that does not require the approval.';
        return { cause: 'condition', at: (0,commands_scope/* hopAt */.$R)(path, use.get('type').line, 'type: approval'), reason, fix };
    }
    const filters = use.get('filters');
    if (filters.text)
        return conditions_conditionBlocker(path, 'filters', filters, 'job');
    const branches = filters.get('branches').or(use.get('branches'));
    const [only, ignored] = [branches.get('only').texts(), branches.get('ignore').texts()];
    const left = three_valued/* WORK_BRANCHES */.HB.filter(name => !fits(name, ignored));
    const isNone = left.length === 0;
    const isOpen = only.length === 0 || left.some(name => fits(name, only) !== false);
    if (isOpen && !isNone)
        return undefined;
    const key = isNone ? 'ignore' : 'only';
    return {
        cause: 'trigger',
        at: (0,commands_scope/* hopAt */.$R)(path, branches.get(key).line, `${key}: ${(isNone ? ignored : only).join(', ')}`),
        reason: isNone ? 'the job runs on no branch' : `the job runs only on ${(0,words/* listOf */.c3)(only.slice(0, 4).map(words/* code */.aY))}`,
        fix: 'Remove the branch filter, so that the job runs on the branches of pull requests.',
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/circleci/orbs.ts
const NODE_INSTALLS = new Map([
    ['npm', 'npm ci'],
    ['yarn', 'yarn install --frozen-lockfile'],
    ['yarn-berry', 'yarn install --immutable'],
    ['pnpm', 'pnpm install --frozen-lockfile'],
    ['bun', 'bun install --frozen-lockfile'],
]);
const PYTHON_INSTALLS = new Map([
    ['poetry', 'poetry install'],
    ['pipenv', 'pipenv install'],
    ['uv', 'uv sync'],
    ['pip-dist', 'pip install -e .'],
]);
const nodeInstall = (input) => input('override-ci-command', NODE_INSTALLS.get(input('pkg-manager', 'npm')));
const nodeRun = (input, script) => [
    nodeInstall(input),
    `${input('pkg-manager', 'npm').replace('-berry', '')} run ${script}`,
];
const pythonInstall = (input) => PYTHON_INSTALLS.get(input('pkg-manager')) ?? `pip install -r ${input('pip-dependency-file', 'requirements.txt')}`;
const pythonTest = (input) => `${input('test-tool', 'pytest') === 'pytest' ? 'pytest' : 'python -m unittest'} ${input('test-tool-args')}`;
const gradle = (input, parameter, task) => {
    const command = input(parameter, task);
    return [/^\S*gradlew?\b/.test(command) ? command : `./gradlew ${command}`];
};
const cargo = (...names) => ({
    toolchain: ['rust', 'version'],
    commands: input => names.map(name => `cargo ${name} ${input(`${name}_arguments`, input('flags'))}`),
});
/** By the orb's name in the registry, then the command or job. */
const ORB_ENTRIES = new Map(Object.entries({
    'node/install': { toolchain: ['node', 'node-version'] },
    'node/install-packages': { commands: input => [nodeInstall(input)] },
    'node/test': { toolchain: ['node', 'version'], commands: input => nodeRun(input, input('run-command', 'test')) },
    'node/run': {
        toolchain: ['node', 'version'],
        commands: input => nodeRun(input, input('npm-run', input('yarn-run', input('pnpm-run', input('bun-run'))))),
    },
    'python/install-packages': { commands: input => [pythonInstall(input)] },
    'python/dist': { commands: () => ['python -m build'] },
    'python/test': { toolchain: ['python', 'version'], commands: input => [pythonInstall(input), pythonTest(input)] },
    'go/install': { toolchain: ['go', 'version'] },
    'go/mod-download': { commands: () => ['go mod download'] },
    'go/mod-download-cached': { commands: () => ['go mod download'] },
    'go/test': { commands: input => [`go test ${input('packages', './...')}`] },
    'ruby/install': { toolchain: ['ruby', 'version'] },
    'ruby/install-deps': { commands: () => ['bundle install --deployment'] },
    'ruby/rspec-test': { commands: () => ['bundle exec rspec'] },
    'ruby/rubocop-check': { commands: input => [`bundle exec rubocop ${input('check-path', '.')}`] },
    'maven/with_cache': {},
    'maven/test': { commands: input => [`${input('maven_command', 'mvn')} ${input('command', 'verify')}`] },
    'maven/parallel_test': { commands: () => ['mvn verify'] },
    'gradle/with_cache': {},
    'gradle/test': { commands: input => gradle(input, 'test_command', 'test') },
    'gradle/run': { commands: input => gradle(input, 'command', 'build') },
    'rust/install': { toolchain: ['rust', 'version'] },
    'rust/build': cargo('build'),
    'rust/test': cargo('test'),
    'rust/clippy': cargo('clippy'),
    'rust/format': { commands: input => [`cargo fmt ${input('flags')}`] },
    'rust/lint-test-build': cargo('fmt', 'clippy', 'test', 'build'),
    'shellcheck/check': { commands: input => [`shellcheck ${input('dir', '.')}`] },
}));
/** The image behind the `default` executor of an orb. */
const ORB_IMAGES = new Map([
    ...['node', 'python', 'go', 'ruby', 'rust', 'php'].map(name => [`${name}/default`, `cimg/${name}`]),
    ...['maven', 'gradle'].map(name => [`${name}/default`, 'cimg/openjdk']),
]);
const HARMLESS_ORB = /^(slack|codecov\/codecov|coveralls\/coveralls|browser-tools|aws-cli|gcp-cli|github-cli|jira)\/|^\w+\/(install-\w+|(load|save)-\w*-?cache|(process|collect)_test_results)$/;

// EXTERNAL MODULE: ./src/repo/ci/github/shells.ts
var shells = __webpack_require__(3694);
;// CONCATENATED MODULE: ./src/repo/ci/circleci/steps.ts











const BUILT_IN = /^(checkout|setup_remote_docker|(save|restore)_cache|store_(artifacts|test_results)|persist_to_workspace|attach_workspace|add_ssh_keys)$/;
const SPLIT_TESTS = /circleci tests run\b[^\n]{0,300}?--command[= ] ?(?:"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})')(?:[^\n|;&\\]|\\\n){0,500}/gs;
const steps_environmentOf = (node) => Object.fromEntries(node
    .items()
    .flatMap(map => map.entries().map(([key, { text }]) => [key, text?.replaceAll(values/* ORDINARY */.Fh, commands_words/* UNKNOWN */.HV) ?? ''])));
/** A command, job or executor of the configuration or of an inline orb, with its parameters filled in. */
function lookUp(section, name, given, frame) {
    const [orb = '', member] = name.split('/');
    const homes = member ? frame.homes.map(each => each.get('orbs', orb)) : frame.homes;
    const home = homes.find(each => each.get(section, member ?? name).exists);
    if (!home)
        return undefined;
    const node = home.get(section, member ?? name);
    const bindings = bind('parameters', parameters_expand(node.get('parameters'), frame.pipeline), given, frame.pipeline);
    return [parameters_expand(node, bindings), { ...frame, homes: [home, ...frame.homes] }];
}
/** `node/test` for the member of an orb that the registry calls `circleci/node`, whatever its alias. */
function registryName(name, { homes }) {
    const [alias = '', member] = name.split('/');
    const source = homes.map(home => home.get('orbs', alias).text).find(Boolean);
    return source && member && `${source.replace(/^circleci\//, '').split('@')[0]}/${member}`;
}
function steps_inDirectory(written, { scope, checkout }) {
    const dir = written?.replace(/^(\/home\/circleci|\/root|\$HOME)(?=\/)/, '~');
    if (!dir)
        return scope;
    if (`${dir}/`.startsWith(`${checkout}/`))
        return scope.cd(commands_words/* CHECKOUT */.$b + dir.slice(checkout.length));
    return dir.startsWith('~') ? scope.in(undefined) : scope.cd(dir);
}
function circleci_steps_readSteps(steps, frame) {
    return (0,collections/* flatMapInOrder */.bX)(steps.items(), async (step) => {
        const { path, scope, budget } = frame;
        const [name, given] = nameAndArguments(step);
        if (budget.steps-- < 0 || BUILT_IN.test(name))
            return [];
        if (step.isList)
            return circleci_steps_readSteps(step, frame);
        if (name === 'steps')
            return circleci_steps_readSteps(given, frame);
        if (name === 'run' || name === 'deploy')
            return readRun(given, frame);
        if (name === 'when' || name === 'unless') {
            const skipped = conditions_conditionBlocker(path, name, given.get('condition'), 'step');
            return (0,outcome/* block */.om)(await circleci_steps_readSteps(given.get('steps'), frame), skipped);
        }
        const here = scope.at(path, step.line, name).named(name);
        const [command, inside] = lookUp('commands', name, given, frame) ?? [];
        if (!command || !inside)
            return readOrbUse(name, given, { ...frame, scope: here }, false);
        const entered = here.enter(`${path}#${command.line}#${name}`);
        if (!entered)
            return [here.unknown([name], 'it calls itself')];
        return circleci_steps_readSteps(command.get('steps'), { ...inside, scope: entered });
    });
}
async function readRun(run, frame) {
    const command = run.get('command').or(run);
    const text = (command.text ?? '').replace(SPLIT_TESTS, (all, double, single) => {
        const inner = (double?.replaceAll('\\"', '"') ?? single).replace(/\bxargs (-\S+ ){0,4}/, '');
        return `{ ${inner.trim()}; }${'\n'.repeat(all.split('\n').length - inner.trim().split('\n').length)}`;
    });
    const scope = steps_inDirectory(run.get('working_directory').text, frame)
        .withEnv(steps_environmentOf(run.get('environment')))
        .named(run.get('name').text);
    const script = (0,commands_scope/* scriptAt */.Vf)(frame.path, command, text.replaceAll(`${frame.checkout}/`, `${commands_words/* CHECKOUT */.$b}/`));
    const outcomes = await (0,shells/* resolveInShell */.y)(script, run.get('shell').text ?? frame.shell, scope, undefined);
    return (0,outcome/* block */.om)(outcomes.map(withOwnFix), runBlocker(frame.path, run));
}
function withOwnFix(outcome) {
    const { blocker } = outcome;
    if (!blocker)
        return outcome;
    return {
        ...outcome,
        blocker: { ...blocker, fix: blocker.fix.replace('`shell: bash`', '`shell: bash -eo pipefail`') },
    };
}
function runBlocker(path, run) {
    if (run.get('background').value === true) {
        const at = (0,commands_scope/* hopAt */.$R)(path, run.get('background').line, 'background: true');
        const reason = 'the job does not wait for a background step';
        return { cause: 'status-hidden', at, reason, fix: 'Remove `background` from the step.' };
    }
    if (run.get('when').text !== 'on_fail')
        return undefined;
    const at = (0,commands_scope/* hopAt */.$R)(path, run.get('when').line, 'when: on_fail');
    return { cause: 'condition', at, reason: 'the step runs only after a failure', fix: 'Remove `when` from the step.' };
}
/** A command or job that the configuration does not define. The frame has its hop. */
async function readOrbUse(name, given, frame, isJob) {
    const { path, scope } = frame;
    const known = registryName(name, frame) ?? '';
    const entry = ORB_ENTRIES.get(known);
    const passed = await (0,collections/* flatMapInOrder */.bX)(['setup', 'steps'], key => circleci_steps_readSteps(given.get(key), frame));
    if (HARMLESS_ORB.test(known) && !entry)
        return passed;
    if (/^(continuation|path-filtering)\/(continue|filter)$/.test(known)) {
        const reason = 'it continues with a configuration that is made at run time';
        return [...passed, scope.unknown([name], reason, limits/* ANY_CHECK */.gY)];
    }
    if (!entry) {
        const reason = known ? 'it belongs to an orb outside the repository' : `${(0,words/* code */.aY)(path)} does not define it`;
        return [...passed, scope.unknown([name], reason)];
    }
    const input = (key, fallback = '') => given.get(key).or(given.get(key.replaceAll('-', '_'))).text || fallback;
    const [tool, ...keys] = entry.toolchain ?? [];
    const version = keys.map(key => input(key)).find(Boolean);
    const selects = tool && (version || (!isJob && !entry.commands));
    const toolchains = selects
        ? [scope.invoke([name], { tool, kind: 'toolchain', toolchain: { name: tool, version } })]
        : [];
    const dir = input('app-dir', input('app_src_directory', input('working_directory')));
    const ran = await (0,collections/* flatMapInOrder */.bX)(entry.commands?.(input) ?? [], text => steps_inDirectory(dir, frame).script({ path, line: scope.hop.line, text }, { errexit: true, pipefail: true }));
    return [...toolchains, ...passed, ...ran];
}

;// CONCATENATED MODULE: ./src/repo/ci/circleci/jobs.ts






/** One run of a job, with the arguments that its workflow gives. */
async function jobs_readJob(name, given, line, outer) {
    const named = { ...outer, scope: outer.scope.named(name) };
    const found = lookUp('jobs', name, given, named);
    const [job, frame] = found ?? [given, named];
    const use = job.get('executor');
    const executorName = use.get('name').or(use).text ?? '';
    const [executor = job] = lookUp('executors', executorName, use, frame) ?? [];
    const setting = (key) => job.get(key).or(executor.get(key));
    const [container] = setting('docker').items();
    const orbExecutor = registryName(executorName, frame) ?? '';
    const inside = {
        ...inWorkingDirectory(setting('working_directory').text, job.get('steps'), frame, [container, executor, job]),
        shell: setting('shell').text ?? (orbExecutor.startsWith('windows/') ? 'powershell' : frame.shell),
    };
    const orbImage = ORB_IMAGES.get(orbExecutor);
    const image = container?.get('image').text ?? (orbImage && `${orbImage}:${use.get('tag').text ?? 'latest'}`);
    const imageScope = frame.scope.at(frame.path, (container ?? use).line, `image: ${image}`);
    const parts = [
        () => circleci_steps_readSteps(given.get('pre-steps'), inside),
        () => found
            ? circleci_steps_readSteps(job.get('steps'), inside)
            : readOrbUse(name, given, { ...inside, scope: inside.scope.at(frame.path, line, name) }, true),
        () => circleci_steps_readSteps(given.get('post-steps'), inside),
    ];
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(parts, read => read());
    return [...(image ? (0,ci_images/* toolchainOfImage */.s)(image, imageScope) : []), ...(0,outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
/** The repository lands in the working directory, unless `checkout` has a `path` above it. */
function inWorkingDirectory(written, steps, frame, layers) {
    const normal = (dir) => dir.replace(/^(\/home\/circleci|\/root)(?=\/)/, '~').replace(/\/$/, '');
    const dir = normal(written ?? frame.checkout);
    const checkoutStep = steps
        .items()
        .map(nameAndArguments)
        .find(([name]) => name === 'checkout');
    const target = checkoutStep?.[1].get('path').text;
    // A job that restores a workspace does not say where the root is, so the longest tail that exists is taken.
    const tails = checkoutStep && !target ? [] : dir.split('/').map((_, index, parts) => parts.slice(index + 2).join('/'));
    const below = target && dir.startsWith(`${normal(target)}/`)
        ? dir.slice(normal(target).length + 1)
        : tails.find(tail => tail && frame.scope.files.isDirectory(tail));
    const scope = layers.reduce((each, layer) => (layer ? each.withEnv(steps_environmentOf(layer.get('environment'))) : each), frame.scope.cd(below));
    if (!below && target && normal(target) !== dir && target !== '.') {
        return { ...frame, scope: scope.in(undefined), checkout: normal(target) };
    }
    return { ...frame, scope, checkout: below ? dir.slice(0, -below.length - 1) : dir };
}

;// CONCATENATED MODULE: ./src/repo/ci/circleci/provider.ts










const NAME = 'CircleCI';
/** Jobs that are held or filtered out, and the jobs that require them. */
function stoppedJobs(path, uses) {
    const labelOf = ({ name, settings }) => settings.get('matrix', 'alias').or(settings.get('name')).text ?? name;
    const stopped = new Map();
    const held = new Map();
    for (let before = -1; before < stopped.size;) {
        before = stopped.size;
        for (const use of uses.filter(each => !stopped.has(each))) {
            const required = use.settings
                .get('requires')
                .items()
                .map(item => held.get(nameAndArguments(item)[0]));
            // A filtered job is dropped from `requires`, so only the loss of all of them stops the job.
            const inherited = required.find(each => each?.cause === 'condition') ?? (required.every(Boolean) ? required[0] : undefined);
            const blocker = jobBlocker(path, use.settings) ?? inherited;
            if (!blocker)
                continue;
            stopped.set(use, blocker);
            held.set(labelOf(use), blocker);
        }
    }
    return stopped;
}
async function readUse({ name, line, settings }, frame) {
    const { path, pipeline, budget } = frame;
    if (settings.get('type').text === 'approval')
        return [];
    const here = frame.scope.at(path, line, name);
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(parameters_matrixRows(settings), model_limits/* MAX_MATRIX_JOBS */.Ab.circleci, here, row => {
        const matrix = row.entries().map(([key, value]) => [`matrix.${key}`, parameters_expand(value, pipeline)]);
        return budget.steps-- < 0 ? [] : jobs_readJob(name, parameters_expand(row, new Map([...pipeline, ...matrix])), line, frame);
    });
    const defined = frame.homes[0]?.get('jobs', name);
    const job = { provider: NAME, path, line: defined?.exists ? defined.line : line, name, triggerUnchecked: true };
    return outcomes.map(outcome => ({ ...outcome, job }));
}
async function readWorkflows(config, frame) {
    const { path, pipeline } = frame;
    const workflows = config
        .get('workflows')
        .entries()
        .filter(([, node]) => node.isMap);
    const build = config.get('jobs', 'build');
    if (workflows.length === 0 && build.exists) {
        const outcomes = await readUse({ name: 'build', line: build.line, settings: data_node/* DataNode */.d.MISSING }, frame);
        return (0,outcome/* block */.om)(outcomes, jobBlocker(path, build));
    }
    return (0,collections/* flatMapInOrder */.bX)(workflows, async ([, workflow]) => {
        const uses = workflow
            .get('jobs')
            .items()
            .map(item => {
            const [name, settings] = nameAndArguments(item);
            return { name, settings, line: item.line };
        });
        const stopped = stoppedJobs(path, uses);
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(uses, async (use) => (0,outcome/* block */.om)(await readUse(use, frame), stopped.get(use)));
        return (0,outcome/* block */.om)(outcomes, workflowBlocker(path, parameters_expand(workflow, pipeline)));
    });
}
const circleCi = {
    name: NAME,
    reads: 'Workflows with their filters, schedules, approvals, conditions and matrices; commands, executors, parameters and ' +
        'inline orbs; shells and working directories; the common language orbs',
    entryFiles: files => ['.circleci/config.yml', '.circleci/config.yaml'].filter(path => files.has(path)),
    async read(path, root) {
        const config = await root.files.yaml(path);
        const scope = root.withEnv({ CI: 'true', CIRCLECI: 'true', CIRCLE_TAG: '' });
        const pipeline = bind('pipeline.parameters', config.get('parameters'), data_node/* DataNode */.d.MISSING, PIPELINE);
        const budget = { steps: model_limits/* MAX_STEPS */.rh };
        const frame = { path, scope, pipeline, budget, homes: [config], shell: 'bash -eo pipefail', checkout: '~/project' };
        const outcomes = (0,merge_outcomes/* mergeOutcomes */.k)(await readWorkflows(config, frame));
        const setup = config.get('setup');
        if (budget.steps < 0)
            return [...outcomes, (0,limits/* beyondLimit */.rf)(scope.at(path, 1, path), [path], 'it has too many steps to follow')];
        if (setup.value !== true)
            return outcomes;
        const here = scope.at(path, setup.line, 'setup: true');
        return [...outcomes, here.unknown([path], 'the rest of the pipeline is made at run time', limits/* ANY_CHECK */.gY)];
    },
};

// EXTERNAL MODULE: ./src/repo/ci/github/contexts.ts
var contexts = __webpack_require__(6117);
// EXTERNAL MODULE: ./src/repo/ci/github/jobs.ts + 13 modules
var jobs = __webpack_require__(5444);
;// CONCATENATED MODULE: ./src/repo/ci/github/miscased-keys.ts

/** Without one of these a workflow runs nothing, and the report would not say why. */
const NEEDED = new Set(['on', 'jobs', 'steps', 'run', 'uses']);
function warnOfMiscasedKeys(files, path, workflow) {
    const jobs = workflow
        .get('jobs')
        .entries()
        .map(([, job]) => job);
    const [key, node] = [workflow, ...jobs, ...jobs.flatMap(job => job.get('steps').items())]
        .flatMap(each => each.entries())
        .find(([name]) => !NEEDED.has(name) && NEEDED.has(name.toLowerCase())) ?? [];
    if (!key || !node)
        return;
    const message = `${(0,words/* code */.aY)(key)} in ${(0,words/* code */.aY)(path)} was not read, because its letter case differs. Write ${(0,words/* code */.aY)(key.toLowerCase())}.`;
    files.warn({ code: 'letter-case', message, path, line: node.line });
}

;// CONCATENATED MODULE: ./src/repo/ci/github/triggers.ts



const EVENTS = ['pull_request', 'merge_group', 'push', 'pull_request_target'];
const NEW_CODE_ACTIONS = ['synchronize', 'opened'];
// The tree does not say which branch is the default, so only names that hardly ever are count against a filter.
const USUAL_DEFAULT_BRANCHES = ['main', 'master'];
const triggers_SIDE_BRANCH = /^(releases?|hotfix(es)?|backports?|gh-pages|dependabot|renovate)(\b|_)/i;
const WORK_BRANCHES = ['some-change', 'someone/some-change', 'gh-readonly-queue/main/pr-1', 'pull-request/1'];
const OTHER_WORKFLOW = 'or run the command in a workflow that pull requests start.';
const names = (texts) => (0,words/* listOf */.c3)(texts
    .slice(0, 4)
    .map(words/* code */.aY)
    .concat(texts.length > 4 ? ['others'] : []));
function blockerAt(path, key, node, reason, fix) {
    const values = node.isMap ? node.keys() : node.texts();
    return { cause: 'trigger', at: (0,commands_scope/* hopAt */.$R)(path, node.line, `${key}: ${values.join(', ')}`), reason, fix };
}
function triggers_pathFilterOf(path, settings) {
    const key = ['paths', 'paths-ignore'].find(each => settings.get(each).texts().length > 0);
    if (!key)
        return undefined;
    const patterns = settings.get(key).texts();
    const matches = patternList(patterns);
    const at = (0,commands_scope/* hopAt */.$R)(path, settings.get(key).line, `${key}: ${patterns.join(', ')}`);
    return { at, admits: file => matches(file) === (key === 'paths') };
}
function baseBranchBlocker(path, settings) {
    const branches = settings.get('branches');
    const wanted = branches.texts().filter(pattern => !pattern.startsWith('!'));
    if (wanted.length > 0 && wanted.every(pattern => triggers_SIDE_BRANCH.test(pattern))) {
        const reason = `the workflow runs only on pull requests into ${names(wanted)}`;
        return blockerAt(path, 'branches', branches, reason, 'Add the default branch to `branches`.');
    }
    const key = branches.exists ? 'branches' : 'branches-ignore';
    const patterns = settings.get(key).texts();
    const skipped = USUAL_DEFAULT_BRANCHES.find(name => branches.exists ? patterns.includes(`!${name}`) : patternList(patterns)(name));
    if (!skipped)
        return undefined;
    const reason = `the workflow skips pull requests into ${(0,words/* code */.aY)(skipped)}`;
    return blockerAt(path, key, settings.get(key), reason, `Stop leaving out ${(0,words/* code */.aY)(skipped)} in ${(0,words/* code */.aY)(key)}.`);
}
function pushBlocker(path, settings) {
    const key = ['branches', 'branches-ignore', 'tags', 'tags-ignore'].find(each => settings.get(each).exists);
    if (!key)
        return undefined;
    const patterns = settings.get(key).texts();
    const matches = patternList(patterns);
    if (key.startsWith('branches') && WORK_BRANCHES.some(name => matches(name) === (key === 'branches')))
        return undefined;
    const pushes = key === 'branches' && patterns.length > 0 ? `to ${names(patterns)}` : 'of tags';
    const reason = `the workflow runs on pushes ${pushes}, not on pull requests`;
    return blockerAt(path, key, settings.get(key), reason, `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`);
}
function triggersFor(path, event, settings) {
    const filter = triggers_pathFilterOf(path, settings);
    if (event === 'push')
        return [{ event, filter, blocker: pushBlocker(path, settings) }];
    const blocker = baseBranchBlocker(path, settings);
    if (event === 'merge_group')
        return [{ event, action: 'checks_requested', blocker }];
    const types = settings.get('types');
    const actions = NEW_CODE_ACTIONS.filter(action => types.texts().length === 0 || types.texts().includes(action));
    if (actions.length > 0)
        return actions.map(action => ({ event, action, filter, blocker }));
    const reason = `the workflow runs only on the pull request activity ${names(types.texts())}, not on new commits`;
    const fix = `Add \`opened\` and \`synchronize\` to \`types\`, ${OTHER_WORKFLOW}`;
    return [{ blocker: blockerAt(path, 'types', types, reason, fix) }];
}
/** The triggers through which a pull request starts the workflow or, without any, one that says why not. */
function readTriggers(path, on) {
    const declared = on.isMap ? on.keys() : on.texts();
    const events = declared.filter(event => event !== 'workflow_call');
    if (events.length === 0)
        return [];
    const triggers = EVENTS.filter(event => events.includes(event)).flatMap(each => triggersFor(path, each, on.get(each)));
    const enforcing = triggers.filter(trigger => !trigger.blocker);
    if (enforcing.length > 0)
        return enforcing;
    const reason = `the workflow runs on ${names(events)}, not on pull requests`;
    const fix = `Add \`pull_request\` under \`on\`, ${OTHER_WORKFLOW}`;
    return [{ blocker: triggers[0]?.blocker ?? blockerAt(path, 'on', on, reason, fix) }];
}

// EXTERNAL MODULE: ./src/repo/ci/github/uses.ts
var uses = __webpack_require__(8861);
;// CONCATENATED MODULE: ./src/repo/ci/github/provider.ts









/** Where no pull request starts the workflow, what its jobs skip or check out is beside the point. */
function blockByTrigger(outcomes, blocker) {
    return (0,outcome/* block */.om)(outcomes, blocker).map(outcome => outcome.blocker?.cause === 'condition' || outcome.blocker?.cause === 'trigger' ? { ...outcome, blocker } : outcome);
}
const githubActions = {
    name: jobs/* PROVIDER_NAME */.s,
    reads: 'Triggers with their types, branch and path filters; `if`, `needs`, matrices, `env`, `inputs` and `defaults`; shells; ' +
        '`continue-on-error`; checkouts; composite actions and reusable workflows, local or shared; well-known actions',
    entryFiles: files => files.in('.github/workflows').filter(path => /\.ya?ml$/.test(path) && files.has(path)),
    async read(path, scope) {
        const workflow = await scope.files.yaml(path);
        warnOfMiscasedKeys(scope.files, path, workflow);
        const on = workflow.get('on');
        const scripts = new Map();
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(readTriggers(path, on), async (trigger) => {
            const { event, filter, blocker } = trigger;
            const target = event === 'pull_request_target' ? { path, line: on.get(event).or(on).line } : undefined;
            const reading = { scripts, budget: model_limits/* MAX_STEPS */.rh };
            const frame = { path, scope, contexts: (0,contexts/* contextsFor */.Wu)(trigger), reading, target };
            const found = await (0,uses/* enterFile */.lX)(path, frame, entered => (0,jobs/* readJobs */.R)(workflow, entered));
            return (0,outcome/* filterBy */.WP)(blocker ? blockByTrigger(found, blocker) : found, filter);
        });
        return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes);
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/nodes.ts




const nodes_ENTRY_FILE = '.gitlab-ci.yml';
/** A value that knows its file, since one job can be merged from several. */
class PlacedNode extends data_node/* DataNode */.d {
    path;
    constructor(path, fields) {
        super(fields);
        this.path = path;
    }
}
const pathOf = (node) => (node instanceof PlacedNode ? node.path : nodes_ENTRY_FILE);
const hopOf = (key, node) => settingAt(pathOf(node), key, node);
const isReference = (node) => node.tag === '!reference';
/** A key set to null takes back what a template gave it. */
const isSet = (node) => node.exists && node.value !== null;
function rebuilt(node, content, path = pathOf(node)) {
    const { line, textLine, keepsLines, tag, value, text } = node;
    return new PlacedNode(path, { line, textLine, keepsLines, tag, value, text, ...content });
}
function mapChildren(node, change, path = pathOf(node)) {
    if (node.isList)
        return rebuilt(node, { list: node.items().map(change) }, path);
    const map = node.isMap ? new Map(node.entries().map(([key, child]) => [key, change(child)])) : undefined;
    return rebuilt(node, { map }, path);
}
/** A document whose values know their file. `substitute` may put something else in a scalar's place. */
function placed(document, path, substitute) {
    const done = new Map();
    const visit = (node) => (0,collections/* remember */.kY)(done, node, () => node.text === undefined ? mapChildren(node, visit, path) : substitute(rebuilt(node, {}, path)));
    return visit(document);
}
/** Maps merge key by key; anything else is replaced. */
function merged(base, override) {
    if (!base.isMap || !override.isMap || base === override)
        return override.or(base);
    const map = new Map(base.entries());
    for (const [key, value] of override.entries())
        map.set(key, merged(base.get(key), value));
    return rebuilt(override, { map });
}
/** The items of nested lists. A reference that could not be followed stays one item, as does a list too long to open. */
function flattened(node) {
    let steps = 0;
    const open = (each) => ++steps < model_limits/* MAX_GITLAB_LIST_ITEMS */.JA && each.isList && !isReference(each) ? each.items().flatMap(open) : [each];
    return open(node).filter(isSet);
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/configuration.ts




const KEYWORDS = new Set('default include stages types variables workflow spec image services cache before_script after_script'.split(' '));
/** A pipeline's files as one, with `extends` and `!reference` followed. */
class Configuration {
    written = new Map();
    verdicts = new Map();
    extended = new Map();
    resolved = new Map();
    constructor(layers) {
        // A file that merge requests leave out changes no other file's jobs, but its own are still reported.
        const [included, leftOut] = [layers.filter(layer => !layer.blocker), layers.filter(layer => layer.blocker)];
        for (const layer of included) {
            for (const [name, node] of layer.document.entries()) {
                this.written.set(name, merged(this.written.get(name) ?? data_node/* DataNode */.d.MISSING, node));
                if (!layer.filter || !this.verdicts.has(name))
                    this.verdicts.set(name, layer);
            }
        }
        for (const layer of leftOut) {
            for (const [name, node] of layer.document.entries()) {
                if (KEYWORDS.has(name) || this.written.has(name))
                    continue;
                this.written.set(name, node);
                this.verdicts.set(name, layer);
            }
        }
    }
    get jobNames() {
        return [...this.written.keys()].filter(name => !KEYWORDS.has(name) && !name.startsWith('.'));
    }
    get(name) {
        return this.resolve(this.extend(name, 0).node, 0);
    }
    /** What the rules of the include that brought this job say. */
    verdictOf(name) {
        return this.verdicts.get(name) ?? {};
    }
    /** The `extends` entry, at any depth, that names something in none of the files. */
    unseenParentOf(name) {
        return this.extend(name, 0).unseen;
    }
    /** True for a name that the files define. As an unseen parent, it lies too far down a chain of `extends`. */
    has(name) {
        return this.written.has(name);
    }
    /** A job's own setting, or else the default that it inherits. */
    setting(job, key) {
        if (isSet(job.get(key)) || !inherits(job, 'default', key))
            return job.get(key);
        return this.get('default').get(key).or(this.get(key));
    }
    inheritedVariables(job) {
        return this.get('variables')
            .entries()
            .filter(([name]) => inherits(job, 'variables', name));
    }
    extend(name, depth) {
        const known = this.extended.get(name);
        if (known)
            return known;
        const own = this.written.get(name) ?? data_node/* DataNode */.d.MISSING;
        // Stored first, so that a cycle ends here.
        this.extended.set(name, { node: own });
        const parents = flattened(own.get('extends')).map(entry => this.written.has(entry.text ?? '') && depth < model_limits/* MAX_NESTING */.M1
            ? this.extend(entry.text ?? '', depth + 1)
            : { node: data_node/* DataNode */.d.MISSING, unseen: entry });
        const node = [...parents.map(parent => parent.node), own].reduce(merged);
        const result = { node, unseen: parents.find(parent => parent.unseen)?.unseen };
        this.extended.set(name, result);
        return result;
    }
    resolve(node, depth) {
        if ((!node.isMap && !node.isList) || depth > model_limits/* MAX_NESTING */.M1)
            return node;
        return (0,collections/* remember */.kY)(this.resolved, node, () => {
            this.resolved.set(node, node);
            if (!isReference(node))
                return mapChildren(node, child => this.resolve(child, depth + 1));
            const [name = '', ...keys] = node.texts();
            const follow = (parent, key) => (isReference(parent) ? this.resolve(parent, depth + 1) : parent).get(key);
            return this.resolve(keys.reduce(follow, this.extend(name, 0).node), depth + 1).or(node);
        });
    }
}
function inherits(job, what, name) {
    const setting = job.get('inherit', what);
    return setting.isList ? setting.texts().includes(name) : setting.value !== false;
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/variables.ts




const MAX_VALUE_LENGTH = 4000;
const MAX_INDIRECTION = 200;
const VARIABLE = /\$\$|\$(\w+)|\$\{(\w+)\}/g;
const each = (names, possible) => names.split(' ').map(name => [name, possible]);
const MERGE_REQUEST = [
    ...each('CI_MERGE_REQUEST_ID CI_MERGE_REQUEST_IID', ['12', '345']),
    ...each('CI_MERGE_REQUEST_TARGET_BRANCH_NAME CI_MERGE_REQUEST_PROJECT_PATH CI_MERGE_REQUEST_PROJECT_ID', undefined),
    ['CI_MERGE_REQUEST_EVENT_TYPE', ['detached', 'merged_result', 'merge_train']],
    ['CI_MERGE_REQUEST_SOURCE_BRANCH_NAME', three_valued/* WORK_BRANCHES */.HB],
    ['CI_MERGE_REQUEST_TITLE', three_valued/* ORDINARY_TITLES */.vw],
    ['CI_MERGE_REQUEST_DRAFT', ['false']],
];
const COMMON = [
    ...each('CI GITLAB_CI', ['true']),
    ...each('CI_COMMIT_TAG CI_MERGE_REQUEST_LABELS CI_EXTERNAL_PULL_REQUEST_IID CI_PIPELINE_TRIGGERED', [null]),
    ...each('CI_COMMIT_REF_NAME CI_COMMIT_REF_SLUG', three_valued/* WORK_BRANCHES */.HB),
    ...each('CI_COMMIT_MESSAGE CI_COMMIT_TITLE', three_valued/* ORDINARY_TITLES */.vw),
    ['CI_COMMIT_REF_PROTECTED', ['false']],
    ['CI_DEFAULT_BRANCH', three_valued/* DEFAULT_BRANCHES */.J1],
    ['CI_OPEN_MERGE_REQUESTS', ['group/project!12', 'group/project!345']],
    ['CI_PROJECT_DIR', [commands_words/* CHECKOUT */.$b]],
];
/** The two pipelines that a push to a merge request's branch can start. */
const PIPELINES = [
    new Map([...COMMON, ...MERGE_REQUEST, ['CI_PIPELINE_SOURCE', ['merge_request_event']], ['CI_COMMIT_BRANCH', [null]]]),
    new Map([
        ...COMMON,
        ...MERGE_REQUEST.flatMap(([name]) => each(name, [null])),
        ['CI_PIPELINE_SOURCE', ['push']],
        ['CI_COMMIT_BRANCH', three_valued/* WORK_BRANCHES */.HB],
    ]),
];
const variables_textOf = (possible) => (possible?.length === 1 ? (possible[0] ?? '') : commands_words/* UNKNOWN */.HV);
function variables_expanded(text, variables) {
    if (text.length > MAX_VALUE_LENGTH)
        return commands_words/* UNKNOWN */.HV;
    const result = text.replace(VARIABLE, (whole, bare, braced) => whole === '$$' ? '$' : variables_textOf(variables.get(bare ?? braced ?? '')));
    return result.length > MAX_VALUE_LENGTH ? commands_words/* UNKNOWN */.HV : result;
}
/** Adds the entries of a `variables` map, which may use each other in any order. */
function variables_withVariables(outer, entries) {
    if (entries.length === 0)
        return outer;
    const variables = new Map(outer);
    const pending = new Map(entries);
    const define = (name, depth) => {
        const node = pending.get(name);
        if (!node || depth > MAX_INDIRECTION)
            return;
        pending.delete(name);
        const written = node.get('value').or(node).text ?? (node.isList ? commands_words/* UNKNOWN */.HV : '');
        for (const [, bare, braced] of written.matchAll(VARIABLE))
            define(bare ?? braced ?? '', depth + 1);
        const text = node.get('expand').value === false ? written : variables_expanded(written, variables);
        const [, alias] = /^\$\{?(\w+)\}?$/.exec(written) ?? [];
        variables.set(name, alias && !(0,commands_words/* isKnown */.qE)(text) ? variables.get(alias) : [text]);
    };
    for (const [name] of entries)
        define(name, 0);
    return variables;
}
/** For a condition, where a value that is partly unknown decides nothing. */
function valueIn(variables, token) {
    const possible = variables.get(token.replace(/[${}]/g, ''));
    return possible?.every(value => (0,commands_words/* isKnown */.qE)(value ?? '')) ? possible : undefined;
}
const variables_environmentOf = (variables) => Object.fromEntries([...variables].map(([name, possible]) => [name, variables_textOf(possible)]));
/** The variables of each job that `parallel:matrix` starts. */
function variables_matrixRows(matrix) {
    const rows = [];
    for (const axes of matrix.items()) {
        if (rows.length > model_limits/* MAX_MATRIX_JOBS */.Ab.gitlab)
            break;
        rows.push(...(0,ci_matrix/* combinationsOf */.e)(axes.entries().map(([name, values]) => [name, values.items()])));
    }
    return rows.length > 0 ? rows : [[]];
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/rules.ts





const rules_holds = (condition, variables) => (0,three_valued/* evaluate */._3)(condition.text ?? '', name => valueIn(variables, name));
/** Undefined when one is not known. As in Ruby, two stars cross directories only before a slash. */
function globsOf(node, variables) {
    const globs = flattened(node.get('paths').or(node)).map(item => item.text && variables_expanded(item.text, variables));
    const known = globs.flatMap(glob => (glob && (0,commands_words/* isKnown */.qE)(glob) ? glob.replace(/\*\*(?![/*])/g, '*') : []));
    return known.length === globs.length ? known : undefined;
}
/** Undefined when there is none, or it cannot be read. */
function changesFilter(changes, variables) {
    const globs = isSet(changes) ? globsOf(changes, variables) : undefined;
    return globs && { at: hopOf('changes', changes), admits: path => globs.some(glob => (0,support_globs/* matchesGlob */.kt)(path, glob)) };
}
function exists(node, { files, variables }) {
    const globs = node.get('project').exists ? undefined : globsOf(node, variables);
    const isThere = (glob) => files.matching(glob.endsWith('/') ? `${glob}**` : glob).length > 0;
    return globs && (0,three_valued/* some */.zN)(globs.map(isThere));
}
function rules_matches(rule, subject) {
    if (!rule.isMap)
        return undefined;
    const [condition, present] = [rule.get('if'), rule.get('exists')];
    return (0,three_valued/* all */.Q7)([!isSet(condition) || rules_holds(condition, subject.variables), !isSet(present) || exists(present, subject)]);
}
/** The first rule that matches decides. One that may match is taken if it lets the subject run, and else passed over. */
function judgeRules(rules, subject) {
    const candidates = [];
    for (const rule of flattened(rules)) {
        const truth = rules_matches(rule, subject);
        if (truth === false)
            continue;
        const filter = changesFilter(rule.get('changes'), subject.variables);
        const isCertain = truth === true && (filter !== undefined || !isSet(rule.get('changes')));
        candidates.push({ rule, filter, isCertain, blocker: subject.blockerOf(rule) });
        if (isCertain && !filter)
            break;
    }
    const deciding = candidates.filter(({ blocker, isCertain }) => !blocker || isCertain);
    const running = deciding.filter(({ blocker }) => !blocker);
    if (running.length === 0) {
        const runsAnyway = candidates.find(({ blocker }) => blocker?.cause === 'allowed-to-fail');
        return { blocker: (runsAnyway ?? deciding.at(-1))?.blocker ?? subject.unmatched };
    }
    const variables = (running.find(({ isCertain }) => isCertain) ?? running[0])?.rule.get('variables').entries();
    const firstUnfiltered = deciding.findIndex(({ filter, blocker }) => !filter && !blocker);
    const filtering = firstUnfiltered < 0 ? deciding : deciding.slice(0, firstUnfiltered).filter(({ blocker }) => blocker);
    const at = filtering[0]?.filter?.at;
    const admits = (path) => {
        const match = deciding.find(({ filter }) => filter?.admits(path) ?? true);
        return match !== undefined && !match.blocker;
    };
    return { variables, filter: at && { at, admits } };
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/gates.ts





const ADD_RULE = 'Add `- if: $CI_PIPELINE_SOURCE == "merge_request_event"` as the first of';
/** For the rules of the workflow, or of an include. */
function judgeEntry(owner, rules, variables, files) {
    if (!isSet(rules))
        return {};
    const [cause, effect] = owner === 'workflow'
        ? ['trigger', 'starts no pipeline for a merge request']
        : ['condition', 'leaves the file out on a merge request'];
    const unmatched = blockedBy(cause, hopOf('rules', rules), effect, `${ADD_RULE} the ${owner}'s \`rules\`.`);
    const blockerOf = (rule) => (rule.get('when').text === 'never' ? unmatched : undefined);
    return judgeRules(rules, { files, variables, blockerOf, unmatched });
}
const skippedBy = (key, node, fix) => blockedBy('condition', hopOf(key, node), 'skips the job on an ordinary merge request', fix);
/** What `when` and `allow_failure` say, on the job and on the rule that matched. */
function failureBlocker(job, rule) {
    const when = rule.get('when').or(job.get('when'));
    if (when.text === 'never' || when.text === 'on_failure') {
        return skippedBy('when', when, 'Change `when` to `on_success` for merge requests.');
    }
    const allowed = [rule, job].map(node => node.get('allow_failure')).find(isSet);
    // A check that finds a fault exits with 1, so other codes excuse something else.
    const mayFail = allowed
        ? allowed.value === true || allowed.get('exit_codes').texts().includes('1')
        : job.get('when').text === 'manual';
    if (!mayFail)
        return undefined;
    if (when.text === 'manual' || !allowed) {
        const at = hopOf('when', when.text === 'manual' ? when : job.get('when'));
        return blockedBy('condition', at, 'makes the job optional', 'Remove `when: manual`, or set `allow_failure: false`.');
    }
    const at = hopOf('allow_failure', allowed);
    return blockedBy('allowed-to-fail', at, 'lets the job fail', 'Remove `allow_failure` from the job.');
}
const isMergeRequest = (variables) => variables.get('CI_COMMIT_BRANCH')?.[0] === null;
function matchesRef(written, variables) {
    if (written === undefined)
        return undefined;
    const [ref = '', project] = written.split('@');
    const inProject = project === undefined ? true : undefined;
    if (ref === 'merge_requests')
        return (0,three_valued/* all */.Q7)([isMergeRequest(variables), inProject]);
    if (ref === 'pushes')
        return (0,three_valued/* all */.Q7)([variables.get('CI_PIPELINE_SOURCE')?.[0] === 'push', inProject]);
    if (isMergeRequest(variables))
        return false;
    const byName = ref.startsWith('/') && (0,three_valued/* forEvery */.db)(three_valued/* WORK_BRANCHES */.HB, name => (0,three_valued/* matchesLiteral */.vh)(name ?? '', ref));
    return (0,three_valued/* all */.Q7)([ref === 'branches' || byName, inProject]);
}
/** One answer for each of `refs` and `variables` that an `only` or `except` has. */
function policyTruths(policy, variables) {
    const [refs, conditions] = [policy.isMap ? policy.get('refs') : policy, policy.get('variables')];
    return [
        ...(isSet(refs) ? [(0,three_valued/* some */.zN)(flattened(refs).map(ref => matchesRef(ref.text, variables)))] : []),
        ...(isSet(conditions) ? [(0,three_valued/* some */.zN)(flattened(conditions).map(condition => rules_holds(condition, variables)))] : []),
    ];
}
function judgePolicies(job, variables) {
    const [only, except] = [job.get('only'), job.get('except')];
    if ((0,three_valued/* all */.Q7)(policyTruths(only, variables)) === false) {
        return { blocker: skippedBy('only', only, "Let the job's `only` admit merge requests, or remove it.") };
    }
    if ((0,three_valued/* some */.zN)(policyTruths(except, variables))) {
        return { blocker: skippedBy('except', except, "Stop leaving out merge requests in the job's `except`.") };
    }
    const [wanted, unwanted] = [only, except].map(policy => changesFilter(policy.get('changes'), variables));
    const at = (wanted ?? unwanted)?.at;
    return {
        blocker: failureBlocker(job, data_node/* DataNode */.d.MISSING),
        filter: at && { at, admits: path => (wanted?.admits(path) ?? true) && !unwanted?.admits(path) },
    };
}
/** `hasWorkflowRules` lifts the default that keeps a job without conditions out of merge request pipelines. */
function judgeJob(job, variables, files, hasWorkflowRules) {
    const rules = job.get('rules');
    if (isSet(rules)) {
        const unmatched = skippedBy('rules', rules, `${ADD_RULE} the job's \`rules\`.`);
        return judgeRules(rules, { files, variables, unmatched, blockerOf: rule => failureBlocker(job, rule) });
    }
    const verdict = judgePolicies(job, variables);
    const only = job.get('only');
    if (verdict.blocker || hasWorkflowRules || !isMergeRequest(variables))
        return verdict;
    if (isSet(only.isMap ? only.get('refs') : only))
        return verdict;
    const fix = `${ADD_RULE} the job's \`rules\`.`;
    if (isSet(job.get('except')))
        return { blocker: skippedBy('except', job.get('except'), fix) };
    const reason = 'a job without `rules` is left out of merge request pipelines';
    return { blocker: { cause: 'condition', at: hopOf('script', job.get('script').or(job)), reason, fix } };
}

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(8852);
// EXTERNAL MODULE: ./src/repo/ci/shared-files.ts
var shared_files = __webpack_require__(1130);
;// CONCATENATED MODULE: ./src/repo/ci/gitlab/inputs.ts


const INPUT = /\$\[\[ {0,9}inputs\.([\w-]{1,100})[^\]]{0,200}\]\]/g;
const MAX_INPUT_LENGTH = 4000;
/** A file's configuration, with the inputs that its header declares filled in. */
function withInputs(documents, path, given) {
    const [first, second] = documents.filter(document => document.isMap);
    if (!first || !second || !first.get('spec').exists)
        return first && placed(first, path, scalar => scalar);
    const declared = placed(first, path, scalar => scalar).get('spec', 'inputs');
    const inputNamed = (name) => given.get(name).or(declared.get(name, 'default'));
    const filled = (text) => text.replace(INPUT, (_, name) => {
        const value = inputNamed(name).text;
        return value === undefined || value.length > MAX_INPUT_LENGTH ? commands_words/* UNKNOWN */.HV : value;
    });
    const body = placed(second, path, scalar => {
        const written = scalar.text ?? '';
        const [whole, name = ''] = [...written.matchAll(INPUT)][0] ?? [];
        if (whole === undefined)
            return scalar;
        const input = inputNamed(name);
        if (whole === written && input.exists && !input.isMap)
            return mapChildren(input, child => child);
        const text = filled(written);
        return rebuilt(scalar, { value: text, text });
    });
    return rebuilt(body, { map: new Map(body.entries().map(([name, job]) => [filled(name), job])) });
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/includes.ts














const includes_MAX_PATTERN_LENGTH = 500;
const IN_PROJECT = 'it is a file in another project';
const ELSEWHERE = new Map([
    ['project', IN_PROJECT],
    ['remote', 'it is a file on another server'],
    ['template', "it is one of GitLab's templates"],
    ['component', 'it is a component of another project'],
    ['artifact', 'it is generated at run time'],
]);
const CHECK_WORD = /\b(tests?|lint|checks|verify)\b/;
const OTHER_WORK = /\b(security|sast|dast|secrets?|scanning|fuzzing|workflows|deploy(ment)?|releases?|publish|danger|renovate|triage|notify|slack|changelog|licen[sc]e|sbom|trivy|gitleaks)\b/;
/** What a file that cannot be read may do: anything, unless its name says otherwise. */
function couldRun(name) {
    const words = name.toLowerCase().split('/').slice(-2).join(' ').replace(/@.*/s, '').replace(/[-_.]/g, ' ');
    if (/\bcode ?quality\b/.test(words))
        return ['lint'];
    return OTHER_WORK.test(words) && !CHECK_WORD.test(words) ? [] : limits/* ANY_CHECK */.gY;
}
/** In an include, one star stays in its directory and two do not. */
function filesNamed(files, pattern) {
    if (!pattern.includes('*') || pattern.length > includes_MAX_PATTERN_LENGTH)
        return files.exists(pattern) ? [pattern] : [];
    const parts = pattern.split('**').map(part => part
        .split('*')
        .map(text => build/* RE2JS */.L3.quote(text))
        .join('[^/]*'));
    const expression = build/* RE2JS */.L3.compile(parts.join('.*'));
    return files.namedLike(name => /\.ya?ml$/.test(name)).filter(path => expression.matches(path));
}
/** Gathers the files of one pipeline. */
class Includes {
    scope;
    variables;
    /** A later one overrides an earlier one. */
    layers = [];
    /** For each file of another project: where it is from, and the includes that lead to it. */
    shared = new Map();
    seen = new Set();
    constructor(scope, variables) {
        this.scope = scope;
        this.variables = variables;
    }
    /** Gives what could not be followed, or undefined when the file itself cannot be read. */
    async addFile(files, path, inputs, verdict = {}, fetched) {
        const given = inputs.entries().map(([name, value]) => hopOf(name, value).text);
        const key = JSON.stringify([path, given, verdict.blocker?.at, verdict.filter?.at]);
        if (this.seen.has(key))
            return [];
        const documents = this.seen.size < model_limits/* MAX_GITLAB_INCLUDES */.Nl ? (fetched ?? (await files.parse(path, yaml/* parseYamlDocuments */.v))) : undefined;
        if (!documents)
            return undefined;
        this.seen.add(key);
        const document = withInputs(documents, path, inputs);
        if (!document)
            return [];
        const unfollowed = await this.addAll(files, document.get('include'), verdict);
        this.layers.push({ ...verdict, document });
        return unfollowed;
    }
    /** Puts the includes before a trace that starts in another project, so that each one starts in this repository. */
    traced(outcome) {
        const start = this.scope.trace.length;
        const includes = this.shared.get(outcome.trace[start]?.path ?? '')?.trace;
        return includes ? { ...outcome, trace: outcome.trace.toSpliced(start, 0, ...includes) } : outcome;
    }
    /** `files` is the tree in which the list's local paths are looked up. */
    addAll(files, list, outer = {}) {
        return (0,collections/* flatMapInOrder */.bX)(flattened(list), async (include) => {
            const own = judgeEntry('include', include.get('rules'), this.variables, files);
            const verdict = { blocker: outer.blocker ?? own.blocker, filter: own.filter ?? outer.filter };
            return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(await this.add(files, include, verdict), verdict.blocker), own.filter);
        });
    }
    /** Undefined for text that is chosen at run time. */
    known(text) {
        const value = variables_expanded(text, this.variables);
        return value !== undefined && (0,commands_words/* isKnown */.qE)(value) ? value : undefined;
    }
    projectOf(include) {
        const [repository, ref] = ['project', 'ref'].map(key => this.known(include.get(key).text ?? ''));
        if (!repository || (ref === undefined && include.get('ref').exists))
            return undefined;
        return { repository: repository.replace(/^\//, ''), ref: ref === 'HEAD' ? '' : (ref ?? '') };
    }
    async addShared(files, include, { project, name, here }, verdict) {
        const written = this.known(name);
        const path = written && !written.includes('*') ? (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, written.replace(/^\/+/, '')) : undefined;
        const file = (0,shared_files/* sharedFileAt */.Jd)(here.project, project && path ? { ...project, path } : undefined);
        const unknown = here.unknown([name], IN_PROJECT, couldRun(name));
        if (!(0,shared_files/* isRead */.H9)(file))
            return [(0,shared_files/* unreadStep */.kz)(unknown, file, 'workflow')];
        const trace = [...(this.shared.get(pathOf(include))?.trace ?? []), here.hop];
        if (!this.shared.has(file.path))
            this.shared.set(file.path, { address: file.address, trace });
        const inputs = include.get('inputs').or(include.get('with'));
        return (await this.addFile(files, file.path, inputs, verdict, file.documents)) ?? [unknown];
    }
    async add(files, include, verdict) {
        const isUrl = /^https?:/.test(include.text ?? '');
        const kind = [...ELSEWHERE.keys()].find(key => include.get(key).exists) ?? (isUrl ? 'remote' : 'local');
        const written = include.get(kind).or(include).text ?? '';
        const here = this.scope.at(pathOf(include), include.line, `include: ${written}`);
        const origin = this.shared.get(pathOf(include))?.address;
        if (kind === 'project' || (kind === 'local' && origin)) {
            const names = kind === 'project' && include.get('file').exists ? include.get('file').texts() : [written];
            const project = kind === 'project' ? this.projectOf(include) : origin;
            return (0,collections/* flatMapInOrder */.bX)(names, name => this.addShared(files, include, { project, name, here }, verdict));
        }
        const reason = ELSEWHERE.get(kind);
        if (reason)
            return [here.unknown([written], reason, couldRun(written))];
        const name = variables_expanded(written, this.variables);
        if (!name || !(0,commands_words/* isKnown */.qE)(name))
            return [here.unknown([written], 'its path is chosen at run time', couldRun(written))];
        const paths = filesNamed(files, (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, name.replace(/^\/+/, '')) ?? '');
        if (paths.length === 0 && !name.includes('*'))
            return [here.missing([name], `there is no file ${(0,words/* code */.aY)(name)}`)];
        const inputs = include.get('inputs').or(include.get('with'));
        return (0,collections/* flatMapInOrder */.bX)(paths, async (path) => (await this.addFile(files, path, inputs, verdict)) ?? [
            this.seen.size < model_limits/* MAX_GITLAB_INCLUDES */.Nl
                ? here.unknown([path], `${(0,words/* code */.aY)(path)} could not be read`, couldRun(path))
                : (0,limits/* beyondLimit */.rf)(here, [path], `the pipeline includes more than ${model_limits/* MAX_GITLAB_INCLUDES */.Nl} files`),
        ]);
    }
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/scripts.ts







const PREPARES = ['install', 'toolchain'];
async function scripts_readCommands(items, scope) {
    const scripts = items.filter(item => item.text !== undefined).map(item => (0,commands_scope/* scriptAt */.Vf)(pathOf(item), item));
    const unfollowed = items
        .filter(item => item.isList)
        .map(item => {
        const here = scope.at(pathOf(item), item.line, `!reference [${item.texts().join(', ')}]`);
        return isReference(item)
            ? here.unknown(item.texts(), 'it refers to something that could not be read')
            : (0,limits/* beyondLimit */.rf)(here, ['!reference'], 'its references expand to too many commands');
    });
    return [...unfollowed, ...(await resolveInOneShell(scripts, scope, { errexit: true, pipefail: true }))];
}
function scripts_readImage(setting, variables, scope) {
    const node = setting.get('name').or(setting);
    const image = variables_expanded(node.text ?? '', variables);
    return (0,ci_images/* toolchainOfImage */.s)(image, scope.at(pathOf(node), node.line, `image: ${image}`));
}
/** The steps of `run`: a script, or a function that lives elsewhere. */
async function scripts_readRun(steps, scope) {
    const scripts = steps.flatMap(step => flattened(step.get('script')));
    const functions = steps.flatMap(step => flattened(step.get('step').or(step.get('func'))));
    const unknowns = functions.map(node => scope
        .at(pathOf(node), node.line, `step: ${node.text ?? ''}`)
        .unknown(node.texts(), 'it is a step defined elsewhere'));
    return [...unknowns, ...(await scripts_readCommands(scripts, scope))];
}
/** What a job that extends something unseen leaves open: all of it without a script of its own, else its preparation. */
function readUnseenParent(name, configuration, scope) {
    const parent = configuration.unseenParentOf(name);
    if (!parent)
        return [];
    const here = scope.at(pathOf(parent), parent.line, `extends: ${parent.text ?? ''}`);
    if (configuration.has(parent.text ?? ''))
        return [(0,limits/* beyondLimit */.rf)(here, parent.texts(), 'its chain of `extends` is too long')];
    const hasScript = isSet(configuration.get(name).get('script'));
    return [
        here.unknown(parent.texts(), 'it is defined in a file that could not be read', hasScript ? PREPARES : undefined),
    ];
}
/** What one run of a job does, whatever starts it. */
async function readScripts(name, configuration, variables, outer) {
    const job = configuration.get(name);
    const setting = (key) => configuration.setting(job, key);
    const scope = outer.named(name).withEnv(variables_environmentOf(variables));
    const unseen = readUnseenParent(name, configuration, scope);
    // Without commands of its own, it only adjusts a job of a file that was not read.
    if (!isSet(job.get('script')) && !isSet(job.get('run')))
        return unseen;
    const commands = [...flattened(setting('before_script')), ...flattened(job.get('script'))];
    const after = setting('after_script');
    return [
        ...unseen,
        ...scripts_readImage(setting('image'), variables, scope),
        ...(0,outcome/* creditCleanTreeChecks */.as)([
            ...(await scripts_readCommands(commands, scope)),
            ...(await scripts_readRun(flattened(job.get('run')), scope)),
        ]),
        ...(0,outcome/* block */.om)(await scripts_readCommands(flattened(after), scope), {
            cause: 'allowed-to-fail',
            at: (0,commands_scope/* hopAt */.$R)(pathOf(after), after.line, 'after_script:'),
            reason: 'a failure in `after_script` does not fail the job',
            fix: 'Move the command from `after_script` to `script`.',
        }),
    ];
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/pipeline.ts













const pipeline_PROVIDER_NAME = 'GitLab CI';
/** GitLab's own limit. */
const MAX_CHILD_DEPTH = 2;
const judged = (outcomes, { blocker, filter }) => (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, blocker), filter);
/** `gather` adds the pipeline's first files, and gives what it could not follow. */
async function pipeline_readPipeline(start, gather) {
    const includes = new Includes(start.scope, start.variables);
    const unfollowed = (await gather(includes)) ?? [];
    const configuration = new Configuration(includes.layers);
    const variables = overlaid(start, configuration.get('variables').entries());
    const workflow = judgeEntry('workflow', configuration.get('workflow').get('rules'), variables, start.scope.files);
    const jobs = await (0,collections/* flatMapInOrder */.bX)(configuration.jobNames, name => pipeline_readJob(name, configuration, workflow, start));
    return {
        starts: !workflow.blocker,
        outcomes: judged([...unfollowed, ...jobs].map(each => includes.traced(each)), workflow),
    };
}
const overlaid = ({ variables }, entries) => variables_withVariables(variables, entries.filter(([name]) => !variables.has(name)));
async function pipeline_readJob(name, configuration, workflow, start) {
    const { scope, budget } = start;
    const node = configuration.get(name);
    const retriedAt = retryOf(configuration.setting(node, 'retry'));
    const provisions = provisionsOf(configuration.setting(node, 'services'), node.get('secrets'));
    const job = {
        provider: pipeline_PROVIDER_NAME,
        path: pathOf(node),
        line: node.line,
        name: (0,commands_words/* displayed */.kh)(name),
        retriedAt,
        provisions,
    };
    const declared = [
        ...configuration.inheritedVariables(node),
        ...(workflow.variables ?? []),
        ...node.get('variables').entries(),
    ];
    // An unseen file may hold the workflow's rules, or the job's.
    const hasWorkflowRules = isSet(configuration.get('workflow').get('rules')) || configuration.unseenParentOf(name) !== undefined;
    const here = scope.at(job.path, job.line, name);
    const rows = variables_matrixRows(node.get('parallel', 'matrix'));
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(rows, model_limits/* MAX_MATRIX_JOBS */.Ab.gitlab, here, async (row) => {
        if (--budget.left < 0)
            return [(0,limits/* beyondLimit */.rf)(here, [name], 'the pipeline has too many jobs to follow')];
        const verdict = judgeJob(node, overlaid(start, [...declared, ...row]), scope.files, hasWorkflowRules);
        const variables = overlaid(start, [...declared, ...row, ...(verdict.variables ?? [])]);
        const trigger = node.get('trigger');
        const found = await (isSet(trigger)
            ? pipeline_readTrigger(trigger, {
                ...start,
                variables: trigger.get('forward', 'yaml_variables').value === false ? start.variables : variables,
            })
            : readScripts(name, configuration, variables, scope));
        return judged(found, verdict);
    });
    return judged(outcomes, configuration.verdictOf(name)).map(outcome => ({ job, ...outcome }));
}
async function pipeline_readTrigger(trigger, parent) {
    const at = hopOf('trigger', trigger);
    const scope = parent.scope.at(at.path, at.line, at.text);
    const outcomes = await readDownstream(trigger, { ...parent, scope, depth: parent.depth + 1 });
    if (isSet(trigger.get('strategy')))
        return [...outcomes];
    const fix = 'Add `strategy: mirror` to the `trigger`, or `strategy: depend` before GitLab 18.2.';
    return (0,outcome/* block */.om)(outcomes, blockedBy('allowed-to-fail', at, 'passes without waiting for the pipeline that it starts', fix));
}
async function readDownstream(trigger, start) {
    const { scope, depth } = start;
    if (!trigger.get('include').exists) {
        const project = trigger.get('project').or(trigger).text ?? '';
        return [scope.unknown([project], 'it is a pipeline of another project', couldRun(project))];
    }
    if (depth > MAX_CHILD_DEPTH)
        return [];
    const variables = new Map([...start.variables, ['CI_PIPELINE_SOURCE', ['parent_pipeline']]]);
    const child = await pipeline_readPipeline({ ...start, variables }, includes => includes.addAll(scope.files, trigger.get('include')));
    return child.outcomes;
}
/** A retry for the runner's own faults, or for certain exit codes, hides no failing test. */
function retryOf(retry) {
    const when = retry.get('when').texts();
    const onFailure = when.length
        ? when.includes('always') || when.includes('script_failure')
        : !retry.get('exit_codes').exists;
    return onFailure && Number(retry.get('max').or(retry).text) > 0 ? hopOf('retry', retry) : undefined;
}
/** A Docker daemon is no set-up of the project's: it lets the job start its own containers. */
function provisionsOf(services, secrets) {
    const hasService = services.items().some(each => !each.get('name').or(each).text?.includes('dind'));
    if (hasService)
        return [{ at: hopOf('services', services) }];
    return secrets.keys().length > 0 ? [{ at: hopOf('secrets', secrets) }] : undefined;
}

;// CONCATENATED MODULE: ./src/repo/ci/gitlab/provider.ts







const isSkipped = ({ blocker }) => blocker?.cause === 'condition' || blocker?.cause === 'trigger';
const gitlabCi = {
    name: pipeline_PROVIDER_NAME,
    reads: 'Local and project includes with their inputs; `extends`, anchors, `!reference`, `default` and variables; `workflow`, `rules`, ' +
        '`only` and `except`; `allow_failure` and manual jobs; matrices; child pipelines; images',
    entryFiles: files => (files.has(nodes_ENTRY_FILE) ? [nodes_ENTRY_FILE] : []),
    async read(path, scope) {
        const pipelines = await (0,collections/* flatMapInOrder */.bX)(PIPELINES, async (variables) => [
            await pipeline_readPipeline({ scope, variables, depth: 0, budget: { left: model_limits/* MAX_GITLAB_JOBS */.SF } }, includes => includes.addFile(scope.files, path, data_node/* DataNode */.d.MISSING)),
        ]);
        const started = pipelines.filter(pipeline => pipeline.starts);
        const outcomes = (started.length > 0 ? started : pipelines).flatMap(pipeline => pipeline.outcomes);
        // The pipeline in which a job runs says best why it fails nothing.
        return (0,merge_outcomes/* mergeOutcomes */.k)([...outcomes.filter(each => !isSkipped(each)), ...outcomes.filter(isSkipped)]);
    },
};

// EXTERNAL MODULE: ./src/parse/limits.ts
var parse_limits = __webpack_require__(4659);
;// CONCATENATED MODULE: ./src/repo/ci/jenkins/groovy.ts


const HOLE = '\uE010';
const MAX_DEPTH = 100;
const SIMPLE = /[^\S\n]+|\\\r?\n|\/\/.*|#!.*|[\w$][\w$.]*|[=!]=~?|=~|&&|\|\||->|[\s\S]/y;
const OPENING = /'''|"""|\$\/|['"/]/y;
const groovy_VARIABLE = /\$([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)/y;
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
        const variable = interpolates && matchAt(groovy_VARIABLE, source, at);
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
                if (open.push(inside) > MAX_DEPTH)
                    throw new data_node/* ParseError */.m('it is nested too deeply', line);
            }
            else if (')]}'.includes(piece))
                open.pop();
            else if (piece === '\n' || piece === ';')
                push('break', piece);
            else if (!/^(\s|\\\n|\/\/|#!)/.test(piece))
                push(/^[\w$]/.test(piece) ? 'word' : 'sign', piece);
        }
        if (end <= at)
            throw new data_node/* ParseError */.m('a string or comment is not closed', line);
        for (; at < end; at++)
            if (source[at] === '\n')
                line++;
    }
    if (open.length !== 1)
        throw new data_node/* ParseError */.m('its brackets do not match', line);
    return root;
}

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/statements.ts


const statements_MAX_TEXT = 100_000;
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
function statements_textOf(tokens, values) {
    const lookUp = (name) => {
        const key = name.replace(/^env\./, '');
        return (Object.hasOwn(values, key) ? values[key] : undefined) ?? commands_words/* UNKNOWN */.HV;
    };
    const partOf = ([first, ...rest]) => {
        if (first?.type === 'word' && rest.length === 0)
            return /^(true|false)$/.test(first.text) ? first.text : lookUp(first.text);
        const isPlain = rest.every(token => /^(\.|\(|trim|stripIndent)$/.test(token.text));
        if (first?.type !== 'string' || !isPlain)
            return commands_words/* UNKNOWN */.HV;
        return first.text
            .split(HOLE)
            .map((piece, index) => (index % 2 ? lookUp(piece).slice(0, 2000) : piece))
            .join('');
    };
    const text = tokens && splitAt(tokens, '+').map(partOf).join('');
    return text && text.length > statements_MAX_TEXT ? commands_words/* UNKNOWN */.HV : text;
}
const knownText = (tokens, values) => {
    const text = statements_textOf(tokens, values);
    return text !== undefined && (0,commands_words/* isKnown */.qE)(text) ? text : undefined;
};

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/conditions.ts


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
function conditions_holds(tokens) {
    return (0,three_valued/* some */.zN)(splitAt(tokens, '||').map(part => (0,three_valued/* all */.Q7)(splitAt(part, '&&').map(termHolds))));
}
function termHolds(tokens) {
    const [first, operator, other] = tokens;
    if (!first || tokens.length > 4)
        return undefined;
    if (first.type === 'word' && first.text === 'return')
        return termHolds(tokens.slice(1));
    if (isSign(first, '!'))
        return (0,three_valued/* not */.AU)(termHolds(tokens.slice(1)));
    const isSet = first.type === 'word' ? SET_ON_PULL_REQUEST.get(first.text.replace(/^env\./, '')) : undefined;
    if (!operator)
        return first.type === '(' ? conditions_holds(first.inside) : isSet;
    if (!other || tokens.length > 3 || !/^[=!]=$/.test(operator.text))
        return undefined;
    const isEqual = BRANCH.test(first.text)
        ? isBranch(knownText([other], {}))
        : other.text === 'null'
            ? (0,three_valued/* not */.AU)(isSet)
            : undefined;
    return operator.text === '==' ? isEqual : (0,three_valued/* not */.AU)(isEqual);
}
function directiveHolds({ name, args, body }) {
    if (name === 'not')
        return (0,three_valued/* not */.AU)(whenHolds(body));
    if (name === 'allOf')
        return whenHolds(body);
    if (name === 'anyOf')
        return (0,three_valued/* some */.zN)(callsIn(body).map(directiveHolds));
    if (name === 'expression')
        return conditions_holds(body);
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
const whenHolds = (body) => (0,three_valued/* all */.Q7)(callsIn(body).map(directiveHolds));

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/steps.ts






const SHELL_STEPS = new Set(['sh', 'bat', 'powershell', 'pwsh']);
/** Declarations and steps of Jenkins and its common plugins that run none of the project's commands. */
const HARMLESS = /^(options|parameters|triggers|tools|axes|excludes|properties|when|input|echo|print(ln)?|error|unstable|checkout|git|junit|archive\w*|(un)?stash|cleanWs|deleteDir|sleep|milestone|mail|emailext|\w+Send|publish\w+|record\w+|(read|write)[A-Z]\w+|fileExists|findFiles|isUnix|pwd|tool|step|jacoco|cobertura|library|import|package|failFast|credentials|copyArtifacts|throw|new|assert|break|continue)$/;
function tolerated({ path }, line, text, fix) {
    const reason = `${(0,words/* code */.aY)(text)} keeps its failure from failing the build`;
    return { cause: 'allowed-to-fail', at: (0,commands_scope/* hopAt */.$R)(path, line, text), reason, fix };
}
function steps_skipped({ path }, line, text) {
    const reason = `${(0,words/* code */.aY)(text)} skips it on an ordinary pull request`;
    const fix = 'Run the command in a stage that every pull request goes through.';
    return { cause: 'condition', at: (0,commands_scope/* hopAt */.$R)(path, line, text), reason, fix };
}
/** `sh` runs under `sh -e`, unless the script begins with its own interpreter. */
async function readShellStep({ name, line, args }, isResultUsed, frame) {
    const { path, values } = frame;
    const source = args.get('script') ?? args.get('');
    const text = statements_textOf(source, values) ?? commands_words/* UNKNOWN */.HV;
    const scope = frame.scope.named(statements_textOf(args.get('label'), values));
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
        ? scope.script(script, {
            errexit: !shebang || / -[a-z]{0,5}e/.test(shebang),
            pipefail: shebang?.includes('pipefail'),
        })
        : (0,windows_shell/* resolveWindowsScript */.H)(script, name === 'bat' ? 'cmd' : 'powershell', scope));
    if (isResultUsed || statements_textOf(args.get('returnStatus'), values) !== 'true')
        return outcomes;
    return (0,outcome/* block */.om)(outcomes, tolerated(frame, line, 'returnStatus: true', 'Remove `returnStatus`.'));
}
/** `catchError` fails the build unless it is told otherwise. */
function wrapperBlocker({ name, line, args }, frame) {
    if (name === 'warnError')
        return tolerated(frame, line, name, 'Take the command out of `warnError`.');
    const result = args.get('buildResult')?.[0]?.text ?? '';
    if (name !== 'catchError' || !/^(SUCCESS|null)$/.test(result))
        return undefined;
    return tolerated(frame, line, `catchError(buildResult: '${result}')`, "Set `buildResult: 'FAILURE'`.");
}
/** True when a handler throws again, or marks the build or remembers the failure for later. */
const raisesAgain = (tokens) => tokens.some(({ type, text, inside }) => (type === 'word' && /^(throw|error|unstable)$/.test(text)) ||
    (type === 'sign' && text === '=') ||
    raisesAgain(inside));

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/blocks.ts







const blocks_PROVIDER_NAME = 'Jenkins';
const AFTER_FAILURE = /^(failure|unstable|unsuccessful|aborted|regression|fixed|changed)$/;
const BLOCKS = /^(pipeline|stages|node|environment|parallel|for|while|switch|timeout|timestamps|with[A-Z]\w*)$|\.each\w*$/;
const blocks_KEYWORDS = /^(def|return|else|final|var|String|int|boolean)$/;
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
    return withValue(frame, name.text, statements_textOf(value, frame.values) ?? commands_words/* UNKNOWN */.HV, isEnvironment || name.text.startsWith('env.'));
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
    const start = tokens.findIndex(token => token.type !== 'word' || !blocks_KEYWORDS.test(token.text));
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
    const first = statements_textOf(args.get('') ?? args.get('name') ?? args.get('path'), values);
    if (name === 'stage')
        return readStage(call, first ?? name, frame);
    if (name === 'dir')
        return readBlock(body, { ...frame, scope: scope.cd(first ?? commands_words/* UNKNOWN */.HV) });
    if (name === 'agent')
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), each => imageOf(each, frame));
    if (name === 'withEnv')
        return readBlock(body, withEnvList(args.get('')?.[0]?.inside ?? [], frame));
    if (name === 'post') {
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), async (each) => (0,outcome/* block */.om)(await readBlock(each.body, frame), AFTER_FAILURE.test(each.name) ? steps_skipped(frame, each.line, `post { ${each.name} }`) : undefined));
    }
    const here = scope.at(path, line, name).named(name);
    const defined = frame.functions.get(name);
    const inner = (0,outcome/* block */.om)(await readClosures(statement, frame), wrapperBlocker(call, frame));
    if (defined) {
        const entered = here.enter(`${path}#${name}`);
        return entered ? [...(await readBlock(defined, { ...frame, scope: entered })), ...inner] : inner;
    }
    if (name === 'docker.image')
        return [...(0,ci_images/* toolchainOfImage */.s)(first ?? '', here), ...inner];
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
    const image = name === 'docker' && statements_textOf(written, values);
    return image ? (0,ci_images/* toolchainOfImage */.s)(image, scope.at(path, written?.[0]?.line ?? line, `image ${image}`)) : [];
}
const withEnvList = (list, outer) => splitAt(list, ',').reduce((frame, item) => {
    const [name = '', ...value] = (statements_textOf(item, frame.values) ?? '').split('=');
    return withValue(frame, name, value.join('='), true);
}, outer);
async function readStage({ line, body }, name, frame) {
    const directives = callsIn(body);
    const when = directives.find(call => call.name === 'when');
    const outcomes = await readBlock(body, { ...frame, scope: frame.scope.named(name), isInStage: true });
    const job = { provider: blocks_PROVIDER_NAME, path: frame.path, line, name, triggerUnchecked: true };
    const blocker = when && whenHolds(when.body) === false ? steps_skipped(frame, when.line, 'when') : undefined;
    return (0,outcome/* block */.om)(outcomes, blocker).map(outcome => ({ job, ...outcome }));
}
async function readIf([keyword, condition, ...rest], frame) {
    if (frame.budget.statements-- < 0)
        return [];
    const truth = conditions_holds(condition?.inside ?? []);
    const split = rest.findIndex(token => token.type === 'word' && token.text === 'else');
    const [yes, no] = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split + 1)];
    const blocker = steps_skipped(frame, keyword?.line ?? 1, 'if');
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
        ...(0,outcome/* block */.om)(await readClosures(handlers, frame), steps_skipped(frame, line ?? 1, 'catch')),
        ...(await readClosures(last, frame)),
    ];
}

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/checkout.ts



const checkout_flattened = (tokens) => tokens.flatMap(token => [token, ...checkout_flattened(token.inside)]);
/** A checkout under `dir` or a condition is not the one that every build works on. */
const callsAtRoot = (tokens) => callsIn(tokens).flatMap(call => /^(dir|if)$/.test(call.name) || callsIn(call.body).some(({ name }) => name === 'when')
    ? []
    : [call, ...callsAtRoot(call.body)]);
function fixedBranch({ name, args }) {
    if (name === 'git')
        return knownText(args.get('branch'), {});
    const tokens = name === 'checkout' ? checkout_flattened([...args.values()].flat()) : [];
    const at = tokens.findIndex(({ text }) => text === 'branches');
    if (at < 0 || tokens.some(({ text }) => /^(RelativeTargetDirectory|PreBuildMerge)$/.test(text)))
        return undefined;
    const entry = tokens[at + 2]?.inside.find(({ type }) => type !== 'break')?.inside;
    const branch = entry && knownText(entry.slice(2), {});
    return branch && !/\$|\*$|\b(pr|pull)\b/i.test(branch) ? branch : undefined;
}
/** A pipeline that fetches one branch by name never sees a pull request's change. */
function fixedCheckout(path, tokens) {
    if (checkout_flattened(tokens).some(({ type, text }) => type === 'word' && text === 'scm'))
        return undefined;
    const checkouts = callsAtRoot(tokens).filter(({ name }) => name === 'git' || name === 'checkout');
    const last = checkouts.at(-1);
    const branch = last && checkouts.every(fixedBranch) && fixedBranch(last);
    if (!last || !branch)
        return undefined;
    return {
        cause: 'trigger',
        at: (0,commands_scope/* hopAt */.$R)(path, last.line, `${last.name} ${branch}`),
        reason: `the pipeline checks out ${(0,words/* code */.aY)(branch)} instead of the pull request`,
        fix: 'Use `checkout scm` in a multibranch pipeline.',
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/provider.ts










const provider_FOLDERS = [support_paths/* ROOT */.Dl, '.jenkins', 'jenkins', '.ci', 'ci'];
const FILE_NAME = /(^|[/.])Jenkinsfile([._-][\w.-]{1,255})?$/i;
const provider_OTHER_WORK = /release|deploy|publish|nightly|weekly|cron|\.(md|txt|bak|old)$/i;
const provider_BUILD = { CI: 'true', WORKSPACE: commands_words/* CHECKOUT */.$b };
const jenkins = {
    name: blocks_PROVIDER_NAME,
    reads: '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
        '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',
    entryFiles: files => provider_FOLDERS.flatMap(dir => files.in(dir)).filter(path => FILE_NAME.test(path) && !provider_OTHER_WORK.test(path) && files.has(path)),
    async read(path, root) {
        const tokens = await root.files.parse(path, parseGroovy);
        if (!tokens)
            return [root.at(path, 1, path).unknown([path], 'it could not be read', outcome/* CHECK_KINDS */.FZ)];
        const functions = new Map(statementsOf(tokens).map(definitionOf).filter(collections/* isDefined */.O9));
        const budget = { statements: model_limits/* MAX_STEPS */.rh };
        const outcomes = await readBlock(tokens, { path, scope: root.withEnv(provider_BUILD), values: provider_BUILD, functions, budget });
        if (budget.statements < 0)
            outcomes.push((0,limits/* beyondLimit */.rf)(root.at(path, 1, path), [path], 'it has too many steps to follow'));
        const job = { provider: blocks_PROVIDER_NAME, path, line: 1, name: path, triggerUnchecked: true };
        // Stages share one workspace.
        return (0,outcome/* block */.om)((0,outcome/* creditCleanTreeChecks */.as)(outcomes), fixedCheckout(path, tokens)).map(outcome => ({ job, ...outcome }));
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/pre-commit-ci.ts


const CONFIG = '.pre-commit-config.yaml';
const READMES = ['README.md', 'README.rst'];
const BADGE = 'results.pre-commit.ci/badge/';
const SERVICE = 'pre-commit.ci';
/** The line that shows the service in use: its settings, or its badge. */
async function signOf({ files }) {
    const settings = (await files.yaml(CONFIG)).get('ci');
    if (settings.exists)
        return { path: CONFIG, line: settings.line };
    const path = files.firstIn(support_paths/* ROOT */.Dl, READMES);
    const index = ((path && (await files.text(path))) ?? '').split('\n').findIndex(line => line.includes(BADGE));
    return path && index >= 0 ? { path, line: index + 1 } : undefined;
}
/** The service runs the hooks on pull requests, but no file proves that it is switched on. */
async function readPreCommitCi(root) {
    const sign = root.files.has(CONFIG) ? await signOf(root) : undefined;
    if (!sign)
        return [];
    const skipped = (await root.files.yaml(CONFIG)).get('ci', 'skip').texts();
    const scope = root.at(sign.path, sign.line, SERVICE).withEnv({ SKIP: skipped.join(',') });
    const hooks = await scope.run(['pre-commit', 'run', '--all-files']);
    return hooks.filter(outcome/* isEnforced */.x5).flatMap(hook => {
        const kinds = (0,outcome/* isInvocation */.$o)(hook) ? [hook.kind] : (0,outcome/* isUnknown */.t8)(hook) ? hook.couldRun : [];
        const step = scope.unknown([SERVICE], 'that service is switched on outside the repository', kinds);
        return kinds.length > 0 ? [{ ...step, reach: hook.reach }] : [];
    });
}

// EXTERNAL MODULE: ./src/repo/ci/shared-hops.ts
var shared_hops = __webpack_require__(6161);
;// CONCATENATED MODULE: ./src/repo/ci/travis/condition.ts

const condition_MAX_TOKENS = 400;
const condition_TOKEN = /"[^"]*"|'[^']*'|(?<=~ {0,4})[^\s][^\s]*|env\([^()]*\)|&&|\|\||[=!]~|[=!]=|[(),!=]|[^\s(),!=]+/g;
/** What is known of a pull request's build. Its `branch` is the one that it goes into. */
const ATTRIBUTES = new Map([
    ['type', 'pull_request'],
    ['tag', ''],
]);
/** Whether an `if` holds on a pull request. */
function holdsOnPullRequest(condition) {
    const tokens = condition.match(condition_TOKEN) ?? [];
    let at = 0;
    const take = (...words) => words.includes(tokens[at]?.toLowerCase() ?? '') && ++at > 0;
    const word = () => (tokens[at++] ?? '').replace(/^["']|["']$/g, '');
    function any() {
        const first = both();
        return take('or', '||') ? (0,three_valued/* some */.zN)([first, any()]) : first;
    }
    function both() {
        const first = term();
        return take('and', '&&') ? (0,three_valued/* all */.Q7)([first, both()]) : first;
    }
    function term() {
        if (take('not', '!'))
            return (0,three_valued/* not */.AU)(term());
        if (take('true'))
            return true;
        if (take('false'))
            return false;
        if (!take('('))
            return comparison(ATTRIBUTES.get(word().toLowerCase()));
        const inner = any();
        return take(')') ? inner : undefined;
    }
    function comparison(value) {
        const isPredicate = take('is');
        const isNegated = take('not', '!=', '!~');
        const operator = tokens[at - 1];
        const others = [];
        let truth;
        if (take('in') && take('(')) {
            while (at < tokens.length && !take(')'))
                others.push(word());
            truth = others.includes(value ?? '');
        }
        else if (operator === '!~' || take('=~'))
            truth = word() && value === '' ? false : undefined;
        else if (isPredicate && take('present', 'blank'))
            truth = (tokens[at - 1]?.toLowerCase() === 'blank') === !value;
        else if (isPredicate || isNegated || take('=', '=='))
            truth = word() === value;
        else
            truth = Boolean(value);
        if (value === undefined)
            return undefined;
        return isNegated ? (0,three_valued/* not */.AU)(truth) : truth;
    }
    if (tokens.length > condition_MAX_TOKENS)
        return undefined;
    const truth = any();
    return at === tokens.length ? truth : undefined;
}

;// CONCATENATED MODULE: ./src/repo/ci/travis/languages.ts
const always = (command) => [['', command]];
const node = {
    versions: ['node_js', 'node'],
    install: [
        ['yarn.lock', 'yarn --frozen-lockfile'],
        ['package-lock.json', 'npm ci'],
        ['package.json', 'npm install'],
    ],
    script: [
        ['yarn.lock', 'yarn test'],
        ['package.json', 'npm test'],
        ['', 'make test'],
    ],
};
const jvm = {
    versions: ['jdk', 'java'],
    script: [
        ['gradlew', './gradlew check'],
        ['build.gradle', 'gradle check'],
        ['build.gradle.kts', 'gradle check'],
        ['pom.xml', 'mvn test -B'],
        ['', 'ant test'],
    ],
};
const languages_native = { script: always('./configure && make && make test') };
const LANGUAGES = new Map([
    ...['node_js', 'node', 'nodejs', 'javascript'].map(name => [name, node]),
    ...['java', 'groovy'].map(name => [name, jvm]),
    ...['c', 'cpp', 'c++'].map(name => [name, languages_native]),
    ['scala', { ...jvm, script: [['build.sbt', 'sbt test'], ...(jvm.script ?? [])] }],
    ['python', { versions: ['python', 'python'], install: [['requirements.txt', 'pip install -r requirements.txt']] }],
    [
        'go',
        {
            versions: ['go', 'go'],
            script: [
                ['Makefile', 'make'],
                ['', 'go test ./...'],
            ],
        },
    ],
    ['rust', { versions: ['rust', 'rust'], script: always('cargo build --verbose && cargo test --verbose') }],
    ['php', { versions: ['php', 'php'], script: always('phpunit') }],
    ['elixir', { versions: ['elixir', 'elixir'], install: always('mix deps.get'), script: always('mix test') }],
    ['csharp', { versions: ['dotnet', 'dotnet'] }],
    [
        'ruby',
        {
            versions: ['rvm', 'ruby'],
            install: [
                ['Gemfile.lock', 'bundle install --deployment'],
                ['Gemfile', 'bundle install'],
            ],
            script: [
                ['Gemfile', 'bundle exec rake'],
                ['', 'rake'],
            ],
        },
    ],
]);

;// CONCATENATED MODULE: ./src/repo/ci/travis/jobs.ts







function jobs_conditionBlocker(path, node, owner) {
    if (node?.text === undefined || holdsOnPullRequest(node.text) !== false)
        return undefined;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(path, node.line, `if: ${node.text}`),
        reason: `${(0,words/* code */.aY)(`if: ${node.text}`)} skips the ${owner} on pull requests`,
        fix: `Change or remove the ${owner}'s \`if\`, so that it runs on every pull request.`,
    };
}
const layered = (line, ...layers) => new data_node/* DataNode */.d({ line, map: new Map(layers.flat()) });
const jobs_fits = (job, pattern) => pattern.isMap &&
    pattern
        .entries()
        .every(([key, value]) => key === 'if' ? holdsOnPullRequest(value.text ?? '') : String(job.get(key).texts()) === String(value.texts()));
/** The jobs of the matrix, then those of `jobs.include`. */
function jobsOf(path, config) {
    const matrix = config.get('jobs').or(config.get('matrix'));
    const env = config.get('env');
    const isSplit = ['global', 'jobs', 'matrix'].some(key => env.get(key).exists);
    const keys = new Set(['os', ...[...LANGUAGES.values()].flatMap(({ versions }) => versions?.[0] ?? [])]);
    const axes = [...keys].map((key) => [key, config.get(key)]);
    axes.push(['env', isSplit ? env.get('jobs').or(env.get('matrix')) : env]);
    const rows = (0,ci_matrix/* combinationsOf */.e)(axes.map(([key, node]) => [key, node.items()]).filter(([, values]) => values.length > 0));
    const root = config.entries().filter(([key]) => key !== 'if' && key !== 'env');
    const included = (matrix.isList ? matrix : matrix.get('include')).items().slice(0, model_limits/* MAX_MATRIX_JOBS */.Ab.travis + 1);
    // Beside jobs that are included in its stage, a matrix of one row is no job of its own.
    const isReplaced = rows.length === 1 &&
        included.some((job, index) => /^test$/i.test(job.get('stage').text ?? (index === 0 ? 'test' : '')));
    const expanded = (isReplaced ? [] : rows)
        .map(row => layered(config.get('script').line, root, row))
        .filter(job => !matrix
        .get('exclude')
        .items()
        .some(pattern => jobs_fits(job, pattern)));
    const own = included.map(job => layered(job.line, root, rows[0] ?? [], job.entries()));
    let stage = 'test';
    return [...expanded, ...own].map(settings => {
        stage = settings.get('stage').text ?? stage;
        const declared = config
            .get('stages')
            .items()
            .find(each => each.get('name').text?.toLowerCase() === stage.toLowerCase());
        const tolerated = matrix
            .get('allow_failures')
            .items()
            .find(pattern => jobs_fits(settings, pattern));
        const blocker = jobs_conditionBlocker(path, settings.get('if'), 'job') ??
            jobs_conditionBlocker(path, declared?.get('if'), 'stage') ??
            (tolerated && jobs_toleranceBlocker(path, tolerated));
        return { settings, name: settings.get('name').text ?? stage, blocker };
    });
}
const jobs_toleranceBlocker = (path, pattern) => ({
    cause: 'allowed-to-fail',
    at: (0,commands_scope/* hopAt */.$R)(path, pattern.line, 'allow_failures'),
    reason: '`allow_failures` lets the job fail',
    fix: 'Remove the job from `allow_failures`.',
});

;// CONCATENATED MODULE: ./src/repo/ci/travis/provider.ts










const provider_NAME = 'Travis CI';
const PHASES = [
    'before_install',
    'install',
    'before_script',
    'script',
    'after_success',
    'after_failure',
    'after_script',
];
const ASSIGNMENT = /(?<![^\s])(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*))/g;
const HELPERS = /\btravis_(retry|wait( \d+)?) /g;
const travis_provider_BUILD = {
    CI: 'true',
    TRAVIS: 'true',
    TRAVIS_EVENT_TYPE: 'pull_request',
    TRAVIS_TAG: '',
    TRAVIS_BUILD_DIR: commands_words/* CHECKOUT */.$b,
};
function provider_environmentOf(node) {
    const pairs = node
        .items()
        .flatMap(item => [
        ...item.entries().map(([name, value]) => [name, value.text]),
        ...[...(item.text ?? '').matchAll(ASSIGNMENT)].map(([, name, double, single, bare]) => [
            name,
            double ?? single ?? bare,
        ]),
    ]);
    return Object.fromEntries(pairs.map(([name, value = '']) => [name, /[$`]/.test(value) ? commands_words/* UNKNOWN */.HV : value]));
}
const phaseBlocker = (path, phase, node) => ({
    cause: 'allowed-to-fail',
    at: (0,commands_scope/* hopAt */.$R)(path, node.line, phase),
    reason: `a failure in ${(0,words/* code */.aY)(phase)} does not fail the build`,
    fix: 'Move the command to `script`.',
});
async function provider_readJob(path, job, start) {
    const language = LANGUAGES.get(job.get('language').texts()[0]?.toLowerCase() ?? 'ruby');
    const [key = '', tool = ''] = language?.versions ?? [];
    const toolchains = job
        .get(key)
        .items()
        .map(({ line, text = '' }) => {
        const toolchain = { name: tool, version: text.replace(/^(open|oracle)jdk/, '') };
        return start.at(path, line, `${key}: ${text}`).invoke([key, text], { tool, kind: 'toolchain', toolchain });
    });
    let scope = start;
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(PHASES, async (phase) => {
        const node = job.get(phase);
        if (!node.exists && (phase === 'install' || phase === 'script')) {
            const text = language?.[phase]?.find(([file]) => !file || scope.files.firstIn(scope.cwd, [file]))?.[1];
            return text ? scope.script({ path, line: job.get('language').line, text }) : [];
        }
        const found = await (0,collections/* flatMapInOrder */.bX)(node.items(), async (item) => {
            const text = (item.text ?? '').replace(HELPERS, '');
            const ran = /^(skip|ignore)$/.test(text) ? [] : await scope.script((0,commands_scope/* scriptAt */.Vf)(path, item, text));
            scope = carriedOver(text, scope);
            return ran;
        });
        return (0,outcome/* block */.om)(found, phase.startsWith('after_') ? phaseBlocker(path, phase, node) : undefined);
    });
    return [...toolchains, ...(0,outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
/** All commands of a job share one shell, so a `cd` or an `export` lasts. */
function carriedOver(text, start) {
    return text.split(/&&|[;\n]/).reduce((scope, part) => {
        const [program, ...args] = part.trim().split(/\s+/);
        if (program === 'export')
            return scope.withEnv(Object.fromEntries(args.map(arg => [arg.split('=')[0], commands_words/* UNKNOWN */.HV])));
        if (program === 'popd')
            return scope.cd(commands_words/* CHECKOUT */.$b);
        if (program !== 'cd' && program !== 'pushd')
            return scope;
        const dir = (args[0] ?? '~').replace(/["']/g, '').replace(/^\$\{?TRAVIS_BUILD_DIR\}?/, commands_words/* CHECKOUT */.$b);
        if (dir === '-')
            return scope.cd(commands_words/* CHECKOUT */.$b);
        return scope.cd(/[$~`)]/.test(dir) ? commands_words/* UNKNOWN */.HV : dir);
    }, start);
}
const travisCi = {
    name: provider_NAME,
    reads: 'Phases and the defaults of each language; the matrix, `jobs.include` and stages; `if`; `allow_failures`; versions',
    entryFiles: files => ['.travis.yml'].filter(path => files.has(path)),
    async read(path, root) {
        const config = await root.files.yaml(path);
        if (!config.isMap)
            return [];
        const scope = root.withEnv(travis_provider_BUILD).withEnv(provider_environmentOf(config.get('env', 'global')));
        const imported = config
            .get('import')
            .items()
            .map(item => {
            const source = item.get('source').or(item).text ?? '';
            return scope
                .at(path, item.line, `import: ${source}`)
                .unknown([source], 'it is an imported configuration', outcome/* CHECK_KINDS */.FZ);
        });
        const here = scope.at(path, 1, path);
        const outcomes = await (0,ci_matrix/* readMatrix */.y)(jobsOf(path, config), model_limits/* MAX_MATRIX_JOBS */.Ab.travis, here, async ({ settings, name, blocker }) => {
            const found = await provider_readJob(path, settings, scope.named(settings.get('name').text).withEnv(provider_environmentOf(settings.get('env'))));
            const job = { provider: provider_NAME, path, line: settings.line, name, triggerUnchecked: true };
            return (0,outcome/* block */.om)(found, blocker).map(outcome => ({ ...outcome, job }));
        });
        return (0,outcome/* block */.om)([...imported, ...(0,merge_outcomes/* mergeOutcomes */.k)(outcomes)], jobs_conditionBlocker(path, config.get('if'), 'build'));
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/read-ci.ts














const PROVIDERS = [
    githubActions,
    gitlabCi,
    circleCi,
    azurePipelines,
    buildkite,
    bitbucketPipelines,
    jenkins,
    travisCi,
];
async function readCi(project) {
    const entries = PROVIDERS.flatMap(provider => provider.entryFiles(project.files).map(path => ({ provider, path })));
    // Each file gets its own budget of work, so one that runs out costs the others nothing.
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(entries, ({ provider, path }) => readEntry(provider, path, (0,resolver/* rootScope */.Pu)(project)));
    outcomes.push(...(await readPreCommitCi((0,resolver/* rootScope */.Pu)(project))));
    return {
        providers: (0,collections/* unique */.Am)(entries.map(({ provider }) => provider.name)),
        files: entries.map(({ path }) => path).sort(collections/* compareText */.n6),
        ...(0,shared_hops/* withSources */.Z)(await (0,submodules/* withSubmodulesNamed */.nA)(project.files, outcomes), project.sharedFiles),
    };
}
/** The provider may accept a file that we cannot read, so it could run anything. */
async function readEntry(provider, path, scope) {
    const outcomes = await provider.read(path, scope);
    const failure = outcomes.length === 0 ? scope.files.failureOf(path) : undefined;
    if (!failure)
        return outcomes;
    return [scope.at(path, failure.line ?? 1, path).unknown([path], 'the file could not be read', limits/* ANY_CHECK */.gY)];
}


/***/ }),

/***/ 7789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   HB: () => (/* binding */ WORK_BRANCHES),
/* harmony export */   J1: () => (/* binding */ DEFAULT_BRANCHES),
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   db: () => (/* binding */ forEvery),
/* harmony export */   vh: () => (/* binding */ matchesLiteral),
/* harmony export */   vw: () => (/* binding */ ORDINARY_TITLES),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2856);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8658);


const MAX_EXPRESSION_LENGTH = 4000;
const MAX_PATTERN_LENGTH = 1000;
const MAX_NESTING = 50;
const WORK_BRANCHES = [
    'some-change',
    'ABC-123-some-change',
    '123-some-change',
    ...['feature', 'feat', 'fix', 'bugfix', 'someone'].map(prefix => `${prefix}/some-change`),
];
const DEFAULT_BRANCHES = ['main', 'master'];
const ORDINARY_TITLES = ['Some change', 'feat: some change', 'fix: some change'];
const not = (truth) => (truth === undefined ? undefined : !truth);
const all = (truths) => truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
const some = (truths) => not(all(truths.map(not)));
/** Decided only when every sample agrees. */
function forEvery(possible, test) {
    const truths = new Set(possible?.map(test));
    return truths.size === 1 ? [...truths][0] : undefined;
}
const compiled = new Map();
function compile(literal) {
    const [, source, flags = ''] = /^\/(.*)\/([ismU]*)$/s.exec(literal) ?? [];
    if (source === undefined)
        return undefined;
    try {
        return re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.compile(flags ? `(?${flags})${source}` : source);
    }
    catch (error) {
        if (error instanceof re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JSException */ .o_)
            return undefined;
        throw error;
    }
}
/** Tests a `/pattern/flags` literal with RE2, which takes linear time whatever the pattern. */
function matchesLiteral(text, literal) {
    if (literal.length > MAX_PATTERN_LENGTH)
        return undefined;
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(compiled, literal, () => compile(literal))
        ?.matcher(text)
        .find();
}
const TOKEN = /"(?:\\.|[^"\\]){0,4000}"|'[^']*'|\/(?:\\.|[^/\\]){0,4000}\/[a-zA-Z]*|&&|\|\||[=!][=~]|[\w$.{}]+(?:\([^()]*\))?|\S/g;
const equal = (left, right) => forEvery(left, a => forEvery(right, b => a === b));
const match = (left, right) => forEvery(left, text => forEvery(right, literal => (literal === null ? false : matchesLiteral(text ?? '', literal))));
const OPERATORS = new Map([
    ['==', equal],
    ['!=', (left, right) => not(equal(left, right))],
    ['=~', match],
    ['!~', (left, right) => not(match(left, right))],
    ['includes', equal],
]);
/** A condition of comparisons, `!`, `&&`, `||` and parentheses. One that cannot be read is undecided. */
function evaluate(expression, lookUp) {
    if (expression.length > MAX_EXPRESSION_LENGTH)
        return undefined;
    const tokens = (expression.match(TOKEN) ?? []).toReversed();
    let isReadable = true;
    const take = (token) => tokens.at(-1) === token && tokens.pop() !== undefined;
    function operand() {
        const token = tokens.pop() ?? '';
        if (/^["']./s.test(token))
            return [token.slice(1, -1)];
        if (/^\/./s.test(token) || token === 'true')
            return [token];
        if (token === 'null')
            return [null];
        // As the empty text, `false` is false when it stands alone.
        if (token === 'false')
            return [''];
        isReadable &&= /^[\w$]/.test(token);
        return lookUp(token);
    }
    function comparison(depth) {
        isReadable &&= depth < MAX_NESTING;
        if (!isReadable)
            return undefined;
        if (take('!'))
            return not(comparison(depth + 1));
        if (take('(')) {
            const truth = either(depth + 1);
            isReadable &&= take(')');
            return truth;
        }
        const left = operand();
        const operator = OPERATORS.get(tokens.at(-1) ?? '');
        if (!operator)
            return forEvery(left, Boolean);
        tokens.pop();
        return operator(left, operand());
    }
    function joinedBy(separator, next) {
        const truths = [next()];
        while (take(separator))
            truths.push(next());
        return truths;
    }
    const either = (depth) => some(joinedBy('||', () => all(joinedBy('&&', () => comparison(depth)))));
    const truth = either(0);
    return isReadable && tokens.length === 0 ? truth : undefined;
}


/***/ }),

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Files: () => (/* binding */ Files),
/* harmony export */   k: () => (/* binding */ BlobCache)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9897);
/* harmony import */ var _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4232);
/* harmony import */ var _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6409);
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1017);
/* harmony import */ var _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4659);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7140);
/* harmony import */ var _parse_toml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4203);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8852);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9886);













const MAX_LINK_HOPS = 8;
class PointerError extends _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m {
    remedy = 'Take it out of LFS in `.gitattributes`, and commit it after `git add --renormalize`.';
}
/** Results by function and blob id. Trees of one repository share it, so a second tree costs only its changes. */
class BlobCache {
    results = new Map();
    get(purpose, blob, make) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.results, purpose, () => new Map()), blob, make);
    }
}
/** The files of one tree: look-ups by name, and their text, parsed once. A file that cannot be read is a warning. */
class Files {
    tree;
    cache;
    /** Every file, vendored ones too, sorted. */
    paths;
    entries = new Map();
    byName;
    byDirectory;
    directories = new Set([_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl]);
    matches = new Map();
    raised = new Map();
    constructor(tree, cache = new BlobCache()) {
        this.tree = tree;
        this.cache = cache;
        for (const entry of tree.entries)
            this.entries.set(entry.path, entry);
        this.paths = [...this.entries.keys()].sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6);
        this.byName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .baseName */ .Fl);
        this.byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(this.paths, _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN);
        for (const dir of this.byDirectory.keys()) {
            for (let above = dir; !this.directories.has(above); above = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(above))
                this.directories.add(above);
        }
    }
    entry(path) {
        return this.entries.get(path);
    }
    /** True also for an empty file. */
    exists(path) {
        return this.entries.has(path);
    }
    /** True for a file of at least one byte: an empty file is absent. */
    has(path) {
        const entry = this.entries.get(path);
        return entry !== undefined && !(0,_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .isEmptyBlob */ .Vq)(entry.blob);
    }
    isDirectory(path) {
        return this.directories.has(path);
    }
    /** Files of these base names at any depth, empty and vendored ones too. */
    named(...names) {
        return names.flatMap(name => this.byName.get(name) ?? []);
    }
    /** Files whose base name passes `test`, at any depth. */
    namedLike(test) {
        const found = [];
        this.byName.forEach((paths, name) => {
            if (test(name))
                found.push(paths);
        });
        return found.flat().sort(_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6);
    }
    /** The files directly in `dir`. */
    in(dir) {
        return this.byDirectory.get(dir) ?? [];
    }
    /** The files at any depth below `dir`. */
    under(dir) {
        // '0' is the character after '/'.
        return dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ROOT */ .Dl ? this.paths : this.paths.slice(this.indexFrom(`${dir}/`), this.indexFrom(`${dir}0`));
    }
    matching(glob) {
        if (this.exists(glob))
            return [glob];
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.matches, glob, () => this.under((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .globBase */ .EI)(glob)).filter((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .globMatcher */ .fU)(glob)))];
    }
    /** The first of `names` that `dir` has. */
    firstIn(dir, names) {
        return names.map(name => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .childOf */ .GG)(dir, name)).find(path => this.has(path));
    }
    /** The first of `names` in `dir` or the nearest directory above it. */
    nearest(dir, names) {
        for (const above of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .selfAndAncestors */ .Qy)(dir)) {
            const found = this.firstIn(above, names);
            if (found)
                return found;
        }
        return undefined;
    }
    /** The file that `path` leads to through symbolic links. A link that leaves the repository leads nowhere. */
    async follow(path) {
        let current = path;
        for (let hops = 0; current !== undefined && hops < MAX_LINK_HOPS; hops++) {
            const entry = this.entries.get(current);
            if (entry?.mode !== 'link')
                return entry?.path;
            const target = await this.blob(entry);
            current = target && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(current), target.bytes.toString('utf8').trim());
        }
        return undefined;
    }
    /** Warns when the clone lacks the content. */
    async blob(entry) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            this.warnMissing(entry.path);
        return blob;
    }
    /** Undefined for a file that is missing, binary or too large. */
    text(path) {
        return this.parse(path, unparsed);
    }
    /** True for a file with more than white space in it. */
    async hasText(path) {
        return Boolean((await this.text(path))?.trim());
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined for a missing or broken file. */
    async parse(path, parser) {
        const named = this.entries.get(path);
        const entry = named?.mode === 'link' ? this.entries.get((await this.follow(path)) ?? '') : named;
        if (!entry)
            return undefined;
        const result = await this.cache.get(parser, entry.blob, () => this.read(entry, parser));
        if (result === 'missing')
            this.warnMissing(entry.path);
        else if (result instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m) {
            const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(entry.path)} could not be read: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(result.message)}. What it declares was not counted. ${result.remedy}`;
            this.warn({ code: 'unreadable-file', message, path: entry.path, ...(result.line && { line: result.line }) });
        }
        else
            return result.parsed;
        return undefined;
    }
    yaml = (path) => this.data(path, _parse_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .h);
    json = (path) => this.data(path, _parse_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q);
    toml = (path) => this.data(path, _parse_toml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseToml */ .M);
    xml = async (path) => this.exists(path) ? this.data(path, (await Promise.all(/* import() */[__webpack_require__.e(274), __webpack_require__.e(690)]).then(__webpack_require__.bind(__webpack_require__, 1690))).parseXml) : _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .d.MISSING;
    ini = (path) => this.data(path, _parse_ini_js__WEBPACK_IMPORTED_MODULE_2__/* .parseIni */ .A);
    warn(warning) {
        this.raised.set(`${warning.path ?? ''}\0${warning.code}\0${warning.message}`, warning);
    }
    warnMissing(path) {
        const message = `The clone lacks the content of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(path)}, so it was not read. Fetch it with a full clone.`;
        this.warn({ code: 'missing-blob', message, path });
    }
    /** The warning about a file that was asked for and could not be read. */
    failureOf(path) {
        return this.warnings.find(each => each.path === path && ['unreadable-file', 'missing-blob'].includes(each.code));
    }
    /** In an order that does not depend on which read finished first. */
    get warnings() {
        return [...this.raised].sort(([a], [b]) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(a, b)).map(([, warning]) => warning);
    }
    async data(path, parser) {
        return (await this.parse(path, parser)) ?? _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .DataNode */ .d.MISSING;
    }
    async read(entry, parser) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            return 'missing';
        if ((0,_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .isLfsPointer */ .NS)(blob))
            return new PointerError('it is only a pointer into Git LFS');
        const text = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_12__/* .decodeText */ .g7)(blob.bytes);
        if (text === undefined)
            return parser === unparsed ? {} : new _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m('it is not a text file');
        if (blob.size > _model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_BLOB_BYTES */ .TP)
            return new _parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC(`it is larger than ${_model_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MEBIBYTE */ .gJ} MiB`);
        try {
            return { parsed: parser(text) };
        }
        catch (error) {
            if (error instanceof RangeError)
                return (0,_parse_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooDeep */ .DI)();
            if (error instanceof _parse_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .m)
                return error;
            throw error;
        }
    }
    indexFrom(bound) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.paths[middle] < bound)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
const unparsed = text => text;


/***/ }),

/***/ 3130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ caseClash),
/* harmony export */   u: () => (/* binding */ warnOfMisnamed)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9886);


/** Their tools find these only in this letter case, though Windows and macOS open them in any. */
const EXACT_PATHS = [
    '.github/agent-readiness.yml',
    '.github/agent-readiness.yaml',
    '.github/CODEOWNERS',
    '.github/copilot-instructions.md',
    '.gitlab-ci.yml',
    '.circleci/config.yml',
    '.travis.yml',
    'bitbucket-pipelines.yml',
    'CODEOWNERS',
    'AGENTS.md',
    'CLAUDE.md',
    'GEMINI.md',
    'package.json',
    'pnpm-workspace.yaml',
    'pyproject.toml',
    'tox.ini',
    'Cargo.toml',
    'pom.xml',
    'go.mod',
];
const BY_LOWER_CASE = new Map(EXACT_PATHS.map(path => [path.toLowerCase(), path]));
const WORKFLOW = /^\.github\/workflows\/([^/]+)(\.ya?ml)$/i;
function exactPathOf(path) {
    const [, name, extension] = WORKFLOW.exec(path) ?? [];
    return extension ? `.github/workflows/${name}${extension.toLowerCase()}` : BY_LOWER_CASE.get(path.toLowerCase());
}
/** Says why a file that looks right counts for nothing. */
function warnOfMisnamed(files) {
    for (const path of [...files.in(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl), ...files.paths.filter(each => each.startsWith('.'))]) {
        const exact = exactPathOf(path);
        if (exact === undefined || files.exists(exact))
            continue;
        const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} was not read, because its letter case differs. Rename it to ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(exact)}.`;
        files.warn({ code: 'letter-case', message, path });
    }
}
/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
function caseClash(paths, path) {
    const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
    return twin && `differs from ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(twin)} only in letter case. Rename that file`;
}


/***/ }),

/***/ 536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readProject),
  N: () => (/* binding */ readRepository)
});

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/repo/file-classes.ts
var file_classes = __webpack_require__(4101);
// EXTERNAL MODULE: ./src/repo/languages.ts
var languages = __webpack_require__(5539);
;// CONCATENATED MODULE: ./src/repo/areas/composition.ts



const MIN_FAMILY_SHARE = 0.2;
/** What an area is written in, judged by its own program rather than by test data, examples or scripts. */
function compositionOf(files) {
    const source = preferring(files.filter((file) => file.language !== undefined), file => !file.isFixture);
    const program = [
        (file) => !(0,file_classes/* isHidden */.dK)(file.path),
        (file) => !(0,file_classes/* isExample */.tG)(file.path),
        (file) => !languages/* AUXILIARY_FAMILIES */.ai.has(file.language.family),
    ].reduce(preferring, source);
    const total = (0,collections/* sumBy */.xu)(program, file => file.lines);
    const families = ranked(program, file => file.language.family)
        .filter(({ lines }, rank) => rank === 0 || lines >= total * MIN_FAMILY_SHARE)
        .map(({ key }) => key);
    const language = ranked(source, file => file.language.name)[0]?.key;
    return { families, ...(language && { language }) };
}
/** The files that pass `test`, or all of them when none does. */
function preferring(files, test) {
    return files.some(test) ? files.filter(test) : files;
}
function ranked(files, keyOf) {
    return [...(0,collections/* groupBy */.$z)(files, keyOf)]
        .map(([key, group]) => ({ key, lines: (0,collections/* sumBy */.xu)(group, file => file.lines) }))
        .sort((a, b) => b.lines - a.lines || (0,collections/* compareText */.n6)(a.key, b.key));
}

// EXTERNAL MODULE: ./src/repo/areas/workspaces/kind.ts
var kind = __webpack_require__(7868);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/bazel.ts


const bazel = {
    id: 'bazel',
    manifests: kind/* BAZEL_MANIFESTS */.qF,
    onlyAtRoot: true,
    orderedBy: 'itself',
    async read(files) {
        const ignored = new Set((await files.text('.bazelignore'))?.split('\n').map(line => line.trim().replace(/\/$/, '')));
        const members = files
            .named('BUILD', 'BUILD.bazel')
            .filter(path => path.includes('/') && !path.startsWith('.') && !(0,file_classes/* isVendored */.Ee)(path))
            .map(path => path.slice(0, path.indexOf('/')));
        return { line: 1, members: members.filter(member => !ignored.has(member)) };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/cargo.ts
var cargo = __webpack_require__(1380);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/javascript.ts


const JAVASCRIPT_ORCHESTRATORS = ['turbo.json', 'turbo.jsonc', 'lerna.json', 'rush.json', ...kind/* ORCHESTRATORS */.AG];
/** The packages that a list of globs in `manifest` selects. */
async function packagesOf(files, manifest, list, patterns = list.texts()) {
    const members = (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, 'package.json');
    // A member with a broken manifest stays a member. Reading it raises the warning.
    await Promise.all(members.map(member => files.json((0,support_paths/* childOf */.GG)(member, 'package.json'))));
    return { line: list.line, members };
}

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/deno.ts



const MANIFESTS = ['deno.json', 'deno.jsonc'];
const deno = {
    id: 'deno',
    manifests: MANIFESTS,
    governs: MANIFESTS,
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspace = (await files.json(manifest)).get('workspace');
        const patterns = workspace.get('members').or(workspace).texts();
        const members = [...MANIFESTS, 'package.json'].flatMap(name => (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, name));
        return { line: workspace.line, members };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/dotnet.ts
var dotnet = __webpack_require__(4884);
// EXTERNAL MODULE: ./src/repo/go-directives.ts
var go_directives = __webpack_require__(399);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/go.ts



const go = {
    id: 'go',
    manifests: ['go.work'],
    governs: ['go.mod'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const uses = (await files.parse(manifest, go_directives/* parseGoDirectives */.W))?.filter(({ verb }) => verb === 'use') ?? [];
        const paths = uses.flatMap(({ words }) => words.slice(0, 1));
        return { line: uses[0]?.line ?? 1, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), paths, 'go.mod') };
    },
};

// EXTERNAL MODULE: ./src/repo/areas/workspaces/gradle.ts
var gradle = __webpack_require__(4497);
;// CONCATENATED MODULE: ./src/repo/areas/workspaces/lerna.ts


const lerna = {
    id: 'lerna',
    manifests: ['lerna.json'],
    governs: ['package.json'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const packages = (await files.json(manifest)).get('packages');
        if (packages.exists)
            return packagesOf(files, manifest, packages);
        // Without a list of its own, Lerna takes the package manager's.
        const dir = (0,support_paths/* parentOf */.gN)(manifest);
        const borrows = files.has((0,support_paths/* childOf */.GG)(dir, 'pnpm-workspace.yaml')) ||
            (await files.json((0,support_paths/* childOf */.GG)(dir, 'package.json'))).get('workspaces').exists;
        return borrows ? undefined : packagesOf(files, manifest, packages, ['packages/*']);
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/maven.ts

const MANIFEST = 'pom.xml';
const maven = {
    id: 'maven',
    manifests: [MANIFEST],
    governs: [MANIFEST],
    orderedBy: 'itself',
    async read(files, manifest) {
        // A module may be an aggregator itself; the loop reaches the files that it adds.
        const poms = new Set([manifest]);
        for (const pom of poms) {
            for (const module of modulesOf(await files.xml(pom))) {
                const path = module.text && (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(pom), module.text.trim());
                const found = path && [path, (0,support_paths/* childOf */.GG)(path, MANIFEST)].find(candidate => files.has(candidate));
                if (found)
                    poms.add(found);
            }
        }
        const [first] = modulesOf(await files.xml(manifest));
        return first && { line: first.line, members: [...poms].slice(1).map(support_paths/* parentOf */.gN) };
    },
};
/** Maven 4 calls them subprojects. */
function modulesOf(pom) {
    const project = pom.get('project');
    return [project, ...project.get('profiles', 'profile').items()].flatMap(holder => [
        ...holder.get('modules', 'module').items(),
        ...holder.get('subprojects', 'subproject').items(),
    ]);
}

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/npm.ts

/** Also Yarn and Bun, which read the same field. */
const npm = {
    id: 'npm',
    manifests: ['package.json'],
    governs: ['package.json'],
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspaces = (await files.json(manifest)).get('workspaces');
        return packagesOf(files, manifest, workspaces.get('packages').or(workspaces));
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/nx.ts



const nx = {
    id: 'nx',
    manifests: ['nx.json'],
    orderedBy: 'itself',
    read(files, manifest) {
        const projects = (0,kind/* directoriesWith */.UD)(files, (0,support_paths/* parentOf */.gN)(manifest), 'project.json');
        return { line: 1, members: projects.filter(dir => !(0,file_classes/* isFixture */.AQ)((0,support_paths/* childOf */.GG)(dir, 'project.json'))) };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/pnpm.ts

const pnpm = {
    id: 'pnpm',
    manifests: ['pnpm-workspace.yaml'],
    governs: ['package.json'],
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    read: async (files, manifest) => packagesOf(files, manifest, (await files.yaml(manifest)).get('packages')),
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/putnami.ts




const PROJECT = 'putnami.json';
const putnami = {
    id: 'putnami',
    manifests: ['putnami.workspace.json'],
    onlyAtRoot: true,
    orderedBy: 'itself',
    async read(files) {
        const members = await (0,collections/* flatMapAsync */.k1)((0,kind/* directoriesWith */.UD)(files, support_paths/* ROOT */.Dl, PROJECT), async (dir) => {
            const path = (0,support_paths/* childOf */.GG)(dir, PROJECT);
            // A file with `includes` only groups other projects.
            return (0,file_classes/* isFixture */.AQ)(path) || (await files.json(path)).get('includes').items().length > 0 ? [] : [dir];
        });
        return { line: 1, members };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/rush.ts

const rush = {
    id: 'rush',
    manifests: ['rush.json'],
    governs: ['package.json'],
    orderedBy: 'itself',
    async read(files, manifest) {
        const projects = (await files.json(manifest)).get('projects');
        const folders = projects.items().flatMap(project => project.get('projectFolder').text ?? []);
        return packagesOf(files, manifest, projects, folders);
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/uv.ts


const uv_MANIFEST = 'pyproject.toml';
const uv = {
    id: 'uv',
    manifests: [uv_MANIFEST],
    governs: [uv_MANIFEST],
    orderedBy: kind/* ORCHESTRATORS */.AG,
    async read(files, manifest) {
        const workspace = (await files.toml(manifest)).get('tool', 'uv', 'workspace');
        const members = workspace.get('members');
        const excluded = workspace.get('exclude').texts();
        const patterns = [...members.texts(), ...excluded.map(pattern => `!${pattern}`)];
        return { line: members.line, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, uv_MANIFEST) };
    },
};

;// CONCATENATED MODULE: ./src/repo/areas/workspaces/index.ts














const WORKSPACE_KINDS = [
    putnami,
    pnpm,
    npm,
    lerna,
    nx,
    rush,
    deno,
    go,
    cargo/* cargo */.Z,
    uv,
    maven,
    gradle/* gradle */.KP,
    dotnet/* dotnet */.RX,
    bazel,
];

;// CONCATENATED MODULE: ./src/repo/areas/infer.ts




const MAX_DEPTH = 3;
const infer_MANIFESTS = new Set(`package.json deno.json deno.jsonc pyproject.toml setup.py go.mod Cargo.toml pom.xml build.gradle build.gradle.kts
  build.sbt deps.edn project.clj Gemfile composer.json mix.exs rebar.config pubspec.yaml Package.swift build.zig`.split(/\s+/));
const MANIFEST_EXTENSIONS = new Set(['csproj', 'fsproj', 'vbproj', 'gemspec', 'cabal']);
/** False where a manifest describes something that the repository only shows, tests with or borrows. */
const mayHoldArea = (manifest) => !((0,file_classes/* isSkipped */.JR)(manifest) || (0,file_classes/* isHidden */.dK)(manifest) || (0,file_classes/* isFixture */.AQ)(manifest) || (0,file_classes/* isExample */.tG)(manifest));
/** Directories with a language manifest that no workspace accounts for. */
function inferAreas(files, census, workspaces, declared) {
    const aboveDeclared = new Set([...declared].flatMap(support_paths/* selfAndAncestors */.Qy));
    const governed = workspaces.map(({ kind, dir }) => ({
        dir,
        names: WORKSPACE_KINDS.find(({ id }) => id === kind)?.governs,
    }));
    const isLeftOut = (manifest) => governed.some(({ dir, names }) => names?.includes((0,support_paths/* baseName */.Fl)(manifest)) && (0,support_paths/* isWithin */.UO)(manifest, dir));
    const meetsDeclared = (dir) => aboveDeclared.has(dir) || (0,support_paths/* selfAndAncestors */.Qy)(dir).some(above => above !== support_paths/* ROOT */.Dl && declared.has(above));
    const dirs = files
        .namedLike(name => infer_MANIFESTS.has(name) || MANIFEST_EXTENSIONS.has((0,support_paths/* extensionOf */.je)(name)))
        .filter(path => (0,support_paths/* depthOf */.d1)(path) >= 1 && (0,support_paths/* depthOf */.d1)(path) <= MAX_DEPTH && files.has(path) && census.isAuthored(path))
        .filter(path => mayHoldArea(path) && !isLeftOut(path) && !(0,file_classes/* isTestInput */.XO)(path))
        .map(support_paths/* parentOf */.gN);
    return (0,collections/* unique */.Am)(dirs).filter(dir => !meetsDeclared(dir));
}

// EXTERNAL MODULE: ./src/repo/areas/mirrors.ts
var mirrors = __webpack_require__(5201);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(744);
;// CONCATENATED MODULE: ./src/repo/areas/read-workspaces.ts





/** The workspaces of the root, then those of top-level directories. */
async function readWorkspaces(files) {
    const atRoot = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => readWorkspace(files, kind, support_paths/* ROOT */.Dl));
    const oneDown = files.paths.filter(path => path.includes('/') && path.indexOf('/') === path.lastIndexOf('/'));
    const nested = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => {
        if (kind.onlyAtRoot)
            return [];
        const known = new Set(atRoot.find(workspace => workspace.kind === kind.id)?.members).add(support_paths/* ROOT */.Dl);
        const manifests = oneDown.filter(path => kind.manifests.some(name => (0,globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)) && mayHoldArea(path));
        return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(manifests.map(support_paths/* parentOf */.gN)), async (dir) => {
            const found = await readWorkspace(files, kind, dir);
            return found.filter(({ members }) => members.some(member => !known.has(member)));
        });
    });
    return [...atRoot, ...nested];
}
async function readWorkspace(files, kind, dir) {
    // An empty file still marks a Bazel workspace.
    const manifest = kind.manifests.flatMap(name => files.in(dir).filter(path => (0,globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)))[0];
    const declared = manifest && (await kind.read(files, manifest));
    // A manifest that holds only settings, or lists only itself, divides nothing.
    if (!declared || declared.members.every(member => member === dir))
        return [];
    const orderedBy = kind.orderedBy === 'itself' ? manifest : files.firstIn(dir, kind.orderedBy);
    const members = (0,collections/* unique */.Am)(declared.members).sort(collections/* compareText */.n6);
    return [{ kind: kind.id, manifest, line: declared.line, dir, members, ...(orderedBy && { orderedBy }) }];
}

;// CONCATENATED MODULE: ./src/repo/areas/roles.ts



const DOCS_DIRECTORIES = new Set(['doc', 'docs', 'website']);
const SITE_CONFIGS = [
    ...['docusaurus.config', '.vitepress/config', '.vuepress/config'].flatMap(name => ['js', 'ts', 'mjs', 'mts', 'cjs'].map(extension => `${name}.${extension}`)),
    'antora.yml',
];
/** A library keeps these beside its code as often as a site does. */
const SHARED_CONFIGS = ['mkdocs.yml', 'mkdocs.yaml', 'book.toml', 'docfx.json'];
const PROSE = new Set(['md', 'mdx', 'rst', 'adoc']);
const NOTABLE_CODE_LINES = 200;
function roleOf(files, path, owned) {
    if (path === support_paths/* ROOT */.Dl)
        return 'code';
    if ((0,file_classes/* testTreeOf */.wJ)(`${path}/`) !== undefined || isTestProject(path, owned))
        return 'tests';
    const segments = path.split('/');
    const has = (name) => files.has((0,support_paths/* childOf */.GG)(path, name));
    if (segments[0] === 'www' || segments.some(segment => DOCS_DIRECTORIES.has(segment)))
        return 'docs';
    if (SITE_CONFIGS.some(has) || (has('conf.py') && has('index.rst')))
        return 'docs';
    const prose = (0,collections/* sumBy */.xu)(owned.filter(isPage), file => file.lines);
    const code = (0,collections/* sumBy */.xu)(owned, file => (file.language ? file.lines : 0));
    if (SHARED_CONFIGS.some(has))
        return code > Math.max(prose, NOTABLE_CODE_LINES) ? 'code' : 'docs';
    // `apps/www` is often the product, so there the pages must be a fair part of it.
    return segments.includes('www') && prose * 4 >= code ? 'docs' : 'code';
}
const isPage = ({ path }) => PROSE.has((0,support_paths/* extensionOf */.je)(path)) && !/^(?:readme|changelog|license|agents|claude)\./i.test((0,support_paths/* baseName */.Fl)(path));
/** `container-tests` is one by name and content; `runtime-test` may be a library for writing tests. */
function isTestProject(path, owned) {
    if (!/[-_]tests?$/.test(path))
        return false;
    const program = owned.filter(file => file.language && !file.isFixture && (0,support_paths/* parentOf */.gN)(file.path) !== path);
    return program.length > 0 && program.every(file => file.isTest);
}

// EXTERNAL MODULE: ./src/repo/areas/settings-areas.ts
var settings_areas = __webpack_require__(55);
;// CONCATENATED MODULE: ./src/repo/areas/read-layout.ts









async function readLayout(files, census, settings = {}) {
    const workspaces = await readWorkspaces(files);
    const isLeftOut = (dir) => settings.exclude !== undefined && files.isDirectory(dir) && files.under(dir).every(census.isExcluded);
    const members = new Set(workspaces.flatMap(({ dir, members }) => [dir, ...members]).filter(dir => dir !== support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(`${dir}/`)));
    const found = [...members, ...inferAreas(files, census, workspaces, members)].filter(dir => !isLeftOut(dir));
    const named = (0,settings_areas/* areasOfSettings */.Js)(census, settings, found);
    const declared = new Set([...members, ...named]);
    const paths = (0,collections/* unique */.Am)([...found, ...named]).sort(collections/* compareText */.n6);
    const ownerOf = ownerFinder(paths);
    const hasRoot = paths.length === 0 ||
        files.paths.some(path => ownerOf(path) === support_paths/* ROOT */.Dl && !(0,file_classes/* isSkipped */.JR)(path) && !census.isExcluded(path));
    if (hasRoot)
        paths.unshift(support_paths/* ROOT */.Dl);
    (0,settings_areas/* warnOfUnmatched */.po)(files, settings, paths);
    const filesByOwner = (0,collections/* groupBy */.$z)(census.files, file => ownerOf(file.path));
    const nameOf = namer(paths);
    const areas = paths.map((path) => {
        const owned = filesByOwner.get(path) ?? [];
        return {
            name: nameOf(path),
            path,
            source: declared.has(path) ? 'manifest' : 'inferred',
            role: roleOf(files, path, owned),
            files: owned,
            lines: (0,collections/* sumBy */.xu)(owned, file => file.lines),
            ...compositionOf(owned),
        };
    });
    const byPath = new Map(areas.map(area => [area.path, area]));
    const areaOf = (path) => byPath.get(ownerOf(path));
    return { workspaces, areas, areaOf, ...(0,mirrors/* mirrorTests */.r)(areas, areaOf) };
}
/** Finds the deepest of `areaPaths` that is or holds a path, and else the root. */
function ownerFinder(areaPaths) {
    const owners = new Map([support_paths/* ROOT */.Dl, ...areaPaths].map(path => [path, path]));
    const ownerOfDirectory = (dir) => (0,collections/* remember */.kY)(owners, dir, () => ownerOfDirectory((0,support_paths/* parentOf */.gN)(dir)));
    return path => owners.get(path) ?? ownerOfDirectory((0,support_paths/* parentOf */.gN)(path));
}
/** An area goes by its last segment, or by its whole path where two would share a name. */
function namer(paths) {
    const shortName = (path) => (path === support_paths/* ROOT */.Dl ? 'root' : (0,support_paths/* baseName */.Fl)(path));
    const namesakes = (0,collections/* groupBy */.$z)(paths, shortName);
    return path => (namesakes.get(shortName(path))?.length === 1 ? shortName(path) : path);
}

// EXTERNAL MODULE: ./src/repo/path-rules.ts
var path_rules = __webpack_require__(8771);
;// CONCATENATED MODULE: ./src/repo/census/attributes.ts



async function readAttributes(files) {
    const generated = new path_rules/* PathRules */.z({ ranges: true });
    const vendored = new path_rules/* PathRules */.z({ ranges: true });
    const rulesByName = new Map([
        ['linguist-generated', generated],
        ['linguist-vendored', vendored],
    ]);
    const paths = files.named('.gitattributes').filter(path => !(0,file_classes/* isVendored */.Ee)(path));
    // A deeper file overrides those above it.
    for (const path of paths.sort((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b))) {
        const base = (0,support_paths/* parentOf */.gN)(path) === support_paths/* ROOT */.Dl ? [] : (0,support_paths/* parentOf */.gN)(path).split('/');
        for (const line of (await files.text(path))?.split('\n') ?? []) {
            const [pattern = '', ...attributes] = line.match(/^"[^"]*"|\S+/g) ?? [];
            // Git ignores a negated pattern here, and that of a directory does not reach its files.
            if (/^[#!]|\/$/.test(pattern))
                continue;
            const segments = [...base, ...(0,path_rules/* segmentsOf */.O)(pattern.replace(/^"|"$/g, '').replaceAll('[[:space:]]', ' '))];
            for (const attribute of attributes) {
                const [name = '', value] = attribute.replace(/^[-!]/, '').split('=');
                const isSet = attribute.startsWith('!') ? undefined : !attribute.startsWith('-') && value !== 'false';
                rulesByName.get(name)?.add(segments, isSet);
            }
        }
    }
    return { isGenerated: path => generated.lastMatch(path), isVendored: path => vendored.lastMatch(path) };
}

// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(4692);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/repo/census/exclusions.ts






/** Tells whether the settings exclude a path, which need not exist. Warns of each entry that matches no file. */
function readExclusions(files, settings) {
    const { exclude = [] } = settings;
    for (const [index, pattern] of exclude.entries()) {
        if (files.exists(pattern) ||
            files.isDirectory(pattern) ||
            files.under((0,globs/* globBase */.EI)(pattern)).some(matcherOf([pattern])))
            continue;
        const hint = pattern.includes('/') ? '' : ` Paths start at the root; ${(0,words/* code */.aY)(`**/${pattern}`)} matches at any depth.`;
        const message = `The exclusion ${(0,words/* code */.aY)(pattern)} matches no file.${hint}`;
        files.warn({ code: 'unmatched-setting', message, ...(0,model_settings/* placeOfSetting */.Nl)(settings, 'exclude', index) });
    }
    return exclude.length > 0 ? matcherOf(exclude) : () => false;
}
/** A pattern that matches a directory matches all below it. A name such as `[id]` also matches itself. */
function matcherOf(patterns) {
    const directories = new Map();
    const matches = (path) => {
        if (path === support_paths/* ROOT */.Dl)
            return false;
        const parent = (0,support_paths/* parentOf */.gN)(path);
        return (0,collections/* remember */.kY)(directories, parent, () => matches(parent)) || patterns.some(pattern => (0,settings_areas/* namesArea */.K7)(pattern, path));
    };
    return matches;
}

;// CONCATENATED MODULE: ./src/repo/census/generated.ts
const HEADER_BYTES = 4096;
const MAX_LINE_LENGTH = 400;
const GENERATED_NAME = /(?:_pb2(?:_grpc)?\.pyi?|\.pb(?:\.gw)?\.(?:go|cc|h|swift|dart)|_pb\.(?:js|d\.ts|rb)|\.(?:g|freezed)\.dart|\.[Dd]esigner\.cs)$/;
const LINE_COMMENT = /^(?:\/\/|#(?!include|import|define|if|pragma|!?\[)|--|;|%)/;
const PREAMBLE = /^(?:$|<\?(?:php|xml)|['"]use strict['"])/;
const BLOCK_COMMENTS = [
    ['/*', '*/'],
    ['<!--', '-->'],
    ['"""', '"""'],
    ['{-', '-}'],
];
const MARKS = [
    /^\W*@generated\b/,
    /^\W*<auto-?generated\b/i,
    /^\W*Generated by the (?:protocol buffer compiler|gRPC)/,
    /^\W*(?:this (?:file|code) (?:is|was|has been) )(?:auto-?|automatically )generated\b/i,
];
const SAYS_GENERATED = /^\W*(?:(?:note|warning|do not edit)\W+)?(?:(?:this|the) )?(?:(?:file|code|module|class) )?(?:(?:is|was|has been) )?(?:an? )?(?:auto-?|auto |automatically |machine[- ])?generated\b/i;
const FORBIDS_EDITS = /\b(?:do not|don't|never) (?:\w+ )?(?:edit|modify|change)\b/i;
const hasGeneratedName = (path) => GENERATED_NAME.test(path);
/** Only the comments that open a file count: a generator holds the same words further down. */
function hasGeneratedHeader(bytes) {
    const head = bytes.toString('utf8', 0, HEADER_BYTES);
    if (!/generated/i.test(head))
        return false;
    const comments = openingComments(head).map(line => line.slice(0, MAX_LINE_LENGTH));
    if (comments.some(line => MARKS.some(mark => mark.test(line))))
        return true;
    return comments.some(line => SAYS_GENERATED.test(line)) && comments.some(line => FORBIDS_EDITS.test(line));
}
function openingComments(head) {
    const comments = [];
    let closer;
    for (const line of head.split('\n').map(each => each.trim())) {
        const block = closer ? undefined : BLOCK_COMMENTS.find(([opener]) => line.startsWith(opener));
        if (!closer && !block && !LINE_COMMENT.test(line) && !PREAMBLE.test(line))
            break;
        comments.push(line);
        closer ??= block?.[1];
        if (closer && line.includes(closer, block?.[0].length))
            closer = undefined;
    }
    return comments;
}

// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/parse/text.ts
var parse_text = __webpack_require__(7140);
;// CONCATENATED MODULE: ./src/repo/census/measure.ts



const BINARY_PROBE_BYTES = 8000;
const NEWLINE = 0x0a;
/** `hint` is a quick search that spares most files the pattern. */
const INLINE_TESTS = [
    { family: 'rust', hint: '#[', pattern: /^[ \t]*#\[(?:\w+::)?(?:test|rstest|test_case|wasm_bindgen_test)[\](]/m },
    { family: 'zig', hint: '\ntest ', pattern: /^test (?:"|\w+ \{)/m },
    { family: 'javascript', hint: 'import.meta.vitest', pattern: /^if \(import\.meta\.vitest\)/m },
    { family: 'beam', hint: 'eunit.hrl', pattern: /^\w+_test_?\(\) *->/m },
];
/** Undefined for what is not text: a binary file, or the pointer to one in Git LFS. */
function measure(blob) {
    const bytes = (0,parse_text/* utf16Encoding */.C0)(blob.bytes) ? Buffer.from((0,parse_text/* decodeText */.g7)(blob.bytes) ?? '') : blob.bytes;
    if (bytes.subarray(0, BINARY_PROBE_BYTES).includes(0))
        return undefined;
    if ((0,tree/* isLfsPointer */.NS)(blob))
        return undefined;
    const inline = INLINE_TESTS.filter(({ hint, pattern }) => bytes.includes(hint) && pattern.test(bytes.toString('latin1')));
    return {
        lines: countLines(bytes),
        bytes: blob.size,
        isGenerated: hasGeneratedHeader(bytes),
        inlineTests: inline.map(({ family }) => family),
    };
}
function countLines(bytes) {
    let lines = bytes.at(-1) === NEWLINE ? 0 : 1;
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1))
        lines++;
    return lines;
}

;// CONCATENATED MODULE: ./src/repo/census.ts







const CONCURRENT_READS = 64;
async function takeCensus(files, settings = {}) {
    const isExcluded = readExclusions(files, settings);
    const attributes = await readAttributes(files);
    const isAuthoredByName = (path) => !(0,file_classes/* isSkipped */.JR)(path) &&
        !isExcluded(path) &&
        !attributes.isVendored(path) &&
        !(attributes.isGenerated(path) ?? hasGeneratedName(path));
    const entries = files.paths
        .filter(path => files.has(path) && isAuthoredByName(path))
        .map(path => files.entry(path))
        .filter(collections/* isDefined */.O9)
        .filter(entry => entry.mode !== 'link');
    const measures = await measureAll(files, entries);
    const authored = new Map();
    const generated = new Set();
    for (const { path } of entries) {
        const content = measures.get(path);
        if (!content)
            continue;
        if (attributes.isGenerated(path) ?? content.isGenerated)
            generated.add(path);
        else
            authored.set(path, describe(path, content));
    }
    return {
        files: [...authored.values()],
        isExcluded,
        get: path => authored.get(path),
        isAuthored: path => authored.has(path) || (!generated.has(path) && isAuthoredByName(path)),
    };
}
async function measureAll(files, entries) {
    const measures = new Map();
    const queue = entries.values();
    const work = async () => {
        for (const { path, blob } of queue) {
            const result = await files.cache.get(measure, blob, async () => {
                const content = await files.tree.readBlob(blob);
                return content ? measure(content) : 'missing';
            });
            if (result === 'missing')
                files.warnMissing(path);
            else if (result)
                measures.set(path, result);
        }
    };
    await Promise.all(Array.from({ length: CONCURRENT_READS }, work));
    return measures;
}
function describe(path, { lines, bytes, inlineTests }) {
    const language = (0,languages/* languageOf */.eX)(path);
    const fixture = (0,file_classes/* isFixture */.AQ)(path);
    const hasInlineTests = !fixture && language !== undefined && inlineTests.includes(language.family);
    return { path, lines, bytes, language, isTest: (0,file_classes/* isTestFile */.hl)(path), hasInlineTests, isFixture: fixture };
}

// EXTERNAL MODULE: ./src/repo/ci/read-ci.ts + 48 modules
var read_ci = __webpack_require__(296);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/repo/history/pull-requests.ts
var pull_requests = __webpack_require__(959);
;// CONCATENATED MODULE: ./src/repo/history/identities.ts


const AGENTS = [
    { id: 'aider', addresses: ['noreply@aider.chat', 'aider@aider.chat'] },
    { id: 'amp', addresses: ['amp@ampcode.com'] },
    { id: 'claude', addresses: ['noreply@anthropic.com'], logins: ['claude[bot]'] },
    { id: 'codex', addresses: ['codex@openai.com', 'noreply@openai.com'], logins: ['chatgpt-codex-connector'] },
    { id: 'copilot', addresses: ['copilot@github.com'], logins: ['copilot', 'copilot-swe-agent'] },
    { id: 'cursor', addresses: ['cursoragent@cursor.com'], logins: ['cursor[bot]'] },
    { id: 'devin', logins: ['devin-ai-integration'] },
    { id: 'gemini', logins: ['gemini-code-assist'] },
    { id: 'jules', logins: ['google-labs-jules'] },
    { id: 'openhands', addresses: ['openhands@all-hands.dev'], logins: ['openhands-agent'] },
];
const BOT_ADDRESSES = new Set([
    'action@github.com',
    'actions@github.com',
    'noreply@github.com',
    'support@dependabot.com',
]);
const BOT_NAME = /\[bot\]$|(^|[-_.+])(ro)?bot$|^(github-actions|dependabot|renovate(bot)?)$|^(project|group)_\d+_bot/;
const GITHUB_NOREPLY = /^(?:(\d+)\+)?([^@]+)@users\.noreply\.github\.com$/;
const CO_AUTHOR = /^(?:[*-] )?co-authored-by:([^<]*)(?:<([^<>]*)>)?/i;
/** The author, then the co-authors. A squashed message has such lines anywhere, not only at its end. */
function creditedAddresses(commit) {
    const coAuthors = (0,pull_requests/* linesOf */.Dx)(commit).flatMap(line => {
        const [, bare, bracketed] = CO_AUTHOR.exec(line) ?? [];
        const address = (bracketed ?? bare?.split(' ').at(-1))?.trim().toLowerCase();
        return address?.includes('@') ? [address] : [];
    });
    return [commit.authorAddress, ...coAuthors];
}
/** Tells who is behind each of `addresses`. Only the address decides, never the name. */
function identify(addresses) {
    const identities = new Map();
    const accountOfLogin = new Map();
    const all = [...addresses];
    for (const address of all) {
        const [, account, login] = GITHUB_NOREPLY.exec(address) ?? [];
        if (account && login)
            accountOfLogin.set(login, account);
    }
    for (const address of all)
        (0,collections/* remember */.kY)(identities, address, () => identityOf(address, accountOfLogin));
    return identities;
}
function identityOf(address, accountOfLogin) {
    const [, account, login] = GITHUB_NOREPLY.exec(address) ?? [];
    const agent = AGENTS.find(({ addresses, logins }) => addresses?.includes(address) || logins?.some(known => login === known || login === `${known}[bot]`));
    if (agent)
        return { kind: 'agent', key: `agent ${agent.id}` };
    const isBot = BOT_ADDRESSES.has(address) || BOT_NAME.test(login ?? address.split('@')[0] ?? '');
    // The account's number outlives a change of login.
    const key = login ? `github ${account ?? accountOfLogin.get(login) ?? login}` : address;
    return { kind: isBot ? 'bot' : 'person', key };
}

;// CONCATENATED MODULE: ./src/repo/history/reverts.ts


const SHORT_ID = 7;
const REVERTED_ID = /\bThis reverts commit ([0-9a-f]{7,64})\b/gi;
const REVERTED_SUBJECT = /^(?:\* )?Revert "(.+)"(?: \(#\d+\))?$/;
/** The ids of the window's commits that a later commit reverted. Reverting the revert does not clear one. */
function findReverted(history) {
    const reverts = history.window.filter(commit => /revert/i.test(commit.message));
    if (!reverts.length)
        return new Set();
    const byShortId = (0,collections/* groupBy */.$z)(history.window, commit => commit.id.slice(0, SHORT_ID));
    const byTitle = indexByTitle(history.window);
    const targets = reverts.flatMap(revert => {
        const ids = [...revert.message.matchAll(REVERTED_ID)]
            .map(([, id = '']) => id.toLowerCase())
            .filter(id => history.hasCommit(id));
        if (!ids.length)
            return quotedBy(revert, byTitle);
        return ids.flatMap(id => byShortId.get(id.slice(0, SHORT_ID))?.find(commit => commit.id.startsWith(id)) ?? []);
    });
    const broughtInBy = indexMerges(history);
    return new Set([...new Set(targets)].flatMap(target => [target.id, ...broughtInBy(target)]));
}
const withoutNumber = (subject) => subject.replace(/ \(#\d+\)$/, '');
/** A revert quotes the subject, or the title of the pull request, which a merge has in its body. */
function indexByTitle(commits) {
    const byTitle = new Map();
    for (const commit of commits) {
        const [subject = '', firstOfBody] = (0,pull_requests/* linesOf */.Dx)(commit).filter(Boolean);
        const mergeTitle = subject.startsWith('Merge pull request #') ? firstOfBody : undefined;
        for (const title of new Set([subject, mergeTitle ?? withoutNumber(subject)])) {
            (0,collections/* remember */.kY)(byTitle, title, () => []).push(commit);
        }
    }
    return byTitle;
}
function quotedBy(revert, byTitle) {
    return (0,pull_requests/* linesOf */.Dx)(revert).flatMap(line => {
        const candidates = byTitle.get(REVERTED_SUBJECT.exec(line)?.[1] ?? '\n');
        return candidates?.find(commit => commit !== revert && commit.committedAt <= revert.committedAt) ?? [];
    });
}
/**
 * Lists the commits with parents before children and first parents before others. What a merge brought in
 * then stands between its first parent's ancestry and itself.
 */
function indexMerges({ window, changes }) {
    const unvisited = new Map(window.map(commit => [commit.id, commit]));
    const order = [];
    const spans = new Map();
    const stack = [];
    const enter = (id) => {
        const commit = unvisited.get(id);
        if (commit)
            stack.push({ commit, visited: 0, start: order.length });
        unvisited.delete(id);
    };
    for (const change of changes.toReversed()) {
        enter(change.commit.id);
        for (let top = stack.at(-1); top; top = stack.at(-1)) {
            if (top.visited === 1)
                top.start = order.length;
            const parent = top.commit.parents[top.visited++];
            if (parent)
                enter(parent);
            else {
                spans.set(top.commit.id, [top.start, order.length]);
                order.push(top.commit.id);
                stack.pop();
            }
        }
    }
    return merge => order.slice(...(spans.get(merge.id) ?? [0, 0]));
}

;// CONCATENATED MODULE: ./src/repo/history/activity.ts






function readActivity(history, { census, layout }, now) {
    const isRecent = (commit) => commit.committedAt >= (0,time/* windowStart */.Nf)(now);
    const authored = new Map();
    const isAuthored = (path) => (0,collections/* remember */.kY)(authored, path, () => census.isAuthored(path));
    const commits = history.window
        .filter(commit => commit.parents.length < 2 && isRecent(commit))
        .map((commit) => {
        const paths = commit.edits.map(edit => edit.path).filter(isAuthored);
        const touched = (0,collections/* unique */.Am)(paths.map(path => layout.areaOf(path))).filter(collections/* isDefined */.O9);
        return { commit, paths, areas: touched.length > 1 ? touched.filter(area => area.path !== support_paths/* ROOT */.Dl) : touched };
    });
    const byArea = new Map();
    for (const work of commits)
        for (const area of work.areas)
            (0,collections/* remember */.kY)(byArea, area.path, () => []).push(work);
    const commitsIn = (area) => (area ? (byArea.get(area.path) ?? []) : commits);
    const credits = new Map(commits.map(work => [work, creditedAddresses(work.commit)]));
    const identities = identify([...credits.values()].flat());
    const creditsOf = (work) => credits.get(work) ?? [];
    const distinct = (addresses) => (0,collections/* uniqueBy */.pD)((0,collections/* unique */.Am)(addresses)
        .filter(address => identities.get(address)?.kind !== 'bot')
        .sort(collections/* compareText */.n6), address => identities.get(address)?.key);
    const byAgents = commits.filter(work => creditsOf(work).some(address => identities.get(address)?.kind === 'agent'));
    const reverted = byAgents.length ? findReverted(history) : new Set();
    return {
        commits,
        commitsIn,
        contributorsOf: area => distinct(commitsIn(area).flatMap(creditsOf)).length,
        authorsOf: area => distinct(commitsIn(area).map(work => work.commit.authorAddress)),
        agentCommits: byAgents.length,
        agentCommitsReverted: byAgents.filter(work => reverted.has(work.commit.id)).length,
        landings: (0,pull_requests/* landedChanges */.yT)(history)
            .filter(({ commit }) => isRecent(commit))
            .map(change => ({ commit: change.commit, change, ...routeOf(change.commit, history) })),
    };
}
function routeOf(commit, { forgeAnswers }) {
    if (!forgeAnswers?.has(commit.id))
        return { viaPullRequest: (0,pull_requests/* cameByPullRequest */.E8)(commit), source: 'message' };
    const answer = forgeAnswers.get(commit.id);
    return { viaPullRequest: answer === true, source: answer === undefined ? 'failed-look-up' : 'forge' };
}

// EXTERNAL MODULE: ./src/repo/misnamed.ts
var misnamed = __webpack_require__(3130);
;// CONCATENATED MODULE: ./src/repo/read-repository.ts





async function readProject(files, settings = {}) {
    (0,misnamed/* warnOfMisnamed */.u)(files);
    const census = await takeCensus(files, settings);
    return { files, census, settings, layout: await readLayout(files, census, settings) };
}
/** The history may still be on its way: the tree is read meanwhile. */
async function readRepository(files, pendingHistory, now, settings, readCiOf = read_ci/* readCi */.$) {
    const readTree = async () => {
        const project = await readProject(files, settings);
        return Object.assign(project, { ci: await readCiOf(project) });
    };
    const [project, history] = await Promise.all([readTree(), pendingHistory]);
    // One object throughout, since what is worked out once per project is keyed by it.
    return Object.assign(project, { history, activity: readActivity(history, project, now), now });
}


/***/ }),

/***/ 729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   an: () => (/* binding */ readSubmodules),
/* harmony export */   kz: () => (/* binding */ submoduleOf),
/* harmony export */   nA: () => (/* binding */ withSubmodulesNamed)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9886);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9854);



const PATH_KEY = /^path[ \t]*=/i;
/** The directories that `.gitmodules` names. An entry that outlived its submodule, and now names files, is left out. */
async function readSubmodules(files) {
    const paths = (await files.parse('.gitmodules', declaredPaths)) ?? [];
    return new Set(paths.filter(path => !files.isDirectory(path)));
}
const submoduleOf = (submodules, path) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(path).find(dir => submodules.has(dir));
/** A step that runs in a submodule, or names a file of one, gets that as the reason why it cannot be followed. */
async function withSubmodulesNamed(files, outcomes) {
    const submodules = await readSubmodules(files);
    if (submodules.size === 0)
        return outcomes;
    return outcomes.map(outcome => {
        if (outcome.type !== 'unknown')
            return outcome;
        const dir = pathsNeededBy(outcome)
            .map(path => submoduleOf(submodules, path))
            .find(Boolean);
        return dir ? { ...outcome, reason: `it needs the submodule ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(dir)}, whose files are not read` } : outcome;
    });
}
/** Only the first path counts: a later one is an argument to a program that is opaque for a reason of its own. */
function pathsNeededBy({ cwd, words }) {
    const written = words.find(word => word.includes('/'));
    const path = written && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(cwd, (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .displayed */ .kh)(written));
    return path ? [cwd, path] : [cwd];
}
function declaredPaths(text) {
    return text
        .split('\n')
        .map(line => line.trim())
        .filter(line => PATH_KEY.test(line))
        .flatMap(line => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, line.replace(PATH_KEY, '').trim().replaceAll('"', '')) ?? []);
}


/***/ }),

/***/ 7997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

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
