import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp'

/** One step of a backtracking matcher. Where `before` or `after` is empty, the text starts or ends. */
export type Step =
  | { type: 'read'; characters: string; next: Step }
  | { type: 'choose'; options: Step[] }
  | { type: 'check'; holds: (before: string, after: string) => boolean; next: Step }
  | { type: 'may-fail'; next: Step }
  | { type: 'match' }

export interface Program {
  start: Step
  /** The sets of characters that the program tells apart, ahead of it and behind it. */
  ahead: Set<string>
  behind: Set<string>
  /** A lookbehind without a limit reads the text again from each place. */
  looksFarBehind: boolean
}

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('')
export const ALPHABET = `${PRINTABLE}\n\t\0é\u2028`
const LINE_ENDS = '\n\u2028'
const WORD = ALPHABET.replace(/\W/g, '')
/** A repeat with a limit costs a constant, so two rounds of it stand for all. */
const MAX_ROUNDS = 2
const DEAD_END: Step = { type: 'choose', options: [] }
const CHARACTER_TYPES = ['Character', 'CharacterClass', 'CharacterSet', 'ExpressionCharacterClass']

const isIn = (characters: string, character: string): boolean => character !== '' && characters.includes(character)

/** What the engine does for `expression`, the search for a place to start included. */
export function compile(expression: RegExp): Program {
  const program: Program = { start: DEAD_END, ahead: new Set(), behind: new Set(), looksFarBehind: false }
  const flags = `${expression.flags.replace(/[^isuv]/g, '')}g`
  let lookbehinds = 0

  function charactersOf(element: AST.Element): string {
    const source = element.type === 'Character' ? `[\\u${element.value.toString(16).padStart(4, '0')}]` : element.raw
    const characters = ALPHABET.match(new RegExp(source, flags))?.join('') || 'é'
    program.ahead.add(characters)
    return characters
  }

  const anyOf = (alternatives: AST.Alternative[], next: Step): Step => ({
    type: 'choose',
    options: alternatives.map(({ elements }) => elements.reduceRight((rest, each) => stepOf(each, rest), next)),
  })

  function repeat({ element, min, max }: AST.Quantifier, next: Step): Step {
    let step = next
    if (max === Infinity) {
      program.looksFarBehind ||= lookbehinds > 0
      step = { type: 'choose', options: [] }
      step.options.push(stepOf(element, step), next)
    } else {
      for (let round = 0; round < Math.min(max - min, MAX_ROUNDS); round++)
        step = { type: 'choose', options: [stepOf(element, step), next] }
    }
    for (let round = 0; round < Math.min(min, MAX_ROUNDS); round++) step = stepOf(element, step)
    return step
  }

  function lookAround({ alternatives, kind, negate }: AST.LookaroundAssertion, next: Step): Step {
    const elements = alternatives.flatMap(each => each.elements)
    const isOneCharacter =
      alternatives.every(each => each.elements.length === 1) &&
      elements.every(each => CHARACTER_TYPES.includes(each.type))
    if (isOneCharacter) {
      const characters = elements.map(charactersOf).join('')
      if (kind === 'lookahead') return { type: 'check', holds: (_, after) => isIn(characters, after) !== negate, next }
      program.behind.add(characters)
      return { type: 'check', holds: before => isIn(characters, before) !== negate, next }
    }
    if (kind === 'lookahead')
      return { type: 'choose', options: [anyOf(alternatives, DEAD_END), { type: 'may-fail', next }] }
    lookbehinds++
    anyOf(alternatives, DEAD_END)
    lookbehinds--
    return { type: 'may-fail', next }
  }

  function assertion(element: AST.Assertion, next: Step): Step {
    if (element.kind === 'lookahead' || element.kind === 'lookbehind') return lookAround(element, next)
    const characters = element.kind === 'word' ? WORD : expression.multiline ? LINE_ENDS : ''
    program.ahead.add(characters)
    program.behind.add(characters)
    const holds = (before: string, after: string): boolean =>
      element.kind === 'word'
        ? (isIn(WORD, before) === isIn(WORD, after)) === element.negate
        : characters.includes(element.kind === 'start' ? before : after)
    return { type: 'check', holds, next }
  }

  function stepOf(element: AST.Element, next: Step): Step {
    switch (element.type) {
      case 'Group':
      case 'CapturingGroup':
        return anyOf(element.alternatives, next)
      case 'Quantifier':
        return repeat(element, next)
      case 'Assertion':
        return assertion(element, next)
      case 'Backreference': {
        const alternatives = [element.resolved].flat().flatMap(group => group.alternatives)
        return anyOf(alternatives, { type: 'may-fail', next })
      }
      default:
        return { type: 'read', characters: charactersOf(element), next }
    }
  }

  const attempt = anyOf(parseRegExpLiteral(expression).pattern.alternatives, { type: 'match' })
  const search: Step = { type: 'choose', options: [attempt] }
  if (!expression.sticky) search.options.push({ type: 'read', characters: ALPHABET, next: search })
  return { ...program, start: search }
}
