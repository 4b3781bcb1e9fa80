import { flatMapAsync, oncePer, sumBy, unique, uniqueBy } from '../../support/collections.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { firstIn } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import { type Command, commandsOf } from './commands.js'
import { type Entry, isParsedBy, readEntries } from './entries.js'
import { type Option, optionsOf } from './options.js'
import { exitCodesOf, mayPrintError, printedErrors, printedJson, serialisations } from './output.js'

/** Its functions tokenise most of its files, so they are called only for the rung that needs them. */
export interface Cli extends Entry {
  /** The package's files that parse arguments, serialise or exit. */
  readonly files: SourceFile[]
  /** The lines of the files that parse arguments or exit. */
  readonly size: number
  /** The option that asks for JSON, or the line that prints it by default. */
  readonly json?: Place
  options(): readonly Option[]
  commands(): readonly Command[]
  hasKnownParser(): boolean
  jsonEverywhere(): Place | undefined
  jsonError(): Place | undefined
  schemaCommand(): Place | undefined
  /** Distinct and not zero. */
  exitCodes(): number
}

const PARSING =
  /\bargv\b|parseArgs|\b(?:commander|yargs|citty|meow|minimist|oclif|argparse|optparse|typer|cyclopts|cobra|urfave|clap|argh|picocli|jcommander)\b|['"]cac['"]|(?:import|from) click|\bp?flag\.|Arg::new|#\[arg\(|\.(?:command|option|add_argument)\(|['"]--json|flags\.json|json: Boolean|type: ['"]boolean|\b[Ee]xit(?:\(|_?[Cc]ode)|ExitCode|\bEXIT|\b[Ee]xit[A-Z]\w{0,40} [\w ]{0,40}= \d/
const SERIALISING = /JSON\.stringify|json\.(?:dump|Marshal|NewEncoder)|serde_json|writeValue|toJson|dump_json/
const SERVES =
  /\.listen$|ListenAndServe\w{0,80}$|StdioServerTransport$|ServeStdio$|^(?:uvicorn|mcp)\.run$|^axum\.serve$/
const SERVES_HINT = /\.listen\(|ListenAndServe|StdioServerTransport|ServeStdio|(?:uvicorn|mcp)\.run|axum::serve/
/** An option that is a command in all but form. */
const JOB = /^(?:migrate|create|delete|reset|export|import|flush|refresh|backup|restore)/
const BUILDS_ROOT =
  /\.(?:parse(?:Async|_args)?|group|callback|get_matches)$|ArgumentParser$|^(?:p?flag\.Parse|cli\.App|CommandLine)$/
const ARGUMENT_FILE = /(?:^|[/_.-])(?:cli|bin|cmd|commands?|args|arguments|options|flags|main)\b/
const PRINTS_PROSE = /^(?:console\.log|print|println|fmt\.Print\w*|\w+\.echo|System\.out\.print\w*)$/
const MAY_ASK_FOR_JSON = /json|format/i
const EXIT = /exit/i
const SCHEMA = /^(?:schema|introspect|(?:json|help|print)-?schema|helpjson)$/
export const MIN_EXIT_CODES = 3
const MOST_COMMANDS = 0.9
const SIDE_TOOL_SHARE = 0.1

const asksForJson = ({ name, words }: Option): boolean =>
  /^(?:(?:as|output|use)?(?:nd)?jsonl?(?:output)?)$/.test(name) ||
  (/^(?:(?:output|out|message)?format|output|reporter)$/.test(name) &&
    /(?<![.\w])(?:nd)?json\b(?! file)|Format\b/i.test(words.replace(/\b(?:output.?)?format\b/g, '')))

/** Also an option such as `--list-rules`, whose help says that it prints JSON. It does so for one job only. */
const givesJson = (option: Option): boolean =>
  asksForJson(option) || /\b(?:print|output|show|emit|display)s?\b.{0,60}\b(?:as|in) JSON\b/i.test(option.words)

/** Declared on the root command, or on nearly every command. */
function everywhere(
  json: readonly Option[],
  commands: readonly Command[],
  files: readonly SourceFile[],
): Place | undefined {
  const isOnRoot = ({ path, line }: Option): boolean =>
    !commands.some(command => command.path === path && command.line <= line) &&
    files.some(file => file.path === path && file.code.calls(BUILDS_ROOT).some(({ callee }) => callee !== 'JSON.parse'))
  const declarations = uniqueBy(json, ({ path, line }) => `${line} ${path}`).length
  return declarations >= MOST_COMMANDS * commands.length
    ? json[0]
    : json.find(option => option.isInherited || isOnRoot(option))
}

/** Where most of what the files print is JSON, the first line that does. */
function printedByDefault(files: readonly SourceFile[]): Place | undefined {
  const printed = files.flatMap(printedJson)
  const prose = printed.length > 0 ? sumBy(files, ({ code }) => code.calls(PRINTS_PROSE).length) : 0
  return printed.length > prose / 2 ? printed[0] : undefined
}

const schemaAmong = (commands: readonly Command[], options: readonly Option[]): Place | undefined =>
  commands.find(({ name }) => SCHEMA.test(name)) ??
  options.find(({ name, words }) => (SCHEMA.test(name) || name === 'describe') && !/\b(?:path|file)\b/i.test(words)) ??
  commands.find(({ name }) => name === 'describe')

const declaresArguments = oncePer(
  (file: SourceFile): boolean =>
    ARGUMENT_FILE.test(file.path) || isParsedBy(file) || file.code.names(/^(?:argv|addargument|program)$/).length > 0,
)

/** All at once, since the tokens of a file are not kept. */
const partsOf = oncePer((file: SourceFile) => ({
  options: declaresArguments(file) ? optionsOf(file) : [],
  commands: declaresArguments(file) ? commandsOf(file) : [],
  exitCodes: file.mayName(EXIT) ? exitCodesOf(file) : [],
  printedErrors: printedErrors(file).map(({ path, line }): Place => ({ path, line })),
}))

async function readOne({ repo, sources }: Product, entry: Entry): Promise<Cli[]> {
  const parsing = await sources.selectAmong(entry.paths, PARSING)
  const declaring = parsing.filter(declaresArguments)
  const options = (among = declaring): Option[] => among.flatMap(file => partsOf(file).options)
  const commands = (among = declaring): Command[] =>
    among.flatMap(file => partsOf(file).commands).filter(({ name }) => !entry.names.includes(name))
  const jsonOption = firstIn(declaring, file =>
    file.mayName(MAY_ASK_FOR_JSON) ? partsOf(file).options.find(givesJson) : undefined,
  )
  const hasKnownParser = (): boolean => declaring.some(isParsedBy)
  if (!jsonOption) {
    const starters = hasKnownParser() ? parsing : await sources.selectAmong(entry.paths, SERVES_HINT)
    const doesMore = (): boolean => commands().length > 0 || options().filter(({ name }) => JOB.test(name)).length > 1
    if (starters.some(({ code }) => code.calls(SERVES).length > 0) && !doesMore()) return []
  }
  const files = unique([...parsing, ...(jsonOption ? await sources.selectAmong(entry.paths, SERIALISING) : [])])
  const byOption = jsonOption && files.some(({ code }) => serialisations(code).length > 0) ? jsonOption : undefined
  const json = byOption ?? printedByDefault(declaring)
  return [
    {
      ...entry,
      files,
      json,
      options,
      commands,
      size: sumBy(parsing, ({ path }) => repo.census.get(path)?.lines ?? 0),
      hasKnownParser,
      jsonEverywhere: () => (byOption ? everywhere(options().filter(asksForJson), commands(), declaring) : json),
      jsonError: () => firstIn(files, file => (mayPrintError(file) ? partsOf(file).printedErrors[0] : undefined)),
      schemaCommand() {
        const among = json ? declaring.filter(file => file.mayName(/schema|introspect|helpjson|describe/i)) : []
        return schemaAmong(commands(among), options(among))
      },
      exitCodes: () => unique(files.flatMap(file => (file.mayName(EXIT) ? partsOf(file).exitCodes : []))).length,
    },
  ]
}

function mainAmong(clis: readonly Cli[], sizeOf: (cli: Cli) => number): Cli[] {
  const least = Math.floor(Math.max(0, ...clis.map(sizeOf)) * SIDE_TOOL_SHARE)
  return clis.filter(cli => sizeOf(cli) >= least)
}

/** The commands that the project ships, one for each package, without server starters and small side tools. */
export const readCli = oncePer(async (product: Product): Promise<Cli[]> => {
  const clis = await flatMapAsync(await readEntries(product), entry => readOne(product, entry))
  return mainAmong(
    mainAmong(clis, ({ size }) => size),
    ({ paths }) => paths.size,
  )
})
