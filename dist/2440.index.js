export const id = 2440;
export const ids = [2440];
export const modules = {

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

/***/ 42440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanHygiene: () => (/* binding */ scanHygiene)
});

// EXTERNAL MODULE: ./src/model/forge.ts
var model_forge = __webpack_require__(40206);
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
    const isAmbiguous = names.some(name => others.some(other => (0,model_forge/* matchesName */.Hj)(name, other)));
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
var support_words = __webpack_require__(69886);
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

// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/hygiene/readers/content.ts


const COMMENT = /^(?:#|\/\/|;|\/?\*|<!--|<\?)/;
const EMPTY_EXPORT = /^(?:export default|module\.exports ?=)[\s[\]{}();]*$/;
const WORD = /[\p{L}\p{N}]/u;
/** False for nothing but comments, brackets and an empty export. */
const holdsSettings = (text) => text.split('\n').some(written => {
    const line = written.trim();
    return WORD.test(line) && !COMMENT.test(line) && !EMPTY_EXPORT.test(line);
});
/** False for nothing but front matter, headings and comments. */
function holdsProse(text) {
    const lines = (0,parse_text/* bodyOfPage */.FV)(text)
        .split('\n')
        .map(line => line.trim());
    return lines.some((line, index) => WORD.test(line) && !line.startsWith('#') && !/^={3,}$/.test(lines[index + 1] ?? ''));
}
const hasSettings = async (files, path) => holdsSettings((await files.text(path)) ?? '');
const hasProse = async (files, path) => holdsProse((await files.text(path)) ?? '');
const countWords = (text) => (0,support_words/* fieldsOf */.Pf)(text).length;

// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
;// CONCATENATED MODULE: ./src/hygiene/criterion.ts
const unmeasured = (reason) => ({ leftOut: 'unmeasured', reason });
const notApplicable = (reason) => ({ leftOut: 'not-applicable', reason });

;// CONCATENATED MODULE: ./src/hygiene/readers/evidence.ts





const MAX_NAMED = 3;
const locationOf = ({ path, line }) => ({ path, line });
/** The line of this repository that names the tool, or that leads to it. */
function lineOfRun({ trace }) {
    const hop = (0,commands_outcome/* callingLine */.xu)(trace);
    return hop && locationOf(hop);
}
/** The command as it runs, since its line may say no more than `"$@"`. A build's plugin goes by its own name. */
function evidence_commandOf(outcome) {
    const command = (0,support_words/* code */.aY)((0,commands_words/* displayed */.kh)((0,commands_words/* commandLine */.ay)(outcome.words.filter(word => word !== commands_words/* UNKNOWN */.HV))));
    const isPlugin = (0,commands_outcome/* isInvocation */.$o)(outcome) && outcome.configs?.includes(lineOfRun(outcome)?.path ?? '');
    const plugin = isPlugin ? (0,catalogue/* toolById */.J)(outcome.tool)?.name : undefined;
    return plugin ? `${plugin} through ${command}` : command;
}
/** For a check that runs in CI and cannot fail a pull request. */
const blockedResult = (run, { reason, fix, at }) => ({
    score: 1,
    found: `${evidence_commandOf(run)} in CI, but ${reason}`,
    fix: (0,support_words/* asClause */.eI)(fix),
    at: locationOf(at),
});
/** `work` completes "… may". */
function hiddenBy(unknown, work) {
    const at = lineOfRun(unknown);
    const step = `${evidence_commandOf(unknown)}${at ? ` at ${(0,support_words/* place */.ik)(at)}` : ''}`;
    return unmeasured(`${step} may ${work}, and cannot be followed: ${unknown.reason}.`);
}
function namePaths(paths) {
    const named = paths.slice(0, MAX_NAMED).map(support_words/* code */.aY);
    return paths.length > MAX_NAMED ? `${named.join(', ')} (+${paths.length - MAX_NAMED} more)` : (0,support_words/* listOf */.c3)(named);
}

;// CONCATENATED MODULE: ./src/hygiene/readers/root-instructions.ts







const GUIDELINES = 'CODING_GUIDELINES.md';
const PREFERRED = [
    'CLAUDE.md',
    '.claude/CLAUDE.md',
    'AGENTS.md',
    '.cursorrules',
    '.github/copilot-instructions.md',
    GUIDELINES,
];
/** A file this short that names another instruction file only points at it. */
const POINTER_WORDS = 50;
async function measure({ files }, { path, sources }) {
    if (!(await hasProse(files, path)))
        return [];
    const texts = await (0,collections/* flatMapAsync */.k1)(sources, async (source) => [(await files.text(source)) ?? '']);
    const others = sources.filter(source => source !== path);
    const named = others.length > 0 ? `${(0,support_words/* code */.aY)(path)} with ${namePaths(others)}` : (0,support_words/* code */.aY)(path);
    return [{ path, named, text: texts[0] ?? '', words: (0,collections/* sumBy */.xu)(texts, countWords), lines: (0,collections/* sumBy */.xu)(texts, parse_text/* countLines */.lt) }];
}
/** The one file whose detail and size are scored, measured with everything that it imports. */
const rootInstructions = (0,collections/* oncePer */.Pu)(async (project) => {
    const rank = ({ path }) => PREFERRED.indexOf(path) + 1 || PREFERRED.length + 1;
    const atRoot = (await (0,find/* instructionFiles */.g6)(project)).filter(({ dir }) => dir === support_paths/* ROOT */.Dl);
    const candidates = [...atRoot, { path: GUIDELINES, dir: support_paths/* ROOT */.Dl, sources: [GUIDELINES] }].sort((a, b) => rank(a) - rank(b));
    const [first, ...others] = await (0,collections/* flatMapAsync */.k1)(candidates, each => measure(project, each));
    if (!first || first.words >= POINTER_WORDS)
        return first;
    return others.find(other => other.words > first.words && first.text.includes(other.path)) ?? first;
});

;// CONCATENATED MODULE: ./src/hygiene/criteria/ai-instructions.ts


const CONTENTS = 'the commands, the layout and the conventions';
const aiInstructions = {
    id: 'D2_ai_instructions',
    name: 'Agent instructions',
    category: 'documentation',
    threshold: ({ ai_instructions_min_words }) => `an instruction file of at least ${(0,support_words/* plural */.LS)(ai_instructions_min_words, 'word')}`,
    describes: {
        why: 'An agent loads this file before every task. What the file imports is counted with it.',
        one: 'a shorter one',
    },
    async judge({ repo, thresholds }) {
        const file = await rootInstructions(repo);
        if (!file)
            return {
                score: 0,
                found: 'no instructions for agents at the root',
                fix: `write an \`AGENTS.md\` with ${CONTENTS}`,
            };
        const { path, named, words } = file;
        const found = `${(0,support_words/* plural */.LS)(words, 'word')} in ${named}`;
        if (words >= thresholds.ai_instructions_min_words)
            return { score: 2, found, at: { path } };
        return { score: 1, found, fix: `describe ${CONTENTS} in ${(0,support_words/* code */.aY)(path)}`, at: { path } };
    },
};

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/repo/api-descriptions.ts
var api_descriptions = __webpack_require__(23334);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/project/areas/samples.ts
var samples = __webpack_require__(15227);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
;// CONCATENATED MODULE: ./src/hygiene/readers/sources.ts






const DOCS = /^docs?(?:[-_][^/]{1,40})?\//;
const MAINTENANCE = /^(?:dev|hack|ci)\//;
const TEST_SUPPORT = /(?:^|\/)(?:_{0,2}(?:helpers?|support|mocks?)_{0,2}\/|(?:conftest|__init__|setup|common|mod|(?:test[-_]?|spec_|rails_)?(?:helpers?|utils?))\.\w+$)|\.config\.\w+$/i;
const NAMED_AS_TEST = /[._](?:test|spec|cy)\.\w+$|Tests?\.\w+$|(?:^|\/)test_(?!helper\.)[^/]+$/;
const candidates = (0,collections/* oncePer */.Pu)(({ census }) => census.files.filter(({ path, language, isTest, isFixture }) => language && !isTest && !isFixture && !(0,file_classes/* isHidden */.dK)(path) && !(0,file_classes/* testTreeOf */.wJ)(path)));
const isDocs = ({ layout }, path) => DOCS.test(path) || layout.areaOf(path)?.role === 'docs';
const sampleDirectories = (0,collections/* oncePer */.Pu)((project) => {
    const directories = [...(0,collections/* groupBy */.$z)(candidates(project), ({ path }) => (0,support_paths/* parentOf */.gN)(path))];
    return (0,collections/* oncePerText */.Kq)((0,samples/* sampleTest */.r)(directories.map(([path, own]) => ({ path, lines: (0,numbers/* linesIn */.hl)(own) }))));
});
/** Samples, playgrounds, benchmarks and the documentation show the product in use, and are no part of it. */
const isShowcase = (project, path) => sampleDirectories(project)((0,support_paths/* parentOf */.gN)(path)) || isDocs(project, path);
/** False for what is vendored, excluded, a showcase or test data. */
const isOwn = (project, path) => (0,file_classes/* isOwnPath */.gd)(path) && !(0,file_classes/* isTestInput */.XO)(path) && !project.census.isExcluded(path) && !isShowcase(project, path);
const isShipped = (project, path) => isOwn(project, path) && !(0,file_classes/* isHidden */.dK)(path) && (0,file_classes/* testTreeOf */.wJ)(path) === undefined;
/** The product's source. Showcases, scripts and a tool's settings count only where there is nothing else. */
const productionFiles = (0,collections/* oncePer */.Pu)((project) => (0,composition/* preferring */.vb)((0,composition/* preferring */.vb)(candidates(project), ({ path }) => !isShowcase(project, path)), file => !MAINTENANCE.test(file.path) && (0,composition/* isProgramIn */.e2)(project.layout.areaOf(file.path)?.path ?? support_paths/* ROOT */.Dl, file)));
function holdsCases({ path, language, isTest, hasInlineTests, bytes, lines }) {
    const isBlank = bytes <= 2 * lines;
    if (!(isTest || hasInlineTests) || isBlank || (0,file_classes/* isExample */.tG)(path) || DOCS.test(path))
        return false;
    return hasInlineTests || NAMED_AS_TEST.test(path) || (language?.family !== 'sql' && !TEST_SUPPORT.test(path));
}
/** Files that hold the project's tests, without an example's and those that only support them. */
const testFiles = (0,collections/* oncePer */.Pu)(({ census }) => census.files.filter(holdsCases));
function hashOf(path) {
    let hash = 0;
    for (let index = 0; index < path.length; index++) {
        hash = Math.imul(hash ^ path.charCodeAt(index), 0x9e3779b1);
        hash ^= hash >>> 15;
    }
    return hash >>> 0;
}
/** The `size` paths with the lowest hashes, in their own order. One more file displaces at most one of them. */
function sample(paths, size) {
    if (paths.length <= size)
        return paths;
    const hashes = Uint32Array.from(paths, hashOf);
    const highest = hashes.toSorted()[size - 1] ?? 0;
    return paths.filter((_, index) => (hashes[index] ?? 0) <= highest).slice(0, size);
}
const pathsOf = (files) => files.map(({ path }) => path);

;// CONCATENATED MODULE: ./src/hygiene/readers/contracts.ts





const hasLine = (pattern) => async (files, path) => pattern.test((await files.text(path)) ?? '');
const CONTRACTS = [
    { name: 'GraphQL', path: /\.(?:graphqls?|gql)$/, holds: hasLine(/^(?:extend )?type \w+/m) },
    { name: 'Protocol Buffers', path: /\.proto$/, holds: hasLine(/^(?:message|service) \w+/m) },
    {
        name: 'JSON Schema',
        path: /schema\.json$|schemas?\/[^/]+\.json$/i,
        async holds(files, path) {
            if (!(await hasLine(/json-schema\.org/)(files, path)))
                return false;
            const root = await files.json(path);
            return (root.get('$schema').exists &&
                ['properties', 'definitions', '$defs', 'oneOf', 'anyOf', 'items'].some(key => root.get(key).exists));
        },
    },
];
const MAY_BE_CONTRACT = /(?:json|graphqls?|gql|proto)$/i;
async function isOpenApi(files, path) {
    const root = await files.structured(path);
    return (root.get('openapi').or(root.get('swagger')).exists && root.get('paths').or(root.get('components')).keys().length > 0);
}
/** A file that describes an interface, and the name of its format. */
async function findContractFile(project) {
    const { candidates } = await (0,api_descriptions/* findDescriptions */.L)(project);
    const openApi = await (0,collections/* findAsync */.Ay)(sample(candidates, limits/* MAX_SAMPLED */.qc.contracts), path => isOpenApi(project.files, path));
    if (openApi)
        return { name: 'OpenAPI', path: openApi };
    const data = project.files.paths.filter(path => MAY_BE_CONTRACT.test(path));
    for (const { name, path: pattern, holds } of CONTRACTS) {
        const paths = data.filter(path => pattern.test(path) && isShipped(project, path));
        for (const path of sample(paths, limits/* MAX_SAMPLED */.qc.contracts))
            if (await holds(project.files, path))
                return { name, path };
    }
    return undefined;
}
/** Whether the contract is generated from the code, or code beside it from the contract. */
const isPaired = ({ census, files }, path) => !census.get(path) || files.in((0,support_paths/* parentOf */.gN)(path)).some(each => /\.pb\.\w+$|_pb2?\.\w+$/.test(each));

// EXTERNAL MODULE: ./src/checks/selection.ts
var selection = __webpack_require__(48579);
// EXTERNAL MODULE: ./src/checks/setups.ts
var setups = __webpack_require__(95935);
// EXTERNAL MODULE: ./src/commands/catalogue/setup.ts
var setup = __webpack_require__(17301);
// EXTERNAL MODULE: ./src/commands/reach.ts
var commands_reach = __webpack_require__(64065);
;// CONCATENATED MODULE: ./src/hygiene/readers/main-code.ts



const NOT_PROGRAMS = ['styles', 'html', 'sql'];
/** A copy of someone else's script, kept where the browser fetches it. */
const SERVED_LIBRARY = /(?:^|\/)(?:public|static|wwwroot)\/(?:js\/)?libs?\//;
/** Of the largest family's lines. */
const MAIN_SHARE = 0.25;
const isProgram = ({ path, language, isFixture }) => language !== undefined && !isFixture && !NOT_PROGRAMS.includes(language.family) && !SERVED_LIBRARY.test(path);
/** The code that the product is mostly made of, largest family first. A check of a stray script says little. */
const mainCode = (0,collections/* oncePer */.Pu)((project) => {
    const groups = (0,composition/* ranked */.ad)(productionFiles(project).filter(isProgram), ({ family }) => family);
    const main = groups.filter(({ lines }) => lines >= (groups[0]?.lines ?? 0) * MAIN_SHARE);
    return { families: main.map(({ key }) => key), files: main.flatMap(({ files }) => files) };
});

;// CONCATENATED MODULE: ./src/checks/unread-ci.ts
const PLACES = `.drone.yml .woodpecker.yml .woodpecker.yaml .woodpecker .cirrus.yml appveyor.yml .appveyor.yml
  .semaphore .teamcity .forgejo/workflows .gitea/workflows .tekton cloudbuild.yaml buildspec.yml`.split(/\s+/);
/** The file or directory of a provider whose pipelines are not read: any check could run there. */
const unreadCiIn = (files) => PLACES.find(path => files.has(path) || files.isDirectory(path));

// EXTERNAL MODULE: ./src/ecosystems/ecosystem.ts
var ecosystem = __webpack_require__(68577);
// EXTERNAL MODULE: ./src/project/readmes.ts
var readmes = __webpack_require__(47118);
;// CONCATENATED MODULE: ./src/hygiene/readers/unread.ts










// What the scan cannot see into. To find nothing there says nothing.
/** Programming languages that belong to no known ecosystem, with their extensions. */
// biome-ignore format: a table
const LANGUAGES = {
    Ada: 'adb ads', Assembly: 'asm', COBOL: 'cob cbl', 'Common Lisp': 'lisp', Crystal: 'cr', D: 'd', Elm: 'elm',
    'Emacs Lisp': 'el', Fortran: 'f90 f95 f03', GDScript: 'gd', Gleam: 'gleam', Haxe: 'hx', Julia: 'jl', Lean: 'lean',
    Nim: 'nim', Nix: 'nix', OCaml: 'ml mli', Odin: 'odin', Pascal: 'pas', Perl: 'pl pm', PowerShell: 'ps1 psm1',
    PureScript: 'purs', Racket: 'rkt', ReScript: 'res resi', Scheme: 'scm', Solidity: 'sol', Tcl: 'tcl', Vala: 'vala',
    'Verilog, V or Rocq': 'v sv', VHDL: 'vhd vhdl', 'Vim script': 'vim', Zsh: 'zsh',
};
const BY_EXTENSION = new Map(Object.entries(LANGUAGES).flatMap(([name, all]) => (0,ecosystem/* wordsOf */.Z)(all).map(each => [each, name])));
/** The language that is not read, where it has more lines than the main code that is. */
const unreadLanguage = (0,collections/* oncePer */.Pu)((project) => {
    const nameOf = ({ path }) => BY_EXTENSION.get((0,support_paths/* extensionOf */.je)(path));
    const unread = project.census.files.filter(file => !file.language && nameOf(file) && isShipped(project, file.path));
    const [name, files = []] = [...(0,collections/* groupBy */.$z)(unread, nameOf)].sort(([, a], [, b]) => (0,numbers/* linesIn */.hl)(b) - (0,numbers/* linesIn */.hl)(a))[0] ?? [];
    return name && (0,numbers/* linesIn */.hl)(files) > (0,numbers/* linesIn */.hl)(mainCode(project).files) ? { name, files } : undefined;
});
/** `what` is a plural, such as "linters". */
function notReadForLanguage(project, what) {
    const name = unreadLanguage(project)?.name ?? mainCode(project).files[0]?.language?.name;
    return unmeasured(`The main code is in ${name}, whose ${what} are not read.`);
}
/** Services that check pull requests by themselves, by the file that sets each up. */
const SERVICES = {
    format: ['.styleci.yml', '.restyled.yaml', '.deepsource.toml'],
    lint: ['.hound.yml', '.codeclimate.yml', '.codacy.yml', '.codacy.yaml', '.deepsource.toml'],
};
/** Providers that can keep a pipeline outside the repository, where only a badge or a link to it shows it. */
const BADGES = { Buildkite: 'badge.buildkite.com/', Jenkins: '/buildStatus/icon', TeamCity: '/app/rest/builds/' };
/** Where else a pull request may have to pass work of this kind, as a phrase. */
async function otherCi({ files, checks }, kind) {
    const path = unreadCiIn(files) ?? (kind && SERVICES[kind]?.find(each => files.has(each)));
    if (path)
        return `the service that ${(0,support_words/* code */.aY)(path)} sets up`;
    for (const holder of [...(0,readmes/* readmesIn */.p)(files, support_paths/* ROOT */.Dl), 'CONTRIBUTING.md']) {
        const text = (await files.text(holder)) ?? '';
        const [name] = Object.entries(BADGES).find(([, badge]) => text.includes(badge)) ?? [];
        if (name && !checks.pipelines.providers.includes(name))
            return `the ${name} pipeline whose badge is in ${(0,support_words/* code */.aY)(holder)}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/hygiene/readers/gates.ts













/** Gates that together take less of the files than this check a corner of the code. */
const MIN_SHARE = 0.25;
/** The type checkers that are also the linters of their language. */
const ANALYSERS = ['phpstan', 'psalm', 'phan'];
/** The checks of `files`, by their arguments and their tools' settings. The gate that takes most comes first. */
async function gatesOver({ checks }, files, kinds, where = () => true) {
    if (files.length === 0)
        return checks.find({ kinds, where });
    const runs = checks.reaching(kinds, files).filter(run => !(0,commands_outcome/* isInvocation */.$o)(run) || where(run));
    const { taking, refusing } = await (0,selection/* select */.Lt)(checks, runs, [files], 'the main code');
    const found = (0,selection/* withRefusals */._E)(checks.judge(taking, { kinds }), refusing);
    const paths = sample(pathsOf(files), limits/* MAX_SAMPLED */.qc.gated);
    const gates = await (0,collections/* flatMapInOrder */.bX)(found.enforced, async (run) => {
        const { selectors } = await (0,setups/* setupOf */.N)(checks, run);
        return [{ run, taken: paths.filter(path => (0,commands_reach/* reaches */.O6)(run.reach, path) && (0,setup/* admitsAll */._f)(selectors, path)) }];
    });
    const enforced = gates.sort((a, b) => b.taken.length - a.taken.length).map(({ run }) => run);
    const isWide = new Set(gates.flatMap(({ taken }) => taken)).size >= MIN_SHARE * paths.length;
    return isWide ? { ...found, enforced } : { ...found, enforced: [], narrow: enforced[0] };
}
const lintGates = (0,collections/* oncePer */.Pu)(async (repo) => {
    const lints = ({ kind, tool }) => kind === 'lint' || ANALYSERS.includes(tool);
    const gates = await gatesOver(repo, mainCode(repo).files, ['lint', 'typecheck'], lints);
    return { ...gates, unknown: gates.unknown.filter(({ couldRun }) => couldRun.includes('lint')) };
});
/** Why what runs in CI is no gate of the code, as a clause. */
function nearMiss({ narrow, blocked: [first] }) {
    if (narrow)
        return `${evidence_commandOf(narrow)} checks only a small part of the code`;
    return first?.blocker && `${evidence_commandOf(first)} runs in CI, but ${first.blocker.reason}`;
}
/** Not measured, where the gate that was not seen may be in one of these steps or in CI that is not read. */
async function unseenGate(repo, [step], work, kind) {
    if (step)
        return hiddenBy(step, work);
    const other = await otherCi(repo, kind);
    return other === undefined ? undefined : unmeasured(`No gate was seen to ${work}, but ${other} is not read.`);
}
/**
 * For work that is no check, such as a migration. Many such commands leave no run behind, so the lines of the
 * pipelines are searched too: one that comes before a gate in the same job is taken to be part of it.
 */
async function commandLike({ checks, files }, pattern) {
    const runs = checks.runs.filter(({ words }) => pattern.test(words.slice(0, 12).join(' ')));
    const gate = runs.find(commands_outcome/* isEnforced */.x5);
    if (gate)
        return { command: evidence_commandOf(gate), at: lineOfRun(gate), isGate: true };
    const gates = checks.runs.filter(run => (0,commands_outcome/* isInvocation */.$o)(run) && (0,commands_outcome/* isEnforced */.x5)(run));
    const passed = new Set([...checks.pipelines.files, ...gates.flatMap(({ trace }) => pathsOf(trace))]);
    const mentions = await (0,collections/* flatMapInOrder */.bX)([...passed], async (path) => (await files.lines(path)).flatMap((written, index) => {
        const line = index + 1;
        const text = written
            .slice(0, 300)
            .trim()
            .replace(/^(?:- )?(?:(?:run|script|command): )?/, '');
        if (/^(?:#|name:)/.test(text) || text.includes('||') || !pattern.test(text))
            return [];
        if (runs.some(({ trace }) => trace.some(hop => hop.path === path && hop.line === line)))
            return [];
        const isGate = gates.some(({ job, trace }) => job?.path === path && job.line < line && trace[0]?.path === path && line <= trace[0].line);
        return [{ command: (0,support_words/* code */.aY)(text), at: { path, line }, isGate }];
    }));
    return mentions.find(({ isGate }) => isGate) ?? mentions[0];
}

// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/parse/imports.ts
var imports = __webpack_require__(34401);
// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/project/areas/packages.ts
var areas_packages = __webpack_require__(87075);
// EXTERNAL MODULE: ./src/project/manifests/dependencies.ts + 2 modules
var dependencies = __webpack_require__(92869);
;// CONCATENATED MODULE: ./src/hygiene/readers/libraries.ts












/** The registries whose lists of dependencies are read. */
// biome-ignore format: a table
const FAMILIES = {
    npm: 'javascript', python: 'python', go: 'go', cargo: 'rust', jvm: 'jvm', ruby: 'ruby', php: 'php', nuget: 'dotnet', hex: 'beam',
};
/** Elsewhere, libraries are loaded by configuration rather than by an import. */
const IMPORTS = {
    npm: text => (0,imports/* javascriptImports */.wT)(text, (0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.javascript).code),
    python: text => (0,imports/* pythonImports */.zw)((0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.python).code),
    go: imports/* goImports */.h7,
    cargo: text => (0,imports/* rustImports */.rk)((0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.rust).code),
};
const MORE_MANIFESTS = ecosystems/* ECOSYSTEMS */.SQ.flatMap(each => each.manifests).flatMap(each => each.lists ? [{ named: (0,ecosystems/* manifestMatcher */.ax)([each]), lists: each.lists }] : []);
const declared = (0,collections/* oncePer */.Pu)(async (project) => {
    const { files } = project;
    const known = await (0,dependencies/* readDependencies */.g)(files, (0,dependencies/* manifestsIn */.I)(files).filter(path => isOwn(project, path)));
    const more = await (0,collections/* flatMapAsync */.k1)(MORE_MANIFESTS, ({ named, lists: [registry, pattern] }) => (0,collections/* flatMapAsync */.k1)(files.namedLike(named).filter(path => isOwn(project, path) && !/Tests?\.\w+$/.test(path)), async (path) => (0,parse_text/* capturesIn */.Z0)((await files.text(path)) ?? '', pattern).map(name => `${registry} ${name}`)));
    return new Set([...known.map(({ ecosystem, name }) => `${ecosystem} ${name}`), ...more]);
});
const joined = (...tables) => Object.fromEntries(Object.keys(FAMILIES).map(registry => [
    registry,
    tables.flatMap(each => each[registry] ?? []).join(' '),
]));
const listed = (0,collections/* oncePer */.Pu)((libraries) => Object.keys(libraries).flatMap(registry => (0,ecosystem/* wordsOf */.Z)(libraries[registry]).map(word => {
    const [name = '', module = registry === 'python' || registry === 'cargo' ? name.replaceAll('-', '_') : name] = word.split('=');
    return { registry, name, module };
})));
async function declaredOf(project, libraries) {
    const all = await declared(project);
    return listed(libraries).filter(({ registry, name }) => all.has(`${registry} ${name}`));
}
/** The first of them that a manifest names, for any purpose. */
const dependsOn = async (project, libraries) => (await declaredOf(project, libraries))[0]?.name;
/** False where the dependencies of the main language are not read. */
function readsLibraries(project) {
    const [family] = mainCode(project).families;
    return !family || Object.values(FAMILIES).includes(family);
}
const pathsByFamily = (0,collections/* oncePer */.Pu)((project) => {
    const groups = (0,collections/* groupBy */.$z)(productionFiles(project), ({ language }) => language?.family);
    return new Map([...groups].map(([family, files]) => [family, pathsOf(files)]));
});
const ownPackages = (0,collections/* oncePer */.Pu)(({ files, layout }) => (0,areas_packages/* readPackages */.q)(files, layout.areas.filter(({ isSample }) => !isSample)));
/** The one of them whose source this repository is. A framework is not its own user. */
async function ownLibrary(project, libraries) {
    const packages = await ownPackages(project);
    return listed(libraries).find(({ registry, name }) => {
        if (registry === 'nuget')
            return project.files.named(`${name}.csproj`).length > 0;
        if (registry !== 'jvm')
            return packages.named(FAMILIES[registry], name);
        const group = `/${name.replaceAll('.', '/')}/`;
        return (name.includes('.') &&
            pathsByFamily(project)
                .get('jvm')
                ?.some(path => path.includes(group)));
    })?.name;
}
/** The first that passes among a sample of the paths that are like `likely`. */
async function firstOf(paths, likely, size, passes) {
    const chosen = sample(paths.filter(path => likely.test(path)), size);
    return (await (0,collections/* filterAsync */.dS)(chosen, passes))[0];
}
/** Whether `sign` begins in the file's code: not in a comment, a string or Rust's inline tests. */
async function shows({ files, census }, path, sign) {
    const [text = ''] = ((await files.text(path)) ?? '').split('\n#[cfg(test)]\nmod ', 1);
    const family = Object.values(FAMILIES).find(each => each === census.get(path)?.language?.family);
    if (!family || !sign.test(text))
        return false;
    const { code } = (0,mask/* mask */.d)(text, syntax/* SYNTAX */.S[family]);
    return [...text.matchAll(new RegExp(sign, `${sign.flags}g`))].some(({ index }) => code[index] === text[index]);
}
/** A file of production code that shows `sign`, whatever the library. Only a few paths like `likely` are read. */
const findSign = (project, likely, sign) => firstOf(pathsOf(mainCode(project).files), likely, limits/* MAX_SAMPLED */.qc.servers, path => shows(project, path, sign));
const isPartOf = (imported, module) => imported.startsWith(module) && /^[./]?$/.test(imported.charAt(module.length));
/** The first of them that production code uses. Only a sample is read: the likely paths, then the rest. */
async function findUse(project, libraries, search) {
    const { files } = project;
    for (const { registry, name, module } of await declaredOf(project, libraries)) {
        const imports = IMPORTS[registry];
        const uses = async (path) => {
            if (!imports)
                return shows(project, path, search.sign);
            const isImported = (await files.text(path))?.includes(module) &&
                (await files.parse(path, imports))?.some(imported => isPartOf(imported, module));
            return isImported && (!search.needsSign || shows(project, path, search.sign));
        };
        for (const likely of [search.likely, /^/]) {
            const path = await firstOf(pathsByFamily(project).get(FAMILIES[registry]) ?? [], likely, limits/* MAX_SAMPLED */.qc.importers, uses);
            if (path)
                return { name, path };
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/api-contracts.ts







const anyOf = (...forms) => new RegExp(forms.map(({ source }) => source).join('|'), 'im');
const ROUTES = {
    likely: /rout|controller|handler|endpoint|resolver|resource|urls\.|(?:^|\/)(?:api|app|main|server|program|index|views?)[./]/i,
    sign: anyOf(/\.(?:get|post|put|patch|delete|route|handle|handlefunc|map(?:get|post))\( {0,2}\n?[ \t]{0,40}["'`](?:[A-Z]{3,6} )?\/[^"'`\n]{0,200}["'`],/, /@\w{1,40}\.(?:get|post|put|patch|delete|route)\(|\burlpatterns\b|\badd_(?:url_rule|route|resource)\(/, /@(?:Controller\(|RestController\b|(?:Get|Post|Request)Mapping\b|Path\(|Resolver\(|strawberry\.type\b)|\[(?:ApiController\]|Http(?:Get|Post)\b)|#\[(?:get\(|post\(|Route\(|ApiResource\b|Object\])/, /\broutes\.draw\b|\bRoute::(?:get|post|resource|apiResource)\(|->(?:get|post)\(["']\/|^[ \t]{0,40}(?:get|post) ["']\//, /\b\w{0,40}procedure\s{0,40}\.(?:input|query|mutation)\(|\.query(?:Type|Field)\(|\bgraphene\.Schema\(|\bhuma\.Register\(/),
    needsSign: true,
};
const VALIDATION = {
    likely: /schema|valid|request|param|form|controller|model|dto|rout|handler/i,
    sign: /\bvalidates? :|\bparams\.(?:require|expect|permit)\(|Dry::(?:Validation|Schema)|->validated?\(|\bextends FormRequest\b|#\[Assert\\|@Valid(?:ated)?\b|\[(?:Required[\],(]|ApiController\])|\bAbstractValidator<|\bvalidate_required\(/,
};
const SETS_UP_ROUTES = /(?:^|\/)(?:api|app|http|main|mux|program|route[rs]?|server|urls|web)\.\w+$/i;
const NAMED_AS_SERVER = /(?:^|\/)(?:controllers?|routes|routers|endpoints|resolvers|(?:pages|app|server)\/api)\/|\+server\.\w+$/i;
const SERVERS = {
    npm: 'express fastify koa hono @hapi/hapi @nestjs/common @apollo/server graphql-yoga elysia restify',
    python: 'flask django starlette sanic falcon tornado quart bottle',
    go: 'github.com/gin-gonic/gin github.com/labstack/echo github.com/go-chi/chi github.com/gofiber/fiber github.com/gorilla/mux',
    cargo: 'axum actix-web rocket warp poem tonic',
    jvm: 'org.springframework.boot io.quarkus io.micronaut io.dropwizard',
    ruby: 'rails sinatra grape',
    php: 'laravel/framework symfony/framework-bundle slim/slim',
    hex: 'phoenix',
};
const GENERATORS = {
    npm: '@nestjs/swagger @fastify/swagger @hono/zod-openapi @trpc/server tsoa type-graphql @pothos/core',
    python: 'fastapi litestar django-ninja=ninja drf-spectacular flask-smorest strawberry-graphql=strawberry graphene',
    go: 'github.com/danielgtaylor/huma github.com/swaggo/swag',
    cargo: 'utoipa poem-openapi async-graphql aide',
    jvm: 'org.springdoc',
    ruby: 'grape-swagger rswag',
    php: 'api-platform/core',
    nuget: 'Swashbuckle.AspNetCore Microsoft.AspNetCore.OpenApi NSwag.AspNetCore',
    hex: 'absinthe open_api_spex',
};
const FRAMEWORKS = joined(GENERATORS, SERVERS);
const VALIDATORS = {
    npm: 'zod joi ajv valibot yup arktype superstruct io-ts class-validator @sinclair/typebox express-validator express-openapi-validator typebox celebrate',
    python: 'pydantic marshmallow jsonschema msgspec cerberus voluptuous djangorestframework=rest_framework fastapi wtforms flask-wtf',
    go: 'github.com/go-playground/validator github.com/getkin/kin-openapi github.com/santhosh-tekuri/jsonschema github.com/xeipuuv/gojsonschema buf.build/go/protovalidate',
    cargo: 'validator garde jsonschema',
    jvm: 'jakarta.validation javax.validation org.hibernate.validator org.springframework.boot io.quarkus io.micronaut io.dropwizard',
    ruby: 'dry-validation dry-schema committee json_schemer rails',
    php: 'symfony/validator respect/validation laravel/framework',
    nuget: 'FluentValidation FluentValidation.AspNetCore Swashbuckle.AspNetCore Microsoft.AspNetCore.OpenApi NSwag.AspNetCore',
    hex: 'phoenix',
};
const SCHEMA_GATE = /(?:^|[/ ])(?:buf (?:lint|breaking|generate)|protoc |spectral lint|redocly lint|vacuum lint|swagger-cli validate|oasdiff |openapi-generator(?:-cli)? |openapi-typescript |oapi-codegen|graphql-codegen|graphql-inspector |gqlgen|ajv (?:validate|compile))/;
/** Why a repository without a contract, and without a route of a known framework, is left out. */
async function withoutService(repo) {
    const own = await ownLibrary(repo, FRAMEWORKS);
    if (own)
        return notApplicable(`This is the source of ${(0,support_words/* code */.aY)(own)}, and not a service that is built on it.`);
    const declared = await dependsOn(repo, FRAMEWORKS);
    if (declared)
        return unmeasured(`A manifest names ${(0,support_words/* code */.aY)(declared)}, but a sample of the production code showed no route of its own.`);
    if (!readsLibraries(repo))
        return notReadForLanguage(repo, 'server frameworks');
    const path = mainCode(repo).files.find(file => NAMED_AS_SERVER.test(file.path))?.path ??
        (await findSign(repo, SETS_UP_ROUTES, ROUTES.sign));
    if (path)
        return unmeasured(`${(0,support_words/* code */.aY)(path)} may be part of a service, on a framework that is not read.`);
    return notApplicable('No OpenAPI, GraphQL, Protocol Buffers or JSON Schema file was seen outside tests and samples, and no manifest names a known server framework.');
}
const apiContracts = {
    id: 'S2_api_contracts',
    name: 'API contracts',
    category: 'type_safety',
    threshold: () => 'a contract, and validation in the code or in a gate',
    reads: 'server frameworks',
    describes: {
        why: 'A contract tells an agent what callers rely on, and validation tells it when it breaks that. A contract is an OpenAPI, GraphQL, Protocol Buffers or JSON Schema file, or a framework that generates one. Imports are looked for in a sample of the production code.',
        one: 'one of the two',
        leftOut: 'It does not apply without a contract or a server, nor to the source of a server framework. It is not measured where a server is likely but its routes were not seen.',
    },
    async judge({ repo }) {
        const file = await findContractFile(repo);
        const used = await findUse(repo, FRAMEWORKS, ROUTES);
        const service = used && !(await ownLibrary(repo, FRAMEWORKS)) ? used : undefined;
        const path = (file ?? service)?.path;
        if (!path)
            return withoutService(repo);
        const generator = service && (await dependsOn(repo, GENERATORS));
        const contract = file
            ? `the ${file.name} contract ${(0,support_words/* code */.aY)(path)}`
            : generator && `a contract that ${(0,support_words/* code */.aY)(generator)} generates`;
        const subject = contract ?? `routes on ${(0,support_words/* code */.aY)(service?.name ?? '')}, no contract file or known generator of one`;
        const step = await commandLike(repo, SCHEMA_GATE);
        const validator = step?.isGate ? undefined : await findUse(repo, VALIDATORS, VALIDATION);
        const validation = step?.isGate ? `the gate ${step.command}` : validator && `validation in ${(0,support_words/* code */.aY)(validator.path)}`;
        if (!validation && step?.at)
            return unmeasured(`${step.command} at ${(0,support_words/* place */.ik)(step.at)} may check the contract on pull requests.`);
        if (!validation && file && isPaired(repo, path))
            return unmeasured(`Either ${(0,support_words/* code */.aY)(path)} or code beside it is generated, and whether a test keeps the two in step is not read.`);
        const shown = {
            found: `${subject}, and ${validation ?? 'no known validation library in a sample of the code'}`,
            at: { path },
        };
        if (contract && validation)
            return { score: 2, ...shown };
        const fixes = [
            ...(contract ? [] : ['describe the routes that programs call in an OpenAPI, GraphQL or Protocol Buffers file']),
            ...(validation ? [] : ['validate input with a schema library, or lint the contract on pull requests']),
        ];
        return { score: contract || validation ? 1 : 0, ...shown, fix: fixes.join(', then ') };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/readers/documents.ts




const TEMPLATE = /template\.\w+$/i;
const ARCHITECTURE = [
    /(?:^|\/)(?:architecture|(?:project|code|codebase|repo|repository|source)[-_](?:layout|structure|overview))\.\w+$/i,
    /^(?:(?:docs?|documentation)\/)?(?:\w{0,40}design[-_]?doc|(?:design|internals)\.)/i,
    /^(?:docs?|documentation)\/(?:architecture|design)(?![a-z])/i,
    /^(?:(?:docs?|documentation)\/(?:[^/]+\/){0,2})?(?:adrs?|decisions|architecture|rfcs|internals)\//i,
];
const shallowFirst = (paths) => paths.toSorted((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b) || (0,collections/* compareText */.n6)(a, b));
const documents = (0,collections/* oncePer */.Pu)(({ census }) => pathsOf(census.files.filter(({ path, language, isFixture }) => !language && !isFixture && (0,file_classes/* mayBeProse */.Io)(path))));
/** The project's own documents whose paths match one of `patterns`, shallowest first. */
const documentsLike = (project, ...patterns) => shallowFirst(documents(project).filter(path => patterns.some(each => each.test(path)) && !TEMPLATE.test(path) && !(0,file_classes/* isExample */.tG)(path) && !(0,file_classes/* isTestInput */.XO)(path)));
const architectureDocuments = (0,collections/* oncePer */.Pu)((project) => documentsLike(project, ...ARCHITECTURE));

;// CONCATENATED MODULE: ./src/hygiene/criteria/architecture-docs.ts




const GUIDES = /^(?:\.github\/|docs?\/)?(?:readme|contributing|develop(?:ment|ing|ers?)|hacking|agents|claude)\.md$/i;
const TITLE = /\barchitecture\b|\b(?:project|code|codebase|repo|repository|monorepo|source|directory) (?:structure|layout|organi[sz]ation)\b/i;
const MIN_SECTION_WORDS = 100;
/** The line of a heading about the architecture, where its section is more than a pointer. */
function sectionIn(text) {
    let open;
    let isFenced = false;
    for (const [index, line] of text.split('\n').entries()) {
        if (line.startsWith('```'))
            isFenced = !isFenced;
        const level = isFenced ? undefined : /^(#{1,6}) /.exec(line)?.[1]?.length;
        if (level && level <= (open?.level ?? level))
            open = TITLE.test(line) ? { line: index + 1, level, words: 0 } : undefined;
        else if (open)
            open.words += countWords(line);
        if (open && open.words >= MIN_SECTION_WORDS)
            return open.line;
    }
    return undefined;
}
const architectureDocs = {
    id: 'D3_architecture_docs',
    name: 'Architecture documents',
    category: 'documentation',
    threshold: () => 'an architecture document or section, or a decision record',
    describes: { why: 'Code shows what was built. An agent that does not know why will undo it.' },
    async judge({ repo }) {
        const path = await (0,collections/* findAsync */.Ay)(architectureDocuments(repo), each => hasProse(repo.files, each));
        if (path)
            return { score: 2, found: (0,support_words/* code */.aY)(path), at: { path } };
        for (const guide of documentsLike(repo, GUIDES)) {
            const line = await repo.files.parse(guide, sectionIn);
            if (line)
                return { score: 2, found: `a section on the structure in ${(0,support_words/* code */.aY)(guide)}`, at: { path: guide, line } };
        }
        const found = 'no document that is named for architecture, design or decisions, and no such section in the README or a guide for contributors';
        const fix = 'describe the parts and why they are so in `ARCHITECTURE.md`, or record decisions in `docs/adr/`';
        return { score: 0, found, fix };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/readers/run-sample.ts



const notAsked = (permission) => unmeasured(`Only GitHub's API shows this. It needs the Action, \`hygiene.api: true\` in the settings, and a token with ${(0,support_words/* code */.aY)(permission)}.`);
/** The runs of the workflows that gate tests, or why there are none. */
function runSampleOf(forge) {
    if (!forge)
        return notAsked('actions: read');
    if ((0,model_forge/* isUnanswered */.Ni)(forge.runs))
        return unmeasured(forge.runs.unanswered);
    return forge.runs.workflows.length > 0
        ? forge.runs
        : unmeasured('No GitHub Actions workflow is known to run tests that can fail a pull request.');
}
const namesOf = (workflows) => (0,support_words/* listOf */.c3)(workflows.map(({ path }) => (0,support_words/* code */.aY)(path)));
/** Owns up to the workflows that a result says nothing about. */
function leavingOut({ workflows, unread }, measured) {
    const others = workflows.length + unread.length - measured;
    return others > 0 ? `, leaving out ${(0,support_words/* plural */.LS)(others, 'other workflow')} with tests` : '';
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/branch-protection.ts




const CHECKS_SHOWN = 3;
const branchProtection = {
    id: 'V1_branch_protection',
    name: 'Branch protection',
    category: 'vcs_safety',
    threshold: () => 'at least one required approval and one required check on the default branch',
    describes: {
        why: "Without rules on the default branch, an agent's change can land with no review and no passing check. Rulesets and classic protection both count. Bypass lists are not checked.",
        one: 'any lesser protection',
        leftOut: 'It is not measured without `hygiene.api` and `contents: read`. The review settings of classic protection need `administration: read`, without which it earns 1 at most.',
    },
    async judge({ forge }) {
        if (!forge)
            return notAsked('contents: read');
        const { rules } = forge;
        if ((0,model_forge/* isUnanswered */.Ni)(rules))
            return unmeasured(rules.unanswered);
        const branch = (0,support_words/* code */.aY)(rules.branch);
        const lacking = [
            ...(rules.approvals > 0 ? [] : ['a pull request with one approval']),
            ...(rules.requiredChecks.length > 0 ? [] : ['the CI jobs as status checks']),
        ];
        const fix = `require ${(0,support_words/* listOf */.c3)(lacking)} in a ruleset for ${branch}`;
        if (!rules.isProtected) {
            const why = rules.unread.length > 0 ? ` (${rules.unread.join(' ')})` : '';
            return { score: 0, found: `no ruleset and no classic protection on ${branch}${why}`, fix, source: 'api' };
        }
        const isPartial = lacking.length > 0 && rules.unread.length > 0;
        const caveats = [...(isPartial ? rules.unread : []), 'Bypass lists were not checked.'].join(' ');
        const found = `${isPartial ? 'at least ' : ''}${demandsOf(rules)} on ${branch} (${caveats})`;
        return lacking.length > 0 ? { score: 1, found, fix, source: 'api' } : { score: 2, found, source: 'api' };
    },
};
function demandsOf({ needsPullRequest, approvals, requiredChecks: checks }) {
    const names = (0,support_words/* listOfFirst */.Ag)(CHECKS_SHOWN, checks.map(support_words/* code */.aY));
    const demands = [
        ...(approvals > 0 ? [(0,support_words/* plural */.LS)(approvals, 'required approval')] : needsPullRequest ? ['a required pull request'] : []),
        ...(checks.length > 0 ? [`the required ${checks.length > 1 ? 'checks' : 'check'} ${names}`] : []),
    ];
    return (0,support_words/* listOf */.c3)(demands) || 'some protection';
}

// EXTERNAL MODULE: ./src/checks/guards.ts
var guards = __webpack_require__(79031);
// EXTERNAL MODULE: ./src/commands/catalogue/configs.ts
var catalogue_configs = __webpack_require__(35935);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 122 modules
var resolver = __webpack_require__(15433);
// EXTERNAL MODULE: ./src/project/wrappers.ts
var wrappers = __webpack_require__(99485);
// EXTERNAL MODULE: ./src/repo/instructions/declared.ts
var instructions_declared = __webpack_require__(78408);
;// CONCATENATED MODULE: ./src/hygiene/readers/entry-points.ts












const MAX_DIRECTORIES = 40;
/** An environment such as `tests-min` runs one variant of the work. */
const VARIANT = /^(?:tox|nox) .*\w-\w/;
/** `tools:build` builds one part, where the manifest's own command builds all. */
const NAMESPACED = /\w:\w/;
const NAMED = { build: /build|compile|bundle|package| all$/i, test: /test|spec/i };
/** Commands that a file offers only when it has a line like this. */
const BY_CONTENT = [
    { kind: 'build', name: 'pyproject.toml', holds: /^\[build-system\]/, command: 'python -m build' },
    { kind: 'build', name: 'Dockerfile', holds: /^FROM /i, command: 'docker build .' },
    { kind: 'build', name: 'Containerfile', holds: /^FROM /i, command: 'podman build .' },
    { kind: 'test', name: 'manage.py', holds: /execute_from_command_line/, command: 'python manage.py test' },
    { kind: 'test', name: 'CMakeLists.txt', holds: /^\s*(?:enable_testing ?\(|include ?\(CTest\))/i, command: 'ctest' },
];
/** A Python manifest alone does not say that pytest is what runs the tests. */
async function usesPytest(repo, dir) {
    if (!testFiles(repo).some(({ path, language }) => language?.family === 'python' && (0,support_paths/* isWithin */.UO)(path, dir)))
        return false;
    return (repo.checks.tools('test').some(({ tool }) => tool === 'pytest') ||
        (await (0,catalogue_configs/* configuredTools */.o)(repo)).some(({ tool }) => tool.id === 'pytest') ||
        (await dependsOn(repo, { python: 'pytest' })) !== undefined);
}
/** A target of another name builds on its way to something else, and so may one that runs the tests. */
async function isBuild(repo, dir, { command, path, line }) {
    if (line === undefined)
        return true;
    if (!NAMED.build.test(command))
        return false;
    const kinds = (await (0,resolver/* rootScope */.Pu)(repo).in(dir).script({ path, line, text: command })).flatMap(each => (0,commands_outcome/* isInvocation */.$o)(each) ? [each.kind] : []);
    return kinds.includes('build') || !kinds.includes('test');
}
async function entryIn(repo, dir, kind) {
    const declared = (await (0,instructions_declared/* declaredCommands */.Ri)(repo, dir)).filter(each => each.kind === kind);
    const [family] = mainCode(repo).families;
    const isForeign = (0,ecosystems/* manifestMatcher */.ax)(ecosystems/* ECOSYSTEMS */.SQ.flatMap(each => (each.family === family ? [] : each.manifests)));
    const rank = ({ command, path }) => 4 * Number(VARIANT.test(command)) +
        2 * Number(isForeign((0,support_paths/* baseName */.Fl)(path))) +
        Number(!NAMED[kind].test(command) || (kind === 'build' && NAMESPACED.test(command)));
    for (const each of declared.toSorted((a, b) => rank(a) - rank(b))) {
        if (!/^[ \t]*[^\s#/]/m.test((await repo.files.text(each.path)) ?? ''))
            continue;
        if (kind === 'build' && !(await isBuild(repo, dir, each)))
            continue;
        if (each.command !== 'pytest' || (await usesPytest(repo, dir)))
            return each;
        if (repo.checks.tools('test').some(({ tool }) => tool === 'unittest'))
            return { ...each, command: 'python -m unittest' };
    }
    const [found] = await (0,collections/* flatMapAsync */.k1)(BY_CONTENT.filter(each => each.kind === kind), async ({ name, holds, command }) => {
        const path = (0,support_paths/* childOf */.GG)(dir, name);
        const line = (await repo.files.lines(path)).findIndex(each => holds.test(each)) + 1;
        return line ? [{ kind, command, path, line }] : [];
    });
    return found;
}
/** The command that the root declares, or else that of the largest area with one. */
async function findEntryPoint(repo, kind) {
    const areas = repo.layout.areas
        .filter(({ role }) => role === 'code' || kind === 'test')
        .filter(({ isSample }) => !isSample)
        .sort((a, b) => b.lines - a.lines);
    const dirs = (0,collections/* unique */.Am)([support_paths/* ROOT */.Dl, ...areas.flatMap(({ path }) => [(0,support_paths/* parentOf */.gN)(path), path])]);
    for (const dir of dirs.slice(0, MAX_DIRECTORIES)) {
        const entry = await entryIn(repo, dir, kind);
        if (entry)
            return { ...entry, dir, command: (0,wrappers/* throughWrapper */.r)(repo.files, dir, entry.command) ?? entry.command };
    }
    return undefined;
}
const entryText = ({ command, dir }) => (0,support_words/* code */.aY)(command) + (dir === support_paths/* ROOT */.Dl ? '' : ` in ${(0,support_words/* code */.aY)(dir)}`);

;// CONCATENATED MODULE: ./src/hygiene/readers/build.ts





const buildsImage = ({ tool, words }) => tool === 'docker' && words.some(word => word === 'build' || word === 'bake');
const readBuild = (0,collections/* oncePer */.Pu)(async (repo) => {
    const entry = await findEntryPoint(repo, 'build');
    const isImage = /(?:Docker|Container)file$/.test(entry?.path ?? '');
    const found = repo.checks.find({
        kinds: ['build', 'test', 'setup'],
        where: run => (0,identity/* kindsDoneBy */.R6)(run).includes('build') || (isImage && buildsImage(run)),
    });
    const unknown = found.unknown.filter(({ couldRun }) => couldRun.includes('build'));
    // Whatever the declared command does, a pull request that runs it has built.
    const isEntry = ({ trace }) => trace.some(({ path, line }) => path === entry?.path && line === entry.line);
    const isCompiled = mainCode(repo).families.some(family => (0,ecosystems/* ecosystemOf */.Mg)(family).kind === 'compiled');
    return {
        entry,
        isNeeded: entry !== undefined || isCompiled,
        checks: { ...found, unknown },
        gate: [...found.enforced, ...unknown].find(isEntry) ?? found.enforced[0],
    };
});

;// CONCATENATED MODULE: ./src/hygiene/criteria/ci-pipeline.ts






const ciPipeline = {
    id: 'B4_ci_pipeline',
    name: 'CI pipeline',
    category: 'build_env',
    threshold: () => 'pull-request gates for tests, lint and, where there is one, the build',
    reads: 'tools',
    describes: {
        why: 'CI is the check that an agent cannot skip.',
        one: 'CI lacks one of them',
        leftOut: 'It is not measured where the gate may be in a step that cannot be followed, or in CI that is not read.',
    },
    async judge({ repo }) {
        const [path] = repo.checks.pipelines.files;
        const [tests, lint, build] = [await (0,guards/* findGuards */.Q5)(repo.checks), await lintGates(repo), await readBuild(repo)];
        const wanted = [
            { kind: 'test', checks: tests, gate: tests.enforced[0] },
            { kind: 'lint', checks: lint, gate: lint.enforced[0] },
            ...(build.isNeeded ? [{ kind: 'build', checks: build.checks, gate: build.gate }] : []),
        ];
        const gates = wanted.flatMap(({ kind, gate }) => (gate ? [{ kind, gate }] : []));
        const caveat = gates.some(({ gate }) => gate.job?.triggerUnchecked) ? ', with triggers not checked' : '';
        const present = `gates for ${(0,support_words/* listOf */.c3)(gates.map(({ kind, gate }) => `${kind} (${evidence_commandOf(gate)})`))}${caveat}`;
        const missing = await (0,collections/* flatMapInOrder */.bX)(wanted, async ({ kind, checks, gate }) => gate
            ? []
            : [
                {
                    kind,
                    checks,
                    unseen: await unseenGate(repo, checks.unknown, kind === 'test' ? 'run the tests' : `${kind} the code`, kind),
                },
            ]);
        const lacking = missing.filter(({ unseen }) => !unseen);
        if (lacking.length === 0)
            return missing[0]?.unseen ?? { score: 2, found: present, at: gates[0] && lineOfRun(gates[0].gate) };
        const kinds = lacking.map(({ kind }) => kind);
        const fix = `run ${(0,support_words/* listOf */.c3)(kinds)} commands in steps that can fail a pull request`;
        if (!path)
            return { score: 0, found: 'no pipeline file of a known CI provider', fix };
        if (repo.checks.runs.length === 0)
            return { score: 0, found: 'CI configuration that runs no tool', fix, at: { path } };
        const miss = lacking.map(({ checks }) => nearMiss(checks)).find(Boolean);
        return {
            score: 1,
            found: `${gates.length ? present : 'CI'}, but no gate for ${(0,support_words/* listOf */.c3)(kinds, 'or')}${miss ? ` (${miss})` : ''}`,
            fix,
            at: { path: gates[0]?.gate.job?.path ?? path },
        };
    },
};

// EXTERNAL MODULE: ./src/commands/runners/hooks/config-files.ts
var config_files = __webpack_require__(40345);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
;// CONCATENATED MODULE: ./src/repo/hooks/staged.ts





const RUNNERS = ['lint-staged', 'nano-staged'];
const DATA_FILES = [
    '.lintstagedrc',
    '.lintstagedrc.json',
    '.lintstagedrc.yaml',
    '.lintstagedrc.yml',
    '.nano-staged.json',
];
const SCRIPT_FILES = ['lint-staged.config', '.lintstagedrc'].flatMap(name => ['js', 'mjs', 'cjs', 'ts', 'mts'].map(extension => `${name}.${extension}`));
/** A configuration that is a program is read for the strings in it that start with a known tool. */
function commandsInProgram(path, source) {
    return source.split('\n').flatMap((line, index) => {
        const strings = /^\s*(?:\/\/|\/?\*)/.test(line) ? [] : [...line.matchAll(/['"`]([a-z][^'"`$]{1,300})/g)];
        return strings.flatMap(([, text = '']) => (0,resolver/* isKnownProgram */.oV)(text.split(' ')[0] ?? '') ? [{ path, line: index + 1, text }] : []);
    });
}
/** The commands that lint-staged, or its like, runs on staged files. */
async function stagedCommands(files) {
    const program = files.firstIn(support_paths/* ROOT */.Dl, SCRIPT_FILES);
    if (program)
        return commandsInProgram(program, (await files.text(program)) ?? '');
    const own = files.firstIn(support_paths/* ROOT */.Dl, DATA_FILES);
    const manifest = await files.json('package.json');
    const configs = own ? [await files.yaml(own)] : RUNNERS.map(key => manifest.get(key));
    return configs
        .flatMap(config => config.entries())
        .flatMap(([, commands]) => commands.items())
        .filter(command => command.text)
        .map(command => (0,commands_scope/* scriptAt */.Vf)(own ?? 'package.json', command));
}
/** In a hook there are staged files, so a call of lint-staged stands for its commands. */
function withStagedCommands(outcomes, scope) {
    return (0,collections/* flatMapInOrder */.bX)(outcomes, async (outcome) => {
        if (outcome.blocker || !RUNNERS.includes((0,commands_words/* programName */.kX)(outcome.words[0] ?? '')))
            return [outcome];
        const commands = await stagedCommands(scope.files);
        if (commands.length === 0)
            return [outcome];
        return (0,collections/* flatMapInOrder */.bX)(commands, command => scope.script({ ...command, text: `${command.text} ${commands_words/* UNKNOWN */.HV}` }));
    });
}

;// CONCATENATED MODULE: ./src/repo/hooks/git-hooks.ts








const STAGES = ['pre-commit', 'pre-push', 'commit-msg'];
const NAMED_FOR_HOOKS = /hook|husky/i;
const INSTALLS_HOOKS = /\.git\/hooks|core\.hooksPath/;
/** Where a repository says how hooks get into place. */
const INSTALLERS = /^(?:(?:GNU)?makefile|\.?justfile|Taskfile\.ya?ml|Rakefile|package\.json|composer\.json|(?:README|CONTRIBUTING|DEVELOPMENT)\.md)$/i;
const MAX_DEPTH = 3;
/** The settings of hook managers that are not followed. */
const UNREAD_MANAGERS = [
    '.overcommit.yml',
    'captainhook.json',
    'grumphp.yml',
    'grumphp.yml.dist',
    'hk.pkl',
    '.rusty-hook.toml',
];
/** A JSON file, then the keys of its table of stages. */
const HOOK_TABLES = [
    ['package.json', 'simple-git-hooks'],
    ['package.json', 'husky', 'hooks'],
    ['package.json', 'gitHooks'],
    ['.simple-git-hooks.json'],
    ['simple-git-hooks.json'],
    ['.huskyrc.json', 'hooks'],
];
/** Scripts with the name of a stage: in a directory that is named for hooks, or in any where something installs hooks. */
async function hookFiles(files, stage) {
    const mentionsInstall = async (path) => INSTALLS_HOOKS.test((await files.text(path)) ?? '');
    const installers = files.in(support_paths/* ROOT */.Dl).filter(path => INSTALLERS.test(path));
    return (0,collections/* flatMapInOrder */.bX)(files.named(stage, `${stage}.sh`), async (path) => {
        const isOwn = !(0,file_classes/* isVendored */.Ee)(path) && !(0,file_classes/* testTreeOf */.wJ)(path) && !(0,samples/* isSampleDirectory */.g)((0,support_paths/* parentOf */.gN)(path)) && !path.includes('/_/');
        if (!isOwn || (0,support_paths/* depthOf */.d1)(path) > MAX_DEPTH)
            return [];
        return NAMED_FOR_HOOKS.test((0,support_paths/* parentOf */.gN)(path)) || (await (0,collections/* findAsync */.Ay)([path, ...installers], mentionsInstall))
            ? [path]
            : [];
    });
}
const hookScripts = async (stage, scope) => (0,collections/* flatMapInOrder */.bX)(await hookFiles(scope.files, stage), async (path) => {
    const text = await scope.files.text(path);
    if (!text)
        return [];
    // Husky runs its hooks with `sh -e`, and older ones start by loading a file that it generates.
    const outcomes = await ((0,support_paths/* baseName */.Fl)((0,support_paths/* parentOf */.gN)(path)) === '.husky'
        ? scope.script({ path, line: 1, text: text.replace(/^\. .*husky\.sh.*$/m, ''), keepsLines: true }, { errexit: true })
        : scope.at(path, 1, path).run([`./${path}`]));
    return [{ stage, at: { path }, outcomes }];
});
const hookTables = (stage, scope) => (0,collections/* flatMapInOrder */.bX)(HOOK_TABLES, async ([path, ...keys]) => {
    const command = (await scope.files.json(path)).get(...keys, stage);
    if (!command.text)
        return [];
    return [{ stage, at: { path, line: command.line }, outcomes: await scope.script((0,commands_scope/* scriptAt */.Vf)(path, command)) }];
});
const preCommit = async (stage, scope) => {
    const path = scope.files.firstIn(support_paths/* ROOT */.Dl, [...config_files/* PRE_COMMIT_CONFIGS */.yf, ...config_files/* PREK_CONFIGS */.RB]);
    if (!path)
        return [];
    const isPrek = path.endsWith('.toml');
    const repositories = (await scope.files.structured(path)).get('repos').items();
    const ids = repositories.flatMap(each => each.get('hooks').items()).flatMap(hook => hook.get('id').texts());
    if (ids.length === 0)
        return [];
    const outcomes = await scope.run([isPrek ? 'prek' : 'pre-commit', 'run', '--all-files', '--hook-stage', stage]);
    return [{ stage, at: { path }, outcomes, ids }];
};
const lefthook = async (stage, scope) => {
    const path = scope.files.firstIn(support_paths/* ROOT */.Dl, config_files/* LEFTHOOK_CONFIGS */.t7);
    if (!path)
        return [];
    // An outcome without a hop is about Lefthook's own settings, and is no job.
    const outcomes = (await scope.run(['lefthook', 'run', stage, '--all-files'])).filter(each => each.trace.length > 0);
    return outcomes.length > 0 ? [{ stage, at: { path }, outcomes }] : [];
};
/** The git hooks that the repository ships. Whether a clone installs them cannot be seen. */
const gitHooks = (0,collections/* oncePer */.Pu)(async (project) => {
    const scope = (0,resolver/* rootScope */.Pu)(project);
    const hooks = await (0,collections/* flatMapInOrder */.bX)(STAGES, stage => (0,collections/* flatMapInOrder */.bX)([preCommit, lefthook, hookScripts, hookTables], read => read(stage, scope)));
    return (0,collections/* mapInOrder */.Y6)(hooks, async (hook) => ({ ...hook, outcomes: await withStagedCommands(hook.outcomes, scope) }));
});
const unreadHooks = (files) => files.firstIn(support_paths/* ROOT */.Dl, UNREAD_MANAGERS);
/** In a hook, a tool that mends files has done its job. */
const takesEffect = ({ blocker }) => !blocker || blocker.cause === 'writes';

;// CONCATENATED MODULE: ./src/hygiene/criteria/commit-conventions.ts









const CONFIG = /^(?:commitlint\.config\.\w+|\.commitlintrc(?:\.\w+)?|\.?cz\.(?:toml|json|yaml)|\.czrc|\.gitlint|cog\.toml|committed\.toml)$/;
const HOOK_ID = /^(?:commitlint|commitizen|conventional-pre-commit|gitlint|committed)$/;
/** The choice of types in a pattern for Conventional Commits. */
const TYPE_PATTERN = /\bfeat\|(?:\w{1,20}\|){0,20}fix\b|\bfix\|(?:\w{1,20}\|){0,20}feat\b/;
const SOUNDS_LIKE_CHECK = /commit[-_ ]?(?:lint|msg|message|check|verif|validat)|(?:check|lint|verify|validate)[-_ ]commits?|(?:pr|request)[-_ ]title/i;
const ENFORCE = 'run commitlint in a `commit-msg` hook, or check pull request titles in CI';
const checksMessages = (outcome) => (0,commands_outcome/* isInvocation */.$o)(outcome) && outcome.tool === 'commitlint';
/** `pull_request_target` does not see a pull request's code, but it does see its title. */
const runsOnTarget = ({ blocker, job }) => blocker?.cause === 'trigger' && (job?.events?.includes('pull_request_target') ?? false);
/** What a hook checks messages with: a known tool, or a script of its own that holds the pattern. */
async function checkerOf(files, { at, outcomes, ids }) {
    const live = outcomes.filter(commands_outcome/* isEnforced */.x5);
    const tool = live.find(checksMessages);
    if (tool)
        return evidence_commandOf(tool);
    const scripts = live
        .filter(commands_outcome/* isUnknown */.t8)
        .flatMap(({ cwd, words }) => words.flatMap(word => (0,support_paths/* resolvePath */.o1)(cwd, word) ?? []));
    const holdsPattern = async (path) => TYPE_PATTERN.test((await files.text(path)) ?? '');
    const name = ids?.find(id => HOOK_ID.test(id)) ?? (await (0,collections/* findAsync */.Ay)([...scripts, at.path], holdsPattern));
    return name && (0,support_words/* code */.aY)(name);
}
async function configOf(files) {
    const path = await (0,collections/* findAsync */.Ay)(files.in(support_paths/* ROOT */.Dl), async (each) => CONFIG.test(each) && hasSettings(files, each));
    if (path)
        return { path };
    const manifest = await files.json('package.json');
    const shared = [
        { path: 'package.json', node: manifest.get('commitlint').or(manifest.get('config', 'commitizen')) },
        { path: 'pyproject.toml', node: (await files.toml('pyproject.toml')).get('tool', 'commitizen') },
    ].find(({ node }) => node.keys().length > 0);
    return shared && { path: shared.path, line: shared.node.line };
}
const commitConventions = {
    id: 'V3_commit_conventions',
    name: 'Commit conventions',
    category: 'vcs_safety',
    threshold: () => 'commit messages or pull request titles checked in CI or in a `commit-msg` hook',
    describes: {
        why: 'A checked convention keeps the history readable when agents write much of it.',
        one: 'a convention that is only set up',
        leftOut: 'It is not measured where a step or hook that cannot be followed may check them.',
    },
    async judge({ repo }) {
        const { enforced, blocked } = repo.checks.find({ kinds: ['audit'], onAnyChange: true, where: checksMessages });
        const gate = enforced[0] ?? blocked.find(runsOnTarget);
        if (gate)
            return { score: 2, found: `${evidence_commandOf(gate)}, which a pull request must pass`, at: lineOfRun(gate) };
        const hooks = (await gitHooks(repo)).filter(({ stage }) => stage === 'commit-msg');
        for (const hook of hooks) {
            const checker = await checkerOf(repo.files, hook);
            if (checker)
                return { score: 2, found: `a \`commit-msg\` hook that runs ${checker}`, at: hook.at };
        }
        const suspects = [
            ...hooks.flatMap(({ outcomes, ids }) => (ids ? [] : outcomes)),
            ...repo.checks.runs.filter(({ words }) => SOUNDS_LIKE_CHECK.test(words.join(' '))),
        ];
        const [opaque] = suspects.filter(commands_outcome/* isEnforced */.x5).filter(commands_outcome/* isUnknown */.t8);
        if (opaque)
            return hiddenBy(opaque, 'check commit messages');
        const unread = unreadHooks(repo.files);
        if (unread)
            return unmeasured(`The hooks of ${(0,support_words/* code */.aY)(unread)} are not read.`);
        const [weak] = blocked;
        if (weak?.blocker)
            return blockedResult(weak, weak.blocker);
        const at = await configOf(repo.files);
        if (!at)
            return {
                score: 0,
                found: 'no known check of commit messages or pull request titles, in CI or in a hook',
                fix: ENFORCE,
            };
        const found = `a convention in ${(0,support_words/* code */.aY)(at.path)}, and no gate or hook that checks it`;
        return (await unseenGate(repo, [], 'check commit messages')) ?? { score: 1, found, fix: ENFORCE, at };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/composite-check.ts









const NAMES = ['check', 'verify', 'ci', 'all'];
const ANY_NAME = (0,support_words/* listOf */.c3)(NAMES.map(support_words/* code */.aY), 'or');
/** In a namespace, as `py:check`, or with `all` after it. */
const composite_check_VARIANT = /:(?:check|verify|ci|all)$|^(?:check|verify|ci)[-_]all$/;
const SCRIPT = /^(?:bin|scripts?)\/(?:check|verify|ci|cibuild)(?:\.sh)?$/;
const HALVES = [
    { name: 'a static check', kinds: ['lint', 'typecheck'] },
    { name: 'tests', kinds: ['test'] },
];
const BUILT_IN = [
    {
        manifests: ['build.gradle.kts', 'build.gradle', 'settings.gradle.kts', 'settings.gradle'],
        command: 'gradle check',
    },
    { manifests: ['pom.xml'], command: 'mvn verify' },
];
const NONE = {
    score: 0,
    found: `no script or target at the root that is named ${ANY_NAME} and runs a known linter or tests`,
    fix: 'add a `check` script or target that runs the linter and the tests',
};
const rankOf = (result) => ('score' in result ? result.score : 1.5);
async function scoreTarget(project, words, at) {
    const outcomes = (await (0,resolver/* rootScope */.Pu)(project).run(words)).filter(commands_outcome/* isEnforced */.x5);
    const does = (kinds) => outcomes.some(each => (0,commands_outcome/* isInvocation */.$o)(each) && kinds.includes(each.kind));
    const lacking = HALVES.filter(({ kinds }) => !does(kinds));
    const command = (0,support_words/* code */.aY)((0,commands_words/* commandLine */.ay)(words));
    if (lacking.length === 0)
        return { score: 2, found: `${command}, which runs a static check and tests`, at };
    const opaque = outcomes.filter(commands_outcome/* isUnknown */.t8);
    const fillers = lacking.map(({ kinds }) => opaque.find(({ couldRun }) => kinds.some(kind => couldRun.includes(kind))));
    if (fillers[0] && !fillers.includes(undefined))
        return hiddenBy(fillers[0], `be what makes ${command} run ${lacking[0]?.name}`);
    const done = HALVES.find(half => !lacking.includes(half));
    const found = `${command}, which runs ${done?.name}, and no known command for ${lacking[0]?.name}`;
    return done ? { score: 1, found, fix: `make ${command} run ${lacking[0]?.name} too`, at } : NONE;
}
const compositeCheck = {
    id: 'B5_composite_check_command',
    name: 'One command for all checks',
    category: 'build_env',
    threshold: () => `a ${ANY_NAME} target that runs both a linter and tests`,
    reads: 'tools',
    describes: {
        why: 'With one command for every check, an agent cannot forget one before it hands in its work.',
        one: 'it runs one of the two',
        leftOut: 'It is not measured where the other half may be in a command that cannot be followed. A type checker counts as a linter.',
    },
    async judge({ repo }) {
        const { files } = repo;
        const targets = await (0,resolver/* declaredTargets */.rc)(repo, support_paths/* ROOT */.Dl);
        const scripts = ['bin', 'script', 'scripts']
            .flatMap(dir => files.in(dir))
            .filter(path => SCRIPT.test(path) && files.has(path));
        const builtIn = BUILT_IN.flatMap(({ manifests, command }) => {
            const path = files.firstIn(support_paths/* ROOT */.Dl, manifests);
            return path ? [{ words: (0,ecosystem/* wordsOf */.Z)((0,wrappers/* throughWrapper */.r)(files, support_paths/* ROOT */.Dl, command)), at: { path } }] : [];
        });
        const scored = (some) => (0,collections/* mapInOrder */.Y6)(some, ({ words, at }) => scoreTarget(repo, words, locationOf(at)));
        const named = await scored([
            ...NAMES.flatMap(name => targets.filter(target => target.name === name)),
            ...scripts.map(path => ({ words: [path], at: { path } })),
        ]);
        // `lint:ci` is not meant to test, and every Gradle build has `check`: these count only where they do both.
        const others = await scored([...targets.filter(({ name }) => composite_check_VARIANT.test(name)), ...builtIn]);
        return [...named, ...others.filter(result => rankOf(result) === 2)].sort((a, b) => rankOf(b) - rankOf(a))[0] ?? NONE;
    },
};

// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
;// CONCATENATED MODULE: ./src/hygiene/readers/floors.ts





async function floorOf({ checks }, gate) {
    const floor = (await (0,setups/* setupOf */.N)(checks, gate)).demands.find(({ name }) => name === 'line coverage');
    if (!floor || !(floor.level > 0 && floor.level <= 100))
        return [];
    return [{ percent: floor.level, gate, at: floor.at ? locationOf(floor.at) : lineOfRun(gate) }];
}
/** The highest floor whose gate runs above at least half of the source: one small package says little of the rest. */
async function findFloor(repo) {
    // A report that judges the figures of an earlier run is an audit.
    const gates = repo.checks.find({ kinds: ['test', 'audit'] }).enforced;
    const floors = await (0,collections/* flatMapInOrder */.bX)(gates, gate => floorOf(repo, gate));
    const sources = productionFiles(repo);
    let uncovered = sources;
    for (const floor of floors.sort((a, b) => b.percent - a.percent)) {
        uncovered = uncovered.filter(({ path }) => !(0,support_paths/* isWithin */.UO)(path, floor.gate.cwd));
        if (uncovered.length * 2 <= sources.length)
            return floor;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/hygiene/readers/no-tests.ts


/** For a repository without a file that is named or placed as a test. Doctests and the like are such tests. */
function withoutTestFiles({ checks }, fix) {
    const found = 'no file that is named or placed as a test';
    const { enforced, blocked, unknown } = checks.find({ kinds: ['test'] });
    const [run] = [...enforced, ...blocked, ...unknown];
    return run
        ? unmeasured(`There is ${found}, but CI runs ${evidence_commandOf(run)}, which may find tests elsewhere.`)
        : { score: 0, found, fix };
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/coverage.ts







const scoreOf = (percent, { coverage_low, coverage_high }) => percent > coverage_high ? 2 : percent >= coverage_low ? 1 : 0;
async function fromReport({ path, text }, thresholds) {
    const unread = (cause) => unmeasured(`The coverage report ${(0,support_words/* code */.aY)(path)} could not be read: ${cause}.`);
    if (text === undefined)
        return unread('there is no readable file at that path. Write it before the scan');
    const { parseCoverage } = await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(533)]).then(__webpack_require__.bind(__webpack_require__, 50533));
    try {
        const { format, unit, percent } = parseCoverage(text);
        const score = scoreOf(percent, thresholds);
        const found = `${Number(percent.toFixed(2))}% ${unit} coverage in the ${format} report ${(0,support_words/* code */.aY)(path)}`;
        return {
            score,
            found,
            source: 'report',
            ...(score < 2 && { fix: `add tests until more than ${thresholds.coverage_high}% of ${unit}s run` }),
        };
    }
    catch (error) {
        if (!(error instanceof data_node/* ParseError */.mB))
            throw error;
        return unread((0,support_words/* code */.aY)(error.message) + (error.line ? ` at line ${error.line}` : ''));
    }
}
const coverage = {
    id: 'T1_coverage',
    name: 'Test coverage',
    category: 'test_infrastructure',
    threshold: ({ coverage_high }) => `line coverage above ${coverage_high}%`,
    reads: 'tests',
    describes: {
        why: 'An agent learns that it broke something only where a test runs. The figure comes from the report that `coverage-report` names (LCOV, Cobertura, JaCoCo, an Istanbul summary or a Go profile), or else from a floor that fails pull requests.',
        one: 'at least `coverage_low`',
        leftOut: 'It is not measured when the report cannot be read, or when there are tests but neither a report nor a floor of at least `coverage_low`. A badge is not a measurement.',
    },
    async judge({ repo, thresholds, coverageReport }) {
        if (coverageReport)
            return fromReport(coverageReport, thresholds);
        if (testFiles(repo).length === 0)
            return withoutTestFiles(repo, 'add tests, starting with the code that changes most');
        const floor = await findFloor(repo);
        const score = floor ? scoreOf(floor.percent, thresholds) : 0;
        if (!floor || score === 0) {
            const seen = floor
                ? `The enforced floor of ${floor.percent}% is too low to show the coverage`
                : 'No coverage floor was seen in a pull-request gate';
            return unmeasured(`${seen}. Name a report with \`coverage-report\` to measure it.`);
        }
        const found = `at least ${floor.percent}% coverage, the floor that ${evidence_commandOf(floor.gate)} enforces`;
        const fix = `raise the floor above ${thresholds.coverage_high}%, or name a report with \`coverage-report\``;
        return { score, found, at: floor.at, ...(score < 2 && { fix }) };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/db-schema.ts









const QUERIES = {
    likely: /db|database|sql|model|schema|store|storage|repo|entit|migrat|main\./i,
    sign: /< (?:ApplicationRecord|ActiveRecord::Base|Sequel::Model)\b|\b(?:PG|Sequel)\.connect|\b(?:SQLite3::Database|Mysql2::Client)\b|\bextends Model\b|\bDB::|#\[ORM\\|@Entity\b|\b(?:JdbcTemplate|DSLContext|MongoClient|prepareStatement|DbSet<|(?:Npgsql|MySql|Sqlite|Sql)Connection)|\buse Ecto\./,
};
const DRIVERS = {
    npm: 'pg postgres mysql mysql2 sqlite3 better-sqlite3 mssql mongodb knex kysely @libsql/client @neondatabase/serverless',
    python: 'psycopg psycopg2 psycopg2-binary=psycopg2 asyncpg pymysql mysqlclient aiosqlite pymongo',
    go: 'github.com/lib/pq github.com/jackc/pgx github.com/go-sql-driver/mysql github.com/mattn/go-sqlite3 modernc.org/sqlite github.com/jmoiron/sqlx go.mongodb.org/mongo-driver',
    cargo: 'sqlx rusqlite postgres tokio-postgres mysql mongodb',
    jvm: 'org.postgresql com.mysql mysql org.mariadb.jdbc org.xerial org.mongodb org.flywaydb org.liquibase',
    ruby: 'pg mysql2 sqlite3 trilogy',
    php: 'doctrine/dbal',
    nuget: 'Npgsql MySqlConnector Microsoft.Data.SqlClient Microsoft.Data.Sqlite Dapper',
    hex: 'postgrex myxql',
};
const ORMS = {
    npm: '@prisma/client drizzle-orm typeorm sequelize mongoose @mikro-orm/core',
    python: 'sqlalchemy sqlmodel flask-sqlalchemy django=django.db peewee tortoise-orm=tortoise',
    go: 'gorm.io/gorm entgo.io/ent github.com/uptrace/bun',
    cargo: 'diesel sea-orm',
    jvm: 'org.hibernate org.hibernate.orm jakarta.persistence androidx.room org.jooq',
    ruby: 'activerecord rails sequel',
    php: 'doctrine/orm illuminate/database laravel/framework',
    nuget: 'Microsoft.EntityFrameworkCore Microsoft.EntityFrameworkCore.SqlServer Npgsql.EntityFrameworkCore.PostgreSQL',
    hex: 'ecto_sql',
};
const LIBRARIES = joined(ORMS, DRIVERS);
/** With these, a test run may migrate its database without a word in the tests. */
const SELF_APPLYING = { python: 'pytest-django pytest-alembic', jvm: 'org.flywaydb org.liquibase' };
const TEST_SETUP = /conftest|helper|setup|migrat|alembic|schema|database|testcase|(?:^|[/_.])db/i;
const APPLIES = /migrat|alembic|maintain_test_schema|RefreshDatabase|sqlx::test|init_db/i;
const MIGRATION = /(?:^|\/)(?:migrations?|alembic|db\/migrate|db\/changelog|drizzle)\/.{0,1000}\.(?:sql|py|rb|[cm]?[jt]s|go|rs|php|exs|cs|java|kt|xml|ya?ml)$/i;
const SCHEMA_IN_CODE = /(?:^|\/)(?:\w{0,40}migrat\w{1,20}|schema|database|db|init_?db)\.\w+$/i;
/** Directories of that name also hold codemods and guides. */
const CHANGES_SCHEMA = /\b(?:create|alter|drop)[ _]?(?:unique )?(?:table|index)|add_?column|migrations\.Migration|ActiveRecord::Migration|Ecto\.Migration|Schema::|changeSet|\bdown_revision\b/i;
const MIGRATION_GATE = /(?:^|[/ ])(?:prisma migrate (?:deploy|dev|diff|reset|status)|drizzle-kit (?:migrate|check)|alembic .{0,60}?(?:upgrade|check)|flask db (?:upgrade|check)|(?:manage\.py|django-admin) (?:migrate|test|makemigrations .{0,60}--check)|db:(?:migrate|prepare)|knex .{0,60}migrate:(?:latest|up)|migration:run|artisan migrate|doctrine:migrations:migrate|ecto\.migrate|(?:sqlx migrate|diesel migration) run|(?:goose|dbmate|migrate) (?:.{0,200} )?up\b|atlas migrate (?:apply|lint|validate)|flyway.{0,80}(?:[mM]igrate|[vV]alidate)|liquibase.{0,80}(?:[uU]pdate|[vV]alidate)|ef database update)/;
async function findChange(repo, place) {
    const paths = repo.files.paths.filter(path => place.test(path) && isShipped(repo, path));
    return (0,collections/* findAsync */.Ay)(sample(paths, limits/* MAX_SAMPLED */.qc.migrations), async (path) => CHANGES_SCHEMA.test((await repo.files.text(path)) ?? ''));
}
async function findPrismaSchema(repo) {
    const path = repo.files.named('schema.prisma').find(each => isShipped(repo, each));
    return path && /^model \w+/m.test((await repo.files.text(path)) ?? '') ? { name: 'prisma', path } : undefined;
}
/** Why a repository with neither migrations nor a seen use of a database is left out. */
async function withoutDatabase(repo) {
    const declared = await dependsOn(repo, LIBRARIES);
    if (declared)
        return unmeasured(`A manifest names ${(0,support_words/* code */.aY)(declared)}, but a sample of the production code showed no use of a database.`);
    if (!readsLibraries(repo))
        return notReadForLanguage(repo, 'database libraries');
    const sql = repo.census.files.find(({ path, language }) => language?.family === 'sql' && isShipped(repo, path));
    if (sql)
        return unmeasured(`${(0,support_words/* code */.aY)(sql.path)} may belong to a database whose library is not read.`);
    return notApplicable('No migration files were seen, and no manifest names a known database driver or ORM.');
}
/** What suggests that the tests apply or check the migrations from their own code. */
async function signInTests(repo) {
    const paths = pathsOf(repo.census.files.filter(({ path, isTest }) => isTest && TEST_SETUP.test(path)));
    return ((await dependsOn(repo, SELF_APPLYING)) ??
        (0,collections/* findAsync */.Ay)(sample(paths, limits/* MAX_SAMPLED */.qc.tests), async (path) => APPLIES.test((await repo.files.text(path)) ?? '')));
}
const dbSchema = {
    id: 'S4_db_schema',
    name: 'Database schema',
    category: 'type_safety',
    threshold: () => 'migration files, and a pull-request gate that applies or checks them',
    reads: 'database libraries',
    describes: {
        why: 'An agent can change a schema safely only when the schema is in the repository and CI tries the change. Whether the history is complete is not measured.',
        one: 'an ORM, or migrations in no gate',
        leftOut: 'It does not apply without migrations or a known database library, nor to the source of such a library. It is not measured where the tests may apply the migrations from their own code.',
    },
    async judge({ repo }) {
        const path = await findChange(repo, MIGRATION);
        const isDeclared = path !== undefined || (await dependsOn(repo, LIBRARIES)) !== undefined;
        const own = isDeclared && (await ownLibrary(repo, LIBRARIES));
        if (own)
            return notApplicable(`This is the source of ${(0,support_words/* code */.aY)(own)}, and not an application with a database.`);
        if (!path) {
            const orm = (await findPrismaSchema(repo)) ?? (await findUse(repo, ORMS, QUERIES));
            const library = orm ?? (await findUse(repo, DRIVERS, QUERIES));
            if (!library)
                return withoutDatabase(repo);
            const schema = await findChange(repo, SCHEMA_IN_CODE);
            if (schema)
                return unmeasured(`${(0,support_words/* code */.aY)(schema)} sets up the schema, and how that is applied is not read.`);
            const found = `a database used through ${(0,support_words/* code */.aY)(library.name)}, and no file that changes a schema in a directory such as \`migrations\``;
            const fix = "if the schema is this project's own, keep it as migration files and apply them on pull requests";
            return { score: orm ? 1 : 0, found, fix, at: { path: library.path } };
        }
        const found = `migration files in ${(0,support_words/* code */.aY)((0,support_paths/* parentOf */.gN)(path))}`;
        const step = await commandLike(repo, MIGRATION_GATE);
        if (step?.isGate)
            return { score: 2, found: `${found}, and the gate ${step.command}`, at: step.at };
        if (step?.at)
            return unmeasured(`${step.command} at ${(0,support_words/* place */.ik)(step.at)} may apply the ${found} on pull requests.`);
        const { enforced, unknown } = repo.checks.find({ kinds: ['test'] });
        const sign = enforced.length > 0 && (await signInTests(repo));
        if (sign)
            return unmeasured(`The tests may apply the ${found} from their own code, going by ${(0,support_words/* code */.aY)(sign)}.`);
        return ((await unseenGate(repo, unknown, 'apply the migrations')) ?? {
            score: 1,
            found: `${found}, and no known command in CI that applies or checks them`,
            fix: 'apply them to an empty database in a step that can fail a pull request',
            at: { path },
        });
    },
};

// EXTERNAL MODULE: ./src/project/manifests/python.ts
var python = __webpack_require__(90996);
// EXTERNAL MODULE: ./src/repo/toolchain/locks.ts
var toolchain_locks = __webpack_require__(68060);
;// CONCATENATED MODULE: ./src/hygiene/readers/manifests.ts





async function declaresDependencies(files, path, sign) {
    if (sign)
        return sign.test((await files.text(path)) ?? '');
    // Composer lists PHP and its extensions too; a package's name has a vendor.
    return (await (0,dependencies/* readDependencies */.g)(files, [path])).some(each => each.ecosystem !== 'tool' && (each.ecosystem === 'php' ? each.name.includes('/') : each.name !== ''));
}
/** The product's manifests that declare a dependency, shallowest first. */
async function dependentManifests(project) {
    const { files, census } = project;
    const isOwn = (path) => census.get(path) !== undefined && isShipped(project, path);
    const manifests = await (0,collections/* flatMapAsync */.k1)(ecosystems/* ECOSYSTEMS */.SQ, ecosystem => (0,collections/* flatMapAsync */.k1)(ecosystem.manifests, manifest => (0,collections/* flatMapAsync */.k1)(manifest.only === 'area' ? [] : files.namedLike((0,ecosystems/* manifestMatcher */.ax)([manifest])).filter(isOwn), async (path) => ((await declaresDependencies(files, path, manifest.declares)) ? [{ path, ecosystem }] : []))));
    return manifests.sort((a, b) => (0,support_paths/* depthOf */.d1)(a.path) - (0,support_paths/* depthOf */.d1)(b.path));
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/dependency-management.ts













/** Up to this size, a lockfile may be nothing but comments and brackets. */
const STUB_BYTES = 1024;
async function lockfiles(project) {
    const { files } = project;
    const locks = (await (0,toolchain_locks/* readLocks */.G)(project)).filter(({ kind }) => kind === 'lockfile' || kind === 'rule');
    return (0,collections/* flatMapAsync */.k1)(locks, async (lock) => {
        const id = files.entry(lock.path)?.blob ?? '';
        const isFilled = await files.cache.get(lockfiles, id, async () => {
            const blob = await files.tree.readBlob(id);
            return !blob || blob.size > STUB_BYTES || holdsSettings(blob.bytes.toString('utf8'));
        });
        return isFilled ? [lock] : [];
    });
}
function pinnedRequirements({ files }) {
    const paths = [...files.named('requirements.txt', 'requirements-lock.txt'), ...files.matching('requirements/*.txt')];
    return (0,collections/* flatMapAsync */.k1)((0,collections/* unique */.Am)(paths), async (path) => {
        const listed = (0,file_classes/* isOwnPath */.gd)(path) ? await (0,python/* readRequirements */.F2)(files, path) : [];
        const dir = (0,support_paths/* parentOf */.gN)(path.replace(/^requirements\//, ''));
        return listed.length > 0 && listed.every(each => each.version)
            ? [{ kind: 'lockfile', family: 'python', path, dir }]
            : [];
    });
}
function fixFor({ path, ecosystem }) {
    if (path.endsWith('pom.xml'))
        return 'hold versions with a Maven Enforcer rule such as `dependencyConvergence`';
    if (path.includes('build.gradle'))
        return 'turn on `dependencyLocking` in Gradle and commit the lockfiles';
    return `commit a lockfile for ${(0,support_words/* code */.aY)(path)}, such as ${(0,support_words/* code */.aY)((0,ecosystems/* defaultManager */.DV)(ecosystem)?.lockfiles[0] ?? '')}`;
}
const dependencyManagement = {
    id: 'B3_dependency_management',
    name: 'Locked dependencies',
    category: 'build_env',
    threshold: () => 'a committed lockfile, or fully pinned requirements, for every manifest of the main code',
    reads: 'dependencies',
    describes: {
        why: 'Without a lockfile an agent installs other versions than the team, and chases failures that are not its own.',
        one: 'only some are locked',
        leftOut: 'It does not apply to a repository that declares no dependencies.',
    },
    async judge({ repo }) {
        const locks = (await Promise.all([lockfiles(repo), pinnedRequirements(repo)])).flat();
        const all = await dependentManifests(repo);
        const main = all.filter(({ ecosystem }) => mainCode(repo).families.includes(ecosystem.family));
        const manifests = main.length > 0 ? main : all;
        const byPlace = new Map(locks.toReversed().map(lock => [`${lock.family} ${lock.dir}`, lock.path]));
        const locksOf = ({ path, ecosystem }) => (0,support_paths/* selfAndAncestors */.Qy)((0,support_paths/* parentOf */.gN)(path))
            .flatMap(dir => byPlace.get(`${ecosystem.family} ${dir}`) ?? [])
            .slice(0, 1);
        const used = (0,collections/* unique */.Am)(manifests.length > 0 ? manifests.flatMap(locksOf) : locks.map(({ path }) => path));
        const open = manifests.filter(manifest => locksOf(manifest).length === 0);
        const locked = `versions held by ${namePaths(used)}`;
        if (open[0]) {
            const lacking = `no committed lockfile for ${namePaths(open.map(({ path }) => path))}`;
            const advice = { fix: fixFor(open[0]), at: { path: open[0].path } };
            return used.length > 0
                ? { score: 1, found: `${locked}, but ${lacking}`, ...advice }
                : { score: 0, found: lacking, ...advice };
        }
        if (used[0])
            return { score: 2, found: locked, at: { path: used[0] } };
        const [family] = mainCode(repo).families;
        const isRead = !family || (0,ecosystems/* ecosystemOf */.Mg)(family).manifests.some(({ only }) => !only);
        return isRead ? notApplicable('No known manifest declares a dependency.') : notReadForLanguage(repo, 'dependencies');
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/dependency-scanning.ts








const BOT_CONFIG = /^(?:(?:\.git(?:hub|lab)\/)?renovate\.json[5c]?|\.renovaterc(?:\.json[5c]?)?|\.snyk)$/;
/** They update the tools around the code, and none of its dependencies. */
const TOOLING = ['github-actions', 'devcontainers', 'devcontainer', 'pre-commit'];
/** The uses of audit tools that look for known vulnerabilities in dependencies. */
const SCANS = [
    /^(?:npm|pnpm|yarn|bun|composer|bundle|cargo|mix) (?:\S+ ){0,4}(?:hex\.|deps\.)?audit\b/,
    /^(?:pip[-_]audit|safety|govulncheck|osv-scanner|grype|audit-ci|bundler?-audit)\b/,
    /^trivy (?:\S+ ){0,4}(?:fs|filesystem|repo|repository|image|rootfs|sbom)\b/,
    /^snyk (?:container )?(?:test|monitor)\b/,
    /^cargo (?:\S+ )?deny\b(?:.*\b(?:advisories|all)(?: |$)|(?!.*\b(?:licenses?|bans?|sources)\b))/,
];
const ACTION = /^[\w-]+\/[\w./-]+@/;
const OSV_WORKFLOW = /^google\/osv-scanner-action\//i;
const SOUNDS_LIKE_SCAN = /audit|vuln|dependency-?check/i;
const FIX = 'let Dependabot or Renovate watch the dependencies, or run a vulnerability scan in CI';
function isScan(outcome) {
    const [program = '', ...args] = outcome.words;
    const line = [(0,commands_words/* programName */.kX)(program), ...args].join(' ');
    const isKnown = SCANS.some(scan => scan.test(line));
    if (!(0,commands_outcome/* isInvocation */.$o)(outcome))
        return isKnown || OSV_WORKFLOW.test(program);
    return outcome.kind === 'audit' && outcome.tool !== 'commitlint' && (isKnown || ACTION.test(program));
}
/** A scan on a schedule, or one that files a SARIF report, is heard without failing a pull request. */
const isHeard = ({ blocker, words }) => !blocker || ['trigger', 'condition'].includes(blocker.cause) || words.some(word => word.includes('sarif'));
function botResult(path, watched = []) {
    if (watched.length === 0 || watched.some(name => !TOOLING.includes(name))) {
        return { score: 2, found: `dependencies watched through ${(0,support_words/* code */.aY)(path)}`, at: { path } };
    }
    const found = `${(0,support_words/* code */.aY)(path)}, which watches only ${(0,support_words/* listOf */.c3)([...new Set(watched)].map(support_words/* code */.aY))}`;
    return { score: 1, found, fix: `add the project's own package ecosystem to ${(0,support_words/* code */.aY)(path)}`, at: { path } };
}
async function dependabot(files) {
    const path = files.firstIn('.github', ['dependabot.yml', 'dependabot.yaml']);
    const updates = path ? (await files.yaml(path)).get('updates').items() : [];
    const watched = updates.flatMap(update => update.get('package-ecosystem').texts());
    return path && watched.length > 0 ? [botResult(path, watched)] : [];
}
async function otherBots(files) {
    const paths = [support_paths/* ROOT */.Dl, '.github', '.gitlab'].flatMap(dir => files.in(dir));
    const path = await (0,collections/* findAsync */.Ay)(paths, async (each) => BOT_CONFIG.test(each) && hasSettings(files, each));
    if (!path)
        return (await files.json('package.json')).get('renovate').keys().length > 0 ? [botResult('package.json')] : [];
    // Renovate accepts JSON5, so its settings are read as text.
    const text = ((await files.text(path)) ?? '').replace(/^[ \t]*\/\/.*/gm, '');
    if (/^[^{]*\{[^{]*\benabled["']?: *false/.test(text))
        return [];
    return [botResult(path, /enabledManagers["']?: *\[([^[\]]*)\]/.exec(text)?.[1]?.match(/[\w.-]+/g) ?? [])];
}
const scanResult = (scan) => scan.blocker && !isHeard(scan)
    ? blockedResult(scan, scan.blocker)
    : { score: 2, found: `${evidence_commandOf(scan)} in CI`, at: lineOfRun(scan) };
const dependencyScanning = {
    id: 'V4_dependency_scanning',
    name: 'Dependency scanning',
    category: 'vcs_safety',
    threshold: () => 'Dependabot, Renovate or Snyk on the dependencies, or a vulnerability scan in CI',
    describes: {
        why: 'Agents add dependencies freely, and do not know of advisories newer than their training.',
        one: 'a bot for tooling alone, or an ignored scan',
        leftOut: 'It is not measured where the scan may be in a step that cannot be followed, or in CI that is not read.',
    },
    async judge({ repo }) {
        const { files, checks } = repo;
        const bots = (await Promise.all([dependabot(files), otherBots(files)])).flat();
        const [best] = [...bots, ...checks.runs.filter(isScan).map(scanResult)].sort((a, b) => b.score - a.score);
        if (best?.score === 2)
            return best;
        const suspects = checks.runs.filter(commands_outcome/* isUnknown */.t8).filter(({ words }) => SOUNDS_LIKE_SCAN.test(words.join(' ')));
        const found = "no settings file of Dependabot, Renovate or Snyk, and no known vulnerability scan in CI (the forge's own alerts cannot be seen)";
        return (await unseenGate(repo, suspects, 'scan the dependencies')) ?? best ?? { score: 0, found, fix: FIX };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/readers/style-gate.ts







const NOUNS = { format: 'formatter', lint: 'linter' };
/** 2 for a gate, 1 for a tool that is set up but cannot fail a pull request, and else 0. */
async function scoreStyle(repo, kind, gates, config) {
    const noun = NOUNS[kind];
    const gate = gates.enforced.find(({ words }) => !words.includes('--write')) ?? gates.enforced[0];
    if (gate)
        return { score: 2, found: `${evidence_commandOf(gate)}, which a pull request must pass`, at: lineOfRun(gate) };
    const unseen = await unseenGate(repo, gates.unknown, `run a ${noun} on the main code`, kind);
    if (unseen)
        return unseen;
    if (gates.narrow) {
        const fix = `run the ${noun} on the rest of the code too`;
        return { score: 1, found: `that ${nearMiss(gates)}`, fix, at: lineOfRun(gates.narrow) };
    }
    const [blocked] = gates.blocked;
    if (blocked?.blocker)
        return blockedResult(blocked, blocked.blocker);
    if (config) {
        const { tool, path, line } = config;
        const found = `${tool.name} set up in ${(0,support_words/* code */.aY)(path)}, and no step of CI that runs it on the main code`;
        return { score: 1, found, fix: `run ${tool.name} in CI on pull requests`, at: { path, line } };
    }
    const [family] = mainCode(repo).families;
    const usual = family && (0,ecosystems/* ecosystemOf */.Mg)(family).usual[kind];
    if (family && !usual && !catalogue/* TOOLS */.I.some(tool => tool.kinds.includes(kind) && tool.families?.includes(family)))
        return notReadForLanguage(repo, `${noun}s`);
    const fix = `run a ${noun}${usual ? `, such as ${(0,support_words/* code */.aY)(usual)},` : ''} in CI on pull requests`;
    return { score: 0, found: `no known ${noun} for the main code, in CI or in a settings file`, fix };
}

;// CONCATENATED MODULE: ./src/hygiene/readers/style-tools.ts







const always = async () => true;
const hasJsonKey = (key) => async (files, path) => (await files.json(path)).get(key).exists;
const mentions = (pattern) => async (files, path) => (await files.lines(path)).some(line => !/^\s*(?:#|\/\/|\/?\*)/.test(line) && pattern.test(line));
const ruffFormats = async (files, path) => {
    const { ruffSettings } = await __webpack_require__.e(/* import() */ 6877).then(__webpack_require__.bind(__webpack_require__, 16877));
    return (await ruffSettings(files, path)).chain.some(({ node }) => node.get('format').exists);
};
const golangciFormats = async (files, path) => {
    const { golangciSettings } = await __webpack_require__.e(/* import() */ 1726).then(__webpack_require__.bind(__webpack_require__, 91726));
    return (await golangciSettings(files, path)).formats;
};
/** Linters whose default rules cover layout. */
const LAYOUT_LINTERS = ['rubocop', 'standardrb', 'standard', 'xo', 'ktlint', 'phpcs', 'ecs'];
/** Linters that check layout when their settings ask for it. */
const OPTIONAL_LAYOUT = new Map([
    ['golangci-lint', golangciFormats],
    ['eslint', mentions(/eslint-plugin-prettier|plugin:prettier\/|prettier\/prettier|@stylistic\//)],
]);
/** Where a tool's first kinds in the catalogue do not say what a file configures. */
const CONFIGURES = {
    format: new Map([
        ...OPTIONAL_LAYOUT,
        ...LAYOUT_LINTERS.map(id => [id, always]),
        ['ruff', ruffFormats],
        ['deno', hasJsonKey('fmt')],
    ]),
    lint: new Map([...ANALYSERS.map(id => [id, always]), ['deno', hasJsonKey('lint')]]),
};
/** The files that set up such a tool for the main code, shallowest first. */
async function styleConfigs(project, kind) {
    const { files } = project;
    const { families } = mainCode(project);
    const configs = await (0,collections/* flatMapAsync */.k1)(await (0,catalogue_configs/* configuredTools */.o)(project), async (config) => {
        const { tool, path } = config;
        if (!tool.families?.some(family => families.length === 0 || families.includes(family)))
            return [];
        if (!isOwn(project, path))
            return [];
        const configures = (await CONFIGURES[kind].get(tool.id)?.(files, path)) ?? tool.kinds.includes(kind);
        return configures && (await hasSettings(files, path)) ? [config] : [];
    });
    return configs.sort((a, b) => (0,support_paths/* depthOf */.d1)(a.path) - (0,support_paths/* depthOf */.d1)(b.path));
}
/** The ids of the linters that are also this repository's formatter. */
const formattingLinters = (configs) => [
    ...LAYOUT_LINTERS,
    ...configs.map(({ tool }) => tool.id).filter(id => OPTIONAL_LAYOUT.has(id)),
];

;// CONCATENATED MODULE: ./src/hygiene/criteria/formatting.ts








const EDITOR_SETTING = /^[ \t]*(?:indent_\w+|end_of_line|max_line_length|charset|insert_final_newline|trim_\w+) *=/m;
const formatting = {
    id: 'C1_formatting',
    name: 'Formatting',
    category: 'code_quality',
    threshold: () => 'a formatter that a pull request must pass, or that a git hook runs',
    reads: 'formatters',
    describes: {
        why: "A formatter keeps an agent's diff down to what it meant to change.",
        one: 'one that is only set up, or `.editorconfig`',
        leftOut: 'It is not measured where the gate may be in a step that cannot be followed, or in CI that is not read.',
    },
    async judge({ repo }) {
        const configs = await styleConfigs(repo, 'format');
        const linters = formattingLinters(configs);
        const formats = ({ kind, tool }) => kind === 'format' || (kind === 'lint' && linters.includes(tool));
        const { files } = mainCode(repo);
        const result = await scoreStyle(repo, 'format', await gatesOver(repo, files, ['format', 'lint'], formats), configs[0]);
        if ('score' in result && result.score === 2)
            return result;
        const hooked = (await gitHooks(repo))
            .flatMap(({ stage, outcomes }) => (stage === 'commit-msg' ? [] : outcomes.filter(commands_outcome/* isInvocation */.$o)))
            .filter(each => formats(each) && takesEffect(each))
            .find(({ reach }) => files.length === 0 || files.some(file => (0,commands_reach/* reaches */.O6)(reach, file.path)));
        if (hooked)
            return { score: 2, found: `${evidence_commandOf(hooked)}, which a git hook runs`, at: lineOfRun(hooked) };
        if ('leftOut' in result || result.score === 1)
            return result;
        if (!EDITOR_SETTING.test((await repo.files.text('.editorconfig')) ?? ''))
            return result;
        return { ...result, score: 1, found: `\`.editorconfig\`, but ${result.found}`, at: { path: '.editorconfig' } };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/instructions-size.ts



const instructionsSize = {
    id: 'D5_claude_md_size',
    name: 'Size of the instructions',
    category: 'documentation',
    threshold: ({ claude_md_max_lines }) => `at most ${(0,support_words/* plural */.LS)(claude_md_max_lines, 'line')}, imports included`,
    describes: {
        why: 'Every line of the root instructions is loaded for every task, and crowds out the task itself.',
        one: 'at most `claude_md_hard_max_lines`',
        leftOut: 'It does not apply without an instruction file.',
    },
    async judge({ repo, thresholds: { claude_md_max_lines: most, claude_md_hard_max_lines: limit } }) {
        const file = await rootInstructions(repo);
        if (!file)
            return notApplicable('There is no instruction file to measure; see D2.');
        const { path, named, lines } = file;
        const found = `${(0,support_words/* plural */.LS)(lines, 'line')} in ${named}`;
        if (lines <= most)
            return { score: 2, found, at: { path } };
        const fix = `move at least ${(0,support_words/* plural */.LS)(lines - most, 'line')} into instruction files beside the code that they concern`;
        return { score: lines <= limit ? 1 : 0, found, fix, at: { path } };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/layered-context.ts








const layeredContext = {
    id: 'D6_layered_context',
    name: 'Layered instructions',
    category: 'documentation',
    threshold: () => 'a nested instruction file or a scoped rule, with content',
    describes: { why: 'Instructions beside the code are loaded only when an agent works there.' },
    async judge({ repo }) {
        const scoped = (await (0,find/* instructionFiles */.g6)(repo)).filter(({ path, dir }) => dir === support_paths/* ROOT */.Dl ? (0,find/* isRuleFile */.n$)(path) : !(0,file_classes/* isTestInput */.XO)(`${dir}/AGENTS.md`) && !(0,samples/* isSampleDirectory */.g)(dir));
        const layers = await (0,collections/* filterAsync */.dS)(pathsOf(scoped), path => hasProse(repo.files, path));
        if (layers[0])
            return { score: 2, found: namePaths(layers), at: { path: layers[0] } };
        const fix = 'add an `AGENTS.md` to a directory that has conventions of its own';
        return { score: 0, found: 'no nested instruction file or scoped rule', fix };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/linting.ts



const linting = {
    id: 'C2_linting',
    name: 'Linting',
    category: 'code_quality',
    threshold: () => 'a linter that a pull request must pass',
    reads: 'linters',
    describes: {
        why: 'A linter tells an agent about a mistake in seconds, before a reviewer has to.',
        one: 'one that is only set up',
        leftOut: 'It is not measured where the gate may be in a step that cannot be followed, or in CI that is not read.',
    },
    async judge({ repo }) {
        const [config] = await styleConfigs(repo, 'lint');
        return scoreStyle(repo, 'lint', await lintGates(repo), config);
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/module-size.ts






/** Nine tenths of the way through, with a half going to the even position. */
function ninetiethOf(count) {
    const tenths = 9 * (count - 1);
    const nearest = Math.round(tenths / 10);
    return tenths % 10 === 5 ? nearest - (nearest % 2) : nearest;
}
const moduleSize = {
    id: 'C4_module_size',
    name: 'Module size',
    category: 'code_quality',
    threshold: ({ file_size_p90_small }) => `a 90th percentile of at most ${(0,support_words/* plural */.LS)(file_size_p90_small, 'line')}`,
    describes: {
        why: 'An agent reads a small file whole, and a large one in pieces that hide what it needs.',
        one: 'at most `file_size_p90_large`',
        leftOut: 'It does not apply without source files. Generated, vendored, sample and fixture files are not counted.',
    },
    async judge({ repo, thresholds: { file_size_p90_small: small, file_size_p90_large: large } }) {
        const sources = [...repo.census.files.filter(isProgram), ...(unreadLanguage(repo)?.files ?? [])];
        const files = (0,composition/* preferring */.vb)(sources, file => file.isTest || !isShowcase(repo, file.path)).sort((a, b) => a.lines - b.lines);
        const [typical, largest] = [files[ninetiethOf(files.length)], files.at(-1)];
        if (!typical || !largest)
            return notApplicable('No source in a programming language was seen.');
        const found = `a 90th percentile of ${(0,support_words/* plural */.LS)(typical.lines, 'line')} over ${(0,support_words/* plural */.LS)(files.length, 'source file')}, tests included`;
        if (typical.lines <= small)
            return { score: 2, found, at: { path: typical.path } };
        const over = files.filter(file => file.lines > small).length;
        const needed = over - (files.length - 1 - ninetiethOf(files.length));
        const fix = `split ${(0,support_words/* plural */.LS)(needed, 'file')} of the ${over} with more than ${(0,support_words/* plural */.LS)(small, 'line')}; the longest is ${(0,support_words/* code */.aY)(largest.path)} (${(0,support_words/* plural */.LS)(largest.lines, 'line')})`;
        return { score: typical.lines <= large ? 1 : 0, found, fix, at: { path: largest.path } };
    },
};

// EXTERNAL MODULE: ./src/commands/catalogue/setups/stated.ts
var stated = __webpack_require__(31676);
;// CONCATENATED MODULE: ./src/hygiene/readers/naming-rules.ts






const ESLINT_RULES = ['@typescript-eslint/naming-convention', 'camelcase'];
const BIOME_RULE = 'useNamingConvention';
const SHARED_CONFIG = /^(?!@eslint\/)(?:\S{0,200}eslint-config|@[^/ ]{1,200}\/\S{0,200}config|neostandard\b)\S{0,200}/;
const WITHOUT_NAMING = /^(?:eslint:recommended|plugin:.*|(?:eslint-config-)?(?:prettier|next|turbo|flat-gitignore)(?:\/.*)?|(?:js|\w+)\/recommended)$/;
const blocksIn = async (files, path) => {
    const { possibleBlocksIn, settingsIn } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6103), __webpack_require__.e(2953)]).then(__webpack_require__.bind(__webpack_require__, 22953));
    const blocks = path ? await possibleBlocksIn(files, path) : [];
    return { blocks, settings: blocks.flatMap(settingsIn) };
};
function ruleIn(settings, rule) {
    // Switching a rule off for some files leaves it on for the rest.
    const last = settings.findLast(({ name, severity, scope }) => name === rule && severity && !(severity === 'off' && scope.length > 0));
    if (!last || last.severity === 'off')
        return undefined;
    return { rule, path: last.setting.at?.path, line: last.setting.at?.line, onlyWarns: last.severity === 'warn' };
}
const eslint = async ({ files }, path) => {
    const { blocks, settings } = await blocksIn(files, path);
    // What is imported is a preset only by its package's name.
    const preset = blocks
        .flatMap(({ config, preset = '' }) => config.text ?? SHARED_CONFIG.exec(preset)?.[0] ?? [])
        .find(name => !name.startsWith('.') && !WITHOUT_NAMING.test(name));
    return ESLINT_RULES.map(rule => ruleIn(settings, rule)).find(Boolean) ?? (preset ? { preset } : undefined);
};
const biome = async ({ files }, path) => {
    const { blocks, settings } = await blocksIn(files, path);
    const whole = blocks.filter(({ scope }) => scope.length === 0);
    if (whole.map(({ config }) => config.get('linter', 'enabled')).findLast(each => each.exists)?.scalar === false)
        return undefined;
    if (settings.some(({ name }) => name === BIOME_RULE))
        return ruleIn(settings, BIOME_RULE);
    const preset = blocks.find(({ preset }) => preset && !/^[./]/.test(preset))?.preset;
    return preset ? { preset } : undefined;
};
const ruff = async ({ files }, path) => {
    const { ruffSettings } = await __webpack_require__.e(/* import() */ 6877).then(__webpack_require__.bind(__webpack_require__, 16877));
    const { chain, rules, isOn } = await ruffSettings(files, path);
    const chosen = rules.find(each => each.isOn && (each.text === 'ALL' ? isOn('N') : /^N\d*$/.test(each.text)));
    if (chosen)
        return { rule: chosen.text, path: chosen.at?.path, line: chosen.at?.line };
    const preset = chain.find(({ node }) => node.exists)?.node.get('extend').text;
    const selects = chain.some(({ node }) => node.get('lint', 'select').or(node.get('select')).exists);
    return preset && !selects ? { preset } : undefined;
};
const flake8 = async (repo) => {
    const hooks = (0,data_node/* descendants */.DG)(await repo.files.yaml(repo.files.firstIn(support_paths/* ROOT */.Dl, config_files/* PRE_COMMIT_CONFIGS */.yf) ?? ''));
    const isAdded = hooks.some(({ text }) => text?.startsWith('pep8-naming'));
    return isAdded || (await dependsOn(repo, { python: 'pep8-naming' })) ? { rule: 'pep8-naming' } : undefined;
};
const pylint = async ({ files }, path) => {
    const { pylintSections } = await __webpack_require__.e(/* import() */ 6314).then(__webpack_require__.bind(__webpack_require__, 56314));
    const sections = await pylintSections(files, path ?? '');
    const lists = (key, pattern) => sections.some(section => (0,stated/* listOf */.c3)(section, key)?.some(({ text }) => pattern.test(text)));
    const isOff = lists('disable', /^(?:invalid-name|C0103|C|all)$/) && !lists('enable', /^(?:invalid-name|C0103|C)$/);
    return isOff ? undefined : { rule: 'invalid-name' };
};
function checksNames(checks) {
    const last = checks.texts().findLast(name => /^-?(?:all|\*|ST\*|ST1\*|ST1003)$/.test(name));
    return last && !last.startsWith('-') ? { rule: 'ST1003', line: checks.line } : undefined;
}
const golangci = async ({ files }, path) => {
    const { golangciSettings } = await __webpack_require__.e(/* import() */ 1726).then(__webpack_require__.bind(__webpack_require__, 91726));
    const { node: config, isOn, settingsOf } = await golangciSettings(files, path);
    const linters = config.get('linters');
    const rules = settingsOf('revive').get('rules').items();
    const own = rules.find(rule => rule.get('name').text === 'var-naming');
    const hasDefaults = rules.length === 0 ||
        ['enable-all-rules', 'enable-default-rules'].some(key => settingsOf('revive').get(key).value === true);
    if (isOn('revive') && (own ? own.get('disabled').value !== true : hasDefaults))
        return { rule: 'var-naming', line: (own ?? linters).line };
    if (!config.get('version').exists) {
        if (!isOn('stylecheck'))
            return undefined;
        const checks = settingsOf('stylecheck').get('checks');
        return checks.exists ? checksNames(checks) : { rule: 'ST1003', line: linters.line };
    }
    return isOn('staticcheck') ? checksNames(settingsOf('staticcheck').get('checks')) : undefined;
};
const revive = async ({ files }, path) => {
    const config = await files.toml(path ?? '');
    const rule = config.get('rule', 'var-naming');
    const isOn = rule.exists
        ? rule.get('disabled').or(rule.get('Disabled')).value !== true
        : !path || config.get('enableAllRules').value === true;
    return isOn ? { rule: 'var-naming' } : undefined;
};
const checkstyle = async ({ files }) => {
    const paths = files
        .namedLike(name => /check(?:style|s).{0,255}\.xml$/i.test(name) && !/suppress/i.test(name))
        .slice(0, 10);
    const [found] = await (0,collections/* flatMapAsync */.k1)(paths, async (path) => (0,data_node/* descendants */.DG)(await files.xml(path)).flatMap(node => {
        const rule = node.get('@name').text ?? '';
        return /^[A-Z]\w+Name$/.test(rule) ? [{ rule, path, line: node.line }] : [];
    }));
    return found ?? (paths.length ? undefined : { preset: 'Checkstyle' });
};
const rubocop = async ({ files }, path) => {
    const { layersOf } = await __webpack_require__.e(/* import() */ 7287).then(__webpack_require__.bind(__webpack_require__, 39668));
    const layers = (await layersOf(files, path)).map(({ root }) => root);
    const setting = (...keys) => layers.findLast(root => root.get(...keys).exists)?.get(...keys) ?? data_node/* DataNode */.dw.MISSING;
    const [preset] = setting('inherit_gem').keys();
    const isOn = setting('Naming/MethodName', 'Enabled').or(setting('Naming', 'Enabled')).value;
    if (isOn === undefined && preset)
        return { preset };
    return (isOn ?? setting('AllCops', 'DisabledByDefault').value !== true) ? { rule: 'Naming/MethodName' } : undefined;
};
/** By the linter's id in the tool catalogue. */
const NAMING_READERS = new Map([
    ['eslint', eslint],
    ['biome', biome],
    ['ruff', ruff],
    ['flake8', flake8],
    ['pylint', pylint],
    ['golangci-lint', golangci],
    ['revive', revive],
    ['staticcheck', async ({ files }, path) => checksNames((await files.toml(path ?? '')).get('checks'))],
    ['checkstyle', checkstyle],
    ['rubocop', rubocop],
]);
/** Linters that can hold naming rules, whose settings are not read. */
const UNREAD_LINTERS = new Set('xo standard tslint ktlint detekt pmd error-prone standardrb phpcs ecs swiftlint credo clang-tidy dotnet-format'.split(' '));

;// CONCATENATED MODULE: ./src/hygiene/criteria/naming.ts















const MAX_CONFIGS = 30;
const NAMING_LINTS = '(?:warnings|nonstandard[-_]style|non[-_]snake[-_]case)';
const DENYING_LINE = new RegExp(`^(?:#!\\[(?:deny|forbid)\\([^)]{0,300}\\b${NAMING_LINTS}|${NAMING_LINTS} = .{0,20}"(?:deny|forbid)")`, 'm');
const FAILS_ON_WARNINGS = /--max-warnings[= ]0|--error-on-warnings/;
async function lintersOf(repo, families) {
    const configured = (await (0,catalogue_configs/* configuredTools */.o)(repo))
        .filter(({ path }) => isOwn(repo, path))
        .sort((a, b) => (0,support_paths/* depthOf */.d1)(a.path) - (0,support_paths/* depthOf */.d1)(b.path));
    const withConfig = new Set(configured.map(({ tool }) => tool));
    const run = repo.checks.runs.filter(commands_outcome/* isInvocation */.$o).flatMap(({ tool: id, configs }) => {
        const tool = (0,catalogue/* toolById */.J)(id);
        return tool && (configs?.length || !withConfig.has(tool)) ? [{ tool, dir: support_paths/* ROOT */.Dl, path: configs?.[0] }] : [];
    });
    // Spotless only formats, but for Kotlin it can run ktlint.
    const hasKotlin = mainCode(repo).files.some(({ language }) => language?.name === 'Kotlin');
    const linters = [...configured, ...run].filter(({ tool }) => (NAMING_READERS.has(tool.id) || UNREAD_LINTERS.has(tool.id) || (tool.id === 'spotless' && hasKotlin)) &&
        (tool.families?.some(family => families.includes(family)) ?? true));
    return (0,collections/* uniqueBy */.pD)(linters, ({ tool, path }) => `${tool.id} ${path}`).slice(0, MAX_CONFIGS);
}
async function judgeLinter(repo, { tool, dir, path }) {
    const read = NAMING_READERS.get(tool.id);
    if (!read)
        return [unmeasured(`${tool.name} may enforce naming, and its rules are not read.`)];
    const setting = await read(repo, path);
    if (!setting)
        return [];
    if ('preset' in setting)
        return [unmeasured(`${tool.name} takes rules from ${(0,support_words/* code */.aY)(setting.preset)}, which was not followed.`)];
    const { enforced, unknown } = await gatesOver(repo, mainCode(repo).files, ['lint'], each => each.tool === tool.id && ((0,support_paths/* isWithin */.UO)(dir, each.cwd) || (0,support_paths/* isWithin */.UO)(each.cwd, dir)));
    const gate = enforced.find(({ words }) => !setting.onlyWarns || FAILS_ON_WARNINGS.test(words.join(' ')));
    const file = setting.path ?? path;
    const at = file ? { path: file, line: setting.line } : gate && lineOfRun(gate);
    const rule = `the ${tool.name} rule ${(0,support_words/* code */.aY)(setting.rule)}`;
    if (gate)
        return [{ score: 2, found: `${rule}, and the gate ${evidence_commandOf(gate)}`, at }];
    if (enforced.length > 0)
        return [{ score: 1, found: `${rule}, which only warns`, fix: 'make the rule an error', at }];
    return [
        (await unseenGate(repo, unknown, `run ${tool.name}`, 'lint')) ?? {
            score: 1,
            found: `${rule}, which no gate runs on the main code`,
            fix: `run ${tool.name} in a step that can fail a pull request`,
            at,
        },
    ];
}
async function judgeRust(repo) {
    const found = "the Rust compiler's naming lints";
    const { enforced, unknown } = repo.checks.find({
        kinds: ['lint', 'build', 'test'],
        where: ({ reach }) => reach.families?.includes('rust') ?? false,
    });
    // For Clippy, the lower level denies its own lints and not the compiler's.
    const gate = await (0,collections/* findAsync */.Ay)(enforced, async (run) => (await (0,setups/* setupOf */.N)(repo.checks, run)).demands.some(({ name, type, level }) => name === '-D warnings' && level >= (type === 'class' ? 2 : 1)));
    if (gate)
        return { score: 2, found: `${found}, which the gate ${evidence_commandOf(gate)} denies`, at: lineOfRun(gate) };
    const roots = pathsOf(productionFiles(repo)).filter(path => /^(?:lib|main)\.rs$/.test((0,support_paths/* baseName */.Fl)(path)));
    const path = await (0,collections/* findAsync */.Ay)(['Cargo.toml', ...roots.slice(0, MAX_CONFIGS)], async (each) => DENYING_LINE.test((await repo.files.text(each)) ?? ''));
    if (path && enforced[0])
        return {
            score: 2,
            found: `${found}, denied in ${(0,support_words/* code */.aY)(path)}, and the gate ${evidence_commandOf(enforced[0])}`,
            at: { path },
        };
    return ((await unseenGate(repo, unknown, 'deny warnings')) ?? {
        score: 1,
        found: `${found}, which only warn`,
        fix: 'run `cargo clippy -- -D warnings` in a step that can fail a pull request',
    });
}
const naming_rankOf = (result) => ('score' in result ? result.score : 0.5);
const naming = {
    id: 'C5_naming',
    name: 'Naming rules',
    category: 'code_quality',
    threshold: () => 'a naming rule that can fail a pull request',
    reads: 'naming rules',
    describes: {
        why: 'An agent finds code by its name, and a lint rule keeps its own names in line. Only enforcement is measured, not how consistent the names are.',
        one: 'a rule that cannot',
        leftOut: 'It is not measured when the rules come from a preset outside the repository, or from a linter whose settings are not read.',
    },
    async judge({ repo }) {
        const { families } = mainCode(repo);
        if (families.length === 0)
            return notApplicable('No source in a programming language was seen.');
        const linters = await lintersOf(repo, families);
        const results = await (0,collections/* flatMapAsync */.k1)(linters, linter => judgeLinter(repo, linter));
        if (families.includes('rust'))
            results.push(await judgeRust(repo));
        const [best] = results.sort((a, b) => naming_rankOf(b) - naming_rankOf(a));
        if (best)
            return best;
        const rule = families.map(family => (0,ecosystems/* ecosystemOf */.Mg)(family).advice.naming).find(Boolean);
        if (!rule)
            return notReadForLanguage(repo, 'naming rules');
        const names = (0,collections/* unique */.Am)(linters.map(({ tool }) => tool.name));
        const fix = `turn on ${rule}, and run the linter on pull requests`;
        if (names.length > 0)
            return { score: 0, found: `no naming rule in the settings of ${(0,support_words/* listOf */.c3)(names)}`, fix };
        const unseen = await unseenGate(repo, (await lintGates(repo)).unknown, 'run a linter with naming rules', 'lint');
        return unseen ?? { score: 0, found: 'no known linter with naming rules', fix };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/precommit-hooks.ts






const CHECKS = [...commands_outcome/* STATIC_KINDS */.FX, 'test'];
const precommitHooks = {
    id: 'V2_precommit_hooks',
    name: 'Commit hooks',
    category: 'vcs_safety',
    threshold: () => 'a pre-commit or pre-push hook that runs a formatter, a linter, a type checker or tests',
    reads: 'tools',
    describes: {
        why: "A hook stops an agent's mistake at the commit, long before CI does.",
        one: 'other hooks, or lint-staged without a hook',
        leftOut: 'It is not measured where a hook runs something that cannot be followed, or its manager is not read.',
    },
    async judge({ repo }) {
        const hooks = (await gitHooks(repo)).filter(({ stage }) => stage !== 'commit-msg');
        for (const { stage, outcomes } of hooks) {
            const check = outcomes.find(each => (0,commands_outcome/* isInvocation */.$o)(each) && CHECKS.includes(each.kind) && takesEffect(each));
            if (check)
                return { score: 2, found: `a ${stage} hook that runs ${evidence_commandOf(check)}`, at: lineOfRun(check) };
        }
        const opaque = hooks.flatMap(({ outcomes }) => outcomes.filter(takesEffect)).find(commands_outcome/* isUnknown */.t8);
        if (opaque)
            return hiddenBy(opaque, 'check the code from a git hook');
        const unread = unreadHooks(repo.files);
        if (unread)
            return unmeasured(`The hooks of ${(0,support_words/* code */.aY)(unread)} are not read.`);
        const hook = hooks.find(({ outcomes, ids }) => ids || outcomes.some(({ type }) => type !== 'missing'));
        if (hook) {
            const found = `hooks in ${(0,support_words/* code */.aY)(hook.at.path)}, but no known check of the code that can stop a commit`;
            return { score: 1, found, fix: 'run the formatter or the linter in the hook, and let it fail', at: hook.at };
        }
        const [staged] = await stagedCommands(repo.files);
        if (staged) {
            const { path, line } = staged;
            const found = `commands for staged files in ${(0,support_words/* code */.aY)(path)}, but no hook that runs them`;
            return { score: 1, found, fix: 'run `lint-staged` from `.husky/pre-commit`', at: { path, line } };
        }
        const fix = 'run the formatter and the linter before each commit, with pre-commit, Lefthook or Husky';
        return {
            score: 0,
            found: 'no pre-commit or pre-push check in a hook script, or in the settings of a known hook manager',
            fix,
        };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/readme.ts





const TOPICS = [
    {
        name: 'setup',
        words: /\b(?:set(?:ting)?[ -]?up|install(?:ation|ing)?|get(?:ting)? started|quick[ -]?start|prerequisites|requirements|download)\b/i,
    },
    { name: 'building', words: /\b(?:build(?:ing)?|install(?:ation|ing)?|compil(?:e|ing|ation))\b/i },
    {
        name: 'testing',
        words: /(?<!-)\b(?:tests?|testing|pytest|rspec|phpunit|jest|vitest|ctest|mvnw? (?:clean )?verify|(?:make|gradlew?) check)\b/i,
    },
];
/** A badge, a tag or an address may say "test" or "build", and explains neither. */
const NOT_PROSE = /!\[[^[\]\n]*\]|\]\([^()\s]*\)|<[a-z][^<>]*>|https?:\/\/\S+/g;
const readme = {
    id: 'D1_readme',
    name: 'README',
    category: 'documentation',
    threshold: ({ readme_min_words }) => `at least ${(0,support_words/* plural */.LS)(readme_min_words, 'word')} that mention setup, building or installing, and testing`,
    describes: {
        why: 'The README is where an agent first looks for how to set up, build and test.',
        one: 'any other with content',
    },
    async judge({ repo: { files }, thresholds: { readme_min_words: wanted } }) {
        const path = await (0,collections/* findAsync */.Ay)((0,readmes/* readmesIn */.p)(files, support_paths/* ROOT */.Dl), each => hasProse(files, each));
        if (!path) {
            return {
                score: 0,
                found: 'no README with content',
                fix: 'write a `README.md` that says how to set up, build and test',
            };
        }
        const text = (await files.text(path)) ?? '';
        const words = countWords(text);
        const prose = text.replace(NOT_PROSE, ' ');
        const lacking = (0,support_words/* listOf */.c3)(TOPICS.filter(topic => !topic.words.test(prose)).map(({ name }) => name));
        const found = `${(0,support_words/* plural */.LS)(words, 'word')} in ${(0,support_words/* code */.aY)(path)}, ${lacking ? `with none of the usual words for ${lacking}` : 'which mention setup, building and testing'}`;
        const steps = [lacking && `explain ${lacking}`, words < wanted && `add at least ${(0,support_words/* plural */.LS)(wanted - words, 'word')}`];
        const fix = steps.filter(Boolean).join(', and ');
        return fix ? { score: 1, found, fix, at: { path } } : { score: 2, found, at: { path } };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/reliability.ts



const MIN_RUNS = 20;
const reliability = {
    id: 'T2_reliability',
    name: 'Test reliability',
    category: 'test_infrastructure',
    threshold: ({ flaky_rate_low }) => `a re-run rate below ${flaky_rate_low}%`,
    describes: {
        why: 'An agent cannot tell a flaky test from a fault of its own. The re-run rate is the share of recent runs in which a test step failed and then passed on the same commit, so it misses flakes that nobody ran again.',
        one: 'at most `flaky_rate_high`',
        leftOut: `It is not measured without \`hygiene.api\` and \`actions: read\`, or with fewer than ${MIN_RUNS} runs that passed or failed.`,
    },
    async judge({ forge, thresholds }) {
        const sample = runSampleOf(forge);
        if ('leftOut' in sample)
            return sample;
        // Where no test step is recognised, no flake could be seen.
        const workflows = sample.workflows.filter(({ runs }) => runs.some(run => run.jobs?.some(job => job.steps.length)));
        const runs = workflows.flatMap(({ path, runs }) => runs.map(run => ({ path, flake: flakeIn(run) })));
        if (runs.length < MIN_RUNS) {
            const usable = (0,support_words/* plural */.LS)(runs.length, 'usable run');
            return unmeasured(`The sample of ${namesOf(sample.workflows)} holds ${usable}, and ${MIN_RUNS} are needed. A run is usable when it passed or failed, and its workflow's test steps can be recognised by name.`);
        }
        const flaky = runs.filter(({ flake }) => flake);
        const rate = (100 * flaky.length) / runs.length;
        const found = `a re-run rate of ${Number(rate.toFixed(1))}%: a test step failed and then passed in ${flaky.length} of the last ${runs.length} runs of ${namesOf(workflows)}${leavingOut(sample, workflows.length)}`;
        const [latest] = flaky;
        const result = { found, at: { path: (latest ?? runs[0])?.path ?? '' }, source: 'api' };
        if (!latest || rate < thresholds.flaky_rate_low)
            return { ...result, score: 2 };
        const fix = `mend or quarantine the tests that pass only on a second try, starting with ${latest.flake}`;
        return { ...result, score: rate > thresholds.flaky_rate_high ? 0 : 1, fix };
    },
};
/** A test step that failed, and passed in a later attempt of the same job. */
function flakeIn({ jobs = [] }) {
    const failedIn = new Map();
    for (const job of jobs.toSorted((a, b) => a.attempt - b.attempt)) {
        for (const step of job.steps) {
            const key = `${job.name}\0${step.name}`;
            const failed = failedIn.get(key) ?? job.attempt;
            if (!step.passed)
                failedIn.set(key, failed);
            else if (failed < job.attempt)
                return `the step ${(0,support_words/* code */.aY)(step.name)} of ${(0,support_words/* code */.aY)(job.name)}`;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/reproducible-env.ts




/** Best first. */
const ENVIRONMENTS = [
    {
        path: /^\.devcontainer(?:\.json|\/(?:[^/]+\/)?devcontainer\.json)$/,
        score: 2,
        what: 'a dev container',
        defines: async (files, path) => (await files.json(path)).keys().some(key => key !== 'name' && key !== '$schema'),
    },
    {
        path: /^(?:(?:flake|shell|default|devenv)\.nix|devbox\.json)$/,
        score: 2,
        what: 'a Nix environment',
        defines: hasSettings,
    },
    {
        path: /^(?:docker\/)?(?:docker-)?compose(?:[.-](?:dev|development|local))?\.ya?ml$/,
        score: 2,
        what: 'Compose services',
        async defines(files, path) {
            const root = await files.yaml(path);
            return root.get('services').keys().length + root.get('include').items().length > 0;
        },
    },
    {
        path: /^(?:docker\/|\.devcontainer\/)?(?:Docker|Container)file(?:\.dev)?$/,
        score: 1,
        what: 'only an image',
        defines: async (files, path) => /^[ \t]*FROM[ \t]+\S/im.test((await files.text(path)) ?? ''),
    },
];
const reproducible_env_FIX = 'describe the development environment in `.devcontainer/devcontainer.json`, `compose.yaml` or `flake.nix`';
const reproducibleEnv = {
    id: 'B2_reproducible_env',
    name: 'Reproducible environment',
    category: 'build_env',
    threshold: () => 'a dev container, a Compose file or a Nix environment',
    describes: {
        why: 'An agent starts on a bare machine, and needs the tools and services that the team has.',
        one: 'a Dockerfile alone',
    },
    async judge({ repo: { files } }) {
        const paths = [...files.in(support_paths/* ROOT */.Dl), ...files.in('docker'), ...files.under('.devcontainer')].sort((a, b) => (0,support_paths/* depthOf */.d1)(a) - (0,support_paths/* depthOf */.d1)(b));
        for (const { path: pattern, score, what, defines } of ENVIRONMENTS) {
            const path = await (0,collections/* findAsync */.Ay)(paths, async (each) => pattern.test(each) && files.has(each) && defines(files, each));
            if (path)
                return { score, found: `${what} in ${(0,support_words/* code */.aY)(path)}`, at: { path }, ...(score < 2 && { fix: reproducible_env_FIX }) };
        }
        return {
            score: 0,
            found: 'no dev container, Compose file, Nix environment or Dockerfile at the root or in `docker`',
            fix: reproducible_env_FIX,
        };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/single-command-build.ts





const singleCommandBuild = {
    id: 'B1_single_command_build',
    name: 'One command builds it',
    category: 'build_env',
    threshold: () => 'a declared build command, and a pull-request gate that builds',
    reads: 'build systems',
    describes: {
        why: 'A build that CI runs on a clean machine is one that an agent can repeat. A test command that compiles the code first, such as `cargo test`, counts as building.',
        one: 'no gate builds',
        leftOut: 'It does not apply where nothing needs building. It is not measured where the gate may be in a step that cannot be followed, or in CI that is not read.',
    },
    async judge({ repo }) {
        const { entry, isNeeded, checks, gate } = await readBuild(repo);
        if (!isNeeded)
            return notApplicable('The main code is not compiled, and no build script or target was seen.');
        if (gate) {
            const declared = entry ? `the declared command ${entryText(entry)}, and ` : '';
            return { score: 2, found: `${declared}the gate ${evidence_commandOf(gate)}, which builds the code`, at: lineOfRun(gate) };
        }
        const unseen = await unseenGate(repo, checks.unknown, 'run the build');
        if (unseen)
            return unseen;
        if (!entry) {
            const found = 'compiled code, and no `build` script or target, and no file of a known build system';
            return { score: 0, found, fix: 'add a `build` script or target at the root, and run it on pull requests' };
        }
        const miss = nearMiss(checks);
        return {
            score: 1,
            found: `the declared command ${entryText(entry)}, and no gate that builds${miss ? ` (${miss})` : ''}`,
            fix: `run ${entryText(entry)} in a step that can fail a pull request`,
            at: locationOf(entry),
        };
    },
};

;// CONCATENATED MODULE: ./src/checks/provisions.ts
/** The line with which CI gives a run a service or a secret. */
const provisionFor = ({ job, trace }) => job?.provisions?.find(({ at, lines }) => !lines || trace.some(({ path, line }) => path === at.path && line >= lines[0] && line <= lines[1]))?.at;

;// CONCATENATED MODULE: ./src/hygiene/criteria/single-command-test.ts








async function startsServices(repo, { dir, path, line = 1, command }) {
    const outcomes = await (0,resolver/* rootScope */.Pu)(repo).in(dir).script({ path, line, text: command });
    return outcomes.some(({ words }) => /^(?:docker|podman)[ -]compose\b.* (?:up|run)\b/.test(words.join(' ')));
}
const singleCommandTest = {
    id: 'T4_single_command',
    name: 'One command runs the tests',
    category: 'test_infrastructure',
    threshold: () => 'tests, and one declared command that runs them without other set-up',
    reads: 'test commands',
    describes: {
        why: 'An agent checks its work only if it can start the tests by itself. The command is read, not run.',
        one: 'CI gives every test job services or secrets',
        leftOut: 'It is not measured where CI runs tests that no known script, target or manifest declares.',
    },
    async judge({ repo }) {
        if (testFiles(repo).length === 0)
            return withoutTestFiles(repo, 'add tests, and a `test` script or target that runs them');
        const { enforced, blocked, unknown } = repo.checks.find({ kinds: ['test'] });
        const entry = await findEntryPoint(repo, 'test');
        if (!entry) {
            const [run] = [...enforced, ...blocked, ...unknown];
            if (run)
                return unmeasured(`No known script, target or manifest declares a test command. CI runs ${evidence_commandOf(run)}, and what that needs is not read.`);
            const found = 'tests, and no known script, target or manifest that runs them';
            return { score: 0, found, fix: 'add a `test` script or target at the root' };
        }
        const found = `tests, and the declared command ${entryText(entry)}`;
        const provisions = [...enforced, ...blocked].map(provisionFor);
        const [needed] = provisions;
        const isSelfContained = !needed ||
            provisions.includes(undefined) ||
            (needed.text.startsWith('services') && (await startsServices(repo, entry)));
        if (isSelfContained)
            return { score: 2, found, at: locationOf(entry) };
        return {
            score: 1,
            found: `${found}, but every CI job that runs tests is given set-up such as ${(0,support_words/* code */.aY)(needed.text)}`,
            fix: `let ${(0,support_words/* code */.aY)(entry.command)} start or fake what it needs, or run the tests that need nothing in a job of their own`,
            at: locationOf(needed),
        };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/criteria/speed.ts






const speed_MIN_RUNS = 3;
const speed = {
    id: 'T3_speed',
    name: 'Test speed',
    category: 'test_infrastructure',
    threshold: ({ test_speed_fast }) => `tests that take under ${duration(test_speed_fast)}`,
    describes: {
        why: `An agent runs the tests after every change, so their time sets its pace. A run's time is that of the test steps of its slowest job. The slowest workflow counts, by the median of its last ${model_forge/* SAMPLE */.Xg.timedRuns} runs that passed.`,
        one: 'at most `test_speed_slow`',
        leftOut: `It is not measured without \`hygiene.api\` and \`actions: read\`, with fewer than ${speed_MIN_RUNS} runs that passed, or when only the time of whole jobs is known and is too long to earn 2.`,
    },
    async judge({ forge, thresholds }) {
        const sample = runSampleOf(forge);
        if ('leftOut' in sample)
            return sample;
        const timed = sample.workflows
            .map(({ path, runs }) => ({ path, timings: runs.flatMap(slowestJobOf).slice(0, model_forge/* SAMPLE */.Xg.timedRuns) }))
            .filter(({ timings }) => timings.length >= speed_MIN_RUNS)
            .map(each => ({ ...each, seconds: (0,numbers/* median */.JZ)(each.timings.map(({ seconds }) => seconds)) ?? 0 }));
        const [slowest] = timed.toSorted((a, b) => b.seconds - a.seconds);
        if (!slowest) {
            return unmeasured(`Fewer than ${speed_MIN_RUNS} recent runs of ${namesOf(sample.workflows)} ran the tests and passed.`);
        }
        const { path, timings, seconds } = slowest;
        const isBound = timings.some(each => each.isBound);
        const measure = `${duration(seconds)}, the median of the last ${timings.length} passing runs of ${(0,support_words/* code */.aY)(path)}`;
        const found = `tests that take ${isBound ? 'at most ' : ''}${measure}${leavingOut(sample, timed.length)}`;
        const result = { found, at: { path }, source: 'api' };
        if (seconds < thresholds.test_speed_fast)
            return { ...result, score: 2 };
        if (isBound) {
            return unmeasured(`The slowest job takes ${measure}, but its test steps cannot be recognised. Give each a name of its own.`);
        }
        const fix = `split the tests of ${(0,support_words/* code */.aY)(timings[0]?.job ?? '')} across parallel jobs, or speed up the slowest of them`;
        return { ...result, score: seconds > thresholds.test_speed_slow ? 0 : 1, fix };
    },
};
function slowestJobOf({ passed, jobs = [] }) {
    if (!passed)
        return [];
    const latestFirst = jobs.toSorted((a, b) => b.attempt - a.attempt);
    const timings = (0,collections/* uniqueBy */.pD)(latestFirst, job => job.name).map(timingOf);
    return timings.sort((a, b) => b.seconds - a.seconds).slice(0, 1);
}
function timingOf({ name, seconds, steps }) {
    const isBound = steps.length === 0;
    return { job: name, seconds: isBound ? seconds : (0,collections/* sumBy */.xu)(steps, step => step.seconds), isBound };
}
function duration(seconds) {
    const [minutes, rest] = [Math.floor(seconds / 60), Math.floor(seconds % 60)];
    return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(' ');
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/test-types.ts











const KINDS = ['unit', 'integration', 'end-to-end'];
const test_types_DRIVERS = {
    npm: '@playwright/test playwright playwright-core playwright-chromium puppeteer cypress selenium-webdriver webdriverio @wdio/globals testcontainers @testcontainers/postgresql supertest',
    jvm: 'org.testcontainers org.seleniumhq.selenium com.microsoft.playwright org.springframework.boot',
    php: 'laravel/framework',
    nuget: 'Testcontainers Microsoft.Playwright Selenium.WebDriver Microsoft.AspNetCore.Mvc.Testing',
};
const IMPORT = /^(?:import|from|using|use|require|const .*require\(|\} from|\t(?:\w+ )?"[^"]+"$)/;
const DRIVES_BROWSER = /(?:["'@ ]|openqa\.|microsoft\.)(?:playwright|puppeteer|cypress|selenium|webdriverio|wdio)\b/i;
/** These start real services, or send requests through the whole application. */
const JOINS_PARTS = /\b(?:testcontainers|supertest|testclient|SpringBootTest|AspNetCore\.Mvc\.Testing)\b/i;
/** The request helpers of Django's and Laravel's test cases, which need no import. */
const SENDS_REQUESTS = /\bself\.client\.(?:get|post)\(|\$this->(?:get|post)(?:Json)?\(["']\//;
const MAY_NAME_KIND = /e2e|end.?to|acceptance|cypress|\.cy\.|integration|functional|system|feature|request|browser|IT\./i;
/** Tried on a path in lower case with dashes between its words. Only a whole name counts: `acceptance-rules` is a subject. */
const named = (words) => new RegExp(`(?:^|/)(?:tests?-)?(?:${words})(?:-tests?)?/|-(?:${words})-tests?/|[/-](?:${words})-(?:tests?|spec)-\\w+$|/test-(?:${words})-\\w+$`);
const END_TO_END = [/\b(?:e2e|end-to-end)\b|\bcypress\/|-cy-\w+$/, named('acceptance')];
const INTEGRATION = [named('integration'), /(?:^|\/)(?:tests?|spec)\/functional\/|(?:^|\/)functional-tests?\//];
/** The directories that Rails, RSpec and Laravel give these kinds. */
const BY_FRAMEWORK = [
    [/(?:^|\/)(?:(?:spec|test)\/(?:system|features)\/.{1,500}\.rb|tests\/Browser\/.{1,500}\.php)$/, 'end-to-end'],
    [/(?:^|\/)(?:spec\/requests\/.{1,500}\.rb|tests\/Feature\/.{1,500}\.php)$|[a-z]IT\.(?:java|kt)$/, 'integration'],
];
function kindByContent(text) {
    const imports = text
        .split('\n')
        .filter(line => line.length < 300 && IMPORT.test(line))
        .join('\n');
    if (DRIVES_BROWSER.test(imports))
        return 'end-to-end';
    const [, tag, marker] = /^\/\/go:build [^\n]{0,80}?(?<![!\w])(integration|e2e|acceptance)\b|^[ \t]*(?:@|pytestmark = \[?)pytest\.mark\.(integration|e2e)\b/m.exec(text) ?? [];
    const word = tag ?? marker;
    if (word)
        return word === 'integration' ? word : 'end-to-end';
    return JOINS_PARTS.test(imports) || SENDS_REQUESTS.test(text) ? 'integration' : 'unit';
}
/** Tests beside the code of a package named `integration` are named for their subject. */
const subjectsOf = (0,collections/* oncePer */.Pu)((repo) => new Set(productionFiles(repo)
    .map(({ path }) => (0,support_paths/* parentOf */.gN)(path))
    .filter(dir => /(?:^|\/)integration(?:\/|$)/.test(dir))));
function kindByPath(repo, { path, isTest, language }) {
    if (!isTest)
        return 'unit';
    if (MAY_NAME_KIND.test(path) && !subjectsOf(repo).has((0,support_paths/* parentOf */.gN)(path))) {
        const words = path
            .replace(/([a-z])([A-Z])/g, '$1-$2')
            .toLowerCase()
            .replace(/[_.]/g, '-');
        if (END_TO_END.some(each => each.test(words)))
            return 'end-to-end';
        if (INTEGRATION.some(each => each.test(words)))
            return 'integration';
        const [, kind] = BY_FRAMEWORK.find(([place]) => place.test(path)) ?? [];
        if (kind)
            return kind;
    }
    // Cargo builds what lies outside a crate's `src` as a user of the crate.
    if (language?.family === 'rust')
        return /(?:^|\/)src\//.test(path) ? 'unit' : 'integration';
    return undefined;
}
/** How surely a file is a test of this kind, and not a helper or a namesake. Of equals, the shallowest. */
const surenessOf = ({ path, hasInlineTests }, kind) => 3 * Number(hasInlineTests) +
    2 * Number((0,file_classes/* hasTestName */.iM)(path)) +
    2 * Number((0,support_paths/* parentOf */.gN)(path).toLowerCase().includes(kind)) +
    Number((0,file_classes/* testTreeOf */.wJ)(path) !== undefined && !(0,file_classes/* isBenchmark */.mu)(path)) +
    1 / (2 + (0,support_paths/* depthOf */.d1)(path));
/** A script such as `test:integration` names a kind, wherever its tests lie. */
async function targetsByKind(repo) {
    const [largest] = (0,composition/* codeAreasOf */.Bv)(repo);
    const targets = await (0,collections/* flatMapInOrder */.bX)((0,collections/* unique */.Am)([support_paths/* ROOT */.Dl, largest?.path ?? support_paths/* ROOT */.Dl]), dir => (0,resolver/* declaredTargets */.rc)(repo, dir));
    return targets.flatMap(({ name, words }) => {
        const [, first, second] = /^tests?[-_:](integration|e2e)$|^(integration|e2e)[-_:]tests?$/.exec(name) ?? [];
        const word = first ?? second;
        return word ? [[word === 'e2e' ? 'end-to-end' : 'integration', (0,commands_words/* commandLine */.ay)(words)]] : [];
    });
}
/** One example of each kind. Files are opened only where a tag, a marker or a declared driver could change their kind. */
async function examplesOf(repo) {
    const examples = new Map();
    const note = (kind, file) => {
        const sureness = surenessOf(file, kind);
        if (sureness > (examples.get(kind)?.sureness ?? -1))
            examples.set(kind, { path: file.path, sureness });
    };
    const hasDriver = await dependsOn(repo, test_types_DRIVERS);
    const open = new Map();
    for (const file of testFiles(repo)) {
        const kind = kindByPath(repo, file);
        const family = file.language?.family;
        if (!kind && (hasDriver || family === 'go' || family === 'python'))
            open.set(file.path, file);
        else
            note(kind ?? 'unit', file);
    }
    const read = await Promise.all(sample([...open.keys()], limits/* MAX_SAMPLED */.qc.tests).map(async (path) => ({
        file: open.get(path),
        kind: await repo.files.parse(path, kindByContent),
    })));
    for (const { file, kind } of read)
        if (file && kind)
            note(kind, file);
    return new Map([...examples].map(([kind, { path }]) => [kind, path]));
}
const testTypes = {
    id: 'T5_test_types',
    name: 'Kinds of tests',
    category: 'test_infrastructure',
    threshold: () => 'unit, integration and end-to-end tests',
    reads: 'tests',
    describes: {
        why: `Each kind of test catches faults that the others miss. The kinds are told apart by naming conventions, and by the imports, build tags and markers of up to ${limits/* MAX_SAMPLED */.qc.tests} files.`,
        one: 'two of them',
    },
    async judge({ repo }) {
        const paths = await examplesOf(repo);
        const [first] = paths.values();
        if (!first)
            return withoutTestFiles(repo, 'add unit tests, then integration and end-to-end tests');
        const examples = new Map([...(await targetsByKind(repo)), ...paths]);
        const found = (0,support_words/* listOf */.c3)(KINDS.filter(kind => examples.has(kind)).map(kind => `${kind} tests (${(0,support_words/* code */.aY)(examples.get(kind) ?? '')})`));
        const missing = KINDS.filter(kind => !examples.has(kind));
        if (missing.length === 0)
            return { score: 2, found: `${found}, going by names and imports`, at: { path: first } };
        const homes = missing.map(kind => (0,support_words/* code */.aY)(kind === 'end-to-end' ? 'e2e' : kind));
        return {
            score: missing.length === 1 ? 1 : 0,
            found: `${found}, and no name or import that marks a test as ${(0,support_words/* listOf */.c3)(missing, 'or')}`,
            fix: `add ${(0,support_words/* listOf */.c3)(missing)} tests, or move those that exist to a directory named ${(0,support_words/* listOf */.c3)(homes, 'or')}`,
            at: { path: first },
        };
    },
};

// EXTERNAL MODULE: ./src/project/tsconfig.ts
var tsconfig = __webpack_require__(3298);
;// CONCATENATED MODULE: ./src/hygiene/readers/typescript.ts

function optionIn(project, name) {
    const { value } = project.get('compilerOptions', name).node;
    return typeof value === 'boolean' ? { value } : { unseen: project.unseen?.node.text };
}
/** A file that only lists other projects, and says nothing itself, is as good as the weakest of them. */
async function optionOf(files, path, name) {
    const project = await (0,tsconfig/* readTsconfig */.Cv)(files, path);
    const own = optionIn(project, name);
    if (own.value !== undefined || own.unseen || !project.compilesNothing)
        return own;
    const options = (await (0,tsconfig/* withReferences */.nW)(files, [path]))
        .filter(each => !each.compilesNothing)
        .map(each => optionIn(each, name));
    return options.find(option => !option.value) ?? options[0] ?? {};
}

;// CONCATENATED MODULE: ./src/hygiene/criteria/type-system.ts

















const CONFIGS = ['tsconfig.json', 'jsconfig.json', 'deno.json', 'deno.jsonc', 'tsconfig.base.json'];
const MIN_ANNOTATED = 0.25;
/** For each Python function, whether it has an annotation. */
const annotations = (text) => [...(0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.python).code.matchAll(/^[ \t]*(?:async )?def \w+[^(\n]{0,200}\(([^)]{0,2000})\)( ?->)?/gm)].map(([, parameters = '', returns]) => returns !== undefined || /(?:^|,)\s*\*{0,2}\w+ ?:/.test(parameters));
async function judgeScript({ files }, name, path) {
    const at = path ? { path } : undefined;
    if (name === 'JavaScript' || (name !== 'TypeScript' && !path)) {
        const isChecked = path && (await optionOf(files, path, 'checkJs')).value;
        return isChecked
            ? { score: 1, found: `${name} with \`checkJs\``, fix: 'move the code to TypeScript with `strict`', at }
            : {
                score: 0,
                found: `${name} without type checks`,
                fix: 'move the code to TypeScript with `strict`, or start with `checkJs`',
                at,
            };
    }
    const { value, unseen } = path ? await optionOf(files, path, 'strict') : {};
    if (value ?? (path && !unseen && (await (0,tsconfig/* isStrictByDefault */.ab)(files, path))))
        return { score: 2, found: `${name} with \`strict\``, at };
    const found = unseen
        ? `${name} whose base configuration ${(0,support_words/* code */.aY)(unseen)} is not in the repository`
        : `${name} without \`strict\``;
    return { score: 1, found, fix: `set \`"strict": true\` in ${(0,support_words/* code */.aY)(path ?? 'tsconfig.json')}`, at };
}
async function judgeOptional(repo, name, family, files) {
    const gates = await gatesOver(repo, files, ['typecheck']);
    const [gate] = gates.enforced;
    if (gate)
        return { score: 2, found: `${name} with the gate ${evidence_commandOf(gate)}`, at: lineOfRun(gate) };
    const fix = `run ${(0,ecosystems/* ecosystemOf */.Mg)(family).advice.typeChecker} in a step that can fail a pull request`;
    const config = (await (0,catalogue_configs/* configuredTools */.o)(repo)).find(({ tool, path }) => isOwn(repo, path) && tool.kinds.includes('typecheck') && tool.families?.includes(family));
    const unseen = config && (await unseenGate(repo, gates.unknown, `run ${config.tool.name}`));
    if (unseen)
        return unseen;
    const miss = nearMiss(gates);
    if (miss)
        return { score: 1, found: `${name}, where ${miss}`, fix: `${fix}, on all of the code` };
    if (config)
        return {
            score: 1,
            found: `${name} with ${config.tool.name} configured but in no gate`,
            fix,
            at: locationOf(config),
        };
    if (family !== 'python')
        return { score: 0, found: `${name} without a known type checker`, fix };
    const functions = await (0,collections/* flatMapAsync */.k1)(sample(pathsOf(files), limits/* MAX_SAMPLED */.qc.annotated), async (path) => (await repo.files.parse(path, annotations)) ?? []);
    const share = (0,collections/* sumBy */.xu)(functions, Number) / Math.max(1, functions.length);
    const found = `Python with ${(0,support_words/* percent */.KN)(share)} of ${files.length > limits/* MAX_SAMPLED */.qc.annotated ? 'sampled ' : ''}functions annotated and no known type checker`;
    return { score: share >= MIN_ANNOTATED ? 1 : 0, found, fix };
}
async function partsOf(repo, files) {
    const { name, family } = files[0]?.language ?? {};
    if (!name || !family)
        return [];
    const { typed, advice, kind } = (0,ecosystems/* ecosystemOf */.Mg)(family);
    if ((0,ecosystem/* wordsOf */.Z)(typed).includes(name))
        return [{ score: 2, found: `${name} with its compiler's checks`, lines: (0,numbers/* linesIn */.hl)(files) }];
    if (advice.typeChecker)
        return [{ ...(await judgeOptional(repo, name, family, files)), lines: (0,numbers/* linesIn */.hl)(files) }];
    if (kind === 'auxiliary')
        return [];
    if (family !== 'javascript')
        return [{ ...unmeasured(`The types of ${name} are not read.`), lines: (0,numbers/* linesIn */.hl)(files) }];
    const nearest = (0,collections/* oncePerText */.Kq)(dir => repo.files.nearest(dir, CONFIGS));
    const byConfig = (0,collections/* groupBy */.$z)(files, ({ path }) => nearest((0,support_paths/* parentOf */.gN)(path)));
    return Promise.all([...byConfig].map(async ([path, group]) => ({ ...(await judgeScript(repo, name, path)), lines: (0,numbers/* linesIn */.hl)(group) })));
}
const typeSystem = {
    id: 'S1_type_system',
    name: 'Type system',
    category: 'type_safety',
    threshold: () => 'most source lines in a typed language, in strict TypeScript, or under a type checker that gates pull requests',
    describes: {
        why: 'A type checker tells an agent of a wrong call in seconds. Each language is scored, and the mean is weighted by lines of production code and rounded half down.',
        one: 'lax TypeScript, `checkJs`, a checker in no gate, or a quarter of Python functions annotated',
        leftOut: 'It is not measured where the types of the main language are not read, or its checker may run in a step that cannot be followed.',
    },
    async judge({ repo }) {
        if (unreadLanguage(repo))
            return notReadForLanguage(repo, 'types');
        const languages = [...(0,collections/* groupBy */.$z)(productionFiles(repo), file => file.language?.name).values()];
        const all = (await (0,collections/* flatMapAsync */.k1)(languages, files => partsOf(repo, files))).sort((a, b) => b.lines - a.lines);
        const [largest] = all;
        if (!largest)
            return notApplicable('No source in a programming language was seen.');
        if ('leftOut' in largest)
            return { leftOut: largest.leftOut, reason: largest.reason };
        const parts = all.flatMap(part => ('score' in part ? [part] : []));
        const total = (0,numbers/* linesIn */.hl)(parts);
        const mean = (0,collections/* sumBy */.xu)(parts, part => part.score * part.lines) / total;
        const score = mean > 1.5 ? 2 : mean > 0.5 ? 1 : 0;
        const shares = [...(0,collections/* groupBy */.$z)(parts, part => part.found)]
            .map(([found, group]) => ({ found, share: (0,numbers/* linesIn */.hl)(group) / total }))
            .sort((a, b) => b.share - a.share)
            .filter(({ share }, index) => index === 0 || (index < 3 && share >= 0.01));
        const found = (0,support_words/* listOf */.c3)(shares.map(each => `${each.found} (${(0,support_words/* percent */.KN)(each.share)} of lines)`));
        const weakest = score < 2 ? parts.find(part => (0,collections/* isDefined */.O9)(part.fix)) : undefined;
        return { score, found, at: (weakest ?? largest).at, ...(weakest && { fix: weakest.fix }) };
    },
};

;// CONCATENATED MODULE: ./src/hygiene/catalogue.ts





























/** Raise it whenever the same repository would score differently. */
const SCANNER_VERSION = '2.1';
const CORE_IDS = 'B2 B3 B5 C1 C2 C4 D1 D2 D3 D5 D6 V2 V3 V4'.split(' ');
const isCore = ({ id }) => CORE_IDS.includes((0,hygiene_scale/* shortId */.m_)(id));
const rank = ({ category }) => model_settings/* HYGIENE_CATEGORIES */.XB.indexOf(category);
const CRITERIA = [
    singleCommandBuild,
    reproducibleEnv,
    dependencyManagement,
    ciPipeline,
    compositeCheck,
    formatting,
    linting,
    moduleSize,
    naming,
    readme,
    aiInstructions,
    architectureDocs,
    instructionsSize,
    layeredContext,
    typeSystem,
    apiContracts,
    dbSchema,
    coverage,
    reliability,
    speed,
    singleCommandTest,
    testTypes,
    branchProtection,
    precommitHooks,
    commitConventions,
    dependencyScanning,
].toSorted((a, b) => rank(a) - rank(b) || (0,collections/* compareText */.n6)(a.id, b.id));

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

;// CONCATENATED MODULE: ./src/hygiene/flags.ts







const MAX_POINTERS = 5;
const VOCABULARY = /(?:^|\/)(?:glossary|terminology|ubiquitous[-_]language|domain[-_]model)|^docs?\/domain/i;
const LAYER = /^(?:domain|application|infrastructure|adapters|use_?cases|controllers|services|repositories)$/i;
const INTERFACE = /^(?:interfaces?|ports|contracts|protocols|traits|abstractions|spi)(?:\.|$)/i;
const IMITATION = /\b(?:examples?|reference|canonical|exemplar|template|imitate|pattern|modell?ed)\b/i;
const pointers = (paths) => paths.map(path => ({ path }));
/** The product's source files, and the directories above them. */
const sourcePaths = (0,collections/* oncePer */.Pu)((project) => {
    const paths = pathsOf(productionFiles(project));
    return [...(0,support_paths/* withAncestors */.f$)(paths.map(support_paths/* parentOf */.gN)), ...paths];
});
const sourcesNamed = (project, name) => shallowFirst(sourcePaths(project).filter(path => name.test((0,support_paths/* baseName */.Fl)(path))));
async function citedExamples(project) {
    const { files } = project;
    const citesSource = (text, dir) => text
        .split(/[\s`'"()[\]<>,;:#]+/)
        .flatMap(word => [word, (0,support_paths/* resolvePath */.o1)(dir, word) ?? word])
        .map(word => word.replace(/^@|\.$/g, ''))
        .some(path => (0,file_classes/* isSourceFile */.c8)(path) && files.has(path));
    const sources = (0,collections/* unique */.Am)((await (0,find/* instructionFiles */.g6)(project)).flatMap(file => file.sources));
    return (0,collections/* flatMapInOrder */.bX)(sources, async (path) => (await files.lines(path)).flatMap((text, index) => IMITATION.test(text) && citesSource(text, (0,support_paths/* parentOf */.gN)(path)) ? [{ path, line: index + 1 }] : []));
}
/** What no checkout can prove, so a person has to judge it. */
const FLAGS = [
    {
        id: 'C3_architecture',
        name: 'Architecture',
        question: 'Does the code follow one recognisable, documented structure?',
        find: project => pointers([...architectureDocuments(project), ...sourcesNamed(project, LAYER)]),
    },
    {
        id: 'S3_interface_design',
        name: 'Interface design',
        question: 'Do modules meet at explicit interfaces, and are their dependencies injected?',
        find: project => pointers(sourcesNamed(project, INTERFACE)),
    },
    {
        id: 'D4_domain_context',
        name: 'Domain context',
        question: "Does a glossary or a domain model explain the project's own words?",
        find: project => pointers(documentsLike(project, VOCABULARY)),
    },
    {
        id: 'D7_reference_implementation',
        name: 'Reference implementation',
        question: 'Do the instructions for agents name a well-chosen example to imitate?',
        find: citedExamples,
    },
];
const reviewFlags = (project) => (0,collections/* mapInOrder */.Y6)(FLAGS, async ({ id, name, question, find }) => ({
    criterion: id,
    name,
    docs: (0,hygiene_scale/* sectionOf */.ZE)(id),
    reason: question,
    pointers: (await find(project)).slice(0, MAX_POINTERS),
}));

;// CONCATENATED MODULE: ./src/hygiene/judge.ts





const measuredOf = (judged) => judged.flatMap(({ id, category, result }) => (result.status === 'scored' ? [{ ...result, id, category }] : []));
const judgeAll = (criteria, input) => (0,collections/* mapInOrder */.Y6)(criteria, criterion => judge(criterion, input));
async function resultOf(criterion, input) {
    const result = await criterion.judge(input);
    const isShown = 'score' in result && (result.score === hygiene_scale/* FULL_MARKS */.$l || result.source !== undefined);
    return criterion.reads && !isShown && unreadLanguage(input.repo)
        ? notReadForLanguage(input.repo, criterion.reads)
        : result;
}
async function judge(criterion, input) {
    const { id, category } = criterion;
    try {
        return { id, category, result: worded(criterion, await resultOf(criterion, input), input) };
    }
    catch (error) {
        const cause = (0,support_words/* code */.aY)(error instanceof Error ? error.message : String(error));
        const message = `The hygiene criterion ${(0,support_words/* code */.aY)(id)} is left out of the score, because judging it failed: ${cause}.`;
        const result = worded(criterion, unmeasured('Judging it failed; see the warning.'), input);
        return { id, category, result, warning: { code: 'criterion-failed', message } };
    }
}
function worded(criterion, result, { repo: { files }, thresholds }) {
    const named = { name: criterion.name, docs: (0,hygiene_scale/* sectionOf */.ZE)(criterion.id) };
    if ('leftOut' in result)
        return { ...named, status: result.leftOut, score: 0, max: 0, evidence: result.reason };
    const { score, found, fix = 'none needed', at, source = 'checkout' } = result;
    const threshold = criterion.threshold(thresholds);
    const where = at ? `at ${(0,support_words/* place */.ik)(at)}; ` : '';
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
        scanner_version: SCANNER_VERSION,
        scope: (0,collections/* unique */.Am)(['checkout', ...measured.map(({ source }) => source).sort(collections/* compareText */.n6)]).join('+'),
        overall_score: sums.overall,
        overall_note: noteOf(measured.length, criteria.length, sums),
        tier: sums.overall === null ? null : tierOf(sums.overall, { ...hygiene_scale/* DEFAULT_TIERS */.uA, ...settings?.tiers }),
        core_score: tally(measured.filter(isCore), weights).overall,
        measured: measured.map(({ id }) => id),
        categories: Object.fromEntries(categories),
        suggestions: suggest(measured, sums),
        manual_review_flags: await reviewFlags(repo),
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
    return absent.length === 0 ? note : `${note} The weight of ${(0,support_words/* listOf */.c3)(absent)} is shared among the other categories.`;
}

;// CONCATENATED MODULE: ./src/scan/hygiene.ts




async function scanHygiene(repo, base, { readReport, askActivity }) {
    const known = new Set(repo.files.warnings);
    const coverageReport = await coverageReportOf(repo, readReport);
    const forge = repo.settings.hygiene?.api ? await askActivity?.(await forgeRequestOf(repo.checks)) : undefined;
    const { hygiene, warnings } = await assessHygiene(CRITERIA, { repo, base, coverageReport, forge });
    const unreadable = repo.files.warnings.filter(warning => !known.has(warning));
    return { hygiene, warnings: [...warnings, ...unreadable, ...unreadReport(coverageReport)] };
}
async function coverageReportOf({ files, settings }, readReport) {
    const named = settings.hygiene?.coverageReport;
    if (named === undefined)
        return undefined;
    const inside = /^(?:[\\/]|[a-z]:)/i.test(named) ? undefined : (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, named);
    const text = (await readReport?.(named)) ?? (inside === undefined ? undefined : await files.text(inside));
    // The directories of this machine stay out of the report.
    return { path: inside ?? (0,support_paths/* baseName */.Fl)(named.replaceAll('\\', '/')), text };
}
function unreadReport(report) {
    if (!report || report.text !== undefined)
        return [];
    const message = 'This coverage report could not be read. Write it before the scan, or correct `coverage-report`.';
    return [{ code: 'unreadable-coverage-report', message, path: report.path }];
}


/***/ })

};
