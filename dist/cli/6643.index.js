export const id = 6643;
export const ids = [6643];
export const modules = {

/***/ 58744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mapVersions),
/* harmony export */   u: () => (/* binding */ Versions)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38585);
/* harmony import */ var _support_batches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61975);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58658);



const NO_BYTES = Buffer.alloc(0);
/** Reads any version of any file. What it has read stays in memory for as long as it does. */
class Versions {
    files;
    blobs = new Map();
    constructor(files) {
        this.files = files;
    }
    /** Cached by blob id, so `parser` must be a long-lived function. Undefined, with a warning, when the clone lacks it. */
    async parse(path, id, parser) {
        const result = await this.files.cache.get(parser, id, async () => {
            const bytes = await this.bytesOf(id);
            return bytes && { parsed: parser(bytes) };
        });
        if (!result)
            this.files.warnMissing(path);
        return result?.parsed;
    }
    /** As `parse`, for both sides of an edit. A side that does not exist is empty. */
    async compare(edit, comparer) {
        const result = await this.files.cache.get(comparer, `${edit.before}${edit.after}`, async () => {
            const [old, current] = await Promise.all([this.bytesOf(edit.before), this.bytesOf(edit.after)]);
            return old && current && { compared: comparer(old, current) };
        });
        if (!result)
            this.files.warnMissing(edit.path);
        return result?.compared;
    }
    async bytesOf(id) {
        return id === undefined
            ? NO_BYTES
            : (await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.blobs, id, () => this.files.tree.readBlob(id, 'once')))?.bytes;
    }
}
/** Maps a few items at a time, so that only a few blobs are in memory. The versions of one file share a batch's reads. */
async function mapVersions(files, items, map) {
    const results = await (0,_support_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .mapBatches */ .T)((0,_model_history_js__WEBPACK_IMPORTED_MODULE_0__/* .fileByFile */ ._w)(items), batch => {
        const versions = new Versions(files);
        return Promise.all(batch.map(async (item) => [item, await map(item, versions)]));
    });
    return new Map(results);
}


/***/ }),

/***/ 38518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ documentedCommands)
/* harmony export */ });
/* harmony import */ var _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66921);
/* harmony import */ var _commands_hops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32544);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2461);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87719);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64217);







const OWN_SCRIPT = /^(?:\.\/)?(?:[sS]cripts?|hack|bin)\/[\w/-]+(?:\.(?:sh|py))?$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** Code that is not marked as shell is mostly names and paths. It must begin as a command does. */
function looksRunnable({ files }, { text }, dirs) {
    const words = text.replace(/^\(/, '').match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? [];
    const program = words.find(word => !ASSIGNMENT.test(word));
    if (program === undefined || /^(?:[:+]?=|[<>=]=)/.test(words[1] ?? ''))
        return false;
    if (!program.includes('/'))
        return program === 'cd' || (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownProgram */ .oV)(program);
    const isExecutable = (dir) => files.entry((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, program) ?? '')?.mode === 'executable';
    const isCalled = words.length > 1 && OWN_SCRIPT.test(program);
    return isCalled || dirs.some(isExecutable) || /^\.\/(?:[\w/-]+\.sh|gradlew|mvnw)$/.test(program);
}
/** The command itself leads nowhere, as it does when its script is in another directory. */
const isDeadEnd = (outcome) => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(outcome) && outcome.trace.length === 1 && !outcome.program;
/**
 * A command may be meant for where its block has gone, for its file's directory or for one above, or for where the prose
 * sends its reader: the first that fits.
 */
async function resolveWritten(project, path, dir, written, engine) {
    const { text, line, form, carriedDir, lastCd = _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, places = [] } = written;
    const from = (target) => [(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(dir, target), (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl, target)];
    const carried = carriedDir === _support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT */ .Dl ? [] : [...from(carriedDir), ...from(lastCd)];
    const directories = (paths) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths).filter((each) => each !== undefined && project.files.isDirectory(each));
    const dirs = directories([...carried, ...(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .selfAndAncestors */ .Qy)(dir), ...from(lastCd)]);
    if (form !== 'shell' && !looksRunnable(project, written, dirs))
        return [];
    const tried = [];
    for (const cwd of directories([...dirs, ...places.flatMap(from)])) {
        const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .rootScope */ .Pu)(project, engine)
            .in(cwd)
            .script({ path, line, text, keepsLines: true }, { errexit: true });
        if (form === 'prose' && (outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2) || !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o)))
            continue;
        const command = { at: (0,_commands_hops_js__WEBPACK_IMPORTED_MODULE_1__/* .hopAt */ .$R)(path, line, text), written, cwd, outcomes };
        if (!outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)(each) || isDeadEnd(each)))
            return [command];
        if (dirs.includes(cwd))
            tried.push(command);
    }
    return [...tried.filter(({ outcomes }) => !outcomes.some(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissing */ .b2)), ...tried].slice(0, 1);
}
const resolved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((_) => new Map());
/** The commands of a file and of what it imports, in their order. */
function documentedCommands(project, { dir, sources }) {
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapAsync */ .k1)(sources, source => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(resolved(project), `${dir}\0${source}`, async () => {
        const written = (await (0,_find_js__WEBPACK_IMPORTED_MODULE_5__/* .readInstructionText */ .We)(project.files, source))?.commands ?? [];
        // A command may run the image that an earlier one builds.
        const engine = new _commands_containers_engine_js__WEBPACK_IMPORTED_MODULE_0__/* .Engine */ .N$();
        return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .flatMapInOrder */ .bX)(written, command => resolveWritten(project, source, dir, command, engine));
    }));
}


/***/ }),

/***/ 64217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ readInstructionText),
/* harmony export */   g6: () => (/* binding */ instructionFiles),
/* harmony export */   n$: () => (/* binding */ isRuleFile)
/* harmony export */ });
/* harmony import */ var _project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66614);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87719);



const MAX_IMPORT_DEPTH = 5;
/** Cursor's rules and a file without an extension are documents too. */
const isDocument = (path) => (0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeProse */ .Io)(path) || ['mdc', ''].includes((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path));
/** Where agents look, from the directory that the file speaks for. */
const PLACES = [
    /(?:AGENTS|AGENTS\.override|AGENT|CLAUDE|GEMINI)\.md/,
    /\.claude\/(?:CLAUDE|AGENTS)\.md/,
    /\.github\/copilot-instructions\.md/,
    /\.github\/instructions\/.{1,1000}\.instructions\.md/,
    /\.(?:cursor|windsurf|cline|roo)rules|\.augment-guidelines/,
    /\.cursor\/rules\/.{1,1000}\.mdc/,
    /(?:\.(?:claude|windsurf|amazonq|continue|augment)\/rules|\.kiro\/steering)\/.{1,1000}\.md/,
    /(?:\.roo\/rules|\.clinerules)\/.{1,1000}\.(?:md|txt)/,
    /\.junie\/(?:guidelines|AGENTS)\.md/,
];
const PLACE = new RegExp(`(?:^|/)(?:${PLACES.map(place => place.source).join('|')})$`);
/** One of several rule files, each of which is about a topic or a set of paths. */
const isRuleFile = (path) => /(?:rules|steering|instructions)\//.test(path);
const readInstructionText = async (files, path) => files.parse(path, (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(9225)]).then(__webpack_require__.bind(__webpack_require__, 19225))).parseInstructions);
async function importedBy(files, path) {
    const imports = (await readInstructionText(files, path))?.imports ?? [];
    return (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(imports, async (written) => {
        const target = await files.follow((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), written) ?? '');
        return target !== undefined && isDocument(target) ? [target] : [];
    });
}
async function withImports(files, path) {
    const sources = new Set([path]);
    let newest = [path];
    for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
        const imported = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(newest, source => importedBy(files, source));
        newest = imported.filter(source => !sources.has(source) && sources.add(source));
    }
    return [...sources];
}
/** Sorted by path. Blank files, and links that lead out of the repository or nowhere, are left out. */
const instructionFiles = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)(({ files, census }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMapAsync */ .k1)(files.paths.filter(path => PLACE.test(path) && !census.isExcluded(path)), async (path) => {
    const dir = path.slice(0, path.search(PLACE)) || _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl;
    if (dir !== _support_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl && !(0,_project_file_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnPath */ .gd)(`${dir}/AGENTS.md`))
        return [];
    const target = await files.follow(path);
    const text = await files.text(path);
    if (target === undefined || !text?.trim())
        return [];
    return [{ path, dir, sources: await withImports(files, target) }];
}));


/***/ }),

/***/ 57787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanSurface: () => (/* binding */ scanSurface)
});

// EXTERNAL MODULE: ./src/project/manifests/go-module.ts
var go_module = __webpack_require__(49597);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/time.ts
var time = __webpack_require__(2306);
// EXTERNAL MODULE: ./src/model/surface-scale.ts
var surface_scale = __webpack_require__(7753);
;// CONCATENATED MODULE: ./src/surface/clusters.ts


const MAX_FINDINGS = 7;
const EFFORTS = { S: 1, M: 2, L: 4 };
/** Ties keep this order. */
const THEMES = {
    context: {
        name: 'Context and docs',
        rationale: 'An agent reads these files before anything else.',
        suggestedApproach: 'Write one file for agents, and let the others point to it.',
    },
    discoverability: {
        name: 'Discoverability',
        rationale: 'An agent cannot use what it cannot find.',
        suggestedApproach: 'Publish descriptions that a program can read, generated from the source where possible.',
    },
    errors: {
        name: 'Error recovery',
        rationale: 'An agent recovers only when a failure says what to do next.',
        suggestedApproach: 'Define one shape for errors, then use it on every surface.',
    },
    authentication: {
        name: 'Machine authentication',
        rationale: 'An agent has no browser, and no person to sign in for it.',
        suggestedApproach: 'Accept a credential without interaction first, then narrow what it may do.',
    },
    tools: {
        name: 'Tool quality',
        rationale: 'A model picks and calls a tool from its name, description and schema alone.',
        suggestedApproach: 'Go through the tools once, and mend each definition with its test.',
    },
    cli: {
        name: 'Scriptable CLI',
        rationale: 'An agent needs output that it can parse, and commands that never wait for a person.',
        suggestedApproach: 'Add the options where all commands share them.',
    },
    retrieval: {
        name: 'Retrieval',
        rationale: 'An agent can read only a small part of the data, so it has to find the right part.',
        suggestedApproach: 'Index the data first, then measure and improve the ranking.',
    },
    orchestration: {
        name: 'Orchestration',
        rationale: 'Agents that share a task need clear roles and shared state.',
        suggestedApproach: 'Settle who delegates to whom, then add state and limits.',
    },
    evaluation: {
        name: 'Evaluation',
        rationale: 'Only measurement shows whether a change helps or harms an agent.',
        suggestedApproach: 'Start with a few real tasks, and run them in CI.',
    },
};
/** Prerequisites first, and otherwise the most points for the effort. */
function clustersOf(gaps) {
    const groups = (0,collections/* groupBy */.$z)(gaps, ({ cluster }) => cluster);
    const gapsOf = (cluster) => groups.get(cluster) ?? [];
    const worth = (cluster) => (0,collections/* sumBy */.xu)(gapsOf(cluster), ({ gain }) => gain) / (0,collections/* sumBy */.xu)(gapsOf(cluster), ({ finding }) => EFFORTS[finding.effort]);
    const createsServer = gapsOf('discoverability').some(({ finding }) => finding.dimension === 'mcp-server' && finding.currentScore === 0);
    const after = {
        ...(createsServer && { tools: 'discoverability' }),
        ...(groups.has('tools') && { orchestration: 'tools', evaluation: 'tools' }),
    };
    const placed = new Map();
    const place = (cluster) => {
        const prerequisite = after[cluster];
        const dependencies = prerequisite ? place(prerequisite).map(({ name }) => name) : [];
        const parts = partsOf(cluster, gapsOf(cluster), dependencies);
        placed.set(cluster, parts);
        return parts;
    };
    const present = Object.keys(THEMES).filter(cluster => groups.has(cluster));
    for (const cluster of present.sort((a, b) => worth(b) - worth(a)))
        place(cluster);
    return [...placed.values()].flat();
}
function partsOf(cluster, gaps, dependencies) {
    const theme = THEMES[cluster];
    const findings = gaps
        .map(({ finding }) => finding)
        .sort((a, b) => surface_scale/* FINDING_SEVERITIES */._o.indexOf(a.severity) - surface_scale/* FINDING_SEVERITIES */._o.indexOf(b.severity));
    const count = Math.ceil(findings.length / MAX_FINDINGS);
    const size = Math.ceil(findings.length / count);
    return Array.from({ length: count }, (_, index) => ({
        ...theme,
        name: count > 1 ? `${theme.name}, part ${index + 1}` : theme.name,
        dependencies,
        findings: findings.slice(index * size, (index + 1) * size),
    }));
}

;// CONCATENATED MODULE: ./src/surface/total.ts


function totalOf(dimensions) {
    const scores = dimensions.map(({ score }) => score).filter(collections/* isDefined */.O9);
    if (scores.length === 0)
        return null;
    const rawScore = (0,collections/* sumBy */.xu)(scores, score => score);
    const maxApplicable = surface_scale/* TOP_SCORE */.bd * scores.length;
    const scaledScore = Math.round((surface_scale/* SCALE */.Xt * rawScore) / maxApplicable);
    const rating = Object.keys(surface_scale/* RATINGS */.lq).findLast(each => scaledScore >= surface_scale/* RATINGS */.lq[each]) ?? 'human-only';
    return { rawScore, maxApplicable, scaledScore, rating };
}

;// CONCATENATED MODULE: ./src/surface/difference.ts


/** Both sides hold the same dimensions in the same order. */
function differenceOf(base, head) {
    const pairs = head.map(({ result: after }, index) => ({ before: base[index]?.result ?? after, after }));
    const dimensions = pairs.map(({ before, after }) => {
        const delta = before.score === null || after.score === null ? 0 : after.score - before.score;
        return {
            id: after.id,
            name: after.name,
            scoreBefore: before.score,
            scoreAfter: after.score,
            delta,
            confidenceBefore: before.confidence,
            confidenceAfter: after.confidence,
            improved: delta > 0,
            regressed: delta < 0,
        };
    });
    const met = new Set(head.flatMap(each => each.met));
    return {
        before: totalOf(base.map(({ result }) => result)),
        overallDelta: (0,collections/* sumBy */.xu)(dimensions, ({ delta }) => delta),
        dimensions,
        applicabilityChanges: pairs
            .filter(({ before, after }) => before.status !== after.status)
            .map(({ before, after }) => ({ id: after.id, name: after.name, from: before.status, to: after.status })),
        resolvedFindings: base.flatMap(({ result }) => result.findings).filter(id => met.has(id)),
    };
}

// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/surface/rungs.ts
var rungs = __webpack_require__(16188);
// EXTERNAL MODULE: ./src/support/numbers.ts
var numbers = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/project/files.ts
var files = __webpack_require__(83930);
// EXTERNAL MODULE: ./src/project/product-files.ts
var product_files = __webpack_require__(22956);
// EXTERNAL MODULE: ./src/support/batches.ts
var batches = __webpack_require__(61975);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/surface/source/excerpt.ts
/** A bracket, or the end of a line that may end a declaration. */
const LANDMARK = /[()[\]{}]|\n(?<=(?:;|\}\)?) {0,200}\n)/g;
/** Where each outermost declaration ends, in a language with braces. */
function endsIn(code) {
    const ends = [];
    let depth = 0;
    for (LANDMARK.lastIndex = 0; LANDMARK.test(code);) {
        const mark = code.charAt(LANDMARK.lastIndex - 1);
        if (mark !== '\n')
            depth = '([{'.includes(mark) ? depth + 1 : Math.max(0, depth - 1);
        else if (depth === 0)
            ends.push(LANDMARK.lastIndex);
    }
    return [...ends, code.length];
}
/** The outermost declarations that pass, given without their comments. Of the others, only the line ends stay. */
function excerptOf(masked, passes) {
    const excerpt = { text: '', uncommented: '', code: '' };
    let start = 0;
    for (const end of endsIn(masked.code)) {
        const declaration = masked.uncommented.slice(start, end);
        const gap = passes(declaration) ? undefined : '\n'.repeat(declaration.split('\n').length - 1);
        excerpt.text += gap ?? masked.text.slice(start, end);
        excerpt.uncommented += gap ?? declaration;
        excerpt.code += gap ?? masked.code.slice(start, end);
        start = end;
    }
    return excerpt;
}

// EXTERNAL MODULE: ./node_modules/@eslint-community/regexpp/index.mjs
var regexpp = __webpack_require__(91895);
;// CONCATENATED MODULE: ./src/surface/source/sketch.ts
const GRAM_LENGTH = 4;
const GOLDEN_RATIO = 0x9e3779b1;
/** Names compare without `_` and `-`, and strings without their escapes. */
const IGNORED_CHARACTERS = /[_\\-]/g;
/** Each byte in lowercase, or 0 for one that is ignored. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, byte) => byte < 128 ? String.fromCharCode(byte).replace(IGNORED_CHARACTERS, '').toLowerCase().charCodeAt(0) : byte);
/** The shift lets all four bytes reach the low bits. */
const hashOf = (gram) => Math.imul(gram ^ (gram >>> 15), GOLDEN_RATIO);
const slotOf = (hash, slots) => ((hash >>> 16) * slots) >>> 16;
const bitsOf = (hash) => (1 << (hash >>> 11)) | (1 << (hash >>> 6)) | (1 << (hash >>> 1));
const clueOf = (texts) => Int32Array.from(texts.flatMap(hashesOf));
function hashesOf(text) {
    const hashes = [];
    let gram = 0;
    for (let at = 0; at < text.length; at++) {
        const folded = FOLDED[text.charCodeAt(at)];
        if (!folded)
            continue;
        gram = (gram << 8) | folded;
        hashes.push(hashOf(gram));
    }
    return hashes.slice(GRAM_LENGTH - 1);
}
/** A Bloom filter of every four bytes in a row. It tells what a file cannot hold, without the file. */
class Sketch {
    slots;
    constructor(bytes) {
        // The variety of a text grows more slowly than its length.
        const size = Math.ceil(3 * bytes.length ** (2 / 3));
        const slots = new Int32Array(size);
        let gram = 0;
        for (let at = 0; at < bytes.length; at++) {
            const folded = FOLDED[bytes[at]];
            if (folded === 0)
                continue;
            gram = (gram << 8) | folded;
            const hash = hashOf(gram);
            slots[slotOf(hash, size)] |= bitsOf(hash);
        }
        this.slots = slots;
    }
    mayHoldAny(clues) {
        const { slots } = this;
        const size = slots.length;
        for (let index = 0; index < clues.length; index++) {
            const clue = clues[index];
            let at = 0;
            for (; at < clue.length; at++) {
                const hash = clue[at];
                if (bitsOf(hash) & ~slots[slotOf(hash, size)])
                    break;
            }
            if (at === clue.length)
                return true;
        }
        return false;
    }
}

;// CONCATENATED MODULE: ./src/surface/source/sieve.ts



const MAX_TEXTS = 40;
const TELLING_LENGTH = 12;
const ANYTHING = () => true;
const NOTHING = [''];
const DIGITS = [...'0123456789'];
const parser = new regexpp/* RegExpParser */.HA();
function allOf(sieves) {
    const needed = sieves.filter(sieve => sieve !== ANYTHING);
    return needed.reduce((all, sieve) => (all === ANYTHING ? sieve : sketch => all(sketch) && sieve(sketch)), ANYTHING);
}
const anyOf = (sieves) => sieves.includes(ANYTHING) ? ANYTHING : sketch => sieves.some(sieve => sieve(sketch));
const folded = (text) => text.replace(IGNORED_CHARACTERS, '').toLowerCase();
/** Long enough to be rare, so that more variants of it would only add look-ups. */
const isTelling = (text) => text.length >= TELLING_LENGTH;
/** The texts that one character of a pattern can be. Undefined unless they are few, and printable ASCII. */
function textsOf(node) {
    if (node.type === 'Character')
        return node.value >= 0x20 && node.value < 0x7f ? [folded(String.fromCharCode(node.value))] : undefined;
    if (node.type === 'CharacterSet')
        return node.kind === 'digit' && !node.negate ? DIGITS : undefined;
    if (node.type !== 'CharacterClass' || node.negate)
        return undefined;
    const members = node.elements.map(textsOf);
    return members.every(collections/* isDefined */.O9) ? (0,collections/* unique */.Am)(members.flat()) : undefined;
}
function compile({ source, unicode }, clueFor) {
    function sieveOf(part) {
        if (typeof part === 'function')
            return part;
        const clues = (0,collections/* unique */.Am)(part).map(clueFor);
        return clues.some(clue => clue.length === 0) ? ANYTHING : sketch => sketch.mayHoldAny(clues);
    }
    function repeated({ element, min, max }) {
        const part = partOf(element);
        if (min > 0)
            return sieveOf(part);
        return max === 1 && typeof part !== 'function' ? (0,collections/* unique */.Am)([...part, '']) : ANYTHING;
    }
    function inRow(parts) {
        const done = [];
        let texts = [''];
        for (const part of parts) {
            if (typeof part === 'function') {
                done.push(texts, part);
                texts = [''];
            }
            else if (texts.length * part.length > MAX_TEXTS || (part.length > 1 && texts.every(isTelling))) {
                done.push(texts);
                texts = part;
            }
            else
                texts = part.length > 1 ? texts.flatMap(text => part.map(end => text + end)) : texts.map(text => text + part[0]);
        }
        return done.length > 0 ? allOf([...done, texts].map(sieveOf)) : texts;
    }
    function partOf(node) {
        if (node.type === 'Quantifier')
            return repeated(node);
        if (node.type === 'Group' || node.type === 'CapturingGroup')
            return oneOf(node);
        if (node.type !== 'Assertion')
            return textsOf(node) ?? ANYTHING;
        return 'alternatives' in node && !node.negate ? sieveOf(oneOf(node)) : NOTHING;
    }
    function oneOf({ alternatives }) {
        const parts = alternatives.map(({ elements }) => inRow(elements.map(partOf)));
        const texts = parts.filter(part => typeof part !== 'function').flat();
        const others = parts.filter(part => typeof part === 'function');
        return others.length > 0 ? anyOf([sieveOf(texts), ...others]) : texts;
    }
    return sieveOf(oneOf(parser.parsePattern(source, 0, source.length, { unicode })));
}
function sieves(clueFor) {
    const compiled = new Map();
    return pattern => (0,collections/* remember */.kY)(compiled, pattern.source, () => compile(pattern, clueFor));
}
/** For a pattern that is tested on the text of a file. */
const textSieve = sieves(text => clueOf([text]));
/** For a pattern that is tested on a name, a callee, an import or a string. Only their words stand in the file as they are. */
const tokenSieve = sieves(text => clueOf(text.split(/\W+/)));

// EXTERNAL MODULE: ./src/surface/source/signs.ts
var signs = __webpack_require__(64087);
// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/surface/source/tokens.ts
var source_tokens = __webpack_require__(81907);
;// CONCATENATED MODULE: ./src/surface/source/expression.ts


const MAX_CONSTANT_HOPS = 6;
const MAX_WORD_LIST_STRING = 120;
const WORD_LIST_LENGTH = 8;
const NOT_CALLS = new Set([
    'if',
    'for',
    'while',
    'switch',
    'catch',
    'return',
    'function',
    'func',
    'and',
    'or',
    'not',
    'in',
]);
const DECLARES = new Set(['function', 'def', 'func', 'fn', 'class']);
/** Calls that only tidy or convert the text that they are given. */
const KEEPS_TEXT = /^(?:[\w.]*dedent|String\.from|Some|t|_|[\w.]*ptr|Cow\.Borrowed)$/i;
/** A call, a constructor, a macro, a struct literal, or a decorator, annotation or attribute with or without brackets. */
class Call {
    line;
    callee;
    all;
    isDecorator;
    list;
    after;
    path;
    items;
    constructor(line, 
    /** With dots for `::` and `?.`, such as `server.registerTool`. It starts with a dot when it is called on a result. */
    callee, 
    /** All its arguments as one expression, for `field`. */
    all, isDecorator, list, after) {
        this.line = line;
        this.callee = callee;
        this.all = all;
        this.isDecorator = isDecorator;
        this.list = list;
        this.after = after;
        this.path = all.path;
    }
    get args() {
        this.items ??= this.all.items();
        return this.items;
    }
    /** The tokens after it in its own list: a chained call, or the decorated declaration. */
    following(count = 60) {
        return this.list.slice(this.after, this.after + count);
    }
}
/** Some tokens, with the questions that detectors ask of them. Each also looks inside brackets. */
class Expression {
    own;
    origin;
    cachedCalls;
    cachedNames;
    cachedStrings;
    constructor(own, origin) {
        this.own = own;
        this.origin = origin;
    }
    get tokens() {
        return this.own;
    }
    get path() {
        return this.origin.path;
    }
    get line() {
        return this.tokens[0]?.line ?? 1;
    }
    /** A constant of the same file stands for its value. */
    resolved(hops = MAX_CONSTANT_HOPS) {
        const [only, other] = this.tokens;
        const value = only?.type === 'name' && !other && hops > 0 ? this.origin.constant(only.text) : undefined;
        return value?.resolved(hops - 1) ?? this;
    }
    /** Its text when it is made of literals and same-file constants; undefined when it is known only at run time. */
    text(hops = MAX_CONSTANT_HOPS) {
        const { tokens } = this;
        const dot = tokens.findIndex(token => (0,source_tokens/* isSign */.A7)(token, '.'));
        const [first, last] = [tokens[0], tokens.at(-1)];
        if (!first || hops === 0)
            return undefined;
        const of = (part) => this.of(part).text(hops - 1);
        if (first.type === '[' && tokens[2]?.text === 'join')
            return this.joined(this.of(first.inside).items(), ' ', hops);
        if (last?.type === '(' &&
            KEEPS_TEXT.test(tokens
                .slice(0, -1)
                .map(token => token.text.replace('::', '.'))
                .join('')))
            return of(last.inside);
        if (dot > 0 &&
            (first.type === 'string' || first.type === '(') &&
            /^(trim|strip|to_string|to_owned|into)$/.test(tokens[dot + 1]?.text ?? ''))
            return of(tokens.slice(0, dot));
        const parts = tokens
            .filter(token => !(0,source_tokens/* isSign */.A7)(token, '+', '&') && token.text !== 'dedent')
            .map(token => {
            if (token.type === 'string')
                return token.text;
            if (token.type === '(')
                return of(token.inside);
            return token.type === 'name' ? this.origin.constant(token.text)?.text(hops - 1) : undefined;
        });
        return parts.length > 0 && parts.every(part => part !== undefined) ? parts.join('') : undefined;
    }
    /** Split at its own commas. */
    items() {
        const items = [[]];
        for (const token of this.tokens) {
            if ((0,source_tokens/* isSign */.A7)(token, ','))
                items.push([]);
            else
                items.at(-1)?.push(token);
        }
        return items.filter(item => item.length > 0).map(item => this.of(item));
    }
    /** The entries of an object, dictionary or struct literal, or keyword arguments, by key as written. */
    fields() {
        const { tokens } = this.resolved();
        const hasOwn = (0,source_tokens/* isSign */.A7)(tokens[1], ':', '=') || tokens.some(token => (0,source_tokens/* isSign */.A7)(token, ','));
        const literal = hasOwn ? undefined : tokens.find(token => token.type === '{');
        const fields = new Map();
        for (const item of this.of(literal?.inside ?? tokens).items()) {
            const [key, sign, ...value] = item.tokens;
            if (key && (key.type === 'name' || key.type === 'string') && (0,source_tokens/* isSign */.A7)(sign, ':', '='))
                fields.set(key.text, this.of(value));
            else if (literal && key?.type === 'name' && !sign)
                fields.set(key.text, item);
        }
        return fields;
    }
    /** The first field with one of these keys, compared without case, `_` and `-`. */
    field(...keys) {
        const wanted = keys.map(source_tokens/* normalised */.Z7);
        return [...this.fields()].find(([key]) => wanted.includes((0,source_tokens/* normalised */.Z7)(key)))?.[1];
    }
    calls(callee) {
        this.cachedCalls ??= (0,source_tokens/* readEach */.e2)(this.tokens, (token, index, list) => token.type === 'name' ? this.callAt(token, index, list) : undefined).sort((a, b) => a.line - b.line);
        return callee ? this.cachedCalls.filter(call => callee.test(call.callee)) : this.cachedCalls;
    }
    /** Every `{…}` in it, for finding literals by their keys. */
    objects() {
        return (0,source_tokens/* readEach */.e2)(this.tokens, token => (token.type === '{' ? this.of([token]) : undefined));
    }
    /** Identifiers and quoted keys. `pattern` sees them in lowercase, without `_` and `-`. */
    names(pattern) {
        this.cachedNames ??= (0,source_tokens/* readEach */.e2)(this.tokens, (token, index, list) => {
            const isName = token.type === 'name' || (token.type === 'string' && (0,source_tokens/* isSign */.A7)(list[index + 1], ':'));
            return isName && token.text.length < MAX_WORD_LIST_STRING ? token : undefined;
        });
        const matches = (0,collections/* oncePerText */.Kq)(name => pattern.test((0,source_tokens/* normalised */.Z7)(name)));
        return this.cachedNames.filter(({ text }) => matches(text)).map(token => this.placed(token));
    }
    /** Short strings. Long ones are prose, and those of a long plain list are search terms: neither proves a use. */
    strings(pattern) {
        this.cachedStrings ??= (0,source_tokens/* listsIn */.vX)(this.tokens)
            .filter(list => !isWordList(list))
            .flatMap(list => list.filter(token => token.type === 'string' && token.text.length < MAX_WORD_LIST_STRING));
        return this.cachedStrings.filter(({ text }) => pattern.test(text)).map(token => this.placed(token));
    }
    /** Other tokens of the same file. */
    of(tokens) {
        return new Expression(tokens, this.origin);
    }
    placed({ line, text }) {
        return { path: this.path, line, text };
    }
    joined(items, separator, hops) {
        const texts = items.map(item => item.text(hops - 1));
        return texts.every(text => text !== undefined) ? texts.join(separator) : undefined;
    }
    /** The call whose name ends at `index`. */
    callAt(name, index, list) {
        if ((0,source_tokens/* isSign */.A7)(list[index + 1], '.', '::', '?.') || NOT_CALLS.has(name.text))
            return undefined;
        let start = index;
        while ((0,source_tokens/* isSign */.A7)(list[start - 1], '.', '::', '?.') && list[start - 2]?.type === 'name')
            start -= 2;
        const before = list[start - 1];
        if (before?.type === 'name' && DECLARES.has(before.text))
            return undefined;
        const at = afterTypeArguments(list, index + 1 + Number((0,source_tokens/* isSign */.A7)(list[index + 1], '!')));
        const next = list[at];
        const isLiteral = next?.type === '{' && ((0,source_tokens/* isSign */.A7)(next.inside[1], ':') || (0,source_tokens/* isSign */.A7)(before, '&')) && /^[A-Z]/.test(name.text);
        const bracket = next?.type === '(' || (isLiteral && !/^(struct|interface|extends|enum|implements)$/.test(before?.text ?? ''))
            ? next
            : undefined;
        const isDecorator = (0,source_tokens/* isSign */.A7)(before, '@');
        if (!bracket && !isDecorator)
            return undefined;
        let callee = (0,source_tokens/* isSign */.A7)(before, '.', '?.') ? '.' : '';
        for (let part = start; part < index; part += 2)
            callee += `${list[part]?.text}.`;
        const all = this.of(bracket?.inside ?? []);
        return new Call(name.line, callee + name.text, all, isDecorator, list, bracket ? at + 1 : index + 1);
    }
}
const isWordList = (list) => list.length >= 2 * WORD_LIST_LENGTH - 1 && list.every(token => token.type === 'string' || (0,source_tokens/* isSign */.A7)(token, ','));
/** Steps over `<T>` between a name and its brackets. */
function afterTypeArguments(list, index) {
    if (!(0,source_tokens/* isSign */.A7)(list[index], '<'))
        return index;
    const close = list
        .slice(index, index + 24)
        .findIndex((token, at) => (0,source_tokens/* isSign */.A7)(token, '>') && list[index + at + 1]?.type === '(');
    return close < 0 ? index : index + close + 1;
}

// EXTERNAL MODULE: ./src/parse/imports.ts
var imports = __webpack_require__(34401);
;// CONCATENATED MODULE: ./src/surface/source/imports.ts


/** `use a::{b, c::d}` gives `a.b`, `a.c` and `a.d`. */
function rustItems(statement) {
    const [, path = '', listed = ''] = /^use\s+([\w:]*)(\{.*)?/s.exec(statement) ?? [];
    return (listed.match(/\b(?!as\b)\w+/g) ?? ['']).map(name => path.replaceAll('::', '.') + name);
}
const READERS = {
    javascript: {
        statement: /\b(?:from|import|require)[\s(]{0,200}(?:["'`][^"'`]*["'`]?|\/[/*][^"'`]*.*)/g,
        modulesOf: imports/* javascriptImports */.wT,
    },
    python: { statement: /\b(?:from [\w.]{1,200} +)?import\b(?:[ \t]*\((?:[^)#]|#.*)*|.*)/g, modulesOf: imports/* pythonImports */.zw },
    go: {
        statement: /\bimport\b(?:[ \t]*\((?:[^)/]|\/\/.*|\/)*|.*)/g,
        modulesOf: text => (0,parse_text/* capturesIn */.Z0)(text, /"([^"]*)"?/g),
    },
    rust: { statement: /\buse\s+(?:\w+\s*)?(?:::|as\b|(?=[;{]))(?:[^;/]|\/\/.*|\/)*/g, modulesOf: rustItems },
    jvm: { statement: /\bimport\b.*/g, modulesOf: text => (0,parse_text/* capturesIn */.Z0)(text, /\bimport (?:static )?([\w.]+)/g) },
};
/** The stretches of a text that may be imports. Some are comments or strings. */
const importStatementsIn = (text, family) => text.match(READERS[family].statement) ?? [];
function importsIn({ code, uncommented }, family) {
    const { statement, modulesOf } = READERS[family];
    const lineAt = (0,parse_text/* lineFinder */.ze)(code);
    return [...code.matchAll(statement)].flatMap(({ 0: { length }, index }) => modulesOf(uncommented.slice(index, index + length)).map(module => ({ line: lineAt(index), module })));
}

;// CONCATENATED MODULE: ./src/surface/source/source-file.ts







const MAX_VALUE_TOKENS = 400;
const MAX_RECENT_BYTES = 256 * 1024;
/** Tokens take twenty times the room of their text, so only those of the last few files are held. */
class RecentCode {
    codes = new Map();
    size = 0;
    of(file) {
        const known = this.codes.get(file);
        if (known)
            return known;
        this.size += file.size;
        for (const oldest of this.codes.keys()) {
            if (this.size <= MAX_RECENT_BYTES)
                break;
            this.codes.delete(oldest);
            this.size -= oldest.size;
        }
        const code = codeOf(file.path, (0,source_tokens/* tokenise */.tS)(file.masked(), file.family));
        this.codes.set(file, code);
        return code;
    }
}
/** All the code of a file. It is tokenised only for a question that may have an answer. */
class FileCode extends Expression {
    file;
    recent;
    /** The base of a comparison is asked the same again. */
    fruitless = new Set();
    constructor(file, recent) {
        super([], { path: file.path, constant: () => undefined });
        this.file = file;
        this.recent = recent;
    }
    get tokens() {
        return this.recent.of(this.file).tokens;
    }
    of(tokens) {
        return this.recent.of(this.file).of(tokens);
    }
    calls(callee) {
        return callee ? this.ask('calls', callee, code => code.calls(callee)) : this.recent.of(this.file).calls();
    }
    names(pattern) {
        return this.ask('names', pattern, code => code.names(pattern));
    }
    strings(pattern) {
        return this.ask('strings', pattern, code => code.strings(pattern));
    }
    ask(kind, pattern, find) {
        if (!this.file.mayName(pattern) || this.fruitless.has(kind + pattern))
            return [];
        const found = find(this.recent.of(this.file));
        if (found.length === 0)
            this.fruitless.add(kind + pattern);
        return found;
    }
}
class SourceFile {
    path;
    family;
    bytes;
    reading;
    code;
    /** False only when no name, callee, import or string in it matches. It costs next to nothing. */
    mayName;
    imported;
    constructor(path, family, bytes, reading = {}) {
        this.path = path;
        this.family = family;
        this.bytes = bytes;
        this.reading = reading;
        this.mayName = reading.mayName ?? (() => true);
        this.code = new FileCode(this, reading.recent ?? new RecentCode());
    }
    get size() {
        return this.bytes.length;
    }
    get imports() {
        this.imported ??= importsIn(this.masked(), this.family).map(found => ({ path: this.path, ...found }));
        return this.imported;
    }
    importOf(module) {
        return this.mayName(module) ? this.imports.find(each => module.test(each.module)) : undefined;
    }
    /** Whether its text matches, comments included. That is far cheaper than a look at its tokens. */
    mentions(pattern) {
        return pattern.test(this.bytes.toString('latin1'));
    }
    /** False when no import matches, as it is written. That is far cheaper than reading them. */
    mayImport(statement) {
        return importStatementsIn(this.bytes.toString('latin1'), this.family).some(text => statement.test(text));
    }
    masked() {
        const masked = (0,mask/* mask */.d)((0,parse_text/* decodeText */.g7)(this.bytes) ?? '', syntax/* SYNTAX */.S[this.family]);
        return this.reading.partOf?.(masked) ?? masked;
    }
    /** With only the outermost declarations that match, so that the rest is not tokenised. Python has no braces to go by. */
    around(pattern) {
        if (this.family === 'python')
            return this;
        const partOf = (all) => excerptOf(this.reading.partOf?.(all) ?? all, text => pattern.test(text));
        return new SourceFile(this.path, this.family, this.bytes, { mayName: this.mayName, partOf });
    }
}
/** A name stands for the value that the file first gives it, outermost first. */
function codeOf(path, tokens) {
    let starts;
    const constant = name => {
        starts ??= new Map((0,source_tokens/* readEach */.e2)(tokens, (token, index, list) => ((0,source_tokens/* isSign */.A7)(token, '=', ':=') ? { list, index } : undefined))
            .map(start => [assignedName(start.list, start.index), start])
            .reverse());
        const start = starts.get(name);
        return start && code.of(valueFrom(start.list, start.index + 1));
    };
    const code = new Expression(tokens, { path, constant });
    return code;
}
/** `name =`, or `name: Type =`. Not a property, and not a keyword argument. */
function assignedName(list, equals) {
    const line = list[equals]?.line;
    const typed = list
        .slice(Math.max(0, equals - 8), equals)
        .findLastIndex(token => (0,source_tokens/* isSign */.A7)(token, ':') && token.line === line);
    const at = typed < 0 ? equals - 1 : Math.max(0, equals - 8) + typed - 1;
    return list[at]?.type === 'name' && !(0,source_tokens/* isSign */.A7)(list[at - 1], '.', ',') ? list[at]?.text : undefined;
}
/** Up to a `;`, a `,`, or a new line that no operator carries over. */
function valueFrom(list, start) {
    const tokens = list.slice(start, start + MAX_VALUE_TOKENS);
    const end = tokens.findIndex((token, index) => {
        const previous = tokens[index - 1];
        const isNewLine = previous !== undefined &&
            token.line > previous.line &&
            !(0,source_tokens/* isSign */.A7)(previous, '+', '.', '=>') &&
            !(0,source_tokens/* isSign */.A7)(token, '+', '.');
        return (0,source_tokens/* isSign */.A7)(token, ';', ',') || isNewLine || (token.text === 'as' && token.type === 'name');
    });
    return end < 0 ? tokens : tokens.slice(0, end);
}

;// CONCATENATED MODULE: ./src/surface/source/sources.ts















/** A larger file is data or a bundle. */
const MAX_SOURCE_BYTES = 512 * 1024;
const NO_BYTES = Buffer.alloc(0);
const READ_AHEAD = 16;
const IGNORED = /\.d\.[cm]?ts$|\.stories\.\w+$|[./]examples?\.\w+$|\.gradle\.kts$/;
const EVALUATIONS = /(?:^|\/)evals?\//;
const MAINTENANCE = /^(?:scripts?|hack|ci|docs?)\//;
const NOT_PROGRAMS = /^(?:styles|html|shell|sql|hcl|protobuf)$/;
/** Programs in languages for which the census has no name. */
const OTHER_PROGRAMS = /\.(?:p[lm]|ml|jl|nim|cr|d|ps1|psm1|f90|elm|gleam|rkt|el|vim|sol|pas|tcl)$/;
/** The base of a comparison is asked the same about mostly the same files. */
const answersOf = (0,collections/* oncePer */.Pu)((seenIn) => (0,collections/* oncePer */.Pu)(seenIn));
/** Undefined for a file that proves nothing: an example, a fixture, a template, a maintenance script. */
function classOf({ path, isTest, isFixture }) {
    if (isFixture || (0,product_files/* isSample */.R)(path) || IGNORED.test(path) || (0,file_classes/* isHidden */.dK)(path))
        return undefined;
    if (isTest || EVALUATIONS.test(path) || (0,file_classes/* testTreeOf */.wJ)(path) !== undefined)
        return 'test';
    return MAINTENANCE.test(path) ? undefined : 'production';
}
const isRead = ({ language }) => source_tokens/* READ_FAMILIES */.wK.includes(language?.family);
/** The other languages of the JVM can show what Java's libraries show, but their own forms are not known. */
const isWellRead = (file) => isRead(file) && (file.language?.family !== 'jvm' || file.language.name === 'Java');
/** The largest first. */
function languagesOf(files) {
    const groups = [...(0,collections/* groupBy */.$z)(files, ({ path, language }) => language?.name ?? (0,words/* code */.aY)(`.${(0,paths/* extensionOf */.je)(path)}`))];
    const names = groups.sort(([, a], [, b]) => (0,numbers/* linesIn */.hl)(b) - (0,numbers/* linesIn */.hl)(a)).map(([name]) => name);
    return (0,words/* listOf */.c3)(names);
}
/** Shell scripts accompany a program, unless there is more of them than of anything else. */
function programsAmong(files) {
    const programs = files.filter(({ language }) => !NOT_PROGRAMS.test(language?.family ?? ''));
    const scripts = files.filter(({ language }) => language?.family === 'shell');
    return (0,numbers/* linesIn */.hl)(scripts) > (0,numbers/* linesIn */.hl)(programs) ? [...programs, ...scripts] : programs;
}
/** Deep in a test tree, the other scripts beside a named test are what it runs on. They can be thousands. */
function withoutInputs(tests) {
    return [...(0,collections/* groupBy */.$z)(tests, ({ path }) => (0,paths/* parentOf */.gN)(path)).values()].flatMap(files => {
        if (files.length === 1 || !(0,file_classes/* isDeepInTests */.Zm)(files[0]?.path ?? ''))
            return files;
        const kept = files.filter(({ path, language }) => language?.family !== 'javascript' || (0,file_classes/* hasTestName */.iM)(path));
        return kept.some(({ path }) => (0,file_classes/* hasTestName */.iM)(path)) ? kept : files;
    });
}
function sifted(sources, hint) {
    const patterns = [hint].flat();
    return [...sources].filter(({ sketch }) => !sketch || patterns.every(pattern => textSieve(pattern)(sketch)));
}
const TEST_MODULE = /#\[cfg\(test\)\]\s*mod \w+\s*\{/;
/** Rust keeps its unit tests in modules of the same file. */
const rustPart = (fileClass) => (all) => {
    const isTests = (text) => TEST_MODULE.test(text.slice(0, text.indexOf('{') + 1));
    const isWhole = fileClass === 'production' && !TEST_MODULE.test(all.code);
    return isWhole ? all : excerptOf(all, text => isTests(text) === (fileClass === 'test'));
};
/** What was learnt of blobs. Trees share it, so a second tree costs only its changed files. */
class Memory {
    cache = new files/* BlobCache */.k();
    recent = new RecentCode();
}
/** A project's source in the five families that are read. */
class Sources {
    project;
    memory;
    production;
    tests;
    /** Production source in which a search proves no absence. */
    unread;
    /** Of all production source, read or not. */
    lines;
    /** What a search of production code, or of the tests, covers: "12 source files in Go". */
    scope;
    testScope;
    constructor(project, memory = new Memory()) {
        this.project = project;
        this.memory = memory;
        const source = project.census.files.filter(({ path, language, bytes }) => (language ?? OTHER_PROGRAMS.test(path)) && bytes <= MAX_SOURCE_BYTES);
        const classes = (0,collections/* groupBy */.$z)(source, classOf);
        const production = programsAmong(classes.get('production') ?? []);
        this.production = production.filter(isRead);
        this.unread = production.filter(file => !isWellRead(file));
        this.lines = (0,numbers/* linesIn */.hl)(production);
        this.tests = [...withoutInputs(classes.get('test') ?? []), ...production.filter(file => file.hasInlineTests)]
            .filter(isRead)
            .sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path));
        // The languages tell the reader something only where others were left out.
        const scopeOf = (files, noun) => (0,words/* plural */.LS)(files.length, noun) + (files.length > 0 && this.unread.length > 0 ? ` in ${languagesOf(files)}` : '');
        this.scope = scopeOf(this.production, 'source file');
        this.testScope = scopeOf(this.tests, 'test file');
    }
    async select(hint, fileClass = 'production') {
        const sources = await this.sourcesOf(fileClass);
        return this.matching(sifted(sources.values(), hint), hint, fileClass);
    }
    /** Like `select`, among these files. */
    async selectAmong(paths, hint = [], fileClass = 'production') {
        const sources = await this.sourcesOf(fileClass);
        const among = [...paths].sort(collections/* compareText */.n6).map(path => sources.get(path));
        return this.matching(sifted(among.filter(collections/* isDefined */.O9), hint), hint, fileClass);
    }
    /** The first place where it is seen. It reads little beyond that file. */
    async first({ hint, seenIn }) {
        const candidates = sifted((await this.sourcesOf('production')).values(), hint);
        for (let start = 0; start < candidates.length; start += READ_AHEAD) {
            const found = (0,signs/* firstIn */.uJ)(await this.matching(candidates.slice(start, start + READ_AHEAD), hint, 'production'), answersOf(seenIn));
            if (found)
                return found;
        }
        return undefined;
    }
    sourcesOf(fileClass) {
        return this.listed(fileClass === 'production' ? this.production : this.tests);
    }
    listed = (0,collections/* oncePer */.Pu)(async (authored) => {
        // Tests are searched too seldom to repay a sketch.
        const isSketched = authored === this.production;
        const sources = await (0,batches/* flatMapInBatches */.j)(authored, async (file) => {
            const blob = this.project.files.entry(file.path)?.blob ?? '';
            const sketch = isSketched
                ? await this.memory.cache.get(Sketch, blob, async () => new Sketch(await this.bytesOf(blob)))
                : undefined;
            return [[file.path, { file, blob, sketch }]];
        });
        return new Map(sources);
    });
    matching(sources, hint, fileClass) {
        const purpose = String(hint);
        const patterns = [hint].flat();
        return (0,batches/* flatMapInBatches */.j)(sources, async (source) => {
            const passes = await this.memory.cache.get(purpose, source.blob, async () => {
                // Hints are ASCII, and Latin-1 is far cheaper to decode and to search.
                const text = (await this.bytesOf(source.blob)).toString('latin1');
                return patterns.every(pattern => pattern.test(text));
            });
            return passes ? [await this.open(source, fileClass)] : [];
        });
    }
    open({ file, blob, sketch }, fileClass) {
        const { cache, recent } = this.memory;
        return cache.get(SourceFile, `${fileClass} ${blob} ${file.path}`, async () => {
            const family = file.language?.family;
            const partOf = family === 'rust' && classOf(file) === 'production' ? rustPart(fileClass) : undefined;
            const bytes = await this.bytesOf(blob);
            const own = sketch ?? new Sketch(bytes);
            const mayName = (pattern) => tokenSieve(pattern)(own);
            return new SourceFile(file.path, family, bytes, { partOf, mayName, recent });
        });
    }
    /** In UTF-8, without a byte-order mark. The census lists no file whose content the clone lacks. */
    async bytesOf(blob) {
        const { bytes = NO_BYTES } = (await this.project.files.tree.readBlob(blob)) ?? {};
        return (0,parse_text/* hasByteOrderMark */.ke)(bytes) ? Buffer.from((0,parse_text/* decode */.D4)(bytes)) : bytes;
    }
}

;// CONCATENATED MODULE: ./src/surface/unread.ts



/** Enough to hold a whole server or command line. */
const MIN_SHARE = 0.2;
const MOST = 0.7;
/** Undefined when nearly all of the production source is in a language that is read. */
function unreadLanguages({ unread, lines }) {
    if (lines === 0)
        return { reason: 'Found no production source in a language that is read.', ceiling: 'low' };
    const share = (0,numbers/* linesIn */.hl)(unread) / lines;
    if (share < MIN_SHARE)
        return undefined;
    const reason = `${(0,words/* percent */.KN)(share)} of the production source is in a language that is not read: ${languagesOf(unread)}.`;
    return { reason, ceiling: share > MOST ? 'low' : 'medium' };
}

;// CONCATENATED MODULE: ./src/surface/judge.ts





async function judge(dimension, product) {
    const { id } = dimension;
    const { settings } = product.repo;
    const reason = settings.surface?.notApplicable?.[id];
    if (reason !== undefined) {
        const { path = 'settings', line = 1 } = (0,model_settings/* placeOfSetting */.Nl)(settings, 'surface', 'not-applicable', id);
        const evidence = [cited({ description: 'The settings leave it out', path, line }, 'not_applicable')];
        return unscored(dimension, { status: 'not_applicable', evidence, notes: `The settings say: ${(0,words/* code */.aY)(reason)}.` });
    }
    try {
        return await byRule(dimension, product);
    }
    catch (error) {
        const cause = (0,words/* code */.aY)(error instanceof Error ? error.message : String(error));
        const message = `The surface dimension ${(0,words/* code */.aY)(id)} is left out of the total, because judging it failed: ${cause}.`;
        const failed = unscored(dimension, { status: 'failed', needsReview: true, notes: `Judging it failed: ${cause}.` });
        return { ...failed, warning: { code: 'dimension-failed', message } };
    }
}
async function byRule(dimension, product) {
    const { id, name } = dimension;
    const judgement = await dimension.judge(product);
    const limit = limitOf(judgement, product);
    if ('notApplicable' in judgement) {
        if (limit)
            return notMeasured(dimension, limit.reason);
        const evidence = [cited(judgement.notApplicable, 'not_applicable')];
        return unscored(dimension, {
            status: 'not_applicable',
            evidence,
            notes: 'The search found nothing for it to rate.',
        });
    }
    const { score, held, next } = await (0,rungs/* climb */.oG)(judgement);
    if (limit && score === 0)
        return notMeasured(dimension, limit.reason);
    const own = judgement.confidence(score);
    const confidence = limit && surface_scale/* CONFIDENCES */.ix.indexOf(limit.ceiling) > surface_scale/* CONFIDENCES */.ix.indexOf(own) ? limit.ceiling : own;
    const idOf = (requirement) => `${id}.${requirement.id}`;
    const unmet = judgement.givesNoAdvice ? [] : next.filter(({ status }) => status === 'unmet');
    const gaps = unmet.map((requirement) => {
        const { evidence, why, fix, effort, cluster } = requirement;
        const what = ('path' in evidence && requirement.what) || sentenceOn(evidence);
        const step = { currentScore: score, targetScore: score + 1, severity: severityOf(requirement, score) };
        const finding = { id: idOf(requirement), what, why, fix, dimension: id, ...step, effort };
        return { finding, cluster, gain: 1 / unmet.length };
    });
    const all = [...held, ...next];
    const notes = [judgement.notes, limit && score < surface_scale/* TOP_SCORE */.bd && `${limit.reason} The score may be too low.`]
        .filter(Boolean)
        .join(' ');
    const result = {
        id,
        name,
        status: 'scored',
        score,
        confidence,
        needsReview: confidence === 'low',
        evidence: all.map(({ evidence, status }) => cited(evidence, status)),
        findings: unmet.map(idOf),
        ...(notes && { notes }),
    };
    return { result, gaps, met: all.filter(({ status }) => status === 'met').map(idOf) };
}
/** What was not read, and the most that can be claimed in spite of it. */
function limitOf({ blindSpot, restsOnFiles }, { sources }) {
    const language = restsOnFiles ? undefined : unreadLanguages(sources);
    return blindSpot && language?.ceiling !== 'low' ? { reason: blindSpot, ceiling: 'low' } : language;
}
const notMeasured = (dimension, notes) => unscored(dimension, { status: 'not_measured', needsReview: true, notes });
const severityOf = ({ isCritical }, score) => isCritical ? 'critical' : (['high', 'medium'][score] ?? 'low');
const sentenceOn = (evidence) => `${evidence.description}${'searched' in evidence ? ` (searched ${evidence.searched})` : ''}.`;
function unscored({ id, name }, rest) {
    const blank = { score: null, confidence: null, needsReview: false, evidence: [], findings: [] };
    return { result: { id, name, ...blank, ...rest }, gaps: [], met: [] };
}
function cited(evidence, result) {
    const { description } = evidence;
    if ('searched' in evidence)
        return { type: 'grep', description, location: evidence.searched, result };
    const { path, line } = evidence;
    return { type: 'file', description, location: `${path}:${line}`, result, path, line };
}

;// CONCATENATED MODULE: ./src/surface/assess.ts








/** Raise it with any change that can move a score. */
const RUBRIC_VERSION = '1.1.0';
async function assessSurface(dimensions, { repo, base, now }) {
    const known = new Set(repo.files.warnings);
    const memory = new Memory();
    const judgeAll = (tree) => {
        const product = { repo: tree, sources: new Sources(tree, memory) };
        return (0,collections/* mapInOrder */.Y6)(dimensions, dimension => judge(dimension, product));
    };
    const judged = await judgeAll(repo);
    const results = judged.map(({ result }) => result);
    const surface = {
        version: '1.0',
        rubricVersion: RUBRIC_VERSION,
        project: { name: await nameOf(repo.files) },
        date: (0,time/* isoDate */._$)(now),
        dimensions: results,
        findingClusters: clustersOf(judged.flatMap(({ gaps }) => gaps)),
        overall: totalOf(results),
        ...(base && { comparison: differenceOf(await judgeAll(base), judged) }),
    };
    const unreadable = repo.files.warnings.filter(warning => !known.has(warning));
    return { surface, warnings: [...judged.flatMap(({ warning }) => warning ?? []), ...unreadable] };
}
/** Never the directory's name, which differs between machines. */
async function nameOf(files) {
    return ((await files.json('package.json')).get('name').text ??
        (await files.toml('pyproject.toml')).get('project').get('name').text ??
        (await files.toml('Cargo.toml')).get('package').get('name').text ??
        (await (0,go_module/* goModuleOf */.Q)(files, 'go.mod')) ??
        null);
}

// EXTERNAL MODULE: ./src/surface/catalogue.ts + 63 modules
var catalogue = __webpack_require__(33995);
;// CONCATENATED MODULE: ./src/scan/surface.ts


const scanSurface = (repo, base, now) => assessSurface(catalogue/* DIMENSIONS */.Y, { repo, base, now });


/***/ })

};
