// Usage: npm run bundle [-- DIRECTORY]
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { transformSync } from 'esbuild'

const BUNDLES = [
  { entry: 'src/action/index.ts', dir: '.' },
  { entry: 'src/cli/index.ts', dir: 'cli' },
]

// `npm run typecheck` checks the types, and a cache could make two builds differ.
const FLAGS = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt']

// The licences are in licenses.txt. Short lines keep git's deltas small.
const MINIFIED = { format: 'esm', minify: true, legalComments: 'none', lineLimit: 500 } as const

const MODULE_WRAPPER = /^\/\*{3}\/ \(\(([\w, ]*)\) => \{$/gm

/**
 * ncc wraps each module in an arrow function, which V8 parses twice: once to skip it and once to run it. A `function`
 * in brackets is compiled at first sight, which takes about a tenth off a small scan.
 */
function withEagerModules(code: string, file: string): string {
  const eager = code.replace(MODULE_WRAPPER, '/***/ (function($1) {')
  if (eager === code && code.includes('export const modules') && !code.includes('/***/ (function('))
    throw new Error(`ncc no longer wraps the modules of ${file} as MODULE_WRAPPER expects.`)
  return eager
}

/** ncc's own `--minify` leaves out the chunks, which are most of what a scan loads. */
function speedUpLoading(dir: string): void {
  for (const name of readdirSync(dir).filter(each => each.endsWith('.js'))) {
    const file = join(dir, name)
    writeFileSync(file, transformSync(withEagerModules(readFileSync(file, 'utf8'), file), MINIFIED).code)
  }
}

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js')
const elsewhere = process.argv[2]

if (!elsewhere) rmSync('dist', { recursive: true, force: true })
for (const { entry, dir } of BUNDLES) {
  const out = join(elsewhere ?? 'dist', dir)
  execFileSync(process.execPath, [ncc, 'build', entry, '--out', out, ...FLAGS], { stdio: 'inherit' })
  speedUpLoading(out)
}
