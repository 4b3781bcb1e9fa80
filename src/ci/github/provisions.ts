import { hopAt } from '../../commands/hops.js'
import type { Job } from '../../commands/outcome.js'
import type { Hop } from '../../model/report.js'
import type { DataNode } from '../../parse/data-node.js'

/** Secrets for reports, caches and GitHub itself, without which a command still runs. */
const INCIDENTAL =
  /^(?:GITHUB_TOKEN|GH_TOKEN)$|CODECOV|COVERALLS|CODACY|CODSPEED|SONAR|TURBO|NX_|DEVELOCITY|GRADLE_|CACHE|RECORD_KEY|CC_TEST|SLACK|DOCKER/i

function secretsIn(path: string, holder: DataNode): Hop[] {
  return holder
    .get('env')
    .entries()
    .flatMap(([name, { text, line }]) => {
      const secret = /\bsecrets\.(\w+)/.exec(text ?? '')?.[1]
      const isNeeded = secret && !INCIDENTAL.test(secret) && !INCIDENTAL.test(name)
      return isNeeded ? [hopAt(path, line, `secrets.${secret}`)] : []
    })
}

export function provisionsOf(path: string, workflow: DataNode, job: DataNode): Job['provisions'] {
  const services = job.get('services')
  const ofJob = [
    ...(services.keys().length > 0 ? [hopAt(path, services.line, `services: ${services.keys().join(', ')}`)] : []),
    ...secretsIn(path, job),
    ...secretsIn(path, workflow),
  ]
  const steps = job.get('steps').items()
  const ofSteps = steps.flatMap((step, index) => {
    const lines = [step.line, (steps[index + 1]?.line ?? Number.MAX_SAFE_INTEGER) - 1] as const
    return secretsIn(path, step).map(at => ({ at, lines }))
  })
  const provisions = [...ofJob.map(at => ({ at })), ...ofSteps]
  return provisions.length > 0 ? provisions : undefined
}
