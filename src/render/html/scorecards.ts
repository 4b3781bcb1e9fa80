import type { Hygiene } from '../../model/hygiene.js'
import type { Instructions } from '../../model/instructions.js'
import type { AnyReport } from '../../model/report.js'
import type { Surface } from '../../model/surface.js'
import { capitalised, place } from '../../support/words.js'
import { hygieneView } from '../hygiene/view.js'
import * as hygieneWords from '../hygiene/words.js'
import { instructionsView } from '../instructions/view.js'
import * as instructionWords from '../instructions/words.js'
import type { ScorecardView } from '../scorecards.js'
import { surfaceView } from '../surface/view.js'
import * as surfaceWords from '../surface/words.js'
import { type Content, html } from './markup.js'
import type { Section } from './page.js'
import { folded, labelled, list, numbered, paragraph, prose, table } from './parts.js'

const lead = (score: string, ...sentences: readonly (string | undefined)[]): Content =>
  html`<p><b>${prose(score)}.</b> ${prose(sentences.filter(Boolean).join(' '))}</p>`

const asSentence = (clause?: string): string | undefined => clause && `${capitalised(clause)}.`

function instructionsOf(instructions: Instructions): Content {
  const { scoreText, filesSentence, listedFindings, newness, FINDING_TITLES } = instructionWords
  const factors = instructions.readiness.factors.map(({ name, earned, possible, explanation }) => [
    name,
    `${earned}\u00a0of\u00a0${possible}`,
    prose(explanation),
  ])
  const findings = listedFindings(instructions).map(finding => [
    html`<b>${FINDING_TITLES[finding.kind]}</b>`,
    prose(` at ${place(finding)}${newness(finding)}. ${finding.message}`),
    labelled('Fix', prose(finding.fix)),
  ])
  return [
    lead(scoreText(instructions), filesSentence(instructions)),
    folded(`Findings (${findings.length})`, list(findings), {
      open: instructions.findings.some(each => each.introduced),
    }),
    folded('Factors', table('Factors', ['Factor', 'Points', 'Why'], factors)),
  ]
}

function hygieneOf(hygiene: Hygiene): Content {
  const { scoreText, overview, differenceClause, categoriesOf, resultsOf, labelOf, markText, flagSentence } =
    hygieneWords
  const categories = categoriesOf(hygiene).map(each => [
    each.name,
    each.weight,
    each.scored ? `${each.score_pct}%` : 'not scored',
  ])
  const criteria = resultsOf(hygiene).map(([id, result]) => [
    labelOf(id, result.name),
    markText(id, result, hygiene),
    hygieneWords.evidenceSentences(result).map(paragraph),
  ])
  const suggestions = hygieneWords
    .topGains(hygiene)
    .map(({ gain, sentence }) => html`<b>+${gain}</b>, ${prose(sentence)}`)
  const flags = hygiene.manual_review_flags.map(
    flag => html`<b>${labelOf(flag.criterion, flag.name)}:</b> ${prose(flagSentence(flag))}`,
  )
  return [
    lead(scoreText(hygiene), overview(hygiene), asSentence(hygiene.comparison && differenceClause(hygiene.comparison))),
    table('Categories', ['Category', 'Weight', 'Score'], categories),
    folded('What gains most', numbered(suggestions)),
    folded('Criteria', table('Criteria', ['Criterion', 'Score', 'Evidence'], criteria)),
    folded('For a person to judge', list(flags)),
  ]
}

function surfaceOf(surface: Surface): Content {
  const { scoreText, totalSentence, differenceClause, markText, evidenceSentence, RESULT_WORDS } = surfaceWords
  const dimensions = surface.dimensions.map(each =>
    folded(
      html`${each.name}: <b>${markText(each, surface)}</b> <span class="dim">${each.confidence && `${each.confidence} confidence`}</span>`,
      [
        each.notes && paragraph(each.notes),
        list(each.evidence.map(item => html`<b>${RESULT_WORDS[item.result]}.</b> ${prose(evidenceSentence(item))}`)),
      ],
    ),
  )
  const clusters = surface.findingClusters.map(({ name, rationale, suggestedApproach, findings }) => [
    html`<b>${name}.</b> ${prose(`${rationale} ${suggestedApproach}`)}`,
    list(findings.map(({ what, why, fix }) => [prose(`${what} ${why}`), labelled('Fix', prose(fix))])),
  ])
  return [
    lead(scoreText(surface), totalSentence(surface), asSentence(differenceClause(surface))),
    paragraph(surfaceWords.reviewSentence(surface)),
    dimensions,
    folded(html`<b>What to do, in order</b>`, numbered(clusters)),
  ]
}

export function scorecardSections({ instructions, hygiene, surface }: AnyReport): Section[] {
  const section = ({ name, question }: ScorecardView, body: Content): Section => ({
    id: name.toLowerCase(),
    title: name,
    body: body && [html`<p class="dim">${question}</p>`, body],
  })
  return [
    section(instructionsView, instructions && instructionsOf(instructions)),
    section(hygieneView, hygiene && hygieneOf(hygiene)),
    section(surfaceView, surface && surfaceOf(surface)),
  ]
}
