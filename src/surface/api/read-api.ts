import { findDescriptions } from '../../repo/api-descriptions.js'
import { flatMapInOrder, oncePer } from '../../support/collections.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { type OpenApiDocument, readOpenApi } from './openapi.js'
import { offersApi, type Route, readRoutes, unreadRoutes } from './routes.js'

/** Where a project keeps the description that it publishes. */
const PUBLISHED =
  /^(?:(?:\.well-known|apis?|docs?|openapi|swagger|public|static|specs?|specification|src\/main\/resources)\/|[^/]+$)/
const REMOTE = /^(?:https?:\/\/)?(?!127\.|0\.)[\w-]+\.[\w.-]+/

export interface Api {
  /** Every route, health checks and discovery files too. */
  readonly routes: readonly Route[]
  readonly documents: readonly OpenApiDocument[]
  /** GraphQL schemas and Protocol Buffers services. */
  readonly services: readonly Place[]
  /** Whether the project offers an API. */
  readonly applies: boolean
  /** Where none was found, a sentence on a framework that may serve one. */
  readonly blindSpot?: string
}

/** In a project that serves nothing, a document among its code that names only remote hosts feeds a client. */
const isForeign = ({ path, servers }: OpenApiDocument): boolean =>
  !PUBLISHED.test(path) && servers.length > 0 && servers.every(server => REMOTE.test(server))

export const readApi = oncePer(async (product: Product): Promise<Api> => {
  const routes = await readRoutes(product)
  const serves = routes.some(offersApi)
  const found = await findDescriptions(product.repo)
  const documents = await flatMapInOrder(found.candidates, async path => {
    const document = await readOpenApi(product.repo.files, path)
    return document && (serves || !isForeign(document)) ? [document] : []
  })
  const services = found.services.length > 0 && (await servesDefinitions(product)) ? found.services : []
  const applies = serves || documents.length > 0 || services.length > 0
  return { routes, documents, services, applies, blindSpot: applies ? undefined : await unreadRoutes(product) }
})

const SERVER_HINT =
  /grpc\.(?:NewServer|Server|server|aio\.server)\(|ServerBuilder|tonic::transport|ApolloServer|createYoga|graphqlHTTP|99designs\/gqlgen|make_executable_schema|QueryMapping|connectrpc\.com/
const STARTS_SERVER =
  /^(?:grpc\.(?:NewServer|Server|server|aio\.server)|\w*ServerBuilder\.\w+|Server\.builder|ApolloServer|createYoga|graphqlHTTP|handler\.New(?:DefaultServer)?|make_executable_schema|QueryMapping)$|connect\.New\w+Handler$/

/** A client keeps the same definitions as the server, so they count only beside a server or on their own. */
async function servesDefinitions({ sources }: Product): Promise<boolean> {
  const files = await sources.select(SERVER_HINT)
  return sources.production.length === 0 || files.some(({ code }) => code.calls(STARTS_SERVER).length > 0)
}
