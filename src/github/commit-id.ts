import * as z from 'zod'

/** SHA-1 or SHA-256, in full. */
export const commitId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/)
