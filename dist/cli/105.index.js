export const id = 105;
export const ids = [105];
export const modules = {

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

/***/ 38518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ documentedCommands)
/* harmony export */ });
/* harmony import */ var _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66921);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2461);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64217);







const OWN_SCRIPT = /^(?:\.\/)?(?:[sS]cripts?|hack|bin)\/[\w/-]+(?:\.(?:sh|py))?$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** Code that is not marked as shell is mostly names and paths. It must begin as a command does. */
function looksRunnable({ files }, { text }, dirs) {
    const words = text.replace(/^\(/, '').match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? [];
    const program = words.find(word => !ASSIGNMENT.test(word));
    if (program === undefined || /^(?:[:+]?=|[<>=]=)/.test(words[1] ?? ''))
        return false;
    if (!program.includes('/'))
        return program === 'cd' || (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownProgram */ .oV)(program);
    const isExecutable = (dir) => files.entry((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, program) ?? '')?.mode === 'executable';
    const isCalled = words.length > 1 && OWN_SCRIPT.test(program);
    return isCalled || dirs.some(isExecutable) || /^\.\/(?:[\w/-]+\.sh|gradlew|mvnw)$/.test(program);
}
/** The command itself leads nowhere, as it does when its script is in another directory. */
const isDeadEnd = (outcome) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(outcome) && outcome.trace.length === 1 && !outcome.program;
/**
 * A command may be meant for where its block has gone, for its file's directory or for one above, or for where the prose
 * sends its reader: the first that fits.
 */
async function resolveWritten(project, path, dir, written, engine) {
    const { text, line, form, carriedDir, lastCd = _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, places = [] } = written;
    const from = (target) => [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, target), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, target)];
    const carried = carriedDir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? [] : [...from(carriedDir), ...from(lastCd)];
    const directories = (paths) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths).filter((each) => each !== undefined && project.files.isDirectory(each));
    const dirs = directories([...carried, ...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(dir), ...from(lastCd)]);
    if (form !== 'shell' && !looksRunnable(project, written, dirs))
        return [];
    const tried = [];
    for (const cwd of directories([...dirs, ...places.flatMap(from)])) {
        const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .rootScope */ .Pu)(project, engine)
            .in(cwd)
            .script({ path, line, text, keepsLines: true }, { errexit: true });
        if (form === 'prose' && (outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2) || !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)))
            continue;
        const command = { at: (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .hopAt */ .$R)(path, line, text), written, cwd, outcomes };
        if (!outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)(each) || isDeadEnd(each)))
            return [command];
        if (dirs.includes(cwd))
            tried.push(command);
    }
    return [...tried.filter(({ outcomes }) => !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)), ...tried].slice(0, 1);
}
const resolved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((_) => new Map());
/** The commands of a file and of what it imports, in their order. */
function documentedCommands(project, { dir, sources }) {
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapAsync */ .k1)(sources, source => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(resolved(project), `${dir}\0${source}`, async () => {
        const written = (await (0,_find_js__WEBPACK_IMPORTED_MODULE_5__/* .readInstructionText */ .We)(project.files, source))?.commands ?? [];
        // A command may run the image that an earlier one builds.
        const engine = new _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__/* .Engine */ .N$();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(written, command => resolveWritten(project, source, dir, command, engine));
    }));
}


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


/***/ })

};
