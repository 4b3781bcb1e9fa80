import type { Files } from '../../../../project/files.js'
import { flatMapInOrder } from '../../../../support/collections.js'
import { baseName, childOf, parentOf, selfAndAncestors } from '../../../../support/paths.js'
import { searchFor } from '../../../../support/search.js'
import { fieldsOf } from '../../../../support/words.js'
import type { Section } from '../../sections.js'
import type { ReadSetup } from '../../setup.js'
import { demandIf } from '../demands.js'
import { optionsOf } from '../options.js'
import { skipping } from '../selectors.js'
import { filesOf, listOf, type Stated, splitAt, wholeLine } from '../stated.js'
import { FILE_ALONE, skippingFound, walkOf } from './walk.js'

const NAMES = fieldsOf('pylintrc pylintrc.toml .pylintrc .pylintrc.toml pyproject.toml setup.cfg tox.ini')
const FULL_SCORE = 10

/** Pylint takes a setting from any of its sections, whatever their names. */
export async function pylintSections(files: Files, path: string): Promise<Section[]> {
  if (!files.exists(path)) return []
  const isToml = path.endsWith('.toml')
  const root = isToml ? (await files.toml(path)).get('tool', 'pylint') : await files.ini(path)
  const isShared = /^(?:setup\.cfg|tox\.ini)$/.test(baseName(path))
  const own = root.entries().flatMap(([name, node]) => (!isShared || name.startsWith('pylint') ? [node] : []))
  return [...(isToml && root.exists ? [root] : []), ...own].map(node => ({ path, dir: parentOf(path), node }))
}

async function firstSections(files: Files, paths: readonly string[]): Promise<Section[]> {
  for (const path of paths) {
    const sections = await pylintSections(files, path)
    if (sections.length > 0) return sections
  }
  return []
}

export const pylintSetup: ReadSetup = async (run, { files }) => {
  const options = optionsOf(run)
  const usual = [
    ...NAMES.map(name => childOf(run.cwd, name)),
    ...selfAndAncestors(run.cwd).map(dir => childOf(dir, 'pyproject.toml')),
  ]
  const sections = await firstSections(files, options.all('--rcfile').length > 0 ? (run.configs ?? []) : usual)
  const list = (key: string): Stated[] => {
    const flag = options.last(`--${key}`)
    return splitAt(',', flag ? [flag] : (sections.map(each => listOf(each, key, wholeLine)).findLast(Boolean) ?? []))
  }
  const fromStart = (key: string): Stated[] => list(key).map(({ text, at }) => ({ text: `^(?:${text})`, at }))

  const byPath = await skippingFound(FILE_ALONE, run.cwd, '', fromStart('ignore-paths'))
  const byName = await flatMapInOrder(fromStart('ignore-patterns'), async ({ text, at }) => {
    const isFound = await searchFor(text)
    return isFound ? [skipping(FILE_ALONE, text, path => isFound(baseName(path)), at)] : []
  })
  const ignored = list('ignore').map(({ text, at }) => skipping(walkOf(run), text, step => baseName(step) === text, at))
  const [score] = list('fail-under').filter(({ text }) => Number.isFinite(Number(text)))
  // No score is below 0, unless `evaluation` says so.
  const isAlwaysMet = Number(score?.text) <= 0 && list('fail-on').length + list('evaluation').length === 0
  return {
    selectors: [...byPath.selectors, ...byName, ...ignored],
    demands: [
      // Any value switches it on, `false` too.
      ...demandIf(list('exit-zero')[0], 'off', 'exit-zero', -1),
      ...demandIf(score, isAlwaysMet ? 'off' : 'class', 'fail-under', Number(score?.text) - FULL_SCORE),
    ],
    files: filesOf(...sections.slice(0, 1)),
    unread: byPath.unread,
  }
}
