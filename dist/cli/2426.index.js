export const id = 2426;
export const ids = [2426];
export const modules = {

/***/ 92426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessInstructions: () => (/* binding */ assessInstructions)
});

// EXTERNAL MODULE: ./src/model/kinds.ts
var kinds = __webpack_require__(70522);
// EXTERNAL MODULE: ./src/repo/instructions/find.ts
var find = __webpack_require__(64217);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/checks/run-index.ts + 1 modules
var run_index = __webpack_require__(76735);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var instructions_manifests = __webpack_require__(40307);
;// CONCATENATED MODULE: ./src/instructions/agreement.ts








/** The files that each claim to be the whole of the root's instructions. One that points to another agrees with it. */
function rivalsOf(manifests) {
    const whole = manifests.filter(({ dir, path }) => dir === paths/* ROOT */.Dl && !(0,find/* isRuleFile */.n$)(path));
    const pointsTo = (from, { path }) => from.path !== path && (from.sources.includes(path) || from.references.includes(path));
    return whole.filter(manifest => !whole.some(other => pointsTo(manifest, other)) &&
        (0,instructions_manifests/* statedCommands */.Uj)([manifest]).some(({ outcomes }) => (0,identity/* toolRunsOf */.qU)(outcomes).length > 0));
}
/** The checks that some of those files declare and others do not. */
function disagreements(manifests) {
    const rivals = rivalsOf(manifests);
    const readings = rivals.map(({ path, commands, referenced }) => {
        const outcomes = [...commands, ...referenced].flatMap(command => command.outcomes);
        const inDoubt = new Set(outcomes.filter(commands_outcome/* isUnknown */.t8).flatMap(each => each.couldRun));
        return { path, checks: new run_index/* RunIndex */.g((0,identity/* toolRunsOf */.qU)(outcomes)), inDoubt };
    });
    const found = (0,instructions_manifests/* statedCommands */.Uj)(rivals).flatMap(({ at, outcomes, written }) => {
        const lacking = readings.map(({ path, checks, inDoubt }) => ({
            path,
            keys: (0,identity/* toolRunsOf */.qU)(outcomes)
                .filter(check => !checks.has(check) && !inDoubt.has(check.kind))
                .map(identity/* workOf */.LT),
        }));
        const pathsWhere = (lacks) => lacking.flatMap(({ path, keys }) => (keys.length > 0 === lacks ? [path] : [])).sort(collections/* compareText */.n6);
        const absent = pathsWhere(true);
        if (absent.length === 0 || (0,instructions_manifests/* isTemplate */.Fl)(written.text))
            return [];
        const others = (0,words/* listOf */.c3)(absent.map(words/* code */.aY));
        const finding = {
            kind: 'disagreement',
            path: at.path,
            line: at.line,
            message: `${(0,words/* code */.aY)(at.text)} is declared here, but not in ${others}.`,
            fix: `Add ${(0,words/* code */.aY)(at.text)} to ${others}, or keep one file and import it from the others.`,
        };
        const entry = { command: at.text, present_in: pathsWhere(false), absent_from: absent };
        return [{ finding, entry, keys: [...new Set(lacking.flatMap(each => each.keys))] }];
    });
    return (0,collections/* uniqueBy */.pD)(found, ({ keys }) => keys.join()).sort((a, b) => (0,collections/* compareText */.n6)(a.entry.command, b.entry.command));
}

// EXTERNAL MODULE: ./src/checks/ci-commands.ts
var ci_commands = __webpack_require__(75912);
;// CONCATENATED MODULE: ./src/instructions/introduced.ts



/** Tells what a change introduced from what its base had in another place or spelling. */
async function noveltySince(base, before, head) {
    const open = before.gates.flatMap(gate => gate.checks);
    const moved = (check) => ({
        ...check,
        cwd: base.relocate(check.cwd),
        reach: { paths: check.reach.paths.map(path => base.relocate(path)) },
    });
    const wasOpen = new run_index/* RunIndex */.g([...open, ...open.map(moved)]);
    const leftItsDirectory = new Set(open.filter(check => !head.files.isDirectory(check.cwd)).map(identity/* workOf */.LT));
    // A step that could not be read before was no better declared than it is now.
    const opaque = (await (0,ci_commands/* ciCommands */.xD)(base.project.checks)).filter(step => (0,identity/* checkRunsOf */.Ur)(step.runs).length === 0);
    const oldLines = new Set([...before.gates.map(gate => gate.step), ...opaque].map(step => step.line));
    const oldKeys = new Set([
        ...before.others.flatMap(({ finding, keys }) => keys.map(key => `${finding.kind} ${key}`)),
        ...open.map(check => `weaker ${(0,identity/* workOf */.LT)(check)}`),
    ]);
    return {
        ofGate: ({ step, checks }) => !oldLines.has(step.line) && checks.some(check => !wasOpen.has(check) && !leftItsDirectory.has((0,identity/* workOf */.LT)(check))),
        ofFinding: ({ finding, keys }) => keys.some(key => !oldKeys.has(`${finding.kind} ${key}`)),
    };
}

// EXTERNAL MODULE: ./src/instructions/programs.ts
var programs = __webpack_require__(86252);
;// CONCATENATED MODULE: ./src/instructions/score.ts


const GRADES = [
    [90, 'ready'],
    [60, 'workable'],
    [30, 'rough'],
];
const MAX_NAMED = 3;
const some = (names) => (0,words/* listOfFirst */.Ag)(MAX_NAMED, (0,collections/* unique */.Am)(names).map(words/* code */.aY));
const programsThatAre = (checks, status) => checks.filter(check => check.status === status).map(check => check.program);
function resolution(checks, onMachine) {
    const missing = programsThatAre(checks, 'missing');
    const offPath = programsThatAre(checks, 'not-on-path');
    if (missing.length > 0)
        return [0, `${onMachine ? 'Not on this machine' : 'Of no use in this repository'}: ${some(missing)}.`];
    if (offPath.length > 0)
        return [2, `Not reachable from this shell: ${some(offPath)}.`];
    return [
        4,
        onMachine
            ? 'No declared program is missing from this machine.'
            : 'Nothing in the repository speaks against a declared program.',
    ];
}
function factorsOf(seen, onMachine) {
    const { manifests, checks, stale_commands: stale, undeclared_ci_commands: gates, manifest_disagreements: splits, } = seen;
    const programs = (0,collections/* unique */.Am)(checks.map(check => check.program)).filter(program => !['cd', 'echo'].includes(program));
    const factor = (name, possible, [earned, explanation]) => ({
        name,
        earned,
        possible,
        explanation,
    });
    // Without commands nothing can be wrong, which is not the same as being right.
    const ofCommands = (name, possible, result) => factor(name, possible, programs.length > 0 ? result : [0, 'No command is declared, so this cannot be earned.']);
    const unless = (name, possible, faults, bad, good) => ofCommands(name, possible, faults.length > 0 ? [0, `${bad}: ${some(faults)}.`] : [possible, good]);
    return [
        factor('manifest-present', 3, manifests.length > 0
            ? [3, `Found ${some(manifests.map(each => each.path))}.`]
            : [0, 'There is no instruction file, such as `AGENTS.md`.']),
        factor('commands-declared', 2, programs.length > 0
            ? [2, `The instructions give commands for ${(0,words/* plural */.LS)(programs.length, 'program')}.`]
            : [0, 'No instruction file gives a command to run.']),
        ofCommands('commands-resolve', 4, resolution(checks, onMachine)),
        unless('commands-current', 3, stale.map(each => each.command), 'Declared, but no longer there', 'No command names a script, target or file that is gone.'),
        unless('matches-ci', 3, gates, 'Enforced by CI, but not declared', 'No check that CI is seen to enforce is left out.'),
        unless('manifests-agree', 2, splits.map(each => each.command), 'Declared in only some of the files', 'No two instruction files declare different checks.'),
    ];
}
function readinessOf(seen, onMachine) {
    const factors = factorsOf(seen, onMachine);
    const total = (0,collections/* sumBy */.xu)(factors, factor => factor.earned);
    const possible = (0,collections/* sumBy */.xu)(factors, factor => factor.possible);
    const percent = Math.round((100 * total) / possible);
    return { total, possible, percent, grade: GRADES.find(([from]) => percent >= from)?.[1] ?? 'unprepared', factors };
}
const isFailing = ({ status }) => ['missing', 'not-on-path', 'path-absent'].includes(status);
function verdictOf({ manifests, checks, stale_commands, undeclared_ci_commands, }) {
    if (manifests.length === 0)
        return 'NO_MANIFEST';
    if (checks.some(check => check.status === 'missing'))
        return 'BLOCKED';
    const warns = checks.some(isFailing) || stale_commands.length > 0 || undeclared_ci_commands.length > 0;
    return warns ? 'READY_WITH_WARNINGS' : 'READY';
}

// EXTERNAL MODULE: ./src/instructions/stale.ts + 2 modules
var instructions_stale = __webpack_require__(53850);
;// CONCATENATED MODULE: ./src/instructions/token-cost.ts


const TOKENS_PER_TURN = 8000;
/** A finer figure would pass for a measurement. */
const ROUNDED_TO = 5000;
const SIGNALS = [
    {
        signal: 'no-manifest',
        turns: 6,
        why: 'The agent must work out how to build and test.',
        count: seen => Number(seen.manifests.length === 0),
    },
    {
        signal: 'failing-command',
        turns: 3,
        why: 'The agent runs it, reads the error and tries something else.',
        count: seen => seen.checks.filter(isFailing).length,
    },
    {
        signal: 'stale-command',
        turns: 4,
        why: 'The agent trusts the name, and must then find what replaced it.',
        count: seen => seen.stale_commands.length,
    },
    {
        signal: 'undeclared-ci-gate',
        turns: 5,
        why: 'The agent learns of the check from a failed pull request.',
        count: seen => seen.undeclared_ci_commands.length,
    },
    {
        signal: 'manifest-disagreement',
        turns: 2,
        why: 'What the agent runs depends on which file it reads.',
        count: seen => seen.manifest_disagreements.length,
    },
];
function tokenCostOf(seen) {
    const basis = SIGNALS.map(({ signal, turns, why, count }) => ({
        signal,
        count: count(seen),
        turns_each: turns,
        why,
    })).filter(each => each.count > 0);
    const turns = (0,collections/* sumBy */.xu)(basis, each => each.count * each.turns_each);
    return {
        estimated_wasted_turns: turns,
        estimated_wasted_tokens: Math.round((turns * TOKENS_PER_TURN) / ROUNDED_TO) * ROUNDED_TO,
        tokens_per_turn_assumed: TOKENS_PER_TURN,
        basis,
        caveat: 'An estimate from assumed turns for each gap, not a measurement.',
    };
}

// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/instructions/local/plain-commands.ts
var plain_commands = __webpack_require__(71564);
// EXTERNAL MODULE: ./src/instructions/local/side-effects.ts
var side_effects = __webpack_require__(56089);
;// CONCATENATED MODULE: ./src/instructions/undeclared.ts












const HOOK_RUNNERS = [
    { named: /\bpre-commit install\b/, words: ['pre-commit', 'run', '--all-files'] },
    { named: /\bprek install\b/, words: ['prek', 'run', '--all-files'] },
    { named: /\blefthook\b/i, words: ['lefthook', 'run', 'pre-commit', '--all-files'] },
];
const MAX_NAMED_TOOLS = 3;
const MAX_NAMED_WORDS = 3;
/** A program of the repository's own is declared by naming it, with whatever arguments. */
const declares = (outcome) => (0,commands_outcome/* isUnknown */.t8)(outcome) ? outcome.program !== undefined : (0,identity/* isCheckRun */.mE)(outcome);
/** Hooks run on every commit, so instructions that set them up declare their checks. */
async function hooksOf(project, manifests) {
    const paths = (0,collections/* unique */.Am)(manifests.flatMap(({ sources, references }) => [...sources, ...references]));
    const texts = await Promise.all(paths.map(path => project.files.text(path)));
    const runners = HOOK_RUNNERS.filter(({ named }) => texts.some(text => named.test(text ?? '')));
    return (0,collections/* flatMapInOrder */.bX)(runners, ({ words }) => (0,resolver/* rootScope */.Pu)(project).run(words));
}
/** Whoever runs `biome check --write` leaves nothing for the formatter in `biome check` to find. */
const mendedBy = (project, runs) => (0,collections/* flatMapInOrder */.bX)((0,collections/* uniqueBy */.pD)(runs, ({ words, cwd }) => [cwd, ...words].join('\0')), async ({ words, cwd }) => {
    const checking = words.filter(word => !(0,side_effects/* isMendingFlag */.xG)(word));
    return checking.length < words.length ? (0,identity/* checkRunsOf */.Ur)(await (0,resolver/* rootScope */.Pu)(project).in(cwd).run(checking)) : [];
});
/** A declared program that cannot be read may run any check that its name suggests, unless CI runs it beside them. */
function kindsInDoubt({ checks }, commands) {
    const nameOf = ({ words }) => words.slice(0, 2).join(' ');
    const inCi = new Set(checks.runs.filter(commands_outcome/* isUnknown */.t8).map(nameOf));
    const opaque = commands.flatMap(({ outcomes, written }) => (written.isMention ? [] : outcomes.filter(commands_outcome/* isUnknown */.t8)));
    return new Set(opaque.filter(each => !inCi.has(nameOf(each))).flatMap(each => each.couldRun));
}
/** The other packages of a fan-out, and the other rows of a matrix, repeat a check that is declared. */
function withoutVariants(open, declared) {
    const keys = new Set(declared.map(identity/* workOf */.LT));
    const byKind = (0,collections/* groupBy */.$z)(declared, identity/* kindOf */.I);
    return open.filter(check => !keys.has((0,identity/* workOf */.LT)(check)) && !byKind.get((0,identity/* kindOf */.I)(check))?.some(each => each.cwd !== check.cwd));
}
/** Every spelling of every gate that the instructions leave out. */
async function undeclaredGates(project, manifests) {
    const commands = (0,instructions_manifests/* allCommands */.ib)(manifests);
    const stated = [...commands.flatMap(each => each.outcomes), ...(await hooksOf(project, manifests))].filter(declares);
    const declared = new run_index/* RunIndex */.g([...stated, ...(await mendedBy(project, stated))]);
    const inDoubt = kindsInDoubt(project, commands);
    const steps = (await (0,ci_commands/* ciCommands */.xD)(project.checks)).filter(step => step.role === 'gate');
    const undeclared = [...(0,collections/* groupBy */.$z)(steps, ({ at }) => `${at.path}:${at.line}`).values()].flatMap(variants => {
        const done = new Set(variants.flatMap(step => (0,identity/* checkRunsOf */.Ur)(step.runs)).filter(check => declared.has(check)));
        return variants.flatMap(step => {
            const open = (0,identity/* checkRunsOf */.Ur)(step.runs).filter(check => !done.has(check) && !inDoubt.has((0,identity/* kindOf */.I)(check)));
            const checks = withoutVariants(open, [...done]);
            return checks.length > 0 ? [{ step, checks }] : [];
        });
    });
    // Nobody is asked to declare a line that mends, measures or uploads.
    return (0,collections/* flatMapInOrder */.bX)(undeclared, async (gate) => (await (0,plain_commands/* plainCommands */.n)(project, [gate.step])).flatMap(step => {
        const done = new Set(step.runs);
        const checks = gate.checks.filter(check => done.has(check));
        return checks.length > 0 ? [{ step, checks }] : [];
    }));
}
/** Leaves out a gate that the line to add for an earlier one would declare too. */
function distinctGates(gates) {
    const kept = [];
    const added = new run_index/* RunIndex */.g();
    const atStep = new Set();
    for (const gate of gates) {
        const keyAtStep = (check) => `${gate.step.at.path}:${gate.step.at.line} ${(0,identity/* workOf */.LT)(check)}`;
        if (gate.checks.every(check => atStep.has(keyAtStep(check)) || added.has(check)))
            continue;
        kept.push(gate);
        added.add((0,identity/* checkRunsOf */.Ur)(gate.step.runs));
        for (const check of gate.checks)
            atStep.add(keyAtStep(check));
    }
    return kept;
}
function undeclaredFinding({ step, checks }, manifests) {
    const isPartly = checks.length < (0,identity/* checkRunsOf */.Ur)(step.runs).length;
    const leaves = (0,collections/* unique */.Am)(checks.map(({ words }) => (0,commands_words/* displayed */.kh)((0,commands_words/* commandLine */.ay)(words.slice(0, MAX_NAMED_WORDS)))));
    const left = isPartly && !leaves.every(leaf => step.line.includes(leaf))
        ? `the part that runs ${(0,words/* listOf */.c3)(leaves.slice(0, MAX_NAMED_TOOLS).map(words/* code */.aY))}`
        : 'it';
    const home = manifests.find(({ dir }) => dir === paths/* ROOT */.Dl)?.sources[0] ?? 'AGENTS.md';
    return {
        kind: 'undeclared',
        path: step.at.path,
        line: step.at.line,
        message: `A pull request must pass ${(0,words/* code */.aY)(step.line)}, but no instruction file declares ${left}.`,
        fix: `Add ${(0,words/* code */.aY)(step.line)} to ${(0,words/* code */.aY)(home)}.`,
    };
}

// EXTERNAL MODULE: ./src/checks/deciding-flags.ts
var deciding_flags = __webpack_require__(65680);
// EXTERNAL MODULE: ./src/commands/reach.ts
var commands_reach = __webpack_require__(64065);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/support/globs.ts
var globs = __webpack_require__(30744);
;// CONCATENATED MODULE: ./src/instructions/weaker.ts











function strictnessOf({ words, kind }) {
    const flags = (0,deciding_flags/* strictFlagsOf */.e3)(words);
    // It makes Clippy read the tests too, but takes the documentation tests out of a test run.
    return kind === 'lint' && words.includes('--all-targets') ? [...flags, '--all-targets'] : flags;
}
const isSameReach = (a, b) => a.paths === b.paths && a.except === b.except && a.families === b.families;
/** A file that CI checks and none of the declared commands does. */
function fileLeftOut({ files, census }, check, declared) {
    if (declared.some(({ reach }) => isSameReach(reach, check.reach)))
        return undefined;
    const wider = check.reach.paths.map(globs/* globBase */.EI).filter(path => !declared.some(({ reach }) => (0,commands_reach/* reaches */.O6)(reach, path)));
    return wider
        .flatMap(path => (files.exists(path) ? [path] : files.under(path)))
        .find(path => {
        const file = census.get(path);
        const counts = file && (0,file_classes/* isSource */.__)(file) && (check.kind !== 'test' || file.isTest);
        return counts && (0,commands_reach/* reaches */.O6)(check.reach, path) && !declared.some(({ reach }) => (0,commands_reach/* reaches */.O6)(reach, path));
    });
}
function gapOf(project, check, declared) {
    // A build, or a run in another directory or with another configuration, is a variant and not a stricter form.
    const isAlike = ({ cwd, configs }) => cwd === check.cwd && `${configs}` === `${check.configs}`;
    if ((0,identity/* workOf */.LT)(check).endsWith(' build') || !declared.some(isAlike))
        return undefined;
    const lacking = strictnessOf(check).filter(flag => !declared.some(each => strictnessOf(each).includes(flag)));
    if (lacking.length > 0)
        return `lacks ${(0,words/* listOf */.c3)(lacking.map(words/* code */.aY))}`;
    const path = fileLeftOut(project, check, declared);
    return path && `does not reach ${(0,words/* code */.aY)(path)}`;
}
function note({ at }, step, check, gap) {
    const message = `${(0,words/* code */.aY)(at.text)} is weaker than the check at ${(0,words/* place */.ik)(step.at)}: it ${gap}.`;
    const fix = `Declare ${(0,words/* code */.aY)(step.line)}.`;
    return { finding: { kind: 'weaker', path: at.path, line: at.line, message, fix }, keys: [(0,identity/* workOf */.LT)(check)] };
}
/** Notes on declared checks that pass where CI's would fail. The strongest declaration of a check is what counts. */
async function weakerCommands(project, manifests) {
    const all = (0,instructions_manifests/* allCommands */.ib)(manifests);
    const declared = new run_index/* RunIndex */.g((0,identity/* toolRunsOf */.qU)(all.flatMap(command => command.outcomes)));
    const stated = (0,instructions_manifests/* statedCommands */.Uj)(manifests).filter(({ written }) => !(0,instructions_manifests/* isTemplate */.Fl)(written.text));
    const commandOf = new Map(stated.flatMap(command => (0,identity/* toolRunsOf */.qU)(command.outcomes).map(check => [check, command])));
    const notes = new Map();
    for (const step of await (0,ci_commands/* ciCommands */.xD)(project.checks)) {
        for (const check of (0,identity/* toolRunsOf */.qU)(step.runs)) {
            const key = (0,identity/* workOf */.LT)(check);
            const isSame = (each) => (0,identity/* workOf */.LT)(each) === key;
            // Those in other directories can only close a gap, and in a workspace they are many.
            if (notes.has(key) || !gapOf(project, check, (0,identity/* toolRunsOf */.qU)(declared.beside(check)).filter(isSame)))
                continue;
            const like = (0,identity/* toolRunsOf */.qU)(declared.like(check)).filter(isSame);
            const [plainest] = like
                .flatMap(each => commandOf.get(each) ?? [])
                .sort((a, b) => a.at.text.length - b.at.text.length);
            const gap = plainest && gapOf(project, check, like);
            const plain = gap ? (await (0,plain_commands/* plainCommands */.n)(project, [step])).find(({ runs }) => runs.includes(check)) : undefined;
            if (plainest && gap && plain)
                notes.set(key, note(plainest, plain, check, gap));
        }
    }
    return (0,collections/* uniqueBy */.pD)(notes.values(), ({ finding }) => finding.fix);
}

;// CONCATENATED MODULE: ./src/instructions/assess.ts












async function read(project, locate) {
    const manifests = await (0,instructions_manifests/* readManifests */.PX)(project);
    const stated = (0,instructions_manifests/* statedCommands */.Uj)(manifests);
    const gates = await undeclaredGates(project, manifests);
    const stale = await (0,instructions_stale/* staleCommands */.u)(project, stated);
    const splits = disagreements(manifests);
    const seen = {
        manifests: manifests.map(manifest => ({
            path: manifest.path,
            commands: (0,collections/* sumBy */.xu)((0,instructions_manifests/* statedCommands */.Uj)([manifest]), command => (0,instructions_manifests/* piecesOf */.Xe)(command).length),
        })),
        checks: await (0,programs/* checkPrograms */.uj)(project, (0,instructions_manifests/* commandsToFollow */.B5)(manifests), locate),
        undeclared_ci_commands: distinctGates(gates).map(({ step }) => step.line),
        stale_commands: stale.map(({ entry }) => entry),
        manifest_disagreements: splits.map(({ entry }) => entry),
    };
    return { manifests, seen, gates, others: [...stale, ...splits, ...(await weakerCommands(project, manifests))] };
}
/** No command at all, or a few in passing in rule files on other topics: neither claims to list what must pass. */
const saysLittle = ({ checks, undeclared_ci_commands }) => checks.every(({ manifest }) => (0,find/* isRuleFile */.n$)(manifest)) && checks.length <= undeclared_ci_commands.length;
/** Without `locate`, programs are judged by the repository's own evidence, so every machine gives one answer. */
async function assessInstructions(project, { locate, base } = {}) {
    const { manifests, seen, gates, others } = await read(project, locate);
    const before = base && (await read(base.project, locate));
    const isNew = base && before && (await noveltySince(base, before, project));
    const isSilent = before && saysLittle(before.seen) && seen.checks.every(({ manifest }) => (0,find/* isRuleFile */.n$)(manifest));
    const findings = [
        ...others.map(each => ({ ...each.finding, ...(isNew && { introduced: isNew.ofFinding(each) }) })),
        ...distinctGates(manifests.length > 0 ? gates : []).map(gate => ({
            ...undeclaredFinding(gate, manifests),
            ...(isNew && { introduced: !isSilent && isNew.ofGate(gate) }),
        })),
    ];
    const onMachine = locate !== undefined;
    return {
        root: '.',
        verdict: verdictOf(seen),
        ...seen,
        readiness: readinessOf(seen, onMachine),
        token_cost: tokenCostOf(seen),
        findings: findings.sort((a, b) => kinds/* FINDING_KINDS */.m.indexOf(a.kind) - kinds/* FINDING_KINDS */.m.indexOf(b.kind)),
        ...(before && { base_total: readinessOf(before.seen, onMachine).total }),
    };
}


/***/ }),

/***/ 53850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ staleCommands)
});

// EXTERNAL MODULE: ./src/checks/typed-line.ts
var typed_line = __webpack_require__(38644);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/words.ts
var support_words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/commands/arguments.ts
var commands_arguments = __webpack_require__(3502);
// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
// EXTERNAL MODULE: ./src/project/path-rules.ts
var path_rules = __webpack_require__(64116);
// EXTERNAL MODULE: ./src/project/submodules.ts
var project_submodules = __webpack_require__(7354);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var manifests = __webpack_require__(40307);
;// CONCATENATED MODULE: ./src/instructions/absent-paths.ts









const INTERPRETERS = new Set('bash sh zsh source . node tsx ts-node bun deno python ruby php perl pwsh'.split(' '));
const LAUNCHERS = new Set(['sudo', 'run', 'exec', ...ecosystems/* MANAGERS */.TN.flatMap(({ exec }) => exec?.split(' ', 1) ?? [])]);
const SCRIPT = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php|ps1)$|(?:^|\/)(?:[sS]cripts?|hack|bin)\/[\w-]+$|(?:^|\/)(?:gradlew|mvnw)$/;
/** The commands that read a file which a flag names. */
const INPUTS = [
    [/^(?:docker|podman)[ -]compose -|^docker (?:buildx )?build /, ['-f', '--file']],
    [/^(?:python3? -m )?pip3? install /, ['-r', '--requirement']],
    [/^cargo /, ['--manifest-path']],
];
const PLAIN_PATH = /^[\w.][\w./-]*$/;
/** Made by a build or an install, also where only a global ignore file says so. */
const MADE = /(?:^|\/)(?:node_modules|\.?venv|\.?env|vendor|dist|build|target|out|tmp|temp)(?:\/|$)/;
const INVENTED = /(?:^|[/_-])(?:example|sample|some|name|file|script|repro|new)(?:[._-]|$)|[A-Z_]{4}|\bX\b/;
const ignoreRules = (0,collections/* oncePer */.Pu)(async (files) => {
    const rules = new path_rules/* PathRules */.z({ ranges: true });
    for (const path of files.named('.gitignore').sort((a, b) => (0,paths/* depthOf */.d1)(a) - (0,paths/* depthOf */.d1)(b))) {
        const above = path.split('/').slice(0, -1);
        for (const line of (await files.lines(path)).map(each => each.trim())) {
            if (line && !line.startsWith('#'))
                rules.add([...above, ...(0,path_rules/* segmentsOf */.O)(line.replace(/^!/, ''))], !line.startsWith('!'));
        }
    }
    return rules;
});
/** The script that a command starts, the files that it reads or the directory that it enters, as written. */
function namedPaths(all) {
    const words = all.slice(Math.max(0, all.findIndex(word => !LAUNCHERS.has(word))));
    const [program = '', ...args] = words;
    if (program === 'cd')
        return args
            .slice(0, 1)
            .map(dir => dir.replace(/\/$/, ''))
            .filter(dir => dir.includes('/'));
    if (program === 'go' && args[0] === 'run')
        return args.slice(1, 2).filter(dir => dir.startsWith('./'));
    const valued = INPUTS.find(([start]) => start.test(words.join(' ')))?.[1];
    if (valued)
        return new commands_arguments/* Arguments */.d(args, { valued }).values(...valued);
    const script = INTERPRETERS.has((0,commands_words/* programName */.kX)(program)) ? args.find(arg => arg !== 'run') : program;
    return script?.includes('/') && SCRIPT.test(script) ? [script] : [];
}
/** A name that is made of these alone stands for any package. */
const STAND_IN = /^(?:|.|pkgs?|packages?|crates?|modules?|projects?|subproject|workspace|scope|org|name|dir|path|to|target|specific|app|lib|service|plugin|feature|component|member|filter|selector|pattern|bar|baz|internal)$/;
const MADE_UP = /(?:^|[^a-z])(?:my|your|some|example|sample|new|other|foo)(?![a-z])|[A-Z_]{3}|^my/;
/** A selector that is a placeholder, or that may name a package which is elsewhere or is made later. */
async function mayBeMeant(files, selector) {
    const name = selector.replace(/^\.{1,3}\/?|\/?(?:\.\.\.)?$/g, '');
    const last = name.split(/[/:]/).at(-1) ?? '';
    const isStandIn = last.split(/[-_]|(?=[A-Z])/).every(word => STAND_IN.test(word.toLowerCase()));
    if (isStandIn || MADE_UP.test(name) || (await (0,modules/* ownPackages */.Sh)(files)).has(name))
        return true;
    if (!selector.startsWith('./'))
        return false;
    return MADE.test(name) || files.hasMatch(`**/${name}/**`) || (await isAccountedFor(files, name));
}
async function isAccountedFor(files, path) {
    const [rules, submodules] = [await ignoreRules(files), await (0,project_submodules/* readSubmodules */.a)(files)];
    return (0,paths/* selfAndAncestors */.Qy)(path)
        .slice(0, -1)
        .some(each => files.exists(each) || rules.lastMatch(each) === true || submodules.has(each));
}
async function isAbsent(files, written, path, isEntered) {
    if (!PLAIN_PATH.test(written) || (0,manifests/* isTemplate */.Fl)(written) || written.endsWith('...') || files.isDirectory(path))
        return false;
    if (MADE.test(path) || INVENTED.test((0,paths/* baseName */.Fl)(path)))
        return false;
    const parent = (0,paths/* parentOf */.gN)(path);
    // A directory with no parent here is a clone's or a new project's, and a `bin` without files is a build's.
    if ((isEntered || (0,paths/* baseName */.Fl)(parent) === 'bin') && (parent === paths/* ROOT */.Dl || !files.isDirectory(parent)))
        return false;
    // The prose may have said which directory to be in.
    const tail = `/${written.replace(/^(?:\.\.?\/)+/, '')}`;
    if (files.named((0,paths/* baseName */.Fl)(path)).some(other => `/${other}`.endsWith(tail)))
        return false;
    // It is to be copied from a sample, as `compose.yml.example`.
    if (files.in(parent).some(other => other.startsWith(`${path}.`)))
        return false;
    return !(await isAccountedFor(files, path));
}
/** The paths that the command needs, and that are neither in the repository nor ignored by git. */
async function absentPaths(files, { words, cwd }) {
    if (cwd === undefined || !files.isDirectory(cwd))
        return [];
    return (0,collections/* flatMapAsync */.k1)(namedPaths(words), async (written) => {
        const path = (0,paths/* resolvePath */.o1)(cwd, written);
        if (path === undefined || (words[0] === 'go' && (await mayBeMeant(files, written))))
            return [];
        return (await isAbsent(files, written, path, words[0] === 'cd')) ? [path] : [];
    });
}

;// CONCATENATED MODULE: ./src/instructions/context.ts

const MAX_SECTION_LINES = 40;
const HEADING = /^#{2,6}(?= )/;
const ITEM = /^\s{0,20}(?:[-*+|]|\d{1,3}\.) /;
const NOT_ADVICE = /\b(?:no|not|never|removed|deprecated|formerly|previously|used to|instead of|e\.g|for example|such as)\b|n['’]t\b/i;
const OTHER_PROJECT = /\b(?:your (?:own )?(?:project|app|application)|(?:generated|scaffolded|new|downstream|consumer|consuming|user['’]?s?['’]?) (?:project|app|application)s?|(?:another|other|separate|sibling|upstream) repo(?:sitory)?)\b/i;
const OTHER_DIRECTORY = /\b(?:director(?:y|ies)|folders?|within|inside|(?:each|per|a|the|any|specific|individual)[ -](?:package|workspace|app))\b/i;
const MAKES_FILE = /\b(?:cp|mv|touch|tee|curl|wget|copy|create|write|save|generates?)\b| > | -o /i;
function enclosingHeadings(lines) {
    let depth = Number.POSITIVE_INFINITY;
    return lines.toReversed().filter(line => {
        const own = HEADING.exec(line)?.[0].length ?? depth;
        const encloses = own < depth;
        depth = Math.min(own, depth);
        return encloses;
    });
}
const spaced = (text) => ` ${text.toLowerCase().replace(/[^a-z\d]+/g, ' ')} `;
async function contextOf(files, { at, written }) {
    const lines = ((await files.text(at.path)) ?? '').split('\n', at.line);
    const near = lines.slice(-MAX_SECTION_LINES);
    const section = near.slice(Math.max(0, near.findLastIndex(line => HEADING.test(line))));
    const [above, own = ''] = [section.slice(0, -1), section.at(-1)];
    // What a neighbour in a list or block says of itself does not hold for this one.
    const program = `${written.text.split(' ', 1)[0]} `;
    const isNeighbour = (line) => line.trimStart().startsWith(program) || (ITEM.test(line) && line.includes(`\`${program}`));
    const lead = [...above.filter(line => !isNeighbour(line)), own.replace(written.text, '')].join('\n');
    const named = spaced([...enclosingHeadings(lines), lead].join('\n'));
    return {
        isNoAdvice: OTHER_PROJECT.test(section.join('\n')) ||
            (written.form !== 'shell' && NOT_ADVICE.test(own.replace(/`[^`]*`/g, ''))),
        leadsTo: dirs => OTHER_DIRECTORY.test(lead) || dirs.some(dir => named.includes(spaced((0,paths/* baseName */.Fl)(dir)))),
        makes: path => section.some(line => line.includes((0,paths/* baseName */.Fl)(path)) && MAKES_FILE.test(line.replace((0,paths/* baseName */.Fl)(path), ''))),
    };
}

;// CONCATENATED MODULE: ./src/instructions/stale.ts











const MAX_NAMED_TARGETS = 6;
const TASK_FILE = /^(?:package\.json|(?:GNU)?makefile|\.?justfile|taskfile\.ya?ml|composer\.json|deno\.jsonc?|pyproject\.toml|tox\.ini)$/i;
const NODE_RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;
const INVENTED_TARGET = /^(?:[A-Z][A-Z_-]*|script|target|task|command|name|recipe|something)$|[*]|:$|^_/;
const runnerOf = (program = '') => (NODE_RUNNERS.test((0,commands_words/* programName */.kX)(program)) ? 'npm' : (0,commands_words/* programName */.kX)(program));
const allTargets = (0,collections/* oncePer */.Pu)(async (project) => {
    const dirs = (0,collections/* unique */.Am)([paths/* ROOT */.Dl, ...project.files.namedLike(name => TASK_FILE.test(name)).map(paths/* parentOf */.gN)]);
    const targets = await (0,collections/* flatMapInOrder */.bX)(dirs, async (dir) => (await (0,resolver/* declaredTargets */.rc)(project, dir)).map(({ name, words }) => ({ name, dir, runner: runnerOf(words[0]) })));
    return (0,collections/* groupBy */.$z)(targets, target => target.runner);
});
function stale({ at }, { runner, target, available = [], reason, fix }) {
    const closest = (0,nearest/* nearest */.p)(target, available);
    const offered = (0,collections/* unique */.Am)([...(closest ? [closest] : []), ...available]).slice(0, MAX_NAMED_TARGETS);
    const choices = offered.length > 0 ? `, or name one that exists, such as ${(0,support_words/* listOf */.c3)(offered.map(support_words/* code */.aY), 'or')}` : ' or correct it';
    const message = `${(0,support_words/* code */.aY)(at.text)} cannot run: ${reason}.`;
    return {
        entry: { command: at.text, runner, target, available, manifest: at.path, line: at.line },
        finding: { kind: 'stale', path: at.path, line: at.line, message, fix: fix ?? `Remove the command${choices}.` },
        keys: [(0,paths/* baseName */.Fl)(target)],
    };
}
const targetOf = ({ words, reason }) => words.findLast(word => reason.endsWith((0,support_words/* code */.aY)(word))) ?? words.findLast(word => !/^-|=/.test(word)) ?? '';
/** A fault in the script that a command starts is mended there. */
function inScript({ trace }, fault) {
    const last = trace.at(-1);
    if (!last || trace.length === 1)
        return fault;
    const reason = `it runs ${(0,support_words/* code */.aY)(last.text)}, and ${fault.reason}`;
    return { ...fault, reason, fix: `Mend the script at ${(0,support_words/* place */.ik)(last)}, or remove the command.` };
}
/** Other task files have conditions and make their own inputs, so what they seem to lack proves nothing. */
const isInPackageScript = (outcome) => outcome.trace.length > 1 &&
    (0,commands_outcome/* isEnforced */.x5)(outcome) &&
    outcome.trace.slice(1).every(({ path }) => (0,paths/* baseName */.Fl)(path) === 'package.json');
async function absentTarget(project, command, outcome, context) {
    const { words, reason, cwd } = outcome;
    const { written } = command;
    const [runner, target] = [runnerOf(words[0]), targetOf(outcome)];
    if (outcome.trace.length > 1) {
        const isCertain = isInPackageScript(outcome) && !(0,manifests/* isTemplate */.Fl)(words.join(' '));
        return isCertain ? [inScript(outcome, { runner, target, reason })] : [];
    }
    if (INVENTED_TARGET.test(target) || (0,manifests/* isTemplate */.Fl)(words.slice(0, words.indexOf(target) + 1).join(' ')))
        return [];
    const targets = (await allTargets(project)).get(runner) ?? [];
    const isMarked = written.form === 'shell';
    if (!isMarked && targets.length === 0)
        return [];
    const available = (0,collections/* unique */.Am)(targets.filter(each => each.dir === cwd).map(each => each.name)).sort(collections/* compareText */.n6);
    const holders = (0,collections/* unique */.Am)(targets.filter(each => each.name === target && each.dir !== cwd).map(each => each.dir));
    // `make up / down` and `make up/down` offer a choice.
    if (written.text.includes(' / ') || available.includes(target.split('/')[0] ?? ''))
        return [];
    const fault = { runner, target, available, reason };
    if (holders.length === 0)
        return [fault];
    // A placeholder after the target may be what selects the package.
    if ((0,manifests/* isTemplate */.Fl)(written.text))
        return [];
    if (cwd !== command.cwd || written.carriedDir !== paths/* ROOT */.Dl)
        return [fault];
    // Running text describes more than it prescribes, and where there are no scripts any reader looks for them.
    if ((!isMarked && (written.isInPassing || available.length === 0)) || context.leadsTo(holders))
        return [];
    const lines = holders.slice(0, 2).map(dir => (0,support_words/* code */.aY)((0,typed_line/* lineIn */.Wg)(dir, command.at.text)));
    return [{ ...fault, fix: `Say where it runs, as in ${(0,support_words/* listOf */.c3)(lines, 'or')}, or name one that is here.` }];
}
async function faultsOf(project, command, outcome, context) {
    const { selection, subcommand, reason, words } = outcome;
    const runner = (0,commands_words/* programName */.kX)(words[0] ?? '');
    if (subcommand && outcome.trace.length === 1) {
        const { word, meant } = subcommand;
        if (INVENTED_TARGET.test(word) || (0,manifests/* isTemplate */.Fl)(word))
            return [];
        return [{ runner, target: word, reason, fix: meant && `Write ${(0,support_words/* code */.aY)(meant)}.` }];
    }
    if (!selection)
        return absentTarget(project, command, outcome, context);
    const { selector, names } = selection;
    // A script may pass the selector on, as `pnpm build --filter web` does to Turborepo.
    if (!command.written.text.includes(selector) || (0,manifests/* isTemplate */.Fl)(selector) || (await mayBeMeant(project.files, selector)))
        return [];
    return [{ runner, target: selector, available: names.toSorted(collections/* compareText */.n6), reason }];
}
const pathFault = (path) => ({
    runner: 'path',
    target: path,
    reason: `${(0,support_words/* code */.aY)(path)} is not in the repository`,
});
/** Where a placeholder stands for any package, what is wrong in one of them need not be met. */
function outcomesToJudge({ written, outcomes }) {
    const packages = (0,collections/* unique */.Am)(outcomes.flatMap(({ trace }) => trace[1]?.path ?? []));
    return (0,manifests/* isTemplate */.Fl)(written.text) && packages.length > 1 ? outcomes.filter(({ trace }) => trace.length === 1) : outcomes;
}
async function staleIn(project, command) {
    if ((0,manifests/* runsElsewhere */.LP)(project, command))
        return [];
    const { files } = project;
    const outcomes = outcomesToJudge(command);
    const paths = [
        ...(await (0,collections/* flatMapInOrder */.bX)((0,manifests/* piecesOf */.Xe)(command), piece => absentPaths(files, piece))).map(pathFault),
        ...(await (0,collections/* flatMapInOrder */.bX)(outcomes.filter(isInPackageScript), async (outcome) => (await absentPaths(files, outcome)).map(path => inScript(outcome, pathFault(path))))),
    ];
    const missing = outcomes.filter(commands_outcome/* isMissing */.b2);
    if (paths.length + missing.length === 0)
        return [];
    const context = await contextOf(files, command);
    if (context.isNoAdvice)
        return [];
    const targets = await (0,collections/* flatMapInOrder */.bX)(missing, outcome => faultsOf(project, command, outcome, context));
    const faults = [...paths.filter(({ target }) => !context.makes(target)), ...targets];
    return (0,collections/* uniqueBy */.pD)(faults, ({ target }) => target).map(fault => stale(command, fault));
}
/** The commands that name a script, a target, a package or a file that the repository lacks. */
const staleCommands = (project, commands) => (0,collections/* flatMapInOrder */.bX)(commands, command => staleIn(project, command));


/***/ })

};
