import { Value } from '../../../../parse/javascript/value.js'
import { isOwnPath } from '../../../../project/file-classes.js'
import { resolveModule } from '../../../../project/modules.js'
import { flatMapInOrder, ownValue } from '../../../../support/collections.js'
import { isWithin, parentOf } from '../../../../support/paths.js'
import { code } from '../../../../support/words.js'
import { isKnown } from '../../../words.js'
import { withParents } from '../inheritance.js'
import type { Reading } from './reading.js'

/** Above a rule that nobody mentions, which a preset may have on, or below it. */
const LEVELS: Readonly<Record<string, number>> = {
  0: -1,
  off: -1,
  allow: -1,
  info: -1,
  1: 1,
  warn: 1,
  on: 1,
  2: 2,
  error: 2,
  deny: 2,
}

const NO_ERRORS = 'warnings only'
const BELOW_ERROR = /^(?:0|1|off|allow|info|warn|warning|false|none)$/

/** Such a glob picks a language, not a part of the code. */
const isLanguage = (glob: Value): boolean => /^(?:\*\*\/)?\*(?:\.[^./]{1,60})?$|^\*\*$/.test(glob.text ?? '*')

export const severityOf = (setting: Value): Value => setting.get('level').or(setting.items()[0] ?? setting)

/** 2 for an error, 1 for a warning and -1 for a rule that cannot fail a run. Undefined for what is no severity. */
export const levelOf = (setting: Value): number | undefined => ownValue(LEVELS, severityOf(setting).text ?? '')

/** For a linter that reports nothing but warnings. `flag` would make it fail on them. */
export function onlyWarns({ run, demands }: Reading, { at }: Value, flag: string): void {
  const fix = `Have some rules report errors, or pass ${code(flag)}.`
  if (run.words.every(isKnown)) demands.set(NO_ERRORS, { name: NO_ERRORS, type: 'off', level: -1, at, fix })
}

/** `onlyWarns`, where the whole configuration was read and none of these severities is an error. */
export function demandErrors(reading: Reading, severities: readonly Value[], flag: string): void {
  const stated = severities.filter(each => each.exists)
  if (reading.unread.length === 0 && stated.length > 0 && stated.every(({ text }) => BELOW_ERROR.test(text ?? '')))
    onlyWarns(reading, stated.findLast(each => each.at) ?? Value.ABSENT, flag)
}

/** A later setting wins. One for some files only counts by itself, and only where it turns the rule off. */
export function demandRule(reading: Reading, name: string, setting: Value, scope: readonly Value[] = []): void {
  const severity = severityOf(setting)
  const level = levelOf(setting)
  if (reading.doubts(severity) || level === undefined) return
  if (scope.length === 0 || scope.some(isLanguage) || (level > 0 && !reading.demands.has(name)))
    reading.demand(name, 'rule', level, severity)
  else if (level < 0)
    reading.demand(
      `${name} in some files`,
      'rule',
      (reading.demands.get(`${name} in some files`)?.level ?? 0) - scope.length,
      severity,
    )
}

/** The more warnings may pass, the lower. Without a limit, all do. */
export function demandWarnings(reading: Reading, most: Value): void {
  const count = Number(most.text)
  if (reading.doubts(most) || count >= 0) reading.demand('--max-warnings', 'class', 1 / (1 + (count || 0)), most)
}

/** The configuration files below the one in `dir` that the run may meet. */
export const nestedIn = ({ files, run }: Reading, dir: string, names: readonly string[]): string[] =>
  files.named(...names).filter(path => isWithin(path, run.cwd) && parentOf(path) !== dir && isOwnPath(path))

/** A configuration after those that it extends, in JSON's way or as imported values. */
export const layersOf = (reading: Reading, config: Value): Promise<Value[]> =>
  withParents(config, child =>
    flatMapInOrder(child.get('extends').items(), async parent => {
      if (!parent.text) return [parent]
      const from = parent.at?.path ?? ''
      const path =
        (await resolveModule(reading.files, from, parent.text)) ??
        (await resolveModule(reading.files, from, `./${parent.text}`))
      if (!path && parent.at && parent.text !== '//') reading.unread.push(parent.at)
      return [await reading.load(path)]
    }),
  )
