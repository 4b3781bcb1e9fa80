import { RATINGS } from '../src/model/surface-scale.js'
import { capitalised } from '../src/support/words.js'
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

Each dimension earns 0 to 3: the highest rung whose requirements hold, with all below it. The total is the share of the
possible points, scaled to 30. Compare scores only within one \`rubricVersion\`, now ${RUBRIC_VERSION}.

${table(['Rating', 'From'], ratingRows)}

What is not built yet scores 0. A dimension is out of the total when it does not apply, is not measured or fails, or when the
[settings](settings.md) give a reason:

\`\`\`yaml
surface:
  not-applicable:
    mcp-server: a build plugin has no use for one
\`\`\`

## What is read

Signals come from production code in JavaScript, TypeScript, Python, Go, Rust and Java. READMEs, comments, samples and a
framework's own routes prove nothing. Each score cites a line, or says what was searched: "found no" is no proof of absence.

A 0 or "not applicable" becomes **not measured** (\`not_measured\`) when:

- 20% or more of the production lines are in another language. Context files, OpenAPI documents and generated sites are still rated.
- A framework whose routes are not read, such as Django or tRPC, may serve the API.
- An unknown parser or another package handles options or errors.

A higher score stays, with lower confidence. With more dimensions not measured than scored, the text gives no rating,
and \`overall\` in the JSON covers only the scored ones.

## Findings

Each unmet requirement of the next rung is a finding, except a library's MCP server and tests that would have nothing to call.
Prerequisites come first, then the most points for the effort.
On a pull request, the difference covers the dimensions that both sides scored.

## Dimensions

\`explain\` gives all three rungs of each.`

const row = ({ id, describes }: Dimension): string[] => [`\`${id}\``, describes.applies, describes.rungs[0]]

export const surfacePage = (): string =>
  `${INTRODUCTION}\n\n${table(['Dimension', 'Applies', 'First rung'], DIMENSIONS.map(row))}\n`
