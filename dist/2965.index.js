export const id = 2965;
export const ids = [2965];
export const modules = {

/***/ 46083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ fatesAfter)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _contexts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60068);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98290);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24882);
/* harmony import */ var _summary_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86744);





const MAX_CHAIN = 500;
const ON_PULL_REQUEST = (0,_contexts_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsFor */ .Wu)({ event: 'pull_request', action: 'synchronize' }, () => { });
function contextsAfter(needs, setbacks) {
    const results = new Map(setbacks.map(({ need, result }) => [need, result]));
    return ON_PULL_REQUEST.with({
        needs: new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8(needs.map(need => [need, (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .partly */ .Vx)({ result: results.get(need) ?? 'success' })])),
        'success()': setbacks.length === 0,
        'failure()': setbacks.length > 0,
    });
}
/** The fate of each job that depends on `failed`, in the order of the file. */
function fatesAfter(failed, jobs) {
    const fates = new Map([[failed, { fate: 'fails' }]]);
    function fateOf(id, depth) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(fates, id, () => {
            fates.set(id, undefined);
            const job = jobs.get(id);
            const needs = depth > MAX_CHAIN ? [] : job.get('needs').texts();
            const hit = needs.flatMap(need => {
                const found = fateOf(need, depth + 1);
                return found ? [{ need, ...found }] : [];
            });
            if (hit.length === 0)
                return undefined;
            const setbacks = hit.flatMap(({ need, fate }) => fate === 'fails' ? [{ need, result: 'failure' }] : fate === 'skipped' ? [{ need, result: fate }] : []);
            const isInDoubt = hit.some(({ fate }) => fate === 'unclear');
            if (setbacks.length === 0)
                return isInDoubt ? { fate: 'unclear' } : { fate: 'passes', by: hit[0]?.by };
            const contexts = contextsAfter(needs, setbacks);
            if ((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(job.get('if'), contexts) === false)
                return { fate: 'skipped', by: job.get('if').or(job) };
            const verdict = (0,_summary_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeSteps */ .Nb)(job, setbacks, contexts, contextsAfter(needs, []));
            return isInDoubt && verdict.fate === 'passes' ? { fate: 'unclear' } : verdict;
        });
    }
    return new Map(jobs.keys().flatMap(id => {
        const fate = fateOf(id, 0);
        return id === failed || !fate ? [] : [[id, fate]];
    }));
}


/***/ }),

/***/ 86744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ allowances),
/* harmony export */   J2: () => (/* binding */ doesNothing),
/* harmony export */   Nb: () => (/* binding */ judgeSteps),
/* harmony export */   yD: () => (/* binding */ mindsSkips)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2414);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98290);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86108);



const ALLS_GREEN = 're-actors/alls-green';
const FAILS = /\b(exit(?![ (]0\b)|false|test|setFailed|throw|jq|grep)\b|\[ /;
const HAS_NO_EFFECT = /^(#.*|(echo|printf)\b[^;&|`]*|true|:|exit 0|if .*|then|else|fi|set -\w+|)$/;
const ENDS_IN_SUCCESS = /\|\| ?(true|:|exit 0|echo\b[^;&|]{0,200})$/;
const ASKS_ELSEWHERE = /\b(gh|curl|node|python3?|bash|sh|github\.rest)\b|\.\//;
const linesOf = (step) => ((0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step).text ?? '').split('\n').map(line => line.trim());
const isInert = (step) => (0,_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) === 'actions/checkout' ||
    (step.get('run').exists && linesOf(step).every(line => HAS_NO_EFFECT.test(line)));
/** A job that does nothing is there for its `needs`. */
const doesNothing = (job) => job.get('steps').exists && job.get('steps').items().every(isInert);
const allsGreenSteps = (job) => job
    .get('steps')
    .items()
    .filter(step => (0,_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) === ALLS_GREEN);
/** Unlike most scripts, alls-green fails on a job that was skipped. */
const mindsSkips = (job) => allsGreenSteps(job).length > 0;
/** The inputs of a job's alls-green steps that name `need`. */
const allowances = (job, input, need) => allsGreenSteps(job)
    .map(step => step.get('with', input))
    .filter(({ text = '' }) => !text.includes('${{') && text.split(/[^\w-]+/).includes(need));
function judgeAllsGreen(step, job, setbacks) {
    const verdicts = setbacks.map(({ need, result }) => {
        const inputs = result === 'failure' ? ['allowed-failures'] : ['allowed-skips', 'allowed-failures'];
        const [by] = inputs.flatMap(input => allowances(job, input, need));
        if (by)
            return { fate: 'passes', by };
        return { fate: inputs.some(input => step.get('with', input).text?.includes('${{')) ? 'unclear' : 'fails' };
    });
    return strictestOf(verdicts);
}
const actingLinesOf = (step) => linesOf(step).filter(line => line.startsWith('if ') || !HAS_NO_EFFECT.test(line));
/** The variable or script of a step that only exits with an expression, when that gives 0. */
function exitsWithZero(step, job, contexts) {
    const script = actingLinesOf(step).join('\n');
    const name = /^exit "?\$\{?(\w+)\}?"?$/.exec(script)?.[1];
    const node = name ? step.get('env', name).or(job.get('env', name)) : (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step);
    const value = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(node, contexts)?.trim();
    return (name ? value === '0' : value === 'exit 0') ? node : undefined;
}
function judgeScript(step, job, setbacks, isTriggered) {
    const lines = actingLinesOf(step);
    const script = lines.join('\n');
    if (lines.length === 1 && ENDS_IN_SUCCESS.test(script))
        return { fate: 'passes', by: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step) };
    if (!FAILS.test(script))
        return { fate: 'unclear' };
    if (isTriggered)
        return { fate: 'fails' };
    const text = [script, ...[step.get('if'), step.get('env'), job.get('env')].map(node => JSON.stringify(node))]
        .join()
        .toLowerCase();
    const read = setbacks.filter(({ need }) => ['needs.*', 'tojson(needs)', `needs.${need}.result`, `needs['${need}']`].some(each => text.includes(each.toLowerCase())));
    if (read.length === 0)
        return ASKS_ELSEWHERE.test(script) || /steps\./.test(text)
            ? { fate: 'unclear' }
            : { fate: 'passes', by: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step) };
    if (read.some(({ result }) => result === 'failure'))
        return { fate: 'fails' };
    // The job in between is skipped, not failed, and many summaries let that pass.
    if (text.includes('success'))
        return { fate: text.includes('skipped') ? 'unclear' : 'fails' };
    return { fate: text.includes('skipped') ? 'unclear' : 'passes' };
}
const strictestOf = (verdicts) => verdicts.find(({ fate }) => fate === 'fails') ??
    verdicts.find(({ fate }) => fate === 'unclear') ??
    verdicts.findLast(({ by }) => by) ?? { fate: 'passes' };
/** What a job makes of its needs' setbacks. `contexts` has their results, and `ifAllPassed` has none. */
function judgeSteps(job, setbacks, contexts, ifAllPassed) {
    if ((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .isSwitchedOn */ .JG)(job.get('continue-on-error'), contexts))
        return { fate: 'passes', by: job.get('continue-on-error') };
    if (!job.get('steps').exists)
        return { fate: 'unclear' };
    // In a step, the status functions are about the steps before it.
    const inStep = contexts.with({ 'success()': true, 'failure()': false });
    const runsOnlyNow = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(job.get('if'), ifAllPassed) === false;
    function judge(step) {
        const [condition, tolerance] = [step.get('if'), step.get('continue-on-error')];
        if (isInert(step))
            return { fate: 'passes', by: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step).exists ? (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step) : undefined };
        const runs = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(condition, inStep);
        if (runs === false)
            return { fate: 'passes', by: condition };
        if ((0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .isSwitchedOn */ .JG)(tolerance, inStep))
            return { fate: 'passes', by: tolerance };
        if ((0,_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) === ALLS_GREEN)
            return judgeAllsGreen(step, job, setbacks);
        if (!(0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step).exists)
            return { fate: 'unclear' };
        const by = exitsWithZero(step, job, inStep);
        if (by)
            return { fate: 'passes', by };
        const isTriggered = runs === true && (runsOnlyNow || (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(condition, ifAllPassed) === false);
        return judgeScript(step, job, setbacks, isTriggered && /\bexit [1-9]|\bsetFailed\b|^false$/m.test((0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(step).text ?? ''));
    }
    return strictestOf(job.get('steps').items().map(judge));
}


/***/ }),

/***/ 12687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y0: () => (/* binding */ startFacts),
  TI: () => (/* binding */ withoutInherited)
});

// UNUSED EXPORTS: collectFacts

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/project/file-warnings.ts
var file_warnings = __webpack_require__(8893);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/project/past-blobs.ts
var past_blobs = __webpack_require__(58744);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/repo/history/releases.ts






const CHANGELOG = /^(?:change(?:log|s)|history|news|release[-_]?notes|releases)(?:\.(?:md|rst|txt|adoc))?$/i;
const VERSION_FILE = /^(?:\w{0,20}version_{0,2}(?:\.\w{1,9})?|__(?:about|init)__\.py|jsr\.json|Chart\.yaml|gradle\.properties|.{1,80}\.(?:gemspec|props))$/i;
const VERSION = /\d[\w.+-]{0,80}/g;
const isChangelog = (path) => CHANGELOG.test((0,paths/* baseName */.Fl)(path)) || path.includes('.changeset/');
const holdsVersions = (0,collections/* oncePerText */.Kq)(path => (0,ecosystems/* isManifest */.Yh)((0,paths/* baseName */.Fl)(path)) || VERSION_FILE.test((0,paths/* baseName */.Fl)(path)));
const differsInVersionsAlone = (old, current) => (0,parse_text/* decode */.D4)(old).replace(VERSION, '') === (0,parse_text/* decode */.D4)(current).replace(VERSION, '');
/** For each area, how many of its commits change only versions or changelogs in it. Lockfiles count for none anyway. */
async function countReleases({ activity, layout, files, settings }) {
    if (settings.strict || layout.areas.length < 2)
        return new Map();
    const candidates = activity.commits.flatMap(({ commit, paths, areas }) => {
        const authored = new Set(paths);
        const edits = commit.edits.filter(({ path }) => authored.has(path) && !isChangelog(path));
        const byArea = (0,collections/* groupBy */.$z)(edits, ({ path }) => layout.areaOf(path));
        return areas
            .map(area => ({ area, edits: byArea.get(area) ?? [] }))
            .filter(({ area, edits }) => !area.isSample && edits.every(({ path }) => holdsVersions(path)));
    });
    const isBump = await (0,past_blobs/* mapVersions */.a)(files, (0,collections/* unique */.Am)(candidates.flatMap(({ edits }) => edits)), (edit, versions) => versions.compare(edit, differsInVersionsAlone));
    const releases = candidates.filter(({ edits }) => edits.every(edit => isBump.get(edit)));
    const counts = new Map([...(0,collections/* groupBy */.$z)(releases, ({ area }) => area)].map(([area, some]) => [area, some.length]));
    // With no other change in any member, the method would judge the repository by the loose files of its root.
    const counted = layout.areas.filter(area => !area.isSample);
    const members = counted.filter(area => area.path !== paths/* ROOT */.Dl);
    const isRootMinor = (0,numbers/* linesIn */.hl)(members) * 2 > (0,numbers/* linesIn */.hl)(counted);
    const hasOtherChange = members.some(area => activity.commitsIn(area).length > (counts.get(area) ?? 0));
    return isRootMinor && !hasOtherChange ? new Map() : counts;
}

// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/ecosystems/ecosystem.ts
var ecosystem = __webpack_require__(68577);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/manifests/dependencies.ts + 2 modules
var manifests_dependencies = __webpack_require__(92869);
// EXTERNAL MODULE: ./src/project/manifests/pins.ts
var pins = __webpack_require__(67322);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
;// CONCATENATED MODULE: ./src/repo/inventory/tables.ts


const PACKAGE_MANAGERS = Object.fromEntries(ecosystems/* MANAGERS */.TN.flatMap(({ id, name, lockfiles, signs }) => name ? [[name, { files: lockfiles.join(' '), tool: id, ...signs }]] : []));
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
    ...Object.fromEntries(catalogue/* TOOLS */.I.flatMap(({ name, signs }) => (signs ? [[signs.listedAs ?? name, signs]] : []))),
    // These have no command of their own.
    JUnit: { jvm: 'junit org.junit org.junit.jupiter' },
    TestNG: { jvm: 'org.testng' },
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







/** What the repository itself is built with. What only its examples and test data use is left out. */
async function readTools({ files, census, layout }) {
    const isOwn = (path) => files.has(path) &&
        !((0,file_classes/* isFixture */.AQ)(path) || (0,file_classes/* isExample */.tG)(path) || (0,file_classes/* isTestInput */.XO)(path)) &&
        ((0,file_classes/* isLockfile */.em)(path) ? !(0,file_classes/* isVendored */.Ee)(path) && !census.isExcluded(path) : census.isAuthored(path));
    // The packages of a workspace mostly repeat each other.
    const dependencies = (0,collections/* uniqueBy */.pD)(await (0,manifests_dependencies/* readDependencies */.g)(files, (0,manifests_dependencies/* manifestsIn */.I)(files).filter(isOwn)), ({ ecosystem, name, version }) => `${ecosystem} ${name} ${version}`);
    const hasFile = (pattern) => {
        const parts = pattern.split('*');
        const paths = parts.length === 1 ? files.named(pattern) : files.namedLike(name => Boolean((0,globs/* matchStars */.HY)(parts, name)));
        return paths.some(isOwn);
    };
    const isPresent = (signs) => (0,ecosystem/* wordsOf */.Z)(signs.files).some(hasFile) ||
        (0,ecosystem/* wordsOf */.Z)(signs.root).some(path => files.has(path) || files.isDirectory(path)) ||
        layout.workspaces.some(({ kind }) => kind === signs.workspace);
    const detect = (table, givesVersion = (_) => true) => (0,collections/* flatMapAsync */.k1)(Object.entries(table).sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b)), async ([name, signs]) => {
        const uses = dependencies.filter(each => signs[each.ecosystem] && (0,ecosystem/* wordsOf */.Z)(signs[each.ecosystem]).includes(each.name));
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
        ciProviders: (0,collections/* unique */.Am)(repo.checks.pipelines.providers)
            .sort(collections/* compareText */.n6)
            .map(name => ({ name })),
        instructionFiles,
        files: census.files.length,
        lines: (0,numbers/* linesIn */.hl)(census.files),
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
        .flatMap(([name, files]) => (name ? [{ name, files: files.length, lines: (0,numbers/* linesIn */.hl)(files) }] : []))
        .sort((a, b) => b.lines - a.lines || (0,collections/* compareText */.n6)(a.name, b.name));
}

// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/levels/markers/tests.ts + 1 modules
var tests = __webpack_require__(13753);
// EXTERNAL MODULE: ./src/checks/dependents.ts
var dependents = __webpack_require__(82597);
// EXTERNAL MODULE: ./src/checks/guards.ts
var guards = __webpack_require__(79031);
// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/commands/catalogue/javascript-managers.ts
var javascript_managers = __webpack_require__(4602);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 122 modules
var resolver = __webpack_require__(15433);
// EXTERNAL MODULE: ./src/project/areas/workspaces/index.ts + 4 modules
var workspaces = __webpack_require__(6893);
// EXTERNAL MODULE: ./src/repo/boundaries/guards.ts + 8 modules
var boundaries_guards = __webpack_require__(93978);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/levels/markers/whole-run.ts
var whole_run = __webpack_require__(57960);
;// CONCATENATED MODULE: ./src/levels/fixes/fix.ts


const runInCi = (line) => `Run ${(0,words/* code */.aY)(line)} in CI on every pull request.`;
/** " in `api`", or nothing for the root. */
const within = ({ path }) => (path === paths/* ROOT */.Dl ? '' : ` in ${(0,words/* code */.aY)(path)}`);
const noToolFits = (what) => ({
    hasNoFix: true,
    fix: `We know no tool of this stack that ${what}. If you have none either, waive the marker in the settings.`,
});

// EXTERNAL MODULE: ./src/checks/checks.ts
var checks = __webpack_require__(80724);
// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
// EXTERNAL MODULE: ./src/checks/selection.ts
var selection = __webpack_require__(48579);
// EXTERNAL MODULE: ./src/commands/hints.ts
var hints = __webpack_require__(61712);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/repo/instructions/declared.ts
var instructions_declared = __webpack_require__(78408);
// EXTERNAL MODULE: ./src/project/wrappers.ts
var wrappers = __webpack_require__(99485);
;// CONCATENATED MODULE: ./src/levels/fixes/stack.ts







const LISTS_PYTHON_TOOLS = /^(?:pyproject\.toml|setup\.(?:py|cfg)|(?:tox|pytest)\.ini|Pipfile|.{0,40}requirements.{0,40}\.txt)$/;
const ecosystemIn = ({ families: [family] }) => family && (0,ecosystems/* ecosystemOf */.Mg)(family);
const programsOfCi = (0,collections/* oncePer */.Pu)(({ checks }) => new Set(checks.runs.filter(outcome/* isInvocation */.$o).map(({ words }) => (0,commands_words/* programName */.kX)(words[0] ?? ''))));
/** The manager whose files lie nearest to the area. Of several, or without such files, the one that CI uses. */
function managerOf(repo, area) {
    const managers = ecosystemIn(area)?.managers ?? [];
    const isUsed = ({ id }) => programsOfCi(repo).has(id);
    for (const dir of (0,paths/* selfAndAncestors */.Qy)(area.path)) {
        const here = managers.filter(each => repo.files.firstIn(dir, [...each.lockfiles, ...(0,ecosystem/* wordsOf */.Z)(each.signs?.files)]));
        if (here.length > 0)
            return here.find(isUsed) ?? here[0];
    }
    return managers.find(isUsed);
}
/** Undefined where no tool of the area's own stack fits. */
const adviceOn = (repo, area, topic) => managerOf(repo, area)?.advice?.[topic] ?? ecosystemIn(area)?.advice[topic];
/** A usual command as it is typed in `dir`: through its wrapper or manager. Undefined when the project lacks its program. */
async function typedWith(repo, area, dir, command) {
    const { files } = repo;
    const [program = ''] = command.split(' ', 1);
    const wrapped = (0,wrappers/* throughWrapper */.r)(files, dir, command);
    if (wrapped)
        return wrapped;
    if (program === 'pytest') {
        const lists = files.in(dir).filter(path => LISTS_PYTHON_TOOLS.test((0,paths/* baseName */.Fl)(path)));
        const listing = await (0,collections/* findAsync */.Ay)(lists, async (path) => (await files.text(path))?.includes(program) ?? false);
        if (!listing && !area.files.some(({ path }) => (0,paths/* baseName */.Fl)(path) === 'conftest.py'))
            return undefined;
    }
    const ecosystem = ecosystemIn(area);
    const manager = managerOf(repo, area) ?? ecosystem?.managers.find(each => each.isDefault);
    const isOwnProgram = program.includes('/') || ecosystem?.managers.some(({ id, exec }) => [id, exec?.split(' ')[0]].includes(program));
    return manager?.exec && !isOwnProgram ? `${manager.exec} ${command}` : command;
}

;// CONCATENATED MODULE: ./src/levels/fixes/own-commands.ts













const CHECKS = /test|spec|lint|check|type|vet|verify|build|compile|fmt|format|doc|dep|^ci$/i;
const NEVER_ENDS_OR_EDITS = /watch|fix|write|update|serve|dev\b|:ui\b|debug/i;
const ALL_TESTS = /^test(?:[:_-](?:ci|unit|all|run))?$/;
const NEEDS_MORE = /e2e|browser|integration|system|smoke|bench|cov/i;
/** What a line would come to as the only step of a pull request. Undefined when it could not be such a step. */
const trialOf = (0,collections/* oncePer */.Pu)((repo) => (0,collections/* oncePerText */.Kq)(async (text) => {
    const outcomes = await (0,resolver/* rootScope */.Pu)(repo)
        .withEnv({ CI: 'true' })
        .script({ path: '.', line: 1, text }, { errexit: true });
    if (outcomes.some(each => (0,outcome/* isMissing */.b2)(each) || ((0,outcome/* isInvocation */.$o)(each) && each.kind === 'publish')))
        return undefined;
    return new checks/* Checks */.sR(repo, { ...repo.checks.pipelines, outcomes });
}));
/** Whether an enforced check of one of these kinds counts for the area. */
async function countsFor(checks, kinds, area) {
    const found = await (kinds.includes('test') ? (0,guards/* findGuards */.Q5)(checks, area) : (0,selection/* findCovering */.bg)(checks, kinds, area));
    return found.enforced.length > 0;
}
/** The first of these lines that would make a check of one of these kinds count for the area. */
const firstThatCounts = (repo, area, kinds, lines) => (0,collections/* findAsync */.Ay)(lines, async (line) => {
    const checks = await trialOf(repo)(line);
    return checks !== undefined && countsFor(checks, kinds, area);
});
/** Those that are named for the work come first, then those that need no browser or service, then the shortest. */
function plainestFirst(lines, kinds) {
    const rank = (line) => (kinds.some(kind => line.includes(kind)) ? 0 : 2) + Number(NEEDS_MORE.test(line));
    return lines.toSorted((a, b) => rank(a) - rank(b) || a.length - b.length);
}
/** A member is built and checked from its workspace, and any other area where it lies. */
const dirsOf = ({ path, source }) => source === 'manifest' ? (0,paths/* selfAndAncestors */.Qy)(path).toReversed() : (0,paths/* selfAndAncestors */.Qy)(path);
/** The repository's own scripts and targets that could check the area. */
const ownTasks = (repo, area, kinds) => (0,collections/* flatMapInOrder */.bX)(dirsOf(area), async (dir) => {
    const targets = (await (0,resolver/* declaredTargets */.rc)(repo, dir)).filter(({ name }) => CHECKS.test(name) && !NEVER_ENDS_OR_EDITS.test(name));
    // Beside a plain `test`, one such as `test:parser` is only a part of the tests.
    const hasWhole = kinds.includes('test') && targets.some(({ name }) => name === 'test');
    const commands = targets
        .filter(({ name }) => !hasWhole || ALL_TESTS.test(name))
        .map(({ words }) => (0,commands_words/* commandLine */.ay)(words));
    return plainestFirst(commands, kinds).map(command => (0,typed_line/* lineIn */.Wg)(dir, command));
});
/** Where the toolchain's own commands may run. */
const projectDirs = (repo, area) => dirsOf(area).filter(dir => dir === area.path || (0,instructions_declared/* defaultsIn */.IZ)(repo, dir).length > 0);
/** A line, typed at the root, that builds or tests the area with the repository's own tasks or its manager's defaults. */
async function ownCommand(repo, area, kind) {
    const defaults = await (0,collections/* flatMapInOrder */.bX)(projectDirs(repo, area), dir => (0,collections/* flatMapInOrder */.bX)((0,instructions_declared/* defaultsIn */.IZ)(repo, dir), async (each) => {
        const command = each.kind === kind ? await typedWith(repo, area, dir, each.command) : undefined;
        return command ? [(0,typed_line/* lineIn */.Wg)(dir, command)] : [];
    }));
    return firstThatCounts(repo, area, [kind], [...(await ownTasks(repo, area, [kind])), ...defaults]);
}
/** As `ownCommand`, but first as CI has it, with the flags that decide its result. */
async function commandOfCi(repo, area, kind) {
    const commands = (await (0,ci_commands/* ciCommands */.xD)(repo.checks)).filter(({ role, kinds }) => role === 'gate' && kinds.includes(kind));
    const lines = plainestFirst(commands.map(({ line }) => line), [kind]);
    // `pnpm lint` may build on its way, but nobody would call it the way to build.
    const fitting = lines.filter(line => {
        const suggested = (0,hints/* kindsSuggestedBy */.uf)(line.split(' '), []);
        return suggested.length === 0 || suggested.includes(kind);
    });
    return (await firstThatCounts(repo, area, [kind], fitting)) ?? (await ownCommand(repo, area, kind)) ?? fitting[0];
}

;// CONCATENATED MODULE: ./src/levels/fixes/bound.ts
















const ADD_ORCHESTRATOR = 'Let Turborepo or Nx order the builds of the members: add a `turbo.json` with `"dependsOn": ["^build"]`, or an `nx.json`.';
/** By the file of the tool that knows the graph. */
const PICKS_DEPENDENTS = new Map([
    ['turbo.json', 'Add `--affected` to the `turbo run` that tests pull requests.'],
    ['turbo.jsonc', 'Add `--affected` to the `turbo run` that tests pull requests.'],
    ['nx.json', 'Test pull requests with `nx affected` in place of `nx run-many`.'],
    ['lerna.json', 'Add `--since` to the `lerna run` that tests pull requests.'],
    ['putnami.workspace.json', 'Test pull requests with `putnami test --impacted`.'],
]);
/** The line with which the workspace's own manager follows the members' graph. */
async function orderingLine(repo, { dir }, member) {
    const { id, inGraphOrder } = managerOf(repo, member) ?? {};
    if (!inGraphOrder || (id === 'yarn' && !(await (0,javascript_managers/* isBerry */.dN)((0,resolver/* rootScope */.Pu)(repo).in(dir)))))
        return undefined;
    if (!inGraphOrder.endsWith('…'))
        return (0,typed_line/* lineIn */.Wg)(dir, inGraphOrder);
    for (const kind of ['build', 'test', 'typecheck']) {
        const line = await firstThatCounts(repo, member, [kind], [(0,typed_line/* lineIn */.Wg)(dir, inGraphOrder.replace('…', kind))]);
        if (line)
            return line;
    }
    return undefined;
}
/** Only the main code's stack counts: ordering the few scripts of a Ruby project would help nobody. */
const declaredAreas = async ({ repo, area }) => {
    const alike = (0,composition/* codeAreasOf */.Bv)(repo).filter(each => each.families[0] === area.families[0]);
    const [placed] = alike.flatMap(member => {
        const workspace = repo.layout.workspaces.find(({ members }) => members.includes(member.path));
        const family = workspaces/* WORKSPACE_KINDS */.K.find(({ id }) => id === workspace?.kind)?.family;
        return workspace && family === area.families[0] ? [{ workspace, member }] : [];
    });
    if (!placed) {
        // A manifest that only brings a tool, as for a style sheet, makes no package to build in order.
        const packages = alike.filter(each => (0,composition/* programOf */.oQ)(each).some(file => file.language?.family === area.families[0]));
        const declare = packages.length > 1 ? adviceOn(repo, area, 'areas') : undefined;
        return declare ? { fix: declare } : noToolFits('declares these areas together and orders their builds');
    }
    const line = repo.settings.strict ? undefined : await orderingLine(repo, placed.workspace, placed.member);
    if (line)
        return { fix: `${runInCi(line)} It follows the dependencies between the members.` };
    return area.families[0] === 'javascript' ? { fix: ADD_ORCHESTRATOR } : noToolFits('orders the builds of the members');
};
const boundaryRules = async ({ repo, scope, area }) => {
    const guard = (await (0,boundaries_guards/* findBoundaryGuards */._)(repo, scope)).find(({ rule }) => !rule.matchesNothing);
    if (guard) {
        const { tool, rule } = guard;
        const guarded = scope ?? repo.layout.areaOf(rule.path) ?? area;
        const direct = tool.command && (await typedWith(repo, guarded, rule.dir, tool.command));
        const task = tool.kinds.includes('boundary') &&
            (await firstThatCounts(repo, guarded, tool.kinds, await ownTasks(repo, guarded, [])));
        const line = task || (direct ? (0,typed_line/* lineIn */.Wg)(rule.dir, direct) : await ownCommand(repo, guarded, 'build'));
        return { fix: line ? runInCi(line) : `Build ${(0,whole_run/* labelOf */.Wy)(guarded)} in CI on every pull request.` };
    }
    const needs = (0,ecosystem/* wordsOf */.Z)(ecosystemIn(area)?.boundariesNeed);
    const fits = needs.length === 0 || repo.files.firstIn(area.path, needs) !== undefined;
    const fix = (repo.settings.strict ? undefined : adviceOn(repo, area, 'privacy')) ??
        (fits ? adviceOn(repo, area, 'boundaries') : undefined);
    return fix ? { fix } : noToolFits('keeps imports from crossing a boundary here');
};
async function startTests(repo, changed, { area, run }) {
    const filter = run?.blocker?.at;
    const sources = (0,words/* code */.aY)(changed.path === paths/* ROOT */.Dl ? '**' : `${changed.path}/**`);
    if (filter)
        return `Add ${sources} to the path filter at ${(0,words/* place */.ik)(filter)}, so that it starts the tests of ${(0,whole_run/* labelOf */.Wy)(area)}.`;
    const [step] = run?.trace ?? [];
    if (step)
        return `Have ${(0,words/* place */.ik)(step)} test the dependents of the changed packages too.`;
    const line = await ownCommand(repo, area, 'test');
    return line ? runInCi(line) : `Run the tests of ${(0,whole_run/* labelOf */.Wy)(area)} in CI on every pull request.`;
}
const crossAreaChanges = async ({ repo, area }) => {
    if (!(0,whole_run/* allowsWholeRun */.Rh)(repo)) {
        const byTool = repo.layout.workspaces
            .map(({ orderedBy = '' }) => PICKS_DEPENDENTS.get((0,paths/* baseName */.Fl)(orderedBy)))
            .find(Boolean);
        const fix = byTool ?? (area.source === 'manifest' ? adviceOn(repo, area, 'dependents') : undefined);
        return fix ? { fix } : noToolFits('picks the changed areas and their dependents');
    }
    const untested = (await (0,dependents/* untestedDependents */.R9)(repo.checks)).get(area) ?? [];
    const own = (await (0,guards/* findGuards */.Q5)(repo.checks, area)).enforced.length > 0 ? [] : [{ area, unknown: [] }];
    const steps = await (0,collections/* mapInOrder */.Y6)([...own, ...untested], each => startTests(repo, area, each));
    const rest = untested.length >= dependents/* MAX_UNTESTED */.y0 ? ['Do so for every other area that depends on it.'] : [];
    return { fix: [...(0,collections/* unique */.Am)(steps), ...rest].join(' '), ...(untested.length === 0 && { followsTests: true }) };
};

// EXTERNAL MODULE: ./src/project/forges.ts
var forges = __webpack_require__(64785);
// EXTERNAL MODULE: ./src/project/owners.ts
var project_owners = __webpack_require__(14321);
;// CONCATENATED MODULE: ./src/levels/fixes/recover.ts




const forgeOf = ({ checks }) => forges/* FORGES */.t.find(({ ci }) => checks.runs.some(({ job }) => job?.provider === ci)) ?? forges/* FORGES */.t[0];
const ownership = async ({ repo, scope }) => {
    const owners = await (0,project_owners/* readOwners */.hC)(repo.files);
    // Without any owner, one rule serves every area.
    if (!owners)
        return { fix: `Add a ${(0,words/* code */.aY)(forgeOf(repo).usualOwnersFile)} with the rule \`* @your-team\`.` };
    const dir = scope?.path ?? paths/* ROOT */.Dl;
    const rule = `${(0,project_owners/* ownersPattern */.r$)(dir)} @your-team`;
    // The last matching rule wins, so a catch-all goes first and a narrow rule last.
    return { fix: `Add ${(0,words/* code */.aY)(rule)} at the ${dir === paths/* ROOT */.Dl ? 'top' : 'end'} of ${(0,words/* code */.aY)(owners.path)}.` };
};
const smallChanges = ({ repo }) => {
    const require = forgeOf(repo).name === 'GitLab'
        ? 'Protect the default branch, so that changes land only through merge requests.'
        : 'Require pull requests on the default branch, with a ruleset or branch protection.';
    return { fix: `${require} Then set \`pull-requests-required: true\` in the settings, or wait for nine such changes.` };
};

// EXTERNAL MODULE: ./src/levels/markers/area-docs.ts
var area_docs = __webpack_require__(35912);
// EXTERNAL MODULE: ./src/levels/markers/instructions.ts
var instructions = __webpack_require__(79414);
;// CONCATENATED MODULE: ./src/levels/fixes/understand.ts











const MAX_AREAS_TRIED = 5;
/** A declared command that cannot be followed still counts in the instructions. */
async function commandToName({ repo, scope, area }, kind) {
    for (const each of scope ? [area] : (0,composition/* codeAreasOf */.Bv)(repo).slice(0, MAX_AREAS_TRIED)) {
        const line = await commandOfCi(repo, each, kind);
        if (line)
            return line;
    }
    const [declared] = await (0,collections/* flatMapInOrder */.bX)([scope?.path ?? paths/* ROOT */.Dl, area.path], async (dir) => (await (0,instructions_declared/* declaredCommands */.Ri)(repo, dir)).filter(each => each.kind === kind).map(({ command }) => (0,typed_line/* lineIn */.Wg)(dir, command)));
    return declared;
}
const understand_instructions = async (lack) => {
    const { path, lacking } = await (0,instructions/* instructionGap */.H)(lack.repo, lack.scope);
    const named = await (0,collections/* mapInOrder */.Y6)(lacking, async (kind) => ({ kind, line: await commandToName(lack, kind) }));
    const additions = [...(0,collections/* groupBy */.$z)(named, ({ line }) => line)].map(([line, some]) => {
        const work = (0,words/* listOf */.c3)(some.map(({ kind }) => kind));
        return line ? `${(0,words/* code */.aY)(line)} as the way to ${work}` : `the way to ${work} (add one first)`;
    });
    return { fix: `${path ? `In ${(0,words/* code */.aY)(path)}, name` : 'Write an `AGENTS.md` that names'} ${(0,words/* listOf */.c3)(additions)}.` };
};
const commands = async ({ repo, area, reading }) => {
    const line = (await ownCommand(repo, area, 'test')) ?? (await ownCommand(repo, area, 'build'));
    if (line)
        return { fix: runInCi(line) };
    const step = reading.state === 'absent' ? 'Add a script or target that builds or tests' : 'Build or test';
    return {
        fix: `${step} the code${within(area)}${reading.state === 'absent' ? ', and run it' : ''} in CI on every pull request.`,
    };
};
const areaDocs = ({ repo, scope, area, reading }) => {
    const tool = adviceOn(repo, area, 'docs') ?? 'a link checker, such as `lychee --offline .`';
    const check = `Check the docs in CI on every pull request with ${tool}.`;
    if (reading.state !== 'absent')
        return { fix: check };
    const readme = (0,paths/* childOf */.GG)(scope?.path ?? paths/* ROOT */.Dl, 'README.md');
    const add = `Add a ${(0,words/* code */.aY)(readme)} that says what the code is for.`;
    return { fix: (0,area_docs/* docsChecks */.b)(repo, scope, readme).enforced.length > 0 ? add : `${add} ${check}` };
};

// EXTERNAL MODULE: ./src/repo/toolchain/assess.ts + 1 modules
var assess = __webpack_require__(63779);
// EXTERNAL MODULE: ./src/levels/markers/pinned-toolchain.ts
var pinned_toolchain = __webpack_require__(22447);
// EXTERNAL MODULE: ./src/levels/markers/static-checks.ts
var static_checks = __webpack_require__(52927);
;// CONCATENATED MODULE: ./src/levels/fixes/verify.ts











const MAX_NAMED_TOOLS = 3;
const verify_tests = async ({ repo, area, reading }) => {
    if (reading.state === 'absent')
        return { fix: `Write tests for the code${within(area)}, and run them in CI on every pull request.` };
    const line = await ownCommand(repo, area, 'test');
    return { fix: line ? runInCi(line) : `Run the tests${within(area)} in CI on every pull request.` };
};
const staticChecks = async ({ repo, area }) => {
    const configs = await (0,static_checks/* staticConfigsOf */.t)(repo, area);
    const configured = await (0,collections/* flatMapInOrder */.bX)(configs, async ({ tool, dir }) => {
        const command = tool.usual && (await typedWith(repo, area, dir, tool.usual));
        return command ? [(0,typed_line/* lineIn */.Wg)(dir, command)] : [];
    });
    const builtIn = ecosystemIn(area)?.builtInCheck;
    const lines = [
        ...(await ownTasks(repo, area, outcome/* STATIC_KINDS */.FX)),
        ...configured,
        ...(builtIn ? projectDirs(repo, area).map(dir => (0,typed_line/* lineIn */.Wg)(dir, builtIn)) : []),
    ];
    const line = await firstThatCounts(repo, area, outcome/* STATIC_KINDS */.FX, lines);
    if (line)
        return { fix: runInCi(line) };
    const names = (0,collections/* unique */.Am)(configs.map(({ tool }) => tool.name)).slice(0, MAX_NAMED_TOOLS);
    const tools = names.length > 0 ? (0,words/* listOf */.c3)(names, 'or') : adviceOn(repo, area, 'linter');
    if (!tools)
        return noToolFits('lints or checks types');
    return { fix: `Check the code${within(area)} in CI on every pull request with ${tools}.` };
};
const pinnedToolchain = ({ repo, area }) => {
    const ecosystem = (0,assess/* ecosystemOfArea */.j)(area);
    if (!ecosystem)
        return noToolFits('locks dependencies');
    const own = adviceOn(repo, area, 'lock');
    if (own)
        return { fix: own };
    const manager = managerOf(repo, area) ?? (0,ecosystems/* defaultManager */.DV)(ecosystem);
    const [lockfile] = manager?.lockfiles ?? [];
    const pin = ecosystem.runtimes.length > 0 ? `the ${ecosystem.name} version in ${(0,pinned_toolchain/* pinFileOf */.ZX)(ecosystem)}` : 'the toolchain version';
    const commit = `Commit ${lockfile ? `a ${(0,words/* code */.aY)(lockfile)}` : 'a lockfile'}${within(area)}`;
    return { fix: `${commit}, pin ${pin}, and install from the lockfile in CI${(0,pinned_toolchain/* withCommand */.UE)(manager?.frozenInstall)}.` };
};

;// CONCATENATED MODULE: ./src/levels/fixes/index.ts






const WORDINGS = {
    'understand.instructions': understand_instructions,
    'understand.commands': commands,
    'understand.area-docs': areaDocs,
    'bound.declared-areas': declaredAreas,
    'bound.boundary-rules': boundaryRules,
    'bound.cross-area-changes': crossAreaChanges,
    'verify.tests': verify_tests,
    'verify.static-checks': staticChecks,
    // With a skip left, there is a line to blame. Without one, it lacks only a run of the tests.
    'verify.reliable-signal': async (lack) => verify_tests({
        ...lack,
        reading: { ...lack.reading, state: (0,tests/* countTests */.t)(lack.repo, lack.scope) > 0 ? 'exists' : 'absent' },
    }),
    'verify.pinned-toolchain': pinnedToolchain,
    'recover.ownership': ownership,
    'recover.small-changes': smallChanges,
};
/** What enforces a marker here, in the repository's own commands, manager and paths. */
async function fixFor(repo, id, scope, reading) {
    if (reading.state === 'enforced')
        return {};
    if (reading.fix)
        return { fix: reading.fix };
    // The advice on an area in doubt is to settle that, and trying commands for hundreds of them takes long.
    if (scope && reading.unknowns?.length)
        return {};
    const area = scope ?? (0,composition/* codeAreasOf */.Bv)(repo)[0] ?? repo.layout.areas[0];
    // A repository can have hundreds of samples, and nobody is asked to mend them.
    return area && !area.isSample ? WORDINGS[id]({ repo, reading, scope, area }) : {};
}

// EXTERNAL MODULE: ./src/levels/markers/evidence-commands.ts
var evidence_commands = __webpack_require__(23185);
;// CONCATENATED MODULE: ./src/levels/markers/dating.ts




/** The dates that the readings need, and the last change of `otherPaths`. */
async function readDates(history, readings, otherPaths) {
    const ages = readings.flatMap(({ state, age }) => (state === 'enforced' && typeof age === 'object' ? [age] : []));
    const docs = readings.flatMap(({ value }) => (isLag(value) && value.codeChangedAt !== undefined ? value.docs : []));
    const [added, changed] = await Promise.all([history.addedAt(ages), history.changedAt([...docs, ...otherPaths])]);
    return { added, changed, warnings: horizonWarning(history, ages, added) };
}
/** A group counts from its oldest file, so the horizon touches only a group whose files are all newer. */
function horizonWarning({ horizon = Infinity }, ages, added) {
    const isRecent = (path) => (added.get(path)?.at ?? Infinity) > horizon;
    const recentGroups = (0,collections/* unique */.Am)(ages.flat()).filter(paths => paths.every(isRecent));
    const [path, ...others] = (0,collections/* unique */.Am)(recentGroups.flat().filter(each => added.has(each))).sort(collections/* compareText */.n6);
    if (path === undefined)
        return [];
    const files = others.length ? `${(0,words/* code */.aY)(path)} and ${(0,words/* plural */.LS)(others.length, 'other file')}` : (0,words/* code */.aY)(path);
    const message = `This history is very long, so ${files} ${others.length ? 'were' : 'was'} not looked for before ${(0,time/* isoDate */._$)(horizon)}. ` +
        'A file that was deleted before that date and restored since counts from its return, so its age can be too low.';
    return [{ code: 'history-horizon', message }];
}
/** A reading's numbers. A file that the history does not know was added by the change at hand: it is 0 days old. */
function measure(marker, { state, age, value = null, valueCommand: command }, dates, now) {
    const clock = { at: now };
    const since = state === 'enforced' && typeof age === 'object' ? startOf(age, dates, clock) : undefined;
    const days = since ? (0,time/* daysBetween */.YM)(since.at, now) : state === 'enforced' && typeof age === 'number' ? age : undefined;
    if (marker.proof.age === 'value')
        return since ? span(since, clock) : { value: days ?? null };
    const reproduced = command && typeof value === 'number' && { reproduced: { value, command } };
    const measured = isLag(value) ? lagOf(value, dates, clock) : { value, ...reproduced };
    return marker.proof.age === 'enforcedDays' && days !== undefined ? { ...measured, enforcedDays: days } : measured;
}
function span(from, to) {
    const [value, command] = [(0,time/* daysBetween */.YM)(from.at, to.at), (0,evidence_commands/* daysCommand */.t9)(from, to)];
    return { value, ...(command && { reproduced: { value, command } }) };
}
const isLag = (value) => typeof value === 'object' && value !== null && 'docs' in value;
const earlier = (a, b) => (b.at < a.at ? b : a);
const later = (a, b) => (b.at > a.at ? b : a);
function startOf(carriers, { added }, clock) {
    const groups = carriers.filter(paths => paths.length > 0);
    const starts = groups.map(paths => paths.map(path => added.get(path) ?? clock).reduce(earlier));
    return starts.length > 0 ? starts.reduce(later) : undefined;
}
function lagOf({ docs, codeChangedAt }, { changed }, clock) {
    if (codeChangedAt === undefined || docs.length === 0)
        return { value: null };
    return span(docs.map(path => changed.get(path) ?? clock).reduce(later), codeChangedAt);
}

// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/levels/markers/evidence.ts
var evidence = __webpack_require__(79058);
;// CONCATENATED MODULE: ./src/levels/markers/own-lines.ts



/** Samples and causes are lines of this repository: for one in a shared file, the calling line stands in. */
function withOwnLines(reading, { checks, files }) {
    const { evidence, cause } = reading;
    const callers = new Map(checks.pipelines.callers);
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
    return {
        ...reading,
        evidence: { ...evidence, shown: ownShown(evidence.shown, callers), sample: (0,collections/* unique */.Am)(sample) },
        cause: cause && (callers.get(cause.path) ?? cause),
    };
}
function ownShown(shown, callers) {
    if ('lines' in shown)
        return (0,evidence/* showLines */.P6)(shown.lines.map(line => callers.get(line.path) ?? line));
    if (!('pathspecs' in shown))
        return shown;
    const own = new Map([...callers].map(([path, caller]) => [(0,evidence/* literal */.eu)(path), (0,evidence/* literal */.eu)(caller.path)]));
    return (0,evidence/* listFiles */.CS)(shown.pathspecs.map(pathspec => own.get(pathspec) ?? pathspec));
}

// EXTERNAL MODULE: ./src/levels/markers/small-changes.ts
var small_changes = __webpack_require__(39748);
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
    const dated = await readMarkers(repo, scopes, DATED);
    const instructions = (await (0,find/* instructionFiles */.g6)(repo)).map(file => file.path);
    const readings = dated.flat().map(({ reading }) => reading);
    const pendingDates = (0,promises/* inBackground */.kS)(readDates(history, readings, instructions));
    const undated = await readMarkers(repo, scopes, UNDATED);
    const advised = await (0,collections/* mapInOrder */.Y6)(dated.entries(), async ([index, some]) => {
        await (0,promises/* giveWay */.nE)();
        return withFixes(repo, [...some, ...(undated[index] ?? [])].sort(inMethodOrder));
    });
    const pendingSize = (0,promises/* inBackground */.kS)(readMarkers(repo, [undefined], [small_changes/* smallChanges */.h]).then(reads => withFixes(repo, reads.flat())));
    const texts = await Promise.all(instructions.map(path => files.text(path)));
    const releases = await countReleases(repo);
    const inventory = await readInventory(repo, []);
    const warnings = (0,collections/* uniqueBy */.pD)([...(0,file_warnings/* fileWarnings */.A)(files), ...history.warnings, ...misdatedWarnings(history)], ({ code, path, message }) => (code === 'missing-blob' && path ? path : `${code} ${message}`));
    const [ofRepository = [], ...ofAreas] = advised;
    const assemble = ([dates, size]) => ({
        meta: {
            collectedAt: new Date(now).toISOString(),
            collectorVersion: version/* TOOL_VERSION */.w,
            headCommit: files.tree.commit,
            methodVersion: ladder/* METHOD_VERSION */.J$,
            repoFingerprint: (0,external_node_crypto_.createHash)('sha256').update(history.smallestRootCommit).digest('hex'),
        },
        areas: layout.areas.map(area => areaFact(repo, area, releases.get(area))),
        markers: withoutInherited([ofRepository, size, ...ofAreas].flat().map(read => markerFact(repo, read, dates))),
        inventory: {
            ...inventory,
            instructionFiles: instructions.map((path, index) => ({
                path,
                bytes: Buffer.byteLength(texts[index] ?? ''),
                ageDays: (0,time/* daysBetween */.YM)(dates.changed.get(path)?.at ?? now, now),
            })),
        },
        warnings: [...warnings, ...dates.warnings],
    });
    return { facts: (0,promises/* inBackground */.kS)(Promise.all([pendingDates, pendingSize]).then(assemble)) };
}
/** Small changes are read apart, since nothing else should wait until git has counted their lines. */
const READ_AT_ONCE = markers/* MARKERS */.Q.filter(marker => marker !== small_changes/* smallChanges */.h);
const DATED = READ_AT_ONCE.filter(({ proof }) => proof.age !== 'none');
const UNDATED = READ_AT_ONCE.filter(marker => !DATED.includes(marker));
const withFixes = (repo, reads) => (0,collections/* mapInOrder */.Y6)(reads, async ({ marker, area, reading }) => ({
    marker,
    area,
    reading: withOwnLines(reading, repo),
    fix: await fixFor(repo, marker.id, area, reading),
}));
const inMethodOrder = (a, b) => markers/* MARKERS */.Q.indexOf(a.marker) - markers/* MARKERS */.Q.indexOf(b.marker);
/** One list for each scope. */
async function readMarkers(repo, scopes, markers) {
    const lists = [];
    for (const area of scopes) {
        const reads = await (0,collections/* flatMapInOrder */.bX)(markers, async (marker) => {
            const reading = await marker.read(repo, area);
            return reading ? [{ marker, area, reading }] : [];
        });
        lists.push(reads);
        await (0,promises/* giveWay */.nE)();
    }
    return lists;
}
function areaFact({ activity }, area, releases = 0) {
    const { name, path, source, role, language, lines } = area;
    const commits90d = activity.commitsIn(area).length - releases;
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
        ...(releases > 0 && { releases }),
    };
}
function markerFact(repo, { marker, area, reading, fix }, dates) {
    const { state, reason, adjustment, cause, causeKind, doubt, unknowns } = reading;
    const { shown, ...evidence } = reading.evidence;
    return {
        id: marker.id,
        ...(area && { area: area.name }),
        state,
        ...measure(marker, reading, dates, repo.now),
        evidence: { command: (0,evidence_commands/* stateCommand */.t7)(shown, repo), ...evidence },
        reason,
        ...fix,
        ...(adjustment && { adjustment }),
        ...(cause && { cause, causeKind }),
        ...(doubt && { doubt }),
        ...(state !== 'enforced' && unknowns?.length ? { unknowns } : {}),
    };
}
/** An area keeps its own marker only where the repository-wide one would say something else of it. */
function withoutInherited(markers) {
    const repositoryWide = new Map(markers.filter(marker => !marker.area).map(marker => [marker.id, marker]));
    return markers.filter(marker => !marker.area || !saysTheSame(marker, repositoryWide.get(marker.id)));
}
const gistOf = (0,collections/* oncePer */.Pu)(({ state, value, enforcedDays, fix, unknowns, evidence }) => JSON.stringify([state, value, enforcedDays, fix, unknowns, evidence.trace]));
const saysTheSame = (fact, other) => other !== undefined && fact.reason === other.reason && gistOf(fact) === gistOf(other);


/***/ }),

/***/ 99361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fN: () => (/* binding */ score),
  S7: () => (/* binding */ scoreLevels)
});

// UNUSED EXPORTS: scoreMarker

;// CONCATENATED MODULE: ./src/model/facts.ts
/** With the command that prints the value, where there is one. A comparison may have given the marker another value since. */
const evidenceFor = ({ evidence, reproduced, value }) => reproduced && reproduced.value === value ? { ...evidence, command: reproduced.command, printsValue: true } : evidence;

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/levels/advice.ts
var advice = __webpack_require__(93599);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/levels/scoring/marker-level.ts
var marker_level = __webpack_require__(68696);
// EXTERNAL MODULE: ./src/levels/scoring/shares.ts
var shares = __webpack_require__(21381);
// EXTERNAL MODULE: ./src/levels/scoring/sheet.ts
var scoring_sheet = __webpack_require__(51598);
;// CONCATENATED MODULE: ./src/levels/findings.ts









const MAX_FINDINGS = 3;
const MIN_SHARE = 0.05;
function findFindings(sheet, standings) {
    const urgency = ({ share, goal, level }) => (0,numbers/* roundShare */.Sh)(share * ((0,ladder/* rankOf */.IQ)(goal) - (0,ladder/* rankOf */.IQ)(level)));
    return standings
        .filter(({ share, level, goal }) => (0,ladder/* isBelow */.Yw)(level, goal) && (0,shares/* attains */.Z)(share, MIN_SHARE))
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
        fix: (0,advice/* adviceFor */.cp)(fact, sheet.facts),
        evidence: fact.evidence,
        location: locationOf(fact),
        unlockShare: unlockShare(sheet, standings, fact),
    }));
}
/** The lowest marker of the lowest step, of those with a fix. A step that only uncertain markers hold down may need no work, and is passed over. */
function holdingBack({ cells, atBest, goal }) {
    const levelOfStep = ({ fact }) => atBest.steps[(0,ladder/* stepOf */.cg)(fact.id)] ?? goal;
    return cells
        .filter(cell => cell.applies && !(0,marker_level/* isUncertain */.cp)(cell.fact))
        .filter(cell => (0,ladder/* isBelow */.Yw)(levelOfStep(cell), goal) && (0,ladder/* isBelow */.Yw)(cell.level, goal))
        .sort((a, b) => (0,ladder/* byLevel */.s6)(levelOfStep(a), levelOfStep(b)) ||
        Number(a.fact.hasNoFix ?? false) - Number(b.fact.hasNoFix ?? false) ||
        (0,ladder/* byLevel */.s6)(a.level, b.level))[0];
}
/** Scores again with the fix in place, in every area that it reaches. */
function unlockShare(sheet, before, fact) {
    const isFixed = ({ fact: other }) => {
        if (other === fact)
            return true;
        return other.id === fact.id && other.state === fact.state && fact.fix !== undefined && other.fix === fact.fix;
    };
    const after = (0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => {
        if (!isFixed(cell))
            return cell.level;
        return cell.fact.state === 'enforced' ? 'L4' : (0,marker_level/* levelOnceEnforced */.ko)(cell.fact, sheet.facts);
    });
    return (0,scoring_sheet/* liftedShare */.kP)(before, after);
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
var gate = __webpack_require__(97732);
// EXTERNAL MODULE: ./src/levels/scoring/level-rule.ts
var level_rule = __webpack_require__(83690);
// EXTERNAL MODULE: ./src/levels/scoring/methods.ts
var methods = __webpack_require__(85971);
;// CONCATENATED MODULE: ./src/levels/plan/treatments.ts


const BITS = new Map(ladder/* MARKER_IDS */.SV.map((id, index) => [id, 1 << index]));
const bitOf = (id) => BITS.get(id) ?? 0;
const setOf = (ids) => ids.reduce((set, id) => set | bitOf(id), 0);
const markersIn = (set) => ladder/* MARKER_IDS */.SV.filter(id => set & bitOf(id));
/** What must be in place before a marker can be enforced. */
const NEEDS = {
    'understand.instructions': { id: 'understand.commands', level: 'L2' },
    'bound.cross-area-changes': { id: 'verify.tests', level: 'L3' },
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
const isTreatable = ({ applies, fact }) => applies && !(0,marker_level/* isUncertain */.cp)(fact) && !fact.hasNoFix;
/** A scan lists the skips and retries that are left. A payload may not, so there some are assumed. */
const mayHoldSignals = ({ id, state, reason, evidence }) => id === 'verify.reliable-signal' && (state === 'exists' || reason === undefined || evidence.sample.length > 0);
const higher = (a, b) => ((0,ladder/* isBelow */.Yw)(a, b) ? b : a);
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
            if (!needed || !(0,ladder/* isBelow */.Yw)(levelOf(needed, row, treated), need.level))
                return goal === 'L4' ? 'L4' : enforced();
        }
        const tests = fact.followsTests || FOLLOW_TESTS.includes(fact.id) ? other('verify.tests') : undefined;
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
        if ((0,shares/* attains */.Z)(share, level_rule/* MAJORITY */.As))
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
        .filter(cell => isTreatable(cell) && ((0,ladder/* isBelow */.Yw)(cell.level, goal) || cell.fact.state !== 'enforced'))
        .map(({ fact }) => ({ id: fact.id, work: share * workToEnforce(fact) })));
    const workOn = new Map([...(0,collections/* groupBy */.$z)(open, ({ id }) => id)].map(([id, cells]) => [id, (0,collections/* sumBy */.xu)(cells, ({ work }) => work)]));
    const all = setOf([...workOn.keys()]);
    if (!(0,shares/* attains */.Z)(shareAtGoal(groups, all), level_rule/* MAJORITY */.As))
        return undefined;
    const workOf = (set) => (0,numbers/* roundShare */.Sh)((0,collections/* sumBy */.xu)(markersIn(set), id => workOn.get(id) ?? 0));
    for (const sets of subsetsBySize(all)) {
        const [best] = sets
            .map(set => ({ set, share: shareAtGoal(groups, set) }))
            .filter(({ share }) => (0,shares/* attains */.Z)(share, level_rule/* MAJORITY */.As))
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
        return (0,collections/* remember */.kY)(kinds, [fact.id, fact.state, levels, (0,marker_level/* isUncertain */.cp)(fact), mayHoldSignals(fact), fact.hasNoFix, fact.followsTests].join(), () => kinds.size);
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
                return !(0,ladder/* isBelow */.Yw)((0,level_rule/* stepLevel */.vu)(markers, quorum) ?? goal, goal);
            };
            return (treated) => verdicts.get(treated & relevant) ?? (0,collections/* remember */.kY)(verdicts, treated & relevant, () => judge(treated));
        });
        const isJudged = row.cells.some(cell => cell.applies);
        const meetsGoal = (treated) => isJudged && steps.every(meets => meets(treated));
        return [{ rows: members, cells: row.cells, share: (0,collections/* sumBy */.xu)(members, ({ share }) => share), meetsGoal }];
    });
}

;// CONCATENATED MODULE: ./src/levels/plan/wording.ts







const MAX_FIXES = 2;
const MAX_NAMED = 3;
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
    const fixOf = ({ fact }) => (0,advice/* adviceFor */.cp)(fact.id === 'verify.reliable-signal' && fact.state === 'absent' ? { ...fact, fix: undefined } : fact, facts);
    const fixes = (0,collections/* uniqueBy */.pD)([first, ...rest], fixOf);
    const others = rest.filter(each => !fixes.slice(0, MAX_FIXES).some(shown => fixOf(shown) === fixOf(each)));
    const names = others.map(({ area }) => (0,words/* code */.aY)(area.path === paths/* ROOT */.Dl ? area.name : area.path));
    const more = others.length > 0
        ? [`${(0,words/* listOfFirst */.Ag)(MAX_NAMED, names)} ${others.length > 1 ? 'need' : 'needs'} such a change too.`]
        : [];
    return [...fixes.slice(0, MAX_FIXES).map(fixOf), ...more].join(' ');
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
    for (const aim of ladder/* LEVELS */.A_.filter(level => !(0,ladder/* isBelow */.Yw)(goal, level)).reverse()) {
        for (const each of waysToPlan(sheet)) {
            const needed = searchTreatments(each, aim);
            if (needed)
                return needed.length > 0 ? orderSteps(each, aim, needed) : [];
        }
    }
    return [];
}
function mapCells({ facts, rows }, change) {
    const once = (0,collections/* oncePer */.Pu)(change);
    return { facts, rows: rows.map(row => ({ ...row, cells: row.cells.map(once) })) };
}
/** Certain fixes come first. Then uncertain markers count as enforced. Last, a marker that no tool fits may be waived. */
function* waysToPlan(sheet) {
    yield mapCells(sheet, cell => ({ ...cell, levelAtBest: cell.level }));
    yield sheet;
    yield mapCells(sheet, cell => (cell.fact.hasNoFix ? { ...cell, fact: { ...cell.fact, hasNoFix: undefined } } : cell));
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
        return { id, after, unlockShare: (0,scoring_sheet/* liftedShare */.kP)(before, after) };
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

;// CONCATENATED MODULE: ./src/levels/scoring/adjustments.ts



const adjustments_MAX_NAMED = 3;
const named = (rows) => (0,words/* listOfFirst */.Ag)(adjustments_MAX_NAMED, rows.toSorted((a, b) => b.share - a.share).map(({ area }) => (0,words/* code */.aY)(area.name)));
/** Those that enforce a marker, each with what it says of the areas in which it does. */
const ENFORCING = {
    'whole-run': areas => `\`bound.cross-area-changes\` is enforced in ${areas}: a change there must pass its own tests and those of all that depend on it.`,
    'ordered-by-manager': () => '`bound.declared-areas` is enforced: CI has the package manager follow the dependencies between the members.',
    'compiler-boundary': areas => `\`bound.boundary-rules\` is enforced in ${areas}: the compiler keeps other code out of what is not exported.`,
};
/** The adjustments that act on this sheet. */
function actingAdjustments({ rows }, basis) {
    const counted = rows.filter(row => row.counted);
    const enforcing = ladder/* ADJUSTMENTS */.hD.flatMap((id) => {
        const where = counted.filter(({ cells }) => cells.some(({ applies, fact }) => applies && fact.adjustment === id));
        const message = where.length > 0 && ENFORCING[id]?.(named(where));
        return message ? [{ code: id, message }] : [];
    });
    const released = counted.filter(({ area }) => area.releases);
    const leavingOut = [
        rows.some(({ area }) => basis.isSample(area)) && {
            code: 'samples-left-out',
            message: 'Examples, playgrounds, fixtures, templates and benchmarks weigh nothing in the level.',
        },
        released.length > 0 && {
            code: 'releases-left-out',
            message: `The shares leave out ${(0,words/* plural */.LS)((0,collections/* sumBy */.xu)(released, ({ area }) => area.releases ?? 0), 'change')} of only versions or changelogs, in ${named(released)}.`,
        },
    ];
    return [...basis.adjustments, ...enforcing, ...leavingOut.filter(each => each !== false)];
}

// EXTERNAL MODULE: ./src/levels/scoring/basis.ts
var scoring_basis = __webpack_require__(13963);
// EXTERNAL MODULE: ./src/levels/scoring/policy.ts
var policy = __webpack_require__(66919);
;// CONCATENATED MODULE: ./src/levels/score.ts


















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
const NO_RECENT_CHANGE = {
    code: 'no-recent-change',
    message: `Nothing changed in the last ${time/* WINDOW_DAYS */.F4} days, so areas are weighed by their lines.`,
};
/** Judges facts by the rules of their own method version. With `base`, which areas count and which adjustments act is decided on it. */
function score(collected, settings = {}, base) {
    const facts = fillGaps(collected);
    return scoreOn((0,scoring_basis/* decideBasis */.BK)(facts, settings, base), facts, settings);
}
/** The levels of `score` without the rest of the report, for the base of a comparison. */
function scoreLevels(collected, settings) {
    const facts = fillGaps(collected);
    const sheet = (0,scoring_sheet/* fillSheet */.Nh)(facts, (0,scoring_basis/* decideBasis */.BK)(facts, settings));
    const grades = (0,scoring_sheet/* gradeAreas */.I_)(sheet);
    return {
        level: (0,level_rule/* majorityLevel */.CU)(grades),
        levelAtBest: (0,level_rule/* majorityLevel */.CU)((0,scoring_sheet/* gradeAreas */.I_)(sheet, cell => cell.levelAtBest)),
        byArea: new Map(grades.map(({ area, level }) => [area.path, level])),
    };
}
/** One marker as the named area answers it. */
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
    const lines = (0,numbers/* linesIn */.hl)(facts.areas);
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
        areas: standings.map(standing => reportArea(standing, lines, basis)),
        markers: markers.map(fact => reportMarker(fact, areaByName.get(fact.area), facts, basis)),
        findings: findFindings(sheet, standings),
        plan: makePlan(sheet, goal),
        adjustments: actingAdjustments(sheet, basis),
        waivers: (0,policy/* waiversInForce */.kT)(settings, now).map(({ marker, area, reason, until }) => ({ marker, area, reason, until })),
        warnings: [
            ...(0,policy/* waiverWarnings */.EZ)(settings, now),
            ...(facts.areas.some(scoring_basis/* hasChanged */.$H) ? [] : [NO_RECENT_CHANGE]),
            ...facts.warnings,
        ],
    };
    return (0,gate/* withGate */.ki)(report, settings);
}
/** An area that alone is waived needs an entry of its own to say so, even where it shares the repository's reading. */
function waivedReadings({ rows }, basis) {
    return rows.flatMap(({ area, cells }) => cells
        .filter(({ fact, applies }) => !applies && fact.area === undefined && basis.applies(fact.id))
        .map(({ fact }) => ({ ...fact, area: area.name })));
}
function reportArea({ area, counted, goal, level, atBest, steps, share }, allLines, basis) {
    return {
        name: area.name,
        path: area.path,
        role: (0,scoring_basis/* isCodeArea */.xC)(area) ? 'code' : (area.role ?? 'code'),
        source: area.source,
        language: area.language,
        counted,
        ...(basis.isSample(area) && { sample: true }),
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
        evidence: evidenceFor(fact),
        reason: fact.reason,
        note: (0,marker_level/* lacksAgent */.c4)(fact.id, facts) ? 'agent not detected' : undefined,
        cause: fact.cause,
        unknowns: uncertain ? fact.unknowns?.slice() : undefined,
        next: applies && level !== 'L4' ? (0,advice/* adviceFor */.cp)(fact, facts) : undefined,
    };
}


/***/ }),

/***/ 51598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ isAsked),
/* harmony export */   I_: () => (/* binding */ gradeAreas),
/* harmony export */   Nh: () => (/* binding */ fillSheet),
/* harmony export */   kP: () => (/* binding */ liftedShare)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67708);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73085);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13963);
/* harmony import */ var _level_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83690);
/* harmony import */ var _marker_level_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68696);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85971);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21381);









/** The facts must hold every marker for the repository. */
function fillSheet(facts, basis) {
    const shares = (0,_shares_js__WEBPACK_IMPORTED_MODULE_8__/* .sharesOf */ .A)(facts.areas.filter(basis.counts));
    const factOf = (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .readingFinder */ .j)(facts.markers);
    // The areas that take the repository's reading share its cell.
    const cellOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)((fact) => {
        const level = (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .markerLevel */ .Li)(fact, facts);
        return { fact, level, levelAtBest: (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .isUncertain */ .cp)(fact) ? (0,_marker_level_js__WEBPACK_IMPORTED_MODULE_6__/* .levelOnceEnforced */ .ko)(fact, facts) : level, applies: true };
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
        }).filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9),
    }));
    return { facts, rows };
}
const isAsked = (id, area, facts) => (0,_basis_js__WEBPACK_IMPORTED_MODULE_4__/* .isCodeArea */ .xC)(area) || !_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .METHODS */ .J[facts.meta.methodVersion].supportingAreasSkip.includes(id);
/** Applies the level rule to each area, in the sheet's order. Another `levelOf` asks what would be if markers moved. */
function gradeAreas({ facts, rows }, levelOf = (cell, _row) => cell.level) {
    const { quorum } = _methods_js__WEBPACK_IMPORTED_MODULE_7__/* .METHODS */ .J[facts.meta.methodVersion];
    return rows.map(row => {
        const steps = (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .mapSteps */ .IH)(step => {
            const cells = row.cells.filter(({ fact }) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(fact.id) === step);
            return (0,_level_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .stepLevel */ .vu)(cells.map(cell => ({ level: levelOf(cell, row), applies: cell.applies })), quorum);
        });
        return { ...row, steps, level: (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$k)(Object.values(steps)) ?? 'L1' };
    });
}
/** The share of the change whose level is higher `after`. Both grade the same rows. */
function liftedShare(before, after) {
    const lifted = after.filter(({ level }, index) => (0,_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .isBelow */ .Yw)(before[index]?.level ?? level, level));
    return (0,_support_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .roundShare */ .Sh)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(lifted, ({ share }) => share));
}


/***/ }),

/***/ 99485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ throughWrapper)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);

const WRAPPERS = new Map([
    ['gradle', 'gradlew'],
    ['mvn', 'mvnw'],
]);
/** The command through its tool's wrapper script, where `dir` has that. Undefined for a tool that never has one. */
function throughWrapper(files, dir, command) {
    const [program = ''] = command.split(' ', 1);
    const wrapper = WRAPPERS.get(program);
    return wrapper && (files.has((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(dir, wrapper)) ? `./${wrapper}${command.slice(program.length)}` : command);
}


/***/ })

};
