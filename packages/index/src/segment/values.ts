import type { IndexCache } from '../cache.ts';

/** Receives a segment's values as they are written. Names are local to the segment. */
export type ValueSink = (name: string, value: Uint8Array) => void;

/** Returns a value that has passed its checksum. A transient one is valid only until the next transient read. */
type ValueReader = (name: string, isTransient?: boolean) => Uint8Array;

/** Reads the values of one segment. */
export class ValueSource {
  readonly read: ValueReader;
  readonly cache: IndexCache;
  /** Unique among the segments that share the cache. */
  readonly id: number;

  constructor(read: ValueReader, cache: IndexCache) {
    this.read = read;
    this.cache = cache;
    this.id = cache.reserveKeys(1);
  }

  /** Returns the result of `compute`, cached under a key that is local to the segment. */
  getCached<T extends object | string>(localKey: string, compute: () => T, getBytes: (value: T) => number): T {
    const key = `${this.id}/${localKey}`;
    const cached = this.cache.get<T>(key);
    if (cached !== undefined) return cached;
    const value = compute();
    return this.cache.set(key, value, getBytes(value));
  }
}
