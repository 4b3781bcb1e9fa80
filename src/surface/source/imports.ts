import { isSign, listsIn, type ReadFamily, readEach, type Token } from './tokens.js'

/** Each matches at least every import, up to its end. */
const STATEMENTS: Readonly<Record<ReadFamily, RegExp>> = {
  javascript: /\b(?:from|import|require)[\s(]{0,200}(?:\/[/*][^"'`]*["'`]?|["'`]).*/g,
  python: /\b(?:from [\w.]{1,200} +)?import\b(?:[ \t]*\((?:[^)#]|#.*)*|.*)/g,
  go: /\bimport\b(?:[ \t]*\((?:[^)/]|\/\/.*|\/)*|.*)/g,
  rust: /\buse\s+(?:\w+\s*)?(?:::|as\b|(?=[;{]))(?:[^;/]|\/\/.*|\/)*/g,
  jvm: /\bimport\b.*/g,
}

/** The stretches of a text that may be imports. Some are comments or strings. */
export const importStatementsIn = (text: string, family: ReadFamily): { text: string; end: number }[] =>
  [...text.matchAll(STATEMENTS[family])].map(({ 0: text, index }) => ({ text, end: index + text.length }))

export const importsIn = (tokens: readonly Token[], family: ReadFamily): { line: number; module: string }[] =>
  readEach(tokens, ({ type, text, line }, index, list) =>
    type === 'name' && (text === 'import' || text === 'from' || text === 'require' || text === 'use')
      ? modulesAt(list, index, family).map(module => ({ line, module }))
      : undefined,
  )

/** The dotted name that starts at `index`, and the index after it. */
function dottedAt(list: readonly Token[], index: number): [string, number] {
  let end = index
  while (
    isSign(list[end], '.', '::', '...') ||
    (list[end]?.type === 'name' && list[end]?.text !== 'import' && list[end - 1]?.type !== 'name') ||
    (end === index && list[end]?.type === 'name')
  )
    end++
  return [
    list
      .slice(index, end)
      .map(token => token.text.replace('::', '.'))
      .join(''),
    end,
  ]
}

function namesUnder(prefix: string, tokens: readonly Token[]): string[] {
  const names = listsIn(tokens).flatMap(list => list.filter(token => token.type === 'name' && token.text !== 'as'))
  return names.length ? names.map(({ text }) => `${prefix.replace(/(?<=\w)\.?$/, '.')}${text}`) : [prefix]
}

function modulesAt(list: readonly Token[], index: number, family: ReadFamily): string[] {
  const word = list[index]?.text
  const next = list[index + 1]
  const stringsIn = (tokens: readonly (Token | undefined)[]): string[] =>
    tokens.flatMap(token => (token?.type === 'string' ? [token.text] : []))
  if (family === 'javascript')
    return word === 'use' ? [] : stringsIn([word !== 'from' && next?.type === '(' ? next.inside[0] : next])
  if (family === 'go')
    return word === 'import'
      ? stringsIn(next?.type === '(' ? next.inside : [next, list[index + 2]]).slice(
          0,
          next?.type === '(' ? undefined : 1,
        )
      : []
  const [name, end] = dottedAt(list, index + 1 + Number(next?.text === 'static'))
  if (!name) return []
  if (family === 'rust') return word === 'use' ? namesUnder(name, list[end]?.type === '{' ? [list[end]] : []) : []
  if (family === 'jvm') return word === 'import' ? [name] : []
  const line = list[index]?.line
  if (word === 'from')
    return list[end]?.text === 'import'
      ? namesUnder(
          name,
          list.slice(end + 1, end + 40).filter(token => token.line === line),
        )
      : []
  return word === 'import' && list[index - 1]?.line !== line ? [name] : []
}
