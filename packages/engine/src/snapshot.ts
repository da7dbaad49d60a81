/** Lets another process read an index that this one has open, so that a slow read does not block this thread. */
import type { OpenOptions, SearchIndex } from '@termwise/client';
import { LevelDbStore } from '@termwise/store-leveldb';
import { createEngine, openIndex } from './open-index.ts';
import type { Snapshot, SnapshotAddress } from './snapshot-address.ts';

/** Returns undefined for an index that only this process can read: one in memory, or a connection to a server. */
export function pinSnapshot(index: SearchIndex & { pinSnapshot?(): Snapshot | undefined }): Snapshot | undefined {
  return index.pinSnapshot?.();
}

/** Reads the successive snapshots of one index, and retains the caches of the segments that they share. */
export class SnapshotReader {
  private index?: SearchIndex;
  private store?: LevelDbStore;

  /** The result reads that snapshot until the next call. */
  async openSnapshot({ location, commitName, options }: SnapshotAddress): Promise<SearchIndex> {
    if (commitName) this.store?.loadCommit(commitName);
    this.index ??= await (commitName ? this.openCommit(location, commitName, options) : openIndex(location, options));
    return this.index;
  }

  private openCommit(directory: string, commitName: string, options: OpenOptions): Promise<SearchIndex> {
    const store = LevelDbStore.openCommit(directory, commitName);
    this.store = store;
    return createEngine(directory, crypto.randomUUID(), async () => store, options);
  }
}
