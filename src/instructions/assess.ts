import type { CheckedProject } from '../checks/checks.js'
import type { Instructions, Locator } from '../model/instructions.js'
import { FINDING_KINDS } from '../model/kinds.js'
import { isRuleFile } from '../repo/instructions/find.js'
import { sumBy } from '../support/collections.js'
import { disagreements } from './agreement.js'
import { type Base, type Drift, noveltySince } from './introduced.js'
import { commandsToFollow, type Manifest, piecesOf, readManifests, statedCommands } from './manifests.js'
import { checkPrograms } from './programs.js'
import { type Observations, readinessOf, verdictOf } from './score.js'
import { staleCommands } from './stale.js'
import { tokenCostOf } from './token-cost.js'
import { distinctGates, undeclaredFinding, undeclaredGates } from './undeclared.js'
import { weakerCommands } from './weaker.js'

interface Assessed extends Drift {
  readonly manifests: readonly Manifest[]
  readonly seen: Observations
}

async function read(project: CheckedProject, locate: Locator | undefined): Promise<Assessed> {
  const manifests = await readManifests(project)
  const stated = statedCommands(manifests)
  const gates = await undeclaredGates(project, manifests)
  const stale = await staleCommands(project, stated)
  const splits = disagreements(manifests)
  const seen = {
    manifests: manifests.map(manifest => ({
      path: manifest.path,
      commands: sumBy(statedCommands([manifest]), command => piecesOf(command).length),
    })),
    checks: await checkPrograms(project, commandsToFollow(manifests), locate),
    undeclared_ci_commands: distinctGates(gates).map(({ step }) => step.line),
    stale_commands: stale.map(({ entry }) => entry),
    manifest_disagreements: splits.map(({ entry }) => entry),
  }
  return { manifests, seen, gates, others: [...stale, ...splits, ...(await weakerCommands(project, manifests))] }
}

/** No command at all, or a few in passing in rule files on other topics: neither claims to list what must pass. */
const saysLittle = ({ checks, undeclared_ci_commands }: Observations): boolean =>
  checks.every(({ manifest }) => isRuleFile(manifest)) && checks.length <= undeclared_ci_commands.length

/** Without `locate`, programs are judged by the repository's own evidence, so every machine gives one answer. */
export async function assessInstructions(
  project: CheckedProject,
  { locate, base }: { readonly locate?: Locator; readonly base?: Base } = {},
): Promise<Instructions> {
  const { manifests, seen, gates, others } = await read(project, locate)
  const before = base && (await read(base.project, locate))
  const isNew = base && before && (await noveltySince(base, before, project))
  const isSilent = before && saysLittle(before.seen) && seen.checks.every(({ manifest }) => isRuleFile(manifest))
  const findings = [
    ...others.map(each => ({ ...each.finding, ...(isNew && { introduced: isNew.ofFinding(each) }) })),
    ...distinctGates(manifests.length > 0 ? gates : []).map(gate => ({
      ...undeclaredFinding(gate, manifests),
      ...(isNew && { introduced: !isSilent && isNew.ofGate(gate) }),
    })),
  ]
  const onMachine = locate !== undefined
  return {
    root: '.',
    verdict: verdictOf(seen),
    ...seen,
    readiness: readinessOf(seen, onMachine),
    token_cost: tokenCostOf(seen),
    findings: findings.sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind)),
    ...(before && { base_total: readinessOf(before.seen, onMachine).total }),
  }
}
