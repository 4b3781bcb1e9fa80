import { oncePerText } from '../support/collections.js'
import { endsAsCredential, isSecretValue } from '../support/credentials.js'
import { ROOT, resolvePath } from '../support/paths.js'
import { quoted } from '../support/shell-words.js'

/** Stands, inside a word or a script, for text that is known only at run time. */
export const UNKNOWN = '\uE000'

/** Where absolute paths into the checkout begin: the value of `$GITHUB_WORKSPACE` and its like. */
export const CHECKOUT = '/\uE001'

export const isKnown = (word: string): boolean => !word.includes(UNKNOWN)

/**
 * What a variable puts into a command. There a credential has lost the name that would get it masked, so it reads as
 * one from the provider's secrets does. Flags and lists of words can change what runs, and stay.
 */
export const unlessSecret = (name: string, value: string): string =>
  endsAsCredential(name) && !/^-|\s/.test(value) && isSecretValue(value) ? UNKNOWN : value

/** Text for people, without the stand-ins. */
export const displayed = (text: string): string => text.replaceAll(UNKNOWN, '…').replaceAll(CHECKOUT, '.')

export const commandLine = (words: readonly string[]): string => words.map(quoted).join(' ')

/** Other names under which a package installs the same program. */
const ALIASES = new Map([
  ['pn', 'pnpm'],
  ['pnx', 'pnpx'],
])

/** `./bin/eslint.cmd`, `eslint@9` and `python3.12` give `eslint`, `eslint` and `python`. A package keeps its scope. */
export const programName = oncePerText((written): string => {
  const name = written.startsWith('@')
    ? written
    : written.slice(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1)
  const plain = name
    .replace(/(?<=.)(@|==).*$/s, '')
    .replace(/-v\d[\d.]*$/, '')
    .replace(/\.(exe|cmd|bat|phar)$/i, '')
    .replace(/^(python|pip)[\d.\uE000]+t?$|^pypy[\d.]*$/, (_, base: string | undefined) => base ?? 'python')
  return ALIASES.get(plain) ?? plain
})

/** A path of the repository as a command sees it. */
export const absolute = (path: string | undefined): string => (path === undefined ? UNKNOWN : `${CHECKOUT}/${path}`)

/** The path of the repository that a command or a setting names from `dir`. Undefined when unknown or outside. */
export function pathFrom(dir: string | undefined, written: string): string | undefined {
  if (!isKnown(written)) return undefined
  if (written.startsWith(CHECKOUT)) return resolvePath(ROOT, `./${written.slice(CHECKOUT.length)}`)
  return dir === undefined ? undefined : resolvePath(dir, written)
}
