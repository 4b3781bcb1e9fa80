import { isSampleDirectory } from '../../project/areas/samples.js'
import { isTestInput } from '../../project/file-classes.js'
import { instructionFiles, isRuleFile } from '../../repo/instructions/find.js'
import { filterAsync } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import type { Criterion } from '../criterion.js'
import { hasProse } from '../readers/content.js'
import { namePaths } from '../readers/evidence.js'
import { pathsOf } from '../readers/sources.js'

export const layeredContext: Criterion = {
  id: 'D6_layered_context',
  name: 'Layered instructions',
  category: 'documentation',
  threshold: () => 'a nested instruction file or a scoped rule, with content',
  describes: { why: 'Instructions beside the code are loaded only when an agent works there.' },
  async judge({ repo }) {
    const scoped = (await instructionFiles(repo)).filter(({ path, dir }) =>
      dir === ROOT ? isRuleFile(path) : !isTestInput(`${dir}/AGENTS.md`) && !isSampleDirectory(dir),
    )
    const layers = await filterAsync(pathsOf(scoped), path => hasProse(repo.files, path))
    if (layers[0]) return { score: 2, found: namePaths(layers), at: { path: layers[0] } }
    const fix = 'add an `AGENTS.md` to a directory that has conventions of its own'
    return { score: 0, found: 'no nested instruction file or scoped rule', fix }
  },
}
