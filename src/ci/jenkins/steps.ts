import { hopAt } from '../../commands/hops.js'
import { type Blocker, block, type Outcome } from '../../commands/outcome.js'
import type { Environment, Scope } from '../../commands/scope.js'
import { shellOptionsOf } from '../../commands/shell/options.js'
import { resolveWindowsScript } from '../../commands/shell/windows-shell.js'
import { UNKNOWN } from '../../commands/words.js'
import type { Token } from '../../parse/groovy.js'
import { code, fieldsOf } from '../../support/words.js'
import { type Call, textOf } from './statements.js'

export interface Frame {
  readonly path: string
  readonly scope: Scope
  /** Groovy variables and the environment, as far as the file gives them as text. */
  readonly values: Environment
  /** The bodies of the functions that the file defines. */
  readonly functions: ReadonlyMap<string, readonly Token[]>
  readonly budget: { statements: number }
  readonly isInStage?: boolean
}

export const SHELL_STEPS = new Set(['sh', 'bat', 'powershell', 'pwsh'])

/** Declarations and steps of Jenkins and its common plugins that run none of the project's commands. */
export const HARMLESS =
  /^(options|parameters|triggers|tools|axes|excludes|properties|when|input|echo|print(ln)?|error|unstable|checkout|git|junit|archive\w*|(un)?stash|cleanWs|deleteDir|sleep|milestone|mail|emailext|\w+Send|publish\w+|record\w+|(read|write)[A-Z]\w+|fileExists|findFiles|isUnix|pwd|tool|step|jacoco|cobertura|library|import|package|failFast|credentials|copyArtifacts|throw|new|assert|break|continue)$/

export function tolerated({ path }: Frame, line: number, text: string, fix: string): Blocker {
  const reason = `${code(text)} keeps its failure from failing the build`
  return { cause: 'allowed-to-fail', at: hopAt(path, line, text), reason, fix }
}

export function skipped({ path }: Frame, line: number, text: string): Blocker {
  const reason = `${code(text)} skips it on an ordinary pull request`
  const fix = 'Run the command in a stage that every pull request goes through.'
  return { cause: 'condition', at: hopAt(path, line, text), reason, fix }
}

/** `sh` runs under `sh -e`, unless the script begins with its own interpreter. */
export async function readShellStep(
  { name, line, args }: Call,
  isResultUsed: boolean,
  frame: Frame,
): Promise<Outcome[]> {
  const { path, values } = frame
  const source = args.get('script') ?? args.get('')
  const text = textOf(source, values) ?? UNKNOWN
  const scope = frame.scope.named(textOf(args.get('label'), values))
  const script = {
    path,
    line: source?.[0]?.line ?? line,
    text,
    keepsLines: source?.length === 1 && /^(#!.*)?\n/.test(text),
  }
  const shebang = /^#!.*/.exec(text)?.[0]
  if (shebang && !/sh\b/.test(shebang))
    return [scope.at(path, line, shebang).unknown([name], 'its script is not for a shell')]
  const outcomes = await (name === 'sh'
    ? scope.script(script, shebang ? shellOptionsOf(fieldsOf(shebang)) : { errexit: true })
    : resolveWindowsScript(script, name === 'bat' ? 'cmd' : 'powershell', scope))
  if (isResultUsed || textOf(args.get('returnStatus'), values) !== 'true') return outcomes
  return block(outcomes, tolerated(frame, line, 'returnStatus: true', 'Remove `returnStatus`.'))
}

/** `catchError` fails the build unless it is told otherwise. An unstable one, as after `warnError`, fails its check. */
export function wrapperBlocker({ name, line, args }: Call, frame: Frame): Blocker | undefined {
  const result = args.get('buildResult')?.[0]?.text ?? ''
  if (name !== 'catchError' || !/^(SUCCESS|null)$/.test(result)) return undefined
  return tolerated(frame, line, `catchError(buildResult: '${result}')`, "Set `buildResult: 'FAILURE'`.")
}

/** True when a handler throws again, or marks the build or remembers the failure for later. */
export const raisesAgain = (tokens: readonly Token[]): boolean =>
  tokens.some(
    ({ type, text, inside }) =>
      (type === 'word' && /^(throw|error|unstable)$/.test(text)) ||
      (type === 'sign' && text === '=') ||
      raisesAgain(inside),
  )
