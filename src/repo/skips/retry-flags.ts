import type { Checks } from '../../checks/checks.js'
import { hopWith } from '../../commands/hops.js'
import { callingLine, type Invocation, type Retry } from '../../commands/outcome.js'
import type { Skip } from './skip.js'

/** Flags of test tools that run a failed test again. */
const RETRY_FLAG = new RegExp(
  `^(${[
    '--(?:retry|retries|reruns|force-flaky|rerun-fails|flake-?[aA]ttempts|specFileRetries|flaky_test_attempts)',
    '-D(?:surefire\\.|failsafe\\.)?rerunFailingTestsCount',
    '-retry-tests-on-failure',
    '--retry-failed-tests',
    '--repeat(?=[= ]until-pass)',
  ].join('|')})(?:[= ](.*))?$`,
)
const COUNTS_ATTEMPTS = /attempts$/i

/** A retry that CI puts on a test run. */
export interface CiRetry {
  readonly skip: Skip
  /** The word on its line that asks for the retry. */
  readonly word: string
  readonly run: Invocation
}

function flagRetryOf({ words, trace }: Invocation): Retry[] {
  for (const [index, word] of words.entries()) {
    const [, flag, value = ''] = RETRY_FLAG.exec(`${word} ${words[index + 1] ?? ''}`) ?? []
    if (!flag) continue
    const count = /^false\b/.test(value) ? 0 : Number(/^(?:until-pass:)?(\d+)\b/.exec(value)?.[1])
    const times = Number.isNaN(count) ? 1 : count - Number(COUNTS_ATTEMPTS.test(flag))
    const at = hopWith({ trace }, flag)
    if (at && times > 0) return [{ at: (at.source && callingLine(trace, trace.indexOf(at))) ?? at, times, word: flag }]
  }
  return []
}

/** All that starts a test run again: its own flag, a program named `retry`, and what CI puts around it. */
export function retriesOf(run: Invocation): Retry[] {
  const wrapper = run.trace.find(hop => !hop.source && hop.text.startsWith('retry '))
  // A shell function of that name has been followed, and its loop counted.
  const around = run.retries ?? (wrapper ? [{ at: wrapper, times: 1 }] : [])
  return [
    ...around.map(each => (wrapper && !each.word ? { ...each, at: wrapper, countAt: each.at, word: 'retry' } : each)),
    ...flagRetryOf(run),
  ]
}

/**
 * On any trigger, and only where the command runs tests: a download's `--retries` hides no failing test. A loop has no
 * word to find it by in the history, so only a comparison counts it.
 */
export const retriesInCi = (checks: Checks): CiRetry[] =>
  checks
    .tools('test')
    .flatMap(run =>
      retriesOf(run).flatMap(({ at, word }) => (word ? [{ skip: { ...at, kind: 'retry' as const }, word, run }] : [])),
    )
