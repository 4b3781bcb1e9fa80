import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import { fitMarkdown, MAX_BYTES } from '../github/limits.js'
import { briefArea } from '../model/brief-area.js'
import { UsageError } from '../model/errors.js'
import type { Report } from '../model/report.js'
import { renderBadge } from '../render/badge.js'
import { renderHtml } from '../render/html/report.js'
import { renderJson } from '../render/plain.js'
import { code } from '../support/words.js'
import type { Assessment } from './assess.js'
import { warn } from './log.js'

/** Returns the path of the JSON report. Each step gets a directory of its own unless one is given. */
export function writeReports({ report, summary, text, sarif }: Assessment, reportDir?: string): string {
  const parent = reportDir ?? (process.env.RUNNER_TEMP || tmpdir())
  try {
    mkdirSync(parent, { recursive: true })
    const dir = reportDir ?? mkdtempSync(join(parent, 'agent-readiness-'))
    replaceFile(dir, 'report.md', summary)
    replaceFile(dir, 'report.txt', text)
    replaceFile(dir, 'report.html', renderHtml(report))
    replaceFile(dir, 'report.sarif', sarif)
    replaceFile(dir, 'badge.json', renderBadge(report))
    return replaceFile(dir, 'report.json', renderJson(report))
  } catch (error) {
    throw new UsageError(
      `The reports cannot be written to ${code(parent)} (${(error as Error).message}).`,
      'Set `report-dir` to a directory that the job can write to.',
    )
  }
}

/** Inside a checkout the name may be a link that the repository planted, so it is replaced, not written through. */
function replaceFile(dir: string, name: string, content: string): string {
  const path = join(dir, name)
  rmSync(path, { force: true })
  writeFileSync(path, content, { flag: 'wx' })
  return path
}

export function setOutputs(report: Report, reportPath: string): void {
  core.setOutput('level', report.level)
  core.setOutput('passed', report.gate.passed)
  core.setOutput('share-blocked', report.shareBlocked)
  core.setOutput('areas', renderJson(report.areas.map(briefArea), 0).trimEnd())
  core.setOutput('report-path', reportPath)
  core.setOutput('report-dir', dirname(reportPath))
}

export async function writeJobSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(fitMarkdown(markdown, MAX_BYTES.jobSummary), true).write()
  } catch (error) {
    warn(`Could not write the job summary: ${(error as Error).message}`)
  }
}
