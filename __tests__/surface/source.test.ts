import { expect, test } from '@jest/globals'
import { errorTypesOf } from '../../src/surface/errors/types.js'
import { SourceFile } from '../../src/surface/source/source-file.js'
import { Sources } from '../../src/surface/source/sources.js'
import { projectOf } from '../support/scan.js'

const read = (family, text) => new SourceFile('a', family, Buffer.from(text))

test.each([
  [
    'javascript',
    "import a from 'x'\nimport 'y'\nconst z = require('z')\n// import 'no'\nconst s = \"import 'no'\"",
    ['x', 'y', 'z'],
  ],
  [
    'python',
    'import os.path\nfrom mcp.server import FastMCP, B\nfrom . import c\nfrom d import (\n  e,\n)',
    ['os.path', 'mcp.server.FastMCP', 'mcp.server.B', '.c', 'd.e'],
  ],
  ['go', 'import (\n"fmt"\nm "example.com/m"\n)\nimport "os"', ['fmt', 'example.com/m', 'os']],
  ['rust', 'use clap::{Args, Parser};\nuse std::io;', ['clap.Args', 'clap.Parser', 'std.io']],
  ['jvm', 'import picocli.CommandLine;\nimport static a.B.c;', ['picocli.CommandLine', 'a.B.c']],
])('reads the imports of %s', (family, text, modules) => {
  expect(read(family, text).imports.map(each => each.module)).toEqual(modules)
})

test.each([
  ['javascript', "const D: string = 'Adds ' +\n  `two`\ns.tool<T>('add', { description: D, x })", 's.tool'],
  ['python', 'D = ("Adds "\n  f"two")\n@mcp.tool(name="add", description=D)\ndef add(): pass', 'mcp.tool'],
  ['go', 'const d = "Adds two"\nvar t = &mcp.Tool{Name: "add", Description: d}', 'mcp.Tool'],
  ['rust', '#[tool(description = r#"Adds two"#)]\nfn add() {}', 'tool'],
  ['jvm', '@Tool(description = "Adds " + "two")\nint add() {}', 'Tool'],
])('reads a call with its description in %s', (family, text, callee) => {
  const [call] = read(family, text).code.calls(/tool$/i)
  const description = call.all.field('description') ?? call.args[1].field('description')
  expect([call.callee, description.text()]).toEqual([callee, 'Adds two'])
})

test.each([
  ['javascript', "import a from 'x'\nf(async () => import(/* late */ 'y'))", ['x', 'y']],
  ['python', 'import a\ndef f():\n  from b import ( # c)\n    d,\n  )', ['a', 'b.d']],
  ['go', 'import (\n"a" // b)\n\n"c"\n)', ['a', 'c']],
  ['rust', 'use a::b;\nfn f() { use c::{\n// d;\ne}; }', ['a.b', 'c.e']],
])('reads the last import of a long %s file', (family, text, modules) => {
  expect(read(family, text + '\nx = 1'.repeat(100)).imports.map(each => each.module)).toEqual(modules)
})

test.each([
  ['javascript', "await import(/* lazy */ 'shop-errors')"],
  ['python', 'from shop import (  # noqa (F401)\n  errors,\n)'],
  ['go', 'import (\n"fmt" // (std)\n"example.com/errors"\n)'],
  ['rust', 'use shop::{\n// first; then\nerrors};'],
])('a comment inside an import of %s hides nothing from the cheap test', (family, text) => {
  expect([/errors/, /output/].map(name => read(family, `${text}\noutput()`).mayImport(name))).toEqual([true, false])
})

test.each([
  ['which end at a `;`', 'const a = drop();\nconst b = keep();\nconst c = drop();', ['keep:2']],
  [
    'which end with a block',
    'function a() {\n  drop()\n}\nit(() => {\n  keep();\n  also()\n})\ndrop()',
    ['it:4', 'keep:5', 'also:6'],
  ],
  ['with a comment behind them', 'drop(); // keep\r\nkeep();', ['keep:2']],
  ['with brackets in strings', 'drop(`{\n`);\nkeep("};");\ndrop();', ['keep:3']],
  ['after a stray bracket', '}\ndrop();\nkeep(', ['keep:3']],
])('an excerpt keeps whole declarations on their lines, %s', (_, text, calls) => {
  const found = read('javascript', text).around(/keep/).code.calls()
  expect(found.map(({ callee, line }) => `${callee}:${line}`)).toEqual(calls)
})

test('text that is built at run time is not known', () => {
  expect(read('javascript', "f('a' + g())").code.calls(/^f$/)[0].args[0].text()).toBeUndefined()
})

test('a comment, a pattern, prose and a list of search terms prove nothing', () => {
  const terms = Array.from({ length: 9 }, () => "'--json'").join(', ')
  const { code } = read(
    'javascript',
    `// '--json'\nconst a = /--json/\nconst b = [${terms}]\nconst c = '--json ${'word '.repeat(40)}'\nf('--json')`,
  )
  expect(code.strings(/--json/).map(each => each.line)).toEqual([5])
})

test('selects files in any encoding', async () => {
  const text = 'mark("é")\r\n'
  const sources = new Sources(
    await projectOf({
      'a.py': text,
      'b.py': `\uFEFF${text}`,
      'c.py': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'd.py': `un${text}`,
    }),
  )
  const selected = await sources.select(/^mark/)
  expect(selected.map(({ code }) => code.calls()[0].args[0].text())).toEqual(['é', 'é', 'é'])
})

test('selects production code, and keeps inline tests apart', async () => {
  const sources = new Sources(
    await projectOf({
      'src/lib.rs':
        'fn a() { mark(); }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn b() { mark(); }\n}\n#[cfg(test)]\nmod more { fn c() { mark(); } }\n',
      'src/other.rs': 'fn c() {}\n',
      'examples/a.rs': 'fn d() { mark(); }\n',
    }),
  )
  const linesIn = async fileClass =>
    (await sources.select(/mark/, fileClass)).map(file => file.code.calls(/^mark$/).map(call => call.line))
  expect([await linesIn('production'), await linesIn('test')]).toEqual([[[1]], [[5, 8]]])
})

test.each([
  ['impl std::error::Error for Denied {}', ['Denied']],
  ['impl Clone for Denied {}', []],
])('a Rust type of any name, with %s', (implementation, names) => {
  const types = errorTypesOf(read('rust', `struct Denied { code: u16 }\n${implementation}\n`))
  expect(types.map(({ name }) => name)).toEqual(names)
})
