import type { Value } from '../../../parse/javascript/value.js'
import type { Files } from '../../../project/files.js'
import { configsNamed } from '../../../project/modules.js'
import { flatMapAsync } from '../../../support/collections.js'
import { isWithin, parentOf, relativeTo } from '../../../support/paths.js'
import { searchFor } from '../../../support/search.js'
import type { BoundaryTool } from '../rule.js'

const OWN_TYPES = /^(?:local|aliased)/

/** Rules on orphans, licences, npm packages and Node's own modules draw no line through the project. */
function limitsOwnCode(to: Value): boolean {
  const types = to.get('dependencyTypes').textsWithin()
  if (types.length) return types.some(type => OWN_TYPES.test(type))
  const paths = to.get('path').textsWithin()
  if (paths.length) return paths.some(path => !path.includes('node_modules'))
  return to.get('pathNot').exists || to.get('circular').scalar === true || to.get('moreUnstable').scalar === true
}

/** A rule without a severity is a warning. */
function limitsIn(config: Value): { rule: Value; severity?: string }[] {
  const forbidden = config
    .get('forbidden')
    .within()
    .filter(rule => limitsOwnCode(rule.get('to')) || rule.get('to').isComputed)
    .map(rule => ({ rule, severity: rule.get('severity').text }))
  const allowList = { rule: config.get('allowed'), severity: config.get('allowedSeverity').text }
  return [...forbidden, ...(allowList.rule.items().length ? [allowList] : [])].filter(
    each => each.severity !== 'ignore',
  )
}

/** False only when each pattern can be run and none finds a file. The tool may run beside its configuration or at the root. */
async function namesAFile(files: Files, dir: string, side: Value): Promise<boolean> {
  const patterns = side.get('path').texts()
  if (patterns.length === 0) return true
  const tests = await Promise.all(patterns.map(pattern => searchFor(pattern.replace(/\$\d/g, '.*'))))
  return tests.some(
    test => !test || files.paths.some(path => test(path) || (isWithin(path, dir) && test(relativeTo(dir, path)))),
  )
}

export const dependencyCruiser: BoundaryTool = {
  name: 'dependency-cruiser',
  family: 'javascript',
  kinds: ['boundary'],
  runBy: ['dependency-cruiser'],
  command: 'depcruise .',
  rules: ({ files }) =>
    flatMapAsync(configsNamed(files, /^\.?dependency-cruiser(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)$/), async config => {
      const dir = parentOf(config).replace(/^\.?config$/, '.')
      const { possibleBlocksIn } = await import('../../../commands/catalogue/setups/javascript/blocks.js')
      const limits = (await possibleBlocksIn(files, config)).flatMap(block => limitsIn(block.config))
      return flatMapAsync(limits, async ({ severity, rule }) => {
        const { path = config, line = 1 } = rule.at ?? {}
        const { isComputed } = rule.get('to')
        const sides = isComputed ? [] : ['from', 'to'].map(key => namesAFile(files, dir, rule.get(key)))
        const matchesNothing = (await Promise.all(sides)).includes(false)
        return [{ path, line, isComputed, loadedBy: config, dir, onlyWarns: severity !== 'error', matchesNothing }]
      })
    }),
}
