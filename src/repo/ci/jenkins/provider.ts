import { MAX_STEPS } from '../../../model/limits.js'
import { isDefined } from '../../../support/collections.js'
import { ROOT } from '../../../support/paths.js'
import { beyondLimit } from '../../commands/limits.js'
import { block, CHECK_KINDS, creditCleanTreeChecks } from '../../commands/outcome.js'
import { CHECKOUT } from '../../commands/words.js'
import type { Provider } from '../provider.js'
import { definitionOf, PROVIDER_NAME, readBlock } from './blocks.js'
import { fixedCheckout } from './checkout.js'
import { parseGroovy } from './groovy.js'
import { statementsOf } from './statements.js'

const FOLDERS = [ROOT, '.jenkins', 'jenkins', '.ci', 'ci']
const FILE_NAME = /(^|[/.])Jenkinsfile([._-][\w.-]{1,255})?$/i
const OTHER_WORK = /release|deploy|publish|nightly|weekly|cron|\.(md|txt|bak|old)$/i
const BUILD = { CI: 'true', WORKSPACE: CHECKOUT }

export const jenkins: Provider = {
  name: PROVIDER_NAME,
  reads:
    '`sh`, `bat` and `powershell` steps of a Jenkinsfile; `dir`, `environment`, `when` and `post`; `returnStatus`, ' +
    '`catchError`, `warnError` and `try`; its own functions; a checkout of a fixed branch',

  entryFiles: files =>
    FOLDERS.flatMap(dir => files.in(dir)).filter(
      path => FILE_NAME.test(path) && !OTHER_WORK.test(path) && files.has(path),
    ),

  async read(path, root) {
    const tokens = await root.files.parse(path, parseGroovy)
    if (!tokens) return [root.at(path, 1, path).unknown([path], 'it could not be read', CHECK_KINDS)]
    const functions = new Map(statementsOf(tokens).map(definitionOf).filter(isDefined))
    const budget = { statements: MAX_STEPS }
    const outcomes = await readBlock(tokens, { path, scope: root.withEnv(BUILD), values: BUILD, functions, budget })
    if (budget.statements < 0)
      outcomes.push(beyondLimit(root.at(path, 1, path), [path], 'it has too many steps to follow'))
    const job = { provider: PROVIDER_NAME, path, line: 1, name: path, triggerUnchecked: true }
    // Stages share one workspace.
    return block(creditCleanTreeChecks(outcomes), fixedCheckout(path, tokens)).map(outcome => ({ job, ...outcome }))
  },
}
