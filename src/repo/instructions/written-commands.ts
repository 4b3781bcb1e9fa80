import { posix } from 'node:path'
import { parse } from 'unbash'
import { UNKNOWN } from '../../commands/words.js'
import { lineFinder } from '../../parse/text.js'
import { ROOT } from '../../support/paths.js'

/** Text that may be a command, as a document gives it. */
export interface WrittenCommand {
  /** Shell text without its prompt. A placeholder such as `<file>` is `UNKNOWN`. */
  readonly text: string
  readonly line: number
  /** `shell`: marked as a command by its block or prompt. `code`: any other code. `prose`: not marked at all. */
  readonly form: 'shell' | 'code' | 'prose'
  /** Where the earlier `cd` lines of its block lead, from the document's directory. */
  readonly carriedDir: string
  /** The target of the block's last `cd`. One that is joined to a command may have been meant for its line alone. */
  readonly lastCd?: string
  /** What its section names as places to go to, the nearest first. Some are no directories. */
  readonly places?: readonly string[]
  /** True for a lone word in running text, which names a tool more often than it says to run it. */
  readonly isMention?: boolean
  /** True within a sentence that does not say to run it. */
  readonly isInPassing?: boolean
}

const SHELLS = new Set('bash sh shell zsh fish console shell-session shellsession sh-session terminal'.split(' '))
/** Blocks that may hold commands, but as well output, a directory tree or another shell's syntax. */
const PLAIN = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'powershell', 'pwsh', 'ps1', 'cmd', 'bat'])
const PROMPT = /^[ \t]{0,40}(?:\([\w.-]{1,40}\) )?(?:# \$|[$%>❯]|PS>)[ \t]+/
const PLACEHOLDER = /(?<!<)<[A-Za-z][\w ./:|-]{0,60}(?<! )>/g
const CONTINUES = /(?:\\|&&|\|)$/
const LEADING_CD = /^cd[ \t]+(["']?)([^\s"';&|]+)\1[ \t]*(?:$|&&|;|#)/
const WARNED_AGAINST =
  /\b(?:never|not|don['’]t|avoid|instead of|rather than|no longer)(?: (?:ever|run|running|use|using|call|invoke|plain|bare)){0,3}:? $/i
const LEADS_TO_COMMAND = /(?:^|[:|]|\brun)$/i
const COMMON_WORD = /^(?:build|command|coverage|env|find|standard|time|timeout)$/
const INTRODUCTION = /^(?:[^:]{1,40}: +|run )/i
const BARE_COMMAND = /^[a-z.][\w./-]*(?: [\w@=:./-]+)*$/
const ENGLISH = / (?:a|an|the|is|are|and|or|to|for|with|in|on|of|as|sure|before|after|must|should)(?: |$)/

type Piece = Pick<WrittenCommand, 'text' | 'line'>

const withoutPlaceholders = (text: string): string => text.replace(PLACEHOLDER, UNKNOWN)

/** Keeps the prompted lines and their continuations. The rest is output, and becomes blank. */
function promptedLines(lines: readonly string[]): string[] {
  let continued = false
  return lines.map(line => {
    const kept = continued || PROMPT.test(line) ? line.replace(PROMPT, '') : ''
    continued = CONTINUES.test(kept.trimEnd())
    return kept
  })
}

function joinedLines(lines: readonly string[]): Piece[] {
  const pieces: Piece[] = []
  let start = 0
  for (const [index, line] of lines.entries()) {
    if (CONTINUES.test(line.trimEnd()) && index < lines.length - 1) continue
    const text = lines.slice(start, index + 1).join('\n')
    pieces.push({ text: text.trim(), line: start + 1 })
    start = index + 1
  }
  return pieces.filter(({ text }) => text !== '' && !text.startsWith('#'))
}

/** Undefined when the block is not valid shell as a whole. */
function statements(script: string): Piece[] | undefined {
  const { commands, errors } = parse(script)
  if (errors?.length) return undefined
  const lineAt = lineFinder(script)
  return commands.map(({ pos, end }) => ({ text: script.slice(pos, end), line: lineAt(pos) }))
}

export function commandsOfBlock(block: string, firstLine: number, tag = ''): WrittenCommand[] {
  const language = tag.toLowerCase().replace(/[{:,].*/, '')
  if (!SHELLS.has(language) && !PLAIN.has(language)) return []
  const written = withoutPlaceholders(block).split('\n')
  const isPrompted = written.some((line, index) => PROMPT.test(line) && !written[index - 1]?.endsWith('\\'))
  const lines = isPrompted ? promptedLines(written) : written
  const form = isPrompted || SHELLS.has(language) ? 'shell' : 'code'
  const pieces = (form === 'shell' && statements(lines.join('\n'))) || joinedLines(lines)

  let dir = ROOT
  let lastCd: string | undefined
  return pieces.map(({ text, line }) => {
    const command: WrittenCommand = { text, line: firstLine + line - 1, form, carriedDir: dir, lastCd }
    const [cd, , target] = LEADING_CD.exec(text) ?? []
    if (!cd || !target) return command
    lastCd = /^[/~$-]/.test(target) ? undefined : target.replace(/\/$/, '')
    if (dir !== ROOT || !cd.endsWith('&&')) dir = lastCd === undefined ? ROOT : posix.join(dir, lastCd)
    return command
  })
}

/** `before` is the prose that leads up to the span: "never run …" names no command to run. */
export function commandsOfSpan(span: string, line: number, before: string): WrittenCommand[] {
  if (WARNED_AGAINST.test(before.replace(/\s+/g, ' '))) return []
  const text = withoutPlaceholders(span.replace(PROMPT, '').replaceAll('\\|', '|')).trim()
  const isInPassing = !LEADS_TO_COMMAND.test(before.trimEnd())
  const isMention = !/ |^\.\//.test(text) && (COMMON_WORD.test(text) || isInPassing)
  return [{ text, line, form: 'code', carriedDir: ROOT, isMention, isInPassing }]
}

/** Commands without code marks, alone in a list item or table cell, or after a label: "Build: npm run build". */
export function commandsOfProse(prose: string, firstLine: number): WrittenCommand[] {
  return prose.split('\n').flatMap((row, index) =>
    row.split('|').flatMap((cell): WrittenCommand[] => {
      const introduced = cell.trim()
      const text = introduced.replace(INTRODUCTION, '').replace(/(?<=\w)\.$/, '')
      const isCommand = BARE_COMMAND.test(text) && !ENGLISH.test(text) && (text.includes(' ') || text !== introduced)
      return isCommand ? [{ text, line: firstLine + index, form: 'prose', carriedDir: ROOT }] : []
    }),
  )
}
