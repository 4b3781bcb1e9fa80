import { isAbsolute, relative, sep } from 'node:path'

/** Like `isWithin`, for paths of the machine. It follows no link. */
export function isWithinOnDisk(path: string, dir: string): boolean {
  const fromDir = relative(dir, path)
  return fromDir.split(sep)[0] !== '..' && !isAbsolute(fromDir)
}
