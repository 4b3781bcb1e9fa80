// Run after a build. Fails unless dist is exactly what is committed, new and ignored files included.
import { execFileSync } from 'node:child_process'

const STATUS = ['status', '--porcelain', '--untracked-files=all', '--ignored', '--', 'dist']

const stale = execFileSync('git', STATUS, { encoding: 'utf8' })
if (stale) {
  console.error(`${stale}\ndist is stale. Run \`npm run bundle\` and commit the result.`)
  process.exitCode = 1
} else {
  console.log('dist is fresh.')
}
