export const id = 9225;
export const ids = [9225];
export const modules = {

/***/ 19225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseInstructions: () => (/* binding */ parseInstructions)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/parse/limits.ts
var parse_limits = __webpack_require__(24659);
// EXTERNAL MODULE: ./src/parse/text.ts + 14 modules
var parse_text = __webpack_require__(55187);
;// CONCATENATED MODULE: ./src/parse/markdown.ts





const parser = new markdown_it/* default */.A('commonmark', { maxNesting: limits/* MAX_NESTING */.M1 });
/** Where each code span begins in its paragraph. The parser itself gives a place only to blocks. */
const starts = new WeakMap();
parser.inline.State = class extends parser.inline.State {
    push(type, tag, nesting) {
        const token = super.push(type, tag, nesting);
        if (type === 'code_inline')
            starts.set(token, this.pos);
        return token;
    }
};
/** The paragraphs, headings and code of a document, within lists and quotes too. HTML is left out. */
function parseMarkdown(written) {
    (0,parse_limits/* refuseLong */.Dc)(written);
    const source = (0,parse_text/* withUnixLineEnds */.ry)(written);
    if ((0,parse_limits/* hasMoreThan */.rr)(limits/* MAX_MARKDOWN_LINES */.nc, /\n/g, source))
        throw new parse_limits/* LimitError */.oC(`it has more than ${(0,words/* plural */.LS)(limits/* MAX_MARKDOWN_LINES */.nc, 'line')}`);
    const tokens = (0,parse_limits/* withinStack */._F)(() => parser.parse(source, {}));
    // There the parser drops the rest of the document without a word.
    if (tokens.some(({ level }) => level >= limits/* MAX_NESTING */.M1 - 1))
        throw (0,parse_limits/* tooDeep */.DI)();
    return tokens.flatMap((token, index) => {
        if (token.type === 'fence' || token.type === 'code_block')
            return [codeOf(token)];
        const opening = tokens[index - 1];
        if (token.type !== 'inline' || !opening)
            return [];
        return [{ type: opening.type === 'heading_open' ? 'heading' : 'paragraph', ...proseOf(token, linesOf(opening)) }];
    });
}
const linesOf = ({ map }) => ({ line: (map?.[0] ?? 0) + 1, lastLine: map?.[1] ?? 1 });
function codeOf(token) {
    const lines = linesOf(token);
    const textLine = lines.line + (token.type === 'fence' ? 1 : 0);
    const [tag] = token.info.match(/\S+/) ?? [];
    return { type: 'code', ...lines, text: token.content.replace(/\n$/, ''), textLine, tag };
}
/** What each piece of a paragraph leaves in its words, where that is not its own text. */
const STAND_INS = {
    code_inline: '`',
    html_inline: '`',
    image: '`',
    softbreak: '\n',
    hardbreak: '\n',
};
function proseOf({ content: written, children }, lines) {
    const lineAt = (0,parse_text/* lineFinder */.ze)(written);
    const spans = [];
    let text = '';
    for (const token of children ?? []) {
        const { type, content, markup } = token;
        if (type === 'code_inline') {
            const at = starts.get(token) ?? 0;
            const wraps = written.slice(at, at + markup.length + content.length).includes('\n');
            // The parser keeps the indentation of a span's next line.
            const code = wraps ? content.replace(/ {2,}/g, ' ') : content;
            spans.push({ text: code, line: lines.line + lineAt(at) - 1, offset: text.length });
        }
        text += STAND_INS[type] ?? content;
    }
    return { ...lines, text, spans };
}

// EXTERNAL MODULE: ./src/support/collections.ts
var collections = __webpack_require__(58658);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var dist_parser = __webpack_require__(28919);
// EXTERNAL MODULE: ./src/commands/words.ts
var commands_words = __webpack_require__(83675);
// EXTERNAL MODULE: ./src/support/paths.ts
var paths = __webpack_require__(87719);
;// CONCATENATED MODULE: ./src/repo/instructions/written-commands.ts





const SHELLS = new Set('bash sh shell zsh fish console shell-session shellsession sh-session terminal'.split(' '));
/** Blocks that may hold commands, but as well output, a directory tree or another shell's syntax. */
const PLAIN = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'powershell', 'pwsh', 'ps1', 'cmd', 'bat']);
const PROMPT = /^[ \t]{0,40}(?:\([\w.-]{1,40}\) )?(?:# \$|[$%>❯]|PS>)[ \t]+/;
const PLACEHOLDER = /(?<!<)<[A-Za-z][\w ./:|-]{0,60}(?<! )>/g;
const CONTINUES = /(?:\\|&&|\|)$/;
const LEADING_CD = /^cd[ \t]+(["']?)([^\s"';&|]+)\1[ \t]*(?:$|&&|;|#)/;
const WARNED_AGAINST = /\b(?:never|not|don['’]t|avoid|instead of|rather than|no longer)(?: (?:ever|run|running|use|using|call|invoke|plain|bare)){0,3}:? $/i;
const LEADS_TO_COMMAND = /(?:^|[:|]|\brun)$/i;
const COMMON_WORD = /^(?:build|command|coverage|env|find|standard|time|timeout)$/;
const INTRODUCTION = /^(?:[^:]{1,40}: +|run )/i;
const BARE_COMMAND = /^[a-z.][\w./-]*(?: [\w@=:./-]+)*$/;
const ENGLISH = / (?:a|an|the|is|are|and|or|to|for|with|in|on|of|as|sure|before|after|must|should)(?: |$)/;
const withoutPlaceholders = (text) => text.replace(PLACEHOLDER, commands_words/* UNKNOWN */.HV);
/** Keeps the prompted lines and their continuations. The rest is output, and becomes blank. */
function promptedLines(lines) {
    let continued = false;
    return lines.map(line => {
        const kept = continued || PROMPT.test(line) ? line.replace(PROMPT, '') : '';
        continued = CONTINUES.test(kept.trimEnd());
        return kept;
    });
}
function joinedLines(lines) {
    const pieces = [];
    let start = 0;
    for (const [index, line] of lines.entries()) {
        if (CONTINUES.test(line.trimEnd()) && index < lines.length - 1)
            continue;
        const text = lines.slice(start, index + 1).join('\n');
        pieces.push({ text: text.trim(), line: start + 1 });
        start = index + 1;
    }
    return pieces.filter(({ text }) => text !== '' && !text.startsWith('#'));
}
/** Undefined when the block is not valid shell as a whole. */
function statements(script) {
    const { commands, errors } = (0,dist_parser/* parse */.qg)(script);
    if (errors?.length)
        return undefined;
    const lineAt = (0,parse_text/* lineFinder */.ze)(script);
    return commands.map(({ pos, end }) => ({ text: script.slice(pos, end), line: lineAt(pos) }));
}
function commandsOfBlock(block, firstLine, tag = '') {
    const language = tag.toLowerCase().replace(/[{:,].*/, '');
    if (!SHELLS.has(language) && !PLAIN.has(language))
        return [];
    const written = withoutPlaceholders(block).split('\n');
    const isPrompted = written.some((line, index) => PROMPT.test(line) && !written[index - 1]?.endsWith('\\'));
    const lines = isPrompted ? promptedLines(written) : written;
    const form = isPrompted || SHELLS.has(language) ? 'shell' : 'code';
    const pieces = (form === 'shell' && statements(lines.join('\n'))) || joinedLines(lines);
    let dir = paths/* ROOT */.Dl;
    let lastCd;
    return pieces.map(({ text, line }) => {
        const command = { text, line: firstLine + line - 1, form, carriedDir: dir, lastCd };
        const [cd, , target] = LEADING_CD.exec(text) ?? [];
        if (!cd || !target)
            return command;
        lastCd = /^[/~$-]/.test(target) ? undefined : target.replace(/\/$/, '');
        if (dir !== paths/* ROOT */.Dl || !cd.endsWith('&&'))
            dir = lastCd === undefined ? paths/* ROOT */.Dl : external_node_path_.posix.join(dir, lastCd);
        return command;
    });
}
/** `before` is the prose that leads up to the span: "never run …" names no command to run. */
function commandsOfSpan(span, line, before) {
    if (WARNED_AGAINST.test(before.replace(/\s+/g, ' ')))
        return [];
    const text = withoutPlaceholders(span.replace(PROMPT, '').replaceAll('\\|', '|')).trim();
    const isInPassing = !LEADS_TO_COMMAND.test(before.trimEnd());
    const isMention = !/ |^\.\//.test(text) && (COMMON_WORD.test(text) || isInPassing);
    return [{ text, line, form: 'code', carriedDir: paths/* ROOT */.Dl, isMention, isInPassing }];
}
/** Commands without code marks, alone in a list item or table cell, or after a label: "Build: npm run build". */
function commandsOfProse(prose, firstLine) {
    return prose.split('\n').flatMap((row, index) => row.split('|').flatMap((cell) => {
        const introduced = cell.trim();
        const text = introduced.replace(INTRODUCTION, '').replace(/(?<=\w)\.$/, '');
        const isCommand = BARE_COMMAND.test(text) && !ENGLISH.test(text) && (text.includes(' ') || text !== introduced);
        return isCommand ? [{ text, line: firstLine + index, form: 'prose', carriedDir: paths/* ROOT */.Dl }] : [];
    }));
}

;// CONCATENATED MODULE: ./src/repo/instructions/markdown.ts



const IMPORT = /(?:^|\s)@([^\s@]{1,300})/g;
const REFERENCE = /(?<![\w./-])[\w./-]*\w\.md[cx]?(?=\.?(?![\w./-]))/g;
const LEADS_TO_PLACE = /\b(?:in|into|inside|within|from|to|under)(?: the)? $/i;
const PLACE = /^(?:cd )?([\w./-]{1,200})$/;
const MAX_PLACES = 8;
const importsOf = (prose) => [...prose.matchAll(IMPORT)].map(([, path = '']) => path.replace(/[.,;:!?)]{1,3}$/, ''));
const referencesOf = (text) => (0,collections/* unique */.Am)(text.match(REFERENCE) ?? []);
/** The words of a heading, and the code in "Go to `web/`" or `cd web`. */
function placesIn({ type, text: prose, spans }) {
    const isHeading = type === 'heading';
    const led = spans.flatMap(({ text, offset }) => {
        const isLedTo = isHeading || text.startsWith('cd ') || LEADS_TO_PLACE.test(prose.slice(Math.max(0, offset - 20), offset));
        return (isLedTo && PLACE.exec(text)?.[1]) || [];
    });
    return isHeading ? [...led, ...(prose.toLowerCase().match(/[\w-]+/g) ?? [])] : led;
}
function parseInstructions(text) {
    const commands = [];
    const imports = [];
    let places = [];
    const add = (found) => commands.push(found.map(each => ({ ...each, places })));
    for (const block of parseMarkdown(text)) {
        if (block.type === 'code') {
            add(commandsOfBlock(block.text, block.textLine, block.tag));
            continue;
        }
        const { text: prose, spans } = block;
        places = [...placesIn(block), ...(block.type === 'heading' ? [] : places)].slice(0, MAX_PLACES);
        for (const { text, line, offset } of spans) {
            add(commandsOfSpan(text, line, prose.slice(Math.max(0, offset - 80), offset)));
        }
        if (prose.includes('@'))
            imports.push(importsOf(prose));
        if (block.type === 'paragraph')
            add(commandsOfProse(prose, block.line));
    }
    return {
        commands: commands.flat().sort((a, b) => a.line - b.line),
        imports: imports.flat(),
        references: referencesOf(text),
    };
}


/***/ })

};
