import { ParseError } from '../../parse/data-node.js'
import { parseJson } from '../../parse/json.js'
import { isOfProduct } from '../../project/product-files.js'
import { oncePer } from '../../support/collections.js'
import { isWithin } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import { activeLines, firstLineIn, type Line, lineWith } from '../lines.js'
import type { Place } from '../source/expression.js'
import { findSites } from './find-site.js'
import { type Published, publishedAt, readGenerated } from './published.js'
import { blockingRule } from './robots.js'

const MIN_INDEX_LINKS = 10
const PAGE = /\.(?:html?|astro|vue|svelte|[jt]sx|njk|liquid|jinja2?|j2|hbs|ejs|tmpl|gohtml|templ|jsp|tera)$/
/** Pages that a server fills in are no starter project, though their directory has the same name. */
const SERVER_TEMPLATES = /(?<=^|\/)templates\/(?=.{0,1000}\.(?:html?|jinja2?|j2|hbs|ejs|tmpl|gohtml|tera)$)/
const JSON_LD = /\btype\s*[=:]\s*\{?["']application\/ld\+json["']/
const API_LINK = /(?:\]\(|https?:\/\/)[^\s)]{0,200}(?:openapi|swagger)[\w.-]{0,40}\.(?:json|ya?ml)\b/i
const API_LINK_TAG = /\brel=["']service-desc["']|\bhref=["'][^"']{0,200}(?:openapi|swagger)\.(?:json|ya?ml)["']/
const MARKDOWN_HINT = /text\/markdown|TEXT_MARKDOWN/
const MARKDOWN_RESPONSE =
  /(?:content[-_]?type|media_?type|mimetype|produces|\.type\(|\.Data\().{0,40}(?:["'`]text\/markdown|\.TEXT_MARKDOWN)/i
const MARKDOWN_ROUTE = /(?:^|\/)(?:app|pages|routes)\/.{0,1000}\.mdx?(?:\/route|\/\+server|\.get)?\.[jt]s$/
const CONTENT_SIGNAL = /content-signal["']?\s*[:,=].{0,40}\b(?:search|ai-input|ai-train)=/i
const CAPABILITY =
  /^\.well-known\/(?:api-catalog|mcp\.json|mcp\/server-card\.json|(?:agent-)?skills\/index\.json|oauth-protected-resource(?:\/.*)?|http-message-signatures-directory)$/

export const indexFiles = (product: Product): Promise<Published[]> => publishedAt(product, /^llms\.txt$/)
export const sitemaps = (product: Product): Promise<Published[]> => publishedAt(product, /^sitemap/)
export const robotsFiles = (product: Product): Promise<Published[]> => publishedAt(product, /^robots/)

const lineAmong = (published: readonly Published[], pattern: RegExp): Place | undefined =>
  lineWith(
    published.flatMap(({ lines }) => lines),
    pattern,
  )

/** Code often closes a preview and opens the real site, so it is read only where it holds one group, in one string. */
function rulesOf({ isStatic, lines }: Published): readonly Line[] {
  if (isStatic) return lines
  const [only, other] = lines.filter(({ text }) => /user-agent:/i.test(text))
  return only && !other ? only.text.split(/\\n|["'`]/).map(text => ({ ...only, text })) : []
}

export const findBlock = async (product: Product): Promise<Place | undefined> =>
  (await robotsFiles(product)).flatMap(robots => blockingRule(rulesOf(robots)) ?? [])[0]

const pagesOf = oncePer(({ repo }: Product): string[] =>
  repo.files.paths.filter(path => PAGE.test(path) && isOfProduct(repo, path.replace(SERVER_TEMPLATES, ''))),
)

export const findJsonLd = oncePer(
  async (product: Product): Promise<Place | undefined> =>
    (await readGenerated(product)).get('jsonLd') ?? firstLineIn(product.repo.files, pagesOf(product), JSON_LD),
)

/** An index with sections and enough links, or one that code writes. */
export async function findFullIndex(product: Product): Promise<Place | undefined> {
  for (const index of await indexFiles(product)) {
    const text = (await product.repo.files.text(index.path)) ?? ''
    const links = text.match(/\]\([^\s)]|(?<!\]\()https?:\/\//g)?.length ?? 0
    if (!index.isStatic || (/^## +\S/m.test(text) && links >= MIN_INDEX_LINKS)) return index
  }
  return (await readGenerated(product)).get('index')
}

export const findSitemapInRobots = async (product: Product): Promise<Place | undefined> =>
  lineAmong(await robotsFiles(product), /(?:^|[\s"'`{]|\\n)sitemap:\s*\S/i) ??
  (await readGenerated(product)).get('robotsSitemap')

export async function findSitemapDates(product: Product): Promise<Place | undefined> {
  const generated = await readGenerated(product)
  const written = lineAmong(await sitemaps(product), /<lastmod>|\blastmod(?:ified)?\s*[:=,]/i)
  return written ?? (generated.has('sitemap') ? generated.get('dates') : undefined)
}

export const findApiLink = async (product: Product): Promise<Place | undefined> =>
  lineAmong(await publishedAt(product, /^llms\.txt$|api-catalog$/), API_LINK) ??
  firstLineIn(product.repo.files, pagesOf(product), API_LINK_TAG)

export async function findMarkdownResponse(product: Product): Promise<Place | undefined> {
  const { repo, sources } = product
  const route = repo.files.paths.find(
    path => MARKDOWN_ROUTE.test(path) && repo.files.has(path) && isOfProduct(repo, path),
  )
  const known = route ? { path: route, line: 1 } : (await readGenerated(product)).get('markdown')
  if (known) return known
  for (const { path, code } of await sources.select(MARKDOWN_HINT)) {
    const used = new Set([...code.strings(/^text\/markdown/), ...code.names(/^textmarkdown/)].map(({ line }) => line))
    const found = lineWith(
      (await activeLines(repo.files, path)).filter(({ line }) => used.has(line)),
      MARKDOWN_RESPONSE,
    )
    if (found) return found
  }
  return undefined
}

function isJsonObject(text: string): boolean {
  try {
    return parseJson(text).keys().length > 0
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return false
    throw error
  }
}

/** A capability document, or a statement of how the content may be used. */
export async function findCapabilities(product: Product): Promise<Place | undefined> {
  const { repo } = product
  for (const entry of await publishedAt(product, CAPABILITY))
    if (!entry.isStatic || isJsonObject((await repo.files.text(entry.path)) ?? '')) return entry
  const sites = await findSites(product)
  const headers = repo.files
    .named('_headers', 'vercel.json', 'netlify.toml')
    .filter(path => isOfProduct(repo, path) && sites.some(({ dir }) => isWithin(path, dir) || !path.includes('/')))
  return lineAmong(await robotsFiles(product), CONTENT_SIGNAL) ?? firstLineIn(repo.files, headers, CONTENT_SIGNAL)
}
