import { hopAt } from '../../commands/hops.js'
import type { Blocker } from '../../commands/outcome.js'
import type { Token } from '../../parse/groovy.js'
import { code } from '../../support/words.js'
import { type Call, callsIn, knownText } from './statements.js'

const flattened = (tokens: readonly Token[]): Token[] => tokens.flatMap(token => [token, ...flattened(token.inside)])

/** A checkout under `dir` or a condition is not the one that every build works on. */
const callsAtRoot = (tokens: readonly Token[]): Call[] =>
  callsIn(tokens).flatMap(call =>
    /^(dir|if)$/.test(call.name) || callsIn(call.body).some(({ name }) => name === 'when')
      ? []
      : [call, ...callsAtRoot(call.body)],
  )

function fixedBranch({ name, args }: Call): string | undefined {
  if (name === 'git') return knownText(args.get('branch'), {})
  const tokens = name === 'checkout' ? flattened([...args.values()].flat()) : []
  const at = tokens.findIndex(({ text }) => text === 'branches')
  if (at < 0 || tokens.some(({ text }) => /^(RelativeTargetDirectory|PreBuildMerge)$/.test(text))) return undefined
  const entry = tokens[at + 2]?.inside.find(({ type }) => type !== 'break')?.inside
  const branch = entry && knownText(entry.slice(2), {})
  return branch && !/\$|\*$|\b(pr|pull)\b/i.test(branch) ? branch : undefined
}

/** A pipeline that fetches one branch by name never sees a pull request's change. */
export function fixedCheckout(path: string, tokens: readonly Token[]): Blocker | undefined {
  if (flattened(tokens).some(({ type, text }) => type === 'word' && text === 'scm')) return undefined
  const checkouts = callsAtRoot(tokens).filter(({ name }) => name === 'git' || name === 'checkout')
  const last = checkouts.at(-1)
  const branch = last && checkouts.every(fixedBranch) && fixedBranch(last)
  if (!last || !branch) return undefined
  return {
    cause: 'trigger',
    at: hopAt(path, last.line, `${last.name} ${branch}`),
    reason: `the pipeline checks out ${code(branch)} instead of the pull request`,
    fix: 'Use `checkout scm` in a multibranch pipeline.',
  }
}
