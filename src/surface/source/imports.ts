import { javascriptImports, pythonImports } from '../../parse/imports.js'
import type { Masked } from '../../parse/mask.js'
import { capturesIn, lineFinder } from '../../parse/text.js'
import type { ReadFamily } from './tokens.js'

interface Reader {
  /** Matches at least every import up to its end, also where the text still has its comments. */
  readonly statement: RegExp
  modulesOf(statement: string): string[]
}

/** `use a::{b, c::d}` gives `a.b`, `a.c` and `a.d`. */
function rustItems(statement: string): string[] {
  const [, path = '', listed = ''] = /^use\s+([\w:]*)(\{.*)?/s.exec(statement) ?? []
  return (listed.match(/\b(?!as\b)\w+/g) ?? ['']).map(name => path.replaceAll('::', '.') + name)
}

const READERS: Readonly<Record<ReadFamily, Reader>> = {
  javascript: {
    statement: /\b(?:from|import|require)[\s(]{0,200}(?:["'`][^"'`]*["'`]?|\/[/*][^"'`]*.*)/g,
    modulesOf: javascriptImports,
  },
  python: { statement: /\b(?:from [\w.]{1,200} +)?import\b(?:[ \t]*\((?:[^)#]|#.*)*|.*)/g, modulesOf: pythonImports },
  go: {
    statement: /\bimport\b(?:[ \t]*\((?:[^)/]|\/\/.*|\/)*|.*)/g,
    modulesOf: text => capturesIn(text, /"([^"]*)"?/g),
  },
  rust: { statement: /\buse\s+(?:\w+\s*)?(?:::|as\b|(?=[;{]))(?:[^;/]|\/\/.*|\/)*/g, modulesOf: rustItems },
  jvm: { statement: /\bimport\b.*/g, modulesOf: text => capturesIn(text, /\bimport (?:static )?([\w.]+)/g) },
}

/** The stretches of a text that may be imports. Some are comments or strings. */
export const importStatementsIn = (text: string, family: ReadFamily): string[] =>
  text.match(READERS[family].statement) ?? []

export function importsIn({ code, uncommented }: Masked, family: ReadFamily): { line: number; module: string }[] {
  const { statement, modulesOf } = READERS[family]
  const lineAt = lineFinder(code)
  return [...code.matchAll(statement)].flatMap(({ 0: { length }, index }) =>
    modulesOf(uncommented.slice(index, index + length)).map(module => ({ line: lineAt(index), module })),
  )
}
