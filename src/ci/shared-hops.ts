import { callingLine, mapCauses, type Outcome } from '../commands/outcome.js'
import type { SharedFiles } from '../model/remote.js'
import { sharedPath } from '../model/remote.js'
import type { Hop } from '../model/report.js'
import { place } from '../support/words.js'
import type { Ci } from './provider.js'

/** Gives each hop in a shared file its source, and moves what can be blamed to the calling line. */
export function withSources(found: readonly Outcome[], files?: SharedFiles): Pick<Ci, 'outcomes' | 'callers'> {
  const sources = new Map<string, NonNullable<Hop['source']>>()
  for (const { address, file } of files?.values() ?? []) {
    const source = file &&
      'commit' in file && { repository: address.repository, commit: file.commit, path: address.path }
    if (source) sources.set(sharedPath(source), source)
  }
  if (sources.size === 0) return { outcomes: found }

  const callers = new Map<string, Hop>()
  const outcomes = found.map(outcome => {
    const trace = outcome.trace.map(hop => (sources.has(hop.path) ? { ...hop, source: sources.get(hop.path) } : hop))
    const own = (at: Hop): Hop => {
      if (!sources.has(at.path)) return at
      const index = [(hop: Hop) => hop.path === at.path, (hop: Hop) => hop.source]
        .map(test => trace.findIndex(test))
        .find(each => each >= 0)
      const caller = callingLine(trace, index ?? 0) ?? at
      if (!callers.has(at.path)) callers.set(at.path, caller)
      return caller
    }
    trace.forEach(own)
    const { blocker, filters, retries } = outcome
    return {
      ...outcome,
      trace,
      filters: filters.map(filter =>
        sources.has(filter.at.path)
          ? { ...filter, at: own(filter.at), rules: filter.rules.map(({ at: _, ...rule }) => rule) }
          : filter,
      ),
      ...(retries && { retries: retries.map(retry => ({ ...retry, at: own(retry.at) })) }),
      ...(blocker && {
        blocker: mapCauses(blocker, each =>
          sources.has(each.at.path)
            ? { ...each, at: own(each.at), fix: `${each.fix} That line is at ${place(each.at)}.` }
            : each,
        ),
      }),
    }
  })
  return { outcomes, callers }
}
