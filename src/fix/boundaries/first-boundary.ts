import { configuredTools } from '../../commands/catalogue/configs.js'
import type { Area } from '../../project/areas/layout.js'
import { type Direction, describeDirection, firstDirection, pathOf } from '../../repo/boundaries/direction.js'
import { findBoundaryGuards } from '../../repo/boundaries/guards.js'
import { filterAsync, flatMapInOrder } from '../../support/collections.js'
import { code, listOfFirst, plural } from '../../support/words.js'
import type { Fixer } from '../fixer.js'
import { plannedAreas, usesOtherCi } from '../workflows/gaps.js'
import { newWorkflow } from '../workflows/new-workflow.js'
import { isPlain } from '../workflows/steps.js'
import { dependencyCruiser } from './dependency-cruiser.js'
import { importLinter } from './import-linter.js'
import type { BoundaryWriter } from './tool.js'

const markerId = 'bound.boundary-rules'
const MAX_NAMED = 3

/** Its paths will stand in a command and in patterns. */
function plainPartOf(direction: Direction): Direction[] {
  const to = direction.to.filter(part => isPlain(pathOf(part)))
  return isPlain(pathOf(direction.from)) && to.length > 0 ? [{ ...direction, to }] : []
}

const sentences = (directions: readonly Direction[]): string =>
  directions.map(each => `${describeDirection(each)}.`).join(' ')

const boundaryFixer = ({ id, family, configPath, write }: BoundaryWriter): Fixer => ({
  async propose(context) {
    const { repo } = context
    // An area that has a rule needs that one enforced, and no second.
    const areas = await filterAsync(
      plannedAreas(context, markerId),
      async area => area.families.includes(family) && (await findBoundaryGuards(repo, area)).length === 0,
    )
    if (areas.length === 0) return undefined
    const directions = await flatMapInOrder(areas, async area => {
      const found = await firstDirection(repo, area, family)
      return found ? plainPartOf(found) : []
    })
    const title = `Draw a first boundary with ${id}`
    if (directions.length === 0) return { title, reason: `The imports ${placeOf(areas)} show no direction to keep.` }

    const byHand = `Today's imports would pass this: ${sentences(directions.slice(0, MAX_NAMED))}`
    const isConfigured =
      repo.files.exists(configPath) || (await configuredTools(repo)).some(({ tool }) => tool.id === id)
    if (isConfigured) return { title, reason: `It has a configuration already, which is left as it is. ${byHand}` }
    if (usesOtherCi(repo)) return { title, reason: `Steps are written only for GitHub Actions. ${byHand}` }
    const { config, steps, kept } = await write(repo, directions)
    const [first, ...others] = kept
    if (!first) return { title, reason: `Two packages have the same name. ${byHand}` }
    const workflow = await newWorkflow(repo, 'Boundaries', [{ id, steps }])
    const more = others.length > 0 ? `, and ${plural(others.length, 'more rule')}` : ''
    return {
      title: `${title}: ${describeDirection(first)}${more}`,
      files: new Map([[configPath, config], workflow]),
    }
  },
})

const placeOf = (areas: readonly Area[]): string =>
  `of ${listOfFirst(
    MAX_NAMED,
    areas.map(({ name }) => code(name)),
  )}`

export const BOUNDARY_FIXERS: readonly Fixer[] = [dependencyCruiser, importLinter].map(boundaryFixer)
