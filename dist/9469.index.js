export const id = 9469;
export const ids = [9469];
export const modules = {

/***/ 59469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readEntry: () => (/* binding */ readEntry)
});

// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/ci/merge-outcomes.ts
var merge_outcomes = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/commands/limits.ts
var commands_limits = __webpack_require__(56884);
// EXTERNAL MODULE: ./src/commands/retries.ts
var retries = __webpack_require__(70244);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/ci/matrix.ts
var ci_matrix = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/ci/setting-hops.ts
var setting_hops = __webpack_require__(35337);
// EXTERNAL MODULE: ./src/ci/entry-files.ts
var entry_files = __webpack_require__(57318);
;// CONCATENATED MODULE: ./src/ci/gitlab/nodes.ts





/** A value that knows its file, since one job can be merged from several. */
class PlacedNode extends data_node/* DataNode */.dw {
    path;
    constructor(path, fields) {
        super(fields);
        this.path = path;
    }
}
const pathOf = (node) => (node instanceof PlacedNode ? node.path : entry_files/* GITLAB_FILE */.VE);
const hopOf = (key, node) => (0,setting_hops/* settingAt */.O)(pathOf(node), key, node);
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

;// CONCATENATED MODULE: ./src/ci/gitlab/configuration.ts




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
                this.written.set(name, merged(this.written.get(name) ?? data_node/* DataNode */.dw.MISSING, node));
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
        const own = this.written.get(name) ?? data_node/* DataNode */.dw.MISSING;
        // Stored first, so that a cycle ends here.
        this.extended.set(name, { node: own });
        const parents = flattened(own.get('extends')).map(entry => this.written.has(entry.text ?? '') && depth < limits/* MAX_NESTING */.M1
            ? this.extend(entry.text ?? '', depth + 1)
            : { node: data_node/* DataNode */.dw.MISSING, unseen: entry });
        const node = [...parents.map(parent => parent.node), own].reduce(merged);
        const result = { node, unseen: parents.find(parent => parent.unseen)?.unseen };
        this.extended.set(name, result);
        return result;
    }
    resolve(node, depth) {
        if (!node.isCollection || depth > limits/* MAX_NESTING */.M1)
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

// EXTERNAL MODULE: ./src/support/truth.ts
var truth = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/ci/comparisons.ts
var comparisons = __webpack_require__(29306);
// EXTERNAL MODULE: ./src/ci/three-valued.ts
var three_valued = __webpack_require__(47842);
// EXTERNAL MODULE: ./src/ci/filter-patterns.ts
var filter_patterns = __webpack_require__(93810);
// EXTERNAL MODULE: ./src/ci/path-filters.ts
var path_filters = __webpack_require__(98603);
// EXTERNAL MODULE: ./src/ci/target-branches.ts
var target_branches = __webpack_require__(9260);
;// CONCATENATED MODULE: ./src/ci/gitlab/variables.ts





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
    ['CI_OPEN_MERGE_REQUESTS', ['group/project!12', 'group/project!345']],
    ['CI_PROJECT_DIR', [commands_words/* CHECKOUT */.$b]],
];
/** The two pipelines that a push to a merge request's branch can start: the merge request's, and the branch's. */
function pipelinesFor(targets) {
    const { target, byDefault } = (0,target_branches/* samplesOf */.lc)(targets);
    const common = [...COMMON, ['CI_DEFAULT_BRANCH', byDefault]];
    return [
        new Map([
            ...common,
            ...MERGE_REQUEST,
            ['CI_MERGE_REQUEST_TARGET_BRANCH_NAME', target],
            ['CI_PIPELINE_SOURCE', ['merge_request_event']],
            ['CI_COMMIT_BRANCH', [null]],
        ]),
        new Map([
            ...common,
            ...MERGE_REQUEST.flatMap(([name]) => each(name, [null])),
            ['CI_PIPELINE_SOURCE', ['push']],
            ['CI_COMMIT_BRANCH', three_valued/* WORK_BRANCHES */.HB],
        ]),
    ];
}
const textOf = (possible) => (possible?.length === 1 ? (possible[0] ?? '') : commands_words/* UNKNOWN */.HV);
function expanded(text, variables) {
    if (text.length > MAX_VALUE_LENGTH)
        return commands_words/* UNKNOWN */.HV;
    const result = text.replace(VARIABLE, (whole, bare, braced) => whole === '$$' ? '$' : textOf(variables.get(bare ?? braced ?? '')));
    return result.length > MAX_VALUE_LENGTH ? commands_words/* UNKNOWN */.HV : result;
}
/** Adds the entries of a `variables` map, which may use each other in any order. */
function withVariables(outer, entries) {
    if (entries.length === 0)
        return outer;
    const variables = new Map(outer);
    const pending = new Map(entries);
    const define = (name, depth) => {
        const node = pending.get(name);
        if (!node || depth > MAX_INDIRECTION)
            return;
        pending.delete(name);
        const written = node.get('value').or(node).text ?? (node.isList ? commands_words/* UNKNOWN */.HV : '');
        for (const [, bare, braced] of written.matchAll(VARIABLE))
            define(bare ?? braced ?? '', depth + 1);
        const text = node.get('expand').value === false ? written : expanded(written, variables);
        const [, alias] = /^\$\{?(\w+)\}?$/.exec(written) ?? [];
        variables.set(name, alias && !(0,commands_words/* isKnown */.qE)(text) ? variables.get(alias) : [text]);
    };
    for (const [name] of entries)
        define(name, 0);
    return variables;
}
/** For a condition, where a value that is partly unknown decides nothing. */
function valueIn(variables, token) {
    const possible = variables.get(token.replace(/[${}]/g, ''));
    return possible?.every(value => (0,commands_words/* isKnown */.qE)(value ?? '')) ? possible : undefined;
}
const environmentOf = (variables) => Object.fromEntries([...variables].map(([name, possible]) => [name, textOf(possible)]));
/** The variables of each job that `parallel:matrix` starts. */
function matrixRows(matrix) {
    const rows = [];
    for (const axes of matrix.items()) {
        if (rows.length > limits/* MAX_MATRIX_JOBS */.Ab.gitlab)
            break;
        rows.push(...(0,ci_matrix/* combinationsOf */.eW)(axes.entries().map(([name, values]) => [name, values.items()])));
    }
    return rows.length > 0 ? rows : [[]];
}

;// CONCATENATED MODULE: ./src/ci/gitlab/rules.ts







const holds = (condition, variables) => (0,comparisons/* evaluate */._)(condition.text ?? '', name => valueIn(variables, name));
/** Undefined when one is not known. As in Ruby, two stars cross directories only before a slash. */
function globsOf(node, variables) {
    const globs = flattened(node.get('paths').or(node)).flatMap(item => item.text
        ? (0,filter_patterns/* patternsIn */.fv)(pathOf(item), item, text => expanded(text, variables).replace(/\*\*(?![/*])/g, '*'))
        : { pattern: '' });
    return globs.every(({ pattern }) => pattern && (0,commands_words/* isKnown */.qE)(pattern)) ? globs : undefined;
}
/** Undefined when there is none, or it cannot be read. */
function changesFilter(changes, variables) {
    const globs = isSet(changes) ? globsOf(changes, variables) : undefined;
    return globs && { at: hopOf('changes', changes), rules: (0,path_filters/* globRules */.IQ)(globs, true), otherwise: false };
}
function exists(node, { files, variables }) {
    const globs = node.get('project').exists ? undefined : globsOf(node, variables);
    const isThere = (glob) => files.hasMatch(glob.endsWith('/') ? `${glob}**` : glob);
    return globs && (0,truth/* some */.zN)(globs.map(({ pattern }) => isThere(pattern)));
}
function matches(rule, subject) {
    if (!rule.isMap)
        return undefined;
    const [condition, present] = [rule.get('if'), rule.get('exists')];
    return (0,truth/* all */.Q7)([!isSet(condition) || holds(condition, subject.variables), !isSet(present) || exists(present, subject)]);
}
/** The first rule that matches decides. One that may match is taken if it lets the subject run, and else passed over. */
function judgeRules(rules, subject) {
    const candidates = [];
    for (const rule of flattened(rules)) {
        const truth = matches(rule, subject);
        if (truth === false)
            continue;
        const filter = changesFilter(rule.get('changes'), subject.variables);
        const isCertain = truth === true && (filter !== undefined || !isSet(rule.get('changes')));
        candidates.push({ rule, filter, isCertain, blocker: subject.blockerOf(rule) });
        if (isCertain && !filter)
            break;
    }
    const final = candidates.at(-1);
    const isAlwaysThere = final?.isCertain && !final.filter && candidates.every(({ rule }) => rule.get('when').text !== 'never');
    const deciding = candidates.filter(({ blocker, isCertain }) => !blocker || isCertain);
    const running = deciding.filter(({ blocker }) => !blocker);
    if (running.length === 0) {
        const runsAnyway = candidates.find(({ blocker }) => blocker?.cause === 'allowed-to-fail');
        return { isAlwaysThere, blocker: (runsAnyway ?? deciding.at(-1))?.blocker ?? subject.unmatched };
    }
    const variables = (running.find(({ isCertain }) => isCertain) ?? running[0])?.rule.get('variables').entries();
    const firstUnfiltered = deciding.findIndex(({ filter, blocker }) => !filter && !blocker);
    const filtering = firstUnfiltered < 0 ? deciding : deciding.slice(0, firstUnfiltered).filter(({ blocker }) => blocker);
    const at = filtering[0]?.filter?.at;
    const last = deciding.find(({ filter }) => !filter);
    const pathRules = (last ? deciding.slice(0, deciding.indexOf(last)) : deciding).flatMap(({ filter, blocker }) => (filter?.rules ?? []).map(rule => ({ ...rule, admits: !blocker })));
    return {
        isAlwaysThere,
        variables,
        filter: at && { at, rules: pathRules, otherwise: last !== undefined && !last.blocker },
    };
}

;// CONCATENATED MODULE: ./src/ci/gitlab/gates.ts







const ADD_RULE = 'Add `- if: $CI_PIPELINE_SOURCE == "merge_request_event"` as the first of';
/** For the rules of the workflow, or of an include. */
function judgeEntry(owner, rules, variables, files) {
    if (!isSet(rules))
        return { isAlwaysThere: true };
    const [cause, effect] = owner === 'workflow'
        ? ['trigger', 'starts no pipeline for a merge request']
        : ['condition', 'leaves the file out on a merge request'];
    const unmatched = (0,setting_hops/* blockedBy */.y)(cause, hopOf('rules', rules), effect, `${ADD_RULE} the ${owner}'s \`rules\`.`);
    const blockerOf = (rule) => (rule.get('when').text === 'never' ? unmatched : undefined);
    return judgeRules(rules, { files, variables, blockerOf, unmatched });
}
const skippedBy = (key, node, fix) => (0,setting_hops/* blockedBy */.y)('condition', hopOf(key, node), 'skips the job on an ordinary merge request', fix);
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
        return (0,setting_hops/* blockedBy */.y)('condition', at, 'makes the job optional', 'Remove `when: manual`, or set `allow_failure: false`.');
    }
    const at = hopOf('allow_failure', allowed);
    return (0,setting_hops/* blockedBy */.y)('allowed-to-fail', at, 'lets the job fail', 'Remove `allow_failure` from the job.');
}
const isMergeRequest = (variables) => variables.get('CI_COMMIT_BRANCH')?.[0] === null;
function matchesRef(written, variables) {
    if (written === undefined)
        return undefined;
    const [ref = '', project] = written.split('@');
    const inProject = project === undefined ? true : undefined;
    if (ref === 'merge_requests')
        return (0,truth/* all */.Q7)([isMergeRequest(variables), inProject]);
    if (ref === 'pushes')
        return (0,truth/* all */.Q7)([variables.get('CI_PIPELINE_SOURCE')?.[0] === 'push', inProject]);
    if (isMergeRequest(variables))
        return false;
    const byName = ref.startsWith('/') && (0,three_valued/* forEvery */.db)(three_valued/* WORK_BRANCHES */.HB, name => (0,comparisons/* matchesLiteral */.v)(name ?? '', ref));
    return (0,truth/* all */.Q7)([ref === 'branches' || byName, inProject]);
}
/** One answer for each of `refs` and `variables` that an `only` or `except` has. */
function policyTruths(policy, variables) {
    const [refs, conditions] = [policy.isMap ? policy.get('refs') : policy, policy.get('variables')];
    return [
        ...(isSet(refs) ? [(0,truth/* some */.zN)(flattened(refs).map(ref => matchesRef(ref.text, variables)))] : []),
        ...(isSet(conditions) ? [(0,truth/* some */.zN)(flattened(conditions).map(condition => holds(condition, variables)))] : []),
    ];
}
function judgePolicies(job, variables) {
    const [only, except] = [job.get('only'), job.get('except')];
    if ((0,truth/* all */.Q7)(policyTruths(only, variables)) === false) {
        return { blocker: skippedBy('only', only, "Let the job's `only` admit merge requests, or remove it.") };
    }
    if ((0,truth/* some */.zN)(policyTruths(except, variables))) {
        return { blocker: skippedBy('except', except, "Stop leaving out merge requests in the job's `except`.") };
    }
    const [wanted, unwanted] = [only, except].map(policy => changesFilter(policy.get('changes'), variables));
    const at = (wanted ?? unwanted)?.at;
    const rules = [...(unwanted?.rules.map(rule => ({ ...rule, admits: false })) ?? []), ...(wanted?.rules ?? [])];
    const isAlwaysThere = !at && (0,truth/* all */.Q7)(policyTruths(only, variables)) && (0,truth/* some */.zN)(policyTruths(except, variables)) === false;
    return {
        isAlwaysThere,
        blocker: failureBlocker(job, data_node/* DataNode */.dw.MISSING),
        filter: at && { at, rules, otherwise: !wanted },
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
    if (!isMergeRequest(variables) || isSet(only.isMap ? only.get('refs') : only))
        return verdict;
    // An `only` without `refs` stands for branches and tags, whatever the workflow says.
    if (isSet(only))
        return { blocker: skippedBy('only', only, 'Add `refs: [merge_requests]` to `only`.') };
    if (hasWorkflowRules)
        return verdict;
    if (verdict.blocker)
        return { blocker: verdict.blocker };
    const fix = `${ADD_RULE} the job's \`rules\`.`;
    if (isSet(job.get('except')))
        return { blocker: skippedBy('except', job.get('except'), fix) };
    const reason = 'a job without `rules` is left out of merge request pipelines';
    return { blocker: { cause: 'condition', at: hopOf('script', job.get('script').or(job)), reason, fix } };
}

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(68852);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/ci/shared-files.ts
var shared_files = __webpack_require__(89201);
;// CONCATENATED MODULE: ./src/ci/gitlab/includes.ts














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
        return value === undefined || value.length > MAX_INPUT_LENGTH ? commands_words/* UNKNOWN */.HV : value;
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
const MAX_PATTERN_LENGTH = 500;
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
    if (!pattern.includes('*') || pattern.length > MAX_PATTERN_LENGTH)
        return files.exists(pattern) ? [pattern] : [];
    const parts = pattern.split('**').map(part => part
        .split('*')
        .map(text => build.RE2JS.quote(text))
        .join('[^/]*'));
    const expression = build.RE2JS.compile(parts.join('.*'));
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
        const given = inputs.entries().map(([name, value]) => (0,hops/* wholeTextOf */.ad)(hopOf(name, value)));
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
        const value = expanded(text, this.variables);
        return value !== undefined && (0,commands_words/* isKnown */.qE)(value) ? value : undefined;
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
        const name = expanded(written, this.variables);
        if (!name || !(0,commands_words/* isKnown */.qE)(name))
            return [here.unknown([written], 'its path is chosen at run time', couldRun(written))];
        const paths = filesNamed(files, (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, name.replace(/^\/+/, '')) ?? '');
        if (paths.length === 0 && !name.includes('*'))
            return [here.missing([name], `there is no file ${(0,words/* code */.aY)(name)}`)];
        const inputs = include.get('inputs').or(include.get('with'));
        return (0,collections/* flatMapInOrder */.bX)(paths, async (path) => (await this.addFile(files, path, inputs, verdict)) ?? [
            this.seen.size < limits/* MAX_GITLAB_INCLUDES */.Nl
                ? (0,commands_limits/* intoUnread */.Ko)(here, [path], path)
                : (0,commands_limits/* beyondLimit */.rf)(here, [path], `the pipeline includes more than ${limits/* MAX_GITLAB_INCLUDES */.Nl} files`),
        ]);
    }
}

;// CONCATENATED MODULE: ./src/ci/gitlab/needs.ts


const MAX_CHAIN = 500;
/**
 * Why a job never starts: it needs one that does not run. Behind an optional manual job it is skipped, and without
 * the needed job there is no pipeline at all, unless the need is `optional`.
 */
function heldByNeeds(jobs) {
    const held = new Map();
    function isMissed(need, depth) {
        const name = need.get('job').or(need).text ?? '';
        const verdicts = jobs.get(name)?.verdicts ?? [];
        if (verdicts.length === 0 || need.get('pipeline').or(need.get('project')).exists)
            return false;
        const isOptional = need.get('optional').value === true;
        if (isOptional && !verdicts.every(verdict => verdict.isAlwaysThere))
            return false;
        return verdicts.every(({ blocker }) => blocker?.cause === 'condition') || visit(name, depth + 1) !== undefined;
    }
    function visit(name, depth) {
        const node = jobs.get(name)?.node;
        if (!node || held.has(name) || depth > MAX_CHAIN)
            return held.get(name);
        held.set(name, undefined);
        // A rule can replace the job's `needs`, and `when: always` does not ask how they ended.
        const rules = flattened(node.get('rules'));
        if ([node, ...rules].some(each => each.get('when').text === 'always'))
            return undefined;
        if (rules.some(rule => rule.get('needs').exists))
            return undefined;
        const need = flattened(node.get('needs')).find(each => isMissed(each, depth));
        if (!need)
            return undefined;
        const missed = (0,words/* code */.aY)(need.get('job').or(need).text ?? '');
        held.set(name, {
            cause: 'condition',
            at: hopOf('needs', node.get('needs')),
            reason: `the job needs ${missed}, which does not run on an ordinary merge request`,
            fix: `Remove ${missed} from \`needs\`, or let that job run on every merge request.`,
        });
        return held.get(name);
    }
    for (const name of jobs.keys())
        visit(name, 0);
    return held;
}

// EXTERNAL MODULE: ./src/commands/containers/toolchain.ts
var toolchain = __webpack_require__(74412);
// EXTERNAL MODULE: ./src/commands/scope.ts
var commands_scope = __webpack_require__(5018);
// EXTERNAL MODULE: ./src/ci/built-images.ts
var built_images = __webpack_require__(56567);
// EXTERNAL MODULE: ./src/ci/one-shell.ts
var one_shell = __webpack_require__(78175);
;// CONCATENATED MODULE: ./src/ci/gitlab/scripts.ts









const PREPARES = ['install', 'toolchain'];
async function readCommands(items, scope) {
    const scripts = items.filter(item => item.text !== undefined).map(item => (0,commands_scope/* scriptAt */.Vf)(pathOf(item), item));
    const unfollowed = items
        .filter(item => item.isList)
        .map(item => {
        const here = scope.at(pathOf(item), item.line, `!reference [${item.texts().join(', ')}]`);
        return isReference(item)
            ? here.unknown(item.texts(), 'it refers to something that could not be read')
            : (0,commands_limits/* beyondLimit */.rf)(here, ['!reference'], 'its references expand to too many commands');
    });
    return [...unfollowed, ...(await (0,one_shell/* resolveInOneShell */.G)(scripts, scope, { errexit: true, pipefail: true }))];
}
function readImage(setting, variables, scope) {
    const node = setting.get('name').or(setting);
    const image = expanded(node.text ?? '', variables);
    return (0,toolchain/* toolchainOfImage */.s)(image, scope.at(pathOf(node), node.line, `image: ${image}`));
}
/** The steps of `run`: a script, or a function that lives elsewhere. */
async function readRun(steps, scope) {
    const scripts = steps.flatMap(step => flattened(step.get('script')));
    const functions = steps.flatMap(step => flattened(step.get('step').or(step.get('func'))));
    const unknowns = functions.map(node => scope
        .at(pathOf(node), node.line, `step: ${node.text ?? ''}`)
        .unknown(node.texts(), 'it is a step defined elsewhere'));
    return [...unknowns, ...(await readCommands(scripts, scope))];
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
    const image = expanded(setting('image').get('name').or(setting('image')).text ?? '', variables);
    const scope = (0,built_images/* inJobImage */.G)(image, outer).named(name).withEnv(environmentOf(variables));
    const unseen = readUnseenParent(name, configuration, scope);
    // Without commands of its own, it only adjusts a job of a file that was not read.
    if (!isSet(job.get('script')) && !isSet(job.get('run')))
        return unseen;
    const commands = [...flattened(setting('before_script')), ...flattened(job.get('script'))];
    const after = setting('after_script');
    return [
        ...unseen,
        ...readImage(setting('image'), variables, scope),
        ...(0,commands_outcome/* creditCleanTreeChecks */.as)([
            ...(await readCommands(commands, scope)),
            ...(await readRun(flattened(job.get('run')), scope)),
        ]),
        ...(0,commands_outcome/* block */.om)(await readCommands(flattened(after), scope), {
            cause: 'allowed-to-fail',
            at: (0,hops/* hopAt */.$R)(pathOf(after), after.line, 'after_script:'),
            reason: 'a failure in `after_script` does not fail the job',
            fix: 'Move the command from `after_script` to `script`.',
        }),
    ];
}

;// CONCATENATED MODULE: ./src/ci/gitlab/pipeline.ts
















/** GitLab's own limit. */
const MAX_CHILD_DEPTH = 2;
const judged = (outcomes, { blocker, filter }) => (0,commands_outcome/* filterBy */.WP)((0,commands_outcome/* block */.om)(outcomes, blocker), filter);
/** `gather` adds the pipeline's first files, and gives what it could not follow. */
async function readPipeline(start, gather) {
    const includes = new Includes(start.scope, start.variables);
    const unfollowed = (await gather(includes)) ?? [];
    const configuration = new Configuration(includes.layers);
    const variables = overlaid(start, configuration.get('variables').entries());
    const workflow = judgeEntry('workflow', configuration.get('workflow').get('rules'), variables, start.scope.files);
    const read = new Map(await (0,collections/* mapInOrder */.Y6)(configuration.jobNames, async (name) => [name, await readJob(name, configuration, workflow, start)]));
    const held = heldByNeeds(read);
    const jobs = [...read].flatMap(([name, { outcomes }]) => (0,commands_outcome/* block */.om)(outcomes, held.get(name)));
    const isSure = (name) => {
        const { blocker, filter } = configuration.verdictOf(name);
        // An unseen parent may hold the job's rules.
        if (blocker || filter || configuration.unseenParentOf(name))
            return false;
        return read.get(name)?.verdicts.some(verdict => verdict.isAlwaysThere) ?? false;
    };
    return {
        starts: !workflow.blocker,
        sureJob: workflow.isAlwaysThere ? configuration.jobNames.find(isSure) : undefined,
        outcomes: judged([...unfollowed, ...jobs].map(each => includes.traced(each)), workflow),
    };
}
const overlaid = ({ variables }, entries) => withVariables(variables, entries.filter(([name]) => !variables.has(name)));
async function readJob(name, configuration, workflow, start) {
    const { scope, budget } = start;
    const node = configuration.get(name);
    const retry = retryOf(configuration.setting(node, 'retry'));
    const provisions = provisionsOf(configuration.setting(node, 'services'), node.get('secrets'));
    const job = {
        provider: provider/* PROVIDER_NAMES */.x.gitlab,
        path: pathOf(node),
        line: node.line,
        name: (0,commands_words/* displayed */.kh)(name),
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
    const rows = matrixRows(node.get('parallel', 'matrix'));
    const verdicts = [];
    const outcomes = await (0,ci_matrix/* readMatrix */.yQ)(rows, limits/* MAX_MATRIX_JOBS */.Ab.gitlab, here, ci_matrix/* rowOf */.OB, async (row) => {
        if (--budget.left < 0)
            return [(0,commands_limits/* beyondLimit */.rf)(here, [name], 'the pipeline has too many jobs to follow')];
        const verdict = judgeJob(node, overlaid(start, [...declared, ...row]), scope.files, hasWorkflowRules);
        verdicts.push(verdict);
        const variables = overlaid(start, [...declared, ...row, ...(verdict.variables ?? [])]);
        const trigger = node.get('trigger');
        const found = await (isSet(trigger)
            ? readTrigger(trigger, {
                ...start,
                variables: trigger.get('forward', 'yaml_variables').value === false ? start.variables : variables,
            })
            : readScripts(name, configuration, variables, scope));
        return judged(found, verdict);
    });
    const found = judged((0,retries/* retryBy */.a8)(outcomes, retry), configuration.verdictOf(name));
    return { node, verdicts, outcomes: found.map(outcome => ({ job, ...outcome })) };
}
async function readTrigger(trigger, parent) {
    const at = hopOf('trigger', trigger);
    const scope = parent.scope.at(at.path, at.line, at.text);
    const outcomes = await readDownstream(trigger, { ...parent, scope, depth: parent.depth + 1 });
    if (isSet(trigger.get('strategy')))
        return [...outcomes];
    const fix = 'Add `strategy: mirror` to the `trigger`, or `strategy: depend` before GitLab 18.2.';
    return (0,commands_outcome/* block */.om)(outcomes, (0,setting_hops/* blockedBy */.y)('allowed-to-fail', at, 'passes without waiting for the pipeline that it starts', fix));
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
    const child = await readPipeline({ ...start, variables }, includes => includes.addAll(scope.files, trigger.get('include')));
    return child.outcomes;
}
/** A retry for the runner's own faults, or for certain exit codes, hides no failing test. */
function retryOf(retry) {
    const when = retry.get('when').texts();
    const onFailure = when.length
        ? when.includes('always') || when.includes('script_failure')
        : !retry.get('exit_codes').exists;
    const count = retry.get('max').or(retry);
    return onFailure
        ? { at: hopOf('retry', retry), times: Number(count.text), countAt: hopOf('max', count), word: 'retry' }
        : undefined;
}
/** A Docker daemon is no set-up of the project's: it lets the job start its own containers. */
function provisionsOf(services, secrets) {
    const hasService = services.items().some(each => !each.get('name').or(each).text?.includes('dind'));
    if (hasService)
        return [{ at: hopOf('services', services) }];
    return secrets.keys().length > 0 ? [{ at: hopOf('secrets', secrets) }] : undefined;
}

;// CONCATENATED MODULE: ./src/ci/gitlab/entry.ts








/** Where a merge request has a pipeline of its own, GitLab does not look at that of its branch. */
function overruled(branch, sureJob) {
    if (sureJob === undefined)
        return branch;
    const reason = `the job runs only in branch pipelines, which do not count once ${(0,words/* code */.aY)(sureJob)} gives the merge request a pipeline of its own`;
    const fix = 'Add `- if: $CI_PIPELINE_SOURCE == "merge_request_event"` to the `rules` of the job, or of `workflow`.';
    const outcomes = branch.outcomes.flatMap(outcome => {
        const { job } = outcome;
        return (0,commands_outcome/* block */.om)([outcome], job && { cause: 'allowed-to-fail', at: (0,hops/* hopAt */.$R)(job.path, job.line, `${job.name}:`), reason, fix });
    });
    return { ...branch, outcomes };
}
async function readEntry(path, scope) {
    const read = (variables) => readPipeline({ scope, variables, depth: 0, budget: { left: limits/* MAX_GITLAB_JOBS */.SF } }, includes => includes.addFile(scope.files, path, data_node/* DataNode */.dw.MISSING));
    const [ofMergeRequest, ofBranch] = pipelinesFor(scope.project.defaultBranches);
    const own = await read(ofMergeRequest);
    const pipelines = [own, overruled(await read(ofBranch), own.sureJob)];
    const started = pipelines.filter(pipeline => pipeline.starts);
    return (0,merge_outcomes/* mergeOutcomes */.k)((started.length > 0 ? started : pipelines).flatMap(pipeline => pipeline.outcomes));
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

/***/ 78175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ resolveInOneShell)
/* harmony export */ });
/* harmony import */ var _commands_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56884);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28786);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);





/** Past the end of any file that is read, so a line of the joined text is never taken for a real one. */
const FIRST_JOINED_LINE = 100_000_000;
/** Resolves scripts that share one shell, and so its directory and variables. Each keeps its own file and lines. */
async function resolveInOneShell(scripts, scope, options) {
    const [first] = scripts;
    if (!first)
        return [];
    // Aliases can repeat a long line thousands of times.
    if ((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(scripts, script => script.text.length) > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SCRIPT_CHARACTERS */ .w) {
        return [(0,_commands_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondLimit */ .rf)(scope.at(first.path, first.line, first.text), [], 'its script is too long to follow')];
    }
    const lines = scripts.flatMap(({ path, line, text, keepsLines }) => text.split('\n').map((each, index) => ({ text: each, origin: { path, line: keepsLines ? line + index : line } })));
    const placed = (hop) => ({ ...hop, ...lines[hop.line - FIRST_JOINED_LINE]?.origin });
    const placedBlocker = ({ cause, at, reason, fix }) => {
        const reworded = (sentence) => sentence.replaceAll((0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(at), () => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(placed(at)));
        return { cause, at: placed(at), reason: reworded(reason), fix: reworded(fix) };
    };
    const text = lines.map(line => line.text).join('\n');
    const outcomes = await scope.script({ path: first.path, line: FIRST_JOINED_LINE, text, keepsLines: true }, options);
    return outcomes.map(outcome => ({
        ...outcome,
        trace: outcome.trace.map(placed),
        ...(outcome.blocker && { blocker: (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .mapCauses */ .bn)(outcome.blocker, placedBlocker) }),
    }));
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
