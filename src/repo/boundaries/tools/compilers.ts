import { mask } from '../../../parse/mask.js'
import { SYNTAX } from '../../../parse/syntax.js'
import { programOf } from '../../../project/areas/composition.js'
import type { Area } from '../../../project/areas/layout.js'
import type { Files } from '../../../project/files.js'
import { flatMapAsync } from '../../../support/collections.js'
import { baseName, childOf, depthOf, parentOf } from '../../../support/paths.js'
import { code, place } from '../../../support/words.js'
import type { BoundaryRule, BoundaryTool } from '../rule.js'

const PRIVATE_MODULE = /^(?:pub\((?:crate|super|self)\) )?mod (?!\w{0,40}tests?\b)\w{1,80} ?;/
const EXPORTED = /\bexports\s{1,9}([\w.]{1,300})\s{0,9};/g
const PACKAGE_DIRECTORY = /\/(?:java|kotlin)\d{0,2}\/./

/** A module that only tests compile hides nothing. */
function lineOfPrivateModule(text: string): number {
  // Modules are declared near the top, and the rest need not be lexed.
  const last = [...text.matchAll(new RegExp(PRIVATE_MODULE, 'gm'))].at(-1)
  const lines = mask(last ? text.slice(0, last.index + last[0].length) : '', SYNTAX.rust).code.split('\n')
  return lines.findIndex((line, at) => PRIVATE_MODULE.test(line) && !lines[at - 1]?.startsWith('#[cfg(test)]')) + 1
}

async function privateModuleIn(files: Files, area: Area): Promise<BoundaryRule[]> {
  if (!files.has(childOf(area.path, 'Cargo.toml'))) return []
  const mayDeclare = (path: string): boolean =>
    path.endsWith('.rs') && (/^(?:lib|main|mod)\.rs$/.test(baseName(path)) || files.isDirectory(path.slice(0, -3)))
  const paths = programOf(area)
    .map(file => file.path)
    .filter(mayDeclare)
  for (const path of paths.sort((a, b) => depthOf(a) - depthOf(b))) {
    const line = await files.parse(path, lineOfPrivateModule)
    if (line) return [{ path, line, dir: area.path, ownAreaOnly: true }]
  }
  return []
}

export const rustPrivacy: BoundaryTool = {
  name: 'Rust',
  isCompiler: true,
  family: 'rust',
  kinds: ['build', 'test', 'lint', 'typecheck'],
  runBy: ['cargo-build', 'cargo-test', 'nextest', 'clippy', 'wasm-pack'],
  describe: rule => `Rust keeps other crates out of the private module at ${place(rule)}`,
  rules: ({ files, layout }) => flatMapAsync(layout.areas, area => privateModuleIn(files, area)),
}

const exportsOf = (text: string): string[] =>
  [...mask(text, SYNTAX.jvm).code.matchAll(EXPORTED)].map(([, name = '']) => name.replaceAll('.', '/'))

async function hidingModuleIn(files: Files, area: Area): Promise<BoundaryRule[]> {
  const source = programOf(area).filter(file => file.language?.family === 'jvm')
  const path = source.find(file => baseName(file.path) === 'module-info.java')?.path
  const exported = path && (await files.parse(path, exportsOf))
  if (!path || !exported) return []
  const isHidden = (file: { path: string }): boolean => {
    const dir = parentOf(file.path)
    return dir !== parentOf(path) && PACKAGE_DIRECTORY.test(dir) && !exported.some(name => dir.endsWith(`/${name}`))
  }
  return source.some(isHidden) ? [{ path, line: 1, dir: area.path, ownAreaOnly: true }] : []
}

export const javaModules: BoundaryTool = {
  name: 'Java',
  isCompiler: true,
  family: 'jvm',
  kinds: ['build', 'test'],
  runBy: ['maven', 'gradle'],
  describe: ({ path }) => `${code(path)} exports only some of its packages`,
  rules: ({ files, layout }) => flatMapAsync(layout.areas, area => hidingModuleIn(files, area)),
}
