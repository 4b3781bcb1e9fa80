import { Arguments } from '../commands/arguments.js'
import type { SimpleCommand } from '../commands/simple-commands.js'
import { programName } from '../commands/words.js'
import { MANAGERS } from '../ecosystems/ecosystems.js'
import type { Files } from '../project/files.js'
import { ownPackages } from '../project/modules.js'
import { PathRules, segmentsOf } from '../project/path-rules.js'
import { readSubmodules } from '../project/submodules.js'
import { flatMapAsync, oncePer } from '../support/collections.js'
import { baseName, depthOf, parentOf, ROOT, resolvePath, selfAndAncestors } from '../support/paths.js'
import { isTemplate } from './manifests.js'

type Command = Pick<SimpleCommand, 'words' | 'cwd'>

const INTERPRETERS = new Set('bash sh zsh source . node tsx ts-node bun deno python ruby php perl pwsh'.split(' '))
const LAUNCHERS = new Set(['sudo', 'run', 'exec', ...MANAGERS.flatMap(({ exec }) => exec?.split(' ', 1) ?? [])])
const SCRIPT =
  /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php|ps1)$|(?:^|\/)(?:[sS]cripts?|hack|bin)\/[\w-]+$|(?:^|\/)(?:gradlew|mvnw)$/
/** The commands that read a file which a flag names. */
const INPUTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:docker|podman)[ -]compose -|^docker (?:buildx )?build /, ['-f', '--file']],
  [/^(?:python3? -m )?pip3? install /, ['-r', '--requirement']],
  [/^cargo /, ['--manifest-path']],
]
const PLAIN_PATH = /^[\w.][\w./-]*$/
/** Made by a build or an install, also where only a global ignore file says so. */
const MADE = /(?:^|\/)(?:node_modules|\.?venv|\.?env|vendor|dist|build|target|out|tmp|temp)(?:\/|$)/
const INVENTED = /(?:^|[/_-])(?:example|sample|some|name|file|script|repro|new)(?:[._-]|$)|[A-Z_]{4}|\bX\b/

const ignoreRules = oncePer(async (files: Files): Promise<PathRules<boolean>> => {
  const rules = new PathRules<boolean>({ ranges: true })
  for (const path of files.named('.gitignore').sort((a, b) => depthOf(a) - depthOf(b))) {
    const above = path.split('/').slice(0, -1)
    for (const line of (await files.lines(path)).map(each => each.trim())) {
      if (line && !line.startsWith('#'))
        rules.add([...above, ...segmentsOf(line.replace(/^!/, ''))], !line.startsWith('!'))
    }
  }
  return rules
})

/** The script that a command starts, the files that it reads or the directory that it enters, as written. */
function namedPaths(all: readonly string[]): string[] {
  const words = all.slice(
    Math.max(
      0,
      all.findIndex(word => !LAUNCHERS.has(word)),
    ),
  )
  const [program = '', ...args] = words
  if (program === 'cd')
    return args
      .slice(0, 1)
      .map(dir => dir.replace(/\/$/, ''))
      .filter(dir => dir.includes('/'))
  if (program === 'go' && args[0] === 'run') return args.slice(1, 2).filter(dir => dir.startsWith('./'))
  const valued = INPUTS.find(([start]) => start.test(words.join(' ')))?.[1]
  if (valued) return new Arguments(args, { valued }).values(...valued)
  const script = INTERPRETERS.has(programName(program)) ? args.find(arg => arg !== 'run') : program
  return script?.includes('/') && SCRIPT.test(script) ? [script] : []
}

/** A name that is made of these alone stands for any package. */
const STAND_IN =
  /^(?:|.|pkgs?|packages?|crates?|modules?|projects?|subproject|workspace|scope|org|name|dir|path|to|target|specific|app|lib|service|plugin|feature|component|member|filter|selector|pattern|bar|baz|internal)$/
const MADE_UP = /(?:^|[^a-z])(?:my|your|some|example|sample|new|other|foo)(?![a-z])|[A-Z_]{3}|^my/

/** A selector that is a placeholder, or that may name a package which is elsewhere or is made later. */
export async function mayBeMeant(files: Files, selector: string): Promise<boolean> {
  const name = selector.replace(/^\.{1,3}\/?|\/?(?:\.\.\.)?$/g, '')
  const last = name.split(/[/:]/).at(-1) ?? ''
  const isStandIn = last.split(/[-_]|(?=[A-Z])/).every(word => STAND_IN.test(word.toLowerCase()))
  if (isStandIn || MADE_UP.test(name) || (await ownPackages(files)).has(name)) return true
  if (!selector.startsWith('./')) return false
  return MADE.test(name) || files.hasMatch(`**/${name}/**`) || (await isAccountedFor(files, name))
}

async function isAccountedFor(files: Files, path: string): Promise<boolean> {
  const [rules, submodules] = [await ignoreRules(files), await readSubmodules(files)]
  return selfAndAncestors(path)
    .slice(0, -1)
    .some(each => files.exists(each) || rules.lastMatch(each) === true || submodules.has(each))
}

async function isAbsent(files: Files, written: string, path: string, isEntered: boolean): Promise<boolean> {
  if (!PLAIN_PATH.test(written) || isTemplate(written) || written.endsWith('...') || files.isDirectory(path))
    return false
  if (MADE.test(path) || INVENTED.test(baseName(path))) return false
  const parent = parentOf(path)
  // A directory with no parent here is a clone's or a new project's, and a `bin` without files is a build's.
  if ((isEntered || baseName(parent) === 'bin') && (parent === ROOT || !files.isDirectory(parent))) return false
  // The prose may have said which directory to be in.
  const tail = `/${written.replace(/^(?:\.\.?\/)+/, '')}`
  if (files.named(baseName(path)).some(other => `/${other}`.endsWith(tail))) return false
  // It is to be copied from a sample, as `compose.yml.example`.
  if (files.in(parent).some(other => other.startsWith(`${path}.`))) return false
  return !(await isAccountedFor(files, path))
}

/** The paths that the command needs, and that are neither in the repository nor ignored by git. */
export async function absentPaths(files: Files, { words, cwd }: Command): Promise<string[]> {
  if (cwd === undefined || !files.isDirectory(cwd)) return []
  return flatMapAsync(namedPaths(words), async written => {
    const path = resolvePath(cwd, written)
    if (path === undefined || (words[0] === 'go' && (await mayBeMeant(files, written)))) return []
    return (await isAbsent(files, written, path, words[0] === 'cd')) ? [path] : []
  })
}
