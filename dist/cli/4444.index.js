export const id = 4444;
export const ids = [4444];
export const modules = {

/***/ 90784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ readRepository)
});

// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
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


/***/ }),

/***/ 94444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTrend: () => (/* binding */ readTrend)
});

// EXTERNAL MODULE: ./src/checks/read-checks.ts + 5 modules
var read_checks = __webpack_require__(79324);
// EXTERNAL MODULE: ./src/levels/collect.ts + 13 modules
var collect = __webpack_require__(40725);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(78698);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/files.ts
var project_files = __webpack_require__(83930);
// EXTERNAL MODULE: ./src/project/read-project.ts + 9 modules
var read_project = __webpack_require__(98343);
// EXTERNAL MODULE: ./src/repo/read-repository.ts + 4 modules
var read_repository = __webpack_require__(90784);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/levels/scoring/level-rule.ts
var level_rule = __webpack_require__(83690);
;// CONCATENATED MODULE: ./src/model/brief-area.ts
function briefArea({ name, path, level, counted, sample, shareOfChange }) {
    return { name, path, level, counted, ...(sample && { sample }), shareOfChange };
}

// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
;// CONCATENATED MODULE: ./src/trend/standing.ts






function standingOf(report) {
    const { collectedAt: now, headCommit: commit, level, levelAtBest, shareBlocked, steps } = report;
    const areas = report.areas.map(briefArea);
    const paths = new Map(areas.map(area => [area.name, area.path]));
    const markers = new Map();
    for (const marker of report.markers.filter(({ applies }) => applies))
        (0,collections/* remember */.kY)(markers, marker.id, () => new Map()).set(paths.get(marker.area), marker.level);
    return {
        point: {
            date: (0,time/* isoDate */._$)(Date.parse(now)),
            now,
            commit,
            level,
            levelAtBest,
            shareBlocked,
            steps,
            markers: majorityMarkers(report),
            areas,
        },
        levels: new Map([
            [undefined, level],
            ...areas.map(area => [area.path, area.level]),
        ]),
        markers,
    };
}
/** Weighed as the level is. The repository's own reading is enforced as soon as one area's is, and would hide the others. */
function majorityMarkers({ markers, areas }) {
    const readingOf = (0,readings/* readingFinder */.j)(markers);
    const levelOf = (id) => {
        const weighed = areas.flatMap(({ name, shareOfChange: share }) => {
            const reading = readingOf(id, name);
            return reading?.applies && share > 0 ? [{ share, level: reading.level }] : [];
        });
        return weighed.length > 0 ? (0,level_rule/* majorityLevel */.CU)(weighed) : null;
    };
    return Object.fromEntries(ladder/* MARKER_IDS */.SV.map(id => [id, levelOf(id)]));
}
/** The markers that rose, or fell. For the repository, a move in any area that counts stands in for its own reading. */
function markerMoves(before, after, area, rose) {
    const counted = () => after.point.areas.filter(each => each.counted && before.levels.has(each.path)).map(each => each.path);
    const scopes = area === undefined ? [undefined, ...counted()] : [area];
    return ladder/* MARKER_IDS */.SV.flatMap(id => {
        const [earlier, later] = [before.markers.get(id), after.markers.get(id)];
        for (const scope of scopes) {
            const from = earlier?.get(scope) ?? earlier?.get(undefined);
            const to = later?.get(scope) ?? later?.get(undefined);
            if (from && to && from !== to && (0,ladder/* isBelow */.Yw)(from, to) === rose)
                return [{ id, from, to }];
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./src/trend/bisect.ts


/**
 * Halves the way until each change lies in one step. `area` is a path, or undefined for the repository.
 * A level that left and came back between two scored moments is not seen.
 */
async function findChanges(way, area, standingAt) {
    const [first, last] = [way[0], way.at(-1)];
    if (!first || !last)
        return [];
    const [before, after] = [await standingAt(first), await standingAt(last)];
    const [from, to] = [before.levels.get(area), after.levels.get(area)];
    if (from === to)
        return [];
    if (way.length > 2) {
        const middle = way.length >> 1;
        const earlier = await findChanges(way.slice(0, middle + 1), area, standingAt);
        return [...earlier, ...(await findChanges(way.slice(middle), area, standingAt))];
    }
    // An area that came or went did not change its level.
    if (!from || !to)
        return [];
    const commit = first.commit === last.commit ? null : last.commit;
    const markers = markerMoves(before, after, area, (0,ladder/* isBelow */.Yw)(from, to));
    return [
        {
            date: after.point.date,
            ...(area !== undefined && { area }),
            from,
            to,
            cause: commit ? 'commit' : 'time',
            commit,
            markers,
        },
    ];
}

;// CONCATENATED MODULE: ./src/trend/commit-order.ts
/**
 * First-parent commits, the tip first, with dates that agree with that order. A commit whose date is out of line takes
 * that of the next commit after it, by when it had landed. Otherwise one wrong, old date would stand for the whole year.
 */
function withOrderedDates(chain) {
    const believed = longestRun(chain.filter(commit => commit.committedAt > 0).reverse());
    let landedBy = Number.POSITIVE_INFINITY;
    return chain.map(commit => {
        if (!believed.has(commit))
            return { ...commit, committedAt: landedBy };
        landedBy = commit.committedAt;
        return commit;
    });
}
function longestRun(oldestFirst) {
    // For each length, the run that ends earliest. A sound date extends the longest, so the search starts there.
    const runs = [];
    for (const commit of oldestFirst) {
        const length = runs.findLastIndex(run => run.commit.committedAt <= commit.committedAt) + 1;
        runs[length] = { commit, before: runs[length - 1] };
    }
    const commits = new Set();
    for (let run = runs.at(-1); run; run = run.before)
        commits.add(run.commit);
    return commits;
}

// EXTERNAL MODULE: ./src/trend/moments.ts
var trend_moments = __webpack_require__(65690);
// EXTERNAL MODULE: ./src/scan/policy.ts + 1 modules
var policy = __webpack_require__(45188);
;// CONCATENATED MODULE: ./src/scan/trend.ts

















/** The warnings of a scan that bear on a whole series. */
const KEPT_WARNINGS = new Set(['commits-after-now', 'commit-misdated', 'missing-blob']);
async function readTrend(git, options) {
    const { ref = 'HEAD', now, points = trend_moments/* DEFAULT_POINTS */.IH } = options;
    const tip = await git.resolve(ref);
    const timeline = await git.timeline(tip, { from: now - trend_moments/* YEAR_DAYS */.cG * time/* DAY_MS */.sO, to: now }, { skipLinesOf: file_classes/* isSkipped */.JR });
    const scorer = new Scorer(git, timeline, tip, options);
    const present = { commit: tip, now };
    // The present goes first, so that it walks the history exactly as a scan does.
    await scorer.standingAt(present);
    const chain = withOrderedDates(timeline.chain);
    const moments = [...(0,trend_moments/* pastMoments */.As)(chain, now, points), present];
    const standings = await (0,collections/* mapInOrder */.Y6)(moments, moment => scorer.standingAt(moment));
    const changes = [];
    for (const [index, last] of moments.entries()) {
        const [first, before, after] = [moments[index - 1], standings[index - 1], standings[index]];
        if (!first || !before || !after)
            continue;
        const way = (0,trend_moments/* momentsBetween */.MO)(chain, first, last);
        const lasting = [...after.levels.keys()].filter(area => before.levels.has(area));
        for (const area of options.areas ? lasting : [undefined])
            changes.push(...(await findChanges(way, area, scorer.standingAt)));
    }
    changes.sort((a, b) => (0,collections/* compareText */.n6)(a.date, b.date));
    return {
        schemaVersion: 1,
        toolVersion: version/* TOOL_VERSION */.w,
        points: standings.map(standing => standing.point),
        changes: await (0,collections/* mapInOrder */.Y6)(changes, change => withSubject(git, change)),
        warnings: [...scorer.warnings.values()],
    };
}
async function withSubject(git, change) {
    if (change.commit === null)
        return change;
    const { message } = await git.commit(change.commit);
    return { ...change, subject: message.split('\n', 1)[0] };
}
/** Scores the levels alone, each moment once, and parses each version of a file once. */
class Scorer {
    git;
    timeline;
    tip;
    options;
    warnings = new Map();
    cache = new project_files/* BlobCache */.k();
    standings = new Map();
    constructor(git, timeline, tip, options) {
        this.git = git;
        this.timeline = timeline;
        this.tip = tip;
        this.options = options;
    }
    standingAt = (moment) => (0,collections/* remember */.kY)(this.standings, `${moment.commit} ${moment.now}`, async () => standingOf(await this.report(moment)));
    async report(moment) {
        const { commit, now } = moment;
        this.options.onProgress?.(`Scoring ${(0,time/* isoDate */._$)(now)}`);
        const [tree, history] = await Promise.all([this.git.tree(commit), this.timeline.historyAt(commit, now)]);
        const files = new project_files.Files(tree, this.cache);
        const settings = await this.settingsOf(files, moment);
        const repo = await (0,read_repository/* readRepository */.N)(await (0,read_project/* readProject */.W)(files, settings), Promise.resolve(history), now, (0,read_checks/* checksReader */.J)(this.options.readRemote));
        const report = (0,score/* score */.fN)(await (0,collect/* collectFacts */.M7)(repo), settings);
        for (const warning of report.warnings) {
            if (KEPT_WARNINGS.has(warning.code))
                (0,collections/* remember */.kY)(this.warnings, warning.code, () => warning);
        }
        return report;
    }
    async settingsOf(head, { commit, now }) {
        const { settings: given = {}, config, readRemote } = this.options;
        try {
            return (await (0,policy/* resolvePolicy */.n)({ head, config, given, readRemote })).settings;
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb) || commit === this.tip)
                throw error;
            const message = `The settings of ${(0,words/* shortCommit */.Ax)(commit)} (${(0,time/* isoDate */._$)(now)}) cannot be used, so every commit with this fault ` +
                `was scored without its settings file. ${error.message.replaceAll(/(?<!\s)[^\S\n]*\n\s*/g, ' ')}`;
            (0,collections/* remember */.kY)(this.warnings, error.message, () => ({ code: 'past-settings-unread', message }));
            return given;
        }
    }
}


/***/ })

};
