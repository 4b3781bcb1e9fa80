import { Value } from '../../../parse/javascript/value.js'
import { Jump, OPAQUE, type Trial } from './trial.js'
import { invoke, listOf, native, objectOf, settledItems } from './values.js'

// A walk takes no time: each promise is settled when it is made.

const waits = new WeakMap<Value, () => Value>()

export const awaited = (value: Value): Value => waits.get(value)?.() ?? value

/** Gives an object `then`, `catch` and `finally`. */
export function thenable(members: Record<string, Value>, wait: () => Value, trial: Trial): Value {
  const chain = (onValue?: Value, onError?: Value): Value =>
    promiseOf(trial, () => {
      let value: Value
      try {
        value = wait()
      } catch (jump) {
        if (!(jump instanceof Jump) || jump.kind !== 'throw' || !onError?.exists) throw jump
        return handOver(onError, jump.value, trial)
      }
      return onValue?.exists ? handOver(onValue, value, trial) : value
    })
  const last = (callback?: Value): Value =>
    promiseOf(trial, () => {
      try {
        return wait()
      } finally {
        invoke(callback)
      }
    })
  const chained = Object.entries({ catch: native(onError => chain(undefined, onError)), finally: native(last) })
  const promise = objectOf({ ...members, ...Object.fromEntries([...chained, ['then', native(chain)]]) })
  waits.set(promise, wait)
  return promise
}

function handOver(callback: Value, value: Value, trial: Trial): Value {
  if (callback.content.origin === 'process exit') throw new Jump('exit', value)
  if (callback.isComputed && !callback.content.origin?.startsWith('console ')) trial.meetUnread()
  return invoke(callback, value)
}

export function promiseOf(trial: Trial, work: () => Value): Value {
  try {
    const value = awaited(work())
    return thenable({}, () => value, trial)
  } catch (jump) {
    if (!(jump instanceof Jump) || jump.kind !== 'throw') throw jump
    const reject = (): Value => {
      trial.rejections.delete(promise)
      throw jump
    }
    const promise: Value = thenable({}, reject, trial)
    trial.rejections.set(promise, jump.value)
    return promise
  }
}

/** `new Promise(executor)`. One that may never settle has an opaque value. */
export function newPromise(executor: Value | undefined, trial: Trial): Value {
  let settled: Jump | undefined
  const wasUnsure = trial.isUnsure
  const settle = (kind: 'return' | 'throw'): Value =>
    native((value = Value.ABSENT) => {
      if (wasUnsure || !trial.isUnsure) settled ??= new Jump(kind, value)
      else if (!settled) trial.maybe(() => thrown(new Jump(kind)))
      return undefined
    })
  return promiseOf(trial, () => {
    invoke(executor, settle('return'), settle('throw'))
    return settled?.kind === 'throw' ? thrown(settled) : (settled?.value ?? OPAQUE)
  })
}

export function thrown(jump: Jump): never {
  throw jump
}

/** `Promise.all`. */
export const allOf = (list: Value, trial: Trial): Value =>
  promiseOf(trial, () => {
    const values = list.items().map(awaited)
    return settledItems(list) ? listOf(values) : OPAQUE
  })
