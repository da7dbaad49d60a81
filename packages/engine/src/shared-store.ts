import { getErrorMessage } from '@termwise/common';
import type { Store } from '@termwise/query';

/** Merging is deferred until the write queue is empty, but for at most this many writes. */
const MAX_WRITES_BETWEEN_MERGES = 16;

/** A store and its write queue, shared by all handles on it. */
export class SharedStore {
  readonly store: Store;
  private queueTail: Promise<unknown> = Promise.resolve();
  private pendingWriteCount = 0;
  private writesSinceMerge = 0;

  constructor(store: Store) {
    this.store = store;
  }

  /** Runs `operation` after all previously enqueued writes, unless `signal` has aborted by then. */
  enqueueWrite<T>(operation: (store: Store) => Promise<T>, signal?: AbortSignal): Promise<T> {
    this.pendingWriteCount++;
    const result = this.queueTail.then(() => {
      signal?.throwIfAborted();
      return operation(this.store);
    });
    // A failed or aborted write skips the merge, so that `close` returns promptly.
    this.queueTail = result
      .finally(() => this.pendingWriteCount--)
      .then(
        () => this.mergeIfNeeded(),
        () => {},
      );
    return result;
  }

  async close(): Promise<void> {
    await this.queueTail;
    await this.store.close();
  }

  /** The preceding write is already acknowledged, so a merge failure is reported as a warning. */
  private async mergeIfNeeded(): Promise<void> {
    if (this.pendingWriteCount > 0 && ++this.writesSinceMerge < MAX_WRITES_BETWEEN_MERGES) return;
    this.writesSinceMerge = 0;
    await this.store.runMaintenance().catch((error) => {
      process.emitWarning(`The changes are saved, but a merge failed. ${getErrorMessage(error)}`, 'Termwise');
    });
  }
}

interface RegistryEntry {
  openPromise: Promise<SharedStore>;
  referenceCount: number;
  closePromise?: Promise<void>;
}

/** The registry is on `globalThis`, so that it survives a reload of this module. */
const globalScope = globalThis as { [key: symbol]: Map<string, RegistryEntry> | undefined };
const REGISTRY_KEY = Symbol.for('termwise.openFolders');

export interface StoreLease {
  sharedStore: SharedStore;
  release(): Promise<void>;
}

/** Opens one reference-counted store per `key`. It closes when its last lease is released. */
export async function acquireStore(key: string, openStore: () => Promise<Store>): Promise<StoreLease> {
  globalScope[REGISTRY_KEY] ??= new Map();
  const registry = globalScope[REGISTRY_KEY];
  for (let existing = registry.get(key); existing; existing = registry.get(key)) {
    // Wait for the removal of an entry that is closing, or that fails to open with another caller's options.
    const isOpen = await (existing.closePromise ?? existing.openPromise).then(Boolean, () => false);
    if (isOpen && !existing.closePromise) break;
  }
  const entry = registry.get(key) ?? {
    openPromise: openStore().then((store) => new SharedStore(store)),
    referenceCount: 0,
  };
  registry.set(key, entry);
  entry.referenceCount++;
  const sharedStore = await entry.openPromise.catch((error) => {
    registry.delete(key);
    throw error;
  });
  return {
    sharedStore,
    async release() {
      if (--entry.referenceCount > 0) return;
      entry.closePromise = sharedStore.close().finally(() => registry.delete(key));
      await entry.closePromise;
    },
  };
}
