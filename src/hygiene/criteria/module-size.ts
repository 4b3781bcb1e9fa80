import { code, plural } from '../../support/words.js'
import type { Criterion } from '../criterion.js'
import { programFiles } from '../readers/main-code.js'

/** Nine tenths of the way through, with a half going to the even position. */
function ninetiethOf(count: number): number {
  const tenths = 9 * (count - 1)
  const nearest = Math.round(tenths / 10)
  return tenths % 10 === 5 ? nearest - (nearest % 2) : nearest
}

export const moduleSize: Criterion = {
  id: 'C4_module_size',
  name: 'Module size',
  category: 'code_quality',
  threshold: ({ file_size_p90_small }) => `a 90th percentile of at most ${plural(file_size_p90_small, 'line')}`,
  describes: {
    why: 'An agent reads a small file whole, and a large one in pieces that hide what it needs.',
    one: 'A 90th percentile within `file_size_p90_large` lines earns 1.',
    leftOut: 'It does not apply without source files. Generated, vendored and fixture files are not counted.',
  },
  async judge({ repo, thresholds: { file_size_p90_small: small, file_size_p90_large: large } }) {
    const files = programFiles(repo).toSorted((a, b) => a.lines - b.lines)
    const [typical, largest] = [files[ninetiethOf(files.length)], files.at(-1)]
    if (!typical || !largest) return { leftOut: 'not-applicable', reason: 'The repository has no source files.' }
    const found = `a 90th percentile of ${plural(typical.lines, 'line')} over ${plural(files.length, 'source file')}`
    if (typical.lines <= small) return { score: 2, found, at: { path: typical.path } }
    const over = plural(files.filter(file => file.lines > small).length, 'file')
    const fix = `split the ${over} of more than ${plural(small, 'line')}, starting with ${code(largest.path)} (${plural(largest.lines, 'line')})`
    return { score: typical.lines <= large ? 1 : 0, found, fix, at: { path: largest.path } }
  },
}
