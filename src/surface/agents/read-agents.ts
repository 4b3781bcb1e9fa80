import { isOfProduct } from '../../project/product-files.js'
import { oncePer, uniqueBy } from '../../support/collections.js'
import { childOf, parentOf } from '../../support/paths.js'
import { place } from '../../support/words.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { usesOf } from '../source/signs.js'
import type { SourceFile } from '../source/source-file.js'
import { AGENT_HINT, FRAMEWORKS } from './frameworks.js'

const DECLARES_TYPE = /^(?:class|struct|type)$/
const AGENT_TYPE = /^(?!\w*(?:user|https?|proxy|ssh|mock|fake|test)_?agent)\w*agent$/i
/** What sets an agent that drives a model apart from a build agent or a monitoring agent. */
const PARTS_OF_AN_AGENT = [
  /^(?:llm|(?:language|chat|large)?model)$/,
  /^tool(?:s|sets?|calls)$/,
  /prompt$|^instructions$|^messages$/,
]

export interface Agents {
  /** Where production code builds an agent, and the agent files that a plugin ships. */
  readonly built: readonly Place[]
  /** The agent types that the repository declares, as a framework does. */
  readonly declared: readonly Place[]
}

function declaredIn({ path, code }: SourceFile): Place[] {
  const types = code.tokens.filter(
    ({ type, text }, index) =>
      type === 'name' && DECLARES_TYPE.test(code.tokens[index - 1]?.text ?? '') && AGENT_TYPE.test(text),
  )
  const isAgent = types.length > 0 && PARTS_OF_AN_AGENT.every(part => code.names(part).length > 0)
  return isAgent ? types.map(({ line }) => ({ path, line })) : []
}

/** A plugin's agents are its product. Those in `.claude/agents` only help to develop the repository. */
function shippedAgents({ repo }: Product): Place[] {
  const { files } = repo
  return files
    .named('plugin.json')
    .filter(path => /(?:^|\/)\.claude-plugin\/[^/]+$/.test(path) && isOfProduct(repo, path))
    .flatMap(path => files.in(childOf(parentOf(parentOf(path)), 'agents')))
    .filter(path => /(?<!README)\.md$/.test(path) && files.has(path) && isOfProduct(repo, path))
    .map(path => ({ path, line: 1 }))
}

export const readAgents = oncePer(async (product: Product): Promise<Agents> => {
  const files = await product.sources.select(AGENT_HINT)
  const built = files.flatMap(file => FRAMEWORKS.flatMap(framework => usesOf(file, framework)))
  return { built: [...uniqueBy(built, place), ...shippedAgents(product)], declared: files.flatMap(declaredIn) }
})

/** The production files that pass `hint` and have to do with agents. A framework imports itself by relative paths. */
export async function agentFiles({ sources }: Product, hint: RegExp): Promise<SourceFile[]> {
  return (await sources.select(hint)).filter(
    file =>
      FRAMEWORKS.some(({ imports }) => imports && file.importOf(imports)) ||
      /agent/i.test(file.path) ||
      file.code.names(/(?<!user)agent/).length > 0,
  )
}
