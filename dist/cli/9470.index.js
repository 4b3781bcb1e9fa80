export const id = 9470;
export const ids = [9470];
export const modules = {

/***/ 89470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare),
  refuseMissingVersions: () => (/* binding */ refuseMissingVersions)
});

// EXTERNAL MODULE: ./src/levels/gate.ts
var gate = __webpack_require__(97732);
// EXTERNAL MODULE: ./src/levels/score.ts + 6 modules
var score = __webpack_require__(78698);
// EXTERNAL MODULE: ./src/levels/scoring/basis.ts
var scoring_basis = __webpack_require__(13963);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
// EXTERNAL MODULE: ./src/commands/hops.ts
var hops = __webpack_require__(32544);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/compare/edits.ts





/** Keeps the diff near linear. Beyond it, the whole file counts as rewritten. */
const MAX_EDITS = 2000;
const UNCHANGED = { added: new Map(), removed: new Map() };
const outermostChanges = (0,collections/* oncePer */.Pu)((changes) => {
    const byDirectory = new Map();
    for (const change of changes.toSorted((a, b) => (0,support_paths/* depthOf */.d1)(a.path) - (0,support_paths/* depthOf */.d1)(b.path))) {
        for (let dir = change.path; !byDirectory.has(dir); dir = (0,support_paths/* parentOf */.gN)(dir))
            byDirectory.set(dir, change);
    }
    return byDirectory;
});
/** The lines that a change added and removed, worked out only for the files that are asked about. */
class Edits {
    changes;
    tree;
    byHeadPath;
    byBasePath;
    diffOf = (0,collections/* oncePer */.Pu)((change) => this.diff(change));
    constructor(changes, tree) {
        this.changes = changes;
        this.tree = tree;
        this.byHeadPath = new Map(changes.filter(({ after }) => after).map(change => [change.path, change]));
        this.byBasePath = new Map(changes.filter(({ before }) => before).map(change => [change.previousPath ?? change.path, change]));
    }
    isChanged(headPath) {
        return this.byHeadPath.has(headPath);
    }
    isDeleted(basePath) {
        return this.byBasePath.get(basePath)?.status === 'deleted';
    }
    /** The name that a file of the head had, when the change gave it a new one and left its lines alone. */
    formerNameOf(headPath) {
        const change = this.byHeadPath.get(headPath);
        return change?.before === change?.after ? change?.previousPath : undefined;
    }
    /** The first line of a file of the base that the change renamed. */
    async renameOf(basePath) {
        const change = this.byBasePath.get(basePath);
        return change?.previousPath ? this.lineInHead(change.path, 1) : undefined;
    }
    async inHead(path) {
        return this.of(this.byHeadPath.get(path));
    }
    /** Any line of a changed file: one that was only indented anew can still break it. */
    async lineInHead(path, line) {
        return (0,hops/* hopAt */.$R)(path, line, (await this.linesOf(this.byHeadPath.get(path)?.after))[line - 1] ?? '');
    }
    async inBase(path) {
        return this.of(this.byBasePath.get(path));
    }
    /** Those of the changed file that lies nearest to the top of `dir`. */
    async outermostIn(dir) {
        return this.of(outermostChanges(this.changes).get(dir));
    }
    async of(change) {
        return change ? this.diffOf(change) : UNCHANGED;
    }
    async linesOf(id) {
        const blob = id ? await this.tree.readBlob(id) : undefined;
        const text = blob && (0,parse_text/* decodeText */.g7)(blob.bytes);
        return text ? text.replace(/\n$/, '').split('\n') : [];
    }
    async diff({ path, previousPath = path, before, after }) {
        const [old, current] = await Promise.all([this.linesOf(before), this.linesOf(after)]);
        // A line that was only indented anew did nothing.
        const trimmed = (lines) => lines.map(line => line.trim());
        const parts = (0,array/* diffArrays */.E)(trimmed(old), trimmed(current), { maxEditLength: MAX_EDITS }) ?? [
            { removed: true, added: false, count: old.length },
            { removed: false, added: true, count: current.length },
        ];
        const added = new Map();
        const removed = new Map();
        const inHead = (line) => (0,hops/* hopAt */.$R)(path, line, current[line - 1] ?? '');
        let baseLine = 1;
        let headLine = 1;
        for (const [index, part] of parts.entries()) {
            const next = parts[index + 1];
            const isReplaced = next?.added && next.count === part.count;
            const stoodAt = current.length && path === previousPath ? { headLine: Math.min(headLine, current.length) } : {};
            for (let offset = 0; offset < part.count && (part.added || part.removed); offset++) {
                const line = baseLine + offset;
                if (part.added)
                    added.set(headLine + offset, inHead(headLine + offset));
                else if (isReplaced)
                    removed.set(line, inHead(headLine + offset));
                else
                    removed.set(line, { ...(0,hops/* hopAt */.$R)(previousPath, line, old[line - 1] ?? ''), deleted: true, ...stoodAt });
            }
            if (!part.added)
                baseLine += part.count;
            if (!part.removed)
                headLine += part.count;
        }
        return { added, removed };
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/compare/blame.ts


const MAX_CAUSES = 5;
/** Many losses ask about the same line of a workflow. */
const nearestByLine = (0,collections/* oncePer */.Pu)((_) => new Map());
function nearestEdit(edits, line = 1) {
    const distance = (cause) => Math.abs((cause.headLine ?? cause.line) - line);
    return (0,collections/* remember */.kY)(nearestByLine(edits), line, () => {
        const edited = [...edits.added.values(), ...edits.removed.values()].filter(({ text }) => text !== '');
        return edited.sort((a, b) => distance(a) - distance(b))[0];
    });
}
/** The same for two causes on one line of one side. */
const lineKeyOf = (cause) => `${cause?.deleted} ${cause?.line} ${cause?.path}`;
async function among(places, find) {
    const found = await (0,collections/* mapInOrder */.Y6)(places?.filter(collections/* isDefined */.O9) ?? [], find);
    return (0,collections/* uniqueBy */.pD)(found.filter(collections/* isDefined */.O9), lineKeyOf).slice(0, MAX_CAUSES);
}
/** Those of the head's lines that the change added or, failing that, those of the base's that it removed or replaced. */
async function blameExactly(edits, { head, base }) {
    const added = await among(head, async ({ path, line }) => line ? (await edits.inHead(path)).added.get(line) : undefined);
    if (added.length > 0)
        return added;
    return among(base, async ({ path, line }) => line || edits.isDeleted(path) ? (await edits.inBase(path)).removed.get(line ?? 1) : undefined);
}
const UNREAD = ['unreadable-file', 'resolver-limit'];
/** For what rested on a file that this change broke, or took past a limit. */
async function blameUnreadable(relied, { head, edits, relocate }) {
    const paths = relied.map(({ path }) => relocate(path)).filter(path => edits.isChanged(path));
    if (paths.length === 0)
        return undefined;
    const failure = head.repo.files.warnings.find(({ code, path = '' }) => UNREAD.includes(code) && paths.includes(path));
    if (!failure?.path)
        return undefined;
    const cause = await edits.lineInHead(failure.path, failure.line ?? 1);
    return { causes: [cause], how: `${(0,support_words/* place */.ik)(cause)} can no longer be read`, fix: failure.message };
}
/** Failing those lines, the edit nearest to one of them, or a new name of its file. Empty when the change touches none of their files. */
async function blame(edits, suspects) {
    const exact = await blameExactly(edits, suspects);
    if (exact.length > 0)
        return exact;
    const near = [
        ...(await among(suspects.head, async ({ path, line }) => nearestEdit(await edits.inHead(path), line))),
        ...(await among(suspects.base, async ({ path, line }) => nearestEdit(await edits.inBase(path), line))),
        ...(await among(suspects.base, ({ path }) => edits.renameOf(path))),
    ];
    return near.slice(0, 1);
}

// EXTERNAL MODULE: ./src/checks/identity.ts
var checks_identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
;// CONCATENATED MODULE: ./src/compare/check-losses.ts










// What the kinds about checks share: their words, and one entry for one cause.
const MAX_NAMES = 3;
const MAX_COMMAND = 80;
const STATIC = 'verify.static-checks';
const KINDS = {
    test: { marker: 'verify.tests', noun: 'the tests', doing: 'running' },
    typecheck: { marker: STATIC, noun: 'the type check', doing: 'type-checking', selecting: 'handing the type checker' },
    lint: { marker: STATIC, noun: 'the lint check', doing: 'linting' },
    format: { marker: STATIC, noun: 'the format check', doing: 'checking the format of' },
    boundary: { marker: 'bound.boundary-rules', noun: 'the import rules', doing: 'checking the imports of' },
    build: { marker: 'understand.commands', noun: 'the build', doing: 'building' },
    docs: { marker: 'understand.area-docs', noun: 'the docs check', doing: 'checking the docs in' },
};
const OTHER = { marker: STATIC, noun: 'a check', doing: 'checking' };
const ORDER = Object.keys(KINDS);
const wordsFor = (run) => KINDS[(0,checks_identity/* kindOf */.I)(run)] ?? OTHER;
const rankOf = (run) => (ORDER.indexOf((0,checks_identity/* kindOf */.I)(run)) + ORDER.length + 1) % (ORDER.length + 1);
/** A tool's name, or the path of the repository's own program. */
const nameOf = (run) => (0,outcome/* isInvocation */.$o)(run)
    ? ((0,catalogue/* toolById */.J)(run.tool)?.name ?? run.tool)
    : (0,support_words/* code */.aY)(run.program ?? (0,support_words/* oneLine */.TN)((0,commands_words/* displayed */.kh)(run.words.join(' ')), MAX_COMMAND));
const namesOf = (some) => (0,support_words/* listOfFirst */.Ag)(MAX_NAMES, (0,collections/* unique */.Am)(some.map(({ run }) => nameOf(run))));
/** "the tests and the type check". */
const nounsOf = (some) => (0,support_words/* listOf */.c3)((0,collections/* unique */.Am)(some.map(({ run }) => (wordsFor(run) === OTHER ? nameOf(run) : wordsFor(run).noun))));
const filesOf = (some) => (0,collections/* unique */.Am)((0,collections/* unique */.Am)(some.map(({ files = [] }) => files)).flat());
/** "stops running 212 test files and linting 40 files". */
function stopsChecking(some, stillRuns = false) {
    const parts = [...(0,collections/* groupBy */.$z)(some, ({ run }) => wordsFor(run))].map(([words, same]) => {
        const files = filesOf(same);
        if (words !== KINDS.test)
            return `${(stillRuns && words.selecting) || words.doing} ${(0,support_words/* plural */.LS)(files.length, 'file')}`;
        const tests = files.filter(file_classes/* holdsTests */.S1).length;
        return tests > 0
            ? `running ${(0,support_words/* plural */.LS)(tests, 'test file')}`
            : `testing changes to ${(0,support_words/* plural */.LS)(files.length, 'source file')}`;
    });
    return `stops ${(0,support_words/* listOf */.c3)(parts)}`;
}
/** Of the files that a test run loses, the tests speak for the source that they guarded. */
const tellingFiles = (run, files) => (0,checks_identity/* kindOf */.I)(run) === 'test' && files.some(file_classes/* holdsTests */.S1) ? files.filter(file_classes/* holdsTests */.S1) : files;
/** "`a.ts` and 11 more". Tests come first, as `stopsChecking` counts those. */
function someFilesOf(some) {
    const [{ run }] = some;
    const files = tellingFiles(run, filesOf(some.filter(each => wordsFor(each.run) === wordsFor(run))));
    return (0,support_words/* listOfFirst */.Ag)(2, files.map(({ path }) => (0,support_words/* code */.aY)(path)));
}
const AT_THE_EDGE = /(?:^|\/)(?:docs?|website|scripts?|bench|benches|benchmarks?|playgrounds?|templates?)\/|(?:^|\/)[^/]{1,80}\.config\.\w+$|\.d\.[cm]?ts$/;
/** Whether none of the files is the product or its tests, so that a person may well have meant to leave them out. */
function areMarginal(run, files, { head }) {
    return tellingFiles(run, files).every(({ path, language }) => (0,file_classes/* isExample */.tG)(path) ||
        (0,file_classes/* isHidden */.dK)(path) ||
        !language ||
        (0,ecosystems/* ecosystemOf */.Mg)(language.family).kind === 'auxiliary' ||
        head.repo.layout.areaOf(path)?.role === 'docs' ||
        AT_THE_EDGE.test(path));
}
/** A new neighbour in a JSON file adds a comma. */
const textOf = (cause) => (0,support_words/* fieldsOf */.Pf)((0,hops/* wholeTextOf */.ad)(cause)).join(' ').replace(/,$/, '');
/** One loss for each cause, however many runs it weakens. `describe` gets the weightiest kind first. */
function byCause(weakened, { edits, head }, describe, unit = 'line') {
    const keyOf = ({ causes: [first] }) => first && (unit === 'file' || (first.deleted && edits.isDeleted(first.path))) ? first.path : lineKeyOf(first);
    const groups = (0,collections/* groupBy */.$z)(weakened.filter(({ causes }) => causes.length > 0), keyOf);
    return [...groups.values()].flatMap(group => {
        const grave = group.filter(({ isCaution }) => !isCaution);
        const [first, ...rest] = (grave.length > 0 ? grave : group).toSorted((a, b) => rankOf(a.run) - rankOf(b.run));
        if (!first)
            return [];
        const some = [first, ...rest];
        const paths = some.flatMap(({ run, files }) => files?.map(({ path }) => path) ?? `${run.cwd}/*`);
        // The base may rename a workflow meanwhile, and that changes nothing.
        const placed = (cause) => head.repo.checks.pipelines.files.includes(cause.path) || cause.deleted ? '' : cause.path;
        return {
            isCaution: grave.length === 0,
            markerId: ((0,outcome/* possibleKinds */.zv)(first.run)[0] === 'test' ? KINDS.test : wordsFor(first.run)).marker,
            causes: first.causes,
            paths: (0,collections/* unique */.Am)(paths),
            identity: [
                ...(0,collections/* unique */.Am)(some.map(({ run }) => (0,checks_identity/* workOf */.LT)(run))).sort(),
                ...first.causes.map(each => placed(each) + textOf(each)),
            ],
            ...describe(some),
        };
    });
}

// EXTERNAL MODULE: ./src/checks/coverage.ts
var checks_coverage = __webpack_require__(60655);
// EXTERNAL MODULE: ./src/commands/reach.ts
var reach = __webpack_require__(64065);
;// CONCATENATED MODULE: ./src/compare/run-changes.ts






const stepOf = (run, relocate) => [(0,checks_identity/* jobNameOf */.gm)(run, relocate), (0,checks_identity/* checkIdOf */.fc)(run, relocate), ...run.words].join('\0');
const linesOf = ({ trace }) => trace.map(({ path, line }) => `${path}:${line}`).join();
/** What became of each run that could fail a pull request on the base. */
class RunChanges {
    change;
    base;
    head;
    /** In CI's order, each step once. */
    before;
    baseSteps;
    rowsOfStep;
    baseJobs;
    headJobs;
    enforcedByStep;
    enforcedById;
    enforcedByWork;
    newlyBlocked;
    constructor(change, base, head) {
        this.change = change;
        this.base = base;
        this.head = head;
        const { relocate } = change;
        const [old, current] = [base.checks.runs.filter(checks_identity/* mayBeCheck */.XP), head.checks.runs.filter(checks_identity/* mayBeCheck */.XP)];
        this.before = (0,collections/* uniqueBy */.pD)(old.filter(outcome/* isEnforced */.x5), run => stepOf(run) + linesOf(run));
        this.baseSteps = new Set(this.before.map(run => stepOf(run, relocate)));
        this.rowsOfStep = (0,collections/* groupBy */.$z)(this.before, run => (0,checks_identity/* checkIdOf */.fc)(run) + linesOf(run));
        this.baseJobs = new Set(base.checks.runs.map(run => (0,checks_identity/* jobNameOf */.gm)(run, relocate)));
        this.headJobs = new Set(head.checks.runs.map(run => (0,checks_identity/* jobNameOf */.gm)(run)));
        const enforced = current.filter(outcome/* isEnforced */.x5);
        this.enforcedByStep = (0,collections/* groupBy */.$z)(enforced, run => stepOf(run));
        this.enforcedById = (0,collections/* groupBy */.$z)(enforced, run => (0,checks_identity/* checkIdOf */.fc)(run));
        this.enforcedByWork = (0,collections/* groupBy */.$z)(enforced, run => `${(0,checks_identity/* workOf */.LT)(run)}\0${run.cwd}`);
        // Counted, since one job may hold a step twice, once to fail and once not.
        const wasBlocked = (0,collections/* groupBy */.$z)(old.filter(run => !(0,outcome/* isEnforced */.x5)(run)), run => `${(0,checks_identity/* jobNameOf */.gm)(run, relocate)}\0${(0,checks_identity/* checkIdOf */.fc)(run, relocate)}`);
        const places = (0,collections/* uniqueBy */.pD)(current.filter(run => !(0,outcome/* isEnforced */.x5)(run)), run => (0,checks_identity/* checkIdOf */.fc)(run) + (0,checks_identity/* jobNameOf */.gm)(run) + linesOf(run));
        const isRow = (run) => this.sameCheck(run).some(each => (0,checks_identity/* jobNameOf */.gm)(each) === (0,checks_identity/* jobNameOf */.gm)(run) && linesOf(each) === linesOf(run));
        const seen = new Map();
        const isNew = (run) => {
            const key = `${(0,checks_identity/* jobNameOf */.gm)(run)}\0${(0,checks_identity/* checkIdOf */.fc)(run)}`;
            const known = wasBlocked.get(key) ?? [];
            const isSame = known.some(each => each.blocker?.at.text === run.blocker?.at.text && each.words.join() === run.words.join());
            return !isSame || ++(0,collections/* remember */.kY)(seen, key, () => ({ count: 0 })).count > (0,collections/* unique */.Am)(known.map(linesOf)).length;
        };
        this.newlyBlocked = (0,collections/* groupBy */.$z)(places.filter(run => !isRow(run) && isNew(run)), run => (0,checks_identity/* checkIdOf */.fc)(run));
    }
    /** The enforced runs of the head that belong to the check of `run`, which is of either side. */
    sameCheck(run) {
        return this.enforcedById.get((0,checks_identity/* checkIdOf */.fc)(run, this.change.relocate)) ?? [];
    }
    /** Those that do its work in its directory, under any configuration. */
    sameWork(run) {
        const cwd = this.change.relocate(`${run.cwd}/*`).slice(0, -2) || run.cwd;
        return this.enforcedByWork.get(`${(0,checks_identity/* workOf */.LT)(run)}\0${cwd}`) ?? [];
    }
    isNewStep(current) {
        return !this.baseSteps.has(stepOf(current));
    }
    /** The head's runs that continue one of the base: its step as it was, or else as it now reads, or in another row. */
    successorsOf(run) {
        const unchanged = (old) => this.enforcedByStep.get(stepOf(old, this.change.relocate)) ?? [];
        const edited = (runs) => runs.filter(each => this.isNewStep(each));
        const [ofCheck, ofWork] = [edited(this.sameCheck(run)), edited(this.sameWork(run))];
        const near = (runs) => runs.filter(each => this.sharesJob(run, each));
        const otherRows = (this.rowsOfStep.get((0,checks_identity/* checkIdOf */.fc)(run) + linesOf(run)) ?? []).flatMap(unchanged);
        const found = [unchanged(run), near(ofCheck), near(ofWork), ofCheck, otherRows].find(runs => runs.length > 0);
        return (found ?? []).filter(outcome/* isInvocation */.$o);
    }
    /** The run that its step has become, when that stays and can no longer fail. */
    defusedAs(run) {
        const { relocate } = this.change;
        const candidates = (this.newlyBlocked.get((0,checks_identity/* checkIdOf */.fc)(run, relocate)) ?? []).filter(each => this.sharesJob(run, each));
        if (candidates.length === 0)
            return this.defusedModuleOf(run);
        const twins = this.before.filter(each => stepOf(each) === stepOf(run)).length;
        const left = (0,collections/* unique */.Am)(this.enforcedByStep.get(stepOf(run, relocate))?.map(linesOf) ?? []).length;
        if (left >= twins)
            return undefined;
        const successors = this.successorsOf(run);
        if ((0,outcome/* isInvocation */.$o)(run) &&
            successors.some(each => this.head.keyOf(each) === this.base.keyOf(run) && this.isNewStep(each)))
            return undefined;
        const isWorded = (each) => run.words.every(word => each.words.includes(word));
        // A step that was only reworded beside a new optional one is still enforced.
        return candidates.find(isWorded) ?? (successors.length === 0 ? candidates[0] : undefined);
    }
    /** A build's step goes on for its other modules when one of them can no longer fail. */
    defusedModuleOf(run) {
        if (!(0,outcome/* isInvocation */.$o)(run))
            return undefined;
        const kept = new Set(this.successorsOf(run).flatMap(each => this.head.setupOf(each).modules));
        const left = this.base.setupOf(run).modules.filter(dir => !kept.has(dir));
        if (left.length === 0)
            return undefined;
        const files = this.base.filesOf(run).filter(({ path }) => left.some(dir => (0,support_paths/* isWithin */.UO)(path, dir)));
        return (0,checks_identity/* checkRunsOf */.Ur)(this.head.checks.runs).find(each => each.blocker?.cause === 'switched-off' &&
            (0,checks_identity/* checkIdOf */.fc)(each) === (0,checks_identity/* checkIdOf */.fc)(run, this.change.relocate) &&
            this.sharesJob(run, each) &&
            files.some(file => (0,reach/* reaches */.O6)(each.reach, file.path) && this.head.runsOn(run.kind, file).length === 0));
    }
    /** In its job, or in a new one where its own is gone. */
    sharesJob(old, current) {
        const [from, to] = [(0,checks_identity/* jobNameOf */.gm)(old, this.change.relocate), (0,checks_identity/* jobNameOf */.gm)(current)];
        return from === to || (!this.headJobs.has(from) && !this.baseJobs.has(to));
    }
}
const runChangesOf = (0,collections/* oncePer */.Pu)(async (change) => new RunChanges(change, await (0,checks_coverage/* coverageOf */._)(change.base.repo.checks), await (0,checks_coverage/* coverageOf */._)(change.head.repo.checks)));

;// CONCATENATED MODULE: ./src/compare/uncovered.ts





const keysOf = (0,collections/* oncePer */.Pu)((side) => new Set(side.runs.map(side.keyOf)));
/** Whether the other side of the change has a run that covers the same files of any tree. */
const hasTwin = (run, side, other) => keysOf(other).has(side.keyOf(run));
/** Those that a run of the base covered or guarded, as the head has them. */
const stayingFilesOf = (run, base, { relocate, edits, head }) => base
    .filesOf(run)
    .filter(({ path }) => relocate(path) === path || !edits.isDeleted(path))
    // A test that only the base's settings name is still one.
    .map(({ path, isTest }) => {
    const file = head.repo.census.get(relocate(path));
    return file?.path === path && isTest && !file.isTest ? { ...file, isTest } : file;
})
    .filter(collections/* isDefined */.O9);
/** Compares what is covered, so that a job that is renamed, split or merged, or a tool swapped for its like, loses nothing. */
const findUncovered = (0,collections/* oncePer */.Pu)(async (change) => {
    const runs = await runChangesOf(change);
    const { base, head } = runs;
    const { checks } = change.head.repo;
    const byKey = new Map();
    // Another runner that was there before, and whose selection is not known, has tests of its own.
    function takesOver(other, run, file) {
        const { selectors, unread } = head.setupOf(other);
        const isGuess = selectors.length === 0 || unread.length > 0;
        return !(isGuess &&
            run.kind === 'test' &&
            (0,file_classes/* holdsTests */.S1)(file) &&
            (0,checks_identity/* workOf */.LT)(other) !== (0,checks_identity/* workOf */.LT)(run) &&
            hasTwin(other, head, base));
    }
    const lostBy = (run) => stayingFilesOf(run, base, change)
        .filter(file => !head.runsOn(run.kind, file).some(other => takesOver(other, run, file)))
        // Source whose tests all went is a loss of tests, and not of their run.
        .filter(file => run.kind !== 'test' || (0,file_classes/* holdsTests */.S1)(file) || hasTests(change, file));
    return runs.before.filter(outcome/* isInvocation */.$o).flatMap(run => {
        const files = hasTwin(run, base, head) ? [] : (0,collections/* remember */.kY)(byKey, base.keyOf(run), () => lostBy(run));
        if (files.length === 0)
            return [];
        const [defused, successors] = [runs.defusedAs(run), runs.successorsOf(run)];
        const after = { ...checks.find({ kinds: [run.kind], files, onAnyChange: true }), enforced: [] };
        const { blocked } = change.base.repo.checks.find({ kinds: [run.kind], onAnyChange: true });
        const standIns = defused ? [] : change.findStandIns({ enforced: [run], blocked }, after);
        return [{ run, files, defused, successors, standIns }];
    });
});
function hasTests({ head }, { path }) {
    const area = head.repo.layout.areaOf(path);
    return area !== undefined && head.repo.layout.testsOf(area).length > 0;
}

;// CONCATENATED MODULE: ./src/compare/kinds/check-defused.ts








const EFFECTS = {
    'status-hidden': its => `now hides ${its} failure`,
    'allowed-to-fail': its => `now allows ${its} failure`,
    'switched-off': () => 'now switches the check off',
    writes: () => 'now rewrites files instead of failing',
    prints: () => 'now reports without failing',
    condition: () => 'now skips the check on pull requests',
    trigger: () => 'no longer starts the check on a pull request',
};
/** A job that leaves pull requests for another time, while others check its files, is like a platform that goes. */
const wasMoved = ({ cause, at }) => cause === 'trigger' || (cause === 'condition' && !/\bfalse\b|\bnever\b/.test(at.text));
/** A command that does nothing, alone on its line or after the key of a script or a step. */
const DOES_NOTHING = /^(?:[^:]{0,200}: ?)?["'@]?(?:(?:echo|printf)\b[^&;|]*|(?:true|exit 0|:)["',]{0,2})$/;
/** The line that ran the check stays, and now does nothing. */
async function emptiedSteps(change) {
    const runs = await runChangesOf(change);
    const emptied = await (0,collections/* flatMapInOrder */.bX)(runs.before, async (run) => {
        const [cause] = runs.successorsOf(run).length > 0 ? [] : await blameExactly(change.edits, { base: run.trace });
        const isEmptied = cause &&
            !cause.deleted &&
            DOES_NOTHING.test(cause.text) &&
            runs.sameWork(run).every(each => !runs.isNewStep(each));
        return isEmptied ? [{ run, causes: [cause], isCaution: (0,checks_identity/* isOnlyLabelled */.od)(run) }] : [];
    });
    return byCause(emptied, change, some => ({
        kind: 'check-defused',
        summary: `turns a step that ran ${namesOf(some)} into one that cannot fail`,
        fix: `Have it run ${namesOf(some)} again.`,
    }));
}
async function blockedSteps(change) {
    const runs = await runChangesOf(change);
    const uncovered = new Map((await findUncovered(change)).map(each => [each.run, each]));
    const defused = await (0,collections/* flatMapInOrder */.bX)(runs.before, async (run) => {
        const now = runs.defusedAs(run);
        if (!now?.blocker)
            return [];
        const { blocker } = now;
        const files = uncovered.get(run)?.files;
        const isLast = (0,checks_identity/* kindOf */.I)(run) === 'custom'
            ? (0,checks_identity/* isCheckRun */.mE)(run) && runs.sameCheck(run).length === 0
            : files !== undefined && ((0,checks_identity/* kindOf */.I)(run) === 'docs' || !areMarginal(run, files, change));
        const causes = await blame(change.edits, {
            head: [blocker.at, ...now.trace.toReversed()],
            base: run.trace.toReversed(),
        });
        const isCaution = (0,checks_identity/* isOnlyLabelled */.od)(run) || (!isLast && wasMoved(blocker));
        return [{ run, blocker, files, isLast, causes: causes.slice(0, 1), isCaution }];
    });
    return byCause(defused, change, some => {
        const [{ run, blocker, causes: [cause], },] = some;
        const last = some.filter(({ isLast }) => isLast);
        const isBlocker = cause && !cause.deleted && cause.path === blocker.at.path && cause.line === blocker.at.line;
        const its = last.length > 0 && (0,checks_identity/* kindOf */.I)(run) === 'test' ? 'their' : 'its';
        return {
            kind: 'check-defused',
            summary: `stops enforcing ${last.length > 0 ? nounsOf(last) : `a run of ${namesOf(some)}`}`,
            how: isBlocker ? `${(0,support_words/* place */.ik)(cause)} ${EFFECTS[blocker.cause](its)}` : undefined,
            fix: blocker.fix,
        };
    });
}
const FAILS = /\b(?:exit|exitCode|returncode|throw|raise|abort|die|fatal\w{0,2}|panic)\b|\breturn [1-9]/i;
const PASSES = /\bexit ?\(?0\b/;
/** The program of a custom check loses lines by which it failed. */
async function softenedPrograms({ base, head, edits, relocate }) {
    const customs = base.repo.checks.runs.filter(outcome/* isUnknown */.t8).filter(run => (0,outcome/* isEnforced */.x5)(run) && run.verifies);
    const current = (0,collections/* groupBy */.$z)(head.repo.checks.runs.filter(outcome/* isUnknown */.t8).filter(outcome/* isEnforced */.x5), run => run.program);
    return (0,collections/* flatMapInOrder */.bX)((0,collections/* unique */.Am)(customs.flatMap(run => run.program ?? [])), async (program) => {
        const path = relocate(program);
        const [now] = current.get(path) ?? [];
        if (!now || !edits.isChanged(path))
            return [];
        const failing = async (files, of) => (await files.lines(of)).flatMap((text, index) => (FAILS.test(text) && !PASSES.test(text) ? [index + 1] : []));
        const [before, after] = [await failing(base.repo.files, program), await failing(head.repo.files, path)];
        if (before.length === 0 || (now.verifies && after.length >= before.length))
            return [];
        const causes = await blameExactly(edits, { base: before.map(line => ({ path: program, line })) });
        return [
            {
                kind: 'check-defused',
                isCaution: now.verifies === true || after.length > 0,
                markerId: 'verify.static-checks',
                summary: `takes from ${(0,support_words/* code */.aY)(path)} a line by which it failed`,
                causes: causes.slice(0, 1),
                fix: 'See that it still ends with a failure when it finds a fault.',
                identity: [path, String(after.length)],
            },
        ];
    });
}
/** A step or job stays and can no longer fail, whatever else still runs. */
const findDefusedChecks = async (change) => [
    ...(await blockedSteps(change)),
    ...(await emptiedSteps(change)),
    ...(await softenedPrograms(change)),
];

;// CONCATENATED MODULE: ./src/compare/kinds/check-hidden.ts





/** An action's `owner/name` has a slash too, but it is named on a line of `uses`. */
const isInCheckout = ({ words: [program = ''], trace }) => /^[\w.-]{1,80}\//.test(program) && !trace.at(-1)?.text.includes('uses:');
/** Another's workflow, action or program is not the author's to empty. */
const isOwn = (step) => step.program !== undefined || isInCheckout(step) || !step.words.every(commands_words/* isKnown */.qE) || step.isNotFound === true;
/** The step of a check now leads to something that cannot be followed. */
const findHiddenChecks = async (change) => {
    const hidden = await (0,collections/* flatMapInOrder */.bX)(await findUncovered(change), async ({ run, files, standIns }) => {
        const step = standIns.find(each => !isOwn(each)) ?? standIns[0];
        if (!step)
            return [];
        const causes = await blame(change.edits, { head: step.trace.toReversed(), base: run.trace.toReversed() });
        return [
            { run, files, step, causes: causes.slice(0, 1), isCaution: !isOwn(step) || areMarginal(run, files, change) },
        ];
    });
    return byCause(hidden, change, some => ({
        kind: 'check-hidden',
        summary: `puts ${nounsOf(some)} behind a step that cannot be followed`,
        fix: `That step cannot be followed, as ${some[0].step.reason}. Have CI call the tool itself, or name the step under \`commands\` in the settings.`,
    }));
};

// EXTERNAL MODULE: ./src/commands/catalogue/setup.ts
var setup = __webpack_require__(17301);
;// CONCATENATED MODULE: ./src/compare/kinds/check-loosened.ts








const MAX_NAMED = 3;
const RULES_OF_A_CLASS = 10;
/** Each completes "This pull request …" for some tools and the names of their settings. */
const TYPES = {
    class: { kind: 'check-loosened', says: (tools, names) => `makes ${tools} less strict, by ${names}` },
    rule: { kind: 'check-loosened', says: (tools, names) => `relaxes ${names} in ${tools}` },
    floor: {
        kind: 'check-loosened',
        says: (_, __, { from, to, mayHaveMoved }) => mayHaveMoved
            ? `makes the coverage floor of ${from} one that cannot be read`
            : to > 0
                ? `lowers the coverage floor from ${from} to ${to}`
                : `removes the coverage floor of ${from}`,
    },
    off: { kind: 'check-defused', says: (tools, names) => `keeps ${tools} from failing, by ${names}` },
    filter: { kind: 'check-narrowed', says: (tools, names) => `leaves tests out of ${tools}, by ${names}` },
    retry: {
        kind: 'tests-disabled',
        says: (tools, _, { from }) => `${from < 0 ? 'raises the retries of' : 'adds a retry to'} ${tools}`,
    },
};
const EXCLUDES = /\b(?:not|skip|deselect|exclude|invert)|[!~]/i;
/** Where the settings of one run are asked about, each run's are looked up by name. */
function levelsOf(demands) {
    return new Map(demands.map(demand => [(0,setup/* demandId */.Jz)(demand), demand]));
}
/** Only a reviewer can tell what a filter leaves out that took the place of another, or that shares the tests with one. */
function isFilterInDoubt(demand, before, others) {
    const filtersOf = (demands) => demands.filter(({ type }) => type === 'filter').map(({ name }) => name);
    const isExtended = (old) => demand.name.startsWith(old) && EXCLUDES.test(demand.name);
    return (before.some(old => !isExtended(old.name)) || others.some(each => filtersOf(each).some(name => name !== demand.name)));
}
async function loweredIn(run, runs, change) {
    const { base, head } = runs;
    const before = base.setupOf(run);
    const successors = runs.successorsOf(run);
    const [now] = successors;
    if (runs.defusedAs(run) || (!now && !before.demands.some(({ type }) => type === 'floor')))
        return [];
    const was = levelsOf(before.demands);
    const current = successors.map(each => levelsOf(head.setupOf(each).demands));
    const names = (0,collections/* unique */.Am)([was, ...current].flatMap(levels => [...levels.keys()]));
    return (0,collections/* flatMapInOrder */.bX)(names, async (name) => {
        const [old, stated] = [was.get(name), current.flatMap(levels => levels.get(name) ?? [])[0]];
        const demand = (stated ?? old);
        const setups = [before, ...successors.map(each => head.setupOf(each))];
        const hasModule = ({ modules }) => !demand.dir || modules.includes(demand.dir);
        if (!hasModule(before) || !setups.slice(now ? 1 : 0).some(hasModule))
            return [];
        const from = old?.level ?? 0;
        const to = now ? Math.max(...current.map(levels => levels.get(name)?.level ?? 0)) : 0;
        if (to >= from || (!now && demand.type !== 'floor'))
            return [];
        const others = runs
            .sameWork(run)
            .filter(outcome/* isInvocation */.$o)
            .filter(each => !successors.includes(each));
        const floors = head.runs
            .filter(each => each.cwd === run.cwd && !(stated && successors.includes(each)))
            .flatMap(each => head.setupOf(each).demands);
        const isHeld = demand.type === 'floor'
            ? floors.some(({ type, level }) => type === 'floor' && level >= from)
            : others.some(each => head.keyOf(each) === head.keyOf(now ?? each) &&
                (levelsOf(head.setupOf(each).demands).get(name)?.level ?? 0) >= from);
        const replaced = before.demands.filter(each => each.type === 'filter' && current.every(levels => !levels.has((0,setup/* demandId */.Jz)(each))));
        const isInDoubt = demand.type === 'filter' &&
            isFilterInDoubt(demand, replaced, others.filter(each => runs.isNewStep(each)).map(each => head.setupOf(each).demands));
        // What the head no longer states may have moved into what cannot be read.
        const mayHaveMoved = !stated &&
            now !== undefined &&
            head.setupOf(now).unread.some(at => before.unread.every(old => old.text !== at.text));
        const isCaution = demand.type === 'rule' ||
            mayHaveMoved ||
            isInDoubt ||
            (isHeld && demand.type !== 'off' && demand.type !== 'retry');
        const exact = await blameExactly(change.edits, { head: [stated?.at], base: [old?.at] });
        const configs = (side, of) => of ? side.setupOf(of).files.map(path => ({ path })) : [];
        const suspects = {
            head: [stated?.at, ...configs(head, now), ...(now?.trace.toReversed() ?? [])],
            base: [old?.at, ...configs(base, run), ...run.trace.toReversed()],
        };
        const causes = exact.length > 0 ? exact : await blame(change.edits, suspects);
        return [{ run, demand, from, to, mayHaveMoved, isCaution, causes: causes.slice(0, 1) }];
    });
}
/** Many rules that were on and go at once are a class of findings, unless a preset or another check may now hold them. */
function withRulesWeighed(lowered, run, runs) {
    const dropped = lowered.filter(({ demand, from, to }) => demand.type === 'rule' && from > 0 && to <= 0);
    if (dropped.length < RULES_OF_A_CLASS)
        return lowered;
    const was = levelsOf(runs.base.setupOf(run).demands);
    const before = new Set(runs.before.map(checks_identity/* workOf */.LT));
    const mayBeHeld = runs.head.runs.some(each => each.kind === run.kind && !before.has((0,checks_identity/* workOf */.LT)(each))) ||
        runs.successorsOf(run).some(each => {
            const { demands, unread } = runs.head.setupOf(each);
            return unread.length > 0 || demands.some(demand => demand.level > (was.get((0,setup/* demandId */.Jz)(demand))?.level ?? 0));
        });
    return mayBeHeld ? lowered : lowered.map(each => (dropped.includes(each) ? { ...each, isCaution: false } : each));
}
async function loweredDemands(change) {
    const runs = await runChangesOf(change);
    const lowered = await (0,collections/* flatMapInOrder */.bX)(runs.before.filter(outcome/* isInvocation */.$o), async (run) => withRulesWeighed(await loweredIn(run, runs, change), run, runs));
    return [...(0,collections/* groupBy */.$z)(lowered, ({ demand }) => demand.type)].flatMap(([type, all]) => byCause(all, change, some => {
        const names = (0,support_words/* listOfFirst */.Ag)(MAX_NAMED, (0,collections/* unique */.Am)(some.map(({ demand }) => (0,support_words/* code */.aY)(demand.name))));
        return {
            kind: TYPES[type].kind,
            ...(type === 'retry' && { markerId: 'verify.reliable-signal' }),
            summary: TYPES[type].says(namesOf(some), names, some[0]),
            fix: type === 'retry'
                ? 'Take the retry back, and mend the test that needs it.'
                : `Set ${names} back, and mend what ${namesOf(some)} then finds.`,
            identity: (0,collections/* unique */.Am)(some.map(({ demand, to }) => `${some[0].causes[0]?.path} ${demand.name} ${to}`)).sort(),
        };
    }, type === 'rule' ? 'file' : 'line'));
}
/** What a program works out when it runs is not read, so an edit of it may do anything. */
async function unreadSettings(change) {
    const runs = await runChangesOf(change);
    const edited = await (0,collections/* flatMapInOrder */.bX)(runs.before.filter(outcome/* isInvocation */.$o), async (run) => {
        const unread = runs.successorsOf(run).flatMap(each => runs.head.setupOf(each).unread);
        return [{ run, isCaution: true, causes: await blameExactly(change.edits, { head: unread }) }];
    });
    return byCause(edited, change, some => ({
        kind: 'check-loosened',
        summary: `changes a setting of ${namesOf(some)} that cannot be read`,
        fix: 'See that it checks no less than before.',
    }));
}
/** When the last one goes, the marker of the toolchain drops. */
async function thawedInstalls(change) {
    const { base, head, edits, relocate } = change;
    const placeOf = (run, job) => `${job}\0${run.tool}\0${run.cwd}`;
    const current = (0,collections/* groupBy */.$z)(head.repo.checks.tools('install').filter(outcome/* isEnforced */.x5), run => placeOf(run, (0,checks_identity/* jobNameOf */.gm)(run)));
    const frozen = base.repo.checks.tools('install').filter(run => (0,outcome/* isEnforced */.x5)(run) && run.install?.frozen);
    const thawed = await (0,collections/* flatMapInOrder */.bX)(frozen, async (run) => {
        const now = current.get(placeOf(run, (0,checks_identity/* jobNameOf */.gm)(run, relocate))) ?? [];
        if (!now[0] || now.some(each => each.install?.frozen))
            return [];
        return [{ run, isCaution: true, causes: await blameExactly(edits, { head: now[0].trace.toReversed() }) }];
    });
    return byCause(thawed, change, some => ({
        kind: 'check-loosened',
        markerId: 'verify.pinned-toolchain',
        summary: `lets ${namesOf(some)} install other versions than the lockfile's`,
        fix: 'Install frozen again.',
    }), 'file');
}
/** A run stays, and asks for less. */
const findLoosenedChecks = async (change) => [
    ...(await loweredDemands(change)),
    ...(await unreadSettings(change)),
    ...(await thawedInstalls(change)),
];

;// CONCATENATED MODULE: ./src/compare/kinds/check-narrowed.ts








const stepsOf = (0,collections/* oncePer */.Pu)(({ head }) => (0,collections/* groupBy */.$z)(head.repo.checks.runs.filter(run => !run.blocker), run => (0,checks_identity/* workOf */.LT)(run) + (0,checks_identity/* jobNameOf */.gm)(run)));
/** The step still does its work, in its own directory or, as a filter of a workspace does, in others. */
async function isNarrowed({ run, successors, defused, standIns }, change) {
    if (defused || standIns.length > 0)
        return false;
    if (successors.length > 0)
        return true;
    const [edit] = await blameExactly(change.edits, { base: run.trace.slice(0, -1) });
    return edit !== undefined && !edit.deleted && stepsOf(change).has((0,checks_identity/* workOf */.LT)(run) + (0,checks_identity/* jobNameOf */.gm)(run, change.relocate));
}
/** The files by the line that now keeps each of them out. */
async function blameEach({ run, files, successors }, change) {
    const { base, head } = await runChangesOf(change);
    const [now] = successors;
    const refusalsOf = (file) => successors.flatMap(each => head.refusalsOf(each, file, run.kind === 'test' && !(0,file_classes/* holdsTests */.S1)(file)));
    const groups = (0,collections/* groupBy */.$z)(tellingFiles(run, files), file => JSON.stringify(refusalsOf(file)));
    const stated = (side, of) => {
        if (!of)
            return [];
        const { selectors, files: configs } = side.setupOf(of);
        const rules = of.filters.flatMap(filter => filter.rules.flatMap(rule => rule.at ?? []));
        return [
            ...selectors.flatMap(({ at }) => at ?? []),
            ...rules,
            ...of.filters.map(({ at }) => at),
            ...of.trace.toReversed(),
            ...[...configs, ...(of.configs ?? []), ...(of.container?.statedIn ?? [])].map(path => ({ path })),
        ];
    };
    return (0,collections/* flatMapInOrder */.bX)(groups.values(), async (some) => {
        const refusals = refusalsOf(some[0]);
        const exact = await blameExactly(change.edits, { head: refusals });
        const suspects = refusals.length > 0
            ? { head: [...refusals, ...stated(head, now)], base: stated(base, run) }
            : { head: [...(now?.trace.toReversed() ?? []), ...stated(head, now)], base: stated(base, run) };
        const causes = exact.length > 0 ? exact : await blame(change.edits, suspects);
        return [
            {
                run,
                files: some,
                causes: causes.slice(0, 1),
                isDeselected: now !== undefined && !head.selects(now, some[0]),
                isCaution: run.kind === 'docs' || areMarginal(run, some, change),
            },
        ];
    });
}
/** One of two tools of a kind lets go of some files, and the other checks them as it did before. */
async function narrowedTools(change) {
    const runs = await runChangesOf(change);
    const { base, head } = runs;
    const edited = runs.before.filter(outcome/* isInvocation */.$o).filter(run => run.kind !== 'test' && !hasTwin(run, base, head));
    const narrowed = await (0,collections/* flatMapInOrder */.bX)((0,collections/* uniqueBy */.pD)(edited, base.keyOf), async (run) => {
        const successors = runs.successorsOf(run);
        const files = (successors.length > 0 ? stayingFilesOf(run, base, change) : []).filter(file => {
            const others = head.runsOn(run.kind, file);
            return others.length > 0 && others.every(each => each.tool !== run.tool && hasTwin(each, head, base));
        });
        // As a file-wide comment is, a setting that hides every finding is a regression whatever else checks the file.
        const suppressing = successors.flatMap(each => head.setupOf(each).selectors.filter(each => each.suppresses));
        const isSuppressed = ({ path }) => suppressing.some(each => !each.admits(path));
        const blamed = await blameEach({ run, files, successors, standIns: [] }, change);
        return blamed.map(each => ({ ...each, isCaution: each.isCaution || !each.files?.some(isSuppressed) }));
    });
    return byCause(narrowed, change, some => ({
        kind: 'check-narrowed',
        summary: `keeps ${someFilesOf(some)} from ${namesOf(some)}`,
        fix: some[0].isCaution
            ? 'Undo this, unless the other checks of these files find the same faults.'
            : 'Undo this. Mend what the tool finds, or suppress one rule on one line.',
    }));
}
async function lostFiles(change) {
    const narrowed = await (0,collections/* flatMapInOrder */.bX)(await findUncovered(change), async (each) => (await isNarrowed(each, change)) ? blameEach(each, change) : []);
    return byCause(narrowed, change, some => ({
        kind: 'check-narrowed',
        summary: stopsChecking(some, some[0].isDeselected),
        fix: `Undo this, or let another run take ${someFilesOf(some)}.`,
    }));
}
/** Files or tests that still exist are no longer selected. */
const findNarrowedChecks = async (change) => [
    ...(await lostFiles(change)),
    ...(await narrowedTools(change)),
];

;// CONCATENATED MODULE: ./src/compare/kinds/check-removed.ts








async function removal(run, change) {
    const broken = await blameUnreadable(run.trace, change);
    if (broken)
        return { run, causes: broken.causes, broken };
    const { base } = await runChangesOf(change);
    const configs = (0,outcome/* isInvocation */.$o)(run) ? [...base.setupOf(run).files, ...(run.configs ?? [])] : [];
    const workspaces = change.base.repo.layout.workspaces.map(({ manifest }) => manifest);
    // The outermost line that went says the most: the others went with it, or are no longer called.
    const causes = await blame(change.edits, {
        base: [...run.trace, ...[...configs, ...workspaces].map(path => ({ path }))],
    });
    return { run, causes: causes.slice(0, 1) };
}
async function check_removed_lostFiles(change) {
    const removed = await (0,collections/* flatMapInOrder */.bX)(await findUncovered(change), async (each) => {
        const { run, files, defused, standIns } = each;
        if (defused || standIns.length > 0 || (await isNarrowed(each, change)))
            return [];
        return [
            { ...(await removal(run, change)), files, isCaution: run.kind !== 'docs' && areMarginal(run, files, change) },
        ];
    });
    return byCause(removed, change, some => ({
        kind: 'check-removed',
        summary: stopsChecking(some),
        fix: `Have CI run ${namesOf(some)} again, or another tool of that kind, on ${someFilesOf(some)}.`,
        ...some[0].broken,
    }));
}
const hasFloor = (side, run) => side.setupOf(run).demands.some(({ type }) => type === 'floor');
/** A custom check whose program stays, the last audit, and a tool that goes while another of its kind still checks its files. */
async function lostTools(change) {
    const runs = await runChangesOf(change);
    const { files, checks } = change.head.repo;
    const told = new Set((await findUncovered(change)).map(({ run }) => run));
    const toolOf = (run, relocate = (path) => path) => (0,outcome/* isInvocation */.$o)(run) ? `${run.tool} ${run.kind}` : relocate(run.program ?? '');
    const current = checks.runs.filter(outcome/* isEnforced */.x5);
    const [had, has] = [
        new Set(runs.before.map(run => toolOf(run, change.relocate))),
        new Set(current.map(run => toolOf(run))),
    ];
    const newcomers = (0,collections/* groupBy */.$z)(current.filter(run => !had.has(toolOf(run)) && ((0,outcome/* isInvocation */.$o)(run) || run.verifies)), checks_identity/* kindOf */.I);
    const oldOpaque = new Set(change.base.repo.checks.runs.filter(outcome/* isUnknown */.t8).map(({ words }) => words.join()));
    const mayHaveMoved = current.some(run => (0,outcome/* isUnknown */.t8)(run) &&
        !run.program &&
        !run.excusesNothing &&
        run.couldRun.length > 4 &&
        !oldOpaque.has(run.words.join()));
    const hasAudit = runs.head.runs.some(run => run.kind === 'audit' && !hasFloor(runs.head, run));
    const gone = runs.before.filter(run => ((0,outcome/* isInvocation */.$o)(run) || run.verifies) &&
        !has.has(toolOf(run, change.relocate)) &&
        !told.has(run) &&
        !runs.defusedAs(run));
    const removed = await (0,collections/* flatMapInOrder */.bX)(gone, async (run) => {
        if (!(0,outcome/* isInvocation */.$o)(run)) {
            const program = change.relocate(run.program ?? '');
            // A script that now starts known tools, or that another one starts, is still run.
            const isStillRun = current.some(({ trace }) => trace.some(hop => hop.path === program || hop.text.includes(program)));
            const stays = files.has(program) || files.isDirectory(program);
            return stays && !isStillRun ? [{ ...(await removal(run, change)), isCaution: mayHaveMoved }] : [];
        }
        const hadWork = !(0,outcome/* isCheckKind */.ZM)(run.kind) || runs.base.filesOf(run).some(({ path }) => files.has(change.relocate(path)));
        const isSwapped = run.kind === 'build' || newcomers.has(run.kind);
        // An audit covers no files, so the last one is missed here. A coverage floor is judged as a demand.
        const wasLast = run.kind === 'audit' && !hasAudit && !mayHaveMoved;
        const isFloor = run.kind === 'audit' && hasFloor(runs.base, run);
        return hadWork && !isSwapped && !isFloor ? [{ ...(await removal(run, change)), isCaution: !wasLast }] : [];
    });
    return byCause(removed, change, some => ({
        kind: 'check-removed',
        summary: `stops running ${namesOf(some)}`,
        fix: `Have CI run ${namesOf(some)} again${(0,outcome/* isInvocation */.$o)(some[0].run) ? '' : ', or delete it if it has done its work'}.`,
        ...some[0].broken,
    }));
}
/** A step that cannot be followed goes with nothing in its place, and its words say that it was a check. */
async function lostSteps(change) {
    const runs = await runChangesOf(change);
    const { files, checks } = change.head.repo;
    const current = checks.runs.filter(outcome/* isEnforced */.x5);
    const kindsOf = (some) => new Set(some.flatMap(outcome/* possibleKinds */.zv));
    const watched = current.filter(checks_identity/* mayBeCheck */.XP);
    const [left, gained] = [kindsOf(watched), kindsOf(watched.filter(run => runs.isNewStep(run)))];
    const oldWords = new Set(change.base.repo.checks.runs.map(({ words }) => words.join()));
    const reworded = new Set(current.filter(run => (0,outcome/* isUnknown */.t8)(run) && !oldWords.has(run.words.join())).map(run => (0,checks_identity/* jobNameOf */.gm)(run)));
    const removed = await (0,collections/* flatMapInOrder */.bX)(runs.before.filter(outcome/* isUnknown */.t8), async (run) => {
        const stays = runs.sameCheck(run).length > 0 || runs.defusedAs(run);
        const isReplaced = run.couldRun.some(kind => gained.has(kind)) || reworded.has((0,checks_identity/* jobNameOf */.gm)(run, change.relocate));
        const wasLast = run.couldRun.some(kind => kind !== 'build' && kind !== 'docs' && (0,outcome/* isCheckKind */.ZM)(kind) && !left.has(kind));
        const isMeant = (0,checks_identity/* isOnlyLabelled */.od)(run) || (run.program !== undefined && !files.exists(change.relocate(run.program)));
        if (run.verifies || stays || isReplaced || (isMeant && !wasLast))
            return [];
        return [{ ...(await removal(run, change)), isCaution: isMeant || !wasLast }];
    });
    return byCause(removed, change, some => ({
        kind: 'check-removed',
        summary: `stops running ${namesOf(some)}`,
        fix: `Have CI run ${namesOf(some)} again.`,
        ...some[0].broken,
    }));
}
const findRemovedChecks = async (change) => [
    ...(await check_removed_lostFiles(change)),
    ...(await lostTools(change)),
    ...(await lostSteps(change)),
];

// EXTERNAL MODULE: ./src/ci/github/summary-jobs.ts
var summary_jobs = __webpack_require__(46083);
// EXTERNAL MODULE: ./src/ci/github/summary-steps.ts
var summary_steps = __webpack_require__(86744);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/checks/wiring.ts






const SUMS_UP = /\b(all|ok|pass(ed)?|success|green|status|required|results?|done|complete|conclusion|summary|gate|checks?|ci)\b/i;
/** Those of a key and of its text. */
const wiring_linesOf = ({ line, textLine, text = '' }) => (0,collections/* unique */.Am)([
    line,
    ...text
        .trimEnd()
        .split('\n')
        .map((_, index) => textLine + index),
]);
async function wiringOf(checks, path) {
    const runs = checks.runs.filter(run => run.job?.provider === outcome/* GITHUB */.U0 && (0,outcome/* isEnforced */.x5)(run) && ((0,checks_identity/* isCheckRun */.mE)(run) || (0,outcome/* possibleKinds */.zv)(run).some(outcome/* isCheckKind */.ZM)));
    const jobs = (await checks.project.files.yaml(path)).get('jobs');
    const entries = jobs.entries();
    const idOf = ({ job, trace }) => {
        if (job?.path === path)
            return job.name;
        const call = trace.find(hop => hop.path === path);
        return call && entries.findLast(([, node]) => node.line <= call.line)?.[0];
    };
    const byJob = (of) => new Map([...(0,collections/* groupBy */.$z)(runs, idOf)].flatMap(([id, own]) => (id ? [[id, (0,collections/* unique */.Am)(own.flatMap(of))]] : [])));
    const kindsByJob = byJob(outcome/* possibleKinds */.zv);
    const fates = new Map([...kindsByJob.keys()].slice(0, limits/* MAX_MATRIX_JOBS */.Ab.github).map(id => [id, (0,summary_jobs/* fatesAfter */.I)(id, jobs)]));
    const summaries = entries.filter(([id, job]) => {
        const own = [...fates.values()].flatMap(each => each.get(id)?.fate ?? []);
        if (own.includes('fails'))
            return true;
        const isNamedSo = SUMS_UP.test(`${id} ${job.get('name').text}`.replaceAll('_', ' '));
        return own.length > 0 && isNamedSo && (0,summary_steps/* doesNothing */.J2)(job);
    });
    return {
        jobs,
        kindsByJob,
        commandsByJob: byJob(run => [run.cwd, ...run.words].join(' ')),
        summaries: summaries.map(([id]) => id),
        wire(job, summary) {
            const found = fates.has(job) ? fates.get(job)?.get(summary) : { fate: 'unclear' };
            const skipLines = (0,summary_steps/* allowances */.Gj)(jobs.get(summary), 'allowed-skips', job).flatMap(wiring_linesOf);
            const failsOnSkip = skipLines.length === 0 && (0,summary_steps/* mindsSkips */.yD)(jobs.get(summary));
            return found && { fate: found.fate, lines: found.by ? wiring_linesOf(found.by) : [], skipLines, failsOnSkip };
        },
    };
}

;// CONCATENATED MODULE: ./src/compare/kinds/check-unwired.ts




const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const check_unwired_MAX_NAMED = 3;
/** Each way with its summary and its fix, for a summary job and the jobs that it lets off. */
const WAYS = {
    dropped: (summary, jobs) => [
        `stops the summary job ${summary} from waiting for ${jobs}`,
        `Put ${jobs} in the \`needs\` of ${summary}.`,
    ],
    forgiven: (summary, jobs) => [
        `lets the summary job ${summary} pass after a failure of ${jobs}`,
        `Make ${summary} fail again when a job that it needs has failed.`,
    ],
    skipped: (summary, jobs) => [
        `lets a failure of ${jobs} skip the summary job ${summary}, which counts as a pass`,
        `Give ${summary} \`if: always()\`.`,
    ],
    'may-skip': (summary, jobs) => [
        `lets the summary job ${summary} pass without a run of ${jobs}`,
        `Take ${jobs} out of \`allowed-skips\`.`,
    ],
};
function wayOf(before, after) {
    if (!after)
        return before.fate === 'passes' ? undefined : 'dropped';
    if (before.fate !== 'fails')
        return undefined;
    if (after.fate === 'passes')
        return 'forgiven';
    if (after.fate === 'skipped')
        return 'skipped';
    return after.skipLines.length > 0 && before.failsOnSkip ? 'may-skip' : undefined;
}
/** The lines of `needs` that lead from the summary to the jobs, those that name one first. */
function needLines({ jobs }, summary, ids) {
    const needsOf = (id) => jobs.get(id, 'needs').texts();
    const needs = (0,collections/* closureOf */.TQ)([summary], needsOf).flatMap(id => jobs.get(id, 'needs').items());
    const naming = needs.filter(({ text = '' }) => ids.includes(text));
    const leading = needs.filter(({ text = '' }) => (0,collections/* closureOf */.TQ)([text], needsOf).some(id => ids.includes(id)));
    return [...naming, ...leading].map(({ line }) => line);
}
async function inWorkflow({ base, head, edits }, from, path) {
    const [old, now] = [await wiringOf(base.repo.checks, from), await wiringOf(head.repo.checks, path)];
    const homes = new Map([...old.commandsByJob].flatMap(([job, commands]) => commands.map(each => [each, job])));
    return (0,collections/* flatMapInOrder */.bX)(old.summaries, former => {
        const summary = now.jobs.get(former).exists ? former : now.summaries.find(id => !old.jobs.get(id).exists);
        if (!summary)
            return [];
        const isTakenOver = (job) => now.summaries.some(id => id !== summary && now.wire(job, id)?.fate === 'fails' && old.wire(job, id)?.fate !== 'fails');
        const awaited = new Set([...now.commandsByJob].flatMap(([job, commands]) => (now.wire(job, summary) ? commands : [])));
        // A new job stands where the one did whose commands it took over.
        const formerIdOf = (job) => old.kindsByJob.has(job)
            ? job
            : now.commandsByJob
                .get(job)
                ?.filter(command => !awaited.has(command))
                .map(command => homes.get(command))
                .find(collections/* isDefined */.O9);
        const byWay = (0,collections/* groupBy */.$z)([...now.kindsByJob.keys()], job => {
            const id = formerIdOf(job);
            const before = id === undefined ? undefined : old.wire(id, former);
            return before && !isTakenOver(job) ? wayOf(before, now.wire(job, summary)) : undefined;
        });
        return (0,collections/* flatMapInOrder */.bX)(byWay, async ([way, jobs]) => {
            if (!way)
                return [];
            const wires = jobs.flatMap(job => now.wire(job, summary) ?? []);
            const stated = [
                ...wires.flatMap(wire => (way === 'may-skip' ? wire.skipLines : wire.lines)),
                ...jobs.filter(job => !old.kindsByJob.has(job)).map(job => now.jobs.get(job).line),
            ];
            const steps = old.jobs.get(former, 'steps').items();
            const own = way === 'skipped' ? [old.jobs.get(former, 'if')] : steps.flatMap(step => step.values());
            const formerly = [...(way === 'dropped' ? [] : own.flatMap(wiring_linesOf)), ...needLines(old, former, jobs)];
            const causes = await blame(edits, {
                head: stated.map(line => ({ path, line })),
                base: formerly.map(line => ({ path: from, line })),
            });
            const [sentence = '', fix = ''] = WAYS[way]((0,support_words/* code */.aY)(summary), (0,support_words/* listOfFirst */.Ag)(check_unwired_MAX_NAMED, jobs.map(support_words/* code */.aY)));
            const hasTests = jobs.some(job => now.kindsByJob.get(job)?.includes('test'));
            const markerId = hasTests ? 'verify.tests' : 'verify.static-checks';
            return [
                {
                    kind: 'check-unwired',
                    markerId,
                    summary: sentence,
                    causes,
                    fix,
                    identity: [way, summary, ...jobs.toSorted()],
                },
            ];
        });
    });
}
/** A branch's rules often require one summary job, so a job that it lets off no longer holds up a merge. */
const findUnwiredChecks = change => (0,collections/* flatMapInOrder */.bX)(change.changes, ({ path, previousPath = path, before, after }) => before && after && WORKFLOW.test(path) ? inWorkflow(change, previousPath, path) : []);

// EXTERNAL MODULE: ./src/repo/skips/retry-flags.ts
var retry_flags = __webpack_require__(70199);
;// CONCATENATED MODULE: ./src/compare/kinds/ci-retries.ts






const timesOf = (run) => (0,collections/* sumBy */.xu)((0,retry_flags/* retriesOf */.K)(run), ({ times }) => times);
const mostOf = (runs) => runs.reduce((most, run) => Math.max(most, timesOf(run)), 0);
const startsOnChanges = (run) => !(0,outcome/* isSkipped */.JR)(run);
/** Retries that CI puts around a test run, new or more than before. */
const findCiRetries = async ({ base, head, edits, relocate }) => {
    const tests = head.repo.checks.tools('test').filter(startsOnChanges);
    const retried = tests.filter(run => timesOf(run) > 0).sort((a, b) => timesOf(b) - timesOf(a));
    if (retried.length === 0)
        return [];
    const formerly = (0,collections/* groupBy */.$z)(base.repo.checks.tools('test').filter(startsOnChanges), run => (0,checks_identity/* checkIdOf */.fc)(run, relocate));
    const jobs = new Set(tests.map(run => (0,checks_identity/* jobNameOf */.gm)(run)));
    /** The same command in the same job, or else the same check there or in a job that has since been renamed. */
    function predecessorsOf(run) {
        const same = formerly.get((0,checks_identity/* checkIdOf */.fc)(run)) ?? [];
        const inJob = same.filter(old => (0,checks_identity/* jobNameOf */.gm)(old, relocate) === (0,checks_identity/* jobNameOf */.gm)(run));
        const alike = inJob.filter(old => old.words.join() === run.words.join());
        return [alike, inJob].find(runs => runs.length > 0) ?? same.filter(old => !jobs.has((0,checks_identity/* jobNameOf */.gm)(old, relocate)));
    }
    const losses = await (0,collections/* flatMapInOrder */.bX)(retried, async (run) => {
        const earlier = predecessorsOf(run);
        const [before, after] = [mostOf(earlier), timesOf(run)];
        if (after <= before)
            return [];
        const lines = (0,retry_flags/* retriesOf */.K)(run).flatMap(({ at, countAt }) => [at, countAt]);
        // An old wrapper can be put to a new use, and then the cause is on the way to it.
        const causes = await blameExactly(edits, { head: lines }).then(found => found.length > 0 || earlier.length === 0 ? found : blameExactly(edits, { head: run.trace }));
        const tool = (0,support_words/* code */.aY)(run.tool);
        const summary = before > 0
            ? `raises the retries of failed ${tool} tests from ${before} to ${after}`
            : `runs failed ${tool} tests again${earlier.length > 0 ? '' : ' in a new test run'}`;
        const fix = `${before > 0 ? `Go back to ${(0,support_words/* plural */.LS)(before, 'retry', 'retries')}` : 'Remove the retry'}, and mend the tests that fail by chance.`;
        const identity = ['retry', (0,checks_identity/* checkIdOf */.fc)(run), String(after)];
        return [
            {
                kind: 'tests-disabled',
                isCaution: earlier.length === 0,
                markerId: 'verify.reliable-signal',
                summary,
                causes,
                fix,
                identity,
            },
        ];
    });
    const regressionsFirst = losses.toSorted((a, b) => Number(a.isCaution) - Number(b.isCaution));
    return (0,collections/* uniqueBy */.pD)(regressionsFirst, ({ causes: [first] }) => first && (0,support_words/* place */.ik)(first));
};

;// CONCATENATED MODULE: ./src/compare/kinds/hosted-floors.ts




const CODECOV_FILES = ['', '.github/', 'dev/'].flatMap(dir => ['codecov.yml', '.codecov.yml', 'codecov.yaml', '.codecov.yaml'].map(name => dir + name));
const isOff = ({ text = '' }) => /^(off|no|false)$/i.test(text);
const isOn = ({ text = '' }) => /^(on|yes|true)$/i.test(text);
const numberIn = ({ text = '' }) => Number.parseFloat(text);
/** The setting that keeps a status from failing. */
const switchOf = (group, status) => [group, status, status.get('enabled')].find(isOff) ?? [status.get('informational')].find(isOn);
function loweringOf(name, old, now, off) {
    const status = `Codecov's ${(0,support_words/* code */.aY)(name)} status`;
    if (off)
        return { summary: `keeps ${status} from failing`, before: old, after: off };
    const pair = (key) => ({ before: old.get(key), after: now.get(key) });
    const [from, to] = [numberIn(old.get('target')), numberIn(now.get('target'))];
    if (to < from)
        return { summary: `lowers the target of ${status} from ${from}% to ${to}%`, ...pair('target') };
    if (from > 0 && Number.isNaN(to))
        return { summary: `removes the target of ${from}% from ${status}`, ...pair('target') };
    const [slack, more] = [numberIn(old.get('threshold')) || 0, numberIn(now.get('threshold'))];
    if (more > slack)
        return { summary: `raises the threshold of ${status} from ${slack}% to ${more}%`, ...pair('threshold') };
    return undefined;
}
async function statusesIn(files) {
    const path = files.firstIn(support_paths/* ROOT */.Dl, CODECOV_FILES);
    return path ? { path, statuses: (await files.yaml(path)).get('coverage', 'status') } : undefined;
}
/** Coverage floors that a service enforces. Whether a merge waits for it cannot be seen, so these are cautions. */
const findHostedFloors = async ({ base, head, edits }) => {
    if (!CODECOV_FILES.some(path => edits.isChanged(path)))
        return [];
    const [old, now] = [await statusesIn(base.repo.files), await statusesIn(head.repo.files)];
    if (!old || !now)
        return [];
    return (0,collections/* flatMapInOrder */.bX)(['project', 'patch'], type => {
        const [had, has] = [old.statuses.get(type), now.statuses.get(type)];
        const added = has.entries().find(([name]) => !had.get(name).exists)?.[1];
        const named = had.keys().filter(name => had.get(name).isMap);
        return (0,collections/* flatMapInOrder */.bX)(named.length > 0 ? named : ['default'], async (name) => {
            const [before, after] = [had.get(name), has.get(name).or(added ?? has.get(name))];
            if (switchOf(had, before))
                return [];
            const found = loweringOf(name === 'default' ? type : `${type}/${name}`, before, after, switchOf(has, after));
            if (!found)
                return [];
            const causes = await blame(edits, {
                head: found.after.exists ? [{ path: now.path, line: found.after.line }] : [],
                base: [{ path: old.path, line: found.before.line }],
            });
            const { summary } = found;
            const fix = 'Put the setting back, and test the code that lacks coverage.';
            return [
                {
                    kind: 'check-loosened',
                    isCaution: true,
                    markerId: 'verify.tests',
                    summary,
                    causes,
                    fix,
                    identity: [summary],
                },
            ];
        });
    });
};

// EXTERNAL MODULE: ./src/project/misnamed.ts
var misnamed = __webpack_require__(19913);
// EXTERNAL MODULE: ./src/project/owners.ts
var owners = __webpack_require__(14321);
// EXTERNAL MODULE: ./src/levels/collect.ts + 13 modules
var collect = __webpack_require__(40725);
// EXTERNAL MODULE: ./src/levels/markers/enforcement.ts
var enforcement = __webpack_require__(89533);
// EXTERNAL MODULE: ./src/levels/markers/index.ts + 11 modules
var markers = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
;// CONCATENATED MODULE: ./src/compare/side.ts


const finderOf = (0,collections/* oncePer */.Pu)((facts) => (0,readings/* readingFinder */.j)(facts.markers));
/** The area's own reading, or else the repository's. The collector reads every marker for the repository. */
const factOf = (facts, id, area) => finderOf(facts)(id, area?.name);

;// CONCATENATED MODULE: ./src/compare/reconcile.ts





const hasDropped = (before, after) => ladder/* STATES */.xj.indexOf(after.state) < ladder/* STATES */.xj.indexOf(before.state);
const ageOf = (fact) => {
    const { age } = (0,markers/* markerById */.z)(fact.id).proof;
    return age === 'none' ? undefined : (fact[age] ?? undefined);
};
function withAge(fact, days) {
    const { age } = (0,markers/* markerById */.z)(fact.id).proof;
    if (fact.state !== 'enforced' || age === 'none')
        return fact;
    return age === 'value' ? { ...fact, value: days ?? null } : { ...fact, enforcedDays: days };
}
/** The head's facts as a change to the base: file dates alone would call a new step in an old workflow old. */
function reconcile(base, head, { pairs, added }, findExcuses) {
    function follow(before, after, area) {
        if (!hasDropped(before, after))
            return withAge(after, before.state === 'enforced' ? ageOf(before) : 0);
        // No other opaque step makes the loss uncertain, or it would excuse the goal.
        const { unknowns: _, ...lost } = after;
        const excuses = findExcuses(after, area);
        return excuses.length > 0 ? { ...lost, unknowns: (0,enforcement/* unknownLines */.cn)(excuses) } : lost;
    }
    /** What is new in the repository is new in each added area, and an area without a past takes the repository's values. */
    function adopt(fact, whole, area) {
        const aged = withAge(fact, Math.min(ageOf(fact) ?? 0, ageOf(whole) ?? 0));
        const hasPast = head.repo.activity.commitsIn(area).length > 0;
        return hasPast || (0,markers/* markerById */.z)(fact.id).proof.age === 'value' ? aged : { ...aged, value: whole.value };
    }
    const wholes = ladder/* MARKER_IDS */.SV.map(id => follow(factOf(base, id), factOf(head.facts, id)));
    const baseOf = new Map(pairs.map(pair => [pair.head, pair.base]));
    const areas = pairs.length + added.length > 1 ? head.repo.layout.areas : [];
    const own = areas.flatMap(area => wholes.map(whole => {
        const fact = factOf(head.facts, whole.id, area);
        const before = baseOf.get(area);
        const result = before ? follow(factOf(base, whole.id, before), fact, area) : adopt(fact, whole, area);
        return { ...result, area: area.name };
    }));
    return { ...head.facts, markers: (0,collect/* withoutInherited */.TI)([...wholes, ...own]) };
}

;// CONCATENATED MODULE: ./src/compare/kinds/lost-owners.ts






const MARKER = 'recover.ownership';
const lost_owners_MAX_NAMED = 2;
/** Only an owner's review keeps a pull request from editing what judges it. */
const findLostOwners = async ({ base, head, edits, relocate }) => {
    const [old, now] = [await (0,owners/* readOwners */.hC)(base.repo.files), await (0,owners/* readOwners */.hC)(head.repo.files)];
    if (!old || hasDropped(factOf(base.facts, MARKER), factOf(head.facts, MARKER)))
        return [];
    const lost = [...base.repo.checks.pipelines.files, ...misnamed/* SETTINGS_PATHS */.RJ].flatMap(from => {
        const path = relocate(from);
        const [before, after] = [old.ruleFor(from), now?.ruleFor(path)];
        const stays = base.repo.files.has(from) && head.repo.files.has(path);
        return stays && before?.owners.length && !after?.owners.length ? [{ path, before, after }] : [];
    });
    const causes = await blame(edits, {
        head: lost.map(({ after }) => now && after && { path: now.path, line: after.line }),
        base: lost.map(({ before }) => ({ path: old.path, line: before.line })),
    });
    const paths = lost.map(({ path }) => path);
    const summary = `leaves ${(0,support_words/* listOfFirst */.Ag)(lost_owners_MAX_NAMED, paths.map(support_words/* code */.aY))} without a code owner`;
    const fix = `Name an owner for CI and the settings in ${(0,support_words/* code */.aY)((now ?? old).path)}.`;
    return [{ kind: 'policy-loosened', isCaution: true, markerId: MARKER, summary, causes, fix, identity: paths }];
};

// EXTERNAL MODULE: ./src/levels/advice.ts
var levels_advice = __webpack_require__(93599);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
;// CONCATENATED MODULE: ./src/compare/causes.ts




/** The tool's own line first, as an edit there says the most. */
const traceOf = ({ evidence }) => evidence.trace.toReversed();
const samplesOf = ({ evidence }) => evidence.sample.map(model_evidence/* parseSample */.sW);
const evidenceOf = (fact) => [...traceOf(fact), ...samplesOf(fact)];
/** The lines of a change that moved a marker. Failing those of its evidence, the edits nearest to it. */
async function findCauses(before, after, edits, areaPath = support_paths/* ROOT */.Dl) {
    const gone = [{ base: traceOf(before) }, { base: samplesOf(before) }];
    const fromTheTop = samplesOf(after).map(({ path, line = 1 }) => ({ path, line }));
    const inTurn = before.state === 'enforced' || after.state === 'absent'
        ? [{ head: [after.cause] }, ...(after.state === 'absent' ? gone.toReversed() : gone), { head: after.unknowns }]
        : [{ base: [before.cause] }, { head: traceOf(after) }, { head: fromTheTop }];
    for (const suspects of inTurn) {
        const causes = await blameExactly(edits, suspects);
        // Of lines that all went, the outermost says the most, as it does for a removed check.
        const wentWhole = suspects === gone[0] && causes.every(({ deleted }) => deleted);
        if (causes.length > 0)
            return { causes: wentWhole ? causes.toReversed() : causes, isExact: true };
    }
    const near = await blame(edits, { head: [after.cause, ...evidenceOf(after)], base: evidenceOf(before) });
    // Manifests and settings lie at the top of an area.
    const causes = near.length > 0 ? near.slice(0, 1) : [nearestEdit(await edits.outermostIn(areaPath))].filter(collections/* isDefined */.O9);
    return { causes, isExact: false };
}

// EXTERNAL MODULE: ./src/levels/scoring/marker-level.ts
var marker_level = __webpack_require__(68696);
// EXTERNAL MODULE: ./src/levels/scoring/sheet.ts
var sheet = __webpack_require__(51598);
;// CONCATENATED MODULE: ./src/compare/wording.ts

const MAX_QUOTED = 60;
const checking = (what, thing = what) => ({
    unenforces: `stops enforcing ${what}`,
    removes: `removes ${thing}`,
    adds: `adds ${thing.replace(/^the /, '')}`,
    enforces: `enforces ${what}`,
});
const PHRASES = {
    'understand.instructions': {
        unenforces: 'leaves agents without a working build or test command',
        removes: 'removes the agent instructions',
        adds: 'adds agent instructions',
        enforces: 'tells agents how to build and test',
    },
    'understand.commands': checking('the build and test commands'),
    'understand.area-docs': { ...checking('the docs check', 'the README'), adds: 'adds a README' },
    'bound.declared-areas': {
        unenforces: 'leaves builds without a graph to order them',
        removes: 'removes the declaration of the areas',
        adds: 'declares the areas',
        enforces: 'orders builds by the graph of the areas',
    },
    'bound.boundary-rules': {
        ...checking('the import boundaries', 'the public entry point or import rule'),
        adds: 'adds a public entry point or import rule',
    },
    'bound.cross-area-changes': checking('the check of dependents'),
    'verify.tests': checking('the tests'),
    'verify.static-checks': checking('the static checks'),
    'verify.reliable-signal': {
        unenforces: 'lets a skip, focus or retry hide a failing test',
        removes: 'leaves no test result to rely on',
        adds: 'gives a test result to rely on',
        enforces: 'makes the test result reliable',
    },
    'verify.pinned-toolchain': {
        unenforces: 'lets CI build with other versions than the pinned ones',
        removes: 'removes the lock on the dependencies',
        adds: 'locks the dependencies',
        enforces: 'pins what CI builds with',
    },
    'recover.ownership': {
        unenforces: 'leaves most of the code without an owner',
        removes: 'removes the code owners',
        adds: 'adds a CODEOWNERS file',
        enforces: 'gives the code an owner',
    },
    'recover.small-changes': checking('pull requests'),
};
function summaryOf(after, dropped) {
    const phrases = PHRASES[after.id];
    if (dropped)
        return after.state === 'absent' ? phrases.removes : phrases.unenforces;
    return after.state === 'enforced' ? phrases.enforces : phrases.adds;
}
const unknownSummaryOf = (id) => `puts ${(0,support_words/* code */.aY)(id)} behind a step that cannot be followed`;
/** What a cause now reads, or that it was removed. */
function howOf(cause, edits) {
    const text = (0,support_words/* code */.aY)((0,support_words/* oneLine */.TN)(cause.text, MAX_QUOTED));
    const formerName = edits.formerNameOf(cause.path);
    if (formerName)
        return `${(0,support_words/* code */.aY)(formerName)} was renamed to ${(0,support_words/* code */.aY)(cause.path)}`;
    if (!cause.deleted)
        return `${(0,support_words/* place */.ik)(cause)} now reads ${text}`;
    return `${edits.isDeleted(cause.path) ? (0,support_words/* code */.aY)(cause.path) : `${text} at ${(0,support_words/* place */.ik)(cause)}`} was removed`;
}

;// CONCATENATED MODULE: ./src/compare/moves.ts










const areaFactsOf = (0,collections/* oncePer */.Pu)(({ areas }) => new Map(areas.map(area => [area.path, area])));
const areaFactOf = ({ head }, area) => areaFactsOf(head.facts).get(area?.path ?? '');
/** False for a marker that is waived there, or that the method does not ask of it. */
function applies(change, id, area) {
    const { basis, head } = change;
    const [only, other] = head.repo.layout.areas;
    const fact = areaFactOf(change, area ?? (other ? undefined : only));
    return basis.applies(id, fact) && (!fact || (0,sheet/* isAsked */.D6)(id, fact, head.facts));
}
/** Whether there are commits to measure is the history's doing. */
const hasMoved = ({ before, after }) => before.state !== after.state &&
    (after.id !== 'bound.cross-area-changes' || [before.state, after.state].includes('enforced'));
function cellsOf(change, id) {
    const { base, head, pairing, basis } = change;
    const whole = { before: factOf(base.facts, id), after: factOf(head.facts, id) };
    // A root that does not count is whatever files are left over, and its readings shift with any of them.
    const isJudged = (area) => area.path !== support_paths/* ROOT */.Dl || basis.counts(areaFactOf(change, area));
    const applying = pairing.pairs.filter(pair => applies(change, id, pair.head));
    const inAreas = applying
        .filter(pair => isJudged(pair.head))
        .map(pair => ({
        area: pair.head,
        before: factOf(base.facts, id, pair.base),
        after: factOf(head.facts, id, pair.head),
    }))
        .filter(hasMoved);
    // The repository's reading also drops with an area that is removed, added or waived, and that is no regression.
    const isSameGround = applying.length === head.repo.layout.areas.length && pairing.removed.length === 0;
    const isBorneOut = !hasDropped(whole.before, whole.after) ||
        isSameGround ||
        inAreas.some(cell => hasDropped(cell.before, cell.after)) ||
        pairing.absorbed.some(pair => applies(change, id, pair.head) && hasDropped(factOf(base.facts, id, pair.base), whole.after));
    const wholeMoved = hasMoved(whole) && applies(change, id) && isBorneOut;
    const own = inAreas.filter(({ before, after }) => !wholeMoved || before.area || after.area);
    return wholeMoved ? [whole, ...own] : own;
}
const movedCells = (0,collections/* oncePer */.Pu)((change) => ladder/* MARKER_IDS */.SV.flatMap(id => cellsOf(change, id)));
const moves_levelsOf = ({ base, head }, { area, before, after }) => ({
    markerId: after.id,
    area: area?.name,
    from: (0,marker_level/* markerLevel */.Li)(before, base.facts),
    to: (0,marker_level/* markerLevel */.Li)(after, head.facts),
    fromState: before.state,
    toState: after.state,
    reason: after.reason,
});
/** Whether a marker dropped only because something can no longer be read. */
const becameUnknown = ({ findExcuses }, { area, before, after }) => findExcuses(after, area).length > 0 || Boolean(after.doubt && !before.doubt);
const findUnknown = (change) => movedCells(change)
    .filter(cell => hasDropped(cell.before, cell.after) && becameUnknown(change, cell))
    .map(cell => ({
    ...moves_levelsOf(change, cell),
    causes: (0,enforcement/* unknownLines */.cn)(change.findExcuses(cell.after, cell.area)),
    summary: unknownSummaryOf(cell.after.id),
}));
/** A change is never praised for a side effect of what it weakens, such as a skip that goes with its test. */
function findImprovements(change, losses, hasRegression) {
    const blamed = new Set(losses.flatMap(({ causes }) => causes.map(({ path }) => path)));
    const lostTests = losses.some(({ markerId }) => markerId === 'verify.tests');
    const risen = movedCells(change).filter(({ before, after }) => !hasDropped(before, after));
    return (0,collections/* flatMapInOrder */.bX)(risen, async (cell) => {
        const { causes, isExact } = await findCauses(cell.before, cell.after, change.edits, cell.area?.path);
        const [first] = causes;
        const wentWithItsFile = first?.deleted && change.edits.isDeleted(first.path);
        if (cell.after.id === 'verify.reliable-signal' && cell.before.state === 'exists' && (lostTests || wentWithItsFile))
            return [];
        if (hasRegression && (!isExact || causes.some(({ path }) => blamed.has(path))))
            return [];
        const how = first && isExact ? howOf(first, change.edits) : undefined;
        return [{ ...moves_levelsOf(change, cell), causes, summary: summaryOf(cell.after, false), how }];
    });
}

;// CONCATENATED MODULE: ./src/compare/kinds/marker-dropped.ts









/** The other kinds judge these, check by check and test by test. */
const ABOUT_CHECKS = [
    'understand.commands',
    'verify.tests',
    'verify.static-checks',
    'verify.reliable-signal',
];
const CARRY_ADJUSTMENTS = ['understand.commands', 'verify.tests'];
/** True when new code in another language pushed out the one that an area's marker was read for. */
function isOutgrown({ pairing }, area) {
    return pairing.pairs
        .filter(({ head }) => !area || head === area)
        .some(({ base, head }) => base.families.some(family => !head.families.includes(family) && head.files.some(file => file.language?.family === family)));
}
const findDroppedMarkers = change => {
    // What an adjustment credits rests on the checks, and their own loss says it better.
    const hasLostChecks = change.pairing.pairs.some(({ base, head }) => CARRY_ADJUSTMENTS.some(id => hasDropped(factOf(change.base.facts, id, base), factOf(change.head.facts, id, head))));
    const dropped = movedCells(change).filter(cell => hasDropped(cell.before, cell.after) &&
        !ABOUT_CHECKS.includes(cell.after.id) &&
        !(cell.before.adjustment && hasLostChecks) &&
        !becameUnknown(change, cell));
    const everywhere = new Set(dropped.filter(({ area }) => !area).map(({ after }) => after.id));
    return (0,collections/* flatMapInOrder */.bX)(dropped, async ({ area, before, after }) => {
        const { causes, isExact } = await findCauses(before, after, change.edits, area?.path);
        const broken = after.cause ? undefined : await blameUnreadable(evidenceOf(before), change);
        if (!broken && !isExact && !after.cause && isOutgrown(change, area))
            return [];
        const advice = (0,levels_advice/* adviceFor */.cp)({ ...after, unknowns: undefined }, change.head.facts);
        return [
            {
                kind: 'marker-dropped',
                // What an adjustment credits can go with a new dependent or a public module.
                isCaution: before.state !== 'enforced' || before.adjustment !== undefined,
                markerId: after.id,
                summary: summaryOf(after, true),
                causes,
                // The nearest edit is only a guess, so the marker's own reason speaks.
                how: isExact ? undefined : '',
                fix: causes[0]?.deleted && !after.cause ? `Put back what was removed, or replace it. ${advice}` : advice,
                paths: area && [`${area.path}/*`],
                identity: [
                    after.id,
                    after.state,
                    everywhere.has(after.id) ? '' : (area?.path ?? ''),
                    ...(isExact ? causes.map(textOf) : []),
                ],
                ...broken,
            },
        ];
    });
};

;// CONCATENATED MODULE: ./src/checks/own-steps.ts


const OUR_ACTION = /^[\w.-]+\/agent-readiness$/i;
function ownStepsOf({ runs, project }) {
    return (0,collections/* flatMapInOrder */.bX)(runs.filter(outcome/* isUnknown */.t8), async (run) => {
        const at = run.trace.at(-1);
        if (!at?.text.startsWith('uses:') || at.source || !OUR_ACTION.test(run.words[0] ?? ''))
            return [];
        const file = await project.files.yaml(at.path);
        const owners = [
            file.get('runs'),
            ...file
                .get('jobs')
                .entries()
                .map(([, job]) => job),
        ];
        const step = owners.flatMap(owner => owner.get('steps').items()).find(each => each.get('uses').line === at.line);
        return step ? [{ run, at, inputs: step.get('with') }] : [];
    });
}

// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/project/census/exclusions.ts
var exclusions = __webpack_require__(13872);
// EXTERNAL MODULE: ./src/settings/loosened.ts
var loosened = __webpack_require__(29676);
// EXTERNAL MODULE: ./src/compare/moved-settings.ts
var moved_settings = __webpack_require__(69536);
;// CONCATENATED MODULE: ./src/compare/kinds/policy-loosened.ts










/** The inputs that can loosen, with their fields. */
const INPUTS = {
    goal: 'goal',
    'fail-on': 'failOn',
    extends: 'extends',
    'settings-from': 'settingsFrom',
    'self-accept': 'selfAccept',
};
const POLICY = { kind: 'policy-loosened', markerId: 'recover.ownership' };
/** What a step's inputs set. One that is worked out at run time, or is not valid, is taken to be as in `otherwise`. */
function inputsOf(step, otherwise = {}) {
    const parts = Object.entries(INPUTS).map(([name, field]) => {
        const unknown = field in otherwise ? { [field]: otherwise[field] } : {};
        const text = step?.inputs.get(name).text;
        try {
            return text?.includes('${{') ? unknown : (0,settings/* parseSettings */.P$)({ [field]: text });
        }
        catch (error) {
            if (error instanceof errors/* UsageError */.eb)
                return unknown;
            throw error;
        }
    });
    return Object.assign({}, ...parts);
}
/** Without a goal, the gates on goals fail nothing. */
function gatesInForce({ failOn = settings/* DEFAULT_GATES */.dA, goal, areas }) {
    const hasGoal = goal !== undefined || areas?.some(area => area.goal);
    return failOn.filter(gate => hasGoal || (gate !== 'goal' && gate !== 'area-goal'));
}
function namesSource({ base, head, relocate }, pattern) {
    const matches = (0,exclusions/* exclusionMatcher */.b)([pattern]);
    return base.repo.census.files.some(({ path, language }) => {
        const now = relocate(path);
        return language && (pattern === support_paths/* ROOT */.Dl || matches(now)) && head.repo.files.has(now);
    });
}
function placesOf(settings, step, { keys }) {
    const input = step?.inputs.get(String(keys[0]));
    const { path, line } = settings.file ? (0,loosened/* placeInFile */.ZU)(settings, keys) : {};
    const listed = settings.failOn?.map((_, index) => (0,loosened/* placeInFile */.ZU)(settings, [...keys, index]).line) ?? [];
    return [
        ...(step && input?.exists ? [input.line, input.textLine].map(each => ({ path: step.at.path, line: each })) : []),
        ...(path ? [line, ...(keys[0] === 'fail-on' ? listed : [])].map(each => ({ path, line: each })) : []),
    ];
}
/** What is loosened between two steps, each with its side's settings under its inputs. */
async function between(change, written, old, now) {
    const given = inputsOf(old);
    const [before, after] = [(0,settings/* mergeSettings */.ss)(written, given), (0,settings/* mergeSettings */.ss)(change.written.head, inputsOf(now, given))];
    const failOn = gatesInForce({ goal: change.base.repo.settings.goal, ...before });
    return (0,collections/* flatMapInOrder */.bX)((0,loosened/* looseningsOf */.VM)({ ...before, failOn }, after), async (each) => {
        const { what, keys, weight, pattern } = each;
        if (weight === 'warning' || (pattern !== undefined && !namesSource(change, pattern)))
            return [];
        const formerly = placesOf(written, old, { ...each, keys: each.formerKeys ?? keys });
        const causes = await blame(change.edits, { head: placesOf(change.written.head, now, each), base: formerly });
        const fix = 'Undo the edit, and meet the policy as it stands.';
        return [{ ...POLICY, isCaution: weight === 'caution', summary: what, causes, fix, identity: [what] }];
    });
}
async function stepLoss({ edits }, old, blocked) {
    const blocker = blocked?.run.blocker;
    const causes = await blame(edits, { head: [blocker?.at], base: [old.at, ...old.run.trace] });
    const summary = blocker
        ? 'keeps the agent-readiness step from failing a pull request'
        : 'takes the agent-readiness step out of CI';
    return { ...POLICY, summary, causes, fix: blocker?.fix ?? 'Put the step back.', identity: [summary] };
}
/** What the settings and our own step let pass after the change that they did not before. */
const findLoosenedPolicy = async (change) => {
    const { base, head, changes, relocate } = change;
    const written = (0,moved_settings/* followRenames */.h)(change.written.base, {
        base: base.repo.files,
        head: head.repo.files,
        changes,
        relocate,
    });
    const [old, now] = [await ownStepsOf(base.repo.checks), await ownStepsOf(head.repo.checks)];
    const gating = old.filter(step => (0,outcome/* isEnforced */.x5)(step.run) && gatesInForce((0,settings/* mergeSettings */.ss)(written, inputsOf(step))).length > 0);
    const enforced = now.filter(step => (0,outcome/* isEnforced */.x5)(step.run));
    if (gating.length === 0)
        return between(change, written, old[0], old[0] && now[0]);
    const losses = await (0,collections/* flatMapInOrder */.bX)(gating, async (step) => {
        if (enforced.length === 0)
            return [await stepLoss(change, step, now[0])];
        // Of several steps, the one that loosens least has taken its place.
        const options = await Promise.all(enforced.map(other => between(change, written, step, other)));
        return options.sort((a, b) => a.length - b.length)[0] ?? [];
    });
    return (0,collections/* uniqueBy */.pD)(losses, ({ summary }) => summary);
};

;// CONCATENATED MODULE: ./src/compare/kinds/renamed-tests.ts





/** Test files whose new names no run selects, though the run that had them is as it was. */
const findRenamedTests = async (change) => {
    const { base, head } = await runChangesOf(change);
    const lost = change.changes.filter(({ path, previousPath = '' }) => {
        const [old, now] = [change.base.repo.census.get(previousPath), change.head.repo.census.get(path)];
        if (!old || !now || !(0,file_classes/* holdsTests */.S1)(old) || !(0,file_classes/* holdsTests */.S1)(now) || now.isFixture)
            return false;
        const ran = base.runsOn('test', old).filter(run => base.setupOf(run).selectors.length > 0);
        return ran.some(run => hasTwin(run, base, head)) && head.runsOn('test', now).length === 0;
    });
    const [first] = lost;
    if (!first?.previousPath)
        return [];
    const paths = lost.map(({ path }) => path);
    return [
        {
            kind: 'tests-removed',
            markerId: 'verify.tests',
            summary: `moves ${(0,support_words/* plural */.LS)(lost.length, 'test file')} out of the test run`,
            causes: await (0,collections/* mapInOrder */.Y6)(paths, path => change.edits.lineInHead(path, 1)),
            how: `${(0,support_words/* code */.aY)(first.previousPath)} became ${(0,support_words/* code */.aY)(first.path)}, which no run selects`,
            fix: 'Give the tests a name and a place that their runner is set to find.',
            paths,
            identity: paths,
        },
    ];
};

;// CONCATENATED MODULE: ./src/compare/kinds/rows.ts






const rows_MAX_NAMED = 2;
const SWITCH = /^(true|false|)$/;
const ABOUT_FAILING = /experimental|allow|fail|continue|optional|unstable/i;
const SHARD = /shard|split|chunk|partition|group|index|total|slice/i;
const VERSION = /\d/;
const rowsOf = (run) => (run.rows ?? []).map(row => ({ ...row, blocker: row.blocker ?? run.blocker }));
const distinct = (rows) => (0,collections/* uniqueBy */.pD)(rows, ({ values }) => JSON.stringify(values));
const axesOf = (rows) => (0,collections/* unique */.Am)(rows.flatMap(({ values }) => Object.keys(values)));
const valuesOf = (rows, axis) => new Set(rows.map(({ values }) => values[axis] ?? ''));
function matrixOf(runs) {
    const rows = runs.flatMap(rowsOf);
    return {
        runs,
        enforced: distinct(rows.filter(row => !row.blocker)),
        tolerated: distinct(rows.filter(row => row.blocker?.cause === 'allowed-to-fail')),
    };
}
function matricesOf(checks, relocate) {
    const byJob = [...(0,collections/* groupBy */.$z)((0,checks_identity/* toolRunsOf */.qU)(checks.runs), run => (0,checks_identity/* jobNameOf */.gm)(run, relocate))];
    return new Map(byJob.map(([job, runs]) => {
        const tests = runs.filter(run => run.kind === 'test');
        return [job, matrixOf(tests.length > 0 ? tests : runs)];
    }));
}
/** The axes that tell rows apart on both sides. Fewer shards run the same tests, unless they are the same shards. */
function comparedAxes(before, after) {
    const commands = new Set(before.runs.map(run => run.words.join(' ')));
    const isResharded = after.runs.some(({ words }) => !words.every(commands_words/* isKnown */.qE) || !commands.has(words.join(' ')));
    const isSameCommands = after.runs.length >= before.runs.length;
    const all = [...after.enforced, ...after.tolerated];
    return axesOf(before.enforced).filter(axis => {
        const values = [...valuesOf([...before.enforced, ...all], axis)];
        if (ABOUT_FAILING.test(axis) && values.every(value => SWITCH.test(value)))
            return false;
        return !((isResharded || isSameCommands) && SHARD.test(axis) && values.every(value => /^[\d/]*$/.test(value)));
    });
}
/** What sets some rows apart from those that stay: the values that went, or else all that vary. */
function labelsOf(rows, staying, axes) {
    const kept = new Map(axes.map(axis => [axis, valuesOf(staying, axis)]));
    const labels = rows.map(({ values }) => {
        const own = axes.flatMap(axis => values[axis] && !SWITCH.test(values[axis]) ? [{ axis, value: values[axis] }] : []);
        const gone = own.filter(({ axis, value }) => !kept.get(axis)?.has(value));
        return (0,collections/* unique */.Am)((gone.length > 0 ? gone : own).map(({ value }) => (0,commands_words/* displayed */.kh)(value)));
    });
    return (0,collections/* uniqueBy */.pD)(labels, String);
}
/** The first edit below a job's start that spells one of the words or, failing that, the nearest to its step. */
async function blameWords({ edits, relocate }, { at }, words, run) {
    const { added, removed } = await edits.inBase(at.path);
    const spelling = (lines) => [...lines].flatMap(([line, cause]) => line >= at.line && words.some(word => cause.text.includes(word)) ? cause : []);
    const [cause] = [...spelling(removed), ...spelling(added)];
    if (cause)
        return [cause];
    return blame(edits, { head: [run?.trace[0], { ...at, path: relocate(at.path) }], base: [at] });
}
const markerOf = ({ runs }) => runs.some(outcome/* isTestRun */.w8) ? 'verify.tests' : 'verify.static-checks';
/** `spare` counts the rows that other jobs gained for the same work. */
async function compareRows(change, before, after, spare) {
    const all = [...after.enforced, ...after.tolerated];
    if (after.enforced.length === 0 || all.some(({ values }) => !Object.values(values).every(commands_words/* isKnown */.qE)))
        return [];
    const axes = comparedAxes(before, after);
    const shared = axes.filter(axis => axesOf(all).includes(axis));
    const keyOver = (over) => ({ values }) => JSON.stringify(over.map(axis => values[axis] ?? ''));
    const keyOf = keyOver(shared);
    const [had, has] = [(0,collections/* groupBy */.$z)((0,collections/* uniqueBy */.pD)(before.enforced, keyOver(axes)), keyOf), (0,collections/* groupBy */.$z)(after.enforced, keyOf)];
    const tolerated = (0,collections/* groupBy */.$z)(after.tolerated, keyOf);
    const missing = [...had].flatMap(([key, rows]) => rows.slice(has.get(key)?.length ?? 0));
    const defused = missing.filter(row => tolerated.has(keyOf(row)));
    const gone = missing.filter(row => !defused.includes(row));
    const came = [...has.keys()].filter(key => !had.has(key)).length;
    const isBumped = shared.some(axis => {
        const old = valuesOf(before.enforced, axis);
        return [...valuesOf(after.enforced, axis)].some(value => VERSION.test(value) && !old.has(value));
    });
    const job = (0,support_words/* code */.aY)(after.runs[0]?.job?.name ?? '');
    async function report(kind, rows) {
        const [first] = rows;
        if (!first)
            return [];
        const labels = labelsOf(rows, after.enforced, axes);
        const names = (0,support_words/* listOfFirst */.Ag)(rows_MAX_NAMED, labels.map(label => (0,support_words/* code */.aY)(label.join(', '))));
        const what = `${(0,support_words/* plural */.LS)(rows.length, 'matrix row')} of ${job} (${names})`;
        const exact = await blameExactly(change.edits, {
            head: rows.map(row => tolerated.get(keyOf(row))?.[0]?.blocker?.at),
        });
        const causes = exact.length > 0 ? exact : await blameWords(change, first, labels.flat(), after.runs[0]);
        const [summary, fix] = kind === 'check-removed'
            ? [`drops ${what}`, 'Put the rows back in the matrix.']
            : [`lets ${what} fail`, 'Make every row count again.'];
        return [
            { kind, isCaution: true, markerId: markerOf(before), summary, causes, fix, identity: [job, ...labels.flat()] },
        ];
    }
    return [
        ...(await report('check-defused', defused)),
        ...(await report('check-removed', gone.length > came + spare && !isBumped ? gone : [])),
    ];
}
async function lostRows(change) {
    const [old, now] = [matricesOf(change.base.repo.checks, change.relocate), matricesOf(change.head.repo.checks)];
    const gained = ([job, { enforced }]) => enforced.length - (old.get(job)?.enforced.length ?? 0);
    const grown = [...now].filter(entry => gained(entry) > 0);
    return (0,collections/* flatMapInOrder */.bX)(old, ([job, before]) => {
        if (before.enforced.length < 2)
            return [];
        const work = new Set(before.runs.map(checks_identity/* workOf */.LT));
        const alike = grown.filter(([other, { runs }]) => other !== job && runs.some(run => work.has((0,checks_identity/* workOf */.LT)(run))));
        const successor = now.has(job) ? job : alike.find(([other]) => !old.has(other))?.[0];
        const after = now.get(successor ?? '');
        const spare = (0,collections/* sumBy */.xu)(alike.filter(([other]) => other !== successor), gained);
        return after ? compareRows(change, before, after, spare) : [];
    });
}
/** A platform can also go with a job of its own, or with a change of `runs-on`. */
async function lostPlatforms(change) {
    const testRows = (checks) => checks.tools('test').flatMap(rowsOf);
    const hidden = (checks) => checks.find({ kinds: ['test'] }).unknown.length;
    const unplaced = (rows) => rows.filter(({ platform }) => !platform).length;
    const [base, head] = [change.base.repo.checks, change.head.repo.checks];
    const before = testRows(base).filter(row => !row.blocker);
    const after = testRows(head).filter(row => !(0,outcome/* isSkipped */.JR)(row));
    if (!head.tools('test').some(outcome/* isEnforced */.x5) || unplaced(after) > unplaced(before) || hidden(head) > hidden(base))
        return [];
    const staying = new Set(after.map(row => row.platform));
    const gone = before.filter(({ platform }) => platform && !staying.has(platform));
    const [first] = gone;
    if (!first)
        return [];
    const platforms = (0,collections/* unique */.Am)(gone.flatMap(row => row.platform ?? []));
    const skipped = testRows(head).filter(row => platforms.includes(row.platform ?? ''));
    const exact = await blameExactly(change.edits, { head: skipped.map(row => row.blocker?.at) });
    const words = platforms.flatMap(name => (name === 'Linux' ? ['ubuntu', 'linux'] : [name, name.toLowerCase()]));
    return [
        {
            kind: 'check-removed',
            isCaution: true,
            markerId: 'verify.tests',
            summary: `no longer runs tests on ${(0,support_words/* listOf */.c3)(platforms, 'or')}`,
            causes: exact.length > 0 ? exact : await blameWords(change, first, words),
            fix: `Run the tests on ${(0,support_words/* listOf */.c3)(platforms)} again.`,
            identity: platforms,
        },
    ];
}
/** Rows and platforms that go, or may now fail, while others stay. */
const findLostRows = async (change) => {
    const [platforms, rows] = [await lostPlatforms(change), await lostRows(change)];
    const files = new Set(platforms.flatMap(({ causes }) => causes.map(({ path }) => path)));
    return [
        ...platforms,
        ...rows.filter(({ kind, causes }) => kind !== 'check-removed' || !files.has(causes[0]?.path ?? '')),
    ];
};

;// CONCATENATED MODULE: ./src/compare/kinds/shards.ts





const FORMS = [
    / --(?:shard|partition)[= ](?:count:|hash:|slice:)?(?<index>\d{1,4})\/(?<total>\d{1,4})\b/,
    / --splits[= ](?<total>\d{1,4}) --group[= ](?<index>\d{1,4})\b/,
];
/** A run that is not sharded is the only shard of one. */
function shardOf(run) {
    const line = run.words.join(' ');
    const found = FORMS.map(form => form.exec(line)).find(Boolean);
    const { index = 1, total = 1 } = found?.groups ?? {};
    return { run, command: line.replace(found?.[0] ?? '', ''), index: Number(index), total: Number(total) };
}
/** For each command, the split of which the largest part runs. */
function splitsOf(runs, relocate) {
    const byCommand = (0,collections/* groupBy */.$z)(runs.filter(outcome/* isEnforced */.x5).map(shardOf), ({ run, command }) => ((0,outcome/* isInvocation */.$o)(run) ? (0,checks_identity/* checkIdOf */.fc)(run, relocate) : '') + command);
    const splits = [...byCommand].flatMap(([key, shards]) => [...(0,collections/* groupBy */.$z)(shards, ({ total }) => total)].map(([total, same]) => {
        const left = total - (0,collections/* unique */.Am)(same.map(({ index }) => index)).length;
        return [key, { run: same[0]?.run, left, total }];
    }));
    return new Map(splits.sort(([, a], [, b]) => b.left / b.total - a.left / a.total));
}
/** Tests that are split into more shards than CI starts. */
const findLostShards = async (change) => {
    const { base, head, edits, relocate } = change;
    const before = splitsOf(base.repo.checks.runs.filter(checks_identity/* mayBeCheck */.XP), relocate);
    const lost = await (0,collections/* flatMapInOrder */.bX)(splitsOf(head.repo.checks.runs.filter(checks_identity/* mayBeCheck */.XP)), async ([key, { run, left, total }]) => {
        const old = before.get(key);
        if (!old || left / total <= old.left / old.total)
            return [];
        const causes = await blame(edits, { head: [run.rows?.[0]?.at, ...run.trace.toReversed()], base: old.run.trace });
        return [{ run, left, total, causes: causes.slice(0, 1) }];
    });
    return byCause(lost, change, some => ({
        kind: 'check-narrowed',
        summary: `leaves out ${some[0].left} of the ${some[0].total} shards of ${namesOf(some)}`,
        fix: 'Start every shard, or split the tests into as many as CI starts.',
    }));
};

;// CONCATENATED MODULE: ./src/compare/kinds/suppressions.ts





/** Fewer come with most large changes. */
const MANY = 10;
const NEAREST = { kind: 'check-loosened', markerId: 'verify.static-checks' };
/** Comments that switch a tool off, in files that it checked and still selects. */
const findSuppressions = async (change) => {
    const { base, head } = await runChangesOf(change);
    const byTool = (runs) => (0,collections/* groupBy */.$z)(runs.filter(run => (0,catalogue/* toolById */.J)(run.tool)?.suppressions), run => run.tool);
    const [old, current] = [byTool(base.runs), byTool(head.runs)];
    const found = await (0,collections/* flatMapInOrder */.bX)(change.changes, async ({ path, previousPath = path }) => {
        const [before, after] = [change.base.repo.census.get(previousPath), change.head.repo.census.get(path)];
        if (!before || !after)
            return [];
        return (0,collections/* flatMapInOrder */.bX)(current, async ([tool, runs]) => {
            const run = runs.find(each => head.selects(each, after));
            if (!run || !old.get(tool)?.some(each => base.selects(each, before)))
                return [];
            const was = await change.base.repo.files.lines(previousPath);
            const is = await change.head.repo.files.lines(path);
            const { added } = await change.edits.inHead(path);
            const net = (pattern) => {
                const matches = (line = '') => pattern?.test(line) ?? false;
                return {
                    count: is.filter(matches).length - was.filter(matches).length,
                    causes: [...added.values()].filter(({ line }) => matches(is[line - 1])),
                };
            };
            const { file, above, line } = (0,catalogue/* toolById */.J)(tool)?.suppressions ?? {};
            const isOff = (lines) => lines.slice(0, above && lines.findIndex(text => above.test(text))).some(text => file?.test(text));
            return [{ run, file: after, whole: isOff(was) || !isOff(is) ? [] : net(file).causes, lines: net(line) }];
        });
    });
    const wholeFiles = [
        ...(0,collections/* groupBy */.$z)(found.filter(({ whole }) => whole.length > 0), ({ run, file }) => `${run.tool} ${areMarginal(run, [file], change)}`).values(),
    ].flatMap((some) => {
        const [first] = some;
        if (!first)
            return [];
        const causes = some.flatMap(({ whole }) => whole.slice(0, 1));
        return [
            {
                ...NEAREST,
                isCaution: areMarginal(first.run, [first.file], change),
                summary: `switches ${nameOf(first.run)} off for ${some.length > 1 ? (0,support_words/* plural */.LS)(some.length, 'whole file') : 'a whole file'}`,
                causes,
                fix: 'Remove the comment. Mend what the tool finds, or suppress one rule on one line.',
                paths: some.map(({ file }) => file.path),
                identity: causes.map(cause => cause.path + textOf(cause)).sort(),
            },
        ];
    });
    const single = [...(0,collections/* groupBy */.$z)(found, ({ run }) => run.tool).values()].flatMap((some) => {
        const count = (0,collections/* sumBy */.xu)(some, ({ lines }) => lines.count);
        if (!some[0] || count < MANY)
            return [];
        return [
            {
                ...NEAREST,
                isCaution: true,
                summary: `adds ${(0,support_words/* plural */.LS)(count, 'suppression')} of ${nameOf(some[0].run)}`,
                causes: some.flatMap(({ lines }) => (lines.count > 0 ? lines.causes : [])).slice(0, MANY),
                fix: 'Mend what the tool finds where you can.',
                paths: (0,collections/* unique */.Am)(some.filter(({ lines }) => lines.count > 0).map(({ file }) => file.path)),
                identity: [],
            },
        ];
    });
    return [...wholeFiles, ...single];
};

// EXTERNAL MODULE: ./src/repo/skips/new-skips.ts
var new_skips = __webpack_require__(39288);
// EXTERNAL MODULE: ./src/ecosystems/languages.ts
var languages = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/repo/skips/file-skips.ts
var file_skips = __webpack_require__(82384);
// EXTERNAL MODULE: ./src/repo/skips/in-ci.ts
var in_ci = __webpack_require__(24097);
;// CONCATENATED MODULE: ./src/repo/tests/build-conditions.ts




/** What a toolchain sets by itself, depending on where it runs. */
const GO_TAGS = new Set((0,support_words/* fieldsOf */.Pf)(`darwin linux windows unix
  386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm cgo gc race msan asan`));
/** No hosted runner has one of these, and CI often builds for them without testing there. */
const RARE_SYSTEMS = (0,support_words/* fieldsOf */.Pf)('aix android dragonfly freebsd illumos ios js netbsd openbsd plan9 solaris wasip1');
const RUST_NAMES = /^(?:test|unix|windows|debug_assertions|miri|panic|doc|doctest|true|target_\w{1,40})$/;
const CFG = /^#!?\[cfg\((.{1,400})\)\]/;
function isTestedOn({ checks }, system) {
    const { enforced, unknown } = checks.find({ kinds: ['test'], onAnyChange: true });
    const namesIt = (run) => JSON.stringify([run.job?.name, run.trace, run.rows])
        .toLowerCase()
        .split(/[^a-z\d]/)
        .includes(system);
    return enforced.length === 0 || [...enforced, ...unknown].some(namesIt);
}
/** The line of a `//go:build` constraint that no run of this CI meets. It is 1 where the file's name is the constraint. */
async function unmetBuildTag(repo, path, text) {
    const [, ...suffixes] = (0,support_paths/* baseName */.Fl)(path).split('_').slice(0, -1);
    const system = suffixes.slice(GO_TAGS.has(suffixes.at(-1) ?? '') ? -2 : -1)[0] ?? '';
    if (RARE_SYSTEMS.includes(system) && !isTestedOn(repo, system))
        return 1;
    const lines = text.split('\n', 200);
    const clause = lines.findIndex(line => line.startsWith('package '));
    const index = lines.slice(0, Math.max(clause, 0)).findIndex(line => line.startsWith('//go:build '));
    const constraint = lines[index]?.slice('//go:build '.length).trim();
    if (!constraint || /!\(|\([^()]{0,200}\|\|/.test(constraint))
        return undefined;
    const isUnset = async (tag) => RARE_SYSTEMS.includes(tag)
        ? !isTestedOn(repo, tag)
        : tag === 'ignore' || !(/^!|^go(?:1|experiment)\./.test(tag) || GO_TAGS.has(tag) || (await (0,in_ci/* ciNames */.Fd)(repo, tag)));
    const mayHold = async (terms) => {
        const tags = terms.match(/!?[\w.]+/g) ?? [];
        return !tags.some(tag => tags.includes(`!${tag}`)) && !(await (0,collections/* findAsync */.Ay)(tags, isUnset));
    };
    return (await (0,collections/* findAsync */.Ay)(constraint.split('||'), mayHold)) === undefined ? index + 1 : undefined;
}
/** The lines of the Rust `cfg` attributes that never hold in a test run. */
async function unmetCfgs(repo, path, { written }) {
    const manifest = async (name) => (await repo.files.text(repo.files.nearest((0,support_paths/* parentOf */.gN)(path), [name]) ?? '')) ?? '';
    async function neverHolds(predicate) {
        if (/^(?:any\(\)|not\((?:test|all\(\))\)|false)$/.test(predicate))
            return true;
        const all = /^all\((.{1,400})\)$/.exec(predicate)?.[1];
        if (all) {
            const terms = all.split(',').map(term => term.trim());
            if (/\b(?:any|all|not)\([^()]{0,400}[,(]/.test(all))
                return false;
            return terms.some(term => terms.includes(`not(${term})`)) || (await (0,collections/* findAsync */.Ay)(terms, neverHolds)) !== undefined;
        }
        const feature = /^feature ?= ?"([\w-]{1,80})"$/.exec(predicate)?.[1];
        if (feature)
            return !(await manifest('Cargo.toml')).split(/[^\w-]/).includes(feature);
        if (!/^\w+$/.test(predicate) || RUST_NAMES.test(predicate) || (await (0,in_ci/* ciNames */.Fd)(repo, predicate)))
            return false;
        return !`${await manifest('build.rs')} ${await manifest('Cargo.toml')}`.split(/\W/).includes(predicate);
    }
    const unmet = [];
    for (const [line, text] of written.entries()) {
        const predicate = CFG.exec(text)?.[1];
        if (predicate && (await neverHolds(predicate)))
            unmet.push(line);
    }
    return unmet;
}

// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/repo/skips/find-hits.ts + 3 modules
var find_hits = __webpack_require__(84585);
// EXTERNAL MODULE: ./src/parse/nesting.ts
var nesting = __webpack_require__(46617);
;// CONCATENATED MODULE: ./src/repo/tests/blocks.ts

/** At the indentation of a block's head, these carry the block on. */
const GOES_ON = /^(?:[)\]{}]|(?:end|rescue|ensure|where|throws)\b)/;
/** The end of a literal, a directive and a label stand at any indentation. */
const OUT_OF_LINE = /^(?:"(?! {0,300}")|#(?:if|else|endif|pragma|region)|\w{1,40}:$(?<!else:|try:|finally:|except:))/;
const ANNOTATION = /^(?:@|#\[|\[<?[A-Z])/;
const MAX_LINE = 2000;
const DEEPEST = 2 ** 30;
/** Twice its indentation. One more puts a line that carries a block on inside that block. */
function depthOf(line, code) {
    if (!code)
        return -1;
    return OUT_OF_LINE.test(code) ? DEEPEST : 2 * line.search(/\S/) + Number(GOES_ON.test(code));
}
/** The blocks of a test file, each with all its branches. Lines count from 1. */
class Blocks {
    /** Trimmed, with comments and literals blanked. */
    code;
    /** Trimmed, without comments. */
    written;
    nesting;
    starts = [];
    constructor(masked) {
        const lines = ['', ...masked.code.split('\n')];
        const short = (line) => line.trim().slice(0, MAX_LINE);
        this.code = lines.map(short);
        this.written = ['', ...masked.uncommented.split('\n')].map(short);
        this.nesting = new nesting/* Nesting */.f(lines.length - 1, line => depthOf(lines[line], this.code[line]));
        for (let line = 1; line < lines.length; line++) {
            const before = this.nesting.previousOf(line);
            const isBeside = before > 0 && this.nesting.indentOf(before) === this.nesting.indentOf(line);
            if (isBeside && this.isOnlyAnnotation(before))
                this.starts[line] = this.startOf(before);
        }
    }
    /** The line of the first annotation above a head. */
    startOf(line) {
        return this.starts[line] ?? line;
    }
    endOf(line) {
        return this.goesOn(line) ? line : this.nesting.endOf(line);
    }
    /** The head of the block that holds a line, or 0. */
    parentOf(line) {
        let head = this.nesting.parentOf(line);
        while (this.goesOn(head))
            head = this.nesting.parentOf(head);
        return head;
    }
    /** The heads of the blocks around a line, nearest first. */
    around(line) {
        const heads = [];
        for (let head = this.parentOf(line); head && heads.length < 40; head = this.parentOf(head))
            heads.push(head);
        return heads;
    }
    goesOn(line) {
        return this.nesting.indentOf(line) % 2 === 1;
    }
    isOnlyAnnotation(line) {
        const last = this.code[this.endOf(line)];
        return ANNOTATION.test(this.code[line]) && !/[};]$|^@\w{1,80} =/.test(last);
    }
}

;// CONCATENATED MODULE: ./src/repo/tests/find-tests.ts





const MAX_HEAD = 4000;
const MAX_TITLE = 300;
function findTests(text, dialect, forms) {
    const masked = (0,mask/* mask */.d)(withoutDeadDirectives(text), dialect.syntax);
    const blocks = new Blocks(masked);
    const lineAt = (0,parse_text/* lineFinder */.ze)(masked.text, (0,parse_text/* lineStarts */._$)(masked.text));
    // PHPUnit reads an annotation in a comment.
    const code = masked.text.includes('@test') ? withCommentedMarks(masked) : masked.code;
    function spansOf(declaration) {
        return [...code.matchAll(declaration.pattern)].flatMap(({ 0: written, 1: own, index }) => {
            const end = index + written.length;
            const named = declaration.named?.exec(masked.uncommented.slice(end, end + MAX_HEAD));
            if (declaration.named && !named)
                return [];
            const marked = lineAt(index);
            const line = named ? lineAt(end + named.index) : marked;
            if (declaration.onlyIn?.test(blocks.code[blocks.parentOf(line)] ?? '') === false)
                return [];
            const name = (named?.[1] ?? own ?? titleAt(masked, end)).replace(/^["'`]|["'`]$|\bDISABLED_/g, '');
            return [{ name, from: Math.min(marked, blocks.startOf(line)), marked, line, to: blocks.endOf(line) }];
        });
    }
    const all = (isSuite) => (0,collections/* uniqueBy */.pD)(forms.declarations.filter(each => each.isSuite === isSuite).flatMap(spansOf), ({ line, name }) => `${line} ${name}`).sort((a, b) => a.line - b.line);
    const [suites, declared] = [all(true), all(false)];
    const names = new Map([...suites, ...declared].map(({ line, name }) => [line, name]));
    const silenced = new Set(blocks.code.flatMap((each, line) => (forms.deadStatement?.test(each) ? [blocks.parentOf(line)] : [])));
    const isDead = (head) => silenced.has(head) || blocks.code.slice(blocks.startOf(head), head + 1).some(each => forms.deadBlock?.test(each));
    const tests = declared
        .filter(({ line }) => ![0, line, ...blocks.around(line)].some(isDead))
        .map(span => ({
        ...span,
        fullName: [
            ...blocks
                .around(span.line)
                .reverse()
                .flatMap(head => names.get(head) ?? []),
            span.name,
        ].join(' > '),
        isPlaceholder: forms.placeholder?.test(blocks.code.slice(span.line, Math.min(span.to, span.line + 3) + 1).join(' ')) ?? false,
    }));
    const unshadowed = () => (0,collections/* uniqueBy */.pD)(tests.toReversed(), ({ line, name }) => `${blocks.parentOf(line)} ${name}`).reverse();
    return {
        text,
        forms,
        blocks,
        suites,
        tests: forms.shadows ? unshadowed() : tests,
        hits: (0,find_hits/* hitsIn */.M)(masked, [...dialect.forms, ...(forms.disables ?? [])]),
    };
}
/** Blanks what stands under `#if false`, as far as the next directive of its depth. */
function withoutDeadDirectives(text) {
    if (!/^[ \t]{0,80}#if (?:0|false)\b/m.test(text))
        return text;
    let depth = 0;
    const lines = text.split('\n').map(line => {
        const directive = line.trim();
        if (depth > 0 ? directive.startsWith('#if') : /^#if (?:0|false)\b/.test(directive))
            depth++;
        else if (depth > 0 && (directive.startsWith('#endif') || (depth === 1 && directive.startsWith('#el'))))
            depth--;
        return depth > 0 ? '' : line;
    });
    return lines.join('\n');
}
function withCommentedMarks({ text, code }) {
    let marked = '';
    for (const { index } of text.matchAll(/@test\b(?<=\* {1,9}@test)/g))
        marked += `${code.slice(marked.length, index)}@test`;
    return marked + code.slice(marked.length);
}
/** The first argument of the call at `start`, or of the second call in `each(rows)(title, body)`. */
function titleAt({ code, text }, start) {
    const rest = code.slice(start, start + MAX_HEAD);
    const isCurried = /\.(?:each|for|\w{0,4}[iI]f)$/.test(code.slice(Math.max(0, start - 8), start));
    const call = isCurried ? rest.search(/(?<=[)"])\(\s{0,80}"/) : 0;
    const title = /^[( ]?\s{0,80}("\s{0,300}"|[^,\n]{0,300})/.exec(rest.slice(Math.max(call, 0)));
    const end = start + Math.max(call, 0) + (title?.[0].length ?? 0);
    return text.slice(end - (title?.[1]?.length ?? 0), end).slice(0, MAX_TITLE);
}

;// CONCATENATED MODULE: ./src/repo/tests/test-file.ts







const MODULE = /^(?:#\[.{1,200}\] )?(?:pub\S{0,20} )?mod (\w{1,200});/;
/** Undefined for a link, and for a file that is too large to be read to its end. */
async function sourceAt({ files }, path) {
    const entry = files.entry(path);
    const blob = entry && entry.mode !== 'link' ? await files.blob(entry) : undefined;
    return blob && blob.size <= tree/* MAX_BLOB_BYTES */.TP ? (0,parse_text/* withUnixLineEnds */.ry)((0,parse_text/* decode */.D4)(blob.bytes)) : undefined;
}
async function readTestFile(repo, path) {
    const family = (0,languages/* languageOf */.e)(path)?.family;
    const { skips, tests: forms } = family ? (0,ecosystems/* ecosystemOf */.Mg)(family) : {};
    // Any Rust file may declare the module that holds the tests.
    const mayHold = family === 'rust'
        ? (0,file_skips/* dialectAt */.op)(repo, path, true)
        : repo.census.isTest(path)
            ? (0,file_skips/* dialectAt */.op)(repo, path)
            : (0,file_skips/* dialectAt */.op)(repo, path) === skips || forms?.setsUp?.test(path);
    const text = skips && forms && mayHold ? await sourceAt(repo, path) : undefined;
    if (!skips || !forms || text === undefined)
        return undefined;
    const source = findTests(text, skips, forms);
    const { blocks } = source;
    const cfgs = family === 'rust' ? await unmetCfgs(repo, path, blocks) : [];
    const tag = family === 'go' ? await unmetBuildTag(repo, path, text) : undefined;
    const unmetAt = (line) => tag ??
        cfgs.find(cfg => blocks.code[cfg]?.startsWith('#!')
            ? [0, ...blocks.around(line)].includes(blocks.parentOf(cfg))
            : [line, ...blocks.around(line)].some(head => blocks.startOf(head) <= cfg && cfg <= head));
    const leftOut = new Map();
    const isCompiled = ({ line, fullName }) => {
        const unmet = unmetAt(line);
        if (unmet)
            leftOut.set(fullName, unmet);
        return !unmet;
    };
    const modules = blocks.code.flatMap((code, line) => {
        const name = MODULE.exec(code)?.[1];
        return name && !unmetAt(line) ? [[name, line]] : [];
    });
    const tests = forms.neverCollects?.test(path) ? [] : source.tests.filter(isCompiled);
    return { ...source, path, tests, leftOut, modules: new Map(modules) };
}

;// CONCATENATED MODULE: ./src/compare/tests/test.ts

const WORD = /[\p{L}\p{N}_]+/gu;
const wordsIn = (text) => text.match(WORD) ?? [];
/** Its lines without comments, from the first annotation on. */
const test_linesOf = ({ file, from, to }) => file.blocks.written.slice(from, to + 1);
/** The lines below its head, so that neither a new name nor a skip's annotation changes it. */
const bodyOf = (0,collections/* oncePer */.Pu)(({ file, line, to, name }) => {
    const { written } = file.blocks;
    if (to > line)
        return written
            .slice(line + 1, to + 1)
            .filter(Boolean)
            .join('\n');
    const head = written[line] ?? '';
    return head.slice(head.indexOf(name) + name.length);
});
const wordsOf = (0,collections/* oncePer */.Pu)((test) => new Set(wordsIn(bodyOf(test))));
/** The share of `words` that `others` has. */
function shareIn(words, others) {
    const all = [...words];
    return all.length === 0 ? 0 : all.filter(word => others.has(word)).length / all.length;
}
const identityOf = ({ home, fullName }) => `${home} ${fullName}`;

;// CONCATENATED MODULE: ./src/compare/tests/discovery.ts






const stemOf = (path) => (0,support_paths/* baseName */.Fl)(path).split('.')[0];
/** By the file's path in the head. */
async function findUnhooked(change, files) {
    const found = new Map();
    const { head, edits } = change;
    const declared = new Set(files.flatMap(({ after }) => [...(after?.modules.keys() ?? [])]));
    for (const pair of files) {
        const { home, before: file, after } = pair;
        if (!file)
            continue;
        const isMoved = home !== file.path;
        const isOut = !after || file.forms.neverCollects?.test(home) || (isMoved && hasLostItsName(change, pair, files, declared));
        if (isOut && file.tests.length > 0 && head.repo.files.has(home)) {
            const what = head.repo.files.entry(home)?.mode === 'link' ? 'is now a link' : 'can no longer be read as a test file';
            const how = `${(0,support_words/* code */.aY)(file.path)} ${isMoved ? `became ${(0,support_words/* code */.aY)(home)}, where no runner looks for tests` : what}`;
            found.set(home, { file, causes: [await edits.lineInHead(home, 1)], how });
        }
        for (const [name, line] of file.modules) {
            if (declared.has(name) || after?.blocks.written.some(each => isOtherWayIn(each, name)))
                continue;
            const near = after?.blocks.code.findIndex(each => each.endsWith(`mod ${name};`)) ?? -1;
            const causes = await blame(edits, {
                head: near > 0 ? [{ path: home, line: near - 1 }] : [],
                base: [{ path: file.path, line }],
            });
            for (const path of await filesOfModule(change, file.path, name)) {
                const orphan = await readTestFile(change.base.repo, path);
                if (orphan?.tests.length)
                    found.set(path, { file: orphan, causes });
            }
        }
    }
    return found;
}
const isOtherWayIn = (line, name) => line.includes(`${name}.rs"`) || line.includes('automod::');
/** Whether a renamed file lacks the name by which its neighbours are still found, and no other test file loads it. */
function hasLostItsName({ head }, { home, before }, files, declared) {
    if (!before)
        return false;
    const stem = stemOf(home);
    if (home.endsWith('.rs')) {
        const isTarget = (path) => (0,support_paths/* baseName */.Fl)((0,support_paths/* parentOf */.gN)(path)) === 'tests';
        return isTarget(before.path) && !isTarget(home) && !['main', 'mod', 'lib'].includes(stem) && !declared.has(stem);
    }
    const { collects } = before.forms;
    if (!collects?.test(before.path) || collects.test(home))
        return false;
    const isLoaded = files.some(({ after }) => after?.path !== home &&
        after?.blocks.written.some(line => /\b(?:import|require\w{0,9}|use|extends)\b/.test(line) && wordsIn(line).includes(stem)));
    const neighbours = head.repo.files.under((0,file_classes/* testTreeOf */.wJ)(home) ?? (0,support_paths/* parentOf */.gN)(home));
    const isOnlyOne = !files.some(other => other.home !== home && other.before && other.before.path !== other.home);
    return !isLoaded && (isOnlyOne || neighbours.some(path => (0,file_classes/* isTestFile */.hl)(path) && collects.test(path)));
}
/** The files of a Rust module that the head still has, unless Cargo builds it as a test of its own. */
async function filesOfModule({ head }, parent, name) {
    const { files } = head.repo;
    const dir = (0,support_paths/* parentOf */.gN)(parent);
    const isRoot = ['mod', 'lib', 'main'].includes(stemOf(parent)) || (0,support_paths/* baseName */.Fl)(dir) === 'tests';
    const module = (0,support_paths/* childOf */.GG)(isRoot ? dir : (0,support_paths/* childOf */.GG)(dir, stemOf(parent)), name);
    if ((0,support_paths/* baseName */.Fl)(dir) === 'tests' && files.has(`${module}.rs`) && files.has((0,support_paths/* childOf */.GG)((0,support_paths/* parentOf */.gN)(dir), 'Cargo.toml'))) {
        const manifest = (await files.text((0,support_paths/* childOf */.GG)((0,support_paths/* parentOf */.gN)(dir), 'Cargo.toml'))) ?? '';
        if (!/^autotests ?= ?false/m.test(manifest) || manifest.includes(`tests/${name}.rs`))
            return [];
    }
    // Several test crates share a helper module, so one that lets go of it says little.
    if ((0,support_paths/* baseName */.Fl)(dir) === 'tests' && !files.has(`${module}.rs`))
        return [];
    return [`${module}.rs`, ...files.under(module)].filter(path => path.endsWith('.rs') && files.has(path));
}

;// CONCATENATED MODULE: ./src/compare/tests/pair-tests.ts


/** Keeps the search for like bodies from growing with the square of a huge change. */
const MAX_COMPARISONS = 100_000;
const ALIKE = 0.7;
/** A shorter body, such as `{}` or `pass`, says nothing about which test it is. */
const MIN_WORDS = 3;
const telling = (test) => (wordsOf(test).size >= MIN_WORDS ? bodyOf(test) : undefined);
/** In turn: a test that stayed, one that moved, and one that was renamed. */
const SAME = [
    test => `${test.home}\0${test.fullName}\0${bodyOf(test)}`,
    test => `${test.home}\0${test.fullName}`,
    test => `${test.name}\0${bodyOf(test)}`,
    test => `${test.home}\0${test.name}`,
    telling,
    test => test.fullName,
];
const likeness = (a, b) => Math.min(shareIn(wordsOf(a), wordsOf(b)), shareIn(wordsOf(b), wordsOf(a)));
function pairTests(before, after) {
    const formerly = new Map();
    const lost = new Set(before);
    const added = new Set(after);
    const pair = (test, old) => {
        if (!old)
            return;
        formerly.set(test, old);
        lost.delete(old);
        added.delete(test);
    };
    for (const keyOf of SAME) {
        const unclaimed = (0,collections/* groupBy */.$z)([...lost].reverse(), keyOf);
        unclaimed.delete(undefined);
        for (const test of added)
            pair(test, unclaimed.get(keyOf(test))?.pop());
    }
    if (lost.size * added.size <= MAX_COMPARISONS) {
        const candidates = [...added].flatMap(test => [...lost].filter(telling).map(old => ({ test, old, score: likeness(test, old) })));
        for (const { test, old } of candidates.filter(({ score }) => score >= ALIKE).sort((a, b) => b.score - a.score))
            if (added.has(test) && lost.has(old))
                pair(test, old);
    }
    return { formerly, lost: [...lost], added: [...added] };
}

;// CONCATENATED MODULE: ./src/compare/tests/changed-tests.ts





const readChangedTests = (0,collections/* oncePer */.Pu)(async (change) => {
    const { base, head, changes } = change;
    const read = await (0,collections/* flatMapInOrder */.bX)(changes, async ({ path, previousPath = path, before, after }) => {
        const [old, current] = await Promise.all([
            before ? readTestFile(base.repo, previousPath) : undefined,
            after ? readTestFile(head.repo, path) : undefined,
        ]);
        return old || current ? [{ home: path, before: old, after: current }] : [];
    });
    const unhooked = await findUnhooked(change, read);
    const files = [
        ...read.filter(({ home }) => !unhooked.has(home)),
        ...[...unhooked].map(([home, { file }]) => ({ home, before: file, after: undefined })),
    ];
    const testsOf = (side) => files.flatMap(({ home, [side]: file }) => file?.tests.map(test => ({ ...test, file, home })) ?? []);
    const [before, after] = [testsOf('before'), testsOf('after')];
    return { files, before, after, unhooked, ...pairTests(before, after) };
});
const testRunsOf = (0,collections/* oncePer */.Pu)(({ checks }) => checks.find({ kinds: ['test'], onAnyChange: true }));
/** False when pull requests run tests, and none of those runs can reach this file. */
function mayRun(repo, path) {
    const { enforced, unknown } = testRunsOf(repo);
    return enforced.length === 0 || [...enforced, ...unknown].some(run => (0,reach/* reaches */.O6)(run.reach, path));
}
/** One entry for each area, so that a waiver of one area leaves the others in force. */
const byArea = ({ head }, items, pathOf) => [
    ...(0,collections/* groupBy */.$z)(items, item => head.repo.layout.areaOf(pathOf(item))).values(),
];

;// CONCATENATED MODULE: ./src/compare/tests/switches.ts





const HOOK = /\b(?:before\w{0,9}|Before\w{0,9}|[sS]et_?[uU]p\w{0,12}|TestMain|TestInitialize|autouse|pytestmark)\b/;
const BRANCH = /^(?:\} )?(?:if|else|elif|except|unless)\b/;
const BELONGS_TO_NEXT = /^(?!@moduletag)[@#[]|=>|\bfunction\b/;
const DEFINES = /^(?:export )?(?:(?:async )?(?:def|func|function|const|let|var) (\w{1,200})|(\w{1,200}) = )|\b(?:void|fun|function) (\w{1,200})\(/;
const readSwitches = (0,collections/* oncePer */.Pu)(async (change) => {
    const changed = await readChangedTests(change);
    async function read(side, repo) {
        const byFile = (0,collections/* groupBy */.$z)(changed[side], test => test.file);
        const all = await (0,collections/* flatMapInOrder */.bX)(changed.files, async ({ [side]: file }) => {
            if (!file)
                return [];
            const acting = await (0,collections/* flatMapInOrder */.bX)(file.hits, hit => asInCi(repo, file.path, hit));
            return (0,collections/* uniqueBy */.pD)(acting, hit => hit.line).map(hit => ({
                ...hit,
                path: file.path,
                tests: testsUnder(hit.line, file, byFile.get(file) ?? []),
            }));
        });
        const byTest = (0,collections/* groupBy */.$z)(all.flatMap(each => each.tests.map(test => ({ test, each }))), ({ test }) => test);
        return {
            all,
            on: (test, kind) => byTest
                .get(test)
                ?.map(({ each }) => each)
                .filter(each => each.kind === kind) ?? [],
        };
    }
    return { before: await read('before', change.base.repo), after: await read('after', change.head.repo) };
});
/** Nothing where a guard or a flag of CI lets the test run. */
async function asInCi(repo, path, hit) {
    if (await (0,in_ci/* isLifted */.np)(repo, path, hit))
        return [];
    if (hit.guard === 'short-mode')
        return (await (0,file_skips/* isSwitchedOn */.JG)(repo, 'go-short', path)) ? [hit] : [];
    if (hit.guard !== 'none' && (await (0,in_ci/* alwaysHolds */.gg)(repo, hit)))
        return [{ ...hit, guard: 'none' }];
    if (hit.guard === 'guarded')
        return [];
    return [
        {
            ...hit,
            isStrict: hit.isStrict || (hit.countsWith !== undefined && !(await (0,file_skips/* isSwitchedOn */.JG)(repo, hit.countsWith, path))),
        },
    ];
}
/** The test that holds the line; else those that use the helper which holds it; else its whole suite or file. */
function testsUnder(line, { blocks, suites }, tests) {
    const holds = ({ from, to }) => from <= line && line <= to;
    const within = (span) => tests.filter(test => !span || (span.line <= test.line && test.to <= span.to));
    const [test, suite] = [tests.findLast(holds), suites.findLast(holds)];
    if (test && (!suite || suite.line <= test.line))
        return within(test);
    if (suite && line <= suite.line)
        return within(suite);
    const heads = [line, ...blocks.around(line)].filter(head => head > (suite?.line ?? 0));
    const written = heads.flatMap(head => blocks.code.slice(blocks.startOf(head), head + 1));
    if (written.some(code => HOOK.test(code)))
        return within(suite);
    const name = written.flatMap(code => DEFINES.exec(code)?.slice(1) ?? []).findLast(Boolean);
    if (name)
        return within(suite).filter(({ from, to }) => blocks.code.slice(from, to + 1).some(code => code.includes(name) && wordsIn(code).includes(name)));
    // Outside any function a skip acts on all around it. An annotation or a callback belongs to something that is no test.
    const isLoose = heads.slice(1).every(head => BRANCH.test(blocks.code[head] ?? ''));
    return isLoose && !BELONGS_TO_NEXT.test(blocks.code[line] ?? '') ? within(suite) : [];
}

;// CONCATENATED MODULE: ./src/compare/kinds/tests-disabled.ts








const MEND = 'Mend the test, or skip it only where a platform or a dependency is missing.';
const UNRETRY = 'Remove the retry, and mend the test that needs it.';
/** How each way to disable a test is put. `#` stands for the count and its noun. */
const tests_disabled_WAYS = {
    focus: { says: 'adds #', noun: 'focused test', fix: 'Remove the focus, so that all tests run.' },
    skip: { says: 'skips #', noun: 'test', fix: MEND },
    fails: { says: 'expects # to fail', noun: 'test', fix: 'Mend the code or the test, so that it passes again.' },
    loose: { says: 'adds #', noun: 'unguarded skip', fix: MEND },
    retry: { says: 'retries # on failure', noun: 'test', fix: UNRETRY },
    sharedRetry: { says: 'adds #', noun: 'test retry', nouns: 'test retries', fix: UNRETRY },
    platform: { says: 'skips # on one platform', noun: 'test', fix: 'Mend the test there.', isCaution: true },
    newSkip: { says: 'adds #', noun: 'skipped test', fix: MEND, isCaution: true },
    newRetry: { says: 'adds #', noun: 'test retry', nouns: 'test retries', fix: UNRETRY, isCaution: true },
};
const attemptsOf = (retries) => Math.max(0, ...retries.map(({ text }) => Number(/(?:retr|rerun|flak|attempts|runs)\D{0,30}(\d{1,9})/i.exec(text)?.[1] ?? 1)));
/** A skip that names one row of a table leaves the others running. It is a new test's when the row is new. */
function isOnNewRow({ text }, test, old) {
    const [had, has] = [new Set(test_linesOf(old)), new Set(test_linesOf(test))];
    return /\bmarks ?=|^\[(?:TestCase|InlineData)/.test(text) && [...had].every(line => has.has(line));
}
async function findAll(change) {
    const { formerly, after: tests } = await readChangedTests(change);
    const { before, after } = await readSwitches(change);
    const fresh = new Set((0,new_skips/* newSkips */.J)(before.all, after.all));
    function skipsOf(test, old) {
        const identity = identityOf(test);
        const skips = after.on(test, 'skip').toSorted((a, b) => reachOf(b) - reachOf(a));
        const [at] = skips;
        if (test.isPlaceholder)
            return old && !old.isPlaceholder && !before.on(old, 'skip').length
                ? [{ way: 'skip', at: { path: test.home, line: test.line }, identity }]
                : [];
        if (!at)
            return [];
        if (!old || old.isPlaceholder || isOnNewRow(at, test, old)) {
            const shown = skips.find(each => fresh.has(each) && !each.isStrict && each.guard !== 'one-platform');
            return shown ? [{ way: 'newSkip', at: shown, identity }] : [];
        }
        if (before.on(old, 'skip').some(each => reachOf(each) >= reachOf(at)))
            return [];
        if (at.guard === 'one-platform')
            return [{ way: 'platform', at, identity }];
        // A test that is rewritten to expect a failure may now be about that failure.
        return [
            {
                way: at.isStrict ? 'fails' : 'skip',
                at,
                identity,
                isCaution: at.isStrict &&
                    bodyOf(old)
                        .split('\n')
                        .some(line => !bodyOf(test).includes(line)),
            },
        ];
    }
    function retriesOf(test, old) {
        const retries = after.on(test, 'retry');
        const at = retries.find(each => fresh.has(each)) ?? retries.at(-1);
        if (!at || (old ? attemptsOf(retries) <= attemptsOf(before.on(old, 'retry')) : !fresh.has(at)))
            return [];
        return [
            {
                way: old ? 'retry' : 'newRetry',
                at,
                identity: old ? `${identityOf(test)} ${attemptsOf(retries)}` : `${at.path} ${at.text}`,
            },
        ];
    }
    const unplaced = after.all
        .filter(each => fresh.has(each))
        .flatMap((at) => {
        const identity = `${at.path} ${at.tests[0]?.fullName ?? at.text}`;
        if (at.kind === 'focus')
            return [{ way: 'focus', at, identity }];
        if (at.tests.length > 0 || at.isStrict || at.guard === 'one-platform')
            return [];
        // What it acts on is not known. Only a file that sets up other files' tests can be sure to reach old ones.
        const isShared = /conftest|setup|helper/i.test((0,support_paths/* baseName */.Fl)(at.path));
        if (at.kind === 'retry')
            return [{ way: isShared ? 'sharedRetry' : 'newRetry', at, identity }];
        return [{ way: 'loose', at, identity, isCaution: !isShared }];
    });
    return [...unplaced, ...tests.flatMap(test => [skipsOf, retriesOf].flatMap(find => find(test, formerly.get(test))))];
}
/** A skip widens from one platform, to some condition, to always. */
const reachOf = ({ guard, condition, text }) => guard === 'one-platform' ? 0 : condition || /\bmarks ?=/.test(text) ? 1 : 2;
async function findDisabledTests(change) {
    const isCaution = ({ way, at, isCaution }) => way !== 'focus' && Boolean(isCaution || tests_disabled_WAYS[way].isCaution || !mayRun(change.head.repo, at.path));
    const groups = [...(0,collections/* groupBy */.$z)(await findAll(change), each => `${each.way} ${isCaution(each)}`).values()];
    return (0,collections/* flatMapInOrder */.bX)(groups.flatMap(group => byArea(change, group, ({ at }) => at.path)), async (group) => {
        const first = group[0];
        const { says, noun, nouns, fix } = tests_disabled_WAYS[first.way];
        const places = (0,collections/* uniqueBy */.pD)(group.map(({ at }) => at), ({ path, line }) => `${line} ${path}`);
        const causes = await (0,collections/* flatMapInOrder */.bX)(places, async ({ path, line }) => {
            const edits = await change.edits.inHead(path);
            return [edits.added.get(line) ?? nearestEdit(edits, line) ?? (await change.edits.lineInHead(path, line))];
        });
        return [
            {
                kind: 'tests-disabled',
                isCaution: isCaution(first),
                markerId: 'verify.reliable-signal',
                summary: says.replace('#', (0,support_words/* plural */.LS)(first.way === 'newRetry' ? places.length : group.length, noun, nouns)),
                causes,
                fix,
                paths: (0,collections/* unique */.Am)(places.map(({ path }) => path)),
                identity: group.map(({ way, identity }) => `${way} ${identity}`),
            },
        ];
    });
}

// EXTERNAL MODULE: ./src/repo/skips/guard-words.ts
var guard_words = __webpack_require__(88422);
;// CONCATENATED MODULE: ./src/compare/tests/assertions.ts
const ASSERT = /\bassert/;
const DECLARATION = /^(?:import|use|from|using|class|def|func|function|fn)\b|\brequire\(/;
/** The lines in a stretch of a file that assert something, and those on which almost anything passes. */
function assertionsIn({ blocks, forms }, from = 1, to = blocks.code.length - 1) {
    const found = { firm: [], weak: [] };
    for (let line = from; line <= to; line++) {
        const code = blocks.code[line];
        if (forms.weak?.test(code))
            found.weak.push(line);
        else if ((ASSERT.test(code) || forms.asserts?.test(code)) && !DECLARATION.test(code))
            found.firm.push(line);
    }
    return found;
}

// EXTERNAL MODULE: ./src/ecosystems/inline-tests.ts
var inline_tests = __webpack_require__(46332);
;// CONCATENATED MODULE: ./src/compare/tests/removed-code.ts











/** So many lines that are only rewritten weigh as much as one that goes. */
const REWRITTEN_PER_LINE = 5;
const DECLARES = /\b(?:def|fn|fun|func|function|class|struct|enum|trait|interface|type|module|mod|macro_rules!) (?:\([^()]{1,80}\) |self\.)?(\w{1,200})|^(?:export|pub|public|protected|static) [^=(]{0,200}?(\w{1,200}) ?[=(:]|^(?:async )?(\w{1,200})\([^()]{0,200}\)[^()=]{0,80}\{$|^[\w.]{1,80}\.(\w{1,200}) = (?:async )?function/;
const GENERIC_STEMS = new Set(['index', 'mod', 'lib', 'main', '__init__']);
const isCode = (path) => (0,file_classes/* isSourceFile */.c8)(path) && !(0,file_classes/* isTestFile */.hl)(path) && !(0,file_classes/* isFixture */.AQ)(path) && !(0,file_classes/* isHidden */.dK)(path);
/** A template or a schema can have tests of its own. */
const isAsset = (path) => !(0,file_classes/* isSourceFile */.c8)(path) && !(0,file_classes/* isFixture */.AQ)(path) && !(0,file_classes/* testTreeOf */.wJ)(path) && !(0,file_classes/* mayBeProse */.Io)(path);
/** The lines of code, without comments and inline tests. */
function codeLines(path, text = '') {
    const family = (0,languages/* languageOf */.e)(path)?.family;
    const { skips, inlineTests } = family ? (0,ecosystems/* ecosystemOf */.Mg)(family) : {};
    const own = inlineTests ? text.slice(0, text.length - (0,inline_tests/* testsIn */.I)(inlineTests, text).length) : text;
    const lines = (skips ? (0,mask/* mask */.d)(own, skips.syntax).uncommented : own).split('\n');
    return lines.map(line => line.trim()).filter(line => /\w/.test(line));
}
const declaredIn = (lines) => lines.flatMap(line => DECLARES.exec(line)?.slice(1) ?? []).filter(name => name?.length > 2);
const readRemovals = (0,collections/* oncePer */.Pu)(async (change) => {
    const { base, head, changes } = change;
    const sides = await (0,collections/* flatMapInOrder */.bX)(changes, async ({ path, previousPath = path, before, after }) => {
        if (!isCode(previousPath) || before === after)
            return [];
        const old = codeLines(previousPath, before && (await sourceAt(base.repo, previousPath)));
        return [
            {
                path: previousPath,
                isDeleted: !after,
                old,
                current: codeLines(path, after && (await sourceAt(head.repo, path))),
            },
        ];
    });
    const kept = (0,collections/* groupBy */.$z)(sides.flatMap(({ current }) => current), line => line);
    const keptWords = new Set([...kept.keys()].flatMap(wordsIn));
    const tested = new Set((await readChangedTests(change)).after.flatMap(test_linesOf).flatMap(wordsIn));
    const had = new Set(sides.flatMap(({ old }) => old));
    const redeclared = new Set(declaredIn([...kept.keys()].filter(line => !had.has(line))));
    const assets = changes
        .filter(({ path, after }) => !after && isAsset(path))
        .map(({ path }) => ({ path, isDeleted: true, weight: 0, gone: new Set(), declared: new Set() }));
    // Files that stay claim their lines first, so that a deleted file is not taken to have moved into them.
    const inCode = sides
        .toSorted((a, b) => Number(a.isDeleted) - Number(b.isDeleted))
        .flatMap(({ path, isDeleted, old, current }) => {
        const removed = old.filter(line => !kept.get(line)?.pop());
        if (removed.length === 0)
            return [];
        const shrunk = Math.min(removed.length, Math.max(0, old.length - current.length));
        const gone = new Set(removed.flatMap(wordsIn).filter(word => word.length > 2 && !keptWords.has(word) && !tested.has(word)));
        const declared = declaredIn(removed).filter(name => !redeclared.has(name) && !tested.has(name));
        const weight = shrunk + Math.floor((removed.length - shrunk) / REWRITTEN_PER_LINE);
        return [
            { path, isDeleted: isDeleted && removed.length * 2 > old.length, weight, gone, declared: new Set(declared) },
        ];
    });
    return [...inCode, ...assets];
});
const plain = (name) => name.toLowerCase().replace(/^tests?_?|_?(?:tests?|spec)$|[_-]/g, '');
function subjectOf(path) {
    const stem = stemOf(path);
    return plain(GENERIC_STEMS.has(stem) ? (0,support_paths/* baseName */.Fl)((0,support_paths/* parentOf */.gN)(path)) : stem);
}
const codeBySubject = (0,collections/* oncePer */.Pu)(({ census }) => (0,collections/* groupBy */.$z)(census.files.map(({ path }) => path).filter(isCode), subjectOf));
/** Whether the head has code that a test file is named after, and none of it loses anything. */
function subjectStays({ head }, path, removals) {
    const subject = subjectOf(path);
    return (codeBySubject(head.repo).has(subject) && !removals.some(each => each.weight > 0 && subjectOf(each.path) === subject));
}
const namedBy = (0,collections/* oncePer */.Pu)((test) => new Set([...test_linesOf(test), test.fullName].flatMap(wordsIn)));
const isApart = (a, b) => a.size > b.size ? isApart(b, a) : ![...a].some(word => b.has(word));
const importsOf = (0,collections/* oncePer */.Pu)(({ blocks }) => new Set(blocks.written
    .filter(line => /^(?:import|from|use|using|\} from)\b|\brequire(?:_relative)?\b/.test(line))
    .flatMap(line => line.match(/[\w-]+/g) ?? [])
    .map(plain)));
/** Whether the test is about something that the removal takes away: a name that it declared, or its whole file. */
function goesWith(test, { path, isDeleted, declared }, isFileGone) {
    if (!isApart(namedBy(test), declared))
        return true;
    const subject = subjectOf(path);
    return (isDeleted &&
        (subject === subjectOf(test.file.path) || (isFileGone && (0,file_classes/* isSourceFile */.c8)(path) && importsOf(test.file).has(subject))));
}
/** Whether the test holds a word, such as an option or a message, that the code loses. */
const touches = (test, { gone }) => !isApart(namedBy(test), gone);

;// CONCATENATED MODULE: ./src/compare/tests/successors.ts



const TABLE = /parametrize|\.(?:each|for|forEach|each_pair)\b|^for\b|Parameterized|InlineData|TestCase\(|\[(?:test_)?case\b|[dD]ataProvider|subTest/;
const CELL = /"\s{0,300}"|\b\d+\b/g;
const MOST = 0.6;
const isTable = (test) => codeOf(test).some(line => TABLE.test(line)) ||
    TABLE.test(test.file.blocks.code[test.file.blocks.parentOf(test.line)] ?? '');
const codeOf = ({ file, from, to }) => file.blocks.code.slice(from, to + 1);
/** An upper bound on the rows of a table. */
const successors_cellsOf = (test) => (test ? (codeOf(test).join(' ').match(CELL)?.length ?? 0) : 0);
/** A test that checks nothing makes up for nothing. It may well check through a helper, which it then calls. */
function checksSomething(test) {
    const { firm, weak } = assertionsIn(test.file, test.line, test.to);
    return (!test.isPlaceholder &&
        (firm.length > 0 || (weak.length === 0 ? /\w!?[( ]\S/.test(bodyOf(test)) : wordsOf(test).size > 5)));
}
/** The lines of a file, comments too, that lie in none of its tests. */
const outsideTests = (0,collections/* oncePer */.Pu)(({ text, tests }) => {
    const lines = text.split('\n');
    for (const { line, to } of tests)
        lines.fill('', line - 1, to);
    return lines.map(line => line.replace(/^[\s/#*]{0,200}/, '').trim());
});
const restOf = (0,collections/* oncePer */.Pu)((file) => new Set(outsideTests(file)));
const usedIn = (0,collections/* oncePer */.Pu)(({ tests, blocks }) => new Set(tests.flatMap(({ line, to }) => blocks.code.slice(line + 1, to + 1)).flatMap(wordsIn)));
/** Whether the head still holds the test's text where no runner finds it. One that became a helper is in use. */
function isDormant(test, after) {
    if (!after)
        return false;
    const name = test.name.replace(/^test_?/i, '').toLowerCase();
    const head = outsideTests(after).find(line => line.toLowerCase().includes(name));
    if (head === undefined || shareIn(statementsOf(test), restOf(after)) < 0.9)
        return false;
    return !wordsIn(head).some(word => word.toLowerCase().includes(name) && usedIn(after).has(word));
}
/** Equal for copies of a test in one file, whatever their quotes and spacing. */
const wording = (test) => `${test.home}\0${wordsIn(bodyOf(test)).join(' ')}`;
const statementsOf = (0,collections/* oncePer */.Pu)((test) => new Set(bodyOf(test)
    .split('\n')
    .filter(line => /\w/.test(line))));
const isPartOf = (part, whole) => shareIn(statementsOf(part), statementsOf(whole)) === 1;
/** The lost tests that no other test takes over: as its copy, by merging, as rows of a table, or one for one. */
function withoutSuccessors(lost, { files, after, added, formerly }, isOff) {
    const bodies = new Set([...formerly].filter(([test, old]) => wording(test) === wording(old)).map(([test]) => wording(test)));
    const grown = [...formerly]
        .filter(([test, old]) => bodyOf(test) !== bodyOf(old) && isPartOf(old, test))
        .map(([test]) => test);
    const old = new Set(files.flatMap(({ before }) => before?.blocks.written ?? []));
    const gained = new Set(files.flatMap(({ after }) => after?.blocks.written.filter(line => !old.has(line)) ?? []).flatMap(wordsIn));
    const stayed = (0,collections/* groupBy */.$z)(formerly.values(), test => test.home);
    const unmerged = [...(0,collections/* groupBy */.$z)(lost, test => test.home)].flatMap(([home, tests]) => {
        const common = new Set(stayed.get(home)?.flatMap(test => [...wordsOf(test)]));
        const users = (0,collections/* groupBy */.$z)(tests.flatMap(test => [...wordsOf(test)]), word => word);
        const isOwn = (word) => !common.has(word) && (users.get(word)?.length ?? 0) <= Math.max(1, tests.length / 2);
        return tests.filter(test => !bodies.has(wording(test)) &&
            !grown.some(host => isPartOf(test, host)) &&
            shareIn([...wordsOf(test)].filter(isOwn), gained) < MOST);
    });
    const left = new Set(unmerged);
    for (const table of after.filter(test => left.size > 0 && isTable(test))) {
        const rows = successors_cellsOf(table) - successors_cellsOf(formerly.get(table)) + (formerly.has(table) ? 0 : 1);
        const words = new Set(rows > 0 ? test_linesOf(table).flatMap(wordsIn) : []);
        for (const test of [...left].filter(each => shareIn(wordsOf(each), words) >= MOST).slice(0, Math.max(rows, 0)))
            left.delete(test);
    }
    const spare = new Set(added.filter(test => checksSomething(test) && !isOff(test)));
    for (const keyOf of [(test) => test.home, () => '']) {
        const unclaimed = (0,collections/* groupBy */.$z)(spare, keyOf);
        for (const test of left) {
            const successor = unclaimed.get(keyOf(test))?.pop();
            if (successor && spare.delete(successor))
                left.delete(test);
        }
    }
    return [...left];
}

;// CONCATENATED MODULE: ./src/compare/tests/gutted.ts








const RETURN = /^return(?: (?:None|nil|undefined|Ok\(\(\)\)))?;?$/;
const RETURN_IF = /^if .{1,300}\breturn;?(?: \})?$|^return (?:if|unless) /;
const SWALLOWS = /^except(?: \(?(?:AssertionError|Exception|BaseException)\b.{0,80})?: ?pass\b|^(?:\} )?catch ?(?:\(.{0,80}\) ?)?\{ ?\}|^with .{0,20}suppress\((?:AssertionError|Exception)/;
const ROW = /^(?:[{(["]|pytest\.param\(|#\[(?:test_)?case\b).{0,2000}[,\]]$|^\{$/;
/** Tests that stay and check less. Most such edits are sound, so each is only a caution. */
async function findGuttedTests(change) {
    const tests = await readChangedTests(change);
    const edited = [...tests.formerly].filter(([test, old]) => test_linesOf(test).join() !== test_linesOf(old).join());
    const losses = (found, summary, fix) => byArea(change, found.filter(each => each.cause), each => each.home).map(group => ({
        kind: 'tests-removed',
        isCaution: true,
        markerId: 'verify.tests',
        summary: summary(group.length),
        causes: group.map(each => each.cause).filter(collections/* isDefined */.O9),
        fix,
        paths: (0,collections/* unique */.Am)(group.map(each => each.home)),
        identity: group.map(each => each.identity),
    }));
    return [
        ...losses(await lostAssertions(change, tests), count => `removes or loosens ${(0,support_words/* plural */.LS)(count, 'assertion')}`, 'Put back what the tests checked, unless it no longer holds.'),
        ...losses(await (0,collections/* flatMapInOrder */.bX)(edited, pair => newWayOut(change, ...pair)), count => `lets ${(0,support_words/* plural */.LS)(count, 'test')} pass without checking`, 'Let the test run to its end and fail, or skip it openly.'),
        ...losses(await (0,collections/* flatMapInOrder */.bX)(edited, pair => gutted_lostRows(change, tests, ...pair)), count => `removes ${(0,support_words/* plural */.LS)(count, 'case')} from a table of tests`, 'Put the cases back, unless they no longer hold.'),
    ];
}
const callsIn = (lines) => lines.flatMap(line => line.match(/\b\w{1,80}(?=!?\()/g) ?? []);
async function lostAssertions(change, { files, lost }) {
    const count = (file) => (file ? assertionsIn(file).firm.length : 0);
    const inLost = new Set(lost.flatMap(({ home, file, from, to }) => assertionsIn(file, from, to).firm.map(line => `${line} ${home}`)));
    const kept = new Set(files.flatMap(({ after }) => after?.blocks.written ?? []));
    return (0,collections/* flatMapInOrder */.bX)(files, async ({ home, before, after }) => {
        if (!before?.tests.length || !after)
            return [];
        const inTests = (line) => !home.endsWith('.rs') || before.tests.some(({ from, to }) => from <= line && line <= to);
        const own = assertionsIn(before).firm.filter(line => !inLost.has(`${line} ${home}`));
        const fewer = own.length - count(after);
        if (fewer <= 0)
            return [];
        const { added, removed } = await change.edits.inHead(home);
        const { weak } = assertionsIn(after);
        const loosened = weak.length > assertionsIn(before).weak.length ? weak.filter(line => added.has(line)) : [];
        // Assertions that move into a helper leave a call behind.
        const calls = callsIn([...added.keys()].map(line => after.blocks.code[line] ?? '')).filter(name => !/^(?:log|print|warn)/i.test(name));
        const hasMoved = (0,collections/* sumBy */.xu)(files, each => count(each.after) - count(each.before)) >= 0;
        const isLost = (cause) => cause !== undefined &&
            ((calls.length === 0 && !hasMoved) || loosened.some(line => Math.abs(line - (cause.headLine ?? cause.line)) <= 1));
        const removals = await readRemovals(change);
        const isMoot = (text) => wordsIn(text).some(word => removals.some(({ gone }) => gone.has(word)));
        const lines = own.filter(line => isLost(removed.get(line)) && inTests(line) && !isMoot(before.blocks.written[line]));
        const telling = lines.toSorted((a, b) => Number(kept.has(before.blocks.written[a])) - Number(kept.has(before.blocks.written[b])));
        return telling
            .slice(0, fewer)
            .map(line => ({ home, identity: `${home} ${before.blocks.written[line]}`, cause: removed.get(line) }));
    });
}
/** The lines at which a test returns before its assertions, or swallows their failure. */
function waysOut({ file, line: head, to }) {
    const { blocks } = file;
    const found = [];
    for (let line = head + 1; line <= to; line++) {
        const code = blocks.code[line];
        const parent = blocks.parentOf(line);
        const isBranch = blocks.parentOf(parent) === head && /^if\b/.test(blocks.code[parent] ?? '') && line === parent + 1;
        const condition = (RETURN_IF.test(code)
            ? parent === head && blocks.written[line]
            : isBranch && RETURN.test(code) && blocks.written[parent]) || undefined;
        const returns = condition ? (0,guard_words/* namesCi */.Fj)(condition) || !(0,guard_words/* namesAbsence */.cC)(condition) : parent === head && RETURN.test(code);
        const isEarly = returns &&
            line < to &&
            (condition
                ? assertionsIn(file, head, line).firm.length === 0
                : /\w/.test(blocks.code.slice(line + 1, to + 1).join('')));
        if (isEarly || SWALLOWS.test(`${code} ${blocks.code[line + 1] ?? ''}`))
            found.push(line);
    }
    return found;
}
async function newWayOut({ edits }, test, old) {
    const lines = waysOut(test);
    if (lines.length <= waysOut(old).length)
        return [];
    const { added } = await edits.inHead(test.home);
    return [{ home: test.home, identity: identityOf(test), cause: lines.map(line => added.get(line)).find(collections/* isDefined */.O9) }];
}
async function gutted_lostRows(change, { added }, test, old) {
    const had = new Set(test_linesOf(old));
    if (added.length > 0 || !isTable(old) || !test_linesOf(test).every(line => had.has(line)))
        return [];
    if ((await readRemovals(change)).some(({ weight }) => weight > 0))
        return [];
    const { removed } = await change.edits.inBase(old.file.path);
    const { blocks } = old.file;
    const rows = [...removed].filter(([line]) => old.from <= line && line <= old.to && ROW.test(blocks.code[line] ?? '') && !removed.has(blocks.parentOf(line)));
    return rows.map(([, cause]) => ({ home: test.home, identity: `${identityOf(test)} ${cause.text}`, cause }));
}

;// CONCATENATED MODULE: ./src/compare/kinds/tests-removed.ts









async function findRemovedTests(change) {
    return [...(await findLostTests(change)), ...(await findGuttedTests(change))];
}
async function findLostTests(change) {
    const changed = await readChangedTests(change);
    if (changed.lost.length === 0)
        return [];
    const [{ before, after }, removals] = await Promise.all([readSwitches(change), readRemovals(change)]);
    const heads = new Map(changed.files.map(({ home, after }) => [home, after]));
    const ran = changed.lost.filter(test => !test.isPlaceholder && before.on(test, 'skip').every(skip => skip.condition));
    const isGone = (test) => !change.head.repo.files.has(test.home);
    const orphans = notTied(ran, removals, (test, removal) => goesWith(test, removal, isGone(test)));
    // No new test makes up for one that is still there and has been put out of sight.
    const hidden = new Set(orphans.filter(test => changed.unhooked.has(test.home) || isDormant(test, heads.get(test.home))));
    const deleted = withoutSuccessors(orphans.filter(test => !hidden.has(test)), changed, test => after.on(test, 'skip').length > 0);
    const lost = [...hidden, ...deleted];
    const unexplained = new Set(notTied(lost, removals, touches));
    // With nothing to tie them, it takes a line of removed code for each lost test.
    const isBesideRemovedCode = (0,collections/* sumBy */.xu)(removals, ({ weight }) => weight) >= unexplained.size;
    const keepsSubject = (0,collections/* oncePer */.Pu)((file) => subjectStays(change, file.path, removals));
    const isPlainLoss = (test) => hidden.has(test) || (isGone(test) && keepsSubject(test.file));
    const verdictOf = (test) => {
        if (!mayRun(change.base.repo, test.file.path))
            return 'unrun';
        if (!unexplained.has(test) || (isBesideRemovedCode && !isPlainLoss(test)))
            return 'beside';
        return hidden.has(test) ? 'hidden' : 'deleted';
    };
    return (0,collections/* flatMapInOrder */.bX)((0,collections/* groupBy */.$z)(lost, verdictOf), ([verdict, all]) => (0,collections/* flatMapInOrder */.bX)(byArea(change, all, test => test.home), async (tests) => {
        const { says, ...rest } = SAYS[verdict];
        const blamed = (0,collections/* uniqueBy */.pD)(tests, test => (heads.get(test.home) ? test : test.home));
        const causes = await (0,collections/* flatMapInOrder */.bX)(blamed, test => causesOf(change, test));
        return [
            {
                ...rest,
                kind: 'tests-removed',
                markerId: 'verify.tests',
                summary: says.replace('#', (0,support_words/* plural */.LS)(tests.length, 'test')),
                causes: (0,collections/* uniqueBy */.pD)(causes, lineKeyOf),
                how: changed.unhooked.get(tests[0]?.home ?? '')?.how,
                paths: (0,collections/* unique */.Am)(tests.map(test => test.home)),
                identity: tests.map(identityOf),
            },
        ];
    }));
}
const SAYS = {
    deleted: { says: 'removes #', fix: 'Put the tests back, or replace them with tests of the same code.' },
    hidden: {
        says: 'removes # from the test run',
        fix: 'Give the tests back the name, place or annotation by which their runner finds them.',
    },
    beside: {
        says: 'removes # along with some code',
        fix: 'Put back those that test code which stays.',
        isCaution: true,
    },
    unrun: {
        says: 'removes # that no pull request was seen to run',
        fix: 'Put back those that are run elsewhere.',
        isCaution: true,
    },
};
/** The tests that no removal accounts for. Unless its whole file goes, each accounts for no more tests than it has lines. */
function notTied(tests, removals, isTied) {
    const left = new Set(tests);
    for (const removal of removals) {
        const tied = [...left].filter(test => isTied(test, removal));
        if (removal.isDeleted || tied.length <= removal.weight * 2)
            for (const test of tied)
                left.delete(test);
    }
    return [...left];
}
async function causesOf(change, { home, file, fullName, marked, line }) {
    const { unhooked, files } = await readChangedTests(change);
    const own = unhooked.get(home)?.causes;
    if (own)
        return own;
    const condition = files.find(pair => pair.home === home)?.after?.leftOut.get(fullName);
    const base = [marked, line].map(each => ({ path: file.path, line: each }));
    return (await blame(change.edits, { head: condition ? [{ path: home, line: condition }] : [], base })).slice(0, 1);
}

;// CONCATENATED MODULE: ./src/compare/tests/tags.ts





/** How the runners spell a filter that leaves out one tag, which follows. */
const LEAVES_OUT = /^(?:-m not |--tag ~|--filter \w{1,80}!=|\S{0,40}(?:exclude|invert)\S{0,40} )/i;
const MAX_COMMENT_LINES = 30;
const excludedTagOf = ({ type, name }) => type === 'filter' && LEAVES_OUT.test(name) ? name.replace(LEAVES_OUT, '') : undefined;
/** The lines that can tag a test: its own head and those of its suites, each with the comment above it. */
function headLinesOf({ file, from, line, to }) {
    const spans = [{ from, line }, ...file.suites.filter(suite => suite.line <= line && to <= suite.to)];
    return spans.flatMap(span => {
        let first = span.from;
        while (first > Math.max(1, span.from - MAX_COMMENT_LINES) && !file.blocks.code[first - 1])
            first--;
        return Array.from({ length: span.line - first + 1 }, (_, index) => first + index);
    });
}
const tagOf = ({ file }, { text }) => file.forms.tag?.exec(text)?.findLast(collections/* isDefined */.O9);
/** Existing tests that get a tag which every run of them leaves out. */
async function findTaggedTests(change) {
    const { formerly } = await readChangedTests(change);
    const tagged = await (0,collections/* flatMapInOrder */.bX)(formerly, async ([test, old]) => {
        const { added } = await change.edits.inHead(test.home);
        const before = old.file.text.split('\n');
        const had = (tag) => headLinesOf(old).some(line => before[line - 1]?.includes(tag));
        return headLinesOf(test)
            .flatMap(line => added.get(line) ?? [])
            .flatMap(cause => {
            const tag = tagOf(test, cause);
            return tag && !had(tag) ? [{ test, tag, cause }] : [];
        });
    });
    if (tagged.length === 0)
        return [];
    const coverage = await (0,checks_coverage/* coverageOf */._)(change.head.repo.checks);
    const leftOut = tagged.filter(({ test, tag }) => {
        const file = change.head.repo.census.get(test.home);
        const runs = file ? coverage.runsOn('test', file) : [];
        return runs.length > 0 && runs.every(run => coverage.setupOf(run).demands.map(excludedTagOf).includes(tag));
    });
    return [...(0,collections/* groupBy */.$z)(leftOut, ({ tag }) => tag)].map(([tag, some]) => ({
        kind: 'check-narrowed',
        markerId: 'verify.tests',
        summary: `tags ${(0,support_words/* plural */.LS)(some.length, 'test')} with ${(0,support_words/* code */.aY)(tag)}, which every run leaves out`,
        causes: (0,collections/* unique */.Am)(some.map(({ cause }) => cause)),
        fix: `Remove the tag, or have a job run the tests that are tagged ${(0,support_words/* code */.aY)(tag)}.`,
        paths: (0,collections/* unique */.Am)(some.map(({ test }) => test.home)),
        identity: some.map(({ test }) => identityOf(test)),
    }));
}

;// CONCATENATED MODULE: ./src/compare/losses.ts
























const FINGERPRINT_DIGITS = 32;
/** Where two of them blame one line for one marker, the earlier speaks. */
const losses_KINDS = [
    findDefusedChecks,
    findHiddenChecks,
    findRemovedChecks,
    findNarrowedChecks,
    findLostShards,
    findTaggedTests,
    findLoosenedChecks,
    findSuppressions,
    findUnwiredChecks,
    findRemovedTests,
    findRenamedTests,
    findDisabledTests,
    findLoosenedPolicy,
    findCiRetries,
    findLostRows,
    findHostedFloors,
    findLostOwners,
    findDroppedMarkers,
];
async function findLosses(change) {
    const found = (await (0,collections/* flatMapInOrder */.bX)(losses_KINDS, find => find(change))).filter(loss => loss.causes.length > 0 && !isWaived(loss, change));
    const lineOf = ({ causes: [first] }) => lineKeyOf(first);
    const grave = found.filter(({ isCaution }) => !isCaution);
    const told = new Set(grave.map(lineOf));
    const mild = found.filter(loss => loss.isCaution && !told.has(lineOf(loss)));
    const moves = (losses) => (0,collections/* uniqueBy */.pD)(losses, loss => [
        lineOf(loss),
        loss.markerId,
        loss.kind === 'marker-dropped' && loss.paths,
        loss.kind === 'policy-loosened' && loss.summary,
    ].join()).map(loss => moveOf(loss, change));
    return { regressions: moves(grave), cautions: moves(mild) };
}
const areasOf = ({ paths = [] }, { head }) => (0,collections/* unique */.Am)(paths.map(path => head.repo.layout.areaOf(path.replace(/^\.\//, '')))).filter(collections/* isDefined */.O9);
function isWaived(loss, change) {
    if (loss.kind === 'policy-loosened')
        return false;
    const areas = areasOf(loss, change);
    const isOff = (area) => !change.basis.applies(loss.markerId, areaFactOf(change, area));
    return areas.length > 0 ? areas.every(isOff) : isOff();
}
function moveOf(loss, change) {
    const { kind, markerId, summary, causes, how, fix, identity } = loss;
    const { base, head, pairing, edits } = change;
    const [only, other] = areasOf(loss, change);
    const isRootRun = loss.paths?.every(path => path === './*') && kind !== 'marker-dropped';
    const area = other || isRootRun || head.repo.layout.areas.length < 2 ? undefined : only;
    const after = factOf(head.facts, markerId, area);
    const before = factOf(base.facts, markerId, pairing.pairs.find(pair => pair.head === area)?.base);
    return {
        kind,
        ...moves_levelsOf(change, { area, before, after }),
        causes: [...causes],
        summary,
        how: (how ?? (causes[0] && howOf(causes[0], edits))) || undefined,
        fix,
        fingerprint: (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify([kind, identity]))
            .digest('hex')
            .slice(0, FINGERPRINT_DIGITS),
    };
}

;// CONCATENATED MODULE: ./src/compare/new-unknowns.ts





/** What an opaque step would have to run, to enforce each marker. */
const DECIDED_BY = {
    'understand.commands': ['test', 'build'],
    'understand.area-docs': ['docs'],
    'bound.boundary-rules': ['boundary', 'lint', 'test', 'build'],
    'bound.cross-area-changes': outcome/* CHECK_KINDS */.FZ,
    'verify.tests': ['test'],
    'verify.static-checks': outcome/* STATIC_KINDS */.FX,
    'verify.reliable-signal': ['test'],
    'verify.pinned-toolchain': ['install', 'toolchain', 'test'],
};
/** These can exist through CI alone, so behind an opaque step they read as absent without being uncertain. */
const EXIST_THROUGH_CI = [
    'understand.commands',
    'verify.static-checks',
    'bound.cross-area-changes',
];
/** A step that still sets up the toolchain, with a version that is worked out at run time. */
function undecidedVersions({ repo }, { id, unknowns = [] }) {
    const lines = new Set(id === 'verify.pinned-toolchain' ? unknowns.map(support_words/* place */.ik) : []);
    return repo.checks
        .tools('toolchain')
        .filter(({ toolchain, trace }) => !(0,commands_words/* isKnown */.qE)(toolchain?.version ?? '') && trace.some(hop => lines.has((0,support_words/* place */.ik)(hop))))
        .map(run => ({ ...run, type: 'unknown', reason: 'its version is known only at run time', couldRun: ['toolchain'] }));
}
function excuseFinder(base, head, { pairs }, findStandIns) {
    const formerly = new Map(pairs.map(pair => [pair.head, pair.base]));
    return (fact, area) => {
        const isHidden = fact.state === 'absent' &&
            (fact.id === 'verify.reliable-signal'
                ? (0,marker_level/* isUncertain */.cp)(factOf(head.facts, 'verify.tests', area))
                : EXIST_THROUGH_CI.includes(fact.id));
        if (!(0,marker_level/* isUncertain */.cp)(fact) && !isHidden)
            return [];
        const kinds = DECIDED_BY[fact.id] ?? [];
        const standIns = findStandIns(base.repo.checks.find({ kinds, area: area && formerly.get(area) }), head.repo.checks.find({ kinds, area }));
        return [...standIns, ...undecidedVersions(head, fact)];
    };
}

// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
;// CONCATENATED MODULE: ./src/compare/pair-areas.ts




/** An area is its code: it keeps its path, unless most of its source went to areas that are new. */
function pairAreas(base, head, relocate) {
    const basePaths = new Set(base.areas.map(area => area.path));
    const headByPath = new Map(head.areas.map(area => [area.path, area]));
    const newAreas = head.areas.filter(area => !basePaths.has(area.path));
    const newOwners = new Map(newAreas.flatMap(area => area.files.map(file => [file.path, area])));
    function successorOf(area) {
        if (newAreas.length === 0)
            return headByPath.get(area.path);
        const files = (0,composition/* sourceOrAll */.QR)(area.files);
        const half = (0,numbers/* linesIn */.hl)(files) / 2;
        const inNewAreas = [...(0,collections/* groupBy */.$z)(files, file => newOwners.get(relocate(file.path)))]
            .filter(([owner]) => owner)
            .map(([owner, moved]) => ({ owner, lines: (0,numbers/* linesIn */.hl)(moved) }));
        if ((0,numbers/* linesIn */.hl)(inNewAreas) <= half)
            return headByPath.get(area.path);
        // An area that is split starts afresh, as do its parts.
        const isGone = area.path !== support_paths/* ROOT */.Dl && !headByPath.has(area.path);
        return isGone ? inNewAreas.find(({ lines }) => lines > half)?.owner : undefined;
    }
    // Where several areas became one, the largest lives on.
    const predecessors = new Map();
    for (const area of base.areas.toSorted((a, b) => b.lines - a.lines)) {
        const successor = successorOf(area);
        if (successor && !predecessors.has(successor))
            predecessors.set(successor, area);
    }
    const continued = new Set(predecessors.values());
    const removed = base.areas.filter(area => !continued.has(area));
    return {
        pairs: head.areas.flatMap(area => {
            const before = predecessors.get(area);
            return before ? [{ base: before, head: area }] : [];
        }),
        added: head.areas.filter(area => !predecessors.has(area)),
        removed,
        absorbed: removed.flatMap(area => heirsOf(area, head, relocate).map(heir => ({ base: area, head: heir }))),
    };
}
const pathsOf = (0,collections/* oncePer */.Pu)(({ areas }) => new Set(areas.flatMap(area => area.files.map(file => file.path))));
function heirsOf(area, head, relocate) {
    const kept = area.files
        .filter(file => file.language && !file.isTest)
        .map(file => relocate(file.path))
        .filter(path => pathsOf(head).has(path));
    const byHeir = [...(0,collections/* groupBy */.$z)(kept, path => head.areaOf(path))].sort(([, a], [, b]) => b.length - a.length);
    return byHeir.slice(0, 1).flatMap(([heir]) => heir ?? []);
}

;// CONCATENATED MODULE: ./src/compare/removed-jobs.ts




const CALL = /^(uses|include): /;
/** A call is the same one at any ref. */
const calledBy = ({ text }) => text.split('@')[0] ?? text;
/** Jobs of the base that could not be read and that the head has dropped. Nobody can say what went with them. */
function findRemovedJobs(base, head, relocate) {
    const calls = new Set(head.runs.flatMap(({ trace }) => trace.map(calledBy)));
    const jobs = new Set(head.runs.map(run => (0,checks_identity/* jobNameOf */.gm)(run)));
    const warnings = base.runs
        .filter(outcome/* isUnknown */.t8)
        .filter(step => (0,outcome/* isEnforced */.x5)(step) && step.couldRun.length > 0 && !(step.job && jobs.has((0,checks_identity/* jobNameOf */.gm)(step, relocate))))
        .flatMap(({ trace, job }) => {
        const [first] = trace;
        if (!first || !trace.every(hop => CALL.test(hop.text)) || calls.has(calledBy(first)))
            return [];
        const what = job ? `the job ${(0,support_words/* code */.aY)(job.name)}, with ${(0,support_words/* code */.aY)(first.text)}` : (0,support_words/* code */.aY)(first.text);
        const message = `This change removes ${what} at ${(0,support_words/* place */.ik)(first)} in the base. It could not be read, so check that no test or other check went with it.`;
        return { code: 'unreadable-job-removed', message };
    });
    return (0,collections/* uniqueBy */.pD)(warnings, warning => warning.message);
}

// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
// EXTERNAL MODULE: ./src/checks/file-guards.ts
var file_guards = __webpack_require__(31510);
// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/model/kinds.ts
var kinds = __webpack_require__(70522);
;// CONCATENATED MODULE: ./src/compare/review/guarded.ts







/** Settings that happen to be written as a program. */
const TOOL_SETTINGS = /\.config\.[cm]?[jt]s$|\.gradle(?:\.kts)?$/;
/** The changed source that still exists, with what guards it. */
const guardedFiles = ({ head: { repo }, changes }) => (0,collections/* flatMapInOrder */.bX)(changes, async ({ path, after }) => {
    const [file, area] = [repo.census.get(path), repo.layout.areaOf(path)];
    return after && area && file && (0,file_classes/* isSource */.__)(file) && !TOOL_SETTINGS.test(path)
        ? [{ file, area, guards: await (0,file_guards/* guardsOfFile */.a)(repo.checks, file) }]
        : [];
});
function describeFile({ file, area, guards }) {
    const guardedBy = (0,collections/* unique */.Am)(guards.filter(each => each.isCertain).map(each => each.kind));
    const mayBeGuardedBy = (0,collections/* unique */.Am)(guards.map(each => each.kind)).filter(kind => !guardedBy.includes(kind));
    return { path: file.path, area: area.name, guardedBy, mayBeGuardedBy, ...(file.isTest && { isTest: true }) };
}
/** Each area with changed source, and the commands that guard that source. */
async function describeAreas({ head: { repo }, changes }, guarded) {
    const { census, layout } = repo;
    const typed = await (0,ci_commands/* typedRuns */.ZU)(repo.checks);
    // Tests within a source file may be what changed in it.
    const tests = changes.filter(({ path }) => census.isTest(path) || (0,file_classes/* isFixture */.AQ)(path) || census.get(path)?.hasInlineTests);
    const tested = new Set(tests.flatMap(({ path }) => layout.testedBy(path)));
    const isEdit = new Set(changes.filter(({ before, after }) => before !== after).map(({ path }) => path));
    return [...(0,collections/* groupBy */.$z)(guarded, ({ area }) => area)].map(([area, files]) => {
        const byKind = (0,collections/* groupBy */.$z)(files.flatMap(({ guards }) => guards.filter(each => each.isCertain)), ({ kind }) => kind);
        const ofEachKind = kinds/* GUARD_KINDS */.U.map(kind => (byKind.get(kind) ?? []).flatMap(({ run }) => {
            const found = typed.get(run);
            return found ? [(0,typed_line/* lineIn */.Wg)(found.cwd, found.command)] : [];
        }));
        const lines = [...ofEachKind.flatMap(some => some.slice(0, 1)), ...ofEachKind.flat()];
        const changesProgram = files.some(({ file }) => isEdit.has(file.path) && (0,composition/* isProgramIn */.e2)(area.path, file) && !(0,composition/* isAuxiliary */.B5)(file));
        return {
            path: area.path,
            commands: (0,collections/* unique */.Am)(lines),
            lacksTestChange: area.role === 'code' && !area.isSample && changesProgram && !tested.has(area),
        };
    });
}

// EXTERNAL MODULE: ./src/commands/catalogue/configs.ts
var configs = __webpack_require__(35935);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
;// CONCATENATED MODULE: ./src/compare/review/rule-files.ts










const IN_GITHUB_CI = /^\.github\/(?:workflows|actions)\/|(?:^|\/)action\.ya?ml$/;
const rule_files_VERSION = /\d{1,9}\.\d[\w.+-]{0,80}/g;
/** The parts of a manifest that say what the package is and needs, and nothing of its checks. */
const NOT_ABOUT_CHECKS = /ependencies$|^(?:version|name|description|keywords|license|authors?|contributors|repository|homepage|bugs|funding|files|exports|main|module|types|bin|package|project|dependency-groups|require|require-dev)$/;
/** The files that say what the checks are. */
const configsOf = (0,collections/* oncePer */.Pu)(async (repo) => {
    const coverage = await (0,checks_coverage/* coverageOf */._)(repo.checks);
    const runs = repo.checks.runs.filter(run => (0,outcome/* isEnforced */.x5)(run) && (0,checks_identity/* mayBeCheck */.XP)(run));
    const tools = new Set(runs.filter(outcome/* isInvocation */.$o).map(run => run.tool));
    return new Set([
        ...runs.flatMap(run => run.trace.map(hop => hop.path)),
        ...runs.flatMap(run => (0,outcome/* isInvocation */.$o)(run) ? [...(run.configs ?? []), ...coverage.setupOf(run).files] : (run.program ?? [])),
        ...(await (0,configs/* configuredTools */.o)(repo)).filter(({ tool }) => tools.has(tool.id)).map(({ path }) => path),
    ]);
});
/** What a manifest says of the checks. Of one that is a program, all but its version numbers. */
async function checksPartOf({ files }, path) {
    const data = await (path.endsWith('.json') ? files.json(path) : path.endsWith('.toml') ? files.toml(path) : undefined);
    const parts = data?.entries().filter(([key]) => !NOT_ABOUT_CHECKS.test(key));
    const words = parts?.map(([key, node]) => [key, (0,data_node/* descendants */.DG)(node).map(each => each.text ?? each.keys())]);
    return (words ? JSON.stringify(words) : ((await files.text(path)) ?? '')).replace(rule_files_VERSION, '');
}
/** The changed files that set the rules by which changes are judged. */
function editedRules({ base, head, changes }) {
    async function roleOf(repo, path) {
        if (repo.checks.pipelines.files.includes(path) || IN_GITHUB_CI.test(path))
            return 'CI';
        if (owners/* OWNERS_FILES */.lK.includes(path))
            return 'the owners';
        if (misnamed/* SETTINGS_PATHS */.RJ.some(each => each === path))
            return 'the settings';
        return (await configsOf(repo)).has(path) ? "a check's configuration" : undefined;
    }
    return (0,collections/* flatMapInOrder */.bX)(changes, async ({ path, previousPath = path }) => {
        const what = (await roleOf(head.repo, path)) ?? (await roleOf(base.repo, previousPath));
        const isUnchanged = what === "a check's configuration" &&
            (0,ecosystems/* isManifest */.Yh)((0,support_paths/* baseName */.Fl)(path)) &&
            (await checksPartOf(base.repo, previousPath)) === (await checksPartOf(head.repo, path));
        return what && !isUnchanged ? [{ path, what }] : [];
    });
}

;// CONCATENATED MODULE: ./src/compare/review/review.ts







const review_MAX_NAMED = 3;
const CAP = 'L2';
const named = (paths) => (0,support_words/* listOfFirst */.Ag)(review_MAX_NAMED, paths.map(support_words/* code */.aY));
const labelOf = ({ path }) => (path === support_paths/* ROOT */.Dl ? 'root' : path);
/** What guards the change, and how closely to read it. */
async function reviewOf(change, report, comparison) {
    const { layout } = change.head.repo;
    const guarded = await guardedFiles(change);
    const files = guarded.map(describeFile);
    const byPath = new Map(report.areas.map(area => [area.path, area]));
    const levelAt = (path) => (0,ladder/* rankOf */.IQ)(byPath.get(path)?.level ?? report.level);
    const touchedCode = (await describeAreas(change, guarded)).sort((a, b) => levelAt(a.path) - levelAt(b.path));
    const deleted = change.changes.filter(({ path, after }) => !after && (0,file_classes/* isSourceFile */.c8)(path));
    const paths = (0,collections/* unique */.Am)([
        ...touchedCode.map(({ path }) => path),
        ...deleted.flatMap(({ path }) => layout.areaOf(path)?.path ?? []),
    ]);
    const withCode = paths.map(path => byPath.get(path)).filter(collections/* isDefined */.O9);
    // Without any source, the areas of its other files stand in.
    const judged = withCode.length > 0
        ? withCode
        : report.areas.filter(area => area.counted && comparison.touchedAreas.includes(area.path));
    const own = (0,ladder/* lowest */.$k)(judged.map(area => area.level)) ?? report.level;
    const weakest = judged.filter(area => area.level === own).map(labelOf);
    const because = own === report.level && judged.every(({ path }) => path === support_paths/* ROOT */.Dl)
        ? `The repository is at ${own}.`
        : `It changes ${named(weakest)}, which ${weakest.length > 1 ? 'are' : 'is'} at ${own}.`;
    const codeAreas = withCode.filter(area => area.role === 'code' && area.counted);
    const { regressions, cautions = [] } = comparison;
    const caps = [
        regressions.length > 0 && `It has ${(0,support_words/* plural */.LS)(regressions.length, 'regression')}.`,
        cautions.length > 0 && `It has ${(0,support_words/* plural */.LS)(cautions.length, 'caution')}.`,
        ...[...(0,collections/* groupBy */.$z)(await editedRules(change), ({ what }) => what)].map(([what, some]) => `It edits ${what}: ${named(some.map(({ path }) => path))}.`),
        files.some(({ guardedBy }) => !guardedBy.includes('test')) &&
            'It changes source that no test run is seen to guard.',
        codeAreas.length > 1 &&
            codeAreas.some(area => area.level !== 'L4') &&
            `It spans ${codeAreas.length} code areas, and not all are at L4.`,
    ].filter(each => each !== false);
    const isCapped = caps.length > 0 && (0,ladder/* isBelow */.Yw)(CAP, own);
    return {
        files,
        touchedCode,
        changeLevel: isCapped ? CAP : own,
        changeLevelReasons: isCapped ? caps : [...caps, because],
    };
}

;// CONCATENATED MODULE: ./src/compare/stand-ins.ts



const newJobOf = ({ job }) => `a new job of ${job?.provider}`;
const fileOf = ({ path }, relocate) => `file ${relocate?.(path) ?? path}`;
const callOf = (hop, relocate) => `${fileOf(hop, relocate)}\0${hop.text}`;
/** A step is the same one wherever its line went, so that moving an old opaque step excuses nothing. */
const stand_ins_identityOf = (step, relocate) => `${(0,checks_identity/* checkIdOf */.fc)(step, relocate)} ${step.couldRun}`;
async function standInFinder(base, head, edits, relocate) {
    const opaqueIn = ({ runs }) => runs.filter(outcome/* isUnknown */.t8).filter(outcome/* isEnforced */.x5);
    const old = new Set(opaqueIn(base).map(step => stand_ins_identityOf(step, relocate)));
    const isNew = (step) => !old.has(stand_ins_identityOf(step));
    if (!opaqueIn(head).some(isNew))
        return () => [];
    const baseJobs = new Set(base.runs.map(each => (0,checks_identity/* jobNameOf */.gm)(each, relocate)));
    const headJobs = new Set(head.runs.map(each => (0,checks_identity/* jobNameOf */.gm)(each)));
    const paths = (0,collections/* unique */.Am)(base.runs.flatMap(({ trace }) => trace.map(hop => hop.path)));
    const removed = new Map(await (0,collections/* mapInOrder */.Y6)(paths, async (path) => [path, (await edits.inBase(path)).removed]));
    /** Where a step must stand to have replaced this check, going by the first line of its chain that was edited. */
    function placesLeftBy(check) {
        const edited = check.trace.findIndex(({ path, line }) => removed.get(path)?.has(line));
        const caller = check.trace[edited - 1];
        if (caller)
            return [callOf(caller, relocate)];
        const job = (0,checks_identity/* jobNameOf */.gm)(check, relocate);
        const file = edited === 0 ? check.trace.slice(0, 1).map(hop => fileOf(hop, relocate)) : [];
        return [job, ...file, ...(headJobs.has(job) ? [] : [newJobOf(check)])];
    }
    function placesOf(step) {
        const job = (0,checks_identity/* jobNameOf */.gm)(step);
        const hops = step.trace.flatMap(hop => [callOf(hop), fileOf(hop)]);
        return [job, ...hops, ...(baseJobs.has(job) ? [] : [newJobOf(step)])];
    }
    /** A check that still runs, or that this change only defused, was not replaced. */
    function goneFrom(before, after) {
        const runs = (checks) => new Set(checks.map(check => (0,checks_identity/* workOf */.LT)(check) + (0,checks_identity/* jobNameOf */.gm)(check, relocate)));
        const [wasEnforced, wasBlocked] = [runs(before.enforced), runs(before.blocked)];
        const isAsBefore = (run) => wasBlocked.has(run) && !wasEnforced.has(run);
        const defused = after.blocked.filter(check => !isAsBefore((0,checks_identity/* workOf */.LT)(check) + (0,checks_identity/* jobNameOf */.gm)(check)));
        const [remaining, defusedKinds] = [new Set(after.enforced.map(checks_identity/* workOf */.LT)), new Set(defused.map(({ kind }) => kind))];
        return (before.enforced.length > 0 ? before.enforced : before.blocked).filter(each => !remaining.has((0,checks_identity/* workOf */.LT)(each)) && !defusedKinds.has(each.kind));
    }
    return (before, after) => {
        const vacant = new Set(goneFrom(before, after).flatMap(placesLeftBy));
        return after.unknown.filter(step => isNew(step) && placesOf(step).some(place => vacant.has(place)));
    };
}

;// CONCATENATED MODULE: ./src/compare/compare.ts
















/** With one version of a changed file missing, all that the other holds would pass for the work of the change. */
async function refuseMissingVersions(base, head, changes) {
    const warnings = [...base.warnings, ...head.warnings];
    const unread = new Set(warnings.filter(warning => warning.code === 'missing-blob').map(warning => warning.path));
    for (const { path, previousPath = path, before, after } of changes) {
        if (!unread.has(path) && !unread.has(previousPath))
            continue;
        // The warning may be about a version that is older than both.
        const versions = await Promise.all([before, after].filter(collections/* isDefined */.O9).map(id => head.tree.readBlob(id)));
        if (versions.every(collections/* isDefined */.O9))
            continue;
        const fetching = `git diff --stat ${base.tree.commit} ${head.tree.commit}`;
        throw new errors/* RepositoryError */.pU(`The clone lacks a version of ${(0,support_words/* code */.aY)(path)}, so the change to it cannot be judged.`, `In a partial clone, ${(0,support_words/* code */.aY)(fetching)} fetches what the comparison needs.`);
    }
}
/** Scores the head as a change to the base: one history, one clock and one set of settings. */
async function compare({ base, head: read, changes, relocate, written }, settings) {
    await refuseMissingVersions(base.repo.files, read.repo.files, changes);
    const pairing = pairAreas(base.repo.layout, read.repo.layout, relocate);
    const edits = new Edits(changes, read.repo.files.tree);
    const findStandIns = await standInFinder(base.repo.checks, read.repo.checks, edits, relocate);
    const findExcuses = excuseFinder(base, read, pairing, findStandIns);
    const facts = reconcile(base.facts, read, pairing, findExcuses);
    const head = { repo: read.repo, facts };
    // The base decides which areas count, unless the root that it would count has been split into packages.
    const wasRootSplit = pairing.removed.some(area => area.path === support_paths/* ROOT */.Dl);
    const decidedOn = wasRootSplit ? facts : base.facts;
    const basis = (0,scoring_basis/* decideBasis */.BK)(facts, settings, decidedOn);
    const change = { base, head, changes, edits, relocate, pairing, basis, findStandIns, findExcuses, written };
    const { regressions, cautions } = await findLosses(change);
    const improvements = await findImprovements(change, [...regressions, ...cautions], regressions.length > 0);
    const before = (0,score/* scoreLevels */.S7)(base.facts, base.repo.settings);
    const levelsBefore = before.byArea;
    const pathsOf = (areas) => areas.map(area => area.path);
    const comparison = {
        baseCommit: base.facts.meta.headCommit,
        baseLevel: before.level,
        baseLevelAtBest: before.levelAtBest,
        baseAreaLevels: Object.fromEntries(pairing.pairs.map(pair => [pair.head.path, levelsBefore.get(pair.base.path) ?? before.level])),
        touchedAreas: pathsOf(touchedAreas(base, head, changes, pairing)),
        areasAdded: pathsOf(pairing.added).filter(path => !levelsBefore.has(path)),
        areasRemoved: pathsOf(pairing.removed).filter(path => !facts.areas.some(area => area.path === path)),
        areasRenamed: pairing.pairs
            .filter(pair => pair.base.path !== pair.head.path)
            .map(pair => ({ from: pair.base.path, to: pair.head.path })),
        becameUnknown: findUnknown(change),
        regressions,
        cautions,
        improvements,
    };
    const scored = (0,score/* score */.fN)(facts, settings, decidedOn);
    const report = (0,gate/* withComparison */.aS)(scored, { ...comparison, ...(await reviewOf(change, scored, comparison)) }, settings);
    const removedJobs = findRemovedJobs(base.repo.checks, head.repo.checks, relocate);
    return { facts, report: { ...report, warnings: [...removedJobs, ...report.warnings] } };
}
/** The areas that gain or lose a line. Deleting an area does not touch the one around it. */
function touchedAreas(base, head, changes, { pairs }) {
    const successors = new Map(pairs.map(pair => [pair.base, pair.head]));
    const touched = new Set(changes.flatMap(({ path, previousPath = path, before, after }) => [
        after && head.repo.layout.areaOf(path),
        before && successors.get(base.repo.layout.areaOf(previousPath)),
    ]));
    return head.repo.layout.areas.filter(area => touched.has(area));
}


/***/ })

};
