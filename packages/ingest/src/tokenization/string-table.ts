import { ensureCapacity } from './arrays.ts';

/** The FNV-1a offset basis. The hash is incremental, so that the tokenizer computes it while scanning a word. */
export const INITIAL_HASH = 0x811c9dc5 | 0;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** FNV's low bits depend on the characters' low bits alone, so the high ones are mixed in. */
export function finishHash(hash: number): number {
  return hash ^ (hash >>> 15);
}

/** Returns the unfinished hash of `text[start..end)`, which `extendHash` can continue. */
export function hashPrefix(text: string, start = 0, end = text.length): number {
  let hash = INITIAL_HASH;
  for (let i = start; i < end; i++) hash = extendHash(hash, text.charCodeAt(i));
  return hash;
}

export function hashString(text: string, start = 0, end = text.length): number {
  return finishHash(hashPrefix(text, start, end));
}

const SLOT_SIZE = 4;
const MAX_REUSED_SLOTS = 2 ** 19;

/**
 * Interns strings, with ids from 0. Unlike a Map, it looks up a range of code units without allocating a string. A slot
 * stores the hash, the id + 1, and the offset and length of the characters, so a lookup reads two cache lines.
 */
export class StringTable {
  size = 0;
  private slots = new Int32Array(256 * SLOT_SIZE);
  private characters = new Uint16Array(1024);
  private characterCount = 0;
  private buffer = new Uint16Array(64);

  /** Returns the id of `codes[start..end)`, whose finished hash is `hash`. A new string gets the id `size`. */
  internCodes(codes: Uint16Array, start: number, end: number, hash: number): number {
    const { slots, characters } = this;
    const mask = slots.length - 1;
    const length = end - start;
    for (let slot = (hash << 2) & mask; ; slot = (slot + SLOT_SIZE) & mask) {
      if (slots[slot + 1] === 0) return this.add(slot, codes, start, end, hash);
      if (slots[slot] !== hash || slots[slot + 3] !== length) continue;
      const offset = slots[slot + 2];
      let matchLength = 0;
      while (matchLength < length && characters[offset + matchLength] === codes[start + matchLength]) matchLength++;
      if (matchLength === length) return slots[slot + 1] - 1;
    }
  }

  intern(text: string): number {
    this.buffer = ensureCapacity(this.buffer, text.length);
    const { buffer } = this;
    let hash = INITIAL_HASH;
    for (let i = 0; i < text.length; i++) {
      buffer[i] = text.charCodeAt(i);
      hash = extendHash(hash, buffer[i]);
    }
    return this.internCodes(buffer, 0, text.length, finishHash(hash));
  }

  /** Returns an empty table: this one, cleared, or a new one if this one has more than `MAX_REUSED_SLOTS` slots. */
  clearOrReplace(): StringTable {
    if (this.slots.length > MAX_REUSED_SLOTS * SLOT_SIZE) return new StringTable();
    this.slots.fill(0);
    this.size = this.characterCount = 0;
    return this;
  }

  private add(slot: number, codes: Uint16Array, start: number, end: number, hash: number): number {
    this.characters = ensureCapacity(this.characters, this.characterCount + end - start);
    const { slots, characters } = this;
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    slots[slot + 2] = this.characterCount;
    slots[slot + 3] = end - start;
    for (let i = start; i < end; i++) characters[this.characterCount++] = codes[i];
    if (this.size * SLOT_SIZE * 3 > slots.length * 2) this.increaseCapacity();
    return this.size - 1;
  }

  private increaseCapacity(): void {
    const oldSlots = this.slots;
    const slots = new Int32Array(oldSlots.length * 2);
    const mask = slots.length - 1;
    for (let source = 0; source < oldSlots.length; source += SLOT_SIZE) {
      if (oldSlots[source + 1] === 0) continue;
      let target = (oldSlots[source] << 2) & mask;
      while (slots[target + 1] !== 0) target = (target + SLOT_SIZE) & mask;
      for (let i = 0; i < SLOT_SIZE; i++) slots[target + i] = oldSlots[source + i];
    }
    this.slots = slots;
  }
}
