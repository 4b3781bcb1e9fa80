import { expect, test } from '@jest/globals'
import { discoveryAeo } from '../../../src/surface/dimensions/discovery-aeo.js'
import { numbered } from '../../../src/surface/lines.js'
import { findSite } from '../../../src/surface/web/find-site.js'
import { blockingRule } from '../../../src/surface/web/robots.js'
import { rate, subjectOf } from '../../support/surface.js'

const SITE = { 'next.config.js': 'export default {}\n', 'app/page.tsx': 'export default () => null\n' }
const index = links => `# Sum\n\n## Guides\n${'- [Guide](https://example.com/guide)\n'.repeat(links)}`
const ROBOTS = 'User-agent: *\nAllow: /\nSitemap: https://example.com/sitemap.xml\n'
const CLOSED = 'User-agent: *\nDisallow: /\n'
const LAYOUT = 'export default () => <script type="application/ld+json" />\n'
const GOOD = {
  ...SITE,
  'public/llms.txt': index(10),
  'public/robots.txt': ROBOTS,
  'public/sitemap.xml': '<urlset><url><lastmod>2026-01-01</lastmod></url></urlset>\n',
  'app/layout.tsx': LAYOUT,
}
const FULL = { ...GOOD, 'public/llms-full.txt': 'All of it.\n', 'public/.well-known/mcp.json': { name: 'sum' } }
const BEST = {
  ...FULL,
  'src/page.ts': "export const page = text => new Response(text, { headers: { 'Content-Type': 'text/markdown' } })\n",
}
const MKDOCS = { 'mkdocs.yml': 'site_name: Sum\n', 'docs/index.md': '# Sum\n' }

test.each([
  ['a library', { 'AGENTS.md': 'Be brief.\n', 'docs/a.md': '# A\n' }, null, []],
  ['the site of an example', { 'examples/a/mkdocs.yml': 'site_name: A\n', 'examples/a/docs/a.md': '# A\n' }, null, []],
  ['a bare site', SITE, 0, ['discovery-file']],
  [
    'blank and misplaced files',
    { ...SITE, 'public/llms.txt': '\n', 'src/data/robots.txt': ROBOTS },
    0,
    ['discovery-file'],
  ],
  ['JSON-LD in a comment', { ...SITE, 'app/layout.tsx': `// ${LAYOUT}` }, 0, ['discovery-file']],
  ['a request for an index', { ...SITE, 'src/a.ts': "client.get('/llms.txt', options)\n" }, 0, ['discovery-file']],
  ['a closed site', { ...SITE, 'public/robots.txt': CLOSED }, 0, ['discovery-file', 'retrieval-allowed']],
  ['the sitemap of a generator', MKDOCS, 1, ['llms-index', 'site-metadata']],
  ['a plugin', { ...MKDOCS, 'mkdocs.yml': 'plugins:\n  - llmstxt\n' }, 1, ['site-metadata']],
  [
    'a plugin in a comment',
    { ...MKDOCS, 'mkdocs.yml': 'plugins:\n#  - llmstxt\n' },
    1,
    ['llms-index', 'site-metadata'],
  ],
  [
    'a script that writes the index',
    { ...MKDOCS, 'scripts/llms.py': '(site / "llms.txt").write_text(index)\n' },
    1,
    ['site-metadata'],
  ],
  [
    'a script that reads it',
    { ...MKDOCS, 'scripts/llms.py': '(site / "llms.txt").read_text()\n' },
    1,
    ['llms-index', 'site-metadata'],
  ],
  ['nine links', { ...GOOD, 'public/llms.txt': index(9) }, 1, ['llms-index']],
  ['a good site that is closed', { ...GOOD, 'public/robots.txt': CLOSED }, 1, ['retrieval-allowed', 'site-metadata']],
  ['a good site', GOOD, 2, ['llms-full', 'markdown-pages', 'capabilities']],
  [
    'a request for Markdown',
    { ...FULL, 'src/a.ts': "fetch(url, { headers: { Accept: 'text/markdown' } })\n" },
    2,
    ['markdown-pages'],
  ],
  ['a broken capability document', { ...BEST, 'public/.well-known/mcp.json': 'soon\n' }, 2, ['capabilities']],
  [
    'a Content Signal',
    { ...BEST, 'public/.well-known/mcp.json': '', 'public/robots.txt': `${ROBOTS}Content-Signal: search=yes\n` },
    3,
    [],
  ],
  ['an excellent site', BEST, 3, []],
])('%s', async (_, files, score, unmet) => {
  expect(await rate(discoveryAeo, files)).toMatchObject({ score, unmet })
})

test.each([
  ['app/llms.txt/route.ts', 'export const GET = () => new Response(index())\n'],
  ['src/app.ts', "import express from 'express'\nconst app = express()\napp.get('/llms.txt', index)\n"],
  ['app.py', 'from flask import Flask\napp = Flask("a")\n@app.route("/llms.txt")\ndef index(): pass\n'],
  ['main.go', 'package main\nimport "net/http"\nfunc main() { http.HandleFunc("GET /llms.txt", index) }\n'],
  ['src/main.rs', 'use axum::Router;\nfn main() { Router::new().route("/llms.txt", get(index)); }\n'],
  ['src/main/java/A.java', '@RestController class A { @GetMapping("/llms.txt") String index() { return text; } }\n'],
])('takes the index that %s serves', async (path, text) => {
  const files = { ...GOOD, 'public/llms.txt': '', [path]: text }
  expect(await rate(discoveryAeo, files)).toMatchObject({ score: 2, confidence: 'medium' })
})

test.each([
  ['User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nDisallow:', undefined],
  ['User-agent: *\nDisallow: /admin\n# Disallow: /', undefined],
  ['User-agent: *\nDisallow: /\nAllow: /', undefined],
  ['User-agent: PerplexityBot\nUser-agent: GPTBot\nDisallow: / # all', 3],
])('finds the blocking rule of %j at line %s', (text, line) => {
  expect(blockingRule(numbered('robots.txt', text))?.line).toBe(line)
})

test.each([
  [{ 'docs/conf.py': 'html_theme = "furo"\n', 'docs/a.rst': 'A\n', 'docs/b.rst': 'B\n' }, 2],
  [{ ...MKDOCS, 'notes/a.md': 'A\n' }, 1],
  [{ 'src/conf.py': 'DEBUG = True\n', 'src/a.md': 'A\n' }, undefined],
  [{ 'website/docusaurus.config.js': "export default { path: '../docs' }\n", 'docs/a.md': 'A\n' }, 1],
  [{ 'docs/CNAME': 'example.com\n', 'docs/index.html': '<p>A</p>\n' }, 1],
])('counts the pages of %j', async (files, pages) => {
  expect((await findSite(await subjectOf(files)))?.pages).toBe(pages)
})
