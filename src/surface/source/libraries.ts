import type { Call } from './expression.js'
import type { SourceFile } from './source-file.js'
import type { Search } from './sources.js'

/** A library shows by an import of `module` and a call of `callee` in the same file. */
export interface Library {
  readonly module: RegExp
  readonly callee: RegExp
  readonly accepts?: (call: Call, file: SourceFile) => boolean
}

/** Rust may name a crate where it is used, without importing it. */
const imports = (file: SourceFile, module: RegExp): boolean =>
  file.importOf(module) !== undefined || (file.family === 'rust' && file.code.names(module).length > 0)

export const libraryCalls = (file: SourceFile, libraries: readonly Library[]): Call[] =>
  libraries.flatMap(({ module, callee, accepts }) =>
    file.mayName(callee) && imports(file, module)
      ? file.code.calls(callee).filter(call => accepts?.(call, file) ?? true)
      : [],
  )

export const libraryUse = (hint: RegExp, libraries: readonly Library[]): Search => ({
  hint,
  seenIn: file => libraryCalls(file, libraries)[0],
})
