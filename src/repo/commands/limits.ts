import { code } from '../../support/words.js'
import { CHECK_KINDS, type Kind, type Unknown } from './outcome.js'
import type { Scope } from './scope.js'

/** What a pipeline or script that cannot be read may do. */
export const ANY_CHECK: readonly Kind[] = [...CHECK_KINDS, 'install', 'toolchain']

/** Work that a limit keeps us from following. It could be any check, so that no gate fails for want of it. */
export function beyondLimit(scope: Scope, words: readonly string[], reason: string): Unknown {
  const [{ path } = scope.hop] = scope.trace
  const message = `Part of what ${code(path)} runs was not followed: ${reason}. Split it, or run the checks in steps of their own.`
  scope.files.warn({ code: 'resolver-limit', message, path })
  return scope.unknown(words, reason, ANY_CHECK)
}

export const tooManyTasks = (scope: Scope, words: readonly string[]): Unknown =>
  beyondLimit(scope, words, 'it leads to more tasks than can be followed')

/** For a whole pipeline file. */
export const tooManySteps = (scope: Scope, path: string): Unknown =>
  beyondLimit(scope.at(path, 1, path), [path], 'it has too many steps to follow')

/** A script or task file that could not be read, which has its own warning. Undefined when it was read. */
export const unreadFile = (scope: Scope, words: readonly string[], path: string): Unknown | undefined =>
  scope.files.failureOf(path) && scope.unknown(words, `${code(path)} could not be read`, ANY_CHECK)
