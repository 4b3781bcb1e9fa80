import { compareText, oncePer, uniqueBy } from '../../support/collections.js'
import { mapVersions } from '../past-blobs.js'
import type { ProjectWithCi } from '../repository.js'
import { dialectAt, signalsInBlob } from './file-signals.js'
import { retriesInCi } from './retry-flags.js'
import type { Signal } from './signal.js'

/** Every retry, unguarded skip and focused test in the tree, by path and line. */
export const readSignals = oncePer(async (repo: ProjectWithCi): Promise<readonly Signal[]> => {
  const searched = repo.census.files.flatMap(({ path }) => {
    const dialect = dialectAt(repo, path)
    const blob = repo.files.entry(path)?.blob
    return dialect && blob ? [{ path, blob, dialect }] : []
  })
  const found = await mapVersions(repo.files, searched, (file, versions) => signalsInBlob(repo, versions, file))
  const inFiles = searched.flatMap(file => found.get(file) ?? [])
  const signals = [...inFiles, ...retriesInCi(repo.ci).map(({ signal }) => signal)]
  return uniqueBy(signals, ({ path, line }) => `${line} ${path}`).sort(
    (a, b) => compareText(a.path, b.path) || a.line - b.line,
  )
})
