export const id = 393;
export const ids = [393];
export const modules = {

/***/ 4359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y0: () => (/* binding */ startFacts),
  jP: () => (/* binding */ withoutRepeats)
});

// UNUSED EXPORTS: collectFacts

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
var pins = __webpack_require__(7115);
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

// EXTERNAL MODULE: ./src/levels/markers/index.ts + 28 modules
var markers = __webpack_require__(4883);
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

/***/ 7732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withComparison),
/* harmony export */   k: () => (/* binding */ withGate)
/* harmony export */ });
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(338);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4692);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9886);
/* harmony import */ var _scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3690);
/* harmony import */ var _scoring_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6919);






const MAX_AREAS_NAMED = 3;
const UNCONFIRMED = 'goal-unconfirmed';
const NO_BASE = {
    code: 'no-base',
    message: 'There is no base to compare with, so the `regression` gate passes.',
};
const JUDGES = {
    goal: judgeGoal,
    'area-goal': judgeAreaGoals,
    regression: judgeRegressions,
    drift: judgeDrift,
};
const withComparison = (report, comparison, settings) => withGate({ ...report, comparison }, settings);
/** Judges each gate of the settings, in place of any earlier verdict. */
function withGate(report, settings) {
    const { failOn = _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_GATES */ .dA } = settings;
    const verdicts = _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH.filter(gate => failOn.includes(gate)).map(gate => ({
        gate,
        found: JUDGES[gate](report, settings),
    }));
    const objections = verdicts.flatMap(({ found }) => found);
    const failed = verdicts.filter(({ found }) => found.some(each => typeof each === 'string')).map(({ gate }) => gate);
    const reasons = objections.filter(each => typeof each === 'string');
    const others = report.warnings.filter(warning => warning.code !== UNCONFIRMED && warning.code !== NO_BASE.code);
    return {
        ...report,
        warnings: [...objections.filter(each => typeof each !== 'string'), ...others],
        gate: { passed: reasons.length === 0, failed, reasons },
    };
}
function judgeGoal({ level, levelAtBest, comparison }, { goal, strict }) {
    if (goal === undefined || !(0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, goal))
        return [];
    const below = `The repository is at ${level}, below its goal ${goal}.${comparison ? ` ${aboutBase(comparison, goal)}` : ''}`;
    return [(0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(levelAtBest, goal) ? below : unconfirmed(below, strict)];
}
function aboutBase({ baseLevel, baseLevelAtBest }, goal) {
    if (!(0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevel, goal))
        return `The base met it, at ${baseLevel}.`;
    if ((0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(baseLevelAtBest, goal))
        return `The base was already below it, at ${baseLevel}.`;
    return `The base was already below it, at ${baseLevel}, but only through uncertain markers.`;
}
/** What could not be read fails nothing, unless `strict`. */
function unconfirmed(below, strict) {
    const doubt = `${below} Only uncertain markers stand in the way`;
    if (strict)
        return `${doubt}, and \`strict\` does not excuse them.`;
    return { code: UNCONFIRMED, message: `${doubt}, so the gate passes.` };
}
function judgeAreaGoals({ areas, comparison }, settings) {
    const touched = comparison && new Set([...comparison.touchedAreas, ...comparison.areasAdded]);
    const hasGoal = ({ path, counted }) => (0,_scoring_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .ownGoal */ .ot)(path, settings) !== undefined || (counted && settings.goal !== undefined);
    const below = areas.filter(area => (touched?.has(area.path) ?? true) && (0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(area.level, area.goal) && hasGoal(area));
    const baseLevels = new Map(Object.entries(comparison?.baseAreaLevels ?? {}));
    const past = ({ path, goal }) => {
        if (!comparison)
            return '';
        const before = baseLevels.get(path);
        if (before === undefined)
            return ' (new in this change)';
        return (0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(before, goal) ? ' (already below it on the base)' : ' (met on the base)';
    };
    const alike = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(below, area => [area.level, area.goal, (0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(area.levelAtBest, area.goal), past(area)].join());
    return [...alike.values()].flatMap(([first, ...rest]) => {
        if (!first)
            return [];
        const [verb, owner] = rest.length ? ['are', 'their'] : ['is', 'its'];
        const names = nameAreas([first, ...rest].map(area => area.path));
        const sentence = `${rest.length ? 'The areas' : 'The area'} ${names} ${verb} at ${first.level}, below ${owner} goal ${first.goal}${past(first)}.`;
        return [(0,_scoring_level_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(first.levelAtBest, first.goal) ? sentence : unconfirmed(sentence, settings.strict)];
    });
}
function judgeRegressions({ areas, comparison }) {
    if (!comparison)
        return [NO_BASE];
    const pathOf = new Map(areas.map(({ name, path }) => [name, path]));
    const sentence = (summary, moves) => {
        const inAreas = moves.filter(move => move.area !== undefined);
        const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(inAreas.map(({ area = '' }) => pathOf.get(area) ?? area));
        const [how, ...otherWays] = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((inAreas.length ? inAreas : moves).map(move => move.how).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9));
        const where = paths.length ? ` in ${nameAreas(paths)}` : '';
        const more = otherWays.length ? ` (and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(otherWays.length, 'more cause')})` : '';
        return `This change ${summary}${where}${how ? `: ${how}${more}` : ''}.`;
    };
    return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(comparison.regressions, move => move.summary)].map(([summary, moves]) => sentence(summary, moves));
}
function judgeDrift(report) {
    const drift = (0,_model_drift_js__WEBPACK_IMPORTED_MODULE_5__/* .driftClause */ .f5)(report);
    return drift ? [`${report.comparison ? 'This change' : 'The repository'} ${drift}.`] : [];
}
function nameAreas(paths) {
    const rest = paths.length - MAX_AREAS_NAMED;
    return (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)([...paths.slice(0, MAX_AREAS_NAMED).map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY), ...(rest > 0 ? [(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(rest, 'other area')] : [])]);
}


/***/ }),

/***/ 6543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ score)
});

// UNUSED EXPORTS: scoreMarker

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(2621);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(3085);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/levels/advice.ts
var advice = __webpack_require__(3599);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(7719);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 28 modules
var markers = __webpack_require__(4883);
// EXTERNAL MODULE: ./src/levels/scoring/level-rule.ts
var level_rule = __webpack_require__(3690);
// EXTERNAL MODULE: ./src/levels/scoring/marker-level.ts
var marker_level = __webpack_require__(8696);
// EXTERNAL MODULE: ./src/levels/scoring/shares.ts
var shares = __webpack_require__(1381);
// EXTERNAL MODULE: ./src/levels/scoring/sheet.ts
var scoring_sheet = __webpack_require__(1598);
// EXTERNAL MODULE: ./src/levels/stack.ts
var levels_stack = __webpack_require__(9627);
;// CONCATENATED MODULE: ./src/levels/findings.ts












const MAX_FINDINGS = 3;
const MIN_SHARE = 0.05;
function findFindings(sheet, standings) {
    const urgency = ({ share, goal, level }) => (0,numbers/* roundShare */.Sh)(share * ((0,ladder/* rankOf */.IQ)(goal) - (0,ladder/* rankOf */.IQ)(level)));
    return standings
        .filter(({ share, level, goal }) => (0,level_rule/* isBelow */.Yw)(level, goal) && (0,shares/* reaches */.O)(share, MIN_SHARE))
        .sort((a, b) => urgency(b) - urgency(a) || (0,collections/* compareText */.n6)(a.area.path, b.area.path))
        .flatMap(standing => {
        const cell = holdingBack(standing);
        return cell ? [{ standing, cell }] : [];
    })
        .slice(0, MAX_FINDINGS)
        .map(({ standing, cell: { fact } }) => ({
        area: standing.area.name,
        step: (0,ladder/* stepOf */.cg)(fact.id),
        markerId: fact.id,
        title: (0,markers/* markerById */.z)(fact.id).titles[fact.state],
        reason: fact.reason,
        fix: (0,advice/* adviceFor */.cp)(fact, sheet.facts, standing.area),
        evidence: fact.evidence,
        location: locationOf(fact),
        unlockShare: unlockShare(sheet, standings, fact, standing),
    }));
}
/** The lowest marker of the lowest step. A step that only uncertain markers hold down may need no work, and is passed over. */
function holdingBack({ cells, atBest, goal }) {
    const levelOfStep = ({ fact }) => atBest.steps[(0,ladder/* stepOf */.cg)(fact.id)] ?? goal;
    return cells
        .filter(cell => cell.applies && !(0,marker_level/* isUncertain */.cp)(cell.fact))
        .filter(cell => (0,level_rule/* isBelow */.Yw)(levelOfStep(cell), goal) && (0,level_rule/* isBelow */.Yw)(cell.level, goal))
        .sort((a, b) => (0,level_rule/* byLevel */.s6)(levelOfStep(a), levelOfStep(b)) || (0,level_rule/* byLevel */.s6)(a.level, b.level))[0];
}
/** Scores again with the fix in place, in every area that it reaches. */
function unlockShare(sheet, before, fact, origin) {
    const spreads = !isWordedForArea(fact, origin, sheet.facts);
    const isFixed = ({ fact: other }, { area }) => {
        if (other === fact)
            return spreads || area === origin.area;
        return other.id === fact.id && other.state === fact.state && fact.fix !== undefined && other.fix === fact.fix;
    };
    const after = (0,scoring_sheet/* gradeAreas */.I_)(sheet, (cell, row) => {
        if (!isFixed(cell, row))
            return cell.level;
        return cell.fact.state === 'enforced' ? 'L4' : (0,marker_level/* levelOnceEnforced */.ko)(cell.fact, sheet.facts);
    });
    const lifted = after.filter(({ level }, index) => (0,level_rule/* isBelow */.Yw)(before[index]?.level ?? level, level));
    return (0,numbers/* roundShare */.Sh)((0,collections/* sumBy */.xu)(lifted, ({ share }) => share));
}
/** "Add a README to `api`" helps no other area, even where they all share the repository's reading. */
function isWordedForArea(fact, { area }, { inventory }) {
    if (fact.state === 'enforced' || fact.fix !== undefined)
        return false;
    const marker = (0,markers/* markerById */.z)(fact.id);
    const stack = (0,levels_stack/* stackOf */.U)(inventory, area);
    return marker.treatment(stack) !== marker.treatment({ ...stack, path: paths/* ROOT */.Dl });
}
function locationOf({ cause, evidence }) {
    if (cause)
        return { path: cause.path, line: cause.line };
    const [sample] = evidence.sample;
    if (sample === undefined)
        return undefined;
    const { path, line = 1 } = (0,model_evidence/* parseSample */.sW)(sample);
    return { path, line };
}

// EXTERNAL MODULE: ./src/levels/gate.ts
var gate = __webpack_require__(7732);
// EXTERNAL MODULE: ./src/levels/scoring/methods.ts
var methods = __webpack_require__(5971);
;// CONCATENATED MODULE: ./src/levels/plan/treatments.ts



const BITS = new Map(ladder/* MARKER_IDS */.SV.map((id, index) => [id, 1 << index]));
const bitOf = (id) => BITS.get(id) ?? 0;
const setOf = (ids) => ids.reduce((set, id) => set | bitOf(id), 0);
const markersIn = (set) => ladder/* MARKER_IDS */.SV.filter(id => set & bitOf(id));
/** What must be in place before a marker can be enforced. */
const NEEDS = {
    'understand.instructions': { id: 'understand.commands', level: 'L2' },
    'bound.cross-area-changes': { id: 'bound.declared-areas', level: 'L2' },
    'verify.reliable-signal': { id: 'verify.tests', level: 'L3' },
};
/** The markers that enforcing the tests raises too. */
const FOLLOW_TESTS = ['understand.commands', 'verify.reliable-signal'];
/** The other treatments that bear on a marker's level. */
function influencesOn(id) {
    const needed = NEEDS[id]?.id;
    return [
        ...(needed ? [needed, ...influencesOn(needed)] : []),
        ...(FOLLOW_TESTS.includes(id) ? ['verify.tests'] : []),
    ];
}
const isTreatable = ({ applies, fact }) => applies && !(0,marker_level/* isUncertain */.cp)(fact);
/** A scan lists the skips and retries that are left. A payload may not, so there some are assumed. */
const mayHoldSignals = ({ id, state, reason, evidence }) => id === 'verify.reliable-signal' && (state === 'exists' || reason === undefined || evidence.sample.length > 0);
const higher = (a, b) => ((0,level_rule/* isBelow */.Yw)(a, b) ? b : a);
/**
 * Reads a cell with some of its area's markers treated, and the uncertain ones enforced. On the way to L4, a
 * treatment includes its wait and its value.
 */
function treating(facts, goal) {
    return function levelOf(cell, row, treated) {
        const { fact, levelAtBest } = cell;
        const other = (id) => row.cells.find(each => each.fact.id === id);
        const isTreated = (each) => (treated & bitOf(each.fact.id)) !== 0 && isTreatable(each);
        const enforced = () => (fact.state === 'enforced' ? levelAtBest : (0,marker_level/* levelOnceEnforced */.ko)(fact, facts));
        if (isTreated(cell)) {
            const need = fact.state === 'enforced' ? undefined : NEEDS[fact.id];
            const needed = need && other(need.id);
            if (!needed || !(0,level_rule/* isBelow */.Yw)(levelOf(needed, row, treated), need.level))
                return goal === 'L4' ? 'L4' : enforced();
        }
        const tests = FOLLOW_TESTS.includes(fact.id) ? other('verify.tests') : undefined;
        if (!tests || !isTreated(tests) || tests.fact.state === 'enforced')
            return levelAtBest;
        return higher(levelAtBest, mayHoldSignals(fact) ? 'L2' : enforced());
    };
}

;// CONCATENATED MODULE: ./src/levels/plan/search.ts








/** What to treat in each area that is needed, busiest first. Undefined when no treatment reaches the goal. */
function searchTreatments(sheet, goal) {
    const groups = groupAreas(sheet, goal);
    const chosen = fewestMarkers(groups, goal);
    if (chosen === undefined)
        return undefined;
    const subsets = subsetsBySize(chosen).flat();
    const rising = groups
        .filter(group => !group.meetsGoal(0) && group.meetsGoal(chosen))
        .flatMap(group => {
        const treated = subsets.find(group.meetsGoal) ?? chosen;
        return group.rows.map(row => ({ row, group, treated }));
    })
        .sort((a, b) => b.row.share - a.row.share || (0,collections/* compareText */.n6)(a.row.area.path, b.row.area.path));
    const needed = [];
    let share = shareAtGoal(groups, 0);
    for (const treatment of rising) {
        if ((0,shares/* reaches */.O)(share, level_rule/* MAJORITY */.As))
            break;
        needed.push(treatment);
        share += treatment.row.share;
    }
    return needed;
}
const shareAtGoal = (groups, treated) => (0,collections/* sumBy */.xu)(groups, group => (group.meetsGoal(treated) ? group.share : 0));
/** Instructions are a few lines that `fix` drafts, so they are less work than any change to CI. */
const workToEnforce = ({ id, state }) => id === 'understand.instructions' ? 0 : ladder/* STATES */.xj.toReversed().indexOf(state);
/** Among the smallest sets that reach the goal, the one that lifts the most, and then the one with least to build. */
function fewestMarkers(groups, goal) {
    const open = groups.flatMap(({ cells, share }) => cells
        .filter(cell => isTreatable(cell) && ((0,level_rule/* isBelow */.Yw)(cell.level, goal) || cell.fact.state !== 'enforced'))
        .map(({ fact }) => ({ id: fact.id, work: share * workToEnforce(fact) })));
    const workOn = new Map([...(0,collections/* groupBy */.$z)(open, ({ id }) => id)].map(([id, cells]) => [id, (0,collections/* sumBy */.xu)(cells, ({ work }) => work)]));
    const all = setOf([...workOn.keys()]);
    if (!(0,shares/* reaches */.O)(shareAtGoal(groups, all), level_rule/* MAJORITY */.As))
        return undefined;
    const workOf = (set) => (0,numbers/* roundShare */.Sh)((0,collections/* sumBy */.xu)(markersIn(set), id => workOn.get(id) ?? 0));
    for (const sets of subsetsBySize(all)) {
        const [best] = sets
            .map(set => ({ set, share: shareAtGoal(groups, set) }))
            .filter(({ share }) => (0,shares/* reaches */.O)(share, level_rule/* MAJORITY */.As))
            .sort((a, b) => (0,numbers/* roundShare */.Sh)(b.share) - (0,numbers/* roundShare */.Sh)(a.share) || workOf(a.set) - workOf(b.set));
        if (best)
            return best.set;
    }
    return all;
}
/** The smallest first, and within a size in the method's order. */
function subsetsBySize(set) {
    let sizes = [[0]];
    for (const id of markersIn(set)) {
        const grown = [[], ...sizes.map(sets => sets.map(each => each | bitOf(id)))];
        const without = sizes;
        sizes = grown.map((sets, size) => [...(without[size] ?? []), ...sets]);
    }
    return sizes;
}
function groupAreas({ facts, rows }, goal) {
    const { quorum } = methods/* METHODS */.J[facts.meta.methodVersion];
    const levelOf = treating(facts, goal);
    const kinds = new Map();
    const kindOf = (0,collections/* oncePer */.Pu)((fact) => {
        const levels = [(0,marker_level/* markerLevel */.Li)(fact, facts), (0,marker_level/* levelOnceEnforced */.ko)(fact, facts)];
        return (0,collections/* remember */.kY)(kinds, [fact.id, fact.state, levels, (0,marker_level/* isUncertain */.cp)(fact), mayHoldSignals(fact)].join(), () => kinds.size);
    });
    const cellKey = ({ fact, applies }) => `${kindOf(fact)}${applies ? '' : '-'}`;
    const alike = (0,collections/* groupBy */.$z)(rows.filter(row => row.share > 0), row => row.cells.map(cellKey).join());
    return [...alike.values()].flatMap(members => {
        const [row] = members;
        if (!row)
            return [];
        // A step depends on few treatments, so its verdicts are few, and are kept.
        const steps = ladder/* STEPS */.UT.map(step => {
            const ids = ladder/* MARKER_IDS */.SV.filter(id => (0,ladder/* stepOf */.cg)(id) === step);
            const relevant = setOf([...ids, ...ids.flatMap(influencesOn)]);
            const cells = row.cells.filter(({ fact }) => ids.includes(fact.id));
            const verdicts = new Map();
            const judge = (treated) => {
                const markers = cells.map(cell => ({ level: levelOf(cell, row, treated), applies: cell.applies }));
                return !(0,level_rule/* isBelow */.Yw)((0,level_rule/* stepLevel */.vu)(markers, quorum) ?? goal, goal);
            };
            return (treated) => verdicts.get(treated & relevant) ?? (0,collections/* remember */.kY)(verdicts, treated & relevant, () => judge(treated));
        });
        const isJudged = row.cells.some(cell => cell.applies);
        const meetsGoal = (treated) => isJudged && steps.every(meets => meets(treated));
        return [{ rows: members, cells: row.cells, share: (0,collections/* sumBy */.xu)(members, ({ share }) => share), meetsGoal }];
    });
}

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/levels/plan/wording.ts





const STAYS_ENFORCED = 'It stays enforced.';
/** What a step asks for in these areas, which come busiest first. */
function wordStep(id, rows, facts, goal) {
    const readings = rows.flatMap(({ area, cells }) => cells.filter(({ fact }) => fact.id === id).map(({ fact }) => ({ area, fact })));
    const fix = describeFix(readings, facts);
    if (goal !== 'L4')
        return { fix };
    const days = readings.reduce((most, { fact }) => Math.max(most, daysUntilProven(fact, facts)), 0);
    const threshold = (0,advice/* describeThreshold */.d9)(id, (0,marker_level/* proofOf */.oX)(id, facts));
    return {
        fix,
        ...(days > 0 && { waitUntil: (0,time/* isoDate */._$)(Date.parse(facts.meta.collectedAt) + days * time/* DAY_MS */.sO) }),
        mustHold: threshold ? `${(0,markers/* markerById */.z)(id).describes.value}: ${threshold}.` : STAYS_ENFORCED,
    };
}
function describeFix(readings, facts) {
    const [first, ...rest] = readings.filter(({ fact }) => fact.state !== 'enforced');
    if (!first) {
        const longest = readings.reduce((a, b) => (daysUntilProven(b.fact, facts) > daysUntilProven(a.fact, facts) ? b : a));
        return `It is enforced already. ${(0,advice/* adviceFor */.cp)(longest.fact, facts)}`;
    }
    // The fix of an absent signal is to run the tests, which an earlier step does.
    const fixOf = ({ fact, area }) => (0,advice/* adviceFor */.cp)(fact.id === 'verify.reliable-signal' && fact.state === 'absent' ? { ...fact, fix: undefined } : fact, facts, area);
    const fix = fixOf(first);
    if (rest.every(reading => fixOf(reading) === fix))
        return fix;
    return `Start with ${(0,words/* code */.aY)(first.area.path)}. ${fix} Then do the like in ${(0,words/* plural */.LS)(rest.length, 'more area')}.`;
}
/** A value that is read over the window is sure to recover only once the window has turned over. A lag ends at once. */
function daysUntilProven(fact, facts) {
    const proof = (0,marker_level/* proofOf */.oX)(fact.id, facts);
    if (!(0,marker_level/* meetsThreshold */.M0)(fact, proof) && (0,markers/* markerById */.z)(fact.id).unit !== 'days')
        return time/* WINDOW_DAYS */.F4;
    if (fact.state !== 'enforced' && proof.age !== 'none')
        return time/* WINDOW_DAYS */.F4;
    return (0,marker_level/* daysToWait */.AK)(fact, proof) ?? time/* WINDOW_DAYS */.F4;
}

;// CONCATENATED MODULE: ./src/levels/plan/plan.ts








/** The fewest treatments that reach the goal, or else the highest level that any treatment reaches. */
function makePlan(sheet, goal) {
    for (const aim of ladder/* LEVELS */.A_.filter(level => !(0,level_rule/* isBelow */.Yw)(goal, level)).reverse()) {
        const needed = searchTreatments(sheet, aim);
        if (needed)
            return needed.length > 0 ? orderSteps(sheet, aim, needed) : [];
    }
    return [];
}
/** Scores again after each step. The next one is that which unlocks the most, of those that wait for no other. */
function orderSteps({ facts, rows }, goal, needed) {
    const levelOf = treating(facts, goal);
    const standIns = oneForEachGroup(needed);
    const grade = (done) => (0,scoring_sheet/* gradeAreas */.I_)({ facts, rows: [...standIns.keys()] }, (cell, row) => levelOf(cell, row, done & (standIns.get(row) ?? 0)));
    const treatedRows = new Set(needed.map(({ row }) => row));
    const untouched = (0,scoring_sheet/* gradeAreas */.I_)({ facts, rows: rows.filter(row => !treatedRows.has(row)) }, cell => cell.levelAtBest);
    const all = needed.reduce((set, { treated }) => set | treated, 0);
    const steps = [];
    let done = 0;
    let before = grade(done);
    const attempt = (id) => {
        const after = grade(done | bitOf(id));
        const lifted = after.filter(({ level }, index) => (0,level_rule/* isBelow */.Yw)(before[index]?.level ?? level, level));
        return { id, after, unlockShare: (0,numbers/* roundShare */.Sh)((0,collections/* sumBy */.xu)(lifted, ({ share }) => share)) };
    };
    while (done !== all) {
        const left = markersIn(all & ~done);
        const { id, after, unlockShare } = left
            .filter(each => !influencesOn(each).some(other => left.includes(other)))
            .map(attempt)
            .reduce((best, each) => (each.unlockShare > best.unlockShare ? each : best));
        const where = needed.filter(({ treated }) => treated & bitOf(id)).map(({ row }) => row);
        steps.push({
            markerId: id,
            areas: where.map(({ area }) => area.name),
            ...wordStep(id, where, facts, goal),
            levelAfter: (0,level_rule/* majorityLevel */.CU)([...untouched, ...after]),
            unlockShare,
        });
        done |= bitOf(id);
        before = after;
    }
    return steps;
}
/** One row stands in for the areas of its group, with the share of them all. */
function oneForEachGroup(needed) {
    const groups = [...(0,collections/* groupBy */.$z)(needed, ({ group }) => group).values()];
    return new Map(groups.flatMap(members => {
        const share = (0,collections/* sumBy */.xu)(members, ({ row }) => row.share);
        return members.slice(0, 1).map(({ row, treated }) => [{ ...row, share }, treated]);
    }));
}

// EXTERNAL MODULE: ./src/levels/scoring/basis.ts
var scoring_basis = __webpack_require__(3963);
;// CONCATENATED MODULE: ./src/levels/scoring/fill-gaps.ts



/** Another collector may leave out the areas or a marker. What it did not measure earns nothing, and is said. */
function fillGaps(facts) {
    const { files, lines, commits90d } = facts.inventory;
    const root = {
        name: 'root',
        path: paths/* ROOT */.Dl,
        source: 'inferred',
        files,
        lines,
        commits90d,
        shareOfChange: Math.min(1, commits90d),
        authors90d: [],
    };
    const missing = ladder/* MARKER_IDS */.SV.filter(id => !facts.markers.some(fact => fact.id === id && fact.area === undefined));
    const absent = missing.map((id) => ({ id, state: 'absent', evidence: { command: '', sample: [], trace: [] } }));
    const message = `Read as absent, since the payload has no repository-wide reading: ${(0,words/* listOf */.c3)(missing.map(words/* code */.aY))}.`;
    return {
        ...facts,
        areas: facts.areas.length > 0 ? facts.areas : [root],
        markers: [...facts.markers, ...absent],
        warnings: missing.length > 0 ? [...facts.warnings, { code: 'marker-missing', message }] : facts.warnings,
    };
}

// EXTERNAL MODULE: ./src/levels/scoring/policy.ts
var policy = __webpack_require__(6919);
;// CONCATENATED MODULE: ./src/levels/score.ts
















const NO_RECENT_CHANGE = {
    code: 'no-recent-change',
    message: `Nothing changed in the last ${time/* WINDOW_DAYS */.F4} days, so areas are weighed by their lines.`,
};
/** Judges facts by the rules of their own method version. With `base`, which areas count and which adjustments act is decided on it. */
function score(collected, settings = {}, base) {
    const facts = fillGaps(collected);
    return scoreOn((0,scoring_basis/* decideBasis */.BK)(facts, settings, base), facts, settings);
}
/** One marker as the named area answers it, with advice for that area even where the reading is the repository's. */
function scoreMarker(facts, id, areaName, settings = {}) {
    const fact = readingFinder(facts.markers)(id, areaName);
    const area = facts.areas.find(({ name }) => name === areaName);
    return fact && reportMarker(fact, area, facts, decideBasis(facts, settings));
}
function scoreOn(basis, facts, settings) {
    const goal = settings.goal ?? ladder/* DEFAULT_GOAL */.ct;
    const sheet = (0,scoring_sheet/* fillSheet */.Nh)(facts, basis);
    const best = (0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => cell.levelAtBest);
    const standings = (0,scoring_sheet/* gradeAreas */.I_)(sheet).map((grade, index) => ({
        ...grade,
        atBest: best[index] ?? grade,
        goal: (0,policy/* ownGoal */.ot)(grade.area.path, settings) ?? goal,
    }));
    const now = Date.parse(facts.meta.collectedAt);
    const lines = (0,collections/* sumBy */.xu)(facts.areas, area => area.lines);
    const areaByName = new Map(facts.areas.map(area => [area.name, area]));
    const markers = [...facts.markers, ...waivedReadings(sheet, basis)];
    const report = {
        schemaVersion: 1,
        toolVersion: version/* TOOL_VERSION */.w,
        methodVersion: facts.meta.methodVersion,
        headCommit: facts.meta.headCommit,
        collectedAt: facts.meta.collectedAt,
        goal,
        goalSet: settings.goal !== undefined,
        level: (0,level_rule/* majorityLevel */.CU)(standings),
        levelAtBest: (0,level_rule/* majorityLevel */.CU)(best),
        shareBlocked: (0,numbers/* roundShare */.Sh)((0,level_rule/* shareBelow */.dU)(standings, 'L3')),
        inventory: facts.inventory,
        steps: (0,level_rule/* repositorySteps */.ET)(standings),
        areas: standings.map(standing => reportArea(standing, lines)),
        markers: markers.map(fact => reportMarker(fact, areaByName.get(fact.area), facts, basis)),
        findings: findFindings(sheet, standings),
        plan: makePlan(sheet, goal),
        adjustments: [...basis.adjustments],
        waivers: (0,policy/* waiversInForce */.kT)(settings, now).map(({ marker, area, reason, until }) => ({ marker, area, reason, until })),
        warnings: [
            ...(0,policy/* waiverWarnings */.EZ)(settings, now),
            ...(facts.areas.some(scoring_basis/* hasChanged */.$H) ? [] : [NO_RECENT_CHANGE]),
            ...facts.warnings,
        ],
    };
    return (0,gate/* withGate */.k)(report, settings);
}
/** An area that alone is waived needs an entry of its own to say so, even where it shares the repository's reading. */
function waivedReadings({ rows }, basis) {
    return rows.flatMap(({ area, cells }) => cells
        .filter(({ fact, applies }) => !applies && fact.area === undefined && basis.applies(fact.id))
        .map(({ fact }) => ({ ...fact, area: area.name })));
}
function reportArea({ area, counted, goal, level, atBest, steps, share }, allLines) {
    return {
        name: area.name,
        path: area.path,
        role: (0,scoring_basis/* isCode */._m)(area) ? 'code' : (area.role ?? 'code'),
        source: area.source,
        language: area.language,
        counted,
        goal,
        level,
        levelAtBest: atBest.level,
        steps,
        shareOfChange: (0,numbers/* roundShare */.Sh)(share),
        shareOfCode: (0,numbers/* ratio */.CG)(area.lines, allLines) ?? 0,
    };
}
function reportMarker(fact, area, facts, basis) {
    const level = (0,marker_level/* markerLevel */.Li)(fact, facts);
    const applies = basis.applies(fact.id, area) && (area === undefined || (0,scoring_sheet/* isAsked */.D6)(fact.id, area, facts));
    const uncertain = (0,marker_level/* isUncertain */.cp)(fact);
    return {
        id: fact.id,
        area: fact.area,
        state: fact.state,
        level,
        value: fact.value ?? null,
        enforcedDays: fact.enforcedDays ?? null,
        applies,
        uncertain,
        evidence: fact.evidence,
        reason: fact.reason,
        cause: fact.cause,
        unknowns: uncertain ? fact.unknowns?.slice() : undefined,
        next: applies && level !== 'L4' ? (0,advice/* adviceFor */.cp)(fact, facts, area) : undefined,
    };
}


/***/ }),

/***/ 3963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   BK: () => (/* binding */ decideBasis),
/* harmony export */   _m: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9886);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5971);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6919);





const ROOT_SHARE_OF_LINES = 0.5;
const SINGLE_PACKAGE_SHARE_OF_LINES = 0.9;
const NEED_SEVERAL_AREAS = ['bound.declared-areas', 'bound.cross-area-changes'];
const isRoot = (area) => area.path === _support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl;
const isCode = (area) => isRoot(area) || (area.role ?? 'code') === 'code';
const hasChanged = (area) => area.shareOfChange > 0 || area.commits90d > 0;
const linesOf = (areas) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(areas, area => area.lines);
/** With a base, the adjustments are the base's, unless no area of `facts` would count by them. */
function decideBasis(facts, settings, base) {
    const strict = settings.strict ?? false;
    const inherited = base && adjust(base, strict);
    const adjusted = inherited && facts.areas.some(inherited.counts) ? inherited : adjust(facts, strict);
    const waivers = (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .waiversInForce */ .kT)(settings, Date.parse(facts.meta.collectedAt));
    const covers = new Map([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(waivers, ({ marker }) => marker)].map(([id, group]) => [id, (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .coveredBy */ .UJ)(group)]));
    const waivedIn = (id, { path }) => covers.get(id)?.(path) ?? false;
    const waivedEverywhere = new Set([...covers.keys()].filter(id => facts.areas.every(area => waivedIn(id, area))));
    return {
        ...adjusted,
        applies: (id, area) => adjusted.applies(id) && !(area ? waivedIn(id, area) : waivedEverywhere.has(id)),
    };
}
function adjust({ areas, markers, meta }, strict) {
    const { rootAlwaysCounts } = _methods_js__WEBPACK_IMPORTED_MODULE_1__/* .METHODS */ .J[meta.methodVersion];
    const rootCounts = strict || rootAlwaysCounts ? undefined : rootAdjustment(areas);
    const rootAlone = areas.every(isRoot) || (areas.some(hasChanged) && areas.filter(hasChanged).every(isRoot));
    const counts = (area) => rootAlwaysCounts || rootCounts !== undefined || isRoot(area) === rootAlone;
    // Areas from the settings file are `manifest` areas too, but no workspace declares them.
    const hasWorkspace = areas.some(area => area.source === 'manifest' && !isRoot(area)) &&
        markers.some(({ id, state }) => id === 'bound.declared-areas' && state !== 'absent');
    const singlePackage = strict || hasWorkspace ? undefined : singlePackageAdjustment(areas.filter(counts));
    return {
        adjustments: [rootCounts ?? [], singlePackage ?? []].flat(),
        counts,
        applies: id => !(singlePackage && NEED_SEVERAL_AREAS.includes(id)),
    };
}
function rootAdjustment(areas) {
    const share = linesOf(areas.filter(isRoot)) / linesOf(areas);
    if (areas.every(isRoot) || !(share >= ROOT_SHARE_OF_LINES))
        return undefined;
    return { code: 'root-counts', message: `The root counts as a code area, as it holds ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(share)} of the lines.` };
}
function singlePackageAdjustment(counted) {
    const codeAreas = counted.filter(isCode);
    const needed = SINGLE_PACKAGE_SHARE_OF_LINES * linesOf(codeAreas);
    if (!codeAreas.some(area => area.lines >= needed))
        return undefined;
    return {
        code: 'single-package',
        message: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(NEED_SEVERAL_AREAS.map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY))} do not apply: a single package has no areas to declare or to cross.`,
    };
}


/***/ }),

/***/ 3690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ lowest),
/* harmony export */   As: () => (/* binding */ MAJORITY),
/* harmony export */   CU: () => (/* binding */ majorityLevel),
/* harmony export */   ET: () => (/* binding */ repositorySteps),
/* harmony export */   IH: () => (/* binding */ mapSteps),
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   dU: () => (/* binding */ shareBelow),
/* harmony export */   s6: () => (/* binding */ byLevel),
/* harmony export */   vu: () => (/* binding */ stepLevel)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8658);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1381);



const MAJORITY = 0.5;
const MAJOR_AREA_SHARE = 0.1;
const byLevel = (a, b) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .rankOf */ .IQ)(a) - (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .rankOf */ .IQ)(b);
const isBelow = (level, other) => byLevel(level, other) < 0;
const lowest = (levels) => _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.find(level => levels.includes(level)) ?? null;
const mapSteps = (levelOf) => Object.fromEntries(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(step => [step, levelOf(step)]));
/** Leaving out a marker that does not apply never lowers the step. */
function stepLevel(markers, quorum) {
    const reached = (voters) => voters.map(({ level }) => level).sort((a, b) => byLevel(b, a))[Math.ceil(voters.length * quorum) - 1];
    const applying = reached(markers.filter(({ applies }) => applies));
    const all = reached(markers);
    if (!applying || !all)
        return null;
    return isBelow(applying, all) ? all : applying;
}
const shareBelow = (areas, level) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(areas, area => (isBelow(area.level, level) ? area.share : 0));
/** The highest level whose areas carry at least half of the change. */
function majorityLevel(areas) {
    const total = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(areas, ({ share }) => share);
    return _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.findLast(level => (0,_shares_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O)(1 - shareBelow(areas, level) / total, MAJORITY)) ?? 'L1';
}
/** For each step, the weakest among the major areas; the majority's level where change is spread too thin for any. */
function repositorySteps(areas) {
    const major = areas.filter(({ share }) => (0,_shares_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O)(share, MAJOR_AREA_SHARE));
    return mapSteps(step => {
        if (major.length > 0)
            return lowest(major.map(({ steps }) => steps[step]));
        const judged = areas.flatMap(({ share, steps }) => {
            const level = steps[step];
            return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9)(level) && share > 0 ? [{ share, level }] : [];
        });
        return judged.length > 0 ? majorityLevel(judged) : null;
    });
}


/***/ }),

/***/ 6919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ waiverWarnings),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   kT: () => (/* binding */ waiversInForce),
/* harmony export */   ot: () => (/* binding */ ownGoal)
/* harmony export */ });
/* harmony import */ var _repo_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8658);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9886);




const NOTICE_DAYS = 14;
const goalEntries = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ areas = [] }) => (0,_repo_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNaming */ .HD)(areas.filter(entry => entry.goal !== undefined), entry => entry.path));
/** The goal that the settings give this very area. */
const ownGoal = (path, settings) => goalEntries(settings)(path)?.goal;
/** Whether one of these waivers covers an area. */
function coveredBy(waivers) {
    if (waivers.some(({ area }) => area === undefined))
        return () => true;
    const waiverOf = (0,_repo_areas_settings_areas_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNaming */ .HD)(waivers, ({ area = '' }) => area);
    return path => waiverOf(path) !== undefined;
}
const waiversInForce = ({ waivers = [], strict }, now) => strict ? [] : waivers.filter(({ until }) => (0,_support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isoDate */ ._$)(now) <= until);
function waiverWarnings({ waivers = [], strict }, now) {
    if (strict)
        return [];
    const today = (0,_support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isoDate */ ._$)(now);
    return waivers.flatMap(({ marker, area, until, at }) => {
        const subject = `The waiver of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(marker)}${area === undefined ? '' : ` for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(area)}`}`;
        if (until < today) {
            const message = `${subject} ended on ${until}, so the marker counts again. Remove the waiver, or renew it.`;
            return [{ code: 'waiver-expired', message, ...at }];
        }
        const daysLeft = (0,_support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .daysBetween */ .YM)(Date.parse(today), Date.parse(until));
        if (daysLeft > NOTICE_DAYS)
            return [];
        const when = daysLeft === 0 ? 'today' : `in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(daysLeft, 'day')}`;
        return [
            {
                code: 'waiver-expiring',
                message: `${subject} ends ${when}, on ${until}. Then the marker counts again.`,
                ...at,
            },
        ];
    });
}


/***/ }),

/***/ 1381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ sharesOf),
/* harmony export */   O: () => (/* binding */ reaches)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8658);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3963);


/** Twice the error of a share that was rounded to four decimals, and a little more. */
const ROUNDING = 0.00011;
const FLOAT_NOISE = 1e-9;
const reaches = (share, threshold) => share >= threshold - FLOAT_NOISE;
/** The part of the change in each counted area; they sum to 1. Without any change, lines stand in. */
function sharesOf(counted) {
    const weightOf = chooseWeight(counted);
    const total = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(counted, weightOf);
    return new Map(counted.map(area => [area, total > 0 ? weightOf(area) / total : 1 / counted.length]));
}
// Rounded shares can turn an exact half into 49.99%, so commits are used wherever they say the same.
function chooseWeight(counted) {
    if (!counted.some(_basis_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChanged */ .$H))
        return area => area.lines;
    const busiest = counted.reduce((most, area) => (area.commits90d > most.commits90d ? area : most));
    const perCommit = busiest.shareOfChange / busiest.commits90d;
    const agree = counted.every(area => Math.abs(area.commits90d * perCommit - area.shareOfChange) <= ROUNDING);
    return agree ? area => area.commits90d : area => area.shareOfChange;
}


/***/ }),

/***/ 1598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ isAsked),
/* harmony export */   I_: () => (/* binding */ gradeAreas),
/* harmony export */   Nh: () => (/* binding */ fillSheet)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7708);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8658);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3963);
/* harmony import */ var _level_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3690);
/* harmony import */ var _marker_level_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8696);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5971);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1381);








/** The facts must hold every marker for the repository. */
function fillSheet(facts, basis) {
    const shares = (0,_shares_js__WEBPACK_IMPORTED_MODULE_5__/* .sharesOf */ .A)(facts.areas.filter(basis.counts));
    const factOf = (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_6__/* .readingFinder */ .j)(facts.markers);
    // The areas that take the repository's reading share its cell.
    const cellOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .oncePer */ .Pu)((fact) => {
        const level = (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLevel */ .Li)(fact, facts);
        return { fact, level, levelAtBest: (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_3__/* .isUncertain */ .cp)(fact) ? (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_3__/* .levelOnceEnforced */ .ko)(fact, facts) : level, applies: true };
    });
    const rows = facts.areas.map(area => ({
        area,
        counted: shares.has(area),
        share: shares.get(area) ?? 0,
        cells: _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_IDS */ .SV.map(id => {
            const fact = factOf(id, area.name);
            if (!fact || !isAsked(id, area, facts))
                return undefined;
            return basis.applies(id, area) ? cellOf(fact) : { ...cellOf(fact), applies: false };
        }).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .isDefined */ .O9),
    }));
    return { facts, rows };
}
const isAsked = (id, area, facts) => (0,_basis_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)(area) || !_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .METHODS */ .J[facts.meta.methodVersion].supportingAreasSkip.includes(id);
/** Applies the level rule to each area, in the sheet's order. Another `levelOf` asks what would be if markers moved. */
function gradeAreas({ facts, rows }, levelOf = (cell, _row) => cell.level) {
    const { quorum } = _methods_js__WEBPACK_IMPORTED_MODULE_4__/* .METHODS */ .J[facts.meta.methodVersion];
    return rows.map(row => {
        const steps = (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .mapSteps */ .IH)(step => {
            const cells = row.cells.filter(({ fact }) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(fact.id) === step);
            return (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .stepLevel */ .vu)(cells.map(cell => ({ level: levelOf(cell, row), applies: cell.applies })), quorum);
        });
        return { ...row, steps, level: (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .lowest */ .$k)(Object.values(steps)) ?? 'L1' };
    });
}


/***/ }),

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
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6780);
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
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6780);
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

/***/ 258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ manifestsIn),
/* harmony export */   g: () => (/* binding */ readDependencies)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8658);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6780);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7719);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1551);




const GLOBS = Object.keys(_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_READERS */ .r);
/** The same globs as one expression, since every name of the tree is tried. */
const ANY_MANIFEST = new RegExp(`^{${GLOBS.join(',')}}$`
    .replaceAll('.', '\\.')
    .replaceAll('*', '.*')
    .replaceAll('{', '(?:')
    .replaceAll('}', ')')
    .replaceAll(',', '|'));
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ MANIFEST_READERS)
});

// EXTERNAL MODULE: ./src/repo/areas/workspaces/cargo.ts
var cargo = __webpack_require__(1380);
// EXTERNAL MODULE: ./src/repo/go-directives.ts
var go_directives = __webpack_require__(399);
// EXTERNAL MODULE: ./src/repo/inventory/pins.ts
var pins = __webpack_require__(7115);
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

/***/ 7115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ readPipfile),
/* harmony export */   F2: () => (/* binding */ readRequirements),
/* harmony export */   x7: () => (/* binding */ readPyproject)
/* harmony export */ });
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7115);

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

/***/ 9393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge_judge)
});

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(8658);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(7719);
;// CONCATENATED MODULE: ./src/compare/renames.ts


function relocator(changes, head) {
    const files = new Map(changes.flatMap(({ path, previousPath }) => (previousPath ? [[previousPath, path]] : [])));
    if (files.size === 0)
        return path => path;
    const directories = movedDirectories(files, head);
    const known = new Map(files);
    return path => (0,collections/* remember */.kY)(known, path, () => {
        const dir = (0,support_paths/* selfAndAncestors */.Qy)((0,support_paths/* parentOf */.gN)(path)).find(each => directories.has(each));
        return dir === undefined ? path : (0,support_paths/* childOf */.GG)(directories.get(dir) ?? dir, (0,support_paths/* relativeTo */.Mf)(dir, path));
    });
}
/** A directory that is gone went where most of its files did. That places the files that were deleted before. */
function movedDirectories(files, head) {
    const remaining = new Set([...new Set(head.entries.map(({ path }) => (0,support_paths/* parentOf */.gN)(path)))].flatMap(support_paths/* selfAndAncestors */.Qy));
    const votes = [...files].flatMap(([from, to]) => {
        const targets = (0,support_paths/* selfAndAncestors */.Qy)((0,support_paths/* parentOf */.gN)(to));
        return (0,support_paths/* selfAndAncestors */.Qy)((0,support_paths/* parentOf */.gN)(from))
            .map((dir, index) => ({ dir, target: targets[index] ?? support_paths/* ROOT */.Dl }))
            .filter(({ dir }) => !remaining.has(dir));
    });
    return new Map([...(0,collections/* groupBy */.$z)(votes, ({ dir }) => dir)].map(([dir, cast]) => {
        const [winner] = [...(0,collections/* groupBy */.$z)(cast, ({ target }) => target)].sort(([, a], [, b]) => b.length - a.length);
        return [dir, winner?.[0] ?? dir];
    }));
}
/** The base's history as the head sees it: under the head's names, with the files that it edits changed now. */
function historyForHead(history, changes, relocate, now) {
    const changeOf = new Map(changes.map(change => [change.path, change]));
    const moved = (0,collections/* oncePer */.Pu)((commit) => commit.edits.some(({ path }) => relocate(path) !== path)
        ? { ...commit, edits: commit.edits.map(edit => ({ ...edit, path: relocate(edit.path) })) }
        : commit);
    const formerly = (path) => changeOf.get(path)?.previousPath ?? path;
    const isOld = (path) => changeOf.get(path)?.status !== 'added';
    const inBase = (0,collections/* oncePer */.Pu)((paths) => paths.filter(isOld).map(formerly));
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
            return new Map(inHead((0,collections/* unique */.Am)((0,collections/* unique */.Am)(ages.flat()).flat()), dates));
        },
        async changedAt(paths) {
            const dates = inHead(paths, await history.changedAt(inBase(paths)));
            return new Map(dates.map(([path, at]) => [path, isEdited(path) ? now : at]));
        },
    };
}

// EXTERNAL MODULE: ./src/levels/collect.ts + 6 modules
var collect = __webpack_require__(4359);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(6543);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(4232);
// EXTERNAL MODULE: ./src/parse/ini.ts
var ini = __webpack_require__(6409);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/parse/limits.ts
var parse_limits = __webpack_require__(4659);
// EXTERNAL MODULE: ./src/parse/text.ts
var parse_text = __webpack_require__(7140);
// EXTERNAL MODULE: ./src/parse/toml.ts + 4 modules
var toml = __webpack_require__(7682);
// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(8852);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var support_globs = __webpack_require__(6780);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(9886);
;// CONCATENATED MODULE: ./src/repo/files.ts













const MAX_LINK_HOPS = 8;
class PointerError extends data_node/* ParseError */.m {
    remedy = 'Take it out of LFS in `.gitattributes`, and commit it after `git add --renormalize`.';
}
/** Results by function and blob id. Trees of one repository share it, so a second tree costs only its changes. */
class BlobCache {
    results = new Map();
    get(purpose, blob, make) {
        return (0,collections/* remember */.kY)((0,collections/* remember */.kY)(this.results, purpose, () => new Map()), blob, make);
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
    directories = new Set([support_paths/* ROOT */.Dl]);
    matches = new Map();
    raised = new Map();
    constructor(tree, cache = new BlobCache()) {
        this.tree = tree;
        this.cache = cache;
        for (const entry of tree.entries)
            this.entries.set(entry.path, entry);
        this.paths = [...this.entries.keys()].sort(collections/* compareText */.n6);
        this.byName = (0,collections/* groupBy */.$z)(this.paths, support_paths/* baseName */.Fl);
        this.byDirectory = (0,collections/* groupBy */.$z)(this.paths, support_paths/* parentOf */.gN);
        for (const dir of this.byDirectory.keys()) {
            for (let above = dir; !this.directories.has(above); above = (0,support_paths/* parentOf */.gN)(above))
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
        return entry !== undefined && !(0,tree/* isEmptyBlob */.Vq)(entry.blob);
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
        return found.flat().sort(collections/* compareText */.n6);
    }
    /** The files directly in `dir`. */
    in(dir) {
        return this.byDirectory.get(dir) ?? [];
    }
    /** The files at any depth below `dir`. */
    under(dir) {
        // '0' is the character after '/'.
        return dir === support_paths/* ROOT */.Dl ? this.paths : this.paths.slice(this.indexFrom(`${dir}/`), this.indexFrom(`${dir}0`));
    }
    matching(glob) {
        if (this.exists(glob))
            return [glob];
        return [...(0,collections/* remember */.kY)(this.matches, glob, () => this.under((0,support_globs/* globBase */.EI)(glob)).filter((0,support_globs/* globMatcher */.fU)(glob)))];
    }
    /** The first of `names` that `dir` has. */
    firstIn(dir, names) {
        return names.map(name => (0,support_paths/* childOf */.GG)(dir, name)).find(path => this.has(path));
    }
    /** The first of `names` in `dir` or the nearest directory above it. */
    nearest(dir, names) {
        for (const above of (0,support_paths/* selfAndAncestors */.Qy)(dir)) {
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
            current = target && (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(current), target.bytes.toString('utf8').trim());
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
        else if (result instanceof data_node/* ParseError */.m) {
            const message = `${(0,support_words/* code */.aY)(entry.path)} could not be read: ${(0,support_words/* code */.aY)(result.message)}. What it declares was not counted. ${result.remedy}`;
            this.warn({ code: 'unreadable-file', message, path: entry.path, ...(result.line && { line: result.line }) });
        }
        else
            return result.parsed;
        return undefined;
    }
    yaml = (path) => this.data(path, yaml/* parseYaml */.h);
    json = (path) => this.data(path, json/* parseJson */.q);
    toml = (path) => this.data(path, toml/* parseToml */.M);
    xml = async (path) => this.exists(path) ? this.data(path, (await Promise.all(/* import() */[__webpack_require__.e(893), __webpack_require__.e(690)]).then(__webpack_require__.bind(__webpack_require__, 1690))).parseXml) : data_node/* DataNode */.d.MISSING;
    ini = (path) => this.data(path, ini/* parseIni */.A);
    warn(warning) {
        this.raised.set(`${warning.path ?? ''}\0${warning.code}\0${warning.message}`, warning);
    }
    warnMissing(path) {
        const message = `The clone lacks the content of ${(0,support_words/* code */.aY)(path)}, so it was not read. Fetch it with a full clone.`;
        this.warn({ code: 'missing-blob', message, path });
    }
    /** The warning about a file that was asked for and could not be read. */
    failureOf(path) {
        return this.warnings.find(each => each.path === path && ['unreadable-file', 'missing-blob'].includes(each.code));
    }
    /** In an order that does not depend on which read finished first. */
    get warnings() {
        return [...this.raised].sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b)).map(([, warning]) => warning);
    }
    async data(path, parser) {
        return (await this.parse(path, parser)) ?? data_node/* DataNode */.d.MISSING;
    }
    async read(entry, parser) {
        const blob = await this.tree.readBlob(entry.blob);
        if (!blob)
            return 'missing';
        if ((0,tree/* isLfsPointer */.NS)(blob))
            return new PointerError('it is only a pointer into Git LFS');
        const text = (0,parse_text/* decodeText */.g7)(blob.bytes);
        if (text === undefined)
            return parser === unparsed ? {} : new data_node/* ParseError */.m('it is not a text file');
        if (blob.size > tree/* MAX_BLOB_BYTES */.TP)
            return new parse_limits/* LimitError */.oC(`it is larger than ${tree/* MAX_BLOB_BYTES */.TP / limits/* MEBIBYTE */.gJ} MiB`);
        try {
            return { parsed: parser(text) };
        }
        catch (error) {
            if (error instanceof RangeError)
                return (0,parse_limits/* tooDeep */.DI)();
            if (error instanceof data_node/* ParseError */.m)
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
;// CONCATENATED MODULE: ./src/repo/areas/read-workspaces.ts





/** The workspaces of the root, then those of top-level directories. */
async function readWorkspaces(files) {
    const atRoot = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => readWorkspace(files, kind, support_paths/* ROOT */.Dl));
    const oneDown = files.paths.filter(path => path.includes('/') && path.indexOf('/') === path.lastIndexOf('/'));
    const nested = await (0,collections/* flatMapAsync */.k1)(WORKSPACE_KINDS, kind => {
        if (kind.onlyAtRoot)
            return [];
        const known = new Set(atRoot.find(workspace => workspace.kind === kind.id)?.members).add(support_paths/* ROOT */.Dl);
        const manifests = oneDown.filter(path => kind.manifests.some(name => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)) && mayHoldArea(path));
        return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(manifests.map(support_paths/* parentOf */.gN)), async (dir) => {
            const found = await readWorkspace(files, kind, dir);
            return found.filter(({ members }) => members.some(member => !known.has(member)));
        });
    });
    return [...atRoot, ...nested];
}
async function readWorkspace(files, kind, dir) {
    // An empty file still marks a Bazel workspace.
    const manifest = kind.manifests.flatMap(name => files.in(dir).filter(path => (0,support_globs/* matchesGlob */.kt)((0,support_paths/* baseName */.Fl)(path), name)))[0];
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
;// CONCATENATED MODULE: ./src/repo/census/exclusions.ts






/** Tells whether the settings exclude a path, which need not exist. Warns of each entry that matches no file. */
function readExclusions(files, settings) {
    const { exclude = [] } = settings;
    for (const [index, pattern] of exclude.entries()) {
        if (files.exists(pattern) ||
            files.isDirectory(pattern) ||
            files.under((0,support_globs/* globBase */.EI)(pattern)).some(matcherOf([pattern])))
            continue;
        const hint = pattern.includes('/') ? '' : ` Paths start at the root; ${(0,support_words/* code */.aY)(`**/${pattern}`)} matches at any depth.`;
        const message = `The exclusion ${(0,support_words/* code */.aY)(pattern)} matches no file.${hint}`;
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

// EXTERNAL MODULE: ./src/repo/commands/limits.ts
var commands_limits = __webpack_require__(8791);
// EXTERNAL MODULE: ./src/repo/commands/resolver.ts + 113 modules
var resolver = __webpack_require__(4921);
// EXTERNAL MODULE: ./src/repo/submodules.ts
var submodules = __webpack_require__(729);
// EXTERNAL MODULE: ./src/repo/commands/outcome.ts
var commands_outcome = __webpack_require__(9239);
// EXTERNAL MODULE: ./src/repo/commands/scope.ts
var commands_scope = __webpack_require__(2999);
// EXTERNAL MODULE: ./src/repo/commands/words.ts
var words = __webpack_require__(9854);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/values.ts
var values = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/repo/ci/three-valued.ts
var three_valued = __webpack_require__(7789);
;// CONCATENATED MODULE: ./src/repo/ci/azure/expressions.ts




const MAX_TOKENS = 1000;
const MAX_TEXT = 100_000;
const TOKEN = /'(?:[^']|''){0,4000}'|-?\d[\d.]*|[\w-]+|\S/g;
const scalar = (value) => new data_node/* DataNode */.d({ line: 1, value: value === undefined || String(value).length > MAX_TEXT ? words/* UNKNOWN */.HV : value });
const isCollection = (node) => node.isMap || node.isList;
const textOf = (node) => (node && isCollection(node) ? words/* UNKNOWN */.HV : (node?.text ?? ''));
function truthOf(node) {
    return isCollection(node) || ((0,words/* isKnown */.qE)(textOf(node)) ? Boolean(node.value) : undefined);
}
function equals(a, b) {
    const [left, right] = [textOf(a), textOf(b)];
    if ((0,words/* isKnown */.qE)(left) && (0,words/* isKnown */.qE)(right))
        return left.toLowerCase() === right.toLowerCase();
    return (0,values/* startsWith */.w1)(left, right) === false || (0,values/* startsWith */.w1)(right, left) === false ? false : undefined;
}
function onText(args, apply) {
    const texts = args.map(textOf);
    return texts.every(words/* isKnown */.qE) ? apply(...texts) : undefined;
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
    if (!(0,words/* isKnown */.qE)(key) || (!isCollection(node) && !(0,words/* isKnown */.qE)(textOf(node))))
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
        return take(']') ? index : words/* UNKNOWN */.HV;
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
        const value = node.isMap || node.isList ? words/* UNKNOWN */.HV : (node.text ?? '');
        room -= value.length;
        return room < 0 ? words/* UNKNOWN */.HV : value;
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
    ['build.sourcesdirectory', words/* CHECKOUT */.$b],
    ['build.repository.localpath', words/* CHECKOUT */.$b],
    ['system.defaultworkingdirectory', words/* CHECKOUT */.$b],
];
const ON_PULL_REQUEST = new Map([
    ...ON_ANY_EVENT,
    ['build.reason', 'PullRequest'],
    ['build.sourcebranch', `refs/pull/${words/* UNKNOWN */.HV}/merge`],
    ['build.sourcebranchname', 'merge'],
]);
const ON_PUSH = new Map([
    ...ON_ANY_EVENT,
    ['build.reason', 'IndividualCI'],
    ['build.sourcebranch', 'refs/heads/some-change'],
    ['build.sourcebranchname', 'some-change'],
]);
/** Fills in `$(name)`. Azure leaves a name that is no variable to the shell, which runs it. */
const withMacros = (text, { variables }) => text.replace(MACRO, (all, name) => variables.get(name.toLowerCase()) ?? (SHELL_COMMANDS.test(name) ? all : words/* UNKNOWN */.HV));
const isTrue = (node, frame) => /^true$/i.test(withMacros(node.text ?? '', frame));
/** The template that an item names, expanded, or a clause that says why it cannot be read. */
async function openTemplate(item, frame) {
    const [written = '', repository = 'self'] = (item.get('template').text ?? '').split('@');
    if (repository !== 'self')
        return 'it is a template in another repository';
    if (!(0,words/* isKnown */.qE)(written))
        return 'its template is chosen at run time';
    const slashed = written.replaceAll('\\', '/');
    const path = slashed.startsWith('/') ? (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, `.${slashed}`) : (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(frame.path), slashed);
    const file = path ? await frame.scope.files.yaml(path) : undefined;
    if (!path || !file?.isMap)
        return `${(0,support_words/* code */.aY)(written)} could not be read`;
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
        const value = text.startsWith('$[') ? words/* UNKNOWN */.HV : withMacros(text, { variables });
        variables.set(name.toLowerCase(), value.length > MAX_VALUE ? words/* UNKNOWN */.HV : value);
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
        reason: `${(0,support_words/* code */.aY)(setting.text)} skips the ${owner} on an ordinary pull request`,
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

// EXTERNAL MODULE: ./src/repo/ci/images.ts
var ci_images = __webpack_require__(6783);
// EXTERNAL MODULE: ./src/repo/ci/matrix.ts
var ci_matrix = __webpack_require__(6212);
// EXTERNAL MODULE: ./src/repo/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(5515);
// EXTERNAL MODULE: ./src/repo/commands/shell/windows-shell.ts
var windows_shell = __webpack_require__(9020);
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
        const file = (input('filePath', 'filename') || words/* UNKNOWN */.HV).replaceAll('\\', '/');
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
    const unknown = here.unknown([written], opened, section === 'steps' ? undefined : commands_limits/* ANY_CHECK */.gY);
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
            return (0,commands_outcome/* block */.om)(await readTemplate(item, section, frame), skipBlocker(item, 'template', frame));
        }
        if (section === 'steps') {
            return (0,commands_outcome/* block */.om)(await readStep(item, frame), skipBlocker(item, 'step', frame) ?? toleranceBlocker(item, 'step', frame));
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
        return (0,commands_outcome/* block */.om)(await (section === 'jobs' ? readJob(item, frame) : readList(item, 'jobs', withPool(item, frame))), skipped);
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
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(rows.length > 0 ? rows : [data_node/* DataNode */.d.MISSING], limits/* MAX_MATRIX_JOBS */.Ab.azure, here, async (row) => {
        const frame = withPool(node, await withVariables(row, { ...outer, scope: outer.scope.named(name) }));
        const container = node.get('container', 'image').or(node.get('container'));
        const image = withMacros(container.text ?? '', frame);
        const found = await readList(node.get('strategy', 'runOnce', 'deploy').or(node), 'steps', frame);
        const toolchains = (0,ci_images/* toolchainOfImage */.s)(image, frame.scope.at(path, container.line, `container: ${image}`));
        return (0,commands_outcome/* block */.om)([...toolchains, ...(0,commands_outcome/* creditCleanTreeChecks */.as)(found)], toleranceBlocker(node, 'job', frame));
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
            outcomes.push((0,commands_limits/* beyondLimit */.rf)(root.at(path, 1, path), [path], 'it has too many steps to follow'));
        return (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(outcomes, blocker), filter);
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
    if ((0,collections/* sumBy */.xu)(scripts, script => script.text.length) > limits/* MAX_SCRIPT_CHARACTERS */.w) {
        return [(0,commands_limits/* beyondLimit */.rf)(scope.at(first.path, first.line, first.text), [], 'its script is too long to follow')];
    }
    const lines = scripts.flatMap(({ path, line, text, keepsLines }) => text.split('\n').map((each, index) => ({ text: each, origin: { path, line: keepsLines ? line + index : line } })));
    const placed = (hop) => ({ ...hop, ...lines[hop.line - FIRST_JOINED_LINE]?.origin });
    const placedBlocker = ({ cause, at, reason, fix }) => {
        const reworded = (sentence) => sentence.replaceAll((0,support_words/* place */.ik)(at), () => (0,support_words/* place */.ik)(placed(at)));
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
    reason: `${(0,support_words/* code */.aY)(at.text)} ${effect}`,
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
            return [here.unknown(imported.texts(), 'it is a pipeline that is defined elsewhere', commands_limits/* ANY_CHECK */.gY)];
        }
        const [parallel, stage] = [item.get('parallel'), item.get('stage')];
        const owner = item.get('step').or(item.get('final')).or(stage);
        const manual = manualBlocker(path, owner);
        if (!isParallel)
            held ??= manual;
        const outcomes = await (owner === stage
            ? readSteps(stage.or(parallel).get('steps').or(parallel), frame, parallel.exists)
            : steps_readStep(owner, frame));
        return (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(outcomes, manual ?? held), changesetFilter(path, owner));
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
        return (0,commands_outcome/* block */.om)(await readSteps(child, { ...outer, isChild: true }), steps_toleranceBlocker(path, step));
    }
    const name = step.get('name').text;
    const frame = { ...outer, scope: outer.scope.named(name) };
    const setting = step.get('image').or(document.get('image'));
    const image = setting.get('name').or(setting);
    const after = step.get('after-script');
    const outcomes = [
        ...(0,ci_images/* toolchainOfImage */.s)(image.text ?? '', frame.scope.at(path, image.line, `image: ${image.text}`)),
        ...(0,commands_outcome/* creditCleanTreeChecks */.as)(await readScript(step.get('script'), frame)),
        ...(0,commands_outcome/* block */.om)(await readScript(after, frame), {
            cause: 'allowed-to-fail',
            at: (0,commands_scope/* hopAt */.$R)(path, after.line, 'after-script:'),
            reason: 'a failure in `after-script` does not fail the step',
            fix: 'Move the command from `after-script` to `script`.',
        }),
    ];
    const job = { provider: steps_PROVIDER_NAME, path, line: step.line, name: name ?? 'step' };
    return (0,commands_outcome/* block */.om)(outcomes, steps_toleranceBlocker(path, step)).map(outcome => ({ ...outcome, job }));
}

;// CONCATENATED MODULE: ./src/repo/ci/bitbucket/provider.ts









const ENTRY_FILE = 'bitbucket-pipelines.yml';
const ENVIRONMENT = { CI: 'true', BITBUCKET_CLONE_DIR: words/* CHECKOUT */.$b };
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
        reason: start ? `the pipeline runs only ${start} ${(0,support_words/* code */.aY)(name)}` : 'the pipelines under `branches` take its place',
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
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(ordered, async ({ section, name, steps }) => (0,commands_outcome/* block */.om)(await readSteps(steps, frame), started.has(steps) ? undefined : triggerBlocker(path, section, name, steps)));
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
    const fix = `Change or remove the step's ${(0,support_words/* code */.aY)(key)}, so that it runs on every pull request.`;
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
        .slice(0, limits/* MAX_MATRIX_JOBS */.Ab.buildkite + 1)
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
const filled = (text, row) => text.replace(MATRIX_VALUE, (_, name = '') => row.get(name) ?? words/* UNKNOWN */.HV).replace(/[$\\]\$/g, '$');
const environmentOf = (env, row = new Map()) => Object.fromEntries(env.entries().map(([name, node]) => [name, filled(node.text ?? '', row).replace(/\$(\w+|\{[^{}]*\})/g, words/* UNKNOWN */.HV)]));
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
        return [here.unknown([name], 'it uploads steps that are chosen at run time', commands_limits/* ANY_CHECK */.gY)];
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
    const image = filled(node.text ?? '', row).replace(/\$.*/s, words/* UNKNOWN */.HV);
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
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(matrixRows(matrix), limits/* MAX_MATRIX_JOBS */.Ab.buildkite, here, async ({ row, adjustment }) => {
        const scope = outer.withEnv(environmentOf(step.get('env'), row));
        const scripts = commands.map(node => (0,commands_scope/* scriptAt */.Vf)(path, node, filled(node.text ?? '', row)));
        const found = [
            ...readImage(path, step.get('image').or(step.get('agents', 'image')), row, scope),
            ...(await (0,collections/* flatMapInOrder */.bX)(pluginsOf(step), ([source, settings]) => readPlugin(path, source, settings, row, scope))),
            ...(await resolveInOneShell(scripts, scope, { errexit: true })),
        ];
        return (0,commands_outcome/* block */.om)((0,commands_outcome/* creditCleanTreeChecks */.as)(found), softFailBlocker(path, adjustment.get('soft_fail').or(step.get('soft_fail'))));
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
        reason: `it waits behind the ${(0,support_words/* code */.aY)(kind)} step, and the build passes without it`,
        fix: `Move the check before the ${(0,support_words/* code */.aY)(kind)} step, or set \`blocked_state: running\` there.`,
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
        return (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(outcomes, conditionBlocker(path, step) ?? waiting), changeFilter(path, step));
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
    const outcomes = await (0,collections/* flatMapInOrder */.bX)(await readCommands(path, step, scope), outcome => (0,words/* programName */.kX)(outcome.words[0] ?? '') === 'buildkite-agent' ? readAgentCall(outcome, frame) : [outcome]);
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
        return [scope.unknown(words, 'it uploads steps that are made at run time', commands_limits/* ANY_CHECK */.gY)];
    }
    frame.uploads.push(...paths);
    return (0,collections/* flatMapInOrder */.bX)(paths, path => steps_readPipeline(path, scope, frame.uploads));
}

;// CONCATENATED MODULE: ./src/repo/ci/buildkite/provider.ts






const provider_ENVIRONMENT = { CI: 'true', BUILDKITE: 'true', BUILDKITE_BUILD_CHECKOUT_PATH: words/* CHECKOUT */.$b };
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
        return (0,commands_outcome/* block */.om)(outcomes, {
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
        return [`${prefix}.${name}`, given.get(name).or(node.get('default')).or(parameters_scalar(words/* UNKNOWN */.HV))];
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
        .replace(SECTION, (_, sign, name, body) => parameters_isOff(bindings.get(name) ?? parameters_scalar(words/* UNKNOWN */.HV)) === (sign === '^') ? body : '')
        .replace(REFERENCE, (_, name) => {
        const value = name ? (bindings.get(name)?.text ?? words/* UNKNOWN */.HV) : '<<';
        room -= value.length;
        return room < 0 ? words/* UNKNOWN */.HV : value.replaceAll(values/* ORDINARY */.Fh, words/* UNKNOWN */.HV);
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
        return texts.every(text => text !== undefined && (0,words/* isKnown */.qE)(text)) ? new Set(texts).size === 1 : undefined;
    }
    const [pattern = '', value] = [operand.get('pattern').text, operand.get('value').text];
    if (value === values/* ORDINARY */.Fh)
        return (0,three_valued/* some */.zN)(three_valued/* WORK_BRANCHES */.HB.map(name => matches(name, pattern))) && undefined;
    return value !== undefined && (0,words/* isKnown */.qE)(value) ? matches(value, pattern) : undefined;
}
function holdsAsText(node) {
    const text = node.text?.trim() ?? '';
    const [, subject, operator, other] = COMPARISON.exec(text) ?? [];
    if (subject)
        return (subject === 'tag' && other === '') === (operator === '==');
    if (node.isList)
        return node.items().length > 0;
    return !node.exists || !(0,words/* isKnown */.qE)(text) || text.includes('pipeline.') ? undefined : !parameters_isOff(node);
}
function conditions_conditionBlocker(path, key, node, owner) {
    if (holds(node) !== (key === 'unless'))
        return undefined;
    return {
        cause: 'condition',
        at: (0,commands_scope/* hopAt */.$R)(path, node.line, key),
        reason: `${(0,support_words/* code */.aY)(key)} skips the ${owner} on an ordinary pull request`,
        fix: `Change or remove ${(0,support_words/* code */.aY)(key)}, so that the command runs on every pull request.`,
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
        reason: isNone ? 'the job runs on no branch' : `the job runs only on ${(0,support_words/* listOf */.c3)(only.slice(0, 4).map(support_words/* code */.aY))}`,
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
const orbs_gradle = (input, parameter, task) => {
    const command = input(parameter, task);
    return [/^\S*gradlew?\b/.test(command) ? command : `./gradlew ${command}`];
};
const orbs_cargo = (...names) => ({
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
    'gradle/test': { commands: input => orbs_gradle(input, 'test_command', 'test') },
    'gradle/run': { commands: input => orbs_gradle(input, 'command', 'build') },
    'rust/install': { toolchain: ['rust', 'version'] },
    'rust/build': orbs_cargo('build'),
    'rust/test': orbs_cargo('test'),
    'rust/clippy': orbs_cargo('clippy'),
    'rust/format': { commands: input => [`cargo fmt ${input('flags')}`] },
    'rust/lint-test-build': orbs_cargo('fmt', 'clippy', 'test', 'build'),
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
    .flatMap(map => map.entries().map(([key, { text }]) => [key, text?.replaceAll(values/* ORDINARY */.Fh, words/* UNKNOWN */.HV) ?? ''])));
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
        return scope.cd(words/* CHECKOUT */.$b + dir.slice(checkout.length));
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
            return (0,commands_outcome/* block */.om)(await circleci_steps_readSteps(given.get('steps'), frame), skipped);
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
    const script = (0,commands_scope/* scriptAt */.Vf)(frame.path, command, text.replaceAll(`${frame.checkout}/`, `${words/* CHECKOUT */.$b}/`));
    const outcomes = await (0,shells/* resolveInShell */.y)(script, run.get('shell').text ?? frame.shell, scope, undefined);
    return (0,commands_outcome/* block */.om)(outcomes.map(withOwnFix), runBlocker(frame.path, run));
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
        return [...passed, scope.unknown([name], reason, commands_limits/* ANY_CHECK */.gY)];
    }
    if (!entry) {
        const reason = known ? 'it belongs to an orb outside the repository' : `${(0,support_words/* code */.aY)(path)} does not define it`;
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
    return [...(image ? (0,ci_images/* toolchainOfImage */.s)(image, imageScope) : []), ...(0,commands_outcome/* creditCleanTreeChecks */.as)(outcomes)];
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
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(parameters_matrixRows(settings), limits/* MAX_MATRIX_JOBS */.Ab.circleci, here, row => {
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
        return (0,commands_outcome/* block */.om)(outcomes, jobBlocker(path, build));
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
        const outcomes = await (0,collections/* flatMapInOrder */.bX)(uses, async (use) => (0,commands_outcome/* block */.om)(await readUse(use, frame), stopped.get(use)));
        return (0,commands_outcome/* block */.om)(outcomes, workflowBlocker(path, parameters_expand(workflow, pipeline)));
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
        const budget = { steps: limits/* MAX_STEPS */.rh };
        const frame = { path, scope, pipeline, budget, homes: [config], shell: 'bash -eo pipefail', checkout: '~/project' };
        const outcomes = (0,merge_outcomes/* mergeOutcomes */.k)(await readWorkflows(config, frame));
        const setup = config.get('setup');
        if (budget.steps < 0)
            return [...outcomes, (0,commands_limits/* beyondLimit */.rf)(scope.at(path, 1, path), [path], 'it has too many steps to follow')];
        if (setup.value !== true)
            return outcomes;
        const here = scope.at(path, setup.line, 'setup: true');
        return [...outcomes, here.unknown([path], 'the rest of the pipeline is made at run time', commands_limits/* ANY_CHECK */.gY)];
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
    const message = `${(0,support_words/* code */.aY)(key)} in ${(0,support_words/* code */.aY)(path)} was not read, because its letter case differs. Write ${(0,support_words/* code */.aY)(key.toLowerCase())}.`;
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
const names = (texts) => (0,support_words/* listOf */.c3)(texts
    .slice(0, 4)
    .map(support_words/* code */.aY)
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
    const reason = `the workflow skips pull requests into ${(0,support_words/* code */.aY)(skipped)}`;
    return blockerAt(path, key, settings.get(key), reason, `Stop leaving out ${(0,support_words/* code */.aY)(skipped)} in ${(0,support_words/* code */.aY)(key)}.`);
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
    return (0,commands_outcome/* block */.om)(outcomes, blocker).map(outcome => outcome.blocker?.cause === 'condition' || outcome.blocker?.cause === 'trigger' ? { ...outcome, blocker } : outcome);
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
            const reading = { scripts, budget: limits/* MAX_STEPS */.rh };
            const frame = { path, scope, contexts: (0,contexts/* contextsFor */.Wu)(trigger), reading, target };
            const found = await (0,uses/* enterFile */.lX)(path, frame, entered => (0,jobs/* readJobs */.R)(workflow, entered));
            return (0,commands_outcome/* filterBy */.WP)(blocker ? blockByTrigger(found, blocker) : found, filter);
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
    const open = (each) => ++steps < limits/* MAX_GITLAB_LIST_ITEMS */.JA && each.isList && !isReference(each) ? each.items().flatMap(open) : [each];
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
        const parents = flattened(own.get('extends')).map(entry => this.written.has(entry.text ?? '') && depth < limits/* MAX_NESTING */.M1
            ? this.extend(entry.text ?? '', depth + 1)
            : { node: data_node/* DataNode */.d.MISSING, unseen: entry });
        const node = [...parents.map(parent => parent.node), own].reduce(merged);
        const result = { node, unseen: parents.find(parent => parent.unseen)?.unseen };
        this.extended.set(name, result);
        return result;
    }
    resolve(node, depth) {
        if ((!node.isMap && !node.isList) || depth > limits/* MAX_NESTING */.M1)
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
    ['CI_PROJECT_DIR', [words/* CHECKOUT */.$b]],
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
const variables_textOf = (possible) => (possible?.length === 1 ? (possible[0] ?? '') : words/* UNKNOWN */.HV);
function variables_expanded(text, variables) {
    if (text.length > MAX_VALUE_LENGTH)
        return words/* UNKNOWN */.HV;
    const result = text.replace(VARIABLE, (whole, bare, braced) => whole === '$$' ? '$' : variables_textOf(variables.get(bare ?? braced ?? '')));
    return result.length > MAX_VALUE_LENGTH ? words/* UNKNOWN */.HV : result;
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
        const written = node.get('value').or(node).text ?? (node.isList ? words/* UNKNOWN */.HV : '');
        for (const [, bare, braced] of written.matchAll(VARIABLE))
            define(bare ?? braced ?? '', depth + 1);
        const text = node.get('expand').value === false ? written : variables_expanded(written, variables);
        const [, alias] = /^\$\{?(\w+)\}?$/.exec(written) ?? [];
        variables.set(name, alias && !(0,words/* isKnown */.qE)(text) ? variables.get(alias) : [text]);
    };
    for (const [name] of entries)
        define(name, 0);
    return variables;
}
/** For a condition, where a value that is partly unknown decides nothing. */
function valueIn(variables, token) {
    const possible = variables.get(token.replace(/[${}]/g, ''));
    return possible?.every(value => (0,words/* isKnown */.qE)(value ?? '')) ? possible : undefined;
}
const variables_environmentOf = (variables) => Object.fromEntries([...variables].map(([name, possible]) => [name, variables_textOf(possible)]));
/** The variables of each job that `parallel:matrix` starts. */
function variables_matrixRows(matrix) {
    const rows = [];
    for (const axes of matrix.items()) {
        if (rows.length > limits/* MAX_MATRIX_JOBS */.Ab.gitlab)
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
    const known = globs.flatMap(glob => (glob && (0,words/* isKnown */.qE)(glob) ? glob.replace(/\*\*(?![/*])/g, '*') : []));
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
        return value === undefined || value.length > MAX_INPUT_LENGTH ? words/* UNKNOWN */.HV : value;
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
    return OTHER_WORK.test(words) && !CHECK_WORD.test(words) ? [] : commands_limits/* ANY_CHECK */.gY;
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
        const documents = this.seen.size < limits/* MAX_GITLAB_INCLUDES */.Nl ? (fetched ?? (await files.parse(path, yaml/* parseYamlDocuments */.v))) : undefined;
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
            return (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(await this.add(files, include, verdict), verdict.blocker), own.filter);
        });
    }
    /** Undefined for text that is chosen at run time. */
    known(text) {
        const value = variables_expanded(text, this.variables);
        return value !== undefined && (0,words/* isKnown */.qE)(value) ? value : undefined;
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
        if (!name || !(0,words/* isKnown */.qE)(name))
            return [here.unknown([written], 'its path is chosen at run time', couldRun(written))];
        const paths = filesNamed(files, (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, name.replace(/^\/+/, '')) ?? '');
        if (paths.length === 0 && !name.includes('*'))
            return [here.missing([name], `there is no file ${(0,support_words/* code */.aY)(name)}`)];
        const inputs = include.get('inputs').or(include.get('with'));
        return (0,collections/* flatMapInOrder */.bX)(paths, async (path) => (await this.addFile(files, path, inputs, verdict)) ?? [
            this.seen.size < limits/* MAX_GITLAB_INCLUDES */.Nl
                ? here.unknown([path], `${(0,support_words/* code */.aY)(path)} could not be read`, couldRun(path))
                : (0,commands_limits/* beyondLimit */.rf)(here, [path], `the pipeline includes more than ${limits/* MAX_GITLAB_INCLUDES */.Nl} files`),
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
            : (0,commands_limits/* beyondLimit */.rf)(here, ['!reference'], 'its references expand to too many commands');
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
        return [(0,commands_limits/* beyondLimit */.rf)(here, parent.texts(), 'its chain of `extends` is too long')];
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
        ...(0,commands_outcome/* creditCleanTreeChecks */.as)([
            ...(await scripts_readCommands(commands, scope)),
            ...(await scripts_readRun(flattened(job.get('run')), scope)),
        ]),
        ...(0,commands_outcome/* block */.om)(await scripts_readCommands(flattened(after), scope), {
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
const judged = (outcomes, { blocker, filter }) => (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(outcomes, blocker), filter);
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
        name: (0,words/* displayed */.kh)(name),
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
    const outcomes = await (0,ci_matrix/* readMatrix */.y)(rows, limits/* MAX_MATRIX_JOBS */.Ab.gitlab, here, async (row) => {
        if (--budget.left < 0)
            return [(0,commands_limits/* beyondLimit */.rf)(here, [name], 'the pipeline has too many jobs to follow')];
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
    return (0,commands_outcome/* block */.om)(outcomes, blockedBy('allowed-to-fail', at, 'passes without waiting for the pipeline that it starts', fix));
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
            await pipeline_readPipeline({ scope, variables, depth: 0, budget: { left: limits/* MAX_GITLAB_JOBS */.SF } }, includes => includes.addFile(scope.files, path, data_node/* DataNode */.d.MISSING)),
        ]);
        const started = pipelines.filter(pipeline => pipeline.starts);
        const outcomes = (started.length > 0 ? started : pipelines).flatMap(pipeline => pipeline.outcomes);
        // The pipeline in which a job runs says best why it fails nothing.
        return (0,merge_outcomes/* mergeOutcomes */.k)([...outcomes.filter(each => !isSkipped(each)), ...outcomes.filter(isSkipped)]);
    },
};

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/groovy.ts


const HOLE = '\uE010';
const groovy_MAX_DEPTH = 100;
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
                if (open.push(inside) > groovy_MAX_DEPTH)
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
        return (Object.hasOwn(values, key) ? values[key] : undefined) ?? words/* UNKNOWN */.HV;
    };
    const partOf = ([first, ...rest]) => {
        if (first?.type === 'word' && rest.length === 0)
            return /^(true|false)$/.test(first.text) ? first.text : lookUp(first.text);
        const isPlain = rest.every(token => /^(\.|\(|trim|stripIndent)$/.test(token.text));
        if (first?.type !== 'string' || !isPlain)
            return words/* UNKNOWN */.HV;
        return first.text
            .split(HOLE)
            .map((piece, index) => (index % 2 ? lookUp(piece).slice(0, 2000) : piece))
            .join('');
    };
    const text = tokens && splitAt(tokens, '+').map(partOf).join('');
    return text && text.length > statements_MAX_TEXT ? words/* UNKNOWN */.HV : text;
}
const knownText = (tokens, values) => {
    const text = statements_textOf(tokens, values);
    return text !== undefined && (0,words/* isKnown */.qE)(text) ? text : undefined;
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
    const reason = `${(0,support_words/* code */.aY)(text)} keeps its failure from failing the build`;
    return { cause: 'allowed-to-fail', at: (0,commands_scope/* hopAt */.$R)(path, line, text), reason, fix };
}
function steps_skipped({ path }, line, text) {
    const reason = `${(0,support_words/* code */.aY)(text)} skips it on an ordinary pull request`;
    const fix = 'Run the command in a stage that every pull request goes through.';
    return { cause: 'condition', at: (0,commands_scope/* hopAt */.$R)(path, line, text), reason, fix };
}
/** `sh` runs under `sh -e`, unless the script begins with its own interpreter. */
async function readShellStep({ name, line, args }, isResultUsed, frame) {
    const { path, values } = frame;
    const source = args.get('script') ?? args.get('');
    const text = statements_textOf(source, values) ?? words/* UNKNOWN */.HV;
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
    return (0,commands_outcome/* block */.om)(outcomes, tolerated(frame, line, 'returnStatus: true', 'Remove `returnStatus`.'));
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
    return withValue(frame, name.text, statements_textOf(value, frame.values) ?? words/* UNKNOWN */.HV, isEnvironment || name.text.startsWith('env.'));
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
        return readBlock(body, { ...frame, scope: scope.cd(first ?? words/* UNKNOWN */.HV) });
    if (name === 'agent')
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), each => imageOf(each, frame));
    if (name === 'withEnv')
        return readBlock(body, withEnvList(args.get('')?.[0]?.inside ?? [], frame));
    if (name === 'post') {
        return (0,collections/* flatMapInOrder */.bX)(callsIn(body), async (each) => (0,commands_outcome/* block */.om)(await readBlock(each.body, frame), AFTER_FAILURE.test(each.name) ? steps_skipped(frame, each.line, `post { ${each.name} }`) : undefined));
    }
    const here = scope.at(path, line, name).named(name);
    const defined = frame.functions.get(name);
    const inner = (0,commands_outcome/* block */.om)(await readClosures(statement, frame), wrapperBlocker(call, frame));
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
    const couldRun = frame.isInStage ? undefined : commands_outcome/* CHECK_KINDS */.FZ;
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
    return (0,commands_outcome/* block */.om)(outcomes, blocker).map(outcome => ({ job, ...outcome }));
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
        ...(0,commands_outcome/* block */.om)(await readStatement(yes, frame, false), truth === false ? blocker : undefined),
        ...(0,commands_outcome/* block */.om)(await readStatement(no, frame, false), truth === true ? blocker : undefined),
    ];
}
async function readTry([, body, ...rest], frame) {
    const split = rest.findIndex(token => token.type === 'word' && token.text === 'finally');
    const [handlers, last] = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split)];
    const line = handlers[0]?.line;
    const caught = line && !raisesAgain(handlers) ? tolerated(frame, line, 'catch', 'Throw the error again in `catch`.') : undefined;
    return [
        ...(0,commands_outcome/* block */.om)(await readBlock(body?.inside ?? [], frame), caught),
        ...(0,commands_outcome/* block */.om)(await readClosures(handlers, frame), steps_skipped(frame, line ?? 1, 'catch')),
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
        reason: `the pipeline checks out ${(0,support_words/* code */.aY)(branch)} instead of the pull request`,
        fix: 'Use `checkout scm` in a multibranch pipeline.',
    };
}

;// CONCATENATED MODULE: ./src/repo/ci/jenkins/provider.ts










const provider_FOLDERS = [support_paths/* ROOT */.Dl, '.jenkins', 'jenkins', '.ci', 'ci'];
const FILE_NAME = /(^|[/.])Jenkinsfile([._-][\w.-]{1,255})?$/i;
const provider_OTHER_WORK = /release|deploy|publish|nightly|weekly|cron|\.(md|txt|bak|old)$/i;
const provider_BUILD = { CI: 'true', WORKSPACE: words/* CHECKOUT */.$b };
const jenkins = {
    name: blocks_PROVIDER_NAME,
    reads: '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
        '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',
    entryFiles: files => provider_FOLDERS.flatMap(dir => files.in(dir)).filter(path => FILE_NAME.test(path) && !provider_OTHER_WORK.test(path) && files.has(path)),
    async read(path, root) {
        const tokens = await root.files.parse(path, parseGroovy);
        if (!tokens)
            return [root.at(path, 1, path).unknown([path], 'it could not be read', commands_outcome/* CHECK_KINDS */.FZ)];
        const functions = new Map(statementsOf(tokens).map(definitionOf).filter(collections/* isDefined */.O9));
        const budget = { statements: limits/* MAX_STEPS */.rh };
        const outcomes = await readBlock(tokens, { path, scope: root.withEnv(provider_BUILD), values: provider_BUILD, functions, budget });
        if (budget.statements < 0)
            outcomes.push((0,commands_limits/* beyondLimit */.rf)(root.at(path, 1, path), [path], 'it has too many steps to follow'));
        const job = { provider: blocks_PROVIDER_NAME, path, line: 1, name: path, triggerUnchecked: true };
        // Stages share one workspace.
        return (0,commands_outcome/* block */.om)((0,commands_outcome/* creditCleanTreeChecks */.as)(outcomes), fixedCheckout(path, tokens)).map(outcome => ({ job, ...outcome }));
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
    return hooks.filter(commands_outcome/* isEnforced */.x5).flatMap(hook => {
        const kinds = (0,commands_outcome/* isInvocation */.$o)(hook) ? [hook.kind] : (0,commands_outcome/* isUnknown */.t8)(hook) ? hook.couldRun : [];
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
        reason: `${(0,support_words/* code */.aY)(`if: ${node.text}`)} skips the ${owner} on pull requests`,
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
    const included = (matrix.isList ? matrix : matrix.get('include')).items().slice(0, limits/* MAX_MATRIX_JOBS */.Ab.travis + 1);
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
    TRAVIS_BUILD_DIR: words/* CHECKOUT */.$b,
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
    return Object.fromEntries(pairs.map(([name, value = '']) => [name, /[$`]/.test(value) ? words/* UNKNOWN */.HV : value]));
}
const phaseBlocker = (path, phase, node) => ({
    cause: 'allowed-to-fail',
    at: (0,commands_scope/* hopAt */.$R)(path, node.line, phase),
    reason: `a failure in ${(0,support_words/* code */.aY)(phase)} does not fail the build`,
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
        return (0,commands_outcome/* block */.om)(found, phase.startsWith('after_') ? phaseBlocker(path, phase, node) : undefined);
    });
    return [...toolchains, ...(0,commands_outcome/* creditCleanTreeChecks */.as)(outcomes)];
}
/** All commands of a job share one shell, so a `cd` or an `export` lasts. */
function carriedOver(text, start) {
    return text.split(/&&|[;\n]/).reduce((scope, part) => {
        const [program, ...args] = part.trim().split(/\s+/);
        if (program === 'export')
            return scope.withEnv(Object.fromEntries(args.map(arg => [arg.split('=')[0], words/* UNKNOWN */.HV])));
        if (program === 'popd')
            return scope.cd(words/* CHECKOUT */.$b);
        if (program !== 'cd' && program !== 'pushd')
            return scope;
        const dir = (args[0] ?? '~').replace(/["']/g, '').replace(/^\$\{?TRAVIS_BUILD_DIR\}?/, words/* CHECKOUT */.$b);
        if (dir === '-')
            return scope.cd(words/* CHECKOUT */.$b);
        return scope.cd(/[$~`)]/.test(dir) ? words/* UNKNOWN */.HV : dir);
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
                .unknown([source], 'it is an imported configuration', commands_outcome/* CHECK_KINDS */.FZ);
        });
        const here = scope.at(path, 1, path);
        const outcomes = await (0,ci_matrix/* readMatrix */.y)(jobsOf(path, config), limits/* MAX_MATRIX_JOBS */.Ab.travis, here, async ({ settings, name, blocker }) => {
            const found = await provider_readJob(path, settings, scope.named(settings.get('name').text).withEnv(provider_environmentOf(settings.get('env'))));
            const job = { provider: provider_NAME, path, line: settings.line, name, triggerUnchecked: true };
            return (0,commands_outcome/* block */.om)(found, blocker).map(outcome => ({ ...outcome, job }));
        });
        return (0,commands_outcome/* block */.om)([...imported, ...(0,merge_outcomes/* mergeOutcomes */.k)(outcomes)], jobs_conditionBlocker(path, config.get('if'), 'build'));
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
    return [scope.at(path, failure.line ?? 1, path).unknown([path], 'the file could not be read', commands_limits/* ANY_CHECK */.gY)];
}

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

;// CONCATENATED MODULE: ./src/repo/misnamed.ts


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
    for (const path of [...files.in(support_paths/* ROOT */.Dl), ...files.paths.filter(each => each.startsWith('.'))]) {
        const exact = exactPathOf(path);
        if (exact === undefined || files.exists(exact))
            continue;
        const message = `${(0,support_words/* code */.aY)(path)} was not read, because its letter case differs. Rename it to ${(0,support_words/* code */.aY)(exact)}.`;
        files.warn({ code: 'letter-case', message, path });
    }
}
/** Why `path` must not be added, as a clause: Windows and macOS could not check out both it and a file of `paths`. */
function caseClash(paths, path) {
    const twin = [...paths].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
    return twin && `differs from ${code(twin)} only in letter case. Rename that file`;
}

;// CONCATENATED MODULE: ./src/repo/read-repository.ts





async function readProject(files, settings = {}) {
    warnOfMisnamed(files);
    const census = await takeCensus(files, settings);
    return { files, census, settings, layout: await readLayout(files, census, settings) };
}
/** The history may still be on its way: the tree is read meanwhile. */
async function readRepository(files, pendingHistory, now, settings, readCiOf = readCi) {
    const readTree = async () => {
        const project = await readProject(files, settings);
        return Object.assign(project, { ci: await readCiOf(project) });
    };
    const [project, history] = await Promise.all([readTree(), pendingHistory]);
    // One object throughout, since what is worked out once per project is keyed by it.
    return Object.assign(project, { history, activity: readActivity(history, project, now), now });
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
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
// EXTERNAL MODULE: ./src/repo/commands/declared-commands.ts
var declared_commands = __webpack_require__(4564);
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
    return (head.exclude ?? []).flatMap((pattern, index) => (0,support_paths/* selfAndAncestors */.Qy)(directory(pattern)).some(part => had.some(old => covers(old, part)))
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
        throw refusal(`commit ${(0,support_words/* code */.aY)(file.commit.slice(0, 12))} has no file ${(0,support_words/* code */.aY)(address.path)}`, 'Correct the path or the ref in `extends`.');
    try {
        const { parseSettingsFile } = await __webpack_require__.e(/* import() */ 608).then(__webpack_require__.bind(__webpack_require__, 4608));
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
    const { parseSettingsFile } = await __webpack_require__.e(/* import() */ 608).then(__webpack_require__.bind(__webpack_require__, 4608));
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
    throw new errors/* UsageError */.eb(`The settings file ${(0,support_words/* code */.aY)(path)} could not be read.`, `Make it a text file of at most ${tree/* MAX_BLOB_BYTES */.TP / limits/* MEBIBYTE */.gJ} MiB, or a link to one in the repository, and see that the clone holds its content.`);
}
/** A path with such a character matches nothing. In a comment it does no harm. */
function warnOfLostCharacters(files, { name, text }) {
    const line = text.split('\n').findIndex(each => /^[^#\uFFFD]*\uFFFD/.test(each)) + 1;
    const message = `${(0,support_words/* code */.aY)(name)} is not in UTF-8, so an accented letter in it was lost. Save it as UTF-8.`;
    if (line)
        files.warn({ code: 'not-utf8', message, path: name, line });
}
function usualPath(files) {
    const found = USUAL_PATHS.filter(path => files.exists(path));
    if (found.length > 1)
        throw new errors/* UsageError */.eb(`Both ${(0,support_words/* listOf */.c3)(found.map(support_words/* code */.aY))} exist.`, 'Keep one settings file.');
    return found[0];
}
function namedPath(files, written) {
    const path = (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, written);
    if (path !== undefined && files.exists(path))
        return path;
    throw new errors/* UsageError */.eb(`The settings file ${(0,support_words/* code */.aY)(written)} is not in the scanned commit.`, "Commit it, and give its path from the repository's root.");
}

;// CONCATENATED MODULE: ./src/scan/policy.ts






/** The settings that judge this scan, where each came from, and what a change or an input tried to loosen. */
async function resolvePolicy(request) {
    const { head, base, config, given = {}, readRemote } = request;
    const written = await readSettings(head, config);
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
        return readSettings(base);
    const path = (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, typeof config === 'string' ? config : config.name);
    // Text that the caller read from the checkout is the head's version of a file that the base may have too.
    if (typeof config === 'object' && (path === undefined || (await head.text(path)) !== config.text))
        return readSettings(base, config);
    return path !== undefined && base.exists(path) ? readSettings(base, path) : {};
}

// EXTERNAL MODULE: ./src/model/forge.ts
var forge = __webpack_require__(206);
// EXTERNAL MODULE: ./src/repo/ci/coverage.ts
var coverage = __webpack_require__(4127);
// EXTERNAL MODULE: ./src/repo/ci/github/expressions/templates.ts + 2 modules
var templates = __webpack_require__(1493);
// EXTERNAL MODULE: ./src/repo/ci/github/matrix.ts
var github_matrix = __webpack_require__(5916);
;// CONCATENATED MODULE: ./src/scan/required/check-names.ts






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

;// CONCATENATED MODULE: ./src/scan/required/summary-jobs.ts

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

;// CONCATENATED MODULE: ./src/scan/required.ts











/** Says of each job that enforces a check whether a merge waits for it. It changes no level. */
async function withRequiredChecks(report, repo, ask) {
    if (!ask)
        return report;
    const enforced = (0,coverage/* findChecks */.T)(repo, { kinds: commands_outcome/* CHECK_KINDS */.FZ }).enforced;
    const found = await (0,collections/* flatMapInOrder */.bX)(enforced, async ({ job, trace }) => {
        if (!job)
            return [];
        const chain = job.provider === jobs/* PROVIDER_NAME */.s ? await chainOf(repo, job, trace) : [];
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
            const { assessInstructions } = await __webpack_require__.e(/* import() */ 52).then(__webpack_require__.bind(__webpack_require__, 9052));
            return { instructions: await assessInstructions(head, { base }) };
        },
    },
    {
        name: 'hygiene',
        run: async ({ head, base, sources }) => (await __webpack_require__.e(/* import() */ 359).then(__webpack_require__.bind(__webpack_require__, 359))).scanHygiene(head, base?.subject, sources),
    },
    { name: 'surface', run: async ({ head, base }) => (await __webpack_require__.e(/* import() */ 227).then(__webpack_require__.bind(__webpack_require__, 3227))).scanSurface(head, base?.subject) },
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

;// CONCATENATED MODULE: ./src/scan/shared-ci.ts





const BEYOND_LIMIT = {
    unreadable: `a scan reads at most ${limits/* MAX_SHARED_FILES */.Du} shared files, ${limits/* MAX_SHARED_DEPTH */.Zw} calls deep`,
};
const SETS_UP = /\b(setup|install|bootstrap|prepare)\b/i;
const ownerOf = ({ repository }) => repository.toLowerCase().split('/')[0] ?? '';
/** `owners` are those whose workflows are called: their actions are likely to be the organisation's own. */
function couldDecide(outcome, owners) {
    const { wants } = outcome;
    if (!wants || !(0,commands_outcome/* isEnforced */.x5)(outcome))
        return false;
    if (!(0,commands_outcome/* isUnknown */.t8)(outcome) || outcome.couldRun.length > 0)
        return true;
    const { kind, address } = wants;
    return kind === 'action' && (owners.has(ownerOf(address)) || SETS_UP.test(`${address.repository}/${address.path}`));
}
/** Reads CI, fetches the shared files that it lacks, and reads it again. Every tree that it is given gets the same answers. */
function sharedCiReader(readRemote) {
    if (!readRemote)
        return readCi;
    const answers = new Map();
    const ask = async (address, depth) => {
        const key = (0,shared_files/* addressKey */.IY)(address);
        if (depth >= limits/* MAX_SHARED_DEPTH */.Zw || (answers.size >= limits/* MAX_SHARED_FILES */.Du && !answers.has(key)))
            return { address, file: BEYOND_LIMIT };
        return { address, file: await (0,collections/* remember */.kY)(answers, key, () => readRemote(address)) };
    };
    const isAnswered = ({ wants }) => wants !== undefined && answers.has((0,shared_files/* addressKey */.IY)(wants.address));
    return async (project) => {
        const sharedFiles = new Map();
        const owners = new Set();
        Object.assign(project, { sharedFiles });
        for (let depth = 0;; depth++) {
            const ci = await readCi(project);
            for (const { wants } of ci.outcomes)
                if (wants?.kind === 'workflow')
                    owners.add(ownerOf(wants.address));
            const wanted = ci.outcomes
                .filter(each => isAnswered(each) || couldDecide(each, owners))
                .flatMap(each => each.wants ?? []);
            if (wanted.length === 0 || depth > limits/* MAX_SHARED_DEPTH */.Zw)
                return ci;
            // Whole workflows decide more than actions, so they come first under the limit.
            wanted.sort((a, b) => Number(a.kind === 'action') - Number(b.kind === 'action'));
            const addresses = (0,collections/* uniqueBy */.pD)(wanted.map(each => each.address), shared_files/* addressKey */.IY);
            for (const fetched of await Promise.all(addresses.map(address => ask(address, depth))))
                sharedFiles.set((0,shared_files/* addressKey */.IY)(fetched.address), fetched);
        }
    };
}

;// CONCATENATED MODULE: ./src/scan/judge.ts









/** Scores one tree, or a tree as a change to its base. */
async function judge_judge(git, subject, options) {
    const { commit, tree, baseTree, history } = subject;
    const { now, config, worktree, onProgress, readRemote } = options;
    const files = new Files(await tree);
    const baseFiles = baseTree && new Files(await baseTree, files.cache);
    const policy = await resolvePolicy({ head: files, base: baseFiles, config, given: options.settings, readRemote });
    const { settings } = policy;
    checkChoice(settings);
    const readCi = sharedCiReader(readRemote);
    const read = async (tree, past) => {
        const repo = await readRepository(tree, past, now, settings, readCi);
        return { repo, ...(await (0,collect/* startFacts */.Y0)(repo)) };
    };
    const changesSince = (from) => git.changedFiles(from, worktree ? files.tree : commit);
    const readAsChange = (changes, relocate) => read(files, history.then(past => historyForHead(past, changes, relocate, now)));
    const finish = (report, { repo }) => withRequiredChecks(withPolicy(report, policy), repo, options.askRequired);
    onProgress?.('Reading files, CI and history');
    if (!baseFiles) {
        const edits = worktree ? await changesSince(commit) : [];
        const head = await (worktree ? readAsChange(edits, relocator(edits, files.tree)) : read(files, history));
        const scorecards = await readScorecards({ head: head.repo, sources: options }, settings);
        const facts = await head.facts;
        return { facts, settings, report: await finish(withScorecards((0,score/* score */.f)(facts, settings), scorecards, settings), head) };
    }
    const changes = await changesSince(baseFiles.tree.commit);
    const relocate = relocator(changes, files.tree);
    // The base goes first, so that the head has every shared file that the base was credited for.
    const base = await read(baseFiles, history);
    const head = await readAsChange(changes, relocate);
    onProgress?.('Comparing with the base');
    const subjects = { head: head.repo, base: { subject: base.repo, relocate }, sources: options };
    const scorecards = await readScorecards(subjects, settings);
    const { compare } = await __webpack_require__.e(/* import() */ 810).then(__webpack_require__.bind(__webpack_require__, 4810));
    const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } };
    const { facts, report: levels } = await compare({ ...sides, changes, relocate }, settings);
    return { facts, settings, report: await finish(withScorecards(levels, scorecards, settings), head) };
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
