import type { Settings } from '../model/settings.js'

const ACCENTED = /\P{ASCII}/u
const WORD = /[\p{L}\p{M}]+/gu

/** An accent is one character or two, depending on who saved it. Both look the same, so `paths` decide. */
export function spelledAsIn(paths: readonly string[], settings: Settings): Settings {
  const inTree = (word: string): string =>
    [word, word.normalize('NFC'), word.normalize('NFD')].find(form => paths.some(path => path.includes(form))) ?? word
  const spelled = (pattern: string): string =>
    pattern.replace(WORD, word => (ACCENTED.test(word) ? inTree(word) : word))
  const { exclude, areas, waivers } = settings
  return {
    ...settings,
    ...(exclude && { exclude: exclude.map(spelled) }),
    ...(areas && { areas: areas.map(area => ({ ...area, path: spelled(area.path) })) }),
    ...(waivers && { waivers: waivers.map(each => (each.area ? { ...each, area: spelled(each.area) } : each)) }),
  }
}
