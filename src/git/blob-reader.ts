import { type Blob, MAX_BLOB_BYTES } from '../model/tree.js'
import { readBlobs } from './bulk-reads.js'
import type { ObjectStore } from './object-store.js'
import type { Started } from './processes.js'
import { gitFailed, isObjectId } from './run.js'

const NEWLINE = 10
/** Blobs are kept up to this total, since the scorecards ask again for the files that the census read. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024

interface Request {
  readonly id: string
  readonly isKept: boolean
  resolve(blob: Blob | undefined): void
  reject(error: Error): void
  next?: Request
}

interface Body {
  readonly isBlob: boolean
  readonly size: number
  readonly parts: Buffer[]
  received: number
}

/** Reads blobs over one `git cat-file --batch`. Requests are sent without waiting, and answered in order. */
export class BlobReader {
  private readonly kept = new Map<string, Blob>()
  private keptBytes = 0
  private readingAhead?: Promise<void>
  private git?: Started
  private failure?: Error
  private unsent = ''
  private first?: Request
  private last?: Request
  private header = ''
  private body?: Body

  constructor(private readonly store: ObjectStore) {}

  /** git fills a pipe only while this thread is free to empty it. These blobs it reads without waiting. */
  readAhead(ids: readonly string[]): void {
    const unread = ids.filter(id => !this.kept.has(id))
    this.readingAhead = readBlobs(this.store.context, unread, MAX_KEPT_BYTES - this.keptBytes)
      // What is wrong will show when the blob is asked for.
      .catch(() => [])
      .then(blobs => {
        for (const [id, blob] of blobs) this.keep(id, blob)
        this.readingAhead = undefined
      })
  }

  read(id: string, use?: 'once'): Promise<Blob | undefined> {
    if (this.readingAhead) return this.readingAhead.then(() => this.read(id, use))
    if (this.failure) return Promise.reject(this.failure)
    const kept = this.kept.get(id)
    if (kept) return Promise.resolve(kept)
    if (!isObjectId(id)) return Promise.resolve(undefined)
    if (!this.unsent) process.nextTick(() => this.send())
    this.unsent += `${id}\n`
    return new Promise((resolve, reject) => {
      const request = { id, isKept: use !== 'once', resolve, reject }
      if (this.first && this.last) this.last.next = request
      else this.first = request
      this.last = request
    })
  }

  /** Reads that were already asked for are still answered. */
  async close(): Promise<void> {
    this.send()
    this.failure ??= new Error('The repository is closed.')
    this.git?.child.stdin?.end()
    await this.git?.ended.catch(() => undefined)
  }

  private send(): void {
    if (!this.unsent) return
    this.git ??= this.start()
    this.git.child.stdin?.write(this.unsent)
    this.unsent = ''
  }

  private start(): Started {
    const git = this.store.processes.start(this.store.context, ['cat-file', '--batch'])
    git.child.stdout?.on('data', (chunk: Buffer) => this.receive(chunk))
    git.ended.then(
      ({ stderr }) => this.fail(gitFailed(stderr)),
      error => this.fail(error),
    )
    return git
  }

  private receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      at = this.body ? this.receiveBody(this.body, chunk, at) : this.receiveHeader(chunk, at)
    }
  }

  private receiveHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf(NEWLINE, at)
    this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end)
    if (end < 0) return chunk.length
    const [, type, size] = this.header.split(' ')
    this.header = ''
    if (size === undefined) this.answer(undefined)
    else this.body = { isBlob: type === 'blob', size: Number(size), parts: [], received: 0 }
    return end + 1
  }

  private receiveBody(body: Body, chunk: Buffer, at: number): number {
    const sizeWithNewline = body.size + 1
    const taken = Math.min(sizeWithNewline - body.received, chunk.length - at)
    if (body.received < MAX_BLOB_BYTES) body.parts.push(chunk.subarray(at, at + taken))
    body.received += taken
    if (body.received === sizeWithNewline) {
      this.body = undefined
      const length = Math.min(body.size, MAX_BLOB_BYTES)
      const bytes = taken === sizeWithNewline ? chunk.subarray(at, at + length) : Buffer.concat(body.parts, length)
      this.answer(body.isBlob ? { bytes, size: body.size } : undefined)
    }
    return at + taken
  }

  private answer(blob: Blob | undefined): void {
    if (blob && this.first?.isKept && this.keptBytes <= MAX_KEPT_BYTES) this.keep(this.first.id, blob)
    this.first?.resolve(blob)
    this.first = this.first?.next
  }

  private keep(id: string, blob: Blob): void {
    this.keptBytes += blob.bytes.length
    this.kept.set(id, blob)
  }

  private fail(error: Error): void {
    this.failure ??= error
    for (; this.first; this.first = this.first.next) this.first.reject(error)
  }
}
