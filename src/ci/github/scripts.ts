import { block, type Outcome } from '../../commands/outcome.js'
import { ScriptResults } from '../../commands/reuse.js'
import { ENGINE, type Scope, type Script } from '../../commands/scope.js'
import { UNKNOWN } from '../../commands/words.js'
import { remember } from '../../support/collections.js'
import { environmentOf } from './contexts.js'
import type { ScriptResult, StepFrame } from './frame.js'
import { resolveInShell } from './shells.js'

async function resolve(script: Script, shell: string, scope: Scope): Promise<ScriptResult> {
  const exported: [string, string][] = []
  const outcomes = await resolveInShell(script, shell, scope, (variable, text) => {
    const [assignment, name, operator] = /^(\w+)(=|<<)/.exec(text) ?? []
    if (variable !== 'GITHUB_ENV' || !assignment || !name) return
    exported.push([name, operator === '=' ? text.slice(assignment.length).trimEnd() : UNKNOWN])
  })
  return { outcomes, exported }
}

/** Runs a step's script in a directory of the workspace. Its variables reach later steps through the frame. */
export async function runScript(written: Script, shell: string, dir: string, frame: StepFrame): Promise<Outcome[]> {
  const { workspace, state } = frame
  const location = workspace.locate(dir)
  const script = { ...written, text: workspace.rewrite(written.text, location) }
  if (location.isForeign && script.text === written.text) return []
  workspace.noteScript(script.text)
  const scope = frame.scope
    .in(location.dir ?? (/^\/\w/.test(dir) ? frame.scope.path(dir) : undefined))
    .withEnv(environmentOf(frame.contexts))
  const key = JSON.stringify([script, shell, location.dir, scope.trace])
  const known = remember(state.scripts, key, () => new ScriptResults([ENGINE]))
  // Events and matrix rows differ in variables that most scripts never read.
  const { outcomes, exported } =
    known.find(scope) ?? (await known.resolve(scope, inner => resolve(script, shell, inner)))
  for (const [name, value] of exported) frame.exported.set(name, value)
  const ours = outcomes.filter(outcome => workspace.isOurs(outcome))
  return block(ours, workspace.locate(dir).blocker)
}
