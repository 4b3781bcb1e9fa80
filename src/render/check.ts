import { TODO } from '../instructions/todos.js'
import type { CheckReport } from '../model/check-report.js'
import type { InstructionFinding, ProgramCheck } from '../model/instructions.js'
import type { Execution } from '../model/machine.js'
import type { Hop } from '../model/report.js'
import { unique } from '../support/collections.js'
import { code, listOf, place, plural } from '../support/words.js'
import { warningSentence } from './outline.js'
import { Pen, type Terminal } from './terminal/pen.js'

const VERDICTS = {
  READY: { colour: 'green', text: 'Ready: the instructions hold, and this machine can follow them.' },
  READY_WITH_WARNINGS: {
    colour: 'yellow',
    text: 'Ready with warnings: an agent can work here, but not as documented.',
  },
  BLOCKED: { colour: 'red', text: 'Blocked: the instructions name a program that this machine lacks.' },
  NO_MANIFEST: {
    colour: 'yellow',
    text: 'No instruction file: `agent-readiness generate agents-md` drafts one from CI.',
  },
} as const
const SEVERITY_COLOURS = { high: 'red', medium: 'yellow', info: 'dim' } as const
const RUN_COLOURS = {
  passed: 'green',
  failed: 'red',
  'skipped-unresolved': 'dim',
  'skipped-needs-shell': 'dim',
} as const
const INDENT = '    '

/** The verdict, then what is wrong from the worst down, then the points and the machine. */
export function renderCheck(report: CheckReport, terminal: Terminal): string {
  const pen = new Pen(terminal)
  const item = (sentence: string, advice: string): string[] => [
    ...pen.bullets([sentence]),
    ...pen.paragraph(advice, INDENT, pen.paint.dim),
  ]
  const programs = (wanted: ProgramCheck['status']): string[] =>
    report.checks
      .filter(check => check.status === wanted)
      .flatMap(({ program, manifest, line, detail }) =>
        item(`${code(program)} at ${place({ path: manifest, line })}`, detail),
      )
  const findings = (wanted: InstructionFinding['kind']): string[] =>
    report.findings
      .filter(each => each.kind === wanted)
      .flatMap(each => item(`${place(each)}: ${each.message}`, each.fix))
  const lines = [
    ...headline(report, pen),
    ...pen.section('Missing programs', programs('missing')),
    ...pen.section('Commands run', executionLines(report.executed ?? [], pen)),
    ...pen.section('Commands that no longer exist', findings('stale')),
    ...pen.section('CI gates that no instruction file declares', findings('undeclared')),
    ...pen.section('Programs that are not on PATH', programs('not-on-path')),
    ...pen.section('Files that do not exist yet', programs('path-absent')),
    ...pen.section('Instruction files that disagree', findings('disagreement')),
    ...pen.section('Not filled in yet (costs no points)', pen.bullets(report.todos.map(todoSentence))),
    ...pen.section('Weaker than in CI (costs no points)', findings('weaker')),
    ...pen.section('Points', points(report, pen)),
    ...pen.section('Wasted effort (an estimate, not a measurement)', estimate(report, pen)),
    ...pen.section('What an agent could reach from here (a briefing, not a guarantee)', exposures(report, pen)),
    ...pen.section(
      'Sandbox parity (costs no points)',
      report.sandbox_parity.flatMap(({ summary, detail, remedy }) => item(summary, `${detail} ${remedy}`)),
    ),
    ...pen.section('Warnings', pen.bullets(report.warnings.map(warningSentence))),
  ]
  return `${lines.join('\n')}\n`
}

const todoSentence = (todo: Hop): string => `${place(todo)} still has a ${code(`${TODO}: ${todo.text}`)}`

function headline({ verdict, readiness, manifests, checks, executed = [] }: CheckReport, pen: Pen): string[] {
  const { colour, text } = VERDICTS[verdict]
  const failed = executed.filter(each => each.status === 'failed').length
  const read = manifests.map(({ path, commands }) => `${code(path)} (${plural(commands, 'command')})`)
  const programs = (wanted: ProgramCheck['status']): string[] =>
    unique(checks.filter(check => check.status === wanted).map(check => code(check.program)))
  const [found, skipped] = [programs('ok'), programs('unknown')]
  return [
    ...(failed > 0 ? [pen.paint.bold(pen.paint.red(`${plural(failed, 'command')} failed when run.`))] : []),
    ...pen.paragraph(text, '', line => pen.paint.bold(pen.paint[colour](line))),
    `${readiness.total} of ${readiness.possible} points (${readiness.percent}%): ${readiness.grade}`,
    ...pen.paragraph(read.length > 0 ? `Read ${listOf(read)}.` : '', '', pen.paint.dim),
    ...pen.paragraph(skipped.length > 0 ? `Not here, and not required: ${listOf(skipped)}.` : '', '', pen.paint.dim),
    ...pen.paragraph(found.length > 0 ? `Found ${listOf(found)} on this machine.` : '', '', pen.paint.dim),
  ]
}

function points({ readiness: { factors } }: CheckReport, pen: Pen): string[] {
  const width = Math.max(...factors.map(factor => factor.name.length))
  return factors.flatMap(({ name, earned, possible, explanation }) => {
    const score = `${earned}/${possible}`
    const paint = pen.paint[earned === possible ? 'green' : earned > 0 ? 'yellow' : 'red']
    const [first = '', ...rest] = pen.paragraph(explanation, `  ${score}  ${name.padEnd(width)}  `)
    return [first.replace(score, paint(score)), ...rest]
  })
}

function estimate({ token_cost: cost }: CheckReport, pen: Pen): string[] {
  if (cost.estimated_wasted_turns === 0) return []
  const total =
    `About ${plural(cost.estimated_wasted_turns, 'turn')}, or ${plural(cost.estimated_wasted_tokens, 'token')}, ` +
    `if a turn takes ${plural(cost.tokens_per_turn_assumed, 'token')}.`
  const basis = cost.basis.map(
    ({ signal, count, turns_each, why }) => `${count} × ${signal}, ${plural(turns_each, 'turn')} each. ${why}`,
  )
  return [...pen.paragraph(total, '  '), ...pen.bullets(basis)]
}

function exposures({ blast_radius: radius }: CheckReport, pen: Pen): string[] {
  if (radius?.exposures.length === 0) return ['  No exposure was found.']
  return (radius?.exposures ?? []).flatMap(({ severity, summary, detail, evidence }) => {
    const lead = `  ${severity.padEnd('medium'.length)}  `
    const [first = '', ...rest] = pen.paragraph(summary, lead)
    const below = [evidence, detail].flatMap(text => pen.paragraph(text, ' '.repeat(lead.length), pen.paint.dim))
    return [first.replace(severity, pen.paint[SEVERITY_COLOURS[severity]](severity)), ...rest, ...below]
  })
}

export const executionLines = (executed: readonly Execution[], pen: Pen): string[] =>
  pen.table(
    executed.map(({ status, command, returncode, timed_out, detail }) => [
      { text: status, paint: pen.paint[RUN_COLOURS[status]] },
      {
        text: `${code(command)}  ${timed_out ? 'timed out' : returncode ? `exit code ${returncode}` : (detail ?? '')}`.trimEnd(),
      },
    ]),
  )
