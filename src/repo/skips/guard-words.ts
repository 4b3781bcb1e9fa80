// Phrases are matched against lowercase words: `process.env.HAS_gpuDriver` reads "process env has gpu driver".

const PLATFORMS = `windows win win32 win64 darwin macos mac osx linux unix posix freebsd openbsd bsd solaris aix plan9
  android ios wasm wasm32 wasi emscripten cygwin msvc musl arm arm64 aarch64 amd64 x86 s390x pypy cpython graalpy graal
  jruby truffleruby jre jdk miri bun deno webkit firefox chromium safari browser mobile os goos goarch platforms? arch
  architecture endian byteorder target versions? py\\d+ python\\d* ruby_engine gete?uid euid root privileges? permissions? symlinks? writ(?:e)?able readable`

const PROBES = `env getenv environ environment look_path which find_spec getoption import imports? load_error exists?
  isfile isdir hasattr typeof defined loaded has have can features? enabled configured credentials? token api_key
  docker network offline online gpu cuda global window navigator prototype postgres postgresql mysql mariadb sqlite3?`

const ABSENCES = `(?:un)?available installed (?:un)?support(?:s|ed)? not_found not_(?:on|in)_path no_usable unreachable
  not_set unset not_running not_present not_provided cannot unable could_not requir(?:es?|ed) needs? needed lacks?
  absent missing without only`

const FAILURES = 'broken fails? failing failures?'
const DOUBTS = 'flak\\w* todo fixme unreliable unstable intermittent\\w*'
const CI = 'ci is_ci github_actions'

const anyOf = (...lists: string[]): RegExp =>
  new RegExp(` (?:${lists.join(' ').split(/\s+/).join('|').replaceAll('_', ' ')}) `)

const wordsOf = (text: string): string =>
  ` ${text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .toLowerCase()} `

const ABSENCE = anyOf(PLATFORMS, PROBES, ABSENCES)
const PLATFORM = anyOf(PLATFORMS)
const TROUBLE = anyOf(FAILURES, DOUBTS, CI)
const DOUBT = anyOf(DOUBTS)
const IN_CI = anyOf(CI)

/** True when the text speaks of a platform or a dependency that may be missing. */
export const namesAbsence = (text: string): boolean => ABSENCE.test(wordsOf(text))

/** True when the text speaks of flakiness, CI, a failure or a to-do. */
export const namesTrouble = (text: string): boolean => TROUBLE.test(wordsOf(text))

export const namesPlatform = (text: string): boolean => PLATFORM.test(wordsOf(text))

/** True when the text speaks of flakiness or a to-do. */
export const namesDoubt = (text: string): boolean => DOUBT.test(wordsOf(text))

export const namesCi = (text: string): boolean => IN_CI.test(wordsOf(text))
