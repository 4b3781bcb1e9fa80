import { expect, test } from '@jest/globals'
import { cliDesign } from '../../../src/surface/dimensions/cli-design.js'
import { rate } from '../../support/surface.js'

const node = (source, manifest = {}) => ({
  'package.json': JSON.stringify({ name: 'sum', bin: { sum: 'src/cli.js' }, ...manifest }),
  'src/cli.js': `import { program } from 'commander'\n${source}\nprogram.parse()\n`,
})
const JSON_OUTPUT = "program.option('--json')\nconsole.log(JSON.stringify(result))\n"
const GOOD = `${JSON_OUTPUT}console.error(JSON.stringify({ error }))\nprocess.exit(1)\nprocess.exit(2)\nprocess.exitCode = 3\n`
const EXTRAS = "program.option('--ndjson')\nif (path.includes('..')) fail()\n"

const SIDE_TOOL = { 'side/package.json': '{ "bin": { "side": "cli.js" } }', 'side/cli.js': 'run(process.argv)\n' }
const MANY_FILES = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`src/part${n}.js`, 'process.exit(1)\n']))

const PYTHON = `import argparse, json, sys
parser = argparse.ArgumentParser()
parser.add_argument("--format", choices=["json", "ndjson"])
commands.add_parser("schema")
if ".." in path:
    print(json.dumps({"error": "bad path"}))
    sys.exit(2)
EXIT_MISSING = 3
sys.exit(1)
`
const GO = `package main
import "github.com/spf13/cobra"
func main() {
  root := &cobra.Command{Use: "sum"}
  root.AddCommand(&cobra.Command{Use: "schema"})
  root.PersistentFlags().BoolVar(&asJSON, "json", false, "Print JSON")
  root.PersistentFlags().Bool("ndjson", false, "Print lines")
  if strings.Contains(path, "..") { os.Exit(2) }
  json.NewEncoder(os.Stderr).Encode(map[string]string{"error": text})
  os.Exit(3)
  os.Exit(1)
}
`
const RUST = `use {clap::{Parser, Subcommand}, std::process::exit};
#[derive(Parser)]
struct Cli { #[arg(long, global = true)] json: bool, #[arg(long)] ndjson: bool }
#[derive(Subcommand)]
enum Commands { List, Schema }
fn main() {
  if path.contains("..") { exit(2) }
  eprintln!("{}", serde_json::json!({"error": text}));
  exit(3); exit(1);
}
`
const JAVA = `import picocli.CommandLine;
class Sum {
  @Option(names = {"--json"}, scope = ScopeType.INHERIT) boolean json;
  @Option(names = "--ndjson") boolean lines;
  @Command(name = "schema") void schema() {}
  public static void main(String[] args) {
    if (path.contains("..")) System.exit(2);
    System.err.println(mapper.writeValueAsString(error));
    System.exit(3); System.exit(1);
  }
}
`

test.each([
  ['a library', null, [], { 'package.json': '{}', 'src/sum.js': JSON_OUTPUT }],
  ['a binary that only starts a server', null, [], node('app.listen(3000)')],
  [
    'JSON asked of a child process',
    0,
    ['json-output'],
    node("spawn('npm', ['ls', '--json'])\nsave(JSON.stringify(a))"),
  ],
  ['an option that serialises nothing', 0, ['json-output'], node("program.option('--json')")],
  ['a JSON option', 1, ['json-errors', 'exit-codes'], node(JSON_OUTPUT)],
  ['JSON on one command of two', 1, ['json-everywhere'], node(`program.command('a')\nprogram.command('b')\n${GOOD}`)],
  ['a change without a preview', 1, ['dry-run'], node(`${GOOD}program.command('delete <id>')`)],
  ['a prompt', 1, ['terminal-detection', 'skippable-prompts'], node(`${GOOD}import inquirer from 'inquirer'`)],
  [
    'a change with a preview',
    2,
    ['schema-command'],
    node(`${GOOD}${EXTRAS}program.command('delete').option('--dry-run')`),
  ],
  ['a schema alone', 2, ['agent-conveniences'], node(`${GOOD}program.command('schema')`)],
  ['a second command without JSON', 0, ['json-output'], { ...node(GOOD), ...SIDE_TOOL }],
  [
    'a small tool beside a large command',
    2,
    ['schema-command'],
    { ...node(GOOD + EXTRAS), ...SIDE_TOOL, ...MANY_FILES },
  ],
  [
    'JSON in a Go helper only',
    0,
    ['json-output'],
    {
      'go.mod': 'module sum\n',
      'cmd/aid/main.go': GO,
      'cmd/sum/main.go': 'package main\nimport "flag"\nfunc main() { flag.Parse() }\n',
    },
  ],
  ['JavaScript', 3, [], node(`${GOOD}${EXTRAS}program.command('schema')`)],
  ['Python', 3, [], { 'pyproject.toml': '[project.scripts]\nsum = "sum.cli:main"\n', 'sum/cli.py': PYTHON }],
  ['Go', 3, [], { 'go.mod': 'module sum\n', 'main.go': GO }],
  [
    'exit codes among the constants of a local module',
    3,
    [],
    {
      'go.mod': 'module sum\nreplace sum/codes => ./codes\n',
      'codes/go.mod': 'module sum/codes\n',
      'main.go': GO.replace('Exit(3)', 'Exit(code)'),
      'codes/codes.go': 'package codes\nconst ExitMissing = 3\n',
    },
  ],
  ['Rust', 3, [], { 'Cargo.toml': '[package]\nname = "sum"\n', 'src/main.rs': RUST }],
  ['Java', 3, [], { 'pom.xml': '<project/>', 'src/main/java/Sum.java': JAVA }],
])('%s scores %s', async (_, score, unmet, files) => {
  expect(await rate(cliDesign, files)).toMatchObject({ score, unmet })
})

test.each([
  [['SKILL.md'], 3],
  [['src'], 2],
])('a skill file counts only when it is published: %j', async (files, score) => {
  const source = `${GOOD}program.option('--ndjson')\nprogram.command('schema')`
  expect(await rate(cliDesign, { ...node(source, { files }), 'SKILL.md': '# Sum\n' })).toMatchObject({ score })
})

test.each([
  ['^1.0.0', 'low'],
  ['workspace:*', 'medium'],
])('behaviour from a package at %s gives %s confidence', async (range, confidence) => {
  const files = node(`import { fail } from '@acme/cli'\n${JSON_OUTPUT}`, { dependencies: { '@acme/cli': range } })
  expect(await rate(cliDesign, files)).toMatchObject({ score: 1, confidence })
})

test.each([
  ['import "os"\nfunc main() { run(os.Args[1:]) }', { status: 'not_measured' }],
  ['import "os"\nfunc main() { os.Exit(0) }', { status: 'not_applicable' }],
])('a program that parses its arguments by hand is a command line: %j', async (source, wanted) => {
  const files = { 'go.mod': 'module example.com/pick\n', 'main.go': `package main\n${source}\n` }
  expect(await rate(cliDesign, files)).toMatchObject(wanted)
})

const RECORD = 'JSON.stringify({ level, message })'
const BY_LEVEL = "const print = level === 'error' ? console.error : console.info"

test.each([
  ['printed by its level', `${BY_LEVEL}\nprint(${RECORD})`, true],
  ['printed beside a request', `fetch(url)\nif (level === 'error') console.error(${RECORD})`, true],
  ['without a level', `${BY_LEVEL}\nprint(JSON.stringify({ message }))`, false],
  ['never at the level of an error', `console.log(${RECORD})`, false],
  ['sent to a server', `fetch(url, { body: ${RECORD} }).catch(() => console.error('offline'))`, false],
  ['written to a file', `appendFileSync(log, ${RECORD})\nconsole.error(message)`, false],
])('a log record that is %s may be an error in JSON', async (_, source, isMet) => {
  const { unmet } = await rate(cliDesign, node(`${JSON_OUTPUT}${source}`))
  expect(unmet.includes('json-errors')).toBe(!isMet)
})
