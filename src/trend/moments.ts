import { DAY_MS } from '../support/time.js'

export const YEAR_DAYS = 365
export const DEFAULT_POINTS = 12
export const MAX_POINTS = YEAR_DAYS + 1

/** What is scored: a commit with a clock. */
export interface Moment {
  readonly commit: string
  readonly now: number
}

/** First-parent commits, the tip first. */
type Chain = readonly { readonly id: string; readonly committedAt: number }[]

/** The moments before `now` of `count` points a year long, oldest first. A day before the first commit has none. */
export function pastMoments(chain: Chain, now: number, count: number): Moment[] {
  return Array.from({ length: count - 1 }, (_, index) => count - 1 - index).flatMap(back => {
    const clock = now - Math.round((YEAR_DAYS * back) / (count - 1)) * DAY_MS
    const commit = chain.find(({ committedAt }) => committedAt <= clock)
    return commit ? [{ commit: commit.id, now: clock }] : []
  })
}

/** The way from one moment to another, both included. Each step moves the commit or the clock, never both. */
export function momentsBetween(chain: Chain, first: Moment, last: Moment): Moment[] {
  const indexOf = ({ commit }: Moment): number => chain.findIndex(({ id }) => id === commit)
  const moments = [first]
  let { commit, now } = first
  const waitUntil = (time: number): void => {
    while (now < time) {
      const endOfDay = (Math.floor((now + 1) / DAY_MS) + 1) * DAY_MS - 1
      now = Math.min(time, endOfDay)
      moments.push({ commit, now })
    }
  }
  for (const { id, committedAt } of chain.slice(indexOf(last), indexOf(first)).reverse()) {
    waitUntil(Math.min(committedAt, last.now))
    commit = id
    moments.push({ commit, now })
  }
  waitUntil(last.now)
  return moments
}
