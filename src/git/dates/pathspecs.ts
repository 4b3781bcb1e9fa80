import { unique } from '../../support/collections.js'
import { depthOf, ROOT, selfAndAncestors } from '../../support/paths.js'
import { isUtf8Path } from '../fields.js'

/** git tests each pathspec against each tree entry, so past this many it is quicker to ask for their directories. */
const MAX_PATHSPECS = 128
const MAX_PATHSPEC_CHARACTERS = 16_000

/** Few pathspecs that together cover `paths`. None stands for the whole tree. */
export function coveringPathspecs(paths: readonly string[]): string[] {
  let specs = unique(paths.map(path => selfAndAncestors(path).find(isUtf8Path) ?? ROOT))
  if (specs.includes(ROOT)) return []
  for (let depth = specs.reduce((deepest, spec) => Math.max(deepest, depthOf(spec)), 0); ; depth--) {
    if (specs.length <= MAX_PATHSPECS && specs.join('').length <= MAX_PATHSPEC_CHARACTERS) return specs
    if (depth === 0) return []
    specs = unique(specs.map(spec => spec.split('/', depth).join('/')))
  }
}

/** git refuses a pathspec that is empty or leaves the repository, and no file has such a path. */
export const isPlainPath = (path: string): boolean =>
  !path.includes('\0') && path.split('/').every(part => part !== '' && part !== '.' && part !== '..')
