import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { type Backend, getKeyRange, getNamespace, type PutOperation } from './backend.ts';
import { createCorruptionError } from './errors.ts';

const CHECKSUM_BYTES = 4;
const BATCH_BYTES = 2 ** 20;

/** Namespaced, checksummed values in a backend. LevelDB does not verify its own checksums when reading. */
export class Database {
  readonly backend: Backend;
  /** The real path, which stays the same if a link to it is changed. */
  readonly directory: string;
  private pending: PutOperation[] = [];
  private pendingBytes = 0;

  constructor(backend: Backend) {
    this.backend = backend;
    this.directory = backend.location;
  }

  /** @param isTransient See `Backend.get`. */
  read(namespace: string, name: string, isTransient?: boolean): Buffer {
    const key = `${namespace}/${name}`;
    const checksummed = this.backend.get(key, isTransient);
    if (!checksummed) throw createCorruptionError(this.directory, `the value ${key} is missing`);
    const value = checksummed.subarray(0, -CHECKSUM_BYTES);
    if (checksummed.length < CHECKSUM_BYTES || checksummed.readUInt32LE(value.length) !== computeChecksum(key, value)) {
      throw createCorruptionError(this.directory, `the value ${key} fails its checksum`);
    }
    return value;
  }

  /** Queues a value for `flush`. */
  put(namespace: string, name: string, value: Uint8Array): void {
    const key = `${namespace}/${name}`;
    const checksummed = Buffer.allocUnsafe(value.length + CHECKSUM_BYTES);
    checksummed.set(value);
    checksummed.writeUInt32LE(computeChecksum(key, value), value.length);
    this.pending.push({ type: 'put', key, value: checksummed });
    this.pendingBytes += checksummed.length;
  }

  get isBatchFull(): boolean {
    return this.pendingBytes >= BATCH_BYTES;
  }

  async flush(): Promise<void> {
    const batch = this.pending;
    this.discardBatch();
    if (batch.length > 0) await this.backend.writeBatch(batch);
  }

  discardBatch(): void {
    this.pending = [];
    this.pendingBytes = 0;
  }

  /** Returns all namespaces, whether or not a manifest references them. */
  async listNamespaces(): Promise<string[]> {
    const namespaces: string[] = [];
    for (let minKey = ''; ; ) {
      const [key] = await this.backend.listKeys({ gte: minKey, limit: 1 });
      if (key === undefined) return namespaces;
      const namespace = getNamespace(key);
      if (!/^[0-9a-z]{12}$/.test(namespace) || getKeyRange(namespace).lt <= key || key < minKey) {
        throw createCorruptionError(this.directory, 'a key is corrupt');
      }
      namespaces.push(namespace);
      minKey = getKeyRange(namespace).lt;
    }
  }

  /**
   * Verifies the checksum of every value in `namespace`, and returns their count and total size.
   * @param copyTarget A database into which the values are also put.
   */
  async verifyNamespace(namespace: string, copyTarget?: Database): Promise<{ values: number; bytes: number }> {
    const keys = await this.backend.listKeys(getKeyRange(namespace));
    let bytes = 0;
    for (const [i, key] of keys.entries()) {
      const name = key.slice(namespace.length + 1);
      // A point lookup and a scan take different paths through a table, and searches use point lookups.
      const value = this.read(namespace, name, true);
      bytes += value.length;
      copyTarget?.put(namespace, name, value);
      if (copyTarget?.isBatchFull) await copyTarget.flush();
      else if (i % 256 === 255) await setImmediate();
    }
    return { values: keys.length, bytes };
  }

  clearNamespace(namespace: string): Promise<void> {
    return this.backend.clear(getKeyRange(namespace));
  }
}

/** The checksum also covers the key, so a value stored under the wrong key fails it. */
function computeChecksum(key: string, value: Uint8Array): number {
  return crc32(value, crc32(key));
}
