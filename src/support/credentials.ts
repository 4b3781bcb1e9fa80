// What a credential is called, and which values under such a name give nothing away.

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/))

/** Every credential's name holds one of these, so most text is passed over at once. */
export const CREDENTIAL_HINT = /pass|pw|secret|token|credential|auth|key|login|pat(?![a-z])/i

/** As the end of a word, for `PGPASSWORD` and `storepass`. */
const CREDENTIAL =
  /(?:password|passwd|passphrase|secret|token|credentials?|(?:api|access|private|secret)key|(?:ssh|store|key|db)pass)$/
/** These name a credential only as the last word. */
const SHORT_FORMS = wordSet('pass pw pwd pat auth authorization')
const KINDS_OF_KEY = wordSet(
  'access account admin api app auth client deploy encryption license master private record service session signing subscription',
)
/** In capitals, any other `_KEY` is taken for a credential, as `STRIPE_KEY` is. */
const OTHER_KEYS = wordSet('cache comment concurrency hash idempotency partition primary project public restore sort')
/** A first word that makes the name a switch, a task or a count. */
const SWITCHES = wordSet(
  'allow ask check enable disable has id is lint max min no num persist require scan skip use with',
)
/** A last word that makes it a fact about the credential, or work on it. */
const ABOUT = wordSet(`arn budget cache check cmd command count detection dir enabled endpoint env expiration expiry fd
  field file format header helper id len length lifetime limit method mode name path policy prefix provider ref required
  scan scanner scanning scope size source stdin store test tests timeout ttl type uri url user username var version`)

/** A variable's last word may say which stage its credential is for. */
const STAGE = /_(?:TEST|DEV|CI|STAGING|PROD)$/

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .match(/[a-z]+/g) ?? []

/** True when the last word says so: `DB_PASSWORD`, `--api-key`, `sonar.token`. */
export function endsAsCredential(name: string): boolean {
  if (!CREDENTIAL_HINT.test(name) || name === 'PWD') return false
  const words = wordsOf(name)
  const [first = '', before = '', last = ''] = [words[0], words.at(-2), words.at(-1)]
  if (SWITCHES.has(first)) return false
  if (last === 'key') return KINDS_OF_KEY.has(before) || (name.endsWith('_KEY') && !OTHER_KEYS.has(before))
  return CREDENTIAL.test(last) || SHORT_FORMS.has(last) || name.endsWith('sonar.login')
}

/** Also true for `SECRET_KEY_BASE` and `TOKEN_STAGING`, but not for `--password-file`. */
export function namesCredential(name: string): boolean {
  if (!CREDENTIAL_HINT.test(name)) return false
  if (name === 'ID_TOKEN' || (STAGE.test(name) && endsAsCredential(name.replace(STAGE, '')))) return true
  const words = wordsOf(name)
  if (SWITCHES.has(words[0] ?? '') || ABOUT.has(words.at(-1) ?? '')) return false
  const isCredential = (word: string, index: number): boolean =>
    CREDENTIAL.test(word) || (word === 'key' && KINDS_OF_KEY.has(words[index - 1] ?? ''))
  return words.some(isCredential) || endsAsCredential(name)
}

/** A variable, an expression or a placeholder. U+E000 is the resolver's stand-in for a run-time value. */
const REFERENCE =
  /\$?\{\{[^{}]{0,200}\}\}|\\?\$\$?(?:(?:env:)?[A-Za-z_]\w*|\d|\{[^{}]{0,200}(?:\{[^{}]{0,200}\})?\}|\([^()]{0,200}\))|\{[\w.]{1,80}\}|%\w{1,80}%|<[^<>]{1,80}>|[…\uE000]|\.\.\.|\*{1,3}/g
const KEYWORDS = wordSet(
  'true false yes no on off none null nil undefined read write inherit required optional string str bool boolean',
)
/** A file, a switch such as `1`, or a package's version. */
const HARMLESS = /^(?:\.{1,2}|~)\/|\.(?:json|pem|txt|ya?ml)$|^\d$|^[~^]?\d+\.\d+\.\d+$/

/** False for a value that only points at a secret, switches something or is already masked. */
export const isSecretValue = (value: string): boolean =>
  /[^\s:/_.,\\"'=-]/.test(value.replace(REFERENCE, '')) && !KEYWORDS.has(value.toLowerCase()) && !HARMLESS.test(value)
