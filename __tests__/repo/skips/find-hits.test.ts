import { expect, test } from '@jest/globals'
import { ecosystemOf } from '../../../src/ecosystems/ecosystems.js'
import { languageOf } from '../../../src/ecosystems/languages.js'
import { finderOf } from '../../../src/repo/skips/find-hits.js'
import { newSkips } from '../../../src/repo/skips/new-skips.js'
import { runnerConfigAt } from '../../../src/repo/skips/runner-configs.js'

const found = (path, text) =>
  finderOf(runnerConfigAt(path) ?? ecosystemOf(languageOf(path).family).skips)(Buffer.from(text))
    .map(({ kind, line }) => `${kind} ${line}`)
    .join()

test.each([
  ['a.ts', "it.skip('adds', () => {})", 'skip 1'],
  ['a.ts', "it.skip.each([1])('adds', () => {})", 'skip 1'],
  ['a.ts', "test.describe.fixme('cart', () => {})", 'skip 1'],
  ['a.ts', "xit('adds', () => {})\nfit('adds', () => {})", 'skip 1,focus 2'],
  ['a.ts', "test.concurrent.only('adds', () => {})", 'focus 1'],
  ['a.ts', "test('adds', { skip: 'later' }, () => {})", 'skip 1'],
  ['a.ts', "test('adds', {\n  retry: 2,\n}, () => {})", 'retry 2'],
  ['a.ts', 'jest.retryTimes(3)', 'retry 1'],
  ['a.ts', "test('adds', ({}, testInfo) => { testInfo.fixme() })", 'skip 1'],
  ['a.ts', "Deno.test({ name: 'adds', only: true, fn() {} })", 'focus 1'],
  ['a.ts', "it.skipIf(true)('adds', () => {})", 'skip 1'],
  ['a.py', '@unittest.skipIf(settings.ENGINE == "postgres", "flaky")', 'skip 1'],
  ['a.py', '@unittest.skip("slow on postgres")', 'skip 1'],
  ['a.ts', "it.skipIf(process.env.CI)('adds', () => {})", 'skip 1'],
  ['a.ts', "describe('when the user is missing', () => {\n  it.skip('adds', () => {})\n})", 'skip 2'],
  ['a.ts', "it.skip('needs a key', () => use(process.env.KEY))", 'skip 1'],
  ['a.ts', "if (isWindows) {\n  setUp()\n}\nit.skip('adds', () => {})", 'skip 4'],
  ['a.ts', "if (isWindows) {\n  it.skip('flaky here', () => {})\n}", 'skip 2'],
  ['a.ts', "const quote = /['`]/\nit.only('adds', () => {})", 'focus 2'],
  ['a.py', '@pytest.mark.skip(reason="requires a database")\ndef test_a(): pass', 'skip 1'],
  ['a.py', '@pytest.mark.skipif(\n    os.name == "nt",\n    reason="flaky",\n)', 'skip 1'],
  ['a.py', '@pytest.mark.xfail\ndef test_a():\n    self.skipTest("later")', 'skip 1,skip 3'],
  ['a.py', '@pytest.mark.flaky(reruns=2)', 'retry 1'],
  ['a.go', 'func TestA(t *testing.T) {\n\tt.Skipf("see %d", 1)\n\tt.SkipNow()\n}', 'skip 2,skip 3'],
  ['a.go', 'if runtime.GOOS == "windows" {\n\t// TODO: mend\n\tt.Skip()\n}', 'skip 3'],
  ['a.rs', "fn a<'a>(c: &'a str) { '\"'; }\n#[ignore = \"slow\"]\nfn b() {}", 'skip 2'],
  ['A.java', '@Disabled("later")\nvoid a() {}\n@Ignore\nvoid b() {}', 'skip 1,skip 3'],
  ['a.rb', 'xit "adds" do\nend\nit "adds", :focus do\n  skip "later"\nend', 'skip 1,focus 3,skip 4'],
  ['a.php', "$this->markTestSkipped('later');", 'skip 1'],
  ['A.cs', '[Fact(Skip = "later")]\n[Retry(3)]', 'skip 1,retry 2'],
  ['a.swift', 'throw XCTSkip("later")', 'skip 1'],
  ['a.exs', '@tag :skip\ntest "adds" do\nend', 'skip 1'],
  ['a.cc', 'TEST(Sum, DISABLED_Adds) {\n  GTEST_SKIP() << "later";\n}', 'skip 1,skip 2'],
  ['playwright.config.ts', 'export default { retries: process.env.CI ? 2 : 0 }', 'retry 1'],
  ['vite.config.ts', 'export default {\n  test: {\n    retry: 1,\n  },\n}', 'retry 3'],
  ['.mocharc.json', '{ "retries": 2 }', 'retry 1'],
  ['pyproject.toml', 'addopts = ["--reruns", "2"]', 'retry 1'],
  ['nextest.toml', '[profile.ci]\nretries = 2', 'retry 2'],
  ['pom.xml', '<rerunFailingTestsCount>2</rerunFailingTestsCount>', 'retry 1'],
])('%s: %j counts', (path, text, expected) => expect(found(path, text)).toBe(expected))

test.each([
  ['a.ts', "// it.skip('a')\n/* it.only('b') */\nuse('it.only(', `\nit.skip('c')`)"],
  ['a.ts', "db.find().skip(10); model.fit('x'); query({ retries: 3, skip: 2 })"],
  ['a.ts', 'walk(ast, {\n  enter(node) {\n    this.skip()\n  },\n})'],
  ['a.ts', "test('adds', { retry: 0 }, () => {})"],
  ['a.ts', "test.skipIf(!Array.prototype.toSorted)('sorts', () => {})"],
  ['a.ts', "if (process.platform === 'win32') {\n  test.skip('links', () => {})\n}"],
  ['a.ts', "if (hasDocker) {\n  run()\n} else {\n  test.skip('starts', () => {})\n}"],
  ['a.ts', "it.skipIf(isWindows)('fails on a bad link', () => {})"],
  ['a.ts', "const slow = process.platform === 'win32'\nconst suite = slow ? describe.skip : describe"],
  ['a.ts', "test.skip(({ browserName }) => browserName === 'webkit', 'no clipboard')"],
  ['a.py', '"""\n@pytest.mark.skip\n"""\n# pytest.skip()'],
  ['a.py', '@pytest.mark.skipif(sys.version_info < (3, 11), reason="groups")'],
  ['a.py', 'try:\n    import yaml\nexcept ImportError:\n    pytest.skip("yaml")'],
  ['a.py', '@pytest.mark.xfail(strict=True)'],
  ['a.py', '@unittest.skipIf(settings.ENGINE == "postgres", "no NUL in text")'],
  ['a.py', '@unittest.skipIf(sys.byteorder == "big", "not ported")'],
  ['a.go', 'if _, err := exec.LookPath("git"); err != nil {\n\tt.Skip("no git")\n}'],
  ['a.go', 'switch runtime.GOOS {\ncase "js":\n\tt.Skip()\n}'],
  ['a.go', 'if os.Getenv("DSN") != "" {\n\treturn\n}\nt.Skip("set DSN")'],
  ['a.go', 'source := `\nt.Skip()\n`'],
  ['a.rs', '#[cfg_attr(windows, ignore)]\nfn a() { v.iter().skip(1); r#"\n#[ignore]"#; }'],
  ['A.java', 'import org.junit.Ignore;\n@DisabledOnOs(WINDOWS)\nvoid a() {}'],
  ['a.rb', 'skip "links" if Gem.win_platform?\nskip = 1\ntext = <<~CODE\n  skip "x"\nCODE'],
  ['a.php', "if (!extension_loaded('gd')) {\n    $this->markTestSkipped('gd');\n}"],
  ['A.cs', 'if (OperatingSystem.IsWindows())\n{\n    Assert.Ignore("links");\n}'],
  ['a.swift', 'guard #available(iOS 17, *) else { throw XCTSkip("old") }'],
  ['a.php', "if (!is_writable($dir)) {\n    $this->markTestSkipped('read-only');\n}"],
  ['a.h', '#define GTEST_SKIP() GTEST_SKIP_("")'],
  ['a.cc', '#ifdef _WIN32\n  GTEST_SKIP();\n#endif'],
  ['cypress.config.ts', 'export default { retries: { runMode: 0, openMode: 0 } }'],
  ['vite.config.ts', 'export default {\n  plugins: [upload({ retry: 3 })],\n}'],
  ['package.json', '{\n  "fetch": { "retries": 2 }\n}'],
  ['pytest.ini', '# addopts = --reruns 2\naddopts = --reruns 0'],
  ['pom.xml', '<!-- <rerunFailingTestsCount>2</rerunFailingTestsCount> -->'],
])('%s: %j does not count', (path, text) => expect(found(path, text)).toBe(''))

const at = (path, line, text) => ({ path, line, kind: 'skip', text })

test.each([
  ['moved down', [at('a', 9, 'x')], []],
  ['moved to another file', [at('b', 1, 'x')], []],
  ['reworded', [at('a', 1, 'y')], []],
  ['joined by another', [at('a', 1, 'y'), at('a', 2, 'x')], [at('a', 1, 'y')]],
  ['copied', [at('a', 1, 'x'), at('b', 1, 'x')], [at('b', 1, 'x')]],
])('new signals after a skip was %s', (_, after, added) => expect(newSkips([at('a', 1, 'x')], after)).toEqual(added))
