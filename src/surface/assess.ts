import type { Warning } from '../model/report.js'
import type { Surface } from '../model/surface.js'
import type { Files } from '../project/files.js'
import { goModuleOf } from '../project/manifests/go-module.js'
import { mapInOrder } from '../support/collections.js'
import { isoDate } from '../support/time.js'
import { clustersOf } from './clusters.js'
import { differenceOf } from './difference.js'
import type { Dimension, Product } from './dimension.js'
import { type Judged, judge } from './judge.js'
import { Memory, Sources } from './source/sources.js'
import { totalOf } from './total.js'

/** Raise it with any change that can move a score. */
export const RUBRIC_VERSION = '1.1.0'

type Tree = Product['repo']

export async function assessSurface(
  dimensions: readonly Dimension[],
  { repo, base, now }: { readonly repo: Tree; readonly base?: Tree; readonly now: number },
): Promise<{ surface: Surface; warnings: Warning[] }> {
  const known = new Set(repo.files.warnings)
  const memory = new Memory()
  const judgeAll = (tree: Tree): Promise<Judged[]> => {
    const product = { repo: tree, sources: new Sources(tree, memory) }
    return mapInOrder(dimensions, dimension => judge(dimension, product))
  }
  const judged = await judgeAll(repo)
  const results = judged.map(({ result }) => result)
  const surface: Surface = {
    version: '1.0',
    rubricVersion: RUBRIC_VERSION,
    project: { name: await nameOf(repo.files) },
    date: isoDate(now),
    dimensions: results,
    findingClusters: clustersOf(judged.flatMap(({ gaps }) => gaps)),
    overall: totalOf(results),
    ...(base && { comparison: differenceOf(await judgeAll(base), judged) }),
  }
  const unreadable = repo.files.warnings.filter(warning => !known.has(warning))
  return { surface, warnings: [...judged.flatMap(({ warning }) => warning ?? []), ...unreadable] }
}

/** Never the directory's name, which differs between machines. */
async function nameOf(files: Files): Promise<string | null> {
  return (
    (await files.json('package.json')).get('name').text ??
    (await files.toml('pyproject.toml')).get('project').get('name').text ??
    (await files.toml('Cargo.toml')).get('package').get('name').text ??
    (await goModuleOf(files, 'go.mod')) ??
    null
  )
}
