import { flatMapInOrder, oncePer, remember, unique } from '../../support/collections.js'
import { baseName, parentOf } from '../../support/paths.js'
import { readAgents } from '../agents/read-agents.js'
import { readCli } from '../cli/read-cli.js'
import type { Product } from '../dimension.js'
import type { Expression, Place } from '../source/expression.js'
import { type Sign, usesIn } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import type { Hint } from '../source/sources.js'
import { listsIn, normalised } from '../source/tokens.js'
import { readMcpServers } from '../tools/read-servers.js'
import { readTools } from '../tools/read-tools.js'
import { type TestCase, testCasesOf } from './test-cases.js'

const TOOL_HINT = /tool|mcp/i
const AGENT_HINT = /agent|graph|crew/i
const JSON_HINT = [
  /["'` ]--json|--(?:output-)?(?:format|output)\W{1,40}json/,
  /JSON\.parse|json\.(?:load|Unmarshal|NewDecoder)|serde_json::from_|readTree|readValue|fromJson|JSONEq|assert_cmd_snapshot/,
]
const ABOUT_JSON = /json|readTree|readValue|assert_cmd_snapshot/i

const ASSERTS: Sign = {
  names: /^(?:assert\w*|expect|raises|should|verify)$/,
  calls: /^(?:require\.\w+|t\.(?:Error|Fatal|Fail)\w*|t\.(?:is|true|deepEqual|equal)|(?:deepS|s)trictEqual)$/,
}
const CALLS_TOOL: Sign = {
  calls:
    /(?:(?:call|list|run|invoke|execute)_?(?:all_?)?tools?(?:_mcp)?|read_?resource|get_?prompt|tool\w{0,30}\.(?:execute|a?invoke|run|call|handler)|on_invoke_tool|(?:mcp|calltool)request)$/i,
  strings: /^tools\/(?:call|list)$/,
}
const RUNS_AGENT: Sign = {
  calls:
    /(?:agent|graph|crew|workflow)\w{0,30}\.(?:run\w{0,14}|a?invoke|a?stream|generate|kickoff|prompt|chat|query|step)$|^runner\.run_(?:sync|streamed|async)$|^runner\.run$/i,
}
const ASKS_FOR_JSON: Sign = {
  strings: /(?:^|\s)--(?:json\b|(?:output-)?(?:format|output)[= ]json)|^--(?:output-)?(?:format|output)$/,
}
const NAMES_JSON: Sign = { strings: /(?:^|--|[= ])json\b/ }
/** A snapshot holds the output to its shape as well as a parser does. */
const PARSES =
  /^(?:JSON\.parse|json\.(?:loads?|Unmarshal|NewDecoder)|serde_json\.from_\w+)$|\.(?:readTree|readValue|fromJson|JSONEq)$|assert_cmd_snapshot$/
const PARSES_JSON: Sign = { calls: PARSES }
const OUTPUT = /stdout|output$|^out$/
const READS_OUTPUT: Sign = {
  names: /stdout|output$|^out$|^results?$/,
  calls: /(?:parse|read|load|decode|assert)\w{0,20}json/i,
}
const EXPECTS_ERROR: Sign = {
  names:
    /^(?:rejects|tothrow\w*|raises|assert(?:raises|throws|thatthrownby)\w*|iserr|unwraperr|wanterr|expecterr(?:or)?|errorcontains|equalerror)$/,
  calls: /^(?:require|assert)\.Error(?:Is|As)?$/,
}
/** A line that reads a result's error flag or exit status, in lowercase and without separators. */
const FAILED = /iserror|(?:exitcode|returncode|status)(?:tobe|toequal|==|===)[1-9](?!\d\d)|errorcode/
/** How a snapshot of a command begins when it failed. */
const FAILED_RUN = /^\s{0,80}success: false\b/
const DENIED = /false|falsy|undefined|not|none|!|^if/
const NAMES_CHOICE: Sign = { names: /^(?:toolcalls|toolcallpart|toolname|toolscalled|toolsused)$/ }

export interface AgentTest extends Place {
  readonly checksError: boolean
  /** It makes several calls, or looks at which tool was chosen. */
  readonly checksFlow: boolean
}

const has = (code: Expression, sign: Sign): boolean => usesIn(code, sign).length > 0

function expectsFailure({ body }: TestCase): boolean {
  const lines = new Map<number, string>()
  const add = (tokens: Expression['tokens']): void => {
    for (const { type, text, line, inside } of tokens) {
      if (
        type === 'name' ||
        type === 'number' ||
        (type === 'sign' && /^[!=]/.test(text)) ||
        (type === 'string' && /^\w+$/.test(text))
      )
        lines.set(line, (lines.get(line) ?? '') + normalised(text))
      add(inside)
    }
  }
  add(body.tokens)
  // `if !result.IsError { t.Fatal() }` is how Go asserts that it is one.
  return (
    has(body, EXPECTS_ERROR) ||
    listsIn(body.tokens).some(list => list.some(({ type, text }) => type === 'string' && FAILED_RUN.test(text))) ||
    [...lines.values()].some(line => FAILED.test(line) && (!DENIED.test(line) || line.startsWith('if!')))
  )
}

/** A run asks for JSON and looks at what came back, or parses an output. The rows of a table are one run. */
function jsonRunsIn(body: Expression): Place[] {
  const parsed = body.calls(PARSES)
  const asked =
    has(body, NAMES_JSON) && (parsed.length > 0 || has(body, READS_OUTPUT)) ? usesIn(body, ASKS_FOR_JSON) : []
  if (asked.length > 0) return asked.slice(0, Math.max(1, parsed.length))
  return parsed.filter(({ all }) => all.names(OUTPUT).length > 0)
}

/** Whether the test can see the functions of the file at `path`. */
function sees(test: SourceFile, path: string): boolean {
  const stem = baseName(path).replace(/\.\w+$/, '')
  const isSamePackage = test.family === 'go' && parentOf(test.path) === parentOf(path)
  return (
    isSamePackage ||
    baseName(test.path).includes(stem) ||
    test.imports.some(({ module }) => module.split(/[./]/).includes(stem))
  )
}

/** What the project offers that an agent-facing test could call. */
export async function readSubjects(product: Product): Promise<Record<'hasTools' | 'hasAgents' | 'hasJson', boolean>> {
  const { built, declared } = await readAgents(product)
  return {
    hasTools: (await readTools(product)).length + (await readMcpServers(product)).length > 0,
    hasAgents: built.length + declared.length > 0,
    hasJson: (await readCli(product)).some(({ json }) => json),
  }
}

/** By what there is to test, which is mostly the same in the base of a comparison. */
const knownTests = oncePer((_: SourceFile) => new Map<string, AgentTest[]>())

/** The cases that assert something about a tool, an MCP server, an agent or the JSON output of a command. */
export async function readAgentTests(product: Product): Promise<AgentTest[]> {
  const { sources } = product
  const tools = await readTools(product)
  const { hasTools, hasAgents, hasJson } = await readSubjects(product)
  const toolFiles = new Map(tools.map(({ name, path }) => [normalised(name ?? ''), path]))
  const toolWords = tools.flatMap(({ name }) =>
    name && /^\w{1,128}$/.test(name) ? [name.replace(/_+/g, run => `_{0,${run.length}}`)] : [],
  )
  const hints: Hint[] = [
    ...(hasTools || hasAgents ? [TOOL_HINT] : []),
    ...(toolWords.length > 0 ? [new RegExp(`\\b(?:${unique(toolWords).join('|')})[(.]`, 'i')] : []),
    ...(hasAgents ? [AGENT_HINT] : []),
    ...(hasJson ? [JSON_HINT] : []),
  ]
  const files = unique(await flatMapInOrder(hints, hint => sources.select(hint, 'test')))

  const exercisesOf = (file: SourceFile, { body }: TestCase, parsesJson: boolean): Place[] => [
    ...(hasTools || hasAgents ? usesIn(body, CALLS_TOOL) : []),
    ...(hasAgents ? usesIn(body, RUNS_AGENT) : []),
    ...(parsesJson ? jsonRunsIn(body) : []),
    ...(toolFiles.size > 0 ? body.calls() : []).filter(({ callee }) => {
      const name = callee.replace(/\.(?:fn|func|a?invoke|execute|run)$/, '')
      const path = toolFiles.get(normalised(name.slice(name.lastIndexOf('.') + 1)))
      // A method with a one-word name, such as `set.add`, is rarely the tool.
      return (
        path !== undefined && (!name.includes('.') || /\.[^.]*[a-z][_A-Z][^.]{0,128}$/.test(name)) && sees(file, path)
      )
    }),
  ]
  function testsIn(whole: SourceFile): AgentTest[] {
    const file = hasTools || hasAgents ? whole : whole.around(ABOUT_JSON)
    const parsesJson = hasJson && JSON_HINT.every(hint => file.mentions(hint)) && has(file.code, PARSES_JSON)
    if (!hasTools && !hasAgents && !parsesJson) return []
    return testCasesOf(file).flatMap(test => {
      const steps = new Set(exercisesOf(file, test, parsesJson).map(({ line }) => line)).size
      if (steps === 0 || !has(test.body, ASSERTS)) return []
      const checksFlow = steps > 1 || has(test.body, NAMES_CHOICE)
      return [{ path: test.path, line: test.line, checksError: expectsFailure(test), checksFlow }]
    })
  }
  const subjects = JSON.stringify([hasTools, hasAgents, hasJson, ...toolFiles])
  return files.flatMap(file => remember(knownTests(file), subjects, () => testsIn(file)))
}
