import { flatMapInOrder } from '../../../support/collections.js'
import { baseName } from '../../../support/paths.js'
import { block } from '../../commands/outcome.js'
import { hopAt } from '../../commands/scope.js'
import { CHECKOUT } from '../../commands/words.js'
import type { Files } from '../../files.js'
import type { Provider } from '../provider.js'
import { PROVIDER_NAME, readPipeline } from './steps.js'

const ENVIRONMENT = { CI: 'true', BUILDKITE: 'true', BUILDKITE_BUILD_CHECKOUT_PATH: CHECKOUT }

/** Where the agent looks when it is given no file. */
const DEFAULT_FILES = ['buildkite', '.buildkite/pipeline', 'buildkite/pipeline'].flatMap(stem =>
  ['yml', 'yaml', 'json'].map(extension => `${stem}.${extension}`),
)
const OTHER_FILE = /^\.buildkite\/(pipelines\/[^/]+|[^/]*(pipeline|pull[-_]request)[^/]{0,255})\.ya?ml$/
const OTHER_OCCASION = /(?<![a-z])(nightly|daily|weekly|cron|scheduled?|releases?|deploy|publish)(?![a-z])/

const entryFiles = (files: Files): string[] =>
  [
    ...DEFAULT_FILES,
    ...files.under('.buildkite').filter(path => OTHER_FILE.test(path) && !DEFAULT_FILES.includes(path)),
  ].filter(path => files.has(path))

/** Such a file is read where it is uploaded, under that step's conditions. */
async function isUploaded(path: string, files: Files): Promise<boolean> {
  if (DEFAULT_FILES.includes(path)) return false
  const texts = await flatMapInOrder(DEFAULT_FILES, async each => [(await files.text(each)) ?? ''])
  return texts.some(text => text.includes(`pipeline upload ${path}`))
}

export const buildkite: Provider = {
  name: PROVIDER_NAME,
  reads:
    'Command steps and groups; `if`, `branches`, `skip` and `if_changed`; `soft_fail`; block steps; matrices and `env`; ' +
    'the Docker plugins; uploaded pipeline files. Its triggers are set outside the repository and are not checked',

  entryFiles,

  async read(path, scope) {
    if (await isUploaded(path, scope.files)) return []
    const outcomes = await readPipeline(path, scope.withEnv(ENVIRONMENT))
    if (!OTHER_OCCASION.test(baseName(path))) return outcomes
    return block(outcomes, {
      cause: 'trigger',
      at: hopAt(path, 1, baseName(path)),
      reason: "the file's name says that pull requests do not start it",
      fix: 'Run the command in the pipeline that pull requests start.',
    })
  },
}
