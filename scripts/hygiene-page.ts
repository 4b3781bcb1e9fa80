import { CORE_IDS, CRITERIA, SCANNER_VERSION } from '../src/hygiene/catalogue.js'
import type { Criterion } from '../src/hygiene/criterion.js'
import { FLAGS } from '../src/hygiene/flags.js'
import {
  CATEGORY_NAMES,
  DEFAULT_THRESHOLDS,
  DEFAULT_TIERS,
  DEFAULT_WEIGHTS,
  shortId,
  TIER_MEANINGS,
} from '../src/model/hygiene-scale.js'
import { HYGIENE_CATEGORIES } from '../src/model/settings.js'
import { listOf } from '../src/support/words.js'
import { table } from './table.js'

const criteriaOf = (category: string): Criterion[] => CRITERIA.filter(each => each.category === category)

const categoryRows = HYGIENE_CATEGORIES.map(id => [
  `${CATEGORY_NAMES[id]}, \`${id}\``,
  String(DEFAULT_WEIGHTS[id]),
  criteriaOf(id)
    .map(each => `[${shortId(each.id)}](#${each.id.toLowerCase()})`)
    .join(' '),
])

const lowest = [...Object.values(DEFAULT_TIERS), 0]
const tierRows = Object.entries(TIER_MEANINGS).map(([tier, meaning], index) => [tier, String(lowest[index]), meaning])

const settingLines = Object.entries({ tiers: DEFAULT_TIERS, thresholds: DEFAULT_THRESHOLDS }).flatMap(
  ([group, values]) => [`  ${group}:`, ...Object.entries(values).map(([key, value]) => `    ${key}: ${value}`)],
)

const INTRODUCTION = `<!-- Written by \`npm run docs\` from src/hygiene and scripts/hygiene-page.ts. Edit those files. -->

# Hygiene

The hygiene scorecard rates a repository's engineering habits from 0 to 100. Every scan includes it, and it fails no gate.

\`\`\`sh
agent-readiness --only hygiene
agent-readiness --only hygiene --coverage-report coverage/lcov.info
agent-readiness explain B2
\`\`\`

## The score

Each criterion earns 0, 1 or 2. One that does not apply, or could not be measured, is left out with its reason.
A category's score is the share of its possible points. The overall score is the weighted mean of the scored categories.

${table(['Category', 'Weight', 'Criteria'], categoryRows)}

${table(['Tier', 'From', 'Meaning'], tierRows)}

The core score uses only ${listOf(CORE_IDS)}, which say nothing of tests or types.
Compare two scores only within one \`scanner_version\`, now ${SCANNER_VERSION}, and over the same \`measured\` criteria.

On a pull request, the difference covers the criteria that both sides measured from the same source, under the head's settings.
A coverage report describes the head alone, so it never counts towards the difference.

## Settings

These are the defaults in the [settings file](settings.md). Sizes are in lines, times in seconds and rates in percent.

\`\`\`yaml
hygiene:
  # coverage-report: coverage/lcov.info
  api: false # true lets the Action read workflow runs and branch rules
  weights: {} # by category, as in the table above
${settingLines.join('\n')}
\`\`\``

function criterionSection(criterion: Criterion): string {
  const { id, name, describes } = criterion
  const rows = [
    `- **2 points:** ${criterion.threshold(DEFAULT_THRESHOLDS)}.`,
    describes.one && `- **1 point:** ${describes.one}`,
    describes.leftOut && `- **Left out:** ${describes.leftOut}`,
  ]
  return `### ${id}\n\n**${name}.** ${describes.why}\n\n${rows.filter(Boolean).join('\n')}`
}

export function hygienePage(): string {
  const sections = [
    INTRODUCTION,
    ...HYGIENE_CATEGORIES.flatMap(id => [`## ${CATEGORY_NAMES[id]}`, ...criteriaOf(id).map(criterionSection)]),
    '## For a person to judge\n\nNo checkout can prove these, so they are never scored.',
    ...FLAGS.map(
      ({ id, name, question, pointsAt }) => `### ${id}\n\n**${name}.** ${question} The report points at ${pointsAt}.`,
    ),
  ]
  return `${sections.join('\n\n')}\n`
}
