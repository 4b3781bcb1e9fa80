import type { Project } from '../../../project/project.js'
import type { Setup } from '../../catalogue/setup.js'
import { allOf } from '../../catalogue/setups/combine.js'
import { type Flag, joinOptions, Options, optionsIn } from '../../catalogue/setups/options.js'
import { linesOf } from '../../catalogue/setups/ruby/helper-files.js'
import { minitest } from '../../catalogue/setups/ruby/minitest.js'
import { rspec } from '../../catalogue/setups/ruby/rspec.js'
import { rubocop } from '../../catalogue/setups/ruby/rubocop.js'
import { matching } from '../../catalogue/setups/selectors.js'
import { isRead, type Stated, unreadOf } from '../../catalogue/setups/stated.js'
import { hopWith } from '../../hops.js'
import type { Invocation } from '../../outcome.js'
import { stringsIn } from '../../ruby-outline.js'
import { UNKNOWN } from '../../words.js'
import type { PlacedTask } from './rakefile.js'

const LISTS_FILES = /\b(?:Rake::)?FileList(?:\.new)?|\bDir(?:\.glob)?|\.(?:to_a|sort|freeze)\b| do(?: \|\w+\|)?$/g
const TAKES_AWAY = /\.exclude\b| - /

/** The strings that the task's block gives to its attributes, and those that it takes from a list of files. */
function attributesOf({ path, body, bindings }: PlacedTask): (names: string) => Flag[] {
  const values = linesOf(path, body).flatMap(({ text, at, isConditional }) => {
    const [stated = '', ...removed] = text.replace(LISTS_FILES, '').split(TAKES_AWAY)
    const [, name = '', value = ''] = /^\w+\.(\w+) ?(?:=|<<|\+=)(.*)/.exec(stated) ?? []
    const strings = (key: string, code: string): Flag[] =>
      (isConditional ? [UNKNOWN] : stringsIn(code, bindings)).map(each => ({ name: key, text: each, at }))
    return [...strings(name, value), ...removed.flatMap(code => strings('exclude', code))]
  })
  return names => values.filter(({ name }) => names.split(' ').includes(name))
}

function selectFiles(cwd: string, wanted: readonly Stated[], unwanted: readonly Stated[]): Setup {
  const texts = wanted.map(({ text }) => text)
  const only = wanted.length > 0 && wanted.every(isRead) ? [matching(cwd, texts, 'only', wanted[0]?.at)] : []
  // A plain word is looked for anywhere in the path.
  const globsOf = (text: string): string[] => (text.includes('*') ? [text] : [`**/${text}`, `**/${text}/**`])
  const not = unwanted.filter(isRead).map(({ text, at }) => matching(cwd, globsOf(text), 'not', at))
  return { selectors: [...only, ...not], unread: unreadOf([...wanted, ...unwanted]) }
}

/** What a task that a library defines passes to its tool. */
export async function rakeSetup(
  run: Invocation,
  project: Project,
  task: PlacedTask,
  env: ReadonlyMap<string, string | undefined>,
): Promise<Setup> {
  const attributes = attributesOf(task)
  const variables = (name: string): Stated[] => {
    const text = env.get(name)
    return text ? [{ text, at: hopWith(run, `${name}=`) }] : []
  }
  const parsed = (values: readonly Stated[]): Options =>
    optionsIn(run, [values[0] && { text: values.map(({ text }) => text).join(' '), at: values[0].at }])
  const as = (name: string, values: readonly Stated[]): Options => new Options(values.map(each => ({ ...each, name })))
  const first = (...lists: Stated[][]): Stated[] => lists.find(each => each.length > 0) ?? []
  const usual = (task.globs ?? []).map(text => ({ text }))
  const own = { files: [task.path], unread: unreadOf(attributes('options rspec_opts extra_args patterns')) }
  if (run.tool === 'rubocop')
    return allOf([
      await rubocop(
        run,
        project,
        joinOptions([parsed(attributes('options')), new Options([], attributes('patterns'))]),
      ),
      own,
    ])
  if (run.tool === 'rspec') {
    const picked = variables('SPEC')
    const passed = parsed([...attributes('rspec_opts'), ...variables('SPEC_OPTS')])
    // The task takes a directory for a pattern too.
    const patterns = first(picked, attributes('pattern'), passed.all('--pattern').length > 0 ? [] : usual)
    const globs = patterns.map(({ text, at }) => ({ text: /\*|\.rb/.test(text) ? text : `${text}/**/*_spec.rb`, at }))
    const given = joinOptions([as('--pattern', globs), as('--exclude-pattern', attributes('exclude_pattern')), passed])
    return allOf([await rspec(run, project, given), selectFiles(run.cwd, [], attributes('exclude')), own])
  }
  const picked = variables('TEST')
  const wanted = first(picked, attributes('pattern test_files test_globs'), usual)
  const passed = joinOptions([
    parsed(first(variables('TESTOPTS'), attributes('options extra_args'))),
    as('--name', variables('N')),
    as('--exclude', variables('X')),
  ])
  return allOf([
    await minitest(run, project, passed),
    selectFiles(run.cwd, wanted, picked.length > 0 ? [] : attributes('exclude')),
    own,
  ])
}
