import { findDescriptions } from '../../repo/api-descriptions.js'
import { groupBy, sumBy } from '../../support/collections.js'
import { code, place, plural } from '../../support/words.js'
import { GENERATOR_HINT, GENERATORS, MCP_BRIDGE_HINT, MCP_BRIDGES } from '../api/frameworks.js'
import type { OpenApiDocument, Operation } from '../api/openapi.js'
import { readApi } from '../api/read-api.js'
import { offersApi } from '../api/routes.js'
import { WORDING } from '../api/wording.js'
import type { Confidence, Dimension, Product, Requirement } from '../dimension.js'
import { guidesCaller, holdsVerb } from '../prose.js'
import { measured, needs, needsSome, notFound, seenAt, type Wording, waived } from '../rungs.js'
import type { Place } from '../source/expression.js'
import { libraryUse } from '../source/libraries.js'

const MAX_MEAN_TOKENS = 200
const CHARACTERS_PER_TOKEN = 4

/** Measured in each document, since the weakest decides. The evidence is its first item that falls short. */
function share<T extends Place>(
  wording: Wording,
  least: number,
  groups: readonly (readonly T[])[],
  passes: (item: T) => boolean,
): Requirement {
  const [weakest] = groups
    .flatMap(items => {
      const short = items.filter(item => !passes(item))
      const shown = short[0] ?? items[0]
      return shown ? [{ shown, passed: items.length - short.length, total: items.length }] : []
    })
    .sort((a, b) => a.passed / a.total - b.passed / b.total)
  if (!weakest) return waived(wording, 'parameter', plural(groups.length, 'document'))
  const { shown, passed, total } = weakest
  return measured(wording, passed / total >= least, seenAt(shown, `${passed} of ${total} ${wording.sign}`))
}

function writtenForAgents(documents: readonly OpenApiDocument[]): Requirement[] {
  const groups = documents.map(({ operations }) => operations)
  const named = new Set(
    groups.flatMap(operations =>
      [...groupBy(operations, ({ id }) => id)].flatMap(([id, same]) => (id && same.length === 1 ? same : [])),
    ),
  )
  const parameters = groups.map(operations => operations.flatMap(operation => operation.parameters))
  return [
    share(WORDING.ids, 1, groups, operation => named.has(operation)),
    share(WORDING.verbs, 0.8, groups, ({ id }) => holdsVerb(id ?? '')),
    share(WORDING.descriptions, 0.9, groups, ({ description }) => guidesCaller(description)),
    share(WORDING.examples, 0.8, parameters, ({ showsValues }) => showsValues),
    share(WORDING.flatInput, 0.8, groups, ({ hasFlatInput }) => hasFlatInput),
  ]
}

const meanTokens = (operations: readonly Operation[]): number =>
  sumBy(operations, ({ description }) => description.length) / operations.length / CHARACTERS_PER_TOKEN

async function builtForAgents(product: Product, documents: readonly OpenApiDocument[]): Promise<Requirement[]> {
  const { workflows, searched } = await findDescriptions(product.repo)
  const signs = {
    'Arazzo workflows': workflows[0],
    'agent extensions': documents.find(({ agentExtension }) => agentExtension)?.agentExtension,
    'an MCP server made from the document': await product.sources.first(libraryUse(MCP_BRIDGE_HINT, MCP_BRIDGES)),
  }
  return [
    share(WORDING.brevity, 1, [documents], ({ operations }) => meanTokens(operations) < MAX_MEAN_TOKENS),
    needsSome(WORDING.agentFeatures, 2, signs, searched),
  ]
}

function confidenceIn(documents: readonly OpenApiDocument[]): Confidence {
  const read = sumBy(documents, ({ operations }) => sumBy(operations, ({ parameters }) => 1 + parameters.length))
  const resolved = read / (read + sumBy(documents, ({ unresolved }) => unresolved.length))
  return resolved > 0.8 ? 'high' : resolved < 0.3 ? 'low' : 'medium'
}

function unresolvedNote(documents: readonly OpenApiDocument[]): string | undefined {
  const unresolved = documents.flatMap(document => document.unresolved)
  const [first] = unresolved
  const count = plural(unresolved.length, 'reference')
  return first && `${count} could not be followed, first the ${code('$ref')} at ${place(first)}.`
}

export const apiSurface: Dimension = {
  id: 'api-surface',
  name: 'API Surface',
  describes: {
    applies: 'The project serves routes beyond health checks and discovery files, or holds the description of its API.',
    rungs: [
      'An OpenAPI or Swagger document with an operation, a generator of one, or GraphQL or gRPC definitions that it serves.',
      'In each committed OpenAPI document: unique operation ids, 80% with a verb; 90% of descriptions have 20 words and say when to call; 80% of parameters show values; 80% of requests nest at most two deep.',
      'Descriptions average under 200 tokens, and two of: Arazzo workflows, agent extensions, an MCP server made from the document.',
    ],
  },

  async judge(product) {
    const { sources } = product
    const { applies, documents, routes, services, blindSpot } = await readApi(product)
    const { searched } = await findDescriptions(product.repo)
    const files = `${searched} and ${sources.scope}`
    if (!applies) return { notApplicable: notFound('server route or API description', files), blindSpot }
    const generator = documents.length ? undefined : await sources.first(libraryUse(GENERATOR_HINT, GENERATORS))
    const described = documents[0] ?? services[0] ?? generator
    const route = routes.find(offersApi)
    return {
      rungs: [
        () => [needs(WORDING.description, described, files)],
        () => (documents.length ? writtenForAgents(documents) : [needs(WORDING.committed, undefined, searched)]),
        () => builtForAgents(product, documents),
      ],
      restsOnFiles: documents.length > 0,
      confidence: () => (documents.length ? confidenceIn(documents) : generator && !services[0] ? 'low' : 'medium'),
      notes: unresolvedNote(documents) ?? (route && `It serves routes, such as the one at ${place(route)}.`),
    }
  },
}
