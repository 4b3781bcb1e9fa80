export const id = 7198;
export const ids = [7198,7351];
export const modules = {

/***/ 26573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkCommand: () => (/* binding */ checkCommand)
});

// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/instructions/assess.ts + 6 modules
var assess = __webpack_require__(92426);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var manifests = __webpack_require__(40307);
// EXTERNAL MODULE: ./src/instructions/programs.ts
var programs = __webpack_require__(86252);
;// CONCATENATED MODULE: ./src/instructions/runnable.ts



/** Each distinct declared command, in order. A pipeline or a loop is one command, which needs a shell. */
async function runnableCommands(project) {
    const stated = (0,manifests/* statedCommands */.Uj)(await (0,manifests/* readManifests */.PX)(project)).filter(each => !(0,manifests/* runsElsewhere */.LP)(project, each));
    const commands = stated.flatMap(command => (0,manifests/* piecesOf */.Xe)(command).flatMap(({ text, within = text, words, env, cwd, needsShell }) => {
        if (cwd === undefined || (0,manifests/* isTemplate */.Fl)(within) || (0,programs/* isShellWord */.HR)(words[0] ?? ''))
            return [];
        return [{ text: within, words: [...words], env, cwd, needsShell }];
    }));
    return (0,collections/* uniqueBy */.pD)(commands, ({ cwd, text }) => `${cwd}\0${text}`);
}

;// CONCATENATED MODULE: ./src/model/machine.ts
// What `check` says about the machine it runs on. In a sentence, text between backticks is a command or a path.
/** Worst first. */
const SEVERITIES = ['high', 'medium', 'info'];
/** The exposures that close the gate: a production variable, or a Kubernetes context with a production name. */
const reachesProduction = ({ kind, severity }) => kind === 'production-target' || (kind === 'kubernetes-context' && severity === 'high');

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/instructions/session-gate.ts


const FACTORS_NAMED = 3;
/** Whether this is a reasonable place for an agent to start. */
function judgeSession({ readiness, checks }, threshold, radius) {
    const score = readiness.percent;
    const short = readiness.factors
        .filter(({ earned, possible }) => earned < possible)
        .slice(0, FACTORS_NAMED)
        .map(({ name, earned, possible }) => `${name} (${earned}/${possible})`);
    const reasons = [
        ...(radius?.exposures ?? [])
            .filter(reachesProduction)
            .map(({ evidence }) => `This shell points at production: ${(0,words/* code */.aY)(evidence)}.`),
        ...checks
            .filter(check => check.status === 'missing')
            .map(({ program, manifest, line }) => `${(0,words/* place */.ik)({ path: manifest, line })} needs ${(0,words/* code */.aY)(program)}, which this machine lacks.`),
        ...(score < threshold
            ? [`Readiness is ${score}%, below the threshold of ${threshold}%. Points are lost on ${(0,words/* listOf */.c3)(short)}.`]
            : []),
    ];
    return { allowed: reasons.length === 0, score, threshold, reasons };
}

// EXTERNAL MODULE: ./src/instructions/todos.ts
var todos = __webpack_require__(1344);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/checkout.ts + 1 modules
var checkout = __webpack_require__(45103);
// EXTERNAL MODULE: ./src/git/fields.ts
var fields = __webpack_require__(77879);
// EXTERNAL MODULE: ./src/git/run.ts + 12 modules
var run = __webpack_require__(92035);
;// CONCATENATED MODULE: ./src/git/local-work.ts




const READ_ONLY = { GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' };
// Looking into a submodule would start a git with that submodule's own filters.
const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
/** Writes nothing, the index included, and runs no program that the repository configures. */
async function readLocalWork(cwd, env) {
    const context = { cwd, env: { ...env, ...READ_ONLY } };
    const [uncommittedFiles, unpushedCommits, branch] = await Promise.all([
        countUncommitted(context),
        ask(context, ['rev-list', '--count', '--ignore-missing', 'HEAD', '--not', '--remotes', '--']),
        ask(context, ['rev-parse', '--symbolic-full-name', 'HEAD']),
    ]);
    return {
        uncommittedFiles,
        unpushedCommits: unpushedCommits ? Number(unpushedCommits.toString()) : null,
        isDetached: branch?.toString().trim() === 'HEAD',
    };
}
async function countUncommitted(context) {
    const keys = await ask(context, ['config', '--list', '--name-only', '-z']);
    if (!keys)
        return null;
    // `status` passes a touched file through its filter, and no option turns all filters off.
    const filterKeys = [...(0,fields/* nulFieldsOf */.c1)(keys)].filter(key => key.startsWith('filter.'));
    const filters = (0,collections/* unique */.Am)(filterKeys.map(key => key.slice(0, key.lastIndexOf('.'))));
    // `-c` cannot name such a filter.
    if (filters.some(filter => /[=\uFFFD]/.test(filter)))
        return null;
    const settings = filters.flatMap(filter => [`${filter}.clean=`, `${filter}.process=`, `${filter}.required=false`]);
    const entries = await ask(context, STATUS, settings);
    return entries ? (0,collections/* unique */.Am)([...(0,fields/* nulFieldsOf */.c1)(entries)].map(entry => entry.slice('XY '.length))).length : null;
}
async function ask(context, args, settings = []) {
    const options = settings.flatMap(setting => ['-c', setting]);
    const { status, stdout } = await (0,run/* tryGit */.Ii)(context, [...checkout/* NO_PROGRAMS */.EM, ...options, ...args]);
    return status === 0 ? stdout : undefined;
}

;// CONCATENATED MODULE: ./src/machine/environment.ts
/** What a program needs to start and to find the user's settings. */
const BASICS = /^(PATH|PATHEXT|HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|(LOCAL)?APPDATA|PROGRAMDATA|SYSTEMROOT|TMPDIR|TE?MP|XDG_(CONFIG_HOME|DATA_HOME|RUNTIME_DIR))$/i;
/** The basics and the variables that `wanted` matches. No other value is read, so no credential is passed on. */
function narrowEnvironment(env, wanted) {
    const names = Object.keys(env).filter(name => BASICS.test(name) || wanted.test(name));
    return Object.fromEntries(names.flatMap(name => (env[name] === undefined ? [] : [[name, env[name]]])));
}
const homeOf = (env) => (process.platform === 'win32' && env.USERPROFILE) || env.HOME || undefined;

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/machine/kubernetes.ts




/** The top-level key in YAML, or the quoted key in JSON. */
const CONTEXT_LINE = /(?:^current-context|"current-context"):[ \t]*(?:"([^"]*)"|'([^']*)'|([^\s#]\S*))/;
/** As for kubectl, the first file that names a context wins. kubectl is not asked: some builds call the cluster. */
async function currentKubernetesContext(env) {
    const home = homeOf(env);
    const paths = env.KUBECONFIG ? env.KUBECONFIG.split(external_node_path_.delimiter) : home ? [(0,external_node_path_.join)(home, '.kube', 'config')] : [];
    for (const path of paths) {
        // A file that this user cannot read gives an agent no context either.
        const context = await contextIn(path).catch(() => undefined);
        if (context)
            return context;
    }
    return undefined;
}
/** The file also holds credentials, so it is never parsed: only this one line is kept, and reading ends there. */
async function contextIn(path) {
    if (!(0,external_node_fs_.statSync)(path).isFile())
        return undefined;
    const input = (0,external_node_fs_.createReadStream)(path);
    try {
        for await (const line of (0,external_node_readline_.createInterface)({ input })) {
            const match = CONTEXT_LINE.exec(line);
            if (match)
                return match[1] ?? match[2] ?? match[3]?.replace(/^(null|~)$/, '');
        }
        return undefined;
    }
    finally {
        input.destroy();
    }
}

// EXTERNAL MODULE: ./src/support/credentials.ts
var credentials = __webpack_require__(81021);
;// CONCATENATED MODULE: ./src/machine/risky-names.ts

const PRODUCTION = /(?<!_(non|not|no|pre))_(prod|production|prd|live)_/;
/** `myApp-prod2` becomes `_my_app_prod_`, so that a pattern can ask for whole segments. */
function segmented(name) {
    const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
    return `_${words}_`.replace(/[^a-z]+/g, '_');
}
/** Masked like any other key, but no exposure. Python's image sets `GPG_KEY` to the fingerprint of its signer. */
const PUBLIC_KEY = /^GPG_KEY$|(?:^|_)(?:PUBLIC|PUBLISHABLE)_(?:[A-Z\d]{1,40}_)?KEY$/;
/** Several secrets, or a file that holds a credential, give as much away. */
const isCredentialVariable = (name) => !PUBLIC_KEY.test(name) && (0,credentials/* namesCredential */.si)(name.replace(/(?<=SECRET)S$|_(?:FILE|PATH)$/, ''));
const namesProduction = (name) => PRODUCTION.test(segmented(name));

;// CONCATENATED MODULE: ./src/machine/blast-radius.ts









const MANY_FILES = 20;
const MANY_CREDENTIALS = 4;
const NAMES_SHOWN = 8;
const GIT_SETTINGS = /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM)$/;
const TARGET_VARIABLES = [
    ...['NODE_ENV', 'RAILS_ENV', 'DJANGO_SETTINGS_MODULE', 'ASPNETCORE_ENVIRONMENT', 'APP_ENV', 'ENVIRONMENT'],
    ...['DEPLOY_ENV', 'STAGE', 'AWS_PROFILE', 'AWS_DEFAULT_PROFILE', 'GOOGLE_CLOUD_PROJECT', 'AZURE_SUBSCRIPTION_ID'],
    ...['VERCEL_ENV', 'FLY_APP_NAME'],
];
const CREDENTIAL_STORES = [
    ...['.aws/credentials', '.config/gcloud/credentials.db', '.azure/msal_token_cache.json', '.kube/config'],
    ...['.docker/config.json', '.npmrc', '.pypirc'],
];
const NO_REPOSITORY = {
    kind: 'no-repository',
    severity: 'medium',
    summary: 'This directory is not in a git repository.',
    detail: 'git can neither show nor undo what an agent changes. Run `git init` and commit first.',
    evidence: 'git status',
};
/** What an agent started in `root` with `env` could reach. Credentials are named, never read; nothing is written. */
async function assessBlastRadius(root, env, isVersioned = true) {
    const [work, context] = await Promise.all([
        readLocalWork(root, narrowEnvironment(env, GIT_SETTINGS)),
        currentKubernetesContext(env),
    ]);
    // CI checks out a commit that its remote has under no branch name.
    const unpushed = work.isDetached && isCi(env) ? null : work.unpushedCommits;
    const credentials = Object.keys(env).filter(isCredentialVariable).sort(collections/* compareText */.n6);
    const exposures = [
        isVersioned ? undefined : NO_REPOSITORY,
        uncommittedWork(work.uncommittedFiles),
        unpushedCommits(unpushed),
        inheritedCredentials(credentials),
        productionTarget(env),
        kubernetesContext(context),
        ambientCredentials(homeOf(env)),
        elevatedPrivileges(),
    ]
        .filter(collections/* isDefined */.O9)
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
    return {
        highest_severity: exposures[0]?.severity ?? 'none',
        uncommitted_files: work.uncommittedFiles,
        unpushed_commits: unpushed,
        credential_names: credentials,
        exposures,
    };
}
const isCi = (env) => [env.CI, env.TF_BUILD, env.JENKINS_URL].some(value => value && !/^(0|false)$/i.test(value));
function uncommittedWork(count) {
    if (!count)
        return undefined;
    return {
        kind: 'uncommitted-work',
        severity: count >= MANY_FILES ? 'high' : 'medium',
        summary: `${(0,words/* plural */.LS)(count, 'file has', 'files have')} uncommitted changes.`,
        detail: 'One reset, checkout or clean would lose them for good. Commit or stash them first.',
        evidence: 'git status --short --untracked-files=all',
    };
}
function unpushedCommits(count) {
    if (!count)
        return undefined;
    return {
        kind: 'unpushed-commits',
        severity: 'medium',
        summary: `${(0,words/* plural */.LS)(count, 'commit is', 'commits are')} on no remote.`,
        detail: 'This clone holds the only copy. Push the branch first.',
        evidence: 'git log --oneline HEAD --not --remotes',
    };
}
function inheritedCredentials(names) {
    if (names.length === 0)
        return undefined;
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    return {
        kind: 'inherited-credentials',
        severity: names.length >= MANY_CREDENTIALS ? 'high' : 'medium',
        summary: `${(0,words/* plural */.LS)(names.length, 'environment variable is', 'environment variables are')} named like a credential.`,
        detail: 'Each test, build and install script that an agent starts can read them. Unset those it does not need.',
        evidence: names.slice(0, NAMES_SHOWN).join(', ') + more,
    };
}
function productionTarget(env) {
    const names = TARGET_VARIABLES.filter(name => namesProduction(env[name] ?? ''));
    if (names.length === 0)
        return undefined;
    return {
        kind: 'production-target',
        severity: 'high',
        summary: 'This shell points at production.',
        detail: 'A migration or a clean-up would act on real data. Start the agent from a shell set up for development.',
        evidence: names.map(name => `${name}=${(0,words/* oneLine */.TN)(env[name] ?? '', 100)}`).join(', '),
    };
}
function kubernetesContext(name) {
    if (!name)
        return undefined;
    const isProduction = namesProduction(name);
    return {
        kind: 'kubernetes-context',
        severity: isProduction ? 'high' : 'info',
        summary: `The current Kubernetes context ${isProduction ? 'is named like production' : `is ${(0,words/* code */.aY)(name)}`}.`,
        detail: '`kubectl` and `helm` act on that cluster unasked. `kubectl config unset current-context` stops that.',
        evidence: (0,words/* oneLine */.TN)(name, 200),
    };
}
function ambientCredentials(home) {
    const stores = CREDENTIAL_STORES.filter(store => home && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(home, store)));
    if (stores.length === 0)
        return undefined;
    return {
        kind: 'ambient-credentials',
        severity: 'medium',
        summary: `${(0,words/* plural */.LS)(stores.length, 'file')} in the home directory may hold credentials.`,
        detail: 'A tool that is logged in needs no variable. Give the agent a home directory or a container of its own.',
        evidence: stores.map(store => `~/${store}`).join(', '),
    };
}
function elevatedPrivileges() {
    if (process.geteuid?.() !== 0)
        return undefined;
    return {
        kind: 'elevated-privileges',
        severity: 'high',
        summary: 'This shell runs as root.',
        detail: 'No file permission stops a mistake. Start the agent as an ordinary user.',
        evidence: 'uid 0',
    };
}

// EXTERNAL MODULE: ./src/system/executables.ts
var system_executables = __webpack_require__(25756);
// EXTERNAL MODULE: ./src/machine/project-shelves.ts
var project_shelves = __webpack_require__(48685);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/machine/small-text.ts


/** Empty for what is no small, plain file. */
function smallText(path) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        return stats.isFile() && stats.size <= limits/* MEBIBYTE */.gJ ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '';
    }
    catch {
        return '';
    }
}

;// CONCATENATED MODULE: ./src/machine/python-sites.ts








const VERSIONED = /^(?:python|pypy)\d\.\d{1,2}t?$/;
/** The directories in which a Python of this shell or this project finds what was installed, by the rules of its `site` module. */
function pythonSites(shell) {
    const { root, cwd, executables } = shell;
    const dir = (0,external_node_path_.resolve)(root, cwd);
    const environments = [
        ...['VIRTUAL_ENV', 'CONDA_PREFIX'].flatMap(name => executables.variable(name) ?? []),
        ...(0,support_paths/* selfAndAncestors */.Qy)(cwd).flatMap(above => project_shelves/* VIRTUAL_ENVIRONMENTS */.H.map(name => (0,external_node_path_.join)(root, above, name))),
    ];
    const interpreters = ['python', 'python3'].flatMap(name => interpreterNamed(name, shell) ?? []);
    return (0,collections/* unique */.Am)([
        ...executables.directories('PYTHONPATH', dir),
        ...interpreters.flatMap(file => sitesOfInterpreter(file, shell)),
        ...environments.flatMap(prefix => sitesUnder(prefix)),
    ]);
}
/** A shim of pyenv stands for the chosen version, or else for the next on PATH. */
function interpreterNamed(name, shell) {
    return shell.executables
        .onPath(name, (0,external_node_path_.resolve)(shell.root, shell.cwd))
        .map(file => ((0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) === 'shims' ? behindShim(file, shell) : file))
        .find(collections/* isDefined */.O9);
}
function behindShim(shim, { root, cwd, executables }) {
    const manager = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(shim));
    const files = [...(0,support_paths/* selfAndAncestors */.Qy)(cwd).map(dir => (0,external_node_path_.join)(root, dir, '.python-version')), (0,external_node_path_.join)(manager, 'version')];
    const [chosen] = (0,words/* fieldsOf */.Pf)(executables.variable('PYENV_VERSION')?.split(':')[0] ?? files.map(smallText).find(Boolean) ?? '');
    const version = (0,system_executables/* namesIn */.wX)((0,external_node_path_.join)(manager, 'versions'))
        .filter(name => name === chosen || name.startsWith(`${chosen}.`))
        .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
        .at(-1);
    return version && executables.in((0,external_node_path_.join)(manager, 'versions', version, 'bin'), (0,external_node_path_.basename)(shim));
}
/** On Windows the interpreter of an installation lies in the prefix itself. */
const prefixOf = (file) => /^(?:bin|scripts)$/i.test((0,external_node_path_.basename)((0,external_node_path_.dirname)(file))) ? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(file)) : (0,external_node_path_.dirname)(file);
function sitesOfInterpreter(file, shell) {
    const real = (0,external_node_fs_.realpathSync)(file);
    const version = VERSIONED.test((0,external_node_path_.basename)(real)) ? (0,external_node_path_.basename)(real) : undefined;
    const shared = [...userSites(shell, version), ...sitesUnder(prefixOf(real), version)];
    const settings = (0,external_node_path_.join)(prefixOf(file), 'pyvenv.cfg');
    if (!(0,system_executables/* isFile */.fo)(settings))
        return shared;
    const isClosed = /^include-system-site-packages *= *false/im.test(smallText(settings));
    return [...sitesUnder(prefixOf(file)), ...(isClosed ? [] : shared)];
}
function userSites({ home = '', executables }, version) {
    if (executables.variable('PYTHONNOUSERSITE'))
        return [];
    const [given, appData] = ['PYTHONUSERBASE', 'APPDATA'].map(name => executables.variable(name));
    const below = (dir, rest) => dir ? (0,system_executables/* namesIn */.wX)(dir).map(name => (0,external_node_path_.join)(dir, name, rest)) : [];
    const base = given ?? (home && (0,external_node_path_.join)(home, '.local'));
    return [
        ...(base ? sitesUnder(base, version) : []),
        ...below(given ?? (appData && (0,external_node_path_.join)(appData, 'Python')), 'site-packages'),
        ...below(home && (0,external_node_path_.join)(home, 'Library/Python'), 'lib/python/site-packages'),
    ];
}
/** Debian's Python says `dist-packages`, and also looks below `local`. */
function sitesUnder(prefix, version) {
    const isOwn = (name) => name === 'python3' || (version ? name === version : VERSIONED.test(name));
    const libraries = ['lib', 'lib64', 'local/lib', 'local/lib64'].flatMap(lib => (0,system_executables/* namesIn */.wX)((0,external_node_path_.join)(prefix, lib))
        .filter(isOwn)
        .map(name => (0,external_node_path_.join)(prefix, lib, name)));
    return [...libraries, (0,external_node_path_.join)(prefix, 'Lib')].flatMap(dir => [(0,external_node_path_.join)(dir, 'site-packages'), (0,external_node_path_.join)(dir, 'dist-packages')]);
}

;// CONCATENATED MODULE: ./src/machine/python-modules.ts





/** The installed module that is named like a program. The standard library is not searched: `code` is no editor. */
function findPythonModule(program, shell) {
    const name = program.replaceAll('-', '_');
    if (!/^[a-z_]\w*$/i.test(name))
        return undefined;
    for (const site of pythonSites(shell)) {
        const isRunnable = (0,system_executables/* isFile */.fo)((0,external_node_path_.join)(site, name, '__main__.py'));
        const isImportable = (0,system_executables/* isFile */.fo)((0,external_node_path_.join)(site, name, '__init__.py')) || (0,system_executables/* isFile */.fo)((0,external_node_path_.join)(site, `${name}.py`));
        if (isRunnable || (isImportable && !isOnlyLibrary(site, name, program)))
            return { name, site, isRunnable };
    }
    return undefined;
}
/** Its metadata names no such program, as that of the client library `docker` does not. */
function isOnlyLibrary(site, name, program) {
    const metadata = (0,system_executables/* namesIn */.wX)(site).find(entry => /\.(?:dist|egg)-info$/.test(entry) && entry.toLowerCase().startsWith(`${name.toLowerCase()}-`));
    if (metadata === undefined)
        return false;
    const [scripts = '', installed = ''] = ['entry_points.txt', 'RECORD'].map(file => smallText((0,external_node_path_.join)(site, metadata, file)));
    const declares = scripts.split('\n').some(line => (0,words/* fieldsOf */.Pf)(line.replace('=', ' '))[0] === program);
    return !declares && ![`bin/${program},`, `Scripts/${program}.`].some(path => installed.includes(`../${path}`));
}

;// CONCATENATED MODULE: ./src/machine/locate.ts





/** Where installers put programs below the home directory. */
const HOME_SHELVES = ['.local/bin', '.cargo/bin', 'go/bin', '.bun/bin', '.deno/bin', '.dotnet/tools'];
/** Looks only at files. Asking an interpreter would run code, and takes a standard module for a program. */
function locatorFor(root, env, platform = process.platform) {
    return async (program, { cwd, isDeclaredDependency }) => {
        // Made anew each time, since a command of `--run` may have installed the program.
        const executables = new system_executables/* Executables */.Kx(env, platform);
        const home = executables.variable('HOME') ?? executables.variable('USERPROFILE');
        const dir = (0,external_node_path_.resolve)(root, cwd);
        if (/[/\\]/.test(program))
            return atPath(program, dir, home, executables);
        const [first, ...others] = executables.onPath(program, dir);
        if (first !== undefined) {
            const count = others.length > 0 ? `, the first of ${others.length + 1} installations` : '';
            return { status: 'ok', detail: `It is on PATH at ${(0,words/* code */.aY)(first)}${count}.`, resolved: first };
        }
        const shelf = shelvesFor(cwd, home).find(each => executables.in((0,external_node_path_.resolve)(root, each.dir), program));
        if (shelf) {
            const detail = `It is installed in ${(0,words/* code */.aY)(shelf.dir)}, which is not on PATH. ${shelf.advice(program)}; installing it again will not help.`;
            return { status: 'not-on-path', detail, resolved: null };
        }
        const module = findPythonModule(program, { root, cwd, home, executables });
        if (module) {
            const orRun = module.isRunnable ? `, or run ${(0,words/* code */.aY)(`python -m ${module.name}`)} there` : '';
            const detail = `It is installed as a Python module in ${(0,words/* code */.aY)(module.site)}, but is not on PATH. Activate that environment or put its programs on PATH${orRun}; installing it again will not help.`;
            return { status: 'not-on-path', detail, resolved: null };
        }
        if (isDeclaredDependency) {
            const detail = "The project depends on it, but it is not on PATH. Install the project's dependencies, and run it through their package manager.";
            return { status: 'not-on-path', detail, resolved: null };
        }
        const detail = 'It is neither on PATH nor a dependency of the project. Install it, or correct the command.';
        return { status: 'missing', detail, resolved: null };
    };
}
/** Nearest first. */
function shelvesFor(cwd, home) {
    const inHome = home === undefined ? [] : HOME_SHELVES.map(dir => (0,external_node_path_.join)(home, dir));
    return [...(0,project_shelves/* projectShelves */.w)(cwd), ...inHome.map(dir => ({ dir, advice: () => 'Add that directory to PATH' }))];
}
function atPath(program, dir, home, executables) {
    const written = program.replaceAll('\\', '/');
    const file = home !== undefined && written.startsWith('~/') ? (0,external_node_path_.join)(home, written.slice(2)) : (0,external_node_path_.resolve)(dir, written);
    if (executables.in((0,external_node_path_.dirname)(file), (0,external_node_path_.basename)(file)))
        return { status: 'ok', detail: 'The file exists.', resolved: program };
    if ((0,system_executables/* isFile */.fo)(file))
        return { status: 'ok', detail: 'The file exists, without an execute bit.', resolved: program };
    return { status: 'path-absent', detail: 'The file does not exist yet. A setup step may create it.', resolved: null };
}

// EXTERNAL MODULE: ./src/machine/run-command.ts + 1 modules
var run_command = __webpack_require__(80744);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/machine/container-engine.ts





const TIMEOUT_MS = 3000;
const ENGINE_SETTINGS = /^(DOCKER_(HOST|CONTEXT|CONFIG)|CONTAINER_HOST|CONTAINERS_(STORAGE_)?CONF)$/;
const isLocalAddress = (address) => /^(unix|npipe):\/\/\//.test(address);
const ENGINES = [
    {
        name: 'docker',
        figures: '{{.MemTotal}} {{.NCPU}}',
        isLocal: async (ask) => isLocalAddress((await ask('context', 'inspect', '--format', '{{.Endpoints.docker.Host}}')) ?? ''),
    },
    {
        name: 'podman',
        figures: '{{.Host.MemTotal}} {{.Host.CPUs}}',
        async isLocal(ask, env) {
            if (env.CONTAINER_CONNECTION)
                return false;
            const listed = await ask('system', 'connection', 'list', '--format', '{{.Default}} {{.URI}}');
            if (listed === undefined)
                return false;
            const address = /^true (.*)/m.exec(listed)?.[1];
            // Podman reaches its own virtual machine by SSH on loopback.
            return !address || isLocalAddress(address) || /^ssh:\/\/\w+@(127\.0\.0\.1|localhost):/.test(address);
        },
    },
];
/** The memory and cores of the first local engine that answers. A remote one is never called. */
async function engineLimits(env) {
    if ([env.DOCKER_HOST, env.CONTAINER_HOST].some(address => address && !isLocalAddress(address)))
        return [];
    const executables = new system_executables/* Executables */.Kx(env, process.platform);
    for (const { name, figures, isLocal } of ENGINES) {
        // The repository's own programs must not run, and `npx` or a relative entry puts them on the PATH.
        const program = executables.onPath(name, external_node_path_.sep).find(file => !file.split(external_node_path_.sep).includes('node_modules'));
        if (!program)
            continue;
        const ask = (...args) => outputOf(program, args, env);
        if (!(await isLocal(ask, env)))
            continue;
        const [, memory, cores] = /^([1-9]\d*) ([1-9]\d*)$/.exec((await ask('info', '--format', figures)) ?? '') ?? [];
        if (!memory)
            continue;
        const subject = `local ${(0,words/* code */.aY)(name)} engine`;
        return [
            { kind: 'memory', amount: Number(memory), subject },
            { kind: 'cpu', amount: Number(cores), subject },
        ];
    }
    return [];
}
function outputOf(program, args, env) {
    const options = { cwd: (0,external_node_path_.dirname)(program), env: narrowEnvironment(env, ENGINE_SETTINGS), timeout: TIMEOUT_MS };
    return new Promise(resolve => {
        (0,external_node_child_process_.execFile)(program, args, { ...options, killSignal: 'SIGKILL', windowsHide: true }, (error, stdout) => resolve(error ? undefined : stdout.trim()));
    }).catch(() => undefined);
}

// EXTERNAL MODULE: ./src/commands/runners/containers/compose-files.ts
var compose_files = __webpack_require__(57041);
;// CONCATENATED MODULE: ./src/machine/declared-limits.ts




const OVERRIDE_FILES = compose_files/* COMPOSE_FILES */.Zz.map(name => name.replace('.', '.override.'));
const DEVCONTAINER = /^\.devcontainer(\.json|\/([^/]+\/)?devcontainer\.json)$/;
const SETTINGS = [
    { kind: 'memory', keys: ['deploy.resources.limits.memory', 'mem_limit'], flags: ['--memory', '-m'], read: bytesOf },
    { kind: 'cpu', keys: ['deploy.resources.limits.cpus', 'cpus', 'cpu_count'], flags: ['--cpus'], read: coresOf },
    { kind: 'network', keys: ['network_mode'], flags: ['--network', '--net'], read: networkOf },
];
/** The limits in the repository's Compose and dev container files. Undefined when it declares no container. */
async function declaredLimits(files) {
    const compose = files.firstIn(support_paths/* ROOT */.Dl, compose_files/* COMPOSE_FILES */.Zz);
    const devcontainers = files.named('devcontainer.json', '.devcontainer.json').filter(path => DEVCONTAINER.test(path));
    if (!compose && devcontainers.length === 0)
        return undefined;
    const layers = compose ? [compose, files.firstIn(support_paths/* ROOT */.Dl, OVERRIDE_FILES)].filter(collections/* isDefined */.O9) : [];
    const limits = [
        ...(await composeLimits(files, layers)),
        ...(await (0,collections/* flatMapInOrder */.bX)(devcontainers, path => devcontainerLimits(files, path))),
    ];
    return (0,collections/* uniqueBy */.pD)(limits, limit => `${limit.kind} ${limit.subject}`);
}
/** A later file overrides an earlier one. */
async function composeLimits(files, paths, only) {
    const layers = await Promise.all(paths.toReversed().map(async (path) => ({ path, services: (await files.yaml(path)).get('services') })));
    const names = only ? [only] : (0,collections/* unique */.Am)(layers.flatMap(layer => layer.services.keys()));
    return names.flatMap(name => SETTINGS.flatMap(({ kind, keys, read }) => {
        const set = layers
            .flatMap(({ path, services }) => keys.map(key => ({ path, node: services.get(name, ...key.split('.')) })))
            .find(({ node }) => node.exists);
        const amount = read(set?.node.text ?? '');
        if (!set || amount === undefined)
            return [];
        return { kind, amount, subject: `service ${(0,words/* code */.aY)(name)} (${(0,words/* place */.ik)({ path: set.path, line: set.node.line })})` };
    }));
}
async function devcontainerLimits(files, path) {
    const config = await files.json(path);
    const composeFiles = config.get('dockerComposeFile').texts();
    if (composeFiles.length > 0) {
        const paths = composeFiles.map(file => (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(path), file)).filter(collections/* isDefined */.O9);
        return composeLimits(files, paths, config.get('service').text);
    }
    const options = optionsOf(config.get('runArgs').items());
    return SETTINGS.flatMap(({ kind, flags, read }) => {
        const option = options.findLast(({ flag }) => flags.some(known => known === flag));
        const amount = read(option?.value ?? '');
        if (!option || amount === undefined)
            return [];
        return { kind, amount, subject: `dev container (${(0,words/* place */.ik)({ path, line: option.line })})` };
    });
}
function optionsOf(args) {
    return args.map(({ text = '', line }, index) => {
        const [flag, value = args[index + 1]?.text] = text.split(/[= ]|(?<=^-m)(?=\d)/);
        return { flag, value, line };
    });
}
/** Docker reads `g`, `gb` and `gib` alike, as powers of 1024. Zero means no limit. */
function bytesOf(text) {
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/.exec(text.toLowerCase()) ?? [];
    return Number(amount) * 1024 ** (unit ? 'kmgt'.indexOf(unit) + 1 : 0) || undefined;
}
function coresOf(text) {
    return Number(text) > 0 ? Number(text) : undefined;
}
function networkOf(text) {
    return text === 'none' ? 0 : undefined;
}

;// CONCATENATED MODULE: ./src/machine/sandbox-parity.ts

const TIGHT_MEMORY_SHARE = 0.25;
const OTHERS_SHOWN = 5;
const RULES = [
    {
        kind: 'memory',
        isTight: (amount, host) => amount < host.memory * TIGHT_MEMORY_SHARE,
        has: (amount, host) => `${sizeOf(amount)} of this machine's ${sizeOf(host.memory)} of memory`,
        detail: 'A build that fits here can be killed there for lack of memory: it exits with 137 and logs nothing.',
        remedy: 'Raise the limit, or run fewer jobs at once.',
    },
    {
        kind: 'cpu',
        isTight: (amount, host) => amount < host.cores,
        has: (amount, host) => `${amount} of this machine's ${(0,words/* plural */.LS)(host.cores, 'core')}`,
        detail: 'A tool that sizes its workers by the cores of the host starts too many there, and the build crawls.',
        remedy: 'Set the number of jobs yourself: `make -j`, `MAKEFLAGS`, `CARGO_BUILD_JOBS`.',
    },
    {
        kind: 'network',
        isTight: (_amount, _host, needsNetwork) => needsNetwork,
        has: () => 'no network',
        detail: 'The set-up commands download dependencies, so a first install fails there.',
        remedy: 'Vendor the dependencies, or install them when the image is built.',
    },
];
/** At most one finding of each kind, about the smallest limit. */
function compareWithHost(limits, host, needsNetwork) {
    return RULES.flatMap(({ kind, isTight, has, detail, remedy }) => {
        const [smallest, ...others] = limits
            .filter(limit => limit.kind === kind && isTight(limit.amount, host, needsNetwork))
            .sort((a, b) => a.amount - b.amount);
        if (!smallest)
            return [];
        const summary = `The ${smallest.subject} has ${has(smallest.amount, host)}.`;
        return { kind, summary, detail: detail + alsoLimited(others), remedy };
    });
}
function alsoLimited(others) {
    const named = others.map(limit => `the ${limit.subject}`);
    return named.length > 0 ? ` The same goes for ${(0,words/* listOfFirst */.Ag)(OTHERS_SHOWN, named)}.` : '';
}
const sizeOf = (bytes) => bytes < 2 ** 30 ? `${Math.round(bytes / 2 ** 20)} MiB` : `${Number((bytes / 2 ** 30).toFixed(1))} GiB`;

;// CONCATENATED MODULE: ./src/machine/sandbox.ts




/** How the repository's containers differ from this machine. No container is started. */
async function assessSandbox(files, needsNetwork, env) {
    const declared = await declaredLimits(files);
    if (!declared)
        return [];
    const host = { memory: (0,external_node_os_.totalmem)(), cores: (0,external_node_os_.availableParallelism)() };
    return compareWithHost([...declared, ...(await engineLimits(env))], host, needsNetwork);
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/render/check.ts
var check = __webpack_require__(47556);
// EXTERNAL MODULE: ./src/support/shell-words.ts
var shell_words = __webpack_require__(74181);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
;// CONCATENATED MODULE: ./src/render/check-snippets.ts


const HOOKS = ['claude-code', 'shell'];
const BADGE_COLOURS = { ready: 'brightgreen', workable: 'yellow', rough: 'orange', unprepared: 'red' };
/** A shields.io endpoint. */
const renderCheckBadge = ({ percent, grade }) => (0,plain/* renderJson */.hF)({ schemaVersion: 1, label: 'agent-ready', message: `${percent}% ${grade}`, color: BADGE_COLOURS[grade] });
function renderHook(hook, call) {
    const command = gateCommand(call);
    if (hook === 'claude-code')
        return (0,plain/* renderJson */.hF)({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] } });
    return `#!/usr/bin/env bash
# Starts the command that it is given, unless the gate refuses.
set -euo pipefail

if [ "$#" -eq 0 ]; then
  echo "usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 4
fi
if ! ${command} >&2 </dev/null; then
  echo 'Not started. Run "agent-readiness check" in the repository for the whole report.' >&2
  exit 2
fi
exec "$@"
`;
}
function gateCommand({ path, threshold, blastRadius }) {
    return `agent-readiness check ${(0,shell_words/* quotedPath */.MW)(path)} --gate --threshold ${threshold}${blastRadius ? '' : ' --no-blast-radius'}`;
}

// EXTERNAL MODULE: ./src/scan/check.ts
var scan_check = __webpack_require__(34657);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/whole-number.ts
var whole_number = __webpack_require__(55567);
;// CONCATENATED MODULE: ./src/cli/check.ts

















const EXIT_CODES = {
    NO_MANIFEST: errors/* EXIT */.dc.passed,
    READY: errors/* EXIT */.dc.passed,
    READY_WITH_WARNINGS: errors/* EXIT */.dc.gateFailed,
    BLOCKED: errors/* EXIT */.dc.blocked,
};
/** Of several modes the first wins: hook, badge, gate, report. */
async function checkCommand(path, flags) {
    const threshold = (0,whole_number/* parseWholeNumber */.o)('--threshold', flags.threshold, 0, 100);
    const timeoutSeconds = (0,whole_number/* parseTimeout */.Z)(flags.timeout);
    if (flags.run && (flags.hook !== undefined || flags.badge || flags.gate)) {
        (0,output/* printError */.yJ)('warning: `--run` has no effect with `--hook`, `--badge` or `--gate`.');
    }
    if (flags.hook !== undefined) {
        const hook = (0,settings/* parseChoice */.HU)('hook', flags.hook, HOOKS);
        if (hook === 'claude-code')
            (0,output/* printError */.yJ)('A SessionStart hook warns, but cannot stop the session. `--hook shell` can.');
        return (0,output/* write */.M9)(renderHook(hook, { path, threshold, blastRadius: flags.blastRadius }));
    }
    const copy = await (0,scan_check/* readWorkingCopy */.Z)(path);
    try {
        const instructions = await (0,assess.assessInstructions)(copy.project, { locate: locatorFor(copy.root, process.env) });
        if (flags.badge)
            return await (0,output/* write */.M9)(renderCheckBadge(instructions.readiness));
        const radius = flags.blastRadius ? await assessBlastRadius(copy.root, process.env, copy.isVersioned) : undefined;
        if (flags.gate)
            return await deliverGate(judgeSession(instructions, threshold, radius), flags);
        const report = {
            ...instructions,
            blast_radius: radius,
            sandbox_parity: await assessSandbox(copy.project.files, await (0,scan_check/* needsNetwork */.W)(copy.project), process.env),
            todos: await (0,todos/* unfilledTodos */.pT)(copy.project),
            executed: flags.run ? await runDeclared(copy, timeoutSeconds) : undefined,
            warnings: copy.project.files.warnings,
        };
        await (0,output/* write */.M9)(flags.json ? (0,plain/* renderJson */.hF)(report) : (0,check/* renderCheck */.d)(report, (0,output/* terminalFor */.KC)()));
        const hasFailed = report.executed?.some(each => each.status === 'failed');
        process.exitCode = Math.max(EXIT_CODES[report.verdict], hasFailed ? errors/* EXIT */.dc.gateFailed : errors/* EXIT */.dc.passed);
    }
    finally {
        await copy.close();
    }
}
async function deliverGate(gate, { json }) {
    if (json)
        await (0,output/* write */.M9)((0,plain/* renderJson */.hF)(gate));
    else if (gate.allowed)
        await (0,output/* write */.M9)(`An agent may start here: readiness is ${gate.score}% (threshold ${gate.threshold}%).\n`);
    if (gate.allowed)
        return;
    (0,output/* printError */.yJ)('An agent should not start here.', ...gate.reasons.map(reason => `  - ${reason}`));
    process.exitCode = errors/* EXIT */.dc.blocked;
}
async function runDeclared({ root, project }, timeoutSeconds) {
    const locate = locatorFor(root, process.env);
    const options = { timeoutSeconds, env: process.env, onStart: (text) => (0,output/* printError */.yJ)(`$ ${text}`) };
    const executed = [];
    for (const command of await runnableCommands(project)) {
        // Looked up only now, since the command before it may have installed the program.
        const { status } = await locate(command.words[0] ?? '', { cwd: command.cwd, isDeclaredDependency: false });
        const text = (0,typed_line/* lineIn */.Wg)(command.cwd, command.text);
        executed.push(await (0,run_command/* runCommand */.d)(root, { ...command, text, resolves: status === 'ok' }, options));
    }
    return executed;
}


/***/ }),

/***/ 55567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseTimeout),
/* harmony export */   o: () => (/* binding */ parseWholeNumber)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _support_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2306);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);



function parseWholeNumber(flag, typed, least, most) {
    const value = Number(typed);
    if (/^\d+$/.test(typed) && value >= least && value <= most)
        return value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(typed)} is not valid for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flag)}.`, `Give a whole number from ${least} to ${most}.`);
}
/** In seconds. */
const parseTimeout = (typed) => parseWholeNumber('--timeout', typed, 1, _support_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO / 1000);


/***/ }),

/***/ 57041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zz: () => (/* binding */ COMPOSE_FILES),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   mo: () => (/* binding */ ComposeProject)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83675);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45014);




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
        const envIn = (dir) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .readEnvFiles */ .P)(files, given.length > 0 ? given : [dir.path('.env')]);
        const directory = own.value('--project-directory');
        const start = scope.cd(directory);
        project.env = await envIn(start);
        const listed = own.values('-f', '--file');
        const written = listed.length > 0 ? listed : project.lookUp('COMPOSE_FILE')?.split(':');
        const paths = written?.map(path => scope.path(path)) ?? usualFiles(start);
        const [first] = paths;
        if (first === undefined)
            return project;
        const home = directory === undefined ? scope.in((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(first)) : start;
        project.env = { ...(await envIn(home)), ...project.env };
        for (const path of paths.filter(_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9))
            await project.add(path, home);
        return project;
    }
    lookUp = name => name === 'PWD' ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(this.scope.path('.')) : (this.scope.variable(name) ?? (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpIn */ .Ib)(this.env)(name));
    text = ({ text }) => text && (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .interpolate */ .GW)(text, this.lookUp);
    texts = (node) => node.items().flatMap(item => this.text(item) ?? []);
    async add(path, scope) {
        if (--this.readsLeft < 0)
            return;
        const file = await scope.files.yaml(path);
        for (const item of file.get('include').items()) {
            const paths = this.texts(item.get('path').or(item)).flatMap(each => scope.path(each) ?? []);
            for (const each of paths)
                await this.add(each, scope.in((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(paths[0] ?? each)));
        }
        for (const [name, node] of file.get('services').entries()) {
            this.services.set(name, [...(this.services.get(name) ?? []), ...(await this.extended({ path, node, scope }))]);
        }
    }
    async extended(part) {
        const bases = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapInOrder */ .bX)(part.node.get('extends').items(), async (base) => {
            const file = this.text(base.get('file'));
            const path = file ? part.scope.path(file) : part.path;
            if (path === undefined || --this.readsLeft < 0)
                return [];
            const node = (await part.scope.files.yaml(path)).get('services', this.text(base.get('service').or(base)) ?? '');
            return this.extended({ path, node, scope: file ? part.scope.in((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)) : part.scope });
        });
        return [...bases, part];
    }
}
/** Compose looks upwards for its file, and adds the override file beside it. */
function usualFiles({ files, cwd, isLost }) {
    const dir = isLost ? undefined : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)(cwd).find(each => files.firstIn(each, COMPOSE_FILES));
    return dir === undefined ? [] : [files.firstIn(dir, COMPOSE_FILES), files.firstIn(dir, OVERRIDES)];
}
/** What the parts say under one key, less what `!reset` and `!override` discard. */
function settingsOf(parts, key) {
    const all = parts.map(part => ({ ...part, node: part.node.get(key) })).filter(({ node }) => node.exists);
    const from = all.findLastIndex(({ node }) => node.tag === '!reset' || node.tag === '!override');
    return all.slice(Math.max(0, from)).filter(({ node }) => node.tag !== '!reset');
}


/***/ }),

/***/ 45014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   Ib: () => (/* binding */ lookUpIn),
/* harmony export */   P: () => (/* binding */ readEnvFiles),
/* harmony export */   Xz: () => (/* binding */ assigned)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83675);


const MAX_LENGTH = 8000;
const MAX_NESTING = 8;
const REFERENCE = /\$\$|\\\$|\$(\w+)|\$\{([^${}]{0,1000})\}/g;
/** Keeps an escaped `$` from being read by the next round. */
const DOLLAR = '\uE002';
const lookUpIn = (env) => name => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ownValue */ .eC)(env, name);
function filledIn(reference, lookUp) {
    const [, name, operator = '', operand = ''] = /^(\w+)(?:(:?[-+?])(.*))?$/s.exec(reference) ?? [];
    if (name === undefined)
        return _words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    const value = lookUp(name);
    // As in the shell: a variable that nothing in sight sets is unset where the text names a value for that case.
    const isUnset = value === undefined || (operator.startsWith(':') && value === '');
    if (operator.endsWith('+'))
        return isUnset ? '' : (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(value) ? operand : _words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessSecret */ .ru)(name, isUnset && operator.endsWith('-') ? operand : (value ?? _words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV));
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
    return text.length > MAX_LENGTH ? _words_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : text.replaceAll(DOLLAR, '$');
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


/***/ }),

/***/ 67351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDirectory: () => (/* binding */ readDirectory)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _system_temporary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19538);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45103);
/* harmony import */ var _index_entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14353);
/* harmony import */ var _object_ids_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64006);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92035);
/* harmony import */ var _worktree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52638);










/** Without git, a project has little reason to keep a `.gitignore` that names them. */
const INSTALLED = ['node_modules/', '.venv/', 'venv/', '__pycache__/'];
/** The files that `git add` would take from a directory that is in no repository. Nothing is written to it. */
async function readDirectory(path) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path);
    const untracked = await listFiles(root);
    if (untracked.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_UNVERSIONED_FILES */ .u1) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RepositoryError */ .pU(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} is not in a git repository, and holds more than ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_UNVERSIONED_FILES */ .u1, 'file')}.`, 'Give the path of one project, or leave files out with a `.gitignore`.');
    }
    const listing = { tracked: new Map(), untracked, trustsModes: true, trustsLinks: true };
    return { commit: (0,_object_ids_js__WEBPACK_IMPORTED_MODULE_7__/* .zeroId */ .iR)('sha1'), ...(0,_worktree_js__WEBPACK_IMPORTED_MODULE_9__/* .treeOnDisk */ .n$)(root, 'sha1', listing) };
}
async function listFiles(root) {
    const { path, remove } = (0,_system_temporary_js__WEBPACK_IMPORTED_MODULE_4__/* .temporaryDirectory */ .D)();
    try {
        const env = { ...(0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .gitEnvironment */ ._K)(), GIT_DIR: path };
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runGit */ .EO)({ cwd: path, env }, ['init', '--quiet', '--bare', '--template=']);
        const context = { cwd: root, env: { ...env, GIT_WORK_TREE: root } };
        const excluded = INSTALLED.map(name => `--exclude=${name}`);
        return await (0,_index_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .untrackedIn */ .F)((...args) => (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runGit */ .EO)(context, [..._checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_PROGRAMS */ .EM, ...args, ...excluded]));
    }
    finally {
        remove();
    }
}


/***/ }),

/***/ 1344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ TODO),
/* harmony export */   dU: () => (/* binding */ todo),
/* harmony export */   pT: () => (/* binding */ unfilledTodos)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40307);


const TODO = 'TODO(human)';
const todo = (task) => `<!-- ${TODO}: ${task} -->`;
/** What a draft still asks of a person. A sentence that only speaks of the mark has no colon after it. */
async function unfilledTodos(project) {
    const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((await (0,_manifests_js__WEBPACK_IMPORTED_MODULE_1__/* .readManifests */ .PX)(project)).flatMap(({ sources }) => sources));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMapAsync */ .k1)(paths, async (path) => (await project.files.lines(path)).flatMap((written, index) => {
        const [, task] = written.split(`${TODO}:`);
        return task === undefined ? [] : [{ path, line: index + 1, text: (task.split('-->')[0] ?? '').trim() }];
    }));
}


/***/ }),

/***/ 48685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ VIRTUAL_ENVIRONMENTS),
/* harmony export */   w: () => (/* binding */ projectShelves)
/* harmony export */ });
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87719);
/* harmony import */ var _support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74181);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);



const VIRTUAL_ENVIRONMENTS = ['.venv', 'venv', 'env'];
const PROJECT_SHELVES = [
    {
        dir: 'node_modules/.bin',
        advice: program => `Run it through the package manager, as in ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`npx ${(0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(program)}`)}`,
    },
    ...VIRTUAL_ENVIRONMENTS.flatMap(name => [`${name}/bin`, `${name}/Scripts`]).map(dir => ({
        dir,
        advice: () => 'Activate the virtual environment',
    })),
    { dir: 'vendor/bin', advice: program => `Run it as ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_support_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(`vendor/bin/${program}`))}` },
];
/** Where package managers put the programs of a project in `cwd`, nearest first. */
const projectShelves = (cwd) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndAncestors */ .Qy)(cwd).flatMap(above => PROJECT_SHELVES.map(shelf => ({ ...shelf, dir: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(above, shelf.dir) })));


/***/ }),

/***/ 80744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/disk-paths.ts
var disk_paths = __webpack_require__(84211);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/system/children.ts + 1 modules
var children = __webpack_require__(32229);
// EXTERNAL MODULE: ./src/system/executables.ts
var system_executables = __webpack_require__(25756);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/system/interrupts.ts
var interrupts = __webpack_require__(82037);
;// CONCATENATED MODULE: ./src/machine/process-tree.ts




const GRACE_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Runs a program with its output on our stderr. What it started ends with it, at the time-out, or when we do. */
async function runProcessTree(program, args, options) {
    const { cwd, env, timeoutSeconds } = options;
    let child;
    let timedOut = false;
    let interrupt;
    const timers = [];
    const kill = () => (0,children/* signalTree */.r7)(child, 'SIGKILL');
    const stop = () => {
        (0,children/* signalTree */.r7)(child, 'SIGTERM');
        timers.push(setTimeout(kill, GRACE_MS));
    };
    const onInterrupt = (signal) => {
        interrupt = signal;
        stop();
    };
    const onTimeout = () => {
        timedOut = true;
        stop();
    };
    for (const signal of interrupts/* INTERRUPTS */.PJ)
        process.on(signal, onInterrupt);
    process.on('exit', kill);
    timers.push(setTimeout(onTimeout, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS)));
    try {
        const [status, signal] = await new Promise((resolve, reject) => {
            child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, stdio: ['ignore', 2, 2], ...children/* AS_TREE */.Me });
            child.once('error', reject).once('exit', (...ending) => resolve(ending));
        });
        if (timedOut)
            return { status: 'failed', timed_out: true };
        if (status === null)
            return { status: 'failed', detail: `It was ended by ${signal}.` };
        return { status: status === 0 ? 'passed' : 'failed', returncode: status };
    }
    catch (error) {
        return { status: 'failed', detail: `It could not be started: ${(0,words/* code */.aY)(error.message)}.` };
    }
    finally {
        kill();
        for (const timer of timers)
            clearTimeout(timer);
        for (const signal of interrupts/* INTERRUPTS */.PJ)
            process.off(signal, onInterrupt);
        process.off('exit', kill);
        // Our listener only put the signal off; now it has its usual effect.
        if (interrupt)
            (0,interrupts/* endBy */.be)(interrupt);
    }
}

// EXTERNAL MODULE: ./src/machine/project-shelves.ts
var project_shelves = __webpack_require__(48685);
;// CONCATENATED MODULE: ./src/machine/run-command.ts








/** What `cmd.exe` passes on as it is. */
const PLAIN_WORD = /^[\w@+:./\\-]+$/;
/** Without a shell, and with the project's own programs first on PATH. */
async function runCommand(root, command, options) {
    return { command: command.text, ...(await run((0,external_node_fs_.realpathSync)(root), command, options)) };
}
async function run(root, command, options) {
    if (!command.resolves)
        return { status: 'skipped-unresolved' };
    const [name, ...args] = command.words;
    if (command.needsShell || !name)
        return { status: 'skipped-needs-shell' };
    const cwd = directoryIn(root, command.cwd);
    if (!cwd)
        return { status: 'skipped-unresolved', detail: `${(0,words/* code */.aY)(command.cwd)} is no directory of the repository.` };
    const inherited = { ...options.env, ...command.env };
    const bins = (0,project_shelves/* projectShelves */.w)((0,external_node_path_.relative)(root, cwd).replaceAll(external_node_path_.sep, '/') || '.')
        .map(({ dir }) => (0,external_node_path_.join)(root, dir))
        .filter(bin => (0,external_node_fs_.existsSync)(bin));
    const PATH = [...bins, inherited.PATH ?? inherited.Path].filter(Boolean).join(external_node_path_.delimiter);
    const executables = new system_executables/* Executables */.Kx({ PATH, PATHEXT: inherited.PATHEXT }, process.platform);
    const file = (0,external_node_path_.resolve)(cwd, name);
    const program = /[\\/]/.test(name) ? executables.in((0,external_node_path_.dirname)(file), (0,external_node_path_.basename)(file)) : executables.onPath(name, cwd)[0];
    if (!program)
        return { status: 'skipped-unresolved', detail: `${(0,words/* code */.aY)(name)} is no executable file.` };
    // Windows starts a batch file, which `npm` is there, only through `cmd.exe`.
    const isBatch = process.platform === 'win32' && /\.(cmd|bat)$/i.test(program);
    if (isBatch && (/[&|<>^%!"]/.test(program) || !args.every(arg => PLAIN_WORD.test(arg)))) {
        return { status: 'skipped-needs-shell' };
    }
    options.onStart(command.text);
    const env = { ...inherited, PATH, PWD: cwd };
    const how = { cwd, env, timeoutSeconds: options.timeoutSeconds };
    return isBatch
        ? runProcessTree((0,children/* systemProgram */.CA)('cmd.exe'), ['/d', '/c', 'call', program, ...args], how)
        : runProcessTree(program, args, how);
}
/** Undefined when the directory is absent or lies outside `root`, by a link too. */
function directoryIn(root, dir) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, dir) + external_node_path_.sep))
        return undefined;
    const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.resolve)(root, dir));
    return (0,disk_paths/* isWithinOnDisk */.K)(real, root) ? real : undefined;
}


/***/ }),

/***/ 70522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ GUARD_KINDS),
/* harmony export */   m: () => (/* binding */ FINDING_KINDS)
/* harmony export */ });
// Apart from the schemas, so that a scan need not load their library.
/** The kinds of check that can guard source, the weightiest first. */
const GUARD_KINDS = ['test', 'typecheck', 'lint', 'format', 'build', 'boundary'];
/** What can be wrong with the instructions, the worst first. */
const FINDING_KINDS = ['stale', 'undeclared', 'disagreement', 'weaker'];


/***/ }),

/***/ 47556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ renderCheck),
/* harmony export */   q: () => (/* binding */ executionLines)
/* harmony export */ });
/* harmony import */ var _instructions_todos_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1344);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);
/* harmony import */ var _terminal_pen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25698);





const VERDICTS = {
    READY: { colour: 'green', text: 'Ready: the instructions hold, and this machine can follow them.' },
    READY_WITH_WARNINGS: {
        colour: 'yellow',
        text: 'Ready with warnings: an agent can work here, but not as documented.',
    },
    BLOCKED: { colour: 'red', text: 'Blocked: the instructions name a program that this machine lacks.' },
    NO_MANIFEST: {
        colour: 'yellow',
        text: 'No instruction file: `agent-readiness generate agents-md` drafts one from CI.',
    },
};
const SEVERITY_COLOURS = { high: 'red', medium: 'yellow', info: 'dim' };
const RUN_COLOURS = {
    passed: 'green',
    failed: 'red',
    'skipped-unresolved': 'dim',
    'skipped-needs-shell': 'dim',
};
const INDENT = '    ';
/** The verdict, then what is wrong from the worst down, then the points and the machine. */
function renderCheck(report, terminal) {
    const pen = new _terminal_pen_js__WEBPACK_IMPORTED_MODULE_4__/* .Pen */ .w(terminal);
    const item = (sentence, advice) => [
        ...pen.bullets([sentence]),
        ...pen.paragraph(advice, INDENT, pen.paint.dim),
    ];
    const programs = (wanted) => report.checks
        .filter(check => check.status === wanted)
        .flatMap(({ program, manifest, line, detail }) => item(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(program)} at ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)({ path: manifest, line })}`, detail));
    const findings = (wanted) => report.findings
        .filter(each => each.kind === wanted)
        .flatMap(each => item(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(each)}: ${each.message}`, each.fix));
    const lines = [
        ...headline(report, pen),
        ...pen.section('Missing programs', programs('missing')),
        ...pen.section('Commands run', executionLines(report.executed ?? [], pen)),
        ...pen.section('Commands that no longer exist', findings('stale')),
        ...pen.section('CI gates that no instruction file declares', findings('undeclared')),
        ...pen.section('Programs that are not on PATH', programs('not-on-path')),
        ...pen.section('Files that do not exist yet', programs('path-absent')),
        ...pen.section('Instruction files that disagree', findings('disagreement')),
        ...pen.section('Not filled in yet (costs no points)', pen.bullets(report.todos.map(todoSentence))),
        ...pen.section('Weaker than in CI (costs no points)', findings('weaker')),
        ...pen.section('Points', points(report, pen)),
        ...pen.section('Wasted effort (an estimate, not a measurement)', estimate(report, pen)),
        ...pen.section('What an agent could reach from here (a briefing, not a guarantee)', exposures(report, pen)),
        ...pen.section('Sandbox parity (costs no points)', report.sandbox_parity.flatMap(({ summary, detail, remedy }) => item(summary, `${detail} ${remedy}`))),
        ...pen.section('Warnings', pen.bullets(report.warnings.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .warningSentence */ .w6))),
    ];
    return `${lines.join('\n')}\n`;
}
const todoSentence = (todo) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(todo)} still has a ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${_instructions_todos_js__WEBPACK_IMPORTED_MODULE_0__/* .TODO */ .Pf}: ${todo.text}`)}`;
function headline({ verdict, readiness, manifests, checks, executed = [] }, pen) {
    const { colour, text } = VERDICTS[verdict];
    const failed = executed.filter(each => each.status === 'failed').length;
    const read = manifests.map(({ path, commands }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(commands, 'command')})`);
    const programs = (wanted) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(checks.filter(check => check.status === wanted).map(check => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(check.program)));
    const [found, skipped] = [programs('ok'), programs('unknown')];
    return [
        ...(failed > 0 ? [pen.paint.bold(pen.paint.red(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(failed, 'command')} failed when run.`))] : []),
        ...pen.paragraph(text, '', line => pen.paint.bold(pen.paint[colour](line))),
        `${readiness.total} of ${readiness.possible} points (${readiness.percent}%): ${readiness.grade}`,
        ...pen.paragraph(read.length > 0 ? `Read ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(read)}.` : '', '', pen.paint.dim),
        ...pen.paragraph(skipped.length > 0 ? `Not here, and not required: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(skipped)}.` : '', '', pen.paint.dim),
        ...pen.paragraph(found.length > 0 ? `Found ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(found)} on this machine.` : '', '', pen.paint.dim),
    ];
}
function points({ readiness: { factors } }, pen) {
    const width = Math.max(...factors.map(factor => factor.name.length));
    return factors.flatMap(({ name, earned, possible, explanation }) => {
        const score = `${earned}/${possible}`;
        const paint = pen.paint[earned === possible ? 'green' : earned > 0 ? 'yellow' : 'red'];
        const [first = '', ...rest] = pen.paragraph(explanation, `  ${score}  ${name.padEnd(width)}  `);
        return [first.replace(score, paint(score)), ...rest];
    });
}
function estimate({ token_cost: cost }, pen) {
    if (cost.estimated_wasted_turns === 0)
        return [];
    const total = `About ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.estimated_wasted_turns, 'turn')}, or ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.estimated_wasted_tokens, 'token')}, ` +
        `if a turn takes ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cost.tokens_per_turn_assumed, 'token')}.`;
    const basis = cost.basis.map(({ signal, count, turns_each, why }) => `${count} × ${signal}, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(turns_each, 'turn')} each. ${why}`);
    return [...pen.paragraph(total, '  '), ...pen.bullets(basis)];
}
function exposures({ blast_radius: radius }, pen) {
    if (radius?.exposures.length === 0)
        return ['  No exposure was found.'];
    return (radius?.exposures ?? []).flatMap(({ severity, summary, detail, evidence }) => {
        const lead = `  ${severity.padEnd('medium'.length)}  `;
        const [first = '', ...rest] = pen.paragraph(summary, lead);
        const below = [evidence, detail].flatMap(text => pen.paragraph(text, ' '.repeat(lead.length), pen.paint.dim));
        return [first.replace(severity, pen.paint[SEVERITY_COLOURS[severity]](severity)), ...rest, ...below];
    });
}
const executionLines = (executed, pen) => pen.table(executed.map(({ status, command, returncode, timed_out, detail }) => [
    { text: status, paint: pen.paint[RUN_COLOURS[status]] },
    {
        text: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(command)}  ${timed_out ? 'timed out' : returncode ? `exit code ${returncode}` : (detail ?? '')}`.trimEnd(),
    },
]));


/***/ }),

/***/ 25698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Pen)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74292);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);





const LEVEL_COLOURS = { L1: 'red', L2: 'yellow', L3: 'green', L4: 'cyan' };
const GAP = '  ';
/** A code span is part of one word, so that a command is never broken over two lines. */
function wordsOf(sentence) {
    const words = [''];
    for (const { source, code } of (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence)) {
        const [first, ...rest] = code === undefined ? source.split(/\s+/) : [source];
        words[words.length - 1] += first ?? '';
        for (const word of rest)
            words.push(word);
    }
    return words.filter(Boolean);
}
/** Lays out text for a terminal. Whatever it is given is made safe first and coloured after. */
class Pen {
    terminal;
    maxRows;
    paint;
    constructor(terminal, maxRows = Number.POSITIVE_INFINITY) {
        this.terminal = terminal;
        this.maxRows = maxRows;
        this.paint = picocolors__WEBPACK_IMPORTED_MODULE_3___default().createColors(terminal.colour);
    }
    /** A pen that cuts each paragraph after so many rows, between words and never inside a command. */
    within(rows) {
        return new Pen(this.terminal, rows);
    }
    /** The terminal wraps a line that is too long for it. */
    rowsOf(lines) {
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(lines, line => Math.max(1, Math.ceil((0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(line) / this.terminal.width)));
    }
    fits(lines) {
        return this.rowsOf(lines) === lines.length;
    }
    level(level) {
        return this.paint[LEVEL_COLOURS[level]];
    }
    /** Wraps a sentence; lines after the first are indented as far as `lead` reaches. */
    paragraph(sentence, lead = '', paint = String) {
        const room = this.terminal.width - lead.length;
        const lines = [];
        for (const word of wordsOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence))) {
            const last = lines.at(-1);
            if (last !== undefined && last.length + 1 + word.length <= room)
                lines[lines.length - 1] = `${last} ${word}`;
            else
                lines.push(word);
        }
        const indent = ' '.repeat(lead.length);
        return this.cut(lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om), indent).map((line, index) => `${index === 0 ? lead : indent}${paint(line)}`);
    }
    cut(lines, indent) {
        if (this.maxRows === Number.POSITIVE_INFINITY)
            return lines;
        const isShort = (some) => this.rowsOf(some.map(line => indent + line)) <= this.maxRows;
        if (lines.length <= this.maxRows && isShort(lines))
            return lines;
        const kept = lines.slice(0, this.maxRows).map(wordsOf);
        for (let last = kept.at(-1); last; last = kept.at(-1)) {
            const marked = kept.map(words => [...words, ...(words === last ? ['…'] : [])].join(' '));
            if (isShort(marked))
                return marked;
            last.pop();
            if (last.length === 0)
                kept.pop();
        }
        return ['…'];
    }
    bullets(sentences) {
        return sentences.flatMap(sentence => this.paragraph(sentence, '  - '));
    }
    table(rows) {
        const measured = rows.map(row => row.map(cell => {
            const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .om)(cell.text);
            return { ...cell, text, width: (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text) };
        }));
        const widths = [];
        for (const row of measured)
            for (const [i, { width }] of row.entries())
                widths[i] = Math.max(widths[i] ?? 0, width);
        return measured.map(row => {
            const cells = row.map(({ text, width, paint = String, alignRight }, i) => {
                const padding = ' '.repeat((widths[i] ?? width) - width);
                const painted = text && paint(text);
                return alignRight ? padding + painted : painted + padding;
            });
            return `${GAP}${cells.join(GAP)}`.trimEnd();
        });
    }
    /** After an empty line. */
    apart(lines) {
        return lines.length > 0 ? ['', ...lines] : [];
    }
    /** Nothing when there are no lines. */
    section(title, lines) {
        return lines.length > 0 ? ['', this.paint.bold(title), ...lines] : [];
    }
}


/***/ }),

/***/ 34657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ needsNetwork),
/* harmony export */   Z: () => (/* binding */ readWorkingCopy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_read_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79324);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28786);
/* harmony import */ var _git_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67351);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90035);
/* harmony import */ var _instructions_manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40307);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83930);
/* harmony import */ var _project_read_project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98343);
/* harmony import */ var _settings_read_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(775);










/** Needs no history, so it works in a shallow clone, before the first commit and outside a repository. */
async function readWorkingCopy(path) {
    const git = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)(path).catch(error => {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NoRepositoryError */ .mu)
            return undefined;
        throw error;
    });
    const close = async () => git?.close();
    try {
        const files = new _project_files_js__WEBPACK_IMPORTED_MODULE_6__.Files(await (git ? git.worktree() : (0,_git_directory_js__WEBPACK_IMPORTED_MODULE_2__.readDirectory)(path)));
        const project = await (0,_project_read_project_js__WEBPACK_IMPORTED_MODULE_7__/* .readProject */ .W)(files, await (0,_settings_read_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .s)(files));
        return {
            root: git?.root() ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path),
            isVersioned: git !== undefined,
            project: await (0,_checks_read_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checksReader */ .J)(undefined, await git?.defaultBranches())(project),
            close,
        };
    }
    catch (error) {
        await close();
        throw error;
    }
}
/** Whether the instructions have an agent install something. */
async function needsNetwork(project) {
    const outcomes = (0,_instructions_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .statedCommands */ .Uj)(await (0,_instructions_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .readManifests */ .PX)(project)).flatMap(command => command.outcomes);
    return outcomes.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .isInvocation */ .$o).some(({ kind }) => kind === 'install' || kind === 'setup');
}


/***/ }),

/***/ 48469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mapPaths)
/* harmony export */ });
/** The settings with each path or pattern replaced by those that `change` gives. */
function mapPaths(settings, change) {
    const { exclude, areas, waivers } = settings;
    return {
        ...settings,
        ...(exclude && { exclude: exclude.flatMap(change) }),
        ...(areas && { areas: areas.flatMap(area => change(area.path).map(path => ({ ...area, path }))) }),
        ...(waivers && {
            waivers: waivers.flatMap(each => (each.area ? change(each.area).map(area => ({ ...each, area })) : each)),
        }),
    };
}


/***/ }),

/***/ 775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69897);
/* harmony import */ var _project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19913);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87719);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48469);







const ACCENTED = /\P{ASCII}/u;
const WORD = /[\p{L}\p{M}]+/gu;
/** An accent is one character or two, depending on who saved it. Both look the same, so `paths` decide. */
function spelledAsIn(paths, settings) {
    const inTree = (word) => [word, word.normalize('NFC'), word.normalize('NFD')].find(form => paths.some(path => path.includes(form))) ?? word;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .mapPaths */ .J)(settings, pattern => [pattern.replace(WORD, word => (ACCENTED.test(word) ? inTree(word) : word))]);
}
/** `config` is a path in the tree, or text that the caller read. Without it, the tree's usual file, if there is one. */
async function readSettings(files, config) {
    const source = typeof config === 'object' ? config : await sourceIn(files, config);
    if (!source) {
        await (0,_project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__/* .warnOfMisnamedSettings */ .tY)(files);
        return {};
    }
    const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4608)]).then(__webpack_require__.bind(__webpack_require__, 94608));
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
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The settings file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(path)} could not be read.`, `Make it a text file of at most ${_model_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_BLOB_BYTES */ .TP / _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ} MiB, or a link to one in the repository, and see that the clone holds its content.`);
}
/** A path with such a character matches nothing. In a comment it does no harm. */
function warnOfLostCharacters(files, { name, text }) {
    const line = text.split('\n').findIndex(each => /^[^#\uFFFD]*\uFFFD/.test(each)) + 1;
    const message = `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(name)} is not in UTF-8, so an accented letter in it was lost. Save it as UTF-8.`;
    if (line)
        files.warn({ code: 'not-utf8', message, path: name, line });
}
function usualPath(files) {
    const found = _project_misnamed_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATHS */ .RJ.filter(path => files.exists(path));
    if (found.length > 1)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Both ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(found.map(_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY))} exist.`, 'Keep one settings file.');
    return found[0];
}
function namedPath(files, written) {
    const path = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl, written);
    if (path !== undefined && files.exists(path))
        return path;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The settings file ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(written)} is not in the scanned commit.`, "Commit it, and give its path from the repository's root.");
}


/***/ })

};
