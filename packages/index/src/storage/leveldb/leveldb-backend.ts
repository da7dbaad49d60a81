import { existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Backend, KeyRange, PutOperation, WriteStatus } from '../backend.ts';
import { DATABASE_DIRECTORY, readCommitPointer, syncDirectory, writeCommitPointer } from '../commit-pointer.ts';
import { classifyWriteError, createCorruptionError, toStorageError } from '../errors.ts';
import { Connection } from './connection.ts';
import { FileReader } from './file-reader.ts';
import type { LevelDb } from './open-level.ts';
import { compactClearedRanges, measureTables } from './reclaim-space.ts';

/** A large write must leave this much disk space free, which deleting its data requires. */
const RESERVED_BYTES = 8_000_000;
const LARGE_BATCH_BYTES = 500_000;
/** Garbage is measured after this many bytes have been written or cleared. */
const MEASUREMENT_INTERVAL_BYTES = 128_000;
/** Garbage is reclaimed when it exceeds both of these. */
const MIN_GARBAGE_BYTES = 256_000;
const MAX_GARBAGE_RATIO = 0.2;
/** LevelDB appends to these files on each compaction, and truncates them only on open. */
const JOURNAL_PATTERN = /^(LOG|MANIFEST-\d+)$/;
const MAX_JOURNAL_BYTES = 256_000;
/** Listing the tables of a large index takes a millisecond, too long for each read of a value that is in the log. */
const MAX_LISTING_AGE_MS = 1_000;

/** An index directory. While LevelDB cannot be opened for writing, reads go directly to its files. */
export class LevelDbBackend implements Backend {
  readonly location: string;
  private readonly path: string;
  private readonly connection: Connection;
  private fileReader?: FileReader;
  private hasCheckedAllTables = false;
  private bytesSinceMeasurement = Infinity;

  /** Takes no lock and writes nothing. `open` returns a writable backend. */
  constructor(directory: string) {
    this.location = directory;
    this.path = join(directory, DATABASE_DIRECTORY);
    this.connection = new Connection(directory);
  }

  /** @throws {TermwiseError} `locked` if another process or thread owns the lock. */
  static async open(directory: string, isNew: boolean): Promise<LevelDbBackend> {
    const backend = new LevelDbBackend(directory);
    // Without this file, LevelDB would start empty and delete the tables.
    if (!isNew && !existsSync(join(backend.path, 'CURRENT'))) {
      throw createCorruptionError(directory, `${DATABASE_DIRECTORY}/CURRENT is missing`);
    }
    try {
      await backend.connection.open(isNew);
    } catch (error) {
      if (isNew || !classifyWriteError(error)) {
        await backend.close();
        throw toStorageError(directory, error, isNew ? 'written' : 'read');
      }
      backend.connection.failure = toStorageError(directory, error, 'written');
      backend.connection.readOnlyCommitName = readCommitPointer(directory);
    }
    return backend;
  }

  get followsUncleanExit(): boolean {
    return this.connection.followsUncleanExit;
  }

  get(key: string, isTransient?: boolean): Buffer | undefined {
    const { level } = this.connection;
    try {
      const value = level ? this.readValue(level, key, isTransient) : this.getFileReader().get(key, isTransient);
      if (!value) this.connection.checkNotModified();
      return value;
    } catch (error) {
      throw toStorageError(this.location, error, 'read');
    }
  }

  async listKeys(range: KeyRange): Promise<string[]> {
    const { level } = this.connection;
    try {
      if (level) this.connection.checkRange(level, range.gte, range.lt ?? '~');
      return await (level ? level.keys({ ...range, fillCache: false }).all() : this.getFileReader().listKeys(range));
    } catch (error) {
      // The handle was closed during the scan, to be reopened.
      if (level !== this.connection.level) return this.listKeys(range);
      throw toStorageError(this.location, error, 'read');
    }
  }

  readCommitPointer(): string | undefined {
    return readCommitPointer(this.location);
  }

  async prepareWrite(): Promise<void> {
    this.connection.checkLock();
    if (this.connection.failure) await this.reopen();
    // Writes trigger compactions, which can reach any table.
    if (!this.hasCheckedAllTables) await this.verifyStructure();
  }

  async writeBatch(batch: PutOperation[]): Promise<void> {
    const byteCount = batch.reduce((sum, { value }) => sum + value.length, 0);
    if (byteCount >= LARGE_BATCH_BYTES && this.getFreeBytes() < byteCount + RESERVED_BYTES) {
      throw toStorageError(this.location, new Error('No space left on device'), 'written');
    }
    this.bytesSinceMeasurement += byteCount;
    // Every batch is synced, because LevelDB does not sync a log when it rotates to the next.
    await this.connection.runWrite((level) => level.batch(batch, { sync: true }));
  }

  writeCommitPointer(commitName: string): Promise<void> {
    return this.connection.runWrite(async () => {
      // LevelDB does not sync the directory entry of a new log.
      await syncDirectory(this.path);
      await writeCommitPointer(this.location, commitName);
    });
  }

  clear({ gte, lt = '~' }: KeyRange): Promise<void> {
    return this.connection.runWrite(async (level) => {
      this.connection.checkRange(level, gte, lt);
      this.bytesSinceMeasurement += await level.approximateSize(gte, lt);
      await level.clear({ gte, lt });
    });
  }

  async reclaimSpace(liveNamespaces: string[], force: boolean): Promise<void> {
    if (!force) {
      if (this.bytesSinceMeasurement < MEASUREMENT_INTERVAL_BYTES) return;
      this.bytesSinceMeasurement = 0;
      const { liveBytes, garbageBytes } = await this.connection.runWrite((level) =>
        measureTables(level, liveNamespaces),
      );
      if (garbageBytes < Math.max(MIN_GARBAGE_BYTES, MAX_GARBAGE_RATIO * liveBytes)) return;
    }
    await this.verifyStructure();
    await this.connection.runWrite((level) => compactClearedRanges(level, this.path, liveNamespaces));
    this.connection.liveTables.closeDescriptors();
    if (this.sumFileSizes(JOURNAL_PATTERN) > MAX_JOURNAL_BYTES) await this.reopen();
  }

  async getWriteStatus(): Promise<WriteStatus> {
    try {
      this.connection.checkLock();
      if (this.getFreeBytes() < RESERVED_BYTES) return 'disk-full';
      if (this.connection.failure) await this.reopen();
      return 'ok';
    } catch (error) {
      return classifyWriteError(error) ?? 'read-only';
    }
  }

  async verifyStructure(): Promise<void> {
    await this.connection.tableGuard.checkNewestTables();
    const { level } = this.connection;
    if (level) this.connection.checkRange(level, '', '~');
    this.hasCheckedAllTables = true;
  }

  getByteCount(): number {
    return this.sumFileSizes(/./);
  }

  close(): Promise<void> {
    this.fileReader?.close();
    return this.connection.close();
  }

  /** A direct read cannot raise SIGBUS, and spares LevelDB reopening and mapping the tables of a large index. */
  private readValue(level: LevelDb, key: string, isTransient?: boolean): Buffer | undefined {
    const value = this.connection.liveTables.findValue(key, isTransient);
    if (value) return value;
    this.connection.checkRange(level, key, key, MAX_LISTING_AGE_MS);
    return level.getSync(key);
  }

  private async reopen(): Promise<void> {
    await this.connection.reopen();
    this.fileReader?.close();
    this.fileReader = undefined;
    rmSync(join(this.path, 'LOG.old'), { force: true });
  }

  private getFileReader(): FileReader {
    this.fileReader ??= new FileReader(this.path);
    return this.fileReader;
  }

  private getFreeBytes(): number {
    const { blocks, bfree, bavail, bsize } = statfsSync(this.location);
    // Some network and FUSE file systems report no size at all. The superuser may also use the reserved blocks.
    return blocks === 0 ? Infinity : bsize * (process.getuid?.() === 0 ? bfree : bavail);
  }

  private sumFileSizes(namePattern: RegExp): number {
    return readdirSync(this.path)
      .filter((name) => namePattern.test(name))
      .reduce((sum, name) => sum + (statSync(join(this.path, name), { throwIfNoEntry: false })?.size ?? 0), 0);
  }
}
