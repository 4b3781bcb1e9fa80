import { configuredTools } from '../../commands/catalogue/configs.js'
import { wordsOf } from '../../ecosystems/ecosystem.js'
import { ecosystemOf, type Family } from '../../ecosystems/ecosystems.js'
import { MAX_SAMPLED } from '../../model/limits.js'
import { mask } from '../../parse/mask.js'
import { SYNTAX } from '../../parse/syntax.js'
import type { AuthoredFile } from '../../project/census/census.js'
import { isStrictByDefault } from '../../project/tsconfig.js'
import { flatMapAsync, groupBy, isDefined, oncePerText, sumBy } from '../../support/collections.js'
import { linesIn } from '../../support/numbers.js'
import { parentOf } from '../../support/paths.js'
import { code, listOf, percent } from '../../support/words.js'
import { type Criterion, type LeftOut, notApplicable, type Repo, type Scored, unmeasured } from '../criterion.js'
import { commandOf, lineOfRun, locationOf } from '../readers/evidence.js'
import { gatesOver, nearMiss, unseenGate } from '../readers/gates.js'
import { isOwn, pathsOf, productionFiles, sample } from '../readers/sources.js'
import { optionOf } from '../readers/typescript.js'
import { notReadForLanguage, unreadLanguage } from '../readers/unread.js'

type Part = (Scored | LeftOut) & { readonly lines: number }

const CONFIGS = ['tsconfig.json', 'jsconfig.json', 'deno.json', 'deno.jsonc', 'tsconfig.base.json']
const MIN_ANNOTATED = 0.25

/** For each Python function, whether it has an annotation. */
const annotations = (text: string): boolean[] =>
  [...mask(text, SYNTAX.python).code.matchAll(/^[ \t]*(?:async )?def \w+[^(\n]{0,200}\(([^)]{0,2000})\)( ?->)?/gm)].map(
    ([, parameters = '', returns]) => returns !== undefined || /(?:^|,)\s*\*{0,2}\w+ ?:/.test(parameters),
  )

async function judgeScript({ files }: Repo, name: string, path: string | undefined): Promise<Scored> {
  const at = path ? { path } : undefined
  if (name === 'JavaScript' || (name !== 'TypeScript' && !path)) {
    const isChecked = path && (await optionOf(files, path, 'checkJs')).value
    return isChecked
      ? { score: 1, found: `${name} with \`checkJs\``, fix: 'move the code to TypeScript with `strict`', at }
      : {
          score: 0,
          found: `${name} without type checks`,
          fix: 'move the code to TypeScript with `strict`, or start with `checkJs`',
          at,
        }
  }
  const { value, unseen } = path ? await optionOf(files, path, 'strict') : {}
  if (value ?? (path && !unseen && (await isStrictByDefault(files, path))))
    return { score: 2, found: `${name} with \`strict\``, at }
  const found = unseen
    ? `${name} whose base configuration ${code(unseen)} is not in the repository`
    : `${name} without \`strict\``
  return { score: 1, found, fix: `set \`"strict": true\` in ${code(path ?? 'tsconfig.json')}`, at }
}

async function judgeOptional(
  repo: Repo,
  name: string,
  family: Family,
  files: readonly AuthoredFile[],
): Promise<Scored | LeftOut> {
  const gates = await gatesOver(repo, files, ['typecheck'])
  const [gate] = gates.enforced
  if (gate) return { score: 2, found: `${name} with the gate ${commandOf(gate)}`, at: lineOfRun(gate) }
  const fix = `run ${ecosystemOf(family).advice.typeChecker} in a step that can fail a pull request`
  const config = (await configuredTools(repo)).find(
    ({ tool, path }) => isOwn(repo, path) && tool.kinds.includes('typecheck') && tool.families?.includes(family),
  )
  const unseen = config && (await unseenGate(repo, gates.unknown, `run ${config.tool.name}`))
  if (unseen) return unseen
  const miss = nearMiss(gates)
  if (miss) return { score: 1, found: `${name}, where ${miss}`, fix: `${fix}, on all of the code` }
  if (config)
    return {
      score: 1,
      found: `${name} with ${config.tool.name} configured but in no gate`,
      fix,
      at: locationOf(config),
    }
  if (family !== 'python') return { score: 0, found: `${name} without a known type checker`, fix }
  const functions = await flatMapAsync(
    sample(pathsOf(files), MAX_SAMPLED.annotated),
    async path => (await repo.files.parse(path, annotations)) ?? [],
  )
  const share = sumBy(functions, Number) / Math.max(1, functions.length)
  const found = `Python with ${percent(share)} of ${files.length > MAX_SAMPLED.annotated ? 'sampled ' : ''}functions annotated and no known type checker`
  return { score: share >= MIN_ANNOTATED ? 1 : 0, found, fix }
}

async function partsOf(repo: Repo, files: readonly AuthoredFile[]): Promise<Part[]> {
  const { name, family } = files[0]?.language ?? {}
  if (!name || !family) return []
  const { typed, advice, kind } = ecosystemOf(family)
  if (wordsOf(typed).includes(name))
    return [{ score: 2, found: `${name} with its compiler's checks`, lines: linesIn(files) }]
  if (advice.typeChecker) return [{ ...(await judgeOptional(repo, name, family, files)), lines: linesIn(files) }]
  if (kind === 'auxiliary') return []
  if (family !== 'javascript') return [{ ...unmeasured(`The types of ${name} are not read.`), lines: linesIn(files) }]
  const nearest = oncePerText(dir => repo.files.nearest(dir, CONFIGS))
  const byConfig = groupBy(files, ({ path }) => nearest(parentOf(path)))
  return Promise.all(
    [...byConfig].map(async ([path, group]) => ({ ...(await judgeScript(repo, name, path)), lines: linesIn(group) })),
  )
}

export const typeSystem: Criterion = {
  id: 'S1_type_system',
  name: 'Type system',
  category: 'type_safety',
  threshold: () =>
    'most source lines in a typed language, in strict TypeScript, or under a type checker that gates pull requests',
  describes: {
    why: 'A type checker tells an agent of a wrong call in seconds. Each language is scored, and the mean is weighted by lines of production code and rounded half down.',
    one: 'lax TypeScript, `checkJs`, a checker in no gate, or a quarter of Python functions annotated',
    leftOut:
      'It is not measured where the types of the main language are not read, or its checker may run in a step that cannot be followed.',
  },
  async judge({ repo }) {
    if (unreadLanguage(repo)) return notReadForLanguage(repo, 'types')
    const languages = [...groupBy(productionFiles(repo), file => file.language?.name).values()]
    const all = (await flatMapAsync(languages, files => partsOf(repo, files))).sort((a, b) => b.lines - a.lines)
    const [largest] = all
    if (!largest) return notApplicable('No source in a programming language was seen.')
    if ('leftOut' in largest) return { leftOut: largest.leftOut, reason: largest.reason }

    const parts = all.flatMap(part => ('score' in part ? [part] : []))
    const total = linesIn(parts)
    const mean = sumBy(parts, part => part.score * part.lines) / total
    const score = mean > 1.5 ? 2 : mean > 0.5 ? 1 : 0
    const shares = [...groupBy(parts, part => part.found)]
      .map(([found, group]) => ({ found, share: linesIn(group) / total }))
      .sort((a, b) => b.share - a.share)
      .filter(({ share }, index) => index === 0 || (index < 3 && share >= 0.01))
    const found = listOf(shares.map(each => `${each.found} (${percent(each.share)} of lines)`))
    const weakest = score < 2 ? parts.find(part => isDefined(part.fix)) : undefined
    return { score, found, at: (weakest ?? largest).at, ...(weakest && { fix: weakest.fix }) }
  },
}
