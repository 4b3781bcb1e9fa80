import { isOwnPath, mayBeProse } from '../../project/file-classes.js'
import type { Files } from '../../project/files.js'
import type { Project } from '../../project/project.js'
import { flatMapAsync, oncePer } from '../../support/collections.js'
import { extensionOf, parentOf, ROOT, resolvePath } from '../../support/paths.js'
import type { InstructionText } from './markdown.js'

const MAX_IMPORT_DEPTH = 5

/** Cursor's rules and a file without an extension are documents too. */
const isDocument = (path: string): boolean => mayBeProse(path) || ['mdc', ''].includes(extensionOf(path))

/** Where agents look, from the directory that the file speaks for. */
const PLACES = [
  /(?:AGENTS|AGENTS\.override|AGENT|CLAUDE|GEMINI)\.md/,
  /\.claude\/(?:CLAUDE|AGENTS)\.md/,
  /\.github\/copilot-instructions\.md/,
  /\.github\/instructions\/.{1,1000}\.instructions\.md/,
  /\.(?:cursor|windsurf|cline|roo)rules|\.augment-guidelines/,
  /\.cursor\/rules\/.{1,1000}\.mdc/,
  /(?:\.(?:claude|windsurf|amazonq|continue|augment)\/rules|\.kiro\/steering)\/.{1,1000}\.md/,
  /(?:\.roo\/rules|\.clinerules)\/.{1,1000}\.(?:md|txt)/,
  /\.junie\/(?:guidelines|AGENTS)\.md/,
]
const PLACE = new RegExp(`(?:^|/)(?:${PLACES.map(place => place.source).join('|')})$`)

/** One of several rule files, each of which is about a topic or a set of paths. */
export const isRuleFile = (path: string): boolean => /(?:rules|steering|instructions)\//.test(path)

export interface InstructionFile {
  readonly path: string
  /** The directory that it speaks for, and that its commands run in. */
  readonly dir: string
  /** The files that hold its text: itself or the target of its link, then what it imports. */
  readonly sources: readonly string[]
}

export const readInstructionText = async (files: Files, path: string): Promise<InstructionText | undefined> =>
  files.parse(path, (await import('./markdown.js')).parseInstructions)

async function importedBy(files: Files, path: string): Promise<string[]> {
  const imports = (await readInstructionText(files, path))?.imports ?? []
  return flatMapAsync(imports, async written => {
    const target = await files.follow(resolvePath(parentOf(path), written) ?? '')
    return target !== undefined && isDocument(target) ? [target] : []
  })
}

async function withImports(files: Files, path: string): Promise<string[]> {
  const sources = new Set([path])
  let newest = [path]
  for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
    const imported = await flatMapAsync(newest, source => importedBy(files, source))
    newest = imported.filter(source => !sources.has(source) && sources.add(source))
  }
  return [...sources]
}

/** Sorted by path. Blank files, and links that lead out of the repository or nowhere, are left out. */
export const instructionFiles = oncePer(
  ({ files, census }: Project): Promise<InstructionFile[]> =>
    flatMapAsync(
      files.paths.filter(path => PLACE.test(path) && !census.isExcluded(path)),
      async path => {
        const dir = path.slice(0, path.search(PLACE)) || ROOT
        if (dir !== ROOT && !isOwnPath(`${dir}/AGENTS.md`)) return []
        const target = await files.follow(path)
        const text = await files.text(path)
        if (target === undefined || !text?.trim()) return []
        return [{ path, dir, sources: await withImports(files, target) }]
      },
    ),
)
