import { MAX_SAMPLED } from '../../model/limits.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { findDescriptions } from '../../repo/api-descriptions.js'
import { findAsync } from '../../support/collections.js'
import { parentOf } from '../../support/paths.js'
import { isShipped, sample } from './sources.js'

const hasLine =
  (pattern: RegExp) =>
  async (files: Files, path: string): Promise<boolean> =>
    pattern.test((await files.text(path)) ?? '')

const CONTRACTS: readonly { name: string; path: RegExp; holds(files: Files, path: string): Promise<boolean> }[] = [
  { name: 'GraphQL', path: /\.(?:graphqls?|gql)$/, holds: hasLine(/^(?:extend )?type \w+/m) },
  { name: 'Protocol Buffers', path: /\.proto$/, holds: hasLine(/^(?:message|service) \w+/m) },
  {
    name: 'JSON Schema',
    path: /schema\.json$|schemas?\/[^/]+\.json$/i,
    async holds(files, path) {
      if (!(await hasLine(/json-schema\.org/)(files, path))) return false
      const root = await files.json(path)
      return (
        root.get('$schema').exists &&
        ['properties', 'definitions', '$defs', 'oneOf', 'anyOf', 'items'].some(key => root.get(key).exists)
      )
    },
  },
]

const MAY_BE_CONTRACT = /(?:json|graphqls?|gql|proto)$/i

async function isOpenApi(files: Files, path: string): Promise<boolean> {
  const root = await files.structured(path)
  return (
    root.get('openapi').or(root.get('swagger')).exists && root.get('paths').or(root.get('components')).keys().length > 0
  )
}

/** A file that describes an interface, and the name of its format. */
export async function findContractFile(project: Project): Promise<{ name: string; path: string } | undefined> {
  const { candidates } = await findDescriptions(project)
  const openApi = await findAsync(sample(candidates, MAX_SAMPLED.contracts), path => isOpenApi(project.files, path))
  if (openApi) return { name: 'OpenAPI', path: openApi }
  const data = project.files.paths.filter(path => MAY_BE_CONTRACT.test(path))
  for (const { name, path: pattern, holds } of CONTRACTS) {
    const paths = data.filter(path => pattern.test(path) && isShipped(project, path))
    for (const path of sample(paths, MAX_SAMPLED.contracts)) if (await holds(project.files, path)) return { name, path }
  }
  return undefined
}

/** Whether the contract is generated from the code, or code beside it from the contract. */
export const isPaired = ({ census, files }: Project, path: string): boolean =>
  !census.get(path) || files.in(parentOf(path)).some(each => /\.pb\.\w+$|_pb2?\.\w+$/.test(each))
