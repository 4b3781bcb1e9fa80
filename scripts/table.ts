import { tableRow } from '../src/render/markdown/inline.js'

export const table = (head: readonly string[], rows: readonly string[][]): string =>
  [head, head.map(() => '---'), ...rows].map(tableRow).join('\n')
