import { oncePerText, unique } from '../support/collections.js'
import { baseName } from '../support/paths.js'
import { toolById } from './catalogue/index.js'
import { isCheckKind, type Kind, STATIC_KINDS, type Unknown } from './outcome.js'

/** Words that say what an opaque command is for. */
const HINTS: readonly (readonly [RegExp, readonly Kind[]])[] = [
  [/^(run)?(unit|integration|e2e|py)?(tests?|testing|testsuite)$|^(specs?|e2e|unit|coverage)$/, ['test']],
  [/lint(s|er|ers|ing)?$|^(style|analy[sz]e|analysis|vet|quality)$/, STATIC_KINDS],
  [/^(format|formatting|formatter|fmt)$/, ['format']],
  [/^(types|typecheck|typechecks|typechecking|typing)$/, ['typecheck']],
  [/^(build|builds|compile|bundle)$/, ['build']],
  [/^(docs?|documentation|links|linkcheck|markdown)$/, ['docs']],
  [/^(boundary|boundaries|architecture|layering)$/, ['boundary']],
  [/^(install|bootstrap|setup)$/, ['install', 'toolchain']],
]

/** These promise checks without saying which, so they count only when no word is more exact. */
const GENERAL = /^(ci|checks?|verify|validate|qa|presubmit|precommit|preflight)$/
const GENERAL_KINDS: readonly Kind[] = ['test', ...STATIC_KINDS, 'build']

/** The work that a tool's name promises. A compiler's name does not promise a build. */
const TOLD_BY_TOOL: readonly Kind[] = ['test', ...STATIC_KINDS]

/** An action or script that is named after one of these may run any check. Called directly, its arguments say. */
const RUNNER = /^(tox|nox|hatch|gradle|maven|mvn|sbt|bazel|rake)$/

/** These say that it handles a check's results, or ships, and so runs no check. */
const NOT_A_CHECK =
  /^(upload|download|publish|deploy|release|report|reports|reporter|results|comment|notify|label|cache|clean|cleanup)$/

/** A command that says one of these before it names any check only prepares one, whatever its step is called. */
const PREPARES =
  /^(init|seed|migrate|prepare|generate|gen|add|set|switch|down|merge|fix|write|update|scaffold|binstubs|list|tidy|activate|apply|typegen|codegen)$/
/** Tests of these guard none of the code. */
const BESIDE_THE_CODE = /^(examples?|bench|benchmarks?)$/
const ASKS_ABOUT_ITSELF = /^(--help|--?version)$/

const wordsIn = oncePerText((text): readonly string[] =>
  text
    .slice(0, 500)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\btype[- ]check/g, 'typecheck')
    .replace(/\bset[- ]up\b/g, 'setup')
    .split(/[^a-z0-9]+/),
)

/** Words that say nothing of a command's purpose. */
const FILLER =
  /^(|run|all|the|sh|bash|js|mjs|cjs|ts|py|rb|node|tsx|python3?|cargo|xtask|go|code|pr|full|project|scripts?)$/

/** An install of something else, such as "Install protoc", says nothing of this project's dependencies. */
const INSTALLED =
  /^(install|bootstrap|setup|and|dependencies|deps|dev|test|packages|env|environment|toolchain|tools|java|rust|ruby|uv|pnpm|yarn|action|v\d+)$/

/** What a command that cannot be followed could be: by its own words, or else by the nearest name above it. */
export function kindsSuggestedBy(words: readonly string[], names: readonly string[]): Kind[] {
  if (words.length === 2 && ASKS_ABOUT_ITSELF.test(words[1] ?? '')) return []
  // A directory says where a script lives, a long argument is data, and most flags say how rather than what.
  const own = words
    .filter(word => word.length < 80 && (!word.startsWith('-') || /^--(tests?|lint|typecheck)$/.test(word)))
    .map(baseName)
  const said = [own.slice(0, 5).join(' '), names.at(-1) ?? ''].map(text =>
    wordsIn(text).filter(word => !FILLER.test(word)),
  )
  const [command = [], name = []] = said
  const isNoCheck = (each: readonly string[]): boolean => each.some(word => NOT_A_CHECK.test(word))
  // The program's own name outranks its arguments, so that `test.ps1 -Configuration Release` still tests.
  const program = wordsIn(own[0] ?? '')
  if (isNoCheck(exactKinds(program) ? program : command)) return []
  const kinds = exactKinds(command) ?? (isNoCheck(name) ? [] : exactKinds(name))
  // "check" alone promises everything, "spell check" does not. A command's first word is its program.
  const isGeneral = (each: readonly string[]): boolean => each.length > 0 && each.every(word => GENERAL.test(word))
  const mayRunAny =
    [command, command.slice(1), name].some(isGeneral) ||
    (!RUNNER.test(words[0] ?? '') && command.some(word => RUNNER.test(word)))
  const possible = kinds ?? (mayRunAny ? [...GENERAL_KINDS] : [])
  const verb = command.find(word => PREPARES.test(word) || GENERAL.test(word) || exactKinds([word]))
  if (PREPARES.test(verb ?? '') && !command.includes('and') && !words.includes('--check'))
    return possible.filter(kind => !TOLD_BY_TOOL.includes(kind) && (kind !== 'build' || exactKinds(command)))
  const isBeside =
    (exactKinds(command) ? program : name).some(word => BESIDE_THE_CODE.test(word)) && !name.includes('and')
  return isBeside ? possible.filter(kind => kind !== 'test') : possible
}

const VERIFIES = /^(checks?|verify|validate|assert|ensure|enforce|forbid|prevent|audit|lint|tests?|typecheck)$/
/** Verbs, after which a noun says what is checked. To `ensure` a server is to start it. */
const COMMANDS_A_CHECK = /^(check|verify|validate|assert|enforce|forbid|prevent|audit|lint|typecheck)$/
/** These say that it prepares or steers a check, whatever else its name holds. */
const SERVES_A_CHECK =
  /^(gen|generate|build|make|create|add|update|sync|fix|setup|install|prepare|start|wait|get|list|find|detect|select|should|skip|changed|changes|matrix|split|merge|collect)$/

/** A `test-server` is a server. `check-server-routes` checks one. */
const servesACheck = (words: readonly string[]): boolean =>
  words.some(
    (word, index) =>
      SERVES_A_CHECK.test(word) ||
      (word === 'server' && !words.slice(0, index).some(each => COMMANDS_A_CHECK.test(each))),
  )

/** Whether a program's own name, or its first arguments, plainly say that it verifies something. */
export function plainlyVerifies(program: string, args: readonly string[]): boolean {
  if (args.some(arg => /^--(?:check|verify|validate)$/.test(arg))) return true
  const operand = args.slice(0, 1).filter(arg => /^[a-z][\w:-]{0,40}$/i.test(arg))
  const words = wordsIn([baseName(program), ...operand].join(' '))
  return words.some(word => VERIFIES.test(word)) && !words.some(word => NOT_A_CHECK.test(word)) && !servesACheck(words)
}

/** Whether a command's program or task names a check. A word within an argument, as in `shop_test`, is data. */
export function namesACheck([program = '', ...args]: readonly string[]): boolean {
  const words = [program, ...args.flatMap(arg => arg.split(':')).filter(part => /^[a-z\d]+$/i.test(part))]
  const prepares = servesACheck(wordsIn([baseName(program), ...words.slice(1, 3)].join(' ')))
  return !prepares && kindsSuggestedBy(words, []).some(isCheckKind)
}

/** For a command that is chosen at run time, as from a computed matrix: without a better hint, it may be any check. */
export const orAnyCheck = (step: Unknown): Unknown =>
  step.couldRun.length ? step : { ...step, couldRun: GENERAL_KINDS }

const meaningOf = oncePerText(word => ({
  hints: HINTS.filter(([pattern]) => pattern.test(word)),
  ofTool: (RUNNER.test(word) ? [] : (toolById(word)?.kinds ?? [])).filter(kind => TOLD_BY_TOOL.includes(kind)),
}))

function exactKinds(words: readonly string[]): Kind[] | undefined {
  const meanings = words.map(meaningOf).filter(({ hints, ofTool }) => hints.length + ofTool.length > 0)
  if (meanings.length === 0) return undefined
  const hinted = HINTS.filter(hint => meanings.some(({ hints }) => hints.includes(hint)))
  const kinds = [...hinted.flatMap(([, each]) => each), ...meanings.flatMap(({ ofTool }) => ofTool)]
  if (kinds.includes('install') && !words.includes('and')) {
    const from = words.findIndex(word => INSTALLED.test(word))
    return words.slice(from).every(word => INSTALLED.test(word)) ? ['install', 'toolchain'] : []
  }
  return unique(kinds)
}
