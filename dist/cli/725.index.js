export const id = 725;
export const ids = [725];
export const modules = {

/***/ 40725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M7: () => (/* binding */ collectFacts),
  Y0: () => (/* binding */ startFacts),
  TI: () => (/* binding */ withoutInherited)
});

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
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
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
// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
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

// EXTERNAL MODULE: ./src/levels/fixes/own-commands.ts
var own_commands = __webpack_require__(96810);
// EXTERNAL MODULE: ./src/levels/fixes/stack.ts
var stack = __webpack_require__(44651);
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
    const { id, inGraphOrder } = (0,stack/* managerOf */.dM)(repo, member) ?? {};
    if (!inGraphOrder || (id === 'yarn' && !(await (0,javascript_managers/* isBerry */.dN)((0,resolver/* rootScope */.Pu)(repo).in(dir)))))
        return undefined;
    if (!inGraphOrder.endsWith('…'))
        return (0,typed_line/* lineIn */.Wg)(dir, inGraphOrder);
    for (const kind of ['build', 'test', 'typecheck']) {
        const line = await (0,own_commands/* firstThatCounts */.iA)(repo, member, [kind], [(0,typed_line/* lineIn */.Wg)(dir, inGraphOrder.replace('…', kind))]);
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
        const declare = packages.length > 1 ? (0,stack/* adviceOn */.ik)(repo, area, 'areas') : undefined;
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
        const direct = tool.command && (await (0,stack/* typedWith */.Jr)(repo, guarded, rule.dir, tool.command));
        const task = tool.kinds.includes('boundary') &&
            (await (0,own_commands/* firstThatCounts */.iA)(repo, guarded, tool.kinds, await (0,own_commands/* ownTasks */.Bt)(repo, guarded, [])));
        const line = task || (direct ? (0,typed_line/* lineIn */.Wg)(rule.dir, direct) : await (0,own_commands/* ownCommand */.w1)(repo, guarded, 'build'));
        return { fix: line ? runInCi(line) : `Build ${(0,whole_run/* labelOf */.Wy)(guarded)} in CI on every pull request.` };
    }
    const needs = (0,ecosystem/* wordsOf */.Z)((0,stack/* ecosystemIn */.sP)(area)?.boundariesNeed);
    const fits = needs.length === 0 || repo.files.firstIn(area.path, needs) !== undefined;
    const fix = (repo.settings.strict ? undefined : (0,stack/* adviceOn */.ik)(repo, area, 'privacy')) ??
        (fits ? (0,stack/* adviceOn */.ik)(repo, area, 'boundaries') : undefined);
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
    const line = await (0,own_commands/* ownCommand */.w1)(repo, area, 'test');
    return line ? runInCi(line) : `Run the tests of ${(0,whole_run/* labelOf */.Wy)(area)} in CI on every pull request.`;
}
const crossAreaChanges = async ({ repo, area }) => {
    if (!(0,whole_run/* allowsWholeRun */.Rh)(repo)) {
        const byTool = repo.layout.workspaces
            .map(({ orderedBy = '' }) => PICKS_DEPENDENTS.get((0,paths/* baseName */.Fl)(orderedBy)))
            .find(Boolean);
        const fix = byTool ?? (area.source === 'manifest' ? (0,stack/* adviceOn */.ik)(repo, area, 'dependents') : undefined);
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

// EXTERNAL MODULE: ./src/repo/instructions/declared.ts
var instructions_declared = __webpack_require__(78408);
// EXTERNAL MODULE: ./src/levels/markers/area-docs.ts
var area_docs = __webpack_require__(35912);
// EXTERNAL MODULE: ./src/levels/markers/instructions.ts
var instructions = __webpack_require__(79414);
;// CONCATENATED MODULE: ./src/levels/fixes/understand.ts











const MAX_AREAS_TRIED = 5;
/** A declared command that cannot be followed still counts in the instructions. */
async function commandToName({ repo, scope, area }, kind) {
    for (const each of scope ? [area] : (0,composition/* codeAreasOf */.Bv)(repo).slice(0, MAX_AREAS_TRIED)) {
        const line = await (0,own_commands/* commandOfCi */.NV)(repo, each, kind);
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
    const line = (await (0,own_commands/* ownCommand */.w1)(repo, area, 'test')) ?? (await (0,own_commands/* ownCommand */.w1)(repo, area, 'build'));
    if (line)
        return { fix: runInCi(line) };
    const step = reading.state === 'absent' ? 'Add a script or target that builds or tests' : 'Build or test';
    return {
        fix: `${step} the code${within(area)}${reading.state === 'absent' ? ', and run it' : ''} in CI on every pull request.`,
    };
};
const areaDocs = ({ repo, scope, area, reading }) => {
    const tool = (0,stack/* adviceOn */.ik)(repo, area, 'docs') ?? 'a link checker, such as `lychee --offline .`';
    const check = `Check the docs in CI on every pull request with ${tool}.`;
    if (reading.state !== 'absent')
        return { fix: check };
    const readme = (0,paths/* childOf */.GG)(scope?.path ?? paths/* ROOT */.Dl, 'README.md');
    const add = `Add a ${(0,words/* code */.aY)(readme)} that says what the code is for.`;
    return { fix: (0,area_docs/* docsChecks */.b)(repo, scope, readme).enforced.length > 0 ? add : `${add} ${check}` };
};

// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/repo/toolchain/assess.ts
var assess = __webpack_require__(27928);
// EXTERNAL MODULE: ./src/levels/markers/pinned-toolchain.ts
var pinned_toolchain = __webpack_require__(22447);
// EXTERNAL MODULE: ./src/levels/markers/static-checks.ts
var static_checks = __webpack_require__(52927);
;// CONCATENATED MODULE: ./src/levels/fixes/verify.ts











const MAX_NAMED_TOOLS = 3;
const verify_tests = async ({ repo, area, reading }) => {
    if (reading.state === 'absent')
        return { fix: `Write tests for the code${within(area)}, and run them in CI on every pull request.` };
    const line = await (0,own_commands/* ownCommand */.w1)(repo, area, 'test');
    return { fix: line ? runInCi(line) : `Run the tests${within(area)} in CI on every pull request.` };
};
const staticChecks = async ({ repo, area }) => {
    const configs = await (0,static_checks/* staticConfigsOf */.t)(repo, area);
    const configured = await (0,collections/* flatMapInOrder */.bX)(configs, async ({ tool, dir }) => {
        const command = tool.usual && (await (0,stack/* typedWith */.Jr)(repo, area, dir, tool.usual));
        return command ? [(0,typed_line/* lineIn */.Wg)(dir, command)] : [];
    });
    const builtIn = (0,stack/* ecosystemIn */.sP)(area)?.builtInCheck;
    const lines = [
        ...(await (0,own_commands/* ownTasks */.Bt)(repo, area, outcome/* STATIC_KINDS */.FX)),
        ...configured,
        ...(builtIn ? (0,own_commands/* projectDirs */.w4)(repo, area).map(dir => (0,typed_line/* lineIn */.Wg)(dir, builtIn)) : []),
    ];
    const line = await (0,own_commands/* firstThatCounts */.iA)(repo, area, outcome/* STATIC_KINDS */.FX, lines);
    if (line)
        return { fix: runInCi(line) };
    const names = (0,collections/* unique */.Am)(configs.map(({ tool }) => tool.name)).slice(0, MAX_NAMED_TOOLS);
    const tools = names.length > 0 ? (0,words/* listOf */.c3)(names, 'or') : (0,stack/* adviceOn */.ik)(repo, area, 'linter');
    if (!tools)
        return noToolFits('lints or checks types');
    return { fix: `Check the code${within(area)} in CI on every pull request with ${tools}.` };
};
const pinnedToolchain = ({ repo, area }) => {
    const ecosystem = (0,assess/* ecosystemOfArea */.j)(area);
    if (!ecosystem)
        return noToolFits('locks dependencies');
    const own = (0,stack/* adviceOn */.ik)(repo, area, 'lock');
    if (own)
        return { fix: own };
    const manager = (0,stack/* managerOf */.dM)(repo, area) ?? (0,ecosystems/* defaultManager */.DV)(ecosystem);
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

/***/ 96810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ ownTasks),
/* harmony export */   NV: () => (/* binding */ commandOfCi),
/* harmony export */   iA: () => (/* binding */ firstThatCounts),
/* harmony export */   iu: () => (/* binding */ countsFor),
/* harmony export */   w1: () => (/* binding */ ownCommand),
/* harmony export */   w4: () => (/* binding */ projectDirs)
/* harmony export */ });
/* harmony import */ var _checks_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80724);
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75912);
/* harmony import */ var _checks_guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79031);
/* harmony import */ var _checks_selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48579);
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38644);
/* harmony import */ var _commands_hints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61712);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2461);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83675);
/* harmony import */ var _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78408);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87719);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(44651);













const CHECKS = /test|spec|lint|check|type|vet|verify|build|compile|fmt|format|doc|dep|^ci$/i;
const NEVER_ENDS_OR_EDITS = /watch|fix|write|update|serve|dev\b|:ui\b|debug/i;
const ALL_TESTS = /^test(?:[:_-](?:ci|unit|all|run))?$/;
const NEEDS_MORE = /e2e|browser|integration|system|smoke|bench|cov/i;
/** What a line would come to as the only step of a pull request. Undefined when it could not be such a step. */
const trialOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)((repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePerText */ .Kq)(async (text) => {
    const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .rootScope */ .Pu)(repo)
        .withEnv({ CI: 'true' })
        .script({ path: '.', line: 1, text }, { errexit: true });
    if (outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isMissing */ .b2)(each) || ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isInvocation */ .$o)(each) && each.kind === 'publish')))
        return undefined;
    return new _checks_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .Checks */ .sR(repo, { ...repo.checks.pipelines, outcomes });
}));
/** Whether an enforced check of one of these kinds counts for the area. */
async function countsFor(checks, kinds, area) {
    const found = await (kinds.includes('test') ? (0,_checks_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .findGuards */ .Q5)(checks, area) : (0,_checks_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .findCovering */ .bg)(checks, kinds, area));
    return found.enforced.length > 0;
}
/** The first of these lines that would make a check of one of these kinds count for the area. */
const firstThatCounts = (repo, area, kinds, lines) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .findAsync */ .Ay)(lines, async (line) => {
    const checks = await trialOf(repo)(line);
    return checks !== undefined && countsFor(checks, kinds, area);
});
/** Those that are named for the work come first, then those that need no browser or service, then the shortest. */
function plainestFirst(lines, kinds) {
    const rank = (line) => (kinds.some(kind => line.includes(kind)) ? 0 : 2) + Number(NEEDS_MORE.test(line));
    return lines.toSorted((a, b) => rank(a) - rank(b) || a.length - b.length);
}
/** A member is built and checked from its workspace, and any other area where it lies. */
const dirsOf = ({ path, source }) => source === 'manifest' ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(path).toReversed() : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(path);
/** The repository's own scripts and targets that could check the area. */
const ownTasks = (repo, area, kinds) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)(dirsOf(area), async (dir) => {
    const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredTargets */ .rc)(repo, dir)).filter(({ name }) => CHECKS.test(name) && !NEVER_ENDS_OR_EDITS.test(name));
    // Beside a plain `test`, one such as `test:parser` is only a part of the tests.
    const hasWhole = kinds.includes('test') && targets.some(({ name }) => name === 'test');
    const commands = targets
        .filter(({ name }) => !hasWhole || ALL_TESTS.test(name))
        .map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_7__/* .commandLine */ .ay)(words));
    return plainestFirst(commands, kinds).map(command => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__/* .lineIn */ .Wg)(dir, command));
});
/** Where the toolchain's own commands may run. */
const projectDirs = (repo, area) => dirsOf(area).filter(dir => dir === area.path || (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsIn */ .IZ)(repo, dir).length > 0);
/** A line, typed at the root, that builds or tests the area with the repository's own tasks or its manager's defaults. */
async function ownCommand(repo, area, kind) {
    const defaults = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)(projectDirs(repo, area), dir => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)((0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsIn */ .IZ)(repo, dir), async (each) => {
        const command = each.kind === kind ? await (0,_stack_js__WEBPACK_IMPORTED_MODULE_11__/* .typedWith */ .Jr)(repo, area, dir, each.command) : undefined;
        return command ? [(0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__/* .lineIn */ .Wg)(dir, command)] : [];
    }));
    return firstThatCounts(repo, area, [kind], [...(await ownTasks(repo, area, [kind])), ...defaults]);
}
/** As `ownCommand`, but first as CI has it, with the flags that decide its result. */
async function commandOfCi(repo, area, kind) {
    const commands = (await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .ciCommands */ .xD)(repo.checks)).filter(({ role, kinds }) => role === 'gate' && kinds.includes(kind));
    const lines = plainestFirst(commands.map(({ line }) => line), [kind]);
    // `pnpm lint` may build on its way, but nobody would call it the way to build.
    const fitting = lines.filter(line => {
        const suggested = (0,_commands_hints_js__WEBPACK_IMPORTED_MODULE_5__/* .kindsSuggestedBy */ .uf)(line.split(' '), []);
        return suggested.length === 0 || suggested.includes(kind);
    });
    return (await firstThatCounts(repo, area, [kind], fitting)) ?? (await ownCommand(repo, area, kind)) ?? fitting[0];
}


/***/ }),

/***/ 44651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ typedWith),
/* harmony export */   dM: () => (/* binding */ managerOf),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   sP: () => (/* binding */ ecosystemIn)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _project_wrappers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99485);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);







const LISTS_PYTHON_TOOLS = /^(?:pyproject\.toml|setup\.(?:py|cfg)|(?:tox|pytest)\.ini|Pipfile|.{0,40}requirements.{0,40}\.txt)$/;
const ecosystemIn = ({ families: [family] }) => family && (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOf */ .Mg)(family);
const programsOfCi = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ checks }) => new Set(checks.runs.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o).map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(words[0] ?? ''))));
/** The manager whose files lie nearest to the area. Of several, or without such files, the one that CI uses. */
function managerOf(repo, area) {
    const managers = ecosystemIn(area)?.managers ?? [];
    const isUsed = ({ id }) => programsOfCi(repo).has(id);
    for (const dir of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .selfAndAncestors */ .Qy)(area.path)) {
        const here = managers.filter(each => repo.files.firstIn(dir, [...each.lockfiles, ...(0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(each.signs?.files)]));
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
    const wrapped = (0,_project_wrappers_js__WEBPACK_IMPORTED_MODULE_3__/* .throughWrapper */ .r)(files, dir, command);
    if (wrapped)
        return wrapped;
    if (program === 'pytest') {
        const lists = files.in(dir).filter(path => LISTS_PYTHON_TOOLS.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(path)));
        const listing = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .findAsync */ .Ay)(lists, async (path) => (await files.text(path))?.includes(program) ?? false);
        if (!listing && !area.files.some(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(path) === 'conftest.py'))
            return undefined;
    }
    const ecosystem = ecosystemIn(area);
    const manager = managerOf(repo, area) ?? ecosystem?.managers.find(each => each.isDefault);
    const isOwnProgram = program.includes('/') || ecosystem?.managers.some(({ id, exec }) => [id, exec?.split(' ')[0]].includes(program));
    return manager?.exec && !isOwnProgram ? `${manager.exec} ${command}` : command;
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
