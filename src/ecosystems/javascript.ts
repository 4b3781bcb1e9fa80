import { SYNTAX } from '../parse/syntax.js'
import { ARGUMENT, COUNTED, focus, REQUIREMENT, retry, STRICT, skip } from './dialect.js'
import type { EcosystemEntry } from './ecosystem.js'
import { suite, test } from './test-forms.js'

const raw = String.raw
const JS_START = raw`(?<![\w$.])`
const JS_TEST = raw`${JS_START}(?:it|test|describe|suite|context|specify|QUnit|Deno\.test)(?:\.\w{1,20}){0,3}`
const JS_OWN_TEST = raw`${JS_START}(?:\w{1,30}Test|(?:test|it|describe)[A-Z]\w{0,30})`
const JS_TITLE = raw`(?=\s{0,80}\(\s{0,80}"|\.each\b)`
const JS_CALLED = raw`(?= ?\((?!\d)|\.\w{1,20}\s{0,80}[("<])`
const JS_OPTION = raw`(?:${JS_TEST}\(\s{0,80}"\s{0,300}",|${JS_START}Deno\.test\()\s{0,80}\{[^{}]{0,200}?\b`
const JS_MODE = raw`\.(?:skip|only|todo|fails?|failing|fixme|concurrent|sequential|serial|parallel|shuffle|ignore|effect)`
const JS_MODES = raw`(?:\s{0,80}${JS_MODE}|\[" {0,9}"\]){0,3}`
const JS_DECLARES = raw`${JS_MODES}(?:\s{0,80}\.(?:each|for|skipIf|todoIf|failingIf|runIf|if)(?=[("<])|(?=\(\s{0,80}(?:"|[\w.]{1,80},\s{0,80}(?:async\b|function\b|\())))`

const packagesIn = (where: string, then: string): string => `List the packages ${where}, and ${then}.`

export const javascript = {
  name: 'Node.js',
  languages: {
    JavaScript: 'js jsx cjs mjs',
    TypeScript: 'ts tsx mts cts',
    Vue: 'vue',
    Svelte: 'svelte',
    Astro: 'astro',
  },
  kind: 'interpreted',
  manifests: [{ files: 'package.json' }, { files: 'deno.json deno.jsonc', declares: /"(?:npm|jsr|https):/ }],
  managers: {
    pnpm: {
      name: 'pnpm',
      lockfiles: 'pnpm-lock.yaml',
      frozenInstall: 'pnpm install --frozen-lockfile',
      exec: 'pnpm exec',
      inGraphOrder: 'pnpm -r run …',
      advice: {
        areas: packagesIn('in `pnpm-workspace.yaml`', 'have CI build or test them with `pnpm -r`'),
        dependents: 'Have pnpm pick the packages to test on a pull request, with the filter `...[origin/HEAD]`.',
      },
    },
    yarn: {
      name: 'Yarn',
      lockfiles: 'yarn.lock',
      frozenInstall: 'yarn install --frozen-lockfile',
      exec: 'yarn',
      inGraphOrder: 'yarn workspaces foreach -At run …',
    },
    bun: {
      name: 'Bun',
      lockfiles: 'bun.lock bun.lockb',
      signs: { versionFile: '.bun-version' },
      frozenInstall: 'bun install --frozen-lockfile',
      exec: 'bunx',
      inGraphOrder: "bun run --filter '*' …",
      advice: {
        areas: packagesIn('under `workspaces` in `package.json`', 'have CI build or test them with `bun run --filter`'),
        linter: 'a linter, such as `bunx oxlint --deny-warnings`',
      },
    },
    npm: {
      name: 'npm',
      lockfiles: 'package-lock.json npm-shrinkwrap.json',
      isDefault: true,
      frozenInstall: 'npm ci',
      exec: 'npx --no --',
      subcommands: {
        program: 'npm',
        // As version 11 lists them.
        own: 'access add adduser approve-scripts audit author bugs cache ci clean-install-test completion config create dedupe deny-scripts deprecate diff dist-tags docs doctor edit exec explain explore find-dupes fund get help-search home info init install-ci-test install-scripts install-test issues link list login logout ls org outdated owner pack ping pkg prefix profile prune publish query rebuild remove repo restart root run-script sbom search set show shrinkwrap stage stars start stop team test token trust undeprecate uninstall unlink unpublish unstar update upgrade version view whoami why',
        run: 'npm run',
      },
    },
    deno: { name: 'Deno', lockfiles: 'deno.lock', frozenInstall: 'deno install --frozen' },
    putnami: { lockfiles: 'putnami.lock.json' },
  },
  runtimes: [
    {
      names: 'node nodejs',
      files: '.nvmrc .node-version package.json',
      images: 'node',
      majorIsPin: true,
      ciDecides: true,
    },
    { names: 'bun', title: 'Bun', files: '.bun-version package.json', images: 'bun', ciDecides: true },
    { names: 'deno', title: 'Deno', files: '.dvmrc', images: 'deno', ciDecides: true },
  ],
  offers: [{ file: /^deno\.jsonc?$/, test: 'deno test' }],
  // Many packages have nothing to build.
  usual: { test: 'npm test', lint: 'eslint .', format: 'prettier --check .' },
  advice: {
    areas: packagesIn('under `workspaces` in `package.json`', 'let Turborepo or Nx order their builds'),
    boundaries:
      'Forbid one direction of imports with dependency-cruiser, on every pull request. `agent-readiness fix` draws such a rule where the imports already keep a direction.',
    linter: 'a linter, such as `npx --yes oxlint --deny-warnings`',
    naming: "ESLint's `camelcase` or `@typescript-eslint/naming-convention`, or Biome's `useNamingConvention`",
  },
  testNames: /(?<!\.config)\.(?:cy|e2e|e2e-spec|test-d)\.\w+$|_test\.\w+$|^test\.\w+$/,
  inlineTests: { hint: 'import.meta.vitest', test: /^if \(import\.meta\.vitest\)/m },
  skips: {
    syntax: SYNTAX.javascript,
    hint: /\.(?:skip|only\b|fixme|runIf|retryTimes|retries\(|ignore(?<=test\.ignore))|(?:skip|only|retry|retries):|\b[xf](?:it|test|describe|context|specify)(?! {0,80}[^\s(.])/,
    forms: [
      skip(raw`${JS_TEST}\s{0,80}\.(?:skip|fixme)${JS_CALLED}`, ARGUMENT),
      skip(raw`${JS_TEST}\.skip\b(?![.(]| ?\?)(?<=(?:\? .{0,120}|^\s{0,80}: )\w{1,9}\.skip)`),
      skip(raw`${JS_TEST}\.skipIf(?=\()`, ARGUMENT),
      skip(raw`${JS_TEST}\.runIf(?=\()`, REQUIREMENT),
      skip(
        raw`(?:${JS_OWN_TEST}\.skip|${JS_START}(?:x(?:it|test|describe|context|specify)|Deno\.test\.ignore))${JS_TITLE}`,
      ),
      skip(/\bthis\.skip(?=\(\))/, { notInside: /\b(?:enter|leave|exit|visit\w*|walk\w*|traverse)\s*[(:]/ }),
      skip(raw`${JS_START}(?:(?:t|ctx|testInfo)\.skip|testInfo\.fixme)(?=\((?!\d))`, ARGUMENT),
      skip(raw`${JS_OPTION}skip:(?! ?(?:false|undefined)\b)`, ARGUMENT),
      focus(raw`${JS_TEST}\s{0,80}\.only${JS_CALLED}`),
      focus(raw`(?:${JS_OWN_TEST}\.only|${JS_START}f(?:it|describe))${JS_TITLE}`),
      focus(raw`${JS_OPTION}only: ?true`),
      retry(/\b(?:jest\.retryTimes|this\.retries)\(/, COUNTED),
      retry(raw`(?:${JS_OPTION}|\bdescribe\.configure\(\s{0,80}\{[^{}]{0,200}?\b)retr(?:y|ies):`, COUNTED),
    ],
  },
  tests: {
    declarations: [
      suite(raw`${JS_START}(?:test\.)?[xf]?(?:describe|suite|context)${JS_DECLARES}`),
      test(
        raw`(?:${JS_START}(?:[xf]?(?:it|test|specify)|(?:Deno|QUnit|t)\.test)|^[ \t]{0,80}(?:it|test)[A-Z]\w{0,30}(?=\(" {0,300}", (?:async|function|\()))${JS_DECLARES}`,
      ),
      test(raw`${JS_START}Deno\.test(?=\(\s{0,80}(?:\{|async|function))`),
    ],
    collects: /[._-](?:test|spec|cy|e2e|test-d)\.\w+$|(?:^|\/)__tests__\//,
    deadBlock: /^if \((?:false|0)\)/,
    placeholder: /^[\w.]{1,40}\(\s{0,80}"\s{0,300}",?\s{0,80}\)/,
    disables: [
      skip(raw`${JS_TEST}\.todo(?=\(|\.each\b)`),
      skip(raw`${JS_TEST}\.(?:fails?|failing)${JS_CALLED}`, { ...ARGUMENT, ...STRICT }),
      skip(raw`${JS_OPTION}(?:todo|fails|ignore):(?! ?(?:false|undefined)\b)`, ARGUMENT),
      skip(raw`${JS_START}(?:(?:t|context)\.(?:todo|skip)(?=\((?:\)|" {0,300}"\)))|pending(?=\((?:\)|")))`),
      skip(raw`^[ \t]{0,80}skip(?=\((?:\)|"))|${JS_TEST}\[" {4}"\](?=\()`),
      skip(raw`${JS_TEST}\.if(?=\()`, REQUIREMENT),
      skip(raw`${JS_TEST}\.(?:todoIf|failingIf)(?=\()`, ARGUMENT),
      skip(raw`= ?${JS_TEST}\.skip(?=;?$)`),
    ],
    asserts:
      /\bexpect(?:TypeOf|\.soft|\.poll)?[(<]|\.should\b|\bt\.(?:is|not|true|false|ok|throws\w{0,9}|\w{0,12}[eE]qual)\(/,
    setsUp: /(?:^|\/)(?:(?:jest|vitest)[.-]setup|setup-?(?:jest|vitest|tests?))\.[^/]{1,40}$/i,
    tag: /[ '"`](@[\w-]{1,80})[ '"`]/,
    weak: /\.(?:toBeDefined|toBeTruthy|not\.toBeNull|not\.toBeUndefined)\(|\bt\.(?:truthy|pass)\(|\bexpect\.anything\(|\bexpect\((?:true|1)\)|\bassert(?:\.ok)?\([\w.]{1,80}\)/,
  },
} satisfies EcosystemEntry
