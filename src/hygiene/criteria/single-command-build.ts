import type { Criterion } from '../criterion.js'
import { readBuild } from '../readers/build.js'
import { entryText } from '../readers/entry-points.js'
import { commandLineOf, hiddenBy, locationOf, nearMiss, stepOf } from '../readers/gates.js'

export const singleCommandBuild: Criterion = {
  id: 'B1_single_command_build',
  name: 'One command builds it',
  category: 'build_env',
  threshold: () => 'a declared build command, and a pull-request gate that builds',
  describes: {
    why: 'A build that CI runs on a clean machine is one that an agent can repeat. A test command that compiles the code first, such as `cargo test`, counts as building.',
    one: 'A build script, target, manifest or Dockerfile that no gate runs earns 1.',
    leftOut:
      'It does not apply where nothing needs building, and is unmeasured when only a CI step that cannot be followed may build.',
  },
  async judge({ repo }) {
    const { entry, isNeeded, checks } = await readBuild(repo)
    if (!isNeeded)
      return {
        leftOut: 'not-applicable',
        reason: 'Nothing needs building: no build is declared, and the code is not compiled.',
      }
    if (!entry)
      return {
        score: 0,
        found: 'compiled code, but no declared build command',
        fix: 'add a `build` script or target at the root, and run it on pull requests',
      }
    const declared = `the declared command ${entryText(entry)}`
    const [gate] = checks.enforced
    if (gate)
      return {
        score: 2,
        found: `${declared}, and the gate ${commandLineOf(gate)}, which builds the code`,
        at: stepOf(gate),
      }
    if (checks.unknown[0]) return hiddenBy(checks.unknown[0], 'run the build')
    const miss = nearMiss(checks)
    return {
      score: 1,
      found: `${declared}, which no gate runs${miss ? ` (${miss})` : ''}`,
      fix: `run ${entryText(entry)} in a step that can fail a pull request`,
      at: locationOf(entry),
    }
  },
}
