import { isWithin, parentOf, ROOT } from './paths.js'

interface Directory {
  readonly files: string[]
  readonly directories: string[]
  names?: ReadonlySet<string>
}

/** Some files, with the directories that hold them. It is built with one look-up for each run of neighbours. */
export class PathTree {
  private readonly directories = new Map<string, Directory>([[ROOT, { files: [], directories: [] }]])

  constructor(private readonly files: readonly string[]) {
    let dir = ROOT
    let siblings = this.directoryAt(dir).files
    for (const path of files) {
      if (dir === ROOT || path.lastIndexOf('/') !== dir.length || !isWithin(path, dir)) {
        dir = parentOf(path)
        siblings = this.directoryAt(dir).files
      }
      siblings.push(path)
    }
  }

  /** Files and directories together. */
  get size(): number {
    return this.files.length + this.directories.size
  }

  paths(): string[] {
    return [...this.directories.keys(), ...this.files]
  }

  has(path: string): boolean {
    if (this.directories.has(path)) return true
    const parent = this.directories.get(parentOf(path))
    if (!parent) return false
    parent.names ??= new Set(parent.files)
    return parent.names.has(path)
  }

  /** Whether `path`, which the tree must have, or a file or directory below it passes `test`. */
  hasAny(path: string, test: (path: string) => boolean): boolean {
    const dir = this.directories.get(path)
    return test(path) || (!!dir && (dir.files.some(test) || dir.directories.some(each => this.hasAny(each, test))))
  }

  /** `hasAny` for files alone. */
  holdsAny(path: string, test: (file: string) => boolean): boolean {
    return this.hasAny(path, each => !this.directories.has(each) && test(each))
  }

  private directoryAt(path: string): Directory {
    let dir = this.directories.get(path)
    if (!dir) {
      dir = { files: [], directories: [] }
      this.directories.set(path, dir)
      this.directoryAt(parentOf(path)).directories.push(path)
    }
    return dir
  }
}
