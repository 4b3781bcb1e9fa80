export const id = 1867;
export const ids = [1867];
export const modules = {

/***/ 71867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/limits.ts
var limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
;// CONCATENATED MODULE: ./src/ci/azure/expressions.ts




const MAX_TOKENS = 1000;
const MAX_TEXT = 100_000;
const TOKEN = /'(?:[^']|''){0,4000}'|-?\d[\d.]*|[\w-]+|\S/g;
const scalar = (value) => new data_node/* DataNode */.dw({ line: 1, value: value === undefined || String(value).length > MAX_TEXT ? words/* UNKNOWN */.HV : value });
const textOf = (node) => (node?.isCollection ? words/* UNKNOWN */.HV : (node?.text ?? ''));
function truthOf(node) {
    return node.isCollection || ((0,words/* isKnown */.qE)(textOf(node)) ? Boolean(node.value) : undefined);
}
function equals(a, b) {
    const [left, right] = [textOf(a), textOf(b)];
    if ((0,words/* isKnown */.qE)(left) && (0,words/* isKnown */.qE)(right))
        return left.toLowerCase() === right.toLowerCase();
    return (0,three_valued/* startsWith */.w1)(left, right) === false || (0,three_valued/* startsWith */.w1)(right, left) === false ? false : undefined;
}
function onText(args, apply) {
    const texts = args.map(textOf);
    return texts.every(words/* isKnown */.qE) ? apply(...texts) : undefined;
}
const isAmong = ([first, ...rest]) => (0,truth/* some */.zN)(rest.map(other => equals(first, other)));
/** The status functions answer for a run in which nothing has failed yet. */
const FUNCTIONS = new Map([
    ['and', args => (0,truth/* all */.Q7)(args.map(truthOf))],
    ['or', args => (0,truth/* some */.zN)(args.map(truthOf))],
    ['not', args => (0,truth/* not */.AU)((0,truth/* some */.zN)(args.map(truthOf)))],
    ['eq', isAmong],
    ['in', isAmong],
    ['ne', args => (0,truth/* not */.AU)(isAmong(args))],
    ['notin', args => (0,truth/* not */.AU)(isAmong(args))],
    ['startswith', ([text, start]) => (0,three_valued/* startsWith */.w1)(textOf(text), textOf(start))],
    ['endswith', args => onText(args, (text = '', end = '') => text.toLowerCase().endsWith(end.toLowerCase()))],
    ['contains', args => onText(args, (text = '', part = '') => text.toLowerCase().includes(part.toLowerCase()))],
    [
        'containsvalue',
        ([list, value]) => (list?.isList ? (0,truth/* some */.zN)(list.items().map(item => equals(item, value))) : undefined),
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
    if (!(0,words/* isKnown */.qE)(key) || (!node.isCollection && !(0,words/* isKnown */.qE)(textOf(node))))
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
            return new data_node/* DataNode */.dw({ line: 1, value: Number(token), text: token });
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

;// CONCATENATED MODULE: ./src/ci/azure/templates.ts



const templates_MAX_TEXT = 100_000;
const EXPRESSION = /\$\{\{(.{0,2000}?)\}\}/gs;
const DIRECTIVE = /^\$\{\{ *(if|elseif|else|each|insert)\b(.*)\}\}$/s;
const origins = new WeakMap();
const originOf = (node) => origins.get(node);
function fill(text, context) {
    let room = templates_MAX_TEXT;
    return text.replace(EXPRESSION, (_, expression) => {
        const node = evaluate(expression, context);
        const value = node.isCollection ? words/* UNKNOWN */.HV : (node.text ?? '');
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
        .map(([key, value]) => new data_node/* DataNode */.dw({ line: value.line, map: new Map(Object.entries({ key: scalar(key), value })) }));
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
        const items = found.flatMap(each => (each.isCollection || each.text ? each.items() : []));
        context.budget.nodes -= items.length;
        return context.budget.nodes < 0 ? [] : items;
    });
    return new data_node/* DataNode */.dw({ line: node.line, list });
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
    const map = new data_node/* DataNode */.dw({ line: node.line, map: new Map(entries) });
    origins.set(map, { path: context.path });
    return map;
}
/** Applies every `${{ }}`. A branch that cannot be decided is kept. */
function expand(node, context) {
    if (context.budget.nodes-- < 0)
        return data_node/* DataNode */.dw.MISSING;
    if (node.isList)
        return expandList(node, context);
    if (node.isMap)
        return expandMap(node, context);
    const { line, textLine, text } = node;
    if (!text?.includes('${{'))
        return node;
    if (text.startsWith('${{') && text.indexOf('}}') === text.length - 2) {
        const whole = evaluate(text.slice(3, -2), context);
        return whole.isCollection ? whole : new data_node/* DataNode */.dw({ line, textLine, value: whole.value, text: whole.text });
    }
    const value = fill(text, context);
    const keepsLines = node.keepsLines && value.split('\n').length === text.split('\n').length;
    return new data_node/* DataNode */.dw({ line, textLine, value, keepsLines });
}
/** The `parameters` of a file: what the caller gives, over the defaults in either of their two forms. */
function withParameters(declared, given, context) {
    const own = expand(declared, context);
    const defaults = own.isMap
        ? own.entries()
        : own.items().map(each => [each.get('name').text ?? '', each.get('default').or(scalar(undefined))]);
    const parameters = new data_node/* DataNode */.dw({ line: 1, map: new Map([...defaults, ...given.entries()]) });
    return { ...context, names: new Map([['parameters', parameters]]) };
}

;// CONCATENATED MODULE: ./src/ci/azure/frame.ts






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
/** The template that an item names, expanded, or why it cannot be read. */
async function openTemplate(item, frame) {
    const [written = '', repository = 'self'] = (item.get('template').text ?? '').split('@');
    if (repository !== 'self')
        return { reason: 'it is a template in another repository' };
    if (!(0,words/* isKnown */.qE)(written))
        return { reason: 'its template is chosen at run time' };
    const slashed = written.replaceAll('\\', '/');
    const path = slashed.startsWith('/') ? (0,paths/* resolvePath */.o1)(paths/* ROOT */.Dl, `.${slashed}`) : (0,paths/* resolvePath */.o1)((0,paths/* parentOf */.gN)(frame.path), slashed);
    const file = path ? await frame.scope.files.yaml(path) : undefined;
    if (!path || !file?.isMap)
        return { reason: `${(0,support_words/* code */.aY)(written)} could not be read`, excusesNothing: true };
    // A template may call itself with other parameters, so only its depth is bounded.
    if (frame.scope.trace.length > 16)
        return { reason: 'its templates are nested too deeply', excusesNothing: true };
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
        variables.set(name.toLowerCase(), value.length > MAX_VALUE ? words/* UNKNOWN */.HV : (0,words/* unlessSecret */.ru)(name, value));
    };
    for (const [name, value] of section.entries())
        set(name, value);
    for (const item of section.isList ? section.items() : []) {
        const name = item.get('name').text;
        if (name && !originOf(item)?.skippedBy)
            set(name, item.get('value'));
        const opened = item.get('template').exists ? await openTemplate(item, { ...outer, variables }) : undefined;
        if (!Array.isArray(opened))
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
        at: (0,hops/* hopAt */.$R)(frame.path, setting.line, setting.text),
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
        at: (0,hops/* hopAt */.$R)(frame.path, setting.line, 'continueOnError: true'),
        reason: `\`continueOnError\` lets the ${owner} fail`,
        fix: `Remove \`continueOnError\` from the ${owner}.`,
    };
}
/** Steps and jobs that were passed as parameters keep the file in which they were written. */
const atOrigin = (node, frame) => ({
    ...frame,
    path: originOf(node)?.path ?? frame.path,
});

// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/model/limits.ts
var model_limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/retries.ts
var ci_retries = __webpack_require__(546);
// EXTERNAL MODULE: ./src/ci/test-reports.ts
var test_reports = __webpack_require__(22292);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/commands/shell/windows-shell.ts + 2 modules
var windows_shell = __webpack_require__(23191);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
// EXTERNAL MODULE: ./src/support/globs.ts + 1 modules
var globs = __webpack_require__(16780);
// EXTERNAL MODULE: ./src/support/shell-words.ts
var shell_words = __webpack_require__(74181);
;// CONCATENATED MODULE: ./src/ci/azure/tasks.ts



/** A glob stands for all projects, as does no path at all. */
const project = (written) => ((0,globs/* isGlob */.fg)(written) ? '' : written.replaceAll('\\', '/'));
const MAX_PROJECTS = 50;
const EVERY_PROJECT = /^\*\*\/\*\.\w+$/;
/** The path of a file is relative to the repository, wherever the task runs. */
const fromRoot = (written) => written.startsWith('/') || written.startsWith(words/* CHECKOUT */.$b) || !(0,words/* isKnown */.qE)(written)
    ? written.replaceAll('\\', '/')
    : `${words/* CHECKOUT */.$b}/${written.replaceAll('\\', '/')}`;
/** The projects that a list of patterns selects. One empty path stands for all. */
function projectsOf(written, files) {
    const patterns = written
        .replaceAll('\\', '/')
        .replaceAll(`${words/* CHECKOUT */.$b}/`, '')
        .split(/(?<=proj|\.slnx?) /);
    if (!(0,globs/* isGlob */.fg)(written) && patterns.length === 1)
        return [written && fromRoot(written)];
    if (!(0,words/* isKnown */.qE)(patterns.join()) || patterns.every(pattern => EVERY_PROJECT.test(pattern)))
        return [''];
    // The hosted Windows agents, which most of these pipelines use, ignore case.
    const decides = (path) => patterns.findLast(pattern => (0,globs/* matchesGlob */.kt)(path.toLowerCase(), pattern.replace(/^!/, '').toLowerCase()));
    const found = files
        .matching('**/*.{csproj,fsproj,vbproj,proj,sln,slnx}')
        .filter(path => /^[^!]/.test(decides(path) ?? ''));
    return found.length > MAX_PROJECTS ? [''] : found.map(path => `${words/* CHECKOUT */.$b}/${(0,shell_words/* quotedPath */.MW)(path)}`);
}
function dotnet(input, files) {
    const named = input('command') || 'build';
    const command = named === 'custom' ? input('custom') : named.replace('push', 'nuget push');
    const args = input(named === 'restore' ? 'restoreArguments' : 'arguments');
    return projectsOf(input('projects'), files).map(path => `dotnet ${command} ${path} ${args}`);
}
const folderOf = (file) => (file ? fromRoot(file).replace(/\/[^/]*$/, '') : '');
/** Where a task runs when it is given no directory, if not at the root. */
const TASK_DIRECTORIES = new Map([
    ['batchscript', input => folderOf(input('filename'))],
    ['cmake', () => 'build'],
    ['gulp', input => folderOf(input('gulpFile'))],
    ['grunt', input => folderOf(input('gruntFile'))],
    ['shellscript', input => (/^true$/i.test(input('disableAutoCwd')) ? '' : folderOf(input('scriptPath')))],
]);
/** By task name in lowercase: the commands that it runs, each of which must pass. */
const COMMAND_TASKS = new Map(Object.entries({
    npm: input => `npm ${input('command') === 'custom' ? input('customCommand') : input('command') || 'install'}`,
    yarn: input => `yarn ${input('arguments')}`,
    dotnetcorecli: dotnet,
    maven: input => `mvn -f ${input('mavenPomFile') || 'pom.xml'} ${input('options')} ${input('goals') || 'package'}`,
    gradle: input => `./gradlew ${input('options')} ${input('tasks') || 'build'}`,
    go: input => `go ${input('command') === 'custom' ? input('customCommand') : input('command') || 'get'} ${input('arguments')}`,
    vstest: input => `dotnet test --no-build ${input('testFiltercriteria') && `--filter '${input('testFiltercriteria')}'`}`,
    vsbuild: input => `msbuild ${project(input('solution'))} ${input('msbuildArgs')}`,
    msbuild: input => `msbuild ${project(input('solution'))} ${input('msbuildArguments')}`,
    nugetcommand: input => input('command') === 'custom' ? `nuget ${input('arguments')}` : `nuget ${input('command') || 'restore'}`,
    cmake: input => `cmake ${input('cmakeArgs')}`,
    xcode: input => `xcodebuild ${input('actions') || 'build'} ${input('args')}`,
    ant: input => `ant ${input('options')} ${input('targets')}`,
    gulp: input => `gulp ${input('targets')}`,
    grunt: input => `grunt ${input('targets')}`,
    shellscript: input => `bash ${fromRoot(input('scriptPath'))} ${input('args')}`,
    batchscript: input => `${fromRoot(input('filename'))} ${input('arguments')}`,
    pythonscript: input => `python ${input('scriptPath') ? fromRoot(input('scriptPath')) : '-'} ${input('arguments')}`,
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

;// CONCATENATED MODULE: ./src/ci/azure/steps.ts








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
/** Whether the step fails the job over a failed test of the steps before it. */
const raisesFailedTests = (step, frame) => /^PublishTestResults@/i.test(step.get('task').text ?? '') &&
    step
        .get('inputs')
        .entries()
        .some(([key, node]) => /^failTaskOnFailedTests$/i.test(key) && /^true$/i.test(withMacros(node.text ?? '', frame))) &&
    !skipBlocker(step, 'step', frame) &&
    !toleranceBlocker(step, 'step', frame);
async function readStep(step, frame) {
    const [key, node] = [...step.entries(), ...step.get('inputs').entries()].find(([name]) => /^ignoreLASTEXITCODE$/i.test(name)) ?? [];
    const outcomes = await readCommands(step, frame);
    if (!key || !node || !/^true$/i.test(node.text ?? ''))
        return outcomes;
    const fix = 'Remove `ignoreLASTEXITCODE` from the step.';
    return (0,outcome/* block */.om)(outcomes, (0,setting_hops/* blockedBy */.y)('status-hidden', (0,setting_hops/* settingAt */.O)(frame.path, key, node), 'hides its exit status', fix));
}
async function readCommands(step, frame) {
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
    const scope = inDirectory(frame.scope, input('workingDirectory', 'workingDir', 'cwd', 'projectDirectory', 'workingFolder') ||
        (TASK_DIRECTORIES.get(name)?.(input) ?? ''));
    const shell = SHELL_TASKS.get(name);
    const inline = inputs.get('script');
    if (shell && inline && (!input('filePath') || /^inline$/i.test(input('targetType')))) {
        return run(shell, (0,commands_scope/* scriptAt */.Vf)(path, inline, withMacros(inline.text ?? '', frame)), scope, frame);
    }
    const here = scope.at(path, line, `task: ${task}`);
    if (shell) {
        const file = input('filePath') ? fromRoot(input('filePath')) : (input('filename') || words/* UNKNOWN */.HV).replaceAll('\\', '/');
        const program = { bash: 'bash', powershell: 'pwsh' }[shell] ?? '';
        return here.script({ path, line, text: `${program} ${file} ${input('arguments')}` });
    }
    const command = COMMAND_TASKS.get(name);
    if (command) {
        return (0,collections/* flatMapInOrder */.bX)([command(input, scope.files)].flat(), text => here.script({ path, line, text: text.replace(/(?<!\\);/g, '\\;') }));
    }
    const [tool, ...keys] = TOOLCHAIN_TASKS.get(name) ?? [];
    if (!tool)
        return HARMLESS_TASK.test(name) ? [] : [here.unknown([task], 'it is a task that is not known')];
    const versionFile = /^true$/i.test(input('useGlobalJson')) ? 'global.json' : input('versionFilePath');
    const toolchain = versionFile ? { name: tool, versionFile } : { name: tool, version: input(...keys) || undefined };
    return [here.invoke([task], { tool, kind: 'toolchain', toolchain })];
}

;// CONCATENATED MODULE: ./src/ci/azure/jobs.ts














const STEP_COST = 20;
/** The default condition, or one that begins with it. */
const NEEDS_SUCCESS = /^\s*(?:$|succeeded\(\)\s*$|and\(\s*succeeded\(\))/i;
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
    if (Array.isArray(opened))
        return section ? readList(opened[0], section, opened[1]) : readPipeline(...opened);
    const written = item.get('template').text ?? '';
    const here = frame.scope.at(frame.path, item.line, `template: ${written}`);
    const unknown = { ...here.unknown([written], opened.reason, section === 'steps' ? undefined : limits/* ANY_CHECK */.gY), ...opened };
    // Shared templates mostly wrap the stages, jobs or steps that they are given.
    return [unknown, ...(await readPipeline(item.get('parameters'), frame))];
}
function readList(owner, section, outer) {
    const skippedByName = new Map();
    let previous;
    const items = owner.get(section).items();
    const lastReport = items.findLastIndex(item => raisesFailedTests(item, atOrigin(item, outer)));
    return (0,collections/* flatMapInOrder */.bX)(items.entries(), async ([index, item]) => {
        outer.budget.nodes -= STEP_COST;
        if (outer.budget.nodes < 0)
            return [];
        const frame = await withVariables(item.get('variables'), atOrigin(item, outer));
        if (item.get('template').exists) {
            previous = undefined;
            return (0,outcome/* block */.om)(await readTemplate(item, section, frame), skipBlocker(item, 'template', frame));
        }
        if (section === 'steps') {
            const outcomes = (0,retries/* retryBy */.a8)(await readStep(item, frame), (0,ci_retries/* retrySetting */.B)(frame.path, 'retryCountOnTaskFailure', item));
            const [skipped, tolerated] = [skipBlocker(item, 'step', frame), toleranceBlocker(item, 'step', frame)];
            return index < lastReport && !skipped ? (0,test_reports/* asReported */.K)(outcomes, tolerated) : (0,outcome/* block */.om)(outcomes, skipped ?? tolerated);
        }
        // A stage follows the one before it unless it says otherwise, and a skip passes down the whole chain.
        const needs = item.get('dependsOn');
        const above = needs.exists || section === 'jobs'
            ? needs
                .texts()
                .map(name => skippedByName.get(name))
                .find(Boolean)
            : previous;
        const noun = section === 'jobs' ? 'job' : 'stage';
        const skipped = skipBlocker(item, noun, frame) ?? (NEEDS_SUCCESS.test(item.get('condition').text ?? '') ? above : undefined);
        skippedByName.set(item.get(noun).text ?? '', skipped ?? above);
        previous = skipped?.at.text.startsWith('${{') ? previous : (skipped ?? above);
        return (0,outcome/* block */.om)(await (section === 'jobs' ? readJob(item, frame) : readList(item, 'jobs', withPool(item, frame))), skipped);
    });
}
async function readJob(node, outer) {
    const { path, triggerUnchecked } = outer;
    const name = node.get('job').or(node.get('deployment')).text ?? 'Job';
    const rows = node.get('strategy', 'matrix').values();
    const here = outer.scope.at(path, node.line, name);
    const outcomes = await (0,matrix/* readMatrix */.yQ)(rows.length > 0 ? rows : [data_node/* DataNode */.dw.MISSING], model_limits/* MAX_MATRIX_JOBS */.Ab.azure, here, row => (0,matrix/* rowOf */.OB)(row.entries()), async (row) => {
        const frame = withPool(node, await withVariables(row, { ...outer, scope: outer.scope.named(name) }));
        const container = node.get('container', 'image').or(node.get('container'));
        const image = withMacros(container.text ?? '', frame);
        const found = await readList(node.get('strategy', 'runOnce', 'deploy').or(node), 'steps', frame);
        const toolchains = (0,toolchain/* toolchainOfImage */.s)(image, frame.scope.at(path, container.line, `container: ${image}`));
        return (0,outcome/* block */.om)([...toolchains, ...(0,outcome/* creditCleanTreeChecks */.as)(found)], toleranceBlocker(node, 'job', frame));
    });
    const job = { provider: provider/* PROVIDER_NAMES */.x.azure, path, line: node.line, name, triggerUnchecked };
    return (0,merge_outcomes/* mergeOutcomes */.k)(outcomes).map(outcome => ({ ...outcome, job }));
}

// EXTERNAL MODULE: ./src/ci/filter-patterns.ts
var filter_patterns = __webpack_require__(93810);
// EXTERNAL MODULE: ./src/ci/target-branches.ts
var target_branches = __webpack_require__(9260);
;// CONCATENATED MODULE: ./src/ci/azure/triggers.ts




const SIDE_BRANCH = /^(refs\/heads\/)?(releases?|hotfix(es)?|backports?|gh-pages)(\b|_)/i;
const EVERY_BRANCH = /^(refs\/(heads\/)?)?\*+$/;
const isOff = (node) => /^(none|false)$/i.test(node.texts().join());
const included = (node) => (node.isMap ? node.get('branches', 'include') : node).texts();
const excludesAll = (node) => node
    .get('branches', 'exclude')
    .texts()
    .some(each => EVERY_BRANCH.test(each));
/** Stars cross slashes, and a branch is left out by any exclusion. */
function admitsTarget(pr, branch) {
    const fits = (pattern) => pattern.includes('$') ||
        [branch, `refs/heads/${branch}`].some(name => (0,globs/* matchesPattern */.MT)(name, pattern.replaceAll('?', '*')));
    const [wanted, unwanted] = [included(pr), pr.get('branches', 'exclude').texts()];
    return (wanted.length === 0 || wanted.some(fits)) && !unwanted.some(each => !/[$?]/.test(each) && fits(each));
}
/** A path names a file or a directory, and the longest one that matches decides. */
function pathFilterOf(path, paths) {
    const [wanted, unwanted] = [paths.get('include').texts(), paths.get('exclude').texts()];
    if (wanted.length + unwanted.length === 0)
        return undefined;
    const rules = [
        ...(wanted.length > 0 ? (0,filter_patterns/* patternsIn */.fv)(path, paths.get('include')) : [{ pattern: '*' }]).map(each => ({
            ...each,
            sign: '',
        })),
        ...(0,filter_patterns/* patternsIn */.fv)(path, paths.get('exclude')).map(each => ({ ...each, sign: '!' })),
    ];
    const patterns = rules
        .sort((a, b) => a.pattern.replaceAll('*', '').length - b.pattern.replaceAll('*', '').length)
        .flatMap(({ pattern: text, sign, at }) => {
        const pattern = text.replace(/^\.?\/|\/$/g, '').replaceAll('?', '*') || '*';
        return [`${sign}${pattern}`, `${sign}${pattern}/**`].map(each => ({ pattern: each, at }));
    });
    const at = (0,hops/* hopAt */.$R)(path, paths.line, `paths: ${[...wanted, ...unwanted.map(each => `!${each}`)].join(', ')}`);
    return { at, rules: (0,filter_patterns/* patternRules */.Wk)(patterns), otherwise: false };
}
/** Without `pr` every pull request starts the pipeline, and without `trigger` every push does. */
function readTrigger(path, pipeline, defaults) {
    const [pr, push] = [pipeline.get('pr'), pipeline.get('trigger')];
    const targets = included(pr);
    const isAside = (0,target_branches/* missesDefault */.Ye)(defaults, branch => admitsTarget(pr, branch)) ||
        (!(0,target_branches/* defaultOf */.HA)(defaults) && targets.length > 0 && targets.every(each => SIDE_BRANCH.test(each)));
    if (!isOff(pr) && !excludesAll(pr) && !isAside)
        return { filter: pathFilterOf(path, pr.get('paths')) };
    const branches = included(push);
    const isOpen = branches.length === 0
        ? push.get('branches').exists || !push.get('tags').exists
        : branches.some(each => EVERY_BRANCH.test(each));
    if (isOpen && !excludesAll(push))
        return { isPush: true, filter: pathFilterOf(path, push.get('paths')) };
    const at = (0,hops/* hopAt */.$R)(path, pr.line, `pr: ${targets.join(', ') || 'none'}`);
    const reason = 'the pipeline does not run on pull requests into the default branch';
    return { blocker: { cause: 'trigger', at, reason, fix: 'List the default branch under `pr`.' } };
}

;// CONCATENATED MODULE: ./src/ci/azure/entry.ts







const MAX_NODES = 1_000_000;
const USUAL_NAME = /(^|\/)\.?(azure-pipelines?|vsts-ci)\.ya?ml$/;
const PIPELINE_KEYS = ['pr', 'trigger', 'schedules', 'pool'];
async function readEntry(path, root) {
    const file = await root.files.yaml(path);
    // Templates lie in the same folders, and count only where a pipeline uses them.
    if (!USUAL_NAME.test(path) && !PIPELINE_KEYS.some(key => file.get(key).exists))
        return [];
    const { isPush, filter, blocker } = readTrigger(path, file, root.project.defaultBranches);
    const budget = { nodes: MAX_NODES };
    const start = { path, budget, variables: isPush ? ON_PUSH : ON_PULL_REQUEST, names: new Map() };
    const frame = {
        ...withParameters(file.get('parameters'), data_node/* DataNode */.dw.MISSING, start),
        scope: root.withEnv({ TF_BUILD: 'True' }),
        isWindows: false,
        triggerUnchecked: !file.get('pr').exists,
    };
    const pipeline = expand(file, await withVariables(expand(file.get('variables'), frame), frame));
    const outcomes = await readPipeline(pipeline, frame);
    if (budget.nodes < 0)
        outcomes.push((0,limits/* tooManySteps */.b5)(root, path));
    return (0,outcome/* filterBy */.WP)((0,outcome/* block */.om)(outcomes, blocker), filter);
}


/***/ }),

/***/ 1743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   yQ: () => (/* binding */ readMatrix)
/* harmony export */ });
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56884);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28786);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);




/** One value of each axis, in every way, with the last axis changing first. Without axes there is one empty row. */
function combinationsOf(allAxes) {
    const axes = allAxes.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_AXES */ .pS).toReversed();
    const length = axes.reduce((count, [, values]) => Math.min(count * values.length, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_COMBINATIONS */ .oj), 1);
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
/** The values of a row whose settings are nodes. */
const rowOf = (entries) => ({
    values: Object.fromEntries([...entries].map(([axis, node]) => [axis, node.text ?? JSON.stringify(node) ?? ''])),
});
/** A called workflow can have a matrix of its own. */
const within = (outer, inner) => inner
    ? outer.flatMap(({ values, at }) => inner.map(row => ({ ...row, values: { ...values, ...row.values }, ...(outer.length > 1 && { at }) })))
    : outer;
/** Reads the first `max` jobs of a matrix. The others are one unknown step, at the last hop of `scope`. */
async function readMatrix(rows, max, scope, describe, read) {
    const at = { path: scope.hop.path, line: scope.hop.line };
    // Rows mostly give the very same outcomes, which are then copied only once.
    const rowsByOutcome = new Map();
    for (const row of rows.slice(0, max)) {
        const described = { ...describe(row), at };
        for (const outcome of await read(row))
            (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(rowsByOutcome, outcome, () => []).push(described);
    }
    const outcomes = [...rowsByOutcome].map(([outcome, own]) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isInvocation */ .$o)(outcome) && (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .isGateKind */ .gj)(outcome.kind)
        ? { ...outcome, rows: within(own, outcome.rows).slice(0, max) }
        : outcome);
    return rows.length > max
        ? [...outcomes, (0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondLimit */ .rf)(scope, ['matrix'], `a matrix has more than ${max} jobs`)]
        : outcomes;
}


/***/ }),

/***/ 72400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ mergeOutcomes)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28786);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);


/** Gives equal values one short key. Traces and reaches are long, and most of them are shared. */
function keysByContent() {
    const keys = new Map();
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)(value => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(keys, JSON.stringify(value), () => keys.size));
}
function identityOf(outcome, keyOf) {
    const { trace, reach, job, blocker: _blocker, filters: _filters, rows: _rows, ...rest } = outcome;
    const keys = [trace, reach.paths, reach.except, reach.families, job].map(each => each && keyOf(each));
    return keys.join() + JSON.stringify(rest);
}
/** The lines on the way to each hop, without the text, which differs from row to row. */
function routesOf({ trace }) {
    const places = trace.map(({ path, line }) => `${path}:${line}`);
    return places.map((_, index) => places.slice(0, index + 1).join('\0'));
}
const conditionOf = ({ blocker }) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(blocker).find(({ cause }) => cause === 'condition');
/** A step that runs in some rows is not also reported with the values of the rows that skip it. */
function withoutSkippedVariants(outcomes) {
    if (!outcomes.some(conditionOf))
        return outcomes;
    const taken = new Set(outcomes.filter(outcome => !conditionOf(outcome)).flatMap(routesOf));
    return outcomes.filter(outcome => {
        const path = conditionOf(outcome)?.at.path;
        return !path || !taken.has(routesOf(outcome)[outcome.trace.findLastIndex(hop => hop.path === path)] ?? '');
    });
}
/** Each row once, with what blocks the command there on every event. */
function rowsOf(twins) {
    const rows = twins.flatMap(({ rows = [], blocker }) => rows.map(row => (blocker && !row.blocker ? { ...row, blocker } : row)));
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)([...rows.filter(row => !row.blocker), ...rows], row => JSON.stringify([row.values, row.platform]));
}
/** Where it runs says best why it fails nothing, and a cause that holds in some rows only need not go. */
function leastBlocked(twins) {
    const count = ({ blocker }) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(blocker).length;
    const started = twins.filter(twin => !(0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(twin.blocker).some(blocker => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkipped */ .JR)({ blocker })));
    return (started.length > 0 ? started : twins).reduce((least, twin) => (count(twin) < count(least) ? twin : least));
}
/** For a job that was read once for each event and matrix row: a command is enforced if it is in any of them. */
function mergeOutcomes(outcomes) {
    const keyOf = keysByContent();
    const groups = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(withoutSkippedVariants((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(outcomes)), outcome => identityOf(outcome, keyOf));
    return [...groups.values()].flatMap(twins => {
        const enforced = twins.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isEnforced */ .x5);
        const unfiltered = enforced.length === 0 ? leastBlocked(twins) : enforced.find(twin => twin.filters.length === 0);
        const kept = unfiltered
            ? [unfiltered]
            : (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(enforced, twin => JSON.stringify(twin.filters.map(filter => filter.at)));
        if (twins.length === 1 || !twins[0]?.rows)
            return kept;
        const rows = rowsOf(twins);
        return kept.map(outcome => ({ ...outcome, rows }));
    });
}


/***/ }),

/***/ 546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ retrySetting)
/* harmony export */ });
/* harmony import */ var _setting_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35337);

/** A provider's setting that holds a number of retries. One that is worked out at run time counts as one. */
function retrySetting(path, key, owner) {
    const node = owner.get(key);
    if (node.text === undefined)
        return undefined;
    return { at: (0,_setting_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .settingAt */ .O)(path, key, node), times: /^\d+$/.test(node.text) ? Number(node.text) : 1, word: key };
}


/***/ }),

/***/ 35337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ settingAt),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32544);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);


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
const settingAt = (path, key, node) => (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_0__/* .hopAt */ .$R)(path, node.line, `${key}: ${shown(node, 3)}`);
/** `effect` follows the setting's text, as in "lets the job fail". */
const blockedBy = (cause, at, effect, fix) => ({
    cause,
    at,
    reason: `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(at.text)} ${effect}`,
    fix,
});


/***/ }),

/***/ 9260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ defaultOf),
/* harmony export */   M1: () => (/* binding */ whyMissed),
/* harmony export */   Ye: () => (/* binding */ missesDefault),
/* harmony export */   lc: () => (/* binding */ samplesOf)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69886);


const MAX_SAMPLES = 50;
/** True when a filter on the target of a pull request surely leaves out the default branch. */
const missesDefault = (targets, admits) => targets !== undefined && !targets.some(branch => admits(branch));
/** The default branch, when it is known for sure. */
const defaultOf = (targets) => (targets?.length === 1 ? targets[0] : undefined);
/** Why such a filter is dead, as the end of a sentence. */
function whyMissed(targets, patterns) {
    const known = defaultOf(targets);
    const only = `only on pull requests into ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOfFirst */ .Ag)(4, patterns.map(_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))}`;
    return known ? `${only}, and the default branch is ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(known)}` : `${only}, and the clone has no such branch`;
}
/** What a condition sees as the target of a pull request, and as the default branch. */
function samplesOf(targets) {
    return {
        target: targets && targets.length <= MAX_SAMPLES ? targets : undefined,
        byDefault: defaultOf(targets) ? targets : _model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .USUAL_DEFAULTS */ .IV,
    };
}


/***/ }),

/***/ 22292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ asReported)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28786);

/**
 * For a step after which another fails the job over a failed test in a report. Its tests count, though their status
 * is dropped or the step is `tolerated`.
 */
const asReported = (outcomes, tolerated) => outcomes.flatMap(outcome => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestRun */ .w8)(outcome) ? (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .unblock */ .Bt)([outcome], ({ cause }) => cause === 'status-hidden') : (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om)([outcome], tolerated));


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


/***/ })

};
