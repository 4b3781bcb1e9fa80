import { ecosystemOf, managerOfLockfile } from '../../../ecosystems/ecosystems.js'
import type { Files } from '../../../project/files.js'
import type { Project } from '../../../project/project.js'
import { flatMapInOrder } from '../../../support/collections.js'
import { baseName } from '../../../support/paths.js'
import { code } from '../../../support/words.js'
import { orAnyCheck } from '../../hints.js'
import { hopAt } from '../../hops.js'
import { intoUnread } from '../../limits.js'
import type { Outcome } from '../../outcome.js'
import type { Call, Target } from '../../runner.js'
import { type Scope, scriptAt } from '../../scope.js'
import { commandLine, isKnown, UNKNOWN } from '../../words.js'
import { type Package, packageIn } from './packages.js'

export interface ScriptRequest {
  readonly name: string
  readonly args?: readonly string[]
  /** False where `pre` and `post` scripts do not run. */
  readonly hooks?: boolean
}

export const scriptNames = ({ manifest }: Package): string[] => manifest.get('scripts').keys()

export const hasScript = ({ manifest }: Package, name: string): boolean =>
  manifest.get('scripts', name).text !== undefined

/** Nothing when the package has no such script. */
export function runScript(
  each: Package,
  { name, args = [], hooks = true }: ScriptRequest,
  scope: Scope,
): Promise<Outcome[]> {
  const names = !hasScript(each, name) ? [] : hooks ? [`pre${name}`, name, `post${name}`] : [name]
  return flatMapInOrder(
    names.filter(step => hasScript(each, step)),
    step => {
      const node = each.manifest.get('scripts', step)
      const inner = scope.enter(`${each.path}#${step}`)
      if (!inner) return []
      const text = step === name && args.length ? `${node.text} ${commandLine(args)}` : node.text
      return inner
        .in(each.dir)
        .named(step)
        .withEnv({ npm_lifecycle_event: step })
        .script(scriptAt(each.path, node, text))
    },
  )
}

/** Runs the script in each of `packages` that has it, and says so when none does. */
export async function runScriptIn(
  packages: readonly Package[],
  request: ScriptRequest & { readonly ifPresent?: boolean },
  { words, scope }: Pick<Call, 'words' | 'scope'>,
): Promise<Outcome[]> {
  if (!isKnown(request.name)) {
    const step = scope.unknown(words, 'its script is chosen at run time')
    // A fixed part, as in `deploy:$STAGE`, says what the script is for.
    return [request.name === UNKNOWN ? orAnyCheck(step) : step]
  }
  if (request.ifPresent || packages.some(each => hasScript(each, request.name))) {
    return flatMapInOrder(packages, each => runScript(each, request, scope))
  }
  const [only] = packages
  if (!scope.files.isDirectory(scope.cwd))
    return [scope.unknown(words, 'it runs in a directory that is not in the repository')]
  const unread = packages.find(each => scope.files.has(each.path) && !each.manifest.exists)
  if (unread) return [intoUnread(scope, words, unread.path)]
  const where = only && packages.length === 1 ? `${code(only.path)} has no script` : 'no package here has a script'
  return [scope.missing(words, `${where} ${code(request.name)}`)]
}

/** The managers that run the scripts of package.json. */
export const SCRIPT_MANAGERS = ecosystemOf('javascript').managers.filter(each => each.exec)
export const SCRIPT_LOCKFILES = SCRIPT_MANAGERS.flatMap(each => each.lockfiles)

export const managerIn = (files: Files, dir: string): string =>
  managerOfLockfile(baseName(files.nearest(dir, SCRIPT_LOCKFILES) ?? ''))?.id ?? 'npm'

export async function scriptTargets({ files }: Project, dir: string): Promise<Target[]> {
  const { path, manifest } = await packageIn(files, dir)
  if (!manifest.exists) return []
  const manager = managerIn(files, dir)
  return manifest
    .get('scripts')
    .entries()
    .map(([name, node]) => ({ name, words: [manager, 'run', name], at: hopAt(path, node.line, node.text ?? '') }))
}
