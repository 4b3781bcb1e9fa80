import type { Files } from '../files.js'
import { parseGoDirectives } from '../go-directives.js'

/** The path of the module that a `go.mod` declares. */
export const goModuleOf = async (files: Files, manifest: string): Promise<string | undefined> =>
  (await files.parse(manifest, parseGoDirectives))?.find(({ verb }) => verb === 'module')?.words[0]
