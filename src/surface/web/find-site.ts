import { isOfProduct } from '../../project/product-files.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync, oncePer } from '../../support/collections.js'
import { childOf, isWithin, parentOf, ROOT, relativeTo, resolvePath } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import { firstLineIn } from '../lines.js'
import type { Place } from '../source/expression.js'
import { ANY_CONFIG, GENERATORS, type Generator, type Output, PAGES_DEPLOYMENT } from './generators.js'

export interface Site {
  /** Its configuration, or what deploys it. */
  readonly at: Place
  readonly dir: string
  readonly pages: number
  readonly emits: readonly Output[]
}

const NOT_PAGES = /(?:^|\/)(?:\.|(?:README|CHANGELOG|LICENSE|CONTRIBUTING|AGENTS|CLAUDE|SUMMARY)\.md$)/

function countPages(project: Project, dir: string, pages: RegExp): number {
  return project.files.under(dir).filter(path => {
    const inSite = relativeTo(dir, path)
    return pages.test(inSite) && !NOT_PAGES.test(inSite) && isOfProduct(project, path)
  }).length
}

async function siteOf(project: Project, path: string, generator: Generator): Promise<Site[]> {
  const { config, says, pages, pagesIn, emits = [] } = generator
  const text = config.test(path) && (await project.files.text(path))
  if (!text || (says && !says.test(text))) return []
  const dir = path.slice(0, path.search(config)) || ROOT
  const pagesDir = (pagesIn && resolvePath(dir, pagesIn.setting.exec(text)?.[1] ?? pagesIn.otherwise)) ?? dir
  const docsBeside = childOf(parentOf(dir), 'docs')
  const usesDocsBeside = !isWithin(docsBeside, pagesDir) && /\.\.\/docs\b/.test(text)
  const count = countPages(project, pagesDir, pages) + (usesDocsBeside ? countPages(project, docsBeside, /\.mdx?$/) : 0)
  // Some projects write the directory of pages only when they build the site.
  return count > 0 || pagesIn ? [{ at: { path, line: 1 }, dir, pages: count, emits }] : []
}

async function deployedSite(project: Project): Promise<Site[]> {
  const { files } = project
  const domain = files.firstIn(ROOT, ['CNAME', 'docs/CNAME'])
  const at = domain
    ? { path: domain, line: 1 }
    : await firstLineIn(files, files.in('.github/workflows'), PAGES_DEPLOYMENT)
  if (!at) return []
  const pages = countPages(project, 'docs', /\.(?:md|html)$/)
  return [{ at: { path: at.path, line: at.line }, dir: files.isDirectory('docs') ? 'docs' : ROOT, pages, emits: [] }]
}

/** The project's web sites, the one with the most pages first. */
export const findSites = oncePer(async ({ repo }: Product): Promise<Site[]> => {
  const configs = repo.files.paths.filter(
    path => ANY_CONFIG.test(path) && repo.files.has(path) && isOfProduct(repo, path),
  )
  const sites = await flatMapAsync(configs, path => flatMapAsync(GENERATORS, each => siteOf(repo, path, each)))
  return sites.length > 0 ? sites.sort((a, b) => b.pages - a.pages) : deployedSite(repo)
})

export const findSite = async (product: Product): Promise<Site | undefined> => (await findSites(product))[0]
