import type { OpenOptions } from '@termwise/client';
import type { Store } from '@termwise/query';

/** The location and options with which another process reads an index. */
export interface SnapshotAddress {
  /** A directory, or a cluster's URL with its credentials. */
  location: string;
  /** Undefined for a cluster, which is read at its latest commit. */
  commitName?: string;
  options: OpenOptions;
}

export interface Snapshot {
  address: SnapshotAddress;
  /** Allows the commit's data to be deleted. */
  release(): void;
}

/** @param origin The arguments with which `store` was opened. */
export function createSnapshot(store: Store, origin: SnapshotAddress): Snapshot | undefined {
  // The stored settings apply instead of these options.
  const { language, model, fields, semantic, onModelProgress, ...readOptions } = origin.options;
  if (typeof readOptions.embeddingModel === 'string') delete readOptions.embeddingModel;
  const options = { ...readOptions, create: false };
  if (!isSerializable(options)) return undefined;
  if (!store.localStorage) return { address: { location: origin.location, options }, release() {} };
  const { directory, commitName, release } = store.localStorage.pinCommit();
  if (directory) return { address: { location: directory, commitName, options }, release };
  release();
  return undefined;
}

/** An option that contains a function cannot be sent to another process. */
function isSerializable(options: OpenOptions): boolean {
  try {
    structuredClone(options);
    return true;
  } catch {
    return false;
  }
}
