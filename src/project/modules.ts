import { textsBelow } from '../parse/data-node.js'
import { oncePer } from '../support/collections.js'
import { parentOf, resolvePath } from '../support/paths.js'
import { isOwnPath } from './file-classes.js'
import type { Files } from './files.js'

const ENDINGS = [
  '',
  '.js',
  '.mjs',
  '.cjs',
  '.ts',
  '.mts',
  '.json',
  '/index.js',
  '/index.mjs',
  '/index.cjs',
  '/index.ts',
]

/** The repository's own files with such a name: none that is empty, vendored or a fixture. */
export const configsNamed = (files: Files, name: RegExp): string[] =>
  files.namedLike(each => name.test(each)).filter(path => files.has(path) && isOwnPath(path))

/** The manifests of the repository's own packages, by package name. */
export const ownPackages = oncePer(async (files: Files): Promise<ReadonlyMap<string, string>> => {
  const named = configsNamed(files, /^package\.json$/).map(
    async path => [(await files.json(path)).get('name').text ?? '', path] as const,
  )
  return new Map((await Promise.all(named)).filter(([name]) => name))
})

export const packageNameIn = (specifier: string): string =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')

/** The file of this repository that an import in `from` names. */
export async function resolveModule(files: Files, from: string, specifier: string): Promise<string | undefined> {
  const fileAt = (dir: string, written: string): string | undefined => {
    const path = resolvePath(dir, written)
    return ENDINGS.map(ending => `${path}${ending}`.replace(/^\.\//, '')).find(each => path && files.has(each))
  }
  // TypeScript imports `a.ts` as `a.js`.
  if (specifier.startsWith('.'))
    return fileAt(parentOf(from), specifier) ?? fileAt(parentOf(from), specifier.replace(/js$/, 'ts'))
  const name = packageNameIn(specifier)
  const path = (await ownPackages(files)).get(name)
  if (!path) return undefined
  const manifest = await files.json(path)
  const subpath = `.${specifier.slice(name.length)}`
  const exported = manifest.get('exports', subpath)
  const entry = subpath === '.' ? exported.or(manifest.get('exports')).or(manifest.get('main')) : exported
  return [...textsBelow(entry), subpath].map(written => fileAt(parentOf(path), written)).find(Boolean)
}
