export const id = 1533;
export const ids = [1533];
export const modules = {

/***/ 71533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rollupCommand: () => (/* binding */ rollupCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/render/rollup/outline.ts




// What every format says. The limits keep the Markdown within a job summary.
const MAX_ROWS = 100;
const MAX_CHANGES = 10;
const ADVICE = {
    mend: (workflow, markers) => `Mend ${workflow}: a line of it keeps ${markers} from being enforced.`,
    add: (workflow, markers) => `Add a step to ${workflow} that enforces ${markers}, which its callers have set up.`,
    read: (workflow, markers) => `Let the scan read ${workflow}, with a token or \`--ci-source\`: it leaves ${markers} uncertain.`,
    declare: (workflow, markers) => `Declare under \`commands\` what ${workflow} runs: a step that cannot be followed leaves ${markers} uncertain.`,
};
const headline = ({ repositories, atGoal, skipped }) => `${(0,words/* plural */.LS)(repositories.length, 'repository', 'repositories')}: ${atGoal} at their goal, ${repositories.length - atGoal} below it.${skipped.length > 0 ? ` ${(0,words/* plural */.LS)(skipped.length, 'file')} did not count.` : ''}`;
const moreSentence = (more) => `And ${more} more, which \`--format json\` lists.`;
const skippedSentence = ({ file, reason }) => `${(0,words/* code */.aY)(file)}: ${reason}`;
const named = (names) => `${names.length} (${(0,outline/* someOf */.yU)(names.map(words/* code */.aY))})`;
function effectSentence({ repositories, reachGoal, mayReachGoal }) {
    const sure = reachGoal.length > 0 ? named(reachGoal) : 'none';
    const maybe = mayReachGoal.length > 0 ? `, and ${named(mayReachGoal)} if uncertain markers are enforced` : '';
    return `It helps ${named(repositories)}. At their goal by it alone: ${sure}${maybe}.`;
}
const listed = (title, items, most) => items.length > 0 ? [{ title, items: items.slice(0, most), more: Math.max(0, items.length - most) }] : [];
const tabled = (title, heading, rows) => ({
    title,
    table: [heading, ...rows.slice(0, MAX_ROWS)],
    more: Math.max(0, rows.length - MAX_ROWS),
});
function sectionsOf({ levels, teams, treatments, sharedChanges, repositories, skipped }) {
    const byLevel = ladder/* LEVELS */.A_.map(level => [(0,outline/* levelName */.C1)({ level }), `${levels[level]}`]);
    const byTeam = teams.map(team => [
        team.owner ? (0,words/* code */.aY)(team.owner) : 'no owner',
        ...[team.repositories.length, ...ladder/* LEVELS */.A_.map(level => team.levels[level]), team.atGoal].map(String),
    ]);
    const shared = sharedChanges.map(change => `${ADVICE[change.kind]((0,words/* code */.aY)(change.workflow), (0,words/* listOf */.c3)(change.markerIds.map(words/* code */.aY)))} ${effectSentence(change)}`);
    const treated = treatments.map(({ markerId, example, ...effect }) => `${(0,markers/* markerById */.z)(markerId).name} (${(0,words/* code */.aY)(markerId)}). ${effectSentence(effect)} In ${(0,words/* code */.aY)(example.repository)}: ${example.fix}`);
    const each = repositories.map(({ name, level, levelAtBest, goal, owners }) => [
        (0,words/* code */.aY)(name),
        level + (0,outline/* atBestNote */.kc)({ level, levelAtBest }),
        goal,
        (0,outline/* someOf */.yU)(owners.map(words/* code */.aY)),
    ]);
    return [
        tabled('By level', ['Level', 'Repositories'], byLevel),
        tabled('By team', ['Team', 'Repositories', ...ladder/* LEVELS */.A_, 'At goal'], byTeam),
        ...listed('Changes to shared workflows', shared, MAX_CHANGES),
        ...listed('Fixes that help the most', treated, MAX_ROWS),
        tabled('Repositories', ['Repository', 'Level', 'Goal', 'Owners'], each),
        ...listed('Files that did not count', skipped.map(skippedSentence), MAX_ROWS),
    ];
}

// EXTERNAL MODULE: ./src/render/html/markup.ts
var markup = __webpack_require__(8186);
// EXTERNAL MODULE: ./src/render/html/page.ts + 1 modules
var page = __webpack_require__(66934);
// EXTERNAL MODULE: ./src/render/html/parts.ts
var parts = __webpack_require__(40054);
// EXTERNAL MODULE: ./src/render/html/treemap.ts
var treemap = __webpack_require__(31550);
;// CONCATENATED MODULE: ./src/render/html/rollup.ts






/** Every repository, where the other formats stop at a limit: each tile needs its row. */
function repositoryTable({ repositories }) {
    const rows = repositories.map(({ name, level, levelAtBest, goal, owners }, index) => [
        (0,markup/* html */.q) `<code id="repository-${index}">${name}</code>`,
        [(0,parts/* levelChip */.PY)(level), (0,outline/* atBestNote */.kc)({ level, levelAtBest })],
        goal,
        owners.map(owner => [(0,parts/* literal */.eu)(owner), ' ']),
    ]);
    return (0,parts/* table */.tp)('Repositories', ['Repository', 'Level', 'Goal', 'Owners'], rows);
}
/** The rollup as one page that needs no network and runs no script. */
function renderRollupHtml(rollup) {
    const { repositories, toolVersion } = rollup;
    const tiles = repositories.map(({ name, level }, index) => ({
        label: name,
        level,
        share: 1 / repositories.length,
        target: `repository-${index}`,
    }));
    const { map, rules } = (0,treemap/* treemapOf */.G)(tiles, 'repositories', 'the repositories');
    const sections = sectionsOf(rollup).map(({ title, table: [heading, ...rows] = [], items = [], more }) => {
        const id = title.toLowerCase().replaceAll(' ', '-');
        if (id === 'repositories')
            return { id, title, body: repositoryTable(rollup) };
        const content = heading
            ? (0,parts/* table */.tp)(title, heading, rows.map(row => row.map(parts/* prose */.CS)))
            : (0,parts/* list */.p_)(items.map(parts/* prose */.CS));
        return { id, title, body: [content, more ? (0,parts/* paragraph */.FY)(moreSentence(more)) : undefined] };
    });
    return (0,page/* renderPage */.C)({
        title: 'Agent readiness across repositories',
        header: (0,markup/* html */.q) `<h1>Agent readiness across repositories</h1>${(0,parts/* paragraph */.FY)(headline(rollup))}`,
        sections: [{ id: 'map', title: 'Map', body: map }, ...sections],
        rules,
        footer: `agent-readiness ${toolVersion}.`,
    });
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/support/spans.ts
var spans = __webpack_require__(49282);
// EXTERNAL MODULE: ./src/render/markdown/inline.ts
var inline = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/render/terminal/pen.ts
var terminal_pen = __webpack_require__(25698);
;// CONCATENATED MODULE: ./src/render/rollup/formats.ts




const withoutFences = (sentence) => (0,spans/* partsOf */.CI)(sentence)
    .map(({ source, code }) => code ?? source)
    .join('');
function renderRollupText(rollup, terminal) {
    const pen = new terminal_pen/* Pen */.w(terminal);
    const sections = sectionsOf(rollup).flatMap(({ title, table = [], items = [], more }) => pen.section(title, [
        ...pen.table(table.map(row => row.map(cell => ({ text: withoutFences(cell) })))),
        ...pen.bullets(items),
        ...(more ? pen.paragraph(moreSentence(more), '  ') : []),
    ]));
    return `${[...pen.paragraph(headline(rollup), '', pen.paint.bold), ...sections].join('\n')}\n`;
}
function renderRollupMarkdown(rollup) {
    const blocks = sectionsOf(rollup).flatMap(({ title, table: [heading, ...rows] = [], items = [], more }) => [
        `### ${title}`,
        heading
            ? (0,inline/* markdownTable */.Qj)([heading, heading.map(() => ':--'), ...rows.map(row => row.map(inline/* prose */.CS))])
            : items.map(item => `- ${(0,inline/* prose */.CS)(item)}`).join('\n'),
        ...(more ? [moreSentence(more)] : []),
    ]);
    return `${['## Agent readiness', `**${headline(rollup)}**`, ...blocks].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
;// CONCATENATED MODULE: ./src/rollup/needs.ts


/** The steps of the plan, and then the findings that it leaves out. */
function needsOf({ plan, findings, markers, goal }) {
    // A plan takes every uncertain marker for enforced.
    const alone = markers.some(({ applies, uncertain }) => applies && uncertain) ? 'maybe' : 'yes';
    const needs = [
        ...plan.map(({ markerId, fix, levelAfter }) => ({
            markerId,
            fix,
            reach: plan.length === 1 && !(0,ladder/* isBelow */.Yw)(levelAfter, goal) ? alone : 'no',
        })),
        ...findings.map(({ markerId, fix }) => ({ markerId, fix, reach: 'no' })),
    ];
    return (0,collections/* uniqueBy */.pD)(needs, ({ markerId }) => markerId);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/rollup/fields.ts



const level = schemas/* enum */.k5n(ladder/* LEVELS */.A_);
const markerId = schemas/* enum */.k5n(ladder/* MARKER_IDS */.SV);
const hop = schemas/* object */.Ikc({ text: schemas/* string */.YjP(), source: schemas/* object */.Ikc({ repository: schemas/* string */.YjP(), path: schemas/* string */.YjP() }).optional() });
const marker = schemas/* object */.Ikc({
    id: markerId,
    area: schemas/* string */.YjP().optional(),
    state: schemas/* enum */.k5n(ladder/* STATES */.xj),
    applies: schemas/* boolean */.zMY(),
    uncertain: schemas/* boolean */.zMY(),
    evidence: schemas/* object */.Ikc({ trace: schemas/* array */.YOg(hop) }),
    cause: hop.optional(),
    unknowns: schemas/* array */.YOg(hop).optional(),
});
/** Only what a rollup uses, so that a report of another release still counts. */
const fieldsSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    collectedAt: schemas/* string */.YjP(),
    level,
    levelAtBest: level,
    goal: level,
    owners: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    plan: schemas/* array */.YOg(schemas/* object */.Ikc({ markerId, areas: schemas/* array */.YOg(schemas/* string */.YjP()), fix: schemas/* string */.YjP(), levelAfter: level })),
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({ markerId, area: schemas/* string */.YjP(), fix: schemas/* string */.YjP() })),
    markers: schemas/* array */.YOg(schemas/* unknown */.L5J()),
});
const markersSchema = schemas/* object */.Ikc({ markers: schemas/* array */.YOg(marker) });
/** The markers that one more CI step can enforce. */
const RUN_BY_CI = ['verify.tests', 'verify.static-checks', 'bound.boundary-rules'];
function parseFields(text) {
    if (!/\S/.test(text))
        return { fault: 'It is empty, so its scan did not finish.' };
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        return { fault: 'It is not valid JSON.' };
    }
    if (Object(data).noLevels)
        return { fault: 'It has no levels, since its scan had no history.' };
    const parsed = fieldsSchema.safeParse(data);
    if (!parsed.success)
        return faultOf(parsed.error);
    const { plan, findings, markers } = parsed.data;
    // Markers are most of a report, and few of them bear on a rollup.
    const ids = new Set([...RUN_BY_CI, ...[...plan, ...findings].map(step => step.markerId)]);
    const isUsed = ({ id, uncertain }) => uncertain !== false || ids.has(id);
    const used = markersSchema.safeParse({ markers: markers.filter(each => isUsed(Object(each))) });
    return used.success ? { ...parsed.data, ...used.data } : faultOf(used.error);
}
function faultOf({ issues }) {
    const field = issues[0]?.path.filter(key => typeof key === 'string').join('.') || 'schemaVersion';
    return { fault: `It is not a report of version 1: ${(0,words/* code */.aY)(field)} is missing or wrong.` };
}

;// CONCATENATED MODULE: ./src/rollup/shared-needs.ts



const REMOTE_USES = /^uses: (\w[\w.-]*\/[\w.-]+)(\/[^@\s]+)?@/;
const keyOfChange = ({ kind, workflow }) => `${kind} ${workflow}`;
const fileOf = ({ source }) => source && `${source.repository.toLowerCase()}/${source.path}`;
const sharedNeedsOf = (report, needs) => [
    ...needs.flatMap(need => treatedInShared(report, need)),
    ...hiddenByShared(report),
];
function treatedInShared({ markers, plan, findings }, { markerId, reach }) {
    const areas = new Set(plan.find(step => step.markerId === markerId)?.areas ??
        findings.filter(finding => finding.markerId === markerId).map(({ area }) => area));
    const open = markers.filter(({ id, area, applies, state }) => id === markerId && applies && state !== 'enforced' && (area === undefined || areas.has(area)));
    const callers = open.length > 0 && RUN_BY_CI.includes(markerId) ? workflowsCalled(markers) : [];
    const changesFor = ({ cause, state, evidence }) => {
        const workflow = cause && fileBehind(cause, evidence.trace);
        if (workflow)
            return [{ kind: 'mend', workflow }];
        // A line of the repository itself, or a check that is not set up, is beyond a shared workflow.
        return cause || state === 'absent' ? [] : callers.map(each => ({ kind: 'add', workflow: each }));
    };
    return gather(open, changesFor, reach);
}
/** A cause in a shared file is reported at the line that calls it, from where the trace goes on into that file. */
function fileBehind(cause, trace) {
    const call = REMOTE_USES.test(cause.text) ? trace.findIndex(({ text }) => text === cause.text) : -1;
    return fileOf(cause) ?? (call < 0 ? undefined : fileOf(trace[call + 1] ?? cause));
}
/** Where each trace first enters another repository. */
const workflowsCalled = (markers) => (0,collections/* unique */.Am)(markers.map(({ evidence }) => evidence.trace.map(fileOf).find(collections/* isDefined */.O9)).filter(collections/* isDefined */.O9));
function hiddenByShared({ markers, levelAtBest, goal }) {
    const uncertain = markers.filter(marker => marker.applies && marker.uncertain);
    const reach = !(0,ladder/* isBelow */.Yw)(levelAtBest, goal) ? 'maybe' : 'no';
    return gather(uncertain, ({ unknowns = [] }) => unknowns.flatMap(changeForUnknown), reach);
}
function changeForUnknown(hop) {
    const [, repository, path = ''] = REMOTE_USES.exec(hop.text) ?? [];
    if (repository)
        return [{ kind: 'read', workflow: `${repository.toLowerCase()}${path}` }];
    const workflow = fileOf(hop);
    return workflow ? [{ kind: 'declare', workflow }] : [];
}
/** A change has the `reach` of the markers only when it serves every one of them. */
function gather(markers, changesFor, reach) {
    const served = markers.flatMap(marker => (0,collections/* uniqueBy */.pD)(changesFor(marker), keyOfChange).map(change => ({ ...change, id: marker.id })));
    return [...(0,collections/* groupBy */.$z)(served, keyOfChange).values()].flatMap(group => group.slice(0, 1).map(({ kind, workflow }) => ({
        kind,
        workflow,
        markerIds: (0,collections/* unique */.Am)(group.map(({ id }) => id)),
        reach: group.length === markers.length ? reach : 'no',
    })));
}

;// CONCATENATED MODULE: ./src/rollup/digest.ts




const isAtGoal = ({ level, goal }) => !(0,ladder/* isBelow */.Yw)(level, goal);
/** `acme+shop.json` and `acme+shop/report.json` are both `acme/shop`. */
function nameFor(directory, file) {
    const stem = file.replace(/\.json$/i, '');
    const isNamedByDirectory = stem === 'report' || (directory.includes('+') && !stem.includes('+'));
    return (isNamedByDirectory ? directory || stem : stem).replaceAll('+', '/');
}
function digestOf(name, report) {
    const { level, levelAtBest, goal, collectedAt } = report;
    const owners = (0,collections/* unique */.Am)(report.owners.map(owner => owner.toLowerCase()));
    const kept = { repository: { name, level, levelAtBest, goal, owners }, collectedAt };
    if (isAtGoal(report))
        return { ...kept, needs: [], sharedNeeds: [] };
    const needs = needsOf(report);
    return { ...kept, needs, sharedNeeds: sharedNeedsOf(report, needs) };
}

;// CONCATENATED MODULE: ./src/rollup/roll-up.ts





function rollUp(given, skipped) {
    const digests = given.toSorted((a, b) => (0,collections/* compareText */.n6)(a.repository.name, b.repository.name));
    const repositories = digests.map(({ repository }) => repository).sort((a, b) => (0,ladder/* rankOf */.IQ)(a.level) - (0,ladder/* rankOf */.IQ)(b.level));
    return {
        schemaVersion: 1,
        toolVersion: version/* TOOL_VERSION */.w,
        ...tally(repositories),
        repositories,
        teams: teamsOf(repositories),
        treatments: treatmentsOf(digests),
        sharedChanges: sharedChangesOf(digests),
        skipped,
    };
}
function tally(repositories) {
    const levels = { L1: 0, L2: 0, L3: 0, L4: 0 };
    for (const { level } of repositories)
        levels[level] += 1;
    return { levels, atGoal: repositories.filter(isAtGoal).length };
}
/** The team with the most repositories below their goal comes first. */
function teamsOf(repositories) {
    const owned = repositories.flatMap(repository => (repository.owners.length > 0 ? repository.owners : [null]).map(owner => ({ owner, ...repository })));
    const behind = (team) => team.repositories.length - team.atGoal;
    return [...(0,collections/* groupBy */.$z)(owned, ({ owner }) => owner)]
        .map(([owner, members]) => ({ owner, repositories: members.map(({ name }) => name), ...tally(members) }))
        .sort((a, b) => Number(!a.owner) - Number(!b.owner) || behind(b) - behind(a) || (0,collections/* compareText */.n6)(a.owner ?? '', b.owner ?? ''));
}
function effectOf(needs) {
    const names = (wanted) => needs.filter(({ reach }) => reach === wanted).map(({ name }) => name);
    return { repositories: (0,collections/* unique */.Am)(needs.map(({ name }) => name)), reachGoal: names('yes'), mayReachGoal: names('maybe') };
}
const byEffect = (a, b) => b.repositories.length - a.repositories.length ||
    b.reachGoal.length - a.reachGoal.length ||
    b.mayReachGoal.length - a.mayReachGoal.length;
function treatmentsOf(digests) {
    const all = digests.flatMap(({ repository, needs }) => needs.map(need => ({ ...need, name: repository.name })));
    return ladder/* MARKER_IDS */.SV.flatMap(markerId => {
        const needs = all.filter(need => need.markerId === markerId);
        const wordings = [...(0,collections/* groupBy */.$z)(needs, ({ fix }) => fix)];
        const commonest = wordings.sort(([a, as], [b, bs]) => bs.length - as.length || a.length - b.length)[0]?.[1][0];
        if (!commonest)
            return [];
        return [{ markerId, ...effectOf(needs), example: { repository: commonest.name, fix: commonest.fix } }];
    }).sort(byEffect);
}
function sharedChangesOf(digests) {
    const all = digests.flatMap(({ repository, sharedNeeds }) => sharedNeeds.map(need => ({ ...need, name: repository.name })));
    return [...(0,collections/* groupBy */.$z)(all, keyOfChange).values()]
        .flatMap(needs => {
        const ids = new Set(needs.flatMap(({ markerIds }) => markerIds));
        const markerIds = ladder/* MARKER_IDS */.SV.filter(id => ids.has(id));
        return needs.slice(0, 1).map(({ workflow, kind }) => ({ workflow, kind, markerIds, ...effectOf(needs) }));
    })
        .sort((a, b) => byEffect(a, b) || (0,collections/* compareText */.n6)(keyOfChange(a), keyOfChange(b)));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/scan/given-files.ts
var given_files = __webpack_require__(88134);
;// CONCATENATED MODULE: ./src/scan/read-reports.ts








const unreadable = (error) => `It could not be read: ${(0,words/* code */.aY)(error.message)}.`;
/** Holds one report at a time. Of two for one repository, the later scan counts. */
function readReports(paths, leftOut) {
    const skipped = [];
    const skip = (file, reason) => skipped.push({ file, reason });
    const found = paths
        .flatMap(path => filesAt(path, skip))
        .filter(file => !leftOut || (0,external_node_path_.resolve)(file) !== (0,external_node_path_.resolve)(leftOut));
    const kept = new Map();
    for (const file of (0,collections/* uniqueBy */.pD)(found.sort(collections/* compareText */.n6), each => (0,external_node_path_.resolve)(each))) {
        const digest = readDigest(file);
        if (typeof digest === 'string') {
            skip(file, digest);
            continue;
        }
        const { name } = digest.repository;
        const other = kept.get(name);
        const isLater = !other || Date.parse(digest.collectedAt) > Date.parse(other.digest.collectedAt);
        if (isLater)
            kept.set(name, { file, digest });
        if (other)
            skip(isLater ? other.file : file, `Another report of ${(0,words/* code */.aY)(name)} is at least as recent.`);
    }
    return {
        digests: [...kept.values()].map(({ digest }) => digest),
        skipped: skipped.sort((a, b) => (0,collections/* compareText */.n6)(a.file, b.file)),
    };
}
/** A link to a directory is followed only when the user names it, so that a search cannot go round. */
function filesAt(path, skip) {
    try {
        if (!(0,external_node_fs_.statSync)(path).isDirectory())
            return [path];
        const entries = (0,external_node_fs_.readdirSync)(path, { withFileTypes: true });
        const isFromAction = entries.some(({ name }) => name === 'report.json');
        return entries.flatMap(entry => {
            if (isFromAction && entry.name === 'badge.json')
                return [];
            if (entry.isDirectory())
                return filesAt((0,external_node_path_.join)(path, entry.name), skip);
            return /\.json$/i.test(entry.name) ? [(0,external_node_path_.join)(path, entry.name)] : [];
        });
    }
    catch (error) {
        skip(path, unreadable(error));
        return [];
    }
}
/** The digest, or why there is none. */
function readDigest(file) {
    let text;
    try {
        text = (0,parse_text/* decodeText */.g7)((0,given_files/* readGivenFile */.M)(file));
    }
    catch (error) {
        return unreadable(error);
    }
    if (text === undefined)
        return 'It is not text.';
    const report = parseFields(text);
    return 'fault' in report ? report.fault : digestOf(nameFor((0,external_node_path_.basename)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(file))), (0,external_node_path_.basename)(file)), report);
}

// EXTERNAL MODULE: ./src/cli/output.ts
var cli_output = __webpack_require__(96657);
;// CONCATENATED MODULE: ./src/cli/rollup.ts









const FORMATS = ['text', 'json', 'markdown', 'html'];
const RENDERERS = {
    text: renderRollupText,
    markdown: renderRollupMarkdown,
    html: renderRollupHtml,
    json: (rollup) => (0,plain/* renderJson */.hF)(rollup),
};
async function rollupCommand(paths, { format, output }) {
    const render = RENDERERS[(0,settings/* parseChoice */.HU)('format', format, FORMATS)];
    const { digests, skipped } = readReports(paths, output);
    for (const each of skipped)
        (0,cli_output/* printError */.yJ)(`Skipped ${skippedSentence(each)}`);
    if (digests.length === 0) {
        throw new errors/* UsageError */.eb('No usable report was found.', 'Name files that `agent-readiness scan --format json` wrote, or directories that hold them.');
    }
    await (0,cli_output/* write */.M9)(render(rollUp(digests, skipped), (0,cli_output/* terminalFor */.KC)(output)), output);
}


/***/ }),

/***/ 8186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44404);

/** Only `html` makes one, so a string can never pass for markup. */
class Markup {
    #source;
    constructor(source) {
        this.#source = source;
    }
    toString() {
        return this.#source;
    }
}
function sourceOf(content) {
    if (content instanceof Markup)
        return content.toString();
    if (content === false || content === null || content === undefined)
        return '';
    if (typeof content === 'object')
        return content.map(sourceOf).join('');
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(String(content).toWellFormed()).replace(/[&<>"']/g, char => `&#${char.charCodeAt(0)};`);
}
/** Escapes every value that it did not make itself. A value may stand in text or in a quoted attribute. */
const html = (parts, ...values) => new Markup(parts.map((part, index) => part.replace(/\n\s*/g, '\n') + sourceOf(values[index])).join(''));


/***/ }),

/***/ 66934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/render/html/markup.ts
var markup = __webpack_require__(8186);
;// CONCATENATED MODULE: ./src/render/html/style.ts

const STYLE = (0,markup/* html */.q) `
:root { color-scheme: light dark; --page: #fff; --panel: #f4f6f8; --text: #1b2027; --dim: #535d69; --line: #d3d9e0;
  --link: #0a58ca; --L1: #f5ab9b; --L2: #fbdf94; --L3: #a9dfcd; --L4: #93bdf2 }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151a; --panel: #1c222a; --text: #eef1f5; --dim: #a5afbb; --line: #39424d;
    --link: #85b8ff; --L1: #8e3020; --L2: #6f5710; --L3: #185e4b; --L4: #204f93 }
}
* { box-sizing: border-box }
body { max-width: 64rem; margin: 0 auto; padding: 1.25rem 1rem 3rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: clamp(1.4rem, 5vw, 2rem); line-height: 1.25 }
h2 { margin: 1.75rem 0 .5rem; padding-bottom: .25rem; border-bottom: 1px solid var(--line); font-size: 1.3rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1.05rem }
p { margin: .4rem 0 }
ul, ol { margin: .4rem 0; padding-left: 1.6rem }
li + li { margin-top: .4rem }
a { color: var(--link) }
code { padding: .1em .3em; border-radius: 4px; background: var(--panel); font: .875em ui-monospace, monospace;
  unicode-bidi: isolate; white-space: pre-wrap }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px }
nav, .steps { display: flex; flex-wrap: wrap; gap: .4rem 1.25rem; margin: .75rem 0 }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .5rem; padding: 0; list-style: none }
.cards li { margin: 0; padding: .5rem .7rem; border-radius: 6px; background: var(--panel) }
.cards p { margin: .2rem 0 0; font-size: .875rem }
footer { margin-top: 2.5rem }
.dim, footer { color: var(--dim); font-size: .875rem }
.L1 { background: var(--L1) } .L2 { background: var(--L2) } .L3 { background: var(--L3) } .L4 { background: var(--L4) }
.chip { color: var(--text); padding: .05em .45em; border-radius: 5px; font-weight: 700; white-space: nowrap }
details { border-top: 1px solid var(--line) }
summary { padding: .6rem .25rem; cursor: pointer }
summary:hover { background: var(--panel) }
details > div { padding: 0 0 .6rem clamp(.5rem, 3vw, 1.4rem); scroll-margin-top: 5rem }
details:has(> :target) > summary { box-shadow: inset 0 0 0 2px var(--link) }
.inherited { margin: 0; padding: .6rem .25rem .6rem 1.3rem; border-top: 1px solid var(--line) }
.chain { margin-left: .25rem; border-left: 3px solid var(--line); padding-left: 2rem }
.scroll { margin: .6rem 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
tbody th { font-weight: 400 }
td p:first-child { margin-top: 0 }
.map { position: relative; height: 30rem; margin: .75rem 0 }
.map.few { height: 18rem }
.map.one { height: 7.5rem }
.map a { position: absolute; overflow: hidden; container-type: size; border: 1px solid var(--page); border-radius: 4px;
  color: var(--text); font-size: .875rem; line-height: 1.3; text-decoration: none }
.map a:hover, .map a:focus-visible { z-index: 1; outline: 3px solid var(--text); outline-offset: -3px }
.map b, .map span { display: block; padding: 0 .4rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.map span { direction: rtl; text-align: left }
.map b { padding-top: .3rem }
.map small { font-size: inherit; font-weight: 400 }
/* A note that does not fit wraps into a column out of sight. */
.map p { display: flex; flex-flow: column wrap; height: calc(100cqh - 4.1rem); margin: 0; overflow: hidden }
.map p::before { content: ''; width: 100%; height: 1px }
.map em { width: 100%; padding: 0 .4rem; font-size: .8rem; font-style: normal; overflow-wrap: normal }
.map div { position: absolute; inset: auto .3rem .25rem; display: flex; gap: 1px; max-width: 28rem; overflow: hidden;
  border: 1px solid var(--page); border-radius: 1rem; background: var(--page) }
.map i { flex: 1; min-width: 0; overflow: hidden; font-size: .75rem; font-style: normal; line-height: 1.1rem;
  text-align: center; white-space: nowrap }
.map u { font-weight: 700; text-decoration: none }
@container (max-width: 24rem) { .map i small { display: none } }
@container (max-width: 10rem) { .map u { display: none } }
@container (max-width: 4.5rem) or (max-height: 4.1rem) { .map div, .map p { display: none } }
@container (max-width: 4.5rem) { .map small { display: none } }
@container (max-width: 3.5rem) or (max-height: 2.6rem) {
  .map span { display: none }
  .map b { padding: 0; font-size: .7rem; line-height: 100cqh; text-align: center; text-overflow: clip }
}
.skip:not(:focus) { position: absolute; clip-path: inset(50%) }
.course { min-width: 34rem; table-layout: fixed; font-size: .8rem }
.course col:first-child { width: 12rem }
.course th, .course td { padding: .15rem 0; border: 1px solid var(--page); overflow: hidden; white-space: nowrap }
.course td { text-align: center }
.course thead td { color: var(--dim) }
.course thead span:first-child { float: left }
.course thead span + span { float: right }
.course .step > * { border-top-width: .5rem; font-size: .9rem; font-weight: 700 }
.course .count td { background: var(--panel) }
@media (forced-colors: active) { .chip, .map a, .map i, .course td { border: 1px solid } }
@media print { nav { display: none } * { print-color-adjust: exact } }
`;

;// CONCATENATED MODULE: ./src/render/html/page.ts



/** A whole document, whose policy allows its one style sheet and nothing else. */
function renderPage({ title, header, sections, footer, rules }) {
    const style = (0,markup/* html */.q) `${STYLE}${rules}`;
    const hash = (0,external_node_crypto_.createHash)('sha256').update(style.toString()).digest('base64');
    const shown = sections.filter(({ body }) => body);
    return (0,markup/* html */.q) `<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${style}</style></head>
    <body><header>${header}</header>
    <nav aria-label="Sections">${shown.map(each => (0,markup/* html */.q) `<a href="#${each.id}">${each.title}</a>`)}</nav>
    <main>${shown.map(each => (0,markup/* html */.q) `<section id="${each.id}"><h2>${each.title}</h2>${each.body}</section>\n`)}</main>
    <footer>${footer}</footer></body></html>
  `.toString();
}


/***/ }),

/***/ 40054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   PY: () => (/* binding */ levelChip),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   cy: () => (/* binding */ chain),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8186);



const MAX_HOP_LENGTH = 300;
const literal = (text) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<code>${text}</code>`;
/** One of our sentences, in which repository text stands in code spans. */
const prose = (sentence = '') => (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(sentence).map(({ source, code }) => (code === undefined ? source : literal(code)));
const paragraph = (sentence) => sentence && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<p>${prose(sentence)}</p>`;
const labelled = (label, content) => content && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<p><b>${label}:</b> ${content}</p>`;
const levelChip = (level) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<span class="chip ${level}">${level}</span>`;
const list = (items) => items.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ul>${items.map(item => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li>${item}</li>`)}</ul>`;
const numbered = (items) => items.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ol>${items.map(item => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li>${item}</li>`)}</ol>`;
const titled = (title, body) => body && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<h3>${title}</h3>${body}`;
/** The id is on the body, because a browser unfolds what a link leads into. */
const folded = (summary, body, { id = '', open = false } = {}) => body &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<details${open && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) ` open`}><summary>${summary}</summary>
    <div${id && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) ` id="${id}"`}>${body}</div></details>`;
/** It can take the focus, so that a keyboard can scroll it on a narrow screen. */
const table = (label, heading, rows) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${heading.map(cell => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<tr><th scope="row">${first}</th>${rest.map(cell => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<td>${cell}</td>`)}</tr>`)}</tbody></table></div>`;
const chain = (hops) => hops.length > 0 &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ol class="chain">${hops.map(({ path, line, text, deleted }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li><span class="dim">${path}:${line}${deleted && ' (deleted)'}</span>
        ${text.trim() && literal((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, MAX_HOP_LENGTH))}</li>`)}</ol>`;


/***/ }),

/***/ 31550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ treemapOf)
/* harmony export */ });
/* harmony import */ var d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77373);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35717);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56534);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8186);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40054);







/** Between the shapes of the map on a desk and on a phone. */
const SIZE = [150, 100];
/** A smaller tile has no room for its level, and cannot be tapped. */
const MIN_SHARE = 0.004;
const FEW_TILES = 8;
/** The small tiles of each level become one, which leads to the first of them. */
function legible(tiles, nouns) {
    const merged = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.flatMap(level => {
        const small = tiles.filter(tile => tile.level === level && tile.share > 0 && tile.share < MIN_SHARE);
        const [first] = small;
        if (!first || small.length === 1)
            return small;
        return [{ level, target: first.target, label: `${small.length} ${nouns}`, share: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(small, tile => tile.share) }];
    });
    return [...tiles.filter(tile => tile.share >= MIN_SHARE), ...merged].sort((a, b) => b.share - a.share);
}
const stepBar = (steps) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<div>${_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(step => {
    const name = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u)(step);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<i class="${steps[step]}">${name.slice(0, 1)}<small>${name.slice(1)}</small> <u>${steps[step] ?? 'n/a'}</u></i>`;
})}</div>`;
const part = (length, whole) => ((100 * length) / whole).toFixed(3);
/** Links that fill a box by their shares, and the style rules that place them. A page has room for one. */
function treemapOf(all, nouns, whole) {
    const tiles = legible(all, nouns);
    if (tiles.length === 0)
        return { map: undefined, rules: undefined };
    const root = (0,d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .hierarchy */ .Sk)({ children: tiles.map(tile => ({ tile })) }).sum(({ tile }) => tile?.share ?? 0);
    const [width, height] = SIZE;
    const boxes = (0,d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .treemap */ .hk)().tile(d3_hierarchy__WEBPACK_IMPORTED_MODULE_6__/* .treemapSquarify */ .bC.ratio(1)).size(SIZE)(root).leaves();
    const rules = boxes.map(({ x0, x1, y0, y1 }, index) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `#tile-${index}{left:${part(x0, width)}%;top:${part(y0, height)}%;width:${part(x1 - x0, width)}%;height:${part(y1 - y0, height)}%}\n`);
    const links = tiles.map((tile, index) => {
        const { steps, notes = [] } = tile;
        const name = [`${tile.label}: ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .levelName */ .C1)(tile)}`, `${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shareText */ .Lu)(tile.share)} of ${whole}`, ...notes].join(', ');
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<a id="tile-${index}" class="${tile.level}" href="#${tile.target}" title="${name}" aria-label="${name}">
      <b>${tile.level} <small>${(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shareText */ .Lu)(tile.share)}</small></b><span><bdi dir="ltr">${tile.label}</bdi></span>
      ${notes.length > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<p>${notes.map(note => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<em>${note}</em>`)}</p>`}${steps && stepBar(steps)}</a>`;
    });
    const size = tiles.length === 1 ? ' one' : tiles.length <= FEW_TILES && ' few';
    const hasSteps = tiles.some(tile => tile.steps);
    const legend = _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map(level => (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<span>${(0,_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .levelChip */ .PY)(level)} ${_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_NAMES */ .y9[level]}</span>`);
    const map = (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .q) `<a class="skip" href="#after-map">Skip the map</a>
    <div class="map${size}" role="group" aria-label="Map, sized by share of ${whole}">${links}</div>
    <p class="steps dim" id="after-map">${legend}<span>Size is the share of ${whole}.${hasSteps && ` The bar has the levels of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .STEPS */ .UT.map(_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u))}.`}</span></p>`;
    return { map, rules };
}


/***/ }),

/***/ 1419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44404);



const MAX_URL_LENGTH = 1000;
/** Words that GitHub would turn into a mention, a reference, a link or an emoji. */
const LIVE_WORD = /@|#\d|\bGH-\d|:\/\/|\bwww\.|:[\w+-]+:/i;
const span = (text) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replaceAll('##[', '## ['));
/** One of our sentences: its code spans stay, and nothing outside them can act as markup. */
function prose(sentence) {
    const pieces = (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)((0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(sentence).trim())).map(part => part.code === undefined ? part.source.replace(/\s+/g, ' ').replace(/\S+/g, inertWord) : span(part.code));
    // Two fences that touch would be one run of backticks.
    return pieces
        .map((piece, index) => (piece[0] === '`' && pieces[index - 1]?.endsWith('`') ? `\u200b${piece}` : piece))
        .join('');
}
function inertWord(word) {
    const text = word.replaceAll('`', "'");
    return LIVE_WORD.test(text) ? span(text) : text.replace(/[\\*_[\]<>&~$]|^[#:](?=[#:])/g, '\\$&');
}
function link(label, url) {
    if (!url || url.length > MAX_URL_LENGTH)
        return label;
    const escaped = url
        .replace(/[()]/g, char => (char === '(' ? '%28' : '%29'))
        .replace(/[\s<>|`\\]/g, encodeURIComponent);
    return `[${label}](${escaped})`;
}
const placeLink = ({ path, line }, context) => link(span(line ? `${path}:${line}` : path), context.fileUrl?.(path, line));
/** A pipe ends a cell even inside a code span, and a backslash before it would undo its escape. */
const tableRow = (cells) => `| ${cells.map(cell => cell.replaceAll('\\|', '\\\u200b|').replaceAll('|', '\\|')).join(' | ')} |`;
/** The first row is the heading, and the second aligns the columns, as `:--` does. */
const markdownTable = (rows) => rows.map(tableRow).join('\n');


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


/***/ })

};
