import { expect, test } from '@jest/globals'
import { runnableCommands } from '../../src/instructions/runnable.js'
import { assess, CI, sh, subjectOf, workflow } from './support.js'

test.each([
  ['fences of other kinds', '```json\n{}\n```\n\nKeep it small.\n\n~~~bash title="x"\nacme\n~~~\n', ['acme']],
  ['trees and output', '```\nsrc/\n├── a.ts\n```\n\n```console\n$ npm test\nall passed\n```\n', ['npm']],
  ['source code in an untagged block', '```\ntask = "a"\n```\n', []],
  ['names in prose', 'We use `tsc` and `useState`.\n\n- `env` - a fixture\n- Tests: `pytest`\n', ['pytest']],
  [
    'continuations',
    sh('a1 \\', '  --flag | a2', 'python -c "b; c"', '(cd web && a3)'),
    ['a1', 'a2', 'python', 'cd', 'a3'],
  ],
  ['here-documents and keywords', sh('export A=1', 'cat <<EOF', 'words', 'EOF'), ['cat']],
])('programs: %s', async (_, text, programs) => {
  expect((await assess({ 'AGENTS.md': text })).checks.map(check => check.program)).toEqual(programs)
})

const CASES = [
  [sh('npm run e2e'), 'e2e'],
  [sh('pnpm typecheck'), 'typecheck'],
  [sh('make deploy'), 'deploy'],
  [sh('./scripts/gone.sh'), 'scripts/gone.sh'],
  [sh('uv run python scripts/gone.py'), 'scripts/gone.py'],
  [sh('cd web', 'npm run dev'), 'dev'],
  [sh('npm run bundle'), 'bundle'],
  ['Run `yarn docs`.', 'docs'],
  [sh('cd web', 'npm run bundle', 'npm run lint')],
  [sh('make -j 4 test', 'make CI=1 lint', 'make -C web all')],
  [sh('npm run <script>', 'npm run test:[name]', 'make TARGET', './path/to/run.sh')],
  [sh('./generated/run.sh', '.venv/bin/run.py', './app --help')],
  [sh('git clone x', 'cd other', 'npm run dev')],
  [`In the web package:\n${sh('npm run bundle')}`],
  [`In your project:\n${sh('npm run dev')}`],
  ['There is no `npm run dev` here.'],
  [sh('make lint / fix', 'make lint/fix', 'docker compose -f web/... up')],
  [sh('make deploy/web'), 'deploy/web'],

  // A script that only another package has.
  ['- `npm test` - Test the app\n- `npm run bundle` - Pack it\n', 'bundle'],
  ['| Task | Command |\n|-|-|\n| Pack | `npm run bundle` |\n', 'bundle'],
  ['## Web\n\n### Commands\n\n- `npm run bundle`\n'],
  ['## Web\n\nA site.\n\n## Commands\n\n- `npm run bundle`\n', 'bundle'],
  ['- `cd web`\n- `npm run bundle`\n'],
  ['- `npm run bundle` (from the package directory)\n'],
  ['The release calls `npm run bundle` last.'],

  // A subcommand that the manager lacks.
  [sh('npm lint'), 'lint'],
  ['Run `npm db:seed`.', 'db:seed'],
  ['Run `uv pytest`.', 'pytest'],
  [sh('go lint ./...'), 'lint'],
  [sh('poetry test'), 'test'],
  [sh('bundle rspec'), 'rspec'],
  [sh('composer lint'), 'lint'],
  [sh('npm docs', 'npm tes', 'uv format', 'go generate', 'go fix', 'poetry check', 'bundle clean', 'composer check')],
  [sh('npm later-command', 'poetry export', 'bundle audit', 'cargo lint', 'pnpm clean', 'pnpm docs')],
  ['It is an `npm package`.'],
  [sh('cd tasks', 'poetry test')],

  // Bun keeps some words for itself, and runs a file where there is no script.
  [sh('bun build'), 'build'],
  [sh('cd tasks && bun deploy'), 'deploy'],
  [sh('bun run build', 'bun build src/index.ts', 'bun test', 'bun lint', 'bun fmt', 'bun prune', 'bun unlink')],
  [sh('cd tasks', 'bun dev', 'bun run dev', 'bun run check', 'bun run deploy')],
  [sh('bun dev'), 'dev'],

  // The short form of a script.
  [sh('pnpm test-unit'), 'test-unit'],
  [sh('yarn generate'), 'generate'],
  [sh('pnpm check-eslint-config', 'pnpm lint-imports', 'pnpm acme')],

  // Placeholders.
  [sh('./scripts/gone.sh <version>'), 'scripts/gone.sh'],
  ['Run `scripts/gone.py [version]`.', 'scripts/gone.py'],
  [sh('npm run e2e -- <file>'), 'e2e'],
  [sh('make deploy TO=<stage>'), 'deploy'],
  [sh('./scripts/<name>.sh', './scripts/my-task.sh', 'cd <dir> && ./scripts/gone.sh', 'pnpm --filter <name> e2e')],
  [sh('npm run bundle -w <name>')],

  // Files that a command reads.
  [sh('docker compose -f compose.dev.yml up'), 'compose.dev.yml'],
  [sh('uv pip install -r requirements-dev.txt'), 'requirements-dev.txt'],
  [sh('go run ./cmd/seed'), 'cmd/seed'],
  [sh('bin/setup'), 'bin/setup'],
  [sh('docker compose logs -f api', 'docker compose -f compose.own.yml up', 'web/bin/server', 'go run ./cmd/my-tool')],
  [sh('cp a.yml compose.dev.yml', 'docker compose -f compose.dev.yml up')],

  // A script that starts what is gone.
  [sh('cd tasks && npm run seed'), 'tasks/scripts/seed.js'],
  [sh('cd tasks && npm run all'), 'lint'],
  [sh('cd tasks', 'npm run try', 'npm run built', 'npm run any [name]')],
]

const stale = assess({
  ...Object.fromEntries(CASES.map(([text], index) => [`.claude/rules/${index}.md`, text])),
  '.gitignore': 'generated/\n',
  Makefile: 'lint test:\n\ttrue\n',
  'composer.json': {},
  'bin/console': 'puts 1\n',
  'compose.own.yml.example': 'services: {}\n',
  'tasks/pyproject.toml': '[tool.poe]\npoetry_command = ""\n',
  'tasks/package.json': {
    scripts: {
      seed: 'node scripts/seed.js',
      deploy: 'echo deployed',
      all: 'npm run lint',
      any: 'npm run',
      try: 'npm run lint || true',
      built: 'node dist/a.js',
    },
  },
  'tasks/dev/index.ts': 'serve()\n',
  'tasks/check.ts': 'check()\n',
  'web/Makefile': 'all:\n\ttrue\n',
})

test.each(CASES.map(([text, target], index) => ({ text, target, index })))('stale in $text: $target', async each => {
  const found = (await stale).stale_commands.filter(({ manifest }) => manifest === `.claude/rules/${each.index}.md`)
  expect(found.map(({ target }) => target)).toEqual(each.target ? [each.target] : [])
})

test('a stale script lists those that exist', async () => {
  expect((await stale).stale_commands[0]).toMatchObject({
    runner: 'npm',
    available: ['build', 'check', 'lint', 'test'],
  })
})

test.each([
  ['npm lint', 'Write `npm run lint`.'],
  ['bun build', 'Write `bun run build`.'],
  ['uv pytest', 'Write `uv run pytest`.'],
  ['npm run bundle', 'Say where it runs, as in `cd web && npm run bundle`, or name one that is here.'],
])('the fix for %s', async (command, fix) => {
  expect((await assess({ 'AGENTS.md': sh(command) })).findings.map(each => each.fix)).toEqual([fix])
})

test('a nested file may mean a directory between its own and the root', async () => {
  const files = { 'web/Makefile': 'all:\n\ttrue\n', 'web/src/AGENTS.md': sh('make all', 'make none') }
  expect((await assess(files)).stale_commands.map(each => each.target)).toEqual(['none'])
})

test('runnable commands keep their directory and environment, once each, without templates', async () => {
  const text = sh('cd web && CI=1 npm test -- "a b"', 'npm test', 'npm test', 'ls | wc', 'ls *.ts', 'pytest <file>')
  expect(await runnableCommands(await subjectOf({ 'AGENTS.md': text }))).toMatchObject([
    { words: ['npm', 'test', '--', 'a b'], env: { CI: '1' }, cwd: 'web', needsShell: false },
    { text: 'npm test', cwd: '.', needsShell: false },
    { text: 'ls | wc', needsShell: true },
    { text: 'ls *.ts', needsShell: true },
  ])
})

test.each([
  ['pnpm --filter <name> run compile', []],
  ['pnpm -r run compile', ['lint']],
  ['pnpm --filter b run compile <file>', ['lint']],
])("one package's broken script, in %s", async (command, targets) => {
  const { stale_commands } = await assess({
    'AGENTS.md': sh(command),
    'pnpm-workspace.yaml': 'packages: [a, b]\n',
    'a/package.json': { name: 'a', scripts: { compile: 'tsc' } },
    'b/package.json': { name: 'b', scripts: { compile: 'pnpm run lint && tsc' } },
  })
  expect(stale_commands.map(({ target }) => target)).toEqual(targets)
})

test.each([
  ['Navigate to the `web/` directory:\n- **Pack**: `npm run bundle`\n', true],
  [`## Web (Vue.js)\n${sh('npm run bundle')}`, true],
  ['- `cd web`\n- `npm run bundle`\n', true],
  ['- `npm run bundle` (from `./web`)\n', true],
  ['Go to `web`.\n\n## Commands\n\n- `npm run bundle`\n', false],
  ['`web` holds the site.\n\n- `npm run bundle`\n', false],
  ['Go to `lib`:\n- `npm run bundle`\n', false],
])('a gate is declared where the prose sends its reader: %j', async (text, isDeclared) => {
  const { undeclared_ci_commands } = await assess({ 'AGENTS.md': text, [CI]: workflow(['cd web && npm run bundle']) })
  expect(undeclared_ci_commands).toEqual(isDeclared ? [] : ['cd web && npm run bundle'])
})

test('a command that runs where its file is stays there, whatever the prose names', async () => {
  const subject = await subjectOf({ 'AGENTS.md': `## Web\n${sh('npm test')}` })
  expect(await runnableCommands(subject)).toMatchObject([{ cwd: '.' }])
})
