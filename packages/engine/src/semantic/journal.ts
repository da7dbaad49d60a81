import { appendFile, mkdir, readFile, rm, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import type { EmbeddingSettings } from '@termwise/query';

const HASH_BYTES = 16;
const CHECKSUM_BYTES = 4;

/**
 * An append-only file of vectors that are not committed yet, from which an interrupted write resumes. A record is a
 * passage's hash, its vector, and a checksum that also covers the model. The file only saves time, so a record that is
 * damaged or from another model is ignored, and so is any I/O error.
 */
export class EmbeddingJournal {
  private readonly path: string;
  private readonly recordBytes: number;
  private readonly modelChecksum: number;

  constructor(path: string, { name, revision, checksum, dimensions }: EmbeddingSettings) {
    this.path = path;
    this.recordBytes = HASH_BYTES + dimensions + CHECKSUM_BYTES;
    this.modelChecksum = crc32(checksum ?? JSON.stringify([name, revision]));
  }

  /** Returns the vectors by hash, and removes a partial last record. */
  async recover(): Promise<Map<string, Int8Array>> {
    const { path, recordBytes } = this;
    const bytes = await readFile(path).catch(() => Buffer.alloc(0));
    const end = bytes.length - (bytes.length % recordBytes);
    if (end < bytes.length) await truncate(path, end).catch(() => {});
    const vectors = new Map<string, Int8Array>();
    for (let offset = 0; offset < end; offset += recordBytes) {
      const body = bytes.subarray(offset, offset + recordBytes - CHECKSUM_BYTES);
      if (crc32(body, this.modelChecksum) !== bytes.readUInt32LE(offset + body.length)) continue;
      vectors.set(body.toString('hex', 0, HASH_BYTES), new Int8Array(body.subarray(HASH_BYTES)));
    }
    return vectors;
  }

  async append(entries: [hash: string, vector: Int8Array][]): Promise<void> {
    const records = entries.map(([hash, vector]) => {
      const record = Buffer.alloc(this.recordBytes);
      record.write(hash, 'hex');
      record.set(vector, HASH_BYTES);
      const body = record.subarray(0, -CHECKSUM_BYTES);
      record.writeUInt32LE(crc32(body, this.modelChecksum), body.length);
      return record;
    });
    await mkdir(dirname(this.path), { recursive: true })
      .then(() => appendFile(this.path, Buffer.concat(records), { mode: 0o600 }))
      .catch(() => {});
  }

  async remove(): Promise<void> {
    await rm(this.path, { force: true }).catch(() => {});
  }
}
