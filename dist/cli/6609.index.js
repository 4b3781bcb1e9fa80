export const id = 6609;
export const ids = [6609];
export const modules = {

/***/ 6609:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseNoxfile: () => (/* binding */ parseNoxfile)
});

// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 3 modules
var dist = __webpack_require__(1283);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/parse/limits.ts
var parse_limits = __webpack_require__(4659);
;// CONCATENATED MODULE: ./src/repo/commands/runners/python/nox/parse-python.ts



const NOISE = new Set(['(', ')', '[', ']', '{', '}', ',', ':', '.', 'Comment', 'TypeDef']);
function parsePython(text) {
    (0,parse_limits/* refuseLong */.Dc)(text);
    let line = 1;
    let position = 0;
    function convert(node, depth) {
        for (; position < node.from; position++)
            if (text[position] === '\n')
                line++;
        if (depth > limits/* MAX_NESTING */.M1)
            throw (0,parse_limits/* tooDeep */.DI)(line);
        const children = [];
        const syntax = { type: node.name, text: text.slice(node.from, node.to), line, children };
        for (let child = node.firstChild; child; child = child.nextSibling) {
            if (!NOISE.has(child.name))
                children.push(convert(child, depth + 1));
        }
        return syntax;
    }
    return convert(dist/* parser */.K.parse(text).topNode, 0);
}

// EXTERNAL MODULE: ./src/repo/commands/runners/python/nox/syntax.ts
var syntax = __webpack_require__(3697);
// EXTERNAL MODULE: ./src/repo/commands/runners/python/nox/values.ts
var values = __webpack_require__(2808);
;// CONCATENATED MODULE: ./src/repo/commands/runners/python/nox/noxfile.ts



/** Reads what a noxfile declares. Nothing in it is run. */
function parseNoxfile(text) {
    const sessions = [];
    const functions = new Map();
    const constants = new Map();
    function define(definition, decorators) {
        const name = (0,syntax/* childOfType */.u)(definition, 'VariableName')?.text ?? '';
        functions.set(name, definition);
        const decorator = decorators.find(each => /^@(\w+\.)?(nox_)?session\b/.test(each.text));
        if (!decorator)
            return;
        const option = (key, fallback) => {
            const given = (0,syntax/* itemsOf */.S)((0,syntax/* childOfType */.u)(decorator, 'ArgList')).find(({ node }) => node.text === key)?.value;
            return given ? (0,values/* evaluate */._3)(given, constants) : fallback;
        };
        sessions.push({
            name: (0,values/* textOf */.b6)(option('name', name)),
            tags: (0,values/* listOf */.c3)(option('tags', [])),
            requires: (0,values/* listOf */.c3)(option('requires', [])),
            isDefault: option('default', true) !== false,
            definition,
        });
    }
    function visit(node) {
        const decorated = node.type === 'DecoratedStatement' && (0,syntax/* childOfType */.u)(node, 'FunctionDefinition');
        const [callee, list] = node.children;
        if (decorated)
            define(decorated, node.children.slice(0, -1));
        else if (node.type === 'FunctionDefinition')
            define(node, []);
        else if (/^(Assign|Update)Statement$/.test(node.type))
            (0,values/* assign */.kp)(node, constants);
        else if (node.type === 'CallExpression' && /\.(append|extend)$/.test(callee?.text ?? '')) {
            const target = callee?.children[0]?.text ?? '';
            constants.set(target, [...(0,values/* listOf */.c3)(constants.get(target)), ...(0,values/* listOf */.c3)((0,values/* evaluate */._3)(list?.children[0], constants))]);
        }
        else if (node.type !== 'ClassDefinition')
            node.children.forEach(visit);
    }
    visit(parsePython(text));
    return { sessions, functions, constants };
}


/***/ })

};
