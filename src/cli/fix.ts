import { parseOwners } from '../fix/files/codeowners.js'
import { renderFix } from '../render/fix.js'
import { warningSentence } from '../render/outline.js'
import { fix } from '../scan/fix.js'
import { printError, write } from './output.js'
import { type ScanFlags, withScanOptions } from './scan-options.js'

interface FixFlags extends Pick<ScanFlags, 'goal' | 'now' | 'config' | 'ciSource'> {
  readonly write?: boolean
  readonly owner?: readonly string[]
}

export async function fixCommand(path: string, flags: FixFlags): Promise<void> {
  const owners = parseOwners(flags.owner ?? [])
  const result = await withScanOptions(path, flags, options => fix({ ...options, path, owners, write: flags.write }))
  printError(...result.after.warnings.map(warning => `warning: ${warningSentence(warning)}`))
  await write(renderFix(result, flags.write ?? false))
}
