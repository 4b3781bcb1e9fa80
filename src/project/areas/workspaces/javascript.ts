import type { DataNode } from '../../../parse/data-node.js'
import { flatMapAsync } from '../../../support/collections.js'
import { childOf, parentOf, ROOT } from '../../../support/paths.js'
import { isFixture } from '../../file-classes.js'
import type { Files } from '../../files.js'
import type { WorkspaceKind } from './kind.js'
import { type Declaration, directoriesWith, matchMembers, ORCHESTRATORS } from './kind.js'

const JAVASCRIPT_ORCHESTRATORS = ['turbo.json', 'turbo.jsonc', 'lerna.json', 'rush.json', ...ORCHESTRATORS]

/** The packages that a list of globs in `manifest` selects. */
async function packagesOf(
  files: Files,
  manifest: string,
  list: DataNode,
  patterns = list.texts(),
): Promise<Declaration> {
  const members = matchMembers(files, parentOf(manifest), patterns, 'package.json')
  // A member with a broken manifest stays a member. Reading it raises the warning.
  await Promise.all(members.map(member => files.json(childOf(member, 'package.json'))))
  return { line: list.line, members }
}

/** Also Yarn and Bun, which read the same field. */
export const npm: WorkspaceKind = {
  id: 'npm',
  manifests: ['package.json'],
  family: 'javascript',
  orderedBy: JAVASCRIPT_ORCHESTRATORS,
  async read(files, manifest) {
    const workspaces = (await files.json(manifest)).get('workspaces')
    return packagesOf(files, manifest, workspaces.get('packages').or(workspaces))
  },
}

export const pnpm: WorkspaceKind = {
  id: 'pnpm',
  manifests: ['pnpm-workspace.yaml'],
  family: 'javascript',
  orderedBy: JAVASCRIPT_ORCHESTRATORS,
  read: async (files, manifest) => packagesOf(files, manifest, (await files.yaml(manifest)).get('packages')),
}

export const lerna: WorkspaceKind = {
  id: 'lerna',
  manifests: ['lerna.json'],
  family: 'javascript',
  orderedBy: 'itself',
  async read(files, manifest) {
    const packages = (await files.json(manifest)).get('packages')
    if (packages.exists) return packagesOf(files, manifest, packages)
    // Without a list of its own, Lerna takes the package manager's.
    const dir = parentOf(manifest)
    const borrows =
      files.has(childOf(dir, 'pnpm-workspace.yaml')) ||
      (await files.json(childOf(dir, 'package.json'))).get('workspaces').exists
    return borrows ? undefined : packagesOf(files, manifest, packages, ['packages/*'])
  },
}

export const nx: WorkspaceKind = {
  id: 'nx',
  manifests: ['nx.json'],
  orderedBy: 'itself',
  read(files, manifest) {
    const projects = directoriesWith(files, parentOf(manifest), 'project.json')
    return { line: 1, members: projects.filter(dir => !isFixture(childOf(dir, 'project.json'))) }
  },
}

export const rush: WorkspaceKind = {
  id: 'rush',
  manifests: ['rush.json'],
  family: 'javascript',
  orderedBy: 'itself',
  async read(files, manifest) {
    const projects = (await files.json(manifest)).get('projects')
    const folders = projects.items().flatMap(project => project.get('projectFolder').text ?? [])
    return packagesOf(files, manifest, projects, folders)
  },
}

const MANIFESTS = ['deno.json', 'deno.jsonc']

export const deno: WorkspaceKind = {
  id: 'deno',
  manifests: MANIFESTS,
  family: 'javascript',
  orderedBy: JAVASCRIPT_ORCHESTRATORS,
  async read(files, manifest) {
    const workspace = (await files.json(manifest)).get('workspace')
    const patterns = workspace.get('members').or(workspace).texts()
    const members = [...MANIFESTS, 'package.json'].flatMap(name =>
      matchMembers(files, parentOf(manifest), patterns, name),
    )
    return { line: workspace.line, members }
  },
}

const PROJECT = 'putnami.json'

export const putnami: WorkspaceKind = {
  id: 'putnami',
  manifests: ['putnami.workspace.json'],
  onlyAtRoot: true,
  orderedBy: 'itself',
  async read(files) {
    const members = await flatMapAsync(directoriesWith(files, ROOT, PROJECT), async dir => {
      const path = childOf(dir, PROJECT)
      // A file with `includes` only groups other projects.
      return isFixture(path) || (await files.json(path)).get('includes').items().length > 0 ? [] : [dir]
    })
    return { line: 1, members }
  },
}
