import type { Line } from '../lines.js'

/** The agents that fetch a page to answer a question. Crawlers that gather training data are not among them. */
const RETRIEVAL_AGENTS = /^(?:\*|oai-searchbot|claude-searchbot|perplexitybot|chatgpt-user|claude-user)$/i
const WHOLE_SITE = /^\/\*?$/

/** The rule that keeps a retrieval agent out of the whole site. Groups for one agent add up, and `Allow` wins a tie. */
export function blockingRule(lines: readonly Line[]): Line | undefined {
  const blocked = new Map<string, Line>()
  const allowed = new Set<string>()
  let agents = new Set<string>()
  let hasRules = false
  for (const line of lines) {
    const [key = '', value = ''] = line.text
      .replace(/#.*/, '')
      .toLowerCase()
      .split(':')
      .map(part => part.trim())
    if (key === 'user-agent') {
      if (hasRules) agents = new Set()
      hasRules = false
      if (RETRIEVAL_AGENTS.test(value)) agents.add(value)
    } else if (key === 'allow' || key === 'disallow') {
      hasRules = true
      for (const agent of WHOLE_SITE.test(value) ? agents : []) {
        if (key === 'allow') allowed.add(agent)
        else blocked.set(agent, line)
      }
    }
  }
  return [...blocked].find(([agent]) => !allowed.has(agent))?.[1]
}
