import { RE2JS, RE2JSException } from 're2js'
import { memberOf } from '../../../parse/javascript/library.js'
import { Value } from '../../../parse/javascript/value.js'
import { isKnown, UNKNOWN } from '../../words.js'
import { OPAQUE, type Trial } from './trial.js'

const MAX_TEXT = 2000
const MAX_SIZE = 200

export type Native = (...args: Value[]) => Value | undefined

export const literal = (scalar: string | number | boolean | undefined): Value =>
  scalar === undefined || scalar === UNKNOWN || String(scalar).length > MAX_TEXT ? OPAQUE : OPAQUE.with({ scalar })
export const listOf = (list: Value[]): Value => (list.length > MAX_SIZE ? OPAQUE : OPAQUE.with({ list }))
export const native = (call: Native): Value => OPAQUE.with({ call: args => call(...args) ?? Value.ABSENT })

/** An object of a library. Its other members are opaque. */
export const objectOf = (members: Record<string, Value>): Value =>
  OPAQUE.with({ map: new Map(Object.entries(members)), spreads: [OPAQUE] })

export const isOfLibrary = ({ content }: Value): boolean => content.spreads?.[0] === OPAQUE

export const invoke = (callee: Value | undefined, ...args: Value[]): Value => callee?.content.call?.(args) ?? OPAQUE

/** An opaque item may be a spread of any length. */
export const settledItems = ({ content: { list } }: Value): Value[] | undefined =>
  list?.some(item => item.isComputed) ? undefined : list

const isSettled = (value: Value): boolean => !value.isComputed && isKnown(value.text ?? '')
const numberOf = (value?: Value): number | undefined => (typeof value?.scalar === 'number' ? value.scalar : undefined)

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '|': (a, b) => a | b,
  '>>': (a, b) => a >> b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
}

/** Python adds lists and divides paths. */
export function operate(left: Value, operator: string, right: Value): Value {
  if (operator === '+' && (left.content.list || right.content.list)) return listOf([...left.items(), ...right.items()])
  if (left.isComputed || right.isComputed) return OPAQUE
  const [a, b] = [numberOf(left), numberOf(right)]
  if (/^[!=]==?$/.test(operator)) {
    if (left.exists && right.exists && ![left, right].every(each => each.text !== undefined && isSettled(each)))
      return OPAQUE
    return literal((left.exists === right.exists && left.scalar === right.scalar) === operator.startsWith('='))
  }
  if (a !== undefined && b !== undefined) return literal(ARITHMETIC[operator]?.(a, b))
  if (typeof left.scalar !== 'string' || right.text === undefined) return OPAQUE
  if (operator === '/') return literal(`${left.text}/${right.text}`)
  return operator === '+' ? literal(left.scalar + right.text) : OPAQUE
}

function matches({ text: source = '', content }: Value, subject?: Value): boolean | undefined {
  if (subject?.text === undefined || !isSettled(subject)) return undefined
  try {
    const flags = content.regExpFlags?.includes('i') ? RE2JS.CASE_INSENSITIVE : 0
    return RE2JS.compile(source, flags).matcher(subject.text).find()
  } catch (error) {
    if (error instanceof RE2JSException) return undefined
    throw error
  }
}

function textMember(text: string, key: string): Value {
  const asking = (ask: (part: string) => boolean): Value =>
    native(part => (part?.text === undefined || !isKnown(text + part.text) ? OPAQUE : literal(ask(part.text))))
  if (/^startswith$/i.test(key)) return asking(part => text.startsWith(part))
  if (/^endswith$/i.test(key)) return asking(part => text.endsWith(part))
  if (key === 'includes') return asking(part => text.includes(part))
  if (/^(trim|strip)$/.test(key)) return native(part => (part ? OPAQUE : literal(text.trim())))
  if (/^(toString|resolve|absolute|as_posix)$/.test(key)) return native(() => literal(text))
  if (key === 'href' || key === 'pathname') return literal(text)
  if (key === 'parent') return literal(text.slice(0, Math.max(0, text.lastIndexOf('/'))) || '.')
  if (key === 'join') return native(list => invoke(list && listMember(list, 'join'), literal(text)))
  if (key !== 'split') return OPAQUE
  return native((by, limit) => {
    if (by && (!by.text || by.content.regExpFlags !== undefined)) return OPAQUE
    return listOf((by?.text ? text.split(by.text, numberOf(limit)) : text.trim().split(/\s+/)).map(literal))
  })
}

/** The members that leave a list as it is. */
function listMember(value: Value, key: string): Value | undefined {
  const items = settledItems(value)
  const each = (callback?: Value): Value[] => (items ?? []).map((item, at) => invoke(callback, item, literal(at)))
  const truths = (callback?: Value): boolean[] | undefined => {
    const all = callback?.content.origin === 'Boolean' ? (items ?? []) : each(callback)
    return all.some(({ isComputed }) => isComputed) ? undefined : all.map(({ truth }) => truth === true)
  }
  if (key === 'concat') return native((...more) => listOf([value, ...more].flatMap(part => part.items())))
  if (!items) return /^(\d+|length|slice|join|includes|map|forEach|filter|some|every)$/.test(key) ? OPAQUE : undefined
  if (/^\d+$/.test(key)) return items[Number(key)] ?? Value.ABSENT
  if (key === 'length') return literal(items.length)
  const members: Record<string, Native> = {
    slice: (...ends) => (ends.some(end => end.isComputed) ? OPAQUE : listOf(items.slice(...ends.map(numberOf)))),
    join: by => (by?.isComputed ? OPAQUE : literal(value.texts().join(by?.text ?? ','))),
    includes: item =>
      item && [item, ...items].every(isSettled) ? literal(items.some(({ scalar }) => scalar === item.scalar)) : OPAQUE,
    map: callback => listOf(each(callback)),
    forEach: callback => listOf(each(callback)),
    some: callback => literal(truths(callback)?.includes(true)),
    every: callback => literal(truths(callback)?.every(Boolean)),
    filter: callback => {
      const kept = truths(callback)
      return kept ? listOf(items.filter((_, at) => kept[at])) : OPAQUE
    },
  }
  return Object.hasOwn(members, key) ? native(members[key] as Native) : undefined
}

export function member(object: Value, key: string, trial: Trial): Value {
  const { list, scalar, regExpFlags } = object.content
  if (typeof scalar === 'string' && scalar.length > MAX_TEXT) return OPAQUE
  if (regExpFlags !== undefined) return key === 'test' ? native(subject => literal(matches(object, subject))) : OPAQUE
  if (typeof scalar === 'string') return textMember(scalar, key)
  if (!list) return object.content.map?.get(key) ?? memberOf(object, key, OPAQUE)
  const change: Native = (...items) => {
    const isPlain = /^(push|append|extend)$/.test(key) && !trial.isUnsure && list.length < MAX_SIZE
    if (isPlain) list.push(...(key === 'extend' ? items.flatMap(item => item.items()) : items))
    else if (!list.at(-1)?.isComputed) list.push(OPAQUE)
    return OPAQUE
  }
  const changes = /^(push|append|extend|pop|shift|unshift|splice|insert|remove|sort|reverse|clear)$/.test(key)
  return listMember(object, key) ?? (changes ? native(change) : OPAQUE)
}
