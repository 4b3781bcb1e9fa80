export const id = 2509;
export const ids = [2509];
export const modules = {

/***/ 95954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ FileMap),
/* harmony export */   v: () => (/* binding */ containerPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83675);





/** A path in a container, held like one of the repository: without the first slash, and `.` for the root. */
function containerPath(dir, written) {
    const isAbsolute = written.startsWith('/') || written.startsWith(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve('/', isAbsolute ? '' : (dir ?? ''), written).slice(1) || _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl;
}
/** Which path of the repository each path of a container is. Later layers lie on top. */
class FileMap {
    files;
    layers;
    workdir;
    /** Where the working directory is in the repository. */
    cwd;
    constructor(files, layers, workdir = _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl) {
        this.files = files;
        this.layers = layers;
        this.workdir = workdir;
        this.cwd = this.sourceOf(workdir);
    }
    /** For a path as a command wrote it, in a directory of the repository. */
    path(cwd, written) {
        if (written.startsWith('/'))
            return this.sourceOf(containerPath(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, written));
        const plain = cwd === undefined ? undefined : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(cwd, written);
        const dir = cwd === this.cwd ? this.workdir : cwd && this.targetOf(cwd);
        if (dir === undefined || (plain === cwd && cwd !== undefined))
            return plain;
        const mapped = this.sourceOf(containerPath(dir, written));
        return mapped !== undefined && this.files.holds(mapped) ? mapped : plain;
    }
    targetOf(dir) {
        const layer = this.layers.findLast(({ source }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(dir, source));
        return layer?.source && containerPath(layer.target, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(layer.source, dir));
    }
    sourceOf(path) {
        const { files, layers } = this;
        const through = ({ source, target }) => source !== undefined && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target) ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(source, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(target, path)) : undefined;
        const mount = layers.findLast(({ isMount, target }) => isMount && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, target));
        if (mount)
            return through(mount);
        const direct = layers.flatMap(layer => through(layer) ?? []);
        // What no layer has may be made in the container. Under its root, it is rather the base image's.
        const made = layers.flatMap(layer => (layer.target === _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl ? [] : (through(layer) ?? [])));
        return direct.findLast(each => files.exists(each)) ?? this.directoryAt(path, through) ?? made.at(-1);
    }
    /** A directory can be put together from several. It is the one that gives it a manifest, or else the most files. */
    directoryAt(path, through) {
        const { files } = this;
        const votes = this.layers.flatMap(layer => {
            const whole = through(layer);
            const dir = whole ?? directoryAbove(path, layer);
            const given = whole ?? layer.source;
            if (dir === undefined || given === undefined || !files.isDirectory(dir))
                return [];
            const own = whole ? files.in(whole) : layer.target === containerPath(path, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(given)) ? [given] : [];
            const hasManifest = own.some(each => (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(each)));
            return { dir, weight: (hasManifest ? files.paths.length : 0) + Math.max(1, files.under(given).length) };
        });
        const totals = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, own]) => ({
            dir,
            weight: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(own, ({ weight }) => weight),
        }));
        return totals.sort((a, b) => b.weight - a.weight)[0]?.dir;
    }
}
/** `api/go.mod` at `/app/go.mod` makes `/app` the directory `api`. */
function directoryAbove(path, { source, target }) {
    if (source === undefined || !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(target, path))
        return undefined;
    const rest = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(path, target);
    return source === rest ? _support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl : source.endsWith(`/${rest}`) ? source.slice(0, -rest.length - 1) : undefined;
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


/***/ }),

/***/ 52509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runContainerTool: () => (/* binding */ runContainerTool)
});

// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/commands/arguments.ts
var commands_arguments = __webpack_require__(3502);
// EXTERNAL MODULE: ./src/commands/catalogue/resolve-tool.ts
var resolve_tool = __webpack_require__(44131);
// EXTERNAL MODULE: ./src/commands/containers/engine.ts
var containers_engine = __webpack_require__(66921);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/commands/hints.ts
var hints = __webpack_require__(61712);
// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/containers/file-map.ts
var file_map = __webpack_require__(95954);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/scope.ts
var scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/commands/shell/options.ts
var options = __webpack_require__(49645);
// EXTERNAL MODULE: ./src/commands/split-words.ts
var split_words = __webpack_require__(57958);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var containers_toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
;// CONCATENATED MODULE: ./src/commands/runners/containers/ignored.ts



const MAX_PATTERNS = 500;
async function readIgnored(files, path, context) {
    const lines = (await files.lines(path)).map(line => line.trim());
    const rules = lines
        .filter(line => line && !line.startsWith('#'))
        .slice(0, MAX_PATTERNS)
        .flatMap(line => {
        const pattern = (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, line.replace(/^!?\/?/, ''));
        return pattern && pattern !== support_paths/* ROOT */.Dl
            ? { keeps: line.startsWith('!'), matches: (0,reach/* namedBy */.T)((0,support_paths/* childOf */.GG)(context, pattern)) }
            : [];
    });
    const known = new Map([[context, -1]]);
    // The last rule that names a path or a directory above it decides.
    const lastRule = (each) => (0,collections/* remember */.kY)(known, each, () => Math.max(lastRule((0,support_paths/* parentOf */.gN)(each)), rules.findLastIndex(rule => rule.matches(each))));
    const isIgnored = (file) => rules[lastRule(file)]?.keeps === false;
    const all = files.under(context);
    const kept = (0,support_paths/* withAncestors */.f$)([context, ...all.filter(file => !isIgnored(file))]);
    return (0,collections/* unique */.Am)(all.filter(isIgnored).map(file => (0,support_paths/* selfAndAncestors */.Qy)(file).findLast(each => !kept.has(each)) ?? file));
}
const readers = (0,collections/* oncePer */.Pu)((files) => (0,collections/* oncePerText */.Kq)(key => readIgnored(files, ...key.split('\0'))));
/** The files and whole directories that a `.dockerignore` keeps out of a build. */
const ignoredBy = (files, { path, context }) => readers(files)(`${path}\0${context}`);

;// CONCATENATED MODULE: ./src/commands/runners/containers/inside.ts









const sourcesOf = (layers) => (0,collections/* unique */.Am)(layers.flatMap(({ source }) => source ?? []));
/** What of the repository a container has. A layer is gone when a later mount covers it. */
async function contentOf(files, all) {
    const mounts = all.filter(({ isMount }) => isMount);
    const layers = all.filter(layer => layer.isMount || !mounts.some(mount => (0,support_paths/* isWithin */.UO)(layer.target, mount.target)));
    const unfiltered = sourcesOf(layers.filter(({ ignore }) => !ignore));
    const lists = (0,collections/* uniqueBy */.pD)(layers.flatMap(({ ignore }) => ignore ?? []), ({ path }) => path);
    const ignored = await (0,collections/* flatMapInOrder */.bX)(lists, list => ignoredBy(files, list));
    const isBroughtBack = (path) => unfiltered.some(each => (0,support_paths/* isWithin */.UO)(path, each) || (0,support_paths/* isWithin */.UO)(each, path));
    return { paths: sourcesOf(layers), except: ignored.filter(path => !isBroughtBack(path)) };
}
/** The part of a path or glob that lies in `held`. */
function partIn(path, held) {
    const base = (0,globs/* globBase */.EI)(path);
    if ((0,reach/* liesInAny */.$P)(base, held))
        return [path];
    const below = held.filter(each => (0,support_paths/* isWithin */.UO)(each, base));
    if (!(0,globs/* isGlob */.fg)(path))
        return below;
    const rest = path.slice(path.indexOf('**'));
    const isDeep = path.includes('**') && (0,support_paths/* resolvePath */.o1)(base, rest) === path;
    return below.flatMap(each => ((0,reach/* liesInAny */.$P)(each, [path]) ? each : isDeep ? `${each}/${rest}` : []));
}
/** Those who read a tool's arguments later know nothing of the container, so its paths become the repository's. */
function wordsOutside({ words, cwd }, map, files) {
    return words.map((word, index) => {
        if (index === 0 && word.startsWith('/') && !files.exists(map.path(cwd, word) ?? ''))
            return (0,support_paths/* baseName */.Fl)(word);
        const start = word.startsWith('-') ? word.indexOf('=') + 1 : 0;
        const written = word.slice(start);
        const path = written && !written.startsWith('-') ? map.path(cwd, written) : undefined;
        if (path === undefined || path === (0,support_paths/* resolvePath */.o1)(cwd, written) || !files.holds(path))
            return word;
        return word.slice(0, start) + (external_node_path_.posix.relative(`/${cwd}`, `/${path}`) || '.');
    });
}
async function confine(run, map, scope) {
    const { files } = scope;
    if (!run.install && !(0,commands_outcome/* isCheckKind */.ZM)(run.kind))
        return run;
    const words = wordsOutside(run, map, files);
    if (run.install) {
        const lockfile = files.nearest(run.cwd, run.install.lockfiles);
        const hasLock = lockfile === undefined || (0,reach/* liesInAny */.$P)(lockfile, sourcesOf(map.layers));
        return { ...run, words, install: { ...run.install, frozen: run.install.frozen && hasLock } };
    }
    const content = await contentOf(files, map.layers);
    const paths = (0,collections/* unique */.Am)(run.reach.paths.flatMap(path => partIn(path, content.paths)));
    if (paths.length === 0 && run.reach.paths.length > 0)
        return { ...scope.unknown(words, 'its container has none of the files that it would check', []), trace: run.trace };
    const except = [...(run.reach.except ?? []), ...content.except];
    return { ...run, words, reach: { ...run.reach, paths, ...(except.length > 0 && { except }) } };
}
/** Resolves commands in a container, and holds what they do to the files of the repository that it has. */
async function inside(image, outer, resolve) {
    const { files } = outer;
    const map = new file_map/* FileMap */.r(files, image.layers, image.workdir);
    const found = await resolve(outer.inContainer(map, image.env));
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(found, async (each) => {
        // The image may have what the repository lacks, and what runs in a directory of its own is not the checkout's.
        if (each.type === 'missing')
            return [{ ...outer.unknown(each.words, each.reason), trace: each.trace }];
        if (!(0,commands_outcome/* isInvocation */.$o)(each))
            return [each];
        return files.isDirectory(each.cwd) ? [await confine(each, map, outer)] : [];
    });
    const { name, at } = image.base;
    const installs = outcomes.some(each => (0,commands_outcome/* isInvocation */.$o)(each) && each.kind === 'install');
    const toolchain = installs ? (0,containers_toolchain/* toolchainOfImage */.s)(name, at ? outer.through(at) : outer) : [];
    const statedIn = (0,collections/* unique */.Am)(image.layers.flatMap(each => [each.ignore?.path, each.statedIn])).filter(collections/* isDefined */.O9);
    return [...toolchain, ...outcomes].map(each => ({ container: { base: name, statedIn }, ...each }));
}

;// CONCATENATED MODULE: ./src/commands/runners/containers/layers.ts






/** More than any image has. Each path that a command names is looked up in all of them. */
const MAX_LAYERS = 500;
const childrenOf = (0,collections/* oncePer */.Pu)((files) => (0,collections/* oncePerText */.Kq)(dir => (0,collections/* unique */.Am)(files.under(dir).map(path => (0,support_paths/* childOf */.GG)(dir, (0,support_paths/* relativeTo */.Mf)(dir, path).split('/')[0] ?? '')))));
/** The files and directories that `pattern` names. Only its last part is matched against directories. */
function entriesAt(files, pattern) {
    if (files.holds(pattern))
        return [pattern];
    if (!(0,globs/* isGlob */.fg)(pattern))
        return [];
    const dir = (0,support_paths/* parentOf */.gN)(pattern);
    if ((0,globs/* isGlob */.fg)(dir))
        return files.matching(pattern);
    return childrenOf(files)(dir).filter((0,reach/* namedBy */.T)(pattern));
}
/** The layers that a copy out of `from` adds. A build's context is one layer at the root. */
function copied(files, from, copy) {
    const { sources, destination, workdir, keepsParents } = copy;
    const into = (0,file_map/* containerPath */.v)(workdir, destination);
    const isDirectory = sources.length > 1 || /(?:^|\/)\.?$/.test(destination) || into === workdir;
    return sources.slice(0, MAX_LAYERS).flatMap(written => {
        const path = (0,file_map/* containerPath */.v)(support_paths/* ROOT */.Dl, written);
        const placed = (layer, source, at, below = support_paths/* ROOT */.Dl) => {
            const name = files.exists(source) && below === support_paths/* ROOT */.Dl && (isDirectory || (0,globs/* isGlob */.fg)(path)) ? (0,support_paths/* baseName */.Fl)(at) : below;
            return { ...layer, source, target: (0,file_map/* containerPath */.v)(into, keepsParents ? at : name) };
        };
        return from.flatMap(layer => {
            const { source, target } = layer;
            if (source === undefined)
                return [];
            if (!(0,support_paths/* isWithin */.UO)(path, target)) {
                if ((0,support_paths/* isWithin */.UO)(target, path))
                    return placed(layer, source, target, (0,support_paths/* relativeTo */.Mf)(path, target));
                return (0,globs/* isGlob */.fg)(path) && (0,reach/* namedBy */.T)(path)(target) ? placed(layer, source, target) : [];
            }
            const entries = entriesAt(files, (0,support_paths/* resolvePath */.o1)(source, (0,support_paths/* relativeTo */.Mf)(target, path)) ?? source);
            return entries
                .slice(0, MAX_LAYERS)
                .map(entry => placed(layer, entry, (0,file_map/* containerPath */.v)(target, (0,support_paths/* relativeTo */.Mf)(source, entry))));
        });
    });
}
/** The fields of `type=bind,source=a,target=/b`. */
function mountFields(text) {
    const fields = new Map(text.split(',').map(field => field.split('=', 2)));
    const target = fields.get('target') ?? fields.get('dst') ?? fields.get('destination') ?? '';
    return {
        type: fields.get('type'),
        source: fields.get('source') ?? fields.get('src'),
        target,
        from: fields.get('from'),
    };
}
/** A directory of the host, from where `scope` stands. */
const bindMount = (source, target, scope) => ({
    source: scope.path(source),
    target: (0,file_map/* containerPath */.v)(support_paths/* ROOT */.Dl, target),
    isMount: true,
});
/** For `source:target:mode`. A bare name is a volume, which starts as a copy of the image's files. */
function volumeMount(text, scope) {
    const [source = '', target] = text.split(':');
    return target && (/^[./~]/.test(source) || !(0,commands_words/* isKnown */.qE)(source[0] ?? '')) ? [bindMount(source, target, scope)] : [];
}
/** A deeper mount lies on top, in whatever order they are given. */
const withMounts = (layers, mounts) => [
    ...layers,
    ...mounts.slice(0, MAX_LAYERS).toSorted((a, b) => a.target.length - b.target.length),
];

;// CONCATENATED MODULE: ./src/commands/runners/containers/variables.ts


const MAX_LENGTH = 8000;
const MAX_NESTING = 8;
const REFERENCE = /\$\$|\\\$|\$(\w+)|\$\{([^${}]{0,1000})\}/g;
/** Keeps an escaped `$` from being read by the next round. */
const DOLLAR = '\uE002';
const lookUpIn = (env) => name => (0,collections/* ownValue */.eC)(env, name);
function filledIn(reference, lookUp) {
    const [, name, operator = '', operand = ''] = /^(\w+)(?:(:?[-+?])(.*))?$/s.exec(reference) ?? [];
    if (name === undefined)
        return commands_words/* UNKNOWN */.HV;
    const value = lookUp(name);
    // As in the shell: a variable that nothing in sight sets is unset where the text names a value for that case.
    const isUnset = value === undefined || (operator.startsWith(':') && value === '');
    if (operator.endsWith('+'))
        return isUnset ? '' : (0,commands_words/* isKnown */.qE)(value) ? operand : commands_words/* UNKNOWN */.HV;
    return (0,commands_words/* unlessSecret */.ru)(name, isUnset && operator.endsWith('-') ? operand : (value ?? commands_words/* UNKNOWN */.HV));
}
/** `$A`, `${A:-default}` and their like, as a Dockerfile and a Compose file write them. */
function interpolate(written, lookUp) {
    let text = written;
    // Each round fills in the innermost references.
    for (let round = 0; round < MAX_NESTING && text.includes('$') && text.length <= MAX_LENGTH; round++) {
        text = text.replace(REFERENCE, (_, bare, braced) => {
            const reference = bare ?? braced;
            return reference === undefined ? DOLLAR : filledIn(reference, lookUp).replaceAll('$', DOLLAR);
        });
    }
    return text.length > MAX_LENGTH ? commands_words/* UNKNOWN */.HV : text.replaceAll(DOLLAR, '$');
}
/** `A=1`, or a bare `A` that passes on the value outside. */
const assigned = (words, outside) => Object.fromEntries(words.flatMap(word => {
    const equals = word.indexOf('=');
    const value = equals < 0 ? outside(word) : word.slice(equals + 1);
    return value === undefined ? [] : [[equals < 0 ? word : word.slice(0, equals), value]];
}));
/** The variables in those of the files that the repository has. */
async function readEnvFiles(files, paths) {
    const env = new Map();
    for (const path of paths) {
        for (const line of (path && (await files.text(path)))?.split('\n') ?? []) {
            const [, name, rest = ''] = /^(?:export )?(\w+)=(.*)$/.exec(line.trim()) ?? [];
            const [, quote, quoted] = /^(["'])(.*)\1$/.exec(rest) ?? [];
            const value = quoted ?? rest.split(' #')[0] ?? '';
            if (name)
                env.set(name, quote === "'" ? value : interpolate(value, each => env.get(each)));
        }
    }
    return Object.fromEntries(env);
}

;// CONCATENATED MODULE: ./src/commands/runners/containers/stages.ts













const DEFAULT_SHELL = ['/bin/sh', '-c'];
const SET_BY_BUILDER = /^(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)$/;
const MAX_STAGES = 200;
/** Each `COPY` and `RUN` goes through the layers below it. This many visits are far more than any real build takes. */
const MAX_WORK = 50_000;
const joined = ({ text }) => text.replaceAll('\\\n', '');
const flagsOf = ({ flags }, name) => flags.filter(([each]) => each === name).map(([, value]) => value);
/** Most of a Dockerfile prepares the system, which is no step of the project's and casts no doubt on one. */
const concernsCheckout = (outcome) => (0,commands_outcome/* isInvocation */.$o)(outcome)
    ? outcome.kind !== 'setup'
    : outcome.type === 'unknown' &&
        (outcome.verifies === true || (outcome.couldRun.length > 0 && outcome.reason !== scope/* LOST */.Rj));
/** One build of a Dockerfile. As in BuildKit, a stage runs only when the target needs it. */
class Stages {
    path;
    context;
    given;
    scope;
    stages = [];
    built = new Map();
    outcomes = [];
    globals = {};
    workLeft = MAX_WORK;
    constructor(path, instructions, context, given, scope) {
        this.path = path;
        this.context = context;
        this.given = given;
        this.scope = scope;
        for (const step of instructions) {
            if (step.keyword === 'FROM') {
                const [base = '', , name] = (0,split_words/* splitWords */.y)(interpolate(joined(step), lookUpIn(this.globals)));
                this.stages.push({ name: name?.toLowerCase(), base, from: step, steps: [] });
            }
            else if (this.stages.length > 0)
                this.stages.at(-1)?.steps.push(step);
            else if (step.keyword === 'ARG')
                this.globals = this.declared(step, this.globals, {});
        }
    }
    /** Undefined when there is no such stage. */
    async build(target) {
        const stage = target ? this.named(target) : this.stages.at(-1);
        const image = stage && this.stages.length <= MAX_STAGES && (await this.run(stage));
        if (this.workLeft < 0)
            this.outcomes.push((0,limits/* beyondLimit */.rf)(this.scope, [this.path], 'its Dockerfile copies and runs too much'));
        return image ? { image, outcomes: this.outcomes } : undefined;
    }
    named(name) {
        return /^\d+$/.test(name) ? this.stages[Number(name)] : this.stages.find(each => each.name === name.toLowerCase());
    }
    /** An earlier stage, an image that the pipeline has built, or one that is pulled. */
    async imageNamed(name, { line }) {
        const stage = this.named(name);
        const own = stage && stage.from.line !== line ? await this.run(stage) : undefined;
        const at = (0,hops/* hopAt */.$R)(this.path, line, `FROM ${name}`);
        return own ?? { ...(this.scope.engine.image(name) ?? (0,containers_engine/* pulledImage */.YV)(name, at)), args: {} };
    }
    async run(stage) {
        if (this.built.has(stage))
            return this.built.get(stage);
        this.built.set(stage, undefined);
        let image = await this.imageNamed(stage.base, stage.from);
        const inherited = image.command;
        for (const step of stage.steps) {
            image = { ...image, ...(await this.apply(step, image)) };
            if (step.keyword === 'ENTRYPOINT' && image.command === inherited)
                image = { ...image, command: undefined };
        }
        this.built.set(stage, image);
        return image;
    }
    declared({ pairs }, args, env) {
        const values = pairs.map(([name, written]) => {
            const own = written === undefined ? lookUpIn(this.globals)(name) : this.value(written, { ...args, ...env });
            return [name, lookUpIn(this.given)(name) ?? own ?? (SET_BY_BUILDER.test(name) ? commands_words/* UNKNOWN */.HV : '')];
        });
        return { ...args, ...Object.fromEntries(values) };
    }
    value(written, variables) {
        const text = (0,split_words/* splitWords */.y)(written).join(' ');
        return written.startsWith("'") ? text : interpolate(text, lookUpIn(variables));
    }
    async apply(step, image) {
        const variables = { ...image.args, ...image.env };
        const expand = (text) => this.value(text, variables);
        const argv = () => ({
            words: step.list ?? [...(image.shell ?? DEFAULT_SHELL), joined(step)],
            at: (0,hops/* hopAt */.$R)(this.path, step.line, `${step.keyword} ${joined(step)}`),
        });
        switch (step.keyword) {
            case 'ARG':
                return { args: this.declared(step, image.args, image.env) };
            case 'ENV':
                return {
                    env: { ...image.env, ...Object.fromEntries(step.pairs.map(([name, text]) => [name, expand(text ?? '')])) },
                };
            case 'WORKDIR':
                return { workdir: (0,file_map/* containerPath */.v)(image.workdir, expand(joined(step))) };
            case 'SHELL':
                return { shell: step.list };
            case 'ENTRYPOINT':
                return { entrypoint: argv() };
            case 'CMD':
                return { command: argv() };
            case 'ADD':
            case 'COPY': {
                const words = (step.list ?? (0,split_words/* splitWords */.y)(joined(step))).map(expand);
                const keepsParents = flagsOf(step, 'parents').some(value => value !== 'false');
                const copy = {
                    sources: words.slice(0, -1),
                    destination: words.at(-1) ?? '',
                    workdir: image.workdir,
                    keepsParents,
                };
                const from = await this.layersOf(flagsOf(step, 'from').map(expand)[0], step);
                return { layers: [...image.layers, ...this.copy(from, copy)].slice(-MAX_LAYERS) };
            }
            case 'RUN':
                await this.runStep(step, { ...image, env: variables }, flagsOf(step, 'mount').map(expand));
        }
        return {};
    }
    copy(from, copy) {
        this.workLeft -= from.length * copy.sources.length;
        const layers = this.workLeft < 0 ? [] : copied(this.scope.files, from, copy);
        this.workLeft -= layers.length;
        return layers.slice(-MAX_LAYERS);
    }
    async layersOf(from, step) {
        return from ? (await this.imageNamed(from, step)).layers : this.context;
    }
    async runStep(step, image, mounts) {
        const { workdir } = image;
        const layers = [...image.layers];
        for (const { type = 'bind', source = support_paths/* ROOT */.Dl, target, from } of mounts.map(mountFields)) {
            const mounted = await this.layersOf(from, step);
            if (type === 'bind')
                layers.push(...this.copy(mounted, { sources: [source], destination: target, workdir }));
        }
        this.workLeft -= layers.length;
        if (layers.length === 0 || this.workLeft < 0)
            return;
        // The name of the CI step says nothing of what one line does.
        const scope = this.scope.named(step.keyword);
        const found = await inside({ ...image, layers }, scope, inner => this.resolve(step, image.shell ?? DEFAULT_SHELL, inner));
        for (const outcome of found.filter(concernsCheckout))
            this.outcomes.push(outcome);
    }
    resolve(step, usual, scope) {
        const { path } = this;
        const { text, line } = step.document ?? { text: step.text, line: step.textLine };
        // A here-document goes to the program that its opening line names, or else its first line.
        const reader = step.document ? (0,split_words/* splitWords */.y)(step.text.trim() || (/^#!(?:\S*env )?(.*)/.exec(text)?.[1] ?? '')) : [];
        const [program = '', ...flags] = reader.length > 0 ? reader : usual;
        if (!step.list && options/* SHELLS */.OF.includes((0,commands_words/* programName */.kX)(program)))
            return scope.script({ path, line, text, keepsLines: true }, (0,options/* shellOptionsOf */.u)(flags));
        const words = step.list ?? (reader.length > 0 ? [] : [...usual, joined(step)]);
        return scope.at(path, step.line, (0,commands_words/* commandLine */.ay)(words)).run(words);
    }
}

;// CONCATENATED MODULE: ./src/commands/runners/containers/build.ts





async function read({ context, dockerfile, target, args }, outer) {
    const { files, engine } = outer;
    const id = [dockerfile, context, target ?? ''].join(':');
    const scope = outer.enter(id);
    if (!scope || dockerfile === undefined || context === undefined)
        return undefined;
    const key = JSON.stringify([id, args]);
    const known = engine.builds.get(key);
    if (known)
        return known;
    const instructions = await files.parse(dockerfile, (await Promise.all(/* import() */[__webpack_require__.e(5279), __webpack_require__.e(6413)]).then(__webpack_require__.bind(__webpack_require__, 6413))).parseDockerfile);
    const path = [`${dockerfile}.dockerignore`, (0,support_paths/* childOf */.GG)(context, '.dockerignore')].find(each => files.has(each));
    const layer = { source: context, target: support_paths/* ROOT */.Dl, statedIn: dockerfile, ...(path && { ignore: { path, context } }) };
    const found = instructions && (await new Stages(dockerfile, instructions, [layer], args, scope).build(target));
    if (!found)
        return undefined;
    const outcomes = found.outcomes.map(each => ({ ...each, trace: each.trace.slice(scope.trace.length) }));
    const build = { image: { ...found.image, id }, outcomes };
    engine.builds.set(key, build);
    return build;
}
/** Builds an image and gives it its names. Every line of the stages that it needs must pass. */
async function buildImage(recipe, { words, scope }) {
    const step = scope.invoke(words, { tool: 'docker', kind: 'setup' });
    const build = await read(recipe, scope);
    if (!build) {
        const kinds = (0,hints/* kindsSuggestedBy */.uf)([recipe.target ?? ''], []).filter(kind => kind !== 'build');
        const unread = recipe.dockerfile === undefined ? undefined : (0,limits/* unreadFile */._8)(scope, words, recipe.dockerfile);
        const doubt = kinds.length > 0 ? [scope.unknown(words, 'it builds a stage that was not found', kinds)] : [];
        return { outcomes: [step, ...(unread ? [unread] : doubt)] };
    }
    const { image } = build;
    // Without a name, it is run by the id that the build prints.
    for (const tag of recipe.tags.length > 0 ? recipe.tags : [commands_words/* UNKNOWN */.HV])
        scope.engine.tag(tag, image);
    const own = build.outcomes.map(each => ({ ...each, trace: [...scope.trace, ...each.trace] }));
    const outcomes = [step, ...own].map(each => ({
        ...each,
        container: { ...each.container, builds: image.id, dockerfile: recipe.dockerfile },
    }));
    return { image, outcomes };
}

// EXTERNAL MODULE: ./src/ecosystems/ecosystem.ts
var ecosystem = __webpack_require__(68577);
;// CONCATENATED MODULE: ./src/commands/runners/containers/flags.ts



/** The flags that take no value, in any subcommand that is followed. All the others take one. */
const SWITCHES = new Set((0,ecosystem/* wordsOf */.Z)(`--abort-on-container-exit --abort-on-container-failure --all-resources --always-recreate-deps
  --attach-dependencies --build --check --compatibility --compress --debug --detach --disable-content-trust
  --down-project --dry-run --env-host --force-recreate --force-rm --help --init --interactive --layers --load --menu
  --no-ansi --no-build --no-cache --no-color --no-deps --no-healthcheck --no-hosts --no-log-prefix --no-recreate --no-rm
  --no-start --no-tty --no-TTY --oom-kill-disable --print --privileged --publish-all --pull-always --push --quiet
  --quiet-build --quiet-pull --read-only --remove-orphans --renew-anon-volumes --replace --rm --rmi --service-ports
  --sig-proxy --squash --timestamps --tls --tls-verify --tlsverify --tty --use-aliases --use-api-socket --verbose --wait
  --watch --with-dependencies --yes`));
const MAX_SKIPPED = 8;
const SHORT_SWITCHES = /^-[ditqyDPTV]+$/;
/** `own` turns a flag of one subcommand into the other sort. */
const valuedIn = (args, own) => [
    ...['-e', '-f', '-p', '-u', '-v', '-w'],
    ...args.filter(arg => /^-[^=]+$/.test(arg) && (SWITCHES.has(arg) || SHORT_SWITCHES.test(arg)) === own.includes(arg)),
];
/** For a subcommand whose operands may stand among its flags. */
const flags_flagsOf = (args, own = []) => new commands_arguments/* Arguments */.d(args, { valued: valuedIn(args, own) });
/** The flags before the first operand. A run-time word before another flag, or before a known name, holds flags. */
function leadingFlags(args, isName) {
    const valued = valuedIn(args, []).filter(flag => /^(?:--.|-[A-Za-z]+$)/.test(flag));
    let words = args;
    for (let skipped = 0;; skipped++) {
        const own = new commands_arguments/* Arguments */.d(words, { valued, stopAtOperand: true });
        const [first, next = ''] = own.rest;
        if (first !== commands_words/* UNKNOWN */.HV || skipped === MAX_SKIPPED || !(next.startsWith('-') || isName(next)))
            return own;
        words = words.toSpliced(words.length - own.rest.length, 1);
    }
}
const isDetached = (own) => own.has('--detach') || own.flags.some(({ name }) => SHORT_SWITCHES.test(name) && name.includes('d'));

;// CONCATENATED MODULE: ./src/commands/runners/containers/builders.ts




// How each builder's command line says what to build.
const argsOf = (words, scope) => assigned(words, name => scope.variable(name));
/** Undefined for an address, and for a context that comes from a pipe. */
function directory(written, scope) {
    const path = scope.path(written);
    return path !== undefined && scope.files.isDirectory(path) ? path : undefined;
}
/** `docker build`, and its like in Podman and Buildah. Undefined when it only looks at the Dockerfile. */
function dockerRecipe(args, scope) {
    const own = flags_flagsOf(args, ['-t', '--pull']);
    if (own.has('--check', '--help') || (own.value('--call') ?? 'build') !== 'build')
        return undefined;
    // A run-time word beside a plain one holds flags.
    const context = directory(own.operands.findLast(commands_words/* isKnown */.qE) ?? (own.operands.length > 0 ? commands_words/* UNKNOWN */.HV : '.'), scope);
    const file = own.value('-f', '--file');
    return {
        context,
        dockerfile: file ? scope.path(file) : context && scope.files.firstIn(context, ['Dockerfile', 'Containerfile']),
        target: own.value('--target'),
        args: argsOf(own.values('--build-arg'), scope),
        tags: own.values('-t', '--tag'),
    };
}
function kanikoRecipe(args, scope) {
    const valued = ['-c', '--context', '-f', '--dockerfile', '-d', '--destination', '--target', '--build-arg'];
    const own = new commands_arguments/* Arguments */.d(args, { valued });
    const context = directory((own.value('-c', '--context') ?? commands_words/* UNKNOWN */.HV).replace(/^dir:\/\//, ''), scope);
    const file = own.value('-f', '--dockerfile') ?? 'Dockerfile';
    return {
        context,
        dockerfile: [scope.path(file), scope.in(context).path(file)].find(path => path && scope.files.has(path)),
        target: own.value('--target'),
        args: argsOf(own.values('--build-arg'), scope),
        tags: own.values('-d', '--destination'),
    };
}
function buildctlRecipe(args, scope) {
    const own = new commands_arguments/* Arguments */.d(args, { valued: ['--local', '--opt', '-o', '--output'] });
    const after = (prefix, values) => values.filter(value => value.startsWith(prefix)).map(value => value.slice(prefix.length));
    const [locals, options] = [own.values('--local'), own.values('--opt')];
    const outputs = own.values('-o', '--output').flatMap(output => output.replaceAll('"', '').split(','));
    const home = scope.cd(after('dockerfile=', locals)[0] ?? commands_words/* UNKNOWN */.HV);
    return {
        context: directory(after('context=', locals)[0] ?? commands_words/* UNKNOWN */.HV, scope),
        dockerfile: home.path(after('filename=', options)[0] ?? 'Dockerfile'),
        target: after('target=', options)[0],
        args: argsOf(after('build-arg:', options), scope),
        tags: after('name=', outputs),
    };
}

// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/commands/runners/containers/compose-files.ts




/** In Compose's own order of preference. */
const COMPOSE_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
const OVERRIDES = ['compose', 'docker-compose'].flatMap(name => [`${name}.override.yml`, `${name}.override.yaml`]);
/** How many files and `extends` are followed for one command. */
const MAX_READS = 500;
/** The files of one Compose command, with each service's parts in the order in which they are merged. */
class ComposeProject {
    scope;
    services = new Map();
    readsLeft = MAX_READS;
    env = {};
    constructor(scope) {
        this.scope = scope;
    }
    static async read(own, scope) {
        const { files } = scope;
        const project = new ComposeProject(scope);
        const given = own.values('--env-file').map(path => scope.path(path));
        const envIn = (dir) => readEnvFiles(files, given.length > 0 ? given : [dir.path('.env')]);
        const directory = own.value('--project-directory');
        const start = scope.cd(directory);
        project.env = await envIn(start);
        const listed = own.values('-f', '--file');
        const written = listed.length > 0 ? listed : project.lookUp('COMPOSE_FILE')?.split(':');
        const paths = written?.map(path => scope.path(path)) ?? usualFiles(start);
        const [first] = paths;
        if (first === undefined)
            return project;
        const home = directory === undefined ? scope.in((0,support_paths/* parentOf */.gN)(first)) : start;
        project.env = { ...(await envIn(home)), ...project.env };
        for (const path of paths.filter(collections/* isDefined */.O9))
            await project.add(path, home);
        return project;
    }
    lookUp = name => name === 'PWD' ? (0,commands_words/* absolute */.ys)(this.scope.path('.')) : (this.scope.variable(name) ?? lookUpIn(this.env)(name));
    text = ({ text }) => text && interpolate(text, this.lookUp);
    texts = (node) => node.items().flatMap(item => this.text(item) ?? []);
    async add(path, scope) {
        if (--this.readsLeft < 0)
            return;
        const file = await scope.files.yaml(path);
        for (const item of file.get('include').items()) {
            const paths = this.texts(item.get('path').or(item)).flatMap(each => scope.path(each) ?? []);
            for (const each of paths)
                await this.add(each, scope.in((0,support_paths/* parentOf */.gN)(paths[0] ?? each)));
        }
        for (const [name, node] of file.get('services').entries()) {
            this.services.set(name, [...(this.services.get(name) ?? []), ...(await this.extended({ path, node, scope }))]);
        }
    }
    async extended(part) {
        const bases = await (0,collections/* flatMapInOrder */.bX)(part.node.get('extends').items(), async (base) => {
            const file = this.text(base.get('file'));
            const path = file ? part.scope.path(file) : part.path;
            if (path === undefined || --this.readsLeft < 0)
                return [];
            const node = (await part.scope.files.yaml(path)).get('services', this.text(base.get('service').or(base)) ?? '');
            return this.extended({ path, node, scope: file ? part.scope.in((0,support_paths/* parentOf */.gN)(path)) : part.scope });
        });
        return [...bases, part];
    }
}
/** Compose looks upwards for its file, and adds the override file beside it. */
function usualFiles({ files, cwd, isLost }) {
    const dir = isLost ? undefined : (0,support_paths/* selfAndAncestors */.Qy)(cwd).find(each => files.firstIn(each, COMPOSE_FILES));
    return dir === undefined ? [] : [files.firstIn(dir, COMPOSE_FILES), files.firstIn(dir, OVERRIDES)];
}
/** What the parts say under one key, less what `!reset` and `!override` discard. */
function settingsOf(parts, key) {
    const all = parts.map(part => ({ ...part, node: part.node.get(key) })).filter(({ node }) => node.exists);
    const from = all.findLastIndex(({ node }) => node.tag === '!reset' || node.tag === '!override');
    return all.slice(Math.max(0, from)).filter(({ node }) => node.tag !== '!reset');
}

// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/commands/catalogue/match.ts
var match = __webpack_require__(54309);
;// CONCATENATED MODULE: ./src/commands/runners/containers/start.ts












/** These have a tool's name, and run whatever command they are given. */
const RUNTIMES = /^(?:node|python|ruby|php|golang|rust|maven|gradle|swift|composer|docker|playwright|uv)$/;
/** Scripts that many repositories copy. They wait for a port, and then run what follows `--`. */
const WAITS = /^wait-for(?:-it)?(?:\.sh)?$/;
/** With what `run` and `exec` change by their flags, in Docker and in Compose. */
async function withFlags(image, own, scope) {
    const mounts = [
        ...own
            .values('--volumes-from')
            .flatMap(name => scope.engine.container(name)?.layers.filter(each => each.isMount) ?? []),
        ...own.values('-v', '--volume').flatMap(text => volumeMount(text, scope)),
        ...own
            .values('--mount')
            .map(mountFields)
            .flatMap(({ type, source = '', target }) => (type === 'bind' ? bindMount(source, target, scope) : [])),
    ];
    const paths = own.values('--env-file', '--env-from-file').map(path => scope.path(path));
    const given = assigned(own.values('-e', '--env'), name => scope.variable(name));
    const workdir = own.value('-w', '--workdir');
    return {
        ...image,
        layers: withMounts(image.layers, mounts),
        env: { ...image.env, ...(await readEnvFiles(scope.files, paths)), ...given },
        workdir: workdir === undefined ? image.workdir : (0,file_map/* containerPath */.v)(support_paths/* ROOT */.Dl, workdir),
    };
}
/** A new entrypoint also drops the image's command. */
const withCommand = (image, entrypoint, command) => ({
    ...image,
    entrypoint: entrypoint ?? image.entrypoint,
    command: command?.words.length ? command : entrypoint ? undefined : image.command,
});
/** A pulled image that is named after a tool, such as `koalaman/shellcheck`, runs that tool. */
function entrypointOf({ id, base, entrypoint, command }) {
    // An image that is built on one keeps its entrypoint, which shows when the command starts with a flag.
    if (entrypoint || (id && !command?.words[0]?.startsWith('-')))
        return entrypoint?.words ?? [];
    const tool = (0,support_paths/* baseName */.Fl)((0,containers_engine/* partsOf */.CI)(base.name).repository);
    const first = (0,commands_words/* programName */.kX)(command?.words[0] ?? '');
    return (0,match/* isCatalogued */.S)(tool) && !RUNTIMES.test(tool) && first !== tool && !options/* SHELLS */.OF.includes(first) ? [tool] : [];
}
function runLine(all, { entrypoint, command }, scope) {
    const words = WAITS.test((0,support_paths/* baseName */.Fl)(all[0] ?? '')) && all.includes('--') ? all.slice(all.indexOf('--') + 1) : all;
    const { path, line } = command?.at ?? scope.hop;
    const via = entrypoint?.at && entrypoint.words.length > 0 ? scope.through(entrypoint.at) : scope;
    // A line of its own shows what is typed inside, and leads a person to it where the container is CI's alone.
    return (command || !entrypoint?.at ? via.at(path, line, (0,commands_words/* commandLine */.ay)(words)) : via).run(words);
}
const checksIn = (outcomes) => (0,collections/* unique */.Am)(outcomes.flatMap(commands_outcome/* possibleKinds */.zv).filter(commands_outcome/* isCheckKind */.ZM));
/** Where no line gives the working directory, a pulled image is taken to start in what is mounted. */
function workdirOf({ workdir, layers }, { files }) {
    if (workdir !== undefined ||
        new file_map/* FileMap */.r(files, layers.filter(each => !each.isMount)).cwd)
        return workdir;
    return layers.find(({ isMount, source }) => isMount && source && files.isDirectory(source))?.target;
}
const hasCheckout = ({ layers }, { files }) => layers.some(({ source }) => source !== undefined && files.holds(source));
/** What a container runs in the foreground. */
async function start(given, { words, scope }) {
    const image = { ...given, workdir: workdirOf(given, scope) };
    const [entrypoint, command = []] = [entrypointOf(image), image.command?.words];
    const line = [...entrypoint, ...command];
    const doubt = async (reason, of) => {
        const kinds = (0,collections/* unique */.Am)((await scope.in(support_paths/* ROOT */.Dl).run(of)).flatMap(commands_outcome/* possibleKinds */.zv));
        return scope.unknown(words, reason, kinds.length > 0 ? kinds : undefined);
    };
    if (!hasCheckout(image, scope))
        return [await doubt('it runs in a container whose files are not known', line)];
    if (line.length === 0)
        return [scope.unknown(words, 'it runs the command of an image that is pulled')];
    const outcomes = await inside(image, scope, inner => runLine(line, image, inner));
    if (image.entrypoint && checksIn(outcomes.filter(commands_outcome/* isInvocation */.$o)).length === 0) {
        const own = checksIn((await inside(image, scope, inner => inner.run(command))).filter(commands_outcome/* isInvocation */.$o));
        const reason = `its entrypoint, ${(0,support_words/* code */.aY)(entrypoint[0] ?? '')}, is not seen to run the command`;
        if (own.length > 0)
            return [...outcomes, scope.unknown(words, reason, own)];
    }
    const isMounted = image.layers.some(({ isMount, target }) => isMount && (0,support_paths/* isWithin */.UO)(image.workdir ?? support_paths/* ROOT */.Dl, target));
    return isMounted ? outcomes : outcomes.map(each => ({ ...each, container: { ...each.container, needs: image.id } }));
}
/** Only the checks of a container whose status nobody reads. A server's own build is none. */
async function startUnwatched(image, call, reason, fix) {
    const outcomes = hasCheckout(image, call.scope) ? await start(image, call) : [];
    const checks = outcomes.filter(each => (0,commands_outcome/* isInvocation */.$o)(each) && (0,commands_outcome/* isGateKind */.gj)(each.kind) && each.kind !== 'build');
    return (0,commands_outcome/* block */.om)(checks, { cause: 'status-hidden', at: call.scope.hop, reason, fix });
}
const startAs = (isDetached, image, call) => isDetached
    ? startUnwatched(image, call, 'a detached container fails nothing', 'Run it in the foreground, without `-d`.')
    : start(image, call);
/** `exec` passes by the entrypoint. */
const execIn = async (container, own, scope) => withCommand(await withFlags(container, own, scope), { words: [] }, { words: own.rest.slice(1) });

;// CONCATENATED MODULE: ./src/commands/runners/containers/service.ts











/** One service of a Compose project, with its files merged. */
class Service {
    name;
    project;
    parts;
    constructor(name, project) {
        this.name = name;
        this.project = project;
        this.parts = project.services.get(name) ?? [];
    }
    text(key, parts = this.parts) {
        return this.project.text(settingsOf(parts, key).at(-1)?.node ?? data_node/* DataNode */.dw.MISSING);
    }
    get profiles() {
        return settingsOf(this.parts, 'profiles').flatMap(({ node }) => this.project.texts(node));
    }
    /** The services that start with it, and whether it waits for each to succeed. */
    get needs() {
        return settingsOf(this.parts, 'depends_on').flatMap(({ node }) => (node.isMap ? node.keys() : node.texts()).map(name => ({
            name,
            mustPass: node.get(name, 'condition').text === 'service_completed_successfully' &&
                node.get(name, 'required').text !== 'false',
        })));
    }
    recipe(args) {
        const builds = settingsOf(this.parts, 'build');
        const place = builds.findLast(({ node }) => !node.isMap || node.get('context').exists) ?? builds[0];
        if (!place)
            return undefined;
        const context = place.scope.cd(this.project.text(place.node.get('context').or(place.node)));
        const isInline = settingsOf(builds, 'dockerfile_inline').length > 0;
        return {
            context: context.path('.'),
            dockerfile: isInline ? undefined : context.path(this.text('dockerfile', builds) ?? 'Dockerfile'),
            target: this.text('target', builds),
            args: { ...this.variables(settingsOf(builds, 'args')), ...args },
            tags: [this.text('image') ?? `${commands_words/* UNKNOWN */.HV}-${this.name}`],
        };
    }
    /** `built` is its own image, where it has a `build`. */
    async container(built, scope) {
        const name = this.text('image') ?? '';
        const image = built ?? scope.engine.image(name) ?? (0,containers_engine/* pulledImage */.YV)(name);
        const envFiles = settingsOf(this.parts, 'env_file').flatMap(({ node, scope: home }) => node.items().map(item => home.path(this.project.text(item.get('path').or(item)) ?? commands_words/* UNKNOWN */.HV)));
        const own = this.variables(settingsOf(this.parts, 'environment'));
        const workdir = this.text('working_dir');
        return {
            ...withCommand(image, this.argv('entrypoint'), this.argv('command')),
            layers: withMounts(image.layers, this.mounts()),
            env: { ...image.env, ...(await readEnvFiles(scope.files, envFiles)), ...own },
            workdir: workdir ? (0,file_map/* containerPath */.v)(support_paths/* ROOT */.Dl, workdir) : image.workdir,
        };
    }
    variables(settings) {
        const { text, texts, lookUp } = this.project;
        const words = settings.flatMap(({ node }) => node.isMap
            ? node.entries().map(([name, value]) => (value.text === undefined ? name : `${name}=${text(value)}`))
            : texts(node));
        return assigned(words, lookUp);
    }
    /** A later file replaces the mount at the same target. */
    mounts() {
        const { text } = this.project;
        const all = settingsOf(this.parts, 'volumes').flatMap(({ node, scope, path }) => node
            .items()
            .flatMap(item => {
            if (item.get('type').text !== 'bind')
                return volumeMount(text(item) ?? '', scope);
            return bindMount(text(item.get('source')) ?? commands_words/* UNKNOWN */.HV, text(item.get('target')) ?? commands_words/* UNKNOWN */.HV, scope);
        })
            .map(mount => ({ ...mount, statedIn: path })));
        return [...new Map(all.map(mount => [mount.target, mount])).values()];
    }
    argv(key) {
        const { node, path } = settingsOf(this.parts, key).at(-1) ?? {};
        if (!node || !path || (!node.isList && node.text === undefined))
            return undefined;
        const all = node.isList ? this.project.texts(node) : (0,split_words/* splitWords */.y)(this.project.text(node) ?? '');
        // No shell reads the text, and Compose drops all from the first operator on.
        const end = node.isList ? -1 : all.findIndex(word => /^(?:&&?|\|\|?|;)$/.test(word));
        const words = end < 0 ? all : all.slice(0, end);
        return { words, at: (0,hops/* hopAt */.$R)(path, node.line, `${key}: ${(0,commands_words/* commandLine */.ay)(words)}`) };
    }
}

;// CONCATENATED MODULE: ./src/commands/runners/containers/compose.ts











const SUBCOMMANDS = ['build', 'up', 'run', 'exec', 'wait'];
const MAX_SERVICES = 200;
/** One command of Compose, over the project that its files describe. */
class Compose {
    project;
    profiles;
    call;
    constructor(project, profiles, call) {
        this.project = project;
        this.profiles = profiles;
        this.call = call;
    }
    async build(args) {
        const own = flags_flagsOf(args, ['--pull', '--parallel']);
        if (own.has('--print', '--check'))
            return [];
        const given = assigned(own.values('--build-arg'), this.project.lookUp);
        const prepared = await this.prepare(this.chosen(own.operands, own.has('--with-dependencies')), given);
        return prepared.flatMap(({ outcomes }) => outcomes);
    }
    async up(args) {
        const own = flags_flagsOf(args, ['-t']);
        const prepared = await this.prepare(this.chosen(own.operands, !own.has('--no-deps')));
        for (const { service, container } of prepared)
            this.call.scope.engine.start(service.text('container_name') ?? (0,containers_engine/* serviceContainer */.hh)(service.name), container);
        const builds = own.has('--no-build') ? [] : prepared.flatMap(({ outcomes }) => outcomes);
        const built = [this.call.scope.invoke(this.call.words, { tool: 'docker', kind: 'setup' }), ...builds];
        return own.has('--no-start') ? built : [...built, ...(await this.startAll(prepared, own))];
    }
    async run(args) {
        const { call } = this;
        const own = leadingFlags(args, name => this.project.services.has(name));
        const [name = '', ...words] = own.rest;
        const prepared = await this.prepare(this.chosen([name], !own.has('--no-deps')));
        const [main] = prepared;
        if (!main)
            return [];
        const entrypoint = own.value('--entrypoint');
        const image = await withFlags(main.container, own, call.scope);
        const container = withCommand(image, entrypoint === undefined ? undefined : { words: (0,split_words/* splitWords */.y)(entrypoint) }, {
            words,
        });
        for (const each of own.values('--name'))
            call.scope.engine.start(each, container);
        return [
            ...prepared.flatMap(({ outcomes }) => outcomes),
            ...(await (0,collections/* flatMapInOrder */.bX)(awaited(prepared), each => this.checksOf(each))),
            ...(await startAs(isDetached(own), container, call)),
        ];
    }
    async exec(args) {
        const own = leadingFlags(args, name => this.project.services.has(name));
        return (0,collections/* flatMapInOrder */.bX)(await this.prepare(this.chosen([own.rest[0] ?? ''], false)), async ({ service, container, outcomes }) => [
            // An image without a name cannot have been pulled, so it was built even where its `up` was not followed.
            ...(service.text('image') ? [] : outcomes),
            ...(await startAs(isDetached(own), await execIn(container, own, this.call.scope), this.call)),
        ]);
    }
    /** It ends with the status of the first container that stops, so of several it is sure of none. */
    async wait(args) {
        return this.firstToStop(await this.prepare(this.chosen(flags_flagsOf(args).operands, false)));
    }
    async startAll(prepared, own) {
        const from = own.value('--exit-code-from');
        if (from === undefined && own.has('--abort-on-container-exit'))
            return this.firstToStop(prepared);
        const watched = new Set(own.has('--abort-on-container-failure') ? prepared : awaited(prepared));
        return (0,collections/* flatMapInOrder */.bX)(prepared, each => {
            const { service, container } = each;
            if (service.name === from)
                return start(container, this.call);
            if (watched.has(each))
                return this.checksOf(each);
            const reason = `${(0,support_words/* code */.aY)('up')} does not end with the status of ${(0,support_words/* code */.aY)(service.name)}`;
            return startUnwatched(container, this.call, reason, `Run it with ${(0,support_words/* code */.aY)(`docker compose run ${service.name}`)}.`);
        });
    }
    async firstToStop(prepared) {
        const found = await (0,collections/* mapInOrder */.Y6)(prepared, each => this.checksOf(each));
        // What only builds is a server, which does not stop.
        const checking = found.filter(outcomes => checksIn(outcomes).some(kind => kind !== 'build'));
        if (checking.length < 2)
            return (checking.length > 0 ? checking : found).flat();
        const reason = 'it ends with the status of whichever of its services stops first';
        return [this.call.scope.unknown(this.call.words, reason, checksIn(checking.flat()))];
    }
    /** For one service among several, of which the name of the step says nothing. */
    async checksOf({ service, container }) {
        const scope = this.call.scope.named(service.name);
        const outcomes = hasCheckout(container, scope) ? await start(container, { ...this.call, scope }) : [];
        return outcomes.filter(each => each.type !== 'unknown' || each.verifies || each.couldRun.some(commands_outcome/* isGateKind */.gj));
    }
    /** Without names, all services that no profile holds back. */
    chosen(names, withNeeds) {
        const serviceOf = (name) => new Service(name, this.project);
        const isActive = ({ profiles }) => profiles.length === 0 || this.profiles.some(each => each === '*' || profiles.includes(each));
        const first = names.length > 0 ? names : [...this.project.services.keys()].filter(name => isActive(serviceOf(name)));
        const all = (0,collections/* closureOf */.TQ)(first, name => (withNeeds ? serviceOf(name).needs.map(need => need.name) : []));
        return all.slice(0, MAX_SERVICES).map(serviceOf);
    }
    prepare(services, args = {}) {
        const { call, project } = this;
        return (0,collections/* flatMapInOrder */.bX)(services, async (service) => {
            // A service may use the image that another one builds.
            const name = service.text('image');
            const others = name && !service.recipe(args) ? [...project.services.keys()].slice(0, MAX_SERVICES) : [];
            const builders = [
                service,
                ...others.map(each => new Service(each, project)).filter(each => each.text('image') === name),
            ];
            const [recipe] = builders.flatMap(each => each.recipe(args) ?? []);
            const { image, outcomes = [] } = recipe ? await buildImage(recipe, call) : {};
            return [
                { service, container: await service.container(image, call.scope), outcomes: others.length ? [] : outcomes },
            ];
        });
    }
}
/** The services that must succeed before another starts. */
function awaited(prepared) {
    const names = new Set(prepared.flatMap(({ service }) => service.needs.flatMap(need => (need.mustPass ? need.name : []))));
    return prepared.filter(({ service }) => names.has(service.name));
}
async function runCompose(args, call) {
    const own = leadingFlags(args, word => SUBCOMMANDS.some(each => each === word));
    const [subcommand = '', ...rest] = own.rest;
    const known = SUBCOMMANDS.find(each => each === subcommand);
    if (!known)
        return /^[a-z]*$/.test(subcommand) ? [] : undefined;
    if (own.has('--dry-run'))
        return [];
    const project = await ComposeProject.read(own, call.scope);
    const profiles = [...own.values('--profile'), ...(0,split_words/* splitNames */.b)(project.lookUp('COMPOSE_PROFILES'))];
    const isUnseen = project.services.size === 0 && subcommand === 'up' && rest.some(arg => /^--(?:exit-code|abort)-/.test(arg));
    if (isUnseen)
        return [call.scope.unknown(call.words, 'its Compose file was not found')];
    return new Compose(project, profiles, call)[known](rest);
}

;// CONCATENATED MODULE: ./src/commands/runners/containers/docker.ts












const build = async (recipe, call) => recipe ? (await buildImage(recipe, call)).outcomes : [];
async function create(args, { scope }) {
    const { engine } = scope;
    const own = leadingFlags(args, word => word !== '' && (/^\w[\w./-]*:\w/.test(word) || engine.image(word) !== undefined));
    const [name = '', ...words] = own.rest;
    const entrypoint = own.value('--entrypoint');
    const image = await withFlags(engine.image(name) ?? (0,containers_engine/* pulledImage */.YV)(name), own, scope);
    const container = withCommand(image, entrypoint === undefined ? undefined : { words: entrypoint ? [entrypoint] : [] }, { words });
    // One that is removed when it ends cannot be meant by a later command.
    if (isDetached(own) || !own.has('--rm'))
        engine.start(own.value('--name') ?? `${commands_words/* UNKNOWN */.HV}${name}`, container);
    return { own, container };
}
const docker_SUBCOMMANDS = new Map(Object.entries({
    build: (args, call) => build(dockerRecipe(args, call.scope), call),
    bud: (args, call) => build(dockerRecipe(args, call.scope), call),
    compose: runCompose,
    async run(args, call) {
        const { own, container } = await create(args, call);
        return startAs(isDetached(own), container, call);
    },
    async create(args, call) {
        await create(args, call);
        return [];
    },
    async start(args, call) {
        const own = new commands_arguments/* Arguments */.d(args);
        const container = call.scope.engine.container(own.operands[0] ?? '');
        return container && startAs(!own.has('-a', '--attach', '-i', '--interactive', '-ai', '-ia'), container, call);
    },
    async exec(args, call) {
        const { engine } = call.scope;
        const own = leadingFlags(args, word => engine.container(word) !== undefined && word !== commands_words/* UNKNOWN */.HV);
        const container = engine.container(own.rest[0] ?? '') ?? (0,containers_engine/* pulledImage */.YV)('');
        return startAs(isDetached(own), await execIn(container, own, call.scope), call);
    },
    async wait([name = ''], call) {
        const container = call.scope.engine.container(name);
        const outcomes = container ? await start(container, call) : [];
        const kinds = outcomes.filter(commands_outcome/* isInvocation */.$o).flatMap(({ kind }) => ((0,commands_outcome/* isGateKind */.gj)(kind) ? kind : []));
        return [call.scope.unknown(call.words, "it prints a container's status, which a later command may read", kinds)];
    },
    tag([from = '', to = ''], { scope: { engine } }) {
        const image = engine.image(from);
        if (image)
            engine.tag(to, image);
        return undefined;
    },
    cp(args, { scope }) {
        const [from = '', to = ''] = new commands_arguments/* Arguments */.d(args).operands;
        const [name = '', destination] = to.split(':');
        const container = destination === undefined ? undefined : scope.engine.container(name);
        const source = scope.path(from);
        if (!container || destination === undefined || source === undefined)
            return undefined;
        // A directory lands inside the destination when that exists, which a final slash or the working directory shows.
        const goesInside = !/(?:^|\/)\.$/.test(from) && scope.files.isDirectory(source);
        const exists = destination.endsWith('/') || destination === `/${container.workdir}`;
        const into = goesInside && exists ? `${destination}/${source.split('/').at(-1)}` : destination;
        const added = copied(scope.files, [{ source: support_paths/* ROOT */.Dl, target: support_paths/* ROOT */.Dl }], { sources: [source], destination: into });
        scope.engine.start(name, { ...container, layers: [...container.layers, ...added].slice(-MAX_LAYERS) });
        return undefined;
    },
}));
/** `docker image build` is `docker build`. */
const GROUPS = ['buildx', 'builder', 'image', 'container'];
async function runContainerTool(call) {
    const { program, args, words, scope } = call;
    if (program.endsWith('-compose'))
        return runCompose(args, call);
    if (program === 'executor')
        return words[0]?.includes('kaniko') ? build(kanikoRecipe(args, scope), call) : undefined;
    if (program.startsWith('buildctl'))
        return args.includes('build') ? build(buildctlRecipe(args, scope), call) : undefined;
    const afterFlags = (all) => leadingFlags(all, word => docker_SUBCOMMANDS.has(word)).rest;
    const first = afterFlags(args);
    const [name = '', ...rest] = GROUPS.includes(first[0] ?? '') ? afterFlags(first.slice(1)) : first;
    if (program === 'buildah' && name === 'run')
        return undefined;
    const plain = first[0] === 'buildx' ? call : { ...call, args: [name, ...rest] };
    return (await docker_SUBCOMMANDS.get(name)?.(rest, call)) ?? (0,resolve_tool/* resolveTool */.H)(plain);
}


/***/ })

};
