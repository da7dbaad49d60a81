import { realpathSync } from 'node:fs';
import { isTermwiseError, MEMORY_LOCATION, TermwiseError } from '@termwise/common';
import type { IndexCache } from './cache.ts';
import type { IndexReader, LiveSegment } from './index-reader.ts';
import { IndexWriter } from './index-writer.ts';
import { findForcedMerges, findMerge } from './merge-policy.ts';
import type { Backend, WriteStatus } from './storage/backend.ts';
import { copyCommit } from './storage/backup.ts';
import { type CommitData, CommitLog, type PinnedCommit } from './storage/commit-log.ts';
import { beginCreation, finishCreation, readCommitPointer } from './storage/commit-pointer.ts';
import { Database } from './storage/database.ts';
import { toStorageError } from './storage/errors.ts';
import { LevelDbBackend } from './storage/leveldb/leveldb-backend.ts';
import { MemoryBackend } from './storage/memory-backend.ts';
import { NamespaceStore } from './storage/namespace-store.ts';

/** An index in a directory, locked by this thread. It opens readers, and one writer at a time. */
export class IndexDirectory<Settings> {
  readonly path: string;
  private readonly database: Database;
  private readonly commitLog: CommitLog<Settings>;
  /** Corruption that a merge detected. Such an index accepts no further writes. */
  private corruption?: Error;

  private constructor(path: string, backend: Backend, commitName: string | undefined, cacheBytes?: number) {
    this.path = path;
    this.database = new Database(backend);
    this.commitLog = new CommitLog(new NamespaceStore(this.database, cacheBytes), commitName);
  }

  /**
   * @param path A directory, or `:memory:` for a new index without files.
   * @param getInitialData Called to create the index if `path` has none. Without it, nothing is created.
   * @throws {TermwiseError} `not-found`, `locked`, `format`, `damaged` or `failed`.
   */
  static async open<S>(
    path: string,
    getInitialData?: () => Promise<CommitData<S>>,
    cacheBytes?: number,
  ): Promise<IndexDirectory<S>> {
    if (path === MEMORY_LOCATION) {
      if (!getInitialData) throw createNotFoundError(path);
      const directory = new IndexDirectory<S>(path, new MemoryBackend(), undefined, cacheBytes);
      await directory.commitData(await getInitialData());
      return directory;
    }
    let backend: LevelDbBackend | undefined;
    let isNew = false;
    try {
      isNew = !readCommitPointer(path);
      if (isNew && !getInitialData) throw createNotFoundError(path);
      const initialData = isNew ? await getInitialData?.() : undefined;
      if (isNew) beginCreation(path);
      backend = await LevelDbBackend.open(realpathSync(path), isNew);
      // The commit pointer is read again, as it is stable only under the lock.
      const commitName = readCommitPointer(path);
      const directory = new IndexDirectory<S>(path, backend, commitName, cacheBytes);
      if (!commitName) await directory.commitData(initialData ?? {});
      // Neither cleanup is needed for reading, and both fail in a read-only directory.
      await finishCreation(path).catch(() => {});
      if (backend.followsUncleanExit) await directory.commitLog.reclaimSpace(false).catch(() => {});
      return directory;
    } catch (error) {
      await backend?.close();
      // An error without a code does not come from the file system.
      throw (error as { code?: string }).code ? toStorageError(path, error, isNew ? 'written' : 'read') : error;
    }
  }

  /** Opens a commit, without the lock and for reading only, that the lock's owner has pinned with `pinCommit`. */
  static openCommit<S>(path: string, commitName: string): IndexDirectory<S> {
    return new IndexDirectory<S>(path, new LevelDbBackend(path), commitName);
  }

  /** Moves a directory from `openCommit` to another pinned commit. */
  loadCommit(commitName: string): void {
    this.commitLog.loadCommit(commitName);
  }

  get cache(): IndexCache {
    return this.commitLog.store.cache;
  }

  get settings(): Settings {
    return this.commitLog.manifest.settings;
  }

  readAttachment(name: string): Uint8Array {
    return this.database.read(this.commitLog.manifest.attachments, name);
  }

  /** Returns a reader of the last commit, whose data is retained until the caller closes it. */
  openReader(): IndexReader {
    return this.commitLog.reader.retain();
  }

  /**
   * The previous writer must have been closed.
   * @throws {TermwiseError} `failed` if the disk is still full or read-only; `damaged` after a merge detected corruption.
   */
  async openWriter(): Promise<IndexWriter<Settings>> {
    if (this.corruption) throw this.corruption;
    await this.commitLog.beginWrite();
    return new IndexWriter(this.commitLog);
  }

  /** Commits only new settings or attachments. */
  async commitData(data: Partial<CommitData<Settings>>): Promise<void> {
    const writer = await this.openWriter();
    await writer.commit(data).finally(() => writer.close());
  }

  /** Merges segments until the merge policy selects no more, then reclaims their space if it is significant. */
  async maybeMerge(): Promise<void> {
    if (!this.commitLog.hasWritten) return;
    const selectSegments = (): LiveSegment[] | undefined => findMerge(this.commitLog.reader.segments);
    for (let segments = selectSegments(); segments; segments = selectSegments()) await this.runMerge(segments);
    await this.commitLog.reclaimSpace(false);
  }

  /** Merges as far as the segment size limit allows, and reclaims the space of deleted documents. */
  async compact(): Promise<void> {
    // Reclaiming first frees disk space for the merges.
    await this.commitLog.reclaimSpace(false);
    for (const segments of findForcedMerges(this.commitLog.reader.segments)) await this.runMerge(segments);
    await this.commitLog.reclaimSpace(true);
  }

  /** @throws {TermwiseError} `damaged` if a value of the last commit is missing or fails its checksum. */
  verify(): Promise<void> {
    return this.commitLog.verify();
  }

  /** Retains the last commit until it is released. `directory` is undefined for an index in memory. */
  pinCommit(): PinnedCommit & { directory?: string } {
    const directory = this.path === MEMORY_LOCATION ? undefined : this.database.directory;
    return { ...this.commitLog.pinCommit(), directory };
  }

  /** Copies the last commit into the empty directory `path`. Reads and writes continue meanwhile. */
  async backup(path: string): Promise<void> {
    const commit = this.commitLog.pinCommit();
    await copyCommit(this.database, commit, path).finally(commit.release);
  }

  async getStatus(): Promise<WriteStatus | 'damaged'> {
    return this.corruption ? 'damaged' : this.database.backend.getWriteStatus();
  }

  getBytesOnDisk(): number {
    return this.database.backend.getByteCount();
  }

  close(): Promise<void> {
    return this.database.backend.close();
  }

  private async runMerge(segments: LiveSegment[]): Promise<void> {
    const writer = await this.openWriter();
    try {
      await writer.mergeSegments(segments);
      await writer.commit();
    } catch (error) {
      if (isTermwiseError(error) && error.code === 'damaged') this.corruption = error;
      throw error;
    } finally {
      await writer.close();
    }
  }
}

function createNotFoundError(path: string): TermwiseError {
  const remedy = 'Create one with `termwise index <files>`, or select another with --index.';
  return new TermwiseError('not-found', `There is no index in ${path}. ${remedy}`);
}
