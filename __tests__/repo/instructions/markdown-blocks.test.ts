import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { Nodes } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { blocksOf } from '../../../src/repo/instructions/markdown-blocks.js'
import { inlineOf } from '../../../src/repo/instructions/markdown-inline.js'

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim()

const blockLines = (lines: readonly string[]): string[] =>
  lines.map(squeezed).flatMap(line => (line ? `block ${line}` : []))

function codeByReference(node: Nodes): string[] {
  if (node.type === 'code') return blockLines(node.value.split('\n'))
  if (node.type === 'inlineCode') return [`${node.position?.start.line} ${squeezed(node.value)}`]
  return 'children' in node ? node.children.flatMap(codeByReference) : []
}

const codeIn = (markdown: string): string[] =>
  blocksOf(markdown).flatMap(block =>
    block.type === 'code'
      ? blockLines(block.lines)
      : inlineOf(block).spans.map(({ line, text }) => `${line} ${squeezed(text)}`),
  )

test('finds the code that a full CommonMark parser finds', () => {
  const start = fc.constantFrom('', '', '', '  ', '   ', '    ', '- ', '1. ', '> ', '- > ', '> - ')
  const rest = fc.constantFrom('```sh', '```', '~~~', 'make a', 'a `b` c', '``a ` b``', '# `h`', '---', '<!-- `x` -->')
  const line = fc.oneof({ arbitrary: fc.tuple(start, rest).map(parts => parts.join('')), weight: 3 }, fc.constant(''))
  const agrees = (lines: string[]): void =>
    expect(codeIn(lines.join('\n'))).toEqual(codeByReference(fromMarkdown(lines.join('\n'))))
  fc.assert(fc.property(fc.array(line, { maxLength: 8 }), agrees), {
    seed: 1,
    numRuns: 200,
  })
})

test.each([
  ['**Test:** _npm test_', 'Test: npm test'],
  ['***Never*** run [it](https://example.com/a_(b)) ![logo](a.png)', 'Never run it `'],
  ['pytest test_a_b.py 2 * 3 * 4', 'pytest test_a_b.py 2 * 3 * 4'],
  ['\\*a\\* \\`b\\` <kbd>c</kbd> <https://example.com>', '*a* `b` `c` https://example.com'],
])('the prose of %s', (written, prose) => {
  expect(inlineOf({ type: 'paragraph', line: 1, lines: [written] })).toEqual({ prose, spans: [] })
})

test.each([
  ['a span that wraps', 'Run `npm run\n  lint` and\n`make`', ['1 npm run lint', '3 make']],
  ['a span in a reference link', '[`make`][docs]\n\n[docs]: a.md', ['1 make']],
  ['an HTML block', '<div>\n`a`\n\n`b`', ['4 b']],
  ['a list indented by tabs', '-\tRun:\n\n\t```sh\n\tmake\n\t```', ['block make']],
  ['carriage returns', '```sh\r\nmake\r\n```\r\n`a`', ['block make', '4 a']],
])('%s', (_, markdown, code) => {
  expect(codeIn(markdown)).toEqual(code)
})
