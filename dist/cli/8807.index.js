export const id = 8807;
export const ids = [8807];
export const modules = {

/***/ 46332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ testsIn),
/* harmony export */   p: () => (/* binding */ holdsInlineTests)
/* harmony export */ });
const holdsInlineTests = ({ hint, test }, text) => text.includes(hint) && test.test(text);
/** Inline tests stand at the end of their file. */
function testsIn({ test, opening }, text) {
    const starts = [opening, test].map(pattern => (pattern ? text.search(pattern) : -1)).filter(start => start >= 0);
    return starts.length === 0 ? '' : text.slice(Math.min(...starts)).replaceAll('\r\n', '\n');
}


/***/ }),

/***/ 30197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ byPath),
  r: () => (/* binding */ mirrorTests)
});

// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/project/areas/packages.ts
var areas_packages = __webpack_require__(87075);
// EXTERNAL MODULE: ./src/parse/imports.ts
var imports = __webpack_require__(34401);
// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
;// CONCATENATED MODULE: ./src/project/areas/test-imports.ts








/** The area of a path that is written from `dir`, unless it stays among the tests. */
function atPath({ areaOf }, dir, written) {
    const path = (0,paths/* resolvePath */.o1)(dir, written);
    const area = path === undefined || (0,file_classes/* testTreeOf */.wJ)(`${path}/`) !== undefined ? undefined : areaOf(path);
    return area && (0,composition/* programOf */.oQ)(area).length > 0 ? area : undefined;
}
/** The areas by the modules that lie directly in them, or in their `src` or `lib`. */
const topModules = (0,collections/* oncePer */.Pu)(({ areas }) => {
    const offered = areas.flatMap(area => {
        const source = area.files.filter(file => file.language && !file.isTest && !file.isFixture);
        const keys = source.map(({ path, language }) => {
            const [top] = (0,paths/* relativeTo */.Mf)(area.path, path)
                .replace(/^(?:src|lib)\//, '')
                .split(/[/.]/, 1);
            return `${language?.family} ${top}`;
        });
        return (0,collections/* unique */.Am)(keys).map(key => ({ key, area }));
    });
    return (0,collections/* groupBy */.$z)(offered, ({ key }) => key);
});
function offering(targets, family, top = '') {
    const [only, other] = topModules(targets).get(`${family} ${top}`) ?? [];
    return other ? undefined : only?.area;
}
/** The other families can use no package that their manifest does not name. */
const IMPORTS = {
    javascript: {
        parse: text => (0,collections/* unique */.Am)((0,imports/* javascriptImports */.wT)(text)),
        resolve: (targets, module, from) => module.startsWith('.')
            ? atPath(targets, (0,paths/* parentOf */.gN)(from), module)
            : targets.packages.named('javascript', (0,modules/* packageNameIn */.PE)(module)),
    },
    python: {
        parse: text => (0,collections/* unique */.Am)((0,imports/* pythonImports */.zw)(text).filter(name => /^\w/.test(name))),
        resolve(targets, module) {
            const path = module.replaceAll('.', '/');
            const isModule = (stem) => targets.files.exists(`${stem}.py`) || targets.files.exists(`${stem}/__init__.py`);
            // The last name may be a function of the module.
            const own = [path, (0,paths/* parentOf */.gN)(path)].find(stem => stem !== paths/* ROOT */.Dl && isModule(stem));
            return own ? atPath(targets, paths/* ROOT */.Dl, own) : offering(targets, 'python', path.split('/')[0]);
        },
    },
    ruby: {
        parse: imports/* rubyImports */.LZ,
        resolve: (targets, module, from) => module.startsWith('.')
            ? atPath(targets, (0,paths/* parentOf */.gN)(from), module)
            : offering(targets, 'ruby', module.split('/')[0]),
    },
    go: {
        parse: imports/* goImports */.h7,
        resolve: ({ packages }, module) => (0,paths/* selfAndAncestors */.Qy)(module)
            .map(prefix => packages.named('go', prefix))
            .find(collections/* isDefined */.O9),
    },
    rust: {
        parse: text => (0,imports/* rustImports */.rk)((0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.rust).code),
        resolve: ({ packages }, module) => packages.named('rust', module),
    },
};
/** The areas whose code a test imports. */
async function importedBy(targets, { path, language }) {
    const imports = language && IMPORTS[language.family];
    if (!imports)
        return [];
    const modules = (await targets.files.parse(path, imports.parse)) ?? [];
    return (0,collections/* unique */.Am)(modules.map(module => imports.resolve(targets, module, path))).filter(collections/* isDefined */.O9);
}

;// CONCATENATED MODULE: ./src/project/areas/test-signs.ts





/** `Shop.Tests`, `ShopTests`, `shop-tests` and `shop-e2e` name what they test. */
const SUBJECT_SUFFIX = /(?:\.(?:[A-Z][A-Za-z]{0,20})?Tests?|Tests|[-_](?:e2e|tests?))$/;
/** In a larger tree, only manifests and names are read. */
const MAX_FILES_READ = 3000;
const codeByName = (0,collections/* oncePer */.Pu)(({ areas }) => (0,collections/* groupBy */.$z)(areas.filter(area => area.role === 'code'), area => (0,areas_packages/* plainName */.M)((0,paths/* baseName */.Fl)(area.path))));
/** The areas beside a tree that it, or a directory in it, is named after. */
function namesakeFinder(targets, tree) {
    const beside = (0,collections/* oncePerText */.Kq)(name => (codeByName(targets).get((0,areas_packages/* plainName */.M)(name.replace(SUBJECT_SUFFIX, ''))) ?? []).filter(area => (0,paths/* isWithin */.UO)(area.path, (0,paths/* parentOf */.gN)(tree))));
    return (0,collections/* oncePerText */.Kq)(dir => (0,paths/* relativeTo */.Mf)((0,paths/* parentOf */.gN)(tree), dir).split('/').flatMap(beside));
}
/** The code areas that each test of a tree depends on by a manifest, an import or a mirrored name. */
async function readSigns(targets, { dir, owner, tests }) {
    // A program's manifest lists its tools too, so only that of a test project says what is tested.
    const declared = owner.role === 'tests' ? (0,collections/* closureOf */.TQ)([owner], targets.packages.neededBy) : [];
    const namesakesOf = namesakeFinder(targets, dir);
    const signsOf = async (file) => {
        const imported = tests.length > MAX_FILES_READ ? [] : await importedBy(targets, file);
        // The directory of a helper, such as `utils`, mirrors nothing.
        const named = namesakesOf((0,file_classes/* hasTestName */.iM)(file.path) ? (0,paths/* parentOf */.gN)(file.path) : dir);
        return [file, (0,collections/* unique */.Am)([...declared, ...imported, ...named]).filter(area => area.role === 'code')];
    };
    return new Map(await Promise.all(tests.map(signsOf)));
}

// EXTERNAL MODULE: ./src/project/areas/workspaces/index.ts + 4 modules
var areas_workspaces = __webpack_require__(6893);
;// CONCATENATED MODULE: ./src/project/areas/walls.ts



/** Finds the directory of the module, workspace or solution that an area lies in. Tests outside it must name the area. */
function wallFinder(files, workspaces) {
    const byFamily = (0,collections/* groupBy */.$z)(workspaces.map(({ kind, dir, members }) => ({
        family: areas_workspaces/* WORKSPACE_KINDS */.K.find(({ id }) => id === kind)?.family,
        dir,
        members: new Set([dir, ...members]),
        // A solution in `src` may list projects in `tests`.
        wall: (0,paths/* commonDirectory */.hH)([dir, ...members]),
    })), ({ family }) => family);
    return ({ path, source }, family) => {
        if (family === 'go')
            return files.firstIn(path, ['go.mod']) ? path : paths/* ROOT */.Dl;
        const ofFamily = byFamily.get(family) ?? [];
        const home = ofFamily.find(({ members }) => members.has(path));
        if (home)
            return home.wall;
        return source === 'inferred' && ofFamily.some(({ dir }) => (0,paths/* isWithin */.UO)(path, dir)) ? path : paths/* ROOT */.Dl;
    };
}

;// CONCATENATED MODULE: ./src/project/areas/mirrors.ts








const byPath = (a, b) => (0,collections/* compareText */.n6)(a.path, b.path);
const treeOf = (path, owner) => (0,file_classes/* testTreeOf */.wJ)(owner?.role === 'tests' ? `${owner.path}/` : path) ?? (owner?.role === 'tests' ? owner.path : undefined);
const placeOf = (path, tree) => `${(0,languages/* languageOf */.e)(path)?.family} ${(0,paths/* parentOf */.gN)(tree)}`;
/** What lies in a dot directory is kept apart from the product, so the product's tests are not about it. */
const isApart = (dir) => /(?:^|\/)\.[^/]/.test(dir);
const speaksFor = ({ families }) => ({ language }) => families.some(each => each === language?.family);
/** Those of its samples, or of a stray script in another language, stand in only where it has no others. */
const ownTests = (0,collections/* oncePer */.Pu)((area) => {
    const inside = ({ path }) => (0,paths/* relativeTo */.Mf)(area.path, path);
    const tests = area.files.filter(file => (0,file_classes/* holdsTests */.S1)(file) && !(0,file_classes/* isBenchmark */.mu)(inside(file)));
    return [(file) => !(0,file_classes/* isExample */.tG)(inside(file)), speaksFor(area)].reduce(composition/* preferring */.vb, tests);
});
/** The test directories that could be about another area than their own. */
function treesOf(areas) {
    const aboveCode = (0,paths/* withAncestors */.f$)(areas.flatMap(({ role, path }) => (role === 'code' ? (0,paths/* parentOf */.gN)(path) : [])));
    return areas.flatMap(owner => {
        const inTrees = owner.files.filter(file => (0,file_classes/* holdsTests */.S1)(file) && treeOf(file.path, owner) && !(0,file_classes/* isBenchmark */.mu)(file.path));
        return [...(0,collections/* groupBy */.$z)(inTrees, file => `${file.language?.family} ${treeOf(file.path, owner)}`).values()]
            .map(tests => ({ dir: treeOf(tests[0]?.path ?? '', owner) ?? '', owner, tests }))
            .filter(({ dir }) => owner.role === 'tests' || aboveCode.has((0,paths/* parentOf */.gN)(dir)));
    });
}
/** Works out which tests speak for which area. */
async function mirrorTests(files, layout) {
    const { areas, areaOf } = layout;
    const isDivided = areas.length > 1;
    const packages = await (0,areas_packages/* readPackages */.q)(files, isDivided ? areas : []);
    const targets = { ...layout, files, packages };
    const named = new Map();
    const unsigned = new Map();
    const subjects = new Map();
    const trees = isDivided ? treesOf(areas) : [];
    for (const [{ dir, owner, tests }, signs] of await Promise.all(trees.map(async (tree) => [tree, await readSigns(targets, tree)]))) {
        const cases = tests.some(({ path }) => (0,file_classes/* hasTestName */.iM)(path)) ? tests.filter(({ path }) => (0,file_classes/* hasTestName */.iM)(path)) : tests;
        const signed = cases.filter(file => signs.get(file)?.length);
        // A few imports, as of shared constants, do not say what a tree of browser tests is about.
        const isSigned = signed.length * 2 >= cases.length;
        for (const file of tests) {
            const tested = signs.get(file) ?? [];
            for (const area of tested)
                if (area !== owner)
                    (0,collections/* remember */.kY)(named, area, () => []).push(file);
            if (isSigned || tested.length > 0)
                subjects.set(file.path, tested);
            else
                (0,collections/* remember */.kY)(unsigned, placeOf(file.path, dir), () => []).push(file);
        }
    }
    // Thousands of areas can lie below one test tree, so they share its list and its answers.
    const nearby = (0,collections/* oncePerText */.Kq)(place => [...(0,collections/* groupBy */.$z)((unsigned.get(place) ?? []).sort(byPath), ({ path }) => areaOf(path)?.role === 'tests').values()].map((tests) => ({ tie: 'nearby', files: tests })));
    const wallOf = wallFinder(files, layout.workspaces);
    const placesAbove = (area) => (area.role === 'code' ? area.families : []).flatMap(family => {
        const wall = wallOf(area, family);
        const places = (0,paths/* selfAndAncestors */.Qy)(area.path).filter(dir => (0,paths/* isWithin */.UO)(dir, wall) && isApart(dir) === isApart(area.path));
        return places.map(dir => `${family} ${dir}`);
    });
    const below = new Map();
    for (const area of areas)
        for (const place of placesAbove(area))
            (0,collections/* remember */.kY)(below, place, () => []).push(area);
    // A package with no tests of its own is tested through the packages that use it.
    const borrowersOf = (0,collections/* oncePer */.Pu)((user) => user.role === 'code' && !(0,file_classes/* isAside */.Zl)(`${user.path}/`) && ownTests(user).length > 0
        ? packages.neededBy(user).filter(area => area.role === 'code' && !ownTests(area).length && !named.has(area))
        : []);
    const lenders = new Map();
    for (const user of areas)
        for (const area of borrowersOf(user))
            (0,collections/* remember */.kY)(lenders, area, () => []).push(user);
    const testedByPlace = new Map();
    return {
        neededBy: area => (packages.isRead(area) ? packages.neededBy(area) : undefined),
        testsOf: (0,collections/* oncePer */.Pu)((area) => {
            const speaks = speaksFor(area);
            const isOwn = ({ files: [first] }) => areaOf(first?.path ?? '') === area;
            const used = (lenders.get(area) ?? []).map(ownTests).filter(tests => tests.some(speaks));
            const suites = [
                { tie: 'own', files: ownTests(area) },
                { tie: 'named', files: (named.get(area) ?? []).filter(speaks).sort(byPath) },
                ...used.map(tests => ({ tie: 'named', files: tests })),
                ...placesAbove(area)
                    .flatMap(nearby)
                    .filter(suite => !isOwn(suite)),
            ];
            return suites.filter(suite => suite.files.length > 0);
        }),
        testedBy(path) {
            const own = areaOf(path);
            const tree = (0,file_classes/* isBenchmark */.mu)(path) ? undefined : treeOf(path, own);
            const tested = subjects.get(path) ?? (tree && below.get(placeOf(path, tree)));
            const byPlace = (0,collections/* remember */.kY)(testedByPlace, own, () => new Map());
            return (0,collections/* remember */.kY)(byPlace, tested, () => (0,collections/* unique */.Am)([own, ...(tested || []), ...(own ? borrowersOf(own) : [])].filter(collections/* isDefined */.O9)));
        },
    };
}


/***/ }),

/***/ 87075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ plainName),
/* harmony export */   q: () => (/* binding */ readPackages)
/* harmony export */ });
/* harmony import */ var _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94640);
/* harmony import */ var _parse_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55187);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);
/* harmony import */ var _manifests_go_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49597);
/* harmony import */ var _manifests_python_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90996);
/* harmony import */ var _workspaces_cargo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85391);
/* harmony import */ var _workspaces_dotnet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70225);








const LINK = /(?:(?:file|link|portal):|path ?= ?"|[ "'](?=\.\.?\/))([\w./-]{1,200})/g;
/** A package of these is used by tools, and by no test. */
const SHARED_SETTINGS = /eslint|prettier|stylelint|tsconfig|(?:typescript|tailwind|biome)-config|config-(?:typescript|tailwind)/;
const keysOf = (manifest, ...fields) => fields.flatMap(field => manifest.get(field).entries()).map(([name]) => name);
const captured = async (files, path, pattern) => (0,_parse_text_js__WEBPACK_IMPORTED_MODULE_0__/* .capturesIn */ .Z0)((await files.text(path)) ?? '', pattern);
const named = (format, ...fields) => async (files, path) => {
    const manifest = await files[format](path);
    return { name: manifest.get('name').text, needs: keysOf(manifest, ...fields) };
};
/** A project goes by its directory, in `project(':libs:core')` as in `projects.libs.core`. */
const gradle = async (files, path) => ({
    name: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path)),
    isLocal: true,
    needs: (await captured(files, path, /\bproject(?:\((?:path ?[:=] ?)?["']|s\.)([\w:.-]{1,200})/g)).flatMap(each => each.split(/[:.]/).slice(-1)),
});
const msbuild = async (files, path) => ({
    name: path,
    isLocal: true,
    needs: await (0,_workspaces_dotnet_js__WEBPACK_IMPORTED_MODULE_5__/* .projectReferences */ .K2)(files, path),
});
/** By a manifest's name or extension. */
const READERS = new Map(Object.entries({
    'package.json': ['javascript', named('json', 'dependencies', 'devDependencies', 'peerDependencies')],
    'composer.json': ['php', named('json', 'require', 'require-dev')],
    'pubspec.yaml': ['dart', named('yaml', 'dependencies', 'dev_dependencies')],
    'build.gradle': ['jvm', gradle],
    'build.gradle.kts': ['jvm', gradle],
    '*.csproj': ['dotnet', msbuild],
    '*.fsproj': ['dotnet', msbuild],
    '*.vbproj': ['dotnet', msbuild],
    'Cargo.toml': [
        'rust',
        async (files, path) => {
            const crate = await files.toml(path);
            const local = (0,_workspaces_cargo_js__WEBPACK_IMPORTED_MODULE_4__/* .crateDependencies */ .f)(crate).filter(([, each]) => each.get('path').or(each.get('workspace')).exists);
            const needs = local.map(([name, each]) => each.get('package').text ?? name);
            return { name: crate.get('package', 'name').text, needs, isLocal: true };
        },
    ],
    'go.mod': [
        'go',
        async (files, path) => {
            const directives = (await files.parse(path, _parse_go_directives_js__WEBPACK_IMPORTED_MODULE_6__/* .parseGoDirectives */ .W)) ?? [];
            const required = directives.filter(({ verb, isIndirect }) => verb === 'require' && !isIndirect);
            return { name: await (0,_manifests_go_module_js__WEBPACK_IMPORTED_MODULE_7__/* .goModuleOf */ .Q)(files, path), needs: required.flatMap(({ words }) => words.slice(0, 1)) };
        },
    ],
    'pyproject.toml': [
        'python',
        async (files, path) => {
            const manifest = await files.toml(path);
            const name = [
                manifest.get('project'),
                ...manifest
                    .get('tool')
                    .entries()
                    .map(([, table]) => table),
            ]
                .map(table => table.get('name').text)
                .find(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
            return { name, needs: (await (0,_manifests_python_js__WEBPACK_IMPORTED_MODULE_3__/* .readPyproject */ .x7)(files, path)).map(each => each.name) };
        },
    ],
    'pom.xml': [
        'jvm',
        async (files, path) => {
            const project = (await files.xml(path)).get('project');
            const needs = project.get('dependencies', 'dependency').items();
            return { name: project.get('artifactId').text, needs: needs.flatMap(each => each.get('artifactId').text ?? []) };
        },
    ],
    '*.gemspec': [
        'ruby',
        async (files, path) => ({
            name: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path).replace(/\.gemspec$/, ''),
            needs: await captured(files, path, /_dependency[ (]{1,4}["']([\w.-]{1,100})/g),
        }),
    ],
    Gemfile: [
        'ruby',
        async (files, path) => ({
            isLocal: true,
            needs: await captured(files, path, /\bgem[ (]["']([\w.-]{1,100})["'].{0,200}\bpath\b/g),
        }),
    ],
}));
/** Tools spell one name as `my-core`, `my_core` and `myCore`. */
const plainName = (name) => name.toLowerCase().replace(/[-_]/g, '');
async function readPackages(files, areas) {
    const packages = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(areas, area => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(files.in(area.path), async (path) => {
        const [family, read] = READERS.get((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(path)) ?? READERS.get(`*.${(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)}`) ?? [];
        if (!family || !read)
            return [];
        const linked = (await captured(files, path, LINK)).map(written => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(area.path, written));
        return [{ area, family, linked: new Set(linked), ...(await read(files, path)) }];
    }));
    const byName = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(packages, ({ family, name }) => name && `${family} ${plainName(name)}`);
    const byArea = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(packages, ({ area }) => area);
    const named = (family, name) => {
        const claims = byName.get(`${family} ${plainName(name)}`) ?? [];
        return claims.every(({ area }) => area === claims[0]?.area) ? claims[0]?.area : undefined;
    };
    const needs = new Map([...byArea].map(([area, own]) => {
        const found = own.flatMap(({ family, needs, isLocal, linked }) => needs
            .filter(name => !SHARED_SETTINGS.test(name))
            .map(name => named(family, name))
            // Outside a workspace, a name alone asks for the published version.
            .filter(each => each && (isLocal || each.source === 'manifest' || linked.has(each.path))));
        return [area, (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(found.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9)).filter(each => each !== area)];
    }));
    return { named, neededBy: area => needs.get(area) ?? [], isRead: area => needs.has(area) };
}


/***/ }),

/***/ 6893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ WORKSPACE_KINDS)
});

// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/areas/workspaces/kind.ts
var kind = __webpack_require__(99657);
;// CONCATENATED MODULE: ./src/project/areas/workspaces/bazel.ts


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

// EXTERNAL MODULE: ./src/project/areas/workspaces/cargo.ts
var cargo = __webpack_require__(85391);
// EXTERNAL MODULE: ./src/project/areas/workspaces/dotnet.ts
var dotnet = __webpack_require__(70225);
// EXTERNAL MODULE: ./src/parse/go-directives.ts
var go_directives = __webpack_require__(94640);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/project/areas/workspaces/go.ts



const go = {
    id: 'go',
    manifests: ['go.work'],
    family: 'go',
    orderedBy: 'itself',
    async read(files, manifest) {
        const uses = (await files.parse(manifest, go_directives/* parseGoDirectives */.W))?.filter(({ verb }) => verb === 'use') ?? [];
        const paths = uses.flatMap(({ words }) => words.slice(0, 1));
        return { line: uses[0]?.line ?? 1, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), paths, 'go.mod') };
    },
};

// EXTERNAL MODULE: ./src/project/areas/workspaces/gradle.ts
var gradle = __webpack_require__(86152);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
;// CONCATENATED MODULE: ./src/project/areas/workspaces/javascript.ts




const JAVASCRIPT_ORCHESTRATORS = ['turbo.json', 'turbo.jsonc', 'lerna.json', 'rush.json', ...kind/* ORCHESTRATORS */.AG];
/** The packages that a list of globs in `manifest` selects. */
async function packagesOf(files, manifest, list, patterns = list.texts()) {
    const members = (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, 'package.json');
    // A member with a broken manifest stays a member. Reading it raises the warning.
    await Promise.all(members.map(member => files.json((0,support_paths/* childOf */.GG)(member, 'package.json'))));
    return { line: list.line, members };
}
/** Also Yarn and Bun, which read the same field. */
const npm = {
    id: 'npm',
    manifests: ['package.json'],
    family: 'javascript',
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspaces = (await files.json(manifest)).get('workspaces');
        return packagesOf(files, manifest, workspaces.get('packages').or(workspaces));
    },
};
const pnpm = {
    id: 'pnpm',
    manifests: ['pnpm-workspace.yaml'],
    family: 'javascript',
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    read: async (files, manifest) => packagesOf(files, manifest, (await files.yaml(manifest)).get('packages')),
};
const lerna = {
    id: 'lerna',
    manifests: ['lerna.json'],
    family: 'javascript',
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
const nx = {
    id: 'nx',
    manifests: ['nx.json'],
    orderedBy: 'itself',
    read(files, manifest) {
        const projects = (0,kind/* directoriesWith */.UD)(files, (0,support_paths/* parentOf */.gN)(manifest), 'project.json');
        return { line: 1, members: projects.filter(dir => !(0,file_classes/* isFixture */.AQ)((0,support_paths/* childOf */.GG)(dir, 'project.json'))) };
    },
};
const rush = {
    id: 'rush',
    manifests: ['rush.json'],
    family: 'javascript',
    orderedBy: 'itself',
    async read(files, manifest) {
        const projects = (await files.json(manifest)).get('projects');
        const folders = projects.items().flatMap(project => project.get('projectFolder').text ?? []);
        return packagesOf(files, manifest, projects, folders);
    },
};
const MANIFESTS = ['deno.json', 'deno.jsonc'];
const deno = {
    id: 'deno',
    manifests: MANIFESTS,
    family: 'javascript',
    orderedBy: JAVASCRIPT_ORCHESTRATORS,
    async read(files, manifest) {
        const workspace = (await files.json(manifest)).get('workspace');
        const patterns = workspace.get('members').or(workspace).texts();
        const members = [...MANIFESTS, 'package.json'].flatMap(name => (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, name));
        return { line: workspace.line, members };
    },
};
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

// EXTERNAL MODULE: ./src/project/areas/workspaces/maven.ts
var maven = __webpack_require__(28728);
;// CONCATENATED MODULE: ./src/project/areas/workspaces/uv.ts


const MANIFEST = 'pyproject.toml';
const uv = {
    id: 'uv',
    manifests: [MANIFEST],
    family: 'python',
    orderedBy: kind/* ORCHESTRATORS */.AG,
    async read(files, manifest) {
        const workspace = (await files.toml(manifest)).get('tool', 'uv', 'workspace');
        const members = workspace.get('members');
        const excluded = workspace.get('exclude').texts();
        const patterns = [...members.texts(), ...excluded.map(pattern => `!${pattern}`)];
        return { line: members.line, members: (0,kind/* matchMembers */.FQ)(files, (0,support_paths/* parentOf */.gN)(manifest), patterns, MANIFEST) };
    },
};

;// CONCATENATED MODULE: ./src/project/areas/workspaces/index.ts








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
    maven/* maven */.Q,
    gradle/* gradle */.KP,
    dotnet/* dotnet */.RX,
    bazel,
];


/***/ }),

/***/ 47118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ readmesIn)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _file_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66614);


/** GitHub shows a README from any of these as the repository's. */
const ROOT_DIRECTORIES = [_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '.github', 'docs'];
const isReadme = (path) => /^readme(?:\.\w+)?$/i.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path)) && ((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path) === '' || (0,_file_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeProse */ .Io)(path));
const rankOf = (path) => (/\.(?:mdx?|markdown)$/i.test(path) ? 0 : 1);
/** The files that may be the README of `dir`, the likeliest first. None is empty. */
const readmesIn = (files, dir) => (dir === _support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl ? ROOT_DIRECTORIES : [dir]).flatMap(each => files
    .in(each)
    .filter(path => isReadme(path) && files.has(path))
    .sort((a, b) => rankOf(a) - rankOf(b)));


/***/ }),

/***/ 61975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ mapBatches),
/* harmony export */   j: () => (/* binding */ flatMapInBatches)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _promises_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32281);


const BATCH_SIZE = 32;
/** While one batch is worked on, git reads the next. */
const BATCHES_AT_ONCE = 2;
/** Like `flatMapAsync`, a few items at a time, so that only a few blobs are in memory. */
const flatMapInBatches = (items, map) => mapBatches(items, batch => (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapAsync */ .k1)(batch, map));
async function mapBatches(items, map, size = BATCH_SIZE) {
    const results = [];
    let taken = 0;
    const work = async () => {
        for (let index = taken++; index * size < items.length; index = taken++) {
            results[index] = await map(items.slice(index * size, (index + 1) * size));
            await (0,_promises_js__WEBPACK_IMPORTED_MODULE_1__/* .giveWay */ .nE)();
        }
    };
    await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, work));
    return results.flat();
}


/***/ })

};
