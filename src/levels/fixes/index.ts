import type { MarkerId } from '../../model/ladder.js'
import { codeAreasOf } from '../../project/areas/composition.js'
import type { Area } from '../../project/areas/layout.js'
import type { Repository } from '../../repo/repository.js'
import type { Reading } from '../markers/marker.js'
import { countTests } from '../markers/tests.js'
import { boundaryRules, crossAreaChanges, declaredAreas } from './bound.js'
import type { Fix, WordFix } from './fix.js'
import { ownership, smallChanges } from './recover.js'
import { areaDocs, commands, instructions } from './understand.js'
import { pinnedToolchain, staticChecks, tests } from './verify.js'

const WORDINGS: Readonly<Record<MarkerId, WordFix>> = {
  'understand.instructions': instructions,
  'understand.commands': commands,
  'understand.area-docs': areaDocs,
  'bound.declared-areas': declaredAreas,
  'bound.boundary-rules': boundaryRules,
  'bound.cross-area-changes': crossAreaChanges,
  'verify.tests': tests,
  'verify.static-checks': staticChecks,
  // With a skip left, there is a line to blame. Without one, it lacks only a run of the tests.
  'verify.reliable-signal': async lack =>
    tests({
      ...lack,
      reading: { ...lack.reading, state: countTests(lack.repo, lack.scope) > 0 ? 'exists' : 'absent' },
    }),
  'verify.pinned-toolchain': pinnedToolchain,
  'recover.ownership': ownership,
  'recover.small-changes': smallChanges,
}

/** What enforces a marker here, in the repository's own commands, manager and paths. */
export async function fixFor(repo: Repository, id: MarkerId, scope: Area | undefined, reading: Reading): Promise<Fix> {
  if (reading.state === 'enforced') return {}
  if (reading.fix) return { fix: reading.fix }
  // The advice on an area in doubt is to settle that, and trying commands for hundreds of them takes long.
  if (scope && reading.unknowns?.length) return {}
  const area = scope ?? codeAreasOf(repo)[0] ?? repo.layout.areas[0]
  // A repository can have hundreds of samples, and nobody is asked to mend them.
  return area && !area.isSample ? WORDINGS[id]({ repo, reading, scope, area }) : {}
}
