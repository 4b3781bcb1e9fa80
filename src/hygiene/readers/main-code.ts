import type { Family } from '../../ecosystems/languages.js'
import { ranked } from '../../project/areas/composition.js'
import type { AuthoredFile } from '../../project/census/census.js'
import type { Project } from '../../project/project.js'
import { oncePer } from '../../support/collections.js'
import { productionFiles } from './sources.js'

const NOT_PROGRAMS: readonly Family[] = ['styles', 'html', 'sql']
/** A copy of someone else's script, kept where the browser fetches it. */
const SERVED_LIBRARY = /(?:^|\/)(?:public|static|wwwroot)\/(?:js\/)?libs?\//
/** Of the largest family's lines. */
const MAIN_SHARE = 0.25

export const isProgram = ({ path, language, isFixture }: AuthoredFile): boolean =>
  language !== undefined && !isFixture && !NOT_PROGRAMS.includes(language.family) && !SERVED_LIBRARY.test(path)

/** The code that the product is mostly made of, largest family first. A check of a stray script says little. */
export const mainCode = oncePer((project: Project): { families: Family[]; files: AuthoredFile[] } => {
  const groups = ranked(productionFiles(project).filter(isProgram), ({ family }) => family)
  const main = groups.filter(({ lines }) => lines >= (groups[0]?.lines ?? 0) * MAIN_SHARE)
  return { families: main.map(({ key }) => key), files: main.flatMap(({ files }) => files) }
})
