import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { TermwiseError } from '@termwise/common';
import { DATABASE_DIRECTORY, readCommitPointer, syncDirectory } from '../commit-pointer.ts';
import { createLockedError, DirectoryLock } from '../directory-lock.ts';
import { toStorageError } from '../errors.ts';
import { LiveTables } from './live-tables.ts';
import { LOG_NAME_PATTERN } from './log-file.ts';
import { type LevelDb, openLevel } from './open-level.ts';
import { TableGuard } from './table-guard.ts';

/** Bytes of the newest tables that are checked before LevelDB opens, since it may compact them at once. */
const CHECKED_BYTES_ON_OPEN = 4_000_000;
const CHECKED_BYTES_AFTER_WRITES = 16_000_000;

/** The directory lock and the LevelDB handle, which is reopened after a failed write. */
export class Connection {
  /** Undefined while LevelDB cannot be opened for writing, or is being reopened. */
  level?: LevelDb;
  /** The error of the last write or open, if it failed. */
  failure?: Error;
  readonly liveTables: LiveTables;
  readonly tableGuard: TableGuard;
  private readonly directory: string;
  private lock?: DirectoryLock;
  /** The commit at which the index was opened without write access, and possibly without the lock. */
  readOnlyCommitName?: string;
  private reopening?: Promise<void>;

  constructor(directory: string) {
    this.directory = directory;
    this.liveTables = new LiveTables(join(directory, DATABASE_DIRECTORY));
    this.tableGuard = new TableGuard(directory);
  }

  get followsUncleanExit(): boolean {
    return this.lock?.followsUncleanExit ?? false;
  }

  async open(isNew: boolean): Promise<void> {
    this.lock ??= DirectoryLock.acquire(this.directory);
    if (!isNew) await this.tableGuard.checkNewestTables(this.getBytesToCheck());
    this.level = await openLevel(join(this.directory, DATABASE_DIRECTORY), isNew);
    if (!this.level) throw createLockedError(this.directory);
    this.liveTables.refresh(this.level);
    this.lock.removeStaleFiles();
  }

  /** Closes and opens LevelDB, which then discards a torn log record and starts a new log and manifest. */
  reopen(): Promise<void> {
    this.reopening ??= this.replaceHandle().finally(() => {
      this.reopening = undefined;
    });
    return this.reopening;
  }

  /**
   * Runs a disk write. After a failure, writes are rejected until `reopen` succeeds: LevelDB would append to its torn
   * log, and lose those records on the next open.
   */
  async runWrite<T>(write: (level: LevelDb) => Promise<T>): Promise<T> {
    this.checkLock();
    if (this.failure || !this.level) throw this.failure ?? createLockedError(this.directory);
    try {
      return await write(this.level);
    } catch (error) {
      this.failure = toStorageError(this.directory, error, 'written');
      throw this.failure;
    }
  }

  /**
   * Call this before LevelDB reads a key range.
   * @throws {TermwiseError} `damaged`.
   */
  checkRange(level: LevelDb, minKey: string, maxKey: string, maxListingAgeMs = 0): void {
    this.liveTables.refresh(level, maxListingAgeMs);
    this.tableGuard.checkTables(this.liveTables.findOverlapping(minKey, maxKey));
  }

  checkLock(): void {
    if (!this.lock || this.lock.isValid()) return;
    throw new TermwiseError(
      'failed',
      `The index in ${this.directory} was deleted, moved or replaced while it was open. Close it and open it again.`,
    );
  }

  /** Throws if another process has committed, and so may have deleted data, since a read-only open. */
  checkNotModified(): void {
    if (!this.readOnlyCommitName || this.readOnlyCommitName === readCommitPointer(this.directory)) return;
    throw new TermwiseError(
      'failed',
      `Another process has modified the index in ${this.directory} since it was opened read-only. Close it and open it again.`,
    );
  }

  async close(): Promise<void> {
    await this.reopening?.catch(() => {});
    await this.level?.close();
    this.liveTables.closeDescriptors();
    this.lock?.release();
    this.lock = undefined;
  }

  private getBytesToCheck(): number {
    if (this.followsUncleanExit) return Infinity;
    const path = join(this.directory, DATABASE_DIRECTORY);
    // Opening turns a non-empty log into a table, which can trigger a compaction.
    const hasLoggedWrites = readdirSync(path).some(
      (name) => LOG_NAME_PATTERN.test(name) && statSync(join(path, name), { throwIfNoEntry: false })?.size,
    );
    return hasLoggedWrites ? CHECKED_BYTES_AFTER_WRITES : CHECKED_BYTES_ON_OPEN;
  }

  private async replaceHandle(): Promise<void> {
    this.checkLock();
    const { level } = this;
    this.level = undefined;
    try {
      await level?.close();
      this.checkNotModified();
      await this.open(false);
      this.checkNotModified();
      // The failure may have come between the commit pointer's rename and its sync.
      await syncDirectory(this.directory);
      this.failure = undefined;
      this.readOnlyCommitName = undefined;
    } catch (error) {
      this.failure = toStorageError(this.directory, error, 'written');
      throw this.failure;
    }
  }
}
