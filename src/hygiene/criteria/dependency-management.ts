import { defaultManager, ecosystemOf } from '../../ecosystems/ecosystems.js'
import { isOwnPath } from '../../project/file-classes.js'
import { readRequirements } from '../../project/manifests/python.js'
import type { Project } from '../../project/project.js'
import { type Lock, readLocks } from '../../repo/toolchain/locks.js'
import { flatMapAsync, unique } from '../../support/collections.js'
import { parentOf, selfAndAncestors } from '../../support/paths.js'
import { code } from '../../support/words.js'
import { type Criterion, notApplicable } from '../criterion.js'
import { holdsSettings } from '../readers/content.js'
import { namePaths } from '../readers/evidence.js'
import { mainCode } from '../readers/main-code.js'
import { dependentManifests, type Manifest } from '../readers/manifests.js'
import { notReadForLanguage } from '../readers/unread.js'

/** Up to this size, a lockfile may be nothing but comments and brackets. */
const STUB_BYTES = 1024

async function lockfiles(project: Project): Promise<Lock[]> {
  const { files } = project
  const locks = (await readLocks(project)).filter(({ kind }) => kind === 'lockfile' || kind === 'rule')
  return flatMapAsync(locks, async lock => {
    const id = files.entry(lock.path)?.blob ?? ''
    const isFilled = await files.cache.get(lockfiles, id, async () => {
      const blob = await files.tree.readBlob(id)
      return !blob || blob.size > STUB_BYTES || holdsSettings(blob.bytes.toString('utf8'))
    })
    return isFilled ? [lock] : []
  })
}

function pinnedRequirements({ files }: Project): Promise<Lock[]> {
  const paths = [...files.named('requirements.txt', 'requirements-lock.txt'), ...files.matching('requirements/*.txt')]
  return flatMapAsync(unique(paths), async (path): Promise<Lock[]> => {
    const listed = isOwnPath(path) ? await readRequirements(files, path) : []
    const dir = parentOf(path.replace(/^requirements\//, ''))
    return listed.length > 0 && listed.every(each => each.version)
      ? [{ kind: 'lockfile', family: 'python', path, dir }]
      : []
  })
}

function fixFor({ path, ecosystem }: Manifest): string {
  if (path.endsWith('pom.xml')) return 'hold versions with a Maven Enforcer rule such as `dependencyConvergence`'
  if (path.includes('build.gradle')) return 'turn on `dependencyLocking` in Gradle and commit the lockfiles'
  return `commit a lockfile for ${code(path)}, such as ${code(defaultManager(ecosystem)?.lockfiles[0] ?? '')}`
}

export const dependencyManagement: Criterion = {
  id: 'B3_dependency_management',
  name: 'Locked dependencies',
  category: 'build_env',
  threshold: () => 'a committed lockfile, or fully pinned requirements, for every manifest of the main code',
  reads: 'dependencies',
  describes: {
    why: 'Without a lockfile an agent installs other versions than the team, and chases failures that are not its own.',
    one: 'only some are locked',
    leftOut: 'It does not apply to a repository that declares no dependencies.',
  },
  async judge({ repo }) {
    const locks = (await Promise.all([lockfiles(repo), pinnedRequirements(repo)])).flat()
    const all = await dependentManifests(repo)
    const main = all.filter(({ ecosystem }) => mainCode(repo).families.includes(ecosystem.family))
    const manifests = main.length > 0 ? main : all
    const byPlace = new Map(locks.toReversed().map(lock => [`${lock.family} ${lock.dir}`, lock.path]))
    const locksOf = ({ path, ecosystem }: Manifest): string[] =>
      selfAndAncestors(parentOf(path))
        .flatMap(dir => byPlace.get(`${ecosystem.family} ${dir}`) ?? [])
        .slice(0, 1)

    const used = unique(manifests.length > 0 ? manifests.flatMap(locksOf) : locks.map(({ path }) => path))
    const open = manifests.filter(manifest => locksOf(manifest).length === 0)
    const locked = `versions held by ${namePaths(used)}`
    if (open[0]) {
      const lacking = `no committed lockfile for ${namePaths(open.map(({ path }) => path))}`
      const advice = { fix: fixFor(open[0]), at: { path: open[0].path } }
      return used.length > 0
        ? { score: 1, found: `${locked}, but ${lacking}`, ...advice }
        : { score: 0, found: lacking, ...advice }
    }
    if (used[0]) return { score: 2, found: locked, at: { path: used[0] } }
    const [family] = mainCode(repo).families
    const isRead = !family || ecosystemOf(family).manifests.some(({ only }) => !only)
    return isRead ? notApplicable('No known manifest declares a dependency.') : notReadForLanguage(repo, 'dependencies')
  },
}
