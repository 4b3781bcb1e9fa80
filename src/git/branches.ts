import { USUAL_DEFAULTS } from '../model/history.js'
import { unique } from '../support/collections.js'
import { type Checkout, NO_PROGRAMS } from './checkout.js'
import { textOf } from './fields.js'
import { tryGit } from './run.js'

const REF_PREFIX = /^refs\/(?:heads|remotes\/[^/]+)\//

/** Of the branches that may be the default, the likeliest first. */
export const likeliestDefaults = (names: readonly string[]): readonly string[] =>
  names.length === 1 ? names : USUAL_DEFAULTS.filter(name => names.includes(name))

/** The branch that `origin/HEAD` names. Without it, any branch of a clone that has a usual default may be the default. */
export async function readDefaultBranches({ context }: Checkout): Promise<string[] | undefined> {
  const args = [...NO_PROGRAMS, 'for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', 'refs/remotes']
  const refs = textOf((await tryGit(context, args)).stdout)
    .split('\n')
    .map(line => line.split(' '))
  const stated = refs.find(([name]) => name === 'refs/remotes/origin/HEAD')?.[1]
  if (stated) return [stated.replace(REF_PREFIX, '')]
  const names = unique(refs.map(([name = '']) => name.replace(REF_PREFIX, ''))).filter(name => name && name !== 'HEAD')
  return names.some(name => USUAL_DEFAULTS.includes(name)) ? names : undefined
}
