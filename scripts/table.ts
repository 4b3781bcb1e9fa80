import { markdownTable } from '../src/render/markdown/inline.js'

export const table = (head: readonly string[], rows: readonly string[][]): string =>
  markdownTable([head, head.map(() => '---'), ...rows])
