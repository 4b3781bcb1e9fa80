import { UsageError } from '../model/errors.js'
import { code } from '../support/words.js'

export function parseWholeNumber(flag: string, typed: string, least: number, most: number): number {
  const value = Number(typed)
  if (/^\d+$/.test(typed) && value >= least && value <= most) return value
  throw new UsageError(
    `${code(typed)} is not valid for ${code(flag)}.`,
    `Give a whole number from ${least} to ${most}.`,
  )
}
