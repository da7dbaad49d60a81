import { closeSync, openSync } from 'node:fs';
import { LRUCache } from 'lru-cache';

const MAX_DESCRIPTORS = 512;
/** An open descriptor retains the disk space of a table that LevelDB deletes. */
const DESCRIPTOR_TTL_MS = 5_000;

/** Read-only file descriptors, by path. `clear` closes them. */
export type DescriptorCache = LRUCache<string, number>;

export function createDescriptorCache(): DescriptorCache {
  return new LRUCache({
    max: MAX_DESCRIPTORS,
    ttl: DESCRIPTOR_TTL_MS,
    ttlAutopurge: true,
    memoMethod: (path) => openSync(path, 'r'),
    dispose: (descriptor) => closeSync(descriptor),
  });
}
