import { lineIn } from '../checks/typed-line.js'
import type { Preflight, PreflightCommand } from '../model/preflight.js'
import type { Report } from '../model/report.js'
import { quoted, quotedPath } from '../support/shell-words.js'
import { capitalised, code, listOf, oneLine, place, plural, shortCommit } from '../support/words.js'
import { executionLines } from './check.js'
import { editsOf } from './moves.js'
import { KIND_NAMES } from './must-pass.js'
import { renderJson, safeLine } from './plain.js'
import { moveSections } from './terminal/changes.js'
import { Pen, type Terminal } from './terminal/pen.js'

const MAX_STEP_LENGTH = 70

function commandLines({ command, cwd, kinds, because, needsCi }: PreflightCommand, pen: Pen): string[] {
  const needs = needsCi ? ` In CI it has a service or a secret, from ${place(needsCi)}.` : ''
  const note = `${capitalised(listOf(kinds.map(kind => KIND_NAMES[kind])))}. ${because}${needs}`
  return [`  ${safeLine(lineIn(cwd, command))}`, ...pen.paragraph(note, '      ', pen.paint.dim)]
}

/** What the gate would find. It never says how to accept: that is for a person. */
const findingLines = (report: Report, pen: Pen): string[] =>
  moveSections(pen, kind => (kind === 'regressions' || kind === 'cautions' ? editsOf(report, kind) : []))

export function renderPreflight(result: Preflight, report: Report | undefined, terminal: Terminal): string {
  const { base, changedFiles, commands, setup, ciOnly, regressions, unreadPolicy, executed = [] } = result
  const pen = new Pen(terminal)
  const must =
    commands.length > 0 ? `It must pass ${plural(commands.length, 'command')}.` : 'No command of CI checks it.'
  const gate = regressions.length > 0 ? 'It weakens a check.' : 'It weakens no check.'
  const since = `since ${code(shortCommit(base))}`
  const opening =
    changedFiles > 0
      ? `This work changes ${plural(changedFiles, 'file')} ${since}. ${must} ${gate}`
      : `Nothing has changed ${since}.`
  const lines = [
    ...pen.paragraph(opening),
    ...(unreadPolicy ? pen.paragraph(`${unreadPolicy} Without it, the gate in CI may judge otherwise.`) : []),
    ...(report ? findingLines(report, pen) : []),
    ...pen.section(
      'Run these from the root, in this order',
      commands.flatMap(each => commandLines(each, pen)),
    ),
    ...pen.section(
      'In a fresh clone, first',
      setup.map(line => `  ${safeLine(line)}`),
    ),
    ...pen.section(
      'CI also runs these steps, for which no command was found',
      pen.bullets(ciOnly.map(step => `${code(oneLine(step.text, MAX_STEP_LENGTH))} at ${place(step)}`)),
    ),
    ...pen.section('Commands run', executionLines(executed, pen)),
  ]
  return `${lines.join('\n')}\n`
}

/** What the Stop hook tells the agent. */
export const stopMessage = (report: Report): string[] => [
  'This work weakens a check. Undo that, or tell the user why it is needed.',
  ...findingLines(report, new Pen({ colour: false, width: Number.POSITIVE_INFINITY })),
]

/** For the settings of Claude Code. */
export function renderStopHook(path: string, base?: string, ciSources: readonly string[] = []): string {
  const flags = [...(base ? [`--base=${quoted(base)}`] : []), ...ciSources.map(each => `--ci-source=${quoted(each)}`)]
  const command = ['agent-readiness preflight', quotedPath(path), ...flags, '--stop-hook'].join(' ')
  return renderJson({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } })
}
