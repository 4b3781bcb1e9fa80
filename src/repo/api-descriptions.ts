import type { Hop } from '../model/report.js'
import { blanked, lineFinder } from '../parse/text.js'
import { isHidden, isSkipped } from '../project/file-classes.js'
import { isOfProduct } from '../project/product-files.js'
import type { Project } from '../project/project.js'
import { flatMapInBatches } from '../support/batches.js'
import { oncePer } from '../support/collections.js'
import { plural } from '../support/words.js'

const DATA = /\.(?:json|ya?ml)$/
const SERVICE_FILE = /\.(?:proto|graphqls?|gql)$/
/** A file of such a name is read even when it is generated or large. */
const NAMED = /(?:openapi|swagger|arazzo)[^/]{0,255}$/i
const MAX_UNNAMED_BYTES = 2 * 1024 * 1024
const NOT_OURS = /(?:^|\/)(?:external|upstream|third_?party)\/|\.(?:test|example|sample)\./
const VERSION_KEY = /\b(?:openapi|swagger|arazzo)["']?\s{0,9}:\s{0,9}["']?\d/
const SERVICE = /^[ \t]{0,16}(?:rpc \w+ ?\(|(?:extend )?type (?:Query|Mutation)\b)/m
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g

const hasVersionKey = (text: string): boolean => VERSION_KEY.test(text)

function serviceLine(text: string): number | undefined {
  const code = blanked(text, BLOCK_COMMENT)
  const found = SERVICE.exec(code)
  return found ? lineFinder(code)(found.index) : undefined
}

type Place = Pick<Hop, 'path' | 'line'>

export interface Descriptions {
  /** Files that may be OpenAPI documents. */
  readonly candidates: readonly string[]
  readonly workflows: readonly Place[]
  /** GraphQL schemas and Protocol Buffers services. */
  readonly services: readonly Place[]
  readonly searched: string
}

/** The files that describe an API, found by their content. */
export const findDescriptions = oncePer(async (repo: Project): Promise<Descriptions> => {
  const { files, census } = repo
  const isOurs = (path: string): boolean =>
    isOfProduct(repo, path) && !NOT_OURS.test(path) && !isHidden(path.replace('.well-known/', ''))
  const isWorthReading = (path: string): boolean =>
    NAMED.test(path)
      ? !isSkipped(path) && files.entry(path)?.mode !== 'link'
      : (census.get(path)?.bytes ?? Infinity) <= MAX_UNNAMED_BYTES
  const ours = (kind: RegExp): string[] =>
    files.paths.filter(path => kind.test(path) && isWorthReading(path) && isOurs(path))
  const data = ours(DATA)
  const versioned = await flatMapInBatches(data, async path => ((await files.parse(path, hasVersionKey)) ? [path] : []))
  return {
    searched: plural(data.length, 'JSON or YAML file'),
    candidates: versioned,
    workflows: await flatMapInBatches(versioned, async path => {
      const root = await files.structured(path)
      const version = root.get('arazzo')
      return version.exists && root.get('workflows').items().length > 0 ? [{ path, line: version.line }] : []
    }),
    services: await flatMapInBatches(ours(SERVICE_FILE), async path => {
      const line = await files.parse(path, serviceLine)
      return line ? [{ path, line }] : []
    }),
  }
})
