import type { Expression, Place } from '../source/expression.js'
import type { SourceFile } from '../source/source-file.js'
import { isSign, listsIn, type Token } from '../source/tokens.js'

const SCRIPT_CASE = /^(?:it|test|Deno\.test)(?:\.(?:only|concurrent|serial|sequential|each|for))*$/
const SKIPPED_SUITE = /^(?:(?:describe|suite|test\.describe)\.(?:skip|todo)|xdescribe)$/
const MARKS_CASE = /^(?:test|rstest|Test|ParameterizedTest|RepeatedTest)$/
const MARKS_SKIPPED = /^(?:ignore|Ignore|Disabled)$/

export interface TestCase extends Place {
  readonly body: Expression
}

/** A case's line and its tokens. */
type Found = readonly [number, readonly Token[]]

function scriptCases({ code }: SourceFile): Found[] {
  const skipped = new Set(code.calls(SKIPPED_SUITE).flatMap(({ all }) => listsIn(all.tokens)))
  return code.calls(SCRIPT_CASE).flatMap((call): Found[] => {
    const [next] = call.following(1)
    return skipped.has(call.all.tokens) ? [] : [[call.line, next?.type === '(' ? next.inside : call.all.tokens]]
  })
}

/** Tokens keep no indentation, so a case runs up to the next one. */
function pythonCases({ code: { tokens } }: SourceFile): Found[] {
  const cases: Found[] = []
  let body: Token[] = []
  let isSkipped = false
  let isClassSkipped = false
  for (const [index, token] of tokens.entries()) {
    const word = token.type === 'name' ? token.text : ''
    const next = tokens[index + 1]?.text ?? ''
    if (word === 'skip' && /^(?:mark|unittest)$/.test(tokens[index - 2]?.text ?? '')) isSkipped = true
    else if (word === 'class' && (isSkipped || /^Test|Tests?$/.test(next))) {
      isClassSkipped = isSkipped
      isSkipped = false
      body = []
    } else if (word === 'def' && next.startsWith('test')) {
      const isMethod = tokens[index + 2]?.inside[0]?.text === 'self'
      body = []
      if (!isSkipped && !(isMethod && isClassSkipped)) cases.push([token.line, body])
      isSkipped = false
    } else body.push(token)
  }
  return cases
}

function goCases({ code: { tokens } }: SourceFile): Found[] {
  return tokens.flatMap(({ type, text, line }, index): Found[] => {
    const body = tokens[index + 2]
    const isCase = type === 'name' && text.startsWith('Test') && tokens[index + 1]?.type === '(' && body?.type === '{'
    return isCase && !body.inside[2]?.text.startsWith('Skip') ? [[line, body.inside]] : []
  })
}

/** Rust's attributes and Java's annotations stand before the block that they mark. */
function markedCases({ code }: SourceFile): Found[] {
  const cases: Found[] = []
  const lists = [code.tokens]
  for (const list of lists) {
    let marks: Token[] = []
    for (const [index, token] of list.entries()) {
      if (isSign(list[index - 1], '@')) marks.push(token)
      else if (isSign(list[index - 1], '#')) marks.push(...token.inside.filter(({ type }) => type === 'name'))
      else if (token.type === '{') {
        const mark = marks.find(({ text }) => MARKS_CASE.test(text))
        const isSkipped = marks.some(({ text }) => MARKS_SKIPPED.test(text))
        if (!isSkipped && mark) cases.push([mark.line, token.inside])
        else if (!isSkipped) lists.push(token.inside)
        marks = []
      }
    }
  }
  return cases
}

const READERS = { javascript: scriptCases, python: pythonCases, go: goCases, rust: markedCases, jvm: markedCases }

/** The cases of a test file, without those that are always skipped. */
export const testCasesOf = (file: SourceFile): TestCase[] =>
  READERS[file.family](file).map(([line, tokens]) => ({ path: file.path, line, body: file.code.of(tokens) }))
