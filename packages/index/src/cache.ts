import { LRUCache } from 'lru-cache';

const DEFAULT_CACHE_BYTES = 256_000_000;
/** The bookkeeping and object headers of one entry. */
const ENTRY_OVERHEAD_BYTES = 200;
/** Updating an entry's recency costs several CPU cache misses, so only one `touch` in this many does. */
const RECENCY_SAMPLING_INTERVAL = 23;

/** A cached value may define `onEvict`, to drop a reference that bypasses the cache. */
type CachedValue = string | (object & { onEvict?(): void });

/**
 * The one cache of an open index, bounded in bytes. Its entries derive from immutable segments, so a commit
 * invalidates none of them.
 */
export class IndexCache {
  private readonly entries: LRUCache<string | number, CachedValue>;
  private touchCount = 0;
  private nextKey = 0;

  constructor(maxBytes = DEFAULT_CACHE_BYTES) {
    this.entries = new LRUCache({
      maxSize: maxBytes,
      dispose: (value, _, reason) => reason === 'evict' && typeof value === 'object' && value.onEvict?.(),
    });
  }

  /** Returns the first of `count` consecutive unused keys. Integer keys are faster to look up than strings. */
  reserveKeys(count: number): number {
    this.nextKey += count;
    return this.nextKey - count;
  }

  get<T extends object | string>(key: string | number): T | undefined {
    return this.entries.get(key) as T | undefined;
  }

  /** Records a use of an entry to which the caller has its own reference. */
  touch(key: number): void {
    this.touchCount = (this.touchCount + 1) % RECENCY_SAMPLING_INTERVAL;
    if (this.touchCount === 0) this.entries.get(key);
  }

  set<T extends object | string>(key: string | number, value: T, bytes: number): T {
    const { entries } = this;
    // LRUCache would retain the previous size of a value that has grown.
    if (entries.peek(key) === value) entries.delete(key);
    // The size is capped so that an oversized value is still cached until it is evicted.
    entries.set(key, value, { size: Math.ceil(Math.min(bytes + ENTRY_OVERHEAD_BYTES, entries.maxSize / 2)) });
    return value;
  }
}
