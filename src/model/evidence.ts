/** What a payload's evidence may hold. */
export const MAX_COMMAND_LENGTH = 300
export const MAX_SAMPLES = 5

/** A sample is "path" or "path:line". */
export function parseSample(sample: string): { path: string; line?: number } {
  const [, path, line] = /^(.+):([1-9]\d{0,8})$/s.exec(sample) ?? []
  return path === undefined ? { path: sample } : { path, line: Number(line) }
}
