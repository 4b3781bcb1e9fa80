import type { Commit } from '../../model/history.js'
import { oncePer, remember } from '../../support/collections.js'
import { linesOf } from './pull-requests.js'

interface Agent {
  readonly id: string
  readonly addresses?: readonly string[]
  /** GitHub accounts. One that a person could also hold counts only with `[bot]`. */
  readonly logins?: readonly string[]
}

const AGENTS: readonly Agent[] = [
  { id: 'aider', addresses: ['noreply@aider.chat', 'aider@aider.chat'] },
  { id: 'amp', addresses: ['amp@ampcode.com'] },
  { id: 'claude', addresses: ['noreply@anthropic.com'], logins: ['claude[bot]'] },
  { id: 'codex', addresses: ['codex@openai.com', 'noreply@openai.com'], logins: ['chatgpt-codex-connector'] },
  { id: 'copilot', addresses: ['copilot@github.com'], logins: ['copilot', 'copilot-swe-agent'] },
  { id: 'cursor', addresses: ['cursoragent@cursor.com'], logins: ['cursor[bot]'] },
  { id: 'devin', logins: ['devin-ai-integration'] },
  { id: 'gemini', logins: ['gemini-code-assist'] },
  { id: 'jules', logins: ['google-labs-jules'] },
  { id: 'openhands', addresses: ['openhands@all-hands.dev'], logins: ['openhands-agent'] },
]

const BOT_ADDRESSES = new Set([
  'action@github.com',
  'actions@github.com',
  'noreply@github.com',
  'support@dependabot.com',
])
const BOT_NAME = /\[bot\]$|(^|[-_.+])(ro)?bot$|^(github-actions|dependabot|renovate(bot)?)$|^(project|group)_\d+_bot/
const GITHUB_NOREPLY = /^(?:(\d+)\+)?([^@]+)@users\.noreply\.github\.com$/
const CO_AUTHOR = /^(?:[*-] )?co-authored-by:([^<]*)(?:<([^<>]*)>)?/i

export interface Identity {
  readonly kind: 'person' | 'agent' | 'bot'
  /** Equal for the addresses of one person or one agent. */
  readonly key: string
}

/** The author, then the co-authors. A squashed message has such lines anywhere, not only at its end. */
export const creditedAddresses = oncePer((commit: Commit): readonly string[] => {
  const coAuthors = linesOf(commit).flatMap(line => {
    const [, bare, bracketed] = CO_AUTHOR.exec(line) ?? []
    const address = (bracketed ?? bare?.split(' ').at(-1))?.trim().toLowerCase()
    return address?.includes('@') ? [address] : []
  })
  return [commit.authorAddress, ...coAuthors]
})

/** Tells who is behind each of `addresses`. Only the address decides, never the name. */
export function identify(addresses: Iterable<string>): Map<string, Identity> {
  const identities = new Map<string, Identity>()
  const accountOfLogin = new Map<string, string>()
  const all = [...addresses]
  for (const address of all) {
    const [, account, login] = GITHUB_NOREPLY.exec(address) ?? []
    if (account && login) accountOfLogin.set(login, account)
  }
  for (const address of all) remember(identities, address, () => identityOf(address, accountOfLogin))
  return identities
}

function identityOf(address: string, accountOfLogin: ReadonlyMap<string, string>): Identity {
  const [, account, login] = GITHUB_NOREPLY.exec(address) ?? []
  const agent = AGENTS.find(
    ({ addresses, logins }) =>
      addresses?.includes(address) || logins?.some(known => login === known || login === `${known}[bot]`),
  )
  if (agent) return { kind: 'agent', key: `agent ${agent.id}` }
  const isBot = BOT_ADDRESSES.has(address) || BOT_NAME.test(login ?? address.split('@')[0] ?? '')
  // The account's number outlives a change of login.
  const key = login ? `github ${account ?? accountOfLogin.get(login) ?? login}` : address
  return { kind: isBot ? 'bot' : 'person', key }
}
