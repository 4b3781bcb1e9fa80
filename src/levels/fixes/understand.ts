import { lineIn } from '../../checks/typed-line.js'
import { codeAreasOf } from '../../project/areas/composition.js'
import { type CoreKind, declaredCommands } from '../../repo/instructions/declared.js'
import { flatMapInOrder, groupBy, mapInOrder } from '../../support/collections.js'
import { childOf, ROOT } from '../../support/paths.js'
import { code, listOf } from '../../support/words.js'
import { docsChecks } from '../markers/area-docs.js'
import { instructionGap } from '../markers/instructions.js'
import { type Lack, runInCi, type WordFix, within } from './fix.js'
import { commandOfCi, ownCommand } from './own-commands.js'
import { adviceOn } from './stack.js'

const MAX_AREAS_TRIED = 5

/** A declared command that cannot be followed still counts in the instructions. */
async function commandToName({ repo, scope, area }: Lack, kind: CoreKind): Promise<string | undefined> {
  for (const each of scope ? [area] : codeAreasOf(repo).slice(0, MAX_AREAS_TRIED)) {
    const line = await commandOfCi(repo, each, kind)
    if (line) return line
  }
  const [declared] = await flatMapInOrder([scope?.path ?? ROOT, area.path], async dir =>
    (await declaredCommands(repo, dir)).filter(each => each.kind === kind).map(({ command }) => lineIn(dir, command)),
  )
  return declared
}

export const instructions: WordFix = async lack => {
  const { path, lacking } = await instructionGap(lack.repo, lack.scope)
  const named = await mapInOrder(lacking, async kind => ({ kind, line: await commandToName(lack, kind) }))
  const additions = [...groupBy(named, ({ line }) => line)].map(([line, some]) => {
    const work = listOf(some.map(({ kind }) => kind))
    return line ? `${code(line)} as the way to ${work}` : `the way to ${work} (add one first)`
  })
  return { fix: `${path ? `In ${code(path)}, name` : 'Write an `AGENTS.md` that names'} ${listOf(additions)}.` }
}

export const commands: WordFix = async ({ repo, area, reading }) => {
  const line = (await ownCommand(repo, area, 'test')) ?? (await ownCommand(repo, area, 'build'))
  if (line) return { fix: runInCi(line) }
  const step = reading.state === 'absent' ? 'Add a script or target that builds or tests' : 'Build or test'
  return {
    fix: `${step} the code${within(area)}${reading.state === 'absent' ? ', and run it' : ''} in CI on every pull request.`,
  }
}

export const areaDocs: WordFix = ({ repo, scope, area, reading }) => {
  const tool = adviceOn(repo, area, 'docs') ?? 'a link checker, such as `lychee --offline .`'
  const check = `Check the docs in CI on every pull request with ${tool}.`
  if (reading.state !== 'absent') return { fix: check }
  const readme = childOf(scope?.path ?? ROOT, 'README.md')
  const add = `Add a ${code(readme)} that says what the code is for.`
  return { fix: docsChecks(repo, scope, readme).enforced.length > 0 ? add : `${add} ${check}` }
}
