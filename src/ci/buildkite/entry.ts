import { hopAt } from '../../commands/hops.js'
import type { Outcome } from '../../commands/outcome.js'
import { block } from '../../commands/outcome.js'
import type { Scope } from '../../commands/scope.js'
import { CHECKOUT } from '../../commands/words.js'
import type { Files } from '../../project/files.js'
import { mapInOrder } from '../../support/collections.js'
import { baseName } from '../../support/paths.js'
import { BUILDKITE_DEFAULTS } from '../entry-files.js'
import { readPipeline } from './steps.js'

const ENVIRONMENT = { CI: 'true', BUILDKITE: 'true', BUILDKITE_BUILD_CHECKOUT_PATH: CHECKOUT }

const OTHER_OCCASION = /(?<![a-z])(nightly|daily|weekly|cron|scheduled?|releases?|deploy|publish)(?![a-z])/

/** Such a file is read where it is uploaded, under that step's conditions. */
async function isUploaded(path: string, files: Files): Promise<boolean> {
  if (BUILDKITE_DEFAULTS.includes(path)) return false
  const texts = await mapInOrder(BUILDKITE_DEFAULTS, each => files.text(each))
  return texts.some(text => text?.includes(`pipeline upload ${path}`))
}

export async function readEntry(path: string, scope: Scope): Promise<Outcome[]> {
  if (await isUploaded(path, scope.files)) return []
  const outcomes = await readPipeline(path, scope.withEnv(ENVIRONMENT))
  if (!OTHER_OCCASION.test(baseName(path))) return outcomes
  return block(outcomes, {
    cause: 'trigger',
    at: hopAt(path, 1, baseName(path)),
    reason: "the file's name says that pull requests do not start it",
    fix: 'Run the command in the pipeline that pull requests start.',
  })
}
