export const id = 5532;
export const ids = [5532];
export const modules = {

/***/ 4359:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M7: () => (/* binding */ collectFacts),
  Y0: () => (/* binding */ startFacts),
  jP: () => (/* binding */ withoutRepeats)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(2621);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(4217);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/repo/file-classes.ts
var file_classes = __webpack_require__(4101);
// EXTERNAL MODULE: ./src/repo/inventory/dependencies.ts
var inventory_dependencies = __webpack_require__(258);
// EXTERNAL MODULE: ./src/repo/inventory/pins.ts
var pins = __webpack_require__(9496);
;// CONCATENATED MODULE: ./src/repo/inventory/tables.ts
const PACKAGE_MANAGERS = {
    npm: { files: 'package-lock.json npm-shrinkwrap.json', tool: 'npm' },
    pnpm: { files: 'pnpm-lock.yaml', tool: 'pnpm' },
    Yarn: { files: 'yarn.lock', tool: 'yarn' },
    Bun: { files: 'bun.lock bun.lockb', tool: 'bun', versionFile: '.bun-version' },
    Deno: { files: 'deno.lock' },
    pip: { files: 'requirements.txt' },
    Pipenv: { files: 'Pipfile.lock' },
    Poetry: { files: 'poetry.lock' },
    PDM: { files: 'pdm.lock' },
    uv: { files: 'uv.lock', tool: 'uv' },
    Cargo: { files: 'Cargo.toml' },
    'Go modules': { files: 'go.mod', tool: 'go' },
    Bundler: { files: 'Gemfile' },
    Composer: { files: 'composer.json' },
    Gradle: { files: 'build.gradle build.gradle.kts', tool: 'gradle' },
    Maven: { files: 'pom.xml', tool: 'maven' },
    sbt: { files: 'build.sbt' },
    NuGet: { files: '*.csproj *.fsproj *.vbproj' },
    Mix: { files: 'mix.exs' },
    Pub: { files: 'pubspec.yaml' },
    'Swift Package Manager': { files: 'Package.swift' },
    CocoaPods: { files: 'Podfile' },
};
const MONOREPO_TOOLS = {
    Bazel: { root: 'MODULE.bazel WORKSPACE.bazel WORKSPACE', versionFile: '.bazelversion' },
    'Cargo workspaces': { workspace: 'cargo' },
    'Go workspaces': { workspace: 'go' },
    Lerna: { root: 'lerna.json', npm: 'lerna' },
    'Maven modules': { workspace: 'maven' },
    Nx: { root: 'nx.json', npm: 'nx' },
    'package.json workspaces': { workspace: 'npm' },
    Pants: { root: 'pants.toml' },
    'pnpm workspaces': { workspace: 'pnpm' },
    Putnami: { root: 'putnami.workspace.json' },
    Rush: { root: 'rush.json' },
    Turborepo: { root: 'turbo.json turbo.jsonc', npm: 'turbo' },
    'uv workspaces': { workspace: 'uv' },
};
const FRAMEWORKS = {
    'Next.js': { npm: 'next' },
    React: { npm: 'react' },
    'React Native': { npm: 'react-native' },
    Vue: { npm: 'vue' },
    Angular: { npm: '@angular/core' },
    Svelte: { npm: 'svelte' },
    SvelteKit: { npm: '@sveltejs/kit' },
    Nuxt: { npm: 'nuxt' },
    Astro: { npm: 'astro' },
    Remix: { npm: '@remix-run/react' },
    Electron: { npm: 'electron' },
    Express: { npm: 'express' },
    Fastify: { npm: 'fastify' },
    NestJS: { npm: '@nestjs/core' },
    Hono: { npm: 'hono' },
    Gin: { go: 'github.com/gin-gonic/gin' },
    Echo: { go: 'github.com/labstack/echo' },
    chi: { go: 'github.com/go-chi/chi' },
    Fiber: { go: 'github.com/gofiber/fiber' },
    gRPC: { go: 'google.golang.org/grpc', python: 'grpcio', npm: '@grpc/grpc-js', jvm: 'io.grpc' },
    Django: { python: 'django' },
    Flask: { python: 'flask' },
    FastAPI: { python: 'fastapi' },
    'Actix Web': { cargo: 'actix-web' },
    Axum: { cargo: 'axum' },
    Rocket: { cargo: 'rocket' },
    Rails: { ruby: 'rails' },
    Sinatra: { ruby: 'sinatra' },
    Laravel: { php: 'laravel/framework' },
    Symfony: { php: 'symfony/framework-bundle' },
    'Spring Boot': { jvm: 'org.springframework.boot' },
    Quarkus: { jvm: 'io.quarkus' },
    Ktor: { jvm: 'io.ktor' },
};
const TEST_FRAMEWORKS = {
    Jest: { npm: 'jest' },
    Vitest: { npm: 'vitest' },
    Mocha: { npm: 'mocha' },
    AVA: { npm: 'ava' },
    Jasmine: { npm: 'jasmine' },
    Playwright: { npm: '@playwright/test', python: 'pytest-playwright' },
    Cypress: { npm: 'cypress' },
    pytest: { python: 'pytest', files: 'pytest.ini conftest.py' },
    RSpec: { ruby: 'rspec rspec-rails', files: '.rspec' },
    Minitest: { ruby: 'minitest' },
    'go test': { files: '*_test.go' },
    JUnit: { jvm: 'junit org.junit org.junit.jupiter' },
    TestNG: { jvm: 'org.testng' },
    PHPUnit: { php: 'phpunit/phpunit' },
    Pest: { php: 'pestphp/pest' },
    ExUnit: { files: '*_test.exs' },
    Bats: { files: '*.bats' },
};
const DATABASES = {
    PostgreSQL: {
        image: 'postgres postgresql',
        npm: 'pg postgres @vercel/postgres',
        python: 'psycopg psycopg2 psycopg2-binary asyncpg',
        go: 'github.com/jackc/pgx github.com/lib/pq',
        cargo: 'postgres tokio-postgres',
        ruby: 'pg',
        jvm: 'org.postgresql',
    },
    MySQL: {
        image: 'mysql',
        npm: 'mysql mysql2',
        python: 'mysqlclient pymysql mysql-connector-python',
        go: 'github.com/go-sql-driver/mysql',
        cargo: 'mysql mysql_async',
        ruby: 'mysql2',
        jvm: 'mysql com.mysql',
    },
    MariaDB: { image: 'mariadb', npm: 'mariadb', python: 'mariadb', jvm: 'org.mariadb.jdbc' },
    Redis: {
        image: 'redis',
        npm: 'redis ioredis',
        python: 'redis',
        go: 'github.com/redis/go-redis github.com/go-redis/redis',
        cargo: 'redis',
        ruby: 'redis',
        php: 'predis/predis',
        jvm: 'redis.clients io.lettuce',
    },
    MongoDB: {
        image: 'mongo mongodb',
        npm: 'mongodb mongoose',
        python: 'pymongo motor',
        go: 'go.mongodb.org/mongo-driver',
        cargo: 'mongodb',
        ruby: 'mongo mongoid',
        php: 'mongodb/mongodb',
        jvm: 'org.mongodb',
    },
    SQLite: {
        npm: 'sqlite3 better-sqlite3',
        python: 'aiosqlite',
        go: 'github.com/mattn/go-sqlite3 modernc.org/sqlite',
        cargo: 'rusqlite',
        ruby: 'sqlite3',
        jvm: 'org.xerial',
    },
};
const IAC = {
    Terraform: { files: '*.tf .terraform-version', versionFile: '.terraform-version' },
    Terragrunt: { files: 'terragrunt.hcl' },
    Pulumi: { files: 'Pulumi.yaml Pulumi.yml' },
    Helm: { files: 'Chart.yaml' },
    Kustomize: { files: 'kustomization.yaml kustomization.yml' },
    'AWS CDK': { files: 'cdk.json' },
    Bicep: { files: '*.bicep' },
    Ansible: { files: 'ansible.cfg' },
};
const CONTAINERS = {
    Docker: { files: 'Dockerfile Dockerfile.* *.Dockerfile *.dockerfile Containerfile' },
    'Docker Compose': { files: 'compose.yml compose.yaml docker-compose*.yml docker-compose*.yaml' },
};
const AGENT_TOOLS = {
    'Claude Code': { root: '.claude CLAUDE.md' },
    Cursor: { root: '.cursor .cursorrules' },
    Codex: { root: '.codex' },
    'Gemini CLI': { root: '.gemini GEMINI.md' },
    'GitHub Copilot': { root: '.github/copilot-instructions.md .github/instructions' },
    Windsurf: { root: '.windsurf .windsurfrules' },
    Cline: { root: '.clinerules' },
    Aider: { root: '.aider.conf.yml' },
};

;// CONCATENATED MODULE: ./src/repo/inventory/tools.ts





const listed = (words) => words?.split(' ') ?? [];
/** What the repository itself is built with. What only its examples and test data use is left out. */
async function readTools({ files, census, layout }) {
    const isOwn = (path) => files.has(path) &&
        !((0,file_classes/* isFixture */.AQ)(path) || (0,file_classes/* isExample */.tG)(path) || (0,file_classes/* isTestInput */.XO)(path)) &&
        ((0,file_classes/* isLockfile */.em)(path) ? !(0,file_classes/* isVendored */.Ee)(path) && !census.isExcluded(path) : census.isAuthored(path));
    // The packages of a workspace mostly repeat each other.
    const dependencies = (0,collections/* uniqueBy */.pD)(await (0,inventory_dependencies/* readDependencies */.g)(files, (0,inventory_dependencies/* manifestsIn */.I)(files).filter(isOwn)), ({ ecosystem, name, version }) => `${ecosystem} ${name} ${version}`);
    const hasFile = (pattern) => {
        const [start = '', end] = pattern.split('*');
        const paths = end === undefined ? files.named(start) : files.namedLike(name => name.startsWith(start) && name.endsWith(end));
        return paths.some(isOwn);
    };
    const isPresent = (signs) => listed(signs.files).some(hasFile) ||
        listed(signs.root).some(path => files.has(path) || files.isDirectory(path)) ||
        layout.workspaces.some(({ kind }) => kind === signs.workspace);
    const detect = (table, givesVersion = (_) => true) => (0,collections/* flatMapAsync */.k1)(Object.entries(table).sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b)), async ([name, signs]) => {
        const uses = dependencies.filter(each => signs[each.ecosystem] && listed(signs[each.ecosystem]).includes(each.name));
        if (uses.length === 0 && !isPresent(signs))
            return [];
        const pinned = signs.versionFile && (0,pins/* numericPin */.Nv)(await files.text(signs.versionFile));
        const version = pinned || uses.find(each => each.version && givesVersion(each))?.version;
        return [version ? { name, version } : { name }];
    });
    return {
        frameworks: await detect(FRAMEWORKS),
        packageManagers: await detect(PACKAGE_MANAGERS),
        monorepoTools: await detect(MONOREPO_TOOLS),
        iac: await detect(IAC),
        containers: await detect(CONTAINERS),
        // A driver's version is not the database's.
        databases: await detect(DATABASES, ({ ecosystem }) => ecosystem === 'image'),
        testFrameworks: await detect(TEST_FRAMEWORKS),
        agentTools: await detect(AGENT_TOOLS),
    };
}

;// CONCATENATED MODULE: ./src/repo/inventory/inventory.ts



async function readInventory(repo, instructionFiles) {
    const { census, history, activity } = repo;
    return {
        languages: languagesOf(census),
        ...(await readTools(repo)),
        ciProviders: (0,collections/* unique */.Am)(repo.ci.providers)
            .sort(collections/* compareText */.n6)
            .map(name => ({ name })),
        instructionFiles,
        files: census.files.length,
        lines: (0,collections/* sumBy */.xu)(census.files, file => file.lines),
        repoAgeDays: (0,time/* daysBetween */.YM)(history.startedAt, repo.now),
        commitsTotal: history.commitsTotal,
        commits90d: activity.commits.length,
        activeContributors90d: activity.contributorsOf(),
        agentCommits90d: activity.agentCommits,
        agentCommitsReverted90d: activity.agentCommitsReverted,
    };
}
/** Largest first. Test data is left out: it would name a linter after the language that it lints. */
function languagesOf(census) {
    const byName = (0,collections/* groupBy */.$z)(census.files, file => (file.isFixture ? undefined : file.language?.name));
    return [...byName]
        .flatMap(([name, files]) => (name ? [{ name, files: files.length, lines: (0,collections/* sumBy */.xu)(files, file => file.lines) }] : []))
        .sort((a, b) => b.lines - a.lines || (0,collections/* compareText */.n6)(a.name, b.name));
}

// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(3085);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(2281);
;// CONCATENATED MODULE: ./src/levels/markers/dating.ts

/** The dates that the readings need, and the last change of `otherPaths`. */
async function readDates(history, readings, otherPaths) {
    const ages = readings.flatMap(({ state, age }) => (state === 'enforced' && typeof age === 'object' ? [age] : []));
    const docs = readings.flatMap(({ value }) => (isLag(value) && value.codeChangedAt !== undefined ? value.docs : []));
    const [added, changed] = await Promise.all([history.addedAt(ages), history.changedAt([...docs, ...otherPaths])]);
    return { added, changed };
}
/** A reading's numbers. A file that the history does not know was added by the change at hand: it is 0 days old. */
async function measure(marker, { state, age, value = null }, dates, now) {
    const days = state !== 'enforced' ? undefined : typeof age === 'object' ? ageOf(age, dates, now) : age;
    if (marker.proof.age === 'value')
        return { value: days ?? null };
    const measured = isLag(value) ? lagOf(value, dates, now) : await value;
    return marker.proof.age === 'enforcedDays' && days !== undefined
        ? { value: measured, enforcedDays: days }
        : { value: measured };
}
const isLag = (value) => typeof value === 'object' && value !== null && 'docs' in value;
function ageOf(carriers, dates, now) {
    const oldest = (paths) => paths.reduce((earliest, path) => Math.min(earliest, dates.added.get(path) ?? now), now);
    const groups = carriers.filter(paths => paths.length > 0);
    return groups.length ? (0,time/* daysBetween */.YM)(Math.max(...groups.map(oldest)), now) : undefined;
}
function lagOf({ docs, codeChangedAt }, dates, now) {
    if (codeChangedAt === undefined || docs.length === 0)
        return null;
    const docChangedAt = docs.reduce((latest, path) => Math.max(latest, dates.changed.get(path) ?? now), 0);
    return (0,time/* daysBetween */.YM)(docChangedAt, codeChangedAt);
}

// EXTERNAL MODULE: ./src/levels/markers/index.ts + 25 modules
var markers = __webpack_require__(282);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/levels/markers/evidence.ts
var markers_evidence = __webpack_require__(9058);
;// CONCATENATED MODULE: ./src/levels/markers/own-lines.ts



/** Samples and causes are lines of this repository: for one in a shared file, the calling line stands in. */
function withOwnLines(reading, { ci, files }) {
    const { evidence, cause } = reading;
    const callers = new Map(ci.callers);
    // A declaration may stand in a policy of another repository.
    const [first] = evidence.trace;
    for (const { path } of evidence.trace)
        if (first && path.includes('@') && !files.exists(path) && !callers.has(path))
            callers.set(path, first);
    if (callers.size === 0)
        return reading;
    const sample = evidence.sample.map(each => {
        const caller = callers.get((0,model_evidence/* parseSample */.sW)(each).path);
        return caller ? `${caller.path}:${caller.line}` : each;
    });
    const named = [...callers].filter(([path]) => evidence.command.includes(path));
    const command = named.length ? (0,markers_evidence/* listFiles */.CS)(named.map(([, caller]) => (0,markers_evidence/* literal */.eu)(caller.path))) : evidence.command;
    return {
        ...reading,
        evidence: { ...evidence, command, sample: (0,collections/* unique */.Am)(sample) },
        cause: cause && (callers.get(cause.path) ?? cause),
    };
}

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/levels/misdated-commits.ts

/** For a commit that landed after one of the window, yet is dated before the window. */
function misdatedWarnings({ tip, changes, warnings }) {
    // A commit that is dated too late leaves the same gap, and has its own warning.
    if (warnings.some(warning => warning.code === 'commits-after-now'))
        return [];
    const expected = [tip, ...changes.map(({ commit }) => commit.parents[0])];
    const id = expected[changes.findIndex(({ commit }, index) => commit.id !== expected[index])];
    if (id === undefined)
        return [];
    const message = `The commit ${(0,words/* code */.aY)(id.slice(0, 7))} is dated before the 90-day window, but follows a commit in it. ` +
        'Its changes are not counted, and the files that it added seem older than they are.';
    return [{ code: 'commit-misdated', message }];
}

;// CONCATENATED MODULE: ./src/levels/collect.ts













/** Reads every marker for the repository and for each area, and dates what carries them. */
const collectFacts = async (repo) => (await startFacts(repo)).facts;
/** Resolves once the tree has been read. `facts` still waits for git, so the caller can do other work meanwhile. */
async function startFacts(repo) {
    const { files, history, layout, now } = repo;
    // A lone area is the repository: a reading of its own would only repeat that one.
    const scopes = [undefined, ...(layout.areas.length > 1 ? layout.areas : [])];
    const dated = await readMarkers(repo, scopes, markers/* MARKERS */.Q.filter(hasAge));
    const instructions = (await (0,find/* instructionFiles */.g)(repo)).map(file => file.path);
    const readings = dated.flat().map(({ reading }) => reading);
    const pendingDates = (0,promises/* inBackground */.k)(readDates(history, readings, instructions));
    const undated = await readMarkers(repo, scopes, markers/* MARKERS */.Q.filter(marker => !hasAge(marker)));
    const reads = dated.flatMap((some, index) => [...some, ...(undated[index] ?? [])].sort(inMethodOrder));
    const texts = await Promise.all(instructions.map(path => files.text(path)));
    const inventory = await readInventory(repo, []);
    const warnings = (0,collections/* uniqueBy */.pD)([...files.warnings, ...history.warnings, ...misdatedWarnings(history)], ({ code, path, message }) => (code === 'missing-blob' && path ? path : `${code} ${message}`));
    const withDates = async (dates) => ({
        meta: {
            collectedAt: new Date(now).toISOString(),
            collectorVersion: version/* TOOL_VERSION */.w,
            headCommit: files.tree.commit,
            methodVersion: ladder/* METHOD_VERSION */.J$,
            repoFingerprint: (0,external_node_crypto_.createHash)('sha256').update(history.smallestRootCommit).digest('hex'),
        },
        areas: layout.areas.map(area => areaFact(repo, area)),
        markers: withoutRepeats(await Promise.all(reads.map(read => markerFact(read, dates, now)))),
        inventory: {
            ...inventory,
            instructionFiles: instructions.map((path, index) => ({
                path,
                bytes: Buffer.byteLength(texts[index] ?? ''),
                ageDays: (0,time/* daysBetween */.YM)(dates.changed.get(path) ?? now, now),
            })),
        },
        warnings,
    });
    return { facts: (0,promises/* inBackground */.k)(pendingDates.then(withDates)) };
}
const hasAge = (marker) => marker.proof.age !== 'none';
const inMethodOrder = (a, b) => markers/* MARKERS */.Q.indexOf(a.marker) - markers/* MARKERS */.Q.indexOf(b.marker);
/** One list for each scope. */
async function readMarkers(repo, scopes, markers) {
    const lists = [];
    for (const area of scopes) {
        const reads = await (0,collections/* flatMapInOrder */.bX)(markers, async (marker) => {
            const reading = await marker.read(repo, area);
            return reading ? [{ marker, area, reading: withOwnLines(reading, repo) }] : [];
        });
        lists.push(reads);
        await (0,promises/* giveWay */.n)();
    }
    return lists;
}
function areaFact({ activity }, area) {
    const { name, path, source, role, language, lines } = area;
    const commits90d = activity.commitsIn(area).length;
    return {
        name,
        path,
        source,
        role,
        ...(language && { language }),
        files: area.files.length,
        lines,
        commits90d,
        shareOfChange: (0,numbers/* ratio */.CG)(commits90d, activity.commits.length) ?? 0,
        authors90d: activity.authorsOf(area),
    };
}
async function markerFact({ marker, area, reading }, dates, now) {
    const { state, evidence, reason, fix, cause, causeKind, doubt, unknowns } = reading;
    return {
        id: marker.id,
        ...(area && { area: area.name }),
        state,
        ...(await measure(marker, reading, dates, now)),
        evidence,
        reason,
        ...(fix && { fix }),
        ...(cause && { cause, causeKind }),
        ...(doubt && { doubt }),
        ...(state !== 'enforced' && unknowns?.length ? { unknowns } : {}),
    };
}
/** An area keeps its own marker only where the repository-wide one would say something else of it. */
function withoutRepeats(markers) {
    const repositoryWide = new Map(markers.filter(marker => !marker.area).map(marker => [marker.id, marker]));
    return markers.filter(marker => !marker.area || !saysTheSame(marker, repositoryWide.get(marker.id)));
}
const gistOf = (0,collections/* oncePer */.Pu)(({ state, value, enforcedDays, fix, unknowns, evidence }) => JSON.stringify([state, value, enforcedDays, fix, unknowns, evidence.trace]));
const saysTheSame = (fact, other) => other !== undefined && fact.reason === other.reason && gistOf(fact) === gistOf(other);


/***/ }),

/***/ 258:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ manifestsIn),
/* harmony export */   g: () => (/* binding */ readDependencies)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(744);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7719);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1551);




const GLOBS = Object.keys(_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_READERS */ .r);
/** The same globs as one expression, since every name of the tree is tried. */
const ANY_MANIFEST = new RegExp(`^{${GLOBS.join(',')}}$`
    .replaceAll('.', '\\.')
    .replaceAll('{', '(?:')
    .replaceAll('}', ')')
    .replaceAll(',', '|')
    .replaceAll('*', '.{0,255}'));
/** The files that a reader exists for, sorted, whoever they belong to. */
const manifestsIn = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((files) => files.namedLike(name => ANY_MANIFEST.test(name)));
/** What the manifests among `paths` depend on, the shallowest manifest first. */
function readDependencies(files, paths) {
    const manifests = new Set(manifestsIn(files));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapAsync */ .k1)(paths.filter(path => manifests.has(path)).sort((a, b) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .depthOf */ .d1)(a) - (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .depthOf */ .d1)(b)), path => {
        const glob = GLOBS.find(each => (0,_support_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path), each));
        return _manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_READERS */ .r[glob ?? '']?.(files, path) ?? [];
    });
}


/***/ }),

/***/ 1551:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ MANIFEST_READERS)
});

// EXTERNAL MODULE: ./src/repo/areas/workspaces/cargo.ts
var cargo = __webpack_require__(1380);
// EXTERNAL MODULE: ./src/repo/go-directives.ts
var go_directives = __webpack_require__(399);
// EXTERNAL MODULE: ./src/repo/inventory/pins.ts
var pins = __webpack_require__(9496);
;// CONCATENATED MODULE: ./src/repo/inventory/jvm.ts

const jvm = (name, version) => ({ ecosystem: 'jvm', name, version: (0,pins/* numericPin */.Nv)(version) });
async function readPom(files, path) {
    const project = (await files.xml(path)).get('project');
    const dependencies = [project.get('dependencyManagement'), project].flatMap(holder => holder.get('dependencies', 'dependency').items());
    return [project.get('parent'), ...dependencies].map(dependency => {
        const written = dependency.get('version').text;
        const property = written?.match(/^\$\{(.+)\}$/)?.[1];
        return jvm(dependency.get('groupId').text ?? '', property ? project.get('properties', property).text : written);
    });
}
/** A build script is a program, so only coordinates and plugin ids that it spells out are seen. */
async function readGradleScript(files, path) {
    const lines = (await files.text(path))?.split('\n').filter(line => !/^\s*(?:\/\/|\/?\*)/.test(line)) ?? [];
    return lines.flatMap(line => {
        const [, name, version] = /["']([\w.-]+):[\w.-]+(?::([^"']*))?["']/.exec(line) ??
            /^\s*id[ (]["']([\w.-]+)["']\)?(?: version ["']([^"']*))?/.exec(line) ??
            [];
        return name ? [jvm(name, version)] : [];
    });
}
async function readVersionCatalog(files, path) {
    const catalog = await files.toml(path);
    return catalog
        .get('libraries')
        .entries()
        .map(([, library]) => {
        const [group = '', , inline] = library.get('module').or(library.get('group')).or(library).text?.split(':') ?? [];
        const reference = library.get('version', 'ref').text;
        return jvm(group, inline ?? (reference ? catalog.get('versions', reference) : library.get('version')).text);
    });
}
async function readWrapper(files, path) {
    const url = (await files.text(path))?.split('\n').find(line => line.startsWith('distributionUrl')) ?? '';
    const [, name, version] = /\b(gradle|maven)-(\d[\w.-]{0,40})-(?:bin|all)\./.exec(url) ?? [];
    return name ? [{ ecosystem: 'tool', name, version: (0,pins/* numericPin */.Nv)(version) }] : [];
}

// EXTERNAL MODULE: ./src/repo/inventory/python.ts
var python = __webpack_require__(1737);
;// CONCATENATED MODULE: ./src/repo/inventory/manifests.ts





/** By file name. */
const MANIFEST_READERS = {
    'package.json': readPackageJson,
    'pyproject.toml': python/* readPyproject */.x7,
    Pipfile: python/* readPipfile */.CE,
    '*requirements*.txt': python/* readRequirements */.F2,
    'go.mod': readGoMod,
    'Cargo.toml': readCargo,
    Gemfile: readGemfile,
    'composer.json': readComposer,
    'pom.xml': readPom,
    'build.gradle{,.kts}': readGradleScript,
    '*.versions.toml': readVersionCatalog,
    '{gradle,maven}-wrapper.properties': readWrapper,
    '{compose,docker-compose*}.{yml,yaml}': readCompose,
};
async function readPackageJson(files, path) {
    const manifest = await files.json(path);
    const workspace = await files.yaml('pnpm-workspace.yaml');
    const fromCatalog = (name, range = '') => {
        if (!range.startsWith('catalog:'))
            return range;
        const catalog = range.slice('catalog:'.length) || 'default';
        const listed = workspace.get('catalogs', catalog, name);
        return (catalog === 'default' ? workspace.get('catalog', name).or(listed) : listed).text;
    };
    const packages = ['dependencies', 'devDependencies', 'peerDependencies']
        .flatMap(field => manifest.get(field).entries())
        .filter(([, range]) => !range.text?.startsWith('workspace:'))
        .map(([name, range]) => ({ ecosystem: 'npm', name, version: (0,pins/* semverPin */.AV)(fromCatalog(name, range.text)) }));
    const [manager, version] = manifest.get('packageManager').text?.split('@') ?? [];
    return manager ? [{ ecosystem: 'tool', name: manager, version: (0,pins/* semverPin */.AV)(version) }, ...packages] : packages;
}
/** The `go` line is only a floor; `toolchain` names a version. */
async function readGoMod(files, path) {
    const directives = (await files.parse(path, go_directives/* parseGoDirectives */.W)) ?? [];
    return directives.flatMap(({ verb, words: [name = '', version], isIndirect }) => {
        if (verb === 'toolchain')
            return [{ ecosystem: 'tool', name: 'go', version: (0,pins/* numericPin */.Nv)(name.replace(/^go/, '')) }];
        if (verb !== 'require' || isIndirect)
            return [];
        return [{ ecosystem: 'go', name: name.replace(/\/v\d+$/, ''), version: (0,pins/* semverPin */.AV)(version) }];
    });
}
async function readCargo(files, path) {
    const crate = await files.toml(path);
    return [crate.get('workspace'), crate].flatMap(cargo/* crateDependencies */.f).map(([name, node]) => ({
        ecosystem: 'cargo',
        name: node.get('package').text ?? name,
        version: (0,pins/* semverPin */.AV)((0,pins/* equalsPin */.tH)(node.get('version').or(node).text)),
    }));
}
async function readGemfile(files, path) {
    const gems = (await files.text(path))?.matchAll(/^[ \t]*gem[ (]["']([\w.-]+)["'](?:, *["']([^"'\n]*)["'])?/gm) ?? [];
    return [...gems].map(([, name = '', constraint]) => ({
        ecosystem: 'ruby',
        name,
        version: (0,pins/* equalsPin */.tH)(constraint) ?? (0,pins/* numericPin */.Nv)(constraint),
    }));
}
async function readComposer(files, path) {
    const manifest = await files.json(path);
    return ['require', 'require-dev']
        .flatMap(field => manifest.get(field).entries())
        .map(([name, constraint]) => ({ ecosystem: 'php', name, version: (0,pins/* numericPin */.Nv)(constraint.text) }));
}
async function readCompose(files, path) {
    const services = (await files.yaml(path)).get('services').entries();
    return services.map(([, service]) => {
        const [name = '', tag] = service.get('image').text?.split('@')[0]?.split('/').at(-1)?.split(':') ?? [];
        return { ecosystem: 'image', name, version: (0,pins/* numericPin */.Nv)(tag?.split('-')[0]) };
    });
}


/***/ }),

/***/ 9496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ semverPin),
/* harmony export */   Nv: () => (/* binding */ numericPin),
/* harmony export */   tH: () => (/* binding */ equalsPin)
/* harmony export */ });
const FULL = /^\d+\.\d+\.\d+(?:-[\w.-]+)?$/;
const NUMERIC = /^\d+(?:\.\d+)*(?:[-.]?(?:a|b|rc|RC|M|post|dev|alpha|beta)\.?\d+|\.RELEASE|\.Final)?$/;
const MAX_LENGTH = 64;
function keep(version, form) {
    return version !== undefined && version.length <= MAX_LENGTH && form.test(version) ? version : undefined;
}
/** Where `1.2` is a range and only `1.2.3` one version, as in npm. Build metadata is dropped. */
const semverPin = (text) => keep(text
    ?.trim()
    .replace(/^=? ?v?/, '')
    .split('+')[0], FULL);
/** Where any plain number names one version. */
const numericPin = (text) => keep(text?.trim().replace(/^v/, ''), NUMERIC);
/** Where a bare version is a range and only `=` or `==` pins. */
const equalsPin = (text) => text?.trim().startsWith('=') ? numericPin(text.trim().replace(/^=+/, '')) : undefined;


/***/ }),

/***/ 1737:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ readPipfile),
/* harmony export */   F2: () => (/* binding */ readRequirements),
/* harmony export */   x7: () => (/* binding */ readPyproject)
/* harmony export */ });
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9496);

const valuesOf = (node) => node.entries().map(([, value]) => value);
async function readPyproject(files, path) {
    const manifest = await files.toml(path);
    const poetry = manifest.get('tool', 'poetry');
    const lists = [
        manifest.get('project', 'dependencies'),
        ...valuesOf(manifest.get('project', 'optional-dependencies')),
        ...valuesOf(manifest.get('dependency-groups')),
        ...valuesOf(manifest.get('tool', 'pdm', 'dev-dependencies')),
        manifest.get('tool', 'uv', 'dev-dependencies'),
    ];
    const tables = [poetry, ...valuesOf(poetry.get('group'))].map(group => group.get('dependencies'));
    const uv = manifest.get('tool', 'uv', 'required-version').text;
    return [
        ...lists.flatMap(list => list.texts()).flatMap(requirement),
        ...[...tables, poetry.get('dev-dependencies')].flatMap(fromTable),
        ...(uv ? [{ ecosystem: 'tool', name: 'uv', version: (0,_pins_js__WEBPACK_IMPORTED_MODULE_0__/* .equalsPin */ .tH)(uv) ?? (0,_pins_js__WEBPACK_IMPORTED_MODULE_0__/* .numericPin */ .Nv)(uv) }] : []),
    ];
}
async function readPipfile(files, path) {
    const manifest = await files.toml(path);
    return [manifest.get('packages'), manifest.get('dev-packages')].flatMap(fromTable);
}
async function readRequirements(files, path) {
    return (await files.text(path))?.split('\n').flatMap(requirement) ?? [];
}
function requirement(text) {
    const [, name, constraint] = /^(\w[\w.-]*) ?(?:\[[^\]]*\])?([^;#\\]*)/.exec(text.trim()) ?? [];
    return name ? [python(name, (0,_pins_js__WEBPACK_IMPORTED_MODULE_0__/* .equalsPin */ .tH)(constraint))] : [];
}
function fromTable(table) {
    return table.entries().map(([name, node]) => {
        const constraint = node.get('version').or(node).text;
        return python(name, (0,_pins_js__WEBPACK_IMPORTED_MODULE_0__/* .equalsPin */ .tH)(constraint) ?? (0,_pins_js__WEBPACK_IMPORTED_MODULE_0__/* .numericPin */ .Nv)(constraint));
    });
}
function python(name, version) {
    return { ecosystem: 'python', name: name.toLowerCase().replace(/[-_.]+/g, '-'), version };
}


/***/ }),

/***/ 5860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ resolvePolicy),
  h: () => (/* binding */ withPolicy)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(4692);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/settings/layers.ts



const FIELDS = {
    extends: 'extends',
    'settings-from': 'settingsFrom',
    goal: 'goal',
    'fail-on': 'failOn',
    strict: 'strict',
    only: 'only',
    exclude: 'exclude',
    areas: 'areas',
    commands: 'commands',
    waivers: 'waivers',
    'pull-requests-required': 'pullRequestsRequired',
    hygiene: 'hygiene',
    surface: 'surface',
};
const KEYS = Object.keys(FIELDS);
const LISTS = ['exclude', 'areas', 'commands', 'waivers'];
/** `layers` start with the farthest policy. A later one wins, unless an earlier one locked the key. */
function combine(layers) {
    const locks = new Map();
    const warnings = [];
    const kept = [];
    let settings = {};
    for (const layer of layers) {
        let allowed = layer.settings;
        for (const [key, owner] of locks) {
            const rest = without(allowed, key);
            const isTried = !(0,external_node_util_.isDeepStrictEqual)(allowed[FIELDS[key]], rest[FIELDS[key]]);
            if (isTried && !(0,external_node_util_.isDeepStrictEqual)(allowed[FIELDS[key]], settings[FIELDS[key]]))
                warnings.push(lockWarning(key, layer, owner));
            allowed = rest;
        }
        kept.push({ ...layer, settings: allowed });
        settings = add(settings, allowed);
        const locked = (layer.from === 'policy' && layer.settings.locked) || [];
        for (const key of locked)
            if (!locks.has(key))
                locks.set(key, layer);
    }
    const { file: _, locked: __, ...values } = settings;
    const file = layers.find(({ from }) => from === 'file')?.settings.file;
    const hasPolicy = layers.some(({ from }) => from === 'policy');
    return {
        settings: { ...values, ...(file && { file }), ...(hasPolicy && { placeOf: placeAmong(kept) }) },
        sources: KEYS.flatMap(key => sourcesOf(key, kept, locks.get(key))),
        warnings,
    };
}
/** Where its coverage report lies is each repository's own matter, so no lock holds it. */
function without(settings, key) {
    const { [FIELDS[key]]: _, ...rest } = settings;
    const coverageReport = key === 'hygiene' && settings.hygiene?.coverageReport;
    return { ...rest, ...(coverageReport && { hygiene: { coverageReport } }) };
}
function add(under, over) {
    const lists = LISTS.filter(key => under[key] && over[key]).map(key => [key, [under[key], over[key]].flat()]);
    const notApplicable = { ...under.surface?.notApplicable, ...over.surface?.notApplicable };
    return {
        ...(0,model_settings/* mergeSettings */.ss)(under, over),
        ...Object.fromEntries(lists),
        ...(under.surface && { surface: { notApplicable } }),
    };
}
function lockWarning(key, { from, settings }, owner) {
    const what = from === 'input' ? 'the flag or input' : 'this value';
    return {
        code: 'setting-locked',
        message: `${(0,support_words/* code */.aY)(key)} is locked by ${(0,support_words/* code */.aY)(owner.settings.file?.path ?? '')}, so ${what} has no effect. Remove it, or change the policy.`,
        ...(0,model_settings/* placeOfSetting */.Nl)(settings, key),
    };
}
/** The parts of a key that a later layer can replace one by one. */
function partsOf(key, settings) {
    if (key === 'hygiene')
        return Object.keys(settings.hygiene ?? {});
    if (key === 'surface')
        return Object.keys(settings.surface?.notApplicable ?? {});
    return settings[FIELDS[key]] === undefined ? [] : [key];
}
function layersInForce(key, layers) {
    const list = LISTS.find(each => each === key);
    if (list)
        return layers.filter(({ settings }) => settings[list]?.length);
    const winners = new Map(layers.flatMap(layer => partsOf(key, layer.settings).map(part => [part, layer])));
    return layers.filter(layer => [...winners.values()].includes(layer));
}
function sourcesOf(key, layers, owner) {
    const inForce = layersInForce(key, layers);
    const source = ({ from, settings, commit }, written) => ({
        key,
        from,
        ...(0,model_settings/* placeOfSetting */.Nl)(settings, written),
        ...(commit && { commit }),
        locked: owner !== undefined && from === 'policy',
    });
    // A policy can lock a key at its default.
    if (owner && !inForce.some(({ from }) => from === 'policy'))
        return [source(owner, 'locked'), ...inForce.map(layer => source(layer, key))];
    return inForce.map(layer => source(layer, key));
}
/** An index into a list that adds up is traced back to the file that holds the entry. */
const placeAmong = (layers) => (...keys) => {
    const [key, index, ...rest] = keys;
    const list = LISTS.find(each => each === key);
    if (list && typeof index === 'number' && index >= 0) {
        let position = index;
        for (const { settings } of layers) {
            const length = settings[list]?.length ?? 0;
            if (position < length)
                return (0,model_settings/* placeOfSetting */.Nl)(settings, list, position, ...rest);
            position -= length;
        }
    }
    const known = KEYS.find(each => each === key);
    const part = known === 'surface' ? String(rest[0]) : undefined;
    const holder = layers.findLast(({ settings }) => settings.file && known && partsOf(known, settings).some(each => !part || each === part));
    return (0,model_settings/* placeOfSetting */.Nl)((holder ?? layers.find(({ from }) => from === 'file'))?.settings ?? {}, ...keys);
};

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/repo/areas/settings-areas.ts
var settings_areas = __webpack_require__(55);
// EXTERNAL MODULE: ./src/repo/commands/declared-commands.ts
var declared_commands = __webpack_require__(4564);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
;// CONCATENATED MODULE: ./src/settings/loosened.ts







/** What `head` lets pass that `base` did not. */
function findLoosened(base, head) {
    return [policy, side, goal, gates, exclusions, areaGoals, commands, waivers, pullRequests]
        .flatMap((rule) => rule(base, head))
        .map(({ what, keys }) => ({
        code: 'policy-loosened',
        message: `This change loosens the settings: it ${what}.`,
        ...(head.file ? placeInFile(head, keys) : base.file && { path: base.file.path }),
    }));
}
/** What a policy brings in is shown at the line that names the policy. */
function placeInFile(head, keys) {
    const at = (0,model_settings/* placeOfSetting */.Nl)(head, ...keys);
    return at.path === head.file?.path ? at : (0,model_settings/* placeOfSetting */.Nl)({ file: head.file }, 'extends');
}
const policy = ({ extends: from }, { extends: to }) => {
    if (!from || from === to)
        return [];
    const what = to ? `changes \`extends\` from ${(0,support_words/* code */.aY)(from)} to ${(0,support_words/* code */.aY)(to)}` : `no longer extends ${(0,support_words/* code */.aY)(from)}`;
    return [{ what, keys: ['extends'] }];
};
const side = (base, head) => base.settingsFrom === 'base' && head.settingsFrom !== 'base'
    ? [{ what: 'drops `settings-from: base`', keys: ['settings-from'] }]
    : [];
/** A pattern is read as a path, so `packages/*` covers `packages/api`. No single star covers a double one. */
const covers = (wide, narrow) => wide === narrow || ((0,settings_areas/* namesArea */.K7)(wide, narrow) && (wide.includes('**') || !narrow.includes('**')));
function lowering(name, from, to, keys) {
    if (!from || (to && (0,ladder/* rankOf */.IQ)(to) >= (0,ladder/* rankOf */.IQ)(from)))
        return [];
    return [{ what: to ? `lowers ${name} from ${from} to ${to}` : `removes ${name}, which was ${from}`, keys }];
}
const goal = (base, head) => lowering('the goal', base.goal, head.goal, ['goal']);
const gates = (base, head) => {
    const had = base.failOn ?? model_settings/* DEFAULT_GATES */.dA;
    const dropped = had.filter(gate => !(head.failOn ?? model_settings/* DEFAULT_GATES */.dA).includes(gate));
    return dropped.length ? [{ what: `drops ${(0,support_words/* listOf */.c3)(dropped.map(support_words/* code */.aY))} from \`fail-on\``, keys: ['fail-on'] }] : [];
};
const areaGoals = (base, head) => {
    const entryFor = ({ areas = [] }, path) => areas.findLastIndex(area => area.goal && covers(area.path, path));
    const paths = [...(head.areas ?? []), ...(base.areas ?? [])].filter(area => area.goal).map(area => area.path);
    return (0,collections/* unique */.Am)(paths).flatMap(path => {
        const index = entryFor(head, path);
        const from = base.areas?.[entryFor(base, path)]?.goal ?? base.goal;
        const keys = ['areas', index < 0 ? (head.areas?.findIndex(area => area.path === path) ?? -1) : index, 'goal'];
        return lowering(`the goal of ${(0,support_words/* code */.aY)(path)}`, from, head.areas?.[index]?.goal ?? head.goal, keys);
    });
};
const exclusions = (base, head) => {
    const directory = (pattern) => pattern.replace(/\/\*\*$/, '');
    const had = (base.exclude ?? []).map(directory);
    return (head.exclude ?? []).flatMap((pattern, index) => (0,paths/* selfAndAncestors */.Qy)(directory(pattern)).some(part => had.some(old => covers(old, part)))
        ? []
        : [{ what: `excludes ${(0,support_words/* code */.aY)(pattern)}`, keys: ['exclude', index] }]);
};
const commands = (base, head) => (head.commands ?? []).flatMap(({ match, countsAs }, index) => {
    const words = (0,declared_commands/* matchedWords */.u2)(match);
    const had = (base.commands ?? [])
        .filter(old => (0,declared_commands/* matchedWords */.u2)(old.match).every((word, position) => word === words[position]))
        .flatMap(old => old.countsAs);
    const added = (0,collections/* unique */.Am)(countsAs).filter(kind => !had.includes(kind));
    return added.length ? [{ what: `counts ${(0,support_words/* code */.aY)(match)} as ${(0,support_words/* listOf */.c3)(added)}`, keys: ['commands', index] }] : [];
});
const waivers = (base, head) => (head.waivers ?? []).flatMap(({ marker, area, until }, index) => {
    const before = (base.waivers ?? [])
        .filter(old => old.marker === marker && (old.area === undefined || (area !== undefined && covers(old.area, area))))
        .map(old => old.until)
        .sort()
        .at(-1);
    const name = area === undefined ? (0,support_words/* code */.aY)(marker) : `${(0,support_words/* code */.aY)(marker)} in ${(0,support_words/* code */.aY)(area)}`;
    if (before === undefined)
        return [{ what: `waives ${name} until ${until}`, keys: ['waivers', index] }];
    return until > before
        ? [{ what: `extends the waiver of ${name} from ${before} to ${until}`, keys: ['waivers', index, 'until'] }]
        : [];
});
const pullRequests = (base, head) => head.pullRequestsRequired && !base.pullRequestsRequired
    ? [{ what: 'turns on `pull-requests-required`', keys: ['pull-requests-required'] }]
    : [];

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
;// CONCATENATED MODULE: ./src/settings/read-policies.ts




/** The policy at `first` and those that it extends, the farthest first. */
async function readPolicies(first, readRemote) {
    const seen = [];
    const layers = [];
    for (let next = first; next !== undefined; next = layers[0]?.settings.extends) {
        const chain = [...seen, next].map(support_words/* code */.aY).join(' extends ');
        if (seen.includes(next))
            throw new errors/* UsageError */.eb(`The policies form a cycle: ${chain}.`, 'Remove `extends` from one of them.');
        if (seen.length === limits/* MAX_POLICIES */.OC)
            throw new errors/* UsageError */.eb(`More than ${limits/* MAX_POLICIES */.OC} policies build on each other: ${chain}.`, 'Merge some of them.');
        seen.push(next);
        layers.unshift(await readPolicy(next, readRemote));
    }
    return layers;
}
async function readPolicy(written, readRemote) {
    const refusal = (clause, remedy) => new errors/* UsageError */.eb(`The policy ${(0,support_words/* code */.aY)(written)} could not be read: ${clause.replace(/\.$/, '')}.`, remedy);
    const address = (0,model_settings/* policyAddress */.ls)(written);
    if (!address)
        throw refusal('this is not an address', 'Write it as `owner/repo/path@ref`.');
    const file = await readRemote?.(address);
    if (!file)
        throw refusal(`this run has no way to ${(0,support_words/* code */.aY)(address.repository)}`, `Clone it and pass ${(0,support_words/* code */.aY)(`--ci-source ${address.repository}=DIR`)}. In the Action, give a token that can read it.`);
    if ('unreadable' in file)
        throw refusal(file.unreadable, 'Let the run read that repository, or correct the address in `extends`.');
    if (file.text === undefined)
        throw refusal(`commit ${(0,support_words/* code */.aY)((0,support_words/* shortCommit */.Ax)(file.commit))} has no file ${(0,support_words/* code */.aY)(address.path)}`, 'Correct the path or the ref in `extends`.');
    try {
        const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4608)]).then(__webpack_require__.bind(__webpack_require__, 4608));
        const settings = parseSettingsFile(written, file.text);
        return {
            from: 'policy',
            commit: file.commit,
            settings: { file: { path: written, lineOf: () => undefined }, ...settings },
        };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        throw new errors/* UsageError */.eb(`The policy ${(0,support_words/* code */.aY)(written)} is not valid.\n${error.message}`, error.remedy);
    }
}

// EXTERNAL MODULE: ./src/settings/read-settings.ts + 1 modules
var read_settings = __webpack_require__(8789);
;// CONCATENATED MODULE: ./src/scan/policy.ts






/** The settings that judge this scan, where each came from, and what a change or an input tried to loosen. */
async function resolvePolicy(request) {
    const { head, base, config, given = {}, readRemote } = request;
    const written = await (0,read_settings/* readSettings */.s)(head, config);
    const headLayers = [...(await readPolicies(given.extends ?? written.extends, readRemote)), fileLayer(written)];
    const inputs = { from: 'input', settings: given };
    const own = combine([...headLayers, inputs]);
    const sources = headLayers.length > 1 ? own.sources : undefined;
    if (!base)
        return { ...own, sources };
    const { layers: baseLayers, failure } = await formerLayers(base, request);
    const former = combine([...baseLayers, inputs]);
    const byBase = former.settings.settingsFrom === 'base';
    if (failure && byBase)
        throw new errors/* UsageError */.eb(`The base's settings judge this change, and they cannot be used. ${failure.message}`, `${failure.remedy} To judge the change that mends them, set the input or flag \`settings-from\` to \`head\`.`);
    // Inputs are the same on both sides and could hide an edit. Only the choice of the policy counts here.
    const choice = { from: 'input', settings: given.extends ? { extends: given.extends } : {} };
    const loosened = findLoosened(combine([...baseLayers, choice]).settings, combine([...headLayers, choice]).settings);
    const warnings = [
        ...loosened.map(each => (byBase ? { ...each, message: `${each.message} It applies after the merge.` } : each)),
        ...own.warnings,
        ...(failure && former.settings.extends ? [unreadWarning(failure)] : []),
    ];
    if (!byBase)
        return { settings: own.settings, sources, warnings };
    const baseSources = former.sources.map(each => (each.from === 'file' ? { ...each, from: 'base' } : each));
    return { settings: former.settings, sources: baseSources, warnings };
}
/** A policy is written for many repositories, so an entry of it that matches nothing here is no fault. */
function withPolicy(report, { sources, warnings }) {
    const policies = new Set(sources?.filter(({ from }) => from === 'policy').map(({ path }) => path));
    const isNoise = ({ code, path }) => code === 'unmatched-setting' && policies.has(path);
    return {
        ...report,
        warnings: [...warnings, ...report.warnings.filter(warning => !isNoise(warning))],
        ...(sources && { settingSources: sources }),
    };
}
const fileLayer = (settings) => ({ from: 'file', settings });
const unreadWarning = ({ message }) => ({
    code: 'base-policy-unread',
    message: `This change was not compared with the base's policy. ${message.split('\n')[0]}`,
});
/** As much as can be read: a change may be what mends the base's settings. */
async function formerLayers(base, request) {
    const { given, readRemote } = request;
    let failure;
    const orElse = (fallback) => (error) => {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        failure ??= error;
        return fallback;
    };
    const written = await formerFile(base, request).catch(orElse({}));
    const policies = await readPolicies(given?.extends ?? written.extends, readRemote).catch(orElse([]));
    return { layers: [...policies, fileLayer(written)], failure };
}
async function formerFile(base, { head, config }) {
    if (config === undefined)
        return (0,read_settings/* readSettings */.s)(base);
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, typeof config === 'string' ? config : config.name);
    // Text that the caller read from the checkout is the head's version of a file that the base may have too.
    if (typeof config === 'object' && (path === undefined || (await head.text(path)) !== config.text))
        return (0,read_settings/* readSettings */.s)(base, config);
    return path !== undefined && base.exists(path) ? (0,read_settings/* readSettings */.s)(base, path) : {};
}


/***/ }),

/***/ 3593:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sharedCiReader)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _repo_ci_read_ci_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6714);
/* harmony import */ var _repo_ci_shared_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1130);
/* harmony import */ var _repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9239);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8658);





const BEYOND_LIMIT = {
    unreadable: `a scan reads at most ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARED_FILES */ .Du} shared files, ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARED_DEPTH */ .Zw} calls deep`,
};
const SETS_UP = /\b(setup|install|bootstrap|prepare)\b/i;
const ownerOf = ({ repository }) => repository.toLowerCase().split('/')[0] ?? '';
/** `owners` are those whose workflows are called: their actions are likely to be the organisation's own. */
function couldDecide(outcome, owners) {
    const { wants } = outcome;
    if (!wants || !(0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isEnforced */ .x5)(outcome))
        return false;
    if (!(0,_repo_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(outcome) || outcome.couldRun.length > 0)
        return true;
    const { kind, address } = wants;
    return kind === 'action' && (owners.has(ownerOf(address)) || SETS_UP.test(`${address.repository}/${address.path}`));
}
/** Reads CI, fetches the shared files that it lacks, and reads it again. Every tree that it is given gets the same answers. */
function sharedCiReader(readRemote) {
    if (!readRemote)
        return _repo_ci_read_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .readCi */ .$;
    const answers = new Map();
    const ask = async (address, depth) => {
        const key = (0,_repo_ci_shared_files_js__WEBPACK_IMPORTED_MODULE_2__/* .addressKey */ .IY)(address);
        if (depth >= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARED_DEPTH */ .Zw || (answers.size >= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARED_FILES */ .Du && !answers.has(key)))
            return { address, file: BEYOND_LIMIT };
        return { address, file: await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(answers, key, () => readRemote(address)) };
    };
    const isAnswered = ({ wants }) => wants !== undefined && answers.has((0,_repo_ci_shared_files_js__WEBPACK_IMPORTED_MODULE_2__/* .addressKey */ .IY)(wants.address));
    return async (project) => {
        const sharedFiles = new Map();
        const owners = new Set();
        Object.assign(project, { sharedFiles });
        for (let depth = 0;; depth++) {
            const ci = await (0,_repo_ci_read_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .readCi */ .$)(project);
            for (const { wants } of ci.outcomes)
                if (wants?.kind === 'workflow')
                    owners.add(ownerOf(wants.address));
            const wanted = ci.outcomes
                .filter(each => isAnswered(each) || couldDecide(each, owners))
                .flatMap(each => each.wants ?? []);
            if (wanted.length === 0 || depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARED_DEPTH */ .Zw)
                return ci;
            // Whole workflows decide more than actions, so they come first under the limit.
            wanted.sort((a, b) => Number(a.kind === 'action') - Number(b.kind === 'action'));
            const addresses = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueBy */ .pD)(wanted.map(each => each.address), _repo_ci_shared_files_js__WEBPACK_IMPORTED_MODULE_2__/* .addressKey */ .IY);
            for (const fetched of await Promise.all(addresses.map(address => ask(address, depth))))
                sharedFiles.set((0,_repo_ci_shared_files_js__WEBPACK_IMPORTED_MODULE_2__/* .addressKey */ .IY)(fetched.address), fetched);
        }
    };
}


/***/ }),

/***/ 8789:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/settings/spelling.ts
const ACCENTED = /\P{ASCII}/u;
const WORD = /[\p{L}\p{M}]+/gu;
/** An accent is one character or two, depending on who saved it. Both look the same, so `paths` decide. */
function spelledAsIn(paths, settings) {
    const inTree = (word) => [word, word.normalize('NFC'), word.normalize('NFD')].find(form => paths.some(path => path.includes(form))) ?? word;
    const spelled = (pattern) => pattern.replace(WORD, word => (ACCENTED.test(word) ? inTree(word) : word));
    const { exclude, areas, waivers } = settings;
    return {
        ...settings,
        ...(exclude && { exclude: exclude.map(spelled) }),
        ...(areas && { areas: areas.map(area => ({ ...area, path: spelled(area.path) })) }),
        ...(waivers && { waivers: waivers.map(each => (each.area ? { ...each, area: spelled(each.area) } : each)) }),
    };
}

;// CONCATENATED MODULE: ./src/settings/read-settings.ts






const USUAL_PATHS = ['.github/agent-readiness.yml', '.github/agent-readiness.yaml'];
/** `config` is a path in the tree, or text that the caller read. Without it, the tree's usual file, if there is one. */
async function readSettings(files, config) {
    const source = typeof config === 'object' ? config : await sourceIn(files, config);
    if (!source)
        return {};
    const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4608)]).then(__webpack_require__.bind(__webpack_require__, 4608));
    const settings = parseSettingsFile(source.name, source.text);
    warnOfLostCharacters(files, source);
    return spelledAsIn(files.paths, settings);
}
async function sourceIn(files, written) {
    const path = written === undefined ? usualPath(files) : namedPath(files, written);
    if (path === undefined)
        return undefined;
    const text = await files.text(path);
    if (text !== undefined)
        return { name: path, text };
    throw new errors/* UsageError */.eb(`The settings file ${(0,words/* code */.aY)(path)} could not be read.`, `Make it a text file of at most ${tree/* MAX_BLOB_BYTES */.TP / limits/* MEBIBYTE */.gJ} MiB, or a link to one in the repository, and see that the clone holds its content.`);
}
/** A path with such a character matches nothing. In a comment it does no harm. */
function warnOfLostCharacters(files, { name, text }) {
    const line = text.split('\n').findIndex(each => /^[^#\uFFFD]*\uFFFD/.test(each)) + 1;
    const message = `${(0,words/* code */.aY)(name)} is not in UTF-8, so an accented letter in it was lost. Save it as UTF-8.`;
    if (line)
        files.warn({ code: 'not-utf8', message, path: name, line });
}
function usualPath(files) {
    const found = USUAL_PATHS.filter(path => files.exists(path));
    if (found.length > 1)
        throw new errors/* UsageError */.eb(`Both ${(0,words/* listOf */.c3)(found.map(words/* code */.aY))} exist.`, 'Keep one settings file.');
    return found[0];
}
function namedPath(files, written) {
    const path = (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, written);
    if (path !== undefined && files.exists(path))
        return path;
    throw new errors/* UsageError */.eb(`The settings file ${(0,words/* code */.aY)(written)} is not in the scanned commit.`, "Commit it, and give its path from the repository's root.");
}


/***/ })

};
