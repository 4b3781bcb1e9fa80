import { hopAt } from '../../commands/hops.js'
import type { Blocker, PathFilter } from '../../commands/outcome.js'
import type { DataNode } from '../../parse/data-node.js'
import { matchesPattern } from '../../support/globs.js'
import { type Pattern, patternRules, patternsIn } from '../filter-patterns.js'
import { defaultOf, missesDefault, type Targets } from '../target-branches.js'

const SIDE_BRANCH = /^(refs\/heads\/)?(releases?|hotfix(es)?|backports?|gh-pages)(\b|_)/i
const EVERY_BRANCH = /^(refs\/(heads\/)?)?\*+$/

export interface Trigger {
  readonly isPush?: boolean
  readonly filter?: PathFilter
  readonly blocker?: Blocker
}

const isOff = (node: DataNode): boolean => /^(none|false)$/i.test(node.texts().join())
const included = (node: DataNode): string[] => (node.isMap ? node.get('branches', 'include') : node).texts()
const excludesAll = (node: DataNode): boolean =>
  node
    .get('branches', 'exclude')
    .texts()
    .some(each => EVERY_BRANCH.test(each))

/** Stars cross slashes, and a branch is left out by any exclusion. */
function admitsTarget(pr: DataNode, branch: string): boolean {
  const fits = (pattern: string): boolean =>
    pattern.includes('$') ||
    [branch, `refs/heads/${branch}`].some(name => matchesPattern(name, pattern.replaceAll('?', '*')))
  const [wanted, unwanted] = [included(pr), pr.get('branches', 'exclude').texts()]
  return (wanted.length === 0 || wanted.some(fits)) && !unwanted.some(each => !/[$?]/.test(each) && fits(each))
}

/** A path names a file or a directory, and the longest one that matches decides. */
function pathFilterOf(path: string, paths: DataNode): PathFilter | undefined {
  const [wanted, unwanted] = [paths.get('include').texts(), paths.get('exclude').texts()]
  if (wanted.length + unwanted.length === 0) return undefined
  const rules: (Pattern & { sign: string })[] = [
    ...(wanted.length > 0 ? patternsIn(path, paths.get('include')) : [{ pattern: '*' }]).map(each => ({
      ...each,
      sign: '',
    })),
    ...patternsIn(path, paths.get('exclude')).map(each => ({ ...each, sign: '!' })),
  ]
  const patterns = rules
    .sort((a, b) => a.pattern.replaceAll('*', '').length - b.pattern.replaceAll('*', '').length)
    .flatMap(({ pattern: text, sign, at }) => {
      const pattern = text.replace(/^\.?\/|\/$/g, '').replaceAll('?', '*') || '*'
      return [`${sign}${pattern}`, `${sign}${pattern}/**`].map(each => ({ pattern: each, at }))
    })
  const at = hopAt(path, paths.line, `paths: ${[...wanted, ...unwanted.map(each => `!${each}`)].join(', ')}`)
  return { at, rules: patternRules(patterns), otherwise: false }
}

/** Without `pr` every pull request starts the pipeline, and without `trigger` every push does. */
export function readTrigger(path: string, pipeline: DataNode, defaults: Targets): Trigger {
  const [pr, push] = [pipeline.get('pr'), pipeline.get('trigger')]
  const targets = included(pr)
  const isAside =
    missesDefault(defaults, branch => admitsTarget(pr, branch)) ||
    (!defaultOf(defaults) && targets.length > 0 && targets.every(each => SIDE_BRANCH.test(each)))
  if (!isOff(pr) && !excludesAll(pr) && !isAside) return { filter: pathFilterOf(path, pr.get('paths')) }
  const branches = included(push)
  const isOpen =
    branches.length === 0
      ? push.get('branches').exists || !push.get('tags').exists
      : branches.some(each => EVERY_BRANCH.test(each))
  if (isOpen && !excludesAll(push)) return { isPush: true, filter: pathFilterOf(path, push.get('paths')) }
  const at = hopAt(path, pr.line, `pr: ${targets.join(', ') || 'none'}`)
  const reason = 'the pipeline does not run on pull requests into the default branch'
  return { blocker: { cause: 'trigger', at, reason, fix: 'List the default branch under `pr`.' } }
}
