import { isOfProduct } from '../../project/product-files.js'
import { flatMapAsync, oncePer } from '../../support/collections.js'
import { ROOT } from '../../support/paths.js'
import type { Product } from '../dimension.js'
import { activeLines, type Line, lineWith } from '../lines.js'
import type { Call, Place } from '../source/expression.js'
import { findSites } from './find-site.js'
import { type Output, PLUGINS } from './generators.js'

/** Something that the site answers with at a known address. */
export interface Published extends Place {
  /** Without the leading slash. */
  readonly address: string
  /** False when code writes it, so that its content is not known. */
  readonly isStatic: boolean
  /** The file's lines, or those of the code that writes it. */
  readonly lines: readonly Line[]
}

const ADDRESS = /llms(?:-full)?\.txt|robots\.txt|sitemap(?:[-_]\w{1,20})?\.xml|\.well-known\/[\w./-]{1,80}?/.source
const STATIC_FILE = new RegExp(`(?:^|/)(${ADDRESS})$`)
const ROUTE_FILE = new RegExp(
  `(?:^|/)(?:app|pages|routes)/(?:.{0,1000}/)?(${ADDRESS})(?:/route|/\\+server|/index|\\.get)?\\.[cm]?[jt]sx?$`,
)
const METADATA_FILE = /(?:^|\/)app\/(robots|sitemap)\.[jt]s$/
const ROUTE_ADDRESS = new RegExp(`^(?:GET )?/(${ADDRESS})$`)
const ROUTE_HINT = /["'` ]\/(?:llms(?:-full)?\.txt|robots\.txt|sitemap[\w-]{0,20}\.xml|\.well-known\/)/
const WEB_ROOT = /(?:^|\/)(?:public|_?static|docs?|www|wwwroot|webapp|(?:web)?site|_?extra|html_extra)$/
const REGISTERS =
  /(?:^|\.)(?:get|all|use|(?:custom_|add_|api_)?route|handle(?:func)?|path|(?:get|request)mapping|staticfile)$/i
const INDEX_SCRIPT =
  /(?:^|\/)(?:scripts?|docs?|(?:web)?site)\/(?:.{0,1000}\/)?[\w-]{0,40}llms[\w-]{0,40}\.(?:py|[cm]?[jt]s)$/
const WRITES = /\bwrite(?:_text|_bytes|File|FileSync)?\(/
const QUOTED_INDEX = /['"/](llms(?:-full)?\.txt)['"]/
const CLIENT = /client|requests|httpx|axios|session|fetch|^http\.Get$/i

async function fromFiles(product: Product): Promise<Published[]> {
  const { repo } = product
  const siteDirs = new Set([ROOT, ...(await findSites(product)).map(({ dir }) => dir)])
  const isWebRoot = (dir: string): boolean => siteDirs.has(dir) || WEB_ROOT.test(dir)
  const candidates = repo.files.paths.filter(
    path => /llms|robots|sitemap|\.well-known/.test(path) && isOfProduct(repo, path),
  )
  return flatMapAsync(candidates, async path => {
    const [file, metadata] = [STATIC_FILE.exec(path), METADATA_FILE.exec(path)?.[1]]
    const written = ROUTE_FILE.exec(path)?.[1] ?? (metadata && `${metadata}.${metadata === 'robots' ? 'txt' : 'xml'}`)
    const address = written ?? (file && isWebRoot(path.slice(0, file.index) || ROOT) ? file[1] : undefined)
    if (!address || !(await repo.files.hasText(path))) return []
    return [{ path, line: 1, address, isStatic: !written, lines: await activeLines(repo.files, path) }]
  })
}

/** A request has an address alone, or a client before it. A route has a handler, or is an attribute. */
const isRoute = ({ callee, args, isDecorator }: Call, isRust: boolean): boolean =>
  REGISTERS.test(callee) && !CLIENT.test(callee) && (isDecorator || args.length > 1 || (isRust && callee === 'get'))

async function fromRoutes({ repo, sources }: Product): Promise<Published[]> {
  return flatMapAsync(await sources.select(ROUTE_HINT), async ({ path, code, family }) => {
    const lines = await activeLines(repo.files, path)
    return code.calls().flatMap(call => {
      const written = isRoute(call, family === 'rust') ? (call.all.field('value', 'path') ?? call.args[0]) : undefined
      const address = ROUTE_ADDRESS.exec(written?.text() ?? '')?.[1]
      return address ? [{ path, line: call.line, address, isStatic: false, lines }] : []
    })
  })
}

/** A script of the site's build that is named for the index and writes it. */
async function fromScripts(product: Product): Promise<Published[]> {
  const { repo } = product
  const scripts = (await findSites(product)).length > 0 ? repo.files.paths.filter(path => INDEX_SCRIPT.test(path)) : []
  return flatMapAsync(scripts, async path => {
    const lines = isOfProduct(repo, path) ? await activeLines(repo.files, path) : []
    return (lineWith(lines, WRITES) ? lines : []).flatMap(({ line, text }) => {
      const address = QUOTED_INDEX.exec(text)?.[1]
      return address ? [{ path, line, address, isStatic: false, lines }] : []
    })
  })
}

const readPublished = oncePer(
  async (product: Product): Promise<Published[]> => [
    ...(await fromFiles(product)),
    ...(await fromRoutes(product)),
    ...(await fromScripts(product)),
  ],
)

export const publishedAt = async (product: Product, address: RegExp): Promise<Published[]> =>
  (await readPublished(product)).filter(each => address.test(each.address))

/** What the site generators and their plugins write, each with the line that asks for it. */
export const readGenerated = oncePer(async (product: Product): Promise<ReadonlyMap<Output, Place>> => {
  const outputs = await flatMapAsync(await findSites(product), async ({ at, emits }) => {
    const lines = await activeLines(product.repo.files, at.path)
    const asked = PLUGINS.flatMap(([pattern, written]) => {
      const line = lineWith(lines, pattern)
      return line ? written.map(output => [output, line] as const) : []
    })
    return [...asked, ...emits.map(output => [output, at] as const)]
  })
  return new Map<Output, Place>(outputs.reverse())
})
