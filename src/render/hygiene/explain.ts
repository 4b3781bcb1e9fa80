import { CRITERIA } from '../../hygiene/catalogue.js'
import { FLAGS } from '../../hygiene/flags.js'
import type { Hygiene } from '../../model/hygiene.js'
import { capitalised } from '../../support/words.js'
import type { Explainer } from '../explainers.js'
import type { Pen } from '../terminal/pen.js'
import { evidenceSentences, flagSentence, markText, resultsOf, scoreText } from './words.js'

export const hygieneExplainer: Explainer = {
  scorecard: 'hygiene',
  ids: [...CRITERIA, ...FLAGS].map(({ id }) => id),
  lines: ({ hygiene }, id, pen) =>
    hygiene ? [...criterionLines(hygiene, id, pen), ...flagLines(hygiene, id, pen)] : [],
}

function criterionLines(hygiene: Hygiene, id: string, pen: Pen): string[] {
  const result = new Map(resultsOf(hygiene)).get(id)
  const describes = CRITERIA.find(each => each.id === id)?.describes
  if (!result || !describes) return []
  const gain = hygiene.suggestions.find(({ criterion }) => criterion === id)?.gain
  const section = (title: string, text = ''): string[] => pen.section(title, pen.paragraph(text, '  '))
  return [
    pen.paint.bold(`${result.name} (${id}): ${markText(id, result, hygiene)}`),
    ...section('Evidence', `${evidenceSentences(result).join(' ')} See ${result.docs}.`),
    ...section('What it would gain', gain ? `Full marks add ${gain} to the score of ${scoreText(hygiene)}.` : ''),
    ...section('Why it matters', describes.why),
    ...section('What earns 1', describes.one && `${capitalised(describes.one)}.`),
    ...section('When it is left out', describes.leftOut),
  ]
}

function flagLines({ manual_review_flags: flags }: Hygiene, id: string, pen: Pen): string[] {
  const flag = flags.find(({ criterion }) => criterion === id)
  if (!flag) return []
  return [
    pen.paint.bold(`${flag.name} (${id}): never scored`),
    ...pen.section('For a person to judge', pen.paragraph(`${flagSentence(flag)} See ${flag.docs}.`, '  ')),
  ]
}
