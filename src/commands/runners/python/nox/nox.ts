import type { Files } from '../../../../project/files.js'
import { childOf, parentOf } from '../../../../support/paths.js'
import { code } from '../../../../support/words.js'
import { Arguments } from '../../../arguments.js'
import { hopAt } from '../../../hops.js'
import { unreadFile } from '../../../limits.js'
import type { Outcome } from '../../../outcome.js'
import type { Call, Runner } from '../../../runner.js'
import { splitNames } from '../../../split-words.js'
import { isKnown, UNKNOWN } from '../../../words.js'
import { groupsAfter } from '../tasks.js'
import type { Noxfile, Session } from './noxfile.js'
import { SessionWalk } from './session.js'
import { listOf } from './values.js'

const IDLE = splitNames('-l --list --list-sessions --version --help -h --install-only')

/** The parser of Python is slow to load, so it waits for the first noxfile. */
const readNoxfile = async (files: Files, path: string): Promise<Noxfile | undefined> =>
  files.exists(path) ? files.parse(path, (await import('./noxfile.js')).parseNoxfile) : undefined

/** `tests-3.12(django='5')` is the session `tests`. */
function sessionNamed({ sessions }: Noxfile, written: string): Session | undefined {
  const name = written.split('(', 1)[0] ?? ''
  const base = name.replace(/-(pypy-?|python)?[\d.\uE000]+t?$|-\{python\}$/, '')
  return sessions.find(each => each.name === name) ?? sessions.find(each => each.name === base)
}

function chosenNames({ sessions, constants }: Noxfile, { args, scope }: Call): readonly string[] {
  const after = (flags: string): string[] => splitNames(flags).flatMap(flag => groupsAfter(flag, args).flat())
  const option = (name: string): readonly string[] => {
    const value = constants.get(`nox.options.${name}`) ?? constants.get(`options.${name}`)
    return value ? listOf(value) : []
  }
  const given = after('-s -e --session --sessions -rs -Rs')
  const [named, tags, keywords] = [
    given.length > 0 ? given : splitNames(scope.variable('NOXSESSION')),
    after('-t --tags'),
    after('-k --keywords'),
  ]
  if (named.length > 0) return named
  if (![...tags, ...keywords].every(word => /^[\w.-]+$/.test(word))) return [UNKNOWN]
  const isFiltered = tags.length + keywords.length > 0
  if (!isFiltered && option('sessions').length > 0) return option('sessions')
  const wanted = isFiltered ? tags : option('tags')
  return sessions
    .filter(each => (wanted.length > 0 ? each.tags.some(tag => wanted.includes(tag)) : isFiltered || each.isDefault))
    .filter(each => keywords.every(word => [each.name, ...each.tags].some(text => text.includes(word))))
    .map(each => each.name)
}

export const nox: Runner = {
  name: 'nox',
  follows:
    'Sessions by name, tag or default, read without running them: `session.run`, `notify`, constants and helper functions',
  programs: ['nox'],
  async resolve(call) {
    const { words, scope } = call
    const own = new Arguments(call.args, { valued: ['-f', '--noxfile'] })
    if (own.has(...IDLE)) return []
    const path = scope.path(own.value('-f', '--noxfile') ?? 'noxfile.py')
    const noxfile = path && (await readNoxfile(scope.files, path))
    const anything = ['test', 'lint', 'format', 'typecheck'] as const
    if (!path || !noxfile || noxfile.sessions.length === 0)
      return [unreadFile(scope, words, path ?? '') ?? scope.unknown(words, 'its sessions could not be read', anything)]

    const outcomes: Outcome[] = []
    const queue = new Set(chosenNames(noxfile, call))
    const done = new Set<Session>()
    for (const name of queue) {
      const session = isKnown(name) || name.includes('-') ? sessionNamed(noxfile, name) : undefined
      const inner = session && !done.has(session) && scope.enter(`${path}#${session.name}`)
      if (name === UNKNOWN) outcomes.push(scope.unknown(words, 'its session is chosen at run time', anything))
      // Imported code can declare sessions, so one that is not seen may still exist.
      else if (!session)
        outcomes.push(scope.unknown(['nox', name], `${code(path)} does not itself declare its session`))
      else if (inner) {
        done.add(session)
        const walk = new SessionWalk(path, noxfile, own.rest, inner.in(parentOf(path)).named(session.name))
        outcomes.push(...(await walk.run(session)))
        for (const next of [...session.requires, ...walk.notified]) queue.add(next)
      }
    }
    return outcomes
  },
  async targets({ files }, dir) {
    const path = childOf(dir, 'noxfile.py')
    const sessions = (await readNoxfile(files, path))?.sessions ?? []
    return sessions
      .filter(({ name }) => isKnown(name))
      .map(({ name, definition }) => ({ name, words: ['nox', '-s', name], at: hopAt(path, definition.line, name) }))
  },
}
