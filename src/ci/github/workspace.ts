import { hopAt } from '../../commands/hops.js'
import type { Blocker, Outcome } from '../../commands/outcome.js'
import { CHECKOUT, isKnown, pathFrom, UNKNOWN } from '../../commands/words.js'
import type { DataNode } from '../../parse/data-node.js'
import { isWithin, ROOT, relativeTo, selfAndAncestors } from '../../support/paths.js'
import { code } from '../../support/words.js'
import { interpolate } from './expressions/templates.js'
import type { Fields } from './expressions/values.js'

const PULL_REQUEST_REF = /\.head\.(sha|ref)|head_(ref|sha)|merge_commit_sha|\bpull\//
const BASE_REF = /\.base\.(sha|ref)|base_ref|default_branch/
const EVENT_REF = /github\.(sha|ref|ref_name)\b/
const SWITCHES_REF = /\bgh pr checkout\b|\bgit (checkout|switch|merge|reset)\s/

interface Checkout {
  /** True for another repository. */
  readonly isForeign?: boolean
  /** Set when it holds something other than the pull request. */
  readonly blocker?: Blocker
}

/** Where a step runs. */
export interface Location extends Checkout {
  /** Relative to this repository. Undefined outside it, and where it is not known. */
  readonly dir?: string
}

function notThePullRequest(path: string, line: number, text: string, reason: string, fix: string): Checkout {
  return { blocker: { cause: 'trigger', at: hopAt(path, line, text), reason, fix } }
}

/** What one job has checked out, and where. */
export class Workspace {
  private readonly checkouts = new Map<string, Checkout>()
  private readonly byDefault: Checkout

  /** @param target The `pull_request_target` line, when that event started the job. */
  constructor(private readonly target?: { readonly path: string; readonly line: number }) {
    const reason = '`pull_request_target` runs the base branch, and the job does not check out the pull request'
    const fix = 'Run the command in a workflow that `pull_request` starts.'
    this.byDefault = target ? notThePullRequest(target.path, target.line, 'pull_request_target', reason, fix) : {}
  }

  copy(): Workspace {
    const copy = new Workspace(this.target)
    for (const [dir, checkout] of this.checkouts) copy.checkouts.set(dir, checkout)
    return copy
  }

  /** Notes an `actions/checkout` step. */
  checkOut(path: string, inputs: DataNode, contexts: Fields): void {
    const dir = pathFrom(ROOT, interpolate(inputs.get('path'), contexts) || ROOT)
    if (dir !== undefined) this.checkouts.set(dir, this.contentOf(path, inputs, contexts))
  }

  /** A script may switch to the pull request by itself. */
  noteScript(text: string): void {
    if (!SWITCHES_REF.test(text)) return
    for (const [dir, { blocker }] of this.checkouts) if (blocker) this.checkouts.set(dir, {})
  }

  /** For a directory as a workflow writes it, relative to the workspace. */
  locate(written: string): Location {
    const dir = pathFrom(ROOT, written)
    if (dir === undefined) return this.checkouts.get(ROOT) ?? this.byDefault
    const root = selfAndAncestors(dir).find(each => this.checkouts.has(each))
    if (root !== undefined) {
      const checkout = this.checkouts.get(root)
      return checkout?.isForeign ? checkout : { ...checkout, dir: relativeTo(root, dir) }
    }
    const own = this.ownDirectory()
    return own === undefined ? { ...this.byDefault, dir } : { ...this.checkouts.get(own) }
  }

  /** Where the repository is checked out into a folder, makes paths through that folder lead to the repository. */
  rewrite(text: string, from: Location): string {
    const own = this.ownDirectory()
    if (own === undefined || own === ROOT) return text
    const absolute = [CHECKOUT, '$GITHUB_WORKSPACE', '${GITHUB_WORKSPACE}'].map(root => `${root}/${own}`)
    const relative = from.dir === undefined ? [own, `./${own}`] : []
    const words = text.split(/([\s"'=;]+)/)
    const rewritten = words.map((word, index) => {
      const isPath = word.includes('/') || /^(cd|pushd|-C)$/.test(words[index - 2] ?? '')
      const start = [...absolute, ...relative].find(each => isWithin(word, each))
      return isPath && start ? CHECKOUT + word.slice(start.length) : word
    })
    return rewritten.join('')
  }

  /** False for a command that went into the checkout of another repository. */
  isOurs({ cwd }: Outcome): boolean {
    return cwd === ROOT || !selfAndAncestors(cwd).some(dir => dir !== ROOT && this.checkouts.get(dir)?.isForeign)
  }

  private ownDirectory(): string | undefined {
    const own = [...this.checkouts].filter(([, checkout]) => !checkout.isForeign)
    return (own.find(([, checkout]) => !checkout.blocker) ?? own[0])?.[0]
  }

  private contentOf(path: string, inputs: DataNode, contexts: Fields): Checkout {
    const node = inputs.get('ref')
    const written = node.text ?? ''
    if (PULL_REQUEST_REF.test(written)) return {}
    const repository = interpolate(inputs.get('repository'), contexts)
    if (repository && !repository.endsWith(UNKNOWN)) return { isForeign: true }
    const ref = interpolate(node, contexts)
    if (!ref || EVENT_REF.test(written)) return this.byDefault
    if (!isKnown(ref) && !BASE_REF.test(written)) return {}
    if (this.target) return this.byDefault
    const reason = `the job checks out ${code(written)}, not the pull request`
    return notThePullRequest(path, node.line, `ref: ${written}`, reason, 'Remove `ref` from the checkout step.')
  }
}
