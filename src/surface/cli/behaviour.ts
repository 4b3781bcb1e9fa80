import { matchesGlob } from '../../support/globs.js'
import { childOf, isWithin, parentOf, relativeTo } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { firstIn } from '../source/signs.js'
import type { Search } from '../source/sources.js'
import type { Cli } from './read-cli.js'

/** The common colour libraries turn themselves off in a pipe, so only raw escapes and animations need a test. */
const ANIMATES =
  /^(?:ora|nanospinner|cli-spinners?|cli-progress|log-update|ink|yaspin|halo)$|briandowns\/spinner|bubbletea/
const ASKS =
  /^(?:@inquirer|inquirer|prompts$|enquirer|@clack\/prompts|questionary|InquirerPy|dialoguer|inquire\b)|\/survey|promptui|\/huh$/
const ASKS_BY_CALL =
  /^(?:(?:click|typer)\.(?:prompt|confirm)|(?:Prompt|Confirm)\.ask|\w+\.question|fmt\.Scan\w*|\w+\.readPassword)$/

const SIGNS = {
  decoration: {
    hint: /spinner|cli-progress|log-update|['"](?:ink|ora)['"]|yaspin|halo|bubbletea|(?:x1b|u001[bB]|033)\[/,
    seenIn: file => file.importOf(ANIMATES) ?? file.code.strings(/(?:x1b|u001b|033)\[/i)[0],
  },
  prompt: {
    hint: /[Ii]nquire|enquirer|prompts['"]|questionary|dialoguer|survey|promptui|\/huh|\.(?:prompt|confirm|ask|question|readPassword)\(|fmt\.Scan|\binput\(/,
    seenIn: file =>
      file.importOf(ASKS) ??
      file.code.calls(ASKS_BY_CALL)[0] ??
      (file.family === 'python' ? file.code.calls(/^input$/)[0] : undefined),
  },
  terminal: {
    hint: /is_?(?:a?tty|terminal)|System\.console/i,
    seenIn: ({ code }) => code.names(/^is(?:a?tty|terminal)$/)[0] ?? code.calls(/^System\.console$/)[0],
  },
  lines: {
    hint: /ndjson|json_?l(?:ines)?\b/i,
    seenIn: ({ code }) => code.strings(/^(?:--)?(?:ndjson|jsonl)$/)[0] ?? code.names(/ndjson|^jsonl(?:ines)?$/)[0],
  },
  hardening: {
    hint: /\(["']\.\.["']\)|, "\.\."\)|["']\.\.["'] in |%2[eE]|[iI]s_?(?:ISO)?[cC]ontrol|ParentDir/,
    seenIn: ({ code, path }) => {
      const tested = code.tokens.find((token, index) => token.text === '..' && code.tokens[index + 1]?.text === 'in')
      return (
        code
          .calls(/\.(?:includes|[cC]ontains|startsWith|startswith|HasPrefix)$/)
          .find(({ all }) => all.strings(/^(?:\.\.|%2e)$/i).length > 0) ??
        code.calls(/is_?(?:iso)?control$/i)[0] ??
        (tested && { path, line: tested.line })
      )
    },
  },
} satisfies Record<string, Search>

export async function seek({ sources }: Product, cli: Cli, name: keyof typeof SIGNS): Promise<Place | undefined> {
  const { hint, seenIn }: Search = SIGNS[name]
  return firstIn(await sources.selectAmong(cli.paths, hint), seenIn)
}

/** An `AGENTS.md` is for contributors unless the package lists it. Outside npm, a skill file ships with the source. */
export async function shippedSkill(
  { repo: { files } }: Product,
  { directory, entry }: Cli,
): Promise<Place | undefined> {
  const manifest = childOf(directory, 'package.json')
  const listed = entry.path === manifest ? (await files.json(manifest)).get('files') : undefined
  const path = files.named('SKILL.md', 'AGENTS.md').find(each => {
    if (!isWithin(each, directory) || !files.has(each)) return false
    const relative = relativeTo(directory, each)
    if (!listed?.exists)
      return each.endsWith('SKILL.md') && !/(?:^|\/)(?:\.\w|(?:fixture|example|test)s?$)/.test(parentOf(relative))
    const globs = listed.texts().map(glob => glob.replace(/^\.?\/|\/$/g, ''))
    return globs.some(glob => !glob.startsWith('!') && (matchesGlob(relative, glob) || relative.startsWith(`${glob}/`)))
  })
  return path ? { path, line: 1 } : undefined
}
