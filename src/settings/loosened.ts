import { matchedWords } from '../commands/declared-commands.js'
import { isBelow, type Level } from '../model/ladder.js'
import type { Warning } from '../model/report.js'
import { DEFAULT_GATES, placeOfSetting, type Settings } from '../model/settings.js'
import { unique } from '../support/collections.js'
import { namesPath } from '../support/globs.js'
import { selfAndAncestors } from '../support/paths.js'
import { code, listOf } from '../support/words.js'

export interface Loosening {
  /** Completes "it …". */
  readonly what: string
  /** Where the head's file has it. */
  readonly keys: readonly (string | number)[]
  /** Where the base's file had it, if that differs. */
  readonly formerKeys?: Loosening['keys']
  /** What it is in a comparison, where it is less than a regression. */
  readonly weight?: 'caution' | 'warning'
  /** The paths that it is about. */
  readonly pattern?: string
}

type Rule = (base: Settings, head: Settings) => Loosening[]

/** What `head` lets pass that `base` did not. */
export const looseningsOf: Rule = (base, head) =>
  [policy, side, selfAccept, goal, gates, exclusions, areaGoals, commands, waivers, pullRequests].flatMap(rule =>
    rule(base, head),
  )

export function findLoosened(base: Settings, head: Settings): Warning[] {
  return looseningsOf(base, head).map(({ what, keys }) => ({
    code: 'policy-loosened',
    message: `This change loosens the settings: it ${what}.`,
    ...(head.file ? placeInFile(head, keys) : base.file && { path: base.file.path }),
  }))
}

/** What a policy brings in is shown at the line that names the policy. */
export function placeInFile(head: Settings, keys: Loosening['keys']): Pick<Warning, 'path' | 'line'> {
  const at = placeOfSetting(head, ...keys)
  return at.path === head.file?.path ? at : placeOfSetting({ file: head.file }, 'extends')
}

const policy: Rule = ({ extends: from }, { extends: to }) => {
  if (!from || from === to) return []
  const what = to ? `changes \`extends\` from ${code(from)} to ${code(to)}` : `no longer extends ${code(from)}`
  return [{ what, keys: ['extends'], ...(to && { weight: 'caution' }) }]
}

const side: Rule = (base, head) =>
  base.settingsFrom !== 'head' && head.settingsFrom === 'head'
    ? [{ what: 'sets `settings-from: head`', keys: ['settings-from'] }]
    : []

const selfAccept: Rule = (base, head) =>
  head.selfAccept && !base.selfAccept ? [{ what: 'turns on `self-accept`', keys: ['self-accept'] }] : []

/** A pattern is read as a path, so `packages/*` covers `packages/api`. No single star covers a double one. */
const covers = (wide: string, narrow: string): boolean =>
  wide === narrow || (namesPath(wide, narrow) && (wide.includes('**') || !narrow.includes('**')))

function lowering(name: string, from: Level | undefined, to: Level | undefined, keys: Loosening['keys']): Loosening[] {
  if (!from || (to && !isBelow(to, from))) return []
  return [{ what: to ? `lowers ${name} from ${from} to ${to}` : `removes ${name}, which was ${from}`, keys }]
}

const goal: Rule = (base, head) => lowering('the goal', base.goal, head.goal, ['goal'])

const gates: Rule = (base, head) => {
  const had = base.failOn ?? DEFAULT_GATES
  const dropped = had.filter(gate => !(head.failOn ?? DEFAULT_GATES).includes(gate))
  return dropped.length ? [{ what: `drops ${listOf(dropped.map(code))} from \`fail-on\``, keys: ['fail-on'] }] : []
}

const areaGoals: Rule = (base, head) => {
  const entryFor = ({ areas = [] }: Settings, path: string): number =>
    areas.findLastIndex(area => area.goal && covers(area.path, path))
  const paths = [...(head.areas ?? []), ...(base.areas ?? [])].filter(area => area.goal).map(area => area.path)
  return unique(paths).flatMap(path => {
    const index = entryFor(head, path)
    const formerKeys = ['areas', entryFor(base, path), 'goal']
    const from = base.areas?.[entryFor(base, path)]?.goal ?? base.goal
    const keys = ['areas', index < 0 ? (head.areas?.findIndex(area => area.path === path) ?? -1) : index, 'goal']
    return lowering(`the goal of ${code(path)}`, from, head.areas?.[index]?.goal ?? head.goal, keys).map(each => ({
      ...each,
      formerKeys,
      pattern: path,
    }))
  })
}

const exclusions: Rule = (base, head) => {
  const directory = (pattern: string): string => pattern.replace(/\/\*\*$/, '')
  const had = (base.exclude ?? []).map(directory)
  return (head.exclude ?? []).flatMap((pattern, index) =>
    selfAndAncestors(directory(pattern)).some(part => had.some(old => covers(old, part)))
      ? []
      : [{ what: `excludes ${code(pattern)}`, keys: ['exclude', index], pattern }],
  )
}

const commands: Rule = (base, head) =>
  (head.commands ?? []).flatMap(({ match, countsAs }, index) => {
    const words = matchedWords(match)
    const had = (base.commands ?? [])
      .filter(old => matchedWords(old.match).every((word, position) => word === words[position]))
      .flatMap(old => old.countsAs)
    const added = unique(countsAs).filter(kind => !had.includes(kind))
    return added.length
      ? [{ what: `counts ${code(match)} as ${listOf(added)}`, keys: ['commands', index], weight: 'caution' }]
      : []
  })

const waivers: Rule = (base, head) =>
  (head.waivers ?? []).flatMap(({ marker, area, until }, index) => {
    const before = (base.waivers ?? [])
      .filter(
        old => old.marker === marker && (old.area === undefined || (area !== undefined && covers(old.area, area))),
      )
      .map(old => old.until)
      .sort()
      .at(-1)
    const name = area === undefined ? code(marker) : `${code(marker)} in ${code(area)}`
    if (before === undefined) return [{ what: `waives ${name} until ${until}`, keys: ['waivers', index] }]
    return until > before
      ? [{ what: `extends the waiver of ${name} from ${before} to ${until}`, keys: ['waivers', index, 'until'] }]
      : []
  })

const pullRequests: Rule = (base, head) =>
  head.pullRequestsRequired && !base.pullRequestsRequired
    ? [{ what: 'turns on `pull-requests-required`', keys: ['pull-requests-required'], weight: 'warning' }]
    : []
