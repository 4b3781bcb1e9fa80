import type { ObjectStore } from './object-store.js'
import { runGit } from './run.js'

export type FlatTree = readonly (readonly [name: string, blob: string])[]

/** git visits entries by name, and these sort like their numbers. */
export const entryName = (index: number): string => String(index).padStart(9, '0')

/** Lays blobs out as trees without directories, so that one git command can work on any choice of them. */
export async function writeFlatTrees({ scratch }: ObjectStore, trees: readonly FlatTree[]): Promise<string[]> {
  const listings = trees.map(entries => `${entries.map(([name, blob]) => `100644 blob ${blob}\t${name}\n`).join('')}\n`)
  const ids = await runGit(scratch, ['mktree', '--batch', '--missing'], listings.join(''))
  return ids.toString().split('\n', trees.length)
}
