import fc from 'fast-check'
import { FORMAT_SAMPLES } from '../support/formats.js'

const { PROPERTY_SEED = 1, PROPERTY_EFFORT = 1 } = process.env

/** Seeded and quick. For a deeper search, set PROPERTY_SEED, and PROPERTY_EFFORT to multiply the runs. */
export const runs = count => ({ seed: Number(PROPERTY_SEED), numRuns: count * Number(PROPERTY_EFFORT) })

/** Text that opens, closes or escapes something in one of the formats, and names that objects inherit. */
const piece = fc.constantFrom(
  ...'()[]{}<>"\'`\\/#$%&*,-.:;=?@|!~^ \t\n\0\u2028é😀',
  ...'${{ }} {{ ${ $( /* */ """ <<A <!-- ** .. -1 1e999 if end do __proto__ constructor toString'.split(' '),
  '\\\n',
  '\n\t',
  '\n  ',
)

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.oneof(piece, fc.constantFrom('a', 'test', '0')), size: 'medium' }),
)

const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 10, Infinity),
  inserted: fc.oneof(fc.constant(''), piece, fc.nat(9999)),
})

/** `sample` after a few edits. Each takes out words or signs, and puts in a piece or another part of the sample. */
export const mutated = sample =>
  fc.array(edit, { minLength: 1, maxLength: 4 }).map(edits => {
    const parts = sample.match(/\w+|\W/gu)
    for (const { at, removed, inserted } of edits) {
      const copied = typeof inserted === 'number' ? parts.slice(inserted % parts.length).slice(0, 5) : [inserted]
      parts.splice(at % (parts.length + 1), removed, ...copied)
    }
    return parts.join('')
  })

/** A sample repository in which about one file in three is damaged. */
export const damaged = files =>
  fc.record(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path,
        fc.oneof({ arbitrary: fc.constant(text), weight: 12 }, { arbitrary: mutated(text), weight: 5 }, anyText),
      ]),
    ),
    { noNullPrototype: true },
  )

/** The text of each sample file whose path matches. */
export const samplesAt = pattern =>
  Object.values(FORMAT_SAMPLES)
    .flatMap(Object.entries)
    .flatMap(([path, text]) => (pattern.test(path) ? [text] : []))
