import type { Level } from '../model/ladder.js'
import type { Report } from '../model/report.js'
import { levelName } from './outline.js'
import { renderJson } from './plain.js'

const COLOURS: Readonly<Record<Level, string>> = { L1: 'orange', L2: 'yellow', L3: 'green', L4: 'brightgreen' }

/** A shields.io endpoint. */
export const renderBadge = ({ level, levelAtBest }: Report): string =>
  renderJson({
    schemaVersion: 1,
    label: 'agent readiness',
    message: `${levelAtBest === level ? '' : 'at least '}${levelName({ level })}`,
    color: COLOURS[level],
  })
