export const id = 6555;
export const ids = [6555];
export const modules = {

/***/ 30525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ valuesOf),
/* harmony export */   x: () => (/* binding */ matrixRows)
/* harmony export */ });
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98290);
/* harmony import */ var _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24882);




/** One more than GitHub starts, so that the caller can tell. */
const MAX_ROWS = _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_JOBS */ .Ab.github + 1;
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
        const fits = rows.length * choices.length <= _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_COMBINATIONS */ .oj;
        rows = rows.flatMap(row => (fits ? choices : [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]).map(value => new Map([...row, [key, value]])));
    }
    return rows;
}
function spelled(value) {
    if (value instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8)
        return value.entries.map(([, field]) => spelled(field)).join(' ');
    return (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) ? value.map(spelled).join(' ') : (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value);
}
/** A row's values as text. A row that is built at run time has one that is unknown. */
function valuesOf(row) {
    if (!(row instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8))
        return row === null ? {} : { '': _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV };
    const values = Object.fromEntries(row.entries.map(([axis, value]) => [axis, spelled(value)]));
    return row.otherwise === null ? values : { ...values, '': _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV };
}
/** The `matrix` context of each job that a strategy starts. What is built at run time is unknown in it. */
function matrixRows(node, contexts) {
    if (!node.exists)
        return [null];
    const matrix = (0,_expressions_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(node, contexts);
    if (!(matrix instanceof _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8) || matrix.entries.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MATRIX_AXES */ .pS)
        return [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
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
    const otherwise = (0,_expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isDecided */ .d$)(matrix.get('include')) ? null : _commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    const rows = [...original.map(({ row }) => row), ...added].slice(0, MAX_ROWS);
    return rows.length > 0 ? rows.map(row => new _expressions_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Fields */ .C8([...row], otherwise)) : [_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
}


/***/ }),

/***/ 56555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge_judge)
});

// EXTERNAL MODULE: ./src/checks/describe.ts
var describe = __webpack_require__(54908);
// EXTERNAL MODULE: ./src/commands/words.ts
var words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/model/forge.ts
var forge = __webpack_require__(40206);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/ci/github/expressions/templates.ts + 2 modules
var templates = __webpack_require__(98290);
// EXTERNAL MODULE: ./src/ci/github/expressions/values.ts
var values = __webpack_require__(24882);
// EXTERNAL MODULE: ./src/ci/github/matrix.ts
var github_matrix = __webpack_require__(30525);
;// CONCATENATED MODULE: ./src/ci/github/check-names.ts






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

// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/ci/shared-files.ts
var shared_files = __webpack_require__(89201);
;// CONCATENATED MODULE: ./src/ci/github/job-chain.ts




async function chainOf(workflows, job, trace) {
    const chain = [];
    for (const hop of trace) {
        const callers = chain.at(-1)?.names ?? [];
        const jobs = (await workflowAt(workflows, hop)).get('jobs');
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
async function workflowAt(workflows, { path, source }) {
    if (!source)
        return workflows.files.yaml(path);
    const fetched = [...(workflows.sharedFiles?.values() ?? [])].filter(({ address }) => address.path === source.path);
    const files = fetched.map(({ address }) => (0,shared_files/* sharedFileAt */.Jd)(workflows, address)).filter(shared_files/* isRead */.H9);
    return files.find(file => file.path === path)?.documents[0] ?? data_node/* DataNode */.dw.MISSING;
}

// EXTERNAL MODULE: ./src/ci/github/summary-jobs.ts
var summary_jobs = __webpack_require__(46083);
// EXTERNAL MODULE: ./src/ci/provider.ts
var provider = __webpack_require__(14347);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/checks/required.ts








/** Says of each job that enforces a check whether a merge waits for it. It changes no level. */
async function findRequiredChecks(checks, ask) {
    const workflows = { files: checks.project.files, sharedFiles: checks.pipelines.sharedFiles };
    const enforced = checks.find({ kinds: outcome/* CHECK_KINDS */.FZ }).enforced;
    const found = await (0,collections/* flatMapInOrder */.bX)(enforced, async ({ job, trace }) => {
        if (!job)
            return [];
        const chain = job.provider === provider/* PROVIDER_NAMES */.x.github ? await chainOf(workflows, job, trace) : [];
        const [first] = chain;
        const { path, line } = first ? { path: trace[0]?.path ?? job.path, line: first.jobs.get(first.id).line } : job;
        return [{ job: { path, line, name: chain.map(({ id }) => id).join(' / ') || job.name }, chain }];
    });
    if (found.length === 0)
        return [];
    const rules = await ask();
    return (0,collections/* uniqueBy */.pD)(found, ({ job }) => JSON.stringify(job))
        .map(({ job, chain }) => ({ ...job, ...judge(chain, rules) }))
        .sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path) || a.line - b.line || (0,collections/* compareText */.n6)(a.name, b.name));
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
    return [...(0,summary_jobs/* fatesAfter */.I)(id, jobs)].flatMap(([summaryId, { fate }]) => {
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
        if (fate !== 'skipped' || job.get('strategy', 'matrix').exists) {
            return [unknown(`${requires}, which needs this job but is not seen to fail with it.`)];
        }
        const fix = `Require this job too, or give ${(0,support_words/* code */.aY)(summaryId)} \`if: always()\` and a step that fails unless its needs passed.`;
        return [
            { required: 'no', reason: `${requires}, which is skipped when this job fails, and a skipped job passes. ${fix}` },
        ];
    });
}

// EXTERNAL MODULE: ./src/checks/unrun-tests.ts
var unrun_tests = __webpack_require__(48033);
// EXTERNAL MODULE: ./src/compare/renames.ts
var renames = __webpack_require__(15815);
// EXTERNAL MODULE: ./src/compare/still-authored.ts
var still_authored = __webpack_require__(33524);
// EXTERNAL MODULE: ./src/levels/collect.ts + 15 modules
var collect = __webpack_require__(12687);
// EXTERNAL MODULE: ./src/levels/score.ts + 7 modules
var score = __webpack_require__(99361);
// EXTERNAL MODULE: ./src/project/read-project.ts + 9 modules
var read_project = __webpack_require__(98343);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/repo/history/pull-requests.ts
var pull_requests = __webpack_require__(40959);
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
const creditedAddresses = (0,collections/* oncePer */.Pu)((commit) => {
    const coAuthors = (0,pull_requests/* linesOf */.Dx)(commit).flatMap(line => {
        const [, bare, bracketed] = CO_AUTHOR.exec(line) ?? [];
        const address = (bracketed ?? bare?.split(' ').at(-1))?.trim().toLowerCase();
        return address?.includes('@') ? [address] : [];
    });
    return [commit.authorAddress, ...coAuthors];
});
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
const findReverted = (history) => (0,collections/* remember */.kY)(revertedIn, history.window, () => readReverts(history));
/** By window, which the two sides of a comparison mostly share. */
const revertedIn = new WeakMap();
function readReverts(history) {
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
    const commits = history.window
        .filter(commit => commit.parents.length < 2 && commit.committedAt >= (0,time/* windowStart */.Nf)(now))
        .map((commit) => {
        const paths = commit.edits.map(edit => edit.path).filter(census.isAuthored);
        const touched = (0,collections/* unique */.Am)(paths.map(path => layout.areaOf(path))).filter(collections/* isDefined */.O9);
        const inMembers = touched.filter(area => area.path !== support_paths/* ROOT */.Dl);
        return { commit, paths, areas: inMembers.some(area => !area.isSample) ? inMembers : touched };
    });
    const byArea = new Map();
    for (const work of commits)
        for (const area of work.areas)
            (0,collections/* remember */.kY)(byArea, area.path, () => []).push(work);
    const commitsIn = (area) => (area ? (byArea.get(area.path) ?? []) : commits);
    const creditsOf = (work) => creditedAddresses(work.commit);
    const identities = identify(commits.flatMap(creditsOf));
    const distinct = (addresses) => (0,collections/* uniqueBy */.pD)((0,collections/* unique */.Am)(addresses)
        .filter(address => identities.get(address)?.kind !== 'bot')
        .sort(collections/* compareText */.n6), address => identities.get(address)?.key);
    const addressesOf = (area) => distinct(commitsIn(area).flatMap(creditsOf));
    const byAgents = commits.filter(work => creditsOf(work).some(address => identities.get(address)?.kind === 'agent'));
    const reverted = byAgents.length ? findReverted(history) : new Set();
    return {
        commits,
        commitsIn,
        contributorsOf: area => addressesOf(area).length,
        addressesOf,
        authorsOf: area => distinct(commitsIn(area).map(work => work.commit.authorAddress)),
        agentCommits: byAgents.length,
        agentCommitsReverted: byAgents.filter(work => reverted.has(work.commit.id)).length,
        landings: (0,pull_requests/* landedChanges */.yT)(history, now).map(({ commit }) => landingOf(commit, history)),
        lastLandings: (0,pull_requests/* latestChanges */.nc)(history).map(commit => landingOf(commit, history)),
    };
}
function landingOf(commit, { forgeAnswers }) {
    if (!forgeAnswers?.has(commit.id))
        return { commit, viaPullRequest: (0,pull_requests/* cameByPullRequest */.E8)(commit), source: 'message' };
    const answer = forgeAnswers.get(commit.id);
    return { commit, viaPullRequest: answer === true, source: answer === undefined ? 'failed-look-up' : 'forge' };
}

// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(38585);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
;// CONCATENATED MODULE: ./src/repo/history/change-size.ts




/** The share of the changes that is counted in full at once. The margin over one half allows for wrong guesses. */
const SMALLER_SHARE = 0.55;
/** Of a larger change, enough edits are counted to grow or shrink files this many times more than a middle one does. */
const SAMPLE_FACTOR = 1.4;
/** What an edit is taken to rewrite, beside what it adds or takes away. */
const BYTES_PER_EDIT = 150;
/** Finding a file takes git as long as reading this many bytes. */
const COST_PER_EDIT = 4000;
/**
 * The median of the changed lines of authored files, over the changes whose content the clone has.
 * It is exact, yet most of the larger half is never diffed: a part of a change can prove that it lies above the middle.
 */
async function medianChangedLines(history, census, now) {
    const measured = (0,pull_requests/* landedChanges */.yT)(history, now).filter(change => change.isMeasured);
    const authored = new Set(measured.flatMap(({ edits }) => edits.filter(edit => census.isAuthored(edit.path))));
    const weightOf = (0,collections/* oncePer */.Pu)((pieces) => (0,collections/* sumBy */.xu)(pieces, piece => piece.weight));
    const ranked = measured
        .map(change => ({ commit: change.commit.id, pieces: piecesOf(change, authored) }))
        .sort((a, b) => weightOf(a.pieces) - weightOf(b.pieces));
    const changes = ranked.map(({ pieces }) => pieces);
    const linesOf = async (some) => {
        const asked = some.map(pieces => pieces.flatMap(piece => piece.edits));
        const lines = await history.countLines(asked);
        return asked.map(edits => (0,collections/* sumBy */.xu)(edits, edit => (authored.has(edit) ? (lines.get(edit) ?? 0) : 0)));
    };
    const middle = changes.length >> 1;
    const smaller = Math.max(middle + 1, Math.ceil(changes.length * SMALLER_SHARE));
    const enough = weightOf(changes[smaller - 1] ?? []) * SAMPLE_FACTOR;
    const samples = changes.map((pieces, rank) => (rank < smaller ? pieces : cheapSample(pieces, enough)));
    const atLeast = await linesOf(samples);
    const exact = atLeast.filter((_, rank) => samples[rank]?.length === changes[rank]?.length).sort((a, b) => a - b);
    const ceiling = exact[middle] ?? 0;
    const counted = changes.map((all, rank) => ((atLeast[rank] ?? 0) < ceiling ? all : (samples[rank] ?? all)));
    const lines = await linesOf(counted);
    const inOrder = ranked
        .map(({ commit, pieces }, rank) => ({
        commit,
        edits: pieces.flatMap(piece => piece.edits),
        lines: lines[rank] ?? 0,
        isPart: counted[rank]?.length !== pieces.length,
    }))
        .sort((a, b) => a.lines - b.lines || Number(a.isPart) - Number(b.isPart));
    const inTheMiddle = inOrder.slice((inOrder.length - 1) >> 1, middle + 1);
    // git cannot be asked for one half of a move alone.
    const isPlain = inTheMiddle.every(({ edits }) => edits.every(edit => authored.has(edit)));
    return {
        lines: (0,numbers/* median */.JZ)(lines),
        middle: isPlain ? inTheMiddle.map(({ commit, edits }) => ({ commit, paths: edits.map(({ path }) => path) })) : [],
    };
}
function piecesOf({ edits }, authored) {
    const halves = (0,model_history/* halvesOfMoves */.HF)(edits);
    return [[...halves], ...edits.filter(edit => !halves.has(edit)).map(edit => [edit])]
        .filter(together => together.some(edit => authored.has(edit)))
        .map(together => ({
        edits: together,
        weight: Math.abs((0,collections/* sumBy */.xu)(together, edit => edit.growth)) + BYTES_PER_EDIT,
        cost: (0,collections/* sumBy */.xu)(together, edit => edit.bytes + COST_PER_EDIT),
    }));
}
function cheapSample(pieces, enough) {
    const yieldOf = ({ weight, cost }) => Math.min(weight, enough) / cost;
    let weight = 0;
    return pieces
        .toSorted((a, b) => yieldOf(b) - yieldOf(a))
        .filter(piece => {
        const isNeeded = weight < enough;
        weight += piece.weight;
        return isNeeded;
    });
}

// EXTERNAL MODULE: ./src/repo/skips/file-skips.ts
var file_skips = __webpack_require__(82384);
// EXTERNAL MODULE: ./src/repo/skips/suspect-edits.ts
var suspect_edits = __webpack_require__(53574);
;// CONCATENATED MODULE: ./src/repo/read-repository.ts





/** The history may still be on its way: CI is read meanwhile. */
async function readRepository(project, pendingHistory, now, readChecks) {
    const [checked, past] = await Promise.all([
        readChecks(project),
        pendingHistory.then(history => readPast(project, history, now)),
    ]);
    return { ...checked, ...past };
}
/** Starts git's two longest tasks, so that it works on them while this thread reads on. */
function readPast(project, history, now) {
    const median = (0,promises/* inBackground */.kS)(medianChangedLines(history, project.census, now));
    const suspects = (0,promises/* inBackground */.kS)((0,suspect_edits/* findSuspectEdits */.e)(history, path => (0,file_skips/* dialectAt */.op)(project, path)));
    const activity = readActivity(history, project, now);
    return { history, activity, now, medianLines: () => median, suspectEdits: () => suspects };
}

// EXTERNAL MODULE: ./src/scan/accept.ts + 1 modules
var accept = __webpack_require__(4252);
// EXTERNAL MODULE: ./src/scan/passing-faults.ts
var passing_faults = __webpack_require__(66386);
// EXTERNAL MODULE: ./src/scan/policy.ts + 2 modules
var scan_policy = __webpack_require__(76893);
// EXTERNAL MODULE: ./src/scan/scorecards.ts
var scan_scorecards = __webpack_require__(75968);
// EXTERNAL MODULE: ./src/scan/sides.ts + 6 modules
var sides = __webpack_require__(21399);
;// CONCATENATED MODULE: ./src/scan/judge.ts















const withFacts = async (repo) => ({ repo, ...(await (0,collect/* startFacts */.Y0)(repo)) });
/** Scores one tree, or a tree as a change to its base. */
async function judge_judge(git, requested, options) {
    const { history } = requested;
    const { now, worktree, onProgress } = options;
    const { files, baseFiles, changes, relocate, policy, settings, readChecks } = await (0,sides/* readSides */.h)(git, requested, options);
    const headHistory = baseFiles || worktree ? (0,promises/* inBackground */.kS)(history.then(past => (0,renames/* historyForHead */.K)(past, changes, relocate, now))) : history;
    async function judgeTree(settings) {
        const head = await withFacts(await readRepository(await (0,read_project/* readProject */.W)(files, settings), headHistory, now, readChecks));
        const scorecards = await (0,scan_scorecards/* readScorecards */.ac)({ head: head.repo, sources: options }, settings);
        const facts = await head.facts;
        return { facts, report: (0,scan_scorecards/* withScorecards */.y0)((0,score/* score */.fN)(facts, settings), scorecards, settings), trees: [head.repo] };
    }
    async function judgeChange(former, formerSettings, settings) {
        // The base goes first, so that the head has every shared file that the base was credited for.
        const baseRepo = await readRepository(await (0,read_project/* readProject */.W)(former, formerSettings), history, now, readChecks);
        const [base, head] = await Promise.all([
            withFacts(baseRepo),
            (0,read_project/* readProject */.W)(files, settings, (0,still_authored/* stillAuthored */.J)(baseRepo, changes))
                .then(project => readRepository(project, headHistory, now, readChecks))
                .then(withFacts),
        ]);
        onProgress?.('Comparing with the base');
        const read = { head: head.repo, base: { project: base.repo, relocate }, sources: options };
        const scorecards = await (0,scan_scorecards/* readScorecards */.ac)(read, settings);
        const { compare } = await __webpack_require__.e(/* import() */ 9470).then(__webpack_require__.bind(__webpack_require__, 89470));
        const sides = { base: { ...base, facts: await base.facts }, head: { ...head, facts: await head.facts } };
        const { facts, report } = await compare({ ...sides, changes, relocate, written: policy.written }, settings);
        return { facts, report: (0,scan_scorecards/* withScorecards */.y0)(report, scorecards, settings), trees: [head.repo, base.repo] };
    }
    onProgress?.('Reading files, CI and history');
    const { proposed } = policy;
    const { facts, report, trees } = await (baseFiles
        ? judgeChange(baseFiles, policy.settings, settings)
        : judgeTree(settings));
    (0,passing_faults/* refusePassingFaults */.h)(report, settings, trees);
    const proposal = baseFiles &&
        proposed && {
        settings: proposed,
        failedGates: async () => (await judgeChange(baseFiles, proposed, proposed)).report.gate.failed,
    };
    const accepted = await (0,accept/* withAcceptance */.s)((0,scan_policy/* withPolicy */.h)(report, policy), settings, proposal, options.findAcceptance);
    const [{ checks }] = trees;
    const required = options.askRequired && { requiredChecks: await findRequiredChecks(checks, options.askRequired) };
    const described = { checks: await (0,describe/* describeChecks */.P)(checks), unrunTests: await (0,unrun_tests/* findUnrunTests */.T)(checks) };
    return { facts, settings, checks, report: { ...accepted, ...described, ...required } };
}


/***/ })

};
