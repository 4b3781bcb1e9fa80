export const id = 1107;
export const ids = [1107];
export const modules = {

/***/ 86871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ unreadCiIn)
/* harmony export */ });
const PLACES = `.drone.yml .woodpecker.yml .woodpecker.yaml .woodpecker .cirrus.yml appveyor.yml .appveyor.yml
  .semaphore .teamcity .forgejo/workflows .gitea/workflows .tekton cloudbuild.yaml buildspec.yml`.split(/\s+/);
/** The file or directory of a provider whose pipelines are not read: any check could run there. */
const unreadCiIn = (files) => PLACES.find(path => files.has(path) || files.isDirectory(path));


/***/ }),

/***/ 1107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixCommand: () => (/* binding */ fixCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/project/owners.ts
var project_owners = __webpack_require__(14321);
// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: ./src/support/nearest.ts
var nearest = __webpack_require__(77997);
// EXTERNAL MODULE: ./src/support/paths.ts
var support_paths = __webpack_require__(87719);
// EXTERNAL MODULE: ./src/support/shell-words.ts
var shell_words = __webpack_require__(74181);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/fix/files/codeowners.ts







const markerId = 'recover.ownership';
const HANDLE = /^(?:@\w[\w.-]*(?:\/\w[\w.-]*)*|\w[\w.+-]*@[\w-]+(?:\.[\w-]+)+)$/;
const MAX_NAMED = 10;
/** Only a rule for a whole directory matches a file of this name. */
const ANY_FILE = '\0';
const parseOwners = (typed) => (0,collections/* unique */.Am)(typed).map(value => {
    const at = value.lastIndexOf('=');
    const handle = value.slice(at + 1);
    if (at !== 0 && HANDLE.test(handle))
        return at < 0 ? { handle } : { handle, area: value.slice(0, at) };
    throw new errors/* UsageError */.eb(`${(0,words/* code */.aY)(value)} is not a valid value for \`--owner\`.`, at < 0
        ? 'Name `@user`, `@org/team` or an e-mail address, and put the path before `--owner`.'
        : 'Write `AREA=OWNER`, with one owner: `@user`, `@org/team` or an e-mail address. Repeat it for several.');
});
function areaNamed(areas, typed) {
    const found = areas.find(({ name }) => name === typed) ?? areas.find(({ path }) => path === (0,support_paths/* resolvePath */.o1)(support_paths/* ROOT */.Dl, typed));
    if (found)
        return found;
    const names = areas.map(({ name }) => name);
    const likeliest = (0,collections/* unique */.Am)([(0,nearest/* nearest */.p)((0,support_paths/* baseName */.Fl)(typed), names), ...names]).filter(collections/* isDefined */.O9);
    throw new errors/* UsageError */.eb(`\`--owner\` names ${(0,words/* code */.aY)(typed)}, which is not an area.`, `Give the name or the path of one: ${(0,words/* listOfFirst */.Ag)(MAX_NAMED, likeliest.map(words/* code */.aY), 'or')}.`);
}
/** The rules of a file that lies where the forge does not look come along. */
const presentRules = async (files) => (await files.text((await (0,project_owners/* readOwners */.hC)(files))?.path ?? (0,project_owners/* ownersPath */.gc)(files))) ?? '';
/** The last matching rule wins, so the broadest go above every rule: only a heading of comments stays before them. */
function withFirstRules(text, rules) {
    if (rules.length === 0)
        return text;
    if (!text.trim())
        return `${rules.join('\n')}\n`;
    const lines = text.split('\n');
    const end = lines.findIndex(line => !line.startsWith('#'));
    const at = lines[end]?.trim() === '' ? end + 1 : 0;
    return lines.toSpliced(at, 0, ...rules, '').join('\n');
}
const catchAllOwners = {
    async propose({ repo: { files }, report, owners }) {
        const handles = owners.flatMap(({ area, handle }) => (area === undefined ? handle : []));
        const isOwned = report.markers.every(({ id, state }) => id !== markerId || state === 'enforced');
        if (handles.length === 0 || isOwned)
            return undefined;
        return {
            title: `Give the code without an owner to ${handles.map(words/* code */.aY).join(', ')}`,
            files: new Map([[(0,project_owners/* ownersPath */.gc)(files), withFirstRules(await presentRules(files), [`* ${handles.join(' ')}`])]]),
        };
    },
};
const isSamePlace = (a, b) => a.replace(/^\/|\/$/g, '') === b.replace(/^\/|\/$/g, '');
/** Each rule goes right below the last that covers its whole area, so it beats that one, and narrower ones beat it. */
const areaOwners = {
    async propose({ repo: { files, layout }, owners }) {
        const named = owners.flatMap(({ area, handle }) => (area ? [{ area: areaNamed(layout.areas, area), handle }] : []));
        const present = await (0,project_owners/* readOwners */.hC)(files);
        const wanted = [...(0,collections/* groupBy */.$z)(named, ({ area }) => area)]
            .map(([area, group]) => {
            const above = present?.ruleFor((0,support_paths/* childOf */.GG)(area.path, ANY_FILE));
            const isOwn = above !== undefined && isSamePlace(above.pattern, (0,project_owners/* ownersPattern */.r$)(area.path));
            return { area, above, isOwn, handles: (0,collections/* unique */.Am)(group.map(({ handle }) => handle)) };
        })
            .filter(({ above, isOwn, handles }) => !isOwn || !handles.every(handle => above?.owners.includes(handle)))
            .sort((a, b) => (0,collections/* compareText */.n6)((0,project_owners/* ownersPattern */.r$)(a.area.path), (0,project_owners/* ownersPattern */.r$)(b.area.path)));
        if (wanted.length === 0)
            return undefined;
        const gifts = wanted.map(({ area, handles }) => `${(0,words/* code */.aY)(area.name)} to ${handles.map(words/* code */.aY).join(', ')}`);
        const title = `Give ${(0,words/* listOf */.c3)(gifts)}`;
        if (!wanted.every(({ area }) => (0,shell_words/* printsUnchanged */.G5)(area.path)))
            return { title, reason: 'No CODEOWNERS rule can spell that path.' };
        const ruleOf = ({ area, handles }) => [(0,project_owners/* ownersPattern */.r$)(area.path), ...handles].join(' ');
        const rules = (await presentRules(files)).replace(/\n$/, '').split('\n');
        // The rules of a file that was not read may cover anything.
        const below = (0,collections/* groupBy */.$z)(wanted, ({ above }) => above?.line ?? (present?.ignoredBy ? rules.length : 0));
        const lines = rules.flatMap((line, index) => {
            const added = below.get(index + 1) ?? [];
            return [...(added.some(({ isOwn }) => isOwn) ? [] : [line]), ...added.map(ruleOf)];
        });
        const text = withFirstRules(`${lines.join('\n')}\n`, (below.get(0) ?? []).map(ruleOf));
        return { title, files: new Map([[(0,project_owners/* ownersPath */.gc)(files), text]]), isAskedFor: true };
    },
};

// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/readings.ts
var readings = __webpack_require__(67708);
;// CONCATENATED MODULE: ./src/fix/effect.ts


const pointsOf = (report) => report.instructions?.readiness.total ?? 0;
const rise = (from, to) => ladder/* STATES */.xj.indexOf(to.state) - ladder/* STATES */.xj.indexOf(from.state);
function effectOf(before, after) {
    const earlier = (0,readings/* readingFinder */.j)(before.markers);
    const pairs = after.markers.flatMap(to => {
        const from = earlier(to.id, to.area);
        return from && to.applies ? [{ from, to }] : [];
    });
    const areaLevels = new Map(before.areas.map(({ path, level }) => [path, level]));
    const areaDrops = after.areas.some(({ path, level }) => (0,ladder/* isBelow */.Yw)(level, areaLevels.get(path) ?? level));
    const lower = pairs.filter(({ from, to }) => rise(from, to) < 0 || (0,ladder/* isBelow */.Yw)(to.level, from.level));
    return {
        gains: pairs
            .filter(({ from, to }) => rise(from, to) > 0)
            .map(({ from, to }) => ({ id: to.id, area: to.area, from: from.state, to: to.state })),
        drops: [
            ...new Set(lower.map(({ to }) => `\`${to.id}\``)),
            ...(areaDrops || (0,ladder/* isBelow */.Yw)(after.level, before.level) ? ['a level'] : []),
            ...(pointsOf(after) < pointsOf(before) ? ['the instruction points'] : []),
        ],
        level: [before.level, after.level],
        points: [pointsOf(before), pointsOf(after)],
    };
}
const gainsAnything = ({ gains, points: [from, to] }) => gains.length > 0 || to > from;

// EXTERNAL MODULE: ./src/instructions/todos.ts
var todos = __webpack_require__(1344);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./src/support/secrets.ts
var secrets = __webpack_require__(61442);
;// CONCATENATED MODULE: ./src/render/diff.ts



const CONTEXT_LINES = 3;
const isChanged = (line) => /^[+-]/.test(line);
const showsSecret = (line) => (0,secrets/* holdsSecret */.hK)(line.slice(1));
/** A masked line would match nothing in the file, so the context stops short of it. */
function clearOfSecrets(hunk) {
    const { lines, oldStart, oldLines, newStart, newLines } = hunk;
    const start = lines.slice(0, lines.findIndex(isChanged)).findLastIndex(showsSecret) + 1;
    const changesEnd = lines.findLastIndex(isChanged) + 1;
    const trailing = lines.slice(changesEnd).findIndex(showsSecret);
    // git takes a hunk without trailing context for one at the end of the file.
    const end = trailing < 0 ? lines.length : changesEnd + Math.max(1, trailing);
    const dropped = start + lines.slice(end).filter(line => line.startsWith(' ')).length;
    return {
        lines: lines.slice(start, end),
        oldStart: oldStart + start,
        oldLines: oldLines - dropped,
        newStart: newStart + start,
        newLines: newLines - dropped,
    };
}
/** One file's change as a unified diff. */
function diff_diffLines({ path, before, after }) {
    const from = before === undefined ? '/dev/null' : `a/${path}`;
    const patch = structuredPatch(from, `b/${path}`, before ?? '', after, undefined, undefined, {
        context: CONTEXT_LINES,
    });
    const hunks = patch.hunks.map(clearOfSecrets);
    const lines = formatPatch({ ...patch, hunks }).split('\n');
    const header = lines.findIndex(line => line.startsWith('--- '));
    const note = hunks.some(hunk => hunk.lines.some(showsSecret))
        ? [`${(0,words/* code */.aY)(secrets/* MASK */.v5)} hides a credential in this diff, so only \`--write\` can apply it.`]
        : [];
    return [...note, ...lines.slice(header, -1)];
}

// EXTERNAL MODULE: ./src/render/fixes.ts
var fixes = __webpack_require__(18695);
// EXTERNAL MODULE: ./src/render/outline.ts
var outline = __webpack_require__(56534);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
;// CONCATENATED MODULE: ./src/render/fix.ts








function gainLines({ gains, level, points }) {
    const markers = [...(0,collections/* groupBy */.$z)(gains, ({ id, from, to }) => `${id}: ${from} -> ${to}`)].map(([move, group]) => {
        const areas = group.flatMap(({ area }) => (area === undefined ? [] : [(0,words/* code */.aY)(area)]));
        return areas.length === group.length ? `${move} in ${(0,outline/* someOf */.yU)(areas)}` : move;
    });
    return [
        ...markers,
        ...(points[0] === points[1] ? [] : [`instruction points: ${points.join(' -> ')}`]),
        level[0] === level[1] ? `level: stays ${level[0]}` : `level: ${level.join(' -> ')}`,
    ].map(line => `  ${line}`);
}
function tasksOf({ after, changes }) {
    const files = changes.flatMap(change => change.files);
    const drafts = files.filter(file => !file.before?.includes(todos/* TODO */.Pf) && file.after.includes(todos/* TODO */.Pf));
    const addsChecks = changes.some(({ files }) => files.some(({ path }) => path.startsWith('.github/workflows/')));
    return [
        ...(0,fixes/* fixesOf */.j)(after).map(({ markerId, title, where, reason, advice, location }) => [
            `${title}${where}.`,
            reason,
            advice,
            location && `Start at ${(0,words/* place */.ik)(location)}.`,
            markerId === 'recover.ownership' &&
                advice.includes('@your-team') &&
                '`fix` writes the rule, given `--owner OWNER` or `--owner AREA=OWNER`.',
            `Check with ${(0,words/* code */.aY)(`agent-readiness explain ${markerId} --worktree`)}.`,
        ]
            .filter(Boolean)
            .join(' ')),
        ...drafts.map(({ path }) => `Replace each ${(0,words/* code */.aY)(todos/* TODO */.Pf)} in ${(0,words/* code */.aY)(path)} with what it asks for.`),
        ...(addsChecks
            ? ['Open a pull request to see that the edited workflows pass, then require their jobs in the branch ruleset.']
            : []),
    ];
}
function summaryOf({ before, after, changes, edits }, isWritten) {
    if (changes.length === 0)
        return [`Nothing to change. The repository is at ${after.level}.`];
    const what = `${(0,words/* plural */.LS)(changes.length, 'change')} to ${(0,words/* plural */.LS)(edits.size, 'file')}`;
    return [
        isWritten ? `Wrote ${what}. Nothing was committed.` : `${what}. Nothing was written: \`--write\` applies the diff.`,
        ...gainLines(effectOf(before, after)),
    ];
}
function renderFix(result, isWritten) {
    const { changes, withheld, after } = result;
    const tasks = tasksOf(result).map((task, index) => `  ${index + 1}. ${task}`);
    const blocks = [
        ...changes.flatMap(({ title, effect, files }) => [[title, ...gainLines(effect)], files.flatMap(diff_diffLines)]),
        summaryOf(result, isWritten),
        withheld.length > 0 ? ['Not applied', ...withheld.map(({ title, reason }) => `  ${title}: ${reason}`)] : [],
        tasks.length > 0 ? [`Left for a person or a coding agent (goal ${after.goal})`, ...tasks] : [],
    ];
    // A diff needs its tabs.
    const safe = (line) => line.split('\t').map(plain/* safeLine */.om).join('\t');
    return blocks
        .filter(block => block.length > 0)
        .map(block => `${block.map(safe).join('\n')}\n`)
        .join('\n');
}

// EXTERNAL MODULE: ./src/checks/read-checks.ts + 5 modules
var read_checks = __webpack_require__(79324);
// EXTERNAL MODULE: ./src/compare/renames.ts
var renames = __webpack_require__(38196);
// EXTERNAL MODULE: ./src/commands/catalogue/configs.ts
var configs = __webpack_require__(35935);
// EXTERNAL MODULE: ./src/project/areas/composition.ts
var composition = __webpack_require__(70406);
// EXTERNAL MODULE: ./src/project/file-classes.ts
var file_classes = __webpack_require__(66614);
// EXTERNAL MODULE: ./src/parse/imports.ts
var imports = __webpack_require__(34401);
// EXTERNAL MODULE: ./src/parse/mask.ts
var mask = __webpack_require__(28631);
// EXTERNAL MODULE: ./src/parse/syntax.ts
var syntax = __webpack_require__(41152);
// EXTERNAL MODULE: ./src/parse/data-node.ts
var data_node = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/project/modules.ts
var modules = __webpack_require__(60564);
// EXTERNAL MODULE: ./src/project/tsconfig.ts
var project_tsconfig = __webpack_require__(3298);
;// CONCATENATED MODULE: ./src/project/imports/aliases.ts





/** None for a pattern whose `*` is followed by more directories. */
function aliasOf(key, dir, target) {
    const [start = '', rest = ''] = target.split('*');
    const path = (0,support_paths/* resolvePath */.o1)(dir, start || support_paths/* ROOT */.Dl);
    if (path === undefined || rest.includes('/'))
        return [];
    return [{ name: key.includes('*') ? key.slice(0, key.indexOf('*')) : `${key}/`, path }];
}
function aliasesIn(config) {
    const [baseUrl, paths] = [config.get('compilerOptions', 'baseUrl'), config.get('compilerOptions', 'paths')];
    const base = baseUrl.node.text === undefined ? undefined : (0,support_paths/* resolvePath */.o1)((0,support_paths/* parentOf */.gN)(baseUrl.path), baseUrl.node.text);
    const mapped = paths.node
        .entries()
        .flatMap(([key, targets]) => targets.texts().flatMap(target => aliasOf(key, base ?? (0,support_paths/* parentOf */.gN)(paths.path), target)));
    return base === undefined ? mapped : [...mapped, { name: '', path: base }];
}
const packageNames = (0,collections/* oncePer */.Pu)(async (files) => [...(await (0,modules/* ownPackages */.Sh)(files))].map(([name, path]) => ({ name: `${name}/`, path: (0,support_paths/* parentOf */.gN)(path), isPackage: true })));
const byDirectory = (0,collections/* oncePer */.Pu)((files) => (0,collections/* oncePerText */.Kq)(async (dir) => {
    const tsconfig = files.nearest(dir, ['tsconfig.json', 'jsconfig.json']);
    const manifest = files.nearest(dir, ['package.json']) ?? 'package.json';
    const subpaths = (await files.json(manifest)).get('imports').entries();
    return [
        ...(await packageNames(files)),
        ...(await (0,project_tsconfig/* withReferences */.nW)(files, tsconfig ? [tsconfig] : [])).flatMap(aliasesIn),
        ...subpaths.flatMap(([key, node]) => (0,data_node/* textsBelow */.qc)(node).flatMap(each => aliasOf(key, (0,support_paths/* parentOf */.gN)(manifest), each))),
    ];
}));
/** The names by which JavaScript in `dir` can import the repository's own code without a relative path. */
const aliasesAt = (files, dir) => byDirectory(files)(dir);

;// CONCATENATED MODULE: ./src/project/imports/python-packages.ts


const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'manage.py'];
/** The outermost Python package that holds or is `path`. One that may lie in a namespace package has no known name. */
function rootPackageOf(files, path) {
    const above = (0,support_paths/* selfAndAncestors */.Qy)(files.isDirectory(path) ? path : (0,support_paths/* parentOf */.gN)(path));
    const outside = above.findIndex(dir => dir === support_paths/* ROOT */.Dl || !files.exists(`${dir}/__init__.py`));
    const home = above[outside] ?? support_paths/* ROOT */.Dl;
    const isOnPath = home === support_paths/* ROOT */.Dl || ['src', 'lib'].includes((0,support_paths/* baseName */.Fl)(home)) || files.firstIn(home, PROJECT_FILES);
    return isOnPath ? above[outside - 1] : undefined;
}
/** By the name that imports them. */
const rootPackages = (0,collections/* oncePer */.Pu)((files) => {
    const roots = files.named('__init__.py').map(path => rootPackageOf(files, path));
    return (0,collections/* groupBy */.$z)((0,collections/* unique */.Am)(roots).filter(collections/* isDefined */.O9), support_paths/* baseName */.Fl);
});

;// CONCATENATED MODULE: ./src/project/imports/graph.ts







const RELATIVE_PATH = /(?<=["'`])\.\.?\/[^"'`\n]{1,200}/g;
const stemOf = (path) => path.replace(/\.(?:[cm]?[jt]sx?|py)$/, '');
const javascript = {
    parse: text => ({
        certain: (0,collections/* unique */.Am)((0,imports/* javascriptImports */.wT)(text, (0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.javascript).code)),
        // A path may also be imported by `/// <reference>`, by AMD's `define`, or behind a comment.
        // dependency-cruiser calls `node:util` `util`, as an import from a `baseUrl` may be spelled.
        possible: (0,collections/* unique */.Am)([
            ...(0,imports/* javascriptImports */.wT)(text).map(name => name.replace(/^node:/, '')),
            ...(text.match(RELATIVE_PATH) ?? []),
        ]),
    }),
    async resolver(files, dir) {
        const aliases = await aliasesAt(files, dir);
        return written => {
            const [name = ''] = written.split('?');
            const fitting = aliases.filter(alias => `${name}/`.startsWith(alias.name));
            const paths = name.startsWith('.')
                ? [(0,support_paths/* resolvePath */.o1)(dir, name)]
                : fitting.map(alias => (0,support_paths/* resolvePath */.o1)(alias.path, `./${name.slice(alias.name.length)}`));
            // A directory may be called `next.js`.
            return paths.flatMap(path => [path, path && stemOf(path)]);
        };
    },
};
const python = {
    parse(text) {
        const names = (0,collections/* unique */.Am)((0,imports/* pythonImports */.zw)((0,mask/* mask */.d)(text, syntax/* SYNTAX */.S.python).code));
        return { certain: names, possible: names };
    },
    resolver: async (files, dir) => name => {
        const dots = name.search(/[^.]|$/);
        const path = name.slice(dots).replaceAll('.', '/');
        const starts = dots > 0
            ? (0,support_paths/* selfAndAncestors */.Qy)(dir).slice(dots - 1, dots)
            : (rootPackages(files).get(path.split('/')[0] ?? '') ?? []).map(support_paths/* parentOf */.gN);
        return starts.map(start => (0,support_paths/* childOf */.GG)(start, path));
    },
};
const byPath = (0,collections/* oncePer */.Pu)((files) => (0,collections/* oncePerText */.Kq)(async (path) => {
    const reader = path.endsWith('.py') ? python : javascript;
    const names = await files.parse(path, reader.parse);
    if (!names)
        return undefined;
    const resolve = await reader.resolver(files, (0,support_paths/* parentOf */.gN)(path));
    const reach = (written) => (0,support_paths/* withAncestors */.f$)(written.flatMap(resolve).filter(collections/* isDefined */.O9));
    return { certain: reach(names.certain), possible: reach(names.possible) };
}));
/**
 * The repository's own modules that a JavaScript or Python file imports, by their stems, and every directory above
 * them. Undefined when the file cannot be read.
 */
const importsOf = (files, path) => byPath(files)(path);

// EXTERNAL MODULE: ./src/support/batches.ts
var batches = __webpack_require__(61975);
;// CONCATENATED MODULE: ./src/repo/boundaries/direction.ts








/** Tests may import anything, so a rule for JavaScript leaves these out. */
const JAVASCRIPT_TESTS = '[.](test|spec|test-d|stories)[.]|/(__tests?__|__mocks__|tests?|e2e)/';
const TESTS = new RegExp(JAVASCRIPT_TESTS);
const direction_MAX_NAMED = 3;
/** A directory is a layer more often than a single module is. */
const DIRECTORY_WEIGHT = 10;
const GRAMMARS = [
    {
        family: 'javascript',
        binds: path => /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/.test(path) && !TESTS.test(path),
        // An `index` only gathers what lies beside it.
        names: (files, path) => files.isDirectory(path) || /^(?!index\.)[^.]+\.[cm]?[jt]sx?$/.test((0,support_paths/* baseName */.Fl)(path)),
        packagesOf: (_, { path }) => (path === support_paths/* ROOT */.Dl ? [] : [path]),
    },
    {
        family: 'python',
        binds: path => path.endsWith('.py'),
        names: (files, path) => /^(?!__|migrations$)[A-Za-z_]\w*(?:\.py)?$/.test((0,support_paths/* baseName */.Fl)(path)) && rootPackageOf(files, path) !== undefined,
        packagesOf: (files, area) => (0,collections/* unique */.Am)((0,composition/* programOf */.oQ)(area).map(({ path }) => rootPackageOf(files, path))).filter(collections/* isDefined */.O9),
    },
];
const sourceOf = (area, { binds }) => (0,composition/* programOf */.oQ)(area)
    .map(({ path }) => path)
    .filter(binds);
async function readPart({ files, census }, { binds }, part) {
    const all = [...(part.isDirectory ? files.under(part.stem) : []), part.file].filter(collections/* isDefined */.O9);
    const bound = all.filter(path => binds(path) && files.has(path) && !path.includes('/node_modules/'));
    const read = await (0,batches/* flatMapInBatches */.j)(bound, async (path) => [{ path, imports: await importsOf(files, path) }]);
    const uses = new Map();
    for (const { path, imports } of read) {
        if (census.isTest(path) || (0,file_classes/* isFixture */.AQ)(path))
            continue;
        for (const target of imports?.certain ?? [])
            uses.set(target, (uses.get(target) ?? 0) + 1);
    }
    const hasLinkedCode = all.some(path => files.entry(path)?.mode === 'link' && (binds(path) || !(0,support_paths/* extensionOf */.je)(path)));
    // dependency-cruiser reads a component only with its framework's compiler.
    const isSeen = !hasLinkedCode && read.every(each => each.imports) && bound.some(path => stemOf(path) !== path);
    const possible = new Set(read.flatMap(({ imports }) => [...(imports?.possible ?? [])]));
    return { part, uses, ...(isSeen && { possible }) };
}
function directionFrom({ part: from, possible }, others, { family }) {
    const isApart = ({ stem }) => !(0,support_paths/* isWithin */.UO)(stem, from.stem) && !(0,support_paths/* isWithin */.UO)(from.stem, stem);
    const users = others
        .map(({ part, uses }) => ({ part, count: uses.get(from.stem) ?? 0 }))
        .filter(({ part, count }) => count > 0 && isApart(part) && possible?.has(part.stem) === false)
        .sort((a, b) => b.count - a.count || (0,collections/* compareText */.n6)(a.part.stem, b.part.stem));
    const weight = (0,collections/* sumBy */.xu)(users, ({ count }) => count) * (from.isDirectory ? DIRECTORY_WEIGHT : 1);
    // That one file uses another is no design.
    const isLayer = from.isDirectory || users.length > 1 || users[0]?.part.isDirectory;
    return users.length > 0 && isLayer ? [{ family, from, to: users.map(({ part }) => part), weight }] : [];
}
const packagesIn = (0,collections/* oncePer */.Pu)((project) => (0,collections/* oncePer */.Pu)((grammar) => {
    const { files, layout } = project;
    const areas = layout.areas.filter(area => area.role === 'code' && area.families.includes(grammar.family));
    const dirs = areas.flatMap(area => grammar.packagesOf(files, area));
    const own = dirs.filter(dir => grammar.names(files, dir) && !(0,file_classes/* isAside */.Zl)(`${dir}/`));
    return (0,collections/* mapInOrder */.Y6)(own, stem => readPart(project, grammar, { stem, isDirectory: true }));
}));
async function betweenPackages(project, area, grammar) {
    const own = grammar.packagesOf(project.files, area);
    const all = own.length > 0 && project.layout.areas.length > 1 ? await packagesIn(project)(grammar) : [];
    const others = all.filter(({ part }) => !own.includes(part.stem));
    return all.filter(({ part }) => own.includes(part.stem)).flatMap(each => directionFrom(each, others, grammar));
}
function betweenSiblings(project, area, grammar) {
    const { files, layout } = project;
    const isOwn = ({ part }) => {
        const held = files.under(part.stem);
        return held.filter(path => layout.areaOf(path) === area).length * 2 >= held.length;
    };
    const paths = [...(0,support_paths/* withAncestors */.f$)(sourceOf(area, grammar))].filter(path => path !== area.path && (0,support_paths/* isWithin */.UO)(path, area.path) && grammar.names(files, path));
    const parts = [...(0,collections/* groupBy */.$z)(paths, path => (files.isDirectory(path) ? path : stemOf(path)))].map(([stem, same]) => ({ stem, isDirectory: same.includes(stem), file: same.find(path => path !== stem) }));
    const groups = [...(0,collections/* groupBy */.$z)(parts, ({ stem }) => (0,support_paths/* parentOf */.gN)(stem)).values()].filter(each => each.length > 1);
    return (0,collections/* flatMapInOrder */.bX)(groups, async (siblings) => {
        const read = await (0,batches/* flatMapInBatches */.j)(siblings, async (part) => [await readPart(project, grammar, part)]);
        return read.filter(isOwn).flatMap(each => directionFrom(each, read, grammar));
    });
}
/**
 * The import direction that most of today's code keeps: towards the area's package from other packages, or else
 * between its own parts. It reads the source of every package, so ask only when the answer is shown.
 */
async function firstDirection(project, area, only) {
    for (const grammar of (only ? [only] : area.families).flatMap(family => GRAMMARS.filter(each => each.family === family))) {
        for (const search of [betweenPackages, betweenSiblings]) {
            const found = await search(project, area, grammar);
            const [best] = found.sort((a, b) => b.weight - a.weight || (0,collections/* compareText */.n6)(a.from.stem, b.from.stem));
            if (best)
                return { family: best.family, from: best.from, to: best.to };
        }
    }
    return undefined;
}
const pathOf = ({ stem, isDirectory, file = stem }) => (isDirectory ? stem : file);
/** "`src/core` may not import `src/ui`". */
const describeDirection = ({ from, to }) => `${(0,words/* code */.aY)(pathOf(from))} may not import ${(0,words/* listOfFirst */.Ag)(direction_MAX_NAMED, to.map(pathOf).map(words/* code */.aY), 'or')}`;

// EXTERNAL MODULE: ./src/repo/boundaries/guards.ts + 8 modules
var guards = __webpack_require__(93978);
// EXTERNAL MODULE: ./src/checks/unread-ci.ts
var unread_ci = __webpack_require__(86871);
// EXTERNAL MODULE: ./src/commands/outcome.ts
var commands_outcome = __webpack_require__(28786);
;// CONCATENATED MODULE: ./src/fix/workflows/gaps.ts



const usesOtherCi = ({ checks, files }) => checks.pipelines.providers.some(name => name !== commands_outcome/* GITHUB */.U0) || (0,unread_ci/* unreadCiIn */.L)(files) !== undefined;
/** The areas in which the plan asks for this marker, and CI certainly does not enforce it. */
function plannedAreas({ repo, report }, id) {
    const markerOf = (0,readings/* readingFinder */.j)(report.markers);
    const planned = new Set(report.plan.flatMap(({ markerId, areas }) => (markerId === id ? areas : [])));
    return repo.layout.areas.filter(({ name }) => {
        const marker = markerOf(id, name);
        return planned.has(name) && marker?.state !== 'enforced' && !marker?.uncertain;
    });
}
/**
 * Those in which the practice exists, so that a step of CI is all that is missing. One whose check runs and is let
 * off is left out, unless `withCause`: someone chose that, and a second run would overrule them.
 */
function openAreas(context, id, { withCause = false } = {}) {
    if (usesOtherCi(context.repo))
        return [];
    const markerOf = (0,readings/* readingFinder */.j)(context.report.markers);
    return plannedAreas(context, id).filter(({ name }) => {
        const marker = markerOf(id, name);
        return marker?.state === 'exists' && (withCause || !marker.cause);
    });
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/fix/workflows/steps.ts

const REFS = {
    'actions/checkout': 'v7',
    'actions/setup-go': 'v7',
    'actions/setup-node': 'v7',
    'actions/setup-python': 'v7',
    // It has no tag for a major version.
    'astral-sh/setup-uv': 'v10.0.1',
    'lycheeverse/lychee-action': 'v2',
    'oven-sh/setup-bun': 'v2',
    'pnpm/action-setup': 'v6',
};
const use = (action, inputs) => ({
    uses: `${action}@${REFS[action]}`,
    ...(inputs && { with: inputs }),
});
const runIn = (dir, run) => dir === '.' ? { run } : { run, 'working-directory': dir };
/** Repository text may stand in a workflow only when neither a shell nor an expression can read anything into it. */
const isPlain = (text) => /^[\w.][\w.@/+-]*$/.test(text);
const stepLines = (steps, indent) => (0,js_yaml/* dump */.Bh)(steps, { lineWidth: -1 })
    .trimEnd()
    .split('\n')
    .map(line => indent + line);
/** A repository that pins an action to a commit gets that commit again. */
async function withOwnPins({ checks, files }, steps) {
    const workflows = await Promise.all(checks.pipelines.files.map(path => files.yaml(path)));
    const pinned = workflows
        .flatMap(workflow => workflow.get('jobs').entries())
        .flatMap(([, job]) => job.get('steps').items())
        .flatMap(step => step.get('uses').text ?? [])
        .filter(uses => /@[0-9a-f]{40}$/.test(uses));
    const namesManager = (await files.json('package.json')).get('packageManager').exists;
    return steps.map(step => {
        const uses = step.uses && pinned.find(each => each.split('@')[0] === step.uses?.split('@')[0]);
        if (!uses)
            return step;
        // The commit may be of v5, which asks the named manager for its cache before that is installed.
        const isEager = namesManager && uses.startsWith('actions/setup-node@');
        return { ...step, uses, ...(isEager && { with: { ...step.with, 'package-manager-cache': false } }) };
    });
}

;// CONCATENATED MODULE: ./src/fix/workflows/new-workflow.ts

/** The path and text of a workflow that runs on pull requests, under a name that is not taken. */
async function newWorkflow(repo, name, jobs) {
    const lines = [`name: ${name}`, '', 'on:', '  pull_request:', '', 'permissions:', '  contents: read', '', 'jobs:'];
    for (const { id, steps } of jobs) {
        const checkout = use('actions/checkout', { 'persist-credentials': false });
        const all = await withOwnPins(repo, [checkout, ...steps]);
        lines.push(`  ${id}:`, '    runs-on: ubuntu-latest', '    steps:', ...stepLines(all, '      '));
    }
    const stem = `.github/workflows/${name.toLowerCase().replaceAll(' ', '-')}`;
    for (let count = 1;; count++) {
        const path = count === 1 ? stem : `${stem}-${count}`;
        if (!repo.files.exists(`${path}.yml`) && !repo.files.exists(`${path}.yaml`))
            return [`${path}.yml`, `${lines.join('\n')}\n`];
    }
}

// EXTERNAL MODULE: ./src/commands/catalogue/javascript-managers.ts
var javascript_managers = __webpack_require__(4602);
// EXTERNAL MODULE: ./src/commands/runners/javascript/scripts.ts
var javascript_scripts = __webpack_require__(87840);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/instructions/programs.ts
var programs = __webpack_require__(86252);
// EXTERNAL MODULE: ./src/commands/catalogue/index.ts + 22 modules
var catalogue = __webpack_require__(82714);
;// CONCATENATED MODULE: ./src/fix/workflows/toolkit.ts


const TEST_SCRIPTS = ['test:ci', 'test', 'test:unit'];
const STATIC_SCRIPTS = ['lint:ci', 'lint:check', 'lint', 'typecheck', 'type-check', 'check', 'format:check'];
const usual = (family, kind, ids) => catalogue/* TOOLS */.I.filter(({ id, kinds, families }) => kinds[0] === kind && families?.[0] === family && (ids?.includes(id) ?? true)).flatMap(tool => tool.usual ?? []);
const usualTests = (family) => usual(family, 'test');
/** Of the configured tools, those that find the most first. */
const usualChecks = (family, configured) => ['lint', 'typecheck', 'format'].flatMap(kind => usual(family, kind, configured));
/** The ids of the tools that `dir` itself configures. */
const configuredIn = async (repo, dir) => (await (0,configs/* configuredTools */.o)(repo)).filter(each => each.dir === dir).map(({ tool }) => tool.id);

// EXTERNAL MODULE: ./src/ecosystems/ecosystems.ts + 17 modules
var ecosystems = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/project/version-files.ts
var version_files = __webpack_require__(80719);
// EXTERNAL MODULE: ./src/repo/toolchain/pins.ts
var pins = __webpack_require__(54906);
;// CONCATENATED MODULE: ./src/fix/workflows/versions.ts






/** Each set-up action, with the version files that it reads itself. */
const SETUPS = {
    javascript: { name: 'node', action: 'actions/setup-node', reads: ['.nvmrc', '.node-version', '.tool-versions'] },
    python: { name: 'python', action: 'actions/setup-python', reads: ['.python-version'] },
    go: { name: 'go', action: 'actions/setup-go', reads: ['go.mod', 'go.work'] },
};
/** The set-up action's input for the version that the repository states: in a file, or as the only one in its CI. */
async function statedVersion(repo, family, dir) {
    const setup = SETUPS[family];
    const runtime = (0,ecosystems/* ecosystemOf */.Mg)(family).runtimes[0];
    if (!setup || !runtime)
        return undefined;
    for (const name of (0,version_files/* versionFilesOf */.D4)(runtime)) {
        const path = repo.files.nearest(dir, [name]);
        const stated = path && isPlain(path) ? await (0,version_files/* versionIn */.It)(repo.files, path, runtime) : undefined;
        if (!stated || !(0,pins/* isPin */.u)(stated.version, runtime))
            continue;
        if (setup.reads.includes((0,support_paths/* baseName */.Fl)(stated.path)))
            return { [`${setup.name}-version-file`]: stated.path };
        if (!stated.isFloor && isPlain(stated.version))
            return { [`${setup.name}-version`]: stated.version };
    }
    const inCi = repo.checks
        .tools('toolchain')
        .flatMap(({ toolchain }) => (toolchain?.name === setup.name && toolchain.version) || []);
    const [only, ...others] = (0,collections/* unique */.Am)(inCi.filter(version => (0,pins/* isPin */.u)(version, runtime)));
    return only && others.length === 0 && isPlain(only) ? { [`${setup.name}-version`]: only } : undefined;
}
/** Where no version is stated, none is invented: the runner's own is used. */
async function setUpSteps(repo, family, dir) {
    const setup = SETUPS[family];
    const inputs = await statedVersion(repo, family, dir);
    if (setup && inputs)
        return [use(setup.action, inputs)];
    // The runner's system Python takes no packages.
    return family === 'python' ? [use('actions/setup-python', { 'python-version': '3.x' })] : [];
}

;// CONCATENATED MODULE: ./src/fix/workflows/javascript.ts









const BOUNDARY_SCRIPT = /dep|bound|arch|layer|import/;
const NEEDS_BROWSER = ['playwright', 'cypress', 'karma', 'wdio'];
const HARMLESS_INSTALL = /^(?:ci|i|install|--(?:frozen-lockfile|immutable|prefer-offline|no-audit|no-fund|legacy-peer-deps))$/;
const COREPACK = { run: 'npm install --global --force corepack' };
const execOf = (manager) => javascript_scripts/* SCRIPT_MANAGERS */.Dy.find(({ id }) => id === manager)?.exec ?? manager;
/** Undefined when the package manager's own version cannot be told. */
function installSteps(manager, dir, pinned, isBerry) {
    const frozen = runIn(dir, `${manager} install ${isBerry ? '--immutable' : '--frozen-lockfile'}`);
    if (manager === 'npm')
        return [runIn(dir, 'npm ci')];
    if (manager === 'bun')
        return [use('oven-sh/setup-bun'), frozen];
    if (manager === 'yarn' && !isBerry)
        return [frozen];
    if (!pinned.startsWith(`${manager}@`))
        return undefined;
    if (manager === 'yarn')
        return [COREPACK, frozen];
    return [use('pnpm/action-setup', dir === '.' ? undefined : { package_json_file: `${dir}/package.json` }), frozen];
}
async function javascriptToolkit(repo, from) {
    const { files } = repo;
    const lockfile = files.nearest(from, javascript_scripts/* SCRIPT_LOCKFILES */.HM);
    if (!lockfile)
        return undefined;
    const manager = (0,javascript_scripts/* managerIn */.vE)(files, from);
    const dir = (0,support_paths/* parentOf */.gN)(lockfile);
    const manifest = await files.json((0,support_paths/* childOf */.GG)(dir, 'package.json'));
    const pinned = manifest.get('packageManager').text ?? '';
    const managers = javascript_scripts/* SCRIPT_MANAGERS */.Dy.filter(each => files.firstIn(dir, each.lockfiles));
    if (pinned ? !pinned.startsWith(`${manager}@`) : managers.length > 1)
        return undefined;
    const members = repo.layout.workspaces.filter(each => each.dir === dir).flatMap(each => each.members);
    const manifests = await Promise.all([dir, ...members].map(each => files.json((0,support_paths/* childOf */.GG)(each, 'package.json'))));
    const packages = new Set(manifests.flatMap(each => [...each.get('dependencies').keys(), ...each.get('devDependencies').keys()]));
    const isBerry = manager === 'yarn' && (0,javascript_managers/* isBerryLockfile */.yt)(await files.text(lockfile));
    const install = installSteps(manager, dir, pinned, isBerry);
    const scripts = (names) => names.filter(name => manifest.get('scripts', name).exists).map(name => `${manager} run ${name}`);
    const inMembers = (names) => names
        .filter(name => manifests.slice(1).some(each => each.get('scripts', name).exists))
        .flatMap(name => ({ npm: `npm run ${name} --workspaces --if-present`, pnpm: `pnpm -r run ${name}` })[manager] ?? []);
    const configured = (await (0,configs/* configuredTools */.o)(repo)).filter(each => (0,support_paths/* isWithin */.UO)(dir, each.dir)).map(({ tool }) => tool.id);
    const direct = (command) => `${execOf(manager)} ${command}`;
    return {
        family: 'javascript',
        dir,
        prepare: install ? [...(await setUpSteps(repo, 'javascript', dir)), ...install] : [],
        tests: [...scripts(TEST_SCRIPTS), ...inMembers(TEST_SCRIPTS), ...usualTests('javascript').map(direct)],
        staticChecks: [
            ...scripts(STATIC_SCRIPTS),
            ...inMembers(STATIC_SCRIPTS),
            ...usualChecks('javascript', configured).map(direct),
        ],
        boundaries: [
            ...scripts(manifest
                .get('scripts')
                .keys()
                .filter(name => isPlain(name) && BOUNDARY_SCRIPT.test(name))),
            ...['src', 'lib', 'packages']
                .filter(top => files.isDirectory((0,support_paths/* childOf */.GG)(dir, top)))
                .map(top => direct(`depcruise ${top}`)),
        ],
        provides([first = '']) {
            const program = (0,commands_words/* programName */.kX)(first);
            if (NEEDS_BROWSER.includes(program))
                return false;
            return program === 'node' || program === manager || packages.has((0,programs/* packageOf */.wg)(program));
        },
        isFullInstall: ({ words: [program, ...args] }) => program === manager && args.every(arg => HARMLESS_INSTALL.test(arg)),
    };
}

;// CONCATENATED MODULE: ./src/fix/boundaries/dependency-cruiser.ts









/** The last that runs on Node 20. */
const CRUISER = 'dependency-cruiser@17.4.3';
/**
 * Without TypeScript beside it, it skips `.ts` files and passes. npx leaves out a package that the project has in the
 * very same version, so these are superseded ones, and the one in the lockfile is not taken.
 */
const TYPESCRIPT = ['6.0.2', '5.9.2'];
const LOCKED_TYPESCRIPT = /typescript(?:@|-|@npm:|": \{\s{1,40}"version": ")(\d{1,3}\.\d{1,3}\.\d{1,3})/g;
const NODE = use('actions/setup-node', { 'node-version': 24, 'package-manager-cache': false });
/** Any version has `dlx`. */
const UNPINNED_PNPM = 10;
const EXTENSION = '[.][cm]?[jt]sx?';
const escaped = (text) => text.replace(/[.$*+?(){}|]/g, '[$&]');
function patternOf({ stem, isDirectory, file }) {
    const ending = file === undefined ? '/' : isDirectory ? `(/|${EXTENSION}$)` : `${EXTENSION}$`;
    return `^${escaped(stem)}${ending}`;
}
/** Nothing is installed and no tsconfig is loaded, so an import by a package's name or an alias keeps its spelling. */
async function spellingsOf(files, { from, to }) {
    const dirs = (0,collections/* unique */.Am)([...files.under(from.stem), pathOf(from)].map(support_paths/* parentOf */.gN));
    const aliases = (0,collections/* unique */.Am)(await (0,collections/* flatMapAsync */.k1)(dirs, dir => aliasesAt(files, dir)));
    const names = to.flatMap(({ stem }) => aliases.flatMap(({ name, path, isPackage }) => {
        if ((0,support_paths/* isWithin */.UO)(stemOf(path), stem))
            return name.replace(/\/$/, '') || [];
        return (0,support_paths/* isWithin */.UO)(stem, path) && !isPackage ? name + (0,support_paths/* relativeTo */.Mf)(path, stem) : [];
    }));
    const outermost = (0,collections/* unique */.Am)(names).filter(name => !names.some(other => other !== name && (0,support_paths/* isWithin */.UO)(name, other)));
    return outermost.map(name => `^${escaped(name)}($|/|${EXTENSION}$)`);
}
const ruleOf = async (files, direction) => ({
    name: `boundary-${direction.from.stem.replace(/\W+/g, '-')}`,
    comment: `${describeDirection(direction)}: the imports go the other way.`,
    severity: 'error',
    from: { path: patternOf(direction.from), pathNot: JAVASCRIPT_TESTS },
    to: { path: [...direction.to.map(patternOf), ...(await spellingsOf(files, direction))].join('|') },
});
/** What comes before `depcruise`, and the steps that put its program on a runner. */
async function fetcherOf(files, dir) {
    const lockfile = (await files.text(files.nearest(dir, javascript_scripts/* SCRIPT_LOCKFILES */.HM) ?? '')) ?? '';
    const locked = [...lockfile.matchAll(LOCKED_TYPESCRIPT)].map(([, version]) => version);
    const typescript = TYPESCRIPT.find(version => !locked.includes(version));
    const packages = `--package=${CRUISER} --package=typescript@${typescript ?? TYPESCRIPT[0]}`;
    const pinned = (await files.json('package.json')).get('packageManager').text;
    const manager = pinned?.split('@')[0] ?? (0,javascript_scripts/* managerIn */.vE)(files, dir);
    if (manager === 'pnpm')
        return [`pnpm ${packages} dlx`, [use('pnpm/action-setup', pinned ? undefined : { version: UNPINNED_PNPM })]];
    if (manager === 'yarn' && pinned && (0,javascript_managers/* isBerryLockfile */.yt)(lockfile))
        return [`yarn dlx ${packages}`, [COREPACK]];
    // Yarn 1 has no `dlx`, and `bunx` takes one package.
    return [`npx --yes ${packages}`, []];
}
const dependencyCruiser = {
    id: 'dependency-cruiser',
    family: 'javascript',
    configPath: '.dependency-cruiser.json',
    async write({ files }, directions) {
        const forbidden = await Promise.all(directions.map(each => ruleOf(files, each)));
        const options = { doNotFollow: { path: '(^|/)(node_modules|dist)/' }, tsPreCompilationDeps: true };
        // JSON that holds no list of strings, indented like the manifest, is as the repository's formatter would have it.
        const indent = /^[ \t]{1,8}(?=")/m.exec((await files.text('package.json')) ?? '')?.[0] ?? '  ';
        const tops = (0,collections/* unique */.Am)(directions.map(({ from }) => pathOf(from).split('/')[0]));
        const [fetch, setUp] = await fetcherOf(files, directions[0]?.from.stem ?? '');
        return {
            config: `${JSON.stringify({ forbidden, options }, undefined, indent)}\n`,
            steps: [NODE, ...setUp, { run: `${fetch} depcruise ${tops.join(' ')}` }],
            kept: directions,
        };
    },
};

;// CONCATENATED MODULE: ./src/fix/boundaries/import-linter.ts






const LINTER = 'import-linter==2.12';
const rootOf = (files, part) => rootPackageOf(files, pathOf(part)) ?? part.stem;
const rootsOf = (files, directions) => (0,collections/* unique */.Am)(directions.flatMap(({ from, to }) => [from, ...to]).map(part => rootOf(files, part)));
/** The directories to put on Python's path, where the root is already. */
const homesOf = (roots) => (0,collections/* unique */.Am)(roots.map(support_paths/* parentOf */.gN)).filter(home => home !== support_paths/* ROOT */.Dl);
/** One run has one path, on which a name can mean only one package. */
function isUnambiguous(files, roots) {
    const path = [support_paths/* ROOT */.Dl, ...homesOf(roots)];
    return roots.every(root => rootPackages(files)
        .get((0,support_paths/* baseName */.Fl)(root))
        ?.every(other => other === root || !path.includes((0,support_paths/* parentOf */.gN)(other))));
}
const listed = (key, values) => [`${key} =`, ...values.map(each => `    ${each}`)];
function contractOf(files, { from, to }) {
    const moduleOf = (part) => (0,support_paths/* relativeTo */.Mf)((0,support_paths/* parentOf */.gN)(rootOf(files, part)), part.stem).replaceAll('/', '.');
    return [
        '',
        `[importlinter:contract:${moduleOf(from)}]`,
        `name = ${moduleOf(from)} does not import the code that uses it`,
        'type = forbidden',
        ...listed('source_modules', [moduleOf(from)]),
        ...listed('forbidden_modules', to.map(moduleOf)),
        // Only direct imports were read.
        'allow_indirect_imports = True',
    ];
}
const importLinter = {
    id: 'import-linter',
    family: 'python',
    configPath: '.importlinter',
    async write({ files }, directions) {
        const kept = [];
        for (const each of directions)
            if (isUnambiguous(files, rootsOf(files, [...kept, each])))
                kept.push(each);
        const roots = rootsOf(files, kept);
        const lines = [
            '[importlinter]',
            ...listed('root_packages', roots.map(support_paths/* baseName */.Fl)),
            ...kept.flatMap(each => contractOf(files, each)),
        ];
        const homes = homesOf(roots);
        const path = homes.length > 0 ? `PYTHONPATH=${homes.join(':')} ` : '';
        const usesUv = roots.some(root => files.nearest(root, [(0,ecosystems/* lockfileOf */.dA)('uv')]));
        // GitHub's runners have pipx.
        const run = `${path}${usesUv ? 'uvx --from' : 'pipx run --spec'} ${LINTER} lint-imports --no-cache`;
        return { config: `${lines.join('\n')}\n`, steps: [...(usesUv ? [use('astral-sh/setup-uv')] : []), { run }], kept };
    },
};

;// CONCATENATED MODULE: ./src/fix/boundaries/first-boundary.ts










const first_boundary_markerId = 'bound.boundary-rules';
const first_boundary_MAX_NAMED = 3;
/** Its paths will stand in a command and in patterns. */
function plainPartOf(direction) {
    const to = direction.to.filter(part => isPlain(pathOf(part)));
    return isPlain(pathOf(direction.from)) && to.length > 0 ? [{ ...direction, to }] : [];
}
const sentences = (directions) => directions.map(each => `${describeDirection(each)}.`).join(' ');
const boundaryFixer = ({ id, family, configPath, write }) => ({
    async propose(context) {
        const { repo } = context;
        // An area that has a rule needs that one enforced, and no second.
        const areas = await (0,collections/* filterAsync */.dS)(plannedAreas(context, first_boundary_markerId), async (area) => area.families.includes(family) && (await (0,guards/* findBoundaryGuards */._)(repo, area)).length === 0);
        if (areas.length === 0)
            return undefined;
        const directions = await (0,collections/* flatMapInOrder */.bX)(areas, async (area) => {
            const found = await firstDirection(repo, area, family);
            return found ? plainPartOf(found) : [];
        });
        const title = `Draw a first boundary with ${id}`;
        if (directions.length === 0)
            return { title, reason: `The imports ${placeOf(areas)} show no direction to keep.` };
        const byHand = `Today's imports would pass this: ${sentences(directions.slice(0, first_boundary_MAX_NAMED))}`;
        const isConfigured = repo.files.exists(configPath) || (await (0,configs/* configuredTools */.o)(repo)).some(({ tool }) => tool.id === id);
        if (isConfigured)
            return { title, reason: `It has a configuration already, which is left as it is. ${byHand}` };
        if (usesOtherCi(repo))
            return { title, reason: `Steps are written only for GitHub Actions. ${byHand}` };
        const { config, steps, kept } = await write(repo, directions);
        const [first, ...others] = kept;
        if (!first)
            return { title, reason: `Two packages have the same name. ${byHand}` };
        const workflow = await newWorkflow(repo, 'Boundaries', [{ id, steps }]);
        const more = others.length > 0 ? `, and ${(0,words/* plural */.LS)(others.length, 'more rule')}` : '';
        return {
            title: `${title}: ${describeDirection(first)}${more}`,
            files: new Map([[configPath, config], workflow]),
        };
    },
});
const placeOf = (areas) => `of ${(0,words/* listOfFirst */.Ag)(first_boundary_MAX_NAMED, areas.map(({ name }) => (0,words/* code */.aY)(name)))}`;
const BOUNDARY_FIXERS = [dependencyCruiser, importLinter].map(boundaryFixer);

// EXTERNAL MODULE: ./src/instructions/generate/agents-md.ts + 2 modules
var agents_md = __webpack_require__(46835);
// EXTERNAL MODULE: ./src/instructions/generate/gates.ts
var gates = __webpack_require__(61013);
// EXTERNAL MODULE: ./src/instructions/manifests.ts
var manifests = __webpack_require__(40307);
// EXTERNAL MODULE: ./src/instructions/optional.ts
var optional = __webpack_require__(65749);
// EXTERNAL MODULE: ./src/instructions/required.ts
var required = __webpack_require__(16728);
;// CONCATENATED MODULE: ./src/fix/files/instructions.ts







const SECTION = '## Checks from CI\n\nA pull request must pass these. Run each line from the root.\n\n';
const PLAIN_FENCE = '```sh\n';
/** The file that holds the text of the root's instructions. */
const homeOf = async (repo) => (await (0,manifests/* readManifests */.PX)(repo)).find(({ dir }) => dir === support_paths/* ROOT */.Dl)?.sources[0];
/** New lines ask a machine for no new program. Instructions without a command have let none through the gate. */
async function programsToAskFor(repo) {
    const hasCommands = (0,manifests/* commandsToFollow */.B5)(await (0,manifests/* readManifests */.PX)(repo)).length > 0;
    return hasCommands ? (0,required/* requiredPrograms */.D)(repo) : (0,required/* essentialPrograms */.I)(repo);
}
const agentsFile = {
    async propose({ repo }) {
        // Without a check to name, the draft would be a file of placeholders.
        if ((await homeOf(repo)) || (await (0,gates/* draftedGates */.z)(repo)).length === 0)
            return undefined;
        return {
            title: `Write ${(0,words/* code */.aY)(agents_md/* AGENTS_FILE */.at)} from the checks that CI runs`,
            files: new Map([[agents_md/* AGENTS_FILE */.at, await (0,agents_md/* draftAgentsFile */.CW)(repo, '', await programsToAskFor(repo))]]),
        };
    },
};
function withGates(text, gates) {
    const block = (0,agents_md/* fenced */.OF)(gates);
    if (block.startsWith(PLAIN_FENCE) && text.includes(SECTION + PLAIN_FENCE))
        return text.replace(SECTION + PLAIN_FENCE, opening => `${opening}${gates.join('\n')}\n`);
    const gap = text.endsWith('\n\n') ? '' : text.endsWith('\n') ? '\n' : '\n\n';
    return `${text}${gap}${SECTION}${block}\n`;
}
const missingGates = {
    async propose({ repo, report }) {
        const gates = report.instructions?.undeclared_ci_commands ?? [];
        const home = await homeOf(repo);
        const text = home && (await repo.files.text(home));
        if (!home || !text || gates.length === 0)
            return undefined;
        const programs = await programsToAskFor(repo);
        const lines = gates.map(line => (0,optional/* askingOnly */.Ir)(programs, line));
        return {
            title: `Add ${(0,words/* plural */.LS)(gates.length, 'check')} that CI runs to ${(0,words/* code */.aY)(home)}`,
            files: new Map([[home, withGates(text, lines)]]),
        };
    },
};

// EXTERNAL MODULE: ./src/git/object-ids.ts
var object_ids = __webpack_require__(64006);
;// CONCATENATED MODULE: ./src/fix/overlay.ts


/** The tree as git would see it once these files were written. */
function overlay(tree, edits) {
    const entries = new Map(tree.entries.map(entry => [entry.path, entry]));
    const blobs = new Map();
    for (const [path, bytes] of edits) {
        const blob = (0,object_ids/* blobId */.zA)((0,object_ids/* formatOf */.be)(tree.commit), bytes);
        blobs.set(blob, bytes);
        entries.set(path, { path, blob, mode: entries.get(path)?.mode ?? 'file' });
    }
    return {
        commit: tree.commit,
        isWorkingCopy: true,
        entries: [...entries.values()].sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path)),
        async readBlob(id, use) {
            const bytes = blobs.get(id);
            return bytes ? { bytes, size: bytes.length } : tree.readBlob(id, use);
        },
    };
}

// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./src/fix/encoding.ts

const BOM = '\uFEFF';
const LINE_END = /(?:\r\n|\r|\n)$/;
const linesOf = (text) => text.split(/(?<=\n|\r(?!\n))/).filter(Boolean);
/** `text` with the byte order mark of `original`. A line that stays keeps its end, and a new one takes the usual end. */
function encodeLike(original, text) {
    const before = original?.toString('utf8') ?? '';
    const mark = before.startsWith(BOM) ? BOM : '';
    const old = linesOf(before.slice(mark.length));
    const ends = old.map(line => LINE_END.exec(line)?.[0]);
    const uses = (end) => ends.filter(each => each === end).length;
    const usualEnd = ['\n', '\r\n', '\r'].reduce((usual, end) => (uses(end) > uses(usual) ? end : usual));
    const plain = old.map(line => line.replace(LINE_END, '\n'));
    let read = 0;
    const lines = (0,array/* diffArrays */.E)(plain, linesOf(text)).flatMap(({ added, removed, value }) => {
        if (added)
            return value.map(line => line.replace(LINE_END, usualEnd));
        read += value.length;
        return removed ? [] : old.slice(read - value.length, read);
    });
    return Buffer.from(mark + lines.join(''));
}

;// CONCATENATED MODULE: ./src/fix/prove.ts





class Prover {
    copy;
    owners;
    constructor(copy, owners) {
        this.copy = copy;
        this.owners = owners;
    }
    async contextOf({ repo, report }) {
        return { repo: await repo(), report, owners: this.owners };
    }
    /** The stage with the proposal laid over it, or the reason against that. */
    async attempt(stage, proposal) {
        const next = await this.layOver(stage, proposal);
        if (typeof next === 'string')
            return next;
        // A new step of CI makes complete instructions incomplete, so the two edits are one change.
        const [from, to] = effectOf(stage.report, next.report).points;
        const companion = to < from ? await missingGates.propose(await this.contextOf(next)) : undefined;
        return companion && 'files' in companion ? this.layOver(next, companion) : next;
    }
    async filesBetween(from, to) {
        const changed = [...to.edits].filter(([path, bytes]) => from.edits.get(path) !== bytes);
        return Promise.all(changed.map(async ([path, bytes]) => {
            const old = from.edits.get(path) ?? (await this.copy.target(path)).bytes;
            return { path, before: old && (0,parse_text/* decodeText */.g7)(old), after: (0,parse_text/* decodeText */.g7)(bytes) ?? '' };
        }));
    }
    async layOver(stage, { files }) {
        const edits = new Map(stage.edits);
        for (const [path, text] of files) {
            const { bytes, refusal } = await this.copy.target(path);
            if (refusal)
                return `${(0,words/* code */.aY)(path)} ${refusal}.`;
            edits.set(path, encodeLike(bytes, text));
        }
        return { ...(await this.copy.score(edits)), edits };
    }
}
/** Keeps each proposal that raises something and lowers nothing. */
async function proveFixes(copy, fixers, owners) {
    const prover = new Prover(copy, owners);
    const edits = new Map();
    const start = { ...(await copy.score(edits)), edits };
    const changes = [];
    const withheld = new Map();
    const triedOn = new Map();
    let stage = start;
    // One change can open the way for another. Going on until none is left is why a second run finds nothing.
    while (fixers.some(fixer => triedOn.get(fixer) !== stage)) {
        for (const fixer of fixers) {
            if (triedOn.get(fixer) === stage)
                continue;
            triedOn.set(fixer, stage);
            withheld.delete(fixer);
            const proposal = await fixer.propose(await prover.contextOf(stage));
            if (!proposal)
                continue;
            const { title } = proposal;
            const next = 'reason' in proposal ? proposal.reason : await prover.attempt(stage, proposal);
            if (typeof next === 'string') {
                withheld.set(fixer, { title, reason: next });
                continue;
            }
            const effect = effectOf(stage.report, next.report);
            // Once only, or a wish that its own edit does not fulfil would never end.
            const isAskedFor = 'files' in proposal && proposal.isAskedFor && !changes.some(each => each.title === title);
            if (effect.drops.length > 0)
                withheld.set(fixer, { title, reason: `It would lower ${(0,words/* listOf */.c3)(effect.drops)}.` });
            else if (gainsAnything(effect) || isAskedFor) {
                changes.push({ title, effect, files: await prover.filesBetween(stage, next) });
                stage = next;
            }
        }
    }
    return { before: start.report, after: stage.report, changes, withheld: [...withheld.values()], edits: stage.edits };
}

// EXTERNAL MODULE: ./src/commands/resolver.ts + 120 modules
var resolver = __webpack_require__(2461);
;// CONCATENATED MODULE: ./src/fix/workflows/make-targets.ts

/** Of all task runners, only Make is on every hosted runner. */
async function makeTargets(repo, dir, names) {
    const declared = (await (0,resolver/* declaredTargets */.rc)(repo, dir)).filter(({ words }) => words[0] === 'make');
    return names.filter(name => declared.some(target => target.name === name)).map(name => `make ${name}`);
}

;// CONCATENATED MODULE: ./src/fix/workflows/compiled.ts






const CARGO_COMMANDS = ['build', 'check', 'clippy', 'doc', 'fetch', 'fmt', 'test'];
async function goToolkit(repo, from) {
    const manifest = repo.files.nearest(from, ['go.mod']);
    if (!manifest)
        return undefined;
    const dir = (0,support_paths/* parentOf */.gN)(manifest);
    return {
        family: 'go',
        dir,
        prepare: [...(await setUpSteps(repo, 'go', dir)), runIn(dir, 'go mod download')],
        tests: [...(await makeTargets(repo, dir, TEST_SCRIPTS)), 'go test ./...'],
        staticChecks: [...(await makeTargets(repo, dir, STATIC_SCRIPTS)), 'go vet ./...'],
        provides: ([program]) => program === 'go' || program === 'gofmt',
        isFullInstall: ({ words }) => words[0] === 'go',
    };
}
async function rustToolkit(repo, from) {
    const { files, layout } = repo;
    const workspace = layout.workspaces.find(each => each.kind === 'cargo' && each.members.includes(from));
    const manifest = workspace?.manifest ?? files.nearest(from, ['Cargo.toml']);
    if (!manifest)
        return undefined;
    const dir = (0,support_paths/* parentOf */.gN)(manifest);
    const locked = files.has((0,support_paths/* childOf */.GG)(dir, (0,ecosystems/* lockfileOf */.dA)('cargo'))) ? ' --locked' : '';
    const configured = await configuredIn(repo, dir);
    const tools = [
        ...(configured.includes('clippy') ? [`cargo clippy --workspace${locked} -- -D warnings`] : []),
        ...(configured.includes('rustfmt') ? ['cargo fmt --all --check'] : []),
    ];
    return {
        family: 'rust',
        dir,
        // The runner's rustup installs the toolchain that the repository names.
        prepare: [runIn(dir, `cargo fetch${locked}`)],
        tests: [...(await makeTargets(repo, dir, TEST_SCRIPTS)), `cargo test --workspace${locked}`],
        staticChecks: [...(await makeTargets(repo, dir, STATIC_SCRIPTS)), ...tools].map(command => `rustup component add clippy rustfmt && ${command}`),
        provides: ([program, command = '']) => program === 'rustup' || (program === 'cargo' && CARGO_COMMANDS.includes(command)),
        isFullInstall: ({ words: [program, command = ''] }) => program === 'cargo' && CARGO_COMMANDS.includes(command),
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/parse/yaml.ts
var yaml = __webpack_require__(68852);
;// CONCATENATED MODULE: ./src/fix/workflows/edits.ts




async function editableText(files, path) {
    return files.entry(path)?.mode === 'link' ? undefined : files.text(path);
}
const stepsOf = (workflow, job) => workflow.get('jobs', job, 'steps').items();
/** The position of the step that holds a line of the job. */
const stepAt = (steps, line) => steps.findLastIndex(step => step.line <= line);
const indentOf = (line) => line.length - line.trimStart().length;
const isContent = (line) => /^\s*[^\s#]/.test(line);
/** The index after a step's last line. Comments that are no deeper than its dash belong to what follows. */
function endOf(lines, start, indent) {
    let end = start + 1;
    for (let index = end; index < lines.length; index++) {
        const line = lines[index] ?? '';
        if (line.trim() && indentOf(line) > indent)
            end = index + 1;
        else if (isContent(line))
            break;
    }
    return end;
}
/**
 * Adds steps after a job's step, by default its last, and touches no other line. Undefined when the result would
 * say anything else than that, as with flow style or a list that an anchor shares.
 */
function addSteps(text, job, added, after) {
    const workflow = (0,yaml/* parseYaml */.h)(text);
    const steps = stepsOf(workflow, job);
    const position = after ?? steps.length - 1;
    const lines = text.split('\n');
    const start = (steps[position]?.line ?? 0) - 1;
    const indent = /^( *)- /.exec(lines[start] ?? '')?.[1];
    if (indent === undefined)
        return undefined;
    const gap = lines[start - 1]?.trim() === '' ? [''] : [];
    const inserted = added.flatMap(step => [...gap, ...stepLines([step], indent)]);
    const edited = lines.toSpliced(endOf(lines, start, indent.length), 0, ...inserted).join('\n');
    const expected = workflow.toJSON();
    expected.jobs[job]?.steps.splice(position + 1, 0, ...added);
    try {
        return (0,external_node_util_.isDeepStrictEqual)((0,yaml/* parseYaml */.h)(edited).toJSON(), expected) ? edited : undefined;
    }
    catch (error) {
        if (error instanceof data_node/* ParseError */.mB)
            return undefined;
        throw error;
    }
}
function editLine(text, line, edit) {
    const lines = text.split('\n');
    return lines.with(line - 1, edit(lines[line - 1] ?? '')).join('\n');
}

;// CONCATENATED MODULE: ./src/fix/workflows/host-job.ts


const PARTIAL_CHECKOUT = ['path', 'ref', 'repository', 'sparse-checkout'];
/** True for a job that every pull request runs on Linux, on its whole tree, with nothing to ship and no raised rights. */
async function isOrdinary({ files, checks }, { path, name, line, events }) {
    const workflow = await files.yaml(path);
    const job = workflow.get('jobs', name);
    const checkouts = stepsOf(workflow, name).filter(step => step.get('uses').text?.startsWith('actions/checkout@'));
    const ships = checks.tools('publish').some(({ job }) => job?.path === path && job.line === line);
    return (!ships &&
        !events?.includes('pull_request_target') &&
        Boolean(job.get('runs-on').text?.startsWith('ubuntu-')) &&
        ['if', 'environment', 'container'].every(key => !job.get(key).exists) &&
        [job, workflow].every(node => node.get('env', 'NODE_ENV').text !== 'production') &&
        checkouts.length > 0 &&
        checkouts.every(step => PARTIAL_CHECKOUT.every(key => !step.get('with', key).exists)));
}
/** The pull-request job that already installs this project. */
async function hostJob(repo, toolkit) {
    for (const run of repo.checks.tools('install')) {
        const installs = run.cwd === toolkit.dir && toolkit.isFullInstall(run);
        if (!installs || !run.job || !(0,commands_outcome/* isEnforced */.x5)(run) || run.filters.length > 0)
            continue;
        const steps = stepsOf(await repo.files.yaml(run.job.path), run.job.name);
        const isConditional = steps[stepAt(steps, run.trace[0]?.line ?? 0)]?.get('if').exists;
        if (!isConditional && (await isOrdinary(repo, run.job)))
            return run.job;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/project/manifests/python.ts
var manifests_python = __webpack_require__(90996);
;// CONCATENATED MODULE: ./src/fix/workflows/python.ts









const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'dev-requirements.txt', 'requirements-test.txt'];
const python_HARMLESS_INSTALL = /^(?:sync|install|--(?:locked|frozen|dev|all-extras|all-groups|all-packages|no-interaction))$/;
/** The managers that a workflow can be written for. */
const MANAGERS = (0,ecosystems/* ecosystemOf */.Mg)('python').managers.filter(({ id, bootstrap }) => id === 'uv' || bootstrap);
async function installerOf({ files }, found) {
    const dir = (0,support_paths/* parentOf */.gN)(found);
    const project = await files.toml((0,support_paths/* childOf */.GG)(dir, 'pyproject.toml'));
    const manager = (0,ecosystems/* managerOfLockfile */.QN)((0,support_paths/* baseName */.Fl)(found));
    if (manager) {
        const { id, bootstrap, frozenInstall, keys } = manager;
        const all = id === 'uv' && project.get('tool', 'uv', 'workspace').exists ? ' --all-packages' : '';
        const steps = [bootstrap ? { run: bootstrap } : use('astral-sh/setup-uv'), runIn(dir, `${frozenInstall}${all}`)];
        const installed = `project.dependencies dependency-groups.dev ${keys?.dependencies ?? ''}`.trim();
        const requirements = (0,manifests_python/* dependenciesAt */.zX)(project, installed, group => !group.get('optional').value);
        return { manager: id, steps, requirements: requirements.map(({ name }) => name) };
    }
    const names = REQUIREMENTS.filter(name => files.has((0,support_paths/* childOf */.GG)(dir, name)));
    const texts = await Promise.all(names.map(name => files.text((0,support_paths/* childOf */.GG)(dir, name))));
    const itself = project.get('build-system').exists || files.has((0,support_paths/* childOf */.GG)(dir, 'setup.py')) ? ' -e .' : '';
    const steps = [runIn(dir, `pip install ${names.map(name => `-r ${name}`).join(' ')}${itself}`)];
    return { manager: 'pip', steps, requirements: texts.flatMap(text => text?.split('\n') ?? []), files: names };
}
async function pythonToolkit(repo, from) {
    const found = repo.files.nearest(from, [...MANAGERS.flatMap(each => each.lockfiles), ...REQUIREMENTS]);
    if (!found)
        return undefined;
    const dir = (0,support_paths/* parentOf */.gN)(found);
    const { manager, steps, requirements, files } = await installerOf(repo, found);
    const packages = new Set(requirements.map(each => /^[\w.-]*/.exec(each.trim().toLowerCase())?.[0]));
    const configured = await configuredIn(repo, dir);
    const tools = usualChecks('python', configured);
    const inEnvironment = (command) => (files ? command : `${manager} run ${command}`);
    return {
        family: 'python',
        dir,
        prepare: [...(await setUpSteps(repo, 'python', dir)), ...steps],
        tests: [...(await makeTargets(repo, dir, TEST_SCRIPTS)), files ? 'python -m pytest' : 'pytest'].map(inEnvironment),
        staticChecks: [...(await makeTargets(repo, dir, STATIC_SCRIPTS)), ...tools].map(inEnvironment),
        boundaries: [inEnvironment('lint-imports')],
        provides: ([first = '']) => first === manager || packages.has((0,programs/* packageOf */.wg)((0,commands_words/* programName */.kX)(first))),
        isFullInstall: ({ words: [program, ...args] }) => program === manager &&
            (files ? files.every(name => args.includes(name)) : args.every(arg => python_HARMLESS_INSTALL.test(arg))),
    };
}

// EXTERNAL MODULE: ./src/checks/checks.ts
var checks_checks = __webpack_require__(80724);
// EXTERNAL MODULE: ./src/levels/fixes/own-commands.ts
var own_commands = __webpack_require__(96810);
;// CONCATENATED MODULE: ./src/fix/workflows/vet.ts





const NOT_FOR_CI = /^(?:--(?:fix|write|watch(?:All)?|ui|update(?:Snapshot)?)(?:=true)?|watch)$/;
/**
 * The areas that `command` would check. None unless all that it runs is known, is installed, can fail, and neither
 * ships, mends nor waits.
 */
async function areasChecked(repo, toolkit, command, kinds, areas) {
    const scope = (0,resolver/* rootScope */.Pu)(repo).withEnv({ CI: 'true' }).cd(toolkit.dir);
    const outcomes = await scope.script({ path: 'step', line: 1, text: command, keepsLines: true }, { errexit: true });
    const isSafe = (outcome) => (0,commands_outcome/* isInvocation */.$o)(outcome) &&
        (0,commands_outcome/* isEnforced */.x5)(outcome) &&
        outcome.kind !== 'publish' &&
        !outcome.withDependents &&
        toolkit.provides(outcome.words) &&
        !outcome.words.some(word => NOT_FOR_CI.test(word));
    if (!outcomes.every(isSafe))
        return [];
    const checks = new checks_checks/* Checks */.sR(repo, { providers: [], files: [], outcomes });
    return (0,collections/* filterAsync */.dS)(areas, area => (0,own_commands/* countsFor */.iu)(checks, kinds, area));
}

;// CONCATENATED MODULE: ./src/fix/workflows/checks.ts












const TOOLKITS = {
    javascript: javascriptToolkit,
    python: pythonToolkit,
    go: goToolkit,
    rust: rustToolkit,
};
async function projectsOf(repo, areas) {
    const projects = new Map();
    const dirs = new Map(repo.layout.workspaces.flatMap(({ dir, members }) => members.map(member => [member, dir])));
    for (const area of areas) {
        const [family] = area.families;
        // A workspace's toolkit reads every member, so it is read once.
        const known = family === 'javascript' ? projects.get(`${family} ${dirs.get(area.path)}`)?.toolkit : undefined;
        const toolkit = known ?? (family && (await TOOLKITS[family]?.(repo, area.path)));
        if (!toolkit || !isPlain(toolkit.dir))
            continue;
        (0,collections/* remember */.kY)(projects, `${family} ${toolkit.dir}`, () => ({ toolkit, areas: [] })).areas.push(area);
    }
    return [...projects.values()];
}
/** Adds the commands to the job that installs the project, and says whether there is one that can take them. */
async function addToHost(repo, toolkit, commands, texts) {
    const job = await hostJob(repo, toolkit);
    if (!job)
        return false;
    const workflow = await repo.files.yaml(job.path);
    const hasDefault = [workflow, workflow.get('jobs', job.name)].some(node => node.get('defaults', 'run', 'working-directory').exists);
    const steps = commands.map(run => (hasDefault ? { run, 'working-directory': toolkit.dir } : runIn(toolkit.dir, run)));
    const text = texts.get(job.path) ?? (await editableText(repo.files, job.path));
    const edited = text && addSteps(text, job.name, steps);
    if (edited)
        texts.set(job.path, edited);
    return Boolean(edited);
}
const checkFixer = (markerId, name, kinds, list) => ({
    async propose(context) {
        const { repo } = context;
        const files = new Map();
        const jobs = [];
        const added = [];
        for (const { toolkit, areas } of await projectsOf(repo, openAreas(context, markerId))) {
            const left = new Set(areas);
            const commands = [];
            for (const command of toolkit[list] ?? []) {
                const checked = left.size > 0 ? await areasChecked(repo, toolkit, command, kinds, [...left]) : [];
                if (checked.length > 0)
                    commands.push(command);
                for (const area of checked)
                    left.delete(area);
            }
            if (commands.length === 0)
                continue;
            if (!(await addToHost(repo, toolkit, commands, files))) {
                if (toolkit.prepare.length === 0)
                    continue;
                const id = jobs.some(job => job.id === toolkit.family) ? `${toolkit.family}-${jobs.length + 1}` : toolkit.family;
                jobs.push({ id, steps: [...toolkit.prepare, ...commands.map(run => runIn(toolkit.dir, run))] });
            }
            added.push(...commands);
        }
        if (jobs.length > 0)
            files.set(...(await newWorkflow(repo, name, jobs)));
        if (files.size === 0)
            return undefined;
        return { title: `Run ${(0,words/* listOf */.c3)((0,collections/* unique */.Am)(added).map(words/* code */.aY))} on pull requests`, files };
    },
});
const testsFixer = checkFixer('verify.tests', 'Tests', ['test'], 'tests');
const writtenRulesFixer = checkFixer('bound.boundary-rules', 'Boundaries', ['boundary'], 'boundaries');
const staticChecksFixer = checkFixer('verify.static-checks', 'Static checks', commands_outcome/* STATIC_KINDS */.FX, 'staticChecks');

;// CONCATENATED MODULE: ./src/fix/workflows/docs-check.ts





const docs_check_markerId = 'understand.area-docs';
const README = /^readme\.(?:md|markdown)$/i;
/** Links that begin with a slash start at the repository's root, as on GitHub. */
const FLAGS = `--offline --no-progress --root-dir "\${{ github.workspace }}"`;
/** Only the READMEs are checked: the links of a docs site follow its generator's rules, not the file system's. */
const docsCheckFixer = {
    async propose(context) {
        const { repo } = context;
        const areas = openAreas(context, docs_check_markerId);
        const readmes = (0,collections/* unique */.Am)([support_paths/* ROOT */.Dl, ...areas.map(area => area.path)])
            .flatMap(dir => repo.files.in(dir))
            .filter(path => README.test((0,support_paths/* baseName */.Fl)(path)) && isPlain(path) && repo.files.has(path))
            .filter(path => repo.files.entry(path)?.mode !== 'link');
        if (!areas.some(area => repo.files.in(area.path).some(path => readmes.includes(path))))
            return undefined;
        // A pinned commit may be of v1, which passes by default.
        const args = `${FLAGS} ${readmes.join(' ')}`;
        const steps = [use('lycheeverse/lychee-action', { args, fail: true, failIfEmpty: false })];
        const files = new Map([await newWorkflow(repo, 'Docs links', [{ id: 'links', steps }])]);
        return { title: 'Check the links of the READMEs on pull requests', files };
    },
};

// EXTERNAL MODULE: ./src/checks/identity.ts
var identity = __webpack_require__(38311);
// EXTERNAL MODULE: ./src/repo/toolchain/assess.ts
var assess = __webpack_require__(27928);
;// CONCATENATED MODULE: ./src/fix/workflows/toolchain.ts










const toolchain_markerId = 'verify.pinned-toolchain';
const FREEZES = [
    [/^npm (?:install|i)(?= |$)/, 'npm ci'],
    [/^yarn(?: install)?(?= -|$)/, 'yarn install --frozen-lockfile'],
    [/^bun (?:install|i)(?= |$)/, '$& --frozen-lockfile'],
    [/^uv (?:sync|run)(?= |$)/, '$& --locked'],
    [/^pipenv install(?= |$)/, '$& --deploy'],
    [/^pdm install(?= |$)/, '$& --check'],
    [/^cargo (?:build|check|clippy|fetch|test)(?= |$)/, '$& --locked'],
];
/** A job that says so means to leave the lockfile. */
const LEAVES_LOCK = /\b(?:update|upgrade|latest-deps|minimal-versions|generate-lockfile|resolution|no-(?:package-lock|lockfile|immutable|frozen)|IMMUTABLE_INSTALLS)\b|\brm\b[^"]{0,80}lock/;
/** The text with the install's line frozen, where the workflow itself spells the command out. */
function freeze(text, job, { trace: [hop], words }) {
    const command = words.slice(0, words[1] === undefined || words[1].startsWith('-') ? 1 : 2).join(' ');
    const rule = FREEZES.find(([pattern]) => pattern.test(command));
    const steps = JSON.stringify((0,yaml/* parseYaml */.h)(text).get('jobs', job.name)).replace(/apt(?:-get)? update|rustup update/g, '');
    if (!rule || hop?.path !== job.path || LEAVES_LOCK.test(steps))
        return undefined;
    const edited = editLine(text, hop.line, line => {
        const start = /^\s*(?:- +)?(?:run: +["']?)?/.exec(line)?.[0] ?? '';
        const rest = line.slice(start.length + command.length);
        const isWhole = line.startsWith(command, start.length) && /^(?:["']?\s*$|["']? +[-#&]| +\w)/.test(rest);
        return isWhole && !(command === 'yarn' && /^ +\w|\binstall\b/.test(rest))
            ? start + command.replace(...rule) + rest
            : line;
    });
    return edited === text ? undefined : edited;
}
/** The text with the job set up from a version that the repository states. A matrix of versions is left alone. */
async function pin(repo, text, job, run, { lock }) {
    const setup = SETUPS[lock.family];
    const inputs = await statedVersion(repo, lock.family, lock.dir);
    if (!setup || !inputs)
        return undefined;
    const workflow = (0,yaml/* parseYaml */.h)(text);
    const steps = stepsOf(workflow, job.name);
    const step = steps.find(each => each.get('uses').text?.startsWith(`${setup.action}@`));
    if (!step) {
        const setsUp = repo.checks.tools('toolchain').some(each => (0,identity/* jobIdOf */.wb)(each) === (0,identity/* jobIdOf */.wb)(run) && each.toolchain);
        if (setsUp || workflow.get('jobs', job.name, 'container').exists)
            return undefined;
        const position = stepAt(stepsOf(await repo.files.yaml(job.path), job.name), run.trace[0]?.line ?? 0);
        return addSteps(text, job.name, await withOwnPins(repo, [use(setup.action, inputs)]), position - 1);
    }
    const version = step.get('with', `${setup.name}-version`);
    const isOld = /@v[12]\b/.test(step.get('uses').text ?? '');
    if (!version.text || version.text.includes('${{') || isOld || step.get('with', `${setup.name}-version-file`).exists)
        return undefined;
    const input = (0,js_yaml/* dump */.Bh)(inputs).trim();
    const edited = editLine(text, version.line, line => line.replace(/^( +)[a-z]+-version: +(?:'[^']*'|"[^"]*"|[^\s#&|>]+)(?= +#| *$)/, (_, indent) => indent + input));
    return edited === text ? undefined : edited;
}
/** One proposal, since the marker needs the frozen install and the pin together. */
const toolchainFixer = {
    async propose(context) {
        const { repo } = context;
        const areas = openAreas(context, toolchain_markerId, { withCause: true });
        const assessed = (0,collections/* unique */.Am)(await Promise.all(areas.map(area => (0,assess/* assessToolchain */.K)(repo, area)))).filter(collections/* isDefined */.O9);
        const files = new Map();
        const done = new Set();
        for (const assessment of assessed) {
            const run = assessment.frozen[0] ?? assessment.loose;
            if (!run?.job || !(0,commands_outcome/* isEnforced */.x5)(run) || assessment.isEnforced)
                continue;
            const { job } = run;
            const original = await editableText(repo.files, job.path);
            const text = files.get(job.path) ?? original;
            const needsFreeze = assessment.frozen.length === 0;
            // Lines are those of the file as it was read, and an added step has moved them.
            if (!text || text.split('\n').length !== original?.split('\n').length)
                continue;
            const frozen = needsFreeze ? freeze(text, job, run) : text;
            if (!frozen)
                continue;
            const pinned = assessment.pin ? undefined : await pin(repo, frozen, job, run, assessment);
            if (needsFreeze)
                done.add('install from the lockfile');
            if (pinned)
                done.add('use the toolchain version that the repository states');
            if (needsFreeze || pinned)
                files.set(job.path, pinned ?? frozen);
        }
        return files.size > 0 ? { title: `Have CI ${[...done].join(' and ')}`, files } : undefined;
    },
};

;// CONCATENATED MODULE: ./src/fix/workflows/index.ts



const WORKFLOW_FIXERS = [
    testsFixer,
    staticChecksFixer,
    writtenRulesFixer,
    toolchainFixer,
    docsCheckFixer,
];

// EXTERNAL MODULE: ./src/git/repository.ts + 21 modules
var repository = __webpack_require__(90035);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/checkout.ts + 1 modules
var checkout = __webpack_require__(45103);
// EXTERNAL MODULE: ./src/git/fields.ts
var fields = __webpack_require__(77879);
// EXTERNAL MODULE: ./src/git/run.ts + 12 modules
var run = __webpack_require__(92035);
// EXTERNAL MODULE: ./src/system/replace-files.ts
var replace_files = __webpack_require__(7563);
;// CONCATENATED MODULE: ./src/machine/write-files.ts










/** What stands at a path that is to be written. No link is followed. */
async function inspectFile(root, path) {
    if (!(0,fields/* isUtf8Path */.f9)(path))
        return { refusal: 'has a name that is not UTF-8' };
    try {
        const parts = (0,support_paths/* selfAndAncestors */.Qy)(path).filter(part => part !== support_paths/* ROOT */.Dl);
        for (const part of parts.reverse()) {
            const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, part));
            if (stats.isSymbolicLink())
                return { refusal: part === path ? 'is a symbolic link' : `lies behind the symbolic link ${(0,words/* code */.aY)(part)}` };
            if (part === path && !stats.isFile())
                return { refusal: 'is not a plain file' };
        }
        const bytes = await (0,promises_.readFile)((0,external_node_path_.join)(root, path));
        return (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0) ? { bytes } : { refusal: 'is not UTF-8 text' };
    }
    catch (error) {
        const { code: cause } = error;
        return cause === 'ENOENT' ? {} : { refusal: `could not be read (${cause})` };
    }
}
/** False for a new file that git would ignore, or that would land in a submodule. */
async function wouldBeSeen(root, path) {
    // Without `./`, a leading colon would start a pathspec's magic.
    const args = [...checkout/* NO_PROGRAMS */.EM, 'check-ignore', '--quiet', '--', `./${path}`];
    return (await (0,run/* tryGit */.Ii)({ cwd: root, env: (0,run/* gitEnvironment */._K)() }, args)).status === 1;
}
/** Writes all or none, and none unless every file is still what it was when it was read. */
async function writeFiles(root, files) {
    for (const { path, before } of files) {
        const { bytes, refusal } = await inspectFile(root, path);
        if (refusal || !(before && bytes ? before.equals(bytes) : before === bytes))
            throw new errors/* RepositoryError */.pU(`${(0,words/* code */.aY)(path)} changed in the meantime, so nothing was written.`, 'Run `fix` again.');
    }
    try {
        (0,replace_files/* replaceFiles */.s)(files.map(({ path, after }) => ({ path: (0,external_node_path_.join)(root, path), content: after })));
    }
    catch (error) {
        if (!(error instanceof replace_files/* WriteFailure */.A))
            throw error;
        throw new errors/* RepositoryError */.pU(`${(0,words/* code */.aY)(error.path)} could not be written (${error.message}), so no file was changed.`, error.remedy ?? 'Make the file and its directory writable, and run `fix` again.');
    }
}

// EXTERNAL MODULE: ./src/project/files.ts
var files = __webpack_require__(83930);
// EXTERNAL MODULE: ./src/project/misnamed.ts
var misnamed = __webpack_require__(19913);
// EXTERNAL MODULE: ./src/project/read-project.ts + 9 modules
var read_project = __webpack_require__(98343);
// EXTERNAL MODULE: ./src/repo/read-repository.ts + 4 modules
var read_repository = __webpack_require__(90784);
// EXTERNAL MODULE: ./src/scan/scan.ts
var scan_scan = __webpack_require__(35624);
;// CONCATENATED MODULE: ./src/scan/fix.ts

















/** The owners come first, so that a mistyped area is told at once. The draft comes last, and so names every new step. */
const FIXERS = [catchAllOwners, areaOwners, ...WORKFLOW_FIXERS, ...BOUNDARY_FIXERS, agentsFile, missingGates];
const fix = (options) => (0,repository/* withRepository */.B)(options.path, async (git) => {
    const copy = await workingCopyOf(git, options);
    const result = await proveFixes(copy, FIXERS, options.owners ?? []);
    if (options.write) {
        const files = [...result.edits].map(async ([path, after]) => ({
            path,
            before: (await copy.target(path)).bytes,
            after,
        }));
        await writeFiles(git.root(), await Promise.all(files));
    }
    return result;
});
async function workingCopyOf(git, { now, settings, config, readRemote }) {
    const root = git.root();
    const head = await git.resolve('HEAD');
    const tree = await git.worktree();
    const uncommitted = new Set((await git.changedFiles(head, tree)).flatMap(each => [each.path, each.previousPath]));
    const known = new Set(tree.entries.map(({ path }) => path));
    const targets = new Map();
    const cache = new files/* BlobCache */.k();
    const inspect = async (path) => {
        if (uncommitted.has(path))
            return { refusal: 'has uncommitted edits. Commit or stash them, and run `fix` again' };
        const clash = known.has(path) ? undefined : (0,misnamed/* caseClash */.cq)(known, path);
        if (clash)
            return { refusal: clash };
        const found = await inspectFile(root, path);
        if (found.refusal)
            return found;
        if (known.has(path))
            return found.bytes ? found : { refusal: 'is outside the sparse checkout' };
        return !found.bytes && (await wouldBeSeen(root, path)) ? found : { refusal: 'is ignored by git, or in a submodule' };
    };
    const read = async (edited, inForce) => {
        const changes = await git.changedFiles(head, edited);
        const past = await git.history(head, now, { skipLinesOf: file_classes/* isSkipped */.JR });
        const history = Promise.resolve((0,renames/* historyForHead */.K)(past, changes, (0,renames/* relocator */.G)(changes, edited), now));
        const readChecks = (0,read_checks/* checksReader */.J)(readRemote, await git.defaultBranches());
        return (0,read_repository/* readRepository */.N)(await (0,read_project/* readProject */.W)(new files.Files(edited, cache), inForce), history, now, readChecks);
    };
    return {
        target: path => (0,collections/* remember */.kY)(targets, path, () => inspect(path)),
        async score(edits) {
            const edited = overlay(tree, edits);
            // The prediction is `scan --worktree` itself, on a working copy that has the edits.
            const scan = await (0,scan_scan/* scanRepository */.Gw)({ ...git, worktree: async () => edited }, { worktree: true, now, config, readRemote, settings: { ...settings, only: ['instructions'] } });
            let repo;
            return { report: scan.report, repo: () => (repo ??= read(edited, scan.settings)) };
        },
    };
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/scan-options.ts + 3 modules
var scan_options = __webpack_require__(44673);
;// CONCATENATED MODULE: ./src/cli/fix.ts






async function fixCommand(path, flags) {
    const owners = parseOwners(flags.owner ?? []);
    const result = await (0,scan_options/* withScanOptions */.m)(path, flags, options => fix({ ...options, path, owners, write: flags.write }));
    (0,output/* printError */.yJ)(...result.after.warnings.map(warning => `warning: ${(0,outline/* warningSentence */.w6)(warning)}`));
    await (0,output/* write */.M9)(renderFix(result, flags.write ?? false));
}


/***/ }),

/***/ 38196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ relocator),
/* harmony export */   K: () => (/* binding */ historyForHead)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87719);


function relocator(changes, head) {
    const files = new Map(changes.flatMap(({ path, previousPath }) => (previousPath ? [[previousPath, path]] : [])));
    if (files.size === 0)
        return path => path;
    const directories = movedDirectories(files, head);
    const known = new Map(files);
    return path => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, path, () => {
        const dir = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)).find(each => directories.has(each));
        return dir === undefined ? path : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(directories.get(dir) ?? dir, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(dir, path));
    });
}
/** A directory that is gone went where most of its files did. That places the files that were deleted before. */
function movedDirectories(files, head) {
    const remaining = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withAncestors */ .f$)(head.entries.map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path)));
    const votes = [...files].flatMap(([from, to]) => {
        const targets = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(to));
        return (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .selfAndAncestors */ .Qy)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(from))
            .map((dir, index) => ({ dir, target: targets[index] ?? _support_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl }))
            .filter(({ dir }) => !remaining.has(dir));
    });
    return new Map([...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(votes, ({ dir }) => dir)].map(([dir, cast]) => {
        const [winner] = [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(cast, ({ target }) => target)].sort(([, a], [, b]) => b.length - a.length);
        return [dir, winner?.[0] ?? dir];
    }));
}
/** The base's history as the head sees it: under the head's names, with the files that it edits changed now. */
function historyForHead(history, changes, relocate, now) {
    const changeOf = new Map(changes.map(change => [change.path, change]));
    const moved = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((commit) => commit.edits.some(({ path }) => relocate(path) !== path)
        ? { ...commit, edits: commit.edits.map(edit => ({ ...edit, path: relocate(edit.path) })) }
        : commit);
    const formerly = (path) => changeOf.get(path)?.previousPath ?? path;
    const isOld = (path) => changeOf.get(path)?.status !== 'added';
    const inBase = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .Pu)((paths) => paths.filter(isOld).map(formerly));
    const inHead = (paths, dates) => paths.filter(isOld).flatMap(path => {
        const at = dates.get(formerly(path));
        return at === undefined ? [] : [[path, at]];
    });
    const isEdited = (path) => changeOf.get(path)?.before !== changeOf.get(path)?.after;
    return {
        ...history,
        ...(changes.some(({ previousPath }) => previousPath) && {
            window: history.window.map(moved),
            changes: history.changes.map(change => ({ ...change, commit: moved(change.commit) })),
        }),
        async addedAt(ages) {
            const dates = await history.addedAt(ages.map(groups => groups.map(inBase)));
            return new Map(inHead((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(ages.flat()).flat()), dates));
        },
        async changedAt(paths) {
            const dates = inHead(paths, await history.changedAt(inBase(paths)));
            return new Map(dates.map(([path, at]) => [path, isEdited(path) ? { at: now } : at]));
        },
    };
}


/***/ }),

/***/ 96810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ ownTasks),
/* harmony export */   NV: () => (/* binding */ commandOfCi),
/* harmony export */   iA: () => (/* binding */ firstThatCounts),
/* harmony export */   iu: () => (/* binding */ countsFor),
/* harmony export */   w1: () => (/* binding */ ownCommand),
/* harmony export */   w4: () => (/* binding */ projectDirs)
/* harmony export */ });
/* harmony import */ var _checks_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80724);
/* harmony import */ var _checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75912);
/* harmony import */ var _checks_guards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79031);
/* harmony import */ var _checks_selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48579);
/* harmony import */ var _checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38644);
/* harmony import */ var _commands_hints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61712);
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28786);
/* harmony import */ var _commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2461);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83675);
/* harmony import */ var _repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78408);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87719);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(44651);













const CHECKS = /test|spec|lint|check|type|vet|verify|build|compile|fmt|format|doc|dep|^ci$/i;
const NEVER_ENDS_OR_EDITS = /watch|fix|write|update|serve|dev\b|:ui\b|debug/i;
const ALL_TESTS = /^test(?:[:_-](?:ci|unit|all|run))?$/;
const NEEDS_MORE = /e2e|browser|integration|system|smoke|bench|cov/i;
/** What a line would come to as the only step of a pull request. Undefined when it could not be such a step. */
const trialOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePer */ .Pu)((repo) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .oncePerText */ .Kq)(async (text) => {
    const outcomes = await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .rootScope */ .Pu)(repo)
        .withEnv({ CI: 'true' })
        .script({ path: '.', line: 1, text }, { errexit: true });
    if (outcomes.some(each => (0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isMissing */ .b2)(each) || ((0,_commands_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isInvocation */ .$o)(each) && each.kind === 'publish')))
        return undefined;
    return new _checks_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .Checks */ .sR(repo, { ...repo.checks.pipelines, outcomes });
}));
/** Whether an enforced check of one of these kinds counts for the area. */
async function countsFor(checks, kinds, area) {
    const found = await (kinds.includes('test') ? (0,_checks_guards_js__WEBPACK_IMPORTED_MODULE_2__/* .findGuards */ .Q5)(checks, area) : (0,_checks_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .findCovering */ .bg)(checks, kinds, area));
    return found.enforced.length > 0;
}
/** The first of these lines that would make a check of one of these kinds count for the area. */
const firstThatCounts = (repo, area, kinds, lines) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .findAsync */ .Ay)(lines, async (line) => {
    const checks = await trialOf(repo)(line);
    return checks !== undefined && countsFor(checks, kinds, area);
});
/** Those that are named for the work come first, then those that need no browser or service, then the shortest. */
function plainestFirst(lines, kinds) {
    const rank = (line) => (kinds.some(kind => line.includes(kind)) ? 0 : 2) + Number(NEEDS_MORE.test(line));
    return lines.toSorted((a, b) => rank(a) - rank(b) || a.length - b.length);
}
/** A member is built and checked from its workspace, and any other area where it lies. */
const dirsOf = ({ path, source }) => source === 'manifest' ? (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(path).toReversed() : (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .selfAndAncestors */ .Qy)(path);
/** The repository's own scripts and targets that could check the area. */
const ownTasks = (repo, area, kinds) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)(dirsOf(area), async (dir) => {
    const targets = (await (0,_commands_resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredTargets */ .rc)(repo, dir)).filter(({ name }) => CHECKS.test(name) && !NEVER_ENDS_OR_EDITS.test(name));
    // Beside a plain `test`, one such as `test:parser` is only a part of the tests.
    const hasWhole = kinds.includes('test') && targets.some(({ name }) => name === 'test');
    const commands = targets
        .filter(({ name }) => !hasWhole || ALL_TESTS.test(name))
        .map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_7__/* .commandLine */ .ay)(words));
    return plainestFirst(commands, kinds).map(command => (0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__/* .lineIn */ .Wg)(dir, command));
});
/** Where the toolchain's own commands may run. */
const projectDirs = (repo, area) => dirsOf(area).filter(dir => dir === area.path || (0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsIn */ .IZ)(repo, dir).length > 0);
/** A line, typed at the root, that builds or tests the area with the repository's own tasks or its manager's defaults. */
async function ownCommand(repo, area, kind) {
    const defaults = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)(projectDirs(repo, area), dir => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .flatMapInOrder */ .bX)((0,_repo_instructions_declared_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsIn */ .IZ)(repo, dir), async (each) => {
        const command = each.kind === kind ? await (0,_stack_js__WEBPACK_IMPORTED_MODULE_11__/* .typedWith */ .Jr)(repo, area, dir, each.command) : undefined;
        return command ? [(0,_checks_typed_line_js__WEBPACK_IMPORTED_MODULE_4__/* .lineIn */ .Wg)(dir, command)] : [];
    }));
    return firstThatCounts(repo, area, [kind], [...(await ownTasks(repo, area, [kind])), ...defaults]);
}
/** As `ownCommand`, but first as CI has it, with the flags that decide its result. */
async function commandOfCi(repo, area, kind) {
    const commands = (await (0,_checks_ci_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .ciCommands */ .xD)(repo.checks)).filter(({ role, kinds }) => role === 'gate' && kinds.includes(kind));
    const lines = plainestFirst(commands.map(({ line }) => line), [kind]);
    // `pnpm lint` may build on its way, but nobody would call it the way to build.
    const fitting = lines.filter(line => {
        const suggested = (0,_commands_hints_js__WEBPACK_IMPORTED_MODULE_5__/* .kindsSuggestedBy */ .uf)(line.split(' '), []);
        return suggested.length === 0 || suggested.includes(kind);
    });
    return (await firstThatCounts(repo, area, [kind], fitting)) ?? (await ownCommand(repo, area, kind)) ?? fitting[0];
}


/***/ }),

/***/ 44651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ typedWith),
/* harmony export */   dM: () => (/* binding */ managerOf),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   sP: () => (/* binding */ ecosystemIn)
/* harmony export */ });
/* harmony import */ var _commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28786);
/* harmony import */ var _commands_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83675);
/* harmony import */ var _ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68577);
/* harmony import */ var _ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _project_wrappers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99485);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58658);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87719);







const LISTS_PYTHON_TOOLS = /^(?:pyproject\.toml|setup\.(?:py|cfg)|(?:tox|pytest)\.ini|Pipfile|.{0,40}requirements.{0,40}\.txt)$/;
const ecosystemIn = ({ families: [family] }) => family && (0,_ecosystems_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOf */ .Mg)(family);
const programsOfCi = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)(({ checks }) => new Set(checks.runs.filter(_commands_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isInvocation */ .$o).map(({ words }) => (0,_commands_words_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(words[0] ?? ''))));
/** The manager whose files lie nearest to the area. Of several, or without such files, the one that CI uses. */
function managerOf(repo, area) {
    const managers = ecosystemIn(area)?.managers ?? [];
    const isUsed = ({ id }) => programsOfCi(repo).has(id);
    for (const dir of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .selfAndAncestors */ .Qy)(area.path)) {
        const here = managers.filter(each => repo.files.firstIn(dir, [...each.lockfiles, ...(0,_ecosystems_ecosystem_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(each.signs?.files)]));
        if (here.length > 0)
            return here.find(isUsed) ?? here[0];
    }
    return managers.find(isUsed);
}
/** Undefined where no tool of the area's own stack fits. */
const adviceOn = (repo, area, topic) => managerOf(repo, area)?.advice?.[topic] ?? ecosystemIn(area)?.advice[topic];
/** A usual command as it is typed in `dir`: through its wrapper or manager. Undefined when the project lacks its program. */
async function typedWith(repo, area, dir, command) {
    const { files } = repo;
    const [program = ''] = command.split(' ', 1);
    const wrapped = (0,_project_wrappers_js__WEBPACK_IMPORTED_MODULE_3__/* .throughWrapper */ .r)(files, dir, command);
    if (wrapped)
        return wrapped;
    if (program === 'pytest') {
        const lists = files.in(dir).filter(path => LISTS_PYTHON_TOOLS.test((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(path)));
        const listing = await (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .findAsync */ .Ay)(lists, async (path) => (await files.text(path))?.includes(program) ?? false);
        if (!listing && !area.files.some(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .baseName */ .Fl)(path) === 'conftest.py'))
            return undefined;
    }
    const ecosystem = ecosystemIn(area);
    const manager = managerOf(repo, area) ?? ecosystem?.managers.find(each => each.isDefault);
    const isOwnProgram = program.includes('/') || ecosystem?.managers.some(({ id, exec }) => [id, exec?.split(' ')[0]].includes(program));
    return manager?.exec && !isOwnProgram ? `${manager.exec} ${command}` : command;
}


/***/ }),

/***/ 67708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ enforcedOf),
/* harmony export */   j: () => (/* binding */ readingFinder)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58658);
/* harmony import */ var _ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);


/** Finds a marker as the named area answers it: by its own reading, or else by the repository's. */
function readingFinder(markers) {
    const byId = new Map();
    for (const marker of markers)
        (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(byId, marker.id, () => new Map()).set(marker.area, marker);
    return (id, area) => byId.get(id)?.get(area) ?? byId.get(id)?.get(undefined);
}
function enforcedOf(readings) {
    const levels = readings.flatMap(reading => (reading?.applies ? [reading.level] : []));
    return { enforced: levels.filter(level => !(0,_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(level, 'L3')).length, of: levels.length };
}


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

/***/ 18695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fixesOf),
/* harmony export */   p: () => (/* binding */ waitOf)
/* harmony export */ });
/* harmony import */ var _levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52859);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35717);
/* harmony import */ var _model_readings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67708);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58658);
/* harmony import */ var _support_spans_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49282);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56534);







/** The steps of the plan, or the findings where there is none. */
const fixesOf = (report) => (report.plan.length > 0 ? fromPlan(report) : fromFindings(report));
function fromPlan(report) {
    const areas = new Map(report.areas.map(area => [area.name, area]));
    const markerOf = (0,_model_readings_js__WEBPACK_IMPORTED_MODULE_2__/* .readingFinder */ .j)(report.markers);
    return report.plan.flatMap((step, index) => {
        const { markerId } = step;
        const marker = markerOf(markerId, step.areas[0]);
        if (!marker)
            return [];
        const finding = report.findings.find(each => each.markerId === markerId && each.area === step.areas[0]);
        const subject = finding ?? {
            ...marker,
            markerId,
            title: (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(markerId).titles[marker.state],
            location: marker.cause,
        };
        // What the whole repository lacks is not missing "in" one area.
        const isMissingEverywhere = marker.area === undefined && marker.state === 'absent';
        const reached = isMissingEverywhere ? [] : step.areas.flatMap(name => areas.get(name) ?? []);
        return [fixOf(report, subject, reached, [step.fix, ...planGain(report, step, index), ...waitOf(step)].join(' '))];
    });
}
function waitOf({ fix, waitUntil, mustHold = '' }) {
    const value = mustHold.replace(/^./, first => first.toLowerCase());
    const [measure = ''] = value.split(':');
    return [
        ...(waitUntil ? [`It can reach L4 on ${waitUntil}.`] : []),
        ...(fix.includes(measure) ? [] : [`What must hold: ${value}`]),
    ];
}
const raises = (share, report) => `raises the level of areas with ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .shareText */ .Lu)(share)} of ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeOf */ .l2)(report)}`;
function planGain(report, { levelAfter, unlockShare }, index) {
    const { plan, level, areas } = report;
    const rises = levelAfter !== (plan[index - 1]?.levelAfter ?? level);
    const gains = [
        ...(unlockShare > 0 && areas.length > 1 ? [raises(unlockShare, report)] : []),
        ...(rises ? [`takes the repository to ${levelAfter}`] : []),
    ];
    if (gains.length === 0)
        return [];
    return [`${index > 0 ? 'With the steps above, this' : 'This'} ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(gains)}.`];
}
/** Findings that ask for the same change are said once. */
function fromFindings(report) {
    const { findings, areas } = report;
    const placed = findings.flatMap(finding => areas.filter(({ name }) => name === finding.area).map(area => ({ finding, area })));
    const same = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(placed, ({ finding: { markerId, title, fix } }) => JSON.stringify([markerId, title, fix]));
    return [...same.values()].flatMap(group => group.slice(0, 1).map(({ finding }) => {
        const share = shareLifted(group);
        const rise = areas.length > 1 ? raises(share, report) : "raises the repository's level";
        const gain = share > 0 ? `This ${rise}.` : stillNeeded(group);
        return fixOf(report, finding, group.map(({ area }) => area), `${finding.fix} ${gain}`);
    }));
}
function fixOf(report, subject, areas, advice) {
    const { markerId, title, reason, location, evidence } = subject;
    const names = report.areas.length > 1 ? areas.map(area => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .areaLabel */ .Yg)(area))) : [];
    const isWholeFile = location && evidence.sample.includes(location.path);
    return {
        markerId,
        title: title.replace(/\.$/, ''),
        where: names.length > 0 ? ` in ${(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(names)}` : '',
        reason: restatesAbsence(subject, names) ? undefined : reason,
        advice,
        location: isWholeFile ? { path: location.path } : location,
        command: evidence.command,
        printsValue: evidence.printsValue,
    };
}
/** After "There is no README in `api`", a reason that names nothing but `api` says the same again. */
function restatesAbsence({ markerId, title, reason = '' }, names) {
    return (title === (0,_levels_markers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .markerById */ .z)(markerId).titles.absent &&
        (0,_support_spans_js__WEBPACK_IMPORTED_MODULE_6__/* .partsOf */ .CI)(reason).every(({ source, code }) => (code === undefined ? !/\d/.test(source) : names.includes(source))));
}
/** Findings that each lift their own area add up. One that reaches further already counts the others. */
function shareLifted(group) {
    const apart = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(group, ({ finding, area }) => finding.unlockShare === area.shareOfChange ? area.shareOfChange : 0);
    return Math.min(1, Math.max(apart, ...group.map(({ finding }) => finding.unlockShare)));
}
function stillNeeded(group) {
    const steps = _model_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .STEPS */ .UT.filter(step => group.some(({ finding, area }) => step !== finding.step && (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsBack */ .it)(area, step)));
    if (steps.length === 0)
        return 'The level rises once more markers of this step do.';
    return `For the level to rise, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(steps.map(_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .stepName */ .u))} must rise too.`;
}


/***/ }),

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


/***/ })

};
