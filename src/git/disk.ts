import { createHash, type Hash } from 'node:crypto'
import { type BigIntStats, closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, readSync } from 'node:fs'
import { join, sep } from 'node:path'
import { type Blob, LFS_POINTER, MAX_BLOB_BYTES } from '../model/tree.js'
import { remember } from '../support/collections.js'
import { parentOf, ROOT } from '../support/paths.js'
import { bytesOf, isUtf8Path } from './fields.js'
import { blobHash, blobId, type ObjectFormat } from './object-ids.js'

/** The files below one directory as git would store them. No link is followed. */
export class Disk {
  private readonly realDirectories = new Map([[ROOT, true]])

  constructor(
    private readonly root: string,
    private readonly format: ObjectFormat,
  ) {}

  /** Undefined for what is gone, and for what lies behind a linked directory. */
  stat(path: string): BigIntStats | undefined {
    if (!this.isRealDirectory(parentOf(path))) return undefined
    return lstatSync(this.locate(path), { bigint: true, throwIfNoEntry: false })
  }

  read(path: string): Blob & { readonly id: string } {
    const file = this.locate(path)
    if (!lstatSync(file).isSymbolicLink()) return readHashed(file, size => blobHash(this.format, size))
    const bytes =
      process.platform === 'win32'
        ? Buffer.from(readlinkSync(file).replaceAll('\\', '/'))
        : readlinkSync(file, 'buffer')
    return { bytes, size: bytes.length, id: blobId(this.format, bytes) }
  }

  /** What Git LFS would commit in place of this plain file. */
  lfsPointer(path: string): Buffer {
    const { id, size } = readHashed(this.locate(path), () => createHash('sha256'))
    return Buffer.from(`${LFS_POINTER}v1\noid sha256:${id}\nsize ${size}\n`)
  }

  private locate(path: string): string | Buffer {
    return isUtf8Path(path) ? join(this.root, path) : Buffer.concat([Buffer.from(this.root + sep), bytesOf(path)])
  }

  private isRealDirectory(dir: string): boolean {
    return remember(this.realDirectories, dir, () => this.stat(dir)?.isDirectory() ?? false)
  }
}

function readHashed(file: string | Buffer, hashFor: (size: number) => Hash): Blob & { readonly id: string } {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const { size } = fstatSync(descriptor)
    const next = (): Buffer => {
      const chunk = Buffer.allocUnsafe(Math.min(size, MAX_BLOB_BYTES))
      return chunk.subarray(0, readSync(descriptor, chunk))
    }
    const hash = hashFor(size)
    const bytes = next()
    for (let chunk = bytes; chunk.length > 0; chunk = next()) hash.update(chunk)
    return { bytes, size, id: hash.digest('hex') }
  } finally {
    closeSync(descriptor)
  }
}
