export const id = 3648;
export const ids = [3648];
export const modules = {

/***/ 35935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ configsOf),
/* harmony export */   o: () => (/* binding */ configuredTools)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82714);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76708);






const lineIn = (node, ...keys) => node.get(...keys).exists ? node.get(...keys).line : undefined;
const SHARED_FILES = [
    {
        key: 'pyproject',
        named: name => name === 'pyproject.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, 'tool', word)),
    },
    {
        key: 'ini',
        named: name => name === 'setup.cfg' || name === 'tox.ini',
        open: (files, path) => files.ini(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'packageKey',
        named: name => name === 'package.json',
        open: (files, path) => files.json(path).then(root => word => lineIn(root, word)),
    },
    {
        key: 'cargo',
        named: name => name === 'Cargo.toml',
        open: (files, path) => files.toml(path).then(root => word => lineIn(root, ...word.split('.'))),
    },
    {
        key: 'maven',
        named: name => name === 'pom.xml',
        async open(files, path) {
            const artifacts = artifactsIn(await files.xml(path));
            return word => artifacts.find(artifact => artifact.text === word)?.line;
        },
    },
    {
        key: 'gradle',
        named: name => /\.gradle(\.kts)?$/.test(name),
        async open(files, path) {
            const lines = (await files.lines(path)).map(pluginWords);
            return word => lines.findIndex(words => words.includes(word)) + 1 || undefined;
        },
    },
];
function artifactsIn(node) {
    return node.entries().flatMap(([key, child]) => (key === 'artifactId' ? [child] : child.items().flatMap(artifactsIn)));
}
/** The words of a line that applies a plugin, or is nothing but a core plugin's name. */
function pluginWords(line) {
    const code = (line.split('//')[0] ?? '').trim();
    return /^(plugins\b|id\b|alias\b|apply\b|`?\w+`?$)/.test(code) ? code.toLowerCase().split(/\W+/) : [];
}
const counts = (files, path) => files.has(path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeepInTests */ .Zm)(path);
function configAt(tool, path, line) {
    const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
    return { tool, path, line, dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(dir) === '.config' ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(dir) : dir };
}
async function ownFiles(files) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.files).map(pattern => ({ tool, pattern })));
    const prefixOf = (pattern) => pattern.split(/[*?[{]/)[0] ?? '';
    const prefixes = rules.filter(rule => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(rule.pattern)).map(rule => prefixOf(rule.pattern));
    const candidates = files.namedLike(name => prefixes.some(prefix => name.startsWith(prefix)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(rules, ({ tool, pattern }) => {
        const paths = (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern)
            ? candidates.filter(path => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .kt)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(path), pattern))
            : files.named(pattern);
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => counts(files, path) && (await files.hasText(path)) ? [configAt(tool, path, 1)] : []);
    });
}
function sharedFiles(files, { key, named, open }) {
    const rules = _index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.flatMap(tool => (0,_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z9)(tool.config?.[key]).map(word => ({ tool, word })));
    const paths = files.namedLike(named).filter(path => counts(files, path));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(paths, async (path) => {
        const lineOf = await open(files, path);
        return rules.flatMap(({ tool, word }) => {
            const line = lineOf(word);
            return line ? [configAt(tool, path, line)] : [];
        });
    });
}
/** Every file that configures a tool, once for each tool, sorted by path. */
const configuredTools = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(async ({ files, census }) => {
    const found = await Promise.all([ownFiles(files), ...SHARED_FILES.map(shared => sharedFiles(files, shared))]);
    const own = found.flat().filter(({ dir }) => !census.isExcluded(dir));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(own, ({ tool, path }) => `${tool.id} ${path}`).sort((a, b) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path));
});
const configsOf = async (project, id) => (await configuredTools(project)).filter(({ tool }) => tool.id === id);


/***/ }),

/***/ 22956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ isSample),
/* harmony export */   X: () => (/* binding */ isOfProduct)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _areas_samples_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15227);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66614);




/** What a project hands out, shows in its manual or tests with, beyond the samples that the areas leave out. */
const NOT_PRODUCT = /(?:^|\/)(?:templates?|starters?|sandbox|snippets|docs_src|fuzz|__mocks__|\w{0,40}mocks?|fakes|internal\/test(?:ing|utils?))\//;
const holdsSamples = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)(dir => NOT_PRODUCT.test(`${dir}/`) || (0,_areas_samples_js__WEBPACK_IMPORTED_MODULE_2__/* .isSampleDirectory */ .g)(dir));
/** A sample uses the product, and is no part of it. */
const isSample = (path) => holdsSamples((0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .testTreeOf */ .wJ)(path) ?? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path));
/** False for what belongs to a sample, a test or someone else. */
const isOfProduct = ({ census }, path) => !(isSample(path) || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isVendored */ .Ee)(path) || census.isExcluded(path)) && (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .testTreeOf */ .wJ)(path) === undefined;


/***/ }),

/***/ 23334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findDescriptions)
/* harmony export */ });
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55187);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66614);
/* harmony import */ var _project_product_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22956);
/* harmony import */ var _support_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61975);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);






const DATA = /\.(?:json|ya?ml)$/;
const SERVICE_FILE = /\.(?:proto|graphqls?|gql)$/;
/** A file of such a name is read even when it is generated or large. */
const NAMED = /(?:openapi|swagger|arazzo)[^/]{0,255}$/i;
const MAX_UNNAMED_BYTES = 2 * 1024 * 1024;
const NOT_OURS = /(?:^|\/)(?:external|upstream|third_?party)\/|\.(?:test|example|sample)\./;
const VERSION_KEY = /\b(?:openapi|swagger|arazzo)["']?\s{0,9}:\s{0,9}["']?\d/;
const SERVICE = /^[ \t]{0,16}(?:rpc \w+ ?\(|(?:extend )?type (?:Query|Mutation)\b)/m;
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
const hasVersionKey = (text) => VERSION_KEY.test(text);
function serviceLine(text) {
    const code = (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blanked */ .GK)(text, BLOCK_COMMENT);
    const found = SERVICE.exec(code);
    return found ? (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(code)(found.index) : undefined;
}
/** The files that describe an API, found by their content. */
const findDescriptions = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(async (repo) => {
    const { files, census } = repo;
    const isOurs = (path) => (0,_project_product_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfProduct */ .X)(repo, path) && !NOT_OURS.test(path) && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isHidden */ .dK)(path.replace('.well-known/', ''));
    const isWorthReading = (path) => NAMED.test(path)
        ? !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkipped */ .JR)(path) && files.entry(path)?.mode !== 'link'
        : (census.get(path)?.bytes ?? Infinity) <= MAX_UNNAMED_BYTES;
    const ours = (kind) => files.paths.filter(path => kind.test(path) && isWorthReading(path) && isOurs(path));
    const data = ours(DATA);
    const versioned = await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(data, async (path) => ((await files.parse(path, hasVersionKey)) ? [path] : []));
    return {
        searched: (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(data.length, 'JSON or YAML file'),
        candidates: versioned,
        workflows: await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(versioned, async (path) => {
            const root = await files.structured(path);
            const version = root.get('arazzo');
            return version.exists && root.get('workflows').items().length > 0 ? [{ path, line: version.line }] : [];
        }),
        services: await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInBatches */ .j)(ours(SERVICE_FILE), async (path) => {
            const line = await files.parse(path, serviceLine);
            return line ? [{ path, line }] : [];
        }),
    };
});


/***/ }),

/***/ 78408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IZ: () => (/* binding */ defaultsIn),
/* harmony export */   Ri: () => (/* binding */ declaredCommands),
/* harmony export */   b: () => (/* binding */ mayDo),
/* harmony export */   jq: () => (/* binding */ isForeign),
/* harmony export */   uX: () => (/* binding */ CORE_KINDS)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2461);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);






const CORE_KINDS = ['test', 'build'];
const BUILD_SYSTEMS = [
    {
        file: /^(?:MODULE\.bazel|WORKSPACE(?:\.bazel)?)$/,
        needs: /^bazel(?:isk)?$/,
        build: 'bazel build //...',
        test: 'bazel test //...',
    },
    { file: /^putnami\.workspace\.json$/, needs: /^putnami$/, build: 'putnami build', test: 'putnami test' },
];
/** Those that build come first: beside one of them, another manifest mostly serves bindings or scripts. */
const DEFAULTS = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .SQ.flatMap(({ offers, usual }) => offers.map(offer => (offer.build || offer.test ? offer : { ...offer, ...usual })))
    .concat(BUILD_SYSTEMS)
    .sort((a, b) => Number(!a.build) - Number(!b.build));
const LIKELY_TARGET = /build|compile|bundle|test|spec|check|verify|unit|e2e|^(?:ci|all)$/i;
/** True when the outcome is such work, or cannot be followed and goes by that name. */
const mayDo = (outcome, kind) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isInvocation */ .$o)(outcome)
    ? outcome.kind === kind && outcome.blocker?.cause !== 'switched-off'
    : outcome.type === 'unknown' && outcome.couldRun.includes(kind);
async function targetsIn(project, dir) {
    const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredTargets */ .rc)(project, dir)).filter(({ name }) => LIKELY_TARGET.test(name));
    const plainestFirst = targets.sort((a, b) => a.name.length - b.name.length);
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(plainestFirst, async ({ words, at: { path, line } }) => {
        const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .rootScope */ .Pu)(project).in(dir).run(words);
        // An opaque `check` could be anything, and does not show that there is something to build.
        const shows = (outcome, kind) => mayDo(outcome, kind) && (kind === 'test' || (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isInvocation */ .$o)(outcome) || !mayDo(outcome, 'lint'));
        const kinds = CORE_KINDS.filter(kind => outcomes.some(outcome => shows(outcome, kind)));
        return kinds.map(kind => ({ kind, command: (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(words), path, line }));
    });
}
const offersOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePerText */ .Kq)(name => DEFAULTS.filter(({ file }) => file.test(name)));
function defaultsIn({ files }, dir) {
    const manifests = files.in(dir).filter(path => offersOf((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(path)).length > 0 && files.has(path));
    return DEFAULTS.flatMap(entry => {
        const path = manifests.find(each => offersOf((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(each)).includes(entry));
        return path ? CORE_KINDS.flatMap(kind => (entry[kind] ? [{ kind, command: entry[kind], path }] : [])) : [];
    });
}
const byDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((_) => new Map());
/** The targets in `dir` that build or test, then the defaults of its manifests. */
const declaredCommands = (project, dir) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(byDirectory(project), dir, async () => [...(await targetsIn(project, dir)), ...defaultsIn(project, dir)]);
const unusablePrograms = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ census }) => {
    const names = [...new Set(census.files.flatMap(file => (file.isFixture ? [] : [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(file.path)])))];
    return DEFAULTS.flatMap(({ file, needs }) => (needs && !names.some(name => file.test(name)) ? [needs] : []));
});
/** True for a tool of a stack that the repository lacks: `pytest` without Python, `mvn` in a Gradle build. */
function isForeign(project, { words: [program = ''], reach }, families = familiesOf(project)) {
    if (unusablePrograms(project).some(name => name.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .baseName */ .Fl)(program))))
        return true;
    return reach.families !== undefined && !reach.families.some(family => families.has(family));
}
const familiesOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)(({ layout }) => new Set(layout.areas.flatMap(area => area.families)));


/***/ }),

/***/ 64217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ readInstructionText),
/* harmony export */   g6: () => (/* binding */ instructionFiles),
/* harmony export */   n$: () => (/* binding */ isRuleFile)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



const MAX_IMPORT_DEPTH = 5;
/** Cursor's rules and a file without an extension are documents too. */
const isDocument = (path) => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeProse */ .Io)(path) || ['mdc', ''].includes((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path));
/** Where agents look, from the directory that the file speaks for. */
const PLACES = [
    /(?:AGENTS|AGENTS\.override|AGENT|CLAUDE|GEMINI)\.md/,
    /\.claude\/(?:CLAUDE|AGENTS)\.md/,
    /\.github\/copilot-instructions\.md/,
    /\.github\/instructions\/.{1,1000}\.instructions\.md/,
    /\.(?:cursor|windsurf|cline|roo)rules|\.augment-guidelines/,
    /\.cursor\/rules\/.{1,1000}\.mdc/,
    /(?:\.(?:claude|windsurf|amazonq|continue|augment)\/rules|\.kiro\/steering)\/.{1,1000}\.md/,
    /(?:\.roo\/rules|\.clinerules)\/.{1,1000}\.(?:md|txt)/,
    /\.junie\/(?:guidelines|AGENTS)\.md/,
];
const PLACE = new RegExp(`(?:^|/)(?:${PLACES.map(place => place.source).join('|')})$`);
/** One of several rule files, each of which is about a topic or a set of paths. */
const isRuleFile = (path) => /(?:rules|steering|instructions)\//.test(path);
const readInstructionText = async (files, path) => files.parse(path, (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(9225)]).then(__webpack_require__.bind(__webpack_require__, 19225))).parseInstructions);
async function importedBy(files, path) {
    const imports = (await readInstructionText(files, path))?.imports ?? [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(imports, async (written) => {
        const target = await files.follow((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), written) ?? '');
        return target !== undefined && isDocument(target) ? [target] : [];
    });
}
async function withImports(files, path) {
    const sources = new Set([path]);
    let newest = [path];
    for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
        const imported = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(newest, source => importedBy(files, source));
        newest = imported.filter(source => !sources.has(source) && sources.add(source));
    }
    return [...sources];
}
/** Sorted by path. Blank files, and links that lead out of the repository or nowhere, are left out. */
const instructionFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ files, census }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(files.paths.filter(path => PLACE.test(path) && !census.isExcluded(path)), async (path) => {
    const dir = path.slice(0, path.search(PLACE)) || _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl;
    if (dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(`${dir}/AGENTS.md`))
        return [];
    const target = await files.follow(path);
    const text = await files.text(path);
    if (target === undefined || !text?.trim())
        return [];
    return [{ path, dir, sources: await withImports(files, target) }];
}));


/***/ }),

/***/ 68060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readLocks),
/* harmony export */   n: () => (/* binding */ locksByDirectory)
/* harmony export */ });
/* harmony import */ var _commands_runners_builds_gradle_conventions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15062);
/* harmony import */ var _commands_runners_builds_gradle_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65047);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94640);
/* harmony import */ var _parse_mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28631);
/* harmony import */ var _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41152);
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87719);









const ENFORCER_RULE = /<(?:requireUpperBoundDeps|dependencyConvergence|banDynamicVersions|requireReleaseDeps)\b/;
const WRAPPER = /(?:^|\/)(?:\.mvn\/wrapper\/maven|gradle\/wrapper\/gradle)-wrapper\.properties$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'workspaces'];
const hasEnforcerRule = (text) => text.includes('maven-enforcer-plugin') && ENFORCER_RULE.test((0,_parse_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .mask */ .d)(text, _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .SYNTAX */ .S.xml).code);
const locksDependencies = (text) => text.includes('ependencyLocking') && /\b(?:d|activateD)ependencyLocking\b/.test((0,_parse_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .mask */ .d)(text, _parse_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .SYNTAX */ .S.jvm).code);
const needsNoSwiftPackage = (text) => !/\.package\s*\(/.test(text);
/** Manifests that can show that a project needs no lockfile. */
const BARE_MANIFESTS = [
    {
        name: 'go.mod',
        family: 'go',
        isBare: async (files, path) => (await files.parse(path, _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_8__/* .parseGoDirectives */ .W))?.every(({ verb }) => verb !== 'require') ?? false,
    },
    {
        name: 'Package.swift',
        family: 'swift',
        isBare: async (files, path) => 
        // Beside an Xcode project or a Podfile, dependencies are declared elsewhere too.
        !files.under((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)).some(each => /(^|\/)Podfile$|\.pbxproj$/.test(each)) &&
            ((await files.parse(path, needsNoSwiftPackage)) ?? false),
    },
    {
        name: 'package.json',
        family: 'javascript',
        async isBare(files, path) {
            const root = await files.json(path);
            const isWorkspace = files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path), 'pnpm-workspace.yaml'));
            const isEmpty = (key) => root.get(key).keys().length + root.get(key).texts().length === 0;
            return root.get('name').exists && !isWorkspace && DEPENDENCY_KEYS.every(isEmpty);
        },
    },
];
/** Shallowest first. */
const readLocks = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async ({ files, census }) => {
    const own = (paths) => paths.filter(path => files.has(path) && (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnPath */ .gd)(path) && !census.isExcluded((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)));
    const lock = (kind, family, path, dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)) => ({
        kind,
        family,
        path,
        dir,
    });
    const lockfiles = _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .SQ.flatMap(({ family, lockfiles }) => own(files.named(...lockfiles)).map(path => lock(family === 'jvm' ? 'rule' : 'lockfile', family, path)));
    const conventions = new Set((await (0,_commands_runners_builds_gradle_conventions_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionPlugins */ .GT)(files)).values());
    const buildScripts = own((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...files.namedLike(name => /^pom\.xml$|\.gradle(?:\.kts)?$/.test(name)), ...conventions]));
    const rules = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(buildScripts, async (path) => {
        const holds = await files.parse(path, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .baseName */ .Fl)(path) === 'pom.xml' ? hasEnforcerRule : locksDependencies);
        if (!holds)
            return [];
        const dirs = conventions.has(path) ? await (0,_commands_runners_builds_gradle_model_js__WEBPACK_IMPORTED_MODULE_1__/* .buildsApplying */ .EL)(files, path) : [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(path)];
        return dirs.map(dir => lock('rule', 'jvm', path, dir));
    });
    const wrappers = own(files.named('maven-wrapper.properties', 'gradle-wrapper.properties'))
        .filter(path => WRAPPER.test(path))
        .map(path => lock('wrapper', 'jvm', path, path.replace(WRAPPER, '') || '.'));
    const bare = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(BARE_MANIFESTS, ({ name, family, isBare }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMapAsync */ .k1)(own(files.named(name)), async (path) => (await isBare(files, path)) ? [lock('bare', family, path)] : []));
    return [...lockfiles, ...rules, ...wrappers, ...bare].sort((a, b) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(a.path) - (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .depthOf */ .d1)(b.path) || (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.path, b.path));
});
const locksByDirectory = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)(async (project) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(await readLocks(project), lock => lock.dir));


/***/ }),

/***/ 13387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanHygiene: () => (/* binding */ scanHygiene)
});

// EXTERNAL MODULE: ./src/model/forge.ts
var forge = __webpack_require__(40206);
;// CONCATENATED MODULE: ./src/ci/github/run-names.ts

/** What past runs call a job and its test steps. Their matrix may have had other rows, so expressions stay open. */
async function testJobOf(files, tests) {
    const job = tests[0]?.job;
    if (!job)
        return [];
    const node = (await files.yaml(job.path)).get('jobs', job.name);
    const steps = stepsIn(node.get('steps'));
    const lines = new Set(tests.map(({ trace }) => trace.find(hop => hop.path === job.path)?.line ?? 0));
    const lastFirst = steps.toSorted((a, b) => commandOf(b).line - commandOf(a).line);
    const testSteps = new Set([...lines].flatMap(line => lastFirst.find(step => commandOf(step).line <= line) ?? []));
    const names = [...testSteps].map(step => patternOf(nameOf(step)));
    const others = ['Set up job', ...steps.filter(step => !testSteps.has(step)).map(nameOf)];
    const isAmbiguous = names.some(name => others.some(other => (0,forge/* matchesName */.Hj)(name, other)));
    return [{ name: patternOf(node.get('name').text ?? job.name), steps: isAmbiguous ? [] : names }];
}
const stepsIn = (list) => list.items().flatMap(step => {
    const group = step.get('parallel').or(step.get('steps'));
    return group.exists ? stepsIn(group) : [step];
});
const commandOf = (step) => step.get('run').or(step.get('uses')).or(step);
const nameOf = (step) => step.get('name').text || `Run ${(commandOf(step).text ?? '').trim().split(/[\r\n]/, 1)[0]}`;
function patternOf(name) {
    const [first = '', ...rest] = name.trim().split('${{');
    // An expression that gives nothing leaves a space at either end, which GitHub may drop.
    const texts = [first, ...rest.map(text => (text.includes('}}') ? text.slice(text.indexOf('}}') + 2) : ''))];
    return texts.map(text => text.trim());
}

// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
;// CONCATENATED MODULE: ./src/checks/forge-request.ts




/** The jobs and steps whose tests can fail a pull request, named as GitHub names them in a run. */
async function forgeRequestOf(checks) {
    const gates = checks.find({ kinds: ['test'] }).enforced.filter(({ job }) => job?.provider === provider/* PROVIDER_NAMES */.x.github);
    // The runs of a reusable workflow are listed under the workflow that calls it.
    const byWorkflow = (0,collections/* groupBy */.$z)(gates, ({ trace }) => trace[0]?.path ?? '');
    const workflows = await (0,collections/* flatMapInOrder */.bX)([...byWorkflow], async ([path, tests]) => {
        const byJob = (0,collections/* groupBy */.$z)(tests, identity/* jobIdOf */.wb);
        return [{ path, jobs: await (0,collections/* flatMapInOrder */.bX)([...byJob.values()], each => testJobOf(checks.project.files, each)) }];
    });
    return { workflows };
}

// EXTERNAL MODULE: ./src/model/hygiene-scale.ts
var hygiene_scale = __webpack_require__(81781);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/hygiene/arithmetic.ts


/** Halves go up, also where binary fractions fall just short of one. */
const round = (value, decimals) => Math.round(Number((value * 10 ** decimals).toFixed(6))) / 10 ** decimals;
/** The categories that have marks share the whole weight. */
function tally(marks, weights) {
    const groups = [...(0,collections/* groupBy */.$z)(marks, ({ category }) => category)];
    const total = (0,collections/* sumBy */.xu)(groups, ([category]) => weights[category]);
    const categories = new Map(groups.map(([category, own]) => {
        const share = total === 0 ? 0 : weights[category] / total;
        const step = 100 / (hygiene_scale/* FULL_MARKS */.$l * own.length);
        const percent = round(step * (0,collections/* sumBy */.xu)(own, ({ score }) => score), 1);
        return [category, { percent, weighted: round(percent * share, 2), perPoint: step * share }];
    }));
    // Rounded parts can add up to a hundredth or two more than the whole.
    const sum = Math.min(100, round((0,collections/* sumBy */.xu)(categories.values(), ({ weighted }) => weighted), 2));
    return { overall: total === 0 ? null : sum, categories };
}
function tierOf(score, tiers) {
    if (score >= tiers.agent_ready)
        return 'Agent-Ready';
    if (score >= tiers.agent_assisted)
        return 'Agent-Assisted';
    return score >= tiers.agent_limited ? 'Agent-Limited' : 'Agent-Hostile';
}

// EXTERNAL MODULE: ./src/hygiene/catalogue.ts + 44 modules
var catalogue = __webpack_require__(68932);
;// CONCATENATED MODULE: ./src/hygiene/difference.ts

/** Only like with like: the head's coverage report says nothing against the floor that the base enforces. */
function differenceOf(base, head, weights) {
    const pairs = head.flatMap(after => {
        const before = base.find(({ id, source }) => id === after.id && source === after.source);
        return before ? [{ before, after }] : [];
    });
    const scoreOf = (side) => tally(pairs.map(pair => pair[side]), weights).overall;
    const [from, to] = [scoreOf('before'), scoreOf('after')];
    if (from === null || to === null)
        return undefined;
    return {
        compared: pairs.map(({ after }) => after.id),
        base_score: from,
        head_score: to,
        difference: round(to - from, 2),
        changes: pairs
            .filter(({ before, after }) => before.score !== after.score)
            .map(({ before, after }) => ({ criterion: after.id, name: after.name, from: before.score, to: after.score })),
    };
}

// EXTERNAL MODULE: ./src/hygiene/flags.ts
var flags = __webpack_require__(63808);
// EXTERNAL MODULE: ./src/hygiene/criterion.ts
var hygiene_criterion = __webpack_require__(62788);
// EXTERNAL MODULE: ./src/hygiene/readers/unread.ts
var unread = __webpack_require__(73681);
;// CONCATENATED MODULE: ./src/hygiene/judge.ts





const measuredOf = (judged) => judged.flatMap(({ id, category, result }) => (result.status === 'scored' ? [{ ...result, id, category }] : []));
const judgeAll = (criteria, input) => (0,collections/* mapInOrder */.Y6)(criteria, criterion => judge(criterion, input));
async function resultOf(criterion, input) {
    const result = await criterion.judge(input);
    const isShown = 'score' in result && (result.score === hygiene_scale/* FULL_MARKS */.$l || result.source !== undefined);
    return criterion.reads && !isShown && (0,unread/* unreadLanguage */.ie)(input.repo)
        ? (0,unread/* notReadForLanguage */.$y)(input.repo, criterion.reads)
        : result;
}
async function judge(criterion, input) {
    const { id, category } = criterion;
    try {
        return { id, category, result: worded(criterion, await resultOf(criterion, input), input) };
    }
    catch (error) {
        const cause = (0,words/* code */.aY)(error instanceof Error ? error.message : String(error));
        const message = `The hygiene criterion ${(0,words/* code */.aY)(id)} is left out of the score, because judging it failed: ${cause}.`;
        const result = worded(criterion, (0,hygiene_criterion/* unmeasured */.Q)('Judging it failed; see the warning.'), input);
        return { id, category, result, warning: { code: 'criterion-failed', message } };
    }
}
function worded(criterion, result, { repo: { files }, thresholds }) {
    const named = { name: criterion.name, docs: (0,hygiene_scale/* sectionOf */.ZE)(criterion.id) };
    if ('leftOut' in result)
        return { ...named, status: result.leftOut, score: 0, max: 0, evidence: result.reason };
    const { score, found, fix = 'none needed', at, source = 'checkout' } = result;
    const threshold = criterion.threshold(thresholds);
    const where = at ? `at ${(0,words/* place */.ik)(at)}; ` : '';
    return {
        ...named,
        status: 'scored',
        score,
        max: hygiene_scale/* FULL_MARKS */.$l,
        evidence: `found ${found}; threshold ${threshold}; to fix: ${fix} (${where}see ${named.docs})`,
        found,
        threshold,
        fix,
        source,
        ...(at && {
            path: at.path,
            ...(at.line && { line: at.line }),
            in_tree: files.holds(at.path),
        }),
    };
}

;// CONCATENATED MODULE: ./src/hygiene/assess.ts









/** What helps an agent most. It settles equal gains. */
const PRIORITY = ['B1', 'B3', 'T4', 'B4', 'C1', 'C2', 'T1', 'T2', 'S1', 'D2', 'V1'];
function priorityOf({ criterion }) {
    const index = PRIORITY.indexOf((0,hygiene_scale/* shortId */.m_)(criterion));
    return index < 0 ? PRIORITY.length : index;
}
const suggest = (measured, { categories }) => measured
    .map(({ id, name, category, score, fix }) => {
    const gain = round((hygiene_scale/* FULL_MARKS */.$l - score) * (categories.get(category)?.perPoint ?? 0), 2);
    return { criterion: id, name, gain, fix };
})
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || priorityOf(a) - priorityOf(b));
/** The head's settings judge both sides, so that a change of settings makes no difference. */
async function assessHygiene(criteria, { repo, base, coverageReport, forge }) {
    const settings = repo.settings.hygiene;
    const weights = { ...hygiene_scale/* DEFAULT_WEIGHTS */.kZ, ...settings?.weights };
    const thresholds = { ...hygiene_scale/* DEFAULT_THRESHOLDS */.JJ, ...settings?.thresholds };
    const judged = await judgeAll(criteria, { repo, thresholds, coverageReport, forge });
    const before = base ? await judgeAll(criteria, { repo: base, thresholds, forge }) : [];
    const measured = measuredOf(judged);
    const sums = tally(measured, weights);
    const comparison = differenceOf(measuredOf(before), measured, weights);
    const categories = model_settings/* HYGIENE_CATEGORIES */.XB.map(id => [id, categoryOf(id, weights[id], judged, sums)]);
    const hygiene = {
        scanner_version: catalogue/* SCANNER_VERSION */.y1,
        scope: (0,collections/* unique */.Am)(['checkout', ...measured.map(({ source }) => source).sort(collections/* compareText */.n6)]).join('+'),
        overall_score: sums.overall,
        overall_note: noteOf(measured.length, criteria.length, sums),
        tier: sums.overall === null ? null : tierOf(sums.overall, { ...hygiene_scale/* DEFAULT_TIERS */.uA, ...settings?.tiers }),
        core_score: tally(measured.filter(catalogue/* isCore */.OB), weights).overall,
        measured: measured.map(({ id }) => id),
        categories: Object.fromEntries(categories),
        suggestions: suggest(measured, sums),
        manual_review_flags: await (0,flags/* reviewFlags */.a)(repo),
        ...(comparison && { comparison }),
    };
    return { hygiene, warnings: [...judged, ...before].flatMap(({ warning }) => warning ?? []) };
}
function categoryOf(id, weight, judged, sums) {
    const own = judged.filter(({ category }) => category === id);
    const criteria = Object.fromEntries(own.map(each => [each.id, each.result]));
    const sum = sums.categories.get(id);
    return sum
        ? { weight, scored: true, score_pct: sum.percent, weighted_score: sum.weighted, criteria }
        : { weight, scored: false, reason: 'None of its criteria applies and could be measured.', criteria };
}
function noteOf(measured, all, { overall, categories }) {
    if (overall === null)
        return 'No category with a weight could be scored.';
    const note = `The score rests on ${measured} of ${all} criteria.`;
    const absent = model_settings/* HYGIENE_CATEGORIES */.XB.filter(id => !categories.has(id)).map(id => hygiene_scale/* CATEGORY_NAMES */.ku[id]);
    return absent.length === 0 ? note : `${note} The weight of ${(0,words/* listOf */.c3)(absent)} is shared among the other categories.`;
}

// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/scan/hygiene.ts




async function scanHygiene(repo, base, { readReport, askActivity }) {
    const known = new Set(repo.files.warnings);
    const coverageReport = await coverageReportOf(repo, readReport);
    const forge = repo.settings.hygiene?.api ? await askActivity?.(await forgeRequestOf(repo.checks)) : undefined;
    const { hygiene, warnings } = await assessHygiene(catalogue/* CRITERIA */.wf, { repo, base, coverageReport, forge });
    const unreadable = repo.files.warnings.filter(warning => !known.has(warning));
    return { hygiene, warnings: [...warnings, ...unreadable, ...unreadReport(coverageReport)] };
}
async function coverageReportOf({ files, settings }, readReport) {
    const named = settings.hygiene?.coverageReport;
    if (named === undefined)
        return undefined;
    const inside = /^(?:[\\/]|[a-z]:)/i.test(named) ? undefined : (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, named);
    const text = (await readReport?.(named)) ?? (inside === undefined ? undefined : await files.text(inside));
    // The directories of this machine stay out of the report.
    return { path: inside ?? (0,paths/* baseName */.Fl)(named.replaceAll('\\', '/')), text };
}
function unreadReport(report) {
    if (!report || report.text !== undefined)
        return [];
    const message = 'This coverage report could not be read. Write it before the scan, or correct `coverage-report`.';
    return [{ code: 'unreadable-coverage-report', message, path: report.path }];
}


/***/ })

};
