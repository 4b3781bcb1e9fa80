import { groupBy, oncePer } from '../../support/collections.js'
import { globBase, isGlob, matchesGlob } from '../../support/globs.js'
import { isWithin, parentOf, ROOT, selfAndAncestors } from '../../support/paths.js'
import { languageOf } from '../languages.js'
import type { Reach } from './outcome.js'

/** Up to this many targets, trying each is cheaper than an index. */
const FEW_TARGETS = 8

/** True when `path` is `target`, lies below it, or matches it as a glob for files or directories. */
export function liesIn(path: string, target: string): boolean {
  if (isWithin(path, target)) return true
  const base = isGlob(target) ? globBase(target) : undefined
  if (base === undefined || !isWithin(path, base)) return false
  for (let current = path; current !== ROOT; current = parentOf(current)) {
    if (matchesGlob(current, target)) return true
    if (current === base) break
  }
  return false
}

/** Targets by the directory or file in which each begins. */
const byBase = oncePer((targets: readonly string[]) => groupBy(targets, globBase))

function liesInAny(path: string, targets: readonly string[]): boolean {
  const holds = (target: string): boolean => liesIn(path, target)
  if (targets.length <= FEW_TARGETS) return targets.some(holds)
  const index = byBase(targets)
  return selfAndAncestors(path).some(base => index.get(base)?.some(holds))
}

/** Families restrict source files only: a check that reaches a directory is taken to reach the rest of it. */
export function reaches({ paths, except = [], families }: Reach, path: string): boolean {
  const family = families && languageOf(path)?.family
  if (family && !families.includes(family)) return false
  return liesInAny(path, paths) && !liesInAny(path, except)
}
