import { decodeJson, encodeJson } from '../bytes.ts';
import { hashText } from '../hashing.ts';
import type { ValueSink, ValueSource } from './values.ts';

const IDS = 'i';
const HASHES = 'h';
const BLOCK_BITS = 9;
const BLOCK_IDS = 1 << BLOCK_BITS;
/** The sentinel hash of a document that a later one in the same segment replaced. */
export const SUPERSEDED = 0;

export function hashId(id: string): number {
  return hashText(id) || 1;
}

/** Writes ids in blocks by document number, and each id's hash for lookups by id. */
export function writeIds(ids: string[], sink: ValueSink): void {
  for (let first = 0; first < ids.length; first += BLOCK_IDS) {
    sink(`${IDS}${first >>> BLOCK_BITS}`, encodeJson(ids.slice(first, first + BLOCK_IDS)));
  }
  const hashes = Buffer.alloc(4 * ids.length);
  const visitedIds = new Set<string>();
  for (let doc = ids.length - 1; doc >= 0; doc--) {
    hashes.writeInt32LE(visitedIds.has(ids[doc]) ? SUPERSEDED : hashId(ids[doc]), 4 * doc);
    visitedIds.add(ids[doc]);
  }
  sink(HASHES, hashes);
}

export class Ids {
  private readonly source: ValueSource;
  /** Not in the LRU cache, as a deep search reads a thousand ids at a time. */
  private readonly blocks: (string[] | undefined)[];
  private hashTable?: { hashes: Int32Array; slots: Int32Array };

  constructor(source: ValueSource, count: number) {
    this.source = source;
    this.blocks = new Array(Math.ceil(count / BLOCK_IDS)).fill(undefined);
  }

  get(doc: number): string {
    const block = doc >>> BLOCK_BITS;
    this.blocks[block] ??= decodeJson<string[]>(this.source.read(`${IDS}${block}`));
    return this.blocks[block][doc & (BLOCK_IDS - 1)];
  }

  get hashes(): Int32Array {
    return this.loadHashTable().hashes;
  }

  /** Returns the last document with the id, deleted or not, or -1. `getId` is called only if `hash` matches. */
  find(hash: number, getId: () => string): number {
    const { hashes, slots } = this.loadHashTable();
    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] > 0; slot = (slot + 1) & mask) {
      const doc = slots[slot] - 1;
      if (hashes[doc] === hash && this.get(doc) === getId()) return doc;
    }
    return -1;
  }

  /** Returns an open-addressing hash table whose slots are document numbers plus one. */
  private loadHashTable(): { hashes: Int32Array; slots: Int32Array } {
    if (this.hashTable) return this.hashTable;
    const bytes = Buffer.from(this.source.read(HASHES));
    const hashes = new Int32Array(bytes.length / 4);
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * hashes.length + 1)));
    for (let doc = 0; doc < hashes.length; doc++) {
      hashes[doc] = bytes.readInt32LE(4 * doc);
      if (hashes[doc] === SUPERSEDED) continue;
      let slot = hashes[doc] & (slots.length - 1);
      while (slots[slot] > 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = doc + 1;
    }
    this.hashTable = { hashes, slots };
    return this.hashTable;
  }
}
