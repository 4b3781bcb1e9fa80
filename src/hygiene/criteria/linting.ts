import type { Criterion } from '../criterion.js'
import { checksOfMainCode, scoreStyle } from '../readers/style-gate.js'
import { styleConfigs } from '../readers/style-tools.js'

export const linting: Criterion = {
  id: 'C2_linting',
  name: 'Linting',
  category: 'code_quality',
  threshold: () => 'a linter that a pull request must pass',
  describes: {
    why: 'A linter tells an agent about a mistake in seconds, before a reviewer has to.',
    one: 'A linter that is set up but cannot fail a pull request earns 1.',
  },
  async judge({ repo }) {
    const [config] = await styleConfigs(repo, 'lint')
    return scoreStyle(repo, 'lint', checksOfMainCode(repo, { kinds: ['lint'] }), config)
  },
}
