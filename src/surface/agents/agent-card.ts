import { isOfProduct } from '../../project/product-files.js'
import type { Product } from '../dimension.js'
import type { Place } from '../source/expression.js'
import { firstUse } from '../source/signs.js'
import { CARD_HINT, SERVED_CARD } from './frameworks.js'

const CARD_PATH = /(?:^|\/)\.well-known\/agent(?:-card)?\.json$/
const SERVES = /(?:^|\.)(?:get|route|handle(?:func)?|GetMapping|Path)$/i
const CLIENT = /^(?:requests|httpx|axios|http|reqwest)\.get$|client\.get$/i

/** An A2A card as a valid file, or served by the product's code. */
export async function findAgentCard({ repo, sources }: Product): Promise<Place | undefined> {
  const { files } = repo
  for (const path of files.named('agent-card.json', 'agent.json')) {
    if (!CARD_PATH.test(path) || !isOfProduct(repo, path)) continue
    const card = await files.json(path)
    if (card.get('name').text && card.get('skills').items().length > 0) return { path, line: 1 }
  }
  const serving = await sources.select(CARD_HINT)
  const routes = serving.flatMap(({ code }) => code.calls(SERVES))
  return (
    firstUse(serving, ...SERVED_CARD) ??
    routes.find(({ callee, args }) => !CLIENT.test(callee) && CARD_PATH.test(args[0]?.text() ?? ''))
  )
}
