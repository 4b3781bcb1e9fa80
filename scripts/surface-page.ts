import { RATINGS } from '../src/model/surface-scale.js'
import { capitalised } from '../src/render/outline.js'
import { RUBRIC_VERSION } from '../src/surface/assess.js'
import { DIMENSIONS } from '../src/surface/catalogue.js'
import type { Dimension } from '../src/surface/dimension.js'
import { table } from './table.js'

const ratingRows = Object.entries(RATINGS).map(([rating, from]) => [capitalised(rating), String(from)])

const INTRODUCTION = `<!-- Written by \`npm run docs\` from src/surface and scripts/surface-page.ts. Edit those files. -->

# Surface

The surface scorecard rates from 0 to 30 how well agents can use what a project ships. Every scan includes it, and it fails no gate.
The eleven dimensions, the scale and the ratings come from the [Agent Surface](https://github.com/howells/agentsurface) rubric.
There a language model applies them. Here fixed rules do, so the same commit gets the same score.

\`\`\`sh
agent-readiness --only surface
agent-readiness explain cli-design
\`\`\`

## The score

Each dimension earns 0 to 3: the highest rung whose requirements hold, with all below it. A requirement about something
that the product lacks is waived. The total is the share of the possible points, scaled to 30, with halves rounded up.
Compare two scores only within one \`rubricVersion\`, now ${RUBRIC_VERSION}.

${table(['Rating', 'From'], ratingRows)}

What is not built yet scores 0. A dimension is left out of the total when its rule says that it does not apply, when judging
it fails, or when the [settings file](settings.md) gives a reason:

\`\`\`yaml
surface:
  not-applicable:
    mcp-server: a build plugin has no use for one
\`\`\`

## Evidence and confidence

Signals come from production code in TypeScript, JavaScript, Python, Go, Rust and Java. A claim in a README, a comment,
an example, a fixture or a lockfile proves nothing. Each score cites a path and line, or the search that found nothing.

Confidence is at most medium when 20% or more of the production lines are in another language, and low above 70%.
Context files are prose, so this does not lower theirs. A result with low confidence is flagged for a person to check.

## Findings

Each unmet requirement of a dimension's next rung is a finding. Findings that get fixed together form a cluster.
Prerequisites come first, then the clusters that gain the most points for the effort.

On a pull request, both sides are judged under the head's settings. The difference covers the dimensions that both sides scored.
One that begins or ceases to apply is listed apart, though it can move the total.

## Dimensions`

const section = ({ id, name, describes }: Dimension): string =>
  [
    `### ${id}\n\n**${name}.** ${describes.applies}\n`,
    ...describes.rungs.map((rung, index) => `${index + 1}. ${rung}`),
  ].join('\n')

export const surfacePage = (): string => `${[INTRODUCTION, ...DIMENSIONS.map(section)].join('\n\n')}\n`
