import type { Report } from '../model/report.js'
import { type MarkdownContext, placeLink, prose, span } from './markdown/inline.js'
import { type Block, bullets, titled } from './markdown/sections.js'

export const ANSWERS = { yes: 'required', no: 'only run', unknown: 'unknown' } as const

export const requiredSection = ({ requiredChecks = [] }: Report, context: MarkdownContext, limit: number): Block =>
  titled(
    'Required or only run',
    bullets(
      requiredChecks,
      limit,
      job => `${span(job.name)} (${placeLink(job, context)}): **${ANSWERS[job.required]}**. ${prose(job.reason)}`,
    ),
  )
