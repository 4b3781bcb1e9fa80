import { randomBytes } from 'node:crypto'
import { openRepository } from '../git/repository.js'
import { toPayload } from '../levels/payload.js'
import { UsageError } from '../model/errors.js'
import { warningSentence } from '../render/outline.js'
import { renderJson } from '../render/plain.js'
import { type ScanOptions, scan } from '../scan/scan.js'
import { readTrend } from '../scan/trend.js'
import { deliver, type Extras, type OutputFlags, parseFormat, printError, write } from './output.js'
import { type ScanFlags, withScanOptions } from './scan-options.js'

const SALT_BYTES = 32

export async function scanCommand(
  path: string,
  flags: ScanFlags & OutputFlags & { printPayload?: boolean; trend?: boolean },
): Promise<void> {
  const format = parseFormat(flags.format)
  if (flags.printPayload && flags.base !== undefined) {
    throw new UsageError(
      'A payload describes one commit, so `--print-payload` cannot take `--base`.',
      'Leave one of them out.',
    )
  }
  if (flags.trend && (format !== 'html' || flags.printPayload)) {
    throw new UsageError(
      '`--trend` adds a chart to the HTML report, and to no other output.',
      'Use it with `--format html`, or run `agent-readiness trend` for text or JSON.',
    )
  }
  const { facts, report, extras } = await withScanOptions(path, flags, async options => ({
    ...(await scan({ ...options, path })),
    extras: flags.trend || format === 'sarif' ? await readExtras(path, options, flags.trend) : {},
  }))
  if (!flags.printPayload) return deliver(report, format, flags.output, extras)
  // A payload has no place for warnings.
  printError(...facts.warnings.map(warning => `warning: ${warningSentence(warning)}`))
  await write(renderJson(toPayload(facts, randomBytes(SALT_BYTES)), 0), flags.output)
}

/** The trend for a page, or else the tree's files for SARIF. */
async function readExtras(path: string, options: ScanOptions, trend = false): Promise<Extras> {
  const git = await openRepository(path)
  try {
    if (trend) return { trend: await readTrend(git, options) }
    const tree = await (options.worktree ? git.worktree() : git.tree(await git.resolve(options.ref ?? 'HEAD')))
    return { paths: tree.entries.map(entry => entry.path) }
  } finally {
    await git.close()
  }
}
