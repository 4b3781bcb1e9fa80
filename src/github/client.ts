import { defaults } from '@actions/github/lib/utils'
import { Octokit } from '@octokit/rest'
import { TOOL_VERSION } from '../model/version.js'
import { retrier } from './failures.js'

const REQUEST_TIMEOUT_MS = 30_000

export interface Client {
  readonly octokit: Octokit
  readonly repository: { readonly owner: string; readonly repo: string }
}

const ignore = (): void => {}

const fetchThroughProxy: typeof fetch = defaults.request?.fetch

export const fetchInTime: typeof fetch = (url, init) =>
  fetchThroughProxy(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) })

/** Talks to the runner's API address, through the runner's proxy if it has one. */
export function connect(token: string, { owner, repo }: Client['repository']): Client {
  const octokit = new Octokit({
    auth: token,
    baseUrl: defaults.baseUrl,
    userAgent: `agent-readiness/${TOOL_VERSION}`,
    request: { fetch: fetchInTime },
    // The caller reports a failure once, with its remedy.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  })
  return { octokit, repository: { owner, repo } }
}

/** Makes a client repeat each request that fails for a passing reason. Only for one that reads: a write may have landed. */
export function retrying(client: Client): Client {
  const retry = retrier()
  client.octokit.hook.wrap('request', (request, options) => retry(async () => request(options)))
  return client
}
